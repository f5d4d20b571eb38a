import { button, h } from "../dom";
import { openDialog } from "../parts/dialog";
import { hold } from "../parts/taps";

interface Question {
  title: string;
  warning: string;
  no: string;
  yes: string;
}

/** Asks before a step that cannot be taken back. */
export function confirm({ title, warning, no, yes }: Question, act: () => void): void {
  const agree = (): void => {
    dialog.close();
    act();
  };
  const refusal = button({ class: "primary" }, () => dialog.close(), no);
  const consent = button({ class: "plain" }, agree, yes);
  // On a phone it comes just where the finger is. It is not disabled, or Tab would skip it.
  hold((isHeld) => consent.classList.toggle("untappable", isHeld));
  const dialog = openDialog(title, h("p", {}, warning), h("div", { class: "actions" }, refusal, consent));
}
