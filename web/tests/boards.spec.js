// Several boards at once.

import {
  buttonOf,
  expect,
  expectInView,
  exported,
  guess,
  madeLink,
  press,
  spoken,
  status,
  tap,
  test,
} from "./support.js";

const FOUR = ["puzzle", "--boards", "4", "--secret", "grace,moist,abbey,wheat"];
const SIXTEEN = "crane,brine,moist,abbey,wheat,house,mouse,table,chair,plant,water,light,sound,river,stone,bread";

const board = (page, number) => buttonOf(page, new RegExp(`^Board ${number}\\b`));
const expectChosen = (page, number) => expect(board(page, number)).toHaveAttribute("aria-pressed", "true");

for (const [width, height, leastLetter] of [
  [320, 568, 11],
  [360, 640, 13],
  [568, 320, 9],
  [1366, 700, 28],
]) {
  test.describe(`${width}×${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: width < 1000 });

    test("four boards stay whole in view from the first guess to the last", async ({ page, openShared }) => {
      await openShared(...FOUR);
      for (const word of ["crane", "split", "moist", "dumpy", "house", "table", "chair", "plant"]) {
        await guess(page, word);
        await expectInView(...[1, 2, 3, 4].map((number) => board(page, number)), buttonOf(page, "Enter"));
      }
      const letter = await page
        .locator(".shelf .tile")
        .first()
        .evaluate((tile) => getComputedStyle(tile).fontSize);
      expect(Number.parseFloat(letter)).toBeGreaterThanOrEqual(leastLetter);
      await guess(page, "grace");
      await expect(spoken(page)).toHaveText("Out of guesses: the secret words were ABBEY, WHEAT.");
      await expectInView(board(page, 1), board(page, 4), buttonOf(page, "Share"));
      await tap(board(page, 2));
      await expect(page.locator(".result")).toContainText("MOIST: slightly wet");
    });

    test("of sixteen boards the solved fold away, and any other is a tap or a key away", async ({
      page,
      openShared,
    }) => {
      await openShared("puzzle", "--boards", "16", "--secret", SIXTEEN);
      await guess(page, "crane", "moist", ...Array(16).fill("dumpy"));
      await expect(page.getByText("2 of 16 solved")).toBeVisible();
      await expect(page.getByRole("button", { name: /^Board/ })).toHaveCount(14);
      await expectChosen(page, 2);
      await tap(page.locator(".numbers").getByText("12", { exact: true }));
      await expectChosen(page, 12);
      await expectInView(board(page, 12).locator(".draft"), board(page, 12).locator(".board-title"));
      for (let step = 0; step < 5; step++) await page.keyboard.press("ArrowRight");
      await expectChosen(page, 2);
      await expectInView(board(page, 2).locator(".draft"), buttonOf(page, "Enter"));
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    });
  });
}

test("each board is one sentence, and the keyboard and the clue follow the chosen one", async ({
  page,
  openShared,
}) => {
  await openShared(...FOUR);
  await guess(page, "crane");
  await expect(spoken(page)).toContainText("Board 2: no letter found yet. Board 3: A and E elsewhere.");
  await expect(buttonOf(page, "A, in the right place")).toBeVisible();
  await page.keyboard.type("ab");
  await press(page, "Board 3: A and E elsewhere.");
  await expect(buttonOf(page, "A, elsewhere in the word")).toBeVisible();
  await press(page, "Clue");
  await expect(page.locator(".clue")).toContainText("Clue for board 3: a large church");
  await guess(page, "bey");
  await expect(board(page, 3)).toHaveAccessibleName("Board 3 is solved: ABBEY.");
  await expectChosen(page, 4);
});

test("a game from the menu is coached, survives a reload, and is reviewed, counted and exported", async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  await press(page, "Options for Many Boards");
  await page.getByRole("radio", { name: "2 boards", exact: true }).check();
  await press(page, "Play");
  await guess(page, "soare", "/hint");
  await expect(spoken(page)).toContainText(/^Words left: \d+ on board.*\. Ask again/);
  await page.reload();
  await expect(status(page)).toHaveText("6 guesses left");
  await guess(page, "/giveup");
  await press(page, "Review");
  await expect(page.getByText("of 4094 words left")).toBeVisible();
  await expect(page.getByRole("heading", { name: /^Luck/ })).toBeHidden();
  await page.keyboard.press("Escape");
  expect(await exported(page)).toMatchObject([
    { version: 2, variant: { boards: 2 }, guesses: ["soare"], helped: true },
  ]);
  await press(page, "Statistics");
  await expect(page.locator(".stats h3")).toHaveText(["Many Boards"]);
});

test("the maker takes a word for each board, and the terminal plays its link", async ({ page, site, terminal }) => {
  await page.goto(site.url);
  await press(page, /^Make a puzzle/);
  await page.getByRole("radio", { name: "Many Boards" }).check();
  await page.getByLabel("Word", { exact: true }).fill("grace");
  await expect(spoken(page)).toContainText("4 boards need 4 secrets with commas between, not 1");
  await page.getByLabel("Word", { exact: true }).fill("grace, moist, abbey");
  await expect(page.getByText("3 words", { exact: true })).toBeVisible();
  await expect(buttonOf(page, "Practise a few")).toBeHidden();
  expect(terminal(["play", await madeLink(page)], "abbey\n")).toContain("Board 3 is solved: ABBEY.");
});

test.describe("the four-board daily", () => {
  test.use({ timezoneId: "Europe/Berlin" });

  test("has the terminal's words, its own streak, and offers its own next day", async ({ page, site, terminal }) => {
    const wordsOf = (day) =>
      terminal(["daily", day, "--boards", "4", "--no-save"], "/giveup\n").match(/were (.+)\./)[1];
    await page.clock.install({ time: "2026-01-01T20:00:00+01:00" });
    await page.goto(site.url);
    await press(page, /^Daily puzzle 1/);
    await page.keyboard.type("abc");
    await press(page, "Menu");
    await press(page, /^Four-board daily/);
    await guess(page, ...wordsOf("1").split(", "));
    await expect(page.locator(".ending")).toContainText("It took you 4 guesses.");
    await page.clock.fastForward("12:00:00");
    await press(page, "Today's puzzle");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Four-board daily 2");
    await guess(page, ...wordsOf("2").split(", "));
    await expect(page.locator(".ending")).toContainText("2 days in a row!");
    await press(page, "Share");
    await expect(page.getByLabel(/^Link to/)).toHaveValue(/#four-2$/);
    await page.keyboard.press("Escape");
    await press(page, "Menu");
    await expect(buttonOf(page, /^Daily puzzle 2 .*Play$/)).toBeVisible();
  });
});
