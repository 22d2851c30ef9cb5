import assert from "node:assert/strict";
import { test } from "node:test";
import { goTo } from "../../support/controls.js";
import { allDrawn, diningAnswer, drawn, useHost } from "../../support/host.js";

const open = useHost();
const address = "index.html#view=posterior&prior=beta(3.06,2.56)&data=12/20&at-least=0.75";
const frame = (attributes) => `<iframe src="${address}" style="width: 100%; border: 0" ${attributes}></iframe>`;
/** What Canvas and PreTeXt do. */
const resizer = `<script>var messages = []; addEventListener("message", ({ data }) => {
  messages.push(data);
  if (data.subject === "lti.frameResize") document.querySelector("iframe").height = data.height;
})</script>`;
const fits = (inner) => inner.waitForFunction(() => Math.abs(document.body.offsetHeight - innerHeight) <= 1);

for (const sandbox of ["", 'sandbox="allow-scripts"']) {
  test(`a frame with ${sandbox || "no sandbox"} is compact, and its height follows its content both ways`, async (t) => {
    const host = await open(t, { html: `${resizer}<div style="width: 700px">${frame(sandbox)}</div>` });
    const [inner] = host.mainFrame().childFrames();
    const [lab] = await allDrawn(inner);
    assert.match(await lab.locator(".results").innerText(), diningAnswer);
    assert.equal(await inner.getByRole("navigation").count(), 0);

    const heights = [];
    for (let turn = 0; turn < 3; turn++) {
      await fits(inner);
      heights.push(await inner.evaluate("innerHeight"));
      await lab.getByText("More settings").click();
    }
    assert.ok(heights[1] > heights[0] && heights[2] === heights[0], String(heights));
    for (const message of await host.evaluate("messages")) {
      assert.deepEqual(message, { subject: "lti.frameResize", height: Math.round(message.height) });
    }

    await lab.getByRole("button", { name: "Simulate again" }).click();
    await lab.getByRole("status").filter({ hasText: "simulation gives 0.0" }).waitFor({ state: "attached" });
    assert.ok(inner.url().endsWith(address));
    await lab.getByRole("button", { name: "Reset" }).click();
    assert.equal(await lab.getByLabel("Seed").inputValue(), "1");
  });
}

test("a frame in lecture mode comes to rest", async (t) => {
  const host = await open(t, { html: `${resizer}${frame("").replace("#", "#lecture=on&")}` });
  const [inner] = host.mainFrame().childFrames();
  await allDrawn(inner);
  await fits(inner);
  assert.ok((await inner.evaluate("innerHeight")) < 3000);
});

test("a frame of fixed height scrolls down, and not sideways", async (t) => {
  const host = await open(t, { html: frame('height="300"'), viewport: { width: 336, height: 600 } });
  const [inner] = host.mainFrame().childFrames();
  await allDrawn(inner);
  await host.mouse.move(100, 100);
  await host.mouse.wheel(0, 200);
  await inner.waitForFunction("scrollY > 100");
  assert.ok(await inner.evaluate("document.documentElement.scrollWidth <= innerWidth"));
});

test("the whole page works where history and storage throw", async (t) => {
  const page = await open(t, {
    path: address,
    headers: { "content-security-policy": "sandbox allow-scripts" },
    prepare: (each) => each.addInitScript('history.replaceState = () => { throw new Error("forbidden"); }'),
  });
  const [lab] = await allDrawn(page);
  await lab.getByRole("button", { name: "Simulate again" }).click();
  await goTo(page, "Predict");
  await lab.locator("[data-panel=predict]").waitFor();
  await drawn(lab);
  assert.equal(await lab.evaluate(({ report }) => report.scenario.seed), 2);
});

test("a copy saved from the browser opens as one page", async (t) => {
  const original = await open(t, { path: address });
  await allDrawn(original);
  const copy = await open(t, { html: await original.content() });
  assert.equal((await allDrawn(copy)).length, 1);
  assert.equal(await copy.getByRole("heading", { name: "Proportion Lab" }).count(), 1);
});

test("a dialog in a frame that is taller than the window opens in the part that is in sight", async (t) => {
  const host = await open(t, {
    html: `${resizer}<div style="width: 500px">${frame("").replace("posterior", "simulate")}</div>`,
    viewport: { width: 600, height: 400 },
  });
  const [inner] = host.mainFrame().childFrames();
  await allDrawn(inner);
  await fits(inner);
  await inner.getByRole("button", { name: "Share" }).scrollIntoViewIfNeeded();
  const scrolled = await host.evaluate("scrollY");
  await inner.getByRole("button", { name: "Share" }).click();
  const { y, height } = await inner.getByRole("dialog").boundingBox();
  assert.ok(y >= 0 && y + height <= 400, `${y} + ${height}`);
  assert.equal(await host.evaluate("scrollY"), scrolled);
});
