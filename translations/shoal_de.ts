<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated: an AI model wrote these translations, and no native speaker has checked them. -->
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Clipboard</name>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
</context>
<context>
    <name>CoreWords</name>
    <message>
        <source>stalemate</source>
        <translation>Patt</translation>
    </message>
    <message>
        <source>the loss of all men</source>
        <translation>Verlust aller Steine</translation>
    </message>
    <message>
        <source>the loss of the king</source>
        <translation>Verlust des Königs</translation>
    </message>
    <message>
        <source>a king on the hill</source>
        <translation>König auf dem Hügel</translation>
    </message>
    <message>
        <source>the race to the last rank</source>
        <translation>Wettlauf zur letzten Reihe</translation>
    </message>
    <message>
        <source>the number of checks</source>
        <translation>Anzahl der Schachgebote</translation>
    </message>
    <message>
        <source>a forbidden mate with a dropped pawn</source>
        <translation>verbotenes Matt durch eingesetzten Bauern</translation>
    </message>
    <message>
        <source>a mate that does not win</source>
        <translation>Matt, das nicht gewinnt</translation>
    </message>
    <message>
        <source>two passes</source>
        <translation>zweimal gepasst</translation>
    </message>
    <message>
        <source>a pass</source>
        <translation>gepasst</translation>
    </message>
    <message>
        <source>the rules of %1</source>
        <translation>Regeln von %1</translation>
    </message>
    <message>
        <source>the rule against perpetual check</source>
        <translation>verbotenes Dauerschach</translation>
    </message>
    <message>
        <source>the rule against perpetual chase</source>
        <translation>verbotene Dauerverfolgung</translation>
    </message>
    <message>
        <source>the rule against repetition</source>
        <translation>verbotene Wiederholung</translation>
    </message>
    <message>
        <source>the counting rule</source>
        <translation>Zählregel</translation>
    </message>
    <message>
        <source>%1-fold repetition</source>
        <translation>%1-fache Stellungswiederholung</translation>
    </message>
    <message>
        <source>%1 moves without progress</source>
        <translation>%1 Züge ohne Fortschritt</translation>
    </message>
    <message>
        <source>the limit of %1 games in unfinished tournaments</source>
        <translation>die Grenze von %1 Partien in laufenden Turnieren</translation>
    </message>
    <message>
        <source>the limit of %1 sources</source>
        <translation>die Grenze von %1 Quellen</translation>
    </message>
    <message>
        <source>the limit of %1 boards</source>
        <translation>die Grenze von %1 Brettern</translation>
    </message>
    <message>
        <source>the limit of %1 plies in a game</source>
        <translation>die Grenze von %1 Halbzügen pro Partie</translation>
    </message>
    <message>
        <source>the timeline is full, so the rest is read as you play on. Live reads it all now</source>
        <translation>die Zeitleiste ist voll, der Rest wird beim Abspielen gelesen. „Live“ liest sofort alles</translation>
    </message>
    <message>
        <source>what it serves is not PGN</source>
        <translation>die Adresse liefert kein PGN</translation>
    </message>
    <message>
        <source>the game has no moves</source>
        <translation>die Partie hat keine Züge</translation>
    </message>
    <message>
        <source>the game&apos;s moves are no longer kept</source>
        <translation>die Züge der Partie sind nicht mehr gespeichert</translation>
    </message>
    <message>
        <source>cannot read %1: %2</source>
        <translation>%1 lässt sich nicht lesen: %2</translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation>%1 lässt sich nicht schreiben: %2</translation>
    </message>
    <message>
        <source>resting while the computer sleeps</source>
        <translation>ruht, solange der Computer im Ruhezustand ist</translation>
    </message>
    <message>
        <source>resting while a tournament or an analysis has the cores</source>
        <translation>ruht, solange ein Turnier oder eine Analyse die Kerne nutzt</translation>
    </message>
    <message>
        <source>resting while the computer is on battery</source>
        <translation>ruht im Akkubetrieb</translation>
    </message>
    <message>
        <source>resting outside the set hours</source>
        <translation>ruht außerhalb der festgelegten Zeiten</translation>
    </message>
    <message>
        <source>resting while other programs need the processor</source>
        <translation>ruht, solange andere Programme den Prozessor brauchen</translation>
    </message>
    <message>
        <source>the worker is stopping</source>
        <translation>der Worker wird beendet</translation>
    </message>
    <message>
        <source>there is no key to check</source>
        <translation>es gibt keinen Schlüssel zum Prüfen</translation>
    </message>
    <message>
        <source>cannot check the key with %1: %2</source>
        <translation>der Schlüssel lässt sich bei %1 nicht prüfen: %2</translation>
    </message>
    <message>
        <source>%1 refused the key. Check it, and the endpoint</source>
        <translation>%1 hat den Schlüssel abgelehnt. Prüfe ihn und die Serveradresse</translation>
    </message>
    <message>
        <source>%1 refused the key. Check it, or ask for a new one at %2</source>
        <translation>%1 hat den Schlüssel abgelehnt. Prüfe ihn oder bitte unter %2 um einen neuen</translation>
    </message>
    <message>
        <source>the key holds more than letters and digits. Paste it again, with nothing around it</source>
        <translation>der Schlüssel enthält nicht nur Buchstaben und Ziffern. Füge ihn ohne weitere Zeichen noch einmal ein</translation>
    </message>
    <message>
        <source>the endpoint is not an http or https address. pychess&apos;s is %1</source>
        <translation>die Serveradresse ist keine http- oder https-Adresse. Die von pychess lautet %1</translation>
    </message>
    <message>
        <source>the hours must be two times, such as 22:00-08:00</source>
        <translation>gib zwei Uhrzeiten an, etwa 22:00-08:00</translation>
    </message>
    <message>
        <source>cannot get work from %1: %2. Check the endpoint and the network. Still trying</source>
        <translation>von %1 kommen keine Aufträge: %2. Prüfe die Serveradresse und das Netzwerk. Shoal versucht es weiter</translation>
    </message>
    <message>
        <source>%1. Check the network. Still trying</source>
        <translation>%1. Prüfe das Netzwerk. Shoal versucht es weiter</translation>
    </message>
    <message>
        <source>%1 wants a newer worker (&quot;%2&quot;). Install the latest Shoal</source>
        <translation>%1 verlangt einen neueren Worker („%2“). Installiere das neueste Shoal</translation>
    </message>
    <message>
        <source>cannot use %1: %2. Name a current Fairy-Stockfish, such as one from %3</source>
        <translation>%1 ist nicht verwendbar: %2. Gib einen aktuellen Fairy-Stockfish an, etwa von %3</translation>
    </message>
    <message>
        <source>it is %1, which is no Fairy-Stockfish</source>
        <translation>es ist %1 und damit kein Fairy-Stockfish</translation>
    </message>
    <message>
        <source>pick at least two engines that can play. A copy of an engine can play against it</source>
        <translation>wähle mindestens zwei spielbereite Engines. Eine Engine kann auch gegen ihre Kopie spielen</translation>
    </message>
    <message>
        <source>an SPRT tests the first of two engines against the other, but %1 are picked</source>
        <translation>ein SPRT testet die erste von zwei Engines gegen die andere, gewählt sind aber %1</translation>
    </message>
    <message>
        <source>it has no option UCI_Chess960, so it cannot play Chess960</source>
        <translation>ihr fehlt die Option UCI_Chess960, daher kann sie kein Schach960 spielen</translation>
    </message>
    <message>
        <source>it does not know the variant %1</source>
        <translation>sie kennt die Variante %1 nicht</translation>
    </message>
    <message>
        <source>%1 is not a program that you may run</source>
        <translation>%1 ist kein Programm, das du ausführen darfst</translation>
    </message>
    <message>
        <source>the demo found no chess engine on this computer. Install one, such as the package stockfish</source>
        <translation>die Demo hat auf diesem Computer keine Schach-Engine gefunden. Installiere eine, etwa das Paket stockfish</translation>
    </message>
    <message>
        <source>it takes a number from %1 to %2</source>
        <translation>erwartet wird eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>it takes more than 0 seconds</source>
        <translation>es müssen mehr als 0 Sekunden sein</translation>
    </message>
    <message>
        <source>it holds a control character</source>
        <translation>der Text enthält ein Steuerzeichen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number of seconds from 0 to a year</source>
        <translation>„%1“ ist keine Sekundenzahl zwischen 0 und einem Jahr</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number of moves</source>
        <translation>„%1“ ist keine Anzahl von Zügen</translation>
    </message>
    <message>
        <source>a clock needs from a millisecond to a year</source>
        <translation>die Bedenkzeit muss zwischen einer Millisekunde und einem Jahr liegen</translation>
    </message>
    <message>
        <source>the option %1 takes %2 to %3, not &quot;%4&quot;</source>
        <translation>die Option %1 erlaubt %2 bis %3, nicht „%4“</translation>
    </message>
    <message>
        <source>the text holds no game in PGN</source>
        <translation>der Text enthält keine Partie im PGN-Format</translation>
    </message>
    <message>
        <source>%1 holds no game in PGN</source>
        <translation>%1 enthält keine Partie im PGN-Format</translation>
    </message>
    <message>
        <source>the engine does not know the variant %1</source>
        <translation>die Engine kennt die Variante %1 nicht</translation>
    </message>
    <message>
        <source>it has no moves</source>
        <translation>sie hat keine Züge</translation>
    </message>
    <message>
        <source>%1 is illegal or ambiguous</source>
        <translation>%1 ist regelwidrig oder mehrdeutig</translation>
    </message>
    <message>
        <source>no Fairy-Stockfish is installed. Install one, or name its file</source>
        <translation>es ist kein Fairy-Stockfish installiert. Installiere einen oder gib seine Datei an</translation>
    </message>
    <message>
        <source>My tournament</source>
        <translation>Mein Turnier</translation>
    </message>
    <message>
        <source>Shoal&apos;s demo</source>
        <translation>Shoal-Demo</translation>
    </message>
    <message>
        <source>chess</source>
        <translation>Schach</translation>
    </message>
    <message>
        <source>the worker is %1</source>
        <translation>der Worker %1</translation>
    </message>
    <message>
        <source>%1 needs a key. Ask for one at %2</source>
        <translation>für %1 brauchst du einen Schlüssel. Bitte unter %2 um einen</translation>
    </message>
    <message>
        <source>%1 needs a key. Ask whoever runs it for one</source>
        <translation>für %1 brauchst du einen Schlüssel. Bitte den Betreiber um einen</translation>
    </message>
    <message>
        <source>%1 is too old for %2, as it lacks %3</source>
        <translation>%1 ist zu alt für %2, es fehlt: %3</translation>
    </message>
    <message>
        <source>the games an hour must be a positive number</source>
        <translation>gib für die Partien pro Stunde eine positive Zahl an</translation>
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
            <numerusform>%Ln Tag</numerusform>
            <numerusform>%Ln Tg.</numerusform>
        </translation>
    </message>
    <message>
        <source>ddd d MMM</source>
        <extracomment>A pattern for QLocale::toString.</extracomment>
        <translation>ddd, d. MMM</translation>
    </message>
    <message numerus="yes">
        <source>%1 nodes</source>
        <translation>
            <numerusform>%1 Knoten</numerusform>
            <numerusform>%1 Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 a move</source>
        <translation>%1 pro Zug</translation>
    </message>
    <message numerus="yes">
        <source>%Ln moves in %1</source>
        <translation>
            <numerusform>%Ln Zug in %1</numerusform>
            <numerusform>%Ln Züge in %1</numerusform>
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
        <translation>Kein Ergebnis</translation>
    </message>
    <message>
        <source>checkmate</source>
        <translation>Schachmatt</translation>
    </message>
    <message>
        <source>stalemate</source>
        <translation>Patt</translation>
    </message>
    <message>
        <source>too little material</source>
        <translation>zu wenig Material</translation>
    </message>
    <message>
        <source>fifty moves</source>
        <translation>50-Züge-Regel</translation>
    </message>
    <message>
        <source>repetition</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>tablebase</source>
        <translation>Endspieldatenbank</translation>
    </message>
    <message>
        <source>adjudicated</source>
        <translation>abgeschätzt</translation>
    </message>
    <message>
        <source>arbiter&apos;s decision</source>
        <translation>Schiedsspruch</translation>
    </message>
    <message>
        <source>on time</source>
        <comment>how a game was lost</comment>
        <translation>Zeit überschritten</translation>
    </message>
    <message>
        <source>illegal move</source>
        <translation>regelwidriger Zug</translation>
    </message>
    <message>
        <source>engine crashed</source>
        <translation>Engine abgestürzt</translation>
    </message>
    <message>
        <source>engine stalled</source>
        <translation>Engine hängt</translation>
    </message>
    <message>
        <source>resignation</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>not started</source>
        <translation>nicht begonnen</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>ends a sentence</comment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1</source>
        <comment>frames a technical message that stays English</comment>
        <translation>Technische Meldung: %1</translation>
    </message>
    <message>
        <source>Mate</source>
        <translation>Matt</translation>
    </message>
