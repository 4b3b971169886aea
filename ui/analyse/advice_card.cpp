#include "ui/analyse/advice_card.h"

#include "core/review/reading.h"
#include "ui/analyse/line_words.h"
#include "ui/analyse/review_words.h"

namespace shoal::ui {

/// One of the engine's lines, under a heading in the colour of its arrow.
class AdviceCard::Section : public QWidget {
public:
    Section(AdviceCard* card, const QString& name) : m_words(new LineWords(name)) {
        setLayout(column({padded(row({m_title, spring(), m_figures}), space::tight, 0), m_words}, space::tight / 2));
        connect(m_words, &LineWords::chosen, card, [this, card](int step) { emit card->chosen({m_from, step}); });
    }

    void present(const QString& title, const review::Game& game, int from, const std::optional<LinePlace>& selected) {
        const auto& position = game.positions[from];
        m_from = from;
        m_title->setText(title);
        m_title->setTone(toneOf(chess::turnAt(game.plyAfter(from))));
        m_figures->setText(Format::dotted(
            {ReviewWords::eval(position), AdviceCard::tr("depth %1").arg(position ? position->depth : 0)}));
        m_words->present(lineAfter(game, from), game.plyAfter(from),
                         selected && selected->from == from ? std::optional(selected->step) : std::nullopt);
    }

private:
    Label* m_title = new Label({}, Type::SmallStrong);
    Label* m_figures = new Label({}, Type::Small, Tone::Dim);
    LineWords* m_words;
    int m_from = 0;
};

AdviceCard::AdviceCard()
    : m_instead(new Section(this, tr("Better line"))), m_onward(new Section(this, tr("Best line"))) {
    setAccessibleName(tr("Advice"));
    m_move->setAccessibleName(tr("Selected move"));
    m_verdict->setAccessibleName(tr("Verdict"));
    m_comment->setAlignment(Qt::AlignTop);
    m_comment->setContentsMargins(space::tight, 0, space::tight, 0);
    m_comment->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    body()->addLayout(column({padded(row({{column({m_move, m_verdict}, 0), 1}, m_eval}), space::tight, 0),
                              m_instead,
                              m_onward,
                              {m_comment, 1}}));
    layout()->setContentsMargins(space::gap, space::gap, space::gap, space::gap);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void AdviceCard::present(const review::Game& game, const Viewpoint& viewpoint) {
    const int played = viewpoint.played;
    presentVerdict(game, played);
    m_eval->setText(ReviewWords::eval(game.positions[played]));

    m_instead->setHidden(lineInstead(game, played).empty());
    if (!m_instead->isHidden())
        m_instead->present(markOf(game, played - 1) ? tr("Better was") : tr("The engine's choice was"), game,
                           played - 1, viewpoint.inLine);
    m_onward->setHidden(lineAfter(game, played).empty());
    m_onward->present(tr("Best from here"), game, played, viewpoint.inLine);

    QStringList comments;
    for (const std::string& note : played > 0 ? game.moves[played - 1].notes : game.preface) {
        constexpr std::size_t longestComment = 1000;
        if (const std::string prose = review::proseOf(note); !prose.empty())
            comments << QString::fromStdString(excerpt(prose, longestComment));
    }
    m_comment->setText(comments.join('\n'));
}

void AdviceCard::presentVerdict(const review::Game& game, int played) {
    const auto mark = markOf(game, played - 1);
    const bool isKnown = game.positions[played] && (played == 0 || game.positions[played - 1]);
    const bool isBest = played > 0 && isKnown && lineInstead(game, played).empty();
    m_move->setText(played > 0 ? ReviewWords::move(game, played - 1) : tr("Start position"));
    m_verdict->setTone(mark ? ReviewWords::tone(*mark) : isBest ? Tone::Good : Tone::Dim);
    setOutline(mark ? std::optional(ReviewWords::tone(*mark)) : std::nullopt);
    if (!isKnown)
        m_verdict->setText(tr("Not analysed yet"));
    else if (played == 0)
        m_verdict->setText(tr("The arrow keys step through the game"));
    else if (mark)
        m_verdict->setText(tr("%1 · from %2 to %3")
                               .arg(ReviewWords::name(*mark), ReviewWords::eval(game.positions[played - 1]),
                                    ReviewWords::eval(game.positions[played])));
    else
        m_verdict->setText(isBest ? tr("The best move") : tr("It gives little or nothing away"));
}

} // namespace shoal::ui
