#pragma once

#include "play/game_model.h"
#include "store/data_folder.h"

namespace lastpick {

/// Resumes a model's game from the last run, and from then on saves it after every change.
class Autosave : public QObject {
    Q_OBJECT

public:
    /// Resumes the saved game, if one was left unfinished.
    Autosave(GameModel& model, DataFolder& folder);

private:
    /// Puts the saved game on the table, with the one that it replaced behind it.
    void resume(SavedGame table);
    /// Stores the table as it stands.
    void save();

    GameModel& m_model;
    DataFolder& m_folder;
};

} // namespace lastpick
