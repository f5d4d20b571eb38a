// The installed Chromium, or the browser that CHROMIUM names, or else Playwright's own.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The first of these programs that is on PATH. */
export function installed(...names) {
  return names
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);
}

export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? installed("chromium", "chromium-browser", "google-chrome"),
  args: ["--disable-quic"],
};
