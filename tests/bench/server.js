import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { build } from "esbuild";
import { root } from "../../wasm/toolchain/process.ts";

const bench = join(root, "tests/bench");
const types = {
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".wasm": "application/wasm",
  ".html": "text/html",
};
// Isolation gives the page a fine clock and webR its fastest channel.
const isolation = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };

async function bundle(entry) {
  const settings = {
    entryPoints: [entry],
    bundle: true,
    format: "esm",
    external: ["/webr/*", "/dist/*"],
    write: false,
  };
  return (await build(settings)).outputFiles[0].contents;
}

async function contents(path) {
  if (path === "/") return "<!doctype html><title>Benchmark</title>";
  if (path.startsWith("/dist/")) return readFile(join(root, path));
  if (path.startsWith("/webr/")) return readFile(join(bench, "node_modules/webr/dist", path.slice("/webr/".length)));
  if (path.startsWith("/sections/")) return bundle(join(bench, path));
  throw new Error(`Nothing is served at ${path}.`);
}

/** Serves an empty page, dist/, webR and the bundled sections on loopback. */
export async function serve() {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://127.0.0.1").pathname;
    const type = types[extname(path) || ".html"] ?? "application/octet-stream";
    try {
      const body = await contents(path);
      response.writeHead(200, { ...isolation, "Content-Type": type }).end(body);
    } catch (error) {
      response.writeHead(404).end(error.message);
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { address: `http://127.0.0.1:${server.address().port}/`, close: () => server.close() };
}
