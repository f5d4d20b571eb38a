// A double tap must not also press whatever the next screen has under the finger.

const DOUBLE_TAP_MS = 400;
const FINGER_PIXELS = 24;

let lastTap: MouseEvent | undefined;
let turningTap: MouseEvent | undefined;

function isSecond(tap: MouseEvent, first: MouseEvent): boolean {
  const distance = Math.hypot(tap.clientX - first.clientX, tap.clientY - first.clientY);
  return tap.timeStamp - first.timeStamp < DOUBLE_TAP_MS && distance < FINGER_PIXELS;
}

addEventListener(
  "click",
  (tap) => {
    // A key that presses a button makes a click with no detail.
    if (tap.detail === 0) return;
    lastTap = tap;
    if (!turningTap || !isSecond(tap, turningTap)) return;
    tap.preventDefault();
    tap.stopPropagation();
  },
  { capture: true },
);

/** To be called when a tap turns to another screen. */
export function ignoreSecondTap(): void {
  turningTap = lastTap;
}
