#include "wasm/bindings/subject.hpp"

#include <array>

#include "core/distribution/count.hpp"
#include "core/distribution/proportion.hpp"
#include "core/support/limits.hpp"
#include "wasm/bindings/contrast.hpp"

namespace lab::wasm {
namespace {

Result<std::uint32_t> groupOf(const val& subject) { return allowed::seed.check("group", number(subject, "group")); }

AnyDistribution proportion(const val& subject) {
  LAB_TRY(belief, toBelief(subject["belief"]));
  LAB_TRY(group, groupOf(subject));
  return std::make_unique<ProportionDistribution>(std::move(belief), static_cast<Scale>(number(subject, "scale")),
                                                  group);
}

AnyDistribution count(const val& subject) {
  LAB_TRY(belief, toBelief(subject["belief"]));
  LAB_TRY(group, groupOf(subject));
  return countDistribution(belief, number(subject, "trials"), group);
}

AnyDistribution choice(const val& subject) {
  LAB_TRY(group, groupOf(subject));
  return choiceDistribution(numbers(subject["weights"]), group);
}

}  // namespace

AnyDistribution toDistribution(const val& subject) {
  // In the order of `kinds` in wasm/api/subject.ts.
  constexpr std::array makers{proportion, count, choice, toContrast, toShare, toCategoryContrast, toLeader};
  return makers[static_cast<std::size_t>(number(subject, "kind"))](subject);
}

Result<Event> toEvent(const val& event) {
  return Event::make(number(event, "lower"), number(event, "upper"), event["includesLower"].isTrue(),
                     event["includesUpper"].isTrue());
}

Result<Run> toRun(double seed, double group) {
  LAB_CHECK(allowed::seed.check("seed", seed));
  LAB_CHECK(allowed::seed.check("group", group));
  return Run{static_cast<std::uint32_t>(seed), static_cast<std::uint32_t>(group)};
}

}  // namespace lab::wasm
