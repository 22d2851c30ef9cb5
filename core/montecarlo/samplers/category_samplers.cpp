#include "core/montecarlo/samplers/category_samplers.hpp"

#include <numeric>
#include "core/inference/contrast/difference.hpp"

namespace lab {

namespace {

using Block = StickBreaking::Block;

class JointSampler final : public Sampler {
 public:
  JointSampler(StickBreaking joint, StickBreaking::Reader read) : joint_(std::move(joint)), read_(std::move(read)) {}

  void draw(Run run, std::span<double> out) const override { joint_.draw(run, out, read_); }

 private:
  StickBreaking joint_;
  StickBreaking::Reader read_;
};

}  // namespace

std::unique_ptr<Sampler> shareSampler(const Dirichlet& dirichlet, std::size_t category, Block& block) {
  const auto read = [category](const Block& draws, std::size_t first, std::span<double> out) {
    const auto shares = draws.shares(category, first, out.size());
    for (const double* share = shares.data(); double& value : out) value = keepInside(*share++);
  };
  return std::make_unique<JointSampler>(StickBreaking(dirichlet, std::array{category}, block), read);
}

std::unique_ptr<Sampler> shareContrastSampler(const Dirichlet& dirichlet, std::array<std::size_t, 2> pair,
                                              ContrastScale scale, Block& block) {
  const auto read = [pair, scale](const Block& draws, std::size_t first, std::span<double> out) {
    std::array<Block::Column, 2> rests;
    const auto firsts = draws.shares(pair[0], first, out.size(), &rests[0]);
    const auto seconds = draws.shares(pair[1], first, out.size(), &rests[1]);
    for (std::size_t i = 0; i < out.size(); ++i) {
      const auto gap = scale == ContrastScale::difference
                           ? clearDifference({firsts[i], rests[0][i]}, {seconds[i], rests[1][i]})
                           : std::nullopt;
      out[i] =
          gap ? *gap : drawnContrast(draws.position(pair[0], first + i), draws.position(pair[1], first + i), scale);
    }
  };
  return std::make_unique<JointSampler>(StickBreaking(dirichlet, pair, block), read);
}

std::unique_ptr<Sampler> leaderSampler(const Dirichlet& dirichlet, Block& block) {
  std::vector<std::size_t> all(dirichlet.size());
  std::iota(all.begin(), all.end(), 0);
  const auto read = [](const Block& draws, std::size_t first, std::span<double> out) {
    std::copy_n(draws.leaders(first, out.size()).begin(), out.size(), out.begin());
  };
  return std::make_unique<JointSampler>(StickBreaking(dirichlet, all, block), read);
}

}  // namespace lab
