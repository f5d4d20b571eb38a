### All that Wordnook says, in German. It is model-labelled, and en.ftl has the notes for translators.

language-code = de
language-name = Deutsch
decimal-sign = ,

## Lists of words. $others has commas between.

list-and = { $others } und { $last }
list-or = { $others } oder { $last }

## Text that is no word, guess or number

error-blank-guess = ein Versuch darf nicht leer sein
error-language-code = nimm ein Sprachkürzel aus zwei oder drei Buchstaben, etwa es, fr oder de
error-limit = wähle eine ganze Zahl von 1 bis { $most }
error-boards = wähle { $least } bis { $most } Bretter
error-review-of-several = review nimmt nur ein gespeichertes Spiel; für ein anderswo gespieltes gib --secret WORT und dann die Versuche an
error-hint-length = der Hinweis hat { $hint } { $hint ->
        [one] Stelle
       *[other] Stellen
    }, der Versuch aber { $guess }; gib für jeden Buchstaben ein Zeichen an
error-hint-sign = an Stelle { $place } des Hinweises steht „{ $sign }“; schreib dort den Buchstaben des Versuchs groß, wenn er stimmt, klein, wenn er woanders steht, und sonst _; oder schreib den ganzen Hinweis mit g, y und b
error-not-a-letter = „{ $sign }“ ist kein Buchstabe; nimm 1 bis { $most } Buchstaben eines beliebigen Alphabets
error-word-length = das Wort hat { $length } Buchstaben; nimm 1 bis { $most } Buchstaben eines beliebigen Alphabets

## How a list was read

quoted = „{ $name }“
list-read = { $words } { $words ->
        [one] Wort
       *[other] Wörter
    } und { $clues } { $clues ->
        [one] Tipp
       *[other] Tipps
    } gelesen.
list-encoding = Kodierung: { $encoding }.
list-warning = Achtung: { $doubt }
list-sections = Abschnitte: { $sections }.
list-section = „{ $name }“ ({ $count })
list-no-language = Ohne Sprache zählt jeder Buchstabe mit Akzent als eigener Buchstabe, und ein Wort mit Artikel als Wortgruppe. { $advice }
list-use-lang-option = Gib eine Sprache an, etwa mit --lang es.
list-choose-language = Oben kannst du eine Sprache wählen.
list-phrases = { $count ->
    [one] Worträtsel überspringt { $count } Wortgruppe in Zeile { $line }, die nur bei Ballonraten geht.
   *[other] Worträtsel überspringt { $count } Wortgruppen, die nur bei Ballonraten gehen, die erste in Zeile { $line }.
}
list-skipped-line = Zeile { $line }, „{ $entry }“, übersprungen: { $reason }.
list-skipped-more = Außerdem übersprungen: { $count }.
list-skipped = { $count ->
    [one] { $count } Eintrag der Liste übersprungen. Siehe: wordnook words { $file }
   *[other] { $count } Einträge der Liste übersprungen. Siehe: wordnook words { $file }
}
list-skipped-phrases = { $count } { $count ->
        [one] Eintrag
       *[other] Einträge
    } der Liste übersprungen ({ $phrases } { $phrases ->
        [one] Wortgruppe, die nur bei Ballonraten geht
       *[other] Wortgruppen, die nur bei Ballonraten gehen
    }). Siehe: wordnook words { $file }
dictionary-base-forms = Dieses Wörterbuch enthält nur Grundformen. Mehrzahl und andere gebeugte Formen werden abgelehnt.
dictionary-skipped = { $count } { $count ->
        [one] Eintrag
       *[other] Einträge
    } des Wörterbuchs übersprungen. Siehe: wordnook words { $file }

layout-words = { $count ->
    [one] Die Wörter stehen in Spalte { $columns }.
   *[other] Die Wörter stehen in den Spalten { $columns }.
}
layout-clues = { $count ->
    [one] Die Tipps stehen in Spalte { $columns }.
   *[other] Die Tipps stehen in den Spalten { $columns }.
}
layout-named = { $number } („{ $header }“)
layout-header = Zeile { $line } ist die Kopfzeile. Darüber wurde kein Wort gelesen.
layout-from = Ab „{ $name }“: { $layout }

note-base-forms = Das ist ein Hunspell-Wörterbuch. Es enthält nur Grundformen, also weder Mehrzahl noch andere gebeugte Formen.
note-possessives = Genitive mit Apostroph, wie sie in Wörterbüchern stehen, wurden ausgelassen. Um sie zu spielen, gib einem davon einen Tipp.
note-joined-clues = Steht ein Wort noch einmal mit anderem Tipp da, wird es nur einmal gespielt, mit beiden Tipps. Das erste steht in Zeile { $line }.

doubt-encoding = Die Kodierung { $encoding } ist nur vermutet oder passt nicht zur ganzen Datei. Einzelne Buchstaben können falsch sein.
doubt-header = Zeile { $line } wurde als Kopfzeile gelesen. Ist sie ein Eintrag, setz eine Kopfzeile wie Wort,Tipp darüber.
doubt-heading = Zeile { $line }, „{ $title }“, wurde wie alle ähnlichen Zeilen als Überschrift gelesen. Ist es ein Wort, schreib es wie die anderen.
doubt-all-columns = Alle Spalten wurden als Wörter gelesen, doch vielleicht sind auch Tipps darunter.
doubt-which-column = Keine Kopfzeile sagt, wo die Wörter stehen. Daher wurde Spalte { $column } genommen.
doubt-long-phrase = Zeile { $line } wurde als lange Wortgruppe ohne Tipp gelesen. Sind es einzelne Wörter, trenne sie mit Kommas; ist es eine Anmerkung, setz # davor.
doubt-unlike-lines = Zeilen, die anders aussehen als die meisten, wurden ausgelassen, etwa Zeile { $line }.
doubt-left-out = Was nicht zu den übrigen Tabellen der Datei passt, wurde ausgelassen: { $names }.
doubt-with-option = { $doubt } Mit { $option } wählst du selbst.

skip-other-encoding = ein Zeichen ist anders kodiert als der Rest
skip-not-a-letter = „{ $sign }“ ist kein Buchstabe
skip-no-letters = der Eintrag hat keine Buchstaben
skip-too-long = der Eintrag hat { $length } Buchstaben, erlaubt sind { $most }
skip-far-too-long = der Eintrag hat weit mehr als die erlaubten { $most } Buchstaben
skip-empty-column = die Wortspalte ist leer
skip-remark = das sieht nach einer Anmerkung aus
skip-too-many-clues = das Wort steht schon weiter oben, und sein Tipp lässt keinen Platz für einen weiteren

## A file that cannot be used

list-error-empty = darin stehen keine Wörter; schreib ein Wort pro Zeile
list-error-unplayable = nichts darin ist spielbar (Zeile { $line }: { $reason }); schreib ein Wort pro Zeile
list-error-other-kind = das ist { $kind } und keine Wortliste; speichere die Wörter als reinen Text, .csv, .xlsx oder .ods
list-error-damaged = die Arbeitsmappe ist beschädigt ({ $cause }); öffne sie und speichere sie neu, oder speichere die Wörter als reinen Text, .csv, .xlsx oder .ods
list-error-binary = das ist eine Binärdatei und keine Wortliste; falls es Text in UTF-16 ist, gib diese Kodierung an
list-error-json = das ist kein gültiges JSON ({ $cause }); korrigiere die Stelle oder schreib ein Wort pro Zeile
list-error-column = es gibt keine Spalten „{ $chosen }“, nur { $columns }
list-error-section = es gibt keinen Abschnitt „{ $chosen }“, nur { $sections }
list-error-whole = es gibt weder den Abschnitt „{ $chosen }“ noch andere; lass die Auswahl weg
list-error-parts-disagree = ihre Teile passen nicht zusammen
list-error-too-large = der Inhalt ist entpackt größer als die erlaubten { $mebibytes } MiB; nimm eine kleinere Datei
error-no-export = das ist { $kind }; nimm eine Datei, die „wordnook export“ oder die Webseite erstellt hat
error-file = „{ $file }“ lässt sich nicht verwenden: { $cause }
error-no-such-file = diese Datei gibt es nicht; prüfe Namen und Ordner
error-file-forbidden = du darfst die Datei nicht lesen; prüfe die Zugriffsrechte
error-file-is-folder = das ist ein Ordner; gib eine Datei darin an
error-file-unreadable = { $cause }; prüfe die Datei

file-picture = ein Bild
file-picture-or-video = ein Bild oder ein Video
file-pdf = ein PDF-Dokument
file-rich-text = ein RTF-Dokument
file-old-office = eine alte oder passwortgeschützte Word- oder Excel-Datei
file-archive = ein komprimiertes Archiv
file-web-page = eine Webseite
file-xml = ein XML-Dokument
file-utf32 = Text in UTF-32
file-binary = eine Binärdatei
file-word-document = ein Word- oder Writer-Dokument
file-other-zip = ein ZIP-Archiv oder ein Dokument eines anderen Programms
file-any-zip = ein ZIP-Archiv oder ein Dokument
file-other-text = Text mit über einer Million ungültiger Einträge

## What stops the program

