import { button, h } from "../dom";
import { say } from "../engine/language";
import { openDialog } from "../parts/dialog";
import { hold } from "../parts/taps";

export function confirmGivingUp(giveUp: () => void): void {
  const confirm = (): void => {
    dialog.close();
    giveUp();
  };
  const playOn = button({ class: "primary" }, () => dialog.close(), say("page-play-on"));
  const showWord = button({ class: "plain" }, confirm, say("page-show-word"));
  // On a phone it comes just where the finger is. It is not disabled, or Tab would skip it.
  hold((isHeld) => showWord.classList.toggle("untappable", isHeld));
  const dialog = openDialog(
    say("page-give-up-title"),
    h("p", {}, say("page-give-up-warning")),
    h("div", { class: "actions" }, playOn, showWord),
  );
}
