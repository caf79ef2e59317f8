#pragma once

#include <QWidget>

class QScrollArea;

namespace lastpick {

/// A card that lies over its parent until it is closed, and then deletes itself. Meanwhile
/// everything under it is disabled. Esc closes it, and Enter presses its default button.
class Sheet : public QWidget {
    Q_OBJECT

public:
    /// A sheet whose card is that many units in size, as far as the parent has room.
    Sheet(QSizeF units, QWidget* parent);

    /// Shows the sheet, with the keyboard on a widget of its content.
    void open(QWidget* focus);
    /// Follows the parent's size.
    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    /// The sheet is gone, and what was under it works again.
    void closed();

protected:
    /// The card, for a form to be set up on. It scrolls if the window is too small for it.
    [[nodiscard]] QWidget* content() const;

    /// Gives the card another size.
    void setUnits(QSizeF units);

    /// Dims what lies under the card.
    void paintEvent(QPaintEvent* event) override;
    /// Centres the card.
    void resizeEvent(QResizeEvent* event) override;
    /// Takes Esc and Enter, and keeps every other key from the window below.
    void keyPressEvent(QKeyEvent* event) override;
    /// Enables what lay under the sheet again.
    void closeEvent(QCloseEvent* event) override;

private:
    /// Turns everything else in the parent on or off.
    void enableWhatIsUnder(bool isEnabled);

    QSizeF m_units;
    QScrollArea* m_scroller;
};

/// Closes the sheets that lie over a widget. Two at once would each disable the other.
void closeSheets(const QWidget& parent);

} // namespace lastpick