error-output = die Standardausgabe lässt sich nicht beschreiben: { $cause }
error-input = die Standardeingabe lässt sich nicht lesen: { $cause }
error-terminal = das Terminal lässt sich nicht verwenden: { $cause }
error-randomness = das System hat keine Zufallszahl geliefert: { $cause }
error-secret-option = --secret kann nicht „{ $secret }“ sein: { $cause }
error-resume-unsaved = resume braucht den Verlauf, der mit --no-save nicht gelesen wird; lass die Option weg
error-no-real-words = --real-words braucht eingebaute Wörter, und für „{ $language }“ gibt es keine; lass die Option weg oder wähle für --lang { $languages }
error-count-without-list = --count braucht eine Liste, doch dieser Code enthält nur ein Spiel; lass die Option weg
error-name-for-daily = beim Tagesrätsel gibt es kein Ergebnis zum Abgeben; lass --name weg und teile die Kästchen
error-needs-ordinary-game = --{ $option } gilt für Worträtsel und Ballonraten, doch dieser Code ist für „{ $game }“; lass die Option weg
error-no-result = darin steht kein Ergebniscode; füge jedes Ergebnis ganz ein, samt der letzten Zeile
error-no-result-in-kind = das ist { $kind }, und darin wurde kein Ergebniscode gefunden; speichere die Ergebnisse als reinen Text, .csv, .xlsx oder .ods
error-no-whole-result = es wurde kein vollständiger Ergebniscode gefunden; lass dir die Ergebnisse noch einmal schicken
error-no-file-or-code = diese Datei gibt es nicht, und { $cause }
error-rule-of-other-game = --{ $option } ist eine Regel für „{ $other }“, nicht für „{ $game }“; lass sie weg

## A game that cannot start

apology = Tut mir leid, { $cause }.
error-with-remedy = { $cause }; { $remedy }
error-built-in-lacks-length = kein eingebautes Lösungswort hat die Länge { $length }
error-topic-lacks-length = kein Wort zum Thema „{ $topic }“ hat die Länge { $length }
error-easy-topic-lacks-length = kein leichtes Wort zum Thema „{ $topic }“ hat die Länge { $length }
error-list-lacks-length = kein Wort der Liste hat die Länge { $length }
choose-length-between = wähle für --length { $shortest } bis { $longest }
choose-length-among = wähle für --length { $lengths }
error-length-mismatch = --secret hat die Länge { $length }, nicht { $wanted }; nimm --length { $length } oder lass die Länge weg
error-secret-count = { $wanted } Bretter brauchen { $wanted } durch Kommas getrennte Lösungswörter, nicht { $given }
error-unequal-secrets = „{ $one }“ und „{ $other }“ sind verschieden lang; die Lösungswörter aller Bretter müssen gleich lang sein
error-repeated-secret = „{ $secret }“ ist das Lösungswort von zwei Brettern; gib jedem ein eigenes
error-too-few-words = { $boards } Bretter brauchen ebenso viele gleich lange Wörter, doch es gibt nur { $count }; wähle weniger Bretter oder andere Wörter
error-too-few-guesses = jedes Brett braucht einen eigenen Versuch, für { $boards } Bretter ist ein Limit von { $limit } also zu klein; erlaube mehr Versuche oder wähle weniger Bretter
error-nothing-to-dodge-among = ein Wort kann nur ausweichen, wenn es eine Wortliste gibt; gib eine an oder wähle ein anderes Spiel
error-nothing-to-deal = es steht kein Wort zur Auswahl; wähle andere Wörter
error-only-phrases = Leerzeichen, Bindestrich und Apostroph sind keine Buchstaben, und Worträtsel braucht einzelne Wörter; spiel Wortgruppen bei Ballonraten, gib die Sprache an, um von „el perro“ nur das Nomen zu spielen, oder schreib jedes Wort in eine eigene Zeile
error-day-to-come = für { $day } gibt es noch kein Tagesrätsel; wähle ein Datum von { $first } bis heute ({ $today }) oder eine Nummer von { $least } bis { $most }
error-day-before-first = für { $day } gibt es kein Tagesrätsel; wähle ein Datum von { $first } bis heute ({ $today }) oder eine Nummer von { $least } bis { $most }
error-clock-before-first = die Uhr steht auf { $today }, doch das erste Tagesrätsel ist vom { $first }; prüfe das Datum
error-daily-to-come = dieses Tagesrätsel hat hier noch nicht begonnen; es startet um Mitternacht deiner Zeit
error-day = schreib ein gültiges Datum wie 2026-01-31, die Nummer eines Rätsels oder yesterday
error-no-such-game = es gibt kein Spiel mit der ID oder dem Datum „{ $name }“; „wordnook games“ listet alle auf
error-several-games = mehrere Spiel-IDs beginnen mit „{ $name }“; „wordnook games“ zeigt mehr Stellen
error-unfinished = dieses Spiel läuft noch und hat daher weder Analyse noch Ergebnis; spiel es erst zu Ende
error-no-such-list = diese Liste ist hier nicht mehr gespeichert; öffne ihren Link oder ihre Datei noch einmal
error-nothing-to-resume = es gibt kein offenes Spiel zum Fortsetzen; starte ein neues
error-nothing-to-review = es gibt kein beendetes Spiel zum Analysieren; spiel erst eines

topic = { $topic ->
    [animals] Tiere
    [body] Körper
    [clothes] Kleidung
    [food] Essen
    [home] Zuhause
    [jobs] Berufe
    [music] Musik
    [nature] Natur
    [school] Schule
    [science] Wissenschaft
    [sports] Sport
    [travel] Reisen
   *[other] { $topic }
}

## Notices, and a history that is not in order

notice-no-dictionary = Zu diesem Wort gibt es kein Wörterbuch, daher gilt jede Buchstabenfolge.
notice-not-strict = Nur ein strenges Rätsel prüft die Versuche, daher lehnt --{ $option } hier keinen ab. Gib dafür auch --strict an.
notice-no-pack = Für „{ $language }“ gibt es keine eingebauten Wörter, daher kommen englische. --lang hat Wörter für { $languages }.
notice-one-length = Das Wort kann nur auf gleich lange ausweichen. Daher werden nur Wörter mit { $length } Buchstaben gespielt.
notice-keeps-rules = Dieses Rätsel wurde mit anderen Regeln begonnen und behält sie.
notice-daily-unread = Falls du dieses Rätsel schon gespielt hast: Das Spiel ist gerade nicht lesbar, daher geht es von vorn los.
notice-run-unread = Falls du diese Liste schon begonnen hast: Die Runde ist gerade nicht lesbar. Öffne die Liste später noch einmal, um weiterzumachen.
notice-not-saved = Dieses Spiel wird nicht gespeichert: { $cause }.
notice-list-not-kept = Diese Liste wird nicht im Menü gespeichert: { $cause }.
notice-waiting = Deine Spiele werden zwischengespeichert und so bald wie möglich nachgetragen: { $cause }.
store-no-home = es gibt keinen Benutzerordner für den Verlauf; setze WORDNOOK_HOME
store-damaged = der Verlauf ({ $file }) ist beschädigt oder stammt nicht von Wordnook; sichere die Spiele mit „wordnook export > games.jsonl“, falls noch nicht geschehen; verschiebe dann den Verlauf und importiere sie
store-read-only = der Verlauf ({ $file }) ist schreibgeschützt; prüfe die Zugriffsrechte oder setze WORDNOOK_HOME auf einen anderen Ordner
store-disk-full = der Verlauf ({ $file }) hat keinen Platz mehr, weil der Datenträger voll ist
store-disk-failing = der Verlauf ({ $file }) lässt sich nicht lesen oder schreiben; vielleicht ist der Datenträger voll oder defekt
store-locked = der Verlauf ({ $file }) ist von einem anderen Programm gesperrt
store-cannot-open = der Verlauf ({ $file }) lässt sich nicht öffnen; prüfe Ordner und Zugriffsrechte
store-newer = der Verlauf ({ $file }) stammt aus einer neueren Version; aktualisiere Wordnook
store-no-folder = der Verlauf ({ $file }) hat keinen nutzbaren Ordner ({ $cause })
store-other = der Verlauf ({ $file }) lässt sich nicht verwenden ({ $cause })
store-browser-full = der Speicher des Browsers ist voll
store-browser-blocks = der Browser lässt diese Seite nichts speichern

## Codes

code-not-one = das ist kein Wordnook-Code; ein Code beginnt mit { $start }, also kopiere den ganzen Code oder Link
code-altered = der Code ist abgeschnitten oder hat einen Tippfehler; kopiere ihn noch einmal ganz
code-unplayable = der Code enthält kein gültiges Spiel; lass dir einen neuen geben
code-newer = der Code stammt aus einer neueren Version; aktualisiere Wordnook, um ihn zu spielen
code-unknown-flag = der Code enthält die Regel „{ $flag }“, die diese Version nicht kennt; aktualisiere Wordnook oder lass dir einen neuen Code geben
code-other-pack = der Code braucht die eingebauten Wörter für „{ $language }“, die hier fehlen; spiel ihn auf der Webseite oder mit einer Version, die sie hat
code-too-long = der Code ist länger als die erlaubten { $kibibytes } KiB; teile weniger Wörter oder kürzere Tipps
code-too-many-words = eine geteilte Liste darf höchstens { $most } Wörter haben, diese hat { $count }; nimm eine kürzere
code-is-result = das ist ein Ergebnis und kein Spiel; lies es mit „wordnook results“ oder auf der Webseite unter „Ergebnisse der Klasse“
code-lacks-dictionary = Ein Code kann kein Wörterbuch enthalten, daher gilt in seinem Spiel jede Buchstabenfolge.

