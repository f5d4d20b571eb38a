// "Make a puzzle": a word or a list goes in, and what was understood comes back with a link.

import type { App } from "../app";
import { apology, button, type Child, field, fill, h } from "../dom";
import { prepareList } from "../engine/files";
import { say } from "../engine/language";
import { type Made, offeredLanguages, type Subject } from "../generated/wordnook_engine";
import { linkBox } from "../parts/copy";
import { announce } from "../parts/messages";
import { settings } from "../parts/settings";

const SETTINGS: Subject[] = ["game", "rules", "limit"];

function languages(): HTMLSelectElement {
  const locale = say("language-code");
  const names = new Intl.DisplayNames(locale, { type: "language" });
  const options = offeredLanguages().map((value) => h("option", { value }, names.of(value)));
  options.sort((one, other) => one.text.localeCompare(other.text, locale));
  return h("select", {}, h("option", { value: "" }, say("page-other-language")), ...options);
}

function understood({ entries, notes, code, problem }: Made, play: () => void): Child[] {
  const entry = ([word, clue]: Made["entries"][number]): HTMLElement =>
    h("li", {}, h("b", { dir: "auto" }, word), " ", h("span", { dir: "auto" }, clue));
  return [
    h("h2", {}, say("page-your-puzzle")),
    code ? linkBox(say("page-puzzle-link"), code) : h("p", { class: "problem" }, apology(problem)),
    code && h("p", { class: "small" }, say("page-about-link")),
    button({ class: "plain" }, play, say("page-play-here")),
    h("ul", { class: "entries", tabindex: 0, "aria-label": say("page-entries") }, ...entries.map(entry)),
    ...notes.map((note) => h("p", { class: "small" }, note)),
  ];
}

export function maker(app: App): HTMLElement {
  const { engine } = app;
  const typed = { autocomplete: "off", autocapitalize: "none", dir: "auto" };
  const word = h("input", typed);
  const clue = h("input", typed);
  const pasted = h("textarea", { ...typed, rows: 4, placeholder: say("page-list-example") });
  const chooser = h("input", { type: "file" });
  const lang = languages();
  const result = h("section", { class: "panel result", hidden: true });
  /** Makes the puzzle from whatever was touched last. It is asynchronous, so only the latest may draw. */
  let source: (() => Promise<() => Made>) | undefined;
  let attempts = 0;

  const update = async (): Promise<void> => {
    const attempt = ++attempts;
    result.hidden = !source;
    try {
      const make = await source?.();
      if (!make || attempt !== attempts) return;
      const made = make();
      fill(result, ...understood(made, () => app.play(() => engine.startMade())));
      announce(made.notes[0] ?? say("page-link-ready"));
    } catch (error) {
      if (attempt !== attempts) return;
      fill(result, h("p", { class: "problem" }, apology(error)));
      announce(apology(error));
    }
  };
  const fromList = (file: Blob) => async () => {
    const make = await prepareList(engine, file);
    return (): Made => make(lang.value);
  };
  const use = (next: typeof source | ""): void => {
    source = next || undefined;
    update();
  };
  const fromWord = async () => (): Made => engine.makeFromWord(word.value, clue.value, lang.value);
  const fromPasted = async () => (): Made => engine.makeFromPasted(pasted.value, lang.value);
  for (const input of [word, clue]) input.addEventListener("input", () => use(word.value.trim() && fromWord));
  pasted.addEventListener("input", () => use(pasted.value.trim() && fromPasted));
  chooser.addEventListener("change", () => use(chooser.files?.[0] && fromList(chooser.files[0])));
  lang.addEventListener("change", update);

  return h(
    "div",
    { class: "page maker" },
    h("h1", { tabindex: -1 }, say("page-maker")),
    h(
      "section",
      { class: "panel" },
      settings(engine, (subject) => SETTINGS.includes(subject), update),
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
    result,
  );
}
