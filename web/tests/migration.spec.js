// What format version 1 kept in local storage moves to IndexedDB, whatever happens on the way.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buttonOf, expect, exported, giveUp, guess, press, spoken, test, visit } from "./support.js";

const FIXTURE = JSON.parse(readFileSync(join(import.meta.dirname, "cases/format-1.json"), "utf8"));
const GAME = "wordnook/1/game/";
const [FINISHED, UNFINISHED] = Object.keys(FIXTURE)
  .filter((key) => key.startsWith(GAME))
  .map((key) => JSON.parse(FIXTURE[key]));

/** Fills local storage from a file of the site that does not start the page. */
async function store(page, site, entries) {
  await page.goto(`${site.url}icon.svg`);
  await page.evaluate((entries) => Object.assign(localStorage, entries) && undefined, entries);
}

function changed(game, changes) {
  const record = { ...game.record, ...changes };
  return { [GAME + record.id]: JSON.stringify({ ...game, record }) };
}

const leftOver = (page) => page.evaluate(() => ({ ...localStorage }));

async function expectFixtureWhole(page) {
  await expect(buttonOf(page, "Word Guess Forgiving")).toBeVisible();
  await expect(buttonOf(page, "High contrast")).toHaveAttribute("aria-pressed", "true");
  expect(await exported(page)).toEqual([FINISHED.record, UNFINISHED.record]);
  await press(page, /^Resume/);
  await expect(spoken(page)).toHaveText(/^Word 2 of 2, Word Guess, forgiving.*it has no Q\. Clue: /);
}

test("what a browser stored in format version 1 opens whole", async ({ page, site }) => {
  await store(page, site, { ...FIXTURE, "of another page": "stays" });
  await page.goto(site.url);
  await expect.poll(() => leftOver(page)).toEqual({ "of another page": "stays" });
  await page.reload();
  await expectFixtureWhole(page);
  await giveUp(page);
  await expect(page.getByText("You found 0 of 2 words.")).toBeVisible();
});

test("a move that is cut short while it writes leaves the old data whole, and in play", async ({
  page,
  context,
  site,
}) => {
  await store(page, site, FIXTURE);
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      const request = put.apply(this, args);
      request.addEventListener("success", () => this.transaction.abort());
      return request;
    };
  });
  await page.goto(site.url);
  await expectFixtureWhole(page);
  await expect(page.getByRole("alert")).toContainText("not being saved");
  expect(await leftOver(page)).toEqual(FIXTURE);
  await page.close();
  const later = await context.newPage();
  await later.goto(site.url);
  await expectFixtureWhole(later);
  expect(await leftOver(later)).toEqual({});
});

test("a move that is cut short before it clears up undoes no later play", async ({ page, site }) => {
  await store(page, site, FIXTURE);
  await page.goto(site.url);
  await press(page, /^Resume/);
  await guess(page, "n");
  await store(page, site, FIXTURE);
  await page.goto(site.url);
  expect((await exported(page)).map(({ guesses }) => guesses)).toEqual([[], ["q", "n"]]);
});

test("two tabs that move at once lose and double nothing", async ({ page, context, site }) => {
  const copies = Array.from({ length: 2000 }, (_, id) => changed(FINISHED, { id: `copy-${id}` }));
  await store(page, site, Object.assign({}, FIXTURE, ...copies));
  const tabs = [page, await context.newPage()];
  await Promise.all(tabs.map((tab) => tab.goto(site.url)));
  for (const tab of tabs) await expect(buttonOf(tab, /^Resume/)).toBeVisible();
  expect(await leftOver(page)).toEqual({});
  expect(await exported(page)).toHaveLength(2002);
});

test("what a tab of version 1 plays after the move is added, even where both have played on", async ({
  page,
  site,
}) => {
  await store(page, site, FIXTURE);
  await page.goto(site.url);
  await press(page, /^Resume/);
  await guess(page, "n");
  await store(page, site, changed(UNFINISHED, { guesses: ["q", "i"] }));
  await page.goto(site.url);
  expect((await exported(page)).map(({ guesses }) => guesses.join("")).sort()).toEqual(["", "qi", "qn"]);
});

test("a game that was dated in the future does not take over Resume", async ({ page, site }) => {
  const future = changed(UNFINISHED, { id: "future", guesses: ["x", "y"], updated: "2099-01-01T00:00:00+00:00" });
  await store(page, site, { ...FIXTURE, ...future });
  await page.goto(site.url);
  await expect(buttonOf(page, /^Resume/)).toContainText("1 guess so far");
});

test("a tab that version 1 left on an untouched game reloads to that daily, or to the front page", async ({
  page,
  site,
}) => {
  await store(page, site, FIXTURE);
  for (const [day, heading] of [
    ["2026-01-02", "Daily puzzle 2"],
    [undefined, "Wordnook"],
  ]) {
    await visit(page, site.url);
    await expect(buttonOf(page, /^Resume/)).toBeVisible();
    await page.evaluate((day) => history.replaceState({ screen: "game", id: "untouched", day }, ""), day);
    await page.reload();
    await expect(page.locator("body:not(.loading)").getByRole("heading", { name: heading })).toBeVisible();
  }
  await expect(page.getByRole("alert")).toHaveText("");
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("the old data stays for as long as version 1's service worker does", async ({ page, site }) => {
    await store(page, site, FIXTURE);
    const controlledBy = (name) =>
      page.waitForFunction((name) => navigator.serviceWorker.controller?.scriptURL.endsWith(name), name);
    await page.evaluate(() => navigator.serviceWorker.register("service-worker.js"));
    await controlledBy("service-worker.js");
    await page.goto(site.url);
    await expect(buttonOf(page, /^Resume/)).toBeVisible();
    expect(await leftOver(page)).toEqual(FIXTURE);
    await controlledBy("?language=en&interface=en");
    await page.reload();
    await expectFixtureWhole(page);
    expect(await leftOver(page)).toEqual({});
  });
});
