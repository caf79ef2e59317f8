<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>ApprenticeText</name>
    <message>
        <source>Apprentice</source>
        <extracomment>The name of an opponent that learns by losing.</extracomment>
        <translation>小学徒</translation>
    </message>
    <message numerus="yes">
        <source>The Apprentice starts, with %n stick(s).</source>
        <translation>
            <numerusform>小学徒先走，有 %n 根火柴。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The Apprentice goes second, from %n stick(s).</source>
        <translation>
            <numerusform>小学徒后走，一开始有 %n 根火柴。</numerusform>
        </translation>
    </message>
    <message>
        <source>I know nothing yet. Will you teach me?</source>
        <translation>我还什么都不会。你愿意教我吗？</translation>
    </message>
    <message>
        <source>I am still learning. Shall we go on?</source>
        <translation>我还在学。我们继续吧？</translation>
    </message>
    <message>
        <source>I have a cup for each pile. I draw a token from it, and take that many sticks. When I lose, I throw away the token I drew last.</source>
        <translation>每种火柴数我都有一个杯子。我从里面抽一张卡片，写着几就拿几根。输了，我就扔掉最后抽的那张。</translation>
    </message>
    <message>
        <source>I won, so I keep all my tokens.</source>
        <translation>我赢了，所以卡片全都留着。</translation>
    </message>
    <message>
        <source>I learn only when I lose.</source>
        <translation>只有输了，我才能学到东西。</translation>
    </message>
    <message>
        <source>I will never take %1 from %2 again.</source>
        <translation>剩 %2 根时，我再也不拿 %1 根了。</translation>
    </message>
    <message>
        <source>I drew no token, so I have none to throw away.</source>
        <translation>我没抽过卡片，所以没有可扔的。</translation>
    </message>
    <message>
        <source>Cup %1 is empty, so I give up.</source>
        <translation>%1 号杯空了，所以我认输。</translation>
    </message>
    <message>
        <source>I throw away the token that led there.</source>
        <translation>我要扔掉让我走到这一步的那张卡片。</translation>
    </message>
    <message>
        <source>I lost, so I throw away the token I drew last.</source>
        <translation>我输了，所以扔掉最后抽的那张卡片。</translation>
    </message>
    <message>
        <source>I lost.</source>
        <translation>我输了。</translation>
    </message>
    <message numerus="yes">
        <source>I have played %n game(s) against %1.</source>
        <extracomment>%1 is the name of a level, such as &quot;Perfect&quot;.</extracomment>
        <translation>
            <numerusform>我和“%1”玩了 %n 局。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>I threw away %n token(s).</source>
        <translation>
            <numerusform>我扔掉了 %n 张卡片。</numerusform>
        </translation>
    </message>
    <message>
        <source>I cannot win this start.</source>
        <translation>这个开局我赢不了。</translation>
    </message>
    <message>
        <source>Perfect play beats anybody in my seat. Try changing who starts.</source>
        <translation>只要对手不出错，换谁来都会输。试试换一方先走。</translation>
    </message>
    <message>
        <source>Now nobody can beat me!</source>
        <translation>现在谁也赢不了我啦！</translation>
    </message>
    <message>
        <source>I never get to a trap whose cup still has tokens.</source>
        <translation>杯子里还有卡片的那些陷阱，我都不会走到。</translation>
    </message>
    <message>
        <source>Look: every empty cup is a trap! At %1, I lost until no token was left.</source>
        <extracomment>%1 is a list of one or more piles.</extracomment>
        <translation>看：每个空杯子都是陷阱！在 %1，我一直输到杯子空了。</translation>
    </message>
    <message>
        <source>Every token that I can draw is a winning move.</source>
        <translation>我能抽到的每张卡片都是必胜的一步。</translation>
    </message>
</context>
<context>
    <name>CandyTrailWords</name>
    <message>
        <source>Take as many candies as you like from one row.</source>
        <translation>从一行里想拿几颗就拿几颗。</translation>
    </message>
    <message>
        <source>One row per turn. Put these candies back to choose another row.</source>
        <translation>每次只能从一行拿。想换一行，请先把这些糖果放回去。</translation>
    </message>
    <message>
        <source>A trap: the rows match.</source>
        <translation>是陷阱：各行成对一样多。</translation>
    </message>
    <message>
        <source>Not a trap: the rows do not match.</source>
        <translation>不是陷阱：两行不一样多。</translation>
    </message>
    <message>
        <source>A trap: every group has a partner.</source>
        <translation>是陷阱：每一组都有伙伴。</translation>
    </message>
    <message>
        <source>Not a trap: only one row has more than one candy.</source>
        <translation>不是陷阱：只有一行不止一颗糖果。</translation>
    </message>
    <message>
        <source>A trap: only the last candy is left.</source>
        <translation>是陷阱：只剩最后一颗糖果。</translation>
    </message>
    <message numerus="yes">
        <source>A trap: %n single candy(s), an odd number.</source>
        <translation>
            <numerusform>是陷阱：%n 颗单独的糖果，是奇数。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not a trap: %n single candy(s), an even number.</source>
        <translation>
            <numerusform>不是陷阱：%n 颗单独的糖果，是偶数。</numerusform>
        </translation>
    </message>
    <message>
        <source>When the rows match, the second player can copy each move.</source>
        <translation>各行成对一样多时，后走的人可以照着每一步走。</translation>
    </message>
    <message>
        <source>Forget the partners: an odd number of single candies is a trap.</source>
        <translation>别管伙伴了：奇数颗单独的糖果就是陷阱。</translation>
    </message>
    <message>
        <source>Then the rows match, and you can copy each move.</source>
        <translation>这样各行就成对一样多，你可以照着每一步走。</translation>
    </message>
    <message>
        <source>That leaves an odd number of single candies, so the other player gets the last one.</source>
        <translation>这样就剩下奇数颗单独的糖果，最后一颗会归对手。</translation>
    </message>
    <message>
        <source>Now every group has one, and you can mend any pair that is broken.</source>
        <translation>现在每一组都有伙伴，对手拆散哪一对，你都能再配好。</translation>
    </message>
    <message>
        <source>%1 more</source>
        <comment>below what a row has more than another; keep it very short</comment>
        <translation>多 %1</translation>
    </message>
    <message>
        <source>the big row</source>
        <comment>below a row of candies; keep it very short</comment>
        <translation>长的那行</translation>
    </message>
    <message>
        <source>one too many</source>
        <comment>below a candy; keep it very short</comment>
        <translation>多了一颗</translation>
    </message>
    <message>
        <source>%1, no partner</source>
        <comment>below a group of %1 candies; keep it very short</comment>
        <translation>%1，没伙伴</translation>
    </message>
    <message>
        <source>Each row splits into groups of 8, 4, 2 and 1, and two of one size are partners.</source>
        <translation>每一行可以分成 8、4、2、1 的组，大小相同的两组是伙伴。</translation>
    </message>
    <message>
        <source>Not a trap: one group of %1 has no partner.</source>
        <translation>不是陷阱：有一个 %1 颗的组没有伙伴。</translation>
    </message>
    <message>
        <source>Not a trap: groups of %1 have no partner.</source>
        <extracomment>%1 is a list such as &quot;4, 2 and 1&quot;.</extracomment>
        <translation>不是陷阱：%1 颗的组没有伙伴。</translation>
    </message>
</context>
<context>
    <name>Certificate</name>
    <message>
        <source>Certificate</source>
        <translation>奖状</translation>
    </message>
    <message>
        <source>has won the Challenge in %1</source>
        <extracomment>Follows the player&apos;s name on a certificate. %1 is the name of a game.</extracomment>
        <translation>在%1中挑战成功</translation>
    </message>
    <message>
        <source>Three new starts, no help, and an opponent that never slips.</source>
        <translation>三个新开局，没有帮助，对手从不出错。</translation>
    </message>
    <message>
        <source>%1 certificate</source>
        <extracomment>A file&apos;s name. %1 is a game.</extracomment>
        <translation>%1奖状</translation>
    </message>
    <message>
        <source>certificates</source>
        <comment>a file&apos;s name</comment>
        <translation>奖状</translation>
    </message>
    <message numerus="yes">
        <source>It holds %n certificate(s), one for each Challenge won.</source>
        <translation>
            <numerusform>其中有 %n 张奖状，每赢得一项挑战一张。</numerusform>
        </translation>
    </message>
    <message>
        <source>No font on this computer has the letters of %1. A line is left to write the name on.</source>
        <extracomment>%1 is one name, or a list of them.</extracomment>
        <translation>这台电脑上没有字体能显示 %1。已留出横线供手写名字。</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>签名</translation>
    </message>
    <message>
        <source>Save the certificate</source>
        <translation>保存奖状</translation>
    </message>
</context>
<context>
    <name>ChartPages</name>
    <message>
        <source>Find the pattern</source>
        <translation>找规律</translation>
    </message>
    <message>
        <source>Name: ______________________________</source>
        <translation>姓名：______________________________</translation>
    </message>
    <message>
        <source>In each square it is your turn. Begin with the smallest, and draw a cage in each trap. Where no move is allowed, the game is over: who has won?</source>
        <translation>每一格都轮到你走。从最小的开始，在每个陷阱里画一个笼子。无法再走时，游戏就结束了：谁赢了？</translation>
    </message>
    <message>
        <source>What pattern do you see?</source>
        <translation>你看出了什么规律？</translation>
    </message>
    <message>
        <source>First or second, and why?</source>
        <translation>先走还是后走？为什么？</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>So go first.</source>
        <translation>所以要先走。</translation>
    </message>
    <message>
        <source>So go second.</source>
        <translation>所以要后走。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>chart</source>
        <comment>a file&apos;s name</comment>
        <translation>表格</translation>
    </message>
</context>
<context>
    <name>ChartText</name>
    <message>
        <source>A group of %1 plays like how many candies?</source>
        <translation>%1 个一组，相当于几颗糖果？</translation>
    </message>
    <message>
        <source>Is %1 a trap?</source>
        <translation>%1 是陷阱吗？</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>陷阱</translation>
    </message>
    <message>
        <source>No trap</source>
        <translation>不是陷阱</translation>
    </message>
    <message>
        <source>Find the shortest row of candies that no move leaves.</source>
        <translation>找出哪一步都留不下的最短一行糖果。</translation>
    </message>
    <message>
        <source>It is a trap if no move reaches a cage.</source>
        <translation>如果哪一步都到不了笼子，它就是陷阱。</translation>
    </message>
    <message>
        <source>It is your turn and you cannot move, so the other player made the last move.</source>
        <translation>轮到你了，你却无步可走，所以最后一步是对手走的。</translation>
    </message>
    <message>
        <source>The moves from %1 leave %2.</source>
        <extracomment>%2 is a number, or a list such as &quot;15, 13 and 12&quot;.</extracomment>
        <translation>从 %1 走一步会留下 %2。</translation>
    </message>
    <message>
        <source>Fill in the smaller groups first.</source>
        <translation>先填更小的组。</translation>
    </message>
    <message>
        <source>In candies, the moves from %1 leave %2.</source>
        <extracomment>%2 is a number, or a list such as &quot;0, 2 and 3&quot;.</extracomment>
        <translation>换成糖果，从 %1 走一步会留下 %2。</translation>
    </message>
    <message numerus="yes">
        <source>So a group of %1 plays like %n candy(s).</source>
        <translation>
            <numerusform>所以 %1 个一组相当于 %n 颗糖果。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is no trap: the other player moved last, and lost.</source>
        <translation>%1 不是陷阱：对手走了最后一步，输了。</translation>
    </message>
    <message>
        <source>%1 is a trap: the other player moved last, and won.</source>
        <translation>%1 是陷阱：对手走了最后一步，赢了。</translation>
    </message>
    <message>
        <source>%1 is a trap: no move leaves another trap.</source>
        <translation>%1 是陷阱：哪一步都留不下另一个陷阱。</translation>
    </message>
    <message>
        <source>%1 is no trap: you can leave %2, a trap.</source>
        <translation>%1 不是陷阱：你可以留下陷阱 %2。</translation>
    </message>
    <message>
        <source>%1, not marked.</source>
        <translation>%1，未标记。</translation>
    </message>
    <message>
        <source>%1, wrongly marked: %2.</source>
        <extracomment>For screen readers. %1 is a cell of the chart, and %2 &quot;Trap&quot;, &quot;No trap&quot; or a number.</extracomment>
        <translation>%1，标错了：%2。</translation>
    </message>
    <message>
        <source>%1, marked: %2.</source>
        <translation>%1，已标记：%2。</translation>
    </message>
</context>
<context>
    <name>ClassList</name>
    <message>
        <source>Some letters in the list cannot be read. Save it as “CSV UTF-8”, or copy the names and paste them.</source>
        <translation>名单里有些字无法读取。请把它另存为“CSV UTF-8”，或者复制名字再粘贴。</translation>
    </message>
    <message>
        <source>It looks like a heading or a remark.</source>
        <translation>它看起来像标题或备注。</translation>
    </message>
    <message>
        <source>It holds no name.</source>
        <translation>里面没有名字。</translation>
    </message>
    <message>
        <source>The name is too long.</source>
        <translation>名字太长了。</translation>
    </message>
    <message>
        <source>That is a player already.</source>
        <translation>已经有这位玩家了。</translation>
    </message>
    <message>
        <source>It is in the list twice.</source>
        <translation>它在名单中出现了两次。</translation>
    </message>
    <message>
        <source>Another has this name.</source>
        <translation>还有人叫这个名字。</translation>
    </message>
    <message>
        <source>Two pupils are called %1. Add a letter to one name, or a column that tells them apart.</source>
        <translation>有两名学生都叫 %1。请给其中一个名字加一个字，或加上能区分他们的一列。</translation>
    </message>
    <message>
        <source>This is a spreadsheet. Open it, copy its cells and paste them.</source>
        <translation>这是电子表格。请打开它，复制单元格再粘贴过来。</translation>
    </message>
    <message>
        <source>A class list can have at most %1 lines, %2 columns and %3 characters.</source>
        <translation>班级名单最多可有 %1 行、%2 列、%3 个字符。</translation>
    </message>
