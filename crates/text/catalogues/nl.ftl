### All that Wordnook says, in Dutch. It is model-labelled, and en.ftl has the notes for translators.

language-code = nl
language-name = Nederlands
decimal-sign = ,

## Lists of words. $others has commas between.

list-and = { $others } en { $last }
list-or = { $others } of { $last }

## Text that is no word, guess or number

error-blank-guess = een poging mag niet leeg zijn
error-language-code = gebruik een taalcode van twee of drie letters, zoals es, fr of de
error-limit = kies een geheel getal van 1 tot en met { $most }
error-boards = kies { $least } tot { $most } borden
error-review-of-several = review werkt met één opgeslagen spel; geef voor een spel van elders --secret WOORD op, gevolgd door de pogingen
error-hint-length = de hint heeft lengte { $hint } en de poging lengte { $guess }; geef één teken per letter
error-hint-sign = op plek { $place } van de hint staat ‘{ $sign }’; schrijf daar de letter van de poging, als hoofdletter als die goed staat of als kleine letter als die elders hoort, en anders _; of schrijf de hele hint met g, y en b
error-not-a-letter = ‘{ $sign }’ is geen letter; gebruik 1 tot { $most } letters uit een alfabet naar keuze
error-word-length = het heeft { $length } letters; gebruik 1 tot { $most } letters uit een alfabet naar keuze

## How a list was read

quoted = ‘{ $name }’
list-read = { $words } { $words ->
        [one] woord
       *[other] woorden
    } en { $clues } { $clues ->
        [one] tip
       *[other] tips
    } gelezen.
list-encoding = Codering: { $encoding }.
list-warning = Let op: { $doubt }
list-sections = Delen: { $sections }.
list-section = ‘{ $name }’ ({ $count })
list-no-language = Zonder taal telt elke letter met een accent als aparte letter, en is een woord met lidwoord een woordgroep. { $advice }
list-use-lang-option = Geef een taal op, zoals --lang es.
list-choose-language = Je kunt hierboven een taal kiezen.
list-phrases = { $count ->
    [one] Woordpuzzel slaat { $count } woordgroep over die in Letterjacht wel meedoet, op regel { $line }.
   *[other] Woordpuzzel slaat { $count } woordgroepen over die in Letterjacht wel meedoen, de eerste op regel { $line }.
}
list-skipped-line = Regel { $line }, ‘{ $entry }’, is overgeslagen: { $reason }.
list-skipped-more = Nog { $count } overgeslagen.
list-skipped = { $count ->
    [one] { $count } item van de lijst overgeslagen. Zie: wordnook words { $file }
   *[other] { $count } items van de lijst overgeslagen. Zie: wordnook words { $file }
}
list-skipped-phrases = { $count } { $count ->
        [one] item
       *[other] items
    } van de lijst overgeslagen ({ $phrases } { $phrases ->
        [one] woordgroep, die alleen in Letterjacht meedoet
       *[other] woordgroepen, die alleen in Letterjacht meedoen
    }). Zie: wordnook words { $file }
dictionary-base-forms = Dit woordenboek bevat alleen grondvormen, dus meervouden en andere woordvormen worden geweigerd.
dictionary-skipped = { $count ->
    [one] { $count } item van het woordenboek overgeslagen. Zie: wordnook words { $file }
   *[other] { $count } items van het woordenboek overgeslagen. Zie: wordnook words { $file }
}

layout-words = { $count ->
    [one] De woorden staan in kolom { $columns }.
   *[other] De woorden staan in de kolommen { $columns }.
}
layout-clues = { $count ->
    [one] De tips staan in kolom { $columns }.
   *[other] De tips staan in de kolommen { $columns }.
}
layout-named = { $number } (‘{ $header }’)
layout-header = De kolomkoppen staan op regel { $line }; woorden daarboven zijn niet gelezen.
layout-from = Vanaf ‘{ $name }’: { $layout }

note-base-forms = Het is een hunspell-woordenboek met alleen grondvormen: geen meervouden of andere woordvormen.
note-possessives = Bezitsvormen zoals die in een woordenboek staan, zijn weggelaten. Wil je ze spelen, zet dan bij één ervan een tip.
note-joined-clues = Een woord dat terugkomt met een andere tip, speel je één keer, met beide tips. Het eerste staat op regel { $line }.

doubt-encoding = De codering, { $encoding }, is een gok of past niet bij het hele bestand, dus er kan een letter verkeerd zijn.
doubt-header = Regel { $line } is gelezen als kolomkoppen. Hoort de regel bij de woorden, zet er dan koppen boven, zoals Woord,Tip.
doubt-heading = Regel { $line }, ‘{ $title }’, is gelezen als tussenkop, net als elke regel die erop lijkt. Is het een woord, schrijf het dan zoals de andere.
doubt-all-columns = Alle kolommen zijn als woorden gelezen, al staan er in sommige misschien tips.
doubt-which-column = Geen enkele kop zegt in welke kolom de woorden staan, dus is kolom { $column } gebruikt.
doubt-long-phrase = Regel { $line } is gelezen als één lange woordgroep zonder tip. Zijn het losse woorden, zet er dan komma’s tussen; is het een opmerking, zet er dan # voor.
doubt-unlike-lines = Regels die afwijken van de rest, zoals regel { $line }, zijn weggelaten.
doubt-left-out = Wat afwijkt van de andere tabellen in het bestand, is weggelaten: { $names }.
doubt-with-option = { $doubt } Kies zelf met { $option }.

skip-other-encoding = er staat een teken in met een andere codering dan de rest
skip-not-a-letter = ‘{ $sign }’ is geen letter
skip-no-letters = er staan geen letters in
skip-too-long = het heeft { $length } letters, en het maximum is { $most }
skip-far-too-long = het is veel langer dan de { $most } letters die een woord mag hebben
skip-empty-column = de woordkolom is leeg
skip-remark = het lijkt een opmerking
skip-too-many-clues = het staat er al, met een tip die te lang is om aan te vullen

## A file that cannot be used

list-error-empty = er staan geen woorden in; zet één woord op elke regel
list-error-unplayable = er staat niets speelbaars in (regel { $line }: { $reason }); zet één woord op elke regel
list-error-other-kind = het is { $kind }, geen woordenlijst; sla de woorden op als platte tekst, .csv, .xlsx of .ods
list-error-damaged = de werkmap is beschadigd ({ $cause }); open die en sla die opnieuw op, of sla de woorden op als platte tekst, .csv, .xlsx of .ods
list-error-binary = het is een binair bestand, geen woordenlijst; is het tekst in UTF-16, geef dan die codering op
list-error-json = het is geen geldige JSON ({ $cause }); herstel die plek, of zet één woord op elke regel
list-error-column = het heeft geen kolommen ‘{ $chosen }’, wel { $columns }
list-error-section = het heeft geen deel ‘{ $chosen }’, wel { $sections }
list-error-whole = het heeft geen deel ‘{ $chosen }’ en ook geen andere delen; kies er dus geen
list-error-parts-disagree = de onderdelen spreken elkaar tegen
list-error-too-large = uitgepakt is het groter dan de limiet van { $mebibytes } MiB; gebruik een kleiner bestand
error-no-export = het is { $kind }; kies een bestand dat is gemaakt met ‘wordnook export’ of op de website
error-file = ‘{ $file }’ is niet te gebruiken: { $cause }
error-no-such-file = dat bestand bestaat niet; controleer de naam en de map
error-file-forbidden = je mag het niet lezen; controleer de toegangsrechten
error-file-is-folder = het is een map; kies een bestand in die map
error-file-unreadable = { $cause }; controleer het bestand

file-picture = een afbeelding
file-picture-or-video = een afbeelding of video
file-pdf = een pdf-document
file-rich-text = een RTF-document
file-old-office = een oud of met een wachtwoord beveiligd Word- of Excel-bestand
file-archive = een gecomprimeerd archief
file-web-page = een webpagina
file-xml = een XML-document
file-utf32 = tekst in UTF-32
file-binary = een binair bestand
file-word-document = een Word- of Writer-document
file-other-zip = een zipbestand of een document van een ander programma
file-any-zip = een zipbestand of een document
file-other-text = tekst met meer dan een miljoen items die geen woorden zijn

## What stops the program