</context>
<context>
    <name>Headline</name>
    <message numerus="yes">
        <source>%Ln tournaments</source>
        <translation>
            <numerusform>%Ln Turnier</numerusform>
            <numerusform>%Ln Turniere</numerusform>
        </translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Zusehen</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Noch keine Partien</translation>
    </message>
    <message numerus="yes">
        <source>%Ln older ones forgotten</source>
        <comment>games</comment>
        <translation>
            <numerusform>%Ln ältere verworfen</numerusform>
            <numerusform>%Ln ältere verworfen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 did not start: %2</source>
        <translation>%1 ist nicht gestartet: %2</translation>
    </message>
    <message>
        <source>Some events are not shown, as they lie past %1.</source>
        <translation>Einige Ereignisse werden nicht gezeigt, weil sie %1 überschreiten.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln games played</source>
        <translation>
            <numerusform>%1 von %Ln Partie gespielt</numerusform>
            <numerusform>%1 von %Ln Partien gespielt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln games played</source>
        <translation>
            <numerusform>%Ln Partie gespielt</numerusform>
            <numerusform>%Ln Partien gespielt</numerusform>
        </translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation>noch etwa %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sources</source>
        <translation>
            <numerusform>%Ln Quelle</numerusform>
            <numerusform>%Ln Quellen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln silent</source>
        <comment>sources</comment>
        <translation>
            <numerusform>%Ln ohne Signal</numerusform>
            <numerusform>%Ln ohne Signal</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln workers</source>
        <translation>
            <numerusform>%Ln Worker</numerusform>
            <numerusform>%Ln Worker</numerusform>
        </translation>
    </message>
    <message>
        <source>paused</source>
        <translation>pausiert</translation>
    </message>
    <message>
        <source>replaying</source>
        <translation>Wiedergabe</translation>
    </message>
    <message>
        <source>at the end</source>
        <translation>am Ende</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>beendet</translation>
    </message>
    <message>
        <source>live</source>
        <translation>live</translation>
    </message>
</context>
<context>
    <name>JobWords</name>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Bot move</source>
        <translation>Bot-Zug</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>Handed back</source>
        <translation>Zurückgegeben</translation>
    </message>
    <message>
        <source>Not delivered</source>
        <translation>Nicht abgeliefert</translation>
    </message>
    <message>
        <source>Played %1</source>
        <translation>%1 gespielt</translation>
    </message>
    <message>
        <source>Thinking</source>
        <translation>Rechnet</translation>
    </message>
    <message numerus="yes">
        <source>%Ln positions</source>
        <translation>
            <numerusform>%Ln Stellung</numerusform>
            <numerusform>%Ln Stellungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln positions</source>
        <translation>
            <numerusform>%L1 von %Ln Stellung</numerusform>
            <numerusform>%L1 von %Ln Stellungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Starting the engine</source>
        <translation>Engine wird gestartet</translation>
    </message>
    <message>
        <source>Waiting for work</source>
        <translation>Wartet auf Aufträge</translation>
    </message>
    <message>
        <source>Cannot get work</source>
        <translation>Bekommt keine Aufträge</translation>
    </message>
    <message>
        <source>Finishing the jobs in hand</source>
        <translation>Laufende Aufträge werden beendet</translation>
    </message>
    <message>
        <source>Stopped by a problem</source>
        <translation>Wegen eines Problems gestoppt</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>The computer is going to sleep</source>
        <translation>Der Computer geht in den Ruhezustand</translation>
    </message>
    <message>
        <source>Your tournament or analysis has the cores. Work goes on when it ends</source>
        <translation>Dein Turnier oder deine Analyse nutzt die Kerne. Danach geht es weiter</translation>
    </message>
    <message>
        <source>The computer is on battery. Work goes on when it is plugged in</source>
        <translation>Der Computer läuft auf Akku. Am Netzteil geht es weiter</translation>
    </message>
    <message>
        <source>It is outside your set hours. Work goes on when they begin</source>
        <translation>Außerhalb deiner festgelegten Zeiten. Sobald sie beginnen, geht es weiter</translation>
    </message>
    <message>
        <source>Your other programs need the processor. Work goes on when they are done</source>
        <translation>Deine anderen Programme brauchen den Prozessor. Danach geht es weiter</translation>
    </message>
    <message>
        <source>It has had its games for this hour. Work goes on within the hour</source>
        <translation>Die Partien dieser Stunde sind erreicht. Spätestens in einer Stunde geht es weiter</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>The language changes the next time you start Shoal.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Shoal.</translation>
    </message>
</context>
<context>
    <name>PlotWords</name>
    <message>
        <source>From %1 to %2. Highest: %3. Lowest: %4.</source>
        <translation>Von %1 bis %2. Höchster Wert: %3. Niedrigster: %4.</translation>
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
        <translation>Policy %1</translation>
    </message>
    <message>
        <source>N %1</source>
        <comment>nodes</comment>
        <translation>N %1</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Time per move</source>
        <translation>Zeit pro Zug</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Uhr</translation>
    </message>
    <message>
        <source>EPS</source>
        <comment>network evaluations a second</comment>
        <translation>EPS</translation>
    </message>
    <message>
        <source>Tablebase hits</source>
        <translation>Tablebase-Treffer</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Übereinstimmung</translation>
    </message>
    <message>
        <source>Visit share</source>
        <translation>Besuchsanteil</translation>
    </message>
    <message>
        <source>Q by nodes</source>
        <translation>Q nach Knoten</translation>
    </message>
    <message>
        <source>selective %1</source>
        <comment>depth</comment>
        <translation>selektiv %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln plies</source>
        <translation>
            <numerusform>%Ln Halbzug</numerusform>
            <numerusform>%Ln Halbzüge</numerusform>
        </translation>
    </message>
    <message>
        <source>reversed</source>
        <translation>Rückpartie</translation>
    </message>
    <message>
        <source>No evals yet</source>
        <translation>Noch keine Bewertungen</translation>
    </message>
    <message>
        <source>Not reported</source>
        <translation>Nicht gemeldet</translation>
    </message>
    <message>
        <source>Nothing reported yet</source>
        <translation>Noch nichts gemeldet</translation>
    </message>
    <message>
        <source>No samples of a search</source>
        <translation>Keine Messwerte einer Suche</translation>
    </message>
    <message>
        <source>Win, draw, loss</source>
        <translation>Sieg, Remis, Niederlage</translation>
    </message>
    <message>
        <source>Black wins %1</source>
        <translation>Schwarz gewinnt %1</translation>
    </message>
    <message>
        <source>White wins %1</source>
        <translation>Weiß gewinnt %1</translation>
    </message>
</context>
<context>
    <name>ReviewWords</name>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Ausgeglichen</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>No evals yet</source>
        <translation>Noch keine Bewertungen</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Ungenauigkeit</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Patzer</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>gestoppt</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln positions</source>
        <translation>
            <numerusform>%1 von %Ln Stellung</numerusform>
            <numerusform>%1 von %Ln Stellungen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>noch %1</translation>
    </message>
