<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>ApprenticeText</name>
    <message>
        <source>Apprentice</source>
        <extracomment>The name of an opponent that learns by losing.</extracomment>
        <translation>Aprendiz</translation>
    </message>
    <message numerus="yes">
        <source>The Apprentice starts, with %n stick(s).</source>
        <translation>
            <numerusform>Empieza el Aprendiz, con %n cerilla.</numerusform>
            <numerusform>Empieza el Aprendiz, con %n cerillas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The Apprentice goes second, from %n stick(s).</source>
        <translation>
            <numerusform>El Aprendiz juega segundo, con %n cerilla.</numerusform>
            <numerusform>El Aprendiz juega segundo, con %n cerillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>I know nothing yet. Will you teach me?</source>
        <translation>Aún no sé nada. ¿Me enseñas?</translation>
    </message>
    <message>
        <source>I am still learning. Shall we go on?</source>
        <translation>Sigo aprendiendo. ¿Continuamos?</translation>
    </message>
    <message>
        <source>I have a cup for each pile. I draw a token from it, and take that many sticks. When I lose, I throw away the token I drew last.</source>
        <translation>Tengo un vaso para cada montón. Saco una ficha y tomo tantas cerillas como diga. Cuando pierdo, tiro la última que saqué.</translation>
    </message>
    <message>
        <source>I won, so I keep all my tokens.</source>
        <translation>He ganado, así que me quedo con todas mis fichas.</translation>
    </message>
    <message>
        <source>I learn only when I lose.</source>
        <translation>Solo aprendo cuando pierdo.</translation>
    </message>
    <message>
        <source>I will never take %1 from %2 again.</source>
        <translation>Nunca más tomaré %1 cuando haya %2.</translation>
    </message>
    <message>
        <source>I drew no token, so I have none to throw away.</source>
        <translation>No he sacado ninguna ficha, así que no tengo nada que tirar.</translation>
    </message>
    <message>
        <source>Cup %1 is empty, so I give up.</source>
        <translation>El vaso %1 está vacío, así que me rindo.</translation>
    </message>
    <message>
        <source>I throw away the token that led there.</source>
        <translation>Tiro la ficha que me llevó hasta ahí.</translation>
    </message>
    <message>
        <source>I lost, so I throw away the token I drew last.</source>
        <translation>He perdido, así que tiro la última ficha que saqué.</translation>
    </message>
    <message>
        <source>I lost.</source>
        <translation>He perdido.</translation>
    </message>
    <message numerus="yes">
        <source>I have played %n game(s) against %1.</source>
        <extracomment>%1 is the name of a level, such as &quot;Perfect&quot;.</extracomment>
        <translation>
            <numerusform>He jugado %n partida contra %1.</numerusform>
            <numerusform>He jugado %n partidas contra %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>I threw away %n token(s).</source>
        <translation>
            <numerusform>He tirado %n ficha.</numerusform>
            <numerusform>He tirado %n fichas.</numerusform>
        </translation>
    </message>
    <message>
        <source>I cannot win this start.</source>
        <translation>Con este inicio no puedo ganar.</translation>
    </message>
    <message>
        <source>Perfect play beats anybody in my seat. Try changing who starts.</source>
        <translation>En mi lugar, cualquiera perdería contra un rival perfecto. Prueba a cambiar quién empieza.</translation>
    </message>
    <message>
        <source>Now nobody can beat me!</source>
        <translation>¡Ya nadie puede ganarme!</translation>
    </message>
    <message>
        <source>I never get to a trap whose cup still has tokens.</source>
        <translation>Nunca llego a una trampa cuyo vaso aún tenga fichas.</translation>
    </message>
    <message>
        <source>Look: every empty cup is a trap! At %1, I lost until no token was left.</source>
        <extracomment>%1 is a list of one or more piles.</extracomment>
        <translation>¡Mira: cada vaso vacío es una trampa! En %1 perdí hasta quedarme sin fichas.</translation>
    </message>
    <message>
        <source>Every token that I can draw is a winning move.</source>
        <translation>Todas las fichas que puedo sacar son jugadas ganadoras.</translation>
    </message>
</context>
<context>
    <name>CandyTrailWords</name>
    <message>
        <source>Take as many candies as you like from one row.</source>
        <translation>Toma los caramelos que quieras de una fila.</translation>
    </message>
    <message>
        <source>One row per turn. Put these candies back to choose another row.</source>
        <translation>Una fila por turno. Devuelve estos caramelos para elegir otra fila.</translation>
    </message>
    <message>
        <source>A trap: the rows match.</source>
        <translation>Una trampa: las filas son iguales.</translation>
    </message>
    <message>
        <source>Not a trap: the rows do not match.</source>
        <translation>No es una trampa: las filas no son iguales.</translation>
    </message>
    <message>
        <source>A trap: every group has a partner.</source>
        <translation>Una trampa: cada grupo tiene pareja.</translation>
    </message>
    <message>
        <source>Not a trap: only one row has more than one candy.</source>
        <translation>No es una trampa: solo una fila tiene más de un caramelo.</translation>
    </message>
    <message>
        <source>A trap: only the last candy is left.</source>
        <translation>Una trampa: solo queda el último caramelo.</translation>
    </message>
    <message numerus="yes">
        <source>A trap: %n single candy(s), an odd number.</source>
        <translation>
            <numerusform>Una trampa: %n caramelo suelto, un número impar.</numerusform>
            <numerusform>Una trampa: %n caramelos sueltos, un número impar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not a trap: %n single candy(s), an even number.</source>
        <translation>
            <numerusform>No es una trampa: %n caramelo suelto, un número par.</numerusform>
            <numerusform>No es una trampa: %n caramelos sueltos, un número par.</numerusform>
        </translation>
    </message>
    <message>
        <source>When the rows match, the second player can copy each move.</source>
        <translation>Si las filas son iguales, el segundo puede copiar cada jugada.</translation>
    </message>
    <message>
        <source>Forget the partners: an odd number of single candies is a trap.</source>
        <translation>Olvida las parejas: un número impar de caramelos sueltos es una trampa.</translation>
    </message>
    <message>
        <source>Then the rows match, and you can copy each move.</source>
        <translation>Así las filas son iguales, y puedes copiar cada jugada.</translation>
    </message>
    <message>
        <source>That leaves an odd number of single candies, so the other player gets the last one.</source>
        <translation>Queda un número impar de caramelos sueltos, así que el último es para tu rival.</translation>
    </message>
    <message>
        <source>Now every group has one, and you can mend any pair that is broken.</source>
        <translation>Ahora cada grupo tiene la suya, y puedes arreglar cualquier pareja rota.</translation>
    </message>
    <message>
        <source>%1 more</source>
        <comment>below what a row has more than another; keep it very short</comment>
        <translation>%1 más</translation>
    </message>
    <message>
        <source>the big row</source>
        <comment>below a row of candies; keep it very short</comment>
        <translation>la fila grande</translation>
    </message>
    <message>
        <source>one too many</source>
        <comment>below a candy; keep it very short</comment>
        <translation>sobra uno</translation>
    </message>
    <message>
        <source>%1, no partner</source>
        <comment>below a group of %1 candies; keep it very short</comment>
        <translation>%1, sin pareja</translation>
    </message>
    <message>
        <source>Each row splits into groups of 8, 4, 2 and 1, and two of one size are partners.</source>
        <translation>Cada fila se divide en grupos de 8, 4, 2 y 1, y dos del mismo tamaño son pareja.</translation>
    </message>
    <message>
        <source>Not a trap: one group of %1 has no partner.</source>
        <translation>No es una trampa: un grupo de %1 no tiene pareja.</translation>
    </message>
    <message>
        <source>Not a trap: groups of %1 have no partner.</source>
        <extracomment>%1 is a list such as &quot;4, 2 and 1&quot;.</extracomment>
        <translation>No es una trampa: hay grupos de %1 sin pareja.</translation>
    </message>
</context>
<context>
    <name>Certificate</name>
    <message>
        <source>Certificate</source>
        <translation>Diploma</translation>
    </message>
    <message>
        <source>has won the Challenge in %1</source>
        <extracomment>Follows the player&apos;s name on a certificate. %1 is the name of a game.</extracomment>
        <translation>ha ganado el Desafío de %1</translation>
    </message>
    <message>
        <source>Three new starts, no help, and an opponent that never slips.</source>
        <translation>Tres inicios nuevos, sin ayuda y contra un rival que nunca falla.</translation>
    </message>
    <message>
        <source>%1 certificate</source>
        <extracomment>A file&apos;s name. %1 is a game.</extracomment>
        <translation>diploma de %1</translation>
    </message>
    <message>
        <source>certificates</source>
        <comment>a file&apos;s name</comment>
        <translation>diplomas</translation>
    </message>
    <message numerus="yes">
        <source>It holds %n certificate(s), one for each Challenge won.</source>
        <translation>
            <numerusform>Contiene %n diploma, uno por cada Desafío ganado.</numerusform>
            <numerusform>Contiene %n diplomas, uno por cada Desafío ganado.</numerusform>
        </translation>
    </message>
    <message>
        <source>No font on this computer has the letters of %1. A line is left to write the name on.</source>
        <extracomment>%1 is one name, or a list of them.</extracomment>
        <translation>Ninguna fuente de este ordenador tiene las letras de %1. Queda una línea para escribir el nombre.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Firma</translation>
    </message>
    <message>
        <source>Save the certificate</source>
        <translation>Guardar el diploma</translation>
    </message>
</context>
<context>
    <name>ChartPages</name>
    <message>
        <source>Find the pattern</source>
        <translation>Busca el patrón</translation>
    </message>
    <message>
        <source>Name: ______________________________</source>
        <translation>Nombre: ______________________________</translation>
    </message>
    <message>
        <source>In each square it is your turn. Begin with the smallest, and draw a cage in each trap. Where no move is allowed, the game is over: who has won?</source>
        <translation>En cada casilla te toca a ti. Empieza por la más pequeña y dibuja una jaula en cada trampa. Donde no hay jugada permitida, la partida ha terminado: ¿quién ha ganado?</translation>
    </message>
    <message>
        <source>What pattern do you see?</source>
        <translation>¿Qué patrón ves?</translation>
    </message>
    <message>
        <source>First or second, and why?</source>
        <translation>¿Primero o después, y por qué?</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>So go first.</source>
        <translation>Así que empieza tú.</translation>
    </message>
    <message>
        <source>So go second.</source>
        <translation>Así que deja empezar a tu rival.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>chart</source>
        <comment>a file&apos;s name</comment>
        <translation>tabla</translation>
    </message>
</context>
<context>
    <name>ChartText</name>
    <message>
        <source>A group of %1 plays like how many candies?</source>
        <translation>¿A cuántos caramelos equivale un grupo de %1?</translation>
    </message>
    <message>
        <source>Is %1 a trap?</source>
        <translation>¿Es %1 una trampa?</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>Trampa</translation>
    </message>
    <message>
        <source>No trap</source>
        <translation>No es trampa</translation>
    </message>
    <message>
        <source>Find the shortest row of candies that no move leaves.</source>
        <translation>Busca la fila de caramelos más corta que ninguna jugada deja.</translation>
    </message>
    <message>
        <source>It is a trap if no move reaches a cage.</source>
        <translation>Es una trampa si ninguna jugada llega a una jaula.</translation>
    </message>
    <message>
        <source>It is your turn and you cannot move, so the other player made the last move.</source>
        <translation>Te toca y no puedes jugar, así que tu rival hizo la última jugada.</translation>
    </message>
    <message>
        <source>The moves from %1 leave %2.</source>
        <extracomment>%2 is a number, or a list such as &quot;15, 13 and 12&quot;.</extracomment>
        <translation>Las jugadas desde %1 dejan %2.</translation>
    </message>
    <message>
        <source>Fill in the smaller groups first.</source>
        <translation>Rellena primero los grupos más pequeños.</translation>
    </message>
    <message>
        <source>In candies, the moves from %1 leave %2.</source>
        <extracomment>%2 is a number, or a list such as &quot;0, 2 and 3&quot;.</extracomment>
        <translation>En caramelos, las jugadas desde %1 dejan %2.</translation>
    </message>
    <message numerus="yes">
        <source>So a group of %1 plays like %n candy(s).</source>
        <translation>
            <numerusform>Así que un grupo de %1 equivale a %n caramelo.</numerusform>
            <numerusform>Así que un grupo de %1 equivale a %n caramelos.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is no trap: the other player moved last, and lost.</source>
        <translation>%1 no es una trampa: el rival jugó el último y perdió.</translation>
    </message>
    <message>
        <source>%1 is a trap: the other player moved last, and won.</source>
        <translation>%1 es una trampa: el rival jugó el último y ganó.</translation>
    </message>
    <message>
        <source>%1 is a trap: no move leaves another trap.</source>
        <translation>%1 es una trampa: ninguna jugada deja otra trampa.</translation>
    </message>
    <message>
        <source>%1 is no trap: you can leave %2, a trap.</source>
        <translation>%1 no es una trampa: puedes dejar %2, una trampa.</translation>
    </message>
    <message>
        <source>%1, not marked.</source>
        <translation>%1, sin marcar.</translation>
    </message>
    <message>
        <source>%1, wrongly marked: %2.</source>
        <extracomment>For screen readers. %1 is a cell of the chart, and %2 &quot;Trap&quot;, &quot;No trap&quot; or a number.</extracomment>
        <translation>%1, marca equivocada: %2.</translation>
    </message>
    <message>
        <source>%1, marked: %2.</source>
        <translation>%1, marca: %2.</translation>
    </message>
</context>
<context>
    <name>ClassList</name>
    <message>
        <source>Some letters in the list cannot be read. Save it as “CSV UTF-8”, or copy the names and paste them.</source>
        <translation>Algunas letras de la lista no se pueden leer. Guárdala como «CSV UTF-8», o copia los nombres y pégalos.</translation>
    </message>
    <message>
        <source>It looks like a heading or a remark.</source>
        <translation>Parece un encabezado o un comentario.</translation>
    </message>
    <message>
        <source>It holds no name.</source>
        <translation>No contiene ningún nombre.</translation>
    </message>
    <message>
        <source>The name is too long.</source>
        <translation>El nombre es demasiado largo.</translation>
    </message>
    <message>
        <source>That is a player already.</source>
        <translation>Ese jugador ya existe.</translation>
    </message>
    <message>
        <source>It is in the list twice.</source>
        <translation>Está dos veces en la lista.</translation>
    </message>
    <message>
        <source>Another has this name.</source>
        <translation>Alguien más se llama así.</translation>
    </message>
    <message>
        <source>Two pupils are called %1. Add a letter to one name, or a column that tells them apart.</source>
        <translation>Dos alumnos se llaman %1. Añade una letra a un nombre, o una columna que los distinga.</translation>
    </message>
    <message>
        <source>This is a spreadsheet. Open it, copy its cells and paste them.</source>
        <translation>Esto es una hoja de cálculo. Ábrela, copia sus celdas y pégalas.</translation>
    </message>
    <message>
        <source>A class list can have at most %1 lines, %2 columns and %3 characters.</source>
        <translation>Una lista de clase puede tener como máximo %1 líneas, %2 columnas y %3 caracteres.</translation>
    </message>
