#pragma once

#include <functional>
#include <vector>

namespace lab {

// A curve's quantile function to about five digits of probability, for work that needs it at hundreds of places.
// Cubic Hermite inversion, after Hörmann and Leydold (2003), on the log-odds of the probability so that tails hold.
class QuantileTable {
 public:
  struct Node {
    double coordinate;
    double score;  // the log-odds of the probability below
    double slope;  // d score / d coordinate
  };

  // `breakpoints` are in rising order.
  QuantileTable(const std::function<Node(double)>& nodeAt, const std::vector<double>& breakpoints);

  [[nodiscard]] double coordinate(double score) const;

 private:
  void refine(const std::function<Node(double)>& nodeAt, Node left, Node right, int depth);

  std::vector<Node> nodes_;
};

}  // namespace lab
