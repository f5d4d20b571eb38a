// The guess that is being typed. It is a real input, so that accents, dead keys and pasting all work.

import { button, h } from "../dom";
import { say } from "../engine/language";
import { icon } from "../parts/icons";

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
  readonly form = h("form", { class: "entry" }, this.input);

  constructor(
    private readonly onChange: () => void,
    onSubmit: () => void,
  ) {
    this.input.addEventListener("input", onChange);
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      onSubmit();
    });
  }

  get text(): string {
    return this.input.value;
  }

  set text(text: string) {
    this.input.value = text;
    this.onChange();
  }

  erase(): void {
    this.text = this.text.replace(/\P{M}\p{M}*$/u, "");
  }

  focus(): void {
    this.input.focus({ preventScroll: true });
  }

  /** Draws typing to the input from wherever the focus is, but leaves a button its Enter and Space. */
  catchTyping(event: KeyboardEvent): void {
    const isText = /^(\S|Dead|Process|Backspace)$/u.test(event.key);
    const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
    const isStrayEnter =
      event.key === "Enter" && !(event.target instanceof Element && event.target.matches("button, a"));
    if ((isText || isStrayEnter) && !isShortcut && !document.querySelector("dialog[open]")) this.focus();
  }

  /** Calls up a phone's own keyboard, for letters that the screen's lacks. */
  deviceKeyboardButton(): HTMLElement {
    const open = (): void => {
      this.input.inputMode = "text";
      this.input.blur();
      this.focus();
      this.input.addEventListener("blur", () => this.input.setAttribute("inputmode", "none"), { once: true });
    };
    return button({ class: "tool touch-only", "aria-label": say("page-device-keyboard") }, open, icon("keyboard"));
  }
}
