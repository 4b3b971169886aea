#include "ui/board/scene_words.h"

#include "ui/parts/format.h"

#include <map>

namespace shoal::ui {
namespace {

/// From the king down, and then those of other games.
using RankOfMan = std::pair<std::size_t, QString>;

RankOfMan rankOfMan(const chess::Figure& figure, const QString& name) {
    return {std::string_view("KQRBNP").find(figure.letter), name};
}

QString nameOfPlace(chess::Place place) {
    return QString::fromStdString(place.name());
}

} // namespace

QString SceneWords::of(const Scene& scene) {
    using enum chess::Color;
    QStringList lines;
    const auto add = [&](const QString& frame, const QString& words) {
        if (!words.isEmpty())
            lines << frame.arg(words);
    };
    add(tr("Last move: %1."), move(scene, scene.lastMove, true));
    if (scene.diagram.turn() == White)
        lines << (scene.check ? tr("White to move, in check.") : tr("White to move."));
    else
        lines << (scene.check ? tr("Black to move, in check.") : tr("Black to move."));
    for (const Arrow& arrow : scene.arrows)
        add(arrow.engine == White ? tr("White's arrow: %1.") : tr("Black's arrow: %1."),
            move(scene, arrow.move, false));
    add(tr("White: %1."), men(scene, White));
    add(tr("White has in hand: %1."), pocket(scene, White));
    add(tr("Black: %1."), men(scene, Black));
    add(tr("Black has in hand: %1."), pocket(scene, Black));
    add(tr("Of neither side: %1."), men(scene, std::nullopt));
    return lines.join('\n');
}

/// A picture that stands in for another man, such as a variant's own, is no guide to its name.
QString SceneWords::nameOf(const chess::Figure& figure, const VariantLook& look) {
    if (figure.isWall())
        return look.pictureOf(figure).empty() ? tr("wall") : tr("duck");
    const std::map<std::pair<char, std::string_view>, QString> names{
        {{'K', "King"}, tr("king")}, {{'K', "Gold"}, tr("king")},     {{'Q', "Queen"}, tr("queen")},
        {{'R', "Rook"}, tr("rook")}, {{'B', "Bishop"}, tr("bishop")}, {{'N', "Knight"}, tr("knight")},
        {{'P', "Pawn"}, tr("pawn")}};
    const auto known = names.find({figure.letter, look.pictureOf({.letter = figure.letter})});
    const QString name = known != names.end() ? known->second : tr("piece %1", "its letter").arg(figure.letter);
    return figure.promotion == chess::Figure::Promotion::Flipped ? tr("%1, promoted,", "a man").arg(name) : name;
}

QString SceneWords::move(const Scene& scene, const chess::MovePlaces& move, bool isPlayed) {
    if (!move.to || !scene.diagram.contains(*move.to))
        return {};
    const chess::Place place = isPlayed ? *move.to : move.from.value_or(*move.to);
    const auto figure = scene.diagram.contains(place) ? scene.diagram.at(place) : std::nullopt;
    const QString to = nameOfPlace(*move.to);
    if (!move.from)
        return figure ? tr("%1 dropped on %2").arg(nameOf(*figure, *scene.look), to) : tr("a drop on %1").arg(to);
    const QString from = nameOfPlace(*move.from);
    if (isPlayed && figure && figure->letter == move.newPiece)
        return tr("from %1 to %2, promoting to %3").arg(from, to, nameOf(*figure, *scene.look));
    return figure ? tr("%1 from %2 to %3").arg(nameOf(*figure, *scene.look), from, to)
                  : tr("from %1 to %2").arg(from, to);
}

QString SceneWords::men(const Scene& scene, std::optional<chess::Color> side) {
    std::map<RankOfMan, QStringList> places;
    for (int file = 0; file < scene.diagram.files(); ++file) {
        for (int rank = 0; rank < scene.diagram.ranks(); ++rank) {
            const auto& figure = scene.diagram.at({file, rank});
            if (figure && (figure->isWall() ? !side : figure->color == side))
                places[rankOfMan(*figure, nameOf(*figure, *scene.look))] << nameOfPlace({file, rank});
        }
    }
    QStringList kinds;
    for (const auto& [kind, names] : places)
        kinds << tr("%1 on %2", "a man, and its squares").arg(kind.second, names.join(", "));
    return kinds.join("; ");
}

QString SceneWords::pocket(const Scene& scene, chess::Color side) {
    std::map<RankOfMan, int> counts;
    for (const chess::Figure& figure : scene.diagram.pockets().value_or(std::vector<chess::Figure>())) {
        if (figure.color == side)
            ++counts[rankOfMan(figure, nameOf(figure, *scene.look))];
    }
    QStringList kinds;
    for (const auto& [kind, count] : counts)
        kinds << (count == 1 ? kind.second : kind.second + " × " + Format::count(count));
    return kinds.join("; ");
}

} // namespace shoal::ui
