// What is said apart from the screens: aloud, and in a banner.

import { button, byId, h } from "../dom";
import { say } from "../engine/language";
import { icon } from "./icons";

/** A new node each time, so that a screen reader repeats a sentence that comes twice. */
export function announce(sentence: string): void {
  byId("announcer").replaceChildren(h("p", {}, sentence));
}

export function warn(sentence: string | undefined): void {
  const alerts = byId("alerts");
  if (!sentence || alerts.textContent.includes(sentence)) return;
  const close = button({ class: "icon", "aria-label": say("page-dismiss") }, () => banner.remove(), icon("close"));
  const banner = h("div", { class: "banner" }, h("p", {}, sentence), close);
  alerts.append(banner);
}

export function clearWarnings(): void {
  byId("alerts").replaceChildren();
}