</context>
<context>
    <name>Classes</name>
    <message>
        <source>No class is called “%1”.</source>
        <translation>Ninguna clase se llama «%1».</translation>
    </message>
    <message>
        <source>There is a “%1” in %2. Say which with --class.</source>
        <extracomment>%2 is a list of classes, such as &quot;5a and 5b&quot;.</extracomment>
        <translation>Hay «%1» en %2. Elige con --class.</translation>
    </message>
    <message>
        <source>No class</source>
        <extracomment>Stands where a class&apos;s name would, for the players who are in none.</extracomment>
        <translation>Sin clase</translation>
    </message>
    <message>
        <source>The class “%1” is archived.</source>
        <translation>La clase «%1» está archivada.</translation>
    </message>
    <message>
        <source>There is already a class called “%1”.</source>
        <translation>Ya hay una clase llamada «%1».</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>%1: the player to move has no winning move.</source>
        <translation>%1: quien juega no tiene jugada ganadora.</translation>
    </message>
    <message>
        <source>%1: the player to move wins with %2.</source>
        <extracomment>%1 is a position code, and %2 one or more moves such as &quot;1:1, 2:1&quot;.</extracomment>
        <translation>%1: quien juega gana con %2.</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Error: %1</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Jugada</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
    </message>
    <message>
        <source>Winning moves</source>
        <translation>Jugadas ganadoras</translation>
    </message>
    <message>
        <source>The game is not over.</source>
        <translation>La partida no ha terminado.</translation>
    </message>
    <message>
        <source>The Apprentice has cups for one pile of up to %1 sticks, as in “sticks 8”.</source>
        <translation>El Aprendiz tiene vasos para un montón de hasta %1 cerillas, como en «sticks 8».</translation>
    </message>
    <message>
        <source>--games must be a whole number from %1 to %2, not “%3”.</source>
        <translation>--games debe ser un número entero de %1 a %2, no «%3».</translation>
    </message>
    <message>
        <source>Pile</source>
        <translation>Montón</translation>
    </message>
    <message>
        <source>Tokens left</source>
        <translation>Fichas restantes</translation>
    </message>
    <message>
        <source>It can still be beaten.</source>
        <translation>Aún se le puede ganar.</translation>
    </message>
    <message numerus="yes">
        <source>It was unbeatable after %n game(s).</source>
        <translation>
            <numerusform>Se volvió invencible tras %n partida.</numerusform>
            <numerusform>Se volvió invencible tras %n partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>This start cannot be won against perfect play.</source>
        <translation>Con este inicio no se puede ganar a un rival perfecto.</translation>
    </message>
    <message numerus="yes">
        <source>The Apprentice played %n game(s), and lost %1.</source>
        <extracomment>%1 is how many of the games it lost.</extracomment>
        <translation>
            <numerusform>El Aprendiz jugó %n partida y perdió %1.</numerusform>
            <numerusform>El Aprendiz jugó %n partidas y perdió %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>solve needs a code, such as “candy 3-5-7”, or - for a list.</source>
        <translation>solve necesita un código, como «candy 3-5-7», o - para una lista.</translation>
    </message>
    <message>
        <source>review needs one game file, or - for standard input.</source>
        <translation>review necesita un archivo de partida, o - para la entrada estándar.</translation>
    </message>
    <message>
        <source>Play against the computer.</source>
        <translation>Juega contra el ordenador.</translation>
    </message>
    <message>
        <source>List the winning moves. With -, read one code a line.</source>
        <translation>Muestra las jugadas ganadoras. Con -, lee un código por línea.</translation>
    </message>
    <message>
        <source>Judge each move of a game file.</source>
        <translation>Valora cada jugada de un archivo de partida.</translation>
    </message>
    <message>
        <source>Show the scores.</source>
        <translation>Muestra el marcador.</translation>
    </message>
    <message>
        <source>Let a fresh Apprentice learn by playing.</source>
        <translation>Deja que un Aprendiz nuevo aprenda jugando.</translation>
    </message>
    <message>
        <source>List the players, or add one. With -, read a class list.</source>
        <translation>Muestra los jugadores o añade uno. Con -, lee una lista de clase.</translation>
    </message>
    <message>
        <source>Take back those who were added last.</source>
        <translation>Retirar a los últimos añadidos.</translation>
    </message>
    <message>
        <source>Take a player off the list, or bring them back.</source>
        <translation>Quitar a un jugador de la lista o recuperarlo.</translation>
    </message>
    <message>
        <source>Delete a player&apos;s name and work for good.</source>
        <translation>Borrar para siempre el nombre y el trabajo de un jugador.</translation>
    </message>
    <message>
        <source>Accept the loss of damaged records.</source>
        <translation>Aceptar la pérdida de los registros dañados.</translation>
    </message>
    <message>
        <source>List the classes, or change one.</source>
        <translation>Mostrar las clases o cambiar una.</translation>
    </message>
    <message>
        <source>Set the Teacher page&apos;s PIN from standard input.</source>
        <translation>Fijar el PIN de la página del docente desde la entrada estándar.</translation>
    </message>
    <message>
        <source>Write set work: lessons, quoted codes, “lab 1,3,4”.</source>
        <translation>Escribir una tarea: lecciones, códigos entre comillas, «lab 1,3,4».</translation>
    </message>
    <message>
        <source>Write all of a player&apos;s work as one file.</source>
        <translation>Escribir todo el trabajo de un jugador en un archivo.</translation>
    </message>
    <message>
        <source>Merge the work that was handed in.</source>
        <translation>Incorporar los trabajos entregados.</translation>
    </message>
    <message>
        <source>Last Pick in the terminal: Matchsticks, Candy Trail and more.</source>
        <translation>Last Pick en la terminal: Cerillas, Senda Dulce y más.</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Órdenes:</translation>
    </message>
    <message>
        <source>A CODE is a position, such as “sticks 21” or “candy 3-5-7 misere”.</source>
        <translation>Un CODE es una posición, como «sticks 21» o «candy 3-5-7 misere».</translation>
    </message>
    <message>
        <source>Write the result as JSON.</source>
        <translation>Escribe el resultado en JSON.</translation>
    </message>
    <message>
        <source>Write the players as CSV, for a spreadsheet.</source>
        <translation>Escribe los jugadores en CSV, para una hoja de cálculo.</translation>
    </message>
    <message>
        <source>The columns of a class list that make the name, in order.</source>
        <translation>Las columnas de una lista de clase que forman el nombre, en orden.</translation>
    </message>
    <message>
        <source>How many games the Apprentice plays.</source>
        <translation>Cuántas partidas juega el Aprendiz.</translation>
    </message>
    <message>
        <source>The title of the set work.</source>
        <translation>El título de la tarea.</translation>
    </message>
    <message>
        <source>Turn Reveal off while that work is set.</source>
        <translation>Desactiva «Solución» mientras esa tarea esté asignada.</translation>
    </message>
    <message>
        <source>Also set that work in the data folder.</source>
        <translation>Asignar también esa tarea en la carpeta de datos.</translation>
    </message>
    <message>
        <source>One of the commands above.</source>
        <translation>Una de las órdenes de arriba.</translation>
    </message>
    <message>
        <source>See lastpick-cli --help.</source>
        <translation>Consulta lastpick-cli --help.</translation>
    </message>
    <message>
        <source>%1 does not take --%2.</source>
        <translation>%1 no admite --%2.</translation>
    </message>
    <message>
        <source>Choose --json or --csv, not both.</source>
        <translation>Elige --json o --csv, no ambos.</translation>
    </message>
    <message>
        <source>Name a command: %1.</source>
        <translation>Indica una orden: %1.</translation>
    </message>
    <message>
        <source>“%1” is not a command. Use one of these: %2.</source>
        <translation>«%1» no es una orden. Usa una de estas: %2.</translation>
    </message>
    <message>
        <source>Type a number from %1 to %2.</source>
        <translation>Escribe un número de %1 a %2.</translation>
    </message>
    <message>
        <source>%1 (%2 to %3) [%4]</source>
        <extracomment>%1 is a question, %2 and %3 are its limits, and %4 is the answer that an empty line gives.</extracomment>
        <translation>%1 (de %2 a %3) [%4]</translation>
    </message>
    <message>
        <source>Your choice [%1]:</source>
        <extracomment>%1 is the choice that an empty line makes.</extracomment>
        <translation>Tu elección [%1]:</translation>
    </message>
    <message>
        <source>Which game?</source>
        <translation>¿Qué juego?</translation>
    </message>
    <message>
        <source>How well should the computer play?</source>
        <translation>¿Cómo de bien debe jugar el ordenador?</translation>
    </message>
    <message>
        <source>Who goes first?</source>
        <translation>¿Quién empieza?</translation>
    </message>
    <message>
        <source>yes</source>
        <extracomment>The answer to &quot;Play again?&quot;. Its first letter is taken too.</extracomment>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <extracomment>The answer to &quot;Play again?&quot;. Its first letter is taken too.</extracomment>
        <translation>no</translation>
    </message>
    <message>
        <source>Play again? (y/n)</source>
        <extracomment>y and n work in every language, as do the first letters of its own &quot;yes&quot; and &quot;no&quot;.</extracomment>
        <translation>¿Jugar otra vez? (s/n)</translation>
    </message>
    <message>
        <source>Type y for yes or n for no.</source>
        <translation>Escribe s para sí o n para no.</translation>
    </message>
    <message>
        <source>%1, against the computer (%2)</source>
        <extracomment>%1 is the name of a game, and %2 that of a level.</extracomment>
        <translation>%1, contra el ordenador (%2)</translation>
    </message>
    <message>
        <source>Type q to stop.</source>
        <extracomment>q is the same in every language.</extracomment>
        <translation>Escribe q para salir.</translation>
    </message>
    <message numerus="yes">
        <source>%n result(s) could not be saved.</source>
        <translation>
            <numerusform>No se pudo guardar %n resultado.</numerusform>
            <numerusform>No se pudieron guardar %n resultados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Played</source>
        <extracomment>Column titles. Keep them short: a terminal may be only 80 characters wide.</extracomment>
        <translation>Jug.</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gan.</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perd.</translation>
    </message>
    <message>
        <source>Won %</source>
        <translation>% gan.</translation>
    </message>
    <message>
        <source>No help</source>
        <translation>Solo</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Racha</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Aband.</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Acierto</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>No help: wins without Undo, a hint or the secret.</source>
        <translation>Solo: victorias sin Deshacer, pistas ni el secreto.</translation>
    </message>
    <message>
        <source>Kept: the share of winnable turns on which you kept the win.</source>
        <translation>Acierto: la parte de los turnos ganables en que mantuviste la victoria.</translation>
    </message>
    <message>
        <source>stats takes no code or file.</source>
        <translation>stats no admite código ni archivo.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Alumnos</translation>
    </message>
    <message>
        <source>archived</source>
        <translation>archivada</translation>
    </message>
    <message>
        <source>--columns takes different numbers from 1 up, such as 3,2.</source>
        <translation>--columns lleva números distintos a partir de 1, como 3,2.</translation>
    </message>
    <message>
        <source>It is not clear which columns make the name.</source>
        <translation>No está claro qué columnas forman el nombre.</translation>
    </message>
    <message>
        <source>The list has no column %1.</source>
        <translation>La lista no tiene columna %1.</translation>
    </message>
    <message>
        <source>Name the columns in order, as in --columns 3,2:</source>
        <translation>Indica las columnas en orden, como en --columns 3,2:</translation>
    </message>
    <message>
        <source>The class list is empty.</source>
        <translation>La lista de clase está vacía.</translation>
    </message>
    <message>
        <source>Line %1, “%2”, is left out. %3</source>
        <extracomment>%1 is a line&apos;s number in a class list, %2 its text, and %3 a sentence that says why.</extracomment>
        <translation>La línea %1, «%2», se queda fuera. %3</translation>
    </message>
    <message>
        <source>The first name added is “%1”. If that is no pupil, “players undo” takes the list back.</source>
        <translation>El primer nombre añadido es «%1». Si no es un alumno, «players undo» retira la lista.</translation>
    </message>
    <message numerus="yes">
        <source>Added %n player(s).</source>
        <translation>
            <numerusform>Se ha añadido %n jugador.</numerusform>
            <numerusform>Se han añadido %n jugadores.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Accepted the loss of %n damaged record(s).</source>
        <translation>
            <numerusform>Se aceptó la pérdida de %n registro dañado.</numerusform>
            <numerusform>Se aceptó la pérdida de %n registros dañados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took back %n player(s).</source>
        <translation>
            <numerusform>Se retiró %n jugador.</numerusform>
            <numerusform>Se retiraron %n jugadores.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is back.</source>
        <translation>%1 ha vuelto.</translation>
    </message>
    <message>
        <source>%1 was erased.</source>
        <translation>Se ha borrado a %1.</translation>
    </message>
    <message>
        <source>%1 was removed.</source>
        <translation>Se ha quitado a %1.</translation>
    </message>
    <message>
        <source>%1 was archived.</source>
        <translation>Se archivó %1.</translation>
    </message>
    <message>
        <source>After players comes nothing, add NAME, add - for a class list, undo, remove NAME, restore NAME, erase NAME or accept.</source>
        <translation>Tras players no va nada, o va add NOMBRE, add - para una lista de clase, undo, remove NOMBRE, restore NOMBRE, erase NOMBRE o accept.</translation>
    </message>
    <message>
        <source>--columns goes with players add -.</source>
        <translation>--columns va con players add -.</translation>
    </message>
    <message>
        <source>After classes comes nothing, archive NAME, restore NAME or erase NAME.</source>
        <translation>Tras classes no va nada, o va archive NOMBRE, restore NOMBRE o erase NOMBRE.</translation>
    </message>
    <message>
        <source>After pin comes set or clear.</source>
        <translation>Tras pin va set o clear.</translation>
    </message>
    <message>
        <source>New PIN:</source>
        <translation>Nuevo PIN:</translation>
    </message>
    <message>
        <source>The PIN is set.</source>
        <translation>El PIN está fijado.</translation>
    </message>
    <message>
        <source>There is no PIN now.</source>
        <translation>Ahora no hay PIN.</translation>
    </message>
    <message>
        <source>%1 is a file, not a folder.</source>
        <translation>%1 es un archivo, no una carpeta.</translation>
    </message>
    <message>
        <source>No player is called “%1”.</source>
        <translation>Ningún jugador se llama «%1».</translation>
    </message>
    <message>
        <source>Here --class needs --player as well.</source>
        <translation>Aquí --class necesita también --player.</translation>
    </message>
    <message>
        <source>%1 is from another sender of that name, who is now “%2”. If both are one child, collect it again with --player.</source>
        <extracomment>%1 is a file, and %2 a name with a number after it, such as &quot;Emma 2&quot;.</extracomment>
        <translation>%1 es de otro remitente con ese nombre, que ahora es «%2». Si son la misma persona, recógelo de nuevo con --player.</translation>
    </message>
    <message>
        <source>%1: a new player, from %2</source>
        <extracomment>%1 is a player&apos;s name, and %2 a file.</extracomment>
        <translation>%1: jugador nuevo, de %2</translation>
    </message>
    <message>
        <source>%1: collected from %2</source>
        <translation>%1: recogido de %2</translation>
    </message>
    <message>
        <source>%1: nothing new in %2</source>
        <translation>%1: nada nuevo en %2</translation>
    </message>
    <message>
        <source>%1: %2 waits on the Teacher page</source>
        <translation>%1: %2 espera en la página del docente</translation>
    </message>
    <message>
        <source>set-work needs a file, --title, and lessons or quoted codes.</source>
        <translation>set-work necesita un archivo, --title y lecciones o códigos entre comillas.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Guardada como %1.</translation>
    </message>
    <message>
        <source>hand-in needs one file or folder to write to.</source>
        <translation>hand-in necesita un archivo o una carpeta donde escribir.</translation>
    </message>
    <message>
        <source>collect needs files or a folder.</source>
        <translation>collect necesita archivos o una carpeta.</translation>
    </message>
    <message>
        <source>These files have different names on them. With --player, collect them one by one.</source>
        <translation>Estos archivos llevan nombres distintos. Con --player, recógelos uno por uno.</translation>
    </message>
</context>
<context>
    <name>CoachText</name>
    <message>
        <source>Press Hint again for more.</source>
        <translation>Pulsa Pista otra vez para saber más.</translation>
    </message>
    <message>
        <source>Press Hint again to see why.</source>
        <translation>Pulsa Pista otra vez para ver por qué.</translation>
    </message>
    <message>
        <source>You can win from here!</source>
        <translation>¡Desde aquí puedes ganar!</translation>
    </message>
    <message>
        <source>That sets a trap.</source>
        <translation>Así tiendes una trampa.</translation>
    </message>
    <message>
        <source>No move here wins for sure. That is called a trap.</source>
        <translation>Aquí ninguna jugada gana seguro. Eso se llama trampa.</translation>
    </message>
    <message>
        <source>Only one move is allowed here.</source>
        <translation>Aquí solo hay una jugada posible.</translation>
    </message>
    <message>
        <source>Take as few as you may, and hope for a slip.</source>
        <translation>Toma lo menos posible y espera un fallo.</translation>
    </message>
    <message>
        <source>Leave a trap to win.</source>
        <translation>Deja una trampa para ganar.</translation>
    </message>
    <message>
        <source>No move from here leaves another trap.</source>
        <translation>Ninguna jugada desde aquí deja otra trampa.</translation>
    </message>
    <message>
        <source>This is a winning move!</source>
        <translation>¡Esta jugada gana!</translation>
    </message>
    <message>
        <source>That was a winning move.</source>
        <translation>Fue una jugada ganadora.</translation>
    </message>
    <message>
        <source>That gave the win away.</source>
        <translation>Eso regaló la victoria.</translation>
    </message>
    <message>
        <source>No move could win there: a trap.</source>
        <translation>Ahí ninguna jugada podía ganar: una trampa.</translation>
    </message>
    <message>
        <source>You never gave the win away.</source>
        <translation>Nunca regalaste la victoria.</translation>
    </message>
    <message>
        <source>Nobody gave a win away. The start decided this game.</source>
        <translation>Nadie regaló la victoria. El inicio decidió esta partida.</translation>
    </message>
    <message>
        <source>The start was a trap for you. Change who moves first.</source>
        <translation>El inicio era una trampa para ti. Cambia quién empieza.</translation>
    </message>
    <message>
        <source>You could have won this game!</source>
        <translation>¡Podías haber ganado esta partida!</translation>
    </message>
    <message numerus="yes">
        <source>On the way, %n move(s) of yours gave the win away.</source>
        <translation>
            <numerusform>Por el camino, %n jugada tuya regaló la victoria.</numerusform>
            <numerusform>Por el camino, %n jugadas tuyas regalaron la victoria.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On the way, %n move(s) gave a win away.</source>
        <translation>
            <numerusform>Por el camino, %n jugada regaló la victoria.</numerusform>
            <numerusform>Por el camino, %n jugadas regalaron la victoria.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then you have taken the last one, and you win.</source>
        <translation>Así tomas la última pieza y ganas.</translation>
    </message>
    <message>
        <source>Then the other player has no allowed move, and you win.</source>
        <translation>Así tu rival no puede hacer ninguna jugada, y ganas.</translation>
    </message>
    <message>
        <source>Then the other player must take the last one.</source>
        <translation>Así tu rival tiene que tomar la última pieza.</translation>
    </message>
</context>
<context>
    <name>CommonOptions</name>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>How well the computer plays: %1.</source>
        <translation>Lo bien que juega el ordenador: %1.</translation>
    </message>
    <message>
        <source>Who moves first: you or computer.</source>
        <translation>Quién empieza: you o computer.</translation>
    </message>
    <message>
        <source>Whose scores and lessons to use. Playing adds a new name.</source>
        <translation>De quién son las puntuaciones y lecciones que se usan. Al jugar, un nombre nuevo se añade.</translation>
    </message>
    <message>
        <source>Which class is meant.</source>
        <translation>De qué clase se trata.</translation>
    </message>
    <message>
        <source>Keep settings, scores and saved games in this folder.</source>
        <translation>Guarda ajustes, puntuaciones y partidas en esta carpeta.</translation>
    </message>
    <message>
        <source>Make everything random repeatable.</source>
        <translation>Hace repetible todo lo aleatorio.</translation>
    </message>
    <message>
        <source>The language: %1.</source>
        <translation>El idioma: %1.</translation>
    </message>
    <message>
        <source>--%1 must be %2, not “%3”.</source>
        <extracomment>%1 is a flag&apos;s name, %2 a list such as &quot;you or computer&quot;, and %3 what was typed.</extracomment>
        <translation>--%1 debe ser %2, no «%3».</translation>
    </message>
    <message>
        <source>a whole number from 0 to 2^64 - 1</source>
        <translation>un número entero de 0 a 2^64 - 1</translation>
    </message>
    <message>
        <source>--data-dir needs the name of a folder.</source>
        <translation>--data-dir necesita el nombre de una carpeta.</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>The output cannot be written (%1).</source>
        <translation>No se puede escribir la salida (%1).</translation>
    </message>
    <message>
        <source>The input cannot be read.</source>
        <translation>No se puede leer la entrada.</translation>
    </message>
</context>
<context>
    <name>Course</name>
    <message>
        <source>Challenge</source>
        <translation>Desafío</translation>
    </message>
    <message>
        <source>You know the secret of %1!</source>
        <translation>¡Conoces el secreto de %1!</translation>
    </message>
    <message>
        <source>Tiny piles</source>
        <translation>Montones pequeños</translation>
    </message>
    <message>
        <source>4 is a trap. Leave 4 when you can.</source>
        <translation>4 es una trampa. Deja 4 cuando puedas.</translation>
    </message>
    <message>
        <source>Wins and traps</source>
        <translation>Victorias y trampas</translation>
    </message>
    <message>
        <source>Every fourth pile is a trap: 4, 8, 12, 16, 20.</source>
        <translation>Uno de cada cuatro montones es trampa: 4, 8, 12, 16, 20.</translation>
    </message>
    <message>
        <source>Big piles</source>
        <translation>Montones grandes</translation>
    </message>
    <message>
        <source>Leave only full bundles of 4.</source>
        <translation>Deja solo manojos completos de 4.</translation>
    </message>
    <message>
        <source>Other limits</source>
        <translation>Otros límites</translation>
    </message>
    <message>
        <source>A bundle is one more than you may take.</source>
        <translation>Un manojo tiene una más de las que puedes tomar.</translation>
    </message>
    <message>
        <source>One row</source>
        <translation>Una fila</translation>
    </message>
    <message>
        <source>With one row, take it all.</source>
        <translation>Con una fila, tómalo todo.</translation>
    </message>
    <message>
        <source>Take any number. Empty the table to win.</source>
        <translation>Toma los que quieras. Vacía la mesa para ganar.</translation>
    </message>
    <message>
        <source>Two rows</source>
        <translation>Dos filas</translation>
    </message>
    <message>
        <source>Two equal rows are a trap.</source>
        <translation>Dos filas iguales son una trampa.</translation>
    </message>
    <message>
        <source>Three rows</source>
        <translation>Tres filas</translation>
    </message>
    <message>
        <source>1-2-3 is a trap, in any order.</source>
        <translation>1-2-3 es una trampa, en cualquier orden.</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>Parejas</translation>
    </message>
    <message>
        <source>In a trap, every group has a partner.</source>
        <translation>En una trampa, cada grupo tiene pareja.</translation>
    </message>
    <message>
        <source>Leave every box a partner of its size.</source>
        <translation>Deja a cada caja una pareja de su tamaño.</translation>
    </message>
    <message>
        <source>Any table</source>
        <translation>Cualquier mesa</translation>
    </message>
    <message>
        <source>Start with the biggest group that has no partner.</source>
        <translation>Empieza por el grupo más grande sin pareja.</translation>
    </message>
    <message>
        <source>Last loses</source>
        <translation>El último pierde</translation>
    </message>
    <message>
        <source>At the end, leave an odd number of single candies.</source>
        <translation>Al final, deja un número impar de caramelos sueltos.</translation>
    </message>
    <message>
        <source>Any number from one row.</source>
        <translation>Los que quieras de una fila.</translation>
    </message>
    <message>
        <source>Both shores</source>
        <translation>Ambas orillas</translation>
    </message>
    <message>
        <source>Equal rows win at once. 1-2 is a trap.</source>
        <translation>Con filas iguales ganas ya. 1-2 es una trampa.</translation>
    </message>
    <message>
        <source>The next trap</source>
        <translation>Otra trampa</translation>
    </message>
    <message>
        <source>After 1-2, the next trap is 3-5.</source>
        <translation>Después de 1-2, la siguiente trampa es 3-5.</translation>
    </message>
    <message>
        <source>Growing gaps</source>
        <translation>Más diferencia</translation>
    </message>
    <message>
        <source>Smallest unused number, next gap: 1-2, 3-5, 4-7, 6-10, 8-13.</source>
        <translation>Menor número sin usar, siguiente diferencia: 1-2, 3-5, 4-7, 6-10, 8-13.</translation>
    </message>
    <message>
        <source>The traps’ gaps grow: 1-2 has 1, 3-5 has 2.</source>
        <translation>La diferencia de las trampas crece: 1-2 tiene 1, 3-5 tiene 2.</translation>
    </message>
    <message>
        <source>One row, or both equally.</source>
        <translation>Una fila, o ambas igual.</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Gemelos</translation>
    </message>
    <message>
        <source>Two equal groups are a trap.</source>
        <translation>Dos grupos iguales son una trampa.</translation>
    </message>
    <message>
        <source>The middle</source>
        <translation>El centro</translation>
    </message>
    <message>
        <source>Split a row in the middle, and then copy.</source>
        <translation>Parte la fila por el centro y luego copia.</translation>
    </message>
    <message>
        <source>Pins as candies</source>
        <translation>Bolos y caramelos</translation>
    </message>
    <message>
        <source>Each group of pins plays like a row of candies.</source>
        <translation>Cada grupo de bolos juega como una fila de caramelos.</translation>
    </message>
    <message>
        <source>Each group counts as its candies.</source>
        <translation>Cada grupo vale lo que sus caramelos.</translation>
    </message>
    <message>
        <source>Take one, or two neighbours.</source>
        <translation>Derriba uno, o dos vecinos.</translation>
    </message>
