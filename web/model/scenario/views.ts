import { m } from "../../../messages/text.ts";

/** Every view, in the order of the chapter, with the preset that it opens with when given no scenario. */
export const viewCatalogue = {
  simulate: { title: m("view.simulate"), example: "dining" },
  prior: { title: m("view.prior"), example: "dining" },
  table: { title: m("view.table"), example: "dining-discrete" },
  update: { title: m("view.update"), example: "dining" },
  posterior: { title: m("view.posterior"), example: "dining" },
  predict: { title: m("view.predict"), example: "dining" },
  check: { title: m("view.check"), example: "dining" },
  models: { title: m("view.models"), example: "dining-models" },
  groups: { title: m("view.groups"), example: "science-majors" },
  categories: { title: m("view.categories"), example: "election" },
  accuracy: { title: m("view.accuracy"), example: "dining" },
} as const;

export type ViewName = keyof typeof viewCatalogue;

export const viewNames = Object.keys(viewCatalogue) as ViewName[];