</context>
<context>
    <name>Classes</name>
    <message>
        <source>No class is called “%1”.</source>
        <translation>没有名为“%1”的班级。</translation>
    </message>
    <message>
        <source>There is a “%1” in %2. Say which with --class.</source>
        <extracomment>%2 is a list of classes, such as &quot;5a and 5b&quot;.</extracomment>
        <translation>%2 都有“%1”。请用 --class 指定。</translation>
    </message>
    <message>
        <source>No class</source>
        <extracomment>Stands where a class&apos;s name would, for the players who are in none.</extracomment>
        <translation>未分班</translation>
    </message>
    <message>
        <source>The class “%1” is archived.</source>
        <translation>班级“%1”已归档。</translation>
    </message>
    <message>
        <source>There is already a class called “%1”.</source>
        <translation>已经有名为“%1”的班级。</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>%1: the player to move has no winning move.</source>
        <translation>%1：轮到的一方没有必胜走法。</translation>
    </message>
    <message>
        <source>%1: the player to move wins with %2.</source>
        <extracomment>%1 is a position code, and %2 one or more moves such as &quot;1:1, 2:1&quot;.</extracomment>
        <translation>%1：轮到的一方走 %2 必胜。</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>桌面</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>走法</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>评判</translation>
    </message>
    <message>
        <source>Winning moves</source>
        <translation>必胜走法</translation>
    </message>
    <message>
        <source>The game is not over.</source>
        <translation>这一局还没有结束。</translation>
    </message>
    <message>
        <source>The Apprentice has cups for one pile of up to %1 sticks, as in “sticks 8”.</source>
        <translation>小学徒的杯子只够玩一堆火柴，最多 %1 根，例如“sticks 8”。</translation>
    </message>
    <message>
        <source>--games must be a whole number from %1 to %2, not “%3”.</source>
        <translation>--games 必须是 %1 到 %2 的整数，不能是“%3”。</translation>
    </message>
    <message>
        <source>Pile</source>
        <translation>火柴数</translation>
    </message>
    <message>
        <source>Tokens left</source>
        <translation>剩下的卡片</translation>
    </message>
    <message>
        <source>It can still be beaten.</source>
        <translation>它还是可能被打败。</translation>
    </message>
    <message numerus="yes">
        <source>It was unbeatable after %n game(s).</source>
        <translation>
            <numerusform>玩了 %n 局后，它就不会再输了。</numerusform>
        </translation>
    </message>
    <message>
        <source>This start cannot be won against perfect play.</source>
        <translation>只要对手不出错，这个开局就赢不了。</translation>
    </message>
    <message numerus="yes">
        <source>The Apprentice played %n game(s), and lost %1.</source>
        <extracomment>%1 is how many of the games it lost.</extracomment>
        <translation>
            <numerusform>小学徒玩了 %n 局，输了 %1 局。</numerusform>
        </translation>
    </message>
    <message>
        <source>solve needs a code, such as “candy 3-5-7”, or - for a list.</source>
        <translation>solve 需要一个代码，例如“candy 3-5-7”，或用 - 读取列表。</translation>
    </message>
    <message>
        <source>review needs one game file, or - for standard input.</source>
        <translation>review 需要一个对局文件，或用 - 表示标准输入。</translation>
    </message>
    <message>
        <source>Play against the computer.</source>
        <translation>和电脑对战。</translation>
    </message>
    <message>
        <source>List the winning moves. With -, read one code a line.</source>
        <translation>列出必胜走法。用 - 时每行读取一个代码。</translation>
    </message>
    <message>
        <source>Judge each move of a game file.</source>
        <translation>评判对局文件中的每一步。</translation>
    </message>
    <message>
        <source>Show the scores.</source>
        <translation>显示成绩。</translation>
    </message>
    <message>
        <source>Let a fresh Apprentice learn by playing.</source>
        <translation>让一个新的小学徒边玩边学。</translation>
    </message>
    <message>
        <source>List the players, or add one. With -, read a class list.</source>
        <translation>列出玩家，或添加一位。用 - 时读取班级名单。</translation>
    </message>
    <message>
        <source>Take back those who were added last.</source>
        <translation>撤回最后添加的玩家。</translation>
    </message>
    <message>
        <source>Take a player off the list, or bring them back.</source>
        <translation>把玩家移出名单，或把他找回来。</translation>
    </message>
    <message>
        <source>Delete a player&apos;s name and work for good.</source>
        <translation>彻底删除玩家的名字和记录。</translation>
    </message>
    <message>
        <source>Accept the loss of damaged records.</source>
        <translation>接受损坏记录的丢失。</translation>
    </message>
    <message>
        <source>List the classes, or change one.</source>
        <translation>列出班级，或更改一个班级。</translation>
    </message>
    <message>
        <source>Set the Teacher page&apos;s PIN from standard input.</source>
        <translation>从标准输入设置教师页的 PIN。</translation>
    </message>
    <message>
        <source>Write set work: lessons, quoted codes, “lab 1,3,4”.</source>
        <translation>写出作业：课程、加引号的代码、“lab 1,3,4”。</translation>
    </message>
    <message>
        <source>Write all of a player&apos;s work as one file.</source>
        <translation>把一位玩家的全部记录写成一个文件。</translation>
    </message>
    <message>
        <source>Merge the work that was handed in.</source>
        <translation>合并交上来的作业。</translation>
    </message>
    <message>
        <source>Last Pick in the terminal: Matchsticks, Candy Trail and more.</source>
        <translation>终端里的 Last Pick：火柴棒、糖果小径和更多游戏。</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>命令：</translation>
    </message>
    <message>
        <source>A CODE is a position, such as “sticks 21” or “candy 3-5-7 misere”.</source>
        <translation>CODE 是一个局面，例如“sticks 21”或“candy 3-5-7 misere”。</translation>
    </message>
    <message>
        <source>Write the result as JSON.</source>
        <translation>以 JSON 输出结果。</translation>
    </message>
    <message>
        <source>Write the players as CSV, for a spreadsheet.</source>
        <translation>以 CSV 输出玩家，供电子表格使用。</translation>
    </message>
    <message>
        <source>The columns of a class list that make the name, in order.</source>
        <translation>班级名单中组成名字的各列，按顺序给出。</translation>
    </message>
    <message>
        <source>How many games the Apprentice plays.</source>
        <translation>小学徒要玩多少局。</translation>
    </message>
    <message>
        <source>The title of the set work.</source>
        <translation>作业的标题。</translation>
    </message>
    <message>
        <source>Turn Reveal off while that work is set.</source>
        <translation>布置这份作业期间关闭“看答案”。</translation>
    </message>
    <message>
        <source>Also set that work in the data folder.</source>
        <translation>同时在数据文件夹中布置该作业。</translation>
    </message>
    <message>
        <source>One of the commands above.</source>
        <translation>上面的命令之一。</translation>
    </message>
    <message>
        <source>See lastpick-cli --help.</source>
        <translation>请参阅 lastpick-cli --help。</translation>
    </message>
    <message>
        <source>%1 does not take --%2.</source>
        <translation>%1 不接受 --%2。</translation>
    </message>
    <message>
        <source>Choose --json or --csv, not both.</source>
        <translation>--json 和 --csv 只能选一个。</translation>
    </message>
    <message>
        <source>Name a command: %1.</source>
        <translation>请给出命令：%1。</translation>
    </message>
    <message>
        <source>“%1” is not a command. Use one of these: %2.</source>
        <translation>“%1”不是命令。请用其中之一：%2。</translation>
    </message>
    <message>
        <source>Type a number from %1 to %2.</source>
        <translation>请输入 %1 到 %2 的数。</translation>
    </message>
    <message>
        <source>%1 (%2 to %3) [%4]</source>
        <extracomment>%1 is a question, %2 and %3 are its limits, and %4 is the answer that an empty line gives.</extracomment>
        <translation>%1（%2 到 %3）[%4]</translation>
    </message>
    <message>
        <source>Your choice [%1]:</source>
        <extracomment>%1 is the choice that an empty line makes.</extracomment>
        <translation>你的选择 [%1]：</translation>
    </message>
    <message>
        <source>Which game?</source>
        <translation>玩哪个游戏？</translation>
    </message>
    <message>
        <source>How well should the computer play?</source>
        <translation>电脑要多厉害？</translation>
    </message>
    <message>
        <source>Who goes first?</source>
        <translation>谁先走？</translation>
    </message>
    <message>
        <source>yes</source>
        <extracomment>The answer to &quot;Play again?&quot;. Its first letter is taken too.</extracomment>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <extracomment>The answer to &quot;Play again?&quot;. Its first letter is taken too.</extracomment>
        <translation>否</translation>
    </message>
    <message>
        <source>Play again? (y/n)</source>
        <extracomment>y and n work in every language, as do the first letters of its own &quot;yes&quot; and &quot;no&quot;.</extracomment>
        <translation>再玩一局？(y/n)</translation>
    </message>
    <message>
        <source>Type y for yes or n for no.</source>
        <translation>输入 y 表示是，n 表示否。</translation>
    </message>
    <message>
        <source>%1, against the computer (%2)</source>
        <extracomment>%1 is the name of a game, and %2 that of a level.</extracomment>
        <translation>%1，对战电脑（%2）</translation>
    </message>
    <message>
        <source>Type q to stop.</source>
        <extracomment>q is the same in every language.</extracomment>
        <translation>输入 q 可以退出。</translation>
    </message>
    <message numerus="yes">
        <source>%n result(s) could not be saved.</source>
        <translation>
            <numerusform>有 %n 个结果未能保存。</numerusform>
        </translation>
    </message>
    <message>
        <source>Played</source>
        <extracomment>Column titles. Keep them short: a terminal may be only 80 characters wide.</extracomment>
        <translation>局数</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>负</translation>
    </message>
    <message>
        <source>Won %</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>No help</source>
        <translation>独立</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>连胜</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>保持</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>No help: wins without Undo, a hint or the secret.</source>
        <translation>独立：没有用撤销、提示或秘密的胜局。</translation>
    </message>
    <message>
        <source>Kept: the share of winnable turns on which you kept the win.</source>
        <translation>保持：在能赢的回合里，你保住胜利的比例。</translation>
    </message>
    <message>
        <source>stats takes no code or file.</source>
        <translation>stats 不接受代码或文件。</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>班级</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>archived</source>
        <translation>已归档</translation>
    </message>
    <message>
        <source>--columns takes different numbers from 1 up, such as 3,2.</source>
        <translation>--columns 需要从 1 起的不同数字，例如 3,2。</translation>
    </message>
    <message>
        <source>It is not clear which columns make the name.</source>
        <translation>不清楚哪几列组成名字。</translation>
    </message>
    <message>
        <source>The list has no column %1.</source>
        <translation>名单没有第 %1 列。</translation>
    </message>
    <message>
        <source>Name the columns in order, as in --columns 3,2:</source>
        <translation>请按顺序指定各列，例如 --columns 3,2：</translation>
    </message>
    <message>
        <source>The class list is empty.</source>
        <translation>班级名单是空的。</translation>
    </message>
    <message>
        <source>Line %1, “%2”, is left out. %3</source>
        <extracomment>%1 is a line&apos;s number in a class list, %2 its text, and %3 a sentence that says why.</extracomment>
        <translation>第 %1 行“%2”已跳过。%3</translation>
    </message>
    <message>
        <source>The first name added is “%1”. If that is no pupil, “players undo” takes the list back.</source>
        <translation>添加的第一个名字是“%1”。如果这不是学生，可用“players undo”撤回名单。</translation>
    </message>
    <message numerus="yes">
        <source>Added %n player(s).</source>
        <translation>
            <numerusform>已添加 %n 位玩家。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Accepted the loss of %n damaged record(s).</source>
        <translation>
            <numerusform>已接受 %n 条损坏记录的丢失。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took back %n player(s).</source>
        <translation>
            <numerusform>已撤回 %n 位玩家。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is back.</source>
        <translation>%1回来了。</translation>
    </message>
    <message>
        <source>%1 was erased.</source>
        <translation>已彻底删除 %1。</translation>
    </message>
    <message>
        <source>%1 was removed.</source>
        <translation>已移除%1。</translation>
    </message>
    <message>
        <source>%1 was archived.</source>
        <translation>%1 已归档。</translation>
    </message>
    <message>
        <source>After players comes nothing, add NAME, add - for a class list, undo, remove NAME, restore NAME, erase NAME or accept.</source>
        <translation>players 之后可以不写，或写 add 名字、add -（班级名单）、undo、remove 名字、restore 名字、erase 名字 或 accept。</translation>
    </message>
    <message>
        <source>--columns goes with players add -.</source>
        <translation>--columns 须与 players add - 一起使用。</translation>
    </message>
    <message>
        <source>After classes comes nothing, archive NAME, restore NAME or erase NAME.</source>
        <translation>classes 之后可以不写，或写 archive 名称、restore 名称 或 erase 名称。</translation>
    </message>
    <message>
        <source>After pin comes set or clear.</source>
        <translation>pin 之后应为 set 或 clear。</translation>
    </message>
    <message>
        <source>New PIN:</source>
        <translation>新 PIN：</translation>
    </message>
    <message>
        <source>The PIN is set.</source>
        <translation>PIN 已设置。</translation>
    </message>
    <message>
        <source>There is no PIN now.</source>
        <translation>现在没有 PIN。</translation>
    </message>
    <message>
        <source>%1 is a file, not a folder.</source>
        <translation>%1 是文件，不是文件夹。</translation>
    </message>
    <message>
        <source>No player is called “%1”.</source>
        <translation>没有叫“%1”的玩家。</translation>
    </message>
    <message>
        <source>Here --class needs --player as well.</source>
        <translation>此处使用 --class 时还需要 --player。</translation>
    </message>
    <message>
        <source>%1 is from another sender of that name, who is now “%2”. If both are one child, collect it again with --player.</source>
        <extracomment>%1 is a file, and %2 a name with a number after it, such as &quot;Emma 2&quot;.</extracomment>
        <translation>%1 来自另一位同名的提交者，现名为“%2”。如果是同一个孩子，请用 --player 重新收取。</translation>
    </message>
    <message>
        <source>%1: a new player, from %2</source>
        <extracomment>%1 is a player&apos;s name, and %2 a file.</extracomment>
        <translation>%1：新玩家，来自 %2</translation>
    </message>
    <message>
        <source>%1: collected from %2</source>
        <translation>%1：已从 %2 收取</translation>
    </message>
    <message>
        <source>%1: nothing new in %2</source>
        <translation>%1：%2 里没有新内容</translation>
    </message>
    <message>
        <source>%1: %2 waits on the Teacher page</source>
        <translation>%1：%2 在教师页等待处理</translation>
    </message>
    <message>
        <source>set-work needs a file, --title, and lessons or quoted codes.</source>
        <translation>set-work 需要一个文件、--title，以及课程或加引号的代码。</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>已保存为 %1。</translation>
    </message>
    <message>
        <source>hand-in needs one file or folder to write to.</source>
        <translation>hand-in 需要一个用来写入的文件或文件夹。</translation>
    </message>
    <message>
        <source>collect needs files or a folder.</source>
        <translation>collect 需要文件或文件夹。</translation>
    </message>
    <message>
        <source>These files have different names on them. With --player, collect them one by one.</source>
        <translation>这些文件上的名字不同。使用 --player 时请逐个收取。</translation>
    </message>
</context>
<context>
    <name>CoachText</name>
    <message>
        <source>Press Hint again for more.</source>
        <translation>再按一次“提示”可以知道更多。</translation>
    </message>
    <message>
        <source>Press Hint again to see why.</source>
        <translation>再按一次“提示”看看为什么。</translation>
    </message>
    <message>
        <source>You can win from here!</source>
        <translation>现在你可以赢！</translation>
    </message>
    <message>
        <source>That sets a trap.</source>
        <translation>这样就设下了陷阱。</translation>
    </message>
    <message>
        <source>No move here wins for sure. That is called a trap.</source>
        <translation>这里怎么走都不能稳赢，这就叫陷阱。</translation>
    </message>
    <message>
        <source>Only one move is allowed here.</source>
        <translation>这里只有一种走法。</translation>
    </message>
    <message>
        <source>Take as few as you may, and hope for a slip.</source>
        <translation>尽量少拿，等对手出错。</translation>
    </message>
    <message>
        <source>Leave a trap to win.</source>
        <translation>留下陷阱就能赢。</translation>
    </message>
    <message>
        <source>No move from here leaves another trap.</source>
        <translation>从这里怎么拿都留不下另一个陷阱。</translation>
    </message>
    <message>
        <source>This is a winning move!</source>
        <translation>这一步能赢！</translation>
    </message>
    <message>
        <source>That was a winning move.</source>
        <translation>这是必胜的一步。</translation>
    </message>
    <message>
        <source>That gave the win away.</source>
        <translation>这一步把胜利让了出去。</translation>
    </message>
    <message>
        <source>No move could win there: a trap.</source>
        <translation>那里怎么走都赢不了：是个陷阱。</translation>
    </message>
    <message>
        <source>You never gave the win away.</source>
        <translation>你一次也没有把胜利让出去。</translation>
    </message>
    <message>
        <source>Nobody gave a win away. The start decided this game.</source>
        <translation>谁都没有失误。这一局的输赢在开局就定了。</translation>
    </message>
    <message>
        <source>The start was a trap for you. Change who moves first.</source>
        <translation>开局对你来说就是陷阱。换一方先走吧。</translation>
    </message>
    <message>
        <source>You could have won this game!</source>
        <translation>这一局你本来可以赢！</translation>
    </message>
    <message numerus="yes">
        <source>On the way, %n move(s) of yours gave the win away.</source>
        <translation>
            <numerusform>途中你有 %n 步把胜利让了出去。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On the way, %n move(s) gave a win away.</source>
        <translation>
            <numerusform>途中有 %n 步把胜利让了出去。</numerusform>
        </translation>
    </message>
    <message>
        <source>Then you have taken the last one, and you win.</source>
        <translation>这样你就拿到最后一个，你赢了。</translation>
    </message>
    <message>
        <source>Then the other player has no allowed move, and you win.</source>
        <translation>这样对手就无步可走，你赢了。</translation>
    </message>
    <message>
        <source>Then the other player must take the last one.</source>
        <translation>这样对手就只能拿最后一个。</translation>
    </message>
</context>
<context>
    <name>CommonOptions</name>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>How well the computer plays: %1.</source>
        <translation>电脑的水平：%1。</translation>
    </message>
    <message>
        <source>Who moves first: you or computer.</source>
        <translation>谁先走：you 或 computer。</translation>
    </message>
    <message>
        <source>Whose scores and lessons to use. Playing adds a new name.</source>
        <translation>使用谁的成绩和课程。用新名字玩时会添加这位玩家。</translation>
    </message>
    <message>
        <source>Which class is meant.</source>
        <translation>指定班级。</translation>
    </message>
    <message>
        <source>Keep settings, scores and saved games in this folder.</source>
        <translation>把设置、成绩和对局保存在此文件夹中。</translation>
    </message>
    <message>
        <source>Make everything random repeatable.</source>
        <translation>让所有随机结果可以重现。</translation>
    </message>
    <message>
        <source>The language: %1.</source>
        <translation>语言：%1。</translation>
    </message>
    <message>
        <source>--%1 must be %2, not “%3”.</source>
        <extracomment>%1 is a flag&apos;s name, %2 a list such as &quot;you or computer&quot;, and %3 what was typed.</extracomment>
        <translation>--%1 必须是 %2，不能是“%3”。</translation>
    </message>
    <message>
        <source>a whole number from 0 to 2^64 - 1</source>
        <translation>0 到 2^64 - 1 之间的整数</translation>
    </message>
    <message>
        <source>--data-dir needs the name of a folder.</source>
        <translation>--data-dir 需要一个文件夹名。</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>The output cannot be written (%1).</source>
        <translation>无法写入输出（%1）。</translation>
    </message>
    <message>
        <source>The input cannot be read.</source>
        <translation>无法读取输入。</translation>
    </message>
</context>
<context>
    <name>Course</name>
    <message>
        <source>Challenge</source>
        <translation>挑战</translation>
    </message>
    <message>
        <source>You know the secret of %1!</source>
        <translation>你知道%1的秘密了！</translation>
    </message>
    <message>
        <source>Tiny piles</source>
        <translation>小小的一堆</translation>
    </message>
    <message>
        <source>4 is a trap. Leave 4 when you can.</source>
        <translation>4 是陷阱。能留 4 根就留 4 根。</translation>
    </message>
    <message>
        <source>Wins and traps</source>
        <translation>必胜和陷阱</translation>
    </message>
    <message>
        <source>Every fourth pile is a trap: 4, 8, 12, 16, 20.</source>
        <translation>每四个就有一个陷阱：4、8、12、16、20。</translation>
    </message>
    <message>
        <source>Big piles</source>
        <translation>大大的一堆</translation>
    </message>
    <message>
        <source>Leave only full bundles of 4.</source>
        <translation>只留下整捆，每捆 4 根。</translation>
    </message>
    <message>
        <source>Other limits</source>
        <translation>别的上限</translation>
    </message>
    <message>
        <source>A bundle is one more than you may take.</source>
        <translation>一捆比你最多能拿的多一根。</translation>
    </message>
    <message>
        <source>One row</source>
        <translation>一行</translation>
    </message>
    <message>
        <source>With one row, take it all.</source>
        <translation>只有一行时，就全部拿走。</translation>
    </message>
    <message>
        <source>Take any number. Empty the table to win.</source>
        <translation>想拿几颗就拿几颗。拿光就赢。</translation>
    </message>
    <message>
        <source>Two rows</source>
        <translation>两行</translation>
    </message>
    <message>
        <source>Two equal rows are a trap.</source>
        <translation>一样长的两行是陷阱。</translation>
    </message>
    <message>
        <source>Three rows</source>
        <translation>三行</translation>
    </message>
    <message>
        <source>1-2-3 is a trap, in any order.</source>
        <translation>1-2-3 是陷阱，顺序无所谓。</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>伙伴</translation>
    </message>
    <message>
        <source>In a trap, every group has a partner.</source>
        <translation>在陷阱里，每一组都有伙伴。</translation>
    </message>
    <message>
        <source>Leave every box a partner of its size.</source>
        <translation>让每个框都有一样大的伙伴。</translation>
    </message>
    <message>
        <source>Any table</source>
        <translation>任意桌面</translation>
    </message>
    <message>
        <source>Start with the biggest group that has no partner.</source>
        <translation>从没有伙伴的最大一组下手。</translation>
    </message>
    <message>
        <source>Last loses</source>
        <translation>拿最后的输</translation>
    </message>
    <message>
        <source>At the end, leave an odd number of single candies.</source>
        <translation>快结束时，要留下奇数颗单独的糖果。</translation>
    </message>
    <message>
        <source>Any number from one row.</source>
        <translation>从一行里拿任意多颗。</translation>
    </message>
    <message>
        <source>Both shores</source>
        <translation>两岸一起</translation>
    </message>
    <message>
        <source>Equal rows win at once. 1-2 is a trap.</source>
        <translation>两行一样多就能马上赢。1-2 是陷阱。</translation>
    </message>
    <message>
        <source>The next trap</source>
        <translation>下一个陷阱</translation>
    </message>
    <message>
        <source>After 1-2, the next trap is 3-5.</source>
        <translation>1-2 之后，下一个陷阱是 3-5。</translation>
    </message>
    <message>
        <source>Growing gaps</source>
        <translation>差距变大</translation>
    </message>
    <message>
        <source>Smallest unused number, next gap: 1-2, 3-5, 4-7, 6-10, 8-13.</source>
        <translation>没用过的最小数，差距加一：1-2、3-5、4-7、6-10、8-13。</translation>
    </message>
    <message>
        <source>The traps’ gaps grow: 1-2 has 1, 3-5 has 2.</source>
        <translation>陷阱的差距越来越大：1-2 差 1，3-5 差 2。</translation>
    </message>
    <message>
        <source>One row, or both equally.</source>
        <translation>拿一行，或两行拿一样多。</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>双胞胎</translation>
    </message>
    <message>
        <source>Two equal groups are a trap.</source>
        <translation>一样多的两组是陷阱。</translation>
    </message>
    <message>
        <source>The middle</source>
        <translation>正中间</translation>
    </message>
    <message>
        <source>Split a row in the middle, and then copy.</source>
        <translation>从正中间分开，然后照着做。</translation>
    </message>
    <message>
        <source>Pins as candies</source>
        <translation>木瓶变糖果</translation>
    </message>
    <message>
        <source>Each group of pins plays like a row of candies.</source>
        <translation>每组木瓶都相当于一行糖果。</translation>
    </message>
    <message>
        <source>Each group counts as its candies.</source>
        <translation>每组木瓶按它下面的糖果来算。</translation>
    </message>
    <message>
        <source>Take one, or two neighbours.</source>
        <translation>打倒一个，或相邻的两个。</translation>
    </message>
