import { h } from "../dom";
import type { Help, Mark } from "../engine/types";
import notice from "../generated/packs/en/notice.txt?url";
import type { Engine } from "../generated/wordnook_engine";
import { openDialog } from "../parts/dialog";
import { MEANINGS, tiles } from "../parts/tiles";

const EXAMPLES: [letter: string, mark: Mark, hint: string][] = [
  ["M", "right", "M"],
  ["O", "elsewhere", "o"],
  ["R", "absent", "_"],
];

export function showHelp(engine: Engine, isInGame: boolean): void {
  const { game, lines, hasMarks }: Help = JSON.parse(engine.help(isInGame));
  const example = ([text, mark, hint]: (typeof EXAMPLES)[number]): HTMLElement =>
    h("li", {}, tiles([{ text, mark, is_gap: false }], `The tile ${text}`), h("code", {}, hint), MEANINGS[mark]);
  openDialog(
    `How to play ${game}`,
    ...lines.map((line) => h("p", {}, line)),
    hasMarks && h("ul", { class: "legend" }, ...EXAMPLES.map(example)),
    h(
      "p",
      {},
      "Type on your own keyboard or on the screen. A clue is free, and so is the coach, who first counts the words that are left and then names a guess.",
    ),
    h("p", { class: "small" }, "Your games stay in this browser. ", h("a", { href: notice }, "Sources of the words")),
  );
}
