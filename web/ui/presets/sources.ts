import { html, type TemplateResult } from "lit";
import { rich } from "../widgets/language.ts";

/** The two books, to follow "chapter 7 of". */
export const sources = (): TemplateResult =>
  html`${rich("presets.sources", { book: html`<cite>Probability and Bayesian Modeling</cite>`, primer: html`<cite>A Bayesian Primer</cite>` })}`;
