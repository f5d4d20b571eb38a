// What is said apart from the screens: aloud, in banners, and in a line that names a problem.

import { apology, button, byId, type Child, fill, h } from "../dom";
import { say } from "../engine/language";
import { icon } from "./icons";

let waits = 0;

/** A new node each time, so that a screen reader repeats a sentence that comes twice. */
export function announce(...sentence: Child[]): void {
  byId("announcer").replaceChildren(h("p", {}, ...sentence));
}

/** With a role, a screen reader says what is put into it. */
export function problemLine(sentence: string, role?: "status" | "alert"): HTMLElement {
  return h("p", { class: "problem", role }, sentence);
}

export function banner(sentence: string, ...buttons: Child[]): HTMLElement {
  return h("div", { class: "banner" }, h("p", {}, sentence), ...buttons);
}

export function dismissButton(dismiss: () => void): HTMLElement {
  return button({ class: "icon", "aria-label": say("page-dismiss") }, dismiss, icon("close"));
}

/** It stays until it is dismissed, or the screen is left. */
export function warn(sentence: string | undefined): void {
  const warnings = byId("warnings");
  if (!sentence || warnings.textContent.includes(sentence)) return;
  const warning = banner(
    sentence,
    dismissButton(() => warning.remove()),
  );
  warnings.append(warning);
}

/** For something that the player asked for. The banner stands at the top, which may be scrolled away. */
export function apologise(error: unknown): void {
  warn(apology(error));
  scrollTo(0, 0);
}

export function clearWarnings(): void {
  fill(byId("warnings"));
}

/** It stays for as long as it is true. */
export function warnOfNotSaving(cause: string | undefined): void {
  const sentence = cause ? say("page-not-saving", { cause }) : "";
  if (byId("not-saving").textContent !== sentence) fill(byId("not-saving"), sentence && banner(sentence));
}

/** Shows that something is on its way, if that takes long enough to notice. */
export async function waitFor<Value>(coming: Promise<Value>): Promise<Value> {
  if (waits++ === 0) fill(byId("waiting"), h("span", {}, say("page-loading")));
  try {
    return await coming;
  } finally {
    if (--waits === 0) fill(byId("waiting"));
  }
}
