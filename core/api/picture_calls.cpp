// The calls "picture" and "point": a written game over all its states of one, two or three numbers.
#include <algorithm>
#include <numeric>
#include <utility>

#include "api/answers.hpp"
#include "game/rulebook/rulebook.hpp"
#include "solve/written/many_states.hpp"

namespace nimlab {
namespace {

using language::Datum;
using language::Number;

constexpr std::size_t longest_side = 1000;
constexpr int no_winner = -1;
constexpr int unknown = -2;

/// The states of one shape under one rule.
class Plane {
 public:
  explicit Plane(Position like) : like_(std::move(like)), written_(like_.terms()[0]->written()) {
    if (written_ != nullptr) axes = number_names(*written_).size();
    if (axes == 0) throw InputError("only a written game on one, two or three numbers has a picture");
  }

  [[nodiscard]] Position at(std::span<const Number> numbers) const {
    const Datum& shape = written_->states[0];
    std::vector<Datum> items;
    for (const Number number : numbers.first(axes)) items.push_back(Datum::whole(number));
    Datum state = shape.items ? Datum::list(std::move(items), shape.kind) : items[0];
    return Position({written_game({written_->book, {std::move(state)}})}, like_.shared_rules());
  }

  std::size_t axes = 0;

 private:
  Position like_;
  const Written* written_;
};

int code_of(const Verdict& verdict) {
  if (!verdict.known()) return unknown;
  if (verdict.winner != 0) return verdict.winner;
  return verdict.winners.empty() ? no_winner : verdict.winners[0];
}

class Painter {
 public:
  Painter(const Plane& plane, const contract::PictureRequest& request, Solver& solver, Budget& budget)
      : plane_(plane),
        request_(request),
        solver_(solver),
        budget_(budget),
        like_(plane.at(corner())),
        across_(request.width),
        found_(request.width) {
    std::iota(across_.begin(), across_.end(), 0);
    solver_.focus(like_);
    goes_by_rows_ = !request.hasty && like_.rules().has_plain_values();
  }

  /// Throws OutOfTime, and keeps what it has.
  void paint(std::vector<int>& values) {
    const std::array far = corner();
    if (goes_by_rows_)
      ask({far.data(), 0}, far[1], {}, static_cast<double>(request_.width) * static_cast<double>(far[1] + 1));
    for (std::size_t row = 0; row < request_.rows; ++row) {
      const auto second = static_cast<Number>(request_.first_row + row);
      // One row is all that there is of a single number, and its first part should not wait for the rest.
      const std::size_t step = plane_.axes == 1 ? 50 : request_.width;
      for (std::size_t first = row == 0 ? request_.skipped : 0; first < request_.width; first += step) {
        const std::span<Number> part = std::span(found_).first(std::min(step, request_.width - first));
        goes_by_rows_ = goes_by_rows_ && ask({&across_[first], SIZE_MAX}, second, part, 0);
        for (std::size_t i = 0; i < part.size(); ++i)
          values.push_back(goes_by_rows_ ? code_of_found(part[i])
                                         : single({across_[first + i], second, request_.third}));
      }
      budget_.check();
    }
  }

 private:
  [[nodiscard]] std::array<Number, 3> corner() const {
    return {static_cast<Number>(request_.width) - 1,
            static_cast<Number>(request_.first_row + request_.rows) - 1, request_.third};
  }

  bool ask(language::Column firsts, Number second, std::span<Number> results, double foreseen) {
    const Number third = request_.third;
    const std::array<language::Column, 3> columns{firsts, {&second, 0}, {&third, 0}};
    try {
      return solver_.values({std::span(columns).first(plane_.axes), results, request_.nimbers, foreseen},
                            like_, budget_);
    } catch (const InputError&) {
      return false;
    }
  }

  int code_of_found(Number found) {
    if (request_.nimbers) return static_cast<int>(std::min<Number>(found, INT32_MAX));
    while (std::cmp_less_equal(codes_.size(), found))
      codes_.push_back(codes_.empty() ? no_winner
                                      : code_of(verdict_of(like_.rules(), like_.turn(),
                                                           static_cast<Value>(codes_.size()))));
    return codes_[static_cast<std::size_t>(found)];
  }

  int single(std::array<Number, 3> numbers) {
    constexpr std::uint64_t most_work = 300'000;
    budget_.check();
    Budget moment = Budget::of_work(most_work);
    try {
      const Position position = plane_.at(numbers);
      if (!request_.nimbers) return code_of(solver_.verdict(position, moment));
      const NimberAnswer answer = solver_.nimber(position.terms(), moment);
      if (answer.nimber) return static_cast<int>(std::min<Nimber>(*answer.nimber, INT32_MAX));
      return answer.cause ? unknown : no_winner;
    } catch (const InputError&) {
      // Play from the start need not reach this state, so its faults are not the game's.
      return unknown;
    }
  }

  const Plane& plane_;
  const contract::PictureRequest& request_;
  Solver& solver_;
  Budget& budget_;
  Position like_;
  std::vector<Number> across_;
  std::vector<Number> found_;
  /// By value.
  std::vector<int> codes_;
  bool goes_by_rows_ = false;
};

}  // namespace

contract::Picture picture_call(Session& session, const contract::PictureRequest& request) {
  if (request.width == 0 || request.rows == 0 ||
      std::max({request.width, request.first_row, request.rows}) > longest_side)
    throw InputError("a picture has from 1 to 1000 states each way");
  const Position start = session.line({request.position}).current();
  if (request.nimbers && !start.has_nimber())
    throw InputError("only alternating normal play for two has nimbers");
  const Plane plane(start);
  Budget budget = session.budget(request);
  contract::Picture picture;
  try {
    Painter(plane, request, session.solver(), budget).paint(picture.values);
  } catch (const OutOfTime&) {
    return picture;
  }
  return picture;
}

contract::Point point_call(Session& session, const contract::PointRequest& request) {
  constexpr std::size_t most_options = 5000;
  const Plane plane(session.line({request.position}).current());
  if (request.point.size() != plane.axes) throw InputError("a point has as many numbers as a state");
  const Position position = plane.at(std::vector<Number>(request.point.begin(), request.point.end()));
  contract::Point point{position.text()};
  const Written& written = *position.terms()[0]->written();
  const auto is_shown = [](const Datum& number) {
    return number.kind == Datum::Kind::number && std::abs(number.number) < INT32_MAX;
  };
  written.book->for_each_option(written.states[0], nullptr, [&](const language::Option& option) {
    for (const Datum& part : option.parts) {
      const std::span<const Datum> numbers =
          part.items ? std::span<const Datum>(*part.items) : std::span(&part, 1);
      if (numbers.size() != plane.axes || !std::ranges::all_of(numbers, is_shown)) continue;
      std::vector<int>& shown = point.options.emplace_back();
      for (const Datum& number : numbers) shown.push_back(static_cast<int>(number.number));
    }
    return point.options.size() < most_options;
  });
  return point;
}

}  // namespace nimlab
