<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name></name>
    <message>
        <source>Duel a friend</source>
        <translation>Reta a un amigo</translation>
    </message>
    <message>
        <source>How does it work?</source>
        <translation>¿Cómo funciona?</translation>
    </message>
    <message>
        <source>Another one</source>
        <translation>Otro reto</translation>
    </message>
    <message>
        <source>Fool the machine</source>
        <translation>Engáñame</translation>
    </message>
    <message>
        <source>Find my twins</source>
        <translation>Mis gemelos</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>A computer drew this</source>
        <translation>Esto lo dibujó un ordenador</translation>
    </message>
    <message>
        <source>This one was taught here</source>
        <translation>Este me lo enseñaron aquí</translation>
    </message>
    <message>
        <source>By an American high-school student, early 1990s</source>
        <translation>De un estudiante de secundaria de EE. UU., a inicios de los 90</translation>
    </message>
    <message>
        <source>By a US Census Bureau employee, early 1990s</source>
        <translation>De un empleado del Censo de EE. UU., a inicios de los 90</translation>
    </message>
    <message>
        <source>Twins by American high-school students and Census Bureau employees, early 1990s</source>
        <translation>Gemelos de estudiantes y empleados del Censo de EE. UU., a inicios de los 90</translation>
    </message>
    <message>
        <source>Its nearest neighbour</source>
        <translation>Su vecino más cercano</translation>
    </message>
    <message>
        <source>The closest I know</source>
        <translation>Lo más parecido</translation>
    </message>
    <message>
        <source>Neighbour no. {}</source>
        <translation>Vecino n.º {}</translation>
    </message>
    <message>
        <source>Beat the clock</source>
        <translation>Contra el reloj</translation>
    </message>
    <message>
        <source>Shape is not sure. Have another go!</source>
        <translation>Forma tiene dudas. ¡Prueba otra vez!</translation>
    </message>
    <message>
        <source>I read that as {label}. Try the digit {expected}!</source>
        <translation>Para mí eso es un {label}. ¡Prueba con un {expected}!</translation>
    </message>
    <message>
        <source>Just one digit, please.</source>
        <translation>Solo un dígito, por favor.</translation>
    </message>
    <message>
        <source>That is new to me!</source>
        <translation>¡Eso es nuevo para mí!</translation>
    </message>
    <message>
        <source>MNIST: LeCun, Cortes and Burges, CC BY-SA 3.0</source>
        <translation>MNIST: LeCun, Cortes y Burges, CC BY-SA 3.0</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Consulta</translation>
    </message>
    <message>
        <source>{}%</source>
        <translation>{} %</translation>
    </message>
    <message>
        <source>Generated</source>
        <translation>Generados</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Tuyos</translation>
    </message>
    <message>
        <source>Test image</source>
        <translation>Imagen de prueba</translation>
    </message>
    <message>
        <source>set aside</source>
        <translation>apartado</translation>
    </message>
    <message>
        <source>generated</source>
        <translation>generado</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>tuyo</translation>
    </message>
    <message>
        <source>the letter {}</source>
        <translation>la letra {}</translation>
    </message>
    <message>
        <source>{best}, or perhaps {other}</source>
        <translation>{best}, o quizá {other}</translation>
    </message>
    <message>
        <source>That looks like a {}, facing the other way.</source>
        <translation>Parece un {}, pero mirando al otro lado.</translation>
    </message>
    <message>
        <source>That looks like {}. I only know digits.</source>
        <translation>Eso parece {}. Solo conozco dígitos.</translation>
    </message>
    <message>
        <source>ruled line</source>
        <translation>línea de pauta</translation>
    </message>
    <message>
        <source>printed text</source>
        <translation>texto impreso</translation>
    </message>
    <message>
        <source>struck out</source>
        <translation>tachado</translation>
    </message>
    <message>
        <source>circle or frame</source>
        <translation>círculo o marco</translation>
    </message>
    <message>
        <source>speck</source>
        <translation>mota</translation>
    </message>
    <message>
        <source>{collection} no. {number}</source>
        <translation>{collection} n.º {number}</translation>
    </message>
    <message>
        <source>rank 1, the nearest</source>
        <translation>puesto 1, el más cercano</translation>
    </message>
    <message>
        <source>rank {}</source>
        <translation>puesto {}</translation>
    </message>
    <message>
        <source>label {}</source>
        <translation>etiqueta {}</translation>
    </message>
    <message>
        <source>the import of {count} into “{name}”</source>
        <translation>la importación de {count} en «{name}»</translation>
    </message>
    <message>
        <source>the deletion of {count} from “{name}”</source>
        <translation>la eliminación de {count} de «{name}»</translation>
    </message>
    <message>
        <source>the relabelling of {count} in “{name}”</source>
        <translation>el reetiquetado de {count} en «{name}»</translation>
    </message>
    <message>
        <source>{truth} read as {answer}</source>
        <translation>{truth} leído como {answer}</translation>
    </message>
    <message>
        <source>k: Automatic</source>
        <translation>k: automático</translation>
    </message>
    <message>
        <source>Distance {}</source>
        <translation>Distancia {}</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Choose a labelled set</source>
        <translation>Elige un conjunto etiquetado</translation>
    </message>
    <message>
        <source>{path} could not be saved: {cause}</source>
        <translation>No se pudo guardar {path}: {cause}</translation>
    </message>
    <message>
        <source>Saved to {}</source>
        <translation>Guardado en {}</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>{} compared</source>
        <translation>Comparados: {}</translation>
    </message>
    <message>
        <source>Rank {}</source>
        <translation>Puesto {}</translation>
    </message>
    <message numerus="yes">
        <source>I compare the drawing with %Ln examples</source>
        <translation>
            <numerusform>Comparo el dibujo con %Ln ejemplo</numerusform>
            <numerusform>Comparo el dibujo con %Ln ejemplos</numerusform>
        </translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>New sign</source>
        <translation>Otro signo</translation>
    </message>
    <message>
        <source>Teach the machine</source>
        <translation>Enséñame</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Naranja</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Visitas</translation>
    </message>
    <message>
        <source>Drawings</source>
        <translation>Dibujos</translation>
    </message>
    <message>
        <source>Today: {counts}
By the hour: {path}</source>
        <translation>Hoy: {counts}
Por horas: {path}</translation>
    </message>
    <message>
        <source>Your drawing</source>
        <translation>Tu dibujo</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Cargando…</translation>
    </message>
    <message>
        <source>I know nothing yet</source>
        <translation>Aún no sé nada</translation>
    </message>
    <message>
        <source>Name your drawing, and I will know it.</source>
        <translation>Ponle nombre a tu dibujo y lo conoceré.</translation>
    </message>
    <message>
        <source>Too much</source>
        <translation>Demasiado</translation>
    </message>
    <message>
        <source>At most {} digits fit</source>
        <translation>Caben {} dígitos como máximo</translation>
    </message>
    <message>
        <source>No digit was found</source>
        <translation>No se encontró ningún dígito</translation>
    </message>
    <message>
        <source>No ink was found</source>
        <translation>No se encontró tinta</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>A what-if is in force: this is not the real answer.</source>
        <translation>Hay una suposición activa: esta no es la respuesta real.</translation>
    </message>
    <message>
        <source>The picture is turned by {}°, as it reads best.</source>
        <translation>La imagen se ha girado {}°, pues así se lee mejor.</translation>
    </message>
    <message>
        <source>Dimmed and ignored: {}.</source>
        <translation>Atenuado e ignorado: {}.</translation>
    </message>
    <message>
        <source>The text includes your corrections.</source>
        <translation>El texto incluye tus correcciones.</translation>
    </message>
    <message>
        <source>Type to correct the selected mark, or press Delete.</source>
        <translation>Escribe para corregir el signo elegido, o pulsa Supr.</translation>
    </message>
    <message>
        <source>Corrected by you</source>
        <translation>Corregido por ti</translation>
    </message>
    <message>
        <source>Removed by you</source>
        <translation>Eliminado por ti</translation>
    </message>
    <message>
        <source>It was read as “{}”.</source>
        <translation>Se leyó como «{}».</translation>
    </message>
    <message>
        <source>Not sure</source>
        <translation>Tengo dudas</translation>
    </message>
    <message>
        <source>That is not like any digit I know.</source>
        <translation>No se parece a ningún dígito que conozca.</translation>
    </message>
    <message>
        <source>Keep going…</source>
        <translation>Sigue…</translation>
    </message>
    <message>
        <source>That is not like anything I know.</source>
        <translation>No se parece a nada que conozca.</translation>
    </message>
    <message>
        <source>Not a digit</source>
        <translation>No es un dígito</translation>
    </message>
    <message>
        <source>The ink could be parted in another way.</source>
        <translation>Los trazos podrían separarse de otro modo.</translation>
    </message>
    <message>
        <source>Another mark is in doubt.</source>
        <translation>Hay otro signo dudoso.</translation>
    </message>
    <message>
        <source>Sure</source>
        <translation>Seguro</translation>
    </message>
    <message>
        <source>This stroke could be a slash or a slanted 1. A taller slash is clearer.</source>
        <translation>Puede ser una barra o un 1 inclinado. Una barra más alta es más clara.</translation>
    </message>
    <message>
        <source>This stroke could be a bracket or a 1. A taller bracket is clearer.</source>
        <translation>Puede ser un paréntesis o un 1. Un paréntesis más alto es más claro.</translation>
    </message>
    <message>
        <source>Most of the nearest say {}, but the path of the pen counts too.</source>
        <translation>Casi todos los vecinos dicen {}, pero el recorrido del trazo también cuenta.</translation>
    </message>
    <message>
        <source>The vote is split</source>
        <translation>El voto está dividido</translation>
    </message>
    <message>
        <source>Other neighbours, or the path of the pen, point to {}.</source>
        <translation>Otros vecinos, o el recorrido del trazo, apuntan a {}.</translation>
    </message>
    <message>
        <source>Blue {query} + orange {reference} = {total}</source>
        <translation>Azul {query} + naranja {reference} = {total}</translation>
    </message>
    <message>
        <source>The {count} cells add up to {total}</source>
        <translation>Las {count} celdas suman {total}</translation>
    </message>
    <message>
        <source>{sum}. An elastic second look makes it {distance}</source>
        <translation>{sum}. Con el ajuste elástico: {distance}</translation>
    </message>
    <message>
        <source>Absolute differences</source>
        <translation>Diferencias</translation>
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
        <translation>Lee un dígito buscando el ejemplo más parecido. Licencia MIT.</translation>
    </message>
    <message>
        <source>The handwriting is the MNIST database, by Yann LeCun, Corinna Cortes and Christopher J. C. Burges, from NIST data, under CC BY-SA 3.0.</source>
        <translation>La escritura procede de la base de datos MNIST, de Yann LeCun, Corinna Cortes y Christopher J. C. Burges, a partir de datos del NIST, con licencia CC BY-SA 3.0.</translation>
    </message>
    <message>
        <source>Examples marked “generated” were made by a program, and the translations by a language model.</source>
        <translation>Los ejemplos marcados como «generado» los hizo un programa, y las traducciones, un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>It uses Qt and PySide6, © The Qt Company and others, under the GNU LGPL 3.0, and TensorFlow, under the Apache License 2.0.</source>
        <translation>Usa Qt y PySide6, © The Qt Company y otros, bajo la GNU LGPL 3.0, y TensorFlow, bajo la licencia Apache 2.0.</translation>
    </message>
    <message>
        <source>The details name every bundled part. Their licences are in the folder {}.</source>
        <translation>Los detalles nombran todos los componentes incluidos. Sus licencias están en la carpeta {}.</translation>
    </message>
    <message>
        <source>About Nearest Digit</source>
        <translation>Acerca de Nearest Digit</translation>
    </message>
