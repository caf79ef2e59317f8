#pragma once

#include "print/ui/pdf.h"
#include "print/worksheet.h"

#include <QCoreApplication>

namespace lastpick {

/// What every worksheet has: pages for the pupil and a key for the teacher, under one number.
class SheetPages {
    Q_DECLARE_TR_FUNCTIONS(SheetPages)
    Q_DISABLE_COPY_MOVE(SheetPages)

public:
    /// Both must outlive it.
    SheetPages(const Worksheet& worksheet, PageWriter& pageWriter)
        : m_sheet(worksheet), m_writer(pageWriter)
    {}
    /// Lets the pages be owned through this class.
    virtual ~SheetPages() = default;

    /// Draws what is handed out.
    virtual void drawQuestions() = 0;
    /// Draws the answers with their reasons.
    virtual void drawKey() = 0;

protected:
    /// What is printed.
    [[nodiscard]] const Worksheet& sheet() const { return m_sheet; }
    /// Where it is printed.
    [[nodiscard]] PageWriter& writer() const { return m_writer; }
    /// Starts a page for the pupil, with a line for the name, and returns the room that is
    /// left.
    QRect beginQuestions(const QString& title, const QString& instructions);
    /// Starts a page of the key, and returns the room that is left.
    QRect beginKey(const QString& remark);

private:
    /// Starts a page under a title, with the sheet's number in the corner.
    QRect beginPage(const QString& title);

    const Worksheet& m_sheet;
    PageWriter& m_writer;
};

} // namespace lastpick
