// Every feature that touches whose work is whose, in any order, against a model of who did what.

#include "computer.h"

#include "store/test_files.h"

#include <QTest>
#include <QUuid>

using namespace lastpick;

namespace {

constexpr int childCount = 4;
constexpr int nobody = -1;

/// A set of games and passes for each child.
using WorkByChild = QMap<int, QSet<QString>>;

/// The child whose name that is. A child's names all begin in the same way, as "Child2 b" does.
int childCalled(const QString& name)
{
    return name.startsWith("Child") ? name.at(5).digitValue() : nobody;
}

/// What a computer must show, kept with no records at all.
struct Model {
    WorkByChild arrived;   ///< What was done here, collected, or copied in. It may be nobody's.
    QSet<QString> cleared; ///< The games that a reset here may hide.
};

/// A hand-in, with what it carries.
struct HandInFile {
    QString path;
    int child = nobody;
    QSet<QString> work;
};

/// Three computers with wrong clocks, four children, and what each child really did.
class World {
public:
    /// Nobody has played yet.
    explicit World(int seed) : m_dice(seed) {}

    /// Does one thing at one computer, and returns its name.
    QString step()
    {
        const QList<std::pair<QString, void (World::*)()>> actions{
            {"play", &World::play},       {"play", &World::play},
            {"pair", &World::pair},       {"nameless", &World::playNameless},
            {"claim", &World::claim},     {"rename", &World::rename},
            {"remove", &World::remove},   {"erase", &World::erase},
            {"reset", &World::reset},     {"hand in", &World::handIn},
            {"hand in", &World::handIn},  {"collect", &World::collect},
            {"collect", &World::collect}, {"undo", &World::collectWronglyAndUndo},
            {"copy", &World::copy}};
        m_place = m_dice.roll({0, 2});
        m_child = m_dice.roll({0, childCount - 1});
        const auto& [name, action] =
            actions.at(m_dice.roll({0, static_cast<int>(actions.size()) - 1}));
        (this->*action)();
        return name;
    }

    /// What is wrong at the computer that was last used; empty if nothing is.
    [[nodiscard]] QString fault() const
    {
        WorkByChild shown;
        QSet<QString> games;
        for (const ShownPlayer& player : computer().players()) {
            const int child = childCalled(player.name);
            if (!m_done[child].contains(player.work))
                return player.name + " has another's work";
            for (const QString& item : player.work) {
                if (!item.startsWith("lesson") && games.contains(item))
                    return "a game of " + player.name + " is doubled";
            }
            games += player.work;
            shown[child] += player.work;
        }
        const Model& model = m_models.at(m_place);
        for (const auto& [child, work] : model.arrived.asKeyValueRange()) {
            if (!shown[child].contains(work - model.cleared))
                return QString("Child%1 has lost work").arg(child);
        }
        return {};
    }

private:
    /// The computer of this step.
    [[nodiscard]] const Computer& computer() const { return m_computers.at(m_place); }
    /// What it must show.
    Model& model() { return m_models.at(m_place); }
    /// A child who is not the one of this step.
    int otherChild() { return (m_child + m_dice.roll({1, childCount - 1})) % childCount; }

    /// A child's listed entry at this computer. If they have none, it has only a name.
    [[nodiscard]] ShownPlayer entryOf(int child) const
    {
        for (const ShownPlayer& player : computer().players()) {
            if (childCalled(player.name) == child && player.isListed)
                return player;
        }
        return {.name = QString("Child%1").arg(child)};
    }

    /// Has a child, or nobody, win a game and pass a lesson, perhaps with a partner.
    void playAs(int child, int partner = nobody)
    {
        const QString game = QUuid::createUuid().toString(QUuid::Id128);
        const QString lesson = QString("lesson-%1").arg(++m_count);
        computer().play(child == nobody ? "" : entryOf(child).name, game, lesson,
                        partner == nobody ? "" : entryOf(partner).name);
        for (WorkByChild* work : {&m_done, &model().arrived}) {
            (*work)[child] << game << lesson;
            if (partner != nobody)
                (*work)[partner] << lesson;
        }
    }

    /// The child plays alone.
    void play() { playAs(m_child); }
    /// The child works with another.
    void pair() { playAs(m_child, otherChild()); }
    /// Somebody plays without a name.
    void playNameless() { playAs(nobody); }

    /// The child says that the work without a name is theirs.
    void claim()
    {
        const QSet<QString> work = model().arrived.take(nobody);
        if (work.isEmpty())
            return;
        computer().claim(entryOf(m_child).name);
        m_done[nobody] -= work;
        m_done[m_child] += work;
        model().arrived[m_child] += work;
    }