</context>
<context>
    <name>SceneWords</name>
    <message>
        <source>Last move: %1.</source>
        <translation>Letzter Zug: %1.</translation>
    </message>
    <message>
        <source>White to move, in check.</source>
        <translation>Weiß ist am Zug und steht im Schach.</translation>
    </message>
    <message>
        <source>White to move.</source>
        <translation>Weiß ist am Zug.</translation>
    </message>
    <message>
        <source>Black to move, in check.</source>
        <translation>Schwarz ist am Zug und steht im Schach.</translation>
    </message>
    <message>
        <source>Black to move.</source>
        <translation>Schwarz ist am Zug.</translation>
    </message>
    <message>
        <source>White&apos;s arrow: %1.</source>
        <translation>Pfeil von Weiß: %1.</translation>
    </message>
    <message>
        <source>Black&apos;s arrow: %1.</source>
        <translation>Pfeil von Schwarz: %1.</translation>
    </message>
    <message>
        <source>White: %1.</source>
        <translation>Weiß: %1.</translation>
    </message>
    <message>
        <source>White has in hand: %1.</source>
        <translation>Weiß hat auf der Hand: %1.</translation>
    </message>
    <message>
        <source>Black: %1.</source>
        <translation>Schwarz: %1.</translation>
    </message>
    <message>
        <source>Black has in hand: %1.</source>
        <translation>Schwarz hat auf der Hand: %1.</translation>
    </message>
    <message>
        <source>Of neither side: %1.</source>
        <translation>Neutral: %1.</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>Mauer</translation>
    </message>
    <message>
        <source>duck</source>
        <translation>Ente</translation>
    </message>
    <message>
        <source>king</source>
        <translation>König</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>Dame</translation>
    </message>
    <message>
        <source>rook</source>
        <translation>Turm</translation>
    </message>
    <message>
        <source>bishop</source>
        <translation>Läufer</translation>
    </message>
    <message>
        <source>knight</source>
        <translation>Springer</translation>
    </message>
    <message>
        <source>pawn</source>
        <translation>Bauer</translation>
    </message>
    <message>
        <source>piece %1</source>
        <comment>its letter</comment>
        <translation>Figur %1</translation>
    </message>
    <message>
        <source>%1, promoted,</source>
        <comment>a man</comment>
        <translation>%1, befördert,</translation>
    </message>
    <message>
        <source>%1 dropped on %2</source>
        <translation>%1 auf %2 eingesetzt</translation>
    </message>
    <message>
        <source>a drop on %1</source>
        <translation>Einsetzen auf %1</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 von %2 nach %3</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>von %1 nach %2</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <comment>a man, and its squares</comment>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>from %1 to %2, promoting to %3</source>
        <translation>von %1 nach %2, Umwandlung in %3</translation>
    </message>
</context>
<context>
    <name>Search</name>
    <message>
        <source>forfeit by %1: %2</source>
        <translation>technischer Verlust von %1: %2</translation>
    </message>
</context>
<context>
    <name>Sight</name>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
</context>
<context>
    <name>Tiles</name>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>board %1</source>
        <translation>Brett %1</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>Zug %1</translation>
    </message>
    <message>
        <source>No signal</source>
        <translation>Kein Signal</translation>
    </message>
</context>
<context>
    <name>VolunteerWords</name>
    <message>
        <source>Donating is paused</source>
        <translation>Spenden ist pausiert</translation>
    </message>
    <message>
        <source>Starting to donate</source>
        <translation>Spenden wird gestartet</translation>
    </message>
    <message>
        <source>Resting</source>
        <translation>Ruht</translation>
    </message>
    <message>
        <source>Donating to %1</source>
        <translation>Du spendest an %1</translation>
    </message>
    <message>
        <source>Waiting for the keychain, which may ask you to unlock it</source>
        <translation>Warten auf den Schlüsselbund, den du vielleicht entsperren musst</translation>
    </message>
    <message>
        <source>No jobs are taken until you start</source>
        <translation>Bis du startest, werden keine Aufträge angenommen</translation>
    </message>
    <message>
        <source>Getting the engine</source>
        <translation>Engine wird geholt</translation>
    </message>
</context>
<context>
    <name>WorkerWords</name>
    <message numerus="yes">
        <source>Analysing %Ln games</source>
        <translation>
            <numerusform>Analysiert eine Partie</numerusform>
            <numerusform>Analysiert %Ln Partien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more in line</source>
        <comment>games</comment>
        <translation>
            <numerusform>Eine weitere wartet</numerusform>
            <numerusform>%Ln weitere warten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Playing %Ln bot moves</source>
        <translation>
            <numerusform>Spielt einen Bot-Zug</numerusform>
            <numerusform>Spielt %Ln Bot-Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>The only core</source>
        <translation>Der einzige Kern</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln cores</source>
        <translation>
            <numerusform>%L1 von %Ln Kern</numerusform>
            <numerusform>%L1 von %Ln Kernen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cores</source>
        <translation>
            <numerusform>%Ln Kern</numerusform>
            <numerusform>%Ln Kerne</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 positions</source>
        <translation>
            <numerusform>%1 Stellung</numerusform>
            <numerusform>%1 Stellungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln games</source>
        <translation>
            <numerusform>%Ln Partie</numerusform>
            <numerusform>%Ln Partien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bot moves</source>
        <translation>
            <numerusform>%Ln Bot-Zug</numerusform>
            <numerusform>%Ln Bot-Züge</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shoal::ui::AboutCard</name>
    <message>
        <source>About</source>
        <translation>Über Shoal</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later, with no warranty. It runs on Qt %1.</source>
        <translation>Freie Software unter der GNU General Public License, Version 3 oder neuer, ohne Gewährleistung. Läuft mit Qt %1.</translation>
    </message>
    <message>
        <source>Pieces, sounds</source>
        <translation>Figuren, Töne</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Schrift</translation>
    </message>
    <message>
        <source>Icons</source>
        <translation>Symbole</translation>
    </message>
    <message>
        <source>Translations</source>
        <translation>Übersetzungen</translation>
    </message>
    <message>
        <source>German, Spanish and Chinese by an AI model</source>
        <translation>Deutsch, Spanisch und Chinesisch von einem KI-Modell</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>Bibliotheken</translation>
    </message>
</context>
<context>
    <name>shoal::ui::AdviceCard</name>
    <message>
        <source>depth %1</source>
        <translation>Tiefe %1</translation>
    </message>
    <message>
        <source>Better line</source>
        <translation>Bessere Variante</translation>
    </message>
    <message>
        <source>Best line</source>
        <translation>Beste Variante</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Empfehlung</translation>
    </message>
    <message>
        <source>Selected move</source>
        <translation>Gewählter Zug</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Better was</source>
        <translation>Besser war</translation>
    </message>
    <message>
        <source>The engine&apos;s choice was</source>
        <translation>Die Engine wählte</translation>
    </message>
    <message>
        <source>Best from here</source>
        <translation>Beste Fortsetzung</translation>
    </message>
    <message>
        <source>Start position</source>
        <translation>Ausgangsstellung</translation>
    </message>
    <message>
        <source>Not analysed yet</source>
        <translation>Noch nicht analysiert</translation>
    </message>
    <message>
        <source>The arrow keys step through the game</source>
        <translation>Die Pfeiltasten führen durch die Partie</translation>
    </message>
    <message>
        <source>%1 · from %2 to %3</source>
        <translation>%1 · von %2 auf %3</translation>
    </message>
    <message>
        <source>The best move</source>
        <translation>Der beste Zug</translation>
    </message>
    <message>
        <source>It gives little or nothing away</source>
        <translation>Vergibt wenig oder nichts</translation>
    </message>
</context>
<context>
    <name>shoal::ui::AnalysePage</name>
    <message>
        <source>All games</source>
        <translation>Alle Partien</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>Open more games</source>
        <translation>Weitere Partien öffnen</translation>
    </message>
    <message>
        <source>Paste more games</source>
        <translation>Weitere Partien einfügen</translation>
    </message>
    <message>
        <source>Copy PGN</source>
        <translation>PGN kopieren</translation>
    </message>
    <message>
        <source>Save PGN…</source>
        <translation>PGN speichern…</translation>
    </message>
    <message>
        <source>Flip the board</source>
        <translation>Brett drehen</translation>
    </message>
    <message>
        <source>Clear the page</source>
        <translation>Seite leeren</translation>
    </message>
    <message>
        <source>Progress of the analysis</source>
        <translation>Fortschritt der Analyse</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Open games</source>
        <translation>Partien öffnen</translation>
    </message>
    <message>
        <source>Paste games</source>
        <translation>Partien einfügen</translation>
    </message>
    <message>
        <source>Leave a line, or the game</source>
        <translation>Variante oder Partie verlassen</translation>
    </message>
    <message>
        <source>Open games to analyse</source>
        <translation>Partien zum Analysieren öffnen</translation>
    </message>
    <message>
        <source>Games (*.pgn);;All files (*)</source>
        <translation>Partien (*.pgn);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>%1 The options menu takes an engine and rules.</source>
        <translation>%1 Engine und Regeln wählst du im Optionsmenü.</translation>
    </message>
    <message>
        <source>%1 The options menu takes another engine.</source>
        <translation>%1 Eine andere Engine wählst du im Optionsmenü.</translation>
    </message>
    <message>
        <source>Reading the games…</source>
        <translation>Partien werden gelesen…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln games</source>
        <translation>
            <numerusform>%Ln Partie</numerusform>
            <numerusform>%Ln Partien</numerusform>
        </translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Noch keine Partien</translation>
    </message>
    <message>
        <source>The game at line %1 cannot be analysed: %2.</source>
        <translation>Die Partie in Zeile %1 lässt sich nicht analysieren: %2.</translation>
    </message>
    <message>
        <source>This game is next…</source>
        <translation>Diese Partie kommt als Nächstes…</translation>
    </message>
    <message>
        <source>This game has not been started on.</source>
        <translation>Die Analyse dieser Partie hat noch nicht begonnen.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Save this game</source>
        <translation>Diese Partie speichern</translation>
    </message>
    <message>
        <source>Save all games</source>
        <translation>Alle Partien speichern</translation>
    </message>
    <message>
        <source>Games (*.pgn)</source>
        <translation>Partien (*.pgn)</translation>
    </message>
    <message>
        <source>Copy FEN</source>
        <translation>FEN kopieren</translation>
    </message>
</context>
<context>
    <name>shoal::ui::BoardGrid</name>
    <message>
        <source>Boards</source>
        <translation>Bretter</translation>
    </message>
    <message>
        <source>No board to show</source>
        <translation>Kein Brett anzuzeigen</translation>
    </message>
    <message>
        <source>Choose a board</source>
        <translation>Brett wählen</translation>
    </message>
    <message>
        <source>A page up or down</source>
        <translation>Seite auf oder ab</translation>
    </message>
    <message>
        <source>First or last board</source>
        <translation>Erstes oder letztes Brett</translation>
    </message>
    <message>
        <source>Open its game</source>
        <translation>Partie öffnen</translation>
    </message>
    <message>
        <source>Pin or unpin it</source>
        <translation>Anheften oder lösen</translation>
    </message>
    <message>
        <source>Open	Enter</source>
        <translation>Öffnen	Eingabe</translation>
    </message>
    <message>
        <source>Unpin	P</source>
        <translation>Lösen	P</translation>
    </message>
    <message>
        <source>Pin	P</source>
        <translation>Anheften	P</translation>
    </message>
    <message>
        <source>Board %1 of %2</source>
        <translation>Brett %1 von %2</translation>
    </message>
