// Heavy tools for tests/hosts. A test file asks for what it needs, which is installed on first use.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { condaEnvironment, findConda } from "../../wasm/toolchain/conda.ts";
import { run } from "../../wasm/toolchain/process.ts";

/** What a program prints. If it fails, so does the test, with all that it printed. */
export function outputOf(program, args, options = {}) {
  const { status, stdout, stderr, error } = spawnSync(program, args, { encoding: "utf8", maxBuffer: 1e9, ...options });
  assert.equal(status, 0, `${program} ${args.join(" ")} failed: ${error?.message ?? ""}\n${stdout}\n${stderr}`);
  return stdout;
}

/** Gives `outputOf` inside a conda-forge environment with these packages: `condaTools("r", ["r-base=4.5"])("Rscript", [file])`. */
export function condaTools(name, packages) {
  const folder = condaEnvironment(name, packages);
  // Some packages, Quarto among them, work only with the variables that activation sets.
  const printVariables = [process.execPath, "--print", "JSON.stringify(process.env)"];
  const env = JSON.parse(outputOf(findConda(), ["run", "--prefix", folder, ...printVariables]));
  const tool = (program, args, options = {}) =>
    outputOf(program, args, { ...options, env: { ...env, ...options.env } });
  return Object.assign(tool, { env });
}

export const canInstallDebianPackages = () => process.getuid?.() === 0 && existsSync("/etc/debian_version");

/** For tools that conda-forge lacks. */
export function debianPackages(...names) {
  const isInstalled = (name) => spawnSync("dpkg-query", ["-Wf", `\${Status}`, name]).stdout?.includes("ok installed");
  const missing = names.filter((name) => !isInstalled(name));
  if (missing.length === 0) return;
  assert.ok(canInstallDebianPackages(), `Install Debian's ${missing.join(", ")}, or run this as root on Debian.`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  run("apt-get", ["update"], { env });
  run("apt-get", ["install", "--yes", "--no-install-recommends", ...missing], { env });
}

/** An empty folder outside the project, removed when the test file ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "proportion-lab-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
