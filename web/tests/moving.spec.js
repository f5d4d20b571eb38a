// Export and import.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, exportedText, importText, press, ROOT, test } from "./support.js";

test("a history moves from the terminal to the page and back", async ({ page, site, terminal }, info) => {
  const fixture = join(ROOT, "crates/wordnook/tests/cases/format-1/export.jsonl");
  await page.goto(site.url);
  await press(page, "Statistics");
  await page.getByLabel("Import").setInputFiles(fixture);
  await expect(page.getByText("Imported 8 new games")).toBeVisible();
  await press(page, "Close");
  const text = await exportedText(page);
  expect(text).toBe(readFileSync(fixture, "utf8"));
  writeFileSync(info.outputPath("page.jsonl"), text);
  expect(terminal(["import", info.outputPath("page.jsonl")])).toContain("Imported 8 new games");
});

test("a file that is no export, and a history with no games, are each named in view", async ({ page, site }) => {
  await page.setViewportSize({ width: 568, height: 320 });
  await page.goto(site.url);
  await press(page, "Statistics");
  await press(page, "Export");
  await expect(page.getByText("There are no games yet.")).toBeInViewport();
  await page.getByLabel("Import").setInputFiles(join(ROOT, "docs/page.png"));
  await expect(page.locator(".report")).toHaveText(/^Sorry, it is a picture; give a file that/);
  await page.keyboard.press("Escape");
  await importText(page, "no game\n".repeat(600));
  await expect(page.getByText("Left out 600 bad lines.")).toBeInViewport();
  await expect(page.locator(".report .problem")).toHaveCount(5);
});
