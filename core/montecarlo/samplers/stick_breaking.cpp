#include "core/montecarlo/samplers/stick_breaking.hpp"

#include "core/numeric/value_with_log.hpp"

namespace lab {
namespace {

// Calls `visit(first, cut, end)` for each cut between the whole stick and one category.
template <class Visit>
void walk(std::size_t categories, std::size_t category, Visit visit) {
  for (std::size_t first = 0, end = categories; end - first > 1;) {
    const std::size_t cut = (first + end) / 2;
    visit(first, cut, end);
    (category < cut ? end : first) = cut;
  }
}

using Block = StickBreaking::Block;

struct Largest {
  Block::Column categories;
  Block::Column shares;
};

// In each draw, the largest share of the categories from `first` to `end`, as a part of their own total.
void findLargest(std::size_t first, std::size_t end, const auto& partsAt, std::size_t size, Largest& largest) {
  if (end - first == 1) {
    std::fill_n(largest.categories.begin(), size, first);
    std::fill_n(largest.shares.begin(), size, 1);
    return;
  }
  const std::size_t cut = (first + end) / 2;
  Largest before;
  findLargest(first, cut, partsAt, size, before);
  findLargest(cut, end, partsAt, size, largest);
  const double* parts = partsAt(cut);
  for (std::size_t i = 0; i < size; ++i) {
    const double own = largest.shares[i] * (1 - parts[i]);
    const double rival = before.shares[i] * parts[i];
    const double category = largest.categories[i];
    largest.categories[i] = rival > own ? before.categories[i] : category;
    largest.shares[i] = rival > own ? rival : own;
  }
}

}  // namespace

Block::Column Block::shares(std::size_t category, std::size_t first, std::size_t size, Column* rests) const {
  Column products;
  std::fill_n(products.begin(), size, 1);
  if (rests) rests->fill(0);
  walk(cuts_.size(), category, [&](std::size_t /*first*/, std::size_t cut, std::size_t /*end*/) {
    const double* own = &cuts_[cut].parts[category >= cut][first];
    const double* other = &cuts_[cut].parts[category < cut][first];
    for (std::size_t i = 0; rests && i < size; ++i) (*rests)[i] += products[i] * other[i];
    for (std::size_t i = 0; i < size; ++i) products[i] *= own[i];
  });
  return products;
}

Position Block::position(std::size_t category, std::size_t draw) const {
  std::optional<Position> product;
  walk(cuts_.size(), category, [&](std::size_t /*first*/, std::size_t cut, std::size_t /*end*/) {
    const Position part = Position::atLogOdds((category < cut ? 1 : -1) * cuts_[cut].logOdds[draw]);
    product = product ? times(*product, part) : part;
  });
  return product.value_or(Position{});
}

Block::Column Block::leaders(std::size_t first, std::size_t size) const {
  Largest largest;
  findLargest(0, cuts_.size(), [&](std::size_t cut) { return &cuts_[cut].parts[0][first]; }, size, largest);
  return largest.categories;
}

StickBreaking::StickBreaking(const Dirichlet& dirichlet, std::span<const std::size_t> categories, Block& block)
    : cuts_(dirichlet.size()), block_(&block) {
  for (const std::size_t category : categories) {
    walk(dirichlet.size(), category, [&](std::size_t first, std::size_t cut, std::size_t end) {
      const Beta part(dirichlet.sum(first, cut), dirichlet.sum(cut, end));
      if (!cuts_[cut]) cuts_[cut].emplace(part.parameters(), DeferredTables(*Belief::make({{1, part}})));
    });
  }
}

void StickBreaking::draw(Run run, std::span<double> out, const Reader& read) const {
  Block& block = *block_;
  block.cuts_.resize(cuts_.size());
  std::vector<std::optional<BeliefDraws>> draws(cuts_.size());
  for (std::size_t start = 0; start < out.size(); start += Block::maxDraws) {
    const std::size_t count = std::min(Block::maxDraws, out.size() - start);
    for (std::uint32_t cut = 1; cut < cuts_.size(); ++cut) {
      const auto& needed = cuts_[cut];
      if (!needed) continue;
      const Run own = run.inGroup(cut);
      const std::array<double, 5> wanted{needed->shapes[0], needed->shapes[1], 1.0 * own.seed, 1.0 * own.group,
                                         1.0 * own.repeat};
      auto& [origin, logOdds, parts] = block.cuts_[cut];
      if (origin == wanted && out.size() <= logOdds.size()) continue;

      auto& source = draws[cut];
      if (!source) source.emplace(*needed->tables, own, DrawScale::logOdds);
      origin = start == 0 ? wanted : std::array<double, 5>{};
      logOdds.resize(count);
      for (std::vector<double>& part : parts) part.resize(count);
      source->next(logOdds);
      for (std::size_t i = 0; i < count; ++i) {
        const Tails both = logistic(logOdds[i]);
        parts[0][i] = both.below;
        parts[1][i] = both.above;
      }
    }
    for (std::size_t first = 0; first < count; first += Block::maxRead)
      read(block, first, out.subspan(start + first, std::min(Block::maxRead, count - first)));
  }
}

}  // namespace lab
