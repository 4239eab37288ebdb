<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name></name>
    <message>
        <source>Duel a friend</source>
        <translation>Duel à deux</translation>
    </message>
    <message>
        <source>How does it work?</source>
        <translation>Comment ça marche&#xa0;?</translation>
    </message>
    <message>
        <source>Another one</source>
        <translation>Autre défi</translation>
    </message>
    <message>
        <source>Fool the machine</source>
        <translation>Piégez-moi</translation>
    </message>
    <message>
        <source>Find my twins</source>
        <translation>Mes jumeaux</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>A computer drew this</source>
        <translation>Un ordinateur a dessiné ceci</translation>
    </message>
    <message>
        <source>This one was taught here</source>
        <translation>Celui-ci m’a été appris ici</translation>
    </message>
    <message>
        <source>By an American high-school student, early 1990s</source>
        <translation>Par un lycéen américain, début des années 90</translation>
    </message>
    <message>
        <source>By a US Census Bureau employee, early 1990s</source>
        <translation>Par un agent du recensement américain, début des années 90</translation>
    </message>
    <message>
        <source>Twins by American high-school students and Census Bureau employees, early 1990s</source>
        <translation>Jumeaux tracés par des lycéens et agents du recensement américains, début des années 90</translation>
    </message>
    <message>
        <source>Its nearest neighbour</source>
        <translation>Son plus proche voisin</translation>
    </message>
    <message>
        <source>The closest I know</source>
        <translation>Le plus ressemblant</translation>
    </message>
    <message>
        <source>Neighbour no. {}</source>
        <translation>Voisin nº {}</translation>
    </message>
    <message>
        <source>Beat the clock</source>
        <translation>Contre la montre</translation>
    </message>
    <message>
        <source>Shape is not sure. Have another go!</source>
        <translation>Forme hésite. Essayez encore&#xa0;!</translation>
    </message>
    <message>
        <source>I read that as {label}. Try the digit {expected}!</source>
        <translation>Pour moi, c’est un {label}. Essayez un {expected}&#xa0;!</translation>
    </message>
    <message>
        <source>Just one digit, please.</source>
        <translation>Un seul chiffre, s’il vous plaît.</translation>
    </message>
    <message>
        <source>That is new to me!</source>
        <translation>Je ne connais pas ça&#xa0;!</translation>
    </message>
    <message>
        <source>MNIST: LeCun, Cortes and Burges, CC BY-SA 3.0</source>
        <translation>MNIST&#xa0;: LeCun, Cortes et Burges, CC BY-SA 3.0</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Requête</translation>
    </message>
    <message>
        <source>{}%</source>
        <translation>{} %</translation>
    </message>
    <message>
        <source>Generated</source>
        <translation>Générés</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>À vous</translation>
    </message>
    <message>
        <source>Test image</source>
        <translation>Image de test</translation>
    </message>
    <message>
        <source>set aside</source>
        <translation>écarté</translation>
    </message>
    <message>
        <source>generated</source>
        <translation>généré</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>à vous</translation>
    </message>
    <message>
        <source>the letter {}</source>
        <translation>la lettre {}</translation>
    </message>
    <message>
        <source>{best}, or perhaps {other}</source>
        <translation>{best}, ou peut-être {other}</translation>
    </message>
    <message>
        <source>That looks like a {}, facing the other way.</source>
        <translation>On dirait un {}, tourné de l’autre côté.</translation>
    </message>
    <message>
        <source>That looks like {}. I only know digits.</source>
        <translation>On dirait {}. Je ne connais que les chiffres.</translation>
    </message>
    <message>
        <source>ruled line</source>
        <translation>ligne du papier</translation>
    </message>
    <message>
        <source>printed text</source>
        <translation>texte imprimé</translation>
    </message>
    <message>
        <source>struck out</source>
        <translation>rature</translation>
    </message>
    <message>
        <source>circle or frame</source>
        <translation>cercle ou cadre</translation>
    </message>
    <message>
        <source>speck</source>
        <translation>tache</translation>
    </message>
    <message>
        <source>{collection} no. {number}</source>
        <translation>{collection} nº {number}</translation>
    </message>
    <message>
        <source>rank 1, the nearest</source>
        <translation>rang 1, le plus proche</translation>
    </message>
    <message>
        <source>rank {}</source>
        <translation>rang {}</translation>
    </message>
    <message>
        <source>label {}</source>
        <translation>étiquette {}</translation>
    </message>
    <message>
        <source>the import of {count} into “{name}”</source>
        <translation>l’importation de {count} dans «&#xa0;{name}&#xa0;»</translation>
    </message>
    <message>
        <source>the deletion of {count} from “{name}”</source>
        <translation>la suppression de {count} dans «&#xa0;{name}&#xa0;»</translation>
    </message>
    <message>
        <source>the relabelling of {count} in “{name}”</source>
        <translation>le réétiquetage de {count} dans «&#xa0;{name}&#xa0;»</translation>
    </message>
    <message>
        <source>{truth} read as {answer}</source>
        <translation>{truth} lu comme {answer}</translation>
    </message>
    <message>
        <source>k: Automatic</source>
        <translation>k&#xa0;: automatique</translation>
    </message>
    <message>
        <source>Distance {}</source>
        <translation>Distance {}</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Choose a labelled set</source>
        <translation>Choisir un jeu étiqueté</translation>
    </message>
    <message>
        <source>{path} could not be saved: {cause}</source>
        <translation>Impossible d’enregistrer {path}&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>Saved to {}</source>
        <translation>Enregistré dans {}</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>{} compared</source>
        <translation>Comparés&#xa0;: {}</translation>
    </message>
    <message>
        <source>Rank {}</source>
        <translation>Rang {}</translation>
    </message>
    <message numerus="yes">
        <source>I compare the drawing with %Ln examples</source>
        <translation>
            <numerusform>Je compare le dessin à %Ln exemple</numerusform>
            <numerusform>Je compare le dessin à %Ln exemples</numerusform>
        </translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>New sign</source>
        <translation>Autre signe</translation>
    </message>
    <message>
        <source>Teach the machine</source>
        <translation>Apprenez-moi</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Visites</translation>
    </message>
    <message>
        <source>Drawings</source>
        <translation>Dessins</translation>
    </message>
    <message>
        <source>Today: {counts}
By the hour: {path}</source>
        <translation>Aujourd’hui&#xa0;: {counts}
Heure par heure&#xa0;: {path}</translation>
    </message>
    <message>
        <source>Your drawing</source>
        <translation>Votre dessin</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Chargement…</translation>
    </message>
    <message>
        <source>I know nothing yet</source>
        <translation>Je ne connais rien</translation>
    </message>
    <message>
        <source>Name your drawing, and I will know it.</source>
        <translation>Nommez votre dessin, et je le connaîtrai.</translation>
    </message>
    <message>
        <source>Too much</source>
        <translation>C’est trop</translation>
    </message>
    <message>
        <source>At most {} digits fit</source>
        <translation>{} chiffres au plus</translation>
    </message>
    <message>
        <source>No digit was found</source>
        <translation>Aucun chiffre trouvé</translation>
    </message>
    <message>
        <source>No ink was found</source>
        <translation>Aucune encre trouvée</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>A what-if is in force: this is not the real answer.</source>
        <translation>Une hypothèse est active&#xa0;: ce n’est pas la vraie réponse.</translation>
    </message>
    <message>
        <source>The picture is turned by {}°, as it reads best.</source>
        <translation>L’image est tournée de {}°, car elle se lit mieux ainsi.</translation>
    </message>
    <message>
        <source>Dimmed and ignored: {}.</source>
        <translation>Estompé et ignoré&#xa0;: {}.</translation>
    </message>
    <message>
        <source>The text includes your corrections.</source>
        <translation>Le texte inclut vos corrections.</translation>
    </message>
    <message>
        <source>Type to correct the selected mark, or press Delete.</source>
        <translation>Tapez pour corriger le signe choisi, ou appuyez sur Suppr.</translation>
    </message>
    <message>
        <source>Corrected by you</source>
        <translation>Corrigé par vous</translation>
    </message>
    <message>
        <source>Removed by you</source>
        <translation>Retiré par vous</translation>
    </message>
    <message>
        <source>It was read as “{}”.</source>
        <translation>Il a été lu comme «&#xa0;{}&#xa0;».</translation>
    </message>
    <message>
        <source>Not sure</source>
        <translation>Pas sûr</translation>
    </message>
    <message>
        <source>That is not like any digit I know.</source>
        <translation>Cela ne ressemble à aucun chiffre connu.</translation>
    </message>
    <message>
        <source>Keep going…</source>
        <translation>Continuez…</translation>
    </message>
    <message>
        <source>That is not like anything I know.</source>
        <translation>Cela ne ressemble à rien que je connaisse.</translation>
    </message>
    <message>
        <source>Not a digit</source>
        <translation>Pas un chiffre</translation>
    </message>
    <message>
        <source>The ink could be parted in another way.</source>
        <translation>Les traits pourraient se découper autrement.</translation>
    </message>
    <message>
        <source>Another mark is in doubt.</source>
        <translation>Un autre signe est incertain.</translation>
    </message>
    <message>
        <source>Sure</source>
        <translation>Sûr</translation>
    </message>
    <message>
        <source>This stroke could be a slash or a slanted 1. A taller slash is clearer.</source>
        <translation>Barre oblique ou 1 penché&#xa0;? Une barre plus haute est plus claire.</translation>
    </message>
    <message>
        <source>This stroke could be a bracket or a 1. A taller bracket is clearer.</source>
        <translation>Parenthèse ou 1&#xa0;? Une parenthèse plus haute est plus claire.</translation>
    </message>
    <message>
        <source>Most of the nearest say {}, but the path of the pen counts too.</source>
        <translation>La plupart des voisins disent {}, mais le tracé du stylet compte aussi.</translation>
    </message>
    <message>
        <source>The vote is split</source>
        <translation>Le vote est partagé</translation>
    </message>
    <message>
        <source>Other neighbours, or the path of the pen, point to {}.</source>
        <translation>D’autres voisins, ou le tracé du stylet, indiquent {}.</translation>
    </message>
    <message>
        <source>Blue {query} + orange {reference} = {total}</source>
        <translation>Bleu {query} + orange {reference} = {total}</translation>
    </message>
    <message>
        <source>The {count} cells add up to {total}</source>
        <translation>Les {count} cases totalisent {total}</translation>
    </message>
    <message>
        <source>{sum}. An elastic second look makes it {distance}</source>
        <translation>{sum}. Après ajustement élastique&#xa0;: {distance}</translation>
    </message>
    <message>
        <source>Absolute differences</source>
        <translation>Différences</translation>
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
        <translation>Lit un chiffre en cherchant l’exemple le plus semblable. Licence MIT.</translation>
    </message>
    <message>
        <source>The handwriting is the MNIST database, by Yann LeCun, Corinna Cortes and Christopher J. C. Burges, from NIST data, under CC BY-SA 3.0.</source>
        <translation>Les écritures viennent de la base MNIST, de Yann LeCun, Corinna Cortes et Christopher J. C. Burges, d’après des données du NIST, sous CC BY-SA 3.0.</translation>
    </message>
    <message>
        <source>Examples marked “generated” were made by a program, and the translations by a language model.</source>
        <translation>Les exemples marqués «&#xa0;généré&#xa0;» viennent d’un programme, et les traductions d’un modèle de langage.</translation>
    </message>
    <message>
        <source>It uses Qt and PySide6, © The Qt Company and others, under the GNU LGPL 3.0, and TensorFlow, under the Apache License 2.0.</source>
        <translation>Il utilise Qt et PySide6, © The Qt Company et d’autres, sous GNU LGPL 3.0, et TensorFlow, sous licence Apache 2.0.</translation>
    </message>
    <message>
        <source>The details name every bundled part. Their licences are in the folder {}.</source>
        <translation>Les détails nomment tous les composants inclus. Leurs licences sont dans le dossier {}.</translation>
    </message>
    <message>
        <source>About Nearest Digit</source>
        <translation>À propos de Nearest Digit</translation>
    </message>
