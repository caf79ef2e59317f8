#pragma once

#include <QWidget>

namespace lastpick {

class LessonPlan;
class TeacherPage;

/// The Teacher page's tab Paper: the lesson plans, and all that is printed with its answers.
class PaperTab : public QWidget {
    Q_OBJECT

public:
    /// Opens on the first plan.
    explicit PaperTab(TeacherPage& page);

private:
    /// A plan as HTML.
    [[nodiscard]] static QString planHtml(const LessonPlan& plan);
    /// Prints the sheet that a plan gives before the lesson and after it.
    void printCheckSheet(const LessonPlan& plan);
    /// Asks which of the Lab's charts is wanted, and prints it with its key.
    void askForChart();
    /// Prints a certificate for each Challenge that a pupil of the class has won.
    void offerCertificates();

    TeacherPage& m_page;
};

} // namespace lastpick
