import { closestMatch } from "leven";
import { commas, m } from "../../../messages/text.ts";
import type { Problem } from "../../model/input/problem.ts";
import { isName, names } from "../../model/scenario/schema.ts";

/** Attributes that HTML, RDFa or a Markdown processor allows on any element, but that are not its properties. */
const undeclared =
  /^(data-.+|aria-.+|on.+|item.+|class|is|exportparts|about|property|resource|typeof|vocab|xmlns|markdown|width|height|align)$/;

function isGlobal(attribute: string): boolean {
  for (const property in HTMLElement.prototype) if (property.toLowerCase() === attribute) return true;
  return undeclared.test(attribute);
}

/**
 * Attributes that an author must have meant for the scenario. Hosts, frameworks and browser extensions add their own,
 * but with punctuation in them or after the page is parsed, so those count only when they are nearly a scenario's name.
 */
export function attributeMistakes(element: Element, written: ReadonlySet<string>): Problem[] {
  return element.getAttributeNames().flatMap((attribute) => {
    if (isName(attribute) || isGlobal(attribute)) return [];
    const meant = closestMatch(attribute, names, { maxDistance: Math.min(2, Math.floor(attribute.length / 2)) });
    if (!meant && !(written.has(attribute) && /^[a-z]+\d*$/.test(attribute))) return [];
    const advice = meant
      ? m("page.meant", { meant })
      : m("page.attributes", { names: commas(names.filter((name) => !/\d$/.test(name))) });
    return { name: attribute, message: m("page.noAttribute", { attribute }), hint: advice };
  });
}
