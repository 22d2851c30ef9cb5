import assert from "node:assert/strict";
import { test } from "node:test";
import { allDrawn, drawn, themeIs, useHost } from "../../support/host.js";

const open = useHost();

/** As MyST does: the module alone, a shadow root to draw in, and a model that can only get, set and listen. */
const myst = (...states) => `<style>html.dark { color: rgb(214 211 209); background: #1c1917 }</style><body>
  <script type="module">
    const text = await (await fetch("widget.mjs")).text();
    const unfinished = () => { throw new Error("not implemented yet"); };
    window.widgets = [];
    for (const state of ${JSON.stringify(states)}) {
      const { default: widget } = await import(URL.createObjectURL(new Blob([text], { type: "text/javascript" })));
      const events = new EventTarget();
      const model = {
        get: (name) => state[name],
        set(name, value) { state[name] = value; events.dispatchEvent(new Event("change:" + name)); },
        on: (type, listener) => events.addEventListener(type, listener),
        off: unfinished, save_changes: unfinished, send: unfinished,
      };
      const root = document.body.appendChild(document.createElement("div")).attachShadow({ mode: "open" });
      widgets.push({ model, leave: await widget.render({ model, el: root.appendChild(document.createElement("div")) }) });
    }
    window.isReady = true;
  </script>`;

async function labsOf(t, ...states) {
  const host = await open(t, { html: myst(...states) });
  await host.waitForFunction("window.isReady");
  return [host, ...(await allDrawn(host))];
}

test("names, a dictionary and a link all spell the widget's scenario", async (t) => {
  const names = { view: "posterior", data: "2/8", "at-least": 0.5, draws: 200, show: ["posterior"] };
  const [host, ...labs] = await labsOf(
    t,
    names,
    { scenario: names },
    { scenario: "https://example.org/#view=posterior&data=2/8&at-least=0.5&draws=200" },
  );
  assert.equal(labs.length, 3);
  // P(Beta(3, 7) ≥ 1/2) = P(Binomial(9, 1/2) ≤ 2) = 46/512.
  for (const lab of labs) assert.match(await lab.locator(".results").innerText(), /0\.0898/);
  assert.equal(host.workers().length, 1);
});

test("true and false switch a lecture on and off, and a list stays a list", async (t) => {
  const names = { view: "prior", prior: "beta(2,2)", at: [0, 1], lecture: true };
  const [, ...labs] = await labsOf(t, names, { scenario: names }, { ...names, lecture: false });
  for (const [index, lab] of labs.entries()) {
    const { at, lecture } = await lab.evaluate(({ report }) => report.scenario);
    assert.deepEqual({ at, lecture }, { at: [0, 1], lecture: index < 2 ? "on" : "off" });
  }
});

test("a name can have underscores, as it must in Python", async (t) => {
  const names = { view: "posterior", data: "2/8", at_least: 0.5 };
  const [, ...labs] = await labsOf(t, names, { scenario: names });
  for (const lab of labs) assert.match(await lab.locator(".results").innerText(), /0\.0898/);
});

test("the widget follows its model and the site's theme, and cleans up on navigation", async (t) => {
  const [host, lab] = await labsOf(t, { view: "posterior", data: "2/8" });
  await host.evaluate('widgets[0].model.set("data", "5/9")');
  await drawn(lab);
  assert.match(await lab.locator(".story").innerText(), /5 successes in 9/);
  await host.evaluate('document.documentElement.classList.add("dark")');
  await themeIs(lab, "dark");

  const closed = host.workers()[0].waitForEvent("close");
  await host.evaluate("widgets[0].leave()");
  await closed;
  assert.equal(await host.locator("proportion-lab").count(), 0);
});

test("a misspelt name in the dictionary is reported", async (t) => {
  const [, lab] = await labsOf(t, { scenario: { piror: "uniform" } });
  assert.match(await lab.getByRole("alert").innerText(), /piror/);
});
