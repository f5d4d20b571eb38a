// A review: the scores, both games side by side, and then each move.

import "../styles/review.css";

import { type Child, capitalised, h } from "../dom";
import type { GameView, MoveView, ReviewView, Score, SplitView, Tile } from "../generated/wordnook_engine";
import { tiles } from "./tiles";

/** Longer rows would be too small side by side. */
const MAX_HALF_ROW = 10;

function spelt(row: Tile[]): string {
  return row.map(({ text }) => text).join("");
}

function score({ name, value, meaning }: Score): HTMLElement {
  return h("li", {}, h("h3", {}, `${name} `, h("b", {}, String(value))), h("p", { class: "small" }, meaning));
}

function games(all: GameView[]): HTMLElement {
  const across = Math.max(1, ...all.flatMap(({ rows }) => rows.map((row) => row.length)));
  const game = ({ title, rows, spoken }: GameView): HTMLElement =>
    h(
      "div",
      { role: "img", "aria-label": spoken },
      h("b", {}, title),
      h("div", { class: "guessed" }, ...rows.map((row) => tiles(row, undefined, across))),
    );
  return h("div", { class: across > MAX_HALF_ROW ? "both" : "both beside" }, ...all.map(game));
}

function split({ guess, bars, cut, caption }: SplitView): HTMLElement {
  const drawn = bars.map(({ height, has_secret }) => h("i", { class: has_secret && "marked", "--share": height }));
  if (cut !== undefined) drawn.splice(cut, 0, h("span", {}, "…"));
  return h(
    "figure",
    {},
    h("div", { class: "groups", "aria-hidden": "true" }, ...drawn),
    h("figcaption", {}, h("b", {}, guess), ` ${caption}`),
  );
}

function move({ tiles: row, narrowed, scores, lesson, splits, words }: MoveView): HTMLElement {
  return h(
    "li",
    {},
    tiles(row, spelt(row)),
    h("p", { class: "facts" }, capitalised([narrowed, ...scores].join(" · "))),
    h("p", {}, lesson),
    splits.length > 0 && h("div", { class: "splits" }, ...splits.map(split)),
    words && h("p", { class: "small", dir: "auto" }, words),
  );
}

export function drawReview({ scores, games: both, about_words, about_bars, moves }: ReviewView): Child[] {
  return [
    scores.length > 0 && h("ul", { class: "scores" }, ...scores.map(score)),
    both.length > 0 && games(both),
    h("p", { class: "small" }, about_words, about_bars && ` ${about_bars}`),
    moves.length > 0 && h("ol", { class: "moves" }, ...moves.map(move)),
  ];
}
