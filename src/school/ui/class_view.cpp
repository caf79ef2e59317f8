#include "school/ui/class_view.h"

#include "learn/ui/certificate_offer.h"
#include "learn/ui/round_view.h"
#include "school/class_table.h"
#include "school/ui/collect_dialog.h"
#include "school/ui/set_work_dialog.h"
#include "store/text_file.h"
#include "text/rules_text.h"
#include "ui_class_view.h"
#include "widgets/accessibility.h"
#include "widgets/prompts.h"

#include <QFileInfo>
#include <QScreen>

#include <algorithm>

namespace lastpick {
namespace {

/// What the system's spreadsheet splits at. Where a comma marks decimals, that is a semicolon.
QChar spreadsheetSeparator()
{
    return QLocale::system().decimalPoint() == "," ? u';' : u',';
}

/// How many pupils are stuck under a topic or, given none, anywhere.
int stuckAmong(const ClassModel& model, std::optional<Topic> topic)
{
    const auto isStuck = [&](const PupilReport& pupil) { return model.isStuck(pupil, topic); };
    return static_cast<int>(std::ranges::count_if(model.pupils(), isStuck));
}

} // namespace

ClassView::ClassView(Session& session, const Appearance& appearance, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::ClassView>()), m_session(session), m_model(session)
{
    m_ui->setupUi(this);
    m_ui->title->setLook(TextRole::Headline);
    m_ui->alarm->setLook(TextRole::Strong);
    m_ui->alarm->setForegroundRole(QPalette::Link);
    m_ui->alarm->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
    m_ui->remark->setLook(TextRole::Small, 2);
    m_ui->players->follow(m_model);
    m_ui->players->setFocus();
    const QSize least(theme().em(80), theme().em(46));
    resize(parent->window()->size().expandedTo(least).boundedTo(screen()->availableSize()));
    connect(&m_model, &ClassModel::settled, this, &ClassView::present);
    connect(m_ui->players->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& cell, const QModelIndex& previous) {
                m_isLeading = m_isLeading && !previous.isValid();
                choose(cell);
            });
    connect(m_ui->topics, &OptionBar::chosen, this,
            [this](int topic) { turnTo(topics.at(topic)); });
    connect(m_ui->panel, &CellPanel::tableWanted, this, [this, &appearance](const Position& start) {
        openProjector(start, appearance, *this);
    });
    connectActions();
    present();
}

ClassView::~ClassView()
{
    delete m_ui->players;
}

void ClassView::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& look = theme();
    QPainter painter(this);
    painter.fillRect(rect(), look.page);
    for (const QWidget* card : {m_ui->gridCard, static_cast<QWidget*>(m_ui->panel)})
        paintRounded(painter, card->geometry(), look.radius(), look.card, look.line);
}

void ClassView::connectActions()
{
    connect(m_ui->certificates, &Button::clicked, this,
            [this] { CertificateOffer::makeForEveryone(*this, m_session); });
    connect(m_ui->setWork, &Button::clicked, this,
            [this] { openDialog(new SetWorkDialog(m_session, this)); });
    connect(m_ui->collect, &Button::clicked, this,
            [this] { openDialog(new CollectDialog(m_session, this)); });
    connect(m_ui->save, &Button::clicked, this, &ClassView::askToSave);
    connect(m_ui->close, &Button::clicked, this, &QDialog::reject);
}

void ClassView::present()
{
    if (m_isLeading && m_model.isComplete())
        lead();
    showHeadlines();
    m_ui->certificates->setEnabled(m_model.isComplete());
    m_ui->save->setEnabled(m_model.isComplete());
    if (!m_ui->players->currentIndex().isValid()) {
        const QModelIndex cell = m_model.cellOf(m_chosenId, m_chosenKey);
        // News must not scroll the grid away from what the teacher is looking at.
        m_ui->players->setAutoScroll(false);
        m_ui->players->setCurrentIndex(cell.isValid() ? cell : m_model.index(0, 0));
        m_ui->players->setAutoScroll(true);
    }
    choose(m_ui->players->currentIndex());
}

void ClassView::showHeadlines()
{
    const QList<PupilReport>& pupils = m_model.pupils();
    const bool isClass = pupils.size() > 1;
    //: %1 is a player's name.
    setWindowTitle(isClass ? tr("The class at a glance")
                           : tr("Progress of %1").arg(shownName(pupils.first().player.name)));
    m_ui->title->setText(windowTitle());
    m_ui->players->setAccessibleName(windowTitle());
    const int stuck = stuckAmong(m_model, std::nullopt);
    const QString alarm = isClass ? tr("%n need(s) help", nullptr, stuck) : tr("Needs help");
    m_ui->alarm->setText(stuck > 0 ? alarm : QString());
    QStringList names{RulesText::gameName(GameKind::Sticks), RulesText::gameName(GameKind::Candy),
                      tr("More games"), tr("Lab")};
    if (m_session.workBoard().work())
        //: The tab of the work that the teacher has set. Keep it short.
        names << tr("Tasks");
    for (int tab = 0; tab < names.size(); ++tab) {
        if (const int count = stuckAmong(m_model, topics.at(tab)); count > 0)
            names[tab] += QStringLiteral(" (%1)").arg(count);
    }
    m_ui->topics->setOptions(names);
    m_ui->topics->setCurrent(static_cast<int>(m_model.topic()));
}

void ClassView::lead()
{
    const auto urgency = [](const PupilReport& pupil) {
        return std::pair(!pupil.stuck().isEmpty(), pupil.seen);
    };
    const PupilReport pupil = std::ranges::max(m_model.pupils(), {}, urgency);
    const bool hasAPlace = !m_chosenKey.empty() || m_model.topic() == Topic::Set;
    if (pupil.begun.isEmpty() || (pupil.stuck().isEmpty() && hasAPlace))
        return;
    const Lesson subject = std::ranges::min(pupil.begun, {}, &SubjectReport::headway).subject;
    if (!m_model.isUnder(subject, m_model.topic()))
        turnTo(topicOf(subject));
    m_ui->players->setCurrentIndex(m_model.cellOf(pupil.player.id, subject.key));
    m_isLeading = pupil.stuck().isEmpty();
}

void ClassView::turnTo(Topic topic)
{
    m_isLeading = false;
    m_model.setTopic(topic);
}

void ClassView::choose(const QModelIndex& cell)
{
    if (!cell.isValid())
        return;
    const PupilReport& pupil = m_model.pupils().at(cell.row());
    const std::optional<Lesson> subject = m_model.subjectAt(cell.column());
    m_chosenId = pupil.player.id;
    m_chosenKey = subject ? subject->key : std::string();
    m_ui->panel->present(m_session, pupil, subject);
}

void ClassView::askToSave()
{
    const FileKind csv{tr("Save the table"), tr("Table for a spreadsheet"), "csv"};
    //: The name suggested for the table's file.
    askForFileToSave(*this, m_session.settings(), csv, tr("progress"), [this](const QString& path) {
        const QByteArray table =
            ClassTable(m_session, m_model.pupils()).csv(spreadsheetSeparator());
        const std::optional<Failure> failure = TextFile::write(path, table);
        tell(failure ? failure->message() : tr("Saved as %1.").arg(QFileInfo(path).fileName()));
    });
}

void ClassView::tell(const QString& news)
{
    m_ui->remark->setText(news);
    announce(*this, news);
}

} // namespace lastpick