</context>
<context>
    <name>Ending</name>
    <message>
        <source>Play again</source>
        <translation>再玩一局</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Go first this time</source>
        <translation>这次你先走</translation>
    </message>
    <message>
        <source>Go second this time</source>
        <translation>这次你后走</translation>
    </message>
    <message>
        <source>This game has a secret. You can learn it.</source>
        <translation>这个游戏有个秘密，你可以学会它。</translation>
    </message>
    <message>
        <source>Learn the secret</source>
        <translation>学会秘密</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>一步一步来</translation>
    </message>
    <message>
        <source>You began in a trap</source>
        <translation>你一开局就在陷阱里</translation>
    </message>
    <message>
        <source>See where you slipped</source>
        <translation>看看错在哪里</translation>
    </message>
    <message>
        <source>You could have won</source>
        <translation>你本来可以赢</translation>
    </message>
    <message>
        <source>An easier robot</source>
        <translation>更简单的机器人</translation>
    </message>
    <message>
        <source>You beat %1 for the first time!</source>
        <extracomment>%1 is a robot&apos;s name.</extracomment>
        <translation>你第一次战胜了“%1”！</translation>
    </message>
    <message>
        <source>Play %1</source>
        <extracomment>%1 is a robot&apos;s name.</extracomment>
        <translation>和“%1”玩</translation>
    </message>
</context>
<context>
    <name>Face</name>
    <message>
        <source>Fox</source>
        <translation>狐狸</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>猫</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>熊猫</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>青蛙</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>兔子</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>猫头鹰</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>小猪</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>狮子</translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>The file needs a &quot;position&quot;, such as &quot;candy 3-5-7&quot;.</source>
        <translation>文件需要 &quot;position&quot;，例如 &quot;candy 3-5-7&quot;。</translation>
    </message>
    <message>
        <source>The position cannot be used. %1</source>
        <translation>无法使用这个局面。%1</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>This is not a Last Pick file, or it is damaged near line %1 (%2).</source>
        <translation>这不是 Last Pick 文件，或者它在第 %1 行附近损坏了（%2）。</translation>
    </message>
    <message>
        <source>The file is from a newer version of Last Pick.</source>
        <translation>这个文件来自更新版本的 Last Pick。</translation>
    </message>
    <message>
        <source>This is not a Last Pick file: it does not say &quot;format&quot;: 1.</source>
        <translation>这不是 Last Pick 文件：里面没有 &quot;format&quot;: 1。</translation>
    </message>
    <message>
        <source>The file needs two &quot;players&quot;, each %1.</source>
        <translation>文件需要两个 &quot;players&quot;，每个是 %1。</translation>
    </message>
    <message>
        <source>&quot;first&quot; must be 1 or 2: the player who began.</source>
        <translation>&quot;first&quot; 必须是 1 或 2，表示先走的玩家。</translation>
    </message>
    <message>
        <source>The file needs a list of &quot;moves&quot;, which may be empty.</source>
        <translation>文件需要一个 &quot;moves&quot; 列表，可以为空。</translation>
    </message>
    <message>
        <source>Move %1 (“%2”) cannot be played. %3</source>
        <translation>第 %1 步（“%2”）不能走。%3</translation>
    </message>
</context>
<context>
    <name>GameWords</name>
    <message>
        <source>Candy Trail</source>
        <translation>糖果小径</translation>
    </message>
    <message>
        <source>Two players take turns at some rows of candies.</source>
        <translation>两个人轮流从几行糖果里拿。</translation>
    </message>
    <message>
        <source>You start with rows of %1. Each row can have %2 to %3, or more with house rules.</source>
        <translation>开局各行是 %1 颗。每行可以是 %2 到 %3 颗，用自定规则还可以更多。</translation>
    </message>
    <message>
        <source>You must take at least one, and never from two rows in one turn.</source>
        <translation>至少要拿一颗，而且一次不能从两行拿。</translation>
    </message>
    <message>
        <source>Whoever takes the last candy wins.</source>
        <translation>谁拿到最后一颗谁赢。</translation>
    </message>
    <message>
        <source>Whoever takes the last candy loses.</source>
        <translation>谁拿到最后一颗谁输。</translation>
    </message>
    <message>
        <source>Click a candy to take it.</source>
        <translation>点一下糖果就能拿起它。</translation>
    </message>
    <message>
        <source>Row %3, candy %1 of %2</source>
        <translation>第 %3 行，第 %1 颗糖果，共 %2 颗</translation>
    </message>
    <message numerus="yes">
        <source>%n candy(s) on the table.</source>
        <translation>
            <numerusform>桌上有 %n 颗糖果。</numerusform>
        </translation>
    </message>
    <message>
        <source>Candies in each row</source>
        <translation>每行的糖果数</translation>
    </message>
    <message>
        <source>Candies in row %2</source>
        <translation>第 %2 行的糖果数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>How many candies in each row?</source>
        <translation>每行要几颗糖果？</translation>
    </message>
    <message>
        <source>Which row, and how many? (such as 1:2)</source>
        <translation>哪一行，拿几颗？（例如 1:2）</translation>
    </message>
    <message>
        <source>I take ______ from row ______</source>
        <translation>我从第 ______ 行拿 ______ 颗</translation>
    </message>
    <message>
        <source>Take at least one candy.</source>
        <translation>至少要拿一颗糖果。</translation>
    </message>
    <message numerus="yes">
        <source>Row %2 has only %n candy(s).</source>
        <translation>
            <numerusform>第 %2 行只有 %n 颗糖果。</numerusform>
        </translation>
    </message>
    <message>
        <source>A move is a row and how many to take from it, such as 1:2.</source>
        <translation>走法是行号和要拿的数量，例如 1:2。</translation>
    </message>
    <message>
        <source>Candy Trail needs %1 to %2 rows, as in “candy 3-5-7”.</source>
        <translation>糖果小径需要 %1 到 %2 行，例如“candy 3-5-7”。</translation>
    </message>
    <message>
        <source>A row can hold at most %2 candies.</source>
        <translation>一行最多有 %2 颗糖果。</translation>
    </message>
    <message>
        <source>There must be at least one candy.</source>
        <translation>至少要有一颗糖果。</translation>
    </message>
    <message numerus="yes">
        <source>You took %n candy(s) from row %2.</source>
        <translation>
            <numerusform>你从第 %2 行拿走了 %n 颗糖果。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer took %n candy(s) from row %2.</source>
        <translation>
            <numerusform>电脑从第 %2 行拿走了 %n 颗糖果。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 took %n candy(s) from row %2.</source>
        <translation>
            <numerusform>%1从第 %2 行拿走了 %n 颗糖果。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n candy(s) from row %2.</source>
        <translation>
            <numerusform>从第 %2 行拿走 %n 颗糖果。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n candy(s) from row %2</source>
        <translation>
            <numerusform>从第 %2 行拿 %n 颗</numerusform>
        </translation>
    </message>
    <message>
        <source>Ninepins</source>
        <translation>九柱</translation>
    </message>
    <message>
        <source>Two players take turns at a row of pins. This is the game of Kayles.</source>
        <translation>两个人轮流打一排木瓶。这就是 Kayles 游戏。</translation>
    </message>
    <message>
        <source>You start with %1 pins, or any number from %2 to %3.</source>
        <translation>开始时有 %1 个木瓶，也可以是 %2 到 %3 个。</translation>
    </message>
    <message>
        <source>Two pins with a gap between them are not neighbours.</source>
        <translation>中间有空位的两个木瓶不算相邻。</translation>
    </message>
    <message>
        <source>Whoever knocks down the last pin wins.</source>
        <translation>谁打倒最后一个谁赢。</translation>
    </message>
    <message>
        <source>Whoever knocks down the last pin loses.</source>
        <translation>谁打倒最后一个谁输。</translation>
    </message>
    <message>
        <source>Click a pin to knock it down.</source>
        <translation>点一下木瓶就能打倒它。</translation>
    </message>
    <message>
        <source>Pin %3</source>
        <translation>%3 号木瓶</translation>
    </message>
    <message>
        <source>Gaps in the row</source>
        <translation>这一排里的空位</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>木瓶</translation>
    </message>
    <message>
        <source>How many pins?</source>
        <translation>要几个木瓶？</translation>
    </message>
    <message>
        <source>Which pin, or which two? (such as 6 or 6-7)</source>
        <translation>打哪一个或哪两个？（例如 6 或 6-7）</translation>
    </message>
    <message>
        <source>I knock down ______</source>
        <translation>我打倒 ______</translation>
    </message>
    <message>
        <source>Each group of pins plays like a row of candies. Swap each group for its worth, and pair up as you know how: this is Candy Trail in disguise!</source>
        <translation>每组木瓶玩起来都像一行糖果。把每组换成它值的糖果，再照老办法找伙伴：这就是换了装的糖果小径！</translation>
    </message>
    <message>
        <source>Each group of pins plays like a row of candies: write in how many. Two groups play like two rows, so count only the candies without partners.</source>
        <translation>每组木瓶相当于一行糖果：写出有几颗。两组相当于两行，所以只数没有伙伴的糖果。</translation>
    </message>
    <message>
        <source>You knocked down %1</source>
        <translation>你打倒了 %1</translation>
    </message>
    <message>
        <source>%1 knocked down %2</source>
        <translation>%1打倒了 %2</translation>
    </message>
    <message>
        <source>hit %1, left %2</source>
        <translation>打倒 %1，剩 %2</translation>
    </message>
    <message>
        <source>Knock down at least one pin.</source>
        <translation>至少要打倒一个木瓶。</translation>
    </message>
    <message>
        <source>A move is one pin or two neighbours, such as 6 or 6-7.</source>
        <translation>一步是一个木瓶或两个相邻的木瓶，例如 6 或 6-7。</translation>
    </message>
    <message>
        <source>Ninepins needs one number of pins from %1 to %2, as in “kayles 9”.</source>
        <translation>九柱需要一个 %1 到 %2 的木瓶数，例如“kayles 9”。</translation>
    </message>
    <message>
        <source>At least one pin must stand.</source>
        <translation>至少要有一个木瓶立着。</translation>
    </message>
    <message>
        <source>You knocked down pins %2 and %3.</source>
        <translation>你打倒了 %2 号和 %3 号木瓶。</translation>
    </message>
    <message>
        <source>The computer knocked down pins %2 and %3.</source>
        <translation>电脑打倒了 %2 号和 %3 号木瓶。</translation>
    </message>
    <message>
        <source>%1 knocked down pins %2 and %3.</source>
        <translation>%1打倒了 %2 号和 %3 号木瓶。</translation>
    </message>
    <message>
        <source>Knock down pins %2 and %3.</source>
        <translation>打倒 %2 号和 %3 号木瓶。</translation>
    </message>
    <message>
        <source>pins %2 and %3</source>
        <translation>%2 号和 %3 号</translation>
    </message>
    <message>
        <source>You knocked down pin %2.</source>
        <translation>你打倒了 %2 号木瓶。</translation>
    </message>
    <message>
        <source>The computer knocked down pin %2.</source>
        <translation>电脑打倒了 %2 号木瓶。</translation>
    </message>
    <message>
        <source>%1 knocked down pin %2.</source>
        <translation>%1打倒了 %2 号木瓶。</translation>
    </message>
    <message>
        <source>Knock down pin %2.</source>
        <translation>打倒 %2 号木瓶。</translation>
    </message>
    <message>
        <source>pin %2</source>
        <translation>%2 号</translation>
    </message>
    <message>
        <source>Matchsticks</source>
        <translation>火柴棒</translation>
    </message>
    <message>
        <source>Two players take turns at one pile of sticks.</source>
        <translation>两个人轮流从一堆火柴里拿。</translation>
    </message>
    <message>
        <source>The pile starts with %1 sticks, or any number from %2 to %3.</source>
        <translation>开局有 %1 根火柴，也可以是 %2 到 %3 之间的任何数。</translation>
    </message>
    <message>
        <source>You cannot pass, take more than is left, or put sticks back from an earlier turn.</source>
        <translation>不能不拿，不能拿得比剩下的还多，也不能把之前拿走的放回去。</translation>
    </message>
    <message>
        <source>Whoever takes the last stick wins.</source>
        <translation>谁拿到最后一根谁赢。</translation>
    </message>
    <message>
        <source>Whoever takes the last stick loses.</source>
        <translation>谁拿到最后一根谁输。</translation>
    </message>
    <message>
        <source>Click a stick to take it.</source>
        <translation>点一下火柴就能拿起它。</translation>
    </message>
    <message>
        <source>Stick %1 of %2</source>
        <translation>第 %1 根火柴，共 %2 根</translation>
    </message>
    <message numerus="yes">
        <source>%n stick(s) on the table.</source>
        <translation>
            <numerusform>桌上有 %n 根火柴。</numerusform>
        </translation>
    </message>
    <message>
        <source>Sticks</source>
        <translation>火柴</translation>
    </message>
    <message>
        <source>How many sticks?</source>
        <translation>要几根火柴？</translation>
    </message>
    <message>
        <source>How many sticks do you take?</source>
        <translation>你要拿几根火柴？</translation>
    </message>
    <message>
        <source>I take ______</source>
        <translation>我拿 ______ 根</translation>
    </message>
    <message>
        <source>Take at least one stick.</source>
        <translation>至少要拿一根火柴。</translation>
    </message>
    <message numerus="yes">
        <source>Only %n stick(s) left.</source>
        <translation>
            <numerusform>只剩 %n 根火柴了。</numerusform>
        </translation>
    </message>
    <message>
        <source>A move is how many sticks to take, such as 2.</source>
        <translation>走法就是要拿几根火柴，例如 2。</translation>
    </message>
    <message>
        <source>Matchsticks needs one whole number of sticks, as in “sticks 21”.</source>
        <translation>火柴棒需要一个整数，例如“sticks 21”。</translation>
    </message>
    <message>
        <source>There can be %1 to %2 sticks.</source>
        <translation>火柴可以有 %1 到 %2 根。</translation>
    </message>
    <message numerus="yes">
        <source>You took %n stick(s).</source>
        <translation>
            <numerusform>你拿走了 %n 根火柴。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer took %n stick(s).</source>
        <translation>
            <numerusform>电脑拿走了 %n 根火柴。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 took %n stick(s).</source>
        <translation>
            <numerusform>%1拿走了 %n 根火柴。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n stick(s).</source>
        <translation>
            <numerusform>拿走 %n 根火柴。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stick(s)</source>
        <translation>
            <numerusform>拿 %n 根</numerusform>
        </translation>
    </message>
    <message>
        <source>Twin Shores</source>
        <translation>双岸</translation>
    </message>
    <message>
        <source>Two players take turns at two rows of shells. This is Wythoff&apos;s game.</source>
        <translation>两个人轮流从两行贝壳里拿。这就是威佐夫游戏。</translation>
    </message>
    <message>
        <source>You start with rows of %1, or with up to %3 in each.</source>
        <translation>开始时两行是 %1 个，每行最多可以有 %3 个。</translation>
    </message>
    <message>
        <source>If you take from both rows, it must be equally many.</source>
        <translation>如果两行都拿，必须拿得一样多。</translation>
    </message>
    <message>
        <source>Whoever takes the last shell wins.</source>
        <translation>谁拿到最后一个谁赢。</translation>
    </message>
    <message>
        <source>Whoever takes the last shell loses.</source>
        <translation>谁拿到最后一个谁输。</translation>
    </message>
    <message>
        <source>Click a shell to take it.</source>
        <translation>点一下贝壳就能拿起它。</translation>
    </message>
    <message>
        <source>Row %3, shell %1 of %2</source>
        <translation>第 %3 行，第 %1 个贝壳，共 %2 个</translation>
    </message>
    <message>
        <source>Shells in each row</source>
        <translation>每行的贝壳数</translation>
    </message>
    <message>
        <source>Shells in row %2</source>
        <translation>第 %2 行的贝壳数</translation>
    </message>
    <message>
        <source>How many shells in each row?</source>
        <translation>每行要几个贝壳？</translation>
    </message>
    <message>
        <source>Which row, and how many? (such as 1:2 or both:2)</source>
        <translation>哪一行，拿几个？（例如 1:2；两行都拿就写 both:2）</translation>
    </message>
    <message>
        <source>I take ____ from row 1 and ____ from row 2</source>
        <translation>我从第 1 行拿 ____ 个，从第 2 行拿 ____ 个</translation>
    </message>
    <message>
        <source>Shells</source>
        <translation>贝壳</translation>
    </message>
    <message>
        <source>The traps are 1-2, 3-5, 4-7, 6-10 and so on. Each begins with the smallest number not yet used, and its gap is one more than the last.</source>
        <translation>陷阱是 1-2、3-5、4-7、6-10……每一个都从还没用过的最小的数开始，两行的差比上一个多一。</translation>
    </message>
    <message>
        <source>Take at least one shell.</source>
        <translation>至少要拿一个贝壳。</translation>
    </message>
    <message numerus="yes">
        <source>Row %2 has only %n shell(s).</source>
        <translation>
            <numerusform>第 %2 行只有 %n 个贝壳。</numerusform>
        </translation>
    </message>
    <message>
        <source>A move is a row and how many to take from it, such as 1:2 or both:2.</source>
        <translation>一步要写出哪一行和拿几个，例如 1:2；两行都拿就写 both:2。</translation>
    </message>
    <message>
        <source>Twin Shores needs two rows, as in “wythoff 6-8”.</source>
        <translation>双岸需要两行，例如“wythoff 6-8”。</translation>
    </message>
    <message>
        <source>A row can hold at most %2 shells.</source>
        <translation>一行最多有 %2 个贝壳。</translation>
    </message>
    <message>
        <source>There must be at least one shell.</source>
        <translation>至少要有一个贝壳。</translation>
    </message>
    <message numerus="yes">
        <source>You took %n shell(s) from each row.</source>
        <translation>
            <numerusform>你从每行各拿走了 %n 个贝壳。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer took %n shell(s) from each row.</source>
        <translation>
            <numerusform>电脑从每行各拿走了 %n 个贝壳。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 took %n shell(s) from each row.</source>
        <translation>
            <numerusform>%1从每行各拿走了 %n 个贝壳。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n shell(s) from each row.</source>
        <translation>
            <numerusform>从每行各拿走 %n 个贝壳。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shell(s) from each row</source>
        <translation>
            <numerusform>每行各拿 %n 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %n shell(s) from row %2.</source>
        <translation>
            <numerusform>你从第 %2 行拿走了 %n 个贝壳。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer took %n shell(s) from row %2.</source>
        <translation>
            <numerusform>电脑从第 %2 行拿走了 %n 个贝壳。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 took %n shell(s) from row %2.</source>
        <translation>
            <numerusform>%1从第 %2 行拿走了 %n 个贝壳。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n shell(s) from row %2.</source>
        <translation>
            <numerusform>从第 %2 行拿走 %n 个贝壳。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shell(s) from row %2</source>
        <translation>
            <numerusform>从第 %2 行拿 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>The rows hold %1.</source>
        <translation>各行分别有 %1 颗。</translation>
    </message>
    <message>
        <source>How many in row %1?</source>
        <translation>第 %1 行要几颗？</translation>
    </message>
    <message>
        <source>Look at row %1.</source>
        <translation>看看第 %1 行。</translation>
    </message>
    <message>
        <source>Row %1 is empty.</source>
        <translation>第 %1 行是空的。</translation>
    </message>
    <message>
        <source>The rows are numbered 1 to %1.</source>
        <translation>行号是 1 到 %1。</translation>
    </message>
    <message>
        <source>There is only one row.</source>
        <translation>只有一行。</translation>
    </message>
    <message>
        <source>%1 is not a trap.</source>
        <translation>%1 不是陷阱。</translation>
    </message>
    <message>
        <source>%1 is a trap.</source>
        <translation>%1 是陷阱。</translation>
    </message>
    <message>
        <source>That leaves %1, a trap: whatever the other player takes from it, you can still win.</source>
        <translation>这样就剩下 %1，是个陷阱：不管对手怎么拿，你都能赢。</translation>
    </message>
    <message>
        <source>last</source>
        <comment>below the last stick or candy; keep it very short</comment>
        <translation>最后</translation>
    </message>
    <message>
        <source>You took %1</source>
        <translation>你拿了 %1</translation>
    </message>
    <message>
        <source>%1 took %2</source>
        <translation>%1拿了 %2</translation>
    </message>
    <message>
        <source>took %1, left %2</source>
        <translation>拿 %1，剩 %2</translation>
    </message>
