// What is played is kept, or the page says that it is not.

import { randomBytes } from "node:crypto";
import {
  buttonOf,
  expect,
  exported,
  giveUp,
  guess,
  importText,
  press,
  spoken,
  status,
  test,
  textFile,
} from "./support.js";

test("a reload keeps the game and its rules, and a new visit offers it", async ({
  page,
  context,
  site,
  openShared,
}) => {
  await openShared("puzzle", "--hard", "--secret", "those");
  await guess(page, "chose");
  await expect(spoken(page)).toContainText("5 guesses left");
  await page.reload();
  await guess(page, "shore");
  await expect(spoken(page)).toHaveText("Sorry, letter 4 must be S.");
  const later = await context.newPage();
  await later.goto(site.url);
  await press(later, "Resume Word Puzzle, 1 guess so far");
  await expect(later.getByRole("img", { name: /^chose/ })).toBeVisible();
});

test("a reload keeps an untouched game, its clue and what was typed, but replays no link", async ({
  page,
  openShared,
}) => {
  await openShared("puzzle", "--secret", "cat");
  await guess(page, "cat");
  await press(page, "New word");
  await expect(status(page)).toHaveText("guess 1");
  await page.keyboard.type("ze");
  const { secret } = await page.evaluate(() => JSON.parse(history.state.bookmark).record);
  await page.reload();
  await expect(page.locator(".draft")).toHaveText("ZE");
  await press(page, "Clue");
  await expect(page.locator(".clue")).toContainText("Clue: ");
  await page.reload();
  await expect(page.locator(".clue")).toContainText("Clue: ");
  expect(await giveUp(page)).toBe(secret.toUpperCase());
});

test("the link of an unfinished word goes on with it, and no other link does", async ({ page, openShared }) => {
  const open = async (...rules) => {
    await page.goto("about:blank");
    await openShared("puzzle", "--secret", "those", ...rules);
  };
  await open("--strict");
  await guess(page, "chose");
  await open("--strict");
  await expect(status(page)).toHaveText("5 guesses left");
  await open("--hard");
  await expect(status(page)).toHaveText("6 guesses left");
  await guess(page, "those");
  expect((await exported(page)).map(({ guesses }) => guesses)).toEqual([["chose"], ["those"]]);
});

test("two tabs lose no game", async ({ page, context, site }) => {
  const tabs = [page, await context.newPage()];
  for (const tab of tabs) {
    await tab.goto(site.url);
    await press(tab, /^Word Guess/);
  }
  await Promise.all(tabs.map((tab, index) => guess(tab, "ea"[index], "q")));
  expect((await exported(page)).map(({ guesses }) => guesses.join("")).sort()).toEqual(["aq", "eq"]);
});

test("a guess is stored before it is shown", async ({ page, openShared }) => {
  await openShared("puzzle", "--secret", "abbey");
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.order = [];
    IDBObjectStore.prototype.put = function (game) {
      window.order.push(game.text.match(/kebab/)[0]);
      return put.call(this, game);
    };
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      const begun = transaction.apply(this, args);
      begun.addEventListener("complete", () => window.order.at(-1) === "kebab" && window.order.push("stored"));
      return begun;
    };
    const note = () => document.querySelector(".marked") && window.order.push("shown");
    new MutationObserver(note).observe(document.querySelector(".board"), { childList: true });
  });
  await guess(page, "kebab");
  expect(await page.evaluate(() => window.order)).toEqual(["kebab", "stored", "shown"]);
});

test("the front page reads one game of 200", async ({ page, site, terminal }) => {
  terminal(["guess"], "/giveup\ny\n".repeat(200));
  await page.goto(site.url);
  await importText(page, terminal(["export"]));
  await expect(page.getByText("Imported 200 new games")).toBeVisible();
  await page.addInitScript(() => {
    const result = Object.getOwnPropertyDescriptor(IDBRequest.prototype, "result").get;
    window.read = new Set();
    Object.defineProperty(IDBRequest.prototype, "result", {
      get() {
        for (const game of [result.call(this)].flat())
          if (game?.id && !document.querySelector(".home")) window.read.add(game.id);
        return result.call(this);
      },
    });
  });
  await page.reload();
  await expect(buttonOf(page, /^Review/)).toBeVisible();
  expect(await page.evaluate(() => window.read.size)).toBe(1);
});

test("with storage blocked, games play and export, and every screen says so", async ({ page, openShared }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB", "BroadcastChannel"]) Object.defineProperty(window, name, { get });
  });
  const warning = "Games are not being saved: the browser blocks storage for this page.";
  await openShared("puzzle", "--secret", "cat");
  await guess(page, "dog");
  await page.reload();
  await guess(page, "cat");
  await expect(spoken(page)).toContainText("2 guesses.");
  for (const name of ["New word", "Menu", /^Past games/]) {
    await press(page, name);
    await expect(page.locator("#waiting")).toBeEmpty();
    await expect(page.getByRole("alert")).toHaveText(warning);
  }
  expect((await exported(page)).map(({ guesses }) => guesses)).toEqual([["dog", "cat"]]);
});

