import { showHelp } from "../dialogs/help";
import { showStats } from "../dialogs/stats";
import { button, byId, type Child, fill, h } from "../dom";
import { say } from "../engine/language";
import { contrastButton } from "./contrast";
import { type IconName, icon } from "./icons";

interface Header {
  back: { label: string; action(): void } | undefined;
  title: Child;
  isOfGame: boolean;
  onImport(): void;
}

function tool(label: string, name: IconName, action: () => void): HTMLElement {
  return button({ class: "icon", "aria-label": label, title: label }, action, icon(name));
}

export function drawHeader({ back, title, isOfGame, onImport }: Header): void {
  fill(
    byId("header"),
    back && tool(back.label, "back", back.action),
    h("div", { class: "title" }, title),
    // A game's title needs the room, and its help has this switch too.
    !isOfGame && contrastButton("icon"),
    tool(say("title-stats"), "stats", () => showStats(onImport)),
    tool(say("page-help"), "help", () => showHelp(isOfGame)),
  );
}