</context>
<context>
    <name>AccuracyPage</name>
    <message>
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Guardar como CSV…</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Ver todos</translation>
    </message>
    <message>
        <source>Against k</source>
        <translation>Según k</translation>
    </message>
    <message>
        <source>What to plot</source>
        <translation>Qué representar</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>Press Run to test it on images it has never seen.</source>
        <translation>Pulsa Ejecutar para probarlo con imágenes que nunca ha visto.</translation>
    </message>
    <message>
        <source>Each image beside the match that misled it. Click to browse.</source>
        <translation>Cada imagen junto al ejemplo que la confundió.</translation>
    </message>
    <message>
        <source>Against references</source>
        <translation>Según referencias</translation>
    </message>
    <message>
        <source>Rows are the true label, columns the answer.</source>
        <translation>Filas: la etiqueta real. Columnas: la respuesta.</translation>
    </message>
    <message>
        <source>Remove this run</source>
        <translation>Quitar esta prueba</translation>
    </message>
    <message>
        <source>Tick at least one collection.</source>
        <translation>Marca al menos una colección.</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Probando…</translation>
    </message>
    <message numerus="yes">
        <source>On the first %Ln test images</source>
        <translation>
            <numerusform>Con la primera imagen de prueba</numerusform>
            <numerusform>Con las primeras %Ln imágenes de prueba</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln references</source>
        <translation>
            <numerusform>%Ln referencia</numerusform>
            <numerusform>%Ln referencias</numerusform>
        </translation>
    </message>
    <message>
        <source>References</source>
        <translation>Referencias</translation>
    </message>
    <message>
        <source>{correct} of {total} right
Not sure about {unsure}</source>
        <translation>{correct} aciertos de {total}
Duda en {unsure}</translation>
    </message>
    <message>
        <source>No mistakes here.</source>
        <translation>Aquí no hay errores.</translation>
    </message>
</context>
<context>
    <name>AccuracyPlot</name>
    <message>
        <source>Plot of accuracy</source>
        <translation>Gráfico de aciertos</translation>
    </message>
</context>
<context>
    <name>AnswerLabel</name>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
</context>
<context>
    <name>AudienceWindow</name>
    <message>
        <source>Come and add your digit!</source>
        <translation>¡Ven y añade tu dígito!</translation>
    </message>
</context>
<context>
    <name>AuditView</name>
    <message>
        <source>Findings</source>
        <translation>Hallazgos</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Guardar como CSV…</translation>
    </message>
    <message>
        <source>Label looks wrong</source>
        <translation>Etiqueta dudosa</translation>
    </message>
    <message>
        <source>Near duplicates</source>
        <translation>Casi duplicados</translation>
    </message>
    <message>
        <source>Unlike any other</source>
        <translation>Sin parecido</translation>
    </message>
    <message numerus="yes">
        <source>{collection}: {count} of %Ln examples, the worst first</source>
        <translation>
            <numerusform>{collection}: {count} de %Ln ejemplo</numerusform>
            <numerusform>{collection}: {count} de %Ln ejemplos, los peores primero</numerusform>
        </translation>
    </message>
    <message>
        <source>Comparing each with all the others…</source>
        <translation>Comparando cada uno con los demás…</translation>
    </message>
    <message>
        <source>Nothing of this kind was found.</source>
        <translation>No se ha encontrado nada de este tipo.</translation>
    </message>
    <message>
        <source>{example}. Its neighbours say {label}, like {evidence}.</source>
        <translation>{example}. Sus vecinos dicen {label}, como {evidence}.</translation>
    </message>
    <message>
        <source>{example} is nearly the same as {evidence}.</source>
        <translation>{example} es casi igual que {evidence}.</translation>
    </message>
    <message>
        <source>{example} is far even from its nearest, {evidence}.</source>
        <translation>{example} está lejos incluso del más cercano, {evidence}.</translation>
    </message>
    <message>
        <source>Accept the label (A)</source>
        <translation>Aceptar la etiqueta (A)</translation>
    </message>
    <message>
        <source>Delete it (A)</source>
        <translation>Eliminar (A)</translation>
    </message>
</context>
<context>
    <name>Canvas</name>
    <message>
        <source>Drawing area</source>
        <translation>Área de dibujo</translation>
    </message>
</context>
<context>
    <name>CanvasPanel</name>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
</context>
<context>
    <name>ClassView</name>
    <message>
        <source>The nearest example with each label</source>
        <translation>El ejemplo más cercano de cada etiqueta</translation>
    </message>
</context>
<context>
    <name>CollectionPicker</name>
    <message>
        <source>What is searched</source>
        <translation>Dónde se busca</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Dígitos</translation>
    </message>
    <message>
        <source>New collection…</source>
        <translation>Nueva colección…</translation>
    </message>
</context>
<context>
    <name>ComparePanel</name>
    <message>
        <source>Keep B as A, and choose another</source>
        <translation>Pasar B a A y elegir otro</translation>
    </message>
    <message>
        <source>Why one is nearer</source>
        <translation>Por qué uno está más cerca</translation>
    </message>
    <message>
        <source>{name}: rank {rank}</source>
        <translation>{name}: puesto {rank}</translation>
    </message>
    <message>
        <source>Draw a digit, or press Random, to compare two of its neighbours.</source>
        <translation>Dibuja un dígito, o pulsa «Al azar», para comparar dos de sus vecinos.</translation>
    </message>
    <message>
        <source>A and B are equally near</source>
        <translation>A y B están igual de cerca</translation>
    </message>
    <message>
        <source>{name} is nearer, by {gap}</source>
        <translation>{name} está más cerca, por {gap}</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Consulta</translation>
    </message>
</context>
<context>
    <name>ConfusionMatrixView</name>
    <message>
        <source>Confusion matrix</source>
        <translation>Matriz de confusión</translation>
    </message>
</context>
<context>
    <name>DayMap</name>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
</context>
<context>
    <name>DayMosaic</name>
    <message>
        <source>Today&apos;s digits</source>
        <translation>Los dígitos de hoy</translation>
    </message>
</context>
<context>
    <name>DaySummary</name>
    <message>
        <source>Digits today</source>
        <translation>Dígitos de hoy</translation>
    </message>
    <message>
        <source>{}: today&apos;s best</source>
        <translation>{}: récord del día</translation>
    </message>
</context>
<context>
    <name>DetailPanel</name>
    <message>
        <source>Start here</source>
        <translation>Desde aquí</translation>
    </message>
    <message>
        <source>Path to it</source>
        <translation>Ruta</translation>
    </message>
    <message>
        <source>Same writer</source>
        <translation>Mismo autor</translation>
    </message>
    <message>
        <source>Relabel</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Query blue, example orange</source>
        <translation>Consulta azul, ejemplo naranja</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Selección</translation>
    </message>
    <message>
        <source>Rank {rank} of {total}</source>
        <translation>Puesto {rank} de {total}</translation>
    </message>
</context>
<context>
    <name>DetailsCard</name>
    <message>
        <source>Neighbours</source>
        <translation>Vecinos</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>What if?</source>
        <translation>¿Y si…?</translation>
    </message>
    <message>
        <source>Each digit</source>
        <translation>Por dígito</translation>
    </message>
    <message>
        <source>Each label</source>
        <translation>Por etiqueta</translation>
    </message>
</context>
<context>
    <name>DistancePanel</name>
    <message>
        <source>Your features</source>
        <translation>Tus rasgos</translation>
    </message>
    <message>
        <source>The example&apos;s</source>
        <translation>Los del ejemplo</translation>
    </message>
</context>
<context>
    <name>DistanceScene</name>
    <message>
        <source>The drawing</source>
        <translation>El dibujo</translation>
    </message>
    <message>
        <source>One example</source>
        <translation>Un ejemplo</translation>
    </message>
    <message>
        <source>How unlike are two pictures? I add up their differences</source>
        <translation>¿Cuánto difieren dos dibujos? Sumo sus diferencias</translation>
    </message>
</context>
<context>
    <name>DistanceView</name>
    <message>
        <source>How the distance adds up</source>
        <translation>Cómo se suma la distancia</translation>
    </message>
