#include "play/session.h"
#include "school/class_list.h"
#include "school/csv.h"
#include "store/player_name.h"
#include "store/text_file.h"

#include <QTemporaryDir>
#include <QTest>

using namespace lastpick;

namespace {

/// The names in a list that have that outcome, where the given names are taken.
QStringList namesIn(const ClassList& list, ClassList::Outcome outcome = ClassList::Outcome::Added,
                    const QStringList& taken = {})
{
    const QTemporaryDir folder;
    Session session({folder.path()});
    for (const QString& name : taken)
        std::ignore = session.playAs({name});
    QStringList names;
    for (const ClassList::Entry& entry : list.entries({}, session.roster())) {
        if (entry.outcome == outcome)
            names << entry.name;
    }
    return names;
}

/// Adds a list, how many of its rows are left out, and its names.
void row(const char* tag, const QString& list, int skipped = 0,
         const QString& names = "Olive Otter/Zoë Fox")
{
    QTest::newRow(tag) << list << names << skipped;
}

/// Adds odd names, and what school systems export.
void addExports()
{
    row("a suffix", "Martin King, Jr.\nFox, Finn, III\nOtter, Sr., Olaf\nHeron, Hana", 0,
        "Martin King, Jr./Finn Fox, III/Olaf Otter, Sr./Hana Heron");
    row("a suffix alone", "Martin King, Jr.", 0, "Martin King, Jr.");
    row("a suffix in a column", "Last,First\n\"King, Jr.\",Martin", 1, "Martin King, Jr.");
    row("surnames like titles", "Class list 4b\nList, Franz\nDear, Ann\nDate, Kim\nYear Ben", 1,
        "Franz List/Ann Dear/Kim Date/Year Ben");
    row("such a surname alone", "List, Franz", 0, "Franz List");
    row("such a surname in a column", "Name;Nr;Vorname\nList;7;Franz", 1, "Franz List");
    row("unknown titles", "Bambino;Voto\nOlive Otter;9\nZoë Fox;8", 1);
    row("a heading on each page", "Last,First\nOtter,Olive\nLast,First\nFox,Zoë", 2);
    row("Canvas",
        "Student,ID,Section,Quiz\n,,,Muted\n  Points Possible,,,5.00\n\"Otter, Olive\",7,Robins,\n\"Fox, Zoë\",8,Robins,4\n\"Student, Test\",9,Robins,",
        4);
    row("Google Classroom",
        "Last Name,First Name,Email Address,Quiz\nDate,,,9 May\nPoints,,,5\nOtter,Olive,,\nFox,Zoë,z@school.example,4",
        3);
    row("SIMS", "UPN,Legal Surname,Legal Forename,Gender\nA1,Otter,Olive,F\nA2,Fox,Zoë,F", 1);
    row("stray spaces", "UPN,Surname,Forename,Born\nA1, Otter ,Olive,2016\nA2,Fox,  Zoë, 2016", 1);
    row("Siècle",
        "Premier prénom*;Deuxième prénom;Nom de famille*;Nom d’usage\nOlive;Léa;Otter;\nZoë;;Fox;",
        1);
    row("WebUntis", "name\tlongName\tforeName\nOtteOl\tOtter\tOlive\nFoxZo\tFox\tZoë", 1);
    row("two surnames", "Primer apellido;Segundo apellido;Nombre\nOso;Gato;Ana\nLobo;;Ana", 1,
        "Ana Oso Gato/Ana Lobo");
}

} // namespace

