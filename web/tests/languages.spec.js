// Which language a visitor gets, and what becomes of a choice.

import {
  buttonOf,
  dailyWord,
  expect,
  giveUp,
  guess,
  holdUp,
  madeLink,
  press,
  spoken,
  status,
  tap,
  test,
  visit,
} from "./support.js";

test.use({ timezoneId: "UTC" });
test.beforeEach(({ page }) => page.clock.setFixedTime("2026-12-02T12:00:00Z"));

const languagesServed = (site) => [
  ...new Set([...site.served.keys()].flatMap((name) => name.match(/^(packs|catalogues)\/\w+/)?.[0] ?? [])),
];

async function choose(page, subject, code) {
  await tap(page.locator("header .language"));
  await page.locator(`select[name=${subject}]`).selectOption(code);
  await expect(page.locator(`select[name=${subject}]`)).toBeFocused();
  await page.keyboard.press("Escape");
}

async function type(page, word) {
  await page.locator("input").fill(word);
  await page.keyboard.press("Enter");
}

test.describe("a Spanish browser", () => {
  test.use({ locale: "es-MX" });

  test("gets Spanish words and sentences alone, also after it has played", async ({ page, site }) => {
    await page.goto(site.url);
    await press(page, /^Reto diario 336/);
    await expect(buttonOf(page, "Ñ")).toBeVisible();
    await type(page, dailyWord("es", 1));
    await expect(page.locator(".ending")).toContainText("1 intento");
    await visit(page, site.url);
    await expect(buttonOf(page, "Idioma: Español")).toBeVisible();
    expect(languagesServed(site).sort()).toEqual(["catalogues/es", "packs/es"]);
  });

  test("with a history from before there was a choice keeps English and its streak", async ({ page, site }) => {
    const started = "2026-12-02T08:00:00+00:00";
    const secret = dailyWord("en", 335);
    const record = {
      ...{
        version: 1,
        id: "a1",
        game: "puzzle",
        rules: { strict: true, hard: false, ultra: false, no_hints: false, forgiving: false },
        secret,
        guesses: [secret],
      },
      ...{
        source: { kind: "daily", date: "2026-12-02" },
        helped: false,
        gave_up: false,
        outcome: "won",
        started,
        updated: started,
      },
    };
    await page.goto(`${site.url}icon.svg`);
    await page.evaluate((game) => localStorage.setItem("wordnook/1/game/a1", game), JSON.stringify({ record }));
    for (const _visit of [1, 2]) {
      await page.goto(site.url);
      await expect(buttonOf(page, /^Daily puzzle 336 Won in 1/)).toBeVisible();
    }
  });

  test("opens a link in its words' language, and stays Spanish", async ({ page, site, terminal }) => {
    await page.goto(`${site.url}#daily-336-ru`);
    await expect(page.locator("header")).toContainText("Русский");
    await type(page, dailyWord("ru", 0));
    await press(page, "Asistente");
    await expect(spoken(page)).toContainText(/Queda/);
    await page.reload();
    await type(page, dailyWord("ru", 1));
    await press(page, "Estadísticas");
    await expect(page.locator("dialog")).toContainText("Reto diario (Русский)");
    await page.keyboard.press("Escape");
    await press(page, "Menú");
    await expect(buttonOf(page, /^Reto diario 336 2 de diciembre/)).toBeVisible();

    await page.goto(`${site.url}#${terminal(["puzzle", "--strict", "--secret", "abbey", "--share"])}`);
    await expect(page.locator("header")).toContainText("English");
    await type(page, "abbey");
    await expect(page.locator(".ending")).toContainText("ABBEY: a");
  });
});

