<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>ApprenticeText</name>
    <message>
        <source>Apprentice</source>
        <extracomment>The name of an opponent that learns by losing.</extracomment>
        <translation>Lehrling</translation>
    </message>
    <message numerus="yes">
        <source>The Apprentice starts, with %n stick(s).</source>
        <translation>
            <numerusform>Der Lehrling fängt an, mit %n Streichholz.</numerusform>
            <numerusform>Der Lehrling fängt an, mit %n Streichhölzern.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The Apprentice goes second, from %n stick(s).</source>
        <translation>
            <numerusform>Der Lehrling zieht als Zweiter, bei %n Streichholz.</numerusform>
            <numerusform>Der Lehrling zieht als Zweiter, bei %n Streichhölzern.</numerusform>
        </translation>
    </message>
    <message>
        <source>I know nothing yet. Will you teach me?</source>
        <translation>Ich weiß noch nichts. Bringst du es mir bei?</translation>
    </message>
    <message>
        <source>I am still learning. Shall we go on?</source>
        <translation>Ich lerne noch. Machen wir weiter?</translation>
    </message>
    <message>
        <source>I have a cup for each pile. I draw a token from it, and take that many sticks. When I lose, I throw away the token I drew last.</source>
        <translation>Ich habe für jeden Haufen einen Becher. Daraus ziehe ich einen Chip und nehme so viele Hölzer. Verliere ich, werfe ich den zuletzt gezogenen weg.</translation>
    </message>
    <message>
        <source>I won, so I keep all my tokens.</source>
        <translation>Ich habe gewonnen, also behalte ich alle Chips.</translation>
    </message>
    <message>
        <source>I learn only when I lose.</source>
        <translation>Ich lerne nur, wenn ich verliere.</translation>
    </message>
    <message>
        <source>I will never take %1 from %2 again.</source>
        <translation>Ich nehme nie wieder %1 von %2.</translation>
    </message>
    <message>
        <source>I drew no token, so I have none to throw away.</source>
        <translation>Ich habe keinen Chip gezogen, also kann ich keinen wegwerfen.</translation>
    </message>
    <message>
        <source>Cup %1 is empty, so I give up.</source>
        <translation>Becher %1 ist leer, also gebe ich auf.</translation>
    </message>
    <message>
        <source>I throw away the token that led there.</source>
        <translation>Ich werfe den Chip weg, der dorthin geführt hat.</translation>
    </message>
    <message>
        <source>I lost, so I throw away the token I drew last.</source>
        <translation>Ich habe verloren, also werfe ich den zuletzt gezogenen Chip weg.</translation>
    </message>
    <message>
        <source>I lost.</source>
        <translation>Ich habe verloren.</translation>
    </message>
    <message numerus="yes">
        <source>I have played %n game(s) against %1.</source>
        <extracomment>%1 is the name of a level, such as &quot;Perfect&quot;.</extracomment>
        <translation>
            <numerusform>Ich habe %n Spiel gegen „%1“ gespielt.</numerusform>
            <numerusform>Ich habe %n Spiele gegen „%1“ gespielt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>I threw away %n token(s).</source>
        <translation>
            <numerusform>Ich habe %n Chip weggeworfen.</numerusform>
            <numerusform>Ich habe %n Chips weggeworfen.</numerusform>
        </translation>
    </message>
    <message>
        <source>I cannot win this start.</source>
        <translation>Diesen Start kann ich nicht gewinnen.</translation>
    </message>
    <message>
        <source>Perfect play beats anybody in my seat. Try changing who starts.</source>
        <translation>An meinem Platz verliert jeder gegen perfektes Spiel. Ändere doch, wer anfängt.</translation>
    </message>
    <message>
        <source>Now nobody can beat me!</source>
        <translation>Jetzt schlägt mich keiner mehr!</translation>
    </message>
    <message>
        <source>I never get to a trap whose cup still has tokens.</source>
        <translation>Zu einer Falle, in deren Becher noch Chips sind, komme ich nie.</translation>
    </message>
    <message>
        <source>Look: every empty cup is a trap! At %1, I lost until no token was left.</source>
        <extracomment>%1 is a list of one or more piles.</extracomment>
        <translation>Schau: Jeder leere Becher ist eine Falle! Bei %1 habe ich verloren, bis er leer war.</translation>
    </message>
    <message>
        <source>Every token that I can draw is a winning move.</source>
        <translation>Jeder Chip, den ich ziehen kann, ist ein Gewinnzug.</translation>
    </message>
</context>
<context>
    <name>CandyTrailWords</name>
    <message>
        <source>Take as many candies as you like from one row.</source>
        <translation>Nimm beliebig viele Bonbons aus einer Reihe.</translation>
    </message>
    <message>
        <source>One row per turn. Put these candies back to choose another row.</source>
        <translation>Nur eine Reihe pro Zug. Leg diese Bonbons zurück, um eine andere zu wählen.</translation>
    </message>
    <message>
        <source>A trap: the rows match.</source>
        <translation>Eine Falle: Die Reihen sind gleich.</translation>
    </message>
    <message>
        <source>Not a trap: the rows do not match.</source>
        <translation>Keine Falle: Die Reihen sind nicht gleich.</translation>
    </message>
    <message>
        <source>A trap: every group has a partner.</source>
        <translation>Eine Falle: Jede Gruppe hat einen Partner.</translation>
    </message>
    <message>
        <source>Not a trap: only one row has more than one candy.</source>
        <translation>Keine Falle: Nur eine Reihe hat mehr als ein Bonbon.</translation>
    </message>
    <message>
        <source>A trap: only the last candy is left.</source>
        <translation>Eine Falle: Nur das letzte Bonbon ist übrig.</translation>
    </message>
    <message numerus="yes">
        <source>A trap: %n single candy(s), an odd number.</source>
        <translation>
            <numerusform>Eine Falle: %n einzelnes Bonbon, eine ungerade Zahl.</numerusform>
            <numerusform>Eine Falle: %n einzelne Bonbons, eine ungerade Zahl.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not a trap: %n single candy(s), an even number.</source>
        <translation>
            <numerusform>Keine Falle: %n einzelnes Bonbon, eine gerade Zahl.</numerusform>
            <numerusform>Keine Falle: %n einzelne Bonbons, eine gerade Zahl.</numerusform>
        </translation>
    </message>
    <message>
        <source>When the rows match, the second player can copy each move.</source>
        <translation>Sind die Reihen gleich, kann der Zweite jeden Zug nachmachen.</translation>
    </message>
    <message>
        <source>Forget the partners: an odd number of single candies is a trap.</source>
        <translation>Vergiss die Partner: Eine ungerade Zahl einzelner Bonbons ist eine Falle.</translation>
    </message>
    <message>
        <source>Then the rows match, and you can copy each move.</source>
        <translation>Dann sind die Reihen gleich, und du kannst jeden Zug nachmachen.</translation>
    </message>
    <message>
        <source>That leaves an odd number of single candies, so the other player gets the last one.</source>
        <translation>So bleibt eine ungerade Zahl einzelner Bonbons, also bekommt dein Gegner das letzte.</translation>
    </message>
    <message>
        <source>Now every group has one, and you can mend any pair that is broken.</source>
        <translation>Jetzt hat jede Gruppe einen, und du kannst jedes zerstörte Paar ausgleichen.</translation>
    </message>
    <message>
        <source>%1 more</source>
        <comment>below what a row has more than another; keep it very short</comment>
        <translation>%1 mehr</translation>
    </message>
    <message>
        <source>the big row</source>
        <comment>below a row of candies; keep it very short</comment>
        <translation>die große Reihe</translation>
    </message>
    <message>
        <source>one too many</source>
        <comment>below a candy; keep it very short</comment>
        <translation>eins zu viel</translation>
    </message>
    <message>
        <source>%1, no partner</source>
        <comment>below a group of %1 candies; keep it very short</comment>
        <translation>%1, ohne Partner</translation>
    </message>
    <message>
        <source>Each row splits into groups of 8, 4, 2 and 1, and two of one size are partners.</source>
        <translation>Jede Reihe zerfällt in Gruppen zu 8, 4, 2 und 1, und zwei gleich große sind Partner.</translation>
    </message>
    <message>
        <source>Not a trap: one group of %1 has no partner.</source>
        <translation>Keine Falle: Eine %1er-Gruppe hat keinen Partner.</translation>
    </message>
    <message>
        <source>Not a trap: groups of %1 have no partner.</source>
        <extracomment>%1 is a list such as &quot;4, 2 and 1&quot;.</extracomment>
        <translation>Keine Falle: Gruppen mit %1 haben keinen Partner.</translation>
    </message>
</context>
<context>
    <name>Certificate</name>
    <message>
        <source>Certificate</source>
        <translation>Urkunde</translation>
    </message>
    <message>
        <source>has won the Challenge in %1</source>
        <extracomment>Follows the player&apos;s name on a certificate. %1 is the name of a game.</extracomment>
        <translation>hat die Challenge im Spiel „%1“ gewonnen</translation>
    </message>
    <message>
        <source>Three new starts, no help, and an opponent that never slips.</source>
        <translation>Drei neue Starts, keine Hilfe und ein Gegner, der nie Fehler macht.</translation>
    </message>
    <message>
        <source>%1 certificate</source>
        <extracomment>A file&apos;s name. %1 is a game.</extracomment>
        <translation>Urkunde %1</translation>
    </message>
    <message>
        <source>certificates</source>
        <comment>a file&apos;s name</comment>
        <translation>Urkunden</translation>
    </message>
    <message numerus="yes">
        <source>It holds %n certificate(s), one for each Challenge won.</source>
        <translation>
            <numerusform>Die Datei enthält %n Urkunde, eine für jede gewonnene Challenge.</numerusform>
            <numerusform>Die Datei enthält %n Urkunden, eine für jede gewonnene Challenge.</numerusform>
        </translation>
    </message>
    <message>
        <source>No font on this computer has the letters of %1. A line is left to write the name on.</source>
        <extracomment>%1 is one name, or a list of them.</extracomment>
        <translation>Keine Schrift auf diesem Computer hat die Buchstaben von %1. Für den Namen bleibt eine Linie frei.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Unterschrift</translation>
    </message>
    <message>
        <source>Save the certificate</source>
        <translation>Urkunde speichern</translation>
    </message>
</context>
<context>
    <name>ChartPages</name>
    <message>
        <source>Find the pattern</source>
        <translation>Finde das Muster</translation>
    </message>
    <message>
        <source>Name: ______________________________</source>
        <translation>Name: ______________________________</translation>
    </message>
    <message>
        <source>In each square it is your turn. Begin with the smallest, and draw a cage in each trap. Where no move is allowed, the game is over: who has won?</source>
        <translation>In jedem Feld bist du dran. Beginne mit dem kleinsten und zeichne in jede Falle einen Käfig. Wo kein Zug erlaubt ist, ist das Spiel aus: Wer hat gewonnen?</translation>
    </message>
    <message>
        <source>What pattern do you see?</source>
        <translation>Welches Muster siehst du?</translation>
    </message>
    <message>
        <source>First or second, and why?</source>
        <translation>Anfangen oder nicht, und warum?</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>So go first.</source>
        <translation>Fang also an.</translation>
    </message>
    <message>
        <source>So go second.</source>
        <translation>Lass also den anderen anfangen.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>chart</source>
        <comment>a file&apos;s name</comment>
        <translation>tabelle</translation>
    </message>
</context>
<context>
    <name>ChartText</name>
    <message>
        <source>A group of %1 plays like how many candies?</source>
        <translation>Wie vielen Bonbons entspricht eine Gruppe von %1?</translation>
    </message>
    <message>
        <source>Is %1 a trap?</source>
        <translation>Ist %1 eine Falle?</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>Falle</translation>
    </message>
    <message>
        <source>No trap</source>
        <translation>Keine Falle</translation>
    </message>
    <message>
        <source>Find the shortest row of candies that no move leaves.</source>
        <translation>Finde die kürzeste Bonbonreihe, die kein Zug übrig lässt.</translation>
    </message>
    <message>
        <source>It is a trap if no move reaches a cage.</source>
        <translation>Es ist eine Falle, wenn kein Zug einen Käfig erreicht.</translation>
    </message>
    <message>
        <source>It is your turn and you cannot move, so the other player made the last move.</source>
        <translation>Du bist dran und kannst nicht ziehen, also hat dein Gegner den letzten Zug gemacht.</translation>
    </message>
    <message>
        <source>The moves from %1 leave %2.</source>
        <extracomment>%2 is a number, or a list such as &quot;15, 13 and 12&quot;.</extracomment>
        <translation>Die Züge von %1 lassen %2 übrig.</translation>
    </message>
    <message>
        <source>Fill in the smaller groups first.</source>
        <translation>Trag zuerst die kleineren Gruppen ein.</translation>
    </message>
    <message>
        <source>In candies, the moves from %1 leave %2.</source>
        <extracomment>%2 is a number, or a list such as &quot;0, 2 and 3&quot;.</extracomment>
        <translation>In Bonbons lassen die Züge von %1 dann %2 übrig.</translation>
    </message>
    <message numerus="yes">
        <source>So a group of %1 plays like %n candy(s).</source>
        <translation>
            <numerusform>Also entspricht eine Gruppe von %1 %n Bonbon.</numerusform>
            <numerusform>Also entspricht eine Gruppe von %1 %n Bonbons.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is no trap: the other player moved last, and lost.</source>
        <translation>%1 ist keine Falle: Der andere zog zuletzt und hat verloren.</translation>
    </message>
    <message>
        <source>%1 is a trap: the other player moved last, and won.</source>
        <translation>%1 ist eine Falle: Der andere zog zuletzt und hat gewonnen.</translation>
    </message>
    <message>
        <source>%1 is a trap: no move leaves another trap.</source>
        <translation>%1 ist eine Falle: Kein Zug lässt eine andere Falle übrig.</translation>
    </message>
    <message>
        <source>%1 is no trap: you can leave %2, a trap.</source>
        <translation>%1 ist keine Falle: Du kannst %2 übrig lassen, eine Falle.</translation>
    </message>
    <message>
        <source>%1, not marked.</source>
        <translation>%1, nicht markiert.</translation>
    </message>
    <message>
        <source>%1, wrongly marked: %2.</source>
        <extracomment>For screen readers. %1 is a cell of the chart, and %2 &quot;Trap&quot;, &quot;No trap&quot; or a number.</extracomment>
        <translation>%1, falsch markiert: %2.</translation>
    </message>
    <message>
        <source>%1, marked: %2.</source>
        <translation>%1, markiert: %2.</translation>
    </message>
</context>
<context>
    <name>ClassList</name>
    <message>
        <source>Some letters in the list cannot be read. Save it as “CSV UTF-8”, or copy the names and paste them.</source>
        <translation>Einige Buchstaben der Liste sind nicht lesbar. Speichere sie als „CSV UTF-8“, oder kopiere die Namen und füge sie ein.</translation>
    </message>
    <message>
        <source>It looks like a heading or a remark.</source>
        <translation>Das sieht aus wie eine Überschrift oder eine Bemerkung.</translation>
    </message>
    <message>
        <source>It holds no name.</source>
        <translation>Darin steht kein Name.</translation>
    </message>
    <message>
        <source>The name is too long.</source>
        <translation>Der Name ist zu lang.</translation>
    </message>
    <message>
        <source>That is a player already.</source>
        <translation>Diesen Spieler gibt es schon.</translation>
    </message>
    <message>
        <source>It is in the list twice.</source>
        <translation>Das steht zweimal in der Liste.</translation>
    </message>
    <message>
        <source>Another has this name.</source>
        <translation>Noch jemand heißt so.</translation>
    </message>
    <message>
        <source>Two pupils are called %1. Add a letter to one name, or a column that tells them apart.</source>
        <translation>Zwei Kinder heißen %1. Ergänze einen Namen um einen Buchstaben, oder nimm eine Spalte dazu, die sie unterscheidet.</translation>
    </message>
    <message>
        <source>This is a spreadsheet. Open it, copy its cells and paste them.</source>
        <translation>Das ist eine Tabellendatei. Öffne sie, kopiere ihre Zellen und füge sie ein.</translation>
    </message>
    <message>
        <source>A class list can have at most %1 lines, %2 columns and %3 characters.</source>
        <translation>Eine Klassenliste kann höchstens %1 Zeilen, %2 Spalten und %3 Zeichen haben.</translation>
    </message>
