// No slip of a finger, stray focus or second tab costs a turn, a typed word or the sight of a result.

import { boxInView, buttonOf, expect, guess, holdUp, press, spoken, status, test } from "./support.js";

/** The page tells a double tap by this clock, which a busy machine must not move on. */
function stopTime(page) {
  return page.evaluate(() => {
    const now = performance.now();
    performance.now = () => now + 1000;
  });
}

/** Taps twice where a button is, the second time once `between` has settled, and says what that hit. */
async function tapTwice(page, name, between = () => undefined, down = 0.85) {
  const { x, y, width, height } = await boxInView(buttonOf(page, name));
  const finger = [x + 0.45 * width, y + down * height];
  await stopTime(page);
  await page.touchscreen.tap(...finger);
  await between();
  await page.touchscreen.tap(...finger);
  await stopTime(page);
  return page.evaluate((at) => {
    const hit = document.elementFromPoint(...at);
    return hit.className || hit.localName;
  }, finger);
}

test.describe("by touch", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true });

  test("Word Guess does what its instruction says", async ({ page, openShared }) => {
    await openShared("guess", "--secret", "monkey");
    await expect(page.locator(".remark")).toHaveText(/^Tap a letter to guess it\. .* tap Whole word first\.$/);
    await press(page, "E");
    await expect(status(page)).toHaveText("9 guesses left");
    await press(page, /^E, in the right place/);
    await expect(spoken(page)).toHaveText("You already guessed E.");
    await press(page, "Whole word");
    for (const key of ["N", "Erase", "M", "O", "N", "K", /^E, /, "Y"]) await press(page, key);
    await expect(status(page)).toHaveText("9 guesses left");
    await press(page, "Enter");
    await expect(status(page)).toHaveText("2 guesses");
  });

  test("Whole word looks on for as long as keys spell", async ({ page, openShared }) => {
    await openShared("guess", "--secret", "monkey");
    await page.keyboard.type("mo");
    await expect(buttonOf(page, "Whole word")).toHaveAttribute("aria-pressed", "true");
    await press(page, "Whole word");
    await expect(page.getByLabel("Your guess")).toHaveValue("");
    await press(page, "M");
    await expect(status(page)).toHaveText("9 guesses left");
  });

  test("after a wrong word the keys still spell, and the end of a long one shows", async ({ page, openShared }) => {
    await openShared("guess", "--secret", "monkey");
    for (const key of ["Whole word", "M", "O", "Enter", "M", "O", "N"]) await press(page, key);
    await expect(page.getByLabel("Your guess")).toHaveValue("MON");
    await expect(status(page)).toHaveText("9 guesses left");
    for (const key of "WQ".repeat(6)) await buttonOf(page, key).tap();
    const hidden = await page
      .getByLabel("Your guess")
      .evaluate((input) => [input.scrollLeft, input.scrollWidth - input.clientWidth]);
    expect(hidden[0]).toBeGreaterThan(0);
    expect(hidden[0]).toBeCloseTo(hidden[1], -1);
  });

  for (const [interruption, interrupt] of [
    ["a reload", (page) => page.reload()],
    ["a look at the front page", (page) => press(page, "Menu").then(() => press(page, /^Resume/))],
  ]) {
    test(`Whole word stays on after ${interruption}`, async ({ page, openShared }) => {
      await openShared("guess", "--secret", "monkey");
      await press(page, "Whole word");
      await interrupt(page);
      await expect(buttonOf(page, "Whole word")).toHaveAttribute("aria-pressed", "true");
      await press(page, "M");
      await interrupt(page);
      for (const key of ["O", "Enter", "M", "O", "N"]) await press(page, key);
      await expect(page.getByLabel("Your guess")).toHaveValue("MON");
      await expect(status(page)).toHaveText("9 guesses left");
    });
  }

  test("keys that finish a typed word go on spelling", async ({ page, openShared }) => {
    await openShared("guess", "--secret", "monkey");
    await page.keyboard.type("m");
    for (const key of ["O", "Enter", "M"]) await press(page, key);
    await expect(page.getByLabel("Your guess")).toHaveValue("M");
    await expect(status(page)).toHaveText("9 guesses left");
  });

  test("a slow second tap on Give up does not answer its question", async ({ page, openShared }) => {
    await page.clock.install();
    await openShared("puzzle", "--secret", "cat");
    await page.clock.pauseAt(Date.now() + 60_000);
    await buttonOf(page, "Give up").tap();
    await page.clock.runFor(900);
    await buttonOf(page, "Show the word").tap({ force: true });
    await page.clock.resume();
    await press(page, "Play on");
    await guess(page, "cat");
    await expect(status(page)).toHaveText("1 guess");
  });

  test("a tap answers that question once it has been seen", async ({ page, openShared }) => {
    await openShared("puzzle", "--secret", "cat");
    await press(page, "Give up");
    await buttonOf(page, "Show the word").tap();
    await expect(spoken(page)).toContainText("The secret word was CAT.");
  });

  test("a double tap on a letter guesses it once, but spells it twice", async ({ page, openShared }) => {
    await openShared("guess", "--secret", "ball");
    await tapTwice(page, "B");
    await guess(page);
    await expect(spoken(page)).toContainText(/^Good guess!.* 9 guesses left/);
    await tapTwice(page, "Whole word");
    await tapTwice(page, "L");
    await expect(page.getByLabel("Your guess")).toHaveValue("LL");
  });

  test("a double tap on a game plays no key beneath it, however slowly the game comes", async ({ page, site }) => {
    await page.goto(site.url);
    const release = holdUp(site, /secrets-9/);
    const hit = await tapTwice(page, /^Word Guess/, async () => {
      await expect(page.getByText("Loading…")).toBeVisible();
      await stopTime(page);
      release();
      await guess(page);
    });
    expect(hit).toContain("key");
    await guess(page, "/letters");
    await expect(status(page)).toHaveText("10 guesses left");
  });

  test("a double tap on the way onward plays no key of the next word", async ({ page, openShared }) => {
    await openShared("guess", "--secret", "cat");
    await guess(page, "cat");
    await expect(buttonOf(page, "New word")).toBeEnabled();
    expect(await tapTwice(page, "New word", () => guess(page))).toContain("key");
    await guess(page, "/letters");
    await expect(status(page)).toHaveText("10 guesses left");
  });

  test("a double tap on Options opens no list beneath it", async ({ page, site }) => {
    await page.goto(site.url);
    const hit = await tapTwice(
      page,
      "Options for Word Guess",
      () => expect(page.getByRole("dialog")).toBeVisible(),
      0.15,
    );
    expect(hit).toBe("select");
    await expect(page.locator("select:focus")).toHaveCount(0);
  });

  test("a double tap on Coach does not give the guess away", async ({ page, openShared }) => {
    await openShared("puzzle", "--strict", "--secret", "abbey");
    await guess(page, "kebab");
    await tapTwice(page, "Coach", () => expect(spoken(page)).toContainText("1 word is left"));
    await expect(page.locator(".remark")).toContainText("1 word is left");
  });
});

