### All that Wordnook says, in Italian. It is model-labelled, and en.ftl has the notes for translators.

language-code = it
language-name = Italiano
decimal-sign = ,

## Lists of words. $others has commas between.

list-and = { $others } e { $last }
list-or = { $others } o { $last }

## Text that is no word, guess or number

error-blank-guess = un tentativo non può essere vuoto
error-language-code = usa un codice di lingua di due o tre lettere, come es, fr o de
error-limit = scegli un numero intero da 1 a { $most }
error-boards = scegli un numero di griglie da { $least } a { $most }
error-review-of-several = review analizza una sola partita salvata; per una partita giocata altrove, indica --secret PAROLA e poi i tentativi
error-hint-length = il riscontro ha { $hint } { $hint ->
        [one] segno
       *[other] segni
    } e il tentativo ha { $guess } { $guess ->
        [one] lettera
       *[other] lettere
    }; scrivi un segno per ogni lettera
error-hint-sign = in posizione { $place } il riscontro ha «{ $sign }»; scrivi lì la lettera del tentativo, maiuscola se è al posto giusto e minuscola se va altrove, oppure _; o scrivi tutto il riscontro con g, y e b
error-not-a-letter = «{ $sign }» non è una lettera; usa da 1 a { $most } lettere di qualsiasi alfabeto
error-word-length = ha { $length } lettere; usane da 1 a { $most }, di qualsiasi alfabeto

## How a list was read

quoted = «{ $name }»
list-read = La lista ha { $words } { $words ->
        [one] parola
       *[other] parole
    } e { $clues } { $clues ->
        [one] indizio
       *[other] indizi
    }.
list-encoding = Codifica: { $encoding }.
list-warning = Attenzione: { $doubt }
list-sections = Sezioni: { $sections }.
list-section = «{ $name }» ({ $count })
list-no-language = Senza una lingua, ogni lettera accentata è una lettera a sé e una parola con l'articolo è un'espressione. { $advice }
list-use-lang-option = Indicane una, ad esempio con --lang es.
list-choose-language = Puoi sceglierne una qui sopra.
list-phrases = { $count ->
    [one] Trovaparola salta { $count } espressione, alla riga { $line }, che si gioca in Scoprilettere.
   *[other] Trovaparola salta { $count } espressioni che si giocano in Scoprilettere; la prima è alla riga { $line }.
}
list-skipped-line = Saltata la riga { $line }, «{ $entry }»: { $reason }.
list-skipped-more = Altre voci saltate: { $count }.
list-skipped = { $count ->
    [one] Saltata { $count } voce della lista. Vedi: wordnook words { $file }
   *[other] Saltate { $count } voci della lista. Vedi: wordnook words { $file }
}
list-skipped-phrases = { $count ->
        [one] Saltata { $count } voce
       *[other] Saltate { $count } voci
    } della lista ({ $phrases } { $phrases ->
        [one] espressione, che si gioca
       *[other] espressioni, che si giocano
    } solo in Scoprilettere). Vedi: wordnook words { $file }
dictionary-base-forms = Questo dizionario ha solo le forme base, quindi i plurali e le altre forme flesse non valgono.
dictionary-skipped = Voci del dizionario saltate: { $count }. Vedi: wordnook words { $file }

layout-words = { $count ->
    [one] Le parole sono nella colonna { $columns }.
   *[other] Le parole sono nelle colonne { $columns }.
}
layout-clues = { $count ->
    [one] Gli indizi sono nella colonna { $columns }.
   *[other] Gli indizi sono nelle colonne { $columns }.
}
layout-named = { $number } («{ $header }»)
layout-header = L'intestazione è alla riga { $line }, e ciò che la precede non è stato letto.
layout-from = Da «{ $name }» in poi: { $layout }

note-base-forms = È un dizionario hunspell con le sole forme base: niente plurali né altre forme flesse.
note-possessives = I possessivi inglesi tipici dei dizionari sono stati esclusi. Per giocarli, aggiungi un indizio a uno di essi.
note-joined-clues = Una parola ripetuta con un altro indizio si gioca una volta sola, con entrambi. La prima è alla riga { $line }.

doubt-encoding = La codifica, { $encoding }, è solo un'ipotesi o non vale per tutto il file: qualche lettera potrebbe essere sbagliata.
doubt-header = La riga { $line } è stata letta come intestazione. Se è una voce, falla precedere da un'intestazione come Parola,Indizio.
doubt-heading = La riga { $line }, «{ $title }», è stata letta come titolo, e così ogni riga simile. Se è una parola, scrivila come le altre.
doubt-all-columns = Tutte le colonne sono state lette come parole, ma alcune potrebbero contenere indizi.
doubt-which-column = Nessuna intestazione indica dove sono le parole, quindi è stata scelta la colonna { $column }.
doubt-long-phrase = La riga { $line } è stata letta come un'unica lunga espressione senza indizio. Se sono più parole, separale con virgole; se è un commento, mettici # davanti.
doubt-unlike-lines = Le righe diverse dalla maggior parte, come la riga { $line }, sono state escluse.
doubt-left-out = È stato escluso ciò che non somiglia alle altre tabelle del file: { $names }.
doubt-with-option = { $doubt } Per scegliere, usa { $option }.

skip-other-encoding = ha un carattere con una codifica diversa dal resto
skip-not-a-letter = «{ $sign }» non è una lettera
skip-no-letters = non contiene lettere
skip-too-long = ha { $length } lettere, e il massimo è { $most }
skip-far-too-long = supera di molto il limite di { $most } lettere per parola
skip-empty-column = la colonna delle parole è vuota
skip-remark = sembra un commento
skip-too-many-clues = compare già sopra, con un indizio troppo lungo per aggiungerne un altro

## A file that cannot be used

list-error-empty = non contiene parole; scrivi una parola per riga
list-error-unplayable = non contiene nulla di giocabile (riga { $line }: { $reason }); scrivi una parola per riga
list-error-other-kind = è { $kind }, non una lista di parole; salva le parole come testo semplice, .csv, .xlsx o .ods
list-error-damaged = il foglio di calcolo è danneggiato ({ $cause }); aprilo e salvalo di nuovo, o salva le parole come testo semplice, .csv, .xlsx o .ods
list-error-binary = contiene dati binari, non una lista di parole; se è un testo in UTF-16, indica questa codifica
list-error-json = non è un JSON valido ({ $cause }); correggi quel punto, o scrivi una parola per riga
list-error-column = non ha le colonne «{ $chosen }»; ha { $columns }
list-error-section = non ha la sezione «{ $chosen }»; ha { $sections }
list-error-whole = non ha la sezione «{ $chosen }», né altre; non sceglierne nessuna
list-error-parts-disagree = le sue parti non concordano
list-error-too-large = una volta decompresso supera il limite di { $mebibytes } MiB; usa un file più piccolo
error-no-export = è { $kind }; scegli un file creato da «wordnook export» o dalla pagina web
error-file = non posso usare «{ $file }»: { $cause }
error-no-such-file = il file non esiste; controlla il nome e la cartella
error-file-forbidden = non hai accesso in lettura; controlla i permessi
error-file-is-folder = è una cartella; indica un file al suo interno
error-file-unreadable = { $cause }; controlla il file

file-picture = un'immagine
file-picture-or-video = un'immagine o un video
file-pdf = un documento PDF
file-rich-text = un documento RTF
file-old-office = un file Word o Excel vecchio o protetto da password
file-archive = un archivio compresso
file-web-page = una pagina web
file-xml = un documento XML
file-utf32 = un testo in UTF-32
file-binary = un file binario
file-word-document = un documento Word o Writer
file-other-zip = un archivio zip o un documento di un altro programma
file-any-zip = un archivio zip o un documento
file-other-text = un testo con oltre un milione di voci che non sono parole

## What stops the program

error-output = non posso scrivere sullo standard output: { $cause }
error-input = non posso leggere lo standard input: { $cause }
error-terminal = non posso usare il terminale: { $cause }
error-randomness = il sistema non ha fornito un numero casuale: { $cause }
error-secret-option = --secret non può essere «{ $secret }»: { $cause }
error-resume-unsaved = resume richiede la cronologia, che con --no-save non viene letta; togli l'opzione
error-no-real-words = --real-words richiede le parole integrate, e «{ $language }» non ne ha; togli l'opzione, o scegli con --lang tra { $languages }
error-count-without-list = --count richiede una lista, e questo codice contiene una sola partita; togli l'opzione
error-name-for-daily = la sfida del giorno non ha un risultato da consegnare; togli --name e condividi i quadratini
error-needs-ordinary-game = --{ $option } vale per Trovaparola e Scoprilettere, e questo è un codice di { $game }; togli l'opzione
error-no-result = non contiene codici di risultato; incolla ogni risultato per intero, compresa l'ultima riga
error-no-result-in-kind = è { $kind } e non vi ho trovato codici di risultato; copia i risultati in un file di testo, .csv, .xlsx o .ods
error-no-whole-result = non c'è nessun codice di risultato completo; chiedi di nuovo i risultati
error-no-file-or-code = il file non esiste, e { $cause }
error-rule-of-other-game = --{ $option } è una regola di { $other }, e il gioco è { $game }: toglila

