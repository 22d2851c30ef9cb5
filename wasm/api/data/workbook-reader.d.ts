declare module "*/parseXml.js" {
  const parseXml: unknown;
  export default parseXml;
}

declare module "*/parseSpreadsheetContents.js" {
  export default function readParts(
    createWorker: undefined,
    parseXml: unknown,
    parts: Record<string, Uint8Array>,
  ): Promise<{ sheet: string; data: unknown[][] }[]>;
}
