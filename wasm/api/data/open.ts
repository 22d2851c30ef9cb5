import { ensureString } from "ensure-string";
import { refuseType } from "../arguments.ts";
import { checkSize, refuseData } from "./refusals.ts";
import { gridOfText } from "./text.ts";
import type { Sheet } from "./workbook.ts";

export type DataSource = string | ArrayBuffer | ArrayBufferView | Blob;

const isZip = (bytes: Uint8Array) => String.fromCharCode(...bytes.subarray(0, 4)) === "PK\x03\x04";

export async function openSheets(source: DataSource): Promise<Sheet[]> {
  const content = await contentOf(source);
  checkSize(content.length);
  // Imported late, because the unzipper builds its tables as it loads.
  if (typeof content !== "string" && isZip(content)) return (await import("./workbook.ts")).sheetsOfWorkbook(content);
  return [{ name: "", grid: gridOfText(ensureString(content)) }];
}

async function contentOf(source: DataSource): Promise<string | Uint8Array> {
  if (typeof source === "string") return source;
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  if (!(source instanceof Blob)) refuseType("data", source, "text, bytes or a Blob");
  checkSize(source.size);
  const unread = () =>
    refuseData("The file could not be read. It may be a folder, or have changed since it was chosen.");
  return new Uint8Array(await source.arrayBuffer().catch(unread));
}
