<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name></name>
    <message>
        <source>Duel a friend</source>
        <translation>Duell zu zweit</translation>
    </message>
    <message>
        <source>How does it work?</source>
        <translation>Wie geht das?</translation>
    </message>
    <message>
        <source>Another one</source>
        <translation>Nächste Aufgabe</translation>
    </message>
    <message>
        <source>Fool the machine</source>
        <translation>Trickse mich aus</translation>
    </message>
    <message>
        <source>Find my twins</source>
        <translation>Meine Zwillinge</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>A computer drew this</source>
        <translation>Das hat ein Computer gezeichnet</translation>
    </message>
    <message>
        <source>This one was taught here</source>
        <translation>Diese wurde mir hier beigebracht</translation>
    </message>
    <message>
        <source>By an American high-school student, early 1990s</source>
        <translation>Von jemandem an einer US-Highschool, frühe 1990er</translation>
    </message>
    <message>
        <source>By a US Census Bureau employee, early 1990s</source>
        <translation>Von jemandem im US-Volkszählungsamt, frühe 1990er</translation>
    </message>
    <message>
        <source>Twins by American high-school students and Census Bureau employees, early 1990s</source>
        <translation>Zwillinge aus US-Highschools und dem US-Volkszählungsamt, frühe 1990er</translation>
    </message>
    <message>
        <source>Its nearest neighbour</source>
        <translation>Nächster Nachbar</translation>
    </message>
    <message>
        <source>The closest I know</source>
        <translation>Das Ähnlichste</translation>
    </message>
    <message>
        <source>Neighbour no. {}</source>
        <translation>Nachbar Nr. {}</translation>
    </message>
    <message>
        <source>Beat the clock</source>
        <translation>Gegen die Uhr</translation>
    </message>
    <message>
        <source>Shape is not sure. Have another go!</source>
        <translation>„Form“ ist unsicher. Versuch es noch mal!</translation>
    </message>
    <message>
        <source>I read that as {label}. Try the digit {expected}!</source>
        <translation>Für mich ist das eine {label}. Versuch eine {expected}!</translation>
    </message>
    <message>
        <source>Just one digit, please.</source>
        <translation>Bitte nur eine Ziffer.</translation>
    </message>
    <message>
        <source>That is new to me!</source>
        <translation>Das kenne ich noch nicht!</translation>
    </message>
    <message>
        <source>MNIST: LeCun, Cortes and Burges, CC BY-SA 3.0</source>
        <translation>MNIST: LeCun, Cortes und Burges, CC BY-SA 3.0</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>{}%</source>
        <translation>{} %</translation>
    </message>
    <message>
        <source>Generated</source>
        <translation>Erzeugt</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Deine</translation>
    </message>
    <message>
        <source>Test image</source>
        <translation>Testbild</translation>
    </message>
    <message>
        <source>set aside</source>
        <translation>aussortiert</translation>
    </message>
    <message>
        <source>generated</source>
        <translation>erzeugt</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>deine</translation>
    </message>
    <message>
        <source>the letter {}</source>
        <translation>der Buchstabe {}</translation>
    </message>
    <message>
        <source>{best}, or perhaps {other}</source>
        <translation>{best}, vielleicht {other}</translation>
    </message>
    <message>
        <source>That looks like a {}, facing the other way.</source>
        <translation>Das sieht aus wie eine {}, nur spiegelverkehrt.</translation>
    </message>
    <message>
        <source>That looks like {}. I only know digits.</source>
        <translation>Das sieht aus wie {}. Ich kenne nur Ziffern.</translation>
    </message>
    <message>
        <source>ruled line</source>
        <translation>Linierung</translation>
    </message>
    <message>
        <source>printed text</source>
        <translation>gedruckter Text</translation>
    </message>
    <message>
        <source>struck out</source>
        <translation>durchgestrichen</translation>
    </message>
    <message>
        <source>circle or frame</source>
        <translation>Kreis oder Rahmen</translation>
    </message>
    <message>
        <source>speck</source>
        <translation>Fleck</translation>
    </message>
    <message>
        <source>{collection} no. {number}</source>
        <translation>{collection} Nr. {number}</translation>
    </message>
    <message>
        <source>rank 1, the nearest</source>
        <translation>Rang 1, am nächsten</translation>
    </message>
    <message>
        <source>rank {}</source>
        <translation>Rang {}</translation>
    </message>
    <message>
        <source>label {}</source>
        <translation>Label {}</translation>
    </message>
    <message>
        <source>the import of {count} into “{name}”</source>
        <translation>der Import von {count} in „{name}“</translation>
    </message>
    <message>
        <source>the deletion of {count} from “{name}”</source>
        <translation>das Löschen von {count} aus „{name}“</translation>
    </message>
    <message>
        <source>the relabelling of {count} in “{name}”</source>
        <translation>das Umbenennen von {count} in „{name}“</translation>
    </message>
    <message>
        <source>{truth} read as {answer}</source>
        <translation>{truth} als {answer} gelesen</translation>
    </message>
    <message>
        <source>k: Automatic</source>
        <translation>k: automatisch</translation>
    </message>
    <message>
        <source>Distance {}</source>
        <translation>Abstand {}</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Choose a labelled set</source>
        <translation>Beschrifteten Datensatz wählen</translation>
    </message>
    <message>
        <source>{path} could not be saved: {cause}</source>
        <translation>{path} konnte nicht gespeichert werden: {cause}</translation>
    </message>
    <message>
        <source>Saved to {}</source>
        <translation>Gespeichert unter {}</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>{} compared</source>
        <translation>{} verglichen</translation>
    </message>
    <message>
        <source>Rank {}</source>
        <translation>Platz {}</translation>
    </message>
    <message numerus="yes">
        <source>I compare the drawing with %Ln examples</source>
        <translation>
            <numerusform>Ich vergleiche die Zeichnung mit %Ln Beispiel</numerusform>
            <numerusform>Ich vergleiche die Zeichnung mit %Ln Beispielen</numerusform>
        </translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>New sign</source>
        <translation>Neues Zeichen</translation>
    </message>
    <message>
        <source>Teach the machine</source>
        <translation>Bring mir was bei</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Besuche</translation>
    </message>
    <message>
        <source>Drawings</source>
        <translation>Zeichnungen</translation>
    </message>
    <message>
        <source>Today: {counts}
By the hour: {path}</source>
        <translation>Heute: {counts}
Nach Stunden: {path}</translation>
    </message>
    <message>
        <source>Your drawing</source>
        <translation>Deine Zeichnung</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Lädt…</translation>
    </message>
    <message>
        <source>I know nothing yet</source>
        <translation>Ich kenne noch nichts</translation>
    </message>
    <message>
        <source>Name your drawing, and I will know it.</source>
        <translation>Benenne deine Zeichnung, dann kenne ich sie.</translation>
    </message>
    <message>
        <source>Too much</source>
        <translation>Zu viel</translation>
    </message>
    <message>
        <source>At most {} digits fit</source>
        <translation>Höchstens {} Ziffern</translation>
    </message>
    <message>
        <source>No digit was found</source>
        <translation>Keine Ziffer gefunden</translation>
    </message>
    <message>
        <source>No ink was found</source>
        <translation>Keine Tinte gefunden</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>A what-if is in force: this is not the real answer.</source>
        <translation>Ein Gedankenspiel läuft: Das ist nicht die echte Antwort.</translation>
    </message>
    <message>
        <source>The picture is turned by {}°, as it reads best.</source>
        <translation>Das Bild ist um {}° gedreht, so liest es sich am besten.</translation>
    </message>
    <message>
        <source>Dimmed and ignored: {}.</source>
        <translation>Blass und ignoriert: {}.</translation>
    </message>
    <message>
        <source>The text includes your corrections.</source>
        <translation>Der Text enthält deine Korrekturen.</translation>
    </message>
    <message>
        <source>Type to correct the selected mark, or press Delete.</source>
        <translation>Tippe, um das gewählte Zeichen zu korrigieren, oder drücke Entf.</translation>
    </message>
    <message>
        <source>Corrected by you</source>
        <translation>Von dir korrigiert</translation>
    </message>
    <message>
        <source>Removed by you</source>
        <translation>Von dir entfernt</translation>
    </message>
    <message>
        <source>It was read as “{}”.</source>
        <translation>Es wurde als „{}“ gelesen.</translation>
    </message>
    <message>
        <source>Not sure</source>
        <translation>Nicht sicher</translation>
    </message>
    <message>
        <source>That is not like any digit I know.</source>
        <translation>Das gleicht keiner Ziffer, die ich kenne.</translation>
    </message>
    <message>
        <source>Keep going…</source>
        <translation>Nur weiter…</translation>
    </message>
    <message>
        <source>That is not like anything I know.</source>
        <translation>Das gleicht nichts, was ich kenne.</translation>
    </message>
    <message>
        <source>Not a digit</source>
        <translation>Keine Ziffer</translation>
    </message>
    <message>
        <source>The ink could be parted in another way.</source>
        <translation>Die Striche ließen sich auch anders aufteilen.</translation>
    </message>
    <message>
        <source>Another mark is in doubt.</source>
        <translation>Ein anderes Zeichen ist unsicher.</translation>
    </message>
    <message>
        <source>Sure</source>
        <translation>Sicher</translation>
    </message>
    <message>
        <source>This stroke could be a slash or a slanted 1. A taller slash is clearer.</source>
        <translation>Schrägstrich oder schräge 1? Ein längerer Schrägstrich ist deutlicher.</translation>
    </message>
    <message>
        <source>This stroke could be a bracket or a 1. A taller bracket is clearer.</source>
        <translation>Klammer oder 1? Eine höhere Klammer ist deutlicher.</translation>
    </message>
    <message>
        <source>Most of the nearest say {}, but the path of the pen counts too.</source>
        <translation>Die meisten Nachbarn sagen {}, doch auch der Weg des Stifts zählt.</translation>
    </message>
    <message>
        <source>The vote is split</source>
        <translation>Die Stimmen sind geteilt</translation>
    </message>
    <message>
        <source>Other neighbours, or the path of the pen, point to {}.</source>
        <translation>Andere Nachbarn oder der Weg des Stifts deuten auf {}.</translation>
    </message>
    <message>
        <source>Blue {query} + orange {reference} = {total}</source>
        <translation>Blau {query} + Orange {reference} = {total}</translation>
    </message>
    <message>
        <source>The {count} cells add up to {total}</source>
        <translation>Die {count} Zellen ergeben {total}</translation>
    </message>
    <message>
        <source>{sum}. An elastic second look makes it {distance}</source>
        <translation>{sum}. Elastisch nachgeprüft: {distance}</translation>
    </message>
    <message>
        <source>Absolute differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
</context>
<context>
    <name>AboutDialog</name>
    <message>
        <source>Reads a digit by finding the most similar example. MIT licence.</source>
        <translation>Liest eine Ziffer, indem es das ähnlichste Beispiel sucht. MIT-Lizenz.</translation>
    </message>
    <message>
        <source>The handwriting is the MNIST database, by Yann LeCun, Corinna Cortes and Christopher J. C. Burges, from NIST data, under CC BY-SA 3.0.</source>
        <translation>Die Handschriften stammen aus der MNIST-Datenbank von Yann LeCun, Corinna Cortes und Christopher J. C. Burges, nach Daten des NIST, unter CC BY-SA 3.0.</translation>
    </message>
    <message>
        <source>Examples marked “generated” were made by a program, and the translations by a language model.</source>
        <translation>Als „erzeugt“ markierte Beispiele stammen von einem Programm, die Übersetzungen von einem Sprachmodell.</translation>
    </message>
    <message>
        <source>It uses Qt and PySide6, © The Qt Company and others, under the GNU LGPL 3.0, and TensorFlow, under the Apache License 2.0.</source>
        <translation>Es verwendet Qt und PySide6, © The Qt Company und andere, unter der GNU LGPL 3.0, sowie TensorFlow unter der Apache-Lizenz 2.0.</translation>
    </message>
    <message>
        <source>The details name every bundled part. Their licences are in the folder {}.</source>
        <translation>Die Details nennen alle enthaltenen Teile. Ihre Lizenzen liegen im Ordner {}.</translation>
    </message>
    <message>
        <source>About Nearest Digit</source>
        <translation>Über Nearest Digit</translation>
    </message>
