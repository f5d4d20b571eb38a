// The on-screen keyboard. Its keys are out of the tab order, since a real keyboard types directly.

import { button, h } from "../dom";
import { say } from "../engine/language";
import type { Mark, Tile } from "../generated/wordnook_engine";
import { icon } from "../parts/icons";

export interface KeyActions {
  type(letter: string): void;
  erase(): void;
  enter(): void;
}

function meaning(mark: Mark): string {
  return { right: say("mark-right"), elsewhere: say("mark-elsewhere"), absent: say("mark-absent") }[mark];
}

export function keyboard(rows: Tile[][], actions: KeyActions): HTMLElement {
  const key = ({ text, mark }: Tile): HTMLElement =>
    button(
      {
        class: `key ${mark ?? ""}`,
        tabindex: -1,
        "aria-label": mark && say("page-marked-key", { letter: text, meaning: meaning(mark) }),
      },
      () => actions.type(text),
      text,
    );
  const lines = (rows.length > 0 ? rows : [[]]).map((row) => h("div", { class: "keys" }, ...row.map(key)));
  const bottom = lines[Math.min(2, lines.length - 1)];
  bottom?.prepend(button({ class: "key broad", tabindex: -1 }, actions.enter, say("key-enter")));
  bottom?.append(
    button({ class: "key broad", tabindex: -1, "aria-label": say("page-erase") }, actions.erase, icon("erase")),
  );
  const element = h(
    "div",
    { class: "keyboard", role: "group", "aria-label": say("page-keyboard"), "--lines": lines.length },
    ...lines,
  );
  // A key that took the focus would also take the next Enter of a real keyboard.
  element.addEventListener("mousedown", (event) => event.preventDefault());
  return element;
}
