#pragma once

#include "nim/position.h"
#include "text/failure.h"

#include <QWidget>

#include <memory>

namespace lastpick {

class Stepper;

namespace Ui {
class StartPanel;
}

/// The lower half of the setup sheet: the sizes, the house rules, and the code that says the same.
/// Either side can be edited, and the other follows.
class StartPanel : public QWidget {
    Q_OBJECT

public:
    /// A panel with nothing chosen yet.
    explicit StartPanel(QWidget* parent = nullptr);
    /// Defined where the form is a complete type.
    ~StartPanel() override;

    /// Shows a start in the fields and as a code.
    void present(const Position& start);
    /// The start that was last described, or what is wrong with it.
    [[nodiscard]] const Expected<Position>& start() const { return m_start; }
    /// The last start that nothing was wrong with.
    [[nodiscard]] const Position& lastGoodStart() const { return m_shown; }

signals:
    /// start() may be different.
    void edited();
    /// The person wants the sizes chosen for them.
    void surpriseWanted();

private:
    /// Puts a start into every field but the code.
    void showFields(const Position& start);
    /// Shows the steppers for so many rows.
    void showRows(int count);
    /// What the fields describe, held to the same limits as a code.
    [[nodiscard]] Expected<Position> readFields() const;
    /// Makes the code follow the fields.
    void followFields();
    /// Makes the fields follow the code.
    void followCode();

    std::unique_ptr<Ui::StartPanel> m_ui;
    std::vector<Stepper*> m_sizes;
    Position m_shown;
    Expected<Position> m_start = Position{};
};

} // namespace lastpick