</context>
<context>
    <name>Doodles</name>
    <message>
        <source>an aeroplane</source>
        <translation>un avión</translation>
    </message>
    <message>
        <source>an anchor</source>
        <translation>un ancla</translation>
    </message>
    <message>
        <source>an animal</source>
        <translation>un animal</translation>
    </message>
    <message>
        <source>an apple</source>
        <translation>una manzana</translation>
    </message>
    <message>
        <source>an arrow</source>
        <translation>una flecha</translation>
    </message>
    <message>
        <source>an asterisk</source>
        <translation>un asterisco</translation>
    </message>
    <message>
        <source>an at sign</source>
        <translation>una arroba</translation>
    </message>
    <message>
        <source>a bag</source>
        <translation>un bolso</translation>
    </message>
    <message>
        <source>a ball</source>
        <translation>una pelota</translation>
    </message>
    <message>
        <source>a balloon</source>
        <translation>un globo</translation>
    </message>
    <message>
        <source>a banana</source>
        <translation>un plátano</translation>
    </message>
    <message>
        <source>a bat</source>
        <translation>un murciélago</translation>
    </message>
    <message>
        <source>a bell</source>
        <translation>una campana</translation>
    </message>
    <message>
        <source>a bicycle</source>
        <translation>una bicicleta</translation>
    </message>
    <message>
        <source>a bird</source>
        <translation>un pájaro</translation>
    </message>
    <message>
        <source>a boat</source>
        <translation>un barco</translation>
    </message>
    <message>
        <source>a book</source>
        <translation>un libro</translation>
    </message>
    <message>
        <source>a boot</source>
        <translation>una bota</translation>
    </message>
    <message>
        <source>a bottle</source>
        <translation>una botella</translation>
    </message>
    <message>
        <source>a butterfly</source>
        <translation>una mariposa</translation>
    </message>
    <message>
        <source>a cactus</source>
        <translation>un cactus</translation>
    </message>
    <message>
        <source>a cake</source>
        <translation>una tarta</translation>
    </message>
    <message>
        <source>a candle</source>
        <translation>una vela</translation>
    </message>
    <message>
        <source>a car</source>
        <translation>un coche</translation>
    </message>
    <message>
        <source>a cat</source>
        <translation>un gato</translation>
    </message>
    <message>
        <source>a clock</source>
        <translation>un reloj</translation>
    </message>
    <message>
        <source>a cloud</source>
        <translation>una nube</translation>
    </message>
    <message>
        <source>a cross</source>
        <translation>una cruz</translation>
    </message>
    <message>
        <source>a crown</source>
        <translation>una corona</translation>
    </message>
    <message>
        <source>a cube</source>
        <translation>un cubo</translation>
    </message>
    <message>
        <source>a cup</source>
        <translation>una taza</translation>
    </message>
    <message>
        <source>a diamond</source>
        <translation>un rombo</translation>
    </message>
    <message>
        <source>a dollar sign</source>
        <translation>un signo de dólar</translation>
    </message>
    <message>
        <source>a door</source>
        <translation>una puerta</translation>
    </message>
    <message>
        <source>a drop</source>
        <translation>una gota</translation>
    </message>
    <message>
        <source>an ear</source>
        <translation>una oreja</translation>
    </message>
    <message>
        <source>an envelope</source>
        <translation>un sobre</translation>
    </message>
    <message>
        <source>an equals sign</source>
        <translation>un signo igual</translation>
    </message>
    <message>
        <source>an eye</source>
        <translation>un ojo</translation>
    </message>
    <message>
        <source>a face</source>
        <translation>una cara</translation>
    </message>
    <message>
        <source>a fish</source>
        <translation>un pez</translation>
    </message>
    <message>
        <source>a flag</source>
        <translation>una bandera</translation>
    </message>
    <message>
        <source>a flame</source>
        <translation>una llama</translation>
    </message>
    <message>
        <source>a flower</source>
        <translation>una flor</translation>
    </message>
    <message>
        <source>a fork</source>
        <translation>un tenedor</translation>
    </message>
    <message>
        <source>a ghost</source>
        <translation>un fantasma</translation>
    </message>
    <message>
        <source>a glass</source>
        <translation>una copa</translation>
    </message>
    <message>
        <source>glasses</source>
        <translation>unas gafas</translation>
    </message>
    <message>
        <source>a hand</source>
        <translation>una mano</translation>
    </message>
    <message>
        <source>a hash sign</source>
        <translation>una almohadilla</translation>
    </message>
    <message>
        <source>a hat</source>
        <translation>un sombrero</translation>
    </message>
    <message>
        <source>a heart</source>
        <translation>un corazón</translation>
    </message>
    <message>
        <source>a house</source>
        <translation>una casa</translation>
    </message>
    <message>
        <source>an ice cream</source>
        <translation>un helado</translation>
    </message>
    <message>
        <source>an infinity sign</source>
        <translation>un signo de infinito</translation>
    </message>
    <message>
        <source>a key</source>
        <translation>una llave</translation>
    </message>
    <message>
        <source>a kite</source>
        <translation>una cometa</translation>
    </message>
    <message>
        <source>a ladder</source>
        <translation>una escalera</translation>
    </message>
    <message>
        <source>a lamp</source>
        <translation>una lámpara</translation>
    </message>
    <message>
        <source>a leaf</source>
        <translation>una hoja</translation>
    </message>
    <message>
        <source>a light bulb</source>
        <translation>una bombilla</translation>
    </message>
    <message>
        <source>a lightning bolt</source>
        <translation>un rayo</translation>
    </message>
    <message>
        <source>a moon</source>
        <translation>una luna</translation>
    </message>
    <message>
        <source>a mountain</source>
        <translation>una montaña</translation>
    </message>
    <message>
        <source>a moustache</source>
        <translation>un bigote</translation>
    </message>
    <message>
        <source>a mouth</source>
        <translation>una boca</translation>
    </message>
    <message>
        <source>a mushroom</source>
        <translation>una seta</translation>
    </message>
    <message>
        <source>a musical note</source>
        <translation>una nota musical</translation>
    </message>
    <message>
        <source>an octopus</source>
        <translation>un pulpo</translation>
    </message>
    <message>
        <source>a peace sign</source>
        <translation>un símbolo de la paz</translation>
    </message>
    <message>
        <source>a pencil</source>
        <translation>un lápiz</translation>
    </message>
    <message>
        <source>a percent sign</source>
        <translation>un signo de porcentaje</translation>
    </message>
    <message>
        <source>a person</source>
        <translation>una persona</translation>
    </message>
    <message>
        <source>a pizza</source>
        <translation>una pizza</translation>
    </message>
    <message>
        <source>a planet</source>
        <translation>un planeta</translation>
    </message>
    <message>
        <source>a plus sign</source>
        <translation>un signo más</translation>
    </message>
    <message>
        <source>a question mark</source>
        <translation>un signo de interrogación</translation>
    </message>
    <message>
        <source>a rabbit</source>
        <translation>un conejo</translation>
    </message>
    <message>
        <source>a rainbow</source>
        <translation>un arcoíris</translation>
    </message>
    <message>
        <source>a robot</source>
        <translation>un robot</translation>
    </message>
    <message>
        <source>a rocket</source>
        <translation>un cohete</translation>
    </message>
    <message>
        <source>a screen</source>
        <translation>una pantalla</translation>
    </message>
    <message>
        <source>a scribble</source>
        <translation>un garabato</translation>
    </message>
    <message>
        <source>a shirt</source>
        <translation>una camiseta</translation>
    </message>
    <message>
        <source>a skull</source>
        <translation>una calavera</translation>
    </message>
    <message>
        <source>a smiley</source>
        <translation>una carita sonriente</translation>
    </message>
    <message>
        <source>a snail</source>
        <translation>un caracol</translation>
    </message>
    <message>
        <source>a snowman</source>
        <translation>un muñeco de nieve</translation>
    </message>
    <message>
        <source>a spider</source>
        <translation>una araña</translation>
    </message>
    <message>
        <source>a spiral</source>
        <translation>una espiral</translation>
    </message>
    <message>
        <source>a square</source>
        <translation>un cuadrado</translation>
    </message>
    <message>
        <source>a star</source>
        <translation>una estrella</translation>
    </message>
    <message>
        <source>a sun</source>
        <translation>un sol</translation>
    </message>
    <message>
        <source>a sword</source>
        <translation>una espada</translation>
    </message>
    <message>
        <source>a table</source>
        <translation>una mesa</translation>
    </message>
    <message>
        <source>a target</source>
        <translation>una diana</translation>
    </message>
    <message>
        <source>a tick</source>
        <translation>una marca de visto</translation>
    </message>
    <message>
        <source>a tower</source>
        <translation>una torre</translation>
    </message>
    <message>
        <source>a tree</source>
        <translation>un árbol</translation>
    </message>
    <message>
        <source>a triangle</source>
        <translation>un triángulo</translation>
    </message>
    <message>
        <source>trousers</source>
        <translation>unos pantalones</translation>
    </message>
    <message>
        <source>an umbrella</source>
        <translation>un paraguas</translation>
    </message>
    <message>
        <source>a wave</source>
        <translation>una ola</translation>
    </message>
    <message>
        <source>a wheel</source>
        <translation>una rueda</translation>
    </message>
    <message>
        <source>a window</source>
        <translation>una ventana</translation>
    </message>
</context>
<context>
    <name>DrawPage</name>
    <message>
        <source>Collect handwriting…</source>
        <translation>Recoger escritura…</translation>
    </message>
    <message>
        <source>Saved as “{}”. Draw another.</source>
        <translation>Guardado como «{}». Dibuja otro.</translation>
    </message>
    <message>
        <source>Saved as your own {}. The very next search finds it, with no training.</source>
        <translation>Guardado como tu {}. La próxima búsqueda ya lo encuentra, sin entrenar.</translation>
    </message>
</context>
<context>
    <name>DrawingScreen</name>
    <message>
        <source>Draw a digit here</source>
        <translation>Dibuja aquí un dígito</translation>
    </message>
    <message>
        <source>I need a short rest</source>
        <translation>Necesito un descanso</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Un momento…</translation>
    </message>
    <message>
        <source>{} real digits. Which is most like yours?</source>
        <translation>{} dígitos reales. ¿Cuál es como el tuyo?</translation>
    </message>
    <message>
        <source>The closest I know</source>
        <translation>Lo más parecido</translation>
    </message>
    <message>
        <source>Keep going…</source>
        <translation>Sigue…</translation>
    </message>
    <message>
        <source>Nearly!</source>
        <translation>¡Casi!</translation>
    </message>
    <message>
        <source>Nice try!</source>
        <translation>¡Buen intento!</translation>
    </message>
    <message>
        <source>Have another go!</source>
        <translation>¡Prueba otra vez!</translation>
    </message>
    <message>
        <source>Hmm, I am not sure</source>
        <translation>Mmm, tengo dudas</translation>
    </message>
    <message>
        <source>Blue is yours</source>
        <translation>El azul es tuyo</translation>
    </message>
    <message>
        <source>Rank {}, generated</source>
        <translation>Puesto {}, generado</translation>
    </message>
    <message>
        <source>Tap one!</source>
        <translation>¡Toca uno!</translation>
    </message>
    <message>
        <source>The nearest, in order. Tap one!</source>
        <translation>Los más cercanos, en orden. ¡Toca uno!</translation>
    </message>
    <message>
        <source>I think it is</source>
        <translation>Creo que es</translation>
    </message>
</context>
<context>
    <name>DuelBoard</name>
    <message>
        <source>A new record for today!</source>
        <translation>¡Nuevo récord del día!</translation>
    </message>
    <message>
        <source>Today&apos;s record: {}</source>
        <translation>Récord del día: {}</translation>
    </message>
    <message>
        <source>The nearer a real person&apos;s digit, the more points</source>
        <translation>Cuanto más se parezca a un dígito real, más puntos</translation>
    </message>
</context>
<context>
    <name>DuelGame</name>
    <message>
        <source>Time is up! Points: {}</source>
        <translation>¡Se acabó el tiempo! Puntos: {}</translation>
    </message>
    <message>
        <source>Quick, draw the digit {}!</source>
        <translation>¡Rápido, dibuja un {}!</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}: both draw the digit {digit}!</source>
        <translation>Ronda {round} de {rounds}: ¡los dos, a dibujar un {digit}!</translation>
    </message>
    <message>
        <source>A dead heat!</source>
        <translation>¡Empate!</translation>
    </message>
    <message>
        <source>Neck and neck!</source>
        <translation>¡Van empatados!</translation>
    </message>
    <message>
        <source>{} wins the duel!</source>
        <translation>¡{} gana el duelo!</translation>
    </message>
    <message>
        <source>{} is in the lead!</source>
        <translation>¡{} va ganando!</translation>
    </message>
</context>
<context>
    <name>EditorCanvas</name>
    <message>
        <source>Ignored: {}</source>
        <translation>Ignorado: {}</translation>
    </message>
</context>
<context>
    <name>EditorPanel</name>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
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
        <source>Open picture…</source>
        <translation>Imagen…</translation>
    </message>
    <message>
        <source>Paste picture</source>
        <translation>Pegar imagen</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Goma</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Recortar</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>The pasted picture</source>
        <translation>La imagen pegada</translation>
    </message>
    <message>
        <source>That is neither a picture nor a file on this computer.</source>
        <translation>Eso no es una imagen ni un archivo de este equipo.</translation>
    </message>
    <message>
        <source>Draw a digit or a number here</source>
        <translation>Dibuja aquí un dígito o un número</translation>
    </message>
    <message>
        <source>Draw anything here</source>
        <translation>Dibuja aquí lo que quieras</translation>
    </message>
    <message>
        <source>Drag over the part to read.</source>
        <translation>Arrastra sobre la parte que quieres leer.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>Open a picture</source>
        <translation>Abrir una imagen</translation>
    </message>
</context>
<context>
    <name>EmbeddingCard</name>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Fill the page</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Similar shapes lie together, but distances on the map are approximate.</source>
        <translation>Las formas parecidas quedan juntas, pero las distancias son aproximadas.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Cargando…</translation>
    </message>
    <message>
        <source>No examples yet.</source>
        <translation>Aún no hay ejemplos.</translation>
    </message>
    <message>
        <source>Laying out the map: {}</source>
        <translation>Trazando el mapa: {}</translation>
    </message>
</context>
<context>
    <name>EmbeddingScene</name>
    <message>
        <source>Alike lies near alike. The drawing lands here!</source>
        <translation>Lo parecido queda cerca. ¡El dibujo cae aquí!</translation>
    </message>
</context>
<context>
    <name>EmbeddingView</name>
    <message>
        <source>Map of the examples</source>
        <translation>Mapa de los ejemplos</translation>
    </message>
</context>
<context>
    <name>ExampleNumberField</name>
    <message>
        <source>There is no number {number} in “{collection}”.</source>
        <translation>No existe el número {number} en «{collection}».</translation>
    </message>
</context>
<context>
    <name>ExampleWriter</name>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>Drawings not saved: {}</source>
        <translation>Dibujos sin guardar: {}</translation>
    </message>
