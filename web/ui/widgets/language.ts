// The page's language. Text is put into it only as it is drawn, spoken or saved.

import type { TemplateResult } from "lit";
import { english } from "../../../messages/en/index.ts";
import { type Arguments, type MessageId, m } from "../../../messages/text.ts";
import { Translator } from "../../../messages/translator.ts";

export const translator = new Translator(english);
/** By the scenario's `symbol`. Words that may hold the symbol are drawn with these. */
export const translators = { p: translator, theta: new Translator(english, "θ"), pi: new Translator(english, "π") };
export const { say } = translator;

/** A message, in the page's language. */
export const t = <Id extends MessageId>(id: Id, ...args: Arguments<Id>): string => say(m(id, ...args));

/** The same, for a template, with markup among its arguments. */
export const rich = <Id extends MessageId>(
  id: Id,
  ...[args]: Arguments<Id, never, string | number | TemplateResult>
): unknown[] => translator.parts<TemplateResult>(id, args ?? {});
