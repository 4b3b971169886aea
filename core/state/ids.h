#pragma once

#include <type_traits>

/// Each id is a place in one of the state's lists, and is never used again for anything else. Only a source that
/// is long gone, and of which nothing else is held, gives up its id.
namespace shoal::state {

enum class SourceId : int {};
enum class TournamentId : int {};
enum class RunId : int {};
enum class GameId : int {};
enum class PlayerId : int {};

template <typename Id>
    requires std::is_enum_v<Id>
constexpr int indexOf(Id id) {
    return static_cast<int>(id);
}

} // namespace shoal::state
