import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { startHost } from "../scripts/host.js";

export { expect };

export const ROOT = join(import.meta.dirname, "../..");

/** Every test also fails on a page's error, a breach of its policy, or a request to anyone else. */
export const test = base.extend({
  site: async ({ context }, use) => {
    const site = await startHost();
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
    context.on("request", (request) => request.url().includes(new URL(site.url).origin) || faults.push(request.url()));
    await use(site);
    site.stop();
    expect(faults).toEqual([]);
  },
  /** Runs the terminal program, with a history of this test's own. */
  terminal: async ({ timezoneId }, use, info) => {
    const env = { ...process.env, WORDNOOK_HOME: info.outputPath("home"), ...(timezoneId && { TZ: timezoneId }) };
    const program = join(ROOT, "target/debug/wordnook");
    await use((args, input = "") => execFileSync(program, args, { env, input, encoding: "utf8" }).trim());
  },
  /** Opens the link to a game that the terminal program shares. */
  openShared: async ({ page, site, terminal }, use) => {
    await use(async (...args) => {
      await page.goto(`${site.url}#${terminal([...args, "--share"])}`);
      await expect(page.getByLabel("Your guess")).toBeFocused();
    });
  },
});

export function press(page, name) {
  return page.getByRole("button", { name, exact: typeof name === "string" }).click();
}

export async function guess(page, ...lines) {
  await expect(page.getByLabel("Your guess")).toBeAttached();
  for (const line of lines) await page.keyboard.type(`${line}\n`);
}

export function spoken(page) {
  return page.locator("#announcer");
}

export async function giveUp(page) {
  await press(page, "Give up");
  await press(page, "Show the word");
  const result = await page.getByRole("heading", { name: "The secret word was" }).textContent();
  return result.match(/was (.+)\./)[1];
}