test("a learner plays Spanish words with English help, and each daily has its own streak", async ({ page, site }) => {
  await page.goto(site.url);
  await press(page, /^Daily puzzle/);
  await giveUp(page);
  await press(page, "Menu");
  await choose(page, "words", "es");
  await page.reload();
  await press(page, /^Daily puzzle 336 2 December/);
  await guess(page, "house");
  await expect(spoken(page)).toContainText("not in the dictionary");
  await type(page, dailyWord("es", 1));
  await press(page, "Share");
  await expect(page.locator(".squares")).toContainText("Wordnook daily 336 1/6 (Español)");
  await expect(page.getByLabel("Link to this game")).toHaveValue(/#daily-336-es$/);
  await page.keyboard.press("Escape");
  await press(page, "Menu");
  await choose(page, "words", "en");
  await expect(buttonOf(page, /^Daily puzzle 336 Lost/)).toBeVisible();
  await choose(page, "interface", "de");
  await page.reload();
  await expect(buttonOf(page, "Sprache: English")).toBeVisible();
});

test("a small phone shows the language of a link's words, and their letters in the help", async ({ page, site }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(`${site.url}#daily-336-de`);
  await expect(status(page)).toHaveText("6 guesses left · Deutsch");
  expect(await status(page).evaluate((line) => line.scrollWidth - line.clientWidth)).toBe(0);
  await press(page, "Help");
  await expect(page.locator("dialog")).toContainText("Letters of their own: ä ö ü ß.");
});

test("letters typed in one language's daily stay out of another's", async ({ page, site }) => {
  await page.goto(`${site.url}#daily-336-es`);
  await expect(page.getByLabel("Your guess")).toBeFocused();
  await page.keyboard.type("per");
  await page.goto(`${site.url}#daily-336-de`);
  await expect(status(page)).toContainText("Deutsch");
  await expect(page.getByLabel("Your guess")).toHaveValue("");
  await page.goto(`${site.url}#daily-336-es`);
  await expect(page.getByLabel("Your guess")).toHaveValue("per");
});

test("the choice is in reach on a phone in landscape", async ({ page, site }) => {
  await page.setViewportSize({ width: 568, height: 320 });
  await page.goto(site.url);
  await choose(page, "interface", "de");
  await expect(buttonOf(page, /^Tagesrätsel/)).toBeVisible();
});

test("a language that does not arrive changes nothing", async ({ page, site }) => {
  await page.route(/\/ru-/, (route) => route.abort());
  await page.goto(site.url);
  await press(page, "Language: English");
  await page.getByLabel("Interface").selectOption("ru");
  await expect(page.getByText("could not be fetched")).toBeVisible();
  await expect(page.getByLabel("Interface")).toHaveValue("en");
  await page.getByLabel("Words").selectOption("ru");
  await expect(page.getByLabel("Words")).toHaveValue("en");
  await page.reload();
  await expect(buttonOf(page, /^Daily puzzle/)).toBeVisible();
});

test("a language that arrives late leaves the player in their game", async ({ page, site }) => {
  const release = holdUp(site, /catalogues\/de-/);
  await page.goto(site.url);
  await press(page, "Language: English");
  await page.getByLabel("Interface").selectOption("de");
  await page.keyboard.press("Escape");
  await press(page, /^Daily puzzle/);
  await page.getByLabel("Your guess").fill("hou");
  release();
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await expect(page.locator("#waiting")).toBeEmpty();
  await page.keyboard.type("se\n");
  await expect(page.locator(".row.marked")).toHaveText("HOUSE");
  await page.goBack();
  await expect(buttonOf(page, /^Tagesrätsel/)).toBeVisible();
});

test("a slow choice does not undo the one after it", async ({ page, site }) => {
  const release = holdUp(site, /catalogues\/de-/);
  await page.goto(site.url);
  for (const [subject, code] of Object.entries({ Interface: "de", Words: "es" })) {
    await press(page, "Language: English");
    await page.getByLabel(subject).selectOption(code);
    await expect(page.locator("select:enabled")).toHaveCount(0);
    await page.keyboard.press("Escape");
  }
  release();
  await expect(page.locator("#waiting")).toBeEmpty();
  await expect(buttonOf(page, "Sprache: Español")).toBeVisible();
  await page.reload();
  await expect(buttonOf(page, "Sprache: Español")).toBeVisible();
});

test("a made puzzle has its language's dictionary only if that is ticked", async ({ page, site }) => {
  await page.goto(site.url);
  await choose(page, "words", "es");
  await press(page, /^Make a puzzle/);
  await page.getByLabel("Strict").check();
  await page.getByLabel("Word", { exact: true }).fill("perro");
  expect(await madeLink(page)).toMatch(/#w1/);
  await page.getByLabel("Language").first().selectOption("tr");
  await expect(page.getByLabel("Use the built-in dictionary")).toBeHidden();
  await page.getByLabel("Language").first().selectOption("es");
  await page.getByLabel("Use the built-in dictionary").check();
  await expect(async () => expect(await madeLink(page)).toMatch(/#w2/)).toPass();
  await press(page, "Play it here");
  await guess(page, "aaaaa");
  await expect(spoken(page)).toContainText("not in the dictionary");
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a language that is chosen later is kept for offline too", async ({ page, site }) => {
    const isKeptFor = (code) =>
      page.waitForFunction((code) => navigator.serviceWorker.controller?.scriptURL.includes(`language=${code}`), code);
    await page.goto(site.url);
    await isKeptFor("en");
    await choose(page, "words", "fr");
    await isKeptFor("fr");
    site.stop();
    await page.reload();
    await press(page, /^Daily puzzle/);
    await guess(page, "salut", "/hint");
    await expect(spoken(page)).toContainText(/words? (is|are) left/);
  });
});
