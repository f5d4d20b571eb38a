// Several boards. All show at once where they can be read so. Otherwise the open ones stand on a shelf that scrolls.

import { button, fill, h } from "../dom";
import { say } from "../engine/language";
import type { BoardsView, OneBoard, Tile, View } from "../generated/wordnook_engine";
import { padded, tiles } from "../parts/tiles";

/** These are in pixels. Up to four boards always show together, unless their letters would be tiny. */
const LEAST_LETTER = { few: 9, many: 13 };
const SHELF_TILE = { wide: 30, tall: 26 };
const MOST_TILE = 52;
const TITLE = 24;
const GAP = 6;

const MOST_SPARE_ROWS = 36;

/** How many boards stand side by side, and the size of a tile with its gap. */
type Layout = { across: number; wide: number; tall: number };

function letterSize({ wide, tall }: Layout): number {
  return Math.min(0.8 * wide, 0.7 * tall);
}

/** It suits the last guess already, so that no board moves during a game. */
function largestLayout({ boards, length }: BoardsView, rows: number, width: number, height: number): Layout {
  const layouts = boards.map((_, index): Layout => {
    const across = index + 1;
    const wide = Math.min((width / across - GAP) / length, MOST_TILE);
    const tall = Math.min((height / Math.ceil(boards.length / across) - TITLE - GAP) / rows, 1.7 * wide, MOST_TILE);
    return { across, wide: Math.min(wide, 1.7 * tall), tall };
  });
  return layouts.reduce((best, layout) => (letterSize(layout) > letterSize(best) ? layout : best));
}

export class Boards {
  private readonly numbers = h("div", { class: "numbers", "aria-hidden": "true", "data-repeats": true });
  private readonly shelf = h("div", { class: "shelf", tabindex: -1 });
  readonly element = h("div", { class: "many" }, this.numbers, this.shelf);
  private shown: { view: View; board: BoardsView } | undefined;

  constructor(private readonly choose: (board: number) => void) {}

  /** With `isNew`, the last row of each board turns over. */
  show(view: View, board: BoardsView, isNew: boolean): void {
    this.shown = { view, board };
    const played = Math.max(...board.boards.map(({ rows }) => rows.length));
    const chooser = (
      index: number,
      { is_solved }: OneBoard,
      attributes: object,
      ...parts: (Node | string)[]
    ): HTMLElement => {
      const state = {
        class: is_solved ? "solved" : "open",
        tabindex: -1,
        "aria-pressed": String(index === board.chosen),
      };
      return button({ ...state, ...attributes }, () => this.choose(index), ...parts);
    };
    const drawn = board.boards.map((one, index) => {
      const rows = one.rows.map((row, number) =>
        h("div", { class: `row marked ${isNew && number === played - 1 ? "new" : ""}` }, tiles(row)),
      );
      const spare = one.word ? 0 : (view.limit ?? 0) - rows.length - 1;
      rows.push(...(one.word ? [] : [h("div", { class: "row draft", "data-board": index })]));
      rows.push(
        ...Array.from({ length: Math.min(spare, MOST_SPARE_ROWS) }, () =>
          h("div", { class: "row spare" }, tiles(padded([], board.length))),
        ),
      );
      return chooser(index, one, { "aria-label": one.spoken }, title(one, index + 1), ...rows);
    });
    const solved = board.boards.filter(({ is_solved }) => is_solved).length;
    const score = h("b", {}, say("boards-solved-count", { solved, count: board.boards.length }));
    fill(this.numbers, score, ...board.boards.map((one, index) => chooser(index, one, {}, String(index + 1))));
    fill(this.shelf, ...drawn);
  }

  /** Where nothing is typed yet, a letter that is known for that place shows faintly. */
  showDraft(typed: Tile[]): void {
    for (const row of this.shelf.querySelectorAll<HTMLElement>(".draft")) {
      const placed = this.shown?.board.boards[Number(row.dataset.board)]?.placed ?? [];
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
      const inSight = Math.max(1, Math.floor(width / (board.length * SHELF_TILE.wide))) + 0.3;
      layout = { across: board.boards.length, wide: (width / inSight - GAP) / board.length, tall: SHELF_TILE.tall };
    }
    this.element.classList.toggle("scrolls", scrolls);
    const sizes = { wide: layout.wide, tall: layout.tall, letter: letterSize(layout), title: TITLE, gap: GAP };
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

/** It has the letters that are elsewhere, since the rows that found them may be out of sight. */
function title({ word, is_solved, elsewhere }: OneBoard, number: number): HTMLElement {
  const letters = h("span", { class: "loose" }, elsewhere.map(({ text }) => text).join(" "));
  const rest = word ? h("span", {}, `${is_solved ? "✓" : "✗"} ${word}`) : elsewhere.length > 0 && letters;
  return h("div", { class: "board-title" }, h("b", {}, String(number)), rest);
}

/** `scrollIntoView` would move the page too. */
function bringIntoSight(item: HTMLElement): void {
  const [box, around] = [item.getBoundingClientRect(), item.parentElement?.getBoundingClientRect()];
  const label = item.parentElement?.querySelector(":scope > b")?.clientWidth ?? 0;
  if (around && (box.left < around.left + label || box.right > around.right))
    item.parentElement?.scrollBy(box.left - around.left - label - GAP, 0);
}