error-output = schrijven naar de standaarduitvoer lukt niet: { $cause }
error-input = lezen van de standaardinvoer lukt niet: { $cause }
error-terminal = de terminal is niet te gebruiken: { $cause }
error-randomness = het systeem gaf geen willekeurig getal: { $cause }
error-secret-option = --secret kan niet ‘{ $secret }’ zijn: { $cause }
error-resume-unsaved = resume heeft de geschiedenis nodig, en die wordt met --no-save niet gelezen; laat de optie weg
error-no-real-words = --real-words heeft ingebouwde woorden nodig, en die zijn er niet voor ‘{ $language }’; laat de optie weg, of kies met --lang een andere taal: { $languages }
error-count-without-list = --count heeft een lijst nodig, en deze code bevat maar één spel; laat de optie weg
error-name-for-daily = een dagpuzzel heeft geen resultaat om in te leveren; laat --name weg en deel de blokjes
error-needs-ordinary-game = --{ $option } is voor Woordpuzzel en Letterjacht, en deze code is voor { $game }; laat de optie weg
error-no-result = er staat geen resultaatcode in; plak elk resultaat er helemaal in, ook de laatste regel
error-no-result-in-kind = het is { $kind }, en er is geen resultaatcode in gevonden; kopieer de resultaten naar een tekstbestand, .csv, .xlsx of .ods
error-no-whole-result = er is geen volledige resultaatcode gevonden; vraag opnieuw om de resultaten
error-no-file-or-code = dat bestand bestaat niet, en { $cause }
error-rule-of-other-game = --{ $option } is een regel van { $other }, en dit is { $game }: laat de optie weg

## A game that cannot start

apology = Sorry, { $cause }.
error-with-remedy = { $cause }; { $remedy }
error-built-in-lacks-length = er is geen ingebouwd woord met lengte { $length }
error-topic-lacks-length = het thema ‘{ $topic }’ heeft geen woord met lengte { $length }
error-easy-topic-lacks-length = het thema ‘{ $topic }’ heeft geen makkelijk woord met lengte { $length }
error-list-lacks-length = de lijst heeft geen woord met lengte { $length }
choose-length-between = kies een --length van { $shortest } tot en met { $longest }
choose-length-among = kies een --length van { $lengths }
error-length-mismatch = --secret heeft lengte { $length }, niet { $wanted }; gebruik --length { $length } of laat die optie weg
error-secret-count = voor { $wanted } borden zijn { $wanted } geheime woorden met komma’s ertussen nodig, niet { $given }
error-unequal-secrets = ‘{ $one }’ en ‘{ $other }’ verschillen in lengte; de woorden van alle borden moeten even lang zijn
error-repeated-secret = ‘{ $secret }’ is het woord van twee borden; geef elk bord een eigen woord
error-too-few-words = voor { $boards } borden zijn evenveel woorden van dezelfde lengte nodig, en { $count ->
        [0] die zijn er niet
        [one] er is er maar { $count }
       *[other] er zijn er maar { $count }
    }; kies minder borden of andere woorden
error-too-few-guesses = elk bord kost een eigen poging, dus { $boards } borden zijn niet op te lossen in { $limit }; sta meer pogingen toe, of kies minder borden
error-nothing-to-dodge-among = een woord dat je ontwijkt, heeft daar een woordenlijst voor nodig; geef een lijst op of kies een ander spel
error-nothing-to-deal = er is geen woord om mee te spelen; kies andere woorden
error-only-phrases = een spatie, streepje of apostrof is geen letter, en Woordpuzzel heeft losse woorden nodig; speel woordgroepen in Letterjacht, geef de taal op om ‘el perro’ zonder lidwoord te spelen, of zet elk woord op een eigen regel
error-day-to-come = er is nog geen dagpuzzel voor { $day }; kies een datum van { $first } tot en met vandaag, { $today }, of een nummer van { $least } tot en met { $most }
error-day-before-first = er is geen dagpuzzel voor { $day }; kies een datum van { $first } tot en met vandaag, { $today }, of een nummer van { $least } tot en met { $most }
error-clock-before-first = volgens de klok is het { $today }, en de eerste dagpuzzel is van { $first }; controleer de datum
error-daily-to-come = die dagpuzzel is hier nog niet begonnen; hij begint als het bij jou middernacht is
error-day = typ een bestaande datum zoals 2026-01-31, een puzzelnummer of yesterday
error-no-such-game = er is geen spel met ‘{ $name }’ als id of dag; ‘wordnook games’ toont alle spellen
error-several-games = meerdere spellen hebben een id dat begint met ‘{ $name }’; ‘wordnook games’ toont meer van elk id
error-unfinished = dat spel is nog niet klaar, dus er is nog geen analyse of resultaat; speel het eerst uit
error-no-such-list = die lijst staat hier niet meer; open de link of het bestand opnieuw
error-nothing-to-resume = er is geen spel om te hervatten; begin een nieuw spel
error-nothing-to-review = er is geen uitgespeeld spel om te analyseren; speel er eerst een

topic = { $topic ->
    [animals] dieren
    [body] lichaam
    [clothes] kleding
    [food] eten
    [home] huis
    [jobs] beroepen
    [music] muziek
    [nature] natuur
    [school] school
    [science] wetenschap
    [sports] sport
    [travel] reizen
   *[other] { $topic }
}

## Notices, and a history that is not in order

notice-no-dictionary = Er is geen woordenboek voor dit woord, dus elke lettercombinatie mag.
notice-not-strict = Alleen een strenge puzzel controleert de pogingen, dus --{ $option } weigert er hier geen. Voeg daarvoor --strict toe.
notice-no-pack = Er zijn geen ingebouwde woorden voor ‘{ $language }’, dus deze zijn Engels. --lang heeft woorden voor { $languages }.
notice-one-length = { $length ->
    [one] Het woord wijkt alleen uit naar even lange woorden, dus alleen die van { $length } letter doen mee.
   *[other] Het woord wijkt alleen uit naar even lange woorden, dus alleen die van { $length } letters doen mee.
}
notice-keeps-rules = Deze puzzel is met andere regels begonnen, en die blijven gelden.
notice-daily-unread = Als je deze puzzel al eerder hebt gespeeld: dat spel is nu niet te lezen, dus je begint opnieuw.
notice-run-unread = Als je al aan deze lijst was begonnen: die ronde is nu niet te lezen. Open de lijst later opnieuw om verder te gaan.
notice-not-saved = Dit spel wordt niet opgeslagen: { $cause }.
notice-list-not-kept = Deze lijst wordt niet in het menu bewaard: { $cause }.
notice-waiting = Je spellen worden apart bewaard en toegevoegd zodra het kan: { $cause }.
store-no-home = er is geen thuismap voor de geschiedenis; stel WORDNOOK_HOME in
store-damaged = de geschiedenis, { $file }, is beschadigd of niet van Wordnook; bewaar de spellen met ‘wordnook export > games.jsonl’ als je dat nog niet hebt gedaan; verplaats dan het bestand en importeer de spellen
store-read-only = de geschiedenis, { $file }, is alleen-lezen; controleer de toegangsrechten, of stel WORDNOOK_HOME in op een andere map
store-disk-full = de geschiedenis, { $file }, kan niet worden aangevuld, want de schijf is vol
store-disk-failing = de geschiedenis, { $file }, kan niet worden gelezen of bijgewerkt; misschien is de schijf vol of defect
store-locked = de geschiedenis, { $file }, is in gebruik bij een ander programma
store-cannot-open = de geschiedenis, { $file }, kan niet worden geopend; controleer de map en de toegangsrechten
store-newer = de geschiedenis, { $file }, komt van een nieuwere versie van Wordnook; werk deze versie bij
store-no-folder = de geschiedenis, { $file }, heeft geen bruikbare map ({ $cause })
store-other = de geschiedenis, { $file }, is niet te gebruiken ({ $cause })
store-browser-full = de opslag van de browser is vol
store-browser-blocks = de browser blokkeert opslag voor deze pagina

## Codes

code-not-one = dit is geen Wordnook-code; een code begint met { $start }, dus kopieer de hele code of de hele link
code-altered = de code is onvolledig of bevat een typfout; kopieer de hele code opnieuw
code-unplayable = de code bevat geen speelbaar spel; vraag om een nieuwe
code-newer = de code komt van een nieuwere versie van Wordnook; werk deze versie bij om te spelen
code-unknown-flag = de code bevat een regel die deze versie van Wordnook niet kent, ‘{ $flag }’; werk Wordnook bij of vraag om een nieuwe code
code-other-pack = de code heeft de ingebouwde woorden van ‘{ $language }’ nodig, en die ontbreken in deze versie van Wordnook; speel op de website, of met een versie die ze wel heeft
code-too-long = de code is langer dan de limiet van { $kibibytes } KiB; deel minder woorden of kortere tips
code-too-many-words = een gedeelde lijst heeft hooguit { $most } woorden, en deze heeft er { $count }; gebruik een kortere lijst
code-is-result = dit is het resultaat van een speler, geen spel; lees het met ‘wordnook results’ of bij ‘Resultaten van de klas’ op de website
code-lacks-dictionary = In een code past geen woordenboek, dus in dit spel mag elke lettercombinatie.

## A game that was played elsewhere

