#include "core/categories/dirichlet_sampler.hpp"

#include "core/contrast/amount.hpp"
#include "core/contrast/difference.hpp"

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

using Block = DirichletSampler::Block;

struct Largest {
  double category;
  double share;
};

// In each draw, the largest share of the categories from `first` to `end`, as a part of their own total.
void findLargest(std::size_t first, std::size_t end, const auto& partsAt, std::span<Largest> out) {
  if (end - first == 1) return void(std::ranges::fill(out, Largest{static_cast<double>(first), 1}));
  const std::size_t cut = (first + end) / 2;
  Block::Column<Largest> before;
  findLargest(first, cut, partsAt, std::span(before).first(out.size()));
  findLargest(cut, end, partsAt, out);
  const Tails* part = partsAt(cut);
  // Indexing stands in for a branch that random shares would mispredict.
  for (Largest* rival = before.data(); Largest& largest : out) {
    largest.share *= 1 - part->below;
    rival->share *= part++->below;
    largest = *std::array{&largest, rival}[rival->share > largest.share];
    ++rival;
  }
}

}  // namespace

Block::Column<Tails> Block::shares(std::size_t category, std::size_t first, std::size_t size) const {
  Column<Tails> column;
  const std::span products(column.data(), size);
  std::ranges::fill(products, Tails{1, 0});
  walk(cuts_.size(), category, [&](std::size_t /*first*/, std::size_t cut, std::size_t /*end*/) {
    const auto own = category < cut ? &Tails::below : &Tails::above;
    const auto other = category < cut ? &Tails::above : &Tails::below;
    for (const Tails* part = &cuts_[cut].parts[first]; Tails& product : products) {
      product = {product.below * part->*own, product.above + product.below * part->*other};
      ++part;
    }
  });
  return column;
}

Position Block::position(std::size_t category, std::size_t draw) const {
  std::optional<Position> product;
  walk(cuts_.size(), category, [&](std::size_t /*first*/, std::size_t cut, std::size_t /*end*/) {
    const Position part = Position::atLogOdds((category < cut ? 1 : -1) * cuts_[cut].logOdds[draw]);
    product = product ? times(*product, part) : part;
  });
  return product.value_or(Position{});
}

Block::Column<double> Block::leaders(std::size_t first, std::size_t size) const {
  Column<Largest> largest;
  const auto partsAt = [&](std::size_t cut) { return &cuts_[cut].parts[first]; };
  findLargest(0, cuts_.size(), partsAt, std::span(largest).first(size));
  Column<double> column;
  for (std::size_t i = 0; i < size; ++i) column[i] = largest[i].category;
  return column;
}

DirichletSampler::DirichletSampler(const Dirichlet& dirichlet, std::span<const std::size_t> categories)
    : cuts_(dirichlet.size()) {
  for (const std::size_t category : categories) {
    walk(dirichlet.size(), category, [&](std::size_t first, std::size_t cut, std::size_t end) {
      cuts_[cut].curve = Curve{dirichlet.sum(first, cut), dirichlet.sum(cut, end)};
    });
  }
}

void DirichletSampler::draw(Run run, std::span<double> out, const Reader& read) const {
  // A report reads one run for every share, the leader and a contrast. Keeping the last block draws each cut once.
  static Block block;
  block.cuts_.resize(cuts_.size());
  std::vector<std::optional<BeliefDraws>> draws(cuts_.size());
  for (std::size_t start = 0; start < out.size(); start += Block::mostDraws) {
    const std::size_t count = std::min(Block::mostDraws, out.size() - start);
    for (std::uint32_t cut = 1; cut < cuts_.size(); ++cut) {
      auto& [curve, sampler] = cuts_[cut];
      if (!curve) continue;
      Run own = run;
      own.group += cut;
      const std::array<double, 5> wanted{curve->a, curve->b, 1.0 * own.seed, 1.0 * own.group, 1.0 * own.repeat};
      auto& [origin, logOdds, parts] = block.cuts_[cut];
      if (origin == wanted && out.size() <= parts.size()) continue;

      if (!sampler) sampler.emplace(*Belief::make({{1, *curve}}));
      auto& source = draws[cut];
      if (!source) source.emplace(*sampler, own, DrawScale::logOdds);
      origin = start == 0 ? wanted : std::array<double, 5>{};
      logOdds.resize(count);
      parts.resize(count);
      source->next(logOdds);
      std::ranges::transform(logOdds, parts.begin(), partsAt);
    }
    for (std::size_t first = 0; first < count; first += Block::mostRead)
      read(block, first, out.subspan(start + first, std::min(Block::mostRead, count - first)));
  }
}

}  // namespace lab
