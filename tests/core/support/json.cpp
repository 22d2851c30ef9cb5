#include "tests/core/support/json.hpp"

#include <boost/json/src.hpp>
#include <fstream>

namespace lab::cases {

Json read(const std::string& file) {
  std::ifstream text(CASES_FOLDER + file);
  boost::json::parse_options options;
  options.numbers = boost::json::number_precision::precise;
  return boost::json::parse(text, {}, options);
}

double number(const Json& value) { return value.to_number<double>(); }

std::vector<double> numbers(const Json& list) { return boost::json::value_to<std::vector<double>>(list); }

Belief toBelief(const Json& belief) {
  std::vector<Component> components;
  for (const Json& each : belief.at("components").as_array()) {
    const auto field = [&](const char* name) { return number(each.at(name)); };
    components.push_back({field("weight"), each.as_object().contains("p") ? Family(PointMass(field("p")))
                                                                          : Beta(field("a"), field("b"))});
  }
  return Belief::make(std::move(components)).value();
}

Scale toScale(const Json& options) {
  const Json* scale = options.as_object().if_contains("scale");
  return !scale || *scale == "p" ? Scale::proportion : *scale == "odds" ? Scale::odds : Scale::logOdds;
}

ContrastScale toContrastScale(const Json& options) {
  const Json& scale = options.at("scale");
  return scale == "difference" ? ContrastScale::difference
         : scale == "ratio"    ? ContrastScale::ratio
                               : ContrastScale::oddsRatio;
}

Subject toSubject(const Json& subject, Cache& cache) {
  const Json& kind = subject.at("kind");
  const auto field = [&](const char* name) {
    return subject.as_object().contains(name) ? number(subject.at(name)) : 0;
  };
  if (kind == "proportion")
    return proportionSubject(toBelief(subject.at("belief")), toScale(subject), field("group")).value();
  if (kind == "count") return countSubject(toBelief(subject.at("belief")), field("trials")).value();
  if (kind == "choice") return choiceSubject(numbers(subject.at("weights"))).value();
  if (kind == "contrast")
    return contrastSubject(toBelief(subject.at("first")), toBelief(subject.at("second")), toContrastScale(subject),
                           cache)
        .value();
  const Dirichlet dirichlet = Dirichlet::make(numbers(subject.at("alpha"))).value();
  if (kind == "share") return shareSubject(dirichlet, field("category"), cache).value();
  if (kind == "leader") return leaderSubject(dirichlet, cache).value();
  return shareContrastSubject(dirichlet, field("first"), field("second"), toContrastScale(subject), cache).value();
}

}  // namespace lab::cases
