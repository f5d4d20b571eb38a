// One list's results: players against words, and the words that gave trouble.

import { h } from "../dom";
import { say } from "../engine/language";
import type { ClassCell, ClassRow, ClassTable, HardWord } from "../generated/wordnook_web_reader";

/** So many words fit across an upright sheet of paper. A longer list gets several tables. */
const MOST_ACROSS = 20;

function cell(cell: ClassCell | undefined): HTMLElement {
  return h("td", { class: cell?.standing, title: cell?.verdict }, cell?.signs);
}

function grid({ title, words, rows }: ClassTable, start: number, end: number): HTMLElement {
  const word = (word: string): HTMLElement => h("th", { scope: "col", class: "sideways" }, h("span", {}, word));
  const row = ({ player, score, cells }: ClassRow): HTMLElement =>
    h(
      "tr",
      {},
      h("th", { scope: "row", dir: "auto" }, player),
      h("td", {}, score),
      ...cells.slice(start, end).map(cell),
    );
  const head = h("tr", {}, ...heads(say("class-player"), say("class-score")), ...words.slice(start, end).map(word));
  const name = say("page-grid", { title, first: start + 1, last: Math.min(end, words.length) });
  const table = h("table", { class: "grid" }, h("thead", {}, head), h("tbody", {}, ...rows.map(row)));
  return h("div", { class: "scrolls", tabindex: 0, role: "group", "aria-label": name }, table);
}

function heads(...names: string[]): HTMLElement[] {
  return names.map((name) => h("th", { scope: "col" }, name));
}

function hardWords(words: HardWord[]): HTMLElement {
  const row = ({ word, missed, spellings }: HardWord): HTMLElement =>
    h(
      "tr",
      {},
      h("th", { scope: "row", dir: "auto" }, word),
      h("td", { class: "count" }, missed),
      h("td", { dir: "auto" }, spellings),
    );
  return h(
    "table",
    {},
    h("caption", {}, say("page-hard-words")),
    h("thead", {}, h("tr", {}, ...heads(say("games-word"), say("class-missed-title"), say("class-spellings-title")))),
    h("tbody", {}, ...words.map(row)),
  );
}

export function classTable(table: ClassTable): HTMLElement {
  const { title, about, words, legend, hard_words } = table;
  const count = Math.ceil(words.length / MOST_ACROSS);
  const across = Math.ceil(words.length / count);
  return h(
    "section",
    { class: "class" },
    h("h2", { dir: "auto" }, title),
    h("p", { class: "small" }, about),
    ...Array.from({ length: count }, (_, index) => grid(table, index * across, (index + 1) * across)),
    h("p", { class: "small" }, legend),
    hard_words.length > 0 && h("div", {}, hardWords(hard_words)),
  );
}
