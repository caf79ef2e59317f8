#pragma once

#include "lab/apprentice.h"
#include "widgets/sheet.h"

#include <QAbstractButton>

#include <memory>

namespace lastpick {

namespace Ui {
class RulesSheet;
}

/// Where the player invents the Lab's rules. Nothing changes until they are confirmed.
class RulesSheet : public Sheet {
    Q_OBJECT

public:
    /// Whether the sheet asks for a start as well, which only the Apprentice needs.
    enum class Purpose { Chart, Apprentice };

    /// Opens over its parent, and shows the present choices.
    RulesSheet(const TrainingSetup& setup, Purpose purpose, QWidget* parent);
    /// Defined where the form is a complete type.
    ~RulesSheet() override;

signals:
    /// The player confirmed rules that make a game.
    void chosen(const lastpick::TrainingSetup& setup);

protected:
    /// Follows a new language.
    void changeEvent(QEvent* event) override;

private:
    /// Adds a button for each of the good take-sets.
    void addSuggestions();
    /// Sets the texts that the form cannot hold.
    void nameOptions();
    /// The choices as they stand, which may not make a game.
    [[nodiscard]] TrainingSetup setup() const;
    /// Why they make no game; empty if they do.
    [[nodiscard]] QString fault() const;
    /// Shows the rules in words, or else the fault.
    void review();

    std::unique_ptr<Ui::RulesSheet> m_ui;
    Purpose m_purpose;
    std::vector<QAbstractButton*> m_suggestions;
};

} // namespace lastpick
