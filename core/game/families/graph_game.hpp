#pragma once

#include <memory>

#include "game/catalogue.hpp"
#include "game/reading/arena.hpp"
#include "game/subgraph.hpp"

namespace nimlab {

/// A game under a deletion rule, with the names and the notation of its graph.
class GraphGame : public Game {
 public:
  /// How the states of one game are written and told of.
  struct Naming {
    std::string_view keyword;
    std::string_view rules;
    std::shared_ptr<const Arena> arena;
  };

  GraphGame(std::shared_ptr<const Naming> naming, Subgraph left)
      : naming_(std::move(naming)), left_(std::move(left)) {}

  [[nodiscard]] std::string_view keyword() const override { return naming_->keyword; }
  [[nodiscard]] std::string text() const override;
  bool for_each_move(Visitor<Move> visit) const override { return left_.for_each_move(visit); }
  [[nodiscard]] GamePtr after(const Move& move) const override { return with(left_.after(move)); }
  [[nodiscard]] std::string move_text(const Move& move) const override;
  [[nodiscard]] std::optional<Move> read_move(std::string_view text) const override;
  [[nodiscard]] Context context() const override { return left_.context(); }
  void append_key(std::string& key) const override;
  [[nodiscard]] std::size_t bulk() const override { return left_.vertices().size(); }
  bool for_each_part(Visitor<GamePtr> visit) const override;
  [[nodiscard]] const Subgraph* subgraph() const override { return &left_; }
  /// On a connected graph.
  [[nodiscard]] GamePtr random_instance(Random& random) const override;

  [[nodiscard]] std::string rules_words() const override { return std::string(naming_->rules); }
  [[nodiscard]] View view() const override;
  [[nodiscard]] std::string move_words(const Move& move) const override;
  [[nodiscard]] Target target(const Move& move) const override;
  [[nodiscard]] std::string edited(const Edit& edit) const override;
  [[nodiscard]] std::string summary() const override { return arena().names_text(left_.vertices()); }
  [[nodiscard]] const Arena* given_graph() const override { return &arena(); }

 protected:
  [[nodiscard]] virtual GamePtr with(Subgraph left) const;
  [[nodiscard]] const std::shared_ptr<const Naming>& naming() const { return naming_; }
  [[nodiscard]] const Arena& arena() const { return *naming_->arena; }
  /// " without 0,3", or nothing if the graph is whole.
  [[nodiscard]] std::string absences_text() const;

 private:
  std::shared_ptr<const Naming> naming_;
  Subgraph left_;
};

/// The arena's graph, less the vertices of a `without` section if there is one.
Subgraph starting_subgraph(DeletionRule rule, const Arena& arena, const Node* without);

/// Reads `keyword(GRAPH without v, ...)`. `words` say what a move is.
GamePtr read_graph_game(std::string_view keyword, std::string_view words, DeletionRule rule,
                        const Term& term);

}  // namespace nimlab
