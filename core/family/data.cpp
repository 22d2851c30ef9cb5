#include "core/family/data.hpp"

#include "core/numeric/limits.hpp"

namespace lab {

Result<Data> Data::make(double successes, double trials) {
  LAB_CHECK(limits::count.check("successes", successes));
  LAB_CHECK(limits::count.check("trials", trials));
  if (successes > trials) {
    return makeError(ErrorCode::invalid, "error.tooManySuccesses", "successes", successes, trials);
  }
  return Data(successes, trials);
}

Result<Data> Data::pool(std::span<const Data> batches) {
  double successes = 0;
  double trials = 0;
  for (const Data& batch : batches) {
    successes += batch.successes();
    trials += batch.trials();
  }
  return make(successes, trials);
}

}  // namespace lab
