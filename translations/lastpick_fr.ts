<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>ApprenticeText</name>
    <message>
        <source>Apprentice</source>
        <extracomment>The name of an opponent that learns by losing.</extracomment>
        <translation>Apprenti</translation>
    </message>
    <message numerus="yes">
        <source>The Apprentice starts, with %n stick(s).</source>
        <translation>
            <numerusform>L’Apprenti commence, avec %n allumette.</numerusform>
            <numerusform>L’Apprenti commence, avec %n allumettes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The Apprentice goes second, from %n stick(s).</source>
        <translation>
            <numerusform>L’Apprenti joue en second, avec %n allumette.</numerusform>
            <numerusform>L’Apprenti joue en second, avec %n allumettes.</numerusform>
        </translation>
    </message>
    <message>
        <source>I know nothing yet. Will you teach me?</source>
        <translation>Je ne sais encore rien. Tu m’apprends&#xa0;?</translation>
    </message>
    <message>
        <source>I am still learning. Shall we go on?</source>
        <translation>J’apprends encore. On continue&#xa0;?</translation>
    </message>
    <message>
        <source>I have a cup for each pile. I draw a token from it, and take that many sticks. When I lose, I throw away the token I drew last.</source>
        <translation>J’ai un gobelet par tas. J’y tire un jeton et je prends autant d’allumettes. Quand je perds, je jette le dernier jeton tiré.</translation>
    </message>
    <message>
        <source>I won, so I keep all my tokens.</source>
        <translation>J’ai gagné, alors je garde tous mes jetons.</translation>
    </message>
    <message>
        <source>I learn only when I lose.</source>
        <translation>Je n’apprends que quand je perds.</translation>
    </message>
    <message>
        <source>I will never take %1 from %2 again.</source>
        <translation>Je n’en prendrai plus jamais %1 sur %2.</translation>
    </message>
    <message>
        <source>I drew no token, so I have none to throw away.</source>
        <translation>Je n’ai tiré aucun jeton, je n’ai donc rien à jeter.</translation>
    </message>
    <message>
        <source>Cup %1 is empty, so I give up.</source>
        <translation>Le gobelet %1 est vide, alors j’abandonne.</translation>
    </message>
    <message>
        <source>I throw away the token that led there.</source>
        <translation>Je jette le jeton qui m’a mené là.</translation>
    </message>
    <message>
        <source>I lost, so I throw away the token I drew last.</source>
        <translation>J’ai perdu, alors je jette le dernier jeton tiré.</translation>
    </message>
    <message>
        <source>I lost.</source>
        <translation>J’ai perdu.</translation>
    </message>
    <message numerus="yes">
        <source>I have played %n game(s) against %1.</source>
        <extracomment>%1 is the name of a level, such as &quot;Perfect&quot;.</extracomment>
        <translation>
            <numerusform>J’ai joué %n partie contre %1.</numerusform>
            <numerusform>J’ai joué %n parties contre %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>I threw away %n token(s).</source>
        <translation>
            <numerusform>J’ai jeté %n jeton.</numerusform>
            <numerusform>J’ai jeté %n jetons.</numerusform>
        </translation>
    </message>
    <message>
        <source>I cannot win this start.</source>
        <translation>Je ne peux pas gagner ce départ.</translation>
    </message>
    <message>
        <source>Perfect play beats anybody in my seat. Try changing who starts.</source>
        <translation>À ma place, tout le monde perd contre un jeu parfait. Essaie de changer qui commence.</translation>
    </message>
    <message>
        <source>Now nobody can beat me!</source>
        <translation>Plus personne ne peut me battre&#xa0;!</translation>
    </message>
    <message>
        <source>I never get to a trap whose cup still has tokens.</source>
        <translation>Je n’arrive jamais à un piège dont le gobelet a encore des jetons.</translation>
    </message>
    <message>
        <source>Look: every empty cup is a trap! At %1, I lost until no token was left.</source>
        <extracomment>%1 is a list of one or more piles.</extracomment>
        <translation>Regarde : chaque gobelet vide est un piège ! À %1, j’ai perdu jusqu’à n’avoir plus de jeton.</translation>
    </message>
    <message>
        <source>Every token that I can draw is a winning move.</source>
        <translation>Chaque jeton que je peux tirer est un coup gagnant.</translation>
    </message>
</context>
<context>
    <name>CandyTrailWords</name>
    <message>
        <source>Take as many candies as you like from one row.</source>
        <translation>Prends autant de bonbons que tu veux dans une rangée.</translation>
    </message>
    <message>
        <source>One row per turn. Put these candies back to choose another row.</source>
        <translation>Une seule rangée par tour. Repose ces bonbons pour en choisir une autre.</translation>
    </message>
    <message>
        <source>A trap: the rows match.</source>
        <translation>Un piège : les rangées sont égales.</translation>
    </message>
    <message>
        <source>Not a trap: the rows do not match.</source>
        <translation>Pas un piège : les rangées ne sont pas égales.</translation>
    </message>
    <message>
        <source>A trap: every group has a partner.</source>
        <translation>Un piège&#xa0;: chaque groupe a un partenaire.</translation>
    </message>
    <message>
        <source>Not a trap: only one row has more than one candy.</source>
        <translation>Pas un piège&#xa0;: une seule rangée a plus d’un bonbon.</translation>
    </message>
    <message>
        <source>A trap: only the last candy is left.</source>
        <translation>Un piège&#xa0;: il ne reste que le dernier bonbon.</translation>
    </message>
    <message numerus="yes">
        <source>A trap: %n single candy(s), an odd number.</source>
        <translation>
            <numerusform>Un piège&#xa0;: %n bonbon seul, un nombre impair.</numerusform>
            <numerusform>Un piège&#xa0;: %n bonbons seuls, un nombre impair.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not a trap: %n single candy(s), an even number.</source>
        <translation>
            <numerusform>Pas un piège&#xa0;: %n bonbon seul, un nombre pair.</numerusform>
            <numerusform>Pas un piège&#xa0;: %n bonbons seuls, un nombre pair.</numerusform>
        </translation>
    </message>
    <message>
        <source>When the rows match, the second player can copy each move.</source>
        <translation>Quand les rangées sont égales, le second peut copier chaque coup.</translation>
    </message>
    <message>
        <source>Forget the partners: an odd number of single candies is a trap.</source>
        <translation>Oublie les partenaires&#xa0;: un nombre impair de bonbons seuls est un piège.</translation>
    </message>
    <message>
        <source>Then the rows match, and you can copy each move.</source>
        <translation>Alors les rangées sont égales, et tu peux copier chaque coup.</translation>
    </message>
    <message>
        <source>That leaves an odd number of single candies, so the other player gets the last one.</source>
        <translation>Il reste un nombre impair de bonbons seuls, donc ton adversaire aura le dernier.</translation>
    </message>
    <message>
        <source>Now every group has one, and you can mend any pair that is broken.</source>
        <translation>Chaque groupe en a alors un, et tu peux réparer toute paire cassée.</translation>
    </message>
    <message>
        <source>%1 more</source>
        <comment>below what a row has more than another; keep it very short</comment>
        <translation>%1 de plus</translation>
    </message>
    <message>
        <source>the big row</source>
        <comment>below a row of candies; keep it very short</comment>
        <translation>la grande rangée</translation>
    </message>
    <message>
        <source>one too many</source>
        <comment>below a candy; keep it very short</comment>
        <translation>un de trop</translation>
    </message>
    <message>
        <source>%1, no partner</source>
        <comment>below a group of %1 candies; keep it very short</comment>
        <translation>%1, tout seul</translation>
    </message>
    <message>
        <source>Each row splits into groups of 8, 4, 2 and 1, and two of one size are partners.</source>
        <translation>Chaque rangée se partage en groupes de 8, 4, 2 et 1, et deux de même taille sont partenaires.</translation>
    </message>
    <message>
        <source>Not a trap: one group of %1 has no partner.</source>
        <translation>Pas un piège&#xa0;: un groupe de %1 n’a pas de partenaire.</translation>
    </message>
    <message>
        <source>Not a trap: groups of %1 have no partner.</source>
        <extracomment>%1 is a list such as &quot;4, 2 and 1&quot;.</extracomment>
        <translation>Pas un piège&#xa0;: des groupes de %1 n’ont pas de partenaire.</translation>
    </message>
</context>
<context>
    <name>Certificate</name>
    <message>
        <source>Certificate</source>
        <translation>Diplôme</translation>
    </message>
    <message>
        <source>has won the Challenge in %1</source>
        <extracomment>Follows the player&apos;s name on a certificate. %1 is the name of a game.</extracomment>
        <translation>a remporté le Défi du jeu «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Three new starts, no help, and an opponent that never slips.</source>
        <translation>Trois nouveaux départs, aucune aide et un adversaire qui ne se trompe jamais.</translation>
    </message>
    <message>
        <source>%1 certificate</source>
        <extracomment>A file&apos;s name. %1 is a game.</extracomment>
        <translation>Diplôme %1</translation>
    </message>
    <message>
        <source>certificates</source>
        <comment>a file&apos;s name</comment>
        <translation>diplômes</translation>
    </message>
    <message numerus="yes">
        <source>It holds %n certificate(s), one for each Challenge won.</source>
        <translation>
            <numerusform>Il contient %n diplôme, un par Défi gagné.</numerusform>
            <numerusform>Il contient %n diplômes, un par Défi gagné.</numerusform>
        </translation>
    </message>
    <message>
        <source>No font on this computer has the letters of %1. A line is left to write the name on.</source>
        <extracomment>%1 is one name, or a list of them.</extracomment>
        <translation>Aucune police de cet ordinateur n’a les lettres de %1. Une ligne est laissée pour écrire le nom.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Signature</translation>
    </message>
    <message>
        <source>Save the certificate</source>
        <translation>Enregistrer le diplôme</translation>
    </message>
</context>
<context>
    <name>ChartPages</name>
    <message>
        <source>Find the pattern</source>
        <translation>Trouve le motif</translation>
    </message>
    <message>
        <source>Name: ______________________________</source>
        <translation>Nom&#xa0;: ______________________________</translation>
    </message>
    <message>
        <source>In each square it is your turn. Begin with the smallest, and draw a cage in each trap. Where no move is allowed, the game is over: who has won?</source>
        <translation>Dans chaque case, c’est ton tour. Commence par la plus petite, et dessine une cage dans chaque piège. Là où aucun coup n’est permis, la partie est finie : qui a gagné ?</translation>
    </message>
    <message>
        <source>What pattern do you see?</source>
        <translation>Quel motif vois-tu ?</translation>
    </message>
    <message>
        <source>First or second, and why?</source>
        <translation>Premier ou second, et pourquoi ?</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Corrigé</translation>
    </message>
    <message>
        <source>So go first.</source>
        <translation>Joue donc en premier.</translation>
    </message>
    <message>
        <source>So go second.</source>
        <translation>Joue donc en second.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>chart</source>
        <comment>a file&apos;s name</comment>
        <translation>tableau</translation>
    </message>
</context>
<context>
    <name>ChartText</name>
    <message>
        <source>A group of %1 plays like how many candies?</source>
        <translation>Un groupe de %1 se joue comme combien de bonbons ?</translation>
    </message>
    <message>
        <source>Is %1 a trap?</source>
        <translation>%1 est-il un piège ?</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>Piège</translation>
    </message>
    <message>
        <source>No trap</source>
        <translation>Pas un piège</translation>
    </message>
    <message>
        <source>Find the shortest row of candies that no move leaves.</source>
        <translation>Trouve la plus courte rangée de bonbons qu’aucun coup ne laisse.</translation>
    </message>
    <message>
        <source>It is a trap if no move reaches a cage.</source>
        <translation>C’est un piège si aucun coup n’atteint une cage.</translation>
    </message>
    <message>
        <source>It is your turn and you cannot move, so the other player made the last move.</source>
        <translation>C’est à toi et tu ne peux pas jouer, donc ton adversaire a joué le dernier coup.</translation>
    </message>
    <message>
        <source>The moves from %1 leave %2.</source>
        <extracomment>%2 is a number, or a list such as &quot;15, 13 and 12&quot;.</extracomment>
        <translation>Les coups depuis %1 laissent %2.</translation>
    </message>
    <message>
        <source>Fill in the smaller groups first.</source>
        <translation>Remplis d’abord les groupes plus petits.</translation>
    </message>
    <message>
        <source>In candies, the moves from %1 leave %2.</source>
        <extracomment>%2 is a number, or a list such as &quot;0, 2 and 3&quot;.</extracomment>
        <translation>En bonbons, les coups depuis %1 laissent %2.</translation>
    </message>
    <message numerus="yes">
        <source>So a group of %1 plays like %n candy(s).</source>
        <translation>
            <numerusform>Un groupe de %1 se joue donc comme %n bonbon.</numerusform>
            <numerusform>Un groupe de %1 se joue donc comme %n bonbons.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is no trap: the other player moved last, and lost.</source>
        <translation>%1 n’est pas un piège : l’autre a joué en dernier, et a perdu.</translation>
    </message>
    <message>
        <source>%1 is a trap: the other player moved last, and won.</source>
        <translation>%1 est un piège&#xa0;: l’autre a joué en dernier, et a gagné.</translation>
    </message>
    <message>
        <source>%1 is a trap: no move leaves another trap.</source>
        <translation>%1 est un piège : aucun coup ne laisse un autre piège.</translation>
    </message>
    <message>
        <source>%1 is no trap: you can leave %2, a trap.</source>
        <translation>%1 n’est pas un piège : tu peux laisser %2, un piège.</translation>
    </message>
    <message>
        <source>%1, not marked.</source>
        <translation>%1, sans marque.</translation>
    </message>
    <message>
        <source>%1, wrongly marked: %2.</source>
        <extracomment>For screen readers. %1 is a cell of the chart, and %2 &quot;Trap&quot;, &quot;No trap&quot; or a number.</extracomment>
        <translation>%1, marque fausse : %2.</translation>
    </message>
    <message>
        <source>%1, marked: %2.</source>
        <translation>%1, marque : %2.</translation>
    </message>
</context>
<context>
    <name>ClassList</name>
    <message>
        <source>Some letters in the list cannot be read. Save it as “CSV UTF-8”, or copy the names and paste them.</source>
        <translation>Certaines lettres de la liste sont illisibles. Enregistre-la en «&#xa0;CSV UTF-8&#xa0;», ou copie les noms et colle-les.</translation>
    </message>
    <message>
        <source>It looks like a heading or a remark.</source>
        <translation>On dirait un titre ou une remarque.</translation>
    </message>
    <message>
        <source>It holds no name.</source>
        <translation>Il n’y a pas de nom.</translation>
    </message>
    <message>
        <source>The name is too long.</source>
        <translation>Le nom est trop long.</translation>
    </message>
    <message>
        <source>That is a player already.</source>
        <translation>Ce joueur existe déjà.</translation>
    </message>
    <message>
        <source>It is in the list twice.</source>
        <translation>Elle figure deux fois dans la liste.</translation>
    </message>
    <message>
        <source>Another has this name.</source>
        <translation>Un autre élève porte ce nom.</translation>
    </message>
    <message>
        <source>Two pupils are called %1. Add a letter to one name, or a column that tells them apart.</source>
        <translation>Deux élèves s’appellent %1. Ajoute une lettre à l’un des noms, ou une colonne qui les distingue.</translation>
    </message>
    <message>
        <source>This is a spreadsheet. Open it, copy its cells and paste them.</source>
        <translation>C’est un classeur. Ouvre-le, copie ses cellules et colle-les.</translation>
    </message>
    <message>
        <source>A class list can have at most %1 lines, %2 columns and %3 characters.</source>
        <translation>Une liste de classe peut avoir au plus %1 lignes, %2 colonnes et %3 caractères.</translation>
    </message>
