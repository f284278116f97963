// Made by `npm run contract` from core/contract/calls.def and the structs that it names.
#pragma once

#include <array>

#include "base/budget.hpp"
#include "contract/common.hpp"
#include "contract/describing.hpp"
#include "contract/explaining.hpp"
#include "contract/files.hpp"
#include "contract/playing.hpp"
#include "contract/refusal.hpp"
#include "contract/shapes.hpp"
#include "contract/solving.hpp"
#include "contract/studies.hpp"
#include "contract/writing.hpp"
#include "explain/columns.hpp"
#include "explain/pile_row.hpp"
#include "explain/token_labels.hpp"
#include "game/position_edit.hpp"
#include "game/rulebook/advice.hpp"
#include "game/rulebook/game_text.hpp"
#include "game/view.hpp"
#include "graph/graph.hpp"
#include "play/minim_case.hpp"
#include "play/review.hpp"
#include "play/simulation.hpp"
#include "rules/alliance_presets.hpp"
#include "rules/rules.hpp"
#include "rules/rules_edit.hpp"
#include "rules/verdict.hpp"
#include "share/deck.hpp"
#include "share/link.hpp"
#include "study/pattern/machine_run.hpp"
#include "study/pattern/theorem.hpp"
#include "study/pattern/typesetting.hpp"
#include "study/report.hpp"
#include "study/study.hpp"

namespace nimlab::contract {

template <>
struct Fields<nimlab::contract::Line> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "position"}, record.position);
    visit(Field{.name = "history", .defaulted = true}, record.history);
  }
};

template <>
struct Fields<nimlab::contract::Limits> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "time", .defaulted = true}, record.time);
    visit(Field{.name = "memory"}, record.memory);
    visit(Field{.name = "threads", .defaulted = true}, record.threads);
    visit(Field{.name = "off", .defaulted = true}, record.off);
    visit(Field{.name = "sliced", .defaulted = true}, record.sliced);
  }
};

template <>
struct Fields<nimlab::contract::Search> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    Fields<nimlab::contract::Line>::each(record, visit);
    Fields<nimlab::contract::Limits>::each(record, visit);
  }
};

template <>
struct Fields<nimlab::contract::SolveRequest> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    Fields<nimlab::contract::Search>::each(record, visit);
    visit(Field{.name = "nimber", .defaulted = true}, record.nimber);
    visit(Field{.name = "moves", .defaulted = true}, record.moves);
    visit(Field{.name = "winning", .defaulted = true}, record.winning);
    visit(Field{.name = "vertices", .defaulted = true}, record.vertices);
    visit(Field{.name = "genus", .defaulted = true}, record.genus);
  }
};

template <>
struct Names<nimlab::contract::Status> {
  static constexpr std::array all{"solved", "unknown", "error"};
};

template <>
struct Fields<nimlab::contract::Heading> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "position"}, record.position);
    visit(Field{.name = "status"}, record.status);
  }
};

template <>
struct Names<nimlab::Outcome> {
  static constexpr std::array all{"unknown", "win", "draw", "none"};
};

template <>
struct Fields<nimlab::contract::Verdict> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "outcome"}, record.outcome);
    visit(Field{.name = "winner", .nullable = true}, record.winner);
    visit(Field{.name = "nimber", .decimal = true, .nullable = true}, record.nimber);
    visit(Field{.name = "winners"}, record.winners);
    visit(Field{.name = "class"}, record.propp_class);
    visit(Field{.name = "chances"}, record.chances);
    visit(Field{.name = "ranking"}, record.ranking);
    visit(Field{.name = "payoffs"}, record.payoffs);
    visit(Field{.name = "path"}, record.path);
  }
};

template <>
struct Fields<nimlab::contract::Character> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "genus"}, record.genus);
    visit(Field{.name = "tame"}, record.tame);
    visit(Field{.name = "canonical"}, record.canonical);
  }
};

template <>
struct Names<nimlab::contract::Lack> {
  static constexpr std::array all{"nimber", "moves", "vertices", "genus"};
};

template <>
struct Names<nimlab::Cause> {
  static constexpr std::array all{"time", "memory", "size", "loops", "methods"};
};

template <>
struct Fields<nimlab::contract::MoveMade> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "move"}, record.move);
    visit(Field{.name = "position"}, record.position);
  }
};

template <>
struct Fields<nimlab::contract::MoveVerdict> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    Fields<nimlab::contract::MoveMade>::each(record, visit);
    Fields<nimlab::contract::Verdict>::each(record, visit);
    visit(Field{.name = "words"}, record.words);
  }
};

template <>
struct Names<nimlab::contract::Listed> {
  static constexpr std::array all{"wins", "some"};
};

template <>
struct Fields<nimlab::contract::VertexName> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) { visit(Field{.name = "vertex"}, record.vertex); }
};

template <>
struct Fields<nimlab::contract::VertexVerdict> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    Fields<nimlab::contract::VertexName>::each(record, visit);
    Fields<nimlab::contract::Verdict>::each(record, visit);
  }
};

template <>
struct Fields<nimlab::contract::Solution> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    Fields<nimlab::contract::Heading>::each(record, visit);
    Fields<nimlab::contract::Verdict>::each(record, visit);
    Fields<nimlab::contract::Character>::each(record, visit);
    visit(Field{.name = "incomplete"}, record.incomplete);
    visit(Field{.name = "method", .nullable = true}, record.method);
    visit(Field{.name = "reason"}, record.reason);
    visit(Field{.name = "cause"}, record.cause);
    visit(Field{.name = "command"}, record.command);
    visit(Field{.name = "moves"}, record.moves);
    visit(Field{.name = "listed"}, record.listed);
    visit(Field{.name = "vertices"}, record.vertices);
    visit(Field{.name = "notes"}, record.notes);
  }
};

template <>
struct Fields<nimlab::contract::SliceRequest> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    Fields<nimlab::contract::SolveRequest>::each(record, visit);
    visit(Field{.name = "share", .defaulted = true}, record.share);
    visit(Field{.name = "shares", .defaulted = true}, record.shares);
  }
};

