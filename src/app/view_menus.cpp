#include "app/view_menus.h"

#include <QActionGroup>
#include <QGuiApplication>
#include <QMenu>

namespace lastpick {
namespace {

/// Empties a menu, and returns a group for the entries of which one can be chosen.
QActionGroup& restart(QMenu& menu)
{
    menu.clear();
    auto* group = menu.findChild<QActionGroup*>();
    return group != nullptr ? *group : *new QActionGroup(&menu);
}

/// Adds one entry of a group.
QAction* addOption(QMenu& menu, QActionGroup& group, const QString& text)
{
    QAction* action = group.addAction(menu.addAction(text));
    action->setCheckable(true);
    action->setMenuRole(QAction::NoRole);
    return action;
}

} // namespace

ViewMenus::ViewMenus(QMenu& colours, QMenu& language, Appearance& appearance)
    : QObject(&colours), m_appearance(appearance)
{
    connect(&colours, &QMenu::aboutToShow, this, [this, &colours] { fillColours(colours); });
    connect(&language, &QMenu::aboutToShow, this, [this, &language] { fillLanguages(language); });
    // A native menu bar would not open an empty menu.
    colours.addAction(QString());
    language.addAction(QString());
}

void ViewMenus::fillColours(QMenu& menu)
{
    QActionGroup& group = restart(menu);
    const std::array options{std::pair{ColourChoice::System, tr("Same as the &system")},
                             std::pair{ColourChoice::Light, tr("&Light")},
                             std::pair{ColourChoice::Dark, tr("&Dark")}};
    for (const auto& option : options) {
        QAction* action = addOption(menu, group, option.second);
        action->setChecked(option.first == m_appearance.colours());
        connect(action, &QAction::triggered, this,
                [this, option] { m_appearance.setColours(option.first); });
    }
}

void ViewMenus::fillLanguages(QMenu& menu)
{
    QActionGroup& group = restart(menu);
    const auto add = [&](Language language, const QString& name) {
        QAction* action = addOption(menu, group, name);
        action->setChecked(language == m_appearance.language());
        // A dialog keeps the words that it opened with, and macOS leaves the menus within reach.
        action->setEnabled(QGuiApplication::modalWindow() == nullptr);
        connect(action, &QAction::triggered, this,
                [this, language] { m_appearance.setLanguage(language); });
    };
    add(Language::System, tr("Same as the &system"));
    for (const Language language : languages)
        add(language, nativeName(language));
}

} // namespace lastpick
