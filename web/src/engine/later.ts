import { say } from "./language";

/** Fetches a part of the page that a first game does not need. */
export async function later<Loaded>(load: () => Promise<Loaded>): Promise<Loaded> {
  try {
    return await load();
  } catch {
    throw new Error(say("error-part-not-fetched"));
  }
}