</context>
<context>
    <name>Classes</name>
    <message>
        <source>No class is called “%1”.</source>
        <translation>Keine Klasse heißt „%1“.</translation>
    </message>
    <message>
        <source>There is a “%1” in %2. Say which with --class.</source>
        <extracomment>%2 is a list of classes, such as &quot;5a and 5b&quot;.</extracomment>
        <translation>„%1“ gibt es in %2. Wähle mit --class.</translation>
    </message>
    <message>
        <source>No class</source>
        <extracomment>Stands where a class&apos;s name would, for the players who are in none.</extracomment>
        <translation>Ohne Klasse</translation>
    </message>
    <message>
        <source>The class “%1” is archived.</source>
        <translation>Die Klasse „%1“ ist archiviert.</translation>
    </message>
    <message>
        <source>There is already a class called “%1”.</source>
        <translation>Es gibt schon eine Klasse „%1“.</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>%1: the player to move has no winning move.</source>
        <translation>%1: Wer dran ist, hat keinen Gewinnzug.</translation>
    </message>
    <message>
        <source>%1: the player to move wins with %2.</source>
        <extracomment>%1 is a position code, and %2 one or more moves such as &quot;1:1, 2:1&quot;.</extracomment>
        <translation>%1: Wer dran ist, gewinnt mit %2.</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Winning moves</source>
        <translation>Gewinnzüge</translation>
    </message>
    <message>
        <source>The game is not over.</source>
        <translation>Das Spiel ist nicht vorbei.</translation>
    </message>
    <message>
        <source>The Apprentice has cups for one pile of up to %1 sticks, as in “sticks 8”.</source>
        <translation>Der Lehrling hat Becher für einen Haufen mit bis zu %1 Streichhölzern, wie in „sticks 8“.</translation>
    </message>
    <message>
        <source>--games must be a whole number from %1 to %2, not “%3”.</source>
        <translation>--games muss eine ganze Zahl von %1 bis %2 sein, nicht „%3“.</translation>
    </message>
    <message>
        <source>Pile</source>
        <translation>Haufen</translation>
    </message>
    <message>
        <source>Tokens left</source>
        <translation>Übrige Chips</translation>
    </message>
    <message>
        <source>It can still be beaten.</source>
        <translation>Er ist noch zu schlagen.</translation>
    </message>
    <message numerus="yes">
        <source>It was unbeatable after %n game(s).</source>
        <translation>
            <numerusform>Nach %n Spiel war er unschlagbar.</numerusform>
            <numerusform>Nach %n Spielen war er unschlagbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>This start cannot be won against perfect play.</source>
        <translation>Dieser Start ist gegen perfektes Spiel nicht zu gewinnen.</translation>
    </message>
    <message numerus="yes">
        <source>The Apprentice played %n game(s), and lost %1.</source>
        <extracomment>%1 is how many of the games it lost.</extracomment>
        <translation>
            <numerusform>Der Lehrling hat %n Spiel gespielt und %1 verloren.</numerusform>
            <numerusform>Der Lehrling hat %n Spiele gespielt und %1 verloren.</numerusform>
        </translation>
    </message>
    <message>
        <source>solve needs a code, such as “candy 3-5-7”, or - for a list.</source>
        <translation>solve braucht einen Code wie „candy 3-5-7“ oder - für eine Liste.</translation>
    </message>
    <message>
        <source>review needs one game file, or - for standard input.</source>
        <translation>review braucht eine Spieldatei oder - für die Standardeingabe.</translation>
    </message>
    <message>
        <source>Play against the computer.</source>
        <translation>Gegen den Computer spielen.</translation>
    </message>
    <message>
        <source>List the winning moves. With -, read one code a line.</source>
        <translation>Die Gewinnzüge nennen. Mit - einen Code pro Zeile lesen.</translation>
    </message>
    <message>
        <source>Judge each move of a game file.</source>
        <translation>Jeden Zug einer Spieldatei bewerten.</translation>
    </message>
    <message>
        <source>Show the scores.</source>
        <translation>Den Punktestand anzeigen.</translation>
    </message>
    <message>
        <source>Let a fresh Apprentice learn by playing.</source>
        <translation>Einen neuen Lehrling durch Spielen lernen lassen.</translation>
    </message>
    <message>
        <source>List the players, or add one. With -, read a class list.</source>
        <translation>Die Spieler nennen oder einen hinzufügen. Mit - eine Klassenliste lesen.</translation>
    </message>
    <message>
        <source>Take back those who were added last.</source>
        <translation>Die zuletzt Hinzugefügten zurücknehmen.</translation>
    </message>
    <message>
        <source>Take a player off the list, or bring them back.</source>
        <translation>Einen Spieler von der Liste nehmen oder zurückholen.</translation>
    </message>
    <message>
        <source>Delete a player&apos;s name and work for good.</source>
        <translation>Namen und Arbeit eines Spielers endgültig löschen.</translation>
    </message>
    <message>
        <source>Accept the loss of damaged records.</source>
        <translation>Den Verlust beschädigter Aufzeichnungen hinnehmen.</translation>
    </message>
    <message>
        <source>List the classes, or change one.</source>
        <translation>Die Klassen zeigen oder eine ändern.</translation>
    </message>
    <message>
        <source>Set the Teacher page&apos;s PIN from standard input.</source>
        <translation>Die PIN der Lehrerseite aus der Standardeingabe setzen.</translation>
    </message>
    <message>
        <source>Write set work: lessons, quoted codes, “lab 1,3,4”.</source>
        <translation>Aufgaben schreiben: Lektionen, Codes in Anführungszeichen, „lab 1,3,4“.</translation>
    </message>
    <message>
        <source>Write all of a player&apos;s work as one file.</source>
        <translation>Die ganze Arbeit eines Spielers in eine Datei schreiben.</translation>
    </message>
    <message>
        <source>Merge the work that was handed in.</source>
        <translation>Abgegebene Arbeiten einsammeln.</translation>
    </message>
    <message>
        <source>Last Pick in the terminal: Matchsticks, Candy Trail and more.</source>
        <translation>Last Pick im Terminal: Streichhölzer, Bonbonspur und mehr.</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Befehle:</translation>
    </message>
    <message>
        <source>A CODE is a position, such as “sticks 21” or “candy 3-5-7 misere”.</source>
        <translation>Ein CODE ist eine Stellung, etwa „sticks 21“ oder „candy 3-5-7 misere“.</translation>
    </message>
    <message>
        <source>Write the result as JSON.</source>
        <translation>Das Ergebnis als JSON ausgeben.</translation>
    </message>
    <message>
        <source>Write the players as CSV, for a spreadsheet.</source>
        <translation>Die Spieler als CSV ausgeben, für eine Tabellenkalkulation.</translation>
    </message>
    <message>
        <source>The columns of a class list that make the name, in order.</source>
        <translation>Die Spalten einer Klassenliste, die den Namen bilden, der Reihe nach.</translation>
    </message>
    <message>
        <source>How many games the Apprentice plays.</source>
        <translation>Wie viele Spiele der Lehrling spielt.</translation>
    </message>
    <message>
        <source>The title of the set work.</source>
        <translation>Der Titel der Aufgaben.</translation>
    </message>
    <message>
        <source>Turn Reveal off while that work is set.</source>
        <translation>„Lösung“ abschalten, solange diese Aufgaben gestellt sind.</translation>
    </message>
    <message>
        <source>Also set that work in the data folder.</source>
        <translation>Diese Aufgaben auch im Datenordner stellen.</translation>
    </message>
    <message>
        <source>One of the commands above.</source>
        <translation>Einer der Befehle oben.</translation>
    </message>
    <message>
        <source>See lastpick-cli --help.</source>
        <translation>Siehe lastpick-cli --help.</translation>
    </message>
    <message>
        <source>%1 does not take --%2.</source>
        <translation>%1 kennt --%2 nicht.</translation>
    </message>
    <message>
        <source>Choose --json or --csv, not both.</source>
        <translation>Wähle --json oder --csv, nicht beides.</translation>
    </message>
    <message>
        <source>Name a command: %1.</source>
        <translation>Nenne einen Befehl: %1.</translation>
    </message>
    <message>
        <source>“%1” is not a command. Use one of these: %2.</source>
        <translation>„%1“ ist kein Befehl. Nimm einen von diesen: %2.</translation>
    </message>
    <message>
        <source>Type a number from %1 to %2.</source>
        <translation>Tippe eine Zahl von %1 bis %2.</translation>
    </message>
    <message>
        <source>%1 (%2 to %3) [%4]</source>
        <extracomment>%1 is a question, %2 and %3 are its limits, and %4 is the answer that an empty line gives.</extracomment>
        <translation>%1 (%2 bis %3) [%4]</translation>
    </message>
    <message>
        <source>Your choice [%1]:</source>
        <extracomment>%1 is the choice that an empty line makes.</extracomment>
        <translation>Deine Wahl [%1]:</translation>
    </message>
    <message>
        <source>Which game?</source>
        <translation>Welches Spiel?</translation>
    </message>
    <message>
        <source>How well should the computer play?</source>
        <translation>Wie gut soll der Computer spielen?</translation>
    </message>
    <message>
        <source>Who goes first?</source>
        <translation>Wer fängt an?</translation>
    </message>
    <message>
        <source>yes</source>
        <extracomment>The answer to &quot;Play again?&quot;. Its first letter is taken too.</extracomment>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <extracomment>The answer to &quot;Play again?&quot;. Its first letter is taken too.</extracomment>
        <translation>nein</translation>
    </message>
    <message>
        <source>Play again? (y/n)</source>
        <extracomment>y and n work in every language, as do the first letters of its own &quot;yes&quot; and &quot;no&quot;.</extracomment>
        <translation>Noch einmal spielen? (j/n)</translation>
    </message>
    <message>
        <source>Type y for yes or n for no.</source>
        <translation>Tippe j für ja oder n für nein.</translation>
    </message>
    <message>
        <source>%1, against the computer (%2)</source>
        <extracomment>%1 is the name of a game, and %2 that of a level.</extracomment>
        <translation>%1, gegen den Computer (%2)</translation>
    </message>
    <message>
        <source>Type q to stop.</source>
        <extracomment>q is the same in every language.</extracomment>
        <translation>Tippe q zum Aufhören.</translation>
    </message>
    <message numerus="yes">
        <source>%n result(s) could not be saved.</source>
        <translation>
            <numerusform>%n Ergebnis konnte nicht gespeichert werden.</numerusform>
            <numerusform>%n Ergebnisse konnten nicht gespeichert werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Played</source>
        <extracomment>Column titles. Keep them short: a terminal may be only 80 characters wide.</extracomment>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verl.</translation>
    </message>
    <message>
        <source>Won %</source>
        <translation>Quote</translation>
    </message>
    <message>
        <source>No help</source>
        <translation>Allein</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Beste</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Aufg.</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Gehalten</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>No help: wins without Undo, a hint or the secret.</source>
        <translation>Allein: Siege ohne Rückgängig, Tipp oder Geheimnis.</translation>
    </message>
    <message>
        <source>Kept: the share of winnable turns on which you kept the win.</source>
        <translation>Gehalten: der Anteil der gewinnbaren Züge, in denen du den Sieg gehalten hast.</translation>
    </message>
    <message>
        <source>stats takes no code or file.</source>
        <translation>stats nimmt weder Code noch Datei.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Kinder</translation>
    </message>
    <message>
        <source>archived</source>
        <translation>archiviert</translation>
    </message>
    <message>
        <source>--columns takes different numbers from 1 up, such as 3,2.</source>
        <translation>--columns nimmt verschiedene Zahlen ab 1, etwa 3,2.</translation>
    </message>
    <message>
        <source>It is not clear which columns make the name.</source>
        <translation>Es ist nicht klar, welche Spalten den Namen bilden.</translation>
    </message>
    <message>
        <source>The list has no column %1.</source>
        <translation>Die Liste hat keine Spalte %1.</translation>
    </message>
    <message>
        <source>Name the columns in order, as in --columns 3,2:</source>
        <translation>Nenne die Spalten der Reihe nach, wie in --columns 3,2:</translation>
    </message>
    <message>
        <source>The class list is empty.</source>
        <translation>Die Klassenliste ist leer.</translation>
    </message>
    <message>
        <source>Line %1, “%2”, is left out. %3</source>
        <extracomment>%1 is a line&apos;s number in a class list, %2 its text, and %3 a sentence that says why.</extracomment>
        <translation>Zeile %1, „%2“, wird ausgelassen. %3</translation>
    </message>
    <message>
        <source>The first name added is “%1”. If that is no pupil, “players undo” takes the list back.</source>
        <translation>Der erste neue Name ist „%1“. Wenn das kein Kind ist, nimmt „players undo“ die Liste zurück.</translation>
    </message>
    <message numerus="yes">
        <source>Added %n player(s).</source>
        <translation>
            <numerusform>%n Spieler hinzugefügt.</numerusform>
            <numerusform>%n Spieler hinzugefügt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Accepted the loss of %n damaged record(s).</source>
        <translation>
            <numerusform>Verlust von %n beschädigten Aufzeichnung hingenommen.</numerusform>
            <numerusform>Verlust von %n beschädigten Aufzeichnungen hingenommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took back %n player(s).</source>
        <translation>
            <numerusform>%n Spieler zurückgenommen.</numerusform>
            <numerusform>%n Spieler zurückgenommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is back.</source>
        <translation>%1 ist wieder da.</translation>
    </message>
    <message>
        <source>%1 was erased.</source>
        <translation>%1 wurde gelöscht.</translation>
    </message>
    <message>
        <source>%1 was removed.</source>
        <translation>%1 wurde entfernt.</translation>
    </message>
    <message>
        <source>%1 was archived.</source>
        <translation>%1 wurde archiviert.</translation>
    </message>
    <message>
        <source>After players comes nothing, add NAME, add - for a class list, undo, remove NAME, restore NAME, erase NAME or accept.</source>
        <translation>Nach players kommt nichts, add NAME, add - für eine Klassenliste, undo, remove NAME, restore NAME, erase NAME oder accept.</translation>
    </message>
    <message>
        <source>--columns goes with players add -.</source>
        <translation>--columns gehört zu players add -.</translation>
    </message>
    <message>
        <source>After classes comes nothing, archive NAME, restore NAME or erase NAME.</source>
        <translation>Nach classes kommt nichts, archive NAME, restore NAME oder erase NAME.</translation>
    </message>
    <message>
        <source>After pin comes set or clear.</source>
        <translation>Nach pin kommt set oder clear.</translation>
    </message>
    <message>
        <source>New PIN:</source>
        <translation>Neue PIN:</translation>
    </message>
    <message>
        <source>The PIN is set.</source>
        <translation>Die PIN ist gesetzt.</translation>
    </message>
    <message>
        <source>There is no PIN now.</source>
        <translation>Jetzt gibt es keine PIN.</translation>
    </message>
    <message>
        <source>%1 is a file, not a folder.</source>
        <translation>%1 ist eine Datei, kein Ordner.</translation>
    </message>
    <message>
        <source>No player is called “%1”.</source>
        <translation>Kein Spieler heißt „%1“.</translation>
    </message>
    <message>
        <source>Here --class needs --player as well.</source>
        <translation>Hier braucht --class auch --player.</translation>
    </message>
    <message>
        <source>%1 is from another sender of that name, who is now “%2”. If both are one child, collect it again with --player.</source>
        <extracomment>%1 is a file, and %2 a name with a number after it, such as &quot;Emma 2&quot;.</extracomment>
        <translation>%1 stammt von jemand anderem mit diesem Namen, der jetzt „%2“ heißt. Ist es dasselbe Kind, sammle die Datei mit --player noch einmal ein.</translation>
    </message>
    <message>
        <source>%1: a new player, from %2</source>
        <extracomment>%1 is a player&apos;s name, and %2 a file.</extracomment>
        <translation>%1: neu in der Liste, aus %2</translation>
    </message>
    <message>
        <source>%1: collected from %2</source>
        <translation>%1: eingesammelt aus %2</translation>
    </message>
    <message>
        <source>%1: nothing new in %2</source>
        <translation>%1: nichts Neues in %2</translation>
    </message>
    <message>
        <source>%1: %2 waits on the Teacher page</source>
        <translation>%1: %2 wartet auf der Lehrerseite</translation>
    </message>
    <message>
        <source>set-work needs a file, --title, and lessons or quoted codes.</source>
        <translation>set-work braucht eine Datei, --title und Lektionen oder Codes in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Als %1 gespeichert.</translation>
    </message>
    <message>
        <source>hand-in needs one file or folder to write to.</source>
        <translation>hand-in braucht eine Datei oder einen Ordner als Ziel.</translation>
    </message>
    <message>
        <source>collect needs files or a folder.</source>
        <translation>collect braucht Dateien oder einen Ordner.</translation>
    </message>
    <message>
        <source>These files have different names on them. With --player, collect them one by one.</source>
        <translation>Auf diesen Dateien stehen verschiedene Namen. Sammle sie mit --player einzeln ein.</translation>
    </message>
</context>
<context>
    <name>CoachText</name>
    <message>
        <source>Press Hint again for more.</source>
        <translation>Drück noch einmal auf Tipp, um mehr zu erfahren.</translation>
    </message>
    <message>
        <source>Press Hint again to see why.</source>
        <translation>Drück noch einmal auf Tipp, um zu sehen, warum.</translation>
    </message>
    <message>
        <source>You can win from here!</source>
        <translation>Von hier aus kannst du gewinnen!</translation>
    </message>
    <message>
        <source>That sets a trap.</source>
        <translation>Das stellt eine Falle.</translation>
    </message>
    <message>
        <source>No move here wins for sure. That is called a trap.</source>
        <translation>Hier gewinnt kein Zug sicher. Das nennt man eine Falle.</translation>
    </message>
    <message>
        <source>Only one move is allowed here.</source>
        <translation>Hier ist nur ein Zug erlaubt.</translation>
    </message>
    <message>
        <source>Take as few as you may, and hope for a slip.</source>
        <translation>Nimm so wenig wie erlaubt und hoffe auf einen Fehler.</translation>
    </message>
    <message>
        <source>Leave a trap to win.</source>
        <translation>Hinterlass eine Falle, um zu gewinnen.</translation>
    </message>
    <message>
        <source>No move from here leaves another trap.</source>
        <translation>Kein Zug von hier hinterlässt wieder eine Falle.</translation>
    </message>
    <message>
        <source>This is a winning move!</source>
        <translation>Das ist ein Gewinnzug!</translation>
    </message>
    <message>
        <source>That was a winning move.</source>
        <translation>Das war ein Gewinnzug.</translation>
    </message>
    <message>
        <source>That gave the win away.</source>
        <translation>Das hat den Sieg verschenkt.</translation>
    </message>
    <message>
        <source>No move could win there: a trap.</source>
        <translation>Dort konnte kein Zug gewinnen: eine Falle.</translation>
    </message>
    <message>
        <source>You never gave the win away.</source>
        <translation>Du hast den Sieg nie verschenkt.</translation>
    </message>
    <message>
        <source>Nobody gave a win away. The start decided this game.</source>
        <translation>Niemand hat einen Sieg verschenkt. Der Start hat dieses Spiel entschieden.</translation>
    </message>
    <message>
        <source>The start was a trap for you. Change who moves first.</source>
        <translation>Der Start war für dich eine Falle. Ändere, wer anfängt.</translation>
    </message>
    <message>
        <source>You could have won this game!</source>
        <translation>Du hättest dieses Spiel gewinnen können!</translation>
    </message>
    <message numerus="yes">
        <source>On the way, %n move(s) of yours gave the win away.</source>
        <translation>
            <numerusform>Unterwegs hat %n Zug von dir den Sieg verschenkt.</numerusform>
            <numerusform>Unterwegs haben %n Züge von dir den Sieg verschenkt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On the way, %n move(s) gave a win away.</source>
        <translation>
            <numerusform>Unterwegs hat %n Zug einen Sieg verschenkt.</numerusform>
            <numerusform>Unterwegs haben %n Züge einen Sieg verschenkt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then you have taken the last one, and you win.</source>
        <translation>Dann hast du das letzte genommen und gewinnst.</translation>
    </message>
    <message>
        <source>Then the other player has no allowed move, and you win.</source>
        <translation>Dann hat dein Gegner keinen erlaubten Zug, und du gewinnst.</translation>
    </message>
    <message>
        <source>Then the other player must take the last one.</source>
        <translation>Dann muss dein Gegner das letzte nehmen.</translation>
    </message>
</context>
<context>
    <name>CommonOptions</name>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version anzeigen.</translation>
    </message>
    <message>
        <source>How well the computer plays: %1.</source>
        <translation>Wie gut der Computer spielt: %1.</translation>
    </message>
    <message>
        <source>Who moves first: you or computer.</source>
        <translation>Wer anfängt: you oder computer.</translation>
    </message>
    <message>
        <source>Whose scores and lessons to use. Playing adds a new name.</source>
        <translation>Wessen Punkte und Lektionen gelten. Ein neuer Name wird beim Spielen angelegt.</translation>
    </message>
    <message>
        <source>Which class is meant.</source>
        <translation>Welche Klasse gemeint ist.</translation>
    </message>
    <message>
        <source>Keep settings, scores and saved games in this folder.</source>
        <translation>Einstellungen, Punkte und Spielstände in diesem Ordner speichern.</translation>
    </message>
    <message>
        <source>Make everything random repeatable.</source>
        <translation>Alles Zufällige wiederholbar machen.</translation>
    </message>
    <message>
        <source>The language: %1.</source>
        <translation>Die Sprache: %1.</translation>
    </message>
    <message>
        <source>--%1 must be %2, not “%3”.</source>
        <extracomment>%1 is a flag&apos;s name, %2 a list such as &quot;you or computer&quot;, and %3 what was typed.</extracomment>
        <translation>--%1 muss %2 sein, nicht „%3“.</translation>
    </message>
    <message>
        <source>a whole number from 0 to 2^64 - 1</source>
        <translation>eine ganze Zahl von 0 bis 2^64 - 1</translation>
    </message>
    <message>
        <source>--data-dir needs the name of a folder.</source>
        <translation>--data-dir braucht den Namen eines Ordners.</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>The output cannot be written (%1).</source>
        <translation>Die Ausgabe kann nicht geschrieben werden (%1).</translation>
    </message>
    <message>
        <source>The input cannot be read.</source>
        <translation>Die Eingabe kann nicht gelesen werden.</translation>
    </message>
