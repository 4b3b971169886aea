#include "ui/play/tournament_card.h"

#include "core/chess/variant.h"
#include "core/setup/bounds.h"
#include "core/setup/formats.h"
#include "core/uci/fairy.h"
#include "ui/parts/button.h"
#include "ui/parts/core_words.h"
#include "ui/parts/file_dialogs.h"
#include "ui/parts/format.h"

#include <QFileInfo>

namespace shoal::ui {
namespace {

using studio::Plan;
using FormatKind = setup::Format::Kind;

/// To its user, an SPRT is a format that follows those of `FormatKind`.
constexpr int sprtFormat = setup::allFormats.size();

int formatIndexOf(const setup::Settings& settings) {
    return settings.sprt ? sprtFormat : static_cast<int>(settings.format.kind);
}

void setFormat(Plan& plan, int index) {
    constexpr std::array usualRounds{2, 4, 3, 2, 10'000};
    static_assert(usualRounds.size() == sprtFormat + 1, "Each format needs its rounds, and its name in formatNames");
    setup::Settings& settings = plan.settings;
    if (index == formatIndexOf(settings))
        return;
    settings.format.kind = index == sprtFormat ? FormatKind::RoundRobin : static_cast<FormatKind>(index);
    settings.format.rounds = usualRounds[index];
    settings.format.knockout.pairs.clear();
    settings.sprt = index == sprtFormat ? std::optional(stats::Sprt()) : std::nullopt;
}

auto hasFormat(std::initializer_list<int> indices) {
    return [wanted = std::vector(indices)](const Plan& plan) {
        return std::ranges::count(wanted, formatIndexOf(plan.settings)) > 0;
    };
}

/// A part of the settings that is turned on, for a row that is shown only then.
auto& partIn(auto& maybe) {
    if (!maybe)
        qFatal("a hidden row was asked for its value");
    return *maybe;
}

std::string shownNameOf(const Plan& plan) {
    return CoreWords::tournamentName(QString::fromStdString(plan.settings.event)).toStdString();
}

/// Chess and Chess960 first, and then the variants of all engines.
QStringList variantsIn(const Plan& plan) {
    QStringList names{QString::fromStdString(plan.settings.rules.variant)};
    for (const studio::Candidate& engine : plan.engines) {
        for (const std::string& name :
             engine.identity() ? uci::fairy::variantsOf(*engine.identity()) : std::span<const std::string>())
            names << QString::fromStdString(name);
    }
    names.sort();
    names.removeDuplicates();
    names.removeIf([](const QString& name) { return chess::rulesetOf(name.toStdString()) != chess::Ruleset::Other; });
    return QStringList{TournamentCard::tr("Chess"), TournamentCard::tr("Chess960")} + names;
}

} // namespace

TournamentCard::TournamentCard(studio::Planner& planner)
    : Card(tr("Tournament")), m_planner(planner), m_form(new Form(planner, 104)) {
    auto* reset = new Button(tr("Reset"), {}, Button::Emphasis::Quiet);
    reset->setToolTip(tr("Goes back to the usual settings, and keeps the engines"));
    connect(reset, &Button::clicked, this, [this] {
        m_planner.reset();
        std::ranges::for_each(findChildren<Field*>(), &Field::dropTyping);
    });
    addToHeading(reset);
    body()->addWidget(m_form);

    Form& form = *m_form;
    form.addRow(tr("Name"), {form.text(tr("Tournament's name"), shownNameOf, [](Plan& plan, const std::string& name) {
                    plan.settings.event = name;
                    return Result<>();
                })});
    addFormatRows();
    addSprtRows();
    form.addHeading(tr("Games"));
    addVariantRow();
    form.addLimitRow(tr("Limit"), &Plan::limit, [](Plan& plan, const setup::Limit& limit) { plan.limit = limit; });
    addBookRows();
    form.addRow(tr("Games at once"), {form.number(tr("Games at once"), 1, setup::mostBoards,
                                                  [](auto& plan) -> auto& { return plan.settings.concurrency; }),
                                      Form::remark(tr("%Ln processors", nullptr, planner.processors()))});
    form.addHeading(tr("Adjudication"));
    addAdjudicationRows();
}

QStringList TournamentCard::formatNames() {
    return {tr("Round robin"), tr("Gauntlet"), tr("Swiss"), tr("Knockout"), tr("SPRT")};
}

QString TournamentCard::formatName(const setup::Settings& settings) {
    return formatNames()[formatIndexOf(settings)];
}

void TournamentCard::addFormatRows() {
    constexpr int mostRounds = 100'000'000;
    Form& form = *m_form;
    form.addRow(tr("Format"), {form.choice(
                                  tr("Format"), formatNames(),
                                  [](const Plan& plan) { return formatIndexOf(plan.settings); }, setFormat)});
    const auto addRounds = [&](const QString& caption, const QString& meaning, const Form::Getter<bool>& applies) {
        const auto rounds = [](auto& plan) -> auto& { return plan.settings.format.rounds; };
        form.addRow(caption, {form.number(caption, 1, mostRounds, rounds), Form::remark(meaning)}, applies);
    };
    const auto indexOf = [](FormatKind kind) { return static_cast<int>(kind); };
    using enum FormatKind;
    addRounds(tr("Rounds"), tr("each a new opening, played twice"),
              hasFormat({indexOf(RoundRobin), indexOf(Gauntlet), indexOf(Swiss)}));
    addRounds(tr("Pairs a match"), tr("and more while level"), hasFormat({indexOf(Knockout)}));
    addRounds(tr("Most pairs"), tr("if no bound is reached"), hasFormat({sprtFormat}));
    form.addRow(tr("Challengers"),
                {form.number(tr("Challengers"), 1, setup::mostEntrants,
                             [](auto& plan) -> auto& { return plan.settings.format.seeds; }),
                 Form::remark(tr("from the top of the list"))},
                hasFormat({indexOf(Gauntlet)}));
}

void TournamentCard::addSprtRows() {
    Form& form = *m_form;
    const auto field = [&](const QString& name, double least, double most, double stats::Sprt::* member) {
        const auto place = [member](auto& plan) -> auto& { return partIn(plan.settings.sprt).*member; };
        return form.number(name, least, most, place);
    };
    constexpr double mostElo = 10'000;
    const auto isSprt = hasFormat({sprtFormat});
    form.addRow(tr("Elo"),
                {Form::words("H0"), field(tr("Elo under H0"), -mostElo, mostElo, &stats::Sprt::elo0), Form::words("H1"),
                 field(tr("Elo under H1"), -mostElo, mostElo, &stats::Sprt::elo1), spring()},
                isSprt);
    form.addRow(tr("Error rates"),
                {Form::words("α"), field(tr("Alpha"), 0, 1, &stats::Sprt::alpha), Form::words("β"),
                 field(tr("Beta"), 0, 1, &stats::Sprt::beta), spring()},
                isSprt);
    form.addRow(
        tr("Model"),
        {form.choice(
            tr("Model"), {tr("Normalized Elo"), tr("Logistic Elo"), tr("BayesElo")},
            [](const Plan& plan) { return static_cast<int>(partIn(plan.settings.sprt).model); },
            [](Plan& plan, int index) { partIn(plan.settings.sprt).model = static_cast<stats::Sprt::Model>(index); })},
        isSprt);
}

void TournamentCard::addVariantRow() {
    const auto current = [](const Plan& plan) {
        const referee::Rules& rules = plan.settings.rules;
        return rules.isChess() ? int{rules.chess960} : variantsIn(plan).indexOf(QString::fromStdString(rules.variant));
    };
    const auto choose = [](Plan& plan, int index) {
        referee::Rules& rules = plan.settings.rules;
        rules.variant = index < 2 ? "chess" : variantsIn(plan)[index].toStdString();
        rules.chess960 = index == 1;
    };
    m_form->addRow(tr("Variant"), {m_form->choice(tr("Variant"), variantsIn, current, choose)});
}

void TournamentCard::addBookRows() {
    enum Entry : std::uint8_t { House, None, AnotherFile, File };
    Form& form = *m_form;
    const auto names = [](const Plan& plan) {
        const referee::Rules& rules = plan.settings.rules;
        QStringList all{!rules.isChess() ? tr("Shoal's: none for this variant")
                        : rules.chess960 ? tr("Shoal's: all 960 starts")
                                         : tr("Shoal's openings"),
                        tr("No book"), tr("An EPD or PGN file…")};
        return plan.settings.book ? all << QFileInfo(plan.settings.book->file).fileName() : all;
    };
    const auto current = [](const Plan& plan) { return plan.settings.book ? File : plan.usesHouseBook ? House : None; };
    const auto choose = [this](Plan& plan, int index) {
        if (index == AnotherFile)
            return chooseBook();
        if (index != File)
            plan.settings.book.reset();
        plan.usesHouseBook = index == House;
    };
    form.addRow(tr("Book"), {form.choice(tr("Book"), names, current, choose)});
    form.addRow(" ",
                {form.toggle(
                    tr("In random order"), [](const Plan& plan) { return partIn(plan.settings.book).isShuffled; },
                    [](Plan& plan, bool isOn) { partIn(plan.settings.book).isShuffled = isOn; })},
                [](const Plan& plan) { return plan.settings.book.has_value(); });
}

void TournamentCard::chooseBook() {
    askForFile(
        this, tr("Choose a book of openings"), tr("Books (*.epd *.pgn);;All files (*)"), [this](const QString& path) {
            const auto kind = setup::BookSettings::kindOf(path).value_or(setup::BookSettings::Kind::Epd);
            m_planner.edit([&](Plan& plan) { plan.settings.book = {.file = path, .kind = kind, .isShuffled = true}; });
        });
}

void TournamentCard::addAdjudicationRows() {
    using Rules = setup::Adjudication;
    constexpr int most = 100'000;
    Form& form = *m_form;
    const auto addSwitch = [&](const QString& name, auto rule) {
        const auto isOn = [rule](const Plan& plan) { return (plan.settings.adjudication.*rule).has_value(); };
        form.addRow({}, {form.toggle(name, isOn, [rule](Plan& plan, bool wanted) {
                        plan.settings.adjudication.*rule =
                            wanted ? Plan::standard(1).settings.adjudication.*rule : std::nullopt;
                    })});
        return isOn;
    };
    const auto field = [&](const QString& name, int least, auto rule, auto member) {
        const auto place = [=](auto& plan) -> auto& { return partIn(plan.settings.adjudication.*rule).*member; };
        return form.number(name, least, most, place);
    };
    const auto draws = addSwitch(tr("Draw level games"), &Rules::draw);
    form.addRow({},
                {Form::phrase(tr("within %1 cp for %2 moves, from %3"),
                              {field(tr("Draw score"), 0, &Rules::draw, &Rules::Draw::centipawns),
                               field(tr("Draw moves"), 1, &Rules::draw, &Rules::Draw::moves),
                               field(tr("First move of a draw"), 0, &Rules::draw, &Rules::Draw::firstMove)})},
                draws);
    const auto resigns = addSwitch(tr("Resign lost games"), &Rules::resign);
    form.addRow({},
                {Form::phrase(tr("behind by %1 cp for %2 moves"),
                              {field(tr("Resign score"), 0, &Rules::resign, &Rules::Resign::centipawns),
                               field(tr("Resign moves"), 1, &Rules::resign, &Rules::Resign::moves)})},
                resigns);

    Field* tables = form.text(
        tr("Syzygy folders"),
        [](const Plan& plan) {
            return plan.settings.adjudication.tablebases.value_or(Rules::Tablebases()).folders.toStdString();
        },
        [](Plan& plan, const std::string& folders) {
            auto& tablebases = plan.settings.adjudication.tablebases;
            tablebases.emplace(tablebases.value_or(Rules::Tablebases())).folders = QString::fromStdString(folders);
            if (folders.empty())
                tablebases.reset();
            return Result<>();
        });
    tables->setPlaceholderText(tr("No tablebases"));
    form.addRow(tr("Syzygy folders"), {tables}, [](const Plan& plan) { return plan.settings.rules.isChess(); });
}

} // namespace shoal::ui
