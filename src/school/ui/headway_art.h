#pragma once

#include "school/pupil_report.h"

class QPainter;

namespace lastpick {

/// Draws how a pupil stands with a subject, as a sign that needs no colour to be told apart: a dot,
/// a ring that fills, a warning triangle, or a disc with a tick or a star.
void paintHeadway(QPainter& painter, const SubjectReport& report, const QRectF& box);

} // namespace lastpick
