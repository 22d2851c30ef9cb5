import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

const types: Record<string, string> = { ".html": "text/html", ".js": "text/javascript", ".mjs": "text/javascript" };

/** Serves the files directly in a folder to this machine alone, on the wanted port or else a free one. */
export function serve(folder: string, port: number): void {
  const server = createServer((request, response) => {
    const name = request.url?.slice(1).split("?")[0] || "index.html";
    const isThere = readdirSync(folder, { withFileTypes: true }).some((entry) => entry.isFile() && entry.name === name);
    if (!isThere) return void response.writeHead(404).end("Not found");
    response.writeHead(200, { "content-type": types[extname(name)] ?? "application/octet-stream" });
    response.end(readFileSync(join(folder, name)));
  });
  server.once("error", () => server.listen(0, "127.0.0.1"));
  server.on("listening", () => {
    console.log(`Proportion Lab is at http://127.0.0.1:${(server.address() as AddressInfo).port}/ (Ctrl+C stops it).`);
  });
  server.listen(port, "127.0.0.1");
}
