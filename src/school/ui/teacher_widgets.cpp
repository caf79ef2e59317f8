#include "school/ui/teacher_widgets.h"

#include "ui_choice_sheet.h"
#include "widgets/avatar.h"
#include "widgets/painting.h"
#include "widgets/prompts.h"

#include <QInputDialog>
#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace lastpick {
namespace {

/// What a line of a NameList holds besides its text.
enum NameRole { IdRole = Qt::UserRole, PlayerRole, CountRole };

/// A name that fits a width. A little shrinking comes before any cutting.
QString cutToFit(const QString& name, qreal width)
{
    return QFontMetricsF(theme().font(TextRole::Strong))
        .elidedText(name, Qt::ElideMiddle, 1.2 * width);
}

/// Draws one line of a NameList.
class NamePainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    /// Draws a heading, a player or a class, on a pill if it is chosen.
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& line) const override
    {
        const Theme& look = theme();
        const QString text = line.data().toString();
        const QColor ink = option.palette.color(QPalette::Active, QPalette::Text);
        const QRectF room = QRectF(option.rect).adjusted(look.em(0.6), 0, -look.em(0.6), 0);
        constexpr int left = Qt::AlignLeft | Qt::AlignVCenter;
        if (option.state.testFlag(QStyle::State_Selected))
            paintRounded(*painter, option.rect, look.radius() * 0.6,
                         QColor(ink.red(), ink.green(), ink.blue(), 34));
        if (option.state.testFlag(QStyle::State_HasFocus) && isKeyboardInUse())
            paintFocusMark(*painter, option.rect, look.radius() * 0.6, option.palette);
        if (!line.flags().testFlag(Qt::ItemIsSelectable)) {
            paintText(*painter, room, text, {TextRole::Strong, look.warning, left});
        } else if (line.data(PlayerRole).isValid()) {
            paintName(*painter, option.rect, line.data(PlayerRole).value<PlayerInfo>(), text);
        } else {
            const QString count = line.data(CountRole).toString();
            const QRectF words = room.adjusted(0, 0, count.isEmpty() ? 0 : -look.em(1.8), 0);
            paintText(*painter, words, cutToFit(text, words.width()),
                      {TextRole::Strong, ink, left});
            paintText(*painter, room, count,
                      {TextRole::Small, ink, Qt::AlignRight | Qt::AlignVCenter});
        }
    }

    /// High enough for a finger.
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                                 const QModelIndex& /*line*/) const override
    {
        return {0, theme().em(2.5)};
    }
};

} // namespace

void CardFrame::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintCard(painter, rect());
}

NameList::NameList(QWidget* parent) : QListWidget(parent)
{
    setFrameShape(QFrame::NoFrame);
    setItemDelegate(new NamePainter(this));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    viewport()->setAutoFillBackground(false);
}

void NameList::addClass(const QString& id, const QString& name, qsizetype pupils)
{
    auto* line = new QListWidgetItem(name, this);
    line->setData(IdRole, id);
    line->setData(CountRole, QLocale().toString(pupils));
    line->setData(Qt::AccessibleDescriptionRole,
                  tr("%n pupil(s)", nullptr, static_cast<int>(pupils)));
}

void NameList::addPlayer(const PlayerInfo& player, const QString& text)
{
    auto* line = new QListWidgetItem(text, this);
    line->setData(IdRole, player.id);
    if (player.status != Status::Unassigned)
        line->setData(PlayerRole, QVariant::fromValue(player));
}

void NameList::addHeading(const QString& text)
{
    (new QListWidgetItem(text, this))->setFlags(Qt::NoItemFlags);
}

QString NameList::currentId() const
{
    return currentIndex().data(IdRole).toString();
}

void NameList::choose(const QString& id)
{
    int chosen = -1;
    for (int row = 0; row < count(); ++row) {
        const QVariant lineId = item(row)->data(IdRole);
        if (lineId.isValid() && (chosen < 0 || lineId.toString() == id))
            chosen = row;
    }
    setCurrentRow(chosen);
}

ChoiceSheet::ChoiceSheet(const Choices& choices, QWidget* parent) : Sheet({32, 30}, parent)
{
    Ui::ChoiceSheet ui;
    ui.setupUi(content());
    setAccessibleName(choices.question);
    ui.title->setLook(TextRole::Title, 2);
    ui.title->setText(choices.question);
    ui.choices->setAccessibleName(choices.question);
    ui.ok->setText(choices.verb);
    ui.ok->setEnabled(false);
    ui.choices->setLimit(choices.most);
    connect(ui.choices, &TickList::itemChanged, this,
            [ui] { ui.ok->setEnabled(!ui.choices->ticked().isEmpty()); });
    for (const Option& option : choices.options)
        ui.choices->setOption(option);
    connect(ui.cancel, &Button::clicked, this, &Sheet::close);
    connect(ui.ok, &Button::clicked, this, [this, ui] {
        close();
        emit chosen(ui.choices->ticked());
    });
    open(ui.choices);
}

TickList::TickList(QWidget* parent) : QListWidget(parent)
{
    connect(this, &TickList::itemChanged, this, [this](QListWidgetItem* line) {
        m_ticked.removeAll(line);
        if (line->checkState() == Qt::Checked)
            m_ticked << line;
        if (m_ticked.size() > m_limit)
            m_ticked.first()->setCheckState(Qt::Unchecked);
    });
}

QListWidgetItem* TickList::setOption(const Option& option)
{
    int row = 0;
    while (row < count() && item(row)->data(Qt::UserRole).toString() != option.id)
        ++row;
    QListWidgetItem* line = row < count() ? item(row) : new QListWidgetItem(option.text, this);
    line->setData(Qt::UserRole, option.id);
    line->setSizeHint({theme().em(17), theme().em(2)});
    line->setCheckState(option.isTicked ? Qt::Checked : Qt::Unchecked);
    return line;
}

QStringList TickList::ticked(int role) const
{
    QStringList values;
    for (const QListWidgetItem* line : m_ticked)
        values << line->data(role).toString();
    return values;
}

void TickList::mousePressEvent(QMouseEvent* event)
{
    setCurrentItem(itemAt(event->position().toPoint()));
}

void TickList::mouseReleaseEvent(QMouseEvent* event)
{
    if (QListWidgetItem* line = itemAt(event->position().toPoint()); line && line == currentItem())
        line->setCheckState(line->checkState() == Qt::Checked ? Qt::Unchecked : Qt::Checked);
}

void askForName(QWidget& parent, const QString& question, const QString& suggestion,
                const std::function<void(const QString&)>& use)
{
    auto* dialog = new QInputDialog(parent.window());
    dialog->setWindowTitle(parent.window()->windowTitle());
    dialog->setLabelText(question);
    dialog->setTextValue(suggestion);
    QObject::connect(dialog, &QInputDialog::textValueSelected, &parent, use, Qt::QueuedConnection);
    openDialog(dialog);
}

void paintName(QPainter& painter, const QRectF& box, const PlayerInfo& player, const QString& name)
{
    const Theme& look = theme();
    paintAvatar(painter, {.name = player.name, .colour = player.colour},
                {box.left() + look.em(0.5), box.top(), 1.8 * look.unit, box.height()});
    const QRectF room = box.adjusted(look.em(2.8), 0, 0, 0);
    paintText(painter, room, cutToFit(name, room.width()),
              {TextRole::Strong, look.text, Qt::AlignLeft | Qt::AlignVCenter});
}

} // namespace lastpick