</context>
<context>
    <name>HandIn</name>
    <message>
        <source>A hand-in can have at most %L1 work logs.</source>
        <translation>一份作业最多可有 %L1 份学习记录。</translation>
    </message>
    <message>
        <source>The work is damaged, or was changed after it was handed in.</source>
        <translation>这份作业已损坏，或者在交上来之后被改动过。</translation>
    </message>
</context>
<context>
    <name>KaylesWords</name>
    <message>
        <source>Knock down one pin, or two neighbours.</source>
        <translation>打倒一个木瓶，或两个相邻的。</translation>
    </message>
    <message>
        <source>Still standing: %1.</source>
        <extracomment>%1 is a list such as &quot;1, 3–5 and 7–13&quot;.</extracomment>
        <translation>还立着的：%1。</translation>
    </message>
    <message>
        <source>The pins are numbered 1 to %1.</source>
        <translation>木瓶的编号是 1 到 %1。</translation>
    </message>
    <message>
        <source>Pin %1 is down already.</source>
        <translation>%1 号木瓶已经倒了。</translation>
    </message>
    <message>
        <source>Can you leave every group with a twin?</source>
        <translation>你能让每一组都有一个双胞胎吗？</translation>
    </message>
    <message>
        <source>Look at the group that begins with pin %1.</source>
        <translation>看看从 %1 号木瓶开始的那一组。</translation>
    </message>
    <message>
        <source>A trap: every group has a twin, as in a mirror.</source>
        <translation>是陷阱：每一组都有双胞胎，就像照镜子。</translation>
    </message>
    <message>
        <source>In candies this is %1, but it is an exception.</source>
        <extracomment>%1 is a table of Candy Trail, such as &quot;1-3-2&quot;.</extracomment>
        <translation>换成糖果就是 %1，不过这是个例外。</translation>
    </message>
    <message>
        <source>In candies this is %1, which is not a trap.</source>
        <translation>换成糖果就是 %1，不是陷阱。</translation>
    </message>
    <message>
        <source>In candies this is %1, which is a trap.</source>
        <translation>换成糖果就是 %1，是陷阱。</translation>
    </message>
    <message>
        <source>That leaves %1.</source>
        <extracomment>%1 is what is left on the table, such as &quot;8&quot; or &quot;1-2-3&quot;.</extracomment>
        <translation>这样就剩下 %1。</translation>
    </message>
    <message>
        <source>If you mean groups of %1 pins, write “%2”.</source>
        <extracomment>%1 is a list such as &quot;3, 4 and 5&quot;, and %2 a position code.</extracomment>
        <translation>如果你指的是 %1 个一组的几组木瓶，请写“%2”。</translation>
    </message>
    <message>
        <source>After “down” come pins from 1 to %1, as in “kayles 9 down 2,6-7”.</source>
        <translation>“down”后面要写 1 到 %1 号木瓶，例如“kayles 9 down 2,6-7”。</translation>
    </message>
</context>
<context>
    <name>LastpickFile</name>
    <message>
        <source>This version of Last Pick knows no files of the kind “%1”.</source>
        <translation>这个版本的 Last Pick 不认识“%1”类型的文件。</translation>
    </message>
    <message>
        <source>This is a ZIP archive. Unpack it, and then use what is in it.</source>
        <translation>这是 ZIP 压缩包。请先解压，再使用其中的文件。</translation>
    </message>
    <message>
        <source>This is not a Last Pick file.</source>
        <translation>这不是 Last Pick 的文件。</translation>
    </message>
    <message>
        <source>This is a .%1 file.</source>
        <translation>这是 .%1 文件。</translation>
    </message>
    <message>
        <source>Ask for the file that “Hand in” writes.</source>
        <translation>请索取“交作业”生成的文件。</translation>
    </message>
    <message>
        <source>This is a game, not work that was handed in.</source>
        <translation>这是对局，不是交上来的作业。</translation>
    </message>
    <message>
        <source>This is set work, not work that was handed in.</source>
        <translation>这是布置的作业，不是交上来的作业。</translation>
    </message>
</context>
<context>
    <name>LaunchOptions</name>
    <message>
        <source>The key would replace a file that Last Pick did not write.</source>
        <translation>答案会覆盖一个不是 Last Pick 写入的文件。</translation>
    </message>
    <message>
        <source>There is no display to open the window on. lastpick-cli plays in a terminal.</source>
        <translation>没有可以打开窗口的显示器。lastpick-cli 可以在终端里玩。</translation>
    </message>
    <message>
        <source>--worksheet takes the name of a PDF file, and no code or game file.</source>
        <translation>--worksheet 需要一个 PDF 文件名，且不能同时给出代码或对局文件。</translation>
    </message>
    <message>
        <source>--paper goes with --worksheet, and must be a4 or letter.</source>
        <translation>--paper 须与 --worksheet 一起使用，且必须是 a4 或 letter。</translation>
    </message>
    <message>
        <source>Two take-away games that teach you to win.</source>
        <translation>两个教你怎样取胜的取物游戏。</translation>
    </message>
    <message>
        <source>No pause before the computer&apos;s move, and no animation.</source>
        <translation>电脑走棋前不停顿，也没有动画。</translation>
    </message>
    <message>
        <source>Open a lesson, such as big-piles.</source>
        <translation>打开一课，例如 big-piles。</translation>
    </message>
    <message>
        <source>Write a worksheet, and its key as FILE-key.pdf, and exit.</source>
        <translation>生成练习题，并把答案写入 FILE-key.pdf，然后退出。</translation>
    </message>
    <message>
        <source>The worksheet&apos;s paper: a4 or letter.</source>
        <translation>练习题的纸张：a4 或 letter。</translation>
    </message>
    <message>
        <source>A position such as “candy 3-5-7”, or a .lastpick file.</source>
        <translation>一个局面，例如“candy 3-5-7”，或一个 .lastpick 文件。</translation>
    </message>
    <message>
        <source>There is no lesson “%1”. The lessons are %2.</source>
        <translation>没有“%1”这一课。课程有 %2。</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>文件 %1 不存在。</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Take %1</source>
        <translation>拿 %1</translation>
    </message>
    <message>
        <source>Find the secret</source>
        <translation>寻找秘密</translation>
    </message>
    <message>
        <source>Win from %1</source>
        <translation>从 %1 取胜</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>我的失误</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>实验室</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A game or the Lab, and one of its lessons.</extracomment>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>LessonPlan</name>
    <message>
        <source>Each pupil fills in the sheet alone. Do not explain, and collect it.</source>
        <translation>每个学生独立完成练习纸。不要讲解，然后收上来。</translation>
    </message>
    <message>
        <source>First or second? What is your move?</source>
        <translation>先走还是后走？你怎么走？</translation>
    </message>
    <message>
        <source>Each pupil fills in a fresh copy. Count the puzzles with both choice and move right: guessing gets one or two.</source>
        <translation>每个学生再做一份。数一数先后手和走法都对的题：靠猜只能对一两道。</translation>
    </message>
    <message>
        <source>What did you not know before?</source>
        <translation>你之前不知道什么？</translation>
    </message>
    <message>
        <source>Matchsticks and the Lab</source>
        <translation>火柴棒与实验室</translation>
    </message>
    <message>
        <source>Pairs win the stars of three levels. Let them slip and rewind.</source>
        <translation>两人一组赢得三关的星星。让他们出错，再倒回去。</translation>
    </message>
    <message>
        <source>Why did the cage drop there?</source>
        <translation>笼子为什么在那里落下？</translation>
    </message>
    <message>
        <source>In the Lab a turn takes 1, 3 or 4. Pairs put cages on the chart, and prove the pattern.</source>
        <translation>在实验室里每次拿 1、3 或 4 根。两人一组在表格上放笼子，并证明规律。</translation>
    </message>
    <message>
        <source>Where can you get to from here? Is one of those a trap?</source>
        <translation>从这里能走到哪些数？其中有陷阱吗？</translation>
    </message>
    <message>
        <source>On the projector, pupils play the Lab&apos;s Apprentice five times. Then train it.</source>
        <translation>在投影上，学生和实验室的小学徒玩五局，然后训练它。</translation>
    </message>
    <message>
        <source>Which cup will end up empty?</source>
        <translation>哪个杯子最后会变空？</translation>
    </message>
    <message>
        <source>Taking 1 to 3, the traps are 4, 8, 12 and so on. Taking 1, 3 or 4, they are 0, 2, 7, 9, 14, 16: seven columns. The cups of traps end up empty.</source>
        <translation>每次拿 1 到 3 根时，陷阱是 4、8、12 等。每次拿 1、3 或 4 根时，陷阱是 0、2、7、9、14、16：排成七列。陷阱对应的杯子最后会变空。</translation>
    </message>
    <message>
        <source>Why does copying win from 6 and 6?</source>
        <translation>为什么 6 和 6 时模仿就能赢？</translation>
    </message>
    <message>
        <source>In the fourth level, pairs pick candies up and watch the groups find partners.</source>
        <translation>在第四关，两人一组拿起糖果，观察各组怎样找到伙伴。</translation>
    </message>
    <message>
        <source>Which group has no partner?</source>
        <translation>哪一组没有伙伴？</translation>
    </message>
    <message>
        <source>Pairs beat Perfect on the two tables.</source>
        <translation>两人一组在这两个局面中打败“完美”。</translation>
    </message>
    <message>
        <source>First or second? How do you know?</source>
        <translation>先走还是后走？你怎么知道？</translation>
    </message>
    <message>
        <source>A table is a trap if every group has a partner. From 3-5-7, go first and take one candy. From 1-4-5, go second.</source>
        <translation>如果每一组都有伙伴，这个局面就是陷阱。3-5-7 要先走，拿一颗糖果。1-4-5 要后走。</translation>
    </message>
    <message>
        <source>More games</source>
        <translation>更多游戏</translation>
    </message>
    <message>
        <source>Pairs win the three levels of Twin Shores.</source>
        <translation>两人一组通过双岸的三关。</translation>
    </message>
    <message>
        <source>What does the gap between a trap&apos;s rows do?</source>
        <translation>陷阱中两行的差是怎样变化的？</translation>
    </message>
    <message>
        <source>Pairs win the three levels of Ninepins.</source>
        <translation>两人一组通过九柱的三关。</translation>
    </message>
    <message>
        <source>Can you make two equal halves?</source>
        <translation>你能分出相同的两半吗？</translation>
    </message>
    <message>
        <source>Compare the four games.</source>
        <translation>比较这四个游戏。</translation>
    </message>
    <message>
        <source>Which method worked in all of them?</source>
        <translation>哪种方法在每个游戏里都管用？</translation>
    </message>
    <message>
        <source>The traps of Twin Shores are 1-2, 3-5, 4-7, 6-10: the gap grows by one. Split a row of pins in the middle, and then copy. Groups of 1 to 6 pins play like 1, 2, 3, 1, 4 and 3 candies. Working backwards solves every game.</source>
        <translation>双岸的陷阱是 1-2、3-5、4-7、6-10：差距每次加一。把一排木瓶从正中间分开，然后照着做。1 到 6 个木瓶的组分别相当于 1、2、3、1、4、3 颗糖果。倒着推能解决每一种游戏。</translation>
    </message>
</context>
<context>
    <name>LessonReport</name>
    <message>
        <source>stuck</source>
        <extracomment>How a pupil stands with a lesson.</extracomment>
        <translation>卡住了</translation>
    </message>
    <message>
        <source>at work</source>
        <translation>正在学</translation>
    </message>
    <message>
        <source>not begun</source>
        <translation>未开始</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>已通过</translation>
    </message>
    <message>
        <source>%1, in a pair</source>
        <extracomment>%1 is &quot;passed&quot;, &quot;stuck&quot; or &quot;at work&quot;, and %2 another pupil.</extracomment>
        <translation>%1，两人合作</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1，与 %2 合作</translation>
    </message>
    <message>
        <source>%1, after Reveal</source>
        <extracomment>%1 is &quot;passed&quot;, &quot;stuck&quot; or &quot;at work&quot;. Reveal is the button that shows a chart&apos;s answers.</extracomment>
        <translation>%1，看过答案</translation>
    </message>
</context>
<context>
    <name>LessonStop</name>
    <message>
        <source>Done.</source>
        <translation>已学完。</translation>
    </message>
    <message>
        <source>This is your next step.</source>
        <translation>接下来就学这一课。</translation>
    </message>
</context>
<context>
    <name>MatchsticksArt</name>
    <message numerus="yes">
        <source>stick(s)</source>
        <extracomment>Stands below the large number of sticks, so %n is left out.</extracomment>
        <translation>
            <numerusform>根火柴</numerusform>
        </translation>
    </message>
    <message>
        <source>you leave %1</source>
        <extracomment>Below the pile&apos;s count, while pieces are in the hand. Keep it very short.</extracomment>
        <translation>留下 %1</translation>
    </message>
