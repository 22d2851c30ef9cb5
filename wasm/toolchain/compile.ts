import { existsSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import { condaEnvironment } from "./conda.ts";
import { root, run } from "./process.ts";

const compilers = condaEnvironment("compilers", [
  "emscripten=4.0.9",
  "clangxx=21",
  "libboost-headers=1.91",
  "xsimd=14.2",
  "catch2=3.16",
  "cmake=4",
  "ninja=1",
]);
// The Emscripten package pins a Binaryen on which -O3 fails, so a newer one lives apart.
// clang-tidy needs the built-in headers of a clang of its own version.
const tools = condaEnvironment("tools", ["binaryen=121", "clang-tools=22.1.0", "clang-22=22.1.0"]);

export const toolchainEnvironment = {
  ...process.env,
  PATH: [join(tools, "bin"), join(compilers, "bin"), join(root, "node_modules/.bin"), process.env.PATH].join(delimiter),
  EM_BINARYEN_ROOT: tools,
};

/** Tells CMake where Boost and xsimd are. The environment's whole include/ would shadow Emscripten's C library. */
export function headerSettings(): string[] {
  const folder = join(compilers, "library-headers");
  mkdirSync(folder, { recursive: true });
  for (const library of ["boost", "xsimd"]) {
    if (!existsSync(join(folder, library))) symlinkSync(join(compilers, "include", library), join(folder, library));
  }
  return ["BOOST", "XSIMD"].map((library) => `-D${library}_HEADERS=${folder}`);
}

/** Builds the module into build/wasm, or the sanitised Catch2 program into build/native. */
export function compile(target: "wasm" | "native"): void {
  const options = { env: toolchainEnvironment };
  const folder = join("build", target);
  const configured = join(root, folder, `${basename(compilers)}.configured`);
  if (!existsSync(configured)) {
    const headers = headerSettings();
    const developing = ["-DPROPORTION_LAB_DEVELOP=ON", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"];
    const settings = ["--fresh", "-B", folder, "-G", "Ninja", ...headers, ...developing];
    if (target === "wasm") run("emcmake", ["cmake", ...settings], options);
    else run("cmake", [...settings, "-DCMAKE_CXX_COMPILER=clang++", `-DCMAKE_PREFIX_PATH=${compilers}`], options);
    writeFileSync(configured, "");
  }
  run("cmake", ["--build", folder], options);
}
