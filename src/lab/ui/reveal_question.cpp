#include "lab/ui/reveal_question.h"

#include "widgets/prompts.h"

#include <QCoreApplication>

namespace lastpick {

void askBeforeRevealing(QWidget& page, const std::function<void()>& reveal)
{
    const Confirmation question{
        QCoreApplication::translate("RevealQuestion", "Reveal the pattern already?"),
        QCoreApplication::translate(
            "RevealQuestion",
            "You have not made a mark yet. It is more fun to find the pattern yourself."),
        QCoreApplication::translate("RevealQuestion", "Show the answers")};
    askToConfirm(page, question, reveal);
}

} // namespace lastpick
