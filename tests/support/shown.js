// Functions that run inside the page, in any engine, so each uses nothing outside itself.

/** Once the lab has settled: its rows to the last bit, the text of its panels, its drawings and its alerts. */
export async function whatIsShown() {
  const find = (selector) => [
    ...(document.querySelector("proportion-lab")?.shadowRoot?.querySelectorAll(selector) ?? []),
  ];
  const isDrawing = () => find(".chart").some((chart) => chart.clientWidth > 0 && !chart.querySelector("svg"));
  do await new Promise((resolve) => setTimeout(resolve, 10));
  while (find(".layout[aria-busy=false]").length === 0 || isDrawing());
  const texts = (selector) => find(selector).map((part) => part.textContent.replace(/\s+/g, " ").trim());
  const { report } = document.querySelector("proportion-lab");
  return {
    rows: report?.rows.map(({ id, exact, simulated, standardError, ordinary }) =>
      [id, exact, simulated, standardError, ordinary].join(" "),
    ),
    answers: texts(".story, .answer, .failure"),
    cells: texts(".block > .scroller :is([data-row], [data-line]) td"),
    tables: texts(".is-table td"),
    figures: find(".chart > svg").map((figure) => figure.getAttribute("aria-label")),
    alerts: texts(".alerts p"),
    markup: find(".layout")[0].innerHTML,
  };
}

/** Drops a file on the lab and uses its counts. Gives the data that the lab then holds. */
export async function dropFile(text) {
  const lab = document.querySelector("proportion-lab");
  const dataTransfer = { types: ["Files"], files: [new File([text], "survey.csv")] };
  lab.dispatchEvent(Object.assign(new Event("drop"), { dataTransfer }));
  const use = () => lab.shadowRoot.querySelector(".verdict .primary");
  while (!use()) await new Promise((resolve) => setTimeout(resolve, 10));
  use().click();
  return lab.scenario.data;
}

/** Opens the work behind the first row of each table, and gives the size of each formula. */
export async function openWork() {
  const root = document.querySelector("proportion-lab").shadowRoot;
  for (const button of root.querySelectorAll(".results tbody tr:first-of-type th button")) button.click();
  await new Promise((resolve) => setTimeout(resolve, 50));
  return [...root.querySelectorAll(".work math")].map((formula) => formula.getBoundingClientRect().height);
}
