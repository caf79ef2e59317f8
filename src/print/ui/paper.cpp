#include "print/ui/paper.h"

#include "widgets/prompts.h"

#include <QCoreApplication>
#include <QMessageBox>
#include <QPushButton>

#include <algorithm>

namespace lastpick {

Paper actualPaper(Paper paper, QLocale::Territory country)
{
    if (paper != Paper::Usual)
        return paper;
    // As Unicode's locale data (CLDR) has them.
    constexpr std::array letterCountries{
        QLocale::Belize,       QLocale::Canada,     QLocale::Chile,       QLocale::Colombia,
        QLocale::CostaRica,    QLocale::ElSalvador, QLocale::Guatemala,   QLocale::Mexico,
        QLocale::Nicaragua,    QLocale::Panama,     QLocale::Philippines, QLocale::PuertoRico,
        QLocale::UnitedStates, QLocale::Venezuela};
    return std::ranges::count(letterCountries, country) > 0 ? Paper::Letter : Paper::A4;
}

QPageLayout paperLayout(Paper paper, QPageLayout::Orientation orientation)
{
    const QPageSize size(actualPaper(paper) == Paper::A4 ? QPageSize::A4 : QPageSize::Letter);
    return {size, orientation, {15, 15, 15, 15}, QPageLayout::Millimeter};
}

void askForPaper(QWidget& parent, Settings& settings, const std::function<void(Paper)>& goAhead)
{
    auto* box =
        new QMessageBox(QMessageBox::NoIcon, parent.window()->windowTitle(),
                        QCoreApplication::translate("Paper", "Which paper will you print on?"),
                        QMessageBox::Cancel, parent.window());
    for (const Paper paper : {Paper::A4, Paper::Letter}) {
        QPushButton* button =
            box->addButton(paper == Paper::A4 ? "A4" : "US Letter", QMessageBox::AcceptRole);
        if (paper == actualPaper(settings.get(choices::paper)))
            box->setDefaultButton(button);
        const auto choose = [&settings, paper, goAhead] {
            settings.set(choices::paper, paper);
            goAhead(paper);
        };
        // Queued, so that the box has closed before the next dialog opens.
        QObject::connect(button, &QPushButton::clicked, &parent, choose, Qt::QueuedConnection);
    }
    openDialog(box);
}

} // namespace lastpick