## A game that cannot start

apology = Mi dispiace, { $cause }.
error-with-remedy = { $cause }; { $remedy }
error-built-in-lacks-length = nessuna parola segreta integrata ha lunghezza { $length }
error-topic-lacks-length = nessuna parola del tema «{ $topic }» ha lunghezza { $length }
error-easy-topic-lacks-length = nessuna parola facile del tema «{ $topic }» ha lunghezza { $length }
error-list-lacks-length = nessuna parola della lista ha lunghezza { $length }
choose-length-between = scegli con --length un valore da { $shortest } a { $longest }
choose-length-among = usa --length con { $lengths }
error-length-mismatch = --secret ha lunghezza { $length }, non { $wanted }; usa --length { $length } o togli l'opzione
error-secret-count = per { $wanted } griglie servono { $wanted } parole segrete separate da virgole, non { $given }
error-unequal-secrets = «{ $one }» e «{ $other }» hanno lunghezze diverse; le parole di tutte le griglie devono avere la stessa lunghezza
error-repeated-secret = «{ $secret }» è la parola segreta di due griglie; dai a ognuna una parola diversa
error-too-few-words = per { $boards } griglie servono altrettante parole della stessa lunghezza, e { $count ->
        [one] ce n'è solo { $count }
       *[other] ce ne sono solo { $count }
    }; scegli meno griglie o altre parole
error-too-few-guesses = ogni griglia richiede un suo tentativo, quindi { $boards } griglie non si possono risolvere con { $limit }; concedi più tentativi, o scegli meno griglie
error-nothing-to-dodge-among = una parola che sfugge ha bisogno di una lista in cui nascondersi; indica una lista, o scegli un altro gioco
error-nothing-to-deal = non ci sono parole da estrarre; scegline altre
error-only-phrases = spazi, trattini e apostrofi non sono lettere, e Trovaparola richiede parole singole; gioca le espressioni in Scoprilettere, indica la lingua per giocare solo il nome di «el perro», o scrivi una parola per riga
error-day-to-come = non c'è ancora una sfida del giorno per { $day }; scegli una data tra { $first } e oggi, { $today }, o un numero da { $least } a { $most }
error-day-before-first = non c'è una sfida del giorno per { $day }; scegli una data tra { $first } e oggi, { $today }, o un numero da { $least } a { $most }
error-clock-before-first = l'orologio segna { $today }, ma la prima sfida del giorno è datata { $first }; controlla la data
error-daily-to-come = qui quella sfida del giorno non è ancora iniziata; comincia a mezzanotte, ora locale
error-day = scrivi una data valida come 2026-01-31, il numero di una sfida o yesterday
error-no-such-game = nessuna partita ha «{ $name }» come ID o come data; «wordnook games» le elenca tutte
error-several-games = più partite hanno un ID che inizia con «{ $name }»; «wordnook games» li mostra più per esteso
error-unfinished = quella partita non è finita, quindi non ha ancora un'analisi né un risultato; prima finiscila
error-no-such-list = quella lista non è più salvata qui; riapri il suo link o il suo file
error-nothing-to-resume = non ci sono partite da riprendere; iniziane una nuova
error-nothing-to-review = non ci sono partite finite da analizzare; prima giocane una

topic = { $topic ->
    [animals] animali
    [body] corpo
    [clothes] vestiti
    [food] cibo
    [home] casa
    [jobs] mestieri
    [music] musica
    [nature] natura
    [school] scuola
    [science] scienza
    [sports] sport
    [travel] viaggi
   *[other] { $topic }
}

## Notices, and a history that is not in order

notice-no-dictionary = Per questa parola non c'è un dizionario, quindi valgono lettere qualsiasi.
notice-not-strict = Solo il modo rigoroso controlla i tentativi, quindi qui --{ $option } non ne rifiuta nessuno. Per farlo, aggiungi --strict.
notice-no-pack = Non ci sono parole integrate per «{ $language }», quindi queste sono in inglese. --lang ha parole per { $languages }.
notice-one-length = { $length ->
    [one] La parola si nasconde tra altre della stessa lunghezza, quindi si giocano solo quelle di { $length } lettera.
   *[other] La parola si nasconde tra altre della stessa lunghezza, quindi si giocano solo quelle di { $length } lettere.
}
notice-keeps-rules = Questa sfida è iniziata con altre regole e le mantiene.
notice-daily-unread = Se hai già giocato questa sfida, ora quella partita non si può leggere, quindi si riparte da capo.
notice-run-unread = Se hai già iniziato questa lista, ora quel giro non si può leggere. Riaprila più tardi per continuarlo.
notice-not-saved = Questa partita non viene salvata: { $cause }.
notice-list-not-kept = Questa lista non viene salvata nel menu: { $cause }.
notice-waiting = Le tue partite sono messe da parte e saranno aggiunte appena possibile: { $cause }.
store-no-home = manca una cartella personale per la cronologia; imposta WORDNOOK_HOME
store-damaged = la cronologia, { $file }, è danneggiata o non è di Wordnook; se non l'hai già fatto, salva le partite con «wordnook export > games.jsonl»; poi spostala altrove e importale
store-read-only = la cronologia, { $file }, è di sola lettura; controlla i permessi, o imposta WORDNOOK_HOME su un'altra cartella
store-disk-full = la cronologia, { $file }, non può crescere perché il disco è pieno
store-disk-failing = la cronologia, { $file }, non si può leggere o scrivere; il disco potrebbe essere pieno o guasto
store-locked = la cronologia, { $file }, è bloccata da un altro programma
store-cannot-open = la cronologia, { $file }, non si può aprire; controlla la cartella e i permessi
store-newer = la cronologia, { $file }, viene da una versione più recente di Wordnook; aggiorna il programma
store-no-folder = la cronologia, { $file }, non ha una cartella utilizzabile ({ $cause })
store-other = la cronologia, { $file }, non si può usare ({ $cause })
store-browser-full = la memoria del browser è piena
store-browser-blocks = il browser impedisce a questa pagina di salvare dati

## Codes

code-not-one = questo non è un codice di Wordnook; i codici iniziano con { $start }: copialo tutto, o copia l'intero link
code-altered = il codice è incompleto o ha un errore di battitura; copialo di nuovo per intero
code-unplayable = il codice non contiene una partita giocabile; chiedine uno nuovo
code-newer = il codice viene da una versione più recente di Wordnook; aggiorna il programma per giocare
code-unknown-flag = il codice ha una regola che questa versione di Wordnook non conosce, «{ $flag }»; aggiornala, o chiedi un nuovo codice
code-other-pack = il codice richiede le parole integrate di «{ $language }», che questa versione di Wordnook non ha; gioca sulla pagina web, o con una versione che le abbia
code-too-long = il codice supera il limite di { $kibibytes } KiB; condividi meno parole o indizi più brevi
code-too-many-words = una lista condivisa può avere al massimo { $most } parole, e questa ne ha { $count }; usane una più corta
code-is-result = questo è un risultato, non una partita; si legge con «wordnook results» o sulla pagina web, in «Risultati della classe»
code-lacks-dictionary = Un codice non può contenere un dizionario, quindi nella sua partita valgono lettere qualsiasi.

## A game that was played elsewhere

solve-unreadable = non riesco a leggere «{ $argument }»: { $cause }
solve-board-length = ha { $length } { $length ->
        [one] lettera
       *[other] lettere
    }, ma --length indica { $wanted }
solve-bad-tried = scrivi lettere o parole separate da virgole, come in q,basebomb
solve-blank-board = scrivi la griglia come in B***B***
solve-board-sign = «{ $sign }» non è né una lettera né un * per una lettera nascosta
solve-nothing-hidden = non ha lettere nascoste; scrivi un * per ogni lettera ancora da trovare
solve-board-too-long = una parola ha al massimo { $most } lettere
solve-move-length = la parola segreta ha { $length } { $length ->
        [one] lettera
       *[other] lettere
    }, e ogni tentativo deve avere la stessa lunghezza
