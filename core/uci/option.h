#pragma once

#include "core/base/result.h"
#include "core/base/text.h"

#include <optional>
#include <variant>
#include <vector>

namespace shoal::uci {

/// An option as an engine declares it.
struct Option {
    struct Check {
        bool initial = false;
    };
    struct Spin {
        std::int64_t initial = 0;
        std::int64_t min = 0;
        std::int64_t max = 0;
    };
    struct Combo {
        std::string initial;
        std::vector<std::string> choices;
    };
    struct Text {
        std::string initial;
    };
    struct Button {};

    std::string name;
    std::variant<Check, Spin, Combo, Text, Button> type;

    /// The value as the engine must be told it. Engines ignore a value that does not fit without a word.
    Result<std::string> spell(std::string_view value) const;
};

/// A value for an option, as a user gives it.
struct Setting {
    std::string name;
    std::string value;

    bool operator==(const Setting&) const = default;
};

/// For searching a list of settings. Names ignore case, as the protocol says.
inline auto isNamed(std::string_view name) {
    return [name](const Setting& setting) { return equalIgnoringCase(setting.name, name); };
}

/// Engines have not agreed on a name for their move overhead.
inline bool namesOverhead(std::string_view name) {
    return contains(lowered(name), "overhead");
}

/// What an engine says of itself in reply to `uci`.
struct Identity {
    std::string name;
    std::string author;
    std::vector<Option> options;

    /// Takes one line of the reply. Banners and other noise are passed over.
    void read(std::string_view line);
    /// Names ignore case, as the protocol says.
    const Option* find(std::string_view optionName) const;
};

} // namespace shoal::uci