</context>
<context>
    <name>AccuracyPage</name>
    <message>
        <source>Run</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Enregistrer en CSV…</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Tout voir</translation>
    </message>
    <message>
        <source>Against k</source>
        <translation>Selon k</translation>
    </message>
    <message>
        <source>What to plot</source>
        <translation>Quoi tracer</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Erreurs</translation>
    </message>
    <message>
        <source>Press Run to test it on images it has never seen.</source>
        <translation>Lancez le test sur des images jamais vues.</translation>
    </message>
    <message>
        <source>Each image beside the match that misled it. Click to browse.</source>
        <translation>Chaque image à côté de l’exemple trompeur.</translation>
    </message>
    <message>
        <source>Against references</source>
        <translation>Selon les références</translation>
    </message>
    <message>
        <source>Rows are the true label, columns the answer.</source>
        <translation>Lignes&#xa0;: la vraie étiquette. Colonnes&#xa0;: la réponse.</translation>
    </message>
    <message>
        <source>Remove this run</source>
        <translation>Retirer ce test</translation>
    </message>
    <message>
        <source>Tick at least one collection.</source>
        <translation>Cochez au moins une collection.</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Test en cours…</translation>
    </message>
    <message numerus="yes">
        <source>On the first %Ln test images</source>
        <translation>
            <numerusform>Sur la première image de test</numerusform>
            <numerusform>Sur les %Ln premières images de test</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln references</source>
        <translation>
            <numerusform>%Ln référence</numerusform>
            <numerusform>%Ln références</numerusform>
        </translation>
    </message>
    <message>
        <source>References</source>
        <translation>Références</translation>
    </message>
    <message>
        <source>{correct} of {total} right
Not sure about {unsure}</source>
        <translation>{correct} justes sur {total}
Doute sur {unsure}</translation>
    </message>
    <message>
        <source>No mistakes here.</source>
        <translation>Aucune erreur ici.</translation>
    </message>
</context>
<context>
    <name>AccuracyPlot</name>
    <message>
        <source>Plot of accuracy</source>
        <translation>Courbe de précision</translation>
    </message>
</context>
<context>
    <name>AnswerLabel</name>
    <message>
        <source>Answer</source>
        <translation>Réponse</translation>
    </message>
</context>
<context>
    <name>AudienceWindow</name>
    <message>
        <source>Come and add your digit!</source>
        <translation>Venez ajouter votre chiffre&#xa0;!</translation>
    </message>
</context>
<context>
    <name>AuditView</name>
    <message>
        <source>Findings</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Enregistrer en CSV…</translation>
    </message>
    <message>
        <source>Label looks wrong</source>
        <translation>Étiquette douteuse</translation>
    </message>
    <message>
        <source>Near duplicates</source>
        <translation>Quasi-doublons</translation>
    </message>
    <message>
        <source>Unlike any other</source>
        <translation>Sans pareil</translation>
    </message>
    <message numerus="yes">
        <source>{collection}: {count} of %Ln examples, the worst first</source>
        <translation>
            <numerusform>{collection}&#xa0;: {count} sur %Ln exemple</numerusform>
            <numerusform>{collection}&#xa0;: {count} sur %Ln exemples, les pires d’abord</numerusform>
        </translation>
    </message>
    <message>
        <source>Comparing each with all the others…</source>
        <translation>Chacun est comparé à tous les autres…</translation>
    </message>
    <message>
        <source>Nothing of this kind was found.</source>
        <translation>Rien de tel n’a été trouvé.</translation>
    </message>
    <message>
        <source>{example}. Its neighbours say {label}, like {evidence}.</source>
        <translation>{example}. Ses voisins disent {label}, comme {evidence}.</translation>
    </message>
    <message>
        <source>{example} is nearly the same as {evidence}.</source>
        <translation>{example} est presque identique à {evidence}.</translation>
    </message>
    <message>
        <source>{example} is far even from its nearest, {evidence}.</source>
        <translation>{example} est loin même du plus proche, {evidence}.</translation>
    </message>
    <message>
        <source>Accept the label (A)</source>
        <translation>Accepter l’étiquette (A)</translation>
    </message>
    <message>
        <source>Delete it (A)</source>
        <translation>Supprimer (A)</translation>
    </message>
</context>
<context>
    <name>Canvas</name>
    <message>
        <source>Drawing area</source>
        <translation>Zone de dessin</translation>
    </message>
</context>
<context>
    <name>CanvasPanel</name>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
</context>
<context>
    <name>ClassView</name>
    <message>
        <source>The nearest example with each label</source>
        <translation>L’exemple le plus proche de chaque étiquette</translation>
    </message>
</context>
<context>
    <name>CollectionPicker</name>
    <message>
        <source>What is searched</source>
        <translation>Où chercher</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Chiffres</translation>
    </message>
    <message>
        <source>New collection…</source>
        <translation>Nouvelle collection…</translation>
    </message>
</context>
<context>
    <name>ComparePanel</name>
    <message>
        <source>Keep B as A, and choose another</source>
        <translation>B devient A, choisir un autre</translation>
    </message>
    <message>
        <source>Why one is nearer</source>
        <translation>Pourquoi l’un est plus proche</translation>
    </message>
    <message>
        <source>{name}: rank {rank}</source>
        <translation>{name}&#xa0;: rang {rank}</translation>
    </message>
    <message>
        <source>Draw a digit, or press Random, to compare two of its neighbours.</source>
        <translation>Dessinez un chiffre, ou cliquez sur «&#xa0;Au hasard&#xa0;», pour comparer deux de ses voisins.</translation>
    </message>
    <message>
        <source>A and B are equally near</source>
        <translation>A et B sont aussi proches</translation>
    </message>
    <message>
        <source>{name} is nearer, by {gap}</source>
        <translation>{name} est plus proche, de {gap}</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Requête</translation>
    </message>
</context>
<context>
    <name>ConfusionMatrixView</name>
    <message>
        <source>Confusion matrix</source>
        <translation>Matrice de confusion</translation>
    </message>
</context>
<context>
    <name>DayMap</name>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
</context>
<context>
    <name>DayMosaic</name>
    <message>
        <source>Today&apos;s digits</source>
        <translation>Les chiffres du jour</translation>
    </message>
</context>
<context>
    <name>DaySummary</name>
    <message>
        <source>Digits today</source>
        <translation>Chiffres du jour</translation>
    </message>
    <message>
        <source>{}: today&apos;s best</source>
        <translation>{}&#xa0;: record du jour</translation>
    </message>
</context>
<context>
    <name>DetailPanel</name>
    <message>
        <source>Start here</source>
        <translation>Partir d’ici</translation>
    </message>
    <message>
        <source>Path to it</source>
        <translation>Chemin</translation>
    </message>
    <message>
        <source>Same writer</source>
        <translation>Même auteur</translation>
    </message>
    <message>
        <source>Relabel</source>
        <translation>Corriger</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Query blue, example orange</source>
        <translation>Requête bleue, exemple orange</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Sélection</translation>
    </message>
    <message>
        <source>Rank {rank} of {total}</source>
        <translation>Rang {rank} sur {total}</translation>
    </message>
</context>
<context>
    <name>DetailsCard</name>
    <message>
        <source>Neighbours</source>
        <translation>Voisins</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distance</translation>
    </message>
    <message>
        <source>What if?</source>
        <translation>Et si&#xa0;?</translation>
    </message>
    <message>
        <source>Each digit</source>
        <translation>Par chiffre</translation>
    </message>
    <message>
        <source>Each label</source>
        <translation>Par étiquette</translation>
    </message>
</context>
<context>
    <name>DistancePanel</name>
    <message>
        <source>Your features</source>
        <translation>Votre dessin</translation>
    </message>
    <message>
        <source>The example&apos;s</source>
        <translation>L’exemple</translation>
    </message>
</context>
<context>
    <name>DistanceScene</name>
    <message>
        <source>The drawing</source>
        <translation>Le dessin</translation>
    </message>
    <message>
        <source>One example</source>
        <translation>Un exemple</translation>
    </message>
    <message>
        <source>How unlike are two pictures? I add up their differences</source>
        <translation>Deux images se ressemblent-elles&#xa0;? J’additionne leurs différences</translation>
    </message>
</context>
<context>
    <name>DistanceView</name>
    <message>
        <source>How the distance adds up</source>
        <translation>Comment se calcule la distance</translation>
    </message>
