"""Works out the calls in the JSON files of tests/cases. NAME is the name of a case."""

import sys

from mpmath import exp, log

import contrasts
import dirichlet
import regions
from belief import Belief
from comparing import CASES, main, read, within


def with_log(logarithm):
    return {"value": exp(logarithm), "log": logarithm}


def counts(data):
    return data["successes"], data["trials"]


def probability(belief, bounds):
    return belief.probability(**{name.replace("at", "at_").lower(): value for name, value in bounds.items()})


def summary(belief, options={}):
    mean, sd = belief.moments(**options)
    mode = belief.mode(**options)
    modes = {} if mode is None else {"modes": [mode]}
    return {"mean": mean, "sd": sd, "median": belief.quantile(0.5, **options)} | modes


def interval(belief, options):
    pieces, content = regions.interval(belief, **options)
    return {"pieces": pieces, "probability": content}


def prediction_set(belief, options):
    values, content = regions.prediction_set(belief, **options)
    return {"values": values, "probability": content}


def fit_quantiles(pairs):
    return {"components": Belief.through(*((pair["probability"], pair["value"]) for pair in pairs)).components}


def bayes_factor(first, second, data):
    return with_log(log(first.evidence(*counts(data)) / second.evidence(*counts(data))))


def compare_categories(alpha, first, second, options):
    return contrasts.compare(contrasts.of_categories(alpha, first, second), **options)


CALLS = {
    "bayesFactor": bayes_factor,
    "compare": lambda first, second, options: contrasts.compare(contrasts.of_groups(first, second), **options),
    "compareCategories": compare_categories,
    "density": Belief.density,
    "fitQuantiles": fit_quantiles,
    "interval": interval,
    "jointDensity": lambda alpha, shares: with_log(dirichlet.log_density(alpha, shares)),
    "leadProbabilities": lambda alpha: [dirichlet.lead_probability(alpha, leader) for leader in range(len(alpha))],
    "logEvidence": lambda belief, data: log(belief.evidence(*counts(data))),
    "predictionSet": prediction_set,
    "predictive": Belief.predictive,
    "probability": probability,
    "quantile": lambda belief, probability, options={}: belief.quantile(probability, **options),
    "summary": summary,
    "update": lambda belief, data: {"components": belief.update(*counts(data)).components},
}

listed = [case for file in sorted(CASES.glob("*.json")) for case in read(file) if not case.get("refuses")]
cases = {case["name"]: case for case in listed}
if len(cases) < len(listed):
    sys.exit("Two cases have the same name.")


def work_out(name):
    case = cases.get(name) or sys.exit(f'No case with a value is called "{name}".')
    args = [Belief(arg["components"]) if isinstance(arg, dict) and "components" in arg else arg for arg in case["args"]]
    # A long prediction lists only some of its counts.
    if case["call"] == "predictive" and isinstance(case.get("expect"), dict):
        belief, trials = args
        return {count: belief.evidence(int(count), trials) for count in case["expect"]}
    return CALLS[case["call"]](*args)


references = [(case["name"], case.get("expect"), within(case["relative"], case["absolute"])) for case in listed]
main(__doc__, work_out, references)
