#pragma once

#include "widgets/button.h"
#include "widgets/painting.h"

namespace lastpick {

/// A large button whose picture says what its words do, for a child who does not read them.
class PictureButton : public Button {
    Q_OBJECT

public:
    using Button::Button;

    /// Shows a picture beside the text, or alone if there is no text. It may be empty.
    void setPicture(Drawing picture);
    /// Draws the arrow of Rewind.
    static void paintRewindArrow(QPainter& painter, const QRectF& box);

protected:
    /// Draws the pill, the picture and the text.
    void paintEvent(QPaintEvent* event) override;

private:
    Drawing m_picture;
};

} // namespace lastpick