</context>
<context>
    <name>Ending</name>
    <message>
        <source>Play again</source>
        <translation>Otra partida</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Repaso</translation>
    </message>
    <message>
        <source>Go first this time</source>
        <translation>Empieza tú esta vez</translation>
    </message>
    <message>
        <source>Go second this time</source>
        <translation>Deja empezar al rival</translation>
    </message>
    <message>
        <source>This game has a secret. You can learn it.</source>
        <translation>Este juego tiene un secreto. Puedes aprenderlo.</translation>
    </message>
    <message>
        <source>Learn the secret</source>
        <translation>Aprende el secreto</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Paso a paso</translation>
    </message>
    <message>
        <source>You began in a trap</source>
        <translation>Empezaste en una trampa</translation>
    </message>
    <message>
        <source>See where you slipped</source>
        <translation>Mira dónde fallaste</translation>
    </message>
    <message>
        <source>You could have won</source>
        <translation>Podías haber ganado</translation>
    </message>
    <message>
        <source>An easier robot</source>
        <translation>Un robot más fácil</translation>
    </message>
    <message>
        <source>You beat %1 for the first time!</source>
        <extracomment>%1 is a robot&apos;s name.</extracomment>
        <translation>¡Has ganado a «%1» por primera vez!</translation>
    </message>
    <message>
        <source>Play %1</source>
        <extracomment>%1 is a robot&apos;s name.</extracomment>
        <translation>Juega contra «%1»</translation>
    </message>
</context>
<context>
    <name>Face</name>
    <message>
        <source>Fox</source>
        <translation>Zorro</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Rana</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Conejo</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Búho</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Cerdo</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>León</translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>The file needs a &quot;position&quot;, such as &quot;candy 3-5-7&quot;.</source>
        <translation>El archivo necesita una &quot;position&quot;, como &quot;candy 3-5-7&quot;.</translation>
    </message>
    <message>
        <source>The position cannot be used. %1</source>
        <translation>No se puede usar la posición. %1</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>This is not a Last Pick file, or it is damaged near line %1 (%2).</source>
        <translation>No es un archivo de Last Pick, o está dañado cerca de la línea %1 (%2).</translation>
    </message>
    <message>
        <source>The file is from a newer version of Last Pick.</source>
        <translation>El archivo es de una versión más reciente de Last Pick.</translation>
    </message>
    <message>
        <source>This is not a Last Pick file: it does not say &quot;format&quot;: 1.</source>
        <translation>No es un archivo de Last Pick: no dice &quot;format&quot;: 1.</translation>
    </message>
    <message>
        <source>The file needs two &quot;players&quot;, each %1.</source>
        <translation>El archivo necesita dos &quot;players&quot;, cada uno %1.</translation>
    </message>
    <message>
        <source>&quot;first&quot; must be 1 or 2: the player who began.</source>
        <translation>&quot;first&quot; debe ser 1 o 2: el jugador que empezó.</translation>
    </message>
    <message>
        <source>The file needs a list of &quot;moves&quot;, which may be empty.</source>
        <translation>El archivo necesita una lista &quot;moves&quot;, que puede estar vacía.</translation>
    </message>
    <message>
        <source>Move %1 (“%2”) cannot be played. %3</source>
        <translation>La jugada %1 («%2») no se puede hacer. %3</translation>
    </message>
</context>
<context>
    <name>GameWords</name>
    <message>
        <source>Candy Trail</source>
        <translation>Senda Dulce</translation>
    </message>
    <message>
        <source>Two players take turns at some rows of candies.</source>
        <translation>Dos jugadores se turnan ante varias filas de caramelos.</translation>
    </message>
    <message>
        <source>You start with rows of %1. Each row can have %2 to %3, or more with house rules.</source>
        <translation>Empiezas con filas de %1. Cada fila puede tener de %2 a %3, o más con las reglas de la casa.</translation>
    </message>
    <message>
        <source>You must take at least one, and never from two rows in one turn.</source>
        <translation>Tienes que tomar al menos uno, y nunca de dos filas en un turno.</translation>
    </message>
    <message>
        <source>Whoever takes the last candy wins.</source>
        <translation>Quien toma el último, gana.</translation>
    </message>
    <message>
        <source>Whoever takes the last candy loses.</source>
        <translation>Quien toma el último, pierde.</translation>
    </message>
    <message>
        <source>Click a candy to take it.</source>
        <translation>Haz clic en un caramelo para tomarlo.</translation>
    </message>
    <message>
        <source>Row %3, candy %1 of %2</source>
        <translation>Fila %3, caramelo %1 de %2</translation>
    </message>
    <message numerus="yes">
        <source>%n candy(s) on the table.</source>
        <translation>
            <numerusform>Hay %n caramelo en la mesa.</numerusform>
            <numerusform>Hay %n caramelos en la mesa.</numerusform>
        </translation>
    </message>
    <message>
        <source>Candies in each row</source>
        <translation>Caramelos en cada fila</translation>
    </message>
    <message>
        <source>Candies in row %2</source>
        <translation>Caramelos de la fila %2</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>How many candies in each row?</source>
        <translation>¿Cuántos caramelos en cada fila?</translation>
    </message>
    <message>
        <source>Which row, and how many? (such as 1:2)</source>
        <translation>¿Qué fila y cuántos? (por ejemplo 1:2)</translation>
    </message>
    <message>
        <source>I take ______ from row ______</source>
        <translation>Tomo ______ de la fila ______</translation>
    </message>
    <message>
        <source>Take at least one candy.</source>
        <translation>Toma al menos un caramelo.</translation>
    </message>
    <message numerus="yes">
        <source>Row %2 has only %n candy(s).</source>
        <translation>
            <numerusform>La fila %2 solo tiene %n caramelo.</numerusform>
            <numerusform>La fila %2 solo tiene %n caramelos.</numerusform>
        </translation>
    </message>
    <message>
        <source>A move is a row and how many to take from it, such as 1:2.</source>
        <translation>Una jugada es una fila y cuántos tomar de ella, por ejemplo 1:2.</translation>
    </message>
    <message>
        <source>Candy Trail needs %1 to %2 rows, as in “candy 3-5-7”.</source>
        <translation>Senda Dulce necesita de %1 a %2 filas, como en «candy 3-5-7».</translation>
    </message>
    <message>
        <source>A row can hold at most %2 candies.</source>
        <translation>En una fila caben como mucho %2 caramelos.</translation>
    </message>
    <message>
        <source>There must be at least one candy.</source>
        <translation>Tiene que haber al menos un caramelo.</translation>
    </message>
    <message numerus="yes">
        <source>You took %n candy(s) from row %2.</source>
        <translation>
            <numerusform>Has tomado %n caramelo de la fila %2.</numerusform>
            <numerusform>Has tomado %n caramelos de la fila %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer took %n candy(s) from row %2.</source>
        <translation>
            <numerusform>El ordenador ha tomado %n caramelo de la fila %2.</numerusform>
            <numerusform>El ordenador ha tomado %n caramelos de la fila %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 took %n candy(s) from row %2.</source>
        <translation>
            <numerusform>%1 ha tomado %n caramelo de la fila %2.</numerusform>
            <numerusform>%1 ha tomado %n caramelos de la fila %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n candy(s) from row %2.</source>
        <translation>
            <numerusform>Toma %n caramelo de la fila %2.</numerusform>
            <numerusform>Toma %n caramelos de la fila %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n candy(s) from row %2</source>
        <translation>
            <numerusform>%n caramelo de la fila %2</numerusform>
            <numerusform>%n caramelos de la fila %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Ninepins</source>
        <translation>Bolos</translation>
    </message>
    <message>
        <source>Two players take turns at a row of pins. This is the game of Kayles.</source>
        <translation>Dos jugadores se turnan ante una fila de bolos. Es el juego de Kayles.</translation>
    </message>
    <message>
        <source>You start with %1 pins, or any number from %2 to %3.</source>
        <translation>Empiezas con %1 bolos, o con cualquier número de %2 a %3.</translation>
    </message>
    <message>
        <source>Two pins with a gap between them are not neighbours.</source>
        <translation>Dos bolos con un hueco en medio no son vecinos.</translation>
    </message>
    <message>
        <source>Whoever knocks down the last pin wins.</source>
        <translation>Quien derriba el último, gana.</translation>
    </message>
    <message>
        <source>Whoever knocks down the last pin loses.</source>
        <translation>Quien derriba el último, pierde.</translation>
    </message>
    <message>
        <source>Click a pin to knock it down.</source>
        <translation>Haz clic en un bolo para derribarlo.</translation>
    </message>
    <message>
        <source>Pin %3</source>
        <translation>Bolo %3</translation>
    </message>
    <message>
        <source>Gaps in the row</source>
        <translation>Huecos en la fila</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>Bolos</translation>
    </message>
    <message>
        <source>How many pins?</source>
        <translation>¿Cuántos bolos?</translation>
    </message>
    <message>
        <source>Which pin, or which two? (such as 6 or 6-7)</source>
        <translation>¿Qué bolo, o qué dos? (por ejemplo, 6 o 6-7)</translation>
    </message>
    <message>
        <source>I knock down ______</source>
        <translation>Derribo ______</translation>
    </message>
    <message>
        <source>Each group of pins plays like a row of candies. Swap each group for its worth, and pair up as you know how: this is Candy Trail in disguise!</source>
        <translation>Cada grupo de bolos se juega como una fila de caramelos. Cambia cada grupo por su valor y busca parejas como ya sabes: ¡es Senda Dulce disfrazada!</translation>
    </message>
    <message>
        <source>Each group of pins plays like a row of candies: write in how many. Two groups play like two rows, so count only the candies without partners.</source>
        <translation>Cada grupo de bolos equivale a una fila de caramelos: escribe cuántos. Dos grupos equivalen a dos filas, así que cuenta solo los caramelos sin pareja.</translation>
    </message>
    <message>
        <source>You knocked down %1</source>
        <translation>Has derribado %1</translation>
    </message>
    <message>
        <source>%1 knocked down %2</source>
        <translation>%1 ha derribado %2</translation>
    </message>
    <message>
        <source>hit %1, left %2</source>
        <translation>derribó %1, dejó %2</translation>
    </message>
    <message>
        <source>Knock down at least one pin.</source>
        <translation>Derriba al menos un bolo.</translation>
    </message>
    <message>
        <source>A move is one pin or two neighbours, such as 6 or 6-7.</source>
        <translation>Una jugada es un bolo o dos vecinos, como 6 o 6-7.</translation>
    </message>
    <message>
        <source>Ninepins needs one number of pins from %1 to %2, as in “kayles 9”.</source>
        <translation>Bolos necesita un número de bolos de %1 a %2, como en «kayles 9».</translation>
    </message>
    <message>
        <source>At least one pin must stand.</source>
        <translation>Debe quedar al menos un bolo en pie.</translation>
    </message>
    <message>
        <source>You knocked down pins %2 and %3.</source>
        <translation>Has derribado los bolos %2 y %3.</translation>
    </message>
    <message>
        <source>The computer knocked down pins %2 and %3.</source>
        <translation>El ordenador ha derribado los bolos %2 y %3.</translation>
    </message>
    <message>
        <source>%1 knocked down pins %2 and %3.</source>
        <translation>%1 ha derribado los bolos %2 y %3.</translation>
    </message>
    <message>
        <source>Knock down pins %2 and %3.</source>
        <translation>Derriba los bolos %2 y %3.</translation>
    </message>
    <message>
        <source>pins %2 and %3</source>
        <translation>bolos %2 y %3</translation>
    </message>
    <message>
        <source>You knocked down pin %2.</source>
        <translation>Has derribado el bolo %2.</translation>
    </message>
    <message>
        <source>The computer knocked down pin %2.</source>
        <translation>El ordenador ha derribado el bolo %2.</translation>
    </message>
    <message>
        <source>%1 knocked down pin %2.</source>
        <translation>%1 ha derribado el bolo %2.</translation>
    </message>
    <message>
        <source>Knock down pin %2.</source>
        <translation>Derriba el bolo %2.</translation>
    </message>
    <message>
        <source>pin %2</source>
        <translation>bolo %2</translation>
    </message>
    <message>
        <source>Matchsticks</source>
        <translation>Cerillas</translation>
    </message>
    <message>
        <source>Two players take turns at one pile of sticks.</source>
        <translation>Dos jugadores se turnan ante un montón de cerillas.</translation>
    </message>
    <message>
        <source>The pile starts with %1 sticks, or any number from %2 to %3.</source>
        <translation>El montón empieza con %1 cerillas, o con cualquier número de %2 a %3.</translation>
    </message>
    <message>
        <source>You cannot pass, take more than is left, or put sticks back from an earlier turn.</source>
        <translation>No puedes pasar, tomar más de lo que queda ni devolver cerillas de un turno anterior.</translation>
    </message>
    <message>
        <source>Whoever takes the last stick wins.</source>
        <translation>Quien toma la última, gana.</translation>
    </message>
    <message>
        <source>Whoever takes the last stick loses.</source>
        <translation>Quien toma la última, pierde.</translation>
    </message>
    <message>
        <source>Click a stick to take it.</source>
        <translation>Haz clic en una cerilla para tomarla.</translation>
    </message>
    <message>
        <source>Stick %1 of %2</source>
        <translation>Cerilla %1 de %2</translation>
    </message>
    <message numerus="yes">
        <source>%n stick(s) on the table.</source>
        <translation>
            <numerusform>Hay %n cerilla en la mesa.</numerusform>
            <numerusform>Hay %n cerillas en la mesa.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sticks</source>
        <translation>Cerillas</translation>
    </message>
    <message>
        <source>How many sticks?</source>
        <translation>¿Cuántas cerillas?</translation>
    </message>
    <message>
        <source>How many sticks do you take?</source>
        <translation>¿Cuántas cerillas tomas?</translation>
    </message>
    <message>
        <source>I take ______</source>
        <translation>Tomo ______</translation>
    </message>
    <message>
        <source>Take at least one stick.</source>
        <translation>Toma al menos una cerilla.</translation>
    </message>
    <message numerus="yes">
        <source>Only %n stick(s) left.</source>
        <translation>
            <numerusform>Solo queda %n cerilla.</numerusform>
            <numerusform>Solo quedan %n cerillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>A move is how many sticks to take, such as 2.</source>
        <translation>Una jugada es cuántas cerillas tomar, por ejemplo 2.</translation>
    </message>
    <message>
        <source>Matchsticks needs one whole number of sticks, as in “sticks 21”.</source>
        <translation>Cerillas necesita un solo número entero, como en «sticks 21».</translation>
    </message>
    <message>
        <source>There can be %1 to %2 sticks.</source>
        <translation>Puede haber de %1 a %2 cerillas.</translation>
    </message>
    <message numerus="yes">
        <source>You took %n stick(s).</source>
        <translation>
            <numerusform>Has tomado %n cerilla.</numerusform>
            <numerusform>Has tomado %n cerillas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer took %n stick(s).</source>
        <translation>
            <numerusform>El ordenador ha tomado %n cerilla.</numerusform>
            <numerusform>El ordenador ha tomado %n cerillas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 took %n stick(s).</source>
        <translation>
            <numerusform>%1 ha tomado %n cerilla.</numerusform>
            <numerusform>%1 ha tomado %n cerillas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n stick(s).</source>
        <translation>
            <numerusform>Toma %n cerilla.</numerusform>
            <numerusform>Toma %n cerillas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stick(s)</source>
        <translation>
            <numerusform>%n cerilla</numerusform>
            <numerusform>%n cerillas</numerusform>
        </translation>
    </message>
    <message>
        <source>Twin Shores</source>
        <translation>Dos Orillas</translation>
    </message>
    <message>
        <source>Two players take turns at two rows of shells. This is Wythoff&apos;s game.</source>
        <translation>Dos jugadores se turnan ante dos filas de conchas. Es el juego de Wythoff.</translation>
    </message>
    <message>
        <source>You start with rows of %1, or with up to %3 in each.</source>
        <translation>Empiezas con filas de %1, o con hasta %3 en cada una.</translation>
    </message>
    <message>
        <source>If you take from both rows, it must be equally many.</source>
        <translation>Si tomas de las dos filas, debe ser la misma cantidad.</translation>
    </message>
    <message>
        <source>Whoever takes the last shell wins.</source>
        <translation>Quien toma la última, gana.</translation>
    </message>
    <message>
        <source>Whoever takes the last shell loses.</source>
        <translation>Quien toma la última, pierde.</translation>
    </message>
    <message>
        <source>Click a shell to take it.</source>
        <translation>Haz clic en una concha para tomarla.</translation>
    </message>
    <message>
        <source>Row %3, shell %1 of %2</source>
        <translation>Fila %3, concha %1 de %2</translation>
    </message>
    <message>
        <source>Shells in each row</source>
        <translation>Conchas en cada fila</translation>
    </message>
    <message>
        <source>Shells in row %2</source>
        <translation>Conchas de la fila %2</translation>
    </message>
    <message>
        <source>How many shells in each row?</source>
        <translation>¿Cuántas conchas en cada fila?</translation>
    </message>
    <message>
        <source>Which row, and how many? (such as 1:2 or both:2)</source>
        <translation>¿Qué fila y cuántas? (por ejemplo, 1:2, o both:2 para las dos)</translation>
    </message>
    <message>
        <source>I take ____ from row 1 and ____ from row 2</source>
        <translation>Tomo ___ de la fila 1 y ___ de la fila 2</translation>
    </message>
    <message>
        <source>Shells</source>
        <translation>Conchas</translation>
    </message>
    <message>
        <source>The traps are 1-2, 3-5, 4-7, 6-10 and so on. Each begins with the smallest number not yet used, and its gap is one more than the last.</source>
        <translation>Las trampas son 1-2, 3-5, 4-7, 6-10, etc. Cada una empieza por el menor número aún sin usar, y su diferencia es uno más que la anterior.</translation>
    </message>
    <message>
        <source>Take at least one shell.</source>
        <translation>Toma al menos una concha.</translation>
    </message>
    <message numerus="yes">
        <source>Row %2 has only %n shell(s).</source>
        <translation>
            <numerusform>La fila %2 solo tiene %n concha.</numerusform>
            <numerusform>La fila %2 solo tiene %n conchas.</numerusform>
        </translation>
    </message>
    <message>
        <source>A move is a row and how many to take from it, such as 1:2 or both:2.</source>
        <translation>Una jugada es una fila y cuántas tomar, como 1:2, o both:2 para las dos filas.</translation>
    </message>
    <message>
        <source>Twin Shores needs two rows, as in “wythoff 6-8”.</source>
        <translation>Dos Orillas necesita dos filas, como en «wythoff 6-8».</translation>
    </message>
    <message>
        <source>A row can hold at most %2 shells.</source>
        <translation>En una fila caben como mucho %2 conchas.</translation>
    </message>
    <message>
        <source>There must be at least one shell.</source>
        <translation>Debe haber al menos una concha.</translation>
    </message>
    <message numerus="yes">
        <source>You took %n shell(s) from each row.</source>
        <translation>
            <numerusform>Has tomado %n concha de cada fila.</numerusform>
            <numerusform>Has tomado %n conchas de cada fila.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer took %n shell(s) from each row.</source>
        <translation>
            <numerusform>El ordenador ha tomado %n concha de cada fila.</numerusform>
            <numerusform>El ordenador ha tomado %n conchas de cada fila.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 took %n shell(s) from each row.</source>
        <translation>
            <numerusform>%1 ha tomado %n concha de cada fila.</numerusform>
            <numerusform>%1 ha tomado %n conchas de cada fila.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n shell(s) from each row.</source>
        <translation>
            <numerusform>Toma %n concha de cada fila.</numerusform>
            <numerusform>Toma %n conchas de cada fila.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shell(s) from each row</source>
        <translation>
            <numerusform>%n concha de cada fila</numerusform>
            <numerusform>%n conchas de cada fila</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %n shell(s) from row %2.</source>
        <translation>
            <numerusform>Has tomado %n concha de la fila %2.</numerusform>
            <numerusform>Has tomado %n conchas de la fila %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer took %n shell(s) from row %2.</source>
        <translation>
            <numerusform>El ordenador ha tomado %n concha de la fila %2.</numerusform>
            <numerusform>El ordenador ha tomado %n conchas de la fila %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 took %n shell(s) from row %2.</source>
        <translation>
            <numerusform>%1 ha tomado %n concha de la fila %2.</numerusform>
            <numerusform>%1 ha tomado %n conchas de la fila %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n shell(s) from row %2.</source>
        <translation>
            <numerusform>Toma %n concha de la fila %2.</numerusform>
            <numerusform>Toma %n conchas de la fila %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shell(s) from row %2</source>
        <translation>
            <numerusform>%n concha de la fila %2</numerusform>
            <numerusform>%n conchas de la fila %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Fila %1</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>fila %1</translation>
    </message>
    <message>
        <source>The rows hold %1.</source>
        <translation>Las filas tienen %1.</translation>
    </message>
    <message>
        <source>How many in row %1?</source>
        <translation>¿Cuántos en la fila %1?</translation>
    </message>
    <message>
        <source>Look at row %1.</source>
        <translation>Mira la fila %1.</translation>
    </message>
    <message>
        <source>Row %1 is empty.</source>
        <translation>La fila %1 está vacía.</translation>
    </message>
    <message>
        <source>The rows are numbered 1 to %1.</source>
        <translation>Las filas van de 1 a %1.</translation>
    </message>
    <message>
        <source>There is only one row.</source>
        <translation>Solo hay una fila.</translation>
    </message>
    <message>
        <source>%1 is not a trap.</source>
        <translation>%1 no es una trampa.</translation>
    </message>
    <message>
        <source>%1 is a trap.</source>
        <translation>%1 es una trampa.</translation>
    </message>
    <message>
        <source>That leaves %1, a trap: whatever the other player takes from it, you can still win.</source>
        <translation>Eso deja %1, una trampa: tome lo que tome tu rival, aún puedes ganar.</translation>
    </message>
    <message>
        <source>last</source>
        <comment>below the last stick or candy; keep it very short</comment>
        <translation>final</translation>
    </message>
    <message>
        <source>You took %1</source>
        <translation>Has tomado %1</translation>
    </message>
    <message>
        <source>%1 took %2</source>
        <translation>%1 tomó %2</translation>
    </message>
    <message>
        <source>took %1, left %2</source>
        <translation>tomó %1, dejó %2</translation>
    </message>