</context>
<context>
    <name>Classes</name>
    <message>
        <source>No class is called “%1”.</source>
        <translation>Aucune classe ne s’appelle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>There is a “%1” in %2. Say which with --class.</source>
        <extracomment>%2 is a list of classes, such as &quot;5a and 5b&quot;.</extracomment>
        <translation>Il y a «&#xa0;%1&#xa0;» dans %2. Précise avec --class.</translation>
    </message>
    <message>
        <source>No class</source>
        <extracomment>Stands where a class&apos;s name would, for the players who are in none.</extracomment>
        <translation>Sans classe</translation>
    </message>
    <message>
        <source>The class “%1” is archived.</source>
        <translation>La classe «&#xa0;%1&#xa0;» est archivée.</translation>
    </message>
    <message>
        <source>There is already a class called “%1”.</source>
        <translation>Il y a déjà une classe «&#xa0;%1&#xa0;».</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>%1: the player to move has no winning move.</source>
        <translation>%1&#xa0;: celui qui joue n’a pas de coup gagnant.</translation>
    </message>
    <message>
        <source>%1: the player to move wins with %2.</source>
        <extracomment>%1 is a position code, and %2 one or more moves such as &quot;1:1, 2:1&quot;.</extracomment>
        <translation>%1&#xa0;: celui qui joue gagne avec %2.</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Erreur&#xa0;: %1</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Coup</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Verdict</translation>
    </message>
    <message>
        <source>Winning moves</source>
        <translation>Coups gagnants</translation>
    </message>
    <message>
        <source>The game is not over.</source>
        <translation>La partie n’est pas finie.</translation>
    </message>
    <message>
        <source>The Apprentice has cups for one pile of up to %1 sticks, as in “sticks 8”.</source>
        <translation>L’Apprenti a des gobelets pour un seul tas de %1 allumettes au plus, comme dans «&#xa0;sticks 8&#xa0;».</translation>
    </message>
    <message>
        <source>--games must be a whole number from %1 to %2, not “%3”.</source>
        <translation>--games doit être un nombre entier de %1 à %2, et non «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>Pile</source>
        <translation>Tas</translation>
    </message>
    <message>
        <source>Tokens left</source>
        <translation>Jetons restants</translation>
    </message>
    <message>
        <source>It can still be beaten.</source>
        <translation>On peut encore le battre.</translation>
    </message>
    <message numerus="yes">
        <source>It was unbeatable after %n game(s).</source>
        <translation>
            <numerusform>Il était imbattable après %n partie.</numerusform>
            <numerusform>Il était imbattable après %n parties.</numerusform>
        </translation>
    </message>
    <message>
        <source>This start cannot be won against perfect play.</source>
        <translation>Ce départ ne peut pas être gagné contre un jeu parfait.</translation>
    </message>
    <message numerus="yes">
        <source>The Apprentice played %n game(s), and lost %1.</source>
        <extracomment>%1 is how many of the games it lost.</extracomment>
        <translation>
            <numerusform>L’Apprenti a joué %n partie et en a perdu %1.</numerusform>
            <numerusform>L’Apprenti a joué %n parties et en a perdu %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>solve needs a code, such as “candy 3-5-7”, or - for a list.</source>
        <translation>solve demande un code, comme «&#xa0;candy 3-5-7&#xa0;», ou - pour une liste.</translation>
    </message>
    <message>
        <source>review needs one game file, or - for standard input.</source>
        <translation>review demande un fichier de partie, ou - pour l’entrée standard.</translation>
    </message>
    <message>
        <source>Play against the computer.</source>
        <translation>Joue contre l’ordinateur.</translation>
    </message>
    <message>
        <source>List the winning moves. With -, read one code a line.</source>
        <translation>Donne les coups gagnants. Avec -, lit un code par ligne.</translation>
    </message>
    <message>
        <source>Judge each move of a game file.</source>
        <translation>Juge chaque coup d’un fichier de partie.</translation>
    </message>
    <message>
        <source>Show the scores.</source>
        <translation>Affiche les scores.</translation>
    </message>
    <message>
        <source>Let a fresh Apprentice learn by playing.</source>
        <translation>Fait jouer un nouvel Apprenti pour qu’il apprenne.</translation>
    </message>
    <message>
        <source>List the players, or add one. With -, read a class list.</source>
        <translation>Donne les joueurs, ou en ajoute un. Avec -, lit une liste de classe.</translation>
    </message>
    <message>
        <source>Take back those who were added last.</source>
        <translation>Retirer les derniers ajoutés.</translation>
    </message>
    <message>
        <source>Take a player off the list, or bring them back.</source>
        <translation>Retirer un joueur de la liste, ou le faire revenir.</translation>
    </message>
    <message>
        <source>Delete a player&apos;s name and work for good.</source>
        <translation>Effacer pour de bon le nom et le travail d&apos;un joueur.</translation>
    </message>
    <message>
        <source>Accept the loss of damaged records.</source>
        <translation>Accepter la perte des enregistrements abîmés.</translation>
    </message>
    <message>
        <source>List the classes, or change one.</source>
        <translation>Afficher les classes, ou en modifier une.</translation>
    </message>
    <message>
        <source>Set the Teacher page&apos;s PIN from standard input.</source>
        <translation>Lire le code PIN de la page Enseignant sur l’entrée standard.</translation>
    </message>
    <message>
        <source>Write set work: lessons, quoted codes, “lab 1,3,4”.</source>
        <translation>Écrire un travail&#xa0;: leçons, codes entre guillemets, «&#xa0;lab 1,3,4&#xa0;».</translation>
    </message>
    <message>
        <source>Write all of a player&apos;s work as one file.</source>
        <translation>Écrire tout le travail d’un joueur dans un fichier.</translation>
    </message>
    <message>
        <source>Merge the work that was handed in.</source>
        <translation>Intégrer les travaux rendus.</translation>
    </message>
    <message>
        <source>Last Pick in the terminal: Matchsticks, Candy Trail and more.</source>
        <translation>Last Pick dans le terminal&#xa0;: Allumettes, Piste de bonbons et plus.</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Commandes&#xa0;:</translation>
    </message>
    <message>
        <source>A CODE is a position, such as “sticks 21” or “candy 3-5-7 misere”.</source>
        <translation>Un CODE est une position, comme «&#xa0;sticks 21&#xa0;» ou «&#xa0;candy 3-5-7 misere&#xa0;».</translation>
    </message>
    <message>
        <source>Write the result as JSON.</source>
        <translation>Écrit le résultat en JSON.</translation>
    </message>
    <message>
        <source>Write the players as CSV, for a spreadsheet.</source>
        <translation>Écrit les joueurs en CSV, pour un tableur.</translation>
    </message>
    <message>
        <source>The columns of a class list that make the name, in order.</source>
        <translation>Les colonnes d’une liste de classe qui forment le nom, dans l’ordre.</translation>
    </message>
    <message>
        <source>How many games the Apprentice plays.</source>
        <translation>Le nombre de parties que joue l’Apprenti.</translation>
    </message>
    <message>
        <source>The title of the set work.</source>
        <translation>Le titre du travail.</translation>
    </message>
    <message>
        <source>Turn Reveal off while that work is set.</source>
        <translation>Désactive «&#xa0;Solution&#xa0;» tant que ce travail est donné.</translation>
    </message>
    <message>
        <source>Also set that work in the data folder.</source>
        <translation>Donner aussi ce travail dans le dossier de données.</translation>
    </message>
    <message>
        <source>One of the commands above.</source>
        <translation>L’une des commandes ci-dessus.</translation>
    </message>
    <message>
        <source>See lastpick-cli --help.</source>
        <translation>Voir lastpick-cli --help.</translation>
    </message>
    <message>
        <source>%1 does not take --%2.</source>
        <translation>%1 n’accepte pas --%2.</translation>
    </message>
    <message>
        <source>Choose --json or --csv, not both.</source>
        <translation>Choisis --json ou --csv, pas les deux.</translation>
    </message>
    <message>
        <source>Name a command: %1.</source>
        <translation>Indique une commande&#xa0;: %1.</translation>
    </message>
    <message>
        <source>“%1” is not a command. Use one of these: %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une commande. Utilise l’une de celles-ci&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Type a number from %1 to %2.</source>
        <translation>Tape un nombre de %1 à %2.</translation>
    </message>
    <message>
        <source>%1 (%2 to %3) [%4]</source>
        <extracomment>%1 is a question, %2 and %3 are its limits, and %4 is the answer that an empty line gives.</extracomment>
        <translation>%1 (%2 à %3) [%4]</translation>
    </message>
    <message>
        <source>Your choice [%1]:</source>
        <extracomment>%1 is the choice that an empty line makes.</extracomment>
        <translation>Ton choix [%1]&#xa0;:</translation>
    </message>
    <message>
        <source>Which game?</source>
        <translation>Quel jeu&#xa0;?</translation>
    </message>
    <message>
        <source>How well should the computer play?</source>
        <translation>À quel niveau l’ordinateur doit-il jouer&#xa0;?</translation>
    </message>
    <message>
        <source>Who goes first?</source>
        <translation>Qui commence&#xa0;?</translation>
    </message>
    <message>
        <source>yes</source>
        <extracomment>The answer to &quot;Play again?&quot;. Its first letter is taken too.</extracomment>
        <translation>oui</translation>
    </message>
    <message>
        <source>no</source>
        <extracomment>The answer to &quot;Play again?&quot;. Its first letter is taken too.</extracomment>
        <translation>non</translation>
    </message>
    <message>
        <source>Play again? (y/n)</source>
        <extracomment>y and n work in every language, as do the first letters of its own &quot;yes&quot; and &quot;no&quot;.</extracomment>
        <translation>Rejouer&#xa0;? (o/n)</translation>
    </message>
    <message>
        <source>Type y for yes or n for no.</source>
        <translation>Tape o pour oui ou n pour non.</translation>
    </message>
    <message>
        <source>%1, against the computer (%2)</source>
        <extracomment>%1 is the name of a game, and %2 that of a level.</extracomment>
        <translation>%1, contre l’ordinateur (%2)</translation>
    </message>
    <message>
        <source>Type q to stop.</source>
        <extracomment>q is the same in every language.</extracomment>
        <translation>Tape q pour arrêter.</translation>
    </message>
    <message numerus="yes">
        <source>%n result(s) could not be saved.</source>
        <translation>
            <numerusform>%n résultat n’a pas pu être enregistré.</numerusform>
            <numerusform>%n résultats n’ont pas pu être enregistrés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Played</source>
        <extracomment>Column titles. Keep them short: a terminal may be only 80 characters wide.</extracomment>
        <translation>Jouées</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagn.</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perd.</translation>
    </message>
    <message>
        <source>Won %</source>
        <translation>% gagn.</translation>
    </message>
    <message>
        <source>No help</source>
        <translation>Seul</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Record</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Aband.</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Gardé</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>No help: wins without Undo, a hint or the secret.</source>
        <translation>Seul&#xa0;: victoires sans retour en arrière, sans indice ni secret.</translation>
    </message>
    <message>
        <source>Kept: the share of winnable turns on which you kept the win.</source>
        <translation>Gardé&#xa0;: la part des tours gagnables où tu as gardé la victoire.</translation>
    </message>
    <message>
        <source>stats takes no code or file.</source>
        <translation>stats ne prend ni code ni fichier.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Élèves</translation>
    </message>
    <message>
        <source>archived</source>
        <translation>archivée</translation>
    </message>
    <message>
        <source>--columns takes different numbers from 1 up, such as 3,2.</source>
        <translation>--columns prend des nombres différents à partir de 1, comme 3,2.</translation>
    </message>
    <message>
        <source>It is not clear which columns make the name.</source>
        <translation>On ne sait pas quelles colonnes forment le nom.</translation>
    </message>
    <message>
        <source>The list has no column %1.</source>
        <translation>La liste n’a pas de colonne %1.</translation>
    </message>
    <message>
        <source>Name the columns in order, as in --columns 3,2:</source>
        <translation>Indique les colonnes dans l’ordre, comme dans --columns 3,2 :</translation>
    </message>
    <message>
        <source>The class list is empty.</source>
        <translation>La liste de classe est vide.</translation>
    </message>
    <message>
        <source>Line %1, “%2”, is left out. %3</source>
        <extracomment>%1 is a line&apos;s number in a class list, %2 its text, and %3 a sentence that says why.</extracomment>
        <translation>La ligne %1, «&#xa0;%2&#xa0;», est laissée de côté. %3</translation>
    </message>
    <message>
        <source>The first name added is “%1”. If that is no pupil, “players undo” takes the list back.</source>
        <translation>Le premier nom ajouté est «&#xa0;%1&#xa0;». Si ce n’est pas un élève, «&#xa0;players undo&#xa0;» retire la liste.</translation>
    </message>
    <message numerus="yes">
        <source>Added %n player(s).</source>
        <translation>
            <numerusform>%n joueur ajouté.</numerusform>
            <numerusform>%n joueurs ajoutés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Accepted the loss of %n damaged record(s).</source>
        <translation>
            <numerusform>Perte de %n enregistrement abîmé acceptée.</numerusform>
            <numerusform>Perte de %n enregistrements abîmés acceptée.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took back %n player(s).</source>
        <translation>
            <numerusform>%n joueur retiré.</numerusform>
            <numerusform>%n joueurs retirés.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is back.</source>
        <translation>%1 est de retour.</translation>
    </message>
    <message>
        <source>%1 was erased.</source>
        <translation>Le profil de %1 a été effacé.</translation>
    </message>
    <message>
        <source>%1 was removed.</source>
        <translation>%1 n’est plus dans la liste.</translation>
    </message>
    <message>
        <source>%1 was archived.</source>
        <translation>%1 a été archivée.</translation>
    </message>
    <message>
        <source>After players comes nothing, add NAME, add - for a class list, undo, remove NAME, restore NAME, erase NAME or accept.</source>
        <translation>Après players, il n’y a rien, ou add NOM, add - pour une liste de classe, undo, remove NOM, restore NOM, erase NOM ou accept.</translation>
    </message>
    <message>
        <source>--columns goes with players add -.</source>
        <translation>--columns accompagne players add -.</translation>
    </message>
    <message>
        <source>After classes comes nothing, archive NAME, restore NAME or erase NAME.</source>
        <translation>Après classes, il n’y a rien, ou archive NOM, restore NOM ou erase NOM.</translation>
    </message>
    <message>
        <source>After pin comes set or clear.</source>
        <translation>Après pin vient set ou clear.</translation>
    </message>
    <message>
        <source>New PIN:</source>
        <translation>Nouveau code PIN&#xa0;:</translation>
    </message>
    <message>
        <source>The PIN is set.</source>
        <translation>Le code PIN est enregistré.</translation>
    </message>
    <message>
        <source>There is no PIN now.</source>
        <translation>Il n’y a plus de code PIN.</translation>
    </message>
    <message>
        <source>%1 is a file, not a folder.</source>
        <translation>%1 est un fichier, pas un dossier.</translation>
    </message>
    <message>
        <source>No player is called “%1”.</source>
        <translation>Aucun joueur ne s’appelle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Here --class needs --player as well.</source>
        <translation>Ici, --class demande aussi --player.</translation>
    </message>
    <message>
        <source>%1 is from another sender of that name, who is now “%2”. If both are one child, collect it again with --player.</source>
        <extracomment>%1 is a file, and %2 a name with a number after it, such as &quot;Emma 2&quot;.</extracomment>
        <translation>%1 vient d’un autre expéditeur de ce nom, désormais «&#xa0;%2&#xa0;». Si c’est le même enfant, ramasse-le de nouveau avec --player.</translation>
    </message>
    <message>
        <source>%1: a new player, from %2</source>
        <extracomment>%1 is a player&apos;s name, and %2 a file.</extracomment>
        <translation>%1&#xa0;: nouveau joueur, depuis %2</translation>
    </message>
    <message>
        <source>%1: collected from %2</source>
        <translation>%1&#xa0;: ramassé depuis %2</translation>
    </message>
    <message>
        <source>%1: nothing new in %2</source>
        <translation>%1&#xa0;: rien de nouveau dans %2</translation>
    </message>
    <message>
        <source>%1: %2 waits on the Teacher page</source>
        <translation>%1&#xa0;: %2 attend sur la page Enseignant</translation>
    </message>
    <message>
        <source>set-work needs a file, --title, and lessons or quoted codes.</source>
        <translation>set-work demande un fichier, --title, et des leçons ou des codes entre guillemets.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Enregistrée sous %1.</translation>
    </message>
    <message>
        <source>hand-in needs one file or folder to write to.</source>
        <translation>hand-in demande un fichier ou un dossier où écrire.</translation>
    </message>
    <message>
        <source>collect needs files or a folder.</source>
        <translation>collect demande des fichiers ou un dossier.</translation>
    </message>
    <message>
        <source>These files have different names on them. With --player, collect them one by one.</source>
        <translation>Ces fichiers portent des noms différents. Avec --player, ramasse-les un par un.</translation>
    </message>
</context>
<context>
    <name>CoachText</name>
    <message>
        <source>Press Hint again for more.</source>
        <translation>Appuie encore sur Indice pour en savoir plus.</translation>
    </message>
    <message>
        <source>Press Hint again to see why.</source>
        <translation>Appuie encore sur Indice pour voir pourquoi.</translation>
    </message>
    <message>
        <source>You can win from here!</source>
        <translation>D’ici, tu peux gagner&#xa0;!</translation>
    </message>
    <message>
        <source>That sets a trap.</source>
        <translation>Cela tend un piège.</translation>
    </message>
    <message>
        <source>No move here wins for sure. That is called a trap.</source>
        <translation>Ici, aucun coup ne gagne à coup sûr. On appelle ça un piège.</translation>
    </message>
    <message>
        <source>Only one move is allowed here.</source>
        <translation>Un seul coup est permis ici.</translation>
    </message>
    <message>
        <source>Take as few as you may, and hope for a slip.</source>
        <translation>Prends-en le moins possible, et espère une erreur.</translation>
    </message>
    <message>
        <source>Leave a trap to win.</source>
        <translation>Laisse un piège pour gagner.</translation>
    </message>
    <message>
        <source>No move from here leaves another trap.</source>
        <translation>Aucun coup ne laisse un autre piège.</translation>
    </message>
    <message>
        <source>This is a winning move!</source>
        <translation>C’est un coup gagnant&#xa0;!</translation>
    </message>
    <message>
        <source>That was a winning move.</source>
        <translation>C’était un coup gagnant.</translation>
    </message>
    <message>
        <source>That gave the win away.</source>
        <translation>Ce coup a laissé filer la victoire.</translation>
    </message>
    <message>
        <source>No move could win there: a trap.</source>
        <translation>Là, aucun coup ne pouvait gagner : un piège.</translation>
    </message>
    <message>
        <source>You never gave the win away.</source>
        <translation>Tu n’as jamais laissé filer la victoire.</translation>
    </message>
    <message>
        <source>Nobody gave a win away. The start decided this game.</source>
        <translation>Personne n’a laissé filer la victoire. Le départ a décidé de la partie.</translation>
    </message>
    <message>
        <source>The start was a trap for you. Change who moves first.</source>
        <translation>Le départ était un piège pour toi. Change qui commence.</translation>
    </message>
    <message>
        <source>You could have won this game!</source>
        <translation>Tu aurais pu gagner cette partie&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>On the way, %n move(s) of yours gave the win away.</source>
        <translation>
            <numerusform>En chemin, %n de tes coups a laissé filer la victoire.</numerusform>
            <numerusform>En chemin, %n de tes coups ont laissé filer la victoire.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On the way, %n move(s) gave a win away.</source>
        <translation>
            <numerusform>En chemin, %n coup a laissé filer la victoire.</numerusform>
            <numerusform>En chemin, %n coups ont laissé filer la victoire.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then you have taken the last one, and you win.</source>
        <translation>Tu prends alors la dernière pièce, et tu gagnes.</translation>
    </message>
    <message>
        <source>Then the other player has no allowed move, and you win.</source>
        <translation>Ton adversaire n’a alors aucun coup permis, et tu gagnes.</translation>
    </message>
    <message>
        <source>Then the other player must take the last one.</source>
        <translation>Ton adversaire doit alors prendre la dernière pièce.</translation>
    </message>
</context>
<context>
    <name>CommonOptions</name>
    <message>
        <source>Show this help.</source>
        <translation>Affiche cette aide.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Affiche la version.</translation>
    </message>
    <message>
        <source>How well the computer plays: %1.</source>
        <translation>Le niveau de l’ordinateur&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Who moves first: you or computer.</source>
        <translation>Qui commence&#xa0;: you ou computer.</translation>
    </message>
    <message>
        <source>Whose scores and lessons to use. Playing adds a new name.</source>
        <translation>Le joueur dont on utilise les scores et les leçons. Jouer ajoute un nouveau nom.</translation>
    </message>
    <message>
        <source>Which class is meant.</source>
        <translation>La classe concernée.</translation>
    </message>
    <message>
        <source>Keep settings, scores and saved games in this folder.</source>
        <translation>Garde les réglages, les scores et les parties dans ce dossier.</translation>
    </message>
    <message>
        <source>Make everything random repeatable.</source>
        <translation>Rend le hasard reproductible.</translation>
    </message>
    <message>
        <source>The language: %1.</source>
        <translation>La langue&#xa0;: %1.</translation>
    </message>
    <message>
        <source>--%1 must be %2, not “%3”.</source>
        <extracomment>%1 is a flag&apos;s name, %2 a list such as &quot;you or computer&quot;, and %3 what was typed.</extracomment>
        <translation>--%1 doit valoir %2, et non «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>a whole number from 0 to 2^64 - 1</source>
        <translation>un nombre entier de 0 à 2^64 - 1</translation>
    </message>
    <message>
        <source>--data-dir needs the name of a folder.</source>
        <translation>--data-dir demande le nom d’un dossier.</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>The output cannot be written (%1).</source>
        <translation>Impossible d’écrire la sortie (%1).</translation>
    </message>
    <message>
        <source>The input cannot be read.</source>
        <translation>Impossible de lire l’entrée.</translation>
    </message>
</context>
<context>
    <name>Course</name>
    <message>
        <source>Challenge</source>
        <translation>Défi</translation>
    </message>
    <message>
        <source>You know the secret of %1!</source>
        <translation>%1&#xa0;: tu connais le secret&#xa0;!</translation>
    </message>
    <message>
        <source>Tiny piles</source>
        <translation>Tout petits tas</translation>
    </message>
    <message>
        <source>4 is a trap. Leave 4 when you can.</source>
        <translation>4 est un piège. Laisses-en 4 quand tu peux.</translation>
    </message>
    <message>
        <source>Wins and traps</source>
        <translation>Victoires et pièges</translation>
    </message>
    <message>
        <source>Every fourth pile is a trap: 4, 8, 12, 16, 20.</source>
        <translation>Un tas sur quatre est un piège&#xa0;: 4, 8, 12, 16, 20.</translation>
    </message>
    <message>
        <source>Big piles</source>
        <translation>Gros tas</translation>
    </message>
    <message>
        <source>Leave only full bundles of 4.</source>
        <translation>Ne laisse que des paquets complets de 4.</translation>
    </message>
    <message>
        <source>Other limits</source>
        <translation>Autres limites</translation>
    </message>
    <message>
        <source>A bundle is one more than you may take.</source>
        <translation>Un paquet, c’est une de plus que ta limite.</translation>
    </message>
    <message>
        <source>One row</source>
        <translation>Une rangée</translation>
    </message>
    <message>
        <source>With one row, take it all.</source>
        <translation>Avec une seule rangée, prends tout.</translation>
    </message>
    <message>
        <source>Take any number. Empty the table to win.</source>
        <translation>Prends-en autant que tu veux. Vide la table pour gagner.</translation>
    </message>
    <message>
        <source>Two rows</source>
        <translation>Deux rangées</translation>
    </message>
    <message>
        <source>Two equal rows are a trap.</source>
        <translation>Deux rangées égales sont un piège.</translation>
    </message>
    <message>
        <source>Three rows</source>
        <translation>Trois rangées</translation>
    </message>
    <message>
        <source>1-2-3 is a trap, in any order.</source>
        <translation>1-2-3 est un piège, dans n’importe quel ordre.</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>Partenaires</translation>
    </message>
    <message>
        <source>In a trap, every group has a partner.</source>
        <translation>Dans un piège, chaque groupe a un partenaire.</translation>
    </message>
    <message>
        <source>Leave every box a partner of its size.</source>
        <translation>Laisse à chaque boîte un partenaire de sa taille.</translation>
    </message>
    <message>
        <source>Any table</source>
        <translation>Toutes les tables</translation>
    </message>
    <message>
        <source>Start with the biggest group that has no partner.</source>
        <translation>Commence par le plus grand groupe sans partenaire.</translation>
    </message>
    <message>
        <source>Last loses</source>
        <translation>Le dernier perd</translation>
    </message>
    <message>
        <source>At the end, leave an odd number of single candies.</source>
        <translation>À la fin, laisse un nombre impair de bonbons seuls.</translation>
    </message>
    <message>
        <source>Any number from one row.</source>
        <translation>Autant que tu veux d’une rangée.</translation>
    </message>
    <message>
        <source>Both shores</source>
        <translation>Les deux rives</translation>
    </message>
    <message>
        <source>Equal rows win at once. 1-2 is a trap.</source>
        <translation>Rangées égales&#xa0;: tu gagnes aussitôt. 1-2 est un piège.</translation>
    </message>
    <message>
        <source>The next trap</source>
        <translation>Le piège suivant</translation>
    </message>
    <message>
        <source>After 1-2, the next trap is 3-5.</source>
        <translation>Après 1-2, le piège suivant est 3-5.</translation>
    </message>
    <message>
        <source>Growing gaps</source>
        <translation>L’écart grandit</translation>
    </message>
    <message>
        <source>Smallest unused number, next gap: 1-2, 3-5, 4-7, 6-10, 8-13.</source>
        <translation>Plus petit nombre libre, écart suivant&#xa0;: 1-2, 3-5, 4-7, 6-10, 8-13.</translation>
    </message>
    <message>
        <source>The traps’ gaps grow: 1-2 has 1, 3-5 has 2.</source>
        <translation>L’écart des pièges grandit : 1 pour 1-2, 2 pour 3-5.</translation>
    </message>
    <message>
        <source>One row, or both equally.</source>
        <translation>Une rangée, ou deux pareil.</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Jumeaux</translation>
    </message>
    <message>
        <source>Two equal groups are a trap.</source>
        <translation>Deux groupes égaux, c’est un piège.</translation>
    </message>
    <message>
        <source>The middle</source>
        <translation>Le milieu</translation>
    </message>
    <message>
        <source>Split a row in the middle, and then copy.</source>
        <translation>Coupe la rangée au milieu, puis copie.</translation>
    </message>
    <message>
        <source>Pins as candies</source>
        <translation>Quilles et bonbons</translation>
    </message>
    <message>
        <source>Each group of pins plays like a row of candies.</source>
        <translation>Chaque groupe de quilles vaut une rangée de bonbons.</translation>
    </message>
    <message>
        <source>Each group counts as its candies.</source>
        <translation>Chaque groupe vaut ses bonbons.</translation>
    </message>
    <message>
        <source>Take one, or two neighbours.</source>
        <translation>Une quille, ou deux voisines.</translation>
    </message>
