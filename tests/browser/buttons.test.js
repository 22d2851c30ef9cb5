import assert from "node:assert/strict";
import { test } from "node:test";
import { press } from "../support/exports.js";
import { settled, usePage, visit } from "../support/page.js";

const open = usePage();

/** WCAG's contrast of each visible button's text, with every background behind it painted in turn. */
const contrasts = (lab) =>
  [...lab.shadowRoot.querySelectorAll("button, .file, summary, .term")]
    .filter((button) => button.offsetWidth > 0)
    .map((button) => {
      const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
      const luminanceAfter = (colours) => {
        for (canvas.fillStyle of colours) canvas.fillRect(0, 0, 1, 1);
        const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data].map((byte) =>
          byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
        );
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
      };
      const behind = [];
      for (let box = button; box; box = box.parentElement ?? box.getRootNode().host) {
        behind.unshift(getComputedStyle(box).backgroundColor);
      }
      const ratio = luminanceAfter(behind) / luminanceAfter([getComputedStyle(button).color]);
      return [button.textContent.trim(), Math.max(ratio, 1 / ratio)];
    });

const places = [
  ["view=simulate", "Play"],
  ["view=simulate&lecture=on&hide=posterior", "Reveal"],
  ["view=posterior&data=1/2&ask=posterior-mean", "Check answers"],
  ["view=accuracy&show=single-draws"],
  ["view=table&prior=beta(2,2)", "Use 11 values"],
  ["view=posterior", "Make homework", "Teach"],
  ["view=posterior", "Copy R", "Share"],
];

for (const colorScheme of ["light", "dark"]) {
  test(`every button can be read under the pointer, in focus and while pressed, in the ${colorScheme} theme`, async (t) => {
    const page = await open(t, "", { colorScheme });
    const tools = await page.context().newCDPSession(page);
    const buttonsIn = ({ nodeId, localName, children = [], shadowRoots = [] }) => [
      ...(["button", "label", "summary", "span"].includes(localName) ? [nodeId] : []),
      ...[...children, ...shadowRoots].flatMap(buttonsIn),
    ];
    await tools.send("DOM.enable");
    await tools.send("CSS.enable");
    for (const [fragment, expected, dialog] of places) {
      await visit(page, fragment);
      if (dialog) await press(page, dialog);
      await settled(page);
      const { root } = await tools.send("DOM.getDocument", { depth: -1, pierce: true });
      for (const forcedPseudoClasses of [[], ["hover"], ["focus", "focus-visible"], ["hover", "focus", "active"]]) {
        await Promise.all(
          buttonsIn(root).map((nodeId) => tools.send("CSS.forcePseudoState", { nodeId, forcedPseudoClasses })),
        );
        const found = await page.locator("proportion-lab").evaluate(contrasts);
        assert.ok(!expected || found.some(([name]) => name === expected), `${fragment} has ${expected}`);
        assert.deepEqual(
          found.filter(([, contrast]) => !(contrast >= 4.5)),
          [],
          `${fragment} ${forcedPseudoClasses}`,
        );
      }
      await page.keyboard.press("Escape");
    }
  });
}
