#include "lab/ui/rules_sheet.h"

#include "lab/apprentice_text.h"
#include "lab/chart.h"
#include "text/rules_text.h"
#include "ui_rules_sheet.h"
#include "widgets/accessibility.h"

namespace lastpick {

RulesSheet::RulesSheet(const TrainingSetup& setup, Purpose purpose, QWidget* parent)
    : Sheet({42, purpose == Purpose::Chart ? 20.0 : 25.0}, parent),
      m_ui(std::make_unique<Ui::RulesSheet>()), m_purpose(purpose)
{
    m_ui->setupUi(content());
    m_ui->title->setLook(TextRole::Headline);
    m_ui->summary->setLook(TextRole::Body, 3);
    m_ui->start->setVisible(purpose == Purpose::Apprentice);
    addSuggestions();
    nameOptions();
    m_ui->takes->setTakes(setup.start.rules.takes);
    m_ui->ending->setCurrent(static_cast<int>(setup.start.rules.lastPiece));
    m_ui->count->setRange(limits::apprenticeSticks);
    m_ui->count->setValue(setup.start.piecesLeft());
    m_ui->opener->setCurrent(static_cast<int>(setup.opener));

    connect(m_ui->takes, &TakeToggles::edited, this, &RulesSheet::review);
    connect(m_ui->ending, &OptionBar::chosen, this, &RulesSheet::review);
    connect(m_ui->count, &Stepper::edited, this, &RulesSheet::review);
    connect(m_ui->opener, &OptionBar::chosen, this, &RulesSheet::review);
    connect(m_ui->cancel, &Button::clicked, this, &QWidget::close);
    connect(m_ui->confirm, &Button::clicked, this, [this] {
        close();
        emit chosen(this->setup());
    });
    review();
    open(m_suggestions.front());
}

RulesSheet::~RulesSheet() = default;

void RulesSheet::changeEvent(QEvent* event)
{
    if (event->type() != QEvent::LanguageChange)
        return;
    m_ui->retranslateUi(content());
    nameOptions();
    review();
}

void RulesSheet::addSuggestions()
{
    for (const TakeSet& takes : goodTakeSets()) {
        auto* button = new Button(m_ui->suggestions);
        button->setText(numerals(takes.amounts()).join(QStringLiteral(", ")));
        button->setCheckable(true);
        m_ui->suggestionRow->addWidget(button);
        setTabOrder(m_suggestions.empty() ? m_ui->suggestions : m_suggestions.back(), button);
        m_suggestions.push_back(button);
        connect(button, &Button::clicked, this, [this, takes] {
            m_ui->takes->setTakes(takes);
            review();
        });
    }
}

void RulesSheet::nameOptions()
{
    setAccessibleName(m_ui->title->text());
    m_ui->ending->setOptions({tr("Wins", "the last move"), tr("Loses", "the last move")});
    m_ui->opener->setOptions({ApprenticeText::name(), RulesText::actorName(Actor::You)});
    m_ui->count->setName(m_ui->countCaption->text());
}

TrainingSetup RulesSheet::setup() const
{
    return {sticks(m_ui->count->value(), m_ui->takes->takes(),
                   static_cast<LastPiece>(m_ui->ending->current())),
            static_cast<Opener>(m_ui->opener->current())};
}

QString RulesSheet::fault() const
{
    const Position start = setup().start;
    if (const std::optional<Failure> failure = m_ui->takes->fault())
        return failure->message();
    if (m_purpose == Purpose::Chart)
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

void RulesSheet::review()
{
    const Rules rules = setup().start.rules;
    for (std::size_t index = 0; index < m_suggestions.size(); ++index)
        m_suggestions[index]->setChecked(goodTakeSets().at(index) == rules.takes);
    const QString cause = fault();
    const QString promise = tr("Your charts and Apprentices for other rules are kept.");
    m_ui->summary->setText(cause.isEmpty() ? paragraph({RulesText::rules(rules), promise}) : cause);
    m_ui->summary->setForegroundRole(cause.isEmpty() ? QPalette::PlaceholderText : QPalette::Link);
    m_ui->confirm->setEnabled(cause.isEmpty());
    if (!cause.isEmpty())
        announce(*this, cause);
}

} // namespace lastpick
