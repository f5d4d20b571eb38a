import type { App } from "../app";
import { showReview } from "../dialogs/review";
import { showShare } from "../dialogs/share";
import { button, capitalised, h } from "../dom";
import { say } from "../engine/language";
import type { Ending } from "../generated/wordnook_engine";
import { copyButton } from "../parts/copy";

export function endingPanel(
  ending: Ending,
  { engine, wayOut }: App,
  playOn: () => void,
  leave: () => void,
): HTMLElement {
  const meaning = ending.meaning;
  const isSummary = ending.afterword !== undefined && ending.is_of_run;
  return h(
    "section",
    { class: "ending" },
    h("h2", {}, ending.result),
    meaning && h("p", {}, h("b", {}, ending.word), ": ", h("span", { dir: "auto" }, meaning)),
    ending.afterword && h("p", { class: "afterword" }, ending.afterword),
    h(
      "div",
      { class: "actions" },
      button({ class: "primary" }, ending.next ? playOn : leave, ending.next ? capitalised(ending.next) : wayOut),
      isSummary && copyButton(say("page-copy-summary"), ending.afterword ?? ""),
      button({ class: "plain" }, () => showShare(engine), say("page-share")),
      button({ class: "plain" }, () => showReview(engine, true), say("menu-review")),
    ),
  );
}
