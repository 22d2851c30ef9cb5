"""Works out presets/exercises.json from the scenarios in presets/pinned.txt. NAME is the id of a preset."""

import sys

from comparing import CASES, main, read, to_digits
from rows import rows_of

scenarios = dict(line.split(" ", 1) for line in (CASES / "presets/pinned.txt").read_text(encoding="utf-8").splitlines())


def work_out(preset):
    return rows_of(scenarios.get(preset) or sys.exit(f'There is no preset "{preset}" in presets/pinned.txt.'))


main(__doc__, work_out, [(preset, rows, to_digits(10)) for preset, rows in read("presets/exercises.json").items()])
