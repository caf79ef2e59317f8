#include "lab/ui/rules_sheet.h"

#include "lab/apprentice_text.h"
#include "lab/chart.h"
#include "text/rules_text.h"
#include "ui_rules_sheet.h"

namespace lastpick {
namespace {

/// The sheet on which the player invents the Lab's rules.
class RulesSheet : public Sheet {
    Q_DECLARE_TR_FUNCTIONS(RulesSheet)

public:
    /// Opens over its parent, and shows the present choices.
    RulesSheet(const TrainingSetup& setup, RulesFor purpose, const SetupHandler& use,
               QWidget* parent)
        : Sheet({42, purpose == RulesFor::Chart ? 20.0 : 25.0}, parent), m_purpose(purpose)
    {
        m_ui.setupUi(content());
        m_ui.title->setLook(TextRole::Headline);
        m_ui.summary->setLook(TextRole::Body, 3);
        m_ui.start->setVisible(purpose == RulesFor::Apprentice);
        addSuggestions();
        nameOptions();
        m_ui.takes->setTakes(setup.start.rules.takes);
        m_ui.ending->setCurrent(static_cast<int>(setup.start.rules.lastPiece));
        m_ui.count->setRange(limits::apprenticeSticks);
        m_ui.count->setValue(setup.start.piecesLeft());
        m_ui.opener->setCurrent(static_cast<int>(setup.opener));

        connect(m_ui.takes, &TakeToggles::edited, this, &RulesSheet::showSummary);
        connect(m_ui.ending, &OptionBar::chosen, this, &RulesSheet::showSummary);
        connect(m_ui.count, &Stepper::edited, this, &RulesSheet::showSummary);
        connect(m_ui.opener, &OptionBar::chosen, this, &RulesSheet::showSummary);
        connect(m_ui.cancel, &Button::clicked, this, &QWidget::close);
        connect(m_ui.confirm, &Button::clicked, this, [this, use] {
            close();
            use(this->setup());
        });
        showSummary();
        open(m_suggestions.front());
    }

protected:
    /// Follows a new language.
    void changeEvent(QEvent* event) override
    {
        if (event->type() != QEvent::LanguageChange)
            return;
        m_ui.retranslateUi(content());
        nameOptions();
        showSummary();
    }

private:
    /// Adds a button for each of the good take-sets.
    void addSuggestions()
    {
        for (const TakeSet& takes : goodTakeSets()) {
            auto* button = new Button(m_ui.suggestions);
            button->setText(numerals(takes.amounts()).join(QStringLiteral(", ")));
            button->setObjectName("takes" + rulesKey({.takes = takes}));
            button->setCheckable(true);
            m_ui.suggestionRow->addWidget(button);
            setTabOrder(m_suggestions.empty() ? m_ui.suggestions : m_suggestions.back(), button);
            m_suggestions.push_back(button);
            connect(button, &Button::clicked, this, [this, takes] {
                m_ui.takes->setTakes(takes);
                showSummary();
            });
        }
    }

    /// Sets the texts that the form cannot hold.
    void nameOptions()
    {
        setAccessibleName(m_ui.title->text());
        m_ui.ending->setOptions({tr("Wins", "the last move"), tr("Loses", "the last move")});
        m_ui.opener->setOptions({ApprenticeText::name(), RulesText::actorName(Actor::You)});
        m_ui.count->setName(m_ui.countCaption->text());
    }

    /// The choices as they stand, which may not make a game.
    [[nodiscard]] TrainingSetup setup() const
    {
        return {sticks(m_ui.count->value(), m_ui.takes->takes(),
                       static_cast<LastPiece>(m_ui.ending->current())),
                static_cast<Opener>(m_ui.opener->current())};
    }

    /// Why the choices make no game; empty if they do.
    [[nodiscard]] QString fault() const
    {
        const Position start = setup().start;
        if (const std::optional<Failure> failure = m_ui.takes->fault())
            return failure->message();
        if (m_purpose == RulesFor::Chart)
            return {};
        if (!limits::apprenticeSticks.contains(start.piecesLeft())) {
            return tr("The Apprentice has cups for %1 to %2 sticks.")
                .arg(limits::apprenticeSticks.least)
                .arg(limits::apprenticeSticks.most);
        }
        if (start.isOver()) {
            return tr("No move is possible: the smallest take is %1, and the pile has only %2.")
                .arg(start.rules.takes.least())
                .arg(start.piecesLeft());
        }
        return {};
    }

    /// Shows the rules in words, or else the fault.
    void showSummary()
    {
        const Rules rules = setup().start.rules;
        for (std::size_t index = 0; index < m_suggestions.size(); ++index)
            m_suggestions[index]->setChecked(goodTakeSets().at(index) == rules.takes);
        const QString cause = fault();
        const QString promise = tr("Your charts and Apprentices for other rules are kept.");
        m_ui.summary->present(paragraph({RulesText::rules(rules), promise}), cause);
        m_ui.confirm->setEnabled(cause.isEmpty());
    }

    Ui::RulesSheet m_ui{};
    RulesFor m_purpose;
    std::vector<QAbstractButton*> m_suggestions;
};

} // namespace

Sheet* openRulesSheet(QWidget& parent, const TrainingSetup& setup, RulesFor purpose,
                      const SetupHandler& use)
{
    return new RulesSheet(setup, purpose, use, &parent);
}

} // namespace lastpick
