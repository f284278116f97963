#include "api/calls.hpp"

#include <new>

#include "api/shortage.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace nimlab {

// The list is read twice, to declare each function and to call it, so that a new call is one line.
// NOLINTBEGIN(cppcoreguidelines-macro-usage)
#define NIMLAB_CALL(name, function) Json function(Session& session, const Json& request);
#include "api/calls.def"
#undef NIMLAB_CALL

namespace {

Json dispatch(std::string_view called, Session& session, const Json& request) {
#define NIMLAB_CALL(name, function) \
  if (called == (name)) return function(session, request);
#include "api/calls.def"
#undef NIMLAB_CALL
  throw InputError("no call " + in_quotes(called));
}
// NOLINTEND(cppcoreguidelines-macro-usage)

Json parse_request(std::string_view text) {
  // Copying and printing JSON recurse, so its depth needs a limit.
  const auto check_depth = [](int depth, Json::parse_event_t, Json&) {
    if (depth > static_cast<int>(limits::nesting)) throw InputError("the request nests too deep");
    return true;
  };
  Json request = Json::parse(text, check_depth, false);
  if (!request.is_object()) throw InputError("a request must be a JSON object");
  return request;
}

}  // namespace

std::string answer_call(Session& session, std::string_view name, std::string_view request,
                        RequestCheck check) {
  Json parsed;
  try {
    parsed = parse_request(request);
    if (check != nullptr) check(name, parsed);
    return json_text(dispatch(name, session, parsed));
  } catch (const InputError& error) {
    // An error's span lies in the text that the call reads.
    for (const char* field : {"position", "text"}) {
      const auto text = parsed.find(field);
      if (text != parsed.end() && text->is_string())
        return json_text(refusal(error, text->get_ref<const std::string&>()));
    }
    return json_text(refusal(error, ""));
  } catch (const Json::exception& error) {
    return json_text(refusal(InputError(std::string("bad request: ") + error.what()), ""));
  } catch (const OutOfBudget& shortage) {
    return json_text(unknown_answer(text_field(parsed, "position", ""), shortage.what()));
  } catch (const std::bad_alloc&) {
    session.forget();
    if (name == "solve" && parsed.contains("position"))
      return json_text(unknown_answer(text_field(parsed, "position"), out_of_memory));
    // Any other answer has a shape of its own, for which this must not be taken.
    return json_text(refusal(InputError(std::string(too_large_to_read)), ""));
  }
}

}  // namespace nimlab
