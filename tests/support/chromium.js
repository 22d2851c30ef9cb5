import { existsSync } from "node:fs";
import { chromium } from "playwright-core";
import { findProgram, run } from "../../wasm/toolchain/process.ts";
import { canInstallDebianPackages, debianPackages } from "./tools.js";

function findChromium() {
  return (
    process.env.CHROMIUM_PATH ||
    findProgram("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome") ||
    [chromium.executablePath()].find(existsSync)
  );
}

export function installChromium() {
  if (findChromium()) return;
  if (canInstallDebianPackages()) debianPackages("chromium", "fonts-dejavu-core");
  else run("npx", ["playwright-core", "install", "chromium"]);
}

export const launchChromium = (args = []) =>
  chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic", ...args] });