solve-unreadable = ‘{ $argument }’ is niet te lezen: { $cause }
solve-board-length = het heeft lengte { $length }, maar --length is { $wanted }
solve-bad-tried = schrijf letters of woorden met komma’s ertussen, zoals q,basebomb
solve-blank-board = schrijf het bord zo: B***B***
solve-board-sign = ‘{ $sign }’ is geen letter en ook geen * voor een verborgen letter
solve-nothing-hidden = er is geen letter verborgen; schrijf een * voor elke letter die nog niet is gevonden
solve-board-too-long = een woord heeft hooguit { $most } letters
solve-move-length = het geheime woord heeft { $length } { $length ->
        [one] letter
       *[other] letters
    }, dus elke poging moet ook zo lang zijn
solve-needs-board = Letterjacht beschrijf je met --board
solve-unwanted-hint = geef bij --no-hints alleen de foute pogingen op
solve-missing-hint = schrijf de poging, dan = en de hint, zoals crane=_r__e
solve-not-allowed = met deze regels mag dat niet na die hints; probeer iets anders
solve-refused = met deze regels mag ‘{ $guess }’ niet: { $refusal }
solve-after-the-win = het spel was toen al gewonnen, dus laat deze poging weg
solve-after-the-end = de pogingen waren toen al op; laat deze weg of verhoog --guesses
solve-not-alone = geef alleen de pogingen op, met spaties ertussen en zonder hints
solve-not-letters = een poging bestaat alleen uit letters
solve-guess-length = het geheime woord heeft { $length } { $length ->
        [one] letter
       *[other] letters
    }, dus de poging moet ook zo lang zijn
solve-tried-already = dat is al geprobeerd; probeer iets anders
solve-contradiction = { $count ->
    [1] de hint { $hints } spreekt zichzelf tegen
   *[other] de hints { $hints } spreken elkaar tegen
}
solve-add-strict = dat kan wel als herhaalde letters worden geteld, zoals in Wordle, dus voeg --strict toe
solve-leave-out-strict = dat kan wel als een herhaalde letter elke keer wordt gemarkeerd, dus laat --strict weg
solve-typing-error = kijk of er een typfout in zit

## Both games. Scripts rely on the sentences that docs/dialogue.md fixes.

guesses-left = { $count ->
    [one] Nog { $count } poging.
   *[other] Nog { $count } pogingen.
}
out-of-guesses = { $count ->
    [1] Je pogingen zijn op: het geheime woord was { $secrets }.
   *[other] Je pogingen zijn op: de geheime woorden waren { $secrets }.
}
gave-up = { $count ->
    [1] Het geheime woord was { $secrets }.
   *[other] De geheime woorden waren { $secrets }.
}
on-board = Bord { $number }: { $said }
definition = { $word }: { $meaning }
clue = Tip: { $clue }
clue-of-board = Tip voor bord { $number }: { $clue }
no-clue = Sorry, dit woord heeft geen tip.
clue-is-word = dat zou het woord zelf zijn
progress = Dit is woord { $number } van { $total }.
earlier-guess = Je probeerde { $guess }.
overtaken = Sorry, dit spel is in een ander venster verdergegaan, dus dat telde niet mee. Zo staat het er nu voor.
no-coach = Sorry, de coach staat uit in dit spel.
coach-thinking = De coach denkt na…
help-letters-apart = Als aparte letters tellen: { $letters }.
help-letters-alike = Accenten en andere tekens mag je weglaten: { $letters }.
help-commands =
    Deze opdrachten kosten geen poging:
      /letters  toon wat je al weet
      /clue     toon een tip
      /hint     vraag de coach hoeveel woorden er over zijn, daarna een voorstel
      /giveup   geef op en bekijk het woord
      /quit     stop zonder het woord te zien
      /help     toon deze hulp

wrong-length = Sorry, je poging moet evenveel letters hebben als het geheime woord.
refused-non-letter = Sorry, je mag alleen letters gebruiken.
refused-unknown = Sorry, { $guess } staat niet in het woordenboek.
refused-long-line = Sorry, die regel is te lang: de limiet is { $kibibytes } KiB.
refused-moved = Sorry, letter { $place } moet een { $letter } zijn.
refused-wrong-place = Sorry, letter { $place } kan geen { $letter } zijn.
refused-too-few = { $count ->
    [1] Sorry, je poging moet een { $letter } bevatten.
   *[other] Sorry, je poging moet { $copies } bevatten.
}
refused-too-many = { $count ->
    [0] Sorry, je poging mag geen { $letter } bevatten.
   *[other] Sorry, je poging mag maar { $copies } bevatten.
}

copies = { $count ->
    [1] één { $letter }
    [2] twee keer { $letter }
    [3] drie keer { $letter }
    [4] vier keer { $letter }
    [5] vijf keer { $letter }
    [6] zes keer { $letter }
    [7] zeven keer { $letter }
    [8] acht keer { $letter }
    [9] negen keer { $letter }
   *[other] { $count } keer { $letter }
}
only-copies = maar { $copies }

## What is known. These clauses make one sentence, which starts with one of the first two.

known-no-hints = Dit spel geeft geen hints
known-length = { $length ->
    [one] Het woord heeft { $length } letter
   *[other] Het woord heeft { $length } letters
}
known-placed = letter { $place } is een { $letter }
known-elsewhere = { $count ->
    [1] er zit een { $letter } in, maar niet op plek { $places }
   *[other] er zit { $copies } in, maar niet op plek { $places }
}
known-another = { $count ->
    [1] er zit nog een { $letter } in, maar niet op plek { $places }
   *[other] er zit nog { $copies } in, maar niet op plek { $places }
}
known-counted = het bevat { $copies }
known-absent = er zit geen { $letters } in
known-wrong-words = het woord is niet { $words }
known-parts = het bestaat uit delen van { $lengths } letters

## Word Puzzle

puzzle-name = Woordpuzzel
puzzle-summary = Raad hele woorden. Elke hint laat zien welke letters goed zijn.
puzzle-welcome = Welkom bij het woordraadspel!
puzzle-prompt = Welk woord probeer je?{ " " }
puzzle-hint = Je hint is: { $hint }
puzzle-not-correct = Dat is niet het woord.
puzzle-solved =
    Gefeliciteerd! Je hebt het geraden!
    { $count ->
        [one] Je had { $count } poging nodig.
       *[other] Je had { $count } pogingen nodig.
    }
puzzle-invitation = { $length ->
    [one] Typ een woord van { $length } letter en druk op Enter.
   *[other] Typ een woord van { $length } letters en druk op Enter.
}
puzzle-note = Het woord bevat maar { $copies }.
puzzle-help = Probeer hele woorden tot je het geheime woord vindt.
puzzle-help-no-hints = Dit spel geeft geen hints.
puzzle-help-hints = In een hint staat een hoofdletter of [letter] op de goede plek, zit een kleine letter elders in het woord, en betekent _ dat de letter er niet in zit.
puzzle-help-tiles = Na elke poging zie je aan de kleur van een vakje of de letter goed is.
puzzle-help-counted = Een herhaalde letter wordt maar zo vaak gemarkeerd als hij in het woord zit.
puzzle-help-every-copy = Een herhaalde letter wordt elke keer gemarkeerd, ook als hij maar één keer in het woord zit.
puzzle-help-relaxed = Elke poging telt, ook een met de verkeerde lengte.
puzzle-help-strict = Een geweigerde poging telt niet.
puzzle-help-hard = Pittig: laat goed geplaatste letters staan en gebruik elke gevonden letter.
puzzle-help-ultra = Ultra: een poging moet kloppen met alle hints tot nu toe.

row-wrong-length = verkeerde lengte
row-not-correct = niet goed
spoken-wrong-length = { $guess }: verkeerde lengte.
spoken-not-correct = { $guess }: niet goed.
spoken-correct = { $guess }: goed.
spoken-nothing = { $guess }: geen enkele letter zit in het woord.
spoken-place = { $letter } goed op plek { $place }
spoken-right = { $guess }: { $placed }.
spoken-elsewhere = { $guess }: { $letters } elders.
spoken-right-and-elsewhere = { $guess }: { $placed }; { $letters } elders.

## Word Guess

word-guess-name = Letterjacht
word-guess-summary = { $turns ->
    [10] Onthul een verborgen woord letter voor letter, in tien beurten.
    [one] Onthul een verborgen woord letter voor letter, in { $turns } beurt.
   *[other] Onthul een verborgen woord letter voor letter, in { $turns } beurten.
}
word-guess-prompt = Raad een letter of het woord:
word-guess-found =
    Goed geraden!
    De { $letter } zit { $count } keer in het woord.