</context>
<context>
    <name>Course</name>
    <message>
        <source>Challenge</source>
        <translation>Challenge</translation>
    </message>
    <message>
        <source>You know the secret of %1!</source>
        <translation>Du kennst das Geheimnis von %1!</translation>
    </message>
    <message>
        <source>Tiny piles</source>
        <translation>Winzige Haufen</translation>
    </message>
    <message>
        <source>4 is a trap. Leave 4 when you can.</source>
        <translation>4 ist eine Falle. Lass 4 übrig, wenn du kannst.</translation>
    </message>
    <message>
        <source>Wins and traps</source>
        <translation>Siege und Fallen</translation>
    </message>
    <message>
        <source>Every fourth pile is a trap: 4, 8, 12, 16, 20.</source>
        <translation>Jeder vierte Haufen ist eine Falle: 4, 8, 12, 16, 20.</translation>
    </message>
    <message>
        <source>Big piles</source>
        <translation>Große Haufen</translation>
    </message>
    <message>
        <source>Leave only full bundles of 4.</source>
        <translation>Lass nur volle Viererbündel übrig.</translation>
    </message>
    <message>
        <source>Other limits</source>
        <translation>Andere Grenzen</translation>
    </message>
    <message>
        <source>A bundle is one more than you may take.</source>
        <translation>Ein Bündel ist eins mehr, als du nehmen darfst.</translation>
    </message>
    <message>
        <source>One row</source>
        <translation>Eine Reihe</translation>
    </message>
    <message>
        <source>With one row, take it all.</source>
        <translation>Bei einer Reihe nimmst du alles.</translation>
    </message>
    <message>
        <source>Take any number. Empty the table to win.</source>
        <translation>Nimm beliebig viele. Wer den Tisch leert, gewinnt.</translation>
    </message>
    <message>
        <source>Two rows</source>
        <translation>Zwei Reihen</translation>
    </message>
    <message>
        <source>Two equal rows are a trap.</source>
        <translation>Zwei gleiche Reihen sind eine Falle.</translation>
    </message>
    <message>
        <source>Three rows</source>
        <translation>Drei Reihen</translation>
    </message>
    <message>
        <source>1-2-3 is a trap, in any order.</source>
        <translation>1-2-3 ist eine Falle, in jeder Reihenfolge.</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>Partner</translation>
    </message>
    <message>
        <source>In a trap, every group has a partner.</source>
        <translation>In einer Falle hat jede Gruppe einen Partner.</translation>
    </message>
    <message>
        <source>Leave every box a partner of its size.</source>
        <translation>Lass jedem Kasten einen gleich großen Partner.</translation>
    </message>
    <message>
        <source>Any table</source>
        <translation>Jeder Tisch</translation>
    </message>
    <message>
        <source>Start with the biggest group that has no partner.</source>
        <translation>Beginne mit der größten Gruppe ohne Partner.</translation>
    </message>
    <message>
        <source>Last loses</source>
        <translation>Letztes verliert</translation>
    </message>
    <message>
        <source>At the end, leave an odd number of single candies.</source>
        <translation>Lass am Ende eine ungerade Zahl einzelner Bonbons liegen.</translation>
    </message>
    <message>
        <source>Any number from one row.</source>
        <translation>Beliebig viele aus einer Reihe.</translation>
    </message>
    <message>
        <source>Both shores</source>
        <translation>Beide Ufer</translation>
    </message>
    <message>
        <source>Equal rows win at once. 1-2 is a trap.</source>
        <translation>Gleiche Reihen gewinnen sofort. 1-2 ist eine Falle.</translation>
    </message>
    <message>
        <source>The next trap</source>
        <translation>Nächste Falle</translation>
    </message>
    <message>
        <source>After 1-2, the next trap is 3-5.</source>
        <translation>Nach 1-2 ist 3-5 die nächste Falle.</translation>
    </message>
    <message>
        <source>Growing gaps</source>
        <translation>Mehr Abstand</translation>
    </message>
    <message>
        <source>Smallest unused number, next gap: 1-2, 3-5, 4-7, 6-10, 8-13.</source>
        <translation>Kleinste freie Zahl, nächster Abstand: 1-2, 3-5, 4-7, 6-10, 8-13.</translation>
    </message>
    <message>
        <source>The traps’ gaps grow: 1-2 has 1, 3-5 has 2.</source>
        <translation>Der Abstand der Fallen wächst: 1-2 hat 1, 3-5 hat 2.</translation>
    </message>
    <message>
        <source>One row, or both equally.</source>
        <translation>Eine Reihe, oder beide gleich.</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Zwillinge</translation>
    </message>
    <message>
        <source>Two equal groups are a trap.</source>
        <translation>Zwei gleiche Gruppen sind eine Falle.</translation>
    </message>
    <message>
        <source>The middle</source>
        <translation>Die Mitte</translation>
    </message>
    <message>
        <source>Split a row in the middle, and then copy.</source>
        <translation>Teile eine Reihe in der Mitte und mach dann nach.</translation>
    </message>
    <message>
        <source>Pins as candies</source>
        <translation>Kegel als Bonbons</translation>
    </message>
    <message>
        <source>Each group of pins plays like a row of candies.</source>
        <translation>Jede Kegelgruppe spielt sich wie eine Reihe Bonbons.</translation>
    </message>
    <message>
        <source>Each group counts as its candies.</source>
        <translation>Jede Gruppe zählt so viel wie ihre Bonbons.</translation>
    </message>
    <message>
        <source>Take one, or two neighbours.</source>
        <translation>Nimm einen oder zwei Nachbarn.</translation>
    </message>
</context>
<context>
    <name>Ending</name>
    <message>
        <source>Play again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Go first this time</source>
        <translation>Fang diesmal an</translation>
    </message>
    <message>
        <source>Go second this time</source>
        <translation>Lass den Roboter anfangen</translation>
    </message>
    <message>
        <source>This game has a secret. You can learn it.</source>
        <translation>Dieses Spiel hat ein Geheimnis. Du kannst es lernen.</translation>
    </message>
    <message>
        <source>Learn the secret</source>
        <translation>Lerne das Geheimnis</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Schritt für Schritt</translation>
    </message>
    <message>
        <source>You began in a trap</source>
        <translation>Du warst gleich in der Falle</translation>
    </message>
    <message>
        <source>See where you slipped</source>
        <translation>Finde deinen Fehler</translation>
    </message>
    <message>
        <source>You could have won</source>
        <translation>Du hättest gewinnen können</translation>
    </message>
    <message>
        <source>An easier robot</source>
        <translation>Ein leichterer Roboter</translation>
    </message>
    <message>
        <source>You beat %1 for the first time!</source>
        <extracomment>%1 is a robot&apos;s name.</extracomment>
        <translation>Du hast „%1“ zum ersten Mal besiegt!</translation>
    </message>
    <message>
        <source>Play %1</source>
        <extracomment>%1 is a robot&apos;s name.</extracomment>
        <translation>Spiel gegen „%1“</translation>
    </message>
</context>
<context>
    <name>Face</name>
    <message>
        <source>Fox</source>
        <translation>Fuchs</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Katze</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Frosch</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Hase</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Eule</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Schwein</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Löwe</translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>The file needs a &quot;position&quot;, such as &quot;candy 3-5-7&quot;.</source>
        <translation>Die Datei braucht eine &quot;position&quot;, etwa &quot;candy 3-5-7&quot;.</translation>
    </message>
    <message>
        <source>The position cannot be used. %1</source>
        <translation>Die Stellung kann nicht benutzt werden. %1</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>This is not a Last Pick file, or it is damaged near line %1 (%2).</source>
        <translation>Das ist keine Last-Pick-Datei, oder sie ist bei Zeile %1 beschädigt (%2).</translation>
    </message>
    <message>
        <source>The file is from a newer version of Last Pick.</source>
        <translation>Die Datei stammt von einer neueren Version von Last Pick.</translation>
    </message>
    <message>
        <source>This is not a Last Pick file: it does not say &quot;format&quot;: 1.</source>
        <translation>Das ist keine Last-Pick-Datei: Es fehlt &quot;format&quot;: 1.</translation>
    </message>
    <message>
        <source>The file needs two &quot;players&quot;, each %1.</source>
        <translation>Die Datei braucht zwei &quot;players&quot;, jeweils %1.</translation>
    </message>
    <message>
        <source>&quot;first&quot; must be 1 or 2: the player who began.</source>
        <translation>&quot;first&quot; muss 1 oder 2 sein: der Spieler, der angefangen hat.</translation>
    </message>
    <message>
        <source>The file needs a list of &quot;moves&quot;, which may be empty.</source>
        <translation>Die Datei braucht eine Liste &quot;moves&quot;, die leer sein darf.</translation>
    </message>
    <message>
        <source>Move %1 (“%2”) cannot be played. %3</source>
        <translation>Zug %1 („%2“) kann nicht gespielt werden. %3</translation>
    </message>
</context>
<context>
    <name>GameWords</name>
    <message>
        <source>Candy Trail</source>
        <translation>Bonbonspur</translation>
    </message>
    <message>
        <source>Two players take turns at some rows of candies.</source>
        <translation>Zwei Spieler nehmen abwechselnd aus einigen Reihen Bonbons.</translation>
    </message>
    <message>
        <source>You start with rows of %1. Each row can have %2 to %3, or more with house rules.</source>
        <translation>Du beginnst mit Reihen von %1. Jede Reihe kann %2 bis %3 haben, mit Hausregeln auch mehr.</translation>
    </message>
    <message>
        <source>You must take at least one, and never from two rows in one turn.</source>
        <translation>Du musst mindestens eins nehmen und darfst in einem Zug nie aus zwei Reihen nehmen.</translation>
    </message>
    <message>
        <source>Whoever takes the last candy wins.</source>
        <translation>Wer das letzte nimmt, gewinnt.</translation>
    </message>
    <message>
        <source>Whoever takes the last candy loses.</source>
        <translation>Wer das letzte nimmt, verliert.</translation>
    </message>
    <message>
        <source>Click a candy to take it.</source>
        <translation>Klick ein Bonbon an, um es zu nehmen.</translation>
    </message>
    <message>
        <source>Row %3, candy %1 of %2</source>
        <translation>Reihe %3, Bonbon %1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>%n candy(s) on the table.</source>
        <translation>
            <numerusform>%n Bonbon liegt auf dem Tisch.</numerusform>
            <numerusform>%n Bonbons liegen auf dem Tisch.</numerusform>
        </translation>
    </message>
    <message>
        <source>Candies in each row</source>
        <translation>Bonbons pro Reihe</translation>
    </message>
    <message>
        <source>Candies in row %2</source>
        <translation>Bonbons in Reihe %2</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>How many candies in each row?</source>
        <translation>Wie viele Bonbons in jeder Reihe?</translation>
    </message>
    <message>
        <source>Which row, and how many? (such as 1:2)</source>
        <translation>Welche Reihe und wie viele? (etwa 1:2)</translation>
    </message>
    <message>
        <source>I take ______ from row ______</source>
        <translation>Ich nehme ______ aus Reihe ______</translation>
    </message>
    <message>
        <source>Take at least one candy.</source>
        <translation>Nimm mindestens ein Bonbon.</translation>
    </message>
    <message numerus="yes">
        <source>Row %2 has only %n candy(s).</source>
        <translation>
            <numerusform>Reihe %2 hat nur %n Bonbon.</numerusform>
            <numerusform>Reihe %2 hat nur %n Bonbons.</numerusform>
        </translation>
    </message>
    <message>
        <source>A move is a row and how many to take from it, such as 1:2.</source>
        <translation>Ein Zug ist eine Reihe und wie viele du daraus nimmst, etwa 1:2.</translation>
    </message>
    <message>
        <source>Candy Trail needs %1 to %2 rows, as in “candy 3-5-7”.</source>
        <translation>Die Bonbonspur braucht %1 bis %2 Reihen, wie in „candy 3-5-7“.</translation>
    </message>
    <message>
        <source>A row can hold at most %2 candies.</source>
        <translation>In eine Reihe passen höchstens %2 Bonbons.</translation>
    </message>
    <message>
        <source>There must be at least one candy.</source>
        <translation>Es muss mindestens ein Bonbon geben.</translation>
    </message>
    <message numerus="yes">
        <source>You took %n candy(s) from row %2.</source>
        <translation>
            <numerusform>Du hast %n Bonbon aus Reihe %2 genommen.</numerusform>
            <numerusform>Du hast %n Bonbons aus Reihe %2 genommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer took %n candy(s) from row %2.</source>
        <translation>
            <numerusform>Der Computer hat %n Bonbon aus Reihe %2 genommen.</numerusform>
            <numerusform>Der Computer hat %n Bonbons aus Reihe %2 genommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 took %n candy(s) from row %2.</source>
        <translation>
            <numerusform>%1 hat %n Bonbon aus Reihe %2 genommen.</numerusform>
            <numerusform>%1 hat %n Bonbons aus Reihe %2 genommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n candy(s) from row %2.</source>
        <translation>
            <numerusform>Nimm %n Bonbon aus Reihe %2.</numerusform>
            <numerusform>Nimm %n Bonbons aus Reihe %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n candy(s) from row %2</source>
        <translation>
            <numerusform>%n Bonbon aus Reihe %2</numerusform>
            <numerusform>%n Bonbons aus Reihe %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Ninepins</source>
        <translation>Kegeln</translation>
    </message>
    <message>
        <source>Two players take turns at a row of pins. This is the game of Kayles.</source>
        <translation>Zwei Spieler wechseln sich an einer Reihe von Kegeln ab. Das ist das Spiel Kayles.</translation>
    </message>
    <message>
        <source>You start with %1 pins, or any number from %2 to %3.</source>
        <translation>Du beginnst mit %1 Kegeln oder einer anderen Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>Two pins with a gap between them are not neighbours.</source>
        <translation>Zwei Kegel mit einer Lücke dazwischen sind keine Nachbarn.</translation>
    </message>
    <message>
        <source>Whoever knocks down the last pin wins.</source>
        <translation>Wer den letzten umwirft, gewinnt.</translation>
    </message>
    <message>
        <source>Whoever knocks down the last pin loses.</source>
        <translation>Wer den letzten umwirft, verliert.</translation>
    </message>
    <message>
        <source>Click a pin to knock it down.</source>
        <translation>Klick einen Kegel an, um ihn umzuwerfen.</translation>
    </message>
    <message>
        <source>Pin %3</source>
        <translation>Kegel %3</translation>
    </message>
    <message>
        <source>Gaps in the row</source>
        <translation>Lücken in der Reihe</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>Kegel</translation>
    </message>
    <message>
        <source>How many pins?</source>
        <translation>Wie viele Kegel?</translation>
    </message>
    <message>
        <source>Which pin, or which two? (such as 6 or 6-7)</source>
        <translation>Welcher Kegel, oder welche zwei? (zum Beispiel 6 oder 6-7)</translation>
    </message>
    <message>
        <source>I knock down ______</source>
        <translation>Ich werfe ______ um</translation>
    </message>
    <message>
        <source>Each group of pins plays like a row of candies. Swap each group for its worth, and pair up as you know how: this is Candy Trail in disguise!</source>
        <translation>Jede Kegelgruppe spielt sich wie eine Reihe Bonbons. Tausch jede Gruppe gegen ihren Wert und such wie gewohnt die Partner: Das ist die Bonbonspur in Verkleidung!</translation>
    </message>
    <message>
        <source>Each group of pins plays like a row of candies: write in how many. Two groups play like two rows, so count only the candies without partners.</source>
        <translation>Jede Kegelgruppe spielt sich wie eine Bonbonreihe: Trage ein, wie lang sie ist. Zwei Gruppen spielen sich wie zwei Reihen, also zähle nur die Bonbons ohne Partner.</translation>
    </message>
    <message>
        <source>You knocked down %1</source>
        <translation>Du warfst %1 um</translation>
    </message>
    <message>
        <source>%1 knocked down %2</source>
        <translation>%1 warf %2 um</translation>
    </message>
    <message>
        <source>hit %1, left %2</source>
        <translation>%1 getroffen, Rest %2</translation>
    </message>
    <message>
        <source>Knock down at least one pin.</source>
        <translation>Wirf mindestens einen Kegel um.</translation>
    </message>
    <message>
        <source>A move is one pin or two neighbours, such as 6 or 6-7.</source>
        <translation>Ein Zug ist ein Kegel oder zwei Nachbarn, zum Beispiel 6 oder 6-7.</translation>
    </message>
    <message>
        <source>Ninepins needs one number of pins from %1 to %2, as in “kayles 9”.</source>
        <translation>Kegeln braucht eine Anzahl von %1 bis %2 Kegeln, wie in „kayles 9“.</translation>
    </message>
    <message>
        <source>At least one pin must stand.</source>
        <translation>Mindestens ein Kegel muss stehen.</translation>
    </message>
    <message>
        <source>You knocked down pins %2 and %3.</source>
        <translation>Du hast die Kegel %2 und %3 umgeworfen.</translation>
    </message>
    <message>
        <source>The computer knocked down pins %2 and %3.</source>
        <translation>Der Computer hat die Kegel %2 und %3 umgeworfen.</translation>
    </message>
    <message>
        <source>%1 knocked down pins %2 and %3.</source>
        <translation>%1 hat die Kegel %2 und %3 umgeworfen.</translation>
    </message>
    <message>
        <source>Knock down pins %2 and %3.</source>
        <translation>Wirf die Kegel %2 und %3 um.</translation>
    </message>
    <message>
        <source>pins %2 and %3</source>
        <translation>Kegel %2 und %3</translation>
    </message>
    <message>
        <source>You knocked down pin %2.</source>
        <translation>Du hast Kegel %2 umgeworfen.</translation>
    </message>
    <message>
        <source>The computer knocked down pin %2.</source>
        <translation>Der Computer hat Kegel %2 umgeworfen.</translation>
    </message>
    <message>
        <source>%1 knocked down pin %2.</source>
        <translation>%1 hat Kegel %2 umgeworfen.</translation>
    </message>
    <message>
        <source>Knock down pin %2.</source>
        <translation>Wirf Kegel %2 um.</translation>
    </message>
    <message>
        <source>pin %2</source>
        <translation>Kegel %2</translation>
    </message>
    <message>
        <source>Matchsticks</source>
        <translation>Streichhölzer</translation>
    </message>
    <message>
        <source>Two players take turns at one pile of sticks.</source>
        <translation>Zwei Spieler nehmen abwechselnd von einem Haufen Streichhölzer.</translation>
    </message>
    <message>
        <source>The pile starts with %1 sticks, or any number from %2 to %3.</source>
        <translation>Der Haufen beginnt mit %1 Streichhölzern oder einer anderen Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>You cannot pass, take more than is left, or put sticks back from an earlier turn.</source>
        <translation>Du darfst nicht aussetzen, nicht mehr nehmen, als da ist, und nichts aus einem früheren Zug zurücklegen.</translation>
    </message>
    <message>
        <source>Whoever takes the last stick wins.</source>
        <translation>Wer das letzte nimmt, gewinnt.</translation>
    </message>
    <message>
        <source>Whoever takes the last stick loses.</source>
        <translation>Wer das letzte nimmt, verliert.</translation>
    </message>
    <message>
        <source>Click a stick to take it.</source>
        <translation>Klick ein Streichholz an, um es zu nehmen.</translation>
    </message>
    <message>
        <source>Stick %1 of %2</source>
        <translation>Streichholz %1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>%n stick(s) on the table.</source>
        <translation>
            <numerusform>%n Streichholz liegt auf dem Tisch.</numerusform>
            <numerusform>%n Streichhölzer liegen auf dem Tisch.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sticks</source>
        <translation>Hölzer</translation>
    </message>
    <message>
        <source>How many sticks?</source>
        <translation>Wie viele Streichhölzer?</translation>
    </message>
    <message>
        <source>How many sticks do you take?</source>
        <translation>Wie viele Streichhölzer nimmst du?</translation>
    </message>
    <message>
        <source>I take ______</source>
        <translation>Ich nehme ______</translation>
    </message>
    <message>
        <source>Take at least one stick.</source>
        <translation>Nimm mindestens ein Streichholz.</translation>
    </message>
    <message numerus="yes">
        <source>Only %n stick(s) left.</source>
        <translation>
            <numerusform>Es ist nur noch %n Streichholz da.</numerusform>
            <numerusform>Es sind nur noch %n Streichhölzer da.</numerusform>
        </translation>
    </message>
    <message>
        <source>A move is how many sticks to take, such as 2.</source>
        <translation>Ein Zug ist die Zahl der Streichhölzer, die du nimmst, etwa 2.</translation>
    </message>
    <message>
        <source>Matchsticks needs one whole number of sticks, as in “sticks 21”.</source>
        <translation>Die Streichhölzer brauchen genau eine ganze Zahl, wie in „sticks 21“.</translation>
    </message>
    <message>
        <source>There can be %1 to %2 sticks.</source>
        <translation>Es können %1 bis %2 Streichhölzer sein.</translation>
    </message>
    <message numerus="yes">
        <source>You took %n stick(s).</source>
        <translation>
            <numerusform>Du hast %n Streichholz genommen.</numerusform>
            <numerusform>Du hast %n Streichhölzer genommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer took %n stick(s).</source>
        <translation>
            <numerusform>Der Computer hat %n Streichholz genommen.</numerusform>
            <numerusform>Der Computer hat %n Streichhölzer genommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 took %n stick(s).</source>
        <translation>
            <numerusform>%1 hat %n Streichholz genommen.</numerusform>
            <numerusform>%1 hat %n Streichhölzer genommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n stick(s).</source>
        <translation>
            <numerusform>Nimm %n Streichholz.</numerusform>
            <numerusform>Nimm %n Streichhölzer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stick(s)</source>
        <translation>
            <numerusform>%n Streichholz</numerusform>
            <numerusform>%n Streichhölzer</numerusform>
        </translation>
    </message>
    <message>
        <source>Twin Shores</source>
        <translation>Zwei Ufer</translation>
    </message>
    <message>
        <source>Two players take turns at two rows of shells. This is Wythoff&apos;s game.</source>
        <translation>Zwei Spieler wechseln sich an zwei Reihen Muscheln ab. Das ist Wythoffs Spiel.</translation>
    </message>
    <message>
        <source>You start with rows of %1, or with up to %3 in each.</source>
        <translation>Du beginnst mit Reihen von %1 oder mit bis zu %3 in jeder.</translation>
    </message>
    <message>
        <source>If you take from both rows, it must be equally many.</source>
        <translation>Wenn du aus beiden Reihen nimmst, müssen es gleich viele sein.</translation>
    </message>
    <message>
        <source>Whoever takes the last shell wins.</source>
        <translation>Wer die letzte nimmt, gewinnt.</translation>
    </message>
    <message>
        <source>Whoever takes the last shell loses.</source>
        <translation>Wer die letzte nimmt, verliert.</translation>
    </message>
    <message>
        <source>Click a shell to take it.</source>
        <translation>Klick eine Muschel an, um sie zu nehmen.</translation>
    </message>
    <message>
        <source>Row %3, shell %1 of %2</source>
        <translation>Reihe %3, Muschel %1 von %2</translation>
    </message>
    <message>
        <source>Shells in each row</source>
        <translation>Muscheln in jeder Reihe</translation>
    </message>
    <message>
        <source>Shells in row %2</source>
        <translation>Muscheln in Reihe %2</translation>
    </message>
    <message>
        <source>How many shells in each row?</source>
        <translation>Wie viele Muscheln in jeder Reihe?</translation>
    </message>
    <message>
        <source>Which row, and how many? (such as 1:2 or both:2)</source>
        <translation>Welche Reihe, und wie viele? (zum Beispiel 1:2, oder both:2 für beide)</translation>
    </message>
    <message>
        <source>I take ____ from row 1 and ____ from row 2</source>
        <translation>Ich nehme ___ aus Reihe 1, ___ aus Reihe 2</translation>
    </message>
    <message>
        <source>Shells</source>
        <translation>Muscheln</translation>
    </message>
    <message>
        <source>The traps are 1-2, 3-5, 4-7, 6-10 and so on. Each begins with the smallest number not yet used, and its gap is one more than the last.</source>
        <translation>Die Fallen sind 1-2, 3-5, 4-7, 6-10 und so weiter. Jede beginnt mit der kleinsten noch freien Zahl, und ihr Abstand ist um eins größer als der vorige.</translation>
    </message>
    <message>
        <source>Take at least one shell.</source>
        <translation>Nimm mindestens eine Muschel.</translation>
    </message>
    <message numerus="yes">
        <source>Row %2 has only %n shell(s).</source>
        <translation>
            <numerusform>Reihe %2 hat nur %n Muschel.</numerusform>
            <numerusform>Reihe %2 hat nur %n Muscheln.</numerusform>
        </translation>
    </message>
    <message>
        <source>A move is a row and how many to take from it, such as 1:2 or both:2.</source>
        <translation>Ein Zug ist eine Reihe und eine Anzahl, zum Beispiel 1:2, oder both:2 für beide Reihen.</translation>
    </message>
    <message>
        <source>Twin Shores needs two rows, as in “wythoff 6-8”.</source>
        <translation>Zwei Ufer braucht zwei Reihen, wie in „wythoff 6-8“.</translation>
    </message>
    <message>
        <source>A row can hold at most %2 shells.</source>
        <translation>In eine Reihe passen höchstens %2 Muscheln.</translation>
    </message>
    <message>
        <source>There must be at least one shell.</source>
        <translation>Es muss mindestens eine Muschel geben.</translation>
    </message>
    <message numerus="yes">
        <source>You took %n shell(s) from each row.</source>
        <translation>
            <numerusform>Du hast %n Muschel aus jeder Reihe genommen.</numerusform>
            <numerusform>Du hast %n Muscheln aus jeder Reihe genommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer took %n shell(s) from each row.</source>
        <translation>
            <numerusform>Der Computer hat %n Muschel aus jeder Reihe genommen.</numerusform>
            <numerusform>Der Computer hat %n Muscheln aus jeder Reihe genommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 took %n shell(s) from each row.</source>
        <translation>
            <numerusform>%1 hat %n Muschel aus jeder Reihe genommen.</numerusform>
            <numerusform>%1 hat %n Muscheln aus jeder Reihe genommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n shell(s) from each row.</source>
        <translation>
            <numerusform>Nimm %n Muschel aus jeder Reihe.</numerusform>
            <numerusform>Nimm %n Muscheln aus jeder Reihe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shell(s) from each row</source>
        <translation>
            <numerusform>%n Muschel aus jeder Reihe</numerusform>
            <numerusform>%n Muscheln aus jeder Reihe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %n shell(s) from row %2.</source>
        <translation>
            <numerusform>Du hast %n Muschel aus Reihe %2 genommen.</numerusform>
            <numerusform>Du hast %n Muscheln aus Reihe %2 genommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer took %n shell(s) from row %2.</source>
        <translation>
            <numerusform>Der Computer hat %n Muschel aus Reihe %2 genommen.</numerusform>
            <numerusform>Der Computer hat %n Muscheln aus Reihe %2 genommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 took %n shell(s) from row %2.</source>
        <translation>
            <numerusform>%1 hat %n Muschel aus Reihe %2 genommen.</numerusform>
            <numerusform>%1 hat %n Muscheln aus Reihe %2 genommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n shell(s) from row %2.</source>
        <translation>
            <numerusform>Nimm %n Muschel aus Reihe %2.</numerusform>
            <numerusform>Nimm %n Muscheln aus Reihe %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shell(s) from row %2</source>
        <translation>
            <numerusform>%n Muschel aus Reihe %2</numerusform>
            <numerusform>%n Muscheln aus Reihe %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Reihe %1</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>Reihe %1</translation>
    </message>
    <message>
        <source>The rows hold %1.</source>
        <translation>In den Reihen liegen %1.</translation>
    </message>
    <message>
        <source>How many in row %1?</source>
        <translation>Wie viele in Reihe %1?</translation>
    </message>
    <message>
        <source>Look at row %1.</source>
        <translation>Schau dir Reihe %1 an.</translation>
    </message>
    <message>
        <source>Row %1 is empty.</source>
        <translation>Reihe %1 ist leer.</translation>
    </message>
    <message>
        <source>The rows are numbered 1 to %1.</source>
        <translation>Die Reihen haben die Nummern 1 bis %1.</translation>
    </message>
    <message>
        <source>There is only one row.</source>
        <translation>Es gibt nur eine Reihe.</translation>
    </message>
    <message>
        <source>%1 is not a trap.</source>
        <translation>%1 ist keine Falle.</translation>
    </message>
    <message>
        <source>%1 is a trap.</source>
        <translation>%1 ist eine Falle.</translation>
    </message>
    <message>
        <source>That leaves %1, a trap: whatever the other player takes from it, you can still win.</source>
        <translation>Der Rest ist %1, eine Falle: Was dein Gegner auch nimmt, du kannst immer noch gewinnen.</translation>
    </message>
    <message>
        <source>last</source>
        <comment>below the last stick or candy; keep it very short</comment>
        <translation>letztes</translation>
    </message>
    <message>
        <source>You took %1</source>
        <translation>Du nahmst %1</translation>
    </message>
    <message>
        <source>%1 took %2</source>
        <translation>%1 nahm %2</translation>
    </message>
    <message>
        <source>took %1, left %2</source>
        <translation>nahm %1, ließ %2</translation>
    </message>
