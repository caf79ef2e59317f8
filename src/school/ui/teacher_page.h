#pragma once

#include "play/session.h"
#include "school/set_work.h"
#include "school/ui/teacher_widgets.h"
#include "ui_teacher_page.h"

#include <QPointer>

class QMimeData;

namespace lastpick {

class Appearance;
class CollectSheet;
class Markbook;

/// The one place where other people's work is seen or changed: classes, the markbook, set work,
/// collecting and answer keys. It covers the window, and closing it locks it.
class TeacherPage : public Sheet {
    Q_OBJECT

public:
    /// Opens over its parent, on the class of whoever is playing or else the first. The caller has
    /// asked for the PIN.
    TeacherPage(Session& session, const Appearance& appearance, Seed seed, QWidget* parent);

    /// The data folder and its list.
    [[nodiscard]] Session& session() const { return m_session; }
    /// The window's colours and motion, for the projector.
    [[nodiscard]] const Appearance& appearance() const { return m_appearance; }
    /// The source of chance for worksheets and positions.
    [[nodiscard]] Dice& dice() { return m_dice; }
    /// The class on show. Its id is empty for the players who are in none.
    [[nodiscard]] ClassInfo currentClass() const;
    /// The pupils of the class on show. A Player 1 who has done nothing is nobody.
    [[nodiscard]] QList<PlayerInfo> pupils() const;
    /// The current classes but the one on show, to choose from.
    [[nodiscard]] QList<Option> otherClasses() const;

    /// Collects files and folders, and shows what came of each.
    void collect(const QStringList& paths);
    /// Opens the sheet on which work is put together, with some ticked already.
    void askToSetWork(const SetWork& work);
    /// Has a PIN chosen if there is none, and then goes on.
    void withPin(const std::function<void()>& goOn);
    /// Shows another class.
    void showClass(const QString& id);
    /// Shows and speaks what came of an action: why it failed, or else the message.
    void showResult(const QString& message, const std::optional<Failure>& failure = {});

protected:
    /// Draws the page and its dark side.
    void paintEvent(QPaintEvent* event) override;
    /// Gives the side its width and its colours.
    void resizeEvent(QResizeEvent* event) override;
    /// Collects the files that are dropped on the page.
    bool event(QEvent* event) override;

private:
    /// The indexes of the first tabs in their bar.
    enum Tab { Work, Lessons, Pupils };

    /// Gives the labels their looks, and names the data folder.
    void setUpLabels();
    /// Gives each control of the side its job.
    void connectSide();
    /// Lists the current or the past classes, and shows the one with that id or else the first.
    void listClasses(const QString& chosenId);
    /// What a class is called here. In a family there is none, and no word of one.
    [[nodiscard]] QString classTitle(const ClassInfo& info) const;
    /// Builds the tabs anew for the class that is chosen.
    void buildTabs();
    /// Shows the chosen tab.
    void showTab();
    /// Says how many pupils need help, and what is wrong with the data folder.
    void showAlarms();
    /// Asks for the name of a class, and adds it.
    void askForNewClass();

    Ui::TeacherPage m_ui{};
    Session& m_session;
    const Appearance& m_appearance;
    Dice m_dice;
    std::optional<QString> m_classId; ///< Whose tabs are built.
    Markbook* m_markbook = nullptr;
    QPointer<CollectSheet> m_collectSheet;
};

/// The files and folders of this computer that were dropped or pasted.
[[nodiscard]] QStringList pathsIn(const QMimeData& data);

} // namespace lastpick