</context>
<context>
    <name>Ending</name>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Go first this time</source>
        <translation>Commence, cette fois</translation>
    </message>
    <message>
        <source>Go second this time</source>
        <translation>Joue en second</translation>
    </message>
    <message>
        <source>This game has a secret. You can learn it.</source>
        <translation>Ce jeu a un secret. Tu peux l’apprendre.</translation>
    </message>
    <message>
        <source>Learn the secret</source>
        <translation>Apprends le secret</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Pas à pas</translation>
    </message>
    <message>
        <source>You began in a trap</source>
        <translation>Le départ était un piège</translation>
    </message>
    <message>
        <source>See where you slipped</source>
        <translation>Vois ton erreur</translation>
    </message>
    <message>
        <source>You could have won</source>
        <translation>Tu aurais pu gagner</translation>
    </message>
    <message>
        <source>An easier robot</source>
        <translation>Un robot plus facile</translation>
    </message>
    <message>
        <source>You beat %1 for the first time!</source>
        <extracomment>%1 is a robot&apos;s name.</extracomment>
        <translation>Tu as battu %1 pour la première fois&#xa0;!</translation>
    </message>
    <message>
        <source>Play %1</source>
        <extracomment>%1 is a robot&apos;s name.</extracomment>
        <translation>Joue contre %1</translation>
    </message>
