// The three browser engines behind one interface: open an address, run a function in the page, take a picture.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { condaEnvironment } from "../../wasm/toolchain/conda.ts";
import { findProgram } from "../../wasm/toolchain/process.ts";
import { launchChromium } from "./chromium.js";
import { debianPackages } from "./tools.js";

const size = { width: 1366, height: 1100 };

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Playwright drives only its own builds of Firefox and WebKit. The ones that people use speak WebDriver. */
async function webDriver(test, [program, ...args], capabilities) {
  const port = await freePort();
  // In a group of its own, so that the browser and its display end with it.
  const driver = spawn(program, [...args, `--port=${port}`], { detached: true, stdio: "ignore" });
  const call = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${value?.error} ${value?.message}`);
    return value;
  };
  let session;
  test.after(() =>
    Promise.resolve(session && call(session, undefined, "DELETE")).finally(() => process.kill(-driver.pid)),
  );
  for (let tries = 0; tries < 600 && !(await call("status").catch(() => false)); tries++) await setTimeout(100);
  const alwaysMatch = { ...capabilities, timeouts: { script: 120_000 } };
  session = `session/${(await call("session", { capabilities: { alwaysMatch } })).sessionId}`;
  await call(`${session}/window/rect`, size);
  return {
    open: (url) => call(`${session}/url`, { url }),
    run: (work, value = null) =>
      call(`${session}/execute/sync`, { script: `return (${work})(arguments[0])`, args: [value] }),
    picture: async () => Buffer.from(await call(`${session}/screenshot`), "base64"),
  };
}

/** Each starts its browser for the length of a test, and installs it on first use. */
export const engines = {
  async Chromium(test) {
    const browser = await launchChromium();
    test.after(() => browser.close());
    const page = await browser.newPage({ viewport: size });
    return {
      open: (url) => page.goto(url),
      run: (work, value) => page.evaluate(work, value),
      picture: () => page.screenshot(),
    };
  },
  Firefox(test) {
    debianPackages("firefox-esr");
    const driver = join(condaEnvironment("geckodriver", ["geckodriver=0.37"]), "bin/geckodriver");
    const options = { binary: findProgram("firefox-esr"), args: ["-headless"] };
    return webDriver(test, [driver, "--websocket-port=0"], { "moz:firefoxOptions": options });
  },
  WebKit(test) {
    debianPackages("webkit2gtk-driver", "xvfb", "xauth");
    return webDriver(
      test,
      ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x1200x24", "WebKitWebDriver"],
      {},
    );
  },
};
