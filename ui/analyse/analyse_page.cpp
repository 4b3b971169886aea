#include "ui/analyse/analyse_page.h"

#include "core/base/files.h"
#include "core/review/reading.h"
#include "core/review/writing.h"
#include "ui/analyse/game_table.h"
#include "ui/analyse/invitation.h"
#include "ui/analyse/options_menu.h"
#include "ui/analyse/review_stage.h"
#include "ui/analyse/review_words.h"
#include "ui/parts/clipboard.h"
#include "ui/parts/file_dialogs.h"
#include "ui/parts/header.h"
#include "ui/parts/key.h"
#include "ui/parts/notice.h"

#include <QDropEvent>
#include <QMimeData>
#include <QProgressBar>

namespace shoal::ui {
namespace {

constexpr int progressSteps = 1000;

QStringList localFilesIn(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

} // namespace

AnalysePage::AnalysePage(review::Analyst& analyst, const donation::OfferStore& offers, Preferences& preferences)
    : m_offers(offers),
      m_analyst(analyst),
      m_options(new OptionsMenu(preferences, this)),
      m_back(Button::withIconOnly(tr("All games"), "arrow-left")),
      m_run(new Button(tr("Stop"), "stop-fill")),
      m_open(Button::withIconOnly(tr("Open more games"), "folder2-open")),
      m_paste(Button::withIconOnly(tr("Paste more games"), "clipboard")),
      m_copyFen(new Button(tr("Copy FEN"))),
      m_copy(new Button(tr("Copy PGN"))),
      m_save(new Button(tr("Save PGN…"), "download")),
      m_flip(Button::withIconOnly(tr("Flip the board"), "arrow-down-up")),
      m_clear(Button::withIconOnly(tr("Clear the page"), "x-lg")),
      m_header(new Header({m_run, m_copyFen, m_copy, m_save, m_flip, m_open, m_paste, m_options->button(), m_clear})),
      m_bar(new QProgressBar),
      m_notice(new Notice),
      m_failure(new Notice),
      m_invitation(new Invitation),
      m_table(new GameTable(m_analyst)),
      m_list(new Card),
      m_absence(paragraph()),
      m_stage(new ReviewStage) {
    m_bar->setRange(0, progressSteps);
    m_bar->setTextVisible(false);
    m_bar->setAccessibleName(tr("Progress of the analysis"));
    // So that the board does not jump when the work is done.
    QSizePolicy keepsRoom = m_bar->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    m_bar->setSizePolicy(keepsRoom);
    m_list->body()->addWidget(m_table);
    m_absence->setAlignment(Qt::AlignCenter);
    QBoxLayout* top = column({row({m_back, {m_header, 1}}, space::small), m_bar}, space::small);
    QBoxLayout* content = column({m_notice, m_failure, {m_invitation, 1}, {m_list, 1}, {m_absence, 1}, {m_stage, 1}});
    setLayout(padded(column({top, {content, 1}}, space::small)));
    for (QWidget* part : std::initializer_list<QWidget*>{m_list, m_absence, m_stage})
        part->hide();
    setAcceptDrops(true);
    setFocusPolicy(Qt::ClickFocus);
    connectButtons();

    m_table->onChoice([this](int row, int) { showGame(row); });
    connect(m_invitation, &Invitation::filesAsked, this, &AnalysePage::chooseFiles);
    connect(m_invitation, &Invitation::pasteAsked, m_paste, &Button::click);
    connect(m_invitation, &Invitation::exampleChosen, this, &AnalysePage::takePgn);
    connect(&m_analyst, &review::Analyst::changed, this, [this] { m_refreshing.ask(); });
    connect(m_options, &OptionsMenu::changed, this, [this] {
        m_analyst.reset();
        start();
    });
}

void AnalysePage::connectButtons() {
    Key::listUnder(tr("Analyse"), this);
    const auto paste = [this] { takeData(QGuiApplication::clipboard()->mimeData()); };
    new Key(this, {Qt::CTRL | Qt::Key_O}, tr("Open games"), [this] { chooseFiles(); });
    new Key(this, {Qt::CTRL | Qt::Key_V}, tr("Paste games"), paste);
    new Key(this, {Qt::Key_Escape}, tr("Leave a line, or the game"), [this] { goBack(); });
    m_copyFen->setKey(Qt::CTRL | Qt::Key_C);
    m_copy->setKey(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
    m_save->setKey(Qt::CTRL | Qt::Key_S);
    m_flip->setKey(Qt::Key_F);
    m_flip->setCheckable(true);

    connect(m_back, &Button::clicked, this, [this] { showGame(std::nullopt); });
    connect(m_run, &Button::clicked, this, [this] { m_analyst.isBusy() ? m_analyst.stop() : start(); });
    connect(m_open, &Button::clicked, this, &AnalysePage::chooseFiles);
    connect(m_paste, &Button::clicked, this, paste);
    connect(m_copyFen, &Button::clicked, this, [this] { copyText(m_stage->fen(), m_copyFen); });
    connect(m_copy, &Button::clicked, this,
            [this] { writePgn([this](const std::string& text) { copyText(text, m_copy); }); });
    connect(m_save, &Button::clicked, this, &AnalysePage::chooseWhereToSave);
    connect(m_flip, &Button::toggled, m_stage, &ReviewStage::setFlipped);
    connect(m_clear, &Button::clicked, this, &AnalysePage::clear);
}

void AnalysePage::chooseFiles() {
    askForFiles(this, tr("Open games to analyse"), tr("Games (*.pgn);;All files (*)"),
                [this](const QStringList& paths) { takeFiles(paths); });
}

void AnalysePage::Reading::add(Result<std::vector<review::Game>> more) {
    if (more)
        std::ranges::move(*more, std::back_inserter(games));
    else
        problems << Format::sentence(more.error().message);
}

void AnalysePage::takeFiles(const QStringList& paths) {
    read([paths] {
        Reading reading;
        for (const QString& path : paths)
            reading.add(review::readGamesIn(path));
        return reading;
    });
}

void AnalysePage::takePgn(const QString& pgn) {
    read([pgn] {
        Reading reading;
        reading.add(review::readGames(pgn.toStdString()));
        return reading;
    });
}

void AnalysePage::takeData(const QMimeData* offered) {
    if (const QStringList paths = offered ? localFilesIn(*offered) : QStringList(); !paths.empty())
        takeFiles(paths);
    else
        takePgn(offered ? offered->text() : QString());
}

void AnalysePage::read(std::function<Reading()> work) {
    ++m_readings;
    m_notice->clear();
    m_files.add(std::move(work), std::bind_front(&AnalysePage::take, this));
    refreshIfSeen();
}

void AnalysePage::take(Reading reading) {
    --m_readings;
    m_notice->say(reading.problems.join('\n'));
    if (reading.games.empty())
        return refreshIfSeen();
    const auto only = reading.games.size() == 1 ? std::optional(m_analyst.size()) : std::nullopt;
    m_analyst.add(std::move(reading.games));
    start();
    showGame(only);
}

void AnalysePage::start() {
    const auto settings = resolve(m_options->wishes(), m_offers);
    m_failure->clear();
    if (!settings)
        return m_failure->say(
            tr("%1 The options menu takes an engine and rules.").arg(Format::sentence(settings.error().message)));
    m_analyst.start(*settings);
    if (m_shown)
        m_analyst.hurry(*m_shown);
}

void AnalysePage::showGame(std::optional<int> index) {
    m_shown = index;
    if (index)
        m_analyst.hurry(*index);
    setFocus();
    refresh();
    if (!index)
        m_table->setFocus();
}

void AnalysePage::goBack() {
    if (m_shown && !m_stage->leaveLine() && m_analyst.size() > 1)
        showGame(std::nullopt);
}

void AnalysePage::clear() {
    m_cleared += m_analyst.size();
    m_shown.reset();
    m_analyst.clear();
    m_notice->clear();
    m_failure->clear();
    refresh();
    m_invitation->setFocus();
}

void AnalysePage::refresh() {
    const review::Analyst::Progress progress = m_analyst.progress();
    const review::Game* game = m_shown ? &m_analyst.game(*m_shown) : nullptr;
    const bool showsStage = game && game->isReplayed() && game->status != review::Game::Status::Failed;
    m_invitation->setVisible(progress.games == 0);
    m_list->setVisible(progress.games > 0 && !game);
    m_absence->setVisible(game && !showsStage);
    m_stage->setVisible(showsStage);
    if (showsStage && hasFocus())
        m_stage->setFocus();
    m_flip->setVisible(showsStage);
    m_copyFen->setVisible(showsStage);
    presentButtons(progress.finishedGames == progress.games);
    m_bar->setValue(
        static_cast<int>(progressSteps * progress.assessed / std::max<std::int64_t>(progress.positions, 1)));
    if (const auto& failure = m_analyst.failure())
        m_failure->say(tr("%1 The options menu takes another engine.").arg(Format::sentence(failure->message)));

    const QString howFar = m_readings > 0 ? tr("Reading the games…") : ReviewWords::progress(m_analyst, progress);
    if (game) {
        m_header->setTexts(ReviewWords::players(*game),
                           Format::dotted({ReviewWords::result(*game), ReviewWords::occasion(*game), howFar}));
        presentGame(*game, *m_shown);
    } else if (progress.games > 0) {
        m_header->setTexts(tr("%Ln games", nullptr, progress.games), howFar);
        m_table->refresh();
    } else {
        m_header->setTexts(tr("Analyse"), m_readings > 0 ? howFar : tr("No games yet"));
    }
}

void AnalysePage::presentGame(const review::Game& game, int index) {
    if (game.status == review::Game::Status::Failed)
        m_absence->setText(
            tr("The game at line %1 cannot be analysed: %2.").arg(game.line).arg(Format::words(game.problem)));
    else if (!game.isReplayed())
        m_absence->setText(m_analyst.isBusy() ? tr("This game is next…") : tr("This game has not been started on."));
    else
        m_stage->present(game, state::GameId{m_cleared + index});
}

void AnalysePage::presentButtons(bool isFinished) {
    const bool isBusy = m_analyst.isBusy();
    for (Button* button : {m_open, m_paste, m_copy, m_save, m_clear})
        button->setVisible(m_analyst.size() > 0);
    m_back->setVisible(m_shown && m_analyst.size() > 1);
    m_bar->setHidden(isFinished);
    m_run->setHidden(isFinished);
    m_run->setFace(isBusy ? tr("Stop") : tr("Resume"), isBusy ? "stop-fill" : "play-fill");
}

void AnalysePage::writePgn(const TextTaker& take) {
    writePgn(m_shown.value_or(0), m_shown.value_or(m_analyst.size() - 1), {}, take);
}

/// The games change on this thread, so many are written a few at a time.
void AnalysePage::writePgn(int first, int last, std::string text, const TextTaker& take) {
    for (const Instant pause = after(10ms); first <= last && Clock::now() < pause; ++first)
        text += toPgn(m_analyst.game(first));
    if (first > last)
        return take(text);
    const auto rest = std::make_shared<std::string>(std::move(text));
    QTimer::singleShot(1ms, this, [=, this, cleared = m_cleared] {
        if (cleared == m_cleared)
            writePgn(first, last, std::move(*rest), take);
    });
}

void AnalysePage::chooseWhereToSave() {
    const QString title = m_shown ? tr("Save this game") : tr("Save all games");
    askWhereToSave(this, title, tr("Games (*.pgn)"), "pgn", [this](const QString& path) {
        const auto report = std::bind_front(&Notice::reportSaved, m_notice, path);
        writePgn([=, this](const std::string& text) {
            m_files.add([path, text] { return writeAtomically(path, text); }, report);
        });
    });
    m_notice->clear();
}

void AnalysePage::resizeEvent(QResizeEvent*) {
    m_refreshing.ask();
}

void AnalysePage::dragEnterEvent(QDragEnterEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(event->mimeData()->hasUrls() || event->mimeData()->hasText());
}

void AnalysePage::dropEvent(QDropEvent* event) {
    takeData(event->mimeData());
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace shoal::ui