solve-needs-board = una partita di Scoprilettere si descrive con --board
solve-unwanted-hint = con --no-hints, indica solo i tentativi sbagliati
solve-missing-hint = scrivi il tentativo, = e il suo riscontro, come in crane=_r__e
solve-not-allowed = dopo quei riscontri le regole non lo ammettono; prova un altro tentativo
solve-refused = queste regole non ammettono «{ $guess }»: { $refusal }
solve-after-the-win = la partita era già vinta, quindi toglilo
solve-after-the-end = i tentativi erano già finiti; toglilo, o aumenta --guesses
solve-not-alone = scrivi solo i tentativi, separati da spazi e senza riscontro
solve-not-letters = un tentativo può contenere solo lettere
solve-guess-length = la parola segreta ha { $length } { $length ->
        [one] lettera
       *[other] lettere
    }, e il tentativo deve avere la stessa lunghezza
solve-tried-already = è un tentativo già fatto; provane un altro
solve-contradiction = { $count ->
    [1] il riscontro { $hints } si contraddice
   *[other] i riscontri { $hints } si contraddicono
}
solve-add-strict = è possibile se le lettere ripetute si contano, come in Wordle, quindi aggiungi --strict
solve-leave-out-strict = è possibile se una lettera viene segnata ogni volta che compare, quindi togli --strict
solve-typing-error = cerca un errore di battitura

## Both games. Scripts rely on the sentences that docs/dialogue.md fixes.

guesses-left = { $count ->
    [one] Resta { $count } tentativo.
   *[other] Restano { $count } tentativi.
}
out-of-guesses = { $count ->
    [1] Tentativi finiti: la parola segreta era { $secrets }.
   *[other] Tentativi finiti: le parole segrete erano { $secrets }.
}
gave-up = { $count ->
    [1] La parola segreta era { $secrets }.
   *[other] Le parole segrete erano { $secrets }.
}
on-board = Griglia { $number }: { $said }
definition = { $word }: { $meaning }
clue = Indizio: { $clue }
clue-of-board = Indizio per la griglia { $number }: { $clue }
no-clue = Mi dispiace, questa parola non ha indizi.
clue-is-word = sarebbe la parola stessa
progress = Questa è la parola { $number } di { $total }.
earlier-guess = Hai provato { $guess }.
overtaken = La partita è andata avanti in un'altra finestra, quindi questa mossa non è stata giocata. Ecco a che punto è.
no-coach = Mi dispiace, in questa partita il coach è disattivato.
coach-thinking = Il coach ci pensa…
help-letters-apart = Contano come lettere a sé: { $letters }.
help-letters-alike = Accenti e altri segni si possono omettere: { $letters }.
help-commands =
    Questi comandi non costano tentativi:
      /letters  riepiloga ciò che sai finora
      /clue     mostra un indizio
      /hint     chiede al coach quante parole restano e, se ripetuto, cosa provare
      /giveup   termina la partita e mostra la parola
      /quit     esce senza mostrare la parola
      /help     mostra questo aiuto

wrong-length = Il tentativo deve avere lo stesso numero di lettere della parola segreta.
refused-non-letter = Il tentativo può contenere solo lettere.
refused-unknown = Mi dispiace, { $guess } non è nel dizionario.
refused-long-line = La riga è troppo lunga: il limite è { $kibibytes } KiB.
refused-moved = La lettera in posizione { $place } deve essere { $letter }.
refused-wrong-place = La lettera in posizione { $place } non può essere { $letter }.
refused-too-few = { $count ->
    [1] Il tentativo deve contenere la { $letter }.
   *[other] Il tentativo deve contenere { $copies }.
}
refused-too-many = { $count ->
    [0] Il tentativo non può contenere la { $letter }.
   *[other] Il tentativo può contenere solo { $copies }.
}

copies = { $count ->
    [1] una { $letter }
    [2] due { $letter }
    [3] tre { $letter }
    [4] quattro { $letter }
    [5] cinque { $letter }
    [6] sei { $letter }
    [7] sette { $letter }
    [8] otto { $letter }
    [9] nove { $letter }
   *[other] { $count } { $letter }
}
only-copies = solo { $copies }

## What is known. These clauses make one sentence, which starts with one of the first two.

known-no-hints = Questa partita non dà riscontri
known-length = { $length ->
    [one] La parola ha { $length } lettera
   *[other] La parola ha { $length } lettere
}
known-placed = in posizione { $place } c'è la { $letter }
known-elsewhere = { $count ->
    [1] c'è la { $letter }, ma non in posizione { $places }
   *[other] ci sono { $copies }, ma non in posizione { $places }
}
known-another = { $count ->
    [1] c'è un'altra { $letter }, ma non in posizione { $places }
   *[other] ci sono altre { $copies }, ma non in posizione { $places }
}
known-counted = contiene { $copies }
known-absent = non contiene { $letters }
known-wrong-words = la parola non è { $words }
known-parts = è scritta in parti di { $lengths } lettere

## Word Puzzle

puzzle-name = Trovaparola
puzzle-summary = Prova parole intere. Ogni riscontro mostra le lettere giuste.
puzzle-welcome = Ciao! Riesci a indovinare la parola?
puzzle-prompt = Che parola provi?{ " " }
puzzle-hint = Riscontro: { $hint }
puzzle-not-correct = Non è la parola giusta.
puzzle-solved =
    Complimenti! Hai indovinato!
    { $count ->
        [one] Ti è bastato { $count } tentativo.
       *[other] Ti sono serviti { $count } tentativi.
    }
puzzle-invitation = { $length ->
    [one] Scrivi una parola di { $length } lettera e premi Invio.
   *[other] Scrivi una parola di { $length } lettere e premi Invio.
}
puzzle-note = La parola ha solo { $copies }.
puzzle-help = Prova parole intere finché non trovi quella segreta.
puzzle-help-no-hints = Questa partita non dà riscontri.
puzzle-help-hints = Nel riscontro, una maiuscola o una [lettera] è al posto giusto, una minuscola va altrove e _ indica una lettera che non c'è.
puzzle-help-tiles = Dopo ogni tentativo, il colore delle caselle ti dice se le lettere ci sono e se sono al posto giusto.
puzzle-help-counted = Una lettera ripetuta viene segnata solo tante volte quante compare nella parola.
puzzle-help-every-copy = Una lettera ripetuta viene segnata ogni volta, anche se la parola ne ha una sola.
puzzle-help-relaxed = Ogni tentativo conta, anche se ha la lunghezza sbagliata.
puzzle-help-strict = Un tentativo rifiutato non conta.
puzzle-help-hard = Modalità difficile: lascia dove sono le lettere al posto giusto e usa tutte quelle trovate.
puzzle-help-ultra = Modalità ultra: ogni tentativo deve rispettare tutti i riscontri precedenti.

row-wrong-length = lunghezza errata
row-not-correct = non è questa
spoken-wrong-length = { $guess }: lunghezza errata.
spoken-not-correct = { $guess }: non è questa.
spoken-correct = { $guess }: esatto.
spoken-nothing = { $guess }: nessuna lettera è nella parola.
spoken-place = { $letter } in posizione { $place }
spoken-right = { $guess }: { $placed }.
spoken-elsewhere = { $guess }: { $letters } altrove.
spoken-right-and-elsewhere = { $guess }: { $placed }; { $letters } altrove.

## Word Guess

word-guess-name = Scoprilettere
word-guess-summary = { $turns ->
    [10] Scopri una parola lettera per lettera, in dieci turni.
    [one] Scopri una parola lettera per lettera, in { $turns } turno.
   *[other] Scopri una parola lettera per lettera, in { $turns } turni.
}
word-guess-prompt = Prova una lettera o la parola:
word-guess-found =
    Bel colpo!
    { $count ->
        [one] Nella parola c'è { $count } { $letter }.
       *[other] Nella parola ci sono { $count } { $letter }.
    }
word-guess-missing = Peccato, nella parola non c'è la { $letter }.
word-guess-repeated = Hai già provato la { $letter }.
word-guess-not-a-letter = { $guess } non è una lettera!
word-guess-not-a-word = { $guess } non è una parola: valgono solo le lettere.
word-guess-wrong-word = Peccato, la parola segreta non è { $guess }.
word-guess-correct = Esatto: la parola segreta è { $secret }!
word-guess-invitation = Scrivi una lettera o tutta la parola e premi Invio.
word-guess-help = La parola è nascosta. Prova una lettera alla volta, oppure la parola intera.
word-guess-help-balloons = { $turns ->
    [one] Hai { $turns } tentativo. Quando lo usi, il palloncino vola via.
   *[other] Hai { $turns } tentativi. Man mano che li usi, i palloncini volano via.
}
word-guess-help-forgiving = Perdi un tentativo solo se sbagli una lettera o una parola mai provata prima.
word-guess-help-classic = Ogni tentativo conta, anche se la lettera è giusta.

## Many Boards

