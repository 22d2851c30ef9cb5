#pragma once

#include <boost/math/policies/policy.hpp>
#include <cerrno>
#include <cmath>

namespace lab {

namespace policies = boost::math::policies;

// Boost's exception messages would pull in iostreams, and wasm emulates long double. The policy is passed to each call,
// so that a program which links the core keeps its own defaults.
using BoostPolicy =
    policies::policy<policies::domain_error<policies::ignore_error>, policies::pole_error<policies::ignore_error>,
                     policies::overflow_error<policies::ignore_error>, policies::rounding_error<policies::ignore_error>,
                     policies::evaluation_error<policies::errno_on_error>, policies::promote_double<false>>;

// The value of a call to Boost, or NaN if its series did not converge, which Boost reports only through errno.
template <class Call>
double nanUnlessConverged(Call call) {
  errno = 0;
  const double value = call();
  return errno == EDOM ? NAN : value;
}

}  // namespace lab
