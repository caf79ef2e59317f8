#pragma once

// What a program with a window must do differently on each system to serve a command line too.

#include <QString>

#include <span>

namespace lastpick {

/// Whether there is a display to open a window on.
enum class Desktop { Present, Missing };

/// Chooses Qt's offscreen platform where there is no display, or no need of one, and on Windows the
/// font engine. Call it before making the QApplication, which would abort without a display.
[[nodiscard]] Desktop choosePlatform(std::span<char*> arguments);

/// Prints a line of output. On Windows, with no console to print to, it shows a message box.
void printResult(const QString& text);

/// Prints an error, with the program's name before it.
void reportError(const QString& text);

} // namespace lastpick
