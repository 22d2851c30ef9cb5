// Reads the names of a message's arguments at compile time. In ICU MessageFormat, every brace leads from text into an
// argument or back.

type IsTextAfter<Part, IsText> = Part extends `${string}}${infer Rest}`
  ? IsTextAfter<Rest, IsText extends true ? false : true>
  : IsText;
type Before<Source, Sign extends string> = Source extends `${infer Start}${Sign}${string}` ? Start : Source;

export type ArgumentsIn<Source, IsText = true> = Source extends `${infer Start}{${infer Rest}`
  ? IsTextAfter<Start, IsText> extends true
    ? (Before<Before<Rest, "}">, ","> & string) | ArgumentsIn<Rest, false>
    : ArgumentsIn<Rest>
  : never;
