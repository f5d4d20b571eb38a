// The debug build of the terminal program.

import { execFileSync } from "node:child_process";
import { join } from "node:path";

const PROGRAM = join(import.meta.dirname, "../../target/debug/wordnook");

/** Gives a function that runs it, with its history in the folder `home`. */
export function terminalIn(home, variables = {}) {
  const env = { ...process.env, WORDNOOK_HOME: home, ...variables };
  return (args, input = "") => execFileSync(PROGRAM, args, { env, input, encoding: "utf8" }).trim();
}
