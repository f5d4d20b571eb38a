// Which screen is up. The place is kept in the browser's history, so Back and a reload both work.

import { showHelp } from "./dialogs/help";
import { showStats } from "./dialogs/stats";
import { apology, button, byId, causeOf, fill, h } from "./dom";
import { say } from "./engine/language";
import { GameScreen } from "./game/screen";
import type { Engine, Scene } from "./generated/wordnook_engine";
import { closeDialogs } from "./parts/dialog";
import { icon } from "./parts/icons";
import { clearWarnings, warn } from "./parts/messages";
import { ignoreSecondTap } from "./parts/taps";
import { calendar } from "./screens/calendar";
import { games } from "./screens/games";
import { home } from "./screens/home";
import { maker } from "./screens/maker";

/** A screen that is no game, with how far it has been turned or scrolled. */
type Page = { scroll?: number } & (
  | { screen: "home" | "maker" }
  | { screen: "games"; count?: number }
  | { screen: "calendar"; month?: string }
);

/** A screen for looking back, to which a game that it opened returns. */
type Opener = "games" | "calendar";

type Place = Page | { screen: "game"; id?: string; day?: string | undefined; opener: Opener | undefined };

export class App {
  private game: GameScreen | undefined;
  private place: Place = { screen: "home" };

  constructor(readonly engine: Engine) {
    document.documentElement.classList.toggle("high-contrast", engine.isHighContrast());
    addEventListener("popstate", () => this.arrive());
    addEventListener("keydown", (event) => this.game?.onKey(event));
    // Another tab may have played, or the day may have turned.
    document.addEventListener("visibilitychange", () => this.refresh());
    this.arrive();
  }

  go(page: Page): void {
    if (page.screen === "games" || page.screen === "calendar") ignoreSecondTap();
    history.pushState(page, "", location.pathname);
    clearWarnings();
    this.show(page);
  }

  /** Shows another part of the same screen, which Back does not step through. */
  redraw(page: Page): void {
    history.replaceState(page, "");
    this.place = page;
    this.refresh();
  }

  /** Starts a game, or says why it cannot be started. */
  play(start: () => void, opener?: Opener): void {
    try {
      start();
    } catch (error) {
      warn(apology(error));
      scrollTo(0, 0);
      return;
    }
    if (opener) {
      ignoreSecondTap();
      history.replaceState({ ...this.place, scroll: scrollY }, "");
    }
    history.pushState(null, "", location.pathname);
    clearWarnings();
    this.show({ screen: "game", opener });
  }

  /** What leaving this screen is called. */
  get wayOut(): string {
    return this.opener ? say("page-back") : say("page-menu");
  }

  leaveGame(): void {
    if (this.opener) {
      ignoreSecondTap();
      history.back();
    } else this.go({ screen: "home" });
  }

  /** The code leaves the address with its game, or a reload would start that game again. */
  notePlace({ id, day, is_shared }: Scene): void {
    const address = location.pathname + (is_shared ? location.hash : "");
    const place: Place = { screen: "game", id, day, opener: this.opener };
    if (history.state?.id !== id) history.replaceState(place, "", address);
  }

  private get opener(): Opener | undefined {
    return this.place.screen === "game" ? this.place.opener : undefined;
  }

  private arrive(): void {
    const place: Place | null = history.state;
    clearWarnings();
    if (place?.screen === "game" && place.id && this.engine.open(place.id, place.opener === "games")) this.show(place);
    else if (place?.screen === "game" && place.day)
      this.openAtOnce(() => this.engine.startDaily(place.day), place.opener);
    else if (location.hash.length > 1) this.openAtOnce(() => this.engine.startShared(location.hash));
    else this.show(place && place.screen !== "game" ? place : { screen: "home" });
  }

  private openAtOnce(start: () => void, opener?: Opener): void {
    try {
      start();
      this.show({ screen: "game", opener });
    } catch (error) {
      warn(say("page-broken-link", { cause: causeOf(error) }));
      history.replaceState(null, "", location.pathname);
      this.show({ screen: "home" });
    }
  }

  /** Draws again what shows the history. */
  private refresh(): void {
    const { place } = this;
    if (place.screen === "game" || place.screen === "maker" || document.hidden) return;
    fill(byId("screen"), this.draw(place));
  }

  private draw(page: Page): HTMLElement {
    try {
      if (page.screen === "games") return games(this, page.count);
      if (page.screen === "calendar") return calendar(this, page.month);
    } catch (error) {
      return h("div", { class: "page" }, h("p", { class: "problem" }, apology(error)));
    }
    return page.screen === "maker" ? maker(this) : home(this);
  }

  private show(place: Place): void {
    closeDialogs();
    this.place = place;
    this.game = place.screen === "game" ? new GameScreen(this) : undefined;
    document.body.className = `on-${place.screen}`;
    this.drawHeader();
    fill(byId("screen"), place.screen === "game" ? this.game?.element : this.draw(place));
    warn(this.engine.takeFailure());
    (this.game ?? byId("screen").querySelector("h1"))?.focus();
    scrollTo(0, (place.screen !== "game" && place.scroll) || 0);
  }

  private drawHeader(): void {
    const { engine } = this;
    const palette = document.documentElement.classList;
    const tool = (label: string, name: Parameters<typeof icon>[0], action: () => void): HTMLElement =>
      button({ class: "icon", "aria-label": label, title: label }, action, icon(name));
    const contrast = tool(say("high-contrast"), "contrast", () => {
      engine.setHighContrast(palette.toggle("high-contrast"));
      contrast.setAttribute("aria-pressed", String(palette.contains("high-contrast")));
    });
    contrast.setAttribute("aria-pressed", String(palette.contains("high-contrast")));
    const isHome = this.place.screen === "home";
    fill(
      byId("header"),
      !isHome && tool(this.wayOut, "back", () => (this.game ? this.game.leave() : this.go({ screen: "home" }))),
      h("span", { class: "name" }, !isHome && "Wordnook"),
      tool(say("title-stats"), "stats", () => showStats(engine, () => this.refresh())),
      contrast,
      tool(say("page-help"), "help", () => showHelp(engine, Boolean(this.game))),
    );
  }
}
