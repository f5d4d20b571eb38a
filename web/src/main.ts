import { App } from "./app";
import { button, byId, fill, h } from "./dom";
import { host } from "./engine/host";
import { loadLanguage, say } from "./engine/language";
import { Engine } from "./generated/wordnook_engine";

/** The files for playing offline follow once a first game has had the connection to itself. */
const OFFLINE_DELAY_MS = 1000;

try {
  new App(new Engine(await loadLanguage(), host, crypto.getRandomValues(new Uint8Array(32))));
  document.documentElement.lang = say("language-code");
  // Without a service worker, as on a plain http: address, the page works online only.
  setTimeout(() => navigator.serviceWorker?.register("service-worker.js").catch(() => undefined), OFFLINE_DELAY_MS);
} catch (error) {
  console.error(error);
  // The catalogue may be what failed to arrive, so these words cannot come from it.
  const cause = h(
    "p",
    {},
    "Wordnook could not start. Check the connection, and that this browser is from 2023 or later.",
  );
  const retry = button({ class: "primary" }, () => location.reload(), "Try again");
  fill(byId("screen"), h("div", { class: "page" }, h("h1", {}, "Wordnook"), cause, retry));
}
