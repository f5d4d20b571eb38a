// A month of daily puzzles.

import type { App } from "../app";
import { button, h } from "../dom";
import { say } from "../engine/language";
import { ask } from "../engine/steps";
import type { CalendarDay } from "../generated/wordnook_engine";
import { icon } from "../parts/icons";
import { page } from "../parts/page";

export async function calendar(app: App, month: string | undefined): Promise<HTMLElement> {
  const { title, weekdays, weeks, legend, earlier, later } = await ask((engine) => engine.calendar(month));
  const cell = (day: CalendarDay | undefined): HTMLElement => {
    if (!day) return h("td");
    const number = String(Number(day.date.slice(-2)));
    if (!day.standing) return h("td", { class: "to-come" }, number);
    const attributes = {
      class: `day ${day.standing}`,
      "aria-label": day.label,
      "aria-current": day.is_today && "date",
    };
    return h(
      "td",
      {},
      button(attributes, () => app.play((engine) => engine.startDaily(day.date), "calendar"), number),
    );
  };
  const turn = (name: "earlier" | "later", day: string | undefined, label: string): HTMLElement => {
    const show = (): unknown => day && app.turn({ screen: "calendar", month: day });
    return button({ class: `icon ${name}`, "aria-label": label, "aria-disabled": !day && "true" }, show, icon("back"));
  };
  return page(
    "calendar",
    say("title-calendar"),
    h(
      "div",
      { class: "month", "data-repeats": true },
      turn("earlier", earlier, say("page-earlier-month")),
      h("h2", { id: "month" }, title),
      turn("later", later, say("page-later-month")),
    ),
    h(
      "table",
      { "aria-labelledby": "month" },
      h("thead", {}, h("tr", {}, ...weekdays.map((name) => h("th", { scope: "col" }, name)))),
      h("tbody", {}, ...weeks.map((week) => h("tr", {}, ...week.map(cell)))),
    ),
    h(
      "ul",
      { class: "standings" },
      ...legend.map(([standing, , name]) =>
        h("li", {}, h("span", { class: `day ${standing}`, "aria-hidden": "true" }), name),
      ),
    ),
  );
}
