import { createHash } from "node:crypto";
import { defineConfig } from "vite";

const SERVICE_WORKER = "service-worker";

/** Tells the service worker the files of this release. Its own bytes then change with any of them. */
const release = {
  name: "release",
  enforce: "post",
  generateBundle(_options, bundle) {
    const files = Object.keys(bundle).filter((name) => name !== `${SERVICE_WORKER}.js`);
    const id = createHash("sha256").update(files.join()).update(bundle["index.html"].source).digest("hex");
    const worker = bundle[`${SERVICE_WORKER}.js`];
    worker.code = `const RELEASE = ${JSON.stringify({ id: id.slice(0, 16), files })};\n${worker.code}`;
  },
};

export default defineConfig({
  base: "./",
  plugins: [release],
  worker: { format: "es" },
  build: {
    // The content security policy allows no data: address.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: { index: "index.html", [SERVICE_WORKER]: "src/service-worker/index.ts" },
      output: { entryFileNames: ({ name }) => (name === SERVICE_WORKER ? "[name].js" : "assets/[name]-[hash].js") },
    },
  },
});