template <>
struct Fields<nimlab::Stretch> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "row"}, record.row);
    visit(Field{.name = "from", .decimal = true}, record.from);
    visit(Field{.name = "to", .decimal = true}, record.to);
  }
};

template <>
struct Fields<nimlab::Square> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "row"}, record.row);
    visit(Field{.name = "column"}, record.column);
  }
};

template <>
struct Fields<nimlab::Target> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "stretches"}, record.stretches);
    visit(Field{.name = "squares"}, record.squares);
    visit(Field{.name = "vertices"}, record.vertices);
    visit(Field{.name = "edge"}, record.edge);
    visit(Field{.name = "removes"}, record.removes);
    visit(Field{.name = "caption"}, record.caption);
  }
};

template <>
struct Fields<nimlab::Gesture> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    Fields<nimlab::Target>::each(record, visit);
    visit(Field{.name = "words"}, record.words);
  }
};

template <>
struct Fields<nimlab::contract::MoveView> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    Fields<nimlab::Gesture>::each(record, visit);
    visit(Field{.name = "move"}, record.move);
    visit(Field{.name = "term"}, record.term);
    visit(Field{.name = "mirror"}, record.mirror);
  }
};

template <>
struct Fields<nimlab::contract::Slice> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    Fields<nimlab::contract::Solution>::each(record, visit);
    visit(Field{.name = "resumable"}, record.resumable);
    visit(Field{.name = "progress"}, record.progress);
    visit(Field{.name = "needs"}, record.needs);
    visit(Field{.name = "views"}, record.views);
  }
};

template <>
struct Fields<nimlab::contract::PartValue> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "nimber", .decimal = true, .nullable = true}, record.nimber);
    visit(Field{.name = "vertices"}, record.vertices);
  }
};

template <>
struct Fields<nimlab::contract::TermValue> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "nimber", .decimal = true, .nullable = true}, record.nimber);
    visit(Field{.name = "parts"}, record.parts);
  }
};

template <>
struct Fields<nimlab::contract::Parts> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "terms"}, record.terms);
    visit(Field{.name = "resumable"}, record.resumable);
  }
};

template <>
struct Fields<nimlab::contract::SquaresRequest> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    Fields<nimlab::contract::Search>::each(record, visit);
    visit(Field{.name = "misere"}, record.misere);
    visit(Field{.name = "size"}, record.size);
  }
};

template <>
struct Fields<nimlab::contract::LosingSquares> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) { visit(Field{.name = "squares"}, record.squares); }
};

template <>
struct Fields<nimlab::contract::EqualRequest> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    Fields<nimlab::contract::Limits>::each(record, visit);
    visit(Field{.name = "a"}, record.a);
    visit(Field{.name = "b"}, record.b);
  }
};

template <>
struct Fields<nimlab::contract::ComparedValue> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "position"}, record.position);
    visit(Field{.name = "nimber", .decimal = true, .nullable = true}, record.nimber);
  }
};

template <>
struct Fields<nimlab::contract::ComparedGame> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    Fields<nimlab::contract::ComparedValue>::each(record, visit);
    Fields<nimlab::contract::Character>::each(record, visit);
  }
};

template <>
struct Fields<nimlab::contract::Sum> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "position"}, record.position);
    visit(Field{.name = "winner", .nullable = true}, record.winner);
  }
};

template <>
struct Fields<nimlab::contract::Witness> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "position"}, record.position);
    visit(Field{.name = "a"}, record.a);
    visit(Field{.name = "b"}, record.b);
  }
};

template <>
struct Fields<nimlab::contract::Comparison> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "status"}, record.status);
    visit(Field{.name = "equal", .nullable = true}, record.equal);
    visit(Field{.name = "a"}, record.a);
    visit(Field{.name = "b"}, record.b);
    visit(Field{.name = "sum"}, record.sum);
    visit(Field{.name = "witness", .nullable = true}, record.witness);
    visit(Field{.name = "reason"}, record.reason);
    visit(Field{.name = "misere"}, record.misere);
    visit(Field{.name = "resumable"}, record.resumable);
  }
};

template <>
struct Fields<nimlab::contract::Taking> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "term"}, record.term);
    visit(Field{.name = "stretches"}, record.stretches);
  }
};

template <>
struct Fields<nimlab::Switch> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "number", .decimal = true}, record.number);
    visit(Field{.name = "on"}, record.on);
  }
};

template <>
struct Fields<nimlab::Setting> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "name"}, record.name);
    visit(Field{.name = "value"}, record.value);
    visit(Field{.name = "label"}, record.label);
    visit(Field{.name = "switches"}, record.switches);
    visit(Field{.name = "choices"}, record.choices);
  }
};

template <>
struct Fields<nimlab::Edge> {
  static constexpr bool is_tuple = true;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "from"}, record.from);
    visit(Field{.name = "to"}, record.to);
  }
};

template <>
struct Fields<nimlab::Drawing> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "names"}, record.names);
    visit(Field{.name = "edges"}, record.edges);
    visit(Field{.name = "marked"}, record.marked);
    visit(Field{.name = "kept"}, record.kept);
  }
};

template <>
struct Fields<nimlab::FamilyChoice> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "name"}, record.name);
    visit(Field{.name = "sizes"}, record.sizes);
  }
};

template <>
struct Fields<nimlab::Edit> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "sizes", .decimal = true}, record.sizes);
    visit(Field{.name = "setting"}, record.setting);
    visit(Field{.name = "toggled", .decimal = true}, record.toggled);
    visit(Field{.name = "square"}, record.square);
    visit(Field{.name = "shape"}, record.shape);
    visit(Field{.name = "drawing"}, record.drawing);
    visit(Field{.name = "family"}, record.family);
    visit(Field{.name = "graph"}, record.graph);
  }
};

