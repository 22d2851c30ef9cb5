// Folders import only downwards. docs/architecture.md says what each is for.

/** From the bottom up. A folder may import those in earlier rows, but not those in its own. */
const layers = (parent, rows) =>
  rows.flatMap((row, index) =>
    row.map((folder) => ({
      name: "downwards",
      severity: "error",
      from: { path: `^${parent}${folder}/` },
      to: { path: `^${parent}(${rows.slice(index).flat().join("|")})/`, pathNot: `^${parent}${folder}/` },
    })),
  );

module.exports = {
  forbidden: [
    ...layers("", [["messages"], ["wasm"], ["reader"], ["web"]]),
    ...layers("web/", [["model"], ["worker", "ui"], ["hosts"]]),
    { name: "page-has-no-engine", severity: "error", from: { path: "^web/hosts/" }, to: { path: "^web/worker/" } },
    {
      name: "no-cycle-of-folders",
      severity: "error",
      scope: "folder",
      from: { path: "^web/[^/]+/[^/]+" },
      to: { circular: true },
    },
  ],
  // Imports of types count too, and SWC is the parser that sees them without TypeScript's own API.
  options: { parser: "swc", doNotFollow: "node_modules|^build/", exclude: "node_modules" },
};
