<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated: an AI model wrote these translations, and no native speaker has checked them. -->
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Clipboard</name>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
</context>
<context>
    <name>CoreWords</name>
    <message>
        <source>stalemate</source>
        <translation>rey ahogado</translation>
    </message>
    <message>
        <source>the loss of all men</source>
        <translation>pérdida de todas las piezas</translation>
    </message>
    <message>
        <source>the loss of the king</source>
        <translation>pérdida del rey</translation>
    </message>
    <message>
        <source>a king on the hill</source>
        <translation>rey en la colina</translation>
    </message>
    <message>
        <source>the race to the last rank</source>
        <translation>carrera a la última fila</translation>
    </message>
    <message>
        <source>the number of checks</source>
        <translation>número de jaques</translation>
    </message>
    <message>
        <source>a forbidden mate with a dropped pawn</source>
        <translation>mate prohibido al soltar un peón</translation>
    </message>
    <message>
        <source>a mate that does not win</source>
        <translation>mate que no gana</translation>
    </message>
    <message>
        <source>two passes</source>
        <translation>dos pases</translation>
    </message>
    <message>
        <source>a pass</source>
        <translation>un pase</translation>
    </message>
    <message>
        <source>the rules of %1</source>
        <translation>reglas de %1</translation>
    </message>
    <message>
        <source>the rule against perpetual check</source>
        <translation>jaque perpetuo prohibido</translation>
    </message>
    <message>
        <source>the rule against perpetual chase</source>
        <translation>persecución perpetua prohibida</translation>
    </message>
    <message>
        <source>the rule against repetition</source>
        <translation>repetición prohibida</translation>
    </message>
    <message>
        <source>the counting rule</source>
        <translation>regla del conteo</translation>
    </message>
    <message>
        <source>%1-fold repetition</source>
        <translation>posición repetida %1 veces</translation>
    </message>
    <message>
        <source>%1 moves without progress</source>
        <translation>%1 jugadas sin progreso</translation>
    </message>
    <message>
        <source>the limit of %1 games in unfinished tournaments</source>
        <translation>el límite de %1 partidas en torneos sin terminar</translation>
    </message>
    <message>
        <source>the limit of %1 sources</source>
        <translation>el límite de %1 fuentes</translation>
    </message>
    <message>
        <source>the limit of %1 boards</source>
        <translation>el límite de %1 tableros</translation>
    </message>
    <message>
        <source>the limit of %1 plies in a game</source>
        <translation>el límite de %1 medias jugadas por partida</translation>
    </message>
    <message>
        <source>the timeline is full, so the rest is read as you play on. Live reads it all now</source>
        <translation>la línea de tiempo está llena; el resto se lee al reproducir. «En directo» lo lee todo ya</translation>
    </message>
    <message>
        <source>what it serves is not PGN</source>
        <translation>lo que ofrece no es PGN</translation>
    </message>
    <message>
        <source>the game has no moves</source>
        <translation>la partida no tiene jugadas</translation>
    </message>
    <message>
        <source>the game&apos;s moves are no longer kept</source>
        <translation>las jugadas de la partida ya no se conservan</translation>
    </message>
    <message>
        <source>cannot read %1: %2</source>
        <translation>no se puede leer %1: %2</translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation>no se puede escribir %1: %2</translation>
    </message>
    <message>
        <source>resting while the computer sleeps</source>
        <translation>descansa mientras el equipo está suspendido</translation>
    </message>
    <message>
        <source>resting while a tournament or an analysis has the cores</source>
        <translation>descansa mientras un torneo o un análisis usa los núcleos</translation>
    </message>
    <message>
        <source>resting while the computer is on battery</source>
        <translation>descansa mientras el equipo usa la batería</translation>
    </message>
    <message>
        <source>resting outside the set hours</source>
        <translation>descansa fuera del horario fijado</translation>
    </message>
    <message>
        <source>resting while other programs need the processor</source>
        <translation>descansa mientras otros programas necesitan el procesador</translation>
    </message>
    <message>
        <source>the worker is stopping</source>
        <translation>el trabajador se está deteniendo</translation>
    </message>
    <message>
        <source>there is no key to check</source>
        <translation>no hay ninguna clave que comprobar</translation>
    </message>
    <message>
        <source>cannot check the key with %1: %2</source>
        <translation>no se puede comprobar la clave con %1: %2</translation>
    </message>
    <message>
        <source>%1 refused the key. Check it, and the endpoint</source>
        <translation>%1 ha rechazado la clave. Revísala, y también la dirección del servidor</translation>
    </message>
    <message>
        <source>%1 refused the key. Check it, or ask for a new one at %2</source>
        <translation>%1 ha rechazado la clave. Revísala o pide otra en %2</translation>
    </message>
    <message>
        <source>the key holds more than letters and digits. Paste it again, with nothing around it</source>
        <translation>la clave contiene algo más que letras y cifras. Pégala de nuevo, sin nada alrededor</translation>
    </message>
    <message>
        <source>the endpoint is not an http or https address. pychess&apos;s is %1</source>
        <translation>la dirección del servidor no es http ni https. La de pychess es %1</translation>
    </message>
    <message>
        <source>the hours must be two times, such as 22:00-08:00</source>
        <translation>el horario debe constar de dos horas, como 22:00-08:00</translation>
    </message>
    <message>
        <source>cannot get work from %1: %2. Check the endpoint and the network. Still trying</source>
        <translation>no se obtienen tareas de %1: %2. Revisa la dirección del servidor y la red. Se sigue intentando</translation>
    </message>
    <message>
        <source>%1. Check the network. Still trying</source>
        <translation>%1. Revisa la red. Se sigue intentando</translation>
    </message>
    <message>
        <source>%1 wants a newer worker (&quot;%2&quot;). Install the latest Shoal</source>
        <translation>%1 pide un trabajador más reciente («%2»). Instala la última versión de Shoal</translation>
    </message>
    <message>
        <source>cannot use %1: %2. Name a current Fairy-Stockfish, such as one from %3</source>
        <translation>no se puede usar %1: %2. Indica un Fairy-Stockfish actual, como los de %3</translation>
    </message>
    <message>
        <source>it is %1, which is no Fairy-Stockfish</source>
        <translation>es %1, que no es un Fairy-Stockfish</translation>
    </message>
    <message>
        <source>pick at least two engines that can play. A copy of an engine can play against it</source>
        <translation>elige al menos dos motores que puedan jugar. Un motor puede jugar contra su copia</translation>
    </message>
    <message>
        <source>an SPRT tests the first of two engines against the other, but %1 are picked</source>
        <translation>un SPRT prueba el primero de dos motores contra el otro, pero hay %1 elegidos</translation>
    </message>
    <message>
        <source>it has no option UCI_Chess960, so it cannot play Chess960</source>
        <translation>no tiene la opción UCI_Chess960, así que no puede jugar Ajedrez960</translation>
    </message>
    <message>
        <source>it does not know the variant %1</source>
        <translation>no conoce la variante %1</translation>
    </message>
    <message>
        <source>%1 is not a program that you may run</source>
        <translation>%1 no es un programa que puedas ejecutar</translation>
    </message>
    <message>
        <source>the demo found no chess engine on this computer. Install one, such as the package stockfish</source>
        <translation>la demostración no ha encontrado ningún motor de ajedrez en este equipo. Instala uno, como el paquete stockfish</translation>
    </message>
    <message>
        <source>it takes a number from %1 to %2</source>
        <translation>debe ser un número entre %1 y %2</translation>
    </message>
    <message>
        <source>it takes more than 0 seconds</source>
        <translation>deben ser más de 0 segundos</translation>
    </message>
    <message>
        <source>it holds a control character</source>
        <translation>contiene un carácter de control</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number of seconds from 0 to a year</source>
        <translation>«%1» no es un número de segundos entre 0 y un año</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number of moves</source>
        <translation>«%1» no es un número de jugadas</translation>
    </message>
    <message>
        <source>a clock needs from a millisecond to a year</source>
        <translation>el reloj necesita entre un milisegundo y un año</translation>
    </message>
    <message>
        <source>the option %1 takes %2 to %3, not &quot;%4&quot;</source>
        <translation>la opción %1 admite de %2 a %3, no «%4»</translation>
    </message>
    <message>
        <source>the text holds no game in PGN</source>
        <translation>el texto no contiene ninguna partida en PGN</translation>
    </message>
    <message>
        <source>%1 holds no game in PGN</source>
        <translation>%1 no contiene ninguna partida en PGN</translation>
    </message>
    <message>
        <source>the engine does not know the variant %1</source>
        <translation>el motor no conoce la variante %1</translation>
    </message>
    <message>
        <source>it has no moves</source>
        <translation>no tiene jugadas</translation>
    </message>
    <message>
        <source>%1 is illegal or ambiguous</source>
        <translation>%1 es ilegal o ambigua</translation>
    </message>
    <message>
        <source>no Fairy-Stockfish is installed. Install one, or name its file</source>
        <translation>no hay ningún Fairy-Stockfish instalado. Instala uno o indica su archivo</translation>
    </message>
    <message>
        <source>My tournament</source>
        <translation>Mi torneo</translation>
    </message>
    <message>
        <source>Shoal&apos;s demo</source>
        <translation>Demostración de Shoal</translation>
    </message>
    <message>
        <source>chess</source>
        <translation>ajedrez</translation>
    </message>
    <message>
        <source>the worker is %1</source>
        <translation>el trabajador %1</translation>
    </message>
    <message>
        <source>%1 needs a key. Ask for one at %2</source>
        <translation>hace falta una clave para %1. Pide una en %2</translation>
    </message>
    <message>
        <source>%1 needs a key. Ask whoever runs it for one</source>
        <translation>hace falta una clave para %1. Pídesela a quien lo administre</translation>
    </message>
    <message>
        <source>%1 is too old for %2, as it lacks %3</source>
        <translation>%1 es demasiado antiguo para %2, pues carece de %3</translation>
    </message>
    <message>
        <source>the games an hour must be a positive number</source>
        <translation>las partidas por hora deben ser un número positivo</translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message numerus="yes">
        <source>%Ln days</source>
        <translation>
            <numerusform>%Ln día</numerusform>
            <numerusform>%Ln días</numerusform>
        </translation>
    </message>
    <message>
        <source>ddd d MMM</source>
        <extracomment>A pattern for QLocale::toString.</extracomment>
        <translation>ddd d MMM</translation>
    </message>
    <message numerus="yes">
        <source>%1 nodes</source>
        <translation>
            <numerusform>%1 nodo</numerusform>
            <numerusform>%1 nodos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 a move</source>
        <translation>%1 por jugada</translation>
    </message>
    <message numerus="yes">
        <source>%Ln moves in %1</source>
        <translation>
            <numerusform>%Ln jugada en %1</numerusform>
            <numerusform>%Ln jugadas en %1</numerusform>
        </translation>
    </message>
    <message>
        <source>-M%1</source>
        <extracomment>Mate in so many moves.</extracomment>
        <translation>-M%1</translation>
    </message>
    <message>
        <source>M%1</source>
        <translation>M%1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 %2n/s</source>
        <translation>%1 %2n/s</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>Sin resultado</translation>
    </message>
    <message>
        <source>checkmate</source>
        <translation>jaque mate</translation>
    </message>
    <message>
        <source>stalemate</source>
        <translation>rey ahogado</translation>
    </message>
    <message>
        <source>too little material</source>
        <translation>material insuficiente</translation>
    </message>
    <message>
        <source>fifty moves</source>
        <translation>regla de 50 jugadas</translation>
    </message>
    <message>
        <source>repetition</source>
        <translation>repetición</translation>
    </message>
    <message>
        <source>tablebase</source>
        <translation>tabla de finales</translation>
    </message>
    <message>
        <source>adjudicated</source>
        <translation>adjudicada</translation>
    </message>
    <message>
        <source>arbiter&apos;s decision</source>
        <translation>decisión arbitral</translation>
    </message>
    <message>
        <source>on time</source>
        <comment>how a game was lost</comment>
        <translation>por tiempo</translation>
    </message>
    <message>
        <source>illegal move</source>
        <translation>jugada ilegal</translation>
    </message>
    <message>
        <source>engine crashed</source>
        <translation>fallo del motor</translation>
    </message>
    <message>
        <source>engine stalled</source>
        <translation>motor bloqueado</translation>
    </message>
    <message>
        <source>resignation</source>
        <translation>abandono</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>cancelada</translation>
    </message>
    <message>
        <source>not started</source>
        <translation>sin empezar</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>ends a sentence</comment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1</source>
        <comment>frames a technical message that stays English</comment>
        <translation>Mensaje técnico: %1</translation>
    </message>
    <message>
        <source>Mate</source>
        <translation>Mate</translation>
    </message>
