import { join } from "node:path";
import { buttonOf, expect, giveUp, guess, madeLink, press, ROOT, spoken, test } from "./support.js";

test.describe("from the maker", () => {
  test.beforeEach(async ({ page, site }) => {
    await page.goto(site.url);
    await press(page, /^Make a puzzle/);
  });

  test("a word typed on the page gives the very code of the terminal", async ({ page, site, terminal }) => {
    await page.getByRole("radio", { name: "Hard" }).check();
    await page.getByLabel("Word", { exact: true }).fill("b4ll");
    await expect(spoken(page)).toContainText("'4' is not a letter");
    await page.getByLabel("Word", { exact: true }).fill("Mosiah");
    await page.getByLabel("Clue", { exact: true }).fill("a king");
    const link = `${site.url}#${terminal(["puzzle", "--hard", "--secret", "mosiah", "--clue", "a king", "--share"])}`;
    await expect(page.getByRole("listitem")).toHaveText("mosiah a king");
    expect(await madeLink(page)).toBe(link);
    expect(terminal(["play", link], "/clue\nmosiah\n")).toMatch(/Clue: a king[\s\S]*1 guess/);
  });

  test("a word that is spoilt just before its link is asked for is refused", async ({ page }) => {
    await page.getByLabel("Word", { exact: true }).fill("ball");
    await expect(buttonOf(page, "Get the link")).toBeVisible();
    // With no event the button stays, as it does until an edit has been drawn.
    await page.getByLabel("Word", { exact: true }).evaluate((input) => input.setRangeText("4", 1, 2));
    await press(page, "Get the link");
    await expect(page.getByRole("alert")).toContainText("'4' is not a letter");
  });

  test("a spreadsheet becomes a link, and only then is its reader fetched", async ({ page, site, terminal }) => {
    const fetched = [];
    page.on("request", (request) => fetched.push(request.url()));
    const choose = (name) =>
      page.getByLabel("Or choose a file").setInputFiles(join(ROOT, "crates/reader/tests/cases/lists", name));
    await choose("windows-1252.txt");
    await expect(page.getByRole("listitem").last()).toHaveText("café");
    expect(fetched.join()).not.toContain("workbook");
    await choose("title-and-header.xlsx");
    await expect(page.getByRole("listitem").last()).toHaveText("café a place for coffee");
    expect(fetched.join()).toContain("workbook");
    const link = await madeLink(page);
    expect(link).toContain(site.url);
    expect(terminal(["play", link], "/giveup\ny\n".repeat(3))).toContain("You found 0 of 3 words.");
  });

  test("a pasted list is run through, with a summary and another try", async ({ page }) => {
    await page.getByRole("radio", { name: "Word Guess" }).check();
    await page.getByLabel("Type or paste it").fill("ice cream: cold\nb4ll\nx-ray: bones");
    await expect(page.getByText("Skipped line 2, 'b4ll'")).toBeVisible();
    await page.goto(await madeLink(page));
    await expect(page.getByRole("heading", { name: "Word 1 of 2" })).toBeVisible();
    const missed = (await giveUp(page)).toLowerCase();
    await press(page, "Next word");
    await press(page, "Menu");
    await expect(page.getByRole("dialog")).toContainText("left 1 of 2 unplayed");
    await press(page, "Close");
    await guess(page, missed === "x-ray" ? "ice cream" : "xray");
    await expect(page.getByText(`You found 1 of 2 words. Missed: ${missed}`)).toBeVisible();
    await press(page, "Play the missed words");
    await expect(page.getByRole("heading", { name: "Word 1 of 1" })).toBeVisible();
  });
});

test("markup in a link stays text, and the policy stops a script", async ({ page, browser, site, openShared }) => {
  const clue = '<img src=x onerror="document.title=1"><b>bold</b>';
  await openShared("guess", "--secret", "cat", "--clue", clue);
  await expect(page.locator(".clue")).toHaveText(`Clue: ${clue}`);
  await expect(page.locator("img")).toHaveCount(0);
  const other = await browser.newPage();
  await other.goto(site.url);
  await expect(other.addScriptTag({ content: "document.title = 1" })).rejects.toThrow(/Content.Security.Policy/);
  await other.close();
});

test("a broken link says so, and the menu plays on", async ({ page, site, terminal }) => {
  await page.goto(`${site.url}#${terminal(["guess", "--share"]).slice(0, -3)}`);
  await expect(page.getByRole("alert")).toContainText("the code is cut off");
  await press(page, /^Word Puzzle/);
  await expect(page.getByLabel("Your guess")).toBeFocused();
});

test("a link opens with the sign that a mail put after it", async ({ page, site, terminal }) => {
  await page.goto(`${site.url}#${terminal(["guess", "--secret", "cat", "--share"])}>`);
  expect(await giveUp(page)).toBe("CAT");
});