</context>
<context>
    <name>AccuracyPage</name>
    <message>
        <source>Run</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Als CSV speichern…</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alle zeigen</translation>
    </message>
    <message>
        <source>Against k</source>
        <translation>Nach k</translation>
    </message>
    <message>
        <source>What to plot</source>
        <translation>Was gezeigt wird</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Press Run to test it on images it has never seen.</source>
        <translation>„Starten“ testet mit Bildern, die es nie gesehen hat.</translation>
    </message>
    <message>
        <source>Each image beside the match that misled it. Click to browse.</source>
        <translation>Jedes Bild neben seinem irreführenden Treffer.</translation>
    </message>
    <message>
        <source>Against references</source>
        <translation>Nach Referenzen</translation>
    </message>
    <message>
        <source>Rows are the true label, columns the answer.</source>
        <translation>Zeilen: das wahre Label. Spalten: die Antwort.</translation>
    </message>
    <message>
        <source>Remove this run</source>
        <translation>Diesen Lauf entfernen</translation>
    </message>
    <message>
        <source>Tick at least one collection.</source>
        <translation>Wähle mindestens eine Sammlung.</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Test läuft…</translation>
    </message>
    <message numerus="yes">
        <source>On the first %Ln test images</source>
        <translation>
            <numerusform>Am ersten Testbild</numerusform>
            <numerusform>An den ersten %Ln Testbildern</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln references</source>
        <translation>
            <numerusform>%Ln Referenz</numerusform>
            <numerusform>%Ln Referenzen</numerusform>
        </translation>
    </message>
    <message>
        <source>References</source>
        <translation>Referenzen</translation>
    </message>
    <message>
        <source>{correct} of {total} right
Not sure about {unsure}</source>
        <translation>{correct} von {total} richtig
Unsicher bei {unsure}</translation>
    </message>
    <message>
        <source>No mistakes here.</source>
        <translation>Hier gibt es keine Fehler.</translation>
    </message>
</context>
<context>
    <name>AccuracyPlot</name>
    <message>
        <source>Plot of accuracy</source>
        <translation>Diagramm der Trefferquote</translation>
    </message>
</context>
<context>
    <name>AnswerLabel</name>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
</context>
<context>
    <name>AudienceWindow</name>
    <message>
        <source>Come and add your digit!</source>
        <translation>Komm und zeichne deine Ziffer dazu!</translation>
    </message>
</context>
<context>
    <name>AuditView</name>
    <message>
        <source>Findings</source>
        <translation>Funde</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Als CSV speichern…</translation>
    </message>
    <message>
        <source>Label looks wrong</source>
        <translation>Label wirkt falsch</translation>
    </message>
    <message>
        <source>Near duplicates</source>
        <translation>Fast doppelt</translation>
    </message>
    <message>
        <source>Unlike any other</source>
        <translation>Wie kein anderes</translation>
    </message>
    <message numerus="yes">
        <source>{collection}: {count} of %Ln examples, the worst first</source>
        <translation>
            <numerusform>{collection}: {count} von %Ln Beispiel</numerusform>
            <numerusform>{collection}: {count} von %Ln Beispielen, die schlimmsten zuerst</numerusform>
        </translation>
    </message>
    <message>
        <source>Comparing each with all the others…</source>
        <translation>Jedes wird mit allen anderen verglichen…</translation>
    </message>
    <message>
        <source>Nothing of this kind was found.</source>
        <translation>Nichts dergleichen gefunden.</translation>
    </message>
    <message>
        <source>{example}. Its neighbours say {label}, like {evidence}.</source>
        <translation>{example}. Seine Nachbarn sagen {label}, etwa {evidence}.</translation>
    </message>
    <message>
        <source>{example} is nearly the same as {evidence}.</source>
        <translation>{example} ist fast gleich wie {evidence}.</translation>
    </message>
    <message>
        <source>{example} is far even from its nearest, {evidence}.</source>
        <translation>{example} ist selbst vom nächsten weit entfernt: {evidence}.</translation>
    </message>
    <message>
        <source>Accept the label (A)</source>
        <translation>Label übernehmen (A)</translation>
    </message>
    <message>
        <source>Delete it (A)</source>
        <translation>Löschen (A)</translation>
    </message>
</context>
<context>
    <name>Canvas</name>
    <message>
        <source>Drawing area</source>
        <translation>Zeichenfläche</translation>
    </message>
</context>
<context>
    <name>CanvasPanel</name>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
</context>
<context>
    <name>ClassView</name>
    <message>
        <source>The nearest example with each label</source>
        <translation>Das nächste Beispiel jedes Labels</translation>
    </message>
</context>
<context>
    <name>CollectionPicker</name>
    <message>
        <source>What is searched</source>
        <translation>Was durchsucht wird</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Ziffern</translation>
    </message>
    <message>
        <source>New collection…</source>
        <translation>Neue Sammlung…</translation>
    </message>
</context>
<context>
    <name>ComparePanel</name>
    <message>
        <source>Keep B as A, and choose another</source>
        <translation>B wird A, neues B wählen</translation>
    </message>
    <message>
        <source>Why one is nearer</source>
        <translation>Warum eines näher ist</translation>
    </message>
    <message>
        <source>{name}: rank {rank}</source>
        <translation>{name}: Rang {rank}</translation>
    </message>
    <message>
        <source>Draw a digit, or press Random, to compare two of its neighbours.</source>
        <translation>Zeichne eine Ziffer oder drücke „Zufällig“, um zwei ihrer Nachbarn zu vergleichen.</translation>
    </message>
    <message>
        <source>A and B are equally near</source>
        <translation>A und B sind gleich nah</translation>
    </message>
    <message>
        <source>{name} is nearer, by {gap}</source>
        <translation>{name} ist um {gap} näher</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Anfrage</translation>
    </message>
</context>
<context>
    <name>ConfusionMatrixView</name>
    <message>
        <source>Confusion matrix</source>
        <translation>Verwechslungsmatrix</translation>
    </message>
</context>
<context>
    <name>DayMap</name>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
</context>
<context>
    <name>DayMosaic</name>
    <message>
        <source>Today&apos;s digits</source>
        <translation>Die Ziffern von heute</translation>
    </message>
</context>
<context>
    <name>DaySummary</name>
    <message>
        <source>Digits today</source>
        <translation>Ziffern heute</translation>
    </message>
    <message>
        <source>{}: today&apos;s best</source>
        <translation>{}: Tagesrekord</translation>
    </message>
</context>
<context>
    <name>DetailPanel</name>
    <message>
        <source>Start here</source>
        <translation>Ab hier</translation>
    </message>
    <message>
        <source>Path to it</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Same writer</source>
        <translation>Selbe Person</translation>
    </message>
    <message>
        <source>Relabel</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Query blue, example orange</source>
        <translation>Anfrage blau, Beispiel orange</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Rank {rank} of {total}</source>
        <translation>Rang {rank} von {total}</translation>
    </message>
</context>
<context>
    <name>DetailsCard</name>
    <message>
        <source>Neighbours</source>
        <translation>Nachbarn</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>What if?</source>
        <translation>Was wäre, wenn?</translation>
    </message>
    <message>
        <source>Each digit</source>
        <translation>Jede Ziffer</translation>
    </message>
    <message>
        <source>Each label</source>
        <translation>Jedes Label</translation>
    </message>
</context>
<context>
    <name>DistancePanel</name>
    <message>
        <source>Your features</source>
        <translation>Deine Merkmale</translation>
    </message>
    <message>
        <source>The example&apos;s</source>
        <translation>Die des Beispiels</translation>
    </message>
</context>
<context>
    <name>DistanceScene</name>
    <message>
        <source>The drawing</source>
        <translation>Die Zeichnung</translation>
    </message>
    <message>
        <source>One example</source>
        <translation>Ein Beispiel</translation>
    </message>
    <message>
        <source>How unlike are two pictures? I add up their differences</source>
        <translation>Wie verschieden sind zwei Bilder? Ich zähle die Unterschiede zusammen</translation>
    </message>
</context>
<context>
    <name>DistanceView</name>
    <message>
        <source>How the distance adds up</source>
        <translation>Wie sich der Abstand ergibt</translation>
    </message>
