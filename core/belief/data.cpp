#include "core/belief/data.hpp"

#include "core/support/limits.hpp"

namespace lab {

Result<Data> Data::make(double successes, double trials) {
  LAB_CHECK(allowed::count.check("successes", successes));
  LAB_CHECK(allowed::count.check("trials", trials));
  if (successes > trials) {
    return refuse(ErrorCode::invalid, "successes", successes, "must be no more than the # trials", "",
                  static_cast<int>(trials));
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
