// The way to the engine. It cannot wait for the database or the network, so each step is attempted, undone if
// it lacked anything, and attempted again. The attempt that stands is stored before its answer is handed on.

import type { Engine, GameRecord, Language, Writes } from "../generated/wordnook_engine";
import * as module from "../generated/wordnook_engine";
import { type Found, Transaction } from "../storage/database";
import { causeOfFailure, noteReading, save, unsaved } from "../storage/saving";
import { clock } from "./clock";
import { changeLanguages, type Languages, loadLanguage, supplyParts } from "./language";

/** It may run several times, and so must do nothing but call the engine. */
export type Step<Answer> = (engine: Engine) => Answer;

type Outcome<Answer> = { answer: Answer } | { failure: unknown } | { missed: string[] };

/** Stores what a step wrote. Without one, the step is undone. */
type Keeper = (transaction: Transaction | undefined, writes: Writes) => Promise<void>;

let language: Language;
let engine: Engine;
let queue: Promise<unknown> = Promise.resolve();

export async function startEngine(chosen: Promise<Languages>): Promise<void> {
  language = await loadLanguage(module, chosen);
  engine = new module.Engine(language, clock);
}

export async function switchEngine(wanted: Languages): Promise<void> {
  await changeLanguages(wanted);
  engine.follow(language);
}

/** What needs neither the history nor the words, and so answers at once. */
export function atOnce(): Pick<Engine, "asksCoach" | "draft" | "help"> {
  return engine;
}

/** Takes a step. If it cannot be stored it still stands, and the page says so. */
export function ask<Answer>(step: Step<Answer>): Promise<Answer> {
  return run(step, (transaction, writes) => save(transaction, writes, mergeGames));
}

/** Takes a step that is worth nothing unless all of it is stored. */
export function askAndStore<Answer>(step: Step<Answer>, refusal: (cause: string) => string): Promise<Answer> {
  return run(step, async (transaction, writes) => {
    try {
      if (!transaction) throw new Error("no database");
      await transaction.commit(writes);
    } catch (error) {
      throw new Error(refusal(causeOfFailure(error)));
    }
  });
}

/** Fetches the words that a step will need, and leaves all else as it is. */
export async function rehearse(step: Step<unknown>): Promise<void> {
  await run(step, undefined);
}

function newEntropy(): Uint8Array {
  return crypto.getRandomValues(new Uint8Array(32));
}

/** Part of the turn of the step that has just been stored. */
async function mergeGames(waiting: GameRecord[]): Promise<void> {
  const games = waiting.map(({ id, text }): [string, string] => [id, text]);
  const transaction = await Transaction.begin();
  const [outcome, writes] = await attempt(() => engine.moveIn({ games, texts: [] }), newEntropy(), transaction, {});
  if (!("answer" in outcome)) throw new Error("the games could not be merged");
  await transaction.commit(writes);
}

async function run<Answer>(step: Step<Answer>, keep: Keeper | undefined): Promise<Answer> {
  const entropy = newEntropy();
  for (;;) {
    // Steps take turns, but none holds up the others while it waits for the network.
    const turn = queue.then(() => transact(step, entropy, keep));
    queue = turn.catch(() => undefined);
    const outcome = await turn;
    if ("answer" in outcome) return outcome.answer;
    if ("failure" in outcome) throw outcome.failure;
    await supplyParts(outcome.missed);
  }
}

async function transact<Answer>(step: Step<Answer>, entropy: Uint8Array, keep?: Keeper): Promise<Outcome<Answer>> {
  const [transaction, [outcome, writes]] = await Transaction.run((open) => attempt(step, entropy, open, unsaved()));
  noteReading(Boolean(transaction));
  if (!("answer" in outcome)) return outcome;
  if (keep) await keep(transaction, writes);
  else engine.undo();
  return outcome;
}

async function attempt<Answer>(
  step: Step<Answer>,
  entropy: Uint8Array,
  transaction: Transaction | undefined,
  waiting: Found,
): Promise<[Outcome<Answer>, Writes]> {
  engine.forget();
  for (;;) {
    engine.beginAttempt(entropy);
    const outcome = outcomeOf(step);
    const [{ questions, writes }, missed] = [engine.endAttempt(), language.takeMissed()];
    if (questions.length > 0 || missed.length > 0 || "failure" in outcome) engine.undo();
    // A step that fails for want of one part looks at many more, to word its error.
    if ("failure" in outcome) missed.splice(1);
    if (questions.length === 0) return [missed.length > 0 ? { missed } : outcome, writes];
    // The stored states of games that wait are out of date, and must not shorten an answer.
    const more = waiting.games?.length ?? 0;
    const stored = await Promise.all(questions.map((question) => transaction?.answer(question, more) ?? {}));
    for (const found of [...stored, waiting]) learn(found);
  }
}

function outcomeOf<Answer>(step: Step<Answer>): Outcome<Answer> {
  try {
    return { answer: step(engine) };
  } catch (failure) {
    return { failure };
  }
}

function learn({ games = [], texts = [] }: Found): void {
  for (const { id, text } of games) engine.learnGame(id, text);
  for (const [name, text] of texts) engine.learnText(name, text);
}
