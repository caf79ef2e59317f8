#pragma once

#include "app/launch_options.h"
#include "app/main_window.h"
#include "app/platform.h"
#include "widgets/input.h"

namespace lastpick {

/// One run of the program. It owns all that lasts as long, and hands references down.
class Launch {
    Q_DISABLE_COPY_MOVE(Launch)

public:
    /// Does what the arguments ask: opens the window, or answers them without one.
    Launch(const QStringList& arguments, Desktop desktop);
    /// Closes the window, and then the session, which gives waiting writes a last try.
    ~Launch() = default;

    /// Runs the event loop until the window has closed, if there is one, and says how it went.
    [[nodiscard]] ExitStatus exec();

    /// The window, or null if the arguments needed or allowed none.
    [[nodiscard]] MainWindow* window() const { return m_window.get(); }
    /// The session behind the window, which must exist.
    [[nodiscard]] Session& session() const { return *m_session; }
    /// The colours and the language of the window, which must exist.
    [[nodiscard]] Appearance& appearance() const { return *m_appearance; }

private:
    /// Does what the options ask, or says why it cannot.
    std::optional<Failure> start(const LaunchOptions& options, Desktop desktop);
    /// Opens the data folder and shows the window.
    std::optional<Failure> openWindow(const LaunchOptions& options);
    /// Turns to the game, position or file that the options name.
    void showTarget(const LaunchOptions& options);
    /// In a school, opens "Who is playing?" unless the command line has said.
    void askWhoIsPlaying(const LaunchOptions& options);

    Translator m_translator;
    InputFilter m_inputFilter;
    std::unique_ptr<Session> m_session;
    std::unique_ptr<Appearance> m_appearance;
    std::unique_ptr<MainWindow> m_window;
    ExitStatus m_status = ExitStatus::Success;
};

} // namespace lastpick
