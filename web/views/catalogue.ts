/** Every view, in the order of the chapter, with the preset that it opens with when given no scenario. */
export const catalogue = {
  simulate: { title: "Simulate", example: "dining" },
  prior: { title: "Prior", example: "dining" },
  table: { title: "Bayes table", example: "dining-discrete" },
  update: { title: "Update", example: "dining" },
  posterior: { title: "Posterior", example: "dining" },
  predict: { title: "Predict", example: "dining" },
  check: { title: "Check", example: "dining" },
  models: { title: "Models", example: "dining-models" },
  groups: { title: "Two groups", example: "science-majors" },
  categories: { title: "Categories", example: "election" },
  accuracy: { title: "Accuracy", example: "dining" },
} as const;

export type ViewName = keyof typeof catalogue;

export const viewNames = Object.keys(catalogue) as ViewName[];
