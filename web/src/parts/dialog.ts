import { button, type Child, h } from "../dom";
import { say } from "../engine/language";
import { icon } from "./icons";
import { noteNewScreen } from "./taps";

/** A drag from within to the backdrop, as in selecting text, is a click on the dialog too. */
function closeOnBackdrop(dialog: HTMLDialogElement): void {
  let pressed: EventTarget | null = null;
  dialog.addEventListener("pointerdown", ({ target }) => {
    pressed = target;
  });
  dialog.addEventListener("click", ({ target }) => pressed === dialog && target === dialog && dialog.close());
}

/** Opens a modal dialog. The browser keeps the focus in it, and gives it back on closing. */
export function openDialog(title: string, ...content: Child[]): HTMLDialogElement {
  const close = button({ class: "icon", "aria-label": say("page-close") }, () => dialog.close(), icon("close"));
  const top = h("div", { class: "dialog-top" }, h("h2", {}, title), close);
  const dialog = h("dialog", { "aria-label": title }, top, h("div", { class: "dialog-body" }, ...content));
  dialog.addEventListener("close", () => dialog.remove());
  closeOnBackdrop(dialog);
  document.body.append(dialog);
  dialog.showModal();
  noteNewScreen();
  return dialog;
}

export function isDialogOpen(): boolean {
  return document.querySelector("dialog[open]") !== null;
}

export function closeDialogs(): void {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** Where a browser cannot have Back called off, it leaves the screen, and the dialog with it. */
export function closeDialogsOnBack(): void {
  window.navigation?.addEventListener("navigate", (event) => {
    const topmost = [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")].pop();
    if (!topmost || event.navigationType !== "traverse" || !event.cancelable) return;
    event.preventDefault();
    topmost.close();
  });
}
