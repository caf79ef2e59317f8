#include "print/ui/certificate.h"

#include "play/ui/board/game_art.h"
#include "print/ui/pdf.h"
#include "text/rules_text.h"
#include "widgets/painting.h"

#include <QCoreApplication>
#include <QDate>

namespace lastpick {
namespace {

/// One page on its side, with a frame, a seal and a name.
class Certificate {
    Q_DECLARE_TR_FUNCTIONS(Certificate)

public:
    /// Draws the whole page.
    static void draw(PageWriter& writer, const QString& name, GameKind kind)
    {
        QRect room = drawFrame(writer.painter(), writer.beginPage());
        drawSeal(writer.painter(), kind, {room.center().x(), room.top() + points(84)});
        room.adjust(0, points(166), 0, 0);
        writer.write(title(), {42, QFont::Bold, Qt::AlignHCenter}, room);
        drawName(writer, name, room);
        //: Follows the player's name on a certificate. %1 is the name of a game.
        writer.write(tr("has won the Challenge in %1").arg(RulesText::gameName(kind)),
                     {19, QFont::Bold, Qt::AlignHCenter}, room);
        writer.write(tr("Three new starts, no help, and an opponent that never slips."),
                     {13, QFont::Normal, Qt::AlignHCenter}, room);
        drawFoot(writer, room);
    }

    /// What the page and its file are headed.
    static QString title() { return tr("Certificate"); }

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
        Lettering lettering{34, QFont::Normal, Qt::AlignHCenter | Qt::AlignBottom,
                            QFont::PreferDefault};
        QRect box(room.left(), room.top(), room.width(), points(66));
        while (writer.sizeOf(name, lettering, 100 * room.width()).width() > room.width()
               && lettering.size > 1)
            --lettering.size;
        room.setTop(box.bottom() + points(2));
        writer.write(name, lettering, box);
        QRect line = room.adjusted(room.width() / 8, 0, -room.width() / 8, 0);
        writer.rule(line);
        room.adjust(0, points(16), 0, 0);
    }

    /// Writes today's date on one line at the foot of the room, and leaves another to sign on.
    static void drawFoot(PageWriter& writer, const QRect& room)
    {
        constexpr Lettering centred{11, QFont::Normal, Qt::AlignHCenter};
        const int width = room.width() / 3;
        QRect date(room.left(), room.bottom() - points(44), width, points(44));
        writer.write(QLocale().toString(QDate::currentDate()), centred, date);
        QRect middle = date.translated(width, 0);
        QRect signature = date.translated(2 * width, 0);
        writer.write(QStringLiteral("Last Pick"), {14, QFont::Bold, Qt::AlignHCenter}, middle);
        writer.rule(date);
        writer.write(tr("Date"), centred, date);
        writer.rule(signature);
        writer.write(tr("Signature"), centred, signature);
    }

    /// The box that reaches that far from a point on every side.
    static QRect squareAround(QPoint centre, int reach)
    {
        return {centre - QPoint(reach, reach), QSize(2 * reach, 2 * reach)};
    }
};

} // namespace

std::optional<Failure> saveCertificates(const QList<Award>& awards, Paper paper,
                                        const QString& path)
{
    const auto pages = [&awards](PageWriter& writer) {
        for (const auto& [name, kind] : awards)
            Certificate::draw(writer, canPrint(name) ? name : QString(), kind);
    };
    return savePdf(pages, paperLayout(paper, QPageLayout::Landscape), Certificate::title(), path);
}

} // namespace lastpick
