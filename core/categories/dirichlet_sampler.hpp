#pragma once

#include <array>
#include <functional>
#include <optional>

#include "core/categories/dirichlet.hpp"
#include "core/random/belief_sampler.hpp"
#include "core/special/position.hpp"

namespace lab {

// Joint draws by breaking a stick: the categories are halved again and again, and each cut is an independent Beta.
// A share needs only the cuts on its own path, yet all shares of one run belong to the same joint draws.
class DirichletSampler {
 public:
  // One block of a run: the log-odds at which each needed cut fell.
  class Block {
   public:
    static constexpr std::size_t mostRead = 500;
    using Column = std::array<double, mostRead>;

    // Each reads `size` draws from `first` on. `rests` gets what each share leaves.
    [[nodiscard]] Column shares(std::size_t category, std::size_t first, std::size_t size,
                                Column* rests = nullptr) const;
    [[nodiscard]] Column leaders(std::size_t first, std::size_t size) const;
    [[nodiscard]] Position position(std::size_t category, std::size_t draw) const;

   private:
    friend class DirichletSampler;
    static constexpr std::size_t mostDraws = 10'000;

    struct Cut {
      // The shapes and the run whose first draws these are, or zeros for any later block.
      std::array<double, 5> origin{};
      std::vector<double> logOdds;
      // The parts before and after the cut.
      std::array<std::vector<double>, 2> parts;
    };

    // A cut is numbered by the first category after it.
    std::vector<Cut> cuts_;
  };

  using Reader = std::function<void(const Block&, std::size_t first, std::span<double> out)>;

  // Draws what the given categories need.
  DirichletSampler(const Dirichlet& dirichlet, std::span<const std::size_t> categories);

  // Fills `out` with what `read` makes of the joint draws, at most Block::mostRead at a time.
  void draw(Run run, std::span<double> out, const Reader& read) const;

 private:
  struct Source {
    std::optional<Curve> curve;
    std::optional<BeliefSampler> sampler;
  };

  // Only the needed cuts have a curve, and it gets its sampler on first use.
  mutable std::vector<Source> cuts_;
};

}  // namespace lab
