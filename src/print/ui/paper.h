#pragma once

#include "store/settings.h"

#include <QPageLayout>

class QWidget;

namespace lastpick {

/// A4 or Letter: the paper itself, or for Paper::Usual the one that schools in that country use.
[[nodiscard]] Paper actualPaper(Paper paper,
                                QLocale::Territory country = QLocale::system().territory());
/// A page of that paper, with margins that every printer can keep.
[[nodiscard]] QPageLayout paperLayout(Paper paper,
                                      QPageLayout::Orientation orientation = QPageLayout::Portrait);
/// Asks which paper to print on, suggests the one last chosen, and remembers the answer.
void askForPaper(QWidget& parent, Settings& settings, const std::function<void(Paper)>& goAhead);

} // namespace lastpick
