#pragma once

// The small widgets and questions that the Teacher page's tabs share.

#include "store/roster_index.h"
#include "widgets/sheet.h"

#include <QListWidget>

namespace lastpick {

/// A card of paper for other widgets to lie on.
class CardFrame : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

protected:
    /// Draws the card.
    void paintEvent(QPaintEvent* event) override;
};

/// A list of classes or of pupils, with headings between its lines.
class NameList : public QListWidget {
    Q_OBJECT

public:
    /// An empty list.
    explicit NameList(QWidget* parent = nullptr);

    /// Adds a class, with its number of pupils.
    void addClass(const QString& id, const QString& name, qsizetype pupils);
    /// Adds a player, with their face unless they only stand for some work.
    void addPlayer(const PlayerInfo& player, const QString& text);
    /// Adds a line that cannot be chosen.
    void addHeading(const QString& text);
    /// The id of the chosen class or player.
    [[nodiscard]] QString currentId() const;
    /// Chooses the line with an id, or else the first that can be chosen.
    void choose(const QString& id);
};

/// One line of a TickList.
struct Option {
    QString id;
    QString text;
    bool isTicked = false;
};

/// A list of lines that are ticked by a click anywhere on them. It keeps the order of the ticks.
class TickList : public QListWidget {
    Q_OBJECT

public:
    /// An empty list, which takes any number of ticks.
    explicit TickList(QWidget* parent = nullptr);

    /// Ticks or unticks the line with an option's id, and first adds that line if it is new.
    QListWidgetItem* setOption(const Option& option);
    /// Has a tick beyond so many replace the oldest.
    void setLimit(int most) { m_limit = most; }
    /// The ids of the ticked lines, or for Qt::DisplayRole their texts, oldest tick first.
    [[nodiscard]] QStringList ticked(int role = Qt::UserRole) const;

protected:
    /// Moves the keyboard to the line.
    void mousePressEvent(QMouseEvent* event) override;
    /// Ticks the line, or takes its tick away.
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QList<QListWidgetItem*> m_ticked;
    int m_limit = std::numeric_limits<int>::max();
};

/// What a ChoiceSheet asks.
struct Choices {
    QString question;
    QString verb; ///< The button that goes ahead.
    QList<Option> options;
    int most = 1; ///< How many of them can be ticked.
};

/// Asks which of some pupils or classes are meant.
class ChoiceSheet : public Sheet {
    Q_OBJECT

public:
    /// Opens over its parent.
    ChoiceSheet(const Choices& choices, QWidget* parent);

signals:
    /// The sheet has closed, with these ids ticked in this order. There is at least one.
    void chosen(const QStringList& ids);
};

/// Asks for the name of a pupil or a class. The question must hold no text of the user's.
void askForName(QWidget& parent, const QString& question, const QString& suggestion,
                const std::function<void(const QString&)>& use);
/// Draws a player's face and a name. A name that is too long for the box is cut.
void paintName(QPainter& painter, const QRectF& box, const PlayerInfo& player, const QString& name);

} // namespace lastpick
