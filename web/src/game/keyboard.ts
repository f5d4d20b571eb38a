// The on-screen keyboard. Its keys are out of the tab order, since a real keyboard types directly.

import { button, fill, h } from "../dom";
import { say } from "../engine/language";
import type { Mark, Tile } from "../generated/wordnook_engine";
import { icon } from "../parts/icons";

interface KeyActions {
  type(letter: string): void;
  erase(): void;
  enter(): void;
}

const USUAL_ROW = 10;

function meaning(mark: Mark): string {
  return { right: say("mark-right"), elsewhere: say("mark-elsewhere"), absent: say("mark-absent") }[mark];
}

export class Keyboard {
  readonly element = h("div", { class: "keyboard", role: "group", "aria-label": say("page-keyboard") });
  private keys: HTMLElement[] = [];
  private letters = "";

  constructor(private readonly actions: KeyActions) {}

  /** Keys stay while their marks change, or one would vanish under a finger and lose its tap. */
  show(rows: Tile[][]): void {
    const letters = JSON.stringify(rows.map((row) => row.map(({ text }) => text)));
    if (letters !== this.letters) this.layOut(rows);
    this.letters = letters;
    rows.flat().forEach(({ text, mark }, index) => {
      const key = this.keys[index];
      key?.setAttribute("class", `key ${mark ?? ""}`);
      if (mark) key?.setAttribute("aria-label", say("page-marked-key", { letter: text, meaning: meaning(mark) }));
      else key?.removeAttribute("aria-label");
    });
  }

  /** Whether keys spell a word. Otherwise each is a guess, and a double tap must count once. */
  set spells(spells: boolean) {
    this.element.toggleAttribute("data-repeats", spells);
  }

  private layOut(rows: Tile[][]): void {
    const { type, erase, enter } = this.actions;
    const keys = rows.map((row) => row.map(({ text }) => button({ tabindex: -1 }, () => type(text), text)));
    const lines = (keys.length > 0 ? keys : [[]]).map((row) => h("div", { class: "keys" }, ...row));
    const bottom = lines[Math.min(2, lines.length - 1)];
    const isCrowded = rows.some((row) => row.length > USUAL_ROW);
    const label = say("key-enter");
    bottom?.prepend(
      button(
        { class: "key broad", tabindex: -1, "aria-label": label },
        enter,
        isCrowded || label.length > "Enter".length ? icon("enter") : label,
      ),
    );
    this.element.classList.toggle("crowded", isCrowded);
    bottom?.append(button({ class: "key broad", tabindex: -1, "aria-label": say("page-erase") }, erase, icon("erase")));
    this.keys = keys.flat();
    this.element.style.setProperty("--lines", String(lines.length));
    fill(this.element, ...lines);
  }
}
