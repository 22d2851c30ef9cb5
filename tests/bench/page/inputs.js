import { randomLcg } from "d3-random";

const curve = (a, b) => ({ label: `Beta(${a}, ${b})`, belief: { components: [{ weight: 1, a, b }] } });

export const dining = curve(15.06, 10.56);

/** Makers of labelled beliefs that nobody tuned for, repeatable from the seed. */
export function randomInputs(seed) {
  // Near seeds would start the generator on near values.
  const uniform = randomLcg(Math.imul(seed, 0x9e3779b1) >>> 0);
  const logUniform = (least, most) => Number((least * (most / least) ** uniform()).toPrecision(3));
  const several = (count, make) => Array.from({ length: count }, make);
  const curves = (count) =>
    several(count, () => ({ weight: uniform(), a: logUniform(0.1, 1000), b: logUniform(0.1, 1000) }));
  const points = (count) => several(count, () => ({ weight: uniform(), p: uniform() }));

  return {
    several,
    between: logUniform,
    /** Successes out of about so many trials. */
    data(size) {
      const trials = Math.round(logUniform(size / 2, size));
      return { successes: Math.round(trials * logUniform(0.2, 0.8)), trials };
    },
    whole: (least, most) => Math.round(logUniform(least, most)),
    curve: (rangeOfA, rangeOfB = rangeOfA) => curve(logUniform(...rangeOfA), logUniform(...rangeOfB)),
    belief: (curveCount, pointCount) => ({
      label: [curveCount && `${curveCount} curve(s)`, pointCount && `${pointCount} point(s)`]
        .filter(Boolean)
        .join(", "),
      belief: { components: [...curves(curveCount), ...points(pointCount)] },
    }),
  };
}
