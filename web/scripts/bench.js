// Times a first visit on a slow mobile connection, the front page with a long history against none, and a class's table.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "./browser.js";
import { startHost } from "./host.js";
import { terminalIn } from "./terminal.js";

const SLOW = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const GAMES = 50_000;
const PLAYERS = 300;
const WORDS = 50;
const FIRST_VISITS = 5;
const LATER_VISITS = 31;

const site = await startHost();
const folder = mkdtempSync(join(tmpdir(), "wordnook-bench-"));
const run = terminalIn(join(folder, "terminal"));
const median = (values) => Math.round(values.toSorted((one, other) => one - other)[values.length >> 1]);

/** Notes in the page when each of these first stands in it. */
function noteTimes() {
  window.times = {};
  const note = () => {
    for (const name of ["home", "game"])
      if (document.querySelector(`.${name}`)) window.times[name] ??= performance.now();
  };
  new MutationObserver(note).observe(document, { childList: true, subtree: true });
}

async function timeOf(page, name) {
  return (await page.waitForFunction((name) => window.times[name], name)).jsonValue();
}

async function firstVisit(browser) {
  const page = await browser.newPage();
  await page.addInitScript(noteTimes);
  const network = await page.context().newCDPSession(page);
  await network.send("Network.enable");
  await network.send("Network.emulateNetworkConditions", SLOW);
  await page.goto(site.url);
  const home = await timeOf(page, "home");
  await page.locator(".hero").click();
  const game = await timeOf(page, "game");
  const rules = await page.evaluate(() => performance.getEntriesByName("first-contentful-paint")[0].startTime);
  await page.close();
  return { rules, home, game };
}

/** Each player gives every word up after four wrong guesses. */
function inbox() {
  const words = JSON.parse(run(["words", "--length", "7", "--json"])).words.map(({ word }) => word);
  writeFileSync(join(folder, "list.txt"), words.slice(0, WORDS).join("\n"));
  const code = run(["puzzle", "--words", join(folder, "list.txt"), "--share"]);
  const result = (_, player) => {
    const turn = (_, index) =>
      `${words
        .slice(WORDS + player + 4 * index)
        .slice(0, 4)
        .join("\n")}\n/giveup\nyes\n`;
    const played = run(
      ["play", code, "--name", `pupil${player}`, "--no-save"],
      Array.from({ length: WORDS }, turn).join(""),
    );
    return played.slice(played.lastIndexOf("Wordnook result"));
  };
  return Buffer.from(Array.from({ length: PLAYERS }, result).join("\n"));
}

/** Copies of a finished game, a minute apart, and one unfinished game. */
function longHistory() {
  for (const lines of ["soare\nunlit\n/giveup\n", "soare\n/quit\n"]) run(["puzzle", "--strict"], lines);
  const [finished, unfinished] = run(["export"]).trim().split("\n").map(JSON.parse);
  const copy = (_, index) => {
    const time = new Date(Date.now() - (GAMES - index) * 60_000).toISOString().replace("Z", "+00:00");
    return JSON.stringify({
      ...(index ? finished : unfinished),
      id: crypto.randomUUID(),
      started: time,
      updated: time,
    });
  };
  return Buffer.from(Array.from({ length: GAMES }, copy).join("\n"));
}

/** A profile on disk, which has visited before. */
async function player(name) {
  const context = await chromium.launchPersistentContext(join(folder, name), launchOptions);
  context.setDefaultTimeout(300_000);
  await context.addInitScript(noteTimes);
  const [page] = context.pages();
  await page.goto(site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return page;
}

async function seconds(action) {
  const start = performance.now();
  await action();
  return ((performance.now() - start) / 1000).toFixed(1);
}

const browser = await chromium.launch(launchOptions);
const visits = [];
while (visits.length < FIRST_VISITS) visits.push(await firstVisit(browser));
await browser.close();
for (const [name, label] of Object.entries({ rules: "the rules", home: "the front page", game: "the daily" })) {
  console.log(`First visit, ${label}: ${median(visits.map((visit) => visit[name]))} ms`);
}

const [empty, full] = [await player("empty"), await player("full")];
const statistics = full.getByRole("button", { name: "Statistics" });
await statistics.click();
const file = { name: "games.jsonl", mimeType: "text/plain", buffer: longHistory() };
const importing = await seconds(async () => {
  await full.getByLabel("Import").setInputFiles(file);
  await full.getByText(`Imported ${GAMES} new games`).waitFor();
});
const times = [[], []];
for (let visit = 0; visit < LATER_VISITS; visit++) {
  for (const [index, page] of [empty, full].entries()) {
    await page.goto("about:blank");
    await page.goto(site.url);
    times[index].push(await timeOf(page, "home"));
    await page.waitForTimeout(300);
  }
}
const counting = await seconds(() => statistics.click().then(() => full.locator(".figures").first().waitFor()));
const [none, many] = times.map(median);
console.log(
  `Front page: ${none} ms with no games, ${many} ms with ${GAMES} (${Math.round((100 * many) / none - 100)}% more)`,
);
console.log(`With ${GAMES} games: the import ${importing} s, the statistics ${counting} s`);

const results = { name: "inbox.txt", mimeType: "text/plain", buffer: inbox() };
await empty.getByRole("button", { name: "Class results" }).click();
const tabling = await seconds(async () => {
  await empty.getByLabel("Or add files").setInputFiles(results);
  await empty.locator(".grid").first().waitFor();
  await empty.evaluate(() => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))));
});
console.log(`${PLAYERS} results of ${WORDS} words, until their table is painted: ${tabling} s`);

for (const page of [empty, full]) await page.context().close();
site.stop();
rmSync(folder, { recursive: true });
