// What follows a reader from view to view.
import assert from "node:assert/strict";
import { test } from "node:test";
import { carry, remember } from "../../web/model/scenario/carry.ts";
import { expand } from "../../web/model/scenario/expand.ts";
import { readFragment } from "../../web/model/scenario/link.ts";

/** Opens a link, then takes each step: a view to go to, or changes to make. Gives the names that end with a value. */
function after(link, ...steps) {
  let memory = {};
  const opened = expand(readFragment(link));
  let visit = { rawScenario: opened };
  for (const step of steps) {
    if (typeof step === "string") {
      const next = carry(memory, visit, step);
      memory = remember(memory, visit);
      visit = next;
    } else visit = { ...visit, rawScenario: { ...visit.rawScenario, ...step } };
  }
  return Object.fromEntries(Object.entries(visit.rawScenario).filter(([, text]) => text));
}

test("a changed scenario is carried to the next view, and an untouched example gives way", () => {
  assert.equal(after("", { data: "1/2" }, "table").prior, "beta(3.06,2.56)");
  const next = after("", { draws: "50" }, "table");
  assert.deepEqual([next.preset, next.draws, next["at-least"]], ["dining-discrete", "50", undefined]);
  assert.equal(after("", "groups", "table").preset, "dining-discrete");
  assert.equal(after("view=models", { prior3: "point(0.5)" }, "update").data, "12/20");
});

test("models are not groups, and groups are not models", () => {
  const models = "view=models&prior=point(0.5)&name=Fair coin&prior2=uniform&name2=Uniform&data=7/10&weights=3,1";
  assert.deepEqual(after(models, "groups"), { view: "groups", prior: "uniform" });
  assert.deepEqual(after(models, "groups", { data: "45/120", name: "Control" }, "models"), readFragment(models));
  const groups = "view=groups&data=45/120&name=Control&data2=62/118&name2=Treatment&label=patients who recover";
  assert.deepEqual(after(groups, "models"), { view: "models", prior: "uniform", label: "patients who recover" });
  assert.deepEqual(after(groups, "posterior", "categories", "groups"), readFragment(groups));
});

test("categories open with an even prior and ask about the posterior", () => {
  for (const link of ["", "view=predict&data=3/4&from=prior", "preset=exercise-e1"]) {
    const { alpha, from } = after(link, "categories");
    assert.deepEqual([alpha, from], ["1", undefined], link);
  }
  assert.equal(after("view=predict&data=3/4&from=prior", "categories", "predict").from, "prior");
  assert.equal(after("view=categories").alpha, "2,1,1");
});

test("the area starts as the hypothesis, and never changes it", () => {
  assert.equal(after("view=posterior&data=3/4&above=0.6", "prior").above, "0.6");
  const steps = ["prior", { above: "", "at-most": "0.2", quantile: "0.1" }, "posterior"];
  assert.deepEqual(after("view=posterior&data=3/4&above=0.6", ...steps), {
    view: "posterior",
    data: "3/4",
    above: "0.6",
  });
  const back = after("view=posterior&data=3/4&above=0.6", ...steps, "prior");
  assert.deepEqual(back, { view: "prior", data: "3/4", "at-most": "0.2", quantile: "0.1" });
  assert.equal(after("view=prior", { "at-least": "0.1" }, "posterior")["at-least"], "0.75");
});

test("a link that holds another view's problem opens it there", () => {
  const link = "view=posterior&data=3/9&data2=5/8&name2=New&counts=4,5,6";
  assert.deepEqual(after(link, "groups"), { view: "groups", data: "3/9", data2: "5/8", name2: "New" });
  assert.equal(after(link, "categories").counts, "4,5,6");
});

test("homework stays hidden in other views, and comes back as it was set", () => {
  const link = "view=posterior&data=9/25&ask=posterior-mean&student=2";
  assert.deepEqual(after(link, "update"), { view: "update", data: "9/25", hide: "posterior" });
  assert.deepEqual(after(link, "update", { data: "1/2" }, "posterior"), readFragment(link));
});
