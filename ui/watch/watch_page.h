#pragma once

#include "core/studio/viewer.h"
#include "ui/parts/page.h"
#include "ui/parts/throttle.h"

namespace shoal::ui {

class BoardGrid;
class Button;
class Card;
class Header;
class InputList;
class Notice;
class SideColumn;
class SourceForm;
class TimelineBar;
class Welcome;

/// All boards, with the tournament beside them and the timeline below.
class WatchPage : public Page {
    Q_OBJECT

public:
    explicit WatchPage(studio::Viewer& viewer);

    /// Asks for files to watch in place of what is shown.
    void openFiles();

protected:
    void refresh() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Card* makeSourcesCard();
    void serve(SourceForm* form);
    /// Nothing has been read, and nothing will be. A new source then takes the place of those that failed.
    bool isBlank() const;
    void add(const QStringList& sources);
    void chooseFiles(const std::function<void(const QStringList&)>& take);
    void chooseWhereToSave();
    void reportSaved(const QString& path, const Result<>& result);
    void arrangeParts(const studio::Frame& frame);
    void showHeadline();

    studio::Viewer& m_viewer;
    Button* m_open;
    Button* m_sources;
    Button* m_save;
    Header* m_header;
    Notice* m_notice;
    InputList* m_inputs;
    Card* m_sourcesCard;
    Welcome* m_welcome;
    BoardGrid* m_grid;
    SideColumn* m_side;
    TimelineBar* m_timeline;
    Throttle m_headline{200ms, [this] { showHeadline(); }};
    /// A source that falls silent brings no frame to say so.
    QTimer m_silenceCheck;
};

} // namespace shoal::ui
