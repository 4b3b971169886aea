#pragma once

#include "ui/donate/volunteer.h"
#include "ui/parts/button.h"
#include "ui/parts/label.h"

#include <QLineEdit>
#include <QScrollArea>

namespace shoal::ui {

class Dial;

/// The first run's one screen, and later the place to change the key, the server or the engine.
class Enrolment : public QScrollArea {
    Q_OBJECT

public:
    explicit Enrolment(Volunteer& volunteer);

    /// Begins anew with what is saved.
    void reset();
    void showDetails() { m_more->setChecked(true); }

signals:
    void analysisAsked();
    void cancelled();

private:
    QWidget* makeImport();
    QLayout* makeAskStep();
    QLayout* makeKeyStep();
    QLayout* makeButtons();
    QWidget* makeDetails();

    void present(const donation::Offer& offer);
    donation::Offer offer() const;
    void import();
    void forgetVerdict();
    void checkKey();
    void showVerdict();
    void submit();
    void chooseEngine();

    Volunteer& m_volunteer;
    /// What the fields were filled from. It has all that they leave out.
    donation::Offer m_base;
    bool m_isFirstRun = true;
    QString m_importFile;

    Label* m_importWords = paragraph({}, Type::Body, Tone::Accent);
    QWidget* m_import = nullptr;
    QLineEdit* m_key = new QLineEdit;
    Label* m_verdict = paragraph({}, Type::Small);
    Dial* m_cores;
    Button* m_cancel = new Button(tr("Cancel"));
    Button* m_more = new Button(tr("Server and engine"), "chevron-down", Button::Emphasis::Quiet);
    QLineEdit* m_server = new QLineEdit;
    QLineEdit* m_engine = new QLineEdit;
    QLineEdit* m_engineUrl = new QLineEdit;
    QLineEdit* m_networksUrl = new QLineEdit;
    QLineEdit* m_caFile = new QLineEdit;
};

} // namespace shoal::ui
