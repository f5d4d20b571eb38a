// Builds the page into web/dist, installing what it can and naming what it cannot.

import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync } from "node:fs";
import { delimiter, join } from "node:path";

const TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";

const web = join(import.meta.dirname, "..");
const root = join(web, "..");
const build = join(root, "target", "web");
const generated = join(web, "src", "generated");

function fail(message) {
  console.error(`Cannot build the page: ${message}`);
  process.exit(1);
}

function succeeds(program, args, options = {}) {
  const shell = program === "npm" && process.platform === "win32";
  return spawnSync(program, args, { cwd: root, stdio: "inherit", shell, ...options }).status === 0;
}

function run(program, args, options) {
  if (!succeeds(program, args, options)) fail(`'${program} ${args.join(" ")}' failed.`);
}

function hasTarget(env) {
  const asked = spawnSync("rustc", ["--print", "target-libdir", "--target", TARGET], { env, encoding: "utf8" });
  return asked.status === 0 && existsSync(asked.stdout.trim());
}

/** The environment of a Rust that can build WebAssembly. */
function toolchain() {
  const prefix = join(build, "toolchain");
  const conda = { ...process.env, PATH: join(prefix, "bin") + delimiter + process.env.PATH };
  if (hasTarget(process.env)) return process.env;
  if (hasTarget(conda)) return conda;
  if (succeeds("rustup", ["target", "add", TARGET]) && hasTarget(process.env)) return process.env;
  console.error("rustup did not add the target, so conda-forge's Rust is tried.");
  const packages = [`rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`];
  if (succeeds("micromamba", ["create", "-y", "-q", "-p", prefix, "-c", "conda-forge", ...packages])) return conda;
  return fail(`Rust lacks the target ${TARGET}. Run 'rustup target add ${TARGET}', or install micromamba.`);
}

function buildModules() {
  const env = toolchain();
  const compile = (profile, packages, flags = "") => {
    const named = packages.flatMap((name) => ["--package", name]);
    run("cargo", ["build", "--locked", "--profile", profile, "--target", TARGET, "--target-dir", build, ...named], {
      env: { ...env, CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS: flags },
    });
    return packages.map((name) => join(build, TARGET, profile, `${name.replaceAll("-", "_")}.wasm`));
  };
  const modules = [
    ...compile("web", ["wordnook-engine", "wordnook-web-reader", "wordnook-workbook", "wordnook-qr"]),
    // Only the search needs vector instructions, so the games play in a browser that lacks them.
    ...compile("web-coach", ["wordnook-web-coach"], "-C target-feature=+simd128"),
  ];
  run("cargo", ["run", "--locked", "--package", "wordnook-bindgen", "--", generated, ...modules]);
}

const [major, minor] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) fail("it needs Node.js 20.19 or later.");
if (!succeeds("cargo", ["--version"])) fail("it needs Rust, from https://rustup.rs.");
if (!existsSync(join(web, "node_modules"))) run("npm", ["ci"], { cwd: web });
rmSync(generated, { recursive: true, force: true });
mkdirSync(generated);
buildModules();
// Vite would name each file, and the words have over a thousand.
run("npm", ["exec", "--", "vite", "build", "--logLevel", "warn"], { cwd: web });
