import { type Child, h } from "../dom";

/** A screen that is no game. Its title takes the focus when it opens, and may be a player's own. */
export function page(className: string, title: string, ...content: Child[]): HTMLElement {
  return h("div", { class: `page ${className}` }, h("h1", { tabindex: -1, dir: "auto" }, title), ...content);
}
