// The board of either game.

import { h } from "../dom";
import { say } from "../engine/language";
import type { PuzzleBoard, Row, Tile, View, WordGuessBoard } from "../generated/wordnook_engine";
import { BLANK, tile, tiles } from "../parts/tiles";

/** A game without a limit, or with a high one, starts with so many rows. */
const USUAL_ROWS = 6;
/** Beside a longer word there is no room for its hint. */
const MAX_HINTED_LENGTH = 8;

function padded(typed: Tile[], length: number): Tile[] {
  return [...typed, ...Array<Tile>(Math.max(0, length - typed.length)).fill(BLANK)];
}

function playedRow(row: Row, length: number, isNew: boolean): HTMLElement {
  const isMarked = row.tiles.some(({ mark }) => mark);
  const hint = h("span", { class: "hint", "aria-hidden": "true" }, row.hint);
  const className = `row ${isMarked ? "marked" : "unmarked"} ${isNew ? "new" : ""}`;
  return h("div", { class: className }, tiles(padded(row.tiles, length), row.spoken), hint);
}

/** The input beside it is what a screen reader meets, so this only pictures it. */
export function draftRow(typed: Tile[], length: number): HTMLElement {
  const all = padded(typed, length).map(tile);
  all[typed.length - 1]?.classList.add("last");
  all[typed.length]?.classList.add("next");
  for (const extra of all.slice(length)) extra.classList.add("extra");
  return h("div", { class: "row draft", "aria-hidden": "true" }, h("div", { class: "tiles" }, ...all));
}

export function puzzleBoard({ rows, length }: PuzzleBoard, view: View, isNew: boolean): HTMLElement {
  const played = rows.map((row, index) => playedRow(row, length, isNew && index === rows.length - 1));
  // Empty rows would push the guesses of a past game out of sight.
  const wanted = view.ending && !isNew ? Math.max(rows.length, 1) : view.limit;
  const shown = Math.min(wanted ?? USUAL_ROWS, USUAL_ROWS);
  const spare = Math.max(0, shown - rows.length - (view.ending ? 0 : 1));
  const blank = (): HTMLElement =>
    h(
      "div",
      { class: "row spare", "aria-hidden": "true" },
      h("div", { class: "tiles" }, ...padded([], length).map(tile)),
    );
  const className = `rows ${view.ending?.won ? "won" : ""} ${length <= MAX_HINTED_LENGTH ? "short" : ""}`;
  return h(
    "div",
    { class: className, "--length": length, "--rows": shown },
    ...played,
    !view.ending && draftRow([], length),
    ...Array.from({ length: spare }, blank),
  );
}

function balloons(flying: boolean[]): HTMLElement {
  const balloon = (isFlying: boolean): HTMLElement => h("span", { class: isFlying ? "balloon" : "balloon gone" });
  return h("div", { class: "balloons", "aria-hidden": "true" }, ...flying.map(balloon));
}

/** `before` is the word as it was last drawn, so that only what is new turns over. */
export function wordGuessBoard(board: WordGuessBoard, view: View, before: Tile[] | undefined): HTMLElement {
  const word = tiles(board.tiles, view.ending?.word ?? view.known, "tiles word");
  board.tiles.forEach(({ text }, index) => {
    if (before && before[index]?.text !== text) word.children[index]?.classList.add("new");
  });
  const wrong =
    board.wrong_words.length > 0 &&
    h("p", { class: "small" }, say("page-wrong-words", { words: board.wrong_words.join(", ") }));
  return h("div", { class: "hidden-word", "--length": board.tiles.length }, balloons(board.balloons), word, wrong);
}
