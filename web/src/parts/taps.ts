// A double tap is one tap. Its second half must not press the same button again, or whatever has come under the finger.

const DOUBLE_TAP_MS = 500;
const HOLD_MS = 1100;
const FINGER_PIXELS = 24;

/** Quick taps on these are meant, as for the two Ls of a word. */
const REPEATING = "[data-repeats], label, input, select, textarea";

let last: { x: number; y: number; time: number; repeats: boolean } | undefined;

function repeats({ target }: MouseEvent): boolean {
  return target instanceof Element && target.closest(REPEATING) !== null;
}

function isSecond(tap: MouseEvent): boolean {
  if (!last || (last.repeats && repeats(tap))) return false;
  const distance = Math.hypot(tap.clientX - last.x, tap.clientY - last.y);
  return performance.now() - last.time < DOUBLE_TAP_MS && distance < FINGER_PIXELS;
}

function onClick(tap: MouseEvent): void {
  // A key that presses a button makes a click with no detail.
  if (tap.detail === 0) return;
  if (isSecond(tap)) {
    tap.preventDefault();
    tap.stopPropagation();
  } else last = { x: tap.clientX, y: tap.clientY, time: performance.now(), repeats: repeats(tap) };
}

export function ignoreDoubleTaps(): void {
  addEventListener("click", onClick, { capture: true });
  // A list opens, and a field takes the focus, before the click.
  addEventListener("mousedown", (tap) => isSecond(tap) && tap.preventDefault(), { capture: true });
  // An Enter that is held down would press one button after another.
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
}

/** Whoever waits for a screen may tap again just as it comes, so the time counts from now. */
export function noteNewScreen(): void {
  if (last) last = { ...last, time: performance.now(), repeats: false };
}

/** Holds new buttons until they have been seen. What pressed them before that was meant for something else. */
export function hold(setHeld: (isHeld: boolean) => void): void {
  setHeld(true);
  setTimeout(() => setHeld(false), HOLD_MS);
}