</context>
<context>
    <name>Face</name>
    <message>
        <source>Fox</source>
        <translation>Renard</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Grenouille</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Lapin</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Hibou</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Cochon</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Lion</translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>The file needs a &quot;position&quot;, such as &quot;candy 3-5-7&quot;.</source>
        <translation>Le fichier doit avoir une &quot;position&quot;, par exemple &quot;candy 3-5-7&quot;.</translation>
    </message>
    <message>
        <source>The position cannot be used. %1</source>
        <translation>La position est inutilisable. %1</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>This is not a Last Pick file, or it is damaged near line %1 (%2).</source>
        <translation>Ce n’est pas un fichier Last Pick, ou il est abîmé vers la ligne %1 (%2).</translation>
    </message>
    <message>
        <source>The file is from a newer version of Last Pick.</source>
        <translation>Le fichier vient d’une version plus récente de Last Pick.</translation>
    </message>
    <message>
        <source>This is not a Last Pick file: it does not say &quot;format&quot;: 1.</source>
        <translation>Ce n’est pas un fichier Last Pick&#xa0;: il manque &quot;format&quot;: 1.</translation>
    </message>
    <message>
        <source>The file needs two &quot;players&quot;, each %1.</source>
        <translation>Le fichier doit avoir deux &quot;players&quot;, chacun %1.</translation>
    </message>
    <message>
        <source>&quot;first&quot; must be 1 or 2: the player who began.</source>
        <translation>&quot;first&quot; doit valoir 1 ou 2&#xa0;: le joueur qui a commencé.</translation>
    </message>
    <message>
        <source>The file needs a list of &quot;moves&quot;, which may be empty.</source>
        <translation>Le fichier doit avoir une liste &quot;moves&quot;, qui peut être vide.</translation>
    </message>
    <message>
        <source>Move %1 (“%2”) cannot be played. %3</source>
        <translation>Le coup %1 («&#xa0;%2&#xa0;») ne peut pas être joué. %3</translation>
    </message>
</context>
<context>
    <name>GameWords</name>
    <message>
        <source>Candy Trail</source>
        <translation>Piste de bonbons</translation>
    </message>
    <message>
        <source>Two players take turns at some rows of candies.</source>
        <translation>Deux joueurs puisent tour à tour dans des rangées de bonbons.</translation>
    </message>
    <message>
        <source>You start with rows of %1. Each row can have %2 to %3, or more with house rules.</source>
        <translation>Tu commences avec des rangées de %1. Chaque rangée peut en avoir de %2 à %3, ou plus avec les règles maison.</translation>
    </message>
    <message>
        <source>You must take at least one, and never from two rows in one turn.</source>
        <translation>Tu dois en prendre au moins un, et jamais dans deux rangées au même tour.</translation>
    </message>
    <message>
        <source>Whoever takes the last candy wins.</source>
        <translation>Qui prend le dernier gagne.</translation>
    </message>
    <message>
        <source>Whoever takes the last candy loses.</source>
        <translation>Qui prend le dernier perd.</translation>
    </message>
    <message>
        <source>Click a candy to take it.</source>
        <translation>Clique sur un bonbon pour le prendre.</translation>
    </message>
    <message>
        <source>Row %3, candy %1 of %2</source>
        <translation>Rangée %3, bonbon %1 sur %2</translation>
    </message>
    <message numerus="yes">
        <source>%n candy(s) on the table.</source>
        <translation>
            <numerusform>%n bonbon sur la table.</numerusform>
            <numerusform>%n bonbons sur la table.</numerusform>
        </translation>
    </message>
    <message>
        <source>Candies in each row</source>
        <translation>Bonbons par rangée</translation>
    </message>
    <message>
        <source>Candies in row %2</source>
        <translation>Bonbons de la rangée %2</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Rangées</translation>
    </message>
    <message>
        <source>How many candies in each row?</source>
        <translation>Combien de bonbons dans chaque rangée&#xa0;?</translation>
    </message>
    <message>
        <source>Which row, and how many? (such as 1:2)</source>
        <translation>Quelle rangée, et combien&#xa0;? (par exemple 1:2)</translation>
    </message>
    <message>
        <source>I take ______ from row ______</source>
        <translation>J’en prends ______ dans la rangée ______</translation>
    </message>
    <message>
        <source>Take at least one candy.</source>
        <translation>Prends au moins un bonbon.</translation>
    </message>
    <message numerus="yes">
        <source>Row %2 has only %n candy(s).</source>
        <translation>
            <numerusform>La rangée %2 n’a que %n bonbon.</numerusform>
            <numerusform>La rangée %2 n’a que %n bonbons.</numerusform>
        </translation>
    </message>
    <message>
        <source>A move is a row and how many to take from it, such as 1:2.</source>
        <translation>Un coup est une rangée et le nombre à y prendre, par exemple 1:2.</translation>
    </message>
    <message>
        <source>Candy Trail needs %1 to %2 rows, as in “candy 3-5-7”.</source>
        <translation>Piste de bonbons demande %1 à %2 rangées, comme dans «&#xa0;candy 3-5-7&#xa0;».</translation>
    </message>
    <message>
        <source>A row can hold at most %2 candies.</source>
        <translation>Une rangée contient au plus %2 bonbons.</translation>
    </message>
    <message>
        <source>There must be at least one candy.</source>
        <translation>Il faut au moins un bonbon.</translation>
    </message>
    <message numerus="yes">
        <source>You took %n candy(s) from row %2.</source>
        <translation>
            <numerusform>Tu as pris %n bonbon dans la rangée %2.</numerusform>
            <numerusform>Tu as pris %n bonbons dans la rangée %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer took %n candy(s) from row %2.</source>
        <translation>
            <numerusform>L’ordinateur a pris %n bonbon dans la rangée %2.</numerusform>
            <numerusform>L’ordinateur a pris %n bonbons dans la rangée %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 took %n candy(s) from row %2.</source>
        <translation>
            <numerusform>%1 a pris %n bonbon dans la rangée %2.</numerusform>
            <numerusform>%1 a pris %n bonbons dans la rangée %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n candy(s) from row %2.</source>
        <translation>
            <numerusform>Prends %n bonbon dans la rangée %2.</numerusform>
            <numerusform>Prends %n bonbons dans la rangée %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n candy(s) from row %2</source>
        <translation>
            <numerusform>%n bonbon dans la rangée %2</numerusform>
            <numerusform>%n bonbons dans la rangée %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Ninepins</source>
        <translation>Quilles</translation>
    </message>
    <message>
        <source>Two players take turns at a row of pins. This is the game of Kayles.</source>
        <translation>Deux joueurs jouent à tour de rôle sur une rangée de quilles. C’est le jeu de Kayles.</translation>
    </message>
    <message>
        <source>You start with %1 pins, or any number from %2 to %3.</source>
        <translation>Tu commences avec %1 quilles, ou n’importe quel nombre de %2 à %3.</translation>
    </message>
    <message>
        <source>Two pins with a gap between them are not neighbours.</source>
        <translation>Deux quilles séparées par un trou ne sont pas voisines.</translation>
    </message>
    <message>
        <source>Whoever knocks down the last pin wins.</source>
        <translation>Qui renverse la dernière gagne.</translation>
    </message>
    <message>
        <source>Whoever knocks down the last pin loses.</source>
        <translation>Qui renverse la dernière perd.</translation>
    </message>
    <message>
        <source>Click a pin to knock it down.</source>
        <translation>Clique sur une quille pour la renverser.</translation>
    </message>
    <message>
        <source>Pin %3</source>
        <translation>Quille %3</translation>
    </message>
    <message>
        <source>Gaps in the row</source>
        <translation>Trous dans la rangée</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>Quilles</translation>
    </message>
    <message>
        <source>How many pins?</source>
        <translation>Combien de quilles&#xa0;?</translation>
    </message>
    <message>
        <source>Which pin, or which two? (such as 6 or 6-7)</source>
        <translation>Quelle quille, ou quelles deux&#xa0;? (par exemple 6 ou 6-7)</translation>
    </message>
    <message>
        <source>I knock down ______</source>
        <translation>Je renverse ______</translation>
    </message>
    <message>
        <source>Each group of pins plays like a row of candies. Swap each group for its worth, and pair up as you know how: this is Candy Trail in disguise!</source>
        <translation>Chaque groupe de quilles se joue comme une rangée de bonbons. Remplace chaque groupe par sa valeur et cherche les partenaires&#xa0;: c’est Piste de bonbons déguisée&#xa0;!</translation>
    </message>
    <message>
        <source>Each group of pins plays like a row of candies: write in how many. Two groups play like two rows, so count only the candies without partners.</source>
        <translation>Chaque groupe de quilles se joue comme une rangée de bonbons : écris combien. Deux groupes se jouent comme deux rangées, alors ne compte que les bonbons sans partenaire.</translation>
    </message>
    <message>
        <source>You knocked down %1</source>
        <translation>Tu en as renversé %1</translation>
    </message>
    <message>
        <source>%1 knocked down %2</source>
        <translation>%1 en a renversé %2</translation>
    </message>
    <message>
        <source>hit %1, left %2</source>
        <translation>%1 à terre, reste %2</translation>
    </message>
    <message>
        <source>Knock down at least one pin.</source>
        <translation>Renverse au moins une quille.</translation>
    </message>
    <message>
        <source>A move is one pin or two neighbours, such as 6 or 6-7.</source>
        <translation>Un coup, c’est une quille ou deux voisines, comme 6 ou 6-7.</translation>
    </message>
    <message>
        <source>Ninepins needs one number of pins from %1 to %2, as in “kayles 9”.</source>
        <translation>Quilles demande un nombre de quilles de %1 à %2, comme dans «&#xa0;kayles 9&#xa0;».</translation>
    </message>
    <message>
        <source>At least one pin must stand.</source>
        <translation>Au moins une quille doit être debout.</translation>
    </message>
    <message>
        <source>You knocked down pins %2 and %3.</source>
        <translation>Tu as renversé les quilles %2 et %3.</translation>
    </message>
    <message>
        <source>The computer knocked down pins %2 and %3.</source>
        <translation>L’ordinateur a renversé les quilles %2 et %3.</translation>
    </message>
    <message>
        <source>%1 knocked down pins %2 and %3.</source>
        <translation>%1 a renversé les quilles %2 et %3.</translation>
    </message>
    <message>
        <source>Knock down pins %2 and %3.</source>
        <translation>Renverse les quilles %2 et %3.</translation>
    </message>
    <message>
        <source>pins %2 and %3</source>
        <translation>quilles %2 et %3</translation>
    </message>
    <message>
        <source>You knocked down pin %2.</source>
        <translation>Tu as renversé la quille %2.</translation>
    </message>
    <message>
        <source>The computer knocked down pin %2.</source>
        <translation>L’ordinateur a renversé la quille %2.</translation>
    </message>
    <message>
        <source>%1 knocked down pin %2.</source>
        <translation>%1 a renversé la quille %2.</translation>
    </message>
    <message>
        <source>Knock down pin %2.</source>
        <translation>Renverse la quille %2.</translation>
    </message>
    <message>
        <source>pin %2</source>
        <translation>quille %2</translation>
    </message>
    <message>
        <source>Matchsticks</source>
        <translation>Allumettes</translation>
    </message>
    <message>
        <source>Two players take turns at one pile of sticks.</source>
        <translation>Deux joueurs puisent tour à tour dans un tas d’allumettes.</translation>
    </message>
    <message>
        <source>The pile starts with %1 sticks, or any number from %2 to %3.</source>
        <translation>Le tas commence avec %1 allumettes, ou n’importe quel nombre de %2 à %3.</translation>
    </message>
    <message>
        <source>You cannot pass, take more than is left, or put sticks back from an earlier turn.</source>
        <translation>Tu ne peux ni passer ton tour, ni prendre plus qu’il n’en reste, ni reposer des allumettes d’un tour précédent.</translation>
    </message>
    <message>
        <source>Whoever takes the last stick wins.</source>
        <translation>Qui prend la dernière gagne.</translation>
    </message>
    <message>
        <source>Whoever takes the last stick loses.</source>
        <translation>Qui prend la dernière perd.</translation>
    </message>
    <message>
        <source>Click a stick to take it.</source>
        <translation>Clique sur une allumette pour la prendre.</translation>
    </message>
    <message>
        <source>Stick %1 of %2</source>
        <translation>Allumette %1 sur %2</translation>
    </message>
    <message numerus="yes">
        <source>%n stick(s) on the table.</source>
        <translation>
            <numerusform>%n allumette sur la table.</numerusform>
            <numerusform>%n allumettes sur la table.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sticks</source>
        <translation>Allumettes</translation>
    </message>
    <message>
        <source>How many sticks?</source>
        <translation>Combien d’allumettes&#xa0;?</translation>
    </message>
    <message>
        <source>How many sticks do you take?</source>
        <translation>Combien d’allumettes prends-tu&#xa0;?</translation>
    </message>
    <message>
        <source>I take ______</source>
        <translation>J’en prends ______</translation>
    </message>
    <message>
        <source>Take at least one stick.</source>
        <translation>Prends au moins une allumette.</translation>
    </message>
    <message numerus="yes">
        <source>Only %n stick(s) left.</source>
        <translation>
            <numerusform>Il ne reste que %n allumette.</numerusform>
            <numerusform>Il ne reste que %n allumettes.</numerusform>
        </translation>
    </message>
    <message>
        <source>A move is how many sticks to take, such as 2.</source>
        <translation>Un coup est le nombre d’allumettes à prendre, par exemple 2.</translation>
    </message>
    <message>
        <source>Matchsticks needs one whole number of sticks, as in “sticks 21”.</source>
        <translation>Il faut un seul nombre entier d’allumettes, comme dans «&#xa0;sticks 21&#xa0;».</translation>
    </message>
    <message>
        <source>There can be %1 to %2 sticks.</source>
        <translation>Il peut y avoir de %1 à %2 allumettes.</translation>
    </message>
    <message numerus="yes">
        <source>You took %n stick(s).</source>
        <translation>
            <numerusform>Tu as pris %n allumette.</numerusform>
            <numerusform>Tu as pris %n allumettes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer took %n stick(s).</source>
        <translation>
            <numerusform>L’ordinateur a pris %n allumette.</numerusform>
            <numerusform>L’ordinateur a pris %n allumettes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 took %n stick(s).</source>
        <translation>
            <numerusform>%1 a pris %n allumette.</numerusform>
            <numerusform>%1 a pris %n allumettes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n stick(s).</source>
        <translation>
            <numerusform>Prends %n allumette.</numerusform>
            <numerusform>Prends %n allumettes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stick(s)</source>
        <translation>
            <numerusform>%n allumette</numerusform>
            <numerusform>%n allumettes</numerusform>
        </translation>
    </message>
    <message>
        <source>Twin Shores</source>
        <translation>Deux Rives</translation>
    </message>
    <message>
        <source>Two players take turns at two rows of shells. This is Wythoff&apos;s game.</source>
        <translation>Deux joueurs jouent à tour de rôle sur deux rangées de coquillages. C’est le jeu de Wythoff.</translation>
    </message>
    <message>
        <source>You start with rows of %1, or with up to %3 in each.</source>
        <translation>Tu commences avec des rangées de %1, ou jusqu’à %3 dans chacune.</translation>
    </message>
    <message>
        <source>If you take from both rows, it must be equally many.</source>
        <translation>Si tu prends dans les deux rangées, il faut en prendre autant dans chacune.</translation>
    </message>
    <message>
        <source>Whoever takes the last shell wins.</source>
        <translation>Qui prend le dernier gagne.</translation>
    </message>
    <message>
        <source>Whoever takes the last shell loses.</source>
        <translation>Qui prend le dernier perd.</translation>
    </message>
    <message>
        <source>Click a shell to take it.</source>
        <translation>Clique sur un coquillage pour le prendre.</translation>
    </message>
    <message>
        <source>Row %3, shell %1 of %2</source>
        <translation>Rangée %3, coquillage %1 sur %2</translation>
    </message>
    <message>
        <source>Shells in each row</source>
        <translation>Coquillages par rangée</translation>
    </message>
    <message>
        <source>Shells in row %2</source>
        <translation>Coquillages de la rangée %2</translation>
    </message>
    <message>
        <source>How many shells in each row?</source>
        <translation>Combien de coquillages par rangée&#xa0;?</translation>
    </message>
    <message>
        <source>Which row, and how many? (such as 1:2 or both:2)</source>
        <translation>Quelle rangée, et combien&#xa0;? (par exemple 1:2, ou both:2 pour les deux)</translation>
    </message>
    <message>
        <source>I take ____ from row 1 and ____ from row 2</source>
        <translation>Je prends ___ en rangée 1, ___ en rangée 2</translation>
    </message>
    <message>
        <source>Shells</source>
        <translation>Coquillages</translation>
    </message>
    <message>
        <source>The traps are 1-2, 3-5, 4-7, 6-10 and so on. Each begins with the smallest number not yet used, and its gap is one more than the last.</source>
        <translation>Les pièges sont 1-2, 3-5, 4-7, 6-10, etc. Chacun commence par le plus petit nombre encore libre, et son écart vaut un de plus que le précédent.</translation>
    </message>
    <message>
        <source>Take at least one shell.</source>
        <translation>Prends au moins un coquillage.</translation>
    </message>
    <message numerus="yes">
        <source>Row %2 has only %n shell(s).</source>
        <translation>
            <numerusform>La rangée %2 n’a que %n coquillage.</numerusform>
            <numerusform>La rangée %2 n’a que %n coquillages.</numerusform>
        </translation>
    </message>
    <message>
        <source>A move is a row and how many to take from it, such as 1:2 or both:2.</source>
        <translation>Un coup, c’est une rangée et un nombre, comme 1:2, ou both:2 pour les deux rangées.</translation>
    </message>
    <message>
        <source>Twin Shores needs two rows, as in “wythoff 6-8”.</source>
        <translation>Deux Rives demande deux rangées, comme dans «&#xa0;wythoff 6-8&#xa0;».</translation>
    </message>
    <message>
        <source>A row can hold at most %2 shells.</source>
        <translation>Une rangée contient au plus %2 coquillages.</translation>
    </message>
    <message>
        <source>There must be at least one shell.</source>
        <translation>Il faut au moins un coquillage.</translation>
    </message>
    <message numerus="yes">
        <source>You took %n shell(s) from each row.</source>
        <translation>
            <numerusform>Tu as pris %n coquillage dans chaque rangée.</numerusform>
            <numerusform>Tu as pris %n coquillages dans chaque rangée.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer took %n shell(s) from each row.</source>
        <translation>
            <numerusform>L’ordinateur a pris %n coquillage dans chaque rangée.</numerusform>
            <numerusform>L’ordinateur a pris %n coquillages dans chaque rangée.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 took %n shell(s) from each row.</source>
        <translation>
            <numerusform>%1 a pris %n coquillage dans chaque rangée.</numerusform>
            <numerusform>%1 a pris %n coquillages dans chaque rangée.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n shell(s) from each row.</source>
        <translation>
            <numerusform>Prends %n coquillage dans chaque rangée.</numerusform>
            <numerusform>Prends %n coquillages dans chaque rangée.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shell(s) from each row</source>
        <translation>
            <numerusform>%n coquillage dans chaque rangée</numerusform>
            <numerusform>%n coquillages dans chaque rangée</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %n shell(s) from row %2.</source>
        <translation>
            <numerusform>Tu as pris %n coquillage dans la rangée %2.</numerusform>
            <numerusform>Tu as pris %n coquillages dans la rangée %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer took %n shell(s) from row %2.</source>
        <translation>
            <numerusform>L’ordinateur a pris %n coquillage dans la rangée %2.</numerusform>
            <numerusform>L’ordinateur a pris %n coquillages dans la rangée %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 took %n shell(s) from row %2.</source>
        <translation>
            <numerusform>%1 a pris %n coquillage dans la rangée %2.</numerusform>
            <numerusform>%1 a pris %n coquillages dans la rangée %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n shell(s) from row %2.</source>
        <translation>
            <numerusform>Prends %n coquillage dans la rangée %2.</numerusform>
            <numerusform>Prends %n coquillages dans la rangée %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shell(s) from row %2</source>
        <translation>
            <numerusform>%n coquillage dans la rangée %2</numerusform>
            <numerusform>%n coquillages dans la rangée %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Rangée %1</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>rangée %1</translation>
    </message>
    <message>
        <source>The rows hold %1.</source>
        <translation>Les rangées en ont %1.</translation>
    </message>
    <message>
        <source>How many in row %1?</source>
        <translation>Combien dans la rangée %1&#xa0;?</translation>
    </message>
    <message>
        <source>Look at row %1.</source>
        <translation>Regarde la rangée %1.</translation>
    </message>
    <message>
        <source>Row %1 is empty.</source>
        <translation>La rangée %1 est vide.</translation>
    </message>
    <message>
        <source>The rows are numbered 1 to %1.</source>
        <translation>Les rangées vont de 1 à %1.</translation>
    </message>
    <message>
        <source>There is only one row.</source>
        <translation>Il n’y a qu’une rangée.</translation>
    </message>
    <message>
        <source>%1 is not a trap.</source>
        <translation>%1 n’est pas un piège.</translation>
    </message>
    <message>
        <source>%1 is a trap.</source>
        <translation>%1 est un piège.</translation>
    </message>
    <message>
        <source>That leaves %1, a trap: whatever the other player takes from it, you can still win.</source>
        <translation>Il reste %1, un piège&#xa0;: quoi que prenne ton adversaire, tu peux encore gagner.</translation>
    </message>
    <message>
        <source>last</source>
        <comment>below the last stick or candy; keep it very short</comment>
        <translation>fin</translation>
    </message>
    <message>
        <source>You took %1</source>
        <translation>Tu en as pris %1</translation>
    </message>
    <message>
        <source>%1 took %2</source>
        <translation>%1 en a pris %2</translation>
    </message>
    <message>
        <source>took %1, left %2</source>
        <translation>prend %1, laisse %2</translation>
    </message>
</context>
<context>
    <name>HandIn</name>
    <message>
        <source>A hand-in can have at most %L1 work logs.</source>
        <translation>Un travail rendu peut avoir au plus %L1 journaux de travail.</translation>
    </message>
    <message>
        <source>The work is damaged, or was changed after it was handed in.</source>
        <translation>Le travail est abîmé, ou a été modifié après avoir été rendu.</translation>
    </message>
</context>
<context>
    <name>KaylesWords</name>
    <message>
        <source>Knock down one pin, or two neighbours.</source>
        <translation>Renverse une quille, ou deux voisines.</translation>
    </message>
    <message>
        <source>Still standing: %1.</source>
        <extracomment>%1 is a list such as &quot;1, 3–5 and 7–13&quot;.</extracomment>
        <translation>Encore debout&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The pins are numbered 1 to %1.</source>
        <translation>Les quilles sont numérotées de 1 à %1.</translation>
    </message>
    <message>
        <source>Pin %1 is down already.</source>
        <translation>La quille %1 est déjà tombée.</translation>
    </message>
    <message>
        <source>Can you leave every group with a twin?</source>
        <translation>Peux-tu laisser un jumeau à chaque groupe&#xa0;?</translation>
    </message>
    <message>
        <source>Look at the group that begins with pin %1.</source>
        <translation>Regarde le groupe qui commence à la quille %1.</translation>
    </message>
    <message>
        <source>A trap: every group has a twin, as in a mirror.</source>
        <translation>Un piège&#xa0;: chaque groupe a un jumeau, comme dans un miroir.</translation>
    </message>
    <message>
        <source>In candies this is %1, but it is an exception.</source>
        <extracomment>%1 is a table of Candy Trail, such as &quot;1-3-2&quot;.</extracomment>
        <translation>En bonbons, cela fait %1, mais c’est une exception.</translation>
    </message>
    <message>
        <source>In candies this is %1, which is not a trap.</source>
        <translation>En bonbons, cela fait %1, qui n’est pas un piège.</translation>
    </message>
    <message>
        <source>In candies this is %1, which is a trap.</source>
        <translation>En bonbons, cela fait %1, qui est un piège.</translation>
    </message>
    <message>
        <source>That leaves %1.</source>
        <extracomment>%1 is what is left on the table, such as &quot;8&quot; or &quot;1-2-3&quot;.</extracomment>
        <translation>Il reste alors %1.</translation>
    </message>
    <message>
        <source>If you mean groups of %1 pins, write “%2”.</source>
        <extracomment>%1 is a list such as &quot;3, 4 and 5&quot;, and %2 a position code.</extracomment>
        <translation>Si tu veux dire des groupes de %1 quilles, écris « %2 ».</translation>
    </message>
    <message>
        <source>After “down” come pins from 1 to %1, as in “kayles 9 down 2,6-7”.</source>
        <translation>Après «&#xa0;down&#xa0;» viennent des quilles de 1 à %1, comme dans «&#xa0;kayles 9 down 2,6-7&#xa0;».</translation>
    </message>
</context>
<context>
    <name>LastpickFile</name>
    <message>
        <source>This version of Last Pick knows no files of the kind “%1”.</source>
        <translation>Cette version de Last Pick ne connaît pas les fichiers du type «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This is a ZIP archive. Unpack it, and then use what is in it.</source>
        <translation>C’est une archive ZIP. Décompresse-la, puis utilise son contenu.</translation>
    </message>
    <message>
        <source>This is not a Last Pick file.</source>
        <translation>Ce n’est pas un fichier de Last Pick.</translation>
    </message>
    <message>
        <source>This is a .%1 file.</source>
        <translation>C’est un fichier .%1.</translation>
    </message>
    <message>
        <source>Ask for the file that “Hand in” writes.</source>
        <translation>Demande le fichier que crée «&#xa0;Rendre&#xa0;».</translation>
    </message>
    <message>
        <source>This is a game, not work that was handed in.</source>
        <translation>C’est une partie, pas un travail rendu.</translation>
    </message>
    <message>
        <source>This is set work, not work that was handed in.</source>
        <translation>C’est un travail à faire, pas un travail rendu.</translation>
    </message>
</context>
<context>
    <name>LaunchOptions</name>
    <message>
        <source>The key would replace a file that Last Pick did not write.</source>
        <translation>Le corrigé remplacerait un fichier que Last Pick n’a pas écrit.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. lastpick-cli plays in a terminal.</source>
        <translation>Il n’y a pas d’écran où ouvrir la fenêtre. lastpick-cli joue dans un terminal.</translation>
    </message>
    <message>
        <source>--worksheet takes the name of a PDF file, and no code or game file.</source>
        <translation>--worksheet prend le nom d’un fichier PDF, sans code ni fichier de partie.</translation>
    </message>
    <message>
        <source>--paper goes with --worksheet, and must be a4 or letter.</source>
        <translation>--paper accompagne --worksheet et doit valoir a4 ou letter.</translation>
    </message>
    <message>
        <source>Two take-away games that teach you to win.</source>
        <translation>Deux jeux de retrait qui t’apprennent à gagner.</translation>
    </message>
    <message>
        <source>No pause before the computer&apos;s move, and no animation.</source>
        <translation>Pas de pause avant le coup de l’ordinateur, et pas d’animation.</translation>
    </message>
    <message>
        <source>Open a lesson, such as big-piles.</source>
        <translation>Ouvre une leçon, par exemple big-piles.</translation>
    </message>
    <message>
        <source>Write a worksheet, and its key as FILE-key.pdf, and exit.</source>
        <translation>Écrit une fiche, et son corrigé sous FILE-key.pdf, puis quitte.</translation>
    </message>
    <message>
        <source>The worksheet&apos;s paper: a4 or letter.</source>
        <translation>Le papier de la fiche&#xa0;: a4 ou letter.</translation>
    </message>
    <message>
        <source>A position such as “candy 3-5-7”, or a .lastpick file.</source>
        <translation>Une position comme «&#xa0;candy 3-5-7&#xa0;», ou un fichier .lastpick.</translation>
    </message>
    <message>
        <source>There is no lesson “%1”. The lessons are %2.</source>
        <translation>La leçon «&#xa0;%1&#xa0;» n’existe pas. Les leçons sont %2.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Le fichier %1 n’existe pas.</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Take %1</source>
        <translation>Prends %1</translation>
    </message>
    <message>
        <source>Find the secret</source>
        <translation>Trouver le secret</translation>
    </message>
    <message>
        <source>Win from %1</source>
        <translation>Gagne avec %1</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>Mes erreurs</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Labo</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A game or the Lab, and one of its lessons.</extracomment>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>LessonPlan</name>
    <message>
        <source>Each pupil fills in the sheet alone. Do not explain, and collect it.</source>
        <translation>Chaque élève remplit la fiche sans aide. N’explique rien, puis ramasse-la.</translation>
    </message>
    <message>
        <source>First or second? What is your move?</source>
        <translation>Premier ou second&#xa0;? Quel est ton coup&#xa0;?</translation>
    </message>
    <message>
        <source>Each pupil fills in a fresh copy. Count the puzzles with both choice and move right: guessing gets one or two.</source>
        <translation>Chaque élève remplit une nouvelle copie. Compte les énigmes où le choix et le coup sont justes&#xa0;: le hasard en donne une ou deux.</translation>
    </message>
    <message>
        <source>What did you not know before?</source>
        <translation>Qu’est-ce que tu ne savais pas avant&#xa0;?</translation>
    </message>
    <message>
        <source>Matchsticks and the Lab</source>
        <translation>Allumettes et le Labo</translation>
    </message>
    <message>
        <source>Pairs win the stars of three levels. Let them slip and rewind.</source>
        <translation>Les binômes gagnent les étoiles de trois niveaux. Laisse-les se tromper et rembobiner.</translation>
    </message>
    <message>
        <source>Why did the cage drop there?</source>
        <translation>Pourquoi la cage est-elle tombée là&#xa0;?</translation>
    </message>
    <message>
        <source>In the Lab a turn takes 1, 3 or 4. Pairs put cages on the chart, and prove the pattern.</source>
        <translation>Au Labo, on prend 1, 3 ou 4. Les binômes posent des cages sur le tableau et prouvent le motif.</translation>
    </message>
    <message>
        <source>Where can you get to from here? Is one of those a trap?</source>
        <translation>Où peux-tu aller d’ici&#xa0;? Y a-t-il un piège parmi ces tas&#xa0;?</translation>
    </message>
    <message>
        <source>On the projector, pupils play the Lab&apos;s Apprentice five times. Then train it.</source>
        <translation>Au projecteur, les élèves jouent cinq fois contre l’Apprenti du Labo. Entraîne-le ensuite.</translation>
    </message>
    <message>
        <source>Which cup will end up empty?</source>
        <translation>Quel gobelet finira vide&#xa0;?</translation>
    </message>
    <message>
        <source>Taking 1 to 3, the traps are 4, 8, 12 and so on. Taking 1, 3 or 4, they are 0, 2, 7, 9, 14, 16: seven columns. The cups of traps end up empty.</source>
        <translation>En prenant de 1 à 3, les pièges sont 4, 8, 12, etc. En prenant 1, 3 ou 4, ce sont 0, 2, 7, 9, 14, 16&#xa0;: sept colonnes. Les gobelets des pièges finissent vides.</translation>
    </message>
    <message>
        <source>Why does copying win from 6 and 6?</source>
        <translation>Pourquoi copier fait-il gagner avec 6 et 6&#xa0;?</translation>
    </message>
    <message>
        <source>In the fourth level, pairs pick candies up and watch the groups find partners.</source>
        <translation>Au quatrième niveau, les binômes soulèvent des bonbons et regardent les groupes trouver leur partenaire.</translation>
    </message>
    <message>
        <source>Which group has no partner?</source>
        <translation>Quel groupe n’a pas de partenaire&#xa0;?</translation>
    </message>
    <message>
        <source>Pairs beat Perfect on the two tables.</source>
        <translation>Les binômes battent Parfait sur les deux tables.</translation>
    </message>
    <message>
        <source>First or second? How do you know?</source>
        <translation>Premier ou second&#xa0;? Comment le sais-tu&#xa0;?</translation>
    </message>
    <message>
        <source>A table is a trap if every group has a partner. From 3-5-7, go first and take one candy. From 1-4-5, go second.</source>
        <translation>Une table est un piège si chaque groupe a un partenaire. Avec 3-5-7, commence et prends un bonbon. Avec 1-4-5, joue en second.</translation>
    </message>
    <message>
        <source>More games</source>
        <translation>Autres jeux</translation>
    </message>
    <message>
        <source>Pairs win the three levels of Twin Shores.</source>
        <translation>Les binômes gagnent les trois niveaux de Deux Rives.</translation>
    </message>
    <message>
        <source>What does the gap between a trap&apos;s rows do?</source>
        <translation>Que devient l’écart entre les rangées d’un piège&#xa0;?</translation>
    </message>
    <message>
        <source>Pairs win the three levels of Ninepins.</source>
        <translation>Les binômes gagnent les trois niveaux de Quilles.</translation>
    </message>
    <message>
        <source>Can you make two equal halves?</source>
        <translation>Peux-tu faire deux moitiés égales&#xa0;?</translation>
    </message>
    <message>
        <source>Compare the four games.</source>
        <translation>Comparez les quatre jeux.</translation>
    </message>
    <message>
        <source>Which method worked in all of them?</source>
        <translation>Quelle méthode a marché pour tous&#xa0;?</translation>
    </message>
    <message>
        <source>The traps of Twin Shores are 1-2, 3-5, 4-7, 6-10: the gap grows by one. Split a row of pins in the middle, and then copy. Groups of 1 to 6 pins play like 1, 2, 3, 1, 4 and 3 candies. Working backwards solves every game.</source>
        <translation>Les pièges de Deux Rives sont 1-2, 3-5, 4-7, 6-10&#xa0;: l’écart grandit de un. Coupe une rangée de quilles au milieu, puis copie. Les groupes de 1 à 6 quilles valent 1, 2, 3, 1, 4 et 3 bonbons. Raisonner à rebours résout tous les jeux.</translation>
    </message>
</context>
<context>
    <name>LessonReport</name>
    <message>
        <source>stuck</source>
        <extracomment>How a pupil stands with a lesson.</extracomment>
        <translation>bloque</translation>
    </message>
    <message>
        <source>at work</source>
        <translation>en cours</translation>
    </message>
    <message>
        <source>not begun</source>
        <translation>pas commencé</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>réussi</translation>
    </message>
    <message>
        <source>%1, in a pair</source>
        <extracomment>%1 is &quot;passed&quot;, &quot;stuck&quot; or &quot;at work&quot;, and %2 another pupil.</extracomment>
        <translation>%1, à deux</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1, avec %2</translation>
    </message>
    <message>
        <source>%1, after Reveal</source>
        <extracomment>%1 is &quot;passed&quot;, &quot;stuck&quot; or &quot;at work&quot;. Reveal is the button that shows a chart&apos;s answers.</extracomment>
        <translation>%1, solution vue</translation>
    </message>
</context>
<context>
    <name>LessonStop</name>
    <message>
        <source>Done.</source>
        <translation>Terminée.</translation>
    </message>
    <message>
        <source>This is your next step.</source>
        <translation>C’est ta prochaine étape.</translation>
    </message>
</context>
<context>
    <name>MatchsticksArt</name>
    <message numerus="yes">
        <source>stick(s)</source>
        <extracomment>Stands below the large number of sticks, so %n is left out.</extracomment>
        <translation>
            <numerusform>allumette</numerusform>
            <numerusform>allumettes</numerusform>
        </translation>
    </message>
    <message>
        <source>you leave %1</source>
        <extracomment>Below the pile&apos;s count, while pieces are in the hand. Keep it very short.</extracomment>
        <translation>tu laisses %1</translation>
    </message>
</context>
<context>
    <name>MatchsticksWords</name>
    <message>
        <source>Take 1 to %1 sticks.</source>
        <translation>Prends de 1 à %1 allumettes.</translation>
    </message>
    <message>
        <source>Take %1 sticks.</source>
        <extracomment>%1 is a list such as &quot;1, 2 or 3&quot;.</extracomment>
        <translation>Prends %1 allumettes.</translation>
    </message>
    <message>
        <source>You can take at most %1 sticks in one turn.</source>
        <translation>Tu peux prendre au plus %1 allumettes par tour.</translation>
    </message>
    <message>
        <source>That amount is not allowed.</source>
        <translation>Ce nombre n’est pas permis.</translation>
    </message>
    <message>
        <source>Only one move is allowed here.</source>
        <extracomment>%1 is a list such as &quot;20, 18 or 17&quot;.</extracomment>
        <translation>Un seul coup est permis ici.</translation>
    </message>
    <message>
        <source>You can leave %1. Which is a trap?</source>
        <translation>Tu peux laisser %1. Lequel est un piège&#xa0;?</translation>
    </message>
    <message>
        <source>So few sticks! Who will get the last one?</source>
        <translation>Si peu d’allumettes&#xa0;! Qui aura la dernière&#xa0;?</translation>
    </message>
    <message>
        <source>Put one stick aside. Count the rest in bundles of %1.</source>
        <translation>Mets une allumette de côté. Compte le reste par paquets de %1.</translation>
    </message>
    <message>
        <source>Count the sticks in bundles of %1. What is left over?</source>
        <translation>Compte les allumettes par paquets de %1. Que reste-t-il&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>Not a trap: %n stick(s) left over.</source>
        <translation>
            <numerusform>Pas un piège&#xa0;: %n allumette en trop.</numerusform>
            <numerusform>Pas un piège&#xa0;: %n allumettes en trop.</numerusform>
        </translation>
    </message>
    <message>
        <source>A trap: only full bundles of %1.</source>
        <translation>Un piège&#xa0;: rien que des paquets complets de %1.</translation>
    </message>
    <message>
        <source>A trap: only the last stick is left.</source>
        <translation>Un piège&#xa0;: il ne reste que la dernière allumette.</translation>
    </message>
    <message>
        <source>A trap: full bundles of %1, and the last stick.</source>
        <translation>Un piège&#xa0;: des paquets complets de %1, et la dernière allumette.</translation>
    </message>
    <message>
        <source>The piles with a cage are the traps.</source>
        <translation>Les tas avec une cage sont les pièges.</translation>
    </message>
    <message>
        <source>In a bundle of %1, whatever one player takes, the other can take the rest.</source>
        <translation>Dans un paquet de %1, quoi que prenne un joueur, l’autre peut prendre le reste.</translation>
    </message>
    <message>
        <source>That leaves full bundles of %1 and the last stick. You finish every bundle, so the other player gets the last stick.</source>
        <translation>Il reste des paquets complets de %1 et la dernière allumette. Tu finis chaque paquet, donc ton adversaire aura la dernière.</translation>
    </message>
    <message>
        <source>That leaves only full bundles of %1. Whatever the other player takes, you take the rest of that bundle.</source>
        <translation>Il ne reste que des paquets complets de %1. Quoi que prenne ton adversaire, tu prends le reste de ce paquet.</translation>
    </message>
    <message numerus="yes">
        <source>%n left over</source>
        <comment>below a group; keep it very short</comment>
        <translation>
            <numerusform>reste %n</numerusform>
            <numerusform>reste %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MoveCode</name>
    <message>
        <source>That is too long to be a move.</source>
        <translation>C’est trop long pour être un coup.</translation>
    </message>
</context>
<context>
    <name>NumberList</name>
    <message>
        <source>This code is ambiguous: it is not clear which numbers belong together. Write them as one list, as in “candy 3-5-7” or “sticks 21 take 1,3,4”.</source>
        <translation>Ce code est ambigu&#xa0;: on ne sait pas quels nombres vont ensemble. Écris-les en une seule liste, comme dans «&#xa0;candy 3-5-7&#xa0;» ou «&#xa0;sticks 21 take 1,3,4&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” does not belong in this code.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas sa place dans ce code.</translation>
    </message>
    <message>
        <source>A code cannot have a negative number.</source>
        <translation>Un code ne peut pas contenir de nombre négatif.</translation>
    </message>
    <message>
        <source>“%1” is ambiguous: it could be one number or several.</source>
        <translation>«&#xa0;%1&#xa0;» est ambigu&#xa0;: cela peut être un seul nombre ou plusieurs.</translation>
    </message>
    <message>
        <source>A code has whole numbers only. Put dashes between rows.</source>
        <translation>Un code n’a que des nombres entiers. Mets des tirets entre les rangées.</translation>
    </message>
    <message>
        <source>A number is missing from “%1”.</source>
        <translation>Il manque un nombre dans «&#xa0;%1&#xa0;».</translation>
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
        <translation>Les pièges commencent par %1, mais ce début ne se répète pas. Ils continuent par %2, puis se répètent tous les %3 tas&#xa0;: %4, et ainsi de suite.</translation>
    </message>
    <message>
        <source>The traps begin with %1, and repeat every %2 piles: %3 and so on.</source>
        <extracomment>%1 and %3 are lists of one or more numbers. %2 is at least 2.</extracomment>
        <translation>Les pièges commencent par %1 et se répètent tous les %2 tas&#xa0;: %3, et ainsi de suite.</translation>
    </message>
</context>
<context>
    <name>Pin</name>
    <message>
        <source>A PIN has %1 to %2 digits or letters.</source>
        <translation>Un code PIN a de %1 à %2 chiffres ou lettres.</translation>
    </message>
</context>
<context>
    <name>PlayText</name>
    <message>
        <source>No allowed move is left.</source>
        <translation>Il ne reste aucun coup permis.</translation>
    </message>
    <message>
        <source>The table is empty.</source>
        <translation>La table est vide.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est finie.</translation>
    </message>
    <message>
        <source>Wait a moment: it is the computer&apos;s turn.</source>
        <translation>Un instant&#xa0;: c’est à l’ordinateur de jouer.</translation>
    </message>
    <message>
        <source>kept the win</source>
        <translation>victoire gardée</translation>
    </message>
    <message>
        <source>gave the win away</source>
        <translation>victoire lâchée</translation>
    </message>
    <message>
        <source>had no winning move</source>
        <translation>aucun coup gagnant</translation>
    </message>
    <message>
        <source>No games played yet</source>
        <translation>Pas encore de partie</translation>
    </message>
    <message>
        <source>You %L1 · Computer %L2 · %3 won</source>
        <extracomment>The wins of each side, and the person&apos;s winning percentage.</extracomment>
        <translation>Toi %L1 · Ordinateur %L2 · %3 gagnées</translation>
    </message>
    <message>
        <source>This is practice. It does not change the score.</source>
        <translation>C’est un entraînement. Le score ne change pas.</translation>
    </message>
    <message>
        <source>You had no turn, so this game does not count.</source>
        <translation>Tu n’as pas joué, donc cette partie ne compte pas.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>À toi de jouer</translation>
    </message>
    <message>
        <source>Computer&apos;s turn</source>
        <translation>À l’ordinateur de jouer</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1 réfléchit…</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <extracomment>%1 is a name, or &quot;Player 1&quot;.</extracomment>
        <translation>À %1 de jouer</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Tu as gagné&#xa0;!</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <extracomment>%1 is a level, or &quot;Computer&quot;.</extracomment>
        <translation>%1 gagne</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <extracomment>%1 is a name, or &quot;Player 1&quot;.</extracomment>
        <translation>%1 gagne&#xa0;!</translation>
    </message>
</context>
<context>
    <name>PlayerName</name>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Un nom peut avoir au plus %1 caractères.</translation>
    </message>
    <message>
        <source>The name is empty.</source>
        <translation>Le nom est vide.</translation>
    </message>
</context>
<context>
    <name>PositionCode</name>
    <message>
        <source>That is too long to be a position code.</source>
        <translation>C’est trop long pour être un code de position.</translation>
    </message>
    <message>
        <source>There is no text. A position code looks like “sticks 21”.</source>
        <translation>Il n’y a pas de texte. Un code de position ressemble à «&#xa0;sticks 21&#xa0;».</translation>
    </message>
    <message>
        <source>A position code names its game, as in “sticks 21” or “candy 3-5-7”.</source>
        <translation>Un code de position nomme son jeu, comme dans «&#xa0;sticks 21&#xa0;» ou «&#xa0;candy 3-5-7&#xa0;».</translation>
    </message>
    <message>
        <source>%1 has no take limit.</source>
        <extracomment>%1 is the name of a game.</extracomment>
        <translation>Le jeu «&#xa0;%1&#xa0;» n’a pas de limite de prise.</translation>
    </message>
    <message>
        <source>After “take” comes a limit from %1 to %3, as in “take 4”, or two or more amounts from %2 to %3, as in “take 1,3,4” or “take 2-4”.</source>
        <translation>Après «&#xa0;take&#xa0;» vient une limite de %1 à %3, comme dans «&#xa0;take 4&#xa0;», ou au moins deux nombres de %2 à %3, comme dans «&#xa0;take 1,3,4&#xa0;» ou «&#xa0;take 2-4&#xa0;».</translation>
    </message>
    <message>
        <source>No move is possible: the smallest take is %1, and the pile has only %2.</source>
        <translation>Aucun coup n’est possible&#xa0;: il faut en prendre au moins %1, et le tas n’en a que %2.</translation>
    </message>
</context>
<context>
    <name>Printout</name>
    <message>
        <source>No program for PDF files could be started. The file is %1.</source>
        <translation>Aucun programme pour les fichiers PDF n’a pu démarrer. Le fichier est %1.</translation>
    </message>
    <message>
        <source>Saved as %1, ready to print.</source>
        <translation>Enregistré sous %1, prêt à imprimer.</translation>
    </message>
    <message>
        <source>The answers are in a file of their own, %1.</source>
        <translation>Le corrigé est dans un fichier à part, %1.</translation>
    </message>
    <message>
        <source>Open both</source>
        <translation>Ouvrir les deux</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>key</source>
        <extracomment>Ends the name of an answer key, as in &quot;worksheet-1234-key.pdf&quot;.</extracomment>
        <translation>corrigé</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>Fichiers PDF</translation>
    </message>
    <message>
        <source>Which paper will you print on?</source>
        <translation>Sur quel papier vas-tu imprimer&#xa0;?</translation>
    </message>
    <message>
        <source>Save the worksheet</source>
        <translation>Enregistrer la fiche</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 existe déjà.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Remplacer</translation>
    </message>
</context>
<context>
    <name>PuzzlePages</name>
    <message>
        <source>First or second, and why?</source>
        <translation>Premier ou second, et pourquoi ?</translation>
    </message>
    <message>
        <source>Name: ______________________________</source>
        <translation>Nom&#xa0;: ______________________________</translation>
    </message>
    <message>
        <source>Choose who starts, so that you win however well the other player plays. If you go first, cross out what you take.</source>
        <translation>Choisis qui commence pour gagner, même si ton adversaire joue très bien. Si tu commences, barre les pièces que tu prends.</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Corrigé</translation>
    </message>
    <message>
        <source>Every winning move is listed. To play a puzzle, copy its code and paste it into Last Pick.</source>
        <translation>Tous les coups gagnants sont indiqués. Pour jouer une énigme, copie son code et colle-le dans Last Pick.</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <extracomment>The number that a worksheet shares with its key.</extracomment>
        <translation>Fiche %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <extracomment>A puzzle&apos;s heading. %1 is its number and %2 its game.</extracomment>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Code: %1</source>
        <translation>Code&#xa0;: %1</translation>
    </message>
    <message>
        <source>I go first</source>
        <translation>Je commence</translation>
    </message>
    <message>
        <source>I go second</source>
        <translation>Je joue en second</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Pourquoi ?</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Second</translation>
    </message>
    <message>
        <source>First: %1</source>
        <extracomment>In an answer key: go first. %1 lists the winning moves.</extracomment>
        <translation>Premier : %1</translation>
    </message>
    <message>
        <source>The rows are then %1, with %2.</source>
        <extracomment>%1 is a position such as &quot;3-5-6&quot;, and %2 a list of sums such as &quot;3 = 2 + 1 and 5 = 4 + 1&quot;.</extracomment>
        <translation>Les rangées font alors %1, avec %2.</translation>
    </message>
    <message>
        <source>worksheet</source>
        <comment>a file&apos;s name</comment>
        <translation>fiche</translation>
    </message>
</context>
<context>
    <name>RoundText</name>
    <message>
        <source>Where is the next trap?</source>
        <translation>Où est le prochain piège&#xa0;?</translation>
    </message>
    <message>
        <source>Make bundles!</source>
        <translation>Fais des paquets&#xa0;!</translation>
    </message>
    <message>
        <source>Who starts?</source>
        <translation>Qui commence&#xa0;?</translation>
    </message>
    <message>
        <source>Take these</source>
        <translation>Prends ceci</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>À toi de jouer</translation>
    </message>
    <message>
        <source>Trapped!</source>
        <translation>Piégé&#xa0;!</translation>
    </message>
    <message>
        <source>Perfect’s turn</source>
        <translation>À Parfait de jouer</translation>
    </message>
    <message>
        <source>Perfect trapped you</source>
        <translation>Parfait te tient au piège</translation>
    </message>
    <message>
        <source>You start in a trap</source>
        <translation>Tu commences dans un piège</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Tu as gagné&#xa0;!</translation>
    </message>
    <message>
        <source>Perfect wins</source>
        <translation>Parfait gagne</translation>
    </message>
    <message>
        <source>Challenge won!</source>
        <translation>Défi gagné&#xa0;!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>Put the cage there. Then play it.</source>
        <translation>Poses-y la cage. Puis joue.</translation>
    </message>
    <message>
        <source>Tie the sticks in bundles of %1.</source>
        <translation>Noue des paquets de %1.</translation>
    </message>
    <message>
        <source>Now win first try, for a star.</source>
        <translation>Maintenant, gagne une étoile du premier coup.</translation>
    </message>
    <message>
        <source>Got you!</source>
        <translation>Je te tiens&#xa0;!</translation>
    </message>
    <message>
        <source>I give up!</source>
        <translation>J’abandonne&#xa0;!</translation>
    </message>
    <message>
        <source>Uh-oh.</source>
        <translation>Oh oh.</translation>
    </message>
    <message>
        <source>Tie a bundle</source>
        <translation>Nouer un paquet</translation>
    </message>
    <message>
        <source>Me</source>
        <extracomment>Answers &quot;Who starts?&quot;.</extracomment>
        <translation>Moi</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Rembobiner</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Manche suivante</translation>
    </message>
    <message>
        <source>You are in the cage.</source>
        <translation>Tu es dans la cage.</translation>
    </message>
    <message>
        <source>Perfect is in the cage.</source>
        <translation>Parfait est dans la cage.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Enter: %1.</source>
        <extracomment>For screen readers. %1 is the text of the yellow button.</extracomment>
        <translation>Entrée&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Stars: %1 of %2.</source>
        <translation>Étoiles&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>Take the same number from both rows, or put back.</source>
        <translation>Prends-en autant dans les deux rangées, ou repose-les.</translation>
    </message>
    <message>
        <source>This is a trap. Let Perfect start!</source>
        <translation>C’est un piège. Laisse Parfait commencer !</translation>
    </message>
    <message>
        <source>Empty the table to win.</source>
        <translation>Vide la table pour gagner.</translation>
    </message>
    <message>
        <source>Whoever empties the table loses!</source>
        <translation>Qui vide la table perd&#xa0;!</translation>
    </message>
    <message>
        <source>Traps you have met: %1.</source>
        <translation>Pièges déjà vus&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>RulesSheet</name>
    <message>
        <source>Wins</source>
        <comment>the last move</comment>
        <translation>Gagne</translation>
    </message>
    <message>
        <source>Loses</source>
        <comment>the last move</comment>
        <translation>Perd</translation>
    </message>
    <message>
        <source>The Apprentice has cups for %1 to %2 sticks.</source>
        <translation>L’Apprenti a des gobelets pour %1 à %2 allumettes.</translation>
    </message>
    <message>
        <source>No move is possible: the smallest take is %1, and the pile has only %2.</source>
        <translation>Aucun coup n’est possible&#xa0;: il faut en prendre au moins %1, et le tas n’en a que %2.</translation>
    </message>
    <message>
        <source>Your charts and Apprentices for other rules are kept.</source>
        <translation>Tes tableaux et tes Apprentis des autres règles sont gardés.</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>Random</source>
        <comment>a level of the computer</comment>
        <translation>Hasard</translation>
    </message>
    <message>
        <source>Takes anything.</source>
        <translation>Joue au hasard.</translation>
    </message>
    <message>
        <source>Plays any move at all.</source>
        <translation>Joue n’importe quel coup.</translation>
    </message>
    <message>
        <source>Casual</source>
        <comment>a level of the computer</comment>
        <translation>Détendu</translation>
    </message>
    <message>
        <source>Slips up often.</source>
        <translation>Se trompe souvent.</translation>
    </message>
    <message>
        <source>Slips often, but never misses a move that wins on the spot.</source>
        <translation>Se trompe souvent, mais ne rate jamais un coup qui gagne tout de suite.</translation>
    </message>
    <message>
        <source>Sharp</source>
        <comment>a level of the computer</comment>
        <translation>Rusé</translation>
    </message>
    <message>
        <source>Rarely slips.</source>
        <translation>Se trompe peu.</translation>
    </message>
    <message>
        <source>Slips now and then, but never misses a move that wins on the spot.</source>
        <translation>Se trompe parfois, mais ne rate jamais un coup qui gagne tout de suite.</translation>
    </message>
    <message>
        <source>Perfect</source>
        <comment>a level of the computer</comment>
        <translation>Parfait</translation>
    </message>
    <message>
        <source>Never slips.</source>
        <translation>Infaillible.</translation>
    </message>
    <message>
        <source>Never slips. It wins whenever a win exists.</source>
        <translation>Ne se trompe jamais. Gagne dès qu’une victoire existe.</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Un ami</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Toi</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordinateur</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>Joueur 1</translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation>Joueur 2</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage. Put a no-break space before the sign if the language has one.</extracomment>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>en_GB</source>
        <extracomment>The locale whose commas and word for &quot;and&quot; this language uses, such as de or zh_CN.</extracomment>
        <translation>fr</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Stands between the numbers of a list such as &quot;1, 3 or 4&quot;.</extracomment>
        <translation>, </translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <extracomment>Ends a list such as &quot;1, 3 or 4&quot;.</extracomment>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>Whoever makes the last move wins.</source>
        <translation>Qui joue le dernier coup gagne.</translation>
    </message>
    <message>
        <source>Whoever makes the last move loses.</source>
        <translation>Qui joue le dernier coup perd.</translation>
    </message>
</context>
<context>
    <name>ScoreCharts</name>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>You %L1, the robots %L2</source>
        <extracomment>The games that each side has won.</extracomment>
        <translation>Toi %L1, les robots %L2</translation>
    </message>
    <message>
        <source>No games played yet</source>
        <translation>Pas encore de partie</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 de victoires</translation>
    </message>
    <message>
        <source>won with %1</source>
        <extracomment>%1 is the percentage of winning moves that were found.</extracomment>
        <translation>gagnée avec %1</translation>
    </message>
    <message>
        <source>lost with %1</source>
        <translation>perdue avec %1</translation>
    </message>
    <message>
        <source>Oldest first: %1.</source>
        <extracomment>For screen readers. %1 is a list such as &quot;won with 100% and lost with 50%&quot;.</extracomment>
        <translation>De la plus ancienne à la plus récente&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Winning moves that you found, game by game</source>
        <translation>Les coups gagnants que tu as trouvés, partie après partie</translation>
    </message>
    <message>
        <source>Your games will make a curve here.</source>
        <translation>Tes parties dessineront ici une courbe.</translation>
    </message>
    <message>
        <source>You won %L1 and lost %L2.</source>
        <extracomment>The games against one robot.</extracomment>
        <translation>Tu en as gagné %L1 et perdu %L2.</translation>
    </message>
    <message>
        <source>Not played yet.</source>
        <translation>Pas encore joué.</translation>
    </message>
</context>
<context>
    <name>Seating</name>
    <message>
        <source>Guest</source>
        <translation>Invité</translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s)</source>
        <translation>
            <numerusform>%Ln victoire</numerusform>
            <numerusform>%Ln victoires</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SetWork</name>
    <message>
        <source>Set work needs 1 to %1 items.</source>
        <translation>Un travail doit avoir de 1 à %1 éléments.</translation>
    </message>
    <message>
        <source>“%1” cannot be set. %2</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas être donné. %2</translation>
    </message>
    <message>
        <source>&quot;reveal&quot; must be true or false, without quotes.</source>
        <translation>&quot;reveal&quot; doit valoir true ou false, sans guillemets.</translation>
    </message>
    <message>
        <source>Set work needs a title of 1 to %1 characters.</source>
        <translation>Un travail doit avoir un titre de 1 à %1 caractères.</translation>
    </message>
    <message>
        <source>The title has lost a letter. Save the file as UTF-8.</source>
        <translation>Le titre a perdu une lettre. Enregistre le fichier en UTF-8.</translation>
    </message>
    <message>
        <source>A pattern needs two or more takes from 1 to 9, such as 1,3,4, or else wythoff or kayles.</source>
        <translation>Un motif demande au moins deux prises de 1 à 9, comme 1,3,4, ou bien wythoff ou kayles.</translation>
    </message>
    <message>
        <source>It is neither a whole code, such as “sticks 21”, nor one of the lessons: %1.</source>
        <translation>Ce n’est ni un code entier, comme «&#xa0;sticks 21&#xa0;», ni l’une des leçons&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>SpokenText</name>
    <message>
        <source>%1: %2</source>
        <extracomment>For screen readers. %1 is a caption such as &quot;You&quot; or &quot;Won&quot;, and %2 its figure.</extracomment>
        <translation>%1&#xa0;: %2</translation>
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
        <translation>Il manque des noms ou des scores, car des fichiers de %1 sont abîmés. Ces fichiers sont conservés.</translation>
    </message>
    <message>
        <source>Some names or scores are missing here, because a newer version of Last Pick saved them in %1. They are left as they are.</source>
        <translation>Il manque ici des noms ou des scores, car une version plus récente de Last Pick les a enregistrés dans %1. Ils restent tels quels.</translation>
    </message>
    <message>
        <source>Scores and games are not being saved, because %1 cannot be written. The disk may be full or read-only.</source>
        <translation>Les scores et les parties ne sont pas enregistrés, car on ne peut pas écrire dans %1. Le disque est peut-être plein ou en lecture seule.</translation>
    </message>
    <message>
        <source>Names or scores may be missing here, because %1 cannot be read.</source>
        <translation>Il manque peut-être ici des noms ou des scores, car il est impossible de lire %1.</translation>
    </message>
    <message>
        <source>%1 cannot be reached. New work is saved when it is back.</source>
        <translation>%1 est inaccessible. Le nouveau travail sera enregistré à son retour.</translation>
    </message>
    <message>
        <source>The settings were damaged, so some are back to their defaults.</source>
        <translation>Les réglages étaient abîmés, certains ont donc repris leur valeur d’origine.</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation>Impossible de lire %1.</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Last Pick. It is left as it is, so changes to it are not being saved.</source>
        <translation>%1 vient d’une version plus récente de Last Pick. Il reste tel quel, ses changements ne sont donc pas enregistrés.</translation>
    </message>
    <message>
        <source>A saved game was damaged, so a new game was dealt.</source>
        <translation>Une partie enregistrée était abîmée, une nouvelle a donc commencé.</translation>
    </message>
    <message>
        <source>The damaged file is kept as %1.</source>
        <translation>Le fichier abîmé est conservé sous le nom %1.</translation>
    </message>
    <message>
        <source>%1 holds erased work, and cannot be deleted. Please delete it by hand.</source>
        <translation>%1 contient du travail effacé et ne peut pas être supprimé. Supprime-le à la main.</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>There is no such file.</source>
        <translation>Ce fichier n’existe pas.</translation>
    </message>
    <message>
        <source>That is a folder or a device, not a file.</source>
        <translation>C’est un dossier ou un périphérique, pas un fichier.</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>Impossible de lire le fichier (%1).</translation>
    </message>
    <message>
        <source>The file cannot be written (%1).</source>
        <translation>Impossible d’écrire le fichier (%1).</translation>
    </message>
    <message>
        <source>The file is bigger than %1 MB, which is the most that is read.</source>
        <translation>Le fichier dépasse %1 Mo, la taille maximale qui est lue.</translation>
    </message>