word-guess-missing = Helaas, er zit geen { $letter } in dit woord.
word-guess-repeated = Je hebt { $letter } al geprobeerd.
word-guess-not-a-letter = { $guess } is helemaal geen letter!
word-guess-not-a-word = { $guess } is geen woord: je mag alleen letters gebruiken.
word-guess-wrong-word = Helaas, het geheime woord is niet { $guess }.
word-guess-correct = Goed zo: het geheime woord is { $secret }!
word-guess-invitation = Typ een letter of het hele woord en druk op Enter.
word-guess-help = Het woord is verborgen. Raad steeds één letter, of meteen het hele woord.
word-guess-help-balloons = { $turns ->
    [one] Je hebt { $turns } poging. Daarna is de ballon weg.
   *[other] Je hebt { $turns } pogingen. Terwijl je ze gebruikt, vliegen de ballonnen weg.
}
word-guess-help-forgiving = Alleen een nieuwe foute letter of een nieuw fout woord kost een poging.
word-guess-help-classic = Elke poging telt, ook een goede letter.

## Many Boards

boards-name = Multipuzzel
boards-summary = Los meerdere puzzels tegelijk op. Elke poging telt op alle borden.
boards-begun = Vind { $count } geheime woorden van { $length } { $length ->
        [one] letter
       *[other] letters
    } in { $limit } { $limit ->
        [one] poging
       *[other] pogingen
    }. Elke poging telt op alle open borden.
boards-invitation = { $length ->
    [one] Typ een woord van { $length } letter. Het telt op alle borden.
   *[other] Typ een woord van { $length } letters. Het telt op alle borden.
}
boards-board = Bord { $number }
boards-solved = Bord { $number } is opgelost: { $secret }.
boards-missed = Bord { $number } was { $secret }.
boards-solved-count = { $solved } van { $count } opgelost
boards-nothing-found = Bord { $number }: nog geen letter gevonden.
boards-help = Vind { $count } geheime woorden in { $limit } { $limit ->
        [one] poging
       *[other] pogingen
    }. Elke poging telt op alle borden die nog open zijn.
boards-help-choosing = Het toetsenbord en de tip horen bij het gekozen bord. Tik op een ander bord, of druk op ← of →.

## Evil Puzzle and Evil Guess

evil-puzzle-name = Sluwe Puzzel
evil-guess-name = Sluwe Jacht
evil-puzzle-summary = Het woord ontwijkt je pogingen. Zet het klem met zijn eigen hints.
evil-guess-summary = Het woord ontwijkt je letters. Zet het klem voor je te vaak mist.
evil-help = Het spel kiest geen woord en liegt nooit: het geeft steeds het antwoord waarbij de meeste woorden overblijven. Je wint als er nog maar één over is en je dat raadt.
evil-dodges = Het woord ontwijkt je: elk antwoord laat zo veel mogelijk woorden over.
evil-dodges-briefly = Het woord ontwijkt je.
evil-words-left = { $count ->
    [one] Er is nog { $count } woord over.
   *[other] Er zijn nog { $count } woorden over.
}
evil-count = { $count ->
    [one] nog { $count } woord
   *[other] nog { $count } woorden
}
evil-no-clue-yet = Sorry, je krijgt pas een tip als er één woord over is.

## Rules: in a heading, in the menu, and what each means there

flag-classic = klassiek
flag-boards = { $count } borden
flag-strict = streng
flag-hard = pittig
flag-ultra = ultra
flag-no-hints = geen hints
flag-forgiving = mild
rules-classic = Klassiek
rules-strict = Streng
rules-hard = Pittig
rules-ultra = Ultra
rules-no-hints = Geen hints
rules-forgiving = Mild
about-classic-puzzle = Raad zo vaak als je wilt; elke lettercombinatie mag.
about-limited-puzzle = { $count ->
    [one] { $count } poging; elke lettercombinatie mag.
   *[other] { $count } pogingen; elke lettercombinatie mag.
}
about-strict = { $count ->
    [6] Zes pogingen en alleen echte woorden, zoals in Wordle.
    [one] { $count } poging en alleen echte woorden.
   *[other] { $count } pogingen en alleen echte woorden.
}
about-boards = { $count } woorden in { $limit } { $limit ->
        [one] poging
       *[other] pogingen
    }, en alleen echte woorden.
about-evil-strict = Alleen echte woorden, en herhaalde letters worden geteld.
about-hard = Streng, en je moet elke gevonden letter gebruiken.
about-ultra = Streng, en elke poging moet kloppen met alle hints.
about-no-hints = Je ziet alleen goed of fout, dus vraag om de tip.
about-classic-word-guess = Elke poging kost een beurt, ook een goede letter.
about-forgiving = Alleen een misser kost een beurt.

## Around the board

heading-progress = Woord { $number } van { $total }
heading-daily = Dagpuzzel { $number }
heading-daily-boards = Dagkwartet { $number }
heading-easy = makkelijk
heading-practice = oefening
heading-retry = herkansing
heading-no-coach = geen coach
heading-spoken = { $heading }.
status-finished = { $count ->
    [one] { $count } poging
   *[other] { $count } pogingen
}
status-left = { $count ->
    [one] nog { $count } poging
   *[other] nog { $count } pogingen
}
status-unlimited = poging { $number }
next-new-word = { $count ->
    [1] nieuw woord
   *[other] nieuwe woorden
}
next-play-again = nog een keer
next-word = volgend woord
next-rest = verder met de lijst
next-missed-words = gemiste woorden spelen

## After a game

run-finished = Je hebt { $found } van { $played } { $played ->
        [one] woord
       *[other] woorden
    } gevonden.
run-left = Je hebt { $found } van { $played } { $played ->
        [one] woord
       *[other] woorden
    } gevonden, en { $unplayed } van de { $total } niet gespeeld.
run-missed = Gemist: { $words }
run-unseen = Nog nooit gespeeld: { $count } van { $total }
run-coached = Met de coach: { $words }
run-retried = Gevonden in de herkansing: { $found } van { $tried }
daily-in-minutes = { $minutes ->
    [one] De volgende dagpuzzel komt over { $minutes } minuut.
   *[other] De volgende dagpuzzel komt over { $minutes } minuten.
}
daily-in-hours = De volgende dagpuzzel komt over { $hours } uur.
daily-in-hours-and-minutes = De volgende dagpuzzel komt over { $hours } uur en { $minutes } { $minutes ->
        [one] minuut
       *[other] minuten
    }.

## A shared result. $title is one of the first two, with the rules after it.

share-game = Wordnook { $game }
share-daily = Wordnook dagpuzzel { $number }
share-daily-boards = Wordnook dagkwartet { $number }
share-with-notes = { $title } ({ $notes })
share-with-clue = met de tip
share-with-coach = met de coach
share-with-clue-and-coach = met de tip en de coach
share-won = { $title }: gewonnen in { $count } { $count ->
        [one] poging
       *[other] pogingen
    }.
share-lost = { $title }: verloren na { $count } { $count ->
        [one] poging
       *[other] pogingen
    }.
share-wrong-length = Poging { $number }: verkeerde lengte.
share-not-correct = Poging { $number }: niet goed.
share-correct = Poging { $number }: goed.
share-hint = Poging { $number }: { $right } op de goede plek, { $elsewhere } elders.
share-board-solved = Bord { $number }: opgelost bij poging { $guess }.
share-board-open = Bord { $number }: niet opgelost.
share-boards-solved = Borden opgelost: { $solved } van { $count }.
share-word-guess = { $right } goed en { $wrong } fout, bij een woord van { $length } { $length ->
        [one] letter
       *[other] letters
    }.

## Plain mode

ask-play-again = Wil je nog een keer spelen? (ja/nee)
ask-play-missed = Wil je de gemiste woorden opnieuw spelen? (ja/nee)
answers-yes = ja j yes y
answers-no = nee n no
already-played = Je hebt deze dagpuzzel al gespeeld.
tip-help = Typ /help voor de regels en de opdrachten.
tip-daily = Dit is dagpuzzel { $number }, van { $date }.
tip-daily-boards = Dit is dagkwartet { $number }, van { $date }.
tip-clue = Bij dit spel hoort een tip: typ /clue.
tip-mistyped = Dat is geen opdracht, dus het is een poging. /help toont de opdrachten.
tip-review = ‘wordnook review’ laat zien wat de coach van je laatste spel vindt.
tip-review-by-id = ‘wordnook review { $id }’ laat zien wat de coach van dit spel vindt.
ask-which-game =
    Typ een id, een dag van deze kalender of een datum om een spel te openen.
    Typ ‘meer’ voor oudere spellen, een maand zoals { $month } voor de kalender, of ‘lijsten’ voor je lijsten. Met alleen Enter stop je.
answers-more = meer more
answers-lists = lijsten lists
ask-number = Typ een getal van 1 tot en met { $most }. Met alleen Enter ga je terug.
ask-name = Onder welke naam? Met alleen Enter ga je terug.
ask-delete-list = { $title } met de resultaten verwijderen? De spellen blijven in je geschiedenis. (ja/nee)
tip-hand-in = Wil je dit inleveren? Start ‘wordnook games --plain’ en typ ‘lijsten’.
games-older = Er zijn ook oudere spellen.
games-no-more = Er zijn geen oudere spellen.