template <>
struct Fields<nimlab::PositionEdit> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    Fields<nimlab::Edit>::each(record, visit);
    visit(Field{.name = "term", .defaulted = true}, record.term);
    visit(Field{.name = "remove", .defaulted = true}, record.remove);
    visit(Field{.name = "add"}, record.add);
    visit(Field{.name = "addGames"}, record.add_games);
    visit(Field{.name = "alone", .defaulted = true}, record.alone);
  }
};

template <>
struct Names<nimlab::Model> {
  static constexpr std::array all{"alliance", "teams", "coalition", "versus-all", "random", "payoffs"};
};

template <>
struct Names<nimlab::OrderName> {
  static constexpr std::array all{"rotation", "compensation", "own"};
};

template <>
struct Fields<nimlab::Stake> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "vertex"}, record.vertex);
    visit(Field{.name = "owner"}, record.owner);
    visit(Field{.name = "payoffs"}, record.payoffs);
  }
};

template <>
struct Fields<nimlab::RulesEdit> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "misere"}, record.misere);
    visit(Field{.name = "players"}, record.players);
    visit(Field{.name = "model"}, record.model);
    visit(Field{.name = "allied", .defaulted = true}, record.allied);
    visit(Field{.name = "order"}, record.order);
    visit(Field{.name = "orderText"}, record.order_text);
    visit(Field{.name = "alliance"}, record.alliance);
    visit(Field{.name = "side"}, record.side);
    visit(Field{.name = "random"}, record.random);
    visit(Field{.name = "stake"}, record.stake);
    visit(Field{.name = "earlier", .defaulted = true}, record.earlier);
  }
};

template <>
struct Fields<nimlab::contract::DescribeRequest> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    Fields<nimlab::contract::Line>::each(record, visit);
    visit(Field{.name = "graph"}, record.graph);
    visit(Field{.name = "taking"}, record.taking);
    visit(Field{.name = "edit"}, record.edit);
    visit(Field{.name = "rules"}, record.rules);
  }
};

template <>
struct Names<nimlab::Piece> {
  static constexpr std::array all{"counter", "pin", "coin"};
};

template <>
struct Fields<nimlab::RowsView> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "sizes", .decimal = true}, record.sizes);
    visit(Field{.name = "piece"}, record.piece);
    visit(Field{.name = "stairs"}, record.stairs);
    visit(Field{.name = "fixed"}, record.fixed);
    visit(Field{.name = "atOnce"}, record.at_once);
    visit(Field{.name = "binary"}, record.binary);
  }
};

template <>
struct Names<nimlab::Surface> {
  static constexpr std::array all{"bar", "tiles", "chessboard", "coins", "strip", "cells"};
};

template <>
struct Fields<nimlab::Cell> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    Fields<nimlab::Square>::each(record, visit);
    visit(Field{.name = "value"}, record.value);
    visit(Field{.name = "mark"}, record.mark);
  }
};

template <>
struct Fields<nimlab::GridView> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "surface"}, record.surface);
    visit(Field{.name = "rows"}, record.rows);
    visit(Field{.name = "columns"}, record.columns);
    visit(Field{.name = "lengths"}, record.lengths);
    visit(Field{.name = "occupied"}, record.occupied);
    visit(Field{.name = "cells"}, record.cells);
    visit(Field{.name = "isOneRow"}, record.is_one_row);
  }
};

template <>
struct Names<nimlab::VertexMark> {
  static constexpr std::array all{"token", "ground", "walker"};
};

template <>
struct Fields<nimlab::Caption> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "at"}, record.at);
    visit(Field{.name = "text"}, record.text);
    visit(Field{.name = "player"}, record.player);
  }
};

template <>
struct Fields<nimlab::GraphView> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "names"}, record.names);
    visit(Field{.name = "edges"}, record.edges);
    visit(Field{.name = "directed"}, record.directed);
    visit(Field{.name = "removed"}, record.removed);
    visit(Field{.name = "cut"}, record.cut);
    visit(Field{.name = "family"}, record.family);
    visit(Field{.name = "listed"}, record.listed);
    visit(Field{.name = "mark"}, record.mark);
    visit(Field{.name = "marked"}, record.marked);
    visit(Field{.name = "vertexLabels"}, record.vertex_labels);
    visit(Field{.name = "edgeLabels"}, record.edge_labels);
  }
};

template <>
struct Fields<nimlab::View> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "settings"}, record.settings);
    visit(Field{.name = "rows"}, record.rows);
    visit(Field{.name = "grid"}, record.grid);
    visit(Field{.name = "graph"}, record.graph);
    visit(Field{.name = "plain"}, record.plain);
  }
};

template <>
struct Names<nimlab::Material> {
  static constexpr std::array all{"numbers", "edges", "arcs", "multigraph", "multidigraph"};
};

template <>
struct Names<nimlab::Drawn> {
  static constexpr std::array all{"nothing", "plain", "grid", "rows", "graph"};
};

template <>
struct Fields<nimlab::contract::TermView> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    Fields<nimlab::View>::each(record, visit);
    visit(Field{.name = "game"}, record.game);
    visit(Field{.name = "title"}, record.title);
    visit(Field{.name = "material"}, record.material);
    visit(Field{.name = "text"}, record.text);
    visit(Field{.name = "rules"}, record.rules);
    visit(Field{.name = "formula"}, record.formula);
    visit(Field{.name = "oversized"}, record.oversized);
    visit(Field{.name = "drawn"}, record.drawn);
    visit(Field{.name = "written"}, record.written);
    visit(Field{.name = "caption"}, record.caption);
  }
};

