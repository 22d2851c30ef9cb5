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

/** A minifier leaves the indentation inside Lit's templates, where it means nothing. */
export const unindentedTemplates: Plugin = {
  name: "unindented-templates",
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => {
      const source = readFileSync(path, "utf8");
      return source.includes('from "lit"') ? { contents: source.replace(/^ +/gm, ""), loader: "ts" } : undefined;
    });
  },
};

/** A bundle as one function, which can be called or turned into a worker's source. */
export const asProgram = (bundle: string): string => `function (programPort, programArgument) {${bundle}}`;

/** Offers modules that have no file, by name and default export. */
export const virtualModules = (defaults: Record<string, string>): Plugin => ({
  name: "virtual-modules",
  setup(bundler) {
    const filter = new RegExp(`^(${Object.keys(defaults).join("|")})$`);
    bundler.onResolve({ filter }, ({ path }) => ({ path, namespace: "virtual" }));
    bundler.onLoad({ filter, namespace: "virtual" }, ({ path }) => ({ contents: `export default ${defaults[path]}` }));
  },
});

/** Leaves the engine out of the page's second script, since web/page/head-start.ts holds it. */
export const engineStartedEarlier: Plugin = {
  name: "engine-started-earlier",
  setup(bundler) {
    bundler.onLoad({ filter: /engine[\\/]connection\.ts$/ }, () => ({
      contents: "export const connect = connectToEngine",
    }));
  },
};