</context>
<context>
    <name>HandIn</name>
    <message>
        <source>A hand-in can have at most %L1 work logs.</source>
        <translation>Una entrega puede tener como mucho %L1 registros de trabajo.</translation>
    </message>
    <message>
        <source>The work is damaged, or was changed after it was handed in.</source>
        <translation>El trabajo está dañado, o se cambió después de entregarlo.</translation>
    </message>
</context>
<context>
    <name>KaylesWords</name>
    <message>
        <source>Knock down one pin, or two neighbours.</source>
        <translation>Derriba un bolo, o dos vecinos.</translation>
    </message>
    <message>
        <source>Still standing: %1.</source>
        <extracomment>%1 is a list such as &quot;1, 3–5 and 7–13&quot;.</extracomment>
        <translation>Siguen en pie: %1.</translation>
    </message>
    <message>
        <source>The pins are numbered 1 to %1.</source>
        <translation>Los bolos están numerados del 1 al %1.</translation>
    </message>
    <message>
        <source>Pin %1 is down already.</source>
        <translation>El bolo %1 ya está derribado.</translation>
    </message>
    <message>
        <source>Can you leave every group with a twin?</source>
        <translation>¿Puedes dejar cada grupo con un gemelo?</translation>
    </message>
    <message>
        <source>Look at the group that begins with pin %1.</source>
        <translation>Mira el grupo que empieza en el bolo %1.</translation>
    </message>
    <message>
        <source>A trap: every group has a twin, as in a mirror.</source>
        <translation>Una trampa: cada grupo tiene un gemelo, como en un espejo.</translation>
    </message>
    <message>
        <source>In candies this is %1, but it is an exception.</source>
        <extracomment>%1 is a table of Candy Trail, such as &quot;1-3-2&quot;.</extracomment>
        <translation>En caramelos, esto es %1, pero es una excepción.</translation>
    </message>
    <message>
        <source>In candies this is %1, which is not a trap.</source>
        <translation>En caramelos, esto es %1, que no es una trampa.</translation>
    </message>
    <message>
        <source>In candies this is %1, which is a trap.</source>
        <translation>En caramelos, esto es %1, que es una trampa.</translation>
    </message>
    <message>
        <source>That leaves %1.</source>
        <extracomment>%1 is what is left on the table, such as &quot;8&quot; or &quot;1-2-3&quot;.</extracomment>
        <translation>Eso deja %1.</translation>
    </message>
    <message>
        <source>If you mean groups of %1 pins, write “%2”.</source>
        <extracomment>%1 is a list such as &quot;3, 4 and 5&quot;, and %2 a position code.</extracomment>
        <translation>Si quieres decir grupos de %1 bolos, escribe «%2».</translation>
    </message>
    <message>
        <source>After “down” come pins from 1 to %1, as in “kayles 9 down 2,6-7”.</source>
        <translation>Después de «down» van bolos del 1 al %1, como en «kayles 9 down 2,6-7».</translation>
    </message>
</context>
<context>
    <name>LastpickFile</name>
    <message>
        <source>This version of Last Pick knows no files of the kind “%1”.</source>
        <translation>Esta versión de Last Pick no conoce archivos del tipo «%1».</translation>
    </message>
    <message>
        <source>This is a ZIP archive. Unpack it, and then use what is in it.</source>
        <translation>Esto es un archivo ZIP. Descomprímelo y usa lo que contiene.</translation>
    </message>
    <message>
        <source>This is not a Last Pick file.</source>
        <translation>Esto no es un archivo de Last Pick.</translation>
    </message>
    <message>
        <source>This is a .%1 file.</source>
        <translation>Esto es un archivo .%1.</translation>
    </message>
    <message>
        <source>Ask for the file that “Hand in” writes.</source>
        <translation>Pide el archivo que crea «Entregar».</translation>
    </message>
    <message>
        <source>This is a game, not work that was handed in.</source>
        <translation>Es una partida, no un trabajo entregado.</translation>
    </message>
    <message>
        <source>This is set work, not work that was handed in.</source>
        <translation>Es una tarea asignada, no un trabajo entregado.</translation>
    </message>
</context>
<context>
    <name>LaunchOptions</name>
    <message>
        <source>The key would replace a file that Last Pick did not write.</source>
        <translation>Las soluciones sustituirían un archivo que no creó Last Pick.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. lastpick-cli plays in a terminal.</source>
        <translation>No hay pantalla donde abrir la ventana. lastpick-cli juega en un terminal.</translation>
    </message>
    <message>
        <source>--worksheet takes the name of a PDF file, and no code or game file.</source>
        <translation>--worksheet lleva el nombre de un archivo PDF, sin código ni archivo de partida.</translation>
    </message>
    <message>
        <source>--paper goes with --worksheet, and must be a4 or letter.</source>
        <translation>--paper va con --worksheet y debe ser a4 o letter.</translation>
    </message>
    <message>
        <source>Two take-away games that teach you to win.</source>
        <translation>Dos juegos de quitar piezas que te enseñan a ganar.</translation>
    </message>
    <message>
        <source>No pause before the computer&apos;s move, and no animation.</source>
        <translation>Sin pausa antes de la jugada del ordenador y sin animaciones.</translation>
    </message>
    <message>
        <source>Open a lesson, such as big-piles.</source>
        <translation>Abre una lección, como big-piles.</translation>
    </message>
    <message>
        <source>Write a worksheet, and its key as FILE-key.pdf, and exit.</source>
        <translation>Escribe una ficha, y sus soluciones como FILE-key.pdf, y termina.</translation>
    </message>
    <message>
        <source>The worksheet&apos;s paper: a4 or letter.</source>
        <translation>El papel de la ficha: a4 o letter.</translation>
    </message>
    <message>
        <source>A position such as “candy 3-5-7”, or a .lastpick file.</source>
        <translation>Una posición como «candy 3-5-7», o un archivo .lastpick.</translation>
    </message>
    <message>
        <source>There is no lesson “%1”. The lessons are %2.</source>
        <translation>No existe la lección «%1». Las lecciones son %2.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>El archivo %1 no existe.</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Take %1</source>
        <translation>Toma %1</translation>
    </message>
    <message>
        <source>Find the secret</source>
        <translation>Busca el secreto</translation>
    </message>
    <message>
        <source>Win from %1</source>
        <translation>Gana con %1</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>Mis errores</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Taller</translation>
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
        <translation>Cada alumno rellena la hoja a solas. No expliques nada, y recógela.</translation>
    </message>
    <message>
        <source>First or second? What is your move?</source>
        <translation>¿Primero o segundo? ¿Cuál es tu jugada?</translation>
    </message>
    <message>
        <source>Each pupil fills in a fresh copy. Count the puzzles with both choice and move right: guessing gets one or two.</source>
        <translation>Cada alumno rellena otra copia. Cuenta los problemas con elección y jugada correctas: al azar salen uno o dos.</translation>
    </message>
    <message>
        <source>What did you not know before?</source>
        <translation>¿Qué no sabías antes?</translation>
    </message>
    <message>
        <source>Matchsticks and the Lab</source>
        <translation>Cerillas y el Taller</translation>
    </message>
    <message>
        <source>Pairs win the stars of three levels. Let them slip and rewind.</source>
        <translation>Las parejas ganan las estrellas de tres niveles. Deja que fallen y rebobinen.</translation>
    </message>
    <message>
        <source>Why did the cage drop there?</source>
        <translation>¿Por qué cayó ahí la jaula?</translation>
    </message>
    <message>
        <source>In the Lab a turn takes 1, 3 or 4. Pairs put cages on the chart, and prove the pattern.</source>
        <translation>En el Taller se toman 1, 3 o 4. Las parejas ponen jaulas en la tabla y demuestran el patrón.</translation>
    </message>
    <message>
        <source>Where can you get to from here? Is one of those a trap?</source>
        <translation>¿Adónde puedes llegar desde aquí? ¿Alguno es una trampa?</translation>
    </message>
    <message>
        <source>On the projector, pupils play the Lab&apos;s Apprentice five times. Then train it.</source>
        <translation>En el proyector, los alumnos juegan cinco veces contra el Aprendiz del Taller. Después, entrénalo.</translation>
    </message>
    <message>
        <source>Which cup will end up empty?</source>
        <translation>¿Qué vaso acabará vacío?</translation>
    </message>
    <message>
        <source>Taking 1 to 3, the traps are 4, 8, 12 and so on. Taking 1, 3 or 4, they are 0, 2, 7, 9, 14, 16: seven columns. The cups of traps end up empty.</source>
        <translation>Tomando de 1 a 3, las trampas son 4, 8, 12, etcétera. Tomando 1, 3 o 4, son 0, 2, 7, 9, 14, 16: siete columnas. Los vasos de las trampas acaban vacíos.</translation>
    </message>
    <message>
        <source>Why does copying win from 6 and 6?</source>
        <translation>¿Por qué se gana imitando con 6 y 6?</translation>
    </message>
    <message>
        <source>In the fourth level, pairs pick candies up and watch the groups find partners.</source>
        <translation>En el cuarto nivel, las parejas levantan caramelos y ven cómo se emparejan los grupos.</translation>
    </message>
    <message>
        <source>Which group has no partner?</source>
        <translation>¿Qué grupo no tiene pareja?</translation>
    </message>
    <message>
        <source>Pairs beat Perfect on the two tables.</source>
        <translation>Las parejas ganan a Perfecto en las dos mesas.</translation>
    </message>
    <message>
        <source>First or second? How do you know?</source>
        <translation>¿Empiezas o no? ¿Cómo lo sabes?</translation>
    </message>
    <message>
        <source>A table is a trap if every group has a partner. From 3-5-7, go first and take one candy. From 1-4-5, go second.</source>
        <translation>Una mesa es una trampa si cada grupo tiene pareja. Con 3-5-7, empieza y toma un caramelo. Con 1-4-5, juega en segundo lugar.</translation>
    </message>
    <message>
        <source>More games</source>
        <translation>Más juegos</translation>
    </message>
    <message>
        <source>Pairs win the three levels of Twin Shores.</source>
        <translation>Las parejas ganan los tres niveles de Dos Orillas.</translation>
    </message>
    <message>
        <source>What does the gap between a trap&apos;s rows do?</source>
        <translation>¿Qué pasa con la diferencia entre las filas de una trampa?</translation>
    </message>
    <message>
        <source>Pairs win the three levels of Ninepins.</source>
        <translation>Las parejas ganan los tres niveles de Bolos.</translation>
    </message>
    <message>
        <source>Can you make two equal halves?</source>
        <translation>¿Puedes dejar dos mitades iguales?</translation>
    </message>
    <message>
        <source>Compare the four games.</source>
        <translation>Comparad los cuatro juegos.</translation>
    </message>
    <message>
        <source>Which method worked in all of them?</source>
        <translation>¿Qué método ha servido en todos?</translation>
    </message>
    <message>
        <source>The traps of Twin Shores are 1-2, 3-5, 4-7, 6-10: the gap grows by one. Split a row of pins in the middle, and then copy. Groups of 1 to 6 pins play like 1, 2, 3, 1, 4 and 3 candies. Working backwards solves every game.</source>
        <translation>Las trampas de Dos Orillas son 1-2, 3-5, 4-7, 6-10: la diferencia crece de uno en uno. Parte una fila de bolos por el centro y luego copia. Los grupos de 1 a 6 bolos juegan como 1, 2, 3, 1, 4 y 3 caramelos. Razonar hacia atrás resuelve todos los juegos.</translation>
    </message>
</context>
<context>
    <name>LessonReport</name>
    <message>
        <source>stuck</source>
        <extracomment>How a pupil stands with a lesson.</extracomment>
        <translation>no avanza</translation>
    </message>
    <message>
        <source>at work</source>
        <translation>en curso</translation>
    </message>
    <message>
        <source>not begun</source>
        <translation>sin empezar</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>superada</translation>
    </message>
    <message>
        <source>%1, in a pair</source>
        <extracomment>%1 is &quot;passed&quot;, &quot;stuck&quot; or &quot;at work&quot;, and %2 another pupil.</extracomment>
        <translation>%1, en pareja</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1, con %2</translation>
    </message>
    <message>
        <source>%1, after Reveal</source>
        <extracomment>%1 is &quot;passed&quot;, &quot;stuck&quot; or &quot;at work&quot;. Reveal is the button that shows a chart&apos;s answers.</extracomment>
        <translation>%1, tras ver la solución</translation>
    </message>
</context>
<context>
    <name>LessonStop</name>
    <message>
        <source>Done.</source>
        <translation>Completada.</translation>
    </message>
    <message>
        <source>This is your next step.</source>
        <translation>Este es tu siguiente paso.</translation>
    </message>
</context>
<context>
    <name>MatchsticksArt</name>
    <message numerus="yes">
        <source>stick(s)</source>
        <extracomment>Stands below the large number of sticks, so %n is left out.</extracomment>
        <translation>
            <numerusform>cerilla</numerusform>
            <numerusform>cerillas</numerusform>
        </translation>
    </message>
    <message>
        <source>you leave %1</source>
        <extracomment>Below the pile&apos;s count, while pieces are in the hand. Keep it very short.</extracomment>
        <translation>dejas %1</translation>
    </message>