</context>
<context>
    <name>Doodles</name>
    <message>
        <source>an aeroplane</source>
        <translation>un avion</translation>
    </message>
    <message>
        <source>an anchor</source>
        <translation>une ancre</translation>
    </message>
    <message>
        <source>an animal</source>
        <translation>un animal</translation>
    </message>
    <message>
        <source>an apple</source>
        <translation>une pomme</translation>
    </message>
    <message>
        <source>an arrow</source>
        <translation>une flèche</translation>
    </message>
    <message>
        <source>an asterisk</source>
        <translation>un astérisque</translation>
    </message>
    <message>
        <source>an at sign</source>
        <translation>une arobase</translation>
    </message>
    <message>
        <source>a bag</source>
        <translation>un sac</translation>
    </message>
    <message>
        <source>a ball</source>
        <translation>un ballon</translation>
    </message>
    <message>
        <source>a balloon</source>
        <translation>un ballon de baudruche</translation>
    </message>
    <message>
        <source>a banana</source>
        <translation>une banane</translation>
    </message>
    <message>
        <source>a bat</source>
        <translation>une chauve-souris</translation>
    </message>
    <message>
        <source>a bell</source>
        <translation>une cloche</translation>
    </message>
    <message>
        <source>a bicycle</source>
        <translation>un vélo</translation>
    </message>
    <message>
        <source>a bird</source>
        <translation>un oiseau</translation>
    </message>
    <message>
        <source>a boat</source>
        <translation>un bateau</translation>
    </message>
    <message>
        <source>a book</source>
        <translation>un livre</translation>
    </message>
    <message>
        <source>a boot</source>
        <translation>une botte</translation>
    </message>
    <message>
        <source>a bottle</source>
        <translation>une bouteille</translation>
    </message>
    <message>
        <source>a butterfly</source>
        <translation>un papillon</translation>
    </message>
    <message>
        <source>a cactus</source>
        <translation>un cactus</translation>
    </message>
    <message>
        <source>a cake</source>
        <translation>un gâteau</translation>
    </message>
    <message>
        <source>a candle</source>
        <translation>une bougie</translation>
    </message>
    <message>
        <source>a car</source>
        <translation>une voiture</translation>
    </message>
    <message>
        <source>a cat</source>
        <translation>un chat</translation>
    </message>
    <message>
        <source>a clock</source>
        <translation>une horloge</translation>
    </message>
    <message>
        <source>a cloud</source>
        <translation>un nuage</translation>
    </message>
    <message>
        <source>a cross</source>
        <translation>une croix</translation>
    </message>
    <message>
        <source>a crown</source>
        <translation>une couronne</translation>
    </message>
    <message>
        <source>a cube</source>
        <translation>un cube</translation>
    </message>
    <message>
        <source>a cup</source>
        <translation>une tasse</translation>
    </message>
    <message>
        <source>a diamond</source>
        <translation>un losange</translation>
    </message>
    <message>
        <source>a dollar sign</source>
        <translation>un signe dollar</translation>
    </message>
    <message>
        <source>a door</source>
        <translation>une porte</translation>
    </message>
    <message>
        <source>a drop</source>
        <translation>une goutte</translation>
    </message>
    <message>
        <source>an ear</source>
        <translation>une oreille</translation>
    </message>
    <message>
        <source>an envelope</source>
        <translation>une enveloppe</translation>
    </message>
    <message>
        <source>an equals sign</source>
        <translation>un signe égal</translation>
    </message>
    <message>
        <source>an eye</source>
        <translation>un œil</translation>
    </message>
    <message>
        <source>a face</source>
        <translation>un visage</translation>
    </message>
    <message>
        <source>a fish</source>
        <translation>un poisson</translation>
    </message>
    <message>
        <source>a flag</source>
        <translation>un drapeau</translation>
    </message>
    <message>
        <source>a flame</source>
        <translation>une flamme</translation>
    </message>
    <message>
        <source>a flower</source>
        <translation>une fleur</translation>
    </message>
    <message>
        <source>a fork</source>
        <translation>une fourchette</translation>
    </message>
    <message>
        <source>a ghost</source>
        <translation>un fantôme</translation>
    </message>
    <message>
        <source>a glass</source>
        <translation>un verre</translation>
    </message>
    <message>
        <source>glasses</source>
        <translation>des lunettes</translation>
    </message>
    <message>
        <source>a hand</source>
        <translation>une main</translation>
    </message>
    <message>
        <source>a hash sign</source>
        <translation>un dièse</translation>
    </message>
    <message>
        <source>a hat</source>
        <translation>un chapeau</translation>
    </message>
    <message>
        <source>a heart</source>
        <translation>un cœur</translation>
    </message>
    <message>
        <source>a house</source>
        <translation>une maison</translation>
    </message>
    <message>
        <source>an ice cream</source>
        <translation>une glace</translation>
    </message>
    <message>
        <source>an infinity sign</source>
        <translation>le signe infini</translation>
    </message>
    <message>
        <source>a key</source>
        <translation>une clé</translation>
    </message>
    <message>
        <source>a kite</source>
        <translation>un cerf-volant</translation>
    </message>
    <message>
        <source>a ladder</source>
        <translation>une échelle</translation>
    </message>
    <message>
        <source>a lamp</source>
        <translation>une lampe</translation>
    </message>
    <message>
        <source>a leaf</source>
        <translation>une feuille</translation>
    </message>
    <message>
        <source>a light bulb</source>
        <translation>une ampoule</translation>
    </message>
    <message>
        <source>a lightning bolt</source>
        <translation>un éclair</translation>
    </message>
    <message>
        <source>a moon</source>
        <translation>une lune</translation>
    </message>
    <message>
        <source>a mountain</source>
        <translation>une montagne</translation>
    </message>
    <message>
        <source>a moustache</source>
        <translation>une moustache</translation>
    </message>
    <message>
        <source>a mouth</source>
        <translation>une bouche</translation>
    </message>
    <message>
        <source>a mushroom</source>
        <translation>un champignon</translation>
    </message>
    <message>
        <source>a musical note</source>
        <translation>une note de musique</translation>
    </message>
    <message>
        <source>an octopus</source>
        <translation>une pieuvre</translation>
    </message>
    <message>
        <source>a peace sign</source>
        <translation>un symbole de paix</translation>
    </message>
    <message>
        <source>a pencil</source>
        <translation>un crayon</translation>
    </message>
    <message>
        <source>a percent sign</source>
        <translation>un signe pour cent</translation>
    </message>
    <message>
        <source>a person</source>
        <translation>une personne</translation>
    </message>
    <message>
        <source>a pizza</source>
        <translation>une pizza</translation>
    </message>
    <message>
        <source>a planet</source>
        <translation>une planète</translation>
    </message>
    <message>
        <source>a plus sign</source>
        <translation>un signe plus</translation>
    </message>
    <message>
        <source>a question mark</source>
        <translation>un point d’interrogation</translation>
    </message>
    <message>
        <source>a rabbit</source>
        <translation>un lapin</translation>
    </message>
    <message>
        <source>a rainbow</source>
        <translation>un arc-en-ciel</translation>
    </message>
    <message>
        <source>a robot</source>
        <translation>un robot</translation>
    </message>
    <message>
        <source>a rocket</source>
        <translation>une fusée</translation>
    </message>
    <message>
        <source>a screen</source>
        <translation>un écran</translation>
    </message>
    <message>
        <source>a scribble</source>
        <translation>un gribouillis</translation>
    </message>
    <message>
        <source>a shirt</source>
        <translation>un tee-shirt</translation>
    </message>
    <message>
        <source>a skull</source>
        <translation>un crâne</translation>
    </message>
    <message>
        <source>a smiley</source>
        <translation>un smiley</translation>
    </message>
    <message>
        <source>a snail</source>
        <translation>un escargot</translation>
    </message>
    <message>
        <source>a snowman</source>
        <translation>un bonhomme de neige</translation>
    </message>
    <message>
        <source>a spider</source>
        <translation>une araignée</translation>
    </message>
    <message>
        <source>a spiral</source>
        <translation>une spirale</translation>
    </message>
    <message>
        <source>a square</source>
        <translation>un carré</translation>
    </message>
    <message>
        <source>a star</source>
        <translation>une étoile</translation>
    </message>
    <message>
        <source>a sun</source>
        <translation>un soleil</translation>
    </message>
    <message>
        <source>a sword</source>
        <translation>une épée</translation>
    </message>
    <message>
        <source>a table</source>
        <translation>une table</translation>
    </message>
    <message>
        <source>a target</source>
        <translation>une cible</translation>
    </message>
    <message>
        <source>a tick</source>
        <translation>une coche</translation>
    </message>
    <message>
        <source>a tower</source>
        <translation>une tour</translation>
    </message>
    <message>
        <source>a tree</source>
        <translation>un arbre</translation>
    </message>
    <message>
        <source>a triangle</source>
        <translation>un triangle</translation>
    </message>
    <message>
        <source>trousers</source>
        <translation>un pantalon</translation>
    </message>
    <message>
        <source>an umbrella</source>
        <translation>un parapluie</translation>
    </message>
    <message>
        <source>a wave</source>
        <translation>une vague</translation>
    </message>
    <message>
        <source>a wheel</source>
        <translation>une roue</translation>
    </message>
    <message>
        <source>a window</source>
        <translation>une fenêtre</translation>
    </message>
</context>
<context>
    <name>DrawPage</name>
    <message>
        <source>Collect handwriting…</source>
        <translation>Collecter des écritures…</translation>
    </message>
    <message>
        <source>Saved as “{}”. Draw another.</source>
        <translation>Enregistré comme «&#xa0;{}&#xa0;». Dessinez autre chose.</translation>
    </message>
    <message>
        <source>Saved as your own {}. The very next search finds it, with no training.</source>
        <translation>Enregistré comme votre {}. La prochaine recherche le trouve, sans entraînement.</translation>
    </message>
</context>
<context>
    <name>DrawingScreen</name>
    <message>
        <source>Draw a digit here</source>
        <translation>Dessinez un chiffre ici</translation>
    </message>
    <message>
        <source>I need a short rest</source>
        <translation>Je fais une petite pause</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Un instant…</translation>
    </message>
    <message>
        <source>{} real digits. Which is most like yours?</source>
        <translation>{} vrais chiffres. Lequel vous ressemble&#xa0;?</translation>
    </message>
    <message>
        <source>The closest I know</source>
        <translation>Le plus ressemblant</translation>
    </message>
    <message>
        <source>Keep going…</source>
        <translation>Continuez…</translation>
    </message>
    <message>
        <source>Nearly!</source>
        <translation>Presque&#xa0;!</translation>
    </message>
    <message>
        <source>Nice try!</source>
        <translation>Bien tenté&#xa0;!</translation>
    </message>
    <message>
        <source>Have another go!</source>
        <translation>Essayez encore&#xa0;!</translation>
    </message>
    <message>
        <source>Hmm, I am not sure</source>
        <translation>Hum, j’hésite</translation>
    </message>
    <message>
        <source>Blue is yours</source>
        <translation>En bleu, le vôtre</translation>
    </message>
    <message>
        <source>Rank {}, generated</source>
        <translation>Rang {}, généré</translation>
    </message>
    <message>
        <source>Tap one!</source>
        <translation>Touchez-en un&#xa0;!</translation>
    </message>
    <message>
        <source>The nearest, in order. Tap one!</source>
        <translation>Les plus proches, dans l’ordre. Touchez-en un&#xa0;!</translation>
    </message>
    <message>
        <source>I think it is</source>
        <translation>Je pense que c’est</translation>
    </message>
</context>
<context>
    <name>DuelBoard</name>
    <message>
        <source>A new record for today!</source>
        <translation>Nouveau record du jour&#xa0;!</translation>
    </message>
    <message>
        <source>Today&apos;s record: {}</source>
        <translation>Record du jour&#xa0;: {}</translation>
    </message>
    <message>
        <source>The nearer a real person&apos;s digit, the more points</source>
        <translation>Plus c’est proche d’un vrai chiffre, plus on marque</translation>
    </message>
</context>
<context>
    <name>DuelGame</name>
    <message>
        <source>Time is up! Points: {}</source>
        <translation>Temps écoulé&#xa0;! Points&#xa0;: {}</translation>
    </message>
    <message>
        <source>Quick, draw the digit {}!</source>
        <translation>Vite, dessinez un {}&#xa0;!</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}: both draw the digit {digit}!</source>
        <translation>Manche {round} sur {rounds}&#xa0;: dessinez chacun un {digit}&#xa0;!</translation>
    </message>
    <message>
        <source>A dead heat!</source>
        <translation>Égalité&#xa0;!</translation>
    </message>
    <message>
        <source>Neck and neck!</source>
        <translation>Au coude à coude&#xa0;!</translation>
    </message>
    <message>
        <source>{} wins the duel!</source>
        <translation>{} gagne le duel&#xa0;!</translation>
    </message>
    <message>
        <source>{} is in the lead!</source>
        <translation>{} est en tête&#xa0;!</translation>
    </message>
</context>
<context>
    <name>EditorCanvas</name>
    <message>
        <source>Ignored: {}</source>
        <translation>Ignoré&#xa0;: {}</translation>
    </message>
</context>
<context>
    <name>EditorPanel</name>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Open picture…</source>
        <translation>Image…</translation>
    </message>
    <message>
        <source>Paste picture</source>
        <translation>Coller une image</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Gomme</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Rogner</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Zoom avant</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Zoom arrière</translation>
    </message>
    <message>
        <source>The pasted picture</source>
        <translation>L’image collée</translation>
    </message>
    <message>
        <source>That is neither a picture nor a file on this computer.</source>
        <translation>Ce n’est ni une image ni un fichier de cet ordinateur.</translation>
    </message>
    <message>
        <source>Draw a digit or a number here</source>
        <translation>Dessinez ici un chiffre ou un nombre</translation>
    </message>
    <message>
        <source>Draw anything here</source>
        <translation>Dessinez ici ce que vous voulez</translation>
    </message>
    <message>
        <source>Drag over the part to read.</source>
        <translation>Faites glisser sur la partie à lire.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>Open a picture</source>
        <translation>Ouvrir une image</translation>
    </message>
</context>
<context>
    <name>EmbeddingCard</name>
    <message>
        <source>Zoom in</source>
        <translation>Zoom avant</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Zoom arrière</translation>
    </message>
    <message>
        <source>Fill the page</source>
        <translation>Agrandir</translation>
    </message>
    <message>
        <source>Similar shapes lie together, but distances on the map are approximate.</source>
        <translation>Les formes proches sont regroupées, mais les distances sont approximatives.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Chargement…</translation>
    </message>
    <message>
        <source>No examples yet.</source>
        <translation>Pas encore d’exemples.</translation>
    </message>
    <message>
        <source>Laying out the map: {}</source>
        <translation>Tracé de la carte&#xa0;: {}</translation>
    </message>
</context>
<context>
    <name>EmbeddingScene</name>
    <message>
        <source>Alike lies near alike. The drawing lands here!</source>
        <translation>Qui se ressemble s’assemble. Le dessin arrive ici&#xa0;!</translation>
    </message>
</context>
<context>
    <name>EmbeddingView</name>
    <message>
        <source>Map of the examples</source>
        <translation>Carte des exemples</translation>
    </message>
</context>
<context>
    <name>ExampleNumberField</name>
    <message>
        <source>There is no number {number} in “{collection}”.</source>
        <translation>Il n’y a pas de numéro {number} dans «&#xa0;{collection}&#xa0;».</translation>
    </message>
</context>
<context>
    <name>ExampleWriter</name>
    <message>
        <source>Saving…</source>
        <translation>Enregistrement…</translation>
    </message>
    <message>
        <source>Drawings not saved: {}</source>
        <translation>Dessins non enregistrés&#xa0;: {}</translation>
    </message>
</context>
<context>
    <name>ExhibitWindow</name>
    <message>
        <source>Still there? Starting over in {}</source>
        <translation>Toujours là&#xa0;? On recommence dans {}</translation>
    </message>
    <message>
        <source>Draw a digit. Who writes it like you?</source>
        <translation>Dessinez un chiffre. Qui écrit comme vous&#xa0;?</translation>
    </message>
    <message>
        <source>Touch here and draw your own!</source>
        <translation>Touchez ici, à vous de dessiner&#xa0;!</translation>
    </message>
