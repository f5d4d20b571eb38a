// The choices for a new game.

import type { App } from "../app";
import { button } from "../dom";
import { say } from "../engine/language";
import { ask } from "../engine/steps";
import { isDialogOpen, openDialog } from "../parts/dialog";
import { apologise, waitFor } from "../parts/messages";
import { settings } from "../parts/settings";

async function loadSettings(game: number): Promise<HTMLElement> {
  await ask((engine) => engine.chooseGame(game));
  return settings((subject) => subject !== "game");
}

/** `opener` is the button that asked, which is gone if the player has moved on meanwhile. */
export async function showOptions(app: App, game: number, name: string, opener: HTMLElement): Promise<void> {
  try {
    const controls = await waitFor(loadSettings(game));
    if (!opener.isConnected || isDialogOpen()) return;
    const play = (): Promise<void> => app.play((engine) => engine.startChosen(game));
    const dialog = openDialog(name, controls, button({ class: "primary wide" }, play, say("page-play")));
    dialog.addEventListener("close", () => app.refresh());
  } catch (error) {
    apologise(error);
  }
}