</context>
<context>
    <name>TryText</name>
    <message>
        <source>%1: wrong number of candies</source>
        <translation>%1 : mauvais nombre de bonbons</translation>
    </message>
    <message>
        <source>%1: right number of candies</source>
        <translation>%1 : bon nombre de bonbons</translation>
    </message>
    <message>
        <source>%1, after a take of %2</source>
        <extracomment>%1 is a position, and %2 how many the computer had just taken.</extracomment>
        <translation>%1, après une prise de %2</translation>
    </message>
    <message>
        <source>%1: went first</source>
        <translation>%1&#xa0;: a commencé</translation>
    </message>
    <message>
        <source>%1: went second</source>
        <translation>%1&#xa0;: a joué en second</translation>
    </message>
    <message>
        <source>%1: took %2</source>
        <translation>%1&#xa0;: a pris %2</translation>
    </message>
    <message>
        <source>%1: left %2</source>
        <translation>%1&#xa0;: a laissé %2</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>avec de l’aide</translation>
    </message>
    <message>
        <source>plays like %1</source>
        <translation>se joue comme %1</translation>
    </message>
    <message>
        <source>a trap</source>
        <translation>un piège</translation>
    </message>
    <message>
        <source>take %1</source>
        <extracomment>The move that would have won.</extracomment>
        <translation>prendre %1</translation>
    </message>
    <message>
        <source>leave %1</source>
        <translation>laisser %1</translation>
    </message>
    <message>
        <source>Always go second.</source>
        <translation>Toujours jouer en second.</translation>
    </message>
    <message>
        <source>Go second, and copy each move.</source>
        <translation>Joue en second, et copie chaque coup.</translation>
    </message>
    <message>
        <source>Go second, and top each turn up to a bundle.</source>
        <translation>Joue en second, et complète un paquet à chaque tour.</translation>
    </message>
    <message>
        <source>Take as many as you can.</source>
        <translation>Prends-en le plus possible.</translation>
    </message>
    <message>
        <source>Leave an even number.</source>
        <translation>Laisse un nombre pair.</translation>
    </message>
    <message>
        <source>Make two rows equal, and ignore the rest.</source>
        <translation>Égalise deux rangées, et ignore le reste.</translation>
    </message>
    <message>
        <source>Get the last one, even when it loses.</source>
        <translation>Prends la dernière, même si elle fait perdre.</translation>
    </message>
    <message>
        <source>Uses the old rule, though the game has changed.</source>
        <translation>Applique l’ancienne règle, alors que le jeu a changé.</translation>
    </message>
    <message>
        <source>%1 of the last %2 missed.</source>
        <translation>%1 erreurs sur les %2 derniers.</translation>
    </message>
    <message>
        <source>%1 is stuck in “%2”.</source>
        <translation>%1 bloque sur «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Seems to believe: %1</source>
        <translation>Semble croire&#xa0;: %1</translation>
    </message>
    <message>
        <source>A group of %1 plays like how many candies?</source>
        <translation>Un groupe de %1 se joue comme combien de bonbons ?</translation>
    </message>
    <message>
        <source>From %1 you leave %2. Who wins now, and how?</source>
        <translation>De %1, tu laisses %2. Qui gagne alors, et comment&#xa0;?</translation>
    </message>
    <message>
        <source>You let me start from %1. Which trap can I leave you?</source>
        <translation>Tu me laisses commencer à %1. Quel piège puis-je te laisser&#xa0;?</translation>
    </message>
    <message>
        <source>You want to start from %1. Can you leave me a trap?</source>
        <translation>Tu veux commencer à %1. Peux-tu me laisser un piège&#xa0;?</translation>
    </message>
    <message>
        <source>%1, last loses</source>
        <extracomment>%1 is what a turn may take.</extracomment>
        <translation>%1, la dernière perd</translation>
    </message>
    <message>
        <source>%1 (take %2)</source>
        <extracomment>%1 is a pile, and %2 what a turn may take from it.</extracomment>
        <translation>%1 (prendre %2)</translation>
    </message>
    <message>
        <source>%1 (last loses)</source>
        <translation>%1 (la dernière perd)</translation>
    </message>