template <>
struct Fields<nimlab::contract::RulesView> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "players"}, record.players);
    visit(Field{.name = "misere"}, record.misere);
    visit(Field{.name = "model"}, record.model);
    visit(Field{.name = "order"}, record.order);
    visit(Field{.name = "orderText"}, record.order_text);
    visit(Field{.name = "opening"}, record.opening);
    visit(Field{.name = "cycle"}, record.cycle);
    visit(Field{.name = "turn"}, record.turn);
    visit(Field{.name = "alliance"}, record.alliance);
    visit(Field{.name = "allied"}, record.allied);
    visit(Field{.name = "sides"}, record.sides);
    visit(Field{.name = "random"}, record.random);
    visit(Field{.name = "owners"}, record.owners);
    visit(Field{.name = "payoffs"}, record.payoffs);
    visit(Field{.name = "alternates"}, record.alternates);
    visit(Field{.name = "nimbers"}, record.nimbers);
    visit(Field{.name = "goalWords"}, record.goal_words);
    visit(Field{.name = "orderWords"}, record.order_words);
    visit(Field{.name = "text"}, record.text);
  }
};

template <>
struct Fields<nimlab::Advice> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "words"}, record.words);
    visit(Field{.name = "condition"}, record.condition);
    visit(Field{.name = "mended"}, record.mended);
  }
};

template <>
struct Fields<nimlab::contract::Description> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "start"}, record.start);
    visit(Field{.name = "position"}, record.position);
    visit(Field{.name = "typed"}, record.typed);
    visit(Field{.name = "history"}, record.history);
    visit(Field{.name = "played"}, record.played);
    visit(Field{.name = "movers"}, record.movers);
    visit(Field{.name = "terms"}, record.terms);
    visit(Field{.name = "setUp"}, record.set_up);
    visit(Field{.name = "rules"}, record.rules);
    visit(Field{.name = "over"}, record.over);
    visit(Field{.name = "upcoming"}, record.upcoming);
    visit(Field{.name = "moves"}, record.moves);
    visit(Field{.name = "allMoves"}, record.all_moves);
    visit(Field{.name = "otherOrder"}, record.other_order);
    visit(Field{.name = "sideEffects"}, record.side_effects);
    visit(Field{.name = "advice"}, record.advice);
  }
};

template <>
struct Fields<nimlab::contract::Aside> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "depth"}, record.depth);
    visit(Field{.name = "move"}, record.move);
  }
};

template <>
struct Fields<nimlab::contract::NarrateRequest> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    Fields<nimlab::contract::Line>::each(record, visit);
    visit(Field{.name = "asides"}, record.asides);
  }
};

template <>
struct Fields<nimlab::contract::Narration> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "words"}, record.words);
    visit(Field{.name = "movers"}, record.movers);
    visit(Field{.name = "asides"}, record.asides);
    visit(Field{.name = "over"}, record.over);
  }
};

template <>
struct Fields<nimlab::contract::Nothing> {
  static constexpr bool is_tuple = false;
  static void each(auto& /*record*/, const auto& /*visit*/) {}
};

template <>
struct Fields<nimlab::contract::GameEntry> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "name"}, record.name);
    visit(Field{.name = "title"}, record.title);
    visit(Field{.name = "material"}, record.material);
    visit(Field{.name = "rules"}, record.rules);
    visit(Field{.name = "example"}, record.example);
  }
};

template <>
struct Fields<nimlab::contract::FamilyEntry> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "name"}, record.name);
    visit(Field{.name = "title"}, record.title);
    visit(Field{.name = "example"}, record.example);
    visit(Field{.name = "least"}, record.least);
    visit(Field{.name = "variadic"}, record.variadic);
  }
};

template <>
struct Fields<nimlab::contract::Catalogue> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "games"}, record.games);
    visit(Field{.name = "families"}, record.families);
  }
};

template <>
struct Fields<nimlab::contract::Texts> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) { visit(Field{.name = "texts"}, record.texts); }
};

template <>
struct Fields<nimlab::contract::Bytes> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) { visit(Field{.name = "base64"}, record.base64); }
};

template <>
struct Fields<nimlab::contract::Text> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) { visit(Field{.name = "text"}, record.text); }
};

template <>
struct Fields<nimlab::contract::GameRequest> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    Fields<nimlab::contract::Text>::each(record, visit);
    visit(Field{.name = "rules"}, record.rules);
    visit(Field{.name = "layOut", .defaulted = true}, record.lay_out);
  }
};

template <>
struct Fields<nimlab::Slider> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "name"}, record.name);
    visit(Field{.name = "value"}, record.value);
    visit(Field{.name = "least"}, record.least);
    visit(Field{.name = "most"}, record.most);
    visit(Field{.name = "before"}, record.before);
    visit(Field{.name = "after"}, record.after);
  }
};

template <>
struct Fields<nimlab::contract::Axis> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "name"}, record.name);
    visit(Field{.name = "start"}, record.start);
  }
};

template <>
struct Fields<nimlab::Sweep> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "position"}, record.position);
    visit(Field{.name = "ranges"}, record.ranges);
    visit(Field{.name = "claim"}, record.claim);
    visit(Field{.name = "allSizes"}, record.all_sizes);
  }
};

template <>
struct Fields<nimlab::contract::GameReading> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    Fields<nimlab::contract::Text>::each(record, visit);
    visit(Field{.name = "position"}, record.position);
    visit(Field{.name = "title"}, record.title);
    visit(Field{.name = "rules"}, record.rules);
    visit(Field{.name = "sliders"}, record.sliders);
    visit(Field{.name = "advice"}, record.advice);
    visit(Field{.name = "axes"}, record.axes);
    visit(Field{.name = "sweep"}, record.sweep);
  }
};

template <>
struct Fields<nimlab::contract::PointRequest> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "position"}, record.position);
    visit(Field{.name = "point"}, record.point);
  }
};

template <>
struct Fields<nimlab::contract::Point> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "position"}, record.position);
    visit(Field{.name = "options"}, record.options);
  }
};

template <>
struct Fields<nimlab::contract::PictureRequest> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    Fields<nimlab::contract::Limits>::each(record, visit);
    visit(Field{.name = "position"}, record.position);
    visit(Field{.name = "width"}, record.width);
    visit(Field{.name = "firstRow"}, record.first_row);
    visit(Field{.name = "rows"}, record.rows);
    visit(Field{.name = "third", .defaulted = true}, record.third);
    visit(Field{.name = "nimbers", .defaulted = true}, record.nimbers);
    visit(Field{.name = "hasty", .defaulted = true}, record.hasty);
    visit(Field{.name = "skipped", .defaulted = true}, record.skipped);
  }
};