</context>
<context>
    <name>Headline</name>
    <message numerus="yes">
        <source>%Ln tournaments</source>
        <translation>
            <numerusform>%Ln torneo</numerusform>
            <numerusform>%Ln torneos</numerusform>
        </translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Aún no hay partidas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln older ones forgotten</source>
        <comment>games</comment>
        <translation>
            <numerusform>%Ln anterior descartada</numerusform>
            <numerusform>%Ln anteriores descartadas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 did not start: %2</source>
        <translation>%1 no ha arrancado: %2</translation>
    </message>
    <message>
        <source>Some events are not shown, as they lie past %1.</source>
        <translation>Algunos eventos no se muestran porque superan %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln games played</source>
        <translation>
            <numerusform>%1 de %Ln partida jugada</numerusform>
            <numerusform>%1 de %Ln partidas jugadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln games played</source>
        <translation>
            <numerusform>%Ln partida jugada</numerusform>
            <numerusform>%Ln partidas jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation>quedan aprox. %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sources</source>
        <translation>
            <numerusform>%Ln fuente</numerusform>
            <numerusform>%Ln fuentes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln silent</source>
        <comment>sources</comment>
        <translation>
            <numerusform>%Ln sin señal</numerusform>
            <numerusform>%Ln sin señal</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln workers</source>
        <translation>
            <numerusform>%Ln trabajador</numerusform>
            <numerusform>%Ln trabajadores</numerusform>
        </translation>
    </message>
    <message>
        <source>paused</source>
        <translation>en pausa</translation>
    </message>
    <message>
        <source>replaying</source>
        <translation>reproduciendo</translation>
    </message>
    <message>
        <source>at the end</source>
        <translation>al final</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>terminado</translation>
    </message>
    <message>
        <source>live</source>
        <translation>en directo</translation>
    </message>
</context>
<context>
    <name>JobWords</name>
    <message>
        <source>Analysis</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Bot move</source>
        <translation>Jugada de bot</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>nivel %1</translation>
    </message>
    <message>
        <source>Handed back</source>
        <translation>Devuelta</translation>
    </message>
    <message>
        <source>Not delivered</source>
        <translation>No entregada</translation>
    </message>
    <message>
        <source>Played %1</source>
        <translation>Jugó %1</translation>
    </message>
    <message>
        <source>Thinking</source>
        <translation>Pensando</translation>
    </message>
    <message numerus="yes">
        <source>%Ln positions</source>
        <translation>
            <numerusform>%Ln posición</numerusform>
            <numerusform>%Ln posiciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln positions</source>
        <translation>
            <numerusform>%L1 de %Ln posición</numerusform>
            <numerusform>%L1 de %Ln posiciones</numerusform>
        </translation>
    </message>
    <message>
        <source>Starting the engine</source>
        <translation>Iniciando el motor</translation>
    </message>
    <message>
        <source>Waiting for work</source>
        <translation>Esperando tareas</translation>
    </message>
    <message>
        <source>Cannot get work</source>
        <translation>No se obtienen tareas</translation>
    </message>
    <message>
        <source>Finishing the jobs in hand</source>
        <translation>Terminando las tareas en curso</translation>
    </message>
    <message>
        <source>Stopped by a problem</source>
        <translation>Detenido por un problema</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>The computer is going to sleep</source>
        <translation>El equipo va a suspenderse</translation>
    </message>
    <message>
        <source>Your tournament or analysis has the cores. Work goes on when it ends</source>
        <translation>Tu torneo o tu análisis usa los núcleos. El trabajo seguirá cuando termine</translation>
    </message>
    <message>
        <source>The computer is on battery. Work goes on when it is plugged in</source>
        <translation>El equipo usa la batería. El trabajo seguirá cuando lo enchufes</translation>
    </message>
    <message>
        <source>It is outside your set hours. Work goes on when they begin</source>
        <translation>Estás fuera del horario fijado. El trabajo seguirá cuando empiece</translation>
    </message>
    <message>
        <source>Your other programs need the processor. Work goes on when they are done</source>
        <translation>Tus otros programas necesitan el procesador. El trabajo seguirá cuando acaben</translation>
    </message>
    <message>
        <source>It has had its games for this hour. Work goes on within the hour</source>
        <translation>Se alcanzaron las partidas de esta hora. El trabajo seguirá en menos de una hora</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>The language changes the next time you start Shoal.</source>
        <translation>El idioma cambiará la próxima vez que inicies Shoal.</translation>
    </message>
</context>
<context>
    <name>PlotWords</name>
    <message>
        <source>From %1 to %2. Highest: %3. Lowest: %4.</source>
        <translation>De %1 a %2. Máximo: %3. Mínimo: %4.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>Plots</name>
    <message>
        <source>M</source>
        <comment>mate</comment>
        <translation>M</translation>
    </message>
    <message>
        <source>%L1 min</source>
        <translation>%L1 min</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>P %1</source>
        <comment>policy</comment>
        <translation>P %1</translation>
    </message>
    <message>
        <source>policy %1</source>
        <translation>política %1</translation>
    </message>
    <message>
        <source>N %1</source>
        <comment>nodes</comment>
        <translation>N %1</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Time per move</source>
        <translation>Tiempo por jugada</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profundidad</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nodos</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Reloj</translation>
    </message>
    <message>
        <source>EPS</source>
        <comment>network evaluations a second</comment>
        <translation>EPS</translation>
    </message>
    <message>
        <source>Tablebase hits</source>
        <translation>Aciertos en tablas de finales</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Coincidencia</translation>
    </message>
    <message>
        <source>Visit share</source>
        <translation>Cuota de visitas</translation>
    </message>
    <message>
        <source>Q by nodes</source>
        <translation>Q por nodos</translation>
    </message>
    <message>
        <source>selective %1</source>
        <comment>depth</comment>
        <translation>selectiva %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln plies</source>
        <translation>
            <numerusform>%Ln media jugada</numerusform>
            <numerusform>%Ln medias jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>reversed</source>
        <translation>inversa</translation>
    </message>
    <message>
        <source>No evals yet</source>
        <translation>Aún no hay evaluaciones</translation>
    </message>
    <message>
        <source>Not reported</source>
        <translation>Sin datos</translation>
    </message>
    <message>
        <source>Nothing reported yet</source>
        <translation>Aún no hay datos</translation>
    </message>
    <message>
        <source>No samples of a search</source>
        <translation>Sin muestras de búsqueda</translation>
    </message>
    <message>
        <source>Win, draw, loss</source>
        <translation>Victoria, tablas, derrota</translation>
    </message>
    <message>
        <source>Black wins %1</source>
        <translation>Ganan negras %1</translation>
    </message>
    <message>
        <source>White wins %1</source>
        <translation>Ganan blancas %1</translation>
    </message>
</context>
<context>
    <name>ReviewWords</name>
    <message>
        <source>Black</source>
        <translation>Negras</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Igualdad</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blancas</translation>
    </message>
    <message>
        <source>No evals yet</source>
        <translation>Aún no hay evaluaciones</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Imprecisión</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Error grave</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>detenido</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln positions</source>
        <translation>
            <numerusform>%1 de %Ln posición</numerusform>
            <numerusform>%1 de %Ln posiciones</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>quedan %1</translation>
    </message>