</context>
<context>
    <name>Doodles</name>
    <message>
        <source>an aeroplane</source>
        <translation>ein Flugzeug</translation>
    </message>
    <message>
        <source>an anchor</source>
        <translation>ein Anker</translation>
    </message>
    <message>
        <source>an animal</source>
        <translation>ein Tier</translation>
    </message>
    <message>
        <source>an apple</source>
        <translation>ein Apfel</translation>
    </message>
    <message>
        <source>an arrow</source>
        <translation>ein Pfeil</translation>
    </message>
    <message>
        <source>an asterisk</source>
        <translation>ein Sternchen</translation>
    </message>
    <message>
        <source>an at sign</source>
        <translation>ein At-Zeichen</translation>
    </message>
    <message>
        <source>a bag</source>
        <translation>eine Tasche</translation>
    </message>
    <message>
        <source>a ball</source>
        <translation>ein Ball</translation>
    </message>
    <message>
        <source>a balloon</source>
        <translation>ein Luftballon</translation>
    </message>
    <message>
        <source>a banana</source>
        <translation>eine Banane</translation>
    </message>
    <message>
        <source>a bat</source>
        <translation>eine Fledermaus</translation>
    </message>
    <message>
        <source>a bell</source>
        <translation>eine Glocke</translation>
    </message>
    <message>
        <source>a bicycle</source>
        <translation>ein Fahrrad</translation>
    </message>
    <message>
        <source>a bird</source>
        <translation>ein Vogel</translation>
    </message>
    <message>
        <source>a boat</source>
        <translation>ein Boot</translation>
    </message>
    <message>
        <source>a book</source>
        <translation>ein Buch</translation>
    </message>
    <message>
        <source>a boot</source>
        <translation>ein Stiefel</translation>
    </message>
    <message>
        <source>a bottle</source>
        <translation>eine Flasche</translation>
    </message>
    <message>
        <source>a butterfly</source>
        <translation>ein Schmetterling</translation>
    </message>
    <message>
        <source>a cactus</source>
        <translation>ein Kaktus</translation>
    </message>
    <message>
        <source>a cake</source>
        <translation>ein Kuchen</translation>
    </message>
    <message>
        <source>a candle</source>
        <translation>eine Kerze</translation>
    </message>
    <message>
        <source>a car</source>
        <translation>ein Auto</translation>
    </message>
    <message>
        <source>a cat</source>
        <translation>eine Katze</translation>
    </message>
    <message>
        <source>a clock</source>
        <translation>eine Uhr</translation>
    </message>
    <message>
        <source>a cloud</source>
        <translation>eine Wolke</translation>
    </message>
    <message>
        <source>a cross</source>
        <translation>ein Kreuz</translation>
    </message>
    <message>
        <source>a crown</source>
        <translation>eine Krone</translation>
    </message>
    <message>
        <source>a cube</source>
        <translation>ein Würfel</translation>
    </message>
    <message>
        <source>a cup</source>
        <translation>eine Tasse</translation>
    </message>
    <message>
        <source>a diamond</source>
        <translation>eine Raute</translation>
    </message>
    <message>
        <source>a dollar sign</source>
        <translation>ein Dollarzeichen</translation>
    </message>
    <message>
        <source>a door</source>
        <translation>eine Tür</translation>
    </message>
    <message>
        <source>a drop</source>
        <translation>ein Tropfen</translation>
    </message>
    <message>
        <source>an ear</source>
        <translation>ein Ohr</translation>
    </message>
    <message>
        <source>an envelope</source>
        <translation>ein Briefumschlag</translation>
    </message>
    <message>
        <source>an equals sign</source>
        <translation>ein Gleichheitszeichen</translation>
    </message>
    <message>
        <source>an eye</source>
        <translation>ein Auge</translation>
    </message>
    <message>
        <source>a face</source>
        <translation>ein Gesicht</translation>
    </message>
    <message>
        <source>a fish</source>
        <translation>ein Fisch</translation>
    </message>
    <message>
        <source>a flag</source>
        <translation>eine Fahne</translation>
    </message>
    <message>
        <source>a flame</source>
        <translation>eine Flamme</translation>
    </message>
    <message>
        <source>a flower</source>
        <translation>eine Blume</translation>
    </message>
    <message>
        <source>a fork</source>
        <translation>eine Gabel</translation>
    </message>
    <message>
        <source>a ghost</source>
        <translation>ein Gespenst</translation>
    </message>
    <message>
        <source>a glass</source>
        <translation>ein Glas</translation>
    </message>
    <message>
        <source>glasses</source>
        <translation>eine Brille</translation>
    </message>
    <message>
        <source>a hand</source>
        <translation>eine Hand</translation>
    </message>
    <message>
        <source>a hash sign</source>
        <translation>ein Doppelkreuz</translation>
    </message>
    <message>
        <source>a hat</source>
        <translation>ein Hut</translation>
    </message>
    <message>
        <source>a heart</source>
        <translation>ein Herz</translation>
    </message>
    <message>
        <source>a house</source>
        <translation>ein Haus</translation>
    </message>
    <message>
        <source>an ice cream</source>
        <translation>ein Eis</translation>
    </message>
    <message>
        <source>an infinity sign</source>
        <translation>ein Unendlichzeichen</translation>
    </message>
    <message>
        <source>a key</source>
        <translation>ein Schlüssel</translation>
    </message>
    <message>
        <source>a kite</source>
        <translation>ein Drachen</translation>
    </message>
    <message>
        <source>a ladder</source>
        <translation>eine Leiter</translation>
    </message>
    <message>
        <source>a lamp</source>
        <translation>eine Lampe</translation>
    </message>
    <message>
        <source>a leaf</source>
        <translation>ein Blatt</translation>
    </message>
    <message>
        <source>a light bulb</source>
        <translation>eine Glühbirne</translation>
    </message>
    <message>
        <source>a lightning bolt</source>
        <translation>ein Blitz</translation>
    </message>
    <message>
        <source>a moon</source>
        <translation>ein Mond</translation>
    </message>
    <message>
        <source>a mountain</source>
        <translation>ein Berg</translation>
    </message>
    <message>
        <source>a moustache</source>
        <translation>ein Schnurrbart</translation>
    </message>
    <message>
        <source>a mouth</source>
        <translation>ein Mund</translation>
    </message>
    <message>
        <source>a mushroom</source>
        <translation>ein Pilz</translation>
    </message>
    <message>
        <source>a musical note</source>
        <translation>eine Note</translation>
    </message>
    <message>
        <source>an octopus</source>
        <translation>ein Krake</translation>
    </message>
    <message>
        <source>a peace sign</source>
        <translation>ein Friedenszeichen</translation>
    </message>
    <message>
        <source>a pencil</source>
        <translation>ein Bleistift</translation>
    </message>
    <message>
        <source>a percent sign</source>
        <translation>ein Prozentzeichen</translation>
    </message>
    <message>
        <source>a person</source>
        <translation>ein Mensch</translation>
    </message>
    <message>
        <source>a pizza</source>
        <translation>eine Pizza</translation>
    </message>
    <message>
        <source>a planet</source>
        <translation>ein Planet</translation>
    </message>
    <message>
        <source>a plus sign</source>
        <translation>ein Pluszeichen</translation>
    </message>
    <message>
        <source>a question mark</source>
        <translation>ein Fragezeichen</translation>
    </message>
    <message>
        <source>a rabbit</source>
        <translation>ein Hase</translation>
    </message>
    <message>
        <source>a rainbow</source>
        <translation>ein Regenbogen</translation>
    </message>
    <message>
        <source>a robot</source>
        <translation>ein Roboter</translation>
    </message>
    <message>
        <source>a rocket</source>
        <translation>eine Rakete</translation>
    </message>
    <message>
        <source>a screen</source>
        <translation>ein Bildschirm</translation>
    </message>
    <message>
        <source>a scribble</source>
        <translation>Gekritzel</translation>
    </message>
    <message>
        <source>a shirt</source>
        <translation>ein Hemd</translation>
    </message>
    <message>
        <source>a skull</source>
        <translation>ein Totenkopf</translation>
    </message>
    <message>
        <source>a smiley</source>
        <translation>ein Smiley</translation>
    </message>
    <message>
        <source>a snail</source>
        <translation>eine Schnecke</translation>
    </message>
    <message>
        <source>a snowman</source>
        <translation>ein Schneemann</translation>
    </message>
    <message>
        <source>a spider</source>
        <translation>eine Spinne</translation>
    </message>
    <message>
        <source>a spiral</source>
        <translation>eine Spirale</translation>
    </message>
    <message>
        <source>a square</source>
        <translation>ein Quadrat</translation>
    </message>
    <message>
        <source>a star</source>
        <translation>ein Stern</translation>
    </message>
    <message>
        <source>a sun</source>
        <translation>eine Sonne</translation>
    </message>
    <message>
        <source>a sword</source>
        <translation>ein Schwert</translation>
    </message>
    <message>
        <source>a table</source>
        <translation>ein Tisch</translation>
    </message>
    <message>
        <source>a target</source>
        <translation>eine Zielscheibe</translation>
    </message>
    <message>
        <source>a tick</source>
        <translation>ein Häkchen</translation>
    </message>
    <message>
        <source>a tower</source>
        <translation>ein Turm</translation>
    </message>
    <message>
        <source>a tree</source>
        <translation>ein Baum</translation>
    </message>
    <message>
        <source>a triangle</source>
        <translation>ein Dreieck</translation>
    </message>
    <message>
        <source>trousers</source>
        <translation>eine Hose</translation>
    </message>
    <message>
        <source>an umbrella</source>
        <translation>ein Regenschirm</translation>
    </message>
    <message>
        <source>a wave</source>
        <translation>eine Welle</translation>
    </message>
    <message>
        <source>a wheel</source>
        <translation>ein Rad</translation>
    </message>
    <message>
        <source>a window</source>
        <translation>ein Fenster</translation>
    </message>
</context>
<context>
    <name>DrawPage</name>
    <message>
        <source>Collect handwriting…</source>
        <translation>Handschrift sammeln…</translation>
    </message>
    <message>
        <source>Saved as “{}”. Draw another.</source>
        <translation>Als „{}“ gespeichert. Zeichne noch etwas.</translation>
    </message>
    <message>
        <source>Saved as your own {}. The very next search finds it, with no training.</source>
        <translation>Als deine eigene {} gespeichert. Schon die nächste Suche findet sie, ohne Training.</translation>
    </message>
</context>
<context>
    <name>DrawingScreen</name>
    <message>
        <source>Draw a digit here</source>
        <translation>Zeichne hier eine Ziffer</translation>
    </message>
    <message>
        <source>I need a short rest</source>
        <translation>Ich mache kurz Pause</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Einen Moment…</translation>
    </message>
    <message>
        <source>{} real digits. Which is most like yours?</source>
        <translation>{} echte Ziffern. Welche gleicht deiner?</translation>
    </message>
    <message>
        <source>The closest I know</source>
        <translation>Das Ähnlichste</translation>
    </message>
    <message>
        <source>Keep going…</source>
        <translation>Nur weiter…</translation>
    </message>
    <message>
        <source>Nearly!</source>
        <translation>Fast!</translation>
    </message>
    <message>
        <source>Nice try!</source>
        <translation>Netter Versuch!</translation>
    </message>
    <message>
        <source>Have another go!</source>
        <translation>Versuch es noch mal!</translation>
    </message>
    <message>
        <source>Hmm, I am not sure</source>
        <translation>Hm, ich bin unsicher</translation>
    </message>
    <message>
        <source>Blue is yours</source>
        <translation>Blau ist deine</translation>
    </message>
    <message>
        <source>Rank {}, generated</source>
        <translation>Platz {}, erzeugt</translation>
    </message>
    <message>
        <source>Tap one!</source>
        <translation>Tippe eine an!</translation>
    </message>
    <message>
        <source>The nearest, in order. Tap one!</source>
        <translation>Die ähnlichsten zuerst. Tippe eine an!</translation>
    </message>
    <message>
        <source>I think it is</source>
        <translation>Ich glaube, das ist</translation>
    </message>
</context>
<context>
    <name>DuelBoard</name>
    <message>
        <source>A new record for today!</source>
        <translation>Neuer Tagesrekord!</translation>
    </message>
    <message>
        <source>Today&apos;s record: {}</source>
        <translation>Tagesrekord: {}</translation>
    </message>
    <message>
        <source>The nearer a real person&apos;s digit, the more points</source>
        <translation>Je näher an einer echten Ziffer, desto mehr Punkte</translation>
    </message>
</context>
<context>
    <name>DuelGame</name>
    <message>
        <source>Time is up! Points: {}</source>
        <translation>Die Zeit ist um! Punkte: {}</translation>
    </message>
    <message>
        <source>Quick, draw the digit {}!</source>
        <translation>Schnell, zeichne eine {}!</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}: both draw the digit {digit}!</source>
        <translation>Runde {round} von {rounds}: Zeichnet beide eine {digit}!</translation>
    </message>
    <message>
        <source>A dead heat!</source>
        <translation>Unentschieden!</translation>
    </message>
    <message>
        <source>Neck and neck!</source>
        <translation>Kopf an Kopf!</translation>
    </message>
    <message>
        <source>{} wins the duel!</source>
        <translation>{} gewinnt das Duell!</translation>
    </message>
    <message>
        <source>{} is in the lead!</source>
        <translation>{} liegt vorn!</translation>
    </message>
</context>
<context>
    <name>EditorCanvas</name>
    <message>
        <source>Ignored: {}</source>
        <translation>Ignoriert: {}</translation>
    </message>
</context>
<context>
    <name>EditorPanel</name>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Open picture…</source>
        <translation>Bild öffnen…</translation>
    </message>
    <message>
        <source>Paste picture</source>
        <translation>Bild einfügen</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Zuschneiden</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>The pasted picture</source>
        <translation>Das eingefügte Bild</translation>
    </message>
    <message>
        <source>That is neither a picture nor a file on this computer.</source>
        <translation>Das ist weder ein Bild noch eine Datei auf diesem Computer.</translation>
    </message>
    <message>
        <source>Draw a digit or a number here</source>
        <translation>Zeichne hier eine Ziffer oder Zahl</translation>
    </message>
    <message>
        <source>Draw anything here</source>
        <translation>Zeichne hier, was du willst</translation>
    </message>
    <message>
        <source>Drag over the part to read.</source>
        <translation>Ziehe über den Teil, der gelesen werden soll.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Open a picture</source>
        <translation>Ein Bild öffnen</translation>
    </message>
</context>
<context>
    <name>EmbeddingCard</name>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Fill the page</source>
        <translation>Groß</translation>
    </message>
    <message>
        <source>Similar shapes lie together, but distances on the map are approximate.</source>
        <translation>Ähnliche Formen liegen beisammen, doch die Abstände sind nur ungefähr.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Lädt…</translation>
    </message>
    <message>
        <source>No examples yet.</source>
        <translation>Noch keine Beispiele.</translation>
    </message>
    <message>
        <source>Laying out the map: {}</source>
        <translation>Karte wird angelegt: {}</translation>
    </message>
</context>
<context>
    <name>EmbeddingScene</name>
    <message>
        <source>Alike lies near alike. The drawing lands here!</source>
        <translation>Ähnliches liegt beieinander. Die Zeichnung landet hier!</translation>
    </message>
</context>
<context>
    <name>EmbeddingView</name>
    <message>
        <source>Map of the examples</source>
        <translation>Karte der Beispiele</translation>
    </message>
</context>
<context>
    <name>ExampleNumberField</name>
    <message>
        <source>There is no number {number} in “{collection}”.</source>
        <translation>In „{collection}“ gibt es keine Nummer {number}.</translation>
    </message>
</context>
<context>
    <name>ExampleWriter</name>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Drawings not saved: {}</source>
        <translation>Nicht gespeicherte Zeichnungen: {}</translation>
    </message>
