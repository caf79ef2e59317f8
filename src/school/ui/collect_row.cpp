#include "school/ui/collect_row.h"

#include "text/typed_text.h"
#include "ui_collect_row.h"
#include "widgets/accessibility.h"

#include <QFileInfo>

#include <algorithm>
#include <utility>

namespace lastpick {

// NOLINTNEXTLINE(*-pass-by-value): GCC 12 warns wrongly of the temporary.
CollectRow::CollectRow(const CollectedFile& file, Session& session, QAbstractItemModel& recipients,
                       QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::CollectRow>()), m_file(file), m_session(session)
{
    m_ui->setupUi(this);
    m_ui->name->setLook(TextRole::Strong);
    m_ui->detail->setLook(TextRole::Small);
    m_ui->detail->setForegroundRole(QPalette::PlaceholderText);
    m_ui->note->setLook(TextRole::Body, 2);
    const QString fileName = printable(QFileInfo(m_file.path).fileName());
    if (!m_file.work) {
        m_ui->name->setText(fileName);
        m_ui->detail->setText(tr("Left out"));
        m_ui->recipient->hide();
        m_ui->layout->setStretch(1, m_ui->layout->stretch(1) + m_ui->layout->stretch(2));
        m_ui->note->setFocusPolicy(Qt::TabFocus);
        setFocusProxy(m_ui->note);
        note(m_file.work.failure().message(), QPalette::Link);
        m_ui->note->setAccessibleName(SpokenText::titled(fileName, m_ui->note->text()));
        return;
    }
    m_owner = Collection(session).ownerOf(*m_file.work);
    m_ui->name->setText(m_file.work->name.isEmpty() ? tr("(no name)") : m_file.work->name);
    m_ui->detail->setText(fileName);
    offer(recipients);
}

CollectRow::~CollectRow() = default;

void CollectRow::offer(QAbstractItemModel& recipients)
{
    QComboBox* box = m_ui->recipient;
    setFocusProxy(box);
    box->setModel(&recipients);
    box->setAccessibleName(tr("Who gets the work of %1").arg(m_ui->name->text()));
    if (m_owner.kind == Owner::Kind::Listed)
        box->setCurrentIndex(std::max<int>(LeaveOut, box->findData(m_owner.player.id)));
    else
        box->setCurrentIndex(m_owner.isClear() ? NewPlayer : LeaveOut);
    connect(box, &QComboBox::currentIndexChanged, this, &CollectRow::changed);
    connect(box, &QComboBox::currentIndexChanged, this, &CollectRow::showNote);
    connect(&m_session, &Session::figuresChanged, this, [this, box](const QString& id) {
        if (box->isEnabled() && box->currentData() == id)
            showNote();
    });
    showNote();
}

bool CollectRow::isDue() const
{
    return m_file.work && m_ui->recipient->isEnabled()
           && m_ui->recipient->currentIndex() != LeaveOut;
}

void CollectRow::compareWith(const CollectRow& other)
{
    const Expected<HandIn>& theirs = other.m_file.work;
    if (!isDue() || !theirs || theirs->origin == m_file.work->origin
        || theirs->name.compare(m_file.work->name, Qt::CaseInsensitive) != 0)
        return;
    m_hasNamesake = true;
    showNote();
}

std::optional<PlayerInfo> CollectRow::merge()
{
    const Expected<PlayerInfo> player = admitRecipient();
    if (!player) {
        note(player.failure().message(), QPalette::Link);
        return std::nullopt;
    }
    m_ui->recipient->setEnabled(false);
    Collection(m_session).give(*m_file.work, player->id);
    note(tr("Collected."), QPalette::WindowText);
    return *player;
}

Expected<PlayerInfo> CollectRow::admitRecipient()
{
    Roster& roster = m_session.roster();
    if (m_ui->recipient->currentIndex() == NewPlayer) {
        // A second file of a newcomer finds the player that their first has just added.
        return m_owner.kind == Owner::Kind::New ? roster.findOrAdd(m_file.work->name)
                                                : roster.add(m_file.work->name);
    }
    const QString id = m_ui->recipient->currentData().toString();
    if (const std::optional<Failure> failure = roster.restore(id))
        return *failure;
    return roster.info(id).value_or(PlayerInfo{});
}

void CollectRow::showNote()
{
    const int choice = m_ui->recipient->currentIndex();
    const QString id = m_ui->recipient->currentData().toString();
    if (choice == LeaveOut)
        note(Collection::doubtAbout(m_owner, *m_file.work), QPalette::Link);
    else if (m_hasNamesake)
        note(tr("Another file has this name too. Is it the same child?"), QPalette::Link);
    else if (choice == NewPlayer && m_owner.kind == Owner::Kind::New)
        note(tr("This name is not on the list."), QPalette::Link);
    else if (choice == NewPlayer || Collection(m_session).isNews(*m_file.work, id))
        note(tr("There is new work."), QPalette::WindowText);
    else
        note(tr("Nothing is new."), QPalette::PlaceholderText);
}

void CollectRow::note(const QString& text, QPalette::ColorRole colour)
{
    m_ui->note->setForegroundRole(colour);
    m_ui->note->setText(text);
    m_ui->recipient->setAccessibleDescription(text);
}

} // namespace lastpick