</context>
<context>
    <name>ExperimentForm</name>
    <message>
        <source>The 2016 tutorial</source>
        <translation>Le tutoriel de 2016</translation>
    </message>
    <message>
        <source>The app&apos;s defaults</source>
        <translation>Les réglages par défaut</translation>
    </message>
    <message>
        <source>Neighbours that vote</source>
        <translation>Voisins votants</translation>
    </message>
    <message>
        <source>Test images</source>
        <translation>Images de test</translation>
    </message>
    <message>
        <source>A fifth, held back</source>
        <translation>Un cinquième, mis de côté</translation>
    </message>
    <message>
        <source>MNIST&apos;s test set</source>
        <translation>Jeu de test MNIST</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>References</source>
        <translation>Références</translation>
    </message>
    <message>
        <source>A labelled file…</source>
        <translation>Un fichier étiqueté…</translation>
    </message>
    <message>
        <source>A folder of pictures…</source>
        <translation>Un dossier d’images…</translation>
    </message>
    <message>
        <source>Collections</source>
        <translation>Collections</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Partir de</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Test on</source>
        <translation>Tester sur</translation>
    </message>
</context>
<context>
    <name>ExplainerActivity</name>
    <message>
        <source>One moment…</source>
        <translation>Un instant…</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
</context>
<context>
    <name>FigureActions</name>
    <message>
        <source>Copy the figure</source>
        <translation>Copier la figure</translation>
    </message>
    <message>
        <source>Save the figure…</source>
        <translation>Enregistrer la figure…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>The figure was copied.</source>
        <translation>La figure a été copiée.</translation>
    </message>
</context>
<context>
    <name>FoolBoard</name>
    <message>
        <source>Pixels compares pixel by pixel, and here knows only {} examples</source>
        <translation>Pixels compare point par point, et ne connaît ici que {} exemples</translation>
    </message>
</context>
<context>
    <name>FoolGame</name>
    <message>
        <source>Draw a digit that Shape can read and Pixels cannot</source>
        <translation>Dessinez un chiffre que Forme sait lire, mais pas Pixels</translation>
    </message>
    <message>
        <source>You fooled Pixels! It read your {digit} as {label}.</source>
        <translation>Pixels est piégé&#xa0;! Il a pris votre {digit} pour un {label}.</translation>
    </message>
    <message>
        <source>Both got it right. Try a narrow one!</source>
        <translation>Les deux ont trouvé. Essayez-en un tout étroit&#xa0;!</translation>
    </message>
</context>
<context>
    <name>GapView</name>
    <message>
        <source>In the green cells A is nearer, by {positive}.
In the violet cells B is nearer, by {negative}.</source>
        <translation>Cases vertes&#xa0;: A est plus proche de {positive}.
Cases violettes&#xa0;: B l’est de {negative}.</translation>
    </message>
    <message>
        <source>The second look favours {name} by {amount}.</source>
        <translation>L’ajustement élastique avantage {name} de {amount}.</translation>
    </message>
</context>
<context>
    <name>HistoryActions</name>
    <message>
        <source>Erase the undo history…</source>
        <translation>Effacer l’historique des modifications…</translation>
    </message>
    <message>
        <source>Undo {}</source>
        <translation>Annuler {}</translation>
    </message>
    <message>
        <source>Undo a change to your examples</source>
        <translation>Annuler une modification de vos exemples</translation>
    </message>
    <message>
        <source>Redo {}</source>
        <translation>Rétablir {}</translation>
    </message>
    <message>
        <source>Redo a change to your examples</source>
        <translation>Rétablir une modification de vos exemples</translation>
    </message>
    <message>
        <source>Erase the undo history? Deleted examples and undone imports can then never be restored. Your current examples stay.</source>
        <translation>Effacer l’historique des modifications&#xa0;? Les exemples supprimés et les importations annulées ne pourront plus être restaurés. Vos exemples actuels sont conservés.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Undone: {}.</source>
        <translation>Annulé&#xa0;: {}.</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Redone: {}.</source>
        <translation>Rétabli&#xa0;: {}.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>The undo history was erased.</source>
        <translation>L’historique des modifications a été effacé.</translation>
    </message>
</context>
<context>
    <name>HourlyChart</name>
    <message>
        <source>By the hour</source>
        <translation>Heure par heure</translation>
    </message>
    <message>
        <source>Nobody has visited yet</source>
        <translation>Aucune visite pour l’instant</translation>
    </message>
</context>
<context>
    <name>ImportExportController</name>
    <message>
        <source>If one person wrote them all, who was it? Leave this empty to keep any names that the set has.</source>
        <translation>Si une seule personne a tout écrit, qui est-ce&#xa0;? Laissez vide pour garder les noms du jeu de données.</translation>
    </message>
    <message>
        <source>Export your examples</source>
        <translation>Exporter vos exemples</translation>
    </message>
    <message>
        <source>Reading {name}: {count}</source>
        <translation>Lecture de {name}&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was added.</source>
        <translation>Annulé. Rien n’a été ajouté.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Examples added: {added}. Duplicates skipped: {duplicates}.</source>
        <translation>Exemples ajoutés&#xa0;: {added}. Doublons ignorés&#xa0;: {duplicates}.</translation>
    </message>
    <message>
        <source>Relabelled, as the newer label wins: {}.</source>
        <translation>Réétiquetés, car la dernière étiquette l’emporte&#xa0;: {}.</translation>
    </message>
    <message>
        <source>The built-in examples contradict these labels: {}.</source>
        <translation>Les exemples fournis contredisent ces étiquettes&#xa0;: {}.</translation>
    </message>
    <message>
        <source>Import anyway</source>
        <translation>Importer quand même</translation>
    </message>
</context>
<context>
    <name>LabelButton</name>
    <message>
        <source>Which digit is it?</source>
        <translation>Quel est ce chiffre&#xa0;?</translation>
    </message>
    <message>
        <source>What is it?</source>
        <translation>Qu’est-ce que c’est&#xa0;?</translation>
    </message>
    <message>
        <source>Something else…</source>
        <translation>Autre chose…</translation>
    </message>
</context>
<context>
    <name>LabelEditor</name>
    <message>
        <source>Teach it</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>Name your drawing</source>
        <translation>Nommez votre dessin</translation>
    </message>
</context>
<context>
    <name>LanguageSelector</name>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
</context>
<context>
    <name>LiveView</name>
    <message>
        <source>No digit yet…</source>
        <translation>Pas encore de chiffre…</translation>
    </message>
    <message>
        <source>I think it is {}</source>
        <translation>Je pense que c’est {}</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Something went wrong: {}</source>
        <translation>Une erreur est survenue&#xa0;: {}</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Dessiner</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>Explorer</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Précision</translation>
    </message>
    <message>
        <source>Start event mode</source>
        <translation>Mode exposition</translation>
    </message>
    <message>
        <source>Compare by</source>
        <translation>Comparer par</translation>
    </message>
    <message>
        <source>Import a labelled file…</source>
        <translation>Importer un fichier étiqueté…</translation>
    </message>
    <message>
        <source>Import a folder of pictures…</source>
        <translation>Importer un dossier d’images…</translation>
    </message>
    <message>
        <source>Export your examples…</source>
        <translation>Exporter vos exemples…</translation>
    </message>
    <message>
        <source>Collection {}</source>
        <translation>Collection {}</translation>
    </message>
    <message>
        <source>A name for the new collection</source>
        <translation>Un nom pour la nouvelle collection</translation>
    </message>
    <message>
        <source>The search could not start. {}</source>
        <translation>La recherche n’a pas pu démarrer. {}</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
</context>
<context>
    <name>ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>The manual is not installed.</source>
        <translation>Le manuel n’est pas installé.</translation>
    </message>
</context>
<context>
    <name>MatchPair</name>
    <message>
        <source>The matched example</source>
        <translation>L’exemple trouvé</translation>
    </message>
    <message>
        <source>The nearest example</source>
        <translation>L’exemple le plus proche</translation>
    </message>
    <message>
        <source>Nearer, but labelled {}</source>
        <translation>Plus proche, mais c’est {}</translation>
    </message>
    <message>
        <source>Nearer, but generated</source>
        <translation>Plus proche, mais généré</translation>
    </message>
    <message>
        <source>The nearest</source>
        <translation>Le plus proche</translation>
    </message>
