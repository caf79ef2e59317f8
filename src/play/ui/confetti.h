#pragma once

#include <QVariantAnimation>
#include <QWidget>

namespace lastpick {

/// A short burst of coloured paper over its parent. It lets every click through.
class Confetti : public QWidget {
    Q_OBJECT

public:
    /// Hidden until burst().
    explicit Confetti(QWidget* parent);

    /// Throws the paper, and hides again when it has fallen.
    void burst();

protected:
    /// Draws each flake where it is now.
    void paintEvent(QPaintEvent* event) override;
    /// Skips to the end, so that no timer runs for something unseen.
    void hideEvent(QHideEvent* event) override;

private:
    QVariantAnimation m_animation;
};

} // namespace lastpick
