// How many words a secret that dodges has left, above its board.

import { fill, h } from "../dom";
import type { WordsLeft } from "../generated/wordnook_engine";

export class Meter {
  private readonly label = h("b");
  private readonly trail = h("span", { "aria-hidden": "true" });
  /** The bar stays, so that it shrinks before the player's eyes. */
  readonly element = h("p", { class: "words-left" }, this.label, this.trail);

  show(left: WordsLeft | undefined): void {
    this.element.hidden = !left;
    this.element.style.setProperty("--share", String(left?.share ?? 1));
    fill(this.label, left?.label);
    const steps = left?.trail.match(/[^→]+→?/g) ?? [];
    fill(this.trail, ...steps.reverse().map((step) => h("span", {}, step)));
  }
}
