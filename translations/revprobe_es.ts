<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en"><context><name>ui</name>
<message><source>Not flagged</source><translation>Sin alerta</translation></message>
<message><source>True positive</source><translation>Verdadero positivo</translation></message>
<message><source>False positive</source><translation>Falso positivo</translation></message>
<message><source>False negative</source><translation>Falso negativo</translation></message>
<message><source>Flagged</source><translation>Con alerta</translation></message>
<message><source>Labelled unsupported</source><translation>Etiquetado sin respaldo</translation></message>
<message><source>This project is empty. Import pairs, or drop a file on this window.</source><translation>Este proyecto está vacío. Importe pares, o suelte un archivo en esta ventana.</translation></message>
<message><source>Not checked yet: %1 of %2 pairs. A language model reads them, on this machine.</source><translation>Aún sin comprobar: %1 de %2 pares. Un modelo de lenguaje los lee, en este equipo.</translation></message>
<message><source>The model has read the pairs. Score them with the built-in detector to see flags.</source><translation>El modelo ha leído los pares. Puntúelos con el detector integrado para ver las alertas.</translation></message>
<message><source>The model has read the pairs. Train a detector on the labelled ones to see flags.</source><translation>El modelo ha leído los pares. Entrene un detector con los etiquetados para ver las alertas.</translation></message>
<message><source>The model has read the pairs, but there is no detector for them yet. Train one on the built-in corpus, or load one from the Detector menu.</source><translation>El modelo ha leído los pares, pero aún no hay un detector para ellos. Entrene uno con el corpus integrado, o cargue uno desde el menú Detector.</translation></message>
<message><source>Some pairs are not scored yet.</source><translation>Algunos pares aún no están puntuados.</translation></message>
<message><source>This RevProbe has a newer built-in detector. Score again to use it; all decisions stay.</source><translation>Este RevProbe tiene un detector integrado más reciente. Vuelva a puntuar para usarlo; se conservan todas las decisiones.</translation></message>
<message><source>Change the search or the filter, or import pairs.</source><translation>Cambie la búsqueda o el filtro, o importe pares.</translation></message>
<message><source>written in</source><translation>incorporado al texto</translation></message>
<message><source>line added: “%1”</source><translation>línea agregada: “%1”</translation></message>
<message><source>taken out</source><translation>se suprime</translation></message>
<message><source>replaced by “%1”</source><translation>reemplazado por “%1”</translation></message>
<message><source>Shows which words of a clinical summary its source note does not support.</source><translation>Muestra qué palabras de un resumen clínico no están respaldadas por su nota fuente.</translation></message>
<message><source>A project to open, or pairs to import.</source><translation>Un proyecto para abrir, o pares para importar.</translation></message>
<message><source>Never download anything.</source><translation>No descargar nunca nada.</translation></message>
<message><source>At random</source><translation>Al azar</translation></message>
<message><source>More often where errors are expected</source><translation>Más a menudo donde se esperan errores</translation></message>
<message><source>That precision takes about %1 of the %2 letters.</source><translation>Esa precisión requiere alrededor de %1 de las %2 cartas.</translation></message>
<message><source>Draw a sample</source><translation>Sortear una muestra</translation></message>
<message><source>Sign off every letter that is drawn, and the audit estimates the rate of all letters from them. Both ways of drawing are fair; the second puts more errors before you.</source><translation>Firme todas las cartas sorteadas, y la auditoría estimará con ellas la tasa de todas las cartas. Ninguna de las dos formas de sorteo tiene sesgo; la segunda le presenta más errores.</translation></message>
<message><source>Wanted precision, in errors a letter</source><translation>Precisión deseada, en errores por carta</translation></message>
<message><source>Letters to review</source><translation>Cartas por revisar</translation></message>
<message><source>Draw</source><translation>Sortear</translation></message>
<message><source>Delete each pair some time after its import</source><translation>Eliminar cada par un tiempo después de importarlo</translation></message>
<message><source>Days</source><translation>Días</translation></message>
<message><source>Keys that stay</source><translation>Claves que se conservan</translation></message>
<message><source>Pairs that are deleted at once: %1.</source><translation>Pares que se eliminan de inmediato: %1.</translation></message>
<message><source>This cannot be undone.</source><translation>Esto no se puede deshacer.</translation></message>
<message><source>Delete</source><translation>Eliminar</translation></message>
<message><source>How long pairs are kept</source><translation>Tiempo de conservación de los pares</translation></message>
<message><source>When the project is opened, older pairs go for good with their reviews, signed off or not. The audit keeps each one's counts and month, and the keys above. Keep no key that names a patient.</source><translation>Al abrir el proyecto, los pares más antiguos se eliminan definitivamente con sus revisiones, estén firmados o no. La auditoría conserva los recuentos y el mes de cada uno, y las claves de arriba. No conserve ninguna clave que identifique a un paciente.</translation></message>
<message><source>Save</source><translation>Guardar</translation></message>
<message><source>Run</source><translation>Ejecución</translation></message>
<message><source>Lowest score</source><translation>Puntuación mínima</translation></message>
<message><source>Tokens</source><translation>Tokens</translation></message>
<message><source>Precision and recall</source><translation>Precisión y sensibilidad</translation></message>
<message><source>Recall</source><translation>Sensibilidad</translation></message>
<message><source>Precision</source><translation>Precisión</translation></message>
<message><source>False positive rate</source><translation>Tasa de falsos positivos</translation></message>
<message><source>Calibration</source><translation>Calibración</translation></message>
<message><source>Mean score</source><translation>Puntuación media</translation></message>
<message><source>Share unsupported</source><translation>Proporción sin respaldo</translation></message>
<message><source>%1 (authors' protocol: optimistic)</source><translation>%1 (protocolo de los autores: optimista)</translation></message>
<message><source>Figure 3. AUPRC on %1, with 95% intervals</source><translation>Figura 3. AUPRC en %1, con intervalos del 95%</translation></message>
<message><source>Method</source><translation>Método</translation></message>
<message><source>Model</source><translation>Modelo</translation></message>
<message><source>Low</source><translation>Inferior</translation></message>
<message><source>High</source><translation>Superior</translation></message>
<message><source>Chance</source><translation>Azar</translation></message>
<message><source>Published</source><translation>Publicado</translation></message>
<message><source>Pairs</source><translation>Pares</translation></message>
<message><source>%1 (%2 pairs)</source><translation>%1 (%2 pares)</translation></message>
<message><source>Number of features</source><translation>Número de atributos</translation></message>
<message><source>Data and model</source><translation>Datos y modelo</translation></message>
<message><source>Set</source><translation>Conjunto</translation></message>
<message><source>Features</source><translation>Atributos</translation></message>
<message><source>Number of features, by the masked protocol</source><translation>Número de atributos, con el protocolo enmascarado</translation></message>
<message><source>Figure 4. F1 against the number of features, mean over %1</source><translation>Figura 4. F1 según el número de atributos, media de %1</translation></message>
<message><source> and </source><translation> y </translation></message>
<message><source>Figure 5. Recurring top features, in % of the gain; a dash is outside the top 20</source><translation>Figura 5. Atributos principales recurrentes, en % de la ganancia; un guion indica fuera de los 20 primeros</translation></message>
<message><source>Data</source><translation>Datos</translation></message>
<message><source>Model and set</source><translation>Modelo y conjunto</translation></message>
<message><source>Feature</source><translation>Atributo</translation></message>
<message><source>% of the gain</source><translation>% de la ganancia</translation></message>
<message><source>Learning curve</source><translation>Curva de aprendizaje</translation></message>
<message><source>% of the training sources</source><translation>% de las fuentes de entrenamiento</translation></message>
<message><source>% of the sources</source><translation>% de las fuentes</translation></message>
<message><source>Authors' protocol: optimistic</source><translation>Protocolo de los autores: optimista</translation></message>
<message><source>SHAP (log-odds); to the right, more likely unsupported</source><translation>SHAP (log-odds); a la derecha, más probable la falta de respaldo</translation></message>
<message><source>Percentile of the value</source><translation>Percentil del valor</translation></message>
<message><source>Flagged, no labels</source><translation>Con alerta, sin etiquetas</translation></message>
<message><source>Other, no labels</source><translation>Otros, sin etiquetas</translation></message>
<message><source>SHAP (log-odds)</source><translation>SHAP (log-odds)</translation></message>
<message><source>By outcome; a box spans the quartiles</source><translation>Por resultado; cada caja abarca los cuartiles</translation></message>
<message><source>%1, first quartile to median</source><translation>%1, del primer cuartil a la mediana</translation></message>
<message><source>%1, median to third quartile</source><translation>%1, de la mediana al tercer cuartil</translation></message>
<message><source>Pages</source><translation>Páginas</translation></message>
<message><source>Manual</source><translation>Manual</translation></message>
<message><source>About RevProbe</source><translation>Acerca de RevProbe</translation></message>
<message><source>A reviewing aid, not validated on real patients' notes.</source><translation>Una ayuda para la revisión, no validada con notas de pacientes reales.</translation></message>
<message><source>Free software under GPL-3.0-or-later, with no warranty. The manual's page “Installing” lists the licences of its libraries.</source><translation>Software libre bajo GPL-3.0-or-later, sin garantía. La página «Installing» del manual enumera las licencias de sus bibliotecas.</translation></message>
<message><source>Within the limits</source><translation>Dentro de los límites</translation></message>
<message><source>Above the upper limit</source><translation>Por encima del límite superior</translation></message>
<message><source>Below the lower limit</source><translation>Por debajo del límite inferior</translation></message>
<message><source>Eight months or more on one side</source><translation>Ocho meses o más del mismo lado</translation></message>
<message><source>Errors a letter</source><translation>Errores por carta</translation></message>
<message><source>Name</source><translation>Nombre</translation></message>
<message><source>Figure</source><translation>Figura</translation></message>
<message><source>Letters</source><translation>Cartas</translation></message>
<message><source>Confirmed</source><translation>Confirmados</translation></message>
<message><source>Expected</source><translation>Esperados</translation></message>
<message><source>Confirmed errors a letter, by month</source><translation>Errores confirmados por carta, por mes</translation></message>
<message><source>Expected errors a letter, by month</source><translation>Errores esperados por carta, por mes</translation></message>
<message><source>Month</source><translation>Mes</translation></message>
<message><source>Lower limit</source><translation>Límite inferior</translation></message>
<message><source>Upper limit</source><translation>Límite superior</translation></message>
<message><source>Signal</source><translation>Señal</translation></message>
<message><source>Limits of chance</source><translation>Límites del azar</translation></message>
<message><source>More than chance</source><translation>Más que azar</translation></message>
<message><source>Mean</source><translation>Media</translation></message>
<message><source>By %1</source><translation>Por %1</translation></message>
<message><source>%1 (letters)</source><translation>%1 (cartas)</translation></message>
<message><source>Confirmed errors a letter</source><translation>Errores confirmados por carta</translation></message>
<message><source>Expected errors a letter</source><translation>Errores esperados por carta</translation></message>
<message><source>These are the %1 largest of %2 groups. The CSV has all.</source><translation>Estos son los %1 mayores de %2 grupos. El CSV los incluye todos.</translation></message>
<message><source>Kind</source><translation>Clase</translation></message>
<message><source>Severity</source><translation>Gravedad</translation></message>
<message><source>Audit of %1</source><translation>Auditoría de %1</translation></message>
<message><source>Marked by the reviewer.</source><translation>Marcado por el revisor.</translation></message>
<message><source>Today's reason: %1</source><translation>Motivo actual: %1</translation></message>
<message><source>&lt;i&gt;Written in&lt;/i&gt;</source><translation>&lt;i&gt;Incorporado al texto&lt;/i&gt;</translation></message>
<message><source>&lt;i&gt;Line added:&lt;/i&gt; “%1”</source><translation>&lt;i&gt;Línea agregada:&lt;/i&gt; “%1”</translation></message>
<message><source>&lt;i&gt;Words taken out&lt;/i&gt;</source><translation>&lt;i&gt;Palabras suprimidas&lt;/i&gt;</translation></message>
<message><source>&lt;i&gt;Replaced by&lt;/i&gt; “%1”</source><translation>&lt;i&gt;Reemplazado por&lt;/i&gt; “%1”</translation></message>
<message><source>Likely: %1</source><translation>Probable: %1</translation></message>
<message><source>Superseded by the settlement</source><translation>Sustituido por la resolución</translation></message>
<message><source>Not shown at the sign-off</source><translation>No se mostró al firmar</translation></message>
<message><source>&lt;b&gt;In the corrected text.&lt;/b&gt;</source><translation>&lt;b&gt;En el texto corregido.&lt;/b&gt;</translation></message>
<message><source>&lt;i&gt;No passage seems to bear on this.&lt;/i&gt;</source><translation>&lt;i&gt;Ningún pasaje parece guardar relación con esto.&lt;/i&gt;</translation></message>
<message><source>Left out: %1</source><translation>Omitido: %1</translation></message>
<message><source>Ticked on the checklist</source><translation>Marcado en la lista de control</translation></message>
<message><source>Nothing is flagged or marked. That does not verify the summary.</source><translation>No hay alertas ni marcas. Eso no significa que el resumen esté verificado.</translation></message>
<message><source>Findings</source><translation>Hallazgos</translation></message>
<message><source>Words of %1</source><translation>Palabras de %1</translation></message>
<message><source>The note</source><translation>La nota</translation></message>
<message><source>Decision</source><translation>Decisión</translation></message>
<message><source>Reviewers differ; not settled</source><translation>Los revisores discrepan; sin resolver</translation></message>
<message><source>Not signed off</source><translation>Sin firmar</translation></message>
<message><source>%1, with errors left</source><translation>%1, con errores sin corregir</translation></message>
<message><source>Countersigned</source><translation>Refrendado</translation></message>
<message><source>Confirmed errors that are still in the text: %1.</source><translation>Errores confirmados que siguen en el texto: %1.</translation></message>
<message><source>Flags at the detector's usual threshold that no reviewer was shown: %1.</source><translation>Alertas con el umbral normal del detector que no se mostraron a ningún revisor: %1.</translation></message>
<message><source>Approved text</source><translation>Texto aprobado</translation></message>
<message><source>Corrected so far, and not ready to send</source><translation>Corregido hasta ahora; no está listo para enviar</translation></message>
<message><source>The detector has not checked these corrections.</source><translation>El detector no ha comprobado estas correcciones.</translation></message>
<message><source>Before the corrections</source><translation>Antes de las correcciones</translation></message>
<message><source>Cannot check</source><translation>No comprobable</translation></message>
<message><source>Not checked</source><translation>Sin comprobar</translation></message>
<message><source>Read in parts</source><translation>Leída por partes</translation></message>
<message><source>Precision and recall. The dot is the threshold; the dashed line is chance.</source><translation>Precisión y sensibilidad. El punto es el umbral; la línea discontinua, el azar.</translation></message>
<message><source>The ROC curve.</source><translation>La curva ROC.</translation></message>
<message><source>Importance</source><translation>Importancia</translation></message>
<message><source>The features that the trees rely on most.</source><translation>Los atributos en los que más se basan los árboles.</translation></message>
<message><source>% of the total gain</source><translation>% de la ganancia total</translation></message>
<message><source>The features that moved the margins of %1 tokens most.</source><translation>Los atributos que más movieron los márgenes de %1 tokens.</translation></message>
<message><source>Mean |SHAP| (log-odds)</source><translation>Media de |SHAP| (log-odds)</translation></message>
<message><source>SHAP values of the highest scores</source><translation>Valores SHAP de las puntuaciones más altas</translation></message>
<message><source>“%1”, token %2 of %3: score %4.</source><translation>“%1”, token %2 de %3: puntuación %4.</translation></message>
<message><source>Margin (log-odds)</source><translation>Margen (log-odds)</translation></message>
<message><source>For the flags that are open today: %1.</source><translation>Para las alertas abiertas a día de hoy: %1.</translation></message>
<message><source>An unflagged sentence is not thereby verified, and not every omission is found. It is a reviewing aid, not validated on real patients' notes.</source><translation>Que una oración no tenga alerta no significa que esté verificada, y no se encuentran todas las omisiones. Es una ayuda para la revisión, no validada con notas de pacientes reales.</translation></message>
<message><source>%1, at this threshold.</source><translation>%1, con este umbral.</translation></message>
<message><source>Detector report</source><translation>Informe del detector</translation></message>
<message><source>Review of summaries</source><translation>Revisión de resúmenes</translation></message>
<message><source>For the author</source><translation>Para el autor</translation></message>
<message><source>Text without a mark is not thereby verified.</source><translation>Que un texto no tenga marca no significa que esté verificado.</translation></message>
<message><source>Not ticked</source><translation>Sin marcar</translation></message>
<message><source>Ticked</source><translation>Marcado</translation></message>
<message><source>Taken out</source><translation>Eliminado</translation></message>
<message><source>Taken back</source><translation>Retirado</translation></message>
<message><source>Keys</source><translation>Teclas</translation></message>
<message><source>Original</source><translation>Original</translation></message>
<message><source>Correction %1</source><translation>Corrección %1</translation></message>
<message><source>History of %1</source><translation>Historial de %1</translation></message>
<message><source>Nobody has decided anything on this summary yet.</source><translation>Nadie ha decidido nada aún sobre este resumen.</translation></message>
<message><source>The newest first. Lines are only ever added: an undo is a line of its own.</source><translation>Lo más reciente primero. Solo se agregan líneas: deshacer genera una línea propia.</translation></message>
<message><source>Time</source><translation>Hora</translation></message>
<message><source>Reviewer</source><translation>Revisor</translation></message>
<message><source>Version</source><translation>Versión</translation></message>
<message><source>Action</source><translation>Acción</translation></message>
<message><source>Words</source><translation>Palabras</translation></message>
<message><source>Afterwards</source><translation>Después</translation></message>
<message><source>Close</source><translation>Cerrar</translation></message>
<message><source>Export the whole project's…</source><translation>Exportar el del proyecto…</translation></message>
<message><source>Signed off</source><translation>Firmado</translation></message>
<message><source>No summary is signed off by two reviewers yet. Give a colleague a copy of the project file, and merge it when they are done.</source><translation>Aún no hay ningún resumen firmado por dos revisores. Entregue a un colega una copia del archivo del proyecto, y combínela cuando termine.</translation></message>
<message><source>Agreement on which words are unsupported</source><translation>Concordancia sobre qué palabras carecen de respaldo</translation></message>
<message><source>Summaries signed off by two or more</source><translation>Resúmenes firmados por dos o más</translation></message>
<message><source>Word F1</source><translation>F1 por palabra</translation></message>
<message><source>Krippendorff's alpha</source><translation>Alfa de Krippendorff</translation></message>
<message><source>Omissions decided alike</source><translation>Omisiones con la misma decisión</translation></message>
<message><source>%1 of %2</source><translation>%1 de %2</translation></message>
<message><source>Summaries to settle</source><translation>Resúmenes por resolver</translation></message>
<message><source>Summaries settled</source><translation>Resúmenes resueltos</translation></message>
<message><source>Words left unsure do not count. To settle, a third reviewer gives their name and filters the queue by “To settle”.</source><translation>Las palabras que quedaron como dudosas no cuentan. Para resolver, un tercer revisor indica su nombre y filtra la cola con “Por resolver”.</translation></message>
<message><source>Agreement between reviewers</source><translation>Concordancia entre revisores</translation></message>
<message><source>Errors found, at the balanced threshold</source><translation>Errores encontrados, con el umbral equilibrado</translation></message>
<message><source>Flags that were right, at that threshold</source><translation>Alertas correctas, con ese umbral</translation></message>
<message><source>Errors found with three flags a summary</source><translation>Errores encontrados con tres alertas por resumen</translation></message>
<message><source>Ranking quality (AUPRC; 1 is perfect)</source><translation>Calidad de la ordenación (AUPRC; 1 es perfecto)</translation></message>
<message><source>Learn from reviews</source><translation>Aprender de las revisiones</translation></message>
<message><source>Results on %1 signed-off summaries. Each was scored by a model that did not train on it.</source><translation>Resultados en %1 resúmenes firmados. A cada uno lo puntuó un modelo que no se entrenó con él.</translation></message>
<message><source>In use</source><translation>En uso</translation></message>
<message><source>New</source><translation>Nuevo</translation></message>
<message><source>Take small differences as chance. Errors that the detector in use flagged were the likeliest to be noticed, which favours it; the new one's threshold was chosen on these summaries, which favours that. Your decisions stay as they are either way.</source><translation>Atribuya al azar las diferencias pequeñas. Los errores sobre los que alertó el detector en uso eran los más fáciles de advertir, lo que lo favorece; el umbral del nuevo se eligió con estos resúmenes, lo que favorece al nuevo. En ambos casos, las decisiones de usted quedan como están.</translation></message>
<message><source>Keep the one in use</source><translation>Mantener el actual</translation></message>
<message><source>Use the new one</source><translation>Usar el nuevo</translation></message>
<message><source>Clinical: findings and decisions</source><translation>Clínico: hallazgos y decisiones</translation></message>
<message><source>Research: scores, metrics and plots</source><translation>De investigación: puntuaciones, métricas y gráficos</translation></message>
<message><source>The %1 selected summaries</source><translation>Los %1 resúmenes seleccionados</translation></message>
<message><source>This summary</source><translation>Este resumen</translation></message>
<message><source>The whole project</source><translation>Todo el proyecto</translation></message>
<message><source>CSV: the findings alone</source><translation>CSV: solo los hallazgos</translation></message>
<message><source>Include the source notes</source><translation>Incluir las notas fuente</translation></message>
<message><source>Make a report</source><translation>Crear un informe</translation></message>
<message><source>Report</source><translation>Informe</translation></message>
<message><source>Of</source><translation>De</translation></message>
<message><source>As</source><translation>Como</translation></message>
<message><source>Cancel</source><translation>Cancelar</translation></message>
<message><source>Save…</source><translation>Guardar…</translation></message>
<message><source>&amp;Review</source><translation>&amp;Revisión</translation></message>
<message><source>&amp;Go</source><translation>&amp;Ir</translation></message>
<message><source>Tool bar</source><translation>Barra de herramientas</translation></message>
<message><source>&amp;View</source><translation>&amp;Ver</translation></message>
<message><source>Decide on flags, and sign summaries off</source><translation>Decidir sobre las alertas y firmar resúmenes</translation></message>
<message><source>Re&amp;search</source><translation>I&amp;nvestigación</translation></message>
<message><source>See tokens, scores, features and SHAP values</source><translation>Ver tokens, puntuaciones, atributos y valores SHAP</translation></message>
<message><source>&amp;Experiments</source><translation>&amp;Experimentos</translation></message>
<message><source>Compare models, features and methods, and make the paper's tables</source><translation>Comparar modelos, atributos y métodos, y generar las tablas del artículo</translation></message>
<message><source>&amp;Audit</source><translation>&amp;Auditoría</translation></message>
<message><source>See the errors a letter by ward, summariser and month</source><translation>Ver los errores por carta según servicio, generador de resúmenes y mes</translation></message>
<message><source>All files (*)</source><translation>Todos los archivos (*)</translation></message>
<message><source>&amp;File</source><translation>&amp;Archivo</translation></message>
<message><source>&amp;Open a project…</source><translation>&amp;Abrir un proyecto…</translation></message>
<message><source>Go on with pairs and results that you saved before</source><translation>Continuar con pares y resultados que guardó antes</translation></message>
<message><source>Open a project</source><translation>Abrir un proyecto</translation></message>
<message><source>RevProbe projects (*.revprobe)</source><translation>Proyectos de RevProbe (*.revprobe)</translation></message>
<message><source>&amp;Import pairs…</source><translation>&amp;Importar pares…</translation></message>
<message><source>Choose a table, a file of pairs or a whole discharge note, or drop one here</source><translation>Elija una tabla, un archivo de pares o un informe de alta completo, o suéltelo aquí</translation></message>
<message><source>Import pairs</source><translation>Importar pares</translation></message>
<message><source>Pairs (*.jsonl *.json *.xml *.csv *.tsv *.xlsx *.gz *.ndjson *.hl7 *.pdf *.docx *.rtf *.txt *.html *.md)</source><translation>Pares (*.jsonl *.json *.xml *.csv *.tsv *.xlsx *.gz *.ndjson *.hl7 *.pdf *.docx *.rtf *.txt *.html *.md)</translation></message>
<message><source>Import a &amp;folder…</source><translation>Importar una car&amp;peta…</translation></message>
<message><source>A patient's letter with its notes, or many letters and notes paired by name</source><translation>La carta de un paciente con sus notas, o muchas cartas y notas emparejadas por nombre</translation></message>
<message><source>Import a folder</source><translation>Importar una carpeta</translation></message>
<message><source>Chec&amp;k a summary…</source><translation>C&amp;omprobar un resumen…</translation></message>
<message><source>Paste a summary and its notes, or drop their files</source><translation>Pegue un resumen y sus notas, o suelte sus archivos</translation></message>
<message><source>Open the &amp;sample</source><translation>Abrir el e&amp;jemplo</translation></message>
<message><source>20 fictional pairs, already scored; nothing to download</source><translation>20 pares ficticios, ya puntuados; nada que descargar</translation></message>
<message><source>&amp;Report…</source><translation>In&amp;forme…</translation></message>
<message><source>Save a report as PDF or HTML</source><translation>Guardar un informe como PDF o HTML</translation></message>
<message><source>&amp;Export</source><translation>E&amp;xportar</translation></message>
<message><source>&amp;Pairs with their flags (JSONL)…</source><translation>&amp;Pares con sus alertas (JSONL)…</translation></message>
<message><source>&amp;Tokens and scores (CSV)…</source><translation>&amp;Tokens y puntuaciones (CSV)…</translation></message>
<message><source>&amp;Features (CSV)…</source><translation>&amp;Atributos (CSV)…</translation></message>
<message><source>Features for NumP&amp;y (NPZ)…</source><translation>Atributos para &amp;NumPy (NPZ)…</translation></message>
<message><source>SH&amp;AP values (NPZ)…</source><translation>Valores &amp;SHAP (NPZ)…</translation></message>
<message><source>H&amp;idden states (NPZ)…</source><translation>&amp;Estados ocultos (NPZ)…</translation></message>
<message><source>The trees (&amp;XGBoost JSON)…</source><translation>Los árboles (JSON de &amp;XGBoost)…</translation></message>
<message><source>Fi&amp;ndings of the reviews (CSV)…</source><translation>Halla&amp;zgos de las revisiones (CSV)…</translation></message>
<message><source>&amp;History of the reviews (CSV)…</source><translation>&amp;Historial de las revisiones (CSV)…</translation></message>
<message><source>&amp;Signed-off pairs with their labels (JSONL)…</source><translation>Pares &amp;firmados con sus etiquetas (JSONL)…</translation></message>
<message><source>Pairs with &amp;corrected summaries (JSONL)…</source><translation>Pares con resúmenes &amp;corregidos (JSONL)…</translation></message>
<message><source>For &amp;MedTator and others (BioC XML)…</source><translation>Para &amp;MedTator y otros (BioC XML)…</translation></message>
<message><source>For &amp;Label Studio, with flags (JSON)…</source><translation>Para &amp;Label Studio, con alertas (JSON)…</translation></message>
<message><source>For &amp;doccano (JSONL)…</source><translation>Para &amp;doccano (JSONL)…</translation></message>
<message><source>For &amp;brat (a new folder)…</source><translation>Para &amp;brat (una carpeta nueva)…</translation></message>
<message><source>Export</source><translation>Exportar</translation></message>
<message><source>&amp;Delete the selected documents…</source><translation>&amp;Eliminar los documentos seleccionados…</translation></message>
<message><source>Purge them from the project's file</source><translation>Borrarlos por completo del archivo del proyecto</translation></message>
<message><source>&amp;How long pairs are kept…</source><translation>&amp;Tiempo de conservación de los pares…</translation></message>
<message><source>Delete pairs after some days, and keep the audit's counts</source><translation>Eliminar los pares tras unos días y conservar los recuentos de la auditoría</translation></message>
<message><source>&amp;Close the project</source><translation>&amp;Cerrar el proyecto</translation></message>
<message><source>Back to the start page. Everything is saved already.</source><translation>Volver a la página de inicio. Todo está ya guardado.</translation></message>
<message><source>&amp;Quit</source><translation>&amp;Salir</translation></message>
<message><source>&amp;Detector</source><translation>&amp;Detector</translation></message>
<message><source>&amp;Probe…</source><translation>&amp;Sondear…</translation></message>
<message><source>Run a language model over the pairs, and flag them</source><translation>Ejecutar un modelo de lenguaje sobre los pares y generar sus alertas</translation></message>
<message><source>&amp;Train…</source><translation>&amp;Entrenar…</translation></message>
<message><source>Train a detector on the labelled pairs</source><translation>Entrenar un detector con los pares etiquetados</translation></message>
<message><source>Train on the &amp;built-in corpus…</source><translation>Entrenar con el corpus i&amp;ntegrado…</translation></message>
<message><source>Get a detector for this model without labels of your own</source><translation>Obtener un detector para este modelo sin etiquetas propias</translation></message>
<message><source>S&amp;core</source><translation>&amp;Puntuar</translation></message>
<message><source>Score the pairs with the project's detector, or else the built-in one</source><translation>Puntuar los pares con el detector del proyecto o, si no hay, con el integrado</translation></message>
<message><source>&amp;Vocabularies…</source><translation>&amp;Vocabularios…</translation></message>
<message><source>Add medical terms and synonyms of your own</source><translation>Agregar términos médicos y sinónimos propios</translation></message>
<message><source>&amp;About the detector</source><translation>&amp;Acerca del detector</translation></message>
<message><source>What it learned from, how it did, and what it misses</source><translation>De qué aprendió, qué resultados obtuvo y qué no detecta</translation></message>
<message><source>Check pairs when they are &amp;imported</source><translation>Comprobar los pares al &amp;importarlos</translation></message>
<message><source>&amp;Load a detector…</source><translation>&amp;Cargar un detector…</translation></message>
<message><source>Score with a detector from another project</source><translation>Puntuar con un detector de otro proyecto</translation></message>
<message><source>Load a detector</source><translation>Cargar un detector</translation></message>
<message><source>Detectors (*.detector)</source><translation>Detectores (*.detector)</translation></message>
<message><source>&amp;Go back to an earlier detector…</source><translation>Volver a un &amp;detector anterior…</translation></message>
<message><source>&amp;Save the detector…</source><translation>&amp;Guardar el detector…</translation></message>
<message><source>Keep the detector for use in other projects</source><translation>Conservar el detector para usarlo en otros proyectos</translation></message>
<message><source>Save the detector</source><translation>Guardar el detector</translation></message>
<message><source>Saved to %1</source><translation>Guardado en %1</translation></message>
<message><source>&amp;Help</source><translation>A&amp;yuda</translation></message>
<message><source>&amp;Manual (in English)</source><translation>&amp;Manual (en inglés)</translation></message>
<message><source>&amp;About RevProbe</source><translation>&amp;Acerca de RevProbe</translation></message>
<message><source>&amp;Next marked token</source><translation>Token marcado &amp;siguiente</translation></message>
<message><source>&amp;Previous marked token</source><translation>Token marcado &amp;anterior</translation></message>
<message><source>Next &amp;document</source><translation>&amp;Documento siguiente</translation></message>
<message><source>Previous d&amp;ocument</source><translation>D&amp;ocumento anterior</translation></message>
<message><source>&amp;Search the documents</source><translation>&amp;Buscar en los documentos</translation></message>
<message><source>&amp;Colours</source><translation>&amp;Colores</translation></message>
<message><source>As the &amp;system</source><translation>Como el &amp;sistema</translation></message>
<message><source>&amp;Light</source><translation>&amp;Claro</translation></message>
<message><source>&amp;Dark</source><translation>&amp;Oscuro</translation></message>
<message><source>Marks for &amp;colour blindness</source><translation>Marcas para &amp;daltonismo</translation></message>
<message><source>&amp;Text size: %1%</source><translation>&amp;Tamaño del texto: %1%</translation></message>
<message><source>&amp;Larger</source><translation>Más &amp;grande</translation></message>
<message><source>&amp;Smaller</source><translation>Más &amp;pequeño</translation></message>
<message><source>&amp;Usual</source><translation>&amp;Normal</translation></message>
<message><source>&amp;Language</source><translation>Idi&amp;oma</translation></message>
<message><source>%1 (machine-translated)</source><translation>%1 (traducción automática)</translation></message>
<message><source>The detector is for English text only.</source><translation>El detector es solo para texto en inglés.</translation></message>
<message><source>Compute all of it</source><translation>Calcular todo</translation></message>
<message><source>Attention on the source</source><translation>Atención a la fuente</translation></message>
<message><source>The mean over all heads of the middle layers. Click a bar to find it in the source.</source><translation>La media de todas las cabezas de las capas intermedias. Haga clic en una barra para ubicarla en la fuente.</translation></message>
<message><source>The most attended places, as the project keeps them. The rest needs the model to run.</source><translation>Los lugares con más atención, tal como los guarda el proyecto. Para el resto hay que ejecutar el modelo.</translation></message>
<message><source>The most attended places. The rest needs the model on this machine.</source><translation>Los lugares con más atención. Para el resto, el modelo debe estar en este equipo.</translation></message>
<message><source>Character of the source</source><translation>Carácter de la fuente</translation></message>
<message><source>Share of the attention</source><translation>Proporción de la atención</translation></message>
<message><source>Text</source><translation>Texto</translation></message>
<message><source>Start</source><translation>Inicio</translation></message>
<message><source>End</source><translation>Fin</translation></message>
<message><source>Attention</source><translation>Atención</translation></message>
<message><source>Sample</source><translation>Muestra</translation></message>
<message><source>Draw a sample…</source><translation>Sortear muestra…</translation></message>
<message><source>Review it</source><translation>Revisarla</translation></message>
<message><source>Discard…</source><translation>Descartar…</translation></message>
<message><source>Drawn for the audit</source><translation>Sorteadas para la auditoría</translation></message>
<message><source>Discard the last sample?</source><translation>¿Descartar la última muestra?</translation></message>
<message><source>Its reviews stay. Discard it to draw a larger one, and never because of what it shows.</source><translation>Sus revisiones se conservan. Descártela para sortear una mayor, y nunca por lo que muestra.</translation></message>
<message><source>Discard</source><translation>Descartar</translation></message>
<message><source>By</source><translation>Por</translation></message>
<message><source>Compare</source><translation>Comparar</translation></message>
<message><source>with</source><translation>con</translation></message>
<message><source>Save the audit…</source><translation>Guardar auditoría…</translation></message>
<message><source>Review does not show imported labels. Ctrl+2 shows this letter with them.</source><translation>Revisión no muestra las etiquetas importadas. Ctrl+2 muestra esta carta con ellas.</translation></message>
<message><source>Audit: %1</source><translation>Auditoría: %1</translation></message>
<message><source>A click on a point opens its letters.</source><translation>Un clic en un punto abre sus cartas.</translation></message>
<message><source>%1: the %2 largest of %3</source><translation>%1: los %2 mayores de %3</translation></message>
<message><source>Save the audit</source><translation>Guardar la auditoría</translation></message>
<message><source>Working…</source><translation>Procesando…</translation></message>
<message><source>Step</source><translation>Paso</translation></message>
<message><source>Up to</source><translation>Hasta</translation></message>
<message><source>Meaning</source><translation>Significado</translation></message>
<message><source>Value</source><translation>Valor</translation></message>
<message><source>Base value</source><translation>Valor base</translation></message>
<message><source>The margin before any feature is known</source><translation>El margen antes de conocer ningún atributo</translation></message>
<message><source>%1 other groups</source><translation>Otros %1 grupos</translation></message>
<message><source>%1 other features</source><translation>Otros %1 atributos</translation></message>
<message><source>Margin</source><translation>Margen</translation></message>
<message><source>Calibration turns this margin into the score %1</source><translation>La calibración convierte este margen en la puntuación %1</translation></message>
<message><source>Beeswarm of SHAP values</source><translation>Enjambre de valores SHAP</translation></message>
<message><source>About the detector</source><translation>Acerca del detector</translation></message>
<message><source>First</source><translation>Primero</translation></message>
<message><source>Second</source><translation>Segundo</translation></message>
<message><source>Where they disagree</source><translation>Dónde discrepan</translation></message>
<message><source>Disagreements: %1, in the %2 summaries that both scored.</source><translation>Discrepancias: %1, en los %2 resúmenes que ambos puntuaron.</translation></message>
<message><source>It has no scores for this summary: a run has only those that it tested, and a detector needs its model's measurements.</source><translation>No tiene puntuaciones para este resumen: una ejecución solo tiene las de los que evaluó, y un detector necesita las mediciones de su modelo.</translation></message>
<message><source>Select a document.</source><translation>Seleccione un documento.</translation></message>
<message><source>Train or load another detector, or run an experiment, to have two to compare.</source><translation>Entrene o cargue otro detector, o ejecute un experimento, para tener dos que comparar.</translation></message>
<message><source>Search ids and text</source><translation>Buscar id y texto</translation></message>
<message><source>Which documents to show</source><translation>Qué documentos mostrar</translation></message>
<message><source>All</source><translation>Todos</translation></message>
<message><source>With flags</source><translation>Con alertas</translation></message>
<message><source>Without flags</source><translation>Sin alertas</translation></message>
<message><source>Labelled</source><translation>Etiquetados</translation></message>
<message><source>Unlabelled</source><translation>Sin etiquetar</translation></message>
<message><source>Not probed</source><translation>Sin sondear</translation></message>
<message><source>Documents</source><translation>Documentos</translation></message>
<message><source>%1 of %2 documents</source><translation>%1 de %2 documentos</translation></message>
<message><source>Probed</source><translation>Sondeado</translation></message>
<message><source>Scored</source><translation>Puntuado</translation></message>
<message><source>%1, long</source><translation>%1, largo</translation></message>
<message><source>Id</source><translation>Id</translation></message>
<message><source>Status</source><translation>Estado</translation></message>
<message><source>Labels</source><translation>Etiquetas</translation></message>
<message><source>Flags</source><translation>Alertas</translation></message>
<message><source>Top</source><translation>Máx.</translation></message>
<message><source>The pair's id</source><translation>El id del par</translation></message>
<message><source>New, probed or scored. A long source was read in windows.</source><translation>Nuevo, sondeado o puntuado. Una fuente larga se leyó por ventanas.</translation></message>
<message><source>Labelled spans; a dash if the summary is not annotated</source><translation>Fragmentos etiquetados; un guion si el resumen no está anotado</translation></message>
<message><source>Flags at this threshold</source><translation>Alertas con este umbral</translation></message>
<message><source>The highest score of any token</source><translation>La puntuación más alta de todos los tokens</translation></message>
<message><source>Source</source><translation>Fuente</translation></message>
<message><source>Summary</source><translation>Resumen</translation></message>
<message><source>What if…</source><translation>Qué pasaría si…</translation></message>
<message><source>Figure…</source><translation>Figura…</translation></message>
<message><source>Save the summary with its marks, as SVG or PDF</source><translation>Guardar el resumen con sus marcas, como SVG o PDF</translation></message>
<message><source>Selected token</source><translation>Token elegido</translation></message>
<message><source>Passages</source><translation>Pasajes</translation></message>
<message><source>Layers and choices</source><translation>Capas y opciones</translation></message>
<message><source>Heat map</source><translation>Mapa de calor</translation></message>
<message><source>Overall importance</source><translation>Importancia global</translation></message>
<message><source>Beeswarm</source><translation>Enjambre</translation></message>
<message><source>One feature</source><translation>Un atributo</translation></message>
<message><source>All tokens</source><translation>Todos los tokens</translation></message>
<message><source>Evaluation</source><translation>Evaluación</translation></message>
<message><source>This project</source><translation>Este proyecto</translation></message>
<message><source>This needs labelled pairs, scored by a detector that did not train on them.</source><translation>Esto necesita pares etiquetados, puntuados por un detector que no se haya entrenado con ellos.</translation></message>
<message><source>Save the plot</source><translation>Guardar el gráfico</translation></message>
<message><source>No document to show.</source><translation>No hay documentos que mostrar.</translation></message>
<message><source>too long for the model: read in %1 windows</source><translation>demasiado larga para el modelo: leída en %1 ventanas</translation></message>
<message><source>shaded where the model looked before this token</source><translation>sombreada donde miró el modelo antes de este token</translation></message>
<message><source>Cannot check. %1</source><translation>No se puede comprobar. %1</translation></message>
<message><source>probed, but not scored</source><translation>sondeado, pero sin puntuar</translation></message>
<message><source>not probed yet</source><translation>aún sin sondear</translation></message>
<message><source>the detector trained on this text, so these scores flatter it</source><translation>el detector se entrenó con este texto, así que estas puntuaciones lo hacen parecer mejor de lo que es</translation></message>
<message><source>out-of-fold scores, from a model that did not train on it</source><translation>puntuaciones fuera de pliegue, de un modelo que no se entrenó con él</translation></message>
<message><source>not labelled; an unflagged word is not thereby verified</source><translation>sin etiquetar; que una palabra no tenga alerta no significa que esté verificada</translation></message>
<message><source>scored by a detector that did not train on it</source><translation>puntuado por un detector que no se entrenó con él</translation></message>
<message><source>Difference</source><translation>Diferencia</translation></message>
<message><source>AUPRC, first minus second: %1, on %2 pairs.</source><translation>AUPRC, primera menos segunda: %1, en %2 pares.</translation></message>
<message><source>AUPRC %1, where chance is %2, on %3 pairs.</source><translation>AUPRC %1, frente a %2 por azar, en %3 pares.</translation></message>
<message><source>Metrics</source><translation>Métricas</translation></message>
<message><source>By error type</source><translation>Por tipo de error</translation></message>
<message><source>By “%1”</source><translation>Por “%1”</translation></message>
<message><source>What to show</source><translation>Qué mostrar</translation></message>
<message><source>Curves</source><translation>Curvas</translation></message>
<message><source>In parentheses: 95% intervals over sources.</source><translation>Entre paréntesis: intervalos del 95% sobre las fuentes.</translation></message>
<message><source>&amp;Run</source><translation>&amp;Ejecutar</translation></message>
<message><source>Runs</source><translation>Ejecuciones</translation></message>
<message><source>No runs yet. Choose an experiment on the left, and press Run.</source><translation>Aún no hay ejecuciones. Elija un experimento a la izquierda e inicie la ejecución.</translation></message>
<message><source>Tables and figures</source><translation>Tablas y figuras</translation></message>
<message><source>Selected runs</source><translation>Ejecuciones elegidas</translation></message>
<message><source>Select one to see its curves, or two to compare them.</source><translation>Seleccione una para ver sus curvas, o dos para compararlas.</translation></message>
<message><source>Runs in this project</source><translation>Ejecuciones de este proyecto</translation></message>
<message><source>Open…</source><translation>Abrir…</translation></message>
<message><source>Open an experiment</source><translation>Abrir un experimento</translation></message>
<message><source>Experiments (*.json)</source><translation>Experimentos (*.json)</translation></message>
<message><source>Save the experiment</source><translation>Guardar el experimento</translation></message>
<message><source>The paper's</source><translation>Del artículo</translation></message>
<message><source>Experiment</source><translation>Experimento</translation></message>
<message><source>Download these models?</source><translation>¿Descargar estos modelos?</translation></message>
<message><source>One that cannot run here is not downloaded. None of your text is sent.</source><translation>Los que no pueden funcionar aquí no se descargan. No se envía nada de su texto.</translation></message>
<message><source>Download</source><translation>Descarga</translation></message>
<message><source>Starting the experiment</source><translation>Iniciando el experimento</translation></message>
<message><source>Runs: %1, of which the project had %2.</source><translation>Ejecuciones: %1, de las cuales el proyecto ya tenía %2.</translation></message>
<message><source>Select one run below, or two with Ctrl to compare them.</source><translation>Seleccione una ejecución abajo, o dos con Ctrl para compararlas.</translation></message>
<message><source>This run tested no pair.</source><translation>Esta ejecución no evaluó ningún par.</translation></message>
<message><source>Document</source><translation>Documento</translation></message>
<message><source>Token</source><translation>Token</translation></message>
<message><source>The token's features</source><translation>Atributos del token</translation></message>
<message><source>Filter features</source><translation>Filtrar atributos</translation></message>
<message><source>Feature, the most important first</source><translation>Atributo, el más importante primero</translation></message>
<message><source>Dependence plot</source><translation>Gráfico de dependencia</translation></message>
<message><source>Distribution by outcome</source><translation>Distribución por resultado</translation></message>
<message><source>Type (T)</source><translation>Tipo (T)</translation></message>
<message><source>Severity (1–3)</source><translation>Gravedad (1–3)</translation></message>
<message><source>Comment (O)</source><translation>Comentario (O)</translation></message>
<message><source>Not marked</source><translation>Sin marcar</translation></message>
<message><source>M marks these words as an error. B gives their edges to a finding that they overlap.</source><translation>M marca estas palabras como error. B aplica sus límites a un hallazgo con el que se solapen.</translation></message>
<message><source>F adds the line “%1”</source><translation>F agrega la línea “%1”</translation></message>
<message><source>F puts “%1” in its place.</source><translation>F lo cambia por “%1”.</translation></message>
<message><source>Add a line (R)</source><translation>Agregar línea (R)</translation></message>
<message><source>Replace by (R)</source><translation>Cambiar por (R)</translation></message>
<message><source>corrected</source><translation>corregido</translation></message>
<message><source>error</source><translation>error</translation></message>
<message><source>dismissed</source><translation>descartada</translation></message>
<message><source>elsewhere</source><translation>otra parte</translation></message>
<message><source>unsure</source><translation>dudoso</translation></message>
<message><source>Added: %1</source><translation>Agregado: %1</translation></message>
<message><source>Was: %1</source><translation>Antes: %1</translation></message>
<message><source>%1 more above</source><translation>%1 más arriba</translation></message>
<message><source>%1 more below</source><translation>%1 más abajo</translation></message>
<message><source>Read the summary against the note. To mark something, select it with the mouse, or with Shift and the arrow keys, and press M.</source><translation>Coteje el resumen con la nota. Para marcar algo, selecciónelo con el mouse, o con Mayús y las flechas, y presione M.</translation></message>
<message><source>Probe this document to see its tokens' features.</source><translation>Sondee este documento para ver los atributos de sus tokens.</translation></message>
<message><source>Click a word of the summary, or move there with the arrow keys, to see its features.
N goes to the next marked one. Drag, or hold Shift, for a span.</source><translation>Haga clic en una palabra del resumen, o vaya a ella con las flechas, para ver sus atributos.
N va a la siguiente marcada. Arrastre, o mantenga Mayús, para elegir un fragmento.</translation></message>
<message><source>This needs a summary that is scored.</source><translation>Esto requiere un resumen puntuado.</translation></message>
<message><source>This runs the detector's models, which are not on this machine. Press Probe to download them.</source><translation>Esto ejecuta los modelos del detector, que no están en este equipo. Pulse Sondear para descargarlos.</translation></message>
<message><source>Pairs for the sampling baselines</source><translation>Pares para los métodos de referencia con muestreo</translation></message>
<message><source>Folds</source><translation>Pliegues</translation></message>
<message><source>Seed</source><translation>Semilla</translation></message>
<message><source>Seeds</source><translation>Semillas</translation></message>
<message><source>Tune</source><translation>Optimizar</translation></message>
<message><source>Ablations</source><translation>Ablaciones</translation></message>
<message><source>Across data sets</source><translation>Entre conjuntos</translation></message>
<message><source>Controls</source><translation>Controles</translation></message>
<message><source>The file's own, else 20% of the sources</source><translation>La del archivo o, si no, 20% de las fuentes</translation></message>
<message><source>Folds by source</source><translation>Pliegues por fuente</translation></message>
<message><source>The authors' (optimistic)</source><translation>La de los autores (optimista)</translation></message>
<message><source>All pairs</source><translation>Todos los pares</translation></message>
<message><source> pairs</source><translation> pares</translation></message>
<message><source>The three baselines that sample take seconds to minutes for each pair.</source><translation>Los tres métodos de referencia con muestreo tardan de segundos a minutos por par.</translation></message>
<message><source>Choose among each classifier's settings, on the training side</source><translation>Elegir entre los ajustes de cada clasificador, con los datos de entrenamiento</translation></message>
<message><source>Leave out one group of features at a time</source><translation>Omitir un grupo de atributos cada vez</translation></message>
<message><source>Train on each data set, and test on each other one</source><translation>Entrenar con cada conjunto de datos y evaluar con cada uno de los demás</translation></message>
<message><source>Models</source><translation>Modelos</translation></message>
<message><source>The model is asked to fill in each token in turn, which is much slower.</source><translation>Se pide al modelo que complete cada token por turno, lo que es mucho más lento.</translation></message>
<message><source>Classifiers</source><translation>Clasificadores</translation></message>
<message><source>Baselines</source><translation>Referencias</translation></message>
<message><source>Sample on</source><translation>Muestrear en</translation></message>
<message><source>Split</source><translation>Partición</translation></message>
<message><source>Also</source><translation>Además</translation></message>
<message><source>Data sets</source><translation>Conjuntos de datos</translation></message>
<message><source>Double-click a set to rename it. The names MIMIC-DI and Generated-DI bring up the paper's figures.</source><translation>Haga doble clic en un conjunto para cambiarle el nombre. Los nombres MIMIC-DI y Generated-DI muestran las cifras del artículo.</translation></message>
<message><source>Add files…</source><translation>Agregar archivos…</translation></message>
<message><source>Add data sets</source><translation>Agregar conjuntos de datos</translation></message>
<message><source>Pairs (*.jsonl *.json)</source><translation>Pares (*.jsonl *.json)</translation></message>
<message><source>Remove</source><translation>Quitar</translation></message>
<message><source>With none ticked, the model that the project was last probed with</source><translation>Si no marca ninguno, el modelo con el que se sondeó el proyecto por última vez</translation></message>
<message><source>Add a model's folder…</source><translation>Agregar carpeta de modelo…</translation></message>
<message><source>Choose a model's folder</source><translation>Elija la carpeta de un modelo</translation></message>
<message><source>The project's labelled pairs</source><translation>Pares etiquetados del proyecto</translation></message>
<message><source>None</source><translation>Ninguna</translation></message>
<message><source>The five cheap ones</source><translation>Las cinco rápidas</translation></message>
<message><source>All eight</source><translation>Las ocho</translation></message>
<message><source>Those of the file</source><translation>Las del archivo</translation></message>
<message><source>Group</source><translation>Grupo</translation></message>
<message><source>SHAP values by token and group</source><translation>Valores SHAP por token y grupo</translation></message>
<message><source>Train or load a detector to see SHAP values.</source><translation>Entrene o cargue un detector para ver los valores SHAP.</translation></message>
<message><source>Pair</source><translation>Par</translation></message>
<message><source>Labels: %1</source><translation>Etiquetas: %1</translation></message>
<message><source>Not labelled</source><translation>Sin etiquetar</translation></message>
<message><source>Automatic</source><translation>Automático</translation></message>
<message><source>Leave out the bad records, and import the rest</source><translation>Omitir los registros defectuosos e importar el resto</translation></message>
<message><source>Import %1 and %2 more</source><translation>Importar %1 y %2 más</translation></message>
<message><source>Import %1</source><translation>Importar %1</translation></message>
<message><source>Sheet</source><translation>Hoja</translation></message>
<message><source>Further sources</source><translation>Otras fuentes</translation></message>
<message><source>The note starts at</source><translation>La nota empieza en</translation></message>
<message><source>The summary starts at</source><translation>El resumen empieza en</translation></message>
<message><source>Documents without a label are</source><translation>Los documentos sin etiqueta están</translation></message>
<message><source>not read yet</source><translation>aún sin leer</translation></message>
<message><source>read and clean</source><translation>leídos y sin errores</translation></message>
<message><source>The first pairs</source><translation>Los primeros pares</translation></message>
<message><source>Import</source><translation>Importar</translation></message>
<message><source>For the audit</source><translation>Para la auditoría</translation></message>
<message><source>given to the pairs that have none of their own</source><translation>se asigna a los pares sin valor propio</translation></message>
<message><source>Nothing can be imported yet.</source><translation>Aún no se puede importar nada.</translation></message>
<message><source>%1. Pairs: %2.</source><translation>%1. Pares: %2.</translation></message>
<message><source>Bad records: %1.</source><translation>Registros defectuosos: %1.</translation></message>
<message><source>And %1 more.</source><translation>Y %1 más.</translation></message>
<message><source>Measure of importance</source><translation>Medida de importancia</translation></message>
<message><source>Gain</source><translation>Ganancia</translation></message>
<message><source>Mean |SHAP|</source><translation>Media de |SHAP|</translation></message>
<message><source>Permutation</source><translation>Permutación</translation></message>
<message><source>Top features</source><translation>Atributos principales</translation></message>
<message><source>Top groups</source><translation>Grupos principales</translation></message>
<message><source>% of the standardised weights</source><translation>% de los pesos estandarizados</translation></message>
<message><source>% of the trees' total gain</source><translation>% de la ganancia total de los árboles</translation></message>
<message><source>mean |SHAP| (log-odds)</source><translation>media de |SHAP| (log-odds)</translation></message>
<message><source>AUPRC lost when shuffled</source><translation>AUPRC perdido al permutar</translation></message>
<message><source>Top groups: %1</source><translation>Grupos principales: %1</translation></message>
<message><source>Top features: %1</source><translation>Atributos principales: %1</translation></message>
<message><source>Train or load a detector to see which features it relies on.</source><translation>Entrene o cargue un detector para ver en qué atributos se basa.</translation></message>
<message><source>Permutation importance needs labelled errors in pairs that the detector did not train on.</source><translation>La importancia por permutación necesita errores etiquetados en pares con los que no se entrenó el detector.</translation></message>
<message><source>%1 on %2, trained on %3 documents. Out-of-fold AUPRC %4, where chance is %5.</source><translation>%1 con %2, entrenado con %3 documentos. AUPRC fuera de pliegue %4, frente a %5 por azar.</translation></message>
<message><source>Date</source><translation>Fecha</translation></message>
<message><source>Ward</source><translation>Servicio</translation></message>
<message><source>Author</source><translation>Autor</translation></message>
<message><source>Summariser</source><translation>Generador de resúmenes</translation></message>
<message><source>Its version</source><translation>Su versión</translation></message>
<message><source>Optional</source><translation>Opcional</translation></message>
<message><source>The queue is filtered, and the audit is grouped, by these.</source><translation>Con estos datos se filtra la cola y se agrupa la auditoría.</translation></message>
<message><source>Label</source><translation>Etiquetar</translation></message>
<message><source>Remove the label</source><translation>Quitar la etiqueta</translation></message>
<message><source>History of the labels…</source><translation>Historial de las etiquetas…</translation></message>
<message><source>Give this summary its first label?</source><translation>¿Poner a este resumen su primera etiqueta?</translation></message>
<message><source>From then on, its other words count as supported in training and in metrics.</source><translation>A partir de entonces, sus demás palabras cuentan como respaldadas en el entrenamiento y en las métricas.</translation></message>
<message><source>Its labels are as they were imported.</source><translation>Sus etiquetas están tal como se importaron.</translation></message>
<message><source>Before</source><translation>Antes</translation></message>
<message><source>The hidden state that predicts the token</source><translation>El estado oculto que predice el token</translation></message>
<message><source>Layer</source><translation>Capa</translation></message>
<message><source>z-score in this summary</source><translation>valor z en este resumen</translation></message>
<message><source>z-score</source><translation>valor z</translation></message>
<message><source>The token's way through the layers</source><translation>Recorrido del token por las capas</translation></message>
<message><source>The model's choices</source><translation>Las opciones del modelo</translation></message>
<message><source>id %1</source><translation>id %1</translation></message>
<message><source>Choices in place of “%1”</source><translation>Opciones en lugar de “%1”</translation></message>
<message><source>Choices (their words need the model on this machine)</source><translation>Opciones (para ver sus palabras, el modelo debe estar en este equipo)</translation></message>
<message><source>Probability</source><translation>Probabilidad</translation></message>
<message><source>Pass</source><translation>Pasada</translation></message>
<message><source>Candidate</source><translation>Candidato</translation></message>
<message><source>With the source</source><translation>Con la fuente</translation></message>
<message><source>Without it</source><translation>Sin ella</translation></message>
<message><source>This summary was only checked. Press Probe, and have it measure the paper's features too.</source><translation>Este resumen solo se comprobó. Pulse Sondear y mida también los atributos del artículo.</translation></message>
<message><source>Tokens that are flagged and labelled unsupported</source><translation>Tokens con alerta y etiquetados como sin respaldo</translation></message>
<message><source>Tokens that are flagged, but not labelled</source><translation>Tokens con alerta, pero no etiquetados</translation></message>
<message><source>Tokens that are labelled unsupported, but not flagged</source><translation>Tokens etiquetados como sin respaldo, pero sin alerta</translation></message>
<message><source>What scores at or above the threshold. A number is the estimated chance that the source lacks it.</source><translation>Lo que alcanza o supera el umbral. El número es la probabilidad estimada de que no figure en la fuente.</translation></message>
<message><source>What the labels mark</source><translation>Lo que marcan las etiquetas</translation></message>
<message><source>Another version, kept as it was</source><translation>Otra versión, conservada tal como estaba</translation></message>
<message><source>countersigned by %1</source><translation>refrendado por %1</translation></message>
<message><source>confirmed errors left: %1</source><translation>errores confirmados restantes: %1</translation></message>
<message><source>Differences to settle: %1</source><translation>Discrepancias por resolver: %1</translation></message>
<message><source>Not checked by the detector yet</source><translation>Aún sin comprobar por el detector</translation></message>
<message><source>Findings to decide: %1</source><translation>Hallazgos por decidir: %1</translation></message>
<message><source>Flags that this setting hides: %1.</source><translation>Alertas que oculta este ajuste: %1.</translation></message>
<message><source>No finding is open. S signs off.</source><translation>No hay hallazgos abiertos. S firma.</translation></message>
<message><source>Correction %1, set aside</source><translation>Corrección %1, apartada</translation></message>
<message><source>Edit the summary</source><translation>Editar el resumen</translation></message>
<message><source>You are editing the summary. Esc keeps the changes and checks them; Z then takes them back. Your decisions on the other words stay.</source><translation>Está editando el resumen. Esc conserva los cambios y los comprueba; después, Z los deshace. Sus decisiones sobre las demás palabras se conservan.</translation></message>
<message><source>No letter that is still in the project stands behind that figure.</source><translation>Ninguna carta que siga en el proyecto corresponde a esa cifra.</translation></message>
<message><source>Days that pairs are kept: %1.</source><translation>Días que se conservan los pares: %1.</translation></message>
<message><source>Pairs are kept until you delete them.</source><translation>Los pares se conservan hasta que usted los elimine.</translation></message>
<message><source>Saved as %1.</source><translation>Se guardó como %1.</translation></message>
<message><source>Stopped. What had finished is saved.</source><translation>Detenido. Lo que había terminado está guardado.</translation></message>
<message><source>%1 – RevProbe</source><translation>%1 – RevProbe</translation></message>
<message><source>Not saved</source><translation>Sin guardar</translation></message>
<message><source>Check now</source><translation>Comprobar ahora</translation></message>
<message><source>Not saved: the texts and your decisions go when you close them.</source><translation>Sin guardar: los textos y sus decisiones se pierden al cerrarlos.</translation></message>
<message><source>Earlier warnings: %1.</source><translation>Advertencias anteriores: %1.</translation></message>
<message><source>Dismiss</source><translation>Descartar</translation></message>
<message><source>Medicines, note against letter</source><translation>Medicamentos, nota frente a carta</translation></message>
<message><source>Medicine</source><translation>Medicamento</translation></message>
<message><source>Note</source><translation>Nota</translation></message>
<message><source>Letter</source><translation>Carta</translation></message>
<message><source>Result</source><translation>Resultado</translation></message>
<message><source>Also measure the paper's features, for Research (slower)</source><translation>Medir también los atributos del artículo, para Investigación (más lento)</translation></message>
<message><source>Probe with a model</source><translation>Sondear con un modelo</translation></message>
<message><source>Known models</source><translation>Modelos conocidos</translation></message>
<message><source>Memory needed</source><translation>Memoria necesaria</translation></message>
<message><source>Runs here</source><translation>Funciona aquí</translation></message>
<message><source>Detector</source><translation>Detector</translation></message>
<message><source>Folder…</source><translation>Carpeta…</translation></message>
<message><source>float32: exact</source><translation>float32: exacta</translation></message>
<message><source>bfloat16: for a GPU</source><translation>bfloat16: para GPU</translation></message>
<message><source>int8: fastest and smallest on a CPU</source><translation>int8: la más rápida y ligera en CPU</translation></message>
<message><source>Probe</source><translation>Sondear</translation></message>
<message><source>A gated model needs its licence accepted on huggingface.co, and your token in HF_TOKEN. Free memory: %1.</source><translation>Para un modelo restringido debe aceptar su licencia en huggingface.co y tener su token en HF_TOKEN. Memoria libre: %1.</translation></message>
<message><source>Hub id or folder</source><translation>Id del hub o carpeta</translation></message>
<message><source>Device</source><translation>Dispositivo</translation></message>
<message><source>Number format</source><translation>Formato numérico</translation></message>
<message><source>built in</source><translation>integrado</translation></message>
<message><source>to be trained</source><translation>por entrenar</translation></message>
<message><source>Medicines (L): %1, of which differ: %2</source><translation>Medicamentos (L): %1, de los que difieren: %2</translation></message>
<message><source>Medicines (L): %1</source><translation>Medicamentos (L): %1</translation></message>
<message><source>what the summary leaves out</source><translation>lo que el resumen omite</translation></message>
<message><source>closest passage %1 of %2; V goes to the next</source><translation>pasaje más afín %1 de %2; V va al siguiente</translation></message>
<message><source>no passage seems to bear on this</source><translation>ningún pasaje parece guardar relación con esto</translation></message>
<message><source>the closest passage</source><translation>el pasaje más afín</translation></message>
<message><source>it does not name this medicine</source><translation>no menciona este medicamento</translation></message>
<message><source>what it says of this medicine</source><translation>lo que dice de este medicamento</translation></message>
<message><source>Another system's predictions…</source><translation>Predicciones de otro sistema…</translation></message>
<message><source>Your own features…</source><translation>Características propias…</translation></message>
<message><source>scispaCy's entities…</source><translation>Entidades de scispaCy…</translation></message>
<message><source>Remove all</source><translation>Quitar todos</translation></message>
<message><source>Own files: %1</source><translation>Archivos propios: %1</translation></message>
<message><source>All groups</source><translation>Todos los grupos</translation></message>
<message><source>Groups: %1</source><translation>Grupos: %1</translation></message>
<message><source>Check a summary</source><translation>Comprobar un resumen</translation></message>
<message><source>Paste the summary to check, or drop its file</source><translation>Pegue el resumen que desea comprobar, o suelte aquí su archivo</translation></message>
<message><source>Name in the queue</source><translation>Nombre en la cola</translation></message>
<message><source>Both texts are saved in %1</source><translation>Ambos textos se guardan en %1</translation></message>
<message><source>Nothing is written to disk. The texts and your decisions are gone when you close them.</source><translation>No se escribe nada en el disco. Los textos y sus decisiones se pierden al cerrarlos.</translation></message>
<message><source>&amp;Keep the texts and the review</source><translation>&amp;Conservar los textos y la revisión</translation></message>
<message><source>Check</source><translation>Comprobar</translation></message>
<message><source>Documents (*.pdf *.docx *.rtf *.txt *.html *.htm *.md *.xml *.hl7)</source><translation>Documentos (*.pdf *.docx *.rtf *.txt *.html *.htm *.md *.xml *.hl7)</translation></message>
<message><source>&amp;Summary from a file…</source><translation>&amp;Resumen desde un archivo…</translation></message>
<message><source>Choose the summary</source><translation>Elegir el resumen</translation></message>
<message><source>&amp;Notes from files…</source><translation>&amp;Notas desde archivos…</translation></message>
<message><source>Choose the notes</source><translation>Elegir las notas</translation></message>
<message><source>&amp;Add a note</source><translation>&amp;Añadir una nota</translation></message>
<message><source>Paste the note that it was written from, or drop its files</source><translation>Pegue la nota a partir de la que se redactó, o suelte aquí sus archivos</translation></message>
<message><source>Title (optional)</source><translation>Título (opcional)</translation></message>
<message><source>Date (optional)</source><translation>Fecha (opcional)</translation></message>
<message><source>Note %1</source><translation>Nota %1</translation></message>
<message><source>Change of the score without the passage</source><translation>Cambio de la puntuación sin el pasaje</translation></message>
<message><source>Take each passage out</source><translation>Quitar cada pasaje</translation></message>
<message><source>This checks the pair once for each passage, and then serves all its tokens.</source><translation>Esto comprueba el par una vez por pasaje, y luego sirve para todos sus tokens.</translation></message>
<message><source>The score is %1. Without an orange passage it rises, so that one supports the words; without a violet one it falls.</source><translation>La puntuación es %1. Sin un pasaje naranja sube, así que ese respalda las palabras; sin uno violeta, baja.</translation></message>
<message><source>Plot menu</source><translation>Menú del gráfico</translation></message>
<message><source>Save the plot. The wheel zooms, a drag pans, and a double click shows all.</source><translation>Guardar el gráfico. La rueda cambia el zoom, arrastrar lo desplaza y un doble clic lo muestra todo.</translation></message>
<message><source>Save as &amp;PNG…</source><translation>Guardar como &amp;PNG…</translation></message>
<message><source>Save as P&amp;DF…</source><translation>Guardar como P&amp;DF…</translation></message>
<message><source>Save as &amp;SVG…</source><translation>Guardar como &amp;SVG…</translation></message>
<message><source>Save as &amp;CSV…</source><translation>Guardar como &amp;CSV…</translation></message>
<message><source>Zoom &amp;in</source><translation>&amp;Acercar</translation></message>
<message><source>Zoom &amp;out</source><translation>A&amp;lejar</translation></message>
<message><source>Show &amp;all</source><translation>Mostrar &amp;todo</translation></message>
<message><source>Train or load a detector, and score the pairs, to see what it relies on.</source><translation>Entrene o cargue un detector, y puntúe los pares, para ver en qué se basa.</translation></message>
<message><source>%1 tokens of %2 summaries.</source><translation>%1 tokens de %2 resúmenes.</translation></message>
<message><source>%1 tokens of an even sample of %2 of the %3 summaries.</source><translation>%1 tokens de una muestra uniforme de %2 de los %3 resúmenes.</translation></message>
<message><source>Reading the project</source><translation>Leyendo el proyecto</translation></message>
<message><source>These 20 pairs are fictional and model-labelled. They were new to the detector.</source><translation>Estos 20 pares son ficticios y los etiquetó un modelo. Eran nuevos para el detector.</translation></message>
<message><source>Importing</source><translation>Importando</translation></message>
<message><source>Pairs added: %1, updated: %2, already there: %3. Saved in %4</source><translation>Pares agregados: %1, actualizados: %2, ya existentes: %3. Guardados en %4</translation></message>
<message><source>Bad records left out: %1</source><translation>Registros defectuosos omitidos: %1</translation></message>
<message><source>Replace summaries that have been reviewed?</source><translation>¿Reemplazar resúmenes que ya se han revisado?</translation></message>
<message><source>Retire the reviews</source><translation>Retirar las revisiones</translation></message>
<message><source>Replace the pairs in %1 that have the same ids?</source><translation>¿Reemplazar los pares de %1 que tienen los mismos id?</translation></message>
<message><source>Replace</source><translation>Reemplazar</translation></message>
<message><source>Looking at this machine</source><translation>Examinando este equipo</translation></message>
<message><source>Looking for the model</source><translation>Buscando el modelo</translation></message>
<message><source>Download %1 (%2)?</source><translation>¿Descargar %1 (%2)?</translation></message>
<message><source>It is kept in your Hugging Face cache, so this happens once. None of your text is sent.</source><translation>Se guarda en su caché de Hugging Face, así que esto ocurre una sola vez. No se envía nada de su texto.</translation></message>
<message><source>For a smaller model, cancel and choose Detector &gt; Probe.</source><translation>Para usar un modelo más pequeño, cancele y elija Detector &gt; Sondear.</translation></message>
<message><source>Set up CatBoost?</source><translation>¿Instalar CatBoost?</translation></message>
<message><source>CatBoost trains only from Python. It is downloaded once, into a Python environment of its own in your cache folder, which takes about 800 MB. None of your text is sent.</source><translation>CatBoost solo se entrena desde Python. Se descarga una vez, en un entorno de Python aparte dentro de su carpeta de caché, que ocupa unos 800 MB. No se envía nada de su texto.</translation></message>
<message><source>Set up</source><translation>Instalar</translation></message>
<message><source>Setting up CatBoost</source><translation>Instalando CatBoost</translation></message>
<message><source>Pairs checked: %1. Pairs that cannot be checked: %2.</source><translation>Pares comprobados: %1. Pares que no se pueden comprobar: %2.</translation></message>
<message><source>Checked.</source><translation>Comprobación terminada.</translation></message>
<message><source>Pairs checked: %1, already up to date: %2.</source><translation>Pares comprobados: %1; ya al día: %2.</translation></message>
<message><source>Preparing the model</source><translation>Preparando el modelo</translation></message>
<message><source>Your labels did not improve on the built-in detector, so it stays.</source><translation>Sus etiquetas no mejoraron el detector integrado, así que se mantiene.</translation></message>
<message><source>Trained on %1 documents. Out-of-fold AUPRC %2, where chance is %3.</source><translation>Entrenado con %1 documentos. AUPRC fuera de pliegue %2, frente a %3 por azar.</translation></message>
<message><source>Training</source><translation>Entrenando</translation></message>
<message><source>It takes the place of the project's detector, to which you can go back.</source><translation>Reemplaza el detector del proyecto, al que puede volver.</translation></message>
<message><source>Score with the built-in detector?</source><translation>¿Puntuar con el detector integrado?</translation></message>
<message><source>This model has a detector from the built-in corpus already.</source><translation>Este modelo ya tiene un detector entrenado con el corpus integrado.</translation></message>
<message><source>Score</source><translation>Puntuación</translation></message>
<message><source>Trained on the built-in corpus, and scored.</source><translation>Se entrenó con el corpus integrado y se puntuó.</translation></message>
<message><source>Train a detector for %1?</source><translation>¿Entrenar un detector para %1?</translation></message>
<message><source>The model reads about 2,000 fictional pairs first, which takes from minutes to hours and some gigabytes of your cache folder. You can stop, and go on later. All your projects can use the detector.</source><translation>El modelo lee primero unos 2000 pares ficticios, lo que tarda de minutos a horas y ocupa algunos gigabytes de su carpeta de caché. Puede detenerlo y continuar más tarde. Todos sus proyectos pueden usar el detector.</translation></message>
<message><source>Train</source><translation>Entrenar</translation></message>
<message><source>Changing the vocabularies</source><translation>Cambiando los vocabularios</translation></message>
<message><source>Removed %1.</source><translation>Se quitó %1.</translation></message>
<message><source>Added %1. Terms: %2.</source><translation>Se agregó %1. Términos: %2.</translation></message>
<message><source>Check the pairs again?</source><translation>¿Volver a comprobar los pares?</translation></message>
<message><source>The built-in detector needs every pair read again, which takes some seconds each. All decisions stay, and a signed-off summary can have new findings.</source><translation>El detector integrado debe leer de nuevo cada par, lo que tarda unos segundos por par. Todas las decisiones se conservan, y un resumen firmado puede tener hallazgos nuevos.</translation></message>
<message><source>Check again</source><translation>Recomprobar</translation></message>
<message><source>Scoring</source><translation>Puntuando</translation></message>
<message><source>Pairs scored: %1.</source><translation>Pares puntuados: %1.</translation></message>
<message><source>Probe with %1?</source><translation>¿Sondear con %1?</translation></message>
<message><source>This detector needs the pairs probed with that model.</source><translation>Este detector necesita que los pares se sondeen con ese modelo.</translation></message>
<message><source>Go back to an earlier detector</source><translation>Volver a un detector anterior</translation></message>
<message><source>The one in use is kept too, and all decisions stay.</source><translation>El que está en uso también se conserva, y se mantienen todas las decisiones.</translation></message>
<message><source>Documents deleted: %1.</source><translation>Documentos eliminados: %1.</translation></message>
<message><source>The deletion is not finished.</source><translation>La eliminación no ha terminado.</translation></message>
<message><source>Delete “%1” for good?</source><translation>¿Eliminar “%1” definitivamente?</translation></message>
<message><source>Delete %1 documents for good?</source><translation>¿Eliminar %1 documentos definitivamente?</translation></message>
<message><source>The text, the reviews and their history are purged from the project's file, with any experiment's run that tested it. Only the id and the time stay. This cannot be undone.</source><translation>El texto, las revisiones y su historial se borran por completo del archivo del proyecto, junto con toda ejecución de experimento que lo haya evaluado. Solo quedan el id y la hora. Esto no se puede deshacer.</translation></message>
<message><source>Deleting</source><translation>Eliminando</translation></message>
<message><source>Exporting</source><translation>Exportando</translation></message>
<message><source>Exported to %1</source><translation>Exportado a %1</translation></message>
<message><source>Search</source><translation>Buscar</translation></message>
<message><source>Search ids, notes and summaries</source><translation>Buscar en id, notas y resúmenes</translation></message>
<message><source>Which summaries to show</source><translation>Qué resúmenes mostrar</translation></message>
<message><source>To do</source><translation>Pendiente</translation></message>
<message><source>In progress</source><translation>En curso</translation></message>
<message><source>To settle</source><translation>Por resolver</translation></message>
<message><source>With alerts</source><translation>Con advertencias</translation></message>
<message><source>Fit to send</source><translation>Lista para enviar</translation></message>
<message><source>Returned</source><translation>Devuelta</translation></message>
<message><source>Queue</source><translation>Cola</translation></message>
<message><source>Progress</source><translation>Progreso</translation></message>
<message><source>%1 of %2 signed off</source><translation>%1 de %2 firmados</translation></message>
<message><source>Errors to expect: about %1</source><translation>Errores esperados: alrededor de %1</translation></message>
<message><source>found: %1</source><translation>hallazgos: %1</translation></message>
<message><source>Marks: %1. A number alone is a flag that was dismissed.</source><translation>Marcas: %1. Un número solo es una alerta que se descartó.</translation></message>
<message><source>Confirmed errors</source><translation>Errores confirmados</translation></message>
<message><source>Open or unsure</source><translation>Abiertos o dudosos</translation></message>
<message><source>Reviewers</source><translation>Revisores</translation></message>
<message><source>The letter as it was written</source><translation>La carta tal como se redactó</translation></message>
<message><source>With the reviewer's corrections</source><translation>Con las correcciones del revisor</translation></message>
<message><source>Do not send: this letter has a confirmed error.</source><translation>No enviar: esta carta tiene un error confirmado.</translation></message>
<message><source>Do not send: this letter was returned to its author.</source><translation>No enviar: esta carta se devolvió a su autor.</translation></message>
<message><source>Draft: this letter is not approved.</source><translation>Borrador: esta carta no está aprobada.</translation></message>
<message><source>%1 (approved)</source><translation>%1 (aprobada)</translation></message>
<message><source>%1 (draft)</source><translation>%1 (borrador)</translation></message>
<message><source>Medicines, in the corrected text</source><translation>Medicamentos, en el texto corregido</translation></message>
<message><source>Medicines</source><translation>Medicamentos</translation></message>
<message><source>RevProbe %1, %2.</source><translation>RevProbe %1, %2.</translation></message>
<message><source>Page %1</source><translation>Página %1</translation></message>
<message><source>Source note</source><translation>Nota fuente</translation></message>
<message><source>Marks: %1, in a summary without labels. The number is the highest score in a run of tokens.</source><translation>Marcas: %1, en un resumen sin etiquetas. El número es la puntuación más alta de una secuencia de tokens.</translation></message>
<message><source>Over the %1 tokens of %2 labelled summaries. None is scored by a model that trained on it.</source><translation>Sobre los %1 tokens de %2 resúmenes etiquetados. A ninguno lo puntúa un modelo que se haya entrenado con él.</translation></message>
<message><source>There are none: these summaries have no labelled spans that the detector did not train on.</source><translation>No hay: estos resúmenes no tienen fragmentos etiquetados con los que no se haya entrenado el detector.</translation></message>
<message><source>The detector trained on this text, so these scores flatter it.</source><translation>El detector se entrenó con este texto, así que estas puntuaciones lo hacen parecer mejor de lo que es.</translation></message>
<message><source>Out-of-fold scores.</source><translation>Puntuaciones fuera de pliegue.</translation></message>
<message><source>Not labelled.</source><translation>Sin etiquetar.</translation></message>
<message><source>Save the report</source><translation>Guardar el informe</translation></message>
<message><source>Writing the report</source><translation>Generando el informe</translation></message>
<message><source>Explaining</source><translation>Explicando</translation></message>
<message><source>Table</source><translation>Tabla</translation></message>
<message><source>Claims</source><translation>Afirmaciones</translation></message>
<message><source>Transfer</source><translation>Transferencia</translation></message>
<message><source>sampled</source><translation>muestra</translation></message>
<message><source>paired</source><translation>pareada</translation></message>
<message><source>Table or figure</source><translation>Tabla o figura</translation></message>
<message><source>Save all to a folder…</source><translation>Guardar todo en carpeta…</translation></message>
<message><source>Choose what to run on the left, or open an experiment's file, and press Run.</source><translation>Elija a la izquierda qué ejecutar, o abra el archivo de un experimento, e inicie la ejecución.</translation></message>
<message><source>Save the tables and figures</source><translation>Guardar las tablas y figuras</translation></message>
<message><source>&amp;Undo</source><translation>Des&amp;hacer</translation></message>
<message><source>&amp;Redo</source><translation>&amp;Rehacer</translation></message>
<message><source>Confirm</source><translation>Confirmar</translation></message>
<message><source>Fix</source><translation>Corregir</translation></message>
<message><source>Reword</source><translation>Reescribir</translation></message>
<message><source>Unsure</source><translation>Dudoso</translation></message>
<message><source>Elsewhere</source><translation>Otra parte</translation></message>
<message><source>Comment</source><translation>Comentario</translation></message>
<message><source>Mark</source><translation>Marcar</translation></message>
<message><source>Edit</source><translation>Editar</translation></message>
<message><source>Sign off</source><translation>Firmar</translation></message>
<message><source>&amp;Decide</source><translation>&amp;Decidir</translation></message>
<message><source>&amp;Confirm: it is an error</source><translation>&amp;Confirmar: es un error</translation></message>
<message><source>&amp;Dismiss: the note supports it</source><translation>&amp;Descartar: la nota lo respalda</translation></message>
<message><source>&amp;Fix: take the note's value, or add its line</source><translation>Co&amp;rregir: tomar el valor de la nota o agregar su línea</translation></message>
<message><source>True, from &amp;elsewhere in the chart</source><translation>Cierto, según &amp;otra parte de la historia clínica</translation></message>
<message><source>&amp;Unsure</source><translation>D&amp;udoso</translation></message>
<message><source>Severity: %1</source><translation>Gravedad: %1</translation></message>
<message><source>Dismiss &amp;all open flags</source><translation>Descartar &amp;todas las alertas abiertas</translation></message>
<message><source>C&amp;lear the decision</source><translation>&amp;Borrar la decisión</translation></message>
<message><source>&amp;Words</source><translation>&amp;Palabras</translation></message>
<message><source>&amp;Mark the selected words as an error</source><translation>&amp;Marcar como error las palabras seleccionadas</translation></message>
<message><source>Choose the &amp;type</source><translation>Elegir el &amp;tipo</translation></message>
<message><source>Write a c&amp;omment</source><translation>Escribir un c&amp;omentario</translation></message>
<message><source>&amp;Replace the words</source><translation>&amp;Reemplazar las palabras</translation></message>
<message><source>Start a word earlier</source><translation>Empezar una palabra antes</translation></message>
<message><source>Start a word later</source><translation>Empezar una palabra después</translation></message>
<message><source>End a word earlier</source><translation>Terminar una palabra antes</translation></message>
<message><source>End a word later</source><translation>Terminar una palabra después</translation></message>
<message><source>Move &amp;both edges to the selection</source><translation>Llevar am&amp;bos límites a la selección</translation></message>
<message><source>&amp;Go to</source><translation>&amp;Ir a</translation></message>
<message><source>&amp;Next flag</source><translation>Alerta &amp;siguiente</translation></message>
<message><source>&amp;Previous flag</source><translation>Alerta &amp;anterior</translation></message>
<message><source>Next &amp;summary</source><translation>&amp;Resumen siguiente</translation></message>
<message><source>Previous s&amp;ummary</source><translation>Res&amp;umen anterior</translation></message>
<message><source>Next passage of the n&amp;ote</source><translation>&amp;Pasaje siguiente de la nota</translation></message>
<message><source>The &amp;list of medicines</source><translation>La &amp;lista de medicamentos</translation></message>
<message><source>S&amp;earch</source><translation>&amp;Buscar</translation></message>
<message><source>&amp;Edit the summary</source><translation>&amp;Editar el resumen</translation></message>
<message><source>Check the corrected summary &amp;again</source><translation>&amp;Volver a comprobar el resumen corregido</translation></message>
<message><source>&amp;Copy the corrected summary</source><translation>&amp;Copiar el resumen corregido</translation></message>
<message><source>Sa&amp;ve the corrected summary…</source><translation>G&amp;uardar el resumen corregido…</translation></message>
<message><source>Save a page &amp;for the author…</source><translation>&amp;Guardar una página para el autor…</translation></message>
<message><source>&amp;Sign off…</source><translation>&amp;Firmar…</translation></message>
<message><source>Re&amp;open</source><translation>Rea&amp;brir</translation></message>
<message><source>Date, ward and other ke&amp;ys…</source><translation>Fecha, servicio &amp;y otras claves…</translation></message>
<message><source>&amp;History…</source><translation>Hi&amp;storial…</translation></message>
<message><source>Change the reviewer's &amp;name…</source><translation>Cambiar el &amp;nombre del revisor…</translation></message>
<message><source>Hide colleagues' decisions, to review &amp;blind</source><translation>Ocu&amp;ltar las decisiones de los colegas, para revisar a ciegas</translation></message>
<message><source>&amp;Merge a colleague's copy…</source><translation>Co&amp;mbinar la copia de un colega…</translation></message>
<message><source>Agreemen&amp;t between reviewers…</source><translation>C&amp;oncordancia entre revisores…</translation></message>
<message><source>&amp;Learn from reviews…</source><translation>&amp;Aprender de las revisiones…</translation></message>
<message><source>List the &amp;keys</source><translation>Mostrar las &amp;teclas</translation></message>
<message><source>Arrows</source><translation>Flechas</translation></message>
<message><source>Go from word to word; with Shift, select</source><translation>Ir de palabra en palabra; con Mayús, seleccionar</translation></message>
<message><source>Enter, Esc</source><translation>Intro, Esc</translation></message>
<message><source>Leave a field, saving it or not</source><translation>Salir de un campo, guardándolo o no</translation></message>
<message><source>Done</source><translation>Listo</translation></message>
<message><source>You review from the account %1. Click to change the name that goes with it.</source><translation>Usted revisa desde la cuenta %1. Haga clic para cambiar el nombre asociado.</translation></message>
<message><source>An unflagged sentence is not thereby verified, and not all that a summary leaves out is found.</source><translation>Que una oración no tenga alerta no significa que esté verificada, y no se encuentra todo lo que un resumen omite.</translation></message>
<message><source>To the author: %1</source><translation>Al autor: %1</translation></message>
<message><source>It was returned to its author.</source><translation>Se devolvió a su autor.</translation></message>
<message><source>It is the approved text.</source><translation>Es el texto aprobado.</translation></message>
<message><source>It is a draft, which is not approved yet.</source><translation>Es un borrador, aún sin aprobar.</translation></message>
<message><source>Your name</source><translation>Su nombre</translation></message>
<message><source>Who is reviewing?</source><translation>¿Quién revisa?</translation></message>
<message><source>Each decision is saved with your account, %1, and with this name:</source><translation>Cada decisión se guarda con su cuenta, %1, y con este nombre:</translation></message>
<message><source>Under another name you count as another reviewer.</source><translation>Con otro nombre, usted cuenta como otro revisor.</translation></message>
<message><source>Date and keys of the selected letters: %1</source><translation>Fecha y claves de las cartas seleccionadas: %1</translation></message>
<message><source>Signed off %1. Z takes that back.</source><translation>Se firmó %1. Z lo deshace.</translation></message>
<message><source>Signed off %1, the last in this queue.</source><translation>Se firmó %1, el último de esta cola.</translation></message>
<message><source>Save a page for the author</source><translation>Guardar una página para el autor</translation></message>
<message><source>%1 (for the author)</source><translation>%1 (para el autor)</translation></message>
<message><source>The reviewers differ. Until that is settled, the words that they differ on stay as they were.</source><translation>Los revisores discrepan. Hasta que se resuelva, las palabras en las que discrepan quedan como estaban.</translation></message>
<message><source>This is the text that was signed off. Your own corrections join it when you sign off.</source><translation>Este es el texto que se firmó. Sus propias correcciones se incorporarán cuando usted firme.</translation></message>
<message><source>This text is not ready to send.</source><translation>Este texto no está listo para enviar.</translation></message>
<message><source>Copy all the same</source><translation>Copiar de todos modos</translation></message>
<message><source>Copied.</source><translation>Copiado.</translation></message>
<message><source>Save all the same</source><translation>Guardar de todos modos</translation></message>
<message><source>Save the corrected summary</source><translation>Guardar el resumen corregido</translation></message>
<message><source>Word (*.docx);;PDF (*.pdf);;Text (*.txt)</source><translation>Word (*.docx);;PDF (*.pdf);;Texto (*.txt)</translation></message>
<message><source>Export the history</source><translation>Exportar el historial</translation></message>
<message><source>Merging</source><translation>Combinando</translation></message>
<message><source>Lines of history added: %1, on %2 summaries.</source><translation>Líneas de historial agregadas: %1, en %2 resúmenes.</translation></message>
<message><source>Merge a colleague's copy</source><translation>Combinar la copia de un colega</translation></message>
<message><source>Merge %1?</source><translation>¿Combinar %1?</translation></message>
<message><source>Its decisions join this project's history for good, under their reviewers' names. Yours stay as they are.</source><translation>Las decisiones de esa copia se incorporan de forma definitiva al historial de este proyecto, con los nombres de sus revisores. Las de usted quedan como están.</translation></message>
<message><source>Merge</source><translation>Combinar</translation></message>
<message><source>Reading the reviews</source><translation>Leyendo las revisiones</translation></message>
<message><source>Learning</source><translation>Aprendiendo</translation></message>
<message><source>Scored with the new detector.</source><translation>Se puntuó con el nuevo detector.</translation></message>
<message><source>N goes to the next flag. The arrow keys go from word to word, and with Shift select words.</source><translation>N va a la alerta siguiente. Las flechas van de palabra en palabra y, con Mayús, seleccionan palabras.</translation></message>
<message><source>No summary to show. Change the search or the filter, or import some.</source><translation>No hay resúmenes que mostrar. Cambie la búsqueda o el filtro, o importe algunos.</translation></message>
<message><source>Not corrected: “%1”.</source><translation>Sin corregir: “%1”.</translation></message>
<message><source>Flags that you have not decided on are recorded as unsure: %1.</source><translation>Las alertas sobre las que no ha decidido se registran como dudosas: %1.</translation></message>
<message><source>A colleague has decided otherwise, so a third reviewer will have to settle it.</source><translation>Un colega ha decidido otra cosa, así que tendrá que resolverlo un tercer revisor.</translation></message>
<message><source>Then &amp;save the letter, or the page for its author</source><translation>Después, &amp;guardar la carta, o la página para su autor</translation></message>
<message><source>Sign off %1</source><translation>Firmar %1</translation></message>
<message><source>It is not fit to send yet.</source><translation>Aún no está lista para enviar.</translation></message>
<message><source>The final text</source><translation>El texto final</translation></message>
<message><source>Optional, for a letter that you return</source><translation>Opcional, para una carta que usted devuelva</translation></message>
<message><source>&amp;Message to the author</source><translation>&amp;Mensaje al autor</translation></message>
<message><source>Back to the letter</source><translation>Volver a la carta</translation></message>
<message><source>&amp;Return to the author</source><translation>&amp;Devolver al autor</translation></message>
<message><source>&amp;Countersign</source><translation>&amp;Refrendar</translation></message>
<message><source>&amp;Fit to send</source><translation>&amp;Lista para enviar</translation></message>
<message><source>The final text is as it was written.</source><translation>El texto final queda tal como se redactó.</translation></message>
<message><source>The final text. New words are underlined, and removed ones struck out.</source><translation>El texto final. Las palabras nuevas están subrayadas, y las eliminadas, tachadas.</translation></message>
<message><source>Try it</source><translation>Probar</translation></message>
<message><source>Twenty fictional letters, already checked. There is nothing to download.</source><translation>Veinte cartas ficticias, ya comprobadas. No hay nada que descargar.</translation></message>
<message><source>One letter</source><translation>Una carta</translation></message>
<message><source>Paste a summary and its notes, or drop their files. It need not be saved.</source><translation>Pegue un resumen y sus notas, o suelte aquí sus archivos. No es necesario guardarlo.</translation></message>
<message><source>A batch</source><translation>Un lote</translation></message>
<message><source>A folder of letters and notes, or a table of them, to review and to audit.</source><translation>Una carpeta o una tabla de cartas y notas, para revisar y auditar.</translation></message>
<message><source>Your text stays on this machine. The network is used only to fetch a model.</source><translation>Su texto no sale de este equipo. La red solo se usa para descargar un modelo.</translation></message>
<message><source>This interface is machine-translated.</source><translation>Esta interfaz es una traducción automática.</translation></message>
<message><source>Recent projects</source><translation>Proyectos recientes</translation></message>
<message><source>Clear the list</source><translation>Vaciar la lista</translation></message>
<message><source>Ward, author, month or sample</source><translation>Servicio, autor, mes o muestra</translation></message>
<message><source>Any date and keys</source><translation>Cualquier fecha y clave</translation></message>
<message><source>The arrow keys move from token to token. N goes to the next marked one.</source><translation>Las flechas van de token en token. N va al siguiente marcado.</translation></message>
<message><source>Colour the summary by a feature</source><translation>Colorear el resumen según un atributo</translation></message>
<message><source>Colour by a feature</source><translation>Colorear por atributo</translation></message>
<message><source>pale %1 to dark %2, by rank</source><translation>de %1 (claro) a %2 (oscuro), por rango</translation></message>
<message><source>Next of %1 summaries</source><translation>Siguiente de %1 resúmenes</translation></message>
<message><source>The plot picked %1 tokens in them.</source><translation>El gráfico seleccionó %1 tokens en ellos.</translation></message>
<message><source>Threshold</source><translation>Umbral</translation></message>
<message><source>Named thresholds</source><translation>Umbrales con nombre</translation></message>
<message><source>Custom</source><translation>Personalizado</translation></message>
<message><source>How much to flag</source><translation>Cantidad de alertas</translation></message>
<message><source>What share of errors this detector finds is not known</source><translation>No se sabe qué proporción de errores encuentra este detector</translation></message>
<message><source>All labelled pairs:  precision %1   recall %2   F1 %3</source><translation>Todos los pares etiquetados:  precisión %1   sensibilidad %2   F1 %3</translation></message>
<message><source>Over the tokens of all labelled documents. None is scored by a model that trained on it.</source><translation>Sobre los tokens de todos los documentos etiquetados. A ninguno lo puntúa un modelo que se haya entrenado con él.</translation></message>
<message><source>Margin (log-odds, before calibration)</source><translation>Margen (log-odds, antes de calibrar)</translation></message>
<message><source>Steps of the waterfall</source><translation>Pasos de la cascada</translation></message>
<message><source>By feature</source><translation>Por atributo</translation></message>
<message><source>By group</source><translation>Por grupo</translation></message>
<message><source>SHAP waterfall</source><translation>Cascada SHAP</translation></message>
<message><source>Token %1: white space</source><translation>Token %1: espacio en blanco</translation></message>
<message><source>Token %1: “%2”</source><translation>Token %1: “%2”</translation></message>
<message><source>The mean of %1 tokens: “%2”</source><translation>Media de %1 tokens: “%2”</translation></message>
<message><source>The mean of %1 tokens</source><translation>Media de %1 tokens</translation></message>
<message><source>score %1</source><translation>puntuación %1</translation></message>
<message><source>likely type: %1</source><translation>tipo probable: %1</translation></message>
<message><source>Margin, for score %1</source><translation>Margen, para la puntuación %1</translation></message>
<message><source>Outcome</source><translation>Resultado</translation></message>
<message><source>Strongest feature</source><translation>Atributo más fuerte</translation></message>
<message><source>Its SHAP</source><translation>Su SHAP</translation></message>
<message><source>Filter by text, document or feature</source><translation>Filtrar por texto, documento o atributo</translation></message>
<message><source>Any outcome</source><translation>Todo resultado</translation></message>
<message><source>The project's tokens</source><translation>Tokens del proyecto</translation></message>
<message><source>No token matches. Change the search or the filter.</source><translation>Ningún token coincide. Cambie la búsqueda o el filtro.</translation></message>
<message><source>Try the paper's four settings (slower)</source><translation>Probar los cuatro ajustes del artículo (más lento)</translation></message>
<message><source>Add the built-in corpus to my labels</source><translation>Agregar el corpus integrado a mis etiquetas</translation></message>
<message><source>Train a detector</source><translation>Entrenar un detector</translation></message>
<message><source>About 2,000 fictional pairs. They are probed once for each model, which can take an hour.</source><translation>Unos 2000 pares ficticios. Se sondean una vez por modelo, lo que puede tardar una hora.</translation></message>
<message><source>%1 (%2 features)</source><translation>%1 (%2 atributos)</translation></message>
<message><source>Build on the built-in detector</source><translation>Partir del detector integrado</translation></message>
<message><source>Classifier</source><translation>Clasificador</translation></message>
<message><source>Each labelled document will be scored by a model that did not train on it.</source><translation>Cada documento etiquetado será puntuado por un modelo que no se entrenó con él.</translation></message>
<message><source>Vocabularies</source><translation>Vocabularios</translation></message>
<message><source>The built-in lexicon</source><translation>El léxico integrado</translation></message>
<message><source>%1 (%2 terms)</source><translation>%1 (%2 términos)</translation></message>
<message><source>A synonym of a word in the source counts as found there. Add UMLS (MRCONSO.RRF), MedDRA (llt.asc), an OBO or TSV file, or entities that scispaCy tagged. A vocabulary is kept in the project, and the pairs are scored again with it.</source><translation>Un sinónimo de una palabra de la fuente cuenta como encontrado en ella. Agregue UMLS (MRCONSO.RRF), MedDRA (llt.asc), un archivo OBO o TSV, o entidades etiquetadas por scispaCy. El vocabulario se guarda en el proyecto, y los pares se vuelven a puntuar con él.</translation></message>
<message><source>Add…</source><translation>Agregar…</translation></message>
<message><source>Add a vocabulary</source><translation>Agregar un vocabulario</translation></message>
<message><source>Vocabularies (*.RRF *.asc *.obo *.tsv *.jsonl)</source><translation>Vocabularios (*.RRF *.asc *.obo *.tsv *.jsonl)</translation></message>
<message><source>Edit either text, and score it. The project's pair stays as it is.</source><translation>Edite cualquiera de los dos textos y puntúelo. El par del proyecto queda como está.</translation></message>
<message><source>What if: %1</source><translation>Qué pasaría si: %1</translation></message>
<message><source>Scores</source><translation>Puntuaciones</translation></message>
<message><source>a click on a heading sorts</source><translation>un clic en un encabezado ordena</translation></message>
<message><source>Score (Ctrl+Enter)</source><translation>Puntuar (Ctrl+Intro)</translation></message>
<message><source>Save as a twin…</source><translation>Guardar como gemelo…</translation></message>
<message><source>Edited, and not scored yet.</source><translation>Editado y aún sin puntuar.</translation></message>
<message><source>The detector's flags, without conflicts: %1 before, %2 after. The threshold is %3.</source><translation>Alertas del detector, sin los conflictos: %1 antes, %2 después. El umbral es %3.</translation></message>
<message><source>“%1”: %2 before, %3 after.</source><translation>“%1”: %2 antes, %3 después.</translation></message>
<message><source>Tick the labelled words that are still unsupported. All other words of the twin count as supported.</source><translation>Marque las palabras etiquetadas que siguen sin respaldo. Todas las demás palabras del gemelo cuentan como respaldadas.</translation></message>
<message><source>The pair has no labels, and nor will its twin.</source><translation>El par no tiene etiquetas, y su gemelo tampoco las tendrá.</translation></message>
<message><source>Save as a twin</source><translation>Guardar como gemelo</translation></message>
<message><source>Stopping…</source><translation>Deteniendo…</translation></message>
</context><context><name>core</name>
<message><source>%1: not known, since no source has a letter from both that is counted this way.</source><translation>%1: se desconoce, ya que ninguna fuente tiene una carta de ambos que se cuente de este modo.</translation></message>
<message><source>That is too little to judge by.</source><translation>Es demasiado poco para juzgar.</translation></message>
<message><source>%1 has fewer.</source><translation>%1 tiene menos.</translation></message>
<message><source>%1, %2 minus %3: %4. Shared sources: %5. %6</source><translation>%1, %2 menos %3: %4. Fuentes comunes: %5. %6</translation></message>
<message><source>%1 (%2 to %3)</source><translation>%1 (%2 a %3)</translation></message>
<message><source>Counted in every letter. Signed off: %1. With imported labels: %2.</source><translation>Contados en todas las cartas. Firmadas: %1. Con etiquetas importadas: %2.</translation></message>
<message><source>Estimated for %1 of the %2 letters, from a sample. Letters counted: %3.</source><translation>Estimados para %1 de las %2 cartas, a partir de una muestra. Cartas contadas: %3.</translation></message>
<message><source>Counted in %1 of the %2 letters, and true of those only: they are no finished sample.</source><translation>Contados en %1 de las %2 cartas, y válidos solo para ellas: no son una muestra completada.</translation></message>
<message><source>No letter is signed off or labelled yet.</source><translation>Aún no hay ninguna carta firmada ni etiquetada.</translation></message>
<message><source>No letter is checked yet.</source><translation>Aún no se ha comprobado ninguna carta.</translation></message>
<message><source>The detector's guess for %1 of the %2 letters. It misses errors and raises false alarms, which the range does not allow for.</source><translation>La estimación del detector para %1 de las %2 cartas. Pasa por alto errores y da falsas alarmas, algo que el rango no tiene en cuenta.</translation></message>
<message><source>None is drawn. A sample gives a fair rate without reviewing every letter.</source><translation>No se ha sorteado ninguna. Una muestra da una tasa sin sesgo sin revisar todas las cartas.</translation></message>
<message><source>Signed off: %1 of the %2 letters drawn. A sample counts once all its letters are.</source><translation>Firmadas: %1 de las %2 cartas sorteadas. Una muestra cuenta cuando lo están todas sus cartas.</translation></message>
<message><source>All letters drawn are signed off: %1.</source><translation>Todas las cartas sorteadas están firmadas: %1.</translation></message>
<message><source>Errors are counted in each letter as it was written, before any correction. In brackets is the 95% interval, given where the letters are of five sources or more.</source><translation>Los errores se cuentan en cada carta tal como se redactó, antes de cualquier corrección. Entre paréntesis figura el intervalo del 95%, que se indica cuando las cartas son de cinco fuentes o más.</translation></message>
<message><source>Fit to send: %1. Returned to the author: %2. Findings left unsure, which are not counted: %3.</source><translation>Listas para enviar: %1. Devueltas al autor: %2. Hallazgos que quedaron dudosos y no se cuentan: %3.</translation></message>
<message><source>Imported labels have no severity, and mark no omissions.</source><translation>Las etiquetas importadas no tienen gravedad ni marcan omisiones.</translation></message>
<message><source>Letters in no month, because their date is missing or could be read in two ways: %1.</source><translation>Cartas sin mes, porque su fecha falta o puede leerse de dos maneras: %1.</translation></message>
<message><source>Letters that are deleted, and still counted: %1.</source><translation>Cartas eliminadas que se siguen contando: %1.</translation></message>
<message><source>Confirmed errors a letter</source><translation>Errores confirmados por carta</translation></message>
<message><source>Expected errors a letter</source><translation>Errores esperados por carta</translation></message>
<message><source>Left out</source><translation>Omitido</translation></message>
<message><source>Another kind, or none given</source><translation>Otra clase, o sin indicar</translation></message>
<message><source>A simulation needs more labelled or signed-off letters than the sample has. There are %1.</source><translation>Una simulación necesita más cartas etiquetadas o firmadas de las que tiene la muestra. Hay %1.</translation></message>
<message><source>Cannot run %1: %2.</source><translation>No se puede ejecutar %1: %2.</translation></message>
<message><source>OpenSSL could not compute a checksum</source><translation>OpenSSL no pudo calcular una suma de comprobación</translation></message>
<message><source>%1: cannot write the file: %2</source><translation>%1: no se puede escribir el archivo: %2</translation></message>
<message><source>%1: this is a folder, not a file</source><translation>%1: es una carpeta, no un archivo</translation></message>
<message><source>%1: cannot read the file: %2</source><translation>%1: no se puede leer el archivo: %2</translation></message>
<message><source>%1: cannot create the folder: %2</source><translation>%1: no se puede crear la carpeta: %2</translation></message>
<message><source>Out of memory. What was saved before is intact. Close other programs and try again.</source><translation>Memoria insuficiente. Lo guardado antes está intacto. Cierre otros programas y vuelva a intentarlo.</translation></message>
<message><source>%1: %2 of %3</source><translation>%1: %2 de %3</translation></message>
<message><source>%1 s</source><translation>%1 s</translation></message>
<message><source>%1 min</source><translation>%1 min</translation></message>
<message><source>%1 h</source><translation>%1 h</translation></message>
<message><source>Learning</source><translation>Aprendiendo</translation></message>
<message><source>Logistic regression</source><translation>Regresión logística</translation></message>
<message><source>Unknown classifier "%1".</source><translation>Clasificador desconocido: "%1".</translation></message>
<message><source>Setting up CatBoost</source><translation>Instalando CatBoost</translation></message>
<message><source>Setting up CatBoost needs Python 3 with its venv module, and a package index. %1 failed: %2</source><translation>Para instalar CatBoost se necesita Python 3 con su módulo venv, y un índice de paquetes. %1 falló: %2</translation></message>
<message><source>CatBoost trains in a Python helper, which is not set up. `revprobe-cli setup-catboost` downloads it, or REVPROBE_CATBOOST_PYTHON names a Python that has it.</source><translation>CatBoost se entrena en un programa auxiliar de Python, que no está instalado. Descárguelo con `revprobe-cli setup-catboost`, o indique en REVPROBE_CATBOOST_PYTHON un Python que lo tenga.</translation></message>
<message><source>Setting up CatBoost is a download, and --offline or HF_HUB_OFFLINE is set.</source><translation>Instalar CatBoost requiere una descarga, y está activo --offline o HF_HUB_OFFLINE.</translation></message>
<message><source>The CatBoost helper (%1) failed: %2</source><translation>El programa auxiliar de CatBoost (%1) falló: %2</translation></message>
<message><source>LightGBM failed: %1</source><translation>LightGBM falló: %1</translation></message>
<message><source>the weights do not fit the features</source><translation>los pesos no concuerdan con los atributos</translation></message>
<message><source>XGBoost failed: %1</source><translation>XGBoost falló: %1</translation></message>
<message><source>its structure is broken</source><translation>su estructura no es válida</translation></message>
<message><source>a part of it is missing</source><translation>le falta una parte</translation></message>
<message><source>%1: not a RevProbe detector.</source><translation>%1: no es un detector de RevProbe.</translation></message>
<message><source>%1: the detector is from a newer RevProbe (format %2; this one reads up to %3). Update RevProbe.</source><translation>%1: el detector es de un RevProbe más reciente (formato %2; este lee hasta el %3). Actualice RevProbe.</translation></message>
<message><source>%1: the detector is damaged: its checksum does not match. Copy it again.</source><translation>%1: el detector está dañado: su suma de comprobación no coincide. Vuelva a copiarlo.</translation></message>
<message><source>%1: the detector is damaged: %2.</source><translation>%1: el detector está dañado: %2.</translation></message>
<message><source>%1: the detector is damaged: a part of it is missing.</source><translation>%1: el detector está dañado: le falta una parte.</translation></message>
<message><source>A summary's hidden states were not kept. Probe it again.</source><translation>No se conservaron los estados ocultos de un resumen. Vuelva a sondearlo.</translation></message>
<message><source>Training needs labelled spans in the summaries of at least 2 different sources, and has them in %1. Import more labelled pairs.</source><translation>El entrenamiento necesita fragmentos etiquetados en los resúmenes de al menos 2 fuentes distintas, y los tiene en %1. Importe más pares etiquetados.</translation></message>
<message><source>No note</source><translation>Sin nota</translation></message>
<message><source>Not English</source><translation>No es inglés</translation></message>
<message><source>Other patient?</source><translation>¿Otro paciente?</translation></message>
<message><source>Unrelated?</source><translation>¿Sin relación?</translation></message>
<message><source>Swapped?</source><translation>¿Invertidos?</translation></message>
<message><source>The note is empty, or only a placeholder or headings, so there is nothing to compare the summary with.</source><translation>La nota está vacía, o solo tiene un texto de relleno o encabezados, así que no hay nada con qué comparar el resumen.</translation></message>
<message><source>The note or the summary is not in English, the only language that RevProbe can check.</source><translation>La nota o el resumen no está en inglés, el único idioma que RevProbe puede comprobar.</translation></message>
<message><source>The note may be another patient's: a name, a record number or a date of birth differs between the two.</source><translation>La nota puede ser de otro paciente: un nombre, un número de historia clínica o una fecha de nacimiento difiere entre los dos textos.</translation></message>
<message><source>The note and the summary have almost nothing in common. Make sure that they belong together.</source><translation>La nota y el resumen no tienen casi nada en común. Asegúrese de que se corresponden.</translation></message>
<message><source>The note and the summary may have been swapped. Make sure that each is on its own side.</source><translation>Puede que la nota y el resumen estén invertidos. Asegúrese de que cada uno está en su lado.</translation></message>
<message><source>Unsupported condition</source><translation>Afección sin respaldo</translation></message>
<message><source>condition</source><translation>afección</translation></message>
<message><source>Unsupported procedure</source><translation>Procedimiento sin respaldo</translation></message>
<message><source>procedure</source><translation>procedimiento</translation></message>
<message><source>Unsupported medication</source><translation>Medicación sin respaldo</translation></message>
<message><source>medication</source><translation>medicación</translation></message>
<message><source>Unsupported time</source><translation>Dato temporal sin respaldo</translation></message>
<message><source>time</source><translation>tiempo</translation></message>
<message><source>Unsupported location</source><translation>Ubicación sin respaldo</translation></message>
<message><source>location</source><translation>ubicación</translation></message>
<message><source>Unsupported number</source><translation>Número sin respaldo</translation></message>
<message><source>number</source><translation>número</translation></message>
<message><source>Unsupported name</source><translation>Nombre sin respaldo</translation></message>
<message><source>name</source><translation>nombre</translation></message>
<message><source>Unsupported word</source><translation>Palabra sin respaldo</translation></message>
<message><source>wording</source><translation>redacción</translation></message>
<message><source>Unsupported, other</source><translation>Sin respaldo, otro</translation></message>
<message><source>other</source><translation>otro</translation></message>
<message><source>Contradicted fact</source><translation>Hecho contradicho</translation></message>
<message><source>contradicted</source><translation>contradicho</translation></message>
<message><source>Incorrect fact</source><translation>Hecho incorrecto</translation></message>
<message><source>incorrect</source><translation>incorrecto</translation></message>
<message><source>Struck or deleted text was left out.</source><translation>Se omitió texto tachado o eliminado.</translation></message>
<message><source>Hidden text was left out.</source><translation>Se omitió texto oculto.</translation></message>
<message><source>Comments in the margin were left out.</source><translation>Se omitieron los comentarios al margen.</translation></message>
<message><source>A picture or a drawing was not read.</source><translation>No se leyó una imagen o un dibujo.</translation></message>
<message><source>A symbol was not understood, and is shown as a question mark.</source><translation>No se entendió un símbolo, que se muestra como signo de interrogación.</translation></message>
<message><source>An inserted or linked part was not read.</source><translation>No se leyó una parte insertada o vinculada.</translation></message>
<message><source>An equation was read as one line.</source><translation>Una ecuación se leyó como una sola línea.</translation></message>
<message><source>Page %1 has no text, as in a scan, and was not read.</source><translation>La página %1 no tiene texto, como un escaneo, y no se leyó.</translation></message>
<message><source>The text was recognised from a scan, and may have wrong letters or digits.</source><translation>El texto se reconoció de un escaneo y puede tener letras o cifras erróneas.</translation></message>
<message><source>Some text of page %1 could not be read, or runs off the page.</source><translation>Parte del texto de la página %1 no se pudo leer o se sale de la página.</translation></message>
<message><source>Only two sections of the document were taken. Left out: %1.</source><translation>Solo se tomaron dos secciones del documento. Se omitió: %1.</translation></message>
<message><source>The cell held %1, of which the text was taken.</source><translation>La celda contenía %1, del que se tomó el texto.</translation></message>
<message><source>The cell holds %1, which was kept because the labels point into it.</source><translation>La celda contiene %1, que se conservó porque las etiquetas apuntan a él.</translation></message>
<message><source>The cell has 32,767 characters, which is where Excel cuts a text.</source><translation>La celda tiene 32 767 caracteres, que es donde Excel corta un texto.</translation></message>
<message><source>The row is hidden in the workbook.</source><translation>La fila está oculta en el libro.</translation></message>
<message><source>A document was not read: %1.</source><translation>No se leyó un documento: %1.</translation></message>
<message><source>The order of the notes is unclear from their dates. One that stands later counts as newer.</source><translation>Las fechas no aclaran el orden de las notas. La que aparece después cuenta como más reciente.</translation></message>
<message><source>The document's status is “%1”.</source><translation>El estado del documento es «%1».</translation></message>
<message><source>The bundle is one page of several, so notes may be missing.</source><translation>El paquete es una página de varias, así que pueden faltar notas.</translation></message>
<message><source>A label outside the summary was passed over.</source><translation>Se pasó por alto una etiqueta fuera del resumen.</translation></message>
<message><source>New medicine</source><translation>Medicamento nuevo</translation></message>
<message><source>Changed medicine</source><translation>Medicamento modificado</translation></message>
<message><source>Stopped medicine</source><translation>Medicamento suspendido</translation></message>
<message><source>Allergy</source><translation>Alergia</translation></message>
<message><source>Follow-up</source><translation>Seguimiento</translation></message>
<message><source>Pending result</source><translation>Resultado pendiente</translation></message>
<message><source>Low</source><translation>Baja</translation></message>
<message><source>Medium</source><translation>Media</translation></message>
<message><source>High</source><translation>Alta</translation></message>
<message><source>The built-in detector needs revision %1 of the model %2, and the pairs were probed with another. Probe with that revision.</source><translation>El detector integrado necesita la revisión %1 del modelo %2, y los pares se sondearon con otra. Sondee con la revisión indicada.</translation></message>
<message><source>There is no detector for the model %1 yet. Train one on the built-in corpus (`revprobe-cli build-detector --model %1`) or on labelled pairs, or score with a detector file.</source><translation>Aún no hay un detector para el modelo %1. Entrene uno con el corpus integrado (`revprobe-cli build-detector --model %1`) o con pares etiquetados, o puntúe con un archivo de detector.</translation></message>
<message><source>%1 is for tests and small machines. With %2 flags a summary it found %3 of the errors in held-out fictional pairs, where the default model found %4.</source><translation>%1 es para pruebas y equipos pequeños. Con %2 alertas por resumen encontró el %3 de los errores en pares ficticios reservados, donde el modelo predeterminado encontró el %4.</translation></message>
<message><source>Out of fold</source><translation>Fuera de pliegue</translation></message>
<message><source>Held-out results</source><translation>Resultados en datos reservados</translation></message>
<message><source>An error is a labelled span, and is found when a flag overlaps it. Twin AUROC tells whether the detector reads the source: one that ignores it gets 0.5. Twins count towards nothing else. Out-of-fold figures are a little optimistic, since the thresholds were chosen on them and a grounded detector's two stages share their folds.</source><translation>Un error es un fragmento etiquetado, y se considera encontrado cuando una alerta se superpone con él. El AUROC de gemelos indica si el detector lee la fuente: uno que la ignora obtiene 0.5. Los gemelos no cuentan para nada más. Las cifras fuera de pliegue son algo optimistas, ya que los umbrales se eligieron con ellas y las dos etapas de un detector grounded comparten sus pliegues.</translation></message>
<message><source>Summaries</source><translation>Resúmenes</translation></message>
<message><source>Of those, labelled by a review and not as imported</source><translation>De ellos, etiquetados por una revisión y no según la importación</translation></message>
<message><source>Errors</source><translation>Errores</translation></message>
<message><source>Token AUPRC</source><translation>AUPRC por token</translation></message>
<message><source>Share of labelled tokens, which is chance</source><translation>Proporción de tokens etiquetados, que equivale al azar</translation></message>
<message><source>Mean score, which should match it</source><translation>Puntuación media, que debería coincidir con ella</translation></message>
<message><source>Twin AUROC</source><translation>AUROC de gemelos</translation></message>
<message><source>Errors found with 1 flag a summary</source><translation>Errores encontrados con 1 alerta por resumen</translation></message>
<message><source>Errors found with %1 flags a summary</source><translation>Errores encontrados con %1 alertas por resumen</translation></message>
<message><source>Found errors whose type is named rightly</source><translation>Errores encontrados cuyo tipo se indica correctamente</translation></message>
<message><source>The same by guessing the commonest type</source><translation>Lo mismo, suponiendo siempre el tipo más común</translation></message>
<message><source>Thresholds</source><translation>Umbrales</translation></message>
<message><source>They were chosen on out-of-fold scores of the training pairs. Precision and recall count tokens.</source><translation>Se eligieron con las puntuaciones fuera de pliegue de los pares de entrenamiento. La precisión y la sensibilidad se calculan por token.</translation></message>
<message><source>Threshold</source><translation>Umbral</translation></message>
<message><source>Pairs</source><translation>Pares</translation></message>
<message><source>Precision</source><translation>Precisión</translation></message>
<message><source>Recall</source><translation>Sensibilidad</translation></message>
<message><source>Errors found</source><translation>Errores encontrados</translation></message>
<message><source>Flags right</source><translation>Alertas correctas</translation></message>
<message><source>Flags a summary</source><translation>Alertas/resumen</translation></message>
<message><source>Errors found, by type</source><translation>Errores encontrados, por tipo</translation></message>
<message><source>At the balanced threshold.</source><translation>Con el umbral equilibrado.</translation></message>
<message><source>%1 of %2</source><translation>%1 de %2</translation></message>
<message><source>Training data</source><translation>Datos de entrenamiento</translation></message>
<message><source>%1 labelled pairs. Out of fold, token AUPRC was %2, where chance is %3.</source><translation>%1 pares etiquetados. Fuera de pliegue, el AUPRC por token fue %2, frente a %3 por azar.</translation></message>
<message><source>%1 pairs with %2 labelled errors. %3 of the pairs are twins: a summary again, under a source that was edited to support it.</source><translation>%1 pares con %2 errores etiquetados. De los pares, %3 son gemelos: un resumen repetido, con una fuente editada para respaldarlo.</translation></message>
<message><source>%1 are from RevProbe's corpus: fictional English notes and summaries, model-written and model-labelled. No clinician has checked them.</source><translation>%1 proceden del corpus de RevProbe: notas y resúmenes ficticios en inglés, escritos y etiquetados por modelos. Ningún profesional clínico los ha comprobado.</translation></message>
<message><source>%1 are from elsewhere. %2</source><translation>%1 proceden de otra fuente. %2</translation></message>
<message><source>%1 of the pairs are from RevProbe's fictional, model-labelled corpus.</source><translation>De los pares, %1 proceden del corpus de RevProbe, ficticio y etiquetado por un modelo.</translation></message>
<message><source>They count in the thresholds and the out-of-fold results too.</source><translation>También cuentan en los umbrales y en los resultados fuera de pliegue.</translation></message>
<message><source>The thresholds and the out-of-fold results come from the other pairs alone.</source><translation>Los umbrales y los resultados fuera de pliegue proceden solo de los demás pares.</translation></message>
<message><source>Out of fold, it found the smallest share of these errors: %1; %2; %3.</source><translation>Fuera de pliegue, estos son los errores que encontró en menor proporción: %1; %2; %3.</translation></message>
<message><source>What it misses</source><translation>Lo que no detecta</translation></message>
<message><source>The detector scores only what the summary says; omissions come from comparing facts. It knows only the source, so a true statement from elsewhere in the chart is flagged like an invented one. It is for English text.</source><translation>El detector solo puntúa lo que dice el resumen; las omisiones proceden de comparar hechos. Solo conoce la fuente, de modo que una afirmación cierta tomada de otra parte de la historia clínica genera una alerta igual que una inventada. Es para texto en inglés.</translation></message>
<message><source>Its scores were too low on %1: the balanced threshold found %2 of the errors there, and “%3” found %4.</source><translation>Sus puntuaciones fueron demasiado bajas en %1: el umbral equilibrado encontró allí el %2 de los errores, y “%3” encontró el %4.</translation></message>
<message><source>What it is</source><translation>Qué es</translation></message>
<message><source>A reviewing aid. It is not validated on real patients' notes, and an unflagged word is not thereby verified.</source><translation>Una ayuda para la revisión. No está validado con notas de pacientes reales, y que una palabra no tenga alerta no significa que esté verificada.</translation></message>
<message><source>It scores the %1 features of %2, and was trained at precision %3.</source><translation>Puntúa los atributos %1 de %2, y se entrenó con precisión %3.</translation></message>
<message><source>A second model, %1, reads each sentence beside the passages that bear on it.</source><translation>Un segundo modelo, %1, lee cada frase junto a los pasajes que le atañen.</translation></message>
<message><source>Detector alone, in fictional pairs</source><translation>Solo el detector, en pares ficticios</translation></message>
<message><source>Detector alone, on letters that were new to it</source><translation>Solo el detector, en cartas que eran nuevas para él</translation></message>
<message><source>%1: %2 of errors found</source><translation>%1: %2 de errores encontrados</translation></message>
<message><source>%1: %2 of errors found, %3 of flags right</source><translation>%1: %2 de errores encontrados, %3 de alertas correctas</translation></message>
<message><source>Harmful errors and omissions found</source><translation>Errores y omisiones perjudiciales encontrados</translation></message>
<message><source>In fictional, model-labelled letters with one planted error or omission each, whose writers saw no rule. Comparing facts needs no detector. The last column adds the default detector at its own threshold.</source><translation>En cartas ficticias etiquetadas por un modelo, cada una con un error u omisión introducido a propósito, cuyos autores no vieron ninguna regla. Comparar hechos no requiere detector. La última columna agrega el detector predeterminado con su propio umbral.</translation></message>
<message><source>Letters</source><translation>Cartas</translation></message>
<message><source>By comparing facts</source><translation>Comparando hechos</translation></message>
<message><source>With the default detector</source><translation>Con el detector predeterminado</translation></message>
<message><source>The language model found little support for this in the note.</source><translation>El modelo de lenguaje encontró poco respaldo para esto en la nota.</translation></message>
<message><source>There is no single cause. Read these words against the note.</source><translation>No hay una causa única. Coteje estas palabras con la nota.</translation></message>
<message><source>A score is not a number</source><translation>Una puntuación no es un número</translation></message>
<message><source>Cannot split the documents into %1 folds</source><translation>No se pueden dividir los documentos en %1 pliegues</translation></message>
<message><source>%1 folds need at least %1 groups of documents with different sources; found %2</source><translation>%1 pliegues necesitan al menos %1 grupos de documentos con fuentes distintas; hay %2</translation></message>
<message><source>Few false alarms</source><translation>Pocas falsas alarmas</translation></message>
<message><source>Balanced</source><translation>Equilibrado</translation></message>
<message><source>Miss little</source><translation>Pocos sin detectar</translation></message>
<message><source>A column of your own</source><translation>Una columna propia</translation></message>
<message><source>%1, with the token masked</source><translation>%1, con el token enmascarado</translation></message>
<message><source>Unknown feature "%1".</source><translation>Atributo desconocido: "%1".</translation></message>
<message><source>Probing</source><translation>Sondeando</translation></message>
<message><source>tokenizer.json has more tokens than the model's %1: it belongs to another model.</source><translation>tokenizer.json tiene más tokens que los %1 del modelo: pertenece a otro modelo.</translation></message>
<message><source>tokenizer.json has no tokens for plain English text.</source><translation>tokenizer.json no tiene tokens para texto corriente en inglés.</translation></message>
<message><source>the model's tokenizer finds no token in the summary</source><translation>el tokenizador del modelo no encuentra ningún token en el resumen</translation></message>
<message><source>the summary's %1 tokens leave no room for the source in the model's context of %2</source><translation>los %1 tokens del resumen no dejan espacio para la fuente en el contexto del modelo, que es de %2</translation></message>
<message><source>it needs %1 of memory beside the model, and %2 is left. A lower memory limit holds less of the model, and so leaves more</source><translation>necesita %1 de memoria además del modelo, y quedan %2. Con un límite de memoria más bajo se carga una parte menor del modelo y queda más libre</translation></message>
<message><source>The model gave numbers that are not finite. Its weights may be damaged.</source><translation>El modelo dio números no finitos. Sus pesos pueden estar dañados.</translation></message>
<message><source>Unknown evidence source "%1". A newer RevProbe may know it.</source><translation>Fuente de evidencia desconocida: "%1". Puede que un RevProbe más reciente la conozca.</translation></message>
<message><source>The evidence source "%1" measured "%2", which is another's feature.</source><translation>La fuente de evidencia "%1" midió "%2", que es un atributo de otra.</translation></message>
<message><source>Unknown feature set "%1".</source><translation>Conjunto de atributos desconocido: "%1".</translation></message>
<message><source>%1, averaged over the word</source><translation>%1, en promedio en la palabra</translation></message>
<message><source>%1, averaged over the 3 tokens before the word</source><translation>%1, en promedio en los 3 tokens anteriores a la palabra</translation></message>
<message><source>%1, averaged over the 3 tokens after the word</source><translation>%1, en promedio en los 3 tokens posteriores a la palabra</translation></message>
<message><source>%1, averaged over 11 tokens</source><translation>%1, en promedio en 11 tokens</translation></message>
<message><source>%1, averaged over the sentence</source><translation>%1, en promedio en la oración</translation></message>
<message><source>%1, at its highest in the 3 tokens before the word</source><translation>%1, en su máximo en los 3 tokens anteriores a la palabra</translation></message>
<message><source>%1, at its highest in the 3 tokens after the word</source><translation>%1, en su máximo en los 3 tokens posteriores a la palabra</translation></message>
<message><source>%1, at its highest in the sentence</source><translation>%1, en su máximo en la oración</translation></message>
<message><source>Differs</source><translation>Difiere</translation></message>
<message><source>Only in the letter</source><translation>Solo en la carta</translation></message>
<message><source>Could not be read</source><translation>No se pudo leer</translation></message>
<message><source>Only in the note</source><translation>Solo en la nota</translation></message>
<message><source>Agrees</source><translation>Coincide</translation></message>
<message><source>of the task's %1 annotations, the last was taken</source><translation>de las %1 anotaciones de la tarea, se tomó la última</translation></message>
<message><source>label %1 of the .ann file has no start and end</source><translation>la etiqueta %1 del archivo .ann no tiene inicio y fin</translation></message>
<message><source>%1 is longer than the limit of %2 MB</source><translation>%1 supera el límite de %2 MB</translation></message>
<message><source>the source</source><translation>la fuente</translation></message>
<message><source>the summary</source><translation>el resumen</translation></message>
<message><source>the row has more than the limit of %1 cells</source><translation>la fila supera el límite de %1 celdas</translation></message>
<message><source>a cell's quotation marks do not pair up. One within a cell must be doubled</source><translation>las comillas de una celda no están emparejadas. Las que van dentro de una celda deben duplicarse</translation></message>
<message><source>Text</source><translation>Texto</translation></message>
<message><source>the text is in a Markdown code fence. Delete the lines of three backticks</source><translation>el texto está en un bloque de código Markdown. Borre las líneas de tres acentos graves</translation></message>
<message><source>unknown format: not JSON, XML or a note with the usual headings, and %1</source><translation>formato desconocido: no es JSON, XML ni una nota con los encabezados habituales, y %1</translation></message>
<message><source>the XML refers to a character that does not exist</source><translation>el XML hace referencia a un carácter que no existe</translation></message>
<message><source>a document that was cancelled or entered in error is left out</source><translation>se omite un documento cancelado o registrado por error</translation></message>
<message><source>it unpacks to more than the limit of %1 MB</source><translation>al descomprimirse supera el límite de %1 MB</translation></message>
<message><source>a picture. RevProbe does not recognise text in one</source><translation>una imagen. RevProbe no reconoce texto en imágenes</translation></message>
<message><source>an archive. Unpack it, and import the folder</source><translation>un archivo comprimido. Descomprímalo e importe la carpeta</translation></message>
<message><source>an old .doc or .xls file, or an Office file with a password. Save it as .docx or .xlsx, without a password</source><translation>un .doc o .xls antiguo, o un archivo de Office con contraseña. Guárdelo como .docx o .xlsx, sin contraseña</translation></message>
<message><source>an OpenDocument file. Save it as .docx or .xlsx</source><translation>un archivo OpenDocument. Guárdelo como .docx o .xlsx</translation></message>
<message><source>a DICOM file. Export its report as PDF</source><translation>un archivo DICOM. Exporte su informe como PDF</translation></message>
<message><source>a Parquet table. Save it as CSV or JSONL</source><translation>una tabla Parquet. Guárdela como CSV o JSONL</translation></message>
<message><source>an SQLite database. If it is a RevProbe project, open it</source><translation>una base de datos SQLite. Si es un proyecto de RevProbe, ábralo</translation></message>
<message><source>an e-mail or a web archive. Save the letter as PDF or HTML</source><translation>un correo o un archivo web. Guarde la carta como PDF o HTML</translation></message>
<message><source>this is %1</source><translation>esto es %1</translation></message>
<message><source>the HTML is nested too deeply, or is not in the encoding that it declares</source><translation>el HTML está demasiado anidado o no usa la codificación que declara</translation></message>
<message><source>the Markdown cannot be read</source><translation>no se puede leer el Markdown</translation></message>
<message><source>the narrative is not well-formed XML</source><translation>el texto narrativo no es XML bien formado</translation></message>
<message><source>the PDF is locked with a password. Save a copy without one</source><translation>el PDF está protegido con contraseña. Guarde una copia sin ella</translation></message>
<message><source>the PDF is cut short or damaged</source><translation>el PDF está incompleto o dañado</translation></message>
<message><source>the PDF has no text, only pictures, as a scan has. Export it again from the program that wrote it</source><translation>el PDF no tiene texto, solo imágenes, como un escaneo. Expórtelo de nuevo desde el programa que lo creó</translation></message>
<message><source>the PDF has more than the limit of %1 pages</source><translation>el PDF supera el límite de %1 páginas</translation></message>
<message><source>the RTF is in an unknown code page</source><translation>el RTF usa una página de códigos desconocida</translation></message>
<message><source>an attachment is not base64</source><translation>un adjunto no está en base64</translation></message>
<message><source>%1: files that are no documents, and were ignored: %2 (%3).</source><translation>%1: archivos que no son documentos y se ignoraron: %2 (%3).</translation></message>
<message><source>%1: the folder has no document, such as a .txt, .docx or .pdf file. Import a table or a JSON file by its own name.</source><translation>%1: la carpeta no tiene ningún documento, como un .txt, .docx o .pdf. Importe una tabla o un archivo JSON por su propio nombre.</translation></message>
<message><source>Folder</source><translation>Carpeta</translation></message>
<message><source>%1: the file's name is not UTF-8. Rename it.</source><translation>%1: el nombre del archivo no está en UTF-8. Cámbielo.</translation></message>
<message><source>the key "%1" is missing or null</source><translation>la clave "%1" falta o es null</translation></message>
<message><source>broken JSON: the record is not complete</source><translation>JSON mal formado: el registro está incompleto</translation></message>
<message><source>broken JSON at column %1: write null for NaN or Infinity</source><translation>JSON mal formado en la columna %1: escriba null en lugar de NaN o Infinity</translation></message>
<message><source>broken JSON at column %1</source><translation>JSON mal formado en la columna %1</translation></message>
<message><source>expected a JSON object</source><translation>se esperaba un objeto JSON</translation></message>
<message><source>a number is too large</source><translation>un número es demasiado grande</translation></message>
<message><source>broken JSON: the file ends before its array does</source><translation>JSON mal formado: el archivo termina antes que su lista</translation></message>
<message><source>"length" is not "end" minus "start"</source><translation>"length" no es "end" menos "start"</translation></message>
<message><source>each source in a list must be a string, or an object with "text"</source><translation>cada fuente de una lista debe ser una cadena o un objeto con "text"</translation></message>
<message><source>the labels are left out because "annotated" is false</source><translation>las etiquetas se omiten porque "annotated" es false</translation></message>
<message><source>a part of the %1 record is missing or has the wrong type</source><translation>una parte del registro %1 falta o es de un tipo incorrecto</translation></message>
<message><source>"labels" must be a list</source><translation>"labels" debe ser una lista</translation></message>
<message><source>label %1: %2</source><translation>etiqueta %1: %2</translation></message>
<message><source>the labels must be JSON, such as [{"start": 0, "end": 4, "label": "type"}]</source><translation>las etiquetas deben ser JSON, como [{"start": 0, "end": 4, "label": "type"}]</translation></message>
<message><source>the text has no section "%1". If it has another heading, name that with --%2-heading</source><translation>el texto no tiene la sección "%1". Si tiene otro encabezado, indíquelo con --%2-heading</translation></message>
<message><source>the text holds several discharge notes. Give each a file or a row of its own</source><translation>el texto contiene varios informes de alta. Dé a cada uno su propio archivo o fila</translation></message>
<message><source>unknown format: this is not text. Save a spreadsheet as .xlsx or .csv</source><translation>formato desconocido: esto no es texto. Guarde las hojas de cálculo como .xlsx o .csv</translation></message>
<message><source>both "%1" and "%2" could be the %3. Rename one, or choose with --%3-column</source><translation>tanto "%1" como "%2" podrían ser la columna %3. Cambie el nombre de una, o elija con --%3-column</translation></message>
<message><source>the pair has more than the limit of %1 sources</source><translation>el par supera el límite de %1 fuentes</translation></message>
<message><source>the span %1 to %2 ends before it starts</source><translation>el fragmento de %1 a %2 termina antes de empezar</translation></message>
<message><source>the span %1 to %2 is empty</source><translation>el fragmento de %1 a %2 está vacío</translation></message>
<message><source>the span %1 to %2 is outside the summary, which has %3 characters</source><translation>el fragmento de %1 a %2 queda fuera del resumen, que tiene %3 caracteres</translation></message>
<message><source>the span %1 to %2 does not match its text, counted in characters, UTF-16 units or bytes</source><translation>el fragmento de %1 a %2 no coincide con su texto, ya se cuente en caracteres, unidades UTF-16 o bytes</translation></message>
<message><source>%1: it is larger than the limit of %2 MB for such a file.</source><translation>%1: supera el límite de %2 MB para este tipo de archivo.</translation></message>
<message><source>it unpacks to more than %1 times its size, which no real text does</source><translation>al descomprimirse ocupa más de %1 veces su tamaño, lo que no ocurre con ningún texto real</translation></message>
<message><source>it has a control character, which XML cannot hold</source><translation>tiene un carácter de control, que XML no admite</translation></message>
<message><source>the question and the passages must be strings</source><translation>la pregunta y los pasajes deben ser cadenas</translation></message>
<message><source>this is RAGTruth's list of sources. Import the response.jsonl beside it</source><translation>esta es la lista de fuentes de RAGTruth. Importe el response.jsonl que la acompaña</translation></message>
<message><source>RAGTruth's responses need their sources: %1</source><translation>las respuestas de RAGTruth necesitan sus fuentes: %1</translation></message>
<message><source>source_info.jsonl does not have its "source_id"</source><translation>source_info.jsonl no tiene su "source_id"</translation></message>
<message><source>the text has the line "Summary:" more than once, so the summary's start is unclear</source><translation>el texto tiene la línea "Summary:" más de una vez, por lo que no está claro dónde empieza el resumen</translation></message>
<message><source>there is no source beside the text, nor headings such as "Hospital Course" and "Discharge Instructions" within it. Name others with --source-heading and --summary-heading</source><translation>no hay fuente junto al texto, ni encabezados como "Hospital Course" y "Discharge Instructions" en él. Indique otros con --source-heading y --summary-heading</translation></message>
<message><source>%1, sheet "%2", row %3</source><translation>%1, hoja "%2", fila %3</translation></message>
<message><source>the workbook is damaged</source><translation>el libro está dañado</translation></message>
<message><source>an offset is missing, or is not a whole number</source><translation>falta una posición, o no es un número entero</translation></message>
<message><source>expected one passage, or two of the types "source" and "summary"</source><translation>se esperaba un pasaje, o dos de los tipos "source" y "summary"</translation></message>
<message><source>this is FHIR as XML. Export it as JSON</source><translation>esto es FHIR en XML. Expórtelo como JSON</translation></message>
<message><source>unknown format: the XML is not C-CDA, BioC or MedTator's</source><translation>formato desconocido: el XML no es C-CDA, BioC ni de MedTator</translation></message>
<message><source>broken XML: %1</source><translation>XML mal formado: %1</translation></message>
<message><source>The file could not be made: there may be too little memory. Export fewer documents.</source><translation>No se pudo crear el archivo: puede que falte memoria. Exporte menos documentos.</translation></message>
<message><source>%1, line %2: expected a known heading, such as [drug]</source><translation>%1, línea %2: se esperaba un encabezado conocido, como [drug]</translation></message>
<message><source>%1, line %2: no line starts with "%3"</source><translation>%1, línea %2: ninguna línea empieza por "%3"</translation></message>
<message><source>Lexicon, line %1: "%2" is malformed, or is also under another heading</source><translation>Léxico, línea %1: "%2" está mal formado, o figura también bajo otro encabezado</translation></message>
<message><source>%1, line %2: "%3" is malformed</source><translation>%1, línea %2: "%3" está mal formado</translation></message>
<message><source>%1: a vocabulary was stored by a later release of RevProbe</source><translation>%1: un vocabulario se guardó con una versión posterior de RevProbe</translation></message>
<message><source>The vocabularies are too large to be used together</source><translation>Los vocabularios son demasiado grandes para usarlos juntos</translation></message>
<message><source>expected a MedDRA code and at least %1 more fields, separated by "$"</source><translation>se esperaba un código MedDRA y al menos %1 campos más, separados por "$"</translation></message>
<message><source>the code of the preferred term is missing</source><translation>falta el código del término preferente</translation></message>
<message><source>%1: %2 is not beside it, so the terms have no types</source><translation>%1: %2 no está a su lado, por lo que los términos no tienen tipo</translation></message>
<message><source>a synonym must be in double quotes</source><translation>un sinónimo debe ir entre comillas dobles</translation></message>
<message><source>expected "tag: value"</source><translation>se esperaba "tag: value"</translation></message>
<message><source>the term has no id</source><translation>el término no tiene id</translation></message>
<message><source>expected the 18 fields of %1, separated by "|"</source><translation>se esperaban los 18 campos de %1, separados por "|"</translation></message>
<message><source>broken JSON</source><translation>JSON mal formado</translation></message>
<message><source>an entity's "start" and "end" must be character offsets within the text</source><translation>"start" y "end" de una entidad deben ser posiciones de caracteres dentro del texto</translation></message>
<message><source>expected the keys "text" and "ents", as spaCy's Doc.to_json() gives them</source><translation>se esperaban las claves "text" y "ents", tal como las da Doc.to_json() de spaCy</translation></message>
<message><source>an entity's offsets cut a word; such entities are left out</source><translation>las posiciones de una entidad cortan una palabra; esas entidades se omiten</translation></message>
<message><source>%1: the header has no column of terms; name one "term"</source><translation>%1: el encabezado no tiene columna de términos; llame a una "term"</translation></message>
<message><source>expected a CUI and a semantic type, as in C0032285|T047|</source><translation>se esperaba un CUI y un tipo semántico, como en C0032285|T047|</translation></message>
<message><source>expected the 18 fields of MRCONSO.RRF, separated by "|"</source><translation>se esperaban los 18 campos de MRCONSO.RRF, separados por "|"</translation></message>
<message><source>%1: the terms are in %2, which is not beside this file</source><translation>%1: los términos están en %2, que no está junto a este archivo</translation></message>
<message><source>%1: the folder has neither MRCONSO.RRF (UMLS), RXNCONSO.RRF (RxNorm) nor llt.asc (MedDRA)</source><translation>%1: la carpeta no tiene MRCONSO.RRF (UMLS), RXNCONSO.RRF (RxNorm) ni llt.asc (MedDRA)</translation></message>
<message><source>%1: a vocabulary may have at most %2 lines and %3 MB. Choose fewer sources or languages.</source><translation>%1: un vocabulario puede tener como máximo %2 líneas y %3 MB. Elija menos fuentes o idiomas.</translation></message>
<message><source>%1: unknown format: expected UMLS, RxNorm, MedDRA, OBO, a table of terms or spaCy's JSON</source><translation>%1: formato desconocido: se esperaba UMLS, RxNorm, MedDRA, OBO, una tabla de términos o el JSON de spaCy</translation></message>
<message><source>Out of memory. Finished pairs are saved. Close other programs and probe again, or set a lower memory limit so that the model is read a layer at a time, or choose a smaller model.</source><translation>Memoria insuficiente. Los pares terminados están guardados. Cierre otros programas y vuelva a sondear, fije un límite de memoria más bajo para que el modelo se lea capa por capa, o elija un modelo más pequeño.</translation></message>
<message><source>libtorch failed: %1</source><translation>libtorch falló: %1</translation></message>
<message><source>%1: not the encoder's configuration: "%2" is not %3.</source><translation>%1: no es la configuración del codificador: «%2» no es %3.</translation></message>
<message><source>%1: not a model's configuration</source><translation>%1: no es la configuración de un modelo</translation></message>
<message><source>%1: this is a file. Give the folder that holds the model.</source><translation>%1: esto es un archivo. Indique la carpeta que contiene el modelo.</translation></message>
<message><source>%1: there is no such folder. Give a model's folder, or a hub id such as owner/name.</source><translation>%1: esa carpeta no existe. Indique la carpeta de un modelo, o un id del hub como propietario/nombre.</translation></message>
<message><source>%1: the revision %2 is not a commit of the hub. If it came from a folder, give that folder.</source><translation>%1: la revisión %2 no es un commit del hub. Si procede de una carpeta, indique esa carpeta.</translation></message>
<message><source>%1: there is no such folder in %2. If you mean the hub's model, start from another folder.</source><translation>%1: esa carpeta no existe en %2. Si se refiere al modelo del hub, inicie el programa desde otra carpeta.</translation></message>
<message><source>%1 is not downloaded yet, and --offline or HF_HUB_OFFLINE is set. Unset it, or copy the model to this computer and give its folder.</source><translation>%1 aún no se ha descargado, y está activo --offline o HF_HUB_OFFLINE. Desactívelo, o copie el modelo a este equipo e indique su carpeta.</translation></message>
<message><source>Precision int8 needs a build with oneDNN and Highway.</source><translation>La precisión int8 necesita una compilación con oneDNN y Highway.</translation></message>
<message><source>"%1" has the wrong type</source><translation>"%1" es de un tipo incorrecto</translation></message>
<message><source>"%1" is missing or out of range</source><translation>"%1" falta o está fuera de rango</translation></message>
<message><source>the architecture "%1" is not supported; Llama, Mistral, Qwen2 and Qwen3 language models are</source><translation>no se admite la arquitectura "%1"; sí los modelos de lenguaje Llama, Mistral, Qwen2 y Qwen3</translation></message>
<message><source>the activation "%1" is not supported</source><translation>no se admite la activación "%1"</translation></message>
<message><source>checkpoints that are already quantised are not supported; use the original with precision int8</source><translation>no se admiten checkpoints ya cuantizados; use el original con precisión int8</translation></message>
<message><source>"%1" is not supported</source><translation>no se admite "%1"</translation></message>
<message><source>the rope scaling "%1" is not supported</source><translation>no se admite el escalado rope "%1"</translation></message>
<message><source>the rope settings are out of range</source><translation>los ajustes de rope están fuera de rango</translation></message>
<message><source>the attention heads' counts and width do not fit together</source><translation>el número y el ancho de las cabezas de atención no concuerdan</translation></message>
<message><source>%1: not valid JSON, at byte %2</source><translation>%1: JSON no válido, en el byte %2</translation></message>
<message><source>Precision int8 runs on a CPU only. Choose bfloat16, or the device cpu.</source><translation>La precisión int8 solo funciona en CPU. Elija bfloat16, o el dispositivo cpu.</translation></message>
<message><source>Unknown precision "%1".</source><translation>Precisión desconocida: "%1".</translation></message>
<message><source>Unknown device "%1".</source><translation>Dispositivo desconocido: "%1".</translation></message>
<message><source>No CUDA device is available. It needs an NVIDIA driver and libtorch's CUDA build. Choose the device cpu instead.</source><translation>No hay ningún dispositivo CUDA disponible. Se necesita un controlador de NVIDIA y la compilación de libtorch para CUDA. Elija en su lugar el dispositivo cpu.</translation></message>
<message><source>This model needs %1 of memory even when it is read a layer at a time, and %2 is free. Close other programs, or choose a smaller model or a lower precision.</source><translation>Este modelo necesita %1 de memoria incluso si se lee capa por capa, y hay %2 libres. Cierre otros programas, o elija un modelo más pequeño o una precisión menor.</translation></message>
<message><source>%1: the list of shards is damaged. Download it again.</source><translation>%1: la lista de segmentos está dañada. Vuelva a descargarla.</translation></message>
<message><source>%1: no weights here; expected model.safetensors or pytorch_model.bin, or their shards.</source><translation>%1: aquí no hay pesos; se esperaba model.safetensors o pytorch_model.bin, o sus segmentos.</translation></message>
<message><source>%1: the tensor "%2" has the type %3, which is not supported.</source><translation>%1: el tensor "%2" es de tipo %3, que no se admite.</translation></message>
<message><source>%1: the tensor "%2" is damaged. Download it again.</source><translation>%1: el tensor "%2" está dañado. Vuelva a descargarlo.</translation></message>
<message><source>its list of tensors is damaged</source><translation>su lista de tensores está dañada</translation></message>
<message><source>%1: not a safetensors file, or cut off. Download it again.</source><translation>%1: no es un archivo safetensors, o está incompleto. Vuelva a descargarlo.</translation></message>
<message><source>%1: the file ends before the tensor "%2" does. Download it again.</source><translation>%1: el archivo termina antes que el tensor "%2". Vuelva a descargarlo.</translation></message>
<message><source>%1: the safetensors header is damaged. Download it again.</source><translation>%1: el encabezado de safetensors está dañado. Vuelva a descargarlo.</translation></message>
<message><source>it was zipped again with compression</source><translation>se volvió a empaquetar en zip con compresión</translation></message>
<message><source>%1: not a PyTorch zip checkpoint, or cut off. Download it again.</source><translation>%1: no es un checkpoint zip de PyTorch, o está incompleto. Vuelva a descargarlo.</translation></message>
<message><source>%1: refused, because %2.</source><translation>%1: se rechazó porque %2.</translation></message>
<message><source>No tested pair has the key "%1".</source><translation>Ningún par evaluado tiene la clave "%1".</translation></message>
<message><source>Tokens; flags against labelled spans, by overlap; and whole summaries, by their highest score.</source><translation>Tokens; alertas frente a fragmentos etiquetados, por superposición; y resúmenes completos, por su puntuación más alta.</translation></message>
<message><source>Level</source><translation>Nivel</translation></message>
<message><source>Count</source><translation>Cantidad</translation></message>
<message><source>Unsupported</source><translation>Sin respaldo</translation></message>
<message><source>Chance</source><translation>Azar</translation></message>
<message><source>Tokens</source><translation>Tokens</translation></message>
<message><source>Spans</source><translation>Fragmentos</translation></message>
<message><source>By error type: its tokens against all supported ones.</source><translation>Por tipo de error: sus tokens frente a todos los que tienen respaldo.</translation></message>
<message><source>Type</source><translation>Tipo</translation></message>
<message><source>(no type)</source><translation>(sin tipo)</translation></message>
<message><source>By the key "%1".</source><translation>Por la clave "%1".</translation></message>
<message><source>(none)</source><translation>(ninguno)</translation></message>
<message><source>The first run minus the second, on the pairs that both tested. The intervals are paired.</source><translation>La primera ejecución menos la segunda, en los pares que ambas evaluaron. Los intervalos son pareados.</translation></message>
<message><source>The baselines will take about %1 with %2. What is finished is kept, so you can stop and go on later.</source><translation>Los métodos de referencia tardarán aprox. %1 con %2. Lo terminado se conserva, así que puede detenerse y continuar más tarde.</translation></message>
<message><source>Computing the baselines</source><translation>Calculando los métodos de referencia</translation></message>
<message><source>Document %1 and those of its source are left out of a baseline: %2.</source><translation>El documento %1 y los de su misma fuente se omiten de un método de referencia: %2.</translation></message>
<message><source>A baseline's stored values are damaged.</source><translation>Los valores guardados de un método de referencia están dañados.</translation></message>
<message><source>"%1" is not one of cheap, all%2</source><translation>"%1" no es ninguno de estos: cheap, all%2</translation></message>
<message><source>The pair of line %1 cannot be probed: %2.</source><translation>No se puede sondear el par de la línea %1: %2.</translation></message>
<message><source>Random weights need a listed model, and "%1" is not one.</source><translation>Los pesos aleatorios necesitan un modelo de la lista, y "%1" no lo es.</translation></message>
<message><source>With the test documents held out, fewer than 2 sources with labelled spans are left to train on. Import more labelled pairs.</source><translation>Al reservar los documentos de prueba, quedan menos de 2 fuentes con fragmentos etiquetados para entrenar. Importe más pares etiquetados.</translation></message>
<message><source>With the test documents held out, no labelled span is left to train on.</source><translation>Al reservar los documentos de prueba, no queda ningún fragmento etiquetado para entrenar.</translation></message>
<message><source>Evaluating</source><translation>Evaluando</translation></message>
<message><source>The lead of %1 on %2 over each other method, on the pairs that both tested.</source><translation>La ventaja de %1 con %2 sobre cada uno de los demás métodos, en los pares que ambos evaluaron.</translation></message>
<message><source>Data</source><translation>Datos</translation></message>
<message><source>Model</source><translation>Modelo</translation></message>
<message><source>Method</source><translation>Método</translation></message>
<message><source>AUPRC lead</source><translation>Ventaja en AUPRC</translation></message>
<message><source>AUROC lead</source><translation>Ventaja en AUROC</translation></message>
<message><source>The mean and the standard deviation over seeds, which choose the split and the training's draws.</source><translation>La media y la desviación estándar entre semillas, que determinan la partición y los sorteos del entrenamiento.</translation></message>
<message><source>Seeds</source><translation>Semillas</translation></message>
<message><source>%1 deviation</source><translation>Desviación de %1</translation></message>
<message><source>%1: no probed document is labelled, so there is nothing to test on.</source><translation>%1: ningún documento sondeado está etiquetado, así que no hay nada con qué evaluar.</translation></message>
<message><source>%1: the data set "%2" has no labelled pair.</source><translation>%1: el conjunto de datos "%2" no tiene ningún par etiquetado.</translation></message>
<message><source>Training and testing with %1</source><translation>Entrenando y evaluando con %1</translation></message>
<message><source>A run is left out (%1, %2, %3): %4</source><translation>Se omite una ejecución (%1, %2, %3): %4</translation></message>
<message><source>Two of the models would both be called "%1" in the tables. Rename or leave out one.</source><translation>Dos de los modelos se llamarían "%1" en las tablas. Cambie el nombre de uno u omítalo.</translation></message>
<message><source>The model %1 is left out: %2</source><translation>Se omite el modelo %1: %2</translation></message>
<message><source>Reading the runs</source><translation>Leyendo las ejecuciones</translation></message>
<message><source>Labels: as imported or edited.</source><translation>Etiquetas: importadas o editadas.</translation></message>
<message><source>Labels: as reviewed where signed off, else as imported or edited.</source><translation>Etiquetas: las de la revisión si está firmada; si no, las importadas o editadas.</translation></message>
<message><source>%1 Stale runs, whose labels have changed since: %2.</source><translation>%1 Ejecuciones obsoletas, cuyas etiquetas han cambiado desde entonces: %2.</translation></message>
<message><source>In parentheses: 95% intervals by bootstrap over sources.</source><translation>Entre paréntesis: intervalos del 95% por bootstrap sobre las fuentes.</translation></message>
<message><source>Table 1. Every method on the pairs that the sampling baselines took.</source><translation>Tabla 1. Todos los métodos en los pares que usaron los métodos de referencia con muestreo.</translation></message>
<message><source>Table 1. Token-level results of each method.</source><translation>Tabla 1. Resultados por token de cada método.</translation></message>
<message><source>%1 (sampled pairs)</source><translation>%1 (pares muestreados)</translation></message>
<message><source>The sampling baselines took %1 pairs of each set, whose chance is another.</source><translation>Los métodos de referencia con muestreo usaron %1 pares de cada conjunto, cuyo nivel de azar es distinto.</translation></message>
<message><source>Table 2. The best AUPRC of each model, over classifiers and feature sets. As in the paper, the best is picked on the test pairs, which flatters it.</source><translation>Tabla 2. El mejor AUPRC de cada modelo, entre clasificadores y conjuntos de atributos. Como en el artículo, el mejor se elige con los pares de prueba, lo que lo sobrestima.</translation></message>
<message><source>Table %1. All feature sets and classifiers with %2.</source><translation>Tabla %1. Todos los conjuntos de atributos y clasificadores con %2.</translation></message>
<message><source>Features</source><translation>Atributos</translation></message>
<message><source>Classifier</source><translation>Clasificador</translation></message>
<message><source>The paper's claims, for %1 on %2. Differences are paired, and ranks are by gain.</source><translation>Las afirmaciones del artículo, para %1 con %2. Las diferencias son pareadas, y los puestos se asignan por ganancia.</translation></message>
<message><source>Nearest baseline</source><translation>Referencia más cercana</translation></message>
<message><source>Nearest on the sampled pairs</source><translation>Más cercana en pares muestreados</translation></message>
<message><source>AUPRC lead there</source><translation>Ventaja en AUPRC allí</translation></message>
<message><source>AUPRC gain over %1</source><translation>Mejora de AUPRC sobre %1</translation></message>
<message><source>F1 gain over %1</source><translation>Mejora de F1 sobre %1</translation></message>
<message><source>Rank of delta_energy</source><translation>Puesto de delta_energy</translation></message>
<message><source>Best rank of a neighbourhood feature</source><translation>Mejor puesto de un atributo de vecindad</translation></message>
<message><source>%1, for %2 on %3. The change is paired, against the plain run.</source><translation>%1, para %2 con %3. El cambio es pareado, respecto a la ejecución básica.</translation></message>
<message><source>Variant</source><translation>Variante</translation></message>
<message><source>AUPRC change</source><translation>Cambio de AUPRC</translation></message>
<message><source>stale: its labels have changed</source><translation>obsoleta: sus etiquetas han cambiado</translation></message>
<message><source>One group of features left out</source><translation>Omitiendo un grupo de atributos</translation></message>
<message><source>Fewer training sources</source><translation>Menos fuentes de entrenamiento</translation></message>
<message><source>Trained on another data set</source><translation>Entrenado con otro conjunto de datos</translation></message>
<message><source>In brackets: the paper's figures, from the authors' protocol.</source><translation>Entre corchetes: las cifras del artículo, obtenidas con el protocolo de los autores.</translation></message>
<message><source>Token-level results of each run.</source><translation>Resultados por token de cada ejecución.</translation></message>
<message><source>Run</source><translation>Ejecución</translation></message>
<message><source>Split</source><translation>Partición</translation></message>
<message><source>Seed</source><translation>Semilla</translation></message>
<message><source>Reading the scores</source><translation>Leyendo las puntuaciones</translation></message>
<message><source>the column "%1" needs a number, with a point for decimals</source><translation>la columna "%1" necesita un número, con punto para los decimales</translation></message>
<message><source>the columns, with commas between them, must include doc, start and end</source><translation>las columnas, separadas por comas, deben incluir doc, start y end</translation></message>
<message><source>two columns are called "%1"</source><translation>dos columnas se llaman "%1"</translation></message>
<message><source>The feature set has nothing of the chosen groups.</source><translation>El conjunto de atributos no tiene nada de los grupos elegidos.</translation></message>
<message><source>"%1" must be a name or a list of names</source><translation>"%1" debe ser un nombre o una lista de nombres</translation></message>
<message><source>in "%1", "%2" is not one of %3</source><translation>en "%1", "%2" no es ninguno de estos: %3</translation></message>
<message><source>"%1" is empty</source><translation>"%1" está vacío</translation></message>
<message><source>"%1" must be from %2 to %3</source><translation>"%1" debe estar entre %2 y %3</translation></message>
<message><source>in "data", each set needs a name of its own and a file</source><translation>en "data", cada conjunto necesita un nombre propio y un archivo</translation></message>
<message><source>"learning_curve" must be a list of shares above 0 and up to 1</source><translation>"learning_curve" debe ser una lista de proporciones mayores que 0 y hasta 1</translation></message>
<message><source>"seeds" must be a list of different whole numbers</source><translation>"seeds" debe ser una lista de números enteros distintos</translation></message>
<message><source>"extra_features" is one file, and "predictions" gives one for each name</source><translation>"extra_features" es un solo archivo, y "predictions" indica uno por cada nombre</translation></message>
<message><source>"%1" is no setting of an experiment</source><translation>"%1" no es un ajuste de un experimento</translation></message>
<message><source>"transfer" needs two sets in "data"</source><translation>"transfer" necesita dos conjuntos en "data"</translation></message>
<message><source>the authors' protocol has a split of its own, so "folds" cannot be set</source><translation>el protocolo de los autores tiene su propia partición, así que no se puede definir "folds"</translation></message>
<message><source>Finding passages</source><translation>Buscando pasajes</translation></message>
<message><source>a prediction needs a "start" before its "end", or a "token"</source><translation>una predicción necesita un "start" anterior a su "end", o un "token"</translation></message>
<message><source>a score must be a number from 0 up</source><translation>una puntuación debe ser un número mayor o igual que 0</translation></message>
<message><source>a token needs a "score" or a "prob"</source><translation>un token necesita "score" o "prob"</translation></message>
<message><source>the tokens do not spell the summary, from its character %1 on</source><translation>los tokens no reproducen el resumen a partir de su carácter %1</translation></message>
<message><source>Scoring</source><translation>Puntuando</translation></message>
<message><source>%1, in use</source><translation>%1, en uso</translation></message>
<message><source>Run %1: %2</source><translation>Ejecución %1: %2</translation></message>
<message><source>%1: this is a project, not a part. Choose another name.</source><translation>%1: es un proyecto, no una parte. Elija otro nombre.</translation></message>
<message><source>%1: the part is of another shard or project, or the project's documents have changed since. Merge or delete it first.</source><translation>%1: la parte es de otro segmento o proyecto, o los documentos del proyecto han cambiado desde entonces. Combínela o elimínela primero.</translation></message>
<message><source>%1: there is no part in it. `probe --shard` writes them.</source><translation>%1: no contiene ninguna parte. Las escribe `probe --shard`.</translation></message>
<message><source>%1 and %2 are both shard %3.</source><translation>Tanto %1 como %2 son el segmento %3.</translation></message>
<message><source>%1: none of its documents is in %2.</source><translation>%1: ninguno de sus documentos está en %2.</translation></message>
<message><source>Of %1 shards, these are missing or not finished: %2. Nothing was merged.</source><translation>De %1 segmentos, estos faltan o no están terminados: %2. No se combinó nada.</translation></message>
<message><source>Merging</source><translation>Combinando</translation></message>
<message><source>Documents that are still not probed, which `probe` takes up or names: %1.</source><translation>Documentos aún sin sondear, que `probe` retomará o indicará: %1.</translation></message>
<message><source>%1 failed:%2</source><translation>%1 falló:%2</translation></message>
<message><source>sbatch named no job.</source><translation>sbatch no indicó ningún trabajo.</translation></message>
<message><source>Job %1 of this project is still in Slurm's queue. Wait for it, or cancel it.</source><translation>El trabajo %1 de este proyecto sigue en la cola de Slurm. Espere a que termine, o cancélelo.</translation></message>
<message><source>The shards ask for GPUs, but this RevProbe was built without CUDA. Set it up again with REVPROBE_CUDA=1, or ask for no GPU.</source><translation>Los segmentos piden GPU, pero este RevProbe se compiló sin CUDA. Vuelva a instalarlo con REVPROBE_CUDA=1, o no pida ninguna GPU.</translation></message>
<message><source>The shards ask for GPUs, but the device cpu and the precision int8 use none. Leave those options out, or ask for no GPU.</source><translation>Los segmentos piden GPU, pero el dispositivo cpu y la precisión int8 no usan ninguna. Omita esas opciones, o no pida ninguna GPU.</translation></message>
<message><source>Size</source><translation>Magnitud</translation></message>
<message><source>Distance moved</source><translation>Desplazamiento</translation></message>
<message><source>Direction kept</source><translation>Dirección mantenida</translation></message>
<message><source>Running the model</source><translation>Ejecutando el modelo</translation></message>
<message><source>Edit the source or the summary first.</source><translation>Edite primero la fuente o el resumen.</translation></message>
<message><source>Not decided</source><translation>Sin decidir</translation></message>
<message><source>Confirmed error</source><translation>Error confirmado</translation></message>
<message><source>Dismissed</source><translation>Alerta descartada</translation></message>
<message><source>True, from elsewhere in the chart</source><translation>Cierto, según otra parte de la historia clínica</translation></message>
<message><source>Unsure</source><translation>Dudoso</translation></message>
<message><source>New</source><translation>Nuevo</translation></message>
<message><source>In progress</source><translation>En curso</translation></message>
<message><source>To settle</source><translation>Por resolver</translation></message>
<message><source>Others signed</source><translation>Otros firmaron</translation></message>
<message><source>Signed off</source><translation>Firmado</translation></message>
<message><source>Settled</source><translation>Resuelto</translation></message>
<message><source>Fit to send</source><translation>Lista para enviar</translation></message>
<message><source>Returned to the author</source><translation>Devuelta al autor</translation></message>
<message><source>Decision</source><translation>Decisión</translation></message>
<message><source>Words marked</source><translation>Palabras marcadas</translation></message>
<message><source>Edges moved</source><translation>Límites movidos</translation></message>
<message><source>Comment</source><translation>Comentario</translation></message>
<message><source>Correction</source><translation>Corrección</translation></message>
<message><source>Cleared</source><translation>Borrado</translation></message>
<message><source>Checklist</source><translation>Lista de control</translation></message>
<message><source>Sign-off</source><translation>Firma</translation></message>
<message><source>Reopened</source><translation>Reabierto</translation></message>
<message><source>Checked again</source><translation>Nueva comprobación</translation></message>
<message><source>Undo</source><translation>Deshacer</translation></message>
<message><source>Redo</source><translation>Rehacer</translation></message>
<message><source>Severity</source><translation>Gravedad</translation></message>
<message><source>Edited</source><translation>Editado</translation></message>
<message><source>Countersigned</source><translation>Refrendado</translation></message>
<message><source>%1: another program is reading the project.</source><translation>%1: otro programa está leyendo el proyecto.</translation></message>
<message><source>%1: not a RevProbe project.</source><translation>%1: no es un proyecto de RevProbe.</translation></message>
<message><source>%1: the project is from a newer RevProbe (format %2; this one reads up to %3). Update RevProbe.</source><translation>%1: el proyecto es de un RevProbe más reciente (formato %2; este lee hasta el %3). Actualice RevProbe.</translation></message>
<message><source>%1: the log %2 belongs to another state of this project, as when a backup has been put in its place. Nothing was changed. To open the file as it is, delete the log, and %3 if that is there.</source><translation>%1: el registro %2 corresponde a otro estado de este proyecto, como ocurre cuando el proyecto se sustituye por una copia de seguridad. No se cambió nada. Para abrir el archivo tal como está, elimine el registro y, si existe, %3.</translation></message>
<message><source>ICU cannot split sentences: %1</source><translation>ICU no puede separar las oraciones: %1</translation></message>
<message><source>%1: pairs that are due for deletion, and stay because the project is read-only: %2.</source><translation>%1: pares que deben eliminarse y permanecen porque el proyecto es de solo lectura: %2.</translation></message>
<message><source>Pairs that were deleted, because the project keeps them for %1 days: %2. The audit keeps their counts.</source><translation>Pares eliminados porque el proyecto los conserva %1 días: %2. La auditoría conserva sus recuentos.</translation></message>
<message><source>There is nothing to draw: each letter is signed off, labelled, or covered by an earlier sample.</source><translation>No hay nada que sortear: cada carta está firmada, etiquetada o cubierta por una muestra anterior.</translation></message>
<message><source>Deleting</source><translation>Eliminando</translation></message>
<message><source>A detector in the project trained on deleted text. It holds none of it, but keeps its hash and what it learned.</source><translation>Un detector del proyecto se entrenó con texto eliminado. No contiene nada de ese texto, pero conserva su hash y lo que aprendió.</translation></message>
<message><source>A deleted document's source stays, because document %1 has it too.</source><translation>La fuente de un documento eliminado se conserva, porque el documento %1 también la tiene.</translation></message>
<message><source>%1 Deleted text may still be in that file. RevProbe tries again whenever the project is opened.</source><translation>%1 Ese archivo aún puede contener texto eliminado. RevProbe vuelve a intentarlo cada vez que se abre el proyecto.</translation></message>
<message><source>Importing</source><translation>Importando</translation></message>
<message><source>Pairs without an id that got a number in brackets, because their usual id was taken: %1.</source><translation>Pares sin id que recibieron un número entre paréntesis porque su id habitual ya estaba en uso: %1.</translation></message>
<message><source>Pairs with an alert, such as a missing note or another patient's: %1.</source><translation>Pares con una advertencia, como una nota que falta o que es de otro paciente: %1.</translation></message>
<message><source>The pair cannot be added: %1.</source><translation>No se puede agregar el par: %1.</translation></message>
<message><source>%1: nothing is probed yet. Probe the project first.</source><translation>%1: aún no se ha sondeado nada. Sondee primero el proyecto.</translation></message>
<message><source>%1: the pairs were probed for other features. Probe again with the feature set %2.</source><translation>%1: los pares se sondearon para otros atributos. Vuelva a sondear con el conjunto de atributos %2.</translation></message>
<message><source>brat's files need a folder. Name one with -o.</source><translation>Los archivos de brat necesitan una carpeta. Indique una con -o.</translation></message>
<message><source>Unknown export format "%1".</source><translation>Formato de exportación desconocido: "%1".</translation></message>
<message><source>Scores and their tokens are from an earlier run than the last, which features are exported from.</source><translation>Las puntuaciones y sus tokens son de una ejecución anterior a la última, que es de la que se exportan los atributos.</translation></message>
<message><source>%1: this is one of the inputs, and will not be overwritten. Choose another name.</source><translation>%1: es uno de los archivos de entrada, y no se sobrescribirá. Elija otro nombre.</translation></message>
<message><source>%1: this is a project or another database, and will not be overwritten. Choose another name.</source><translation>%1: es un proyecto u otra base de datos, y no se sobrescribirá. Elija otro nombre.</translation></message>
<message><source>%1: cannot write the file: its folder does not exist.</source><translation>%1: no se puede escribir el archivo: su carpeta no existe.</translation></message>
<message><source>Documents that have no rows: %1. They are in left_out.</source><translation>Documentos sin filas: %1. Están en left_out.</translation></message>
<message><source>%1: no hidden states were kept. Run `probe --keep-states always` first.</source><translation>%1: no se conservaron estados ocultos. Ejecute antes `probe --keep-states always`.</translation></message>
<message><source>Signed-off documents that are left out because a span that is unsure or disputed would read as clean: %1.</source><translation>Documentos firmados omitidos porque un fragmento dudoso o en disputa figuraría como libre de errores: %1.</translation></message>
<message><source>Summaries that still have a confirmed error: %1. See "errors_left".</source><translation>Resúmenes que aún tienen un error confirmado: %1. Consulte "errors_left".</translation></message>
<message><source>Summaries that were returned to their author: %1. See "review_outcome".</source><translation>Resúmenes devueltos a su autor: %1. Consulte "review_outcome".</translation></message>
<message><source>Summaries that are not signed off, or not settled: %1. See "review_status".</source><translation>Resúmenes sin firmar o sin resolver: %1. Consulte "review_status".</translation></message>
<message><source>Documents that have no tokens because they are not probed: %1.</source><translation>Documentos que no tienen tokens por no estar sondeados: %1.</translation></message>
<message><source>Document %1 cannot be written as BioC: %2.</source><translation>El documento %1 no se puede escribir como BioC: %2.</translation></message>
<message><source>%1: brat's files go into a new or empty folder.</source><translation>%1: los archivos de brat van en una carpeta nueva o vacía.</translation></message>
<message><source>The masked protocol puts %1 in place of each of %2 tokens in turn, and asks “%3”, with and without the source. That will take about %4. What is finished is kept, so you can stop and go on later.</source><translation>El protocolo enmascarado pone %1 en lugar de cada uno de los %2 tokens, por turno, y pregunta «%3», con y sin la fuente. Tardará unos %4. Lo terminado se conserva, así que puede parar y seguir más tarde.</translation></message>
<message><source>The project's detector is for the model %1. Its scores stay as they are until you train or load one for this model.</source><translation>El detector del proyecto es para el modelo %1. Sus puntuaciones quedan como están hasta que usted entrene o cargue uno para este modelo.</translation></message>
<message><source>Checking</source><translation>Comprobando</translation></message>
<message><source>Document %1: the source is longer than the model's context, and was read in %2 windows.</source><translation>Documento %1: la fuente es más larga que el contexto del modelo, y se leyó en %2 ventanas.</translation></message>
<message><source>Document %1 was not checked: %2.</source><translation>No se comprobó el documento %1: %2.</translation></message>
<message><source>The model %1 is not on this machine.</source><translation>El modelo %1 no está en este equipo.</translation></message>
<message><source>Pairs that are probed again, because their hidden states were not kept: %1.</source><translation>Pares que se vuelven a sondear porque no se conservaron sus estados ocultos: %1.</translation></message>
<message><source>Pairs that have no scores until they are probed again: %1. %2</source><translation>Pares sin puntuaciones hasta que se vuelvan a sondear: %1. %2</translation></message>
<message><source>The reviewed pairs could not be probed again. %1</source><translation>No se pudieron volver a sondear los pares revisados. %1</translation></message>
<message><source>%1: the note has it, and the letter leaves it out.</source><translation>%1: consta en la nota, y la carta lo omite.</translation></message>
<message><source>%1: this is the project itself. Choose another reviewer's copy of it.</source><translation>%1: es este mismo proyecto. Elija la copia de otro revisor.</translation></message>
<message><source>%1: reviewed documents that are left out, because this project lacks them or has other text: %2. Import them, and merge again.</source><translation>%1: documentos revisados omitidos porque este proyecto no los tiene o tiene otro texto: %2. Impórtelos y vuelva a combinar.</translation></message>
<message><source>%1: documents that are left out, because they were reviewed differently in the two files under the same name: %2. Each reviewer needs a name of their own.</source><translation>%1: documentos omitidos porque se revisaron de forma distinta en los dos archivos bajo el mismo nombre: %2. Cada revisor necesita un nombre distinto.</translation></message>
<message><source>Corrected versions that are kept but did not become current, because the document was reviewed here too: %1.</source><translation>Versiones corregidas que se conservan pero no pasaron a ser la actual, porque el documento también se revisó aquí: %1.</translation></message>
<message><source>Reading the reviews</source><translation>Leyendo las revisiones</translation></message>
<message><source>No detector</source><translation>Sin detector</translation></message>
<message><source>Model %1 (revision %2), %3 detector %4, threshold %5</source><translation>Modelo %1 (revisión %2), detector %3 %4, umbral %5</translation></message>
<message><source>Documents whose source or summary the detector trained on, so that their scores flatter it: %1.</source><translation>Documentos con cuya fuente o resumen se entrenó el detector, por lo que sus puntuaciones lo hacen parecer mejor de lo que es: %1.</translation></message>
<message><source>This RevProbe has a newer built-in detector than the project. `score --upgrade` takes it, and probes the pairs again if it must. All decisions stay.</source><translation>Este RevProbe tiene un detector integrado más reciente que el del proyecto. `score --upgrade` lo adopta y vuelve a sondear los pares si hace falta. Todas las decisiones se conservan.</translation></message>
<message><source>A newer built-in detector has taken the place of the project's. Reviewers' decisions stay.</source><translation>Un detector integrado más reciente ha sustituido al del proyecto. Se conservan las decisiones de los revisores.</translation></message>
<message><source>%1: nothing is probed yet. This detector needs the model %2 (revision %3).</source><translation>%1: aún no se ha sondeado nada. Este detector necesita el modelo %2 (revisión %3).</translation></message>
<message><source>%1: learning needs at least %2 unsupported spans, in signed-off summaries of %3 different notes. There are %4, in %5. Review more documents first.</source><translation>%1: el aprendizaje necesita al menos %2 fragmentos sin respaldo, en resúmenes firmados de %3 notas distintas. Hay %4, en %5. Revise primero más documentos.</translation></message>
<message><source>Reading features</source><translation>Leyendo atributos</translation></message>
<message><source>Documents that are left out because the detector trained on their source or summary: %1.</source><translation>Documentos omitidos porque el detector se entrenó con su fuente o su resumen: %1.</translation></message>
<message><source>Labelled documents that are left out because they are not probed: %1.</source><translation>Documentos etiquetados omitidos por no estar sondeados: %1.</translation></message>
<message><source>%1: no probed document is both labelled and new to the detector.</source><translation>%1: ningún documento sondeado está etiquetado y es a la vez nuevo para el detector.</translation></message>
<message><source>%1: no document is signed off, so there is nothing to learn from.</source><translation>%1: no hay ningún documento firmado, así que no hay nada de lo que aprender.</translation></message>
<message><source>The built-in detector stays: too few of the labelled errors are new to it to learn from. To train from nothing, name a feature set.</source><translation>Se mantiene el detector integrado: hay muy pocos errores etiquetados nuevos de los que aprender. Para entrenar desde cero, indique un conjunto de atributos.</translation></message>
<message><source>On your held-out pairs, AUPRC rose from %1 with the built-in detector to %2.</source><translation>En sus pares reservados, el AUPRC subió de %1 con el detector integrado a %2.</translation></message>
<message><source>The built-in detector stays. On your held-out pairs its AUPRC is %1, and learning from your labels gave %2.</source><translation>Se mantiene el detector integrado. En sus pares reservados su AUPRC es %1, y aprender de sus etiquetas dio %2.</translation></message>
<message><source>Your pairs hold too few labelled errors to stand alone, so the thresholds and the out-of-fold results are mostly those of the fictional corpus.</source><translation>Sus pares tienen muy pocos errores etiquetados para bastar por sí solos, así que los umbrales y los resultados fuera de pliegue son sobre todo los del corpus ficticio.</translation></message>
<message><source>%1: the project has no vocabulary named "%2".</source><translation>%1: el proyecto no tiene ningún vocabulario llamado "%2".</translation></message>
<message><source>This detector has no probes, so its SHAP values are exact.</source><translation>Este detector no tiene sondas, así que sus valores SHAP son exactos.</translation></message>
<message><source>Explaining</source><translation>Explicando</translation></message>
<message><source>%1: no summary has a flag.</source><translation>%1: ningún resumen tiene alertas.</translation></message>
<message><source>All letters</source><translation>Todas las cartas</translation></message>
<message><source>(not given)</source><translation>(sin indicar)</translation></message>
<message><source>No letter has the key "%1". Their keys are: %2.</source><translation>Ninguna carta tiene la clave "%1". Sus claves son: %2.</translation></message>
<message><source>No letter has "%1" as its %2.</source><translation>Ninguna carta tiene "%1" como %2.</translation></message>
<message><source>Not graded</source><translation>Sin graduar</translation></message>
<message><source>Unknown baseline "%1".</source><translation>Método de referencia desconocido: "%1".</translation></message>
<message><source>%1: a stored vocabulary is damaged; remove it and add it again</source><translation>%1: un vocabulario guardado está dañado; quítelo y vuelva a agregarlo</translation></message>
<message><source>Only an XGBoost detector can be given further trees.</source><translation>Solo se pueden agregar más árboles a un detector XGBoost.</translation></message>
<message><source>The classifier is not trained.</source><translation>El clasificador no está entrenado.</translation></message>
<message><source>The classifier takes %1 features, not %2.</source><translation>El clasificador recibe %1 atributos, no %2.</translation></message>
<message><source>Only XGBoost's trees can be exported, and this detector has %1.</source><translation>Solo se pueden exportar los árboles de XGBoost, y este detector usa %1.</translation></message>
<message><source>documents that were entered in error, and are left out: %1</source><translation>documentos registrados por error, que se omiten: %1</translation></message>
<message><source>a document cannot be read: %1</source><translation>no se puede leer un documento: %1</translation></message>
<message><source>no Composition or DocumentReference has a hospital course and discharge instructions</source><translation>ningún Composition ni DocumentReference tiene evolución hospitalaria e instrucciones de alta</translation></message>
<message><source>documents without the two sections, which were passed over: %1</source><translation>documentos omitidos por no tener las dos secciones: %1</translation></message>
<message><source>the parts of a tree do not fit each other</source><translation>las partes de un árbol no concuerdan entre sí</translation></message>
<message><source>Cannot check.</source><translation>No se puede comprobar.</translation></message>
<message><source>The detector has not checked this summary.</source><translation>El detector no ha comprobado este resumen.</translation></message>
<message><source>The note is too long for the model, which read it in %1 parts. Flags are less sure.</source><translation>La nota es demasiado larga para el modelo, que la leyó en %1 partes. Las alertas son menos fiables.</translation></message>
<message><source>%1: the weights lack the tensor "%2".</source><translation>%1: en los pesos falta el tensor "%2".</translation></message>
<message><source>%1: the tensor "%2" has the shape %3, but config.json implies %4.</source><translation>%1: el tensor "%2" tiene la forma %3, pero de config.json se deduce %4.</translation></message>
<message><source>the record does not end within the limit of %1 MB</source><translation>el registro no termina dentro del límite de %1 MB</translation></message>
<message><source>the text is not valid UTF-8; save the file as UTF-8</source><translation>el texto no es UTF-8 válido; guarde el archivo como UTF-8</translation></message>
<message><source>Reading %1</source><translation>Leyendo %1</translation></message>
<message><source>the summary is empty</source><translation>el resumen está vacío</translation></message>
<message><source>a different record has the same id: %1</source><translation>otro registro distinto tiene el mismo id: %1</translation></message>
<message><source>a different record on line %1 has the same id</source><translation>otro registro distinto, en la línea %1, tiene el mismo id</translation></message>
<message><source>more than %1 records are bad; those above are the first</source><translation>hay más de %1 registros defectuosos; los anteriores son los primeros</translation></message>
<message><source>%1, line %2, record %3: %4</source><translation>%1, línea %2, registro %3: %4</translation></message>
<message><source>%1 Further such pairs: %2.</source><translation>%1 Otros pares así: %2.</translation></message>
<message><source>%1: documents without a label, which count as read and clean: %2.</source><translation>%1: documentos sin etiqueta, que cuentan como leídos y sin errores: %2.</translation></message>
<message><source>%1: documents without a label, which count as unread: %2. If they were read and are clean, say so with --empty-labels clean.</source><translation>%1: documentos sin etiqueta, que cuentan como no leídos: %2. Si se leyeron y no tienen errores, indíquelo con --empty-labels clean.</translation></message>
<message><source>%1: the file holds no pair of a source and a summary</source><translation>%1: el archivo no contiene ningún par de fuente y resumen</translation></message>
<message><source>%1, line %2: %3</source><translation>%1, línea %2: %3</translation></message>
<message><source>%1: the project is damaged. Restore it from a backup.</source><translation>%1: el proyecto está dañado. Restáurelo desde una copia de seguridad.</translation></message>
<message><source>%1: another task or program keeps the project locked. Try again when it has finished.</source><translation>%1: otra tarea u otro programa tiene bloqueado el proyecto. Vuelva a intentarlo cuando termine.</translation></message>
<message><source>%1: the disk is full. What was saved before is intact.</source><translation>%1: el disco está lleno. Lo guardado antes está intacto.</translation></message>
<message><source>%1: cannot read or write the project: %2. What was saved before is intact.</source><translation>%1: no se puede leer o escribir el proyecto: %2. Lo guardado antes está intacto.</translation></message>
<message><source>the disk is full or failing</source><translation>el disco está lleno o está fallando</translation></message>
<message><source>%1: cannot open the project for writing. Check that its folder exists, and that you may write to both.</source><translation>%1: no se puede abrir el proyecto para escritura. Compruebe que su carpeta exista y que usted pueda escribir en ambos.</translation></message>
<message><source>reading it takes longer than the limit of %1 seconds</source><translation>leerlo supera el límite de %1 segundos</translation></message>
<message><source>Loading the model</source><translation>Cargando el modelo</translation></message>
<message><source>%1: the document has been deleted.</source><translation>%1: el documento se ha eliminado.</translation></message>
<message><source>The detector was trained on the model %1 (revision %2), but the pairs were last probed with %3 (revision %4). Probe with the detector's model, or train a new detector.</source><translation>El detector se entrenó con el modelo %1 (revisión %2), pero los pares se sondearon por última vez con %3 (revisión %4). Sondee con el modelo del detector, o entrene un detector nuevo.</translation></message>
<message><source>The detector was trained on version %1 of the features, but the pairs have version %2. Probe and train again.</source><translation>El detector se entrenó con la versión %1 de los atributos, pero los pares tienen la versión %2. Vuelva a sondear y a entrenar.</translation></message>
<message><source>The detector was trained at precision %1 and the pairs were probed at %2; scores may shift a little.</source><translation>El detector se entrenó con precisión %1 y los pares se sondearon con %2; las puntuaciones pueden variar un poco.</translation></message>
<message><source>The detector was trained on version %1 of the "%2" features, and this RevProbe has version %3; scores may shift.</source><translation>El detector se entrenó con la versión %1 de los atributos "%2", y este RevProbe tiene la versión %3; las puntuaciones pueden variar.</translation></message>
<message><source>The detector was trained with another medical lexicon; scores may shift a little.</source><translation>El detector se entrenó con otro léxico médico; las puntuaciones pueden variar un poco.</translation></message>
<message><source>The two runs tested no pair in common, so they cannot be compared.</source><translation>Las dos ejecuciones no evaluaron ningún par en común, así que no se pueden comparar.</translation></message>
<message><source>it is not the %1 file that its name says, or a damaged one</source><translation>no es el archivo %1 que dice su nombre, o está dañado</translation></message>
<message><source>it is an Office file of another kind than Word's. Save it as PDF</source><translation>es un archivo de Office que no es de Word. Guárdelo como PDF</translation></message>
<message><source>the HL7 file is not one document: it has several messages, or cancels one</source><translation>el archivo HL7 no es un solo documento: tiene varios mensajes o cancela uno</translation></message>
<message><source>the XML is not a C-CDA document, or a damaged one</source><translation>el XML no es un documento C-CDA, o está dañado</translation></message>
<message><source>it encloses more than %1 documents, or one of more than %2 MB</source><translation>incluye más de %1 documentos, o uno de más de %2 MB</translation></message>
<message><source>Loading the encoder</source><translation>Cargando el codificador</translation></message>
<message><source>%1: the model's weights have changed since the pairs were probed. Probe them again.</source><translation>%1: los pesos del modelo han cambiado desde que se sondearon los pares. Vuelva a sondearlos.</translation></message>
<message><source>The model does not fit in memory: %1 of its %2 layers are read from disk for every batch.</source><translation>El modelo no cabe en la memoria: %1 de sus %2 capas se leen del disco para cada lote.</translation></message>
<message><source>%1 is not a copy of %2 at revision %3. Copy the folder that `fetch --list` prints.</source><translation>%1 no es una copia de %2 en la revisión %3. Copie la carpeta que muestra `fetch --list`.</translation></message>
<message><source>The pair cannot be checked: %1.</source><translation>No se puede comprobar el par: %1.</translation></message>
<message><source>%1: run %2 is damaged.</source><translation>%1: la ejecución %2 está dañada.</translation></message>
<message><source>Summaries that are left out, because their two models' states were saved otherwise than the rest's: %1.</source><translation>Resúmenes que se omiten porque los estados de sus dos modelos se guardaron de otro modo que los del resto: %1.</translation></message>
<message><source>Exporting</source><translation>Exportando</translation></message>
<message><source>a quotation mark is not closed, or the row is too long</source><translation>hay comillas sin cerrar, o la fila es demasiado larga</translation></message>
<message><source>it has %1 cells, and the header %2</source><translation>tiene %1 celdas, y el encabezado, %2</translation></message>
<message><source>%1, row %2: %3.</source><translation>%1, fila %2: %3.</translation></message>
<message><source>%1: it has no column of features.</source><translation>%1: no tiene ninguna columna de atributos.</translation></message>
<message><source>%1 has no row for the pair %2.</source><translation>%1 no tiene ninguna fila para el par %2.</translation></message>
<message><source>%1, row %2: %3</source><translation>%1, fila %2: %3</translation></message>
<message><source>The span %1 to %2 is not within the summary.</source><translation>El fragmento de %1 a %2 no está dentro del resumen.</translation></message>
<message><source>The probes' columns are left out: they need a detector that was trained on %1.</source><translation>Se omiten las columnas de las sondas: necesitan un detector entrenado con %1.</translation></message>
<message><source>The feature "%1" was not measured.</source><translation>El atributo "%1" no se midió.</translation></message>
<message><source>Training</source><translation>Entrenando</translation></message>
<message><source>Training needs supported tokens too, but in these summaries every token is labelled.</source><translation>El entrenamiento también necesita tokens con respaldo, pero en estos resúmenes todos los tokens están etiquetados.</translation></message>
<message><source>%1 files have this name, and they are not one source and one summary</source><translation>%1 archivos tienen este nombre, y no son una fuente y un resumen</translation></message>
<message><source>no file of the same name holds its source</source><translation>ningún archivo del mismo nombre contiene su fuente</translation></message>
<message><source>no file of the same name holds its summary</source><translation>ningún archivo del mismo nombre contiene su resumen</translation></message>
<message><source>none of its notes can be read: %1</source><translation>no se puede leer ninguna de sus notas: %1</translation></message>
<message><source>only the paper's feature sets can be masked</source><translation>solo se pueden enmascarar los conjuntos de atributos del artículo</translation></message>
<message><source>it is nested too deeply for an experiment</source><translation>tiene demasiados niveles de anidamiento para ser un experimento</translation></message>
<message><source>an experiment is one JSON object</source><translation>un experimento es un único objeto JSON</translation></message>
<message><source>%1, line %2: not valid JSON.</source><translation>%1, línea %2: JSON no válido.</translation></message>
<message><source>%1: a number is out of range.</source><translation>%1: un número está fuera de rango.</translation></message>
<message><source>The detector does not fit the model's hidden states: it expects %1 values, and they have %2.</source><translation>El detector no concuerda con los estados ocultos del modelo: espera %1 valores, y estos tienen %2.</translation></message>
<message><source>a probe's weights do not fit its inputs</source><translation>los pesos de una sonda no concuerdan con sus entradas</translation></message>
<message><source>What was kept of a summary's hidden states is damaged. Probe it again.</source><translation>Lo que se conservó de los estados ocultos de un resumen está dañado. Vuelva a sondearlo.</translation></message>
<message><source>the HL7 message is cut short</source><translation>el mensaje HL7 está incompleto</translation></message>
<message><source>the text of an OBX segment has a "|" that is not escaped</source><translation>el texto de un segmento OBX tiene un "|" sin escapar</translation></message>
<message><source>Summary: %1</source><translation>Resumen: %1</translation></message>
<message><source>Note: %1</source><translation>Nota: %1</translation></message>
<message><source>%1, line %2: the project has a pair with this id already, with other text, labels or metadata. Nothing was imported.</source><translation>%1, línea %2: el proyecto ya tiene un par con este id, con otro texto, otras etiquetas u otros metadatos. No se importó nada.</translation></message>
<message><source>%1, line %2: the id is also that of a different pair, in %3, line %4.</source><translation>%1, línea %2: el id es también el de otro par distinto, en %3, línea %4.</translation></message>
<message><source>the key "%1" is there twice, in different spellings</source><translation>la clave "%1" aparece dos veces, escrita de formas distintas</translation></message>
<message><source>"%1" must be a string</source><translation>"%1" debe ser una cadena</translation></message>
<message><source>"%1" must be a string or a whole number</source><translation>"%1" debe ser una cadena o un número entero</translation></message>
<message><source>"%1" must be a whole number</source><translation>"%1" debe ser un número entero</translation></message>
<message><source>"%1" must be true or false</source><translation>"%1" debe ser true o false</translation></message>
<message><source>Training on all %1 labelled documents would take more than the %2 of memory that there is, so %3 of them are used, chosen at random by source.</source><translation>Entrenar con los %1 documentos etiquetados requeriría más de los %2 de memoria que hay, así que se usan %3 de ellos, elegidos al azar por fuente.</translation></message>
<message><source>Labelled documents that are left out because they have no source or are not in English: %1.</source><translation>Documentos etiquetados omitidos por no tener fuente o no estar en inglés: %1.</translation></message>
<message><source>Labelled documents that are left out because they are not probed, or their hidden states were not kept: %1. Probing again adds them.</source><translation>Documentos etiquetados omitidos porque no están sondeados o no se conservaron sus estados ocultos: %1. Al volver a sondear se incluyen.</translation></message>
<message><source>Every labelled pair is in the file's test split, so that split is ignored.</source><translation>Todos los pares etiquetados están en la partición de prueba del archivo, así que esa partición se ignora.</translation></message>
<message><source>the trees are not for two classes</source><translation>los árboles no son para dos clases</translation></message>
<message><source>%1: this is an archive or a workbook; unpack it, or save it as tab-separated text</source><translation>%1: es un archivo comprimido o un libro de cálculo; descomprímalo, o guárdelo como texto separado por tabulaciones</translation></message>
<message><source>a line may have at most %1 MB</source><translation>una línea puede tener como máximo %1 MB</translation></message>
<message><source>Some pairs were only checked, and lack the paper's features. Probe again with the feature set grounded.</source><translation>Algunos pares solo se comprobaron y carecen de los atributos del artículo. Vuelva a sondear con el conjunto de atributos grounded.</translation></message>
<message><source>Labels: as they were then; how many were reviews is not recorded.</source><translation>Etiquetas: las de aquel momento; no consta cuántas procedían de revisiones.</translation></message>
<message><source>Labels: %1 pairs as reviewed, %2 as imported or edited.</source><translation>Etiquetas: %1 pares según la revisión, %2 según la importación o la edición.</translation></message>
<message><source>%1, on disk</source><translation>%1, en disco</translation></message>
<message><source>%1, gated</source><translation>%1, restringido</translation></message>
<message><source>%1 in %2</source><translation>%1 en %2</translation></message>
<message><source>Yes, on the GPU</source><translation>Sí, en la GPU</translation></message>
<message><source>Yes, across GPUs</source><translation>Sí, en varias GPU</translation></message>
<message><source>Yes, on the CPU</source><translation>Sí, en la CPU</translation></message>
<message><source>Slowly, from disk</source><translation>Lento, desde disco</translation></message>
<message><source>No</source><translation>No</translation></message>
<message><source>No pair of the data set "%1" could be probed.</source><translation>No se pudo sondear ningún par del conjunto de datos "%1".</translation></message>
<message><source>the model's context has no room for the source</source><translation>en el contexto del modelo no hay espacio para la fuente</translation></message>
<message><source>%1 (control)</source><translation>%1 (control)</translation></message>
<message><source>%1, or %2</source><translation>%1, o %2</translation></message>
<message><source>Features: %1.</source><translation>Atributos: %1.</translation></message>
<message><source>Split: %1; seed %2.</source><translation>Partición: %1; semilla %2.</translation></message>
<message><source>%1: no such part.</source><translation>%1: esa parte no existe.</translation></message>
<message><source>%1: this is a project, not a part that `probe --shard` wrote.</source><translation>%1: es un proyecto, no una parte escrita por `probe --shard`.</translation></message>
<message><source>%1 and %2 do not belong together: they divide other documents, or into another number of shards.</source><translation>%1 y %2 no van juntos: reparten documentos distintos, o los reparten en otro número de segmentos.</translation></message>
<message><source>%1 was probed with %2, but %3 with %4.</source><translation>%1 se sondeó con %2, pero %3 con %4.</translation></message>
<message><source>the model revision %1 at %2, for the features %3 of version %4</source><translation>la revisión %1 del modelo en %2, para los atributos %3 de la versión %4</translation></message>
<message><source>it is not a Word document, or a damaged one</source><translation>no es un documento de Word, o está dañado</translation></message>
<message><source>a line needs an "id", and a list of "spans" or "tokens"</source><translation>una línea necesita un "id" y una lista de "spans" o "tokens"</translation></message>
<message><source>an earlier line has this id</source><translation>una línea anterior tiene este id</translation></message>
<message><source>%1, line %2: %3.</source><translation>%1, línea %2: %3.</translation></message>
<message><source>a value is of the wrong kind</source><translation>un valor es de un tipo incorrecto</translation></message>
<message><source>%1 has no line for the pair %2. Give one without findings an empty list.</source><translation>%1 no tiene ninguna línea para el par %2. Ponga una lista vacía a los pares sin hallazgos.</translation></message>
<message><source>the summary does not have that text from %1 to %2</source><translation>el resumen no tiene ese texto de %1 a %2</translation></message>
<message><source>Probing the built-in corpus</source><translation>Sondeando el corpus integrado</translation></message>
<message><source>%1, about %2 left</source><translation>%1, quedan aprox. %2</translation></message>
<message><source>%1: this is a folder, not a project file.</source><translation>%1: es una carpeta, no un archivo de proyecto.</translation></message>
<message><source>%1: no such project. Importing pairs creates one.</source><translation>%1: ese proyecto no existe. Al importar pares se crea uno.</translation></message>
<message><source>it asks to run "%1", which plain weights never do</source><translation>pide ejecutar "%1", algo que unos simples pesos nunca hacen</translation></message>
<message><source>its pickle has the instruction %1, which plain weights never do</source><translation>su pickle tiene la instrucción %1, que unos simples pesos nunca tienen</translation></message>
<message><source>Document %1 is not scored. Probe and score the project first.</source><translation>El documento %1 no está puntuado. Sondee y puntúe primero el proyecto.</translation></message>
<message><source>The corrections leave no words to check.</source><translation>Las correcciones no dejan ninguna palabra que comprobar.</translation></message>
<message><source>%1: there is no run %2.</source><translation>%1: no existe la ejecución %2.</translation></message>
<message><source>Findings of high severity that are open or unsure: %1.</source><translation>Hallazgos de gravedad alta que están abiertos o son dudosos: %1.</translation></message>
<message><source>Confirmed errors that are still in the text: %1.</source><translation>Errores confirmados que siguen en el texto: %1.</translation></message>
<message><source>Only a letter that a colleague has found fit to send can be countersigned.</source><translation>Solo se puede refrendar una carta que un colega haya considerado lista para enviar.</translation></message>
<message><source>It was signed off from this account. A countersignature needs another one.</source><translation>Se firmó desde esta cuenta. Para refrendarla se necesita otra.</translation></message>
<message><source>These words are part of another correction. Change that one, or clear it first.</source><translation>Estas palabras forman parte de otra corrección. Modifique esa, o bórrela primero.</translation></message>
<message><source>This is an earlier version, which is kept as it was. Choose the newest one to make changes.</source><translation>Esta es una versión anterior, que se conserva tal como estaba. Elija la más reciente para hacer cambios.</translation></message>
<message><source>A decision needs the reviewer's name.</source><translation>Una decisión necesita el nombre del revisor.</translation></message>
<message><source>The letter is not fit to send. %1</source><translation>La carta no está lista para enviar. %1</translation></message>
<message><source>There is nothing new to check. Type a correction first.</source><translation>No hay nada nuevo que comprobar. Escriba primero una corrección.</translation></message>
<message><source>The text cannot be kept: %1.</source><translation>No se puede conservar el texto: %1.</translation></message>
<message><source>Reviews that the update would retire, with their corrections, because their text changes: %1 (signed off: %2). They count again if that text comes back. Nothing was imported.</source><translation>Revisiones que la actualización retiraría, con sus correcciones, porque su texto cambia: %1 (firmadas: %2). Volverán a contar si se restablece ese texto. No se importó nada.</translation></message>
<message><source>the RTF is cut short or damaged</source><translation>el RTF está incompleto o dañado</translation></message>
<message><source>Word matching</source><translation>Coincidencia de palabras</translation></message>
<message><source>without %1</source><translation>sin %1</translation></message>
<message><source>trained on %1</source><translation>entrenado con %1</translation></message>
<message><source>%1 of the sources</source><translation>%1 de las fuentes</translation></message>
<message><source>%1 folds by source</source><translation>%1 pliegues por fuente</translation></message>
<message><source>the authors' protocol, which is optimistic</source><translation>el protocolo de los autores, que es optimista</translation></message>
<message><source>another data set</source><translation>otro conjunto de datos</translation></message>
<message><source>the file's own test split</source><translation>la partición de prueba del propio archivo</translation></message>
<message><source>a fifth of the sources</source><translation>una quinta parte de las fuentes</translation></message>
<message><source>tuned</source><translation>optimizado</translation></message>
<message><source>seed %1</source><translation>semilla %1</translation></message>
<message><source>%1: the project has no detector. Score it, with the built-in one or a detector file, or train one on labelled pairs.</source><translation>%1: el proyecto no tiene detector. Puntúelo con el integrado o con un archivo de detector, o entrene uno con pares etiquetados.</translation></message>
<message><source>from a file</source><translation>de un archivo</translation></message>
<message><source>trained here</source><translation>entrenado aquí</translation></message>
<message><source>built in</source><translation>integrado</translation></message>
<message><source>Detector %1 (%2): %3, %4</source><translation>Detector %1 (%2): %3, %4</translation></message>
<message><source>The detector has no threshold "%1". Give a number, or train it again.</source><translation>El detector no tiene el umbral "%1". Indique un número, o vuelva a entrenarlo.</translation></message>
<message><source>an object has the same key twice</source><translation>un objeto tiene la misma clave dos veces</translation></message>
<message><source>an object has more than the limit of %1 keys</source><translation>un objeto supera el límite de %1 claves</translation></message>
<message><source>the JSON is nested more than %1 levels deep</source><translation>el JSON tiene más de %1 niveles de anidamiento</translation></message>
<message><source>the record has more than the limit of %1 values</source><translation>el registro supera el límite de %1 valores</translation></message>
<message><source>%1 to %2</source><translation>%1 a %2</translation></message>
<message><source>too few sources for an interval</source><translation>muy pocas fuentes para un intervalo</translation></message>
<message><source>no header names a source and a summary, such as "BHC" and "Summary". Rename the columns, or choose them with --source-column and --summary-column</source><translation>ningún encabezado nombra una fuente y un resumen, como "BHC" y "Summary". Cambie el nombre de las columnas, o elíjalas con --source-column y --summary-column</translation></message>
<message><source>no header has a source, a summary and %1</source><translation>ningún encabezado tiene una fuente, un resumen y %1</translation></message>
<message><source>%1. The headers are %2</source><translation>%1. Los encabezados son %2</translation></message>
<message><source>MIMIC discharge notes</source><translation>Informes de alta de MIMIC</translation></message>
<message><source>the row has more cells than the header. A text with the separator in it needs quotation marks</source><translation>la fila tiene más celdas que el encabezado. Un texto que contenga el separador debe ir entre comillas</translation></message>
<message><source>a quote is not closed</source><translation>hay comillas sin cerrar</translation></message>
<message><source>the row has more cells than the header; put a cell that holds the separator in quotes</source><translation>la fila tiene más celdas que el encabezado; ponga entre comillas las celdas que contengan el separador</translation></message>
<message><source>the second column is not a type, such as drug, disease or procedure; add a header that names the columns "term", "type" and "id"</source><translation>la segunda columna no es un tipo, como drug, disease o procedure; agregue un encabezado que nombre las columnas "term", "type" e "id"</translation></message>
<message><source>the type "%1" is unknown; such terms get no type</source><translation>el tipo "%1" es desconocido; esos términos quedan sin tipo</translation></message>
<message><source>%1: parents left out because no row has that id or term: %2</source><translation>%1: términos superiores omitidos porque ninguna fila tiene ese id o término: %2</translation></message>
<message><source>%1 has no record whose text is exactly the summary of the pair %2.</source><translation>%1 no tiene ningún registro cuyo texto sea exactamente el resumen del par %2.</translation></message>
<message><source>its text is longer than the limit of %1 MB</source><translation>su texto supera el límite de %1 MB</translation></message>
<message><source>its tables are nested more than %1 levels deep</source><translation>sus tablas están anidadas a más de %1 niveles</translation></message>
<message><source>%1: cannot read the file to its end.</source><translation>%1: no se puede leer el archivo hasta el final.</translation></message>
<message><source>%1: the gzipped file is cut short or damaged.</source><translation>%1: el archivo gzip está incompleto o dañado.</translation></message>
<message><source>%1: the text is not UTF-8, and was read as Windows-1252.</source><translation>%1: el texto no es UTF-8 y se leyó como Windows-1252.</translation></message>
<message><source>The text is not valid UTF-8 at byte %1.</source><translation>El texto no es UTF-8 válido en el byte %1.</translation></message>
<message><source>tokenizer.json lacks the token %1.</source><translation>A tokenizer.json le falta el token %1.</translation></message>
<message><source>%1: training needs the labelled pairs' hidden states, and the project has none. Probe it again.</source><translation>%1: el entrenamiento necesita los estados ocultos de los pares etiquetados, y el proyecto no tiene ninguno. Vuelva a sondearlo.</translation></message>
<message><source>%1: no probed document is labelled. Import pairs that have a "labels" key, and probe them.</source><translation>%1: ningún documento sondeado está etiquetado. Importe pares que tengan la clave "labels" y sondéelos.</translation></message>
<message><source>Documents of the test split, which training leaves out: %1.</source><translation>Documentos de la partición de prueba, que el entrenamiento omite: %1.</translation></message>
<message><source>%1: terms left out as common words, numbers or descriptions: %2</source><translation>%1: términos omitidos por ser palabras comunes, números o descripciones: %2</translation></message>
<message><source>%1: there is no usable term in it</source><translation>%1: no contiene ningún término utilizable</translation></message>
<message><source>there is no such sheet, only %1</source><translation>esa hoja no existe; solo hay %1</translation></message>
<message><source>several sheets hold pairs. Choose one of %1 with --sheet</source><translation>varias hojas contienen pares. Elija una de %1 con --sheet</translation></message>
<message><source>it is not an .xlsx workbook or a Word document, or a damaged one. Unpack any other archive, and import the folder</source><translation>no es un libro .xlsx ni un documento de Word, o está dañado. Descomprima cualquier otro archivo e importe la carpeta</translation></message>
<message><source>the sheet holds more than the limit of %1 MB. Save so large a table as CSV</source><translation>la hoja supera el límite de %1 MB. Guarde una tabla tan grande como CSV</translation></message>
<message><source>the cell %1 holds an error, such as #N/A</source><translation>la celda %1 contiene un error, como #N/D</translation></message>
<message><source>the cell %1 holds a formula without its value. Open the workbook and save it again</source><translation>la celda %1 contiene una fórmula sin su valor. Abra el libro y guárdelo de nuevo</translation></message>
<message><source>it is larger than the limit of %1 MB for such a file</source><translation>supera el límite de %1 MB para un archivo así</translation></message>
<message><source>the file is cut short or damaged</source><translation>el archivo está incompleto o dañado</translation></message>
<message><source>it unpacks to more than the limit of %1 MB. Save so large a table as CSV</source><translation>al descomprimirse supera el límite de %1 MB. Guarde una tabla tan grande como CSV</translation></message>
<message><source>the file is damaged, or has a password</source><translation>el archivo está dañado o tiene contraseña</translation></message>
<message><source>from home</source><translation>habitual</translation></message>
<message><source>changed</source><translation>modificado</translation></message>
<message><source>started</source><translation>iniciado</translation></message>
<message><source>resumed</source><translation>reanudado</translation></message>
<message><source>to take</source><translation>tomar</translation></message>
<message><source>held</source><translation>en pausa</translation></message>
<message><source>stopped</source><translation>suspendido</translation></message>
<message><source>in hospital only</source><translation>solo en el hospital</translation></message>
<message><source>not to take</source><translation>no tomar</translation></message>
<message><source>Letter: “%1”. Note: “%2”.</source><translation>Carta: “%1”. Nota: “%2”.</translation></message>
<message><source>Letter: “%1”. The note does not name this medicine.</source><translation>Carta: “%1”. La nota no menciona este medicamento.</translation></message>
<message><source>%1, line %2: the heading, or the name before the colon, is unknown</source><translation>%1, línea %2: no se conoce el encabezado o el nombre que precede a los dos puntos</translation></message>
<message><source>%1, line %2: this ingredient has a line already</source><translation>%1, línea %2: este principio activo ya tiene una línea</translation></message>
<message><source>%1, line %2: a part of this combination has no line of its own</source><translation>%1, línea %2: un componente de esta combinación no tiene línea propia</translation></message>
<message><source>%1, line %2: no medicine is of this class</source><translation>%1, línea %2: ningún medicamento es de esta clase</translation></message>
<message><source>its text is not in the bundle, and no address is followed</source><translation>su texto no está en el paquete, y no se sigue ninguna dirección</translation></message>
<message><source>it has no attachment</source><translation>no tiene adjunto</translation></message>
<message><source>%1 arrived damaged: its checksum is not the one that the hub gave. It was discarded; try again.</source><translation>%1 llegó dañado: su suma de comprobación no es la que indicó el hub. Se descartó; vuelva a intentarlo.</translation></message>
<message><source>Waiting for another program to download %1</source><translation>Esperando a que otro programa descargue %1</translation></message>
<message><source>Downloading the model</source><translation>Descargando el modelo</translation></message>
<message><source>%1 is %2, which is too large for an index. Choose another copy of the model.</source><translation>%1 ocupa %2, demasiado para un índice. Elija otra copia del modelo.</translation></message>
<message><source>%1: cannot write to the model cache: %2. Make room or allow writing there, or set HF_HOME to another folder.</source><translation>%1: no se puede escribir en la caché de modelos: %2. Libere espacio o permita escribir allí, o indique otra carpeta en HF_HOME.</translation></message>
<message><source>%1: %2 is damaged: it lists no weights. Get the file again from the model's publisher.</source><translation>%1: %2 está dañado: no enumera ningún peso. Vuelva a obtener el archivo de quien publica el modelo.</translation></message>
<message><source>%1: %2 names %3, which is not a plain file name. Choose another copy of the model.</source><translation>%1: %2 menciona %3, que no es un nombre de archivo simple. Elija otra copia del modelo.</translation></message>
<message><source>%1: there are no weights. Choose a model that has model.safetensors or pytorch_model.bin, whole or in shards with an index.</source><translation>%1: no hay pesos. Elija un modelo que tenga model.safetensors o pytorch_model.bin, entero o en segmentos con un índice.</translation></message>
<message><source>%1: %2 is missing. Choose a complete model in the Hugging Face format: config.json, tokenizer.json and the weights.</source><translation>%1: falta %2. Elija un modelo completo en el formato de Hugging Face: config.json, tokenizer.json y los pesos.</translation></message>
<message><source>Identifying the model</source><translation>Identificando el modelo</translation></message>
<message><source>%1: cannot read the file to its end</source><translation>%1: no se puede leer el archivo hasta el final</translation></message>
<message><source>The download needs %1, but %2 has only %3 free. Make room, or set HF_HOME to a folder on another disk.</source><translation>La descarga necesita %1, pero %2 solo tiene %3 libres. Libere espacio, o indique en HF_HOME una carpeta de otro disco.</translation></message>
<message><source>%1 does not accept the token in %2, which may have expired. Going on without it.</source><translation>%1 no acepta el token de %2, que puede haber caducado. Se continúa sin él.</translation></message>
<message><source>%1: the answer of %2 lacks a valid commit, checksum or size for %3. Check HF_ENDPOINT, and whether a proxy or a sign-in page is in the way.</source><translation>%1: en la respuesta de %2 falta un commit, una suma de comprobación o un tamaño válidos para %3. Compruebe HF_ENDPOINT, y si se interpone un proxy o una página de inicio de sesión.</translation></message>
<message><source>%1: the server sent more of %2 than it announced. Check whether a proxy is in the way, then try again.</source><translation>%1: el servidor envió más datos de %2 de los que anunció. Compruebe si se interpone un proxy y vuelva a intentarlo.</translation></message>
<message><source>%1: %2 asks for a wait of %3 s, and RevProbe waits at most %4 minutes in all. Try again after that: the download resumes where it stopped. With HF_TOKEN set, the hub allows more requests.</source><translation>%1: %2 pide una espera de %3 s, y RevProbe espera como máximo %4 minutos en total. Vuelva a intentarlo pasada esa espera: la descarga se reanuda donde se detuvo. Con HF_TOKEN definido, el hub permite más solicitudes.</translation></message>
<message><source>Waiting %1 s, as %2 asks</source><translation>Esperando %1 s, como pide %2</translation></message>
<message><source>%1: %2 seems to be blocked: a request for %3 got HTTP %4 and no file. Ask for that host to be allowed in your firewall or proxy, or copy the model to this computer and give its folder.</source><translation>%1: %2 parece estar bloqueado: una solicitud de %3 recibió HTTP %4 y ningún archivo. Pida que se permita ese servidor en su cortafuegos o proxy, o copie el modelo a este equipo e indique su carpeta.</translation></message>
<message><source>%1: cannot trust %2: %3. If your site inspects HTTPS, set SSL_CERT_FILE to its certificate bundle.</source><translation>%1: no se puede confiar en %2: %3. Si su institución inspecciona HTTPS, indique su paquete de certificados en SSL_CERT_FILE.</translation></message>
<message><source>%1: the download of %2 keeps breaking off. Try again: it resumes where it stopped.</source><translation>%1: la descarga de %2 se interrumpe una y otra vez. Vuelva a intentarlo: se reanuda donde se detuvo.</translation></message>
<message><source>%1: the hub keeps %2 at %3, which cannot be reached: %4. Ask for that host to be allowed in your firewall or proxy, or copy the model to this computer and give its folder.</source><translation>%1: el hub guarda %2 en %3, al que no se puede acceder: %4. Pida que se permita ese servidor en su cortafuegos o proxy, o copie el modelo a este equipo e indique su carpeta.</translation></message>
<message><source>%1 is not downloaded yet, and %2 cannot be reached: %3. Check the connection and HTTPS_PROXY, or copy the model to this computer and give its folder.</source><translation>%1 aún no se ha descargado, y no se puede conectar con %2: %3. Compruebe la conexión y HTTPS_PROXY, o copie el modelo a este equipo e indique su carpeta.</translation></message>
<message><source>%1 has no revision %2 at %3. Give a folder that holds that revision, or choose another model.</source><translation>%1 no tiene la revisión %2 en %3. Indique una carpeta que contenga esa revisión, o elija otro modelo.</translation></message>
<message><source>%1: %2 has had too many requests from here. Try again in five minutes. With HF_TOKEN set, the hub allows more requests.</source><translation>%1: %2 ha recibido demasiadas solicitudes desde aquí. Vuelva a intentarlo dentro de cinco minutos. Con HF_TOKEN definido, el hub permite más solicitudes.</translation></message>
<message><source>%1: %2 answered HTTP %3 for %4. Try again later.</source><translation>%1: %2 respondió HTTP %3 para %4. Vuelva a intentarlo más tarde.</translation></message>
<message><source>%1: %2 does not accept the token in %3, which may have expired, and offers no such model without one. Create a new token at %2/settings/tokens, and put it there.</source><translation>%1: %2 no acepta el token de %3, que puede haber caducado, y sin token no ofrece ese modelo. Cree un token nuevo en %2/settings/tokens y póngalo en lugar del anterior.</translation></message>
<message><source>%1 is gated. Accept its terms at %2/%1, create a token at %2/settings/tokens, and set HF_TOKEN to it.</source><translation>%1 es de acceso restringido. Acepte sus condiciones en %2/%1, cree un token en %2/settings/tokens y asígnelo a HF_TOKEN.</translation></message>
<message><source>%1 is gated, and your token does not open it. Ask for access at %2/%1, and check that HF_TOKEN belongs to that account and may read gated models.</source><translation>%1 es de acceso restringido, y su token no le da acceso. Solicítelo en %2/%1, y compruebe que HF_TOKEN pertenezca a esa cuenta y pueda leer modelos restringidos.</translation></message>
<message><source>%1: %2 forbids access to %3. Check that the model is still offered at %2/%1, and that your token may read it.</source><translation>%1: %2 prohíbe el acceso a %3. Compruebe que el modelo se sigue ofreciendo en %2/%1 y que su token tiene permiso para leerlo.</translation></message>
<message><source>%1 is neither a folder nor a model that %2 offers (HTTP %3 for %4). Check the spelling; for a private model, set HF_TOKEN to a valid token.</source><translation>%1 no es una carpeta ni un modelo que ofrezca %2 (HTTP %3 para %4). Compruebe cómo está escrito; para un modelo privado, asigne un token válido a HF_TOKEN.</translation></message>
<message><source>The text could not be split into tokens (%1).</source><translation>No se pudo dividir el texto en tokens (%1).</translation></message>
<message><source>the regular expression syntax "%1" is not supported</source><translation>no se admite la sintaxis de expresión regular "%1"</translation></message>
<message><source>a pattern is empty</source><translation>un patrón está vacío</translation></message>
<message><source>a regular expression is not valid (%1)</source><translation>una expresión regular no es válida (%1)</translation></message>
<message><source>%1 %2 is not supported</source><translation>no se admite %1 %2</translation></message>
<message><source>the vocabulary or the merges are missing</source><translation>faltan el vocabulario o las fusiones</translation></message>
<message><source>in "%1", a field is missing or has the wrong type</source><translation>en "%1", un campo falta o es de un tipo incorrecto</translation></message>
<message><source>in "%1", %2</source><translation>en "%1", %2</translation></message>
<message><source>The tokenizer %1 cannot be used: %2.</source><translation>No se puede usar el tokenizador %1: %2.</translation></message>
<message><source>merge %1 needs a token that is not in the vocabulary</source><translation>la fusión %1 necesita un token que no está en el vocabulario</translation></message>
<message><source>the unknown token is not in the vocabulary</source><translation>el token de desconocido no está en el vocabulario</translation></message>
<message><source>the character map is damaged</source><translation>el mapa de caracteres está dañado</translation></message>
<message><source>it is not valid JSON at byte %1</source><translation>no es JSON válido en el byte %1</translation></message>
<message><source>vocabulary entry %1 has no valid id</source><translation>la entrada %1 del vocabulario no tiene un id válido</translation></message>
<message><source>merge %1 is not a pair of tokens</source><translation>la fusión %1 no es un par de tokens</translation></message>
<message><source>it is nested too deeply</source><translation>tiene demasiados niveles de anidamiento</translation></message>
<message><source>only named</source><translation>solo mencionado</translation></message>
<message><source>Shuffling features</source><translation>Permutando atributos</translation></message>
<message><source>%1: an audit is saved as .pdf, .html or .csv.</source><translation>%1: una auditoría se guarda como .pdf, .html o .csv.</translation></message>
<message><source>Writing the report</source><translation>Generando el informe</translation></message>
<message><source>%1: a figure is saved as .svg or .pdf.</source><translation>%1: una figura se guarda como .svg o .pdf.</translation></message>
<message><source>Summary</source><translation>Resumen</translation></message>
<message><source>Words</source><translation>Palabras</translation></message>
<message><source>Flagged by</source><translation>Alerta de</translation></message>
<message><source>Labelled</source><translation>Etiquetado</translation></message>
<message><source>yes</source><translation>sí</translation></message>
<message><source>no</source><translation>no</translation></message>
<message><source>the first</source><translation>el primero</translation></message>
<message><source>the second</source><translation>el segundo</translation></message>
<message><source>Reading the project</source><translation>Leyendo el proyecto</translation></message>
<message><source>Tick at least one feature set and one classifier.</source><translation>Marque al menos un conjunto de atributos y un clasificador.</translation></message>
<message><source>Give each data set a name of its own.</source><translation>Dé un nombre distinto a cada conjunto de datos.</translation></message>
<message><source>This summary has been reviewed, and its labels follow the review. Change them in Review.</source><translation>Este resumen se ha revisado, y sus etiquetas siguen la revisión. Cámbielas en Revisión.</translation></message>
<message><source>%1: a plot is saved as .png, .pdf, .svg or .csv.</source><translation>%1: un gráfico se guarda como .png, .pdf, .svg o .csv.</translation></message>
<message><source>The project has had no other detector.</source><translation>El proyecto no ha tenido ningún otro detector.</translation></message>
<message><source>Select the documents to delete first.</source><translation>Seleccione primero los documentos que desea eliminar.</translation></message>
<message><source>The letter changed while you were reading it. Nothing was signed off.</source><translation>La carta cambió mientras usted la leía. No se firmó nada.</translation></message>
<message><source>Waiting for the model</source><translation>Esperando al modelo</translation></message>
<message><source>Token</source><translation>Token</translation></message>
<message><source>Before</source><translation>Antes</translation></message>
<message><source>After</source><translation>Después</translation></message>
<message><source>Change</source><translation>Cambio</translation></message>
<message><source>new</source><translation>nuevo</translation></message>
<message><source>All errors</source><translation>Todos los errores</translation></message>
<message><source>Continued for stopped, or the reverse</source><translation>Continuado en vez de suspendido, o al revés</translation></message>
<message><source>A relative's disease, or an allergy denied or moved</source><translation>Enfermedad de un familiar, o alergia negada o mal atribuida</translation></message>
<message><source>A look-alike medicine, or another of its class</source><translation>Un medicamento de nombre parecido, u otro de su clase</translation></message>
<message><source>Another frequency</source><translation>Otra frecuencia</translation></message>
<message><source>Another medicine's dose, or the old one</source><translation>La dosis de otro medicamento, o la anterior</translation></message>
<message><source>Denied for affirmed, or the reverse</source><translation>Negado en vez de afirmado, o al revés</translation></message>
<message><source>Left for right</source><translation>Izquierda en vez de derecha</translation></message>
<message><source>A result for a pending test</source><translation>Un resultado de una prueba pendiente</translation></message>
<message><source>Another dose</source><translation>Otra dosis</translation></message>
<message><source>Another unit</source><translation>Otra unidad</translation></message>
<message><source>Another duration, or time of a follow-up</source><translation>Otra duración u otra fecha de seguimiento</translation></message>
<message><source>An invented medicine</source><translation>Un medicamento inventado</translation></message>
<message><source>All omissions</source><translation>Todas las omisiones</translation></message>
<message><source>False flags and omissions on clean letters</source><translation>Falsas alertas y falsas omisiones en cartas sin errores</translation></message>
<message><source>The number “%1” was not found in the note.</source><translation>El número “%1” no se encontró en la nota.</translation></message>
<message><source>The note is less specific than “%1”.</source><translation>La nota es menos específica que “%1”.</translation></message>
<message><source>The note does not have “%1”, but something similar. Check that one was not put for the other.</source><translation>La nota no tiene “%1”, sino algo parecido. Compruebe que no se haya puesto una cosa por otra.</translation></message>
<message><source>Neither “%1” nor a known synonym was found in the note.</source><translation>No se encontró en la nota ni “%1” ni un sinónimo conocido.</translation></message>
<message><source>The note has “%1” too, but one of the two texts seems to deny or stop it.</source><translation>La nota también tiene “%1”, pero uno de los dos textos parece negarlo o suspenderlo.</translation></message>
<message><source>The note has something like “%1”, but one of the two texts seems to deny or stop it.</source><translation>La nota tiene algo parecido a “%1”, pero uno de los dos textos parece negarlo o suspenderlo.</translation></message>
<message><source>“%1” was not found in the note.</source><translation>“%1” no se encontró en la nota.</translation></message>
<message><source>The note has “%1”, but seems to say something else at this point.</source><translation>La nota tiene “%1”, pero parece decir otra cosa en este punto.</translation></message>
<message><source>The note has something like “%1”, but seems to say something else at this point.</source><translation>La nota tiene algo parecido a “%1”, pero parece decir otra cosa en este punto.</translation></message>
<message><source>The note has “%1”, but in another connection.</source><translation>La nota tiene “%1”, pero en otro contexto.</translation></message>
<message><source>The note has something like “%1”, but in another connection.</source><translation>La nota tiene algo parecido a “%1”, pero en otro contexto.</translation></message>
<message><source>Having read the note, the language model found “%1” less likely.</source><translation>Tras leer la nota, el modelo de lenguaje consideró “%1” menos probable.</translation></message>
<message><source>The language model did not expect “%1”, even with the note.</source><translation>El modelo de lenguaje no esperaba “%1”, ni siquiera con la nota.</translation></message>
<message><source>Suspicion of the probe that reads the hidden states and all other features</source><translation>Sospecha de la sonda que lee los estados ocultos y todos los demás atributos</translation></message>
<message><source>Suspicion of the probe that reads matches, attention and predictions</source><translation>Sospecha de la sonda que lee coincidencias, atención y predicciones</translation></message>
<message><source>Suspicion of the probe that never sees the source</source><translation>Sospecha de la sonda que nunca ve la fuente</translation></message>
<message><source>The language model's hidden state at this word and its neighbours</source><translation>El estado oculto del modelo de lenguaje en esta palabra y sus vecinas</translation></message>
<message><source>The encoder's hidden state at this word, read beside the closest passages</source><translation>El estado oculto del codificador en esta palabra, leída junto a los pasajes más afines</translation></message>
<message><source>The hidden states of both models, which were saved as one</source><translation>Los estados ocultos de ambos modelos, que se guardaron como uno solo</translation></message>
<message><source>Prediction</source><translation>Predicción</translation></message>
<message><source>With and without the source</source><translation>Con y sin la fuente</translation></message>
<message><source>Ranking and similarity</source><translation>Rango y similitud</translation></message>
<message><source>Neighbourhood</source><translation>Vecindad</translation></message>
<message><source>Medical terms</source><translation>Términos médicos</translation></message>
<message><source>Frequency and prior</source><translation>Frecuencia y a priori</translation></message>
<message><source>Source support</source><translation>Respaldo de la fuente</translation></message>
<message><source>Entropy split</source><translation>Desglose de entropía</translation></message>
<message><source>Prior split</source><translation>Desglose a priori</translation></message>
<message><source>Hidden states</source><translation>Estados ocultos</translation></message>
<message><source>Layer change</source><translation>Cambio entre capas</translation></message>
<message><source>Attention heads</source><translation>Cabezas de atención</translation></message>
<message><source>Attention drift</source><translation>Deriva de la atención</translation></message>
<message><source>Attention rollout</source><translation>Atención propagada</translation></message>
<message><source>Kind of word</source><translation>Clase de palabra</translation></message>
<message><source>Words in the source</source><translation>Palabras en la fuente</translation></message>
<message><source>Attention on the source</source><translation>Atención a la fuente</translation></message>
<message><source>Likeness to the source</source><translation>Similitud con la fuente</translation></message>
<message><source>Surrounding tokens</source><translation>Tokens vecinos</translation></message>
<message><source>Probes</source><translation>Sondas</translation></message>
<message><source>The encoder's verdict</source><translation>El veredicto del codificador</translation></message>
<message><source>The encoder's states</source><translation>Los estados del codificador</translation></message>
<message><source>Your own features</source><translation>Atributos propios</translation></message>
<message><source>Surprise at this token, as a logarithm</source><translation>Sorpresa ante este token, en logaritmo</translation></message>
<message><source>How likely the encoder finds it that the source contradicts the sentence, as a logarithm</source><translation>Qué probabilidad da el codificador a que la fuente contradiga la frase, como logaritmo</translation></message>
<message><source>How likely the encoder finds it that the source supports the sentence, as a logarithm</source><translation>Qué probabilidad da el codificador a que la fuente respalde la frase, como logaritmo</translation></message>
<message><source>How likely the encoder finds it that the source leaves the sentence open, as a logarithm</source><translation>Qué probabilidad da el codificador a que la fuente deje abierta la frase, como logaritmo</translation></message>
<message><source>Likeness to the most similar token of the passages, at the encoder's layer %1</source><translation>Parecido con el token más similar de los pasajes, en la capa %1 del codificador</translation></message>
<message><source>Whether this is part of a fact that the source contradicts</source><translation>Si forma parte de un hecho que la fuente contradice</translation></message>
<message><source>Whether this is part of a fact that was compared, and agrees</source><translation>Si forma parte de un hecho que se comparó y coincide</translation></message>
<message><source>Share of attention on the source, in band %1 of the layers</source><translation>Proporción de atención a la fuente, en la banda %1 de capas</translation></message>
<message><source>Most attention on any one source token, in band %1</source><translation>Atención máxima a un solo token de la fuente, en la banda %1</translation></message>
<message><source>Attention on the same token in the source, in band %1</source><translation>Atención al mismo token en la fuente, en la banda %1</translation></message>
<message><source>Attention on similar tokens in the source, in band %1</source><translation>Atención a tokens similares en la fuente, en la banda %1</translation></message>
<message><source>Attention on the same token in the source just before it came, in band %1</source><translation>Atención al mismo token en la fuente justo antes de que apareciera, en la banda %1</translation></message>
<message><source>Attention on similar source tokens just before it came, in band %1</source><translation>Atención a tokens similares de la fuente justo antes de que apareciera, en la banda %1</translation></message>
<message><source>How little the source changed the internal state, in band %1 of the layers</source><translation>Lo poco que la fuente cambió el estado interno, en la banda %1 de capas</translation></message>
<message><source>Likeness to the most similar source token, at layer %1</source><translation>Similitud con el token más parecido de la fuente, en la capa %1</translation></message>
<message><source>The same likeness at layer %1, for the summary read without the source</source><translation>La misma similitud en la capa %1, para el resumen leído sin la fuente</translation></message>
<message><source>How well some place in the source matches the tokens around, at layer %1</source><translation>Cuánto coincide algún lugar de la fuente con los tokens vecinos, en la capa %1</translation></message>
<message><source>Likeness to the source at the place that the tokens around match, at layer %1</source><translation>Similitud con la fuente en el lugar con el que coinciden los tokens vecinos, en la capa %1</translation></message>
<message><source>How well the token and those around match one place together, at layer %1</source><translation>Cuánto coinciden el token y sus vecinos, juntos, con un mismo lugar, en la capa %1</translation></message>
<message><source>How badly the tokens around fit where this one matches best, at layer %1</source><translation>Lo mal que encajan los tokens vecinos donde mejor coincide este, en la capa %1</translation></message>
<message><source>How undecided the model was about the next token</source><translation>Indecisión del modelo sobre el token siguiente</translation></message>
<message><source>How undecided the model was, from 0 (certain) to 1 (no idea)</source><translation>Indecisión del modelo, de 0 (seguro) a 1 (ninguna idea)</translation></message>
<message><source>Probability of the model's first choice</source><translation>Probabilidad de la primera opción del modelo</translation></message>
<message><source>Probability that the model gave this token</source><translation>Probabilidad que el modelo dio a este token</translation></message>
<message><source>Lead of the model's first choice over its second</source><translation>Ventaja de la primera opción del modelo sobre la segunda</translation></message>
<message><source>How many times likelier the first choice was than the second</source><translation>Cuántas veces más probable era la primera opción que la segunda</translation></message>
<message><source>Probability held by the ten likeliest tokens</source><translation>Probabilidad que reúnen los diez tokens más probables</translation></message>
<message><source>How concentrated the prediction was; -1 is all on one token</source><translation>Concentración de la predicción; -1 es toda en un solo token</translation></message>
<message><source>Surprise at this token: one over its probability</source><translation>Sorpresa ante este token: uno dividido por su probabilidad</translation></message>
<message><source>Higher when no continuation seemed natural to the model</source><translation>Mayor cuando ninguna continuación le pareció natural al modelo</translation></message>
<message><source>Probability that this token gained from the source</source><translation>Probabilidad que este token ganó gracias a la fuente</translation></message>
<message><source>Change in indecision that the source brought</source><translation>Cambio en la indecisión que produjo la fuente</translation></message>
<message><source>Change in energy that the source brought</source><translation>Cambio en la energía que produjo la fuente</translation></message>
<message><source>How far the source moved the prediction towards new tokens</source><translation>Cuánto desplazó la fuente la predicción hacia tokens nuevos</translation></message>
<message><source>How firmly the source ruled out what the model expected without it</source><translation>Con qué firmeza excluyó la fuente lo que el modelo esperaba sin ella</translation></message>
<message><source>How different the predictions with and without the source were</source><translation>Cuánto difirieron las predicciones con y sin la fuente</translation></message>
<message><source>This token's place among the model's choices, with the source</source><translation>Puesto de este token entre las opciones del modelo, con la fuente</translation></message>
<message><source>This token's place among the model's choices, without the source</source><translation>Puesto de este token entre las opciones del modelo, sin la fuente</translation></message>
<message><source>Places that this token rose thanks to the source</source><translation>Puestos que subió este token gracias a la fuente</translation></message>
<message><source>Share of the top ten choices that the source left in place</source><translation>Proporción de las diez primeras opciones que la fuente mantuvo</translation></message>
<message><source>Agreement of the top ten choices with and without the source</source><translation>Concordancia de las diez primeras opciones con y sin la fuente</translation></message>
<message><source>Change in the first choice's lead that the source brought</source><translation>Cambio que produjo la fuente en la ventaja de la primera opción</translation></message>
<message><source>This token's probability, less that of the first choice without the source</source><translation>Probabilidad de este token, menos la de la primera opción sin la fuente</translation></message>
<message><source>This token's place among the top %1 choices; 0 if absent</source><translation>Puesto de este token entre las %1 primeras opciones; 0 si no figura</translation></message>
<message><source>Whether this token was among the top %1 choices</source><translation>Si este token estaba entre las %1 primeras opciones</translation></message>
<message><source>Likeness to the most similar of the top %1 choices</source><translation>Similitud con la más parecida de las %1 primeras opciones</translation></message>
<message><source>Average likeness to the top %1 choices</source><translation>Similitud media con las %1 primeras opciones</translation></message>
<message><source>Average likeness to the first three of the top %1 choices</source><translation>Similitud media con las tres mejores de las %1 primeras opciones</translation></message>
<message><source>How much likeness to this token varies among the top %1 choices</source><translation>Cuánto varía la similitud con este token entre las %1 primeras opciones</translation></message>
<message><source>Place of the first near-synonym among the top %1 choices; 0 if none</source><translation>Puesto del primer cuasisinónimo entre las %1 primeras opciones; 0 si no hay</translation></message>
<message><source>Average probability of the %1 tokens on each side</source><translation>Probabilidad media de los %1 tokens de cada lado</translation></message>
<message><source>Spread in probability of the %1 tokens on each side</source><translation>Dispersión de la probabilidad de los %1 tokens de cada lado</translation></message>
<message><source>How much likelier this token was than the %1 on each side</source><translation>Cuánto más probable era este token que los %1 de cada lado</translation></message>
<message><source>How much this token stands out from the %1 on each side, given their spread</source><translation>Cuánto destaca este token entre los %1 de cada lado, dada su dispersión</translation></message>
<message><source>Times that this token occurs in the training summaries</source><translation>Veces que aparece este token en los resúmenes de entrenamiento</translation></message>
<message><source>This token's share of all training tokens</source><translation>Proporción de este token entre todos los de entrenamiento</translation></message>
<message><source>Logarithm of this token's count in the training summaries</source><translation>Logaritmo del recuento de este token en los resúmenes de entrenamiento</translation></message>
<message><source>Higher when few training summaries have this token</source><translation>Mayor cuando pocos resúmenes de entrenamiento tienen este token</translation></message>
<message><source>1 for a token unseen in training, near 0 for a common one</source><translation>1 para un token no visto en el entrenamiento, cerca de 0 para uno común</translation></message>
<message><source>Probability of this token with no text before it</source><translation>Probabilidad de este token sin texto previo</translation></message>
<message><source>The model's indecision with no text to go on</source><translation>Indecisión del modelo sin texto en que basarse</translation></message>
<message><source>How much likelier the source made this token, as a logarithm</source><translation>Cuánto más probable hizo la fuente este token, en logaritmo</translation></message>
<message><source>How much likelier all the text before made this token, as a logarithm</source><translation>Cuánto más probable hizo todo el texto previo este token, en logaritmo</translation></message>
<message><source>The source's support for this token, relative to the remaining surprise</source><translation>Respaldo de la fuente a este token, respecto a la sorpresa restante</translation></message>
<message><source>The source's support, compared with training terms of the same kind</source><translation>Respaldo de la fuente, comparado con términos de entrenamiento de la misma clase</translation></message>
<message><source>Indecision that the source removed</source><translation>Indecisión que eliminó la fuente</translation></message>
<message><source>Indecision that the summary so far removed</source><translation>Indecisión que eliminó el resumen hasta aquí</translation></message>
<message><source>Indecision that the source and the summary so far removed</source><translation>Indecisión que eliminaron la fuente y el resumen hasta aquí</translation></message>
<message><source>The source's share of all the indecision removed</source><translation>Parte que corresponde a la fuente de toda la indecisión eliminada</translation></message>
<message><source>Indecision that the source removed, as a share of that with no text</source><translation>Indecisión que eliminó la fuente, como proporción de la que hay sin texto</translation></message>
<message><source>How many times likelier this token is here than with no text before it</source><translation>Cuántas veces más probable es este token aquí que sin texto previo</translation></message>
<message><source>Probability that this token gained over having no text before it</source><translation>Probabilidad que ganó este token frente a no tener texto previo</translation></message>
<message><source>Relative gain in probability from the source</source><translation>Ganancia relativa de probabilidad debida a la fuente</translation></message>
<message><source>What favours this token most: 0 no text, 1 the summary alone, 2 the source</source><translation>Lo que más favorece a este token: 0 ningún texto, 1 solo el resumen, 2 la fuente</translation></message>
<message><source>Relative gain in probability over having no text before it</source><translation>Ganancia relativa de probabilidad frente a no tener texto previo</translation></message>
<message><source>Size of the model's internal state at layer %1</source><translation>Magnitud del estado interno del modelo en la capa %1</translation></message>
<message><source>Average of the model's internal state at layer %1</source><translation>Media del estado interno del modelo en la capa %1</translation></message>
<message><source>Spread of the model's internal state at layer %1</source><translation>Dispersión del estado interno del modelo en la capa %1</translation></message>
<message><source>How far the internal state moved from layer %1 to %2</source><translation>Cuánto se desplazó el estado interno de la capa %1 a la %2</translation></message>
<message><source>How well the internal state kept its direction from layer %1 to %2</source><translation>Cuánto mantuvo su dirección el estado interno de la capa %1 a la %2</translation></message>
<message><source>How scattered the attention of head %2 in block %1 was</source><translation>Dispersión de la atención de la cabeza %2 del bloque %1</translation></message>
<message><source>Share of attention that head %2 in block %1 gave the source</source><translation>Proporción de atención que la cabeza %2 del bloque %1 dio a la fuente</translation></message>
<message><source>Most attention that head %2 in block %1 gave any one token</source><translation>Atención máxima que la cabeza %2 del bloque %1 dio a un solo token</translation></message>
<message><source>How much the attention of head %3 shifted from block %1 to %2</source><translation>Cuánto cambió la atención de la cabeza %3 del bloque %1 al %2</translation></message>
<message><source>How scattered attention was, traced through to block %1</source><translation>Dispersión de la atención, propagada hasta el bloque %1</translation></message>
<message><source>Share of attention that reaches the source, traced through to block %1</source><translation>Proporción de atención que llega a la fuente, propagada hasta el bloque %1</translation></message>
<message><source>Most attention that reaches any one token, traced through to block %1</source><translation>Atención máxima que llega a un solo token, propagada hasta el bloque %1</translation></message>
<message><source>Share of medical terms among the %1 tokens on each side</source><translation>Proporción de términos médicos entre los %1 tokens de cada lado</translation></message>
<message><source>Whether this token is part of a medical term</source><translation>Si este token forma parte de un término médico</translation></message>
<message><source>The kind of medical term, as a code; 0 if none</source><translation>La clase de término médico, como código; 0 si no lo es</translation></message>
<message><source>How sure the tagger is that this is a medical term</source><translation>Certeza del etiquetador de que esto es un término médico</translation></message>
<message><source>Whether this names a drug or chemical</source><translation>Si designa un fármaco o una sustancia química</translation></message>
<message><source>Whether this names a disease or symptom</source><translation>Si designa una enfermedad o un síntoma</translation></message>
<message><source>Whether this names a gene</source><translation>Si designa un gen</translation></message>
<message><source>Whether this names a cancer</source><translation>Si designa un cáncer</translation></message>
<message><source>Whether this names a part or substance of the body</source><translation>Si designa una parte o sustancia del cuerpo</translation></message>
<message><source>Whether this names a pathological formation</source><translation>Si designa una formación patológica</translation></message>
<message><source>Whether this names a drug, chemical or cancer</source><translation>Si designa un fármaco, una sustancia química o un cáncer</translation></message>
<message><source>Whether this token is part of a word or number</source><translation>Si este token forma parte de una palabra o un número</translation></message>
<message><source>Whether the word carries meaning, unlike "the" or "of"</source><translation>Si la palabra tiene significado propio, a diferencia de "the" u "of"</translation></message>
<message><source>Whether the word is a number, in digits or spelled out</source><translation>Si la palabra es un número, en cifras o en letras</translation></message>
<message><source>Whether the word starts with a capital</source><translation>Si la palabra empieza con mayúscula</translation></message>
<message><source>Whether the word denies or stops something</source><translation>Si la palabra niega o suspende algo</translation></message>
<message><source>Whether a word close by denies or stops this one</source><translation>Si una palabra cercana niega o suspende esta</translation></message>
<message><source>Whether the lexicon knows the word</source><translation>Si la palabra figura en el léxico</translation></message>
<message><source>Whether the source has this word</source><translation>Si la fuente tiene esta palabra</translation></message>
<message><source>Whether the source has a form of this word</source><translation>Si la fuente tiene una forma de esta palabra</translation></message>
<message><source>Whether the source has this term, a synonym or something more specific</source><translation>Si la fuente tiene este término, un sinónimo o algo más específico</translation></message>
<message><source>Whether the source has a part of this word or term</source><translation>Si la fuente tiene una parte de esta palabra o término</translation></message>
<message><source>How often the source has this word or a synonym, as a logarithm</source><translation>Cuántas veces tiene la fuente esta palabra o un sinónimo, en logaritmo</translation></message>
<message><source>The longest run of words through this one that the source has, up to 4</source><translation>La secuencia de palabras más larga que incluye esta y figura en la fuente, hasta 4</translation></message>
<message><source>Whether the source lacks this word and its synonyms</source><translation>Si en la fuente faltan esta palabra y sus sinónimos</translation></message>
<message><source>Whether the source lacks this number</source><translation>Si en la fuente falta este número</translation></message>
<message><source>Whether the source lacks this term of the lexicon</source><translation>Si en la fuente falta este término del léxico</translation></message>
<message><source>Whether the source has only something less specific</source><translation>Si la fuente solo tiene algo menos específico</translation></message>
<message><source>Whether the source has only another of its kind, such as left for right</source><translation>Si la fuente solo tiene otro término de su clase, como izquierda por derecha</translation></message>
<message><source>How well some place in the source matches the words around this one</source><translation>Cuánto coincide algún lugar de la fuente con las palabras que rodean a esta</translation></message>
<message><source>How well the source has this word among the same neighbours</source><translation>En qué medida tiene la fuente esta palabra entre las mismas vecinas</translation></message>
<message><source>How well the source has another of its kind among those neighbours</source><translation>En qué medida tiene la fuente otra de su clase entre esas vecinas</translation></message>
<message><source>How much better another of its kind fits that place than this word</source><translation>Cuánto mejor que esta palabra encaja en ese lugar otra de su clase</translation></message>
<message><source>Whether only one of source and summary denies or stops this</source><translation>Si solo uno de los dos, fuente o resumen, niega o suspende esto</translation></message>
<message><source>Share of the 3 words on each side that the source lacks</source><translation>Proporción de las 3 palabras de cada lado que faltan en la fuente</translation></message>
<message><source>Share of the sentence's words that the source lacks</source><translation>Proporción de las palabras de la oración que faltan en la fuente</translation></message>
<message><source>Share of the summary's words that the source lacks</source><translation>Proporción de las palabras del resumen que faltan en la fuente</translation></message>
</context></TS>
