#include "core/fishnet/ini_file.h"

#include "core/base/files.h"
#include "core/base/format.h"
#include "core/base/log.h"
#include "core/base/private_file.h"
#include "core/base/text.h"

#include <QStringDecoder>

#include <ini.h>

namespace shoal::fishnet {
namespace {

constexpr int maxFileBytes = 64 << 10;

struct Entry {
    std::string section;
    uci::Setting setting;
};

int collect(void* entries, const char* section, const char* name, const char* value) {
    // Qt, unlike inih, also trims the no-break spaces that come with text pasted from a web page.
    const uci::Setting setting{QString(name).trimmed().toStdString(),
                               QString(value).trimmed().replace("%%", "%").toStdString()};
    static_cast<std::vector<Entry>*>(entries)->push_back({lowered(trimmed(section)), setting});
    return 1;
}

Result<std::vector<Entry>> parseEntries(const std::string& bytes) {
    // As Python reads the file: a value may be long and hold " ;".
    ini_max_line = maxFileBytes + 2;
    ini_allow_inline_comments = false;
    ini_allow_multiline = false;

    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    const QByteArray text = QString(decoder(QByteArrayView(bytes))).replace("\r\n", "\n").replace('\r', '\n').toUtf8();
    if (text.contains('\0'))
        return fail("it is not text. Save it as UTF-8");
    std::vector<Entry> entries;
    if (const int line = ini_parse_string(text.constData(), collect, &entries); line != 0)
        return fail("line {} is neither a [section], a \"name = value\" nor a comment", line);
    // A comment may be in any encoding, but a path that has lost a letter would name another file.
    if (std::ranges::any_of(entries, [](const Entry& each) { return contains(each.setting.value, "\uFFFD"); }))
        return fail("a value is in an unknown encoding. Save it as UTF-8");
    return entries;
}

Result<> assign(std::string& wish, const uci::Setting& setting) {
    if (!wish.empty() && wish != setting.value)
        return fail("{} is set twice, to different values", setting.name);
    wish = setting.value;
    return {};
}

Result<Wishes> toWishes(const std::vector<Entry>& entries) {
    Wishes wishes;
    std::string key;
    std::map<std::string, std::string*> known{{"key", &key}};
    for (const NamedWish& wish : namedWishes)
        known[lowered(wish.name)] = &(wishes.*wish.text);
    for (const auto& [section, setting] : entries) {
        const auto wish = section == "fishnet" ? known.find(lowered(setting.name)) : known.end();
        if (section.empty())
            return fail("a setting stands before the first section. Put [Fishnet] above it");
        if (section == "stockfish" || section == "alicestockfish")
            (section == "stockfish" ? wishes.engineOptions : wishes.aliceOptions).push_back(setting);
        else if (wish == known.end())
            log::warning("[{}] has no setting {}, so that line is ignored.", section, excerpt(setting.name));
        else if (const auto assigned = assign(*wish->second, setting); !assigned)
            return failureOf(assigned);
    }
    wishes.key = Secret(key);
    return wishes;
}

std::string sectionOf(std::string_view title, const std::vector<uci::Setting>& settings) {
    std::string lines;
    for (const auto& [name, value] : settings)
        lines += printable(fmt::format("{} = {}", name, QString::fromStdString(value).replace('%', "%%"))) + '\n';
    return lines.empty() ? "" : fmt::format("[{}]\n{}\n", title, lines);
}

} // namespace

Result<Wishes> readIniFile(const QString& path) {
    return readFile(path, maxFileBytes).and_then([&](const std::string& bytes) {
        return parseEntries(bytes).and_then(toWishes).map_error(
            [&](const Error& error) { return Error{fmt::format("{}: {}", path, error.message)}; });
    });
}

Result<> writeIniFile(const QString& path, const Wishes& wishes) {
    std::vector<uci::Setting> settings;
    if (!wishes.key.empty())
        settings.push_back({"Key", wishes.key.reveal()});
    for (const NamedWish& wish : namedWishes) {
        if (!(wishes.*wish.text).empty())
            settings.push_back({std::string(wish.name), wishes.*wish.text});
    }
    return writePrivately(path, sectionOf("Fishnet", settings) + sectionOf("Stockfish", wishes.engineOptions) +
                                    sectionOf("AliceStockfish", wishes.aliceOptions));
}

} // namespace shoal::fishnet