## A game that was played elsewhere

solve-unreadable = „{ $argument }“ lässt sich nicht lesen: { $cause }
solve-board-length = das Brett hat die Länge { $length }, --length sagt aber { $wanted }
solve-bad-tried = trenne Buchstaben oder Wörter mit Kommas, etwa q,basebomb
solve-blank-board = schreib das Brett in der Form B***B***
solve-board-sign = „{ $sign }“ ist weder ein Buchstabe noch ein * für einen verdeckten
solve-nothing-hidden = kein Buchstabe ist verdeckt; schreib ein * für jeden, der noch fehlt
solve-board-too-long = ein Wort hat höchstens { $most } Buchstaben
solve-move-length = das Lösungswort hat die Länge { $length }, und jeder Versuch muss ebenso lang sein
solve-needs-board = für Ballonraten gibst du den Spielstand mit --board an
solve-unwanted-hint = gib bei --no-hints nur die falschen Versuche an
solve-missing-hint = schreib den Versuch, = und den Hinweis, etwa crane=_r__e
solve-not-allowed = nach diesen Hinweisen erlauben die Regeln das nicht; nimm einen anderen Versuch
solve-refused = diese Regeln lassen „{ $guess }“ nicht zu: { $refusal }
solve-after-the-win = das Spiel war schon vorher gewonnen; lass den Versuch weg
solve-after-the-end = da war kein Versuch mehr übrig; lass ihn weg oder erhöhe --guesses
solve-not-alone = gib die Versuche ohne Hinweise an, getrennt durch Leerzeichen
solve-not-letters = ein Versuch besteht nur aus Buchstaben
solve-guess-length = das Lösungswort hat die Länge { $length }, und der Versuch muss ebenso lang sein
solve-tried-already = das wurde schon probiert; nimm einen anderen Versuch
solve-contradiction = { $count ->
    [1] der Hinweis { $hints } widerspricht sich selbst
   *[other] die Hinweise { $hints } widersprechen einander
}
solve-add-strict = das ist möglich, wenn mehrfache Buchstaben wie bei Wordle gezählt werden; ergänze also --strict
solve-leave-out-strict = das ist möglich, wenn ein mehrfacher Buchstabe jedes Mal markiert wird; lass also --strict weg
solve-typing-error = such nach einem Tippfehler

## Both games. Scripts rely on the sentences that docs/dialogue.md fixes.

guesses-left = { $count ->
    [one] Noch { $count } Versuch.
   *[other] Noch { $count } Versuche.
}
out-of-guesses = { $count ->
    [1] Keine Versuche mehr: Das Lösungswort war { $secrets }.
   *[other] Keine Versuche mehr: Die Lösungswörter waren { $secrets }.
}
gave-up = { $count ->
    [1] Das Lösungswort war { $secrets }.
   *[other] Die Lösungswörter waren { $secrets }.
}
on-board = Brett { $number }: { $said }
definition = { $word }: { $meaning }
clue = Tipp: { $clue }
clue-of-board = Tipp für Brett { $number }: { $clue }
no-clue = Zu diesem Wort gibt es leider keinen Tipp.
clue-is-word = er wäre das Wort selbst
progress = Das ist Wort { $number } von { $total }.
earlier-guess = Du hast { $guess } geraten.
overtaken = Dieses Spiel ging in einem anderen Fenster weiter, daher zählt deine Eingabe nicht. So steht es jetzt.
no-coach = Der Coach ist in diesem Spiel leider aus.
coach-thinking = Der Coach überlegt …
help-letters-apart = Eigene Buchstaben sind: { $letters }.
help-letters-alike = Akzente und andere Zeichen darfst du weglassen: { $letters }.
help-commands =
    Diese Befehle kosten keinen Versuch:
      /letters  sagen, was schon bekannt ist
      /clue     einen Tipp zeigen
      /hint     den Coach fragen: erst nach der Zahl der Wörter, dann um Rat
      /giveup   aufgeben und das Wort sehen
      /quit     gehen, ohne das Wort zu sehen
      /help     diese Hilfe zeigen

wrong-length = Dein Wort muss genauso viele Buchstaben haben wie das Lösungswort.
refused-non-letter = Dein Wort darf nur Buchstaben enthalten.
refused-unknown = { $guess } steht leider nicht im Wörterbuch.
refused-long-line = Diese Zeile ist zu lang: Erlaubt sind { $kibibytes } KiB.
refused-moved = An Stelle { $place } muss ein { $letter } stehen.
refused-wrong-place = An Stelle { $place } darf kein { $letter } stehen.
refused-too-few = { $count ->
    [1] Dein Wort muss ein { $letter } enthalten.
   *[other] Dein Wort muss { $copies } enthalten.
}
refused-too-many = { $count ->
    [0] Dein Wort darf kein { $letter } enthalten.
   *[other] Dein Wort darf nur { $copies } enthalten.
}

copies = { $count ->
    [1] ein { $letter }
    [2] zwei { $letter }
    [3] drei { $letter }
    [4] vier { $letter }
    [5] fünf { $letter }
    [6] sechs { $letter }
    [7] sieben { $letter }
    [8] acht { $letter }
    [9] neun { $letter }
   *[other] { $count } { $letter }
}
only-copies = nur { $copies }

## What is known. These clauses make one sentence, which starts with one of the first two.

known-no-hints = Dieses Spiel gibt keine Hinweise
known-length = { $length ->
    [one] Das Wort hat einen Buchstaben
   *[other] Das Wort hat { $length } Buchstaben
}
known-placed = an Stelle { $place } steht { $letter }
known-elsewhere = { $count ->
    [1] { $letter } kommt vor, aber nicht an Stelle { $places }
   *[other] { $copies } kommen vor, aber nicht an Stelle { $places }
}
known-another = { $count ->
    [1] noch ein { $letter } kommt vor, aber nicht an Stelle { $places }
   *[other] noch { $copies } kommen vor, aber nicht an Stelle { $places }
}
known-counted = es enthält { $copies }
known-absent = es enthält kein { $letters }
known-wrong-words = das Wort ist nicht { $words }
known-parts = es besteht aus Teilen mit { $lengths } Buchstaben

## Word Puzzle

puzzle-name = Worträtsel
puzzle-summary = Rate ganze Wörter. Jeder Hinweis zeigt, welche Buchstaben stimmen.
puzzle-welcome = Willkommen beim Worträtsel!
puzzle-prompt = Was rätst du?{ " " }
puzzle-hint = Dein Hinweis: { $hint }
puzzle-not-correct = Das war nicht richtig.
puzzle-solved =
    Glückwunsch! Du hast es erraten!
    { $count ->
        [one] Du hast { $count } Versuch gebraucht.
       *[other] Du hast { $count } Versuche gebraucht.
    }
puzzle-invitation = Gib ein Wort mit { $length } Buchstaben ein und drück Enter.
puzzle-note = Das Wort enthält nur { $copies }.
puzzle-help = Rate ganze Wörter, bis du das Lösungswort findest.
puzzle-help-no-hints = Dieses Spiel gibt keine Hinweise.
puzzle-help-hints = Im Hinweis steht ein großer oder [eingeklammerter] Buchstabe richtig, ein kleiner gehört woandershin, und _ heißt: nicht im Wort.
puzzle-help-tiles = Nach jedem Versuch zeigt die Farbe eines Feldes, wie gut sein Buchstabe passt.
puzzle-help-counted = Ein mehrfacher Buchstabe wird nur so oft markiert, wie er im Wort vorkommt.
puzzle-help-every-copy = Ein mehrfacher Buchstabe wird jedes Mal markiert, auch wenn er im Wort nur einmal vorkommt.
puzzle-help-relaxed = Jeder Versuch zählt, auch mit falscher Länge.
puzzle-help-strict = Ein abgelehnter Versuch zählt nicht.
puzzle-help-hard = Schwer: Lass richtige Buchstaben stehen und verwende alle gefundenen.
puzzle-help-ultra = Ultra: Jeder Versuch muss zu allen bisherigen Hinweisen passen.

row-wrong-length = falsche Länge
row-not-correct = nicht richtig
spoken-wrong-length = { $guess }: falsche Länge.
spoken-not-correct = { $guess }: nicht richtig.
spoken-correct = { $guess }: richtig.
spoken-nothing = { $guess }: kein Buchstabe ist im Wort.
spoken-place = { $letter } an Stelle { $place }
spoken-right = { $guess }: { $placed }.
spoken-elsewhere = { $guess }: { $letters } woanders.
spoken-right-and-elsewhere = { $guess }: { $placed }; { $letters } woanders.

## Word Guess

word-guess-name = Ballonraten
word-guess-summary = { $turns ->
    [10] Deck ein Wort Buchstabe für Buchstabe auf, in zehn Versuchen.
    [one] Deck ein Wort Buchstabe für Buchstabe auf, in { $turns } Versuch.
   *[other] Deck ein Wort Buchstabe für Buchstabe auf, in { $turns } Versuchen.
}
word-guess-prompt = Rate einen Buchstaben oder das Wort:
word-guess-found =
    Gut geraten!
    { $count ->
        [one] { $letter } kommt einmal im Wort vor.
       *[other] { $letter } kommt { $count }-mal im Wort vor.
    }
