// How the page arrives: small, installable, in spite of a bad host or connection, and then offline.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { launchOptions } from "../scripts/browser.js";
import {
  buttonOf,
  dailyWord,
  expect,
  guess,
  holdUp,
  LANGUAGES,
  press,
  ROOT,
  spoken,
  status,
  tap,
  test,
  visit,
} from "./support.js";

const MOST_BEFORE_DAILY = 500_000;

const bytesServed = (site) => [...site.served.values()].reduce((sum, bytes) => sum + bytes, 0);
const keptForOffline = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  for (const code of LANGUAGES) {
    test.describe(code, () => {
      test.use({ locale: code, timezoneId: "UTC" });

      test("the first daily needs at most 500 KB, and the rest follows it", async ({ page, site }) => {
        const release = holdUp(site, /service-worker/);
        await page.clock.setFixedTime("2026-12-02T12:00:00Z");
        await page.goto(site.url);
        await tap(page.locator(".hero"));
        for (const word of [dailyWord(code, 0), "/clue", "/giveup"]) {
          await page.locator("input").fill(word);
          await page.keyboard.press("Enter");
          await expect(page.locator("#waiting")).toBeEmpty();
        }
        await expect(page.locator(".ending")).toBeVisible();
        const first = bytesServed(site);
        release();
        await keptForOffline(page);
        console.log(`${code}: ${first} bytes for the first daily, and ${bytesServed(site)} in all, gzipped`);
        expect(first).toBeLessThanOrEqual(MOST_BEFORE_DAILY);
        expect(
          [...site.served.keys()].filter((name) => /^(packs|catalogues)/.test(name) && !name.includes(`/${code}-`)),
        ).toEqual([]);
      });
    });
  }

  test("after one visit, a game, the coach and a workbook work offline", async ({ page, site, terminal }) => {
    await page.goto(site.url);
    await keptForOffline(page);
    site.stop();
    await visit(page, `${site.url}#${terminal(["puzzle", "--strict", "--secret", "planet", "--share"])}`);
    await guess(page, "planer", "/hint");
    await expect(spoken(page)).toContainText(/words? (is|are) left/);
    await guess(page, "planet");
    await expect(spoken(page)).toContainText("2 guesses.");
    await press(page, "Menu");
    await press(page, /^Make a puzzle/);
    const workbook = join(ROOT, "crates/reader/tests/cases/lists/title-and-header.xlsx");
    await page.getByLabel("Or choose a file").setInputFiles(workbook);
    await press(page, "Get the link");
    await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  });

  test("the help opens the notices of the words and of the code, also offline", async ({ page, site }) => {
    const expectNotices = async () => {
      await press(page, "Help");
      for (const [name, notices] of Object.entries({
        "Sources of the words": ["J Ross Beresford", "© 2012–2020 Shutterstock"],
        "Licences of the code": ["Copyright © WHATWG", /^idb\n=+\s+ISC License/m],
      })) {
        const [tab] = await Promise.all([page.context().waitForEvent("page"), tap(page.getByRole("link", { name }))]);
        for (const notice of notices) await expect(tab.locator("body")).toContainText(notice);
        await tab.close();
      }
    };
    const release = holdUp(site, /service-worker/);
    await page.goto(site.url);
    await expectNotices();
    release();
    await keptForOffline(page);
    site.stop();
    await page.reload();
    await expectNotices();
  });

  test("the coach needs no other language's words for a list in it", async ({ page, site, terminal }, info) => {
    const list = info.outputPath("list.txt");
    writeFileSync(list, "gato: cat\n");
    await page.goto(site.url);
    await keptForOffline(page);
    await visit(page, `${site.url}#${terminal(["guess", "--words", list, "--lang", "es", "--share"])}`);
    await guess(page, "a");
    site.stop();
    await guess(page, "/hint");
    await expect(spoken(page)).toContainText("1 word is left");
  });

  test("a new release is picked up, fetches only what has changed, and works offline", async ({ page, site }) => {
    await page.goto(site.url);
    await keptForOffline(page);
    site.served.clear();
    site.edit = (name, bytes) => {
      if (name === "index.html") return String(bytes).replace("<html", '<html data-release="newer"');
      return name === "service-worker.js" ? String(bytes).replace('"id":"', '"id":"newer') : bytes;
    };
    await page.addInitScript(() => {
      window.renewed = new Promise((changed) => navigator.serviceWorker.addEventListener("controllerchange", changed));
    });
    await page.reload();
    await expect(page.locator("html")).toHaveAttribute("data-release", "newer");
    await page.evaluate(() => window.renewed);
    expect([...site.served.keys()].filter((name) => name.includes("/"))).toEqual([]);
    site.stop();
    await page.reload();
    await expect(page.locator("html")).toHaveAttribute("data-release", "newer");
    await expect(buttonOf(page, /^Daily puzzle/)).toBeVisible();
  });
});