</context>
<context>
    <name>ExhibitWindow</name>
    <message>
        <source>Still there? Starting over in {}</source>
        <translation>Noch da? Neustart in {}</translation>
    </message>
    <message>
        <source>Draw a digit. Who writes it like you?</source>
        <translation>Zeichne eine Ziffer. Wer schreibt wie du?</translation>
    </message>
    <message>
        <source>Touch here and draw your own!</source>
        <translation>Tippe hier und zeichne selbst!</translation>
    </message>
</context>
<context>
    <name>ExperimentForm</name>
    <message>
        <source>The 2016 tutorial</source>
        <translation>Das Tutorial von 2016</translation>
    </message>
    <message>
        <source>The app&apos;s defaults</source>
        <translation>Die Vorgaben der App</translation>
    </message>
    <message>
        <source>Neighbours that vote</source>
        <translation>Stimmen (k)</translation>
    </message>
    <message>
        <source>Test images</source>
        <translation>Testbilder</translation>
    </message>
    <message>
        <source>A fifth, held back</source>
        <translation>Ein Fünftel, zurückgehalten</translation>
    </message>
    <message>
        <source>MNIST&apos;s test set</source>
        <translation>MNIST-Testsatz</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>References</source>
        <translation>Referenzen</translation>
    </message>
    <message>
        <source>A labelled file…</source>
        <translation>Eine beschriftete Datei…</translation>
    </message>
    <message>
        <source>A folder of pictures…</source>
        <translation>Ein Ordner mit Bildern…</translation>
    </message>
    <message>
        <source>Collections</source>
        <translation>Sammlungen</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Test on</source>
        <translation>Testen an</translation>
    </message>
</context>
<context>
    <name>ExplainerActivity</name>
    <message>
        <source>One moment…</source>
        <translation>Einen Moment…</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>FigureActions</name>
    <message>
        <source>Copy the figure</source>
        <translation>Abbildung kopieren</translation>
    </message>
    <message>
        <source>Save the figure…</source>
        <translation>Abbildung speichern…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>The figure was copied.</source>
        <translation>Die Abbildung wurde kopiert.</translation>
    </message>
</context>
<context>
    <name>FoolBoard</name>
    <message>
        <source>Pixels compares pixel by pixel, and here knows only {} examples</source>
        <translation>„Pixel“ vergleicht Punkt für Punkt und kennt hier nur {} Beispiele</translation>
    </message>
</context>
<context>
    <name>FoolGame</name>
    <message>
        <source>Draw a digit that Shape can read and Pixels cannot</source>
        <translation>Zeichne eine Ziffer, die „Form“ lesen kann und „Pixel“ nicht</translation>
    </message>
    <message>
        <source>You fooled Pixels! It read your {digit} as {label}.</source>
        <translation>Ausgetrickst! „Pixel“ hielt deine {digit} für eine {label}.</translation>
    </message>
    <message>
        <source>Both got it right. Try a narrow one!</source>
        <translation>Beide liegen richtig. Versuch eine schmale!</translation>
    </message>
</context>
<context>
    <name>GapView</name>
    <message>
        <source>In the green cells A is nearer, by {positive}.
In the violet cells B is nearer, by {negative}.</source>
        <translation>In den grünen Zellen ist A um {positive} näher.
In den violetten ist B um {negative} näher.</translation>
    </message>
    <message>
        <source>The second look favours {name} by {amount}.</source>
        <translation>Die Nachprüfung begünstigt {name} um {amount}.</translation>
    </message>
</context>
<context>
    <name>HistoryActions</name>
    <message>
        <source>Erase the undo history…</source>
        <translation>Änderungsverlauf löschen…</translation>
    </message>
    <message>
        <source>Undo {}</source>
        <translation>Widerrufen: {}</translation>
    </message>
    <message>
        <source>Undo a change to your examples</source>
        <translation>Eine Änderung an deinen Beispielen widerrufen</translation>
    </message>
    <message>
        <source>Redo {}</source>
        <translation>Wiederholen: {}</translation>
    </message>
    <message>
        <source>Redo a change to your examples</source>
        <translation>Eine Änderung an deinen Beispielen wiederholen</translation>
    </message>
    <message>
        <source>Erase the undo history? Deleted examples and undone imports can then never be restored. Your current examples stay.</source>
        <translation>Änderungsverlauf löschen? Gelöschte Beispiele und widerrufene Importe lassen sich danach nie mehr wiederherstellen. Deine jetzigen Beispiele bleiben erhalten.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Undone: {}.</source>
        <translation>Widerrufen: {}.</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Redone: {}.</source>
        <translation>Wiederholt: {}.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>The undo history was erased.</source>
        <translation>Der Änderungsverlauf wurde gelöscht.</translation>
    </message>
</context>
<context>
    <name>HourlyChart</name>
    <message>
        <source>By the hour</source>
        <translation>Nach Stunden</translation>
    </message>
    <message>
        <source>Nobody has visited yet</source>
        <translation>Noch keine Besuche</translation>
    </message>
</context>
<context>
    <name>ImportExportController</name>
    <message>
        <source>If one person wrote them all, who was it? Leave this empty to keep any names that the set has.</source>
        <translation>Falls alle von einer Person stammen: von wem? Lass das Feld leer, um die Namen im Datensatz zu behalten.</translation>
    </message>
    <message>
        <source>Export your examples</source>
        <translation>Deine Beispiele exportieren</translation>
    </message>
    <message>
        <source>Reading {name}: {count}</source>
        <translation>Lese {name}: {count}</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was added.</source>
        <translation>Abgebrochen. Es wurde nichts hinzugefügt.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Examples added: {added}. Duplicates skipped: {duplicates}.</source>
        <translation>Beispiele hinzugefügt: {added}. Duplikate übersprungen: {duplicates}.</translation>
    </message>
    <message>
        <source>Relabelled, as the newer label wins: {}.</source>
        <translation>Umbenannt, da das neuere Label gilt: {}.</translation>
    </message>
    <message>
        <source>The built-in examples contradict these labels: {}.</source>
        <translation>Die mitgelieferten Beispiele widersprechen diesen Labels: {}.</translation>
    </message>
    <message>
        <source>Import anyway</source>
        <translation>Trotzdem importieren</translation>
    </message>
</context>
<context>
    <name>LabelButton</name>
    <message>
        <source>Which digit is it?</source>
        <translation>Welche Ziffer ist es?</translation>
    </message>
    <message>
        <source>What is it?</source>
        <translation>Was ist es?</translation>
    </message>
    <message>
        <source>Something else…</source>
        <translation>Etwas anderes…</translation>
    </message>
</context>
<context>
    <name>LabelEditor</name>
    <message>
        <source>Teach it</source>
        <translation>Beibringen</translation>
    </message>
    <message>
        <source>Name your drawing</source>
        <translation>Benenne deine Zeichnung</translation>
    </message>
</context>
<context>
    <name>LanguageSelector</name>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
</context>
<context>
    <name>LiveView</name>
    <message>
        <source>No digit yet…</source>
        <translation>Noch keine Ziffer…</translation>
    </message>
    <message>
        <source>I think it is {}</source>
        <translation>Ich tippe auf {}</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Something went wrong: {}</source>
        <translation>Etwas ist schiefgegangen: {}</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>Stöbern</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Start event mode</source>
        <translation>Ausstellungsmodus</translation>
    </message>
    <message>
        <source>Compare by</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Import a labelled file…</source>
        <translation>Beschriftete Datei importieren…</translation>
    </message>
    <message>
        <source>Import a folder of pictures…</source>
        <translation>Ordner mit Bildern importieren…</translation>
    </message>
    <message>
        <source>Export your examples…</source>
        <translation>Deine Beispiele exportieren…</translation>
    </message>
    <message>
        <source>Collection {}</source>
        <translation>Sammlung {}</translation>
    </message>
    <message>
        <source>A name for the new collection</source>
        <translation>Ein Name für die neue Sammlung</translation>
    </message>
    <message>
        <source>The search could not start. {}</source>
        <translation>Die Suche konnte nicht starten. {}</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
</context>
<context>
    <name>ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>The manual is not installed.</source>
        <translation>Das Handbuch ist nicht installiert.</translation>
    </message>
</context>
<context>
    <name>MatchPair</name>
    <message>
        <source>The matched example</source>
        <translation>Das gefundene Beispiel</translation>
    </message>
    <message>
        <source>The nearest example</source>
        <translation>Das nächste Beispiel</translation>
    </message>
    <message>
        <source>Nearer, but labelled {}</source>
        <translation>Näher, aber Label {}</translation>
    </message>
    <message>
        <source>Nearer, but generated</source>
        <translation>Näher, aber erzeugt</translation>
    </message>
    <message>
        <source>The nearest</source>
        <translation>Am nächsten</translation>
    </message>
