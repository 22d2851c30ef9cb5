import { ensureString } from "ensure-string";
import { refuseType } from "../arguments.ts";
import { checkSize, refuseData } from "./refusals.ts";
import { gridOfText } from "./text.ts";
import { isZip, type Sheet, sheetsOfWorkbook } from "./workbook.ts";

export type DataSource = string | ArrayBuffer | ArrayBufferView | Blob;

export async function openSheets(source: DataSource): Promise<Sheet[]> {
  const content = await contentOf(source);
  checkSize(content.length);
  if (typeof content !== "string" && isZip(content)) return sheetsOfWorkbook(content);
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