</context>
<context>
    <name>SceneWords</name>
    <message>
        <source>Last move: %1.</source>
        <translation>Última jugada: %1.</translation>
    </message>
    <message>
        <source>White to move, in check.</source>
        <translation>Juegan las blancas, en jaque.</translation>
    </message>
    <message>
        <source>White to move.</source>
        <translation>Juegan las blancas.</translation>
    </message>
    <message>
        <source>Black to move, in check.</source>
        <translation>Juegan las negras, en jaque.</translation>
    </message>
    <message>
        <source>Black to move.</source>
        <translation>Juegan las negras.</translation>
    </message>
    <message>
        <source>White&apos;s arrow: %1.</source>
        <translation>Flecha de las blancas: %1.</translation>
    </message>
    <message>
        <source>Black&apos;s arrow: %1.</source>
        <translation>Flecha de las negras: %1.</translation>
    </message>
    <message>
        <source>White: %1.</source>
        <translation>Blancas: %1.</translation>
    </message>
    <message>
        <source>White has in hand: %1.</source>
        <translation>Reserva de las blancas: %1.</translation>
    </message>
    <message>
        <source>Black: %1.</source>
        <translation>Negras: %1.</translation>
    </message>
    <message>
        <source>Black has in hand: %1.</source>
        <translation>Reserva de las negras: %1.</translation>
    </message>
    <message>
        <source>Of neither side: %1.</source>
        <translation>De ningún bando: %1.</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>muro</translation>
    </message>
    <message>
        <source>duck</source>
        <translation>pato</translation>
    </message>
    <message>
        <source>king</source>
        <translation>rey</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>dama</translation>
    </message>
    <message>
        <source>rook</source>
        <translation>torre</translation>
    </message>
    <message>
        <source>bishop</source>
        <translation>alfil</translation>
    </message>
    <message>
        <source>knight</source>
        <translation>caballo</translation>
    </message>
    <message>
        <source>pawn</source>
        <translation>peón</translation>
    </message>
    <message>
        <source>piece %1</source>
        <comment>its letter</comment>
        <translation>pieza %1</translation>
    </message>
    <message>
        <source>%1, promoted,</source>
        <comment>a man</comment>
        <translation>%1, con promoción,</translation>
    </message>
    <message>
        <source>%1 dropped on %2</source>
        <translation>se coloca %1 en %2</translation>
    </message>
    <message>
        <source>a drop on %1</source>
        <translation>se coloca una pieza en %1</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 de %2 a %3</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <comment>a man, and its squares</comment>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>from %1 to %2, promoting to %3</source>
        <translation>de %1 a %2, con promoción a %3</translation>
    </message>
</context>
<context>
    <name>Search</name>
    <message>
        <source>forfeit by %1: %2</source>
        <translation>derrota técnica de %1: %2</translation>
    </message>
</context>
<context>
    <name>Sight</name>
    <message>
        <source>Unknown</source>
        <translation>Desconocido</translation>
    </message>
</context>
<context>
    <name>Tiles</name>
    <message>
        <source>Unknown</source>
        <translation>Desconocido</translation>
    </message>
    <message>
        <source>board %1</source>
        <translation>tablero %1</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>jugada %1</translation>
    </message>
    <message>
        <source>No signal</source>
        <translation>Sin señal</translation>
    </message>
</context>
<context>
    <name>VolunteerWords</name>
    <message>
        <source>Donating is paused</source>
        <translation>La donación está en pausa</translation>
    </message>
    <message>
        <source>Starting to donate</source>
        <translation>Empezando a donar</translation>
    </message>
    <message>
        <source>Resting</source>
        <translation>Descansando</translation>
    </message>
    <message>
        <source>Donating to %1</source>
        <translation>Donando a %1</translation>
    </message>
    <message>
        <source>Waiting for the keychain, which may ask you to unlock it</source>
        <translation>Esperando al llavero, que puede pedirte que lo desbloquees</translation>
    </message>
    <message>
        <source>No jobs are taken until you start</source>
        <translation>No se aceptan tareas hasta que empieces</translation>
    </message>
    <message>
        <source>Getting the engine</source>
        <translation>Obteniendo el motor</translation>
    </message>
</context>
<context>
    <name>WorkerWords</name>
    <message numerus="yes">
        <source>Analysing %Ln games</source>
        <translation>
            <numerusform>Analizando una partida</numerusform>
            <numerusform>Analizando %Ln partidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more in line</source>
        <comment>games</comment>
        <translation>
            <numerusform>Una más en cola</numerusform>
            <numerusform>%Ln más en cola</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Playing %Ln bot moves</source>
        <translation>
            <numerusform>Calculando una jugada de bot</numerusform>
            <numerusform>Calculando %Ln jugadas de bot</numerusform>
        </translation>
    </message>
    <message>
        <source>The only core</source>
        <translation>El único núcleo</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln cores</source>
        <translation>
            <numerusform>%L1 de %Ln núcleo</numerusform>
            <numerusform>%L1 de %Ln núcleos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cores</source>
        <translation>
            <numerusform>%Ln núcleo</numerusform>
            <numerusform>%Ln núcleos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 positions</source>
        <translation>
            <numerusform>%1 posición</numerusform>
            <numerusform>%1 posiciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln games</source>
        <translation>
            <numerusform>%Ln partida</numerusform>
            <numerusform>%Ln partidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bot moves</source>
        <translation>
            <numerusform>%Ln jugada de bot</numerusform>
            <numerusform>%Ln jugadas de bot</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shoal::ui::AboutCard</name>
    <message>
        <source>About</source>
        <translation>Acerca de</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later, with no warranty. It runs on Qt %1.</source>
        <translation>Software libre bajo la Licencia Pública General de GNU, versión 3 o posterior, sin garantía. Funciona con Qt %1.</translation>
    </message>
    <message>
        <source>Pieces, sounds</source>
        <translation>Piezas, sonidos</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Tipografía</translation>
    </message>
    <message>
        <source>Icons</source>
        <translation>Iconos</translation>
    </message>
    <message>
        <source>Translations</source>
        <translation>Traducciones</translation>
    </message>
    <message>
        <source>German, Spanish and Chinese by an AI model</source>
        <translation>Alemán, español y chino, por un modelo de IA</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>Bibliotecas</translation>
    </message>
</context>
<context>
    <name>shoal::ui::AdviceCard</name>
    <message>
        <source>depth %1</source>
        <translation>profundidad %1</translation>
    </message>
    <message>
        <source>Better line</source>
        <translation>Línea mejor</translation>
    </message>
    <message>
        <source>Best line</source>
        <translation>Mejor línea</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Consejo</translation>
    </message>
    <message>
        <source>Selected move</source>
        <translation>Jugada seleccionada</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Valoración</translation>
    </message>
    <message>
        <source>Better was</source>
        <translation>Era mejor</translation>
    </message>
    <message>
        <source>The engine&apos;s choice was</source>
        <translation>El motor prefería</translation>
    </message>
    <message>
        <source>Best from here</source>
        <translation>Mejor continuación</translation>
    </message>
    <message>
        <source>Start position</source>
        <translation>Posición inicial</translation>
    </message>
    <message>
        <source>Not analysed yet</source>
        <translation>Aún sin analizar</translation>
    </message>
    <message>
        <source>The arrow keys step through the game</source>
        <translation>Las flechas recorren la partida</translation>
    </message>
    <message>
        <source>%1 · from %2 to %3</source>
        <translation>%1 · de %2 a %3</translation>
    </message>
    <message>
        <source>The best move</source>
        <translation>La mejor jugada</translation>
    </message>
    <message>
        <source>It gives little or nothing away</source>
        <translation>Cede poco o nada</translation>
    </message>
</context>
<context>
    <name>shoal::ui::AnalysePage</name>
    <message>
        <source>All games</source>
        <translation>Todas las partidas</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Open more games</source>
        <translation>Abrir más partidas</translation>
    </message>
    <message>
        <source>Paste more games</source>
        <translation>Pegar más partidas</translation>
    </message>
    <message>
        <source>Copy PGN</source>
        <translation>Copiar PGN</translation>
    </message>
    <message>
        <source>Save PGN…</source>
        <translation>Guardar PGN…</translation>
    </message>
    <message>
        <source>Flip the board</source>
        <translation>Girar el tablero</translation>
    </message>
    <message>
        <source>Clear the page</source>
        <translation>Vaciar la página</translation>
    </message>
    <message>
        <source>Progress of the analysis</source>
        <translation>Progreso del análisis</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analizar</translation>
    </message>
    <message>
        <source>Open games</source>
        <translation>Abrir partidas</translation>
    </message>
    <message>
        <source>Paste games</source>
        <translation>Pegar partidas</translation>
    </message>
    <message>
        <source>Leave a line, or the game</source>
        <translation>Salir de la línea o de la partida</translation>
    </message>
    <message>
        <source>Open games to analyse</source>
        <translation>Abrir partidas para analizar</translation>
    </message>
    <message>
        <source>Games (*.pgn);;All files (*)</source>
        <translation>Partidas (*.pgn);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>%1 The options menu takes an engine and rules.</source>
        <translation>%1 Elige un motor y unas reglas en el menú de opciones.</translation>
    </message>
    <message>
        <source>%1 The options menu takes another engine.</source>
        <translation>%1 Elige otro motor en el menú de opciones.</translation>
    </message>
    <message>
        <source>Reading the games…</source>
        <translation>Leyendo las partidas…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln games</source>
        <translation>
            <numerusform>%Ln partida</numerusform>
            <numerusform>%Ln partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Aún no hay partidas</translation>
    </message>
    <message>
        <source>The game at line %1 cannot be analysed: %2.</source>
        <translation>No se puede analizar la partida de la línea %1: %2.</translation>
    </message>
    <message>
        <source>This game is next…</source>
        <translation>Esta partida es la siguiente…</translation>
    </message>
    <message>
        <source>This game has not been started on.</source>
        <translation>Aún no se ha empezado con esta partida.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Save this game</source>
        <translation>Guardar esta partida</translation>
    </message>
    <message>
        <source>Save all games</source>
        <translation>Guardar todas las partidas</translation>
    </message>
    <message>
        <source>Games (*.pgn)</source>
        <translation>Partidas (*.pgn)</translation>
    </message>
    <message>
        <source>Copy FEN</source>
        <translation>Copiar FEN</translation>
    </message>
</context>
<context>
    <name>shoal::ui::BoardGrid</name>
    <message>
        <source>Boards</source>
        <translation>Tableros</translation>
    </message>
    <message>
        <source>No board to show</source>
        <translation>No hay tableros que mostrar</translation>
    </message>
    <message>
        <source>Choose a board</source>
        <translation>Elegir tablero</translation>
    </message>
    <message>
        <source>A page up or down</source>
        <translation>Subir o bajar una página</translation>
    </message>
    <message>
        <source>First or last board</source>
        <translation>Primer o último tablero</translation>
    </message>
    <message>
        <source>Open its game</source>
        <translation>Abrir su partida</translation>
    </message>
    <message>
        <source>Pin or unpin it</source>
        <translation>Fijarlo o soltarlo</translation>
    </message>
    <message>
        <source>Open	Enter</source>
        <translation>Abrir	Intro</translation>
    </message>
    <message>
        <source>Unpin	P</source>
        <translation>Soltar	P</translation>
    </message>
    <message>
        <source>Pin	P</source>
        <translation>Fijar	P</translation>
    </message>
    <message>
        <source>Board %1 of %2</source>
        <translation>Tablero %1 de %2</translation>
    </message>
