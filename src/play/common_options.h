#pragma once

#include "nim/setup.h"
#include "store/classes.h"
#include "text/failure.h"
#include "text/language.h"

#include <QCommandLineParser>
#include <QCoreApplication>

namespace lastpick {

/// How both programs end.
enum class ExitStatus { Success = 0, Inaccessible = 1, BadInput = 2 };

/// The flags that the window and the terminal share.
class CommonOptions {
    Q_DECLARE_TR_FUNCTIONS(CommonOptions)

public:
    std::optional<Level> level;
    std::optional<Side> first;
    std::optional<Language> language;
    PlayerChoice player;
    QString dataFolder; ///< From --data-dir or the system-wide setting; else empty.
    Seed seed = 0;      ///< From --seed, or else from the system's randomness.

    /// Gives the application the name and version that its data folder and --version go by.
    static void nameApplication();
    /// The language that raw arguments ask for. It is needed before the help text is built.
    [[nodiscard]] static std::optional<Language> languageIn(const QStringList& arguments);
    /// Declares the shared flags, --help and --version among them.
    static void addTo(QCommandLineParser& parser);
    /// Reads the shared flags from a parser that has parsed.
    [[nodiscard]] static Expected<CommonOptions> read(const QCommandLineParser& parser);

    /// A lineup with --level and --first applied to it.
    [[nodiscard]] Lineup applyTo(Lineup lineup) const;

private:
    /// What is wrong with a flag that was given and could not be read, if anything is.
    [[nodiscard]] std::optional<Failure> refusalOf(const QCommandLineParser& parser) const;
};

/// The status with which a failure ends a program.
[[nodiscard]] ExitStatus exitStatusOf(const Failure& failure);

/// Writes one line to standard error, after the program's name. Whatever path, flag or name the
/// message repeats, it cannot steer the terminal.
void printError(const QString& program, const QString& message);

} // namespace lastpick
