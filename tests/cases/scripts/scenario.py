"""Reads as much of a scenario (docs/scenario.md) as the exercises and the published links use."""

from math import inf

from belief import Belief

DEFAULTS = {
    "view": "simulate",
    "prior": "uniform",
    "data": "0/0",
    "data2": "0/0",
    "level": "0.9",
    "interval": "equal-tailed",
    "scale": "p",
    "at": "0.5",
    "future": "20",
    "from": "posterior",
    "contrast": "difference",
    "within": "0.05",
    "alpha": "1",
    "pair": "1,2",
    "sizes": "10,500,1000,10000",
}


def read_prior(text):
    kind, _, inside = {"uniform": "beta(1,1)", "jeffreys": "beta(0.5,0.5)"}.get(text, text).rstrip(")").partition("(")
    if kind not in ("beta", "quantiles", "discrete"):
        raise NotImplementedError(f"The prior {text} is not read here.")
    items = [[float(number) for number in item.split(":")] for item in inside.split(",")]
    if kind == "beta":
        return Belief.beta(items[0][0], items[1][0])
    if kind == "quantiles":
        return Belief.through(*items)
    return Belief([{"p": p, "weight": weight[0] if weight else 1} for p, *weight in items])


class Scenario(dict):
    def __init__(self, text):
        given = dict(pair.split("=", 1) for pair in text.split("&"))
        if "preset" in given or not any(name.startswith(("prior", "data", "alpha", "counts")) for name in given):
            raise NotImplementedError("Presets and worked examples are not filled in here. Spell the scenario out.")
        super().__init__(DEFAULTS | given)
        self.level = float(self["level"])
        # The keys are the endings of the rows' ids.
        self.priors = {n: read_prior(self[f"prior{n}"]) for n in ["", *"23456"] if f"prior{n}" in self}
        self.prior = self.priors[""]
        self.data = self.pooled("data")
        self.posterior = self.prior.update(*self.data)
        bounds = ["above", "at-least", "below", "at-most"]
        self.hypothesis = {name.replace("-", "_"): float(self[name]) for name in bounds if name in self}

    def numbers(self, name, default=""):
        return [float(item) for item in self.get(name, default).split(",") if item]

    def pooled(self, name):
        batches = [[int(count) for count in batch.split("/")] for batch in self[name].split(",")]
        return sum(y for y, _ in batches), sum(n for _, n in batches)

    def future_range(self):
        if "future-at-least" not in self and "future-at-most" not in self:
            return int(self["future"]) / 2, inf
        return float(self.get("future-at-least", 0)), float(self.get("future-at-most", inf))
