#include "school/ui/collect_sheet.h"

#include "text/rules_text.h"
#include "widgets/accessibility.h"
#include "widgets/prompts.h"
#include "widgets/theme.h"

#include <QHeaderView>

namespace lastpick {

CollectSheet::CollectSheet(Session& session, const QString& classId, QWidget* parent)
    : Sheet({56, 36}, parent), m_session(session),
      m_collector(session,
                  {.unsure = session.roster().isSchool() ? Unsure::Wait : Unsure::AddPlayer,
                   .classId = classId})
{
    m_ui.setupUi(content());
    setAccessibleName(tr("Collect work"));
    m_ui.summary->setLook(TextRole::Title);
    m_ui.caution->setLook(TextRole::Small, 2);
    m_ui.caution->setForegroundRole(QPalette::PlaceholderText);
    m_ui.files->header()->setSectionResizeMode(QHeaderView::Stretch);
    connect(&m_collector, &Collector::collected, this, &CollectSheet::list);
    connect(&m_collector, &Collector::progressed, this, &CollectSheet::showProgress);
    connect(m_ui.close, &Button::clicked, this, [this] {
        if (m_collector.filesLeft() > 0)
            m_collector.cancel();
        else
            close();
    });
    connect(m_ui.play, &Button::clicked, this,
            [this] { emit playerWanted(m_recipients.firstKey()); });
    connectFileButtons();
    showProgress();
    open(m_ui.addFiles);
}

void CollectSheet::add(const QStringList& paths)
{
    m_ui.addFiles->setDefault(false);
    m_ui.close->setDefault(true);
    m_collector.add(paths);
}

void CollectSheet::connectFileButtons()
{
    connect(m_ui.addFiles, &Button::clicked, this, [this] {
        askForFiles(*this, m_session.settings(),
                    {accessibleName(), tr("Last Pick files"), "lastpick *"},
                    [this](const QStringList& paths) { add(paths); });
    });
    connect(m_ui.addFolder, &Button::clicked, this, [this] {
        askForFolder(*this, m_session.settings(), accessibleName(),
                     [this](const QString& path) { add({path}); });
    });
}

void CollectSheet::list(const CollectResult& result)
{
    using Kind = CollectResult::Kind;
    auto* row = new QTreeWidgetItem({Collector::shortPath(result.path), outcomeOf(result)});
    row->setData(0, Qt::AccessibleTextRole, SpokenText::titled(row->text(0), row->text(1)));
    if (result.kind > Kind::Waiting)
        m_recipients.insert(result.player.id, result.player.name);
    if (result.kind > Kind::SecondSender) {
        m_ui.files->addTopLevelItem(row);
        return;
    }
    row->setForeground(1, theme().warning);
    m_ui.files->insertTopLevelItem(m_rowsToLookAt++, row);
}

QString CollectSheet::outcomeOf(const CollectResult& result) const
{
    const QString className = Classes(m_session.roster()).info(result.player.classId).name;
    const QString name =
        shownName(result.player.name) + (className.isEmpty() ? "" : " (" + className + u')');
    switch (result.kind) {
    case CollectResult::Kind::Refused: return result.refusal.message();
    case CollectResult::Kind::Waiting:
        return tr("%1: whose is this? Say so under Pupils.").arg(name);
    case CollectResult::Kind::SecondSender: return tr("%1: a second child of that name.").arg(name);
    case CollectResult::Kind::NewPlayer: return tr("%1: a new player.").arg(name);
    case CollectResult::Kind::Collected: return tr("%1: collected.").arg(name);
    case CollectResult::Kind::NothingNew: break;
    }
    return tr("%1: nothing is new.").arg(name);
}

void CollectSheet::showProgress()
{
    const int done = m_ui.files->topLevelItemCount();
    const auto left = static_cast<int>(m_collector.filesLeft());
    m_ui.progress->setRange(0, done + left);
    m_ui.progress->setValue(done);
    m_ui.progress->setVisible(left > 0);
    m_ui.close->setText(left > 0 ? tr("Stop") : tr("Close"));
    m_ui.play->setVisible(left == 0 && m_recipients.size() == 1 && !m_session.roster().isSchool()
                          && m_recipients.firstKey() != m_session.who().id);
    m_ui.play->setPlainText(tr("Play as %1").arg(m_recipients.values().value(0)));
    if (left > 0) {
        m_ui.summary->setText(tr("Reading file %1 of %2…").arg(done + 1).arg(done + left));
    } else if (done == 0) {
        m_ui.summary->setText(tr("Drop the files that were handed in here, or their folder"));
    } else {
        m_ui.summary->setText(paragraph(
            {tr("Collected the work of %n player(s).", nullptr,
                static_cast<int>(m_recipients.size())),
             m_rowsToLookAt > 0 ? tr("%n file(s) to look at.", nullptr, m_rowsToLookAt) : ""}));
        announce(*this, m_ui.summary->text());
    }
}

} // namespace lastpick