</context>
<context>
    <name>HandIn</name>
    <message>
        <source>A hand-in can have at most %L1 work logs.</source>
        <translation>Eine Abgabe kann höchstens %L1 Arbeitsprotokolle haben.</translation>
    </message>
    <message>
        <source>The work is damaged, or was changed after it was handed in.</source>
        <translation>Die Arbeit ist beschädigt oder wurde nach dem Abgeben verändert.</translation>
    </message>
</context>
<context>
    <name>KaylesWords</name>
    <message>
        <source>Knock down one pin, or two neighbours.</source>
        <translation>Wirf einen Kegel um oder zwei Nachbarn.</translation>
    </message>
    <message>
        <source>Still standing: %1.</source>
        <extracomment>%1 is a list such as &quot;1, 3–5 and 7–13&quot;.</extracomment>
        <translation>Es stehen noch: %1.</translation>
    </message>
    <message>
        <source>The pins are numbered 1 to %1.</source>
        <translation>Die Kegel haben die Nummern 1 bis %1.</translation>
    </message>
    <message>
        <source>Pin %1 is down already.</source>
        <translation>Kegel %1 liegt schon.</translation>
    </message>
    <message>
        <source>Can you leave every group with a twin?</source>
        <translation>Kannst du so ziehen, dass jede Gruppe einen Zwilling hat?</translation>
    </message>
    <message>
        <source>Look at the group that begins with pin %1.</source>
        <translation>Sieh dir die Gruppe an, die mit Kegel %1 beginnt.</translation>
    </message>
    <message>
        <source>A trap: every group has a twin, as in a mirror.</source>
        <translation>Eine Falle: Jede Gruppe hat einen Zwilling, wie im Spiegel.</translation>
    </message>
    <message>
        <source>In candies this is %1, but it is an exception.</source>
        <extracomment>%1 is a table of Candy Trail, such as &quot;1-3-2&quot;.</extracomment>
        <translation>In Bonbons ist das %1, aber es ist eine Ausnahme.</translation>
    </message>
    <message>
        <source>In candies this is %1, which is not a trap.</source>
        <translation>In Bonbons ist das %1, also keine Falle.</translation>
    </message>
    <message>
        <source>In candies this is %1, which is a trap.</source>
        <translation>In Bonbons ist das %1, also eine Falle.</translation>
    </message>
    <message>
        <source>That leaves %1.</source>
        <extracomment>%1 is what is left on the table, such as &quot;8&quot; or &quot;1-2-3&quot;.</extracomment>
        <translation>Der Rest ist dann %1.</translation>
    </message>
    <message>
        <source>If you mean groups of %1 pins, write “%2”.</source>
        <extracomment>%1 is a list such as &quot;3, 4 and 5&quot;, and %2 a position code.</extracomment>
        <translation>Wenn du Gruppen von %1 Kegeln meinst, schreibe „%2“.</translation>
    </message>
    <message>
        <source>After “down” come pins from 1 to %1, as in “kayles 9 down 2,6-7”.</source>
        <translation>Nach „down“ kommen Kegel von 1 bis %1, wie in „kayles 9 down 2,6-7“.</translation>
    </message>
</context>
<context>
    <name>LastpickFile</name>
    <message>
        <source>This version of Last Pick knows no files of the kind “%1”.</source>
        <translation>Diese Version von Last Pick kennt keine Dateien der Art „%1“.</translation>
    </message>
    <message>
        <source>This is a ZIP archive. Unpack it, and then use what is in it.</source>
        <translation>Das ist ein ZIP-Archiv. Entpacke es und nimm dann seinen Inhalt.</translation>
    </message>
    <message>
        <source>This is not a Last Pick file.</source>
        <translation>Das ist keine Datei von Last Pick.</translation>
    </message>
    <message>
        <source>This is a .%1 file.</source>
        <translation>Das ist eine .%1-Datei.</translation>
    </message>
    <message>
        <source>Ask for the file that “Hand in” writes.</source>
        <translation>Bitte um die Datei, die „Abgeben“ schreibt.</translation>
    </message>
    <message>
        <source>This is a game, not work that was handed in.</source>
        <translation>Das ist ein Spiel, keine abgegebene Arbeit.</translation>
    </message>
    <message>
        <source>This is set work, not work that was handed in.</source>
        <translation>Das sind gestellte Aufgaben, keine abgegebene Arbeit.</translation>
    </message>
</context>
<context>
    <name>LaunchOptions</name>
    <message>
        <source>The key would replace a file that Last Pick did not write.</source>
        <translation>Die Lösungen würden eine Datei ersetzen, die nicht von Last Pick stammt.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. lastpick-cli plays in a terminal.</source>
        <translation>Es gibt keinen Bildschirm für das Fenster. lastpick-cli spielt im Terminal.</translation>
    </message>
    <message>
        <source>--worksheet takes the name of a PDF file, and no code or game file.</source>
        <translation>--worksheet braucht den Namen einer PDF-Datei und nimmt weder Code noch Spieldatei.</translation>
    </message>
    <message>
        <source>--paper goes with --worksheet, and must be a4 or letter.</source>
        <translation>--paper gehört zu --worksheet und muss a4 oder letter sein.</translation>
    </message>
    <message>
        <source>Two take-away games that teach you to win.</source>
        <translation>Zwei Wegnehmspiele, die dir das Gewinnen beibringen.</translation>
    </message>
    <message>
        <source>No pause before the computer&apos;s move, and no animation.</source>
        <translation>Keine Pause vor dem Zug des Computers und keine Animation.</translation>
    </message>
    <message>
        <source>Open a lesson, such as big-piles.</source>
        <translation>Eine Lektion öffnen, etwa big-piles.</translation>
    </message>
    <message>
        <source>Write a worksheet, and its key as FILE-key.pdf, and exit.</source>
        <translation>Ein Arbeitsblatt und seine Lösungen als FILE-key.pdf schreiben und beenden.</translation>
    </message>
    <message>
        <source>The worksheet&apos;s paper: a4 or letter.</source>
        <translation>Das Papier des Arbeitsblatts: a4 oder letter.</translation>
    </message>
    <message>
        <source>A position such as “candy 3-5-7”, or a .lastpick file.</source>
        <translation>Eine Stellung wie „candy 3-5-7“ oder eine .lastpick-Datei.</translation>
    </message>
    <message>
        <source>There is no lesson “%1”. The lessons are %2.</source>
        <translation>Die Lektion „%1“ gibt es nicht. Die Lektionen sind %2.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Die Datei %1 gibt es nicht.</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Take %1</source>
        <translation>Nimm %1</translation>
    </message>
    <message>
        <source>Find the secret</source>
        <translation>Geheimnis finden</translation>
    </message>
    <message>
        <source>Win from %1</source>
        <translation>Gewinne mit %1</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>Meine Fehler</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Labor</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A game or the Lab, and one of its lessons.</extracomment>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>LessonPlan</name>
    <message>
        <source>Each pupil fills in the sheet alone. Do not explain, and collect it.</source>
        <translation>Jedes Kind füllt das Blatt allein aus. Nichts erklären, dann einsammeln.</translation>
    </message>
    <message>
        <source>First or second? What is your move?</source>
        <translation>Als Erster oder Zweiter? Was ist dein Zug?</translation>
    </message>
    <message>
        <source>Each pupil fills in a fresh copy. Count the puzzles with both choice and move right: guessing gets one or two.</source>
        <translation>Jedes Kind füllt das Blatt noch einmal aus. Es zählen die Rätsel, bei denen Wahl und Zug stimmen: Raten bringt ein oder zwei.</translation>
    </message>
    <message>
        <source>What did you not know before?</source>
        <translation>Was hast du vorher nicht gewusst?</translation>
    </message>
    <message>
        <source>Matchsticks and the Lab</source>
        <translation>Streichhölzer und das Labor</translation>
    </message>
    <message>
        <source>Pairs win the stars of three levels. Let them slip and rewind.</source>
        <translation>Die Paare holen die Sterne von drei Stufen. Fehler und Zurückspulen gehören dazu.</translation>
    </message>
    <message>
        <source>Why did the cage drop there?</source>
        <translation>Warum ist der Käfig dort gefallen?</translation>
    </message>
    <message>
        <source>In the Lab a turn takes 1, 3 or 4. Pairs put cages on the chart, and prove the pattern.</source>
        <translation>Im Labor nimmt ein Zug 1, 3 oder 4. Die Paare setzen Käfige in die Tabelle und beweisen das Muster.</translation>
    </message>
    <message>
        <source>Where can you get to from here? Is one of those a trap?</source>
        <translation>Wohin kommst du von hier? Ist eine Falle dabei?</translation>
    </message>
    <message>
        <source>On the projector, pupils play the Lab&apos;s Apprentice five times. Then train it.</source>
        <translation>Am Beamer spielen die Kinder fünfmal gegen den Lehrling im Labor. Trainiere ihn danach.</translation>
    </message>
    <message>
        <source>Which cup will end up empty?</source>
        <translation>Welcher Becher wird am Ende leer sein?</translation>
    </message>
    <message>
        <source>Taking 1 to 3, the traps are 4, 8, 12 and so on. Taking 1, 3 or 4, they are 0, 2, 7, 9, 14, 16: seven columns. The cups of traps end up empty.</source>
        <translation>Bei 1 bis 3 sind die Fallen 4, 8, 12 und so weiter. Bei 1, 3 oder 4 sind es 0, 2, 7, 9, 14, 16: sieben Spalten. Die Becher der Fallen werden leer.</translation>
    </message>
    <message>
        <source>Why does copying win from 6 and 6?</source>
        <translation>Warum gewinnt Nachmachen bei 6 und 6?</translation>
    </message>
    <message>
        <source>In the fourth level, pairs pick candies up and watch the groups find partners.</source>
        <translation>In der vierten Stufe heben die Paare Bonbons auf und sehen, wie die Gruppen Partner finden.</translation>
    </message>
    <message>
        <source>Which group has no partner?</source>
        <translation>Welche Gruppe hat keinen Partner?</translation>
    </message>
    <message>
        <source>Pairs beat Perfect on the two tables.</source>
        <translation>Die Paare schlagen Perfekt an den beiden Tischen.</translation>
    </message>
    <message>
        <source>First or second? How do you know?</source>
        <translation>Anfangen oder nicht? Woher weißt du das?</translation>
    </message>
    <message>
        <source>A table is a trap if every group has a partner. From 3-5-7, go first and take one candy. From 1-4-5, go second.</source>
        <translation>Ein Tisch ist eine Falle, wenn jede Gruppe einen Partner hat. Bei 3-5-7 beginnt man und nimmt ein Bonbon. Bei 1-4-5 zieht man als Zweiter.</translation>
    </message>
    <message>
        <source>More games</source>
        <translation>Mehr Spiele</translation>
    </message>
    <message>
        <source>Pairs win the three levels of Twin Shores.</source>
        <translation>Die Paare gewinnen die drei Stufen von Zwei Ufer.</translation>
    </message>
    <message>
        <source>What does the gap between a trap&apos;s rows do?</source>
        <translation>Was macht der Abstand zwischen den Reihen einer Falle?</translation>
    </message>
    <message>
        <source>Pairs win the three levels of Ninepins.</source>
        <translation>Die Paare gewinnen die drei Stufen von Kegeln.</translation>
    </message>
    <message>
        <source>Can you make two equal halves?</source>
        <translation>Kannst du zwei gleiche Hälften machen?</translation>
    </message>
    <message>
        <source>Compare the four games.</source>
        <translation>Vergleicht die vier Spiele.</translation>
    </message>
    <message>
        <source>Which method worked in all of them?</source>
        <translation>Welche Methode hat bei allen funktioniert?</translation>
    </message>
    <message>
        <source>The traps of Twin Shores are 1-2, 3-5, 4-7, 6-10: the gap grows by one. Split a row of pins in the middle, and then copy. Groups of 1 to 6 pins play like 1, 2, 3, 1, 4 and 3 candies. Working backwards solves every game.</source>
        <translation>Die Fallen von Zwei Ufer sind 1-2, 3-5, 4-7, 6-10: Der Abstand wächst um eins. Eine Kegelreihe teilt man in der Mitte und macht dann nach. Gruppen von 1 bis 6 Kegeln spielen sich wie 1, 2, 3, 1, 4 und 3 Bonbons. Rückwärtsdenken löst jedes Spiel.</translation>
    </message>
</context>
<context>
    <name>LessonReport</name>
    <message>
        <source>stuck</source>
        <extracomment>How a pupil stands with a lesson.</extracomment>
        <translation>kommt nicht weiter</translation>
    </message>
    <message>
        <source>at work</source>
        <translation>in Arbeit</translation>
    </message>
    <message>
        <source>not begun</source>
        <translation>nicht begonnen</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>geschafft</translation>
    </message>
    <message>
        <source>%1, in a pair</source>
        <extracomment>%1 is &quot;passed&quot;, &quot;stuck&quot; or &quot;at work&quot;, and %2 another pupil.</extracomment>
        <translation>%1, zu zweit</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1, mit %2</translation>
    </message>
    <message>
        <source>%1, after Reveal</source>
        <extracomment>%1 is &quot;passed&quot;, &quot;stuck&quot; or &quot;at work&quot;. Reveal is the button that shows a chart&apos;s answers.</extracomment>
        <translation>%1, Lösung angesehen</translation>
    </message>
</context>
<context>
    <name>LessonStop</name>
    <message>
        <source>Done.</source>
        <translation>Geschafft.</translation>
    </message>
    <message>
        <source>This is your next step.</source>
        <translation>Das ist dein nächster Schritt.</translation>
    </message>
</context>
<context>
    <name>MatchsticksArt</name>
    <message numerus="yes">
        <source>stick(s)</source>
        <extracomment>Stands below the large number of sticks, so %n is left out.</extracomment>
        <translation>
            <numerusform>Holz</numerusform>
            <numerusform>Hölzer</numerusform>
        </translation>
    </message>
    <message>
        <source>you leave %1</source>
        <extracomment>Below the pile&apos;s count, while pieces are in the hand. Keep it very short.</extracomment>
        <translation>Rest: %1</translation>
    </message>
