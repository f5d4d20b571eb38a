// Draws the icons of the installed app from the page's own.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "./browser.js";

const folder = join(import.meta.dirname, "../public");
const rounded = readFileSync(join(folder, "icon.svg"), "utf8");
// A device cuts its own shape from this one, so the letter keeps away from the edge.
const square = rounded.replace('viewBox="0 0 32 32"', 'viewBox="-3 -3 38 38" style="background: #257a4f"');

const browser = await chromium.launch(launchOptions);
for (const [name, size, svg] of [
  ["icon-192.png", 192, rounded],
  ["icon-512.png", 512, rounded],
  ["icon-square.png", 512, square],
]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${svg}`);
  await page.screenshot({ path: join(folder, name), omitBackground: true });
}
await browser.close();