</context>
<context>
    <name>Matchers</name>
    <message>
        <source>Shape compares the directions of strokes, so slant and size hardly matter.</source>
        <translation>Forme compare la direction des traits&#xa0;: pente et taille comptent peu.</translation>
    </message>
    <message>
        <source>Pixels compares ink dot by dot, so a small shift counts as a large difference.</source>
        <translation>Pixels compare point par point&#xa0;: un petit décalage compte beaucoup.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forme</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Pixels</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Édition</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;ide</translation>
    </message>
    <message>
        <source>About Nearest Digit</source>
        <translation>À propos de Nearest Digit</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>No such file or directory</source>
        <translation>Fichier ou dossier introuvable</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Accès refusé</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>C’est un dossier</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>Plus de place sur le disque</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Le système de fichiers est en lecture seule</translation>
    </message>
    <message>
        <source>database is locked</source>
        <translation>la base de données est verrouillée</translation>
    </message>
    <message>
        <source>file is not a database</source>
        <translation>le fichier n’est pas une base de données</translation>
    </message>
    <message>
        <source>a label</source>
        <translation>Une étiquette</translation>
    </message>
    <message>
        <source>{}: holds more than the limit of {:,} examples</source>
        <translation>{}&#xa0;: dépasse la limite de {:,} exemples</translation>
    </message>
    <message>
        <source>{} must be 1 to {} characters on one line, not {!r:.60}</source>
        <translation>{} doit compter de 1 à {} caractères sur une ligne, et non {!r:.60}</translation>
    </message>
    <message>
        <source>a collection&apos;s name</source>
        <translation>Le nom d’une collection</translation>
    </message>
    <message>
        <source>{} is built in and cannot be changed; choose another name</source>
        <translation>{} est fournie et ne peut pas être modifiée&#xa0;; choisissez un autre nom</translation>
    </message>
    <message>
        <source>a collection&apos;s name cannot contain a comma or start with a colon: {}</source>
        <translation>Le nom d’une collection ne peut ni contenir de virgule ni commencer par un deux-points&#xa0;: {}</translation>
    </message>
    <message>
        <source>{}: columns {} could each be the label; in a header row, call the right one &quot;label&quot;</source>
        <translation>{}&#xa0;: chacune des colonnes {} pourrait être l’étiquette&#xa0;; nommez la bonne &quot;label&quot; dans une ligne d’en-tête</translation>
    </message>
    <message>
        <source>{}:{}: column {} must be a pixel&apos;s level, not {!r:.40}</source>
        <translation>{}:{}&#xa0;: la colonne {} doit être la valeur d’un pixel, et non {!r:.40}</translation>
    </message>
    <message>
        <source>{}:{}: passed over, as a title.</source>
        <translation>{}:{}&#xa0;: ignorée, car c’est un titre.</translation>
    </message>
    <message>
        <source>{}: passed over the columns {}.</source>
        <translation>{}&#xa0;: les colonnes {} ont été ignorées.</translation>
    </message>
    <message>
        <source>{}: there is no {}</source>
        <translation>{}&#xa0;: impossible de trouver {}</translation>
    </message>
    <message>
        <source>{}: {} exceeds the limit of 500 MB</source>
        <translation>{}&#xa0;: {} dépasse la limite de 500 Mo</translation>
    </message>
    <message>
        <source>{}: {} and the directories in {} could each be labels; specify the directory that has a sub-directory for each label</source>
        <translation>{}&#xa0;: {} comme les dossiers de {} pourraient être des étiquettes&#xa0;; indiquez le dossier qui a un sous-dossier par étiquette</translation>
    </message>
    <message>
        <source>{}: passed over {}.</source>
        <translation>{}&#xa0;: ignoré&#xa0;: {}.</translation>
    </message>
    <message>
        <source>expected an object such as {&quot;a.png&quot;: &quot;42&quot;}</source>
        <translation>il faut un objet tel que {&quot;a.png&quot;: &quot;42&quot;}</translation>
    </message>
    <message>
        <source>its paired file, named as in t10k-images-idx3-ubyte and t10k-labels-idx1-ubyte</source>
        <translation>son fichier associé dans le même dossier, nommé comme t10k-images-idx3-ubyte et t10k-labels-idx1-ubyte</translation>
    </message>
    <message>
        <source>{} and {}: expected one images file and one labels file</source>
        <translation>{} et {}&#xa0;: il faut un fichier d’images et un fichier d’étiquettes</translation>
    </message>
    <message>
        <source>{}: not an IDX file</source>
        <translation>{}&#xa0;: ce n’est pas un fichier IDX</translation>
    </message>
    <message>
        <source>{}: needs {}</source>
        <translation>{}&#xa0;: il lui faut {}</translation>
    </message>
    <message>
        <source>truncated</source>
        <translation>tronqué</translation>
    </message>
    <message>
        <source>longer than that</source>
        <translation>plus long</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>{}: for labels, it needs {}.</source>
        <translation>{}&#xa0;: pour les étiquettes, il lui faut {}.</translation>
    </message>
    <message>
        <source>{}: the labels are the first of {} columns, as in QMNIST.</source>
        <translation>{}&#xa0;: les étiquettes sont la première de {} colonnes, comme dans QMNIST.</translation>
    </message>
    <message>
        <source>images</source>
        <translation>images</translation>
    </message>
    <message>
        <source>labels</source>
        <translation>étiquettes</translation>
    </message>
    <message>
        <source>{}: {} must be numbers or text, not {} of shape {}</source>
        <translation>{}&#xa0;: {} doit contenir des nombres ou du texte, et non {} de forme {}</translation>
    </message>
    <message>
        <source>{}: cannot be read as a NumPy file ({})</source>
        <translation>{}&#xa0;: illisible comme fichier NumPy ({})</translation>
    </message>
    <message>
        <source>{}: {} could each be the {}; keep one</source>
        <translation>{}&#xa0;: {} pourraient chacun contenir les {}&#xa0;; n’en gardez qu’un</translation>
    </message>
    <message>
        <source>{}: {} of shape {}</source>
        <translation>{}&#xa0;: {} de forme {}</translation>
    </message>
    <message>
        <source>{}: has several columns, which are not one-hot labels</source>
        <translation>{}&#xa0;: a plusieurs colonnes, qui ne sont pas des étiquettes one-hot</translation>
    </message>
    <message>
        <source>{}: read {}, not {}.</source>
        <translation>{}&#xa0;: lu&#xa0;: {}&#xa0;; non lu&#xa0;: {}.</translation>
    </message>
    <message>
        <source>{} and {}</source>
        <translation>{} et {}</translation>
    </message>
    <message>
        <source>expected an object such as {&quot;strokes&quot;: [[[10, 10], [60, 12], [30, 90]]]}</source>
        <translation>il faut un objet tel que {&quot;strokes&quot;: [[[10, 10], [60, 12], [30, 90]]]}</translation>
    </message>
    <message>
        <source>column {}</source>
        <translation>colonne {}</translation>
    </message>
    <message>
        <source>not valid JSON ({}, {})</source>
        <translation>JSON non valide ({}, {})</translation>
    </message>
    <message>
        <source>brackets are nested too deeply</source>
        <translation>les crochets sont trop imbriqués</translation>
    </message>
    <message>
        <source>line {}, {}</source>
        <translation>ligne {}, {}</translation>
    </message>
    <message>
        <source>a label must be text or a number, not {}</source>
        <translation>une étiquette doit être un texte ou un nombre, et non {}</translation>
    </message>
    <message>
        <source>the label is not UTF-8 text; save the file as UTF-8</source>
        <translation>l’étiquette n’est pas en UTF-8&#xa0;; enregistrez le fichier en UTF-8</translation>
    </message>
    <message>
        <source>{} and {:,} more</source>
        <translation>{} et {:,} de plus</translation>
    </message>
    <message>
        <source>{}: EMNIST stores its images transposed, so they were turned upright.</source>
        <translation>{}&#xa0;: EMNIST stocke ses images transposées&#xa0;; elles ont donc été redressées.</translation>
    </message>
    <message>
        <source>it is a database of some other program</source>
        <translation>c’est la base de données d’un autre programme</translation>
    </message>
    <message>
        <source>it was written by a newer Nearest Digit, so please upgrade</source>
        <translation>il a été écrit par un Nearest Digit plus récent&#xa0;; veuillez mettre à jour</translation>
    </message>
    <message>
        <source>{}: cannot be written in that format; end the name in {}, or for text add .gz to one of those</source>
        <translation>{}&#xa0;: impossible d’écrire dans ce format&#xa0;; terminez le nom par {} ou, pour du texte, ajoutez-y .gz</translation>
    </message>
    <message>
        <source>{}: already exists; choose another name, or add --force</source>
        <translation>{}&#xa0;: existe déjà&#xa0;; choisissez un autre nom ou ajoutez --force</translation>
    </message>
    <message>
        <source>{}: cannot be written ({})</source>
        <translation>{}&#xa0;: écriture impossible ({})</translation>
    </message>
    <message>
        <source>{}: holds no drawings or images</source>
        <translation>{}&#xa0;: ne contient ni dessins ni images</translation>
    </message>
    <message>
        <source>{}: has no label</source>
        <translation>{}&#xa0;: n’a pas d’étiquette</translation>
    </message>
    <message>
        <source>{}: has no labels; classify reads unlabelled ones.</source>
        <translation>{}&#xa0;: n’a pas d’étiquettes&#xa0;; la commande classify lit ce qui n’en a pas.</translation>
    </message>
    <message>
        <source>{}: cannot be read ({})</source>
        <translation>{}&#xa0;: lecture impossible ({})</translation>
    </message>
    <message>
        <source>{}: larger than the limit of 2 GB</source>
        <translation>{}&#xa0;: dépasse la limite de 2 Go</translation>
    </message>
    <message>
        <source>{}:{}: not UTF-8 text; save the file as UTF-8</source>
        <translation>{}:{}&#xa0;: ce n’est pas du texte UTF-8&#xa0;; enregistrez le fichier en UTF-8</translation>
    </message>
    <message>
        <source>{}:{}: exceeds the limit of {:,} characters per line</source>
        <translation>{}:{}&#xa0;: dépasse la limite de {:,} caractères par ligne</translation>
    </message>
    <message>
        <source>{}: larger than the limit of {:,} examples or 2 GB</source>
        <translation>{}&#xa0;: dépasse la limite de {:,} exemples ou 2 Go</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Il n’y a rien à annuler.</translation>
    </message>
    <message>
        <source>That would exceed the limit of {:,} examples in a collection.</source>
        <translation>Cela dépasserait la limite de {:,} exemples par collection.</translation>
    </message>
    <message>
        <source>There is no example number {} in {}; nothing was removed.</source>
        <translation>Il n’y a pas d’exemple numéro {} dans {}&#xa0;; rien n’a été supprimé.</translation>
    </message>
    <message>
        <source>Your examples cannot be read from {}: {}.</source>
        <translation>Impossible de lire vos exemples dans {}&#xa0;: {}.</translation>
    </message>
    <message>
        <source>Your examples cannot be saved to {}: {}.</source>
        <translation>Impossible d’enregistrer vos exemples dans {}&#xa0;: {}.</translation>
    </message>
    <message>
        <source>it is damaged; restore a backup, or move it</source>
        <translation>il est endommagé&#xa0;; restaurez une sauvegarde ou déplacez-le</translation>
    </message>
    <message>
        <source>To hold some examples back, a label needs at least two.</source>
        <translation>Pour mettre des exemples de côté, une étiquette doit en avoir au moins deux.</translation>
    </message>
    <message>
        <source>You have no examples of your own to search yet.</source>
        <translation>Vous n’avez pas encore d’exemples à vous où chercher.</translation>
    </message>
    <message>
        <source>{} Your examples are left out of the search.</source>
        <translation>{} La recherche continue sans eux.</translation>
    </message>
    <message>
        <source>{}: beside the built-in digits, an example is one digit, not {}; import the set into a collection of its own</source>
        <translation>{}&#xa0;: à côté des chiffres fournis, un exemple est un seul chiffre, et non {}&#xa0;; importez le jeu dans une collection à part</translation>
    </message>
    <message>
        <source>{}: has no ink</source>
        <translation>{}&#xa0;: ne contient pas d’encre</translation>
    </message>
    <message>
        <source>Its images seem to be transposed, as EMNIST&apos;s are.</source>
        <translation>Ses images semblent transposées, comme celles d’EMNIST.</translation>
    </message>
    <message>
        <source>Its images seem to be dark on light, not light on dark.</source>
        <translation>Ses images semblent sombres sur fond clair, et non claires sur fond sombre.</translation>
    </message>
    <message>
        <source>Its images seem to be upside down.</source>
        <translation>Ses images semblent être à l’envers.</translation>
    </message>
    <message>
        <source>Its images seem to be mirrored.</source>
        <translation>Ses images semblent en miroir.</translation>
    </message>
    <message>
        <source>{} (labelled {}, looks like {})</source>
        <translation>{} (étiquette {}, ressemble à {})</translation>
    </message>
    <message>
        <source>is mostly unlike the built-in digits</source>
        <translation>ne ressemble guère aux chiffres fournis</translation>
    </message>
    <message>
        <source>Check its labels or, if it is not of digits, give it a collection of its own.</source>
        <translation>Vérifiez ses étiquettes ou, s’il ne s’agit pas de chiffres, donnez-lui sa propre collection.</translation>
    </message>
    <message>
        <source>the built-in examples contradict over a tenth of it: {}</source>
        <translation>les exemples fournis en contredisent plus d’un dixième&#xa0;: {}</translation>
    </message>
    <message>
        <source>{}: that is where your examples are kept; choose another file</source>
        <translation>{}&#xa0;: c’est là que sont gardés vos exemples&#xa0;; choisissez un autre fichier</translation>
    </message>
    <message>
        <source>The strokes of {} are corrupt, so only their pixels were exported.</source>
        <translation>Les traits de {} sont endommagés&#xa0;; leurs pixels les remplacent.</translation>
    </message>
    <message>
        <source>Of your examples, number {} is damaged and left out. `knn-gui examples remove NUMBER` clears it away.</source>
        <translation>Parmi vos exemples, le numéro {} est endommagé et laissé de côté. `knn-gui examples remove NUMBER` le supprime.</translation>
    </message>
    <message>
        <source>there is no collection {!r}; the collections are {}</source>
        <translation>Il n’y a pas de collection {!r}&#xa0;; les collections sont {}</translation>
    </message>
    <message>
        <source>You have no examples of your own to export yet.</source>
        <translation>Vous n’avez pas encore d’exemples à vous à exporter.</translation>
    </message>
    <message>
        <source>{}: larger than the limit of {} megapixels</source>
        <translation>{}&#xa0;: dépasse la limite de {} mégapixels</translation>
    </message>
    <message>
        <source>{}: the picture is cut short or damaged ({})</source>
        <translation>{}&#xa0;: l’image est tronquée ou endommagée ({})</translation>
    </message>
    <message>
        <source>has no pixels</source>
        <translation>n’a aucun pixel</translation>
    </message>
    <message>
        <source>stroke {} must be a list of [x, y] pairs of numbers</source>
        <translation>le trait {} doit être une liste de paires de nombres [x, y]</translation>
    </message>
    <message>
        <source>Its labels look shifted by one: 1 to 10 stand for 0 to 9.</source>
        <translation>Ses étiquettes semblent décalées de un&#xa0;: 1 à 10 représentent 0 à 9.</translation>
    </message>
    <message>
        <source>Its labels seem to use 10 for the digit 0.</source>
        <translation>Ses étiquettes semblent utiliser 10 pour le chiffre 0.</translation>
    </message>
    <message>
        <source>{}: converted the images: {}.</source>
        <translation>{}&#xa0;: les images ont été converties&#xa0;: {}.</translation>
    </message>
    <message>
        <source>has more than the limit of {:,} strokes</source>
        <translation>dépasse la limite de {:,} traits</translation>
    </message>
    <message>
        <source>stroke {} has a coordinate that is not a usable number (within ±{})</source>
        <translation>le trait {} a une coordonnée qui n’est pas un nombre utilisable (dans la limite de ±{})</translation>
    </message>
    <message>
        <source>{}: an ARFF file needs @attribute lines, and then @data</source>
        <translation>{}&#xa0;: un fichier ARFF doit contenir des lignes @attribute, puis @data</translation>
    </message>
    <message>
        <source>{}:{}: expected an attribute&apos;s index and its value, not {!r:.40}</source>
        <translation>{}:{}&#xa0;: il faut l’indice d’un attribut et sa valeur, et non {!r:.40}</translation>
    </message>
    <message>
        <source>{}: images must be square, from 8×8 to 1024×1024, not {}</source>
        <translation>{}&#xa0;: les images doivent être carrées, de 8×8 à 1024×1024, et non {}</translation>
    </message>
    <message>
        <source>exceeds the limit of 200 MB; use JSON Lines, with one drawing per line</source>
        <translation>dépasse la limite de 200 Mo&#xa0;; mettez un dessin par ligne</translation>
    </message>
    <message>
        <source>{}: needs an array of square images, not {}</source>
        <translation>{}&#xa0;: il faut un tableau d’images carrées, et non {}</translation>
    </message>
    <message>
        <source>{}: exceeds the limit of 500 MB</source>
        <translation>{}&#xa0;: dépasse la limite de 500 Mo</translation>
    </message>
    <message>
        <source>has a pixel that is not a finite number</source>
        <translation>contient un pixel qui n’est pas un nombre fini</translation>
    </message>
    <message>
        <source>save the set as .npz or CSV</source>
        <translation>enregistrez le jeu de données en .npz ou en CSV</translation>
    </message>
    <message>
        <source>save it as PNG</source>
        <translation>enregistrez-le en PNG</translation>
    </message>
    <message>
        <source>unpack it first</source>
        <translation>décompressez-le d’abord</translation>
    </message>
    <message>
        <source>{}: the {} format is not supported; {}</source>
        <translation>{}&#xa0;: le format {} n’est pas pris en charge&#xa0;; {}</translation>
    </message>
    <message>
        <source>{}: has a pixel that is not a finite number</source>
        <translation>{}&#xa0;: contient un pixel qui n’est pas un nombre fini</translation>
    </message>
    <message>
        <source>{}: pixels must be from 0 to {:g}, as in the other images, not {:g}</source>
        <translation>{}&#xa0;: les pixels doivent aller de 0 à {:g}, comme dans les autres images, et non {:g}</translation>
    </message>
    <message>
        <source>dark on light was inverted</source>
        <translation>le tracé sombre sur fond clair a été inversé</translation>
    </message>
    <message>
        <source>a background of {:g} was subtracted</source>
        <translation>un fond de {:g} a été soustrait</translation>
    </message>
    <message>
        <source>values from {:g} to {:g} were scaled to 0–255</source>
        <translation>les valeurs de {:g} à {:g} ont été ramenées à 0–255</translation>
    </message>
    <message>
        <source>{}×{} was resized to 28×28</source>
        <translation>{}×{} a été redimensionné en 28×28</translation>
    </message>
    <message>
        <source>None of the examples searched has the label {}.</source>
        <translation>Aucun des exemples parcourus n’a l’étiquette {}.</translation>
    </message>
    <message>
        <source>{:,} writers are more than the limit of {:,} to compare.</source>
        <translation>{:,} auteurs dépassent la limite de {:,} pour une comparaison.</translation>
    </message>
    <message>
        <source>a source&apos;s name</source>
        <translation>Le nom d’une source</translation>
    </message>
    <message>
        <source>a writer&apos;s name</source>
        <translation>Le nom d’un auteur</translation>
    </message>
    <message>
        <source>{}: expected the pixels of a square image, such as 784 for 28×28, but the column count is {}</source>
        <translation>{}&#xa0;: il faut les pixels d’une image carrée, comme 784 pour 28×28, mais le nombre de colonnes est {}</translation>
    </message>
    <message>
        <source>{}:{}: a cell contains a line break, or lacks its closing quotation mark</source>
        <translation>{}:{}&#xa0;: une cellule contient un saut de ligne, ou n’a pas de guillemet fermant</translation>
    </message>
    <message>
        <source>{}: its header declares an item count of {:,}, but the file is {}</source>
        <translation>{}&#xa0;: d’après son en-tête, le nombre d’éléments est {:,}, mais le fichier est {}</translation>
    </message>
    <message>
        <source>{}: needs exactly one column of picture files, but has the columns {}</source>
        <translation>{}&#xa0;: il faut exactement une colonne de fichiers d’image, or les colonnes sont {}</translation>
    </message>
    <message>
        <source>{}: Parquet needs the parquet extra; install pyarrow, or save the set as .npz or CSV</source>
        <translation>{}&#xa0;: Parquet nécessite l’extra parquet&#xa0;; installez pyarrow, ou enregistrez le jeu de données en .npz ou en CSV</translation>
    </message>
    <message>
        <source>{}: EMNIST&apos;s images are usually transposed, and these were not turned. To have them turned upright, name the file like {}.</source>
        <translation>{}&#xa0;: les images d’EMNIST sont en général transposées, et celles-ci n’ont pas été redressées. Pour les redresser, donnez au fichier un nom comme {}.</translation>
    </message>
    <message>
        <source>{}: the image count is {:,}, but the label count is {:,}</source>
        <translation>{}&#xa0;: le nombre d’images est {:,}, mais celui des étiquettes est {:,}</translation>
    </message>
    <message>
        <source>{}: has no label column; in a header row, call one &quot;label&quot;</source>
        <translation>{}&#xa0;: n’a pas de colonne d’étiquettes&#xa0;; dans une ligne d’en-tête, nommez-en une «&#xa0;label&#xa0;»</translation>
    </message>
    <message>
        <source>{}: {} matches {:,} pictures</source>
        <translation>{}&#xa0;: {} correspond à {:,} images</translation>
    </message>
    <message>
        <source>{}:{}: the column count is {}, but {} in the lines above</source>
        <translation>{}:{}&#xa0;: le nombre de colonnes est {}, contre {} dans les lignes précédentes</translation>
    </message>
    <message>
        <source>{}: the background is not uniform, as if each pixel&apos;s mean had been subtracted; save the images without that step</source>
        <translation>{}&#xa0;: le fond n’est pas uniforme, comme si la moyenne de chaque pixel avait été soustraite&#xa0;; enregistrez les images sans cette étape</translation>
    </message>
    <message>
        <source>{}: its pixels range from {:g} to {:g}, unlike those of the other images</source>
        <translation>{}&#xa0;: ses pixels vont de {:g} à {:g}, contrairement à ceux des autres images</translation>
    </message>
    <message>
        <source>a gradient or a frame was removed</source>
        <translation>un dégradé ou un cadre a été supprimé</translation>
    </message>
    <message>
        <source>0 and 1 were scaled to 0–255 in {:,} of them</source>
        <translation>0 et 1 ont été ramenés à 0–255 dans {:,} d’entre elles</translation>
    </message>
    <message>
        <source>signed bytes were read as unsigned</source>
        <translation>les octets signés ont été lus comme non signés</translation>
    </message>
    <message>
        <source>dark on light was inverted in {:,} of them</source>
        <translation>le sombre sur clair a été inversé dans {:,} d’entre elles</translation>
    </message>
    <message>
        <source>exceeds the limit of 500 MB</source>
        <translation>dépasse la limite de 500 Mo</translation>
    </message>
    <message>
        <source>the PDF is cut short or damaged, or has no pages</source>
        <translation>le PDF est tronqué ou endommagé, ou n’a aucune page</translation>
    </message>
    <message>
        <source>the PDF is encrypted; save a copy with no password</source>
        <translation>le PDF est chiffré&#xa0;; enregistrez une copie sans mot de passe</translation>
    </message>
    <message>
        <source>{}: has several frames; only the first was read.</source>
        <translation>{}&#xa0;: contient plusieurs images&#xa0;; seule la première a été lue.</translation>
    </message>
    <message>
        <source>has more than the limit of {:,} pages; split the file</source>
        <translation>dépasse la limite de {:,} pages&#xa0;; divisez le fichier</translation>
    </message>
    <message>
        <source>{}: not a picture, or a damaged one (PNG, JPEG, WebP, BMP, GIF, TIFF, PDF and HEIC can be read)</source>
        <translation>{}&#xa0;: ce n’est pas une image, ou elle est endommagée (formats lus&#xa0;: PNG, JPEG, WebP, BMP, GIF, TIFF, PDF et HEIC)</translation>
    </message>
    <message>
        <source>this installation has no HEIC decoder. Convert the picture to JPEG or PNG</source>
        <translation>cette installation n’a pas de décodeur HEIC. Convertissez l’image en JPEG ou en PNG</translation>
    </message>
    <message>
        <source>{}: this is page {:,} of {:,}.</source>
        <translation>{}&#xa0;: ceci est la page {:,} sur {:,}.</translation>
    </message>
    <message>
        <source>{} is not reachable</source>
        <translation>{} est inaccessible</translation>
    </message>
    <message>
        <source>Discarded examples could not be erased from {} or the cache: {}.</source>
        <translation>Impossible d’effacer les exemples écartés de {} ou du cache&#xa0;: {}.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Il n’y a rien à rétablir.</translation>
    </message>
    <message>
        <source>That change was already undone or redone, or is no longer in the history.</source>
        <translation>Cette modification a déjà été annulée ou rétablie, ou ne figure plus dans l’historique.</translation>
    </message>
    <message>
        <source>A later change affects the same examples. Undo that one first.</source>
        <translation>Une modification ultérieure concerne les mêmes exemples. Annulez-la d’abord.</translation>
    </message>
    <message>
        <source>An earlier change to the same examples was undone. Redo that one first.</source>
        <translation>Une modification antérieure des mêmes exemples a été annulée. Rétablissez-la d’abord.</translation>
    </message>
    <message>
        <source>There is no example number {} in {}.</source>
        <translation>Il n’y a pas d’exemple numéro {} dans {}.</translation>
    </message>
    <message>
        <source>The cache in {} cannot be erased: {}.</source>
        <translation>Impossible d’effacer le cache dans {}&#xa0;: {}.</translation>
    </message>
    <message>
        <source>The window&apos;s last drawing cannot be erased: {}.</source>
        <translation>Impossible d’effacer le dernier dessin de la fenêtre&#xa0;: {}.</translation>
    </message>
    <message>
        <source>logo: cannot read {} ({})</source>
        <translation>logo&#xa0;: impossible de lire {} ({})</translation>
    </message>
    <message>
        <source>a number of seconds from 1 to 86400</source>
        <translation>un nombre de secondes de 1 à 86400</translation>
    </message>
    <message>
        <source>text in quotes, of at most {} characters</source>
        <translation>un texte entre guillemets, de {} caractères au plus</translation>
    </message>
    <message>
        <source>a title for some of {}, such as titles.de = &quot;Willkommen&quot;</source>
        <translation>un titre pour certaines des langues {}, comme titles.de = &quot;Willkommen&quot;</translation>
    </message>
    <message>
        <source>{} or {}</source>
        <translation>{} ou {}</translation>
    </message>
    <message>
        <source>a colour in quotes, such as &quot;#e4007c&quot;</source>
        <translation>une couleur entre guillemets, comme &quot;#e4007c&quot;</translation>
    </message>
    <message>
        <source>an address in quotes, of at most {} characters</source>
        <translation>une adresse entre guillemets, de {} caractères au plus</translation>
    </message>
    <message>
        <source>a list of any of {}</source>
        <translation>une liste parmi {}</translation>
    </message>
    <message>
        <source>a picture&apos;s path, in quotes</source>
        <translation>le chemin d’une image, entre guillemets</translation>
    </message>
    <message>
        <source>a list of one or more of {}</source>
        <translation>une liste d’au moins un élément parmi {}</translation>
    </message>
    <message>
        <source>one of {}</source>
        <translation>l’un de {}</translation>
    </message>
    <message>
        <source>audience_screen: must differ from screen, which is {}</source>
        <translation>audience_screen&#xa0;: doit différer de screen, qui vaut {}</translation>
    </message>
    <message>
        <source>a screen&apos;s number, from 1</source>
        <translation>le numéro d’un écran, à partir de 1</translation>
    </message>
    <message>
        <source>4 to 12 digits in quotes, such as &quot;0123&quot;</source>
        <translation>de 4 à 12 chiffres entre guillemets, comme &quot;0123&quot;</translation>
    </message>
    <message>
        <source>language: {} is not among the languages</source>
        <translation>language&#xa0;: {} ne figure pas dans languages</translation>
    </message>
    <message>
        <source>{}: larger than the limit of 100 kB</source>
        <translation>{}&#xa0;: dépasse la limite de 100 ko</translation>
    </message>
    <message>
        <source>{}: no such key; {}</source>
        <translation>{}&#xa0;: cette clé n’existe pas&#xa0;; {}</translation>
    </message>
    <message>
        <source>{}: must be {}</source>
        <translation>{}&#xa0;: doit être {}</translation>
    </message>
    <message>
        <source>{}: not UTF-8 text; save the file as UTF-8</source>
        <translation>{}&#xa0;: ce n’est pas du texte UTF-8&#xa0;; enregistrez le fichier en UTF-8</translation>
    </message>
    <message>
        <source>{}: brackets are nested too deeply</source>
        <translation>{}&#xa0;: les crochets sont trop imbriqués</translation>
    </message>
    <message>
        <source>{}: {:.40}: not valid TOML: {}</source>
        <translation>{}&#xa0;: {:.40}&#xa0;: TOML non valide&#xa0;: {}</translation>
    </message>
    <message>
        <source>{}: not valid TOML: {}</source>
        <translation>{}&#xa0;: TOML non valide&#xa0;: {}</translation>
    </message>
    <message>
        <source>did you mean {}?</source>
        <translation>vouliez-vous dire {}&#xa0;?</translation>
    </message>
    <message>
        <source>the keys are {}</source>
        <translation>les clés sont {}</translation>
    </message>
    <message>
        <source>{}, not {}</source>
        <translation>{}, et non {}</translation>
    </message>
    <message>
        <source>{}: the lock cannot be acquired</source>
        <translation>{}&#xa0;: impossible d’obtenir le verrou</translation>
    </message>
    <message>
        <source>Lines such as {!r:.60} are not counted; the format is {}</source>
        <translation>Les lignes comme {!r:.60} ne sont pas comptées&#xa0;; le format est {}</translation>
    </message>
    <message>
        <source>The counts could not be saved: {}</source>
        <translation>Impossible d’enregistrer les décomptes&#xa0;: {}</translation>
    </message>
    <message>
        <source>The counts are kept in {} until they can be saved: {}</source>
        <translation>Les décomptes restent dans {} jusqu’à leur enregistrement&#xa0;: {}</translation>
    </message>
    <message>
        <source>the name must end in {}</source>
        <translation>le nom doit se terminer par {}</translation>
    </message>