</context>
<context>
    <name>MatchsticksWords</name>
    <message>
        <source>Take 1 to %1 sticks.</source>
        <translation>Nimm 1 bis %1 Streichhölzer.</translation>
    </message>
    <message>
        <source>Take %1 sticks.</source>
        <extracomment>%1 is a list such as &quot;1, 2 or 3&quot;.</extracomment>
        <translation>Nimm %1 Streichhölzer.</translation>
    </message>
    <message>
        <source>You can take at most %1 sticks in one turn.</source>
        <translation>Du darfst höchstens %1 Streichhölzer pro Zug nehmen.</translation>
    </message>
    <message>
        <source>That amount is not allowed.</source>
        <translation>Diese Anzahl ist nicht erlaubt.</translation>
    </message>
    <message>
        <source>Only one move is allowed here.</source>
        <extracomment>%1 is a list such as &quot;20, 18 or 17&quot;.</extracomment>
        <translation>Hier ist nur ein Zug erlaubt.</translation>
    </message>
    <message>
        <source>You can leave %1. Which is a trap?</source>
        <translation>Du kannst %1 übrig lassen. Was davon ist eine Falle?</translation>
    </message>
    <message>
        <source>So few sticks! Who will get the last one?</source>
        <translation>So wenige Streichhölzer! Wer bekommt das letzte?</translation>
    </message>
    <message>
        <source>Put one stick aside. Count the rest in bundles of %1.</source>
        <translation>Leg ein Streichholz beiseite. Zähl den Rest in %1er-Bündeln.</translation>
    </message>
    <message>
        <source>Count the sticks in bundles of %1. What is left over?</source>
        <translation>Zähl die Streichhölzer in %1er-Bündeln. Was bleibt übrig?</translation>
    </message>
    <message numerus="yes">
        <source>Not a trap: %n stick(s) left over.</source>
        <translation>
            <numerusform>Keine Falle: %n Streichholz ist übrig.</numerusform>
            <numerusform>Keine Falle: %n Streichhölzer sind übrig.</numerusform>
        </translation>
    </message>
    <message>
        <source>A trap: only full bundles of %1.</source>
        <translation>Eine Falle: nur volle %1er-Bündel.</translation>
    </message>
    <message>
        <source>A trap: only the last stick is left.</source>
        <translation>Eine Falle: Nur das letzte Streichholz ist übrig.</translation>
    </message>
    <message>
        <source>A trap: full bundles of %1, and the last stick.</source>
        <translation>Eine Falle: volle %1er-Bündel und das letzte Streichholz.</translation>
    </message>
    <message>
        <source>The piles with a cage are the traps.</source>
        <translation>Die Haufen mit Käfig sind die Fallen.</translation>
    </message>
    <message>
        <source>In a bundle of %1, whatever one player takes, the other can take the rest.</source>
        <translation>Egal, was einer aus einem Bündel von %1 nimmt: Der andere kann den Rest nehmen.</translation>
    </message>
    <message>
        <source>That leaves full bundles of %1 and the last stick. You finish every bundle, so the other player gets the last stick.</source>
        <translation>So bleiben volle %1er-Bündel und das letzte Streichholz. Du leerst jedes Bündel, also bekommt dein Gegner das letzte.</translation>
    </message>
    <message>
        <source>That leaves only full bundles of %1. Whatever the other player takes, you take the rest of that bundle.</source>
        <translation>So bleiben nur volle %1er-Bündel. Was dein Gegner auch nimmt, du nimmst den Rest dieses Bündels.</translation>
    </message>
    <message numerus="yes">
        <source>%n left over</source>
        <comment>below a group; keep it very short</comment>
        <translation>
            <numerusform>%n übrig</numerusform>
            <numerusform>%n übrig</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MoveCode</name>
    <message>
        <source>That is too long to be a move.</source>
        <translation>Das ist zu lang für einen Zug.</translation>
    </message>
</context>
<context>
    <name>NumberList</name>
    <message>
        <source>This code is ambiguous: it is not clear which numbers belong together. Write them as one list, as in “candy 3-5-7” or “sticks 21 take 1,3,4”.</source>
        <translation>Dieser Code ist mehrdeutig: Es ist unklar, welche Zahlen zusammengehören. Schreib sie als eine Liste, wie in „candy 3-5-7“ oder „sticks 21 take 1,3,4“.</translation>
    </message>
    <message>
        <source>“%1” does not belong in this code.</source>
        <translation>„%1“ gehört nicht in diesen Code.</translation>
    </message>
    <message>
        <source>A code cannot have a negative number.</source>
        <translation>Ein Code kann keine negative Zahl enthalten.</translation>
    </message>
    <message>
        <source>“%1” is ambiguous: it could be one number or several.</source>
        <translation>„%1“ ist mehrdeutig: Das können eine oder mehrere Zahlen sein.</translation>
    </message>
    <message>
        <source>A code has whole numbers only. Put dashes between rows.</source>
        <translation>Ein Code hat nur ganze Zahlen. Setz Striche zwischen die Reihen.</translation>
    </message>
    <message>
        <source>A number is missing from “%1”.</source>
        <translation>In „%1“ fehlt eine Zahl.</translation>
    </message>
</context>
<context>
    <name>Pattern</name>
    <message>
        <source>, </source>
        <extracomment>Stands between the numbers of a list such as &quot;7, 9, 14, 16 and so on&quot;.</extracomment>
        <translation>, </translation>
    </message>
    <message>
        <source>The traps begin with %1, but this beginning does not repeat. They go on with %2, and from there they repeat every %3 piles: %4 and so on.</source>
        <extracomment>%1, %2 and %4 are lists of one or more numbers. %3 is at least 2.</extracomment>
        <translation>Die Fallen beginnen mit %1, aber dieser Anfang wiederholt sich nicht. Weiter geht es mit %2, und ab da wiederholen sie sich alle %3 Haufen: %4 und so weiter.</translation>
    </message>
    <message>
        <source>The traps begin with %1, and repeat every %2 piles: %3 and so on.</source>
        <extracomment>%1 and %3 are lists of one or more numbers. %2 is at least 2.</extracomment>
        <translation>Die Fallen beginnen mit %1 und wiederholen sich alle %2 Haufen: %3 und so weiter.</translation>
    </message>
</context>
<context>
    <name>Pin</name>
    <message>
        <source>A PIN has %1 to %2 digits or letters.</source>
        <translation>Eine PIN hat %1 bis %2 Ziffern oder Buchstaben.</translation>
    </message>
</context>
<context>
    <name>PlayText</name>
    <message>
        <source>No allowed move is left.</source>
        <translation>Es gibt keinen erlaubten Zug mehr.</translation>
    </message>
    <message>
        <source>The table is empty.</source>
        <translation>Der Tisch ist leer.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Das Spiel ist vorbei.</translation>
    </message>
    <message>
        <source>Wait a moment: it is the computer&apos;s turn.</source>
        <translation>Einen Moment: Der Computer ist dran.</translation>
    </message>
    <message>
        <source>kept the win</source>
        <translation>Sieg gehalten</translation>
    </message>
    <message>
        <source>gave the win away</source>
        <translation>Sieg verschenkt</translation>
    </message>
    <message>
        <source>had no winning move</source>
        <translation>kein Gewinnzug möglich</translation>
    </message>
    <message>
        <source>No games played yet</source>
        <translation>Noch keine Spiele</translation>
    </message>
    <message>
        <source>You %L1 · Computer %L2 · %3 won</source>
        <extracomment>The wins of each side, and the person&apos;s winning percentage.</extracomment>
        <translation>Du %L1 · Computer %L2 · %3 gewonnen</translation>
    </message>
    <message>
        <source>This is practice. It does not change the score.</source>
        <translation>Das ist eine Übung. Sie ändert den Punktestand nicht.</translation>
    </message>
    <message>
        <source>You had no turn, so this game does not count.</source>
        <translation>Du warst nie dran, also zählt dieses Spiel nicht.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Du bist dran</translation>
    </message>
    <message>
        <source>Computer&apos;s turn</source>
        <translation>Der Computer ist dran</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1 überlegt…</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <extracomment>%1 is a name, or &quot;Player 1&quot;.</extracomment>
        <translation>%1 ist dran</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Du gewinnst!</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <extracomment>%1 is a level, or &quot;Computer&quot;.</extracomment>
        <translation>%1 gewinnt</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <extracomment>%1 is a name, or &quot;Player 1&quot;.</extracomment>
        <translation>%1 gewinnt!</translation>
    </message>
</context>
<context>
    <name>PlayerName</name>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Ein Name darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>The name is empty.</source>
        <translation>Der Name ist leer.</translation>
    </message>
</context>
<context>
    <name>PositionCode</name>
    <message>
        <source>That is too long to be a position code.</source>
        <translation>Das ist zu lang für einen Stellungscode.</translation>
    </message>
    <message>
        <source>There is no text. A position code looks like “sticks 21”.</source>
        <translation>Da ist kein Text. Ein Stellungscode sieht so aus: „sticks 21“.</translation>
    </message>
    <message>
        <source>A position code names its game, as in “sticks 21” or “candy 3-5-7”.</source>
        <translation>Ein Stellungscode nennt sein Spiel, wie in „sticks 21“ oder „candy 3-5-7“.</translation>
    </message>
    <message>
        <source>%1 has no take limit.</source>
        <extracomment>%1 is the name of a game.</extracomment>
        <translation>Im Spiel „%1“ gibt es keine Grenze fürs Nehmen.</translation>
    </message>
    <message>
        <source>After “take” comes a limit from %1 to %3, as in “take 4”, or two or more amounts from %2 to %3, as in “take 1,3,4” or “take 2-4”.</source>
        <translation>Nach „take“ kommt eine Grenze von %1 bis %3, wie in „take 4“, oder mindestens zwei Anzahlen von %2 bis %3, wie in „take 1,3,4“ oder „take 2-4“.</translation>
    </message>
    <message>
        <source>No move is possible: the smallest take is %1, and the pile has only %2.</source>
        <translation>Kein Zug ist möglich: Man muss mindestens %1 nehmen, und der Haufen hat nur %2.</translation>
    </message>
</context>
<context>
    <name>Printout</name>
    <message>
        <source>No program for PDF files could be started. The file is %1.</source>
        <translation>Es ließ sich kein Programm für PDF-Dateien starten. Die Datei ist %1.</translation>
    </message>
    <message>
        <source>Saved as %1, ready to print.</source>
        <translation>Als %1 gespeichert, bereit zum Drucken.</translation>
    </message>
    <message>
        <source>The answers are in a file of their own, %1.</source>
        <translation>Die Lösungen stehen in einer eigenen Datei, %1.</translation>
    </message>
    <message>
        <source>Open both</source>
        <translation>Beide öffnen</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>key</source>
        <extracomment>Ends the name of an answer key, as in &quot;worksheet-1234-key.pdf&quot;.</extracomment>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>PDF-Dateien</translation>
    </message>
    <message>
        <source>Which paper will you print on?</source>
        <translation>Auf welchem Papier druckst du?</translation>
    </message>
    <message>
        <source>Save the worksheet</source>
        <translation>Arbeitsblatt speichern</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 gibt es schon.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>PuzzlePages</name>
    <message>
        <source>First or second, and why?</source>
        <translation>Anfangen oder nicht, und warum?</translation>
    </message>
    <message>
        <source>Name: ______________________________</source>
        <translation>Name: ______________________________</translation>
    </message>
    <message>
        <source>Choose who starts, so that you win however well the other player plays. If you go first, cross out what you take.</source>
        <translation>Wähle, wer anfängt, sodass du gewinnst, egal wie gut dein Gegner spielt. Wenn du anfängst, streich durch, was du nimmst.</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>Every winning move is listed. To play a puzzle, copy its code and paste it into Last Pick.</source>
        <translation>Jeder Gewinnzug ist aufgeführt. Um ein Rätsel zu spielen, kopiere seinen Code und füge ihn in Last Pick ein.</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <extracomment>The number that a worksheet shares with its key.</extracomment>
        <translation>Blatt %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <extracomment>A puzzle&apos;s heading. %1 is its number and %2 its game.</extracomment>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Code: %1</source>
        <translation>Code: %1</translation>
    </message>
    <message>
        <source>I go first</source>
        <translation>Ich fange an</translation>
    </message>
    <message>
        <source>I go second</source>
        <translation>Ich fange nicht an</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Nicht anfangen</translation>
    </message>
    <message>
        <source>First: %1</source>
        <extracomment>In an answer key: go first. %1 lists the winning moves.</extracomment>
        <translation>Anfangen: %1</translation>
    </message>
    <message>
        <source>The rows are then %1, with %2.</source>
        <extracomment>%1 is a position such as &quot;3-5-6&quot;, and %2 a list of sums such as &quot;3 = 2 + 1 and 5 = 4 + 1&quot;.</extracomment>
        <translation>Die Reihen sind dann %1, mit %2.</translation>
    </message>
    <message>
        <source>worksheet</source>
        <comment>a file&apos;s name</comment>
        <translation>Arbeitsblatt</translation>
    </message>
</context>
<context>
    <name>RoundText</name>
    <message>
        <source>Where is the next trap?</source>
        <translation>Wo ist die nächste Falle?</translation>
    </message>
    <message>
        <source>Make bundles!</source>
        <translation>Mach Bündel!</translation>
    </message>
    <message>
        <source>Who starts?</source>
        <translation>Wer beginnt?</translation>
    </message>
    <message>
        <source>Take these</source>
        <translation>Nimm diese</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Du bist dran</translation>
    </message>
    <message>
        <source>Trapped!</source>
        <translation>Gefangen!</translation>
    </message>
    <message>
        <source>Perfect’s turn</source>
        <translation>Perfekt ist dran</translation>
    </message>
    <message>
        <source>Perfect trapped you</source>
        <translation>Perfekt hat dich gefangen</translation>
    </message>
    <message>
        <source>You start in a trap</source>
        <translation>Du beginnst in einer Falle</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Du gewinnst!</translation>
    </message>
    <message>
        <source>Perfect wins</source>
        <translation>Perfekt gewinnt</translation>
    </message>
    <message>
        <source>Challenge won!</source>
        <translation>Challenge gewonnen!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Geschafft!</translation>
    </message>
    <message>
        <source>Put the cage there. Then play it.</source>
        <translation>Stell den Käfig dorthin. Dann spiel.</translation>
    </message>
    <message>
        <source>Tie the sticks in bundles of %1.</source>
        <translation>Binde Bündel aus je %1 Streichhölzern.</translation>
    </message>
    <message>
        <source>Now win first try, for a star.</source>
        <translation>Gewinne jetzt im ersten Versuch einen Stern.</translation>
    </message>
    <message>
        <source>Got you!</source>
        <translation>Hab dich!</translation>
    </message>
    <message>
        <source>I give up!</source>
        <translation>Ich gebe auf!</translation>
    </message>
    <message>
        <source>Uh-oh.</source>
        <translation>Oje.</translation>
    </message>
    <message>
        <source>Tie a bundle</source>
        <translation>Bündel binden</translation>
    </message>
    <message>
        <source>Me</source>
        <extracomment>Answers &quot;Who starts?&quot;.</extracomment>
        <translation>Ich</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Zurückspulen</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Nächste Runde</translation>
    </message>
    <message>
        <source>You are in the cage.</source>
        <translation>Du bist im Käfig.</translation>
    </message>
    <message>
        <source>Perfect is in the cage.</source>
        <translation>Perfekt ist im Käfig.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Enter: %1.</source>
        <extracomment>For screen readers. %1 is the text of the yellow button.</extracomment>
        <translation>Eingabetaste: %1.</translation>
    </message>
    <message>
        <source>Stars: %1 of %2.</source>
        <translation>Sterne: %1 von %2.</translation>
    </message>
    <message>
        <source>Take the same number from both rows, or put back.</source>
        <translation>Nimm aus beiden Reihen gleich viele, oder leg zurück.</translation>
    </message>
    <message>
        <source>This is a trap. Let Perfect start!</source>
        <translation>Das ist eine Falle. Lass Perfekt beginnen!</translation>
    </message>
    <message>
        <source>Empty the table to win.</source>
        <translation>Wer abräumt, gewinnt.</translation>
    </message>
    <message>
        <source>Whoever empties the table loses!</source>
        <translation>Wer abräumt, verliert!</translation>
    </message>
    <message>
        <source>Traps you have met: %1.</source>
        <translation>Fallen, die du kennst: %1.</translation>
    </message>
</context>
<context>
    <name>RulesSheet</name>
    <message>
        <source>Wins</source>
        <comment>the last move</comment>
        <translation>Gewinnt</translation>
    </message>
    <message>
        <source>Loses</source>
        <comment>the last move</comment>
        <translation>Verliert</translation>
    </message>
    <message>
        <source>The Apprentice has cups for %1 to %2 sticks.</source>
        <translation>Der Lehrling hat Becher für %1 bis %2 Streichhölzer.</translation>
    </message>
    <message>
        <source>No move is possible: the smallest take is %1, and the pile has only %2.</source>
        <translation>Kein Zug ist möglich: Man muss mindestens %1 nehmen, und der Haufen hat nur %2.</translation>
    </message>
    <message>
        <source>Your charts and Apprentices for other rules are kept.</source>
        <translation>Deine Tabellen und Lehrlinge für andere Regeln bleiben erhalten.</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>Random</source>
        <comment>a level of the computer</comment>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Takes anything.</source>
        <translation>Nimmt irgendwas.</translation>
    </message>
    <message>
        <source>Plays any move at all.</source>
        <translation>Spielt irgendeinen Zug.</translation>
    </message>
    <message>
        <source>Casual</source>
        <comment>a level of the computer</comment>
        <translation>Locker</translation>
    </message>
    <message>
        <source>Slips up often.</source>
        <translation>Irrt sich oft.</translation>
    </message>
    <message>
        <source>Slips often, but never misses a move that wins on the spot.</source>
        <translation>Macht oft Fehler, übersieht aber nie einen Zug, der sofort gewinnt.</translation>
    </message>
    <message>
        <source>Sharp</source>
        <comment>a level of the computer</comment>
        <translation>Schlau</translation>
    </message>
    <message>
        <source>Rarely slips.</source>
        <translation>Irrt sich selten.</translation>
    </message>
    <message>
        <source>Slips now and then, but never misses a move that wins on the spot.</source>
        <translation>Macht ab und zu Fehler, übersieht aber nie einen Zug, der sofort gewinnt.</translation>
    </message>
    <message>
        <source>Perfect</source>
        <comment>a level of the computer</comment>
        <translation>Perfekt</translation>
    </message>
    <message>
        <source>Never slips.</source>
        <translation>Irrt sich nie.</translation>
    </message>
    <message>
        <source>Never slips. It wins whenever a win exists.</source>
        <translation>Macht nie Fehler. Gewinnt immer, wenn es einen Sieg gibt.</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Zu zweit</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>Spieler 1</translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation>Spieler 2</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage. Put a no-break space before the sign if the language has one.</extracomment>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>en_GB</source>
        <extracomment>The locale whose commas and word for &quot;and&quot; this language uses, such as de or zh_CN.</extracomment>
        <translation>de</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Stands between the numbers of a list such as &quot;1, 3 or 4&quot;.</extracomment>
        <translation>, </translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <extracomment>Ends a list such as &quot;1, 3 or 4&quot;.</extracomment>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>Whoever makes the last move wins.</source>
        <translation>Wer den letzten Zug macht, gewinnt.</translation>
    </message>
    <message>
        <source>Whoever makes the last move loses.</source>
        <translation>Wer den letzten Zug macht, verliert.</translation>
    </message>
</context>
<context>
    <name>ScoreCharts</name>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>You %L1, the robots %L2</source>
        <extracomment>The games that each side has won.</extracomment>
        <translation>Du %L1, die Roboter %L2</translation>
    </message>
    <message>
        <source>No games played yet</source>
        <translation>Noch keine Spiele</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 gewonnen</translation>
    </message>
    <message>
        <source>won with %1</source>
        <extracomment>%1 is the percentage of winning moves that were found.</extracomment>
        <translation>gewonnen mit %1</translation>
    </message>
    <message>
        <source>lost with %1</source>
        <translation>verloren mit %1</translation>
    </message>
    <message>
        <source>Oldest first: %1.</source>
        <extracomment>For screen readers. %1 is a list such as &quot;won with 100% and lost with 50%&quot;.</extracomment>
        <translation>Das älteste zuerst: %1.</translation>
    </message>
    <message>
        <source>Winning moves that you found, game by game</source>
        <translation>Gewinnzüge, die du gefunden hast, Spiel für Spiel</translation>
    </message>
    <message>
        <source>Your games will make a curve here.</source>
        <translation>Aus deinen Spielen wird hier eine Kurve.</translation>
    </message>
    <message>
        <source>You won %L1 and lost %L2.</source>
        <extracomment>The games against one robot.</extracomment>
        <translation>Du hast %L1 gewonnen und %L2 verloren.</translation>
    </message>
    <message>
        <source>Not played yet.</source>
        <translation>Noch nicht gespielt.</translation>
    </message>
