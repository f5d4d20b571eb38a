// The list of past games.

import type { App } from "../app";
import { button, h } from "../dom";
import { say } from "../engine/language";
import { ask } from "../engine/steps";
import type { PastGame } from "../generated/wordnook_engine";
import { page } from "../parts/page";

/** So many games are listed at first, and added at each tap. */
const BATCH = 30;

export async function games(app: App, count = BATCH): Promise<HTMLElement> {
  const { games, has_more } = await ask((engine) => engine.pastGames(count));
  const row = ({ id, when, name, word, standing, state }: PastGame): HTMLElement =>
    h(
      "li",
      {},
      button(
        { class: `card ${standing}`, "data-game": id },
        () => app.play((engine) => engine.lookUp(id), "games"),
        h("b", { dir: "auto" }, word ?? name),
        " ",
        h("span", {}, word ? say("state-of-game", { game: name, state }) : state),
        " ",
        h("span", {}, when),
      ),
    );
  const showOlder = (): Promise<void> => app.turn({ screen: "games", count: count + BATCH });
  return page(
    "past",
    say("title-games"),
    games.length > 0 ? h("ol", {}, ...games.map(row)) : h("p", {}, say("games-none")),
    has_more && button({ class: "plain" }, showOlder, say("page-older-games")),
  );
}
