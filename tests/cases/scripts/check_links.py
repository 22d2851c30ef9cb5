"""Works out the exact values in published/links.json. NAME is a link, which need not be in the file."""

from comparing import main, read, to_digits
from rows import rows_of

main(__doc__, rows_of, [(entry["link"], entry["exact"], to_digits(11)) for entry in read("published/links.json")])