word-guess-missing = In diesem Wort ist leider kein { $letter }.
word-guess-repeated = { $letter } hast du schon geraten.
word-guess-not-a-letter = { $guess } ist gar kein Buchstabe!
word-guess-not-a-word = { $guess } ist kein Wort: Nur Buchstaben sind erlaubt.
word-guess-wrong-word = { $guess } ist leider nicht das Lösungswort.
word-guess-correct = Richtig: Das Lösungswort ist { $secret }!
word-guess-invitation = Gib einen Buchstaben oder das Wort ein und drück Enter.
word-guess-help = Das Wort ist verdeckt. Rate einzelne Buchstaben oder gleich das ganze Wort.
word-guess-help-balloons = { $turns ->
    [one] Du hast { $turns } Versuch. Ist er verbraucht, fliegt der Ballon davon.
   *[other] Du hast { $turns } Versuche. Nach und nach fliegen mit ihnen die Ballons davon.
}
word-guess-help-forgiving = Nur ein neuer falscher Buchstabe oder ein neues falsches Wort kostet einen Versuch.
word-guess-help-classic = Jeder Versuch zählt, auch ein richtiger Buchstabe.

## Many Boards

boards-name = Multirätsel
boards-summary = Löse mehrere Rätsel zugleich. Jeder Versuch gilt für alle.
boards-begun = Finde { $count } Wörter mit { $length } Buchstaben in { $limit } { $limit ->
        [one] Versuch
       *[other] Versuchen
    }. Jeder Versuch gilt für alle offenen Bretter.
boards-invitation = Gib ein Wort mit { $length } Buchstaben ein. Es gilt für alle Bretter.
boards-board = Brett { $number }
boards-solved = Brett { $number } ist gelöst: { $secret }.
boards-missed = Brett { $number } war { $secret }.
boards-solved-count = { $solved } von { $count } gelöst
boards-nothing-found = Brett { $number }: noch kein Buchstabe gefunden.
boards-help = Finde { $count } Wörter in { $limit } { $limit ->
        [one] Versuch
       *[other] Versuchen
    }. Jeder Versuch gilt für alle Bretter, die noch offen sind.
boards-help-choosing = Tastatur und Tipp gehören zum gewählten Brett. Tippe ein anderes an oder drück ← oder →.

## Evil Puzzle and Evil Guess

evil-puzzle-name = Fieses Rätsel
evil-guess-name = Fiese Ballons
evil-puzzle-summary = Das Wort weicht dir aus. Treib es mit seinen Hinweisen in die Enge.
evil-guess-summary = Das Wort weicht deinen Buchstaben aus. Fang es, solange du Versuche hast.
evil-help = Das Spiel legt kein Wort fest und lügt nie: Es antwortet immer so, dass die meisten Wörter übrig bleiben. Du gewinnst, wenn nur noch eines übrig ist und du es findest.
evil-dodges = Das Wort weicht aus: Jede Antwort lässt möglichst viele Wörter übrig.
evil-dodges-briefly = Das Wort weicht aus.
evil-words-left = { $count ->
    [one] { $count } Wort ist übrig.
   *[other] { $count } Wörter sind übrig.
}
evil-count = { $count ->
    [one] noch { $count } Wort
   *[other] noch { $count } Wörter
}
evil-no-clue-yet = Einen Tipp gibt es erst, wenn nur noch ein Wort übrig ist.

## Rules: in a heading, in the menu, and what each means there

flag-classic = klassisch
flag-boards = { $count } Bretter
flag-strict = streng
flag-hard = schwer
flag-ultra = ultra
flag-no-hints = ohne Hinweise
flag-forgiving = locker
rules-classic = Klassisch
rules-strict = Streng
rules-hard = Schwer
rules-ultra = Ultra
rules-no-hints = Ohne Hinweise
rules-forgiving = Locker
about-classic-puzzle = Beliebig viele Versuche, und jede Buchstabenfolge gilt.
about-limited-puzzle = { $count ->
    [one] { $count } Versuch, und jede Buchstabenfolge gilt.
   *[other] { $count } Versuche, und jede Buchstabenfolge gilt.
}
about-strict = { $count ->
    [6] Sechs Versuche und nur echte Wörter, wie bei Wordle.
    [one] { $count } Versuch und nur echte Wörter.
   *[other] { $count } Versuche und nur echte Wörter.
}
about-boards = { $count } Wörter in { $limit } { $limit ->
        [one] Versuch
       *[other] Versuchen
    }. Nur echte Wörter gelten.
about-evil-strict = Nur echte Wörter, und mehrfache Buchstaben werden gezählt.
about-hard = Streng, und du musst jeden gefundenen Buchstaben verwenden.
about-ultra = Streng, und jeder Versuch muss zu allen Hinweisen passen.
about-no-hints = Du erfährst nur richtig oder falsch. Hol dir also den Tipp.
about-classic-word-guess = Jeder Versuch zählt, auch ein richtiger Buchstabe.
about-forgiving = Nur ein Fehler kostet einen Versuch.

## Around the board

heading-progress = Wort { $number } von { $total }
heading-daily = Tagesrätsel { $number }
heading-daily-boards = Tagesquartett { $number }
heading-easy = leicht
heading-practice = Übung
heading-retry = neuer Anlauf
heading-no-coach = ohne Coach
heading-spoken = { $heading }.
status-finished = { $count ->
    [one] { $count } Versuch
   *[other] { $count } Versuche
}
status-left = { $count ->
    [one] noch { $count } Versuch
   *[other] noch { $count } Versuche
}
status-unlimited = Versuch { $number }
next-new-word = { $count ->
    [1] neues Wort
   *[other] neue Wörter
}
next-play-again = noch einmal
next-word = nächstes Wort
next-rest = Liste fortsetzen
next-missed-words = verpasste Wörter üben

## After a game

run-finished = Du hast { $found } von { $played } { $played ->
        [one] Wort
       *[other] Wörtern
    } gefunden.
run-left = Du hast { $found } von { $played } { $played ->
        [one] Wort
       *[other] Wörtern
    } gefunden und { $unplayed } von { $total } nicht gespielt.
run-missed = Verpasst: { $words }
run-unseen = Noch nie gespielt: { $count } von { $total }
run-coached = Mit Coach: { $words }
run-retried = Im neuen Anlauf gefunden: { $found } von { $tried }
daily-in-minutes = { $minutes ->
    [one] Das nächste Tagesrätsel kommt in { $minutes } Minute.
   *[other] Das nächste Tagesrätsel kommt in { $minutes } Minuten.
}
daily-in-hours = { $hours ->
    [one] Das nächste Tagesrätsel kommt in { $hours } Stunde.
   *[other] Das nächste Tagesrätsel kommt in { $hours } Stunden.
}
daily-in-hours-and-minutes = Das nächste Tagesrätsel kommt in { $hours } { $hours ->
        [one] Stunde
       *[other] Stunden
    } und { $minutes } { $minutes ->
        [one] Minute
       *[other] Minuten
    }.

## A shared result. $title is one of the first two, with the rules after it.

share-game = Wordnook { $game }
share-daily = Wordnook Tagesrätsel { $number }
share-daily-boards = Wordnook Tagesquartett { $number }
share-with-notes = { $title } ({ $notes })
share-with-clue = mit Tipp
share-with-coach = mit Coach
share-with-clue-and-coach = mit Tipp und Coach
share-won = { $title }: gewonnen mit { $count } { $count ->
        [one] Versuch
       *[other] Versuchen
    }.
share-lost = { $title }: verloren nach { $count } { $count ->
        [one] Versuch
       *[other] Versuchen
    }.
share-wrong-length = Versuch { $number }: falsche Länge.
share-not-correct = Versuch { $number }: nicht richtig.
share-correct = Versuch { $number }: richtig.
share-hint = Versuch { $number }: { $right } an der richtigen Stelle, { $elsewhere } woanders.
share-board-solved = Brett { $number }: gelöst mit Versuch { $guess }.
share-board-open = Brett { $number }: nicht gelöst.
share-boards-solved = Gelöste Bretter: { $solved } von { $count }.
share-word-guess = { $right } richtig und { $wrong } falsch, bei einem Wort mit { $length } Buchstaben.

## Plain mode

ask-play-again = Möchtest du noch einmal spielen? (ja/nein)
ask-play-missed = Möchtest du die verpassten Wörter noch einmal spielen? (ja/nein)
answers-yes = ja j yes y
answers-no = nein n no
already-played = Dieses Tagesrätsel hast du schon gespielt.
tip-help = Mit /help siehst du Regeln und Befehle.
tip-daily = Das ist Tagesrätsel { $number } vom { $date }.
tip-daily-boards = Das ist Tagesquartett { $number } vom { $date }.
tip-clue = Zu diesem Spiel gibt es einen Tipp: Gib /clue ein.
tip-mistyped = Das ist kein Befehl und gilt daher als Versuch. /help zeigt alle Befehle.
tip-review = „wordnook review“ zeigt, was der Coach von deinem letzten Spiel hält.
tip-review-by-id = „wordnook review { $id }“ zeigt, was der Coach von diesem Spiel hält.
ask-which-game =
    Um ein Spiel zu öffnen, gib seine ID, einen Tag dieses Kalenders oder ein Datum ein.
    „mehr“ zeigt ältere Spiele, ein Monat wie { $month } seinen Kalender und „listen“ deine Listen. Enter ohne Eingabe beendet.
