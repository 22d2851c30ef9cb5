import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { build, type Plugin } from "esbuild";
import { root } from "./process.ts";

/** Imports a .wasm file as the base64 of its deflated bytes, which is smaller than gzip alone makes it. */
const packedWasm: Plugin = {
  name: "packed-wasm",
  setup(bundler) {
    bundler.onLoad({ filter: /\.wasm$/ }, ({ path }) => ({
      contents: deflateSync(readFileSync(path), { level: 9 }).toString("base64"),
      loader: "text",
    }));
  },
};

export async function bundle(): Promise<void> {
  await build({
    entryPoints: [join(root, "wasm/api/index.ts")],
    outfile: join(root, "dist/api.mjs"),
    bundle: true,
    format: "esm",
    plugins: [packedWasm],
  });
}
