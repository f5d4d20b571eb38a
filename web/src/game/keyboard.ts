// The on-screen keyboard. Its keys are out of the tab order, since a real keyboard types directly.

import { button, h } from "../dom";
import type { Tile } from "../generated/wordnook_engine";
import { icon } from "../parts/icons";
import { MEANINGS } from "../parts/tiles";

export interface KeyActions {
  type(letter: string): void;
  erase(): void;
  enter(): void;
}

export function keyboard(rows: Tile[][], actions: KeyActions): HTMLElement {
  const key = ({ text, mark }: Tile): HTMLElement =>
    button(
      { class: `key ${mark ?? ""}`, tabindex: -1, "aria-label": mark && `${text}, ${MEANINGS[mark]}` },
      () => actions.type(text),
      text,
    );
  const lines = (rows.length > 0 ? rows : [[]]).map((row) => h("div", { class: "keys" }, ...row.map(key)));
  const bottom = lines[Math.min(2, lines.length - 1)];
  bottom?.prepend(button({ class: "key broad", tabindex: -1 }, actions.enter, "Enter"));
  bottom?.append(button({ class: "key broad", tabindex: -1, "aria-label": "Erase" }, actions.erase, icon("erase")));
  const element = h(
    "div",
    { class: "keyboard", role: "group", "aria-label": "Keyboard", "--lines": lines.length },
    ...lines,
  );
  // A key that took the focus would also take the next Enter of a real keyboard.
  element.addEventListener("mousedown", (event) => event.preventDefault());
  return element;
}
