import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { startHost } from "../scripts/host.js";
import { terminalIn } from "../scripts/terminal.js";

export { expect };

export const ROOT = join(import.meta.dirname, "../..");

export const LANGUAGES = readdirSync(join(ROOT, "crates/text/catalogues")).flatMap(
  (name) => name.match(/.+(?=\.ftl$)/) ?? [],
);

function watch(context, site, faults) {
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
  context.on("request", (request) => request.url().includes(new URL(site.url).origin) || faults.push(request.url()));
}

/** Every test also fails on a page's error, a breach of its policy, or a request to anyone else. */
export const test = base.extend({
  site: async ({ context }, use) => {
    const [site, faults] = [await startHost(), []];
    watch(context, site, faults);
    await use(site);
    site.stop();
    expect(faults).toEqual([]);
  },
  /** Gives a tab in a browser profile of its own. */
  newVisitor: async ({ browser, site }, use) => {
    const [contexts, faults] = [[], []];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      watch(context, site, faults);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
  /** Runs the terminal program, with a history of this test's own. */
  terminal: async ({ timezoneId }, use, info) => {
    await use(terminalIn(info.outputPath("home"), timezoneId && { TZ: timezoneId }));
  },
  /** Opens the link to a game that the terminal program shares. */
  openShared: async ({ page, site, terminal }, use) => {
    await use(async (...args) => {
      await page.goto(`${site.url}#${terminal([...args, "--share"])}`);
      await expect(page.locator("#waiting")).toBeEmpty();
      await expect(page.getByLabel("Your guess")).toBeFocused();
    });
  },
});

const lastTaps = new WeakMap();

/** Where a target is once it is in view. A screen may be drawn anew meanwhile, which takes another look. */
export async function boxInView(target) {
  let box;
  await expect(async () => {
    await target.scrollIntoViewIfNeeded();
    box = await target.boundingBox();
    expect(box).not.toBeNull();
  }).toPass({ timeout: 30_000 });
  return box;
}

/** The page reads this clock only to tell a double tap. */
function letASecondPass() {
  const now = performance.now.bind(performance);
  performance.now = () => now() + 1000;
}

/** A tap that is meant: it comes later where it would be the second half of a double tap. */
export async function tap(target) {
  const { x, y, width, height } = await boxInView(target);
  const [here, last] = [[x + width / 2, y + height / 2], lastTaps.get(target.page())];
  if (last && Math.hypot(here[0] - last[0], here[1] - last[1]) < 30) await target.page().evaluate(letASecondPass);
  lastTaps.set(target.page(), here);
  await target.click();
}

/** Loads the page anew, which an address that differs only after its # would not. */
export async function visit(page, address) {
  await page.goto("about:blank");
  await page.goto(address);
}

export function buttonOf(page, name) {
  return page.getByRole("button", { name, exact: typeof name === "string" });
}

export function press(page, name) {
  return tap(buttonOf(page, name));
}

/** Types lines, and waits until they are answered. */
export async function guess(page, ...lines) {
  await expect(page.getByLabel("Your guess")).toBeVisible();
  for (const line of lines) await page.keyboard.type(`${line}\n`);
  await expect(page.locator("#waiting")).toBeEmpty();
}

export function status(page) {
  return page.locator(".status");
}

export async function exportedText(page) {
  await press(page, "Statistics");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  await page.keyboard.press("Escape");
  return readFileSync(await download.path(), "utf8");
}

export async function exported(page) {
  return (await exportedText(page)).trim().split("\n").map(JSON.parse);
}

/** Holds up the files whose names match, until the function that it returns is called. */
export function holdUp(site, pattern) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  site.edit = (name, bytes) => (pattern.test(name) ? released.then(() => bytes) : bytes);
  return release;
}

export function spoken(page) {
  return page.locator("#announcer");
}

export async function giveUp(page) {
  await press(page, "Give up");
  // A tap would have to wait until the button is no longer held.
  await buttonOf(page, "Show the word").press("Enter");
  const result = await page.getByRole("heading", { name: "The secret word was" }).textContent();
  return result.match(/was (.+)\./)[1];
}

export function dailyWord(code, line) {
  return readFileSync(join(ROOT, `crates/words/data/${code}/daily.txt`), "utf8").split("\n")[line];
}

export function textFile(text) {
  return { name: "file.txt", mimeType: "text/plain", buffer: Buffer.from(text) };
}

export async function importText(page, text) {
  await press(page, "Statistics");
  await page.getByLabel("Import").setInputFiles(textFile(text));
}

export function entries(page) {
  return page.getByRole("list", { name: "The words and their clues" }).getByRole("listitem");
}

/** The link to the puzzle in the maker. */
export async function madeLink(page) {
  await press(page, "Get the link");
  const link = await page.getByLabel("Link to your puzzle").inputValue();
  await page.keyboard.press("Escape");
  return link;
}

/** Types a name into the open dialog, and gives what its button copies. */
export async function handIn(page, name) {
  await page.getByLabel("Your name").fill(name);
  await expect(page.getByLabel("Your result")).toHaveValue(
    new RegExp(`^Wordnook result of ${name.replace(/\W/g, "\\$&")}:`),
  );
  await press(page, "Copy result");
  await expect(page.getByText("Copied")).toBeVisible();
  const result = await page.evaluate(() => navigator.clipboard.readText());
  await page.keyboard.press("Escape");
  return result;
}

/** Neither the window nor a box that scrolls may cut it. A fraction of a pixel is rounding. */
export async function expectInView(...targets) {
  for (const target of targets) await expect(target).toBeInViewport({ ratio: 0.98 });
}
