/**
 * The oldest browsers that the page works in, as esbuild names them. Chrome's is set by `color-mix`, Firefox's by
 * `:has` and Safari's by WebAssembly SIMD. README.md states them, and biome.json holds the styles to their year.
 */
export const oldestBrowsers = ["chrome111", "edge111", "firefox121", "safari16.4", "ios16.4"];
