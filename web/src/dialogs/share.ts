import { h } from "../dom";
import { say } from "../engine/language";
import { ask } from "../engine/steps";
import type { Shared } from "../generated/wordnook_engine";
import { copyButton, linkBox, sendButton } from "../parts/copy";
import { openDialog } from "../parts/dialog";
import { apologise } from "../parts/messages";

export function showShare(): Promise<void> {
  return ask((engine) => engine.share()).then(openShare, apologise);
}

function openShare({ result, code }: Shared): void {
  if (!result) return;
  openDialog(
    say("page-share"),
    h("pre", { class: "squares", role: "img", "aria-label": say("page-squares") }, result.squares),
    h(
      "div",
      { class: "actions" },
      copyButton(say("page-copy-squares"), result.squares, true),
      sendButton(result.squares, code),
    ),
    code && h("h3", {}, say("page-friend")),
    code && linkBox(say("page-word-link"), code),
    h("p", { class: "small" }, result.spoken),
    copyButton(say("page-copy-text"), result.spoken),
  );
}
