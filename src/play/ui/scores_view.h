#pragma once

#include "play/scoreboard.h"

#include <QWidget>

#include <memory>

namespace lastpick {

namespace Ui {
class ScoresView;
}

/// A scoreboard in figures, with its reset.
class ScoresView : public QWidget {
    Q_OBJECT

public:
    /// A table without lines.
    explicit ScoresView(QWidget* parent = nullptr);
    /// Defined where the form is a complete type.
    ~ScoresView() override;

    /// Says whose scores it shows and resets. Call it before present().
    void watch(Scoreboard& scoreboard) { m_scoreboard = &scoreboard; }
    /// Shows a line for a game and each of its levels or, without a game, for each game and all.
    void present(std::optional<GameKind> kind);

private:
    /// What a line is called.
    static QString nameOf(Scope scope);
    /// The same, with the game before a level.
    static QString fullNameOf(Scope scope);
    /// Adds a line to the table.
    void addLine(Scope scope);
    /// Asks, and then clears the scores.
    void askToReset();

    std::unique_ptr<Ui::ScoresView> m_ui;
    Scoreboard* m_scoreboard = nullptr;
};

} // namespace lastpick
