#pragma once

#include <QSettings>

namespace shoal {

/// One thing that is remembered. Each is declared once, beside the code that uses it.
template <typename T>
struct Preference {
    const char* key;
    T standard{};
};

/// What the user has chosen, kept between runs. It is no place for a secret.
class Preferences {
public:
    static constexpr int formatVersion = 1;

    /// A file in a newer format is neither read nor changed.
    explicit Preferences(const QString& path)
        : m_file(path, QSettings::IniFormat), m_isOurs(m_file.value(formatKey).toInt() <= formatVersion) {}

    template <typename T>
    T get(const Preference<T>& preference) const {
        QVariant value = m_isOurs ? m_file.value(preference.key) : QVariant();
        return value.convert(QMetaType::fromType<Stored<T>>()) ? static_cast<T>(value.value<Stored<T>>())
                                                               : preference.standard;
    }

    template <typename T>
    void set(const Preference<T>& preference, const std::type_identity_t<T>& value) {
        if (!m_isOurs)
            return;
        m_file.setValue(formatKey, formatVersion);
        m_file.setValue(preference.key, static_cast<Stored<T>>(value));
    }

private:
    static constexpr const char* formatKey = "format";
    template <typename T>
    using Stored = std::conditional_t<std::is_enum_v<T>, int, T>;

    QSettings m_file;
    bool m_isOurs;
};

} // namespace shoal
