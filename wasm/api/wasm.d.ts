declare module "*.wasm" {
  /** The base64 of the file's deflated bytes. */
  const packed: string;
  export default packed;
}