</context>
<context>
    <name>MatchsticksWords</name>
    <message>
        <source>Take 1 to %1 sticks.</source>
        <translation>拿 1 到 %1 根火柴。</translation>
    </message>
    <message>
        <source>Take %1 sticks.</source>
        <extracomment>%1 is a list such as &quot;1, 2 or 3&quot;.</extracomment>
        <translation>拿 %1 根火柴。</translation>
    </message>
    <message>
        <source>You can take at most %1 sticks in one turn.</source>
        <translation>一次最多只能拿 %1 根火柴。</translation>
    </message>
    <message>
        <source>That amount is not allowed.</source>
        <translation>不能拿这个数量。</translation>
    </message>
    <message>
        <source>Only one move is allowed here.</source>
        <extracomment>%1 is a list such as &quot;20, 18 or 17&quot;.</extracomment>
        <translation>这里只有一种走法。</translation>
    </message>
    <message>
        <source>You can leave %1. Which is a trap?</source>
        <translation>你可以留下 %1。哪一个是陷阱？</translation>
    </message>
    <message>
        <source>So few sticks! Who will get the last one?</source>
        <translation>火柴很少了！最后一根会是谁的？</translation>
    </message>
    <message>
        <source>Put one stick aside. Count the rest in bundles of %1.</source>
        <translation>先把一根放在一边，其余的按 %1 根一捆来数。</translation>
    </message>
    <message>
        <source>Count the sticks in bundles of %1. What is left over?</source>
        <translation>把火柴按 %1 根一捆来数。多出几根？</translation>
    </message>
    <message numerus="yes">
        <source>Not a trap: %n stick(s) left over.</source>
        <translation>
            <numerusform>不是陷阱：多出 %n 根火柴。</numerusform>
        </translation>
    </message>
    <message>
        <source>A trap: only full bundles of %1.</source>
        <translation>是陷阱：只有每捆 %1 根的整捆。</translation>
    </message>
    <message>
        <source>A trap: only the last stick is left.</source>
        <translation>是陷阱：只剩最后一根火柴。</translation>
    </message>
    <message>
        <source>A trap: full bundles of %1, and the last stick.</source>
        <translation>是陷阱：每捆 %1 根的整捆，加上最后一根。</translation>
    </message>
    <message>
        <source>The piles with a cage are the traps.</source>
        <translation>有笼子的就是陷阱。</translation>
    </message>
    <message>
        <source>In a bundle of %1, whatever one player takes, the other can take the rest.</source>
        <translation>每捆 %1 根：不管一方拿几根，另一方都能拿完剩下的。</translation>
    </message>
    <message>
        <source>That leaves full bundles of %1 and the last stick. You finish every bundle, so the other player gets the last stick.</source>
        <translation>这样就剩下每捆 %1 根的整捆和最后一根。每一捆都由你拿完，最后一根就归对手。</translation>
    </message>
    <message>
        <source>That leaves only full bundles of %1. Whatever the other player takes, you take the rest of that bundle.</source>
        <translation>这样就只剩每捆 %1 根的整捆。不管对手拿几根，你都把那一捆剩下的拿完。</translation>
    </message>
    <message numerus="yes">
        <source>%n left over</source>
        <comment>below a group; keep it very short</comment>
        <translation>
            <numerusform>多出 %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MoveCode</name>
    <message>
        <source>That is too long to be a move.</source>
        <translation>太长了，不是一步走法。</translation>
    </message>
</context>
<context>
    <name>NumberList</name>
    <message>
        <source>This code is ambiguous: it is not clear which numbers belong together. Write them as one list, as in “candy 3-5-7” or “sticks 21 take 1,3,4”.</source>
        <translation>这个代码有歧义：看不出哪些数是一起的。请把它们写成一串，例如“candy 3-5-7”或“sticks 21 take 1,3,4”。</translation>
    </message>
    <message>
        <source>“%1” does not belong in this code.</source>
        <translation>这个代码里不应有“%1”。</translation>
    </message>
    <message>
        <source>A code cannot have a negative number.</source>
        <translation>代码里不能有负数。</translation>
    </message>
    <message>
        <source>“%1” is ambiguous: it could be one number or several.</source>
        <translation>“%1”有歧义：可能是一个数，也可能是几个数。</translation>
    </message>
    <message>
        <source>A code has whole numbers only. Put dashes between rows.</source>
        <translation>代码里只能有整数。请在各行之间加上短横线。</translation>
    </message>
    <message>
        <source>A number is missing from “%1”.</source>
        <translation>“%1”里少了一个数。</translation>
    </message>
</context>
<context>
    <name>Pattern</name>
    <message>
        <source>, </source>
        <extracomment>Stands between the numbers of a list such as &quot;7, 9, 14, 16 and so on&quot;.</extracomment>
        <translation>、</translation>
    </message>
    <message>
        <source>The traps begin with %1, but this beginning does not repeat. They go on with %2, and from there they repeat every %3 piles: %4 and so on.</source>
        <extracomment>%1, %2 and %4 are lists of one or more numbers. %3 is at least 2.</extracomment>
        <translation>陷阱从 %1 开始，但开头这一段不重复。接下来是 %2，从这里起每 %3 个数重复一次：%4，依此类推。</translation>
    </message>
    <message>
        <source>The traps begin with %1, and repeat every %2 piles: %3 and so on.</source>
        <extracomment>%1 and %3 are lists of one or more numbers. %2 is at least 2.</extracomment>
        <translation>陷阱从 %1 开始，每 %2 个数重复一次：%3，依此类推。</translation>
    </message>
</context>
<context>
    <name>Pin</name>
    <message>
        <source>A PIN has %1 to %2 digits or letters.</source>
        <translation>PIN 由 %1 到 %2 个数字或字母组成。</translation>
    </message>
</context>
<context>
    <name>PlayText</name>
    <message>
        <source>No allowed move is left.</source>
        <translation>已经无步可走了。</translation>
    </message>
    <message>
        <source>The table is empty.</source>
        <translation>桌上空了。</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>这一局已经结束。</translation>
    </message>
    <message>
        <source>Wait a moment: it is the computer&apos;s turn.</source>
        <translation>等一下：现在轮到电脑。</translation>
    </message>
    <message>
        <source>kept the win</source>
        <translation>保住了胜利</translation>
    </message>
    <message>
        <source>gave the win away</source>
        <translation>让出了胜利</translation>
    </message>
    <message>
        <source>had no winning move</source>
        <translation>没有必胜走法</translation>
    </message>
    <message>
        <source>No games played yet</source>
        <translation>还没有玩过</translation>
    </message>
    <message>
        <source>You %L1 · Computer %L2 · %3 won</source>
        <extracomment>The wins of each side, and the person&apos;s winning percentage.</extracomment>
        <translation>你 %L1 · 电脑 %L2 · 胜率 %3</translation>
    </message>
    <message>
        <source>This is practice. It does not change the score.</source>
        <translation>这是练习，不计入成绩。</translation>
    </message>
    <message>
        <source>You had no turn, so this game does not count.</source>
        <translation>没有轮到过你，所以这一局不算。</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>Computer&apos;s turn</source>
        <translation>轮到电脑</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1正在想…</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <extracomment>%1 is a name, or &quot;Player 1&quot;.</extracomment>
        <translation>轮到%1</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <extracomment>%1 is a level, or &quot;Computer&quot;.</extracomment>
        <translation>%1赢了</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <extracomment>%1 is a name, or &quot;Player 1&quot;.</extracomment>
        <translation>%1赢了！</translation>
    </message>
</context>
<context>
    <name>PlayerName</name>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>名字最多只能有 %1 个字符。</translation>
    </message>
    <message>
        <source>The name is empty.</source>
        <translation>名字是空的。</translation>
    </message>
</context>
<context>
    <name>PositionCode</name>
    <message>
        <source>That is too long to be a position code.</source>
        <translation>太长了，不是局面代码。</translation>
    </message>
    <message>
        <source>There is no text. A position code looks like “sticks 21”.</source>
        <translation>没有文字。局面代码是这样的：“sticks 21”。</translation>
    </message>
    <message>
        <source>A position code names its game, as in “sticks 21” or “candy 3-5-7”.</source>
        <translation>局面代码要写出游戏名，例如“sticks 21”或“candy 3-5-7”。</translation>
    </message>
    <message>
        <source>%1 has no take limit.</source>
        <extracomment>%1 is the name of a game.</extracomment>
        <translation>%1没有拿取上限。</translation>
    </message>
    <message>
        <source>After “take” comes a limit from %1 to %3, as in “take 4”, or two or more amounts from %2 to %3, as in “take 1,3,4” or “take 2-4”.</source>
        <translation>“take”后面要写 %1 到 %3 的上限，例如“take 4”；或者写至少两个 %2 到 %3 的数量，例如“take 1,3,4”或“take 2-4”。</translation>
    </message>
    <message>
        <source>No move is possible: the smallest take is %1, and the pile has only %2.</source>
        <translation>无步可走：最少要拿 %1 根，可这一堆只有 %2 根。</translation>
    </message>
</context>
<context>
    <name>Printout</name>
    <message>
        <source>No program for PDF files could be started. The file is %1.</source>
        <translation>无法启动打开 PDF 文件的程序。文件位于 %1。</translation>
    </message>
    <message>
        <source>Saved as %1, ready to print.</source>
        <translation>已保存为 %1，可以打印了。</translation>
    </message>
    <message>
        <source>The answers are in a file of their own, %1.</source>
        <translation>答案在单独的文件 %1 中。</translation>
    </message>
    <message>
        <source>Open both</source>
        <translation>两个都打开</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>key</source>
        <extracomment>Ends the name of an answer key, as in &quot;worksheet-1234-key.pdf&quot;.</extracomment>
        <translation>答案</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>PDF 文件</translation>
    </message>
    <message>
        <source>Which paper will you print on?</source>
        <translation>你要用哪种纸打印？</translation>
    </message>
    <message>
        <source>Save the worksheet</source>
        <translation>保存练习题</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 已存在。</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>替换</translation>
    </message>
</context>
<context>
    <name>PuzzlePages</name>
    <message>
        <source>First or second, and why?</source>
        <translation>先走还是后走？为什么？</translation>
    </message>
    <message>
        <source>Name: ______________________________</source>
        <translation>姓名：______________________________</translation>
    </message>
    <message>
        <source>Choose who starts, so that you win however well the other player plays. If you go first, cross out what you take.</source>
        <translation>选择谁先走，让你不管对手多厉害都能赢。如果你先走，就把要拿走的划掉。</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Every winning move is listed. To play a puzzle, copy its code and paste it into Last Pick.</source>
        <translation>这里列出了所有必胜走法。想玩某道题，就复制它的代码并粘贴到 Last Pick。</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <extracomment>The number that a worksheet shares with its key.</extracomment>
        <translation>练习题编号 %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <extracomment>A puzzle&apos;s heading. %1 is its number and %2 its game.</extracomment>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Code: %1</source>
        <translation>代码：%1</translation>
    </message>
    <message>
        <source>I go first</source>
        <translation>我先走</translation>
    </message>
    <message>
        <source>I go second</source>
        <translation>我后走</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>后走</translation>
    </message>
    <message>
        <source>First: %1</source>
        <extracomment>In an answer key: go first. %1 lists the winning moves.</extracomment>
        <translation>先走：%1</translation>
    </message>
    <message>
        <source>The rows are then %1, with %2.</source>
        <extracomment>%1 is a position such as &quot;3-5-6&quot;, and %2 a list of sums such as &quot;3 = 2 + 1 and 5 = 4 + 1&quot;.</extracomment>
        <translation>这时各行是 %1，其中 %2。</translation>
    </message>
    <message>
        <source>worksheet</source>
        <comment>a file&apos;s name</comment>
        <translation>练习题</translation>
    </message>
</context>
<context>
    <name>RoundText</name>
    <message>
        <source>Where is the next trap?</source>
        <translation>下一个陷阱在哪里？</translation>
    </message>
    <message>
        <source>Make bundles!</source>
        <translation>捆起来！</translation>
    </message>
    <message>
        <source>Who starts?</source>
        <translation>谁先走？</translation>
    </message>
    <message>
        <source>Take these</source>
        <translation>拿这些</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>Trapped!</source>
        <translation>困住了！</translation>
    </message>
    <message>
        <source>Perfect’s turn</source>
        <translation>轮到“完美”</translation>
    </message>
    <message>
        <source>Perfect trapped you</source>
        <translation>“完美”把你困住了</translation>
    </message>
    <message>
        <source>You start in a trap</source>
        <translation>你一开始就在陷阱里</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>Perfect wins</source>
        <translation>“完美”赢了</translation>
    </message>
    <message>
        <source>Challenge won!</source>
        <translation>挑战成功！</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>真棒！</translation>
    </message>
    <message>
        <source>Put the cage there. Then play it.</source>
        <translation>把笼子放上去，再玩一局看看。</translation>
    </message>
    <message>
        <source>Tie the sticks in bundles of %1.</source>
        <translation>每 %1 根捆成一捆。</translation>
    </message>
    <message>
        <source>Now win first try, for a star.</source>
        <translation>现在一次就赢，就能得到星星。</translation>
    </message>
    <message>
        <source>Got you!</source>
        <translation>抓到你了！</translation>
    </message>
    <message>
        <source>I give up!</source>
        <translation>我认输！</translation>
    </message>
    <message>
        <source>Uh-oh.</source>
        <translation>糟了。</translation>
    </message>
    <message>
        <source>Tie a bundle</source>
        <translation>捆一捆</translation>
    </message>
    <message>
        <source>Me</source>
        <extracomment>Answers &quot;Who starts?&quot;.</extracomment>
        <translation>我</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>倒回去</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>接着玩</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>下一局</translation>
    </message>
    <message>
        <source>You are in the cage.</source>
        <translation>你在笼子里。</translation>
    </message>
    <message>
        <source>Perfect is in the cage.</source>
        <translation>“完美”在笼子里。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Enter: %1.</source>
        <extracomment>For screen readers. %1 is the text of the yellow button.</extracomment>
        <translation>回车键：%1。</translation>
    </message>
    <message>
        <source>Stars: %1 of %2.</source>
        <translation>星星：%1 颗，共 %2 颗。</translation>
    </message>
    <message>
        <source>Take the same number from both rows, or put back.</source>
        <translation>两行要拿一样多，或者放回去。</translation>
    </message>
    <message>
        <source>This is a trap. Let Perfect start!</source>
        <translation>这是陷阱。让“完美”先走！</translation>
    </message>
    <message>
        <source>Empty the table to win.</source>
        <translation>把桌面拿空就赢。</translation>
    </message>
    <message>
        <source>Whoever empties the table loses!</source>
        <translation>谁把桌面拿空谁就输！</translation>
    </message>
    <message>
        <source>Traps you have met: %1.</source>
        <translation>你遇到过的陷阱：%1。</translation>
    </message>
</context>
<context>
    <name>RulesSheet</name>
    <message>
        <source>Wins</source>
        <comment>the last move</comment>
        <translation>赢</translation>
    </message>
    <message>
        <source>Loses</source>
        <comment>the last move</comment>
        <translation>输</translation>
    </message>
    <message>
        <source>The Apprentice has cups for %1 to %2 sticks.</source>
        <translation>小学徒的杯子可以玩 %1 到 %2 根火柴。</translation>
    </message>
    <message>
        <source>No move is possible: the smallest take is %1, and the pile has only %2.</source>
        <translation>无步可走：最少要拿 %1 根，可这一堆只有 %2 根。</translation>
    </message>
    <message>
        <source>Your charts and Apprentices for other rules are kept.</source>
        <translation>其他规则下的表格和小学徒都会保留。</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>Random</source>
        <comment>a level of the computer</comment>
        <translation>随机</translation>
    </message>
    <message>
        <source>Takes anything.</source>
        <translation>随便拿。</translation>
    </message>
    <message>
        <source>Plays any move at all.</source>
        <translation>随便走。</translation>
    </message>
    <message>
        <source>Casual</source>
        <comment>a level of the computer</comment>
        <translation>轻松</translation>
    </message>
    <message>
        <source>Slips up often.</source>
        <translation>经常出错。</translation>
    </message>
    <message>
        <source>Slips often, but never misses a move that wins on the spot.</source>
        <translation>经常出错，但绝不会错过马上就能赢的一步。</translation>
    </message>
    <message>
        <source>Sharp</source>
        <comment>a level of the computer</comment>
        <translation>机灵</translation>
    </message>
    <message>
        <source>Rarely slips.</source>
        <translation>很少出错。</translation>
    </message>
    <message>
        <source>Slips now and then, but never misses a move that wins on the spot.</source>
        <translation>偶尔出错，但绝不会错过马上就能赢的一步。</translation>
    </message>
    <message>
        <source>Perfect</source>
        <comment>a level of the computer</comment>
        <translation>完美</translation>
    </message>
    <message>
        <source>Never slips.</source>
        <translation>从不出错。</translation>
    </message>
    <message>
        <source>Never slips. It wins whenever a win exists.</source>
        <translation>从不出错。只要能赢就一定赢。</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>朋友</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>玩家 1</translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation>玩家 2</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage. Put a no-break space before the sign if the language has one.</extracomment>
        <translation>%1%</translation>
    </message>
    <message>
        <source>en_GB</source>
        <extracomment>The locale whose commas and word for &quot;and&quot; this language uses, such as de or zh_CN.</extracomment>
        <translation>zh_CN</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Stands between the numbers of a list such as &quot;1, 3 or 4&quot;.</extracomment>
        <translation>、</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <extracomment>Ends a list such as &quot;1, 3 or 4&quot;.</extracomment>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>Whoever makes the last move wins.</source>
        <translation>谁走最后一步谁赢。</translation>
    </message>
    <message>
        <source>Whoever makes the last move loses.</source>
        <translation>谁走最后一步谁输。</translation>
    </message>
</context>
<context>
    <name>ScoreCharts</name>
    <message>
        <source>Play</source>
        <translation>开始玩</translation>
    </message>
    <message>
        <source>You %L1, the robots %L2</source>
        <extracomment>The games that each side has won.</extracomment>
        <translation>你 %L1，机器人 %L2</translation>
    </message>
    <message>
        <source>No games played yet</source>
        <translation>还没有玩过</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>胜率 %1</translation>
    </message>
    <message>
        <source>won with %1</source>
        <extracomment>%1 is the percentage of winning moves that were found.</extracomment>
        <translation>赢（%1）</translation>
    </message>
    <message>
        <source>lost with %1</source>
        <translation>输（%1）</translation>
    </message>
    <message>
        <source>Oldest first: %1.</source>
        <extracomment>For screen readers. %1 is a list such as &quot;won with 100% and lost with 50%&quot;.</extracomment>
        <translation>从早到晚：%1。</translation>
    </message>
    <message>
        <source>Winning moves that you found, game by game</source>
        <translation>你每一局找到的必胜走法</translation>
    </message>
    <message>
        <source>Your games will make a curve here.</source>
        <translation>你的对局会在这里连成一条曲线。</translation>
    </message>
    <message>
        <source>You won %L1 and lost %L2.</source>
        <extracomment>The games against one robot.</extracomment>
        <translation>你赢了 %L1 局，输了 %L2 局。</translation>
    </message>
    <message>
        <source>Not played yet.</source>
        <translation>还没玩过。</translation>
    </message>
