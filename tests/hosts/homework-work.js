// Assignments, each with a student's right work and some classic wrong work, in R. `S` is the number of draws.
// Where a range cannot tell the two apart, the assignment is `unmarked`.

export const helpers = `
summaries <- function(x, type = 7) c(mean(x), sd(x), quantile(x, c(0.5, 0.05, 0.95), type = type))
shortest <- function(x) as.vector(coda::HPDinterval(coda::as.mcmc(x), 0.9))
commonest <- function(y) {
  counts <- table(y)
  ranked <- sort(counts, decreasing = TRUE)
  taken <- counts[counts >= ranked[which(cumsum(ranked) >= 0.9 * length(y) - 1e-9)[1]]]
  c(range(as.numeric(names(taken))), sum(taken) / length(y))
}
shortest_run <- function(y) {
  runs <- subset(expand.grid(from = unique(y), to = unique(y)), from <= to)
  below <- cumsum(c(0, tabulate(y + 1)))
  runs$held <- below[runs$to + 2] - below[runs$from + 1]
  runs <- subset(runs, held >= 0.9 * length(y))
  unlist(runs[order(runs$to - runs$from, -runs$held)[1], c("from", "to")])
}
odds <- function(p) p / (1 - p)
`;

const dining = "prior=beta(3.06,2.56)&data=12/20";
const [prior, posterior] = ["rbeta(S, 3.06, 2.56)", "rbeta(S, 15.06, 10.56)"];
const onGrid = "p <- sample(0:10 / 10, S, TRUE); y <- rbinom(S, 20, p);";
const twoHumps = "ifelse(runif(S) < 0.5, rbeta(S, 5, 20), rbeta(S, 20, 5))";
const twoModels = "m <- rbinom(S, 1, 0.5); y <- rbinom(S, 20, ifelse(m == 1, rbeta(S, 12, 8), rbeta(S, 2, 5)));";

