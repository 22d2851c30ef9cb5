#include "core/inference/distribution/quantile_table.hpp"

#include <algorithm>
#include <cmath>

namespace lab {
namespace {

// Even the smallest of ten million draws lies beyond this score in fewer than one run in 100,000.
constexpr double farScore = 28;

// Boost's cubic_hermite throws through iostreams, which the module is built without, and takes no tied scores.
double interpolate(const QuantileTable::Node& left, const QuantileTable::Node& right, double score) {
  const double rise = right.score - left.score;
  const double run = right.coordinate - left.coordinate;
  // Tangents of at most three times the chord keep the cubic monotone (Fritsch and Carlson, 1980).
  const auto tangent = [&](double slope) { return slope * 3 * run > rise ? rise / slope : 3 * run; };
  const double s = (score - left.score) / rise;
  return left.coordinate + s * s * (3 - 2 * s) * run +
         s * (1 - s) * ((1 - s) * tangent(left.slope) - s * tangent(right.slope));
}

}  // namespace

QuantileTable::QuantileTable(const std::function<Node(double)>& nodeAt, const std::vector<double>& breakpoints) {
  const auto boundedNodeAt = [&](double coordinate) {
    Node node = nodeAt(coordinate);
    node.score = std::clamp(node.score, -750.0, 750.0);
    return node;
  };
  // A mixture's many breakpoints leave less to refine.
  const int depth = breakpoints.size() > 100 ? 5 : 14;
  nodes_.push_back(boundedNodeAt(breakpoints.front()));
  for (std::size_t i = 1; i < breakpoints.size(); ++i)
    refine(boundedNodeAt, nodes_.back(), boundedNodeAt(breakpoints[i]), depth);
}

void QuantileTable::refine(const std::function<Node(double)>& nodeAt, Node left, Node right, int depth) {
  if (depth > 0 && right.score > -farScore && left.score < farScore && right.score - left.score > 1e-4) {
    const Node middle = nodeAt((left.coordinate + right.coordinate) / 2);
    const double chordSlope = (right.score - left.score) / (right.coordinate - left.coordinate);
    const double error = std::abs(interpolate(left, right, middle.score) - middle.coordinate) * chordSlope;
    // Keeping the middle node makes the error about sixteen times less than this. Far tails need less still.
    const int remaining = error < 5e-4 * (1 + middle.score * middle.score / 8) ? 0 : depth - 1;
    refine(nodeAt, left, middle, remaining);
    refine(nodeAt, middle, right, remaining);
  } else {
    right.score = std::max(right.score, nodes_.back().score);
    nodes_.push_back(right);
  }
}

double QuantileTable::coordinate(double score) const {
  const auto right = std::ranges::lower_bound(nodes_, score, {}, &Node::score);
  if (right == nodes_.begin()) return right->coordinate;
  if (right == nodes_.end()) return nodes_.back().coordinate;
  return interpolate(*(right - 1), *right, score);
}

}  // namespace lab