</context>
<context>
    <name>shoal::ui::BoardSwatch</name>
    <message>
        <source>%1 board</source>
        <translation>Tablero «%1»</translation>
    </message>
</context>
<context>
    <name>shoal::ui::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
</context>
<context>
    <name>shoal::ui::ChartCard</name>
    <message>
        <source>Chart menu</source>
        <translation>Menú del gráfico</translation>
    </message>
    <message>
        <source>Save as a picture…</source>
        <translation>Guardar como imagen…</translation>
    </message>
    <message>
        <source>Chart menu: %1</source>
        <translation>Menú del gráfico: %1</translation>
    </message>
    <message>
        <source>Chart: %1</source>
        <translation>Gráfico: %1</translation>
    </message>
</context>
<context>
    <name>shoal::ui::ChartRow</name>
    <message>
        <source>Linear scale</source>
        <translation>Escala lineal</translation>
    </message>
    <message>
        <source>Compressed scale</source>
        <translation>Escala comprimida</translation>
    </message>
    <message>
        <source>Lay the reversed game over it</source>
        <translation>Superponer la partida inversa</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>jugada %1</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Evaluación</translation>
    </message>
    <message>
        <source>with the reversed game</source>
        <translation>con la partida inversa</translation>
    </message>
</context>
<context>
    <name>shoal::ui::ChartView</name>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
</context>
<context>
    <name>shoal::ui::Choice</name>
    <message>
        <source>Choices of %1</source>
        <translation>Opciones de %1</translation>
    </message>
</context>
<context>
    <name>shoal::ui::CrosstableCard</name>
    <message>
        <source>Crosstable</source>
        <translation>Tabla cruzada</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>Aún no hay resultados</translation>
    </message>
    <message>
        <source>%1 against %2: %3</source>
        <translation>%1 contra %2: %3</translation>
    </message>
</context>
<context>
    <name>shoal::ui::Dashboard</name>
    <message>
        <source>Positions per day</source>
        <translation>Posiciones por día</translation>
    </message>
    <message>
        <source>By variant</source>
        <translation>Por variante</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Nada todavía</translation>
    </message>
    <message>
        <source>%1 today</source>
        <translation>%1 hoy</translation>
    </message>
    <message>
        <source>Games analysed</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Bot moves</source>
        <translation>Jugadas de bot</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Posiciones</translation>
    </message>
    <message>
        <source>Time given</source>
        <translation>Tiempo donado</translation>
    </message>
    <message>
        <source>Positions of each variant</source>
        <translation>Posiciones de cada variante</translation>
    </message>
</context>
<context>
    <name>shoal::ui::DayChart</name>
    <message>
        <source>Positions of each day</source>
        <translation>Posiciones de cada día</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln days</source>
        <translation>
            <numerusform>Último día</numerusform>
            <numerusform>Últimos %Ln días</numerusform>
        </translation>
    </message>
    <message>
        <source>The busiest day was %1</source>
        <translation>El día de más trabajo fue %1</translation>
    </message>
</context>
<context>
    <name>shoal::ui::DonatePage</name>
    <message>
        <source>Key and server</source>
        <translation>Clave y servidor</translation>
    </message>
    <message>
        <source>Start donating</source>
        <translation>Empezar a donar</translation>
    </message>
    <message>
        <source>Finish, then pause</source>
        <translation>Terminar y pausar</translation>
    </message>
    <message>
        <source>Stop now</source>
        <translation>Detener ya</translation>
    </message>
    <message>
        <source>Hands the jobs back, for other volunteers to do</source>
        <translation>Devuelve las tareas para que las hagan otros voluntarios</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Descarga</translation>
    </message>
    <message>
        <source>Lend your spare cores to chess players</source>
        <translation>Presta tus núcleos libres a los ajedrecistas</translation>
    </message>
    <message>
        <source>Shoal analyses games and plays bot moves for pychess.org, in chess and its variants</source>
        <translation>Shoal analiza partidas y calcula jugadas de bot para pychess.org, en ajedrez y sus variantes</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>Descargando</translation>
    </message>
</context>
<context>
    <name>shoal::ui::EngineCard</name>
    <message>
        <source>Reset options</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Engine&apos;s name</source>
        <translation>Nombre del motor</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Own limit</source>
        <translation>Límite propio</translation>
    </message>
    <message>
        <source>As the others</source>
        <translation>Como los demás</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumentos</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Think on the opponent&apos;s time</source>
        <translation>Pensar en el tiempo del rival</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>The engine has no such option</source>
        <translation>El motor no tiene esta opción</translation>
    </message>
</context>
<context>
    <name>shoal::ui::EngineDetails</name>
    <message>
        <source>Messages</source>
        <translation>Mensajes</translation>
    </message>
    <message>
        <source>The engines have said nothing in this game</source>
        <translation>Los motores no han dicho nada en esta partida</translation>
    </message>
    <message>
        <source>The feed names no options</source>
        <translation>La emisión no indica opciones</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Options of White</source>
        <translation>Opciones de las blancas</translation>
    </message>
    <message>
        <source>Options of Black</source>
        <translation>Opciones de las negras</translation>
    </message>
    <message>
        <source>Engine messages</source>
        <translation>Mensajes de los motores</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>Developer</source>
        <translation>Desarrollador</translation>
    </message>
</context>
<context>
    <name>shoal::ui::EngineList</name>
    <message>
        <source>Asking it for its options…</source>
        <translation>Consultando sus opciones…</translation>
    </message>
    <message>
        <source>Set: %1</source>
        <comment>the options that are changed</comment>
        <translation>Cambiado: %1</translation>
    </message>
    <message>
        <source>Pick all</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Make a copy, to play it with other options</source>
        <translation>Hacer una copia para que juegue con otras opciones</translation>
    </message>
    <message>
        <source>Remove from the list</source>
        <translation>Quitar de la lista</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>Motores</translation>
    </message>
    <message>
        <source>none found</source>
        <translation>ninguno encontrado</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of %1 play</source>
        <comment>engines</comment>
        <translation>
            <numerusform>juega %Ln de %1</numerusform>
            <numerusform>juegan %Ln de %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick none</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>An engine&apos;s program</source>
        <translation>El programa de un motor</translation>
    </message>
    <message>
        <source>Cute Chess&apos;s engines.json</source>
        <translation>engines.json de Cute Chess</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>EngineBattle&apos;s tournament.json</source>
        <translation>tournament.json de EngineBattle</translation>
    </message>
    <message>
        <source>Imported %1.</source>
        <translation>Se ha importado %1.</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more remarks.</source>
        <translation>
            <numerusform>Y un aviso más.</numerusform>
            <numerusform>Y %Ln avisos más.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 copia</translation>
    </message>
</context>
<context>
    <name>shoal::ui::EnginePanel</name>
    <message>
        <source>Depth</source>
        <translation>Prof.</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nodos</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Veloc.</translation>
    </message>
    <message>
        <source>TB hits</source>
        <translation>Aciertos TB</translation>
    </message>
    <message>
        <source>EPS</source>
        <comment>network evaluations a second</comment>
        <translation>EPS</translation>
    </message>
    <message>
        <source>Chances</source>
        <translation>Probabilidades</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Coincidencia</translation>
    </message>
    <message>
        <source>White&apos;s engine</source>
        <translation>Motor de las blancas</translation>
    </message>
    <message>
        <source>Black&apos;s engine</source>
        <translation>Motor de las negras</translation>
    </message>
    <message>
        <source>White&apos;s options</source>
        <translation>Opciones de las blancas</translation>
    </message>
    <message>
        <source>Black&apos;s options</source>
        <translation>Opciones de las negras</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Reloj</translation>
    </message>
    <message>
        <source>Eval</source>
        <translation>Evaluación</translation>
    </message>
    <message>
        <source>Board of the line</source>
        <translation>Tablero de la línea</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Actividad</translation>
    </message>
    <message>
        <source>White %1 · Draw %2 · Black %3</source>
        <translation>Blancas %1 · Tablas %2 · Negras %3</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blancas</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negras</translation>
    </message>
    <message>
        <source>no signal</source>
        <translation>sin señal</translation>
    </message>
    <message>
        <source>loading…</source>
        <translation>cargando…</translation>
    </message>
    <message>
        <source>in the book</source>
        <translation>en el libro</translation>
    </message>
    <message>
        <source>thinking for %1</source>
        <translation>lleva %1 pensando</translation>
    </message>
    <message>
        <source>thinking</source>
        <translation>pensando</translation>
    </message>
    <message>
        <source>pondering on %1</source>
        <translation>anticipa %1</translation>
    </message>
    <message>
        <source>pondering</source>
        <translation>anticipando</translation>
    </message>
    <message>
        <source>played %1</source>
        <translation>jugó %1</translation>
    </message>
    <message>
        <source>will play %1</source>
        <translation>jugará %1</translation>
    </message>
    <message>
        <source>played %1 after %2</source>
        <translation>jugó %1 tras %2</translation>
    </message>
    <message>
        <source>will play %1 after %2</source>
        <translation>jugará %1 tras %2</translation>
    </message>
    <message numerus="yes">
        <source>Lines agree for %Ln plies</source>
        <translation>
            <numerusform>Coinciden en %Ln media jugada</numerusform>
            <numerusform>Coinciden en %Ln medias jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Lines part at once</source>
        <translation>Difieren desde el inicio</translation>
    </message>
    <message numerus="yes">
        <source>Lines agree for %Ln plies, and meet at %1</source>
        <translation>
            <numerusform>Coinciden en %Ln media jugada y se unen en %1</numerusform>
            <numerusform>Coinciden en %Ln medias jugadas y se unen en %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Lines part at once, and meet at %1</source>
        <translation>Difieren al inicio y se unen en %1</translation>
    </message>
    <message>
        <source>overran its clock by %L1 ms</source>
        <translation>excedió su tiempo en %L1 ms</translation>
    </message>
    <message>
        <source>ran out of time</source>
        <translation>se quedó sin tiempo</translation>
    </message>
