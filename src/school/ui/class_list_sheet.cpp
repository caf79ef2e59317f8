#include "school/ui/class_list_sheet.h"

#include "school/ui/teacher_page.h"
#include "store/text_file.h"
#include "widgets/accessibility.h"
#include "widgets/input.h"
#include "widgets/prompts.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>

namespace lastpick {

ClassListSheet::ClassListSheet(TeacherPage& page, const QString& className, Callback done)
    : Sheet({72, 40}, &page), m_page(page), m_model(page.session().roster(), className),
      m_done(std::move(done))
{
    m_ui.setupUi(content());
    m_ui.title->setText(className.isEmpty() ? tr("Add players")
                                            : tr("Add pupils to %1").arg(className));
    setAccessibleName(m_ui.title->text());
    m_ui.title->setLook(TextRole::Headline);
    m_ui.remark->setLook(TextRole::Body, 2);
    setUpTable();
    showStatus();
    connect(&m_model, &ClassListModel::dataChanged, this, &ClassListSheet::showStatus);
    connect(m_ui.list, &QPlainTextEdit::textChanged, this, &ClassListSheet::readList);
    connect(m_ui.paste, &Button::clicked, this, [this] {
        m_ui.list->show();
        m_ui.list->selectAll();
        m_ui.list->paste();
    });
    connect(m_ui.open, &Button::clicked, this, &ClassListSheet::askForFile);
    connect(m_ui.add, &Button::clicked, this, &ClassListSheet::add);
    connect(m_ui.cancel, &Button::clicked, this, &Sheet::close);
    open(m_ui.list);
}

void ClassListSheet::keyPressEvent(QKeyEvent* event)
{
    if (!isEnter(*event) || qobject_cast<QLineEdit*>(focusWidget()) == nullptr)
        Sheet::keyPressEvent(event);
}

void ClassListSheet::setUpTable()
{
    m_ui.table->setModel(&m_model);
    m_ui.table->horizontalHeader()->setMinimumSectionSize(0);
    m_ui.table->horizontalHeader()->setMaximumSectionSize(theme().em(16));
    m_ui.table->horizontalHeader()->setResizeContentsPrecision(50);
    m_ui.table->verticalHeader()->setDefaultSectionSize(theme().em(2));
    // One click is enough to add a letter to a name.
    connect(m_ui.table, &QTableView::pressed, this, [this](const QModelIndex& cell) {
        if (cell.flags().testFlag(Qt::ItemIsEditable))
            m_ui.table->edit(cell);
        if (auto* field = qobject_cast<QLineEdit*>(focusWidget()))
            field->deselect();
    });
}

void ClassListSheet::fitColumns()
{
    QTableView& table = *m_ui.table;
    table.resizeColumnsToContents();
    for (int column = 0; column < m_model.columnCount(); ++column)
        table.setColumnWidth(column, table.columnWidth(column) + theme().em(0.7));
    // Or else each tick would move the columns from under the pointer.
    table.setColumnWidth(ClassListModel::nameColumn, theme().em(15));
}

void ClassListSheet::askForFile()
{
    const FileKind lists{tr("Open a class list"), tr("Class lists"), "csv tsv txt xlsx ods"};
    askForFileToOpen(*this, m_page.session().settings(), lists, [this](const QString& path) {
        const Expected<QByteArray> bytes = TextFile::read(path);
        const QString text = bytes ? TextFile::decode(*bytes) : QString();
        Expected<ClassList> list = bytes ? ClassList::read(text) : bytes.failure();
        if (QStringList{"xlsx", "xls", "ods", "numbers"}.contains(
                QFileInfo(path).suffix().toLower()))
            list = ClassList::spreadsheet();
        m_ui.list->setPlainText(list ? text : QString());
        // An export needs the whole width, and nobody wants to edit its raw text.
        m_ui.list->setHidden(list && list->table.width > 2);
        if (!list)
            m_refusal = list.failure().about(QFileInfo(path).fileName());
        showStatus();
    });
}

void ClassListSheet::readList()
{
    const Expected<ClassList> list = ClassList::read(m_ui.list->toPlainText());
    m_refusal = list ? std::nullopt : std::optional(list.failure());
    m_model.present(list ? *list : ClassList());
    showStatus();
}

void ClassListSheet::showStatus()
{
    fitColumns();
    const int count = m_model.addedCount();
    const QString problem = problemText();
    m_ui.add->setEnabled(count > 0 && problem.isEmpty());
    m_ui.add->setText(count == 0 ? tr("Add") : tr("Add %n player(s)", nullptr, count));
    m_ui.remark->setForegroundRole(problem.isEmpty() ? QPalette::PlaceholderText : QPalette::Link);
    const QString remark = problem.isEmpty() && m_model.rowCount() > 0
                               ? tr("Check the ticks. To change a name, click it and type.")
                               : problem;
    if (remark != m_ui.remark->text())
        announce(*this, remark);
    m_ui.remark->setText(remark);
}

QString ClassListSheet::problemText() const
{
    if (m_refusal)
        return m_refusal->message();
    if (m_model.needsColumns())
        return tr("Which columns make the name? Tick them in order, the first name first.");
    if (QString problem = ClassList::namesakeProblem(m_model.entries()); !problem.isEmpty())
        return problem;
    const qsizetype players = m_page.session().roster().list().size() + m_model.addedCount();
    return players > Roster::playerLimit ? Roster::listFullText() : QString();
}

void ClassListSheet::add()
{
    // A name that is still being typed counts once it has lost the focus.
    m_ui.table->setFocus();
    if (!m_ui.add->isEnabled())
        return;
    close();
    const auto addAll = [&page = m_page, entries = m_model.entries(), done = m_done] {
        const Expected<QList<PlayerInfo>> players =
            ClassList::add(entries, page.session().roster());
        if (players)
            done(*players);
        else
            page.showResult({}, players.failure());
    };
    const auto hasClass = [](const ClassList::Entry& entry) {
        return entry.outcome == ClassList::Outcome::Added && !entry.className.isEmpty();
    };
    if (std::ranges::any_of(m_model.entries(), hasClass))
        m_page.withPin(addAll);
    else
        addAll();
}

} // namespace lastpick
