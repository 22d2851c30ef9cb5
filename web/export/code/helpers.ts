/** Functions that a script defines if it calls them. Each calls only those above it. */
export const helpers = [
  "lbetabinom <- function(y, n, a, b) lchoose(n, y) + lbeta(a + y, b + n - y) - lbeta(a, b)",
  "logsumexp <- function(x) max(x) + log(sum(exp(x - max(x, -1e300))))",
  "root <- function(f, lower, upper) uniroot(f, c(lower, upper), tol = 1e-18)$root",
  "integral <- function(f, lower, upper) integrate(Vectorize(f), lower, upper, rel.tol = 1e-10, stop.on.error = FALSE)$value",
  // From 0 to 1, but in log-odds, so that mass near either end is not stepped over.
  "area <- function(f) integral(function(z) f(plogis(z)) / (2 + 2 * cosh(z)), -26, 26)",
  "rdirichlet <- function(S, alpha) prop.table(matrix(rgamma(S * length(alpha), alpha), S, byrow = TRUE), 1)",
  "rising <- function(x, k) exp(lgamma(x + k) - lgamma(x))",
  "odds <- function(p) p / (1 - p)",
  "snap <- function(x, points) c(points[abs(points - x) < 1e-12], x)[1]",
  `likeliest <- function(prob, level) {
  ranked <- rev(sort(prob))
  prob >= max(ranked[cumsum(ranked) >= level * (1 - 1e-9)]) * (1 - 1e-9)
}`,
  // The same interval as HPDinterval in the coda package.
  `shortest <- function(draws, level) {
  starts <- max(c(1, length(draws) - max(c(1, round(length(draws) * level)))))
  lower <- head(sort(draws), starts)
  upper <- tail(sort(draws), starts)
  best <- which.min(upper - lower)
  c(lower[best], upper[best])
}`,
  "enough <- function(draws, level) ceiling(level * length(draws) * (1 - 1e-9))",
  // Of equally short runs, the one that holds most draws.
  `shortest_run <- function(draws, level) {
  sorted <- sort(draws)
  lower <- head(sorted, length(draws) + 1 - enough(draws, level))
  upper <- tail(sorted, length(lower))
  held <- findInterval(upper, sorted) - findInterval(lower - 1, sorted)
  best <- which.min((upper - lower) - held / (length(draws) + 1))
  c(lower[best], upper[best])
}`,
  "keep_highest <- function(draws, heights, level) draws[heights >= min(tail(sort(heights), enough(draws, level))) * (1 - 1e-9)]",
  // The least and the greatest kept draw between the valleys on either side of one piece of a region.
  `piece_ends <- function(kept, region, lower, upper) {
  left <- (lower + max(c(-1, region[region < lower]))) / 2
  right <- (upper + min(c(2, region[region > upper]))) / 2
  inside <- sort(kept[(kept > left) & (kept <= right)])
  c(head(c(inside, NA), 1), tail(c(NA, inside), 1))
}`,
  `crossings <- function(f, grid, heights, level) {
  before <- which(diff(heights > level) != 0)
  c(0, vapply(before, function(i) root(function(x) f(x) - level, grid[i], grid[i + 1]), 0), 1)
}`,
  `densest <- function(density, cdf, grid, level) {
  heights <- sapply(grid, density)
  ends <- function(height) crossings(density, grid, heights, height)
  inside <- function(height) which(seq_along(diff(ends(height))) %% 2 == (heights[1] > height))
  height <- root(function(h) sum(diff(sapply(ends(h), cdf))[inside(h)]) - level, 0, max(heights))
  ends(height)[sort(c(inside(height), inside(height) + 1))]
}`,
  `fit_beta <- function(q1, x1, q2, x2) {
  b_for <- function(a) exp(root(function(log_b) pbeta(x1, a, exp(log_b)) - q1, -25, 45))
  a <- exp(root(function(log_a) pbeta(x2, exp(log_a), b_for(exp(log_a))) - q2, -7, 21))
  c(a, b_for(a))
}`,
];