test("a second Enter does not press the result away", async ({ page, openShared }) => {
  await page.clock.install();
  await openShared("puzzle", "--secret", "cat");
  await page.clock.pauseAt(Date.now() + 60_000);
  await guess(page, "cat");
  await page.keyboard.press("Enter");
  await page.clock.resume();
  await expect(buttonOf(page, "New word")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(status(page)).toHaveText("guess 1");
});

test("after a click on a button, Enter plays the typed word", async ({ page, openShared }) => {
  await openShared("puzzle", "--strict", "--secret", "abbey");
  for (const [left, ...buttons] of [
    [5, "Clue"],
    [4, "Help", "Close"],
    [3, "Give up", "Play on"],
  ]) {
    await page.keyboard.type("crane");
    for (const name of buttons) await press(page, name);
    await page.keyboard.press("Enter");
    await expect(status(page)).toHaveText(`${left} guesses left`);
  }
});

test("after a dialog, Word Guess takes typing at once", async ({ page, openShared }) => {
  await openShared("guess", "--secret", "cat");
  await press(page, "Help");
  await press(page, "Close");
  await guess(page, "cat");
  await expect(status(page)).toHaveText("1 guess");
});

test("a click beside a dialog closes it, but not a selection that ends there", async ({ page, site }) => {
  await page.goto(site.url);
  await press(page, "Help");
  await page.locator("dialog p").first().hover();
  await page.mouse.down();
  await page.mouse.move(5, 5);
  await page.mouse.up();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.mouse.click(5, 300);
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("the browser's Back closes a dialog, and only then leaves the screen", async ({ page, context, site }) => {
  const browser = await context.newCDPSession(page);
  // Playwright's own would wait for a navigation.
  const goBack = async () => {
    const { entries, currentIndex } = await browser.send("Page.getNavigationHistory");
    await browser.send("Page.navigateToHistoryEntry", { entryId: entries[currentIndex - 1].id });
  };
  await page.goto(site.url);
  await press(page, /^Word Guess/);
  await guess(page, "e");
  await press(page, "Help");
  await goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await guess(page, "a");
  await expect(status(page)).toHaveText("8 guesses left");
  await goBack();
  await expect(buttonOf(page, /^Resume/)).toBeVisible();
});

test("a letter goes where the tiles show it, whatever moved the caret", async ({ page, openShared }) => {
  await openShared("puzzle", "--secret", "crane");
  for (const key of ["c", "ArrowUp", "r", "Home", "a", "Tab", "Shift+Tab", "n", "ArrowLeft", "e", "Enter"]) {
    await page.keyboard.press(key);
  }
  await expect(spoken(page)).toContainText("It took you 1 guess.");
});

test("typing the name of a topic picks it", async ({ page, site }) => {
  await page.goto(site.url);
  await press(page, "Options for Word Guess");
  await page.getByLabel("Topic").focus();
  await page.keyboard.type("animals", { delay: 100 });
  await press(page, "Play");
  await expect(page.getByRole("heading", { name: "Word Guess · animals" })).toBeVisible();
});

test("the focus stays on its button when another appears before it", async ({ page, site }) => {
  await page.goto(site.url);
  await press(page, "Options for Word Puzzle");
  await page.getByRole("radio", { name: "Ultra" }).check();
  await page.keyboard.press("Escape");
  await expect(buttonOf(page, "Or play it in ultra mode")).toBeVisible();
  await expect(buttonOf(page, "Options for Word Puzzle")).toBeFocused();
});

test("a game whose words come late does not take over the screen that the player went to", async ({ page, site }) => {
  const release = holdUp(site, /accepted-5/);
  await page.goto(site.url);
  await press(page, /^Daily puzzle/);
  await press(page, /^Word Guess/);
  await expect(status(page)).toHaveText("10 guesses left");
  release();
  await guess(page);
  await guess(page, "e");
  await expect(status(page)).toHaveText("9 guesses left");
});

test("a half-typed word is still there after a look at the front page", async ({ page, site }) => {
  await page.goto(site.url);
  await press(page, /^Daily puzzle/);
  await guess(page);
  await page.keyboard.type("ind");
  await press(page, "Menu");
  await press(page, /^Daily puzzle/);
  await expect(page.locator(".draft")).toHaveText("IND");
});

test("guesses that wait for the store are still played if their player leaves", async ({ page, openShared }) => {
  await openShared("puzzle", "--secret", "abbey");
  await page.evaluate(async () => {
    const opening = indexedDB.open("wordnook");
    await new Promise((opened) => opening.addEventListener("success", opened));
    const games = opening.result.transaction("games", "readwrite").objectStore("games");
    const hold = () => window.isFree || games.count().addEventListener("success", hold);
    hold();
  });
  await page.keyboard.type("house\nmouse\n");
  await expect(page.locator(".draft")).toHaveText("HOUSE");
  await press(page, "Menu");
  await page.evaluate(() => Object.assign(window, { isFree: true }) && undefined);
  await expect(buttonOf(page, /^Resume/)).toContainText("2 guesses so far");
});

test.describe("in two tabs", () => {
  async function openDailyTwice(page, context, site) {
    const tabs = [page, await context.newPage()];
    await context.clock.setFixedTime("2026-01-01T12:00:00Z");
    for (const tab of tabs) {
      await tab.goto(site.url);
      await press(tab, /^Daily puzzle/);
      await guess(tab);
    }
    return tabs;
  }

  test("the other board follows, and keeps what is being typed", async ({ page, context, site }) => {
    const [first, second] = await openDailyTwice(page, context, site);
    await second.keyboard.type("roa");
    await guess(first, "soare");
    await expect(second.getByRole("img", { name: /^soare/ })).toBeVisible();
    await guess(second, "te");
    await expect(status(first)).toHaveText("4 guesses left");
  });

  test("a word for a board that could not follow is handed back", async ({ page, context, site }) => {
    await context.addInitScript(() => {
      BroadcastChannel.prototype.postMessage = () => undefined;
    });
    const [first, second] = await openDailyTwice(page, context, site);
    await guess(first, "soare");
    await guess(second, "roate");
    await expect(spoken(second)).toContainText("another window");
    await second.keyboard.press("Enter");
    await expect(status(second)).toHaveText("4 guesses left");
  });
});
