<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Only the singular and plural forms of English. Its other texts are those of the sources. -->
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Format</name>
    <message numerus="yes">
        <source>%Ln days</source>
        <translation>
            <numerusform>%Ln day</numerusform>
            <numerusform>%Ln days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 nodes</source>
        <translation>
            <numerusform>%1 node</numerusform>
            <numerusform>%1 nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln moves in %1</source>
        <translation>
            <numerusform>%Ln move in %1</numerusform>
            <numerusform>%Ln moves in %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Headline</name>
    <message numerus="yes">
        <source>%Ln tournaments</source>
        <translation>
            <numerusform>%Ln tournament</numerusform>
            <numerusform>%Ln tournaments</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln older ones forgotten</source>
        <comment>games</comment>
        <translation>
            <numerusform>%Ln older one forgotten</numerusform>
            <numerusform>%Ln older ones forgotten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln games played</source>
        <translation>
            <numerusform>%1 of %Ln game played</numerusform>
            <numerusform>%1 of %Ln games played</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln games played</source>
        <translation>
            <numerusform>%Ln game played</numerusform>
            <numerusform>%Ln games played</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln sources</source>
        <translation>
            <numerusform>%Ln source</numerusform>
            <numerusform>%Ln sources</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln silent</source>
        <comment>sources</comment>
        <translation>
            <numerusform>%Ln silent</numerusform>
            <numerusform>%Ln silent</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln workers</source>
        <translation>
            <numerusform>%Ln worker</numerusform>
            <numerusform>%Ln workers</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>JobWords</name>
    <message numerus="yes">
        <source>%Ln positions</source>
        <translation>
            <numerusform>%Ln position</numerusform>
            <numerusform>%Ln positions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln positions</source>
        <translation>
            <numerusform>%L1 of %Ln position</numerusform>
            <numerusform>%L1 of %Ln positions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Plots</name>
    <message numerus="yes">
        <source>%Ln plies</source>
        <translation>
            <numerusform>%Ln ply</numerusform>
            <numerusform>%Ln plies</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewWords</name>
    <message numerus="yes">
        <source>%1 of %Ln positions</source>
        <translation>
            <numerusform>%1 of %Ln position</numerusform>
            <numerusform>%1 of %Ln positions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WorkerWords</name>
    <message numerus="yes">
        <source>Analysing %Ln games</source>
        <translation>
            <numerusform>Analysing one game</numerusform>
            <numerusform>Analysing %Ln games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more in line</source>
        <comment>games</comment>
        <translation>
            <numerusform>One more in line</numerusform>
            <numerusform>%Ln more in line</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Playing %Ln bot moves</source>
        <translation>
            <numerusform>Playing one bot move</numerusform>
            <numerusform>Playing %Ln bot moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln cores</source>
        <translation>
            <numerusform>%L1 of %Ln core</numerusform>
            <numerusform>%L1 of %Ln cores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cores</source>
        <translation>
            <numerusform>%Ln core</numerusform>
            <numerusform>%Ln cores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 positions</source>
        <translation>
            <numerusform>%1 position</numerusform>
            <numerusform>%1 positions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln games</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bot moves</source>
        <translation>
            <numerusform>%Ln bot move</numerusform>
            <numerusform>%Ln bot moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shoal::ui::AnalysePage</name>
    <message numerus="yes">
        <source>%Ln games</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shoal::ui::DayChart</name>
    <message numerus="yes">
        <source>Last %Ln days</source>
        <translation>
            <numerusform>Last day</numerusform>
            <numerusform>Last %Ln days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shoal::ui::EngineList</name>
    <message numerus="yes">
        <source>%Ln of %1 play</source>
        <comment>engines</comment>
        <translation>
            <numerusform>%Ln of %1 plays</numerusform>
            <numerusform>%Ln of %1 play</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more remarks.</source>
        <translation>
            <numerusform>And one more remark.</numerusform>
            <numerusform>And %Ln more remarks.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shoal::ui::EnginePanel</name>
    <message numerus="yes">
        <source>Lines agree for %Ln plies</source>
        <translation>
            <numerusform>Lines agree for %Ln ply</numerusform>
            <numerusform>Lines agree for %Ln plies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lines agree for %Ln plies, and meet at %1</source>
        <translation>
            <numerusform>Lines agree for %Ln ply, and meet at %1</numerusform>
            <numerusform>Lines agree for %Ln plies, and meet at %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shoal::ui::FleetCard</name>
    <message numerus="yes">
        <source>%Ln workers</source>
        <translation>
            <numerusform>%Ln worker</numerusform>
            <numerusform>%Ln workers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln in trouble</source>
        <comment>workers</comment>
        <translation>
            <numerusform>%Ln in trouble</numerusform>
            <numerusform>%Ln in trouble</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cores at work</source>
        <translation>
            <numerusform>%Ln core at work</numerusform>
            <numerusform>%Ln cores at work</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shoal::ui::ForfeitsCard</name>
    <message numerus="yes">
        <source>%Ln games</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shoal::ui::GameTable</name>
    <message numerus="yes">
        <source>%L1 of %Ln positions</source>
        <translation>
            <numerusform>%L1 of %Ln position</numerusform>
            <numerusform>%L1 of %Ln positions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shoal::ui::InputRow</name>
    <message numerus="yes">
        <source>%Ln lines were skipped. The first: %1</source>
        <translation>
            <numerusform>One line was skipped: %1</numerusform>
            <numerusform>%Ln lines were skipped. The first: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shoal::ui::LlrChart</name>
    <message numerus="yes">
        <source>%1 after %Ln games, between %2 and %3</source>
        <translation>
            <numerusform>%1 after %Ln game, between %2 and %3</numerusform>
            <numerusform>%1 after %Ln games, between %2 and %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln games</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shoal::ui::PlayPage</name>
    <message numerus="yes">
        <source>%Ln games played</source>
        <translation>
            <numerusform>%Ln game played</numerusform>
            <numerusform>%Ln games played</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln games played</source>
        <translation>
            <numerusform>%L1 of %Ln game played</numerusform>
            <numerusform>%L1 of %Ln games played</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln running</source>
        <comment>games</comment>
        <translation>
            <numerusform>%Ln running</numerusform>
            <numerusform>%Ln running</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln games at once</source>
        <translation>
            <numerusform>%Ln game at once</numerusform>
            <numerusform>%Ln games at once</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shoal::ui::PlayerCard</name>
    <message numerus="yes">
        <source>%Ln inaccuracies</source>
        <translation>
            <numerusform>%Ln inaccuracy</numerusform>
            <numerusform>%Ln inaccuracies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistakes</source>
        <translation>
            <numerusform>%Ln mistake</numerusform>
            <numerusform>%Ln mistakes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln blunders</source>
        <translation>
            <numerusform>%Ln blunder</numerusform>
            <numerusform>%Ln blunders</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shoal::ui::PositionCard</name>
    <message numerus="yes">
        <source>in %Ln plies</source>
        <translation>
            <numerusform>in %Ln ply</numerusform>
            <numerusform>in %Ln plies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>in %Ln captures</source>
        <translation>
            <numerusform>in %Ln capture</numerusform>
            <numerusform>in %Ln captures</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shoal::ui::Scrubber</name>
    <message numerus="yes">
        <source>%Ln results and highlights lie ahead</source>
        <translation>
            <numerusform>%Ln result or highlight lies ahead</numerusform>
            <numerusform>%Ln results and highlights lie ahead</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shoal::ui::SetupView</name>
    <message numerus="yes">
        <source>%Ln engines</source>
        <translation>
            <numerusform>%Ln engine</numerusform>
            <numerusform>%Ln engines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>up to %Ln games</source>
        <translation>
            <numerusform>up to %Ln game</numerusform>
            <numerusform>up to %Ln games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %Ln games</source>
        <translation>
            <numerusform>about %Ln game</numerusform>
            <numerusform>about %Ln games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln games</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shoal::ui::ShareCard</name>
    <message numerus="yes">
        <source>At most %Ln games an hour</source>
        <translation>
            <numerusform>At most one game an hour</numerusform>
            <numerusform>At most %Ln games an hour</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shoal::ui::TournamentCard</name>
    <message numerus="yes">
        <source>%Ln processors</source>
        <translation>
            <numerusform>%Ln processor</numerusform>
            <numerusform>%Ln processors</numerusform>
        </translation>
    </message>
</context>
</TS>
