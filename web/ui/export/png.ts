import type { Figure } from "../../model/report/figure.ts";
import { figureSvg } from "./svg.ts";

const dotsPerInch = 384;
/** The signature and the header chunk, after which other chunks may follow. */
const headerBytes = 33;

const bigEndian = (value: number) => [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);
const utf8 = (text: string) => [...new TextEncoder().encode(text)];

/** A chunk as the PNG specification lays it out: length, type, data and CRC-32. */
function chunk(type: string, data: number[]): number[] {
  const body = [...utf8(type), ...data];
  let crc = -1;
  for (const byte of body) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return [...bigEndian(data.length), ...body, ...bigEndian(~crc)];
}

/** The figure's SVG in pixels. It carries its resolution, so that a word processor places it at the right size. */
export async function figurePng(figure: Figure<string>): Promise<Blob> {
  const { svg, width, height } = figureSvg(figure);
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const canvas = new OffscreenCanvas((width * dotsPerInch) / 96, (height * dotsPerInch) / 96);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = await canvas.convertToBlob();

  const perMetre = bigEndian(Math.round(dotsPerInch / 0.0254));
  const text = (keyword: string, words: string) => chunk("iTXt", utf8(`${keyword}\0\0\0\0\0${words}`));
  const added = Uint8Array.from([
    ...chunk("pHYs", [...perMetre, ...perMetre, 1]),
    ...text("Title", figure.title),
    ...text("Description", figure.description),
  ]);
  return new Blob([png.slice(0, headerBytes), added, png.slice(headerBytes)], png);
}
