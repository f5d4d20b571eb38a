import { h } from "../dom";
import type { Engine } from "../generated/wordnook_engine";
import { copyButton, linkBox } from "../parts/copy";
import { openDialog } from "../parts/dialog";

export function showShare(engine: Engine): void {
  const { result, code } = engine.share();
  if (!result) return;
  openDialog(
    "Share",
    h("pre", { class: "squares", role: "img", "aria-label": "Your result as coloured squares" }, result.squares),
    copyButton("Copy squares", result.squares, true),
    h("p", { class: "small" }, result.spoken),
    copyButton("Copy as text", result.spoken),
    code && h("h3", {}, "Let a friend play this word"),
    code && linkBox("Link to this word", code),
  );
}
