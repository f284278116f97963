#include "api/state_migration.hpp"

#include <algorithm>
#include <initializer_list>

#include "game/reading/migration.hpp"
#include "study/migration.hpp"

namespace nimlab {
namespace {

template <class Migrate>
void change(Json& object, std::initializer_list<const char*> fields, const Migrate& migrate) {
  for (const char* field : fields) {
    const auto text = object.find(field);
    if (text != object.end() && text->is_string()) *text = migrate(text->get<std::string>());
  }
}

std::string migrated_lines(const std::string& text) {
  std::string result;
  for (std::size_t begin = 0; begin <= text.size();) {
    const std::size_t end = std::min(text.find('\n', begin), text.size());
    result += (begin == 0 ? "" : "\n") + migrated_position(text.substr(begin, end - begin));
    begin = end + 1;
  }
  return result;
}

void migrate_form(std::string_view study, Json& form) {
  if (form.is_array()) {
    for (Json& each : form) migrate_form(study, each);
  }
  if (!form.is_object()) return;
  study::TextMigration texts;
  // What a form leaves out has the value of its study's first example.
  if (study == "table" && !form.contains("ranges")) texts.ranges("m, n in 1..10");
  change(form, {"ranges"}, [&](const std::string& text) { return texts.ranges(text); });
  change(form, {"position", "versus", "game"}, [&](const std::string& text) {
    return study == "table" ? texts.position(text) : migrated_position(text);
  });
  change(form, {"expression", "filter"}, [&](const std::string& text) { return texts.expression(text); });
  change(form, {"claim"}, [&](const std::string& text) { return texts.claim(text); });
  change(form, {"over", "sizes", "degrees", "last"},
         [&](const std::string& text) { return texts.list(text); });
  change(form, {"positions"}, migrated_lines);
}

}  // namespace

void migrate_state(Json& stored) {  // a request's depth is limited
  if (stored.is_array()) {
    for (Json& item : stored) migrate_state(item);
  }
  if (!stored.is_object()) return;
  change(stored, {"position", "model", "a", "b"}, migrated_position);
  for (const auto& [field, value] : stored.items()) {
    if (field == "form") {
      const auto study = stored.find("study");
      migrate_form(study != stored.end() && study->is_string() ? study->get<std::string>() : "table", value);
    } else if (field == "forms" || field == "typedForms") {
      for (const auto& [study, forms] : value.items()) migrate_form(study, forms);
    } else if (field == "positions") {
      for (Json& position : value) {
        if (position.is_string()) position = migrated_position(position.get<std::string>());
      }
    } else {
      migrate_state(value);
    }
  }
}

}  // namespace nimlab
