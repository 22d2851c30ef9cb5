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

struct Largest {
  std::size_t category;
  double share;
};

// The largest share of the categories from `first` to `end`, as a part of their own total.
Largest largest(std::size_t first, std::size_t end, const auto& partAt) {
  if (end - first == 1) return {first, 1};
  const std::size_t cut = (first + end) / 2;
  const double part = partAt(cut);
  std::array sides{largest(cut, end, partAt), largest(first, cut, partAt)};
  sides[0].share *= 1 - part;
  sides[1].share *= part;
  return sides[sides[1].share > sides[0].share];
}

}  // namespace

Tails DirichletSampler::Block::share(std::size_t category, std::size_t draw) const {
  Tails product{1, 0};
  walk(cuts_.size(), category, [&](std::size_t /*first*/, std::size_t cut, std::size_t /*end*/) {
    const Tails part = category < cut ? cuts_[cut].parts[draw] : cuts_[cut].parts[draw].mirrored();
    product = {product.below * part.below, product.above + product.below * part.above};
  });
  return product;
}

Position DirichletSampler::Block::position(std::size_t category, std::size_t draw) const {
  std::optional<Position> product;
  walk(cuts_.size(), category, [&](std::size_t /*first*/, std::size_t cut, std::size_t /*end*/) {
    const Position part = Position::atLogOdds((category < cut ? 1 : -1) * cuts_[cut].logOdds[draw]);
    product = product ? times(*product, part) : part;
  });
  return product.value_or(Position{});
}

std::size_t DirichletSampler::Block::leader(std::size_t draw) const {
  return largest(0, cuts_.size(), [&](std::size_t cut) { return cuts_[cut].parts[draw].below; }).category;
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
    for (std::size_t i = 0; i < count; ++i) out[start + i] = read(block, i);
  }
}

}  // namespace lab
