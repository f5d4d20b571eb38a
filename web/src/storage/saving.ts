// What the database has refused stays in memory, where it plays and exports, until the database takes it.

import { say } from "../engine/language";
import type { GameRecord, Writes } from "../generated/wordnook_engine";
import { type Found, Transaction } from "./database";

const games = new Map<string, GameRecord>();
const texts = new Map<string, string>();
let lastFailure: unknown;
let isReadable = true;
let listener: (cause: string | undefined) => void = () => undefined;

export function unsaved(): Writes {
  return { games: [...games.values()], texts: [...texts] };
}

export function isAllSaved(): boolean {
  return isReadable && games.size + texts.size === 0;
}

/** The listener hears why games are not being saved, and hears nothing once they are. */
export function watchSaving(newListener: typeof listener): void {
  listener = newListener;
  tell();
}

export function causeOfFailure(failure: unknown): string {
  const isFull = failure instanceof DOMException && failure.name === "QuotaExceededError";
  return isFull ? say("store-browser-full") : say("store-browser-blocks");
}

export function noteReading(couldRead: boolean): void {
  isReadable = couldRead;
  tell();
}

/** Stores what a step wrote, and then what waits. Another tab may have played those games on, so they are merged. */
export async function save(
  transaction: Transaction | undefined,
  writes: Writes,
  merge: (games: GameRecord[]) => Promise<void>,
): Promise<void> {
  if (writes.games.length + writes.texts.length === 0) return;
  for (const game of writes.games) games.set(game.id, game);
  for (const [name, text] of writes.texts) texts.set(name, text);
  if (transaction) {
    await tryToStore(writes, () => transaction.commit(writes));
    const waiting = unsaved();
    if (waiting.games.length > 0) await tryToStore({ games: waiting.games }, () => merge(waiting.games));
    // Each text goes alone, so that a list that is too large keeps nothing else out.
    for (const text of waiting.texts) {
      await tryToStore({ texts: [text] }, async () => (await Transaction.begin()).commit({ texts: [text] }));
    }
  }
  tell();
}

async function tryToStore(writes: Found, store: () => Promise<void>): Promise<void> {
  try {
    await store();
    for (const { id } of writes.games ?? []) games.delete(id);
    for (const [name] of writes.texts ?? []) texts.delete(name);
  } catch (failure) {
    lastFailure = failure;
  }
}

function tell(): void {
  listener(isAllSaved() ? undefined : causeOfFailure(isReadable && lastFailure));
}
