// The build bundles each of these into a file under build/web, as one function.

declare module "engine-program" {
  /** web/worker/engine.ts and all that it imports. */
  const program: import("../../ui/threads/thread.ts").Program;
  export default program;
}

declare module "reader-program" {
  /** web/worker/reader.ts and all that it imports. */
  const program: import("../../ui/threads/thread.ts").Program;
  export default program;
}
