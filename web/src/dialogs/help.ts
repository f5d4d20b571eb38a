import { type Child, h } from "../dom";
import { addressOfNotice } from "../engine/fetching";
import { languages, say } from "../engine/language";
import { atOnce } from "../engine/steps";
import type { Help } from "../generated/wordnook_engine";
import { contrastButton } from "../parts/contrast";
import { openDialog } from "../parts/dialog";
import { legend } from "../parts/tiles";

function rules({ title, lines, examples }: Help): Child[] {
  return [h("h3", {}, title), h("p", {}, lines.join(" ")), examples && legend(examples)];
}

export function showHelp(isInGame: boolean): void {
  openDialog(
    say("page-help"),
    ...atOnce().help(isInGame).flatMap(rules),
    h("p", {}, say("page-help-typing")),
    contrastButton("plain", say("high-contrast")),
    h(
      "p",
      { class: "small" },
      say("page-help-storage"),
      " ",
      h("a", { href: addressOfNotice(languages().words) }, say("page-sources")),
    ),
  );
}
