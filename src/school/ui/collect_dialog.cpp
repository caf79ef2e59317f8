#include "school/ui/collect_dialog.h"

#include "school/ui/collect_row.h"
#include "store/player_name.h"
#include "text/rules_text.h"
#include "ui_collect_dialog.h"
#include "widgets/accessibility.h"
#include "widgets/prompts.h"

#include <QDropEvent>
#include <QMimeData>
#include <QPointer>
#include <QScreen>

#include <algorithm>
#include <utility>

namespace lastpick {

CollectDialog::CollectDialog(Session& session, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::CollectDialog>()), m_session(session),
      m_recipients(new QStandardItemModel(this))
{
    m_ui->setupUi(this);
    m_ui->summary->setLook(TextRole::Title);
    m_ui->caution->setLook(TextRole::Small, 2);
    m_ui->caution->setForegroundRole(QPalette::PlaceholderText);
    m_ui->rows->setBackgroundRole(QPalette::Base);
    m_ui->play->hide();
    resize(QSize(theme().em(56), theme().em(36)).boundedTo(screen()->availableSize()));
    // Whoever was added or erased at another computer must be known before the files are.
    session.disk().folder("players").read(Purpose::Look);
    count();
    connect(m_ui->close, &Button::clicked, this, &QDialog::reject);
    connect(m_ui->collect, &Button::clicked, this, &CollectDialog::merge);
    connect(m_ui->play, &Button::clicked, this, [this] {
        accept();
        m_session.switchTo(m_onlyRecipient);
    });
    connect(m_ui->addFiles, &Button::clicked, this, [this] {
        askForFiles(*this, m_session.settings(), {windowTitle(), tr("Last Pick files"), "lastpick"},
                    [this](const QStringList& paths) { add(paths); });
    });
    connect(m_ui->addFolder, &Button::clicked, this, [this] {
        askForFolder(*this, m_session.settings(), windowTitle(),
                     [this](const QString& path) { add({path}); });
    });
}

CollectDialog::~CollectDialog() = default;

void CollectDialog::add(const QStringList& paths)
{
    m_ui->summary->setText(tr("Reading…"));
    m_session.disk().run({}, [paths, self = QPointer(this)] {
        return [self, files = Collection::gather(paths)] {
            if (self)
                self->list(files);
        };
    });
}

bool CollectDialog::event(QEvent* event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return QDialog::event(event);
    auto* drop = static_cast<QDropEvent*>(event);
    const QStringList paths = pathsIn(*drop->mimeData());
    // Never a move, which would make a file manager delete the files.
    drop->setDropAction(Qt::CopyAction);
    drop->setAccepted(!paths.isEmpty());
    if (event->type() == QEvent::Drop)
        add(paths);
    return true;
}

void CollectDialog::listRecipients()
{
    if (m_recipients->rowCount() == 0) {
        m_recipients->appendRow(new QStandardItem(tr("Leave it out")));
        m_recipients->appendRow(new QStandardItem(tr("New player")));
    }
    const Roster& roster = m_session.roster();
    QList<PlayerInfo> players = roster.list();
    std::ranges::sort(players, PlayerName::isBefore, &PlayerInfo::name);
    for (const PlayerInfo& player : players + roster.list(Among::Removed)) {
        if (!m_recipients->match(m_recipients->index(0, 0), Qt::UserRole, player.id).isEmpty())
            continue;
        const QString name = shownName(player.name);
        auto* choice =
            new QStandardItem(roster.isListed(player.id) ? name : tr("Bring back %1").arg(name));
        choice->setData(player.id, Qt::UserRole);
        m_recipients->appendRow(choice);
    }
}

void CollectDialog::list(const QList<CollectedFile>& files)
{
    listRecipients();
    for (const CollectedFile& file : files) {
        const auto same = std::ranges::find(m_rows, file.path,
                                            [](const CollectRow* row) { return row->file().path; });
        if (same != m_rows.end())
            delete m_rows.takeAt(same - m_rows.begin());
        auto* row = new CollectRow(file, m_session, *m_recipients, m_ui->rows);
        for (CollectRow* other : std::as_const(m_rows)) {
            row->compareWith(*other);
            other->compareWith(*row);
        }
        m_rows << row;
        connect(row, &CollectRow::changed, this, &CollectDialog::count);
    }
    arrange();
    count();
    announce(*this, m_ui->summary->text());
}

void CollectDialog::arrange()
{
    std::ranges::stable_sort(m_rows, std::greater(), &CollectRow::needsALook);
    QWidget* previous = m_ui->addFolder;
    for (int place = 0; CollectRow * row : std::as_const(m_rows)) {
        m_ui->rowList->removeWidget(row);
        m_ui->rowList->insertWidget(place++, row);
        setTabOrder(previous, row->focusProxy());
        previous = row->focusProxy();
    }
}

void CollectDialog::count()
{
    const auto due = std::ranges::count_if(m_rows, &CollectRow::isDue);
    m_ui->summary->setText(m_rows.isEmpty()
                               ? tr("Drop the files that were handed in here, or their folder")
                               : tr("Files to collect: %1 of %2").arg(due).arg(m_rows.size()));
    m_ui->collect->setEnabled(due > 0);
}

void CollectDialog::merge()
{
    // Without the whole list, nobody could tell who has been erased.
    if (const DataFolder& roster = m_session.disk().folder("players");
        roster.reading() != Trouble::None) {
        tell(StorageText::aboutFolder(roster.reading().value_or(Trouble::CannotRead),
                                      roster.path()));
        return;
    }
    QMap<QString, QString> names;
    for (CollectRow* row : std::as_const(m_rows)) {
        if (const std::optional<PlayerInfo> player = row->isDue() ? row->merge() : std::nullopt)
            names.insert(player->id, player->name);
    }
    m_ui->close->setFocus();
    count();
    tell(tr("Collected the work of %n player(s).", nullptr, static_cast<int>(names.size())));
    m_onlyRecipient = names.size() == 1 ? names.firstKey() : QString();
    const QString name = names.value(m_onlyRecipient);
    m_ui->play->setPlainText(tr("Play as %1").arg(name));
    m_ui->play->setVisible(!name.isEmpty() && m_onlyRecipient != m_session.who().id);
}

void CollectDialog::tell(const QString& news)
{
    m_ui->summary->setText(news);
    announce(*this, news);
}

QStringList pathsIn(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

} // namespace lastpick