</context>
<context>
    <name>shoal::ui::Enrolment</name>
    <message>
        <source>Cores</source>
        <translation>Núcleos</translation>
    </message>
    <message>
        <source>Shoal gets the engine by itself, and runs it at low priority.</source>
        <translation>Shoal obtiene el motor por sí mismo y lo ejecuta con prioridad baja.</translation>
    </message>
    <message>
        <source>Choose how much to give</source>
        <translation>Elige cuánto dar</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>Configuración</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Takes over its key, cores, engine and networks</source>
        <translation>Toma su clave, sus núcleos, su motor y sus redes</translation>
    </message>
    <message>
        <source>Ask for a key</source>
        <translation>Pedir una clave</translation>
    </message>
    <message>
        <source>Analyse my own games meanwhile</source>
        <translation>Analizar mis partidas mientras tanto</translation>
    </message>
    <message>
        <source>Get a key</source>
        <translation>Consigue una clave</translation>
    </message>
    <message>
        <source>pychess gives them out on its Discord, %1.</source>
        <translation>pychess las reparte en su Discord, %1.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clave</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Paste it</source>
        <translation>Pégala</translation>
    </message>
    <message>
        <source>Start donating</source>
        <translation>Empezar a donar</translation>
    </message>
    <message>
        <source>A release in GitHub&apos;s API, if not the usual one</source>
        <translation>Una versión en la API de GitHub, si no es la habitual</translation>
    </message>
    <message>
        <source>Choose the engine</source>
        <translation>Elegir el motor</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Servidor</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>The Fairy-Stockfish that Shoal gets or finds</source>
        <translation>El Fairy-Stockfish que Shoal obtenga o encuentre</translation>
    </message>
    <message>
        <source>Engine from</source>
        <translation>Motor desde</translation>
    </message>
    <message>
        <source>Networks from</source>
        <translation>Redes desde</translation>
    </message>
    <message>
        <source>CA file</source>
        <translation>Archivo de CA</translation>
    </message>
    <message>
        <source>Certificates to trust besides the system&apos;s</source>
        <translation>Certificados de confianza, además de los del sistema</translation>
    </message>
    <message>
        <source>fairyfishnet is set up in %1.</source>
        <translation>fairyfishnet está configurado en %1.</translation>
    </message>
    <message>
        <source>Cannot import it. %1</source>
        <translation>No se puede importar. %1</translation>
    </message>
    <message>
        <source>Leave it empty to keep the saved key</source>
        <translation>Déjala vacía para conservar la guardada</translation>
    </message>
    <message>
        <source>Your key</source>
        <translation>Tu clave</translation>
    </message>
    <message>
        <source>It goes only to the server, when you check it or start. It is kept in your keychain or a private file.</source>
        <translation>Solo se envía al servidor, al comprobarla o al empezar. Se guarda en tu llavero o en un archivo privado.</translation>
    </message>
    <message>
        <source>It goes only to %1, when you check it or start. It is kept in your keychain or a private file.</source>
        <translation>Solo se envía a %1, al comprobarla o al empezar. Se guarda en tu llavero o en un archivo privado.</translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation>Consultando a %1…</translation>
    </message>
    <message>
        <source>%1 accepts the key.</source>
        <translation>%1 acepta la clave.</translation>
    </message>
    <message>
        <source>%1 You can start all the same.</source>
        <translation>%1 Puedes empezar de todos modos.</translation>
    </message>
    <message>
        <source>Choose Fairy-Stockfish</source>
        <translation>Elegir Fairy-Stockfish</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Server and engine</source>
        <translation>Servidor y motor</translation>
    </message>
</context>
<context>
    <name>shoal::ui::EvalCurve</name>
    <message>
        <source>Evaluation of each position</source>
        <translation>Evaluación de cada posición</translation>
    </message>
    <message>
        <source>White is better</source>
        <translation>Ventaja blanca</translation>
    </message>
    <message>
        <source>Black is better</source>
        <translation>Ventaja negra</translation>
    </message>
    <message>
        <source>No evals yet</source>
        <translation>Aún no hay evaluaciones</translation>
    </message>
    <message>
        <source>From %1 to %2. Highest: %3. Lowest: %4.</source>
        <translation>De %1 a %2. Máximo: %3. Mínimo: %4.</translation>
    </message>
</context>
<context>
    <name>shoal::ui::Field</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>shoal::ui::FleetCard</name>
    <message>
        <source>Fleet</source>
        <translation>Flota</translation>
    </message>
    <message numerus="yes">
        <source>%Ln workers</source>
        <translation>
            <numerusform>%Ln trabajador</numerusform>
            <numerusform>%Ln trabajadores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln in trouble</source>
        <comment>workers</comment>
        <translation>
            <numerusform>%Ln con problemas</numerusform>
            <numerusform>%Ln con problemas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cores at work</source>
        <translation>
            <numerusform>%Ln núcleo trabajando</numerusform>
            <numerusform>%Ln núcleos trabajando</numerusform>
        </translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>Trabajador</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Núcleos</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Bot moves</source>
        <translation>Jugadas de bot</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Posiciones</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Detenido</translation>
    </message>
    <message>
        <source>No signal for %1</source>
        <translation>Sin señal desde hace %1</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>Trabajadores</translation>
    </message>
</context>
<context>
    <name>shoal::ui::ForfeitsCard</name>
    <message>
        <source>Forfeits</source>
        <translation>Derrotas técnicas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln games</source>
        <translation>
            <numerusform>%Ln partida</numerusform>
            <numerusform>%Ln partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>List these games</source>
        <translation>Listar estas partidas</translation>
    </message>
</context>
<context>
    <name>shoal::ui::Form</name>
    <message>
        <source>Clock, seconds</source>
        <translation>Reloj, segundos</translation>
    </message>
    <message>
        <source>Seconds a move</source>
        <translation>Segundos/jugada</translation>
    </message>
    <message>
        <source>Nodes a move</source>
        <translation>Nodos/jugada</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profundidad</translation>
    </message>
    <message>
        <source>%1 value</source>
        <translation>Valor de %1</translation>
    </message>
    <message>
        <source>10+0.1 is 10 s and 0.1 s for each move. Also 1:30+1, or 40/60</source>
        <translation>10+0.1 son 10 s más 0,1 s por jugada. También 1:30+1 o 40/60</translation>
    </message>
</context>
<context>
    <name>shoal::ui::GameBoard</name>
    <message>
        <source>Evaluation: %1.</source>
        <translation>Evaluación: %1.</translation>
    </message>
</context>
<context>
    <name>shoal::ui::GameList</name>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>No game matches</source>
        <translation>Ninguna partida coincide</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blancas</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negras</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Ending</source>
        <comment>how a game ended</comment>
        <translation>Desenlace</translation>
    </message>
    <message>
        <source>Opening, source</source>
        <translation>Apertura, fuente</translation>
    </message>
    <message>
        <source>playing</source>
        <translation>en juego</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Todas las partidas</translation>
    </message>
</context>
<context>
    <name>shoal::ui::GamePage</name>
    <message>
        <source>All boards</source>
        <translation>Todos los tableros</translation>
    </message>
    <message>
        <source>Reversed game</source>
        <translation>Partida inversa</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Mensajes</translation>
    </message>
    <message>
        <source>Flip the board</source>
        <translation>Girar el tablero</translation>
    </message>
    <message>
        <source>Copy FEN</source>
        <translation>Copiar FEN</translation>
    </message>
    <message>
        <source>Copy PGN</source>
        <translation>Copiar PGN</translation>
    </message>
    <message>
        <source>Save the board as a picture</source>
        <translation>Guardar imagen del tablero</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analizar</translation>
    </message>
    <message>
        <source>Follow the game</source>
        <translation>Seguir la partida</translation>
    </message>
    <message>
        <source>Reading the game…</source>
        <translation>Leyendo la partida…</translation>
    </message>
    <message>
        <source>game %L1</source>
        <translation>partida %L1</translation>
    </message>
    <message>
        <source>game %L1 of %L2</source>
        <translation>partida %L1 de %L2</translation>
    </message>
    <message>
        <source>board %1</source>
        <translation>tablero %1</translation>
    </message>
    <message>
        <source>Save as a picture</source>
        <translation>Guardar como imagen</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>Imágenes (*.png)</translation>
    </message>
    <message>
        <source>Play through the moves</source>
        <translation>Reproducir las jugadas</translation>
    </message>
    <message>
        <source>Stop playing through</source>
        <translation>Detener la reproducción</translation>
    </message>
</context>
<context>
    <name>shoal::ui::GameTable</name>
    <message>
        <source>Games to analyse</source>
        <translation>Partidas para analizar</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blancas</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negras</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <comment>of a file</comment>
        <translation>Línea %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln positions</source>
        <translation>
            <numerusform>%L1 de %Ln posición</numerusform>
            <numerusform>%L1 de %Ln posiciones</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En espera</translation>
    </message>
</context>
<context>
    <name>shoal::ui::HighlightsCard</name>
    <message>
        <source>Highlights</source>
        <translation>Destacados</translation>
    </message>
    <message>
        <source>Nothing has happened yet</source>
        <translation>Aún no ha pasado nada</translation>
    </message>
    <message>
        <source>now</source>
        <translation>ahora</translation>
    </message>
    <message>
        <source>Swing of %1 at move %2</source>
        <translation>Vuelco de %1 en la jugada %2</translation>
    </message>
    <message>
        <source>Mate in sight at move %1</source>
        <translation>Mate a la vista en la jugada %1</translation>
    </message>
    <message>
        <source>They disagree by %1</source>
        <translation>Discrepan en %1</translation>
    </message>
    <message>
        <source>They disagree on a mate</source>
        <translation>Discrepan sobre un mate</translation>
    </message>
    <message>
        <source>Only %1 s left</source>
        <translation>Solo quedan %1 s</translation>
    </message>
    <message>
        <source>Forfeit: %1</source>
        <translation>Derrota técnica: %1</translation>
    </message>
    <message>
        <source>Pair won %1–%2</source>
        <translation>Par ganado %1–%2</translation>
    </message>
</context>
<context>
    <name>shoal::ui::InputRow</name>
    <message>
        <source>Reading</source>
        <translation>Leyendo</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>Conectando</translation>
    </message>
    <message>
        <source>Listening</source>
        <translation>A la escucha</translation>
    </message>
    <message>
        <source>Up to date</source>
        <translation>Al día</translation>
    </message>
    <message>
        <source>Trying again</source>
        <translation>Reintentando</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Ha fallado</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Terminada</translation>
    </message>
    <message numerus="yes">
        <source>%Ln lines were skipped. The first: %1</source>
        <translation>
            <numerusform>Se ha omitido una línea: %1</numerusform>
            <numerusform>Se han omitido %Ln líneas. La primera: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop reading this source</source>
        <translation>Dejar de leer esta fuente</translation>
    </message>