</context>
<context>
    <name>shoal::ui::BoardSwatch</name>
    <message>
        <source>%1 board</source>
        <translation>Brett „%1“</translation>
    </message>
</context>
<context>
    <name>shoal::ui::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
</context>
<context>
    <name>shoal::ui::ChartCard</name>
    <message>
        <source>Chart menu</source>
        <translation>Diagrammmenü</translation>
    </message>
    <message>
        <source>Save as a picture…</source>
        <translation>Als Bild speichern…</translation>
    </message>
    <message>
        <source>Chart menu: %1</source>
        <translation>Diagrammmenü: %1</translation>
    </message>
    <message>
        <source>Chart: %1</source>
        <translation>Diagramm: %1</translation>
    </message>
</context>
<context>
    <name>shoal::ui::ChartRow</name>
    <message>
        <source>Linear scale</source>
        <translation>Lineare Skala</translation>
    </message>
    <message>
        <source>Compressed scale</source>
        <translation>Gestauchte Skala</translation>
    </message>
    <message>
        <source>Lay the reversed game over it</source>
        <translation>Rückpartie darüberlegen</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>Zug %1</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>with the reversed game</source>
        <translation>mit der Rückpartie</translation>
    </message>
</context>
<context>
    <name>shoal::ui::ChartView</name>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
</context>
<context>
    <name>shoal::ui::Choice</name>
    <message>
        <source>Choices of %1</source>
        <translation>Auswahl für %1</translation>
    </message>
</context>
<context>
    <name>shoal::ui::CrosstableCard</name>
    <message>
        <source>Crosstable</source>
        <translation>Kreuztabelle</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>Noch keine Ergebnisse</translation>
    </message>
    <message>
        <source>%1 against %2: %3</source>
        <translation>%1 gegen %2: %3</translation>
    </message>
</context>
<context>
    <name>shoal::ui::Dashboard</name>
    <message>
        <source>Positions per day</source>
        <translation>Stellungen pro Tag</translation>
    </message>
    <message>
        <source>By variant</source>
        <translation>Nach Variante</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Noch nichts</translation>
    </message>
    <message>
        <source>%1 today</source>
        <translation>%1 heute</translation>
    </message>
    <message>
        <source>Games analysed</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Bot moves</source>
        <translation>Bot-Züge</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Stellungen</translation>
    </message>
    <message>
        <source>Time given</source>
        <translation>Gespendete Zeit</translation>
    </message>
    <message>
        <source>Positions of each variant</source>
        <translation>Stellungen je Variante</translation>
    </message>
</context>
<context>
    <name>shoal::ui::DayChart</name>
    <message>
        <source>Positions of each day</source>
        <translation>Stellungen je Tag</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln days</source>
        <translation>
            <numerusform>Letzter Tag</numerusform>
            <numerusform>Letzte %Ln Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>The busiest day was %1</source>
        <translation>Der fleißigste Tag war %1</translation>
    </message>
</context>
<context>
    <name>shoal::ui::DonatePage</name>
    <message>
        <source>Key and server</source>
        <translation>Schlüssel und Server</translation>
    </message>
    <message>
        <source>Start donating</source>
        <translation>Spenden starten</translation>
    </message>
    <message>
        <source>Finish, then pause</source>
        <translation>Abschließen, dann Pause</translation>
    </message>
    <message>
        <source>Stop now</source>
        <translation>Sofort stoppen</translation>
    </message>
    <message>
        <source>Hands the jobs back, for other volunteers to do</source>
        <translation>Gibt die Aufträge zurück, damit andere Freiwillige sie erledigen</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Download</translation>
    </message>
    <message>
        <source>Lend your spare cores to chess players</source>
        <translation>Leih Schachspielern deine freien Kerne</translation>
    </message>
    <message>
        <source>Shoal analyses games and plays bot moves for pychess.org, in chess and its variants</source>
        <translation>Shoal analysiert Partien und spielt Bot-Züge für pychess.org, im Schach und seinen Varianten</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>Wird heruntergeladen</translation>
    </message>
</context>
<context>
    <name>shoal::ui::EngineCard</name>
    <message>
        <source>Reset options</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Engine</translation>
    </message>
    <message>
        <source>Engine&apos;s name</source>
        <translation>Name der Engine</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Own limit</source>
        <translation>Eigenes Limit</translation>
    </message>
    <message>
        <source>As the others</source>
        <translation>Wie die anderen</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Think on the opponent&apos;s time</source>
        <translation>In der Zeit des Gegners rechnen</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>The engine has no such option</source>
        <translation>Diese Option hat die Engine nicht</translation>
    </message>
</context>
<context>
    <name>shoal::ui::EngineDetails</name>
    <message>
        <source>Messages</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>The engines have said nothing in this game</source>
        <translation>Die Engines haben in dieser Partie nichts gemeldet</translation>
    </message>
    <message>
        <source>The feed names no options</source>
        <translation>Der Feed nennt keine Optionen</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Options of White</source>
        <translation>Optionen von Weiß</translation>
    </message>
    <message>
        <source>Options of Black</source>
        <translation>Optionen von Schwarz</translation>
    </message>
    <message>
        <source>Engine messages</source>
        <translation>Meldungen der Engines</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Developer</source>
        <translation>Entwickler</translation>
    </message>
</context>
<context>
    <name>shoal::ui::EngineList</name>
    <message>
        <source>Asking it for its options…</source>
        <translation>Optionen werden abgefragt…</translation>
    </message>
    <message>
        <source>Set: %1</source>
        <comment>the options that are changed</comment>
        <translation>Geändert: %1</translation>
    </message>
    <message>
        <source>Pick all</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Make a copy, to play it with other options</source>
        <translation>Kopie anlegen, um sie mit anderen Optionen spielen zu lassen</translation>
    </message>
    <message>
        <source>Remove from the list</source>
        <translation>Aus der Liste entfernen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>Engines</translation>
    </message>
    <message>
        <source>none found</source>
        <translation>keine gefunden</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of %1 play</source>
        <comment>engines</comment>
        <translation>
            <numerusform>%Ln von %1 spielt</numerusform>
            <numerusform>%Ln von %1 spielen</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick none</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>An engine&apos;s program</source>
        <translation>Programm einer Engine</translation>
    </message>
    <message>
        <source>Cute Chess&apos;s engines.json</source>
        <translation>engines.json von Cute Chess</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>EngineBattle&apos;s tournament.json</source>
        <translation>tournament.json von EngineBattle</translation>
    </message>
    <message>
        <source>Imported %1.</source>
        <translation>%1 wurde importiert.</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more remarks.</source>
        <translation>
            <numerusform>Und ein weiterer Hinweis.</numerusform>
            <numerusform>Und %Ln weitere Hinweise.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 Kopie</translation>
    </message>
</context>
<context>
    <name>shoal::ui::EnginePanel</name>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>TB hits</source>
        <translation>TB-Treffer</translation>
    </message>
    <message>
        <source>EPS</source>
        <comment>network evaluations a second</comment>
        <translation>EPS</translation>
    </message>
    <message>
        <source>Chances</source>
        <translation>Chancen</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Übereinstimmung</translation>
    </message>
    <message>
        <source>White&apos;s engine</source>
        <translation>Engine von Weiß</translation>
    </message>
    <message>
        <source>Black&apos;s engine</source>
        <translation>Engine von Schwarz</translation>
    </message>
    <message>
        <source>White&apos;s options</source>
        <translation>Optionen von Weiß</translation>
    </message>
    <message>
        <source>Black&apos;s options</source>
        <translation>Optionen von Schwarz</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Uhr</translation>
    </message>
    <message>
        <source>Eval</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Board of the line</source>
        <translation>Brett der Variante</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Tätigkeit</translation>
    </message>
    <message>
        <source>White %1 · Draw %2 · Black %3</source>
        <translation>Weiß %1 · Remis %2 · Schwarz %3</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>no signal</source>
        <translation>kein Signal</translation>
    </message>
    <message>
        <source>loading…</source>
        <translation>lädt…</translation>
    </message>
    <message>
        <source>in the book</source>
        <translation>im Buch</translation>
    </message>
    <message>
        <source>thinking for %1</source>
        <translation>rechnet seit %1</translation>
    </message>
    <message>
        <source>thinking</source>
        <translation>rechnet</translation>
    </message>
    <message>
        <source>pondering on %1</source>
        <translation>pondert auf %1</translation>
    </message>
    <message>
        <source>pondering</source>
        <translation>pondert</translation>
    </message>
    <message>
        <source>played %1</source>
        <translation>zog %1</translation>
    </message>
    <message>
        <source>will play %1</source>
        <translation>wird %1 ziehen</translation>
    </message>
    <message>
        <source>played %1 after %2</source>
        <translation>zog %1 nach %2</translation>
    </message>
    <message>
        <source>will play %1 after %2</source>
        <translation>wird %1 nach %2 ziehen</translation>
    </message>
    <message numerus="yes">
        <source>Lines agree for %Ln plies</source>
        <translation>
            <numerusform>%Ln Halbzug gleich</numerusform>
            <numerusform>%Ln Halbzüge gleich</numerusform>
        </translation>
    </message>
    <message>
        <source>Lines part at once</source>
        <translation>Varianten trennen sich sofort</translation>
    </message>
    <message numerus="yes">
        <source>Lines agree for %Ln plies, and meet at %1</source>
        <translation>
            <numerusform>%Ln Halbzug gleich, wieder vereint bei %1</numerusform>
            <numerusform>%Ln Halbzüge gleich, wieder vereint bei %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Lines part at once, and meet at %1</source>
        <translation>Sofort getrennt, wieder vereint bei %1</translation>
    </message>
    <message>
        <source>overran its clock by %L1 ms</source>
        <translation>Zeit um %L1 ms überschritten</translation>
    </message>
    <message>
        <source>ran out of time</source>
        <translation>Zeit überschritten</translation>
    </message>
