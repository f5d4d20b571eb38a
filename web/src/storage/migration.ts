// Format version 1 kept its games in local storage. They are merged in one transaction, and removed only after it,
// so a move that is cut short, or made by two tabs, is simply made again.

import { ask } from "../engine/steps";
import { isAllSaved } from "./saving";

const GAME = "wordnook/1/game/";
const TEXT = "wordnook/1/text/";

function oldEntries(): [string, string][] {
  try {
    return Object.entries<string>(localStorage).filter(([key]) => key.startsWith(GAME) || key.startsWith(TEXT));
  } catch {
    // A browser that blocks local storage has nothing in it.
    return [];
  }
}

/** Until its service worker is replaced, a visit without a connection still gets that version. */
function isVersion1Kept(): boolean {
  return navigator.serviceWorker?.controller?.scriptURL.endsWith("service-worker.js") ?? false;
}

export async function migrate(): Promise<void> {
  const entries = oldEntries();
  if (entries.length === 0) return;
  const under = (prefix: string): [string, string][] =>
    entries.filter(([key]) => key.startsWith(prefix)).map(([key, value]) => [key.slice(prefix.length), value]);
  await ask((engine) => engine.moveIn({ games: under(GAME), texts: under(TEXT) }));
  if (!isAllSaved() || isVersion1Kept()) return;
  for (const [key, value] of entries) {
    // A tab of that version may have played on meanwhile.
    if (localStorage.getItem(key) === value) localStorage.removeItem(key);
  }
}
