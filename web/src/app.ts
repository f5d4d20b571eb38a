// Which screen is up. The place is kept in the browser's history, so Back and a reload both work.

import { apology, byId, causeOf, fill, redraw } from "./dom";
import { stopCoach } from "./engine/coach";
import { say } from "./engine/language";
import { later } from "./engine/later";
import { ask, type Step } from "./engine/steps";
import type { Draft } from "./game/entry";
import { GameScreen } from "./game/screen";
import { openingOf } from "./game/state";
import { closeDialogs } from "./parts/dialog";
import { drawHeader } from "./parts/header";
import { apologise, clearWarnings, waitFor, warn } from "./parts/messages";
import { offerNewDay } from "./parts/new-day";
import { noteNewScreen } from "./parts/taps";
import { home } from "./screens/home";
import { onChangeInOtherTab } from "./storage/database";

/** A screen that is no game, with how far it has been turned or scrolled. */
type Page = { scroll?: number } & (
  | { screen: "home" | "maker" | "lists" | "results" | "solver" }
  | { screen: "list"; key: string; run?: string }
  | { screen: "games"; count?: number }
  | { screen: "calendar"; month?: string }
);

/** A screen to which a game that it opened returns. */
export type Opener = "games" | "calendar" | "list" | "maker";

/** A game, with what was typed in it when the page was last hidden. Version 1.0 wrote a `day` and no bookmark. */
export type GamePlace = {
  screen: "game";
  id: string;
  bookmark?: string;
  day?: string;
  draft?: Draft;
  opener: Opener | undefined;
};

const MINUTE_MS = 60_000;

/** They hold what is being typed, which a new drawing would lose. */
const FORMS = ["maker", "results", "solver"];

class GameGone extends Error {}

/** A link has led to a list that was begun before. */
class ListBegun extends Error {
  constructor(readonly key: string) {
    super();
  }
}

export class App {
  /** Whether another screen is on its way, so that this one must not play on. */
  isLeaving = false;
  private shown: Page | GameScreen | undefined;
  /** Counts the screens that were asked for, since only the last may come. */
  private visits = 0;

  /** Settles once the first screen is up. */
  async start(): Promise<void> {
    addEventListener("popstate", () => this.arrive());
    addEventListener("keydown", (event) => this.game?.onKey(event));
    addEventListener("mousedown", (event) => this.game?.onMouseDown(event));
    document.addEventListener("visibilitychange", () => (document.hidden ? this.game?.notePlace() : this.refresh()));
    addEventListener("beforeunload", () => this.game?.notePlace());
    addEventListener("pageshow", () => this.refresh());
    onChangeInOtherTab(() => this.refresh());
    this.refreshEachMinute();
    await this.arrive();
    if (!this.shown && !this.isLeaving) throw new Error("the first screen could not be drawn");
  }

  go(page: Page): Promise<void> {
    return this.open(page, () => history.pushState(page, "", location.pathname)).catch(this.closeAndApologise);
  }

  /** Goes to a screen in place of this one. */
  replace(page: Page): Promise<void> {
    return this.open(page, () => history.replaceState(page, "", location.pathname)).catch(this.closeAndApologise);
  }

  /** Shows another part of the same screen, which Back does not step through. */
  turn(page: Page): Promise<void> {
    history.replaceState(page, "");
    this.shown = page;
    return this.refresh();
  }

  /** Starts a game, or says why it cannot be started. */
  play(start: Step<void>, opener?: Opener): Promise<void> {
    const record = (): void => {
      if (opener) history.replaceState({ ...this.shown, scroll: scrollY }, "");
      history.pushState(null, "", location.pathname);
    };
    return this.openGame(start, { opener }, record).catch(this.closeAndApologise);
  }

  playToday(boards = 1): Promise<void> {
    return this.play((engine) => engine.startDaily(undefined, boards));
  }

  /** Draws again what shows the history or the time: another tab may have played, or the day may have turned. */
  async refresh(): Promise<void> {
    const { shown } = this;
    if (!shown || document.hidden || this.isLeaving) return;
    if (shown instanceof GameScreen) return shown.refresh();
    try {
      const drawing = FORMS.includes(shown.screen) ? undefined : await this.draw(shown);
      if (drawing && shown === this.shown) redraw(byId("screen"), drawing);
      await this.offerNewDay(shown);
    } catch (error) {
      warn(apology(error));
    }
  }

  private get game(): GameScreen | undefined {
    return this.shown instanceof GameScreen ? this.shown : undefined;
  }

