// The accepted words, fetched one length at a time.

import { supplyAccepted } from "../generated/wordnook_engine";

const ADDRESSES = import.meta.glob<string>("../generated/accepted-*.txt", {
  query: "?url",
  import: "default",
  eager: true,
});

const requests = new Map<number, Promise<void>>();

async function load(length: number, address: string): Promise<void> {
  const response = await fetch(address).catch(() => null);
  const lines = response?.ok ? await response.text().catch(() => "") : "";
  if (!lines) {
    requests.delete(length);
    throw new Error("the dictionary could not be fetched; check the connection and try again");
  }
  supplyAccepted(length, lines);
}

/** Settles once the engine has the words of a length, if there are any. */
export function needWords(length: number | null): Promise<void> {
  const address = ADDRESSES[`../generated/accepted-${length}.txt`];
  if (length === null || !address) return Promise.resolve();
  const request = requests.get(length) ?? load(length, address);
  requests.set(length, request);
  return request;
}
