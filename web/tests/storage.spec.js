import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, giveUp, guess, press, ROOT, spoken, test } from "./support.js";

async function exported(page) {
  await press(page, "Statistics");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  return readFileSync(await download.path(), "utf8");
}

test("a reload keeps the game and its rules, and a new visit offers it", async ({
  page,
  context,
  site,
  openShared,
}) => {
  await openShared("puzzle", "--hard", "--secret", "those");
  await guess(page, "chose");
  await expect(spoken(page)).toContainText("5 guesses left");
  await page.reload();
  await guess(page, "shore");
  await expect(spoken(page)).toHaveText("Sorry, letter 4 must be S.");
  const later = await context.newPage();
  await later.goto(site.url);
  await press(later, "Resume Word Puzzle, 1 guess so far");
  await expect(later.getByRole("img", { name: /^chose/ })).toBeVisible();
});

test("two tabs lose no game, and no guess of one daily", async ({ page, context, site }) => {
  const tabs = [page, await context.newPage()];
  for (const tab of tabs) {
    await tab.goto(site.url);
    await press(tab, /^Daily puzzle/);
  }
  await guess(page, "soare");
  await expect.poll(() => tabs[1].evaluate(() => Object.values(localStorage).join())).toContain("soare");
  await guess(tabs[1], "roate");
  await expect(spoken(tabs[1])).toContainText("another window");
  for (const tab of tabs) {
    await press(tab, "Menu");
    await press(tab, "Play");
  }
  for (const tab of tabs) await giveUp(tab);
  await page.reload();
  const games = (await exported(page)).trim().split("\n").map(JSON.parse);
  expect(games.map(({ guesses }) => guesses)).toEqual([["soare"], [], []]);
});

test("a history moves from the terminal to the page and back", async ({ page, site, terminal }, info) => {
  const fixture = join(ROOT, "crates/wordnook/tests/cases/format-1/export.jsonl");
  await page.goto(site.url);
  await press(page, "Statistics");
  await page.getByLabel("Import").setInputFiles(fixture);
  await expect(page.getByText("Imported 8 new games")).toBeVisible();
  await press(page, "Close");
  const text = await exported(page);
  expect(text).toBe(readFileSync(fixture, "utf8"));
  writeFileSync(info.outputPath("page.jsonl"), text);
  expect(terminal(["import", info.outputPath("page.jsonl")])).toContain("Imported 8 new games");
});

test("what a browser stored in format version 1 opens", async ({ page, site }) => {
  await page.goto(site.url);
  const stored = JSON.parse(readFileSync(join(import.meta.dirname, "cases/format-1.json"), "utf8"));
  await page.evaluate((stored) => Object.assign(localStorage, stored), stored);
  await page.reload();
  await expect(page.getByRole("radio", { name: "Forgiving" })).toBeChecked();
  await expect(page.getByRole("button", { name: "High contrast" })).toHaveAttribute("aria-pressed", "true");
  await press(page, /^Resume/);
  await expect(spoken(page)).toHaveText(/^Word 2 of 2, Word Guess, forgiving.*it has no Q\. Clue: /);
  await giveUp(page);
  await expect(page.getByText("You found 0 of 2 words.")).toBeVisible();
});

const BREAKAGES = {
  blocks: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  full: () => {
    for (let size = 1 << 22, key = 0; size > 0; key++) {
      try {
        localStorage.setItem(key, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
};

for (const [cause, breakStorage] of Object.entries(BREAKAGES)) {
  test(`a game plays and says so when storage is out of use: ${cause}`, async ({ page, openShared }) => {
    await page.addInitScript(breakStorage);
    await openShared("puzzle", "--secret", "cat");
    await guess(page, "dog", "cat");
    await expect(spoken(page)).toContainText("2 guesses.");
    await expect(page.getByRole("alert")).toHaveText(new RegExp(`^This game is not being saved: .*${cause}`));
  });
}

test("a reload keeps an untouched daily, and does not replay a link that is finished", async ({ page, openShared }) => {
  await openShared("guess", "--secret", "cat");
  await guess(page, "cat");
  await press(page, "New word");
  await page.reload();
  await press(page, /^Daily puzzle/);
  await page.reload();
  await expect(page.getByRole("heading", { name: /^Daily puzzle \d+/ })).toBeVisible();
});