    /// The child gets another name here.
    void rename()
    {
        if (const ShownPlayer entry = entryOf(m_child); !entry.id.isEmpty())
            computer().rename(entry.id, QString("Child%1 n%2").arg(m_child).arg(++m_count));
    }

    /// The child is taken off the list here.
    void remove()
    {
        if (const ShownPlayer entry = entryOf(m_child); !entry.id.isEmpty())
            computer().remove(entry.id);
    }

    /// The child leaves, and is erased everywhere. From now on the name is a new child's.
    void erase()
    {
        for (std::size_t place = 0; place < m_computers.size(); ++place) {
            for (const ShownPlayer& player : m_computers.at(place).players()) {
                if (childCalled(player.name) == m_child)
                    m_computers.at(place).erase(player.id);
            }
            m_models.at(place).arrived.remove(m_child);
        }
        m_done.remove(m_child);
        m_files.removeIf([this](const HandInFile& file) { return file.child == m_child; });
    }

    /// The child clears their scores here.
    void reset()
    {
        const ShownPlayer entry = entryOf(m_child);
        if (entry.id.isEmpty())
            return;
        computer().reset(entry.name);
        for (const QString& item : entry.work) {
            if (!item.startsWith("lesson"))
                model().cleared << item;
        }
    }

    /// The child writes a file.
    void handIn()
    {
        if (const ShownPlayer entry = entryOf(m_child); !entry.id.isEmpty()) {
            m_files.append(
                {m_stick.filePath(QString::number(++m_count)), m_child, entry.storedWork});
            computer().handIn(entry.name, m_files.last().path);
        }
    }

    /// Any file that was ever written, or one without a child.
    HandInFile anyFile()
    {
        return m_files.value(m_dice.roll({0, std::max(0, static_cast<int>(m_files.size()) - 1)}));
    }

    /// A file is collected here. Only a removed player's may be refused.
    void collect()
    {
        const HandInFile file = anyFile();
        const auto isRemoved = [&file](const ShownPlayer& player) {
            return childCalled(player.name) == file.child && !player.isListed;
        };
        if (file.child != nobody
            && (computer().collect(file.path)
                || std::ranges::none_of(computer().players(), isRemoved)))
            model().arrived[file.child] += file.work;
    }

    /// A file is given to the wrong child, who plays on, and is then given to the right one.
    void collectWronglyAndUndo()
    {
        const HandInFile file = anyFile();
        if (file.child == nobody)
            return;
        m_child = file.child;
        const int wrong = otherChild();
        const QString rightName = entryOf(m_child).name;
        std::ignore = computer().collect(file.path, entryOf(wrong).name);
        playAs(wrong);
        if (computer().collect(file.path, rightName))
            model().arrived[m_child] += file.work;
    }

    /// This computer's folder is copied over another's, once nobody's work lies in either.
    void copy()
    {
        const int from = m_place;
        claim();
        m_place = (from + m_dice.roll({1, 2})) % 3;
        claim();
        copyFolder(m_computers.at(from).path(), computer().path());
        for (const auto& [child, work] : m_models.at(from).arrived.asKeyValueRange())
            model().arrived[child] += work;
        model().cleared += m_models.at(from).cleared;
    }

    Dice m_dice;
    std::array<Computer, 3> m_computers{Computer(0), Computer(-400), Computer(400)};
    std::array<Model, 3> m_models;
    QTemporaryDir m_stick;
    QList<HandInFile> m_files;
    WorkByChild m_done;
    int m_count = 0;
    int m_place = 0;
    int m_child = 0;
};

} // namespace

/// No pass or game of anybody who was not erased is ever lost, doubled or given to another.
class NothingLostTest : public QObject {
    Q_OBJECT

private slots:
    /// The seeds. LASTPICK_SEEDS asks for more.
    void anyOrder_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(6, qEnvironmentVariableIntValue("LASTPICK_SEEDS"));
             ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    /// After every step, the computer shows all that has reached it, under the right names.
    void anyOrder()
    {
        QFETCH(const int, seed);
        World world(seed);
        QStringList steps;
        while (steps.size() < 70) {
            steps << world.step();
            const QString fault = world.fault();
            QVERIFY2(fault.isEmpty(), qPrintable(fault + " after " + steps.join(", ")));
        }
    }
};

QTEST_GUILESS_MAIN(NothingLostTest)
#include "nothing_lost_test.moc"
