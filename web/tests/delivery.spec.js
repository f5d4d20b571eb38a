import { gzipSync } from "node:zlib";
import { expect, guess, press, spoken, test } from "./support.js";

async function visit(page, site) {
  await page.goto(site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

test("after one visit, a game and the coach work offline", async ({ page, site, terminal }) => {
  await visit(page, site);
  site.stop();
  await page.goto("about:blank");
  await page.goto(`${site.url}#${terminal(["puzzle", "--strict", "--secret", "planet", "--share"])}`);
  await guess(page, "planer", "/hint");
  await expect(spoken(page)).toContainText(/words? (is|are) left/);
  await guess(page, "planet");
  await expect(spoken(page)).toContainText("2 guesses.");
});

test("a new release is picked up, and then works offline too", async ({ page, site }) => {
  await visit(page, site);
  site.edit = (name, bytes) => {
    if (name === "index.html") return String(bytes).replace("<title>Wordnook", "<title>Newer");
    return name === "service-worker.js" ? String(bytes).replace('"id":"', '"id":"newer') : bytes;
  };
  await page.reload();
  await expect(page).toHaveTitle("Newer");
  await page.evaluate(
    () => new Promise((changed) => navigator.serviceWorker.addEventListener("controllerchange", changed)),
  );
  site.stop();
  await page.reload();
  await expect(page).toHaveTitle("Newer");
  await expect(page.getByRole("heading", { name: "New game" })).toBeVisible();
});

test.describe(() => {
  test.use({ serviceWorkers: "block" });

  for (const [name, secret] of [
    ["five", "crane"],
    ["nine", "astronaut"],
  ]) {
    test(`a first strict game of ${name} letters needs at most 1.2 MB`, async ({ page, site, openShared }) => {
      await openShared("puzzle", "--strict", "--secret", secret);
      await guess(page, secret);
      await expect(spoken(page)).toContainText("1 guess.");
      const bytes = [...site.served.values()].reduce((sum, file) => sum + gzipSync(file).length, 0);
      console.log(`${bytes} bytes, gzipped`);
      expect(bytes).toBeLessThanOrEqual(1_200_000);
    });
  }

  test("guesses wait for a slow dictionary in their order, and the help does not", async ({ page, openShared }) => {
    let release;
    const released = new Promise((resolve) => {
      release = resolve;
    });
    await page.route("**/accepted-*.fst", (route) => released.then(() => route.continue()));
    await openShared("puzzle", "--strict", "--secret", "abbey");
    await guess(page, "eerie", "kebab", "/help");
    await press(page, "Close");
    release();
    await expect(spoken(page)).toContainText(/^kebab: .* 4 guesses left/);
  });

  test("the coach answers on when it was asked twice while it loaded", async ({ page, context, openShared }) => {
    await openShared("puzzle", "--strict", "--secret", "abbey");
    await guess(page, "kebab");
    await expect(spoken(page)).toContainText("5 guesses left");
    const held = [];
    await context.route("**/pack-*.json", (route) => held.push(route));
    await press(page, "Coach");
    await press(page, "Coach");
    await expect.poll(() => held.length).toBeGreaterThan(0);
    await held[0].continue();
    await expect(spoken(page)).toContainText("Try ABBEY.");
    expect(held).toHaveLength(1);
  });

  test("a dictionary that does not arrive costs no guess, and is asked for again", async ({ page, site }) => {
    await page.route("**/accepted-*.fst", (route) => route.abort());
    await page.goto(site.url);
    await press(page, /^Daily puzzle/);
    await guess(page, "soare");
    await expect(spoken(page)).toContainText("the dictionary could not be fetched");
    await page.unrouteAll();
    await page.keyboard.press("Enter");
    await expect(spoken(page)).toContainText("5 guesses left.");
  });
});
