#pragma once

#include <array>
#include <functional>
#include <optional>

#include "core/inference/categories/dirichlet.hpp"
#include "core/montecarlo/samplers/belief_draws.hpp"
#include "core/numeric/position.hpp"

namespace lab {

// Joint draws by breaking a stick: the categories are halved again and again, and each cut is an independent Beta.
// A share needs only the cuts on its own path, yet all shares of one run belong to the same joint draws.
class StickBreaking {
 public:
  // One block of a run: the log-odds at which each needed cut fell.
  class Block {
   public:
    static constexpr std::size_t maxRead = 500;
    using Column = std::array<double, maxRead>;

    // Each reads `size` draws from `first` on. `rests` gets what each share leaves.
    [[nodiscard]] Column shares(std::size_t category, std::size_t first, std::size_t size,
                                Column* rests = nullptr) const;
    [[nodiscard]] Column leaders(std::size_t first, std::size_t size) const;
    [[nodiscard]] Position position(std::size_t category, std::size_t draw) const;

   private:
    friend class StickBreaking;
    static constexpr std::size_t maxDraws = 10'000;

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

  // Draws what the given categories need. A report reads one run for every share, the leader and a contrast, so all of
  // them share `block`, which keeps its last draws and must outlive this.
  StickBreaking(const Dirichlet& dirichlet, std::span<const std::size_t> categories, Block& block);

  // Fills `out` with what `read` makes of the joint draws, at most Block::maxRead at a time.
  void draw(Run run, std::span<double> out, const Reader& read) const;

 private:
  struct Source {
    std::array<double, 2> shapes;
    DeferredTables tables;
  };

  // Absent for the cuts that are not needed.
  std::vector<std::optional<Source>> cuts_;
  Block* block_;
};

}  // namespace lab
