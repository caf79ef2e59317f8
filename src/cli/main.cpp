#include "cli/cli.h"

#include <QCoreApplication>

/// Runs the command that the arguments name.
int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    return static_cast<int>(lastpick::Cli::run(QCoreApplication::arguments()));
}
