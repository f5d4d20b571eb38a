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

/** An installed app has no button to come back from a text. */
function notice(href: string, name: string): HTMLElement {
  return h("p", { class: "small" }, h("a", { href, target: "_blank" }, name));
}

export function showHelp(isInGame: boolean): void {
  openDialog(
    say("page-help"),
    ...atOnce().help(isInGame).flatMap(rules),
    h("p", {}, say("page-help-typing")),
    contrastButton("plain", say("high-contrast")),
    h("p", { class: "small" }, say("page-help-storage")),
    notice(addressOfNotice(languages().words), say("page-sources")),
    notice("licences.txt", say("page-licences")),
  );
}