boards-name = Multigriglia
boards-summary = Risolvi più griglie insieme. Ogni tentativo vale per tutte.
boards-begun = Trova { $count } parole segrete di { $length } { $length ->
        [one] lettera
       *[other] lettere
    } in { $limit } { $limit ->
        [one] tentativo
       *[other] tentativi
    }. Ogni tentativo vale per tutte le griglie aperte.
boards-invitation = { $length ->
    [one] Scrivi una parola di { $length } lettera. Vale per ogni griglia.
   *[other] Scrivi una parola di { $length } lettere. Vale per ogni griglia.
}
boards-board = Griglia { $number }
boards-solved = Griglia { $number } risolta: { $secret }.
boards-missed = La griglia { $number } era { $secret }.
boards-solved-count = { $solved } su { $count } { $solved ->
        [one] risolta
       *[other] risolte
    }
boards-nothing-found = Griglia { $number }: ancora nessuna lettera trovata.
boards-help = Trova { $count } parole segrete in { $limit } { $limit ->
        [one] tentativo
       *[other] tentativi
    }. Ogni tentativo vale per tutte le griglie ancora aperte.
boards-help-choosing = La tastiera e l'indizio sono quelli della griglia scelta. Toccane un'altra, o premi ← o →.

## Evil Puzzle and Evil Guess

evil-puzzle-name = Parola Perfida
evil-guess-name = Lettere Perfide
evil-puzzle-summary = La parola sfugge ai tuoi tentativi. Incastrala con i riscontri.
evil-guess-summary = La parola sfugge alle tue lettere. Incastrala senza troppi errori.
evil-help = Il gioco non sceglie nessuna parola e non mente mai: dà sempre la risposta che lascia in gioco più parole. Vinci quando ne resta una sola e la trovi.
evil-dodges = La parola sfugge: ogni risposta ne lascia in gioco il più possibile.
evil-dodges-briefly = La parola sfugge.
evil-words-left = { $count ->
    [one] Resta { $count } parola.
   *[other] Restano { $count } parole.
}
evil-count = { $count ->
    [one] resta { $count } parola
   *[other] restano { $count } parole
}
evil-no-clue-yet = L'indizio arriva solo quando resta una parola.

## Rules: in a heading, in the menu, and what each means there

flag-classic = classico
flag-boards = { $count } griglie
flag-strict = rigoroso
flag-hard = difficile
flag-ultra = ultra
flag-no-hints = zero riscontri
flag-forgiving = indulgente
rules-classic = Classico
rules-strict = Rigoroso
rules-hard = Difficile
rules-ultra = Ultra
rules-no-hints = Zero riscontri
rules-forgiving = Indulgente
about-classic-puzzle = Tentativi a volontà, e valgono lettere qualsiasi.
about-limited-puzzle = { $count ->
    [one] { $count } tentativo, e valgono lettere qualsiasi.
   *[other] { $count } tentativi, e valgono lettere qualsiasi.
}
about-strict = { $count ->
    [6] Sei tentativi e solo parole vere, come in Wordle.
    [one] { $count } tentativo e solo parole vere.
   *[other] { $count } tentativi e solo parole vere.
}
about-boards = { $count } parole in { $limit } { $limit ->
        [one] tentativo
       *[other] tentativi
    }, e solo parole vere.
about-evil-strict = Solo parole vere, e le lettere ripetute si contano.
about-hard = Come Rigoroso, e devi usare ogni lettera trovata.
about-ultra = Come Rigoroso, e devi rispettare ogni riscontro.
about-no-hints = Sai solo se hai indovinato o no: chiedi l'indizio.
about-classic-word-guess = Ogni tentativo costa un turno, anche una lettera giusta.
about-forgiving = Solo gli errori costano un turno.

## Around the board

heading-progress = Parola { $number } di { $total }
heading-daily = Sfida del giorno { $number }
heading-daily-boards = Sfida quadrupla { $number }
heading-easy = facile
heading-practice = allenamento
heading-retry = seconda chance
heading-no-coach = senza coach
heading-spoken = { $heading }.
status-finished = { $count ->
    [one] { $count } tentativo
   *[other] { $count } tentativi
}
status-left = { $count ->
    [one] ancora { $count } tentativo
   *[other] ancora { $count } tentativi
}
status-unlimited = tentativo { $number }
next-new-word = { $count ->
    [1] nuova parola
   *[other] nuove parole
}
next-play-again = gioca ancora
next-word = prossima parola
next-rest = continua la lista
next-missed-words = rigioca le parole mancate

## After a game

run-finished = Hai trovato { $found } { $found ->
        [one] parola
       *[other] parole
    } su { $played }.
run-left = Hai trovato { $found } { $found ->
        [one] parola
       *[other] parole
    } su { $played }. Non giocate: { $unplayed } su { $total }.
run-missed = Mancate: { $words }
run-unseen = Mai giocate finora: { $count } su { $total }
run-coached = Con il coach: { $words }
run-retried = Trovate riprovando: { $found } su { $tried }
daily-in-minutes = { $minutes ->
    [one] Prossima sfida del giorno tra { $minutes } minuto.
   *[other] Prossima sfida del giorno tra { $minutes } minuti.
}
daily-in-hours = { $hours ->
    [one] Prossima sfida del giorno tra { $hours } ora.
   *[other] Prossima sfida del giorno tra { $hours } ore.
}
daily-in-hours-and-minutes = Prossima sfida del giorno tra { $hours } { $hours ->
        [one] ora
       *[other] ore
    } e { $minutes } { $minutes ->
        [one] minuto
       *[other] minuti
    }.

## A shared result. $title is one of the first two, with the rules after it.

share-game = Wordnook { $game }
share-daily = Wordnook sfida del giorno { $number }
share-daily-boards = Wordnook sfida quadrupla { $number }
share-with-notes = { $title } ({ $notes })
share-with-clue = con l'indizio
share-with-coach = con il coach
share-with-clue-and-coach = con l'indizio e il coach
share-won = { $title }: vittoria in { $count } { $count ->
        [one] tentativo
       *[other] tentativi
    }.
share-lost = { $title }: sconfitta dopo { $count } { $count ->
        [one] tentativo
       *[other] tentativi
    }.
share-wrong-length = Tentativo { $number }: lunghezza errata.
share-not-correct = Tentativo { $number }: sbagliato.
share-correct = Tentativo { $number }: esatto.
share-hint = Tentativo { $number }: { $right } al posto giusto, { $elsewhere } altrove.
share-board-solved = Griglia { $number }: risolta al tentativo { $guess }.
share-board-open = Griglia { $number }: non risolta.
share-boards-solved = Griglie risolte: { $solved } su { $count }.
share-word-guess = { $right } { $right ->
        [one] tentativo giusto
       *[other] tentativi giusti
    } e { $wrong } { $wrong ->
        [one] sbagliato
       *[other] sbagliati
    }, per una parola di { $length } { $length ->
        [one] lettera
       *[other] lettere
    }.

## Plain mode

ask-play-again = Vuoi giocare ancora? (sì/no)
ask-play-missed = Vuoi rigiocare le parole mancate? (sì/no)
answers-yes = sì si sí s yes y
answers-no = no n
already-played = Hai già giocato questa sfida del giorno.
tip-help = Scrivi /help per le regole e i comandi.
tip-daily = Questa è la sfida del giorno numero { $number } ({ $date }).
tip-daily-boards = Questa è la sfida quadrupla numero { $number } ({ $date }).
tip-clue = Questa partita ha un indizio: scrivi /clue.
tip-mistyped = Non è un comando, quindi vale come tentativo. /help elenca i comandi.
tip-review = «wordnook review» mostra cosa pensa il coach della tua ultima partita.
tip-review-by-id = «wordnook review { $id }» mostra cosa pensa il coach di questa partita.
ask-which-game =
    Per aprire una partita, scrivi il suo ID, un giorno di questo calendario o una data.
    Scrivi «altre» per le partite precedenti, un mese come { $month } per il suo calendario o «liste» per le tue liste. Per uscire premi solo Invio.
answers-more = altre altro more
answers-lists = liste lists
ask-number = Scrivi un numero da 1 a { $most }. Per tornare indietro premi solo Invio.
ask-name = Con quale nome? Per tornare indietro premi solo Invio.
ask-delete-list = Eliminare «{ $title }» con i suoi risultati? Le partite restano nella cronologia. (sì/no)
tip-hand-in = Per consegnare, esegui «wordnook games --plain» e scrivi «liste».
games-older = Ci sono anche partite precedenti.
games-no-more = Non ci sono partite precedenti.

## The menu

