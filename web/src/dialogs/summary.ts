import { button, h } from "../dom";
import { say } from "../engine/language";
import type { Summary } from "../generated/wordnook_engine";
import { copyButton } from "../parts/copy";
import { openDialog } from "../parts/dialog";
import { showHandIn } from "./hand-in";

/** How a run has gone, for a player who is about to leave it. */
export function showSummary(
  { text, has_missed, is_to_hand_in }: Summary,
  playMissed: () => void,
  leave: () => void,
): void {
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
    h("p", { class: "small" }, say("page-run-kept")),
    h(
      "div",
      { class: "actions" },
      choice("primary", say("page-leave"), leave),
      is_to_hand_in && choice("plain", say("deed-hand-in"), showHandIn),
      has_missed && choice("plain", say("deed-play-missed"), playMissed),
      !is_to_hand_in && copyButton(say("page-copy-summary"), text),
    ),
  );
}
