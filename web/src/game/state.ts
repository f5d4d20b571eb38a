// What the engine is asked, to show a game.

import type { Step } from "../engine/steps";
import type { Engine, MarkExample, Scene, Today } from "../generated/wordnook_engine";

export interface State {
  scene: Scene;
  /** After a daily puzzle, it is of the same kind. */
  today: Today | undefined;
  /** The days in a row, once today's puzzle is the game and is over. */
  streak: number;
}

export type Opening = State & { marks: MarkExample[] };

export function stateOf(engine: Engine): State {
  const scene = engine.scene();
  const boards = scene.day ? scene.boards : 1;
  const today = engine.today(boards, true);
  const isTodayDone = today?.wait && scene.day === today.date;
  return { scene, today, streak: isTodayDone ? engine.dayStreak(boards) : 0 };
}

/** Starts a round, and gives all that is needed to show it. */
export function openingOf(engine: Engine, start: Step<void>): Opening {
  start(engine);
  return { ...stateOf(engine), marks: engine.marksToExplain() };
}