</context>
<context>
    <name>Matchers</name>
    <message>
        <source>Shape compares the directions of strokes, so slant and size hardly matter.</source>
        <translation>„Form“ vergleicht Strichrichtungen; Neigung und Größe zählen kaum.</translation>
    </message>
    <message>
        <source>Pixels compares ink dot by dot, so a small shift counts as a large difference.</source>
        <translation>„Pixel“ vergleicht Punkt für Punkt; schon ein kleiner Versatz zählt viel.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Pixel</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Farbschema</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>About Nearest Digit</source>
        <translation>Über Nearest Digit</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>No such file or directory</source>
        <translation>Datei oder Ordner nicht gefunden</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Zugriff verweigert</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>Das ist ein Ordner</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>Kein Speicherplatz mehr frei</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Das Dateisystem ist schreibgeschützt</translation>
    </message>
    <message>
        <source>database is locked</source>
        <translation>die Datenbank ist gesperrt</translation>
    </message>
    <message>
        <source>file is not a database</source>
        <translation>die Datei ist keine Datenbank</translation>
    </message>
    <message>
        <source>a label</source>
        <translation>Ein Label</translation>
    </message>
    <message>
        <source>{}: holds more than the limit of {:,} examples</source>
        <translation>{}: enthält mehr als die erlaubten {:,} Beispiele</translation>
    </message>
    <message>
        <source>{} must be 1 to {} characters on one line, not {!r:.60}</source>
        <translation>{} muss 1 bis {} Zeichen in einer Zeile haben, nicht {!r:.60}</translation>
    </message>
    <message>
        <source>a collection&apos;s name</source>
        <translation>Der Name einer Sammlung</translation>
    </message>
    <message>
        <source>{} is built in and cannot be changed; choose another name</source>
        <translation>{} ist mitgeliefert und lässt sich nicht ändern; wähle einen anderen Namen</translation>
    </message>
    <message>
        <source>a collection&apos;s name cannot contain a comma or start with a colon: {}</source>
        <translation>Der Name einer Sammlung darf kein Komma enthalten und nicht mit einem Doppelpunkt beginnen: {}</translation>
    </message>
    <message>
        <source>{}: columns {} could each be the label; in a header row, call the right one &quot;label&quot;</source>
        <translation>{}: Jede der Spalten {} könnte das Label sein; nenne die richtige in einer Kopfzeile &quot;label&quot;</translation>
    </message>
    <message>
        <source>{}:{}: column {} must be a pixel&apos;s level, not {!r:.40}</source>
        <translation>{}:{}: Spalte {} muss ein Pixelwert sein, nicht {!r:.40}</translation>
    </message>
    <message>
        <source>{}:{}: passed over, as a title.</source>
        <translation>{}:{}: als Überschrift übergangen.</translation>
    </message>
    <message>
        <source>{}: passed over the columns {}.</source>
        <translation>{}: Die Spalten {} wurden übergangen.</translation>
    </message>
    <message>
        <source>{}: there is no {}</source>
        <translation>{}: nicht gefunden: {}</translation>
    </message>
    <message>
        <source>{}: {} exceeds the limit of 500 MB</source>
        <translation>{}: {} ist größer als die erlaubten 500 MB</translation>
    </message>
    <message>
        <source>{}: {} and the directories in {} could each be labels; specify the directory that has a sub-directory for each label</source>
        <translation>{}: Sowohl {} als auch die Ordner in {} könnten Labels sein; gib den Ordner an, der für jedes Label einen Unterordner hat</translation>
    </message>
    <message>
        <source>{}: passed over {}.</source>
        <translation>{}: Übergangen: {}.</translation>
    </message>
    <message>
        <source>expected an object such as {&quot;a.png&quot;: &quot;42&quot;}</source>
        <translation>erwartet wird ein Objekt wie {&quot;a.png&quot;: &quot;42&quot;}</translation>
    </message>
    <message>
        <source>its paired file, named as in t10k-images-idx3-ubyte and t10k-labels-idx1-ubyte</source>
        <translation>ihr Gegenstück im selben Ordner, benannt wie t10k-images-idx3-ubyte und t10k-labels-idx1-ubyte</translation>
    </message>
    <message>
        <source>{} and {}: expected one images file and one labels file</source>
        <translation>{} und {}: Eine Datei muss die Bilder enthalten, die andere die Labels</translation>
    </message>
    <message>
        <source>{}: not an IDX file</source>
        <translation>{}: keine IDX-Datei</translation>
    </message>
    <message>
        <source>{}: needs {}</source>
        <translation>{}: Die Datei braucht {}</translation>
    </message>
    <message>
        <source>truncated</source>
        <translation>unvollständig</translation>
    </message>
    <message>
        <source>longer than that</source>
        <translation>länger</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>{}: for labels, it needs {}.</source>
        <translation>{}: Für Labels braucht die Datei {}.</translation>
    </message>
    <message>
        <source>{}: the labels are the first of {} columns, as in QMNIST.</source>
        <translation>{}: Die Labels sind die erste von {} Spalten, wie in QMNIST.</translation>
    </message>
    <message>
        <source>images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>{}: {} must be numbers or text, not {} of shape {}</source>
        <translation>{}: {} muss Zahlen oder Text enthalten, nicht {} der Form {}</translation>
    </message>
    <message>
        <source>{}: cannot be read as a NumPy file ({})</source>
        <translation>{}: lässt sich nicht als NumPy-Datei lesen ({})</translation>
    </message>
    <message>
        <source>{}: {} could each be the {}; keep one</source>
        <translation>{}: {} könnten jeweils die {} sein; behalte nur eines</translation>
    </message>
    <message>
        <source>{}: {} of shape {}</source>
        <translation>{}: {} der Form {}</translation>
    </message>
    <message>
        <source>{}: has several columns, which are not one-hot labels</source>
        <translation>{}: hat mehrere Spalten, die keine One-Hot-Labels sind</translation>
    </message>
    <message>
        <source>{}: read {}, not {}.</source>
        <translation>{}: Gelesen: {}; nicht gelesen: {}.</translation>
    </message>
    <message>
        <source>{} and {}</source>
        <translation>{} und {}</translation>
    </message>
    <message>
        <source>expected an object such as {&quot;strokes&quot;: [[[10, 10], [60, 12], [30, 90]]]}</source>
        <translation>erwartet wird ein Objekt wie {&quot;strokes&quot;: [[[10, 10], [60, 12], [30, 90]]]}</translation>
    </message>
    <message>
        <source>column {}</source>
        <translation>Spalte {}</translation>
    </message>
    <message>
        <source>not valid JSON ({}, {})</source>
        <translation>kein gültiges JSON ({}, {})</translation>
    </message>
    <message>
        <source>brackets are nested too deeply</source>
        <translation>die Klammern sind zu tief verschachtelt</translation>
    </message>
    <message>
        <source>line {}, {}</source>
        <translation>Zeile {}, {}</translation>
    </message>
    <message>
        <source>a label must be text or a number, not {}</source>
        <translation>ein Label muss Text oder eine Zahl sein, nicht {}</translation>
    </message>
    <message>
        <source>the label is not UTF-8 text; save the file as UTF-8</source>
        <translation>das Label ist kein UTF-8-Text; speichere die Datei als UTF-8</translation>
    </message>
    <message>
        <source>{} and {:,} more</source>
        <translation>{} und {:,} weitere</translation>
    </message>
    <message>
        <source>{}: EMNIST stores its images transposed, so they were turned upright.</source>
        <translation>{}: EMNIST speichert seine Bilder transponiert, daher wurden sie aufgerichtet.</translation>
    </message>
    <message>
        <source>it is a database of some other program</source>
        <translation>es ist die Datenbank eines anderen Programms</translation>
    </message>
    <message>
        <source>it was written by a newer Nearest Digit, so please upgrade</source>
        <translation>die Datei stammt von einem neueren Nearest Digit, bitte aktualisiere</translation>
    </message>
    <message>
        <source>{}: cannot be written in that format; end the name in {}, or for text add .gz to one of those</source>
        <translation>{}: lässt sich nicht in diesem Format schreiben; der Name muss auf {} enden, bei Text auch mit .gz dahinter</translation>
    </message>
    <message>
        <source>{}: already exists; choose another name, or add --force</source>
        <translation>{}: gibt es schon; wähle einen anderen Namen oder ergänze --force</translation>
    </message>
    <message>
        <source>{}: cannot be written ({})</source>
        <translation>{}: lässt sich nicht schreiben ({})</translation>
    </message>
    <message>
        <source>{}: holds no drawings or images</source>
        <translation>{}: enthält weder Zeichnungen noch Bilder</translation>
    </message>
    <message>
        <source>{}: has no label</source>
        <translation>{}: hat kein Label</translation>
    </message>
    <message>
        <source>{}: has no labels; classify reads unlabelled ones.</source>
        <translation>{}: hat keine Labels; Unbeschriftetes liest der Befehl classify.</translation>
    </message>
    <message>
        <source>{}: cannot be read ({})</source>
        <translation>{}: lässt sich nicht lesen ({})</translation>
    </message>
    <message>
        <source>{}: larger than the limit of 2 GB</source>
        <translation>{}: größer als die erlaubten 2 GB</translation>
    </message>
    <message>
        <source>{}:{}: not UTF-8 text; save the file as UTF-8</source>
        <translation>{}:{}: kein UTF-8-Text; speichere die Datei als UTF-8</translation>
    </message>
    <message>
        <source>{}:{}: exceeds the limit of {:,} characters per line</source>
        <translation>{}:{}: mehr als die erlaubten {:,} Zeichen pro Zeile</translation>
    </message>
    <message>
        <source>{}: larger than the limit of {:,} examples or 2 GB</source>
        <translation>{}: größer als die erlaubten {:,} Beispiele oder 2 GB</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Es gibt nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>That would exceed the limit of {:,} examples in a collection.</source>
        <translation>Das wären mehr als die erlaubten {:,} Beispiele in einer Sammlung.</translation>
    </message>
    <message>
        <source>There is no example number {} in {}; nothing was removed.</source>
        <translation>Es gibt kein Beispiel Nummer {} in {}; nichts wurde gelöscht.</translation>
    </message>
    <message>
        <source>Your examples cannot be read from {}: {}.</source>
        <translation>Deine Beispiele lassen sich nicht aus {} lesen: {}.</translation>
    </message>
    <message>
        <source>Your examples cannot be saved to {}: {}.</source>
        <translation>Deine Beispiele lassen sich nicht in {} speichern: {}.</translation>
    </message>
    <message>
        <source>it is damaged; restore a backup, or move it</source>
        <translation>die Datei ist beschädigt; spiele eine Sicherung ein oder verschiebe sie</translation>
    </message>
    <message>
        <source>To hold some examples back, a label needs at least two.</source>
        <translation>Um Beispiele zurückzuhalten, braucht ein Label mindestens zwei.</translation>
    </message>
    <message>
        <source>You have no examples of your own to search yet.</source>
        <translation>Du hast noch keine eigenen Beispiele zum Durchsuchen.</translation>
    </message>
    <message>
        <source>{} Your examples are left out of the search.</source>
        <translation>{} Es geht ohne sie weiter.</translation>
    </message>
    <message>
        <source>{}: beside the built-in digits, an example is one digit, not {}; import the set into a collection of its own</source>
        <translation>{}: Neben den mitgelieferten Ziffern ist ein Beispiel eine einzelne Ziffer, nicht {}; importiere den Datensatz in eine eigene Sammlung</translation>
    </message>
    <message>
        <source>{}: has no ink</source>
        <translation>{}: enthält keine Tinte</translation>
    </message>
    <message>
        <source>Its images seem to be transposed, as EMNIST&apos;s are.</source>
        <translation>Die Bilder scheinen transponiert zu sein, wie bei EMNIST.</translation>
    </message>
    <message>
        <source>Its images seem to be dark on light, not light on dark.</source>
        <translation>Die Bilder scheinen dunkel auf hell zu sein statt hell auf dunkel.</translation>
    </message>
    <message>
        <source>Its images seem to be upside down.</source>
        <translation>Die Bilder scheinen auf dem Kopf zu stehen.</translation>
    </message>
    <message>
        <source>Its images seem to be mirrored.</source>
        <translation>Die Bilder scheinen gespiegelt zu sein.</translation>
    </message>
    <message>
        <source>{} (labelled {}, looks like {})</source>
        <translation>{} (Label {}, sieht aus wie {})</translation>
    </message>
    <message>
        <source>is mostly unlike the built-in digits</source>
        <translation>ähnelt größtenteils nicht den mitgelieferten Ziffern</translation>
    </message>
    <message>
        <source>Check its labels or, if it is not of digits, give it a collection of its own.</source>
        <translation>Prüfe die Labels oder gib dem Datensatz eine eigene Sammlung, falls er keine Ziffern enthält.</translation>
    </message>
    <message>
        <source>the built-in examples contradict over a tenth of it: {}</source>
        <translation>die mitgelieferten Beispiele widersprechen mehr als einem Zehntel davon: {}</translation>
    </message>
    <message>
        <source>{}: that is where your examples are kept; choose another file</source>
        <translation>{}: Dort liegen deine Beispiele; wähle eine andere Datei</translation>
    </message>
    <message>
        <source>The strokes of {} are corrupt, so only their pixels were exported.</source>
        <translation>Die Striche von {} sind beschädigt; stattdessen dienen die Pixel.</translation>
    </message>
    <message>
        <source>Of your examples, number {} is damaged and left out. `knn-gui examples remove NUMBER` clears it away.</source>
        <translation>Von deinen Beispielen ist Nummer {} beschädigt und wird ausgelassen. `knn-gui examples remove NUMBER` entfernt es.</translation>
    </message>
    <message>
        <source>there is no collection {!r}; the collections are {}</source>
        <translation>Es gibt keine Sammlung {!r}; die Sammlungen sind {}</translation>
    </message>
    <message>
        <source>You have no examples of your own to export yet.</source>
        <translation>Du hast noch keine eigenen Beispiele zum Exportieren.</translation>
    </message>
    <message>
        <source>{}: larger than the limit of {} megapixels</source>
        <translation>{}: größer als die erlaubten {} Megapixel</translation>
    </message>
    <message>
        <source>{}: the picture is cut short or damaged ({})</source>
        <translation>{}: Das Bild ist unvollständig oder beschädigt ({})</translation>
    </message>
    <message>
        <source>has no pixels</source>
        <translation>hat keine Pixel</translation>
    </message>
    <message>
        <source>stroke {} must be a list of [x, y] pairs of numbers</source>
        <translation>Strich {} muss eine Liste von Zahlenpaaren [x, y] sein</translation>
    </message>
    <message>
        <source>Its labels look shifted by one: 1 to 10 stand for 0 to 9.</source>
        <translation>Die Beschriftungen scheinen um eins verschoben: 1 bis 10 stehen für 0 bis 9.</translation>
    </message>
    <message>
        <source>Its labels seem to use 10 for the digit 0.</source>
        <translation>Die Beschriftungen scheinen 10 für die Ziffer 0 zu verwenden.</translation>
    </message>
    <message>
        <source>{}: converted the images: {}.</source>
        <translation>{}: Die Bilder wurden umgewandelt: {}.</translation>
    </message>
    <message>
        <source>has more than the limit of {:,} strokes</source>
        <translation>hat mehr als die erlaubten {:,} Striche</translation>
    </message>
    <message>
        <source>stroke {} has a coordinate that is not a usable number (within ±{})</source>
        <translation>Strich {} hat eine Koordinate, die keine brauchbare Zahl ist (innerhalb von ±{})</translation>
    </message>
    <message>
        <source>{}: an ARFF file needs @attribute lines, and then @data</source>
        <translation>{}: Eine ARFF-Datei braucht @attribute-Zeilen und danach @data</translation>
    </message>
    <message>
        <source>{}:{}: expected an attribute&apos;s index and its value, not {!r:.40}</source>
        <translation>{}:{}: Index und Wert eines Attributs erwartet, nicht {!r:.40}</translation>
    </message>
    <message>
        <source>{}: images must be square, from 8×8 to 1024×1024, not {}</source>
        <translation>{}: Die Bilder müssen quadratisch sein, von 8×8 bis 1024×1024, nicht {}</translation>
    </message>
    <message>
        <source>exceeds the limit of 200 MB; use JSON Lines, with one drawing per line</source>
        <translation>größer als die erlaubten 200 MB; schreibe jede Zeichnung in eine eigene Zeile</translation>
    </message>
    <message>
        <source>{}: needs an array of square images, not {}</source>
        <translation>{}: braucht ein Array mit quadratischen Bildern, nicht {}</translation>
    </message>
    <message>
        <source>{}: exceeds the limit of 500 MB</source>
        <translation>{}: größer als die erlaubten 500 MB</translation>
    </message>
    <message>
        <source>has a pixel that is not a finite number</source>
        <translation>enthält ein Pixel, das keine endliche Zahl ist</translation>
    </message>
    <message>
        <source>save the set as .npz or CSV</source>
        <translation>speichere den Datensatz als .npz oder CSV</translation>
    </message>
    <message>
        <source>save it as PNG</source>
        <translation>speichere die Datei als PNG</translation>
    </message>
    <message>
        <source>unpack it first</source>
        <translation>entpacke die Datei zuerst</translation>
    </message>
    <message>
        <source>{}: the {} format is not supported; {}</source>
        <translation>{}: Das Format {} wird nicht unterstützt; {}</translation>
    </message>
    <message>
        <source>{}: has a pixel that is not a finite number</source>
        <translation>{}: enthält ein Pixel, das keine endliche Zahl ist</translation>
    </message>
    <message>
        <source>{}: pixels must be from 0 to {:g}, as in the other images, not {:g}</source>
        <translation>{}: Pixel müssen wie in den anderen Bildern zwischen 0 und {:g} liegen, nicht bei {:g}</translation>
    </message>
    <message>
        <source>dark on light was inverted</source>
        <translation>Dunkel auf Hell wurde invertiert</translation>
    </message>
    <message>
        <source>a background of {:g} was subtracted</source>
        <translation>ein Hintergrund von {:g} wurde abgezogen</translation>
    </message>
    <message>
        <source>values from {:g} to {:g} were scaled to 0–255</source>
        <translation>Werte von {:g} bis {:g} wurden auf 0–255 skaliert</translation>
    </message>
    <message>
        <source>{}×{} was resized to 28×28</source>
        <translation>{}×{} wurde auf 28×28 skaliert</translation>
    </message>
    <message>
        <source>None of the examples searched has the label {}.</source>
        <translation>Keines der durchsuchten Beispiele hat das Label {}.</translation>
    </message>
    <message>
        <source>{:,} writers are more than the limit of {:,} to compare.</source>
        <translation>{:,} Personen sind mehr als die {:,}, die sich vergleichen lassen.</translation>
    </message>
    <message>
        <source>a source&apos;s name</source>
        <translation>Der Name einer Quelle</translation>
    </message>
    <message>
        <source>a writer&apos;s name</source>
        <translation>Der Name einer Person</translation>
    </message>
    <message>
        <source>{}: expected the pixels of a square image, such as 784 for 28×28, but the column count is {}</source>
        <translation>{}: erwartet werden die Pixel eines quadratischen Bildes, etwa 784 für 28×28, aber die Spaltenzahl ist {}</translation>
    </message>
    <message>
        <source>{}:{}: a cell contains a line break, or lacks its closing quotation mark</source>
        <translation>{}:{}: eine Zelle enthält einen Zeilenumbruch, oder ihr schließendes Anführungszeichen fehlt</translation>
    </message>
    <message>
        <source>{}: its header declares an item count of {:,}, but the file is {}</source>
        <translation>{}: die Zahl der Einträge ist laut Dateikopf {:,}, aber die Datei ist {}</translation>
    </message>
    <message>
        <source>{}: needs exactly one column of picture files, but has the columns {}</source>
        <translation>{}: braucht genau eine Spalte mit Bilddateien, hat aber die Spalten {}</translation>
    </message>
    <message>
        <source>{}: Parquet needs the parquet extra; install pyarrow, or save the set as .npz or CSV</source>
        <translation>{}: Parquet braucht das Extra parquet; installiere pyarrow oder speichere den Datensatz als .npz oder CSV</translation>
    </message>
    <message>
        <source>{}: EMNIST&apos;s images are usually transposed, and these were not turned. To have them turned upright, name the file like {}.</source>
        <translation>{}: Die Bilder von EMNIST sind meist transponiert, und diese wurden nicht aufgerichtet. Damit sie aufgerichtet werden, braucht die Datei einen Namen wie {}.</translation>
    </message>
    <message>
        <source>{}: the image count is {:,}, but the label count is {:,}</source>
        <translation>{}: die Zahl der Bilder ist {:,}, die der Labels aber {:,}</translation>
    </message>
    <message>
        <source>{}: has no label column; in a header row, call one &quot;label&quot;</source>
        <translation>{}: hat keine Label-Spalte; nenne in einer Kopfzeile eine Spalte „label“</translation>
    </message>
    <message>
        <source>{}: {} matches {:,} pictures</source>
        <translation>{}: {} passt zu {:,} Bildern</translation>
    </message>
    <message>
        <source>{}:{}: the column count is {}, but {} in the lines above</source>
        <translation>{}:{}: die Spaltenzahl ist {}, in den Zeilen darüber aber {}</translation>
    </message>
    <message>
        <source>{}: the background is not uniform, as if each pixel&apos;s mean had been subtracted; save the images without that step</source>
        <translation>{}: Der Hintergrund ist nicht gleichmäßig, als wäre von jedem Pixel sein Mittelwert abgezogen worden; speichere die Bilder ohne diesen Schritt</translation>
    </message>
    <message>
        <source>{}: its pixels range from {:g} to {:g}, unlike those of the other images</source>
        <translation>{}: Die Pixel reichen von {:g} bis {:g}, anders als bei den übrigen Bildern</translation>
    </message>
    <message>
        <source>a gradient or a frame was removed</source>
        <translation>ein Verlauf oder ein Rahmen wurde entfernt</translation>
    </message>
    <message>
        <source>0 and 1 were scaled to 0–255 in {:,} of them</source>
        <translation>0 und 1 wurden bei {:,} davon auf 0–255 skaliert</translation>
    </message>
    <message>
        <source>signed bytes were read as unsigned</source>
        <translation>Bytes mit Vorzeichen wurden ohne Vorzeichen gelesen</translation>
    </message>
    <message>
        <source>dark on light was inverted in {:,} of them</source>
        <translation>Dunkel auf Hell wurde bei {:,} davon umgekehrt</translation>
    </message>
    <message>
        <source>exceeds the limit of 500 MB</source>
        <translation>überschreitet die Grenze von 500 MB</translation>
    </message>
    <message>
        <source>the PDF is cut short or damaged, or has no pages</source>
        <translation>das PDF ist unvollständig oder beschädigt oder hat keine Seiten</translation>
    </message>
    <message>
        <source>the PDF is encrypted; save a copy with no password</source>
        <translation>das PDF ist verschlüsselt; bitte eine Kopie ohne Passwort speichern</translation>
    </message>
    <message>
        <source>{}: has several frames; only the first was read.</source>
        <translation>{}: enthält mehrere Einzelbilder; nur das erste wurde gelesen.</translation>
    </message>
    <message>
        <source>has more than the limit of {:,} pages; split the file</source>
        <translation>hat mehr als die erlaubten {:,} Seiten; bitte die Datei aufteilen</translation>
    </message>
    <message>
        <source>{}: not a picture, or a damaged one (PNG, JPEG, WebP, BMP, GIF, TIFF, PDF and HEIC can be read)</source>
        <translation>{}: kein Bild oder ein beschädigtes (lesbar sind PNG, JPEG, WebP, BMP, GIF, TIFF, PDF und HEIC)</translation>
    </message>
    <message>
        <source>this installation has no HEIC decoder. Convert the picture to JPEG or PNG</source>
        <translation>diese Installation hat keinen HEIC-Decoder. Wandle das Bild in JPEG oder PNG um</translation>
    </message>
    <message>
        <source>{}: this is page {:,} of {:,}.</source>
        <translation>{}: Dies ist Seite {:,} von {:,}.</translation>
    </message>
    <message>
        <source>{} is not reachable</source>
        <translation>{} ist nicht erreichbar</translation>
    </message>
    <message>
        <source>Discarded examples could not be erased from {} or the cache: {}.</source>
        <translation>Verworfene Beispiele ließen sich nicht aus {} oder dem Cache löschen: {}.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Es gibt nichts zu wiederholen.</translation>
    </message>
    <message>
        <source>That change was already undone or redone, or is no longer in the history.</source>
        <translation>Diese Änderung wurde schon widerrufen oder wiederholt, oder sie steht nicht mehr im Verlauf.</translation>
    </message>
    <message>
        <source>A later change affects the same examples. Undo that one first.</source>
        <translation>Eine spätere Änderung betrifft dieselben Beispiele. Widerrufe zuerst diese.</translation>
    </message>
    <message>
        <source>An earlier change to the same examples was undone. Redo that one first.</source>
        <translation>Eine frühere Änderung an denselben Beispielen wurde widerrufen. Wiederhole zuerst diese.</translation>
    </message>
    <message>
        <source>There is no example number {} in {}.</source>
        <translation>Es gibt kein Beispiel Nummer {} in {}.</translation>
    </message>
    <message>
        <source>The cache in {} cannot be erased: {}.</source>
        <translation>Der Cache in {} lässt sich nicht löschen: {}.</translation>
    </message>
    <message>
        <source>The window&apos;s last drawing cannot be erased: {}.</source>
        <translation>Die letzte Zeichnung des Fensters lässt sich nicht löschen: {}.</translation>
    </message>
    <message>
        <source>logo: cannot read {} ({})</source>
        <translation>logo: {} lässt sich nicht lesen ({})</translation>
    </message>
    <message>
        <source>a number of seconds from 1 to 86400</source>
        <translation>eine Sekundenzahl von 1 bis 86400</translation>
    </message>
    <message>
        <source>text in quotes, of at most {} characters</source>
        <translation>Text in Anführungszeichen mit höchstens {} Zeichen</translation>
    </message>
    <message>
        <source>a title for some of {}, such as titles.de = &quot;Willkommen&quot;</source>
        <translation>ein Titel für einige von {}, etwa titles.de = &quot;Willkommen&quot;</translation>
    </message>
    <message>
        <source>{} or {}</source>
        <translation>{} oder {}</translation>
    </message>
    <message>
        <source>a colour in quotes, such as &quot;#e4007c&quot;</source>
        <translation>eine Farbe in Anführungszeichen, etwa &quot;#e4007c&quot;</translation>
    </message>
    <message>
        <source>an address in quotes, of at most {} characters</source>
        <translation>eine Adresse in Anführungszeichen mit höchstens {} Zeichen</translation>
    </message>
    <message>
        <source>a list of any of {}</source>
        <translation>eine Liste aus {}</translation>
    </message>
    <message>
        <source>a picture&apos;s path, in quotes</source>
        <translation>der Pfad eines Bildes in Anführungszeichen</translation>
    </message>
    <message>
        <source>a list of one or more of {}</source>
        <translation>eine Liste mit mindestens einem von {}</translation>
    </message>
    <message>
        <source>one of {}</source>
        <translation>eines von {}</translation>
    </message>
    <message>
        <source>audience_screen: must differ from screen, which is {}</source>
        <translation>audience_screen: muss sich von screen ({}) unterscheiden</translation>
    </message>
    <message>
        <source>a screen&apos;s number, from 1</source>
        <translation>die Nummer eines Bildschirms, ab 1</translation>
    </message>
    <message>
        <source>4 to 12 digits in quotes, such as &quot;0123&quot;</source>
        <translation>4 bis 12 Ziffern in Anführungszeichen, etwa &quot;0123&quot;</translation>
    </message>
    <message>
        <source>language: {} is not among the languages</source>
        <translation>language: {} steht nicht in languages</translation>
    </message>
    <message>
        <source>{}: larger than the limit of 100 kB</source>
        <translation>{}: größer als die erlaubten 100 kB</translation>
    </message>
    <message>
        <source>{}: no such key; {}</source>
        <translation>{}: Diesen Schlüssel gibt es nicht; {}</translation>
    </message>
    <message>
        <source>{}: must be {}</source>
        <translation>{}: erwartet wird: {}</translation>
    </message>
    <message>
        <source>{}: not UTF-8 text; save the file as UTF-8</source>
        <translation>{}: kein UTF-8-Text; speichere die Datei als UTF-8</translation>
    </message>
    <message>
        <source>{}: brackets are nested too deeply</source>
        <translation>{}: Die Klammern sind zu tief verschachtelt</translation>
    </message>
    <message>
        <source>{}: {:.40}: not valid TOML: {}</source>
        <translation>{}: {:.40}: kein gültiges TOML: {}</translation>
    </message>
    <message>
        <source>{}: not valid TOML: {}</source>
        <translation>{}: kein gültiges TOML: {}</translation>
    </message>
    <message>
        <source>did you mean {}?</source>
        <translation>meintest du {}?</translation>
    </message>
    <message>
        <source>the keys are {}</source>
        <translation>die Schlüssel sind {}</translation>
    </message>
    <message>
        <source>{}, not {}</source>
        <translation>{}, nicht {}</translation>
    </message>
    <message>
        <source>{}: the lock cannot be acquired</source>
        <translation>{}: lässt sich nicht sperren</translation>
    </message>
    <message>
        <source>Lines such as {!r:.60} are not counted; the format is {}</source>
        <translation>Zeilen wie {!r:.60} werden nicht gezählt; das Format ist {}</translation>
    </message>
    <message>
        <source>The counts could not be saved: {}</source>
        <translation>Die Zählungen ließen sich nicht speichern: {}</translation>
    </message>
    <message>
        <source>The counts are kept in {} until they can be saved: {}</source>
        <translation>Die Zählungen bleiben in {}, bis sie sich speichern lassen: {}</translation>
    </message>
    <message>
        <source>the name must end in {}</source>
        <translation>der Name muss auf {} enden</translation>
    </message>
