// The front page: today's puzzle and each game are one tap away, and the choices stay behind a button.

import type { App } from "../app";
import { showOptions } from "../dialogs/options";
import { showReview } from "../dialogs/review";
import { button, type Child, capitalised, h } from "../dom";
import { say } from "../engine/language";
import { ask } from "../engine/steps";
import { balloons } from "../game/board";
import type { Destination, GameOffer, Mark, Tile, Today } from "../generated/wordnook_engine";
import { icon } from "../parts/icons";
import { tiles } from "../parts/tiles";
import { isClearedAfterAWeek } from "../storage/keeping";

const DAILY_ROWS = 6;
const DAILY_LENGTH = 5;
const DAILY_BOARDS = 4;

const PUZZLE_EMBLEM: Mark[][] = [
  ["absent", "elsewhere", "absent"],
  ["right", "absent", "elsewhere"],
  ["right", "right", "right"],
];

const EVIL_EMBLEM: Mark[][] = [
  ["absent", "absent", "absent"],
  ["absent", "elsewhere", "absent"],
  ["absent", "right", "right"],
];

const BOARDS_EMBLEM: Mark[][] = [
  ["right", "elsewhere"],
  ["absent", "right"],
];

function logo(): HTMLElement {
  const tile = (text: string, index: number): Tile => ({
    text,
    mark: index < 4 ? "right" : "elsewhere",
    is_gap: false,
  });
  return h("h1", { class: "logo", tabindex: -1 }, tiles([..."WORDNOOK"].map(tile), "Wordnook"));
}

function miniature(rows: (Mark | undefined)[][]): HTMLElement {
  const squares = rows.flat().map((mark) => h("i", { class: mark }));
  return h("span", { class: "miniature", "aria-hidden": "true", "--across": rows[0]?.length }, ...squares);
}

function daily(app: App, today: Today, harderMode: string | undefined): HTMLElement {
  const { title, long_date, standing, state, rows, wait } = today;
  const board = Array.from({ length: DAILY_ROWS }, (_, row) => rows[row] ?? Array(DAILY_LENGTH).fill(undefined));
  const call = wait ? say("page-see-result") : standing === "begun" ? say("page-play-on") : say("page-play");
  const words = h(
    "span",
    { class: "words" },
    h("b", {}, title),
    " ",
    h("span", {}, state ? capitalised(state) : long_date),
    " ",
    h("span", { class: "call" }, call),
  );
  const playHarder = (): Promise<void> => app.play((engine) => engine.startHarderDaily());
  return h(
    "section",
    { class: "daily" },
    button({ class: "hero" }, () => app.playToday(), words, miniature(board)),
    wait && h("p", { class: "small" }, wait),
    harderMode &&
      standing === "unplayed" &&
      button({ class: "link-button" }, playHarder, say("page-play-harder", { mode: harderMode })),
  );
}

function emblem({ takes_only_words, dodges, boards }: GameOffer): HTMLElement {
  if (boards > 1) return h("span", { class: "emblem four" }, miniature(BOARDS_EMBLEM));
  const puzzle = dodges ? EVIL_EMBLEM : PUZZLE_EMBLEM;
  return h("span", { class: "emblem" }, takes_only_words ? miniature(puzzle) : balloons([true, !dodges, !dodges]));
}

function game(app: App, offer: GameOffer, index: number): HTMLElement {
  const { name, summary, choices } = offer;
  const chosen = choices.length > 0 && h("em", {}, capitalised(choices.join(" · ")));
  const words = h("span", { class: "words" }, h("b", {}, name), " ", chosen || h("span", {}, summary));
  const label = say("page-options-of", { game: name });
  const options = button(
    { class: "options", "aria-label": label },
    () => showOptions(app, index, name, options),
    icon("options"),
    say("page-options"),
  );
  const play = (): Promise<void> => app.play((engine) => engine.startChosen(index));
  return h("div", { class: "offer" }, button({ class: "start" }, play, emblem(offer), words), options);
}

function card(title: string, state: string, action: () => void): HTMLElement {
  return button({ class: "card" }, action, h("b", {}, title), " ", h("span", {}, state));
}

export async function home(app: App): Promise<HTMLElement> {
  const { today, harder_mode, games, shortcuts } = await ask((engine) => engine.home());
  const shortcut = (wanted: Destination, title: string, action: () => void): HTMLElement | undefined => {
    const found = shortcuts.find(({ destination }) => destination === wanted);
    return found && card(title, found.state, action);
  };
  const offers = (areOrdinary: boolean): Child[] =>
    games.map((offer, index) => areOrdinary === (offer.boards === 1 && !offer.dodges) && game(app, offer, index));
  const review = shortcut("review", say("menu-review"), () => showReview(false));
  return h(
    "div",
    { class: "page home" },
    logo(),
    today && daily(app, today, harder_mode),
    h(
      "section",
      { class: "offers" },
      shortcut("resume", say("menu-resume"), () => app.play((engine) => engine.resume())),
      ...offers(true),
    ),
    h(
      "section",
      { class: "variants" },
      shortcut("daily_boards", say("daily-boards"), () => app.playToday(DAILY_BOARDS)),
      ...offers(false),
    ),
    h(
      "section",
      { class: "more" },
      shortcut("lists", say("title-lists"), () => app.go({ screen: "lists" })),
      card(say("page-maker"), say("page-about-maker"), () => app.go({ screen: "maker" })),
      card(say("page-results"), say("page-about-results"), () => app.go({ screen: "results" })),
      shortcut("calendar", say("menu-calendar"), () => app.go({ screen: "calendar" })),
      shortcut("games", say("title-games"), () => app.go({ screen: "games" })),
      review,
      card(say("page-solver"), say("page-about-solver"), () => app.go({ screen: "solver" })),
    ),
    review && isClearedAfterAWeek() && h("p", { class: "small advice" }, say("page-safari-advice")),
  );
}
