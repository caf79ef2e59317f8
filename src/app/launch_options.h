#pragma once

#include "play/common_options.h"
#include "widgets/appearance.h"

namespace lastpick {

/// What the window's command line asks for.
class LaunchOptions {
    Q_DECLARE_TR_FUNCTIONS(LaunchOptions)

public:
    CommonOptions common;
    Pace pace = Pace::Relaxed;
    std::optional<Position> position;
    QString gameFile;
    QString lesson; ///< The key of the lesson to open.
    QString worksheetFile;
    std::optional<Paper> paper; ///< For that worksheet, in place of the one last chosen.
    QString information; ///< The text for --help or --version, to print in place of all else.

    /// Reads the arguments, the program's name first.
    [[nodiscard]] static Expected<LaunchOptions> read(const QStringList& arguments);

private:
    /// Declares the flags and the argument.
    static void describe(QCommandLineParser& parser);
    /// The refusal of a --lesson, with the keys that would work.
    static Failure noSuchLesson(const QString& key);
    /// Why the flags that these were read from cannot be used as they were given, if they cannot.
    [[nodiscard]] std::optional<Failure> misuseIn(const QCommandLineParser& parser) const;
    /// Adds what the words after the flags name: a game file, or a position.
    [[nodiscard]] Expected<LaunchOptions> withTarget(const QString& words) const;
};

} // namespace lastpick
