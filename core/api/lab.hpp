// nimlab's only installed header.
#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace nimlab {

class Session;

/// A solver and its tables, for one thread at a time.
class Lab {
 public:
  Lab();
  Lab(const Lab&) = delete;
  Lab& operator=(const Lab&) = delete;
  ~Lab();

  /// Answers a request, both in JSON: `call("solve", R"j({"position": "nim(3,5,7)"})j")`.
  /// Bad input is an answer whose status is "error". docs/api.md lists the calls.
  std::string call(std::string_view name, std::string_view request);

  /// Makes the running search answer "unknown". May be called from another thread.
  void cancel();

 private:
  std::unique_ptr<Session> session_;
};

}  // namespace nimlab