</context>
<context>
    <name>ExhibitWindow</name>
    <message>
        <source>Still there? Starting over in {}</source>
        <translation>¿Sigues ahí? Reinicio en {}</translation>
    </message>
    <message>
        <source>Draw a digit. Who writes it like you?</source>
        <translation>Dibuja un dígito. ¿Quién escribe como tú?</translation>
    </message>
    <message>
        <source>Touch here and draw your own!</source>
        <translation>¡Toca aquí y dibuja tú!</translation>
    </message>
</context>
<context>
    <name>ExperimentForm</name>
    <message>
        <source>The 2016 tutorial</source>
        <translation>El tutorial de 2016</translation>
    </message>
    <message>
        <source>The app&apos;s defaults</source>
        <translation>Los valores habituales</translation>
    </message>
    <message>
        <source>Neighbours that vote</source>
        <translation>Vecinos que votan</translation>
    </message>
    <message>
        <source>Test images</source>
        <translation>Imágenes de prueba</translation>
    </message>
    <message>
        <source>A fifth, held back</source>
        <translation>Una quinta parte, apartada</translation>
    </message>
    <message>
        <source>MNIST&apos;s test set</source>
        <translation>Conjunto de prueba MNIST</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>References</source>
        <translation>Referencias</translation>
    </message>
    <message>
        <source>A labelled file…</source>
        <translation>Un archivo etiquetado…</translation>
    </message>
    <message>
        <source>A folder of pictures…</source>
        <translation>Una carpeta de imágenes…</translation>
    </message>
    <message>
        <source>Collections</source>
        <translation>Colecciones</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Partir de</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Test on</source>
        <translation>Probar con</translation>
    </message>
</context>
<context>
    <name>ExplainerActivity</name>
    <message>
        <source>One moment…</source>
        <translation>Un momento…</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
</context>
<context>
    <name>FigureActions</name>
    <message>
        <source>Copy the figure</source>
        <translation>Copiar la figura</translation>
    </message>
    <message>
        <source>Save the figure…</source>
        <translation>Guardar la figura…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>The figure was copied.</source>
        <translation>Se copió la figura.</translation>
    </message>
</context>
<context>
    <name>FoolBoard</name>
    <message>
        <source>Pixels compares pixel by pixel, and here knows only {} examples</source>
        <translation>Píxeles compara punto por punto, y aquí solo conoce {} ejemplos</translation>
    </message>
</context>
<context>
    <name>FoolGame</name>
    <message>
        <source>Draw a digit that Shape can read and Pixels cannot</source>
        <translation>Dibuja un dígito que Forma sepa leer y Píxeles no</translation>
    </message>
    <message>
        <source>You fooled Pixels! It read your {digit} as {label}.</source>
        <translation>¡Engañaste a Píxeles! Tomó tu {digit} por un {label}.</translation>
    </message>
    <message>
        <source>Both got it right. Try a narrow one!</source>
        <translation>Los dos acertaron. ¡Prueba con uno estrecho!</translation>
    </message>
</context>
<context>
    <name>GapView</name>
    <message>
        <source>In the green cells A is nearer, by {positive}.
In the violet cells B is nearer, by {negative}.</source>
        <translation>En las celdas verdes, A gana por {positive}.
En las violetas, B gana por {negative}.</translation>
    </message>
    <message>
        <source>The second look favours {name} by {amount}.</source>
        <translation>El ajuste elástico favorece a {name} en {amount}.</translation>
    </message>
</context>
<context>
    <name>HistoryActions</name>
    <message>
        <source>Erase the undo history…</source>
        <translation>Borrar el historial de cambios…</translation>
    </message>
    <message>
        <source>Undo {}</source>
        <translation>Deshacer {}</translation>
    </message>
    <message>
        <source>Undo a change to your examples</source>
        <translation>Deshacer un cambio en tus ejemplos</translation>
    </message>
    <message>
        <source>Redo {}</source>
        <translation>Rehacer {}</translation>
    </message>
    <message>
        <source>Redo a change to your examples</source>
        <translation>Rehacer un cambio en tus ejemplos</translation>
    </message>
    <message>
        <source>Erase the undo history? Deleted examples and undone imports can then never be restored. Your current examples stay.</source>
        <translation>¿Borrar el historial de cambios? Los ejemplos eliminados y las importaciones deshechas ya no se podrán recuperar. Tus ejemplos actuales se conservan.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Undone: {}.</source>
        <translation>Deshecho: {}.</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Redone: {}.</source>
        <translation>Rehecho: {}.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>The undo history was erased.</source>
        <translation>Se borró el historial de cambios.</translation>
    </message>
</context>
<context>
    <name>HourlyChart</name>
    <message>
        <source>By the hour</source>
        <translation>Por horas</translation>
    </message>
    <message>
        <source>Nobody has visited yet</source>
        <translation>Aún no hay visitas</translation>
    </message>
</context>
<context>
    <name>ImportExportController</name>
    <message>
        <source>If one person wrote them all, who was it? Leave this empty to keep any names that the set has.</source>
        <translation>Si los escribió una sola persona, ¿quién fue? Déjalo vacío para conservar los nombres que tenga el conjunto.</translation>
    </message>
    <message>
        <source>Export your examples</source>
        <translation>Exportar tus ejemplos</translation>
    </message>
    <message>
        <source>Reading {name}: {count}</source>
        <translation>Leyendo {name}: {count}</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was added.</source>
        <translation>Cancelado. No se ha añadido nada.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Examples added: {added}. Duplicates skipped: {duplicates}.</source>
        <translation>Ejemplos añadidos: {added}. Duplicados omitidos: {duplicates}.</translation>
    </message>
    <message>
        <source>Relabelled, as the newer label wins: {}.</source>
        <translation>Reetiquetados, pues vale la etiqueta más reciente: {}.</translation>
    </message>
    <message>
        <source>The built-in examples contradict these labels: {}.</source>
        <translation>Los ejemplos incluidos contradicen estas etiquetas: {}.</translation>
    </message>
    <message>
        <source>Import anyway</source>
        <translation>Importar de todos modos</translation>
    </message>
</context>
<context>
    <name>LabelButton</name>
    <message>
        <source>Which digit is it?</source>
        <translation>¿Qué dígito es?</translation>
    </message>
    <message>
        <source>What is it?</source>
        <translation>¿Qué es?</translation>
    </message>
    <message>
        <source>Something else…</source>
        <translation>Otra cosa…</translation>
    </message>
</context>
<context>
    <name>LabelEditor</name>
    <message>
        <source>Teach it</source>
        <translation>Enseñar</translation>
    </message>
    <message>
        <source>Name your drawing</source>
        <translation>Ponle nombre a tu dibujo</translation>
    </message>
</context>
<context>
    <name>LanguageSelector</name>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
</context>
<context>
    <name>LiveView</name>
    <message>
        <source>No digit yet…</source>
        <translation>Aún no hay dígito…</translation>
    </message>
    <message>
        <source>I think it is {}</source>
        <translation>Creo que es {}</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Something went wrong: {}</source>
        <translation>Algo ha fallado: {}</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Dibujar</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>Explorar</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>Start event mode</source>
        <translation>Modo exposición</translation>
    </message>
    <message>
        <source>Compare by</source>
        <translation>Comparar por</translation>
    </message>
    <message>
        <source>Import a labelled file…</source>
        <translation>Importar un archivo etiquetado…</translation>
    </message>
    <message>
        <source>Import a folder of pictures…</source>
        <translation>Importar una carpeta de imágenes…</translation>
    </message>
    <message>
        <source>Export your examples…</source>
        <translation>Exportar tus ejemplos…</translation>
    </message>
    <message>
        <source>Collection {}</source>
        <translation>Colección {}</translation>
    </message>
    <message>
        <source>A name for the new collection</source>
        <translation>Un nombre para la nueva colección</translation>
    </message>
    <message>
        <source>The search could not start. {}</source>
        <translation>No se pudo iniciar la búsqueda. {}</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
</context>
<context>
    <name>ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>The manual is not installed.</source>
        <translation>El manual no está instalado.</translation>
    </message>
</context>
<context>
    <name>MatchPair</name>
    <message>
        <source>The matched example</source>
        <translation>El ejemplo encontrado</translation>
    </message>
    <message>
        <source>The nearest example</source>
        <translation>El ejemplo más cercano</translation>
    </message>
    <message>
        <source>Nearer, but labelled {}</source>
        <translation>Más cerca, pero es {}</translation>
    </message>
    <message>
        <source>Nearer, but generated</source>
        <translation>Más cerca, pero generado</translation>
    </message>
    <message>
        <source>The nearest</source>
        <translation>El más cercano</translation>
    </message>