</context>
<context>
    <name>MatchsticksWords</name>
    <message>
        <source>Take 1 to %1 sticks.</source>
        <translation>Toma de 1 a %1 cerillas.</translation>
    </message>
    <message>
        <source>Take %1 sticks.</source>
        <extracomment>%1 is a list such as &quot;1, 2 or 3&quot;.</extracomment>
        <translation>Toma %1 cerillas.</translation>
    </message>
    <message>
        <source>You can take at most %1 sticks in one turn.</source>
        <translation>Puedes tomar como mucho %1 cerillas por turno.</translation>
    </message>
    <message>
        <source>That amount is not allowed.</source>
        <translation>No se puede tomar esa cantidad.</translation>
    </message>
    <message>
        <source>Only one move is allowed here.</source>
        <extracomment>%1 is a list such as &quot;20, 18 or 17&quot;.</extracomment>
        <translation>Aquí solo hay una jugada posible.</translation>
    </message>
    <message>
        <source>You can leave %1. Which is a trap?</source>
        <translation>Puedes dejar %1. ¿Cuál es una trampa?</translation>
    </message>
    <message>
        <source>So few sticks! Who will get the last one?</source>
        <translation>¡Qué pocas cerillas! ¿Quién se llevará la última?</translation>
    </message>
    <message>
        <source>Put one stick aside. Count the rest in bundles of %1.</source>
        <translation>Aparta una cerilla. Cuenta el resto en manojos de %1.</translation>
    </message>
    <message>
        <source>Count the sticks in bundles of %1. What is left over?</source>
        <translation>Cuenta las cerillas en manojos de %1. ¿Cuántas sobran?</translation>
    </message>
    <message numerus="yes">
        <source>Not a trap: %n stick(s) left over.</source>
        <translation>
            <numerusform>No es una trampa: sobra %n cerilla.</numerusform>
            <numerusform>No es una trampa: sobran %n cerillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>A trap: only full bundles of %1.</source>
        <translation>Una trampa: solo manojos completos de %1.</translation>
    </message>
    <message>
        <source>A trap: only the last stick is left.</source>
        <translation>Una trampa: solo queda la última cerilla.</translation>
    </message>
    <message>
        <source>A trap: full bundles of %1, and the last stick.</source>
        <translation>Una trampa: manojos completos de %1 y la última cerilla.</translation>
    </message>
    <message>
        <source>The piles with a cage are the traps.</source>
        <translation>Los montones con jaula son las trampas.</translation>
    </message>
    <message>
        <source>In a bundle of %1, whatever one player takes, the other can take the rest.</source>
        <translation>En un manojo de %1, tome lo que tome un jugador, el otro puede tomar el resto.</translation>
    </message>
    <message>
        <source>That leaves full bundles of %1 and the last stick. You finish every bundle, so the other player gets the last stick.</source>
        <translation>Quedan manojos completos de %1 y la última cerilla. Tú terminas cada manojo, así que la última es para tu rival.</translation>
    </message>
    <message>
        <source>That leaves only full bundles of %1. Whatever the other player takes, you take the rest of that bundle.</source>
        <translation>Solo quedan manojos completos de %1. Tome lo que tome tu rival, tú tomas el resto de ese manojo.</translation>
    </message>
    <message numerus="yes">
        <source>%n left over</source>
        <comment>below a group; keep it very short</comment>
        <translation>
            <numerusform>sobra %n</numerusform>
            <numerusform>sobran %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MoveCode</name>
    <message>
        <source>That is too long to be a move.</source>
        <translation>Es demasiado largo para ser una jugada.</translation>
    </message>
</context>
<context>
    <name>NumberList</name>
    <message>
        <source>This code is ambiguous: it is not clear which numbers belong together. Write them as one list, as in “candy 3-5-7” or “sticks 21 take 1,3,4”.</source>
        <translation>Este código es ambiguo: no está claro qué números van juntos. Escríbelos en una sola lista, como en «candy 3-5-7» o «sticks 21 take 1,3,4».</translation>
    </message>
    <message>
        <source>“%1” does not belong in this code.</source>
        <translation>«%1» sobra en este código.</translation>
    </message>
    <message>
        <source>A code cannot have a negative number.</source>
        <translation>Un código no puede tener números negativos.</translation>
    </message>
    <message>
        <source>“%1” is ambiguous: it could be one number or several.</source>
        <translation>«%1» es ambiguo: puede ser un número o varios.</translation>
    </message>
    <message>
        <source>A code has whole numbers only. Put dashes between rows.</source>
        <translation>Un código solo tiene números enteros. Pon guiones entre las filas.</translation>
    </message>
    <message>
        <source>A number is missing from “%1”.</source>
        <translation>Falta un número en «%1».</translation>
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
        <translation>Las trampas empiezan con %1, pero ese principio no se repite. Siguen con %2, y desde ahí se repiten cada %3 montones: %4, etcétera.</translation>
    </message>
    <message>
        <source>The traps begin with %1, and repeat every %2 piles: %3 and so on.</source>
        <extracomment>%1 and %3 are lists of one or more numbers. %2 is at least 2.</extracomment>
        <translation>Las trampas empiezan con %1 y se repiten cada %2 montones: %3, etcétera.</translation>
    </message>
</context>
<context>
    <name>Pin</name>
    <message>
        <source>A PIN has %1 to %2 digits or letters.</source>
        <translation>Un PIN tiene de %1 a %2 cifras o letras.</translation>
    </message>
</context>
<context>
    <name>PlayText</name>
    <message>
        <source>No allowed move is left.</source>
        <translation>No queda ninguna jugada posible.</translation>
    </message>
    <message>
        <source>The table is empty.</source>
        <translation>La mesa está vacía.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida ha terminado.</translation>
    </message>
    <message>
        <source>Wait a moment: it is the computer&apos;s turn.</source>
        <translation>Un momento: le toca al ordenador.</translation>
    </message>
    <message>
        <source>kept the win</source>
        <translation>mantuvo la victoria</translation>
    </message>
    <message>
        <source>gave the win away</source>
        <translation>regaló la victoria</translation>
    </message>
    <message>
        <source>had no winning move</source>
        <translation>sin jugada ganadora</translation>
    </message>
    <message>
        <source>No games played yet</source>
        <translation>Aún no hay partidas</translation>
    </message>
    <message>
        <source>You %L1 · Computer %L2 · %3 won</source>
        <extracomment>The wins of each side, and the person&apos;s winning percentage.</extracomment>
        <translation>Tú %L1 · Ordenador %L2 · %3 ganadas</translation>
    </message>
    <message>
        <source>This is practice. It does not change the score.</source>
        <translation>Es una práctica. No cambia el marcador.</translation>
    </message>
    <message>
        <source>You had no turn, so this game does not count.</source>
        <translation>No has tenido turno, así que esta partida no cuenta.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>Computer&apos;s turn</source>
        <translation>Le toca al ordenador</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1 está pensando…</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <extracomment>%1 is a name, or &quot;Player 1&quot;.</extracomment>
        <translation>Turno de %1</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>¡Has ganado!</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <extracomment>%1 is a level, or &quot;Computer&quot;.</extracomment>
        <translation>Gana %1</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <extracomment>%1 is a name, or &quot;Player 1&quot;.</extracomment>
        <translation>¡Gana %1!</translation>
    </message>
</context>
<context>
    <name>PlayerName</name>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Un nombre puede tener como mucho %1 caracteres.</translation>
    </message>
    <message>
        <source>The name is empty.</source>
        <translation>El nombre está vacío.</translation>
    </message>
</context>
<context>
    <name>PositionCode</name>
    <message>
        <source>That is too long to be a position code.</source>
        <translation>Es demasiado largo para ser un código de posición.</translation>
    </message>
    <message>
        <source>There is no text. A position code looks like “sticks 21”.</source>
        <translation>No hay texto. Un código de posición es así: «sticks 21».</translation>
    </message>
    <message>
        <source>A position code names its game, as in “sticks 21” or “candy 3-5-7”.</source>
        <translation>Un código de posición nombra su juego, como en «sticks 21» o «candy 3-5-7».</translation>
    </message>
    <message>
        <source>%1 has no take limit.</source>
        <extracomment>%1 is the name of a game.</extracomment>
        <translation>En %1 no hay límite para tomar.</translation>
    </message>
    <message>
        <source>After “take” comes a limit from %1 to %3, as in “take 4”, or two or more amounts from %2 to %3, as in “take 1,3,4” or “take 2-4”.</source>
        <translation>Después de «take» va un límite de %1 a %3, como en «take 4», o dos o más cantidades de %2 a %3, como en «take 1,3,4» o «take 2-4».</translation>
    </message>
    <message>
        <source>No move is possible: the smallest take is %1, and the pile has only %2.</source>
        <translation>No hay jugada posible: lo mínimo que se toma es %1, y el montón solo tiene %2.</translation>
    </message>
</context>
<context>
    <name>Printout</name>
    <message>
        <source>No program for PDF files could be started. The file is %1.</source>
        <translation>No se pudo iniciar ningún programa para archivos PDF. El archivo es %1.</translation>
    </message>
    <message>
        <source>Saved as %1, ready to print.</source>
        <translation>Guardado como %1, listo para imprimir.</translation>
    </message>
    <message>
        <source>The answers are in a file of their own, %1.</source>
        <translation>Las soluciones están en un archivo aparte, %1.</translation>
    </message>
    <message>
        <source>Open both</source>
        <translation>Abrir los dos</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>key</source>
        <extracomment>Ends the name of an answer key, as in &quot;worksheet-1234-key.pdf&quot;.</extracomment>
        <translation>soluciones</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>Archivos PDF</translation>
    </message>
    <message>
        <source>Which paper will you print on?</source>
        <translation>¿En qué papel vas a imprimir?</translation>
    </message>
    <message>
        <source>Save the worksheet</source>
        <translation>Guardar la ficha</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 ya existe.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Sustituir</translation>
    </message>
</context>
<context>
    <name>PuzzlePages</name>
    <message>
        <source>First or second, and why?</source>
        <translation>¿Primero o después, y por qué?</translation>
    </message>
    <message>
        <source>Name: ______________________________</source>
        <translation>Nombre: ______________________________</translation>
    </message>
    <message>
        <source>Choose who starts, so that you win however well the other player plays. If you go first, cross out what you take.</source>
        <translation>Elige quién empieza para ganar por bien que juegue tu rival. Si empiezas tú, tacha las piezas que tomas.</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>Every winning move is listed. To play a puzzle, copy its code and paste it into Last Pick.</source>
        <translation>Aparecen todas las jugadas ganadoras. Para jugar un reto, copia su código y pégalo en Last Pick.</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <extracomment>The number that a worksheet shares with its key.</extracomment>
        <translation>Ficha %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <extracomment>A puzzle&apos;s heading. %1 is its number and %2 its game.</extracomment>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Code: %1</source>
        <translation>Código: %1</translation>
    </message>
    <message>
        <source>I go first</source>
        <translation>Empiezo yo</translation>
    </message>
    <message>
        <source>I go second</source>
        <translation>Voy después</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>¿Por qué?</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>First: %1</source>
        <extracomment>In an answer key: go first. %1 lists the winning moves.</extracomment>
        <translation>Primero: %1</translation>
    </message>
    <message>
        <source>The rows are then %1, with %2.</source>
        <extracomment>%1 is a position such as &quot;3-5-6&quot;, and %2 a list of sums such as &quot;3 = 2 + 1 and 5 = 4 + 1&quot;.</extracomment>
        <translation>Las filas quedan en %1, con %2.</translation>
    </message>
    <message>
        <source>worksheet</source>
        <comment>a file&apos;s name</comment>
        <translation>ficha</translation>
    </message>
</context>
<context>
    <name>RoundText</name>
    <message>
        <source>Where is the next trap?</source>
        <translation>¿Dónde está la siguiente trampa?</translation>
    </message>
    <message>
        <source>Make bundles!</source>
        <translation>¡Haz manojos!</translation>
    </message>
    <message>
        <source>Who starts?</source>
        <translation>¿Quién empieza?</translation>
    </message>
    <message>
        <source>Take these</source>
        <translation>Toma esto</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>Trapped!</source>
        <translation>¡Atrapado!</translation>
    </message>
    <message>
        <source>Perfect’s turn</source>
        <translation>Turno de Perfecto</translation>
    </message>
    <message>
        <source>Perfect trapped you</source>
        <translation>Perfecto te ha atrapado</translation>
    </message>
    <message>
        <source>You start in a trap</source>
        <translation>Empiezas en una trampa</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>¡Has ganado!</translation>
    </message>
    <message>
        <source>Perfect wins</source>
        <translation>Gana Perfecto</translation>
    </message>
    <message>
        <source>Challenge won!</source>
        <translation>¡Desafío ganado!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>¡Muy bien!</translation>
    </message>
    <message>
        <source>Put the cage there. Then play it.</source>
        <translation>Pon ahí la jaula. Luego juega.</translation>
    </message>
    <message>
        <source>Tie the sticks in bundles of %1.</source>
        <translation>Ata manojos de %1.</translation>
    </message>
    <message>
        <source>Now win first try, for a star.</source>
        <translation>Ahora gana una estrella a la primera.</translation>
    </message>
    <message>
        <source>Got you!</source>
        <translation>¡Te tengo!</translation>
    </message>
    <message>
        <source>I give up!</source>
        <translation>¡Me rindo!</translation>
    </message>
    <message>
        <source>Uh-oh.</source>
        <translation>Ay, ay.</translation>
    </message>
    <message>
        <source>Tie a bundle</source>
        <translation>Atar un manojo</translation>
    </message>
    <message>
        <source>Me</source>
        <extracomment>Answers &quot;Who starts?&quot;.</extracomment>
        <translation>Yo</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Rebobinar</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Otra ronda</translation>
    </message>
    <message>
        <source>You are in the cage.</source>
        <translation>Estás en la jaula.</translation>
    </message>
    <message>
        <source>Perfect is in the cage.</source>
        <translation>Perfecto está en la jaula.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Enter: %1.</source>
        <extracomment>For screen readers. %1 is the text of the yellow button.</extracomment>
        <translation>Intro: %1.</translation>
    </message>
    <message>
        <source>Stars: %1 of %2.</source>
        <translation>Estrellas: %1 de %2.</translation>
    </message>
    <message>
        <source>Take the same number from both rows, or put back.</source>
        <translation>Toma las mismas de ambas filas, o devuélvelas.</translation>
    </message>
    <message>
        <source>This is a trap. Let Perfect start!</source>
        <translation>Es una trampa. ¡Deja que empiece Perfecto!</translation>
    </message>
    <message>
        <source>Empty the table to win.</source>
        <translation>Gana quien vacía la mesa.</translation>
    </message>
    <message>
        <source>Whoever empties the table loses!</source>
        <translation>¡Pierde quien vacía la mesa!</translation>
    </message>
    <message>
        <source>Traps you have met: %1.</source>
        <translation>Trampas que conoces: %1.</translation>
    </message>
</context>
<context>
    <name>RulesSheet</name>
    <message>
        <source>Wins</source>
        <comment>the last move</comment>
        <translation>Gana</translation>
    </message>
    <message>
        <source>Loses</source>
        <comment>the last move</comment>
        <translation>Pierde</translation>
    </message>
    <message>
        <source>The Apprentice has cups for %1 to %2 sticks.</source>
        <translation>El Aprendiz tiene vasos para entre %1 y %2 cerillas.</translation>
    </message>
    <message>
        <source>No move is possible: the smallest take is %1, and the pile has only %2.</source>
        <translation>No hay jugada posible: lo mínimo que se toma es %1, y el montón solo tiene %2.</translation>
    </message>
    <message>
        <source>Your charts and Apprentices for other rules are kept.</source>
        <translation>Tus tablas y Aprendices de otras reglas se conservan.</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>Random</source>
        <comment>a level of the computer</comment>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Takes anything.</source>
        <translation>Toma lo que sea.</translation>
    </message>
    <message>
        <source>Plays any move at all.</source>
        <translation>Hace cualquier jugada.</translation>
    </message>
    <message>
        <source>Casual</source>
        <comment>a level of the computer</comment>
        <translation>Relajado</translation>
    </message>
    <message>
        <source>Slips up often.</source>
        <translation>Falla a menudo.</translation>
    </message>
    <message>
        <source>Slips often, but never misses a move that wins on the spot.</source>
        <translation>Falla a menudo, pero nunca se le escapa una jugada que gana al instante.</translation>
    </message>
    <message>
        <source>Sharp</source>
        <comment>a level of the computer</comment>
        <translation>Astuto</translation>
    </message>
    <message>
        <source>Rarely slips.</source>
        <translation>Falla poco.</translation>
    </message>
    <message>
        <source>Slips now and then, but never misses a move that wins on the spot.</source>
        <translation>Falla de vez en cuando, pero nunca se le escapa una jugada que gana al instante.</translation>
    </message>
    <message>
        <source>Perfect</source>
        <comment>a level of the computer</comment>
        <translation>Perfecto</translation>
    </message>
    <message>
        <source>Never slips.</source>
        <translation>Nunca falla.</translation>
    </message>
    <message>
        <source>Never slips. It wins whenever a win exists.</source>
        <translation>Nunca falla. Gana siempre que se puede ganar.</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Un amigo</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordenador</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>Jugador 1</translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation>Jugador 2</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage. Put a no-break space before the sign if the language has one.</extracomment>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>en_GB</source>
        <extracomment>The locale whose commas and word for &quot;and&quot; this language uses, such as de or zh_CN.</extracomment>
        <translation>es</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Stands between the numbers of a list such as &quot;1, 3 or 4&quot;.</extracomment>
        <translation>, </translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <extracomment>Ends a list such as &quot;1, 3 or 4&quot;.</extracomment>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>Whoever makes the last move wins.</source>
        <translation>Quien hace la última jugada, gana.</translation>
    </message>
    <message>
        <source>Whoever makes the last move loses.</source>
        <translation>Quien hace la última jugada, pierde.</translation>
    </message>
</context>
<context>
    <name>ScoreCharts</name>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>You %L1, the robots %L2</source>
        <extracomment>The games that each side has won.</extracomment>
        <translation>Tú %L1, los robots %L2</translation>
    </message>
    <message>
        <source>No games played yet</source>
        <translation>Aún no hay partidas</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 ganadas</translation>
    </message>
    <message>
        <source>won with %1</source>
        <extracomment>%1 is the percentage of winning moves that were found.</extracomment>
        <translation>ganada con %1</translation>
    </message>
    <message>
        <source>lost with %1</source>
        <translation>perdida con %1</translation>
    </message>
    <message>
        <source>Oldest first: %1.</source>
        <extracomment>For screen readers. %1 is a list such as &quot;won with 100% and lost with 50%&quot;.</extracomment>
        <translation>De la más antigua a la más reciente: %1.</translation>
    </message>
    <message>
        <source>Winning moves that you found, game by game</source>
        <translation>Jugadas ganadoras que encontraste, partida a partida</translation>
    </message>
    <message>
        <source>Your games will make a curve here.</source>
        <translation>Tus partidas formarán aquí una curva.</translation>
    </message>
    <message>
        <source>You won %L1 and lost %L2.</source>
        <extracomment>The games against one robot.</extracomment>
        <translation>Ganaste %L1 y perdiste %L2.</translation>
    </message>
    <message>
        <source>Not played yet.</source>
        <translation>Aún sin jugar.</translation>
    </message>
