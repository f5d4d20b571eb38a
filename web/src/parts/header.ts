import { showHelp } from "../dialogs/help";
import { showLanguages } from "../dialogs/languages";
import { showStats } from "../dialogs/stats";
import { button, byId, type Child, fill, h } from "../dom";
import { languages, say } from "../engine/language";
import { packs } from "../generated/languages.json";
import { contrastButton } from "./contrast";
import { type IconName, icon } from "./icons";

interface Header {
  back: { label: string; action(): void } | undefined;
  title: Child;
  isOfGame: boolean;
  onImport(): void;
  /** Only the front page offers the languages. */
  onLanguage: (() => Promise<void>) | undefined;
}

function tool(label: string, name: IconName, action: () => void): HTMLElement {
  return button({ class: "icon", "aria-label": label, title: label }, action, icon(name));
}

/** It names the words' language in that language, which anyone who wants another can still make out. */
function languageButton(onChange: () => Promise<void>): HTMLElement {
  const { code, name } = packs.find(({ code }) => code === languages().words) ?? {};
  const label = `${say("page-language")}: ${name}`;
  const attributes = { class: "icon language", "aria-label": label, title: label };
  return button(attributes, () => showLanguages(onChange), icon("language"), h("span", { lang: code }, name));
}

export function drawHeader({ back, title, isOfGame, onImport, onLanguage }: Header): void {
  fill(
    byId("header"),
    back && tool(back.label, "back", back.action),
    onLanguage && languageButton(onLanguage),
    h("div", { class: "title" }, title),
    // A game's title needs the room, and its help has this switch too.
    !isOfGame && contrastButton("icon"),
    tool(say("title-stats"), "stats", () => showStats(isOfGame, onImport)),
    tool(say("page-help"), "help", () => showHelp(isOfGame)),
  );
}