</context>
<context>
    <name>Seating</name>
    <message>
        <source>Guest</source>
        <translation>客人</translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s)</source>
        <translation>
            <numerusform>%Ln 胜</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SetWork</name>
    <message>
        <source>Set work needs 1 to %1 items.</source>
        <translation>作业需要 1 到 %1 项内容。</translation>
    </message>
    <message>
        <source>“%1” cannot be set. %2</source>
        <translation>“%1”无法布置。%2</translation>
    </message>
    <message>
        <source>&quot;reveal&quot; must be true or false, without quotes.</source>
        <translation>&quot;reveal&quot; 必须是 true 或 false，不加引号。</translation>
    </message>
    <message>
        <source>Set work needs a title of 1 to %1 characters.</source>
        <translation>作业需要 1 到 %1 个字符的标题。</translation>
    </message>
    <message>
        <source>The title has lost a letter. Save the file as UTF-8.</source>
        <translation>标题里有字符丢失了。请把文件存为 UTF-8。</translation>
    </message>
    <message>
        <source>A pattern needs two or more takes from 1 to 9, such as 1,3,4, or else wythoff or kayles.</source>
        <translation>规律需要 1 到 9 中的至少两个数，例如 1,3,4，或者写 wythoff 或 kayles。</translation>
    </message>
    <message>
        <source>It is neither a whole code, such as “sticks 21”, nor one of the lessons: %1.</source>
        <translation>它既不是“sticks 21”这样的完整代码，也不是这些课程之一：%1。</translation>
    </message>
</context>
<context>
    <name>SpokenText</name>
    <message>
        <source>%1: %2</source>
        <extracomment>For screen readers. %1 is a caption such as &quot;You&quot; or &quot;Won&quot;, and %2 its figure.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1.</source>
        <extracomment>For screen readers. Ends a heading such as &quot;Your turn&quot; with a full stop.</extracomment>
        <translation>%1。</translation>
    </message>
</context>
<context>
    <name>StorageText</name>
    <message>
        <source>Some names or scores are missing, because files in %1 are damaged. Those files are kept.</source>
        <translation>%1 中有文件损坏，所以缺少一些名字或成绩。这些文件会保留。</translation>
    </message>
    <message>
        <source>Some names or scores are missing here, because a newer version of Last Pick saved them in %1. They are left as they are.</source>
        <translation>这里缺少一些名字或成绩，因为它们是由更新版本的 Last Pick 保存在 %1 中的。它们会保持原样。</translation>
    </message>
    <message>
        <source>Scores and games are not being saved, because %1 cannot be written. The disk may be full or read-only.</source>
        <translation>成绩和对局没有保存，因为无法写入 %1。磁盘可能已满或是只读的。</translation>
    </message>
    <message>
        <source>Names or scores may be missing here, because %1 cannot be read.</source>
        <translation>无法读取 %1，所以这里可能缺少名字或成绩。</translation>
    </message>
    <message>
        <source>%1 cannot be reached. New work is saved when it is back.</source>
        <translation>无法访问 %1。恢复后会保存新的内容。</translation>
    </message>
    <message>
        <source>The settings were damaged, so some are back to their defaults.</source>
        <translation>设置损坏了，部分设置已恢复默认。</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation>无法读取 %1。</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Last Pick. It is left as it is, so changes to it are not being saved.</source>
        <translation>%1 来自更新版本的 Last Pick。它会保持原样，所以对它的更改没有保存。</translation>
    </message>
    <message>
        <source>A saved game was damaged, so a new game was dealt.</source>
        <translation>保存的对局损坏了，所以开始了新的一局。</translation>
    </message>
    <message>
        <source>The damaged file is kept as %1.</source>
        <translation>损坏的文件已保留为 %1。</translation>
    </message>
    <message>
        <source>%1 holds erased work, and cannot be deleted. Please delete it by hand.</source>
        <translation>%1 含有已删除的内容，但无法移除。请手动删除。</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>There is no such file.</source>
        <translation>没有这个文件。</translation>
    </message>
    <message>
        <source>That is a folder or a device, not a file.</source>
        <translation>那是文件夹或设备，不是文件。</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>无法读取文件（%1）。</translation>
    </message>
    <message>
        <source>The file cannot be written (%1).</source>
        <translation>无法写入文件（%1）。</translation>
    </message>
    <message>
        <source>The file is bigger than %1 MB, which is the most that is read.</source>
        <translation>文件超过了 %1 MB 的读取上限。</translation>
    </message>
</context>
<context>
    <name>TryText</name>
    <message>
        <source>%1: wrong number of candies</source>
        <translation>%1：糖果数不对</translation>
    </message>
    <message>
        <source>%1: right number of candies</source>
        <translation>%1：糖果数正确</translation>
    </message>
    <message>
        <source>%1, after a take of %2</source>
        <extracomment>%1 is a position, and %2 how many the computer had just taken.</extracomment>
        <translation>%1，对手刚拿了 %2</translation>
    </message>
    <message>
        <source>%1: went first</source>
        <translation>%1：选了先走</translation>
    </message>
    <message>
        <source>%1: went second</source>
        <translation>%1：选了后走</translation>
    </message>
    <message>
        <source>%1: took %2</source>
        <translation>%1：拿了 %2</translation>
    </message>
    <message>
        <source>%1: left %2</source>
        <translation>%1：留下 %2</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>有提示</translation>
    </message>
    <message>
        <source>plays like %1</source>
        <translation>相当于 %1</translation>
    </message>
    <message>
        <source>a trap</source>
        <translation>是陷阱</translation>
    </message>
    <message>
        <source>take %1</source>
        <extracomment>The move that would have won.</extracomment>
        <translation>应拿 %1</translation>
    </message>
    <message>
        <source>leave %1</source>
        <translation>应留下 %1</translation>
    </message>
    <message>
        <source>Always go second.</source>
        <translation>总是后走。</translation>
    </message>
    <message>
        <source>Go second, and copy each move.</source>
        <translation>后走，对手怎么拿就怎么拿。</translation>
    </message>
    <message>
        <source>Go second, and top each turn up to a bundle.</source>
        <translation>后走，每轮都凑成一捆。</translation>
    </message>
    <message>
        <source>Take as many as you can.</source>
        <translation>能拿多少就拿多少。</translation>
    </message>
    <message>
        <source>Leave an even number.</source>
        <translation>留下偶数个。</translation>
    </message>
    <message>
        <source>Make two rows equal, and ignore the rest.</source>
        <translation>让两行一样长，别的不管。</translation>
    </message>
    <message>
        <source>Get the last one, even when it loses.</source>
        <translation>总要拿最后一个，哪怕拿了会输。</translation>
    </message>
    <message>
        <source>Uses the old rule, though the game has changed.</source>
        <translation>游戏变了，却还在用旧规律。</translation>
    </message>
    <message>
        <source>%1 of the last %2 missed.</source>
        <translation>最近 %2 题错了 %1 题。</translation>
    </message>
    <message>
        <source>%1 is stuck in “%2”.</source>
        <translation>%1 卡在了“%2”。</translation>
    </message>
    <message>
        <source>Seems to believe: %1</source>
        <translation>似乎认为：%1</translation>
    </message>
    <message>
        <source>A group of %1 plays like how many candies?</source>
        <translation>%1 个一组，相当于几颗糖果？</translation>
    </message>
    <message>
        <source>From %1 you leave %2. Who wins now, and how?</source>
        <translation>你从 %1 留下了 %2。现在谁会赢？怎么赢？</translation>
    </message>
    <message>
        <source>You let me start from %1. Which trap can I leave you?</source>
        <translation>你让我从 %1 先走。我能给你留下哪个陷阱？</translation>
    </message>
    <message>
        <source>You want to start from %1. Can you leave me a trap?</source>
        <translation>你想从 %1 先走。你能给我留下陷阱吗？</translation>
    </message>
    <message>
        <source>%1, last loses</source>
        <extracomment>%1 is what a turn may take.</extracomment>
        <translation>%1，拿最后一个的输</translation>
    </message>
    <message>
        <source>%1 (take %2)</source>
        <extracomment>%1 is a pile, and %2 what a turn may take from it.</extracomment>
        <translation>%1（可拿 %2）</translation>
    </message>
    <message>
        <source>%1 (last loses)</source>
        <translation>%1（拿最后一个的输）</translation>
    </message>
</context>
<context>
    <name>WythoffWords</name>
    <message>
        <source>Take from one row, or the same number from both.</source>
        <translation>从一行里拿，或者两行拿得一样多。</translation>
    </message>
    <message>
        <source>%1 from each</source>
        <comment>row of shells; follows “took”</comment>
        <translation>每行 %1</translation>
    </message>
    <message>
        <source>Look at the gap between the rows. Taking from both keeps it.</source>
        <translation>看看两行的差。两行都拿时，差不会变。</translation>
    </message>
    <message>
        <source>The gap is %1, and the trap with that gap is %2.</source>
        <translation>差是 %1，这个差对应的陷阱是 %2。</translation>
    </message>
    <message>
        <source>That leaves %1, a trap. A move keeps one row or the gap, and no other trap has either.</source>
        <translation>这样剩下 %1，是陷阱。每一步都会保留一行或两行的差，而别的陷阱都和它不同。</translation>
    </message>
    <message>
        <source>gap %1</source>
        <comment>below some shells; keep it very short</comment>
        <translation>差 %1</translation>
    </message>
</context>
<context>
    <name>lastpick::ApprenticeController</name>
    <message>
        <source>I drew a %1 from cup %2.</source>
        <translation>我从 %2 号杯抽到了 %1。</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>退出这一局</translation>
    </message>
    <message>
        <source>There is no game on the table now.</source>
        <translation>现在桌上没有对局。</translation>
    </message>
    <message>
        <source>My rules are not those of your chart.</source>
        <translation>我的规则和你的表格不一样。</translation>
    </message>
    <message>
        <source>Teach the Apprentice</source>
        <translation>教小学徒</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <extracomment>%1 is the name of the Apprentice.</extracomment>
        <translation>%1赢了</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Train %1</source>
        <extracomment>A button. %1 is a number of games.</extracomment>
        <translation>训练 %1 局</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>重置…</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>玩一局</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一局</translation>
    </message>
    <message>
        <source>I am training…</source>
        <translation>我正在训练…</translation>
    </message>
    <message>
        <source>Watch my cups: when I lose, I throw away the last token that I drew.</source>
        <translation>看我的杯子：我输了，就扔掉最后抽到的卡片。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <extracomment>Two players at one seat.</extracomment>
        <translation>%1 和 %2</translation>
    </message>
    <message numerus="yes">
        <source>%n token(s)</source>
        <translation>
            <numerusform>%n 张卡片</numerusform>
        </translation>
    </message>
    <message>
        <source>Start again with a new Apprentice?</source>
        <translation>要换一个新的小学徒重新开始吗？</translation>
    </message>
    <message>
        <source>It will forget all that it has learned under these rules.</source>
        <translation>它会忘掉在这套规则下学到的一切。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
</context>
<context>
    <name>lastpick::CellPanel</name>
    <message>
        <source>Seems to believe</source>
        <translation>似乎认为</translation>
    </message>
    <message>
        <source>Show it to the class</source>
        <translation>展示给全班</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Last seen: %1</source>
        <translation>上次活动：%1</translation>
    </message>
    <message>
        <source>Has not played yet.</source>
        <translation>还没有玩过。</translation>
    </message>
    <message>
        <source>Latest tries, newest first</source>
        <translation>最近的作答，从新到旧</translation>
    </message>
    <message>
        <source>Ask: %1</source>
        <translation>提问：%1</translation>
    </message>
    <message>
        <source>At work.</source>
        <translation>正在学。</translation>
    </message>
    <message>
        <source>Not begun.</source>
        <translation>还没开始。</translation>
    </message>
    <message>
        <source>Passed.</source>
        <translation>已通过。</translation>
    </message>
    <message>
        <source>In a pair.</source>
        <translation>两人合作。</translation>
    </message>
    <message>
        <source>In a pair with %1.</source>
        <translation>和 %1 合作。</translation>
    </message>
    <message>
        <source>Pressed Reveal.</source>
        <translation>看过答案。</translation>
    </message>
    <message>
        <source>Wrong marks: %1 of %2.</source>
        <translation>标错的：%1/%2。</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>对了。</translation>
    </message>
    <message>
        <source>Missed.</source>
        <translation>错了。</translation>
    </message>
</context>
<context>
    <name>lastpick::ChartController</name>
    <message>
        <source>This chart is for older pupils.</source>
        <translation>这张表适合高年级学生。</translation>
    </message>
    <message>
        <source>There is no game on the table now.</source>
        <translation>现在桌上没有对局。</translation>
    </message>
    <message>
        <source>Play %1</source>
        <extracomment>A button. %1 is a position, such as &quot;16&quot; or &quot;3-5&quot;.</extracomment>
        <translation>玩 %1</translation>
    </message>
    <message>
        <source>Prove it</source>
        <translation>证明一下</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>答对了！</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>看答案</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>清空…</translation>
    </message>
    <message>
        <source>Can you see a pattern?</source>
        <translation>你看出规律了吗？</translation>
    </message>
    <message>
        <source>Every mark is right!</source>
        <translation>全都标对了！</translation>
    </message>
    <message>
        <source>Change the columns until the cages line up.</source>
        <translation>改变列数，直到笼子对齐。</translation>
    </message>
    <message>
        <source>Change your mark on %1</source>
        <translation>改一改 %1 的标记</translation>
    </message>
    <message>
        <source>That fits the usual game, but this rule is new!</source>
        <translation>这适合平常的玩法，但这条规则是新的！</translation>
    </message>
    <message>
        <source>Here is the pattern</source>
        <translation>规律是这样的</translation>
    </message>
    <message>
        <source>Back to my marks</source>
        <translation>回到我的标记</translation>
    </message>
    <message>
        <source>Reveal the pattern already?</source>
        <translation>现在就看答案吗？</translation>
    </message>
    <message>
        <source>You have not made a mark yet. It is more fun to find the pattern yourself.</source>
        <translation>你还没有做任何标记。自己找出规律会更有趣。</translation>
    </message>
    <message>
        <source>Show the answers</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Clear this chart?</source>
        <translation>要清空这张表吗？</translation>
    </message>
    <message>
        <source>All your marks for these rules will go.</source>
        <translation>你在这套规则下做的标记都会清除。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
</context>
<context>
    <name>lastpick::ChartView</name>
    <message>
        <source>Chart</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Cages stand on %1.</source>
        <extracomment>For screen readers. %1 is a list of the cells that are marked as traps.</extracomment>
        <translation>笼子在 %1。</translation>
    </message>
    <message>
        <source>You may take</source>
        <extracomment>Both stand before pictures of 1, 2, 4 and so on sticks.</extracomment>
        <translation>每次可以拿</translation>
    </message>
    <message>
        <source>New rule: take</source>
        <translation>新规则：可以拿</translation>
    </message>
</context>
<context>
    <name>lastpick::ChoiceSheet</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>lastpick::ClassGrid</name>
    <message>
        <source>Those who are stuck come first.</source>
        <translation>卡住的排在最前面。</translation>
    </message>
    <message>
        <source>Sorted by %1, descending.</source>
        <translation>已按%1降序排列。</translation>
    </message>
    <message>
        <source>Sorted by %1, ascending.</source>
        <translation>已按%1升序排列。</translation>
    </message>
</context>
<context>
    <name>lastpick::ClassListModel</name>
    <message>
        <source>These will be added</source>
        <translation>将添加</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>Goes to %1</source>
        <extracomment>%1 is a class.</extracomment>
        <translation>加入 %1</translation>
    </message>
</context>
<context>
    <name>lastpick::ClassListSheet</name>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Class list</source>
        <translation>班级名单</translation>
    </message>
    <message>
        <source>Paste or type the names here.</source>
        <translation>在这里粘贴或输入名字。</translation>
    </message>
    <message>
        <source>These will be added</source>
        <translation>将添加</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Add players</source>
        <translation>添加玩家</translation>
    </message>
    <message>
        <source>Add pupils to %1</source>
        <translation>向 %1 添加学生</translation>
    </message>
    <message>
        <source>Open a class list</source>
        <translation>打开班级名单</translation>
    </message>
    <message>
        <source>Class lists</source>
        <translation>班级名单</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message numerus="yes">
        <source>Add %n player(s)</source>
        <translation>
            <numerusform>添加 %n 位玩家</numerusform>
        </translation>
    </message>
    <message>
        <source>Check the ticks. To change a name, click it and type.</source>
        <translation>请检查勾选。要改名字，点击它再输入。</translation>
    </message>
    <message>
        <source>Which columns make the name? Tick them in order, the first name first.</source>
        <translation>哪几列组成名字？请按名字的书写顺序勾选。</translation>
    </message>
</context>
<context>
    <name>lastpick::ClassModel</name>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>已交</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Seen</source>
        <extracomment>The heading of when each pupil was last seen. Keep it short.</extracomment>
        <translation>上次</translation>
    </message>
    <message>
        <source>not yet</source>
        <translation>还没有</translation>
    </message>
    <message>
        <source>never</source>
        <translation>从未</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>now</source>
        <extracomment>So many minutes ago. Keep it short.</extracomment>
        <translation>刚刚</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟前</translation>
    </message>
</context>
<context>
    <name>lastpick::ClassReport</name>
    <message>
        <source>Cannot be read</source>
        <extracomment>In place of a player&apos;s figures. Keep it short.</extracomment>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>A column of the class table. Use Spieler, Joueur, Jugador or 玩家: a class list is known as ours by that word.</extracomment>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Wins without help</source>
        <translation>独立获胜</translation>
    </message>
    <message>
        <source>Lessons passed</source>
        <translation>学完的课</translation>
    </message>
    <message>
        <source>Challenges won</source>
        <translation>挑战成功</translation>
    </message>
    <message>
        <source>Last seen</source>
        <translation>上次活动</translation>
    </message>
    <message>
        <source>Class</source>
        <extracomment>&quot;Done&quot; and &quot;Out of&quot; are the two numbers of &quot;3 of 4&quot;.</extracomment>
        <translation>班级</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>学号</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>已开始</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>已交</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>总数</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
