import { apology, fill, h } from "../dom";
import { review, stopCoach } from "../engine/coach";
import { say } from "../engine/language";
import { later } from "../engine/later";
import { ask } from "../engine/steps";
import type { ReviewView } from "../generated/wordnook_engine";
import { openDialog } from "../parts/dialog";

/** `search` is told whether the review is still wanted. */
export async function openReview(search: (isOpen: () => boolean) => Promise<ReviewView | undefined>): Promise<void> {
  const body = h("div", { class: "review" });
  const status = h("p", { role: "status" });
  const dialog = openDialog(say("title-review"), status, body);
  dialog.addEventListener("close", () => body.hasChildNodes() || stopCoach());
  status.textContent = say("coach-thinking");
  try {
    const [found, { drawReview }] = await Promise.all([
      search(() => dialog.open),
      later(() => import("../parts/review")),
    ]);
    if (!found) return;
    fill(body, ...drawReview(found));
    status.className = "unseen";
    status.textContent = found.scores.map(({ spoken }) => spoken).join(" ");
  } catch (error) {
    status.textContent = apology(error);
  }
}

export function showReview(isInGame: boolean): Promise<void> {
  return openReview(async (isOpen) => {
    const task = await ask((engine) => engine.askForReview(isInGame));
    return isOpen() ? review(task) : undefined;
  });
}
