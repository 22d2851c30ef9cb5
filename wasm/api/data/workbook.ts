import { strFromU8, unzipSync } from "fflate";
// The package's entry points would unzip without a limit, in workers that a host may forbid, for 4 kB more of script.
import readParts from "../../../node_modules/read-excel-file/modules/xlsx/parseSpreadsheetContents.js";
import parseXml from "../../../node_modules/read-excel-file/modules/xml/parseXml.js";
import { LabError } from "../errors.ts";
import { Grid } from "./grid.ts";
import { checkSize, checkSpan, refuseData } from "./refusals.ts";

export interface Sheet {
  name: string;
  grid: Grid;
}

export async function sheetsOfWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const sheets = await readParts(undefined, parseXml, partsOf(bytes));
    return sheets.map(({ sheet, data }) => ({ name: sheet, grid: Grid.of(data.map((row) => row.map(textOf))) }));
  } catch (error) {
    if (error instanceof LabError) throw error;
    return refuseData("The file is damaged, or is a zip archive other than xlsx. Save it as CSV or xlsx.");
  }
}

function partsOf(bytes: Uint8Array): Record<string, Uint8Array> {
  const isPart = (name: string) => /\.(xml|rels)$/.test(name);
  let unzipped = 0;
  unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (isPart(name)) unzipped += Math.max(size, originalSize);
      return false;
    },
  });
  checkSize(unzipped, " once unzipped");
  const parts = unzipSync(bytes, { filter: ({ name }) => isPart(name) });
  for (const part of Object.values(parts)) checkDimension(strFromU8(part.subarray(0, 4096), true));
  return parts;
}

/** The reader fills in every empty cell, so one stray value in a sheet's far corner would exhaust the memory. */
function checkDimension(xml: string): void {
  const [, letters = "", rows = 0] = /<dimension ref="\w+:([A-Z]+)(\d+)"/.exec(xml) ?? [];
  const columns = [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0);
  checkSpan(Number(rows), columns);
}

function textOf(cell: unknown): string {
  return cell instanceof Date ? (cell.toJSON() ?? "").replace("T00:00:00.000Z", "") : String(cell ?? "");
}
