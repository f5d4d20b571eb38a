// The statistics, and moving the history to or from another device.

import { apology, button, type Child, capitalised, field, fill, h } from "../dom";
import { say } from "../engine/language";
import { later } from "../engine/later";
import { ask, askAndStore } from "../engine/steps";
import type { Bar, Scorecard } from "../generated/wordnook_engine";
import { openDialog } from "../parts/dialog";
import { download } from "../parts/download";
import { problemLine } from "../parts/messages";
import { isClearedAfterAWeek } from "../storage/keeping";

/** So many bad lines of an import are named. Its summary counts them all. */
const NAMED_FAULTS = 5;

function section({ title, figures, bars }: Scorecard): HTMLElement {
  const figure = ([value, name]: [string, string]): HTMLElement => h("li", {}, h("b", {}, value), ` ${name}`);
  const bar = ({ label, count, share }: Bar): HTMLElement =>
    h(
      "li",
      {},
      h("span", { class: "unseen" }, capitalised(say("chart-won-in", { guesses: label, games: count }))),
      h("span", { "aria-hidden": "true" }, label),
      h("span", { class: count ? "bar" : "bar empty", "--share": share, "aria-hidden": "true" }, String(count)),
    );
  const chart = bars.length > 0 && h("ul", { class: "chart", "aria-label": say("page-chart") }, ...bars.map(bar));
  return h("section", {}, h("h3", {}, title), h("ul", { class: "figures" }, ...figures.map(figure)), chart);
}

export function showStats(isInGame: boolean, onImport: () => void): void {
  const sections = h("div", { class: "stats" }, h("p", { class: "late" }, say("page-loading")));
  const result = h("div", { role: "status", class: "report" });
  const report = (...lines: Child[]): void => {
    fill(result, ...lines);
    result.scrollIntoView({ block: "nearest" });
  };
  const attempt = (action: () => Promise<void>): Promise<void> =>
    action().catch((error) => report(problemLine(apology(error))));
  const draw = async (): Promise<void> => {
    const cards = await ask((engine) => engine.stats(isInGame));
    fill(sections, ...cards.map(section), cards.length === 0 && h("p", {}, say("stats-none")));
  };
  const chooser = h("input", { type: "file" });
  const importChosen = async (): Promise<void> => {
    const file = chooser.files?.[0];
    if (!file) return;
    report(h("p", {}, say("page-importing")));
    const read = later(() => import("../engine/files")).then(({ readExport }) => readExport(file));
    const lines = await read.finally(() => {
      chooser.value = "";
    });
    const refusal = (cause: string): string => say("error-nothing-imported", { cause });
    const { summary, faults } = await askAndStore((engine) => engine.importGames(lines), refusal);
    await draw();
    report(h("p", {}, summary), ...faults.slice(0, NAMED_FAULTS).map((fault) => problemLine(fault)));
    onImport();
  };
  const exportAll = async (): Promise<void> => {
    const { lines, damage } = await ask((engine) => engine.exportGames());
    if (lines) download(lines, "wordnook.jsonl", "application/jsonl");
    if (damage) throw new Error(damage);
    report(!lines && h("p", {}, say("games-none")));
  };
  chooser.addEventListener("change", () => attempt(importChosen));
  attempt(draw);
  openDialog(
    say("title-stats"),
    sections,
    h("h3", {}, say("page-move-history")),
    h("p", { class: "small" }, say("page-about-moving")),
    isClearedAfterAWeek() && h("p", { class: "small" }, say("page-safari-advice")),
    button({ class: "plain" }, () => attempt(exportAll), say("page-export")),
    field(say("page-import"), chooser),
    result,
  );
}
