// "Make a puzzle": a word or a list goes in, and what was understood comes back with a link.

import type { App } from "../app";
import { apology, button, type Child, field, fill, h } from "../dom";
import { say } from "../engine/language";
import { ask } from "../engine/steps";
import { type Made, offeredLanguages, type Subject } from "../generated/wordnook_engine";
import type { ReadList } from "../generated/wordnook_web_reader";
import { linkBox } from "../parts/copy";
import { announce, waitFor, warn } from "../parts/messages";
import { ReadingPanel } from "../parts/reading";
import { settings } from "../parts/settings";

/** The fields of one word, or else a list as its text or its file. */
type Source = { list?: Blob | string };

const SETTINGS: Subject[] = ["game", "rules", "limit"];

function languages(): HTMLSelectElement {
  const locale = say("language-code");
  const names = new Intl.DisplayNames(locale, { type: "language" });
  const options = offeredLanguages().map((value) => h("option", { value }, names.of(value)));
  options.sort((one, other) => one.text.localeCompare(other.text, locale));
  return h("select", {}, h("option", { value: "" }, say("page-other-language")), ...options);
}

function understood({ entries, code, problem }: Made, list: ReadList | undefined, play: () => void): Child[] {
  const entry = ([word, clue]: Made["entries"][number]): HTMLElement =>
    h("li", {}, h("b", { dir: "auto" }, word), " ", h("span", { dir: "auto" }, clue));
  return [
    h("h2", {}, say("page-your-puzzle")),
    ...(list?.warnings ?? []).map((warning) => h("p", { class: "doubt" }, warning)),
    code ? linkBox(say("page-puzzle-link"), code) : h("p", { class: "problem" }, apology(problem)),
    code && h("p", { class: "small" }, say("page-about-link")),
    button({ class: "plain" }, play, say("page-play-here")),
    h("ul", { class: "entries", tabindex: 0, "aria-label": say("page-entries") }, ...entries.map(entry)),
    ...(list?.notes ?? []).map((note) => h("p", { class: "small" }, note)),
  ];
}

export async function maker(app: App): Promise<HTMLElement> {
  const typed = { autocomplete: "off", autocapitalize: "none", dir: "auto" };
  const word = h("input", typed);
  const clue = h("input", typed);
  const pasted = h("textarea", { ...typed, rows: 4, placeholder: say("page-list-example") });
  const chooser = h("input", { type: "file" });
  const lang = languages();
  const result = h("section", { class: "panel", hidden: true });
  /** Whatever was touched last. Reading it takes time, so only the latest may make the puzzle. */
  let source: Source | undefined;
  let attempts = 0;

  const play = async (warnings: string[] = []): Promise<void> => {
    await app.play((engine) => engine.startMade());
    warn(warnings.join(" "));
  };
  const update = async (): Promise<void> => {
    const attempt = ++attempts;
    try {
      const read = source?.list ? await waitFor(reading.read(source.list, lang.value)) : undefined;
      if (attempt !== attempts) return;
      reading.show(read);
      if (read && !read.list) throw read.problem;
      const list = read?.list;
      const made = await ask((engine) => {
        if (attempt !== attempts || !source) return undefined;
        return list
          ? engine.makeFromList(list.lines, lang.value)
          : engine.makeFromWord(word.value, clue.value, lang.value);
      });
      if (attempt !== attempts) return;
      result.hidden = !made;
      if (!made) return;
      fill(result, ...understood(made, list, () => play(list?.warnings)));
      announce(list ? [list.notes[0], ...list.warnings].join(" ") : say("page-link-ready"));
    } catch (error) {
      if (attempt !== attempts) return;
      result.hidden = false;
      fill(result, h("p", { class: "problem" }, apology(error)));
      announce(apology(error));
    }
  };
  const reading = new ReadingPanel(update);
  const use = (next: Source | undefined | ""): void => {
    // A pasted list keeps its choices while it is edited below its first line.
    const top = (list?: Blob | string): unknown => (typeof list === "string" ? list.split("\n", 1)[0] : list);
    if (!next || top(next.list) !== top(source?.list)) reading.forget();
    source = next || undefined;
    update();
  };
  for (const input of [word, clue]) input.addEventListener("input", () => use(word.value.trim() && {}));
  pasted.addEventListener("input", () => use(pasted.value.trim() && { list: pasted.value }));
  chooser.addEventListener("change", () => use(chooser.files?.[0] && { list: chooser.files[0] }));
  lang.addEventListener("change", update);

  return h(
    "div",
    { class: "page maker" },
    h("h1", { tabindex: -1 }, say("page-maker")),
    h(
      "section",
      { class: "panel" },
      await settings((subject) => SETTINGS.includes(subject), update),
      field(say("page-language"), lang),
    ),
    h(
      "section",
      { class: "panel" },
      h("h2", {}, say("page-one-word")),
      field(say("page-word"), word),
      field(say("page-clue"), clue),
    ),
    h(
      "section",
      { class: "panel" },
      h("h2", {}, say("page-or-list")),
      field(say("page-paste"), pasted),
      field(say("page-choose-file"), chooser),
    ),
    reading.element,
    result,
  );
}