</context>
<context>
    <name>NeighbourCard</name>
    <message>
        <source>Examples</source>
        <translation>Exemples</translation>
    </message>
    <message>
        <source>Copy image</source>
        <translation>Copier l’image</translation>
    </message>
    <message>
        <source>Show only one label</source>
        <translation>N’afficher qu’une étiquette</translation>
    </message>
    <message>
        <source>Only that run&apos;s references  ✕</source>
        <translation>Seules les références de ce test  ✕</translation>
    </message>
    <message>
        <source>All labels</source>
        <translation>Étiquettes</translation>
    </message>
    <message numerus="yes">
        <source>%Ln neighbours</source>
        <translation>
            <numerusform>%Ln voisin</numerusform>
            <numerusform>%Ln voisins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln examples</source>
        <translation>
            <numerusform>%Ln exemple</numerusform>
            <numerusform>%Ln exemples</numerusform>
        </translation>
    </message>
    <message>
        <source>No example passes these filters.</source>
        <translation>Aucun exemple ne passe ces filtres.</translation>
    </message>
    <message>
        <source>No examples yet.</source>
        <translation>Pas encore d’exemples.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Chargement…</translation>
    </message>
    <message>
        <source>{query}: the nearest by {matcher}</source>
        <translation>{query}&#xa0;: les plus proches par {matcher}</translation>
    </message>
