// A secret that dodges.

import { buttonOf, expect, expectInView, guess, madeLink, press, spoken, status, test, visit } from "./support.js";

const wordsLeft = (page) => page.locator(".words-left b");

for (const [width, height] of [
  [320, 568],
  [568, 320],
]) {
  test.describe(`${width}×${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true });

    test("Evil Puzzle shows the words left, past six guesses and a reload", async ({ page, site }) => {
      await page.goto(site.url);
      await press(page, /^Evil Puzzle/);
      await expect(wordsLeft(page)).toHaveText("2047 words left");
      await guess(page, ...Array(6).fill("crane"));
      await expect(spoken(page)).toHaveText("crane: no letter is in the word. 233 words are left.");
      await page.reload();
      await guess(page, "split");
      await expect(wordsLeft(page)).toHaveText("27 words left");
      await expect(status(page)).toHaveText("guess 8");
      await expectInView(wordsLeft(page), page.locator(".draft .tiles"), buttonOf(page, "Enter"));
    });

    test("Evil Guess is won by touch with the coach's letters", async ({ page, openShared }) => {
      await openShared("guess", "--evil", "--length", "12");
      await press(page, "Clue");
      await expect(spoken(page)).toHaveText("Sorry, there is no clue until one word is left.");
      await guess(page, "/hint");
      await expect(spoken(page)).toContainText("Ask again");
      await guess(page, "/hint");
      await expect(spoken(page)).toContainText(/^Try I\. .* a sure win takes 4 guesses/);
      for (const letter of "IET") await press(page, letter);
      await expect(wordsLeft(page)).toHaveText("1 word left");
      await expectInView(wordsLeft(page), page.locator(".word"), buttonOf(page, "Enter"));
      await press(page, "Clue");
      await expect(page.locator(".clue")).toContainText("Clue: ");
      await guess(page, "otherworldly");
      await press(page, "Review");
      await expect(page.getByRole("img", { name: /^The coach: won in 4 \(I, E, T, otherworldly/ })).toBeVisible();
    });
  });
}

test("a list from the maker dodges, goes on when its link is opened again, and plays in the terminal", async ({
  page,
  site,
  terminal,
}) => {
  await page.goto(site.url);
  await press(page, /^Make a puzzle/);
  await page.getByRole("radio", { name: "Evil Guess" }).check();
  await page.getByLabel("Word", { exact: true }).fill("cat");
  await expect(spoken(page)).toContainText("needs a list of words to dodge among");
  await page.getByLabel("Type or paste it").fill("bat\ncat\nhat\ndog\nhorse\n");
  await expect(page.getByText("only those of 3 letters are played")).toBeVisible();
  await expect(page.getByText("4 words", { exact: true })).toBeVisible();
  const link = await madeLink(page);
  for (const [line, left] of [
    ["a", "3 words left"],
    ["b", "2 words left"],
  ]) {
    await visit(page, link);
    await guess(page, line);
    await expect(wordsLeft(page)).toHaveText(left);
  }
  expect(terminal(["play", link], "a\nb\n")).toContain("2 words are left.");
});