export const assignments = [
  {
    link: `view=posterior&${dining}&at-least=0.75`,
    ask: ["posterior-probability", "posterior-mean", "posterior-sd", "posterior-lower", "posterior-upper"],
    right: `p <- ${posterior}; c(mean(p >= 0.75), summaries(p)[-3])`,
    wrong: {
      "the prior for the posterior": `p <- ${prior}; c(mean(p >= 0.75), summaries(p)[-3])`,
      "the wrong tail, the sample proportion of failures, the variance and the quartiles": `p <- ${posterior}; c(mean(p < 0.75), 0.4, var(p), quantile(p, c(0.25, 0.75)))`,
    },
  },
  {
    link: "view=posterior&data=8/10&scale=odds",
    ask: ["posterior-mean", "posterior-median", "posterior-lower", "posterior-upper"],
    right: "summaries(odds(rbeta(S, 9, 3)))[-2]",
    wrong: {
      "p for the odds": "summaries(rbeta(S, 9, 3))[-2]",
      "the odds against": "summaries(odds(rbeta(S, 3, 9)))[-2]",
    },
  },
  {
    link: "view=posterior&data=8/10&scale=odds",
    ask: ["posterior-mean"],
    right: "mean(odds(rbeta(S, 9, 3)))",
    wrong: { "the odds of the mean": "odds(mean(rbeta(S, 9, 3)))" },
  },
  {
    link: `view=posterior&${dining}&interval=highest&draws=2000`,
    ask: ["posterior-lower", "posterior-upper", "posterior-width"],
    right: `ends <- shortest(${posterior}); c(ends, diff(ends))`,
    wrong: { "the prior for the posterior": `ends <- shortest(${prior}); c(ends, diff(ends))` },
  },
  {
    link: "view=posterior&data=1/20&interval=highest&draws=4000",
    ask: ["posterior-lower"],
    right: "shortest(rbeta(S, 2, 20))[1]",
    wrong: { "the equal-tailed interval": "quantile(rbeta(S, 2, 20), 0.05)" },
  },
  {
    link: "view=posterior&prior=mixture(beta(5,20),beta(20,5))&interval=highest",
    ask: ["posterior-upper", "posterior-lower-2"],
    right: `p <- ${twoHumps}; height <- dbeta(p, 5, 20) + dbeta(p, 20, 5); kept <- p[order(-height)[1:(0.9 * S)]]
      c(max(kept[kept < 0.5]), min(kept[kept > 0.5]))`,
    wrong: { "one interval for two pieces": `rev(shortest(${twoHumps}))` },
  },
  {
    link: `view=predict&${dining}&future-at-least=16`,
    ask: ["predictive-probability", "predictive-sd"],
    right: `y <- rbinom(S, 20, ${posterior}); c(mean(y >= 16), sd(y))`,
    wrong: { "one p for every draw": "y <- rbinom(S, 20, 15.06 / 25.62); c(mean(y >= 16), sd(y))" },
  },
  {
    link: "view=predict&data=30/40",
    ask: ["predictive-set-lower", "predictive-median", "predictive-quantile-0.25"],
    right: "y <- rbinom(S, 20, rbeta(S, 31, 11)); c(commonest(y)[1], quantile(y, c(0.5, 0.25), type = 1))",
    wrong: {
      "the prior for the posterior":
        "y <- rbinom(S, 20, runif(S)); c(commonest(y)[1], quantile(y, c(0.5, 0.25), type = 1))",
    },
  },
  {
    link: "view=predict&data=60/100&future=200",
    ask: ["predictive-set-lower", "predictive-set-upper"],
    right: "shortest_run(rbinom(S, 200, rbeta(S, 61, 41)))",
    wrong: { "the Binomial at the mean": "qbinom(c(0.05, 0.95), 200, 61 / 102)" },
  },
  {
    link: "view=predict&data=12/20&future=5",
    ask: ["predictive-set-probability"],
    right: "commonest(rbinom(S, 5, rbeta(S, 13, 9)))[3]",
    wrong: { "the prior for the posterior": "commonest(rbinom(S, 5, runif(S)))[3]" },
    unmarked: true,
  },
  {
    link: "view=predict&data=12/20&future=5&draws=20000",
    ask: ["predictive-set-probability"],
    right: "commonest(rbinom(S, 5, rbeta(S, 13, 9)))[3]",
    wrong: { "the prior for the posterior": "commonest(rbinom(S, 5, runif(S)))[3]", "the level": "0.9" },
  },
  {
    link: "view=table&prior=grid(11)&data=12/20&draws=100&seed=1021",
    ask: ["posterior-at-0.6"],
    right: `repeat { ${onGrid} if (any(y == 12)) break }; mean(p[y == 12] == 0.6)`,
    wrong: { "keeping every draw": `${onGrid} mean(p == 0.6)` },
    unmarked: true,
  },
  {
    link: "view=table&prior=grid(11)&data=12/20&draws=5000&seed=1021",
    ask: ["posterior-at-0.6", "evidence"],
    right: `${onGrid} c(mean(p[y == 12] == 0.6), mean(y == 12))`,
    wrong: { "the joint probability": `${onGrid} rep(mean(p == 0.6 & y == 12), 2)` },
  },
  {
    link: "view=models&prior=beta(12,8)&prior2=beta(2,5)&data=12/20&draws=3000",
    ask: ["model-probability", "evidence"],
    right: `${twoModels} c(mean(m[y == 12]), mean(rbinom(S, 20, rbeta(S, 12, 8)) == 12))`,
    wrong: { "keeping every draw, and pooling the models": `${twoModels} c(mean(m), mean(y == 12))` },
  },
  {
    link: "view=check&prior=beta(2,9)&data=12/20",
    ask: ["prior-check-tail", "prior-check-mean"],
    right: "y <- rbinom(S, 20, rbeta(S, 2, 9)); c(mean(y >= 12), mean(y))",
    wrong: { "the posterior for the prior": "y <- rbinom(S, 20, rbeta(S, 14, 17)); c(mean(y >= 12), mean(y))" },
  },
  {
    link: "view=groups&data=8/20&data2=12/20",
    ask: ["contrast-greater", "contrast-lower", "contrast-upper", "contrast-mean"],
    right: "d <- rbeta(S, 13, 9) - rbeta(S, 9, 13); c(mean(d > 0), summaries(d)[c(4, 5, 1)])",
    wrong: { "the groups swapped": "d <- rbeta(S, 9, 13) - rbeta(S, 13, 9); c(mean(d > 0), summaries(d)[c(4, 5, 1)])" },
  },
  {
    link: "view=categories&counts=12,8,4",
    ask: ["leader-1", "share-1-mean"],
    right: "g <- sapply(c(13, 9, 5), rgamma, n = S); c(mean(max.col(g, 'first') == 1), mean(g[, 1] / rowSums(g)))",
    wrong: {
      "the prior for the posterior":
        "g <- sapply(c(1, 1, 1), rgamma, n = S); c(mean(max.col(g, 'first') == 1), mean(g[, 1] / rowSums(g)))",
    },
  },
  {
    link: "view=posterior&prior=mixture(point(0.5),uniform)&data=15/20",
    ask: ["posterior-mean", "posterior-sd", "posterior-median", "posterior-lower"],
    right: `w <- dbinom(15, 20, 0.5) / (dbinom(15, 20, 0.5) + 1 / 21); summaries(ifelse(runif(S) < w, 0.5, rbeta(S, 16, 6)), 1)[1:4]`,
    wrong: { "the prior for the posterior": "summaries(ifelse(runif(S) < 0.5, 0.5, runif(S)), 1)[1:4]" },
  },
];
