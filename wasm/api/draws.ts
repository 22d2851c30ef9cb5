import { number, options } from "./arguments.ts";
import type { Belief } from "./belief.ts";
import { enumValue, type Interop } from "./interop.ts";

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
  scale?: "p" | "log-odds";
}

export interface PredictiveDrawOptions extends GroupOptions {
  /** The size of the future sample. */
  trials: number;
}

export function drawCalls(interop: Interop) {
  const { core, beliefs } = interop;
  const scales = { p: core.DrawScale.proportion, "log-odds": core.DrawScale.logOdds };
  const toRun = ({ draws, seed, group = 0 }: GroupOptions) =>
    [number("draws", draws), number("seed", seed), number("group", group)] as const;

  return {
    /** Independent draws of the proportion. A point gives its own p; a curve never gives exactly 0 or 1. */
    draw(belief: Belief, settings: DrawOptions): Float64Array {
      const { scale = "p" } = options(settings, ["draws", "seed", "group", "scale"]);
      return interop.unwrap(
        core.draw(beliefs.pack(belief, true), ...toRun(settings), enumValue("scale", scale, scales)),
      );
    },

    /** Successes in future samples: one Binomial count for each p that `draw` gives with the same seed and group. */
    drawPredictive(belief: Belief, settings: PredictiveDrawOptions): Int32Array {
      const { trials } = options(settings, ["trials", "draws", "seed", "group"]);
      return interop.unwrap(
        core.drawPredictive(beliefs.pack(belief, true), number("trials", trials), ...toRun(settings)),
      );
    },
  };
}
