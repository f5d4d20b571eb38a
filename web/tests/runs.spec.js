// A run through a shared list, and all that can interrupt it.

import { writeFileSync } from "node:fs";
import {
  test as base,
  buttonOf,
  entries,
  expect,
  exported,
  giveUp,
  guess,
  madeLink,
  press,
  spoken,
} from "./support.js";

const WORDS = { pet: "cat", barks: "dog", moos: "cow", lays: "hen" };

const test = base.extend({
  link: async ({ site, terminal }, use, info) => {
    const file = info.outputPath("farm.txt");
    const lines = Object.entries(WORDS).map(([clue, word]) => `${word}: ${clue}`);
    writeFileSync(file, lines.join("\n"));
    await use(
      (...args) => `${site.url}#${terminal(["puzzle", "--words", file, "--title", "Farm", "--share", ...args])}`,
    );
  },
});

test.use({ viewport: { width: 320, height: 568 }, hasTouch: true });
test.beforeEach(({ context }) => context.clock.install());

const atWord = (page, number, total = 4) =>
  expect(page.getByRole("heading", { name: `Word ${number} of ${total}` })).toBeVisible();
const secret = async (page) => WORDS[(await page.locator(".clue").textContent()).replace("Clue: ", "")];

async function win(page, number, total) {
  await atWord(page, number, total);
  const word = await secret(page);
  await guess(page, word);
  await expect(page.getByRole("heading", { name: "Congratulations" })).toBeVisible();
  return word;
}

/** The buttons of a result are held for a second. */
async function goOn(page, name) {
  await expect(buttonOf(page, name)).toBeVisible();
  await page.clock.fastForward(1100);
  await press(page, name);
}

async function reopened(page, address) {
  const next = await page.context().newPage();
  await page.close();
  await next.goto(address);
  return next;
}

test("it goes on from the link, after a closed tab and between two words, and its result opens again", async ({
  page,
  site,
  link,
}) => {
  await page.goto(link());
  await win(page, 1);
  page = await reopened(page, site.url);
  await press(page, "Resume Farm, at word 2 of 4");
  await atWord(page, 2);
  await guess(page, "xyz");
  page = await reopened(page, link());
  await expect(page.getByText("You found 1 of 1 word, and left 3 of 4 unplayed.")).toBeVisible();
  await press(page, "Hand out");
  await expect(page.getByLabel("Link to your puzzle")).toHaveValue(link());
  await expect(page.locator("dialog li")).toHaveCount(0);
  await page.keyboard.press("Escape");
  await press(page, "Go on");
  await expect(page.locator(".row.marked")).toHaveText("XYZ");
  const missed = (await giveUp(page)).toLowerCase();
  for (const number of [3, 4]) {
    await goOn(page, "Next word");
    await win(page, number);
  }
  await goOn(page, "Play the missed words");
  expect(await win(page, 1, 1)).toBe(missed);
  const summary = `You found 3 of 4 words. Missed: ${missed} Found on another try: 1 of 1`;
  await expect(page.getByText(summary)).toBeVisible();
  page = await reopened(page, site.url);
  await expect(buttonOf(page, /^Your lists Farm, 3 of 4 found/)).toBeVisible();
  await expect(buttonOf(page, /^Resume/)).toHaveCount(0);
  page = await reopened(page, link());
  await expect(page.getByText(summary)).toBeVisible();
  await press(page, "Start a new run");
  await atWord(page, 1);
  await win(page, 1);
  await press(page, "Back");
  await press(page, "Leave");
  await press(page, /3 of 4 found/);
  await expect(page.getByText(summary)).toBeVisible();
});

test("the next pupil on a device finds their first word as they left it", async ({ page, link }) => {
  await page.goto(link());
  await win(page, 1);
  page = await reopened(page, link());
  await press(page, "Start a new run");
  await atWord(page, 1);
  await guess(page, "xyz");
  page = await reopened(page, link());
  await press(page, "Go on");
  await atWord(page, 1);
  await expect(page.locator(".row.marked")).toHaveText("XYZ");
});

test("two tabs play one run", async ({ page, context, link }) => {
  await page.goto(link());
  await atWord(page, 1);
  const other = await context.newPage();
  await other.goto(link());
  for (const [index, tab] of [other, page, other, page].entries(page)) {
    await tab.bringToFront();
    await win(tab, index + 1);
    if (index < 3) await goOn(tab, "Next word");
  }
  await expect(page.getByText("You found 4 of 4 words.")).toBeVisible();
  expect((await exported(page)).map(({ secret }) => secret).sort()).toEqual(Object.values(WORDS).sort());
});

