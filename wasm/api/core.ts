import createModule, { type MainModule } from "../../build/wasm/core.mjs";

export type Core = MainModule;

/** Starts the module from the base64 of its deflated bytes. */
export async function startCore(packed: string): Promise<Core> {
  const text = atob(packed);
  const deflated = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) deflated[index] = text.charCodeAt(index);
  // Not through a Blob, which WebKit cannot read in a worker of a page on disk.
  const inflated = new Response(deflated).body?.pipeThrough(new DecompressionStream("deflate"));
  const compiled = await WebAssembly.compile(await new Response(inflated).arrayBuffer());
  return new Promise((resolve, reject) => {
    const instantiateWasm = (imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void) => {
      WebAssembly.instantiate(compiled, imports).then(receive).catch(reject);
    };
    createModule({ instantiateWasm }).then(resolve, reject);
  });
}