menu-game = Gioco
menu-rules = Regole
menu-length = Lunghezza
menu-level = Livello
menu-topic = Tema
menu-limit = Tentativi
menu-words = Parole
menu-interface = Lingua app
about-words = La lingua delle parole. Ognuna ha la sua sfida del giorno e la sua serie.
about-interface = La lingua dei menu, dell'aiuto e del coach.
length-usual = Standard
about-usual-length = Parole di { $length } lettere, come di norma con queste regole.
about-mixed-lengths = Parole varie, da { $shortest } a { $longest } lettere.
about-length = Solo parole di { $length } { $length ->
        [one] lettera
       *[other] lettere
    }: { $count ->
        [one] ce n'è { $count }
       *[other] ce ne sono { $count }
    }.
choice-length = { $length ->
    [one] { $length } lettera
   *[other] { $length } lettere
}
level-normal = Normale
level-easy = Facile
about-normal = Tutte le parole, quelle comuni e quelle più rare.
about-easy = Solo parole che si conoscono a dieci anni.
topic-any = Tutti
about-any-topic = Parole di ogni tipo. Oppure scegli un tema.
about-topic = Solo parole del tema «{ $topic }».
limit-usual = Standard
about-no-limit = Nessun limite.
about-limit = Al massimo { $count } { $count ->
        [one] tentativo
       *[other] tentativi
    }.

menu-daily = Sfida
menu-daily-boards = Sfida x4
menu-resume = Riprendi
menu-lists = Liste
menu-review = Analisi
menu-stats = Punteggi
menu-games = Partite
menu-calendar = Calendario
about-daily = Ogni giorno una parola uguale per tutti. Anche in Difficile e Ultra.
about-daily-boards = Ogni giorno quattro parole uguali per tutti, in nove tentativi.
about-resume = Continua l'ultima partita lasciata a metà.
about-lists = Le liste che hai giocato o creato, con i risultati.
about-review = Guarda come il coach avrebbe giocato la tua ultima partita.
about-stats = Le tue statistiche in ogni tipo di gioco.
about-games = Apri, riprendi, analizza o condividi le tue partite.
about-calendar = Com'è andata ogni sfida. Apri un giorno o recuperane uno saltato.
daily-puzzle = Sfida del giorno
daily-boards = Sfida quadrupla
state-of-games = Tutte le tue partite
state-of-calendar = Ogni sfida del giorno
state-of-stats = Vittorie e serie
state-of-daily = Numero { $number }, { $state }
state-of-game = { $game }, { $state }
state-unplayed = da giocare
state-won = vinta in { $count }
state-lost = persa
state-begun = { $count ->
    [one] { $count } tentativo finora
   *[other] { $count } tentativi finora
}

## Kept lists

list-untitled = { $count ->
    [one] Lista di { $count } parola
   *[other] Lista di { $count } parole
}
list-size = { $count ->
    [one] { $count } parola
   *[other] { $count } parole
}
state-of-open-run = alla parola { $number } di { $total }
state-of-finished-run = { $found } su { $total } { $found ->
        [one] trovata
       *[other] trovate
    }
state-without-runs = da giocare
state-of-practice = allenamento, { $state }
run-of =
    Il giro di { $name }:
    { $summary }
run-line = { $time }, { $state }
run-line-with-name = { $time }, { $name }, { $state }
deed-go-on = Continua
deed-hand-in = Consegna
deed-play-missed = Rigioca le parole mancate
deed-play = Gioca
deed-play-again = Inizia un nuovo giro
deed-play-as-other = Non sei { $name }? Inizia un nuovo giro
deed-practise = { $count ->
    [one] Allenati su { $count } parola
   *[other] Allenati su { $count } parole
}
deed-hand-out = Distribuisci
deed-delete = Elimina
deed-see-run = Vedi il giro: { $run }
title-lists = Le tue liste
lists-none = Non ci sono ancora liste. Qui troverai quelle che giochi o crei.
spoken-list = { $title } ({ $about }), { $state }.

## Handing out

link-long = Questo link ha { $length } caratteri, e alcune app tagliano quelli che ne hanno più di { $most }. Invialo come file, o condividi meno parole o indizi più brevi.
share-sections = Il file ha { $count } sezioni, ognuna con il suo codice:
share-section = { $name }: { $code }
share-whole = Il codice dell'intero file:
hand-out-code =
    Chi gioca esegue questo comando, o apre l'indirizzo della pagina seguito da # e dal codice:
    wordnook play { $code }
hand-out-entries = Le parole, con gli indizi come li vede chi gioca:

## Handing in

hand-in-advice = Il risultato contiene questo nome, i tuoi tentativi e gli aiuti usati. Non parte da solo: copialo e invialo a chi ti ha dato la lista.
result-heading = Risultato Wordnook di { $name }: { $title }
result-finished = { $found ->
        [one] Trovata { $found } parola
       *[other] Trovate { $found } parole
    } su { $total }.
result-practice = È un allenamento con { $count } { $count ->
        [one] parola
       *[other] parole
    } su { $total }.
result-left = { $found ->
        [one] Trovata { $found } parola
       *[other] Trovate { $found } parole
    } su { $played }, con { $unplayed } ancora da giocare.
result-too-long = un risultato contiene al massimo { $most } parole con i loro tentativi; allenati con meno parole alla volta
result-game-missing = una partita di questo giro non si può leggere dalla cronologia, quindi il risultato sarebbe sbagliato; riprova più tardi, o inizia un nuovo giro
result-no-start = manca l'inizio di un codice di risultato; chiedilo di nuovo per intero
result-no-end = un codice di risultato è incompleto; chiedilo di nuovo per intero
result-altered = un codice di risultato è danneggiato; chiedilo di nuovo
result-no-game = in un codice di risultato le mosse non corrispondono all'esito; chiedine uno nuovo
result-newer = un codice di risultato viene da una versione più recente di Wordnook; aggiorna il programma per leggerlo
result-encoded = una parte di un'email salvata è codificata e non è stata esaminata; se non è un allegato, apri l'email e copiane il testo

## The class table

class-skipped = Escluso alla riga { $line }: { $reason }.
class-fault-of = { $reason } (è a nome di «{ $name }»)
class-fault-in = in «{ $file }», { $reason }
class-size = { $count ->
    [one] { $count } risultato
   *[other] { $count } risultati
}
class-list = Lista
class-player = Nome
class-run = Giro
class-score = Trovate
class-played = Giocate
class-noted = { $name } ({ $notes })
class-later-run = giro { $number }
class-same-run = stesso giro di { $other }
class-found = trovata
class-missed = mancata
class-tried = { $verdict } (ha provato { $spellings })
class-legend = { $won } trovata, { $lost } mancata, { $begun } iniziata, { $unplayed } non giocata. Il numero conta le parole sbagliate provate, e { $help } indica l'aiuto del coach o di un indizio integrato.
class-missed-by = { $count } su { $players }
class-spelling = { $count ->
    [1] { $spelling }
   *[other] { $spelling } ({ $count })
}
class-missed-title = Mancata da
class-spellings-title = Grafie errate provate
spoken-missed-word = La parola { $word } è stata mancata da { $missed }.
spoken-misspelt-word = La parola { $word } è stata mancata da { $missed }, e scritta { $spellings }.
spoken-class-row = { $name } ha trovato { $found } { $found ->
        [one] parola
       *[other] parole
    } su { $total }.
spoken-class-cell = { $word }: { $verdict }.

## Looking back

title-games = Le tue partite
title-calendar = Sfide del giorno
games-none = Non ci sono ancora partite.
games-id = ID
games-when = Inizio
games-game = Gioco
games-word = Parola
games-result = Esito
game-with-rules = { $game } ({ $rules })
spoken-finished-game = Partita { $id }, { $date }: { $game }, { $word }, { $state }.
spoken-begun-game = Partita { $id }, { $date }: { $game }, in corso, { $state }.

month-of-year = { $month ->
        [1] gennaio
        [2] febbraio
        [3] marzo
        [4] aprile
        [5] maggio
        [6] giugno
        [7] luglio
        [8] agosto
        [9] settembre
        [10] ottobre
        [11] novembre
       *[12] dicembre
    } { $year }
long-date = { $day } { $month ->
        [1] gennaio
        [2] febbraio
        [3] marzo
        [4] aprile
        [5] maggio
        [6] giugno
        [7] luglio
        [8] agosto
        [9] settembre
        [10] ottobre
        [11] novembre
       *[12] dicembre
    } { $year }
weekdays = Lu Ma Me Gi Ve Sa Do
standing-won = vinta
standing-lost = persa
standing-begun = iniziata
standing-unplayed = da giocare
calendar-day = { $date }: sfida { $number }, { $state }
spoken-month = Le sfide del giorno di { $month }.
spoken-days = { $count ->
    [one] { $count } giorno con sfida { $standing }: { $days }.
   *[other] { $count } giorni con sfida { $standing }: { $days }.
}
day-range = da { $first } a { $last }

