#include "syntax/values.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "syntax/lexer.hpp"

namespace nimlab {
namespace {

constexpr std::uint64_t too_large = limits::pile_size + 1;
constexpr std::uint64_t million = 1'000'000;

std::optional<std::uint64_t> saturated_number(std::string_view digits) {
  if (!is_numeral(digits)) return std::nullopt;
  return std::min(whole_number(digits).value_or(too_large), too_large);
}

std::optional<std::uint64_t> saturated_count(std::string_view text) {
  const std::size_t mark = text.find_first_of("^eE");
  const auto first = saturated_number(text.substr(0, mark));
  if (mark == std::string_view::npos) return first;
  const auto exponent = saturated_number(text.substr(mark + 1));
  if (!first || !exponent) return std::nullopt;
  const std::uint64_t base = text[mark] == '^' ? *first : 10;
  std::uint64_t value = text[mark] == '^' ? 1 : *first;
  for (std::uint64_t i = 0; i < std::min<std::uint64_t>(*exponent, 64); ++i) {
    value = base != 0 && value > too_large / base ? too_large : value * base;
  }
  return value;
}

bool is_named(const Node& node) {
  return node.kind == Node::Kind::setting || node.kind == Node::Kind::section;
}

}  // namespace

std::uint64_t read_count(const Node& node, std::string_view what) {
  const auto count = node.kind == Node::Kind::word ? saturated_count(node.text) : std::nullopt;
  if (!count) {
    const std::string found = node.kind == Node::Kind::word ? ", not " + in_quotes(node.text) : "";
    throw InputError(std::string(what) + " must be a whole number, 0 or more" + found, node.span);
  }
  if (*count > limits::pile_size) throw InputError(std::string(what) + " may be at most 10^18", node.span);
  return *count;
}

std::uint64_t read_count(const Node& node, std::string_view what, std::uint64_t least, std::uint64_t most) {
  const std::uint64_t count = read_count(node, what);
  if (count < least) {
    throw InputError(std::string(what) + " must be at least " + std::to_string(least), node.span);
  }
  if (count > most)
    throw InputError(std::string(what) + " may be at most " + std::to_string(most), node.span);
  return count;
}

std::int64_t read_millionths(const Node& node, std::string_view what) {
  const bool negative = node.text.starts_with('-');
  const std::string text = node.text.substr(negative ? 1 : 0);
  const std::size_t point = std::min(text.find('.'), text.size());
  std::string fraction = text.substr(std::min(point + 1, text.size()));
  const bool short_enough = fraction.size() <= 6;
  fraction.resize(6, '0');
  const auto value = saturated_number(text.substr(0, point) + fraction);
  if (node.kind != Node::Kind::word || !short_enough || !value || *value > 1000 * million * million) {
    throw InputError(std::string(what) + " must be a number up to 10^9, with at most six decimals",
                     node.span);
  }
  return (negative ? -1 : 1) * static_cast<std::int64_t>(*value);
}

std::optional<Node> fraction_at(std::string_view text, std::size_t at) {
  Lexer lexer(text);
  lexer.move_to(at);
  const auto number_in = [](const Token& token) {
    const bool is_decimal = token.kind == Token::Kind::word && token.text.size() < 16 &&
                            token.text.find_first_not_of("0123456789.") == std::string::npos &&
                            std::ranges::count(token.text, '.') < 2;
    return is_decimal ? std::strtod(token.text.c_str(), nullptr) : -1;
  };
  const Token top = lexer.next();
  if (number_in(top) < 0) return std::nullopt;
  const Token sign = lexer.next();
  const Token last = sign.text == "/" ? lexer.next() : sign;
  const double bottom = sign.text == "%" ? 100 : number_in(last);
  const Token after = lexer.next();
  if (sign.kind != Token::Kind::stray || bottom <= 0 ||
      !(after.kind == Token::Kind::end || after.is(',') || after.is(')')))
    return std::nullopt;
  return Node{
      Node::Kind::word, decimal_text(number_in(top) / bottom, 6), {top.span.begin, last.span.end}, {}};
}

std::string millionths_text(std::int64_t millionths) {
  return decimal_text(static_cast<double>(millionths) / million, 6);
}

bool is_product(std::span<const Node> nodes) {
  return std::ranges::any_of(nodes, [](const Node& node) {
    return node.kind == Node::Kind::word && node.text.find_first_of("xX") != std::string::npos;
  });
}

std::vector<std::uint64_t> read_sizes(std::span<const Node> nodes) {
  std::vector<std::uint64_t> sizes;
  for (const Node& node : nodes) {
    const bool product =
        is_product({&node, 1}) && node.text.find_first_not_of("0123456789xX") == std::string::npos;
    if (!product) {
      sizes.push_back(read_count(node, "a size"));
      continue;
    }
    for (std::size_t begin = 0; begin < node.text.size();) {
      const std::size_t end = std::min(node.text.find_first_of("xX", begin), node.text.size());
      const Node factor{Node::Kind::word, node.text.substr(begin, end - begin), node.span, {}};
      if (end > begin) sizes.push_back(read_count(factor, "a size"));
      begin = end + 1;
    }
  }
  return sizes;
}

const std::string& read_name(const Node& node) {
  if (node.kind != Node::Kind::word && node.kind != Node::Kind::name) {
    throw InputError(
        "expected a vertex's name. One with other characters than letters and digits goes in "
        "single quotes",
        node.span);
  }
  if (node.text.empty()) throw InputError("a vertex's name cannot be empty", node.span);
  return node.text;
}

std::string name_text(std::string_view name) {
  const bool plain =
      std::ranges::all_of(name, [](char c) { return is_letter(c) || is_digit(c) || c == '_'; });
  if (plain && (name.size() != 7 || lower(name) != "without")) return std::string(name);
  return quoted_name(name);
}

std::string quoted_name(std::string_view name) {
  std::string text = "'";
  for (const char c : name) text.append(c == '\'' ? 2 : 1, c);
  return text + "'";
}

std::string folded_keyword(std::string_view keyword) {
  std::string word = lower(keyword);
  std::erase_if(word, [](char c) { return c == '-' || c == '_'; });
  for (const std::string_view accented : {"è", "È", "é", "e\u0300"}) {
    if (const std::size_t at = word.find(accented); at != std::string::npos) {
      word.replace(at, accented.size(), "e");
    }
  }
  return word;
}

Arguments::Arguments(const Node& call, std::initializer_list<std::string_view> allowed)
    : plain_(call.children) {
  for (const Node& node : call.children) {
    if (!is_named(node)) continue;
    const std::string name = lower(node.text);
    if (std::ranges::find(allowed, name) == allowed.end()) {
      throw InputError(call.text + " takes no " + in_quotes(node.text), node.span);
    }
    if (find(name) != nullptr) throw InputError(in_quotes(node.text) + " is given twice", node.span);
    named_.push_back(&node);
  }
  while (!plain_.empty() && is_named(plain_.front())) plain_ = plain_.subspan(1);
  while (!plain_.empty() && is_named(plain_.back())) plain_ = plain_.first(plain_.size() - 1);
  if (const auto stray = std::ranges::find_if(plain_, is_named); stray != plain_.end()) {
    throw InputError("write " + in_quotes(stray->text) + " before the other values or after them",
                     stray->span);
  }
}

const Node* Arguments::find(std::string_view name) const {
  const auto found =
      std::ranges::find_if(named_, [&](const Node* node) { return lower(node->text) == name; });
  return found == named_.end() ? nullptr : *found;
}

const Node* Arguments::setting(std::string_view name) const {
  const Node* node = find(name);
  return node == nullptr ? nullptr : &node->children.front();
}

}  // namespace nimlab
