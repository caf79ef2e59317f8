#pragma once

#include "play/ui/game_scene.h"

#include <QListWidget>

namespace lastpick {

/// The moves so far as a row of small labels, or chips, which say less and then shrink so that all
/// are in view. In a review they can be chosen.
class MoveHistory : public QListWidget {
    Q_OBJECT

public:
    /// How the steps are made to fit the row.
    struct Fit {
        QString HistoryStep::*text = &HistoryStep::text;
        qreal scale = 1; ///< Of a chip's width.
    };

    /// An empty history.
    explicit MoveHistory(QWidget* parent = nullptr);

    /// Shows these steps, with the selected one or else the last in view.
    void present(const HistoryScene& scene);
    /// What is being shown.
    [[nodiscard]] const HistoryScene& scene() const { return m_scene; }
    /// How the steps fit the row now.
    [[nodiscard]] Fit fit() const { return m_fit; }
    /// As wide as its chips, so that a layout can centre it.
    [[nodiscard]] QSize sizeHint() const override;
    /// The height of a chip, and any width.
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    /// Fits the steps to the new width.
    void resizeEvent(QResizeEvent* event) override;
    /// Keeps the step that matters in view.
    void updateGeometries() override;
    /// Tells screen readers of the current step only while the history has the focus.
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    /// Keeps the arrow keys, and leaves digits and Enter to the GameView.
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Works out the fit, and has the chips laid out by it.
    void fitSteps();

    HistoryScene m_scene;
    Fit m_fit;
};

} // namespace lastpick
