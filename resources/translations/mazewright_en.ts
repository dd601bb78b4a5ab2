<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>BookPage</name>
    <message numerus="yes">
        <source>%n maze(s), with their solution(s)</source>
        <translation>
            <numerusform>%n maze, with its solution</numerusform>
            <numerusform>%n mazes, with their solutions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CauseText</name>
    <message numerus="yes">
        <source>the level cannot be won, as the gem(s) at %1 cannot be reached</source>
        <translation>
            <numerusform>the level cannot be won, as the gem at %1 cannot be reached</numerusform>
            <numerusform>the level cannot be won, as the gems at %1 cannot be reached</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the level cannot be won, as there are too few crates: %1 for %n pad(s)</source>
        <translation>
            <numerusform>the level cannot be won, as there are too few crates: %1 for %n pad</numerusform>
            <numerusform>the level cannot be won, as there are too few crates: %1 for %n pads</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the level cannot be won, as the crate(s) at %1 can never reach a pad</source>
        <translation>
            <numerusform>the level cannot be won, as the crate at %1 can never reach a pad</numerusform>
            <numerusform>the level cannot be won, as the crates at %1 can never reach a pad</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the level cannot be won, as no crate can be pushed to the pad(s) at %1</source>
        <translation>
            <numerusform>the level cannot be won, as no crate can be pushed to the pad at %1</numerusform>
            <numerusform>the level cannot be won, as no crate can be pushed to the pads at %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the level cannot be won, but could be without the %1 at any one of %2</source>
        <translation>
            <numerusform>the level cannot be won, but could be without the %1 at %2</numerusform>
            <numerusform>the level cannot be won, but could be without the %1 at any one of %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CheckCommand</name>
    <message numerus="yes">
        <source>ok, a lesson of %n step(s)</source>
        <translation>
            <numerusform>ok, a lesson of %n step</numerusform>
            <numerusform>ok, a lesson of %n steps</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CheckedMap</name>
    <message numerus="yes">
        <source>%n map(s): %1 valid, %2 not valid</source>
        <translation>
            <numerusform>%n map: %1 valid, %2 not valid</numerusform>
            <numerusform>%n maps: %1 valid, %2 not valid</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>skipped %n entries that are hidden or are not maps</source>
        <translation>
            <numerusform>skipped %n entry that is hidden or is not a map</numerusform>
            <numerusform>skipped %n entries that are hidden or are not maps</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ClassSetCommand</name>
    <message numerus="yes">
        <source>The file has %n name(s), but needs from 1 to %1.</source>
        <translation>
            <numerusform>The file has %n name, but needs from 1 to %1.</numerusform>
            <numerusform>The file has %n names, but needs from 1 to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>only %n different maze(s) were found at %1; choose a larger --size</source>
        <translation>
            <numerusform>only %n different maze was found at %1; choose a larger --size</numerusform>
            <numerusform>only %n different mazes were found at %1; choose a larger --size</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Documents</name>
    <message numerus="yes">
        <source>the file has more than the limit of %n value(s); in Tiled, save the layers as Base64 with zlib</source>
        <translation>
            <numerusform>the file has more than the limit of %n value; in Tiled, save the layers as Base64 with zlib</numerusform>
            <numerusform>the file has more than the limit of %n values; in Tiled, save the layers as Base64 with zlib</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Grader</name>
    <message numerus="yes">
        <source>%n fail a condition</source>
        <translation>
            <numerusform>%n fails a condition</numerusform>
            <numerusform>%n fail a condition</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n are copies</source>
        <translation>
            <numerusform>%n is a copy</numerusform>
            <numerusform>%n are copies</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GrowText</name>
    <message numerus="yes">
        <source>none of %n attempt(s) could be won as asked: the pieces may need more room or fewer walls</source>
        <translation>
            <numerusform>none of %n attempt could be won as asked: the pieces may need more room or fewer walls</numerusform>
            <numerusform>none of %n attempts could be won as asked: the pieces may need more room or fewer walls</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LayerData</name>
    <message numerus="yes">
        <source>a tile layer inflates to more than the limit of %n cell(s) a side</source>
        <translation>
            <numerusform>a tile layer inflates to more than the limit of %n cell a side</numerusform>
            <numerusform>a tile layer inflates to more than the limit of %n cells a side</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LessonChecker</name>
    <message numerus="yes">
        <source>It needs a valid map of at most %n state(s).</source>
        <translation>
            <numerusform>It needs a valid map of at most %n state.</numerusform>
            <numerusform>It needs a valid map of at most %n states.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message numerus="yes">
        <source>A question needs from 2 to %n answer(s).</source>
        <translation>
            <numerusform>A question needs from 2 to %n answer.</numerusform>
            <numerusform>A question needs from 2 to %n answers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each answer needs from 1 to %n character(s).</source>
        <translation>
            <numerusform>Each answer needs from 1 to %n character.</numerusform>
            <numerusform>Each answer needs from 1 to %n characters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It must be text of 1 to %n character(s).</source>
        <translation>
            <numerusform>It must be text of 1 to %n character.</numerusform>
            <numerusform>It must be text of 1 to %n characters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It must be a list of rows, with 1 to %n cell(s) in all.</source>
        <translation>
            <numerusform>It must be a list of rows, with 1 to %n cell in all.</numerusform>
            <numerusform>It must be a list of rows, with 1 to %n cells in all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It must be a list of 1 to %n step(s).</source>
        <translation>
            <numerusform>It must be a list of 1 to %n step.</numerusform>
            <numerusform>It must be a list of 1 to %n steps.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LevelReader</name>
    <message numerus="yes">
        <source>the level has more than the limit of %n field(s)</source>
        <translation>
            <numerusform>the level has more than the limit of %n field</numerusform>
            <numerusform>the level has more than the limit of %n fields</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the field on line %1 is longer than the limit of %n character(s)</source>
        <translation>
            <numerusform>the field on line %1 is longer than the limit of %n character</numerusform>
            <numerusform>the field on line %1 is longer than the limit of %n characters</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Limits</name>
    <message numerus="yes">
        <source>the map has more than the limit of %n row(s)</source>
        <translation>
            <numerusform>the map has more than the limit of %n row</numerusform>
            <numerusform>the map has more than the limit of %n rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>line %1 has more than the limit of %n column(s)</source>
        <translation>
            <numerusform>line %1 has more than the limit of %n column</numerusform>
            <numerusform>line %1 has more than the limit of %n columns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Literals</name>
    <message numerus="yes">
        <source>brackets are nested deeper than the limit of %n level(s)</source>
        <translation>
            <numerusform>brackets are nested deeper than the limit of %n level</numerusform>
            <numerusform>brackets are nested deeper than the limit of %n levels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MapCard</name>
    <message numerus="yes">
        <source>A lesson in %n step(s)</source>
        <translation>
            <numerusform>A lesson in %n step</numerusform>
            <numerusform>A lesson in %n steps</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MapFile</name>
    <message numerus="yes">
        <source>nothing arrived for %n second(s); give a slow stream on standard input, as -</source>
        <translation>
            <numerusform>nothing arrived for %n second; give a slow stream on standard input, as -</numerusform>
            <numerusform>nothing arrived for %n seconds; give a slow stream on standard input, as -</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MovementText</name>
    <message numerus="yes">
        <source>“%1” is no step, which goes at most %n row(s) and %n column(s) and has no opposite letters</source>
        <translation>
            <numerusform>“%1” is no step, which goes at most %n row and %n column and has no opposite letters</numerusform>
            <numerusform>“%1” is no step, which goes at most %n rows and %n columns and has no opposite letters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>there are more than %n step(s)</source>
        <translation>
            <numerusform>there is more than %n step</numerusform>
            <numerusform>there are more than %n steps</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MovingAi</name>
    <message numerus="yes">
        <source>the file is cut short: its header says %n row(s), but it has %1</source>
        <translation>
            <numerusform>the file is cut short: its header says %n row, but it has %1</numerusform>
            <numerusform>the file is cut short: its header says %n rows, but it has %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NoteText</name>
    <message numerus="yes">
        <source>skipped %n blank line(s) outside the map</source>
        <translation>
            <numerusform>skipped %n blank line outside the map</numerusform>
            <numerusform>skipped %n blank lines outside the map</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>dropped blanks from the end(s) of %n row(s)</source>
        <translation>
            <numerusform>dropped blanks from the end of %n row</numerusform>
            <numerusform>dropped blanks from the ends of %n rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>dropped %n blank column(s) at the left</source>
        <translation>
            <numerusform>dropped %n blank column at the left</numerusform>
            <numerusform>dropped %n blank columns at the left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>dropped %n blank column(s) at the right</source>
        <translation>
            <numerusform>dropped %n blank column at the right</numerusform>
            <numerusform>dropped %n blank columns at the right</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>kept %n blank column(s) at the right as floor</source>
        <translation>
            <numerusform>kept %n blank column at the right as floor</numerusform>
            <numerusform>kept %n blank columns at the right as floor</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>padded row(s) %1 with floor</source>
        <translation>
            <numerusform>padded row %1 with floor</numerusform>
            <numerusform>padded rows %1 with floor</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>put the exit at %1, the nearest of the goal&apos;s %n room(s)</source>
        <translation>
            <numerusform>put the exit at %1, the nearest of the goal&apos;s %n room</numerusform>
            <numerusform>put the exit at %1, the nearest of the goal&apos;s %n rooms</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>read the tile layer(s) “%1”</source>
        <translation>
            <numerusform>read the tile layer “%1”</numerusform>
            <numerusform>read the tile layers “%1”</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>read the tile layer(s) “%1”, with %2 where they have no tile</source>
        <extracomment>%2 is such as &quot;floor&quot;.</extracomment>
        <translation>
            <numerusform>read the tile layer “%1”, with %2 where it has no tile</numerusform>
            <numerusform>read the tile layers “%1”, with %2 where they have no tile</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>took the largest of %n list(s), which begins on line %1</source>
        <translation>
            <numerusform>took the largest of %n list, which begins on line %1</numerusform>
            <numerusform>took the largest of %n lists, which begins on line %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Phrases</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won in %n move(s)</source>
        <translation>
            <numerusform>Won in %n move</numerusform>
            <numerusform>Won in %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shortest possible is %n move(s): a perfect route!</source>
        <translation>
            <numerusform>The shortest possible is %n move: a perfect route!</numerusform>
            <numerusform>The shortest possible is %n moves: a perfect route!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shortest possible is %n move(s), %1 fewer.</source>
        <translation>
            <numerusform>The shortest possible is %n move, %1 fewer.</numerusform>
            <numerusform>The shortest possible is %n moves, %1 fewer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n star(s)</source>
        <translation>
            <numerusform>%1 of %n star</numerusform>
            <numerusform>%1 of %n stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Two stars allow %n move(s).</source>
        <translation>
            <numerusform>Two stars allow %n move.</numerusform>
            <numerusform>Two stars allow %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Three stars need %n move(s).</source>
        <translation>
            <numerusform>Three stars need %n move.</numerusform>
            <numerusform>Three stars need %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n gem(s)</source>
        <translation>
            <numerusform>%n gem</numerusform>
            <numerusform>%n gems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n gem(s) still missing.</source>
        <translation>
            <numerusform>%n gem still missing.</numerusform>
            <numerusform>%n gems still missing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>row %1 has %n cell(s), but the map is %2 wide</source>
        <translation>
            <numerusform>row %1 has %n cell, but the map is %2 wide</numerusform>
            <numerusform>row %1 has %n cells, but the map is %2 wide</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>there are %n start(s), at %1; a map has one</source>
        <translation>
            <numerusform>there is %n start, at %1; a map has one</numerusform>
            <numerusform>there are %n starts, at %1; a map has one</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>there are %n exit(s), at %1; a map has one</source>
        <translation>
            <numerusform>there is %n exit, at %1; a map has one</numerusform>
            <numerusform>there are %n exits, at %1; a map has one</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Since the game began, the fox has made %n move(s).</source>
        <translation>
            <numerusform>Since the game began, the fox has made %n move.</numerusform>
            <numerusform>Since the game began, the fox has made %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s), to %1</source>
        <translation>
            <numerusform>%n cell, to %1</numerusform>
            <numerusform>%n cells, to %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s), to %1</source>
        <translation>
            <numerusform>%n step, to %1</numerusform>
            <numerusform>%n steps, to %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 have a crate</source>
        <extracomment>Both numbers count pads.</extracomment>
        <translation>
            <numerusform>%n of %1 has a crate</numerusform>
            <numerusform>%n of %1 have a crate</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>observe(): %n number(s), 0.5 at [%1]</source>
        <translation>
            <numerusform>observe(): %n number, 0.5 at [%1]</numerusform>
            <numerusform>observe(): %n numbers, 0.5 at [%1]</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PieceText</name>
    <message numerus="yes">
        <source>A move into mud costs %n time(s) as much as any other.</source>
        <translation>
            <numerusform>A move into mud costs %n time as much as any other.</numerusform>
            <numerusform>A move into mud costs %n times as much as any other.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the crate(s) at %1</source>
        <translation>
            <numerusform>the crate at %1</numerusform>
            <numerusform>the crates at %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the pit(s) filled at %1</source>
        <translation>
            <numerusform>the pit filled at %1</numerusform>
            <numerusform>the pits filled at %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlanCommand</name>
    <message numerus="yes">
        <source>The start is worth %1, after %n sweep(s).</source>
        <translation>
            <numerusform>The start is worth %1, after %n sweep.</numerusform>
            <numerusform>The start is worth %1, after %n sweeps.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlanText</name>
    <message numerus="yes">
        <source>a plan takes up to %n state(s) of a board that changes, and this level has more</source>
        <translation>
            <numerusform>a plan takes up to %n state of a board that changes, and this level has more</numerusform>
            <numerusform>a plan takes up to %n states of a board that changes, and this level has more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a plan takes up to %n state(s), and this map has %1</source>
        <translation>
            <numerusform>a plan takes up to %n state, and this map has %1</numerusform>
            <numerusform>a plan takes up to %n states, and this map has %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the values still change by %1 after %n sweep(s), as rewards add up for ever in a game that need not end; choose a lower discount</source>
        <translation>
            <numerusform>the values still change by %1 after %n sweep, as rewards add up for ever in a game that need not end; choose a lower discount</numerusform>
            <numerusform>the values still change by %1 after %n sweeps, as rewards add up for ever in a game that need not end; choose a lower discount</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the budget of updates ran out after %n sweep(s), while the values still changed by %1; a lower discount needs fewer sweeps</source>
        <translation>
            <numerusform>the budget of updates ran out after %n sweep, while the values still changed by %1; a lower discount needs fewer sweeps</numerusform>
            <numerusform>the budget of updates ran out after %n sweeps, while the values still changed by %1; a lower discount needs fewer sweeps</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Play</name>
    <message numerus="yes">
        <source>Not over: at %1 after %n move(s).</source>
        <translation>
            <numerusform>Not over: at %1 after %n move.</numerusform>
            <numerusform>Not over: at %1 after %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n later action(s) were ignored.</source>
        <translation>
            <numerusform>%n later action was ignored.</numerusform>
            <numerusform>%n later actions were ignored.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayStatus</name>
    <message numerus="yes">
        <source>Won the race in %n move(s)</source>
        <translation>
            <numerusform>Won the race in %n move</numerusform>
            <numerusform>Won the race in %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The rival reached the treasure first. You had %n move(s) to go.</source>
        <translation>
            <numerusform>The rival reached the treasure first. You had %n move to go.</numerusform>
            <numerusform>The rival reached the treasure first. You had %n moves to go.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProblemText</name>
    <message numerus="yes">
        <source>the level is too complex to prove, as no win lies within %n state(s)</source>
        <translation>
            <numerusform>the level is too complex to prove, as no win lies within %n state</numerusform>
            <numerusform>the level is too complex to prove, as no win lies within %n states</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the level is too complex to prove, as its crates and cracked floor take more than %n bit(s) in each state</source>
        <translation>
            <numerusform>the level is too complex to prove, as its crates and cracked floor take more than %n bit in each state</numerusform>
            <numerusform>the level is too complex to prove, as its crates and cracked floor take more than %n bits in each state</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the level is too complex to prove, as it has more than %1 key letters and gems; remove %n gem(s) or key letter(s)</source>
        <translation>
            <numerusform>the level is too complex to prove, as it has more than %1 key letters and gems; remove %n gem or key letter</numerusform>
            <numerusform>the level is too complex to prove, as it has more than %1 key letters and gems; remove %n gems or key letters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>remove %n gem(s) or key letter(s), allow every turn, or make it smaller</source>
        <translation>
            <numerusform>remove %n gem or key letter, allow every turn, or make it smaller</numerusform>
            <numerusform>remove %n gems or key letters, allow every turn, or make it smaller</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the level is too complex to prove, as rows × columns × 2^(key letters + gems) × %n heading(s) is over %1</source>
        <translation>
            <numerusform>the level is too complex to prove, as rows × columns × 2^(key letters + gems) × %n heading is over %1</numerusform>
            <numerusform>the level is too complex to prove, as rows × columns × 2^(key letters + gems) × %n headings is over %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a level with pieces or a movement has at most %n cell(s); make it smaller, or remove those</source>
        <translation>
            <numerusform>a level with pieces or a movement has at most %n cell; make it smaller, or remove those</numerusform>
            <numerusform>a level with pieces or a movement has at most %n cells; make it smaller, or remove those</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the level is too complex to prove, as rows × columns × 2^(key letters + gems) is over %1; remove %n gem(s) or key letter(s), or make it smaller</source>
        <translation>
            <numerusform>the level is too complex to prove, as rows × columns × 2^(key letters + gems) is over %1; remove %n gem or key letter, or make it smaller</numerusform>
            <numerusform>the level is too complex to prove, as rows × columns × 2^(key letters + gems) is over %1; remove %n gems or key letters, or make it smaller</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the file may be cut short: its first line says %n row(s), but it has %1</source>
        <translation>
            <numerusform>the file may be cut short: its first line says %n row, but it has %1</numerusform>
            <numerusform>the file may be cut short: its first line says %n rows, but it has %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 stands %n times, at %2; portals come in pairs</source>
        <extracomment>%1 is such as &quot;portal 1&quot;, and %2 is a list of cells.</extracomment>
        <translation>
            <numerusform>%1 at %2 has no twin; portals come in pairs</numerusform>
            <numerusform>%1 stands %n times, at %2; portals come in pairs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>there are %n chaser(s), at %1; a level has at most one</source>
        <translation>
            <numerusform>there is %n chaser, at %1; a level has at most one</numerusform>
            <numerusform>there are %n chasers, at %1; a level has at most one</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more problem(s)</source>
        <translation>
            <numerusform>and %n more problem</numerusform>
            <numerusform>and %n more problems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete the character(s) at %1</source>
        <translation>
            <numerusform>Delete the character at %1</numerusform>
            <numerusform>Delete the characters at %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Open the wall(s) at %1: %2</source>
        <extracomment>%1 is a list of cells, and %2 the length of the best route then, such as &quot;8 moves&quot;.</extracomment>
        <translation>
            <numerusform>Open the wall at %1: %2</numerusform>
            <numerusform>Open the walls at %1: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make the best route the solution: %n move(s)</source>
        <translation>
            <numerusform>Make the best route the solution: %n move</numerusform>
            <numerusform>Make the best route the solution: %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep the route that you played as the solution: %n move(s)</source>
        <translation>
            <numerusform>Keep the route that you played as the solution: %n move</numerusform>
            <numerusform>Keep the route that you played as the solution: %n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProgrammingTask</name>
    <message numerus="yes">
        <source>A program is tried on up to %n maze(s), and the set “%1” has more.</source>
        <translation>
            <numerusform>A program is tried on up to %n maze, and the set “%1” has more.</numerusform>
            <numerusform>A program is tried on up to %n mazes, and the set “%1” has more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RecipeText</name>
    <message numerus="yes">
        <source>%n attempt(s)</source>
        <translation>
            <numerusform>%n attempt</numerusform>
            <numerusform>%n attempts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gave no route of about %n move(s)</source>
        <extracomment>%1 is such as &quot;100 attempts&quot;.</extracomment>
        <translation>
            <numerusform>%1 gave no route of about %n move</numerusform>
            <numerusform>%1 gave no route of about %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gave no route of at least %n move(s)</source>
        <translation>
            <numerusform>%1 gave no route of at least %n move</numerusform>
            <numerusform>%1 gave no route of at least %n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Referee</name>
    <message numerus="yes">
        <source>the program had not arrived after %n turn(s); look for a loop, or for a move that is refused again and again</source>
        <translation>
            <numerusform>the program had not arrived after %n turn; look for a loop, or for a move that is refused again and again</numerusform>
            <numerusform>the program had not arrived after %n turns; look for a loop, or for a move that is refused again and again</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RoomTable</name>
    <message numerus="yes">
        <source>the file is cut short or damaged: its hexadecimal rooms end after %n row(s), without an outer wall</source>
        <translation>
            <numerusform>the file is cut short or damaged: its hexadecimal rooms end after %n row, without an outer wall</numerusform>
            <numerusform>the file is cut short or damaged: its hexadecimal rooms end after %n rows, without an outer wall</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RunReport</name>
    <message numerus="yes">
        <source>Won %1 of %n game(s)</source>
        <translation>
            <numerusform>Won %1 of %n game</numerusform>
            <numerusform>Won %1 of %n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RunText</name>
    <message numerus="yes">
        <source>An import did not finish in %n second(s), so the program was stopped.</source>
        <translation>
            <numerusform>An import did not finish in %n second, so the program was stopped.</numerusform>
            <numerusform>An import did not finish in %n seconds, so the program was stopped.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %n turn(s) this looked like an endless loop, so it was stopped. %1</source>
        <translation>
            <numerusform>After %n turn this looked like an endless loop, so it was stopped. %1</numerusform>
            <numerusform>After %n turns this looked like an endless loop, so it was stopped. %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScoreText</name>
    <message numerus="yes">
        <source>You lead by %n move(s)</source>
        <translation>
            <numerusform>You lead by %n move</numerusform>
            <numerusform>You lead by %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The rival leads by %n move(s)</source>
        <translation>
            <numerusform>The rival leads by %n move</numerusform>
            <numerusform>The rival leads by %n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SearchText</name>
    <message numerus="yes">
        <source>It dropped %n entries that were expanded already.</source>
        <translation>
            <numerusform>It dropped %n entry that was expanded already.</numerusform>
            <numerusform>It dropped %n entries that were expanded already.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its route takes %n move(s), but the best takes %1.</source>
        <translation>
            <numerusform>Its route takes %n move, but the best takes %1.</numerusform>
            <numerusform>Its route takes %n moves, but the best takes %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SetEditor</name>
    <message numerus="yes">
        <source>A task may have up to %n character(s).</source>
        <translation>
            <numerusform>A task may have up to %n character.</numerusform>
            <numerusform>A task may have up to %n characters.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SetFile</name>
    <message numerus="yes">
        <source>Its “note” may have up to %n character(s).</source>
        <translation>
            <numerusform>Its “note” may have up to %n character.</numerusform>
            <numerusform>Its “note” may have up to %n characters.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SetPuzzles</name>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n level</numerusform>
            <numerusform>%n levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lesson(s)</source>
        <translation>
            <numerusform>%n lesson</numerusform>
            <numerusform>%n lessons</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Sheets</name>
    <message numerus="yes">
        <source>This is one of %n that are as cheap, and each of them is right.</source>
        <translation>
            <numerusform>No other is as cheap.</numerusform>
            <numerusform>This is one of %n that are as cheap, and each of them is right.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is one of %n that are as short, and each of them is right.</source>
        <translation>
            <numerusform>No other is as short.</numerusform>
            <numerusform>This is one of %n that are as short, and each of them is right.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The other %n move(s) are on the map only.</source>
        <translation>
            <numerusform>The other %n move is on the map only.</numerusform>
            <numerusform>The other %n moves are on the map only.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The cheapest route costs %1, in %n move(s).</source>
        <translation>
            <numerusform>The cheapest route costs %1, in %n move.</numerusform>
            <numerusform>The cheapest route costs %1, in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shortest route takes %n move(s).</source>
        <translation>
            <numerusform>The shortest route takes %n move.</numerusform>
            <numerusform>The shortest route takes %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Sketch</name>
    <message numerus="yes">
        <source>A map has at most %n cell(s) a side, so enlarge it less.</source>
        <translation>
            <numerusform>A map has at most %n cell a side, so enlarge it less.</numerusform>
            <numerusform>A map has at most %n cells a side, so enlarge it less.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SolutionText</name>
    <message numerus="yes">
        <source>the solution ends at %1 after %n move(s), without a win</source>
        <translation>
            <numerusform>the solution ends at %1 after %n move, without a win</numerusform>
            <numerusform>the solution ends at %1 after %n moves, without a win</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a shortcut takes %n move(s) where the solution takes %1: %2</source>
        <extracomment>%1 is a number. %2 is a complete statement, such as &quot;it skips key a at (2, 3)&quot;.</extracomment>
        <translation>
            <numerusform>a shortcut takes %n move where the solution takes %1: %2</numerusform>
            <numerusform>a shortcut takes %n moves where the solution takes %1: %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Solve</name>
    <message numerus="yes">
        <source>%n move(s) at a cost of %1, with %2 expanded.</source>
        <translation>
            <numerusform>%n move at a cost of %1, with %2 expanded.</numerusform>
            <numerusform>%n moves at a cost of %1, with %2 expanded.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 at a cost of %2, one of %n cheapest routes</source>
        <extracomment>%1 is such as &quot;8 moves&quot;.</extracomment>
        <translation>
            <numerusform>%1 at a cost of %2, the only cheapest route</numerusform>
            <numerusform>%1 at a cost of %2, one of %n cheapest routes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 at a cost of %2, one of at least %n cheapest route(s)</source>
        <translation>
            <numerusform>%1 at a cost of %2, one of at least %n cheapest route</numerusform>
            <numerusform>%1 at a cost of %2, one of at least %n cheapest routes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, one of %n shortest routes</source>
        <extracomment>%1 is such as &quot;8 moves&quot;.</extracomment>
        <translation>
            <numerusform>%1, the only shortest route</numerusform>
            <numerusform>%1, one of %n shortest routes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, one of at least %n shortest route(s)</source>
        <translation>
            <numerusform>%1, one of at least %n shortest route</numerusform>
            <numerusform>%1, one of at least %n shortest routes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>this search meets more than %n state(s) here; without --algorithm a best route is found</source>
        <translation>
            <numerusform>this search meets more than %n state here; without --algorithm a best route is found</numerusform>
            <numerusform>this search meets more than %n states here; without --algorithm a best route is found</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StatisticsText</name>
    <message numerus="yes">
        <source>move(s)</source>
        <translation>
            <numerusform>move</numerusform>
            <numerusform>moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>shortest route(s)</source>
        <translation>
            <numerusform>shortest route</numerusform>
            <numerusform>shortest routes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>dead end(s)</source>
        <translation>
            <numerusform>dead end</numerusform>
            <numerusform>dead ends</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>junction(s)</source>
        <translation>
            <numerusform>junction</numerusform>
            <numerusform>junctions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>loop(s)</source>
        <translation>
            <numerusform>loop</numerusform>
            <numerusform>loops</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>state(s)</source>
        <translation>
            <numerusform>state</numerusform>
            <numerusform>states</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>idle piece(s)</source>
        <translation>
            <numerusform>idle piece</numerusform>
            <numerusform>idle pieces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s), difficulty %1 of %2</source>
        <translation>
            <numerusform>%n move, difficulty %1 of %2</numerusform>
            <numerusform>%n moves, difficulty %1 of %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 point(s)</source>
        <translation>
            <numerusform>%1 point</numerusform>
            <numerusform>%1 points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SymbolGrid</name>
    <message numerus="yes">
        <source>its %n collectible(s) are more than a level can have as gems, and as floor they are not checked</source>
        <translation>
            <numerusform>its %n collectible is more than a level can have as gems, and as floor they are not checked</numerusform>
            <numerusform>its %n collectibles are more than a level can have as gems, and as floor they are not checked</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TiledReader</name>
    <message numerus="yes">
        <source>nothing says whether the tile(s) %1 are wall, floor, start or exit</source>
        <translation>
            <numerusform>nothing says whether the tile %1 is wall, floor, start or exit</numerusform>
            <numerusform>nothing says whether the tiles %1 are wall, floor, start or exit</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>its layers have more than the limit of %n different tile(s)</source>
        <translation>
            <numerusform>its layers have more than the limit of %n different tile</numerusform>
            <numerusform>its layers have more than the limit of %n different tiles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TiledText</name>
    <message numerus="yes">
        <source>its tile sets have more than the limit of %n labelled tile(s)</source>
        <translation>
            <numerusform>its tile sets have more than the limit of %n labelled tile</numerusform>
            <numerusform>its tile sets have more than the limit of %n labelled tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>its tile layers have more than the limit of %n cell(s)</source>
        <translation>
            <numerusform>its tile layers have more than the limit of %n cell</numerusform>
            <numerusform>its tile layers have more than the limit of %n cells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TrainingText</name>
    <message numerus="yes">
        <source>From S it takes %n move(s), a best route.</source>
        <translation>
            <numerusform>From S it takes %n move, a best route.</numerusform>
            <numerusform>From S it takes %n moves, a best route.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From S it takes %n move(s), but the shortest route takes %1.</source>
        <translation>
            <numerusform>From S it takes %n move, but the shortest route takes %1.</numerusform>
            <numerusform>From S it takes %n moves, but the shortest route takes %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the %1 takes up to %n state(s), and the pieces that change this level&apos;s board give it more</source>
        <translation>
            <numerusform>the %1 takes up to %n state, and the pieces that change this level&apos;s board give it more</numerusform>
            <numerusform>the %1 takes up to %n states, and the pieces that change this level&apos;s board give it more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the %1 takes up to %n state(s), and this level has %2: %3 for each of its %4</source>
        <extracomment>%1 is the learner, %2 and %3 are numbers, and %4 is such as &quot;5 headings&quot;.</extracomment>
        <translation>
            <numerusform>the %1 takes up to %n state, and this level has %2: %3 for each of its %4</numerusform>
            <numerusform>the %1 takes up to %n states, and this level has %2: %3 for each of its %4</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n heading(s)</source>
        <translation>
            <numerusform>%n heading</numerusform>
            <numerusform>%n headings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the %1 takes up to %n state(s), and this level has %2: its %3, doubled for each key letter and gem</source>
        <extracomment>%1 is the learner, %2 is a number, and %3 is such as &quot;64 cells&quot;.</extracomment>
        <translation>
            <numerusform>the %1 takes up to %n state, and this level has %2: its %3, doubled for each key letter and gem</numerusform>
            <numerusform>the %1 takes up to %n states, and this level has %2: its %3, doubled for each key letter and gem</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n cell</numerusform>
            <numerusform>%n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the %1 takes maps of up to %n cell(s), and this %2 map has %3</source>
        <translation>
            <numerusform>the %1 takes maps of up to %n cell, and this %2 map has %3</numerusform>
            <numerusform>the %1 takes maps of up to %n cells, and this %2 map has %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 episode(s)</source>
        <translation>
            <numerusform>%1 episode</numerusform>
            <numerusform>%1 episodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 update(s)</source>
        <translation>
            <numerusform>%1 update</numerusform>
            <numerusform>%1 updates</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ValuesFile</name>
    <message numerus="yes">
        <source>The row q[%1] must be %n number(s), for %2.</source>
        <translation>
            <numerusform>The row q[%1] must be %n number, for %2.</numerusform>
            <numerusform>The row q[%1] must be %n numbers, for %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its map has more than %n state(s).</source>
        <translation>
            <numerusform>Its map has more than %n state.</numerusform>
            <numerusform>Its map has more than %n states.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“q” has %n row(s), but needs one for each of the map&apos;s %1, walls included.</source>
        <translation>
            <numerusform>“q” has %n row, but needs one for each of the map&apos;s %1, walls included.</numerusform>
            <numerusform>“q” has %n rows, but needs one for each of the map&apos;s %1, walls included.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n state(s)</source>
        <translation>
            <numerusform>%n state</numerusform>
            <numerusform>%n states</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Verdicts</name>
    <message numerus="yes">
        <source>%1: %2, %3, cheapest route %n move(s)</source>
        <extracomment>%1 is a file, %2 is &quot;ok&quot;, and %3 is the map&apos;s size.</extracomment>
        <translation>
            <numerusform>%1: %2, %3, cheapest route %n move</numerusform>
            <numerusform>%1: %2, %3, cheapest route %n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WebLevel</name>
    <message numerus="yes">
        <source>Fog hides every cell until you have come within %n cell(s) of it. Only the exit shows through.</source>
        <translation>
            <numerusform>Fog hides every cell until you have come within %n cell of it. Only the exit shows through.</numerusform>
            <numerusform>Fog hides every cell until you have come within %n cells of it. Only the exit shows through.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mazewright::CardModel</name>
    <message numerus="yes">
        <source>%n move(s) (%1)</source>
        <translation>
            <numerusform>%n move (%1)</numerusform>
            <numerusform>%n moves (%1)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mazewright::CodeTrials</name>
    <message numerus="yes">
        <source>Try on the Task&apos;s %n &amp;Maze(s)</source>
        <translation>
            <numerusform>Try on the Task&apos;s &amp;Maze</numerusform>
            <numerusform>Try on the Task&apos;s %n &amp;Mazes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Try on %n &amp;Maze(s)</source>
        <translation>
            <numerusform>Try on %n &amp;Maze</numerusform>
            <numerusform>Try on %n &amp;Mazes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mazewright::CompareView</name>
    <message numerus="yes">
        <source>%n move(s) against %1.</source>
        <translation>
            <numerusform>%n move against %1.</numerusform>
            <numerusform>%n moves against %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mazewright::EditActivity</name>
    <message numerus="yes">
        <source>Your route of %n move(s) is the level&apos;s solution now.</source>
        <translation>
            <numerusform>Your route of %n move is the level&apos;s solution now.</numerusform>
            <numerusform>Your route of %n moves is the level&apos;s solution now.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mazewright::EndingDialog</name>
    <message numerus="yes">
        <source>That is %1 of %n level(s), with %2.</source>
        <extracomment>%2 is such as &quot;5 of 9 stars&quot;.</extracomment>
        <translation>
            <numerusform>That is %1 of %n level, with %2.</numerusform>
            <numerusform>That is %1 of %n levels, with %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mazewright::ExportDialog</name>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n level</numerusform>
            <numerusform>%n levels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mazewright::GenerateDialog</name>
    <message numerus="yes">
        <source>The shortest route is %n move(s), difficulty %1 of %2.</source>
        <translation>
            <numerusform>The shortest route is %n move, difficulty %1 of %2.</numerusform>
            <numerusform>The shortest route is %n moves, difficulty %1 of %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mazewright::LayersView</name>
    <message numerus="yes">
        <source>P at %1, %n move(s)
