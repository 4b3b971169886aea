#include "ui/game/game_board.h"

#include "ui/board/eval_bar.h"
#include "ui/parts/layouts.h"

#include <QPainter>

namespace shoal::ui {
namespace {

constexpr int evalBarWidth = 14;
constexpr int evalBarRoom = evalBarWidth + space::small;
constexpr Duration slideTime = 160ms;

/// The opponent's guess lies below, and shows only if it is another move.
std::vector<Arrow> arrowsOf(const insight::Moment& moment) {
    std::vector<Arrow> arrows;
    for (const chess::Color side : {opposite(moment.turn()), moment.turn()}) {
        const insight::Thought& thought = moment.thoughts[side];
        if (!thought.next)
            continue;
        const Arrow arrow{chess::placesOf(thought.line.uciAt(*thought.next)), side};
        std::erase_if(arrows, [&](const Arrow& guess) { return guess.move == arrow.move; });
        arrows.push_back(arrow);
    }
    return arrows;
}

} // namespace

class GameBoard::View : public BoardView {
public:
    QString spokenValue() override { return Format::text(fen); }

    QString spokenDescription() override {
        QStringList lines = BoardView::spokenDescription().split('\n');
        if (eval != events::Eval())
            lines.insert(1, GameBoard::tr("Evaluation: %1.").arg(Format::eval(eval)));
        return lines.join('\n');
    }

    std::string fen;
    events::Eval eval;
};

GameBoard::GameBoard() : m_view(new View) {
    m_view->setFocusPolicy(Qt::TabFocus);
    setFocusProxy(m_view);
    setLayout(row({m_view}));
    layout()->setContentsMargins(0, 0, evalBarRoom, 0);
    m_slide.setStartValue(0.0);
    m_slide.setEndValue(1.0);
    m_slide.setDuration(static_cast<int>(slideTime.count()));
    m_slide.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_slide, &QVariantAnimation::valueChanged, this,
            [this](const QVariant& progress) { showProgress(progress.toDouble()); });
}

void GameBoard::present(const Sight& sight) {
    const insight::Moment& moment = sight.moment;
    const std::pair place(sight.game->id, moment.ply);
    if (const auto before = std::exchange(m_place, place); before != place) {
        // Moves that follow each other faster than they slide are a held key, a catch-up or a very fast game.
        const bool isCalm = since(std::exchange(m_placedAt, Clock::now())) > slideTime;
        m_slide.stop();
        if (isCalm && before == std::pair(place.first, place.second - 1))
            m_slide.start();
    }

    Scene scene = sceneOf(moment.fen, sight.game->variant, moment.lastMove);
    if (sight.game->isRunning() || moment.played < sight.play().plies.size())
        scene.arrows = arrowsOf(moment);
    scene.flipped = sight.isFlipped;
    scene.coordinates = true;
    scene.moveProgress = m_slide.state() == QAbstractAnimation::Running ? m_slide.currentValue().toDouble() : 1;
    const double share = whiteShareOf(moment.eval);
    if (std::exchange(m_whiteShare, share) != share || scene.flipped != m_view->scene().flipped)
        update(width() - evalBarRoom, 0, evalBarRoom, height());
    m_view->fen = moment.fen;
    m_view->eval = moment.eval;
    m_view->setScene(std::move(scene));
}

void GameBoard::showProgress(double progress) {
    Scene scene = m_view->scene();
    scene.moveProgress = progress;
    m_view->setScene(std::move(scene));
}

int GameBoard::widthAt(int height) const {
    return BoardGeometry(m_view->scene(), {0, 0, QWIDGETSIZE_MAX, height}).board().width() + evalBarRoom;
}

QImage GameBoard::picture() const {
    constexpr int height = 1200;
    Scene scene = m_view->scene();
    scene.moveProgress = 1;
    QImage image(widthAt(height) - evalBarRoom, height, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    BoardPainter().paint(painter, image.rect(), scene);
    painter.end();
    return image;
}

void GameBoard::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const QRect board = BoardGeometry(m_view->scene(), m_view->geometry()).board();
    paintEvalBar(painter, {width() - evalBarWidth, board.y(), evalBarWidth, board.height()}, m_whiteShare,
                 m_view->scene().flipped);
}

} // namespace shoal::ui
