#pragma once

#include <memory>
#include <vector>

#include "game/catalogue.hpp"
#include "game/reading/arena.hpp"

namespace nimlab {

/// One token that walks along the edges or arcs of a graph, and uses the graph up. A move starts {edge, to}.
class WalkingGame : public Game {
 public:
  struct Exit {
    std::uint32_t edge;
    Vertex to;
  };

  struct Ways {
    Ways(std::shared_ptr<const Arena> arena, std::string_view keyword);

    std::shared_ptr<const Arena> arena;
    std::vector<std::vector<Exit>> exits;
    Context context;
  };

  WalkingGame(std::shared_ptr<const Ways> ways, Vertex token) : ways_(std::move(ways)), token_(token) {}

  [[nodiscard]] Context context() const override { return ways_->context; }
  [[nodiscard]] std::size_t bulk() const override { return arena().given.size + arena().given.edges.size(); }
  [[nodiscard]] const Arena* given_graph() const override { return &arena(); }
  [[nodiscard]] Target target(const Move& move) const override;
  /// `a>b`; and `a>b#2` for a second open edge with those ends.
  [[nodiscard]] std::string move_text(const Move& move) const override;
  [[nodiscard]] std::string move_words(const Move& move) const override;
  [[nodiscard]] std::string summary() const override { return "at " + arena().given.name(token_); }

 protected:
  /// Whether the token could go that way, were it at the near end.
  [[nodiscard]] virtual bool is_open(Exit exit) const = 0;

  [[nodiscard]] const Arena& arena() const { return *ways_->arena; }
  [[nodiscard]] const std::shared_ptr<const Ways>& ways() const { return ways_; }
  [[nodiscard]] Vertex token() const { return token_; }
  [[nodiscard]] std::vector<Exit> open_exits(Vertex from) const;
  /// The open exit that `move_text` gives this text.
  [[nodiscard]] std::optional<Exit> read_exit(std::string_view text) const;
  /// In increasing order: those that the token may yet cross. Nothing else matters to the game.
  [[nodiscard]] std::vector<std::uint32_t> edges_within_reach() const;
  /// Its numbers are the token and what is left of each edge. A move lowers that, and with `uses_vertices` it
  /// closes every edge at the vertex that it leaves. With no weights, each edge within reach has 1.
  [[nodiscard]] std::optional<Box> walking_box(std::span<const Count> weights, bool uses_vertices) const;
  /// With the token, and with all but `in_play` removed.
  [[nodiscard]] View walking_view(std::span<const Vertex> in_play) const;
  /// `GRAPH @ v`, with the vertex that was marked last.
  [[nodiscard]] static std::string edited_walk(Edit edit, Material material);

 private:
  [[nodiscard]] std::size_t rank_of(const Move& move) const;

  std::shared_ptr<const Ways> ways_;
  Vertex token_;
};

/// The one vertex after `@`. Throws InputError.
Vertex read_walker(const Node& call, const Node* section, const Arena& arena);

}  // namespace nimlab
