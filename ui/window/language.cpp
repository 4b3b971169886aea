#include "ui/window/language.h"

#include "ui/theme/theme.h"

#include <QCoreApplication>

#include <algorithm>

namespace shoal::ui {
namespace {

const Preference<QString> languagePreference{"appearance/language"};

std::optional<int> offerFor(const QLocale& locale) {
    const auto* const found = std::ranges::find_if(Language::offers, [&](const Language::Offer& offer) {
        const QLocale offered(offer.code);
        return offered.language() == locale.language() && offered.script() == locale.script();
    });
    if (found == Language::offers.end())
        return std::nullopt;
    return static_cast<int>(found - Language::offers.begin());
}

bool loadCatalogue(QTranslator& translator, const QString& catalogue, int offer) {
    return translator.load(QString(":/i18n/%1_%2.qm").arg(catalogue, Language::offers[offer].code));
}

} // namespace

Language::Language(Preferences& preferences, const QLocale& system)
    : m_preferences(preferences), m_system(system), m_spoken(wanted()) {
    // The system knows the region too, so its formats hold unless another language than its own is chosen.
    QLocale formats = choice() && choice() != offerFor(system) ? QLocale(offers[m_spoken].code) : system;
    formats.setNumberOptions(QLocale::DefaultNumberOptions);
    QLocale::setDefault(formats);
    // A system in another language would draw the characters in their Japanese forms.
    if (QLocale(offers[m_spoken].code).script() == QLocale::SimplifiedHanScript)
        QFont::insertSubstitutions(fontOf(Type::Body).family(),
                                   {"Noto Sans CJK SC", "Microsoft YaHei UI", "PingFang SC"});
    if (loadCatalogue(m_qts, "qtbase", m_spoken))
        QCoreApplication::installTranslator(&m_qts);
    if (loadCatalogue(m_ours, "shoal", m_spoken))
        QCoreApplication::installTranslator(&m_ours);
}

std::optional<int> Language::choice() const {
    return offerFor(QLocale(m_preferences.get(languagePreference)));
}

void Language::choose(std::optional<int> choice) {
    m_preferences.set(languagePreference, choice ? offers.at(*choice).code : "system");
}

int Language::wanted() const {
    if (const auto chosen = choice())
        return *chosen;
    QStringList passedOver;
    for (const QString& name : m_system.uiLanguages()) {
        // Newer versions of Qt follow zh-TW with a bare zh, which would mean the other script.
        if (const auto offer = offerFor(QLocale(name)); offer && !passedOver.contains(name))
            return *offer;
        passedOver << name.section('-', 0, 0);
    }
    return 0;
}

QString Language::promise() const {
    constexpr auto words = QT_TRANSLATE_NOOP("Language", "The language changes the next time you start Shoal.");
    QTranslator next;
    const QString translated = loadCatalogue(next, "shoal", wanted()) ? next.translate("Language", words) : QString();
    return translated.isEmpty() ? words : translated;
}

} // namespace shoal::ui