## The help, and the titles of pages

title-help = Come si gioca a { $game }
title-stats = Statistiche
title-history = Cronologia
title-review = Analisi
title-summary = La lista finora
high-contrast = Alto contrasto
mark-right = al posto giusto
mark-elsewhere = altrove nella parola
mark-absent = non è nella parola
example-right = M
example-elsewhere = A
example-absent = R

## The full screen. It may be as narrow as 40 columns.

screen-too-small = Ingrandisci la finestra: Wordnook richiede { $width } per { $height }.
screen-confirm-giving-up = Ti arrendi? Ancora Ctrl-G e vedrai la parola.
screen-placeholders = Muoviti con ← → e sostituisci ogni ?
screen-too-long = troppo lunga
screen-your-guess = Tentativo:{ " " }
screen-misses = Errori: { $guesses }
screen-history-failed = La cronologia ha un problema, quindi le partite non vengono salvate.
screen-history-locked = Cronologia in uso altrove. Per ora le nuove partite sono messe da parte.
screen-more = ↓ altro
screen-more-rows = { $arrow } ancora { $count }
screen-share-code =
    Per far giocare questa partita a chi vuoi:
    wordnook play { $code }
screen-copy-by-hand = Se il terminale non copia, seleziona il testo qui.
title-squares-copied = Condividi: quadratini copiati
title-text-copied = Condividi: testo copiato
title-result-copied = Consegna: risultato copiato
screen-your-name = Il tuo nome: { $name }
screen-result-stays = Se il terminale non copia, esci: il risultato resta sullo schermo.
screen-confirm-deleting = Eliminare «{ $title }» con i suoi risultati? Premi Canc.
title-code-copied = Condividi: codice copiato
menu-colours = Colori
colours-standard = Standard
about-colours = L'alto contrasto aiuta in caso di daltonismo. Cambia quando vuoi con F2.

key-enter = Invio
key-escape = Esc
key-tab = Tab
key-pages = Pag↑/↓
key-control = Ctrl-{ $letter }
action-start = inizia
action-move = muovi
action-change = cambia
action-help = aiuto
action-quit = esci
action-menu = menu
action-clue = indizio
action-coach = coach
action-guess = prova
action-give-up = arrenditi
action-review = analisi
action-share = condividi
action-open = apri
action-month = mese
action-calendar = calendario
action-games = partite
action-board = griglia
action-scroll = scorri
action-back = indietro
action-go-on = continua
action-hand-in = consegna
action-make-result = crea il risultato
action-leave = lascia
action-copy-squares = copia quadratini
action-copy-text = copia testo
action-copy-code = copia codice

help-legend-titles = Cas. Ris. Tasto
help-key-guess = gioca il tentativo
help-key-move = muoviti nel tentativo
help-key-board = scegli la griglia attiva
help-key-clue = mostra l'indizio
help-key-coach = chiedi al coach, poi di nuovo
help-key-clear = cancella il tentativo
help-key-give-up = arrenditi e vedi la parola
help-key-scroll = scorri una partita lunga
help-key-contrast = colori ad alto contrasto
help-key-back = torna indietro o esci
help-key-placeholder = segnaposto mentre pensi

## The page

error-coach-cannot-read = il coach non riesce a leggere questa partita

## Statistics. Each of these follows its figure.

strict-puzzle-name = Trovaparola rigoroso
coach-name = Il coach
percent = { $number }%
figure-played = in totale
figure-won = vinte
figure-lost = perse
figure-streak = { $count ->
    [one] vittoria di fila
   *[other] vittorie di fila
}
figure-day-streak = { $count ->
    [one] giorno di fila
   *[other] giorni di fila
}
figure-best = serie record
figure-total = tentativi totali
figure-average = in media
figure-guesses-a-win = tentativi in media
chart-won-in = vinte in { $guesses }: { $games }
stats-none = Non ci sono ancora statistiche. Conta ogni partita finita, tranne gli allenamenti. La sfida del giorno conta solo per la sua lingua.

## Statistics in sentences

spoken-played = { $game }: { $played } { $played ->
        [one] partita giocata
       *[other] partite giocate
    } e { $won } { $won ->
        [one] vinta
       *[other] vinte
    }, cioè { $rate } per cento.
spoken-autoplay = Il coach ha giocato { $played } { $played ->
        [one] partita
       *[other] partite
    }, con { $lost } { $lost ->
        [one] sconfitta
       *[other] sconfitte
    }. Ha usato { $total } { $total ->
        [one] tentativo
       *[other] tentativi
    } in tutto, { $average } in media.
spoken-average = Per vincere ti servono in media { $average } tentativi.
spoken-chart = Hai vinto { $bars }.
spoken-bar = { $games } { $games ->
        [one] partita
       *[other] partite
    } in { $guesses } { $guesses ->
        [one] tentativo
       *[other] tentativi
    }
spoken-streak = Sei a { $count } { $count ->
        [one] vittoria
       *[other] vittorie
    } di fila, e il tuo record è { $best }.
spoken-day-streak = Hai giocato { $count } { $count ->
        [one] giorno
       *[other] giorni
    } di fila, e il tuo record è { $best }.

## An export and an import

export-lost = la cronologia è danneggiata: { $exported } { $exported ->
        [one] partita esportata
       *[other] partite esportate
    }, { $lost } { $lost ->
        [one] illeggibile
       *[other] illeggibili
    }
export-whole = la cronologia è danneggiata, ma tutte le partite sono state lette ed esportate
export-lost-uncounted = la cronologia è danneggiata: { $exported } { $exported ->
        [one] partita esportata
       *[other] partite esportate
    }, e non si sa quante altre ne contenesse
export-advice = conserva questa esportazione e importala dopo aver spostato altrove { $file }
import-unreadable = il file non si può leggere fino in fondo ({ $cause })
import-done = Nuove partite importate: { $added }. Aggiornate: { $advanced }. Già presenti: { $known }.
import-left-out = { $count ->
    [one] Esclusa { $count } riga non valida.
   *[other] Escluse { $count } righe non valide.
}
import-bad-line = la riga { $number } non è stata importata: { $cause }
record-no-object = non è una partita; un file esportato ha una partita per riga
record-cut-off = è incompleta o danneggiata
record-too-long = supera il limite di { $mebibytes } MiB
record-not-unicode = alcune lettere sono illeggibili; usa il file così com'è stato esportato, o salvalo in UTF-8
record-false-daily = risulta una sfida del giorno, ma quel giorno ha un'altra parola o altre regole
record-missing = manca il campo «{ $field }»
record-wrong = il campo «{ $field }» non ha un valore previsto
record-other-pack = è stata giocata con le parole integrate di «{ $language }», che questa versione di Wordnook non ha
record-version = ha la versione { $version } del formato, e qui Wordnook legge fino alla versione { $newest }
record-id = l'ID deve avere da 1 a { $most } caratteri
record-time = «{ $time }» non è una data con ora come 2026-01-01T18:30:00+01:00
record-limit = il limite non è valido: { $cause }
record-language = la lingua non è valida: { $cause }
record-hard-without-hints = è una partita in modalità difficile o ultra senza riscontri
record-secret = la parola segreta non è valida: { $cause }
record-boards = le parole segrete non sono una per griglia, tutte diverse e della stessa lunghezza
record-phrase = la parola segreta è un'espressione, che in Trovaparola non si gioca
record-daily-not-strict = è una sfida del giorno senza regole rigorose
record-guess = il tentativo { $number } non poteva essere giocato
record-outcome = l'esito non corrisponde ai tentativi

## The coach

coach-nothing-fits = Nessuna parola nota al coach è compatibile.
coach-widened = Nessuna parola della lista è compatibile, quindi il coach cerca tra tutte quelle ammesse.
coach-words-left = { $count ->
    [one] Resta { $count } parola. Chiedi ancora per sapere cosa provare.
   *[other] Restano { $count } parole. Chiedi ancora per sapere cosa provare.
}
coach-try = Prova { $guess }.
coach-words-on-boards = Parole rimaste: { $counts }. Chiedi ancora per sapere cosa provare.
coach-on-boards = { $boards ->
    [1] { $count } nella griglia { $numbers }
   *[other] { $count } nelle griglie { $numbers }
}
reason-solves-board = È l'unica parola rimasta nella griglia { $number }.
reason-narrows-boards = È quella che rivela di più sull'insieme delle griglie aperte.
reason-could-solve = Potrebbe anche essere la parola della griglia { $numbers }.
reason-sure-win = Lascia { $count } { $count ->
        [one] parola
       *[other] parole
    }, e da qui si vince di sicuro in { $guesses } { $guesses ->
        [one] tentativo
       *[other] tentativi
    }.
