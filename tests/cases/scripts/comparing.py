"""The command line that the three checks share, and their comparison of values."""

import argparse
import json
import math
import sys
from pathlib import Path

CASES = Path(__file__).resolve().parent.parent


def read(file):
    return json.loads((CASES / file).read_text(encoding="utf-8"))


def within(relative, absolute):
    return lambda expected: absolute + relative * abs(expected)


def to_digits(digits):
    """Allows half a unit in the last of so many significant digits."""
    return lambda expected: 0.5 * 10 ** (math.floor(math.log10(abs(expected))) + 1 - digits) if expected else 0


def mismatches(found, expected, allowance, place):
    """Yields a message for each part of `expected` that `found` does not bear out."""
    if isinstance(expected, dict):
        for key, part in expected.items():
            if key in found:
                yield from mismatches(found[key], part, allowance, f"{place}, {key}")
            else:
                yield f"{place}, {key}: the script does not work this out"
    elif isinstance(expected, list):
        if len(found) != len(expected):
            yield f"{place}: the file has {len(expected)} items, but the script finds {len(found)}"
        for index, (own, part) in enumerate(zip(found, expected)):
            yield from mismatches(own, part, allowance, f"{place}, {index}")
    elif found is None or expected is None:
        if found is not expected:
            yield f"{place}: the file has {expected}, but the script finds {found}"
    elif not abs(found - expected) <= allowance(expected):
        yield f"{place}: the file has {expected}, but the script finds {float(found)}"


def main(description, work_out, references):
    """`work_out` gives the value for a name. `references` lists (name, expected value, allowance)."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--print", metavar="NAME", dest="name", help="print one value instead of checking them all")
    name = parser.parse_args().name
    if name is not None:
        print(json.dumps(work_out(name), default=float))
        return
    count = 0
    for name, expected, allowance in references:
        for message in mismatches(work_out(name), expected, allowance, name):
            print(message)
            count += 1
    print(f"Cases: {len(references)}. Mismatches: {count}.")
    sys.exit(1 if count or not references else 0)
