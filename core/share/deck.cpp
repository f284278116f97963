#include "share/deck.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "base/text.hpp"
#include "game/reading/migration.hpp"
#include "game/reading/read_position.hpp"
#include "syntax/parser.hpp"
#include "syntax/values.hpp"

namespace nimlab {
namespace {

constexpr std::string_view signature = "nimlab deck";
constexpr std::uint64_t deck_version = 2;
constexpr std::array<std::string_view, 7> field_names{"position", "move", "hide",  "why",
                                                      "layout",   "note", "answer"};
/// By the number of stages shown: the first that is hidden.
constexpr std::array<std::string_view, 5> first_hidden{"winner", "value", "moves", "why", "nothing"};

Nullable<Layout> read_layout(std::string_view text) {
  Layout places;
  for (const Node& item : parse_values(text)) {
    if (item.kind != Node::Kind::setting || item.children[0].children.size() != 2) {
      throw InputError("write a vertex's place like a=(120,40)", item.span);
    }
    const auto coordinate = [&](std::size_t axis) {
      return static_cast<double>(read_millionths(item.children[0].children[axis], "a coordinate")) / 1e6;
    };
    places.push_back({item.text, coordinate(0), coordinate(1)});
  }
  return places.empty() ? std::nullopt : Nullable<Layout>(std::move(places));
}

int read_hide(std::string_view text) {
  const std::string word = lower(text);
  if (word == "everything" || word == "all") return 0;
  const auto stage = std::ranges::find(first_hidden, word) - first_hidden.begin();
  if (stage == std::ssize(first_hidden)) {
    throw InputError("hide takes winner, value, moves, why or nothing." + suggestion(word, first_hidden),
                     {0, text.size()});
  }
  return static_cast<int>(stage);
}

std::string migrated_field(std::string_view name, std::string_view value) {
  if (name == "position") return migrated_position(value);
  return name == "move" || name == "layout" ? with_names_quoted(value) : std::string(value);
}

class DeckReader {
 public:
  explicit DeckReader(std::string_view text) : text_(text) {}

  Deck read() {
    if (text_.size() > deck_bytes) throw InputError("a deck may be at most 4 MB long");
    bool is_signed = false;
    for (std::size_t begin = 0; begin < text_.size();) {
      const std::size_t end = std::min(text_.find_first_of("\r\n", begin), text_.size());
      const std::string_view line = trimmed(text_.substr(begin, end - begin));
      begin = end + 1;
      if (line.empty()) continue;
      if (is_signed) {
        read_line(line);
      } else {
        check_signature(line);
        is_signed = true;
      }
    }
    if (!is_signed) check_signature(text_);
    finish_slide();
    return std::move(deck_);
  }

 private:
  [[nodiscard]] Span span_of(std::string_view part) const {
    const auto begin = static_cast<std::size_t>(part.data() - text_.data());
    return {begin, begin + part.size()};
  }

  void check_signature(std::string_view line) {
    const bool starts = lower(line.substr(0, signature.size())) == signature;
    const auto number = starts ? whole_number(trimmed(line.substr(signature.size()))) : std::nullopt;
    if (!number || *number == 0)
      throw InputError("a deck starts with the line \"nimlab deck 2\"", span_of(line));
    if (*number > deck_version)
      throw InputError("this deck is from a newer version of nimlab", span_of(line));
    is_earlier_ = *number == 1;
  }

