#pragma once

#include "core/base/result.h"

#include <QString>

#include <boost/json/fwd.hpp>

#include <memory>
#include <optional>
#include <vector>

namespace shoal::setup {

/// A value in a JSON file that people write, and so may have comments and trailing commas. Null counts as absent.
/// One of the wrong type also reads as absent, and the file remembers the first such fault.
class Json {
public:
    static Result<Json> read(const QString& path);

    /// Names ignore case.
    Json operator[](std::string_view name) const;
    explicit operator bool() const { return m_value != nullptr; }
    /// This value, or else the other.
    Json orElse(const Json& other) const { return *this ? *this : other; }

    std::vector<Json> items() const;
    std::vector<std::pair<std::string, Json>> members() const;
    std::optional<std::string> text() const;
    std::optional<bool> truth() const;
    std::optional<double> number(double least, double most) const;
    std::optional<int> whole(int least, int most) const;
    /// A text, a number or a truth value, as an engine is told it.
    std::optional<std::string> spelling() const;

    /// The file and the way to this value, for a message.
    std::string place() const;
    void refuse(std::string_view why) const;
    /// The first fault in the whole file.
    Result<> verdict() const;

    /// These members mean nothing to a tournament, and `unread` passes over them.
    void ignore(std::initializer_list<std::string_view> names) const;
    /// The members, at any depth, for which nobody has asked.
    std::vector<Json> unread() const;

private:
    struct File;

    Json(std::shared_ptr<File> file, const boost::json::value* value, std::string path);
    Json member(std::string_view name, const boost::json::value* value) const;
    /// Refuses a value that is present and does not fit. It is not quoted, as it may hold a token.
    bool expect(bool fits, std::string_view kind) const;

    std::shared_ptr<File> m_file;
    const boost::json::value* m_value;
    std::string m_path;
};

} // namespace shoal::setup