</context>
<context>
    <name>Seating</name>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s)</source>
        <translation>
            <numerusform>%Ln Sieg</numerusform>
            <numerusform>%Ln Siege</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SetWork</name>
    <message>
        <source>Set work needs 1 to %1 items.</source>
        <translation>Es müssen 1 bis %1 Aufgaben sein.</translation>
    </message>
    <message>
        <source>“%1” cannot be set. %2</source>
        <translation>„%1“ lässt sich nicht als Aufgabe stellen. %2</translation>
    </message>
    <message>
        <source>&quot;reveal&quot; must be true or false, without quotes.</source>
        <translation>&quot;reveal&quot; muss true oder false sein, ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>Set work needs a title of 1 to %1 characters.</source>
        <translation>Die Aufgaben brauchen einen Titel mit 1 bis %1 Zeichen.</translation>
    </message>
    <message>
        <source>The title has lost a letter. Save the file as UTF-8.</source>
        <translation>Im Titel ist ein Buchstabe verloren gegangen. Speichere die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>A pattern needs two or more takes from 1 to 9, such as 1,3,4, or else wythoff or kayles.</source>
        <translation>Ein Muster braucht mindestens zwei Anzahlen von 1 bis 9, etwa 1,3,4, oder aber wythoff oder kayles.</translation>
    </message>
    <message>
        <source>It is neither a whole code, such as “sticks 21”, nor one of the lessons: %1.</source>
        <translation>Das ist weder ein ganzer Code wie „sticks 21“ noch eine der Lektionen: %1.</translation>
    </message>
</context>
<context>
    <name>SpokenText</name>
    <message>
        <source>%1: %2</source>
        <extracomment>For screen readers. %1 is a caption such as &quot;You&quot; or &quot;Won&quot;, and %2 its figure.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1.</source>
        <extracomment>For screen readers. Ends a heading such as &quot;Your turn&quot; with a full stop.</extracomment>
        <translation>%1.</translation>
    </message>
</context>
<context>
    <name>StorageText</name>
    <message>
        <source>Some names or scores are missing, because files in %1 are damaged. Those files are kept.</source>
        <translation>Einige Namen oder Ergebnisse fehlen, weil Dateien in %1 beschädigt sind. Diese Dateien bleiben erhalten.</translation>
    </message>
    <message>
        <source>Some names or scores are missing here, because a newer version of Last Pick saved them in %1. They are left as they are.</source>
        <translation>Hier fehlen einige Namen oder Ergebnisse, weil eine neuere Version von Last Pick sie in %1 gespeichert hat. Sie bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Scores and games are not being saved, because %1 cannot be written. The disk may be full or read-only.</source>
        <translation>Punkte und Spiele werden nicht gespeichert, weil %1 nicht beschrieben werden kann. Vielleicht ist der Datenträger voll oder schreibgeschützt.</translation>
    </message>
    <message>
        <source>Names or scores may be missing here, because %1 cannot be read.</source>
        <translation>Hier fehlen vielleicht Namen oder Ergebnisse, weil sich %1 nicht lesen lässt.</translation>
    </message>
    <message>
        <source>%1 cannot be reached. New work is saved when it is back.</source>
        <translation>%1 ist nicht erreichbar. Neue Arbeit wird gespeichert, sobald der Ordner wieder da ist.</translation>
    </message>
    <message>
        <source>The settings were damaged, so some are back to their defaults.</source>
        <translation>Die Einstellungen waren beschädigt, daher wurden einige zurückgesetzt.</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation>%1 lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Last Pick. It is left as it is, so changes to it are not being saved.</source>
        <translation>%1 stammt von einer neueren Version von Last Pick. Die Datei bleibt, wie sie ist, daher werden Änderungen daran nicht gespeichert.</translation>
    </message>
    <message>
        <source>A saved game was damaged, so a new game was dealt.</source>
        <translation>Ein gespeichertes Spiel war beschädigt, daher beginnt ein neues.</translation>
    </message>
    <message>
        <source>The damaged file is kept as %1.</source>
        <translation>Die beschädigte Datei bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>%1 holds erased work, and cannot be deleted. Please delete it by hand.</source>
        <translation>%1 enthält gelöschte Arbeit und lässt sich nicht entfernen. Bitte lösche den Ordner von Hand.</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>That is a folder or a device, not a file.</source>
        <translation>Das ist ein Ordner oder ein Gerät, keine Datei.</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>Die Datei kann nicht gelesen werden (%1).</translation>
    </message>
    <message>
        <source>The file cannot be written (%1).</source>
        <translation>Die Datei kann nicht geschrieben werden (%1).</translation>
    </message>
    <message>
        <source>The file is bigger than %1 MB, which is the most that is read.</source>
        <translation>Die Datei ist größer als %1 MB, und mehr wird nicht gelesen.</translation>
    </message>
</context>
<context>
    <name>TryText</name>
    <message>
        <source>%1: wrong number of candies</source>
        <translation>%1: falsche Zahl von Bonbons</translation>
    </message>
    <message>
        <source>%1: right number of candies</source>
        <translation>%1: richtige Zahl von Bonbons</translation>
    </message>
    <message>
        <source>%1, after a take of %2</source>
        <extracomment>%1 is a position, and %2 how many the computer had just taken.</extracomment>
        <translation>%1, nachdem %2 genommen wurden</translation>
    </message>
    <message>
        <source>%1: went first</source>
        <translation>%1: fing an</translation>
    </message>
    <message>
        <source>%1: went second</source>
        <translation>%1: fing nicht an</translation>
    </message>
    <message>
        <source>%1: took %2</source>
        <translation>%1: nahm %2</translation>
    </message>
    <message>
        <source>%1: left %2</source>
        <translation>%1: ließ %2 übrig</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>mit Hilfe</translation>
    </message>
    <message>
        <source>plays like %1</source>
        <translation>entspricht %1</translation>
    </message>
    <message>
        <source>a trap</source>
        <translation>eine Falle</translation>
    </message>
    <message>
        <source>take %1</source>
        <extracomment>The move that would have won.</extracomment>
        <translation>nimm %1</translation>
    </message>
    <message>
        <source>leave %1</source>
        <translation>lass %1</translation>
    </message>
    <message>
        <source>Always go second.</source>
        <translation>Immer als Zweiter ziehen.</translation>
    </message>
    <message>
        <source>Go second, and copy each move.</source>
        <translation>Fang nicht an, und mach jeden Zug nach.</translation>
    </message>
    <message>
        <source>Go second, and top each turn up to a bundle.</source>
        <translation>Fang nicht an, und ergänze jeden Zug zu einem Bündel.</translation>
    </message>
    <message>
        <source>Take as many as you can.</source>
        <translation>Nimm so viele wie möglich.</translation>
    </message>
    <message>
        <source>Leave an even number.</source>
        <translation>Lass eine gerade Zahl übrig.</translation>
    </message>
    <message>
        <source>Make two rows equal, and ignore the rest.</source>
        <translation>Mach zwei Reihen gleich, der Rest ist egal.</translation>
    </message>
    <message>
        <source>Get the last one, even when it loses.</source>
        <translation>Hol dir das letzte, auch wenn es verliert.</translation>
    </message>
    <message>
        <source>Uses the old rule, though the game has changed.</source>
        <translation>Benutzt die alte Regel, obwohl das Spiel ein anderes ist.</translation>
    </message>
    <message>
        <source>%1 of the last %2 missed.</source>
        <translation>%1 der letzten %2 falsch.</translation>
    </message>
    <message>
        <source>%1 is stuck in “%2”.</source>
        <translation>%1 kommt bei „%2“ nicht weiter.</translation>
    </message>
    <message>
        <source>Seems to believe: %1</source>
        <translation>Scheint zu glauben: %1</translation>
    </message>
    <message>
        <source>A group of %1 plays like how many candies?</source>
        <translation>Wie vielen Bonbons entspricht eine Gruppe von %1?</translation>
    </message>
    <message>
        <source>From %1 you leave %2. Who wins now, and how?</source>
        <translation>Von %1 lässt du %2 übrig. Wer gewinnt jetzt, und wie?</translation>
    </message>
    <message>
        <source>You let me start from %1. Which trap can I leave you?</source>
        <translation>Du lässt mich bei %1 anfangen. Welche Falle kann ich dir lassen?</translation>
    </message>
    <message>
        <source>You want to start from %1. Can you leave me a trap?</source>
        <translation>Du willst bei %1 anfangen. Kannst du mir eine Falle lassen?</translation>
    </message>
    <message>
        <source>%1, last loses</source>
        <extracomment>%1 is what a turn may take.</extracomment>
        <translation>%1, letztes verliert</translation>
    </message>
    <message>
        <source>%1 (take %2)</source>
        <extracomment>%1 is a pile, and %2 what a turn may take from it.</extracomment>
        <translation>%1 (nimm %2)</translation>
    </message>
    <message>
        <source>%1 (last loses)</source>
        <translation>%1 (letztes verliert)</translation>
    </message>
</context>
<context>
    <name>WythoffWords</name>
    <message>
        <source>Take from one row, or the same number from both.</source>
        <translation>Nimm aus einer Reihe oder aus beiden gleich viele.</translation>
    </message>
    <message>
        <source>%1 from each</source>
        <comment>row of shells; follows “took”</comment>
        <translation>je %1</translation>
    </message>
    <message>
        <source>Look at the gap between the rows. Taking from both keeps it.</source>
        <translation>Sieh dir den Abstand der Reihen an. Nimmst du aus beiden, bleibt er gleich.</translation>
    </message>
    <message>
        <source>The gap is %1, and the trap with that gap is %2.</source>
        <translation>Der Abstand ist %1, und die Falle mit diesem Abstand ist %2.</translation>
    </message>
    <message>
        <source>That leaves %1, a trap. A move keeps one row or the gap, and no other trap has either.</source>
        <translation>Übrig bleibt %1, eine Falle. Jeder Zug behält eine Reihe oder den Abstand, und keine andere Falle hat eins davon.</translation>
    </message>
    <message>
        <source>gap %1</source>
        <comment>below some shells; keep it very short</comment>
        <translation>Abstand %1</translation>
    </message>
</context>
<context>
    <name>lastpick::ApprenticeController</name>
    <message>
        <source>I drew a %1 from cup %2.</source>
        <translation>Ich habe eine %1 aus Becher %2 gezogen.</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Spiel verlassen</translation>
    </message>
    <message>
        <source>There is no game on the table now.</source>
        <translation>Gerade liegt kein Spiel auf dem Tisch.</translation>
    </message>
    <message>
        <source>My rules are not those of your chart.</source>
        <translation>Meine Regeln sind nicht die deiner Tabelle.</translation>
    </message>
    <message>
        <source>Teach the Apprentice</source>
        <translation>Trainiere den Lehrling</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <extracomment>%1 is the name of the Apprentice.</extracomment>
        <translation>%1 gewinnt</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Du gewinnst!</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Train %1</source>
        <extracomment>A button. %1 is a number of games.</extracomment>
        <translation>%1-mal üben</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Von vorn…</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>Selbst spielen</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>I am training…</source>
        <translation>Ich übe…</translation>
    </message>
    <message>
        <source>Watch my cups: when I lose, I throw away the last token that I drew.</source>
        <translation>Schau auf meine Becher: Wenn ich verliere, werfe ich den zuletzt gezogenen Chip weg.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <extracomment>Two players at one seat.</extracomment>
        <translation>%1 und %2</translation>
    </message>
    <message numerus="yes">
        <source>%n token(s)</source>
        <translation>
            <numerusform>%n Chip</numerusform>
            <numerusform>%n Chips</numerusform>
        </translation>
    </message>
    <message>
        <source>Start again with a new Apprentice?</source>
        <translation>Mit einem neuen Lehrling von vorn anfangen?</translation>
    </message>
    <message>
        <source>It will forget all that it has learned under these rules.</source>
        <translation>Er vergisst alles, was er mit diesen Regeln gelernt hat.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Von vorn</translation>
    </message>
</context>
<context>
    <name>lastpick::CellPanel</name>
    <message>
        <source>Seems to believe</source>
        <translation>Scheint zu glauben</translation>
    </message>
    <message>
        <source>Show it to the class</source>
        <translation>Der Klasse zeigen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Last seen: %1</source>
        <translation>Zuletzt gesehen: %1</translation>
    </message>
    <message>
        <source>Has not played yet.</source>
        <translation>Hat noch nicht gespielt.</translation>
    </message>
    <message>
        <source>Latest tries, newest first</source>
        <translation>Letzte Versuche, neueste zuerst</translation>
    </message>
    <message>
        <source>Ask: %1</source>
        <translation>Frage: %1</translation>
    </message>
    <message>
        <source>At work.</source>
        <translation>In Arbeit.</translation>
    </message>
    <message>
        <source>Not begun.</source>
        <translation>Nicht begonnen.</translation>
    </message>
    <message>
        <source>Passed.</source>
        <translation>Geschafft.</translation>
    </message>
    <message>
        <source>In a pair.</source>
        <translation>Zu zweit.</translation>
    </message>
    <message>
        <source>In a pair with %1.</source>
        <translation>Zu zweit mit %1.</translation>
    </message>
    <message>
        <source>Pressed Reveal.</source>
        <translation>Hat die Lösung angesehen.</translation>
    </message>
    <message>
        <source>Wrong marks: %1 of %2.</source>
        <translation>Falsche Markierungen: %1 von %2.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Richtig.</translation>
    </message>
    <message>
        <source>Missed.</source>
        <translation>Falsch.</translation>
    </message>
</context>
<context>
    <name>lastpick::ChartController</name>
    <message>
        <source>This chart is for older pupils.</source>
        <translation>Diese Tabelle ist für Ältere.</translation>
    </message>
    <message>
        <source>There is no game on the table now.</source>
        <translation>Gerade liegt kein Spiel auf dem Tisch.</translation>
    </message>
    <message>
        <source>Play %1</source>
        <extracomment>A button. %1 is a position, such as &quot;16&quot; or &quot;3-5&quot;.</extracomment>
        <translation>Mit %1 spielen</translation>
    </message>
    <message>
        <source>Prove it</source>
        <translation>Beweise es</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Richtig!</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>Leeren…</translation>
    </message>
    <message>
        <source>Can you see a pattern?</source>
        <translation>Siehst du ein Muster?</translation>
    </message>
    <message>
        <source>Every mark is right!</source>
        <translation>Alles richtig!</translation>
    </message>
    <message>
        <source>Change the columns until the cages line up.</source>
        <translation>Ändere die Spalten, bis die Käfige untereinander stehen.</translation>
    </message>
    <message>
        <source>Change your mark on %1</source>
        <translation>Ändere deine Markierung bei %1</translation>
    </message>
    <message>
        <source>That fits the usual game, but this rule is new!</source>
        <translation>Das passt zum üblichen Spiel, aber diese Regel ist neu!</translation>
    </message>
    <message>
        <source>Here is the pattern</source>
        <translation>Das ist das Muster</translation>
    </message>
    <message>
        <source>Back to my marks</source>
        <translation>Zu meiner Tabelle</translation>
    </message>
    <message>
        <source>Reveal the pattern already?</source>
        <translation>Die Lösung jetzt schon zeigen?</translation>
    </message>
    <message>
        <source>You have not made a mark yet. It is more fun to find the pattern yourself.</source>
        <translation>Du hast noch nichts markiert. Es macht mehr Spaß, das Muster selbst zu finden.</translation>
    </message>
    <message>
        <source>Show the answers</source>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>Clear this chart?</source>
        <translation>Diese Tabelle leeren?</translation>
    </message>
    <message>
        <source>All your marks for these rules will go.</source>
        <translation>Alle deine Markierungen für diese Regeln verschwinden.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
</context>
<context>
    <name>lastpick::ChartView</name>
    <message>
        <source>Chart</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Cages stand on %1.</source>
        <extracomment>For screen readers. %1 is a list of the cells that are marked as traps.</extracomment>
        <translation>Käfige stehen auf %1.</translation>
    </message>
    <message>
        <source>You may take</source>
        <extracomment>Both stand before pictures of 1, 2, 4 and so on sticks.</extracomment>
        <translation>Du darfst nehmen</translation>
    </message>
    <message>
        <source>New rule: take</source>
        <translation>Neue Regel: Nimm</translation>
    </message>
</context>
<context>
    <name>lastpick::ChoiceSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>lastpick::ClassGrid</name>
    <message>
        <source>Those who are stuck come first.</source>
        <translation>Wer nicht weiterkommt, steht oben.</translation>
    </message>
    <message>
        <source>Sorted by %1, descending.</source>
        <translation>Sortiert nach %1, absteigend.</translation>
    </message>
    <message>
        <source>Sorted by %1, ascending.</source>
        <translation>Sortiert nach %1, aufsteigend.</translation>
    </message>
</context>
<context>
    <name>lastpick::ClassListModel</name>
    <message>
        <source>These will be added</source>
        <translation>Diese kommen dazu</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>Goes to %1</source>
        <extracomment>%1 is a class.</extracomment>
        <translation>Kommt in %1</translation>
    </message>
</context>
<context>
    <name>lastpick::ClassListSheet</name>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Class list</source>
        <translation>Klassenliste</translation>
    </message>
    <message>
        <source>Paste or type the names here.</source>
        <translation>Füge die Namen hier ein oder tippe sie.</translation>
    </message>
    <message>
        <source>These will be added</source>
        <translation>Diese kommen dazu</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Add players</source>
        <translation>Spieler hinzufügen</translation>
    </message>
    <message>
        <source>Add pupils to %1</source>
        <translation>Kinder zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>Open a class list</source>
        <translation>Klassenliste öffnen</translation>
    </message>
    <message>
        <source>Class lists</source>
        <translation>Klassenlisten</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>Add %n player(s)</source>
        <translation>
            <numerusform>%n Spieler hinzufügen</numerusform>
            <numerusform>%n Spieler hinzufügen</numerusform>
        </translation>
    </message>
    <message>
        <source>Check the ticks. To change a name, click it and type.</source>
        <translation>Prüfe die Haken. Um einen Namen zu ändern, klicke ihn an und tippe.</translation>
    </message>
    <message>
        <source>Which columns make the name? Tick them in order, the first name first.</source>
        <translation>Welche Spalten bilden den Namen? Hake sie der Reihe nach an, den Vornamen zuerst.</translation>
    </message>
</context>
<context>
    <name>lastpick::ClassModel</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>Abgegeben</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Seen</source>
        <extracomment>The heading of when each pupil was last seen. Keep it short.</extracomment>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>not yet</source>
        <translation>noch nicht</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>now</source>
        <extracomment>So many minutes ago. Keep it short.</extracomment>
        <translation>jetzt</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 Min.</translation>
    </message>
</context>
<context>
    <name>lastpick::ClassReport</name>
    <message>
        <source>Cannot be read</source>
        <extracomment>In place of a player&apos;s figures. Keep it short.</extracomment>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>A column of the class table. Use Spieler, Joueur, Jugador or 玩家: a class list is known as ours by that word.</extracomment>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Wins without help</source>
        <translation>Siege ohne Hilfe</translation>
    </message>
    <message>
        <source>Lessons passed</source>
        <translation>Lektionen geschafft</translation>
    </message>
    <message>
        <source>Challenges won</source>
        <translation>Challenges gewonnen</translation>
    </message>
    <message>
        <source>Last seen</source>
        <translation>Zuletzt gesehen</translation>
    </message>
    <message>
        <source>Class</source>
        <extracomment>&quot;Done&quot; and &quot;Out of&quot; are the two numbers of &quot;3 of 4&quot;.</extracomment>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Begonnen</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>Abgegeben</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
