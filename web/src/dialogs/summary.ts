import { button, h } from "../dom";
import { say } from "../engine/language";
import type { Summary } from "../generated/wordnook_engine";
import { copyButton } from "../parts/copy";
import { openDialog } from "../parts/dialog";

/** How a run has gone, for a player who is about to leave it. */
export function showSummary({ text, has_missed }: Summary, playMissed: () => void, leave: () => void): void {
  const choice = (className: string, label: string, action: () => void): HTMLElement =>
    button(
      { class: className },
      () => {
        dialog.close();
        action();
      },
      label,
    );
  const dialog = openDialog(
    say("title-summary"),
    h("p", { class: "afterword" }, text),
    copyButton(say("page-copy-summary"), text),
    h(
      "div",
      { class: "actions" },
      has_missed && choice("primary", say("page-play-missed"), playMissed),
      choice("plain", say("page-leave"), leave),
    ),
  );
}