test("the browser offers to install it, and a link has a title and a description", async ({
  playwright,
  site,
}, info) => {
  // A browser installs nothing from a private window.
  const context = await playwright.chromium.launchPersistentContext(info.outputPath("profile"), launchOptions);
  const page = await context.newPage();
  await page.goto(site.url);
  const { installabilityErrors } = await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors");
  expect(installabilityErrors).toEqual([]);
  await expect(page.locator('[property="og:title"]')).toHaveAttribute("content", "Can you find the word?");
  await expect(page.locator('[property="og:description"]')).toHaveAttribute("content", /today's puzzle/);
  await context.close();
});

test("the rules show before the engine has arrived", async ({ page, site }) => {
  const release = holdUp(site, /engine/);
  await page.goto(site.url);
  await expect(page.getByText("elsewhere in the word")).toBeVisible();
  await expect(page.getByText(/cannot run|could not be fetched/).filter({ visible: true })).toHaveCount(0);
  release();
  await expect(buttonOf(page, /^Daily puzzle/)).toBeVisible();
});

test("a game takes no guess until its dictionary is there", async ({ page, site, terminal }) => {
  const release = holdUp(site, /accepted-5/);
  const asked = page.waitForRequest(/accepted-5/);
  await page.goto(`${site.url}#${terminal(["puzzle", "--strict", "--secret", "abbey", "--share"])}`);
  await asked;
  await expect(page.getByText("Loading…")).toBeVisible();
  await page.keyboard.type("house\nhouse\n");
  release();
  await guess(page, "house");
  await expect(status(page)).toHaveText("5 guesses left");
});

for (const [fault, answer] of Object.entries({
  "a connection that fails": (route) => route.abort(),
  "a host that answers with its front page": (route) =>
    route.fulfill({ contentType: "text/html", body: "<!doctype html>" }),
})) {
  test(`${fault} is named, and asked again`, async ({ page, site }) => {
    for (const part of ["accepted", "definitions"]) {
      await page.route(`**/${part}-*`, answer);
      await page.goto(site.url);
      await press(page, /^Daily puzzle/);
      await expect(page.getByRole("alert")).toContainText("the words could not be fetched");
      await page.unrouteAll();
    }
    await press(page, /^Daily puzzle/);
    await guess(page, "soare");
    await expect(spoken(page)).toContainText("5 guesses left.");
  });
}

test("an engine that does not arrive can be asked for again", async ({ page, site }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto(site.url);
  await expect(page.getByText("Wordnook could not be fetched.")).toBeVisible();
  await page.unrouteAll();
  await press(page, "Try again");
  await expect(buttonOf(page, /^Daily puzzle/)).toBeVisible();
});

test("a coach who does not arrive has not helped", async ({ page, context, openShared }) => {
  await context.route("**/*coach_bg*", (route) => route.abort());
  await openShared("puzzle", "--secret", "abbey");
  await press(page, "Coach");
  await expect(spoken(page)).toContainText("the coach could not be fetched");
  await guess(page, "/letters", "/hint");
  await expect(spoken(page)).toContainText("the coach could not be fetched");
  await guess(page, "abbey");
  await press(page, "Share");
  await expect(page.locator(".squares")).toContainText(/^Wordnook Word Puzzle 1\/∞\s🟩/);
});

for (const [lack, makeOld] of Object.entries({
  WebAssembly: (page) => page.addInitScript(() => delete window.WebAssembly),
  "what the styles and the script need": (_page, site) => {
    site.edit = (name, bytes) => (/\.(css|js)$/.test(name) ? String(bytes).replaceAll("1dvh", "1unknown") : bytes);
  },
})) {
  test(`a browser without ${lack} is told which ones work`, async ({ page, site }) => {
    await makeOld(page, site);
    await page.goto(site.url);
    await expect(page.getByText("It needs Safari 15.4, Chrome 108")).toBeVisible();
    await expect(page.getByText(/Find the secret word|Check the connection/).filter({ visible: true })).toHaveCount(0);
  });
}
