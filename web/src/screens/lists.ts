// The kept lists, and one of them with its runs.

import type { App } from "../app";
import { confirm } from "../dialogs/confirm";
import { showHandIn } from "../dialogs/hand-in";
import { showHandOut } from "../dialogs/hand-out";
import { button, capitalised, h } from "../dom";
import { say } from "../engine/language";
import { ask, type Step } from "../engine/steps";
import type { Deed, ListPage, ListRow } from "../generated/wordnook_engine";
import { apologise } from "../parts/messages";
import { page } from "../parts/page";

/** What was typed for each list's short practice. The screen is drawn anew every minute. */
const counts = new Map<string, number>();

export async function lists(app: App): Promise<HTMLElement> {
  const all = await ask((engine) => engine.keptLists());
  const row = ({ key, title, about, state }: ListRow): HTMLElement =>
    h(
      "li",
      {},
      button(
        { class: "card", "data-list": key },
        () => app.go({ screen: "list", key }),
        h("b", { dir: "auto" }, title),
        " ",
        h("span", { class: "state" }, capitalised(state)),
        " ",
        h("span", {}, about),
      ),
    );
  return page(
    "lists",
    say("title-lists"),
    all.length > 0 ? h("ul", {}, ...all.map(row)) : h("p", {}, say("lists-none")),
    button({ class: "plain" }, () => app.go({ screen: "maker" }), say("page-maker")),
  );
}

function carryOut(app: App, deed: Deed, { list: { key, title }, run, count }: ListPage): Promise<void> | void {
  const open: Step<void> = (engine) => engine.openList(deed, key, run, counts.get(key) ?? count);
  if (deed === "hand_in") return showHandIn(open);
  if (deed === "hand_out") return ask((engine) => engine.handOut(key)).then(showHandOut, apologise);
  if (deed !== "delete") return app.play(open, "list");
  const question = { title: say("page-delete-title", { title }), warning: say("page-delete-warning") };
  confirm({ ...question, no: say("page-keep-list"), yes: say("deed-delete") }, async () => {
    await ask((engine) => engine.deleteList(key));
    await app.replace({ screen: "lists" });
  });
}

function practice(play: HTMLElement, { list: { key }, words, count }: ListPage): HTMLElement {
  const input = h("input", { type: "number", min: 1, max: words, "aria-label": say("page-practice-size") });
  const show = (): void => {
    play.textContent = say("deed-practise", { count: counts.get(key) ?? count });
  };
  input.value = String(counts.get(key) ?? count);
  input.addEventListener("input", () => {
    counts.set(key, Math.min(words, Math.max(1, Math.floor(input.valueAsNumber) || count)));
    show();
  });
  show();
  return h("div", { class: "practice" }, play, input);
}

/** A list that has been deleted gives way to those that are left. */
export async function list(app: App, key: string, run?: string): Promise<HTMLElement> {
  const found = await ask((engine) => engine.listPage(key, run));
  if (!found) return lists(app);
  const { list, summary, deeds, other_runs } = found;
  const control = ([deed, name]: [Deed, string], index: number): HTMLElement => {
    const className = index === 0 ? "primary" : deed === "delete" ? "link-button" : "plain";
    const element = button({ class: className }, () => carryOut(app, deed, found), name);
    return deed === "practise" ? practice(element, found) : element;
  };
  const other = ([run, line]: [string, string]): HTMLElement =>
    h(
      "li",
      {},
      button({ class: "card", "data-run": run }, () => app.go({ screen: "list", key, run }), line),
    );
  return page(
    "lists",
    list.title,
    h("p", { class: "small" }, list.about),
    summary && h("p", { class: "panel afterword" }, summary),
    // A drawing that looks the same is not put in, so it must differ wherever its buttons do.
    h("div", { class: "deeds", "data-run": found.run }, ...deeds.map(control)),
    other_runs.length > 0 && h("h2", {}, say("page-other-runs")),
    other_runs.length > 0 && h("ul", {}, ...other_runs.map(other)),
  );
}
