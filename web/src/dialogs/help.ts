import { h } from "../dom";
import notice from "../generated/packs/en/notice.txt?url";
import type { Engine, MarkExample } from "../generated/wordnook_engine";
import { openDialog } from "../parts/dialog";
import { tiles } from "../parts/tiles";

export function showHelp(engine: Engine, isInGame: boolean): void {
  const { title, lines, examples } = engine.help(isInGame);
  const example = ({ tile, hint, meaning }: MarkExample): HTMLElement =>
    h("li", {}, tiles([tile], `The tile ${tile.text}`), h("code", {}, hint), meaning);
  openDialog(
    title,
    ...lines.map((line) => h("p", {}, line)),
    examples && h("ul", { class: "legend" }, ...examples.map(example)),
    h(
      "p",
      {},
      "Type on your own keyboard or on the screen. A clue is free, and so is the coach, who first counts the words that are left and then names a guess.",
    ),
    h("p", { class: "small" }, "Your games stay in this browser. ", h("a", { href: notice }, "Sources of the words")),
  );
}