answers-more = mehr more
answers-lists = listen lists
ask-number = Gib eine Zahl von 1 bis { $most } ein. Enter ohne Eingabe führt zurück.
ask-name = Unter welchem Namen? Enter ohne Eingabe führt zurück.
ask-delete-list = „{ $title }“ samt Ergebnissen löschen? Die Spiele bleiben in deinem Verlauf. (ja/nein)
tip-hand-in = Zum Abgeben starte „wordnook games --plain“ und gib „listen“ ein.
games-older = Es gibt noch ältere Spiele.
games-no-more = Es gibt keine älteren Spiele.

## The menu

menu-game = Spiel
menu-rules = Regeln
menu-length = Länge
menu-level = Stufe
menu-topic = Thema
menu-limit = Versuche
menu-words = Wörter
menu-interface = Oberfläche
about-words = Die Sprache der Wörter. Jede hat ihr eigenes Tagesrätsel samt Serie.
about-interface = Die Sprache von Menüs, Hilfe und Coach.
length-usual = Standard
about-usual-length = Wörter mit { $length } Buchstaben, wie bei diesen Regeln üblich.
about-mixed-lengths = Bunt gemischte Wörter mit { $shortest } bis { $longest } Buchstaben.
about-length = Nur Wörter mit { $length } Buchstaben. Davon gibt es { $count }.
choice-length = { $length ->
    [one] { $length } Buchstabe
   *[other] { $length } Buchstaben
}
level-normal = Normal
level-easy = Leicht
about-normal = Alle Wörter, alltägliche und seltenere.
about-easy = Nur Wörter, die Zehnjährige kennen.
topic-any = Alle
about-any-topic = Wörter zu allem Möglichen. Oder wähle ein Thema.
about-topic = Nur Wörter zum Thema { $topic }.
limit-usual = Standard
about-no-limit = Unbegrenzt.
about-limit = Höchstens { $count } { $count ->
        [one] Versuch
       *[other] Versuche
    }.

menu-daily = Täglich
menu-daily-boards = Quartett
menu-resume = Fortsetzen
menu-lists = Listen
menu-review = Analyse
menu-stats = Statistik
menu-games = Spiele
menu-calendar = Kalender
about-daily = Jeden Tag ein Wort für alle. „Schwer“ und „Ultra“ gelten auch hier.
about-daily-boards = Jeden Tag vier Wörter für alle, in neun Versuchen.
about-resume = Setz dein letztes offenes Spiel fort.
about-lists = Deine gespielten und erstellten Listen mit ihren Ergebnissen.
about-review = Sieh dir an, was der Coach in deinem letzten Spiel geraten hätte.
about-stats = Deine Bilanz in jeder Spielart.
about-games = Deine Spiele öffnen, fortsetzen, analysieren oder teilen.
about-calendar = So liefen deine Tagesrätsel. Öffne einen Tag oder hol einen nach.
daily-puzzle = Tagesrätsel
daily-boards = Tagesquartett
state-of-games = Alle deine Spiele
state-of-calendar = Alle Tagesrätsel
state-of-stats = Siege und Serien
state-of-daily = Nr. { $number }, { $state }
state-of-game = { $game }, { $state }
state-unplayed = ungespielt
state-won = Sieg im { $count }. Versuch
state-lost = verloren
state-begun = { $count ->
    [one] bisher { $count } Versuch
   *[other] bisher { $count } Versuche
}

## Kept lists

list-untitled = { $count ->
    [one] Liste mit { $count } Wort
   *[other] Liste mit { $count } Wörtern
}
list-size = { $count ->
    [one] { $count } Wort
   *[other] { $count } Wörter
}
state-of-open-run = bei Wort { $number } von { $total }
state-of-finished-run = { $found } von { $total } gefunden
state-without-runs = spielbereit
state-of-practice = Übung, { $state }
run-of =
    Die Runde von { $name }:
    { $summary }
run-line = { $time }, { $state }
run-line-with-name = { $time }, { $name }, { $state }
deed-go-on = Weiter
deed-hand-in = Abgeben
deed-play-missed = Verpasste Wörter üben
deed-play = Spielen
deed-play-again = Neue Runde
deed-play-as-other = Nicht { $name }? Neue Runde
deed-practise = { $count ->
    [one] { $count } Wort üben
   *[other] { $count } Wörter üben
}
deed-hand-out = Verteilen
deed-delete = Löschen
deed-see-run = Runde ansehen: { $run }
title-lists = Deine Listen
lists-none = Noch keine Listen. Jede Liste, die du spielst oder erstellst, wird hier gespeichert.
spoken-list = { $title } ({ $about }), { $state }.

## Handing out

link-long = Dieser Link hat { $length } Zeichen, und manche Apps schneiden nach { $most } ab. Schick ihn als Datei oder teile weniger Wörter oder kürzere Tipps.
share-sections = Die Datei hat { $count } Abschnitte, jeder mit eigenem Code:
share-section = { $name }: { $code }
share-whole = Der Code der ganzen Datei:
hand-out-code =
    Wer mitspielt, führt diesen Befehl aus oder hängt # und den Code an die Adresse der Webseite:
    wordnook play { $code }
hand-out-entries = Die Wörter und ihre Tipps, wie sie im Spiel erscheinen:

## Handing in

hand-in-advice = Dein Ergebnis enthält diesen Namen, deine Versuche und genutzte Hilfen. Nichts wird von selbst verschickt: Kopiere es und schicke es der Person, von der die Liste ist.
result-heading = Wordnook-Ergebnis von { $name }: { $title }
result-finished = { $found } von { $total } { $total ->
        [one] Wort
       *[other] Wörtern
    } gefunden.
result-practice = Das ist eine Übung mit { $count } von { $total } { $total ->
        [one] Wort
       *[other] Wörtern
    } der Liste.
result-left = { $found } von { $played } { $played ->
        [one] Wort
       *[other] Wörtern
    } gefunden, { $unplayed } noch offen.
result-too-long = ein Ergebnis fasst höchstens { $most } Wörter samt Versuchen; übe weniger auf einmal
result-game-missing = ein Spiel dieser Runde ist im Verlauf nicht lesbar, daher wäre das Ergebnis falsch; versuch es später noch einmal oder starte eine neue Runde
result-no-start = bei einem Ergebniscode fehlt der Anfang; lass ihn dir noch einmal ganz schicken
result-no-end = ein Ergebniscode ist abgeschnitten; lass ihn dir noch einmal ganz schicken
result-altered = ein Ergebniscode ist beschädigt; lass ihn dir noch einmal schicken
result-no-game = in einem Ergebniscode passen die Versuche nicht zum Spielausgang; lass dir einen neuen schicken
result-newer = ein Ergebniscode stammt aus einer neueren Version; aktualisiere Wordnook, um ihn zu lesen
result-encoded = ein Teil einer gespeicherten E-Mail ist kodiert und wurde nicht durchsucht; ist es kein Anhang, öffne die E-Mail und kopiere ihren Text

## The class table

class-skipped = In Zeile { $line } ausgelassen: { $reason }.
class-fault-of = { $reason } (der Name lautet „{ $name }“)
class-fault-in = „{ $file }“: { $reason }
class-size = { $count ->
    [one] { $count } Ergebnis
   *[other] { $count } Ergebnisse
}
class-list = Liste
class-player = Name
class-run = Runde
class-score = Gefunden
class-played = Gespielt
class-noted = { $name } ({ $notes })
class-later-run = Runde { $number }
class-same-run = dieselbe Runde wie { $other }
class-found = gefunden
class-missed = verpasst
class-tried = { $verdict } (versucht: { $spellings })
class-legend = { $won } gefunden, { $lost } verpasst, { $begun } begonnen, { $unplayed } ungespielt. Eine Zahl nennt die falsch geratenen Wörter, und { $help } steht für Hilfe vom Coach oder einen eingebauten Tipp.
class-missed-by = { $count } von { $players }
class-spelling = { $count ->
    [1] { $spelling }
   *[other] { $spelling } ({ $count })
}
class-missed-title = Verpasst
class-spellings-title = Falsche Schreibweisen
spoken-missed-word = { $word }, verpasst: { $missed }.
spoken-misspelt-word = { $word }, verpasst: { $missed }. Geschrieben als { $spellings }.
spoken-class-row = { $name } hat { $found } von { $total } gefunden.
spoken-class-cell = { $word }: { $verdict }.

## Looking back

title-games = Deine Spiele
title-calendar = Tagesrätsel
games-none = Noch keine Spiele.
games-id = ID
games-when = Beginn
games-game = Spiel
games-word = Wort
games-result = Ergebnis
game-with-rules = { $game } ({ $rules })
spoken-finished-game = Spiel { $id }, { $date }: { $game }, { $word }, { $state }.
spoken-begun-game = Spiel { $id }, { $date }: { $game }, noch offen, { $state }.

month-of-year = { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }
long-date = { $day }. { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }
weekdays = Mo Di Mi Do Fr Sa So
standing-won = gewonnen
standing-lost = verloren
standing-begun = begonnen
standing-unplayed = ungespielt
calendar-day = { $date }: Rätsel { $number }, { $state }
spoken-month = Die Tagesrätsel im { $month }.
spoken-days = { $count ->
    [one] { $count } Tag { $standing }: { $days }.
   *[other] { $count } Tage { $standing }: { $days }.
}
day-range = { $first } bis { $last }