/// Names, class lists and CSV, as people and spreadsheets write them.
class ClassListTest : public QObject {
    Q_OBJECT

private slots:
    /// Each list, the names in it, and how many lines are reported as left out.
    void findsTheNames_data()
    {
        QTest::addColumn<QString>("list");
        QTest::addColumn<QString>("names");
        QTest::addColumn<int>("skipped");
        addExports();
        row("plain", "Olive Otter\nZoë Fox\n");
        row("blank lines and spaces", "\uFEFF\r\n  Olive \u00A0Otter \r\n;;\r\n\t\rZoe\u0308 Fox");
        row("numbers", "1. Olive Otter\n(2) Zoë Fox");
        row("bare numbers", "01 - Olive Otter\n2 Zoë Fox");
        row("bullets in a reply", "> - Olive Otter\n> • Zoë Fox");
        row("tabs", "1\tOlive\tOtter\t4b\n2\tZoë\tFox\t4b");
        row("commas", "Olive,Otter,2016-03-01\nZoë,Fox,");
        row("a title above columns", "The Robins,\nOlive,Otter\nZoë,Fox", 1);
        row("semicolons", "\"Olive\";\"Otter\"\nZoë;Fox");
        row("last, first", "Otter, Olive\n2. Fox, Zoë");
        row("last, first in a cell", "1,\"Otter, Olive\"\n2,Fox, Zoë");
        row("last, first below Name", "Name\nOtter, Olive\nFox, Zoë", 1);
        row("last, first beside a number", "No.,Name\n1,Otter, Olive\n2,\"Fox, Zoë\"", 1);
        row("heading Last, First", "Last, First\nOtter, Olive\nFox, Zoë", 1);
        row("heading First, Last", "First name, Last name\nOlive, Otter\nZoë, Fox", 1);
        row("title and heading",
            "Robins\n\nHouse;Surname;First name\nRed;Otter;Olive\nBlue;Fox;Zoë\nTotal;2", 3);
        row("German", "sep=;\nNr.;Name;Vorname\n1;Otter;Olive\n2;Fox;Zoë", 2);
        row("French", "NOM\tPrénom\nOtter\tOlive\nFox\tZoë", 1);
        row("Spanish", "Apellidos,Nombre\nOtter,Olive\nFox,Zoë", 1);
        row("Chinese", "名\t姓\n三\t张\n四\t李", 1, "张三/李四");
        row("Chinese in a line", "张三、李四、王五", 0, "张三/李四/王五");
        row("a note of two lines", "Pupil's name,Note\nOlive Otter,\"quick,\nkind\"\nZoë Fox,", 1);
        row("a mail", "Hello,\nhere is the class:\nOlive Otter\nZoë Fox\nBest wishes", 3);
        row("addresses",
            "Olive Otter <o@school.example>\nZoë\tFox\tz@school.example\nh@school.example", 1);
        row("addressees", "To: Olive Otter <o@school.example>; \"Fox, Zoë\" <z@school.example>");
        row("one line", "Olive Otter, Zoë Fox");
        row("one line, last first", "Otter, Olive; Fox, Zoë");
        row("a sentence", "Olive, Zoë and Hana", 0, "Olive/Zoë/Hana");
        row("one pupil", "Otter, Olive", 0, "Olive Otter");
        row("twice", "Olive Otter\nZoë Fox\nOTTER,  olive", 1);
        row("too long", "Olive Otter\nZoë Fox\n" + QString(41, u'x'), 1);
        row("like a heading", "Last, James\nPupil 7\nHiro\n2Pac", 0,
            "James Last/Pupil 7/Hiro/2Pac");
        row("an open quote", "\"Olive\nZoë \"Zo\" Fox", 0, "\"Olive/Zoë \"Zo\" Fox");
        row("nothing", " \n", 0, "");
    }

    /// No line disappears without a word.
    void findsTheNames()
    {
        QFETCH(const QString, list);
        const Expected<ClassList> read = ClassList::read(list);
        QVERIFY2(read, qPrintable(read ? "" : read.failure().message()));
        QTEST(namesIn(*read).join(u'/'), "names");
        QTEST(static_cast<int>(std::ssize(read->table.rows) - namesIn(*read).size()), "skipped");
    }

    /// A guess would give children wrong names, so no column is ticked until somebody chooses.
    void asksWhereItIsUnsure()
    {
        for (const char* text :
             {"Red\tOtter\tOlive\nBlue\tFox\tZoë", "Red, Otter, Olive\nBlue, Fox, Zoë",
              "Name;Stammname;Vorname\nOttOl;Otter;Olive\nFoxZo;Fox;Zoë",
              "Klas;Achternaam;Voornaam\nRood;Otter;Olive\nBlauw;Fox;Zoë"}) {
            QVERIFY2(ClassList::read(text)->columns.order.isEmpty(), text);
            QCOMPARE(namesIn(*ClassList::read(text, {2, 1})),
                     QStringList({"Olive Otter", "Zoë Fox"}));
        }
    }

    /// Rows of one name that differ elsewhere are two children, even if one is a player already.
    void dropsNoNamesake()
    {
        for (const char* text :
             {"Name,Born\nAna,2016\nBen,2016\nana,2017", "1. Ana\n2. Ben\n3. ana",
              "To: Ana <a@school.example>, Ben <b@school.example>, ana <c@school.example>"}) {
            ClassList list = *ClassList::read(text);
            QCOMPARE(namesIn(list, ClassList::Outcome::Namesake, {"Ana"}),
                     QStringList({"Ana", "ana"}));
            list.table.rows.back().ownName = "Ana B";
            QCOMPARE(namesIn(list), QStringList({"Ana", "Ben", "Ana B"}));
        }
        const ClassList list = *ClassList::read("Ana;4b\nBen;4b\nANA;4b");
        QCOMPARE(namesIn(list, ClassList::Outcome::Repeated), QStringList{"ANA"});
        QCOMPARE(namesIn(list, ClassList::Outcome::Taken, {"ben"}), QStringList{"Ben"});
    }

