// The result of a round, and what can follow it.

import { showHandIn } from "../dialogs/hand-in";
import { showReview } from "../dialogs/review";
import { showShare } from "../dialogs/share";
import { button, capitalised, h, withLanguage } from "../dom";
import { say } from "../engine/language";
import type { Ending, Today } from "../generated/wordnook_engine";
import { copyButton } from "../parts/copy";
import type { State } from "./state";

interface EndingActions {
  wayOut: string;
  leave(): void;
  playOn(): void;
  playToday(): void;
}

type Offer = [label: string, action: () => void];

/** The likeliest comes first. */
function offers(
  { next, is_to_hand_in }: Ending,
  isDaily: boolean,
  today: Today | undefined,
  actions: EndingActions,
): Offer[] {
  const share: Offer = [say("page-share"), showShare];
  const review: Offer = [say("menu-review"), () => showReview(true)];
  const onward: Offer = next ? [capitalised(next), actions.playOn] : [actions.wayOut, actions.leave];
  if (is_to_hand_in) return [[say("deed-hand-in"), () => showHandIn()], review, onward];
  if (!isDaily) return [onward, share, review];
  // While today's puzzle waits, a new word would be taken for it.
  return today && !today.wait
    ? [[say("page-todays-puzzle"), actions.playToday], share, review]
    : [share, review, onward];
}

export function endingPanel(ending: Ending, { scene, today, streak }: State, actions: EndingActions): HTMLElement {
  const { meaning, afterword } = ending;
  const buttons = offers(ending, Boolean(scene.day), today, actions).map(([label, action], index) =>
    button({ class: index === 0 ? "primary" : "plain" }, action, label),
  );
  return h(
    "section",
    { class: "ending" },
    h(
      "div",
      { class: "result", tabindex: 0 },
      h("h2", {}, ...withLanguage(ending.result, [ending.word], scene.lang)),
      meaning && h("p", {}, h("b", { lang: scene.lang }, ending.word), ": ", h("span", { dir: "auto" }, meaning)),
      afterword && h("p", { class: "afterword" }, streak > 1 && `${say("page-streak", { count: streak })} `, afterword),
    ),
    h(
      "div",
      { class: "actions" },
      ...buttons,
      afterword && ending.is_of_run && !ending.is_to_hand_in && copyButton(say("page-copy-summary"), afterword),
    ),
  );
}
