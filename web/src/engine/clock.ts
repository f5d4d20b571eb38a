// The browser's clock, as the engine takes it.

export const clock = {
  now(): Float64Array {
    const now = new Date();
    const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
    return Float64Array.of(now.getTime(), -60 * now.getTimezoneOffset(), (midnight.getTime() - now.getTime()) / 1000);
  },
};
