#include "study/shard.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <fstream>
#include <iterator>

#include "studying.hpp"

using namespace nimlab;
using namespace nimlab::testing;
using Catch::Matchers::ContainsSubstring;

namespace {

/// These files are never written again: every release must read them.
std::string frozen_shard(const std::string& name) {
  std::ifstream file(NIMLAB_TEST_DATA "/shards/" + name + ".json");
  return {std::istreambuf_iterator<char>(file), {}};
}

std::string frozen(int number) { return frozen_shard("version-1/shard-" + std::to_string(number) + "-of-3"); }

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  return text.replace(text.find(from), from.size(), to);
}

}  // namespace

TEST_CASE("shards of the first format add up to the census") {
  study::Merger merger;
  for (const int number : {2, 0, 1}) merger.add(study::read_shard(frozen(number)), "");
  study::Request request{.kind = "census", .positions = merger.whole().plan.positions};
  const study::View view{.by = {"vertices", "connectivity", "min-degree", "nimber"}};
  const study::Report merged = study::make_study(request)->report(merger.whole().tally, view);
  request.text = "connected(7)";
  const study::Report direct = report_of(request, view);
  for (const char* name : {"position", "connectivity", "min_degree", "nimber", "player_1", "player_2"}) {
    CHECK(column(merged, name) == column(direct, name));
  }
}

TEST_CASE("a census begun with one release is finished with the next, on the reading that it began with") {
  study::Merger merger;
  merger.add(study::read_shard(frozen_shard("both-versions/shard-0-of-2")), "a");
  study::Shard later = study::read_shard(frozen_shard("both-versions/shard-1-of-2"));
  study::Shard as_typed = later;
  as_typed.plan.positions[0] = replaced(later.plan.positions[0], "(1 mod 2)", "1 mod 2");
  CHECK_THROWS_WITH(merger.add(as_typed, "b"), ContainsSubstring("positions"));
  merger.add(later, "b");
  study::Request request{.kind = "census", .positions = merger.whole().plan.positions};
  const study::Report merged = study::make_study(request)->report(merger.whole().tally, {});
  request.text = "connected(6)";
  CHECK(column(merged, "player_1") == column(report_of(request), "player_1"));
}

TEST_CASE("a shard reads back as it was written") {
  const study::Shard shard = study::read_shard(frozen(1));
  const study::Shard again = study::read_shard(replaced(study::write_shard(shard), ",", ",\r\n  "));
  CHECK(again.tally == shard.tally);
  CHECK(again.number == 1);
  CHECK(study::difference(again.plan, shard.plan).empty());
}

TEST_CASE("missing, repeated and mismatched shards are refused") {
  study::Merger merger;
  CHECK_THROWS_WITH(merger.whole(), "there are no shards");
  merger.add(study::read_shard(frozen(1)), "a");
  CHECK_THROWS_WITH(merger.whole(), "2 of 3 shards are missing: 0, 2");
  CHECK_THROWS_WITH(merger.add(study::read_shard(frozen(1)), "b"), "shard 1 is repeated: a and b");

  const auto add_changed = [&](const auto& change) {
    study::Shard shard = study::read_shard(frozen(0));
    change(shard.plan);
    merger.add(shard, "b");
  };
  CHECK_THROWS_WITH(add_changed([](auto& plan) { plan.positions[0] += "; misere"; }),
                    ContainsSubstring("positions"));
  CHECK_THROWS_WITH(add_changed([](auto& plan) { plan.geng_arguments = "7"; }),
                    ContainsSubstring("arguments"));
  CHECK_THROWS_WITH(add_changed([](auto& plan) { plan.shards = 4; }), ContainsSubstring("number of shards"));
  CHECK_THROWS_WITH(add_changed([](auto& plan) { plan.geng_version = "9"; }),
                    ContainsSubstring("version of geng"));
}

TEST_CASE("a damaged shard is refused") {
  const std::string text = frozen(0);
  CHECK_THROWS_WITH(study::read_shard(text.substr(0, text.size() / 2)), ContainsSubstring("cut short"));
  CHECK_THROWS_WITH(study::read_shard(replaced(text, "\"shard\":0", "\"shard\":1")),
                    ContainsSubstring("checksum"));
  CHECK_THROWS_WITH(study::read_shard(replaced(text, "checksum", "sum")), ContainsSubstring("damaged"));
  CHECK_THROWS_WITH(study::read_shard(replaced(text, "\"version\":1", "\"version\":3")),
                    ContainsSubstring("later nimlab"));
  CHECK_THROWS_WITH(study::read_shard(std::string(100'000, '[')), ContainsSubstring("no census shard"));
}
