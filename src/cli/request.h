#pragma once

#include "play/common_options.h"
#include "school/set_work.h"

namespace lastpick {

/// Whether a result is written for a person, a script or a spreadsheet.
enum class OutputFormat { Text, Json, Csv };

/// Whether work is only written to its file, or also set for everyone in the data folder.
enum class Audience { File, DataFolder };

/// What the command line asks of a command.
struct Request {
    QStringList operands; ///< The words after the command's name.
    CommonOptions options;
    OutputFormat format = OutputFormat::Text;
    QString games;                  ///< What follows --games, as it was typed.
    std::optional<QString> columns; ///< The same for --columns, if it was given.
    QString title;                  ///< Of set work, like the next two.
    Reveal reveal = Reveal::On;
    Audience audience = Audience::File;

    /// The operands as one text, so that a code works quoted or not.
    [[nodiscard]] QString code() const { return operands.join(u' '); }
    /// Whether the only operand is "-", which stands for standard input.
    [[nodiscard]] bool namesStandardInput() const { return code() == u"-"; }
};

} // namespace lastpick
