#include "core/categories/dirichlet_sampler.hpp"

#include "core/contrast/amount.hpp"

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
Largest largest(std::size_t first, std::size_t end, const auto& logOddsAt) {
  if (end - first == 1) return {first, 1};
  const std::size_t cut = (first + end) / 2;
  const double part = logistic(logOddsAt(cut));
  Largest before = largest(first, cut, logOddsAt);
  Largest after = largest(cut, end, logOddsAt);
  before.share *= part;
  after.share *= 1 - part;
  return before.share > after.share ? before : after;
}

}  // namespace

double DirichletSampler::Block::share(std::size_t category, std::size_t draw) const {
  double product = 1;
  walk(cuts_.size(), category, [&](std::size_t /*first*/, std::size_t cut, std::size_t /*end*/) {
    product *= logistic(category < cut ? cuts_[cut][draw] : -cuts_[cut][draw]);
  });
  return keepInside(product);
}

Position DirichletSampler::Block::position(std::size_t category, std::size_t draw) const {
  std::optional<Position> product;
  walk(cuts_.size(), category, [&](std::size_t /*first*/, std::size_t cut, std::size_t /*end*/) {
    const Position part = Position::atLogOdds(category < cut ? cuts_[cut][draw] : -cuts_[cut][draw]);
    product = product ? times(*product, part) : part;
  });
  return product.value_or(Position{});
}

std::size_t DirichletSampler::Block::leader(std::size_t draw) const {
  return largest(0, cuts_.size(), [&](std::size_t cut) { return cuts_[cut][draw]; }).category;
}

DirichletSampler::DirichletSampler(const Dirichlet& dirichlet, std::span<const std::size_t> categories)
    : cuts_(dirichlet.size()) {
  for (const std::size_t category : categories) {
    walk(dirichlet.size(), category, [&](std::size_t first, std::size_t cut, std::size_t end) {
      if (!cuts_[cut])
        cuts_[cut].emplace(*Belief::make({{1, Curve{dirichlet.sum(first, cut), dirichlet.sum(cut, end)}}}));
    });
  }
}

void DirichletSampler::draw(Run run, std::span<double> out, const Reader& read) const {
  std::vector<std::optional<BeliefDraws>> draws(cuts_.size());
  for (std::size_t cut = 1; cut < cuts_.size(); ++cut) {
    ++run.group;
    if (const auto& sampler = cuts_[cut]) draws[cut].emplace(*sampler, run, DrawScale::logOdds);
  }
  Block block(cuts_.size());
  for (std::size_t start = 0; start < out.size(); start += Block::size) {
    const std::size_t count = std::min(Block::size, out.size() - start);
    for (std::size_t cut = 1; cut < cuts_.size(); ++cut) {
      if (auto& source = draws[cut]) source->next(std::span(block.cuts_[cut]).first(count));
    }
    for (std::size_t i = 0; i < count; ++i) out[start + i] = read(block, i);
  }
}

}  // namespace lab