</context>
<context>
    <name>shoal::ui::Enrolment</name>
    <message>
        <source>Cores</source>
        <translation>Kerne</translation>
    </message>
    <message>
        <source>Shoal gets the engine by itself, and runs it at low priority.</source>
        <translation>Shoal holt die Engine selbst und führt sie mit niedriger Priorität aus.</translation>
    </message>
    <message>
        <source>Choose how much to give</source>
        <translation>Wähle, wie viel du gibst</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>Einrichtung</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Takes over its key, cores, engine and networks</source>
        <translation>Übernimmt Schlüssel, Kerne, Engine und Netze</translation>
    </message>
    <message>
        <source>Ask for a key</source>
        <translation>Schlüssel anfragen</translation>
    </message>
    <message>
        <source>Analyse my own games meanwhile</source>
        <translation>Inzwischen eigene Partien analysieren</translation>
    </message>
    <message>
        <source>Get a key</source>
        <translation>Besorge einen Schlüssel</translation>
    </message>
    <message>
        <source>pychess gives them out on its Discord, %1.</source>
        <translation>pychess vergibt sie auf seinem Discord, %1.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Paste it</source>
        <translation>Füge ihn ein</translation>
    </message>
    <message>
        <source>Start donating</source>
        <translation>Spenden starten</translation>
    </message>
    <message>
        <source>A release in GitHub&apos;s API, if not the usual one</source>
        <translation>Ein Release in GitHubs API, falls nicht das übliche</translation>
    </message>
    <message>
        <source>Choose the engine</source>
        <translation>Engine wählen</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Engine</translation>
    </message>
    <message>
        <source>The Fairy-Stockfish that Shoal gets or finds</source>
        <translation>Der Fairy-Stockfish, den Shoal holt oder findet</translation>
    </message>
    <message>
        <source>Engine from</source>
        <translation>Engine von</translation>
    </message>
    <message>
        <source>Networks from</source>
        <translation>Netze von</translation>
    </message>
    <message>
        <source>CA file</source>
        <translation>CA-Datei</translation>
    </message>
    <message>
        <source>Certificates to trust besides the system&apos;s</source>
        <translation>Vertrauenswürdige Zertifikate neben denen des Systems</translation>
    </message>
    <message>
        <source>fairyfishnet is set up in %1.</source>
        <translation>fairyfishnet ist in %1 eingerichtet.</translation>
    </message>
    <message>
        <source>Cannot import it. %1</source>
        <translation>Der Import ist nicht möglich. %1</translation>
    </message>
    <message>
        <source>Leave it empty to keep the saved key</source>
        <translation>Leer lassen, um den gespeicherten zu behalten</translation>
    </message>
    <message>
        <source>Your key</source>
        <translation>Dein Schlüssel</translation>
    </message>
    <message>
        <source>It goes only to the server, when you check it or start. It is kept in your keychain or a private file.</source>
        <translation>Er geht nur an den Server, wenn du ihn prüfst oder startest. Er liegt in deinem Schlüsselbund oder einer privaten Datei.</translation>
    </message>
    <message>
        <source>It goes only to %1, when you check it or start. It is kept in your keychain or a private file.</source>
        <translation>Er geht nur an %1, wenn du ihn prüfst oder startest. Er liegt in deinem Schlüsselbund oder einer privaten Datei.</translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation>Anfrage an %1…</translation>
    </message>
    <message>
        <source>%1 accepts the key.</source>
        <translation>%1 nimmt den Schlüssel an.</translation>
    </message>
    <message>
        <source>%1 You can start all the same.</source>
        <translation>%1 Du kannst trotzdem starten.</translation>
    </message>
    <message>
        <source>Choose Fairy-Stockfish</source>
        <translation>Fairy-Stockfish wählen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Server and engine</source>
        <translation>Server und Engine</translation>
    </message>
</context>
<context>
    <name>shoal::ui::EvalCurve</name>
    <message>
        <source>Evaluation of each position</source>
        <translation>Bewertung jeder Stellung</translation>
    </message>
    <message>
        <source>White is better</source>
        <translation>Weiß steht besser</translation>
    </message>
    <message>
        <source>Black is better</source>
        <translation>Schwarz steht besser</translation>
    </message>
    <message>
        <source>No evals yet</source>
        <translation>Noch keine Bewertungen</translation>
    </message>
    <message>
        <source>From %1 to %2. Highest: %3. Lowest: %4.</source>
        <translation>Von %1 bis %2. Höchster Wert: %3. Niedrigster: %4.</translation>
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
        <translation>Flotte</translation>
    </message>
    <message numerus="yes">
        <source>%Ln workers</source>
        <translation>
            <numerusform>%Ln Worker</numerusform>
            <numerusform>%Ln Worker</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln in trouble</source>
        <comment>workers</comment>
        <translation>
            <numerusform>%Ln mit Problemen</numerusform>
            <numerusform>%Ln mit Problemen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cores at work</source>
        <translation>
            <numerusform>%Ln Kern im Einsatz</numerusform>
            <numerusform>%Ln Kerne im Einsatz</numerusform>
        </translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>Worker</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Engine</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Kerne</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Bot moves</source>
        <translation>Bot-Züge</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Stellungen</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>No signal for %1</source>
        <translation>Kein Signal seit %1</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>Worker</translation>
    </message>
</context>
<context>
    <name>shoal::ui::ForfeitsCard</name>
    <message>
        <source>Forfeits</source>
        <translation>Technische Verluste</translation>
    </message>
    <message numerus="yes">
        <source>%Ln games</source>
        <translation>
            <numerusform>%Ln Partie</numerusform>
            <numerusform>%Ln Partien</numerusform>
        </translation>
    </message>
    <message>
        <source>List these games</source>
        <translation>Diese Partien auflisten</translation>
    </message>
</context>
<context>
    <name>shoal::ui::Form</name>
    <message>
        <source>Clock, seconds</source>
        <translation>Uhr, Sekunden</translation>
    </message>
    <message>
        <source>Seconds a move</source>
        <translation>Sekunden/Zug</translation>
    </message>
    <message>
        <source>Nodes a move</source>
        <translation>Knoten/Zug</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>%1 value</source>
        <translation>Wert für %1</translation>
    </message>
    <message>
        <source>10+0.1 is 10 s and 0.1 s for each move. Also 1:30+1, or 40/60</source>
        <translation>10+0.1 heißt 10 s plus 0,1 s pro Zug. Auch 1:30+1 oder 40/60</translation>
    </message>
</context>
<context>
    <name>shoal::ui::GameBoard</name>
    <message>
        <source>Evaluation: %1.</source>
        <translation>Bewertung: %1.</translation>
    </message>
</context>
<context>
    <name>shoal::ui::GameList</name>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>No game matches</source>
        <translation>Keine passende Partie</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Ending</source>
        <comment>how a game ended</comment>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Opening, source</source>
        <translation>Eröffnung, Quelle</translation>
    </message>
    <message>
        <source>playing</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Alle Partien</translation>
    </message>
</context>
<context>
    <name>shoal::ui::GamePage</name>
    <message>
        <source>All boards</source>
        <translation>Alle Bretter</translation>
    </message>
    <message>
        <source>Reversed game</source>
        <translation>Rückpartie</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>Flip the board</source>
        <translation>Brett drehen</translation>
    </message>
    <message>
        <source>Copy FEN</source>
        <translation>FEN kopieren</translation>
    </message>
    <message>
        <source>Copy PGN</source>
        <translation>PGN kopieren</translation>
    </message>
    <message>
        <source>Save the board as a picture</source>
        <translation>Brett als Bild speichern</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analysieren</translation>
    </message>
    <message>
        <source>Follow the game</source>
        <translation>Der Partie folgen</translation>
    </message>
    <message>
        <source>Reading the game…</source>
        <translation>Partie wird gelesen…</translation>
    </message>
    <message>
        <source>game %L1</source>
        <translation>Partie %L1</translation>
    </message>
    <message>
        <source>game %L1 of %L2</source>
        <translation>Partie %L1 von %L2</translation>
    </message>
    <message>
        <source>board %1</source>
        <translation>Brett %1</translation>
    </message>
    <message>
        <source>Save as a picture</source>
        <translation>Als Bild speichern</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>Bilder (*.png)</translation>
    </message>
    <message>
        <source>Play through the moves</source>
        <translation>Züge abspielen</translation>
    </message>
    <message>
        <source>Stop playing through</source>
        <translation>Abspielen anhalten</translation>
    </message>
</context>
<context>
    <name>shoal::ui::GameTable</name>
    <message>
        <source>Games to analyse</source>
        <translation>Zu analysierende Partien</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <comment>of a file</comment>
        <translation>Zeile %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln positions</source>
        <translation>
            <numerusform>%L1 von %Ln Stellung</numerusform>
            <numerusform>%L1 von %Ln Stellungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
</context>
<context>
    <name>shoal::ui::HighlightsCard</name>
    <message>
        <source>Highlights</source>
        <translation>Höhepunkte</translation>
    </message>
    <message>
        <source>Nothing has happened yet</source>
        <translation>Noch ist nichts passiert</translation>
    </message>
    <message>
        <source>now</source>
        <translation>jetzt</translation>
    </message>
    <message>
        <source>Swing of %1 at move %2</source>
        <translation>Sprung um %1 im %2. Zug</translation>
    </message>
    <message>
        <source>Mate in sight at move %1</source>
        <translation>Matt in Sicht im %1. Zug</translation>
    </message>
    <message>
        <source>They disagree by %1</source>
        <translation>Uneinig um %1</translation>
    </message>
    <message>
        <source>They disagree on a mate</source>
        <translation>Uneinig über ein Matt</translation>
    </message>
    <message>
        <source>Only %1 s left</source>
        <translation>Nur noch %1 s</translation>
    </message>
    <message>
        <source>Forfeit: %1</source>
        <translation>Verwirkt: %1</translation>
    </message>
    <message>
        <source>Pair won %1–%2</source>
        <translation>Paar %1–%2 gewonnen</translation>
    </message>
</context>
<context>
    <name>shoal::ui::InputRow</name>
    <message>
        <source>Reading</source>
        <translation>Wird gelesen</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>Verbindet</translation>
    </message>
    <message>
        <source>Listening</source>
        <translation>Empfangsbereit</translation>
    </message>
    <message>
        <source>Up to date</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>Trying again</source>
        <translation>Neuer Versuch</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Beendet</translation>
    </message>
    <message numerus="yes">
        <source>%Ln lines were skipped. The first: %1</source>
        <translation>
            <numerusform>Eine Zeile wurde übersprungen: %1</numerusform>
            <numerusform>%Ln Zeilen wurden übersprungen. Die erste: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop reading this source</source>
        <translation>Diese Quelle nicht mehr lesen</translation>
    </message>
