<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name></name>
    <message numerus="yes">
        <source>I compare the drawing with %Ln examples</source>
        <translation>
            <numerusform>I compare the drawing with %Ln example</numerusform>
            <numerusform>I compare the drawing with %Ln examples</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AccuracyPage</name>
    <message numerus="yes">
        <source>On the first %Ln test images</source>
        <translation>
            <numerusform>On the first test image</numerusform>
            <numerusform>On the first %Ln test images</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln references</source>
        <translation>
            <numerusform>%Ln reference</numerusform>
            <numerusform>%Ln references</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AuditView</name>
    <message numerus="yes">
        <source>{collection}: {count} of %Ln examples, the worst first</source>
        <translation>
            <numerusform>{collection}: {count} of %Ln example, the worst first</numerusform>
            <numerusform>{collection}: {count} of %Ln examples, the worst first</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NeighbourCard</name>
    <message numerus="yes">
        <source>%Ln neighbours</source>
        <translation>
            <numerusform>%Ln neighbour</numerusform>
            <numerusform>%Ln neighbours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln examples</source>
        <translation>
            <numerusform>%Ln example</numerusform>
            <numerusform>%Ln examples</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PathPanel</name>
    <message numerus="yes">
        <source>{}, in %Ln steps</source>
        <translation>
            <numerusform>{}, in %Ln step</numerusform>
            <numerusform>{}, in %Ln steps</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RunList</name>
    <message numerus="yes">
        <source>%Ln tests</source>
        <translation>
            <numerusform>%Ln test</numerusform>
            <numerusform>%Ln tests</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StatusLine</name>
    <message numerus="yes">
        <source>Compared with %Ln examples in {time} ms on the {device}</source>
        <translation>
            <numerusform>Compared with %Ln example in {time} ms on the {device}</numerusform>
            <numerusform>Compared with %Ln examples in {time} ms on the {device}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WritersPanel</name>
    <message numerus="yes">
        <source>%Ln writers</source>
        <translation>
            <numerusform>%Ln writer</numerusform>
            <numerusform>%Ln writers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ring shows the %Ln nearest writers.</source>
        <translation>
            <numerusform>The ring shows the %Ln nearest writer.</numerusform>
            <numerusform>The ring shows the %Ln nearest writers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln examples</source>
        <translation>
            <numerusform>%Ln example</numerusform>
            <numerusform>%Ln examples</numerusform>
        </translation>
    </message>
</context>
</TS>
