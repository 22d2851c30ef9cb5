// How a script finds sets and highest-density regions, exactly and among its draws. A region is both ends of each of
// its stretches, in rising order.

import { crossings } from "../expression/solvers.ts";
import { builtin, defined } from "../expression/tree.ts";

export const lowerEnds = builtin("lowerEnds", {
  bindsTightly: true,
  r: (region) => `${region}[c(TRUE, FALSE)]`,
  python: (region) => `${region}[::2]`,
});
export const upperEnds = builtin("upperEnds", {
  bindsTightly: true,
  r: (region) => `${region}[c(FALSE, TRUE)]`,
  python: (region) => `${region}[1::2]`,
});

export const likeliest = defined("likeliest", {
  r: `likeliest <- function(prob, level) {
  ranked <- rev(sort(prob))
  prob >= max(ranked[cumsum(ranked) >= level * (1 - 1e-9)]) * (1 - 1e-9)
}`,
  python: `def likeliest(prob, level):
    ranked = np.sort(prob)[::-1]
    cutoff = ranked[np.cumsum(ranked) >= level * (1 - 1e-9)].max()
    return prob >= cutoff * (1 - 1e-9)`,
});

export const densest = defined("densest", {
  r: `densest <- function(density, cdf, grid, level) {
  heights <- sapply(grid, density)
  region_above <- function(height) {
    ends <- crossings(density, grid, heights, height)
    if (heights[1] <= height) ends <- ends[-1]
    head(ends, 2 * (length(ends) %/% 2))
  }
  content <- function(region) sum(vapply(region, cdf, 0) * c(-1, 1))
  region_above(root(function(height) content(region_above(height)) - level, 0, max(heights)))
}`,
  python: `def densest(density, cdf, grid, level):
    heights = np.array([density(x) for x in grid])

    def region_above(height):
        ends = crossings(density, grid, heights, height)
        if heights[0] <= height:
            ends = ends[1:]
        return ends[: 2 * (len(ends) // 2)]

    def content(region):
        return sum(cdf(upper) - cdf(lower) for lower, upper in region.reshape(-1, 2))

    return region_above(root(lambda height: content(region_above(height)) - level, 0, heights.max()))`,
  needs: [crossings.helper],
});

/** The distinct points that lie in none of a region’s stretches. */
export const outside = defined("outside", {
  r: `outside <- function(points, region) {
  unique(points[findInterval(points, region) %% 2 == 0 & !(points %in% region)])
}`,
  python: `def outside(points, region):
    is_between = np.searchsorted(region, points) % 2 == 0
    return np.unique(points[is_between & ~np.isin(points, region)])`,
});

/** The same interval as HPDinterval in the coda package. */
export const shortest = defined("shortest", {
  r: `shortest <- function(draws, level) {
  starts <- max(1, length(draws) - max(1, round(length(draws) * level)))
  lower <- head(sort(draws), starts)
  upper <- tail(sort(draws), starts)
  best <- which.min(upper - lower)
  c(lower[best], upper[best])
}`,
  python: `def shortest(draws, level):
    ordered = np.sort(draws)
    starts = max(1, len(draws) - max(1, round(len(draws) * level)))
    lower, upper = ordered[:starts], ordered[-starts:]
    best = np.argmin(upper - lower)
    return np.array([lower[best], upper[best]])`,
});

const enough = defined("enough", {
  r: `enough <- function(draws, level) ceiling(level * length(draws) * (1 - 1e-9))`,
  python: `def enough(draws, level):
    return int(np.ceil(level * len(draws) * (1 - 1e-9)))`,
});

/** Of equally short runs, the one that holds most draws. */
export const shortestRun = defined("shortest_run", {
  r: `shortest_run <- function(draws, level) {
  ordered <- sort(draws)
  lower <- head(ordered, length(draws) + 1 - enough(draws, level))
  upper <- tail(ordered, length(lower))
  held <- findInterval(upper, ordered) - findInterval(lower - 1, ordered)
  best <- order(upper - lower, -held)[1]
  c(lower[best], upper[best])
}`,
  python: `def shortest_run(draws, level):
    ordered = np.sort(draws)
    starts = len(draws) + 1 - enough(draws, level)
    lower, upper = ordered[:starts], ordered[-starts:]
    held = np.searchsorted(ordered, upper, side="right") - np.searchsorted(ordered, lower)
    best = np.lexsort((-held, upper - lower))[0]
    return np.array([lower[best], upper[best]])`,
  needs: [enough.helper],
});

export const keepHighest = defined("keep_highest", {
  r: `keep_highest <- function(draws, heights, level) {
  cutoff <- min(tail(sort(heights), enough(draws, level)))
  draws[heights >= cutoff * (1 - 1e-9)]
}`,
  python: `def keep_highest(draws, heights, level):
    cutoff = np.sort(heights)[-enough(draws, level)]
    return draws[heights >= cutoff * (1 - 1e-9)]`,
  needs: [enough.helper],
});

/** For each piece, the least and the greatest kept draw between the valleys on either side of it. */
export const keptEnds = defined("kept_ends", {
  r: `kept_ends <- function(kept, region, lowers, uppers) {
  ends_of <- function(lower, upper) {
    left <- (lower + max(-1, region[region < lower])) / 2
    right <- (upper + min(2, region[region > upper])) / 2
    inside <- kept[kept > left & kept <= right]
    if (length(inside) > 0) range(inside) else c(NA, NA)
  }
  c(mapply(ends_of, lowers, uppers))
}`,
  python: `def kept_ends(kept, region, lowers, uppers):
    ends = []
    for lower, upper in zip(lowers, uppers):
        left = (lower + region[region < lower].max(initial=-1)) / 2
        right = (upper + region[region > upper].min(initial=2)) / 2
        inside = kept[(kept > left) & (kept <= right)]
        ends += [inside.min(), inside.max()] if len(inside) > 0 else [np.nan, np.nan]
    return np.array(ends)`,
});