template <>
struct Fields<nimlab::contract::Picture> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) { visit(Field{.name = "values"}, record.values); }
};

template <>
struct Fields<nimlab::contract::TheoremRequest> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    Fields<nimlab::contract::Limits>::each(record, visit);
    visit(Field{.name = "position"}, record.position);
    visit(Field{.name = "ranges"}, record.ranges);
    visit(Field{.name = "at"}, record.at);
  }
};

template <>
struct Names<nimlab::study::Evidence> {
  static constexpr std::array all{"proved", "observed", "none"};
};

template <>
struct Fields<nimlab::study::WinningCase> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "winner"}, record.winner);
    visit(Field{.name = "when", .nullable = true}, record.when);
  }
};

template <>
struct Names<nimlab::study::Face> {
  static constexpr std::array all{"prose", "variable", "symbols"};
};

template <>
struct Fields<nimlab::study::Run> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "text"}, record.text);
    visit(Field{.name = "face"}, record.face);
  }
};

template <>
struct Fields<nimlab::study::Theorem> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "status"}, record.status);
    visit(Field{.name = "cases"}, record.cases);
    visit(Field{.name = "words"}, record.words);
    visit(Field{.name = "grounds"}, record.grounds);
    visit(Field{.name = "typeset"}, record.typeset);
  }
};

template <>
struct Fields<nimlab::study::MachineArc> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "from"}, record.from);
    visit(Field{.name = "to"}, record.to);
    visit(Field{.name = "columns"}, record.columns);
  }
};

template <>
struct Fields<nimlab::study::MachineRun> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "names"}, record.names);
    visit(Field{.name = "numbers", .decimal = true}, record.numbers);
    visit(Field{.name = "numeration"}, record.numeration);
    visit(Field{.name = "columns"}, record.columns);
    visit(Field{.name = "path"}, record.path);
    visit(Field{.name = "winners"}, record.winners);
    visit(Field{.name = "arcs"}, record.arcs);
  }
};

template <>
struct Fields<nimlab::contract::TheoremAnswer> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    Fields<nimlab::study::Theorem>::each(record, visit);
    visit(Field{.name = "resumable"}, record.resumable);
    visit(Field{.name = "latex"}, record.latex);
    visit(Field{.name = "proof"}, record.proof);
    visit(Field{.name = "run"}, record.run);
  }
};

template <>
struct Fields<nimlab::study::AppliedTheorem> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "theorem"}, record.theorem);
    visit(Field{.name = "run"}, record.run);
  }
};

template <>
struct Fields<nimlab::contract::TheoremHere> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "applied"}, record.applied);
    visit(Field{.name = "resumable"}, record.resumable);
  }
};

template <>
struct Fields<nimlab::contract::ExplainRequest> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    Fields<nimlab::contract::Search>::each(record, visit);
    visit(Field{.name = "picked", .defaulted = true}, record.picked);
  }
};

template <>
struct Names<nimlab::Columns::Reading> {
  static constexpr std::array all{"nim", "misere", "ranked", "singles", "terms", "components", "heaps"};
};

template <>
struct Fields<nimlab::contract::ColumnRow> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "term"}, record.term);
    visit(Field{.name = "part"}, record.part);
    visit(Field{.name = "value", .decimal = true, .nullable = true}, record.value);
    visit(Field{.name = "text"}, record.text);
    visit(Field{.name = "vertices"}, record.vertices);
  }
};

template <>
struct Fields<nimlab::contract::ColumnChange> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "row"}, record.row);
    visit(Field{.name = "to", .decimal = true}, record.to);
    visit(Field{.name = "move", .nullable = true}, record.move);
  }
};

template <>
struct Fields<nimlab::contract::Columns> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "reading"}, record.reading);
    visit(Field{.name = "modulus"}, record.modulus);
    visit(Field{.name = "rows"}, record.rows);
    visit(Field{.name = "omitted"}, record.omitted);
    visit(Field{.name = "ones"}, record.ones);
    visit(Field{.name = "sum", .decimal = true}, record.sum);
    visit(Field{.name = "large"}, record.large);
    visit(Field{.name = "previousWins"}, record.previous_wins);
    visit(Field{.name = "change"}, record.change);
    visit(Field{.name = "distance"}, record.distance);
    visit(Field{.name = "descent"}, record.descent);
  }
};

template <>
struct Fields<nimlab::contract::NodeOption> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "node"}, record.node);
    visit(Field{.name = "moves"}, record.moves);
  }
};

template <>
struct Fields<nimlab::contract::GameNode> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    Fields<nimlab::contract::Verdict>::each(record, visit);
    visit(Field{.name = "caption"}, record.caption);
    visit(Field{.name = "vertices"}, record.vertices);
    visit(Field{.name = "mover"}, record.mover);
    visit(Field{.name = "moverWins"}, record.mover_wins);
    visit(Field{.name = "options"}, record.options);
    visit(Field{.name = "choice", .nullable = true}, record.choice);
    visit(Field{.name = "move"}, record.move);
    visit(Field{.name = "bestMoves"}, record.best_moves);
    visit(Field{.name = "line"}, record.line);
    visit(Field{.name = "preference"}, record.preference);
  }
};

template <>
struct Fields<nimlab::contract::GameGraph> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "alternates"}, record.alternates);
    visit(Field{.name = "nodes"}, record.nodes);
  }
};

template <>
struct Fields<nimlab::contract::Mirror> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "opening", .nullable = true}, record.opening);
    visit(Field{.name = "pairs"}, record.pairs);
    visit(Field{.name = "sample"}, record.sample);
    visit(Field{.name = "sampleEnds"}, record.sample_ends);
  }
};