  private refreshEachMinute(): void {
    const tick = (): void => {
      this.refresh();
      this.refreshEachMinute();
    };
    setTimeout(tick, MINUTE_MS - (Date.now() % MINUTE_MS));
  }

  private async arrive(): Promise<void> {
    const place: Page | GamePlace | null = history.state;
    const [game, code] = [place?.screen === "game" ? place : undefined, location.hash.slice(1)];
    const start: Step<void> = (engine) => {
      if (game && engine.reopen(game.id, game.bookmark ?? "", game.opener === "games")) return;
      if (game?.day) return engine.startDaily(game.day);
      if (!code) throw new GameGone();
      const key = engine.startShared(code);
      if (key) throw new ListBegun(key);
    };
    try {
      if (game || code) await this.openGame(start, { opener: game?.opener, draft: game?.draft });
      else await this.open(place && place.screen !== "game" ? place : { screen: "home" });
    } catch (error) {
      if (error instanceof ListBegun) return this.replace({ screen: "list", key: error.key });
      // The address stays, so that a reload tries a link again whose words did not arrive.
      await this.open({ screen: "home" }).catch(this.closeAndApologise);
      if (!(error instanceof GameGone)) warn(say("page-broken-link", { cause: causeOf(error) }));
    }
  }

  private readonly closeAndApologise = (error: unknown): void => {
    closeDialogs();
    apologise(error);
  };

  /** Gives what a screen needs, unless another has been asked for since. */
  private async visit<Loaded>(load: (isWanted: () => boolean) => Promise<Loaded>): Promise<Loaded | undefined> {
    const visit = ++this.visits;
    const isWanted = (): boolean => visit === this.visits;
    this.isLeaving = true;
    try {
      const loaded = await waitFor(Promise.resolve(this.game?.moves).then(() => load(isWanted)));
      return isWanted() ? loaded : undefined;
    } catch (error) {
      if (isWanted()) throw error;
      return undefined;
    } finally {
      if (isWanted()) this.isLeaving = false;
    }
  }

  private async open(page: Page, record?: () => void): Promise<void> {
    const drawing = await this.visit(() => this.draw(page));
    if (!drawing) return;
    record?.();
    this.show(page, drawing);
    drawing.querySelector("h1")?.focus();
    scrollTo(0, page.scroll ?? 0);
    await this.offerNewDay(page);
  }

  private async openGame(
    start: Step<void>,
    { opener, draft }: Pick<GamePlace, "opener" | "draft">,
    record?: () => void,
  ): Promise<void> {
    const opening = await this.visit((isWanted) => ask((engine) => isWanted() && openingOf(engine, start)));
    if (!opening) return;
    record?.();
    const game = new GameScreen(this, opening, opener);
    this.show(game, game.element);
    scrollTo(0, 0);
    game.begin(opening, draft);
  }

  private async draw(page: Page): Promise<HTMLElement> {
    if (page.screen === "home") return home(this);
    const screens = await later(() => import("./screens/others"));
    if (page.screen === "games") return screens.games(this, page.count);
    if (page.screen === "calendar") return screens.calendar(this, page.month);
    if (page.screen === "list") return screens.list(this, page.key, page.run);
    return screens[page.screen](this);
  }

  private show(shown: Page | GameScreen, element: HTMLElement): void {
    closeDialogs();
    stopCoach();
    clearWarnings();
    noteNewScreen();
    this.shown = shown;
    const { game } = this;
    const isHome = !(shown instanceof GameScreen) && shown.screen === "home";
    document.body.className = game ? "on-game" : isHome ? "on-home" : "on-page";
    const toMenu = { label: say("page-menu"), action: () => this.go({ screen: "home" }) };
    drawHeader({
      back: game ? { label: game.wayOut, action: () => game.leave() } : isHome ? undefined : toMenu,
      title: game?.title ?? (!isHome && "Wordnook"),
      isOfGame: Boolean(game),
      onImport: () => this.refresh(),
      onLanguage: isHome ? () => this.renewHome() : undefined,
    });
    fill(byId("screen"), element);
  }

  /** A language may arrive after the player has gone on. */
  private async renewHome(): Promise<void> {
    const { shown } = this;
    if (shown instanceof GameScreen || shown?.screen !== "home" || this.isLeaving) return;
    await this.replace({ screen: "home" });
  }

  private async offerNewDay(page: Page): Promise<void> {
    const today = await ask((engine) => engine.today(1, false));
    if (page === this.shown) offerNewDay(today, page.screen === "home" ? "offers" : "none", () => this.playToday());
  }
}
