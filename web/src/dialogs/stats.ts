// The statistics, and moving the history to or from another device.

import { apology, button, capitalised, field, fill, h } from "../dom";
import { textOfExport } from "../engine/files";
import { say } from "../engine/language";
import type { Bar, Engine, Scorecard } from "../generated/wordnook_engine";
import { openDialog } from "../parts/dialog";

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

function download(text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/jsonl" }));
  h("a", { href, download: "wordnook.jsonl" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function showStats(engine: Engine, onImport: () => void): void {
  const sections = h("div", { class: "stats" });
  const result = h("div", { role: "status" });
  const attempt = async (action: () => void | Promise<void>): Promise<void> => {
    try {
      await action();
    } catch (error) {
      fill(result, h("p", { class: "problem" }, apology(error)));
    }
  };
  const draw = (): void => {
    const cards = engine.stats();
    fill(sections, ...cards.map(section), cards.length === 0 && h("p", {}, say("stats-none")));
  };
  const chooser = h("input", { type: "file" });
  const importChosen = async (): Promise<void> => {
    const file = chooser.files?.[0];
    if (!file) return;
    const lines = await textOfExport(engine, file);
    chooser.value = "";
    const { summary, faults } = engine.importGames(lines);
    fill(result, h("p", {}, summary), ...faults.map((fault) => h("p", { class: "problem" }, fault)));
    draw();
    onImport();
  };
  const exportAll = (): void => {
    const { lines, damage } = engine.exportGames();
    download(lines);
    if (damage) throw new Error(damage);
  };
  chooser.addEventListener("change", () => attempt(importChosen));
  attempt(draw);
  openDialog(
    say("title-stats"),
    sections,
    h("h3", {}, say("page-move-history")),
    h("p", { class: "small" }, say("page-about-moving")),
    button({ class: "plain" }, () => attempt(exportAll), say("page-export")),
    field(say("page-import"), chooser),
    result,
  );
}
