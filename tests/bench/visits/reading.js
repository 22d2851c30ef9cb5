// The reader at its size limit, beside Papa Parse's bare parse. Each has a process of its own, whose peak memory is read.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "../../../wasm/toolchain/process.ts";
import { chance } from "../../support/chance.js";
import { threeDigits } from "../table.js";

const megabyte = 2 ** 20;

const shapes = ({ below, pick }) => ({
  "0s and 1s": ["", () => `${below(2)}\n`, {}],
  "0s and 1s in 20 columns": ["", () => `${Array.from({ length: 20 }, () => below(2))}\n`, { column: "Column 7" }],
  "a survey from write.csv": [
    '"","age","town","answer"\n',
    (row) => `"${row}",${18 + below(60)},"Town ${below(900)}, North","${pick(["yes", "no"])}"\n`,
    { column: "answer" },
  ],
  "successes and trials": [
    "day,sales,visits\n",
    (row) => `d${row},${below(500)},${500 + below(9000)}\n`,
    { successes: "sales", trials: "visits" },
  ],
});

const contestants = (options) => ({
  reader: `const { readData } = await import("./dist/api.mjs"); run = () => readData(bytes, ${JSON.stringify(options)});`,
  bare: `const { default: Papa } = await import("papaparse");
    run = () => Papa.parse(new TextDecoder().decode(bytes), { chunkSize: 2 ** 15, chunk: ({ data }) => (data.length = 0) });`,
});

function measure(setUp, file) {
  const script = `let run; const bytes = (await import("node:fs")).readFileSync(process.argv[1]); ${setUp}
    const began = performance.now(); await run();
    console.log(JSON.stringify({ seconds: (performance.now() - began) / 1000, peak: process.resourceUsage().maxRSS / 1024 }));`;
  const runs = [1, 2, 3].map(() =>
    JSON.parse(execFileSync(process.execPath, ["--input-type=module", "-e", script, file], { cwd: root })),
  );
  return { seconds: Math.min(...runs.map(({ seconds }) => seconds)), peak: Math.max(...runs.map(({ peak }) => peak)) };
}

export default async function* ({ seed }) {
  const folder = mkdtempSync(join(tmpdir(), "proportion-lab-"));
  const rows = Object.entries(shapes(chance(seed + 1))).map(([shape, [headings, rowOf, options]]) => {
    const file = join(folder, "data.csv");
    writeFileSync(file, headings);
    for (let [row, size] = [0, 0]; size < 49.5 * megabyte; ) {
      const block = Array.from({ length: 5000 }, () => rowOf(++row)).join("");
      writeFileSync(file, block, { flag: "a" });
      size += block.length;
    }
    const [reader, bare] = Object.values(contestants(options)).map((setUp) => measure(setUp, file));
    const speed = threeDigits(bare.seconds / reader.seconds);
    return {
      shape,
      seconds: threeDigits(reader.seconds),
      bare: threeDigits(bare.seconds),
      speed,
      MB: Math.round(reader.peak),
    };
  });
  rmSync(folder, { recursive: true });
  yield { title: "Reading 50 MB in Node: at least 0.5 of the bare parse's speed, in at most 400 MB", rows };
}
