import { h } from "../dom";
import type { Tile } from "../generated/wordnook_engine";

export const BLANK: Tile = { text: "", mark: undefined, is_gap: false };

export function tile({ text, mark, is_gap }: Tile, index = 0): HTMLElement {
  const state = mark ?? (text ? "typed" : "blank");
  return h("span", { class: is_gap ? "gap" : `tile ${state}`, "--index": index }, text);
}

/** Tiles that a screen reader takes as one picture, with a sentence for it. */
export function tiles(all: Tile[], label: string, className = "tiles"): HTMLElement {
  return h("div", { class: className, role: "img", "aria-label": label }, ...all.map(tile));
}
