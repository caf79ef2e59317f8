#pragma once

#include "text/failure.h"
#include "ui_notice_bar.h"

#include <QWidget>

#include <map>

namespace lastpick {

/// Something to tell the person without stopping the game.
struct Notice {
    /// A notice replaces an earlier one of its topic. Where there are several, the first shows.
    enum class Topic { Input, Repair, Trouble };

    Topic topic = Topic::Input;
    LazyText text;
    LazyText actionText; ///< Empty for a notice without an action.
    std::function<void()> action;
};

/// The strip that shows one notice at a time. It has room of its own above the page, so that it
/// covers nothing, and the table's buttons stay where they are.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    /// A hidden strip.
    explicit NoticeBar(QWidget* parent);

    /// Shows a notice, unless a more urgent one is on show.
    void post(const Notice& notice);
    /// Takes a topic's notice away, if there is one.
    void withdraw(Notice::Topic topic);

signals:
    /// The person closed a notice or took its action.
    void answered(lastpick::Notice::Topic topic);

protected:
    /// Draws the strip.
    void paintEvent(QPaintEvent* event) override;
    /// Follows the window's width.
    void resizeEvent(QResizeEvent* event) override;
    /// Follows a new language or size of text.
    void changeEvent(QEvent* event) override;

private:
    /// Shows the first notice, or hides.
    void refresh();
    /// Takes as many lines as the text needs.
    void fitText();
    /// Takes the notice on show away, and returns it.
    Notice dismiss();

    Ui::NoticeBar m_ui{};
    std::map<Notice::Topic, Notice> m_notices;
};

} // namespace lastpick