reason-no-sure-win = Lascia { $count } { $count ->
        [one] parola
       *[other] parole
    }. Da qui il coach non trova una vittoria sicura.
reason-only-word = Non resta nessun'altra parola tra quelle che il coach si aspetta.
reason-letter = Compare in { $having } { $having ->
        [one] parola
       *[other] parole
    } su { $words } e ne lascia al massimo { $worst }.
reason-one-of = È una tra { $words } parole compatibili.
reason-tells-apart = Permette di distinguere tutte le { $words } parole.
reason-sorts = Divide { $words } { $words ->
        [one] parola
       *[other] parole
    } in { $groups } { $groups ->
        [one] gruppo
       *[other] gruppi
    } e ne lascia al massimo { $worst }.
reason-could-win = Potrebbe anche essere la parola giusta.
outlook = Da qui serviranno circa { $guesses } tentativi.
outlook-with-losses = Anche così, { $count } di queste non si { $count ->
        [one] troverebbe
       *[other] troverebbero
    } in tempo.
outlook-with-likely-losses = A una prima stima, circa { $count } di queste { $count ->
        [one] rischia di non essere trovata
       *[other] rischiano di non essere trovate
    } in tempo.

solve-words-left = { $count ->
    [one] Resta { $count } parola: { $words }.
   *[other] Restano { $count } parole: { $words }.
}
list-and-more = { $words } e { $count ->
        [1] un'altra
       *[other] altre { $count }
    }
solve-would-fit = Alcune sarebbero compatibili contando le lettere ripetute, come in Wordle: aggiungi --strict.
solve-others = Altre parole ammesse e compatibili: { $words }.
solve-solved = Quella partita è già risolta.
solve-no-guess-left = I tentativi sono finiti; aumenta --guesses per averne altri.
solve-your-guess = Il tuo tentativo: { $guess }.
solve-best-guess = Miglior tentativo: { $guess }.
solve-best-found = Miglior tentativo trovato: { $guess }.
solve-better = Meglio: { $guess }.
solve-figures = Tentativi totali: { $total }, cioè { $mean } per parola. Parole perse: { $lost }.
solve-figures-with-misses = Tentativi totali: { $total }, cioè { $mean } per parola. Parole perse: { $lost }. Errori: { $misses }.
solve-optimal = Dimostrato: nessun altro tentativo fa meglio.
solve-proven = Dimostrato: dopo questo tentativo non si può fare meglio.
solve-exact = Il calcolo è esatto per questo tentativo, ma un altro potrebbe fare meglio; --exact toglie ogni dubbio.
solve-estimate = È una stima; --exact cerca fino ad averne la certezza.
progress-searching = Ricerca: { $done } di { $total }
progress-playing = Partite: { $done } di { $total }

## A review

review-skill = Abilità
review-luck = Fortuna
review-about-skill = Quanto i tuoi tentativi si sono avvicinati ai migliori del coach, da 0 a 99.
review-about-skill-on-boards = Quanto hanno rivelato i tuoi tentativi su tutte le griglie rispetto ai migliori del coach, da 0 a 99.
review-about-skill-in-dodging = Quanto i tuoi tentativi hanno seguito la vittoria sicura più rapida trovata dal coach, da 0 a 99.
review-about-luck = Quanto ti hanno favorito le risposte, da 0 a 99. Una partita normale vale 50.
review-you = Tu
review-won = { $player }: vittoria in { $count }
review-not-won = { $count ->
    [one] { $player }: { $count } tentativo, senza vincere
   *[other] { $player }: { $count } tentativi, senza vincere
}
review-unknown-word = { $player }: non conosce la parola
review-nothing = Non ci sono tentativi, quindi non c'è nulla da analizzare.
review-about-words = Le parole rimaste sono quelle della lista del coach compatibili con tutte le risposte avute finora.
review-about-words-on-boards = Le parole rimaste sono quelle compatibili nella lista del coach, sommate su tutte le griglie aperte.
review-unlisted = La parola segreta non è in quella lista.
review-no-sure-win = Il coach non ha trovato una vittoria sicura entro il limite della partita.
review-widened = Se nessuna parola della lista è compatibile, il coach cerca tra tutte quelle ammesse.
review-about-bars = Ogni barra è un gruppo di parole che darebbero la stessa risposta: più è bassa, meglio è. Quella evidenziata dà la risposta della parola segreta.
review-narrowed = { $after ->
    [one] resta { $after } parola su { $before }
   *[other] restano { $after } parole su { $before }
}
review-won-among = { $before ->
    [0] vittoria
    [one] vittoria con { $before } parola rimasta
   *[other] vittoria con { $before } parole rimaste
}
review-move-skill = abilità { $score }
review-move-luck = fortuna { $score }
review-words = Ancora in gioco: { $words }.
review-groups = { $count ->
    [one] { $count } gruppo da { $largest }
   *[other] { $count } gruppi da { $largest } al massimo
}
spoken-score = { $name } { $value }. { $meaning }
spoken-game = { $title } ({ $guesses }).
spoken-move = Tentativo { $number }, { $guess }: { $facts }.
spoken-split = In base alla risposta che danno a { $guess }, le parole formano { $groups }.
lesson-unjudged = Il coach non ha potuto valutare questo tentativo.
lesson-surprise = Hai trovato una parola che il coach non si aspettava.
lesson-only-word = Era l'unica parola rimasta, e l'hai trovata.
lesson-missed-only-word = Al coach restava una sola parola, e l'avrebbe giocata: { $best }.
lesson-proven-best = Scelta perfetta: nessun tentativo del coach fa meglio.
lesson-best-found = Ottima scelta: il coach non ha trovato di meglio.
lesson-last-turn = All'ultimo turno poteva vincere solo una parola compatibile, come { $best }.
lesson-told-nothing = Non poteva rivelare nulla di nuovo sulle parole rimaste: il coach avrebbe giocato { $best }.
lesson-riskier = Dopo questo tentativo, { $own } { $own ->
        [one] parola su { $words } non si poteva
       *[other] parole su { $words } non si potevano
    } trovare in tempo; dopo { $best }, { $other ->
        [0] nessuna
       *[other] solo { $other }
    }.
lesson-likely-riskier = Dopo questo tentativo, circa { $own } { $own ->
        [one] parola su { $words } non si troverebbe
       *[other] parole su { $words } non si troverebbero
    } in tempo; dopo { $best }, circa { $other }.
lesson-more-misses = Con { $best } avresti evitato in media circa { $misses } errori.
lesson-no-more-misses = Non rischiavi più errori che con { $best }, la scelta del coach.
lesson-nearly-best = Buona scelta, quasi alla pari con quella del coach, { $best }.
lesson-larger-group = Poteva lasciare { $own } { $own ->
        [one] parola
       *[other] parole
    }, mentre { $best } ne lascia al massimo { $other } e fa risparmiare in media circa { $guesses } tentativi.
lesson-could-not-win = Non poteva essere la parola giusta, mentre { $best } sì, il che fa risparmiare in media circa { $guesses } tentativi.
lesson-harder-words = { $best } lascia parole più facili da distinguere e fa risparmiare in media circa { $guesses } tentativi.
lesson-solved-board = Era l'unica parola rimasta nella sua griglia, quindi andava giocata.
lesson-left-board = { $best } era l'unica parola rimasta nella sua griglia: giocarla prima non sarebbe costato nulla.
lesson-told-less = Sull'insieme delle griglie aperte poteva rivelare meno di { $best }: circa { $percent }% al confronto.
lesson-kept-win = Segue la vittoria sicura più rapida trovata dal coach.
lesson-longer-win = { $count ->
    [one] Dopo questa mossa, la vittoria sicura del coach richiede { $count } tentativo in più che con { $best }.
   *[other] Dopo questa mossa, la vittoria sicura del coach richiede { $count } tentativi in più che con { $best }.
}
lesson-lost-win = Dopo questa mossa il coach non trova una vittoria sicura in tempo, mentre con { $best } ne aveva una.
lesson-left-more = Il coach non vedeva una vittoria sicura in tempo, ma { $best } avrebbe lasciato solo { $count } { $count ->
        [one] parola
       *[other] parole
    }.

## The page

