import { m } from "../../../messages/text.ts";

/** Every view, in the order of the chapter, with the preset that it opens with when given no scenario. */
export const viewCatalogue = {
  simulate: { title: m("view.simulate"), subject: "proportion", usesData: true, example: "dining" },
  prior: { title: m("view.prior"), subject: "proportion", usesData: false, example: "dining" },
  table: { title: m("view.table"), subject: "proportion", usesData: true, example: "dining-discrete" },
  update: { title: m("view.update"), subject: "proportion", usesData: true, example: "dining" },
  posterior: { title: m("view.posterior"), subject: "proportion", usesData: true, example: "dining" },
  predict: { title: m("view.predict"), subject: "proportion", usesData: true, example: "dining" },
  check: { title: m("view.check"), subject: "proportion", usesData: true, example: "dining" },
  models: { title: m("view.models"), subject: "proportion", usesData: true, example: "dining-models" },
  groups: { title: m("view.groups"), subject: "groups", usesData: true, example: "science-majors" },
  categories: { title: m("view.categories"), subject: "categories", usesData: true, example: "election" },
  accuracy: { title: m("view.accuracy"), subject: "proportion", usesData: true, example: "dining" },
} as const;

export type ViewName = keyof typeof viewCatalogue;

export const viewNames = Object.keys(viewCatalogue) as ViewName[];

/** A view that does not exist is reported, and Simulate is shown meanwhile. */
export const viewOf = ({ view }: { view?: string }): ViewName => viewNames.find((name) => name === view) ?? "simulate";

/** What a view is about. Each subject has a problem of its own. */
export const subjectOf = (view: string | undefined): string => viewCatalogue[viewOf({ view })].subject;