</context>
<context>
    <name>Matchers</name>
    <message>
        <source>Shape compares the directions of strokes, so slant and size hardly matter.</source>
        <translation>Forma compara la dirección de los trazos; apenas influyen inclinación y tamaño.</translation>
    </message>
    <message>
        <source>Pixels compares ink dot by dot, so a small shift counts as a large difference.</source>
        <translation>Píxeles compara punto por punto; un leve desplazamiento cuenta mucho.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Píxeles</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>About Nearest Digit</source>
        <translation>Acerca de Nearest Digit</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>No such file or directory</source>
        <translation>No existe el archivo o la carpeta</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Permiso denegado</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>Es una carpeta</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>No queda espacio en el disco</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>El sistema de archivos es de solo lectura</translation>
    </message>
    <message>
        <source>database is locked</source>
        <translation>la base de datos está bloqueada</translation>
    </message>
    <message>
        <source>file is not a database</source>
        <translation>el archivo no es una base de datos</translation>
    </message>
    <message>
        <source>a label</source>
        <translation>Una etiqueta</translation>
    </message>
    <message>
        <source>{}: holds more than the limit of {:,} examples</source>
        <translation>{}: supera el límite de {:,} ejemplos</translation>
    </message>
    <message>
        <source>{} must be 1 to {} characters on one line, not {!r:.60}</source>
        <translation>{} debe tener de 1 a {} caracteres en una sola línea, no {!r:.60}</translation>
    </message>
    <message>
        <source>a collection&apos;s name</source>
        <translation>El nombre de una colección</translation>
    </message>
    <message>
        <source>{} is built in and cannot be changed; choose another name</source>
        <translation>{} viene incluida y no se puede cambiar; elige otro nombre</translation>
    </message>
    <message>
        <source>a collection&apos;s name cannot contain a comma or start with a colon: {}</source>
        <translation>El nombre de una colección no puede llevar comas ni empezar por dos puntos: {}</translation>
    </message>
    <message>
        <source>{}: columns {} could each be the label; in a header row, call the right one &quot;label&quot;</source>
        <translation>{}: cualquiera de las columnas {} podría ser la etiqueta; llama &quot;label&quot; a la correcta en una fila de encabezado</translation>
    </message>
    <message>
        <source>{}:{}: column {} must be a pixel&apos;s level, not {!r:.40}</source>
        <translation>{}:{}: la columna {} debe ser el valor de un píxel, no {!r:.40}</translation>
    </message>
    <message>
        <source>{}:{}: passed over, as a title.</source>
        <translation>{}:{}: se omitió por ser un título.</translation>
    </message>
    <message>
        <source>{}: passed over the columns {}.</source>
        <translation>{}: se omitieron las columnas {}.</translation>
    </message>
    <message>
        <source>{}: there is no {}</source>
        <translation>{}: no se encuentra {}</translation>
    </message>
    <message>
        <source>{}: {} exceeds the limit of 500 MB</source>
        <translation>{}: {} supera el límite de 500 MB</translation>
    </message>
    <message>
        <source>{}: {} and the directories in {} could each be labels; specify the directory that has a sub-directory for each label</source>
        <translation>{}: tanto {} como las carpetas de {} podrían ser etiquetas; indica la carpeta que tiene una subcarpeta por etiqueta</translation>
    </message>
    <message>
        <source>{}: passed over {}.</source>
        <translation>{}: se omitió {}.</translation>
    </message>
    <message>
        <source>expected an object such as {&quot;a.png&quot;: &quot;42&quot;}</source>
        <translation>se esperaba un objeto como {&quot;a.png&quot;: &quot;42&quot;}</translation>
    </message>
    <message>
        <source>its paired file, named as in t10k-images-idx3-ubyte and t10k-labels-idx1-ubyte</source>
        <translation>su pareja al lado, con nombres como t10k-images-idx3-ubyte y t10k-labels-idx1-ubyte</translation>
    </message>
    <message>
        <source>{} and {}: expected one images file and one labels file</source>
        <translation>{} y {}: uno debe ser de imágenes y el otro de etiquetas</translation>
    </message>
    <message>
        <source>{}: not an IDX file</source>
        <translation>{}: no es un archivo IDX</translation>
    </message>
    <message>
        <source>{}: needs {}</source>
        <translation>{}: necesita {}</translation>
    </message>
    <message>
        <source>truncated</source>
        <translation>está incompleto</translation>
    </message>
    <message>
        <source>longer than that</source>
        <translation>es más largo</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>está vacío</translation>
    </message>
    <message>
        <source>{}: for labels, it needs {}.</source>
        <translation>{}: para las etiquetas necesita {}.</translation>
    </message>
    <message>
        <source>{}: the labels are the first of {} columns, as in QMNIST.</source>
        <translation>{}: las etiquetas son la primera de {} columnas, como en QMNIST.</translation>
    </message>
    <message>
        <source>images</source>
        <translation>imágenes</translation>
    </message>
    <message>
        <source>labels</source>
        <translation>etiquetas</translation>
    </message>
    <message>
        <source>{}: {} must be numbers or text, not {} of shape {}</source>
        <translation>{}: {} debe contener números o texto, no {} de forma {}</translation>
    </message>
    <message>
        <source>{}: cannot be read as a NumPy file ({})</source>
        <translation>{}: no se puede leer como archivo de NumPy ({})</translation>
    </message>
    <message>
        <source>{}: {} could each be the {}; keep one</source>
        <translation>{}: cualquiera de {} podría contener las {}; deja solo una</translation>
    </message>
    <message>
        <source>{}: {} of shape {}</source>
        <translation>{}: {} de forma {}</translation>
    </message>
    <message>
        <source>{}: has several columns, which are not one-hot labels</source>
        <translation>{}: tiene varias columnas, que no son etiquetas one-hot</translation>
    </message>
    <message>
        <source>{}: read {}, not {}.</source>
        <translation>{}: se leyó {}, pero no {}.</translation>
    </message>
    <message>
        <source>{} and {}</source>
        <translation>{} y {}</translation>
    </message>
    <message>
        <source>expected an object such as {&quot;strokes&quot;: [[[10, 10], [60, 12], [30, 90]]]}</source>
        <translation>se esperaba un objeto como {&quot;strokes&quot;: [[[10, 10], [60, 12], [30, 90]]]}</translation>
    </message>
    <message>
        <source>column {}</source>
        <translation>columna {}</translation>
    </message>
    <message>
        <source>not valid JSON ({}, {})</source>
        <translation>no es JSON válido ({}, {})</translation>
    </message>
    <message>
        <source>brackets are nested too deeply</source>
        <translation>hay demasiados corchetes anidados</translation>
    </message>
    <message>
        <source>line {}, {}</source>
        <translation>línea {}, {}</translation>
    </message>
    <message>
        <source>a label must be text or a number, not {}</source>
        <translation>una etiqueta debe ser texto o un número, no {}</translation>
    </message>
    <message>
        <source>the label is not UTF-8 text; save the file as UTF-8</source>
        <translation>la etiqueta no es texto UTF-8; guarda el archivo como UTF-8</translation>
    </message>
    <message>
        <source>{} and {:,} more</source>
        <translation>{} y {:,} más</translation>
    </message>
    <message>
        <source>{}: EMNIST stores its images transposed, so they were turned upright.</source>
        <translation>{}: EMNIST guarda sus imágenes transpuestas, así que se han enderezado.</translation>
    </message>
    <message>
        <source>it is a database of some other program</source>
        <translation>es una base de datos de otro programa</translation>
    </message>
    <message>
        <source>it was written by a newer Nearest Digit, so please upgrade</source>
        <translation>lo escribió un Nearest Digit más reciente; actualiza el programa</translation>
    </message>
    <message>
        <source>{}: cannot be written in that format; end the name in {}, or for text add .gz to one of those</source>
        <translation>{}: no se puede escribir en ese formato; termina el nombre en {} o, si es texto, añade .gz a uno de ellos</translation>
    </message>
    <message>
        <source>{}: already exists; choose another name, or add --force</source>
        <translation>{}: ya existe; elige otro nombre o añade --force</translation>
    </message>
    <message>
        <source>{}: cannot be written ({})</source>
        <translation>{}: no se puede escribir ({})</translation>
    </message>
    <message>
        <source>{}: holds no drawings or images</source>
        <translation>{}: no contiene dibujos ni imágenes</translation>
    </message>
    <message>
        <source>{}: has no label</source>
        <translation>{}: no tiene etiqueta</translation>
    </message>
    <message>
        <source>{}: has no labels; classify reads unlabelled ones.</source>
        <translation>{}: no tiene etiquetas; la orden classify lee los que no las tienen.</translation>
    </message>
    <message>
        <source>{}: cannot be read ({})</source>
        <translation>{}: no se puede leer ({})</translation>
    </message>
    <message>
        <source>{}: larger than the limit of 2 GB</source>
        <translation>{}: supera el límite de 2 GB</translation>
    </message>
    <message>
        <source>{}:{}: not UTF-8 text; save the file as UTF-8</source>
        <translation>{}:{}: no es texto UTF-8; guarda el archivo como UTF-8</translation>
    </message>
    <message>
        <source>{}:{}: exceeds the limit of {:,} characters per line</source>
        <translation>{}:{}: supera el límite de {:,} caracteres por línea</translation>
    </message>
    <message>
        <source>{}: larger than the limit of {:,} examples or 2 GB</source>
        <translation>{}: supera el límite de {:,} ejemplos o 2 GB</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>No hay nada que deshacer.</translation>
    </message>
    <message>
        <source>That would exceed the limit of {:,} examples in a collection.</source>
        <translation>Se superaría el límite de {:,} ejemplos por colección.</translation>
    </message>
    <message>
        <source>There is no example number {} in {}; nothing was removed.</source>
        <translation>No existe el ejemplo número {} en {}; no se eliminó nada.</translation>
    </message>
    <message>
        <source>Your examples cannot be read from {}: {}.</source>
        <translation>No se pueden leer tus ejemplos de {}: {}.</translation>
    </message>
    <message>
        <source>Your examples cannot be saved to {}: {}.</source>
        <translation>No se pueden guardar tus ejemplos en {}: {}.</translation>
    </message>
    <message>
        <source>it is damaged; restore a backup, or move it</source>
        <translation>está dañado; restaura una copia de seguridad o muévelo</translation>
    </message>
    <message>
        <source>To hold some examples back, a label needs at least two.</source>
        <translation>Para reservar ejemplos, una etiqueta necesita al menos dos.</translation>
    </message>
    <message>
        <source>You have no examples of your own to search yet.</source>
        <translation>Aún no tienes ejemplos propios en los que buscar.</translation>
    </message>
    <message>
        <source>{} Your examples are left out of the search.</source>
        <translation>{} Se continúa sin ellos.</translation>
    </message>
    <message>
        <source>{}: beside the built-in digits, an example is one digit, not {}; import the set into a collection of its own</source>
        <translation>{}: junto a los dígitos incluidos, un ejemplo es un solo dígito, no {}; importa el conjunto en una colección propia</translation>
    </message>
    <message>
        <source>{}: has no ink</source>
        <translation>{}: no tiene tinta</translation>
    </message>
    <message>
        <source>Its images seem to be transposed, as EMNIST&apos;s are.</source>
        <translation>Sus imágenes parecen transpuestas, como las de EMNIST.</translation>
    </message>
    <message>
        <source>Its images seem to be dark on light, not light on dark.</source>
        <translation>Sus imágenes parecen oscuras sobre claro, y no claras sobre oscuro.</translation>
    </message>
    <message>
        <source>Its images seem to be upside down.</source>
        <translation>Sus imágenes parecen estar boca abajo.</translation>
    </message>
    <message>
        <source>Its images seem to be mirrored.</source>
        <translation>Sus imágenes parecen reflejadas.</translation>
    </message>
    <message>
        <source>{} (labelled {}, looks like {})</source>
        <translation>{} (etiqueta {}, parece {})</translation>
    </message>
    <message>
        <source>is mostly unlike the built-in digits</source>
        <translation>en su mayoría no se parece a los dígitos incluidos</translation>
    </message>
    <message>
        <source>Check its labels or, if it is not of digits, give it a collection of its own.</source>
        <translation>Revisa sus etiquetas o, si no es de dígitos, dale una colección propia.</translation>
    </message>
    <message>
        <source>the built-in examples contradict over a tenth of it: {}</source>
        <translation>los ejemplos incluidos contradicen más de una décima parte: {}</translation>
    </message>
    <message>
        <source>{}: that is where your examples are kept; choose another file</source>
        <translation>{}: ahí se guardan tus ejemplos; elige otro archivo</translation>
    </message>
    <message>
        <source>The strokes of {} are corrupt, so only their pixels were exported.</source>
        <translation>Los trazos de {} están dañados; se usan sus píxeles.</translation>
    </message>
    <message>
        <source>Of your examples, number {} is damaged and left out. `knn-gui examples remove NUMBER` clears it away.</source>
        <translation>De tus ejemplos, el número {} está dañado y se omite. `knn-gui examples remove NUMBER` lo elimina.</translation>
    </message>
    <message>
        <source>there is no collection {!r}; the collections are {}</source>
        <translation>No existe la colección {!r}; las colecciones son {}</translation>
    </message>
    <message>
        <source>You have no examples of your own to export yet.</source>
        <translation>Aún no tienes ejemplos propios que exportar.</translation>
    </message>
    <message>
        <source>{}: larger than the limit of {} megapixels</source>
        <translation>{}: supera el límite de {} megapíxeles</translation>
    </message>
    <message>
        <source>{}: the picture is cut short or damaged ({})</source>
        <translation>{}: la imagen está incompleta o dañada ({})</translation>
    </message>
    <message>
        <source>has no pixels</source>
        <translation>no tiene píxeles</translation>
    </message>
    <message>
        <source>stroke {} must be a list of [x, y] pairs of numbers</source>
        <translation>el trazo {} debe ser una lista de pares de números [x, y]</translation>
    </message>
    <message>
        <source>Its labels look shifted by one: 1 to 10 stand for 0 to 9.</source>
        <translation>Sus etiquetas parecen desplazadas en uno: de 1 a 10 representan de 0 a 9.</translation>
    </message>
    <message>
        <source>Its labels seem to use 10 for the digit 0.</source>
        <translation>Sus etiquetas parecen usar 10 para el dígito 0.</translation>
    </message>
    <message>
        <source>{}: converted the images: {}.</source>
        <translation>{}: se convirtieron las imágenes: {}.</translation>
    </message>
    <message>
        <source>has more than the limit of {:,} strokes</source>
        <translation>supera el límite de {:,} trazos</translation>
    </message>
    <message>
        <source>stroke {} has a coordinate that is not a usable number (within ±{})</source>
        <translation>el trazo {} tiene una coordenada que no es un número válido (dentro de ±{})</translation>
    </message>
    <message>
        <source>{}: an ARFF file needs @attribute lines, and then @data</source>
        <translation>{}: un archivo ARFF necesita líneas @attribute y después @data</translation>
    </message>
    <message>
        <source>{}:{}: expected an attribute&apos;s index and its value, not {!r:.40}</source>
        <translation>{}:{}: se esperaban el índice de un atributo y su valor, no {!r:.40}</translation>
    </message>
    <message>
        <source>{}: images must be square, from 8×8 to 1024×1024, not {}</source>
        <translation>{}: las imágenes deben ser cuadradas, de 8×8 a 1024×1024, no de {}</translation>
    </message>
    <message>
        <source>exceeds the limit of 200 MB; use JSON Lines, with one drawing per line</source>
        <translation>supera el límite de 200 MB; pon cada dibujo en una línea</translation>
    </message>
    <message>
        <source>{}: needs an array of square images, not {}</source>
        <translation>{}: necesita una matriz de imágenes cuadradas, no {}</translation>
    </message>
    <message>
        <source>{}: exceeds the limit of 500 MB</source>
        <translation>{}: supera el límite de 500 MB</translation>
    </message>
    <message>
        <source>has a pixel that is not a finite number</source>
        <translation>tiene un píxel que no es un número finito</translation>
    </message>
    <message>
        <source>save the set as .npz or CSV</source>
        <translation>guarda el conjunto como .npz o CSV</translation>
    </message>
    <message>
        <source>save it as PNG</source>
        <translation>guárdalo como PNG</translation>
    </message>
    <message>
        <source>unpack it first</source>
        <translation>descomprímelo primero</translation>
    </message>
    <message>
        <source>{}: the {} format is not supported; {}</source>
        <translation>{}: el formato {} no es compatible; {}</translation>
    </message>
    <message>
        <source>{}: has a pixel that is not a finite number</source>
        <translation>{}: tiene un píxel que no es un número finito</translation>
    </message>
    <message>
        <source>{}: pixels must be from 0 to {:g}, as in the other images, not {:g}</source>
        <translation>{}: los píxeles deben ir de 0 a {:g}, como en las demás imágenes, no {:g}</translation>
    </message>
    <message>
        <source>dark on light was inverted</source>
        <translation>se invirtió el trazo oscuro sobre fondo claro</translation>
    </message>
    <message>
        <source>a background of {:g} was subtracted</source>
        <translation>se restó un fondo de {:g}</translation>
    </message>
    <message>
        <source>values from {:g} to {:g} were scaled to 0–255</source>
        <translation>los valores de {:g} a {:g} se escalaron a 0–255</translation>
    </message>
    <message>
        <source>{}×{} was resized to 28×28</source>
        <translation>{}×{} se redimensionó a 28×28</translation>
    </message>
    <message>
        <source>None of the examples searched has the label {}.</source>
        <translation>Ningún ejemplo de la búsqueda tiene la etiqueta {}.</translation>
    </message>
    <message>
        <source>{:,} writers are more than the limit of {:,} to compare.</source>
        <translation>{:,} autores superan el límite de {:,} que se pueden comparar.</translation>
    </message>
    <message>
        <source>a source&apos;s name</source>
        <translation>El nombre de una fuente</translation>
    </message>
    <message>
        <source>a writer&apos;s name</source>
        <translation>El nombre de un autor</translation>
    </message>
    <message>
        <source>{}: expected the pixels of a square image, such as 784 for 28×28, but the column count is {}</source>
        <translation>{}: se esperaban los píxeles de una imagen cuadrada, como 784 para 28×28, pero el número de columnas es {}</translation>
    </message>
    <message>
        <source>{}:{}: a cell contains a line break, or lacks its closing quotation mark</source>
        <translation>{}:{}: una celda contiene un salto de línea, o le faltan las comillas de cierre</translation>
    </message>
    <message>
        <source>{}: its header declares an item count of {:,}, but the file is {}</source>
        <translation>{}: según su cabecera, el número de elementos es {:,}, pero el archivo {}</translation>
    </message>
    <message>
        <source>{}: needs exactly one column of picture files, but has the columns {}</source>
        <translation>{}: necesita exactamente una columna de archivos de imagen, pero tiene las columnas {}</translation>
    </message>
    <message>
        <source>{}: Parquet needs the parquet extra; install pyarrow, or save the set as .npz or CSV</source>
        <translation>{}: Parquet necesita el extra parquet; instala pyarrow o guarda el conjunto como .npz o CSV</translation>
    </message>
    <message>
        <source>{}: EMNIST&apos;s images are usually transposed, and these were not turned. To have them turned upright, name the file like {}.</source>
        <translation>{}: las imágenes de EMNIST suelen estar transpuestas, y estas no se han enderezado. Para enderezarlas, el archivo debe tener un nombre como {}.</translation>
    </message>
    <message>
        <source>{}: the image count is {:,}, but the label count is {:,}</source>
        <translation>{}: el número de imágenes es {:,}, pero el de etiquetas es {:,}</translation>
    </message>
    <message>
        <source>{}: has no label column; in a header row, call one &quot;label&quot;</source>
        <translation>{}: no tiene columna de etiquetas; en una fila de encabezado, llama «label» a una</translation>
    </message>
    <message>
        <source>{}: {} matches {:,} pictures</source>
        <translation>{}: {} coincide con {:,} imágenes</translation>
    </message>
    <message>
        <source>{}:{}: the column count is {}, but {} in the lines above</source>
        <translation>{}:{}: el número de columnas es {}, pero {} en las líneas anteriores</translation>
    </message>
    <message>
        <source>{}: the background is not uniform, as if each pixel&apos;s mean had been subtracted; save the images without that step</source>
        <translation>{}: el fondo no es uniforme, como si se hubiera restado la media de cada píxel; guarda las imágenes sin ese paso</translation>
    </message>
    <message>
        <source>{}: its pixels range from {:g} to {:g}, unlike those of the other images</source>
        <translation>{}: sus píxeles van de {:g} a {:g}, a diferencia de los de las demás imágenes</translation>
    </message>
    <message>
        <source>a gradient or a frame was removed</source>
        <translation>se quitó un degradado o un marco</translation>
    </message>
    <message>
        <source>0 and 1 were scaled to 0–255 in {:,} of them</source>
        <translation>0 y 1 se escalaron a 0–255 en {:,} de ellas</translation>
    </message>
    <message>
        <source>signed bytes were read as unsigned</source>
        <translation>los bytes con signo se leyeron sin signo</translation>
    </message>
    <message>
        <source>dark on light was inverted in {:,} of them</source>
        <translation>se invirtió el oscuro sobre claro en {:,} de ellas</translation>
    </message>
    <message>
        <source>exceeds the limit of 500 MB</source>
        <translation>supera el límite de 500 MB</translation>
    </message>
    <message>
        <source>the PDF is cut short or damaged, or has no pages</source>
        <translation>el PDF está incompleto o dañado, o no tiene páginas</translation>
    </message>
    <message>
        <source>the PDF is encrypted; save a copy with no password</source>
        <translation>el PDF está cifrado; hay que guardar una copia sin contraseña</translation>
    </message>
    <message>
        <source>{}: has several frames; only the first was read.</source>
        <translation>{}: tiene varios fotogramas; solo se leyó el primero.</translation>
    </message>
    <message>
        <source>has more than the limit of {:,} pages; split the file</source>
        <translation>supera el límite de {:,} páginas; hay que dividir el archivo</translation>
    </message>
    <message>
        <source>{}: not a picture, or a damaged one (PNG, JPEG, WebP, BMP, GIF, TIFF, PDF and HEIC can be read)</source>
        <translation>{}: no es una imagen, o está dañada (se pueden leer PNG, JPEG, WebP, BMP, GIF, TIFF, PDF y HEIC)</translation>
    </message>
    <message>
        <source>this installation has no HEIC decoder. Convert the picture to JPEG or PNG</source>
        <translation>esta instalación no tiene decodificador HEIC. Convierte la imagen a JPEG o PNG</translation>
    </message>
    <message>
        <source>{}: this is page {:,} of {:,}.</source>
        <translation>{}: esta es la página {:,} de {:,}.</translation>
    </message>
    <message>
        <source>{} is not reachable</source>
        <translation>no se puede acceder a {}</translation>
    </message>
    <message>
        <source>Discarded examples could not be erased from {} or the cache: {}.</source>
        <translation>No se pudieron borrar los ejemplos descartados de {} o de la caché: {}.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>No hay nada que rehacer.</translation>
    </message>
    <message>
        <source>That change was already undone or redone, or is no longer in the history.</source>
        <translation>Ese cambio ya se deshizo o se rehízo, o ya no está en el historial.</translation>
    </message>
    <message>
        <source>A later change affects the same examples. Undo that one first.</source>
        <translation>Un cambio posterior afecta a los mismos ejemplos. Deshazlo primero.</translation>
    </message>
    <message>
        <source>An earlier change to the same examples was undone. Redo that one first.</source>
        <translation>Se deshizo un cambio anterior en los mismos ejemplos. Rehazlo primero.</translation>
    </message>
    <message>
        <source>There is no example number {} in {}.</source>
        <translation>No hay ningún ejemplo número {} en {}.</translation>
    </message>
    <message>
        <source>The cache in {} cannot be erased: {}.</source>
        <translation>No se puede borrar la caché de {}: {}.</translation>
    </message>
    <message>
        <source>The window&apos;s last drawing cannot be erased: {}.</source>
        <translation>No se puede borrar el último dibujo de la ventana: {}.</translation>
    </message>
    <message>
        <source>logo: cannot read {} ({})</source>
        <translation>logo: no se puede leer {} ({})</translation>
    </message>
    <message>
        <source>a number of seconds from 1 to 86400</source>
        <translation>un número de segundos de 1 a 86400</translation>
    </message>
    <message>
        <source>text in quotes, of at most {} characters</source>
        <translation>texto entre comillas, de {} caracteres como máximo</translation>
    </message>
    <message>
        <source>a title for some of {}, such as titles.de = &quot;Willkommen&quot;</source>
        <translation>un título para algunos de {}, como titles.de = &quot;Willkommen&quot;</translation>
    </message>
    <message>
        <source>{} or {}</source>
        <translation>{} o {}</translation>
    </message>
    <message>
        <source>a colour in quotes, such as &quot;#e4007c&quot;</source>
        <translation>un color entre comillas, como &quot;#e4007c&quot;</translation>
    </message>
    <message>
        <source>an address in quotes, of at most {} characters</source>
        <translation>una dirección entre comillas, de {} caracteres como máximo</translation>
    </message>
    <message>
        <source>a list of any of {}</source>
        <translation>una lista con cualquiera de {}</translation>
    </message>
    <message>
        <source>a picture&apos;s path, in quotes</source>
        <translation>la ruta de una imagen, entre comillas</translation>
    </message>
    <message>
        <source>a list of one or more of {}</source>
        <translation>una lista con uno o más de {}</translation>
    </message>
    <message>
        <source>one of {}</source>
        <translation>uno de {}</translation>
    </message>
    <message>
        <source>audience_screen: must differ from screen, which is {}</source>
        <translation>audience_screen: debe ser distinto de screen, que es {}</translation>
    </message>
    <message>
        <source>a screen&apos;s number, from 1</source>
        <translation>el número de una pantalla, desde 1</translation>
    </message>
    <message>
        <source>4 to 12 digits in quotes, such as &quot;0123&quot;</source>
        <translation>de 4 a 12 dígitos entre comillas, como &quot;0123&quot;</translation>
    </message>
    <message>
        <source>language: {} is not among the languages</source>
        <translation>language: {} no está en languages</translation>
    </message>
    <message>
        <source>{}: larger than the limit of 100 kB</source>
        <translation>{}: supera el límite de 100 kB</translation>
    </message>
    <message>
        <source>{}: no such key; {}</source>
        <translation>{}: no existe esa clave; {}</translation>
    </message>
    <message>
        <source>{}: must be {}</source>
        <translation>{}: debe ser {}</translation>
    </message>
    <message>
        <source>{}: not UTF-8 text; save the file as UTF-8</source>
        <translation>{}: no es texto UTF-8; guarda el archivo como UTF-8</translation>
    </message>
    <message>
        <source>{}: brackets are nested too deeply</source>
        <translation>{}: hay demasiados corchetes anidados</translation>
    </message>
    <message>
        <source>{}: {:.40}: not valid TOML: {}</source>
        <translation>{}: {:.40}: no es TOML válido: {}</translation>
    </message>
    <message>
        <source>{}: not valid TOML: {}</source>
        <translation>{}: no es TOML válido: {}</translation>
    </message>
    <message>
        <source>did you mean {}?</source>
        <translation>¿querías decir {}?</translation>
    </message>
    <message>
        <source>the keys are {}</source>
        <translation>las claves son {}</translation>
    </message>
    <message>
        <source>{}, not {}</source>
        <translation>{}, no {}</translation>
    </message>
    <message>
        <source>{}: the lock cannot be acquired</source>
        <translation>{}: no se puede obtener el bloqueo</translation>
    </message>
    <message>
        <source>Lines such as {!r:.60} are not counted; the format is {}</source>
        <translation>Las líneas como {!r:.60} no se cuentan; el formato es {}</translation>
    </message>
    <message>
        <source>The counts could not be saved: {}</source>
        <translation>No se pudieron guardar los recuentos: {}</translation>
    </message>
    <message>
        <source>The counts are kept in {} until they can be saved: {}</source>
        <translation>Los recuentos se conservan en {} hasta que se puedan guardar: {}</translation>
    </message>
    <message>
        <source>the name must end in {}</source>
        <translation>el nombre debe terminar en {}</translation>
    </message>
