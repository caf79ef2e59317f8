#include "school/pin.h"

#include <QCryptographicHash>

namespace lastpick {
namespace {

/// Enough that trying every PIN of six digits takes hours, and too few for a person to notice.
constexpr int hashRounds = 100'000;
constexpr int freeGuesses = 2;
constexpr std::chrono::seconds longestDelay{60};
constexpr Memo wrongGuesses{"teacher/wrong-guesses"};

/// The key under which the list holds "SALT HASH".
Key pinKey()
{
    return keys::teacher("pin");
}

/// A PIN as it is compared: any keyboard's digits are the same, and spaces around it are nothing.
QString plainPin(const QString& typed)
{
    QString pin = typed.left(1000).normalized(QString::NormalizationForm_KC).trimmed();
    for (QChar& letter : pin) {
        if (letter.isDigit())
            letter = QChar(u'0' + letter.digitValue());
    }
    return pin;
}

/// What is stored for a PIN with a salt.
QString saltedHash(const QString& salt, const QString& typed)
{
    QByteArray bytes = (salt + plainPin(typed)).toUtf8();
    for (int round = 0; round < hashRounds; ++round)
        bytes = QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
    return salt + u' ' + bytes.toHex();
}

} // namespace

bool Pin::isSet() const
{
    return !valueOf(m_session.roster().folder().facts(), pinKey()).isEmpty();
}

std::chrono::seconds Pin::delay() const
{
    const int counted = std::clamp(m_session.settings().get(wrongGuesses).toInt(), 0, 20);
    if (counted <= freeGuesses)
        return {};
    return std::min(std::chrono::seconds(1 << (counted - freeGuesses)), longestDelay);
}

bool Pin::check(const QString& guess)
{
    const QString stored = valueOf(m_session.roster().folder().facts(), pinKey());
    const bool isRight = saltedHash(stored.section(u' ', 0, 0), guess) == stored;
    const int counted = std::clamp(m_session.settings().get(wrongGuesses).toInt(), 0, 20);
    m_session.settings().set(wrongGuesses, QString::number(isRight ? 0 : counted + 1));
    return isRight;
}

std::optional<Failure> Pin::set(const QString& typed)
{
    if (!length.contains(static_cast<int>(plainPin(typed).size()))) {
        return Failure{[] {
            return tr("A PIN has %1 to %2 digits or letters.").arg(length.least).arg(length.most);
        }};
    }
    m_session.roster().set({{pinKey(), saltedHash(randomId(), typed)}});
    return std::nullopt;
}

void Pin::clear()
{
    if (isSet())
        m_session.roster().set({{pinKey(), {}}});
}

} // namespace lastpick
