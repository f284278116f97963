// Nim on a digraph: a move slides one token along an arc. Tokens may share a vertex, and play may loop.
#include <algorithm>

#include "base/text.hpp"
#include "game/catalogue.hpp"
#include "game/reading/arena.hpp"
#include "graph/digraph.hpp"
#include "syntax/parser.hpp"
#include "syntax/values.hpp"

namespace nimlab {
namespace {

/// A move is {token, from, to}.
class TokenGame final : public Game {
 public:
  struct Ground {
    std::shared_ptr<const Arena> arena;
    Digraph digraph;
    std::vector<bool> reaches_cycle;
    Context context;
  };

  TokenGame(std::shared_ptr<const Ground> ground, std::vector<Vertex> tokens)
      : ground_(std::move(ground)), tokens_(std::move(tokens)) {}

  [[nodiscard]] const Arena& arena() const { return *ground_->arena; }
  [[nodiscard]] const Digraph& digraph() const { return ground_->digraph; }

  [[nodiscard]] std::string_view keyword() const override { return "token"; }
  [[nodiscard]] std::string text() const override;
  bool for_each_move(Visitor<Move> visit) const override;
  [[nodiscard]] GamePtr after(const Move& move) const override;
  [[nodiscard]] std::string move_text(const Move& move) const override;
  [[nodiscard]] std::optional<Move> read_move(std::string_view text) const override;
  [[nodiscard]] Context context() const override { return ground_->context; }
  void append_key(std::string& key) const override;
  [[nodiscard]] std::size_t bulk() const override { return tokens_.size(); }
  [[nodiscard]] std::optional<Tokens> tokens() const override { return Tokens{digraph(), tokens_}; }
  [[nodiscard]] GamePtr with_token_on(Vertex vertex) const override {
    return std::make_shared<TokenGame>(ground_, std::vector{vertex});
  }
  bool for_each_part(Visitor<GamePtr> visit) const override;
  [[nodiscard]] Course course() const override;
  [[nodiscard]] std::optional<Box> box() const override;
  [[nodiscard]] std::string place() const override;
  [[nodiscard]] GamePtr random_instance(Random& random) const override;

  [[nodiscard]] std::string rules_words() const override {
    return tokens_.size() > 1 ? "Slide one of the tokens along an arrow." : "Slide the token along an arrow.";
  }
  [[nodiscard]] View view() const override;
  [[nodiscard]] std::string move_words(const Move& move) const override;
  [[nodiscard]] Target target(const Move& move) const override {
    return {.vertices = {static_cast<Vertex>(move[1]), static_cast<Vertex>(move[2])}};
  }
  [[nodiscard]] std::string edited(const Edit& edit) const override {
    return "token(" + edited_marked_graph(edit, Material::arcs) + ")";
  }
  [[nodiscard]] std::string summary() const override { return arena().names_text(tokens_); }
  [[nodiscard]] const Arena* given_graph() const override { return &arena(); }

