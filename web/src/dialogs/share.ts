import { h } from "../dom";
import { say } from "../engine/language";
import { ask } from "../engine/steps";
import { copyButton, linkBox, sendButton } from "../parts/copy";
import { openDialog } from "../parts/dialog";

export async function showShare(): Promise<void> {
  const { result, code } = await ask((engine) => engine.share());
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