</context>
<context>
    <name>lastpick::CollectSheet</name>
    <message>
        <source>Files read</source>
        <translation>已读取的文件</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>A hand-in is not proof against cheating. Under Pupils, work can be given to somebody else at any time.</source>
        <translation>交作业不能防止作弊。在“学生”中，可随时把作业改给别人。</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>添加文件…</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>添加文件夹…</translation>
    </message>
    <message>
        <source>Collect work</source>
        <translation>收作业</translation>
    </message>
    <message>
        <source>Last Pick files</source>
        <translation>Last Pick 文件</translation>
    </message>
    <message>
        <source>%1: whose is this? Say so under Pupils.</source>
        <translation>%1：这是谁的？请在“学生”中指定。</translation>
    </message>
    <message>
        <source>%1: a second child of that name.</source>
        <translation>%1：另一位同名的孩子。</translation>
    </message>
    <message>
        <source>%1: a new player.</source>
        <translation>%1：新玩家。</translation>
    </message>
    <message>
        <source>%1: collected.</source>
        <translation>%1：已收取。</translation>
    </message>
    <message>
        <source>%1: nothing is new.</source>
        <translation>%1：没有新内容。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Play as %1</source>
        <translation>以%1的身份玩</translation>
    </message>
    <message>
        <source>Reading file %1 of %2…</source>
        <translation>正在读取第 %1 个文件，共 %2 个…</translation>
    </message>
    <message>
        <source>Drop the files that were handed in here, or their folder</source>
        <translation>把交上来的文件或它们的文件夹拖到这里</translation>
    </message>
    <message numerus="yes">
        <source>Collected the work of %n player(s).</source>
        <translation>
            <numerusform>已收取 %n 位玩家的作业。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) to look at.</source>
        <translation>
            <numerusform>有 %n 个文件需要查看。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lastpick::Collector</name>
    <message>
        <source>The folder holds more than %L1 files. Choose the one with the work.</source>
        <translation>这个文件夹里的文件超过了 %L1 个。请选择放作业的那个文件夹。</translation>
    </message>
    <message>
        <source>There is no file in this folder.</source>
        <translation>这个文件夹里没有文件。</translation>
    </message>
    <message>
        <source>%1 was erased here.</source>
        <translation>%1已在这里被彻底删除。</translation>
    </message>
    <message>
        <source>%1 was removed from the list. Bring them back first.</source>
        <translation>%1 已从名单中移除。请先恢复。</translation>
    </message>
    <message>
        <source>The work has no name on it.</source>
        <translation>这份作业没有写名字。</translation>
    </message>
</context>
<context>
    <name>lastpick::CupRack</name>
    <message>
        <source>Up for a win, down for a loss</source>
        <translation>赢了向上，输了向下</translation>
    </message>
    <message>
        <source>Cup %1 holds %2.</source>
        <extracomment>%2 is a list of tokens, such as &quot;1 and 3&quot;.</extracomment>
        <translation>%1 号杯里有 %2。</translation>
    </message>
    <message>
        <source>Cup %1 is empty.</source>
        <translation>%1 号杯是空的。</translation>
    </message>
    <message>
        <source>The Apprentice&apos;s cups</source>
        <translation>小学徒的杯子</translation>
    </message>
    <message>
        <source>I give up</source>
        <extracomment>Written in an empty cup. Keep each word very short.</extracomment>
        <translation>认输</translation>
    </message>
    <message>
        <source>Apprentice: %1 lost, %2 won</source>
        <translation>小学徒：%1 负，%2 胜</translation>
    </message>
    <message>
        <source>Latest wins in a row: %1</source>
        <translation>最近连胜：%1</translation>
    </message>
</context>
<context>
    <name>lastpick::FilesAndCodes</name>
    <message>
        <source>Open a game or work</source>
        <translation>打开对局或作业</translation>
    </message>
    <message>
        <source>Last Pick files</source>
        <translation>Last Pick 文件</translation>
    </message>
    <message>
        <source>Save this game</source>
        <translation>保存这一局</translation>
    </message>
    <message>
        <source>Last Pick games</source>
        <translation>Last Pick 对局</translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>无法打开 %1。</translation>
    </message>
    <message>
        <source>Copied “%1”.</source>
        <translation>已复制“%1”。</translation>
    </message>
    <message>
        <source>That cannot be played.</source>
        <translation>这个没法玩。</translation>
    </message>
    <message>
        <source>%1 cannot be saved.</source>
        <translation>无法保存 %1。</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>已保存为 %1。</translation>
    </message>
</context>
<context>
    <name>lastpick::GameView</name>
    <message>
        <source>Table</source>
        <extracomment>For screen readers: the playing surface.</extracomment>
        <translation>桌面</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>桌上的物品</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>走法</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>放回去</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>结束回合</translation>
    </message>
    <message>
        <source>In your hand: %1</source>
        <translation>手里有：%1</translation>
    </message>
</context>
<context>
    <name>lastpick::HandStrip</name>
    <message>
        <source>Your hand</source>
        <extracomment>Names the dish that the picked pieces go to. Keep it very short.</extracomment>
        <translation>你的手里</translation>
    </message>
</context>
<context>
    <name>lastpick::HelpDialog</name>
    <message>
        <source>Rules and keys</source>
        <translation>规则和按键</translation>
    </message>
    <message>
        <source>Take-away games that teach you to win.</source>
        <translation>教你获胜的取物游戏。</translation>
    </message>
    <message>
        <source>Built with Qt %1, which is under the GNU LGPL version 3.</source>
        <translation>使用 Qt %1 构建，Qt 遵循 GNU LGPL 第 3 版。</translation>
    </message>
    <message>
        <source>The font is Open Sans, under the Apache License 2.0.</source>
        <translation>字体为 Open Sans，采用 Apache 2.0 许可证。</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>自定规则</translation>
    </message>
    <message>
        <source>Under Set up you can make the last piece lose, choose which amounts from 1 to %1 a turn may take, or play with %2 to %3 rows of up to %4 candies.</source>
        <translation>在“设置”里，你可以改成拿到最后一个的输，从 1 到 %1 中选出每次能拿的数量，或者玩 %2 到 %3 行、每行最多 %4 颗糖果。</translation>
    </message>
    <message>
        <source>A game ends when no allowed move is left.</source>
        <translation>无步可走时，一局就结束了。</translation>
    </message>
    <message>
        <source>Surprise me deals a start that you can win.</source>
        <translation>“给我惊喜”会摆出一个你能赢的开局。</translation>
    </message>
    <message>
        <source>A second person at this computer.</source>
        <translation>这台电脑前的另一个人。</translation>
    </message>
    <message>
        <source>Making a move</source>
        <translation>怎样走一步</translation>
    </message>
    <message>
        <source>Click a piece to take it into your hand, or drag across several. Then press End turn.</source>
        <translation>点一下就能拿到手里，拖动可以一次拿好几个。然后按“结束回合”。</translation>
    </message>
    <message>
        <source>Until then, you can click an outline or press Put back.</source>
        <translation>在这之前，你可以点一下空出的轮廓，或按“放回去”。</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Learning to win</source>
        <translation>学会取胜</translation>
    </message>
    <message>
        <source>Each press of Hint tells you a little more. Show the secret, in the View menu, regroups the table so that you can see who is winning.</source>
        <translation>每按一次“提示”都会多告诉你一点。“视图”菜单里的“显示秘密”会给桌面重新分组，让你看出谁会赢。</translation>
    </message>
    <message>
        <source>After a game, Review shows where it was decided. Learn has two short courses, and in the Lab you can invent rules of your own.</source>
        <translation>一局结束后，“复盘”会告诉你胜负是在哪一步定下的。“学习”里有两门小课程，在“实验室”里你还能发明自己的规则。</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>A game against the computer counts once, when it first ends. Undo, a hint or the secret marks it as helped.</source>
        <translation>和电脑的对局只在第一次结束时计一次。用过撤销、提示或秘密，就算得到过帮助。</translation>
    </message>
    <message>
        <source>Games with a friend, games from a file and lessons do not count.</source>
        <translation>和朋友的对局、从文件打开的对局以及课程都不计入成绩。</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Move over the pieces</source>
        <translation>在火柴或糖果之间移动</translation>
    </message>
    <message>
        <source>Take a piece, or put it back</source>
        <translation>拿起一个，或放回去</translation>
    </message>
    <message>
        <source>1 to 9</source>
        <translation>1 到 9</translation>
    </message>
    <message>
        <source>Take that many from the row you are in, and end the turn</source>
        <translation>从当前这一行拿这么多，并结束回合</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
</context>
<context>
    <name>lastpick::LabPage</name>
    <message>
        <source>Lab</source>
        <translation>实验室</translation>
    </message>
    <message>
        <source>Columns</source>
        <extracomment>How many columns the chart of piles has.</extracomment>
        <translation>列数</translation>
    </message>
    <message>
        <source>Train against</source>
        <extracomment>Stands before the name of a level.</extracomment>
        <translation>训练对手</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>规则…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>A chart has %1 to %2 columns.</source>
        <translation>表格可以有 %1 到 %2 列。</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>表格</translation>
    </message>
</context>
<context>
    <name>lastpick::LastSave</name>
    <message>
        <source>It cannot be saved in %1 now.</source>
        <translation>现在无法保存到 %1。</translation>
    </message>
    <message>
        <source>Where shall your work be saved?</source>
        <translation>把你的记录保存到哪里？</translation>
    </message>
    <message>
        <source>Some of your work is not saved.</source>
        <translation>你有一些记录还没保存。</translation>
    </message>
    <message>
        <source>Save it elsewhere…</source>
        <translation>保存到别处…</translation>
    </message>
    <message>
        <source>Close without saving</source>
        <translation>不保存并关闭</translation>
    </message>
    <message>
        <source>Your work is saved in %1.</source>
        <translation>你的记录已保存在 %1。</translation>
    </message>
    <message>
        <source>To bring it back, copy everything in that folder into %1.</source>
        <translation>要找回它们，请把该文件夹里的所有内容复制到 %1。</translation>
    </message>
    <message>
        <source>Close Last Pick</source>
        <translation>关闭 Last Pick</translation>
    </message>
</context>
<context>
    <name>lastpick::LineupPanel</name>
    <message>
        <source>Who starts</source>
        <translation>谁先走</translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>你的朋友</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>允许提示</translation>
    </message>
    <message>
        <source>A guest</source>
        <translation>客人</translation>
    </message>
    <message>
        <source>At this computer.</source>
        <translation>在这台电脑上。</translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation>轮流</translation>
    </message>
