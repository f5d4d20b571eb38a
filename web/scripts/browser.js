// The installed Chromium, or the browser that CHROMIUM names, or else Playwright's own.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const installed = ["chromium", "chromium-browser", "google-chrome"]
  .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
  .find(existsSync);

export const launchOptions = { executablePath: process.env.CHROMIUM ?? installed, args: ["--disable-quic"] };
