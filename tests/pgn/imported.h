#pragma once

#include "core/pgn/export.h"
#include "core/pgn/importer.h"
#include "tests/support/states.h"

#include <fmt/format.h>

namespace shoal::pgn {

/// An importer with all that it has told.
struct Imported {
    explicit Imported(Importer::Detail detail = Importer::Detail::Everything)
        : importer(
              [this](const events::Event& event) { state.apply(event); },
              [this](const Complaint& each) { complaints.push_back(fmt::format("{}: {}", each.line, each.cause)); },
              detail) {}

    explicit Imported(std::string_view wholeText, Importer::Detail detail = Importer::Detail::Everything)
        : Imported(detail) {
        importer.read(wholeText);
        importer.finish();
    }

    void append(std::string_view text) {
        importer.read(text);
        importer.pause();
    }

    void rewrite(std::string_view text) {
        importer.rewind();
        append(text);
    }

    const state::Game& game(int index = 0) const { return testing::gameAt(state, index); }
    std::string sans(int index = 0) const { return testing::sansOf(game(index)); }
    std::string results() const { return testing::resultsOf(state); }

    state::State state{state::State::Keep::AllMoves};
    testing::Words complaints;
    Importer importer;
};

/// Six lines of tags, an empty one, and the moves from line 8.
inline std::string gameText(std::string_view round, std::string_view moves, std::string_view result) {
    return fmt::format("[Event \"Cup\"]\n[Site \"?\"]\n[Round \"{0}\"]\n[White \"Ann\"]\n[Black \"Bob\"]\n"
                       "[Result \"{2}\"]\n\n{1} {2}\n\n",
                       round, moves, result);
}

inline std::string exported(const state::State& state) {
    std::string text;
    for (const state::Game& game : state.games())
        text += toPgn(state, game);
    return text;
}

} // namespace shoal::pgn
