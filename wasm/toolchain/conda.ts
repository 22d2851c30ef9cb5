import { createHash } from "node:crypto";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { findProgram, run, stop } from "./process.ts";

const cacheFolder = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "proportion-lab");

export const findConda = (): string =>
  findProgram("micromamba", "mamba", "conda") ??
  stop(
    "Proportion Lab installs its C++ toolchain with micromamba, mamba or conda, and none is on PATH. Install one " +
      "(https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html) and run this again.",
  );

/** The folder of a conda-forge environment with these packages, installed on first use and shared by all clones. */
export function condaEnvironment(name: string, packages: string[]): string {
  // The toolchain's packages, paths and links are those of Unix.
  if (process.platform === "win32") {
    stop("Proportion Lab builds on Linux, macOS or WSL (https://learn.microsoft.com/windows/wsl/install).");
  }
  const digest = createHash("sha256").update(packages.join(" ")).digest("hex").slice(0, 8);
  const folder = join(cacheFolder, `${name}-${digest}`);
  const finished = join(folder, ".installed");
  if (existsSync(finished)) return folder;

  const conda = findConda();
  console.log(`Installing ${packages.join(", ")} into ${folder}`);
  // An interrupted install is redone from conda's own cache of downloads.
  rmSync(folder, { recursive: true, force: true });
  run(conda, ["create", "--yes", "--prefix", folder, "--override-channels", "--channel", "conda-forge", ...packages]);
  writeFileSync(finished, "");
  return folder;
}
