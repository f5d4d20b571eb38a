// The offer of today's puzzle, to a player who is still looking at another day.

import { button, byId, fill, redraw } from "../dom";
import { say } from "../engine/language";
import type { Today } from "../generated/wordnook_engine";
import { banner, dismissButton } from "./messages";

/** Whether a screen is or offers today's puzzle, could be taken for it, or has nothing to do with it. */
export type Bearing = "offers" | "mimics" | "none";

let knownDay: string | undefined;
let dismissedDay: string | undefined;

export function offerNewDay(today: Today | undefined, bearing: Bearing, play: () => void): void {
  const slot = byId("new-day");
  if (bearing === "offers" || !knownDay) knownDay = today?.date;
  const isNews = bearing === "mimics" || knownDay !== today?.date;
  if (!today || today.wait || !isNews || dismissedDay === today.date) {
    fill(slot);
    return;
  }
  const dismiss = (): void => {
    dismissedDay = today.date;
    fill(slot);
  };
  const playButton = button({ class: "small-button" }, play, say("page-play"));
  redraw(slot, banner(say("page-new-day"), playButton, dismissButton(dismiss)));
}
