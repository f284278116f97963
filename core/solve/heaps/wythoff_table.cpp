#include "solve/heaps/methods.hpp"
#include "solve/heaps/slide_table.hpp"

namespace nimlab {
namespace {

class WythoffTable final : public Immediate<> {
 public:
  [[nodiscard]] std::string_view name() const override { return "wythoff-table"; }

  std::optional<Nimber> nimber(const Game& part, Effort effort, Search& search) override {
    const std::optional<Slides> piece = part.slides();
    if (!piece || (effort == Effort::full && !tabulate(table_, *piece, search))) return std::nullopt;
    return table_ ? table_->find(*piece) : std::nullopt;
  }

 private:
  std::optional<SlideTable> table_;
};

}  // namespace

std::unique_ptr<Method> make_wythoff_table_method() { return std::make_unique<WythoffTable>(); }

}  // namespace nimlab
