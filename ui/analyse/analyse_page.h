#pragma once

#include "core/base/preferences.h"
#include "core/review/analyst.h"
#include "ui/parts/background.h"
#include "ui/parts/page.h"
#include "ui/parts/throttle.h"

class QMimeData;
class QProgressBar;

namespace shoal::ui {

class Button;
class Card;
class GameTable;
class Header;
class Invitation;
class Label;
class Notice;
class OptionsMenu;
class ReviewStage;

/// Takes a user's own games, analyses them, and shows their list or one of them.
class AnalysePage : public Page {
    Q_OBJECT

public:
    AnalysePage(review::Analyst& analyst, const donation::OfferStore& offers, Preferences& preferences);

    /// Adds the games to those that it has, and starts on them.
    void takePgn(const QString& pgn);

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Reading {
        std::vector<review::Game> games;
        QStringList problems;

        void add(Result<std::vector<review::Game>> more);
    };

    using TextTaker = std::function<void(const std::string&)>;

    void connectButtons();
    void chooseFiles();
    void takeFiles(const QStringList& paths);
    void takeData(const QMimeData* offered);
    void read(std::function<Reading()> work);
    void take(Reading reading);
    void start();
    void showGame(std::optional<int> index);
    void goBack();
    void clear();

    void presentGame(const review::Game& game, int index);
    void presentButtons(bool isFinished);
    /// Of the game that is shown, or else of all.
    void writePgn(const TextTaker& take);
    void writePgn(int first, int last, std::string text, const TextTaker& take);
    void chooseWhereToSave();

    const donation::OfferStore& m_offers;
    review::Analyst& m_analyst;
    std::optional<int> m_shown;
    /// The games that have been cleared away, so that no id is used twice.
    int m_cleared = 0;
    int m_readings = 0;
    Background m_files;

    OptionsMenu* m_options;
    Button* m_back;
    Button* m_run;
    Button* m_open;
    Button* m_paste;
    Button* m_copyFen;
    Button* m_copy;
    Button* m_save;
    Button* m_flip;
    Button* m_clear;
    Header* m_header;
    QProgressBar* m_bar;
    Notice* m_notice;
    Notice* m_failure;
    Invitation* m_invitation;
    GameTable* m_table;
    Card* m_list;
    Label* m_absence;
    ReviewStage* m_stage;
    Throttle m_refreshing{150ms, [this] { refreshIfSeen(); }};
};

} // namespace shoal::ui