test("a retry on leaving drops no unplayed word", async ({ page, link }) => {
  await page.goto(link());
  await giveUp(page);
  await goOn(page, "Next word");
  await atWord(page, 2);
  await guess(page, "xyz");
  await press(page, "Menu");
  await press(page, "Play the missed words");
  await win(page, 1, 1);
  await page.reload();
  await press(page, "Go on with the list");
  await atWord(page, 2);
  await expect(page.locator(".row.marked")).toHaveText("XYZ");
});

test("a failure in handing in goes with the next good result", async ({ page, link }) => {
  await page.goto(link());
  await win(page, 1);
  await press(page, "Menu");
  await press(page, "Hand in");
  await expect(page.getByLabel("Your name")).toBeFocused();
  // Every step of the engine begins with this.
  await page.evaluate(() => {
    crypto.getRandomValues = () => {
      throw new Error("out of order");
    };
  });
  await page.keyboard.type("A");
  await expect(page.locator("dialog .problem")).toContainText("out of order");
  await page.evaluate(() => delete crypto.getRandomValues);
  await page.keyboard.type("na");
  await expect(page.getByLabel("Your result")).toHaveValue(/^Wordnook result of Ana:/);
  await expect(page.locator("dialog .problem")).toBeEmpty();
});

test("the coach names no word to come and shows in the summary, or is switched off", async ({ page, link }) => {
  await page.goto(link());
  await atWord(page, 1);
  const word = await secret(page);
  await press(page, "Coach");
  await expect(spoken(page)).toContainText("1 word is left");
  await win(page, 1);
  await press(page, "Menu");
  await expect(page.getByRole("dialog")).toContainText(`With the coach: ${word}`);
  page = await reopened(page, link("--no-coach"));
  await guess(page, "/hint");
  await expect(spoken(page)).toContainText("the coach is switched off");
  await expect(buttonOf(page, "Coach")).toBeHidden();
});

test("a short practice takes the missed word first, and a deleted list leaves nothing but its games", async ({
  page,
  site,
  link,
}) => {
  await page.goto(link());
  const missed = (await giveUp(page)).toLowerCase();
  for (const number of [2, 3, 4]) {
    await goOn(page, "Next word");
    await win(page, number);
  }
  page = await reopened(page, link());
  await page.getByLabel("Words in a practice").fill("3");
  await press(page, "Practise 3 words");
  expect(await win(page, 1, 3)).toBe(missed);
  page = await reopened(page, site.url);
  await press(page, /^Your lists/);
  await press(page, /^Farm/);
  await press(page, "Delete");
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(page.getByText("There are no lists yet.")).toBeVisible();
  const names = () =>
    new Promise((found) => {
      indexedDB.open("wordnook").onsuccess = ({ target }) => {
        target.result.transaction("texts").objectStore("texts").getAllKeys().onsuccess = ({ target }) =>
          found(target.result);
      };
    });
  expect(await page.evaluate(names)).toEqual(["draft/languages"]);
  expect(await exported(page)).toHaveLength(5);
});

test("the maker keeps its work, reads a corrected file again, and shows what a player will see", async ({
  page,
  site,
}) => {
  const file = (text) => ({ name: "Pets.csv", mimeType: "text/csv", buffer: Buffer.from(`Word,Clue\n${text}`) });
  await page.goto(site.url);
  await press(page, /^Make a puzzle/);
  await page.getByRole("radio", { name: "Word Guess" }).check();
  await page.getByLabel("Guesses").selectOption("3");
  await page.getByLabel("Players may ask the coach").tap();
  await page.getByLabel("Or choose a file").setInputFiles(file("cat,a cat purrs\ndgo,it barks"));
  await expect(entries(page)).toHaveText(["cat a ___ purrs", "dgo it barks"]);
  await expect(buttonOf(page, "Get the link")).toBeInViewport();
  await page.getByLabel("Or choose a file").setInputFiles(file("cat,a cat purrs\ndog,it barks"));
  await expect(entries(page)).toHaveText(["cat a ___ purrs", "dog it barks"]);
  const link = await madeLink(page);
  await page.goBack();
  await expect(buttonOf(page, /^Word Guess.*in ten turns/)).toBeVisible();
  await expect(buttonOf(page, /^Your lists Pets, unplayed/)).toBeVisible();
  page = await reopened(page, site.url);
  await press(page, /^Make a puzzle/);
  expect(await madeLink(page)).toBe(link);
  await page.getByLabel("Word", { exact: true }).fill("otter");
  await page.getByLabel("Clue", { exact: true }).fill("it swims");
  await expect(entries(page)).toHaveText(["otter it swims"]);
  await press(page, "Play it here");
  await expect(page.locator(".clue")).toHaveText("Clue: it swims");
  await expect(buttonOf(page, "Coach")).toBeHidden();
});
