#pragma once

#include "widgets/painting.h"

#include <QLabel>

namespace lastpick {

/// Plain text, never markup, in one of the theme's sizes. It keeps the height of a set number of
/// lines and shrinks a longer text to fit, so nothing around it moves and nothing is cut off.
/// Its colour is its foregroundRole(): PlaceholderText is soft, and Link draws attention.
class Label : public QLabel {
    Q_OBJECT

public:
    /// A label with room for one line of body text.
    explicit Label(QWidget* parent = nullptr);

    /// Chooses the size of the text, and how many lines there is room for.
    void setLook(TextRole role, int lines = 1);
    /// Shows a note in soft letters. A problem takes its place, stands out, and is spoken.
    void present(const QString& note, const QString& problem = {});
    /// The font that the text is drawn in now, after any shrinking.
    [[nodiscard]] QFont shownFont() const;

    /// Room for the text, spread over its lines.
    [[nodiscard]] QSize sizeHint() const override;
    /// The height of the label's lines, and any width.
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    /// Draws the text so that all of it fits.
    void paintEvent(QPaintEvent* event) override;

private:
    /// How the text is to be written.
    [[nodiscard]] TextLook look() const;

    TextRole m_role = TextRole::Body;
    int m_lines = 1;
};

} // namespace lastpick
