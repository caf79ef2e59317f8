#include "print/ui/certificate.h"

#include "play/ui/board/game_art.h"
#include "store/player_name.h"
#include "text/rules_text.h"
#include "widgets/painting.h"

#include <QDate>

namespace lastpick {
namespace {

/// Draws a certificate: one landscape page with a frame, a seal and a name.
class Certificate {
    Q_DECLARE_TR_FUNCTIONS(Certificate)

public:
    /// Draws the whole page.
    static void draw(PageWriter& writer, const QString& name, GameKind kind)
    {
        QRect room = drawFrame(writer.painter(), writer.beginPage());
        drawSeal(writer.painter(), kind, {room.center().x(), room.top() + points(84)});
        room.adjust(0, points(166), 0, 0);
        writer.write(tr("Certificate"), {42, QFont::Bold, Qt::AlignHCenter}, room);
        drawName(writer, name, room);
        //: Follows the player's name on a certificate. %1 is the name of a game.
        writer.write(tr("has won the Challenge in %1").arg(RulesText::gameName(kind)),
                     {19, QFont::Bold, Qt::AlignHCenter}, room);
        writer.write(tr("Three new starts, no help, and an opponent that never slips."),
                     {13, QFont::Normal, Qt::AlignHCenter}, room);
        drawFooter(writer, room);
    }

    /// The name to suggest for the file. It begins with the pupil's, if there is just one pupil.
    static QString fileNameFor(const QList<Award>& awards)
    {
        const Award& first = awards.first();
        //: A file's name. %1 is a game.
        const QString single = tr("%1 certificate").arg(RulesText::gameName(first.kind));
        const QString contents = awards.size() > 1 ? tr("certificates", "a file's name") : single;
        const bool isOnePupil =
            std::ranges::count(awards, first.name, &Award::name) == awards.size();
        return isOnePupil && !first.name.isEmpty()
                   ? PlayerName::forFile(first.name) + " - " + contents
                   : contents;
    }

    /// How many certificates the file holds, and whose names are left to be written by hand.
    static QStringList remarksOn(const QList<Award>& awards)
    {
        QStringList unprinted;
        for (const Award& award : awards) {
            if (!canPrint(award.name) && !unprinted.contains(award.name))
                unprinted << award.name;
        }
        QStringList remarks;
        if (const auto count = static_cast<int>(awards.size()); count > 1)
            remarks << tr("It holds %n certificate(s), one for each Challenge won.", nullptr,
                          count);
        if (!unprinted.isEmpty()) {
            //: %1 is one name, or a list of them.
            remarks
                << tr("No font on this computer has the letters of %1. A line is left to write the name on.")
                       .arg(RulesText::list(unprinted));
        }
        return remarks;
    }

private:
    /// Draws two lines round the page with a star in each corner, and returns the room inside.
    static QRect drawFrame(QPainter& painter, const QRect& page)
    {
        const QMargins one(1, 1, 1, 1);
        painter.setPen(QPen(Qt::black, points(3)));
        painter.drawRoundedRect(page, points(14), points(14));
        painter.setPen(QPen(Qt::black, points(0.8)));
        painter.drawRoundedRect(page - one * points(7), points(8), points(8));
        const QRect corners = page - one * points(26);
        for (const QPoint corner : QPolygon(corners))
            paintMark(painter, Mark::Star, squareAround(corner, points(10)), Qt::black);
        return page - QMargins(points(50), points(20), points(50), points(30));
    }

    /// Draws a star in a wreath of the game's pieces.
    static void drawSeal(QPainter& painter, GameKind kind, QPoint centre)
    {
        constexpr int pieces = 16;
        painter.save();
        painter.translate(centre);
        painter.drawEllipse(QPoint(), points(34), points(34));
        paintMark(painter, Mark::Star, squareAround({}, points(28)), Qt::black);
        for (int piece = 0; piece < pieces; ++piece) {
            paintPieceInInk(painter, {kind, 0, 1},
                            QRect(-points(10), -points(66), points(20), points(30)));
            painter.rotate(360.0 / pieces);
        }
        painter.restore();
    }

    /// Writes the name as large as fits on one line, and moves the room's top below that line.
    static void drawName(PageWriter& writer, const QString& name, QRect& room)
    {
        TextStyle style{34, QFont::Normal, Qt::AlignHCenter | Qt::AlignBottom,
                        QFont::PreferDefault};
        QRect box(room.left(), room.top(), room.width(), points(66));
        while (writer.sizeOf(name, style, 100 * room.width()).width() > room.width()
               && style.size > 1)
            --style.size;
        room.setTop(box.bottom() + points(2));
        writer.write(name, style, box);
        QRect line = room.adjusted(room.width() / 8, 0, -room.width() / 8, 0);
        writer.drawLine(line);
        room.adjust(0, points(16), 0, 0);
    }

    /// Writes today's date on one line at the bottom of the room, and leaves another to sign on.
    static void drawFooter(PageWriter& writer, const QRect& room)
    {
        constexpr TextStyle centred{11, QFont::Normal, Qt::AlignHCenter};
        const int width = room.width() / 3;
        QRect date(room.left(), room.bottom() - points(44), width, points(44));
        writer.write(QLocale().toString(QDate::currentDate()), centred, date);
        QRect middle = date.translated(width, 0);
        QRect signature = date.translated(2 * width, 0);
        writer.write(QStringLiteral("Last Pick"), {14, QFont::Bold, Qt::AlignHCenter}, middle);
        writer.drawLine(date);
        writer.write(tr("Date"), centred, date);
        writer.drawLine(signature);
        writer.write(tr("Signature"), centred, signature);
    }

    /// The box that reaches that far from a point on every side.
    static QRect squareAround(QPoint centre, int reach)
    {
        return {centre - QPoint(reach, reach), QSize(2 * reach, 2 * reach)};
    }
};

} // namespace

Printout certificatePrintout(const QList<Award>& awards)
{
    const auto pages = [awards](PageWriter& writer) {
        for (const auto& [name, kind] : awards)
            Certificate::draw(writer, canPrint(name) ? name : QString(), kind);
    };
    return {.title = Certificate::tr("Certificate"),
            .dialogTitle = Certificate::tr("Save the certificate"),
            .fileName = Certificate::fileNameFor(awards),
            .pages = pages,
            .orientation = QPageLayout::Landscape,
            .remarks = Certificate::remarksOn(awards)};
}

} // namespace lastpick
