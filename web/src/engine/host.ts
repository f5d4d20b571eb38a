// The browser's storage and clock, as the engine takes them.

function stored<T>(action: (storage: Storage) => T): T {
  try {
    return action(localStorage);
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    throw new Error(isFull ? "the browser's storage is full" : "the browser blocks storage for this page");
  }
}

export const host = {
  keys: (): string[] => stored((storage) => Object.keys(storage)),
  get: (key: string): string | null => stored((storage) => storage.getItem(key)),
  set: (key: string, value: string): void => stored((storage) => storage.setItem(key, value)),
  now(): Float64Array {
    const now = new Date();
    const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
    return Float64Array.of(now.getTime(), -60 * now.getTimezoneOffset(), (midnight.getTime() - now.getTime()) / 1000);
  },
};
