import { ensureString } from "ensure-string";
import { m } from "../messages/text.ts";
import { typeError } from "../wasm/api/arguments.ts";
import { checkSize, throwError } from "./errors.ts";
import type { Sheet } from "./sheet.ts";
import { sheetOfText } from "./text.ts";

export type DataSource = string | ArrayBuffer | ArrayBufferView | Blob;

const isZip = (bytes: Uint8Array) => String.fromCharCode(...bytes.subarray(0, 4)) === "PK\x03\x04";

export async function openSheets(source: DataSource): Promise<Sheet[]> {
  const content = await contentOf(source);
  checkSize(content.length);
  // Imported late, because its libraries build their tables as they load.
  if (typeof content !== "string" && isZip(content)) return (await import("./archive.ts")).sheetsOfArchive(content);
  return [sheetOfText(ensureString(content))];
}

async function contentOf(source: DataSource): Promise<string | Uint8Array> {
  if (typeof source === "string") return source;
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  if (!(source instanceof Blob)) typeError("type.source", "data", source);
  checkSize(source.size);
  const unread = () => throwError(m("reader.unreadable"));
  return new Uint8Array(await source.arrayBuffer().catch(unread));
}
