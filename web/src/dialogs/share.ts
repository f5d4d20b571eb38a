import { h } from "../dom";
import { say } from "../engine/language";
import type { Engine } from "../generated/wordnook_engine";
import { copyButton, linkBox } from "../parts/copy";
import { openDialog } from "../parts/dialog";

export function showShare(engine: Engine): void {
  const { result, code } = engine.share();
  if (!result) return;
  openDialog(
    say("page-share"),
    h("pre", { class: "squares", role: "img", "aria-label": say("page-squares") }, result.squares),
    copyButton(say("page-copy-squares"), result.squares, true),
    h("p", { class: "small" }, result.spoken),
    copyButton(say("page-copy-text"), result.spoken),
    code && h("h3", {}, say("page-friend")),
    code && linkBox(say("page-word-link"), code),
  );
}