## The menu

menu-game = Spel
menu-rules = Regels
menu-length = Lengte
menu-level = Niveau
menu-topic = Thema
menu-limit = Pogingen
menu-words = Woorden
menu-interface = Menutaal
about-words = De taal van de woorden. Elke taal heeft een eigen dagpuzzel en reeks.
about-interface = De taal van de menu’s, de hulp en de coach.
length-usual = Standaard
about-usual-length = Woorden van { $length } letters, de standaard bij deze regels.
about-mixed-lengths = Een mix van woorden van { $shortest } tot { $longest } letters.
about-length = Alleen woorden van { $length } { $length ->
        [one] letter
       *[other] letters
    }: { $count ->
        [one] er is er { $count }
       *[other] er zijn er { $count }
    }.
choice-length = { $length ->
    [one] { $length } letter
   *[other] { $length } letters
}
level-normal = Normaal
level-easy = Makkelijk
about-normal = Alle woorden, alledaagse en minder bekende.
about-easy = Alleen woorden die een kind van tien kent.
topic-any = Alles
about-any-topic = Woorden over van alles. Of kies een thema.
about-topic = Alleen woorden van het thema ‘{ $topic }’.
limit-usual = Standaard
about-no-limit = Geen limiet.
about-limit = { $count ->
    [one] Hooguit { $count } poging.
   *[other] Hooguit { $count } pogingen.
}

menu-daily = Dagpuzzel
menu-daily-boards = Dagkwartet
menu-resume = Hervatten
menu-lists = Lijsten
menu-review = Analyse
menu-stats = Statistiek
menu-games = Spellen
menu-calendar = Kalender
about-daily = Elke dag één woord voor iedereen. Kan ook op Pittig of Ultra.
about-daily-boards = Elke dag vier woorden voor iedereen, in negen pogingen.
about-resume = Ga verder met je laatste spel dat nog niet af is.
about-lists = De lijsten die je hebt gespeeld of gemaakt, met de resultaten.
about-review = Bekijk wat de coach in je laatste spel zou hebben gespeeld.
about-stats = Je prestaties in elk soort spel.
about-games = Open, hervat, analyseer of deel een spel dat je hebt gespeeld.
about-calendar = Hoe elke dagpuzzel ging. Open een dag, of haal er een in.
daily-puzzle = Dagpuzzel
daily-boards = Dagkwartet
state-of-games = Alles wat je speelde
state-of-calendar = Alle dagpuzzels
state-of-stats = Winst en reeksen
state-of-daily = Nummer { $number }, { $state }
state-of-game = { $game }, { $state }
state-unplayed = niet gespeeld
state-won = gewonnen in { $count }
state-lost = verloren
state-begun = { $count ->
    [one] { $count } poging gedaan
   *[other] { $count } pogingen gedaan
}

## Kept lists

list-untitled = { $count ->
    [one] Lijst van { $count } woord
   *[other] Lijst van { $count } woorden
}
list-size = { $count ->
    [one] { $count } woord
   *[other] { $count } woorden
}
state-of-open-run = bij woord { $number } van { $total }
state-of-finished-run = { $found } van { $total } gevonden
state-without-runs = speelklaar
state-of-practice = oefening, { $state }
run-of =
    De ronde van { $name }:
    { $summary }
run-line = { $time }, { $state }
run-line-with-name = { $time }, { $name }, { $state }
deed-go-on = Verder
deed-hand-in = Inleveren
deed-play-missed = Gemiste woorden spelen
deed-play = Spelen
deed-play-again = Nieuwe ronde
deed-play-as-other = Niet { $name }? Nieuwe ronde
deed-practise = { $count ->
    [one] { $count } woord oefenen
   *[other] { $count } woorden oefenen
}
deed-hand-out = Uitdelen
deed-delete = Verwijderen
deed-see-run = Ronde bekijken: { $run }
title-lists = Je lijsten
lists-none = Er zijn nog geen lijsten. Elke lijst die je speelt of maakt, wordt hier bewaard.
spoken-list = { $title } ({ $about }), { $state }.

## Handing out

link-long = Deze link heeft { $length } tekens, en sommige apps breken een link af na { $most } tekens. Stuur hem als bestand, of deel minder woorden of kortere tips.
share-sections = Het bestand heeft { $count } delen, elk met een eigen code:
share-section = { $name }: { $code }
share-whole = De code van het hele bestand:
hand-out-code =
    Spelers voeren dit uit, of openen het adres van de website met # en de code erachter:
    wordnook play { $code }
hand-out-entries = De woorden, met de tips zoals spelers die zien:

## Handing in

hand-in-advice = In je resultaat staan deze naam, je pogingen en de hulp die je kreeg. Het wordt niet vanzelf verstuurd: kopieer het en stuur het naar wie je de lijst gaf.
result-heading = Wordnook-resultaat van { $name }: { $title }
result-finished = { $found } van { $total } { $total ->
        [one] woord
       *[other] woorden
    } gevonden.
result-practice = Dit is een oefening met { $count } van de { $total } woorden.
result-left = { $found } van { $played } { $played ->
        [one] woord
       *[other] woorden
    } gevonden, nog { $unplayed } te spelen.
result-too-long = een resultaat bevat hooguit { $most } woorden met hun pogingen; oefen er minder tegelijk
result-game-missing = een spel van deze ronde is niet uit de geschiedenis te lezen, dus het resultaat zou niet kloppen; probeer het later opnieuw of begin een nieuwe ronde
result-no-start = het begin van een resultaatcode ontbreekt; vraag opnieuw om de hele code
result-no-end = een resultaatcode is onvolledig; vraag opnieuw om de hele code
result-altered = een resultaatcode is beschadigd; vraag er opnieuw om
result-no-game = een resultaatcode bevat pogingen die niet bij de uitslag passen; vraag om een nieuwe
result-newer = een resultaatcode komt van een nieuwere versie van Wordnook; werk deze versie bij om de code te lezen
result-encoded = een deel van een opgeslagen mail is gecodeerd en niet doorzocht; is het geen bijlage, open dan de mail en kopieer de tekst

## The class table

class-skipped = Weggelaten op regel { $line }: { $reason }.
class-fault-of = { $reason } (op naam van ‘{ $name }’)
class-fault-in = in ‘{ $file }’: { $reason }
class-size = { $count ->
    [one] { $count } resultaat
   *[other] { $count } resultaten
}
class-list = Lijst
class-player = Speler
class-run = Ronde
class-score = Gevonden
class-played = Gespeeld
class-noted = { $name } ({ $notes })
class-later-run = ronde { $number }
class-same-run = zelfde ronde als { $other }
class-found = gevonden
class-missed = gemist
class-tried = { $verdict } (geprobeerd: { $spellings })
class-legend = { $won } gevonden, { $lost } gemist, { $begun } begonnen, { $unplayed } niet gespeeld. Een getal is het aantal foute woorden, en { $help } is hulp van de coach of een ingebouwde tip.
class-missed-by = { $count } van { $players }
class-spelling = { $count ->
    [1] { $spelling }
   *[other] { $spelling } ({ $count })
}
class-missed-title = Gemist door
class-spellings-title = Fout gespeld als
spoken-missed-word = { $word } is gemist door { $missed }.
spoken-misspelt-word = { $word } is gemist door { $missed }, en gespeld als { $spellings }.
spoken-class-row = { $name } vond er { $found } van de { $total }.
spoken-class-cell = { $word }: { $verdict }.

## Looking back

title-games = Eerdere spellen
title-calendar = Dagpuzzels
games-none = Er zijn nog geen spellen.
games-id = Id
games-when = Begonnen
games-game = Spel
games-word = Woord
games-result = Uitslag
game-with-rules = { $game } ({ $rules })
spoken-finished-game = Spel { $id }, { $date }: { $game }, { $word }, { $state }.
spoken-begun-game = Spel { $id }, { $date }: { $game }, nog niet af, { $state }.

month-of-year = { $month ->
        [1] januari
        [2] februari
        [3] maart
        [4] april
        [5] mei
        [6] juni
        [7] juli
        [8] augustus
        [9] september
        [10] oktober
        [11] november
       *[12] december
    } { $year }
long-date = { $day } { $month ->
        [1] januari
        [2] februari
        [3] maart
        [4] april
        [5] mei
        [6] juni
        [7] juli
        [8] augustus
        [9] september
        [10] oktober
        [11] november
       *[12] december
    } { $year }
