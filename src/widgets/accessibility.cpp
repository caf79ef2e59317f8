#include "widgets/accessibility.h"

#include "text/rules_text.h"

#include <QAccessibleWidget>
#include <QComboBox>

#include <utility>

namespace lastpick {
namespace {

constexpr auto roleProperty = "accessibleRole";
constexpr auto announcerName = "announcer";

/// A chart, which is read by its text form.
class AccessibleChart : public QAccessibleWidget {
public:
    /// Presents a widget whose accessible description is its text form.
    explicit AccessibleChart(QWidget* chart) : QAccessibleWidget(chart, QAccessible::Chart) {}

    /// Joins the description to the name, since only what has the focus gets described.
    [[nodiscard]] QString text(QAccessible::Text kind) const override
    {
        if (kind != QAccessible::Name)
            return {};
        return SpokenText::titled(widget()->accessibleName(), widget()->accessibleDescription());
    }
};

/// The interface for a widget that has named its role, or null to leave the choice to Qt.
QAccessibleInterface* interfaceByRole(const QString& /*className*/, QObject* object)
{
    auto* widget = qobject_cast<QWidget*>(object);
    if (widget == nullptr || !widget->property(roleProperty).isValid())
        return nullptr;
    const auto role = static_cast<QAccessible::Role>(widget->property(roleProperty).toInt());
    return role == QAccessible::Chart ? new AccessibleChart(widget)
                                      : new QAccessibleWidget(widget, role);
}

/// Hands news to the screen reader, in the best way that this version of Qt has.
void sendNews(QWidget& source, const QString& news)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(&source, news);
#else
    // Orca speaks the name of a notification that appears. It asks for the name later, when more
    // news may have followed, so each has a hidden widget of its own.
    constexpr int bulletinsKept = 16;
    const QString name = QStringLiteral("bulletin");
    const auto earlier = source.findChildren<QWidget*>(name, Qt::FindDirectChildrenOnly);
    if (earlier.size() >= bulletinsKept)
        delete earlier.first();
    auto* bulletin = new QWidget(&source);
    bulletin->setObjectName(name);
    setAccessibleRole(*bulletin, QAccessible::Notification);
    bulletin->hide();
    bulletin->setAccessibleName(news);
    QAccessibleEvent event(bulletin, QAccessible::ObjectShow);
#endif
    QAccessible::updateAccessibility(&event);
}

/// Keeps one widget's news until it can be heard.
class Announcer : public QObject {
public:
    /// Speaks for a widget, which owns it.
    explicit Announcer(QWidget& source) : QObject(&source), m_source(source)
    {
        setObjectName(announcerName);
        source.installEventFilter(this);
    }

    /// Replaces the news that is waiting, and tries to deliver it after the current event.
    void post(const QString& news)
    {
        m_news = news;
        QMetaObject::invokeMethod(
            this, [this] { deliver(); }, Qt::QueuedConnection);
    }

    /// Tries again when the widget is shown or its window becomes active.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::Show || event->type() == QEvent::WindowActivate)
            post(m_news);
        return false;
    }

private:
    /// Sends the waiting news, if it can be heard now.
    void deliver()
    {
        if (m_news.isEmpty() || !m_source.isVisible() || !m_source.isActiveWindow())
            return;
        const QString news = std::exchange(m_news, {});
        if (QAccessible::isActive())
            sendNews(m_source, news);
    }

    QWidget& m_source;
    QString m_news;
};

} // namespace

void announce(QWidget& source, const QString& news)
{
    auto* known = dynamic_cast<Announcer*>(
        source.findChild<QObject*>(announcerName, Qt::FindDirectChildrenOnly));
    (known ? known : new Announcer(source))->post(news);
}

void setAccessibleRole(QWidget& widget, QAccessible::Role role)
{
    QAccessible::installFactory(interfaceByRole);
    widget.setProperty(roleProperty, static_cast<int>(role));
}

void narrateChoices([[maybe_unused]] QComboBox& box)
{
#if defined(Q_OS_LINUX) && QT_VERSION < QT_VERSION_CHECK(6, 8, 0)
    box.setAccessibleDescription(box.currentText());
    QObject::connect(&box, &QComboBox::currentTextChanged, &box,
                     &QWidget::setAccessibleDescription);
    QObject::connect(&box, &QComboBox::activated, &box,
                     [&box] { announce(box, box.currentText()); });
#endif
}

QString SpokenText::figure(const QString& caption, const QString& value)
{
    //: For screen readers. %1 is a caption such as "You" or "Won", and %2 its figure.
    return tr("%1: %2").arg(caption, value);
}

QString SpokenText::titled(const QString& title, const QString& text)
{
    const bool hasStop = title.isEmpty() || title.back().isPunct();
    //: For screen readers. Ends a heading such as "Your turn" with a full stop.
    return paragraph({hasStop ? title : tr("%1.").arg(title), text});
}

} // namespace lastpick