</context>
<context>
    <name>NeighbourCard</name>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Copy image</source>
        <translation>Bild kopieren</translation>
    </message>
    <message>
        <source>Show only one label</source>
        <translation>Nur ein Label zeigen</translation>
    </message>
    <message>
        <source>Only that run&apos;s references  ✕</source>
        <translation>Nur die Referenzen des Laufs  ✕</translation>
    </message>
    <message>
        <source>All labels</source>
        <translation>Alle Labels</translation>
    </message>
    <message numerus="yes">
        <source>%Ln neighbours</source>
        <translation>
            <numerusform>%Ln Nachbar</numerusform>
            <numerusform>%Ln Nachbarn</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln examples</source>
        <translation>
            <numerusform>%Ln Beispiel</numerusform>
            <numerusform>%Ln Beispiele</numerusform>
        </translation>
    </message>
    <message>
        <source>No example passes these filters.</source>
        <translation>Kein Beispiel passt zu diesen Filtern.</translation>
    </message>
    <message>
        <source>No examples yet.</source>
        <translation>Noch keine Beispiele.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Lädt…</translation>
    </message>
    <message>
        <source>{query}: the nearest by {matcher}</source>
        <translation>{query}: die nächsten nach {matcher}</translation>
    </message>
</context>
<context>
    <name>NeighbourView</name>
    <message>
        <source>{share} for {label}</source>
        <translation>{share} für {label}</translation>
    </message>
    <message>
        <source>The vote, with the pen&apos;s path: {}</source>
        <translation>Die Stimmen, mit Stiftweg: {}</translation>
    </message>
    <message>
        <source>The vote: {}</source>
        <translation>Die Stimmen: {}</translation>
    </message>
    <message>
        <source>one says {label}</source>
        <translation>einer sagt {label}</translation>
    </message>
    <message>
        <source>two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen</source>
        <translation>zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn</translation>
    </message>
    <message>
        <source>{count} say {label}</source>
        <translation>{count} sagen {label}</translation>
    </message>