</context>
<context>
    <name>shoal::ui::Invitation</name>
    <message>
        <source>Open PGN…</source>
        <translation>Abrir PGN…</translation>
    </message>
    <message>
        <source>Paste PGN</source>
        <translation>Pegar PGN</translation>
    </message>
    <message>
        <source>Try it on Morphy&apos;s Opera game</source>
        <translation>Probar con la partida de la Ópera de Morphy</translation>
    </message>
    <message>
        <source>Analyse your own games</source>
        <translation>Analiza tus partidas</translation>
    </message>
    <message>
        <source>Open a PGN file, drop it here or paste it. You get an eval for every move, the inaccuracies, mistakes and blunders with better lines, and each side&apos;s accuracy.</source>
        <translation>Abre un archivo PGN, suéltalo aquí o pégalo. Obtendrás la evaluación de cada jugada, las imprecisiones, los errores y los errores graves con líneas mejores, y la precisión de cada bando.</translation>
    </message>
    <message>
        <source>Exports of pychess and lichess work as they are, in any variant that the engine knows. It all runs on this computer, and needs no key.</source>
        <translation>Lo exportado de pychess y lichess sirve tal cual, en cualquier variante que conozca el motor. Todo se ejecuta en este equipo, sin clave.</translation>
    </message>
</context>
<context>
    <name>shoal::ui::JobCard</name>
    <message>
        <source>Positions searched</source>
        <translation>Posiciones analizadas</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>Abrir %1</translation>
    </message>
    <message>
        <source>Delivered in %1</source>
        <translation>Entregada en %1</translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation>quedan aprox. %1</translation>
    </message>
    <message>
        <source>Open the game</source>
        <translation>Abrir la partida</translation>
    </message>
</context>
<context>
    <name>shoal::ui::JobWall</name>
    <message>
        <source>A job comes when someone asks for an analysis or plays against the computer. While you donate, its board appears here.</source>
        <translation>Llega una tarea cuando alguien pide un análisis o juega contra el ordenador. Mientras donas, su tablero aparece aquí.</translation>
    </message>
    <message>
        <source>Waiting for the first job</source>
        <translation>Esperando la primera tarea</translation>
    </message>
    <message>
        <source>No jobs for now</source>
        <translation>No hay tareas por ahora</translation>
    </message>
</context>
<context>
    <name>shoal::ui::KeyList</name>
    <message>
        <source>Shortcuts</source>
        <translation>Atajos</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
</context>
<context>
    <name>shoal::ui::Label</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>shoal::ui::LineView</name>
    <message>
        <source>White&apos;s line</source>
        <translation>Línea de las blancas</translation>
    </message>
    <message>
        <source>Black&apos;s line</source>
        <translation>Línea de las negras</translation>
    </message>
    <message>
        <source>Copy the FEN after this move</source>
        <translation>Copiar el FEN tras esta jugada</translation>
    </message>
    <message>
        <source>Copy the line</source>
        <translation>Copiar la línea</translation>
    </message>
</context>
<context>
    <name>shoal::ui::LlrChart</name>
    <message>
        <source>LLR chart</source>
        <translation>Gráfico de LLR</translation>
    </message>
    <message numerus="yes">
        <source>%1 after %Ln games, between %2 and %3</source>
        <translation>
            <numerusform>%1 tras %Ln partida, entre %2 y %3</numerusform>
            <numerusform>%1 tras %Ln partidas, entre %2 y %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln games</source>
        <translation>
            <numerusform>%Ln partida</numerusform>
            <numerusform>%Ln partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>highest %1, lowest %2</source>
        <translation>máximo %1, mínimo %2</translation>
    </message>
</context>
<context>
    <name>shoal::ui::MainWindow</name>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Donate</source>
        <translation>Donar</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a tournament</comment>
        <translation>Torneo</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analizar</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Ventana</translation>
    </message>
    <message>
        <source>Leave the settings, or full screen</source>
        <translation>Salir de ajustes o pantalla completa</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>These shortcuts</source>
        <translation>Estos atajos</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>The tooltip of what has the focus</source>
        <translation>Ayuda del elemento activo</translation>
    </message>
</context>
<context>
    <name>shoal::ui::MarkList</name>
    <message>
        <source>Costliest moves</source>
        <translation>Jugadas más costosas</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>winning chances</comment>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>%1 was best</source>
        <translation>Lo mejor era %1</translation>
    </message>
    <message>
        <source>The player&apos;s winning chances before and after the move</source>
        <translation>Las probabilidades de ganar del jugador antes y después de la jugada</translation>
    </message>
    <message>
        <source>The engine finds no fault</source>
        <translation>El motor no encuentra fallos</translation>
    </message>
    <message>
        <source>None so far</source>
        <translation>Ninguna por ahora</translation>
    </message>
</context>
<context>
    <name>shoal::ui::MoveList</name>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>No moves yet</source>
        <translation>Aún no hay jugadas</translation>
    </message>
    <message>
        <source>Its moves are not known</source>
        <translation>No se conocen sus jugadas</translation>
    </message>
    <message>
        <source>book</source>
        <translation>libro</translation>
    </message>
    <message>
        <source>The reversed game went on with %1</source>
        <translation>La partida inversa siguió con %1</translation>
    </message>
    <message>
        <source>Start position</source>
        <translation>Posición inicial</translation>
    </message>
</context>
<context>
    <name>shoal::ui::Navigation</name>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
</context>
<context>
    <name>shoal::ui::Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Guardado como %1</translation>
    </message>
</context>
<context>
    <name>shoal::ui::OptionsMenu</name>
    <message>
        <source>Analysis options</source>
        <translation>Opciones de análisis</translation>
    </message>
    <message>
        <source>Quick: %1 nodes a move</source>
        <translation>Rápido: %1 nodos por jugada</translation>
    </message>
    <message>
        <source>Standard: %1 nodes a move</source>
        <translation>Normal: %1 nodos por jugada</translation>
    </message>
    <message>
        <source>Deep: %1 nodes a move</source>
        <translation>Profundo: %1 nodos por jugada</translation>
    </message>
    <message>
        <source>Choose a Fairy-Stockfish</source>
        <translation>Elegir un Fairy-Stockfish</translation>
    </message>
    <message>
        <source>Choose a variants.ini</source>
        <translation>Elegir un variants.ini</translation>
    </message>
    <message>
        <source>Stop using %1</source>
        <translation>Dejar de usar %1</translation>
    </message>
</context>
<context>
    <name>shoal::ui::Overview</name>
    <message>
        <source>Boards</source>
        <translation>Tableros</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Smaller boards</source>
        <translation>Tableros más pequeños</translation>
    </message>
    <message>
        <source>Larger boards</source>
        <translation>Tableros más grandes</translation>
    </message>
    <message>
        <source>Follow the action</source>
        <translation>Seguir la acción</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
    <message>
        <source>Filter by engine, source, opening…</source>
        <translation>Motor, fuente…</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En juego</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminadas</translation>
    </message>
    <message>
        <source>By board</source>
        <translation>Por tablero</translation>
    </message>
    <message>
        <source>Most exciting</source>
        <translation>Por emoción</translation>
    </message>
    <message>
        <source>By engine</source>
        <translation>Por motor</translation>
    </message>
    <message>
        <source>By source</source>
        <translation>Por fuente</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Más largas</translation>
    </message>
</context>
<context>
    <name>shoal::ui::PlayPage</name>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Watch the games</source>
        <translation>Ver las partidas</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>Nuevo torneo</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Torneo</translation>
    </message>
    <message>
        <source>Drops the running games. They are played again if you resume</source>
        <translation>Descarta las partidas en juego. Se repiten si reanudas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln games played</source>
        <translation>
            <numerusform>%Ln partida jugada</numerusform>
            <numerusform>%Ln partidas jugadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln games played</source>
        <translation>
            <numerusform>%L1 de %Ln partida jugada</numerusform>
            <numerusform>%L1 de %Ln partidas jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Asking the engines who they are…</source>
        <translation>Identificando los motores…</translation>
    </message>
    <message>
        <source>Resume the last one</source>
        <translation>Reanudar el último</translation>
    </message>
    <message>
        <source>It was cut short on %1</source>
        <translation>Se interrumpió el %1</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Checking the engines and the book…</source>
        <translation>Comprobando los motores y el libro…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln running</source>
        <comment>games</comment>
        <translation>
            <numerusform>%Ln en juego</numerusform>
            <numerusform>%Ln en juego</numerusform>
        </translation>
    </message>
    <message>
        <source>pausing once the running games have ended</source>
        <translation>se pausará al acabar las partidas en juego</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>en pausa</translation>
    </message>
    <message>
        <source>stopping</source>
        <translation>deteniéndose</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>terminado</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>detenido</translation>
    </message>
    <message>
        <source>Set-ups</source>
        <translation>Plantillas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln games at once</source>
        <translation>
            <numerusform>%Ln partida a la vez</numerusform>
            <numerusform>%Ln partidas a la vez</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shoal::ui::PlayerCard</name>
    <message>
        <source>Go to the next one</source>
        <translation>Ir al siguiente caso</translation>
    </message>
    <message numerus="yes">
        <source>%Ln inaccuracies</source>
        <translation>
            <numerusform>%Ln imprecisión</numerusform>
            <numerusform>%Ln imprecisiones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistakes</source>
        <translation>
            <numerusform>%Ln error</numerusform>
            <numerusform>%Ln errores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln blunders</source>
        <translation>
            <numerusform>%Ln error grave</numerusform>
            <numerusform>%Ln errores graves</numerusform>
        </translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blancas</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negras</translation>
    </message>
    <message>
        <source>White&apos;s accuracy</source>
        <translation>Precisión de las blancas</translation>
    </message>
    <message>
        <source>Black&apos;s accuracy</source>
        <translation>Precisión de las negras</translation>
    </message>
    <message>
        <source>accuracy</source>
        <translation>precisión</translation>
    </message>
