// Against a browser that clears a site's data by itself.

let hasAsked = false;

/** Firefox puts the question to the player, so it waits until there is a finished game to keep. */
export function askToKeepData(): void {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => undefined);
  hasAsked = true;
}

/** Safari clears it after a week without a visit, but not that of an app on the home screen or in the Dock. */
export function isClearedAfterAWeek(): boolean {
  return navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches;
}