template <>
struct Fields<nimlab::contract::Opening> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "opening"}, record.opening);
    visit(Field{.name = "reply", .nullable = true}, record.reply);
    visit(Field{.name = "ends"}, record.ends);
  }
};

template <>
struct Names<nimlab::Prospect> {
  static constexpr std::array all{"win", "loss", "draw"};
};

template <>
struct Fields<nimlab::VertexLabel> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "prospect"}, record.prospect);
    visit(Field{.name = "round"}, record.round);
    visit(Field{.name = "best", .nullable = true}, record.best);
  }
};

template <>
struct Fields<nimlab::contract::TokenValue> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "finite", .nullable = true}, record.finite);
    visit(Field{.name = "options"}, record.options);
    visit(Field{.name = "prospect"}, record.prospect);
  }
};

template <>
struct Fields<nimlab::contract::TokenValues> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "term"}, record.term);
    visit(Field{.name = "vertices"}, record.vertices);
    visit(Field{.name = "rest", .decimal = true, .nullable = true}, record.rest);
    visit(Field{.name = "finiteSum", .decimal = true}, record.finite_sum);
    visit(Field{.name = "prospect"}, record.prospect);
    visit(Field{.name = "move", .nullable = true}, record.move);
  }
};

template <>
struct Fields<nimlab::PileValue> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "piles", .decimal = true}, record.piles);
    visit(Field{.name = "moverWins"}, record.mover_wins);
    visit(Field{.name = "nimber", .decimal = true, .nullable = true}, record.nimber);
  }
};

template <>
struct Fields<nimlab::PileEntry> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    Fields<nimlab::PileValue>::each(record, visit);
    visit(Field{.name = "options", .nullable = true}, record.options);
    visit(Field{.name = "winning"}, record.winning);
  }
};

template <>
struct Fields<nimlab::contract::FormPicture> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    Fields<nimlab::contract::Character>::each(record, visit);
    visit(Field{.name = "graph"}, record.graph);
    visit(Field{.name = "genera"}, record.genera);
  }
};

template <>
struct Fields<nimlab::contract::Utterance> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    Fields<nimlab::contract::MoveView>::each(record, visit);
    visit(Field{.name = "mover"}, record.mover);
  }
};

template <>
struct Fields<nimlab::contract::Dialogue> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "moves"}, record.moves);
    visit(Field{.name = "ends"}, record.ends);
  }
};

template <>
struct Fields<nimlab::contract::Facts> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "columns"}, record.columns);
    visit(Field{.name = "sum"}, record.sum);
    visit(Field{.name = "graph"}, record.graph);
    visit(Field{.name = "mirror"}, record.mirror);
    visit(Field{.name = "openings"}, record.openings);
    visit(Field{.name = "rounds"}, record.rounds);
    visit(Field{.name = "tokenValues"}, record.token_values);
    visit(Field{.name = "row"}, record.row);
    visit(Field{.name = "form"}, record.form);
    visit(Field{.name = "dialogue"}, record.dialogue);
    visit(Field{.name = "resumable"}, record.resumable);
  }
};

template <>
struct Fields<nimlab::contract::ChooseRequest> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    Fields<nimlab::contract::Search>::each(record, visit);
    visit(Field{.name = "level", .defaulted = true}, record.level);
    visit(Field{.name = "seats"}, record.seats);
    visit(Field{.name = "seed", .defaulted = true}, record.seed);
  }
};

template <>
struct Fields<nimlab::contract::Choice> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "move"}, record.move);
    visit(Field{.name = "words"}, record.words);
    visit(Field{.name = "sure"}, record.sure);
    visit(Field{.name = "resumable"}, record.resumable);
  }
};

template <>
struct Names<nimlab::Effect> {
  static constexpr std::array all{"unknown", "kept", "mistake", "chance", "kingmaker"};
};

template <>
struct Fields<nimlab::contract::Outlook> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    Fields<nimlab::contract::Verdict>::each(record, visit);
    visit(Field{.name = "moves"}, record.moves);
    visit(Field{.name = "example"}, record.example);
    visit(Field{.name = "taken"}, record.taken);
  }
};

template <>
struct Fields<nimlab::contract::Judgement> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "mover"}, record.mover);
    visit(Field{.name = "move"}, record.move);
    visit(Field{.name = "before"}, record.before);
    visit(Field{.name = "after"}, record.after);
    visit(Field{.name = "effect"}, record.effect);
    visit(Field{.name = "better"}, record.better);
    visit(Field{.name = "prospects"}, record.prospects);
    visit(Field{.name = "resumable"}, record.resumable);
  }
};

template <>
struct Fields<nimlab::contract::SimulateRequest> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    Fields<nimlab::contract::Search>::each(record, visit);
    visit(Field{.name = "seats"}, record.seats);
    visit(Field{.name = "games", .defaulted = true}, record.games);
    visit(Field{.name = "seed", .defaulted = true}, record.seed);
  }
};

template <>
struct Fields<nimlab::Tally> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "games"}, record.games);
    visit(Field{.name = "wins"}, record.wins);
    visit(Field{.name = "payoffs"}, record.payoffs);
    visit(Field{.name = "unfinished"}, record.unfinished);
    visit(Field{.name = "moveLimit"}, record.move_limit);
    visit(Field{.name = "guessed"}, record.guessed);
  }
};

template <>
struct Fields<nimlab::contract::ExercisesRequest> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    Fields<nimlab::contract::Search>::each(record, visit);
    visit(Field{.name = "count", .defaulted = true}, record.count);
    visit(Field{.name = "seed", .defaulted = true}, record.seed);
  }
};

template <>
struct Fields<nimlab::contract::Exercises> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) { visit(Field{.name = "positions"}, record.positions); }
};

template <>
struct Fields<nimlab::MinimCase> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "piles"}, record.piles);
    visit(Field{.name = "case"}, record.name);
    visit(Field{.name = "inPaper"}, record.in_paper);
  }
};

template <>
struct Fields<nimlab::AlliancePreset> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "title"}, record.title);
    visit(Field{.name = "matrix"}, record.matrix);
  }
};

