// What was typed into a form, so that neither Back nor a reload loses it.

import { connect } from "./database";

/** They last for the visit even where the database refuses them. */
const ofThisVisit = new Map<string, object>();

export async function loadDraft<Draft extends object>(name: string): Promise<Partial<Draft>> {
  const stored = async (): Promise<unknown> => (await connect()).get("texts", `draft/${name}`);
  return ofThisVisit.get(name) ?? (await stored().catch(() => undefined)) ?? {};
}

/** A draft that is too large takes the one before it away, which a reload would bring back as if it were this. */
export async function saveDraft(name: string, draft: object): Promise<void> {
  ofThisVisit.set(name, draft);
  const database = await connect().catch(() => undefined);
  const forget = (): unknown => database?.delete("texts", `draft/${name}`).catch(() => undefined);
  await database?.put("texts", draft, `draft/${name}`).catch(forget);
}

/** Where this cannot be stored, the choice before it is still better than none. */
export async function saveChoice(name: string, choice: object): Promise<void> {
  ofThisVisit.set(name, choice);
  const database = await connect().catch(() => undefined);
  await database?.put("texts", choice, `draft/${name}`).catch(() => undefined);
}
