// What a browser stored in format version 2 opens and goes on, in every later release.
// `cases/format-2.json` is what the page of version 1.1 wrote, with its clock at 2 December 2026. It is never edited.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buttonOf, entries, expect, exported, guess, handIn, press, tap, test, visit } from "./support.js";

const FIXTURE = readFileSync(join(import.meta.dirname, "cases/format-2.json"), "utf8");
const RECORDS = JSON.parse(FIXTURE).games.map(({ text }) => JSON.parse(text).record);
const FARM =
  "w2JczBCYAwDEbhXf5zJnAAlwg9xFqKmBqpEQ_i7ga9PPgu70aVVjAwFLSdqn-YkcVB2IsjEWO2Gpqkr8fnbFe4mQVTIvjiGhuM0hueFwaee222c2";

/** The schema is spelt out, since the page's own may change. */
async function storeAsVersion2(fixture) {
  const { games, texts } = JSON.parse(fixture, (_, value) =>
    value?.Uint8Array ? Uint8Array.from(value.Uint8Array) : value,
  );
  const opening = indexedDB.open("wordnook", 2);
  opening.onupgradeneeded = () => {
    const gameStore = opening.result.createObjectStore("games", { keyPath: "id" });
    gameStore.createIndex("age", "keys.age");
    gameStore.createIndex("day", "keys.day");
    gameStore.createIndex("state", ["keys.is_finished", "keys.age"]);
    gameStore.createIndex("pack", ["keys.pack", "keys.age"]);
    const textStore = opening.result.createObjectStore("texts");
    for (const game of games) gameStore.put(game);
    for (const [name, text] of Object.entries(texts)) textStore.put(text, name);
  };
  await new Promise((onsuccess, onerror) => Object.assign(opening, { onsuccess, onerror }));
  opening.result.close();
}

test.use({ timezoneId: "UTC" });

test.beforeEach(async ({ page, site }) => {
  await page.clock.setFixedTime("2026-12-02T18:00:00Z");
  await page.goto(`${site.url}icon.svg`);
  await page.evaluate(storeAsVersion2, FIXTURE);
  await page.goto(site.url);
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await tap(page.locator("header .language"));
  await page.locator("select[name=interface]").selectOption("en");
  await expect(page.getByLabel("Interface")).toBeFocused();
  await page.keyboard.press("Escape");
});

test("the choices hold, and every game is whole", async ({ page }) => {
  await expect(buttonOf(page, "Language: Español")).toBeVisible();
  await expect(buttonOf(page, "High contrast")).toHaveAttribute("aria-pressed", "true");
  await expect(buttonOf(page, /^Word Guess Forgiving/)).toBeVisible();
  const games = await exported(page);
  expect(games).toHaveLength(RECORDS.length);
  for (const { id, secret, guesses, outcome } of RECORDS) {
    expect(games.find((game) => game.id === id)).toMatchObject({ secret, guesses, outcome });
  }
});

test("the dailies count for their day, and the unfinished games go on", async ({ page, site }) => {
  await press(page, /^Daily puzzle 336 Won in 2/);
  await expect(page.getByRole("img", { name: /^samba/ })).toBeVisible();
  await page.goto(`${site.url}#four-336`);
  await expect(buttonOf(page, /^Board 4/)).toBeVisible();
  await guess(page, "arrow", "liver", "dough", "saint");
  await expect(page.locator(".ending")).toContainText("6 guesses");
  await visit(page, site.url);
  await press(page, /^Past games/);
  await press(page, /Evil Puzzle/);
  await guess(page, "crane");
  await expect(page.locator(".row.marked")).toHaveText(["SPLIT", "CRANE"]);
});

test("a shared run goes on within its retry and under its name, and an own list plays", async ({ page, site }) => {
  await press(page, /^Resume/);
  await expect(page.locator(".row.marked")).toHaveText("DUG");
  await guess(page, "dog");
  await visit(page, `${site.url}#${FARM}`);
  await expect(page.getByRole("heading", { name: "Farm" })).toBeVisible();
  await press(page, "Hand in");
  await expect(page.getByLabel("Your name")).toHaveValue("Ana");
  expect(await handIn(page, "Ana")).toMatch(/2 of 3.*dog.*1 of 1/s);
  await press(page, "Menu");
  await press(page, /^Your lists/);
  await press(page, /^Mascotas/);
  await press(page, "Play");
  const word = /purrs/.test(await page.locator(".clue").textContent()) ? "gato" : "raton";
  await guess(page, word);
  await expect(page.locator(".ending")).toContainText(/GATO: purrs|RATÓN: squeaks/);
});

test("the maker, the class results and the solver have their drafts", async ({ page }) => {
  await press(page, /^Make a puzzle/);
  await expect(page.getByRole("radio", { name: "Word Guess" })).toBeChecked();
  await expect(page.getByLabel("Word", { exact: true })).toHaveValue("nutria");
  await expect(page.getByLabel("Clue", { exact: true })).toHaveValue("it swims");
  await expect(page.getByLabel("Type or paste it")).toHaveValue("uno: one\ndos: two");
  await expect(page.getByLabel("Title")).toHaveValue("Mascotas");
  await expect(entries(page)).toHaveText(["gato purrs", "ratón squeaks"]);
  await press(page, "Menu");
  await press(page, /^Class results/);
  await expect(page.locator(".grid tbody tr")).toHaveText([/^Ana2\/3/, /^Ben0\/3/]);
  await press(page, "Menu");
  await press(page, /^Solver/);
  await expect(page.locator(".coloured .tile")).toHaveText([..."PERRO"]);
  await expect(page.locator(".coloured .tile")).toContainClass(["absent", "elsewhere", "absent", "absent", "right"]);
  await expect(page.getByLabel("Hard mode")).toBeChecked();
});