</context>
<context>
    <name>PairView</name>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Your twin</source>
        <translation>Dein Zwilling</translation>
    </message>
</context>
<context>
    <name>PathPanel</name>
    <message>
        <source>Where the path ends</source>
        <translation>Wo der Pfad endet</translation>
    </message>
    <message>
        <source>or to no.</source>
        <translation>oder zu Nr.</translation>
    </message>
    <message>
        <source>The steps of the path</source>
        <translation>Die Schritte des Pfads</translation>
    </message>
    <message>
        <source>Draw a digit, or press Random, to start a path.</source>
        <translation>Zeichne eine Ziffer oder drücke „Zufällig“, um einen Pfad zu beginnen.</translation>
    </message>
    <message>
        <source>No examples yet.</source>
        <translation>Noch keine Beispiele.</translation>
    </message>
    <message>
        <source>Finding the path…</source>
        <translation>Pfad wird gesucht…</translation>
    </message>
    <message>
        <source>Linking every example to its neighbours, just this once: {}</source>
        <translation>Jedes Beispiel wird einmalig mit seinen Nachbarn verknüpft: {}</translation>
    </message>
    <message>
        <source>No path was found.</source>
        <translation>Kein Pfad gefunden.</translation>
    </message>
    <message>
        <source>To label {}</source>
        <translation>Zu Label {}</translation>
    </message>
    <message>
        <source>To an example</source>
        <translation>Zu Beispiel</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>◆ The label flips: a decision boundary. Click the map for another end.</source>
        <translation>◆ Das Label wechselt: eine Entscheidungsgrenze. Klick in die Karte: neues Ziel.</translation>
    </message>
    <message numerus="yes">
        <source>{}, in %Ln steps</source>
        <translation>
            <numerusform>{}, in %Ln Schritt</numerusform>
            <numerusform>{}, in %Ln Schritten</numerusform>
        </translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Step {}</source>
        <translation>Schritt {}</translation>
    </message>
</context>
<context>
    <name>PathView</name>
    <message>
        <source>From {start} to {end}, through real people&apos;s digits</source>
        <translation>Von {start} zu {end}, über die Ziffern echter Menschen</translation>
    </message>
</context>
<context>
    <name>PerturbationPanel</name>
    <message>
        <source>Neighbours that vote</source>
        <translation>Stimmen (k)</translation>
    </message>
    <message>
        <source>Examples known</source>
        <translation>Bekannte Beispiele</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Verschiebung</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Only {} of each</source>
        <translation>Nur je {}</translation>
    </message>
    <message>
        <source>All examples</source>
        <translation>Alle Beispiele</translation>
    </message>
    <message>
        <source>Shifted {} px</source>
        <translation>{} px verschoben</translation>
    </message>
    <message>
        <source>Turned {}°</source>
        <translation>{}° gedreht</translation>
    </message>
</context>
<context>
    <name>PinPad</name>
    <message>
        <source>For staff: enter the PIN</source>
        <translation>Für das Personal: PIN eingeben</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Too many wrong PINs. Wait half a minute.</source>
        <translation>Zu viele falsche PINs. Warte eine halbe Minute.</translation>
    </message>
    <message>
        <source>Wrong PIN. Try again.</source>
        <translation>Falsche PIN. Versuch es noch einmal.</translation>
    </message>
</context>
<context>
    <name>PresenterBar</name>
    <message>
        <source>Neighbours that vote</source>
        <translation>Stimmen (k)</translation>
    </message>
    <message>
        <source>Number of examples</source>
        <translation>Zahl der Beispiele</translation>
    </message>
    <message>
        <source>{} examples</source>
        <translation>{} Beispiele</translation>
    </message>
    <message>
        <source>All examples</source>
        <translation>Alle Beispiele</translation>
    </message>
    <message>
        <source>PageDown, PageUp: explain · 0–9, X: drawings · M, K, E: settings · Ctrl+Q: leave</source>
        <translation>Bild ab, Bild auf: erklären · 0–9, X: Zeichnungen · M, K, E: Einstellungen · Strg+Q: Ende</translation>
    </message>
    <message>
        <source>{milliseconds} ms on the {device}</source>
        <translation>{milliseconds} ms auf der {device}</translation>
    </message>
</context>
<context>
    <name>QueryBar</name>
    <message>
        <source>Neighbours</source>
        <translation>Nachbarn</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Writers</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Go to no.</source>
        <translation>Zu Nr.</translation>
    </message>
</context>
<context>
    <name>QueryPanel</name>
    <message>
        <source>Draw here</source>
        <translation>Hier zeichnen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Your drawing</source>
        <translation>Deine Zeichnung</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Anfrage</translation>
    </message>
</context>
<context>
    <name>QuitGuard</name>
    <message>
        <source>The window will close once your changes are saved.</source>
        <translation>Das Fenster schließt sich, sobald deine Änderungen gespeichert sind.</translation>
    </message>
    <message>
        <source>Some changes are not saved, and will be lost if you quit.</source>
        <translation>Einige Änderungen sind nicht gespeichert und gehen beim Beenden verloren.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Trotzdem beenden</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message>
        <source>My handwriting twins</source>
        <translation>Meine Handschrift-Zwillinge</translation>
    </message>
</context>
<context>
    <name>ResultsPanel</name>
    <message>
        <source>Your 28×28</source>
        <translation>Deine 28×28</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Next doubt</source>
        <translation>Nächster Zweifel</translation>
    </message>
    <message>
        <source>Wrong? Teach it</source>
        <translation>Falsch? Anlernen</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Nächste Seite</translation>
    </message>
    <message>
        <source>Best match: {}</source>
        <translation>Treffer: {}</translation>
    </message>
    <message>
        <source>It looks like {}</source>
        <translation>Es ähnelt: {}</translation>
    </message>
    <message>
        <source>Mirrored: {}</source>
        <translation>Gespiegelt: {}</translation>
    </message>
    <message>
        <source>Your choice: {}</source>
        <translation>Deine Wahl: {}</translation>
    </message>
    <message>
        <source>The text was copied.</source>
        <translation>Der Text wurde kopiert.</translation>
    </message>
</context>
<context>
    <name>RoundPanel</name>
    <message>
        <source>The writer&apos;s name</source>
        <translation>Name der Person</translation>
    </message>
    <message>
        <source>The labels, separated by commas</source>
        <translation>Die Labels, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Save it</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>{}, please draw</source>
        <translation>{}, bitte zeichne</translation>
    </message>
    <message>
        <source>{number} of {total}. Press Enter when it is done.</source>
        <translation>{number} von {total}. Drücke danach die Eingabetaste.</translation>
    </message>
    <message>
        <source>Thank you, {}</source>
        <translation>Danke, {}</translation>
    </message>
    <message>
        <source>Who is next?</source>
        <translation>Wer ist jetzt dran?</translation>
    </message>
    <message>
        <source>A guided round</source>
        <translation>Eine geführte Runde</translation>
    </message>
    <message>
        <source>One writer draws each label in turn. The examples keep the writer&apos;s name.</source>
        <translation>Eine Person zeichnet der Reihe nach jedes Label. Die Beispiele tragen ihren Namen.</translation>
    </message>
</context>
<context>
    <name>RunList</name>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tests</source>
        <translation>
            <numerusform>%Ln Test</numerusform>
            <numerusform>%Ln Tests</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScanScene</name>
    <message>
        <source>The drawing</source>
        <translation>Die Zeichnung</translation>
    </message>
    <message>
        <source>Nearest so far</source>
        <translation>Bisher am nächsten</translation>
    </message>