</context>
<context>
    <name>NeighbourView</name>
    <message>
        <source>{share} for {label}</source>
        <translation>{share} pour {label}</translation>
    </message>
    <message>
        <source>The vote, with the pen&apos;s path: {}</source>
        <translation>Le vote, avec le tracé&#xa0;: {}</translation>
    </message>
    <message>
        <source>The vote: {}</source>
        <translation>Le vote&#xa0;: {}</translation>
    </message>
    <message>
        <source>one says {label}</source>
        <translation>un dit {label}</translation>
    </message>
    <message>
        <source>two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen</source>
        <translation>deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize</translation>
    </message>
    <message>
        <source>{count} say {label}</source>
        <translation>{count} disent {label}</translation>
    </message>
</context>
<context>
    <name>PairView</name>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Your twin</source>
        <translation>Votre jumeau</translation>
    </message>
</context>
<context>
    <name>PathPanel</name>
    <message>
        <source>Where the path ends</source>
        <translation>Où finit le chemin</translation>
    </message>
    <message>
        <source>or to no.</source>
        <translation>ou au nº</translation>
    </message>
    <message>
        <source>The steps of the path</source>
        <translation>Les étapes du chemin</translation>
    </message>
    <message>
        <source>Draw a digit, or press Random, to start a path.</source>
        <translation>Dessinez un chiffre, ou cliquez sur «&#xa0;Au hasard&#xa0;», pour commencer un chemin.</translation>
    </message>
    <message>
        <source>No examples yet.</source>
        <translation>Pas encore d’exemples.</translation>
    </message>
    <message>
        <source>Finding the path…</source>
        <translation>Recherche du chemin…</translation>
    </message>
    <message>
        <source>Linking every example to its neighbours, just this once: {}</source>
        <translation>Chaque exemple est relié à ses voisins, une seule fois&#xa0;: {}</translation>
    </message>
    <message>
        <source>No path was found.</source>
        <translation>Aucun chemin trouvé.</translation>
    </message>
    <message>
        <source>To label {}</source>
        <translation>Vers {}</translation>
    </message>
    <message>
        <source>To an example</source>
        <translation>Vers un exemple</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Arrivée</translation>
    </message>
    <message>
        <source>◆ The label flips: a decision boundary. Click the map for another end.</source>
        <translation>◆ L’étiquette change&#xa0;: une frontière de décision. Autre arrivée&#xa0;: cliquez sur la carte.</translation>
    </message>
    <message numerus="yes">
        <source>{}, in %Ln steps</source>
        <translation>
            <numerusform>{}, en %Ln étape</numerusform>
            <numerusform>{}, en %Ln étapes</numerusform>
        </translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>Step {}</source>
        <translation>Étape {}</translation>
    </message>
</context>
<context>
    <name>PathView</name>
    <message>
        <source>From {start} to {end}, through real people&apos;s digits</source>
        <translation>Du {start} au {end}, par les chiffres de vraies personnes</translation>
    </message>
</context>
<context>
    <name>PerturbationPanel</name>
    <message>
        <source>Neighbours that vote</source>
        <translation>Voisins votants</translation>
    </message>
    <message>
        <source>Examples known</source>
        <translation>Exemples connus</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Décalage</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Only {} of each</source>
        <translation>{} de chaque</translation>
    </message>
    <message>
        <source>All examples</source>
        <translation>Tous les exemples</translation>
    </message>
    <message>
        <source>Shifted {} px</source>
        <translation>Décalé de {} px</translation>
    </message>
    <message>
        <source>Turned {}°</source>
        <translation>Tourné de {}°</translation>
    </message>
</context>
<context>
    <name>PinPad</name>
    <message>
        <source>For staff: enter the PIN</source>
        <translation>Personnel&#xa0;: saisissez le code</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Too many wrong PINs. Wait half a minute.</source>
        <translation>Trop de codes erronés. Patientez 30 secondes.</translation>
    </message>
    <message>
        <source>Wrong PIN. Try again.</source>
        <translation>Code erroné. Réessayez.</translation>
    </message>
</context>
<context>
    <name>PresenterBar</name>
    <message>
        <source>Neighbours that vote</source>
        <translation>Voisins votants</translation>
    </message>
    <message>
        <source>Number of examples</source>
        <translation>Nombre d’exemples</translation>
    </message>
    <message>
        <source>{} examples</source>
        <translation>{} exemples</translation>
    </message>
    <message>
        <source>All examples</source>
        <translation>Tous les exemples</translation>
    </message>
    <message>
        <source>PageDown, PageUp: explain · 0–9, X: drawings · M, K, E: settings · Ctrl+Q: leave</source>
        <translation>Page suiv., préc.&#xa0;: expliquer · 0–9, X&#xa0;: dessins · M, K, E&#xa0;: réglages · Ctrl+Q&#xa0;: quitter</translation>
    </message>
    <message>
        <source>{milliseconds} ms on the {device}</source>
        <translation>{milliseconds} ms sur le {device}</translation>
    </message>
</context>
<context>
    <name>QueryBar</name>
    <message>
        <source>Neighbours</source>
        <translation>Voisins</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Chemin</translation>
    </message>
    <message>
        <source>Writers</source>
        <translation>Auteurs</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Contrôle</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Go to no.</source>
        <translation>Aller au nº</translation>
    </message>
</context>
<context>
    <name>QueryPanel</name>
    <message>
        <source>Draw here</source>
        <translation>Dessinez ici</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Your drawing</source>
        <translation>Votre dessin</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Requête</translation>
    </message>
</context>
<context>
    <name>QuitGuard</name>
    <message>
        <source>The window will close once your changes are saved.</source>
        <translation>La fenêtre se fermera dès que vos modifications seront enregistrées.</translation>
    </message>
    <message>
        <source>Some changes are not saved, and will be lost if you quit.</source>
        <translation>Certaines modifications ne sont pas enregistrées et seront perdues si vous quittez.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Quitter quand même</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message>
        <source>My handwriting twins</source>
        <translation>Mes jumeaux d’écriture</translation>
    </message>
</context>
<context>
    <name>ResultsPanel</name>
    <message>
        <source>Your 28×28</source>
        <translation>Votre 28×28</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Next doubt</source>
        <translation>Doute suivant</translation>
    </message>
    <message>
        <source>Wrong? Teach it</source>
        <translation>Faux&#xa0;? Corriger</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Page suivante</translation>
    </message>
    <message>
        <source>Best match: {}</source>
        <translation>Plus proche&#xa0;: {}</translation>
    </message>
    <message>
        <source>It looks like {}</source>
        <translation>On dirait {}</translation>
    </message>
    <message>
        <source>Mirrored: {}</source>
        <translation>En miroir&#xa0;: {}</translation>
    </message>
    <message>
        <source>Your choice: {}</source>
        <translation>Votre choix&#xa0;: {}</translation>
    </message>
    <message>
        <source>The text was copied.</source>
        <translation>Le texte a été copié.</translation>
    </message>
</context>
<context>
    <name>RoundPanel</name>
    <message>
        <source>The writer&apos;s name</source>
        <translation>Nom de l’auteur</translation>
    </message>
    <message>
        <source>The labels, separated by commas</source>
        <translation>Les étiquettes, séparées par des virgules</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Save it</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>{}, please draw</source>
        <translation>{}, dessinez</translation>
    </message>
    <message>
        <source>{number} of {total}. Press Enter when it is done.</source>
        <translation>{number} sur {total}. Appuyez ensuite sur Entrée.</translation>
    </message>
    <message>
        <source>Thank you, {}</source>
        <translation>Merci, {}</translation>
    </message>
    <message>
        <source>Who is next?</source>
        <translation>À qui le tour&#xa0;?</translation>
    </message>
    <message>
        <source>A guided round</source>
        <translation>Une série guidée</translation>
    </message>
    <message>
        <source>One writer draws each label in turn. The examples keep the writer&apos;s name.</source>
        <translation>Une personne dessine chaque étiquette tour à tour. Les exemples gardent son nom.</translation>
    </message>
</context>
<context>
    <name>RunList</name>
    <message>
        <source>Runs</source>
        <translation>Tests</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tests</source>
        <translation>
            <numerusform>%Ln test</numerusform>
            <numerusform>%Ln tests</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScanScene</name>
    <message>
        <source>The drawing</source>
        <translation>Le dessin</translation>
    </message>
    <message>
        <source>Nearest so far</source>
        <translation>Le meilleur jusqu’ici</translation>
    </message>
