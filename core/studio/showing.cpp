#include "core/studio/showing.h"

#include "core/feed/recording.h"
#include "core/studio/network_inputs.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace shoal::studio {
namespace {

constexpr Clock::duration frameTime = Clock::duration(1s) / 60;

/// None for a path. `HOST:PORT` is a hub, unless a file has that name.
std::optional<QUrl> addressIn(const QString& source) {
    static const QRegularExpression withScheme("^(https?|wss?)://", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression hostAndPort(R"(^([\w.-]+|\[[\w:]+\]):\d+/?$)");
    if (source.contains(withScheme))
        return QUrl(source);
    if (source.contains(hostAndPort) && !QFileInfo::exists(source))
        return QUrl("http://" + source);
    return std::nullopt;
}

template <typename T>
QCoro::Task<> handOn(QCoro::Task<T> task, std::function<void(T)> done) {
    done(co_await task);
}

QCoro::Task<> runToItsEnd(std::shared_ptr<Input> input) {
    co_await input->run();
}

} // namespace

Showing::Showing(const QStringList& sources, Screen screen, const feed::Timeline::Limits& limits)
    : m_screen(std::move(screen)), m_timeline(limits), m_player(m_timeline, Clock::now()) {
    connect(&m_timeline, &feed::Timeline::grew, this, &Showing::markChanged);
    for (const QString& source : sources)
        add(source, sources.size() == 1);
    m_tasks.add(readFiles());
    m_tasks.add(project());
}

bool Showing::hasInput(const std::function<bool(const feed::Health&)>& fits) const {
    return std::ranges::any_of(m_inputs, [&](const std::shared_ptr<Input>& input) {
        return input->health().phase != Input::Phase::Failed && fits(input->health());
    });
}

bool Showing::isListening() const {
    return hasInput([](const feed::Health& input) { return input.kind == feed::Health::Kind::Listener; });
}

bool Showing::hasNetworkInput() const {
    return hasInput([](const feed::Health& input) { return input.kind != feed::Health::Kind::File; });
}

bool Showing::isReading(const QString& path) const {
    return hasInput([name = path.toStdString()](const feed::Health& input) { return input.name == name; });
}

void Showing::add(const QString& source) {
    add(source, !m_hasHadInput);
}

void Showing::follow(const QString& recording) {
    if (isReading(recording))
        return;
    const auto earlier = std::ranges::find(m_inputs, m_followed.lock());
    if (earlier != m_inputs.end() && (*earlier)->health().phase == Input::Phase::Following)
        remove(static_cast<int>(earlier - m_inputs.begin()));
    add(recording);
    m_followed = m_inputs.back();
}

void Showing::add(const QString& source, bool isAlone) {
    const std::optional<QUrl> url = addressIn(source.trimmed());
    if (!url) {
        const auto file =
            std::make_shared<FileInput>(m_timeline, source, FileInput::Options{isAlone ? "" : source.toStdString()});
        m_files.push_back(file);
        m_filesChanged.notify();
        start(file);
    } else if (hub::namesHub(*url)) {
        const std::string prefix = isAlone ? "" : url->authority().section('@', -1).toStdString() + "/";
        start(std::make_shared<HubInput>(m_timeline, hub::Watcher::Options{*url, hub::tokenFromEnvironment(), prefix}));
    } else {
        start(std::make_shared<PgnInput>(m_timeline, *url));
    }
}

void Showing::listen(const QString& address) {
    start(std::make_shared<ListenerInput>(m_timeline, address));
}

void Showing::start(const std::shared_ptr<Input>& input) {
    connect(input.get(), &Input::healthChanged, this, &Showing::markChanged);
    connect(input.get(), &Input::wentLive, this, [this] {
        m_player.noteLiveFeed();
        markChanged();
    });
    m_hasHadInput = true;
    m_tasks.add(runToItsEnd(m_inputs.emplace_back(input)));
    markChanged();
}

void Showing::remove(int input) {
    if (input < 0 || input >= std::ssize(m_inputs))
        return;
    m_inputs[input]->stop();
    m_inputs.erase(m_inputs.begin() + input);
    markChanged();
}

void Showing::control(const std::function<void(feed::Player&)>& action) {
    m_player.advance(Clock::now());
    action(m_player);
    markChanged();
}

void Showing::readGame(state::GameId id, std::function<void(Result<Shared<state::Game>>)> done) {
    m_tasks.add(handOn(wholeGame(id), std::move(done)));
}

QCoro::Task<Result<Shared<state::Game>>> Showing::wholeGame(state::GameId id) {
    const auto game = m_timeline.head().findGame(id);
    for (const std::shared_ptr<Input>& input : m_inputs) {
        const auto hub = std::dynamic_pointer_cast<HubInput>(input);
        if (hub && game && (*game)->archiveId && hub->watcher().hasBrought(m_timeline.head().sourceOf(**game).name))
            co_return co_await hub->watcher().fetch(**game);
    }
    co_return m_timeline.wholeGame(id);
}

void Showing::save(const QString& path, std::function<void(Result<>)> done) {
    m_tasks.add(handOn(feed::save(&m_timeline, path), std::move(done)));
}

QCoro::Task<> Showing::close() {
    m_isClosed = true;
    while (!m_inputs.empty())
        remove(0);
    m_changed.notify();
    m_filesChanged.notify();
    co_await m_tasks.join();
}

void Showing::markChanged() {
    if (!std::exchange(m_hasChanged, true))
        m_changed.notify();
}

QCoro::Task<> Showing::readFiles() {
    constexpr Duration followInterval = 100ms;
    while (!m_isClosed) {
        const bool hasMore = readFilesUntil(Clock::now() + frameTime / 2);
        std::erase_if(m_files, [](const auto& file) { return file->hasEnded(); });
        co_await m_filesChanged.wait(m_files.empty() ? never : after(hasMore ? 0ms : followInterval));
    }
}

/// Gives true if the deadline cut it short. Of several files, the one whose event comes first goes on.
bool Showing::readFilesUntil(Instant deadline) {
    constexpr int eventsAtOnce = 128;
    const auto nextTime = [](const auto& file) { return file->nextTime().value_or(Duration::max()); };
    std::ranges::for_each(m_files, &FileInput::look);
    while (!m_files.empty() && m_timeline.journal().hasRoomToKeep(m_player.place())) {
        const auto first = std::ranges::min(m_files, {}, nextTime);
        if (!first->nextTime())
            break;
        if (Clock::now() >= deadline)
            return true;
        first->deliver(m_files.size() == 1 ? eventsAtOnce : 1);
    }
    std::ranges::for_each(m_files, &FileInput::noteIfHeldUp);
    return false;
}

QCoro::Task<> Showing::project() {
    // Frames keep to a beat, since a wait counted from each frame would add a timer's lateness every time.
    for (Instant beat; !m_isClosed;) {
        const Instant start = Clock::now();
        beat = (start < beat + frameTime / 2 ? beat : start) + frameTime;
        m_hasChanged = false;
        m_player.advance(start);
        Frame frame{.state = m_player.state(), .head = m_timeline.head(), .playhead = m_player.playhead()};
        for (const std::shared_ptr<Input>& input : m_inputs)
            frame.inputs.push_back(input->health());
        m_screen(std::move(frame));
        co_await m_changed.until([this] { return m_isClosed; }, beat);
        co_await m_changed.until([this] { return m_isClosed || m_hasChanged; }, m_player.due());
    }
}

} // namespace shoal::studio