</context>
<context>
    <name>NeighbourCard</name>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>Copy image</source>
        <translation>Copiar imagen</translation>
    </message>
    <message>
        <source>Show only one label</source>
        <translation>Mostrar una sola etiqueta</translation>
    </message>
    <message>
        <source>Only that run&apos;s references  ✕</source>
        <translation>Solo las referencias de esa prueba  ✕</translation>
    </message>
    <message>
        <source>All labels</source>
        <translation>Etiquetas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln neighbours</source>
        <translation>
            <numerusform>%Ln vecino</numerusform>
            <numerusform>%Ln vecinos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln examples</source>
        <translation>
            <numerusform>%Ln ejemplo</numerusform>
            <numerusform>%Ln ejemplos</numerusform>
        </translation>
    </message>
    <message>
        <source>No example passes these filters.</source>
        <translation>Ningún ejemplo cumple estos filtros.</translation>
    </message>
    <message>
        <source>No examples yet.</source>
        <translation>Aún no hay ejemplos.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Cargando…</translation>
    </message>
    <message>
        <source>{query}: the nearest by {matcher}</source>
        <translation>{query}: los más cercanos por {matcher}</translation>
    </message>
</context>
<context>
    <name>NeighbourView</name>
    <message>
        <source>{share} for {label}</source>
        <translation>{share} para {label}</translation>
    </message>
    <message>
        <source>The vote, with the pen&apos;s path: {}</source>
        <translation>La votación, con el trazo: {}</translation>
    </message>
    <message>
        <source>The vote: {}</source>
        <translation>La votación: {}</translation>
    </message>
    <message>
        <source>one says {label}</source>
        <translation>uno dice {label}</translation>
    </message>
    <message>
        <source>two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen</source>
        <translation>dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciséis</translation>
    </message>
    <message>
        <source>{count} say {label}</source>
        <translation>{count} dicen {label}</translation>
    </message>
