#pragma once

#include <optional>
#include <string>

#include "game/box.hpp"
#include "solve/search/method.hpp"
#include "solve/search/space_search.hpp"

namespace nimlab {

/// The states within a box, each as one word.
class BoxSpace final : public Space<Word> {
 public:
  /// `most` is at least the box's own, and has a size that `fits`.
  BoxSpace(Box box, std::vector<Word> most, Context context);

  static bool fits(std::span<const Word> most);
  [[nodiscard]] bool is_of(const Box& box, const Context& context) const;
  /// Of a box of the same game: whether its followers all lie within this one.
  [[nodiscard]] bool holds(const Box& box) const;
  /// For such a box that it does not hold. Sides that must grow are doubled, so that this is seldom needed.
  [[nodiscard]] std::vector<Word> widened_for(const Box& box) const;
  [[nodiscard]] Word word_of(std::span<const Word> numbers) const {
    return Point{{}, strides_}.word_of(numbers);
  }

  void add_options(Word state, Options<Word> options, Budget& budget) override;

 private:
  Box box_;
  std::vector<Word> most_;
  Context context_;
  std::vector<Word> strides_;
  std::vector<Word> numbers_;
};

/// Serves whatever it can pack into a box.
class PackedMethod : public Method {
 public:
  std::optional<Verdict> verdict(const Position& position, Effort effort, Search& search) final;
  std::optional<Nimber> nimber(const Game& part, Effort effort, Search& search) override;

 protected:
  struct Packed {
    Box box;
    /// Tells one game's boxes from another's.
    Context context;
  };

 private:
  /// At full effort it may throw OutOfBudget for what is hopeless.
  virtual std::optional<Packed> pack(const Position& position, Effort effort, Search& search) = 0;
  /// Null rules ask for the nimber.
  std::optional<Value> value(const Position& position, const std::shared_ptr<const Rules>& rules,
                             Effort effort, Search& search);

  std::optional<SearchedSpace<BoxSpace, Word>> tables_;
};

/// For a game that offers a `box`.
std::unique_ptr<Method> make_packed_method();
/// For a sum of small games.
std::unique_ptr<Method> make_product_method();

}  // namespace nimlab