</context>
<context>
    <name>lastpick::CollectSheet</name>
    <message>
        <source>Files read</source>
        <translation>Gelesene Dateien</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>A hand-in is not proof against cheating. Under Pupils, work can be given to somebody else at any time.</source>
        <translation>Eine Abgabe schützt nicht vor Schummeln. Unter „Kinder“ kannst du Arbeit jederzeit jemand anderem zuordnen.</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Dateien hinzufügen…</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>Collect work</source>
        <translation>Arbeiten einsammeln</translation>
    </message>
    <message>
        <source>Last Pick files</source>
        <translation>Last-Pick-Dateien</translation>
    </message>
    <message>
        <source>%1: whose is this? Say so under Pupils.</source>
        <translation>%1: Wem gehört das? Wähle es unter „Kinder“.</translation>
    </message>
    <message>
        <source>%1: a second child of that name.</source>
        <translation>%1: ein zweites Kind mit diesem Namen.</translation>
    </message>
    <message>
        <source>%1: a new player.</source>
        <translation>%1: ein neuer Spieler.</translation>
    </message>
    <message>
        <source>%1: collected.</source>
        <translation>%1: eingesammelt.</translation>
    </message>
    <message>
        <source>%1: nothing is new.</source>
        <translation>%1: nichts Neues.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Play as %1</source>
        <translation>Als %1 spielen</translation>
    </message>
    <message>
        <source>Reading file %1 of %2…</source>
        <translation>Datei %1 von %2 wird gelesen…</translation>
    </message>
    <message>
        <source>Drop the files that were handed in here, or their folder</source>
        <translation>Zieh die abgegebenen Dateien oder ihren Ordner hierher</translation>
    </message>
    <message numerus="yes">
        <source>Collected the work of %n player(s).</source>
        <translation>
            <numerusform>Die Arbeit von %n Spieler ist eingesammelt.</numerusform>
            <numerusform>Die Arbeiten von %n Spielern sind eingesammelt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) to look at.</source>
        <translation>
            <numerusform>%n Datei braucht einen Blick.</numerusform>
            <numerusform>%n Dateien brauchen einen Blick.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lastpick::Collector</name>
    <message>
        <source>The folder holds more than %L1 files. Choose the one with the work.</source>
        <translation>Der Ordner enthält mehr als %L1 Dateien. Wähle den mit den Arbeiten.</translation>
    </message>
    <message>
        <source>There is no file in this folder.</source>
        <translation>In diesem Ordner ist keine Datei.</translation>
    </message>
    <message>
        <source>%1 was erased here.</source>
        <translation>%1 wurde hier endgültig gelöscht.</translation>
    </message>
    <message>
        <source>%1 was removed from the list. Bring them back first.</source>
        <translation>%1 wurde von der Liste entfernt. Hole das Kind zuerst zurück.</translation>
    </message>
    <message>
        <source>The work has no name on it.</source>
        <translation>Auf der Arbeit steht kein Name.</translation>
    </message>
</context>
<context>
    <name>lastpick::CupRack</name>
    <message>
        <source>Up for a win, down for a loss</source>
        <translation>Sieg: hoch, Niederlage: runter</translation>
    </message>
    <message>
        <source>Cup %1 holds %2.</source>
        <extracomment>%2 is a list of tokens, such as &quot;1 and 3&quot;.</extracomment>
        <translation>Becher %1 enthält %2.</translation>
    </message>
    <message>
        <source>Cup %1 is empty.</source>
        <translation>Becher %1 ist leer.</translation>
    </message>
    <message>
        <source>The Apprentice&apos;s cups</source>
        <translation>Die Becher des Lehrlings</translation>
    </message>
    <message>
        <source>I give up</source>
        <extracomment>Written in an empty cup. Keep each word very short.</extracomment>
        <translation>Ich gebe auf</translation>
    </message>
    <message>
        <source>Apprentice: %1 lost, %2 won</source>
        <translation>Lehrling: %1 verloren, %2 gewonnen</translation>
    </message>
    <message>
        <source>Latest wins in a row: %1</source>
        <translation>Siege in Folge: %1</translation>
    </message>
</context>
<context>
    <name>lastpick::FilesAndCodes</name>
    <message>
        <source>Open a game or work</source>
        <translation>Spiel oder Aufgaben öffnen</translation>
    </message>
    <message>
        <source>Last Pick files</source>
        <translation>Last-Pick-Dateien</translation>
    </message>
    <message>
        <source>Save this game</source>
        <translation>Dieses Spiel speichern</translation>
    </message>
    <message>
        <source>Last Pick games</source>
        <translation>Last-Pick-Spiele</translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>%1 kann nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Copied “%1”.</source>
        <translation>„%1“ wurde kopiert.</translation>
    </message>
    <message>
        <source>That cannot be played.</source>
        <translation>Das kann nicht gespielt werden.</translation>
    </message>
    <message>
        <source>%1 cannot be saved.</source>
        <translation>%1 kann nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Als %1 gespeichert.</translation>
    </message>
</context>
<context>
    <name>lastpick::GameView</name>
    <message>
        <source>Table</source>
        <extracomment>For screen readers: the playing surface.</extracomment>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Spielstücke</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>Zurücklegen</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Zug beenden</translation>
    </message>
    <message>
        <source>In your hand: %1</source>
        <translation>In der Hand: %1</translation>
    </message>
</context>
<context>
    <name>lastpick::HandStrip</name>
    <message>
        <source>Your hand</source>
        <extracomment>Names the dish that the picked pieces go to. Keep it very short.</extracomment>
        <translation>Deine Hand</translation>
    </message>
</context>
<context>
    <name>lastpick::HelpDialog</name>
    <message>
        <source>Rules and keys</source>
        <translation>Regeln und Tasten</translation>
    </message>
    <message>
        <source>Take-away games that teach you to win.</source>
        <translation>Nimm-Spiele, bei denen du gewinnen lernst.</translation>
    </message>
    <message>
        <source>Built with Qt %1, which is under the GNU LGPL version 3.</source>
        <translation>Erstellt mit Qt %1, das unter der GNU LGPL Version 3 steht.</translation>
    </message>
    <message>
        <source>The font is Open Sans, under the Apache License 2.0.</source>
        <translation>Die Schrift ist Open Sans, unter der Apache-Lizenz 2.0.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>Under Set up you can make the last piece lose, choose which amounts from 1 to %1 a turn may take, or play with %2 to %3 rows of up to %4 candies.</source>
        <translation>Unter „Einstellen“ kannst du das letzte Stück verlieren lassen, wählen, welche Anzahlen von 1 bis %1 ein Zug nehmen darf, oder mit %2 bis %3 Reihen mit bis zu %4 Bonbons spielen.</translation>
    </message>
    <message>
        <source>A game ends when no allowed move is left.</source>
        <translation>Ein Spiel endet, wenn es keinen erlaubten Zug mehr gibt.</translation>
    </message>
    <message>
        <source>Surprise me deals a start that you can win.</source>
        <translation>„Überrasch mich“ legt einen Start, den du gewinnen kannst.</translation>
    </message>
    <message>
        <source>A second person at this computer.</source>
        <translation>Eine zweite Person an diesem Computer.</translation>
    </message>
    <message>
        <source>Making a move</source>
        <translation>Einen Zug machen</translation>
    </message>
    <message>
        <source>Click a piece to take it into your hand, or drag across several. Then press End turn.</source>
        <translation>Klick ein Stück an, um es in die Hand zu nehmen, oder zieh über mehrere. Drück dann „Zug beenden“.</translation>
    </message>
    <message>
        <source>Until then, you can click an outline or press Put back.</source>
        <translation>Bis dahin kannst du einen Umriss anklicken oder „Zurücklegen“ drücken.</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Learning to win</source>
        <translation>Gewinnen lernen</translation>
    </message>
    <message>
        <source>Each press of Hint tells you a little more. Show the secret, in the View menu, regroups the table so that you can see who is winning.</source>
        <translation>Jeder Druck auf Tipp verrät etwas mehr. „Geheimnis zeigen“ im Menü Ansicht ordnet den Tisch so, dass du siehst, wer gewinnt.</translation>
    </message>
    <message>
        <source>After a game, Review shows where it was decided. Learn has two short courses, and in the Lab you can invent rules of your own.</source>
        <translation>Nach einem Spiel zeigt „Rückblick“, wo es entschieden wurde. „Lernen“ hat zwei kurze Kurse, und im Labor kannst du eigene Regeln erfinden.</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>Der Punktestand</translation>
    </message>
    <message>
        <source>A game against the computer counts once, when it first ends. Undo, a hint or the secret marks it as helped.</source>
        <translation>Ein Spiel gegen den Computer zählt einmal, wenn es zum ersten Mal endet. Mit Rückgängig, Tipp oder Geheimnis gilt es als Spiel mit Hilfe.</translation>
    </message>
    <message>
        <source>Games with a friend, games from a file and lessons do not count.</source>
        <translation>Spiele zu zweit, Spiele aus einer Datei und Lektionen zählen nicht.</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Move over the pieces</source>
        <translation>Über die Stücke wandern</translation>
    </message>
    <message>
        <source>Take a piece, or put it back</source>
        <translation>Ein Stück nehmen oder zurücklegen</translation>
    </message>
    <message>
        <source>1 to 9</source>
        <translation>1 bis 9</translation>
    </message>
    <message>
        <source>Take that many from the row you are in, and end the turn</source>
        <translation>So viele aus der aktuellen Reihe nehmen und den Zug beenden</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
</context>
<context>
    <name>lastpick::LabPage</name>
    <message>
        <source>Lab</source>
        <translation>Labor</translation>
    </message>
    <message>
        <source>Columns</source>
        <extracomment>How many columns the chart of piles has.</extracomment>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Train against</source>
        <extracomment>Stands before the name of a level.</extracomment>
        <translation>Üben gegen</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>Regeln…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>A chart has %1 to %2 columns.</source>
        <translation>Eine Tabelle hat %1 bis %2 Spalten.</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Tabelle</translation>
    </message>
</context>
<context>
    <name>lastpick::LastSave</name>
    <message>
        <source>It cannot be saved in %1 now.</source>
        <translation>Sie lässt sich gerade nicht in %1 speichern.</translation>
    </message>
    <message>
        <source>Where shall your work be saved?</source>
        <translation>Wo soll deine Arbeit gespeichert werden?</translation>
    </message>
    <message>
        <source>Some of your work is not saved.</source>
        <translation>Ein Teil deiner Arbeit ist nicht gespeichert.</translation>
    </message>
    <message>
        <source>Save it elsewhere…</source>
        <translation>Woanders speichern…</translation>
    </message>
    <message>
        <source>Close without saving</source>
        <translation>Ohne Speichern schließen</translation>
    </message>
    <message>
        <source>Your work is saved in %1.</source>
        <translation>Deine Arbeit ist in %1 gespeichert.</translation>
    </message>
    <message>
        <source>To bring it back, copy everything in that folder into %1.</source>
        <translation>Um sie zurückzuholen, kopiere alles aus diesem Ordner nach %1.</translation>
    </message>
    <message>
        <source>Close Last Pick</source>
        <translation>Last Pick schließen</translation>
    </message>
</context>
<context>
    <name>lastpick::LineupPanel</name>
    <message>
        <source>Who starts</source>
        <translation>Wer fängt an</translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>Dein Mitspieler</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>Tipps erlauben</translation>
    </message>
    <message>
        <source>A guest</source>
        <translation>Ein Gast</translation>
    </message>
    <message>
        <source>At this computer.</source>
        <translation>An diesem Computer.</translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation>Abwechselnd</translation>
    </message>
</context>
<context>
    <name>lastpick::MainWindow</name>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Zug</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>&amp;Farben</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Teacher</source>
        <translation>&amp;Lehrkraft</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Neues Spiel</translation>
    </message>
    <message>
        <source>Set &amp;up…</source>
        <translation>E&amp;instellen…</translation>
    </message>
    <message>
        <source>Who &amp;is playing…</source>
        <translation>&amp;Wer spielt…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Speichern…</translation>
    </message>
    <message>
        <source>&amp;Copy position</source>
        <translation>Stellung &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste position</source>
        <translation>Stellung &amp;einfügen</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>S&amp;tatistik</translation>
    </message>
    <message>
        <source>&amp;Hand in my work…</source>
        <translation>Meine Arbeit ab&amp;geben…</translation>
    </message>
    <message>
        <source>&amp;Teacher’s or parent’s page</source>
        <translation>Seite für &amp;Lehrkraft oder Eltern</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;End turn</source>
        <translation>Zug &amp;beenden</translation>
    </message>
    <message>
        <source>&amp;Put pieces back</source>
        <translation>Stücke &amp;zurücklegen</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>Show the &amp;secret</source>
        <translation>&amp;Geheimnis zeigen</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>&amp;Animationen</translation>
    </message>
    <message>
        <source>&amp;Rules and keys</source>
        <translation>&amp;Regeln und Tasten</translation>
    </message>
    <message>
        <source>&amp;About Last Pick</source>
        <translation>Ü&amp;ber Last Pick</translation>
    </message>
    <message>
        <source>More games</source>
        <translation>Mehr Spiele</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Labor</translation>
    </message>
    <message>
        <source>Pair up</source>
        <extracomment>A button in the bar. Keep it short.</extracomment>
        <translation>Zu zweit</translation>
    </message>
    <message>
        <source>With %1</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Mit %1</translation>
    </message>
    <message>
        <source>Same as the &amp;system</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
</context>
<context>
    <name>lastpick::MapView</name>
    <message>
        <source>Your animal</source>
        <translation>Dein Tier</translation>
    </message>
    <message>
        <source>My mistakes: %1</source>
        <translation>Meine Fehler: %1</translation>
    </message>
</context>
<context>
    <name>lastpick::Markbook</name>
    <message>
        <source>Set new work…</source>
        <translation>Neue Aufgaben…</translation>
    </message>
    <message>
        <source>Collect…</source>
        <translation>Einsammeln…</translation>
    </message>
    <message>
        <source>This work</source>
        <translation>Diese Aufgaben</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Als Datei speichern…</translation>
    </message>
    <message>
        <source>Set it for a class…</source>
        <translation>Einer Klasse stellen…</translation>
    </message>
    <message>
        <source>The work was taken back. What pupils have done stays.</source>
        <translation>Die Aufgaben sind zurückgenommen. Was die Kinder geschafft haben, bleibt.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Labor</translation>
    </message>
    <message numerus="yes">
        <source>%n need(s) help</source>
        <translation>
            <numerusform>%n braucht Hilfe</numerusform>
            <numerusform>%n brauchen Hilfe</numerusform>
        </translation>
    </message>
    <message>
        <source>Set work</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Kurs</translation>
    </message>
    <message>
        <source>There are no pupils here yet.</source>
        <translation>Hier sind noch keine Kinder.</translation>
    </message>
    <message>
        <source>No work is set yet.</source>
        <translation>Noch sind keine Aufgaben gestellt.</translation>
    </message>
    <message>
        <source>Begun: %1 of %2</source>
        <translation>Begonnen: %1 von %2</translation>
    </message>
    <message>
        <source>Save the marks…</source>
        <translation>Ergebnisse speichern…</translation>
    </message>
    <message>
        <source>Save the table…</source>
        <translation>Tabelle speichern…</translation>
    </message>
    <message>
        <source>Save the table</source>
        <translation>Tabelle speichern</translation>
    </message>
    <message>
        <source>Table for a spreadsheet</source>
        <translation>Tabelle für eine Tabellenkalkulation</translation>
    </message>
    <message>
        <source>progress</source>
        <extracomment>The name suggested for the table&apos;s file.</extracomment>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Als %1 gespeichert.</translation>
    </message>
    <message>
        <source>Saved as %1. Pupils open it with a double click.</source>
        <translation>Als %1 gespeichert. Die Kinder öffnen die Datei mit einem Doppelklick.</translation>
    </message>
    <message>
        <source>Last Pick files</source>
        <translation>Last-Pick-Dateien</translation>
    </message>
    <message>
        <source>Which class gets this work too?</source>
        <translation>Welche Klasse bekommt diese Aufgaben auch?</translation>
    </message>
    <message>
        <source>Set this work</source>
        <translation>Aufgaben stellen</translation>
    </message>
    <message>
        <source>The work is set there too.</source>
        <translation>Die Aufgaben sind auch dort gestellt.</translation>
    </message>
</context>
<context>
    <name>lastpick::MorePage</name>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>New games, new secrets</source>
        <translation>Neue Spiele, neue Geheimnisse</translation>
    </message>
</context>
<context>
    <name>lastpick::NameList</name>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n Kind</numerusform>
            <numerusform>%n Kinder</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lastpick::NamePage</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>No, start from zero</source>
        <translation>Nein, neu anfangen</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Neuer Spieler</translation>
    </message>
    <message>
        <source>Type your partner’s name:</source>
        <translation>Wie heißt dein Partner?</translation>
    </message>
    <message>
        <source>Type your name:</source>
        <translation>Gib deinen Namen ein:</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Each player has their own scores and lessons.</source>
        <translation>Jeder Spieler hat eigene Punkte und Lektionen.</translation>
    </message>
    <message numerus="yes">
        <source>%n finished game(s)</source>
        <translation>
            <numerusform>%n beendetes Spiel</numerusform>
            <numerusform>%n beendete Spiele</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lesson(s) passed</source>
        <translation>
            <numerusform>%n geschaffte Lektion</numerusform>
            <numerusform>%n geschaffte Lektionen</numerusform>
        </translation>
    </message>
    <message>
        <source>Is the work so far yours, %1?</source>
        <translation>Hast du bisher gespielt, %1?</translation>
    </message>
    <message>
        <source>%1 has %2.</source>
        <extracomment>%1 is &quot;Player 1&quot;, and %2 &quot;3 finished games and 2 lessons passed&quot;.</extracomment>
        <translation>%1 hat %2.</translation>
    </message>
    <message>
        <source>Yes, it is mine</source>
        <translation>Ja, das war ich</translation>
    </message>
</context>
<context>
    <name>lastpick::NoticeBar</name>
    <message>
        <source>Notice</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>lastpick::PaperTab</name>
    <message>
        <source>Lesson plans</source>
        <translation>Stundenentwürfe</translation>
    </message>
    <message>
        <source>Set its work…</source>
        <translation>Aufgaben stellen…</translation>
    </message>
    <message>
        <source>Before and after…</source>
        <translation>Vorher und nachher…</translation>
    </message>
    <message>
        <source>The lesson plan</source>
        <translation>Der Stundenentwurf</translation>
    </message>
    <message>
        <source>Worksheet and key…</source>
        <translation>Arbeitsblatt mit Lösung…</translation>
    </message>
    <message>
        <source>Chart and key…</source>
        <translation>Tabelle mit Lösung…</translation>
    </message>
    <message>
        <source>Certificates…</source>
        <translation>Urkunden…</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Was geschieht</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>The answers</source>
        <translation>Die Lösungen</translation>
    </message>
    <message>
        <source>Which chart?</source>
        <translation>Welche Tabelle?</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>Nobody has won a Challenge yet. Each one that is won earns a certificate.</source>
        <translation>Noch hat niemand eine Challenge gewonnen. Für jede gewonnene gibt es eine Urkunde.</translation>
    </message>
</context>
<context>
    <name>lastpick::PieceButton</name>
    <message>
        <source>%1, in your hand</source>
        <extracomment>For screen readers. %1 is a piece&apos;s name, such as &quot;Stick 4 of 21&quot;.</extracomment>
        <translation>%1, in deiner Hand</translation>
    </message>
    <message>
        <source>%1, marked</source>
        <extracomment>For screen readers. %1 is a piece&apos;s name, such as &quot;Stick 4 of 21&quot;.</extracomment>
        <translation>%1, markiert</translation>
    </message>
</context>
<context>
    <name>lastpick::PinSheet</name>
    <message>
        <source>PIN</source>
        <translation>PIN</translation>
    </message>
    <message>
        <source>The PIN again</source>
        <translation>Die PIN noch einmal</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Choose a PIN for the Teacher page</source>
        <translation>Wähle eine PIN für die Lehrerseite</translation>
    </message>
    <message>
        <source>The teacher’s PIN</source>
        <translation>Die PIN der Lehrkraft</translation>
    </message>
    <message>
        <source>Set the PIN</source>
        <translation>PIN setzen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>The PIN stops clicks. Only the folder’s permissions stop a file manager. If you forget it, run: lastpick-cli pin clear</source>
        <translation>Die PIN hält Klicks auf. Einen Dateimanager halten nur die Rechte des Ordners auf. Falls du sie vergisst: lastpick-cli pin clear</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>Das ist nicht die PIN.</translation>
    </message>
    <message>
        <source>The two are not the same.</source>
        <translation>Die beiden sind nicht gleich.</translation>
    </message>
    <message numerus="yes">
        <source>Wait %n second(s).</source>
        <translation>
            <numerusform>Warte %n Sekunde.</numerusform>
            <numerusform>Warte %n Sekunden.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lastpick::PlayController</name>
    <message>
        <source>This game has replaced an unfinished one.</source>
        <translation>Dieses Spiel hat ein laufendes ersetzt.</translation>
    </message>
    <message>
        <source>Then press End turn.</source>
        <translation>Drück dann „Zug beenden“.</translation>
    </message>
    <message>
        <source>Undo to where I could win</source>
        <translation>Zurück, wo ich gewinnen konnte</translation>
    </message>
    <message>
        <source>A game counts only the first time it ends.</source>
        <translation>Ein Spiel zählt nur, wenn es zum ersten Mal endet.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Old game</source>
        <translation>Altes Spiel</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Easier opponent</source>
        <translation>Leichterer Gegner</translation>
    </message>
    <message>
        <source>Set up…</source>
        <translation>Einstellen…</translation>
    </message>
