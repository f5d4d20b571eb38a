// Firefox and WebKit, through WebDriver, since only the installed ones can be had.

import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { Builder, By, Key, until } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { installed } from "../scripts/browser.js";
import { expect, test } from "./support.js";

/** Starts a driver in a group of its own, so that its browser and its display end with it. */
async function drive(program, args, capabilities, env) {
  const port = await findFreePort("127.0.0.1");
  const server = spawn(program, [...args, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    env: { ...process.env, ...env },
  });
  const address = `http://127.0.0.1:${port}`;
  const stop = () => process.kill(-server.pid);
  try {
    await waitForServer(address, 30_000);
    const browser = await new Builder().usingServer(address).withCapabilities(capabilities).build();
    return [browser, () => browser.quit().finally(stop)];
  } catch (error) {
    stop();
    throw error;
  }
}

function need(...names) {
  const found = installed(...names);
  if (!found) throw new Error(`${names[0]} is not on PATH; docs/page.md tells what the tests need`);
  return found;
}

const BROWSERS = {
  Firefox: () =>
    drive(
      need("geckodriver"),
      [],
      new firefox.Options().setBinary(need("firefox-esr", "firefox")).addArguments("-headless"),
    ),
  WebKit: (env) =>
    drive(need("xvfb-run"), ["--auto-servernum", need("WebKitWebDriver")], { browserName: "MiniBrowser" }, env),
};

function player(browser) {
  const text = (selector) =>
    browser.executeScript((selector) => document.querySelector(selector)?.textContent ?? "", selector);
  const sees = (selector, expected) => expect.poll(() => text(selector)).toMatch(expected);
  return {
    sees,
    async click(selector, label) {
      await sees(selector, label);
      await browser.findElement(By.css(selector)).click();
    },
    async guess(line, answer) {
      await sees(".status", /guess/);
      await browser.actions().sendKeys(line, Key.RETURN).perform();
      await sees("#announcer", answer);
    },
  };
}

for (const [name, start] of Object.entries(BROWSERS)) {
  test(`${name} plays a game and a link, asks the coach, and reloads offline`, async ({ site, terminal }) => {
    const [browser, quit] = await start();
    const { sees, click, guess } = player(browser);
    try {
      await browser.get(site.url);
      await click(".hero", /^Daily puzzle/);
      await guess("soare", /5 guesses left/);

      await browser.get("about:blank");
      await browser.get(`${site.url}#${terminal(["puzzle", "--strict", "--secret", "abbey", "--share"])}`);
      await guess("kebab", /^kebab: B in place 3/);
      await guess("/hint", /1 word is left/);
      await guess("/hint", /Try ABBEY/);

      await expect.poll(() => browser.executeScript(() => navigator.serviceWorker.controller !== null)).toBe(true);
      site.stop();
      // Firefox's driver would reload past the service worker.
      await browser.executeScript(() => location.reload());
      await sees("#announcer", /^Word Puzzle, strict/);
      await sees(".row.marked", /^KEBAB$/);
      await guess("abbey", /It took you 2 guesses/);
      await click("header button", /^$/);
      await sees(".hero", /1 guess so far/);
      await sees("#alerts", /^\s*$/);
    } finally {
      await quit();
    }
  });
}

for (const [name, start] of Object.entries(BROWSERS)) {
  test(`${name} goes on with a list from its link, hands it in, and makes the table`, async ({
    site,
    terminal,
  }, info) => {
    writeFileSync(info.outputPath("list.txt"), "ñu\néx");
    const link = `${site.url}#${terminal(["puzzle", "--words", info.outputPath("list.txt"), "--guesses", "1", "--share"])}`;
    const [browser, quit] = await start();
    const { sees, click, guess } = player(browser);
    const visit = (address) => browser.get("about:blank").then(() => browser.get(address));
    const field = (selector) => browser.wait(until.elementLocated(By.css(selector)));
    try {
      await visit(link);
      await guess("zz", /the secret word was (ÑU|ÉX)/);
      await visit(link);
      await click(".deeds button:nth-child(2)", /^Hand in/);
      await field("dialog input").sendKeys("Ana");
      const result = () => field(".handed-in").getAttribute("value");
      await expect.poll(result).toContain("of Ana:");
      const code = (await result()).split("\n").at(-1);
      await visit(site.url);
      await click(".more .card:nth-child(3)", /^Class results/);
      await field("textarea").sendKeys(code);
      await sees(".grid tbody", /^Ana \(begun\)0\/2(✗1·|·✗1)$/);
    } finally {
      await quit();
    }
  });
}

test("WebKit without vector instructions plays, and says what the coach needs", async ({ site, terminal }) => {
  const [browser, quit] = await BROWSERS.WebKit({ JSC_useWasmSIMD: "false" });
  const { guess } = player(browser);
  try {
    await browser.get(`${site.url}#${terminal(["puzzle", "--strict", "--secret", "abbey", "--share"])}`);
    await guess("/hint", /the coach needs a newer browser/);
    await guess("abbey", /It took you 1 guess/);
  } finally {
    await quit();
  }
});
