/** Seeded makers of random inputs, from everyday ones out to the limits. */
export function randomInputs(seed) {
  let state = seed;
  // Park and Miller's minimal standard generator.
  const uniform = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const pick = (choices) => choices[Math.floor(uniform() * choices.length)];
  const logUniform = (least, most) => least * (most / least) ** uniform();
  const several = (most, make) => Array.from({ length: 1 + Math.floor(uniform() * most) }, make);
  const weight = () => pick([1, uniform(), logUniform(1e-9, 1)]);
  const shape = () => pick([1, Math.ceil(logUniform(0.5, 50)), logUniform(0.2, 100), logUniform(0.001, 1e9)]);
  const curve = () => ({ weight: weight(), a: shape(), b: shape() });
  const point = () => ({ weight: weight(), p: pick([uniform(), Math.round(uniform() * 10) / 10]) });
  const curves = () => ({ components: several(3, curve) });

  return {
    uniform,
    pick,
    curves,
    belief: () =>
      pick([
        () => ({ components: [curve()] }),
        curves,
        () => ({ components: [{ weight: 1, p: uniform() }, ...several(12, point)] }),
        () => ({ components: [...several(2, point), ...several(2, curve)] }),
      ])(),
    data(most) {
      const trials = Math.floor(logUniform(1, most));
      return { successes: Math.round(trials * pick([0, 1, uniform(), uniform()])), trials };
    },
  };
}