template <>
struct Fields<nimlab::contract::Models> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "minim"}, record.minim);
    visit(Field{.name = "alliances"}, record.alliances);
    visit(Field{.name = "hasUnsafePiles"}, record.has_unsafe_piles);
  }
};

template <>
struct Fields<nimlab::contract::CoalitionCursor> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "settled"}, record.settled);
    visit(Field{.name = "found"}, record.found);
  }
};

template <>
struct Fields<nimlab::contract::CoalitionsRequest> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    Fields<nimlab::contract::Search>::each(record, visit);
    visit(Field{.name = "cursor", .defaulted = true}, record.cursor);
  }
};

template <>
struct Fields<nimlab::contract::Coalitions> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "minimal"}, record.minimal);
    visit(Field{.name = "reason"}, record.reason);
    visit(Field{.name = "resumable"}, record.resumable);
    visit(Field{.name = "cursor"}, record.cursor);
  }
};

template <>
struct Fields<nimlab::contract::UnsafeRow> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "mover"}, record.mover);
    visit(Field{.name = "sizes"}, record.sizes);
  }
};

template <>
struct Fields<nimlab::contract::UnsafePeriod> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "start"}, record.start);
    visit(Field{.name = "length"}, record.length);
  }
};

template <>
struct Fields<nimlab::contract::UnsafePiles> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "rows"}, record.rows);
    visit(Field{.name = "largest"}, record.largest);
    visit(Field{.name = "period"}, record.period);
    visit(Field{.name = "reason"}, record.reason);
    visit(Field{.name = "resumable"}, record.resumable);
  }
};

template <>
struct Fields<nimlab::contract::LinkRequest> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "position"}, record.position);
    visit(Field{.name = "state"}, record.state);
    visit(Field{.name = "base"}, record.base);
  }
};

template <>
struct Fields<nimlab::contract::Address> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) { visit(Field{.name = "link"}, record.link); }
};

template <>
struct Names<nimlab::Link::Form> {
  static constexpr std::array all{"none", "typed", "robust"};
};

template <>
struct Fields<nimlab::contract::LinkReadings> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "earlier"}, record.earlier);
    visit(Field{.name = "meant"}, record.meant);
  }
};

template <>
struct Fields<nimlab::contract::OpenedLink> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "form"}, record.form);
    visit(Field{.name = "state"}, record.state);
    visit(Field{.name = "readings"}, record.readings);
  }
};

template <>
struct Fields<nimlab::contract::Stored> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) { visit(Field{.name = "stored"}, record.stored); }
};

template <>
struct Names<nimlab::contract::Pasted> {
  static constexpr std::array all{"position", "family", "other"};
};

template <>
struct Fields<nimlab::contract::Recognition> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) { visit(Field{.name = "kind"}, record.kind); }
};

template <>
struct Fields<nimlab::contract::GraphSource> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "text"}, record.text);
    visit(Field{.name = "base64"}, record.base64);
  }
};

template <>
struct Fields<nimlab::contract::ReadingChoice> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "format", .defaulted = true}, record.format);
    visit(Field{.name = "assume", .defaulted = true}, record.assume);
  }
};

template <>
struct Fields<nimlab::contract::GraphRequest> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    Fields<nimlab::contract::GraphSource>::each(record, visit);
    Fields<nimlab::contract::ReadingChoice>::each(record, visit);
    visit(Field{.name = "material"}, record.material);
    visit(Field{.name = "board"}, record.board);
  }
};

template <>
struct Fields<nimlab::contract::Way> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    Fields<nimlab::contract::ReadingChoice>::each(record, visit);
    visit(Field{.name = "reading"}, record.reading);
  }
};

template <>
struct Fields<nimlab::contract::FileGraph> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "notation"}, record.notation);
    visit(Field{.name = "position"}, record.position);
    visit(Field{.name = "vertices"}, record.vertices);
    visit(Field{.name = "edges"}, record.edges);
    visit(Field{.name = "material"}, record.material);
    visit(Field{.name = "notes"}, record.notes);
  }
};

template <>
struct Fields<nimlab::contract::GraphReading> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    Fields<nimlab::contract::Way>::each(record, visit);
    visit(Field{.name = "alternatives"}, record.alternatives);
    visit(Field{.name = "count"}, record.count);
    visit(Field{.name = "graphs"}, record.graphs);
  }
};

template <>
struct Fields<nimlab::contract::Block> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    Fields<nimlab::contract::Bytes>::each(record, visit);
    visit(Field{.name = "last", .defaulted = true}, record.last);
  }
};

template <>
struct Fields<nimlab::contract::BlockText> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    Fields<nimlab::contract::Text>::each(record, visit);
    visit(Field{.name = "mark"}, record.mark);
    visit(Field{.name = "end"}, record.end);
  }
};

template <>
struct Fields<nimlab::contract::ExportRequest> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    Fields<nimlab::contract::Line>::each(record, visit);
    visit(Field{.name = "term", .defaulted = true}, record.term);
    visit(Field{.name = "format", .defaulted = true}, record.format);
    visit(Field{.name = "whole", .defaulted = true}, record.whole);
  }
};

template <>
struct Fields<nimlab::contract::ExportedGraph> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    Fields<nimlab::contract::Text>::each(record, visit);
    visit(Field{.name = "extension"}, record.extension);
    visit(Field{.name = "format"}, record.format);
    visit(Field{.name = "formats"}, record.formats);
  }
};

template <>
struct Fields<nimlab::VertexPlace> {
  static constexpr bool is_tuple = true;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "name"}, record.name);
    visit(Field{.name = "x"}, record.x);
    visit(Field{.name = "y"}, record.y);
  }
};

template <>
struct Fields<nimlab::Slide> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "title"}, record.title);
    visit(Field{.name = "position"}, record.position);
    visit(Field{.name = "history"}, record.history);
    visit(Field{.name = "reveal"}, record.reveal);
    visit(Field{.name = "why"}, record.why);
    visit(Field{.name = "layout"}, record.layout);
    visit(Field{.name = "note"}, record.note);
    visit(Field{.name = "answer"}, record.answer);
  }
};

