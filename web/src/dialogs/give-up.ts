import { say } from "../engine/language";
import { confirm } from "./confirm";

export function confirmGivingUp(giveUp: () => void): void {
  const [title, warning] = [say("page-give-up-title"), say("page-give-up-warning")];
  confirm({ title, warning, no: say("page-play-on"), yes: say("page-show-word") }, giveUp);
}
