// What is in view, from a small phone to a projector.

import { writeFileSync } from "node:fs";
import { buttonOf, expect, expectInView, giveUp, guess, press, test } from "./support.js";

/** Each screen with the least width of a tile there, for 5 and for 12 letters. */
const SCREENS = [
  [320, 568, { 5: 28, 12: 22 }],
  [360, 640, { 5: 36, 12: 25 }],
  [568, 320, { 5: 36, 12: 18 }],
  [640, 360, { 5: 42, 12: 20 }],
  [1366, 700, { 5: 90, 12: 55 }],
  [1920, 1080, { 5: 140, 12: 80 }],
];

const WORDS = {
  5: ["crane", "pious", "tweak", "lymph", "dodge", "abbey"],
  12: ["relationship", "abbreviation", "conversation", "neighborhood", "construction", "championship"],
};

const CLUE = "a rather long clue, of the kind that a teacher writes to make sure of being understood";

/** No word breaks over two lines or leaves the screen, and nothing scrolls sideways. */
async function expectWholeWords(page) {
  const broken = await page.locator(".tiles").evaluateAll((words) =>
    words
      .filter((word) => {
        const [first, last] = [word.firstChild, word.lastChild].map((tile) => tile.getBoundingClientRect());
        return first.top !== last.top || first.left < 0 || last.right > innerWidth;
      })
      .map((word) => word.textContent),
  );
  expect(broken).toEqual([]);
  const sideways = await page
    .locator("html, dialog, .board")
    .evaluateAll((boxes) => boxes.map((box) => box.scrollWidth - box.clientWidth));
  expect(Math.max(...sideways)).toBe(0);
}

async function expectPlayInView(page) {
  await expectInView(
    page.locator(".draft .tiles"),
    page.locator(".row:not(.draft, .spare)").last(),
    buttonOf(page, "Enter"),
  );
  await expectWholeWords(page);
}

async function useLargeText(page) {
  await (await page.context().newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: 32 } });
}

