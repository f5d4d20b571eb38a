// From a teacher's workbook to the class, and back to a table.

import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { prepareZXingModule, readBarcodes } from "zxing-wasm/reader";
import { expect, giveUp, guess, handIn, press, test, textFile } from "./support.js";

const WEEK_5 = { water: "island", needed: "necessary", month: "february", beat: "rhythm" };

const wordOf = (clue) => Object.entries(WEEK_5).find(([part]) => clue.includes(part))[1];
const quoted = (text) => text.replace(/.{1,70}/g, "> $&\n").replace(/\n\n/g, "\n");
const cells = (rows) => rows.evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));

/** ZXing shares no code with what drew the picture. */
async function scanned(picture) {
  const wasmBinary = readFileSync(createRequire(import.meta.url).resolve("zxing-wasm/reader/zxing_reader.wasm"));
  prepareZXingModule({ overrides: { wasmBinary } });
  return (await readBarcodes(await picture.screenshot(), { formats: ["QRCode"] }))[0]?.text;
}

/** Plays the word on show, after any wrong spellings of it. A `null` gives up. */
async function play(page, number, slips = {}) {
  await expect(page.getByRole("heading", { name: `Word ${number} of 4` })).toBeVisible();
  const word = wordOf(await page.locator(".clue").textContent());
  for (const line of slips[word] ?? [word]) await (line ? guess(page, line) : giveUp(page));
  await expect(page.locator(".ending")).toBeVisible();
}

test("a workbook becomes a link, pupils play it with interruptions, and their results make the table", async ({
  page,
  newVisitor,
  site,
  terminal,
}, info) => {
  test.slow();
  await page.goto(site.url);
  await press(page, /^Make a puzzle/);
  await page.getByLabel("Or choose a file").setInputFiles(join(import.meta.dirname, "cases/term.xlsx"));
  await press(page, "Link each part");
  await expect(page.getByRole("dialog").getByRole("heading", { level: 3 })).toHaveText(["Week 4", "Week 5", "Week 6"]);
  const link = await page.getByLabel("Link to Week 5").inputValue();
  expect(link).toBe(
    `${site.url}#${terminal(["puzzle", "--words", join(import.meta.dirname, "cases/term.xlsx"), "--section", "Week 5", "--share"])}`,
  );
  const pupil = async (profile) => {
    const tab = await (profile?.newPage() ?? newVisitor({ viewport: { width: 320, height: 568 } }));
    await tab.goto(link);
    return tab;
  };

  const anasSlips = { island: ["iland", "island"], rhythm: ["rythm", null] };
  let ana = await pupil();
  await play(ana, 1, anasSlips);
  await press(ana, "Menu");
  await press(ana, "Hand in");
  const anasPart = await handIn(ana, "Ana");
  await ana.close();
  ana = await pupil(ana.context());
  for (const [number, onward] of [
    [2, "Go on"],
    [3, "Next word"],
    [4, "Next word"],
  ]) {
    await press(ana, onward);
    await ana.getByRole("heading", { name: `Word ${number} of 4` }).waitFor();
    await ana.reload();
    await play(ana, number, anasSlips);
  }
  await press(ana, "Play the missed words");
  await expect(ana.getByRole("heading", { name: "Word 1 of 1" })).toBeVisible();
  await guess(ana, "rhythm");
  await press(ana, "Hand in");
  await expect(ana.getByLabel("Your name")).toHaveValue("Ana");
  const anas = await handIn(ana, "Ana");
  expect(anas).toContain("Found 3 of 4 words.\nMissed: rhythm\nFound on another try: 1 of 1\n");

  const ben = await pupil();
  for (const number of [1, 2, 3, 4]) {
    await expect(ben.getByRole("heading", { name: `Word ${number} of 4` })).toBeVisible();
    if (wordOf(await ben.locator(".clue").textContent()) === "necessary") {
      await press(ben, "Coach");
      await expect(ben.locator(".remark")).toContainText("left");
    }
    await play(ben, number, { rhythm: ["rythm", "=1+1", null] });
    await press(ben, number < 4 ? "Next word" : "Hand in");
  }
  const bens = await handIn(ben, "=Ben <b>&");
  const chens = terminal(["play", link, "--name", "Chen"], "/giveup\ny\n".repeat(3).concat("/giveup\nno\n"));
  const dees = terminal(["play", link, "--name", "Dee", "--no-save"], "/giveup\n");
  const inbox = [
    "Dear teacher,",
    anas,
    "On Monday Ana wrote:",
    quoted(anasPart),
    quoted(bens),
    chens,
    dees.slice(0, -40),
    anas,
  ].join("\n\n");

  await page.keyboard.press("Escape");
  await press(page, "Menu");
  await press(page, /^Class results/);
  await page.getByLabel("Paste mails").fill(inbox);
  await expect(page.getByText("Read 3 results.")).toBeVisible();
  await page.reload();
  await expect(page.locator(".doubt")).toHaveText(/cut off.*'Dee'/);
  expect(await cells(page.locator(".grid tr"))).toEqual([
    ["Player", "Found", "island", "necessary", "February", "rhythm"],
    ["=Ben <b>&", "3/4", "✓", "✓*", "✓", "✗2"],
    ["Ana", "3/4", "✓1", "✓", "✓", "✗1"],
    ["Chen", "0/4", "✗", "✗", "✗", "✗"],
  ]);
  expect((await cells(page.getByRole("table", { name: "missed most" }).getByRole("row"))).slice(1, 3)).toEqual([
    ["rhythm", "3 of 3", "rythm (2), =1+1"],
    ["island", "1 of 3", "iland"],
  ]);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save CSV")]);
  const csv = readFileSync(await download.path(), "utf8");
  expect(csv).toContain("\r\nWeek 5,'=Ben <b>&,1,3,4,");
  writeFileSync(info.outputPath("inbox.txt"), inbox);
  expect(terminal(["results", info.outputPath("inbox.txt"), "--csv"])).toBe(csv.trim());

  await page.getByLabel("Or add files").setInputFiles([{ ...textFile(dees), name: "dee.txt" }, textFile("nothing")]);
  await expect(page.getByText("Read 4 results.")).toBeVisible();
  await expect(page.locator(".doubt").first()).toContainText("'file.txt': it holds no result code");
});

