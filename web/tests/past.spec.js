// Looking back: the list of games, and the calendar.

import { buttonOf, expect, giveUp, guess, importText, press, test } from "./support.js";

test.use({ viewport: { width: 320, height: 568 }, timezoneId: "UTC" });

test("the calendar shows how each day went, and opens any of them", async ({ page, site }) => {
  await page.clock.setFixedTime("2026-02-02T12:00:00Z");
  await page.goto(site.url);
  await press(page, /^Calendar/);
  await expect(page.getByRole("button", { name: /February 2026/ })).toHaveCount(2);
  await press(page, "The month before");
  await expect(page.getByRole("button", { name: "The month before" })).toBeDisabled();
  await press(page, "1 January 2026: puzzle 1, unplayed");
  await guess(page, "motor", "rumor");
  await expect(page.getByRole("heading", { name: "It took you 2 guesses." })).toBeVisible();
  await buttonOf(page, "Back").dblclick();
  await press(page, "2 January 2026: puzzle 2, unplayed");
  await expect(page.getByLabel("Your guess")).toBeFocused();
  await page.reload();
  await giveUp(page);
  await page.goBack();
  await press(page, "3 January 2026: puzzle 3, unplayed");
  await guess(page, "crane");
  await expect(page.getByText("5 guesses left", { exact: true })).toBeVisible();
  await press(page, "Back");
  await expect(page.getByRole("heading", { name: "January 2026" })).toBeVisible();
  await page.reload();
  for (const label of ["1, won in 2", "2, lost", "3, 1 guess so far", "4, unplayed"]) {
    await expect(buttonOf(page, `${label[0]} January 2026: puzzle ${label}`)).toBeInViewport({ ratio: 1 });
  }
});

test("any past game is opened, resumed, reviewed and shared again", async ({ page, site, terminal }) => {
  terminal(["puzzle", "--strict", "--secret", "abbey"], "/clue\nkebab\nabbey\n");
  terminal(["guess", "--secret", "otter"], "t\n");
  // Shorter words, so that none of them holds one of those two.
  terminal(["guess", "--length", "4"], "/giveup\ny\n".repeat(40));
  await page.goto(site.url);
  await press(page, /^Past games/);
  await expect(page.getByText("There are no games yet.")).toBeVisible();
  await importText(page, terminal(["export"]));
  await expect(page.getByText("Imported 42 new games")).toBeVisible();
  await page.keyboard.press("Escape");
  await press(page, "Older games");
  await expect(page.locator("body")).not.toContainText("OTTER");
  await press(page, /ABBEY/);
  await press(page, "Share");
  await expect(page.locator(".squares")).toContainText("2/6 (strict, with the clue)");
  await page.keyboard.press("Escape");
  await press(page, "Review");
  await expect(page.getByText("Each bar")).toBeVisible();
  await page.keyboard.press("Escape");
  await press(page, "Back");
  await expect(buttonOf(page, /ABBEY/)).toBeInViewport();
  await press(page, /1 guess so far/);
  await guess(page, "otter");
  await press(page, "Back");
  await expect(page.getByRole("listitem").first()).toContainText("OTTER Word Guess, won in 2");
});

test("the game played last is resumed, whatever the clock said before", async ({ page, site, openShared }) => {
  for (const [year, secret] of [
    [2099, "cat"],
    [2001, "otter"],
  ]) {
    await page.clock.setFixedTime(`${year}-01-01T12:00:00Z`);
    await openShared("guess", "--secret", secret);
    await guess(page, "t");
  }
  await page.goto(site.url);
  await press(page, /^Resume/);
  expect(await giveUp(page)).toBe("OTTER");
});

test("an export gives the games that can be read, and says how many cannot", async ({ page, openShared }) => {
  await openShared("guess", "--secret", "otter");
  await page.evaluate(() => localStorage.setItem("wordnook/1/game/spoilt", '{"record":{"ver'));
  await page.reload();
  await press(page, "Statistics");
  const download = page.waitForEvent("download");
  await press(page, "Export");
  await expect(page.getByText("1 game was exported, and 1 could not be read")).toBeVisible();
  const [lines] = await (await (await download).createReadStream()).toArray();
  expect(JSON.parse(lines).secret).toBe("otter");
});
