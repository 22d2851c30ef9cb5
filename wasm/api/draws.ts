import { choice, number, options } from "./arguments.ts";
import { type Belief, toTriples } from "./belief.ts";
import type { Core } from "./core.ts";
import { unwrap } from "./errors.ts";

const drawScales = ["p", "log-odds"] as const;

export interface RunOptions {
  /** How many values to draw. The first values of a longer run are the shorter run. */
  draws: number;
  /** A whole number from 0 to 2³² − 1. It gives the same draws everywhere. */
  seed: number;
}

export interface GroupOptions extends RunOptions {
  /** Calls with one seed are independent only if their groups differ. A whole number, 0 by default. */
  group?: number;
}

export interface DrawOptions extends GroupOptions {
  /** Both scales give the same draws. Log-odds keep apart the values whose p rounds to 0 or 1. The default is "p". */
  scale?: (typeof drawScales)[number];
}

export interface PredictiveDrawOptions extends GroupOptions {
  /** The size of the future sample. */
  trials: number;
}

export function drawCalls(core: Core) {
  // Fresh memory for thousands of points would cost as much as drawing from them.
  const room = new Float64Array(2 ** 15);
  return {
    /** Independent draws of the proportion. A point gives its own p; a curve never gives exactly 0 or 1. */
    draw(belief: Belief, settings: DrawOptions): Float64Array {
      const {
        draws,
        seed,
        group = 0,
        scale = "p",
      } = options("the options", settings, ["draws", "seed", "group", "scale"]);
      return unwrap<Float64Array>(
        core.draw(
          toTriples(belief, room),
          number("draws", draws),
          number("seed", seed),
          number("group", group),
          choice("scale", scale, drawScales),
        ),
      );
    },

    /** Successes in future samples: one Binomial count for each p that `draw` gives with the same seed and group. */
    drawPredictive(belief: Belief, settings: PredictiveDrawOptions): Int32Array {
      const { trials, draws, seed, group = 0 } = options("the options", settings, ["trials", "draws", "seed", "group"]);
      return unwrap<Int32Array>(
        core.drawPredictive(
          toTriples(belief, room),
          number("trials", trials),
          number("draws", draws),
          number("seed", seed),
          number("group", group),
        ),
      );
    },
  };
}