## The help, and the titles of pages

title-help = Anleitung: { $game }
title-stats = Statistik
title-history = Dein Verlauf
title-review = Analyse
title-summary = Dein Zwischenstand
high-contrast = Hoher Kontrast
mark-right = am richtigen Platz
mark-elsewhere = woanders im Wort
mark-absent = nicht im Wort
example-right = M
example-elsewhere = U
example-absent = T

## The full screen. It may be as narrow as 40 columns.

screen-too-small = Bitte vergrößere das Fenster: Wordnook braucht { $width } × { $height }.
screen-confirm-giving-up = Aufgeben und Wort sehen? Drück noch mal Strg+G.
screen-placeholders = Geh mit ← → zu jedem ? und ersetze es
screen-too-long = zu lang
screen-your-guess = Du rätst:{ " " }
screen-misses = Falsch: { $guesses }
screen-history-failed = Mit dem Verlauf stimmt etwas nicht. Spiele werden nicht gespeichert.
screen-history-locked = Ein anderes Programm sperrt den Verlauf. Neue Spiele werden nachgetragen.
screen-more = ↓ mehr
screen-more-rows = { $arrow } { $count } mehr
screen-share-code =
    So können andere dieses Spiel spielen:
    wordnook play { $code }
screen-copy-by-hand = Falls dein Terminal nicht kopiert, markiere den Text hier.
title-squares-copied = Teilen: Kästchen kopiert
title-text-copied = Teilen: Text kopiert
title-result-copied = Abgeben: Ergebnis kopiert
screen-your-name = Dein Name: { $name }
screen-result-stays = Falls dein Terminal nicht kopiert, beende Wordnook: Das Ergebnis bleibt sichtbar.
screen-confirm-deleting = „{ $title }“ samt Ergebnissen löschen? Drück die Entf-Taste.
title-code-copied = Teilen: Code kopiert
menu-colours = Farben
colours-standard = Standard
about-colours = Hoher Kontrast hilft bei Farbsehschwäche. F2 schaltet jederzeit um.

key-enter = Enter
key-escape = Esc
key-tab = Tab
key-pages = Bild↑↓
key-control = Strg+{ $letter }
action-start = Start
action-move = wählen
action-change = ändern
action-help = Hilfe
action-quit = Ende
action-menu = Menü
action-clue = Tipp
action-coach = Coach
action-guess = raten
action-give-up = aufgeben
action-review = Analyse
action-share = teilen
action-open = öffnen
action-month = Monat
action-calendar = Kalender
action-games = Spiele
action-board = Brett
action-scroll = blättern
action-back = zurück
action-go-on = weiter
action-hand-in = abgeben
action-make-result = Ergebnis anzeigen
action-leave = verlassen
action-copy-squares = Kästchen kopieren
action-copy-text = Text kopieren
action-copy-code = Code kopieren

help-legend-titles = Feld Text Taste
help-key-guess = Versuch abschicken
help-key-move = Cursor bewegen
help-key-board = Brett für die Tastatur wählen
help-key-clue = Tipp zeigen
help-key-coach = Coach fragen, dann noch mal
help-key-clear = Eingabe löschen
help-key-give-up = aufgeben und Wort sehen
help-key-scroll = im langen Spiel blättern
help-key-contrast = hoher Kontrast
help-key-back = zurück oder beenden
help-key-placeholder = Platzhalter zum Überlegen

## The page

error-coach-cannot-read = der Coach kann dieses Spiel nicht lesen

## Statistics. Each of these follows its figure.

strict-puzzle-name = Strenges Worträtsel
coach-name = Der Coach
percent = { $number } %
figure-played = gespielt
figure-won = gewonnen
figure-lost = verloren
figure-streak = { $count ->
    [one] Sieg in Folge
   *[other] Siege in Folge
}
figure-day-streak = { $count ->
    [one] Tag in Folge
   *[other] Tage in Folge
}
figure-best = als Rekord
figure-total = Versuche gesamt
figure-average = im Schnitt
figure-guesses-a-win = Versuche im Schnitt
chart-won-in = im { $guesses }. Versuch: { $games }
stats-none = Noch keine Statistik. Jedes beendete Spiel zählt, außer Übungen. Ein Tagesrätsel zählt nur für seine Sprache.

## Statistics in sentences

spoken-played = { $game }: { $played } gespielt und { $won } gewonnen, also { $rate } Prozent.
spoken-autoplay = Der Coach hat { $played } { $played ->
        [one] Spiel
       *[other] Spiele
    } gespielt und { $lost } verloren. Er brauchte insgesamt { $total } { $total ->
        [one] Versuch
       *[other] Versuche
    }, im Schnitt { $average }.
spoken-average = Ein Sieg braucht im Schnitt { $average } Versuche.
spoken-chart = Gewonnen: { $bars }.
spoken-bar = { $games } { $games ->
        [one] Spiel
       *[other] Spiele
    } mit { $guesses } { $guesses ->
        [one] Versuch
       *[other] Versuchen
    }
spoken-streak = Du hast { $count }-mal in Folge gewonnen. Dein Rekord liegt bei { $best }.
spoken-day-streak = Du hast { $count } { $count ->
        [one] Tag
       *[other] Tage
    } in Folge gespielt. Dein Rekord liegt bei { $best }.

## An export and an import

export-lost = der Verlauf ist beschädigt: { $exported } { $exported ->
        [one] Spiel
       *[other] Spiele
    } exportiert, { $lost } nicht lesbar
export-whole = der Verlauf ist beschädigt, aber alle Spiele waren lesbar und wurden exportiert
export-lost-uncounted = der Verlauf ist beschädigt: { $exported } { $exported ->
        [one] Spiel wurde
       *[other] Spiele wurden
    } exportiert, und es ist unklar, wie viele er noch enthielt
export-advice = bewahre diesen Export auf, verschiebe { $file } und importiere dann den Export
import-unreadable = die Datei lässt sich nicht bis zum Ende lesen ({ $cause })
import-done = { $added } { $added ->
        [one] neues Spiel
       *[other] neue Spiele
    } importiert, { $advanced } aktualisiert, { $known } schon vorhanden.
import-left-out = { $count ->
    [one] { $count } fehlerhafte Zeile ausgelassen.
   *[other] { $count } fehlerhafte Zeilen ausgelassen.
}
import-bad-line = Zeile { $number } wurde nicht importiert: { $cause }
record-no-object = sie ist kein Spiel; in einem Export steht in jeder Zeile ein Spiel
record-cut-off = sie ist abgeschnitten oder beschädigt
record-too-long = sie ist länger als die erlaubten { $mebibytes } MiB
record-not-unicode = manche Buchstaben sind nicht lesbar; nimm die Datei so, wie sie exportiert wurde, oder speichere sie als UTF-8
record-false-daily = das soll ein Tagesrätsel sein, doch der Tag hat ein anderes Wort oder andere Regeln
record-missing = das Feld „{ $field }“ fehlt
record-wrong = im Feld „{ $field }“ steht etwas, das nicht zu einem Export passt
record-other-pack = das Spiel nutzt die eingebauten Wörter für „{ $language }“, die hier fehlen
record-version = das Spiel hat Formatversion { $version }, Wordnook liest hier aber nur bis { $newest }
record-id = die ID muss 1 bis { $most } Zeichen haben
record-time = „{ $time }“ ist keine Zeitangabe wie 2026-01-01T18:30:00+01:00
record-limit = die Zahl der erlaubten Versuche ist ungültig: { $cause }
record-language = die Sprache ist ungültig: { $cause }
record-hard-without-hints = das Spiel ist „schwer“ oder „ultra“, aber ohne Hinweise
record-secret = die Lösung ist kein Wort: { $cause }
record-boards = jedes Brett braucht genau ein Lösungswort, und alle müssen verschieden und gleich lang sein
record-phrase = die Lösung ist eine Wortgruppe, und die geht bei Worträtsel nicht
record-daily-not-strict = das ist ein Tagesrätsel ohne strenge Regeln
record-guess = Versuch { $number } kann so nicht gespielt worden sein
record-outcome = der Spielausgang passt nicht zu den Versuchen

## The coach

coach-nothing-fits = Der Coach kennt kein Wort, das passt.
coach-widened = Kein Wort der Liste passt, daher sucht der Coach unter allen erlaubten Wörtern.
coach-words-left = { $count ->
    [one] { $count } Wort ist übrig. Frag noch mal für einen Vorschlag.
   *[other] { $count } Wörter sind übrig. Frag noch mal für einen Vorschlag.
}
coach-try = Probier { $guess }.
coach-words-on-boards = Übrige Wörter: { $counts }. Frag noch mal für einen Vorschlag.
coach-on-boards = { $boards ->
    [1] { $count } auf Brett { $numbers }
   *[other] je { $count } auf Brett { $numbers }
}
reason-solves-board = Auf Brett { $number } ist nur noch dieses Wort übrig.
reason-narrows-boards = Das verrät insgesamt am meisten über die offenen Bretter.
reason-could-solve = Es könnte auch die Lösung für Brett { $numbers } sein.
reason-sure-win = Danach { $count ->
        [one] bleibt { $count } Wort
       *[other] bleiben { $count } Wörter
    } übrig. Ein sicherer Sieg braucht ab hier { $guesses } { $guesses ->
        [one] Versuch
       *[other] Versuche
    }.
