import { button, h } from "../dom";
import { say } from "../engine/language";
import { ask } from "../engine/steps";
import { copyButton, linkBox, linkTo } from "../parts/copy";
import { openDialog } from "../parts/dialog";

/** The device's own ways to send, where it has any. Closing them is no failure. */
function sendButton(text: string, code: string | undefined): HTMLElement | false {
  const send = (): Promise<void> => navigator.share({ text, url: code && linkTo(code) }).catch(() => undefined);
  return "share" in navigator && button({ class: "plain" }, send, say("page-send"));
}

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
