// Zip files: workbooks, and CSV files packed as Google Forms packs them.

import { ensureString } from "ensure-string";
import { unzipSync } from "fflate";
import { readXlsx, streamXlsxRows } from "hucre/xlsx";
import { m } from "../messages/text.ts";
import { LabError } from "../wasm/api/errors.ts";
import { checkSize, throwError } from "./errors.ts";
import { type Sheet, sheetOf } from "./sheet.ts";
import { sheetOfText } from "./text.ts";

const isText = (name: string) => /\.(csv|tsv|txt)$/i.test(name) && !name.startsWith("__MACOSX/");

export async function sheetsOfArchive(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const names: string[] = [];
    let unzipped = 0;
    unzipSync(bytes, {
      filter({ name, size, originalSize }) {
        names.push(name);
        if (isText(name) || /\.(xml|rels)$/.test(name)) unzipped += Math.max(size, originalSize);
        return false;
      },
    });
    checkSize(unzipped, true);
    if (names.includes("[Content_Types].xml") || !names.some(isText)) {
      return await sheetsOfWorkbook(bytes, names.filter((name) => /chartsheets\/[^/]+\.xml$/.test(name)).length);
    }
    const files = Object.entries(unzipSync(bytes, { filter: ({ name }) => isText(name) }));
    return files.map(([name, file]) => ({ ...sheetOfText(ensureString(file)), name }));
  } catch (error) {
    if (error instanceof LabError) throw error;
    return throwError(m("reader.damaged"));
  }
}

async function sheetsOfWorkbook(bytes: Uint8Array, chartSheets: number): Promise<Sheet[]> {
  const listed: { index: number; isHidden?: boolean }[] = [];
  const list = ({ index, hidden, veryHidden }: { index: number; hidden?: boolean; veryHidden?: boolean }) =>
    listed.push({ index, isHidden: hidden || veryHidden }) < 0;
  await readXlsx(bytes, { sheets: list });
  const sheets: Sheet[] = [];
  for (const { index, isHidden } of listed) {
    // The library fails on a chart sheet, which has no cells.
    await worksheetAt(bytes, index).then((sheet) => sheets.push({ ...sheet, isHidden }), Boolean);
  }
  if (sheets.length + chartSheets < listed.length) throw new Error("A sheet is damaged.");
  return sheets;
}

/** Its cells are streamed, since reading them whole would fill in every empty one up to a styled cell far away. */
async function worksheetAt(bytes: Uint8Array, index: number): Promise<Sheet> {
  const [layout] = (await readXlsx(bytes, { sheets: [index], range: "A1:A1" })).sheets;
  const rows: string[][] = [];
  for await (const { index: row, values } of streamXlsxRows(bytes, { sheet: index })) {
    const cells = values.slice(0, values.findLastIndex((value) => (value ?? "") !== "") + 1);
    if (cells.length > 0) rows[row] = Array.from(cells, textOf);
  }
  // A label that is merged downwards belongs to each of its rows.
  for (const { startRow, endRow, startCol } of layout?.merges ?? []) {
    for (const row of rows.slice(startRow + 1, endRow + 1)) if (row) row[startCol] = rows[startRow]?.[startCol] ?? "";
  }
  const hiddenRows = [...(layout?.rowDefs ?? [])].filter(([row, { hidden }]) => hidden && rows[row]).length;
  return { ...sheetOf(Array.from(rows, (row = []) => Array.from(row, textOf))), name: layout?.name, hiddenRows };
}

function textOf(cell: unknown): string {
  return cell instanceof Date ? (cell.toJSON() ?? "").replace("T00:00:00.000Z", "") : String(cell ?? "");
}