reason-no-sure-win = Danach { $count ->
        [one] bleibt { $count } Wort
       *[other] bleiben { $count } Wörter
    } übrig. Einen sicheren Sieg findet der Coach ab hier nicht.
reason-only-word = Mit einem anderen Wort rechnet der Coach nicht mehr.
reason-letter = Der Buchstabe steckt in { $having } von { $words } { $words ->
        [one] Wort
       *[other] Wörtern
    } und lässt höchstens { $worst } übrig.
reason-one-of = Das ist eines von { $words } passenden Wörtern.
reason-tells-apart = Damit lassen sich alle { $words } Wörter unterscheiden.
reason-sorts = Das teilt { $words } { $words ->
        [one] Wort
       *[other] Wörter
    } in { $groups } { $groups ->
        [one] Gruppe
       *[other] Gruppen
    } und lässt höchstens { $worst } übrig.
reason-could-win = Es könnte auch schon die Lösung sein.
outlook = Rechne ab hier mit etwa { $guesses } Versuchen.
outlook-with-losses = Trotzdem { $count ->
        [one] würde
       *[other] würden
    } { $count } davon nicht rechtzeitig gefunden.
outlook-with-likely-losses = Grob geschätzt { $count ->
        [one] wird
       *[other] werden
    } etwa { $count } davon vielleicht nicht rechtzeitig gefunden.

solve-words-left = { $count ->
    [one] { $count } Wort ist übrig: { $words }.
   *[other] { $count } Wörter sind übrig: { $words }.
}
list-and-more = { $words } und { $count } mehr
solve-would-fit = Manche würden passen, wenn mehrfache Buchstaben wie bei Wordle gezählt würden: Ergänze --strict.
solve-others = Weitere erlaubte Wörter, die passen: { $words }.
solve-solved = Dieses Rätsel ist schon gelöst.
solve-no-guess-left = Kein Versuch ist mehr übrig. Mit --guesses erlaubst du mehr.
solve-your-guess = Dein Versuch: { $guess }.
solve-best-guess = Bester Versuch: { $guess }.
solve-best-found = Bester gefundener Versuch: { $guess }.
solve-better = Besser: { $guess }.
solve-figures = Versuche insgesamt: { $total }, also { $mean } pro Wort. Verpasste Wörter: { $lost }.
solve-figures-with-misses = Versuche insgesamt: { $total }, also { $mean } pro Wort. Verpasste Wörter: { $lost }. Fehler: { $misses }.
solve-optimal = Bewiesen: Kein anderer Versuch ist besser.
solve-proven = Bewiesen: Besser lässt sich danach nicht spielen.
solve-exact = Für diesen Versuch ist das exakt, doch ein anderer könnte besser sein. --exact klärt das.
solve-estimate = Das ist eine Schätzung. --exact sucht, bis es feststeht.
progress-searching = Suche läuft: { $done } von { $total }
progress-playing = Spiele laufen: { $done } von { $total }

## A review

review-skill = Können
review-luck = Glück
review-about-skill = Wie nah deine Versuche an die besten des Coachs herankamen, von 0 bis 99.
review-about-skill-on-boards = Wie viel deine Versuche auf allen Brettern verrieten, gemessen an den besten des Coachs, von 0 bis 99.
review-about-skill-in-dodging = Wie nah du am kürzesten sicheren Sieg geblieben bist, den der Coach fand, von 0 bis 99.
review-about-luck = Wie günstig die Antworten ausfielen, von 0 bis 99. Normal ist 50.
review-you = Du
review-won = { $player }: Sieg im { $count }. Versuch
review-not-won = { $count ->
    [one] { $player }: { $count } Versuch, kein Sieg
   *[other] { $player }: { $count } Versuche, kein Sieg
}
review-unknown-word = { $player }: kennt das Wort nicht
review-nothing = Ohne Versuche gibt es nichts zu analysieren.
review-about-words = Übrig sind die Wörter aus der Liste des Coachs, die zu allen bisherigen Antworten passen.
review-about-words-on-boards = Übrig sind die passenden Wörter aus der Liste des Coachs, über alle offenen Bretter zusammengezählt.
review-unlisted = Das Lösungswort steht nicht auf dieser Liste.
review-no-sure-win = Mit den erlaubten Versuchen fand der Coach keinen sicheren Sieg.
review-widened = Passt kein Wort der Liste, sucht der Coach unter allen erlaubten Wörtern.
review-about-bars = Jeder Balken ist eine Gruppe von Wörtern mit derselben Antwort: je niedriger, desto besser. Der markierte zeigt die Antwort des Lösungsworts.
review-narrowed = { $before ->
    [one] { $after } von { $before } Wort übrig
   *[other] { $after } von { $before } Wörtern übrig
}
review-won-among = { $before ->
    [0] gewonnen
    [one] gewonnen, { $before } Wort war übrig
   *[other] gewonnen, { $before } Wörter waren übrig
}
review-move-skill = Können { $score }
review-move-luck = Glück { $score }
review-words = Übrig: { $words }.
review-groups = { $count ->
    [one] { $count } Gruppe der Größe { $largest }
   *[other] { $count } Gruppen bis Größe { $largest }
}
spoken-score = { $name } { $value }. { $meaning }
spoken-game = { $title } ({ $guesses }).
spoken-move = Versuch { $number }, { $guess }: { $facts }.
spoken-split = Nach ihrer Antwort auf { $guess } geordnet, bilden die Wörter { $groups }.
lesson-unjudged = Das konnte der Coach nicht bewerten.
lesson-surprise = Du hast ein Wort gefunden, mit dem der Coach nicht gerechnet hat.
lesson-only-word = Nur dieses Wort war übrig, und du hast es gefunden.
lesson-missed-only-word = Der Coach hatte nur noch ein Wort übrig und hätte es gespielt: { $best }.
lesson-proven-best = Beste Wahl: Kein Versuch des Coachs ist besser.
lesson-best-found = Sehr gute Wahl: Der Coach fand nichts Besseres.
lesson-last-turn = Im letzten Versuch konnte nur ein passendes Wort gewinnen, etwa { $best }.
lesson-told-nothing = Das konnte nichts Neues über die übrigen Wörter verraten. Der Coach hätte { $best } gespielt.
lesson-riskier = Danach { $own ->
        [one] war
       *[other] waren
    } { $own } von { $words } Wörtern nicht mehr rechtzeitig zu finden, nach { $best } dagegen { $other ->
        [0] keines
       *[other] nur { $other }
    }.
lesson-likely-riskier = Danach { $own ->
        [one] wäre
       *[other] wären
    } etwa { $own } von { $words } Wörtern nicht mehr rechtzeitig zu finden, nach { $best } dagegen etwa { $other }.
lesson-more-misses = { $best } hätte dir im Schnitt etwa { $misses } Fehler erspart.
lesson-no-more-misses = Damit hast du nicht mehr Fehler riskiert als der Coach mit { $best }.
lesson-nearly-best = Gute Wahl, fast so gut wie die des Coachs: { $best }.
lesson-larger-group = Danach { $own ->
        [one] konnte { $own } Wort
       *[other] konnten { $own } Wörter
    } übrig bleiben. { $best } lässt höchstens { $other } übrig und spart im Schnitt etwa { $guesses } Versuche.
lesson-could-not-win = Das konnte nicht die Lösung sein, { $best } aber schon. Das spart im Schnitt etwa { $guesses } Versuche.
lesson-harder-words = { $best } lässt Wörter übrig, die sich schneller unterscheiden lassen, und spart im Schnitt etwa { $guesses } Versuche.
lesson-solved-board = Das war das letzte mögliche Wort auf seinem Brett, also musste es gespielt werden.
lesson-left-board = { $best } war das letzte mögliche Wort auf seinem Brett. Es zuerst zu spielen, hätte nichts gekostet.
lesson-told-less = Über alle offenen Bretter konnte das etwa { $percent } % von dem verraten, was { $best } verrät.
lesson-kept-win = Damit bist du auf dem kürzesten sicheren Weg zum Sieg geblieben, den der Coach fand.
lesson-longer-win = { $count ->
    [one] Danach braucht der Coach für einen sicheren Sieg { $count } Versuch mehr als mit { $best }.
   *[other] Danach braucht der Coach für einen sicheren Sieg { $count } Versuche mehr als mit { $best }.
}
lesson-lost-win = Danach reichen dem Coach die Versuche nicht mehr für einen sicheren Sieg, mit { $best } hätten sie gereicht.
lesson-left-more = Der Coach sah keinen sicheren Sieg mehr, aber { $best } hätte nur { $count } übrig gelassen.

## The page

