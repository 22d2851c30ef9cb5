#include "core/inference/belief/construct.hpp"
#include "core/inference/belief/update.hpp"
#include "core/inference/distribution/interval.hpp"
#include "core/montecarlo/subject.hpp"
#include "wasm/bindings/declare.hpp"

namespace lab::wasm {

// The types that several parts of the API share.
EMSCRIPTEN_BINDINGS(values) {
  using namespace emscripten;

  enum_<ErrorCode>("ErrorCode")
      .value("invalid", ErrorCode::invalid)
      .value("limit", ErrorCode::limit)
      .value("impossible", ErrorCode::impossible)
      .value("numerical", ErrorCode::numerical);
  Output<Error>("CoreError")
      .field<&Error::code>("code")
      .field<+[](const Error& error) { return std::string(error.id); }>("id")
      .field<+[](const Error& error) { return std::string(error.field); }>("field")
      .field<&Error::value>("value")
      .field<&Error::min>("min")
      .field<&Error::max>("max");
  register_optional<Error>();
  register_optional<std::string>();

  enum_<Scale>("Scale")
      .value("proportion", Scale::proportion)
      .value("odds", Scale::odds)
      .value("logOdds", Scale::logOdds);
  enum_<ContrastScale>("ContrastScale")
      .value("difference", ContrastScale::difference)
      .value("ratio", ContrastScale::ratio)
      .value("oddsRatio", ContrastScale::oddsRatio);
  enum_<IntervalKind>("IntervalKind")
      .value("equalTailed", IntervalKind::equalTailed)
      .value("lowerTail", IntervalKind::lowerTail)
      .value("upperTail", IntervalKind::upperTail)
      .value("highest", IntervalKind::highest);
  enum_<Rounding>("Rounding").value("nearest", Rounding::nearest).value("inside", Rounding::inside);

  register_type<Float64Array>("Float64Array");
  declareList<Float64Array>("Float64Array");
  declareList<std::string>("string");
  declareList<List<std::string>>("(readonly string[])");
  declareList<Counts>("Counts");
  value_array<Range>("Range").element(&Range::lower).element(&Range::upper);
  value_object<Counts>("Counts").field("successes", &Counts::successes).field("trials", &Counts::trials);
  value_object<PackedBeliefs>("PackedBeliefs")
      .field("components", &PackedBeliefs::components)
      .field("sizes", &PackedBeliefs::sizes);
  value_object<Event>("Event")
      .field("lower", &Event::lower)
      .field("upper", &Event::upper)
      .field("includesLower", &Event::includesLower)
      .field("includesUpper", &Event::includesUpper);
  Output<ValueWithLog>("ValueWithLog").field<&ValueWithLog::value>("value").field<&ValueWithLog::log>("log");

  declareReply<double>("Number");
  declareReply<Float64Array>("Numbers");
  declareReply<List<Float64Array>>("Columns");
  declareReply<Range>("Range");
  declareReply<Counts>("Counts");
  declareReply<Event>("Event");
  declareReply<ValueWithLog>("ValueWithLog");

  function("familyParameters", +[] { return toJs(familyParameters()); });
}

}  // namespace lab::wasm