• visited</source>
        <translation>
            <numerusform>P at %1, %n move
• visited</numerusform>
            <numerusform>P at %1, %n moves
• visited</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mazewright::LearnerActivity</name>
    <message numerus="yes">
        <source>It won in %n move(s)</source>
        <translation>
            <numerusform>It won in %n move</numerusform>
            <numerusform>It won in %n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mazewright::LearnerPanel</name>
    <message numerus="yes">
        <source>%n move(s) a second</source>
        <translation>
            <numerusform>%n move a second</numerusform>
            <numerusform>%n moves a second</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dotted: the curve of the %1, and its route of %n move(s).</source>
        <translation>
            <numerusform>Dotted: the curve of the %1, and its route of %n move.</numerusform>
            <numerusform>Dotted: the curve of the %1, and its route of %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mazewright::LessonDocument</name>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n step</numerusform>
            <numerusform>%n steps</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mazewright::LessonRecording</name>
    <message numerus="yes">
        <source>A step says at most %n character(s).</source>
        <translation>
            <numerusform>A step says at most %n character.</numerusform>
            <numerusform>A step says at most %n characters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A lesson has at most %n step(s).</source>
        <translation>
            <numerusform>A lesson has at most %n step.</numerusform>
            <numerusform>A lesson has at most %n steps.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mazewright::MapActions</name>
    <message numerus="yes">
        <source>A map has at most %n cell(s) a side.</source>
        <translation>
            <numerusform>A map has at most %n cell a side.</numerusform>
            <numerusform>A map has at most %n cells a side.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mazewright::MarkingForm</name>
    <message numerus="yes">
        <source>The %n practice maze(s) of Code</source>
        <translation>
            <numerusform>The %n practice maze of Code</numerusform>
            <numerusform>The %n practice mazes of Code</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mazewright::MovementActivity</name>
    <message numerus="yes">
        <source>Moves takes maps of up to %n cell(s).</source>
        <translation>
            <numerusform>Moves takes maps of up to %n cell.</numerusform>
            <numerusform>Moves takes maps of up to %n cells.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mazewright::MovementForm</name>
    <message numerus="yes">
        <source>A movement has at most %n step(s).</source>
        <translation>
            <numerusform>A movement has at most %n step.</numerusform>
            <numerusform>A movement has at most %n steps.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mazewright::MovementStudy</name>
    <message numerus="yes">
        <source>The fox can get to %1 of the %n open cell(s).</source>
        <translation>
            <numerusform>The fox can get to %1 of the %n open cell.</numerusform>
            <numerusform>The fox can get to %1 of the %n open cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n best route(s).</source>
        <translation>
            <numerusform>There is one best route.</numerusform>
            <numerusform>There are %n best routes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exit in %n move(s)</source>
        <translation>
            <numerusform>Exit in %n move</numerusform>
            <numerusform>Exit in %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Neither reaches the exit: %1 gets to %n cell(s), and %2 to %3.</source>
        <translation>
            <numerusform>Neither reaches the exit: %1 gets to %n cell, and %2 to %3.</numerusform>
            <numerusform>Neither reaches the exit: %1 gets to %n cells, and %2 to %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 reaches the exit in %n move(s), and %2 never does.</source>
        <translation>
            <numerusform>%1 reaches the exit in %n move, and %2 never does.</numerusform>
            <numerusform>%1 reaches the exit in %n moves, and %2 never does.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n move(s), which is %2 fewer than %3.</source>
        <translation>
            <numerusform>%1 takes %n move, which is %2 fewer than %3.</numerusform>
            <numerusform>%1 takes %n moves, which is %2 fewer than %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Both take %n move(s), which cost %1 under %2 and %3 under %4.</source>
        <translation>
            <numerusform>Both take %n move, which costs %1 under %2 and %3 under %4.</numerusform>
            <numerusform>Both take %n moves, which cost %1 under %2 and %3 under %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Both take %n move(s).</source>
        <translation>
            <numerusform>Both take %n move.</numerusform>
            <numerusform>Both take %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gets to %n cell(s), and %2 to %3.</source>
        <translation>
            <numerusform>%1 gets to %n cell, and %2 to %3.</numerusform>
            <numerusform>%1 gets to %n cells, and %2 to %3.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mazewright::NewSetDialog</name>
    <message numerus="yes">
        <source>Say what the program is to do, in up to %n character(s).</source>
        <translation>
            <numerusform>Say what the program is to do, in up to %n character.</numerusform>
            <numerusform>Say what the program is to do, in up to %n characters.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mazewright::PlanActivity</name>
    <message numerus="yes">
        <source>A number is the reward to expect from that cell on. F5 shows the %n sweep(s) that found them.</source>
        <translation>
            <numerusform>A number is the reward to expect from that cell on. F5 shows the %n sweep that found them.</numerusform>
            <numerusform>A number is the reward to expect from that cell on. F5 shows the %n sweeps that found them.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mazewright::ProgramDocument</name>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n line</numerusform>
            <numerusform>%n lines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mazewright::ProgramRun</name>
    <message numerus="yes">
        <source>the program had not arrived after %n second(s), so it was stopped</source>
        <translation>
            <numerusform>the program had not arrived after %n second, so it was stopped</numerusform>
            <numerusform>the program had not arrived after %n seconds, so it was stopped</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mazewright::RouteShow</name>
    <message numerus="yes">
        <source>It takes %n move(s).</source>
        <translation>
            <numerusform>It takes %n move.</numerusform>
            <numerusform>It takes %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It wins in %n move(s).</source>
        <translation>
            <numerusform>It wins in %n move.</numerusform>
            <numerusform>It wins in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has not won after %n move(s).</source>
        <translation>
            <numerusform>It has not won after %n move.</numerusform>
            <numerusform>It has not won after %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Trapped after %n move(s)</source>
        <translation>
            <numerusform>Trapped after %n move</numerusform>
            <numerusform>Trapped after %n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mazewright::SearchActivity</name>
    <message numerus="yes">
        <source>A search can be watched on levels of up to %n state(s).</source>
        <translation>
            <numerusform>A search can be watched on levels of up to %n state.</numerusform>
            <numerusform>A search can be watched on levels of up to %n states.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A search can be watched on maps of up to %n cell(s).</source>
        <translation>
            <numerusform>A search can be watched on maps of up to %n cell.</numerusform>
            <numerusform>A search can be watched on maps of up to %n cells.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mazewright::SearchPanel</name>
    <message numerus="yes">
        <source>This search meets more than %n state(s) here. Choose another, or a smaller level.</source>
        <translation>
            <numerusform>This search meets more than %n state here. Choose another, or a smaller level.</numerusform>
            <numerusform>This search meets more than %n states here. Choose another, or a smaller level.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mazewright::SymbolsForm</name>
    <message numerus="yes">
        <source>%1, in %n cell(s)</source>
        <translation>
            <numerusform>%1, in %n cell</numerusform>
            <numerusform>%1, in %n cells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mazewright::TaskRow</name>
    <message numerus="yes">
        <source>A task may have up to %n character(s), and this has %1.</source>
        <translation>
            <numerusform>A task may have up to %n character, and this has %1.</numerusform>
            <numerusform>A task may have up to %n characters, and this has %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mazewright::TextPane</name>
    <message numerus="yes">
        <source>The text is switched off above %n cell(s).</source>
        <translation>
            <numerusform>The text is switched off above %n cell.</numerusform>
            <numerusform>The text is switched off above %n cells.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mazewright::WorldList</name>
    <message numerus="yes">
        <source>%1 of %n star(s) in the campaign</source>
        <translation>
            <numerusform>%1 of %n star in the campaign</numerusform>
            <numerusform>%1 of %n stars in the campaign</numerusform>
        </translation>
    </message>
</context>
</TS>
