// Every screen in each other language, on a small phone: nothing is cut off.
// English that is left over shows in Russian alone, by its letters.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buttonOf, dailyWord, expect, LANGUAGES, ROOT, spoken, tap, test, visit } from "./support.js";

test.use({ timezoneId: "UTC", viewport: { width: 320, height: 568 }, hasTouch: true });

/** The same in every language. */
const NAMES = /^(Wordnook|Wordle|UTF|JSON|Markdown|CSV|QR|Enter|w1|csv|xlsx|ods|WNR\w*)$/;

/** All that a page shows or says, but for the names of other languages. */
function wordsOfPage() {
  const attributes = ["aria-label", "title", "placeholder"];
  const labels = [...document.querySelectorAll("body *")].flatMap((element) =>
    attributes.map((name) => element.getAttribute(name)),
  );
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    if (!texts.currentNode.parentElement.closest("option[lang]")) labels.push(texts.currentNode.data);
  }
  return labels.join(" ");
}

/** The texts that leave the screen, their button or a box that hides the rest, and words that break in two. */
function cutTexts() {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const cut = [];
  while (texts.nextNode()) {
    const [range, parent] = [new Range(), texts.currentNode.parentElement];
    if (!parent.checkVisibility() || parent.closest(".unseen, .tile, select, textarea, table, .game-title h1 span"))
      continue;
    range.selectNode(texts.currentNode);
    const { left, right, width } = range.getBoundingClientRect();
    for (const word of texts.currentNode.data.matchAll(/(?<!\w)\p{L}{2,25}(?!\w)/gu)) {
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) cut.push(word[0]);
    }
    for (let box = parent; box && width > 0; box = box.parentElement) {
      const holds = box.matches("button, dialog, html") || getComputedStyle(box).overflowX !== "visible";
      const edges = box.getBoundingClientRect();
      if (holds && (left < edges.left - 1 || right > edges.right + 1)) cut.push(texts.currentNode.data);
    }
  }
  for (const button of document.querySelectorAll("button")) {
    const { left, right } = button.getBoundingClientRect();
    if (left < 0 || right > innerWidth) cut.push(button.outerHTML);
  }
  const pen = document.createElement("canvas").getContext("2d");
  for (const input of document.querySelectorAll(".game input[placeholder]")) {
    pen.font = getComputedStyle(input, "::placeholder").font;
    if (input.clientWidth > 50 && pen.measureText(input.placeholder).width > input.clientWidth)
      cut.push(input.placeholder);
  }
  return cut;
}

for (const code of LANGUAGES.filter((code) => code !== "en")) {
  test.describe(code, () => {
    test.use({ locale: code });

    test("every screen fits and speaks the language", async ({ page, site }) => {
      const catalogue = readFileSync(join(ROOT, `crates/text/catalogues/${code}.ftl`), "utf8");
      const message = (id) => catalogue.match(new RegExp(`^${id} =\\s+(?:{.*\\s+\\[1\\] )?([^{\\n]+)`, "m"))[1].trim();
      const check = async (shown, place = "body") => {
        await expect(page.locator(place)).toContainText(shown);
        await expect(page.locator("#waiting")).toBeEmpty();
        expect.soft(await page.evaluate(cutTexts)).toEqual([]);
        const latin = code === "ru" ? (await page.evaluate(wordsOfPage)).match(/[A-Za-z]\w+/g) : [];
        expect.soft(latin.filter((word) => !NAMES.test(word))).toEqual([]);
      };
      const buttonFor = (id) => buttonOf(page, new RegExp(`^${message(id).replace(/[.?()]/g, "\\$&")}`));
      const press = (id) => tap(buttonFor(id).last());
      const lookInto = async (button, shown) => {
        await press(button);
        await check(message(shown));
        await page.keyboard.press("Escape");
      };
      const play = async (word, shown, place) => {
        await page.getByLabel(message("page-your-guess")).fill(word);
        await page.keyboard.press("Enter");
        await check(shown, place);
      };
      const giveUp = async () => {
        await press("page-give-up");
        await buttonFor("page-show-word").press("Enter");
        await check(message("page-share"));
        await press("page-menu");
      };
      const [secret, other, third] = [1, 0, 2].map((line) => dailyWord(code, line));

      await page.clock.setFixedTime("2026-12-02T12:00:00Z");
      await page.goto(`${site.url}#broken`);
      await check(message("code-not-one"));
      await expect(page.locator("html")).toHaveAttribute("lang", code);
      await lookInto("page-language", "about-interface");
      await tap(page.locator(".hero"));
      await play(other[0].repeat(5), other[0].repeat(5));
      await play(other, "5", ".status");
      await press("page-clue");
      await check(message("clue"));
      await press("page-coach");
      await expect(page.locator(".remark")).not.toContainText(message("coach-thinking"));
      await press("page-coach");
      await check(message("coach-try"));
      await lookInto("page-help", "page-sources");
      await lookInto("page-give-up", "page-show-word");
      await play(secret, message("page-share"));
      await lookInto("page-share", "page-friend");
      await lookInto("menu-review", "review-about-bars");
      await lookInto("title-stats", "page-move-history");

      await press("page-menu");
      await check(message("page-see-result"));
      await tap(page.locator(".options").nth(1));
      await check(message("about-classic-word-guess"));
      await page.getByLabel(message("menu-topic")).selectOption({ index: 1 });
      await tap(page.locator("dialog .primary"));
      await play(other, other.toUpperCase());
      await giveUp();
      for (const game of [".variants .card", ".variants .start >> nth=0", ".variants .start >> nth=1"]) {
        await tap(page.locator(game));
        await play(other, new RegExp(other, "i"), ".marked >> nth=0");
        await giveUp();
      }

      await press("title-games");
      await check(secret.toUpperCase());
      await press("page-menu");
      await press("menu-calendar");
      await check(message("standing-unplayed"));
      await press("page-menu");
      await press("page-solver");
      await page.getByLabel(message("page-next-guess"), { exact: true }).fill(other);
      await press("page-add-guess");
      await check(/\S/, ".fitting");
      await press("page-menu");
      await press("page-maker");
      await page.getByRole("radio").nth(1).check();
      await page.getByLabel(message("page-word"), { exact: true }).fill(`${other}4`);
      await check("4", ".bar-below .problem");
      await page.getByLabel(message("page-paste")).fill(`${other}: ${third}\n${secret}: ${third}\n${third}4: 5`);
      await check(`${third}4`);
      await press("page-play-here");
      await press("page-give-up");
      await buttonFor("page-show-word").press("Enter");
      await expect(spoken(page)).toContainText(message("gave-up"));
      await press("page-back");
      await check(message("deed-hand-in"));
      await press("deed-hand-in");
      await page.getByLabel(message("page-your-name")).fill(third);
      await check(message("page-copy-result"));
      const result = await page.getByLabel(message("page-your-result")).inputValue();

      await visit(page, site.url);
      await press("title-lists");
      await check(message("title-lists"));
      await tap(page.locator("[data-list]"));
      await check(message("deed-delete"));
      await lookInto("deed-hand-out", "page-project");
      await lookInto("deed-delete", "page-delete-warning");
      await press("page-menu");
      await press("page-results");
      await page.getByLabel(message("page-paste-results")).fill(`${result}\n${result.slice(0, -20)}`);
      await check(message("page-hard-words"));
    });
  });
}
