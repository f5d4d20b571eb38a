// The statistics, and moving the history to or from another device.

import { apology, button, field, fill, h } from "../dom";
import { bytesOf } from "../engine/lists";
import type { Bar, Engine, Scorecard } from "../generated/wordnook_engine";
import { openDialog } from "../parts/dialog";

function section({ title, figures, bars }: Scorecard): HTMLElement {
  const figure = ([value, name]: [string, string]): HTMLElement => h("li", {}, h("b", {}, value), ` ${name}`);
  const bar = ({ label, count, share }: Bar): HTMLElement =>
    h(
      "li",
      {},
      h("span", {}, h("span", { class: "unseen" }, "Won in "), label),
      h(
        "span",
        { class: count ? "bar" : "bar empty", "--share": share },
        h("span", { class: "unseen" }, ": "),
        String(count),
      ),
    );
  const chart =
    bars.length > 0 && h("ul", { class: "chart", "aria-label": "Games by their guesses" }, ...bars.map(bar));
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
  const draw = (): void => fill(sections, ...engine.stats().map(section));
  const chooser = h("input", { type: "file" });
  const importChosen = async (): Promise<void> => {
    const file = chooser.files?.[0];
    if (!file) return;
    const bytes = await bytesOf(engine, file);
    chooser.value = "";
    const { summary, faults } = engine.importGames(bytes);
    fill(result, h("p", {}, summary), ...faults.map((fault) => h("p", { class: "problem" }, fault)));
    draw();
    onImport();
  };
  chooser.addEventListener("change", () => attempt(importChosen));
  attempt(draw);
  openDialog(
    "Statistics",
    sections,
    h("h3", {}, "Move your history"),
    h(
      "p",
      { class: "small" },
      "The terminal program reads and writes the same file. Importing merges, and loses no game.",
    ),
    button({ class: "plain" }, () => attempt(() => download(engine.exportGames())), "Export"),
    field("Import", chooser),
    result,
  );
}
