#pragma once

namespace lab {

// A finite number held to about 30 digits as the sum of two doubles: Dekker (1971), "A floating-point technique for
// extending the available precision". For differences of log-likelihoods, which reach 1e11.
struct Wide {
  double high;
  double low = 0;
};

Wide operator+(Wide x, Wide y);
Wide operator-(Wide x, Wide y);
Wide operator*(Wide x, Wide y);

// For x > 0.
Wide wideLog(Wide x);
// Good to about 1e-14, absolutely, however large x is.
Wide wideLogGamma(Wide x);

}  // namespace lab
