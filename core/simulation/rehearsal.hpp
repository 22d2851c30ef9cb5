#pragma once

#include "core/simulation/spread.hpp"

namespace lab {

// Where an estimate's law has no formula, runs are rehearsed: only what decides the estimate is drawn, straight from
// the exact distribution. The key is fixed, so the error never depends on the user's seed.
inline constexpr Run rehearsalRun{0, 0xffff, 0};

// How many runs to rehearse, at `steps` each, so that about `missed` of them fall outside the ordinary range.
// Costly runs get fewer, and 0 if too few could be afforded.
std::size_t rehearsalSize(Plan plan, double missed, double steps);

// The spread that the rehearsed estimates show, within the values that are possible. NaNs are left out.
Spread rehearsedSpread(std::vector<double> estimates, Plan plan, Range possible);

}  // namespace lab