test("a table of 50 words is printed whole, without the form", async ({ page, site, terminal }, info) => {
  const words = Array.from({ length: 50 }, (_, n) => `word${String.fromCharCode(97 + (n % 26), 97 + n / 26)}`);
  writeFileSync(info.outputPath("list.txt"), words.join("\n"));
  const code = terminal(["puzzle", "--words", info.outputPath("list.txt"), "--share"]);
  const result = terminal(
    ["play", code, "--name", "Maximiliane Featherstonehaugh", "--no-save"],
    "xx\n/hint\n/giveup\ny\n".repeat(50),
  );
  await page.goto(site.url);
  await press(page, /^Class results/);
  // Playwright enters a text line by line, which is slow for all that the terminal has printed.
  await page.getByLabel("Paste mails").fill(result.slice(result.lastIndexOf("Wordnook result")));
  await expect(page.locator(".grid .sideways")).toHaveText(words);
  const lefts = (selector) =>
    page
      .locator(".grid")
      .first()
      .locator(selector)
      .evaluateAll((cells) => cells.map((cell) => cell.offsetLeft));
  expect(await lefts("thead th")).toEqual(await lefts("tbody tr > *"));
  // An upright A4 sheet less its margins.
  await page.setViewportSize({ width: 680, height: 1000 });
  await page.emulateMedia({ media: "print" });
  await expect(page.getByLabel("Paste mails")).toBeHidden();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(680);
  for (const grid of await page.locator(".grid").all())
    expect((await grid.boundingBox()).width).toBeLessThanOrEqual(680);
});

test("the QR code fills a projector and reads back as the link, up to the length that it is warned of", async ({
  page,
  site,
}) => {
  const noise = (seed) =>
    Array.from({ length: 9 }, (_, n) =>
      String.fromCharCode(97 + (Math.floor(Math.abs(Math.sin(seed * 9 + n)) * 1e6) % 26)),
    ).join("");
  const make = async (count) => {
    await page
      .getByLabel("Type or paste it")
      .fill(Array.from({ length: count }, (_, n) => `${noise(n)}: ${noise(n + 1000)}`).join("\n"));
    await expect(page.locator(".bar-below")).toContainText(`${count} words`);
    await press(page, "Get the link");
    return page.getByLabel("Link to your puzzle").inputValue();
  };
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto(site.url);
  await press(page, /^Make a puzzle/);
  for (const [count, doubts] of [
    [15, []],
    [140, [/some apps cut/, /dense/]],
  ]) {
    const link = await make(count);
    await press(page, "Show the QR code large");
    const picture = page.locator(".projected .qr");
    expect((await picture.boundingBox()).height).toBe(page.viewportSize().height);
    expect(await scanned(page)).toBe(link);
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog").locator(".doubt")).toHaveText(doubts);
    await page.keyboard.press("Escape");
  }
  await make(250);
  await expect(page.getByRole("dialog").locator(".doubt")).toHaveText([/some apps cut/, /too long for a QR code/]);
});
