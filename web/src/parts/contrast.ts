// The high-contrast palette.

import { button, type Child } from "../dom";
import { say } from "../engine/language";
import { ask } from "../engine/steps";
import { icon } from "./icons";

const palette = document.documentElement.classList;

export function showContrast(isHigh: boolean): void {
  palette.toggle("high-contrast", isHigh);
  for (const toggle of document.querySelectorAll(".contrast")) toggle.setAttribute("aria-pressed", String(isHigh));
}

export function contrastButton(className: string, ...more: Child[]): HTMLElement {
  const isHigh = (): boolean => palette.contains("high-contrast");
  const toggle = (): void => {
    const wanted = !isHigh();
    showContrast(wanted);
    ask((engine) => engine.setHighContrast(wanted));
  };
  const label = say("high-contrast");
  const attributes = { "aria-label": label, title: label, "aria-pressed": String(isHigh()) };
  return button({ class: `contrast ${className}`, ...attributes }, toggle, icon("contrast"), ...more);
}
