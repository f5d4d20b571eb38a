// Plays the built page on three phones, and joins their screens as the README's picture.

import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "./browser.js";
import { startHost } from "./host.js";

const PHONE = { width: 360, height: 760 };

const site = await startHost();
const browser = await chromium.launch(launchOptions);

async function shoot(colorScheme, play) {
  const page = await browser.newPage({
    viewport: PHONE,
    colorScheme,
    reducedMotion: "reduce",
    hasTouch: true,
    deviceScaleFactor: 2,
  });
  await page.goto(site.url);
  await page.getByRole("button", { name: /^Daily puzzle/ }).waitFor();
  await play(page);
  await page.mouse.move(0, 0);
  return `<img src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`;
}

function playing(choice, word, keys, last) {
  return async (page) => {
    await page.getByRole("button", { name: "Make a puzzle" }).click();
    await page.getByRole("radio", { name: choice }).check();
    await page.getByLabel("Word", { exact: true }).fill(word);
    await page.getByRole("button", { name: "Play it here" }).click();
    await page.getByLabel("Your guess").waitFor();
    await page.keyboard.type(keys, { delay: 30 });
    await page.getByText(last).first().waitFor();
  };
}

const shots = [
  await shoot("light", async () => undefined),
  await shoot("dark", playing("Strict", "grape", "sport\ncrane\ngra", "4 guesses left")),
  await shoot("light", playing("Word Guess", "dolphin", "e\no\ni\nn\n", "6 guesses left")),
];
const page = await browser.newPage({ viewport: { width: 3 * PHONE.width + 54, height: PHONE.height + 2 } });
await page.setContent(`<style>body { display: flex; gap: 24px; margin: 0 }
  img { width: ${PHONE.width}px; border: 1px solid #888; border-radius: 20px }</style>${shots.join("")}`);
await page.screenshot({ path: join(import.meta.dirname, "../../docs/page.png"), omitBackground: true });
await browser.close();
site.stop();
