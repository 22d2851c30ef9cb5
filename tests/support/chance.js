/** Park and Miller's minimal standard generator. */
export function chance(seed) {
  let state = seed;
  const below = (bound) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % bound;
  };
  return { below, pick: (choices) => choices[below(choices.length)] };
}
