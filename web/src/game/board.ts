// The board of any game. Its tiles take their size from the room that it has.

import { fill, h } from "../dom";
import { say } from "../engine/language";
import type { PuzzleBoard, Row, Tile, View, WordGuessBoard } from "../generated/wordnook_engine";
import { padded, tiles } from "../parts/tiles";
import { Boards } from "./boards";

/** A game without a limit, or with a high one, starts with so many rows. */
const USUAL_ROWS = 6;

export class Board {
  readonly element = h("section", { class: "board", tabindex: 0, "aria-label": say("page-board") });
  private view: View | undefined;
  private readonly boards: Boards;

  constructor(choose: (board: number) => void) {
    this.boards = new Boards(choose);
    new ResizeObserver(() => this.fit()).observe(this.element);
  }

  /** With `isNew`, what the last guess has shown turns over. */
  show(view: View, isNew: boolean): void {
    const [{ board }, before] = [view, this.view?.board];
    const wordBefore = isNew && before?.game === "word_guess" ? before.tiles : undefined;
    // Several boards scroll by themselves.
    this.element.tabIndex = board.game === "boards" ? -1 : 0;
    if (board.game === "boards") {
      this.boards.show(view, board, isNew);
      // Put in again, it would lose how far it is scrolled.
      if (!this.boards.element.parentNode) fill(this.element, this.boards.element);
    } else {
      fill(this.element, board.game === "puzzle" ? puzzle(board, view, isNew) : wordGuess(board, view, wordBefore));
    }
    this.view = view;
    this.fit();
  }

  showDraft(typed: Tile[]): void {
    const board = this.view?.board;
    if (board?.game === "boards") this.boards.showDraft(typed);
    if (board?.game !== "puzzle") return;
    this.element.querySelector(".draft")?.replaceWith(draftRow(typed, board.length));
    this.scrollToPlay();
  }

  shakeDraft(): void {
    for (const row of this.element.querySelectorAll(".draft")) row.classList.add("refused");
  }

  private fit(): void {
    const { style, clientWidth, clientHeight } = this.element;
    style.setProperty("--width", `${clientWidth}px`);
    style.setProperty("--height", `${clientHeight}px`);
    if (this.view?.board.game === "boards") this.boards.fit(clientWidth, clientHeight);
    else this.scrollToPlay();
  }

  /** Shows the row in play at the bottom, so that the rows before it have the room, and no spare one. */
  private scrollToPlay(): void {
    const row = [...this.element.querySelectorAll<HTMLElement>(".row:not(.spare)")].at(-1);
    if (row) this.element.scrollTop = Math.ceil(row.offsetTop + row.offsetHeight + 1 - this.element.clientHeight);
  }
}

function playedRow(row: Row, length: number, isNew: boolean): HTMLElement {
  const isMarked = row.tiles.some(({ mark }) => mark);
  const why = !isMarked && h("span", { class: "why", "aria-hidden": "true" }, row.hint);
  const className = `row ${isMarked ? "marked" : "unmarked"} ${isNew ? "new" : ""}`;
  return h("div", { class: className }, tiles(padded(row.tiles, length), row.spoken), why);
}

/** The input beside it is what a screen reader meets, so this only pictures it. */
function draftRow(typed: Tile[], length: number): HTMLElement {
  const row = tiles(padded(typed, length));
  row.children[typed.length - 1]?.classList.add("last");
  row.children[typed.length]?.classList.add("next");
  for (const extra of [...row.children].slice(length)) extra.classList.add("extra");
  return h("div", { class: "row draft" }, row);
}

function puzzle({ rows, length }: PuzzleBoard, view: View, isNew: boolean): HTMLElement {
  const played = rows.map((row, index) => playedRow(row, length, isNew && index === rows.length - 1));
  const shown = Math.min(view.limit ?? USUAL_ROWS, USUAL_ROWS);
  const spare = Math.max(0, shown - rows.length - (view.ending ? 0 : 1));
  return h(
    "div",
    { class: `rows ${view.ending?.won ? "won" : ""}`, "--length": length, "--rows": shown },
    ...played,
    !view.ending && draftRow([], length),
    ...Array.from({ length: spare }, () => h("div", { class: "row spare" }, tiles(padded([], length)))),
  );
}

export function balloons(flying: boolean[]): HTMLElement {
  const balloon = (isFlying: boolean): HTMLElement => h("span", { class: isFlying ? "balloon" : "balloon gone" });
  return h("span", { class: "balloons", "aria-hidden": "true" }, ...flying.map(balloon));
}

/** A phrase may break between its words, and nowhere else. */
function wordsOf(phrase: Tile[]): Tile[][] {
  const words: Tile[][] = [[]];
  for (const tile of phrase) {
    if (tile.is_gap && tile.text === " ") words.push([]);
    else words.at(-1)?.push(tile);
  }
  return words;
}

function wordGuess(board: WordGuessBoard, view: View, before: Tile[] | undefined): HTMLElement {
  const words = wordsOf(board.tiles);
  const longest = Math.max(...words.map(({ length }) => length));
  const phrase = h(
    "div",
    { class: "word", role: "img", "aria-label": view.ending?.word ?? view.known },
    ...words.map((word) => tiles(word, undefined, longest)),
  );
  const drawn = phrase.querySelectorAll(".tile, .gap");
  const earlier = before && wordsOf(before).flat();
  words.flat().forEach(({ text }, index) => {
    if (earlier && earlier[index]?.text !== text) drawn[index]?.classList.add("new");
  });
  const wrong =
    board.wrong_words.length > 0 &&
    h("p", { class: "wrong-words" }, say("page-wrong-words", { words: board.wrong_words.join(", ") }));
  const sizes = { "--length": longest, "--words": words.length, "--places": board.tiles.length };
  return h("div", { class: "hidden-word", ...sizes }, balloons(board.balloons), phrase, wrong);
}
