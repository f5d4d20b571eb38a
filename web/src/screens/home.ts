import type { App } from "../app";
import { showReview } from "../dialogs/review";
import { button, h } from "../dom";
import { say } from "../engine/language";
import type { Destination, Tile } from "../generated/wordnook_engine";
import { settings } from "../parts/settings";
import { tiles } from "../parts/tiles";

function logo(): HTMLElement {
  const tile = (text: string, index: number): Tile => ({
    text,
    mark: index < 4 ? "right" : "elsewhere",
    is_gap: false,
  });
  return h("h1", { class: "logo", tabindex: -1 }, tiles([..."WORDNOOK"].map(tile), "Wordnook"));
}

function card(title: string, state: string, action: () => void, className = "card"): HTMLElement {
  return button({ class: className }, action, h("b", {}, title), " ", h("span", {}, state));
}

export function home(app: App): HTMLElement {
  const { engine } = app;
  const { shortcuts } = engine.menu();
  const shortcut = (wanted: Destination, title: string, action: () => void, className?: string) => {
    const found = shortcuts.find(({ destination }) => destination === wanted);
    return found && card(title, found.state, action, className);
  };
  return h(
    "div",
    { class: "page home" },
    logo(),
    shortcut("daily", say("daily-puzzle"), () => app.play(() => engine.startDaily()), "card featured"),
    shortcut("resume", say("menu-resume"), () => app.play(() => engine.resume())),
    h(
      "section",
      { class: "panel" },
      h("h2", {}, say("page-new-game")),
      settings(engine, () => true),
      button({ class: "primary wide" }, () => app.play(() => engine.startChosen()), say("page-play")),
    ),
    card(say("page-maker"), say("page-about-maker"), () => app.go({ screen: "maker" })),
    shortcut("review", say("menu-review"), () => showReview(engine, false)),
    shortcut("games", say("title-games"), () => app.go({ screen: "games" })),
    shortcut("calendar", say("menu-calendar"), () => app.go({ screen: "calendar" })),
  );
}
