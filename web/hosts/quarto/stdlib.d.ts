/** Deno's standard library, as `quarto run` offers it. */
declare module "stdlib/yaml" {
  export function parse(text: string, options: { schema: "failsafe" }): unknown;
}
