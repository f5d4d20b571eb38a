// The solver, and searches that are given up.

import { buttonOf, expect, guess, press, spoken, test } from "./support.js";

test.use({ viewport: { width: 320, height: 568 }, hasTouch: true });

const TAPS = { b: 0, y: 1, g: 2 };

async function add(page, word, colours = "") {
  await page.getByLabel("A guess").fill(word);
  await page.keyboard.press("Enter");
  const tiles = page.locator(".coloured li").last().locator(".tile");
  for (const [place, colour] of [...colours].entries()) {
    for (let tap = 0; tap < TAPS[colour]; tap++) await tiles.nth(place).tap();
  }
}

async function openSolver(page, site) {
  await page.goto(site.url);
  await press(page, /^Solver/);
}

test("the solver gives the terminal's words and guess, keeps its tiles, and reviews", async ({
  page,
  site,
  terminal,
}) => {
  await openSolver(page, site);
  await add(page, " Crane", "bybby");
  await add(page, "tower", "bgbgg");
  const { words, best } = JSON.parse(terminal(["solve", "crane=bybby", "tower=bgbgg", "--json"]));
  await expect(page.getByText(`words are left: ${words.join(", ")}.`)).toBeVisible();
  await press(page, "Best guess");
  await expect(page.getByText(`Try ${best[0].guess.toUpperCase()}.`)).toBeInViewport();
  await page.getByLabel("Hard mode").check();
  await expect(page.getByText("Try ")).toBeHidden();
  await page.reload();
  await press(page, "Best guess");
  await expect(page.getByText(/^Try .O.ER\./)).toBeVisible();
  // The letters that were right are coloured already.
  await add(page, "poser", "gbgbb");
  await expect(page.getByText("solved already")).toBeVisible();
  await expect(buttonOf(page, "Best guess")).toBeHidden();
  await press(page, "Review");
  const { skill, coach } = JSON.parse(
    terminal(["review", "--secret", "poser", "crane", "tower", "poser", "--hard", "--json"]),
  );
  await expect(page.getByRole("heading", { name: `Skill ${skill}` })).toBeVisible();
  await expect(page.getByRole("img", { name: coach.join(", ") })).toBeVisible();
});

test("the solver names what is wrong with a guess or its colours, and loses nothing", async ({ page, site }) => {
  await openSolver(page, site);
  await add(page, "crane", "gbbbb");
  for (const [word, problem] of [
    ["cat", "must have 5 letters"],
    ["<b>ab", "only letters"],
  ]) {
    await add(page, word);
    await expect(page.getByRole("alert").getByText(problem)).toBeVisible();
    await expect(page.getByLabel("A guess")).toHaveValue(word);
  }
  await add(page, "moist");
  await add(page, "sulky", "ybbbb");
  await expect(page.getByText("the colours of MOIST and SULKY")).toBeVisible();
  await press(page, "Remove sulky");
  await expect(page.getByText(/left: chuck/)).toBeVisible();
  await press(page, "Start a new puzzle");
  await add(page, "cr");
  await expect(page.getByText("knows no word of that length")).toBeVisible();
  await press(page, "Remove cr");
  await add(page, "straße");
  await expect(page.locator(".coloured .tile")).toHaveCount(6);
});

test("a search ends with its worker when the player moves on, and the coach still answers afterwards", async ({
  page,
  openShared,
}) => {
  // The searches never start, so that they are sure to be under way.
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request, ports) {
      if (!window.holdsSearches || !(request.task.wants_guess || request.job === "review"))
        post.call(this, request, ports);
      else window.held = (window.held ?? 0) + 1;
    };
    window.holdsSearches = true;
  });
  const expectEnded = async (count, moveOn) => {
    await page.waitForFunction((count) => window.held === count, count);
    await moveOn();
    await expect.poll(() => page.workers().length).toBe(0);
  };
  await openShared("puzzle", "--strict", "--secret", "abbey");
  for (const [index, moveOn] of [() => guess(page, "crane"), () => guess(page, "abbey")].entries()) {
    await press(page, "Coach");
    await expect(spoken(page)).toContainText("words are left.");
    await press(page, "Coach");
    await expectEnded(index + 1, moveOn);
  }
  await press(page, "Review");
  await expectEnded(3, () => press(page, "Close"));
  await page.evaluate(() => {
    window.holdsSearches = false;
  });
  await press(page, "Review");
  await expect(page.getByRole("heading", { name: /^Skill/ })).toBeVisible();
});