</context>
<context>
    <name>shoal::ui::Invitation</name>
    <message>
        <source>Open PGN…</source>
        <translation>PGN öffnen…</translation>
    </message>
    <message>
        <source>Paste PGN</source>
        <translation>PGN einfügen</translation>
    </message>
    <message>
        <source>Try it on Morphy&apos;s Opera game</source>
        <translation>Mit Morphys Opernpartie ausprobieren</translation>
    </message>
    <message>
        <source>Analyse your own games</source>
        <translation>Analysiere deine Partien</translation>
    </message>
    <message>
        <source>Open a PGN file, drop it here or paste it. You get an eval for every move, the inaccuracies, mistakes and blunders with better lines, and each side&apos;s accuracy.</source>
        <translation>Öffne eine PGN-Datei, zieh sie hierher oder füge sie ein. Du bekommst eine Bewertung für jeden Zug, die Ungenauigkeiten, Fehler und Patzer mit besseren Varianten und die Genauigkeit beider Seiten.</translation>
    </message>
    <message>
        <source>Exports of pychess and lichess work as they are, in any variant that the engine knows. It all runs on this computer, and needs no key.</source>
        <translation>Exporte von pychess und lichess funktionieren unverändert, in jeder Variante, die die Engine kennt. Alles läuft auf diesem Computer und ohne Schlüssel.</translation>
    </message>
</context>
<context>
    <name>shoal::ui::JobCard</name>
    <message>
        <source>Positions searched</source>
        <translation>Durchsuchte Stellungen</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>Delivered in %1</source>
        <translation>In %1 abgeliefert</translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation>noch etwa %1</translation>
    </message>
    <message>
        <source>Open the game</source>
        <translation>Partie öffnen</translation>
    </message>
</context>
<context>
    <name>shoal::ui::JobWall</name>
    <message>
        <source>A job comes when someone asks for an analysis or plays against the computer. While you donate, its board appears here.</source>
        <translation>Ein Auftrag kommt, wenn jemand eine Analyse anfordert oder gegen den Computer spielt. Solange du spendest, erscheint hier sein Brett.</translation>
    </message>
    <message>
        <source>Waiting for the first job</source>
        <translation>Warten auf den ersten Auftrag</translation>
    </message>
    <message>
        <source>No jobs for now</source>
        <translation>Zurzeit keine Aufträge</translation>
    </message>
</context>
<context>
    <name>shoal::ui::KeyList</name>
    <message>
        <source>Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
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
        <translation>Variante von Weiß</translation>
    </message>
    <message>
        <source>Black&apos;s line</source>
        <translation>Variante von Schwarz</translation>
    </message>
    <message>
        <source>Copy the FEN after this move</source>
        <translation>FEN nach diesem Zug kopieren</translation>
    </message>
    <message>
        <source>Copy the line</source>
        <translation>Variante kopieren</translation>
    </message>
</context>
<context>
    <name>shoal::ui::LlrChart</name>
    <message>
        <source>LLR chart</source>
        <translation>LLR-Diagramm</translation>
    </message>
    <message numerus="yes">
        <source>%1 after %Ln games, between %2 and %3</source>
        <translation>
            <numerusform>%1 nach %Ln Partie, zwischen %2 und %3</numerusform>
            <numerusform>%1 nach %Ln Partien, zwischen %2 und %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln games</source>
        <translation>
            <numerusform>%Ln Partie</numerusform>
            <numerusform>%Ln Partien</numerusform>
        </translation>
    </message>
    <message>
        <source>highest %1, lowest %2</source>
        <translation>höchster Wert %1, niedrigster %2</translation>
    </message>
</context>
<context>
    <name>shoal::ui::MainWindow</name>
    <message>
        <source>Watch</source>
        <translation>Zusehen</translation>
    </message>
    <message>
        <source>Donate</source>
        <translation>Spenden</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a tournament</comment>
        <translation>Turnier</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Leave the settings, or full screen</source>
        <translation>Einstellungen oder Vollbild verlassen</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>These shortcuts</source>
        <translation>Diese Tastenkürzel</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>The tooltip of what has the focus</source>
        <translation>Kurzinfo zum Fokus</translation>
    </message>
</context>
<context>
    <name>shoal::ui::MarkList</name>
    <message>
        <source>Costliest moves</source>
        <translation>Teuerste Züge</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>winning chances</comment>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>%1 was best</source>
        <translation>%1 war am besten</translation>
    </message>
    <message>
        <source>The player&apos;s winning chances before and after the move</source>
        <translation>Die Gewinnchancen des Spielers vor und nach dem Zug</translation>
    </message>
    <message>
        <source>The engine finds no fault</source>
        <translation>Die Engine findet keinen Fehler</translation>
    </message>
    <message>
        <source>None so far</source>
        <translation>Bisher keine</translation>
    </message>
</context>
<context>
    <name>shoal::ui::MoveList</name>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>No moves yet</source>
        <translation>Noch keine Züge</translation>
    </message>
    <message>
        <source>Its moves are not known</source>
        <translation>Die Züge sind nicht bekannt</translation>
    </message>
    <message>
        <source>book</source>
        <translation>Buch</translation>
    </message>
    <message>
        <source>The reversed game went on with %1</source>
        <translation>In der Rückpartie folgte %1</translation>
    </message>
    <message>
        <source>Start position</source>
        <translation>Ausgangsstellung</translation>
    </message>
</context>
<context>
    <name>shoal::ui::Navigation</name>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
</context>
<context>
    <name>shoal::ui::Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
</context>
<context>
    <name>shoal::ui::OptionsMenu</name>
    <message>
        <source>Analysis options</source>
        <translation>Analyseoptionen</translation>
    </message>
    <message>
        <source>Quick: %1 nodes a move</source>
        <translation>Schnell: %1 Knoten pro Zug</translation>
    </message>
    <message>
        <source>Standard: %1 nodes a move</source>
        <translation>Standard: %1 Knoten pro Zug</translation>
    </message>
    <message>
        <source>Deep: %1 nodes a move</source>
        <translation>Tief: %1 Knoten pro Zug</translation>
    </message>
    <message>
        <source>Choose a Fairy-Stockfish</source>
        <translation>Einen Fairy-Stockfish wählen</translation>
    </message>
    <message>
        <source>Choose a variants.ini</source>
        <translation>Eine variants.ini wählen</translation>
    </message>
    <message>
        <source>Stop using %1</source>
        <translation>%1 nicht mehr verwenden</translation>
    </message>
</context>
<context>
    <name>shoal::ui::Overview</name>
    <message>
        <source>Boards</source>
        <translation>Bretter</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Smaller boards</source>
        <translation>Kleinere Bretter</translation>
    </message>
    <message>
        <source>Larger boards</source>
        <translation>Größere Bretter</translation>
    </message>
    <message>
        <source>Follow the action</source>
        <translation>Auto-Regie</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter by engine, source, opening…</source>
        <translation>Engine, Quelle…</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Laufende</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Beendete</translation>
    </message>
    <message>
        <source>By board</source>
        <translation>Nach Brett</translation>
    </message>
    <message>
        <source>Most exciting</source>
        <translation>Spannendste</translation>
    </message>
    <message>
        <source>By engine</source>
        <translation>Nach Engine</translation>
    </message>
    <message>
        <source>By source</source>
        <translation>Nach Quelle</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Längste</translation>
    </message>
</context>
<context>
    <name>shoal::ui::PlayPage</name>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Watch the games</source>
        <translation>Partien ansehen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>Neues Turnier</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Turnier</translation>
    </message>
    <message>
        <source>Drops the running games. They are played again if you resume</source>
        <translation>Verwirft die laufenden Partien. Beim Fortsetzen werden sie neu gespielt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln games played</source>
        <translation>
            <numerusform>%Ln Partie gespielt</numerusform>
            <numerusform>%Ln Partien gespielt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln games played</source>
        <translation>
            <numerusform>%L1 von %Ln Partie gespielt</numerusform>
            <numerusform>%L1 von %Ln Partien gespielt</numerusform>
        </translation>
    </message>
    <message>
        <source>Asking the engines who they are…</source>
        <translation>Die Engines werden abgefragt…</translation>
    </message>
    <message>
        <source>Resume the last one</source>
        <translation>Letztes fortsetzen</translation>
    </message>
    <message>
        <source>It was cut short on %1</source>
        <translation>Es wurde am %1 unterbrochen</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Checking the engines and the book…</source>
        <translation>Engines und Buch werden geprüft…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln running</source>
        <comment>games</comment>
        <translation>
            <numerusform>%Ln läuft</numerusform>
            <numerusform>%Ln laufen</numerusform>
        </translation>
    </message>
    <message>
        <source>pausing once the running games have ended</source>
        <translation>Pause nach den laufenden Partien</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>pausiert</translation>
    </message>
    <message>
        <source>stopping</source>
        <translation>wird gestoppt</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>beendet</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>gestoppt</translation>
    </message>
    <message>
        <source>Set-ups</source>
        <translation>Vorlagen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln games at once</source>
        <translation>
            <numerusform>%Ln Partie gleichzeitig</numerusform>
            <numerusform>%Ln Partien gleichzeitig</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shoal::ui::PlayerCard</name>
    <message>
        <source>Go to the next one</source>
        <translation>Zum nächsten Fall springen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln inaccuracies</source>
        <translation>
            <numerusform>%Ln Ungenauigkeit</numerusform>
            <numerusform>%Ln Ungenauigkeiten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistakes</source>
        <translation>
            <numerusform>%Ln Fehler</numerusform>
            <numerusform>%Ln Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln blunders</source>
        <translation>
            <numerusform>%Ln Patzer</numerusform>
            <numerusform>%Ln Patzer</numerusform>
        </translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>White&apos;s accuracy</source>
        <translation>Genauigkeit von Weiß</translation>
    </message>
    <message>
        <source>Black&apos;s accuracy</source>
        <translation>Genauigkeit von Schwarz</translation>
    </message>
    <message>
        <source>accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