</context>
<context>
    <name>shoal::ui::PositionCard</name>
    <message>
        <source>equal</source>
        <translation>igualado</translation>
    </message>
    <message>
        <source>White +%1</source>
        <translation>Blancas +%1</translation>
    </message>
    <message>
        <source>Black +%1</source>
        <translation>Negras +%1</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <comment>men that White has, for those that Black has</comment>
        <translation>%1 por %2</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>What White has for what Black has, and White&apos;s lead in pawns</source>
        <translation>Lo que tienen las blancas frente a las negras, y la ventaja blanca en peones</translation>
    </message>
    <message>
        <source>Fifty moves</source>
        <translation>50 jugadas</translation>
    </message>
    <message>
        <source>Plies since a capture or a pawn&apos;s move</source>
        <translation>Medias jugadas desde la última captura o jugada de peón</translation>
    </message>
    <message>
        <source>Repetition</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>How often this position has stood</source>
        <translation>Cuántas veces se ha dado esta posición</translation>
    </message>
    <message>
        <source>Draw rule</source>
        <translation>Regla de tablas</translation>
    </message>
    <message>
        <source>The fewest plies until a draw can be adjudicated</source>
        <translation>Mínimo de medias jugadas para poder adjudicar tablas</translation>
    </message>
    <message>
        <source>Win rule</source>
        <translation>Regla de victoria</translation>
    </message>
    <message>
        <source>The fewest plies until a win can be adjudicated</source>
        <translation>Mínimo de medias jugadas para poder adjudicar la victoria</translation>
    </message>
    <message>
        <source>Tablebase</source>
        <translation>Tabla de finales</translation>
    </message>
    <message>
        <source>The captures until a tablebase decides the game</source>
        <translation>Capturas que faltan para que una tabla de finales decida la partida</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>now</source>
        <translation>ahora</translation>
    </message>
    <message numerus="yes">
        <source>in %Ln plies</source>
        <translation>
            <numerusform>en %Ln media jugada</numerusform>
            <numerusform>en %Ln medias jugadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>in %Ln captures</source>
        <translation>
            <numerusform>en %Ln captura</numerusform>
            <numerusform>en %Ln capturas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shoal::ui::Presence</name>
    <message>
        <source>Shoal cannot donate</source>
        <translation>Shoal no puede donar</translation>
    </message>
</context>
<context>
    <name>shoal::ui::ProgressView</name>
    <message>
        <source>Latest games</source>
        <translation>Últimas partidas</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Avisos</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Partidas jugadas</translation>
    </message>
    <message>
        <source>No game has ended yet</source>
        <translation>Aún no ha terminado ninguna partida</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Grabación</translation>
    </message>
    <message>
        <source>Open its folder</source>
        <translation>Abrir su carpeta</translation>
    </message>
</context>
<context>
    <name>shoal::ui::RecentCard</name>
    <message>
        <source>Recent work</source>
        <translation>Tareas recientes</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Nada todavía</translation>
    </message>
</context>
<context>
    <name>shoal::ui::RecentSources</name>
    <message>
        <source>Clear the list</source>
        <translation>Vaciar la lista</translation>
    </message>
</context>
<context>
    <name>shoal::ui::ReviewStage</name>
    <message>
        <source>Costliest moves</source>
        <translation>Jugadas más costosas</translation>
    </message>
    <message>
        <source>Winning chances</source>
        <translation>Probabilidades de ganar</translation>
    </message>
    <message>
        <source>Last move</source>
        <translation>Última jugada</translation>
    </message>
    <message>
        <source>Chart: winning chances</source>
        <translation>Gráfico: probabilidades de ganar</translation>
    </message>
    <message>
        <source>The previous marked move</source>
        <translation>Jugada marcada anterior</translation>
    </message>
    <message>
        <source>The next marked move</source>
        <translation>Jugada marcada siguiente</translation>
    </message>
    <message>
        <source>Play the better line</source>
        <translation>Jugar la línea mejor</translation>
    </message>
    <message>
        <source>Play the best line from here</source>
        <translation>Jugar la mejor continuación</translation>
    </message>
</context>
<context>
    <name>shoal::ui::RoundsView</name>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>Bracket</source>
        <translation>Cuadro</translation>
    </message>
    <message>
        <source>bye</source>
        <translation>descansa</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Semi-finals</source>
        <translation>Semifinales</translation>
    </message>
    <message>
        <source>Quarter-finals</source>
        <translation>Cuartos de final</translation>
    </message>
</context>
<context>
    <name>shoal::ui::RunCard</name>
    <message>
        <source>SPRT</source>
        <translation>SPRT</translation>
    </message>
    <message>
        <source>[%1, %2]</source>
        <comment>the two Elo bounds</comment>
        <translation>[%1; %2]</translation>
    </message>
    <message>
        <source>LLR %1</source>
        <translation>LLR %1</translation>
    </message>
    <message>
        <source>undecided</source>
        <translation>sin decidir</translation>
    </message>
    <message>
        <source>H1 accepted</source>
        <translation>H1 aceptada</translation>
    </message>
    <message>
        <source>H0 accepted</source>
        <translation>H0 aceptada</translation>
    </message>
    <message>
        <source>Elo %1</source>
        <translation>Elo %1</translation>
    </message>
    <message>
        <source>pairs %1</source>
        <translation>pares %1</translation>
    </message>
    <message>
        <source>Knockout</source>
        <translation>Eliminatoria</translation>
    </message>
    <message>
        <source>Swiss</source>
        <translation>Sistema suizo</translation>
    </message>
    <message>
        <source>round %1 of %2</source>
        <translation>ronda %1 de %2</translation>
    </message>
</context>
<context>
    <name>shoal::ui::ScheduleCard</name>
    <message>
        <source>Next games</source>
        <translation>Próximas partidas</translation>
    </message>
    <message>
        <source>soon</source>
        <translation>pronto</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>en %1</translation>
    </message>
</context>
<context>
    <name>shoal::ui::Scrubber</name>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>a moment of the timeline, and its length</comment>
        <translation>%1 de %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln results and highlights lie ahead</source>
        <translation>
            <numerusform>queda %Ln resultado o momento destacado</numerusform>
            <numerusform>quedan %Ln resultados y momentos destacados</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shoal::ui::SettingsPage</name>
    <message>
        <source>Settings and shortcuts</source>
        <translation>Ajustes y atajos</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>For streaming: the controls and the pointer show only when the mouse moves</source>
        <translation>Para retransmitir: los controles y el puntero solo se ven al mover el ratón</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Each change is remembered</source>
        <translation>Todos los cambios se guardan</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>An AI model made the translations. No native speaker has checked them.</source>
        <translation>Las traducciones son de un modelo de IA. Ningún hablante nativo las ha revisado.</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Like the desktop</source>
        <translation>Como el escritorio</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Pizarra</translation>
    </message>
    <message>
        <source>Walnut</source>
        <translation>Nogal</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Pradera</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>Océano</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sonidos</translation>
    </message>
    <message>
        <source>A move of the game in view</source>
        <translation>Una jugada de la partida a la vista</translation>
    </message>
    <message>
        <source>A result</source>
        <translation>Un resultado</translation>
    </message>
    <message>
        <source>The audio device cannot be used: %1.</source>
        <translation>No se puede usar el dispositivo de audio: %1.</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>Como el sistema</translation>
    </message>
</context>
<context>
    <name>shoal::ui::SetupView</name>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>Línea de comandos</translation>
    </message>
    <message>
        <source>the same tournament, without a window</source>
        <translation>el mismo torneo, sin ventana</translation>
    </message>
    <message>
        <source>It appears once the tournament can start</source>
        <translation>Aparece cuando el torneo puede empezar</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>No engine was found on this computer. Add one by its file, or install one such as Stockfish.</source>
        <translation>No se ha encontrado ningún motor en este equipo. Añade el archivo de uno o instala, por ejemplo, Stockfish.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln engines</source>
        <translation>
            <numerusform>%Ln motor</numerusform>
            <numerusform>%Ln motores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>up to %Ln games</source>
        <translation>
            <numerusform>hasta %Ln partida</numerusform>
            <numerusform>hasta %Ln partidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %Ln games</source>
        <translation>
            <numerusform>aprox. %Ln partida</numerusform>
            <numerusform>unas %Ln partidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln games</source>
        <translation>
            <numerusform>%Ln partida</numerusform>
            <numerusform>%Ln partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>aprox. %1</translation>
    </message>
    <message>
        <source>more games at once than processors</source>
        <translation>más partidas a la vez que procesadores</translation>
    </message>
    <message>
        <source>Set-ups (*.json)</source>
        <translation>Plantillas (*.json)</translation>
    </message>
    <message>
        <source>Open a set-up…</source>
        <translation>Abrir una plantilla…</translation>
    </message>
    <message>
        <source>Open a set-up</source>
        <translation>Abrir una plantilla</translation>
    </message>
    <message>
        <source>Save this set-up…</source>
        <translation>Guardar como plantilla…</translation>
    </message>
    <message>
        <source>Save this set-up</source>
        <translation>Guardar como plantilla</translation>
    </message>
    <message>
        <source>%1 cannot be opened as a set-up. %2</source>
        <translation>No se puede abrir %1 como plantilla. %2</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Guardado como %1</translation>
    </message>
</context>
<context>
    <name>shoal::ui::ShareCard</name>
    <message>
        <source>How much of this computer</source>
        <translation>Cuánto de este equipo</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Núcleos</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>%1 MB of memory for hash tables</source>
        <translation>%1 MB de memoria para tablas hash</translation>
    </message>
    <message>
        <source>Give way to my other programs</source>
        <translation>Ceder el paso a mis otros programas</translation>
    </message>
    <message>
        <source>Pause on battery</source>
        <translation>Pausar con batería</translation>
    </message>
    <message>
        <source>Only in set hours</source>
        <translation>Solo en el horario fijado</translation>
    </message>
    <message>
        <source>Start when I log in</source>
        <translation>Empezar al iniciar sesión</translation>
    </message>
    <message>
        <source>Takes no jobs while other programs need the processor</source>
        <translation>No acepta tareas mientras otros programas necesitan el procesador</translation>
    </message>
    <message>
        <source>Starts donating in the tray</source>
        <translation>Empieza a donar en la bandeja del sistema</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Horario</translation>
    </message>
    <message>
        <source>Only between %1 and %2</source>
        <translation>Solo entre las %1 y las %2</translation>
    </message>
    <message>
        <source>The engines may take up to %1 MB in all.</source>
        <translation>Los motores pueden ocupar hasta %1 MB en total.</translation>
    </message>
    <message>
        <source>Games an hour</source>
        <translation>Partidas por hora</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln games an hour</source>
        <translation>
            <numerusform>Como máximo una partida por hora</numerusform>
            <numerusform>Como máximo %Ln partidas por hora</numerusform>
        </translation>
    </message>
    <message>
        <source>Only so many games an hour</source>
        <translation>Limitar las partidas por hora</translation>
    </message>
