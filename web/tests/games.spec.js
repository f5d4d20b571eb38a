import { buttonOf, expect, giveUp, guess, press, spoken, test } from "./support.js";

test("a strict puzzle refuses for free, announces each hint, and is won", async ({ page, openShared }) => {
  await openShared("puzzle", "--hard", "--secret", "abbey");
  await guess(page, "eerie");
  await expect(spoken(page)).toHaveText("eerie: E elsewhere. The word has only one E. 5 guesses left.");
  await expect(page.getByText("The word has only one E.", { exact: true })).toBeVisible();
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
  await expect(
    page.getByRole("img", { name: "geese: S in place 4 and E in place 5; E and E elsewhere." }),
  ).toBeVisible();
  await guess(page, "these");
  await expect(page.getByRole("heading", { name: "Out of guesses: the secret word was THOSE." })).toBeVisible();
});

test("Word Guess is won by touch", async ({ page, openShared }) => {
  await openShared("guess", "--secret", "niño", "--lang", "es");
  await press(page, "Ñ");
  await expect(spoken(page)).toHaveText(/^Good guess! There is 1 Ñ in the word\. .* letter 3 is Ñ\. 9 guesses left\.$/);
  await press(page, "Whole word");
  for (const key of ["N", "I", /^Ñ/, "O", "Enter"]) await press(page, key);
  await expect(spoken(page)).toHaveText("Correct: the secret word is NIÑO!");
});

test("Word Guess from the menu is lost, counted, and its choices remembered", async ({ page, site }) => {
  await page.goto(site.url);
  await press(page, "Options for Word Guess");
  await page.getByLabel("Topic").selectOption("Animals");
  await page.getByLabel("Guesses").selectOption("3");
  await press(page, "Play");
  await guess(page, "5", "5", "5");
  await expect(spoken(page)).toContainText("Out of guesses");
  await press(page, "Statistics");
  await expect(page.locator("section", { hasText: /^Word Guess/ })).toContainText("1 played0% won");
  await press(page, "Close");
  await press(page, "Menu");
  const offer = buttonOf(page, "Word Guess Animals · 3 guesses");
  // A reload returns to the screen on show, which is the game until the front page has come.
  await expect(offer).toBeVisible();
  await page.reload();
  await expect(offer).toBeVisible();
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
  await expect(page.getByRole("heading", { name: /^Skill \d+$/ })).toBeVisible();
  await expect(page.getByRole("img", { name: /^The coach: won in \d \(trace, .*abbey\)/ })).toBeVisible();
  const [first, last] = await page.locator(".moves > li").all();
  await expect(first).toContainText(/1 of 2047 words left.*where TRACE leaves at most.*Left: abbey\./);
  await expect(first.locator(".groups .marked")).toHaveCount(2);
  await expect(last).toContainText("It was the only word left");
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
      await press(page, /^Daily puzzle \d+ Lost/);
      await expect(page.locator(".ending").getByText("The next daily puzzle comes in")).toBeVisible();
    });
  });
}

test("the page takes the same letters for the same as the terminal does", async ({ page, openShared, terminal }) => {
  for (const [secret, line, lang] of [
    ["café", "cafe\u0301", "en"],
    ["canción", "CANCION", "es"],
    ["한글", "한글".normalize("NFD"), "ko"],
    ["किताब", "ाकिब", "hi"],
  ]) {
    const options = ["guess", "--secret", secret, "--lang", lang];
    await openShared(...options);
    await page.getByLabel("Your guess").fill(line);
    await page.keyboard.press("Enter");
    const [answer] = terminal(options, `${line}\n`).match(/Correct: .*|\S+ is not a word.*/);
    await expect(spoken(page)).toContainText(answer);
  }
});

test("the first puzzle explains its colours, and the next does not", async ({ page, openShared }) => {
  await openShared("guess", "--secret", "cat");
  await guess(page, "cat");
  await openShared("puzzle", "--secret", "cat");
  await guess(page, "act");
  await expect(page.locator(".marks")).toHaveText(/in the right place.*elsewhere in the word.*not in the word/);
  await expect(page.locator(".marks .tile")).toHaveText(["", "", ""]);
  await guess(page, "cat");
  await press(page, "New word");
  await expect(page.locator(".marks")).toBeEmpty();
});

test("Ultra for new games leaves the daily as it is, unless that is asked for", async ({ page, site }) => {
  await page.goto(site.url);
  await press(page, "Options for Word Puzzle");
  await page.getByRole("radio", { name: "Ultra" }).check();
  await press(page, "Close");
  await press(page, /^Daily puzzle/);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/^Daily puzzle \d+$/);
  await press(page, "Menu");
  await press(page, "Or play it in ultra mode");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/^Daily puzzle \d+ · ultra$/);
});
