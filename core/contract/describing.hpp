// Positions as the page draws and changes them. None of this takes a search.
#pragma once

#include <map>

#include "contract/common.hpp"
#include "game/position_edit.hpp"
#include "game/rulebook/advice.hpp"

namespace nimlab::contract {

/// A move made by pointing at pieces, which need not be among those listed.
struct Taking {
  std::size_t term = 0;
  std::vector<Stretch> stretches;
};

/// What is described is the line after the changes that it asks for.
struct DescribeRequest : Line {
  /// In graph6: what `G` stands for in the position.
  std::optional<std::string> graph;
  /// One more move.
  std::optional<Taking> taking;
  /// Changes the position that the line has reached, or the start of a finished game. That starts a new line.
  std::optional<PositionEdit> edit;
  /// Without an edit, the moves made so far stay.
  std::optional<RulesEdit> rules;
};

struct TermView : View {
  /// The game's keyword.
  std::string game;
  std::string title;
  Material material = Material::numbers;
  /// This term alone, in notation.
  std::string text;
  /// What a move is.
  std::string rules;
  /// What the game's formulas rest on; or empty.
  std::string formula;
  /// It is too large to send, so it has no rows, grid or graph, and its moves have no targets.
  bool oversized = false;
  Drawn drawn = Drawn::nothing;
  /// Its rule is a user's, so its `text` is code.
  bool written = false;
  /// What to call it before students: its text; or, in place of code, its name and its state.
  std::string caption;
};

struct RulesView {
  int players = 2;
  bool misere = false;
  Model model = Model::alliance;
  OrderName order = OrderName::rotation;
  /// As `RulesEdit` takes it.
  std::string order_text;
  std::vector<Player> opening;
  std::vector<Player> cycle;
  Turn turn = 1;
  /// Row i lists whom player i + 1 wants to win, best first, as offsets.
  std::vector<std::vector<int>> alliance;
  /// Whether that is not the standard matrix.
  bool allied = false;
  /// The two teams; or the coalition and the rest.
  std::vector<std::vector<Player>> sides;
  std::optional<Player> random;
  /// By the names of vertices.
  std::map<std::string, Player> owners;
  std::map<std::string, std::vector<double>> payoffs;
  /// Two opponents take turns from here on, so that a position is N or P.
  bool alternates = false;
  /// Two players in turn, normal play: nimbers apply.
  bool nimbers = false;
  /// How the game is won, and who moves when, in words.
  std::string goal_words;
  std::string order_words;
  /// All of them, as `RulesEdit.earlier` takes them.
  std::string text;
};

struct Description {
  /// Where the line started, as printed.
  std::string start;
  /// The position after the history, as printed.
  std::string position;
  /// The same without needless spaces, if it is short enough to type into a link.
  std::optional<std::string> typed;
  std::vector<std::string> history;
  /// Each move of the history, and who made it.
  std::vector<MoveView> played;
  std::vector<Player> movers;
  std::vector<TermView> terms;
  /// Once a move has been made: the terms at the start.
  std::optional<std::vector<TermView>> set_up;
  RulesView rules;
  bool over = false;
  /// Who makes the next moves, up to twelve.
  std::vector<Player> upcoming;
  /// Up to 1000 legal moves.
  std::vector<MoveView> moves;
  bool all_moves = false;
  /// At the start of Grim for two: the position under compensation if play alternates, and the reverse.
  std::optional<std::string> other_order;
  /// What else the request's change of players has changed, in words.
  std::optional<std::string> side_effects;
  /// For where no verdict comes. It is about `start`.
  std::optional<Advice> advice;
};

/// A move that was tried in place of a line's own, after `depth` moves of it.
struct Aside {
  std::size_t depth = 0;
  std::string move;
};

struct NarrateRequest : Line {
  std::vector<Aside> asides;
};

/// Each move of a line, and each aside, in words.
struct Narration {
  std::vector<std::string> words;
  std::vector<Player> movers;
  std::vector<std::string> asides;
  /// Whether the line goes to the end of the game.
  bool over = false;
};

struct GameEntry {
  std::string name;
  std::string title;
  Material material = Material::numbers;
  /// What a move is in the example.
  std::string rules;
  std::string example;
};

struct FamilyEntry {
  std::string name;
  std::string title;
  std::vector<std::uint64_t> example;
  std::vector<std::uint64_t> least;
  bool variadic = false;
};

struct Catalogue {
  std::vector<GameEntry> games;
  std::vector<FamilyEntry> families;
};

}  // namespace nimlab::contract
