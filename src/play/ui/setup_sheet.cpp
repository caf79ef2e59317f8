#include "play/ui/setup_sheet.h"

#include "text/rules_text.h"
#include "ui_setup_sheet.h"
#include "widgets/accessibility.h"

#include <QEvent>

namespace lastpick {

SetupSheet::SetupSheet(Session& session, GameKind kind, Dice& dice, QWidget* parent)
    : Sheet({58, 35}, parent), m_ui(std::make_unique<Ui::SetupSheet>()), m_session(session)
{
    m_ui->setupUi(content());
    m_ui->title->setLook(TextRole::Headline);
    m_ui->rule->setLook(TextRole::Body, 2);
    connect(m_ui->table, &StartPanel::edited, this, &SetupSheet::showRule);
    connect(m_ui->table, &StartPanel::surpriseWanted, this,
            [this, &dice] { m_ui->table->present(surpriseStart(chosen(), dice)); });
    connect(m_ui->cancel, &Button::clicked, this, &QWidget::close);
    connect(m_ui->start, &Button::clicked, this, [this] {
        close();
        emit started(chosen());
    });
    present(session.player().model(kind).setup());
    open(m_ui->lineup->chosenCard());
}

SetupSheet::~SetupSheet() = default;

void SetupSheet::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(content());
        present(chosen());
    }
    Sheet::changeEvent(event);
}

Setup SetupSheet::chosen() const
{
    return m_ui->lineup->setupFrom(m_ui->table->lastGoodStart());
}

void SetupSheet::present(const Setup& setup)
{
    setAccessibleName(m_ui->title->text());
    m_ui->lineup->present(setup, m_session);
    m_ui->table->present(setup.start);
}

void SetupSheet::showRule()
{
    const Expected<Position>& start = m_ui->table->start();
    m_ui->rule->setText(start ? RulesText::rules(start->rules) : start.failure().message());
    m_ui->rule->setForegroundRole(start ? QPalette::PlaceholderText : QPalette::Link);
    m_ui->start->setEnabled(static_cast<bool>(start));
    if (!start)
        announce(*this, m_ui->rule->text());
}

} // namespace lastpick
