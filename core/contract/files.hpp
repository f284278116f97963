// What comes from outside and goes there: graph files, links and decks.
#pragma once

#include "contract/common.hpp"
#include "contract/json.hpp"
#include "share/deck.hpp"
#include "share/link.hpp"

namespace nimlab::contract {

/// A file's bytes, in whatever encoding they have.
struct Bytes {
  std::string base64;
};

enum class Pasted : std::uint8_t {
  position,
  /// Such as "petersen" or "K_{2,3}", which a reader of files would take for graph6 or for an edge.
  family,
  other,
};

struct Recognition {
  Pasted kind = Pasted::other;
};

/// What the user said of a text.
struct ReadingChoice {
  Defaulted<std::string> format;
  Defaulted<std::vector<std::string>> assume;
};

/// Typed or pasted text, or a file's bytes.
struct GraphSource {
  std::optional<std::string> text;
  std::optional<std::string> base64;
};

struct GraphRequest : GraphSource, ReadingChoice {
  /// What the game is played on. Without it the graph's own kind decides.
  std::optional<Material> material;
  /// The position that the graph is for.
  std::optional<Line> board;
};

struct FileGraph {
  /// As an `Edit` takes it.
  std::string notation;
  /// What the board becomes instead, if the file holds a whole game.
  std::optional<std::string> position;
  std::size_t vertices = 0;
  std::size_t edges = 0;
  Material material = Material::edges;
  /// What the game's rules made of it, such as that a repeated edge counts once.
  std::vector<std::string> notes;
};

struct Way : ReadingChoice {
  /// "edge list, 4 vertices, 3 edges, weights ignored".
  std::string reading;
};

struct GraphReading : Way {
  /// Readings that nothing speaks for, but that can be had.
  std::vector<Way> alternatives;
  std::size_t count = 0;
  /// The first 1000.
  std::vector<FileGraph> graphs;
};

/// One answer to a doubt about a text.
struct DoubtfulWay : Way {
  std::string meaning;
  /// Only for a small graph.
  std::optional<FileGraph> graph;
  std::optional<GraphView> view;
};

struct Block : Bytes {
  /// Whether the file ends with it.
  Defaulted<bool> last = false;
};

/// The whole lines among a block's bytes, which end at `end`. The first `mark` bytes must open each block.
struct BlockText : Text {
  std::size_t mark = 0;
  std::size_t end = 0;
};

struct ExportRequest : Line {
  Defaulted<std::size_t> term = 0;
  /// If it cannot hold the game, the first that can is taken.
  Defaulted<std::string> format;
  /// The graph as it was before play.
  Defaulted<bool> whole = false;
};

struct ExportedGraph : Text {
  std::string extension;
  std::string format;
  /// Those that can hold the game.
  std::vector<std::string> formats;
};

/// docs/links.md lists its fields. Core only packs them.
using LinkState = Json;  // as object

struct LinkRequest {
  /// Short for a state that holds only this.
  std::optional<std::string> position;
  std::optional<LinkState> state;
  /// The page's address.
  std::optional<std::string> base;
};

struct Address {
  std::string link;
};

/// Two positions that one text may stand for, each spelt out.
struct LinkReadings {
  /// As releases up to 0.2 read it.
  std::string earlier;
  std::string meant;
};

struct OpenedLink {
  Link::Form form = Link::Form::none;
  LinkState state = LinkState::object();
  /// Of a typed link, which has no version.
  std::optional<LinkReadings> readings;
};

/// What the page kept in the browser: asked in version 1, and answered in today's.
struct Stored {
  LinkState stored = LinkState::object();
};

struct Decks {
  std::vector<Deck> decks;
};

}  // namespace nimlab::contract