  void read_line(std::string_view line) {
    if (line.starts_with("##")) {
      finish_slide();
      if (deck_.slides.size() == deck_slides) {
        throw InputError("a deck may have at most " + std::to_string(deck_slides) + " slides", span_of(line));
      }
      deck_.slides.emplace_back().title = trimmed(line.substr(2));
      heading_ = line;
      return;
    }
    if (deck_.slides.empty()) {
      if (!line.starts_with('#') || !deck_.title.empty()) {
        throw InputError("start the deck's title with \"#\", and each slide with \"##\"", span_of(line));
      }
      deck_.title = trimmed(line.substr(1));
      return;
    }
    const std::size_t colon = line.find(':');
    const std::string_view typed = trimmed(line.substr(0, colon));
    const std::string name = lower(typed);
    if (colon == std::string_view::npos || std::ranges::count(field_names, name) == 0) {
      const std::string hint = suggestion(name, field_names);
      throw InputError("no field " + in_quotes(typed) + "." +
                           (hint.empty() ? " Start each line of a note with \"note:\"." : hint),
                       span_of(typed));
    }
    const std::string_view value = trimmed(line.substr(colon + 1));
    const std::string current = is_earlier_ ? migrated_field(name, value) : std::string(value);
    try {
      read_field(name, current);
    } catch (const InputError& error) {
      const Span whole = span_of(value);
      const Span within = name == "move" || current != value ? Span{0, value.size()} : error.span();
      throw InputError(error.what(), {whole.begin + within.begin, whole.begin + within.end});
    }
  }

  void read_field(const std::string& name, std::string_view value) {
    Slide& slide = deck_.slides.back();
    if (name == "position") {
      if (position_) throw InputError("a slide has one position: start the next with \"##\"");
      position_ = read_position(value);
      slide.position = position_->text();
    } else if (name == "move") {
      if (!position_) throw InputError("the position must come before its moves");
      const TermMove move = position_->read_move(value);
      slide.history.push_back(position_->move_text(move));
      position_ = position_->after(move);
    } else if (name == "hide") {
      slide.reveal = read_hide(value);
    } else if (name == "why") {
      slide.why = lower(value);
    } else if (name == "layout") {
      slide.layout.push_back(read_layout(value));
    } else {
      std::string& text = name == "note" ? slide.note : slide.answer;
      text.append(text.empty() ? "" : "\n").append(value);
    }
  }

  void finish_slide() {
    if (deck_.slides.empty()) return;
    if (!position_)
      throw InputError("this slide needs a line such as \"position: nim(3,5,7)\"", span_of(heading_));
    position_.reset();
    Slide& slide = deck_.slides.back();
    slide.note = std::string(trimmed(slide.note));
    slide.answer = std::string(trimmed(slide.answer));
  }

  std::string_view text_;
  /// Version 1 differs only in how its notation is read.
  bool is_earlier_ = false;
  Deck deck_;
  std::string_view heading_;
  /// Of the slide being read, after its moves so far.
  std::optional<Position> position_;
};

void add_line(std::string& text, std::string_view head, std::string_view value) {
  std::string line(trimmed(value));
  std::ranges::replace_if(line, [](char c) { return c == '\n' || c == '\r'; }, ' ');
  text.append(head).append(line.empty() ? "" : " ").append(line).append("\n");
}

void add_paragraphs(std::string& text, std::string_view head, std::string_view value) {
  for (value = trimmed(value); !value.empty();) {
    const std::size_t end = std::min(value.find('\n'), value.size());
    add_line(text, head, value.substr(0, end));
    value.remove_prefix(std::min(end + 1, value.size()));
  }
}

std::string layout_text(const Layout& places) {
  std::vector<std::string> items;
  items.reserve(places.size());
  for (const VertexPlace& place : places) {
    items.push_back(name_text(place.name) + "=(" + decimal_text(place.x, 6) + "," + decimal_text(place.y, 6) +
                    ")");
  }
  return joined(items, ", ");
}

}  // namespace

Deck read_deck(std::string_view text) { return DeckReader(text).read(); }

std::string deck_text(const Deck& deck) {
  std::string text;
  add_line(text, signature, std::to_string(deck_version));
  add_line(text, "#", deck.title);
  for (const Slide& slide : deck.slides) {
    add_line(text, "\n##", slide.title);
    add_line(text, "position:", slide.position);
    for (const std::string& move : slide.history) add_line(text, "move:", move);
    add_line(text, "hide:",
             first_hidden.at(std::min(static_cast<std::size_t>(slide.reveal), first_hidden.size() - 1)));
    if (!slide.why.empty()) add_line(text, "why:", slide.why);
    for (const auto& places : slide.layout) add_line(text, "layout:", layout_text(places.value_or(Layout{})));
    add_paragraphs(text, "note:", slide.note);
    add_paragraphs(text, "answer:", slide.answer);
  }
  return text;
}

}  // namespace nimlab