</context>
<context>
    <name>shoal::ui::SideColumn</name>
    <message>
        <source>Narrows the results to one source or tournament</source>
        <translation>Limita los resultados a una fuente o un torneo</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Todas las partidas</translation>
    </message>
    <message>
        <source>unnamed</source>
        <translation>sin nombre</translation>
    </message>
    <message>
        <source>Source %1</source>
        <translation>Fuente %1</translation>
    </message>
    <message>
        <source>Tournament %1</source>
        <translation>Torneo %1</translation>
    </message>
    <message>
        <source>Enlarge the crosstable</source>
        <translation>Ampliar la tabla cruzada</translation>
    </message>
</context>
<context>
    <name>shoal::ui::SourceForm</name>
    <message>
        <source>Address of a hub or a PGN file</source>
        <translation>Dirección de un hub o de un archivo PGN</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Take feeds from EngineBattle or Shoal at</source>
        <translation>Recibir emisiones de EngineBattle o Shoal en</translation>
    </message>
    <message>
        <source>Listen</source>
        <comment>on a port</comment>
        <translation>Escuchar</translation>
    </message>
</context>
<context>
    <name>shoal::ui::StandingsCard</name>
    <message>
        <source>Score: %1 of %2 (%3)</source>
        <translation>Puntuación: %1 de %2 (%3)</translation>
    </message>
    <message>
        <source>Tie-breaks: direct encounter %1, Sonneborn-Berger %2</source>
        <translation>Desempates: resultado particular %1, Sonneborn-Berger %2</translation>
    </message>
    <message>
        <source>Likelihood of superiority: %1</source>
        <translation>Probabilidad de superioridad: %1</translation>
    </message>
    <message>
        <source>Pairs with 0 to 2 points: %1</source>
        <translation>Pares con 0 a 2 puntos: %1</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>No engines yet</source>
        <translation>Aún no hay motores</translation>
    </message>
    <message>
        <source>Pts</source>
        <translation>Pts.</translation>
    </message>
    <message>
        <source>W–D–L</source>
        <translation>V–T–D</translation>
    </message>
    <message>
        <source>Elo</source>
        <translation>Elo</translation>
    </message>
</context>
<context>
    <name>shoal::ui::StepButtons</name>
    <message>
        <source>Start position</source>
        <translation>Posición inicial</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Jugada anterior</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Jugada siguiente</translation>
    </message>
    <message>
        <source>Five moves back</source>
        <translation>Cinco jugadas atrás</translation>
    </message>
    <message>
        <source>Five moves on</source>
        <translation>Cinco jugadas adelante</translation>
    </message>
</context>
<context>
    <name>shoal::ui::TimelineBar</name>
    <message>
        <source>One move back</source>
        <translation>Una jugada atrás</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>Una jugada adelante</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a recording</comment>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>En directo</translation>
    </message>
</context>
<context>
    <name>shoal::ui::TournamentCard</name>
    <message>
        <source>Chess</source>
        <translation>Ajedrez</translation>
    </message>
    <message>
        <source>Chess960</source>
        <translation>Ajedrez960</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Torneo</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Goes back to the usual settings, and keeps the engines</source>
        <translation>Vuelve a los ajustes habituales y conserva los motores</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Tournament&apos;s name</source>
        <translation>Nombre del torneo</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Límite</translation>
    </message>
    <message>
        <source>Games at once</source>
        <translation>Simultáneas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln processors</source>
        <translation>
            <numerusform>%Ln procesador</numerusform>
            <numerusform>%Ln procesadores</numerusform>
        </translation>
    </message>
    <message>
        <source>Adjudication</source>
        <translation>Adjudicación</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>Todos contra todos</translation>
    </message>
    <message>
        <source>Gauntlet</source>
        <translation>Uno contra todos</translation>
    </message>
    <message>
        <source>Swiss</source>
        <translation>Sistema suizo</translation>
    </message>
    <message>
        <source>Knockout</source>
        <translation>Eliminatoria</translation>
    </message>
    <message>
        <source>SPRT</source>
        <translation>SPRT</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>each a new opening, played twice</source>
        <translation>una apertura, ida y vuelta</translation>
    </message>
    <message>
        <source>Pairs a match</source>
        <translation>Pares por duelo</translation>
    </message>
    <message>
        <source>and more while level</source>
        <translation>y más si hay empate</translation>
    </message>
    <message>
        <source>Most pairs</source>
        <translation>Máx. de pares</translation>
    </message>
    <message>
        <source>if no bound is reached</source>
        <translation>si no se alcanza una cota</translation>
    </message>
    <message>
        <source>Challengers</source>
        <translation>Aspirantes</translation>
    </message>
    <message>
        <source>from the top of the list</source>
        <translation>los primeros de la lista</translation>
    </message>
    <message>
        <source>Elo</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>Elo under H0</source>
        <translation>Elo bajo H0</translation>
    </message>
    <message>
        <source>Elo under H1</source>
        <translation>Elo bajo H1</translation>
    </message>
    <message>
        <source>Error rates</source>
        <translation>Tasas de error</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alfa</translation>
    </message>
    <message>
        <source>Beta</source>
        <translation>Beta</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Normalized Elo</source>
        <translation>Elo normalizado</translation>
    </message>
    <message>
        <source>Logistic Elo</source>
        <translation>Elo logístico</translation>
    </message>
    <message>
        <source>BayesElo</source>
        <translation>BayesElo</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Shoal&apos;s: none for this variant</source>
        <translation>De Shoal: ninguno en esta variante</translation>
    </message>
    <message>
        <source>Shoal&apos;s: all 960 starts</source>
        <translation>De Shoal: las 960 posiciones</translation>
    </message>
    <message>
        <source>Shoal&apos;s openings</source>
        <translation>Aperturas de Shoal</translation>
    </message>
    <message>
        <source>No book</source>
        <translation>Sin libro</translation>
    </message>
    <message>
        <source>An EPD or PGN file…</source>
        <translation>Un archivo EPD o PGN…</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>Libro</translation>
    </message>
    <message>
        <source>In random order</source>
        <translation>En orden aleatorio</translation>
    </message>
    <message>
        <source>Choose a book of openings</source>
        <translation>Elegir un libro de aperturas</translation>
    </message>
    <message>
        <source>Books (*.epd *.pgn);;All files (*)</source>
        <translation>Libros (*.epd *.pgn);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Draw level games</source>
        <translation>Dar tablas en partidas igualadas</translation>
    </message>
    <message>
        <source>within %1 cp for %2 moves, from %3</source>
        <translation>hasta %1 cp, %2 jug., desde %3</translation>
    </message>
    <message>
        <source>Draw score</source>
        <translation>Evaluación para tablas</translation>
    </message>
    <message>
        <source>Draw moves</source>
        <translation>Jugadas para tablas</translation>
    </message>
    <message>
        <source>First move of a draw</source>
        <translation>Primera jugada para tablas</translation>
    </message>
    <message>
        <source>Resign lost games</source>
        <translation>Abandonar partidas perdidas</translation>
    </message>
    <message>
        <source>behind by %1 cp for %2 moves</source>
        <translation>%1 cp por detrás en %2 jugadas</translation>
    </message>
    <message>
        <source>Resign score</source>
        <translation>Evaluación para abandonar</translation>
    </message>
    <message>
        <source>Resign moves</source>
        <translation>Jugadas para abandonar</translation>
    </message>
    <message>
        <source>Syzygy folders</source>
        <translation>Carpetas Syzygy</translation>
    </message>
    <message>
        <source>No tablebases</source>
        <translation>Sin tablas de finales</translation>
    </message>
</context>
<context>
    <name>shoal::ui::Tray</name>
    <message>
        <source>Open Shoal</source>
        <translation>Abrir Shoal</translation>
    </message>
    <message>
        <source>Start donating</source>
        <translation>Empezar a donar</translation>
    </message>
    <message>
        <source>Finish, then pause</source>
        <translation>Terminar y pausar</translation>
    </message>
    <message>
        <source>Stop now</source>
        <translation>Detener ya</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
</context>
<context>
    <name>shoal::ui::Volunteer</name>
    <message>
        <source>The key is not saved for next time: %1.</source>
        <translation>La clave no se ha guardado para la próxima vez: %1.</translation>
    </message>
</context>
<context>
    <name>shoal::ui::WatchPage</name>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Fuentes</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Saves all that has been watched as a recording</source>
        <translation>Guarda todo lo visto como una grabación</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Abrir recientes</translation>
    </message>
    <message>
        <source>Add a source</source>
        <translation>Añadir una fuente</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Añadir archivos…</translation>
    </message>
    <message>
        <source>Stop following</source>
        <translation>Dejar de seguir</translation>
    </message>
    <message>
        <source>Following the action: the most exciting game comes into view.</source>
        <translation>Siguiendo la acción: se muestra la partida más emocionante.</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>All boards</source>
        <translation>Todos los tableros</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>Una partida</translation>
    </message>
    <message>
        <source>Open recordings or PGN files</source>
        <translation>Abrir grabaciones o archivos PGN</translation>
    </message>
    <message>
        <source>Games (*.ndjson *.gz *.jsonl *.pgn);;All files (*)</source>
        <translation>Partidas (*.ndjson *.gz *.jsonl *.pgn);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Save as a recording</source>
        <translation>Guardar como grabación</translation>
    </message>
    <message>
        <source>Recordings (*.ndjson)</source>
        <translation>Grabaciones (*.ndjson)</translation>
    </message>
</context>
<context>
    <name>shoal::ui::Welcome</name>
    <message>
        <source>Open files…</source>
        <translation>Abrir archivos…</translation>
    </message>
    <message>
        <source>TCEC&apos;s live game</source>
        <translation>Partida en directo de TCEC</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recientes</translation>
    </message>
    <message>
        <source>Recent files and addresses</source>
        <translation>Archivos y direcciones recientes</translation>
    </message>
    <message>
        <source>Waiting for the first game</source>
        <translation>Esperando la primera partida</translation>
    </message>
    <message>
        <source>Watch engines play</source>
        <translation>Mira cómo juegan los motores</translation>
    </message>
    <message>
        <source>Its board appears here as soon as it starts. Meanwhile you can add more sources.</source>
        <translation>Su tablero aparecerá aquí en cuanto empiece. Mientras tanto puedes añadir más fuentes.</translation>
    </message>
    <message>
        <source>Open a recording or a PGN file, or drop it on this window. A file that is still being written is followed live.</source>
        <translation>Abre una grabación o un archivo PGN, o suéltalo en esta ventana. Un archivo que aún se está escribiendo se sigue en directo.</translation>
    </message>
</context>
</TS>
