<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>ApprenticeText</name>
    <message numerus="yes">
        <source>The Apprentice starts, with %n stick(s).</source>
        <translation>
            <numerusform>The Apprentice starts, with %n stick.</numerusform>
            <numerusform>The Apprentice starts, with %n sticks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The Apprentice goes second, from %n stick(s).</source>
        <translation>
            <numerusform>The Apprentice goes second, from %n stick.</numerusform>
            <numerusform>The Apprentice goes second, from %n sticks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>I have played %n game(s) against %1.</source>
        <extracomment>%1 is the name of a level, such as &quot;Perfect&quot;.</extracomment>
        <translation>
            <numerusform>I have played %n game against %1.</numerusform>
            <numerusform>I have played %n games against %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>I threw away %n token(s).</source>
        <translation>
            <numerusform>I threw away %n token.</numerusform>
            <numerusform>I threw away %n tokens.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CandyTrailWords</name>
    <message numerus="yes">
        <source>A trap: %n single candy(s), an odd number.</source>
        <translation>
            <numerusform>A trap: %n single candy, an odd number.</numerusform>
            <numerusform>A trap: %n single candies, an odd number.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not a trap: %n single candy(s), an even number.</source>
        <translation>
            <numerusform>Not a trap: %n single candy, an even number.</numerusform>
            <numerusform>Not a trap: %n single candies, an even number.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Certificate</name>
    <message numerus="yes">
        <source>It holds %n certificate(s), one for each Challenge won.</source>
        <translation>
            <numerusform>It holds %n certificate, one for each Challenge won.</numerusform>
            <numerusform>It holds %n certificates, one for each Challenge won.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChartText</name>
    <message numerus="yes">
        <source>So a group of %1 plays like %n candy(s).</source>
        <translation>
            <numerusform>So a group of %1 plays like %n candy.</numerusform>
            <numerusform>So a group of %1 plays like %n candies.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message numerus="yes">
        <source>It was unbeatable after %n game(s).</source>
        <translation>
            <numerusform>It was unbeatable after %n game.</numerusform>
            <numerusform>It was unbeatable after %n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The Apprentice played %n game(s), and lost %1.</source>
        <extracomment>%1 is how many of the games it lost.</extracomment>
        <translation>
            <numerusform>The Apprentice played %n game, and lost %1.</numerusform>
            <numerusform>The Apprentice played %n games, and lost %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n result(s) could not be saved.</source>
        <translation>
            <numerusform>%n result could not be saved.</numerusform>
            <numerusform>%n results could not be saved.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n player(s).</source>
        <translation>
            <numerusform>Added %n player.</numerusform>
            <numerusform>Added %n players.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Accepted the loss of %n damaged record(s).</source>
        <translation>
            <numerusform>Accepted the loss of %n damaged record.</numerusform>
            <numerusform>Accepted the loss of %n damaged records.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took back %n player(s).</source>
        <translation>
            <numerusform>Took back %n player.</numerusform>
            <numerusform>Took back %n players.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CoachText</name>
    <message numerus="yes">
        <source>On the way, %n move(s) of yours gave the win away.</source>
        <translation>
            <numerusform>On the way, %n move of yours gave the win away.</numerusform>
            <numerusform>On the way, %n moves of yours gave the win away.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On the way, %n move(s) gave a win away.</source>
        <translation>
            <numerusform>On the way, %n move gave a win away.</numerusform>
            <numerusform>On the way, %n moves gave a win away.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameWords</name>
    <message numerus="yes">
        <source>%n candy(s) on the table.</source>
        <translation>
            <numerusform>%n candy on the table.</numerusform>
            <numerusform>%n candies on the table.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row %2 has only %n candy(s).</source>
        <translation>
            <numerusform>Row %2 has only %n candy.</numerusform>
            <numerusform>Row %2 has only %n candies.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %n candy(s) from row %2.</source>
        <translation>
            <numerusform>You took %n candy from row %2.</numerusform>
            <numerusform>You took %n candies from row %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer took %n candy(s) from row %2.</source>
        <translation>
            <numerusform>The computer took %n candy from row %2.</numerusform>
            <numerusform>The computer took %n candies from row %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 took %n candy(s) from row %2.</source>
        <translation>
            <numerusform>%1 took %n candy from row %2.</numerusform>
            <numerusform>%1 took %n candies from row %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n candy(s) from row %2.</source>
        <translation>
            <numerusform>Take %n candy from row %2.</numerusform>
            <numerusform>Take %n candies from row %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n candy(s) from row %2</source>
        <translation>
            <numerusform>%n candy from row %2</numerusform>
            <numerusform>%n candies from row %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stick(s) on the table.</source>
        <translation>
            <numerusform>%n stick on the table.</numerusform>
            <numerusform>%n sticks on the table.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %n stick(s) left.</source>
        <translation>
            <numerusform>Only %n stick left.</numerusform>
            <numerusform>Only %n sticks left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %n stick(s).</source>
        <translation>
            <numerusform>You took %n stick.</numerusform>
            <numerusform>You took %n sticks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer took %n stick(s).</source>
        <translation>
            <numerusform>The computer took %n stick.</numerusform>
            <numerusform>The computer took %n sticks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 took %n stick(s).</source>
        <translation>
            <numerusform>%1 took %n stick.</numerusform>
            <numerusform>%1 took %n sticks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n stick(s).</source>
        <translation>
            <numerusform>Take %n stick.</numerusform>
            <numerusform>Take %n sticks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stick(s)</source>
        <translation>
            <numerusform>%n stick</numerusform>
            <numerusform>%n sticks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row %2 has only %n shell(s).</source>
        <translation>
            <numerusform>Row %2 has only %n shell.</numerusform>
            <numerusform>Row %2 has only %n shells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %n shell(s) from each row.</source>
        <translation>
            <numerusform>You took %n shell from each row.</numerusform>
            <numerusform>You took %n shells from each row.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer took %n shell(s) from each row.</source>
        <translation>
            <numerusform>The computer took %n shell from each row.</numerusform>
            <numerusform>The computer took %n shells from each row.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 took %n shell(s) from each row.</source>
        <translation>
            <numerusform>%1 took %n shell from each row.</numerusform>
            <numerusform>%1 took %n shells from each row.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n shell(s) from each row.</source>
        <translation>
            <numerusform>Take %n shell from each row.</numerusform>
            <numerusform>Take %n shells from each row.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shell(s) from each row</source>
        <translation>
            <numerusform>%n shell from each row</numerusform>
            <numerusform>%n shells from each row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %n shell(s) from row %2.</source>
        <translation>
            <numerusform>You took %n shell from row %2.</numerusform>
            <numerusform>You took %n shells from row %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer took %n shell(s) from row %2.</source>
        <translation>
            <numerusform>The computer took %n shell from row %2.</numerusform>
            <numerusform>The computer took %n shells from row %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 took %n shell(s) from row %2.</source>
        <translation>
            <numerusform>%1 took %n shell from row %2.</numerusform>
            <numerusform>%1 took %n shells from row %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n shell(s) from row %2.</source>
        <translation>
            <numerusform>Take %n shell from row %2.</numerusform>
            <numerusform>Take %n shells from row %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shell(s) from row %2</source>
        <translation>
            <numerusform>%n shell from row %2</numerusform>
            <numerusform>%n shells from row %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MatchsticksArt</name>
    <message numerus="yes">
        <source>stick(s)</source>
        <extracomment>Stands below the large number of sticks, so %n is left out.</extracomment>
        <translation>
            <numerusform>stick</numerusform>
            <numerusform>sticks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MatchsticksWords</name>
    <message numerus="yes">
        <source>Not a trap: %n stick(s) left over.</source>
        <translation>
            <numerusform>Not a trap: %n stick left over.</numerusform>
            <numerusform>Not a trap: %n sticks left over.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n left over</source>
        <comment>below a group; keep it very short</comment>
        <translation>
            <numerusform>%n left over</numerusform>
            <numerusform>%n left over</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Seating</name>
    <message numerus="yes">
        <source>%Ln win(s)</source>
        <translation>
            <numerusform>%Ln win</numerusform>
            <numerusform>%Ln wins</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lastpick::ApprenticeController</name>
    <message numerus="yes">
        <source>%n token(s)</source>
        <translation>
            <numerusform>%n token</numerusform>
            <numerusform>%n tokens</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lastpick::ClassListSheet</name>
    <message numerus="yes">
        <source>Add %n player(s)</source>
        <translation>
            <numerusform>Add %n player</numerusform>
            <numerusform>Add %n players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lastpick::CollectSheet</name>
    <message numerus="yes">
        <source>Collected the work of %n player(s).</source>
        <translation>
            <numerusform>Collected the work of %n player.</numerusform>
            <numerusform>Collected the work of %n players.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) to look at.</source>
        <translation>
            <numerusform>%n file to look at.</numerusform>
            <numerusform>%n files to look at.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lastpick::Markbook</name>
    <message numerus="yes">
        <source>%n need(s) help</source>
        <translation>
            <numerusform>%n needs help</numerusform>
            <numerusform>%n need help</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lastpick::NameList</name>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n pupil</numerusform>
            <numerusform>%n pupils</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lastpick::NamePage</name>
    <message numerus="yes">
        <source>%n finished game(s)</source>
        <translation>
            <numerusform>%n finished game</numerusform>
            <numerusform>%n finished games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lesson(s) passed</source>
        <translation>
            <numerusform>%n lesson passed</numerusform>
            <numerusform>%n lessons passed</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lastpick::PinSheet</name>
    <message numerus="yes">
        <source>Wait %n second(s).</source>
        <translation>
            <numerusform>Wait %n second.</numerusform>
            <numerusform>Wait %n seconds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lastpick::PupilsTab</name>
    <message numerus="yes">
        <source>%n finished game(s)</source>
        <translation>
            <numerusform>%n finished game</numerusform>
            <numerusform>%n finished games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lesson(s) passed</source>
        <translation>
            <numerusform>%n lesson passed</numerusform>
            <numerusform>%n lessons passed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n pupil(s). The first is “%1”.</source>
        <translation>
            <numerusform>Added %n pupil: “%1”.</numerusform>
            <numerusform>Added %n pupils. The first is “%1”.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lastpick::TeacherPage</name>
    <message numerus="yes">
        <source>%n need(s) help</source>
        <translation>
            <numerusform>%n needs help</numerusform>
            <numerusform>%n need help</numerusform>
        </translation>
    </message>
</context>
</TS>
