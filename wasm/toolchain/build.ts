import { bundle } from "./bundle.ts";
import { compile } from "./compile.ts";
import { declareTypes } from "./declare.ts";

compile("wasm");
await bundle();
declareTypes();
