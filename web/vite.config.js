import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { defineConfig } from "vite";

const SERVICE_WORKER = "service-worker";
const PUBLIC = join(import.meta.dirname, "public");
const LANGUAGES = join(import.meta.dirname, "src/generated/site");

/** Tells the service worker the files of this release. Its own bytes then change with any of them. */
const release = {
  name: "release",
  enforce: "post",
  generateBundle(_options, bundle) {
    const files = Object.keys(bundle).filter((name) => name !== `${SERVICE_WORKER}.js`);
    const hash = createHash("sha256").update(files.join()).update(bundle["index.html"].source);
    for (const name of readdirSync(PUBLIC)) {
      files.push(name);
      hash.update(readFileSync(join(PUBLIC, name)));
    }
    const worker = bundle[`${SERVICE_WORKER}.js`];
    worker.code = `const RELEASE = ${JSON.stringify({ id: hash.digest("hex").slice(0, 16), files })};\n${worker.code}`;
  },
};

/** The packs and the catalogues have their hashes already, and no script imports them. */
const languages = {
  name: "languages",
  generateBundle() {
    const files = readdirSync(LANGUAGES, { recursive: true }).filter((name) => name.endsWith(".txt"));
    for (const name of files.sort()) {
      this.emitFile({
        type: "asset",
        fileName: name.replaceAll(sep, "/"),
        source: readFileSync(join(LANGUAGES, name)),
      });
    }
  },
};

export default defineConfig({
  base: "./",
  plugins: [languages, release],
  // Firefox starts a module as a worker only from version 114.
  worker: { format: "iife" },
  build: {
    target: ["chrome108", "firefox101", "safari15.4"],
    // The content security policy allows no data: address.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: { index: "index.html", [SERVICE_WORKER]: "src/service-worker/index.ts" },
      output: {
        entryFileNames: ({ name }) => (name === SERVICE_WORKER ? "[name].js" : "assets/[name]-[hash].js"),
      },
    },
  },
});
