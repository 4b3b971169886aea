#pragma once

#include "core/studio/planner.h"
#include "ui/parts/card.h"

class QListWidget;
class QMenu;

namespace shoal::ui {

class Button;

/// The engines that may be picked, in the order of their seeding, and the ways to get more.
class EngineList : public Card {
    Q_OBJECT

public:
    explicit EngineList(studio::Planner& planner);

    void refresh();
    /// The place in the plan of the engine whose options are shown, or -1.
    int current() const;

signals:
    void currentChanged();
    void said(const QString& text, shoal::ui::Tone tone);

private:
    using Import = Result<studio::Planner::Remarks> (studio::Planner::*)(const QString&);

    void offerAdditions(QMenu* menu);
    void addProgram(const QString& path);
    void import(Import read, const QString& path);
    void pickAll(bool isPicked);
    void moveBy(int places);
    void copy();
    void remove();
    void enableButtons();

    studio::Planner& m_planner;
    QListWidget* m_list;
    Button* m_pickAll;
    Button* m_up;
    Button* m_down;
    Button* m_copy;
    Button* m_remove;
};

} // namespace shoal::ui
