#pragma once

#include "school/pupil_report.h"
#include "widgets/painting.h"

#include <QWidget>

#include <memory>

namespace lastpick {

namespace Ui {
class CellPanel;
}

/// What lies behind one cell of the class view: the latest tries, the wrong rule that they fit and
/// a question to ask. Behind a name lie the pupil's totals.
class CellPanel : public QWidget {
    Q_OBJECT

public:
    /// A panel that shows nothing yet.
    explicit CellPanel(QWidget* parent = nullptr);
    /// Defined where the form is a complete type.
    ~CellPanel() override;

    /// Shows how a pupil stands with a subject or, given none, their totals.
    void present(Session& session, const PupilReport& pupil, const std::optional<Lesson>& subject);

signals:
    /// The teacher wants that table for the projector.
    void tableWanted(const lastpick::Position& table);

private:
    /// Fills the list with a pupil's totals.
    void showTotals(Session& session, const PupilReport& pupil);
    /// Shows the tries, and what follows from them.
    void showTries(const SubjectReport& report, const std::vector<Try>& tries);
    /// The sentences below the title.
    [[nodiscard]] static QString standingText(Session& session, const PupilReport& pupil,
                                              const SubjectReport& report);
    /// Adds a line to the list.
    void addLine(Mark mark, const QString& text, const QString& remark);
    /// Hides the parts that have nothing to say.
    void hideWhatIsEmpty();

    std::unique_ptr<Ui::CellPanel> m_ui;
    Position m_table;
};

} // namespace lastpick
