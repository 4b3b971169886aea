#include "core/setup/settings.h"

namespace shoal::setup {

std::optional<BookSettings::Kind> BookSettings::kindOf(const QString& file) {
    QString name = file.toLower();
    name.chop(name.endsWith(".gz") ? 3 : 0);
    if (name.endsWith(".pgn"))
        return Kind::Pgn;
    if (name.endsWith(".epd") || name.endsWith(".fen"))
        return Kind::Epd;
    return std::nullopt;
}

} // namespace shoal::setup