</context>
<context>
    <name>SetupDialog</name>
    <message>
        <source>Set up the exhibit</source>
        <translation>Préparer l’exposition</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>Activities and languages</source>
        <translation>Activités et langues</translation>
    </message>
    <message>
        <source>Screens and lock</source>
        <translation>Écrans et verrouillage</translation>
    </message>
    <message>
        <source>The day&apos;s figures</source>
        <translation>Bilan du jour</translation>
    </message>
    <message>
        <source>Start as presenter</source>
        <translation>Lancer en présentation</translation>
    </message>
    <message>
        <source>Save and start</source>
        <translation>Enregistrer et lancer</translation>
    </message>
    <message>
        <source>Open an event.toml…</source>
        <translation>Ouvrir un event.toml…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>To leave the exhibit, press {}. With a PIN, you can also hold its title for 5 seconds.</source>
        <translation>Pour quitter l’exposition, appuyez sur {}. Avec un code PIN, vous pouvez aussi maintenir son titre 5 secondes.</translation>
    </message>
    <message>
        <source>Write the accent colour as in #e4007c, or choose one.</source>
        <translation>Écrivez la couleur d’accent sous la forme #e4007c, ou choisissez-en une.</translation>
    </message>
    <message>
        <source>Choose at least one language.</source>
        <translation>Choisissez au moins une langue.</translation>
    </message>
    <message>
        <source>The audience needs another screen than the visitors.</source>
        <translation>Le public a besoin d’un autre écran que les visiteurs.</translation>
    </message>
    <message>
        <source>The PIN must be 4 to 12 digits, or empty.</source>
        <translation>Le code PIN doit compter 4 à 12 chiffres, ou rester vide.</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+Q</source>
        <translation>Ctrl+Alt+Maj+Q</translation>
    </message>
    <message>
        <source>Start without saving</source>
        <translation>Lancer sans enregistrer</translation>
    </message>
</context>
<context>
    <name>SetupForm</name>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logo</translation>
    </message>
    <message>
        <source>As the window</source>
        <translation>Comme la fenêtre</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Couleurs</translation>
    </message>
    <message>
        <source>Accent colour</source>
        <translation>Couleur d’accent</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Lien</translation>
    </message>
    <message>
        <source>Shown as a QR code</source>
        <translation>Affiché en code QR</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Its own title (optional)</source>
        <translation>Titre propre (facultatif)</translation>
    </message>
    <message>
        <source>Starting language</source>
        <translation>Langue de départ</translation>
    </message>
    <message>
        <source>Activities</source>
        <translation>Activités</translation>
    </message>
    <message>
        <source>Visitors&apos; screen</source>
        <translation>Écran des visiteurs</translation>
    </message>
    <message>
        <source>Audience screen</source>
        <translation>Écran du public</translation>
    </message>
    <message>
        <source>Show the mouse pointer</source>
        <translation>Afficher le pointeur</translation>
    </message>
    <message>
        <source>Pause before a new drawing</source>
        <translation>Pause avant un autre dessin</translation>
    </message>
    <message>
        <source>Countdown starts after</source>
        <translation>Décompte après</translation>
    </message>
    <message>
        <source>Countdown lasts</source>
        <translation>Durée du décompte</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>Code PIN</translation>
    </message>
    <message>
        <source>4 to 12 digits, asked for on leaving</source>
        <translation>4 à 12 chiffres, demandés pour quitter</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>{}: not connected</source>
        <translation>{}&#xa0;: non connecté</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
</context>
<context>
    <name>SetupPreview</name>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Draw a digit here</source>
        <translation>Dessinez un chiffre ici</translation>
    </message>
    <message>
        <source>Draw a digit. Who writes it like you?</source>
        <translation>Dessinez un chiffre. Qui écrit comme vous&#xa0;?</translation>
    </message>
</context>
<context>
    <name>StatusLine</name>
    <message>
        <source>The search is not running.</source>
        <translation>La recherche est arrêtée.</translation>
    </message>
    <message>
        <source>The search is loading. You can draw already.</source>
        <translation>La recherche se charge. Vous pouvez déjà dessiner.</translation>
    </message>
    <message>
        <source>Ready, on the {}</source>
        <translation>Prêt, sur le {}</translation>
    </message>
    <message numerus="yes">
        <source>Compared with %Ln examples in {time} ms on the {device}</source>
        <translation>
            <numerusform>Comparé à %Ln exemple en {time} ms sur le {device}</numerusform>
            <numerusform>Comparé à %Ln exemples en {time} ms sur le {device}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SymbolPrompt</name>
    <message>
        <source>That is new to me!</source>
        <translation>Je ne connais pas ça&#xa0;!</translation>
    </message>
</context>
<context>
    <name>TeachGame</name>
    <message>
        <source>the cat</source>
        <translation>le chat</translation>
    </message>
    <message>
        <source>the fish</source>
        <translation>le poisson</translation>
    </message>
    <message>
        <source>the rocket</source>
        <translation>la fusée</translation>
    </message>
    <message>
        <source>That is your sign for {}!</source>
        <translation>C’est votre signe pour {}&#xa0;!</translation>
    </message>
    <message>
        <source>Now draw one of your signs, and I will guess</source>
        <translation>Dessinez un de vos signes, et je devine</translation>
    </message>
    <message>
        <source>Draw the same sign once more</source>
        <translation>Dessinez encore le même signe</translation>
    </message>
    <message>
        <source>Invent a secret sign for {}</source>
        <translation>Inventez un signe secret pour {}</translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>Copy image</source>
        <translation>Copier l’image</translation>
    </message>
</context>
<context>
    <name>Toast</name>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>TwinsBoard</name>
    <message>
        <source>Your twin is one of {}</source>
        <translation>Votre jumeau est parmi ces {}</translation>
    </message>
</context>
<context>
    <name>TwinsGame</name>
    <message>
        <source>Take a photo!</source>
        <translation>Prenez une photo&#xa0;!</translation>
    </message>
    <message>
        <source>Draw your {digit} ({step} of {steps})</source>
        <translation>Dessinez votre {digit} ({step} sur {steps})</translation>
    </message>
</context>
<context>
    <name>UnsavedBanner</name>
    <message>
        <source>Save again</source>
        <translation>Enregistrer à nouveau</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
</context>
<context>
    <name>VisitFigures</name>
    <message>
        <source>Day</source>
        <translation>Jour</translation>
    </message>
</context>
<context>
    <name>VoteScene</name>
    <message>
        <source>Even its nearest neighbour does not make it a digit</source>
        <translation>Même son plus proche voisin n’en fait pas un chiffre</translation>
    </message>
    <message>
        <source>Its nearest neighbour says {}. That is my answer!</source>
        <translation>Son plus proche voisin est un {}. C’est ma réponse&#xa0;!</translation>
    </message>
    <message>
        <source>A close call: its nearest neighbours vote for {}</source>
        <translation>C’est serré&#xa0;: ses plus proches voisins votent {}</translation>
    </message>
    <message>
        <source>Its nearest neighbours vote for {}. That is my answer!</source>
        <translation>Ses plus proches voisins votent {}. C’est ma réponse&#xa0;!</translation>
    </message>
    <message>
        <source>{share} for {label}</source>
        <translation>{share} pour {label}</translation>
    </message>
    <message>
        <source>The drawing</source>
        <translation>Le dessin</translation>
    </message>
</context>
<context>
    <name>WelcomePanel</name>
    <message>
        <source>A digit</source>
        <translation>Un chiffre</translation>
    </message>
    <message>
        <source>A crossed 7</source>
        <translation>Un 7 barré</translation>
    </message>
    <message>
        <source>4 or 9?</source>
        <translation>4 ou 9&#xa0;?</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Un nombre</translation>
    </message>
    <message>
        <source>A doodle</source>
        <translation>Un dessin</translation>
    </message>
    <message>
        <source>A page</source>
        <translation>Une page</translation>
    </message>
    <message>
        <source>A drawing, for example</source>
        <translation>Un dessin, par exemple</translation>
    </message>
    <message>
        <source>Collect handwriting in a guided round…</source>
        <translation>Collecter une écriture en série guidée…</translation>
    </message>
    <message>
        <source>Or try one of these</source>
        <translation>Ou essayez l’un de ceux-ci</translation>
    </message>
    <message>
        <source>Teach it anything</source>
        <translation>Apprenez-lui de tout</translation>
    </message>
    <message>
        <source>Draw it, type its name and press Enter. The name stays for the next one.</source>
        <translation>Dessinez, tapez un nom et appuyez sur Entrée. Le nom reste pour le suivant.</translation>
    </message>
    <message>
        <source>Who writes it like you?</source>
        <translation>Qui écrit comme vous&#xa0;?</translation>
    </message>
    <message>
        <source>Draw a digit, and the most similar example tells what it is.</source>
        <translation>Dessinez un chiffre&#xa0;: l’exemple le plus proche dira lequel.</translation>
    </message>
    <message>
        <source>Its match: {}</source>
        <translation>Le plus proche&#xa0;: {}</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Chargement…</translation>
    </message>
</context>
<context>
    <name>WorkerSupervisor</name>
    <message>
        <source>Your changes were not saved.</source>
        <translation>Vos modifications n’ont pas été enregistrées.</translation>
    </message>
    <message>
        <source>it stopped answering</source>
        <translation>elle ne répondait plus</translation>
    </message>
    <message>
        <source>The search stopped unexpectedly ({}).</source>
        <translation>La recherche s’est arrêtée de façon inattendue ({}).</translation>
    </message>
    <message>
        <source>Your last change may not have been saved.</source>
        <translation>Votre dernière modification n’a peut-être pas été enregistrée.</translation>
    </message>
</context>
<context>
    <name>WriterGraph</name>
    <message>
        <source>Who is nearest to whom</source>
        <translation>Qui est le plus proche de qui</translation>
    </message>
</context>
<context>
    <name>WritersPanel</name>
    <message>
        <source>Who writes like me?</source>
        <translation>Qui écrit comme moi&#xa0;?</translation>
    </message>
    <message>
        <source>Writers</source>
        <translation>Auteurs</translation>
    </message>
    <message>
        <source>All by this writer</source>
        <translation>Tout de cet auteur</translation>
    </message>
    <message>
        <source>Who is nearest to whom</source>
        <translation>Qui est le plus proche de qui</translation>
    </message>
    <message numerus="yes">
        <source>%Ln writers</source>
        <translation>
            <numerusform>%Ln auteur</numerusform>
            <numerusform>%Ln auteurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Write a few digits side by side. The more, the better.</source>
        <translation>Écrivez quelques chiffres côte à côte. Plus il y en a, mieux c’est.</translation>
    </message>
    <message>
        <source>No writers yet.</source>
        <translation>Pas encore d’auteurs.</translation>
    </message>
    <message>
        <source>These examples name no writer.

Collect a round from each person on the Draw page, or give a writer&apos;s name when you import a file.</source>
        <translation>Ces exemples n’indiquent aucun auteur.

Collectez une série par personne sur la page «&#xa0;Dessiner&#xa0;», ou donnez un nom d’auteur en important un fichier.</translation>
    </message>
    <message>
        <source>It takes two writers to compare.</source>
        <translation>Il faut deux auteurs pour comparer.</translation>
    </message>
    <message>
        <source>Comparing each with all the others…</source>
        <translation>Chacun est comparé à tous les autres…</translation>
    </message>
    <message>
        <source>{writer} writes most like {nearest}.</source>
        <translation>{writer} écrit surtout comme {nearest}.</translation>
    </message>
    <message numerus="yes">
        <source>The ring shows the %Ln nearest writers.</source>
        <translation>
            <numerusform>L’anneau montre l’auteur le plus proche.</numerusform>
            <numerusform>L’anneau montre les %Ln auteurs les plus proches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln examples</source>
        <translation>
            <numerusform>%Ln exemple</numerusform>
            <numerusform>%Ln exemples</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>_VerdictView</name>
    <message>
        <source>For example</source>
        <translation>Par exemple</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>This misled it</source>
        <translation>Le trompeur</translation>
    </message>
    <message>
        <source>Its nearest</source>
        <translation>Le plus proche</translation>
    </message>
</context>
</TS>
