import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./process.ts";

/** Writes the types of the package's two entry points into dist/, from their source. */
export function declareTypes(): void {
  const types = join(root, "dist/types");
  rmSync(types, { recursive: true, force: true });
  run(process.execPath, ["node_modules/typescript/bin/tsc", "--project", "wasm/toolchain/tsconfig.types.json"]);
  cpSync(join(root, "build/wasm/core.d.mts"), join(types, "build/wasm/core.d.mts"));
  writeFileSync(join(root, "dist/api.d.mts"), 'export * from "./types/web/hosts/api.js";\n');
  writeFileSync(join(root, "dist/proportion-lab.d.ts"), 'export type * from "./types/web/ui/element/public.js";\n');
}
