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
import { home } from "./screens/home";
import { maker } from "./screens/maker";

type Place = { screen: "home" | "maker" } | { screen: "game"; id: string; day: string | undefined };

export class App {
  private game: GameScreen | undefined;
  private screen: Place["screen"] = "home";

  constructor(readonly engine: Engine) {
    document.documentElement.classList.toggle("high-contrast", engine.isHighContrast());
    addEventListener("popstate", () => this.arrive());
    addEventListener("keydown", (event) => this.game?.onKey(event));
    // Another tab may have played, or the day may have turned.
    document.addEventListener("visibilitychange", () => this.refreshHome());
    this.arrive();
  }

  go(place: { screen: "home" | "maker" }): void {
    history.pushState(place, "", location.pathname);
    clearWarnings();
    this.show(place.screen);
  }

  /** Starts a game, or says why it cannot be started. */
  play(start: () => void): void {
    try {
      start();
    } catch (error) {
      warn(apology(error));
      scrollTo(0, 0);
      return;
    }
    history.pushState(null, "", location.pathname);
    clearWarnings();
    this.show("game");
  }

  /** The code leaves the address with its game, or a reload would start that game again. */
  notePlace({ id, day, is_shared }: Scene): void {
    const address = location.pathname + (is_shared ? location.hash : "");
    if (history.state?.id !== id) history.replaceState({ screen: "game", id, day } satisfies Place, "", address);
  }

  private arrive(): void {
    const place: Place | null = history.state;
    clearWarnings();
    if (place?.screen === "game" && this.engine.open(place.id)) this.show("game");
    else if (place?.screen === "game" && place.day) this.openAtOnce(() => this.engine.startDaily(place.day));
    else if (location.hash.length > 1) this.openAtOnce(() => this.engine.startShared(location.hash));
    else this.show(place?.screen === "maker" ? "maker" : "home");
  }

  private openAtOnce(start: () => void): void {
    try {
      start();
      this.show("game");
    } catch (error) {
      warn(say("page-broken-link", { cause: causeOf(error) }));
      history.replaceState(null, "", location.pathname);
      this.show("home");
    }
  }

  private refreshHome(): void {
    if (this.screen === "home" && !document.hidden) fill(byId("screen"), home(this));
  }

  private show(screen: Place["screen"]): void {
    closeDialogs();
    this.screen = screen;
    this.game = screen === "game" ? new GameScreen(this) : undefined;
    document.body.className = `on-${screen}`;
    this.drawHeader();
    fill(byId("screen"), this.game?.element ?? (screen === "maker" ? maker(this) : home(this)));
    warn(this.engine.takeFailure());
    scrollTo(0, 0);
    (this.game ?? byId("screen").querySelector("h1"))?.focus();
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
    const isHome = this.screen === "home";
    fill(
      byId("header"),
      !isHome && tool(say("page-menu"), "back", () => (this.game ? this.game.leave() : this.go({ screen: "home" }))),
      h("span", { class: "name" }, !isHome && "Wordnook"),
      tool(say("title-stats"), "stats", () => showStats(engine, () => this.refreshHome())),
      contrast,
      tool(say("page-help"), "help", () => showHelp(engine, Boolean(this.game))),
    );
  }
}
