// What a game looks like: a stage with the board, and a desk with the keys or the result.

import { fill, h, redraw } from "../dom";
import type { MarkExample, Scene } from "../generated/wordnook_engine";
import { isDialogOpen } from "../parts/dialog";
import { overflows, shrinkToFit } from "../parts/fitted";
import { hold } from "../parts/taps";
import { legend } from "../parts/tiles";
import { Board } from "./board";
import type { Entry } from "./entry";
import { Meter } from "./evil";
import type { Keyboard } from "./keyboard";

export class Drawing {
  readonly board: Board;
  private readonly meter = new Meter();
  private readonly heading = h("h1");
  private readonly status = h("p", { class: "status" });
  private readonly clue = h("p", { class: "clue", dir: "auto", tabindex: 0 });
  private readonly marks = h("div", { class: "marks" });
  private readonly remark = h("p", { class: "remark", tabindex: 0 });
  private readonly outcome = h("fieldset", { class: "outcome" });
  readonly title = h("div", { class: "game-title" }, this.heading, this.status);
  readonly element: HTMLElement;

  constructor(
    private readonly entry: Entry,
    private readonly keyboard: Keyboard,
    tools: HTMLElement[],
    chooseBoard: (board: number) => void,
  ) {
    this.board = new Board(chooseBoard);
    const keys = [h("div", { class: "tools" }, ...tools), keyboard.element];
    this.element = h(
      "div",
      {},
      h("div", { class: "stage" }, this.meter.element, this.clue, this.board.element, entry.form),
      h("div", { class: "desk" }, this.marks, this.remark, ...keys, this.outcome),
    );
    new ResizeObserver(() => this.fitSentences()).observe(this.element);
  }

  /** With `isNew`, a move has just led to this scene. */
  showScene({ view, lang, length }: Scene, isNew: boolean): void {
    const { board, ending, heading, language } = view;
    this.element.className = `game ${board.game} ${ending ? "over" : ""} ${isNew ? "turning" : ""}`;
    this.element.style.setProperty("--length", String(length));
    const details = heading.slice(1, language ? -1 : undefined);
    fill(this.heading, h("b", {}, heading[0]), ...details.map((part) => h("span", {}, ` · ${part}`)));
    this.status.textContent = language ? `${view.status} · ${language}` : view.status;
    this.status.classList.toggle("long", Boolean(language));
    this.clue.textContent = ending ? "" : (view.clue ?? "");
    this.meter.show(view.words_left);
    this.board.show(view, isNew);
    this.keyboard.show(view.keys);
    this.entry.input.lang = lang ?? "";
  }

  showMarks(examples: MarkExample[]): void {
    // Beside a board, a letter would read as a hint about its word.
    const blank = examples.map((example) => ({ ...example, tile: { ...example.tile, text: "" } }));
    fill(this.marks, blank.length > 0 && legend(blank));
  }

  showRemark(sentence: string): void {
    this.remark.textContent = sentence;
    this.fitSentences();
  }

  showOutcome(panel: HTMLElement | undefined): void {
    if (panel) redraw(this.outcome, panel);
    else fill(this.outcome);
    this.fitSentences();
  }

  focusOutcome(): void {
    if (!isDialogOpen()) this.outcome.querySelector("button")?.focus({ preventScroll: true });
  }

  /** The buttons of a new result wait while the last row turns and the result rises. */
  holdOutcome(): void {
    hold((isHeld) => {
      this.outcome.disabled = isHeld;
      if (!isHeld) this.focusOutcome();
    });
  }

  private fitSentences(): void {
    this.marks.hidden = false;
    this.remark.style.removeProperty("--scale");
    this.marks.hidden = overflows(this.remark) || overflows(this.marks);
    for (const box of this.element.querySelectorAll<HTMLElement>(".clue, .remark, .result")) shrinkToFit(box);
  }
}
