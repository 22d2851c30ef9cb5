#pragma once

namespace lab {

enum class Scale : unsigned char { proportion, odds, logOdds };

// Rough answers, good to about five digits, serve pictures and Monte Carlo errors at a fraction of the cost.
enum class Precision : unsigned char { rough, full };

}  // namespace lab
