#pragma once

#include "ui/game/sight.h"
#include "ui/parts/spoken.h"
#include "ui/theme/theme.h"

#include <QWidget>

namespace shoal::ui {

/// An engine's line, with its MultiPV lines below. Pointing at a move, or the arrow keys, pick it for a small board,
/// and for copying.
class LineView : public QWidget, public Spoken {
    Q_OBJECT

public:
    enum class Mark : std::uint8_t { None, Played, Agreed, Diverging, Meeting, Heading };

    struct Word {
        QString text;
        Mark mark = Mark::None;
        /// 0 for the best line. A heading has no step.
        int line = 0;
        std::optional<int> step;
        QRect rect;
    };

    explicit LineView(chess::Color side);

    void present(const insight::Moment& moment);
    /// Those that fit.
    const std::vector<Word>& words() const { return m_words; }
    /// The line of the picked move, and how many of its moves lead up to and include that one.
    std::pair<const insight::Line&, int> picked() const;
    /// After the picked move. Empty in a variant.
    std::string pickedFen() const;

    QAccessible::Role spokenRole() const override { return QAccessible::StaticText; }
    /// The line of the picked move, and that move.
    QString spokenDescription() override;
    QString spokenValue() override;

signals:
    void pickChanged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Pick {
        int line = 0;
        int step = 0;

        bool operator==(const Pick&) const = default;
    };

    const insight::Line& lineAt(int index) const;
    Mark markOf(int step) const;
    Pick currentPick() const;
    QString pickedLine() const;
    Tone toneOfWord(const Word& word) const;
    std::optional<Pick> pickAt(QPoint point) const;
    void setPick(std::optional<Pick>& which, std::optional<Pick> pick);
    /// From the page, which has uses of its own for them.
    bool takes(const QKeyEvent& key) const;
    void stepBy(int steps, int lines = 0);
    void arrange();
    /// Gives the first row that it leaves free.
    int arrangeLine(int index, int firstRow, int rows);

    chess::Color m_side;
    insight::Thought m_thought;
    std::optional<insight::Agreement> m_agreement;
    int m_ply = 0;
    std::vector<Word> m_words;
    std::optional<Pick> m_chosen;
    std::optional<Pick> m_hovered;
    int m_wheel = 0;
};

} // namespace shoal::ui
