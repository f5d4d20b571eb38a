import { button, h } from "../dom";
import { say } from "../engine/language";
import { openDialog } from "../parts/dialog";

export function confirmGivingUp(giveUp: () => void): void {
  const confirm = (): void => {
    dialog.close();
    giveUp();
  };
  const actions = [
    button({ class: "primary" }, () => dialog.close(), say("page-play-on")),
    button({ class: "plain" }, confirm, say("page-show-word")),
  ];
  const dialog = openDialog(
    say("page-give-up-title"),
    h("p", {}, say("page-give-up-warning")),
    h("div", { class: "actions" }, ...actions),
  );
}
