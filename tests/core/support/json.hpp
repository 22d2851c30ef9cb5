#pragma once

#include <boost/json/value.hpp>
#include <string>

#include "core/montecarlo/subject.hpp"

// The files of tests/cases, whose values are those of the JavaScript API.
namespace lab::cases {

using Json = boost::json::value;

Json read(const std::string& file);

double number(const Json& value);
std::vector<double> numbers(const Json& list);
Belief toBelief(const Json& belief);
// Of an object with an optional `scale`.
Scale toScale(const Json& options);
ContrastScale toContrastScale(const Json& options);
Subject toSubject(const Json& subject, Cache& cache);

}  // namespace lab::cases
