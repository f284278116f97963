#include "game/families/pile_game.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "syntax/values.hpp"

namespace nimlab {
namespace {

bool is_split(const Move& move) { return move.size() == 3; }

/// Takes the text before the first `mark` off the front, with the mark; or all of it if there is no mark.
std::string_view take_until(std::string_view& text, char mark) {
  const std::size_t end = std::min(text.find(mark), text.size());
  const std::string_view taken = trimmed(text.substr(0, end));
  text.remove_prefix(std::min(end + 1, text.size()));
  return taken;
}

void append_numbers(std::string& key, const std::vector<Count>& numbers) {
  append_number(key, numbers.size());
  for (const Count number : numbers) append_number(key, number);
}

std::string settings_text(const std::vector<Setting>& settings) {
  std::string text;
  for (const Setting& setting : settings)
    text += (text.empty() ? "" : ", ") + setting.name + "=" + setting.value;
  return text;
}

}  // namespace

std::string PileGame::notation(const Settings& settings, const std::vector<Count>& piles) const {
  const std::string before = settings_text(settings);
  const char* separator = before.empty() || piles.empty() ? "" : ", ";
  return std::string(keyword()) + "(" + before + separator + joined_numbers(piles) + ")";
}

GamePtr PileGame::after(const Move& move) const {
  std::vector<Count> piles = piles_;
  for (std::size_t i = 0; i + 1 < move.size(); i += 2) piles[static_cast<std::size_t>(move[i])] = move[i + 1];
  if (is_split(move)) piles.insert(piles.begin() + static_cast<std::ptrdiff_t>(move[0] + 1), move[2]);
  return with(std::move(piles));
}

std::optional<Box> PileGame::box() const {
  if (is_wide()) return std::nullopt;
  return box_of(piles_, piles_, [](const Point& state, const Move& move) {
    Word word = state.word;
    for (std::size_t i = 0; i < move.size(); i += 2) {
      const auto pile = static_cast<std::size_t>(move[i]);
      word -= (state.numbers[pile] - move[i + 1]) * state.strides[pile];
    }
    return word;
  });
}

std::string PileGame::move_text(const Move& move) const {
  std::string text;
  for (std::size_t i = 0; i + 1 < move.size(); i += 2) {
    if (i > 0) text += ',';
    text +=
        std::to_string(move[i] + 1) + ":" + std::to_string(pile(move[i])) + ">" + std::to_string(move[i + 1]);
  }
  return is_split(move) ? text + "+" + std::to_string(move[2]) : text;
}

std::optional<Move> PileGame::read_move(std::string_view text) const {
  const bool splits = text.find('+') != std::string_view::npos;
  Move move;
  for (Count previous = 0; !text.empty();) {
    std::string_view change = take_until(text, ',');
    const auto number = whole_number(take_until(change, ':'));
    if (!number || *number <= previous || *number > piles_.size()) return std::nullopt;
    previous = *number;
    const Count size = pile(*number - 1);
    if (change.find('>') != std::string_view::npos && whole_number(take_until(change, '>')) != size)
      return std::nullopt;
    move.push_back(*number - 1);
    for (int piece = 0; piece < (splits ? 2 : 1); ++piece) {
      const auto left = whole_number(take_until(change, '+'));
      if (!left || *left >= size) return std::nullopt;
      move.push_back(*left);
    }
    if (splits && !(change.empty() && text.empty())) return std::nullopt;
  }
  return !move.empty() && is_legal(move) ? std::optional(move) : std::nullopt;
}

Context PileGame::context() const {
  return std::make_shared<const std::string>(std::string(keyword()) + ":" + settings_text(settings()));
}

void PileGame::append_key(std::string& key) const { append_numbers(key, piles_); }

void PileGame::append_unordered_key(std::string& key) const {
  std::vector<Count> sizes = piles_;
  std::erase(sizes, 0);
  std::ranges::sort(sizes);
  append_numbers(key, sizes);
}

std::vector<Count> PileGame::random_piles(Random& random) const {
  // Enough to vary, and few enough to count on paper.
  constexpr Count largest_drawn = 40;
  constexpr std::size_t most_piles = 8;
  std::vector<Count> piles(std::clamp<std::size_t>(piles_.size(), 1, most_piles));
  std::copy_n(piles_.begin(), std::min(piles.size(), piles_.size()), piles.begin());
  const Count largest = std::min(std::ranges::max(piles) + (piles.size() == 1 ? 8 : 2), largest_drawn);
  for (Count& pile : piles) pile = random.between(1, largest);
  return piles;
}

std::vector<Count> read_piles(std::span<const Node> nodes) {
  // As a program prints them: nim([3, 5, 7]).
  if (nodes.size() == 1 && (nodes[0].kind == Node::Kind::list || nodes[0].kind == Node::Kind::group)) {
    nodes = nodes[0].children;
  }
  if (nodes.size() > limits::piles) {
    throw InputError("there may be at most " + std::to_string(limits::piles) + " piles",
                     nodes[limits::piles].span);
  }
  std::vector<Count> piles;
  piles.reserve(nodes.size());
  for (const Node& node : nodes) {
    // 1,000 and 1 000 would otherwise be read as two piles.
    if (!piles.empty() && node.text.size() == 3 && node.text[0] == '0' && whole_number(node.text)) {
      throw InputError("a comma or a space starts a new pile: write large numbers without them", node.span);
    }
    piles.push_back(read_count(node, "a pile"));
  }
  return piles;
}

std::vector<Count> read_only_piles(const Node& call) { return read_piles(Arguments(call, {}).plain()); }

Move PileGame::move_to(std::span<const Count> numbers) const {
  Move move;
  for (std::size_t index = 0; index < piles_.size(); ++index) {
    if (numbers[index] < piles_[index]) move.insert(move.end(), {index, numbers[index]});
  }
  return move;
}

std::string PileGame::rule_on_list(const std::string& moves) const {
  return "p -> " + moves + " @ [" + joined_numbers(piles_) + "]";
}

}  // namespace nimlab
