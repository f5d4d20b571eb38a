import { expect, giveUp, guess, press, spoken, test } from "./support.js";

test("a strict puzzle refuses for free, announces each hint, and is won", async ({ page, openShared }) => {
  await openShared("puzzle", "--hard", "--secret", "abbey");
  await guess(page, "eerie");
  await expect(spoken(page)).toHaveText("eerie: E elsewhere. 5 guesses left.");
  await expect(page.getByText("The word has only one E.")).toBeVisible();
  await guess(page, "abbez");
  await expect(spoken(page)).toHaveText("Sorry, abbez is not in the dictionary.");
  await press(page, "Erase");
  await press(page, "Y");
  await press(page, "Enter");
  await expect(spoken(page)).toHaveText("Congratulations! You guessed it! It took you 2 guesses.");
  await expect(page.getByRole("button", { name: "New word" })).toBeFocused();
});

test("a classic puzzle counts a wrong length, and is lost at its limit", async ({ page, openShared }) => {
  await openShared("puzzle", "--secret", "those", "--guesses", "3");
  await guess(page, "cat", "geese");
  await expect(page.getByRole("img", { name: "cat: wrong length." })).toBeVisible();
  await expect(page.getByText("_ e e S E")).toBeVisible();
  await guess(page, "these");
  await expect(page.getByRole("heading", { name: "Out of guesses: the secret word was THOSE." })).toBeVisible();
});

test("Word Guess is won by touch", async ({ page, openShared }) => {
  await openShared("guess", "--secret", "niño", "--lang", "es");
  await press(page, "Ñ");
  await expect(spoken(page)).toHaveText("Good guess! There is 1 Ñ in the word. 9 guesses left.");
  await press(page, "Whole word");
  for (const key of ["N", "I", /^Ñ/, "O", "Enter"]) await press(page, key);
  await expect(spoken(page)).toHaveText("Correct: the secret word is NIÑO!");
});

test("Word Guess from the menu is lost, counted, and its choices remembered", async ({ page, site }) => {
  await page.goto(site.url);
  await page.getByRole("radio", { name: "Word Guess" }).check();
  await page.getByLabel("Topic").selectOption("Animals");
  await page.getByLabel("Guesses").selectOption("3");
  await press(page, "Play");
  await guess(page, "5", "5", "5");
  await expect(spoken(page)).toContainText("Out of guesses");
  await press(page, "Statistics");
  await expect(page.locator("section", { hasText: /^Word Guess/ })).toContainText("1 played0% won");
  await press(page, "Close");
  await press(page, "Menu");
  await page.reload();
  await expect(page.getByLabel("Topic").locator(":checked")).toHaveText("Animals");
});

test("an accent is typed with a dead key", async ({ page, context, openShared }) => {
  await openShared("puzzle", "--secret", "café");
  await page.keyboard.type("caf");
  const input = await context.newCDPSession(page);
  await input.send("Input.imeSetComposition", { text: "´", selectionStart: 1, selectionEnd: 1 });
  await input.send("Input.insertText", { text: "é" });
  await page.keyboard.press("Enter");
  await expect(spoken(page)).toContainText("It took you 1 guess.");
});

test("the coach counts, advises and reviews, and the shared result says so", async ({ page, openShared }) => {
  await openShared("puzzle", "--strict", "--secret", "abbey");
  await guess(page, "kebab");
  await expect(spoken(page)).toContainText("5 guesses left");
  await press(page, "Coach");
  await expect(spoken(page)).toContainText("1 word is left.");
  await press(page, "Coach");
  await expect(spoken(page)).toContainText("Try ABBEY.");
  expect(page.workers()).toHaveLength(1);
  await guess(page, "abbey");
  await press(page, "Review");
  await expect(page.getByRole("dialog").getByRole("listitem").last()).toContainText("1 → 1BestABBEYCostbest");
  await press(page, "Close");
  await press(page, "Share");
  await press(page, "Copy squares");
  const grid = "Wordnook Word Puzzle 2/6 (strict, with the coach)\n⬛🟨🟩🟨🟨\n🟩🟩🟩🟩🟩";
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(grid);
});

for (const timezoneId of ["Pacific/Kiritimati", "Pacific/Pago_Pago"]) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });

    test("the daily word is the terminal's, and cannot be played twice", async ({ page, site, terminal }) => {
      await page.goto(site.url);
      await press(page, /^Daily puzzle/);
      expect(terminal(["daily"], "/giveup\n")).toContain(`was ${await giveUp(page)}.`);
      await press(page, "Menu");
      await press(page, /^Daily puzzle Number \d+, lost/);
      await expect(page.getByText("The next daily puzzle comes in")).toBeVisible();
    });
  });
}
