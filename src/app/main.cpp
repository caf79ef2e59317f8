#include "app/launch.h"

#include <QApplication>

/// Opens Last Pick's window, or does what the command line asks instead.
int main(int argc, char* argv[])
{
    const lastpick::Desktop desktop = lastpick::choosePlatform({argv, argv + argc});
    const QApplication application(argc, argv);
    return static_cast<int>(lastpick::Launch(QApplication::arguments(), desktop).exec());
}