weekdays = ma di wo do vr za zo
standing-won = gewonnen
standing-lost = verloren
standing-begun = begonnen
standing-unplayed = niet gespeeld
calendar-day = { $date }: puzzel { $number }, { $state }
spoken-month = De dagpuzzels van { $month }.
spoken-days = { $count ->
    [one] { $count } dag { $standing }: { $days }.
   *[other] { $count } dagen { $standing }: { $days }.
}
day-range = { $first } tot en met { $last }

## The help, and the titles of pages

title-help = Zo speel je { $game }
title-stats = Statistiek
title-history = Je geschiedenis
title-review = Analyse
title-summary = Je lijst tot nu toe
high-contrast = Hoog contrast
mark-right = op de goede plek
mark-elsewhere = elders in het woord
mark-absent = niet in het woord
example-right = G
example-elsewhere = E
example-absent = N

## The full screen. It may be as narrow as 40 columns.

screen-too-small = Maak het venster groter: Wordnook heeft { $width } bij { $height } nodig.
screen-confirm-giving-up = Opgeven en het woord zien? Druk nog eens op Ctrl-G.
screen-placeholders = Ga met ← → naar elk ? en vul het in
screen-too-long = te lang
screen-your-guess = Je poging:{ " " }
screen-misses = Fout: { $guesses }
screen-history-failed = Er is iets mis met de geschiedenis, dus spellen worden niet opgeslagen.
screen-history-locked = Een ander programma gebruikt de geschiedenis. Spellen worden apart bewaard.
screen-more = ↓ meer
screen-more-rows = { $arrow } nog { $count }
screen-share-code =
    Iemand anders kan dit spel spelen met:
    wordnook play { $code }
screen-copy-by-hand = Kopieert je terminal niet? Selecteer dan hier de tekst.
title-squares-copied = Delen: blokjes gekopieerd
title-text-copied = Delen: tekst gekopieerd
title-result-copied = Inleveren: resultaat gekopieerd
screen-your-name = Je naam: { $name }
screen-result-stays = Kopieert je terminal niet? Stop dan: het resultaat blijft op het scherm.
screen-confirm-deleting = { $title } met de resultaten verwijderen? Druk op Delete.
title-code-copied = Delen: code gekopieerd
menu-colours = Kleuren
colours-standard = Standaard
about-colours = Hoog contrast helpt als je kleurenblind bent. Met F2 kun je altijd wisselen.

key-enter = Enter
key-escape = Esc
key-tab = Tab
key-pages = PgUp/Dn
key-control = Ctrl-{ $letter }
action-start = start
action-move = kies
action-change = wijzig
action-help = hulp
action-quit = stop
action-menu = menu
action-clue = tip
action-coach = coach
action-guess = raad
action-give-up = geef op
action-review = analyse
action-share = deel
action-open = open
action-month = maand
action-calendar = kalender
action-games = spellen
action-board = bord
action-scroll = scrol
action-back = terug
action-go-on = verder
action-hand-in = lever in
action-make-result = maak resultaat
action-leave = verlaat
action-copy-squares = kopieer blokjes
action-copy-text = kopieer tekst
action-copy-code = kopieer code

help-legend-titles = Vak  Hint Toets
help-key-guess = bevestig je poging
help-key-move = verplaats de cursor
help-key-board = kies het bord voor de toetsen
help-key-clue = toon de tip
help-key-coach = vraag de coach, en nog eens
help-key-clear = wis je poging
help-key-give-up = geef op en bekijk het woord
help-key-scroll = scrol door een lang spel
help-key-contrast = kleuren met hoog contrast
help-key-back = ga terug of stop
help-key-placeholder = houd een plek nog even open

## The page

error-coach-cannot-read = de coach kan dit spel niet lezen

## Statistics. Each of these follows its figure.

strict-puzzle-name = Strenge Woordpuzzel
coach-name = De coach
percent = { $number }%
figure-played = gespeeld
figure-won = gewonnen
figure-lost = verloren
figure-streak = { $count ->
    [one] zege op rij
   *[other] zeges op rij
}
figure-day-streak = { $count ->
    [one] dag op rij
   *[other] dagen op rij
}
figure-best = als record
figure-total = pogingen totaal
figure-average = gemiddeld
figure-guesses-a-win = pogingen gemiddeld
chart-won-in = gewonnen in { $guesses }: { $games }
stats-none = Er is nog geen statistiek. Elk uitgespeeld spel telt mee, behalve oefeningen. Een dagpuzzel telt alleen mee voor zijn eigen taal.

## Statistics in sentences

spoken-played = { $game }: { $played } gespeeld en { $won } gewonnen, dat is { $rate } procent.
spoken-autoplay = De coach speelde { $played } { $played ->
        [one] spel
       *[other] spellen
    } en verloor er { $lost }. Dat kostte in totaal { $total } { $total ->
        [one] poging
       *[other] pogingen
    }, gemiddeld { $average }.
spoken-average = Winnen kost gemiddeld { $average } pogingen.
spoken-chart = Gewonnen: { $bars }.
spoken-bar = { $games } { $games ->
        [one] spel
       *[other] spellen
    } in { $guesses } { $guesses ->
        [one] poging
       *[other] pogingen
    }
spoken-streak = Je hebt { $count } keer op rij gewonnen, en je record is { $best }.
spoken-day-streak = Je hebt { $count } { $count ->
        [one] dag
       *[other] dagen
    } op rij gespeeld, en je record is { $best }.

## An export and an import

export-lost = de geschiedenis is beschadigd: { $exported } { $exported ->
        [one] spel is
       *[other] spellen zijn
    } geëxporteerd, en { $lost } { $lost ->
        [one] was
       *[other] waren
    } niet te lezen
export-whole = de geschiedenis is beschadigd, maar alle spellen waren te lezen en zijn geëxporteerd
export-lost-uncounted = de geschiedenis is beschadigd: { $exported } { $exported ->
        [one] spel is
       *[other] spellen zijn
    } geëxporteerd, en het is onbekend hoeveel er nog meer in stonden
export-advice = bewaar deze export, verplaats dan { $file } en importeer de export
import-unreadable = het bestand is niet tot het einde te lezen ({ $cause })
import-done = { $added } { $added ->
        [one] nieuw spel
       *[other] nieuwe spellen
    } geïmporteerd, { $advanced } bijgewerkt en { $known } al aanwezig.
import-left-out = { $count ->
    [one] { $count } foute regel weggelaten.
   *[other] { $count } foute regels weggelaten.
}
import-bad-line = regel { $number } is niet geïmporteerd: { $cause }
record-no-object = het is geen spel; in een export staat op elke regel één spel
record-cut-off = de regel is onvolledig of beschadigd
record-too-long = de regel is langer dan de limiet van { $mebibytes } MiB
record-not-unicode = sommige letters zijn niet te lezen; gebruik het bestand zoals het is geëxporteerd, of sla het op als UTF-8
record-false-daily = het zou een dagpuzzel zijn, maar die dag heeft een ander woord of andere regels
record-missing = het veld ‘{ $field }’ ontbreekt
record-wrong = in het veld ‘{ $field }’ staat iets wat niet in een export hoort
record-other-pack = het is gespeeld met de ingebouwde woorden van ‘{ $language }’, en die ontbreken in deze versie van Wordnook
record-version = het heeft formaatversie { $version }, en Wordnook leest hier tot en met versie { $newest }
record-id = het id moet 1 tot { $most } tekens hebben
record-time = ‘{ $time }’ is geen tijdstip zoals 2026-01-01T18:30:00+01:00
record-limit = de limiet klopt niet: { $cause }
record-language = de taal klopt niet: { $cause }
record-hard-without-hints = het is een spel op Pittig of Ultra zonder hints
record-secret = het geheime woord is ongeldig: { $cause }
record-boards = er moet per bord één geheim woord zijn, allemaal verschillend en even lang
record-phrase = het geheime woord is een woordgroep, en dat kan niet in Woordpuzzel
record-daily-not-strict = het is een dagpuzzel zonder strenge regels
record-guess = poging { $number } kan niet zijn gespeeld
record-outcome = de uitslag past niet bij de pogingen

## The coach

coach-nothing-fits = De coach kent geen woord dat past.
coach-widened = Geen enkel woord van de lijst past, dus de coach zoekt in alle toegestane woorden.
coach-words-left = { $count ->
    [one] Er is nog { $count } woord over. Vraag het nog eens, dan krijg je een voorstel.
   *[other] Er zijn nog { $count } woorden over. Vraag het nog eens, dan krijg je een voorstel.
}
coach-try = Probeer { $guess }.
coach-words-on-boards = Woorden over: { $counts }. Vraag het nog eens, dan krijg je een voorstel.
coach-on-boards = { $boards ->
    [1] { $count } op bord { $numbers }
   *[other] { $count } op de borden { $numbers }
}
reason-solves-board = Het is het enige woord dat op bord { $number } nog past.
reason-narrows-boards = Het verraadt het meest over alle open borden samen.
reason-could-solve = Het kan ook het woord van bord { $numbers } zijn.
reason-sure-win = Het laat { $count } { $count ->
        [one] woord
       *[other] woorden
    } over, en vanaf hier win je zeker in { $guesses } { $guesses ->
        [one] poging
       *[other] pogingen
    }.
