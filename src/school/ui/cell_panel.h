#pragma once

#include "school/class_report.h"
#include "ui_cell_panel.h"
#include "widgets/painting.h"

#include <QWidget>

namespace lastpick {

/// What lies behind one cell of the markbook: the latest tries, the wrong rule that they fit and
/// a question to ask. Behind a name lie the pupil's totals.
class CellPanel : public QWidget {
    Q_OBJECT

public:
    /// A panel that shows nothing yet.
    explicit CellPanel(QWidget* parent = nullptr);

    /// Shows how a pupil stands with a lesson or, given none, their totals.
    void present(const PupilReport& pupil, const std::optional<Lesson>& lesson);

signals:
    /// The teacher wants that position on the projector.
    void projectorWanted(const lastpick::Position& position);
    /// The teacher wants the grid alone again.
    void closed();

private:
    /// Fills the list with a pupil's totals.
    void showTotals(const PupilReport& pupil);
    /// Shows the tries, and what follows from them.
    void showTries(const LessonReport& report, const std::vector<Try>& tries);
    /// The sentences below the title.
    [[nodiscard]] static QString standingText(const LessonReport& report, PlayerWork& work);
    /// Adds a line to the list.
    void addLine(Mark mark, const QString& text, const QString& remark);
    /// Hides the parts that have nothing to say.
    void hideWhatIsEmpty();

    Ui::CellPanel m_ui{};
    Position m_position;
};

} // namespace lastpick