</context>
<context>
    <name>shoal::ui::PositionCard</name>
    <message>
        <source>equal</source>
        <translation>ausgeglichen</translation>
    </message>
    <message>
        <source>White +%1</source>
        <translation>Weiß +%1</translation>
    </message>
    <message>
        <source>Black +%1</source>
        <translation>Schwarz +%1</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <comment>men that White has, for those that Black has</comment>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>What White has for what Black has, and White&apos;s lead in pawns</source>
        <translation>Was Weiß gegenüber Schwarz hat, und der Vorsprung von Weiß in Bauerneinheiten</translation>
    </message>
    <message>
        <source>Fifty moves</source>
        <translation>50-Züge-Regel</translation>
    </message>
    <message>
        <source>Plies since a capture or a pawn&apos;s move</source>
        <translation>Halbzüge seit dem letzten Schlag- oder Bauernzug</translation>
    </message>
    <message>
        <source>Repetition</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>How often this position has stood</source>
        <translation>Wie oft diese Stellung auf dem Brett stand</translation>
    </message>
    <message>
        <source>Draw rule</source>
        <translation>Remisregel</translation>
    </message>
    <message>
        <source>The fewest plies until a draw can be adjudicated</source>
        <translation>Nach wie vielen Halbzügen frühestens auf Remis entschieden werden kann</translation>
    </message>
    <message>
        <source>Win rule</source>
        <translation>Gewinnregel</translation>
    </message>
    <message>
        <source>The fewest plies until a win can be adjudicated</source>
        <translation>Nach wie vielen Halbzügen frühestens auf Gewinn entschieden werden kann</translation>
    </message>
    <message>
        <source>Tablebase</source>
        <translation>Tablebase</translation>
    </message>
    <message>
        <source>The captures until a tablebase decides the game</source>
        <translation>Schlagzüge, bis eine Endspieldatenbank die Partie entscheidet</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Stellung</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>now</source>
        <translation>jetzt</translation>
    </message>
    <message numerus="yes">
        <source>in %Ln plies</source>
        <translation>
            <numerusform>in %Ln Halbzug</numerusform>
            <numerusform>in %Ln Halbzügen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>in %Ln captures</source>
        <translation>
            <numerusform>in %Ln Schlagzug</numerusform>
            <numerusform>in %Ln Schlagzügen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shoal::ui::Presence</name>
    <message>
        <source>Shoal cannot donate</source>
        <translation>Shoal kann nicht spenden</translation>
    </message>
</context>
<context>
    <name>shoal::ui::ProgressView</name>
    <message>
        <source>Latest games</source>
        <translation>Neueste Partien</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Gespielte Partien</translation>
    </message>
    <message>
        <source>No game has ended yet</source>
        <translation>Noch ist keine Partie beendet</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Aufzeichnung</translation>
    </message>
    <message>
        <source>Open its folder</source>
        <translation>Ordner öffnen</translation>
    </message>
</context>
<context>
    <name>shoal::ui::RecentCard</name>
    <message>
        <source>Recent work</source>
        <translation>Letzte Aufträge</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Noch nichts</translation>
    </message>
</context>
<context>
    <name>shoal::ui::RecentSources</name>
    <message>
        <source>Clear the list</source>
        <translation>Liste leeren</translation>
    </message>
</context>
<context>
    <name>shoal::ui::ReviewStage</name>
    <message>
        <source>Costliest moves</source>
        <translation>Teuerste Züge</translation>
    </message>
    <message>
        <source>Winning chances</source>
        <translation>Gewinnchancen</translation>
    </message>
    <message>
        <source>Last move</source>
        <translation>Letzter Zug</translation>
    </message>
    <message>
        <source>Chart: winning chances</source>
        <translation>Diagramm: Gewinnchancen</translation>
    </message>
    <message>
        <source>The previous marked move</source>
        <translation>Voriger markierter Zug</translation>
    </message>
    <message>
        <source>The next marked move</source>
        <translation>Nächster markierter Zug</translation>
    </message>
    <message>
        <source>Play the better line</source>
        <translation>Bessere Variante spielen</translation>
    </message>
    <message>
        <source>Play the best line from here</source>
        <translation>Beste Fortsetzung spielen</translation>
    </message>
</context>
<context>
    <name>shoal::ui::RoundsView</name>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Bracket</source>
        <translation>Turnierbaum</translation>
    </message>
    <message>
        <source>bye</source>
        <translation>Freilos</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Finale</translation>
    </message>
    <message>
        <source>Semi-finals</source>
        <translation>Halbfinale</translation>
    </message>
    <message>
        <source>Quarter-finals</source>
        <translation>Viertelfinale</translation>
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
        <translation>offen</translation>
    </message>
    <message>
        <source>H1 accepted</source>
        <translation>H1 angenommen</translation>
    </message>
    <message>
        <source>H0 accepted</source>
        <translation>H0 angenommen</translation>
    </message>
    <message>
        <source>Elo %1</source>
        <translation>Elo %1</translation>
    </message>
    <message>
        <source>pairs %1</source>
        <translation>Paare %1</translation>
    </message>
    <message>
        <source>Knockout</source>
        <translation>K.-o.-System</translation>
    </message>
    <message>
        <source>Swiss</source>
        <translation>Schweizer System</translation>
    </message>
    <message>
        <source>round %1 of %2</source>
        <translation>Runde %1 von %2</translation>
    </message>
</context>
<context>
    <name>shoal::ui::ScheduleCard</name>
    <message>
        <source>Next games</source>
        <translation>Nächste Partien</translation>
    </message>
    <message>
        <source>soon</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
</context>
<context>
    <name>shoal::ui::Scrubber</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>a moment of the timeline, and its length</comment>
        <translation>%1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln results and highlights lie ahead</source>
        <translation>
            <numerusform>%Ln Ergebnis oder Höhepunkt folgt noch</numerusform>
            <numerusform>%Ln Ergebnisse und Höhepunkte folgen noch</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shoal::ui::SettingsPage</name>
    <message>
        <source>Settings and shortcuts</source>
        <translation>Einstellungen und Tastenkürzel</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>For streaming: the controls and the pointer show only when the mouse moves</source>
        <translation>Fürs Streamen: Bedienelemente und Zeiger erscheinen nur, wenn sich die Maus bewegt</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Each change is remembered</source>
        <translation>Jede Änderung wird gespeichert</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>An AI model made the translations. No native speaker has checked them.</source>
        <translation>Die Übersetzungen stammen von einem KI-Modell. Kein Muttersprachler hat sie geprüft.</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Like the desktop</source>
        <translation>Wie der Desktop</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Schiefer</translation>
    </message>
    <message>
        <source>Walnut</source>
        <translation>Nussbaum</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Wiese</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>Ozean</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Töne</translation>
    </message>
    <message>
        <source>A move of the game in view</source>
        <translation>Ein Zug in der gezeigten Partie</translation>
    </message>
    <message>
        <source>A result</source>
        <translation>Ein Ergebnis</translation>
    </message>
    <message>
        <source>The audio device cannot be used: %1.</source>
        <translation>Das Audiogerät ist nicht verwendbar: %1.</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>Wie das System</translation>
    </message>
</context>
<context>
    <name>shoal::ui::SetupView</name>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>Befehlszeile</translation>
    </message>
    <message>
        <source>the same tournament, without a window</source>
        <translation>dasselbe Turnier, ohne Fenster</translation>
    </message>
    <message>
        <source>It appears once the tournament can start</source>
        <translation>Sie erscheint, sobald das Turnier starten kann</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>No engine was found on this computer. Add one by its file, or install one such as Stockfish.</source>
        <translation>Auf diesem Computer wurde keine Engine gefunden. Füge eine als Datei hinzu oder installiere etwa Stockfish.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln engines</source>
        <translation>
            <numerusform>%Ln Engine</numerusform>
            <numerusform>%Ln Engines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>up to %Ln games</source>
        <translation>
            <numerusform>bis zu %Ln Partie</numerusform>
            <numerusform>bis zu %Ln Partien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %Ln games</source>
        <translation>
            <numerusform>etwa %Ln Partie</numerusform>
            <numerusform>etwa %Ln Partien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln games</source>
        <translation>
            <numerusform>%Ln Partie</numerusform>
            <numerusform>%Ln Partien</numerusform>
        </translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>etwa %1</translation>
    </message>
    <message>
        <source>more games at once than processors</source>
        <translation>mehr gleichzeitige Partien als Prozessoren</translation>
    </message>
    <message>
        <source>Set-ups (*.json)</source>
        <translation>Vorlagen (*.json)</translation>
    </message>
    <message>
        <source>Open a set-up…</source>
        <translation>Vorlage öffnen…</translation>
    </message>
    <message>
        <source>Open a set-up</source>
        <translation>Vorlage öffnen</translation>
    </message>
    <message>
        <source>Save this set-up…</source>
        <translation>Als Vorlage speichern…</translation>
    </message>
    <message>
        <source>Save this set-up</source>
        <translation>Als Vorlage speichern</translation>
    </message>
    <message>
        <source>%1 cannot be opened as a set-up. %2</source>
        <translation>%1 lässt sich nicht als Vorlage öffnen. %2</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
</context>
<context>
    <name>shoal::ui::ShareCard</name>
    <message>
        <source>How much of this computer</source>
        <translation>Wie viel von diesem Computer</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Kerne</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Arbeitsspeicher</translation>
    </message>
    <message>
        <source>%1 MB of memory for hash tables</source>
        <translation>%1 MB Speicher für Hashtabellen</translation>
    </message>
    <message>
        <source>Give way to my other programs</source>
        <translation>Anderen Programmen Vorrang geben</translation>
    </message>
    <message>
        <source>Pause on battery</source>
        <translation>Im Akkubetrieb pausieren</translation>
    </message>
    <message>
        <source>Only in set hours</source>
        <translation>Nur zu festen Zeiten</translation>
    </message>
    <message>
        <source>Start when I log in</source>
        <translation>Beim Anmelden starten</translation>
    </message>
    <message>
        <source>Takes no jobs while other programs need the processor</source>
        <translation>Nimmt keine Aufträge an, solange andere Programme den Prozessor brauchen</translation>
    </message>
    <message>
        <source>Starts donating in the tray</source>
        <translation>Startet das Spenden im Infobereich</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Zeiten</translation>
    </message>
    <message>
        <source>Only between %1 and %2</source>
        <translation>Nur zwischen %1 und %2</translation>
    </message>
    <message>
        <source>The engines may take up to %1 MB in all.</source>
        <translation>Die Engines belegen insgesamt bis zu %1 MB.</translation>
    </message>
    <message>
        <source>Games an hour</source>
        <translation>Partien pro Stunde</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln games an hour</source>
        <translation>
            <numerusform>Höchstens eine Partie pro Stunde</numerusform>
            <numerusform>Höchstens %Ln Partien pro Stunde</numerusform>
        </translation>
    </message>
    <message>
        <source>Only so many games an hour</source>
        <translation>Partien pro Stunde begrenzen</translation>
    </message>
