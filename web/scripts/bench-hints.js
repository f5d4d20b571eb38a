// Times the coach's guess on the built-in words of each length: at the start, and after a guess that tells little.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "./browser.js";
import { startHost } from "./host.js";
import { terminalIn } from "./terminal.js";

const GAMES = [
  "puzzle",
  "puzzle --strict",
  "puzzle --hard",
  "puzzle --boards 4",
  "puzzle --evil",
  "guess",
  "guess --forgiving",
  "guess --evil",
];
const LENGTHS = [4, 5, 6, 7, 8, 9, 10, 11, 12];

/** Without a language's code as its argument, it times English. */
const language = process.argv[2] ? ["--lang", process.argv[2]] : [];
const ownWords = language.length > 0 ? ["--real-words"] : [];

const site = await startHost();
const browser = await chromium.launch(launchOptions);
const home = mkdtempSync(join(tmpdir(), "wordnook-bench-"));
const run = terminalIn(home);

/** From the second tap on Coach until its guess stands in the page. */
async function timeGuess(page) {
  await page.getByRole("button", { name: "Coach" }).press("Enter");
  await page.locator("#announcer").getByText("Ask again").waitFor();
  return page.evaluate(async () => {
    const start = performance.now();
    [...document.querySelectorAll("button")].find((button) => button.textContent === "Coach").click();
    while (!document.querySelector("#announcer").textContent.includes("Try ")) await new Promise(requestAnimationFrame);
    return performance.now() - start;
  });
}

for (const game of GAMES) {
  const times = [[], []];
  for (const length of LENGTHS) {
    const words = JSON.parse(run(["words", ...language, "--length", String(length), "--json"])).words.map(
      ({ word }) => word,
    );
    const poor = words.reduce((one, other) => (new Set(other).size < new Set(one).size ? other : one));
    const secrets = words.slice(10, game.includes("boards") ? 14 : 11).join(",");
    const source = game.includes("evil") ? ["--length", String(length)] : ["--secret", secrets, ...ownWords];
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.goto(`${site.url}#${run([...game.split(" "), ...language, ...source, "--share", "--no-save"])}`);
    times[0].push(await timeGuess(page));
    await page.getByLabel("Your guess").focus();
    await page.keyboard.type(`${game.startsWith("guess") ? "q" : poor}\n`);
    await page.locator("#announcer").getByText("Try ").waitFor({ state: "hidden" });
    times[1].push(await timeGuess(page));
    await page.close();
  }
  const range = (all) => {
    const sorted = all.toSorted((one, other) => one - other).map(Math.round);
    return `${sorted[sorted.length >> 1]} ms, at worst ${sorted.at(-1)} ms`;
  };
  console.log(`${game}: opening ${range(times[0])}; second move ${range(times[1])}`);
}

await browser.close();
site.stop();
rmSync(home, { recursive: true });
