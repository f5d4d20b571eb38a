import { apology, fill, h } from "../dom";
import { review } from "../engine/coach";
import { say } from "../engine/language";
import { ask } from "../engine/steps";
import type { ReviewRow } from "../generated/wordnook_engine";
import { openDialog } from "../parts/dialog";
import { tiles } from "../parts/tiles";

function move(row: ReviewRow, [, left, best, cost, luck]: string[]): HTMLElement {
  const fact = (name: string | undefined, value: HTMLElement | string): HTMLElement =>
    h("div", {}, h("dt", {}, name), h("dd", {}, value));
  const words = h("span", { class: "bar", "--share": row.share }, `${row.before} → ${row.after}`);
  return h(
    "li",
    {},
    tiles(row.tiles, row.tiles.map(({ text }) => text).join("")),
    h(
      "dl",
      {},
      fact(left, words),
      fact(best, row.best),
      fact(cost, h("span", { class: row.is_good ? "verdict good" : "verdict" }, row.cost)),
      luck && fact(luck, row.luck),
    ),
  );
}

export async function showReview(isInGame: boolean): Promise<void> {
  const moves = h("ol", { class: "review" });
  const status = h("p", { role: "status" });
  openDialog(say("title-review"), status, moves);
  try {
    const task = await ask((engine) => engine.askForReview(isInGame));
    status.textContent = say("coach-thinking");
    const { columns, rows, summary } = await review(task);
    fill(moves, ...rows.map((row) => move(row, columns)));
    status.textContent = summary;
  } catch (error) {
    status.textContent = apology(error);
  }
}
