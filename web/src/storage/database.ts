// The games and texts in IndexedDB. `docs/formats.md` describes them.

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { GameRecord, Question, Writes } from "../generated/wordnook_engine";

export type Found = Partial<Writes>;

interface Schema extends DBSchema {
  games: {
    key: string;
    value: GameRecord;
    indexes: { age: number; day: string; state: [number, number]; pack: [string, number] };
  };
  texts: { key: string; value: string | object };
}

const FORMAT_VERSION = 2;

/** Safari drops its connections while a page sleeps, and a new one then works. */
const TRIES = 2;

const otherTabs = openChannel();
let connection: Promise<IDBPDatabase<Schema>> | undefined;

function openChannel(): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel("wordnook");
  } catch {
    // Firefox refuses it where it blocks storage.
    return undefined;
  }
}

/** A browser that blocks storage throws at once, which this turns into a rejection. */
export async function connect(): Promise<IDBPDatabase<Schema>> {
  connection ??= openDB<Schema>("wordnook", FORMAT_VERSION, {
    upgrade(database) {
      const games = database.createObjectStore("games", { keyPath: "id" });
      games.createIndex("age", "keys.age");
      games.createIndex("day", "keys.day");
      games.createIndex("state", ["keys.is_finished", "keys.age"]);
      games.createIndex("pack", ["keys.pack", "keys.age"]);
      database.createObjectStore("texts");
    },
    // A later release in another tab must not have to wait for this one.
    blocking: disconnect,
  });
  return connection;
}

function disconnect(): void {
  connection?.then((database) => database.close()).catch(() => undefined);
  connection = undefined;
}

function namesFrom(start: string): IDBKeyRange {
  return IDBKeyRange.bound(start, `${start}\uffff`);
}

export function onChangeInOtherTab(listener: () => void): void {
  otherTabs?.addEventListener("message", listener);
}

/** It keeps every other tab out, and ends by itself once anything else is waited for. */
export class Transaction {
  private constructor(private readonly inner: IDBPTransaction<Schema, ["games", "texts"], "readwrite">) {
    // Whoever reads or commits hears of a failure.
    inner.done.catch(() => undefined);
  }

  static async begin(): Promise<Transaction> {
    return new Transaction((await connect()).transaction(["games", "texts"], "readwrite"));
  }

  /** Reads in a transaction that stays open for a commit, or else without any. */
  static async run<Read>(read: (open?: Transaction) => Promise<Read>): Promise<[Transaction | undefined, Read]> {
    for (let tried = 0; tried < TRIES; tried++) {
      try {
        const transaction = await Transaction.begin();
        return [transaction, await read(transaction)];
      } catch {
        disconnect();
      }
    }
    return [undefined, await read()];
  }

  /** Where it asks for the newest games, it gets `more` than it asks for. */
  async answer(question: Question, more: number): Promise<Found> {
    if (question.kind !== "text" && question.kind !== "texts") return { games: await this.games(question, more) };
    const store = this.inner.objectStore("texts");
    const range = question.kind === "text" ? question.name : namesFrom(question.start);
    const [names, texts] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
    return { texts: names.map((name, index) => [name, String(texts[index])]) };
  }

  /** Stores all of it or nothing. */
  async commit({ games = [], texts = [] }: Found): Promise<void> {
    if (games.length + texts.length === 0) return;
    const [gameStore, textStore] = [this.inner.objectStore("games"), this.inner.objectStore("texts")];
    const requests = [
      ...games.map(async (game) => gameStore.put(game)),
      ...texts.map(async ([name, text]) => (text ? textStore.put(text, name) : textStore.delete(name))),
    ];
    try {
      await Promise.all([...requests, this.inner.done]);
    } catch (error) {
      this.abort();
      throw error;
    }
    otherTabs?.postMessage("changed");
  }

  private abort(): void {
    try {
      this.inner.abort();
    } catch {
      // The failure has ended it already.
    }
  }

  private games(question: Exclude<Question, { kind: "text" | "texts" }>, more: number): Promise<GameRecord[]> {
    const games = this.inner.objectStore("games");
    const startingWith = (first: string | number): IDBKeyRange => IDBKeyRange.bound([first], [first, []]);
    switch (question.kind) {
      case "all":
        return games.getAll();
      case "game":
        return games.getAll(question.id);
      case "id_start":
        return games.getAll(namesFrom(question.start), 2);
      case "days":
        return games.index("day").getAll(IDBKeyRange.bound(question.first, question.last));
      case "newest":
        return games.index("age").getAll(null, question.count + more);
      case "newest_of_state":
        return games.index("state").getAll(startingWith(question.is_finished), question.count + more);
      case "newest_of_pack":
        return games.index("pack").getAll(startingWith(question.pack), question.count + more);
    }
  }
}