</context>
<context>
    <name>WythoffWords</name>
    <message>
        <source>Take from one row, or the same number from both.</source>
        <translation>Prends dans une rangée, ou autant dans les deux.</translation>
    </message>
    <message>
        <source>%1 from each</source>
        <comment>row of shells; follows “took”</comment>
        <translation>%1 de chaque</translation>
    </message>
    <message>
        <source>Look at the gap between the rows. Taking from both keeps it.</source>
        <translation>Regarde l’écart entre les rangées. Prendre dans les deux ne le change pas.</translation>
    </message>
    <message>
        <source>The gap is %1, and the trap with that gap is %2.</source>
        <translation>L’écart est de %1, et le piège qui a cet écart est %2.</translation>
    </message>
    <message>
        <source>That leaves %1, a trap. A move keeps one row or the gap, and no other trap has either.</source>
        <translation>Il reste %1, un piège. Un coup garde une rangée ou l’écart, et aucun autre piège n’a l’un ou l’autre.</translation>
    </message>
    <message>
        <source>gap %1</source>
        <comment>below some shells; keep it very short</comment>
        <translation>écart %1</translation>
    </message>
</context>
<context>
    <name>lastpick::ApprenticeController</name>
    <message>
        <source>I drew a %1 from cup %2.</source>
        <translation>J’ai tiré un %1 du gobelet %2.</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Quitter la partie</translation>
    </message>
    <message>
        <source>There is no game on the table now.</source>
        <translation>Il n’y a pas de partie sur la table pour l’instant.</translation>
    </message>
    <message>
        <source>My rules are not those of your chart.</source>
        <translation>Mes règles ne sont pas celles de ton tableau.</translation>
    </message>
    <message>
        <source>Teach the Apprentice</source>
        <translation>Entraîne l’Apprenti</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <extracomment>%1 is the name of the Apprentice.</extracomment>
        <translation>%1 gagne</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Tu as gagné&#xa0;!</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Train %1</source>
        <extracomment>A button. %1 is a number of games.</extracomment>
        <translation>%1 parties</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Recommencer…</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>Faire une partie</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>I am training…</source>
        <translation>Je m’entraîne…</translation>
    </message>
    <message>
        <source>Watch my cups: when I lose, I throw away the last token that I drew.</source>
        <translation>Regarde mes gobelets&#xa0;: quand je perds, je jette le dernier jeton que j’ai tiré.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <extracomment>Two players at one seat.</extracomment>
        <translation>%1 et %2</translation>
    </message>
    <message numerus="yes">
        <source>%n token(s)</source>
        <translation>
            <numerusform>%n jeton</numerusform>
            <numerusform>%n jetons</numerusform>
        </translation>
    </message>
    <message>
        <source>Start again with a new Apprentice?</source>
        <translation>Recommencer avec un nouvel Apprenti&#xa0;?</translation>
    </message>
    <message>
        <source>It will forget all that it has learned under these rules.</source>
        <translation>Il oubliera tout ce qu’il a appris avec ces règles.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Recommencer</translation>
    </message>
</context>
<context>
    <name>lastpick::CellPanel</name>
    <message>
        <source>Seems to believe</source>
        <translation>Semble croire</translation>
    </message>
    <message>
        <source>Show it to the class</source>
        <translation>Montrer à la classe</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Last seen: %1</source>
        <translation>Dernière activité&#xa0;: %1</translation>
    </message>
    <message>
        <source>Has not played yet.</source>
        <translation>N’a pas encore joué.</translation>
    </message>
    <message>
        <source>Latest tries, newest first</source>
        <translation>Derniers essais, du plus récent</translation>
    </message>
    <message>
        <source>Ask: %1</source>
        <translation>Demande&#xa0;: %1</translation>
    </message>
    <message>
        <source>At work.</source>
        <translation>En cours.</translation>
    </message>
    <message>
        <source>Not begun.</source>
        <translation>Pas commencé.</translation>
    </message>
    <message>
        <source>Passed.</source>
        <translation>Réussi.</translation>
    </message>
    <message>
        <source>In a pair.</source>
        <translation>À deux.</translation>
    </message>
    <message>
        <source>In a pair with %1.</source>
        <translation>À deux avec %1.</translation>
    </message>
    <message>
        <source>Pressed Reveal.</source>
        <translation>A regardé la solution.</translation>
    </message>
    <message>
        <source>Wrong marks: %1 of %2.</source>
        <translation>Marques fausses&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Juste.</translation>
    </message>
    <message>
        <source>Missed.</source>
        <translation>Faux.</translation>
    </message>
</context>
<context>
    <name>lastpick::ChartController</name>
    <message>
        <source>This chart is for older pupils.</source>
        <translation>Ce tableau est pour les plus grands.</translation>
    </message>
    <message>
        <source>There is no game on the table now.</source>
        <translation>Il n’y a pas de partie sur la table pour l’instant.</translation>
    </message>
    <message>
        <source>Play %1</source>
        <extracomment>A button. %1 is a position, such as &quot;16&quot; or &quot;3-5&quot;.</extracomment>
        <translation>Jouer avec %1</translation>
    </message>
    <message>
        <source>Prove it</source>
        <translation>Prouve-le</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Solution</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>Effacer…</translation>
    </message>
    <message>
        <source>Can you see a pattern?</source>
        <translation>Vois-tu un motif&#xa0;?</translation>
    </message>
    <message>
        <source>Every mark is right!</source>
        <translation>Tout est juste !</translation>
    </message>
    <message>
        <source>Change the columns until the cages line up.</source>
        <translation>Change les colonnes jusqu’à aligner les cages.</translation>
    </message>
    <message>
        <source>Change your mark on %1</source>
        <translation>Change ta marque sur %1</translation>
    </message>
    <message>
        <source>That fits the usual game, but this rule is new!</source>
        <translation>Cela va pour le jeu habituel, mais cette règle est nouvelle !</translation>
    </message>
    <message>
        <source>Here is the pattern</source>
        <translation>Voici le motif</translation>
    </message>
    <message>
        <source>Back to my marks</source>
        <translation>Revoir mes marques</translation>
    </message>
    <message>
        <source>Reveal the pattern already?</source>
        <translation>Montrer déjà la solution&#xa0;?</translation>
    </message>
    <message>
        <source>You have not made a mark yet. It is more fun to find the pattern yourself.</source>
        <translation>Tu n’as encore rien marqué. C’est plus amusant de trouver le motif toi-même.</translation>
    </message>
    <message>
        <source>Show the answers</source>
        <translation>Montrer la solution</translation>
    </message>
    <message>
        <source>Clear this chart?</source>
        <translation>Effacer ce tableau&#xa0;?</translation>
    </message>
    <message>
        <source>All your marks for these rules will go.</source>
        <translation>Toutes tes marques pour ces règles vont disparaître.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
</context>
<context>
    <name>lastpick::ChartView</name>
    <message>
        <source>Chart</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>Cages stand on %1.</source>
        <extracomment>For screen readers. %1 is a list of the cells that are marked as traps.</extracomment>
        <translation>Il y a des cages sur %1.</translation>
    </message>
    <message>
        <source>You may take</source>
        <extracomment>Both stand before pictures of 1, 2, 4 and so on sticks.</extracomment>
        <translation>Tu peux prendre</translation>
    </message>
    <message>
        <source>New rule: take</source>
        <translation>Nouvelle règle&#xa0;: prends</translation>
    </message>
</context>
<context>
    <name>lastpick::ChoiceSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>lastpick::ClassGrid</name>
    <message>
        <source>Those who are stuck come first.</source>
        <translation>Ceux qui bloquent sont en tête.</translation>
    </message>
    <message>
        <source>Sorted by %1, descending.</source>
        <translation>Trié par %1, en ordre décroissant.</translation>
    </message>
    <message>
        <source>Sorted by %1, ascending.</source>
        <translation>Trié par %1, en ordre croissant.</translation>
    </message>
</context>
<context>
    <name>lastpick::ClassListModel</name>
    <message>
        <source>These will be added</source>
        <translation>Noms à ajouter</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Colonne %1</translation>
    </message>
    <message>
        <source>Goes to %1</source>
        <extracomment>%1 is a class.</extracomment>
        <translation>Va en %1</translation>
    </message>
</context>
<context>
    <name>lastpick::ClassListSheet</name>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>Class list</source>
        <translation>Liste de classe</translation>
    </message>
    <message>
        <source>Paste or type the names here.</source>
        <translation>Colle ou écris les noms ici.</translation>
    </message>
    <message>
        <source>These will be added</source>
        <translation>Noms à ajouter</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Add players</source>
        <translation>Ajouter des joueurs</translation>
    </message>
    <message>
        <source>Add pupils to %1</source>
        <translation>Ajouter des élèves à %1</translation>
    </message>
    <message>
        <source>Open a class list</source>
        <translation>Ouvrir une liste de classe</translation>
    </message>
    <message>
        <source>Class lists</source>
        <translation>Listes de classe</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message numerus="yes">
        <source>Add %n player(s)</source>
        <translation>
            <numerusform>Ajouter %n joueur</numerusform>
            <numerusform>Ajouter %n joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Check the ticks. To change a name, click it and type.</source>
        <translation>Vérifie les coches. Pour changer un nom, clique dessus et écris.</translation>
    </message>
    <message>
        <source>Which columns make the name? Tick them in order, the first name first.</source>
        <translation>Quelles colonnes forment le nom ? Coche-les dans l’ordre, le prénom d’abord.</translation>
    </message>
</context>
<context>
    <name>lastpick::ClassModel</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>Rendu</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Seen</source>
        <extracomment>The heading of when each pupil was last seen. Keep it short.</extracomment>
        <translation>Vu</translation>
    </message>
    <message>
        <source>not yet</source>
        <translation>pas encore</translation>
    </message>
    <message>
        <source>never</source>
        <translation>jamais</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>now</source>
        <extracomment>So many minutes ago. Keep it short.</extracomment>
        <translation>à l’instant</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
</context>
<context>
    <name>lastpick::ClassReport</name>
    <message>
        <source>Cannot be read</source>
        <extracomment>In place of a player&apos;s figures. Keep it short.</extracomment>
        <translation>Illisible</translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>A column of the class table. Use Spieler, Joueur, Jugador or 玩家: a class list is known as ours by that word.</extracomment>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Wins without help</source>
        <translation>Victoires sans aide</translation>
    </message>
    <message>
        <source>Lessons passed</source>
        <translation>Leçons réussies</translation>
    </message>
    <message>
        <source>Challenges won</source>
        <translation>Défis gagnés</translation>
    </message>
    <message>
        <source>Last seen</source>
        <translation>Dernière activité</translation>
    </message>
    <message>
        <source>Class</source>
        <extracomment>&quot;Done&quot; and &quot;Out of&quot; are the two numbers of &quot;3 of 4&quot;.</extracomment>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Commencé</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>Rendu</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>Sur</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>no</source>
        <translation>non</translation>
    </message>
</context>
<context>
    <name>lastpick::CollectSheet</name>
    <message>
        <source>Files read</source>
        <translation>Fichiers lus</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Fichiers</translation>
    </message>
    <message>
        <source>A hand-in is not proof against cheating. Under Pupils, work can be given to somebody else at any time.</source>
        <translation>Un travail rendu ne protège pas de la triche. Sous «&#xa0;Élèves&#xa0;», tu peux l’attribuer à quelqu’un d’autre à tout moment.</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Ajouter des fichiers…</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Ajouter un dossier…</translation>
    </message>
    <message>
        <source>Collect work</source>
        <translation>Ramasser les travaux</translation>
    </message>
    <message>
        <source>Last Pick files</source>
        <translation>Fichiers Last Pick</translation>
    </message>
    <message>
        <source>%1: whose is this? Say so under Pupils.</source>
        <translation>%1&#xa0;: à qui est-ce&#xa0;? Indique-le sous «&#xa0;Élèves&#xa0;».</translation>
    </message>
    <message>
        <source>%1: a second child of that name.</source>
        <translation>%1&#xa0;: un deuxième enfant de ce nom.</translation>
    </message>
    <message>
        <source>%1: a new player.</source>
        <translation>%1&#xa0;: un nouveau joueur.</translation>
    </message>
    <message>
        <source>%1: collected.</source>
        <translation>%1&#xa0;: ramassé.</translation>
    </message>
    <message>
        <source>%1: nothing is new.</source>
        <translation>%1&#xa0;: rien de nouveau.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Play as %1</source>
        <translation>Jouer en tant que %1</translation>
    </message>
    <message>
        <source>Reading file %1 of %2…</source>
        <translation>Lecture du fichier %1 sur %2…</translation>
    </message>
    <message>
        <source>Drop the files that were handed in here, or their folder</source>
        <translation>Dépose ici les fichiers rendus, ou leur dossier</translation>
    </message>
    <message numerus="yes">
        <source>Collected the work of %n player(s).</source>
        <translation>
            <numerusform>Le travail de %n joueur est ramassé.</numerusform>
            <numerusform>Le travail de %n joueurs est ramassé.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) to look at.</source>
        <translation>
            <numerusform>%n fichier à vérifier.</numerusform>
            <numerusform>%n fichiers à vérifier.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lastpick::Collector</name>
    <message>
        <source>The folder holds more than %L1 files. Choose the one with the work.</source>
        <translation>Le dossier contient plus de %L1 fichiers. Choisis celui des travaux.</translation>
    </message>
    <message>
        <source>There is no file in this folder.</source>
        <translation>Il n’y a aucun fichier dans ce dossier.</translation>
    </message>
    <message>
        <source>%1 was erased here.</source>
        <translation>Le profil de %1 a été effacé ici.</translation>
    </message>
    <message>
        <source>%1 was removed from the list. Bring them back first.</source>
        <translation>%1 n’est plus dans la liste. Remets d’abord ce nom.</translation>
    </message>
    <message>
        <source>The work has no name on it.</source>
        <translation>Le travail ne porte pas de nom.</translation>
    </message>
