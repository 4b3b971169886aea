#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace shoal {

/// Writes compact JSON, member by member. Text must be valid UTF-8.
class JsonWriter {
public:
    JsonWriter();
    ~JsonWriter();

    void null();
    void value(bool flag);
    void value(std::int64_t number);
    /// NaN and infinity, which JSON lacks, become null.
    void value(double number);
    /// In the fewest digits that give the same float: 0.4, not 0.4000000059604645.
    void value(float number);
    void value(std::string_view text);
    void value(const char* text) { value(std::string_view(text)); }
    void value(std::integral auto number) { value(static_cast<std::int64_t>(number)); }
    template <typename T>
    void value(const std::optional<T>& maybe) {
        maybe ? value(*maybe) : null();
    }
    /// A value that is JSON already.
    void raw(std::string_view json);

    JsonWriter& key(std::string_view name);

    void object(const auto& writeMembers) {
        beginObject();
        writeMembers();
        endObject();
    }

    void array(const auto& items, const auto& writeItem) {
        beginArray();
        for (const auto& item : items)
            writeItem(item);
        endArray();
    }

    void array(const auto& items) {
        array(items, [this](const auto& item) { value(item); });
    }

    /// The document so far, after which the writer starts a new one.
    std::string take();

private:
    void beginObject();
    void endObject();
    void beginArray();
    void endArray();

    struct Output;
    std::unique_ptr<Output> m_output;
};

} // namespace shoal
