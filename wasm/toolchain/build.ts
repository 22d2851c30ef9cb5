import { bundle } from "./bundle.ts";
import { compile } from "./compile.ts";

compile("wasm");
await bundle();
