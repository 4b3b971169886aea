#pragma once

#include "ui/parts/card.h"
#include "ui/play/form.h"

namespace shoal::ui {

class Button;

/// One engine's name, limit and arguments, and a control for each option that it declares.
class EngineCard : public Card {
    Q_OBJECT

public:
    explicit EngineCard(studio::Planner& planner);

    Form* form() const { return m_form; }
    /// By its place in the plan; any other number shows none.
    void present(int place);

private:
    /// All that decides which rows there are.
    struct Shape {
        int place = -1;
        uci::Command command;
        bool isIdentified = false;
        std::vector<std::string> strayOptions;

        bool operator==(const Shape&) const = default;
    };

    static Shape shapeOf(const studio::Plan& plan, int place);
    void addCommonRows();
    void addOptionRow(const uci::Option& option);
    void addStrayRow(const std::string& name);
    QWidget* controlFor(const uci::Option& option);
    auto& engineIn(auto& plan) const { return plan.engines.at(m_shape.place); }

    studio::Planner& m_planner;
    Shape m_shape;
    Button* m_reset;
    Label* m_problem = paragraph({}, Type::Body, Tone::Bad);
    Button* m_retry;
    Form* m_form;
};

} // namespace shoal::ui
