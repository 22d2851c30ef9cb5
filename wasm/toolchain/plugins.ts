import { readFileSync } from "node:fs";
import { zlibAsync } from "@gfx/zopfli";
import { type Plugin, transform } from "esbuild";
import { oldestBrowsers } from "./browsers.ts";

/** Imports the module as the base64 of its deflated bytes. Zopfli packs them a twentieth tighter than zlib. */
export async function packedWasm(path: string): Promise<Plugin> {
  const deflated = await zlibAsync(readFileSync(path), { numiterations: 5 });
  const contents = Buffer.from(deflated).toString("base64");
  return {
    name: "packed-wasm",
    setup: (bundler) => bundler.onLoad({ filter: /\.wasm$/ }, () => ({ contents, loader: "text" })),
  };
}

export const minifiedStyles = async (path: string): Promise<string> =>
  (await transform(readFileSync(path, "utf8"), { loader: "css", minify: true, target: oldestBrowsers })).code.trim();

/** Imports a .css file as its minified text. */
export const stylesAsText: Plugin = {
  name: "styles-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: await minifiedStyles(path),
      loader: "text",
    }));
  },
};