template <>
struct Fields<nimlab::Deck> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "title"}, record.title);
    visit(Field{.name = "slides"}, record.slides);
  }
};

template <>
struct Fields<nimlab::contract::Decks> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) { visit(Field{.name = "decks"}, record.decks); }
};

template <>
struct Fields<nimlab::study::Request> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "kind"}, record.kind);
    visit(Field{.name = "positions", .defaulted = true}, record.positions);
    visit(Field{.name = "text", .defaulted = true}, record.text);
    visit(Field{.name = "winnersOnly", .defaulted = true}, record.winners_only);
    visit(Field{.name = "filter", .defaulted = true}, record.filter);
    visit(Field{.name = "show", .defaulted = true}, record.show);
    visit(Field{.name = "model", .defaulted = true}, record.model);
    visit(Field{.name = "sizes", .defaulted = true}, record.sizes);
    visit(Field{.name = "densities", .defaulted = true}, record.densities);
    visit(Field{.name = "count", .defaulted = true}, record.count);
    visit(Field{.name = "seed", .defaulted = true}, record.seed);
    visit(Field{.name = "length", .defaulted = true}, record.length);
  }
};

template <>
struct Fields<nimlab::contract::ChunkRequest> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    Fields<nimlab::contract::Limits>::each(record, visit);
    visit(Field{.name = "study"}, record.study);
    visit(Field{.name = "first", .defaulted = true}, record.first);
    visit(Field{.name = "count", .defaulted = true}, record.count);
    visit(Field{.name = "lines", .defaulted = true}, record.lines);
    visit(Field{.name = "patience", .defaulted = true}, record.patience);
  }
};

template <>
struct Fields<nimlab::contract::ChunkResult> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "size", .nullable = true}, record.size);
    visit(Field{.name = "done"}, record.done);
    visit(Field{.name = "tally"}, record.tally);
  }
};

template <>
struct Fields<nimlab::contract::ReportView> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "by", .defaulted = true}, record.by);
    visit(Field{.name = "compare", .defaulted = true}, record.compare);
    visit(Field{.name = "periods", .defaulted = true}, record.periods);
  }
};

template <>
struct Fields<nimlab::contract::ReportRequest> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    Fields<nimlab::contract::ReportView>::each(record, visit);
    visit(Field{.name = "study"}, record.study);
    visit(Field{.name = "tallies"}, record.tallies);
  }
};

template <>
struct Names<nimlab::study::Status> {
  static constexpr std::array all{"complete", "incomplete", "refuted", "bad input"};
};

template <>
struct Fields<nimlab::contract::Findings> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "status"}, record.status);
    visit(Field{.name = "notes"}, record.notes);
    visit(Field{.name = "columns"}, record.columns);
    visit(Field{.name = "rows"}, record.rows);
  }
};

template <>
struct Fields<nimlab::study::SeatColumns> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "wins"}, record.wins);
    visit(Field{.name = "example"}, record.example);
  }
};

template <>
struct Fields<nimlab::study::Presentation> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "generators"}, record.generators);
    visit(Field{.name = "relations"}, record.relations);
    visit(Field{.name = "pPortion"}, record.p_portion);
  }
};

template <>
struct Fields<nimlab::study::Outline> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "headline"}, record.headline);
    visit(Field{.name = "keys"}, record.keys);
    visit(Field{.name = "shares"}, record.shares);
    visit(Field{.name = "seats"}, record.seats);
    visit(Field{.name = "presentation"}, record.presentation);
  }
};

template <>
struct Fields<nimlab::contract::Report> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    Fields<nimlab::contract::Findings>::each(record, visit);
    visit(Field{.name = "tally"}, record.tally);
    visit(Field{.name = "isSequence"}, record.is_sequence);
    visit(Field{.name = "across"}, record.across);
    visit(Field{.name = "outline"}, record.outline);
  }
};

template <>
struct Fields<nimlab::contract::ReportTextRequest> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    Fields<nimlab::contract::ReportRequest>::each(record, visit);
    visit(Field{.name = "format"}, record.format);
    visit(Field{.name = "partial", .defaulted = true}, record.partial);
  }
};

template <>
struct Names<nimlab::contract::Side> {
  static constexpr std::array all{"a", "b"};
};

template <>
struct Fields<nimlab::contract::DoubtfulWay> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    Fields<nimlab::contract::Way>::each(record, visit);
    visit(Field{.name = "meaning"}, record.meaning);
    visit(Field{.name = "graph"}, record.graph);
    visit(Field{.name = "view"}, record.view);
  }
};

template <>
struct Fields<nimlab::contract::Refusal> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "status"}, record.status);
    visit(Field{.name = "line"}, record.line);
    visit(Field{.name = "column"}, record.column);
    visit(Field{.name = "length"}, record.length);
    visit(Field{.name = "reason"}, record.reason);
    visit(Field{.name = "game"}, record.game);
    visit(Field{.name = "text"}, record.text);
    visit(Field{.name = "readings"}, record.readings);
    visit(Field{.name = "cause"}, record.cause);
  }
};

template <>
struct Fields<nimlab::contract::FlaggedReading> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    visit(Field{.name = "flags"}, record.flags);
    visit(Field{.name = "meaning"}, record.meaning);
    visit(Field{.name = "reading"}, record.reading);
  }
};

template <>
struct Fields<nimlab::contract::BadPosition> {
  static constexpr bool is_tuple = false;
  static void each(auto& record, const auto& visit) {
    Fields<nimlab::contract::Heading>::each(record, visit);
    Fields<nimlab::contract::Verdict>::each(record, visit);
    visit(Field{.name = "line"}, record.line);
    visit(Field{.name = "column"}, record.column);
    visit(Field{.name = "reason"}, record.reason);
    visit(Field{.name = "readings"}, record.readings);
  }
};

}  // namespace nimlab::contract
