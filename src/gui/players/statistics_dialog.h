#pragma once

#include "app/session/session.h"

#include <QDialog>

#include <memory>

namespace lastpick {

namespace Ui {
class StatisticsDialog;
}

/// The scores of whoever is playing.
class StatisticsDialog : public QDialog {
    Q_OBJECT

public:
    /// Shows the scores as they are on disk now, with one game's line selected.
    StatisticsDialog(Session& session, GameKind selected, QWidget* parent);
    /// Defined where the form is a complete type.
    ~StatisticsDialog() override;

signals:
    /// The person wants the class view in its place.
    void classWanted();

private:
    std::unique_ptr<Ui::StatisticsDialog> m_ui;
};

} // namespace lastpick