error-words-not-fetched = non è stato possibile scaricare le parole; controlla la connessione e riprova
error-part-not-fetched = non è stato possibile scaricare quella parte della pagina; controlla la connessione e ricarica
error-coach-not-fetched = non è stato possibile scaricare il coach; controlla la connessione e riprova
error-coach-needs-newer = il coach richiede un browser più recente, come Safari 16.4; puoi giocare anche senza coach
error-nothing-imported = non è stato importato nulla: { $cause }
page-not-saving = Le partite non vengono salvate: { $cause }.
page-document-title = Wordnook: riesci a trovare la parola?
page-loading = Caricamento…
page-importing = Importazione…
page-new-day = La sfida di oggi ti aspetta.
page-todays-puzzle = Sfida di oggi
page-streak = { $count ->
    [one] { $count } giorno di fila.
   *[other] { $count } giorni di fila!
}
page-see-result = Risultato
page-play-harder = O giocala in modalità { $mode }
page-options = Opzioni
page-options-of = Opzioni di { $game }
page-caught-up = La partita è andata avanti in un'altra finestra.
page-send = Invia…
page-safari-advice = Safari cancella le tue partite dopo una settimana senza visite. Per conservarle, esportale da Statistiche. Poi scegli Condividi e «Aggiungi alla schermata Home», o «Aggiungi al Dock» sul Mac, e importale lì.
page-spelling = Scrivi la parola e premi Invio. Con «Parola» torni alle lettere.
page-tap-a-letter = Tocca una lettera per provarla. Per scrivere la parola intera, tocca prima «Parola».
page-click-a-letter = Clicca un tasto per provare la sua lettera. Oppure scrivi una lettera o la parola e premi Invio.
page-broken-link = Mi dispiace, { $cause }. Intanto puoi scegliere uno di questi giochi.
page-menu = Menu
page-help = Aiuto
page-close = Chiudi
page-dismiss = Nascondi
page-copied = Copiato
page-copy-by-hand = Seleziona il testo per copiarlo
page-copy-link = Copia link
page-play = Gioca
page-maker = Crea un gioco
page-about-maker = Una tua parola o lista, in un link
page-back = Indietro
page-older-games = Altre partite
page-earlier-month = Mese precedente
page-later-month = Mese successivo

page-marked-key = { $letter }, { $meaning }
page-erase = Cancella
page-keyboard = Tastiera
page-your-guess = Il tuo tentativo
page-device-keyboard = Usa la tastiera del dispositivo
page-wrong-words = Non è { $words }
page-board = Griglia
page-whole-word = Parola
page-clue = Indizio
page-coach = Coach
page-give-up = Arrenditi
page-give-up-title = Ti arrendi?
page-give-up-warning = La partita conterà come persa.
page-show-word = Mostra la parola
page-play-on = Continua
page-spell-word = Scrivila, poi Invio
page-pick-letter = Scegli una lettera
page-copy-summary = Copia riepilogo
page-share = Condividi

page-run-kept = Puoi continuare più tardi: la trovi in «Le tue liste».
page-leave = Esci
page-squares = Il tuo risultato in quadratini colorati
page-copy-squares = Copia quadratini
page-copy-text = Copia testo
page-friend = Proponi questa partita a chi vuoi
page-word-link = Link a questa partita
page-tile = La casella { $letter }
page-daily-help-title = Come si gioca la sfida del giorno
page-daily-help = Ogni giorno la stessa parola per tutti, con sei tentativi.
page-help-typing = Scrivi con la tua tastiera o con quella sullo schermo. L'indizio non costa nulla, e nemmeno il coach, che prima conta le parole rimaste e poi suggerisce un tentativo.
page-help-storage = Le tue partite restano in questo browser.
page-sources = Fonti delle parole
page-licences = Licenze del codice
page-chart = Partite per tentativi
page-move-history = Sposta la cronologia
page-about-moving = Il programma per terminale legge e scrive lo stesso file. L'importazione unisce le partite senza perderne nessuna.
page-export = Esporta
page-import = Importa

page-language = Lingua
page-other-language = Altra: gli accenti contano
page-one-word = Una parola
page-word = Parola
page-several-words = Per Multigriglia scrivi una parola per griglia, separandole con virgole.
page-or-list = O una lista
page-paste = Scrivila o incollala
page-list-example =
    mela: un frutto
    giardino: dove crescono i fiori
page-choose-file = O scegli un file
page-kinds-of-list = Testo, .csv, .xlsx, .ods, JSON o Markdown
page-remove-file = Rimuovi il file
page-real-words = Usa il dizionario integrato di questa lingua
page-allow-coach = Si può chiedere al coach
page-title = Titolo
page-title-of-part = { $title }: { $part }
page-how-read = Com'è stata letta
page-sections = Gioca solo queste parti
page-section = { $name } ({ $count })
page-first-rows = Le prime righe
page-first-rows-of = Le prime righe di { $name }
page-words = Parole
page-clues = Indizi
page-words-from = Parole dalla colonna { $column }
page-clues-from = Indizi dalla colonna { $column }
page-no-clues = Senza indizi
page-has-header = La prima riga è l'intestazione
page-undo-choices = Annulla le scelte
page-encoding = Codifica, se una lettera è strana
page-your-puzzle = Il tuo gioco
page-puzzle-link = Link al tuo gioco
page-about-link = Il link contiene le parole. Non si leggono a prima vista, ma non sono cifrate.
page-play-here = Gioca qui
page-entries = Le parole e i loro indizi
page-what-players-see = Le parole, e gli indizi come li vede chi gioca
page-more-words = e { $count ->
        [1] un'altra
       *[other] altre { $count }
    }
page-phrases-left-out = { $count ->
    [one] Esclusa { $count } espressione, che si gioca solo in Scoprilettere.
   *[other] Escluse { $count } espressioni, che si giocano solo in Scoprilettere.
}
page-get-link = Crea il link
page-link-each = Un link per parte
page-practise = Allenati un po'
page-parts = Un link per ogni parte
page-parts-kept = Trovi ogni parte anche in «Le tue liste».
page-copy-all-links = Copia tutti i link
page-link-to = Link a { $name }
page-qr-and-words = Codice QR e parole
page-qr = Il link come codice QR
page-project = Ingrandisci il QR
page-qr-dense = Questo codice QR è fitto, quindi va inquadrato da vicino. Con meno parole o indizi più brevi viene più chiaro.
page-qr-too-long = Questo link è troppo lungo per un codice QR. Servono meno parole o indizi più brevi.

page-other-runs = Altri giri
page-practice-size = Parole per allenamento
page-delete-title = Eliminare «{ $title }»?
page-delete-warning = Saranno eliminati anche i risultati. Le partite restano nella cronologia.
page-keep-list = Tienila
page-your-name = Il tuo nome
page-your-result = Il tuo risultato
page-copy-result = Copia risultato

page-results = Risultati della classe
page-about-results = Una tabella dei risultati consegnati
page-paste-results = Incolla email, chat o altri testi con i risultati
page-add-files = O aggiungi file
page-kinds-of-results = Testo, o .csv, .xlsx o .ods di un modulo
page-about-forging = Ciò che inserisci resta in questo browser finché non lo cancelli. Un risultato si può falsificare: usalo per le esercitazioni, non per i voti.
page-results-read = { $count ->
    [one] Letto { $count } risultato.
   *[other] Letti { $count } risultati.
}
page-no-results = Non c'è ancora un risultato completo. Ognuno termina con un lungo codice.
page-files-read = File: { $names }
page-save-csv = Salva CSV
page-print = Stampa
page-clear = Cancella
page-clear-results = Cancellare i risultati?
page-clear-results-warning = Il testo incollato e i file saranno rimossi da questo browser.
page-keep-results = Tienili
page-grid = { $title }, parole da { $first } a { $last }
page-hard-words = Le parole più mancate

## The page's screen for a puzzle that is played anywhere

page-solver = Risolutore
page-about-solver = Un aiuto per le partite che giochi altrove
page-solver-introduction = Scrivi ogni tentativo della tua partita e dai alle caselle i colori che hai ottenuto. Le lettere ripetute si contano come in Wordle.
page-next-guess = Tentativo
page-add-guess = Aggiungi
page-tap-to-colour = Tocca una casella finché ha il colore che hai ottenuto: non è nella parola, va altrove o è al posto giusto.
page-tile-right = { $place }, { $letter }: al posto giusto
page-tile-elsewhere = { $place }, { $letter }: altrove nella parola
page-tile-absent = { $place }, { $letter }: non è nella parola
page-remove-guess = Rimuovi { $word }
page-hard-mode = Difficile: usa ogni lettera trovata
page-start-again = Nuova partita
page-best-guess = Miglior tentativo
page-guess-length = Ogni tentativo deve avere { $length } { $length ->
        [one] lettera
       *[other] lettere
    }, come il primo.
page-guess-too-long = Qui un tentativo può avere al massimo { $most } lettere.
error-unknown-length = il coach non conosce parole di quella lunghezza
error-colours = nessuna parola può dare i colori di { $guesses }; controlla le caselle
