#include "core/setup/cycles.h"
#include "core/setup/knockout.h"
#include "core/setup/swiss.h"

namespace shoal::setup {

std::unique_ptr<Schedule> scheduleOf(const Settings& settings) {
    switch (settings.format.kind) {
    case Format::Kind::Swiss: return std::make_unique<Swiss>(settings);
    case Format::Kind::Knockout: return std::make_unique<Knockout>(settings);
    default: return std::make_unique<Cycles>(settings);
    }
}

std::int64_t mostGamesOf(const Settings& settings) {
    switch (settings.format.kind) {
    case Format::Kind::Swiss: return Swiss::mostGamesOf(settings);
    case Format::Kind::Knockout: return Knockout::mostGamesOf(settings);
    default: return Cycles::mostGamesOf(settings);
    }
}

} // namespace shoal::setup
