// How a list was read: its first rows with the chosen columns marked, and a control for each choice.

import { apology, button, type Child, field, fill, h } from "../dom";
import { readList } from "../engine/files";
import { say } from "../engine/language";
import type { ListChoices, ReadList, ShownTable } from "../generated/wordnook_web_reader";
import { problemLine } from "./messages";

export type Choices = Omit<ListChoices, "lang">;

const NO_CHOICES: Choices = { sections: [], columns: [] };

const ENCODINGS = [
  ...["UTF-8", "UTF-16LE", "UTF-16BE", "macintosh", "x-mac-cyrillic"],
  ...[1250, 1251, 1252, 1253, 1254, 1255, 1256, 1257, 1258, 874].map((page) => `windows-${page}`),
  ...["ISO-8859-2", "ISO-8859-15", "KOI8-R", "Shift_JIS", "EUC-JP", "EUC-KR", "GBK", "Big5"],
];

/** What came of reading a list. It has a `problem` where it, or the last choice, could not be read. */
export interface Attempt {
  source: Blob | string;
  choices: Choices;
  list?: ReadList;
  problem?: unknown;
}

export class ReadingPanel {
  readonly element = h("section", { class: "panel reading", hidden: true });
  private wanted: Choices;
  private shown = NO_CHOICES;

  constructor(
    private readonly onChange: () => void,
    earlier = NO_CHOICES,
  ) {
    this.wanted = earlier;
  }

  /** There are none until the player has made one. */
  get choices(): Choices | undefined {
    return this.wanted === NO_CHOICES ? undefined : this.wanted;
  }

  /** Choices that were made for one list say nothing of another. */
  forget(): void {
    this.wanted = this.shown = NO_CHOICES;
  }

  /** A choice that leaves nothing to play gives way to those before it, or else to none. */
  async read(source: Blob | string, lang: string): Promise<Attempt> {
    let problem: unknown;
    for (const choices of new Set([this.wanted, this.shown, NO_CHOICES])) {
      try {
        return { source, choices, problem, list: await readList(source, { ...choices, lang }) };
      } catch (error) {
        problem ??= error;
      }
    }
    return { source, choices: this.wanted, problem };
  }

  show(attempt: Attempt | undefined): void {
    // A picture or a document has no encoding that could help.
    const isFile = attempt?.source instanceof Blob && (attempt.list || /^(text|$)/.test(attempt.source.type));
    this.element.hidden = !attempt?.list && !isFile;
    if (!attempt) return;
    const { list, choices, problem } = attempt;
    this.wanted = this.shown = choices;
    this.keepingPlace(
      h("h2", {}, say("page-how-read")),
      list && Boolean(problem) && problemLine(apology(problem), "alert"),
      list && (list.sections.length > 1 || choices.sections.length > 0) && this.sections(list.sections),
      ...(list?.table ? this.table(list.table) : []),
      isFile && (!list || list.encoding) && this.encodings(list?.encoding ?? choices.encoding),
      choices !== NO_CHOICES && button({ class: "plain" }, () => this.undo(), say("page-undo-choices")),
    );
    this.element.querySelector(".problem")?.scrollIntoView({ block: "nearest" });
  }

  /** The controls are drawn anew, and neither the focus nor what was scrolled to may move. */
  private keepingPlace(...children: Child[]): void {
    const focused = this.element.contains(document.activeElement) && document.activeElement?.id;
    const scrolled = [...this.element.querySelectorAll(".scrolls")].map(
      (box) => [box.id, box.scrollLeft, box.scrollTop] as const,
    );
    fill(this.element, ...children);
    for (const [id, left, top] of scrolled) document.getElementById(id)?.scrollTo(left, top);
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  }

  private undo(): void {
    this.forget();
    this.onChange();
    // The button goes away with the choices.
    this.element.querySelector("input")?.focus({ preventScroll: true });
  }

