declare module "engine-program" {
  /** web/engine/engine.ts and all that it imports. */
  const program: import("./thread.ts").Program;
  export default program;
}

declare module "reader-program" {
  /** Gives web/data/worker.ts and all that it imports, which the standalone page holds in its last script. */
  export default function readerProgram(): Promise<import("./thread.ts").Program>;
}

declare module "*.css" {
  const text: string;
  export default text;
}
