import AxeBuilder from "@axe-core/playwright";
import { buttonOf, expect, giveUp, guess, handIn, press, spoken, test, visit } from "./support.js";

test.use({ viewport: { width: 360, height: 640 } });

/** The first is checked by every rule. The others differ from it in their colours alone. */
const PALETTES = [
  ["light", false],
  ["light", true],
  ["dark", true],
  ["dark", false],
];
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

/** As the page's own button does, which not every screen has. */
function showContrast(isHigh) {
  document.documentElement.classList.toggle("high-contrast", isHigh);
  for (const toggle of document.querySelectorAll(".contrast")) toggle.setAttribute("aria-pressed", isHigh);
}

test("no screen has an axe finding or overflows a phone, in any palette", async ({ page, site, openShared }) => {
  test.slow();
  const check = async (screen) => {
    for (const [index, [colorScheme, isHighContrast]] of PALETTES.entries()) {
      await page.emulateMedia({ colorScheme });
      await page.evaluate(showContrast, isHighContrast);
      // The usual mode opens another tab each time, to join the findings of frames. The page has none.
      const axe = new AxeBuilder({ page }).setLegacyMode();
      const { violations } = await (index === 0 ? axe : axe.withRules(COLOUR_RULES)).analyze();
      const place = `${screen}, ${colorScheme}, high contrast ${isHighContrast}`;
      expect
        .soft(
          violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)]),
          place,
        )
        .toEqual([]);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), place).toBe(360);
    }
  };
  await page.goto(`${site.url}#broken`);
  await expect(buttonOf(page, /^Daily puzzle/)).toBeVisible();
  await check("the menu");
  await press(page, "Options for Word Puzzle");
  await expect(page.getByLabel("Topic")).toBeVisible();
  await check("the options");
  await page.keyboard.press("Escape");
  await press(page, /^Make a puzzle/);
  await page.getByLabel("Type or paste it").fill("Week,Word,Clue\n1,cat,a pet\n2,dog,a friend\n2,b4ll");
  await expect(page.getByText("Skipped line 4")).toBeVisible();
  await check("the maker");
  await press(page, "Link each part");
  await expect(page.getByLabel("Link to Week 2")).toBeAttached();
  await check("a link for each part");
  await page.keyboard.press("Escape");
  await page.getByRole("radio", { name: "Word Guess" }).check();
  await press(page, "Get the link");
  await expect(page.getByRole("img", { name: "QR code" })).toBeAttached();
  await check("handing out");
  await page.keyboard.press("Escape");
  await press(page, "Play it here");
  await guess(page, "a", "o", "cow");
  await check("Word Guess");
  await giveUp(page);
  await check("a loss");
  await press(page, "Back");
  await check("the summary");
  await press(page, "Hand in");
  await page.getByLabel("Your name").fill("Ana");
  await expect(page.getByLabel("Your result")).toBeVisible();
  await check("handing in");
  const result = await handIn(page, "Ana");
  await visit(page, site.url);
  await press(page, /^Your lists/);
  await expect(buttonOf(page, /^Week 1/)).toBeAttached();
  await check("the lists");
  await press(page, /At word 2 of 2/);
  await expect(buttonOf(page, "Go on")).toBeVisible();
  await check("a list");
  await press(page, "Menu");
  await press(page, /^Class results/);
  await page.getByLabel("Paste mails").fill(`${result}\n${result.slice(0, -9)}`);
  await expect(page.getByText("Read 1 result.")).toBeVisible();
  await check("the class table");
  await press(page, "Menu");
  await press(page, /^Solver/);
  await page.getByLabel("A guess").fill("crane");
  await press(page, "Add");
  await press(page, /^2, r/);
  await expect(page.getByText(/words are left/)).toBeVisible();
  await check("the solver");
  for (const game of [["--boards", "4"], ["--boards", "8"], ["--evil"]]) {
    await openShared("puzzle", "--strict", "--seed", "1", ...game);
    await guess(page, "crane");
    await check(game.join(" "));
  }
  await openShared("puzzle", "--secret", "abbey", "--clue", "for monks");
  await guess(page, "kebab", "cat", "toolong");
  await check("a puzzle");
  await press(page, "Give up");
  await check("giving up");
  await press(page, "Play on");
  await guess(page, "abbey");
  await check("a win");
  for (const [name, last] of [
    ["Share", "Copy link"],
    ["Review", "Each bar"],
    ["Statistics", "Export"],
    ["Help", "Sources"],
  ]) {
    await press(page, name);
    await expect(page.getByText(last).first()).toBeAttached();
    await check(name);
    await page.keyboard.press("Escape");
  }
  for (const name of ["Past games", "Calendar"]) {
    await press(page, "Menu");
    await press(page, new RegExp(`^${name}`));
    await expect(page.locator(".on-page")).toBeVisible();
    await check(name);
  }
});

test("the button for high contrast switches that palette on and off", async ({ page, site }) => {
  await page.goto(site.url);
  for (const isHigh of [true, false]) {
    await press(page, "High contrast");
    await expect(buttonOf(page, "High contrast")).toHaveAttribute("aria-pressed", String(isHigh));
    await expect(page.locator("html.high-contrast")).toHaveCount(Number(isHigh));
  }
});

test("a game is chosen, played and left by keyboard alone", async ({ page, site }) => {
  const reach = async (name) => {
    const target = buttonOf(page, name);
    for (let tabs = 0; tabs < 25 && !(await target.evaluate((button) => button === document.activeElement)); tabs++) {
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
  };
  await page.goto(site.url);
  await reach(/^Word Puzzle/);
  await expect(spoken(page)).toContainText(/^Word Puzzle\. The word has \d letters\./);
  await reach("Clue");
  await expect(spoken(page)).toContainText("Clue: ");
  await guess(page, "x");
  await expect(spoken(page)).toContainText("same number of letters");
  await reach("Give up");
  await reach("Show the word");
  await expect(page.getByRole("button", { name: "Play again" })).toBeFocused();
  await reach("Menu");
  await expect(page.getByRole("heading", { name: "Wordnook" })).toBeFocused();
});

test("tiles turn, unless motion is to be reduced", async ({ page, openShared }) => {
  await openShared("puzzle", "--secret", "cat");
  await guess(page, "act");
  const tile = page.locator(".marked .tile").first();
  await expect(tile).toHaveCSS("animation-name", "none");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect(tile).toHaveCSS("animation-name", "turn");
});

test("a word of another language is marked as such for a screen reader", async ({ page, openShared }) => {
  await openShared("puzzle", "--secret", "niño", "--lang", "es");
  await expect(page.getByLabel("Your guess")).toHaveAttribute("lang", "es");
  await guess(page, "gato");
  await expect(spoken(page).locator("[lang=es]")).toHaveText("gato");
  await giveUp(page);
  await expect(page.getByRole("heading").locator("[lang=es]")).toHaveText("NIÑO");
});