  private choose(change: Partial<Choices>): void {
    this.wanted = { ...this.wanted, ...change };
    this.onChange();
  }

  private control(
    attributes: Parameters<typeof h>[1],
    label: string,
    change: (isOn: boolean) => Partial<Choices>,
  ): HTMLElement {
    const input = h("input", attributes);
    input.addEventListener("change", () => this.choose(change(input.checked)));
    return h("label", {}, input, h("span", { dir: "auto" }, label));
  }

  private sections(sections: ReadList["sections"]): HTMLElement {
    const tick = ([name, count]: [string, number], index: number): HTMLElement =>
      this.control(
        { type: "checkbox", id: `section-${index}`, checked: this.shown.sections.includes(name) },
        say("page-section", { name, count }),
        (isOn) => ({ sections: [...this.wanted.sections.filter((other) => other !== name), ...(isOn ? [name] : [])] }),
      );
    const ticks = h("div", { class: "ticks scrolls", id: "sections" }, ...sections.map(tick));
    return h("fieldset", {}, h("legend", {}, say("page-sections")), ticks);
  }

  private table({ name, columns, keys, header, rows, words, clues }: ShownTable): Child[] {
    const [word, clue] = [words[0], clues[0]];
    const pair = (...numbers: (number | undefined)[]): Partial<Choices> => ({
      columns: numbers.flatMap((number) => keys[columns.indexOf(number ?? 0)] ?? []),
    });
    const head = (number: number, index: number): HTMLElement => {
      const column = header[index] || number;
      // Lists side by side have several columns of each kind, which one group of radio buttons could not mark.
      const radio = (role: string, chosen: number[], label: string) => ({
        type: "radio",
        id: `${role}-${number}`,
        name: chosen.length > 1 ? `${role}-${number}` : role,
        checked: chosen.includes(number),
        "aria-label": label,
      });
      const asWords = this.control(radio("words", words, say("page-words-from", { column })), say("page-words"), () =>
        pair(number, clue === number ? word : clue),
      );
      const asClues = this.control(radio("clues", clues, say("page-clues-from", { column })), say("page-clues"), () =>
        pair(word === number ? (clue ?? columns.find((other) => other !== number)) : word, number),
      );
      return h("td", {}, h("div", { class: "pills" }, asWords, columns.length > 1 && asClues));
    };
    const line = (tag: "th" | "td", cells: string[]): HTMLElement => {
      const role = (number = 0): string | false =>
        words.includes(number) ? "of-words" : clues.includes(number) && "of-clues";
      const cell = (text: string, index: number): HTMLElement =>
        h(text ? tag : "td", { class: role(columns[index]), dir: "auto" }, text);
      return h("tr", {}, ...cells.map(cell));
    };
    const table = h(
      "table",
      {},
      h("caption", {}, name ? say("page-first-rows-of", { name }) : say("page-first-rows")),
      h("thead", {}, h("tr", {}, ...columns.map(head)), header.length > 0 && line("th", header)),
      h("tbody", {}, ...rows.map((row) => line("td", row))),
    );
    const hasHeader = { type: "checkbox", id: "has-header", checked: header.length > 0 };
    const noClues = { type: "radio", id: "no-clues", name: "clues", checked: clue === undefined };
    return [
      h("div", { class: "scrolls", id: "first-rows" }, table),
      h(
        "div",
        { class: "ticks" },
        this.control(hasHeader, say("page-has-header"), (isOn) => ({ has_header: isOn, columns: [], sections: [] })),
        columns.length > 1 && this.control(noClues, say("page-no-clues"), () => pair(word)),
      ),
    ];
  }

  private encodings(current = "UTF-8"): HTMLElement {
    const option = (name: string): HTMLElement => h("option", { selected: name === current }, name);
    const select = h("select", { id: "encoding" }, ...[...new Set([...ENCODINGS, current])].map(option));
    select.addEventListener("change", () => this.choose({ encoding: select.value }));
    return field(say("page-encoding"), select);
  }
}