reason-no-sure-win = Het laat { $count } { $count ->
        [one] woord
       *[other] woorden
    } over. De coach ziet vanaf hier geen zekere winst.
reason-only-word = Van de woorden die de coach verwacht, is alleen dit nog over.
reason-letter = Die letter zit in { $having } van { $words } { $words ->
        [one] woord
       *[other] woorden
    } en laat er hooguit { $worst } over.
reason-one-of = Het is een van de { $words } woorden die passen.
reason-tells-apart = Daarmee houd je alle { $words } woorden uit elkaar.
reason-sorts = Het verdeelt { $words ->
        [one] { $words } woord
       *[other] de { $words } woorden
    } in { $groups } { $groups ->
        [one] groep
       *[other] groepen
    } en laat er hooguit { $worst } over.
reason-could-win = Het kan ook zelf het woord zijn.
outlook = Reken vanaf hier op ongeveer { $guesses } pogingen.
outlook-with-losses = Toch zou je er { $count } niet op tijd vinden.
outlook-with-likely-losses = Volgens een eerste schatting vind je er ongeveer { $count } misschien niet op tijd.

solve-words-left = { $count ->
    [one] Er is nog { $count } woord over: { $words }.
   *[other] Er zijn nog { $count } woorden over: { $words }.
}
list-and-more = { $words } en nog { $count }
solve-would-fit = Er passen wel woorden als herhaalde letters worden geteld, zoals in Wordle: voeg --strict toe.
solve-others = Andere toegestane woorden die passen: { $words }.
solve-solved = Die puzzel is al opgelost.
solve-no-guess-left = De pogingen zijn op; verhoog --guesses voor meer.
solve-your-guess = Je poging: { $guess }.
solve-best-guess = Beste poging: { $guess }.
solve-best-found = Beste gevonden poging: { $guess }.
solve-better = Beter: { $guess }.
solve-figures = Pogingen in totaal: { $total }, ofwel { $mean } per woord. Niet gevonden woorden: { $lost }.
solve-figures-with-misses = Pogingen in totaal: { $total }, ofwel { $mean } per woord. Niet gevonden woorden: { $lost }. Missers: { $misses }.
solve-optimal = Bewezen: geen andere poging is beter.
solve-proven = Bewezen: een beter vervolg is er niet.
solve-exact = Dat is exact voor deze poging, maar een andere kan beter zijn; --exact zoekt het uit.
solve-estimate = Dat is een schatting; --exact zoekt door tot het zeker is.
progress-searching = Zoeken: { $done } van { $total }
progress-playing = Spelen: { $done } van { $total }

## A review

review-skill = Inzicht
review-luck = Geluk
review-about-skill = Hoe dicht je pogingen bij de beste van de coach kwamen, van 0 tot 99.
review-about-skill-on-boards = Hoeveel je pogingen op alle borden opleverden, vergeleken met de beste van de coach, van 0 tot 99.
review-about-skill-in-dodging = Hoe dicht je pogingen bij de snelste zekere winst bleven die de coach vond, van 0 tot 99.
review-about-luck = Hoe gunstig de antwoorden uitvielen, van 0 tot 99. Een gewoon spel scoort 50.
review-you = Jij
review-won = { $player }: gewonnen in { $count }
review-not-won = { $count ->
    [one] { $player }: { $count } poging, geen winst
   *[other] { $player }: { $count } pogingen, geen winst
}
review-unknown-word = { $player }: kent het woord niet
review-nothing = Er is geen poging gedaan, dus er valt niets te analyseren.
review-about-words = Geteld worden de woorden op de lijst van de coach die bij alle antwoorden tot dan toe passen.
review-about-words-on-boards = Geteld worden de woorden op de lijst van de coach die passen, opgeteld voor alle open borden.
review-unlisted = Het geheime woord staat niet op die lijst.
review-no-sure-win = De coach vond geen zekere winst binnen de limiet van dit spel.
review-widened = Als geen enkel woord van de lijst past, zoekt de coach in alle toegestane woorden.
review-about-bars = Elke staaf is een groep woorden die hetzelfde antwoord zouden geven, dus lager is beter. De gemarkeerde staaf hoort bij het geheime woord.
review-narrowed = { $before ->
    [one] { $after } van { $before } woord over
   *[other] { $after } van { $before } woorden over
}
review-won-among = { $before ->
    [0] gewonnen
    [one] gewonnen met { $before } woord over
   *[other] gewonnen met { $before } woorden over
}
review-move-skill = inzicht { $score }
review-move-luck = geluk { $score }
review-words = Nog over: { $words }.
review-groups = { $count ->
    [one] { $count } groep van { $largest }
   *[other] { $count } groepen van hooguit { $largest }
}
spoken-score = { $name } { $value }. { $meaning }
spoken-game = { $title } ({ $guesses }).
spoken-move = Poging { $number }, { $guess }: { $facts }.
spoken-split = Ingedeeld naar hun antwoord op { $guess } vormen de woorden { $groups }.
lesson-unjudged = De coach kon dit niet beoordelen.
lesson-surprise = Je vond een woord dat de coach niet verwachtte.
lesson-only-word = Het was het enige woord dat nog paste, en je hebt het gevonden.
lesson-missed-only-word = De coach had nog maar één woord over en zou dat hebben gespeeld: { $best }.
lesson-proven-best = Een topkeuze: geen enkele poging van de coach is beter.
lesson-best-found = Een prima keuze: de coach vond niets beters.
lesson-last-turn = In de laatste beurt kon je alleen winnen met een woord dat past, zoals { $best }.
lesson-told-nothing = Dit kon niets nieuws verraden over de overgebleven woorden, dus de coach zou { $best } hebben gespeeld.
lesson-riskier = Hierna { $own ->
        [one] was
       *[other] waren
    } { $own } van de { $words } woorden niet op tijd te vinden, maar na { $best } { $other ->
        [0] geen enkel
       *[other] slechts { $other }
    }.
lesson-likely-riskier = Hierna zou je ongeveer { $own } van de { $words } woorden niet op tijd vinden, maar na { $best } ongeveer { $other }.
lesson-more-misses = { $best } had je gemiddeld ongeveer { $misses } missers bespaard.
lesson-no-more-misses = Hiermee riskeerde je niet meer missers dan de coach met { $best }.
lesson-nearly-best = Een goede keuze, bijna net zo goed als { $best } van de coach.
lesson-larger-group = Dit kon { $own } woorden overlaten; { $best } laat er hooguit { $other } over en scheelt gemiddeld ongeveer { $guesses } pogingen.
lesson-could-not-win = Dit kon het woord niet zijn en { $best } wel; dat scheelt gemiddeld ongeveer { $guesses } pogingen.
lesson-harder-words = { $best } laat woorden over die je sneller uit elkaar houdt, en scheelt gemiddeld ongeveer { $guesses } pogingen.
lesson-solved-board = Het was het enige woord dat op dat bord nog paste, dus je moest het toch spelen.
lesson-left-board = { $best } was het enige woord dat op een van de borden nog paste, dus dat had je zonder nadeel eerst kunnen spelen.
lesson-told-less = Op alle open borden samen kon dit ongeveer { $percent }% opleveren van wat { $best } oplevert.
lesson-kept-win = Hiermee bleef je op koers voor de snelste zekere winst die de coach vond.
lesson-longer-win = { $count ->
    [one] Hierna heeft de coach voor een zekere winst { $count } poging meer nodig dan met { $best }.
   *[other] Hierna heeft de coach voor een zekere winst { $count } pogingen meer nodig dan met { $best }.
}
lesson-lost-win = Hierna ziet de coach geen zekere winst meer binnen de limiet; met { $best } was die er wel.
lesson-left-more = De coach zag geen zekere winst binnen de limiet, maar { $best } had slechts { $count } { $count ->
        [one] woord
       *[other] woorden
    } overgelaten.

## The page

