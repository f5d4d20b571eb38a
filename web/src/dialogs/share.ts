import { h } from "../dom";
import type { Shared } from "../engine/types";
import type { Engine } from "../generated/wordnook_engine";
import { copyButton, linkBox } from "../parts/copy";
import { openDialog } from "../parts/dialog";

export function showShare(engine: Engine): void {
  const { grid, code }: Shared = JSON.parse(engine.share());
  if (!grid) return;
  openDialog(
    "Share",
    h("pre", { class: "squares", role: "img", "aria-label": "Your result as coloured squares" }, grid.squares),
    copyButton("Copy squares", grid.squares, true),
    h("p", { class: "small" }, grid.spoken),
    copyButton("Copy as text", grid.spoken),
    code && h("h3", {}, "Let a friend play this word"),
    code && linkBox("Link to this word", code),
  );
}