</context>
<context>
    <name>PairView</name>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Your twin</source>
        <translation>Tu gemelo</translation>
    </message>
</context>
<context>
    <name>PathPanel</name>
    <message>
        <source>Where the path ends</source>
        <translation>Dónde termina la ruta</translation>
    </message>
    <message>
        <source>or to no.</source>
        <translation>o al n.º</translation>
    </message>
    <message>
        <source>The steps of the path</source>
        <translation>Los pasos de la ruta</translation>
    </message>
    <message>
        <source>Draw a digit, or press Random, to start a path.</source>
        <translation>Dibuja un dígito, o pulsa «Al azar», para iniciar una ruta.</translation>
    </message>
    <message>
        <source>No examples yet.</source>
        <translation>Aún no hay ejemplos.</translation>
    </message>
    <message>
        <source>Finding the path…</source>
        <translation>Buscando la ruta…</translation>
    </message>
    <message>
        <source>Linking every example to its neighbours, just this once: {}</source>
        <translation>Enlazando cada ejemplo con sus vecinos, solo esta vez: {}</translation>
    </message>
    <message>
        <source>No path was found.</source>
        <translation>No se encontró ninguna ruta.</translation>
    </message>
    <message>
        <source>To label {}</source>
        <translation>Hasta {}</translation>
    </message>
    <message>
        <source>To an example</source>
        <translation>A un ejemplo</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>◆ The label flips: a decision boundary. Click the map for another end.</source>
        <translation>◆ La etiqueta cambia: una frontera de decisión. Elige otro final en el mapa.</translation>
    </message>
    <message numerus="yes">
        <source>{}, in %Ln steps</source>
        <translation>
            <numerusform>{}, en %Ln paso</numerusform>
            <numerusform>{}, en %Ln pasos</numerusform>
        </translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Step {}</source>
        <translation>Paso {}</translation>
    </message>
</context>
<context>
    <name>PathView</name>
    <message>
        <source>From {start} to {end}, through real people&apos;s digits</source>
        <translation>Del {start} al {end}, pasando por dígitos de personas reales</translation>
    </message>
</context>
<context>
    <name>PerturbationPanel</name>
    <message>
        <source>Neighbours that vote</source>
        <translation>Vecinos que votan</translation>
    </message>
    <message>
        <source>Examples known</source>
        <translation>Ejemplos conocidos</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Desplazamiento</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Giro</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Only {} of each</source>
        <translation>Solo {} de cada</translation>
    </message>
    <message>
        <source>All examples</source>
        <translation>Todos los ejemplos</translation>
    </message>
    <message>
        <source>Shifted {} px</source>
        <translation>Movido {} px</translation>
    </message>
    <message>
        <source>Turned {}°</source>
        <translation>Girado {}°</translation>
    </message>
</context>
<context>
    <name>PinPad</name>
    <message>
        <source>For staff: enter the PIN</source>
        <translation>Personal: introduzca el PIN</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Too many wrong PINs. Wait half a minute.</source>
        <translation>Demasiados PIN incorrectos. Espera medio minuto.</translation>
    </message>
    <message>
        <source>Wrong PIN. Try again.</source>
        <translation>PIN incorrecto. Prueba otra vez.</translation>
    </message>
</context>
<context>
    <name>PresenterBar</name>
    <message>
        <source>Neighbours that vote</source>
        <translation>Vecinos que votan</translation>
    </message>
    <message>
        <source>Number of examples</source>
        <translation>Número de ejemplos</translation>
    </message>
    <message>
        <source>{} examples</source>
        <translation>{} ejemplos</translation>
    </message>
    <message>
        <source>All examples</source>
        <translation>Todos los ejemplos</translation>
    </message>
    <message>
        <source>PageDown, PageUp: explain · 0–9, X: drawings · M, K, E: settings · Ctrl+Q: leave</source>
        <translation>AvPág, RePág: explicar · 0–9, X: dibujos · M, K, E: ajustes · Ctrl+Q: salir</translation>
    </message>
    <message>
        <source>{milliseconds} ms on the {device}</source>
        <translation>{milliseconds} ms en la {device}</translation>
    </message>
</context>
<context>
    <name>QueryBar</name>
    <message>
        <source>Neighbours</source>
        <translation>Vecinos</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Ruta</translation>
    </message>
    <message>
        <source>Writers</source>
        <translation>Autores</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Adelante</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Go to no.</source>
        <translation>Ir al n.º</translation>
    </message>
</context>
<context>
    <name>QueryPanel</name>
    <message>
        <source>Draw here</source>
        <translation>Dibuja aquí</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Your drawing</source>
        <translation>Tu dibujo</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Consulta</translation>
    </message>
</context>
<context>
    <name>QuitGuard</name>
    <message>
        <source>The window will close once your changes are saved.</source>
        <translation>La ventana se cerrará cuando se hayan guardado tus cambios.</translation>
    </message>
    <message>
        <source>Some changes are not saved, and will be lost if you quit.</source>
        <translation>Algunos cambios no se han guardado y se perderán si sales.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Salir de todos modos</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message>
        <source>My handwriting twins</source>
        <translation>Mis gemelos de escritura</translation>
    </message>
</context>
<context>
    <name>ResultsPanel</name>
    <message>
        <source>Your 28×28</source>
        <translation>Tu 28×28</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Next doubt</source>
        <translation>Otra duda</translation>
    </message>
    <message>
        <source>Wrong? Teach it</source>
        <translation>¿Mal? Enséñale</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Página siguiente</translation>
    </message>
    <message>
        <source>Best match: {}</source>
        <translation>Más parecido: {}</translation>
    </message>
    <message>
        <source>It looks like {}</source>
        <translation>Parece {}</translation>
    </message>
    <message>
        <source>Mirrored: {}</source>
        <translation>Reflejado: {}</translation>
    </message>
    <message>
        <source>Your choice: {}</source>
        <translation>Tu elección: {}</translation>
    </message>
    <message>
        <source>The text was copied.</source>
        <translation>Se copió el texto.</translation>
    </message>
</context>
<context>
    <name>RoundPanel</name>
    <message>
        <source>The writer&apos;s name</source>
        <translation>Nombre de quien escribe</translation>
    </message>
    <message>
        <source>The labels, separated by commas</source>
        <translation>Las etiquetas, separadas por comas</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Save it</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>{}, please draw</source>
        <translation>{}, dibuja</translation>
    </message>
    <message>
        <source>{number} of {total}. Press Enter when it is done.</source>
        <translation>{number} de {total}. Pulsa Intro al terminar.</translation>
    </message>
    <message>
        <source>Thank you, {}</source>
        <translation>Gracias, {}</translation>
    </message>
    <message>
        <source>Who is next?</source>
        <translation>¿A quién le toca?</translation>
    </message>
    <message>
        <source>A guided round</source>
        <translation>Una ronda guiada</translation>
    </message>
    <message>
        <source>One writer draws each label in turn. The examples keep the writer&apos;s name.</source>
        <translation>Una persona dibuja las etiquetas una a una. Los ejemplos llevan su nombre.</translation>
    </message>
</context>
<context>
    <name>RunList</name>
    <message>
        <source>Runs</source>
        <translation>Pruebas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tests</source>
        <translation>
            <numerusform>%Ln prueba</numerusform>
            <numerusform>%Ln pruebas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScanScene</name>
    <message>
        <source>The drawing</source>
        <translation>El dibujo</translation>
    </message>
    <message>
        <source>Nearest so far</source>
        <translation>El mejor hasta ahora</translation>
    </message>
