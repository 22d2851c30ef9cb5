// What cells and headings mean. Everything here takes a key, as `keyOf` makes it.

const numeral = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/;
/** A count with its share or its unit, such as "12 (60%)" or "12 students". */
const annotated = /^(\d[\d,]*) *(\(.*%\)|(?<= )(students?|people|votes?|times?|cases?|responses?|patients?))$/i;
const missingWords = /^(|na|na's|n\/a|n\.a|nan|null|<na>|missing|\(blank\)|[-–—−.?]|#(n\/a|[a-z/0]+[!?]))$/;

/** The form in which cells are compared: "Yes " equals "yes.", and "1,0" equals "1". */
export function keyOf(cell: string): string {
  const key = cell
    .normalize("NFKC")
    .replace(/[\u200b\u2060\ufeff]/g, "")
    .replace(/[‘’]/g, "'")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase()
    .replace(/(\p{L})[.!]$/u, "$1");
  if (missingWords.test(key)) return "";
  const pointed = key.replace(/,(\d\d?)$/, ".$1");
  return numeral.test(pointed) ? String(Number(pointed)) : key;
}

export const isNumber = (key: string) => numeral.test(key);

export const looksNumeric = (key: string) => isNumber(key) || /^\d[\d,.' ]*%?$/.test(key) || annotated.test(key);

/** The whole number in a cell. "1.048" is not one: it may be a thousand or a weight. */
export function countIn(cell: string): number | undefined {
  const text = cell.normalize("NFKC").trim().replace(annotated, "$1");
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(text)) return undefined;
  const grouped = /^[1-9]\d{0,2}([,. '’])\d{3}(\1\d{3})*$/.test(text);
  const key = grouped ? text.replace(/\D/g, "") : keyOf(text);
  return /^\d{1,10}$/.test(key) && Number(key) < 2 ** 32 ? Number(key) : undefined;
}

/** Success, then failure. */
const pairs = "yes/no y/n 1/0 true/false t/f h/t heads/tails head/tail success/failure successes/failures s/f +/-"
  .split(" ")
  .map((pair) => pair.split("/"));

export const isOutcomeWord = (key: string) => pairs.some((pair) => pair.includes(key));
export const arePaired = (first: string, second: string) =>
  pairs.some((pair) => pair.includes(first) && pair.includes(second));

/** Whether a word means success, given the words beside it: T is true beside F, and tails beside H. */
export function meansSuccess(key: string, beside: string[]): boolean | undefined {
  if (key !== "t") return isOutcomeWord(key) ? pairs.some(([success]) => success === key) : undefined;
  const coin = beside.some((other) => /^(h|heads?|tails?)$/.test(other));
  const truth = beside.some((other) => /^(f|false|true)$/.test(other));
  return coin === truth ? undefined : truth;
}

const matcher = (pattern: RegExp) => (key: string) => pattern.test(key);

/** Answers that nobody uses as a heading. */
export const isAnswer = matcher(/^(yes|no|true|false|maybe|perhaps|unsure|not sure|undecided|don'?t know)$/);
export const isTotal = matcher(
  /^((grand |sub-?)?totals?( (responses|answers|votes|students|count|n|number.*))?|sum|trials|sample size):?$/,
);
export const isUnit = matcher(/^[([{].*[)\]}]$/s);
export const isNote = matcher(/^(#.|> |sep=|(source|notes?|total|name|dtype|length):|\[\d+ rows)/);
export const isSummary = matcher(/^(mean|average|count|proportion|percent(age)?):?$/);
export const namesCounts = matcher(/^(counts?|freq|frequency|frequencies|tally|count of .*)$/);
export const mayNameCounts = matcher(
  /^(counts?|freq|n|#|num|number|total|votes|people|students|respondents|responses|cases|(number|no\.?|#) of .*)$/,
);
export const namesTrials = matcher(
  /^(trials|n|total|attempts|tosses|flips|shots|sample size|size|out of|cases|visitors|inspected|tested|games|at[ _]bats)$/,
);
export const isUsualHeading = matcher(
  /[?:]$|^(x|q\d+|v\d+|var\d|id|name|answers?|responses?|outcomes?|results?|choice|category|group|value|count|freq|success|heads)$/,
);
export const namesMeasures = matcher(/%|percent|proportion|share|^(year|yr|season|age|height|score|income)$/);
export const namesIdentifiers = matcher(
  /(^|[ _.])(id|name|e-?mail|timestamp|student|subject|participant|respondent|patient)$/,
);
