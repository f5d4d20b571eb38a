// A link to hand out, with its QR code and with all that its players will see.

import { apology, button, type Child, fill, h } from "../dom";
import { say } from "../engine/language";
import { type HandOut, safeLink } from "../generated/wordnook_engine";
import { copyButton, linkBox, linkTo, sendButton } from "../parts/copy";
import { openDialog } from "../parts/dialog";
import { problemLine } from "../parts/messages";
import { qrCode } from "../parts/qr";

export function doubt(sentence: string): HTMLElement {
  return h("p", { class: "doubt" }, sentence);
}

export function entriesOf({ entries, words }: HandOut): HTMLElement {
  const more = words - entries.length;
  const entry = ([word, clue]: HandOut["entries"][number]): HTMLElement =>
    h("li", {}, h("b", { dir: "auto" }, word), " ", h("span", { dir: "auto" }, clue));
  return h(
    "ul",
    { class: "entries", "aria-label": say("page-entries") },
    ...entries.map(entry),
    more > 0 && h("li", {}, say("page-more-words", { count: more })),
  );
}

function ofLength(code: string): Child {
  const { length } = linkTo(code);
  return length > safeLink() && doubt(say("link-long", { length, most: safeLink() }));
}

/** The link does not wait for it. */
function picture(title: string, code: string): HTMLElement {
  const box = h("div", { class: "part" });
  const draw = async (): Promise<Child[]> => {
    const qr = await qrCode(linkTo(code));
    if (!qr) return [doubt(say("page-qr-too-long"))];
    const project = (): void => openDialog(title, qr.picture.cloneNode(true)).classList.add("projected");
    return [
      button({ class: "plain" }, project, say("page-project")),
      qr.isDense && doubt(say("page-qr-dense")),
      qr.picture,
    ];
  };
  draw().then(
    (children) => fill(box, ...children),
    (error: unknown) => fill(box, problemLine(apology(error))),
  );
  return box;
}

export function leftOut({ left_out }: HandOut): Child {
  return left_out && doubt(left_out);
}

export function showHandOut(made: HandOut, warnings: string[] = []): void {
  const { about, code, problem } = made;
  const title = made.title ?? say("page-your-puzzle");
  const link = (code: string): Child[] => [
    linkBox(say("page-puzzle-link"), code),
    sendButton(title, code),
    ofLength(code),
    picture(title, code),
    h("p", { class: "small" }, say("page-about-link")),
  ];
  openDialog(
    title,
    h("p", { class: "small" }, about),
    ...warnings.map(doubt),
    leftOut(made),
    ...(code ? link(code) : [problemLine(apology(problem))]),
    // The class may be watching.
    made.entries.length > 0 && h("details", {}, h("summary", {}, say("page-what-players-see")), entriesOf(made)),
  );
}

/** One link for each part of a file, or why that part has none. */
export function showParts(parts: [name: string, made: HandOut | string][], warnings: string[]): void {
  const codeOf = (made: HandOut | string): string | undefined => (typeof made === "string" ? undefined : made.code);
  const part = ([name, made]: (typeof parts)[number]): HTMLElement => {
    const code = codeOf(made);
    const lines: Child[] =
      typeof made === "string" || !code
        ? [problemLine(typeof made === "string" ? made : apology(made.problem))]
        : [
            h("p", { class: "small" }, made.about),
            leftOut(made),
            linkBox(say("page-link-to", { name }), code),
            ofLength(code),
            button({ class: "link-button" }, () => showHandOut(made), say("page-qr-and-words")),
          ];
    return h("section", { class: "part" }, h("h3", { dir: "auto" }, name), ...lines);
  };
  const all = parts.flatMap(([name, made]) => [codeOf(made) ?? []].flat().map((code) => `${name}: ${linkTo(code)}`));
  openDialog(
    say("page-parts"),
    ...warnings.map(doubt),
    h("p", { class: "small" }, say("page-parts-kept")),
    copyButton(say("page-copy-all-links"), all.join("\n\n")),
    ...parts.map(part),
  );
}
