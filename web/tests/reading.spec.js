import { join } from "node:path";
import { entries, expect, giveUp, madeLink, press, ROOT, test } from "./support.js";

const DECK = "Week,Spanish,English,Note\n1,el gato,cat,7\n1,vaca,cow,8\n2,Febrero,February,9\n";

const choose = (page, name, content) =>
  page.getByLabel("Or choose a file").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

test.use({ viewport: { width: 320, height: 568 }, hasTouch: true });

test.beforeEach(async ({ page, site }) => {
  await page.goto(site.url);
  await press(page, /^Make a puzzle/);
});

test("a tap turns a deck round or picks a week, and the link follows", async ({ page, terminal }) => {
  await choose(page, "deck.csv", DECK);
  await expect(page.getByLabel("Words from column Spanish")).toBeChecked();
  await expect(page.getByLabel("Clues from column English")).toBeChecked();
  await expect(page.getByRole("row").nth(2)).toHaveText("1el gatocat7");
  await page.getByLabel("Words from column English").tap();
  await expect(entries(page)).toHaveText(["cat el gato", "cow vaca", "February Febrero"]);
  await expect(page.getByLabel("Words from column English")).toBeFocused();
  await page.getByLabel("Week 2 (1)").tap();
  await expect(entries(page)).toHaveText(["February Febrero"]);
  const link = await madeLink(page);
  expect(terminal(["play", link], "february\n")).toMatch(/Clue: Febrero[\s\S]*1 guess/);
  await page.getByLabel("No clues").tap();
  await expect(entries(page)).toHaveText(["February"]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await choose(page, "other.csv", DECK);
  await expect(entries(page)).toHaveText(["vaca cow", "Febrero February"]);
});

test("each part has its own title, tells of its phrases, and hides its words from a projector", async ({ page }) => {
  await choose(page, "deck.csv", DECK);
  await page.getByLabel("Title").fill("5B");
  await expect(page.getByLabel("Title")).toBeFocused();
  await press(page, "Link each part");
  await expect(page.locator("dialog .doubt")).toHaveText(["1 phrase is left out, which only Word Guess plays."]);
  await page.getByRole("button", { name: "QR code and words" }).first().tap();
  await expect(page.getByRole("dialog", { name: "5B: Week 1" }).getByText("vaca")).toBeHidden();
  await expect(page.getByRole("dialog", { name: "5B: Week 1" }).getByText("vaca")).toBeAttached();
});

test("a choice that leaves nothing to play is taken back with its cause", async ({ page }) => {
  await page.getByLabel("Type or paste it").fill(DECK);
  await page.getByLabel("Week 1 (2)").tap();
  await expect(entries(page)).toHaveText(["vaca cow"]);
  await page.getByLabel("Words from column Note").tap();
  await expect(page.locator(".reading")).toContainText("nothing in it can be played");
  await expect(page.getByLabel("Words from column Spanish")).toBeChecked();
  await expect(entries(page)).toHaveText(["vaca cow"]);
  await page.getByRole("combobox", { name: "Language" }).selectOption("es");
  await expect(entries(page)).toHaveText(["gato cat (el ___)", "vaca cow"]);
});

test("a header and an encoding can be overruled, and a doubt stands by the link and in the game", async ({ page }) => {
  await choose(page, "mac.csv", Buffer.from("mine,yours\nni\x96o,child\ncaf\x8e,coffee\n", "latin1"));
  await expect(page.locator(".doubt")).toContainText(["is a guess"]);
  await press(page, "Play it here");
  await expect(page.locator("#warnings")).toContainText("is a guess");
  await page.goBack();
  await page.getByLabel("Encoding").selectOption("macintosh");
  await page.getByLabel("The top row names the columns").tap();
  await expect(entries(page)).toHaveText(["niño child", "café coffee"]);
  await expect(page.locator(".doubt")).toHaveCount(0);
});

test("a sheet of a workbook is chosen, however far its cells lie", async ({ page }) => {
  await page
    .getByLabel("Or choose a file")
    .setInputFiles(join(ROOT, "crates/reader/tests/cases/accidents/far-cells.ods"));
  await page.getByLabel("S19 (3)").tap();
  await expect(page.getByRole("table", { name: "The first rows of S19" })).toBeVisible();
  await expect(page.getByLabel("S19 (3)")).toBeInViewport();
});

test("a cell stays text, and a clue is whole only after the game", async ({ page }) => {
  await page.getByLabel("Type or paste it").fill("Teich\t<img src=x> Im Teich");
  await expect(page.getByRole("cell", { name: "<img src=x> Im Teich" })).toBeVisible();
  await press(page, "Play it here");
  await expect(page.locator(".clue")).toHaveText("Clue: <img src=x> Im ___");
  await giveUp(page);
  await expect(page.getByText("<img src=x> Im Teich").first()).toBeVisible();
});

test("choices hold for lists side by side, can be undone, and end with their list", async ({ page }) => {
  const paste = page.getByLabel("Type or paste it");
  await paste.fill("Week 1,,Week 2\nWord,Meaning,Word,Meaning\nbrave,bold,tiny,small");
  await page.getByLabel("No clues").tap();
  await expect(entries(page)).toHaveText(["brave", "tiny"]);
  await press(page, "Undo my choices");
  await expect(entries(page)).toHaveText(["brave bold", "tiny small"]);
  await paste.fill("perro\tdog\ngato\tcat");
  await page.getByLabel("Words from column 2").tap();
  await paste.fill("perro\tdog\nvaca\tcow");
  await expect(entries(page)).toHaveText(["dog perro", "cow vaca"]);
  await paste.fill("apple: fruit\nchair: seat");
  await expect(entries(page)).toHaveText(["apple fruit", "chair seat"]);
});

test("a pasted list takes the place of a file, and of its name", async ({ page }) => {
  await choose(page, "last-week.csv", DECK);
  await expect(page.getByText("last-week.csv")).toBeVisible();
  await page.getByLabel("Type or paste it").fill("apple: fruit\nchair: seat");
  await expect(entries(page)).toHaveText(["apple fruit", "chair seat"]);
  await expect(page.getByText("last-week.csv")).toBeHidden();
  await page.reload();
  await expect(entries(page)).toHaveText(["apple fruit", "chair seat"]);
  await expect(page.getByText("last-week.csv")).toBeHidden();
});

test("a title stays while its list is edited, and goes when another is pasted", async ({ page }) => {
  const [paste, title] = [page.getByLabel("Type or paste it"), page.getByLabel("Title")];
  await paste.fill("aple: fruit\nchair: seat");
  await title.fill("Week 3");
  await paste.fill("apple: fruit\nchair: seat");
  await expect(entries(page)).toHaveText(["apple fruit", "chair seat"]);
  await expect(title).toHaveValue("Week 3");
  await page.reload();
  await expect(title).toHaveValue("Week 3");
  await paste.fill("cat: a pet\ndog: barks");
  await expect(title).toHaveValue("");
});