</context>
<context>
    <name>Seating</name>
    <message>
        <source>Guest</source>
        <translation>Invitado</translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s)</source>
        <translation>
            <numerusform>%Ln victoria</numerusform>
            <numerusform>%Ln victorias</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SetWork</name>
    <message>
        <source>Set work needs 1 to %1 items.</source>
        <translation>Una tarea necesita de 1 a %1 elementos.</translation>
    </message>
    <message>
        <source>“%1” cannot be set. %2</source>
        <translation>«%1» no se puede asignar. %2</translation>
    </message>
    <message>
        <source>&quot;reveal&quot; must be true or false, without quotes.</source>
        <translation>&quot;reveal&quot; debe ser true o false, sin comillas.</translation>
    </message>
    <message>
        <source>Set work needs a title of 1 to %1 characters.</source>
        <translation>Una tarea necesita un título de 1 a %1 caracteres.</translation>
    </message>
    <message>
        <source>The title has lost a letter. Save the file as UTF-8.</source>
        <translation>El título ha perdido una letra. Guarda el archivo como UTF-8.</translation>
    </message>
    <message>
        <source>A pattern needs two or more takes from 1 to 9, such as 1,3,4, or else wythoff or kayles.</source>
        <translation>Un patrón necesita dos o más cantidades del 1 al 9, como 1,3,4, o bien wythoff o kayles.</translation>
    </message>
    <message>
        <source>It is neither a whole code, such as “sticks 21”, nor one of the lessons: %1.</source>
        <translation>No es un código completo, como «sticks 21», ni una de las lecciones: %1.</translation>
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
        <translation>Faltan algunos nombres o resultados, porque hay archivos dañados en %1. Esos archivos se conservan.</translation>
    </message>
    <message>
        <source>Some names or scores are missing here, because a newer version of Last Pick saved them in %1. They are left as they are.</source>
        <translation>Aquí faltan algunos nombres o resultados, porque una versión más reciente de Last Pick los guardó en %1. Se quedan como están.</translation>
    </message>
    <message>
        <source>Scores and games are not being saved, because %1 cannot be written. The disk may be full or read-only.</source>
        <translation>No se están guardando puntuaciones ni partidas, porque no se puede escribir en %1. Puede que el disco esté lleno o sea de solo lectura.</translation>
    </message>
    <message>
        <source>Names or scores may be missing here, because %1 cannot be read.</source>
        <translation>Puede que aquí falten nombres o resultados, porque no se puede leer %1.</translation>
    </message>
    <message>
        <source>%1 cannot be reached. New work is saved when it is back.</source>
        <translation>No se puede acceder a %1. El trabajo nuevo se guardará cuando vuelva.</translation>
    </message>
    <message>
        <source>The settings were damaged, so some are back to their defaults.</source>
        <translation>Los ajustes estaban dañados, así que algunos han vuelto a su valor inicial.</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation>No se puede leer %1.</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Last Pick. It is left as it is, so changes to it are not being saved.</source>
        <translation>%1 es de una versión más reciente de Last Pick. Se deja como está, así que sus cambios no se están guardando.</translation>
    </message>
    <message>
        <source>A saved game was damaged, so a new game was dealt.</source>
        <translation>Una partida guardada estaba dañada, así que ha empezado una nueva.</translation>
    </message>
    <message>
        <source>The damaged file is kept as %1.</source>
        <translation>El archivo dañado se conserva como %1.</translation>
    </message>
    <message>
        <source>%1 holds erased work, and cannot be deleted. Please delete it by hand.</source>
        <translation>%1 contiene trabajo borrado y no se puede eliminar. Elimínala a mano.</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>There is no such file.</source>
        <translation>Ese archivo no existe.</translation>
    </message>
    <message>
        <source>That is a folder or a device, not a file.</source>
        <translation>Es una carpeta o un dispositivo, no un archivo.</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>No se puede leer el archivo (%1).</translation>
    </message>
    <message>
        <source>The file cannot be written (%1).</source>
        <translation>No se puede escribir el archivo (%1).</translation>
    </message>
    <message>
        <source>The file is bigger than %1 MB, which is the most that is read.</source>
        <translation>El archivo ocupa más de %1 MB, que es lo máximo que se lee.</translation>
    </message>
</context>
<context>
    <name>TryText</name>
    <message>
        <source>%1: wrong number of candies</source>
        <translation>%1: número de caramelos incorrecto</translation>
    </message>
    <message>
        <source>%1: right number of candies</source>
        <translation>%1: número de caramelos correcto</translation>
    </message>
    <message>
        <source>%1, after a take of %2</source>
        <extracomment>%1 is a position, and %2 how many the computer had just taken.</extracomment>
        <translation>%1, tras una toma de %2</translation>
    </message>
    <message>
        <source>%1: went first</source>
        <translation>%1: empezó</translation>
    </message>
    <message>
        <source>%1: went second</source>
        <translation>%1: no empezó</translation>
    </message>
    <message>
        <source>%1: took %2</source>
        <translation>%1: tomó %2</translation>
    </message>
    <message>
        <source>%1: left %2</source>
        <translation>%1: dejó %2</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>con ayuda</translation>
    </message>
    <message>
        <source>plays like %1</source>
        <translation>equivale a %1</translation>
    </message>
    <message>
        <source>a trap</source>
        <translation>una trampa</translation>
    </message>
    <message>
        <source>take %1</source>
        <extracomment>The move that would have won.</extracomment>
        <translation>toma %1</translation>
    </message>
    <message>
        <source>leave %1</source>
        <translation>deja %1</translation>
    </message>
    <message>
        <source>Always go second.</source>
        <translation>Jugar siempre en segundo lugar.</translation>
    </message>
    <message>
        <source>Go second, and copy each move.</source>
        <translation>No empieces, y copia cada jugada.</translation>
    </message>
    <message>
        <source>Go second, and top each turn up to a bundle.</source>
        <translation>No empieces, y completa un manojo en cada turno.</translation>
    </message>
    <message>
        <source>Take as many as you can.</source>
        <translation>Toma todas las que puedas.</translation>
    </message>
    <message>
        <source>Leave an even number.</source>
        <translation>Deja un número par.</translation>
    </message>
    <message>
        <source>Make two rows equal, and ignore the rest.</source>
        <translation>Iguala dos filas e ignora el resto.</translation>
    </message>
    <message>
        <source>Get the last one, even when it loses.</source>
        <translation>Llévate la última, aunque pierda.</translation>
    </message>
    <message>
        <source>Uses the old rule, though the game has changed.</source>
        <translation>Usa la regla anterior, aunque el juego ha cambiado.</translation>
    </message>
    <message>
        <source>%1 of the last %2 missed.</source>
        <translation>%1 fallos en los últimos %2.</translation>
    </message>
    <message>
        <source>%1 is stuck in “%2”.</source>
        <translation>%1 no avanza en «%2».</translation>
    </message>
    <message>
        <source>Seems to believe: %1</source>
        <translation>Parece creer: %1</translation>
    </message>
    <message>
        <source>A group of %1 plays like how many candies?</source>
        <translation>¿A cuántos caramelos equivale un grupo de %1?</translation>
    </message>
    <message>
        <source>From %1 you leave %2. Who wins now, and how?</source>
        <translation>De %1 dejas %2. ¿Quién gana ahora, y cómo?</translation>
    </message>
    <message>
        <source>You let me start from %1. Which trap can I leave you?</source>
        <translation>Me dejas empezar con %1. ¿Qué trampa puedo dejarte?</translation>
    </message>
    <message>
        <source>You want to start from %1. Can you leave me a trap?</source>
        <translation>Quieres empezar con %1. ¿Puedes dejarme una trampa?</translation>
    </message>
    <message>
        <source>%1, last loses</source>
        <extracomment>%1 is what a turn may take.</extracomment>
        <translation>%1, la última pierde</translation>
    </message>
    <message>
        <source>%1 (take %2)</source>
        <extracomment>%1 is a pile, and %2 what a turn may take from it.</extracomment>
        <translation>%1 (toma %2)</translation>
    </message>
    <message>
        <source>%1 (last loses)</source>
        <translation>%1 (la última pierde)</translation>
    </message>
</context>
<context>
    <name>WythoffWords</name>
    <message>
        <source>Take from one row, or the same number from both.</source>
        <translation>Toma de una fila, o la misma cantidad de las dos.</translation>
    </message>
    <message>
        <source>%1 from each</source>
        <comment>row of shells; follows “took”</comment>
        <translation>%1 de cada</translation>
    </message>
    <message>
        <source>Look at the gap between the rows. Taking from both keeps it.</source>
        <translation>Mira la diferencia entre las filas. Si tomas de las dos, no cambia.</translation>
    </message>
    <message>
        <source>The gap is %1, and the trap with that gap is %2.</source>
        <translation>La diferencia es %1, y la trampa con esa diferencia es %2.</translation>
    </message>
    <message>
        <source>That leaves %1, a trap. A move keeps one row or the gap, and no other trap has either.</source>
        <translation>Queda %1, una trampa. Cada jugada conserva una fila o la diferencia, y ninguna otra trampa las tiene.</translation>
    </message>
    <message>
        <source>gap %1</source>
        <comment>below some shells; keep it very short</comment>
        <translation>diferencia %1</translation>
    </message>
</context>
<context>
    <name>lastpick::ApprenticeController</name>
    <message>
        <source>I drew a %1 from cup %2.</source>
        <translation>He sacado un %1 del vaso %2.</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Dejar la partida</translation>
    </message>
    <message>
        <source>There is no game on the table now.</source>
        <translation>Ahora no hay ninguna partida en la mesa.</translation>
    </message>
    <message>
        <source>My rules are not those of your chart.</source>
        <translation>Mis reglas no son las de tu tabla.</translation>
    </message>
    <message>
        <source>Teach the Apprentice</source>
        <translation>Enseña al Aprendiz</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <extracomment>%1 is the name of the Apprentice.</extracomment>
        <translation>Gana %1</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>¡Has ganado!</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Train %1</source>
        <extracomment>A button. %1 is a number of games.</extracomment>
        <translation>Entrenar %1</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Reiniciar…</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>Jugar una partida</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Otra partida</translation>
    </message>
    <message>
        <source>I am training…</source>
        <translation>Estoy entrenando…</translation>
    </message>
    <message>
        <source>Watch my cups: when I lose, I throw away the last token that I drew.</source>
        <translation>Mira mis vasos: cuando pierdo, tiro la última ficha que he sacado.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <extracomment>Two players at one seat.</extracomment>
        <translation>%1 y %2</translation>
    </message>
    <message numerus="yes">
        <source>%n token(s)</source>
        <translation>
            <numerusform>%n ficha</numerusform>
            <numerusform>%n fichas</numerusform>
        </translation>
    </message>
    <message>
        <source>Start again with a new Apprentice?</source>
        <translation>¿Empezar de nuevo con otro Aprendiz?</translation>
    </message>
    <message>
        <source>It will forget all that it has learned under these rules.</source>
        <translation>Olvidará todo lo que ha aprendido con estas reglas.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reiniciar</translation>
    </message>
</context>
<context>
    <name>lastpick::CellPanel</name>
    <message>
        <source>Seems to believe</source>
        <translation>Parece creer</translation>
    </message>
    <message>
        <source>Show it to the class</source>
        <translation>Mostrar a la clase</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Last seen: %1</source>
        <translation>Última vez: %1</translation>
    </message>
    <message>
        <source>Has not played yet.</source>
        <translation>Aún no ha jugado.</translation>
    </message>
    <message>
        <source>Latest tries, newest first</source>
        <translation>Últimos intentos, del más reciente</translation>
    </message>
    <message>
        <source>Ask: %1</source>
        <translation>Pregunta: %1</translation>
    </message>
    <message>
        <source>At work.</source>
        <translation>En curso.</translation>
    </message>
    <message>
        <source>Not begun.</source>
        <translation>Sin empezar.</translation>
    </message>
    <message>
        <source>Passed.</source>
        <translation>Superada.</translation>
    </message>
    <message>
        <source>In a pair.</source>
        <translation>En pareja.</translation>
    </message>
    <message>
        <source>In a pair with %1.</source>
        <translation>En pareja con %1.</translation>
    </message>
    <message>
        <source>Pressed Reveal.</source>
        <translation>Ha visto la solución.</translation>
    </message>
    <message>
        <source>Wrong marks: %1 of %2.</source>
        <translation>Marcas equivocadas: %1 de %2.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Acierto.</translation>
    </message>
    <message>
        <source>Missed.</source>
        <translation>Fallo.</translation>
    </message>
</context>
<context>
    <name>lastpick::ChartController</name>
    <message>
        <source>This chart is for older pupils.</source>
        <translation>Esta tabla es para alumnos mayores.</translation>
    </message>
    <message>
        <source>There is no game on the table now.</source>
        <translation>Ahora no hay ninguna partida en la mesa.</translation>
    </message>
    <message>
        <source>Play %1</source>
        <extracomment>A button. %1 is a position, such as &quot;16&quot; or &quot;3-5&quot;.</extracomment>
        <translation>Jugar con %1</translation>
    </message>
    <message>
        <source>Prove it</source>
        <translation>Demostrarlo</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>¡Bien!</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>Borrar…</translation>
    </message>
    <message>
        <source>Can you see a pattern?</source>
        <translation>¿Ves un patrón?</translation>
    </message>
    <message>
        <source>Every mark is right!</source>
        <translation>¡Todo bien!</translation>
    </message>
    <message>
        <source>Change the columns until the cages line up.</source>
        <translation>Cambia las columnas hasta alinear las jaulas.</translation>
    </message>
    <message>
        <source>Change your mark on %1</source>
        <translation>Cambia tu marca del %1</translation>
    </message>
    <message>
        <source>That fits the usual game, but this rule is new!</source>
        <translation>Eso vale para el juego normal, ¡pero esta regla es nueva!</translation>
    </message>
    <message>
        <source>Here is the pattern</source>
        <translation>Este es el patrón</translation>
    </message>
    <message>
        <source>Back to my marks</source>
        <translation>Ver mis marcas</translation>
    </message>
    <message>
        <source>Reveal the pattern already?</source>
        <translation>¿Mostrar ya la solución?</translation>
    </message>
    <message>
        <source>You have not made a mark yet. It is more fun to find the pattern yourself.</source>
        <translation>Aún no has marcado nada. Es más divertido descubrir el patrón por tu cuenta.</translation>
    </message>
    <message>
        <source>Show the answers</source>
        <translation>Mostrar la solución</translation>
    </message>
    <message>
        <source>Clear this chart?</source>
        <translation>¿Borrar esta tabla?</translation>
    </message>
    <message>
        <source>All your marks for these rules will go.</source>
        <translation>Se borrarán todas tus marcas para estas reglas.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
</context>
<context>
    <name>lastpick::ChartView</name>
    <message>
        <source>Chart</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Cages stand on %1.</source>
        <extracomment>For screen readers. %1 is a list of the cells that are marked as traps.</extracomment>
        <translation>Hay jaulas en %1.</translation>
    </message>
    <message>
        <source>You may take</source>
        <extracomment>Both stand before pictures of 1, 2, 4 and so on sticks.</extracomment>
        <translation>Puedes tomar</translation>
    </message>
    <message>
        <source>New rule: take</source>
        <translation>Nueva regla: toma</translation>
    </message>
</context>
<context>
    <name>lastpick::ChoiceSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>lastpick::ClassGrid</name>
    <message>
        <source>Those who are stuck come first.</source>
        <translation>Primero, quienes no avanzan.</translation>
    </message>
    <message>
        <source>Sorted by %1, descending.</source>
        <translation>Orden descendente por %1.</translation>
    </message>
    <message>
        <source>Sorted by %1, ascending.</source>
        <translation>Orden ascendente por %1.</translation>
    </message>
</context>
<context>
    <name>lastpick::ClassListModel</name>
    <message>
        <source>These will be added</source>
        <translation>Se añadirán</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
    <message>
        <source>Goes to %1</source>
        <extracomment>%1 is a class.</extracomment>
        <translation>Va a %1</translation>
    </message>
</context>
<context>
    <name>lastpick::ClassListSheet</name>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Abrir un archivo…</translation>
    </message>
    <message>
        <source>Class list</source>
        <translation>Lista de clase</translation>
    </message>
    <message>
        <source>Paste or type the names here.</source>
        <translation>Pega o escribe aquí los nombres.</translation>
    </message>
    <message>
        <source>These will be added</source>
        <translation>Se añadirán</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Add players</source>
        <translation>Añadir jugadores</translation>
    </message>
    <message>
        <source>Add pupils to %1</source>
        <translation>Añadir alumnos a %1</translation>
    </message>
    <message>
        <source>Open a class list</source>
        <translation>Abrir una lista de clase</translation>
    </message>
    <message>
        <source>Class lists</source>
        <translation>Listas de clase</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message numerus="yes">
        <source>Add %n player(s)</source>
        <translation>
            <numerusform>Añadir %n jugador</numerusform>
            <numerusform>Añadir %n jugadores</numerusform>
        </translation>
    </message>
    <message>
        <source>Check the ticks. To change a name, click it and type.</source>
        <translation>Revisa las marcas. Para cambiar un nombre, haz clic en él y escribe.</translation>
    </message>
    <message>
        <source>Which columns make the name? Tick them in order, the first name first.</source>
        <translation>¿Qué columnas forman el nombre? Márcalas en orden, primero el nombre de pila.</translation>
    </message>
</context>
<context>
    <name>lastpick::ClassModel</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>Entregado</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Seen</source>
        <extracomment>The heading of when each pupil was last seen. Keep it short.</extracomment>
        <translation>Visto</translation>
    </message>
    <message>
        <source>not yet</source>
        <translation>aún no</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nunca</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>now</source>
        <extracomment>So many minutes ago. Keep it short.</extracomment>
        <translation>ahora</translation>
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
        <translation>No se puede leer</translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>A column of the class table. Use Spieler, Joueur, Jugador or 玩家: a class list is known as ours by that word.</extracomment>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Wins without help</source>
        <translation>Victorias sin ayuda</translation>
    </message>
    <message>
        <source>Lessons passed</source>
        <translation>Lecciones superadas</translation>
    </message>
    <message>
        <source>Challenges won</source>
        <translation>Desafíos ganados</translation>
    </message>
    <message>
        <source>Last seen</source>
        <translation>Última vez</translation>
    </message>
    <message>
        <source>Class</source>
        <extracomment>&quot;Done&quot; and &quot;Out of&quot; are the two numbers of &quot;3 of 4&quot;.</extracomment>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Empezado</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>Entregado</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>De</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
</context>
<context>
    <name>lastpick::CollectSheet</name>
    <message>
        <source>Files read</source>
        <translation>Archivos leídos</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>A hand-in is not proof against cheating. Under Pupils, work can be given to somebody else at any time.</source>
        <translation>Una entrega no impide hacer trampas. En «Alumnos» puedes dar un trabajo a otra persona cuando quieras.</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Añadir archivos…</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Añadir una carpeta…</translation>
    </message>
    <message>
        <source>Collect work</source>
        <translation>Recoger trabajos</translation>
    </message>
    <message>
        <source>Last Pick files</source>
        <translation>Archivos de Last Pick</translation>
    </message>
    <message>
        <source>%1: whose is this? Say so under Pupils.</source>
        <translation>%1: ¿de quién es? Indícalo en «Alumnos».</translation>
    </message>
    <message>
        <source>%1: a second child of that name.</source>
        <translation>%1: otra persona con ese nombre.</translation>
    </message>
    <message>
        <source>%1: a new player.</source>
        <translation>%1: un jugador nuevo.</translation>
    </message>
    <message>
        <source>%1: collected.</source>
        <translation>%1: recogido.</translation>
    </message>
    <message>
        <source>%1: nothing is new.</source>
        <translation>%1: nada nuevo.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Play as %1</source>
        <translation>Jugar como %1</translation>
    </message>
    <message>
        <source>Reading file %1 of %2…</source>
        <translation>Leyendo el archivo %1 de %2…</translation>
    </message>
    <message>
        <source>Drop the files that were handed in here, or their folder</source>
        <translation>Suelta aquí los archivos entregados, o su carpeta</translation>
    </message>
    <message numerus="yes">
        <source>Collected the work of %n player(s).</source>
        <translation>
            <numerusform>Se ha recogido el trabajo de %n jugador.</numerusform>
            <numerusform>Se ha recogido el trabajo de %n jugadores.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) to look at.</source>
        <translation>
            <numerusform>%n archivo por revisar.</numerusform>
            <numerusform>%n archivos por revisar.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lastpick::Collector</name>
    <message>
        <source>The folder holds more than %L1 files. Choose the one with the work.</source>
        <translation>La carpeta contiene más de %L1 archivos. Elige la que tiene los trabajos.</translation>
    </message>
    <message>
        <source>There is no file in this folder.</source>
        <translation>No hay ningún archivo en esta carpeta.</translation>
    </message>
    <message>
        <source>%1 was erased here.</source>
        <translation>Aquí se borró a %1 para siempre.</translation>
    </message>
    <message>
        <source>%1 was removed from the list. Bring them back first.</source>
        <translation>Se quitó a %1 de la lista. Devuélvelo antes a ella.</translation>
    </message>
    <message>
        <source>The work has no name on it.</source>
        <translation>El trabajo no lleva nombre.</translation>
    </message>