</context>
<context>
    <name>lastpick::PlayerChip</name>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt?</translation>
    </message>
</context>
<context>
    <name>lastpick::PlayerTiles</name>
    <message>
        <source>Playing now</source>
        <translation>Spielt gerade</translation>
    </message>
</context>
<context>
    <name>lastpick::PlayersSheet</name>
    <message>
        <source>Find a name</source>
        <translation>Namen suchen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>Alle Klassen</translation>
    </message>
    <message>
        <source>Change my name</source>
        <translation>Meinen Namen ändern</translation>
    </message>
    <message>
        <source>Work alone</source>
        <translation>Allein arbeiten</translation>
    </message>
    <message>
        <source>Lessons and the Lab count for both of you. Scores do not.</source>
        <translation>Lektionen und Labor zählen für euch beide. Spielstände nicht.</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Neuer Spieler</translation>
    </message>
    <message>
        <source>Who works with %1?</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Wer arbeitet mit %1?</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt?</translation>
    </message>
    <message>
        <source>Who is playing in %1?</source>
        <translation>Wer spielt in %1?</translation>
    </message>
    <message>
        <source>Give my name</source>
        <translation>Meinen Namen angeben</translation>
    </message>
</context>
<context>
    <name>lastpick::PositionSheet</name>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Add this table</source>
        <translation>Diesen Tisch hinzufügen</translation>
    </message>
</context>
<context>
    <name>lastpick::PupilsTab</name>
    <message>
        <source>Pupils</source>
        <translation>Kinder</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Move…</source>
        <translation>Versetzen…</translation>
    </message>
    <message>
        <source>Join…</source>
        <translation>Vereinen…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Erase…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Accept the loss</source>
        <translation>Verlust hinnehmen</translation>
    </message>
    <message>
        <source>Add pupils…</source>
        <translation>Kinder hinzufügen…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Rename the class…</source>
        <translation>Klasse umbenennen…</translation>
    </message>
    <message>
        <source>Archive this class</source>
        <translation>Diese Klasse archivieren</translation>
    </message>
    <message>
        <source>Restore this class</source>
        <translation>Diese Klasse zurückholen</translation>
    </message>
    <message>
        <source>Erase this class…</source>
        <translation>Diese Klasse löschen…</translation>
    </message>
    <message>
        <source>The pupil’s name:</source>
        <translation>Name des Kindes:</translation>
    </message>
    <message>
        <source>%1 was removed. Their work is kept.</source>
        <translation>%1 wurde entfernt. Die Arbeit bleibt erhalten.</translation>
    </message>
    <message>
        <source>%1 is back.</source>
        <translation>%1 ist wieder da.</translation>
    </message>
    <message>
        <source>The list was taken back.</source>
        <translation>Die Liste wurde zurückgenommen.</translation>
    </message>
    <message>
        <source>The name of the class:</source>
        <translation>Name der Klasse:</translation>
    </message>
    <message>
        <source>The class is archived, and its pupils’ work is kept.</source>
        <translation>Die Klasse ist archiviert, und die Arbeit der Kinder bleibt erhalten.</translation>
    </message>
    <message>
        <source>Whose is this?</source>
        <translation>Wem gehört das?</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Work without a name</source>
        <translation>Arbeit ohne Namen</translation>
    </message>
    <message>
        <source>“%1”, perhaps a second one</source>
        <extracomment>%1 is the name on a hand-in, which a pupil of the class has too.</extracomment>
        <translation>„%1“, vielleicht ein zweites Kind</translation>
    </message>
    <message>
        <source>“%1”: %2?</source>
        <extracomment>%1 is the name on a hand-in, and %2 the pupil whom it may mean.</extracomment>
        <translation>„%1“: %2?</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>This work counts for them:</source>
        <translation>Diese Arbeit zählt für das Kind:</translation>
    </message>
    <message>
        <source>No work yet.</source>
        <translation>Noch keine Arbeit.</translation>
    </message>
    <message>
        <source>This work counts for nobody yet.</source>
        <translation>Diese Arbeit zählt noch für niemanden.</translation>
    </message>
    <message>
        <source>There are no pupils here yet.</source>
        <translation>Hier sind noch keine Kinder.</translation>
    </message>
    <message>
        <source>Handed in: %1</source>
        <extracomment>%1 is a file, after the folder that it lay in.</extracomment>
        <translation>Abgegeben: %1</translation>
    </message>
    <message>
        <source>Done here</source>
        <translation>Hier gemacht</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <extracomment>%1 is &quot;Done here&quot; or &quot;Handed in: …&quot;, and %2 another pupil.</extracomment>
        <translation>%1, mit %2</translation>
    </message>
    <message numerus="yes">
        <source>%n finished game(s)</source>
        <translation>
            <numerusform>%n beendetes Spiel</numerusform>
            <numerusform>%n beendete Spiele</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lesson(s) passed</source>
        <translation>
            <numerusform>%n geschaffte Lektion</numerusform>
            <numerusform>%n geschaffte Lektionen</numerusform>
        </translation>
    </message>
    <message>
        <source>Whose work is this? Tick one pupil, or two.</source>
        <translation>Wessen Arbeit ist das? Wähle ein Kind oder zwei.</translation>
    </message>
    <message>
        <source>Give</source>
        <translation>Zuordnen</translation>
    </message>
    <message>
        <source>Nobody for now</source>
        <translation>Vorerst niemand</translation>
    </message>
    <message>
        <source>A new pupil…</source>
        <translation>Ein neues Kind…</translation>
    </message>
    <message>
        <source>The work waits under “Whose is this?”.</source>
        <translation>Die Arbeit wartet unter „Wem gehört das?“.</translation>
    </message>
    <message>
        <source>The work now counts for %1.</source>
        <translation>Die Arbeit zählt jetzt für %1.</translation>
    </message>
    <message>
        <source>Move %1 to which class?</source>
        <translation>In welche Klasse soll %1?</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>%1 has moved.</source>
        <translation>%1 hat die Klasse gewechselt.</translation>
    </message>
    <message>
        <source>%1 is the same child as…</source>
        <translation>%1 ist dasselbe Kind wie…</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Vereinen</translation>
    </message>
    <message numerus="yes">
        <source>Added %n pupil(s). The first is “%1”.</source>
        <translation>
            <numerusform>%n Kind hinzugefügt: „%1“.</numerusform>
            <numerusform>%n Kinder hinzugefügt. Das erste ist „%1“.</numerusform>
        </translation>
    </message>
    <message>
        <source>Erasing needs a PIN.</source>
        <translation>Zum Löschen braucht es eine PIN.</translation>
    </message>
    <message>
        <source>%1 was erased.</source>
        <translation>%1 wurde gelöscht.</translation>
    </message>
    <message>
        <source>Erase %1 for good?</source>
        <translation>%1 endgültig löschen?</translation>
    </message>
    <message>
        <source>This deletes every name and all the work. It cannot be undone.</source>
        <translation>Das löscht jeden Namen und alle Arbeit. Es lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>lastpick::ReviewController</name>
    <message>
        <source>Move %1</source>
        <translation>Zug %1</translation>
    </message>
    <message>
        <source>Press a button to go on.</source>
        <translation>Drück einen Knopf, dann geht es weiter.</translation>
    </message>
    <message>
        <source>Close review</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Show the verdicts</source>
        <translation>Urteile zeigen</translation>
    </message>
    <message>
        <source>Try this move again</source>
        <translation>Zug neu versuchen</translation>
    </message>
    <message>
        <source>Find the winning move</source>
        <translation>Finde den Gewinnzug</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>Findest du einen besseren Zug?</translation>
    </message>
    <message>
        <source>This does not change the score.</source>
        <translation>Das zählt nicht für den Punktestand.</translation>
    </message>
    <message>
        <source>That wins!</source>
        <translation>Das gewinnt!</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>Der nicht</translation>
    </message>
    <message>
        <source>You found a winning move.</source>
        <translation>Du hast einen Gewinnzug gefunden.</translation>
    </message>
    <message>
        <source>That move gives the win away too.</source>
        <translation>Auch dieser Zug verschenkt den Sieg.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Neuer Versuch</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeig es mir</translation>
    </message>
    <message>
        <source>Show me why</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>Show the move</source>
        <translation>Zug zeigen</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Nächster Fehler</translation>
    </message>
</context>
<context>
    <name>lastpick::Roster</name>
    <message>
        <source>That player is not on the list.</source>
        <translation>Dieser Spieler steht nicht auf der Liste.</translation>
    </message>
    <message>
        <source>There is already a player called “%1”.</source>
        <translation>Es gibt schon einen Spieler namens „%1“.</translation>
    </message>
    <message>
        <source>There can be no more than %1 players.</source>
        <extracomment>%1 is 500.</extracomment>
        <translation>Es kann höchstens %1 Spieler geben.</translation>
    </message>
</context>
<context>
    <name>lastpick::RoundView</name>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Spielstücke</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Zug beenden</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>Zurücklegen</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Certificate…</source>
        <translation>Urkunde…</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Du bist dran</translation>
    </message>
    <message>
        <source>In your hand: %1</source>
        <translation>In der Hand: %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>lastpick::RulesSheet</name>
    <message>
        <source>Invent the rules</source>
        <translation>Erfinde die Regeln</translation>
    </message>
    <message>
        <source>You may take</source>
        <translation>Du darfst nehmen</translation>
    </message>
    <message>
        <source>The last move</source>
        <translation>Der letzte Zug</translation>
    </message>
    <message>
        <source>Or try a good one, from easy to hard</source>
        <translation>Oder probiere diese, von leicht bis schwer</translation>
    </message>
    <message>
        <source>Sticks</source>
        <translation>Hölzer</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>Wer fängt an</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>Regeln verwenden</translation>
    </message>
</context>
<context>
    <name>lastpick::SchoolFeatures</name>
    <message>
        <source>Your work needs your name. What is it?</source>
        <translation>Auf deine Arbeit gehört dein Name. Wie heißt du?</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Abgeben</translation>
    </message>
    <message>
        <source>Give your teacher %1, from the folder %2.</source>
        <extracomment>%1 is a file or two, and %2 a folder.</extracomment>
        <translation>Gib deiner Lehrkraft %1 aus dem Ordner %2.</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>Ordner zeigen</translation>
    </message>
</context>
<context>
    <name>lastpick::Seat</name>
    <message>
        <source>Choose another opponent</source>
        <translation>Anderen Gegner wählen</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt?</translation>
    </message>
    <message>
        <source>In a cage.</source>
        <translation>Im Käfig.</translation>
    </message>
</context>
<context>
    <name>lastpick::Session</name>
    <message>
        <source>“%1” was removed from the players in another window. What you play here is still saved.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>„%1“ wurde in einem anderen Fenster aus der Spielerliste entfernt. Was du hier spielst, wird trotzdem gespeichert.</translation>
    </message>
    <message>
        <source>The player who was playing here has been erased.</source>
        <translation>Der Spieler, der hier gespielt hat, wurde gelöscht.</translation>
    </message>
    <message>
        <source>“%1” had been removed in another window, but has played on and so is back on the list.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>„%1“ wurde in einem anderen Fenster entfernt, hat aber weitergespielt und steht daher wieder auf der Liste.</translation>
    </message>
</context>
<context>
    <name>lastpick::SessionNotices</name>
    <message>
        <source>Accept the loss</source>
        <translation>Verlust hinnehmen</translation>
    </message>
</context>
<context>
    <name>lastpick::SetWorkSheet</name>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>A title, such as “Week 1”</source>
        <translation>Ein Titel, etwa „Woche 1“</translation>
    </message>
    <message>
        <source>Lesson plans</source>
        <translation>Stundenentwürfe</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Add a table…</source>
        <translation>Tisch hinzufügen…</translation>
    </message>
    <message>
        <source>A code</source>
        <translation>Ein Code</translation>
    </message>
    <message>
        <source>Or a code, such as candy 3-5-7 or lab 1,3,4</source>
        <translation>Oder ein Code, etwa candy 3-5-7 oder lab 1,3,4</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Pupils may reveal a chart’s answers</source>
        <translation>Kinder dürfen die Lösung einer Tabelle aufdecken</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Set this work</source>
        <translation>Aufgaben stellen</translation>
    </message>
    <message>
        <source>A table to win</source>
        <translation>Ein Tisch zum Gewinnen</translation>
    </message>
    <message>
        <source>New work</source>
        <translation>Neue Aufgaben</translation>
    </message>
    <message>
        <source>New work for %1</source>
        <translation>Neue Aufgaben für %1</translation>
    </message>
    <message>
        <source>Start from a lesson plan…</source>
        <translation>Mit einem Stundenentwurf beginnen…</translation>
    </message>
    <message>
        <source>Pupils see the work in the order in which you tick it.</source>
        <translation>Die Kinder sehen die Aufgaben in der Reihenfolge, in der du sie ankreuzt.</translation>
    </message>
</context>
<context>
    <name>lastpick::SetupSheet</name>
    <message>
        <source>Who will you play?</source>
        <translation>Gegen wen spielst du?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Los</translation>
    </message>
</context>
<context>
    <name>lastpick::StartPanel</name>
    <message>
        <source>Surprise me</source>
        <translation>Überrasch mich</translation>
    </message>
    <message>
        <source>You may take</source>
        <translation>Du darfst nehmen</translation>
    </message>
    <message>
        <source>The last move</source>
        <translation>Der letzte Zug</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Wins</source>
        <extracomment>What the last move does to the player who makes it.</extracomment>
        <translation>Gewinnt</translation>
    </message>
    <message>
        <source>Loses</source>
        <translation>Verliert</translation>
    </message>
    <message>
        <source>Type a whole number in each box.</source>
        <translation>Tippe in jedes Feld eine ganze Zahl.</translation>
    </message>
</context>
<context>
    <name>lastpick::StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Scores by game and level</source>
        <translation>Punkte nach Spiel und Stufe</translation>
    </message>
    <message>
        <source>Game and
level</source>
        <extracomment>A column of the statistics. Keep each line short.</extracomment>
        <translation>Spiel und
Stufe</translation>
    </message>
    <message>
        <source>Played</source>
        <extracomment>A column of the statistics. Keep each line short.</extracomment>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Won</source>
        <extracomment>A column of the statistics. Keep each line short.</extracomment>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Lost</source>
        <extracomment>A column of the statistics. Keep each line short.</extracomment>
        <translation>Verl.</translation>
    </message>
    <message>
        <source>Win
rate</source>
        <extracomment>A column of the statistics. Keep each line short.</extracomment>
        <translation>Sieg-
quote</translation>
    </message>
    <message>
        <source>Won with
no help</source>
        <extracomment>A column of the statistics. Keep each line short.</extracomment>
        <translation>Siege
allein</translation>
    </message>
    <message>
        <source>Streak</source>
        <extracomment>A column of the statistics. Keep each line short.</extracomment>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Best
streak</source>
        <extracomment>A column of the statistics. Keep each line short.</extracomment>
        <translation>Beste
Serie</translation>
    </message>
    <message>
        <source>Given
up</source>
        <extracomment>A column of the statistics. Keep each line short.</extracomment>
        <translation>Aufge-
geben</translation>
    </message>
    <message>
        <source>Winning
moves</source>
        <extracomment>A column of the statistics. Keep each line short.</extracomment>
        <translation>Gewinn-
züge</translation>
    </message>
    <message>
        <source>Games given up do not count in the win rate. Winning moves: how often you found one when there was one.</source>
        <translation>Aufgegebene Spiele zählen nicht zur Siegquote. Gewinnzüge: Wie oft du einen gefunden hast, wenn es einen gab.</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Von vorn…</translation>
    </message>
    <message>
        <source>Bring the old scores back</source>
        <translation>Alte Ergebnisse zurückholen</translation>
    </message>
    <message>
        <source>All the figures</source>
        <translation>Alle Zahlen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Your scores</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Deine Punkte</translation>
    </message>
    <message>
        <source>Scores of %1</source>
        <translation>Punkte von %1</translation>
    </message>
    <message>
        <source>All</source>
        <extracomment>The tab for all games together.</extracomment>
        <translation>Alle</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Alle Spiele</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>For screen readers. %1 is a game and %2 a level.</extracomment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>The scores are back to zero.</source>
        <translation>Die Ergebnisse stehen wieder auf null.</translation>
    </message>
    <message>
        <source>Set all scores back to zero?</source>
        <translation>Alle Punkte auf null setzen?</translation>
    </message>
    <message>
        <source>You can bring them back at any time.</source>
        <translation>Du kannst sie jederzeit zurückholen.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>The old scores are back.</source>
        <translation>Die alten Ergebnisse sind wieder da.</translation>
    </message>
    <message>
        <source>Back to the robots</source>
        <translation>Zurück zu den Robotern</translation>
    </message>
</context>
<context>
    <name>lastpick::Stepper</name>
    <message>
        <source>%1: fewer</source>
        <extracomment>For screen readers. %1 names a number, such as &quot;Sticks&quot;.</extracomment>
        <translation>%1: weniger</translation>
    </message>
    <message>
        <source>%1: more</source>
        <extracomment>For screen readers. %1 names a number, such as &quot;Sticks&quot;.</extracomment>
        <translation>%1: mehr</translation>
    </message>
</context>
<context>
    <name>lastpick::TakeToggles</name>
    <message>
        <source>Allow at least two amounts, so that there is a choice.</source>
        <translation>Erlaube mindestens zwei Anzahlen, damit es eine Wahl gibt.</translation>
    </message>
</context>
<context>
    <name>lastpick::TeacherPage</name>
    <message>
        <source>Teacher</source>
        <translation>Lehrkraft</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>New class…</source>
        <translation>Neue Klasse…</translation>
    </message>
    <message>
        <source>Past classes</source>
        <translation>Frühere Klassen</translation>
    </message>
    <message>
        <source>Teacher’s pages</source>
        <translation>Seiten der Lehrkraft</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Kinder</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Pupils who share this data folder now find it in Learn. For others, choose “This work” and save it as a file.</source>
        <translation>Kinder mit diesem Datenordner finden sie jetzt unter Lernen. Für andere wähle „Diese Aufgaben“ und speichere sie als Datei.</translation>
    </message>
    <message>
        <source>Data folder: %1</source>
        <translation>Datenordner: %1</translation>
    </message>
    <message>
        <source>The PIN is set.</source>
        <translation>Die PIN ist gesetzt.</translation>
    </message>
    <message>
        <source>Change the PIN…</source>
        <translation>PIN ändern…</translation>
    </message>
    <message>
        <source>Set a PIN…</source>
        <translation>PIN setzen…</translation>
    </message>
    <message>
        <source>Lock and leave</source>
        <translation>Sperren und gehen</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message numerus="yes">
        <source>%n need(s) help</source>
        <translation>
            <numerusform>%n braucht Hilfe</numerusform>
            <numerusform>%n brauchen Hilfe</numerusform>
        </translation>
    </message>
    <message>
        <source>The name of the class:</source>
        <translation>Name der Klasse:</translation>
    </message>
</context>
<context>
    <name>lastpick::WorkCard</name>
    <message>
        <source>Set work</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Abgeben</translation>
    </message>
    <message>
        <source>This is your next step.</source>
        <translation>Das ist dein nächster Schritt.</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>Geschafft.</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>%1 von %2 geschafft</translation>
    </message>
</context>
<context>
    <name>lastpick::WorkRow</name>
    <message>
        <source>Give to…</source>
        <translation>Zuordnen…</translation>
    </message>
</context>
<context>
    <name>lastpick::WorksheetDialog</name>
    <message>
        <source>Worksheet</source>
        <translation>Arbeitsblatt</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Matchsticks and Candy Trail</source>
        <translation>Streichhölzer und Bonbonspur</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Varied</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>The same in every puzzle</source>
        <translation>In jedem Rätsel gleich</translation>
    </message>
    <message>
        <source>Allowed takes</source>
        <translation>Erlaubte Anzahlen</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>The last move wins</source>
        <translation>Der letzte Zug gewinnt</translation>
    </message>
    <message>
        <source>The last move loses</source>
        <translation>Der letzte Zug verliert</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Other puzzles</source>
        <translation>Andere Rätsel</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>PDF speichern…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>A sheet has %1 to %2 puzzles.</source>
        <translation>Ein Blatt hat %1 bis %2 Rätsel.</translation>
    </message>
</context>
</TS>
