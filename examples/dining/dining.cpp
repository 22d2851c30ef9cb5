// The dining survey of Albert and Hu's chapter 7: 12 of 20 students prefer to eat out on Friday.
#include <array>
#include <cstdio>

#include "core/inference/belief/update.hpp"
#include "core/lab/simulation.hpp"

namespace {

lab::Result<void> printSurvey() {
  LAB_TRY(prior, lab::Belief::make({{1, lab::Beta(3.06, 2.56)}}));
  LAB_TRY(data, lab::Data::make(12, 20));
  LAB_TRY(posterior, lab::update(prior, data));
  LAB_TRY(proportion, lab::proportionSubject(posterior));

  using enum lab::Quantity::Kind;
  const std::array names{"P(p >= 0.75)", "Mean", "90% interval, lower end", "90% interval, upper end"};
  const std::array<lab::Quantity, 4> quantities{{{.kind = probability, .event = {.lower = 0.75}},
                                                 {.kind = mean},
                                                 {.kind = lower, .level = 0.9},
                                                 {.kind = upper, .level = 0.9}}};
  LAB_TRY(simulation, lab::simulate(proportion, quantities, {.draws = 1000, .seed = 1}));

  for (std::size_t i = 0; i < names.size(); ++i) {
    const lab::Comparison& result = simulation.results[i];
    std::printf("%-24s exact %.4f, simulated %.4f\n", names[i], result.exact, result.simulated);
  }
  return {};
}

}  // namespace

int main() {
  const lab::Result<void> outcome = printSurvey();
  if (!outcome) std::printf("%s: %s\n", outcome.error().field, outcome.error().id);
  return outcome ? 0 : 1;
}
