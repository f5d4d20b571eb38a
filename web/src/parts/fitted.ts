// Sentences in a box that cannot grow. Few would think of scrolling it, so they first get smaller.

const SCALES = [1, 0.9, 0.8];

export function overflows(box: HTMLElement): boolean {
  return box.scrollHeight > box.clientHeight + 1;
}

export function shrinkToFit(box: HTMLElement): void {
  for (const scale of SCALES) {
    box.style.setProperty("--scale", String(scale));
    if (!overflows(box)) return;
  }
}