</context>
<context>
    <name>lastpick::MainWindow</name>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>走法(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>颜色(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Teacher</source>
        <translation>教师(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>新对局(&amp;N)</translation>
    </message>
    <message>
        <source>Set &amp;up…</source>
        <translation>设置(&amp;U)…</translation>
    </message>
    <message>
        <source>Who &amp;is playing…</source>
        <translation>谁在玩(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Copy position</source>
        <translation>复制局面(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste position</source>
        <translation>粘贴局面(&amp;P)</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>统计(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Hand in my work…</source>
        <translation>交作业(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Teacher’s or parent’s page</source>
        <translation>教师或家长页(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;End turn</source>
        <translation>结束回合(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Put pieces back</source>
        <translation>放回去(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>Show the &amp;secret</source>
        <translation>显示秘密(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>动画(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Rules and keys</source>
        <translation>规则和按键(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;About Last Pick</source>
        <translation>关于 Last Pick(&amp;A)</translation>
    </message>
    <message>
        <source>More games</source>
        <translation>更多游戏</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>实验室</translation>
    </message>
    <message>
        <source>Pair up</source>
        <extracomment>A button in the bar. Keep it short.</extracomment>
        <translation>两人合作</translation>
    </message>
    <message>
        <source>With %1</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>和 %1</translation>
    </message>
    <message>
        <source>Same as the &amp;system</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
</context>
<context>
    <name>lastpick::MapView</name>
    <message>
        <source>Your animal</source>
        <translation>你的动物</translation>
    </message>
    <message>
        <source>My mistakes: %1</source>
        <translation>我的失误：%1</translation>
    </message>
</context>
<context>
    <name>lastpick::Markbook</name>
    <message>
        <source>Set new work…</source>
        <translation>布置新作业…</translation>
    </message>
    <message>
        <source>Collect…</source>
        <translation>收取…</translation>
    </message>
    <message>
        <source>This work</source>
        <translation>此作业</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>存为文件…</translation>
    </message>
    <message>
        <source>Set it for a class…</source>
        <translation>布置给班级…</translation>
    </message>
    <message>
        <source>The work was taken back. What pupils have done stays.</source>
        <translation>作业已撤回。学生已完成的内容会保留。</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>实验室</translation>
    </message>
    <message numerus="yes">
        <source>%n need(s) help</source>
        <translation>
            <numerusform>%n 人需要帮助</numerusform>
        </translation>
    </message>
    <message>
        <source>Set work</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>There are no pupils here yet.</source>
        <translation>这里还没有学生。</translation>
    </message>
    <message>
        <source>No work is set yet.</source>
        <translation>还没有布置作业。</translation>
    </message>
    <message>
        <source>Begun: %1 of %2</source>
        <translation>已开始：%1/%2</translation>
    </message>
    <message>
        <source>Save the marks…</source>
        <translation>保存成绩…</translation>
    </message>
    <message>
        <source>Save the table…</source>
        <translation>保存表格…</translation>
    </message>
    <message>
        <source>Save the table</source>
        <translation>保存表格</translation>
    </message>
    <message>
        <source>Table for a spreadsheet</source>
        <translation>电子表格文件</translation>
    </message>
    <message>
        <source>progress</source>
        <extracomment>The name suggested for the table&apos;s file.</extracomment>
        <translation>进度</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>已保存为 %1。</translation>
    </message>
    <message>
        <source>Saved as %1. Pupils open it with a double click.</source>
        <translation>已保存为 %1。学生双击就能打开。</translation>
    </message>
    <message>
        <source>Last Pick files</source>
        <translation>Last Pick 文件</translation>
    </message>
    <message>
        <source>Which class gets this work too?</source>
        <translation>还要布置给哪个班级？</translation>
    </message>
    <message>
        <source>Set this work</source>
        <translation>布置此作业</translation>
    </message>
    <message>
        <source>The work is set there too.</source>
        <translation>作业也已布置给该班。</translation>
    </message>
</context>
<context>
    <name>lastpick::MorePage</name>
    <message>
        <source>Play</source>
        <translation>开始玩</translation>
    </message>
    <message>
        <source>New games, new secrets</source>
        <translation>新游戏，新秘密</translation>
    </message>
</context>
<context>
    <name>lastpick::NameList</name>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n 位学生</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lastpick::NamePage</name>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>No, start from zero</source>
        <translation>不是，从头开始</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>新玩家</translation>
    </message>
    <message>
        <source>Type your partner’s name:</source>
        <translation>输入搭档的名字：</translation>
    </message>
    <message>
        <source>Type your name:</source>
        <translation>输入你的名字：</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>改名</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Each player has their own scores and lessons.</source>
        <translation>每位玩家都有自己的成绩和课程。</translation>
    </message>
    <message numerus="yes">
        <source>%n finished game(s)</source>
        <translation>
            <numerusform>%n 局已结束的对局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lesson(s) passed</source>
        <translation>
            <numerusform>%n 节学完的课</numerusform>
        </translation>
    </message>
    <message>
        <source>Is the work so far yours, %1?</source>
        <translation>%1，之前的成绩是你的吗？</translation>
    </message>
    <message>
        <source>%1 has %2.</source>
        <extracomment>%1 is &quot;Player 1&quot;, and %2 &quot;3 finished games and 2 lessons passed&quot;.</extracomment>
        <translation>%1 有 %2。</translation>
    </message>
    <message>
        <source>Yes, it is mine</source>
        <translation>是我的</translation>
    </message>
</context>
<context>
    <name>lastpick::NoticeBar</name>
    <message>
        <source>Notice</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>lastpick::PaperTab</name>
    <message>
        <source>Lesson plans</source>
        <translation>教案</translation>
    </message>
    <message>
        <source>Set its work…</source>
        <translation>布置其作业…</translation>
    </message>
    <message>
        <source>Before and after…</source>
        <translation>课前课后测…</translation>
    </message>
    <message>
        <source>The lesson plan</source>
        <translation>教案</translation>
    </message>
    <message>
        <source>Worksheet and key…</source>
        <translation>练习纸和答案…</translation>
    </message>
    <message>
        <source>Chart and key…</source>
        <translation>表格和答案…</translation>
    </message>
    <message>
        <source>Certificates…</source>
        <translation>奖状…</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>活动</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>提问</translation>
    </message>
    <message>
        <source>The answers</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Which chart?</source>
        <translation>哪张表格？</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>Nobody has won a Challenge yet. Each one that is won earns a certificate.</source>
        <translation>还没有人赢得挑战。每赢得一项挑战，就有一张奖状。</translation>
    </message>
</context>
<context>
    <name>lastpick::PieceButton</name>
    <message>
        <source>%1, in your hand</source>
        <extracomment>For screen readers. %1 is a piece&apos;s name, such as &quot;Stick 4 of 21&quot;.</extracomment>
        <translation>%1，在你手里</translation>
    </message>
    <message>
        <source>%1, marked</source>
        <extracomment>For screen readers. %1 is a piece&apos;s name, such as &quot;Stick 4 of 21&quot;.</extracomment>
        <translation>%1，已标出</translation>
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
        <translation>再次输入 PIN</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Choose a PIN for the Teacher page</source>
        <translation>为教师页设置 PIN</translation>
    </message>
    <message>
        <source>The teacher’s PIN</source>
        <translation>教师的 PIN</translation>
    </message>
    <message>
        <source>Set the PIN</source>
        <translation>设置 PIN</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>The PIN stops clicks. Only the folder’s permissions stop a file manager. If you forget it, run: lastpick-cli pin clear</source>
        <translation>PIN 只能挡住点击。要挡住文件管理器，只能靠文件夹权限。如果忘记，请运行：lastpick-cli pin clear</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>PIN 不正确。</translation>
    </message>
    <message>
        <source>The two are not the same.</source>
        <translation>两次输入不一致。</translation>
    </message>
    <message numerus="yes">
        <source>Wait %n second(s).</source>
        <translation>
            <numerusform>请等 %n 秒。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lastpick::PlayController</name>
    <message>
        <source>This game has replaced an unfinished one.</source>
        <translation>这一局替换了没下完的一局。</translation>
    </message>
    <message>
        <source>Then press End turn.</source>
        <translation>然后按“结束回合”。</translation>
    </message>
    <message>
        <source>Undo to where I could win</source>
        <translation>退回到我能赢的地方</translation>
    </message>
    <message>
        <source>A game counts only the first time it ends.</source>
        <translation>一局只在第一次结束时计分。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Old game</source>
        <translation>上一局</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新对局</translation>
    </message>
    <message>
        <source>Easier opponent</source>
        <translation>更简单的对手</translation>
    </message>
    <message>
        <source>Set up…</source>
        <translation>设置…</translation>
    </message>
</context>
<context>
    <name>lastpick::PlayerChip</name>
    <message>
        <source>Who is playing?</source>
        <translation>谁在玩？</translation>
    </message>
</context>
<context>
    <name>lastpick::PlayerTiles</name>
    <message>
        <source>Playing now</source>
        <translation>正在玩</translation>
    </message>
</context>
<context>
    <name>lastpick::PlayersSheet</name>
    <message>
        <source>Find a name</source>
        <translation>查找名字</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>所有班级</translation>
    </message>
    <message>
        <source>Change my name</source>
        <translation>修改我的名字</translation>
    </message>
    <message>
        <source>Work alone</source>
        <translation>自己做</translation>
    </message>
    <message>
        <source>Lessons and the Lab count for both of you. Scores do not.</source>
        <translation>课程和实验室算你们两人的，比分不算。</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>新玩家</translation>
    </message>
    <message>
        <source>Who works with %1?</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>谁和 %1 合作？</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>谁在玩？</translation>
    </message>
    <message>
        <source>Who is playing in %1?</source>
        <translation>%1 的谁在玩？</translation>
    </message>
    <message>
        <source>Give my name</source>
        <translation>填写我的名字</translation>
    </message>
</context>
<context>
    <name>lastpick::PositionSheet</name>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Add this table</source>
        <translation>添加这个局面</translation>
    </message>
</context>
<context>
    <name>lastpick::PupilsTab</name>
    <message>
        <source>Pupils</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>改名…</translation>
    </message>
    <message>
        <source>Move…</source>
        <translation>转班…</translation>
    </message>
    <message>
        <source>Join…</source>
        <translation>合并…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>找回</translation>
    </message>
    <message>
        <source>Erase…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Accept the loss</source>
        <translation>接受丢失</translation>
    </message>
    <message>
        <source>Add pupils…</source>
        <translation>添加学生…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Rename the class…</source>
        <translation>班级改名…</translation>
    </message>
    <message>
        <source>Archive this class</source>
        <translation>归档此班级</translation>
    </message>
    <message>
        <source>Restore this class</source>
        <translation>恢复此班级</translation>
    </message>
    <message>
        <source>Erase this class…</source>
        <translation>删除此班级…</translation>
    </message>
    <message>
        <source>The pupil’s name:</source>
        <translation>学生的名字：</translation>
    </message>
    <message>
        <source>%1 was removed. Their work is kept.</source>
        <translation>已移除 %1，其学习内容仍保留。</translation>
    </message>
    <message>
        <source>%1 is back.</source>
        <translation>%1回来了。</translation>
    </message>
    <message>
        <source>The list was taken back.</source>
        <translation>名单已撤回。</translation>
    </message>
    <message>
        <source>The name of the class:</source>
        <translation>班级名称：</translation>
    </message>
    <message>
        <source>The class is archived, and its pupils’ work is kept.</source>
        <translation>班级已归档，学生的学习内容仍保留。</translation>
    </message>
    <message>
        <source>Whose is this?</source>
        <translation>这是谁的？</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>Work without a name</source>
        <translation>没有名字的作业</translation>
    </message>
    <message>
        <source>“%1”, perhaps a second one</source>
        <extracomment>%1 is the name on a hand-in, which a pupil of the class has too.</extracomment>
        <translation>“%1”，可能是同名的另一位</translation>
    </message>
    <message>
        <source>“%1”: %2?</source>
        <extracomment>%1 is the name on a hand-in, and %2 the pupil whom it may mean.</extracomment>
        <translation>“%1”：是 %2 吗？</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>This work counts for them:</source>
        <translation>以下内容算作该学生的：</translation>
    </message>
    <message>
        <source>No work yet.</source>
        <translation>还没有学习内容。</translation>
    </message>
    <message>
        <source>This work counts for nobody yet.</source>
        <translation>这份作业还不属于任何人。</translation>
    </message>
    <message>
        <source>There are no pupils here yet.</source>
        <translation>这里还没有学生。</translation>
    </message>
    <message>
        <source>Handed in: %1</source>
        <extracomment>%1 is a file, after the folder that it lay in.</extracomment>
        <translation>已交：%1</translation>
    </message>
    <message>
        <source>Done here</source>
        <translation>在此完成</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <extracomment>%1 is &quot;Done here&quot; or &quot;Handed in: …&quot;, and %2 another pupil.</extracomment>
        <translation>%1，与 %2 合作</translation>
    </message>
    <message numerus="yes">
        <source>%n finished game(s)</source>
        <translation>
            <numerusform>%n 局已结束的对局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lesson(s) passed</source>
        <translation>
            <numerusform>%n 节学完的课</numerusform>
        </translation>
    </message>
    <message>
        <source>Whose work is this? Tick one pupil, or two.</source>
        <translation>这是谁的作业？请勾选一位或两位学生。</translation>
    </message>
    <message>
        <source>Give</source>
        <translation>指定</translation>
    </message>
    <message>
        <source>Nobody for now</source>
        <translation>暂不指定</translation>
    </message>
    <message>
        <source>A new pupil…</source>
        <translation>新学生…</translation>
    </message>
    <message>
        <source>The work waits under “Whose is this?”.</source>
        <translation>作业在“这是谁的？”下等待处理。</translation>
    </message>
    <message>
        <source>The work now counts for %1.</source>
        <translation>这份作业现在算作 %1 的。</translation>
    </message>
    <message>
        <source>Move %1 to which class?</source>
        <translation>把 %1 转到哪个班级？</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>走法</translation>
    </message>
    <message>
        <source>%1 has moved.</source>
        <translation>%1 已转班。</translation>
    </message>
    <message>
        <source>%1 is the same child as…</source>
        <translation>%1 和谁是同一个孩子…</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>合并</translation>
    </message>
    <message numerus="yes">
        <source>Added %n pupil(s). The first is “%1”.</source>
        <translation>
            <numerusform>已添加 %n 位学生。第一位是“%1”。</numerusform>
        </translation>
    </message>
    <message>
        <source>Erasing needs a PIN.</source>
        <translation>删除前需要设置 PIN。</translation>
    </message>
    <message>
        <source>%1 was erased.</source>
        <translation>已彻底删除 %1。</translation>
    </message>
    <message>
        <source>Erase %1 for good?</source>
        <translation>要彻底删除 %1 吗？</translation>
    </message>
    <message>
        <source>This deletes every name and all the work. It cannot be undone.</source>
        <translation>这会删除所有名字和全部学习内容，且无法撤销。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>lastpick::ReviewController</name>
    <message>
        <source>Move %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Press a button to go on.</source>
        <translation>按一个按钮继续。</translation>
    </message>
    <message>
        <source>Close review</source>
        <translation>结束复盘</translation>
    </message>
    <message>
        <source>Show the verdicts</source>
        <translation>看看评判</translation>
    </message>
    <message>
        <source>Try this move again</source>
        <translation>重走这一步</translation>
    </message>
    <message>
        <source>Find the winning move</source>
        <translation>找出必胜的一步</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>你能找到更好的一步吗？</translation>
    </message>
    <message>
        <source>This does not change the score.</source>
        <translation>这不会改变成绩。</translation>
    </message>
    <message>
        <source>That wins!</source>
        <translation>这样能赢！</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>不是这一步</translation>
    </message>
    <message>
        <source>You found a winning move.</source>
        <translation>你找到了必胜的一步。</translation>
    </message>
    <message>
        <source>That move gives the win away too.</source>
        <translation>这一步也会把胜利让出去。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>接着玩</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>给我看看</translation>
    </message>
    <message>
        <source>Show me why</source>
        <translation>看看为什么</translation>
    </message>
    <message>
        <source>Show the move</source>
        <translation>看看走法</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一局</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>下一个失误</translation>
    </message>
</context>
<context>
    <name>lastpick::Roster</name>
    <message>
        <source>That player is not on the list.</source>
        <translation>名单里没有这位玩家。</translation>
    </message>
    <message>
        <source>There is already a player called “%1”.</source>
        <translation>已经有叫“%1”的玩家了。</translation>
    </message>
    <message>
        <source>There can be no more than %1 players.</source>
        <extracomment>%1 is 500.</extracomment>
        <translation>玩家不能超过 %1 位。</translation>
    </message>
</context>
<context>
    <name>lastpick::RoundView</name>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>桌上的物品</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>结束回合</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>放回去</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Certificate…</source>
        <translation>奖状…</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>In your hand: %1</source>
        <translation>手里有：%1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>lastpick::RulesSheet</name>
    <message>
        <source>Invent the rules</source>
        <translation>发明规则</translation>
    </message>
    <message>
        <source>You may take</source>
        <translation>每次可以拿</translation>
    </message>
    <message>
        <source>The last move</source>
        <translation>走最后一步的</translation>
    </message>
    <message>
        <source>Or try a good one, from easy to hard</source>
        <translation>或者试试这些好玩的，从易到难</translation>
    </message>
    <message>
        <source>Sticks</source>
        <translation>火柴</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>谁先走</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>用这套规则</translation>
    </message>
</context>
<context>
    <name>lastpick::SchoolFeatures</name>
    <message>
        <source>Your work needs your name. What is it?</source>
        <translation>作业上要写名字。你叫什么？</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>交作业</translation>
    </message>
    <message>
        <source>Give your teacher %1, from the folder %2.</source>
        <extracomment>%1 is a file or two, and %2 a folder.</extracomment>
        <translation>把文件夹 %2 里的 %1 交给老师吧。</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>显示文件夹</translation>
    </message>
</context>
<context>
    <name>lastpick::Seat</name>
    <message>
        <source>Choose another opponent</source>
        <translation>换一个对手</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>谁在玩？</translation>
    </message>
    <message>
        <source>In a cage.</source>
        <translation>在笼子里。</translation>
    </message>
</context>
<context>
    <name>lastpick::Session</name>
    <message>
        <source>“%1” was removed from the players in another window. What you play here is still saved.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>“%1”已在另一个窗口中被移除。你在这里玩的仍会保存。</translation>
    </message>
    <message>
        <source>The player who was playing here has been erased.</source>
        <translation>刚才在这里玩的玩家已被彻底删除。</translation>
    </message>
    <message>
        <source>“%1” had been removed in another window, but has played on and so is back on the list.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>“%1”曾在另一个窗口中被移除，但后来又接着玩了，所以回到了名单里。</translation>
    </message>
</context>
<context>
    <name>lastpick::SessionNotices</name>
    <message>
        <source>Accept the loss</source>
        <translation>接受丢失</translation>
    </message>
</context>
<context>
    <name>lastpick::SetWorkSheet</name>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>A title, such as “Week 1”</source>
        <translation>标题，例如“第 1 周”</translation>
    </message>
    <message>
        <source>Lesson plans</source>
        <translation>教案</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Add a table…</source>
        <translation>添加一局…</translation>
    </message>
    <message>
        <source>A code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Or a code, such as candy 3-5-7 or lab 1,3,4</source>
        <translation>或输入代码，例如 candy 3-5-7 或 lab 1,3,4</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Pupils may reveal a chart’s answers</source>
        <translation>允许学生查看表格的答案</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Set this work</source>
        <translation>布置此作业</translation>
    </message>
    <message>
        <source>A table to win</source>
        <translation>要赢的一局</translation>
    </message>
    <message>
        <source>New work</source>
        <translation>新作业</translation>
    </message>
    <message>
        <source>New work for %1</source>
        <translation>%1 的新作业</translation>
    </message>
    <message>
        <source>Start from a lesson plan…</source>
        <translation>从教案开始…</translation>
    </message>
    <message>
        <source>Pupils see the work in the order in which you tick it.</source>
        <translation>学生看到的顺序就是你勾选的顺序。</translation>
    </message>
</context>
<context>
    <name>lastpick::SetupSheet</name>
    <message>
        <source>Who will you play?</source>
        <translation>你想和谁玩？</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
</context>
<context>
    <name>lastpick::StartPanel</name>
    <message>
        <source>Surprise me</source>
        <translation>给我惊喜</translation>
    </message>
    <message>
        <source>You may take</source>
        <translation>每次可以拿</translation>
    </message>
    <message>
        <source>The last move</source>
        <translation>走最后一步的</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Wins</source>
        <extracomment>What the last move does to the player who makes it.</extracomment>
        <translation>赢</translation>
    </message>
    <message>
        <source>Loses</source>
        <translation>输</translation>
    </message>
    <message>
        <source>Type a whole number in each box.</source>
        <translation>请在每个框里输入一个整数。</translation>
    </message>
</context>
<context>
    <name>lastpick::StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Scores by game and level</source>
        <translation>按游戏和水平列出的成绩</translation>
    </message>
    <message>
        <source>Game and
level</source>
        <extracomment>A column of the statistics. Keep each line short.</extracomment>
        <translation>游戏和
水平</translation>
    </message>
    <message>
        <source>Played</source>
        <extracomment>A column of the statistics. Keep each line short.</extracomment>
        <translation>局数</translation>
    </message>
    <message>
        <source>Won</source>
        <extracomment>A column of the statistics. Keep each line short.</extracomment>
        <translation>胜</translation>
    </message>
    <message>
        <source>Lost</source>
        <extracomment>A column of the statistics. Keep each line short.</extracomment>
        <translation>负</translation>
    </message>
    <message>
        <source>Win
rate</source>
        <extracomment>A column of the statistics. Keep each line short.</extracomment>
        <translation>胜率</translation>
    </message>
    <message>
        <source>Won with
no help</source>
        <extracomment>A column of the statistics. Keep each line short.</extracomment>
        <translation>独立
获胜</translation>
    </message>
    <message>
        <source>Streak</source>
        <extracomment>A column of the statistics. Keep each line short.</extracomment>
        <translation>连胜</translation>
    </message>
    <message>
        <source>Best
streak</source>
        <extracomment>A column of the statistics. Keep each line short.</extracomment>
        <translation>最长
连胜</translation>
    </message>
    <message>
        <source>Given
up</source>
        <extracomment>A column of the statistics. Keep each line short.</extracomment>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Winning
moves</source>
        <extracomment>A column of the statistics. Keep each line short.</extracomment>
        <translation>找到
必胜</translation>
    </message>
    <message>
        <source>Games given up do not count in the win rate. Winning moves: how often you found one when there was one.</source>
        <translation>放弃的对局不计入胜率。找到必胜：有必胜走法时，你找到它的比例。</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>重置…</translation>
    </message>
    <message>
        <source>Bring the old scores back</source>
        <translation>找回以前的成绩</translation>
    </message>
    <message>
        <source>All the figures</source>
        <translation>全部数据</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Your scores</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>你的成绩</translation>
    </message>
    <message>
        <source>Scores of %1</source>
        <translation>%1的成绩</translation>
    </message>
    <message>
        <source>All</source>
        <extracomment>The tab for all games together.</extracomment>
        <translation>全部</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>全部游戏</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>For screen readers. %1 is a game and %2 a level.</extracomment>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>The scores are back to zero.</source>
        <translation>成绩已清零。</translation>
    </message>
    <message>
        <source>Set all scores back to zero?</source>
        <translation>要把所有成绩清零吗？</translation>
    </message>
    <message>
        <source>You can bring them back at any time.</source>
        <translation>你随时可以把它们找回来。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>The old scores are back.</source>
        <translation>以前的成绩已找回。</translation>
    </message>
    <message>
        <source>Back to the robots</source>
        <translation>回到机器人</translation>
    </message>
</context>
<context>
    <name>lastpick::Stepper</name>
    <message>
        <source>%1: fewer</source>
        <extracomment>For screen readers. %1 names a number, such as &quot;Sticks&quot;.</extracomment>
        <translation>%1：减少</translation>
    </message>
    <message>
        <source>%1: more</source>
        <extracomment>For screen readers. %1 names a number, such as &quot;Sticks&quot;.</extracomment>
        <translation>%1：增加</translation>
    </message>
</context>
<context>
    <name>lastpick::TakeToggles</name>
    <message>
        <source>Allow at least two amounts, so that there is a choice.</source>
        <translation>至少要允许两种数量，这样才有得选。</translation>
    </message>
</context>
<context>
    <name>lastpick::TeacherPage</name>
    <message>
        <source>Teacher</source>
        <translation>教师</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>班级</translation>
    </message>
    <message>
        <source>New class…</source>
        <translation>新班级…</translation>
    </message>
    <message>
        <source>Past classes</source>
        <translation>往届班级</translation>
    </message>
    <message>
        <source>Teacher’s pages</source>
        <translation>教师页面</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>Pupils who share this data folder now find it in Learn. For others, choose “This work” and save it as a file.</source>
        <translation>共用此数据文件夹的学生现在可在“学习”中看到。其他学生：请选“此作业”并保存为文件。</translation>
    </message>
    <message>
        <source>Data folder: %1</source>
        <translation>数据文件夹：%1</translation>
    </message>
    <message>
        <source>The PIN is set.</source>
        <translation>PIN 已设置。</translation>
    </message>
    <message>
        <source>Change the PIN…</source>
        <translation>更改 PIN…</translation>
    </message>
    <message>
        <source>Set a PIN…</source>
        <translation>设置 PIN…</translation>
    </message>
    <message>
        <source>Lock and leave</source>
        <translation>锁定并离开</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message numerus="yes">
        <source>%n need(s) help</source>
        <translation>
            <numerusform>%n 人需要帮助</numerusform>
        </translation>
    </message>
    <message>
        <source>The name of the class:</source>
        <translation>班级名称：</translation>
    </message>
</context>
<context>
    <name>lastpick::WorkCard</name>
    <message>
        <source>Set work</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>交作业</translation>
    </message>
    <message>
        <source>This is your next step.</source>
        <translation>接下来就学这一课。</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>已学完。</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>已完成 %1 项，共 %2 项</translation>
    </message>
</context>
<context>
    <name>lastpick::WorkRow</name>
    <message>
        <source>Give to…</source>
        <translation>指定给…</translation>
    </message>
</context>
<context>
    <name>lastpick::WorksheetDialog</name>
    <message>
        <source>Worksheet</source>
        <translation>练习题</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>练习页</translation>
    </message>
    <message>
        <source>Matchsticks and Candy Trail</source>
        <translation>火柴棒和糖果小径</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Varied</source>
        <translation>多种规则</translation>
    </message>
    <message>
        <source>The same in every puzzle</source>
        <translation>每道题都一样</translation>
    </message>
    <message>
        <source>Allowed takes</source>
        <translation>可拿的数量</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>胜负</translation>
    </message>
    <message>
        <source>The last move wins</source>
        <translation>走最后一步的赢</translation>
    </message>
    <message>
        <source>The last move loses</source>
        <translation>走最后一步的输</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>题数</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>Other puzzles</source>
        <translation>换一批题</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>保存 PDF…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>A sheet has %1 to %2 puzzles.</source>
        <translation>一份练习可以有 %1 到 %2 道题。</translation>
    </message>
</context>
</TS>
