#pragma once

#include "learn/progress.h"

#include <QWidget>

#include <memory>

namespace lastpick {

class WorkShelf;

namespace Ui {
class PathView;
}

/// Where Learn opens: both courses with one next step, and the mistakes to practise.
class PathView : public QWidget {
    Q_OBJECT

public:
    /// Shows a player's progress, and follows it.
    PathView(const Progress& progress, QWidget* parent);
    /// Defined where the form is a complete type.
    ~PathView() override;

    /// Puts the set work above the courses. While it shows, it takes the place of the headline.
    void putOnTop(WorkShelf& shelf);
    /// Gives the keyboard to the next lesson or, when all is earned, to the first.
    void takeFocus();

signals:
    /// The player chose a lesson.
    void lessonChosen(const std::string& key);
    /// The player wants to practise their mistakes.
    void practiceChosen();

protected:
    /// Draws the page, and the card and the badge behind the count of mistakes.
    void paintEvent(QPaintEvent* event) override;
    /// Follows a new size.
    void resizeEvent(QResizeEvent* event) override;
    /// Follows a new language.
    void changeEvent(QEvent* event) override;

private:
    /// Whether set work is on show.
    [[nodiscard]] bool hasWork() const;
    /// Hides the words that the set work leaves no room for.
    void makeRoom();
    /// Brings everything up to date with the progress.
    void present();

    std::unique_ptr<Ui::PathView> m_ui;
    const Progress& m_progress;
    const WorkShelf* m_shelf = nullptr;
};

} // namespace lastpick
