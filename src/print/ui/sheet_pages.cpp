#include "print/ui/sheet_pages.h"

namespace lastpick {

QRect SheetPages::beginQuestions(const QString& title, const QString& instructions)
{
    QRect room = beginPage(title);
    room.adjust(0, points(6), 0, 0);
    m_writer.write(tr("Name: ______________________________"), {}, room);
    room.adjust(0, points(4), 0, 0);
    m_writer.write(instructions, {}, room);
    return room.adjusted(0, points(6), 0, 0);
}

QRect SheetPages::beginKey(const QString& remark)
{
    QRect room = beginPage(tr("Answer key"));
    m_writer.write(remark, {.size = 9}, room);
    return room.adjusted(0, points(4), 0, 0);
}

QRect SheetPages::beginPage(const QString& title)
{
    QRect room = m_writer.beginPage();
    QRect corner = room.adjusted(0, points(6), 0, 0);
    m_writer.write(title, {18, QFont::Bold}, room);
    //: The number that a worksheet shares with its key.
    m_writer.write(tr("Sheet %1").arg(m_sheet.number), {11, QFont::Bold, Qt::AlignRight}, corner);
    return room;
}

} // namespace lastpick
