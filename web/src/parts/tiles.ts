import { h } from "../dom";
import { say } from "../engine/language";
import type { MarkExample, Tile } from "../generated/wordnook_engine";

const BLANK: Tile = { text: "", mark: undefined, is_gap: false };

/** Tiles shrink so that a word stays on one line. Beyond so many they could not be read. */
const MAX_ACROSS = 20;

function tile({ text, mark, is_gap }: Tile, index: number): HTMLElement {
  const state = mark ?? (text ? "typed" : "blank");
  return h("span", { class: is_gap ? "gap" : `tile ${state}`, "--index": index }, text);
}

export function padded(typed: Tile[], length: number): Tile[] {
  return [...typed, ...Array<Tile>(Math.max(0, length - typed.length)).fill(BLANK)];
}

/** With a label, a screen reader takes them as one picture. They are sized as if there were `across`. */
export function tiles(all: Tile[], label?: string, across = all.length): HTMLElement {
  const meaning = label ? { role: "img", "aria-label": label } : { "aria-hidden": "true" };
  const className = across > MAX_ACROSS ? "tiles overlong" : "tiles";
  return h("div", { class: className, "--across": Math.min(across, MAX_ACROSS), ...meaning }, ...all.map(tile));
}

export function legend(examples: MarkExample[]): HTMLElement {
  const example = ({ tile, meaning }: MarkExample): HTMLElement =>
    h("li", {}, tiles([tile], tile.text && say("page-tile", { letter: tile.text })), h("span", {}, meaning));
  return h("ul", { class: "legend" }, ...examples.map(example));
}