</context>
<context>
    <name>SetupDialog</name>
    <message>
        <source>Set up the exhibit</source>
        <translation>Preparar la exposición</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Activities and languages</source>
        <translation>Actividades e idiomas</translation>
    </message>
    <message>
        <source>Screens and lock</source>
        <translation>Pantallas y bloqueo</translation>
    </message>
    <message>
        <source>The day&apos;s figures</source>
        <translation>Cifras del día</translation>
    </message>
    <message>
        <source>Start as presenter</source>
        <translation>Iniciar como ponente</translation>
    </message>
    <message>
        <source>Save and start</source>
        <translation>Guardar e iniciar</translation>
    </message>
    <message>
        <source>Open an event.toml…</source>
        <translation>Abrir un event.toml…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>To leave the exhibit, press {}. With a PIN, you can also hold its title for 5 seconds.</source>
        <translation>Para salir de la exposición, pulsa {}. Con un PIN, también puedes mantener pulsado su título 5 segundos.</translation>
    </message>
    <message>
        <source>Write the accent colour as in #e4007c, or choose one.</source>
        <translation>Escribe el color de acento como #e4007c, o elige uno.</translation>
    </message>
    <message>
        <source>Choose at least one language.</source>
        <translation>Elige al menos un idioma.</translation>
    </message>
    <message>
        <source>The audience needs another screen than the visitors.</source>
        <translation>El público necesita una pantalla distinta a la de los visitantes.</translation>
    </message>
    <message>
        <source>The PIN must be 4 to 12 digits, or empty.</source>
        <translation>El PIN debe tener de 4 a 12 dígitos, o quedar vacío.</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+Q</source>
        <translation>Ctrl+Alt+Mayús+Q</translation>
    </message>
    <message>
        <source>Start without saving</source>
        <translation>Iniciar sin guardar</translation>
    </message>
</context>
<context>
    <name>SetupForm</name>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logotipo</translation>
    </message>
    <message>
        <source>As the window</source>
        <translation>Como la ventana</translation>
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
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Accent colour</source>
        <translation>Color de acento</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Enlace</translation>
    </message>
    <message>
        <source>Shown as a QR code</source>
        <translation>Se muestra como código QR</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Its own title (optional)</source>
        <translation>Título propio (opcional)</translation>
    </message>
    <message>
        <source>Starting language</source>
        <translation>Idioma inicial</translation>
    </message>
    <message>
        <source>Activities</source>
        <translation>Actividades</translation>
    </message>
    <message>
        <source>Visitors&apos; screen</source>
        <translation>Pantalla de visitantes</translation>
    </message>
    <message>
        <source>Audience screen</source>
        <translation>Pantalla del público</translation>
    </message>
    <message>
        <source>Show the mouse pointer</source>
        <translation>Mostrar el puntero</translation>
    </message>
    <message>
        <source>Pause before a new drawing</source>
        <translation>Pausa antes de otro dibujo</translation>
    </message>
    <message>
        <source>Countdown starts after</source>
        <translation>Cuenta atrás tras</translation>
    </message>
    <message>
        <source>Countdown lasts</source>
        <translation>La cuenta atrás dura</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>PIN</translation>
    </message>
    <message>
        <source>4 to 12 digits, asked for on leaving</source>
        <translation>De 4 a 12 dígitos; se pide al salir</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>{}: not connected</source>
        <translation>{}: sin conectar</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
</context>
<context>
    <name>SetupPreview</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Draw a digit here</source>
        <translation>Dibuja aquí un dígito</translation>
    </message>
    <message>
        <source>Draw a digit. Who writes it like you?</source>
        <translation>Dibuja un dígito. ¿Quién escribe como tú?</translation>
    </message>
</context>
<context>
    <name>StatusLine</name>
    <message>
        <source>The search is not running.</source>
        <translation>La búsqueda no está en marcha.</translation>
    </message>
    <message>
        <source>The search is loading. You can draw already.</source>
        <translation>La búsqueda se está cargando. Ya puedes dibujar.</translation>
    </message>
    <message>
        <source>Ready, on the {}</source>
        <translation>Listo, en la {}</translation>
    </message>
    <message numerus="yes">
        <source>Compared with %Ln examples in {time} ms on the {device}</source>
        <translation>
            <numerusform>Comparado con %Ln ejemplo en {time} ms en la {device}</numerusform>
            <numerusform>Comparado con %Ln ejemplos en {time} ms en la {device}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SymbolPrompt</name>
    <message>
        <source>That is new to me!</source>
        <translation>¡Eso es nuevo para mí!</translation>
    </message>
</context>
<context>
    <name>TeachGame</name>
    <message>
        <source>the cat</source>
        <translation>el gato</translation>
    </message>
    <message>
        <source>the fish</source>
        <translation>el pez</translation>
    </message>
    <message>
        <source>the rocket</source>
        <translation>el cohete</translation>
    </message>
    <message>
        <source>That is your sign for {}!</source>
        <translation>¡Ese es tu signo para {}!</translation>
    </message>
    <message>
        <source>Now draw one of your signs, and I will guess</source>
        <translation>Ahora dibuja uno de tus signos y lo adivino</translation>
    </message>
    <message>
        <source>Draw the same sign once more</source>
        <translation>Dibuja el mismo signo otra vez</translation>
    </message>
    <message>
        <source>Invent a secret sign for {}</source>
        <translation>Inventa un signo secreto para {}</translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>Copy image</source>
        <translation>Copiar imagen</translation>
    </message>
</context>
<context>
    <name>Toast</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>TwinsBoard</name>
    <message>
        <source>Your twin is one of {}</source>
        <translation>Tu gemelo es uno de {}</translation>
    </message>
</context>
<context>
    <name>TwinsGame</name>
    <message>
        <source>Take a photo!</source>
        <translation>¡Haz una foto!</translation>
    </message>
    <message>
        <source>Draw your {digit} ({step} of {steps})</source>
        <translation>Dibuja tu {digit} ({step} de {steps})</translation>
    </message>
</context>
<context>
    <name>UnsavedBanner</name>
    <message>
        <source>Save again</source>
        <translation>Volver a guardar</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
</context>
<context>
    <name>VisitFigures</name>
    <message>
        <source>Day</source>
        <translation>Día</translation>
    </message>
</context>
<context>
    <name>VoteScene</name>
    <message>
        <source>Even its nearest neighbour does not make it a digit</source>
        <translation>Ni su vecino más cercano lo convierte en dígito</translation>
    </message>
    <message>
        <source>Its nearest neighbour says {}. That is my answer!</source>
        <translation>Su vecino más cercano es un {}. ¡Esa es mi respuesta!</translation>
    </message>
    <message>
        <source>A close call: its nearest neighbours vote for {}</source>
        <translation>Por poco: sus vecinos más cercanos votan por el {}</translation>
    </message>
    <message>
        <source>Its nearest neighbours vote for {}. That is my answer!</source>
        <translation>Sus vecinos más cercanos votan por el {}. ¡Esa es mi respuesta!</translation>
    </message>
    <message>
        <source>{share} for {label}</source>
        <translation>{share} para {label}</translation>
    </message>
    <message>
        <source>The drawing</source>
        <translation>El dibujo</translation>
    </message>
</context>
<context>
    <name>WelcomePanel</name>
    <message>
        <source>A digit</source>
        <translation>Un dígito</translation>
    </message>
    <message>
        <source>A crossed 7</source>
        <translation>7 con raya</translation>
    </message>
    <message>
        <source>4 or 9?</source>
        <translation>¿4 o 9?</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Un número</translation>
    </message>
    <message>
        <source>A doodle</source>
        <translation>Un garabato</translation>
    </message>
    <message>
        <source>A page</source>
        <translation>Una página</translation>
    </message>
    <message>
        <source>A drawing, for example</source>
        <translation>Un dibujo de muestra</translation>
    </message>
    <message>
        <source>Collect handwriting in a guided round…</source>
        <translation>Recoger escritura en una ronda guiada…</translation>
    </message>
    <message>
        <source>Or try one of these</source>
        <translation>O prueba uno de estos</translation>
    </message>
    <message>
        <source>Teach it anything</source>
        <translation>Enséñale lo que quieras</translation>
    </message>
    <message>
        <source>Draw it, type its name and press Enter. The name stays for the next one.</source>
        <translation>Dibújalo, escribe su nombre y pulsa Intro. El nombre se mantiene para el siguiente.</translation>
    </message>
    <message>
        <source>Who writes it like you?</source>
        <translation>¿Quién escribe como tú?</translation>
    </message>
    <message>
        <source>Draw a digit, and the most similar example tells what it is.</source>
        <translation>Dibuja un dígito, y el ejemplo más parecido dirá cuál es.</translation>
    </message>
    <message>
        <source>Its match: {}</source>
        <translation>Su pareja: {}</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Cargando…</translation>
    </message>
</context>
<context>
    <name>WorkerSupervisor</name>
    <message>
        <source>Your changes were not saved.</source>
        <translation>Tus cambios no se guardaron.</translation>
    </message>
    <message>
        <source>it stopped answering</source>
        <translation>dejó de responder</translation>
    </message>
    <message>
        <source>The search stopped unexpectedly ({}).</source>
        <translation>La búsqueda se detuvo de forma inesperada ({}).</translation>
    </message>
    <message>
        <source>Your last change may not have been saved.</source>
        <translation>Puede que tu último cambio no se haya guardado.</translation>
    </message>
</context>
<context>
    <name>WriterGraph</name>
    <message>
        <source>Who is nearest to whom</source>
        <translation>Quién se parece más a quién</translation>
    </message>
</context>
<context>
    <name>WritersPanel</name>
    <message>
        <source>Who writes like me?</source>
        <translation>¿Quién escribe como yo?</translation>
    </message>
    <message>
        <source>Writers</source>
        <translation>Autores</translation>
    </message>
    <message>
        <source>All by this writer</source>
        <translation>Todo de este autor</translation>
    </message>
    <message>
        <source>Who is nearest to whom</source>
        <translation>Quién se parece más a quién</translation>
    </message>
    <message numerus="yes">
        <source>%Ln writers</source>
        <translation>
            <numerusform>%Ln autor</numerusform>
            <numerusform>%Ln autores</numerusform>
        </translation>
    </message>
    <message>
        <source>Write a few digits side by side. The more, the better.</source>
        <translation>Escribe varios dígitos seguidos. Cuantos más, mejor.</translation>
    </message>
    <message>
        <source>No writers yet.</source>
        <translation>Aún no hay autores.</translation>
    </message>
    <message>
        <source>These examples name no writer.

Collect a round from each person on the Draw page, or give a writer&apos;s name when you import a file.</source>
        <translation>Estos ejemplos no indican su autor.

Recoge una ronda de cada persona en la página «Dibujar», o indica un autor al importar un archivo.</translation>
    </message>
    <message>
        <source>It takes two writers to compare.</source>
        <translation>Hacen falta dos autores para comparar.</translation>
    </message>
    <message>
        <source>Comparing each with all the others…</source>
        <translation>Comparando cada uno con los demás…</translation>
    </message>
    <message>
        <source>{writer} writes most like {nearest}.</source>
        <translation>{writer} escribe sobre todo como {nearest}.</translation>
    </message>
    <message numerus="yes">
        <source>The ring shows the %Ln nearest writers.</source>
        <translation>
            <numerusform>El anillo muestra al autor más cercano.</numerusform>
            <numerusform>El anillo muestra a los %Ln autores más cercanos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln examples</source>
        <translation>
            <numerusform>%Ln ejemplo</numerusform>
            <numerusform>%Ln ejemplos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>_VerdictView</name>
    <message>
        <source>For example</source>
        <translation>Por ejemplo</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>This misled it</source>
        <translation>Este lo engañó</translation>
    </message>
    <message>
        <source>Its nearest</source>
        <translation>El más cercano</translation>
    </message>
</context>
</TS>
