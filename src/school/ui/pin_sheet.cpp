#include "school/ui/pin_sheet.h"

#include "text/rules_text.h"

namespace lastpick {

PinSheet::PinSheet(Session& session, Purpose purpose, QWidget* parent)
    : Sheet({32, purpose == Purpose::Choose ? 21.0 : 16.0}, parent), m_pin(session),
      m_purpose(purpose)
{
    const bool isNew = purpose == Purpose::Choose;
    m_ui.setupUi(content());
    m_ui.title->setLook(TextRole::Title);
    m_ui.title->setText(isNew ? tr("Choose a PIN for the Teacher page") : tr("The teacher’s PIN"));
    setAccessibleName(m_ui.title->text());
    m_ui.again->setVisible(isNew);
    m_ui.ok->setText(isNew ? tr("Set the PIN") : tr("Open"));
    m_ui.remark->setLook(TextRole::Body, isNew ? 4 : 2);
    if (isNew) {
        m_ui.remark->present(tr("The PIN stops clicks. Only the folder’s permissions stop a file "
                                "manager. If you forget it, run: lastpick-cli pin clear"));
    } else if (m_pin.delay().count() > 0) {
        refuse({});
    }
    m_ui.pin->setAccessibleDescription(m_ui.remark->text());
    connect(m_ui.cancel, &Button::clicked, this, &Sheet::close);
    connect(m_ui.ok, &Button::clicked, this, &PinSheet::submit);
    open(m_ui.pin);
}

void PinSheet::submit()
{
    const QString typed = m_ui.pin->text();
    if (m_purpose == Purpose::Choose && m_ui.pin->hasFocus() && m_ui.again->text().isEmpty()) {
        m_ui.again->setFocus();
    } else if (m_purpose == Purpose::Enter && !m_pin.check(typed)) {
        refuse(tr("That is not the PIN."));
    } else if (m_purpose == Purpose::Choose && typed != m_ui.again->text()) {
        refuse(tr("The two are not the same."));
    } else if (const auto failure =
                   m_purpose == Purpose::Choose ? m_pin.set(typed) : std::nullopt) {
        refuse(failure->message());
    } else {
        close();
        emit accepted();
    }
}

void PinSheet::refuse(const QString& reason)
{
    const std::chrono::seconds delay =
        m_purpose == Purpose::Enter ? m_pin.delay() : std::chrono::seconds();
    const auto seconds = static_cast<int>(delay.count());
    const QString wait = seconds > 0 ? tr("Wait %n second(s).", nullptr, seconds) : QString();
    m_ui.remark->present({}, paragraph({reason, wait}));
    m_ui.pin->clear();
    m_ui.again->clear();
    m_ui.pin->setFocus();
    if (seconds > 0) {
        m_ui.ok->setEnabled(false);
        QTimer::singleShot(delay, this, [this] {
            m_ui.ok->setEnabled(true);
            m_ui.remark->clear();
        });
    }
}

} // namespace lastpick
