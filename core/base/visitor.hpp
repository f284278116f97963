#pragma once

#include <memory>
#include <type_traits>

namespace nimlab {

/// A callback for a walk over items, which returns false to stop. It only refers to the callable, so pass it
/// down and never store it.
template <class Item>
class Visitor {
 public:
  template <class Callable>
    requires(!std::is_same_v<Callable, Visitor>)
  Visitor(const Callable& callable)  // NOLINT(google-explicit-constructor): lambdas convert at call sites
      : callable_(std::addressof(callable)), call_([](const void* target, const Item& item) -> bool {
          return (*static_cast<const Callable*>(target))(item);
        }) {}

  bool operator()(const Item& item) const { return call_(callable_, item); }

 private:
  const void* callable_;
  bool (*call_)(const void*, const Item&);
};

}  // namespace nimlab
