// A player types a name, and gets the result of the run in play to send.

import { apology, field, fill, h } from "../dom";
import { say } from "../engine/language";
import { ask, type Step } from "../engine/steps";
import { maxLabel } from "../generated/wordnook_engine";
import { copyButton, sendButton } from "../parts/copy";
import { isDialogOpen, openDialog } from "../parts/dialog";
import { apologise, problemLine } from "../parts/messages";

/** `open` makes the run the one in play, where it is not yet. */
export async function showHandIn(open?: Step<void>): Promise<void> {
  const name = h("input", { autocomplete: "off", maxlength: maxLabel(), dir: "auto", enterkeyhint: "done" });
  const result = h("textarea", { class: "handed-in", readonly: true, rows: 5, "aria-label": say("page-your-result") });
  const actions = h("div", { class: "actions" });
  const problem = problemLine("", "status");
  const update = async (): Promise<void> => {
    const typed = name.value;
    const [text, failure] = await ask((engine) => engine.handIn(typed)).then(
      (text) => [text, ""] as const,
      (error: unknown) => [undefined, apology(error)] as const,
    );
    if (typed !== name.value) return;
    problem.textContent = failure;
    [result.value, result.hidden] = [text ?? "", !text];
    fill(actions, text && copyButton(say("page-copy-result"), text, true), text && sendButton(text));
  };
  name.addEventListener("input", update);
  name.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    actions.querySelector("button")?.focus();
  });
  result.addEventListener("focus", () => result.select());
  try {
    name.value = await ask((engine) => {
      open?.(engine);
      return engine.player() ?? "";
    });
  } catch (error) {
    return apologise(error);
  }
  await update();
  if (isDialogOpen()) return;
  const advice = h("p", { class: "small" }, say("hand-in-advice"));
  openDialog(say("deed-hand-in"), field(say("page-your-name"), name), problem, actions, result, advice);
  if (!name.value) name.focus();
}
