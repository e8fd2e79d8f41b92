<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en"><context><name>ui</name>
<message><source>Not flagged</source><translation>Ohne Hinweis</translation></message>
<message><source>True positive</source><translation>Richtig positiv</translation></message>
<message><source>False positive</source><translation>Falsch positiv</translation></message>
<message><source>False negative</source><translation>Falsch negativ</translation></message>
<message><source>Flagged</source><translation>Mit Hinweis</translation></message>
<message><source>Labelled unsupported</source><translation>Als unbelegt gelabelt</translation></message>
<message><source>This project is empty. Import pairs, or drop a file on this window.</source><translation>Dieses Projekt ist leer. Importieren Sie Paare oder ziehen Sie eine Datei auf dieses Fenster.</translation></message>
<message><source>Not checked yet: %1 of %2 pairs. A language model reads them, on this machine.</source><translation>Noch nicht geprüft: %1 von %2 Paaren. Ein Sprachmodell liest sie, auf diesem Rechner.</translation></message>
<message><source>The model has read the pairs. Score them with the built-in detector to see flags.</source><translation>Das Modell hat die Paare gelesen. Bewerten Sie sie mit dem integrierten Detektor, um Hinweise zu sehen.</translation></message>
<message><source>The model has read the pairs. Train a detector on the labelled ones to see flags.</source><translation>Das Modell hat die Paare gelesen. Trainieren Sie einen Detektor mit den gelabelten, um Hinweise zu sehen.</translation></message>
<message><source>The model has read the pairs, but there is no detector for them yet. Train one on the built-in corpus, or load one from the Detector menu.</source><translation>Das Modell hat die Paare gelesen, aber es gibt noch keinen Detektor dafür. Trainieren Sie einen mit dem integrierten Korpus oder laden Sie einen über das Menü Detektor.</translation></message>
<message><source>Some pairs are not scored yet.</source><translation>Einige Paare sind noch nicht bewertet.</translation></message>
<message><source>This RevProbe has a newer built-in detector. Score again to use it; all decisions stay.</source><translation>Diese RevProbe-Version hat einen neueren integrierten Detektor. Bewerten Sie erneut, um ihn zu nutzen; alle Entscheidungen bleiben erhalten.</translation></message>
<message><source>Change the search or the filter, or import pairs.</source><translation>Ändern Sie die Suche oder den Filter, oder importieren Sie Paare.</translation></message>
<message><source>written in</source><translation>im Text ergänzt</translation></message>
<message><source>line added: “%1”</source><translation>Zeile ergänzt: „%1“</translation></message>
<message><source>taken out</source><translation>gestrichen</translation></message>
<message><source>replaced by “%1”</source><translation>ersetzt durch „%1“</translation></message>
<message><source>Shows which words of a clinical summary its source note does not support.</source><translation>Zeigt, welche Wörter einer klinischen Zusammenfassung ihr Quelldokument nicht belegt.</translation></message>
<message><source>A project to open, or pairs to import.</source><translation>Ein zu öffnendes Projekt oder zu importierende Paare.</translation></message>
<message><source>Never download anything.</source><translation>Nie etwas herunterladen.</translation></message>
<message><source>At random</source><translation>Zufällig</translation></message>
<message><source>More often where errors are expected</source><translation>Häufiger, wo Fehler erwartet werden</translation></message>
<message><source>That precision takes about %1 of the %2 letters.</source><translation>Diese Genauigkeit erfordert etwa %1 der %2 Briefe.</translation></message>
<message><source>Draw a sample</source><translation>Stichprobe ziehen</translation></message>
<message><source>Sign off every letter that is drawn, and the audit estimates the rate of all letters from them. Both ways of drawing are fair; the second puts more errors before you.</source><translation>Zeichnen Sie jeden gezogenen Brief ab; daraus schätzt das Audit die Rate aller Briefe. Beide Arten der Ziehung sind unverzerrt; die zweite legt Ihnen mehr Fehler vor.</translation></message>
<message><source>Wanted precision, in errors a letter</source><translation>Gewünschte Genauigkeit, in Fehlern pro Brief</translation></message>
<message><source>Letters to review</source><translation>Briefe für das Review</translation></message>
<message><source>Draw</source><translation>Ziehen</translation></message>
<message><source>Delete each pair some time after its import</source><translation>Jedes Paar einige Zeit nach dem Import löschen</translation></message>
<message><source>Days</source><translation>Tage</translation></message>
<message><source>Keys that stay</source><translation>Schlüssel, die bleiben</translation></message>
<message><source>Pairs that are deleted at once: %1.</source><translation>Paare, die sofort gelöscht werden: %1.</translation></message>
<message><source>This cannot be undone.</source><translation>Dies lässt sich nicht rückgängig machen.</translation></message>
<message><source>Delete</source><translation>Löschen</translation></message>
<message><source>How long pairs are kept</source><translation>Aufbewahrungsdauer der Paare</translation></message>
<message><source>When the project is opened, older pairs go for good with their reviews, signed off or not. The audit keeps each one's counts and month, and the keys above. Keep no key that names a patient.</source><translation>Beim Öffnen des Projekts werden ältere Paare samt ihren Reviews endgültig gelöscht, ob abgezeichnet oder nicht. Das Audit behält von jedem die Zahlen, den Monat und die obigen Schlüssel. Behalten Sie keinen Schlüssel, der einen Patienten benennt.</translation></message>
<message><source>Save</source><translation>Speichern</translation></message>
<message><source>Run</source><translation>Durchlauf</translation></message>
<message><source>Lowest score</source><translation>Niedrigster Score</translation></message>
<message><source>Tokens</source><translation>Token</translation></message>
<message><source>Precision and recall</source><translation>Präzision und Recall</translation></message>
<message><source>Recall</source><translation>Recall</translation></message>
<message><source>Precision</source><translation>Präzision</translation></message>
<message><source>False positive rate</source><translation>Falsch-positiv-Rate</translation></message>
<message><source>Calibration</source><translation>Kalibrierung</translation></message>
<message><source>Mean score</source><translation>Mittlerer Score</translation></message>
<message><source>Share unsupported</source><translation>Anteil unbelegt</translation></message>
<message><source>%1 (authors' protocol: optimistic)</source><translation>%1 (Protokoll der Autoren: optimistisch)</translation></message>
<message><source>Figure 3. AUPRC on %1, with 95% intervals</source><translation>Abbildung 3. AUPRC auf %1, mit 95%-Intervallen</translation></message>
<message><source>Method</source><translation>Methode</translation></message>
<message><source>Model</source><translation>Modell</translation></message>
<message><source>Low</source><translation>Untergrenze</translation></message>
<message><source>High</source><translation>Obergrenze</translation></message>
<message><source>Chance</source><translation>Zufall</translation></message>
<message><source>Published</source><translation>Publiziert</translation></message>
<message><source>Pairs</source><translation>Paare</translation></message>
<message><source>%1 (%2 pairs)</source><translation>%1 (%2 Paare)</translation></message>
<message><source>Number of features</source><translation>Anzahl der Merkmale</translation></message>
<message><source>Data and model</source><translation>Daten und Modell</translation></message>
<message><source>Set</source><translation>Menge</translation></message>
<message><source>Features</source><translation>Merkmale</translation></message>
<message><source>Number of features, by the masked protocol</source><translation>Anzahl der Merkmale, nach dem maskierten Protokoll</translation></message>
<message><source>Figure 4. F1 against the number of features, mean over %1</source><translation>Abbildung 4. F1 nach Anzahl der Merkmale, Mittel über %1</translation></message>
<message><source> and </source><translation> und </translation></message>
<message><source>Figure 5. Recurring top features, in % of the gain; a dash is outside the top 20</source><translation>Abbildung 5. Wiederkehrende Top-Merkmale, in % des Gains; ein Strich heißt: nicht unter den Top 20</translation></message>
<message><source>Data</source><translation>Daten</translation></message>
<message><source>Model and set</source><translation>Modell und Satz</translation></message>
<message><source>Feature</source><translation>Merkmal</translation></message>
<message><source>% of the gain</source><translation>% des Gains</translation></message>
<message><source>Learning curve</source><translation>Lernkurve</translation></message>
<message><source>% of the training sources</source><translation>% der Trainingsquellen</translation></message>
<message><source>% of the sources</source><translation>% der Quellen</translation></message>
<message><source>Authors' protocol: optimistic</source><translation>Protokoll der Autoren: optimistisch</translation></message>
<message><source>SHAP (log-odds); to the right, more likely unsupported</source><translation>SHAP (Log-Odds); weiter rechts: eher unbelegt</translation></message>
<message><source>Percentile of the value</source><translation>Perzentil des Werts</translation></message>
<message><source>Flagged, no labels</source><translation>Mit Hinweis, ohne Labels</translation></message>
<message><source>Other, no labels</source><translation>Übrige, ohne Labels</translation></message>
<message><source>SHAP (log-odds)</source><translation>SHAP (Log-Odds)</translation></message>
<message><source>By outcome; a box spans the quartiles</source><translation>Nach Ergebnis; eine Box reicht von Quartil zu Quartil</translation></message>
<message><source>%1, first quartile to median</source><translation>%1, erstes Quartil bis Median</translation></message>
<message><source>%1, median to third quartile</source><translation>%1, Median bis drittes Quartil</translation></message>
<message><source>Pages</source><translation>Seiten</translation></message>
<message><source>Manual</source><translation>Handbuch</translation></message>
<message><source>About RevProbe</source><translation>Über RevProbe</translation></message>
<message><source>A reviewing aid, not validated on real patients' notes.</source><translation>Eine Prüfhilfe, nicht an echten Patientenakten validiert.</translation></message>
<message><source>Free software under GPL-3.0-or-later, with no warranty. The manual's page “Installing” lists the licences of its libraries.</source><translation>Freie Software unter GPL-3.0-or-later, ohne Gewährleistung. Die Handbuchseite „Installing“ nennt die Lizenzen ihrer Bibliotheken.</translation></message>
<message><source>Within the limits</source><translation>Innerhalb der Grenzen</translation></message>
<message><source>Above the upper limit</source><translation>Über der oberen Grenze</translation></message>
<message><source>Below the lower limit</source><translation>Unter der unteren Grenze</translation></message>
<message><source>Eight months or more on one side</source><translation>Acht oder mehr Monate auf einer Seite</translation></message>
<message><source>Errors a letter</source><translation>Fehler pro Brief</translation></message>
<message><source>Name</source><translation>Name</translation></message>
<message><source>Figure</source><translation>Abbildung</translation></message>
<message><source>Letters</source><translation>Briefe</translation></message>
<message><source>Confirmed</source><translation>Bestätigt</translation></message>
<message><source>Expected</source><translation>Erwartet</translation></message>
<message><source>Confirmed errors a letter, by month</source><translation>Bestätigte Fehler pro Brief, nach Monat</translation></message>
<message><source>Expected errors a letter, by month</source><translation>Erwartete Fehler pro Brief, nach Monat</translation></message>
<message><source>Month</source><translation>Monat</translation></message>
<message><source>Lower limit</source><translation>Untere Grenze</translation></message>
<message><source>Upper limit</source><translation>Obere Grenze</translation></message>
<message><source>Signal</source><translation>Signal</translation></message>
<message><source>Limits of chance</source><translation>Zufallsgrenzen</translation></message>
<message><source>More than chance</source><translation>Mehr als Zufall</translation></message>
<message><source>Mean</source><translation>Mittelwert</translation></message>
<message><source>By %1</source><translation>Nach %1</translation></message>
<message><source>%1 (letters)</source><translation>%1 (Briefe)</translation></message>
<message><source>Confirmed errors a letter</source><translation>Bestätigte Fehler pro Brief</translation></message>
<message><source>Expected errors a letter</source><translation>Erwartete Fehler pro Brief</translation></message>
<message><source>These are the %1 largest of %2 groups. The CSV has all.</source><translation>Dies sind die %1 größten von %2 Gruppen. Die CSV-Datei enthält alle.</translation></message>
<message><source>Kind</source><translation>Art</translation></message>
<message><source>Severity</source><translation>Schweregrad</translation></message>
<message><source>Audit of %1</source><translation>Audit von %1</translation></message>
<message><source>Marked by the reviewer.</source><translation>Vom Reviewer markiert.</translation></message>
<message><source>Today's reason: %1</source><translation>Heutige Begründung: %1</translation></message>
<message><source>&lt;i&gt;Written in&lt;/i&gt;</source><translation>&lt;i&gt;Im Text ergänzt&lt;/i&gt;</translation></message>
<message><source>&lt;i&gt;Line added:&lt;/i&gt; “%1”</source><translation>&lt;i&gt;Zeile ergänzt:&lt;/i&gt; „%1“</translation></message>
<message><source>&lt;i&gt;Words taken out&lt;/i&gt;</source><translation>&lt;i&gt;Wörter gestrichen&lt;/i&gt;</translation></message>
<message><source>&lt;i&gt;Replaced by&lt;/i&gt; “%1”</source><translation>&lt;i&gt;Ersetzt durch&lt;/i&gt; „%1“</translation></message>
<message><source>Likely: %1</source><translation>Wahrscheinlich: %1</translation></message>
<message><source>Superseded by the settlement</source><translation>Durch die Klärung überholt</translation></message>
<message><source>Not shown at the sign-off</source><translation>Beim Abzeichnen nicht angezeigt</translation></message>
<message><source>&lt;b&gt;In the corrected text.&lt;/b&gt;</source><translation>&lt;b&gt;Im korrigierten Text.&lt;/b&gt;</translation></message>
<message><source>&lt;i&gt;No passage seems to bear on this.&lt;/i&gt;</source><translation>&lt;i&gt;Keine Passage scheint sich darauf zu beziehen.&lt;/i&gt;</translation></message>
<message><source>Left out: %1</source><translation>Ausgelassen: %1</translation></message>
<message><source>Ticked on the checklist</source><translation>In der Checkliste abgehakt</translation></message>
<message><source>Nothing is flagged or marked. That does not verify the summary.</source><translation>Es gibt weder Hinweise noch Markierungen. Die Zusammenfassung ist damit nicht verifiziert.</translation></message>
<message><source>Findings</source><translation>Feststellungen</translation></message>
<message><source>Words of %1</source><translation>Wörter aus %1</translation></message>
<message><source>The note</source><translation>Die Quelle</translation></message>
<message><source>Decision</source><translation>Entscheidung</translation></message>
<message><source>Reviewers differ; not settled</source><translation>Reviewer uneinig; nicht geklärt</translation></message>
<message><source>Not signed off</source><translation>Nicht abgezeichnet</translation></message>
<message><source>%1, with errors left</source><translation>%1, mit verbliebenen Fehlern</translation></message>
<message><source>Countersigned</source><translation>Gegengezeichnet</translation></message>
<message><source>Confirmed errors that are still in the text: %1.</source><translation>Bestätigte Fehler, die noch im Text stehen: %1.</translation></message>
<message><source>Flags at the detector's usual threshold that no reviewer was shown: %1.</source><translation>Hinweise bei der normalen Schwelle des Detektors, die keinem Reviewer angezeigt wurden: %1.</translation></message>
<message><source>Approved text</source><translation>Freigegebener Text</translation></message>
<message><source>Corrected so far, and not ready to send</source><translation>Bisheriger Korrekturstand, nicht versandbereit</translation></message>
<message><source>The detector has not checked these corrections.</source><translation>Der Detektor hat diese Korrekturen nicht geprüft.</translation></message>
<message><source>Before the corrections</source><translation>Vor den Korrekturen</translation></message>
<message><source>Cannot check</source><translation>Nicht prüfbar</translation></message>
<message><source>Not checked</source><translation>Nicht geprüft</translation></message>
<message><source>Read in parts</source><translation>In Teilen gelesen</translation></message>
<message><source>Precision and recall. The dot is the threshold; the dashed line is chance.</source><translation>Präzision und Recall. Der Punkt ist die Schwelle, die gestrichelte Linie das Zufallsniveau.</translation></message>
<message><source>The ROC curve.</source><translation>Die ROC-Kurve.</translation></message>
<message><source>Importance</source><translation>Wichtigkeit</translation></message>
<message><source>The features that the trees rely on most.</source><translation>Die Merkmale, auf die sich die Bäume am stärksten stützen.</translation></message>
<message><source>% of the total gain</source><translation>% des gesamten Gains</translation></message>
<message><source>The features that moved the margins of %1 tokens most.</source><translation>Die Merkmale, die die Rohwerte von %1 Token am stärksten verschoben haben.</translation></message>
<message><source>Mean |SHAP| (log-odds)</source><translation>Mittlerer |SHAP| (Log-Odds)</translation></message>
<message><source>SHAP values of the highest scores</source><translation>SHAP-Werte der höchsten Scores</translation></message>
<message><source>“%1”, token %2 of %3: score %4.</source><translation>„%1“, Token %2 von %3: Score %4.</translation></message>
<message><source>Margin (log-odds)</source><translation>Rohwert (Log-Odds)</translation></message>
<message><source>For the flags that are open today: %1.</source><translation>Für die heute offenen Hinweise: %1.</translation></message>
<message><source>An unflagged sentence is not thereby verified, and not every omission is found. It is a reviewing aid, not validated on real patients' notes.</source><translation>Ein Satz ohne Hinweis ist damit nicht verifiziert, und nicht jede Auslassung wird gefunden. Es ist ein Hilfsmittel für das Review und nicht an Dokumenten echter Patienten validiert.</translation></message>
<message><source>%1, at this threshold.</source><translation>%1, bei dieser Schwelle.</translation></message>
<message><source>Detector report</source><translation>Detektorbericht</translation></message>
<message><source>Review of summaries</source><translation>Review der Zusammenfassungen</translation></message>
<message><source>For the author</source><translation>Für den Verfasser</translation></message>
<message><source>Text without a mark is not thereby verified.</source><translation>Text ohne Markierung ist damit nicht verifiziert.</translation></message>
<message><source>Not ticked</source><translation>Nicht abgehakt</translation></message>
<message><source>Ticked</source><translation>Abgehakt</translation></message>
<message><source>Taken out</source><translation>Entfernt</translation></message>
<message><source>Taken back</source><translation>Zurückgenommen</translation></message>
<message><source>Keys</source><translation>Tasten</translation></message>
<message><source>Original</source><translation>Original</translation></message>
<message><source>Correction %1</source><translation>Korrektur %1</translation></message>
<message><source>History of %1</source><translation>Historie von %1</translation></message>
<message><source>Nobody has decided anything on this summary yet.</source><translation>Zu dieser Zusammenfassung hat noch niemand etwas entschieden.</translation></message>
<message><source>The newest first. Lines are only ever added: an undo is a line of its own.</source><translation>Das Neueste zuerst. Zeilen werden immer nur hinzugefügt: Auch „Rückgängig“ ist eine eigene Zeile.</translation></message>
<message><source>Time</source><translation>Zeit</translation></message>
<message><source>Reviewer</source><translation>Reviewer</translation></message>
<message><source>Version</source><translation>Version</translation></message>
<message><source>Action</source><translation>Aktion</translation></message>
<message><source>Words</source><translation>Wörter</translation></message>
<message><source>Afterwards</source><translation>Danach</translation></message>
<message><source>Close</source><translation>Schließen</translation></message>
<message><source>Export the whole project's…</source><translation>Für ganzes Projekt exportieren…</translation></message>
<message><source>Signed off</source><translation>Abgezeichnet</translation></message>
<message><source>No summary is signed off by two reviewers yet. Give a colleague a copy of the project file, and merge it when they are done.</source><translation>Noch keine Zusammenfassung ist von zwei Reviewern abgezeichnet. Geben Sie einer Kollegin oder einem Kollegen eine Kopie der Projektdatei und führen Sie diese nach deren Review mit Ihrer zusammen.</translation></message>
<message><source>Agreement on which words are unsupported</source><translation>Übereinstimmung darin, welche Wörter unbelegt sind</translation></message>
<message><source>Summaries signed off by two or more</source><translation>Von mindestens zwei abgezeichnete Zusammenfassungen</translation></message>
<message><source>Word F1</source><translation>Wort-F1</translation></message>
<message><source>Krippendorff's alpha</source><translation>Krippendorffs Alpha</translation></message>
<message><source>Omissions decided alike</source><translation>Gleich entschiedene Auslassungen</translation></message>
<message><source>%1 of %2</source><translation>%1 von %2</translation></message>
<message><source>Summaries to settle</source><translation>Zu klärende Zusammenfassungen</translation></message>
<message><source>Summaries settled</source><translation>Geklärte Zusammenfassungen</translation></message>
<message><source>Words left unsure do not count. To settle, a third reviewer gives their name and filters the queue by “To settle”.</source><translation>Als unsicher belassene Wörter zählen nicht. Zur Klärung gibt ein dritter Reviewer seinen Namen an und filtert die Arbeitsliste nach „Zu klären“.</translation></message>
<message><source>Agreement between reviewers</source><translation>Übereinstimmung der Reviewer</translation></message>
<message><source>Errors found, at the balanced threshold</source><translation>Gefundene Fehler, bei der ausgewogenen Schwelle</translation></message>
<message><source>Flags that were right, at that threshold</source><translation>Richtige Hinweise, bei dieser Schwelle</translation></message>
<message><source>Errors found with three flags a summary</source><translation>Gefundene Fehler bei drei Hinweisen pro Zusammenfassung</translation></message>
<message><source>Ranking quality (AUPRC; 1 is perfect)</source><translation>Güte der Rangfolge (AUPRC; 1 ist perfekt)</translation></message>
<message><source>Learn from reviews</source><translation>Aus Reviews lernen</translation></message>
<message><source>Results on %1 signed-off summaries. Each was scored by a model that did not train on it.</source><translation>Ergebnisse für %1 abgezeichnete Zusammenfassungen. Jede wurde von einem Modell bewertet, das nicht damit trainiert wurde.</translation></message>
<message><source>In use</source><translation>Bisher</translation></message>
<message><source>New</source><translation>Neu</translation></message>
<message><source>Take small differences as chance. Errors that the detector in use flagged were the likeliest to be noticed, which favours it; the new one's threshold was chosen on these summaries, which favours that. Your decisions stay as they are either way.</source><translation>Betrachten Sie kleine Unterschiede als Zufall. Fehler, auf die der bisherige Detektor hinwies, fielen am ehesten auf, was ihn begünstigt; die Schwelle des neuen wurde anhand dieser Zusammenfassungen gewählt, was den neuen begünstigt. Ihre Entscheidungen bleiben in beiden Fällen unverändert.</translation></message>
<message><source>Keep the one in use</source><translation>Bisherigen behalten</translation></message>
<message><source>Use the new one</source><translation>Neuen verwenden</translation></message>
<message><source>Clinical: findings and decisions</source><translation>Klinisch: Feststellungen und Entscheidungen</translation></message>
<message><source>Research: scores, metrics and plots</source><translation>Forschung: Scores, Metriken und Diagramme</translation></message>
<message><source>The %1 selected summaries</source><translation>Die %1 ausgewählten Zusammenfassungen</translation></message>
<message><source>This summary</source><translation>Diese Zusammenfassung</translation></message>
<message><source>The whole project</source><translation>Das ganze Projekt</translation></message>
<message><source>CSV: the findings alone</source><translation>CSV: nur die Feststellungen</translation></message>
<message><source>Include the source notes</source><translation>Quelldokumente einschließen</translation></message>
<message><source>Make a report</source><translation>Bericht erstellen</translation></message>
<message><source>Report</source><translation>Bericht</translation></message>
<message><source>Of</source><translation>Über</translation></message>
<message><source>As</source><translation>Als</translation></message>
<message><source>Cancel</source><translation>Abbrechen</translation></message>
<message><source>Save…</source><translation>Speichern…</translation></message>
<message><source>&amp;Review</source><translation>&amp;Review</translation></message>
<message><source>&amp;Go</source><translation>&amp;Gehe zu</translation></message>
<message><source>Tool bar</source><translation>Werkzeugleiste</translation></message>
<message><source>&amp;View</source><translation>&amp;Ansicht</translation></message>
<message><source>Decide on flags, and sign summaries off</source><translation>Über Hinweise entscheiden und Zusammenfassungen abzeichnen</translation></message>
<message><source>Re&amp;search</source><translation>&amp;Forschung</translation></message>
<message><source>See tokens, scores, features and SHAP values</source><translation>Token, Scores, Merkmale und SHAP-Werte ansehen</translation></message>
<message><source>&amp;Experiments</source><translation>&amp;Experimente</translation></message>
<message><source>Compare models, features and methods, and make the paper's tables</source><translation>Modelle, Merkmale und Methoden vergleichen und die Tabellen der Publikation erstellen</translation></message>
<message><source>&amp;Audit</source><translation>&amp;Audit</translation></message>
<message><source>See the errors a letter by ward, summariser and month</source><translation>Fehler pro Brief nach Station, Schreibprogramm und Monat ansehen</translation></message>
<message><source>All files (*)</source><translation>Alle Dateien (*)</translation></message>
<message><source>&amp;File</source><translation>&amp;Datei</translation></message>
<message><source>&amp;Open a project…</source><translation>&amp;Projekt öffnen…</translation></message>
<message><source>Go on with pairs and results that you saved before</source><translation>Mit zuvor gespeicherten Paaren und Ergebnissen weiterarbeiten</translation></message>
<message><source>Open a project</source><translation>Projekt öffnen</translation></message>
<message><source>RevProbe projects (*.revprobe)</source><translation>RevProbe-Projekte (*.revprobe)</translation></message>
<message><source>&amp;Import pairs…</source><translation>Paare &amp;importieren…</translation></message>
<message><source>Choose a table, a file of pairs or a whole discharge note, or drop one here</source><translation>Wählen Sie eine Tabelle, eine Datei mit Paaren oder einen ganzen Entlassbrief, oder legen Sie sie hier ab</translation></message>
<message><source>Import pairs</source><translation>Paare importieren</translation></message>
<message><source>Pairs (*.jsonl *.json *.xml *.csv *.tsv *.xlsx *.gz *.ndjson *.hl7 *.pdf *.docx *.rtf *.txt *.html *.md)</source><translation>Paare (*.jsonl *.json *.xml *.csv *.tsv *.xlsx *.gz *.ndjson *.hl7 *.pdf *.docx *.rtf *.txt *.html *.md)</translation></message>
<message><source>Import a &amp;folder…</source><translation>&amp;Ordner importieren…</translation></message>
<message><source>A patient's letter with its notes, or many letters and notes paired by name</source><translation>Ein Brief mit seinen Quellen, oder viele Briefe und Quellen, nach Namen gepaart</translation></message>
<message><source>Import a folder</source><translation>Ordner importieren</translation></message>
<message><source>Chec&amp;k a summary…</source><translation>&amp;Zusammenfassung prüfen…</translation></message>
<message><source>Paste a summary and its notes, or drop their files</source><translation>Fügen Sie eine Zusammenfassung und ihre Quellen ein, oder legen Sie deren Dateien ab</translation></message>
<message><source>Open the &amp;sample</source><translation>Bei&amp;spiel öffnen</translation></message>
<message><source>20 fictional pairs, already scored; nothing to download</source><translation>20 fiktive Paare, bereits bewertet; kein Download nötig</translation></message>
<message><source>&amp;Report…</source><translation>Be&amp;richt…</translation></message>
<message><source>Save a report as PDF or HTML</source><translation>Einen Bericht als PDF oder HTML speichern</translation></message>
<message><source>&amp;Export</source><translation>&amp;Export</translation></message>
<message><source>&amp;Pairs with their flags (JSONL)…</source><translation>&amp;Paare mit ihren Hinweisen (JSONL)…</translation></message>
<message><source>&amp;Tokens and scores (CSV)…</source><translation>&amp;Token und Scores (CSV)…</translation></message>
<message><source>&amp;Features (CSV)…</source><translation>M&amp;erkmale (CSV)…</translation></message>
<message><source>Features for NumP&amp;y (NPZ)…</source><translation>Merkmale für NumP&amp;y (NPZ)…</translation></message>
<message><source>SH&amp;AP values (NPZ)…</source><translation>&amp;SHAP-Werte (NPZ)…</translation></message>
<message><source>H&amp;idden states (NPZ)…</source><translation>H&amp;idden States (NPZ)…</translation></message>
<message><source>The trees (&amp;XGBoost JSON)…</source><translation>Die Bäume (&amp;XGBoost-JSON)…</translation></message>
<message><source>Fi&amp;ndings of the reviews (CSV)…</source><translation>&amp;Feststellungen der Reviews (CSV)…</translation></message>
<message><source>&amp;History of the reviews (CSV)…</source><translation>&amp;Historie der Reviews (CSV)…</translation></message>
<message><source>&amp;Signed-off pairs with their labels (JSONL)…</source><translation>&amp;Abgezeichnete Paare mit ihren Labels (JSONL)…</translation></message>
<message><source>Pairs with &amp;corrected summaries (JSONL)…</source><translation>Paare mit &amp;korrigierten Zusammenfassungen (JSONL)…</translation></message>
<message><source>For &amp;MedTator and others (BioC XML)…</source><translation>Für &amp;MedTator und andere (BioC XML)…</translation></message>
<message><source>For &amp;Label Studio, with flags (JSON)…</source><translation>Für &amp;Label Studio, mit Hinweisen (JSON)…</translation></message>
<message><source>For &amp;doccano (JSONL)…</source><translation>Für &amp;doccano (JSONL)…</translation></message>
<message><source>For &amp;brat (a new folder)…</source><translation>Für &amp;brat (ein neuer Ordner)…</translation></message>
<message><source>Export</source><translation>Export</translation></message>
<message><source>&amp;Delete the selected documents…</source><translation>Ausgewählte Dokumente &amp;löschen…</translation></message>
<message><source>Purge them from the project's file</source><translation>Die Dokumente endgültig aus der Projektdatei entfernen</translation></message>
<message><source>&amp;How long pairs are kept…</source><translation>&amp;Aufbewahrungsdauer der Paare…</translation></message>
<message><source>Delete pairs after some days, and keep the audit's counts</source><translation>Paare nach einigen Tagen löschen und die Zahlen des Audits behalten</translation></message>
<message><source>&amp;Close the project</source><translation>Projekt s&amp;chließen</translation></message>
<message><source>Back to the start page. Everything is saved already.</source><translation>Zurück zur Startseite. Alles ist bereits gespeichert.</translation></message>
<message><source>&amp;Quit</source><translation>&amp;Beenden</translation></message>
<message><source>&amp;Detector</source><translation>De&amp;tektor</translation></message>
<message><source>&amp;Probe…</source><translation>&amp;Analysieren…</translation></message>
<message><source>Run a language model over the pairs, and flag them</source><translation>Ein Sprachmodell über die Paare laufen lassen und Hinweise setzen</translation></message>
<message><source>&amp;Train…</source><translation>&amp;Trainieren…</translation></message>
<message><source>Train a detector on the labelled pairs</source><translation>Einen Detektor mit den gelabelten Paaren trainieren</translation></message>
<message><source>Train on the &amp;built-in corpus…</source><translation>Mit integriertem &amp;Korpus trainieren…</translation></message>
<message><source>Get a detector for this model without labels of your own</source><translation>Ohne eigene Labels einen Detektor für dieses Modell erhalten</translation></message>
<message><source>S&amp;core</source><translation>&amp;Bewerten</translation></message>
<message><source>Score the pairs with the project's detector, or else the built-in one</source><translation>Die Paare mit dem Detektor des Projekts bewerten, sonst mit dem integrierten</translation></message>
<message><source>&amp;Vocabularies…</source><translation>&amp;Vokabulare…</translation></message>
<message><source>Add medical terms and synonyms of your own</source><translation>Eigene medizinische Begriffe und Synonyme hinzufügen</translation></message>
<message><source>&amp;About the detector</source><translation>Über den &amp;Detektor</translation></message>
<message><source>What it learned from, how it did, and what it misses</source><translation>Woraus er gelernt hat, wie er abschnitt und was er übersieht</translation></message>
<message><source>Check pairs when they are &amp;imported</source><translation>Paare beim &amp;Import prüfen</translation></message>
<message><source>&amp;Load a detector…</source><translation>Detektor &amp;laden…</translation></message>
<message><source>Score with a detector from another project</source><translation>Mit einem Detektor aus einem anderen Projekt bewerten</translation></message>
<message><source>Load a detector</source><translation>Detektor laden</translation></message>
<message><source>Detectors (*.detector)</source><translation>Detektoren (*.detector)</translation></message>
<message><source>&amp;Go back to an earlier detector…</source><translation>&amp;Zu einem früheren Detektor zurückkehren…</translation></message>
<message><source>&amp;Save the detector…</source><translation>Detektor &amp;speichern…</translation></message>
<message><source>Keep the detector for use in other projects</source><translation>Den Detektor für andere Projekte aufbewahren</translation></message>
<message><source>Save the detector</source><translation>Detektor speichern</translation></message>
<message><source>Saved to %1</source><translation>Gespeichert unter %1</translation></message>
<message><source>&amp;Help</source><translation>&amp;Hilfe</translation></message>
<message><source>&amp;Manual (in English)</source><translation>&amp;Handbuch (auf Englisch)</translation></message>
<message><source>&amp;About RevProbe</source><translation>Über &amp;RevProbe</translation></message>
<message><source>&amp;Next marked token</source><translation>&amp;Nächstes markiertes Token</translation></message>
<message><source>&amp;Previous marked token</source><translation>&amp;Vorheriges markiertes Token</translation></message>
<message><source>Next &amp;document</source><translation>Nächstes &amp;Dokument</translation></message>
<message><source>Previous d&amp;ocument</source><translation>Vorheriges D&amp;okument</translation></message>
<message><source>&amp;Search the documents</source><translation>Dokumente durch&amp;suchen</translation></message>
<message><source>&amp;Colours</source><translation>Far&amp;ben</translation></message>
<message><source>As the &amp;system</source><translation>Wie das &amp;System</translation></message>
<message><source>&amp;Light</source><translation>&amp;Hell</translation></message>
<message><source>&amp;Dark</source><translation>&amp;Dunkel</translation></message>
<message><source>Marks for &amp;colour blindness</source><translation>&amp;Markierungen für Farbsehschwäche</translation></message>
<message><source>&amp;Text size: %1%</source><translation>&amp;Textgröße: %1 %</translation></message>
<message><source>&amp;Larger</source><translation>&amp;Größer</translation></message>
<message><source>&amp;Smaller</source><translation>&amp;Kleiner</translation></message>
<message><source>&amp;Usual</source><translation>&amp;Normal</translation></message>
<message><source>&amp;Language</source><translation>&amp;Sprache</translation></message>
<message><source>%1 (machine-translated)</source><translation>%1 (maschinell übersetzt)</translation></message>
<message><source>The detector is for English text only.</source><translation>Der Detektor ist nur für englischen Text geeignet.</translation></message>
<message><source>Compute all of it</source><translation>Alles berechnen</translation></message>
<message><source>Attention on the source</source><translation>Attention auf die Quelle</translation></message>
<message><source>The mean over all heads of the middle layers. Click a bar to find it in the source.</source><translation>Das Mittel über alle Köpfe der mittleren Schichten. Klicken Sie auf einen Balken, um die Stelle in der Quelle zu finden.</translation></message>
<message><source>The most attended places, as the project keeps them. The rest needs the model to run.</source><translation>Die Stellen mit der meisten Attention, wie im Projekt gespeichert. Für den Rest muss das Modell laufen.</translation></message>
<message><source>The most attended places. The rest needs the model on this machine.</source><translation>Die Stellen mit der meisten Attention. Für den Rest muss das Modell auf diesem Rechner sein.</translation></message>
<message><source>Character of the source</source><translation>Zeichenposition in der Quelle</translation></message>
<message><source>Share of the attention</source><translation>Anteil der Attention</translation></message>
<message><source>Text</source><translation>Text</translation></message>
<message><source>Start</source><translation>Anfang</translation></message>
<message><source>End</source><translation>Ende</translation></message>
<message><source>Attention</source><translation>Attention</translation></message>
<message><source>Sample</source><translation>Stichprobe</translation></message>
<message><source>Draw a sample…</source><translation>Stichprobe ziehen…</translation></message>
<message><source>Review it</source><translation>Zum Review</translation></message>
<message><source>Discard…</source><translation>Verwerfen…</translation></message>
<message><source>Drawn for the audit</source><translation>Für das Audit gezogen</translation></message>
<message><source>Discard the last sample?</source><translation>Die letzte Stichprobe verwerfen?</translation></message>
<message><source>Its reviews stay. Discard it to draw a larger one, and never because of what it shows.</source><translation>Ihre Reviews bleiben erhalten. Verwerfen Sie die Stichprobe, um eine größere zu ziehen, aber nie wegen ihres Ergebnisses.</translation></message>
<message><source>Discard</source><translation>Verwerfen</translation></message>
<message><source>By</source><translation>Nach</translation></message>
<message><source>Compare</source><translation>Vergleich</translation></message>
<message><source>with</source><translation>mit</translation></message>
<message><source>Save the audit…</source><translation>Audit speichern…</translation></message>
<message><source>Review does not show imported labels. Ctrl+2 shows this letter with them.</source><translation>Das Review zeigt keine importierten Labels. Strg+2 zeigt diesen Brief mit ihnen.</translation></message>
<message><source>Audit: %1</source><translation>Audit: %1</translation></message>
<message><source>A click on a point opens its letters.</source><translation>Ein Klick auf einen Punkt öffnet seine Briefe.</translation></message>
<message><source>%1: the %2 largest of %3</source><translation>%1: die %2 größten von %3</translation></message>
<message><source>Save the audit</source><translation>Audit speichern</translation></message>
<message><source>Working…</source><translation>Wird berechnet…</translation></message>
<message><source>Step</source><translation>Schritt</translation></message>
<message><source>Up to</source><translation>Bis</translation></message>
<message><source>Meaning</source><translation>Bedeutung</translation></message>
<message><source>Value</source><translation>Wert</translation></message>
<message><source>Base value</source><translation>Basiswert</translation></message>
<message><source>The margin before any feature is known</source><translation>Der Rohwert, bevor ein Merkmal bekannt ist</translation></message>
<message><source>%1 other groups</source><translation>%1 weitere Gruppen</translation></message>
<message><source>%1 other features</source><translation>%1 weitere Merkmale</translation></message>
<message><source>Margin</source><translation>Rohwert</translation></message>
<message><source>Calibration turns this margin into the score %1</source><translation>Die Kalibrierung macht aus diesem Rohwert den Score %1</translation></message>
<message><source>Beeswarm of SHAP values</source><translation>Beeswarm der SHAP-Werte</translation></message>
<message><source>About the detector</source><translation>Über den Detektor</translation></message>
<message><source>First</source><translation>Erster</translation></message>
<message><source>Second</source><translation>Zweiter</translation></message>
<message><source>Where they disagree</source><translation>Wo sie voneinander abweichen</translation></message>
<message><source>Disagreements: %1, in the %2 summaries that both scored.</source><translation>Abweichungen: %1, in den %2 Zusammenfassungen, die beide bewertet haben.</translation></message>
<message><source>It has no scores for this summary: a run has only those that it tested, and a detector needs its model's measurements.</source><translation>Er hat keine Scores für diese Zusammenfassung: Ein Durchlauf hat nur die, die er getestet hat, und ein Detektor braucht die Messwerte seines Modells.</translation></message>
<message><source>Select a document.</source><translation>Wählen Sie ein Dokument.</translation></message>
<message><source>Train or load another detector, or run an experiment, to have two to compare.</source><translation>Trainieren oder laden Sie einen weiteren Detektor oder starten Sie ein Experiment, um zwei vergleichen zu können.</translation></message>
<message><source>Search ids and text</source><translation>IDs und Text suchen</translation></message>
<message><source>Which documents to show</source><translation>Welche Dokumente angezeigt werden</translation></message>
<message><source>All</source><translation>Alle</translation></message>
<message><source>With flags</source><translation>Mit Hinweisen</translation></message>
<message><source>Without flags</source><translation>Ohne Hinweise</translation></message>
<message><source>Labelled</source><translation>Gelabelt</translation></message>
<message><source>Unlabelled</source><translation>Ungelabelt</translation></message>
<message><source>Not probed</source><translation>Nicht analysiert</translation></message>
<message><source>Documents</source><translation>Dokumente</translation></message>
<message><source>%1 of %2 documents</source><translation>%1 von %2 Dokumenten</translation></message>
<message><source>Probed</source><translation>Analysiert</translation></message>
<message><source>Scored</source><translation>Bewertet</translation></message>
<message><source>%1, long</source><translation>%1, lang</translation></message>
<message><source>Id</source><translation>ID</translation></message>
<message><source>Status</source><translation>Status</translation></message>
<message><source>Labels</source><translation>Labels</translation></message>
<message><source>Flags</source><translation>Hinweise</translation></message>
<message><source>Top</source><translation>Max.</translation></message>
<message><source>The pair's id</source><translation>Die ID des Paars</translation></message>
<message><source>New, probed or scored. A long source was read in windows.</source><translation>Neu, analysiert oder bewertet. Eine lange Quelle wurde in Fenstern gelesen.</translation></message>
<message><source>Labelled spans; a dash if the summary is not annotated</source><translation>Gelabelte Textstellen; ein Strich, wenn die Zusammenfassung nicht annotiert ist</translation></message>
<message><source>Flags at this threshold</source><translation>Hinweise bei dieser Schwelle</translation></message>
<message><source>The highest score of any token</source><translation>Der höchste Score aller Token</translation></message>
<message><source>Source</source><translation>Quelle</translation></message>
<message><source>Summary</source><translation>Zusammenfassung</translation></message>
<message><source>What if…</source><translation>Was wäre, wenn…</translation></message>
<message><source>Figure…</source><translation>Abbildung…</translation></message>
<message><source>Save the summary with its marks, as SVG or PDF</source><translation>Die Zusammenfassung mit ihren Markierungen als SVG oder PDF speichern</translation></message>
<message><source>Selected token</source><translation>Gewähltes Token</translation></message>
<message><source>Passages</source><translation>Passagen</translation></message>
<message><source>Layers and choices</source><translation>Schichten, Kandidaten</translation></message>
<message><source>Heat map</source><translation>Heatmap</translation></message>
<message><source>Overall importance</source><translation>Gesamtwichtigkeit</translation></message>
<message><source>Beeswarm</source><translation>Beeswarm</translation></message>
<message><source>One feature</source><translation>Ein Merkmal</translation></message>
<message><source>All tokens</source><translation>Alle Token</translation></message>
<message><source>Evaluation</source><translation>Auswertung</translation></message>
<message><source>This project</source><translation>Dieses Projekt</translation></message>
<message><source>This needs labelled pairs, scored by a detector that did not train on them.</source><translation>Dafür sind gelabelte Paare nötig, bewertet von einem Detektor, der nicht mit ihnen trainiert wurde.</translation></message>
<message><source>Save the plot</source><translation>Diagramm speichern</translation></message>
<message><source>No document to show.</source><translation>Kein Dokument anzuzeigen.</translation></message>
<message><source>too long for the model: read in %1 windows</source><translation>zu lang für das Modell: in %1 Fenstern gelesen</translation></message>
<message><source>shaded where the model looked before this token</source><translation>schattiert, wohin das Modell vor diesem Token blickte</translation></message>
<message><source>Cannot check. %1</source><translation>Nicht prüfbar. %1</translation></message>
<message><source>probed, but not scored</source><translation>analysiert, aber nicht bewertet</translation></message>
<message><source>not probed yet</source><translation>noch nicht analysiert</translation></message>
<message><source>the detector trained on this text, so these scores flatter it</source><translation>der Detektor wurde mit diesem Text trainiert, daher lassen ihn diese Scores zu gut dastehen</translation></message>
<message><source>out-of-fold scores, from a model that did not train on it</source><translation>Out-of-Fold-Scores, von einem Modell, das nicht damit trainiert wurde</translation></message>
<message><source>not labelled; an unflagged word is not thereby verified</source><translation>nicht gelabelt; ein Wort ohne Hinweis ist damit nicht verifiziert</translation></message>
<message><source>scored by a detector that did not train on it</source><translation>bewertet von einem Detektor, der nicht damit trainiert wurde</translation></message>
<message><source>Difference</source><translation>Differenz</translation></message>
<message><source>AUPRC, first minus second: %1, on %2 pairs.</source><translation>AUPRC, erster minus zweiter: %1, auf %2 Paaren.</translation></message>
<message><source>AUPRC %1, where chance is %2, on %3 pairs.</source><translation>AUPRC %1 bei einem Zufallsniveau von %2, auf %3 Paaren.</translation></message>
<message><source>Metrics</source><translation>Metriken</translation></message>
<message><source>By error type</source><translation>Nach Fehlertyp</translation></message>
<message><source>By “%1”</source><translation>Nach „%1“</translation></message>
<message><source>What to show</source><translation>Was angezeigt wird</translation></message>
<message><source>Curves</source><translation>Kurven</translation></message>
<message><source>In parentheses: 95% intervals over sources.</source><translation>In Klammern: 95%-Intervalle über die Quellen.</translation></message>
<message><source>&amp;Run</source><translation>&amp;Starten</translation></message>
<message><source>Runs</source><translation>Durchläufe</translation></message>
<message><source>No runs yet. Choose an experiment on the left, and press Run.</source><translation>Noch keine Durchläufe. Wählen Sie links ein Experiment und klicken Sie auf „Starten“.</translation></message>
<message><source>Tables and figures</source><translation>Tabellen und Abbildungen</translation></message>
<message><source>Selected runs</source><translation>Gewählte Durchläufe</translation></message>
<message><source>Select one to see its curves, or two to compare them.</source><translation>Wählen Sie einen, um seine Kurven zu sehen, oder zwei, um sie zu vergleichen.</translation></message>
<message><source>Runs in this project</source><translation>Durchläufe in diesem Projekt</translation></message>
<message><source>Open…</source><translation>Öffnen…</translation></message>
<message><source>Open an experiment</source><translation>Experiment öffnen</translation></message>
<message><source>Experiments (*.json)</source><translation>Experimente (*.json)</translation></message>
<message><source>Save the experiment</source><translation>Experiment speichern</translation></message>
<message><source>The paper's</source><translation>Wie publiziert</translation></message>
<message><source>Experiment</source><translation>Experiment</translation></message>
<message><source>Download these models?</source><translation>Diese Modelle herunterladen?</translation></message>
<message><source>One that cannot run here is not downloaded. None of your text is sent.</source><translation>Ein Modell, das hier nicht laufen kann, wird nicht heruntergeladen. Nichts von Ihrem Text wird gesendet.</translation></message>
<message><source>Download</source><translation>Download</translation></message>
<message><source>Starting the experiment</source><translation>Experiment wird gestartet</translation></message>
<message><source>Runs: %1, of which the project had %2.</source><translation>Durchläufe: %1, davon bereits im Projekt: %2.</translation></message>
<message><source>Select one run below, or two with Ctrl to compare them.</source><translation>Wählen Sie unten einen Durchlauf oder mit Strg zwei, um sie zu vergleichen.</translation></message>
<message><source>This run tested no pair.</source><translation>Dieser Durchlauf hat kein Paar getestet.</translation></message>
<message><source>Document</source><translation>Dokument</translation></message>
<message><source>Token</source><translation>Token</translation></message>
<message><source>The token's features</source><translation>Die Merkmale des Tokens</translation></message>
<message><source>Filter features</source><translation>Merkmale filtern</translation></message>
<message><source>Feature, the most important first</source><translation>Merkmal, das wichtigste zuerst</translation></message>
<message><source>Dependence plot</source><translation>Abhängigkeitsdiagramm</translation></message>
<message><source>Distribution by outcome</source><translation>Verteilung nach Ergebnis</translation></message>
<message><source>Type (T)</source><translation>Typ (T)</translation></message>
<message><source>Severity (1–3)</source><translation>Schweregrad (1–3)</translation></message>
<message><source>Comment (O)</source><translation>Kommentar (O)</translation></message>
<message><source>Not marked</source><translation>Nicht markiert</translation></message>
<message><source>M marks these words as an error. B gives their edges to a finding that they overlap.</source><translation>M markiert diese Wörter als Fehler. B überträgt ihre Grenzen auf eine Feststellung, mit der sie sich überschneiden.</translation></message>
<message><source>F adds the line “%1”</source><translation>F ergänzt die Zeile „%1“</translation></message>
<message><source>F puts “%1” in its place.</source><translation>F ersetzt es durch „%1“.</translation></message>
<message><source>Add a line (R)</source><translation>Zeile ergänzen (R)</translation></message>
<message><source>Replace by (R)</source><translation>Ersetzen durch (R)</translation></message>
<message><source>corrected</source><translation>korrigiert</translation></message>
<message><source>error</source><translation>Fehler</translation></message>
<message><source>dismissed</source><translation>verworfen</translation></message>
<message><source>elsewhere</source><translation>anderswo</translation></message>
<message><source>unsure</source><translation>unsicher</translation></message>
<message><source>Added: %1</source><translation>Ergänzt: %1</translation></message>
<message><source>Was: %1</source><translation>Vorher: %1</translation></message>
<message><source>%1 more above</source><translation>%1 weitere oben</translation></message>
<message><source>%1 more below</source><translation>%1 weitere unten</translation></message>
<message><source>Read the summary against the note. To mark something, select it with the mouse, or with Shift and the arrow keys, and press M.</source><translation>Gleichen Sie die Zusammenfassung mit der Quelle ab. Um etwas zu markieren, wählen Sie es mit der Maus oder mit Umschalt und den Pfeiltasten aus und drücken Sie M.</translation></message>
<message><source>Probe this document to see its tokens' features.</source><translation>Analysieren Sie dieses Dokument, um die Merkmale seiner Token zu sehen.</translation></message>
<message><source>Click a word of the summary, or move there with the arrow keys, to see its features.
N goes to the next marked one. Drag, or hold Shift, for a span.</source><translation>Klicken Sie auf ein Wort der Zusammenfassung oder gehen Sie mit den Pfeiltasten dorthin, um seine Merkmale zu sehen.
N springt zum nächsten markierten. Für eine Textstelle ziehen Sie oder halten die Umschalttaste.</translation></message>
<message><source>This needs a summary that is scored.</source><translation>Dafür ist eine bewertete Zusammenfassung nötig.</translation></message>
<message><source>This runs the detector's models, which are not on this machine. Press Probe to download them.</source><translation>Dies führt die Modelle des Detektors aus, die nicht auf diesem Rechner sind. Klicken Sie auf „Analysieren“, um sie herunterzuladen.</translation></message>
<message><source>Pairs for the sampling baselines</source><translation>Paare für die Sampling-Baselines</translation></message>
<message><source>Folds</source><translation>Folds</translation></message>
<message><source>Seed</source><translation>Seed</translation></message>
<message><source>Seeds</source><translation>Seeds</translation></message>
<message><source>Tune</source><translation>Tuning</translation></message>
<message><source>Ablations</source><translation>Ablationen</translation></message>
<message><source>Across data sets</source><translation>Über Datenbestände</translation></message>
<message><source>Controls</source><translation>Kontrollen</translation></message>
<message><source>The file's own, else 20% of the sources</source><translation>Laut Datei, sonst 20 % der Quellen</translation></message>
<message><source>Folds by source</source><translation>Folds nach Quelle</translation></message>
<message><source>The authors' (optimistic)</source><translation>Wie die Autoren (optimistisch)</translation></message>
<message><source>All pairs</source><translation>Alle Paare</translation></message>
<message><source> pairs</source><translation> Paare</translation></message>
<message><source>The three baselines that sample take seconds to minutes for each pair.</source><translation>Die drei Baselines mit Sampling brauchen pro Paar Sekunden bis Minuten.</translation></message>
<message><source>Choose among each classifier's settings, on the training side</source><translation>Unter den Einstellungen jedes Klassifikators anhand der Trainingsdaten wählen</translation></message>
<message><source>Leave out one group of features at a time</source><translation>Jeweils eine Merkmalsgruppe auslassen</translation></message>
<message><source>Train on each data set, and test on each other one</source><translation>Mit jedem Datenbestand trainieren und auf jedem anderen testen</translation></message>
<message><source>Models</source><translation>Modelle</translation></message>
<message><source>The model is asked to fill in each token in turn, which is much slower.</source><translation>Das Modell soll jedes Token einzeln ergänzen, was viel langsamer ist.</translation></message>
<message><source>Classifiers</source><translation>Klassifikatoren</translation></message>
<message><source>Baselines</source><translation>Baselines</translation></message>
<message><source>Sample on</source><translation>Sampling auf</translation></message>
<message><source>Split</source><translation>Split</translation></message>
<message><source>Also</source><translation>Zusätzlich</translation></message>
<message><source>Data sets</source><translation>Datenbestände</translation></message>
<message><source>Double-click a set to rename it. The names MIMIC-DI and Generated-DI bring up the paper's figures.</source><translation>Zum Umbenennen doppelklicken Sie auf einen Datenbestand. Die Namen MIMIC-DI und Generated-DI blenden die Werte der Publikation ein.</translation></message>
<message><source>Add files…</source><translation>Dateien wählen…</translation></message>
<message><source>Add data sets</source><translation>Datenbestände hinzufügen</translation></message>
<message><source>Pairs (*.jsonl *.json)</source><translation>Paare (*.jsonl *.json)</translation></message>
<message><source>Remove</source><translation>Entfernen</translation></message>
<message><source>With none ticked, the model that the project was last probed with</source><translation>Ist keines angehakt, gilt das Modell, mit dem das Projekt zuletzt analysiert wurde</translation></message>
<message><source>Add a model's folder…</source><translation>Modellordner hinzufügen…</translation></message>
<message><source>Choose a model's folder</source><translation>Ordner eines Modells wählen</translation></message>
<message><source>The project's labelled pairs</source><translation>Die gelabelten Paare des Projekts</translation></message>
<message><source>None</source><translation>Keine</translation></message>
<message><source>The five cheap ones</source><translation>Die fünf schnellen</translation></message>
<message><source>All eight</source><translation>Alle acht</translation></message>
<message><source>Those of the file</source><translation>Die aus der Datei</translation></message>
<message><source>Group</source><translation>Gruppe</translation></message>
<message><source>SHAP values by token and group</source><translation>SHAP-Werte nach Token und Gruppe</translation></message>
<message><source>Train or load a detector to see SHAP values.</source><translation>Trainieren oder laden Sie einen Detektor, um SHAP-Werte zu sehen.</translation></message>
<message><source>Pair</source><translation>Paar</translation></message>
<message><source>Labels: %1</source><translation>Labels: %1</translation></message>
<message><source>Not labelled</source><translation>Nicht gelabelt</translation></message>
<message><source>Automatic</source><translation>Automatisch</translation></message>
<message><source>Leave out the bad records, and import the rest</source><translation>Fehlerhafte Datensätze auslassen und den Rest importieren</translation></message>
<message><source>Import %1 and %2 more</source><translation>%1 und %2 weitere importieren</translation></message>
<message><source>Import %1</source><translation>%1 importieren</translation></message>
<message><source>Sheet</source><translation>Blatt</translation></message>
<message><source>Further sources</source><translation>Weitere Quellen</translation></message>
<message><source>The note starts at</source><translation>Die Quelle beginnt bei</translation></message>
<message><source>The summary starts at</source><translation>Die Zusammenfassung beginnt bei</translation></message>
<message><source>Documents without a label are</source><translation>Dokumente ohne Label sind</translation></message>
<message><source>not read yet</source><translation>noch nicht gelesen</translation></message>
<message><source>read and clean</source><translation>gelesen und fehlerfrei</translation></message>
<message><source>The first pairs</source><translation>Die ersten Paare</translation></message>
<message><source>Import</source><translation>Importieren</translation></message>
<message><source>For the audit</source><translation>Für das Audit</translation></message>
<message><source>given to the pairs that have none of their own</source><translation>gilt für Paare ohne eigene Angabe</translation></message>
<message><source>Nothing can be imported yet.</source><translation>Es kann noch nichts importiert werden.</translation></message>
<message><source>%1. Pairs: %2.</source><translation>%1. Paare: %2.</translation></message>
<message><source>Bad records: %1.</source><translation>Fehlerhafte Datensätze: %1.</translation></message>
<message><source>And %1 more.</source><translation>Und %1 weitere.</translation></message>
<message><source>Measure of importance</source><translation>Maß der Wichtigkeit</translation></message>
<message><source>Gain</source><translation>Gain</translation></message>
<message><source>Mean |SHAP|</source><translation>Mittlerer |SHAP|</translation></message>
<message><source>Permutation</source><translation>Permutation</translation></message>
<message><source>Top features</source><translation>Top-Merkmale</translation></message>
<message><source>Top groups</source><translation>Top-Gruppen</translation></message>
<message><source>% of the standardised weights</source><translation>% der standardisierten Gewichte</translation></message>
<message><source>% of the trees' total gain</source><translation>% des gesamten Gains der Bäume</translation></message>
<message><source>mean |SHAP| (log-odds)</source><translation>mittlerer |SHAP| (Log-Odds)</translation></message>
<message><source>AUPRC lost when shuffled</source><translation>AUPRC-Verlust beim Permutieren</translation></message>
<message><source>Top groups: %1</source><translation>Top-Gruppen: %1</translation></message>
<message><source>Top features: %1</source><translation>Top-Merkmale: %1</translation></message>
<message><source>Train or load a detector to see which features it relies on.</source><translation>Trainieren oder laden Sie einen Detektor, um zu sehen, auf welche Merkmale er sich stützt.</translation></message>
<message><source>Permutation importance needs labelled errors in pairs that the detector did not train on.</source><translation>Die Permutationswichtigkeit braucht gelabelte Fehler in Paaren, mit denen der Detektor nicht trainiert wurde.</translation></message>
<message><source>%1 on %2, trained on %3 documents. Out-of-fold AUPRC %4, where chance is %5.</source><translation>%1 auf %2, trainiert mit %3 Dokumenten. Out-of-Fold-AUPRC %4 bei einem Zufallsniveau von %5.</translation></message>
<message><source>Date</source><translation>Datum</translation></message>
<message><source>Ward</source><translation>Station</translation></message>
<message><source>Author</source><translation>Verfasser</translation></message>
<message><source>Summariser</source><translation>Schreibprogramm</translation></message>
<message><source>Its version</source><translation>Dessen Version</translation></message>
<message><source>Optional</source><translation>Optional</translation></message>
<message><source>The queue is filtered, and the audit is grouped, by these.</source><translation>Danach wird die Arbeitsliste gefiltert und das Audit gruppiert.</translation></message>
<message><source>Label</source><translation>Labeln</translation></message>
<message><source>Remove the label</source><translation>Label entfernen</translation></message>
<message><source>History of the labels…</source><translation>Historie der Labels…</translation></message>
<message><source>Give this summary its first label?</source><translation>Dieser Zusammenfassung ihr erstes Label geben?</translation></message>
<message><source>From then on, its other words count as supported in training and in metrics.</source><translation>Ihre übrigen Wörter gelten von da an im Training und in den Metriken als belegt.</translation></message>
<message><source>Its labels are as they were imported.</source><translation>Ihre Labels sind so, wie sie importiert wurden.</translation></message>
<message><source>Before</source><translation>Vorher</translation></message>
<message><source>The hidden state that predicts the token</source><translation>Der Hidden State, der das Token vorhersagt</translation></message>
<message><source>Layer</source><translation>Schicht</translation></message>
<message><source>z-score in this summary</source><translation>z-Wert in dieser Zusammenfassung</translation></message>
<message><source>z-score</source><translation>z-Wert</translation></message>
<message><source>The token's way through the layers</source><translation>Der Weg des Tokens durch die Schichten</translation></message>
<message><source>The model's choices</source><translation>Die Kandidaten des Modells</translation></message>
<message><source>id %1</source><translation>ID %1</translation></message>
<message><source>Choices in place of “%1”</source><translation>Kandidaten anstelle von „%1“</translation></message>
<message><source>Choices (their words need the model on this machine)</source><translation>Kandidaten (für ihren Wortlaut muss das Modell auf diesem Rechner sein)</translation></message>
<message><source>Probability</source><translation>Wahrscheinlichkeit</translation></message>
<message><source>Pass</source><translation>Durchgang</translation></message>
<message><source>Candidate</source><translation>Kandidat</translation></message>
<message><source>With the source</source><translation>Mit Quelle</translation></message>
<message><source>Without it</source><translation>Ohne Quelle</translation></message>
<message><source>This summary was only checked. Press Probe, and have it measure the paper's features too.</source><translation>Diese Zusammenfassung wurde nur geprüft. Wählen Sie Analysieren und lassen Sie auch die Merkmale der Publikation messen.</translation></message>
<message><source>Tokens that are flagged and labelled unsupported</source><translation>Token, die einen Hinweis haben und als unbelegt gelabelt sind</translation></message>
<message><source>Tokens that are flagged, but not labelled</source><translation>Token, die einen Hinweis haben, aber nicht gelabelt sind</translation></message>
<message><source>Tokens that are labelled unsupported, but not flagged</source><translation>Token, die als unbelegt gelabelt sind, aber keinen Hinweis haben</translation></message>
<message><source>What scores at or above the threshold. A number is the estimated chance that the source lacks it.</source><translation>Was die Schwelle erreicht oder überschreitet. Eine Zahl ist die geschätzte Wahrscheinlichkeit, dass es in der Quelle fehlt.</translation></message>
<message><source>What the labels mark</source><translation>Was die Labels markieren</translation></message>
<message><source>Another version, kept as it was</source><translation>Eine andere Version, unverändert aufbewahrt</translation></message>
<message><source>countersigned by %1</source><translation>gegengezeichnet von %1</translation></message>
<message><source>confirmed errors left: %1</source><translation>verbliebene bestätigte Fehler: %1</translation></message>
<message><source>Differences to settle: %1</source><translation>Zu klärende Abweichungen: %1</translation></message>
<message><source>Not checked by the detector yet</source><translation>Noch nicht vom Detektor geprüft</translation></message>
<message><source>Findings to decide: %1</source><translation>Offene Feststellungen: %1</translation></message>
<message><source>Flags that this setting hides: %1.</source><translation>Hinweise, die diese Einstellung ausblendet: %1.</translation></message>
<message><source>No finding is open. S signs off.</source><translation>Keine Feststellung ist offen. S zeichnet ab.</translation></message>
<message><source>Correction %1, set aside</source><translation>Korrektur %1, zurückgestellt</translation></message>
<message><source>Edit the summary</source><translation>Zusammenfassung bearbeiten</translation></message>
<message><source>You are editing the summary. Esc keeps the changes and checks them; Z then takes them back. Your decisions on the other words stay.</source><translation>Sie bearbeiten die Zusammenfassung. Esc übernimmt die Änderungen und prüft sie; Z nimmt sie danach zurück. Ihre Entscheidungen zu den übrigen Wörtern bleiben erhalten.</translation></message>
<message><source>No letter that is still in the project stands behind that figure.</source><translation>Hinter dieser Zahl steht kein Brief, der noch im Projekt ist.</translation></message>
<message><source>Days that pairs are kept: %1.</source><translation>Aufbewahrungsdauer der Paare in Tagen: %1.</translation></message>
<message><source>Pairs are kept until you delete them.</source><translation>Paare bleiben erhalten, bis Sie sie löschen.</translation></message>
<message><source>Saved as %1.</source><translation>Als %1 gespeichert.</translation></message>
<message><source>Stopped. What had finished is saved.</source><translation>Angehalten. Was fertig war, ist gespeichert.</translation></message>
<message><source>%1 – RevProbe</source><translation>%1 – RevProbe</translation></message>
<message><source>Not saved</source><translation>Nicht gespeichert</translation></message>
<message><source>Check now</source><translation>Jetzt prüfen</translation></message>
<message><source>Not saved: the texts and your decisions go when you close them.</source><translation>Nicht gespeichert: Die Texte und Ihre Entscheidungen gehen beim Schließen verloren.</translation></message>
<message><source>Earlier warnings: %1.</source><translation>Frühere Warnungen: %1.</translation></message>
<message><source>Dismiss</source><translation>Verwerfen</translation></message>
<message><source>Medicines, note against letter</source><translation>Medikamente, Quelle und Brief im Vergleich</translation></message>
<message><source>Medicine</source><translation>Medikament</translation></message>
<message><source>Note</source><translation>Quelle</translation></message>
<message><source>Letter</source><translation>Brief</translation></message>
<message><source>Result</source><translation>Ergebnis</translation></message>
<message><source>Also measure the paper's features, for Research (slower)</source><translation>Auch die Merkmale der Publikation messen, für die Forschung (langsamer)</translation></message>
<message><source>Probe with a model</source><translation>Mit einem Modell analysieren</translation></message>
<message><source>Known models</source><translation>Bekannte Modelle</translation></message>
<message><source>Memory needed</source><translation>Speicherbedarf</translation></message>
<message><source>Runs here</source><translation>Läuft hier</translation></message>
<message><source>Detector</source><translation>Detektor</translation></message>
<message><source>Folder…</source><translation>Ordner…</translation></message>
<message><source>float32: exact</source><translation>float32: exakt</translation></message>
<message><source>bfloat16: for a GPU</source><translation>bfloat16: für eine GPU</translation></message>
<message><source>int8: fastest and smallest on a CPU</source><translation>int8: auf einer CPU am schnellsten und kleinsten</translation></message>
<message><source>Probe</source><translation>Analysieren</translation></message>
<message><source>A gated model needs its licence accepted on huggingface.co, and your token in HF_TOKEN. Free memory: %1.</source><translation>Für ein zugangsbeschränktes Modell müssen Sie die Lizenz auf huggingface.co akzeptieren und Ihr Zugangstoken in HF_TOKEN eintragen. Freier Arbeitsspeicher: %1.</translation></message>
<message><source>Hub id or folder</source><translation>Hub-ID oder Ordner</translation></message>
<message><source>Device</source><translation>Gerät</translation></message>
<message><source>Number format</source><translation>Zahlenformat</translation></message>
<message><source>built in</source><translation>integriert</translation></message>
<message><source>to be trained</source><translation>zu trainieren</translation></message>
<message><source>Medicines (L): %1, of which differ: %2</source><translation>Medikamente (L): %1, davon abweichend: %2</translation></message>
<message><source>Medicines (L): %1</source><translation>Medikamente (L): %1</translation></message>
<message><source>what the summary leaves out</source><translation>was die Zusammenfassung auslässt</translation></message>
<message><source>closest passage %1 of %2; V goes to the next</source><translation>ähnlichste Passage %1 von %2; V springt zur nächsten</translation></message>
<message><source>no passage seems to bear on this</source><translation>keine Passage scheint sich darauf zu beziehen</translation></message>
<message><source>the closest passage</source><translation>die ähnlichste Passage</translation></message>
<message><source>it does not name this medicine</source><translation>sie nennt dieses Medikament nicht</translation></message>
<message><source>what it says of this medicine</source><translation>was sie zu diesem Medikament sagt</translation></message>
<message><source>Another system's predictions…</source><translation>Vorhersagen eines anderen Systems…</translation></message>
<message><source>Your own features…</source><translation>Eigene Merkmale…</translation></message>
<message><source>scispaCy's entities…</source><translation>Entitäten von scispaCy…</translation></message>
<message><source>Remove all</source><translation>Alle entfernen</translation></message>
<message><source>Own files: %1</source><translation>Eigene Dateien: %1</translation></message>
<message><source>All groups</source><translation>Alle Gruppen</translation></message>
<message><source>Groups: %1</source><translation>Gruppen: %1</translation></message>
<message><source>Check a summary</source><translation>Zusammenfassung prüfen</translation></message>
<message><source>Paste the summary to check, or drop its file</source><translation>Fügen Sie die zu prüfende Zusammenfassung ein oder ziehen Sie ihre Datei hierher</translation></message>
<message><source>Name in the queue</source><translation>Name in der Arbeitsliste</translation></message>
<message><source>Both texts are saved in %1</source><translation>Beide Texte werden in %1 gespeichert</translation></message>
<message><source>Nothing is written to disk. The texts and your decisions are gone when you close them.</source><translation>Nichts wird auf den Datenträger geschrieben. Die Texte und Ihre Entscheidungen gehen beim Schließen verloren.</translation></message>
<message><source>&amp;Keep the texts and the review</source><translation>&amp;Texte und Review aufbewahren</translation></message>
<message><source>Check</source><translation>Prüfen</translation></message>
<message><source>Documents (*.pdf *.docx *.rtf *.txt *.html *.htm *.md *.xml *.hl7)</source><translation>Dokumente (*.pdf *.docx *.rtf *.txt *.html *.htm *.md *.xml *.hl7)</translation></message>
<message><source>&amp;Summary from a file…</source><translation>&amp;Zusammenfassung aus Datei…</translation></message>
<message><source>Choose the summary</source><translation>Zusammenfassung wählen</translation></message>
<message><source>&amp;Notes from files…</source><translation>&amp;Quellen aus Dateien…</translation></message>
<message><source>Choose the notes</source><translation>Quellen wählen</translation></message>
<message><source>&amp;Add a note</source><translation>Quelle &amp;hinzufügen</translation></message>
<message><source>Paste the note that it was written from, or drop its files</source><translation>Fügen Sie die zugrunde liegende Quelle ein oder ziehen Sie ihre Dateien hierher</translation></message>
<message><source>Title (optional)</source><translation>Titel (optional)</translation></message>
<message><source>Date (optional)</source><translation>Datum (optional)</translation></message>
<message><source>Note %1</source><translation>Quelle %1</translation></message>
<message><source>Change of the score without the passage</source><translation>Änderung des Scores ohne die Passage</translation></message>
<message><source>Take each passage out</source><translation>Jede Passage einzeln weglassen</translation></message>
<message><source>This checks the pair once for each passage, and then serves all its tokens.</source><translation>Dies prüft das Paar einmal je Passage; das Ergebnis gilt dann für alle seine Token.</translation></message>
<message><source>The score is %1. Without an orange passage it rises, so that one supports the words; without a violet one it falls.</source><translation>Der Score ist %1. Ohne eine orange Passage steigt er, sie belegt also die Wörter; ohne eine violette sinkt er.</translation></message>
<message><source>Plot menu</source><translation>Diagrammmenü</translation></message>
<message><source>Save the plot. The wheel zooms, a drag pans, and a double click shows all.</source><translation>Diagramm speichern. Das Mausrad zoomt, Ziehen verschiebt, ein Doppelklick zeigt alles.</translation></message>
<message><source>Save as &amp;PNG…</source><translation>Als &amp;PNG speichern…</translation></message>
<message><source>Save as P&amp;DF…</source><translation>Als P&amp;DF speichern…</translation></message>
<message><source>Save as &amp;SVG…</source><translation>Als &amp;SVG speichern…</translation></message>
<message><source>Save as &amp;CSV…</source><translation>Als &amp;CSV speichern…</translation></message>
<message><source>Zoom &amp;in</source><translation>Ver&amp;größern</translation></message>
<message><source>Zoom &amp;out</source><translation>Ver&amp;kleinern</translation></message>
<message><source>Show &amp;all</source><translation>&amp;Alles zeigen</translation></message>
<message><source>Train or load a detector, and score the pairs, to see what it relies on.</source><translation>Trainieren oder laden Sie einen Detektor und bewerten Sie die Paare, um zu sehen, worauf er sich stützt.</translation></message>
<message><source>%1 tokens of %2 summaries.</source><translation>%1 Token aus %2 Zusammenfassungen.</translation></message>
<message><source>%1 tokens of an even sample of %2 of the %3 summaries.</source><translation>%1 Token aus einer gleichmäßigen Stichprobe von %2 der %3 Zusammenfassungen.</translation></message>
<message><source>Reading the project</source><translation>Projekt wird gelesen</translation></message>
<message><source>These 20 pairs are fictional and model-labelled. They were new to the detector.</source><translation>Diese 20 Paare sind fiktiv und von einem Modell gelabelt. Sie waren für den Detektor neu.</translation></message>
<message><source>Importing</source><translation>Import</translation></message>
<message><source>Pairs added: %1, updated: %2, already there: %3. Saved in %4</source><translation>Paare hinzugefügt: %1, aktualisiert: %2, schon vorhanden: %3. Gespeichert in %4</translation></message>
<message><source>Bad records left out: %1</source><translation>Ausgelassene fehlerhafte Datensätze: %1</translation></message>
<message><source>Replace summaries that have been reviewed?</source><translation>Zusammenfassungen ersetzen, die schon ein Review haben?</translation></message>
<message><source>Retire the reviews</source><translation>Reviews außer Kraft setzen</translation></message>
<message><source>Replace the pairs in %1 that have the same ids?</source><translation>Die Paare mit denselben IDs in %1 ersetzen?</translation></message>
<message><source>Replace</source><translation>Ersetzen</translation></message>
<message><source>Looking at this machine</source><translation>Rechner wird untersucht</translation></message>
<message><source>Looking for the model</source><translation>Modell wird gesucht</translation></message>
<message><source>Download %1 (%2)?</source><translation>%1 (%2) herunterladen?</translation></message>
<message><source>It is kept in your Hugging Face cache, so this happens once. None of your text is sent.</source><translation>Es bleibt in Ihrem Hugging-Face-Cache, daher geschieht dies nur einmal. Nichts von Ihrem Text wird gesendet.</translation></message>
<message><source>For a smaller model, cancel and choose Detector &gt; Probe.</source><translation>Für ein kleineres Modell brechen Sie ab und wählen Sie Detektor &gt; Analysieren.</translation></message>
<message><source>Set up CatBoost?</source><translation>CatBoost einrichten?</translation></message>
<message><source>CatBoost trains only from Python. It is downloaded once, into a Python environment of its own in your cache folder, which takes about 800 MB. None of your text is sent.</source><translation>CatBoost lässt sich nur aus Python trainieren. Es wird einmal heruntergeladen, in eine eigene Python-Umgebung in Ihrem Cache-Ordner, die etwa 800 MB belegt. Nichts von Ihrem Text wird gesendet.</translation></message>
<message><source>Set up</source><translation>Einrichten</translation></message>
<message><source>Setting up CatBoost</source><translation>CatBoost wird eingerichtet</translation></message>
<message><source>Pairs checked: %1. Pairs that cannot be checked: %2.</source><translation>Geprüfte Paare: %1. Nicht prüfbare Paare: %2.</translation></message>
<message><source>Checked.</source><translation>Geprüft.</translation></message>
<message><source>Pairs checked: %1, already up to date: %2.</source><translation>Geprüfte Paare: %1, bereits aktuell: %2.</translation></message>
<message><source>Preparing the model</source><translation>Modell wird vorbereitet</translation></message>
<message><source>Your labels did not improve on the built-in detector, so it stays.</source><translation>Ihre Labels haben den integrierten Detektor nicht verbessert; er bleibt daher.</translation></message>
<message><source>Trained on %1 documents. Out-of-fold AUPRC %2, where chance is %3.</source><translation>Mit %1 Dokumenten trainiert. Out-of-Fold-AUPRC %2 bei einem Zufallsniveau von %3.</translation></message>
<message><source>Training</source><translation>Training</translation></message>
<message><source>It takes the place of the project's detector, to which you can go back.</source><translation>Er ersetzt den Detektor des Projekts, zu dem Sie zurückkehren können.</translation></message>
<message><source>Score with the built-in detector?</source><translation>Mit dem integrierten Detektor bewerten?</translation></message>
<message><source>This model has a detector from the built-in corpus already.</source><translation>Für dieses Modell gibt es bereits einen Detektor aus dem integrierten Korpus.</translation></message>
<message><source>Score</source><translation>Score</translation></message>
<message><source>Trained on the built-in corpus, and scored.</source><translation>Mit dem integrierten Korpus trainiert; die Paare sind bewertet.</translation></message>
<message><source>Train a detector for %1?</source><translation>Einen Detektor für %1 trainieren?</translation></message>
<message><source>The model reads about 2,000 fictional pairs first, which takes from minutes to hours and some gigabytes of your cache folder. You can stop, and go on later. All your projects can use the detector.</source><translation>Das Modell liest zuerst etwa 2.000 fiktive Paare; das dauert Minuten bis Stunden und belegt einige Gigabyte in Ihrem Cache-Ordner. Sie können anhalten und später fortfahren. Alle Ihre Projekte können den Detektor nutzen.</translation></message>
<message><source>Train</source><translation>Trainieren</translation></message>
<message><source>Changing the vocabularies</source><translation>Vokabulare werden geändert</translation></message>
<message><source>Removed %1.</source><translation>%1 entfernt.</translation></message>
<message><source>Added %1. Terms: %2.</source><translation>%1 hinzugefügt. Begriffe: %2.</translation></message>
<message><source>Check the pairs again?</source><translation>Die Paare neu prüfen?</translation></message>
<message><source>The built-in detector needs every pair read again, which takes some seconds each. All decisions stay, and a signed-off summary can have new findings.</source><translation>Der integrierte Detektor muss jedes Paar neu lesen, was je einige Sekunden dauert. Alle Entscheidungen bleiben erhalten; eine abgezeichnete Zusammenfassung kann neue Befunde bekommen.</translation></message>
<message><source>Check again</source><translation>Neu prüfen</translation></message>
<message><source>Scoring</source><translation>Bewertung</translation></message>
<message><source>Pairs scored: %1.</source><translation>Paare bewertet: %1.</translation></message>
<message><source>Probe with %1?</source><translation>Mit %1 analysieren?</translation></message>
<message><source>This detector needs the pairs probed with that model.</source><translation>Für diesen Detektor müssen die Paare mit diesem Modell analysiert sein.</translation></message>
<message><source>Go back to an earlier detector</source><translation>Zu einem früheren Detektor zurückkehren</translation></message>
<message><source>The one in use is kept too, and all decisions stay.</source><translation>Der derzeit verwendete bleibt ebenfalls erhalten, ebenso alle Entscheidungen.</translation></message>
<message><source>Documents deleted: %1.</source><translation>Dokumente gelöscht: %1.</translation></message>
<message><source>The deletion is not finished.</source><translation>Das Löschen ist nicht abgeschlossen.</translation></message>
<message><source>Delete “%1” for good?</source><translation>„%1“ endgültig löschen?</translation></message>
<message><source>Delete %1 documents for good?</source><translation>%1 Dokumente endgültig löschen?</translation></message>
<message><source>The text, the reviews and their history are purged from the project's file, with any experiment's run that tested it. Only the id and the time stay. This cannot be undone.</source><translation>Der Text, die Reviews und ihre Historie werden endgültig aus der Projektdatei entfernt, ebenso jeder Durchlauf eines Experiments, der den Text getestet hat. Nur die ID und der Zeitpunkt bleiben. Das lässt sich nicht rückgängig machen.</translation></message>
<message><source>Deleting</source><translation>Löschen</translation></message>
<message><source>Exporting</source><translation>Export</translation></message>
<message><source>Exported to %1</source><translation>Exportiert nach %1</translation></message>
<message><source>Search</source><translation>Suchen</translation></message>
<message><source>Search ids, notes and summaries</source><translation>IDs, Quellen und Zusammenfassungen durchsuchen</translation></message>
<message><source>Which summaries to show</source><translation>Welche Zusammenfassungen angezeigt werden</translation></message>
<message><source>To do</source><translation>Offen</translation></message>
<message><source>In progress</source><translation>In Arbeit</translation></message>
<message><source>To settle</source><translation>Zu klären</translation></message>
<message><source>With alerts</source><translation>Mit Warnungen</translation></message>
<message><source>Fit to send</source><translation>Versandbereit</translation></message>
<message><source>Returned</source><translation>Zurückgegeben</translation></message>
<message><source>Queue</source><translation>Arbeitsliste</translation></message>
<message><source>Progress</source><translation>Fortschritt</translation></message>
<message><source>%1 of %2 signed off</source><translation>%1 von %2 abgezeichnet</translation></message>
<message><source>Errors to expect: about %1</source><translation>Zu erwartende Fehler: etwa %1</translation></message>
<message><source>found: %1</source><translation>gefunden: %1</translation></message>
<message><source>Marks: %1. A number alone is a flag that was dismissed.</source><translation>Markierungen: %1. Eine Zahl allein ist ein verworfener Hinweis.</translation></message>
<message><source>Confirmed errors</source><translation>Bestätigte Fehler</translation></message>
<message><source>Open or unsure</source><translation>Offen oder unsicher</translation></message>
<message><source>Reviewers</source><translation>Reviewer</translation></message>
<message><source>The letter as it was written</source><translation>Der Brief, wie er verfasst wurde</translation></message>
<message><source>With the reviewer's corrections</source><translation>Mit den Korrekturen des Reviewers</translation></message>
<message><source>Do not send: this letter has a confirmed error.</source><translation>Nicht versenden: Dieser Brief enthält einen bestätigten Fehler.</translation></message>
<message><source>Do not send: this letter was returned to its author.</source><translation>Nicht versenden: Dieser Brief wurde an seinen Verfasser zurückgegeben.</translation></message>
<message><source>Draft: this letter is not approved.</source><translation>Entwurf: Dieser Brief ist nicht freigegeben.</translation></message>
<message><source>%1 (approved)</source><translation>%1 (freigegeben)</translation></message>
<message><source>%1 (draft)</source><translation>%1 (Entwurf)</translation></message>
<message><source>Medicines, in the corrected text</source><translation>Medikamente, im korrigierten Text</translation></message>
<message><source>Medicines</source><translation>Medikamente</translation></message>
<message><source>RevProbe %1, %2.</source><translation>RevProbe %1, %2.</translation></message>
<message><source>Page %1</source><translation>Seite %1</translation></message>
<message><source>Source note</source><translation>Quelldokument</translation></message>
<message><source>Marks: %1, in a summary without labels. The number is the highest score in a run of tokens.</source><translation>Markierungen: %1, in einer Zusammenfassung ohne Labels. Die Zahl ist der höchste Score in einer Folge von Token.</translation></message>
<message><source>Over the %1 tokens of %2 labelled summaries. None is scored by a model that trained on it.</source><translation>Über die %1 Token von %2 gelabelten Zusammenfassungen. Keine wird von einem Modell bewertet, das damit trainiert wurde.</translation></message>
<message><source>There are none: these summaries have no labelled spans that the detector did not train on.</source><translation>Es gibt keine: Diese Zusammenfassungen haben keine gelabelten Textstellen, mit denen der Detektor nicht trainiert wurde.</translation></message>
<message><source>The detector trained on this text, so these scores flatter it.</source><translation>Der Detektor wurde mit diesem Text trainiert, daher lassen ihn diese Scores zu gut dastehen.</translation></message>
<message><source>Out-of-fold scores.</source><translation>Out-of-Fold-Scores.</translation></message>
<message><source>Not labelled.</source><translation>Nicht gelabelt.</translation></message>
<message><source>Save the report</source><translation>Bericht speichern</translation></message>
<message><source>Writing the report</source><translation>Bericht wird erstellt</translation></message>
<message><source>Explaining</source><translation>Erklärungen werden berechnet</translation></message>
<message><source>Table</source><translation>Tabelle</translation></message>
<message><source>Claims</source><translation>Aussagen</translation></message>
<message><source>Transfer</source><translation>Transfer</translation></message>
<message><source>sampled</source><translation>Stichprobe</translation></message>
<message><source>paired</source><translation>gepaart</translation></message>
<message><source>Table or figure</source><translation>Tabelle oder Abbildung</translation></message>
<message><source>Save all to a folder…</source><translation>Alle in Ordner speichern…</translation></message>
<message><source>Choose what to run on the left, or open an experiment's file, and press Run.</source><translation>Wählen Sie links, was ausgeführt werden soll, oder öffnen Sie eine Experimentdatei, und klicken Sie auf „Starten“.</translation></message>
<message><source>Save the tables and figures</source><translation>Tabellen und Abbildungen speichern</translation></message>
<message><source>&amp;Undo</source><translation>&amp;Rückgängig</translation></message>
<message><source>&amp;Redo</source><translation>&amp;Wiederholen</translation></message>
<message><source>Confirm</source><translation>Bestätigen</translation></message>
<message><source>Fix</source><translation>Beheben</translation></message>
<message><source>Reword</source><translation>Ersetzen</translation></message>
<message><source>Unsure</source><translation>Unsicher</translation></message>
<message><source>Elsewhere</source><translation>Anderswo</translation></message>
<message><source>Comment</source><translation>Kommentar</translation></message>
<message><source>Mark</source><translation>Markieren</translation></message>
<message><source>Edit</source><translation>Bearbeiten</translation></message>
<message><source>Sign off</source><translation>Abzeichnen</translation></message>
<message><source>&amp;Decide</source><translation>&amp;Entscheiden</translation></message>
<message><source>&amp;Confirm: it is an error</source><translation>&amp;Bestätigen: Es ist ein Fehler</translation></message>
<message><source>&amp;Dismiss: the note supports it</source><translation>&amp;Verwerfen: Die Quelle belegt es</translation></message>
<message><source>&amp;Fix: take the note's value, or add its line</source><translation>Be&amp;heben: Wert der Quelle übernehmen oder ihre Zeile ergänzen</translation></message>
<message><source>True, from &amp;elsewhere in the chart</source><translation>Zutreffend, steht &amp;anderswo in der Akte</translation></message>
<message><source>&amp;Unsure</source><translation>&amp;Unsicher</translation></message>
<message><source>Severity: %1</source><translation>Schweregrad: %1</translation></message>
<message><source>Dismiss &amp;all open flags</source><translation>Alle &amp;offenen Hinweise verwerfen</translation></message>
<message><source>C&amp;lear the decision</source><translation>Entscheidung &amp;zurücksetzen</translation></message>
<message><source>&amp;Words</source><translation>Wör&amp;ter</translation></message>
<message><source>&amp;Mark the selected words as an error</source><translation>Ausgewählte Wörter als Fehler &amp;markieren</translation></message>
<message><source>Choose the &amp;type</source><translation>&amp;Typ wählen</translation></message>
<message><source>Write a c&amp;omment</source><translation>K&amp;ommentar schreiben</translation></message>
<message><source>&amp;Replace the words</source><translation>Wörter e&amp;rsetzen</translation></message>
<message><source>Start a word earlier</source><translation>Ein Wort früher beginnen</translation></message>
<message><source>Start a word later</source><translation>Ein Wort später beginnen</translation></message>
<message><source>End a word earlier</source><translation>Ein Wort früher enden</translation></message>
<message><source>End a word later</source><translation>Ein Wort später enden</translation></message>
<message><source>Move &amp;both edges to the selection</source><translation>&amp;Beide Grenzen auf die Auswahl setzen</translation></message>
<message><source>&amp;Go to</source><translation>&amp;Gehe zu</translation></message>
<message><source>&amp;Next flag</source><translation>&amp;Nächster Hinweis</translation></message>
<message><source>&amp;Previous flag</source><translation>&amp;Vorheriger Hinweis</translation></message>
<message><source>Next &amp;summary</source><translation>Nächste &amp;Zusammenfassung</translation></message>
<message><source>Previous s&amp;ummary</source><translation>Vorherige Z&amp;usammenfassung</translation></message>
<message><source>Next passage of the n&amp;ote</source><translation>Nächste &amp;Passage der Quelle</translation></message>
<message><source>The &amp;list of medicines</source><translation>&amp;Liste der Medikamente</translation></message>
<message><source>S&amp;earch</source><translation>&amp;Suchen</translation></message>
<message><source>&amp;Edit the summary</source><translation>Zusa&amp;mmenfassung bearbeiten</translation></message>
<message><source>Check the corrected summary &amp;again</source><translation>Korrigierte Zusammenfassung neu &amp;prüfen</translation></message>
<message><source>&amp;Copy the corrected summary</source><translation>Korrigierte Zusammenfassung &amp;kopieren</translation></message>
<message><source>Sa&amp;ve the corrected summary…</source><translation>Korrigierte Zusammenfassung &amp;speichern…</translation></message>
<message><source>Save a page &amp;for the author…</source><translation>Seite für den &amp;Verfasser speichern…</translation></message>
<message><source>&amp;Sign off…</source><translation>&amp;Abzeichnen…</translation></message>
<message><source>Re&amp;open</source><translation>Wieder ö&amp;ffnen</translation></message>
<message><source>Date, ward and other ke&amp;ys…</source><translation>&amp;Datum, Station und andere Schlüssel…</translation></message>
<message><source>&amp;History…</source><translation>&amp;Historie…</translation></message>
<message><source>Change the reviewer's &amp;name…</source><translation>&amp;Namen des Reviewers ändern…</translation></message>
<message><source>Hide colleagues' decisions, to review &amp;blind</source><translation>Entscheidungen der K&amp;ollegen ausblenden (verblindetes Review)</translation></message>
<message><source>&amp;Merge a colleague's copy…</source><translation>Mit Kopie eines Kollegen &amp;zusammenführen…</translation></message>
<message><source>Agreemen&amp;t between reviewers…</source><translation>Ü&amp;bereinstimmung der Reviewer…</translation></message>
<message><source>&amp;Learn from reviews…</source><translation>Aus Reviews &amp;lernen…</translation></message>
<message><source>List the &amp;keys</source><translation>Tasten a&amp;uflisten</translation></message>
<message><source>Arrows</source><translation>Pfeiltasten</translation></message>
<message><source>Go from word to word; with Shift, select</source><translation>Von Wort zu Wort gehen; mit Umschalt auswählen</translation></message>
<message><source>Enter, Esc</source><translation>Eingabe, Esc</translation></message>
<message><source>Leave a field, saving it or not</source><translation>Ein Feld mit bzw. ohne Speichern verlassen</translation></message>
<message><source>Done</source><translation>Fertig</translation></message>
<message><source>You review from the account %1. Click to change the name that goes with it.</source><translation>Sie arbeiten mit dem Konto %1. Klicken Sie, um den zugehörigen Namen zu ändern.</translation></message>
<message><source>An unflagged sentence is not thereby verified, and not all that a summary leaves out is found.</source><translation>Ein Satz ohne Hinweis ist damit nicht verifiziert, und nicht alles, was eine Zusammenfassung auslässt, wird gefunden.</translation></message>
<message><source>To the author: %1</source><translation>An den Verfasser: %1</translation></message>
<message><source>It was returned to its author.</source><translation>Der Brief wurde an seinen Verfasser zurückgegeben.</translation></message>
<message><source>It is the approved text.</source><translation>Es ist der freigegebene Text.</translation></message>
<message><source>It is a draft, which is not approved yet.</source><translation>Es ist ein Entwurf, der noch nicht freigegeben ist.</translation></message>
<message><source>Your name</source><translation>Ihr Name</translation></message>
<message><source>Who is reviewing?</source><translation>Wer führt das Review durch?</translation></message>
<message><source>Each decision is saved with your account, %1, and with this name:</source><translation>Jede Entscheidung wird mit Ihrem Konto, %1, und mit diesem Namen gespeichert:</translation></message>
<message><source>Under another name you count as another reviewer.</source><translation>Unter einem anderen Namen zählen Sie als anderer Reviewer.</translation></message>
<message><source>Date and keys of the selected letters: %1</source><translation>Datum und Schlüssel der ausgewählten Briefe: %1</translation></message>
<message><source>Signed off %1. Z takes that back.</source><translation>%1 abgezeichnet. Z nimmt das zurück.</translation></message>
<message><source>Signed off %1, the last in this queue.</source><translation>%1 abgezeichnet, als letzte in dieser Arbeitsliste.</translation></message>
<message><source>Save a page for the author</source><translation>Seite für den Verfasser speichern</translation></message>
<message><source>%1 (for the author)</source><translation>%1 (für den Verfasser)</translation></message>
<message><source>The reviewers differ. Until that is settled, the words that they differ on stay as they were.</source><translation>Die Reviewer sind sich uneinig. Bis das geklärt ist, bleiben die strittigen Wörter unverändert.</translation></message>
<message><source>This is the text that was signed off. Your own corrections join it when you sign off.</source><translation>Dies ist der abgezeichnete Text. Ihre eigenen Korrekturen werden übernommen, wenn Sie abzeichnen.</translation></message>
<message><source>This text is not ready to send.</source><translation>Dieser Text ist nicht versandbereit.</translation></message>
<message><source>Copy all the same</source><translation>Trotzdem kopieren</translation></message>
<message><source>Copied.</source><translation>Kopiert.</translation></message>
<message><source>Save all the same</source><translation>Trotzdem speichern</translation></message>
<message><source>Save the corrected summary</source><translation>Korrigierte Zusammenfassung speichern</translation></message>
<message><source>Word (*.docx);;PDF (*.pdf);;Text (*.txt)</source><translation>Word (*.docx);;PDF (*.pdf);;Text (*.txt)</translation></message>
<message><source>Export the history</source><translation>Historie exportieren</translation></message>
<message><source>Merging</source><translation>Zusammenführen</translation></message>
<message><source>Lines of history added: %1, on %2 summaries.</source><translation>Zur Historie hinzugefügte Zeilen: %1, bei %2 Zusammenfassungen.</translation></message>
<message><source>Merge a colleague's copy</source><translation>Mit Kopie eines Kollegen zusammenführen</translation></message>
<message><source>Merge %1?</source><translation>Mit %1 zusammenführen?</translation></message>
<message><source>Its decisions join this project's history for good, under their reviewers' names. Yours stay as they are.</source><translation>Die Entscheidungen darin werden unter den Namen ihrer Reviewer endgültig in die Historie dieses Projekts übernommen. Ihre eigenen bleiben unverändert.</translation></message>
<message><source>Merge</source><translation>Zusammenführen</translation></message>
<message><source>Reading the reviews</source><translation>Reviews werden gelesen</translation></message>
<message><source>Learning</source><translation>Lernen</translation></message>
<message><source>Scored with the new detector.</source><translation>Mit dem neuen Detektor bewertet.</translation></message>
<message><source>N goes to the next flag. The arrow keys go from word to word, and with Shift select words.</source><translation>N springt zum nächsten Hinweis. Die Pfeiltasten gehen von Wort zu Wort und wählen mit Umschalt Wörter aus.</translation></message>
<message><source>No summary to show. Change the search or the filter, or import some.</source><translation>Keine Zusammenfassung anzuzeigen. Ändern Sie die Suche oder den Filter, oder importieren Sie welche.</translation></message>
<message><source>Not corrected: “%1”.</source><translation>Nicht korrigiert: „%1“.</translation></message>
<message><source>Flags that you have not decided on are recorded as unsure: %1.</source><translation>Hinweise, über die Sie nicht entschieden haben, werden als unsicher erfasst: %1.</translation></message>
<message><source>A colleague has decided otherwise, so a third reviewer will have to settle it.</source><translation>Ein Kollege hat anders entschieden, daher muss ein dritter Reviewer dies klären.</translation></message>
<message><source>Then &amp;save the letter, or the page for its author</source><translation>Danach den Brief oder die Seite für den Verfasser &amp;speichern</translation></message>
<message><source>Sign off %1</source><translation>%1 abzeichnen</translation></message>
<message><source>It is not fit to send yet.</source><translation>Der Brief ist noch nicht versandbereit.</translation></message>
<message><source>The final text</source><translation>Der endgültige Text</translation></message>
<message><source>Optional, for a letter that you return</source><translation>Optional, für einen Brief, den Sie zurückgeben</translation></message>
<message><source>&amp;Message to the author</source><translation>&amp;Nachricht an den Verfasser</translation></message>
<message><source>Back to the letter</source><translation>Zurück zum Brief</translation></message>
<message><source>&amp;Return to the author</source><translation>An Verfasser &amp;zurückgeben</translation></message>
<message><source>&amp;Countersign</source><translation>&amp;Gegenzeichnen</translation></message>
<message><source>&amp;Fit to send</source><translation>&amp;Versandbereit</translation></message>
<message><source>The final text is as it was written.</source><translation>Der endgültige Text entspricht dem ursprünglichen.</translation></message>
<message><source>The final text. New words are underlined, and removed ones struck out.</source><translation>Der endgültige Text. Neue Wörter sind unterstrichen, entfernte durchgestrichen.</translation></message>
<message><source>Try it</source><translation>Ausprobieren</translation></message>
<message><source>Twenty fictional letters, already checked. There is nothing to download.</source><translation>Zwanzig fiktive Briefe, bereits geprüft. Kein Download nötig.</translation></message>
<message><source>One letter</source><translation>Ein Brief</translation></message>
<message><source>Paste a summary and its notes, or drop their files. It need not be saved.</source><translation>Fügen Sie eine Zusammenfassung und ihre Quellen ein oder ziehen Sie die Dateien hierher. Speichern ist nicht nötig.</translation></message>
<message><source>A batch</source><translation>Ein Stapel</translation></message>
<message><source>A folder of letters and notes, or a table of them, to review and to audit.</source><translation>Ein Ordner oder eine Tabelle mit Briefen und Quellen, für Review und Audit.</translation></message>
<message><source>Your text stays on this machine. The network is used only to fetch a model.</source><translation>Ihr Text bleibt auf diesem Rechner. Das Netzwerk wird nur zum Herunterladen eines Modells genutzt.</translation></message>
<message><source>This interface is machine-translated.</source><translation>Diese Oberfläche ist maschinell übersetzt.</translation></message>
<message><source>Recent projects</source><translation>Letzte Projekte</translation></message>
<message><source>Clear the list</source><translation>Liste leeren</translation></message>
<message><source>Ward, author, month or sample</source><translation>Station, Verfasser, Monat oder Stichprobe</translation></message>
<message><source>Any date and keys</source><translation>Datum und Schlüssel beliebig</translation></message>
<message><source>The arrow keys move from token to token. N goes to the next marked one.</source><translation>Die Pfeiltasten gehen von Token zu Token. N springt zum nächsten markierten.</translation></message>
<message><source>Colour the summary by a feature</source><translation>Die Zusammenfassung nach einem Merkmal einfärben</translation></message>
<message><source>Colour by a feature</source><translation>Nach Merkmal färben</translation></message>
<message><source>pale %1 to dark %2, by rank</source><translation>hell %1 bis dunkel %2, nach Rang</translation></message>
<message><source>Next of %1 summaries</source><translation>Nächste von %1 Zusammenfassungen</translation></message>
<message><source>The plot picked %1 tokens in them.</source><translation>Das Diagramm hat darin %1 Token ausgewählt.</translation></message>
<message><source>Threshold</source><translation>Schwelle</translation></message>
<message><source>Named thresholds</source><translation>Benannte Schwellen</translation></message>
<message><source>Custom</source><translation>Eigene</translation></message>
<message><source>How much to flag</source><translation>Umfang der Hinweise</translation></message>
<message><source>What share of errors this detector finds is not known</source><translation>Welchen Anteil der Fehler dieser Detektor findet, ist nicht bekannt</translation></message>
<message><source>All labelled pairs:  precision %1   recall %2   F1 %3</source><translation>Alle gelabelten Paare:  Präzision %1   Recall %2   F1 %3</translation></message>
<message><source>Over the tokens of all labelled documents. None is scored by a model that trained on it.</source><translation>Über die Token aller gelabelten Dokumente. Keines wird von einem Modell bewertet, das damit trainiert wurde.</translation></message>
<message><source>Margin (log-odds, before calibration)</source><translation>Rohwert (Log-Odds, vor der Kalibrierung)</translation></message>
<message><source>Steps of the waterfall</source><translation>Schritte des Wasserfalls</translation></message>
<message><source>By feature</source><translation>Nach Merkmal</translation></message>
<message><source>By group</source><translation>Nach Gruppe</translation></message>
<message><source>SHAP waterfall</source><translation>SHAP-Wasserfall</translation></message>
<message><source>Token %1: white space</source><translation>Token %1: Leerraum</translation></message>
<message><source>Token %1: “%2”</source><translation>Token %1: „%2“</translation></message>
<message><source>The mean of %1 tokens: “%2”</source><translation>Mittel aus %1 Token: „%2“</translation></message>
<message><source>The mean of %1 tokens</source><translation>Mittel aus %1 Token</translation></message>
<message><source>score %1</source><translation>Score %1</translation></message>
<message><source>likely type: %1</source><translation>wahrscheinlicher Typ: %1</translation></message>
<message><source>Margin, for score %1</source><translation>Rohwert, für Score %1</translation></message>
<message><source>Outcome</source><translation>Ergebnis</translation></message>
<message><source>Strongest feature</source><translation>Stärkstes Merkmal</translation></message>
<message><source>Its SHAP</source><translation>Sein SHAP</translation></message>
<message><source>Filter by text, document or feature</source><translation>Nach Text, Dokument oder Merkmal filtern</translation></message>
<message><source>Any outcome</source><translation>Alle Ergebnisse</translation></message>
<message><source>The project's tokens</source><translation>Die Token des Projekts</translation></message>
<message><source>No token matches. Change the search or the filter.</source><translation>Kein Token passt. Ändern Sie die Suche oder den Filter.</translation></message>
<message><source>Try the paper's four settings (slower)</source><translation>Die vier Einstellungen der Publikation testen (langsamer)</translation></message>
<message><source>Add the built-in corpus to my labels</source><translation>Meine Labels um das integrierte Korpus ergänzen</translation></message>
<message><source>Train a detector</source><translation>Detektor trainieren</translation></message>
<message><source>About 2,000 fictional pairs. They are probed once for each model, which can take an hour.</source><translation>Etwa 2.000 fiktive Paare. Sie werden einmal je Modell analysiert, was eine Stunde dauern kann.</translation></message>
<message><source>%1 (%2 features)</source><translation>%1 (%2 Merkmale)</translation></message>
<message><source>Build on the built-in detector</source><translation>Auf dem integrierten Detektor aufbauen</translation></message>
<message><source>Classifier</source><translation>Klassifikator</translation></message>
<message><source>Each labelled document will be scored by a model that did not train on it.</source><translation>Jedes gelabelte Dokument wird von einem Modell bewertet, das nicht damit trainiert wurde.</translation></message>
<message><source>Vocabularies</source><translation>Vokabulare</translation></message>
<message><source>The built-in lexicon</source><translation>Das integrierte Lexikon</translation></message>
<message><source>%1 (%2 terms)</source><translation>%1 (%2 Begriffe)</translation></message>
<message><source>A synonym of a word in the source counts as found there. Add UMLS (MRCONSO.RRF), MedDRA (llt.asc), an OBO or TSV file, or entities that scispaCy tagged. A vocabulary is kept in the project, and the pairs are scored again with it.</source><translation>Ein Synonym eines Wortes der Quelle gilt als dort gefunden. Fügen Sie UMLS (MRCONSO.RRF), MedDRA (llt.asc), eine OBO- oder TSV-Datei oder von scispaCy getaggte Entitäten hinzu. Ein Vokabular wird im Projekt gespeichert, und die Paare werden damit neu bewertet.</translation></message>
<message><source>Add…</source><translation>Hinzufügen…</translation></message>
<message><source>Add a vocabulary</source><translation>Vokabular hinzufügen</translation></message>
<message><source>Vocabularies (*.RRF *.asc *.obo *.tsv *.jsonl)</source><translation>Vokabulare (*.RRF *.asc *.obo *.tsv *.jsonl)</translation></message>
<message><source>Edit either text, and score it. The project's pair stays as it is.</source><translation>Bearbeiten Sie einen der Texte und bewerten Sie ihn. Das Paar im Projekt bleibt unverändert.</translation></message>
<message><source>What if: %1</source><translation>Was wäre, wenn: %1</translation></message>
<message><source>Scores</source><translation>Scores</translation></message>
<message><source>a click on a heading sorts</source><translation>ein Klick auf eine Überschrift sortiert</translation></message>
<message><source>Score (Ctrl+Enter)</source><translation>Bewerten (Strg+Eingabe)</translation></message>
<message><source>Save as a twin…</source><translation>Als Zwilling speichern…</translation></message>
<message><source>Edited, and not scored yet.</source><translation>Bearbeitet und noch nicht bewertet.</translation></message>
<message><source>The detector's flags, without conflicts: %1 before, %2 after. The threshold is %3.</source><translation>Hinweise des Detektors, ohne Widersprüche: vorher %1, danach %2. Die Schwelle ist %3.</translation></message>
<message><source>“%1”: %2 before, %3 after.</source><translation>„%1“: vorher %2, danach %3.</translation></message>
<message><source>Tick the labelled words that are still unsupported. All other words of the twin count as supported.</source><translation>Haken Sie die gelabelten Wörter an, die weiterhin unbelegt sind. Alle anderen Wörter des Zwillings gelten als belegt.</translation></message>
<message><source>The pair has no labels, and nor will its twin.</source><translation>Das Paar hat keine Labels, und sein Zwilling wird auch keine haben.</translation></message>
<message><source>Save as a twin</source><translation>Als Zwilling speichern</translation></message>
<message><source>Stopping…</source><translation>Wird angehalten…</translation></message>
</context><context><name>core</name>
<message><source>%1: not known, since no source has a letter from both that is counted this way.</source><translation>%1: unbekannt, da keine Quelle von beiden einen Brief hat, der so gezählt wird.</translation></message>
<message><source>That is too little to judge by.</source><translation>Das ist zu wenig für ein Urteil.</translation></message>
<message><source>%1 has fewer.</source><translation>%1 hat weniger.</translation></message>
<message><source>%1, %2 minus %3: %4. Shared sources: %5. %6</source><translation>%1, %2 minus %3: %4. Gemeinsame Quellen: %5. %6</translation></message>
<message><source>%1 (%2 to %3)</source><translation>%1 (%2 bis %3)</translation></message>
<message><source>Counted in every letter. Signed off: %1. With imported labels: %2.</source><translation>In jedem Brief gezählt. Abgezeichnet: %1. Mit importierten Labels: %2.</translation></message>
<message><source>Estimated for %1 of the %2 letters, from a sample. Letters counted: %3.</source><translation>Aus einer Stichprobe für %1 der %2 Briefe geschätzt. Ausgezählte Briefe: %3.</translation></message>
<message><source>Counted in %1 of the %2 letters, and true of those only: they are no finished sample.</source><translation>In %1 der %2 Briefe gezählt und nur für diese gültig: Sie sind keine abgeschlossene Stichprobe.</translation></message>
<message><source>No letter is signed off or labelled yet.</source><translation>Noch kein Brief ist abgezeichnet oder gelabelt.</translation></message>
<message><source>No letter is checked yet.</source><translation>Noch kein Brief ist geprüft.</translation></message>
<message><source>The detector's guess for %1 of the %2 letters. It misses errors and raises false alarms, which the range does not allow for.</source><translation>Die Schätzung des Detektors für %1 der %2 Briefe. Er übersieht Fehler und gibt Fehlalarme, was die Spanne nicht berücksichtigt.</translation></message>
<message><source>None is drawn. A sample gives a fair rate without reviewing every letter.</source><translation>Es ist keine gezogen. Eine Stichprobe liefert eine unverzerrte Rate, ohne dass jeder Brief ein Review braucht.</translation></message>
<message><source>Signed off: %1 of the %2 letters drawn. A sample counts once all its letters are.</source><translation>Abgezeichnet: %1 der %2 gezogenen Briefe. Eine Stichprobe zählt erst, wenn alle ihre Briefe abgezeichnet sind.</translation></message>
<message><source>All letters drawn are signed off: %1.</source><translation>Alle gezogenen Briefe sind abgezeichnet: %1.</translation></message>
<message><source>Errors are counted in each letter as it was written, before any correction. In brackets is the 95% interval, given where the letters are of five sources or more.</source><translation>Fehler werden in jedem Brief so gezählt, wie er verfasst wurde, vor jeder Korrektur. In Klammern steht das 95%-Intervall, sofern die Briefe zu mindestens fünf Quellen gehören.</translation></message>
<message><source>Fit to send: %1. Returned to the author: %2. Findings left unsure, which are not counted: %3.</source><translation>Versandbereit: %1. An den Verfasser zurückgegeben: %2. Unsicher gebliebene Feststellungen, die nicht gezählt werden: %3.</translation></message>
<message><source>Imported labels have no severity, and mark no omissions.</source><translation>Importierte Labels haben keinen Schweregrad und markieren keine Auslassungen.</translation></message>
<message><source>Letters in no month, because their date is missing or could be read in two ways: %1.</source><translation>Briefe ohne Monat, weil ihr Datum fehlt oder sich auf zwei Arten lesen lässt: %1.</translation></message>
<message><source>Letters that are deleted, and still counted: %1.</source><translation>Gelöschte Briefe, die weiterhin gezählt werden: %1.</translation></message>
<message><source>Confirmed errors a letter</source><translation>Bestätigte Fehler pro Brief</translation></message>
<message><source>Expected errors a letter</source><translation>Erwartete Fehler pro Brief</translation></message>
<message><source>Left out</source><translation>Ausgelassen</translation></message>
<message><source>Another kind, or none given</source><translation>Andere Art oder keine Angabe</translation></message>
<message><source>A simulation needs more labelled or signed-off letters than the sample has. There are %1.</source><translation>Eine Simulation braucht mehr gelabelte oder abgezeichnete Briefe, als die Stichprobe umfasst. Es gibt %1.</translation></message>
<message><source>Cannot run %1: %2.</source><translation>%1 kann nicht ausgeführt werden: %2.</translation></message>
<message><source>OpenSSL could not compute a checksum</source><translation>OpenSSL konnte keine Prüfsumme berechnen</translation></message>
<message><source>%1: cannot write the file: %2</source><translation>%1: Die Datei kann nicht geschrieben werden: %2</translation></message>
<message><source>%1: this is a folder, not a file</source><translation>%1: Dies ist ein Ordner, keine Datei</translation></message>
<message><source>%1: cannot read the file: %2</source><translation>%1: Die Datei kann nicht gelesen werden: %2</translation></message>
<message><source>%1: cannot create the folder: %2</source><translation>%1: Der Ordner kann nicht angelegt werden: %2</translation></message>
<message><source>Out of memory. What was saved before is intact. Close other programs and try again.</source><translation>Nicht genug Arbeitsspeicher. Zuvor Gespeichertes ist unversehrt. Schließen Sie andere Programme und versuchen Sie es erneut.</translation></message>
<message><source>%1: %2 of %3</source><translation>%1: %2 von %3</translation></message>
<message><source>%1 s</source><translation>%1 s</translation></message>
<message><source>%1 min</source><translation>%1 min</translation></message>
<message><source>%1 h</source><translation>%1 h</translation></message>
<message><source>Learning</source><translation>Lernen</translation></message>
<message><source>Logistic regression</source><translation>Logistische Regression</translation></message>
<message><source>Unknown classifier "%1".</source><translation>Unbekannter Klassifikator "%1".</translation></message>
<message><source>Setting up CatBoost</source><translation>CatBoost wird eingerichtet</translation></message>
<message><source>Setting up CatBoost needs Python 3 with its venv module, and a package index. %1 failed: %2</source><translation>Zum Einrichten von CatBoost sind Python 3 mit dem Modul venv und ein Paketindex nötig. %1 ist fehlgeschlagen: %2</translation></message>
<message><source>CatBoost trains in a Python helper, which is not set up. `revprobe-cli setup-catboost` downloads it, or REVPROBE_CATBOOST_PYTHON names a Python that has it.</source><translation>CatBoost trainiert in einem Python-Hilfsprogramm, das nicht eingerichtet ist. `revprobe-cli setup-catboost` lädt es herunter; oder geben Sie in REVPROBE_CATBOOST_PYTHON ein Python mit CatBoost an.</translation></message>
<message><source>Setting up CatBoost is a download, and --offline or HF_HUB_OFFLINE is set.</source><translation>Zum Einrichten von CatBoost ist ein Download nötig, aber --offline oder HF_HUB_OFFLINE ist gesetzt.</translation></message>
<message><source>The CatBoost helper (%1) failed: %2</source><translation>Das CatBoost-Hilfsprogramm (%1) ist fehlgeschlagen: %2</translation></message>
<message><source>LightGBM failed: %1</source><translation>LightGBM ist fehlgeschlagen: %1</translation></message>
<message><source>the weights do not fit the features</source><translation>die Gewichte passen nicht zu den Merkmalen</translation></message>
<message><source>XGBoost failed: %1</source><translation>XGBoost ist fehlgeschlagen: %1</translation></message>
<message><source>its structure is broken</source><translation>seine Struktur ist fehlerhaft</translation></message>
<message><source>a part of it is missing</source><translation>ein Teil davon fehlt</translation></message>
<message><source>%1: not a RevProbe detector.</source><translation>%1: kein RevProbe-Detektor.</translation></message>
<message><source>%1: the detector is from a newer RevProbe (format %2; this one reads up to %3). Update RevProbe.</source><translation>%1: Der Detektor stammt aus einer neueren RevProbe-Version (Format %2; diese liest bis %3). Aktualisieren Sie RevProbe.</translation></message>
<message><source>%1: the detector is damaged: its checksum does not match. Copy it again.</source><translation>%1: Der Detektor ist beschädigt: Seine Prüfsumme stimmt nicht. Kopieren Sie ihn erneut.</translation></message>
<message><source>%1: the detector is damaged: %2.</source><translation>%1: Der Detektor ist beschädigt: %2.</translation></message>
<message><source>%1: the detector is damaged: a part of it is missing.</source><translation>%1: Der Detektor ist beschädigt: Ein Teil davon fehlt.</translation></message>
<message><source>A summary's hidden states were not kept. Probe it again.</source><translation>Die Hidden States einer Zusammenfassung wurden nicht gespeichert. Analysieren Sie sie erneut.</translation></message>
<message><source>Training needs labelled spans in the summaries of at least 2 different sources, and has them in %1. Import more labelled pairs.</source><translation>Das Training braucht gelabelte Textstellen in den Zusammenfassungen von mindestens 2 verschiedenen Quellen, hat sie aber nur bei %1. Importieren Sie mehr gelabelte Paare.</translation></message>
<message><source>No note</source><translation>Keine Quelle</translation></message>
<message><source>Not English</source><translation>Nicht Englisch</translation></message>
<message><source>Other patient?</source><translation>Anderer Patient?</translation></message>
<message><source>Unrelated?</source><translation>Ohne Bezug?</translation></message>
<message><source>Swapped?</source><translation>Vertauscht?</translation></message>
<message><source>The note is empty, or only a placeholder or headings, so there is nothing to compare the summary with.</source><translation>Die Quelle ist leer oder enthält nur einen Platzhalter oder Überschriften. Es gibt also nichts, womit sich die Zusammenfassung vergleichen ließe.</translation></message>
<message><source>The note or the summary is not in English, the only language that RevProbe can check.</source><translation>Die Quelle oder die Zusammenfassung ist nicht auf Englisch, der einzigen Sprache, die RevProbe prüfen kann.</translation></message>
<message><source>The note may be another patient's: a name, a record number or a date of birth differs between the two.</source><translation>Die Quelle gehört möglicherweise zu einem anderen Patienten: Ein Name, eine Aktennummer oder ein Geburtsdatum ist in den beiden Texten verschieden.</translation></message>
<message><source>The note and the summary have almost nothing in common. Make sure that they belong together.</source><translation>Die Quelle und die Zusammenfassung haben fast nichts gemeinsam. Vergewissern Sie sich, dass sie zusammengehören.</translation></message>
<message><source>The note and the summary may have been swapped. Make sure that each is on its own side.</source><translation>Die Quelle und die Zusammenfassung wurden möglicherweise vertauscht. Vergewissern Sie sich, dass beide auf der richtigen Seite stehen.</translation></message>
<message><source>Unsupported condition</source><translation>Unbelegte Erkrankung</translation></message>
<message><source>condition</source><translation>Erkrankung</translation></message>
<message><source>Unsupported procedure</source><translation>Unbelegte Prozedur</translation></message>
<message><source>procedure</source><translation>Prozedur</translation></message>
<message><source>Unsupported medication</source><translation>Unbelegte Medikation</translation></message>
<message><source>medication</source><translation>Medikation</translation></message>
<message><source>Unsupported time</source><translation>Unbelegte Zeitangabe</translation></message>
<message><source>time</source><translation>Zeit</translation></message>
<message><source>Unsupported location</source><translation>Unbelegte Ortsangabe</translation></message>
<message><source>location</source><translation>Ort</translation></message>
<message><source>Unsupported number</source><translation>Unbelegte Zahl</translation></message>
<message><source>number</source><translation>Zahl</translation></message>
<message><source>Unsupported name</source><translation>Unbelegter Name</translation></message>
<message><source>name</source><translation>Name</translation></message>
<message><source>Unsupported word</source><translation>Unbelegtes Wort</translation></message>
<message><source>wording</source><translation>Wortwahl</translation></message>
<message><source>Unsupported, other</source><translation>Unbelegt, Sonstiges</translation></message>
<message><source>other</source><translation>Sonstiges</translation></message>
<message><source>Contradicted fact</source><translation>Widerspruch zur Quelle</translation></message>
<message><source>contradicted</source><translation>Widerspruch</translation></message>
<message><source>Incorrect fact</source><translation>Falsche Angabe</translation></message>
<message><source>incorrect</source><translation>falsch</translation></message>
<message><source>Struck or deleted text was left out.</source><translation>Durchgestrichener oder gelöschter Text wurde ausgelassen.</translation></message>
<message><source>Hidden text was left out.</source><translation>Ausgeblendeter Text wurde ausgelassen.</translation></message>
<message><source>Comments in the margin were left out.</source><translation>Randkommentare wurden ausgelassen.</translation></message>
<message><source>A picture or a drawing was not read.</source><translation>Ein Bild oder eine Zeichnung wurde nicht gelesen.</translation></message>
<message><source>A symbol was not understood, and is shown as a question mark.</source><translation>Ein Symbol wurde nicht verstanden und erscheint als Fragezeichen.</translation></message>
<message><source>An inserted or linked part was not read.</source><translation>Ein eingefügter oder verknüpfter Teil wurde nicht gelesen.</translation></message>
<message><source>An equation was read as one line.</source><translation>Eine Formel wurde als eine Zeile gelesen.</translation></message>
<message><source>Page %1 has no text, as in a scan, and was not read.</source><translation>Seite %1 hat keinen Text, wie bei einem Scan, und wurde nicht gelesen.</translation></message>
<message><source>The text was recognised from a scan, and may have wrong letters or digits.</source><translation>Der Text wurde aus einem Scan erkannt und kann falsche Buchstaben oder Ziffern enthalten.</translation></message>
<message><source>Some text of page %1 could not be read, or runs off the page.</source><translation>Text auf Seite %1 war nicht lesbar oder ragt über die Seite hinaus.</translation></message>
<message><source>Only two sections of the document were taken. Left out: %1.</source><translation>Nur zwei Abschnitte des Dokuments wurden übernommen. Ausgelassen: %1.</translation></message>
<message><source>The cell held %1, of which the text was taken.</source><translation>Die Zelle enthielt %1, dessen Text übernommen wurde.</translation></message>
<message><source>The cell holds %1, which was kept because the labels point into it.</source><translation>Die Zelle enthält %1, das erhalten blieb, weil die Labels darauf zeigen.</translation></message>
<message><source>The cell has 32,767 characters, which is where Excel cuts a text.</source><translation>Die Zelle hat 32.767 Zeichen; dort schneidet Excel einen Text ab.</translation></message>
<message><source>The row is hidden in the workbook.</source><translation>Die Zeile ist in der Arbeitsmappe ausgeblendet.</translation></message>
<message><source>A document was not read: %1.</source><translation>Ein Dokument wurde nicht gelesen: %1.</translation></message>
<message><source>The order of the notes is unclear from their dates. One that stands later counts as newer.</source><translation>Die Reihenfolge der Quellen geht aus ihren Daten nicht hervor. Was später steht, gilt als neuer.</translation></message>
<message><source>The document's status is “%1”.</source><translation>Der Status des Dokuments ist „%1“.</translation></message>
<message><source>The bundle is one page of several, so notes may be missing.</source><translation>Das Bundle ist eine von mehreren Seiten; es können Quellen fehlen.</translation></message>
<message><source>A label outside the summary was passed over.</source><translation>Ein Label außerhalb der Zusammenfassung wurde übergangen.</translation></message>
<message><source>New medicine</source><translation>Neues Medikament</translation></message>
<message><source>Changed medicine</source><translation>Geändertes Medikament</translation></message>
<message><source>Stopped medicine</source><translation>Abgesetztes Medikament</translation></message>
<message><source>Allergy</source><translation>Allergie</translation></message>
<message><source>Follow-up</source><translation>Nachsorge</translation></message>
<message><source>Pending result</source><translation>Ausstehender Befund</translation></message>
<message><source>Low</source><translation>Niedrig</translation></message>
<message><source>Medium</source><translation>Mittel</translation></message>
<message><source>High</source><translation>Hoch</translation></message>
<message><source>The built-in detector needs revision %1 of the model %2, and the pairs were probed with another. Probe with that revision.</source><translation>Der integrierte Detektor braucht Revision %1 des Modells %2, die Paare wurden aber mit einer anderen analysiert. Analysieren Sie mit der benötigten Revision.</translation></message>
<message><source>There is no detector for the model %1 yet. Train one on the built-in corpus (`revprobe-cli build-detector --model %1`) or on labelled pairs, or score with a detector file.</source><translation>Für das Modell %1 gibt es noch keinen Detektor. Trainieren Sie einen mit dem integrierten Korpus (`revprobe-cli build-detector --model %1`) oder mit gelabelten Paaren, oder bewerten Sie mit einer Detektordatei.</translation></message>
<message><source>%1 is for tests and small machines. With %2 flags a summary it found %3 of the errors in held-out fictional pairs, where the default model found %4.</source><translation>%1 ist für Tests und kleine Rechner gedacht. Mit %2 Hinweisen pro Zusammenfassung fand es %3 der Fehler in zurückgehaltenen fiktiven Paaren; das Standardmodell fand dort %4.</translation></message>
<message><source>Out of fold</source><translation>Out-of-Fold</translation></message>
<message><source>Held-out results</source><translation>Ergebnisse auf zurückgehaltenen Daten</translation></message>
<message><source>An error is a labelled span, and is found when a flag overlaps it. Twin AUROC tells whether the detector reads the source: one that ignores it gets 0.5. Twins count towards nothing else. Out-of-fold figures are a little optimistic, since the thresholds were chosen on them and a grounded detector's two stages share their folds.</source><translation>Ein Fehler ist eine gelabelte Textstelle und gilt als gefunden, wenn sich ein Hinweis mit ihr überschneidet. Die Zwillings-AUROC zeigt, ob der Detektor die Quelle liest: Einer, der sie ignoriert, erhält 0,5. Zwillinge zählen sonst nirgends mit. Out-of-Fold-Werte sind etwas optimistisch, da die Schwellen anhand dieser Werte gewählt wurden und die beiden Stufen eines quellengestützten Detektors (grounded) dieselben Folds nutzen.</translation></message>
<message><source>Summaries</source><translation>Zusammenfassungen</translation></message>
<message><source>Of those, labelled by a review and not as imported</source><translation>Davon mit Labels aus einem Review statt aus dem Import</translation></message>
<message><source>Errors</source><translation>Fehler</translation></message>
<message><source>Token AUPRC</source><translation>Token-AUPRC</translation></message>
<message><source>Share of labelled tokens, which is chance</source><translation>Anteil gelabelter Token, also das Zufallsniveau</translation></message>
<message><source>Mean score, which should match it</source><translation>Mittlerer Score, der ihm entsprechen sollte</translation></message>
<message><source>Twin AUROC</source><translation>Zwillings-AUROC</translation></message>
<message><source>Errors found with 1 flag a summary</source><translation>Gefundene Fehler bei 1 Hinweis pro Zusammenfassung</translation></message>
<message><source>Errors found with %1 flags a summary</source><translation>Gefundene Fehler bei %1 Hinweisen pro Zusammenfassung</translation></message>
<message><source>Found errors whose type is named rightly</source><translation>Gefundene Fehler mit richtig benanntem Typ</translation></message>
<message><source>The same by guessing the commonest type</source><translation>Dasselbe beim Raten des häufigsten Typs</translation></message>
<message><source>Thresholds</source><translation>Schwellen</translation></message>
<message><source>They were chosen on out-of-fold scores of the training pairs. Precision and recall count tokens.</source><translation>Sie wurden anhand der Out-of-Fold-Scores der Trainingspaare gewählt. Präzision und Recall zählen Token.</translation></message>
<message><source>Threshold</source><translation>Schwelle</translation></message>
<message><source>Pairs</source><translation>Paare</translation></message>
<message><source>Precision</source><translation>Präzision</translation></message>
<message><source>Recall</source><translation>Recall</translation></message>
<message><source>Errors found</source><translation>Fehler gefunden</translation></message>
<message><source>Flags right</source><translation>Hinweise richtig</translation></message>
<message><source>Flags a summary</source><translation>Hinweise pro Text</translation></message>
<message><source>Errors found, by type</source><translation>Gefundene Fehler nach Typ</translation></message>
<message><source>At the balanced threshold.</source><translation>Bei der ausgewogenen Schwelle.</translation></message>
<message><source>%1 of %2</source><translation>%1 von %2</translation></message>
<message><source>Training data</source><translation>Trainingsdaten</translation></message>
<message><source>%1 labelled pairs. Out of fold, token AUPRC was %2, where chance is %3.</source><translation>%1 gelabelte Paare. Out-of-Fold lag die Token-AUPRC bei %2, das Zufallsniveau bei %3.</translation></message>
<message><source>%1 pairs with %2 labelled errors. %3 of the pairs are twins: a summary again, under a source that was edited to support it.</source><translation>%1 Paare mit %2 gelabelten Fehlern. %3 der Paare sind Zwillinge: dieselbe Zusammenfassung noch einmal, mit einer Quelle, die so bearbeitet wurde, dass sie sie belegt.</translation></message>
<message><source>%1 are from RevProbe's corpus: fictional English notes and summaries, model-written and model-labelled. No clinician has checked them.</source><translation>%1 stammen aus dem Korpus von RevProbe: fiktive englische Quellen und Zusammenfassungen, von Modellen geschrieben und gelabelt. Keine klinische Fachperson hat sie geprüft.</translation></message>
<message><source>%1 are from elsewhere. %2</source><translation>%1 stammen aus anderer Quelle. %2</translation></message>
<message><source>%1 of the pairs are from RevProbe's fictional, model-labelled corpus.</source><translation>%1 der Paare stammen aus dem fiktiven, von einem Modell gelabelten Korpus von RevProbe.</translation></message>
<message><source>They count in the thresholds and the out-of-fold results too.</source><translation>Sie fließen auch in die Schwellen und die Out-of-Fold-Ergebnisse ein.</translation></message>
<message><source>The thresholds and the out-of-fold results come from the other pairs alone.</source><translation>Die Schwellen und die Out-of-Fold-Ergebnisse beruhen allein auf den übrigen Paaren.</translation></message>
<message><source>Out of fold, it found the smallest share of these errors: %1; %2; %3.</source><translation>Out-of-Fold fand er von diesen Fehlern den kleinsten Anteil: %1; %2; %3.</translation></message>
<message><source>What it misses</source><translation>Was er übersieht</translation></message>
<message><source>The detector scores only what the summary says; omissions come from comparing facts. It knows only the source, so a true statement from elsewhere in the chart is flagged like an invented one. It is for English text.</source><translation>Der Detektor bewertet nur, was in der Zusammenfassung steht; Auslassungen ergeben sich aus dem Faktenvergleich. Er kennt nur die Quelle, daher erhält eine zutreffende Aussage, die anderswo in der Akte steht, ebenso einen Hinweis wie eine erfundene. Er ist für englischen Text gedacht.</translation></message>
<message><source>Its scores were too low on %1: the balanced threshold found %2 of the errors there, and “%3” found %4.</source><translation>Seine Scores waren bei %1 zu niedrig: Die ausgewogene Schwelle fand dort %2 der Fehler, „%3“ fand %4.</translation></message>
<message><source>What it is</source><translation>Was er ist</translation></message>
<message><source>A reviewing aid. It is not validated on real patients' notes, and an unflagged word is not thereby verified.</source><translation>Ein Hilfsmittel für das Review. Er ist nicht an Dokumenten echter Patienten validiert, und ein Wort ohne Hinweis ist damit nicht verifiziert.</translation></message>
<message><source>It scores the %1 features of %2, and was trained at precision %3.</source><translation>Er bewertet den Merkmalssatz %1 von %2 und wurde mit der Präzision %3 trainiert.</translation></message>
<message><source>A second model, %1, reads each sentence beside the passages that bear on it.</source><translation>Ein zweites Modell, %1, liest jeden Satz neben den Passagen, die ihn betreffen.</translation></message>
<message><source>Detector alone, in fictional pairs</source><translation>Nur der Detektor, an fiktiven Paaren</translation></message>
<message><source>Detector alone, on letters that were new to it</source><translation>Nur der Detektor, an Briefen, die für ihn neu waren</translation></message>
<message><source>%1: %2 of errors found</source><translation>%1: %2 der Fehler gefunden</translation></message>
<message><source>%1: %2 of errors found, %3 of flags right</source><translation>%1: %2 der Fehler gefunden, %3 der Hinweise richtig</translation></message>
<message><source>Harmful errors and omissions found</source><translation>Gefundene schädliche Fehler und Auslassungen</translation></message>
<message><source>In fictional, model-labelled letters with one planted error or omission each, whose writers saw no rule. Comparing facts needs no detector. The last column adds the default detector at its own threshold.</source><translation>In fiktiven, von einem Modell gelabelten Briefen mit je einem absichtlich eingebauten Fehler oder einer Auslassung, deren Verfasser keine der Regeln kannten. Der Faktenvergleich braucht keinen Detektor. Die letzte Spalte nimmt den Standarddetektor bei seiner eigenen Schwelle hinzu.</translation></message>
<message><source>Letters</source><translation>Briefe</translation></message>
<message><source>By comparing facts</source><translation>Per Faktenvergleich</translation></message>
<message><source>With the default detector</source><translation>Mit Standarddetektor</translation></message>
<message><source>The language model found little support for this in the note.</source><translation>Das Sprachmodell fand dafür in der Quelle kaum Belege.</translation></message>
<message><source>There is no single cause. Read these words against the note.</source><translation>Es gibt keine einzelne Ursache. Gleichen Sie diese Wörter mit der Quelle ab.</translation></message>
<message><source>A score is not a number</source><translation>Ein Score ist keine Zahl</translation></message>
<message><source>Cannot split the documents into %1 folds</source><translation>Die Dokumente lassen sich nicht in %1 Folds aufteilen</translation></message>
<message><source>%1 folds need at least %1 groups of documents with different sources; found %2</source><translation>%1 Folds brauchen mindestens %1 Dokumentgruppen mit verschiedenen Quellen; gefunden: %2</translation></message>
<message><source>Few false alarms</source><translation>Wenige Fehlalarme</translation></message>
<message><source>Balanced</source><translation>Ausgewogen</translation></message>
<message><source>Miss little</source><translation>Wenig übersehen</translation></message>
<message><source>A column of your own</source><translation>Eine eigene Spalte</translation></message>
<message><source>%1, with the token masked</source><translation>%1, bei maskiertem Token</translation></message>
<message><source>Unknown feature "%1".</source><translation>Unbekanntes Merkmal "%1".</translation></message>
<message><source>Probing</source><translation>Analyse</translation></message>
<message><source>tokenizer.json has more tokens than the model's %1: it belongs to another model.</source><translation>tokenizer.json hat mehr Token als die %1 des Modells: Die Datei gehört zu einem anderen Modell.</translation></message>
<message><source>tokenizer.json has no tokens for plain English text.</source><translation>tokenizer.json hat keine Token für einfachen englischen Text.</translation></message>
<message><source>the model's tokenizer finds no token in the summary</source><translation>der Tokenizer des Modells findet in der Zusammenfassung kein Token</translation></message>
<message><source>the summary's %1 tokens leave no room for the source in the model's context of %2</source><translation>die %1 Token der Zusammenfassung lassen im Modellkontext von %2 keinen Platz für die Quelle</translation></message>
<message><source>it needs %1 of memory beside the model, and %2 is left. A lower memory limit holds less of the model, and so leaves more</source><translation>es braucht neben dem Modell %1 Arbeitsspeicher, übrig sind %2. Ein niedrigeres Speicherlimit hält weniger vom Modell im Speicher und lässt so mehr frei</translation></message>
<message><source>The model gave numbers that are not finite. Its weights may be damaged.</source><translation>Das Modell lieferte Zahlen, die nicht endlich sind. Seine Gewichte sind möglicherweise beschädigt.</translation></message>
<message><source>Unknown evidence source "%1". A newer RevProbe may know it.</source><translation>Unbekannte Evidenzquelle "%1". Eine neuere RevProbe-Version kennt sie möglicherweise.</translation></message>
<message><source>The evidence source "%1" measured "%2", which is another's feature.</source><translation>Die Evidenzquelle "%1" hat "%2" gemessen, ein Merkmal einer anderen Evidenzquelle.</translation></message>
<message><source>Unknown feature set "%1".</source><translation>Unbekannter Merkmalssatz "%1".</translation></message>
<message><source>%1, averaged over the word</source><translation>%1, gemittelt über das Wort</translation></message>
<message><source>%1, averaged over the 3 tokens before the word</source><translation>%1, gemittelt über die 3 Token vor dem Wort</translation></message>
<message><source>%1, averaged over the 3 tokens after the word</source><translation>%1, gemittelt über die 3 Token nach dem Wort</translation></message>
<message><source>%1, averaged over 11 tokens</source><translation>%1, gemittelt über 11 Token</translation></message>
<message><source>%1, averaged over the sentence</source><translation>%1, gemittelt über den Satz</translation></message>
<message><source>%1, at its highest in the 3 tokens before the word</source><translation>%1, Höchstwert in den 3 Token vor dem Wort</translation></message>
<message><source>%1, at its highest in the 3 tokens after the word</source><translation>%1, Höchstwert in den 3 Token nach dem Wort</translation></message>
<message><source>%1, at its highest in the sentence</source><translation>%1, Höchstwert im Satz</translation></message>
<message><source>Differs</source><translation>Weicht ab</translation></message>
<message><source>Only in the letter</source><translation>Nur im Brief</translation></message>
<message><source>Could not be read</source><translation>Nicht lesbar</translation></message>
<message><source>Only in the note</source><translation>Nur in der Quelle</translation></message>
<message><source>Agrees</source><translation>Stimmt überein</translation></message>
<message><source>of the task's %1 annotations, the last was taken</source><translation>von den %1 Annotationen der Aufgabe wurde die letzte übernommen</translation></message>
<message><source>label %1 of the .ann file has no start and end</source><translation>Label %1 der .ann-Datei hat keinen Anfang und kein Ende</translation></message>
<message><source>%1 is longer than the limit of %2 MB</source><translation>%1 ist länger als die zulässigen %2 MB</translation></message>
<message><source>the source</source><translation>die Quelle</translation></message>
<message><source>the summary</source><translation>die Zusammenfassung</translation></message>
<message><source>the row has more than the limit of %1 cells</source><translation>die Zeile hat mehr als die zulässigen %1 Zellen</translation></message>
<message><source>a cell's quotation marks do not pair up. One within a cell must be doubled</source><translation>die Anführungszeichen einer Zelle sind nicht paarig. Innerhalb einer Zelle müssen sie verdoppelt werden</translation></message>
<message><source>Text</source><translation>Text</translation></message>
<message><source>the text is in a Markdown code fence. Delete the lines of three backticks</source><translation>der Text steht in einem Markdown-Codeblock. Löschen Sie die Zeilen mit drei Backticks</translation></message>
<message><source>unknown format: not JSON, XML or a note with the usual headings, and %1</source><translation>unbekanntes Format: weder JSON noch XML noch ein Brief mit den üblichen Überschriften, und %1</translation></message>
<message><source>the XML refers to a character that does not exist</source><translation>das XML verweist auf ein Zeichen, das es nicht gibt</translation></message>
<message><source>a document that was cancelled or entered in error is left out</source><translation>ein storniertes oder irrtümlich erfasstes Dokument wird ausgelassen</translation></message>
<message><source>it unpacks to more than the limit of %1 MB</source><translation>entpackt überschreitet es die Grenze von %1 MB</translation></message>
<message><source>a picture. RevProbe does not recognise text in one</source><translation>ein Bild. RevProbe erkennt darin keinen Text</translation></message>
<message><source>an archive. Unpack it, and import the folder</source><translation>ein Archiv. Entpacken Sie es und importieren Sie den Ordner</translation></message>
<message><source>an old .doc or .xls file, or an Office file with a password. Save it as .docx or .xlsx, without a password</source><translation>eine alte .doc- oder .xls-Datei oder eine Office-Datei mit Passwort. Speichern Sie sie ohne Passwort als .docx oder .xlsx</translation></message>
<message><source>an OpenDocument file. Save it as .docx or .xlsx</source><translation>eine OpenDocument-Datei. Speichern Sie sie als .docx oder .xlsx</translation></message>
<message><source>a DICOM file. Export its report as PDF</source><translation>eine DICOM-Datei. Exportieren Sie ihren Befund als PDF</translation></message>
<message><source>a Parquet table. Save it as CSV or JSONL</source><translation>eine Parquet-Tabelle. Speichern Sie sie als CSV oder JSONL</translation></message>
<message><source>an SQLite database. If it is a RevProbe project, open it</source><translation>eine SQLite-Datenbank. Ist es ein RevProbe-Projekt, öffnen Sie es</translation></message>
<message><source>an e-mail or a web archive. Save the letter as PDF or HTML</source><translation>eine E-Mail oder ein Webarchiv. Speichern Sie den Brief als PDF oder HTML</translation></message>
<message><source>this is %1</source><translation>das ist %1</translation></message>
<message><source>the HTML is nested too deeply, or is not in the encoding that it declares</source><translation>das HTML ist zu tief verschachtelt oder nicht in der angegebenen Kodierung</translation></message>
<message><source>the Markdown cannot be read</source><translation>das Markdown ist nicht lesbar</translation></message>
<message><source>the narrative is not well-formed XML</source><translation>der Fließtext ist kein wohlgeformtes XML</translation></message>
<message><source>the PDF is locked with a password. Save a copy without one</source><translation>das PDF ist mit einem Passwort gesperrt. Speichern Sie eine Kopie ohne Passwort</translation></message>
<message><source>the PDF is cut short or damaged</source><translation>das PDF ist abgeschnitten oder beschädigt</translation></message>
<message><source>the PDF has no text, only pictures, as a scan has. Export it again from the program that wrote it</source><translation>das PDF hat keinen Text, nur Bilder, wie ein Scan. Exportieren Sie es erneut aus dem Programm, das es geschrieben hat</translation></message>
<message><source>the PDF has more than the limit of %1 pages</source><translation>das PDF überschreitet die Grenze von %1 Seiten</translation></message>
<message><source>the RTF is in an unknown code page</source><translation>das RTF hat eine unbekannte Codepage</translation></message>
<message><source>an attachment is not base64</source><translation>ein Anhang ist nicht in base64 codiert</translation></message>
<message><source>%1: files that are no documents, and were ignored: %2 (%3).</source><translation>%1: Dateien, die keine Dokumente sind und übergangen wurden: %2 (%3).</translation></message>
<message><source>%1: the folder has no document, such as a .txt, .docx or .pdf file. Import a table or a JSON file by its own name.</source><translation>%1: Der Ordner enthält kein Dokument wie eine .txt-, .docx- oder .pdf-Datei. Importieren Sie eine Tabelle oder JSON-Datei unter ihrem eigenen Namen.</translation></message>
<message><source>Folder</source><translation>Ordner</translation></message>
<message><source>%1: the file's name is not UTF-8. Rename it.</source><translation>%1: Der Dateiname ist kein UTF-8. Benennen Sie die Datei um.</translation></message>
<message><source>the key "%1" is missing or null</source><translation>der Schlüssel "%1" fehlt oder ist null</translation></message>
<message><source>broken JSON: the record is not complete</source><translation>fehlerhaftes JSON: Der Datensatz ist unvollständig</translation></message>
<message><source>broken JSON at column %1: write null for NaN or Infinity</source><translation>fehlerhaftes JSON in Spalte %1: Schreiben Sie null statt NaN oder Infinity</translation></message>
<message><source>broken JSON at column %1</source><translation>fehlerhaftes JSON in Spalte %1</translation></message>
<message><source>expected a JSON object</source><translation>erwartet wurde ein JSON-Objekt</translation></message>
<message><source>a number is too large</source><translation>eine Zahl ist zu groß</translation></message>
<message><source>broken JSON: the file ends before its array does</source><translation>fehlerhaftes JSON: Die Datei endet vor dem Ende ihres Arrays</translation></message>
<message><source>"length" is not "end" minus "start"</source><translation>"length" ist nicht "end" minus "start"</translation></message>
<message><source>each source in a list must be a string, or an object with "text"</source><translation>jede Quelle einer Liste muss eine Zeichenkette oder ein Objekt mit "text" sein</translation></message>
<message><source>the labels are left out because "annotated" is false</source><translation>die Labels werden ausgelassen, weil "annotated" false ist</translation></message>
<message><source>a part of the %1 record is missing or has the wrong type</source><translation>ein Teil des %1-Datensatzes fehlt oder hat den falschen Typ</translation></message>
<message><source>"labels" must be a list</source><translation>"labels" muss eine Liste sein</translation></message>
<message><source>label %1: %2</source><translation>Label %1: %2</translation></message>
<message><source>the labels must be JSON, such as [{"start": 0, "end": 4, "label": "type"}]</source><translation>die Labels müssen JSON sein, etwa [{"start": 0, "end": 4, "label": "type"}]</translation></message>
<message><source>the text has no section "%1". If it has another heading, name that with --%2-heading</source><translation>der Text hat keinen Abschnitt "%1". Hat er eine andere Überschrift, nennen Sie sie mit --%2-heading</translation></message>
<message><source>the text holds several discharge notes. Give each a file or a row of its own</source><translation>der Text enthält mehrere Entlassbriefe. Geben Sie jedem eine eigene Datei oder Zeile</translation></message>
<message><source>unknown format: this is not text. Save a spreadsheet as .xlsx or .csv</source><translation>unbekanntes Format: Dies ist kein Text. Speichern Sie eine Tabelle als .xlsx oder .csv</translation></message>
<message><source>both "%1" and "%2" could be the %3. Rename one, or choose with --%3-column</source><translation>sowohl "%1" als auch "%2" kommen als %3 infrage. Benennen Sie eine Spalte um oder wählen Sie mit --%3-column</translation></message>
<message><source>the pair has more than the limit of %1 sources</source><translation>das Paar überschreitet die Grenze von %1 Quellen</translation></message>
<message><source>the span %1 to %2 ends before it starts</source><translation>die Textstelle %1 bis %2 endet vor ihrem Anfang</translation></message>
<message><source>the span %1 to %2 is empty</source><translation>die Textstelle %1 bis %2 ist leer</translation></message>
<message><source>the span %1 to %2 is outside the summary, which has %3 characters</source><translation>die Textstelle %1 bis %2 liegt außerhalb der Zusammenfassung, die %3 Zeichen hat</translation></message>
<message><source>the span %1 to %2 does not match its text, counted in characters, UTF-16 units or bytes</source><translation>die Textstelle %1 bis %2 passt nicht zu ihrem Text, weder in Zeichen noch in UTF-16-Einheiten oder Bytes gezählt</translation></message>
<message><source>%1: it is larger than the limit of %2 MB for such a file.</source><translation>%1: Die Datei ist größer als die für solche Dateien zulässigen %2 MB.</translation></message>
<message><source>it unpacks to more than %1 times its size, which no real text does</source><translation>die Datei wächst beim Entpacken auf mehr als das %1-Fache, was bei echtem Text nie vorkommt</translation></message>
<message><source>it has a control character, which XML cannot hold</source><translation>es enthält ein Steuerzeichen, das in XML nicht möglich ist</translation></message>
<message><source>the question and the passages must be strings</source><translation>die Frage und die Passagen müssen Zeichenketten sein</translation></message>
<message><source>this is RAGTruth's list of sources. Import the response.jsonl beside it</source><translation>dies ist die Quellenliste von RAGTruth. Importieren Sie die response.jsonl aus demselben Ordner</translation></message>
<message><source>RAGTruth's responses need their sources: %1</source><translation>die Antworten von RAGTruth brauchen ihre Quellen: %1</translation></message>
<message><source>source_info.jsonl does not have its "source_id"</source><translation>source_info.jsonl enthält die zugehörige "source_id" nicht</translation></message>
<message><source>the text has the line "Summary:" more than once, so the summary's start is unclear</source><translation>der Text enthält die Zeile "Summary:" mehrfach, daher ist der Anfang der Zusammenfassung unklar</translation></message>
<message><source>there is no source beside the text, nor headings such as "Hospital Course" and "Discharge Instructions" within it. Name others with --source-heading and --summary-heading</source><translation>neben dem Text steht keine Quelle, und darin stehen keine Überschriften wie "Hospital Course" und "Discharge Instructions". Nennen Sie andere mit --source-heading und --summary-heading</translation></message>
<message><source>%1, sheet "%2", row %3</source><translation>%1, Blatt "%2", Zeile %3</translation></message>
<message><source>the workbook is damaged</source><translation>die Arbeitsmappe ist beschädigt</translation></message>
<message><source>an offset is missing, or is not a whole number</source><translation>ein Offset fehlt oder ist keine ganze Zahl</translation></message>
<message><source>expected one passage, or two of the types "source" and "summary"</source><translation>erwartet wurden eine Passage oder zwei mit den Typen "source" und "summary"</translation></message>
<message><source>this is FHIR as XML. Export it as JSON</source><translation>das ist FHIR als XML. Exportieren Sie es als JSON</translation></message>
<message><source>unknown format: the XML is not C-CDA, BioC or MedTator's</source><translation>unbekanntes Format: Das XML ist weder C-CDA noch BioC noch von MedTator</translation></message>
<message><source>broken XML: %1</source><translation>fehlerhaftes XML: %1</translation></message>
<message><source>The file could not be made: there may be too little memory. Export fewer documents.</source><translation>Die Datei konnte nicht erstellt werden: Möglicherweise reicht der Arbeitsspeicher nicht. Exportieren Sie weniger Dokumente.</translation></message>
<message><source>%1, line %2: expected a known heading, such as [drug]</source><translation>%1, Zeile %2: Erwartet wurde eine bekannte Überschrift, etwa [drug]</translation></message>
<message><source>%1, line %2: no line starts with "%3"</source><translation>%1, Zeile %2: Keine Zeile beginnt mit "%3"</translation></message>
<message><source>Lexicon, line %1: "%2" is malformed, or is also under another heading</source><translation>Lexikon, Zeile %1: "%2" ist fehlerhaft oder steht auch unter einer anderen Überschrift</translation></message>
<message><source>%1, line %2: "%3" is malformed</source><translation>%1, Zeile %2: "%3" ist fehlerhaft</translation></message>
<message><source>%1: a vocabulary was stored by a later release of RevProbe</source><translation>%1: Ein Vokabular wurde von einer neueren RevProbe-Version gespeichert</translation></message>
<message><source>The vocabularies are too large to be used together</source><translation>Die Vokabulare sind zu groß, um zusammen verwendet zu werden</translation></message>
<message><source>expected a MedDRA code and at least %1 more fields, separated by "$"</source><translation>erwartet wurden ein MedDRA-Code und mindestens %1 weitere Felder, getrennt durch "$"</translation></message>
<message><source>the code of the preferred term is missing</source><translation>der Code des bevorzugten Begriffs fehlt</translation></message>
<message><source>%1: %2 is not beside it, so the terms have no types</source><translation>%1: %2 liegt nicht im selben Ordner, daher haben die Begriffe keine Typen</translation></message>
<message><source>a synonym must be in double quotes</source><translation>ein Synonym muss in doppelten Anführungszeichen stehen</translation></message>
<message><source>expected "tag: value"</source><translation>erwartet wurde "tag: value"</translation></message>
<message><source>the term has no id</source><translation>der Begriff hat keine ID</translation></message>
<message><source>expected the 18 fields of %1, separated by "|"</source><translation>erwartet wurden die 18 Felder von %1, getrennt durch "|"</translation></message>
<message><source>broken JSON</source><translation>fehlerhaftes JSON</translation></message>
<message><source>an entity's "start" and "end" must be character offsets within the text</source><translation>"start" und "end" einer Entität müssen Zeichen-Offsets innerhalb des Textes sein</translation></message>
<message><source>expected the keys "text" and "ents", as spaCy's Doc.to_json() gives them</source><translation>erwartet wurden die Schlüssel "text" und "ents", wie Doc.to_json() von spaCy sie liefert</translation></message>
<message><source>an entity's offsets cut a word; such entities are left out</source><translation>die Offsets einer Entität zerschneiden ein Wort; solche Entitäten werden ausgelassen</translation></message>
<message><source>%1: the header has no column of terms; name one "term"</source><translation>%1: Die Kopfzeile hat keine Spalte für Begriffe; nennen Sie eine Spalte "term"</translation></message>
<message><source>expected a CUI and a semantic type, as in C0032285|T047|</source><translation>erwartet wurden eine CUI und ein semantischer Typ, wie in C0032285|T047|</translation></message>
<message><source>expected the 18 fields of MRCONSO.RRF, separated by "|"</source><translation>erwartet wurden die 18 Felder von MRCONSO.RRF, getrennt durch "|"</translation></message>
<message><source>%1: the terms are in %2, which is not beside this file</source><translation>%1: Die Begriffe stehen in %2, und diese Datei liegt nicht im selben Ordner</translation></message>
<message><source>%1: the folder has neither MRCONSO.RRF (UMLS), RXNCONSO.RRF (RxNorm) nor llt.asc (MedDRA)</source><translation>%1: Der Ordner enthält weder MRCONSO.RRF (UMLS) noch RXNCONSO.RRF (RxNorm) noch llt.asc (MedDRA)</translation></message>
<message><source>%1: a vocabulary may have at most %2 lines and %3 MB. Choose fewer sources or languages.</source><translation>%1: Ein Vokabular darf höchstens %2 Zeilen und %3 MB haben. Wählen Sie weniger Quellen oder Sprachen.</translation></message>
<message><source>%1: unknown format: expected UMLS, RxNorm, MedDRA, OBO, a table of terms or spaCy's JSON</source><translation>%1: unbekanntes Format: Erwartet wurde UMLS, RxNorm, MedDRA, OBO, eine Begriffstabelle oder JSON von spaCy</translation></message>
<message><source>Out of memory. Finished pairs are saved. Close other programs and probe again, or set a lower memory limit so that the model is read a layer at a time, or choose a smaller model.</source><translation>Nicht genug Arbeitsspeicher. Fertige Paare sind gespeichert. Schließen Sie andere Programme und analysieren Sie erneut, setzen Sie ein niedrigeres Speicherlimit, damit das Modell Schicht für Schicht gelesen wird, oder wählen Sie ein kleineres Modell.</translation></message>
<message><source>libtorch failed: %1</source><translation>libtorch ist fehlgeschlagen: %1</translation></message>
<message><source>%1: not the encoder's configuration: "%2" is not %3.</source><translation>%1: nicht die Konfiguration des Encoders: „%2“ ist nicht %3.</translation></message>
<message><source>%1: not a model's configuration</source><translation>%1: keine Modellkonfiguration</translation></message>
<message><source>%1: this is a file. Give the folder that holds the model.</source><translation>%1: Dies ist eine Datei. Geben Sie den Ordner an, der das Modell enthält.</translation></message>
<message><source>%1: there is no such folder. Give a model's folder, or a hub id such as owner/name.</source><translation>%1: Diesen Ordner gibt es nicht. Geben Sie den Ordner eines Modells oder eine Hub-ID wie owner/name an.</translation></message>
<message><source>%1: the revision %2 is not a commit of the hub. If it came from a folder, give that folder.</source><translation>%1: Die Revision %2 ist kein Commit des Hubs. Falls sie aus einem Ordner stammt, geben Sie diesen Ordner an.</translation></message>
<message><source>%1: there is no such folder in %2. If you mean the hub's model, start from another folder.</source><translation>%1: Diesen Ordner gibt es in %2 nicht. Falls Sie das Modell des Hubs meinen, starten Sie aus einem anderen Ordner.</translation></message>
<message><source>%1 is not downloaded yet, and --offline or HF_HUB_OFFLINE is set. Unset it, or copy the model to this computer and give its folder.</source><translation>%1 ist noch nicht heruntergeladen, und --offline oder HF_HUB_OFFLINE ist gesetzt. Heben Sie das auf, oder kopieren Sie das Modell auf diesen Rechner und geben Sie seinen Ordner an.</translation></message>
<message><source>Precision int8 needs a build with oneDNN and Highway.</source><translation>Die Präzision int8 braucht einen Build mit oneDNN und Highway.</translation></message>
<message><source>"%1" has the wrong type</source><translation>"%1" hat den falschen Typ</translation></message>
<message><source>"%1" is missing or out of range</source><translation>"%1" fehlt oder liegt außerhalb des zulässigen Bereichs</translation></message>
<message><source>the architecture "%1" is not supported; Llama, Mistral, Qwen2 and Qwen3 language models are</source><translation>die Architektur "%1" wird nicht unterstützt; unterstützt werden die Sprachmodelle Llama, Mistral, Qwen2 und Qwen3</translation></message>
<message><source>the activation "%1" is not supported</source><translation>die Aktivierungsfunktion "%1" wird nicht unterstützt</translation></message>
<message><source>checkpoints that are already quantised are not supported; use the original with precision int8</source><translation>bereits quantisierte Checkpoints werden nicht unterstützt; verwenden Sie das Original mit der Präzision int8</translation></message>
<message><source>"%1" is not supported</source><translation>"%1" wird nicht unterstützt</translation></message>
<message><source>the rope scaling "%1" is not supported</source><translation>die RoPE-Skalierung "%1" wird nicht unterstützt</translation></message>
<message><source>the rope settings are out of range</source><translation>die RoPE-Einstellungen liegen außerhalb des zulässigen Bereichs</translation></message>
<message><source>the attention heads' counts and width do not fit together</source><translation>Anzahl und Breite der Attention-Köpfe passen nicht zusammen</translation></message>
<message><source>%1: not valid JSON, at byte %2</source><translation>%1: kein gültiges JSON, bei Byte %2</translation></message>
<message><source>Precision int8 runs on a CPU only. Choose bfloat16, or the device cpu.</source><translation>Die Präzision int8 läuft nur auf einer CPU. Wählen Sie bfloat16 oder das Gerät cpu.</translation></message>
<message><source>Unknown precision "%1".</source><translation>Unbekannte Präzision "%1".</translation></message>
<message><source>Unknown device "%1".</source><translation>Unbekanntes Gerät "%1".</translation></message>
<message><source>No CUDA device is available. It needs an NVIDIA driver and libtorch's CUDA build. Choose the device cpu instead.</source><translation>Es ist kein CUDA-Gerät verfügbar. Dafür sind ein NVIDIA-Treiber und der CUDA-Build von libtorch nötig. Wählen Sie stattdessen das Gerät cpu.</translation></message>
<message><source>This model needs %1 of memory even when it is read a layer at a time, and %2 is free. Close other programs, or choose a smaller model or a lower precision.</source><translation>Dieses Modell braucht %1 Arbeitsspeicher, selbst wenn es Schicht für Schicht gelesen wird; frei sind %2. Schließen Sie andere Programme oder wählen Sie ein kleineres Modell oder eine niedrigere Präzision.</translation></message>
<message><source>%1: the list of shards is damaged. Download it again.</source><translation>%1: Die Liste der Shards ist beschädigt. Laden Sie sie erneut herunter.</translation></message>
<message><source>%1: no weights here; expected model.safetensors or pytorch_model.bin, or their shards.</source><translation>%1: Hier gibt es keine Gewichte; erwartet wurden model.safetensors oder pytorch_model.bin oder deren Shards.</translation></message>
<message><source>%1: the tensor "%2" has the type %3, which is not supported.</source><translation>%1: Der Tensor "%2" hat den Typ %3, der nicht unterstützt wird.</translation></message>
<message><source>%1: the tensor "%2" is damaged. Download it again.</source><translation>%1: Der Tensor "%2" ist beschädigt. Laden Sie die Datei erneut herunter.</translation></message>
<message><source>its list of tensors is damaged</source><translation>die Tensorliste der Datei ist beschädigt</translation></message>
<message><source>%1: not a safetensors file, or cut off. Download it again.</source><translation>%1: keine safetensors-Datei oder unvollständig. Laden Sie sie erneut herunter.</translation></message>
<message><source>%1: the file ends before the tensor "%2" does. Download it again.</source><translation>%1: Die Datei endet vor dem Ende des Tensors "%2". Laden Sie sie erneut herunter.</translation></message>
<message><source>%1: the safetensors header is damaged. Download it again.</source><translation>%1: Der safetensors-Header ist beschädigt. Laden Sie die Datei erneut herunter.</translation></message>
<message><source>it was zipped again with compression</source><translation>die Datei wurde mit Komprimierung neu gepackt</translation></message>
<message><source>%1: not a PyTorch zip checkpoint, or cut off. Download it again.</source><translation>%1: kein PyTorch-Zip-Checkpoint oder unvollständig. Laden Sie die Datei erneut herunter.</translation></message>
<message><source>%1: refused, because %2.</source><translation>%1: abgelehnt, denn %2.</translation></message>
<message><source>No tested pair has the key "%1".</source><translation>Kein getestetes Paar hat den Schlüssel "%1".</translation></message>
<message><source>Tokens; flags against labelled spans, by overlap; and whole summaries, by their highest score.</source><translation>Token; Hinweise gegen gelabelte Textstellen, nach Überschneidung; und ganze Zusammenfassungen, nach ihrem höchsten Score.</translation></message>
<message><source>Level</source><translation>Ebene</translation></message>
<message><source>Count</source><translation>Anzahl</translation></message>
<message><source>Unsupported</source><translation>Unbelegt</translation></message>
<message><source>Chance</source><translation>Zufall</translation></message>
<message><source>Tokens</source><translation>Token</translation></message>
<message><source>Spans</source><translation>Textstellen</translation></message>
<message><source>By error type: its tokens against all supported ones.</source><translation>Nach Fehlertyp: dessen Token gegen alle belegten.</translation></message>
<message><source>Type</source><translation>Typ</translation></message>
<message><source>(no type)</source><translation>(kein Typ)</translation></message>
<message><source>By the key "%1".</source><translation>Nach dem Schlüssel "%1".</translation></message>
<message><source>(none)</source><translation>(ohne)</translation></message>
<message><source>The first run minus the second, on the pairs that both tested. The intervals are paired.</source><translation>Erster Durchlauf minus zweiter, auf den Paaren, die beide getestet haben. Die Intervalle sind gepaart.</translation></message>
<message><source>The baselines will take about %1 with %2. What is finished is kept, so you can stop and go on later.</source><translation>Die Baselines dauern mit %2 etwa %1. Fertiges bleibt erhalten, Sie können also anhalten und später fortfahren.</translation></message>
<message><source>Computing the baselines</source><translation>Baselines werden berechnet</translation></message>
<message><source>Document %1 and those of its source are left out of a baseline: %2.</source><translation>Dokument %1 und die Dokumente derselben Quelle werden bei einer Baseline ausgelassen: %2.</translation></message>
<message><source>A baseline's stored values are damaged.</source><translation>Die gespeicherten Werte einer Baseline sind beschädigt.</translation></message>
<message><source>"%1" is not one of cheap, all%2</source><translation>"%1" ist keiner der Werte cheap, all%2</translation></message>
<message><source>The pair of line %1 cannot be probed: %2.</source><translation>Das Paar in Zeile %1 kann nicht analysiert werden: %2.</translation></message>
<message><source>Random weights need a listed model, and "%1" is not one.</source><translation>Zufallsgewichte brauchen ein Modell aus der Liste, und "%1" gehört nicht dazu.</translation></message>
<message><source>With the test documents held out, fewer than 2 sources with labelled spans are left to train on. Import more labelled pairs.</source><translation>Ohne die zurückgehaltenen Testdokumente bleiben weniger als 2 Quellen mit gelabelten Textstellen zum Trainieren. Importieren Sie mehr gelabelte Paare.</translation></message>
<message><source>With the test documents held out, no labelled span is left to train on.</source><translation>Ohne die zurückgehaltenen Testdokumente bleibt keine gelabelte Textstelle zum Trainieren.</translation></message>
<message><source>Evaluating</source><translation>Auswertung</translation></message>
<message><source>The lead of %1 on %2 over each other method, on the pairs that both tested.</source><translation>Der Vorsprung von %1 auf %2 vor jeder anderen Methode, auf den Paaren, die beide getestet haben.</translation></message>
<message><source>Data</source><translation>Daten</translation></message>
<message><source>Model</source><translation>Modell</translation></message>
<message><source>Method</source><translation>Methode</translation></message>
<message><source>AUPRC lead</source><translation>AUPRC-Vorsprung</translation></message>
<message><source>AUROC lead</source><translation>AUROC-Vorsprung</translation></message>
<message><source>The mean and the standard deviation over seeds, which choose the split and the training's draws.</source><translation>Mittelwert und Standardabweichung über die Seeds, die den Split und die Zufallsziehungen des Trainings bestimmen.</translation></message>
<message><source>Seeds</source><translation>Seeds</translation></message>
<message><source>%1 deviation</source><translation>%1-Abweichung</translation></message>
<message><source>%1: no probed document is labelled, so there is nothing to test on.</source><translation>%1: Kein analysiertes Dokument ist gelabelt, daher gibt es nichts zum Testen.</translation></message>
<message><source>%1: the data set "%2" has no labelled pair.</source><translation>%1: Der Datenbestand "%2" enthält kein gelabeltes Paar.</translation></message>
<message><source>Training and testing with %1</source><translation>Training und Test mit %1</translation></message>
<message><source>A run is left out (%1, %2, %3): %4</source><translation>Ein Durchlauf wird ausgelassen (%1, %2, %3): %4</translation></message>
<message><source>Two of the models would both be called "%1" in the tables. Rename or leave out one.</source><translation>Zwei der Modelle hießen in den Tabellen beide "%1". Benennen Sie eines um oder lassen Sie es weg.</translation></message>
<message><source>The model %1 is left out: %2</source><translation>Das Modell %1 wird ausgelassen: %2</translation></message>
<message><source>Reading the runs</source><translation>Durchläufe werden gelesen</translation></message>
<message><source>Labels: as imported or edited.</source><translation>Labels: wie importiert oder bearbeitet.</translation></message>
<message><source>Labels: as reviewed where signed off, else as imported or edited.</source><translation>Labels: aus dem Review, soweit abgezeichnet, sonst wie importiert oder bearbeitet.</translation></message>
<message><source>%1 Stale runs, whose labels have changed since: %2.</source><translation>%1 Veraltete Durchläufe, deren Labels sich seither geändert haben: %2.</translation></message>
<message><source>In parentheses: 95% intervals by bootstrap over sources.</source><translation>In runden Klammern: 95%-Intervalle per Bootstrap über die Quellen.</translation></message>
<message><source>Table 1. Every method on the pairs that the sampling baselines took.</source><translation>Tabelle 1. Alle Methoden auf den Paaren, die die Sampling-Baselines verwendet haben.</translation></message>
<message><source>Table 1. Token-level results of each method.</source><translation>Tabelle 1. Ergebnisse jeder Methode auf Token-Ebene.</translation></message>
<message><source>%1 (sampled pairs)</source><translation>%1 (Stichprobe der Paare)</translation></message>
<message><source>The sampling baselines took %1 pairs of each set, whose chance is another.</source><translation>Die Sampling-Baselines verwendeten %1 Paare je Datenbestand, deren Zufallsniveau ein anderes ist.</translation></message>
<message><source>Table 2. The best AUPRC of each model, over classifiers and feature sets. As in the paper, the best is picked on the test pairs, which flatters it.</source><translation>Tabelle 2. Die beste AUPRC jedes Modells über Klassifikatoren und Merkmalssätze. Wie in der Publikation wird die beste anhand der Testpaare ausgewählt, was sie beschönigt.</translation></message>
<message><source>Table %1. All feature sets and classifiers with %2.</source><translation>Tabelle %1. Alle Merkmalssätze und Klassifikatoren mit %2.</translation></message>
<message><source>Features</source><translation>Merkmale</translation></message>
<message><source>Classifier</source><translation>Klassifikator</translation></message>
<message><source>The paper's claims, for %1 on %2. Differences are paired, and ranks are by gain.</source><translation>Die Aussagen der Publikation, für %1 auf %2. Differenzen sind gepaart, Ränge richten sich nach dem Gain.</translation></message>
<message><source>Nearest baseline</source><translation>Nächste Baseline</translation></message>
<message><source>Nearest on the sampled pairs</source><translation>Nächste in der Stichprobe</translation></message>
<message><source>AUPRC lead there</source><translation>AUPRC-Vorsprung dort</translation></message>
<message><source>AUPRC gain over %1</source><translation>AUPRC-Zuwachs ggü. %1</translation></message>
<message><source>F1 gain over %1</source><translation>F1-Zuwachs ggü. %1</translation></message>
<message><source>Rank of delta_energy</source><translation>Rang von delta_energy</translation></message>
<message><source>Best rank of a neighbourhood feature</source><translation>Bester Rang eines Nachbarschaftsmerkmals</translation></message>
<message><source>%1, for %2 on %3. The change is paired, against the plain run.</source><translation>%1, für %2 auf %3. Die Änderung ist gepaart, gegenüber dem unveränderten Durchlauf.</translation></message>
<message><source>Variant</source><translation>Variante</translation></message>
<message><source>AUPRC change</source><translation>AUPRC-Änderung</translation></message>
<message><source>stale: its labels have changed</source><translation>veraltet: Die Labels haben sich geändert</translation></message>
<message><source>One group of features left out</source><translation>Eine Merkmalsgruppe ausgelassen</translation></message>
<message><source>Fewer training sources</source><translation>Weniger Trainingsquellen</translation></message>
<message><source>Trained on another data set</source><translation>Mit einem anderen Datenbestand trainiert</translation></message>
<message><source>In brackets: the paper's figures, from the authors' protocol.</source><translation>In eckigen Klammern: die Werte der Publikation, nach dem Protokoll der Autoren.</translation></message>
<message><source>Token-level results of each run.</source><translation>Ergebnisse jedes Durchlaufs auf Token-Ebene.</translation></message>
<message><source>Run</source><translation>Durchlauf</translation></message>
<message><source>Split</source><translation>Split</translation></message>
<message><source>Seed</source><translation>Seed</translation></message>
<message><source>Reading the scores</source><translation>Scores werden gelesen</translation></message>
<message><source>the column "%1" needs a number, with a point for decimals</source><translation>die Spalte "%1" braucht eine Zahl, mit Punkt als Dezimalzeichen</translation></message>
<message><source>the columns, with commas between them, must include doc, start and end</source><translation>die durch Kommas getrennten Spalten müssen doc, start und end enthalten</translation></message>
<message><source>two columns are called "%1"</source><translation>zwei Spalten heißen "%1"</translation></message>
<message><source>The feature set has nothing of the chosen groups.</source><translation>Der Merkmalssatz enthält nichts aus den gewählten Gruppen.</translation></message>
<message><source>"%1" must be a name or a list of names</source><translation>"%1" muss ein Name oder eine Liste von Namen sein</translation></message>
<message><source>in "%1", "%2" is not one of %3</source><translation>in "%1" ist "%2" keiner der Werte %3</translation></message>
<message><source>"%1" is empty</source><translation>"%1" ist leer</translation></message>
<message><source>"%1" must be from %2 to %3</source><translation>"%1" muss im Bereich von %2 bis %3 liegen</translation></message>
<message><source>in "data", each set needs a name of its own and a file</source><translation>in "data" braucht jeder Datenbestand einen eigenen Namen und eine Datei</translation></message>
<message><source>"learning_curve" must be a list of shares above 0 and up to 1</source><translation>"learning_curve" muss eine Liste von Anteilen über 0 und bis 1 sein</translation></message>
<message><source>"seeds" must be a list of different whole numbers</source><translation>"seeds" muss eine Liste verschiedener ganzer Zahlen sein</translation></message>
<message><source>"extra_features" is one file, and "predictions" gives one for each name</source><translation>"extra_features" ist eine einzelne Datei, und "predictions" nennt eine je Name</translation></message>
<message><source>"%1" is no setting of an experiment</source><translation>"%1" ist keine Einstellung eines Experiments</translation></message>
<message><source>"transfer" needs two sets in "data"</source><translation>"transfer" braucht zwei Datenbestände in "data"</translation></message>
<message><source>the authors' protocol has a split of its own, so "folds" cannot be set</source><translation>das Protokoll der Autoren hat einen eigenen Split, daher kann "folds" nicht gesetzt werden</translation></message>
<message><source>Finding passages</source><translation>Passagen werden gesucht</translation></message>
<message><source>a prediction needs a "start" before its "end", or a "token"</source><translation>eine Vorhersage braucht einen "start" vor ihrem "end" oder ein "token"</translation></message>
<message><source>a score must be a number from 0 up</source><translation>ein Score muss eine Zahl ab 0 sein</translation></message>
<message><source>a token needs a "score" or a "prob"</source><translation>ein Token braucht "score" oder "prob"</translation></message>
<message><source>the tokens do not spell the summary, from its character %1 on</source><translation>die Token ergeben nicht die Zusammenfassung, ab deren Zeichen %1</translation></message>
<message><source>Scoring</source><translation>Bewertung</translation></message>
<message><source>%1, in use</source><translation>%1, in Verwendung</translation></message>
<message><source>Run %1: %2</source><translation>Durchlauf %1: %2</translation></message>
<message><source>%1: this is a project, not a part. Choose another name.</source><translation>%1: Dies ist ein Projekt, keine Teildatei. Wählen Sie einen anderen Namen.</translation></message>
<message><source>%1: the part is of another shard or project, or the project's documents have changed since. Merge or delete it first.</source><translation>%1: Die Teildatei gehört zu einem anderen Shard oder Projekt, oder die Dokumente des Projekts haben sich seither geändert. Führen Sie sie zuerst zusammen oder löschen Sie sie.</translation></message>
<message><source>%1: there is no part in it. `probe --shard` writes them.</source><translation>%1: Darin gibt es keine Teildatei. `probe --shard` schreibt sie.</translation></message>
<message><source>%1 and %2 are both shard %3.</source><translation>%1 und %2 sind beide Shard %3.</translation></message>
<message><source>%1: none of its documents is in %2.</source><translation>%1: Keines der enthaltenen Dokumente ist in %2.</translation></message>
<message><source>Of %1 shards, these are missing or not finished: %2. Nothing was merged.</source><translation>Von %1 Shards fehlen diese oder sind nicht fertig: %2. Es wurde nichts zusammengeführt.</translation></message>
<message><source>Merging</source><translation>Zusammenführen</translation></message>
<message><source>Documents that are still not probed, which `probe` takes up or names: %1.</source><translation>Noch nicht analysierte Dokumente, die `probe` nachholt oder nennt: %1.</translation></message>
<message><source>%1 failed:%2</source><translation>%1 ist fehlgeschlagen:%2</translation></message>
<message><source>sbatch named no job.</source><translation>sbatch hat keinen Job genannt.</translation></message>
<message><source>Job %1 of this project is still in Slurm's queue. Wait for it, or cancel it.</source><translation>Job %1 dieses Projekts steht noch in der Warteschlange von Slurm. Warten Sie ihn ab oder brechen Sie ihn ab.</translation></message>
<message><source>The shards ask for GPUs, but this RevProbe was built without CUDA. Set it up again with REVPROBE_CUDA=1, or ask for no GPU.</source><translation>Die Shards fordern GPUs an, aber dieses RevProbe wurde ohne CUDA gebaut. Richten Sie es mit REVPROBE_CUDA=1 neu ein oder fordern Sie keine GPU an.</translation></message>
<message><source>The shards ask for GPUs, but the device cpu and the precision int8 use none. Leave those options out, or ask for no GPU.</source><translation>Die Shards fordern GPUs an, aber das Gerät cpu und die Präzision int8 nutzen keine. Lassen Sie diese Optionen weg oder fordern Sie keine GPU an.</translation></message>
<message><source>Size</source><translation>Betrag</translation></message>
<message><source>Distance moved</source><translation>Verschiebung</translation></message>
<message><source>Direction kept</source><translation>Richtungstreue</translation></message>
<message><source>Running the model</source><translation>Modell wird ausgeführt</translation></message>
<message><source>Edit the source or the summary first.</source><translation>Bearbeiten Sie zuerst die Quelle oder die Zusammenfassung.</translation></message>
<message><source>Not decided</source><translation>Nicht entschieden</translation></message>
<message><source>Confirmed error</source><translation>Bestätigter Fehler</translation></message>
<message><source>Dismissed</source><translation>Verworfen</translation></message>
<message><source>True, from elsewhere in the chart</source><translation>Zutreffend, steht anderswo in der Akte</translation></message>
<message><source>Unsure</source><translation>Unsicher</translation></message>
<message><source>New</source><translation>Neu</translation></message>
<message><source>In progress</source><translation>In Arbeit</translation></message>
<message><source>To settle</source><translation>Zu klären</translation></message>
<message><source>Others signed</source><translation>Von anderen gez.</translation></message>
<message><source>Signed off</source><translation>Abgezeichnet</translation></message>
<message><source>Settled</source><translation>Geklärt</translation></message>
<message><source>Fit to send</source><translation>Versandbereit</translation></message>
<message><source>Returned to the author</source><translation>An den Verfasser zurückgegeben</translation></message>
<message><source>Decision</source><translation>Entscheidung</translation></message>
<message><source>Words marked</source><translation>Wörter markiert</translation></message>
<message><source>Edges moved</source><translation>Grenzen verschoben</translation></message>
<message><source>Comment</source><translation>Kommentar</translation></message>
<message><source>Correction</source><translation>Korrektur</translation></message>
<message><source>Cleared</source><translation>Zurückgesetzt</translation></message>
<message><source>Checklist</source><translation>Checkliste</translation></message>
<message><source>Sign-off</source><translation>Abzeichnung</translation></message>
<message><source>Reopened</source><translation>Wieder geöffnet</translation></message>
<message><source>Checked again</source><translation>Erneut geprüft</translation></message>
<message><source>Undo</source><translation>Rückgängig</translation></message>
<message><source>Redo</source><translation>Wiederholen</translation></message>
<message><source>Severity</source><translation>Schweregrad</translation></message>
<message><source>Edited</source><translation>Bearbeitet</translation></message>
<message><source>Countersigned</source><translation>Gegengezeichnet</translation></message>
<message><source>%1: another program is reading the project.</source><translation>%1: Ein anderes Programm liest das Projekt.</translation></message>
<message><source>%1: not a RevProbe project.</source><translation>%1: kein RevProbe-Projekt.</translation></message>
<message><source>%1: the project is from a newer RevProbe (format %2; this one reads up to %3). Update RevProbe.</source><translation>%1: Das Projekt stammt aus einer neueren RevProbe-Version (Format %2; diese liest bis %3). Aktualisieren Sie RevProbe.</translation></message>
<message><source>%1: the log %2 belongs to another state of this project, as when a backup has been put in its place. Nothing was changed. To open the file as it is, delete the log, and %3 if that is there.</source><translation>%1: Das Protokoll %2 gehört zu einem anderen Stand dieses Projekts, etwa weil das Projekt durch eine Sicherung ersetzt wurde. Es wurde nichts geändert. Um die Datei so zu öffnen, wie sie ist, löschen Sie das Protokoll und, falls vorhanden, %3.</translation></message>
<message><source>ICU cannot split sentences: %1</source><translation>ICU kann den Text nicht in Sätze zerlegen: %1</translation></message>
<message><source>%1: pairs that are due for deletion, and stay because the project is read-only: %2.</source><translation>%1: Paare, deren Löschung fällig ist und die bleiben, weil das Projekt schreibgeschützt ist: %2.</translation></message>
<message><source>Pairs that were deleted, because the project keeps them for %1 days: %2. The audit keeps their counts.</source><translation>Paare, die gelöscht wurden, weil das Projekt sie %1 Tage aufbewahrt: %2. Das Audit behält ihre Zahlen.</translation></message>
<message><source>There is nothing to draw: each letter is signed off, labelled, or covered by an earlier sample.</source><translation>Es gibt nichts zu ziehen: Jeder Brief ist abgezeichnet, gelabelt oder durch eine frühere Stichprobe abgedeckt.</translation></message>
<message><source>Deleting</source><translation>Löschen</translation></message>
<message><source>A detector in the project trained on deleted text. It holds none of it, but keeps its hash and what it learned.</source><translation>Ein Detektor im Projekt wurde mit gelöschtem Text trainiert. Er enthält nichts von diesem Text, behält aber dessen Hash und das Gelernte.</translation></message>
<message><source>A deleted document's source stays, because document %1 has it too.</source><translation>Die Quelle eines gelöschten Dokuments bleibt erhalten, weil sie auch zu Dokument %1 gehört.</translation></message>
<message><source>%1 Deleted text may still be in that file. RevProbe tries again whenever the project is opened.</source><translation>%1 Diese Datei kann noch gelöschten Text enthalten. RevProbe versucht es bei jedem Öffnen des Projekts erneut.</translation></message>
<message><source>Importing</source><translation>Import</translation></message>
<message><source>Pairs without an id that got a number in brackets, because their usual id was taken: %1.</source><translation>Paare ohne ID, die eine Nummer in Klammern erhielten, weil ihre übliche ID vergeben war: %1.</translation></message>
<message><source>Pairs with an alert, such as a missing note or another patient's: %1.</source><translation>Paare mit einer Warnung, etwa weil die Quelle fehlt oder zu einem anderen Patienten gehört: %1.</translation></message>
<message><source>The pair cannot be added: %1.</source><translation>Das Paar kann nicht hinzugefügt werden: %1.</translation></message>
<message><source>%1: nothing is probed yet. Probe the project first.</source><translation>%1: Es ist noch nichts analysiert. Analysieren Sie zuerst das Projekt.</translation></message>
<message><source>%1: the pairs were probed for other features. Probe again with the feature set %2.</source><translation>%1: Die Paare wurden für andere Merkmale analysiert. Analysieren Sie erneut mit dem Merkmalssatz %2.</translation></message>
<message><source>brat's files need a folder. Name one with -o.</source><translation>Die Dateien für brat brauchen einen Ordner. Geben Sie ihn mit -o an.</translation></message>
<message><source>Unknown export format "%1".</source><translation>Unbekanntes Exportformat "%1".</translation></message>
<message><source>Scores and their tokens are from an earlier run than the last, which features are exported from.</source><translation>Die Scores und ihre Token stammen aus einem früheren Durchlauf als dem letzten, aus dem die Merkmale exportiert werden.</translation></message>
<message><source>%1: this is one of the inputs, and will not be overwritten. Choose another name.</source><translation>%1: Dies ist eine der Eingabedateien und wird nicht überschrieben. Wählen Sie einen anderen Namen.</translation></message>
<message><source>%1: this is a project or another database, and will not be overwritten. Choose another name.</source><translation>%1: Dies ist ein Projekt oder eine andere Datenbank und wird nicht überschrieben. Wählen Sie einen anderen Namen.</translation></message>
<message><source>%1: cannot write the file: its folder does not exist.</source><translation>%1: Die Datei kann nicht geschrieben werden: Ihr Ordner existiert nicht.</translation></message>
<message><source>Documents that have no rows: %1. They are in left_out.</source><translation>Dokumente ohne Zeilen: %1. Sie stehen in left_out.</translation></message>
<message><source>%1: no hidden states were kept. Run `probe --keep-states always` first.</source><translation>%1: Es wurden keine Hidden States gespeichert. Führen Sie zuerst `probe --keep-states always` aus.</translation></message>
<message><source>Signed-off documents that are left out because a span that is unsure or disputed would read as clean: %1.</source><translation>Ausgelassene abgezeichnete Dokumente, weil eine unsichere oder strittige Textstelle als fehlerfrei erschiene: %1.</translation></message>
<message><source>Summaries that still have a confirmed error: %1. See "errors_left".</source><translation>Zusammenfassungen, die noch einen bestätigten Fehler enthalten: %1. Siehe "errors_left".</translation></message>
<message><source>Summaries that were returned to their author: %1. See "review_outcome".</source><translation>Zusammenfassungen, die an ihren Verfasser zurückgegeben wurden: %1. Siehe "review_outcome".</translation></message>
<message><source>Summaries that are not signed off, or not settled: %1. See "review_status".</source><translation>Zusammenfassungen, die nicht abgezeichnet oder nicht geklärt sind: %1. Siehe "review_status".</translation></message>
<message><source>Documents that have no tokens because they are not probed: %1.</source><translation>Dokumente, die keine Tokens haben, weil sie nicht analysiert sind: %1.</translation></message>
<message><source>Document %1 cannot be written as BioC: %2.</source><translation>Dokument %1 kann nicht als BioC geschrieben werden: %2.</translation></message>
<message><source>%1: brat's files go into a new or empty folder.</source><translation>%1: Die Dateien für brat gehören in einen neuen oder leeren Ordner.</translation></message>
<message><source>The masked protocol puts %1 in place of each of %2 tokens in turn, and asks “%3”, with and without the source. That will take about %4. What is finished is kept, so you can stop and go on later.</source><translation>Das maskierte Protokoll setzt nacheinander %1 an die Stelle jedes der %2 Token und fragt „%3“, mit und ohne Quelle. Das dauert etwa %4. Was fertig ist, bleibt erhalten; Sie können also anhalten und später fortfahren.</translation></message>
<message><source>The project's detector is for the model %1. Its scores stay as they are until you train or load one for this model.</source><translation>Der Detektor des Projekts ist für das Modell %1 bestimmt. Seine Scores bleiben unverändert, bis Sie einen für dieses Modell trainieren oder laden.</translation></message>
<message><source>Checking</source><translation>Prüfung läuft</translation></message>
<message><source>Document %1: the source is longer than the model's context, and was read in %2 windows.</source><translation>Dokument %1: Die Quelle ist länger als der Kontext des Modells und wurde in %2 Fenstern gelesen.</translation></message>
<message><source>Document %1 was not checked: %2.</source><translation>Dokument %1 wurde nicht geprüft: %2.</translation></message>
<message><source>The model %1 is not on this machine.</source><translation>Das Modell %1 ist nicht auf diesem Rechner.</translation></message>
<message><source>Pairs that are probed again, because their hidden states were not kept: %1.</source><translation>Paare, die erneut analysiert werden, weil ihre Hidden States nicht gespeichert wurden: %1.</translation></message>
<message><source>Pairs that have no scores until they are probed again: %1. %2</source><translation>Paare, die bis zu einer erneuten Analyse keine Scores haben: %1. %2</translation></message>
<message><source>The reviewed pairs could not be probed again. %1</source><translation>Die Paare mit Review konnten nicht erneut analysiert werden. %1</translation></message>
<message><source>%1: the note has it, and the letter leaves it out.</source><translation>%1: Die Quelle enthält es, der Brief lässt es aus.</translation></message>
<message><source>%1: this is the project itself. Choose another reviewer's copy of it.</source><translation>%1: Dies ist das Projekt selbst. Wählen Sie die Kopie eines anderen Reviewers.</translation></message>
<message><source>%1: reviewed documents that are left out, because this project lacks them or has other text: %2. Import them, and merge again.</source><translation>%1: ausgelassene Dokumente mit Review, weil sie in diesem Projekt fehlen oder anderen Text haben: %2. Importieren Sie sie und führen Sie erneut zusammen.</translation></message>
<message><source>%1: documents that are left out, because they were reviewed differently in the two files under the same name: %2. Each reviewer needs a name of their own.</source><translation>%1: ausgelassene Dokumente, weil sie in den beiden Dateien unter demselben Namen verschiedene Reviews haben: %2. Jeder Reviewer braucht einen eigenen Namen.</translation></message>
<message><source>Corrected versions that are kept but did not become current, because the document was reviewed here too: %1.</source><translation>Korrigierte Versionen, die erhalten bleiben, aber nicht zur aktuellen wurden, weil das Dokument auch hier ein Review hat: %1.</translation></message>
<message><source>Reading the reviews</source><translation>Reviews werden gelesen</translation></message>
<message><source>No detector</source><translation>Kein Detektor</translation></message>
<message><source>Model %1 (revision %2), %3 detector %4, threshold %5</source><translation>Modell %1 (Revision %2), %3-Detektor %4, Schwelle %5</translation></message>
<message><source>Documents whose source or summary the detector trained on, so that their scores flatter it: %1.</source><translation>Dokumente, mit deren Quelle oder Zusammenfassung der Detektor trainiert wurde, sodass ihre Scores ihn zu gut dastehen lassen: %1.</translation></message>
<message><source>This RevProbe has a newer built-in detector than the project. `score --upgrade` takes it, and probes the pairs again if it must. All decisions stay.</source><translation>Diese RevProbe-Version hat einen neueren integrierten Detektor als das Projekt. `score --upgrade` übernimmt ihn und analysiert die Paare bei Bedarf neu. Alle Entscheidungen bleiben erhalten.</translation></message>
<message><source>A newer built-in detector has taken the place of the project's. Reviewers' decisions stay.</source><translation>Ein neuerer integrierter Detektor hat den des Projekts ersetzt. Die Entscheidungen der Reviewer bleiben erhalten.</translation></message>
<message><source>%1: nothing is probed yet. This detector needs the model %2 (revision %3).</source><translation>%1: Es ist noch nichts analysiert. Dieser Detektor braucht das Modell %2 (Revision %3).</translation></message>
<message><source>%1: learning needs at least %2 unsupported spans, in signed-off summaries of %3 different notes. There are %4, in %5. Review more documents first.</source><translation>%1: Zum Lernen sind mindestens %2 unbelegte Textstellen in abgezeichneten Zusammenfassungen von %3 verschiedenen Quellen nötig. Vorhanden sind %4, bei %5. Schließen Sie zuerst weitere Reviews ab.</translation></message>
<message><source>Reading features</source><translation>Merkmale werden gelesen</translation></message>
<message><source>Documents that are left out because the detector trained on their source or summary: %1.</source><translation>Ausgelassene Dokumente, weil der Detektor mit ihrer Quelle oder Zusammenfassung trainiert wurde: %1.</translation></message>
<message><source>Labelled documents that are left out because they are not probed: %1.</source><translation>Ausgelassene gelabelte Dokumente, weil sie nicht analysiert sind: %1.</translation></message>
<message><source>%1: no probed document is both labelled and new to the detector.</source><translation>%1: Kein analysiertes Dokument ist sowohl gelabelt als auch neu für den Detektor.</translation></message>
<message><source>%1: no document is signed off, so there is nothing to learn from.</source><translation>%1: Kein Dokument ist abgezeichnet, daher gibt es nichts, woraus gelernt werden kann.</translation></message>
<message><source>The built-in detector stays: too few of the labelled errors are new to it to learn from. To train from nothing, name a feature set.</source><translation>Der integrierte Detektor bleibt: Zu wenige der gelabelten Fehler sind ihm neu, um daraus zu lernen. Um von Grund auf zu trainieren, nennen Sie einen Merkmalssatz.</translation></message>
<message><source>On your held-out pairs, AUPRC rose from %1 with the built-in detector to %2.</source><translation>Auf Ihren zurückgehaltenen Paaren stieg die AUPRC von %1 mit dem integrierten Detektor auf %2.</translation></message>
<message><source>The built-in detector stays. On your held-out pairs its AUPRC is %1, and learning from your labels gave %2.</source><translation>Der integrierte Detektor bleibt. Auf Ihren zurückgehaltenen Paaren hat er eine AUPRC von %1; das Lernen aus Ihren Labels ergab %2.</translation></message>
<message><source>Your pairs hold too few labelled errors to stand alone, so the thresholds and the out-of-fold results are mostly those of the fictional corpus.</source><translation>Ihre Paare enthalten zu wenige gelabelte Fehler, um allein zu genügen; die Schwellen und die Out-of-Fold-Ergebnisse sind daher überwiegend die des fiktiven Korpus.</translation></message>
<message><source>%1: the project has no vocabulary named "%2".</source><translation>%1: Das Projekt hat kein Vokabular namens "%2".</translation></message>
<message><source>This detector has no probes, so its SHAP values are exact.</source><translation>Dieser Detektor hat keine Sonden, daher sind seine SHAP-Werte exakt.</translation></message>
<message><source>Explaining</source><translation>Erklärungen werden berechnet</translation></message>
<message><source>%1: no summary has a flag.</source><translation>%1: Keine Zusammenfassung hat einen Hinweis.</translation></message>
<message><source>All letters</source><translation>Alle Briefe</translation></message>
<message><source>(not given)</source><translation>(keine Angabe)</translation></message>
<message><source>No letter has the key "%1". Their keys are: %2.</source><translation>Kein Brief hat den Schlüssel "%1". Vorhandene Schlüssel: %2.</translation></message>
<message><source>No letter has "%1" as its %2.</source><translation>Kein Brief hat "%1" als %2.</translation></message>
<message><source>Not graded</source><translation>Nicht eingestuft</translation></message>
<message><source>Unknown baseline "%1".</source><translation>Unbekannte Baseline "%1".</translation></message>
<message><source>%1: a stored vocabulary is damaged; remove it and add it again</source><translation>%1: Ein gespeichertes Vokabular ist beschädigt; entfernen Sie es und fügen Sie es erneut hinzu</translation></message>
<message><source>Only an XGBoost detector can be given further trees.</source><translation>Nur ein XGBoost-Detektor kann weitere Bäume erhalten.</translation></message>
<message><source>The classifier is not trained.</source><translation>Der Klassifikator ist nicht trainiert.</translation></message>
<message><source>The classifier takes %1 features, not %2.</source><translation>Der Klassifikator erwartet %1 Merkmale, nicht %2.</translation></message>
<message><source>Only XGBoost's trees can be exported, and this detector has %1.</source><translation>Nur die Bäume von XGBoost lassen sich exportieren, und dieser Detektor verwendet %1.</translation></message>
<message><source>documents that were entered in error, and are left out: %1</source><translation>irrtümlich erfasste Dokumente, die ausgelassen werden: %1</translation></message>
<message><source>a document cannot be read: %1</source><translation>ein Dokument ist nicht lesbar: %1</translation></message>
<message><source>no Composition or DocumentReference has a hospital course and discharge instructions</source><translation>keine Composition oder DocumentReference enthält einen Klinikverlauf und Entlassungsanweisungen</translation></message>
<message><source>documents without the two sections, which were passed over: %1</source><translation>übergangene Dokumente ohne die beiden Abschnitte: %1</translation></message>
<message><source>the parts of a tree do not fit each other</source><translation>die Teile eines Baums passen nicht zueinander</translation></message>
<message><source>Cannot check.</source><translation>Nicht prüfbar.</translation></message>
<message><source>The detector has not checked this summary.</source><translation>Der Detektor hat diese Zusammenfassung nicht geprüft.</translation></message>
<message><source>The note is too long for the model, which read it in %1 parts. Flags are less sure.</source><translation>Die Quelle ist zu lang für das Modell, das sie in %1 Teilen gelesen hat. Die Hinweise sind weniger sicher.</translation></message>
<message><source>%1: the weights lack the tensor "%2".</source><translation>%1: In den Gewichten fehlt der Tensor "%2".</translation></message>
<message><source>%1: the tensor "%2" has the shape %3, but config.json implies %4.</source><translation>%1: Der Tensor "%2" hat die Form %3, aus config.json folgt aber %4.</translation></message>
<message><source>the record does not end within the limit of %1 MB</source><translation>der Datensatz endet nicht innerhalb der zulässigen %1 MB</translation></message>
<message><source>the text is not valid UTF-8; save the file as UTF-8</source><translation>der Text ist kein gültiges UTF-8; speichern Sie die Datei als UTF-8</translation></message>
<message><source>Reading %1</source><translation>%1 wird gelesen</translation></message>
<message><source>the summary is empty</source><translation>die Zusammenfassung ist leer</translation></message>
<message><source>a different record has the same id: %1</source><translation>ein abweichender Datensatz hat dieselbe ID: %1</translation></message>
<message><source>a different record on line %1 has the same id</source><translation>ein abweichender Datensatz in Zeile %1 hat dieselbe ID</translation></message>
<message><source>more than %1 records are bad; those above are the first</source><translation>mehr als %1 Datensätze sind fehlerhaft; oben stehen die ersten</translation></message>
<message><source>%1, line %2, record %3: %4</source><translation>%1, Zeile %2, Datensatz %3: %4</translation></message>
<message><source>%1 Further such pairs: %2.</source><translation>%1 Weitere solche Paare: %2.</translation></message>
<message><source>%1: documents without a label, which count as read and clean: %2.</source><translation>%1: Dokumente ohne Label, die als gelesen und fehlerfrei gelten: %2.</translation></message>
<message><source>%1: documents without a label, which count as unread: %2. If they were read and are clean, say so with --empty-labels clean.</source><translation>%1: Dokumente ohne Label, die als ungelesen gelten: %2. Wurden sie gelesen und sind fehlerfrei, geben Sie --empty-labels clean an.</translation></message>
<message><source>%1: the file holds no pair of a source and a summary</source><translation>%1: Die Datei enthält kein Paar aus Quelle und Zusammenfassung</translation></message>
<message><source>%1, line %2: %3</source><translation>%1, Zeile %2: %3</translation></message>
<message><source>%1: the project is damaged. Restore it from a backup.</source><translation>%1: Das Projekt ist beschädigt. Stellen Sie es aus einer Sicherung wieder her.</translation></message>
<message><source>%1: another task or program keeps the project locked. Try again when it has finished.</source><translation>%1: Eine andere Aufgabe oder ein anderes Programm sperrt das Projekt. Versuchen Sie es nach deren Ende erneut.</translation></message>
<message><source>%1: the disk is full. What was saved before is intact.</source><translation>%1: Der Datenträger ist voll. Zuvor Gespeichertes ist unversehrt.</translation></message>
<message><source>%1: cannot read or write the project: %2. What was saved before is intact.</source><translation>%1: Das Projekt kann nicht gelesen oder geschrieben werden: %2. Zuvor Gespeichertes ist unversehrt.</translation></message>
<message><source>the disk is full or failing</source><translation>der Datenträger ist voll oder defekt</translation></message>
<message><source>%1: cannot open the project for writing. Check that its folder exists, and that you may write to both.</source><translation>%1: Das Projekt lässt sich nicht zum Schreiben öffnen. Prüfen Sie, ob sein Ordner existiert und Sie für beide Schreibrechte haben.</translation></message>
<message><source>reading it takes longer than the limit of %1 seconds</source><translation>das Lesen überschreitet die Grenze von %1 Sekunden</translation></message>
<message><source>Loading the model</source><translation>Modell wird geladen</translation></message>
<message><source>%1: the document has been deleted.</source><translation>%1: Das Dokument wurde gelöscht.</translation></message>
<message><source>The detector was trained on the model %1 (revision %2), but the pairs were last probed with %3 (revision %4). Probe with the detector's model, or train a new detector.</source><translation>Der Detektor wurde mit dem Modell %1 (Revision %2) trainiert, die Paare wurden aber zuletzt mit %3 (Revision %4) analysiert. Analysieren Sie mit dem Modell des Detektors oder trainieren Sie einen neuen Detektor.</translation></message>
<message><source>The detector was trained on version %1 of the features, but the pairs have version %2. Probe and train again.</source><translation>Der Detektor wurde mit Version %1 der Merkmale trainiert, die Paare haben aber Version %2. Analysieren und trainieren Sie erneut.</translation></message>
<message><source>The detector was trained at precision %1 and the pairs were probed at %2; scores may shift a little.</source><translation>Der Detektor wurde mit der Präzision %1 trainiert, die Paare wurden mit %2 analysiert; die Scores können sich leicht verschieben.</translation></message>
<message><source>The detector was trained on version %1 of the "%2" features, and this RevProbe has version %3; scores may shift.</source><translation>Der Detektor wurde mit Version %1 der Merkmale "%2" trainiert, dieses RevProbe hat Version %3; die Scores können sich verschieben.</translation></message>
<message><source>The detector was trained with another medical lexicon; scores may shift a little.</source><translation>Der Detektor wurde mit einem anderen medizinischen Lexikon trainiert; die Scores können sich leicht verschieben.</translation></message>
<message><source>The two runs tested no pair in common, so they cannot be compared.</source><translation>Die beiden Durchläufe haben kein gemeinsames Paar getestet und lassen sich daher nicht vergleichen.</translation></message>
<message><source>it is not the %1 file that its name says, or a damaged one</source><translation>es ist keine %1-Datei, wie der Name sagt, oder sie ist beschädigt</translation></message>
<message><source>it is an Office file of another kind than Word's. Save it as PDF</source><translation>es ist eine Office-Datei, aber keine von Word. Speichern Sie sie als PDF</translation></message>
<message><source>the HL7 file is not one document: it has several messages, or cancels one</source><translation>die HL7-Datei ist nicht ein Dokument: Sie hat mehrere Nachrichten oder storniert eines</translation></message>
<message><source>the XML is not a C-CDA document, or a damaged one</source><translation>das XML ist kein C-CDA-Dokument oder ist beschädigt</translation></message>
<message><source>it encloses more than %1 documents, or one of more than %2 MB</source><translation>es enthält mehr als %1 Dokumente oder eines von mehr als %2 MB</translation></message>
<message><source>Loading the encoder</source><translation>Encoder wird geladen</translation></message>
<message><source>%1: the model's weights have changed since the pairs were probed. Probe them again.</source><translation>%1: Die Gewichte des Modells haben sich seit der Analyse der Paare geändert. Analysieren Sie die Paare erneut.</translation></message>
<message><source>The model does not fit in memory: %1 of its %2 layers are read from disk for every batch.</source><translation>Das Modell passt nicht in den Arbeitsspeicher: %1 seiner %2 Schichten werden für jeden Batch vom Datenträger gelesen.</translation></message>
<message><source>%1 is not a copy of %2 at revision %3. Copy the folder that `fetch --list` prints.</source><translation>%1 ist keine Kopie von %2 in der Revision %3. Kopieren Sie den Ordner, den `fetch --list` ausgibt.</translation></message>
<message><source>The pair cannot be checked: %1.</source><translation>Das Paar kann nicht geprüft werden: %1.</translation></message>
<message><source>%1: run %2 is damaged.</source><translation>%1: Durchlauf %2 ist beschädigt.</translation></message>
<message><source>Summaries that are left out, because their two models' states were saved otherwise than the rest's: %1.</source><translation>Zusammenfassungen, die ausgelassen werden, weil die Hidden States ihrer beiden Modelle anders gespeichert wurden als bei den übrigen: %1.</translation></message>
<message><source>Exporting</source><translation>Export</translation></message>
<message><source>a quotation mark is not closed, or the row is too long</source><translation>ein Anführungszeichen ist nicht geschlossen, oder die Zeile ist zu lang</translation></message>
<message><source>it has %1 cells, and the header %2</source><translation>sie hat %1 Zellen, die Kopfzeile aber %2</translation></message>
<message><source>%1, row %2: %3.</source><translation>%1, Zeile %2: %3.</translation></message>
<message><source>%1: it has no column of features.</source><translation>%1: Die Datei hat keine Spalte mit Merkmalen.</translation></message>
<message><source>%1 has no row for the pair %2.</source><translation>%1 hat keine Zeile für das Paar %2.</translation></message>
<message><source>%1, row %2: %3</source><translation>%1, Zeile %2: %3</translation></message>
<message><source>The span %1 to %2 is not within the summary.</source><translation>Die Textstelle %1 bis %2 liegt nicht innerhalb der Zusammenfassung.</translation></message>
<message><source>The probes' columns are left out: they need a detector that was trained on %1.</source><translation>Die Spalten der Sonden werden ausgelassen: Sie brauchen einen Detektor, der mit %1 trainiert wurde.</translation></message>
<message><source>The feature "%1" was not measured.</source><translation>Das Merkmal "%1" wurde nicht gemessen.</translation></message>
<message><source>Training</source><translation>Training</translation></message>
<message><source>Training needs supported tokens too, but in these summaries every token is labelled.</source><translation>Das Training braucht auch belegte Token, aber in diesen Zusammenfassungen ist jedes Token gelabelt.</translation></message>
<message><source>%1 files have this name, and they are not one source and one summary</source><translation>%1 Dateien haben diesen Namen, und sie sind nicht genau eine Quelle und eine Zusammenfassung</translation></message>
<message><source>no file of the same name holds its source</source><translation>keine gleichnamige Datei enthält die zugehörige Quelle</translation></message>
<message><source>no file of the same name holds its summary</source><translation>keine gleichnamige Datei enthält die zugehörige Zusammenfassung</translation></message>
<message><source>none of its notes can be read: %1</source><translation>keine seiner Quellen ist lesbar: %1</translation></message>
<message><source>only the paper's feature sets can be masked</source><translation>nur die Merkmalssätze der Publikation lassen sich maskieren</translation></message>
<message><source>it is nested too deeply for an experiment</source><translation>die Datei ist für ein Experiment zu tief verschachtelt</translation></message>
<message><source>an experiment is one JSON object</source><translation>ein Experiment ist ein einzelnes JSON-Objekt</translation></message>
<message><source>%1, line %2: not valid JSON.</source><translation>%1, Zeile %2: kein gültiges JSON.</translation></message>
<message><source>%1: a number is out of range.</source><translation>%1: Eine Zahl liegt außerhalb des zulässigen Bereichs.</translation></message>
<message><source>The detector does not fit the model's hidden states: it expects %1 values, and they have %2.</source><translation>Der Detektor passt nicht zu den Hidden States des Modells: Er erwartet %1 Werte, sie haben aber %2.</translation></message>
<message><source>a probe's weights do not fit its inputs</source><translation>die Gewichte einer Sonde passen nicht zu ihren Eingaben</translation></message>
<message><source>What was kept of a summary's hidden states is damaged. Probe it again.</source><translation>Die gespeicherten Hidden States einer Zusammenfassung sind beschädigt. Analysieren Sie die Zusammenfassung erneut.</translation></message>
<message><source>the HL7 message is cut short</source><translation>die HL7-Nachricht ist abgeschnitten</translation></message>
<message><source>the text of an OBX segment has a "|" that is not escaped</source><translation>der Text eines OBX-Segments enthält ein nicht maskiertes "|"</translation></message>
<message><source>Summary: %1</source><translation>Zusammenfassung: %1</translation></message>
<message><source>Note: %1</source><translation>Quelle: %1</translation></message>
<message><source>%1, line %2: the project has a pair with this id already, with other text, labels or metadata. Nothing was imported.</source><translation>%1, Zeile %2: Das Projekt enthält bereits ein Paar mit dieser ID, aber mit anderem Text, anderen Labels oder Metadaten. Es wurde nichts importiert.</translation></message>
<message><source>%1, line %2: the id is also that of a different pair, in %3, line %4.</source><translation>%1, Zeile %2: Dieselbe ID hat auch ein abweichendes Paar in %3, Zeile %4.</translation></message>
<message><source>the key "%1" is there twice, in different spellings</source><translation>der Schlüssel "%1" kommt zweimal vor, in verschiedenen Schreibweisen</translation></message>
<message><source>"%1" must be a string</source><translation>"%1" muss eine Zeichenkette sein</translation></message>
<message><source>"%1" must be a string or a whole number</source><translation>"%1" muss eine Zeichenkette oder eine ganze Zahl sein</translation></message>
<message><source>"%1" must be a whole number</source><translation>"%1" muss eine ganze Zahl sein</translation></message>
<message><source>"%1" must be true or false</source><translation>"%1" muss true oder false sein</translation></message>
<message><source>Training on all %1 labelled documents would take more than the %2 of memory that there is, so %3 of them are used, chosen at random by source.</source><translation>Ein Training mit allen %1 gelabelten Dokumenten bräuchte mehr als die vorhandenen %2 Arbeitsspeicher, daher werden %3 davon verwendet, zufällig nach Quelle ausgewählt.</translation></message>
<message><source>Labelled documents that are left out because they have no source or are not in English: %1.</source><translation>Gelabelte Dokumente, die ausgelassen werden, weil sie keine Quelle haben oder nicht auf Englisch sind: %1.</translation></message>
<message><source>Labelled documents that are left out because they are not probed, or their hidden states were not kept: %1. Probing again adds them.</source><translation>Ausgelassene gelabelte Dokumente, weil sie nicht analysiert sind oder ihre Hidden States nicht gespeichert wurden: %1. Eine erneute Analyse nimmt sie auf.</translation></message>
<message><source>Every labelled pair is in the file's test split, so that split is ignored.</source><translation>Alle gelabelten Paare liegen im Test-Split der Datei, daher wird dieser Split ignoriert.</translation></message>
<message><source>the trees are not for two classes</source><translation>die Bäume sind nicht für zwei Klassen ausgelegt</translation></message>
<message><source>%1: this is an archive or a workbook; unpack it, or save it as tab-separated text</source><translation>%1: Dies ist ein Archiv oder eine Arbeitsmappe; entpacken Sie die Datei oder speichern Sie sie als tabulatorgetrennten Text</translation></message>
<message><source>a line may have at most %1 MB</source><translation>eine Zeile darf höchstens %1 MB groß sein</translation></message>
<message><source>Some pairs were only checked, and lack the paper's features. Probe again with the feature set grounded.</source><translation>Einige Paare wurden nur geprüft; ihnen fehlen die Merkmale der Publikation. Analysieren Sie erneut mit dem Merkmalssatz grounded.</translation></message>
<message><source>Labels: as they were then; how many were reviews is not recorded.</source><translation>Labels: nach damaligem Stand; wie viele aus Reviews stammten, ist nicht festgehalten.</translation></message>
<message><source>Labels: %1 pairs as reviewed, %2 as imported or edited.</source><translation>Labels: %1 Paare aus dem Review, %2 wie importiert oder bearbeitet.</translation></message>
<message><source>%1, on disk</source><translation>%1, vorhanden</translation></message>
<message><source>%1, gated</source><translation>%1, zugangsbeschränkt</translation></message>
<message><source>%1 in %2</source><translation>%1 in %2</translation></message>
<message><source>Yes, on the GPU</source><translation>Ja, auf der GPU</translation></message>
<message><source>Yes, across GPUs</source><translation>Ja, auf mehreren GPUs</translation></message>
<message><source>Yes, on the CPU</source><translation>Ja, auf der CPU</translation></message>
<message><source>Slowly, from disk</source><translation>Langsam, von Platte</translation></message>
<message><source>No</source><translation>Nein</translation></message>
<message><source>No pair of the data set "%1" could be probed.</source><translation>Kein Paar des Datenbestands "%1" konnte analysiert werden.</translation></message>
<message><source>the model's context has no room for the source</source><translation>im Kontext des Modells ist kein Platz für die Quelle</translation></message>
<message><source>%1 (control)</source><translation>%1 (Kontrolle)</translation></message>
<message><source>%1, or %2</source><translation>%1, oder %2</translation></message>
<message><source>Features: %1.</source><translation>Merkmale: %1.</translation></message>
<message><source>Split: %1; seed %2.</source><translation>Split: %1; Seed %2.</translation></message>
<message><source>%1: no such part.</source><translation>%1: Diese Teildatei gibt es nicht.</translation></message>
<message><source>%1: this is a project, not a part that `probe --shard` wrote.</source><translation>%1: Dies ist ein Projekt, keine von `probe --shard` geschriebene Teildatei.</translation></message>
<message><source>%1 and %2 do not belong together: they divide other documents, or into another number of shards.</source><translation>%1 und %2 gehören nicht zusammen: Sie teilen verschiedene Dokumente auf oder haben eine unterschiedliche Zahl von Shards.</translation></message>
<message><source>%1 was probed with %2, but %3 with %4.</source><translation>Für die Analyse von %1 diente %2, für %3 aber %4.</translation></message>
<message><source>the model revision %1 at %2, for the features %3 of version %4</source><translation>die Modellrevision %1 in %2, für die Merkmale %3 der Version %4</translation></message>
<message><source>it is not a Word document, or a damaged one</source><translation>es ist kein Word-Dokument oder ein beschädigtes</translation></message>
<message><source>a line needs an "id", and a list of "spans" or "tokens"</source><translation>eine Zeile braucht eine "id" und eine Liste "spans" oder "tokens"</translation></message>
<message><source>an earlier line has this id</source><translation>eine frühere Zeile hat diese ID</translation></message>
<message><source>%1, line %2: %3.</source><translation>%1, Zeile %2: %3.</translation></message>
<message><source>a value is of the wrong kind</source><translation>ein Wert hat den falschen Typ</translation></message>
<message><source>%1 has no line for the pair %2. Give one without findings an empty list.</source><translation>%1 hat keine Zeile für das Paar %2. Geben Sie einem Paar ohne Feststellungen eine leere Liste.</translation></message>
<message><source>the summary does not have that text from %1 to %2</source><translation>die Zusammenfassung enthält von %1 bis %2 nicht diesen Text</translation></message>
<message><source>Probing the built-in corpus</source><translation>Integriertes Korpus wird analysiert</translation></message>
<message><source>%1, about %2 left</source><translation>%1, noch etwa %2</translation></message>
<message><source>%1: this is a folder, not a project file.</source><translation>%1: Dies ist ein Ordner, keine Projektdatei.</translation></message>
<message><source>%1: no such project. Importing pairs creates one.</source><translation>%1: Dieses Projekt gibt es nicht. Beim Importieren von Paaren wird eines angelegt.</translation></message>
<message><source>it asks to run "%1", which plain weights never do</source><translation>die Datei will "%1" ausführen, was reine Gewichte nie tun</translation></message>
<message><source>its pickle has the instruction %1, which plain weights never do</source><translation>das Pickle der Datei enthält die Anweisung %1, die in reinen Gewichten nie vorkommt</translation></message>
<message><source>Document %1 is not scored. Probe and score the project first.</source><translation>Dokument %1 ist nicht bewertet. Analysieren und bewerten Sie zuerst das Projekt.</translation></message>
<message><source>The corrections leave no words to check.</source><translation>Nach den Korrekturen bleiben keine Wörter zum Prüfen.</translation></message>
<message><source>%1: there is no run %2.</source><translation>%1: Es gibt keinen Durchlauf %2.</translation></message>
<message><source>Findings of high severity that are open or unsure: %1.</source><translation>Feststellungen mit hohem Schweregrad, die offen oder unsicher sind: %1.</translation></message>
<message><source>Confirmed errors that are still in the text: %1.</source><translation>Bestätigte Fehler, die noch im Text stehen: %1.</translation></message>
<message><source>Only a letter that a colleague has found fit to send can be countersigned.</source><translation>Nur ein Brief, den ein Kollege für versandbereit befunden hat, kann gegengezeichnet werden.</translation></message>
<message><source>It was signed off from this account. A countersignature needs another one.</source><translation>Der Brief wurde mit diesem Konto abgezeichnet. Eine Gegenzeichnung erfordert ein anderes.</translation></message>
<message><source>These words are part of another correction. Change that one, or clear it first.</source><translation>Diese Wörter gehören zu einer anderen Korrektur. Ändern Sie jene oder setzen Sie sie zuerst zurück.</translation></message>
<message><source>This is an earlier version, which is kept as it was. Choose the newest one to make changes.</source><translation>Dies ist eine frühere Version, die unverändert bleibt. Wählen Sie für Änderungen die neueste.</translation></message>
<message><source>A decision needs the reviewer's name.</source><translation>Für eine Entscheidung ist der Name des Reviewers nötig.</translation></message>
<message><source>The letter is not fit to send. %1</source><translation>Der Brief ist nicht versandbereit. %1</translation></message>
<message><source>There is nothing new to check. Type a correction first.</source><translation>Es gibt nichts Neues zu prüfen. Geben Sie zuerst eine Korrektur ein.</translation></message>
<message><source>The text cannot be kept: %1.</source><translation>Der Text kann nicht übernommen werden: %1.</translation></message>
<message><source>Reviews that the update would retire, with their corrections, because their text changes: %1 (signed off: %2). They count again if that text comes back. Nothing was imported.</source><translation>Reviews, die die Aktualisierung samt ihren Korrekturen außer Kraft setzen würde, weil sich ihr Text ändert: %1 (abgezeichnet: %2). Sie gelten wieder, wenn dieser Text zurückkehrt. Es wurde nichts importiert.</translation></message>
<message><source>the RTF is cut short or damaged</source><translation>das RTF ist abgeschnitten oder beschädigt</translation></message>
<message><source>Word matching</source><translation>Wortabgleich</translation></message>
<message><source>without %1</source><translation>ohne %1</translation></message>
<message><source>trained on %1</source><translation>trainiert mit %1</translation></message>
<message><source>%1 of the sources</source><translation>%1 der Quellen</translation></message>
<message><source>%1 folds by source</source><translation>%1 Folds nach Quelle</translation></message>
<message><source>the authors' protocol, which is optimistic</source><translation>das Protokoll der Autoren, das optimistisch ist</translation></message>
<message><source>another data set</source><translation>ein anderer Datenbestand</translation></message>
<message><source>the file's own test split</source><translation>der eigene Test-Split der Datei</translation></message>
<message><source>a fifth of the sources</source><translation>ein Fünftel der Quellen</translation></message>
<message><source>tuned</source><translation>mit Tuning</translation></message>
<message><source>seed %1</source><translation>Seed %1</translation></message>
<message><source>%1: the project has no detector. Score it, with the built-in one or a detector file, or train one on labelled pairs.</source><translation>%1: Das Projekt hat keinen Detektor. Bewerten Sie es mit dem integrierten Detektor oder einer Detektordatei, oder trainieren Sie einen mit gelabelten Paaren.</translation></message>
<message><source>from a file</source><translation>aus einer Datei</translation></message>
<message><source>trained here</source><translation>hier trainiert</translation></message>
<message><source>built in</source><translation>integriert</translation></message>
<message><source>Detector %1 (%2): %3, %4</source><translation>Detektor %1 (%2): %3, %4</translation></message>
<message><source>The detector has no threshold "%1". Give a number, or train it again.</source><translation>Der Detektor hat keine Schwelle "%1". Geben Sie eine Zahl an oder trainieren Sie ihn erneut.</translation></message>
<message><source>an object has the same key twice</source><translation>ein Objekt enthält denselben Schlüssel zweimal</translation></message>
<message><source>an object has more than the limit of %1 keys</source><translation>ein Objekt hat mehr als die zulässigen %1 Schlüssel</translation></message>
<message><source>the JSON is nested more than %1 levels deep</source><translation>das JSON ist mehr als %1 Ebenen tief verschachtelt</translation></message>
<message><source>the record has more than the limit of %1 values</source><translation>der Datensatz hat mehr als die zulässigen %1 Werte</translation></message>
<message><source>%1 to %2</source><translation>%1 bis %2</translation></message>
<message><source>too few sources for an interval</source><translation>zu wenige Quellen für ein Intervall</translation></message>
<message><source>no header names a source and a summary, such as "BHC" and "Summary". Rename the columns, or choose them with --source-column and --summary-column</source><translation>keine Kopfzeile nennt eine Quelle und eine Zusammenfassung, etwa "BHC" und "Summary". Benennen Sie die Spalten um oder wählen Sie sie mit --source-column und --summary-column</translation></message>
<message><source>no header has a source, a summary and %1</source><translation>keine Kopfzeile enthält eine Quelle, eine Zusammenfassung und %1</translation></message>
<message><source>%1. The headers are %2</source><translation>%1. Die Spaltenköpfe sind %2</translation></message>
<message><source>MIMIC discharge notes</source><translation>MIMIC-Entlassbriefe</translation></message>
<message><source>the row has more cells than the header. A text with the separator in it needs quotation marks</source><translation>die Zeile hat mehr Zellen als die Kopfzeile. Ein Text, der das Trennzeichen enthält, braucht Anführungszeichen</translation></message>
<message><source>a quote is not closed</source><translation>ein Anführungszeichen wird nicht geschlossen</translation></message>
<message><source>the row has more cells than the header; put a cell that holds the separator in quotes</source><translation>die Zeile hat mehr Zellen als die Kopfzeile; setzen Sie Zellen, die das Trennzeichen enthalten, in Anführungszeichen</translation></message>
<message><source>the second column is not a type, such as drug, disease or procedure; add a header that names the columns "term", "type" and "id"</source><translation>die zweite Spalte ist kein Typ wie drug, disease oder procedure; ergänzen Sie eine Kopfzeile mit den Spaltennamen "term", "type" und "id"</translation></message>
<message><source>the type "%1" is unknown; such terms get no type</source><translation>der Typ "%1" ist unbekannt; solche Begriffe erhalten keinen Typ</translation></message>
<message><source>%1: parents left out because no row has that id or term: %2</source><translation>%1: Oberbegriffe, die ausgelassen wurden, weil keine Zeile diese ID oder diesen Begriff hat: %2</translation></message>
<message><source>%1 has no record whose text is exactly the summary of the pair %2.</source><translation>%1 enthält keinen Datensatz, dessen Text genau die Zusammenfassung des Paars %2 ist.</translation></message>
<message><source>its text is longer than the limit of %1 MB</source><translation>sein Text überschreitet die Grenze von %1 MB</translation></message>
<message><source>its tables are nested more than %1 levels deep</source><translation>seine Tabellen sind mehr als %1 Ebenen tief verschachtelt</translation></message>
<message><source>%1: cannot read the file to its end.</source><translation>%1: Die Datei lässt sich nicht bis zum Ende lesen.</translation></message>
<message><source>%1: the gzipped file is cut short or damaged.</source><translation>%1: Die gzip-Datei ist unvollständig oder beschädigt.</translation></message>
<message><source>%1: the text is not UTF-8, and was read as Windows-1252.</source><translation>%1: Der Text ist kein UTF-8 und wurde als Windows-1252 gelesen.</translation></message>
<message><source>The text is not valid UTF-8 at byte %1.</source><translation>Der Text ist bei Byte %1 kein gültiges UTF-8.</translation></message>
<message><source>tokenizer.json lacks the token %1.</source><translation>In tokenizer.json fehlt das Token %1.</translation></message>
<message><source>%1: training needs the labelled pairs' hidden states, and the project has none. Probe it again.</source><translation>%1: Das Training braucht die Hidden States der gelabelten Paare, aber das Projekt hat keine. Analysieren Sie es erneut.</translation></message>
<message><source>%1: no probed document is labelled. Import pairs that have a "labels" key, and probe them.</source><translation>%1: Kein analysiertes Dokument ist gelabelt. Importieren Sie Paare mit dem Schlüssel "labels" und analysieren Sie sie.</translation></message>
<message><source>Documents of the test split, which training leaves out: %1.</source><translation>Dokumente des Test-Splits, die das Training auslässt: %1.</translation></message>
<message><source>%1: terms left out as common words, numbers or descriptions: %2</source><translation>%1: als Alltagswörter, Zahlen oder Beschreibungen ausgelassene Begriffe: %2</translation></message>
<message><source>%1: there is no usable term in it</source><translation>%1: Es ist kein brauchbarer Begriff enthalten</translation></message>
<message><source>there is no such sheet, only %1</source><translation>dieses Blatt gibt es nicht, nur %1</translation></message>
<message><source>several sheets hold pairs. Choose one of %1 with --sheet</source><translation>mehrere Blätter enthalten Paare. Wählen Sie mit --sheet eines von %1</translation></message>
<message><source>it is not an .xlsx workbook or a Word document, or a damaged one. Unpack any other archive, and import the folder</source><translation>es ist keine .xlsx-Arbeitsmappe und kein Word-Dokument, oder es ist beschädigt. Entpacken Sie andere Archive und importieren Sie den Ordner</translation></message>
<message><source>the sheet holds more than the limit of %1 MB. Save so large a table as CSV</source><translation>das Blatt enthält mehr als die zulässigen %1 MB. Speichern Sie eine so große Tabelle als CSV</translation></message>
<message><source>the cell %1 holds an error, such as #N/A</source><translation>die Zelle %1 enthält einen Fehler wie #NV</translation></message>
<message><source>the cell %1 holds a formula without its value. Open the workbook and save it again</source><translation>die Zelle %1 enthält eine Formel ohne ihren Wert. Öffnen Sie die Arbeitsmappe und speichern Sie sie erneut</translation></message>
<message><source>it is larger than the limit of %1 MB for such a file</source><translation>sie überschreitet die Grenze von %1 MB für eine solche Datei</translation></message>
<message><source>the file is cut short or damaged</source><translation>die Datei ist abgeschnitten oder beschädigt</translation></message>
<message><source>it unpacks to more than the limit of %1 MB. Save so large a table as CSV</source><translation>die Datei ist entpackt größer als die zulässigen %1 MB. Speichern Sie eine so große Tabelle als CSV</translation></message>
<message><source>the file is damaged, or has a password</source><translation>die Datei ist beschädigt oder passwortgeschützt</translation></message>
<message><source>from home</source><translation>Hausmedikation</translation></message>
<message><source>changed</source><translation>geändert</translation></message>
<message><source>started</source><translation>angesetzt</translation></message>
<message><source>resumed</source><translation>wieder angesetzt</translation></message>
<message><source>to take</source><translation>einzunehmen</translation></message>
<message><source>held</source><translation>pausiert</translation></message>
<message><source>stopped</source><translation>abgesetzt</translation></message>
<message><source>in hospital only</source><translation>nur stationär</translation></message>
<message><source>not to take</source><translation>nicht einzunehmen</translation></message>
<message><source>Letter: “%1”. Note: “%2”.</source><translation>Brief: „%1“. Quelle: „%2“.</translation></message>
<message><source>Letter: “%1”. The note does not name this medicine.</source><translation>Brief: „%1“. Die Quelle nennt dieses Medikament nicht.</translation></message>
<message><source>%1, line %2: the heading, or the name before the colon, is unknown</source><translation>%1, Zeile %2: Die Überschrift oder der Name vor dem Doppelpunkt ist unbekannt</translation></message>
<message><source>%1, line %2: this ingredient has a line already</source><translation>%1, Zeile %2: Dieser Wirkstoff hat bereits eine Zeile</translation></message>
<message><source>%1, line %2: a part of this combination has no line of its own</source><translation>%1, Zeile %2: Ein Bestandteil dieser Kombination hat keine eigene Zeile</translation></message>
<message><source>%1, line %2: no medicine is of this class</source><translation>%1, Zeile %2: Kein Medikament gehört zu dieser Klasse</translation></message>
<message><source>its text is not in the bundle, and no address is followed</source><translation>sein Text ist nicht im Bundle, und keiner Adresse wird gefolgt</translation></message>
<message><source>it has no attachment</source><translation>es hat keinen Anhang</translation></message>
<message><source>%1 arrived damaged: its checksum is not the one that the hub gave. It was discarded; try again.</source><translation>%1 kam beschädigt an: Die Prüfsumme weicht von der des Hubs ab. Die Datei wurde verworfen; versuchen Sie es erneut.</translation></message>
<message><source>Waiting for another program to download %1</source><translation>Warten, bis ein anderes Programm %1 heruntergeladen hat</translation></message>
<message><source>Downloading the model</source><translation>Modell wird heruntergeladen</translation></message>
<message><source>%1 is %2, which is too large for an index. Choose another copy of the model.</source><translation>%1 ist mit %2 zu groß für einen Index. Wählen Sie eine andere Kopie des Modells.</translation></message>
<message><source>%1: cannot write to the model cache: %2. Make room or allow writing there, or set HF_HOME to another folder.</source><translation>%1: In den Modell-Cache kann nicht geschrieben werden: %2. Schaffen Sie dort Platz oder erlauben Sie das Schreiben, oder setzen Sie HF_HOME auf einen anderen Ordner.</translation></message>
<message><source>%1: %2 is damaged: it lists no weights. Get the file again from the model's publisher.</source><translation>%1: %2 ist beschädigt: Es sind keine Gewichte aufgeführt. Beziehen Sie die Datei erneut vom Herausgeber des Modells.</translation></message>
<message><source>%1: %2 names %3, which is not a plain file name. Choose another copy of the model.</source><translation>%1: %2 nennt %3, was kein einfacher Dateiname ist. Wählen Sie eine andere Kopie des Modells.</translation></message>
<message><source>%1: there are no weights. Choose a model that has model.safetensors or pytorch_model.bin, whole or in shards with an index.</source><translation>%1: Es gibt keine Gewichte. Wählen Sie ein Modell mit model.safetensors oder pytorch_model.bin, am Stück oder in Shards mit Index.</translation></message>
<message><source>%1: %2 is missing. Choose a complete model in the Hugging Face format: config.json, tokenizer.json and the weights.</source><translation>%1: %2 fehlt. Wählen Sie ein vollständiges Modell im Hugging-Face-Format: config.json, tokenizer.json und die Gewichte.</translation></message>
<message><source>Identifying the model</source><translation>Modell wird identifiziert</translation></message>
<message><source>%1: cannot read the file to its end</source><translation>%1: Die Datei lässt sich nicht bis zum Ende lesen</translation></message>
<message><source>The download needs %1, but %2 has only %3 free. Make room, or set HF_HOME to a folder on another disk.</source><translation>Der Download braucht %1, aber in %2 sind nur %3 frei. Schaffen Sie Platz oder setzen Sie HF_HOME auf einen Ordner auf einem anderen Datenträger.</translation></message>
<message><source>%1 does not accept the token in %2, which may have expired. Going on without it.</source><translation>%1 akzeptiert das Zugangstoken in %2 nicht; es ist möglicherweise abgelaufen. Es geht ohne das Token weiter.</translation></message>
<message><source>%1: the answer of %2 lacks a valid commit, checksum or size for %3. Check HF_ENDPOINT, and whether a proxy or a sign-in page is in the way.</source><translation>%1: In der Antwort von %2 fehlt eine gültige Angabe zu Commit, Prüfsumme oder Größe für %3. Prüfen Sie HF_ENDPOINT und ob ein Proxy oder eine Anmeldeseite dazwischenliegt.</translation></message>
<message><source>%1: the server sent more of %2 than it announced. Check whether a proxy is in the way, then try again.</source><translation>%1: Der Server hat mehr von %2 gesendet als angekündigt. Prüfen Sie, ob ein Proxy dazwischenliegt, und versuchen Sie es dann erneut.</translation></message>
<message><source>%1: %2 asks for a wait of %3 s, and RevProbe waits at most %4 minutes in all. Try again after that: the download resumes where it stopped. With HF_TOKEN set, the hub allows more requests.</source><translation>%1: %2 verlangt eine Wartezeit von %3 s, und RevProbe wartet insgesamt höchstens %4 Minuten. Versuchen Sie es nach der Wartezeit erneut: Der Download wird an derselben Stelle fortgesetzt. Ist HF_TOKEN gesetzt, erlaubt der Hub mehr Anfragen.</translation></message>
<message><source>Waiting %1 s, as %2 asks</source><translation>%1 s Wartezeit, wie von %2 verlangt</translation></message>
<message><source>%1: %2 seems to be blocked: a request for %3 got HTTP %4 and no file. Ask for that host to be allowed in your firewall or proxy, or copy the model to this computer and give its folder.</source><translation>%1: %2 scheint blockiert zu sein: Eine Anfrage nach %3 ergab HTTP %4 und keine Datei. Lassen Sie diesen Host in Ihrer Firewall oder Ihrem Proxy freigeben, oder kopieren Sie das Modell auf diesen Computer und geben Sie seinen Ordner an.</translation></message>
<message><source>%1: cannot trust %2: %3. If your site inspects HTTPS, set SSL_CERT_FILE to its certificate bundle.</source><translation>%1: %2 kann nicht vertraut werden: %3. Falls Ihre Einrichtung HTTPS inspiziert, setzen Sie SSL_CERT_FILE auf deren Zertifikatsbündel.</translation></message>
<message><source>%1: the download of %2 keeps breaking off. Try again: it resumes where it stopped.</source><translation>%1: Der Download von %2 bricht immer wieder ab. Versuchen Sie es erneut: Er wird an derselben Stelle fortgesetzt.</translation></message>
<message><source>%1: the hub keeps %2 at %3, which cannot be reached: %4. Ask for that host to be allowed in your firewall or proxy, or copy the model to this computer and give its folder.</source><translation>%1: Der Hub speichert %2 auf dem Host %3, der nicht erreichbar ist: %4. Lassen Sie diesen Host in Ihrer Firewall oder Ihrem Proxy freigeben, oder kopieren Sie das Modell auf diesen Computer und geben Sie seinen Ordner an.</translation></message>
<message><source>%1 is not downloaded yet, and %2 cannot be reached: %3. Check the connection and HTTPS_PROXY, or copy the model to this computer and give its folder.</source><translation>%1 ist noch nicht heruntergeladen, und %2 ist nicht erreichbar: %3. Prüfen Sie die Verbindung und HTTPS_PROXY, oder kopieren Sie das Modell auf diesen Rechner und geben Sie seinen Ordner an.</translation></message>
<message><source>%1 has no revision %2 at %3. Give a folder that holds that revision, or choose another model.</source><translation>%1 hat bei %3 keine Revision %2. Geben Sie einen Ordner mit dieser Revision an oder wählen Sie ein anderes Modell.</translation></message>
<message><source>%1: %2 has had too many requests from here. Try again in five minutes. With HF_TOKEN set, the hub allows more requests.</source><translation>%1: %2 hat zu viele Anfragen von hier erhalten. Versuchen Sie es in fünf Minuten erneut. Ist HF_TOKEN gesetzt, erlaubt der Hub mehr Anfragen.</translation></message>
<message><source>%1: %2 answered HTTP %3 for %4. Try again later.</source><translation>%1: %2 antwortete mit HTTP %3 für %4. Versuchen Sie es später erneut.</translation></message>
<message><source>%1: %2 does not accept the token in %3, which may have expired, and offers no such model without one. Create a new token at %2/settings/tokens, and put it there.</source><translation>%1: %2 akzeptiert das möglicherweise abgelaufene Zugangstoken in %3 nicht und bietet ohne Token kein solches Modell an. Erstellen Sie unter %2/settings/tokens ein neues Zugangstoken und tragen Sie es dort ein, wo das alte steht.</translation></message>
<message><source>%1 is gated. Accept its terms at %2/%1, create a token at %2/settings/tokens, and set HF_TOKEN to it.</source><translation>%1 ist zugangsbeschränkt. Akzeptieren Sie die Bedingungen unter %2/%1, erstellen Sie unter %2/settings/tokens ein Zugangstoken und tragen Sie es in HF_TOKEN ein.</translation></message>
<message><source>%1 is gated, and your token does not open it. Ask for access at %2/%1, and check that HF_TOKEN belongs to that account and may read gated models.</source><translation>%1 ist zugangsbeschränkt, und Ihr Zugangstoken gilt dafür nicht. Beantragen Sie den Zugang unter %2/%1 und prüfen Sie, ob HF_TOKEN zu diesem Konto gehört und zugangsbeschränkte Modelle lesen darf.</translation></message>
<message><source>%1: %2 forbids access to %3. Check that the model is still offered at %2/%1, and that your token may read it.</source><translation>%1: %2 verweigert den Zugriff auf %3. Prüfen Sie, ob das Modell noch unter %2/%1 angeboten wird und ob Ihr Zugangstoken es lesen darf.</translation></message>
<message><source>%1 is neither a folder nor a model that %2 offers (HTTP %3 for %4). Check the spelling; for a private model, set HF_TOKEN to a valid token.</source><translation>%1 ist weder ein Ordner noch ein Modell, das %2 anbietet (HTTP %3 für %4). Prüfen Sie die Schreibweise; tragen Sie für ein privates Modell ein gültiges Zugangstoken in HF_TOKEN ein.</translation></message>
<message><source>The text could not be split into tokens (%1).</source><translation>Der Text ließ sich nicht in Token zerlegen (%1).</translation></message>
<message><source>the regular expression syntax "%1" is not supported</source><translation>die Syntax "%1" wird in regulären Ausdrücken nicht unterstützt</translation></message>
<message><source>a pattern is empty</source><translation>ein Muster ist leer</translation></message>
<message><source>a regular expression is not valid (%1)</source><translation>ein regulärer Ausdruck ist ungültig (%1)</translation></message>
<message><source>%1 %2 is not supported</source><translation>%1 %2 wird nicht unterstützt</translation></message>
<message><source>the vocabulary or the merges are missing</source><translation>das Vokabular oder die Merges fehlen</translation></message>
<message><source>in "%1", a field is missing or has the wrong type</source><translation>in "%1" fehlt ein Feld oder hat den falschen Typ</translation></message>
<message><source>in "%1", %2</source><translation>in "%1": %2</translation></message>
<message><source>The tokenizer %1 cannot be used: %2.</source><translation>Der Tokenizer %1 kann nicht verwendet werden: %2.</translation></message>
<message><source>merge %1 needs a token that is not in the vocabulary</source><translation>Merge %1 braucht ein Token, das nicht im Vokabular steht</translation></message>
<message><source>the unknown token is not in the vocabulary</source><translation>das Token für Unbekanntes steht nicht im Vokabular</translation></message>
<message><source>the character map is damaged</source><translation>die Zeichentabelle ist beschädigt</translation></message>
<message><source>it is not valid JSON at byte %1</source><translation>die Datei ist bei Byte %1 kein gültiges JSON</translation></message>
<message><source>vocabulary entry %1 has no valid id</source><translation>Vokabulareintrag %1 hat keine gültige ID</translation></message>
<message><source>merge %1 is not a pair of tokens</source><translation>Merge %1 ist kein Token-Paar</translation></message>
<message><source>it is nested too deeply</source><translation>die Datei ist zu tief verschachtelt</translation></message>
<message><source>only named</source><translation>nur genannt</translation></message>
<message><source>Shuffling features</source><translation>Merkmale werden permutiert</translation></message>
<message><source>%1: an audit is saved as .pdf, .html or .csv.</source><translation>%1: Ein Audit wird als .pdf, .html oder .csv gespeichert.</translation></message>
<message><source>Writing the report</source><translation>Bericht wird erstellt</translation></message>
<message><source>%1: a figure is saved as .svg or .pdf.</source><translation>%1: Eine Abbildung wird als .svg oder .pdf gespeichert.</translation></message>
<message><source>Summary</source><translation>Zusammenfassung</translation></message>
<message><source>Words</source><translation>Wörter</translation></message>
<message><source>Flagged by</source><translation>Hinweis von</translation></message>
<message><source>Labelled</source><translation>Gelabelt</translation></message>
<message><source>yes</source><translation>ja</translation></message>
<message><source>no</source><translation>nein</translation></message>
<message><source>the first</source><translation>dem ersten</translation></message>
<message><source>the second</source><translation>dem zweiten</translation></message>
<message><source>Reading the project</source><translation>Projekt wird gelesen</translation></message>
<message><source>Tick at least one feature set and one classifier.</source><translation>Haken Sie mindestens einen Merkmalssatz und einen Klassifikator an.</translation></message>
<message><source>Give each data set a name of its own.</source><translation>Geben Sie jedem Datenbestand einen eigenen Namen.</translation></message>
<message><source>This summary has been reviewed, and its labels follow the review. Change them in Review.</source><translation>Diese Zusammenfassung hatte ein Review, und ihre Labels folgen ihm. Ändern Sie sie unter „Review“.</translation></message>
<message><source>%1: a plot is saved as .png, .pdf, .svg or .csv.</source><translation>%1: Ein Diagramm wird als .png, .pdf, .svg oder .csv gespeichert.</translation></message>
<message><source>The project has had no other detector.</source><translation>Das Projekt hatte bisher keinen anderen Detektor.</translation></message>
<message><source>Select the documents to delete first.</source><translation>Wählen Sie zuerst die zu löschenden Dokumente aus.</translation></message>
<message><source>The letter changed while you were reading it. Nothing was signed off.</source><translation>Der Brief hat sich geändert, während Sie ihn gelesen haben. Es wurde nichts abgezeichnet.</translation></message>
<message><source>Waiting for the model</source><translation>Warten auf das Modell</translation></message>
<message><source>Token</source><translation>Token</translation></message>
<message><source>Before</source><translation>Vorher</translation></message>
<message><source>After</source><translation>Danach</translation></message>
<message><source>Change</source><translation>Änderung</translation></message>
<message><source>new</source><translation>neu</translation></message>
<message><source>All errors</source><translation>Alle Fehler</translation></message>
<message><source>Continued for stopped, or the reverse</source><translation>Fortgeführt statt abgesetzt oder umgekehrt</translation></message>
<message><source>A relative's disease, or an allergy denied or moved</source><translation>Krankheit eines Angehörigen oder verneinte oder falsch zugeordnete Allergie</translation></message>
<message><source>A look-alike medicine, or another of its class</source><translation>Ähnlich benanntes Medikament oder anderes derselben Klasse</translation></message>
<message><source>Another frequency</source><translation>Andere Häufigkeit</translation></message>
<message><source>Another medicine's dose, or the old one</source><translation>Dosis eines anderen Medikaments oder die alte</translation></message>
<message><source>Denied for affirmed, or the reverse</source><translation>Verneint statt bejaht oder umgekehrt</translation></message>
<message><source>Left for right</source><translation>Links statt rechts</translation></message>
<message><source>A result for a pending test</source><translation>Befund zu einer ausstehenden Untersuchung</translation></message>
<message><source>Another dose</source><translation>Andere Dosis</translation></message>
<message><source>Another unit</source><translation>Andere Einheit</translation></message>
<message><source>Another duration, or time of a follow-up</source><translation>Andere Dauer oder anderer Nachsorgetermin</translation></message>
<message><source>An invented medicine</source><translation>Erfundenes Medikament</translation></message>
<message><source>All omissions</source><translation>Alle Auslassungen</translation></message>
<message><source>False flags and omissions on clean letters</source><translation>Fälschlich gemeldete Hinweise und Auslassungen in fehlerfreien Briefen</translation></message>
<message><source>The number “%1” was not found in the note.</source><translation>Die Zahl „%1“ wurde in der Quelle nicht gefunden.</translation></message>
<message><source>The note is less specific than “%1”.</source><translation>Die Quelle ist weniger spezifisch als „%1“.</translation></message>
<message><source>The note does not have “%1”, but something similar. Check that one was not put for the other.</source><translation>Die Quelle enthält nicht „%1“, aber etwas Ähnliches. Prüfen Sie, ob beides verwechselt wurde.</translation></message>
<message><source>Neither “%1” nor a known synonym was found in the note.</source><translation>Weder „%1“ noch ein bekanntes Synonym wurde in der Quelle gefunden.</translation></message>
<message><source>The note has “%1” too, but one of the two texts seems to deny or stop it.</source><translation>Auch die Quelle enthält „%1“, aber einer der beiden Texte scheint es zu verneinen oder zu beenden.</translation></message>
<message><source>The note has something like “%1”, but one of the two texts seems to deny or stop it.</source><translation>Die Quelle enthält etwas Ähnliches wie „%1“, aber einer der beiden Texte scheint es zu verneinen oder zu beenden.</translation></message>
<message><source>“%1” was not found in the note.</source><translation>„%1“ wurde in der Quelle nicht gefunden.</translation></message>
<message><source>The note has “%1”, but seems to say something else at this point.</source><translation>Die Quelle enthält „%1“, scheint an dieser Stelle aber etwas anderes zu sagen.</translation></message>
<message><source>The note has something like “%1”, but seems to say something else at this point.</source><translation>Die Quelle enthält etwas Ähnliches wie „%1“, scheint an dieser Stelle aber etwas anderes zu sagen.</translation></message>
<message><source>The note has “%1”, but in another connection.</source><translation>Die Quelle enthält „%1“, aber in anderem Zusammenhang.</translation></message>
<message><source>The note has something like “%1”, but in another connection.</source><translation>Die Quelle enthält etwas Ähnliches wie „%1“, aber in anderem Zusammenhang.</translation></message>
<message><source>Having read the note, the language model found “%1” less likely.</source><translation>Nach dem Lesen der Quelle hielt das Sprachmodell „%1“ für weniger wahrscheinlich.</translation></message>
<message><source>The language model did not expect “%1”, even with the note.</source><translation>Das Sprachmodell hat „%1“ auch mit der Quelle nicht erwartet.</translation></message>
<message><source>Suspicion of the probe that reads the hidden states and all other features</source><translation>Verdacht der Sonde, die die Hidden States und alle anderen Merkmale liest</translation></message>
<message><source>Suspicion of the probe that reads matches, attention and predictions</source><translation>Verdacht der Sonde, die Übereinstimmungen, Attention und Vorhersagen liest</translation></message>
<message><source>Suspicion of the probe that never sees the source</source><translation>Verdacht der Sonde, die die Quelle nie sieht</translation></message>
<message><source>The language model's hidden state at this word and its neighbours</source><translation>Der Hidden State des Sprachmodells bei diesem Wort und seinen Nachbarn</translation></message>
<message><source>The encoder's hidden state at this word, read beside the closest passages</source><translation>Der Hidden State des Encoders bei diesem Wort, neben den ähnlichsten Passagen gelesen</translation></message>
<message><source>The hidden states of both models, which were saved as one</source><translation>Die Hidden States beider Modelle, die als Einheit gespeichert wurden</translation></message>
<message><source>Prediction</source><translation>Vorhersage</translation></message>
<message><source>With and without the source</source><translation>Mit und ohne Quelle</translation></message>
<message><source>Ranking and similarity</source><translation>Rang und Ähnlichkeit</translation></message>
<message><source>Neighbourhood</source><translation>Nachbarschaft</translation></message>
<message><source>Medical terms</source><translation>Medizinische Begriffe</translation></message>
<message><source>Frequency and prior</source><translation>Häufigkeit und Prior</translation></message>
<message><source>Source support</source><translation>Stützung durch Quelle</translation></message>
<message><source>Entropy split</source><translation>Entropie-Zerlegung</translation></message>
<message><source>Prior split</source><translation>Prior-Zerlegung</translation></message>
<message><source>Hidden states</source><translation>Hidden States</translation></message>
<message><source>Layer change</source><translation>Schichtänderung</translation></message>
<message><source>Attention heads</source><translation>Attention-Köpfe</translation></message>
<message><source>Attention drift</source><translation>Attention-Drift</translation></message>
<message><source>Attention rollout</source><translation>Attention-Rollout</translation></message>
<message><source>Kind of word</source><translation>Art des Wortes</translation></message>
<message><source>Words in the source</source><translation>Wörter in der Quelle</translation></message>
<message><source>Attention on the source</source><translation>Attention auf die Quelle</translation></message>
<message><source>Likeness to the source</source><translation>Ähnlichkeit zur Quelle</translation></message>
<message><source>Surrounding tokens</source><translation>Umgebende Token</translation></message>
<message><source>Probes</source><translation>Sonden</translation></message>
<message><source>The encoder's verdict</source><translation>Das Urteil des Encoders</translation></message>
<message><source>The encoder's states</source><translation>Die Hidden States des Encoders</translation></message>
<message><source>Your own features</source><translation>Eigene Merkmale</translation></message>
<message><source>Surprise at this token, as a logarithm</source><translation>Überraschung bei diesem Token, als Logarithmus</translation></message>
<message><source>How likely the encoder finds it that the source contradicts the sentence, as a logarithm</source><translation>Für wie wahrscheinlich der Encoder hält, dass die Quelle dem Satz widerspricht, als Logarithmus</translation></message>
<message><source>How likely the encoder finds it that the source supports the sentence, as a logarithm</source><translation>Für wie wahrscheinlich der Encoder hält, dass die Quelle den Satz belegt, als Logarithmus</translation></message>
<message><source>How likely the encoder finds it that the source leaves the sentence open, as a logarithm</source><translation>Für wie wahrscheinlich der Encoder hält, dass die Quelle den Satz offenlässt, als Logarithmus</translation></message>
<message><source>Likeness to the most similar token of the passages, at the encoder's layer %1</source><translation>Ähnlichkeit mit dem ähnlichsten Token der Passagen, in Schicht %1 des Encoders</translation></message>
<message><source>Whether this is part of a fact that the source contradicts</source><translation>Ob dies Teil einer Angabe ist, der die Quelle widerspricht</translation></message>
<message><source>Whether this is part of a fact that was compared, and agrees</source><translation>Ob dies Teil einer Angabe ist, die verglichen wurde und übereinstimmt</translation></message>
<message><source>Share of attention on the source, in band %1 of the layers</source><translation>Anteil der Attention auf die Quelle, in Schichtgruppe %1</translation></message>
<message><source>Most attention on any one source token, in band %1</source><translation>Höchste Attention auf ein einzelnes Token der Quelle, in Schichtgruppe %1</translation></message>
<message><source>Attention on the same token in the source, in band %1</source><translation>Attention auf dasselbe Token in der Quelle, in Schichtgruppe %1</translation></message>
<message><source>Attention on similar tokens in the source, in band %1</source><translation>Attention auf ähnliche Token in der Quelle, in Schichtgruppe %1</translation></message>
<message><source>Attention on the same token in the source just before it came, in band %1</source><translation>Attention auf dasselbe Token in der Quelle, unmittelbar bevor es kam, in Schichtgruppe %1</translation></message>
<message><source>Attention on similar source tokens just before it came, in band %1</source><translation>Attention auf ähnliche Token der Quelle, unmittelbar bevor es kam, in Schichtgruppe %1</translation></message>
<message><source>How little the source changed the internal state, in band %1 of the layers</source><translation>Wie wenig die Quelle den inneren Zustand veränderte, in Schichtgruppe %1</translation></message>
<message><source>Likeness to the most similar source token, at layer %1</source><translation>Ähnlichkeit mit dem ähnlichsten Token der Quelle, in Schicht %1</translation></message>
<message><source>The same likeness at layer %1, for the summary read without the source</source><translation>Dieselbe Ähnlichkeit in Schicht %1, für die ohne Quelle gelesene Zusammenfassung</translation></message>
<message><source>How well some place in the source matches the tokens around, at layer %1</source><translation>Wie gut eine Stelle der Quelle zu den umgebenden Token passt, in Schicht %1</translation></message>
<message><source>Likeness to the source at the place that the tokens around match, at layer %1</source><translation>Ähnlichkeit mit der Quelle an der Stelle, zu der die umgebenden Token passen, in Schicht %1</translation></message>
<message><source>How well the token and those around match one place together, at layer %1</source><translation>Wie gut das Token und seine Umgebung gemeinsam zu einer Stelle passen, in Schicht %1</translation></message>
<message><source>How badly the tokens around fit where this one matches best, at layer %1</source><translation>Wie schlecht die umgebenden Token dort passen, wo dieses am besten passt, in Schicht %1</translation></message>
<message><source>How undecided the model was about the next token</source><translation>Wie unsicher das Modell beim nächsten Token war</translation></message>
<message><source>How undecided the model was, from 0 (certain) to 1 (no idea)</source><translation>Wie unsicher das Modell war, von 0 (sicher) bis 1 (ahnungslos)</translation></message>
<message><source>Probability of the model's first choice</source><translation>Wahrscheinlichkeit des ersten Kandidaten des Modells</translation></message>
<message><source>Probability that the model gave this token</source><translation>Wahrscheinlichkeit, die das Modell diesem Token gab</translation></message>
<message><source>Lead of the model's first choice over its second</source><translation>Vorsprung des ersten Kandidaten des Modells vor dem zweiten</translation></message>
<message><source>How many times likelier the first choice was than the second</source><translation>Wievielmal wahrscheinlicher der erste Kandidat war als der zweite</translation></message>
<message><source>Probability held by the ten likeliest tokens</source><translation>Gesamtwahrscheinlichkeit der zehn wahrscheinlichsten Token</translation></message>
<message><source>How concentrated the prediction was; -1 is all on one token</source><translation>Wie konzentriert die Vorhersage war; bei -1 entfällt alles auf ein Token</translation></message>
<message><source>Surprise at this token: one over its probability</source><translation>Überraschung bei diesem Token: Kehrwert seiner Wahrscheinlichkeit</translation></message>
<message><source>Higher when no continuation seemed natural to the model</source><translation>Höher, wenn dem Modell keine Fortsetzung natürlich erschien</translation></message>
<message><source>Probability that this token gained from the source</source><translation>Wahrscheinlichkeit, die dieses Token durch die Quelle hinzugewann</translation></message>
<message><source>Change in indecision that the source brought</source><translation>Änderung der Unsicherheit durch die Quelle</translation></message>
<message><source>Change in energy that the source brought</source><translation>Änderung der Energie durch die Quelle</translation></message>
<message><source>How far the source moved the prediction towards new tokens</source><translation>Wie weit die Quelle die Vorhersage zu neuen Token hin verschob</translation></message>
<message><source>How firmly the source ruled out what the model expected without it</source><translation>Wie entschieden die Quelle ausschloss, was das Modell ohne sie erwartete</translation></message>
<message><source>How different the predictions with and without the source were</source><translation>Wie verschieden die Vorhersagen mit und ohne Quelle waren</translation></message>
<message><source>This token's place among the model's choices, with the source</source><translation>Rang dieses Tokens unter den Kandidaten des Modells, mit Quelle</translation></message>
<message><source>This token's place among the model's choices, without the source</source><translation>Rang dieses Tokens unter den Kandidaten des Modells, ohne Quelle</translation></message>
<message><source>Places that this token rose thanks to the source</source><translation>Ränge, um die dieses Token dank der Quelle aufstieg</translation></message>
<message><source>Share of the top ten choices that the source left in place</source><translation>Anteil der ersten zehn Kandidaten, die mit der Quelle erhalten blieben</translation></message>
<message><source>Agreement of the top ten choices with and without the source</source><translation>Übereinstimmung der ersten zehn Kandidaten mit und ohne Quelle</translation></message>
<message><source>Change in the first choice's lead that the source brought</source><translation>Änderung des Vorsprungs des ersten Kandidaten durch die Quelle</translation></message>
<message><source>This token's probability, less that of the first choice without the source</source><translation>Wahrscheinlichkeit dieses Tokens abzüglich der des ersten Kandidaten ohne Quelle</translation></message>
<message><source>This token's place among the top %1 choices; 0 if absent</source><translation>Rang dieses Tokens unter den ersten %1 Kandidaten; 0, wenn es fehlt</translation></message>
<message><source>Whether this token was among the top %1 choices</source><translation>Ob dieses Token unter den ersten %1 Kandidaten war</translation></message>
<message><source>Likeness to the most similar of the top %1 choices</source><translation>Ähnlichkeit mit dem ähnlichsten der ersten %1 Kandidaten</translation></message>
<message><source>Average likeness to the top %1 choices</source><translation>Mittlere Ähnlichkeit mit den ersten %1 Kandidaten</translation></message>
<message><source>Average likeness to the first three of the top %1 choices</source><translation>Mittlere Ähnlichkeit mit den besten drei der ersten %1 Kandidaten</translation></message>
<message><source>How much likeness to this token varies among the top %1 choices</source><translation>Wie stark die Ähnlichkeit mit diesem Token unter den ersten %1 Kandidaten schwankt</translation></message>
<message><source>Place of the first near-synonym among the top %1 choices; 0 if none</source><translation>Rang des ersten Quasi-Synonyms unter den ersten %1 Kandidaten; 0, wenn es keines gibt</translation></message>
<message><source>Average probability of the %1 tokens on each side</source><translation>Mittlere Wahrscheinlichkeit der je %1 Token auf beiden Seiten</translation></message>
<message><source>Spread in probability of the %1 tokens on each side</source><translation>Streuung der Wahrscheinlichkeit der je %1 Token auf beiden Seiten</translation></message>
<message><source>How much likelier this token was than the %1 on each side</source><translation>Wie viel wahrscheinlicher dieses Token war als die je %1 auf beiden Seiten</translation></message>
<message><source>How much this token stands out from the %1 on each side, given their spread</source><translation>Wie stark sich dieses Token von den je %1 auf beiden Seiten abhebt, gemessen an deren Streuung</translation></message>
<message><source>Times that this token occurs in the training summaries</source><translation>Wie oft dieses Token in den Trainingszusammenfassungen vorkommt</translation></message>
<message><source>This token's share of all training tokens</source><translation>Anteil dieses Tokens an allen Trainingstoken</translation></message>
<message><source>Logarithm of this token's count in the training summaries</source><translation>Logarithmus der Häufigkeit dieses Tokens in den Trainingszusammenfassungen</translation></message>
<message><source>Higher when few training summaries have this token</source><translation>Höher, wenn wenige Trainingszusammenfassungen dieses Token enthalten</translation></message>
<message><source>1 for a token unseen in training, near 0 for a common one</source><translation>1 für ein im Training nie gesehenes Token, nahe 0 für ein häufiges</translation></message>
<message><source>Probability of this token with no text before it</source><translation>Wahrscheinlichkeit dieses Tokens ohne vorangehenden Text</translation></message>
<message><source>The model's indecision with no text to go on</source><translation>Unsicherheit des Modells ganz ohne Text</translation></message>
<message><source>How much likelier the source made this token, as a logarithm</source><translation>Wie viel wahrscheinlicher die Quelle dieses Token machte, als Logarithmus</translation></message>
<message><source>How much likelier all the text before made this token, as a logarithm</source><translation>Wie viel wahrscheinlicher der gesamte vorangehende Text dieses Token machte, als Logarithmus</translation></message>
<message><source>The source's support for this token, relative to the remaining surprise</source><translation>Stützung dieses Tokens durch die Quelle, relativ zur verbleibenden Überraschung</translation></message>
<message><source>The source's support, compared with training terms of the same kind</source><translation>Stützung durch die Quelle, verglichen mit Trainingsbegriffen derselben Art</translation></message>
<message><source>Indecision that the source removed</source><translation>Unsicherheit, die die Quelle beseitigte</translation></message>
<message><source>Indecision that the summary so far removed</source><translation>Unsicherheit, die die bisherige Zusammenfassung beseitigte</translation></message>
<message><source>Indecision that the source and the summary so far removed</source><translation>Unsicherheit, die die Quelle und die bisherige Zusammenfassung beseitigten</translation></message>
<message><source>The source's share of all the indecision removed</source><translation>Anteil der Quelle an der insgesamt beseitigten Unsicherheit</translation></message>
<message><source>Indecision that the source removed, as a share of that with no text</source><translation>Von der Quelle beseitigte Unsicherheit, als Anteil der Unsicherheit ohne Text</translation></message>
<message><source>How many times likelier this token is here than with no text before it</source><translation>Wievielmal wahrscheinlicher dieses Token hier ist als ohne vorangehenden Text</translation></message>
<message><source>Probability that this token gained over having no text before it</source><translation>Zugewinn dieses Tokens an Wahrscheinlichkeit gegenüber dem Fall ohne vorangehenden Text</translation></message>
<message><source>Relative gain in probability from the source</source><translation>Relativer Zugewinn an Wahrscheinlichkeit durch die Quelle</translation></message>
<message><source>What favours this token most: 0 no text, 1 the summary alone, 2 the source</source><translation>Was dieses Token am meisten begünstigt: 0 kein Text, 1 die Zusammenfassung allein, 2 die Quelle</translation></message>
<message><source>Relative gain in probability over having no text before it</source><translation>Relativer Zugewinn an Wahrscheinlichkeit gegenüber dem Fall ohne vorangehenden Text</translation></message>
<message><source>Size of the model's internal state at layer %1</source><translation>Betrag des inneren Zustands des Modells in Schicht %1</translation></message>
<message><source>Average of the model's internal state at layer %1</source><translation>Mittelwert des inneren Zustands des Modells in Schicht %1</translation></message>
<message><source>Spread of the model's internal state at layer %1</source><translation>Streuung des inneren Zustands des Modells in Schicht %1</translation></message>
<message><source>How far the internal state moved from layer %1 to %2</source><translation>Wie weit sich der innere Zustand von Schicht %1 zu %2 bewegte</translation></message>
<message><source>How well the internal state kept its direction from layer %1 to %2</source><translation>Wie gut der innere Zustand von Schicht %1 zu %2 seine Richtung behielt</translation></message>
<message><source>How scattered the attention of head %2 in block %1 was</source><translation>Wie verstreut die Attention von Kopf %2 in Block %1 war</translation></message>
<message><source>Share of attention that head %2 in block %1 gave the source</source><translation>Anteil der Attention, den Kopf %2 in Block %1 auf die Quelle richtete</translation></message>
<message><source>Most attention that head %2 in block %1 gave any one token</source><translation>Höchste Attention, die Kopf %2 in Block %1 auf ein einzelnes Token richtete</translation></message>
<message><source>How much the attention of head %3 shifted from block %1 to %2</source><translation>Wie stark sich die Attention von Kopf %3 von Block %1 zu %2 verlagerte</translation></message>
<message><source>How scattered attention was, traced through to block %1</source><translation>Wie verstreut die Attention war, verfolgt bis Block %1</translation></message>
<message><source>Share of attention that reaches the source, traced through to block %1</source><translation>Anteil der Attention, der die Quelle erreicht, verfolgt bis Block %1</translation></message>
<message><source>Most attention that reaches any one token, traced through to block %1</source><translation>Höchste Attention, die ein einzelnes Token erreicht, verfolgt bis Block %1</translation></message>
<message><source>Share of medical terms among the %1 tokens on each side</source><translation>Anteil medizinischer Begriffe an den je %1 Token auf beiden Seiten</translation></message>
<message><source>Whether this token is part of a medical term</source><translation>Ob dieses Token Teil eines medizinischen Begriffs ist</translation></message>
<message><source>The kind of medical term, as a code; 0 if none</source><translation>Art des medizinischen Begriffs, als Code; 0, wenn es keiner ist</translation></message>
<message><source>How sure the tagger is that this is a medical term</source><translation>Wie sicher der Tagger ist, dass dies ein medizinischer Begriff ist</translation></message>
<message><source>Whether this names a drug or chemical</source><translation>Ob dies ein Medikament oder eine Chemikalie bezeichnet</translation></message>
<message><source>Whether this names a disease or symptom</source><translation>Ob dies eine Krankheit oder ein Symptom bezeichnet</translation></message>
<message><source>Whether this names a gene</source><translation>Ob dies ein Gen bezeichnet</translation></message>
<message><source>Whether this names a cancer</source><translation>Ob dies eine Krebserkrankung bezeichnet</translation></message>
<message><source>Whether this names a part or substance of the body</source><translation>Ob dies einen Körperteil oder eine Körpersubstanz bezeichnet</translation></message>
<message><source>Whether this names a pathological formation</source><translation>Ob dies eine pathologische Struktur bezeichnet</translation></message>
<message><source>Whether this names a drug, chemical or cancer</source><translation>Ob dies ein Medikament, eine Chemikalie oder eine Krebserkrankung bezeichnet</translation></message>
<message><source>Whether this token is part of a word or number</source><translation>Ob dieses Token Teil eines Wortes oder einer Zahl ist</translation></message>
<message><source>Whether the word carries meaning, unlike "the" or "of"</source><translation>Ob das Wort Bedeutung trägt, anders als "the" oder "of"</translation></message>
<message><source>Whether the word is a number, in digits or spelled out</source><translation>Ob das Wort eine Zahl ist, in Ziffern oder ausgeschrieben</translation></message>
<message><source>Whether the word starts with a capital</source><translation>Ob das Wort mit einem Großbuchstaben beginnt</translation></message>
<message><source>Whether the word denies or stops something</source><translation>Ob das Wort etwas verneint oder beendet</translation></message>
<message><source>Whether a word close by denies or stops this one</source><translation>Ob ein Wort in der Nähe dieses verneint oder beendet</translation></message>
<message><source>Whether the lexicon knows the word</source><translation>Ob das Lexikon das Wort kennt</translation></message>
<message><source>Whether the source has this word</source><translation>Ob die Quelle dieses Wort enthält</translation></message>
<message><source>Whether the source has a form of this word</source><translation>Ob die Quelle eine Form dieses Wortes enthält</translation></message>
<message><source>Whether the source has this term, a synonym or something more specific</source><translation>Ob die Quelle diesen Begriff, ein Synonym oder etwas Spezifischeres enthält</translation></message>
<message><source>Whether the source has a part of this word or term</source><translation>Ob die Quelle einen Teil dieses Wortes oder Begriffs enthält</translation></message>
<message><source>How often the source has this word or a synonym, as a logarithm</source><translation>Wie oft die Quelle dieses Wort oder ein Synonym enthält, als Logarithmus</translation></message>
<message><source>The longest run of words through this one that the source has, up to 4</source><translation>Längste Wortfolge mit diesem Wort, die in der Quelle steht, bis zu 4</translation></message>
<message><source>Whether the source lacks this word and its synonyms</source><translation>Ob dieses Wort und seine Synonyme in der Quelle fehlen</translation></message>
<message><source>Whether the source lacks this number</source><translation>Ob diese Zahl in der Quelle fehlt</translation></message>
<message><source>Whether the source lacks this term of the lexicon</source><translation>Ob dieser Begriff des Lexikons in der Quelle fehlt</translation></message>
<message><source>Whether the source has only something less specific</source><translation>Ob die Quelle nur etwas weniger Spezifisches enthält</translation></message>
<message><source>Whether the source has only another of its kind, such as left for right</source><translation>Ob die Quelle nur etwas anderes derselben Art enthält, etwa links statt rechts</translation></message>
<message><source>How well some place in the source matches the words around this one</source><translation>Wie gut eine Stelle der Quelle zu den Wörtern um dieses Wort passt</translation></message>
<message><source>How well the source has this word among the same neighbours</source><translation>Wie gut sich dieses Wort in der Quelle zwischen denselben Nachbarn findet</translation></message>
<message><source>How well the source has another of its kind among those neighbours</source><translation>Wie gut sich ein anderes derselben Art in der Quelle zwischen diesen Nachbarn findet</translation></message>
<message><source>How much better another of its kind fits that place than this word</source><translation>Wie viel besser ein anderes derselben Art an diese Stelle passt als dieses Wort</translation></message>
<message><source>Whether only one of source and summary denies or stops this</source><translation>Ob dies nur in der Quelle oder nur in der Zusammenfassung verneint oder beendet wird</translation></message>
<message><source>Share of the 3 words on each side that the source lacks</source><translation>Anteil der je 3 Wörter auf beiden Seiten, die in der Quelle fehlen</translation></message>
<message><source>Share of the sentence's words that the source lacks</source><translation>Anteil der Wörter des Satzes, die in der Quelle fehlen</translation></message>
<message><source>Share of the summary's words that the source lacks</source><translation>Anteil der Wörter der Zusammenfassung, die in der Quelle fehlen</translation></message>
</context></TS>
