#pragma once

#include <functional>

#include "core/random/stream.hpp"
#include "core/sample/tally.hpp"

namespace lab {

// At most how many outcomes a run hits, on average.
double likelyOutcomes(std::span<const double> probabilities, double draws);

// Gives `read` the multinomial tallies of at least `runs` runs, at a cost that follows the outcomes hit and not the
// draws. A draw misses every outcome with probability `rest`. Each tally has the exact law, but together they are
// spread more evenly than independent ones, so they serve to measure a spread and are never shown as a simulation.
void drawTallies(std::span<const double> probabilities, double rest, std::uint32_t draws, std::size_t runs,
                 Stream stream, const std::function<void(Tally)>& read);

}  // namespace lab
