// The guess that is being typed. It is a real input, so that accents, dead keys and pasting all work.

import { button, h } from "../dom";
import { say } from "../engine/language";
import { isDialogOpen } from "../parts/dialog";
import { icon } from "../parts/icons";

export interface Draft {
  text: string;
  isSpelling: boolean;
}

export class Entry {
  readonly input = h("input", {
    "aria-label": say("page-your-guess"),
    autocomplete: "off",
    autocapitalize: "none",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    // A phone's own keyboard would cover the one on the screen.
    inputmode: "none",
    dir: "auto",
  });
  private readonly wholeWord = button({ class: "tool" }, () => this.toggleSpelling(), say("page-whole-word"));
  readonly form = h("form", { class: "entry" }, this.input, this.wholeWord);
  private takesLetters = false;
  private wantsWord = false;

  constructor(
    private readonly onChange: () => void,
    private readonly onToggle: () => void,
    onSubmit: () => void,
  ) {
    this.input.addEventListener("input", () => this.changed());
    this.input.addEventListener("click", () => this.isSpelling || this.toggleSpelling());
    this.input.addEventListener("blur", () => this.useDeviceKeyboard(false));
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      onSubmit();
    });
  }

  /** Whether a key on the screen adds to a word. Otherwise it guesses its letter at once. */
  get isSpelling(): boolean {
    return !this.takesLetters || this.wantsWord || this.text !== "";
  }

  get text(): string {
    return this.input.value;
  }

  set text(text: string) {
    this.input.value = text;
    this.input.scrollLeft = this.input.scrollWidth;
    this.changed();
  }

  get draft(): Draft {
    return { text: this.text, isSpelling: this.isSpelling };
  }

  /** Starts on a round, or goes on with it from a draft. */
  reset(takesLetters: boolean, { text, isSpelling }: Draft = { text: "", isSpelling: false }): void {
    this.takesLetters = takesLetters;
    this.wantsWord = isSpelling;
    this.wholeWord.hidden = !takesLetters;
    this.text = text;
  }

  /** Spelling stays on after a wrong word, or the next try would guess its letters. */
  spell(letter: string): void {
    this.wantsWord = true;
    this.text += letter;
  }

  erase(): void {
    // Erasing the last letter must not turn the next key into a guess.
    this.wantsWord = this.isSpelling;
    this.text = this.text.replace(/\P{M}\p{M}*$/u, "");
  }

  focus(): void {
    this.input.focus({ preventScroll: true });
  }

  /** Draws typing to the input from wherever the focus is, but leaves a button its Enter and Space. */
  catchTyping(event: KeyboardEvent): void {
    if (isDialogOpen() || event.isComposing) return;
    const isText = /^(\S|Dead|Process|Backspace)$/u.test(event.key);
    const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
    const isStrayEnter =
      event.key === "Enter" && !(event.target instanceof Element && event.target.matches("button, a"));
    const isTakenOver = (isText || isStrayEnter) && !isShortcut && document.activeElement !== this.input;
    if (isTakenOver) this.focus();
    const { input, text } = this;
    if (document.activeElement !== input) return;
    // Where tiles stand for the input, no caret or selection can be seen.
    if (isTakenOver || !this.takesLetters) input.setSelectionRange(text.length, text.length);
    // After a dialog Chrome gives the focus back without the caret, and would drop what is typed.
    else if (isText) input.setSelectionRange(input.selectionStart, input.selectionEnd);
  }

  /** Calls up a phone's own keyboard, for letters that the screen's lacks. */
  deviceKeyboardButton(): HTMLElement {
    const toggle = (): void => {
      const wasUp = this.input.inputMode === "text";
      this.input.blur();
      this.useDeviceKeyboard(!wasUp);
      this.focus();
    };
    return button({ class: "tool touch-only", "aria-label": say("page-device-keyboard") }, toggle, icon("keyboard"));
  }

  private useDeviceKeyboard(isUsed: boolean): void {
    this.input.inputMode = isUsed ? "text" : "none";
  }

  private toggleSpelling(): void {
    this.wantsWord = !this.isSpelling;
    this.text = "";
    this.onToggle();
  }

  private changed(): void {
    this.wholeWord.setAttribute("aria-pressed", String(this.isSpelling));
    this.input.placeholder = this.isSpelling ? say("page-spell-word") : say("page-pick-letter");
    this.onChange();
  }
}
