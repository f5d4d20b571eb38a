// The browser's storage and clock, as the engine takes them.

export const host = {
  keys: (): string[] => Object.keys(localStorage),
  get: (key: string): string | null => localStorage.getItem(key),
  set: (key: string, value: string): void => localStorage.setItem(key, value),
  now(): Float64Array {
    const now = new Date();
    const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
    return Float64Array.of(now.getTime(), -60 * now.getTimezoneOffset(), (midnight.getTime() - now.getTime()) / 1000);
  },
};
