#pragma once

#include <array>
#include <functional>
#include <optional>

#include "core/categories/dirichlet.hpp"
#include "core/random/belief_sampler.hpp"

namespace lab {

// Joint draws by breaking a stick: the categories are halved again and again, and each cut is an independent Beta.
// A share needs only the cuts on its own path, yet all shares of one run belong to the same joint draws.
class DirichletSampler {
 public:
  // One block of a run: the log-odds at which each needed cut fell.
  class Block {
   public:
    [[nodiscard]] double share(std::size_t category, std::size_t draw) const;
    [[nodiscard]] Position position(std::size_t category, std::size_t draw) const;
    [[nodiscard]] std::size_t leader(std::size_t draw) const;

   private:
    friend class DirichletSampler;
    static constexpr std::size_t size = 256;

    explicit Block(std::size_t categories) : cuts_(categories) {}

    // A cut is numbered by the first category after it.
    std::vector<std::array<double, size>> cuts_;
  };

  using Reader = std::function<double(const Block&, std::size_t draw)>;

  // Draws what the given categories need.
  DirichletSampler(const Dirichlet& dirichlet, std::span<const std::size_t> categories);

  // Fills `out` with what `read` makes of each joint draw.
  void draw(Run run, std::span<double> out, const Reader& read) const;

 private:
  std::vector<std::optional<BeliefSampler>> cuts_;
};

}  // namespace lab