error-words-not-fetched = die Wörter ließen sich nicht laden; prüfe die Verbindung und versuch es noch einmal
error-part-not-fetched = dieser Teil der Seite ließ sich nicht laden; prüfe die Verbindung und lade die Seite neu
error-coach-not-fetched = der Coach ließ sich nicht laden; prüfe die Verbindung und versuch es noch einmal
error-coach-needs-newer = der Coach braucht einen neueren Browser, etwa Safari 16.4; die Spiele laufen auch ohne ihn
error-nothing-imported = es wurde nichts importiert: { $cause }
page-not-saving = Spiele werden nicht gespeichert: { $cause }.
page-document-title = Wordnook: Findest du das Wort?
page-loading = Lädt …
page-importing = Import läuft …
page-new-day = Das heutige Rätsel wartet.
page-todays-puzzle = Heutiges Rätsel
page-streak = { $count ->
    [one] { $count } Tag in Folge.
   *[other] { $count } Tage in Folge!
}
page-see-result = Ergebnis
page-play-harder = Oder im Modus „{ $mode }“ spielen
page-options = Optionen
page-options-of = Optionen für „{ $game }“
page-caught-up = Dieses Spiel ging in einem anderen Fenster weiter.
page-send = Senden …
page-safari-advice = Safari löscht deine Spiele nach einer Woche ohne Besuch. Um sie zu behalten, exportiere sie unter „Statistik“. Wähle dann „Teilen“ und „Zum Home-Bildschirm“, am Mac „Zum Dock hinzufügen“, und importiere sie dort.
page-spelling = Schreib das Wort und drück Enter. „Ganzes Wort“ schaltet zurück zu Buchstaben.
page-tap-a-letter = Tippe einen Buchstaben an, um ihn zu raten. Zum Lösen tippe erst auf „Ganzes Wort“.
page-click-a-letter = Klick einen Buchstaben an, um ihn zu raten. Oder gib ihn oder das Wort ein und drück Enter.
page-broken-link = Tut mir leid, { $cause }. Bis dahin kannst du eines dieser Spiele wählen.
page-menu = Menü
page-help = Hilfe
page-close = Schließen
page-dismiss = Ausblenden
page-copied = Kopiert
page-copy-by-hand = Markiere den Text zum Kopieren
page-copy-link = Link kopieren
page-play = Spielen
page-maker = Rätsel erstellen
page-about-maker = Dein Wort oder deine Liste als Link
page-back = Zurück
page-older-games = Ältere Spiele
page-earlier-month = Voriger Monat
page-later-month = Nächster Monat

page-marked-key = { $letter }, { $meaning }
page-erase = Löschen
page-keyboard = Tastatur
page-your-guess = Dein Versuch
page-device-keyboard = Tastatur des Geräts nutzen
page-wrong-words = Nicht { $words }
page-board = Brett
page-whole-word = Ganzes Wort
page-clue = Tipp
page-coach = Coach
page-give-up = Aufgeben
page-give-up-title = Aufgeben?
page-give-up-warning = Das Spiel zählt als verloren.
page-show-word = Wort zeigen
page-play-on = Weiterraten
page-spell-word = Wort, dann Enter
page-pick-letter = Buchstabe?
page-copy-summary = Bilanz kopieren
page-share = Teilen

page-run-kept = Du kannst später unter „Deine Listen“ weitermachen.
page-leave = Verlassen
page-squares = Dein Ergebnis als bunte Kästchen
page-copy-squares = Kästchen kopieren
page-copy-text = Text kopieren
page-friend = Lass andere dieses Spiel spielen
page-word-link = Link zu diesem Spiel
page-tile = Feld { $letter }
page-daily-help-title = Anleitung: Tagesrätsel
page-daily-help = Jeden Tag bekommen alle dasselbe Wort und sechs Versuche.
page-help-typing = Schreib mit deiner Tastatur oder auf dem Bildschirm. Ein Tipp kostet nichts, der Coach auch nicht: Er zählt erst die übrigen Wörter und macht dann einen Vorschlag.
page-help-storage = Deine Spiele bleiben in diesem Browser.
page-sources = Quellen der Wörter
page-licences = Lizenzen des Programmcodes
page-chart = Spiele nach Versuchen
page-move-history = Verlauf übertragen
page-about-moving = Das Terminalprogramm liest und schreibt dieselbe Datei. Ein Import ergänzt den Verlauf, kein Spiel geht verloren.
page-export = Export
page-import = Import

page-language = Sprache
page-other-language = Andere: Akzente zählen
page-one-word = Ein Wort
page-word = Wort
page-several-words = Für ein Multirätsel schreib ein Wort pro Brett, mit Kommas dazwischen.
page-or-list = Oder eine Liste
page-paste = Eintippen oder einfügen
page-list-example =
    Apfel: eine Frucht
    Garten: wo Blumen wachsen
page-choose-file = Oder Datei wählen
page-kinds-of-list = Text, .csv, .xlsx, .ods, JSON oder Markdown
page-remove-file = Datei entfernen
page-real-words = Eingebautes Wörterbuch dieser Sprache nutzen
page-allow-coach = Coach erlauben
page-title = Titel
page-title-of-part = { $title }: { $part }
page-how-read = So wurde sie gelesen
page-sections = Nur diese Teile spielen
page-section = { $name } ({ $count })
page-first-rows = Die ersten Zeilen
page-first-rows-of = Die ersten Zeilen von „{ $name }“
page-words = Wörter
page-clues = Tipps
page-words-from = Wörter aus Spalte { $column }
page-clues-from = Tipps aus Spalte { $column }
page-no-clues = Keine Tipps
page-has-header = Erste Zeile benennt die Spalten
page-undo-choices = Zurücksetzen
page-encoding = Kodierung, bei falschen Zeichen
page-your-puzzle = Dein Rätsel
page-puzzle-link = Link zu deinem Rätsel
page-about-link = Der Link enthält die Wörter. Man sieht sie nicht sofort, aber verschlüsselt sind sie nicht.
page-play-here = Hier spielen
page-entries = Die Wörter und ihre Tipps
page-what-players-see = Die Wörter und ihre Tipps, wie sie im Spiel erscheinen
page-more-words = und { $count } mehr
page-phrases-left-out = { $count ->
    [one] { $count } Wortgruppe wird ausgelassen. Sie geht nur bei Ballonraten.
   *[other] { $count } Wortgruppen werden ausgelassen. Sie gehen nur bei Ballonraten.
}
page-get-link = Link erstellen
page-link-each = Link pro Teil
page-practise = Ein paar üben
page-parts = Ein Link pro Teil
page-parts-kept = Alle stehen auch unter „Deine Listen“.
page-copy-all-links = Alle kopieren
page-link-to = Link zu „{ $name }“
page-qr-and-words = QR-Code und Wörter
page-qr = Der Link als QR-Code
page-project = QR-Code groß zeigen
page-qr-dense = Dieser QR-Code ist sehr fein, Handys müssen nah heran. Mit weniger Wörtern oder kürzeren Tipps wird er deutlicher.
page-qr-too-long = Dieser Link ist zu lang für einen QR-Code. Mit weniger Wörtern oder kürzeren Tipps klappt es.

page-other-runs = Andere Runden
page-practice-size = Wörter pro Übung
page-delete-title = „{ $title }“ löschen?
page-delete-warning = Auch die Ergebnisse werden gelöscht. Die Spiele bleiben in deinem Verlauf.
page-keep-list = Behalten
page-your-name = Dein Name
page-your-result = Dein Ergebnis
page-copy-result = Ergebnis kopieren

page-results = Ergebnisse der Klasse
page-about-results = Alle Abgaben in einer Tabelle
page-paste-results = Füge E-Mails, Chats oder Text mit Ergebnissen ein
page-add-files = Oder Dateien wählen
page-kinds-of-results = Text oder .csv, .xlsx, .ods eines Formulars
page-about-forging = Was du hier einfügst, bleibt in diesem Browser, bis du es löschst. Ergebnisse lassen sich fälschen: Nutze sie zum Üben, nicht für Noten.
page-results-read = { $count ->
    [one] { $count } Ergebnis gelesen.
   *[other] { $count } Ergebnisse gelesen.
}
page-no-results = Hier steht noch kein vollständiges Ergebnis. Jedes endet mit einem langen Code.
page-files-read = Dateien: { $names }
page-save-csv = CSV speichern
page-print = Drucken
page-clear = Löschen
page-clear-results = Ergebnisse löschen?
page-clear-results-warning = Der eingefügte Text und die Dateien werden aus diesem Browser entfernt.
page-keep-results = Behalten
page-grid = { $title }, Wörter { $first } bis { $last }
page-hard-words = Am häufigsten verpasst

## The page's screen for a puzzle that is played anywhere

page-solver = Rätselhilfe
page-about-solver = Für Rätsel, die du anderswo spielst
page-solver-introduction = Gib jeden Versuch ein und färbe seine Felder wie in deinem Rätsel. Mehrfache Buchstaben zählen wie bei Wordle.
page-next-guess = Versuch
page-add-guess = Eintragen
page-tap-to-colour = Tippe auf ein Feld, bis die Farbe stimmt: nicht im Wort, woanders im Wort oder an der richtigen Stelle.
page-tile-right = { $place }, { $letter }: an der richtigen Stelle
page-tile-elsewhere = { $place }, { $letter }: woanders im Wort
page-tile-absent = { $place }, { $letter }: nicht im Wort
page-remove-guess = { $word } entfernen
page-hard-mode = Schwer: gefundene Buchstaben nutzen
page-start-again = Neues Rätsel
page-best-guess = Bester Versuch
page-guess-length = Jeder Versuch muss { $length } Buchstaben haben, wie der erste.
page-guess-too-long = Ein Versuch darf hier höchstens { $most } Buchstaben haben.
error-unknown-length = der Coach kennt kein Wort dieser Länge
error-colours = kein Wort ergibt die Farben von { $guesses }; prüfe die Felder
