declare module "engine-factory" {
  /** engine.ts and all that it imports, as one function that uses nothing outside itself. */
  export default function startEngine(port: MessagePort, packedCore: string): void;
}

declare module "*.css" {
  const text: string;
  export default text;
}