</context>
<context>
    <name>lastpick::CupRack</name>
    <message>
        <source>Up for a win, down for a loss</source>
        <translation>Monte s’il gagne, descend s’il perd</translation>
    </message>
    <message>
        <source>Cup %1 holds %2.</source>
        <extracomment>%2 is a list of tokens, such as &quot;1 and 3&quot;.</extracomment>
        <translation>Le gobelet %1 contient %2.</translation>
    </message>
    <message>
        <source>Cup %1 is empty.</source>
        <translation>Le gobelet %1 est vide.</translation>
    </message>
    <message>
        <source>The Apprentice&apos;s cups</source>
        <translation>Les gobelets de l’Apprenti</translation>
    </message>
    <message>
        <source>I give up</source>
        <extracomment>Written in an empty cup. Keep each word very short.</extracomment>
        <translation>Je cède</translation>
    </message>
    <message>
        <source>Apprentice: %1 lost, %2 won</source>
        <translation>Apprenti : perdu %1, gagné %2</translation>
    </message>
    <message>
        <source>Latest wins in a row: %1</source>
        <translation>Victoires de suite&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>lastpick::FilesAndCodes</name>
    <message>
        <source>Open a game or work</source>
        <translation>Ouvrir une partie ou un travail</translation>
    </message>
    <message>
        <source>Last Pick files</source>
        <translation>Fichiers Last Pick</translation>
    </message>
    <message>
        <source>Save this game</source>
        <translation>Enregistrer cette partie</translation>
    </message>
    <message>
        <source>Last Pick games</source>
        <translation>Parties Last Pick</translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>Impossible d’ouvrir %1.</translation>
    </message>
    <message>
        <source>Copied “%1”.</source>
        <translation>«&#xa0;%1&#xa0;» a été copié.</translation>
    </message>
    <message>
        <source>That cannot be played.</source>
        <translation>Impossible de jouer cela.</translation>
    </message>
    <message>
        <source>%1 cannot be saved.</source>
        <translation>Impossible d’enregistrer %1.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Enregistrée sous %1.</translation>
    </message>
</context>
<context>
    <name>lastpick::GameView</name>
    <message>
        <source>Table</source>
        <extracomment>For screen readers: the playing surface.</extracomment>
        <translation>Table</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Pièces</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>Reposer</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Fin du tour</translation>
    </message>
    <message>
        <source>In your hand: %1</source>
        <translation>En main&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>lastpick::HandStrip</name>
    <message>
        <source>Your hand</source>
        <extracomment>Names the dish that the picked pieces go to. Keep it very short.</extracomment>
        <translation>Ta main</translation>
    </message>
</context>
<context>
    <name>lastpick::HelpDialog</name>
    <message>
        <source>Rules and keys</source>
        <translation>Règles et touches</translation>
    </message>
    <message>
        <source>Take-away games that teach you to win.</source>
        <translation>Des jeux de retrait qui t’apprennent à gagner.</translation>
    </message>
    <message>
        <source>Built with Qt %1, which is under the GNU LGPL version 3.</source>
        <translation>Réalisé avec Qt %1, utilisé sous licence GNU LGPL version 3.</translation>
    </message>
    <message>
        <source>The font is Open Sans, under the Apache License 2.0.</source>
        <translation>La police est Open Sans, sous licence Apache 2.0.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>Under Set up you can make the last piece lose, choose which amounts from 1 to %1 a turn may take, or play with %2 to %3 rows of up to %4 candies.</source>
        <translation>Dans Préparer, tu peux décider que la dernière pièce perd, choisir les nombres de 1 à %1 qu’on peut prendre par tour, ou jouer avec %2 à %3 rangées de %4 bonbons au plus.</translation>
    </message>
    <message>
        <source>A game ends when no allowed move is left.</source>
        <translation>Une partie finit quand il ne reste aucun coup permis.</translation>
    </message>
    <message>
        <source>Surprise me deals a start that you can win.</source>
        <translation>Surprends-moi prépare un départ que tu peux gagner.</translation>
    </message>
    <message>
        <source>A second person at this computer.</source>
        <translation>Une deuxième personne sur cet ordinateur.</translation>
    </message>
    <message>
        <source>Making a move</source>
        <translation>Jouer un coup</translation>
    </message>
    <message>
        <source>Click a piece to take it into your hand, or drag across several. Then press End turn.</source>
        <translation>Clique sur une pièce pour la prendre en main, ou glisse sur plusieurs. Appuie ensuite sur Fin du tour.</translation>
    </message>
    <message>
        <source>Until then, you can click an outline or press Put back.</source>
        <translation>Avant cela, tu peux cliquer sur un contour ou appuyer sur Reposer.</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Adversaires</translation>
    </message>
    <message>
        <source>Learning to win</source>
        <translation>Apprendre à gagner</translation>
    </message>
    <message>
        <source>Each press of Hint tells you a little more. Show the secret, in the View menu, regroups the table so that you can see who is winning.</source>
        <translation>Chaque appui sur Indice t’en dit un peu plus. Montrer le secret, dans le menu Affichage, range la table pour que tu voies qui gagne.</translation>
    </message>
    <message>
        <source>After a game, Review shows where it was decided. Learn has two short courses, and in the Lab you can invent rules of your own.</source>
        <translation>Après une partie, Analyse montre où elle s’est décidée. Apprendre propose deux petits cours, et dans le Labo tu peux inventer tes propres règles.</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>Le score</translation>
    </message>
    <message>
        <source>A game against the computer counts once, when it first ends. Undo, a hint or the secret marks it as helped.</source>
        <translation>Une partie contre l’ordinateur compte une fois, quand elle se termine pour la première fois. Un retour en arrière, un indice ou le secret la marque comme aidée.</translation>
    </message>
    <message>
        <source>Games with a friend, games from a file and lessons do not count.</source>
        <translation>Les parties avec un ami, celles d’un fichier et les leçons ne comptent pas.</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>Move over the pieces</source>
        <translation>Se déplacer sur les pièces</translation>
    </message>
    <message>
        <source>Take a piece, or put it back</source>
        <translation>Prendre une pièce, ou la reposer</translation>
    </message>
    <message>
        <source>1 to 9</source>
        <translation>1 à 9</translation>
    </message>
    <message>
        <source>Take that many from the row you are in, and end the turn</source>
        <translation>En prendre autant dans la rangée actuelle, et finir le tour</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
</context>
<context>
    <name>lastpick::LabPage</name>
    <message>
        <source>Lab</source>
        <translation>Labo</translation>
    </message>
    <message>
        <source>Columns</source>
        <extracomment>How many columns the chart of piles has.</extracomment>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Train against</source>
        <extracomment>Stands before the name of a level.</extracomment>
        <translation>S’entraîner contre</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>Règles…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>A chart has %1 to %2 columns.</source>
        <translation>Un tableau a de %1 à %2 colonnes.</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Tableau</translation>
    </message>
</context>
<context>
    <name>lastpick::LastSave</name>
    <message>
        <source>It cannot be saved in %1 now.</source>
        <translation>Impossible de l&apos;enregistrer dans %1 pour le moment.</translation>
    </message>
    <message>
        <source>Where shall your work be saved?</source>
        <translation>Où veux-tu enregistrer ton travail ?</translation>
    </message>
    <message>
        <source>Some of your work is not saved.</source>
        <translation>Une partie de ton travail n&apos;est pas enregistrée.</translation>
    </message>
    <message>
        <source>Save it elsewhere…</source>
        <translation>L&apos;enregistrer ailleurs…</translation>
    </message>
    <message>
        <source>Close without saving</source>
        <translation>Fermer sans enregistrer</translation>
    </message>
    <message>
        <source>Your work is saved in %1.</source>
        <translation>Ton travail est enregistré dans %1.</translation>
    </message>
    <message>
        <source>To bring it back, copy everything in that folder into %1.</source>
        <translation>Pour le récupérer, copie tout le contenu de ce dossier dans %1.</translation>
    </message>
    <message>
        <source>Close Last Pick</source>
        <translation>Fermer Last Pick</translation>
    </message>
</context>
<context>
    <name>lastpick::LineupPanel</name>
    <message>
        <source>Who starts</source>
        <translation>Qui commence</translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>Ton ami</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>Avec indices</translation>
    </message>
    <message>
        <source>A guest</source>
        <translation>Un invité</translation>
    </message>
    <message>
        <source>At this computer.</source>
        <translation>Sur cet ordinateur.</translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation>Tour à tour</translation>
    </message>
</context>
<context>
    <name>lastpick::MainWindow</name>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Coup</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>&amp;Couleurs</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>&amp;Teacher</source>
        <translation>E&amp;nseignant</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;ide</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nouvelle partie</translation>
    </message>
    <message>
        <source>Set &amp;up…</source>
        <translation>&amp;Préparer…</translation>
    </message>
    <message>
        <source>Who &amp;is playing…</source>
        <translation>Qui &amp;joue…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Enregistrer…</translation>
    </message>
    <message>
        <source>&amp;Copy position</source>
        <translation>&amp;Copier la position</translation>
    </message>
    <message>
        <source>&amp;Paste position</source>
        <translation>Co&amp;ller la position</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>&amp;Statistiques</translation>
    </message>
    <message>
        <source>&amp;Hand in my work…</source>
        <translation>Rendre mon tra&amp;vail…</translation>
    </message>
    <message>
        <source>&amp;Teacher’s or parent’s page</source>
        <translation>Page de l’&amp;enseignant ou des parents</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;End turn</source>
        <translation>&amp;Fin du tour</translation>
    </message>
    <message>
        <source>&amp;Put pieces back</source>
        <translation>Re&amp;poser les pièces</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>Revenir en &amp;arrière</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Indice</translation>
    </message>
    <message>
        <source>Show the &amp;secret</source>
        <translation>Montrer le &amp;secret</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>&amp;Animations</translation>
    </message>
    <message>
        <source>&amp;Rules and keys</source>
        <translation>&amp;Règles et touches</translation>
    </message>
    <message>
        <source>&amp;About Last Pick</source>
        <translation>À &amp;propos de Last Pick</translation>
    </message>
    <message>
        <source>More games</source>
        <translation>Autres jeux</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Labo</translation>
    </message>
    <message>
        <source>Pair up</source>
        <extracomment>A button in the bar. Keep it short.</extracomment>
        <translation>À deux</translation>
    </message>
    <message>
        <source>With %1</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Avec %1</translation>
    </message>
    <message>
        <source>Same as the &amp;system</source>
        <translation>Comme le &amp;système</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Clair</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>S&amp;ombre</translation>
    </message>
</context>
<context>
    <name>lastpick::MapView</name>
    <message>
        <source>Your animal</source>
        <translation>Ton animal</translation>
    </message>
    <message>
        <source>My mistakes: %1</source>
        <translation>Mes erreurs&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>lastpick::Markbook</name>
    <message>
        <source>Set new work…</source>
        <translation>Nouveau travail…</translation>
    </message>
    <message>
        <source>Collect…</source>
        <translation>Ramasser…</translation>
    </message>
    <message>
        <source>This work</source>
        <translation>Ce travail</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Enregistrer en fichier…</translation>
    </message>
    <message>
        <source>Set it for a class…</source>
        <translation>Le donner à une classe…</translation>
    </message>
    <message>
        <source>The work was taken back. What pupils have done stays.</source>
        <translation>Le travail est retiré. Ce que les élèves ont fait reste.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Le retirer</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Labo</translation>
    </message>
    <message numerus="yes">
        <source>%n need(s) help</source>
        <translation>
            <numerusform>%n a besoin d’aide</numerusform>
            <numerusform>%n ont besoin d’aide</numerusform>
        </translation>
    </message>
    <message>
        <source>Set work</source>
        <translation>Travail à faire</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Parcours</translation>
    </message>
    <message>
        <source>There are no pupils here yet.</source>
        <translation>Il n’y a pas encore d’élèves ici.</translation>
    </message>
    <message>
        <source>No work is set yet.</source>
        <translation>Aucun travail n’est encore donné.</translation>
    </message>
    <message>
        <source>Begun: %1 of %2</source>
        <translation>Ont commencé&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Save the marks…</source>
        <translation>Enregistrer les résultats…</translation>
    </message>
    <message>
        <source>Save the table…</source>
        <translation>Enregistrer le tableau…</translation>
    </message>
    <message>
        <source>Save the table</source>
        <translation>Enregistrer le tableau</translation>
    </message>
    <message>
        <source>Table for a spreadsheet</source>
        <translation>Tableau pour un tableur</translation>
    </message>
    <message>
        <source>progress</source>
        <extracomment>The name suggested for the table&apos;s file.</extracomment>
        <translation>progrès</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Enregistrée sous %1.</translation>
    </message>
    <message>
        <source>Saved as %1. Pupils open it with a double click.</source>
        <translation>Enregistré sous %1. Les élèves l’ouvrent d’un double clic.</translation>
    </message>
    <message>
        <source>Last Pick files</source>
        <translation>Fichiers Last Pick</translation>
    </message>
    <message>
        <source>Which class gets this work too?</source>
        <translation>Quelle autre classe reçoit ce travail&#xa0;?</translation>
    </message>
    <message>
        <source>Set this work</source>
        <translation>Donner ce travail</translation>
    </message>
    <message>
        <source>The work is set there too.</source>
        <translation>Le travail y est donné aussi.</translation>
    </message>
</context>
<context>
    <name>lastpick::MorePage</name>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>New games, new secrets</source>
        <translation>Nouveaux jeux, nouveaux secrets</translation>
    </message>
</context>
<context>
    <name>lastpick::NameList</name>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n élève</numerusform>
            <numerusform>%n élèves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lastpick::NamePage</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>No, start from zero</source>
        <translation>Non, partir de zéro</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Nouveau joueur</translation>
    </message>
    <message>
        <source>Type your partner’s name:</source>
        <translation>Écris le nom de ton partenaire&#xa0;:</translation>
    </message>
    <message>
        <source>Type your name:</source>
        <translation>Écris ton nom&#xa0;:</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Each player has their own scores and lessons.</source>
        <translation>Chaque joueur a ses propres scores et ses leçons.</translation>
    </message>
    <message numerus="yes">
        <source>%n finished game(s)</source>
        <translation>
            <numerusform>%n partie finie</numerusform>
            <numerusform>%n parties finies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lesson(s) passed</source>
        <translation>
            <numerusform>%n leçon réussie</numerusform>
            <numerusform>%n leçons réussies</numerusform>
        </translation>
    </message>
    <message>
        <source>Is the work so far yours, %1?</source>
        <translation>C’est toi qui as joué jusqu’ici, %1 ?</translation>
    </message>
    <message>
        <source>%1 has %2.</source>
        <extracomment>%1 is &quot;Player 1&quot;, and %2 &quot;3 finished games and 2 lessons passed&quot;.</extracomment>
        <translation>%1 a %2.</translation>
    </message>
    <message>
        <source>Yes, it is mine</source>
        <translation>Oui, c’est moi</translation>
    </message>
</context>
<context>
    <name>lastpick::NoticeBar</name>
    <message>
        <source>Notice</source>
        <translation>Avis</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>lastpick::PaperTab</name>
    <message>
        <source>Lesson plans</source>
        <translation>Plans de séance</translation>
    </message>
    <message>
        <source>Set its work…</source>
        <translation>Donner son travail…</translation>
    </message>
    <message>
        <source>Before and after…</source>
        <translation>Avant et après…</translation>
    </message>
    <message>
        <source>The lesson plan</source>
        <translation>Le plan de séance</translation>
    </message>
    <message>
        <source>Worksheet and key…</source>
        <translation>Fiche et corrigé…</translation>
    </message>
    <message>
        <source>Chart and key…</source>
        <translation>Tableau et corrigé…</translation>
    </message>
    <message>
        <source>Certificates…</source>
        <translation>Diplômes…</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minutes</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Déroulement</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>The answers</source>
        <translation>Les réponses</translation>
    </message>
    <message>
        <source>Which chart?</source>
        <translation>Quel tableau&#xa0;?</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>Nobody has won a Challenge yet. Each one that is won earns a certificate.</source>
        <translation>Personne n’a encore gagné de Défi. Chaque Défi gagné donne un diplôme.</translation>
    </message>
</context>
<context>
    <name>lastpick::PieceButton</name>
    <message>
        <source>%1, in your hand</source>
        <extracomment>For screen readers. %1 is a piece&apos;s name, such as &quot;Stick 4 of 21&quot;.</extracomment>
        <translation>%1, dans ta main</translation>
    </message>
    <message>
        <source>%1, marked</source>
        <extracomment>For screen readers. %1 is a piece&apos;s name, such as &quot;Stick 4 of 21&quot;.</extracomment>
        <translation>%1, avec une marque</translation>
    </message>
</context>
<context>
    <name>lastpick::PinSheet</name>
    <message>
        <source>PIN</source>
        <translation>Code PIN</translation>
    </message>
    <message>
        <source>The PIN again</source>
        <translation>Le code PIN à nouveau</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Choose a PIN for the Teacher page</source>
        <translation>Choisis un code PIN pour la page Enseignant</translation>
    </message>
    <message>
        <source>The teacher’s PIN</source>
        <translation>Le code PIN de l’enseignant</translation>
    </message>
    <message>
        <source>Set the PIN</source>
        <translation>Enregistrer le code</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>The PIN stops clicks. Only the folder’s permissions stop a file manager. If you forget it, run: lastpick-cli pin clear</source>
        <translation>Le code PIN arrête les clics. Seuls les droits du dossier arrêtent un gestionnaire de fichiers. En cas d’oubli, lance&#xa0;: lastpick-cli pin clear</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>Ce n’est pas le bon code.</translation>
    </message>
    <message>
        <source>The two are not the same.</source>
        <translation>Les deux sont différents.</translation>
    </message>
    <message numerus="yes">
        <source>Wait %n second(s).</source>
        <translation>
            <numerusform>Attends %n seconde.</numerusform>
            <numerusform>Attends %n secondes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lastpick::PlayController</name>
    <message>
        <source>This game has replaced an unfinished one.</source>
        <translation>Cette partie en a remplacé une qui n’était pas finie.</translation>
    </message>
    <message>
        <source>Then press End turn.</source>
        <translation>Appuie ensuite sur Fin du tour.</translation>
    </message>
    <message>
        <source>Undo to where I could win</source>
        <translation>Revenir où je pouvais gagner</translation>
    </message>
    <message>
        <source>A game counts only the first time it ends.</source>
        <translation>Une partie ne compte qu’à sa première fin.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Revenir</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Old game</source>
        <translation>Ancienne partie</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Easier opponent</source>
        <translation>Plus facile</translation>
    </message>
    <message>
        <source>Set up…</source>
        <translation>Préparer…</translation>
    </message>
</context>
<context>
    <name>lastpick::PlayerChip</name>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
</context>
<context>
    <name>lastpick::PlayerTiles</name>
    <message>
        <source>Playing now</source>
        <translation>En train de jouer</translation>
    </message>
