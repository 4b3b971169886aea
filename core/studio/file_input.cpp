#include "core/studio/file_input.h"

#include <QFileInfo>

namespace shoal::studio {

FileInput::FileInput(feed::Timeline& timeline, const QString& path, Options options)
    : Input(feed::Health::Kind::File, path.toStdString()),
      m_timeline(&timeline),
      m_source(std::move(options.source)),
      m_reader(std::make_unique<feed::FileReader>(path, feed::Reading::Following)),
      m_isRegular(QFileInfo(path).isFile()) {
    readNext();
    if (m_next && m_source.empty() && m_reader->isPlainRecording() &&
        QFileInfo(path).size() >= options.leastBytesReadInPlace) {
        m_inPlace = std::make_shared<QFile>(path);
        m_inPlace->open(QIODevice::ReadOnly | QIODevice::Unbuffered);
    }
}

void FileInput::look() {
    if (m_reader && !m_next)
        readNext();
}

std::optional<Duration> FileInput::nextTime() const {
    if (!m_next)
        return std::nullopt;
    const state::State& head = m_timeline->head();
    if (!m_next->event.envelope.source.empty() || m_source.empty())
        return head.timeOf(m_next->event);
    events::Event named = m_next->event;
    named.envelope.source = m_source;
    return head.timeOf(named);
}

void FileInput::deliver(int mostEvents) {
    const bool isNews = m_hasCaughtUp && m_isRegular;
    const bool isPgn = m_reader->isPgn();
    report(health().phase);
    std::vector<events::Line> lines;
    for (; m_next && mostEvents > 0; --mostEvents) {
        if (m_inPlace && !isNews)
            m_timeline->adopt(m_next->event, m_inPlace, m_next->line);
        else
            lines.push_back(lineOf(*m_next));
        readNext();
    }
    if (const auto written = m_timeline->append(lines); !written)
        return end(written.error());
    // Whole games that are added to a PGN are played at their pace.
    if (isNews && (!isPgn || (!m_next && isPlaying(m_timeline->head(), m_source))))
        emit wentLive();
}

void FileInput::noteIfHeldUp() {
    if (m_next)
        report(Phase::Opening, "the timeline is full, so the rest is read as you play on. Live reads it all now");
}

void FileInput::readNext() {
    m_next = m_reader->next();
    if (m_inPlace && m_reader->rewrites() > 0)
        m_timeline->disown(*std::exchange(m_inPlace, nullptr));
    report(m_reader->rejections());
    if (m_next)
        return;
    m_hasCaughtUp = true;
    m_reader->hasEnded() ? end(m_reader->failure()) : report(Phase::Following);
}

events::Line FileInput::lineOf(feed::FileReader::Entry& entry) const {
    events::Envelope envelope = entry.event.envelope;
    envelope.source = envelope.source.empty() ? m_source : envelope.source;
    if (m_reader->isPgn())
        return events::toLine({std::move(envelope), std::move(entry.event.body)});
    if (m_hasCaughtUp && m_isRegular && !envelope.sent && !envelope.received)
        envelope.received = events::timestampNow();
    return events::relay(entry.line.text, std::move(entry.event), std::move(envelope));
}

void FileInput::stop() {
    end(std::nullopt);
}

void FileInput::end(const std::optional<Error>& failure) {
    report(failure ? Phase::Failed : Phase::Ended, failure.value_or(Error()).message);
    m_next = nullptr;
    m_reader.reset();
}

} // namespace shoal::studio
