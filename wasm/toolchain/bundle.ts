import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { engineFactory, minifiedStyles, packedWasm, stylesAsText } from "./plugins.ts";
import { root } from "./process.ts";

async function bundled(entry: string, options: BuildOptions): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    absWorkingDir: root,
    bundle: true,
    write: false,
    legalComments: "none",
    ...options,
  });
  return outputFiles?.[0]?.text ?? "";
}

const write = (name: string, text: string) => writeFileSync(join(root, "dist", name), text);

export async function bundle(): Promise<void> {
  mkdirSync(join(root, "dist"), { recursive: true });
  write("api.mjs", await bundled("wasm/api/index.ts", { format: "esm", plugins: [packedWasm] }));
  write("command.mjs", await bundled("web/hosts/command.ts", { format: "esm", platform: "node" }));

  const script: BuildOptions = { format: "iife", minify: true, define: { "import.meta.url": '""' } };
  const engine = await bundled("web/engine/engine.ts", script);
  const inBrowser = { ...script, plugins: [packedWasm, stylesAsText, engineFactory(engine)] };
  write("proportion-lab.js", await bundled("web/hosts/script.ts", inBrowser));

  const styles = await minifiedStyles(join(root, "web/page/page.css"));
  const pageScript = await bundled("web/page/page.ts", inBrowser);
  const page = readFileSync(join(root, "web/page/index.html"), "utf8")
    .replace("<!-- styles -->", () => `<style>${styles}</style>`)
    .replace("<!-- script -->", () => `<script>${pageScript}</script>`);
  write("index.html", page);
}
