import type { MathNode } from "../../model/expression/tree.ts";

function elementOf([tag, content, className]: MathNode): Element {
  const element = document.createElementNS("http://www.w3.org/1998/Math/MathML", tag);
  const attributes = {
    class: className,
    displaystyle: tag === "math" && "true",
    stretchy: tag === "mo" && "false",
    lspace: className === "tight" && "0",
    rspace: className === "tight" && "0",
    largeop: className === "large" && "false",
    // A sign that starts a line is still between two terms.
    form: className === "first" && "infix",
    // Italic by style: the mathematical alphabet that browsers use instead is missing from most fonts.
    mathvariant: tag === "mi" && "normal",
    linethickness: className === "stack" && "0",
  };
  for (const [name, value] of Object.entries(attributes)) if (value) element.setAttribute(name, value);
  element.append(...(typeof content === "string" ? [content.replaceAll(" ", "\u00a0")] : content.map(elementOf)));
  return element;
}

/** A formula as pieces between which a line may break, since MathML itself never wraps. */
export function mathml(nodes: MathNode[]): (Element | string)[] {
  const pieces: (MathNode[] | string)[] = [];
  for (const node of nodes) {
    const [tag, text] = node;
    const last = pieces.at(-1);
    if (tag === "mtext" && /^ | $/.test(String(text))) pieces.push(String(text));
    else if (tag === "mo" && /[+×=∝≥→]/.test(String(text))) pieces.push([[tag, text, "first"]]);
    else if (Array.isArray(last)) last.push(node);
    else pieces.push([node]);
  }
  return pieces.map((piece) => (typeof piece === "string" ? piece : elementOf(["math", piece])));
}