</context>
<context>
    <name>lastpick::CupRack</name>
    <message>
        <source>Up for a win, down for a loss</source>
        <translation>Sube si gana, baja si pierde</translation>
    </message>
    <message>
        <source>Cup %1 holds %2.</source>
        <extracomment>%2 is a list of tokens, such as &quot;1 and 3&quot;.</extracomment>
        <translation>El vaso %1 tiene %2.</translation>
    </message>
    <message>
        <source>Cup %1 is empty.</source>
        <translation>El vaso %1 está vacío.</translation>
    </message>
    <message>
        <source>The Apprentice&apos;s cups</source>
        <translation>Los vasos del Aprendiz</translation>
    </message>
    <message>
        <source>I give up</source>
        <extracomment>Written in an empty cup. Keep each word very short.</extracomment>
        <translation>Me rindo</translation>
    </message>
    <message>
        <source>Apprentice: %1 lost, %2 won</source>
        <translation>Aprendiz: perdió %1, ganó %2</translation>
    </message>
    <message>
        <source>Latest wins in a row: %1</source>
        <translation>Últimas victorias seguidas: %1</translation>
    </message>
</context>
<context>
    <name>lastpick::FilesAndCodes</name>
    <message>
        <source>Open a game or work</source>
        <translation>Abrir una partida o un trabajo</translation>
    </message>
    <message>
        <source>Last Pick files</source>
        <translation>Archivos de Last Pick</translation>
    </message>
    <message>
        <source>Save this game</source>
        <translation>Guardar esta partida</translation>
    </message>
    <message>
        <source>Last Pick games</source>
        <translation>Partidas de Last Pick</translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>No se puede abrir %1.</translation>
    </message>
    <message>
        <source>Copied “%1”.</source>
        <translation>Se ha copiado «%1».</translation>
    </message>
    <message>
        <source>That cannot be played.</source>
        <translation>Eso no se puede jugar.</translation>
    </message>
    <message>
        <source>%1 cannot be saved.</source>
        <translation>No se puede guardar %1.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Guardada como %1.</translation>
    </message>
</context>
<context>
    <name>lastpick::GameView</name>
    <message>
        <source>Table</source>
        <extracomment>For screen readers: the playing surface.</extracomment>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>Devolver</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Fin de turno</translation>
    </message>
    <message>
        <source>In your hand: %1</source>
        <translation>En tu mano: %1</translation>
    </message>
</context>
<context>
    <name>lastpick::HandStrip</name>
    <message>
        <source>Your hand</source>
        <extracomment>Names the dish that the picked pieces go to. Keep it very short.</extracomment>
        <translation>Tu mano</translation>
    </message>
</context>
<context>
    <name>lastpick::HelpDialog</name>
    <message>
        <source>Rules and keys</source>
        <translation>Reglas y teclas</translation>
    </message>
    <message>
        <source>Take-away games that teach you to win.</source>
        <translation>Juegos de quitar piezas que te enseñan a ganar.</translation>
    </message>
    <message>
        <source>Built with Qt %1, which is under the GNU LGPL version 3.</source>
        <translation>Hecho con Qt %1, que se usa bajo la GNU LGPL versión 3.</translation>
    </message>
    <message>
        <source>The font is Open Sans, under the Apache License 2.0.</source>
        <translation>La fuente es Open Sans, bajo la licencia Apache 2.0.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Reglas de la casa</translation>
    </message>
    <message>
        <source>Under Set up you can make the last piece lose, choose which amounts from 1 to %1 a turn may take, or play with %2 to %3 rows of up to %4 candies.</source>
        <translation>En Preparar puedes hacer que la última pieza pierda, elegir qué cantidades de 1 a %1 se pueden tomar en un turno, o jugar con entre %2 y %3 filas de hasta %4 caramelos.</translation>
    </message>
    <message>
        <source>A game ends when no allowed move is left.</source>
        <translation>La partida termina cuando no queda ninguna jugada posible.</translation>
    </message>
    <message>
        <source>Surprise me deals a start that you can win.</source>
        <translation>Sorpréndeme reparte un inicio que puedes ganar.</translation>
    </message>
    <message>
        <source>A second person at this computer.</source>
        <translation>Otra persona en este ordenador.</translation>
    </message>
    <message>
        <source>Making a move</source>
        <translation>Hacer una jugada</translation>
    </message>
    <message>
        <source>Click a piece to take it into your hand, or drag across several. Then press End turn.</source>
        <translation>Haz clic en una pieza para tomarla, o arrastra sobre varias. Luego pulsa Fin de turno.</translation>
    </message>
    <message>
        <source>Until then, you can click an outline or press Put back.</source>
        <translation>Hasta entonces, puedes hacer clic en una silueta o pulsar Devolver.</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Rivales</translation>
    </message>
    <message>
        <source>Learning to win</source>
        <translation>Aprender a ganar</translation>
    </message>
    <message>
        <source>Each press of Hint tells you a little more. Show the secret, in the View menu, regroups the table so that you can see who is winning.</source>
        <translation>Cada vez que pulsas Pista sabes un poco más. Mostrar el secreto, en el menú Ver, ordena la mesa para que veas quién gana.</translation>
    </message>
    <message>
        <source>After a game, Review shows where it was decided. Learn has two short courses, and in the Lab you can invent rules of your own.</source>
        <translation>Tras una partida, Repaso muestra dónde se decidió. Aprender tiene dos cursos cortos, y en el Taller puedes inventar tus propias reglas.</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>El marcador</translation>
    </message>
    <message>
        <source>A game against the computer counts once, when it first ends. Undo, a hint or the secret marks it as helped.</source>
        <translation>Una partida contra el ordenador cuenta una vez, cuando termina por primera vez. Deshacer, una pista o el secreto la marcan como ayudada.</translation>
    </message>
    <message>
        <source>Games with a friend, games from a file and lessons do not count.</source>
        <translation>Las partidas con un amigo, las de un archivo y las lecciones no cuentan.</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Move over the pieces</source>
        <translation>Moverse por las piezas</translation>
    </message>
    <message>
        <source>Take a piece, or put it back</source>
        <translation>Tomar una pieza o devolverla</translation>
    </message>
    <message>
        <source>1 to 9</source>
        <translation>1 a 9</translation>
    </message>
    <message>
        <source>Take that many from the row you are in, and end the turn</source>
        <translation>Tomar esa cantidad de la fila actual y terminar el turno</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
</context>
<context>
    <name>lastpick::LabPage</name>
    <message>
        <source>Lab</source>
        <translation>Taller</translation>
    </message>
    <message>
        <source>Columns</source>
        <extracomment>How many columns the chart of piles has.</extracomment>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Train against</source>
        <extracomment>Stands before the name of a level.</extracomment>
        <translation>Entrenar contra</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>Reglas…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>A chart has %1 to %2 columns.</source>
        <translation>Una tabla tiene de %1 a %2 columnas.</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Tabla</translation>
    </message>
</context>
<context>
    <name>lastpick::LastSave</name>
    <message>
        <source>It cannot be saved in %1 now.</source>
        <translation>Ahora no se puede guardar en %1.</translation>
    </message>
    <message>
        <source>Where shall your work be saved?</source>
        <translation>¿Dónde quieres guardar tu trabajo?</translation>
    </message>
    <message>
        <source>Some of your work is not saved.</source>
        <translation>Parte de tu trabajo no está guardado.</translation>
    </message>
    <message>
        <source>Save it elsewhere…</source>
        <translation>Guardarlo en otro sitio…</translation>
    </message>
    <message>
        <source>Close without saving</source>
        <translation>Cerrar sin guardar</translation>
    </message>
    <message>
        <source>Your work is saved in %1.</source>
        <translation>Tu trabajo está guardado en %1.</translation>
    </message>
    <message>
        <source>To bring it back, copy everything in that folder into %1.</source>
        <translation>Para recuperarlo, copia todo lo que hay en esa carpeta a %1.</translation>
    </message>
    <message>
        <source>Close Last Pick</source>
        <translation>Cerrar Last Pick</translation>
    </message>
</context>
<context>
    <name>lastpick::LineupPanel</name>
    <message>
        <source>Who starts</source>
        <translation>Quién empieza</translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>Con quién juegas</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>Permitir pistas</translation>
    </message>
    <message>
        <source>A guest</source>
        <translation>Un invitado</translation>
    </message>
    <message>
        <source>At this computer.</source>
        <translation>En este ordenador.</translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation>Por turnos</translation>
    </message>
</context>
<context>
    <name>lastpick::MainWindow</name>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partida</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Jugada</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>&amp;Colores</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Teacher</source>
        <translation>&amp;Docente</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nueva partida</translation>
    </message>
    <message>
        <source>Set &amp;up…</source>
        <translation>P&amp;reparar…</translation>
    </message>
    <message>
        <source>Who &amp;is playing…</source>
        <translation>&amp;Quién juega…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Guardar…</translation>
    </message>
    <message>
        <source>&amp;Copy position</source>
        <translation>&amp;Copiar posición</translation>
    </message>
    <message>
        <source>&amp;Paste position</source>
        <translation>&amp;Pegar posición</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>&amp;Estadísticas</translation>
    </message>
    <message>
        <source>&amp;Hand in my work…</source>
        <translation>Entregar mi traba&amp;jo…</translation>
    </message>
    <message>
        <source>&amp;Teacher’s or parent’s page</source>
        <translation>Página del &amp;docente o la familia</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;End turn</source>
        <translation>&amp;Fin de turno</translation>
    </message>
    <message>
        <source>&amp;Put pieces back</source>
        <translation>De&amp;volver las piezas</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Pista</translation>
    </message>
    <message>
        <source>Show the &amp;secret</source>
        <translation>Mostrar el &amp;secreto</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>&amp;Animaciones</translation>
    </message>
    <message>
        <source>&amp;Rules and keys</source>
        <translation>&amp;Reglas y teclas</translation>
    </message>
    <message>
        <source>&amp;About Last Pick</source>
        <translation>&amp;Acerca de Last Pick</translation>
    </message>
    <message>
        <source>More games</source>
        <translation>Más juegos</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Taller</translation>
    </message>
    <message>
        <source>Pair up</source>
        <extracomment>A button in the bar. Keep it short.</extracomment>
        <translation>En pareja</translation>
    </message>
    <message>
        <source>With %1</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Con %1</translation>
    </message>
    <message>
        <source>Same as the &amp;system</source>
        <translation>Como el &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
</context>
<context>
    <name>lastpick::MapView</name>
    <message>
        <source>Your animal</source>
        <translation>Tu animal</translation>
    </message>
    <message>
        <source>My mistakes: %1</source>
        <translation>Mis errores: %1</translation>
    </message>
</context>
<context>
    <name>lastpick::Markbook</name>
    <message>
        <source>Set new work…</source>
        <translation>Nueva tarea…</translation>
    </message>
    <message>
        <source>Collect…</source>
        <translation>Recoger…</translation>
    </message>
    <message>
        <source>This work</source>
        <translation>Esta tarea</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Guardar como archivo…</translation>
    </message>
    <message>
        <source>Set it for a class…</source>
        <translation>Asignar a una clase…</translation>
    </message>
    <message>
        <source>The work was taken back. What pupils have done stays.</source>
        <translation>Se retiró la tarea. Lo que hicieron los alumnos se conserva.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Retirarla</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Taller</translation>
    </message>
    <message numerus="yes">
        <source>%n need(s) help</source>
        <translation>
            <numerusform>%n necesita ayuda</numerusform>
            <numerusform>%n necesitan ayuda</numerusform>
        </translation>
    </message>
    <message>
        <source>Set work</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Curso</translation>
    </message>
    <message>
        <source>There are no pupils here yet.</source>
        <translation>Aún no hay alumnos aquí.</translation>
    </message>
    <message>
        <source>No work is set yet.</source>
        <translation>Aún no hay tareas.</translation>
    </message>
    <message>
        <source>Begun: %1 of %2</source>
        <translation>Han empezado: %1 de %2</translation>
    </message>
    <message>
        <source>Save the marks…</source>
        <translation>Guardar las notas…</translation>
    </message>
    <message>
        <source>Save the table…</source>
        <translation>Guardar la tabla…</translation>
    </message>
    <message>
        <source>Save the table</source>
        <translation>Guardar la tabla</translation>
    </message>
    <message>
        <source>Table for a spreadsheet</source>
        <translation>Tabla para hoja de cálculo</translation>
    </message>
    <message>
        <source>progress</source>
        <extracomment>The name suggested for the table&apos;s file.</extracomment>
        <translation>progreso</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Guardada como %1.</translation>
    </message>
    <message>
        <source>Saved as %1. Pupils open it with a double click.</source>
        <translation>Guardado como %1. Los alumnos lo abren con un doble clic.</translation>
    </message>
    <message>
        <source>Last Pick files</source>
        <translation>Archivos de Last Pick</translation>
    </message>
    <message>
        <source>Which class gets this work too?</source>
        <translation>¿Qué otra clase recibe esta tarea?</translation>
    </message>
    <message>
        <source>Set this work</source>
        <translation>Asignar la tarea</translation>
    </message>
    <message>
        <source>The work is set there too.</source>
        <translation>La tarea está asignada también allí.</translation>
    </message>
</context>
<context>
    <name>lastpick::MorePage</name>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>New games, new secrets</source>
        <translation>Nuevos juegos, nuevos secretos</translation>
    </message>
</context>
<context>
    <name>lastpick::NameList</name>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n alumno</numerusform>
            <numerusform>%n alumnos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lastpick::NamePage</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>No, start from zero</source>
        <translation>No, empezar de cero</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Nuevo jugador</translation>
    </message>
    <message>
        <source>Type your partner’s name:</source>
        <translation>Escribe el nombre de tu pareja:</translation>
    </message>
    <message>
        <source>Type your name:</source>
        <translation>Escribe tu nombre:</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Each player has their own scores and lessons.</source>
        <translation>Cada jugador tiene sus propias puntuaciones y lecciones.</translation>
    </message>
    <message numerus="yes">
        <source>%n finished game(s)</source>
        <translation>
            <numerusform>%n partida terminada</numerusform>
            <numerusform>%n partidas terminadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lesson(s) passed</source>
        <translation>
            <numerusform>%n lección superada</numerusform>
            <numerusform>%n lecciones superadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Is the work so far yours, %1?</source>
        <translation>¿Es tuyo lo hecho hasta ahora, %1?</translation>
    </message>
    <message>
        <source>%1 has %2.</source>
        <extracomment>%1 is &quot;Player 1&quot;, and %2 &quot;3 finished games and 2 lessons passed&quot;.</extracomment>
        <translation>%1 tiene %2.</translation>
    </message>
    <message>
        <source>Yes, it is mine</source>
        <translation>Sí, es mío</translation>
    </message>
</context>
<context>
    <name>lastpick::NoticeBar</name>
    <message>
        <source>Notice</source>
        <translation>Aviso</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>lastpick::PaperTab</name>
    <message>
        <source>Lesson plans</source>
        <translation>Planes de clase</translation>
    </message>
    <message>
        <source>Set its work…</source>
        <translation>Asignar su tarea…</translation>
    </message>
    <message>
        <source>Before and after…</source>
        <translation>Antes y después…</translation>
    </message>
    <message>
        <source>The lesson plan</source>
        <translation>El plan de clase</translation>
    </message>
    <message>
        <source>Worksheet and key…</source>
        <translation>Ficha y soluciones…</translation>
    </message>
    <message>
        <source>Chart and key…</source>
        <translation>Tabla y soluciones…</translation>
    </message>
    <message>
        <source>Certificates…</source>
        <translation>Diplomas…</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minutos</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Qué ocurre</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>The answers</source>
        <translation>Las respuestas</translation>
    </message>
    <message>
        <source>Which chart?</source>
        <translation>¿Qué tabla?</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>Nobody has won a Challenge yet. Each one that is won earns a certificate.</source>
        <translation>Nadie ha ganado aún un Desafío. Cada uno que se gana da un diploma.</translation>
    </message>
</context>
<context>
    <name>lastpick::PieceButton</name>
    <message>
        <source>%1, in your hand</source>
        <extracomment>For screen readers. %1 is a piece&apos;s name, such as &quot;Stick 4 of 21&quot;.</extracomment>
        <translation>%1, en tu mano</translation>
    </message>
    <message>
        <source>%1, marked</source>
        <extracomment>For screen readers. %1 is a piece&apos;s name, such as &quot;Stick 4 of 21&quot;.</extracomment>
        <translation>%1, con marca</translation>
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
        <translation>Repite el PIN</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Choose a PIN for the Teacher page</source>
        <translation>Elige un PIN para la página del docente</translation>
    </message>
    <message>
        <source>The teacher’s PIN</source>
        <translation>El PIN del docente</translation>
    </message>
    <message>
        <source>Set the PIN</source>
        <translation>Fijar el PIN</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>The PIN stops clicks. Only the folder’s permissions stop a file manager. If you forget it, run: lastpick-cli pin clear</source>
        <translation>El PIN detiene los clics. Solo los permisos de la carpeta detienen un gestor de archivos. Si lo olvidas, ejecuta: lastpick-cli pin clear</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>Ese no es el PIN.</translation>
    </message>
    <message>
        <source>The two are not the same.</source>
        <translation>Los dos no coinciden.</translation>
    </message>
    <message numerus="yes">
        <source>Wait %n second(s).</source>
        <translation>
            <numerusform>Espera %n segundo.</numerusform>
            <numerusform>Espera %n segundos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lastpick::PlayController</name>
    <message>
        <source>This game has replaced an unfinished one.</source>
        <translation>Esta partida ha sustituido a otra sin terminar.</translation>
    </message>
    <message>
        <source>Then press End turn.</source>
        <translation>Luego pulsa Fin de turno.</translation>
    </message>
    <message>
        <source>Undo to where I could win</source>
        <translation>Volver a donde podía ganar</translation>
    </message>
    <message>
        <source>A game counts only the first time it ends.</source>
        <translation>Una partida solo cuenta la primera vez que termina.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Old game</source>
        <translation>Partida anterior</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Easier opponent</source>
        <translation>Rival más fácil</translation>
    </message>
    <message>
        <source>Set up…</source>
        <translation>Preparar…</translation>
    </message>
</context>
<context>
    <name>lastpick::PlayerChip</name>
    <message>
        <source>Who is playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
</context>
<context>
    <name>lastpick::PlayerTiles</name>
    <message>
        <source>Playing now</source>
        <translation>Jugando ahora</translation>
    </message>
