import { App } from "./app";
import { byId } from "./dom";
import { ask, rehearse, startEngine } from "./engine/steps";
import { openingOf } from "./game/state";
import { showContrast } from "./parts/contrast";
import { closeDialogsOnBack } from "./parts/dialog";
import { keepForOffline, recallLanguages, settleLanguages } from "./parts/languages";
import { warnOfNotSaving } from "./parts/messages";
import { ignoreDoubleTaps } from "./parts/taps";
import { migrate } from "./storage/migration";
import { watchSaving } from "./storage/saving";

async function start(): Promise<void> {
  const recalled = recallLanguages();
  // The rules that show meanwhile are English.
  recalled.then((languages) => document.body.classList.toggle("wordless", languages.interface !== "en"));
  await startEngine(recalled);
  watchSaving(warnOfNotSaving);
  ignoreDoubleTaps();
  closeDialogsOnBack();
  await migrate();
  await settleLanguages();
  showContrast(await ask((engine) => engine.isHighContrast()));
  await new App().start();
}

/** The daily puzzle has the connection to itself, before the files for playing offline follow. */
async function fetchAhead(): Promise<void> {
  await rehearse((engine) => openingOf(engine, () => engine.startDaily())).catch(() => undefined);
  await keepForOffline();
}

/** The catalogue may be what failed to arrive, so these words stand in the page itself. */
function showFailure(error: unknown): void {
  console.error(error);
  const isTooOld = typeof WebAssembly === "undefined" || error instanceof WebAssembly.CompileError;
  document.body.className = isTooOld ? "too-old" : "failed";
  byId("try-again").addEventListener("click", () => location.reload());
}

// A browser without this may not even read this script, so the style sheet tells it by the same test.
if (CSS.supports("height", "1dvh")) start().then(fetchAhead, showFailure);