error-words-not-fetched = de woorden konden niet worden geladen; controleer de verbinding en probeer het opnieuw
error-part-not-fetched = dat deel van de pagina kon niet worden geladen; controleer de verbinding en vernieuw de pagina
error-coach-not-fetched = de coach kon niet worden geladen; controleer de verbinding en probeer het opnieuw
error-coach-needs-newer = de coach heeft een nieuwere browser nodig, zoals Safari 16.4; de spellen werken ook zonder coach
error-nothing-imported = er is niets geïmporteerd: { $cause }
page-not-saving = Spellen worden niet opgeslagen: { $cause }.
page-document-title = Wordnook: vind jij het woord?
page-loading = Laden…
page-importing = Importeren…
page-new-day = De puzzel van vandaag staat klaar.
page-todays-puzzle = Puzzel van vandaag
page-streak = { $count ->
    [one] { $count } dag op rij.
   *[other] { $count } dagen op rij!
}
page-see-result = Uitslag
page-play-harder = Of speel in de modus ‘{ $mode }’
page-options = Opties
page-options-of = Opties voor { $game }
page-caught-up = Dit spel is in een ander venster verdergegaan.
page-send = Sturen…
page-safari-advice = Safari wist je spellen als je een week niet langskomt. Wil je ze houden, exporteer ze dan bij Statistiek. Kies daarna ‘Deel’ en ‘Zet op beginscherm’, of op een Mac ‘Voeg toe aan Dock’, en importeer ze daar.
page-spelling = Typ het woord en druk op Enter. Met ‘Heel woord’ ga je terug naar letters.
page-tap-a-letter = Tik op een letter om die te raden. Weet je het woord? Tik dan eerst op ‘Heel woord’.
page-click-a-letter = Klik op een toets om die letter te raden. Of typ een letter of het woord en druk op Enter.
page-broken-link = Sorry, { $cause }. Intussen kun je een van deze spellen spelen.
page-menu = Menu
page-help = Hulp
page-close = Sluiten
page-dismiss = Melding sluiten
page-copied = Gekopieerd
page-copy-by-hand = Selecteer de tekst om te kopiëren
page-copy-link = Link kopiëren
page-play = Spelen
page-maker = Puzzel maken
page-about-maker = Je eigen woord of lijst, als link
page-back = Terug
page-older-games = Oudere spellen
page-earlier-month = Vorige maand
page-later-month = Volgende maand

page-marked-key = { $letter }, { $meaning }
page-erase = Wissen
page-keyboard = Toetsenbord
page-your-guess = Je poging
page-device-keyboard = Eigen toetsenbord gebruiken
page-wrong-words = Niet { $words }
page-board = Bord
page-whole-word = Heel woord
page-clue = Tip
page-coach = Coach
page-give-up = Opgeven
page-give-up-title = Opgeven?
page-give-up-warning = Het spel telt als verloren.
page-show-word = Woord tonen
page-play-on = Doorspelen
page-spell-word = Typ het, dan Enter
page-pick-letter = Kies een letter
page-copy-summary = Overzicht kopiëren
page-share = Delen

page-run-kept = Je kunt later verdergaan: de ronde staat bij ‘Je lijsten’.
page-leave = Stoppen
page-squares = Je uitslag in gekleurde blokjes
page-copy-squares = Blokjes kopiëren
page-copy-text = Tekst kopiëren
page-friend = Daag iemand uit met dit spel
page-word-link = Link naar dit spel
page-tile = Het vakje { $letter }
page-daily-help-title = Zo speel je de dagpuzzel
page-daily-help = Elke dag krijgt iedereen hetzelfde woord en zes pogingen.
page-help-typing = Typ op je eigen toetsenbord of op het scherm. Een tip kost niets, en de coach ook niet: die telt eerst hoeveel woorden er over zijn en doet daarna een voorstel.
page-help-storage = Je spellen blijven in deze browser.
page-sources = Bronnen van de woorden
page-licences = Licenties van de code
page-chart = Spellen per aantal pogingen
page-move-history = Geschiedenis overzetten
page-about-moving = Het terminalprogramma leest en schrijft hetzelfde bestand. Importeren voegt alles samen; er gaat geen spel verloren.
page-export = Exporteren
page-import = Importeren

page-language = Taal
page-other-language = Andere: accenten tellen mee
page-one-word = Eén woord
page-word = Woord
page-several-words = Typ voor Multipuzzel één woord per bord, met komma’s ertussen.
page-or-list = Of een lijst
page-paste = Typ of plak de lijst
page-list-example =
    appel: een vrucht
    tuin: daar groeien bloemen
page-choose-file = Of kies een bestand
page-kinds-of-list = Tekst, .csv, .xlsx, .ods, JSON of Markdown
page-remove-file = Bestand weghalen
page-real-words = Ingebouwd woordenboek van deze taal gebruiken
page-allow-coach = Spelers mogen de coach vragen
page-title = Titel
page-title-of-part = { $title }: { $part }
page-how-read = Zo is de lijst gelezen
page-sections = Alleen deze delen spelen
page-section = { $name } ({ $count })
page-first-rows = De eerste rijen
page-first-rows-of = De eerste rijen van { $name }
page-words = Woorden
page-clues = Tips
page-words-from = Woorden uit kolom { $column }
page-clues-from = Tips uit kolom { $column }
page-no-clues = Geen tips
page-has-header = De eerste rij bevat kolomkoppen
page-undo-choices = Mijn keuzes wissen
page-encoding = Codering, als een letter niet klopt
page-your-puzzle = Je puzzel
page-puzzle-link = Link naar je puzzel
page-about-link = De woorden zitten in de link. Je ziet ze niet meteen, maar ze zijn niet versleuteld.
page-play-here = Hier spelen
page-entries = De woorden en hun tips
page-what-players-see = De woorden, en de tips zoals spelers die zien
page-more-words = en nog { $count }
page-phrases-left-out = { $count ->
    [one] { $count } woordgroep is weggelaten: die doet alleen mee in Letterjacht.
   *[other] { $count } woordgroepen zijn weggelaten: die doen alleen mee in Letterjacht.
}
page-get-link = Link maken
page-link-each = Link per deel
page-practise = Even oefenen
page-parts = Een link voor elk deel
page-parts-kept = Elk deel staat ook bij ‘Je lijsten’.
page-copy-all-links = Alle links kopiëren
page-link-to = Link naar { $name }
page-qr-and-words = QR-code en woorden
page-qr = De link als QR-code
page-project = QR-code groot tonen
page-qr-dense = Deze QR-code is erg gedetailleerd, dus scan hem van dichtbij. Met minder woorden of kortere tips wordt hij duidelijker.
page-qr-too-long = Deze link is te lang voor een QR-code. Met minder woorden of kortere tips lukt het wel.

page-other-runs = Andere rondes
page-practice-size = Woorden per oefening
page-delete-title = { $title } verwijderen?
page-delete-warning = De resultaten verdwijnen ook. De spellen blijven in je geschiedenis.
page-keep-list = Bewaren
page-your-name = Je naam
page-your-result = Je resultaat
page-copy-result = Resultaat kopiëren

page-results = Resultaten van de klas
page-about-results = Een tabel van wat spelers inleverden
page-paste-results = Plak mails, een chat of andere tekst met resultaten
page-add-files = Of voeg bestanden toe
page-kinds-of-results = Tekst, of .csv, .xlsx of .ods van een formulier
page-about-forging = Wat je hier invoert, blijft in deze browser tot je het wist. Een resultaat is te vervalsen, dus gebruik het om te oefenen en niet voor cijfers.
page-results-read = { $count ->
    [one] { $count } resultaat gelezen.
   *[other] { $count } resultaten gelezen.
}
page-no-results = Hier staat nog geen volledig resultaat. Elk resultaat eindigt met een lange code.
page-files-read = Bestanden: { $names }
page-save-csv = CSV opslaan
page-print = Printen
page-clear = Wissen
page-clear-results = Deze resultaten wissen?
page-clear-results-warning = De geplakte tekst en de bestanden worden uit deze browser verwijderd.
page-keep-results = Bewaren
page-grid = { $title }, woorden { $first } t/m { $last }
page-hard-words = Meest gemiste woorden

## The page's screen for a puzzle that is played anywhere

page-solver = Oplosser
page-about-solver = Hulp bij een puzzel, waar je die ook speelt
page-solver-introduction = Typ elke poging van je puzzel en geef de vakjes de kleuren die je kreeg. Herhaalde letters tellen zoals in Wordle.
page-next-guess = Een poging
page-add-guess = Toevoegen
page-tap-to-colour = Tik op een vakje tot het de kleur heeft die je kreeg: niet in het woord, elders in het woord of op de goede plek.
page-tile-right = { $place }, { $letter }: op de goede plek
page-tile-elsewhere = { $place }, { $letter }: elders in het woord
page-tile-absent = { $place }, { $letter }: niet in het woord
page-remove-guess = { $word } verwijderen
page-hard-mode = Pittig: gebruik elke gevonden letter
page-start-again = Nieuwe puzzel
page-best-guess = Beste poging
page-guess-length = Elke poging moet { $length } { $length ->
        [one] letter
       *[other] letters
    } hebben, net als de eerste.
page-guess-too-long = Een poging mag hier hooguit { $most } letters hebben.
error-unknown-length = de coach kent geen woord van die lengte
error-colours = geen enkel woord geeft de kleuren van { $guesses }; controleer de vakjes
