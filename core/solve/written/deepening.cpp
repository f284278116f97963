#include "solve/written/deepening.hpp"

#include "game/rulebook/rulebook.hpp"

namespace nimlab {
namespace {

double weight_of(const Position& position) {
  double weight = 0;
  for (const GamePtr& term : position.terms()) {
    if (term->written() == nullptr) continue;
    for (const language::Datum& state : term->written()->states)
      weight += static_cast<double>(state.weight() + state.bulk());
  }
  return weight;
}

}  // namespace

bool Deepening::is_settled(Vertex v) const {
  return v < for_first_.size() && for_first_[v].winner == for_second_[v].winner &&
         (is_endless_ || for_first_[v].distance == for_second_[v].distance);
}

std::optional<Verdict> Deepening::known(const Position& position) const {
  const std::optional<Vertex> v = graph_.find(position);
  if (!v || !is_settled(*v)) return std::nullopt;
  const Label first = for_first_[*v];
  const Label second = for_second_[*v];
  Verdict verdict = verdict_of(position.rules(), position.turn(), first.winner);
  if (!position.rules().is_two_sided()) verdict.counter = first.distance;
  if (first.winner == nobody || !position.rules().is_two_sided()) return verdict;
  // The winner can count on the length that they get with no help from the unlisted positions.
  verdict.counter = first.winner == 1 ? second.distance : first.distance;
  if (first.distance == second.distance) verdict.distance = first.distance;
  return verdict;
}

void Deepening::line_up(Vertex v) {
  is_barred_.resize(graph_.size());
  if (graph_.unlisted(v) == nullptr || is_barred_[v]) return;
  const double weight = weight_of(*graph_.unlisted(v));
  is_endless_ = is_endless_ || weight > most_weight_;
  nearest_.push_back(v);
  smallest_.emplace(weight, v);
}

void Deepening::review(const Rules& rules, Budget& budget) {
  const Digraph moves = graph_.moves();
  std::vector<Label> for_first;
  std::vector<Label> for_second;
  if (rules.is_two_sided()) {
    for_first = graph_.labels(moves, 1, budget);
    for_second = graph_.labels(moves, 2, budget);
  } else {
    for (const std::optional<Label>& label : graph_.forced_labels(moves, rules, budget)) {
      for_first.push_back(label.value_or(Label{1}));
      for_second.push_back(label.value_or(Label{2}));
    }
  }
  for_first_ = std::move(for_first);
  for_second_ = std::move(for_second);
  nearest_.clear();
  smallest_ = {};
  std::vector<bool> is_met(graph_.size());
  std::vector<Vertex> met{root_.value_or(0)};
  for (std::size_t next = 0; next < met.size(); ++next) {
    line_up(met[next]);
    for (const Vertex option : moves.successors(met[next])) {
      if (!is_met[option] && !is_settled(option)) met.push_back(option);
      is_met[option] = true;
    }
  }
  next_review_ = 8 + (2 * listed_);
}

void Deepening::list_next(Budget& budget) {
  const bool takes_nearest = smallest_.empty() || (listed_ % 4 == 0 && !nearest_.empty());
  const Vertex v = takes_nearest ? nearest_.front() : smallest_.top().second;
  const Vertex first_new = graph_.size();
  const std::uint64_t work_before = budget.work();
  try {
    if (graph_.unlisted(v) != nullptr && !is_barred_[v]) {
      graph_.list_moves(v, budget);
      ++listed_;
    }
  } catch (const OutOfBudget& obstacle) {
    if (obstacle.cause() != Cause::size) throw;
    is_barred_[v] = true;
  } catch (const InputError&) {
    is_barred_[v] = true;
  }
  work_ += 1 + budget.work() - work_before;
  is_endless_ = is_endless_ || is_barred_[v];
  takes_nearest ? nearest_.pop_front() : smallest_.pop();
  for (Vertex added = first_new; !is_barred_[v] && added < graph_.size(); ++added) line_up(added);
}

std::optional<Verdict> Deepening::verdict(const Position& position, std::uint64_t most_work, Budget& budget) {
  const Vertex root = graph_.number_of(position);
  if (std::exchange(root_, root) != root) {
    work_ = listed_ = next_review_ = 0;
    most_weight_ = 1000 * (16 + weight_of(position));
  }
  const auto can_go_on = [&] { return !(nearest_.empty() && smallest_.empty()) && work_ < most_work; };
  while (!is_settled(root)) {
    for (; listed_ < next_review_ && can_go_on(); list_next(budget)) budget.tick(16);
    review(position.rules(), budget);
    if (!can_go_on()) break;
  }
  return known(position);
}

}  // namespace nimlab
