#include "play/ui/figure_table.h"

#include "widgets/theme.h"

#include <QHeaderView>

namespace lastpick {

void setUpFigureTable(QTableView& table, qreal rowUnits)
{
    table.verticalHeader()->setMinimumSectionSize(0);
    table.verticalHeader()->setDefaultSectionSize(theme().em(rowUnits));
    table.verticalHeader()->hide();
    QHeaderView& header = *table.horizontalHeader();
    header.setHighlightSections(false);
    header.setMinimumSectionSize(theme().em(4.5));
    header.setMinimumHeight(theme().em(2.4));
    // The headings are wider than any figure, so measuring a few rows is enough.
    header.setResizeContentsPrecision(1);
    header.setSectionResizeMode(QHeaderView::ResizeToContents);
    header.setSectionResizeMode(0, QHeaderView::Stretch);
}

} // namespace lastpick