for (const [width, height, leastTile] of SCREENS) {
  test.describe(`${width}×${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: width < 1000 });

    for (const length of [5, 12]) {
      for (const isLarge of [false, true]) {
        test(`both games of ${length} letters fit${isLarge ? ", with large text" : ", in tiles that suit the screen"}`, async ({
          page,
          openShared,
        }) => {
          const [words, secret] = [WORDS[length].slice(0, -1), WORDS[length].at(-1)];
          if (isLarge) await useLargeText(page);
          await openShared("puzzle", "--strict", "--guesses", "8", "--secret", secret, "--clue", CLUE);
          await expectInView(page.locator(".draft .tiles"), buttonOf(page, "Enter"));
          for (const word of [...words, ...words.slice(0, 2)]) {
            await guess(page, word);
            await expectPlayInView(page);
          }
          await guess(page, `${secret}s`);
          await expect(page.locator(".draft .tile")).toHaveCount(length + 1);
          await expectPlayInView(page);
          await page.keyboard.press("Backspace");
          await page.keyboard.press("Enter");
          await expectInView(page.locator(".ending h2"), page.locator(".row").nth(7), buttonOf(page, "Review"));
          await expectWholeWords(page);

          await openShared("guess", "--secret", secret, "--clue", CLUE);
          await guess(page, "a", words[0]);
          await expectInView(page.locator(".word"), page.getByLabel("Your guess"), buttonOf(page, "Enter"));
          await expectWholeWords(page);
          if (isLarge) return;

          await openShared("puzzle", "--secret", secret);
          await guess(page, ...words.slice(0, 2));
          expect((await page.locator(".row .tile").first().boundingBox()).width).toBeGreaterThan(leastTile[length]);
          await giveUp(page);
          await expectInView(page.locator(".row").nth(0), page.locator(".row").nth(1));
        });
      }
    }

    test("a long answer and the summary of a list show whole", async ({ page, openShared }, info) => {
      const hiddenOf = (selector) => page.locator(selector).evaluate((box) => box.scrollHeight - box.clientHeight);
      await openShared("puzzle", "--strict", "--secret", "index");
      await guess(page, "crane", "/hint");
      await expect(page.locator(".remark")).toContainText("words are left");
      await guess(page, "/hint");
      await expect(page.locator(".remark")).toContainText("Try");
      expect(await hiddenOf(".remark")).toBeLessThanOrEqual(1);
      await guess(page, "moist", "build", "/letters");
      expect(await hiddenOf(".remark")).toBeLessThanOrEqual(1);
      writeFileSync(info.outputPath("list.txt"), "necessary: needed\nisland: land in the sea\n");
      await openShared("guess", "--words", info.outputPath("list.txt"));
      await giveUp(page);
      await press(page, "Next word");
      await guess(page, "/giveup");
      await expect(page.locator(".result")).toContainText("Missed");
      expect(await hiddenOf(".result")).toBeLessThanOrEqual(1);
    });

    test("the front page offers today's puzzle and both games without scrolling", async ({ page, site }) => {
      await page.goto(site.url);
      await expectInView(...[/^Daily puzzle/, /^Word Puzzle/, /^Word Guess/].map((name) => buttonOf(page, name)));
      await press(page, "Options for Word Puzzle");
      await expectInView(page.getByLabel("Topic"), page.getByLabel("Guesses"), buttonOf(page, "Play"));
      await expectWholeWords(page);
    });
  });
}

test.describe(() => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true });

  test("turning the phone keeps the row in play in view, also under a banner", async ({ page, openShared }) => {
    await page.addInitScript(() => delete window.indexedDB);
    await openShared("puzzle", "--secret", "abbey", "--clue", CLUE);
    await guess(page, ...WORDS[5].slice(0, -1), ...WORDS[12]);
    await expect(page.getByRole("alert")).toContainText("not being saved");
    await expectPlayInView(page);
    await page.setViewportSize({ width: 568, height: 320 });
    await expect(async () => expectPlayInView(page)).toPass();
  });

  test("with large text, no day of the calendar breaks", async ({ page, site }) => {
    await useLargeText(page);
    await page.goto(site.url);
    await press(page, /^Calendar/);
    await expect(page.getByRole("table")).toBeVisible();
    const lines = await page.locator("th, td, td .day").evaluateAll((cells) =>
      cells
        .filter((cell) => cell.firstChild instanceof Text)
        .map((cell) => {
          const text = document.createRange();
          text.selectNode(cell.firstChild);
          return text.getBoundingClientRect().width <= cell.clientWidth ? text.getClientRects().length : "too wide";
        }),
    );
    expect(new Set(lines)).toEqual(new Set([1]));
    await expectWholeWords(page);
  });

  test("a dialog that is scrolled to its end can still be closed", async ({ page, openShared }) => {
    await openShared("puzzle", "--strict", "--secret", "abbey");
    await guess(page, ...WORDS[5]);
    await press(page, "Review");
    await expect(page.locator(".moves > li")).toHaveCount(6);
    await page.locator(".moves > li").last().scrollIntoViewIfNeeded();
    await expect(page.locator(".moves > li").first()).not.toBeInViewport();
    await expectInView(buttonOf(page, "Close"));
  });

  test("the help's title for one game does not stay above the rules of another", async ({ page, site }) => {
    await page.goto(site.url);
    await press(page, "Help");
    await page.getByRole("link", { name: /^Sources/ }).scrollIntoViewIfNeeded();
    await expect(page.getByRole("heading", { name: "How to play the daily puzzle" })).not.toBeInViewport();
    await expectInView(page.getByRole("heading", { name: "Help" }));
  });

  test("a review and a phrase break no word", async ({ page, openShared }) => {
    await openShared("puzzle", "--strict", "--secret", "championship");
    await guess(page, "relationship", "championship");
    await press(page, "Review");
    await expect(page.locator(".moves > li")).toHaveCount(2);
    await expectWholeWords(page);
    await openShared("guess", "--secret", "international space station");
    await expectInView(page.locator(".word"));
    await expectWholeWords(page);
  });
});
