#pragma once

#include "learn/progress.h"

#include <QPointer>

namespace lastpick {

/// Two players at one seat. While it exists, what the first does in Learn and the Lab is stored for
/// the second too, and marked as shared. Games and scores stay the first's.
class Pair : public QObject {
    Q_OBJECT

public:
    /// The first's folder and progress must outlive it. The ids are the first's and the second's.
    Pair(DataFolder& first, Progress& progress, DataFolder& second, const QStringList& ids);
    /// The first works alone again.
    ~Pair() override;

    /// Who the second is.
    [[nodiscard]] const QString& partnerId() const { return m_partnerId; }

private:
    /// States for the second what the first is about to state.
    void share(const Values& values);

    DataFolder& m_first;
    Progress& m_progress;
    QPointer<DataFolder> m_second; ///< It goes if that player is erased.
    QString m_partnerId;
};

} // namespace lastpick
