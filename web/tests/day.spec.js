// The day turns while the page is open.

import { buttonOf, expect, giveUp, guess, press, status, test, visit } from "./support.js";

test.use({ timezoneId: "Europe/Berlin" });

const heading = (page) => page.getByRole("heading", { level: 1 });

async function dailyStatistics(page) {
  await press(page, "Statistics");
  return page.locator(".stats section", { hasText: /^Daily puzzle/ });
}

test.beforeEach(async ({ page, site }) => {
  await page.clock.install({ time: "2026-01-01T20:00:00+01:00" });
  await page.goto(site.url);
});

test("a finished daily counts down, and then offers the next, which keeps the streak", async ({ page }) => {
  await press(page, /^Daily puzzle 1/);
  await guess(page, "rumor");
  await page.clock.fastForward("03:00:00");
  await expect(page.getByText(/comes in (1 hour|59 minutes)\./)).toBeVisible();
  await page.clock.fastForward("09:00:00");
  await expect(page.getByText("comes in")).toBeHidden();
  await expect(buttonOf(page, "New word")).toBeHidden();
  await press(page, "Today's puzzle");
  await expect(heading(page)).toHaveText("Daily puzzle 2");
  await guess(page, "large");
  await expect(page.locator(".ending")).toContainText("2 days in a row!");
  await expect(await dailyStatistics(page)).toContainText("2 days in a row");
});

test("a page that slept through the night shows the new day on waking", async ({ page }) => {
  await expect(buttonOf(page, /^Daily puzzle 1 /)).toBeVisible();
  await page.clock.setSystemTime("2026-01-02T08:00:00+01:00");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(buttonOf(page, /^Daily puzzle 2 /)).toBeVisible();
});

test("from any other game, the new day's puzzle is one tap away", async ({ page }) => {
  await press(page, /^Word Guess/);
  await guess(page, "e");
  await expect(page.getByRole("alert")).toHaveText("");
  await page.clock.fastForward("05:00:00");
  await expect(page.getByRole("alert")).toContainText("Today's puzzle is waiting.");
  await press(page, "Play");
  await expect(heading(page)).toHaveText("Daily puzzle 2");
  await expect(page.getByRole("alert")).toHaveText("");
});

test("Resume names the daily of another day", async ({ page }) => {
  await press(page, /^Daily puzzle 1/);
  await guess(page, "motor");
  await press(page, "Menu");
  await expect(buttonOf(page, "Resume Daily puzzle, 1 guess so far")).toBeVisible();
  await page.clock.fastForward("05:00:00");
  await expect(buttonOf(page, "Resume Daily puzzle 1, 1 guess so far")).toBeVisible();
});

test("a daily that was opened before midnight still counts after a reload", async ({ page }) => {
  await page.clock.setSystemTime("2026-01-01T23:58:00+01:00");
  await press(page, /^Daily puzzle 1/);
  await guess(page);
  await page.clock.setSystemTime("2026-01-02T00:01:00+01:00");
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("Today's puzzle is waiting.");
  await guess(page, "rumor");
  await expect(await dailyStatistics(page)).toContainText("1 day in a row");
});

test("a daily's link opens that daily for a friend, and gives no word away", async ({
  page,
  newVisitor,
  site,
  terminal,
}) => {
  await press(page, /^Daily puzzle 1/);
  await giveUp(page);
  await press(page, "Share");
  const link = await page.getByLabel("Link to this game").inputValue();
  expect(link).toBe(`${site.url}#daily-1`);
  expect(terminal(["play", link], "rumor\n")).toContain("It took you 1 guess.");
  const friend = await newVisitor({ timezoneId: "Europe/Berlin" });
  await friend.clock.setFixedTime("2026-01-01T21:00:00+01:00");
  await friend.goto(link);
  await guess(friend, "motor");
  await visit(friend, link);
  await expect(status(friend)).toHaveText("5 guesses left");
  await guess(friend, "rumor");
  await expect(await dailyStatistics(friend)).toContainText("1 day in a row");
  await friend.goto(`${site.url}#daily-2`);
  await expect(friend.getByRole("alert")).toContainText("has not begun here yet");
});
