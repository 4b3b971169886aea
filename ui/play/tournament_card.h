#pragma once

#include "ui/parts/card.h"
#include "ui/play/form.h"

namespace shoal::ui {

/// The plan without its engines: format, games and adjudication.
class TournamentCard : public Card {
    Q_OBJECT

public:
    explicit TournamentCard(studio::Planner& planner);

    Form* form() const { return m_form; }
    static QString formatName(const setup::Settings& settings);

private:
    static QStringList formatNames();
    void addFormatRows();
    void addSprtRows();
    void addVariantRow();
    void addBookRows();
    void addAdjudicationRows();
    void chooseBook();

    studio::Planner& m_planner;
    Form* m_form;
};

} // namespace shoal::ui