 private:
  std::shared_ptr<const Ground> ground_;
  std::vector<Vertex> tokens_;
};

/// The order of arcs breaks ties, and owners and payoffs go by the names of vertices, so both belong to it.
Context context_of(const Digraph& digraph, const NamedGraph& given) {
  std::string context = "token:";
  append_number(context, digraph.size());
  for (Vertex v = 0; v < digraph.size(); ++v) {
    append_number(context, digraph.successors(v).size());
    for (const Vertex head : digraph.successors(v)) append_number(context, head);
  }
  for (const std::string& name : given.names) {
    append_number(context, name.size());
    context += name;
  }
  return std::make_shared<const std::string>(std::move(context));
}

GamePtr tokens_on(const std::shared_ptr<const Arena>& arena, std::vector<Vertex> tokens) {
  TokenGame::Ground ground{arena, Digraph(arena->given.size, arena->given.edges), {}, {}};
  ground.reaches_cycle = ground.digraph.reaches_cycle();
  ground.context = context_of(ground.digraph, arena->given);
  return std::make_shared<TokenGame>(std::make_shared<const TokenGame::Ground>(std::move(ground)),
                                     std::move(tokens));
}

std::string TokenGame::text() const {
  std::string text =
      arena().text.empty() ? arena().listing(arena().given.edges, arena().vertices()) : arena().text;
  text.insert(0, "token(");
  text += arena().given.size == 0 ? "@" : " @";
  if (!tokens_.empty()) text += " " + arena().vertices_text(tokens_);
  text += ")";
  return text;
}

View TokenGame::view() const {
  View view{.graph = arena().view(arena().given.edges, arena().vertices())};
  view.graph->mark = VertexMark::token;
  view.graph->marked = tokens_;
  return view;
}

std::string TokenGame::move_words(const Move& move) const {
  return "Slide from " + arena().given.name(static_cast<Vertex>(move[1])) + " to " +
         arena().given.name(static_cast<Vertex>(move[2]));
}

bool TokenGame::for_each_move(Visitor<Move> visit) const {
  Move move;
  for (std::size_t token = 0; token < tokens_.size(); ++token) {
    for (const Vertex head : digraph().successors(tokens_[token])) {
      move = {token, tokens_[token], head};
      if (!visit(move)) return false;
    }
  }
  return true;
}

GamePtr TokenGame::after(const Move& move) const {
  std::vector<Vertex> tokens = tokens_;
  tokens[static_cast<std::size_t>(move[0])] = static_cast<Vertex>(move[2]);
  return std::make_shared<TokenGame>(ground_, std::move(tokens));
}

std::string TokenGame::move_text(const Move& move) const {
  return (tokens_.size() > 1 ? std::to_string(move[0] + 1) + ":" : "") +
         arena().vertex_text(static_cast<Vertex>(move[1])) + ">" +
         arena().vertex_text(static_cast<Vertex>(move[2]));
}

std::optional<Move> TokenGame::read_move(std::string_view text) const {
  const std::size_t colon = text.find(':');
  const auto number = colon == std::string_view::npos ? std::nullopt : whole_number(text.substr(0, colon));
  const std::vector<Node> values = parse_values(number ? text.substr(colon + 1) : text);
  if (values.size() != 1 || values[0].kind != Node::Kind::arcs || values[0].children.size() != 2)
    return std::nullopt;
  const auto tail = arena().find(values[0].children[0]);
  const auto head = arena().find(values[0].children[1]);
  if (!tail || !head || std::ranges::count(digraph().successors(*tail), *head) == 0) return std::nullopt;
  for (std::size_t token = 0; token < tokens_.size(); ++token) {
    if (tokens_[token] == *tail && number.value_or(token + 1) == token + 1) return Move{token, *tail, *head};
  }
  return std::nullopt;
}

void TokenGame::append_key(std::string& key) const {
  std::vector<Vertex> sorted = tokens_;
  std::ranges::sort(sorted);
  append_number(key, sorted.size());
  for (const Vertex v : sorted) append_number(key, v);
}

bool TokenGame::for_each_part(Visitor<GamePtr> visit) const {
  return std::ranges::all_of(tokens_, [&](Vertex v) { return visit(with_token_on(v)); });
}

Course TokenGame::course() const {
  const auto reaches_cycle = [&](Vertex v) -> bool { return ground_->reaches_cycle[v]; };
  return std::ranges::any_of(tokens_, reaches_cycle) ? Course::loops : Course::ends;
}

/// Several tokens are searched sooner as a bag of parts, in which those with no move are left out.
std::optional<Box> TokenGame::box() const {
  if (course() != Course::ends || tokens_.size() != 1) return std::nullopt;
  return Box::of_word(tokens_[0], digraph().size() - 1,
                      [ground = ground_](Word token, std::vector<Word>& options) {
                        std::ranges::copy(ground->digraph.successors(static_cast<Vertex>(token)),
                                          std::back_inserter(options));
                      });
}

std::string TokenGame::place() const { return tokens_.size() == 1 ? arena().given.name(tokens_[0]) : ""; }

GamePtr TokenGame::random_instance(Random& random) const {
  const auto other =
      random_arena(course() == Course::loops ? "oriented" : "dag", digraph().size(), Material::arcs, random);
  std::vector<Vertex> tokens{0};
  while (tokens.size() < std::min<std::size_t>(tokens_.size(), 3))
    tokens.push_back(static_cast<Vertex>(random.below(other->given.size / 2)));
  return tokens_on(other, std::move(tokens));
}

}  // namespace

GamePtr read_token(const Term& term) {
  const Arguments arguments(term.call, {"@"});
  const Node* start = arguments.section("@");
  if (start == nullptr)
    throw InputError("say where the tokens start, as in token(a>b, b>c @ a)", term.call.span);
  const auto arena = read_arena(arguments.plain(), term.call.span, Material::arcs, term.file_graph);
  std::vector<Vertex> tokens;
  tokens.reserve(start->children.size());
  for (const Node& name : start->children) tokens.push_back(arena->read_vertex(name));

  return tokens_on(arena, std::move(tokens));
}

}  // namespace nimlab