</context>
<context>
    <name>lastpick::PlayersSheet</name>
    <message>
        <source>Find a name</source>
        <translation>Chercher un nom</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>Toutes les classes</translation>
    </message>
    <message>
        <source>Change my name</source>
        <translation>Changer mon nom</translation>
    </message>
    <message>
        <source>Work alone</source>
        <translation>Travailler en solo</translation>
    </message>
    <message>
        <source>Lessons and the Lab count for both of you. Scores do not.</source>
        <translation>Les leçons et le Labo comptent pour vous deux. Pas les scores.</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Nouveau joueur</translation>
    </message>
    <message>
        <source>Who works with %1?</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Qui travaille avec %1&#xa0;?</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>Who is playing in %1?</source>
        <translation>Qui joue en %1&#xa0;?</translation>
    </message>
    <message>
        <source>Give my name</source>
        <translation>Donner mon nom</translation>
    </message>
</context>
<context>
    <name>lastpick::PositionSheet</name>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Add this table</source>
        <translation>Ajouter cette table</translation>
    </message>
</context>
<context>
    <name>lastpick::PupilsTab</name>
    <message>
        <source>Pupils</source>
        <translation>Élèves</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>Move…</source>
        <translation>Déplacer…</translation>
    </message>
    <message>
        <source>Join…</source>
        <translation>Fusionner…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Faire revenir</translation>
    </message>
    <message>
        <source>Erase…</source>
        <translation>Effacer…</translation>
    </message>
    <message>
        <source>Accept the loss</source>
        <translation>Accepter la perte</translation>
    </message>
    <message>
        <source>Add pupils…</source>
        <translation>Ajouter des élèves…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Revenir</translation>
    </message>
    <message>
        <source>Rename the class…</source>
        <translation>Renommer la classe…</translation>
    </message>
    <message>
        <source>Archive this class</source>
        <translation>Archiver cette classe</translation>
    </message>
    <message>
        <source>Restore this class</source>
        <translation>Restaurer cette classe</translation>
    </message>
    <message>
        <source>Erase this class…</source>
        <translation>Effacer cette classe…</translation>
    </message>
    <message>
        <source>The pupil’s name:</source>
        <translation>Nom de l’élève&#xa0;:</translation>
    </message>
    <message>
        <source>%1 was removed. Their work is kept.</source>
        <translation>%1 n’est plus dans la liste. Son travail est conservé.</translation>
    </message>
    <message>
        <source>%1 is back.</source>
        <translation>%1 est de retour.</translation>
    </message>
    <message>
        <source>The list was taken back.</source>
        <translation>La liste a été retirée.</translation>
    </message>
    <message>
        <source>The name of the class:</source>
        <translation>Nom de la classe&#xa0;:</translation>
    </message>
    <message>
        <source>The class is archived, and its pupils’ work is kept.</source>
        <translation>La classe est archivée, et le travail de ses élèves est conservé.</translation>
    </message>
    <message>
        <source>Whose is this?</source>
        <translation>À qui est-ce&#xa0;?</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Retirés</translation>
    </message>
    <message>
        <source>Work without a name</source>
        <translation>Travail sans nom</translation>
    </message>
    <message>
        <source>“%1”, perhaps a second one</source>
        <extracomment>%1 is the name on a hand-in, which a pupil of the class has too.</extracomment>
        <translation>«&#xa0;%1&#xa0;», peut-être un homonyme</translation>
    </message>
    <message>
        <source>“%1”: %2?</source>
        <extracomment>%1 is the name on a hand-in, and %2 the pupil whom it may mean.</extracomment>
        <translation>«&#xa0;%1&#xa0;»&#xa0;: %2&#xa0;?</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>This work counts for them:</source>
        <translation>Ce travail compte pour l’élève&#xa0;:</translation>
    </message>
    <message>
        <source>No work yet.</source>
        <translation>Pas encore de travail.</translation>
    </message>
    <message>
        <source>This work counts for nobody yet.</source>
        <translation>Ce travail ne compte encore pour personne.</translation>
    </message>
    <message>
        <source>There are no pupils here yet.</source>
        <translation>Il n’y a pas encore d’élèves ici.</translation>
    </message>
    <message>
        <source>Handed in: %1</source>
        <extracomment>%1 is a file, after the folder that it lay in.</extracomment>
        <translation>Rendu&#xa0;: %1</translation>
    </message>
    <message>
        <source>Done here</source>
        <translation>Fait ici</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <extracomment>%1 is &quot;Done here&quot; or &quot;Handed in: …&quot;, and %2 another pupil.</extracomment>
        <translation>%1, avec %2</translation>
    </message>
    <message numerus="yes">
        <source>%n finished game(s)</source>
        <translation>
            <numerusform>%n partie finie</numerusform>
            <numerusform>%n parties finies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lesson(s) passed</source>
        <translation>
            <numerusform>%n leçon réussie</numerusform>
            <numerusform>%n leçons réussies</numerusform>
        </translation>
    </message>
    <message>
        <source>Whose work is this? Tick one pupil, or two.</source>
        <translation>À qui est ce travail&#xa0;? Coche un élève, ou deux.</translation>
    </message>
    <message>
        <source>Give</source>
        <translation>Attribuer</translation>
    </message>
    <message>
        <source>Nobody for now</source>
        <translation>Personne pour l’instant</translation>
    </message>
    <message>
        <source>A new pupil…</source>
        <translation>Un nouvel élève…</translation>
    </message>
    <message>
        <source>The work waits under “Whose is this?”.</source>
        <translation>Le travail attend sous «&#xa0;À qui est-ce&#xa0;?&#xa0;».</translation>
    </message>
    <message>
        <source>The work now counts for %1.</source>
        <translation>Le travail compte maintenant pour %1.</translation>
    </message>
    <message>
        <source>Move %1 to which class?</source>
        <translation>Dans quelle classe va %1&#xa0;?</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Coup</translation>
    </message>
    <message>
        <source>%1 has moved.</source>
        <translation>%1 a changé de classe.</translation>
    </message>
    <message>
        <source>%1 is the same child as…</source>
        <translation>%1 est le même enfant que…</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Fusionner</translation>
    </message>
    <message numerus="yes">
        <source>Added %n pupil(s). The first is “%1”.</source>
        <translation>
            <numerusform>%n élève ajouté&#xa0;: «&#xa0;%1&#xa0;».</numerusform>
            <numerusform>%n élèves ajoutés. Le premier est «&#xa0;%1&#xa0;».</numerusform>
        </translation>
    </message>
    <message>
        <source>Erasing needs a PIN.</source>
        <translation>Pour effacer, il faut un code PIN.</translation>
    </message>
    <message>
        <source>%1 was erased.</source>
        <translation>Le profil de %1 a été effacé.</translation>
    </message>
    <message>
        <source>Erase %1 for good?</source>
        <translation>Effacer %1 pour de bon ?</translation>
    </message>
    <message>
        <source>This deletes every name and all the work. It cannot be undone.</source>
        <translation>Cela supprime tous les noms et tout le travail. C’est irréversible.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
</context>
<context>
    <name>lastpick::ReviewController</name>
    <message>
        <source>Move %1</source>
        <translation>Coup %1</translation>
    </message>
    <message>
        <source>Press a button to go on.</source>
        <translation>Appuie sur un bouton pour continuer.</translation>
    </message>
    <message>
        <source>Close review</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Show the verdicts</source>
        <translation>Voir les verdicts</translation>
    </message>
    <message>
        <source>Try this move again</source>
        <translation>Rejouer ce coup</translation>
    </message>
    <message>
        <source>Find the winning move</source>
        <translation>Trouve le coup gagnant</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>Trouveras-tu un meilleur coup&#xa0;?</translation>
    </message>
    <message>
        <source>This does not change the score.</source>
        <translation>Cela ne change pas le score.</translation>
    </message>
    <message>
        <source>That wins!</source>
        <translation>Ça gagne&#xa0;!</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>Pas celui-là</translation>
    </message>
    <message>
        <source>You found a winning move.</source>
        <translation>Tu as trouvé un coup gagnant.</translation>
    </message>
    <message>
        <source>That move gives the win away too.</source>
        <translation>Ce coup aussi laisse filer la victoire.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Montre-moi</translation>
    </message>
    <message>
        <source>Show me why</source>
        <translation>Voir pourquoi</translation>
    </message>
    <message>
        <source>Show the move</source>
        <translation>Voir le coup</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Erreur suivante</translation>
    </message>
</context>
<context>
    <name>lastpick::Roster</name>
    <message>
        <source>That player is not on the list.</source>
        <translation>Ce joueur n’est pas dans la liste.</translation>
    </message>
    <message>
        <source>There is already a player called “%1”.</source>
        <translation>Un joueur s’appelle déjà «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>There can be no more than %1 players.</source>
        <extracomment>%1 is 500.</extracomment>
        <translation>Il ne peut pas y avoir plus de %1 joueurs.</translation>
    </message>
</context>
<context>
    <name>lastpick::RoundView</name>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Pièces</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Fin du tour</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>Reposer</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Certificate…</source>
        <translation>Diplôme…</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>À toi de jouer</translation>
    </message>
    <message>
        <source>In your hand: %1</source>
        <translation>En main&#xa0;: %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>lastpick::RulesSheet</name>
    <message>
        <source>Invent the rules</source>
        <translation>Invente les règles</translation>
    </message>
    <message>
        <source>You may take</source>
        <translation>Tu peux prendre</translation>
    </message>
    <message>
        <source>The last move</source>
        <translation>Le dernier coup</translation>
    </message>
    <message>
        <source>Or try a good one, from easy to hard</source>
        <translation>Ou essaie celles-ci, de facile à difficile</translation>
    </message>
    <message>
        <source>Sticks</source>
        <translation>Allumettes</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>Qui commence</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>Utiliser ces règles</translation>
    </message>
</context>
<context>
    <name>lastpick::SchoolFeatures</name>
    <message>
        <source>Your work needs your name. What is it?</source>
        <translation>Il faut ton nom sur ton travail. Comment t’appelles-tu&#xa0;?</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Rendre</translation>
    </message>
    <message>
        <source>Give your teacher %1, from the folder %2.</source>
        <extracomment>%1 is a file or two, and %2 a folder.</extracomment>
        <translation>Donne à ton professeur %1, du dossier %2.</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>Afficher le dossier</translation>
    </message>
</context>
<context>
    <name>lastpick::Seat</name>
    <message>
        <source>Choose another opponent</source>
        <translation>Choisir un autre adversaire</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>In a cage.</source>
        <translation>En cage.</translation>
    </message>
</context>
<context>
    <name>lastpick::Session</name>
    <message>
        <source>“%1” was removed from the players in another window. What you play here is still saved.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>On a retiré «&#xa0;%1&#xa0;» des joueurs dans une autre fenêtre. Ce que tu joues ici est quand même enregistré.</translation>
    </message>
    <message>
        <source>The player who was playing here has been erased.</source>
        <translation>Le joueur qui jouait ici a été effacé.</translation>
    </message>
    <message>
        <source>“%1” had been removed in another window, but has played on and so is back on the list.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>«&#xa0;%1&#xa0;» a continué à jouer après son retrait dans une autre fenêtre, et revient donc dans la liste.</translation>
    </message>
</context>
<context>
    <name>lastpick::SessionNotices</name>
    <message>
        <source>Accept the loss</source>
        <translation>Accepter la perte</translation>
    </message>
</context>
<context>
    <name>lastpick::SetWorkSheet</name>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>A title, such as “Week 1”</source>
        <translation>Un titre, comme «&#xa0;Semaine 1&#xa0;»</translation>
    </message>
    <message>
        <source>Lesson plans</source>
        <translation>Plans de séance</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Travail donné</translation>
    </message>
    <message>
        <source>Add a table…</source>
        <translation>Ajouter une table…</translation>
    </message>
    <message>
        <source>A code</source>
        <translation>Un code</translation>
    </message>
    <message>
        <source>Or a code, such as candy 3-5-7 or lab 1,3,4</source>
        <translation>Ou un code, comme candy 3-5-7 ou lab 1,3,4</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Pupils may reveal a chart’s answers</source>
        <translation>Les élèves peuvent voir la solution d’un tableau</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Set this work</source>
        <translation>Donner ce travail</translation>
    </message>
    <message>
        <source>A table to win</source>
        <translation>Une table à gagner</translation>
    </message>
    <message>
        <source>New work</source>
        <translation>Nouveau travail</translation>
    </message>
    <message>
        <source>New work for %1</source>
        <translation>Nouveau travail pour %1</translation>
    </message>
    <message>
        <source>Start from a lesson plan…</source>
        <translation>Partir d’un plan de séance…</translation>
    </message>
    <message>
        <source>Pupils see the work in the order in which you tick it.</source>
        <translation>Les élèves voient le travail dans l’ordre où tu le coches.</translation>
    </message>
</context>
<context>
    <name>lastpick::SetupSheet</name>
    <message>
        <source>Who will you play?</source>
        <translation>Contre qui joues-tu&#xa0;?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
</context>
<context>
    <name>lastpick::StartPanel</name>
    <message>
        <source>Surprise me</source>
        <translation>Surprends-moi</translation>
    </message>
    <message>
        <source>You may take</source>
        <translation>Tu peux prendre</translation>
    </message>
    <message>
        <source>The last move</source>
        <translation>Le dernier coup</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Wins</source>
        <extracomment>What the last move does to the player who makes it.</extracomment>
        <translation>Gagne</translation>
    </message>
    <message>
        <source>Loses</source>
        <translation>Perd</translation>
    </message>
    <message>
        <source>Type a whole number in each box.</source>
        <translation>Tape un nombre entier dans chaque case.</translation>
    </message>
</context>
<context>
    <name>lastpick::StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Scores by game and level</source>
        <translation>Scores par jeu et par niveau</translation>
    </message>
    <message>
        <source>Game and
level</source>
        <extracomment>A column of the statistics. Keep each line short.</extracomment>
        <translation>Jeu et
niveau</translation>
    </message>
    <message>
        <source>Played</source>
        <extracomment>A column of the statistics. Keep each line short.</extracomment>
        <translation>Jouées</translation>
    </message>
    <message>
        <source>Won</source>
        <extracomment>A column of the statistics. Keep each line short.</extracomment>
        <translation>Gagn.</translation>
    </message>
    <message>
        <source>Lost</source>
        <extracomment>A column of the statistics. Keep each line short.</extracomment>
        <translation>Perd.</translation>
    </message>
    <message>
        <source>Win
rate</source>
        <extracomment>A column of the statistics. Keep each line short.</extracomment>
        <translation>Taux de
succès</translation>
    </message>
    <message>
        <source>Won with
no help</source>
        <extracomment>A column of the statistics. Keep each line short.</extracomment>
        <translation>Sans
aide</translation>
    </message>
    <message>
        <source>Streak</source>
        <extracomment>A column of the statistics. Keep each line short.</extracomment>
        <translation>Série</translation>
    </message>
    <message>
        <source>Best
streak</source>
        <extracomment>A column of the statistics. Keep each line short.</extracomment>
        <translation>Série
record</translation>
    </message>
    <message>
        <source>Given
up</source>
        <extracomment>A column of the statistics. Keep each line short.</extracomment>
        <translation>Aban-
dons</translation>
    </message>
    <message>
        <source>Winning
moves</source>
        <extracomment>A column of the statistics. Keep each line short.</extracomment>
        <translation>Coups
justes</translation>
    </message>
    <message>
        <source>Games given up do not count in the win rate. Winning moves: how often you found one when there was one.</source>
        <translation>Les abandons n’entrent pas dans le taux de succès. Coups justes&#xa0;: combien de fois tu as trouvé un coup gagnant quand il y en avait un.</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Recommencer…</translation>
    </message>
    <message>
        <source>Bring the old scores back</source>
        <translation>Récupérer les anciens scores</translation>
    </message>
    <message>
        <source>All the figures</source>
        <translation>Tous les chiffres</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Your scores</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Tes scores</translation>
    </message>
    <message>
        <source>Scores of %1</source>
        <translation>Scores&#xa0;: %1</translation>
    </message>
    <message>
        <source>All</source>
        <extracomment>The tab for all games together.</extracomment>
        <translation>Tous</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Tous les jeux</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>For screen readers. %1 is a game and %2 a level.</extracomment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>The scores are back to zero.</source>
        <translation>Les scores sont remis à zéro.</translation>
    </message>
    <message>
        <source>Set all scores back to zero?</source>
        <translation>Remettre tous les scores à zéro&#xa0;?</translation>
    </message>
    <message>
        <source>You can bring them back at any time.</source>
        <translation>Tu peux les récupérer à tout moment.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>The old scores are back.</source>
        <translation>Les anciens scores sont de retour.</translation>
    </message>
    <message>
        <source>Back to the robots</source>
        <translation>Retour aux robots</translation>
    </message>
</context>
<context>
    <name>lastpick::Stepper</name>
    <message>
        <source>%1: fewer</source>
        <extracomment>For screen readers. %1 names a number, such as &quot;Sticks&quot;.</extracomment>
        <translation>%1&#xa0;: moins</translation>
    </message>
    <message>
        <source>%1: more</source>
        <extracomment>For screen readers. %1 names a number, such as &quot;Sticks&quot;.</extracomment>
        <translation>%1&#xa0;: plus</translation>
    </message>
</context>
<context>
    <name>lastpick::TakeToggles</name>
    <message>
        <source>Allow at least two amounts, so that there is a choice.</source>
        <translation>Permets au moins deux nombres, pour qu’il y ait un choix.</translation>
    </message>
</context>
<context>
    <name>lastpick::TeacherPage</name>
    <message>
        <source>Teacher</source>
        <translation>Enseignant</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Classes</translation>
    </message>
    <message>
        <source>New class…</source>
        <translation>Nouvelle classe…</translation>
    </message>
    <message>
        <source>Past classes</source>
        <translation>Anciennes classes</translation>
    </message>
    <message>
        <source>Teacher’s pages</source>
        <translation>Pages de l’enseignant</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Travail</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Élèves</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Pupils who share this data folder now find it in Learn. For others, choose “This work” and save it as a file.</source>
        <translation>Les élèves qui partagent ce dossier le trouvent dans Apprendre. Pour les autres, choisis «&#xa0;Ce travail&#xa0;» et enregistre-le dans un fichier.</translation>
    </message>
    <message>
        <source>Data folder: %1</source>
        <translation>Dossier de données&#xa0;: %1</translation>
    </message>
    <message>
        <source>The PIN is set.</source>
        <translation>Le code PIN est enregistré.</translation>
    </message>
    <message>
        <source>Change the PIN…</source>
        <translation>Changer le code PIN…</translation>
    </message>
    <message>
        <source>Set a PIN…</source>
        <translation>Choisir un code PIN…</translation>
    </message>
    <message>
        <source>Lock and leave</source>
        <translation>Verrouiller et quitter</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message numerus="yes">
        <source>%n need(s) help</source>
        <translation>
            <numerusform>%n a besoin d’aide</numerusform>
            <numerusform>%n ont besoin d’aide</numerusform>
        </translation>
    </message>
    <message>
        <source>The name of the class:</source>
        <translation>Nom de la classe&#xa0;:</translation>
    </message>
</context>
<context>
    <name>lastpick::WorkCard</name>
    <message>
        <source>Set work</source>
        <translation>Travail à faire</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Rendre</translation>
    </message>
    <message>
        <source>This is your next step.</source>
        <translation>C’est ta prochaine étape.</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>Terminée.</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>Fait&#xa0;: %1 sur %2</translation>
    </message>
</context>
<context>
    <name>lastpick::WorkRow</name>
    <message>
        <source>Give to…</source>
        <translation>Attribuer à…</translation>
    </message>
</context>
<context>
    <name>lastpick::WorksheetDialog</name>
    <message>
        <source>Worksheet</source>
        <translation>Fiche d’exercices</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Fiche</translation>
    </message>
    <message>
        <source>Matchsticks and Candy Trail</source>
        <translation>Allumettes et Piste de bonbons</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Varied</source>
        <translation>Variées</translation>
    </message>
    <message>
        <source>The same in every puzzle</source>
        <translation>Les mêmes partout</translation>
    </message>
    <message>
        <source>Allowed takes</source>
        <translation>Prises permises</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>The last move wins</source>
        <translation>Le dernier coup gagne</translation>
    </message>
    <message>
        <source>The last move loses</source>
        <translation>Le dernier coup perd</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Énigmes</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Other puzzles</source>
        <translation>Autres énigmes</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>Enregistrer le PDF…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Corrigé</translation>
    </message>
    <message>
        <source>A sheet has %1 to %2 puzzles.</source>
        <translation>Une fiche a de %1 à %2 énigmes.</translation>
    </message>
</context>
</TS>
