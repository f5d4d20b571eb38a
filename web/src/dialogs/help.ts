import { h } from "../dom";
import { say } from "../engine/language";
import notice from "../generated/packs/en/notice.txt?url";
import type { Engine, MarkExample } from "../generated/wordnook_engine";
import { openDialog } from "../parts/dialog";
import { tiles } from "../parts/tiles";

export function showHelp(engine: Engine, isInGame: boolean): void {
  const { title, lines, examples } = engine.help(isInGame);
  const example = ({ tile, hint, meaning }: MarkExample): HTMLElement =>
    h("li", {}, tiles([tile], say("page-tile", { letter: tile.text })), h("code", {}, hint), meaning);
  openDialog(
    title,
    ...lines.map((line) => h("p", {}, line)),
    examples && h("ul", { class: "legend" }, ...examples.map(example)),
    h("p", {}, say("page-help-typing")),
    h("p", { class: "small" }, say("page-help-storage"), " ", h("a", { href: notice }, say("page-sources"))),
  );
}
