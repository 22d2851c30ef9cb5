import { existsSync } from "node:fs";
import { chromium } from "playwright-core";
import { findProgram, run } from "../../wasm/toolchain/process.ts";

function findChromium() {
  return (
    process.env.CHROMIUM_PATH ||
    findProgram("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome") ||
    [chromium.executablePath()].find(existsSync)
  );
}

export function installChromium() {
  if (findChromium()) return;
  if (process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
    run("apt-get", ["update"]);
    run("apt-get", ["install", "--yes", "chromium", "fonts-dejavu-core"]);
  } else {
    run("npx", ["playwright-core", "install", "chromium"]);
  }
}

export const launchChromium = (args = []) =>
  chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic", ...args] });