</context>
<context>
    <name>lastpick::PlayersSheet</name>
    <message>
        <source>Find a name</source>
        <translation>Buscar un nombre</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>Todas las clases</translation>
    </message>
    <message>
        <source>Change my name</source>
        <translation>Cambiar mi nombre</translation>
    </message>
    <message>
        <source>Work alone</source>
        <translation>Trabajar a solas</translation>
    </message>
    <message>
        <source>Lessons and the Lab count for both of you. Scores do not.</source>
        <translation>Las lecciones y el Taller cuentan para los dos. El marcador, no.</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Nuevo jugador</translation>
    </message>
    <message>
        <source>Who works with %1?</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>¿Quién trabaja con %1?</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>Who is playing in %1?</source>
        <translation>¿Quién juega en %1?</translation>
    </message>
    <message>
        <source>Give my name</source>
        <translation>Poner mi nombre</translation>
    </message>
</context>
<context>
    <name>lastpick::PositionSheet</name>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Add this table</source>
        <translation>Añadir esta mesa</translation>
    </message>
</context>
<context>
    <name>lastpick::PupilsTab</name>
    <message>
        <source>Pupils</source>
        <translation>Alumnos</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Move…</source>
        <translation>Mover…</translation>
    </message>
    <message>
        <source>Join…</source>
        <translation>Unir…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Erase…</source>
        <translation>Borrar…</translation>
    </message>
    <message>
        <source>Accept the loss</source>
        <translation>Aceptar la pérdida</translation>
    </message>
    <message>
        <source>Add pupils…</source>
        <translation>Añadir alumnos…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Rename the class…</source>
        <translation>Renombrar la clase…</translation>
    </message>
    <message>
        <source>Archive this class</source>
        <translation>Archivar esta clase</translation>
    </message>
    <message>
        <source>Restore this class</source>
        <translation>Restaurar esta clase</translation>
    </message>
    <message>
        <source>Erase this class…</source>
        <translation>Borrar esta clase…</translation>
    </message>
    <message>
        <source>The pupil’s name:</source>
        <translation>Nombre del alumno:</translation>
    </message>
    <message>
        <source>%1 was removed. Their work is kept.</source>
        <translation>Se quitó a %1. Su trabajo se conserva.</translation>
    </message>
    <message>
        <source>%1 is back.</source>
        <translation>%1 ha vuelto.</translation>
    </message>
    <message>
        <source>The list was taken back.</source>
        <translation>Se retiró la lista.</translation>
    </message>
    <message>
        <source>The name of the class:</source>
        <translation>Nombre de la clase:</translation>
    </message>
    <message>
        <source>The class is archived, and its pupils’ work is kept.</source>
        <translation>La clase está archivada, y el trabajo de sus alumnos se conserva.</translation>
    </message>
    <message>
        <source>Whose is this?</source>
        <translation>¿De quién es esto?</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Quitados</translation>
    </message>
    <message>
        <source>Work without a name</source>
        <translation>Trabajo sin nombre</translation>
    </message>
    <message>
        <source>“%1”, perhaps a second one</source>
        <extracomment>%1 is the name on a hand-in, which a pupil of the class has too.</extracomment>
        <translation>«%1», quizá otra persona</translation>
    </message>
    <message>
        <source>“%1”: %2?</source>
        <extracomment>%1 is the name on a hand-in, and %2 the pupil whom it may mean.</extracomment>
        <translation>«%1»: ¿%2?</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>This work counts for them:</source>
        <translation>Este trabajo cuenta como suyo:</translation>
    </message>
    <message>
        <source>No work yet.</source>
        <translation>Aún no hay trabajo.</translation>
    </message>
    <message>
        <source>This work counts for nobody yet.</source>
        <translation>Este trabajo aún no cuenta para nadie.</translation>
    </message>
    <message>
        <source>There are no pupils here yet.</source>
        <translation>Aún no hay alumnos aquí.</translation>
    </message>
    <message>
        <source>Handed in: %1</source>
        <extracomment>%1 is a file, after the folder that it lay in.</extracomment>
        <translation>Entregado: %1</translation>
    </message>
    <message>
        <source>Done here</source>
        <translation>Hecho aquí</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <extracomment>%1 is &quot;Done here&quot; or &quot;Handed in: …&quot;, and %2 another pupil.</extracomment>
        <translation>%1, con %2</translation>
    </message>
    <message numerus="yes">
        <source>%n finished game(s)</source>
        <translation>
            <numerusform>%n partida terminada</numerusform>
            <numerusform>%n partidas terminadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lesson(s) passed</source>
        <translation>
            <numerusform>%n lección superada</numerusform>
            <numerusform>%n lecciones superadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Whose work is this? Tick one pupil, or two.</source>
        <translation>¿De quién es este trabajo? Marca uno o dos alumnos.</translation>
    </message>
    <message>
        <source>Give</source>
        <translation>Dar</translation>
    </message>
    <message>
        <source>Nobody for now</source>
        <translation>Nadie por ahora</translation>
    </message>
    <message>
        <source>A new pupil…</source>
        <translation>Un alumno nuevo…</translation>
    </message>
    <message>
        <source>The work waits under “Whose is this?”.</source>
        <translation>El trabajo espera en «¿De quién es esto?».</translation>
    </message>
    <message>
        <source>The work now counts for %1.</source>
        <translation>El trabajo cuenta ahora para %1.</translation>
    </message>
    <message>
        <source>Move %1 to which class?</source>
        <translation>¿A qué clase pasa %1?</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Jugada</translation>
    </message>
    <message>
        <source>%1 has moved.</source>
        <translation>%1 ha cambiado de clase.</translation>
    </message>
    <message>
        <source>%1 is the same child as…</source>
        <translation>%1 es la misma persona que…</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unir</translation>
    </message>
    <message numerus="yes">
        <source>Added %n pupil(s). The first is “%1”.</source>
        <translation>
            <numerusform>Se añadió %n alumno: «%1».</numerusform>
            <numerusform>Se añadieron %n alumnos. El primero es «%1».</numerusform>
        </translation>
    </message>
    <message>
        <source>Erasing needs a PIN.</source>
        <translation>Para borrar hace falta un PIN.</translation>
    </message>
    <message>
        <source>%1 was erased.</source>
        <translation>Se ha borrado a %1.</translation>
    </message>
    <message>
        <source>Erase %1 for good?</source>
        <translation>¿Borrar a %1 para siempre?</translation>
    </message>
    <message>
        <source>This deletes every name and all the work. It cannot be undone.</source>
        <translation>Esto elimina todos los nombres y todo el trabajo. No se puede deshacer.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
</context>
<context>
    <name>lastpick::ReviewController</name>
    <message>
        <source>Move %1</source>
        <translation>Jugada %1</translation>
    </message>
    <message>
        <source>Press a button to go on.</source>
        <translation>Pulsa un botón para seguir.</translation>
    </message>
    <message>
        <source>Close review</source>
        <translation>Cerrar repaso</translation>
    </message>
    <message>
        <source>Show the verdicts</source>
        <translation>Ver los veredictos</translation>
    </message>
    <message>
        <source>Try this move again</source>
        <translation>Repetir esta jugada</translation>
    </message>
    <message>
        <source>Find the winning move</source>
        <translation>Busca la jugada ganadora</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>¿Encuentras una jugada mejor?</translation>
    </message>
    <message>
        <source>This does not change the score.</source>
        <translation>Esto no cambia el marcador.</translation>
    </message>
    <message>
        <source>That wins!</source>
        <translation>¡Esa gana!</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>Esa no</translation>
    </message>
    <message>
        <source>You found a winning move.</source>
        <translation>Has encontrado una jugada ganadora.</translation>
    </message>
    <message>
        <source>That move gives the win away too.</source>
        <translation>Esa jugada también regala la victoria.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Enséñame</translation>
    </message>
    <message>
        <source>Show me why</source>
        <translation>Ver por qué</translation>
    </message>
    <message>
        <source>Show the move</source>
        <translation>Ver la jugada</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Otra partida</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Siguiente error</translation>
    </message>
</context>
<context>
    <name>lastpick::Roster</name>
    <message>
        <source>That player is not on the list.</source>
        <translation>Ese jugador no está en la lista.</translation>
    </message>
    <message>
        <source>There is already a player called “%1”.</source>
        <translation>Ya hay alguien que se llama «%1».</translation>
    </message>
    <message>
        <source>There can be no more than %1 players.</source>
        <extracomment>%1 is 500.</extracomment>
        <translation>No puede haber más de %1 jugadores.</translation>
    </message>
</context>
<context>
    <name>lastpick::RoundView</name>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Fin de turno</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>Devolver</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Certificate…</source>
        <translation>Diploma…</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>In your hand: %1</source>
        <translation>En tu mano: %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>lastpick::RulesSheet</name>
    <message>
        <source>Invent the rules</source>
        <translation>Inventa las reglas</translation>
    </message>
    <message>
        <source>You may take</source>
        <translation>Puedes tomar</translation>
    </message>
    <message>
        <source>The last move</source>
        <translation>La última jugada</translation>
    </message>
    <message>
        <source>Or try a good one, from easy to hard</source>
        <translation>O prueba unas buenas, de fáciles a difíciles</translation>
    </message>
    <message>
        <source>Sticks</source>
        <translation>Cerillas</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>Quién empieza</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>Usar estas reglas</translation>
    </message>
</context>
<context>
    <name>lastpick::SchoolFeatures</name>
    <message>
        <source>Your work needs your name. What is it?</source>
        <translation>Tu trabajo necesita tu nombre. ¿Cómo te llamas?</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Entregar</translation>
    </message>
    <message>
        <source>Give your teacher %1, from the folder %2.</source>
        <extracomment>%1 is a file or two, and %2 a folder.</extracomment>
        <translation>Dale a tu profe %1, de la carpeta %2.</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>Mostrar la carpeta</translation>
    </message>
</context>
<context>
    <name>lastpick::Seat</name>
    <message>
        <source>Choose another opponent</source>
        <translation>Elegir otro rival</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>In a cage.</source>
        <translation>En una jaula.</translation>
    </message>
</context>
<context>
    <name>lastpick::Session</name>
    <message>
        <source>“%1” was removed from the players in another window. What you play here is still saved.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Se ha quitado a «%1» de los jugadores en otra ventana. Lo que juegues aquí se sigue guardando.</translation>
    </message>
    <message>
        <source>The player who was playing here has been erased.</source>
        <translation>Se ha borrado al jugador que jugaba aquí.</translation>
    </message>
    <message>
        <source>“%1” had been removed in another window, but has played on and so is back on the list.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Se había quitado a «%1» en otra ventana, pero ha seguido jugando y vuelve a estar en la lista.</translation>
    </message>
</context>
<context>
    <name>lastpick::SessionNotices</name>
    <message>
        <source>Accept the loss</source>
        <translation>Aceptar la pérdida</translation>
    </message>
</context>
<context>
    <name>lastpick::SetWorkSheet</name>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>A title, such as “Week 1”</source>
        <translation>Un título, como «Semana 1»</translation>
    </message>
    <message>
        <source>Lesson plans</source>
        <translation>Planes de clase</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Tareas</translation>
    </message>
    <message>
        <source>Add a table…</source>
        <translation>Añadir una mesa…</translation>
    </message>
    <message>
        <source>A code</source>
        <translation>Un código</translation>
    </message>
    <message>
        <source>Or a code, such as candy 3-5-7 or lab 1,3,4</source>
        <translation>O un código, como candy 3-5-7 o lab 1,3,4</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Pupils may reveal a chart’s answers</source>
        <translation>Los alumnos pueden ver la solución de una tabla</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Set this work</source>
        <translation>Asignar la tarea</translation>
    </message>
    <message>
        <source>A table to win</source>
        <translation>Una mesa que ganar</translation>
    </message>
    <message>
        <source>New work</source>
        <translation>Nueva tarea</translation>
    </message>
    <message>
        <source>New work for %1</source>
        <translation>Nueva tarea para %1</translation>
    </message>
    <message>
        <source>Start from a lesson plan…</source>
        <translation>Partir de un plan de clase…</translation>
    </message>
    <message>
        <source>Pupils see the work in the order in which you tick it.</source>
        <translation>Los alumnos ven la tarea en el orden en que la marcas.</translation>
    </message>
</context>
<context>
    <name>lastpick::SetupSheet</name>
    <message>
        <source>Who will you play?</source>
        <translation>¿Contra quién juegas?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
</context>
<context>
    <name>lastpick::StartPanel</name>
    <message>
        <source>Surprise me</source>
        <translation>Sorpréndeme</translation>
    </message>
    <message>
        <source>You may take</source>
        <translation>Puedes tomar</translation>
    </message>
    <message>
        <source>The last move</source>
        <translation>La última jugada</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Wins</source>
        <extracomment>What the last move does to the player who makes it.</extracomment>
        <translation>Gana</translation>
    </message>
    <message>
        <source>Loses</source>
        <translation>Pierde</translation>
    </message>
    <message>
        <source>Type a whole number in each box.</source>
        <translation>Escribe un número entero en cada casilla.</translation>
    </message>
</context>
<context>
    <name>lastpick::StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Scores by game and level</source>
        <translation>Resultados por juego y nivel</translation>
    </message>
    <message>
        <source>Game and
level</source>
        <extracomment>A column of the statistics. Keep each line short.</extracomment>
        <translation>Juego y
nivel</translation>
    </message>
    <message>
        <source>Played</source>
        <extracomment>A column of the statistics. Keep each line short.</extracomment>
        <translation>Jug.</translation>
    </message>
    <message>
        <source>Won</source>
        <extracomment>A column of the statistics. Keep each line short.</extracomment>
        <translation>Gan.</translation>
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
        <translation>Tasa de
éxito</translation>
    </message>
    <message>
        <source>Won with
no help</source>
        <extracomment>A column of the statistics. Keep each line short.</extracomment>
        <translation>Sin
ayuda</translation>
    </message>
    <message>
        <source>Streak</source>
        <extracomment>A column of the statistics. Keep each line short.</extracomment>
        <translation>Racha</translation>
    </message>
    <message>
        <source>Best
streak</source>
        <extracomment>A column of the statistics. Keep each line short.</extracomment>
        <translation>Mejor
racha</translation>
    </message>
    <message>
        <source>Given
up</source>
        <extracomment>A column of the statistics. Keep each line short.</extracomment>
        <translation>Abando-
nadas</translation>
    </message>
    <message>
        <source>Winning
moves</source>
        <extracomment>A column of the statistics. Keep each line short.</extracomment>
        <translation>Acierto</translation>
    </message>
    <message>
        <source>Games given up do not count in the win rate. Winning moves: how often you found one when there was one.</source>
        <translation>Las partidas abandonadas no entran en la tasa de éxito. Acierto: cuántas veces encontraste una jugada ganadora cuando la había.</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Reiniciar…</translation>
    </message>
    <message>
        <source>Bring the old scores back</source>
        <translation>Recuperar los resultados anteriores</translation>
    </message>
    <message>
        <source>All the figures</source>
        <translation>Todas las cifras</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Your scores</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Tu marcador</translation>
    </message>
    <message>
        <source>Scores of %1</source>
        <translation>Marcador de %1</translation>
    </message>
    <message>
        <source>All</source>
        <extracomment>The tab for all games together.</extracomment>
        <translation>Todos</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Todos los juegos</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>For screen readers. %1 is a game and %2 a level.</extracomment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>The scores are back to zero.</source>
        <translation>Los resultados vuelven a estar a cero.</translation>
    </message>
    <message>
        <source>Set all scores back to zero?</source>
        <translation>¿Poner todo el marcador a cero?</translation>
    </message>
    <message>
        <source>You can bring them back at any time.</source>
        <translation>Puedes recuperarlos cuando quieras.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>The old scores are back.</source>
        <translation>Han vuelto los resultados anteriores.</translation>
    </message>
    <message>
        <source>Back to the robots</source>
        <translation>Volver a los robots</translation>
    </message>
</context>
<context>
    <name>lastpick::Stepper</name>
    <message>
        <source>%1: fewer</source>
        <extracomment>For screen readers. %1 names a number, such as &quot;Sticks&quot;.</extracomment>
        <translation>%1: menos</translation>
    </message>
    <message>
        <source>%1: more</source>
        <extracomment>For screen readers. %1 names a number, such as &quot;Sticks&quot;.</extracomment>
        <translation>%1: más</translation>
    </message>
</context>
<context>
    <name>lastpick::TakeToggles</name>
    <message>
        <source>Allow at least two amounts, so that there is a choice.</source>
        <translation>Permite al menos dos cantidades, para que se pueda elegir.</translation>
    </message>
</context>
<context>
    <name>lastpick::TeacherPage</name>
    <message>
        <source>Teacher</source>
        <translation>Docente</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Clases</translation>
    </message>
    <message>
        <source>New class…</source>
        <translation>Nueva clase…</translation>
    </message>
    <message>
        <source>Past classes</source>
        <translation>Clases anteriores</translation>
    </message>
    <message>
        <source>Teacher’s pages</source>
        <translation>Páginas del docente</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Tareas</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Alumnos</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Pupils who share this data folder now find it in Learn. For others, choose “This work” and save it as a file.</source>
        <translation>Los alumnos que comparten esta carpeta ya la ven en Aprender. Para los demás, elige «Esta tarea» y guárdala como archivo.</translation>
    </message>
    <message>
        <source>Data folder: %1</source>
        <translation>Carpeta de datos: %1</translation>
    </message>
    <message>
        <source>The PIN is set.</source>
        <translation>El PIN está fijado.</translation>
    </message>
    <message>
        <source>Change the PIN…</source>
        <translation>Cambiar el PIN…</translation>
    </message>
    <message>
        <source>Set a PIN…</source>
        <translation>Fijar un PIN…</translation>
    </message>
    <message>
        <source>Lock and leave</source>
        <translation>Bloquear y salir</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message numerus="yes">
        <source>%n need(s) help</source>
        <translation>
            <numerusform>%n necesita ayuda</numerusform>
            <numerusform>%n necesitan ayuda</numerusform>
        </translation>
    </message>
    <message>
        <source>The name of the class:</source>
        <translation>Nombre de la clase:</translation>
    </message>
</context>
<context>
    <name>lastpick::WorkCard</name>
    <message>
        <source>Set work</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Entregar</translation>
    </message>
    <message>
        <source>This is your next step.</source>
        <translation>Este es tu siguiente paso.</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>Completada.</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>Hecho: %1 de %2</translation>
    </message>
</context>
<context>
    <name>lastpick::WorkRow</name>
    <message>
        <source>Give to…</source>
        <translation>Dar a…</translation>
    </message>
</context>
<context>
    <name>lastpick::WorksheetDialog</name>
    <message>
        <source>Worksheet</source>
        <translation>Ficha de retos</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Ficha</translation>
    </message>
    <message>
        <source>Matchsticks and Candy Trail</source>
        <translation>Cerillas y Senda Dulce</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Varied</source>
        <translation>Variadas</translation>
    </message>
    <message>
        <source>The same in every puzzle</source>
        <translation>Las mismas en cada reto</translation>
    </message>
    <message>
        <source>Allowed takes</source>
        <translation>Se puede tomar</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>The last move wins</source>
        <translation>La última jugada gana</translation>
    </message>
    <message>
        <source>The last move loses</source>
        <translation>La última jugada pierde</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Retos</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Other puzzles</source>
        <translation>Otros retos</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>Guardar PDF…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>A sheet has %1 to %2 puzzles.</source>
        <translation>Una ficha tiene de %1 a %2 retos.</translation>
    </message>
</context>
</TS>