test.describe("with little room", () => {
  async function setQuota(page, site, quotaSize) {
    const browser = await page.context().newCDPSession(page);
    await browser.send("Storage.overrideQuotaForOrigin", { origin: new URL(site.url).origin, quotaSize });
  }

  /** Until a reload. */
  function fillUp(page) {
    return page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (...args) {
        if (window.hasRoom) return put.apply(this, args);
        throw new DOMException("full", "QuotaExceededError");
      };
    });
  }

  const makeRoom = (page) => page.evaluate(() => Object.assign(window, { hasRoom: true }) && undefined);

  /** Letters that no database can pack small. */
  const noise = (bytes) =>
    randomBytes(bytes)
      .toString("base64url")
      .replace(/[^a-z]/g, "");

  test("what could not be saved is saved once there is room", async ({ page, openShared }) => {
    await openShared("puzzle", "--secret", "cat");
    await fillUp(page);
    await guess(page, "dog", "cat");
    await press(page, "New word");
    await expect(status(page)).toHaveText("guess 1");
    await expect(page.getByRole("alert")).toHaveText("Games are not being saved: the browser's storage is full.");
    await makeRoom(page);
    await guess(page, "x");
    await expect(page.getByRole("alert")).toHaveText("");
    await page.reload();
    expect((await exported(page)).map(({ guesses }) => guesses)).toEqual([["dog", "cat"], ["x"]]);
  });

  test("a reload keeps the unsaved moves of the game on show", async ({ page, openShared }) => {
    await openShared("puzzle", "--secret", "cat");
    await guess(page, "dog");
    await fillUp(page);
    await guess(page, "cow", "cat");
    await page.reload();
    await expect(status(page)).toHaveText("3 guesses");
    await press(page, "Menu");
    await expect(buttonOf(page, /^Review/)).toContainText("won in 3");
  });

  test("an unsaved win hides no older game, and outlasts another tab's guess", async ({
    page,
    context,
    site,
    openShared,
  }) => {
    await openShared("guess", "--secret", "otter");
    await openShared("puzzle", "--secret", "cat");
    await guess(page, "dog");
    await fillUp(page);
    await guess(page, "cat");
    await press(page, "Menu");
    await expect(buttonOf(page, /^Resume/)).toContainText("Word Guess");
    const other = await context.newPage();
    await other.goto(site.url);
    await press(other, /^Resume Word Puzzle/);
    await guess(other, "cow");
    await makeRoom(page);
    await press(page, /^Word Guess/);
    await guess(page, "t");
    const games = (await exported(other)).map(({ guesses }) => guesses.join());
    expect(games).toEqual(expect.arrayContaining(["dog,cat", "dog,cow"]));
  });

  test("a language that cannot be saved leaves the one before it", async ({ page, site }) => {
    const choose = async (code) => {
      await press(page, /^Language: /);
      await page.getByLabel("Words").selectOption(code);
      await expect(page.getByLabel("Words")).toBeFocused();
      await page.keyboard.press("Escape");
    };
    await page.goto(site.url);
    await choose("es");
    await fillUp(page);
    await choose("fr");
    await expect(buttonOf(page, "Language: Français")).toBeVisible();
    await page.reload();
    await expect(buttonOf(page, "Language: Español")).toBeVisible();
  });

  test("a list that is too large keeps no game out", async ({ page, site }) => {
    await setQuota(page, site, 300_000);
    await page.goto(site.url);
    await press(page, /^Make a puzzle/);
    const lines = Array.from({ length: 20_000 }, () => `${noise(120).slice(0, 12)}: ${noise(200)}`);
    await page.getByLabel("Or choose a file").setInputFiles(textFile(lines.join("\n")));
    await press(page, "Play it here");
    await guess(page, "x");
    await expect(page.getByRole("alert")).toContainText("the browser's storage is full");
    await page.reload();
    expect((await exported(page)).map(({ guesses }) => guesses)).toEqual([["x"]]);
  });

  test("an import that does not fit stores nothing, and says so", async ({ page, site, terminal }) => {
    terminal(["guess"], "/giveup\n");
    const game = JSON.parse(terminal(["export"]));
    const lines = Array.from({ length: 3000 }, (_, id) => JSON.stringify({ ...game, id: `${id}`, clue: noise(900) }));
    await setQuota(page, site, 300_000);
    await page.goto(site.url);
    await importText(page, lines.join("\n"));
    await expect(page.locator(".report")).toHaveText("Sorry, nothing was imported: the browser's storage is full.");
    await press(page, "Export");
    await expect(page.locator(".report")).toHaveText("There are no games yet.");
  });
});

test("a connection that the browser has dropped is made again", async ({ page, openShared }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      window.drop = () => this.close();
      return transaction.apply(this, args);
    };
  });
  await openShared("puzzle", "--secret", "cat");
  await page.evaluate(() => window.drop());
  await guess(page, "dog");
  await expect(page.getByRole("alert")).toHaveText("");
  await page.reload();
  await expect(status(page)).toHaveText("guess 2");
});

test("the browser is asked to keep a finished game, and only Safari gets advice", async ({
  page,
  site,
  openShared,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => sessionStorage.setItem("asked", "yes");
  });
  await openShared("guess", "--secret", "cat");
  expect(await page.evaluate(() => sessionStorage.asked)).toBeUndefined();
  await guess(page, "cat");
  expect(await page.evaluate(() => sessionStorage.asked)).toBe("yes");
  await press(page, "Menu");
  await expect(buttonOf(page, /^Review/)).toBeVisible();
  await expect(page.getByText("Safari")).toBeHidden();
  await page.addInitScript(() => Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." }));
  await page.goto(site.url);
  await expect(page.getByText(/^Safari deletes your games.*Add to Home Screen/)).toBeVisible();
});