</context>
<context>
    <name>SetupDialog</name>
    <message>
        <source>Set up the exhibit</source>
        <translation>Ausstellung einrichten</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Activities and languages</source>
        <translation>Aktivitäten und Sprachen</translation>
    </message>
    <message>
        <source>Screens and lock</source>
        <translation>Bildschirme und Sperre</translation>
    </message>
    <message>
        <source>The day&apos;s figures</source>
        <translation>Tageszahlen</translation>
    </message>
    <message>
        <source>Start as presenter</source>
        <translation>Als Vortrag starten</translation>
    </message>
    <message>
        <source>Save and start</source>
        <translation>Speichern und starten</translation>
    </message>
    <message>
        <source>Open an event.toml…</source>
        <translation>Eine event.toml öffnen…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>To leave the exhibit, press {}. With a PIN, you can also hold its title for 5 seconds.</source>
        <translation>Die Ausstellung endet mit {}. Mit einer PIN kannst du auch ihren Titel 5 Sekunden gedrückt halten.</translation>
    </message>
    <message>
        <source>Write the accent colour as in #e4007c, or choose one.</source>
        <translation>Schreibe die Akzentfarbe wie #e4007c oder wähle eine aus.</translation>
    </message>
    <message>
        <source>Choose at least one language.</source>
        <translation>Wähle mindestens eine Sprache.</translation>
    </message>
    <message>
        <source>The audience needs another screen than the visitors.</source>
        <translation>Publikum und Besucher brauchen verschiedene Bildschirme.</translation>
    </message>
    <message>
        <source>The PIN must be 4 to 12 digits, or empty.</source>
        <translation>Die PIN muss 4 bis 12 Ziffern haben oder leer sein.</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+Q</source>
        <translation>Strg+Alt+Umschalt+Q</translation>
    </message>
    <message>
        <source>Start without saving</source>
        <translation>Ohne Speichern starten</translation>
    </message>
</context>
<context>
    <name>SetupForm</name>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logo</translation>
    </message>
    <message>
        <source>As the window</source>
        <translation>Wie das Fenster</translation>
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
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Accent colour</source>
        <translation>Akzentfarbe</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>Shown as a QR code</source>
        <translation>Erscheint als QR-Code</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen…</translation>
    </message>
    <message>
        <source>Its own title (optional)</source>
        <translation>Eigener Titel (optional)</translation>
    </message>
    <message>
        <source>Starting language</source>
        <translation>Startsprache</translation>
    </message>
    <message>
        <source>Activities</source>
        <translation>Aktivitäten</translation>
    </message>
    <message>
        <source>Visitors&apos; screen</source>
        <translation>Besucherbildschirm</translation>
    </message>
    <message>
        <source>Audience screen</source>
        <translation>Publikumsbildschirm</translation>
    </message>
    <message>
        <source>Show the mouse pointer</source>
        <translation>Mauszeiger anzeigen</translation>
    </message>
    <message>
        <source>Pause before a new drawing</source>
        <translation>Pause vor neuer Zeichnung</translation>
    </message>
    <message>
        <source>Countdown starts after</source>
        <translation>Countdown beginnt nach</translation>
    </message>
    <message>
        <source>Countdown lasts</source>
        <translation>Countdown dauert</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>PIN</translation>
    </message>
    <message>
        <source>4 to 12 digits, asked for on leaving</source>
        <translation>4 bis 12 Ziffern, zum Beenden nötig</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>{}: not connected</source>
        <translation>{}: nicht angeschlossen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keiner</translation>
    </message>
</context>
<context>
    <name>SetupPreview</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Draw a digit here</source>
        <translation>Zeichne hier eine Ziffer</translation>
    </message>
    <message>
        <source>Draw a digit. Who writes it like you?</source>
        <translation>Zeichne eine Ziffer. Wer schreibt wie du?</translation>
    </message>
</context>
<context>
    <name>StatusLine</name>
    <message>
        <source>The search is not running.</source>
        <translation>Die Suche läuft nicht.</translation>
    </message>
    <message>
        <source>The search is loading. You can draw already.</source>
        <translation>Die Suche lädt. Du kannst schon zeichnen.</translation>
    </message>
    <message>
        <source>Ready, on the {}</source>
        <translation>Bereit, auf der {}</translation>
    </message>
    <message numerus="yes">
        <source>Compared with %Ln examples in {time} ms on the {device}</source>
        <translation>
            <numerusform>Mit %Ln Beispiel in {time} ms auf der {device} verglichen</numerusform>
            <numerusform>Mit %Ln Beispielen in {time} ms auf der {device} verglichen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SymbolPrompt</name>
    <message>
        <source>That is new to me!</source>
        <translation>Das kenne ich noch nicht!</translation>
    </message>
</context>
<context>
    <name>TeachGame</name>
    <message>
        <source>the cat</source>
        <translation>die Katze</translation>
    </message>
    <message>
        <source>the fish</source>
        <translation>den Fisch</translation>
    </message>
    <message>
        <source>the rocket</source>
        <translation>die Rakete</translation>
    </message>
    <message>
        <source>That is your sign for {}!</source>
        <translation>Das ist dein Zeichen für {}!</translation>
    </message>
    <message>
        <source>Now draw one of your signs, and I will guess</source>
        <translation>Zeichne jetzt eines deiner Zeichen, und ich rate</translation>
    </message>
    <message>
        <source>Draw the same sign once more</source>
        <translation>Zeichne dasselbe Zeichen noch einmal</translation>
    </message>
    <message>
        <source>Invent a secret sign for {}</source>
        <translation>Erfinde ein Geheimzeichen für {}</translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>Copy image</source>
        <translation>Bild kopieren</translation>
    </message>
</context>
<context>
    <name>Toast</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>TwinsBoard</name>
    <message>
        <source>Your twin is one of {}</source>
        <translation>Dein Zwilling ist einer von {}</translation>
    </message>
</context>
<context>
    <name>TwinsGame</name>
    <message>
        <source>Take a photo!</source>
        <translation>Mach ein Foto!</translation>
    </message>
    <message>
        <source>Draw your {digit} ({step} of {steps})</source>
        <translation>Zeichne deine {digit} ({step} von {steps})</translation>
    </message>
</context>
<context>
    <name>UnsavedBanner</name>
    <message>
        <source>Save again</source>
        <translation>Erneut speichern</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
</context>
<context>
    <name>VisitFigures</name>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
</context>
<context>
    <name>VoteScene</name>
    <message>
        <source>Even its nearest neighbour does not make it a digit</source>
        <translation>Auch der nächste Nachbar macht daraus keine Ziffer</translation>
    </message>
    <message>
        <source>Its nearest neighbour says {}. That is my answer!</source>
        <translation>Ihr nächster Nachbar ist eine {}. Das ist meine Antwort!</translation>
    </message>
    <message>
        <source>A close call: its nearest neighbours vote for {}</source>
        <translation>Knapp: Die nächsten Nachbarn stimmen für {}</translation>
    </message>
    <message>
        <source>Its nearest neighbours vote for {}. That is my answer!</source>
        <translation>Die nächsten Nachbarn stimmen für {}. Das ist meine Antwort!</translation>
    </message>
    <message>
        <source>{share} for {label}</source>
        <translation>{share} für {label}</translation>
    </message>
    <message>
        <source>The drawing</source>
        <translation>Die Zeichnung</translation>
    </message>
</context>
<context>
    <name>WelcomePanel</name>
    <message>
        <source>A digit</source>
        <translation>Ziffer</translation>
    </message>
    <message>
        <source>A crossed 7</source>
        <translation>7 mit Strich</translation>
    </message>
    <message>
        <source>4 or 9?</source>
        <translation>4 oder 9?</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>A doodle</source>
        <translation>Kritzelei</translation>
    </message>
    <message>
        <source>A page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>A drawing, for example</source>
        <translation>Eine Beispielzeichnung</translation>
    </message>
    <message>
        <source>Collect handwriting in a guided round…</source>
        <translation>Handschrift in einer Runde sammeln…</translation>
    </message>
    <message>
        <source>Or try one of these</source>
        <translation>Oder probiere eines davon</translation>
    </message>
    <message>
        <source>Teach it anything</source>
        <translation>Bring ihm alles bei</translation>
    </message>
    <message>
        <source>Draw it, type its name and press Enter. The name stays for the next one.</source>
        <translation>Zeichne es, tippe seinen Namen und drücke die Eingabetaste. Der Name bleibt für das nächste.</translation>
    </message>
    <message>
        <source>Who writes it like you?</source>
        <translation>Wer schreibt wie du?</translation>
    </message>
    <message>
        <source>Draw a digit, and the most similar example tells what it is.</source>
        <translation>Zeichne eine Ziffer, und das ähnlichste Beispiel verrät, welche es ist.</translation>
    </message>
    <message>
        <source>Its match: {}</source>
        <translation>Treffer dazu: {}</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Lädt…</translation>
    </message>
</context>
<context>
    <name>WorkerSupervisor</name>
    <message>
        <source>Your changes were not saved.</source>
        <translation>Deine Änderungen wurden nicht gespeichert.</translation>
    </message>
    <message>
        <source>it stopped answering</source>
        <translation>sie antwortete nicht mehr</translation>
    </message>
    <message>
        <source>The search stopped unexpectedly ({}).</source>
        <translation>Die Suche wurde unerwartet beendet ({}).</translation>
    </message>
    <message>
        <source>Your last change may not have been saved.</source>
        <translation>Deine letzte Änderung wurde möglicherweise nicht gespeichert.</translation>
    </message>
</context>
<context>
    <name>WriterGraph</name>
    <message>
        <source>Who is nearest to whom</source>
        <translation>Wer wem am nächsten ist</translation>
    </message>
</context>
<context>
    <name>WritersPanel</name>
    <message>
        <source>Who writes like me?</source>
        <translation>Wer schreibt wie ich?</translation>
    </message>
    <message>
        <source>Writers</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>All by this writer</source>
        <translation>Alle dieser Person</translation>
    </message>
    <message>
        <source>Who is nearest to whom</source>
        <translation>Wer wem am nächsten ist</translation>
    </message>
    <message numerus="yes">
        <source>%Ln writers</source>
        <translation>
            <numerusform>%Ln Person</numerusform>
            <numerusform>%Ln Personen</numerusform>
        </translation>
    </message>
    <message>
        <source>Write a few digits side by side. The more, the better.</source>
        <translation>Schreibe ein paar Ziffern nebeneinander. Je mehr, desto besser.</translation>
    </message>
    <message>
        <source>No writers yet.</source>
        <translation>Noch keine Personen.</translation>
    </message>
    <message>
        <source>These examples name no writer.

Collect a round from each person on the Draw page, or give a writer&apos;s name when you import a file.</source>
        <translation>Bei diesen Beispielen steht nicht, wer sie schrieb.

Sammle auf der Seite „Zeichnen“ von jeder Person eine Runde, oder gib beim Import einer Datei einen Namen an.</translation>
    </message>
    <message>
        <source>It takes two writers to compare.</source>
        <translation>Zum Vergleichen braucht es zwei Personen.</translation>
    </message>
    <message>
        <source>Comparing each with all the others…</source>
        <translation>Jedes wird mit allen anderen verglichen…</translation>
    </message>
    <message>
        <source>{writer} writes most like {nearest}.</source>
        <translation>{writer} schreibt am ehesten wie {nearest}.</translation>
    </message>
    <message numerus="yes">
        <source>The ring shows the %Ln nearest writers.</source>
        <translation>
            <numerusform>Der Ring zeigt die ähnlichste Person.</numerusform>
            <numerusform>Der Ring zeigt die %Ln ähnlichsten Personen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln examples</source>
        <translation>
            <numerusform>%Ln Beispiel</numerusform>
            <numerusform>%Ln Beispiele</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>_VerdictView</name>
    <message>
        <source>For example</source>
        <translation>Zum Beispiel</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>This misled it</source>
        <translation>Das täuschte</translation>
    </message>
    <message>
        <source>Its nearest</source>
        <translation>Am ähnlichsten</translation>
    </message>
</context>
</TS>
