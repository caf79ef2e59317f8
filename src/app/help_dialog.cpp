#include "app/help_dialog.h"

#include "nim/game_spec.h"
#include "text/game_words.h"
#include "text/rules_text.h"
#include "ui_help_dialog.h"
#include "widgets/prompts.h"
#include "widgets/theme.h"

#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QRegularExpression>

namespace lastpick {
namespace {

/// A heading with one paragraph of sentences, as HTML.
QString helpSection(const QString& heading, const QStringList& sentences)
{
    return QStringLiteral("<h3>%1</h3><p>%2</p>")
        .arg(heading.toHtmlEscaped(), paragraph(sentences).toHtmlEscaped());
}

/// A term and its meaning, as a row of an HTML table.
QString helpRow(const QString& term, const QString& meaning)
{
    return QStringLiteral(
               "<tr><td style='white-space: pre; padding-right: 1em'><b>%1</b></td><td>%2</td></tr>")
        .arg(term.toHtmlEscaped(), meaning.toHtmlEscaped());
}

/// Rows as an HTML table.
QString helpTable(const QString& rows)
{
    return QStringLiteral("<table cellpadding='2'>%1</table>").arg(rows);
}

} // namespace

HelpDialog::HelpDialog(const QMenuBar& menus, QWidget* parent) : QDialog(parent)
{
    Ui::HelpDialog ui;
    ui.setupUi(this);
    resize(QSize(44, 36) * theme().unit);
    ui.helpText->setHtml(rulesSections() + playingSections() + coachSections()
                         + keysSection(menus));
    connect(ui.buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QString HelpDialog::about()
{
    return QStringLiteral("<h3>Last Pick %1</h3><p>%2</p><p>%3</p><p>%4</p>")
        .arg(QCoreApplication::applicationVersion(), tr("Take-away games that teach you to win."),
             tr("Built with Qt %1, which is under the GNU LGPL version 3.").arg(qVersion()),
             tr("The font is Open Sans, under the Apache License 2.0."));
}

QString HelpDialog::rulesSections()
{
    QString games;
    for (const GameKind kind : gameKinds) {
        const GameWords& words = wordsOf(kind);
        games += helpSection(words.name(),
                             {words.summary(), words.describeStart(kind),
                              RulesText::rules(classicStart(kind).rules), words.forbidden()});
    }
    return games
           + helpSection(
               tr("House rules"),
               {tr("Under Set up you can make the last piece lose, choose which amounts from 1 to %1 a turn may take, or play with %2 to %3 rows of up to %4 candies.")
                    .arg(limits::take.most)
                    .arg(limits::rowCount.least)
                    .arg(limits::rowCount.most)
                    .arg(limits::rowSize.most),
                tr("A game ends when no allowed move is left."),
                tr("Surprise me deals a start that you can win.")});
}

QString HelpDialog::playingSections()
{
    QString opponents;
    for (const Level level : levels)
        opponents += helpRow(RulesText::levelName(level), RulesText::robot(level).summary);
    opponents += helpRow(RulesText::opponentName({}), tr("A second person at this computer."));
    return helpSection(
               tr("Making a move"),
               {tr("Click a piece to take it into your hand, or drag across several. Then press End turn."),
                tr("Until then, you can click an outline or press Put back.")})
           + QStringLiteral("<h3>%1</h3>").arg(tr("Opponents")) + helpTable(opponents);
}

QString HelpDialog::coachSections()
{
    return helpSection(
               tr("Learning to win"),
               {tr("Each press of Hint tells you a little more. Show the secret, in the View "
                   "menu, regroups the table so that you can see who is winning."),
                tr("After a game, Review shows where it was decided. Learn has two short courses, and in the Lab you can invent rules of your own.")})
           + helpSection(tr("The score"),
                         {tr("A game against the computer counts once, when it first ends. Undo, a "
                             "hint or the secret marks it as helped."),
                          tr("Games with a friend, games from a file and lessons do not count.")});
}

QString HelpDialog::keysSection(const QMenuBar& menus)
{
    QString rows =
        helpRow(tr("Arrow keys"), tr("Move over the pieces"))
        + helpRow(QKeySequence(Qt::Key_Space).toString(QKeySequence::NativeText),
                  tr("Take a piece, or put it back"))
        + helpRow(tr("1 to 9"), tr("Take that many from the row you are in, and end the turn"));
    // Chinese puts a mnemonic in brackets after the text.
    const QRegularExpression mnemonic(QStringLiteral("\\(&.\\)|&|…"));
    for (const QAction* menu : menus.actions()) {
        for (const QAction* entry : QMenu::menuInAction(menu)->actions()) {
            if (!entry->shortcut().isEmpty())
                rows += helpRow(entry->shortcut().toString(QKeySequence::NativeText),
                                entry->text().remove(mnemonic));
        }
    }
    return QStringLiteral("<h3>%1</h3>").arg(tr("Keys")) + helpTable(rows);
}

void showAbout(QWidget& parent)
{
    auto* box = new QMessageBox(QMessageBox::NoIcon, parent.windowTitle(), HelpDialog::about(),
                                QMessageBox::Close, &parent);
    box->setIconPixmap(QIcon(":/icons/lastpick-128.png").pixmap(64));
    openDialog(box);
}

} // namespace lastpick
