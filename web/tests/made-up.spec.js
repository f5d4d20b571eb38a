// With another pack and another catalogue in place of the English files, no English is left on any screen.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buttonOf, expect, ROOT, spoken, tap, test } from "./support.js";

test.use({ timezoneId: "UTC" });

/** The same in every language: the name, and that of an encoding. */
const NAMES = ["Wordnook", "UTF"];

/** All that a page shows or says. */
function wordsOfPage() {
  const attributes = ["aria-label", "title", "placeholder"];
  const labels = [...document.querySelectorAll("body *")].flatMap((element) =>
    attributes.map((name) => element.getAttribute(name)),
  );
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) labels.push(texts.currentNode.data);
  return labels.join(" ");
}

test("both games play in a made-up language, with no English on any screen", async ({ page, site }, info) => {
  execFileSync(join(ROOT, "target/debug/wordnook-made-up"), [info.outputPath()]);
  const file = (name) => readFileSync(info.outputPath(name));
  site.edit = (name, bytes) => {
    const part = name.match(/^packs\/en\/(.+)-[\w-]{8}(\.\w+)$/);
    if (part) return file(part[1] + part[2]);
    return name.startsWith("assets/en-") ? file("catalogue.txt") : bytes;
  };
  const message = (id) =>
    String(file("catalogue.txt"))
      .match(new RegExp(`^${id} =\\s+(?:{.*\\s+\\[1\\] )?([^{\\n]+)`, "m"))[1]
      .trim();
  const check = async (shown) => {
    await expect(page.locator("body")).toContainText(shown);
    const latin = (await page.evaluate(wordsOfPage)).match(/[A-Za-z]{2,}/g) ?? [];
    expect(latin.filter((word) => !NAMES.includes(word))).toEqual([]);
  };
  const press = (id) => tap(buttonOf(page, new RegExp(`^${message(id)}`)).last());
  const visit = async (button, shown) => {
    await press(button);
    await check(message(shown));
    await page.keyboard.press("Escape");
  };
  const play = async (word, shown) => {
    await page.getByLabel(message("page-your-guess")).fill(word);
    await page.keyboard.press("Enter");
    await check(shown);
  };

  await page.clock.setFixedTime("2026-01-02T12:00:00Z");
  await page.goto(`${site.url}#broken`);
  await check(message("code-not-one"));
  await expect(page.locator("html")).toHaveAttribute("lang", "ru");
  await press("heading-daily");
  await play("ααααα", "ααααα");
  await play("βαλον", "ΒΑΛΟΝ");
  await press("page-clue");
  await check("κο φιρ ταμ");
  await press("page-coach");
  await check("1 ");
  await press("page-coach");
  await check("ΒΑΛΌΣ");
  await visit("page-help", "page-sources");
  await visit("page-give-up", "page-show-word");
  await play("βαλοσ", message("page-share"));
  await visit("page-share", "page-friend");
  await visit("menu-review", "review-about-bars");
  await visit("title-stats", "page-move-history");

  await press("page-menu");
  await check(message("page-see-result"));
  await tap(buttonOf(page, `${message("page-options-of")} ${message("word-guess-name")}`));
  await check(message("about-classic-word-guess"));
  await page.getByLabel(message("menu-topic")).selectOption({ index: 1 });
  await press("page-play");
  await tap(buttonOf(page, "Α"));
  await expect(page.locator(".word")).toHaveText("Ά");
  await play("ψψ", "ΨΨ");
  await play("ξαβος", "ζου ρομ τα");

  await press("page-menu");
  await press("title-games");
  await check("ΒΑΛΌΣ");
  await press("page-menu");
  await press("menu-calendar");
  await check(message("standing-unplayed"));
  await press("page-menu");
  await press("page-maker");
  await page.getByRole("radio").nth(1).check();
  await page.getByLabel(message("page-word"), { exact: true }).fill("α4");
  await check("'4'");
  await page.getByLabel(message("page-paste")).fill("μπα: ρο\nντε λι: κα\nβ4: χι");
  await check("β4");
  await press("page-play-here");
  await press("page-give-up");
  await press("page-show-word");
  await expect(spoken(page)).toContainText(message("gave-up"));
  await press("page-back");
  await check(message("deed-play-missed"));
  await press("deed-hand-in");
  await page.getByLabel(message("page-your-name")).fill("Ρο");
  await check(message("page-copy-result"));
  const result = await page.getByLabel(message("page-your-result")).inputValue();
  expect(result.replace(/Wordnook|WNR\w+/g, "")).not.toMatch(/[A-Za-z]/);

  await page.goto("about:blank");
  await page.goto(site.url);
  await press("title-lists");
  await tap(page.locator("[data-list]"));
  await visit("deed-hand-out", "page-project");
  await visit("deed-delete", "page-delete-warning");
  await press("page-menu");
  await press("page-results");
  await page.getByLabel(message("page-paste-results")).fill(`${result}\n${result.slice(0, -20)}`);
  await check(message("page-hard-words"));
});
