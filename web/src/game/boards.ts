// Several boards. All show at once where they can be read so. Otherwise the open ones stand on a shelf that scrolls.

import { button, type Child, fill, h } from "../dom";
import { say } from "../engine/language";
import type { BoardsView, OneBoard, Tile, View } from "../generated/wordnook_engine";
import { padded, tiles } from "../parts/tiles";

/** All these sizes are in pixels. Up to four boards show together unless their letters would be tiny. */
const LEAST_LETTER = { few: 9, many: 13 };
const SHELF = { wide: 24, tall: 25, gap: 12 };
const MOST_TILE = 52;
const TITLE = 24;
const GAP = 6;
/** Beyond this width the boards move further apart. */
const ROOMY = 300;

/** With a higher limit, no more rows could be read at once. */
const MOST_ROWS = 37;

/** How many boards stand side by side, the room of a tile, and that between boards. */
type Layout = { across: number; wide: number; tall: number; gap: number };

function letterSize({ wide, tall }: Layout): number {
  return Math.min(0.8 * wide, 0.7 * tall);
}

/** It suits the last guess already, so that no board moves during a game. */
function largestLayout({ boards, length }: BoardsView, rows: number, width: number, height: number): Layout {
  const gap = Math.max(GAP, (width - ROOMY) / 20);
  const layouts = boards.map((_, index): Layout => {
    const across = index + 1;
    const wide = Math.min((width / across - gap) / length, MOST_TILE);
    const tall = Math.min((height / Math.ceil(boards.length / across) - TITLE - gap) / rows, 1.7 * wide, MOST_TILE);
    return { across, wide: Math.min(wide, 1.7 * tall), tall, gap };
  });
  return layouts.reduce((best, layout) => (letterSize(layout) > letterSize(best) ? layout : best));
}

export class Boards {
  private readonly numbers = h("div", { class: "numbers", "aria-hidden": "true", "data-repeats": true });
  private readonly shelf = h("div", { class: "shelf", tabindex: 0 });
  readonly element = h("div", { class: "many" }, this.numbers, this.shelf);
  private shown: { view: View; board: BoardsView } | undefined;

  constructor(private readonly choose: (board: number) => void) {}

  /** With `isNew`, the last row of each board turns over. */
  show(view: View, board: BoardsView, isNew: boolean): void {
    this.shown = { view, board };
    const chooser = (index: number, label: string | undefined, ...parts: Child[]): HTMLElement => {
      const attributes = { "aria-label": label, "aria-pressed": String(index === board.chosen), tabindex: -1 };
      const one = board.boards[index];
      const found = [...(one?.placed ?? []), ...(one?.elsewhere ?? [])].filter(({ mark }) => mark).length;
      const state = { class: one?.is_solved ? "solved" : "open", "--share": found / board.length };
      return button({ ...state, ...attributes }, () => this.choose(index), ...parts);
    };
    const turning = isNew ? Math.max(...board.boards.map(({ rows }) => rows.length)) : 0;
    const drawn = board.boards.map((one, index) =>
      chooser(index, one.spoken, title(one, index + 1), ...rowsOf(one, view.limit ?? 0, turning)),
    );
    const solved = board.boards.filter(({ is_solved }) => is_solved).length;
    const score = h("b", { class: "score" }, say("boards-solved-count", { solved, count: board.boards.length }));
    fill(this.numbers, score, ...board.boards.map((_, index) => chooser(index, undefined, String(index + 1))));
    fill(this.shelf, ...drawn);
  }

  /** Where nothing is typed yet, a letter that is known for that place shows faintly. */
  showDraft(typed: Tile[]): void {
    for (const [index, { placed }] of this.shown?.board.boards.entries() ?? []) {
      const row = this.shelf.children[index]?.querySelector(".draft");
      if (!row) continue;
      const last = typed.slice(-placed.length);
      const drawn = tiles(placed.map((known, place) => last[place] ?? { ...known, mark: undefined }));
      for (const tile of [...drawn.children].slice(last.length)) tile.className = "tile ghost";
      row.className = typed.length > placed.length ? "row draft unmarked" : "row draft";
      fill(row, drawn);
    }
    if (typed.length > 0) this.scrollToPlay();
  }

  fit(width: number, height: number): void {
    if (!this.shown) return;
    const { board, view } = this.shown;
    let layout = largestLayout(board, view.limit ?? 0, width, height);
    const scrolls = letterSize(layout) < (board.boards.length > 4 ? LEAST_LETTER.many : LEAST_LETTER.few);
    if (scrolls) {
      // A part of the next board shows that there is more.
      const inSight = Math.max(1, Math.floor(width / (board.length * SHELF.wide))) + 0.3;
      const wide = Math.min((width / inSight - SHELF.gap) / board.length, 1.7 * SHELF.tall);
      layout = { ...SHELF, across: board.boards.length, wide: Math.max(wide, SHELF.wide / 2) };
    }
    this.element.classList.toggle("scrolls", scrolls);
    const sizes = { wide: layout.wide, tall: layout.tall, gap: layout.gap, letter: letterSize(layout), title: TITLE };
    for (const [name, pixels] of Object.entries(sizes))
      this.element.style.setProperty(`--board-${name}`, `${pixels}px`);
    this.element.style.setProperty("--boards-across", String(layout.across));
    this.scrollToPlay();
    for (const chosen of this.element.querySelectorAll<HTMLElement>('[aria-pressed="true"]')) bringIntoSight(chosen);
  }

  private scrollToPlay(): void {
    const row = [...this.shelf.querySelectorAll<HTMLElement>('[aria-pressed="true"] .row:not(.spare)')].at(-1);
    const below = (row?.getBoundingClientRect().bottom ?? 0) - this.shelf.getBoundingClientRect().top;
    this.shelf.scrollTop += Math.ceil(below + GAP - this.shelf.clientHeight);
  }
}

/** The row of the number `turning` turns over. */
function rowsOf({ rows, word, placed }: OneBoard, limit: number, turning: number): HTMLElement[] {
  const played = rows.map((row, index) =>
    h("div", { class: `row marked ${index + 1 === turning ? "new" : ""}` }, tiles(row)),
  );
  if (word) return played;
  const spare = (): HTMLElement => h("div", { class: "row spare" }, tiles(padded([], placed.length)));
  const toCome = limit > MOST_ROWS ? 0 : limit - rows.length - 1;
  return [...played, h("div", { class: "row draft" }), ...Array.from({ length: toCome }, spare)];
}

/** It has the letters that are elsewhere, since the rows that found them may be out of sight. After a loss it has the word. */
function title({ word, is_solved, elsewhere }: OneBoard, number: number): HTMLElement {
  const letters = h("span", { class: "loose" }, elsewhere.map(({ text }) => text).join(" "));
  const rest = is_solved ? "✓" : (word ?? (elsewhere.length > 0 && letters));
  return h("div", { class: "board-title" }, h("b", {}, String(number)), rest);
}

/** `scrollIntoView` would move the page too. */
function bringIntoSight(item: HTMLElement): void {
  const [box, around] = [item.getBoundingClientRect(), item.parentElement?.getBoundingClientRect()];
  const label = item.parentElement?.querySelector(".score")?.clientWidth ?? 0;
  if (around && (box.left < around.left + label || box.right > around.right))
    item.parentElement?.scrollBy(box.left - around.left - label - GAP, 0);
}