    /// Text that cannot be a list is refused with its cause.
    void refusesWhatIsNoList()
    {
        const std::vector<std::pair<QString, QString>> causes{
            {"A\n" + QString("B;").repeated(ClassList::columnLimit + 1), "at most"},
            {TextFile::decode("Zo\xEB Fox"), "UTF-8"},
            {TextFile::decode("Olive\nZo\xEB"), "UTF-8"},
            {QString("A\n").repeated(ClassList::lineLimit + 1), "at most"},
            {QString(ClassList::lengthLimit + 1, u'"'), "at most"}};
        for (const auto& [list, cause] : causes) {
            const Expected<ClassList> read = ClassList::read(list);
            QVERIFY2(!read && read.failure().message().contains(cause), qPrintable(cause));
        }
    }

    /// The exact bytes: a byte-order mark, quoted text, bare numbers and no formula.
    void writesCsv()
    {
        QCOMPARE(toCsv({{"Zoë \"Z\"", 3}, {"=1+1", 0}, {"@A1", "-1"}}, u';'),
                 "\uFEFF\"Zoë \"\"Z\"\"\";3\r\n\"'=1+1\";0\r\n\"'@A1\";\"'-1\"\r\n");
    }

    /// Our own table gives back every name exactly, however odd.
    void readsOurOwnTable()
    {
        const QStringList names{"=1+1",   "'=x",  "Otter, Olive", "1. FC",
                                "a;b\"c", "Name", "Hi:",          "007"};
        std::vector<CsvRow> rows{{"Player", "Games"}};
        for (const QString& name : names)
            rows.push_back({name, 1});
        for (const QChar separator : {u',', u';'})
            QCOMPARE(namesIn(*ClassList::read(QString::fromUtf8(toCsv(rows, separator)))), names);
    }

    /// Length counts characters, not UTF-16 units, and nothing in a name can steer a terminal.
    void cleansAName()
    {
        QCOMPARE(*PlayerName::read(" Zoe\u0308\n\x1b[1m  <b>&%1\u200B "), "Zoë [1m <b>&%1");
        QVERIFY(PlayerName::read(QString("🦦").repeated(40)));
        QVERIFY(!PlayerName::read(QString("🦦").repeated(41)));
        QVERIFY(!PlayerName::read(" \u200D\t"));
    }

    /// Accents and an initial tell people apart. Case, width and spacing do not.
    void comparesNames()
    {
        QCOMPARE(PlayerName::key("Zoë  Weiß"), PlayerName::key(" ＺOE\u0308\u00A0WEISS"));
        QCOMPARE(PlayerName::key("张 三"), PlayerName::key("张三"));
        QVERIFY(PlayerName::key("Zoë") != PlayerName::key("Zoe"));
        QVERIFY(PlayerName::key("Dan A") != PlayerName::key("Dana"));
        for (const char* name : {"Ann–Li O’Otter", "Ann\u2011Li O´Otter", "ann-li o`otter"})
            QCOMPARE(PlayerName::key(name), "ann-li o'otter");
    }

    /// A plain keyboard reaches every name, and numbers sort as numbers.
    void findsAndSortsNames()
    {
        QCOMPARE(PlayerName::searchForm("Étienne Łukasz Søren Weiß İpek Işık Ægir Đức-Anh O’Otter"),
                 "etienne lukasz soren weiss ipek isik aegir duc anh ootter");
        const QStringList sorted{"Étienne", "Eve",      "Łukasz", "mia",
                                 "Pupil 2", "Pupil 10", "Zoe",    "Zoë"};
        QStringList names(sorted.rbegin(), sorted.rend());
        std::ranges::sort(names, PlayerName::isBefore);
        QCOMPARE(names, sorted);
    }

    /// No name leaves its folder, hides its file or names a device.
    void namesAFile()
    {
        QCOMPARE(PlayerName::forFile("Zoë O’Otter"), "Zoë O’Otter");
        QCOMPARE(PlayerName::forFile("../a\\b:*?\"<>|Jr."), "_._a_b_______Jr_");
        QCOMPARE(PlayerName::forFile("Con"), "Con_");
        QCOMPARE(PlayerName::forFile("Conor"), "Conor");
    }
};

QTEST_GUILESS_MAIN(ClassListTest)
#include "class_list_test.moc"
