#include "school/ui/class_list_page.h"

#include "store/storage_text.h"
#include "store/text_file.h"
#include "ui_class_list_page.h"
#include "widgets/accessibility.h"
#include "widgets/input.h"
#include "widgets/prompts.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>

namespace lastpick {

ClassListPage::ClassListPage(Session& session, QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::ClassListPage>()), m_session(session)
{
    m_ui->setupUi(this);
    m_ui->title->setLook(TextRole::Headline);
    m_ui->remark->setLook(TextRole::Body, 2);
    setUpTable();
    setFocusProxy(m_ui->list);
    const auto followRoster = [this] { m_model.setTakenNames(m_session.roster().takenNames()); };
    followRoster();
    review();
    connect(&session.roster(), &Roster::changed, this, followRoster);
    connect(&m_model, &ClassListModel::dataChanged, this, &ClassListPage::review);
    connect(m_ui->list, &QPlainTextEdit::textChanged, this, &ClassListPage::readList);
    connect(m_ui->paste, &Button::clicked, this, [this] {
        m_ui->list->show();
        m_ui->list->selectAll();
        m_ui->list->paste();
    });
    connect(m_ui->open, &Button::clicked, this, &ClassListPage::askForFile);
    connect(m_ui->add, &Button::clicked, this, &ClassListPage::add);
    connect(m_ui->cancel, &Button::clicked, this, &ClassListPage::cancelled);
}

ClassListPage::~ClassListPage() = default;

void ClassListPage::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        review();
    }
}

void ClassListPage::keyPressEvent(QKeyEvent* event)
{
    event->setAccepted(isEnter(*event) && qobject_cast<QLineEdit*>(focusWidget()) != nullptr);
}

void ClassListPage::setUpTable()
{
    m_ui->table->setModel(&m_model);
    m_ui->table->horizontalHeader()->setMinimumSectionSize(0);
    m_ui->table->horizontalHeader()->setMaximumSectionSize(theme().em(16));
    m_ui->table->horizontalHeader()->setResizeContentsPrecision(50);
    m_ui->table->verticalHeader()->setDefaultSectionSize(theme().em(2));
    // One click is enough to add a letter to a name.
    connect(m_ui->table, &QTableView::pressed, this, [this](const QModelIndex& cell) {
        if (cell.flags().testFlag(Qt::ItemIsEditable))
            m_ui->table->edit(cell);
        if (auto* field = qobject_cast<QLineEdit*>(focusWidget()))
            field->deselect();
    });
}

void ClassListPage::fitColumns()
{
    QTableView& table = *m_ui->table;
    table.resizeColumnsToContents();
    for (int column = 0; column < m_model.columnCount(); ++column)
        table.setColumnWidth(column, table.columnWidth(column) + theme().em(0.7));
    // Or else each tick would move the columns from under the pointer.
    table.setColumnWidth(ClassListModel::nameColumn, theme().em(15));
}

void ClassListPage::askForFile()
{
    const FileKind lists{tr("Open a class list"), tr("Class lists"), "csv tsv txt"};
    askForFileToOpen(*this, m_session.settings(), lists, [this](const QString& path) {
        const Expected<QByteArray> bytes = TextFile::read(path);
        const QString text = bytes ? TextFile::decode(*bytes) : QString();
        const Expected<ClassList> list = bytes ? ClassList::read(text) : bytes.failure();
        m_ui->list->setPlainText(list ? text : QString());
        // An export needs the whole width, and nobody wants to edit its raw text.
        m_ui->list->setHidden(list && list->table.width > 2);
        if (!list)
            m_refusal = list.failure().about(QFileInfo(path).fileName());
        review();
    });
}

void ClassListPage::readList()
{
    const Expected<ClassList> list = ClassList::read(m_ui->list->toPlainText());
    m_refusal = list ? std::nullopt : std::optional(list.failure());
    m_model.present(list ? *list : ClassList());
    review();
}

void ClassListPage::review()
{
    fitColumns();
    const auto count = static_cast<int>(m_model.names(ClassList::Fate::Added).size());
    const QString question = obstacle();
    m_ui->add->setEnabled(count > 0 && question.isEmpty());
    m_ui->add->setText(count == 0 ? tr("Add") : tr("Add %n player(s)", nullptr, count));
    m_ui->remark->setForegroundRole(question.isEmpty() ? QPalette::PlaceholderText
                                                       : QPalette::Link);
    if (question.isEmpty() && m_model.rowCount() > 0)
        remark(tr("Check the ticks. To change a name, click it and type."));
    else
        remark(question);
}

QString ClassListPage::obstacle() const
{
    if (m_refusal)
        return m_refusal->message();
    if (m_model.needsColumns())
        return tr("Which columns make the name? Tick them in order, the first name first.");
    if (const QStringList namesakes = m_model.names(ClassList::Fate::Namesake);
        !namesakes.isEmpty())
        return tr("Two pupils are called %1. Add a letter to one name, or a column that tells them apart.")
            .arg(namesakes.first());
    const qsizetype players =
        m_session.roster().list().size() + m_model.names(ClassList::Fate::Added).size();
    return players > Roster::playerLimit ? StorageText::tooManyPlayers(Roster::playerLimit)
                                         : QString();
}

void ClassListPage::add()
{
    // A name that is still being typed counts once it has lost the focus.
    m_ui->table->setFocus();
    if (!m_ui->add->isEnabled())
        return;
    const Expected<QList<PlayerInfo>> players =
        m_session.roster().add(m_model.names(ClassList::Fate::Added));
    if (players)
        emit added(*players);
    else
        remark(players.failure().message());
}

void ClassListPage::remark(const QString& text)
{
    if (text != m_ui->remark->text())
        announce(*this, text);
    m_ui->remark->setText(text);
}

} // namespace lastpick
