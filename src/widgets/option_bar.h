#pragma once

#include <QButtonGroup>
#include <QWidget>

namespace lastpick {

/// A few options side by side, of which one is chosen.
class OptionBar : public QWidget {
    Q_OBJECT

public:
    /// A bar without options.
    explicit OptionBar(QWidget* parent = nullptr);

    /// Names the options, in plain text. Their number cannot shrink, and the choice stays.
    void setOptions(const QStringList& names);
    /// The index of the chosen option.
    [[nodiscard]] int current() const { return m_group.checkedId(); }
    /// Chooses an option, without a signal.
    void setCurrent(int index);

signals:
    /// The person chose another option.
    void chosen(int index);
    /// The person clicked an option, which may have been the chosen one already.
    void clicked(int index);

protected:
    /// Draws the trough that the options lie in, in the palette's AlternateBase.
    void paintEvent(QPaintEvent* event) override;

private:
    QButtonGroup m_group;
};

} // namespace lastpick