</context>
<context>
    <name>shoal::ui::SideColumn</name>
    <message>
        <source>Narrows the results to one source or tournament</source>
        <translation>Beschränkt die Ergebnisse auf eine Quelle oder ein Turnier</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Alle Partien</translation>
    </message>
    <message>
        <source>unnamed</source>
        <translation>ohne Namen</translation>
    </message>
    <message>
        <source>Source %1</source>
        <translation>Quelle %1</translation>
    </message>
    <message>
        <source>Tournament %1</source>
        <translation>Turnier %1</translation>
    </message>
    <message>
        <source>Enlarge the crosstable</source>
        <translation>Kreuztabelle vergrößern</translation>
    </message>
</context>
<context>
    <name>shoal::ui::SourceForm</name>
    <message>
        <source>Address of a hub or a PGN file</source>
        <translation>Adresse eines Hubs oder einer PGN-Datei</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Zusehen</translation>
    </message>
    <message>
        <source>Take feeds from EngineBattle or Shoal at</source>
        <translation>Feeds von EngineBattle oder Shoal empfangen unter</translation>
    </message>
    <message>
        <source>Listen</source>
        <comment>on a port</comment>
        <translation>Empfang</translation>
    </message>
</context>
<context>
    <name>shoal::ui::StandingsCard</name>
    <message>
        <source>Score: %1 of %2 (%3)</source>
        <translation>Punkte: %1 aus %2 (%3)</translation>
    </message>
    <message>
        <source>Tie-breaks: direct encounter %1, Sonneborn-Berger %2</source>
        <translation>Feinwertung: direkter Vergleich %1, Sonneborn-Berger %2</translation>
    </message>
    <message>
        <source>Likelihood of superiority: %1</source>
        <translation>Wahrscheinlichkeit der Überlegenheit: %1</translation>
    </message>
    <message>
        <source>Pairs with 0 to 2 points: %1</source>
        <translation>Paare mit 0 bis 2 Punkten: %1</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>No engines yet</source>
        <translation>Noch keine Engines</translation>
    </message>
    <message>
        <source>Pts</source>
        <translation>Pkt.</translation>
    </message>
    <message>
        <source>W–D–L</source>
        <translation>S–R–N</translation>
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
        <translation>Ausgangsstellung</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Voriger Zug</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>Five moves back</source>
        <translation>Fünf Züge zurück</translation>
    </message>
    <message>
        <source>Five moves on</source>
        <translation>Fünf Züge vor</translation>
    </message>
</context>
<context>
    <name>shoal::ui::TimelineBar</name>
    <message>
        <source>One move back</source>
        <translation>Einen Zug zurück</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>Einen Zug vor</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a recording</comment>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
</context>
<context>
    <name>shoal::ui::TournamentCard</name>
    <message>
        <source>Chess</source>
        <translation>Schach</translation>
    </message>
    <message>
        <source>Chess960</source>
        <translation>Schach960</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Turnier</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Goes back to the usual settings, and keeps the engines</source>
        <translation>Stellt die üblichen Einstellungen wieder her und behält die Engines</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Tournament&apos;s name</source>
        <translation>Name des Turniers</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limit</translation>
    </message>
    <message>
        <source>Games at once</source>
        <translation>Gleichzeitig</translation>
    </message>
    <message numerus="yes">
        <source>%Ln processors</source>
        <translation>
            <numerusform>%Ln Prozessor</numerusform>
            <numerusform>%Ln Prozessoren</numerusform>
        </translation>
    </message>
    <message>
        <source>Adjudication</source>
        <translation>Abschätzung</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>Rundenturnier</translation>
    </message>
    <message>
        <source>Gauntlet</source>
        <translation>Gauntlet</translation>
    </message>
    <message>
        <source>Swiss</source>
        <translation>Schweizer System</translation>
    </message>
    <message>
        <source>Knockout</source>
        <translation>K.-o.-System</translation>
    </message>
    <message>
        <source>SPRT</source>
        <translation>SPRT</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>each a new opening, played twice</source>
        <translation>je eine Eröffnung, zweimal</translation>
    </message>
    <message>
        <source>Pairs a match</source>
        <translation>Paare je Match</translation>
    </message>
    <message>
        <source>and more while level</source>
        <translation>bei Gleichstand mehr</translation>
    </message>
    <message>
        <source>Most pairs</source>
        <translation>Max. Paare</translation>
    </message>
    <message>
        <source>if no bound is reached</source>
        <translation>falls keine Schranke greift</translation>
    </message>
    <message>
        <source>Challengers</source>
        <translation>Herausforderer</translation>
    </message>
    <message>
        <source>from the top of the list</source>
        <translation>die ersten der Liste</translation>
    </message>
    <message>
        <source>Elo</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>Elo under H0</source>
        <translation>Elo unter H0</translation>
    </message>
    <message>
        <source>Elo under H1</source>
        <translation>Elo unter H1</translation>
    </message>
    <message>
        <source>Error rates</source>
        <translation>Fehlerraten</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>Beta</source>
        <translation>Beta</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Normalized Elo</source>
        <translation>Normalisiertes Elo</translation>
    </message>
    <message>
        <source>Logistic Elo</source>
        <translation>Logistisches Elo</translation>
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
        <translation>Shoal: keins für diese Variante</translation>
    </message>
    <message>
        <source>Shoal&apos;s: all 960 starts</source>
        <translation>Shoal: alle 960 Aufstellungen</translation>
    </message>
    <message>
        <source>Shoal&apos;s openings</source>
        <translation>Eröffnungen von Shoal</translation>
    </message>
    <message>
        <source>No book</source>
        <translation>Kein Buch</translation>
    </message>
    <message>
        <source>An EPD or PGN file…</source>
        <translation>Eine EPD- oder PGN-Datei…</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>Buch</translation>
    </message>
    <message>
        <source>In random order</source>
        <translation>In zufälliger Reihenfolge</translation>
    </message>
    <message>
        <source>Choose a book of openings</source>
        <translation>Eröffnungsbuch wählen</translation>
    </message>
    <message>
        <source>Books (*.epd *.pgn);;All files (*)</source>
        <translation>Bücher (*.epd *.pgn);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Draw level games</source>
        <translation>Ausgeglichene Partien remis geben</translation>
    </message>
    <message>
        <source>within %1 cp for %2 moves, from %3</source>
        <translation>bis %1 cp für %2 Züge, ab %3</translation>
    </message>
    <message>
        <source>Draw score</source>
        <translation>Bewertung für Remis</translation>
    </message>
    <message>
        <source>Draw moves</source>
        <translation>Züge für Remis</translation>
    </message>
    <message>
        <source>First move of a draw</source>
        <translation>Frühester Zug für Remis</translation>
    </message>
    <message>
        <source>Resign lost games</source>
        <translation>Verlorene Partien aufgeben</translation>
    </message>
    <message>
        <source>behind by %1 cp for %2 moves</source>
        <translation>%1 cp Rückstand für %2 Züge</translation>
    </message>
    <message>
        <source>Resign score</source>
        <translation>Bewertung für Aufgabe</translation>
    </message>
    <message>
        <source>Resign moves</source>
        <translation>Züge für Aufgabe</translation>
    </message>
    <message>
        <source>Syzygy folders</source>
        <translation>Syzygy-Ordner</translation>
    </message>
    <message>
        <source>No tablebases</source>
        <translation>Keine Endspieldatenbanken</translation>
    </message>
</context>
<context>
    <name>shoal::ui::Tray</name>
    <message>
        <source>Open Shoal</source>
        <translation>Shoal öffnen</translation>
    </message>
    <message>
        <source>Start donating</source>
        <translation>Spenden starten</translation>
    </message>
    <message>
        <source>Finish, then pause</source>
        <translation>Abschließen, dann Pause</translation>
    </message>
    <message>
        <source>Stop now</source>
        <translation>Sofort stoppen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
</context>
<context>
    <name>shoal::ui::Volunteer</name>
    <message>
        <source>The key is not saved for next time: %1.</source>
        <translation>Der Schlüssel ist nicht fürs nächste Mal gespeichert: %1.</translation>
    </message>
</context>
<context>
    <name>shoal::ui::WatchPage</name>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Saves all that has been watched as a recording</source>
        <translation>Speichert alles Gesehene als Aufzeichnung</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Zuletzt Geöffnetes</translation>
    </message>
    <message>
        <source>Add a source</source>
        <translation>Quelle hinzufügen</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Dateien hinzufügen…</translation>
    </message>
    <message>
        <source>Stop following</source>
        <translation>Regie beenden</translation>
    </message>
    <message>
        <source>Following the action: the most exciting game comes into view.</source>
        <translation>Automatische Regie: Die spannendste Partie kommt ins Bild.</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>All boards</source>
        <translation>Alle Bretter</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>Eine Partie</translation>
    </message>
    <message>
        <source>Open recordings or PGN files</source>
        <translation>Aufzeichnungen oder PGN-Dateien öffnen</translation>
    </message>
    <message>
        <source>Games (*.ndjson *.gz *.jsonl *.pgn);;All files (*)</source>
        <translation>Partien (*.ndjson *.gz *.jsonl *.pgn);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Save as a recording</source>
        <translation>Als Aufzeichnung speichern</translation>
    </message>
    <message>
        <source>Recordings (*.ndjson)</source>
        <translation>Aufzeichnungen (*.ndjson)</translation>
    </message>
</context>
<context>
    <name>shoal::ui::Welcome</name>
    <message>
        <source>Open files…</source>
        <translation>Dateien öffnen…</translation>
    </message>
    <message>
        <source>TCEC&apos;s live game</source>
        <translation>Live-Partie der TCEC</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Recent files and addresses</source>
        <translation>Zuletzt geöffnete Dateien und Adressen</translation>
    </message>
    <message>
        <source>Waiting for the first game</source>
        <translation>Warten auf die erste Partie</translation>
    </message>
    <message>
        <source>Watch engines play</source>
        <translation>Sieh Engines beim Spielen zu</translation>
    </message>
    <message>
        <source>Its board appears here as soon as it starts. Meanwhile you can add more sources.</source>
        <translation>Ihr Brett erscheint hier, sobald sie beginnt. Inzwischen kannst du weitere Quellen hinzufügen.</translation>
    </message>
    <message>
        <source>Open a recording or a PGN file, or drop it on this window. A file that is still being written is followed live.</source>
        <translation>Öffne eine Aufzeichnung oder eine PGN-Datei oder zieh sie in dieses Fenster. Eine Datei, die noch geschrieben wird, wird live verfolgt.</translation>
    </message>
</context>
</TS>
