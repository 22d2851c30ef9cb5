import { WebR } from "/webr/webr.js";

export async function startR() {
  const webR = new WebR({ baseUrl: new URL("/webr/", location.href).href });
  await webR.init();
  const time = async (code) => {
    const start = performance.now();
    await webR.evalRVoid(code);
    return performance.now() - start;
  };
  let roundTrip = Infinity;
  for (let attempt = 0; attempt < 20; attempt++) roundTrip = Math.min(roundTrip, await time("NULL"));

  return {
    /** Sets numeric vectors in R's global environment. */
    async assign(vectors) {
      for (const [name, values] of Object.entries(vectors)) {
        await webR.objs.globalEnv.bind(name, await new webR.RDouble(values));
      }
    },
    /** A contestant from R code. R is not charged for messages or for copying results out of its worker. */
    timed: (code) => async (repeats) => (await time(`for (repeat_ in 1:${repeats}) { ${code} }`)) - roundTrip,
  };
}
