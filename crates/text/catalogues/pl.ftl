### All that Wordnook says, in Polish. It is model-labelled, and en.ftl has the notes for translators.

language-code = pl
language-name = Polski
decimal-sign = ,

## Lists of words. $others has commas between.

list-and = { $others } i { $last }
list-or = { $others } lub { $last }

## Text that is no word, guess or number

error-blank-guess = próba nie może być pusta
error-language-code = podaj dwu- lub trzyliterowy kod języka, np. es, fr lub de
error-limit = wybierz liczbę całkowitą od 1 do { $most }
error-boards = wybierz liczbę plansz od { $least } do { $most }
error-review-of-several = review przyjmuje jedną zapisaną grę; dla gry rozegranej gdzie indziej podaj --secret SŁOWO, a potem próby
error-hint-length = podpowiedź ma { $hint ->
        [one] { $hint } znak
        [few] { $hint } znaki
       *[many] { $hint } znaków
    }, a próba { $guess }; podaj po jednym znaku na literę
error-hint-sign = na miejscu { $place } podpowiedzi jest „{ $sign }”; wpisz tam literę z próby: wielką, jeśli jest na swoim miejscu, małą, jeśli jest gdzie indziej, lub _; albo zapisz całą podpowiedź literami g, y i b
error-not-a-letter = „{ $sign }” to nie litera; użyj od 1 do { $most } liter dowolnego alfabetu
error-word-length = ma { $length ->
        [one] { $length } literę
        [few] { $length } litery
       *[many] { $length } liter
    }; użyj od 1 do { $most } liter dowolnego alfabetu

## How a list was read

quoted = „{ $name }”
list-read = Wczytano { $words ->
        [one] { $words } słowo
        [few] { $words } słowa
       *[many] { $words } słów
    } i { $clues ->
        [one] { $clues } opis
        [few] { $clues } opisy
       *[many] { $clues } opisów
    }.
list-encoding = Kodowanie: { $encoding }.
list-warning = Uwaga: { $doubt }
list-sections = Części: { $sections }.
list-section = „{ $name }” ({ $count })
list-no-language = Bez podanego języka każda litera ze znakiem diakrytycznym jest osobną literą, a słowo z rodzajnikiem to wyrażenie. { $advice }
list-use-lang-option = Podaj język, np. --lang es.
list-choose-language = Język możesz wybrać powyżej.
list-phrases = { $count ->
    [one] Łamigłówka pomija { $count } wyrażenie dostępne w Balonikach, w wierszu { $line }.
    [few] Łamigłówka pomija { $count } wyrażenia dostępne w Balonikach, pierwsze w wierszu { $line }.
   *[many] Łamigłówka pomija { $count } wyrażeń dostępnych w Balonikach, pierwsze w wierszu { $line }.
}
list-skipped-line = Pominięto wiersz { $line }, „{ $entry }”: { $reason }.
list-skipped-more = Pominięto jeszcze { $count }.
list-skipped = Pominięto { $count ->
        [one] { $count } wpis
        [few] { $count } wpisy
       *[many] { $count } wpisów
    } z listy. Zobacz: wordnook words { $file }
list-skipped-phrases = Pominięto { $count ->
        [one] { $count } wpis
        [few] { $count } wpisy
       *[many] { $count } wpisów
    } z listy (w tym { $phrases ->
        [one] { $phrases } wyrażenie dostępne
        [few] { $phrases } wyrażenia dostępne
       *[many] { $phrases } wyrażeń dostępnych
    } tylko w Balonikach). Zobacz: wordnook words { $file }
dictionary-base-forms = Ten słownik ma tylko formy podstawowe, więc liczba mnoga i inne formy odmienione są odrzucane.
dictionary-skipped = Pominięto { $count ->
        [one] { $count } wpis
        [few] { $count } wpisy
       *[many] { $count } wpisów
    } ze słownika. Zobacz: wordnook words { $file }

layout-words = { $count ->
    [1] Słowa są w kolumnie { $columns }.
   *[other] Słowa są w kolumnach { $columns }.
}
layout-clues = { $count ->
    [1] Opisy są w kolumnie { $columns }.
   *[other] Opisy są w kolumnach { $columns }.
}
layout-named = { $number } („{ $header }”)
layout-header = Nagłówek jest w wierszu { $line }; słów powyżej nie wczytano.
layout-from = Począwszy od „{ $name }”: { $layout }

note-base-forms = To słownik hunspell z samymi formami podstawowymi: bez liczby mnogiej i innych form odmienionych.
note-possessives = Pominięto formy dzierżawcze typowe dla słowników. Aby nimi grać, dodaj opis do jednej z nich.
note-joined-clues = Słowo powtórzone z innym opisem pojawia się w grze raz, z oboma opisami. Pierwsze takie jest w wierszu { $line }.

doubt-encoding = Kodowanie { $encoding } jest niepewne lub nie pasuje do całego pliku, więc niektóre litery mogą być błędne.
doubt-header = Wiersz { $line } uznano za nagłówek. Jeśli to wpis, dodaj nad nim nagłówek, np. Słowo,Opis.
doubt-heading = Wiersz { $line }, „{ $title }”, uznano za tytuł, tak jak każdy podobny. Jeśli to słowo, zapisz je tak jak pozostałe.
doubt-all-columns = Wszystkie kolumny wczytano jako słowa, choć w niektórych mogą być opisy.
doubt-which-column = Żaden nagłówek nie wskazuje kolumny ze słowami, więc wybrano kolumnę { $column }.
doubt-long-phrase = Wiersz { $line } wczytano jako jedno długie wyrażenie bez opisu. Jeśli to kilka słów, rozdziel je przecinkami; jeśli komentarz, poprzedź go znakiem #.
doubt-unlike-lines = Pominięto wiersze inne niż większość, np. wiersz { $line }.
doubt-left-out = Pominięto to, co różni się od pozostałych tabel w pliku: { $names }.
doubt-with-option = { $doubt } Aby wybrać, użyj { $option }.

skip-other-encoding = zawiera znak w innym kodowaniu niż reszta
skip-not-a-letter = „{ $sign }” to nie litera
skip-no-letters = nie zawiera liter
skip-too-long = ma { $length ->
        [one] { $length } literę
        [few] { $length } litery
       *[many] { $length } liter
    }, a limit to { $most }
skip-far-too-long = znacznie przekracza limit { $most } liter w słowie
skip-empty-column = kolumna ze słowem jest pusta
skip-remark = wygląda na komentarz
skip-too-many-clues = to słowo jest już wyżej, z opisem zbyt długim, by dodać kolejny

## A file that cannot be used

list-error-empty = nie ma w nim słów; wpisz po jednym słowie w wierszu
list-error-unplayable = nic w nim nie nadaje się do gry (wiersz { $line }: { $reason }); wpisz po jednym słowie w wierszu
list-error-other-kind = to { $kind }, a nie lista słów; zapisz słowa jako zwykły tekst, .csv, .xlsx lub .ods
list-error-damaged = skoroszyt jest uszkodzony ({ $cause }); otwórz go i zapisz ponownie albo zapisz słowa jako zwykły tekst, .csv, .xlsx lub .ods
list-error-binary = to dane binarne, a nie lista słów; jeśli to tekst w UTF-16, wskaż to kodowanie
list-error-json = to nie jest poprawny JSON ({ $cause }); popraw to miejsce albo wpisz po jednym słowie w wierszu
list-error-column = nie ma w nim kolumn „{ $chosen }”; dostępne: { $columns }
list-error-section = nie ma w nim części „{ $chosen }”; dostępne: { $sections }
list-error-whole = nie ma w nim części „{ $chosen }” ani żadnej innej; nie wybieraj części
list-error-parts-disagree = jego części są ze sobą niezgodne
list-error-too-large = po rozpakowaniu przekracza limit { $mebibytes } MiB; użyj mniejszego pliku
error-no-export = to { $kind }; podaj plik zapisany przez „wordnook export” lub przez stronę
error-file = nie można użyć pliku „{ $file }”: { $cause }
error-no-such-file = nie ma takiego pliku; sprawdź nazwę i folder
error-file-forbidden = nie masz prawa go odczytać; sprawdź uprawnienia
error-file-is-folder = to folder; wskaż w nim plik
error-file-unreadable = { $cause }; sprawdź plik

file-picture = obraz
file-picture-or-video = obraz lub film
file-pdf = dokument PDF
file-rich-text = dokument RTF
file-old-office = stary lub chroniony hasłem plik Worda albo Excela
file-archive = skompresowane archiwum
file-web-page = strona internetowa
file-xml = dokument XML
file-utf32 = tekst w UTF-32
file-binary = dane binarne
file-word-document = dokument Worda lub Writera
file-other-zip = archiwum zip lub dokument innego programu
file-any-zip = archiwum zip lub dokument
file-other-text = tekst z ponad milionem wpisów niebędących słowami

## What stops the program

error-output = nie można pisać na standardowe wyjście: { $cause }
error-input = nie można czytać ze standardowego wejścia: { $cause }
error-terminal = nie można użyć terminala: { $cause }
error-randomness = system nie podał liczby losowej: { $cause }
error-secret-option = --secret nie może mieć wartości „{ $secret }”: { $cause }
error-resume-unsaved = resume wymaga historii, a z --no-save nie jest ona wczytywana; pomiń tę opcję
error-no-real-words = --real-words wymaga wbudowanych słów, a język „{ $language }” ich nie ma; pomiń tę opcję albo wybierz --lang { $languages }
error-count-without-list = --count wymaga listy, a ten kod zawiera jedną grę; pomiń tę opcję
error-name-for-daily = zagadka dnia nie ma wyniku do oddania; pomiń --name i udostępnij jej kwadraciki
error-needs-ordinary-game = --{ $option } działa w Łamigłówce i Balonikach, a to kod gry „{ $game }”; pomiń tę opcję
error-no-result = nie ma w nim kodu wyniku; wklej do niego każdy wynik w całości, razem z ostatnim wierszem
error-no-result-in-kind = to { $kind } i nie znaleziono tam kodu wyniku; skopiuj wyniki do pliku tekstowego, .csv, .xlsx lub .ods
error-no-whole-result = nie znaleziono pełnego kodu wyniku; poproś o wyniki jeszcze raz
error-no-file-or-code = nie ma takiego pliku i { $cause }
error-rule-of-other-game = --{ $option } to zasada gry „{ $other }”, a ta gra to „{ $game }”: pomiń tę opcję

## A game that cannot start

apology = Niestety, { $cause }.
error-with-remedy = { $cause }; { $remedy }
error-built-in-lacks-length = żadne wbudowane hasło nie ma długości { $length }
error-topic-lacks-length = żadne słowo z tematu „{ $topic }” nie ma długości { $length }
error-easy-topic-lacks-length = żadne łatwe słowo z tematu „{ $topic }” nie ma długości { $length }
error-list-lacks-length = żadne słowo z listy nie ma długości { $length }
choose-length-between = wybierz --length od { $shortest } do { $longest }
choose-length-among = wybierz --length { $lengths }
error-length-mismatch = --secret ma długość { $length }, a nie { $wanted }; użyj --length { $length } albo pomiń tę opcję
error-secret-count = dla { $wanted ->
        [one] { $wanted } planszy podaj { $wanted } hasło
        [few] { $wanted } plansz podaj { $wanted } hasła po przecinku
       *[many] { $wanted } plansz podaj { $wanted } haseł po przecinku
    }, a nie { $given }
error-unequal-secrets = „{ $one }” i „{ $other }” różnią się długością; hasła wszystkich plansz muszą być równie długie
error-repeated-secret = „{ $secret }” jest hasłem dwóch plansz; daj każdej inne słowo
error-too-few-words = dla { $boards } plansz potrzeba tyluż słów jednej długości, a { $count ->
        [one] jest tylko { $count }
        [few] są tylko { $count }
       *[many] jest tylko { $count }
    }; wybierz mniej plansz lub inne słowa
error-too-few-guesses = każda plansza wymaga osobnej próby, więc dla { $boards } plansz limit { $limit } jest za mały; pozwól na więcej prób lub wybierz mniej plansz
error-nothing-to-dodge-among = uciekające hasło potrzebuje listy słów, wśród których może się kryć; podaj listę lub wybierz inną grę
error-nothing-to-deal = nie ma słowa do wylosowania; wybierz inne słowa
error-only-phrases = spacja, łącznik i apostrof to nie litery, a Łamigłówka wymaga pojedynczych słów; wyrażeniami graj w Balonikach, podaj język, by z „el perro” został sam rzeczownik, albo wpisz każde słowo w osobnym wierszu
error-day-to-come = nie ma jeszcze zagadki dnia dla { $day }; wybierz datę od { $first } do dziś ({ $today }) lub numer od { $least } do { $most }
error-day-before-first = nie ma zagadki dnia dla { $day }; wybierz datę od { $first } do dziś ({ $today }) lub numer od { $least } do { $most }
error-clock-before-first = zegar wskazuje { $today }, a pierwsza zagadka dnia ma datę { $first }; sprawdź datę
error-daily-to-come = ta zagadka dnia nie jest tu jeszcze dostępna; pojawi się o północy twojego czasu
error-day = wpisz prawdziwą datę, np. 2026-01-31, numer zagadki lub yesterday
error-no-such-game = żadna gra nie ma identyfikatora ani daty „{ $name }”; listę gier pokaże „wordnook games”
error-several-games = identyfikatory kilku gier zaczynają się od „{ $name }”; dłuższe pokaże „wordnook games”
error-unfinished = ta gra jeszcze trwa, więc nie ma analizy ani wyniku; najpierw ją dokończ
error-no-such-list = tej listy już tu nie ma; otwórz ponownie jej link lub plik
error-nothing-to-resume = nie ma niedokończonej gry do wznowienia; zacznij nową
error-nothing-to-review = nie ma ukończonej gry do analizy; najpierw zagraj

topic = { $topic ->
    [animals] zwierzęta
    [body] ciało
    [clothes] ubrania
    [food] jedzenie
    [home] dom
    [jobs] zawody
    [music] muzyka
    [nature] przyroda
    [school] szkoła
    [science] nauka
    [sports] sport
    [travel] podróże
   *[other] { $topic }
}

## Notices, and a history that is not in order

notice-no-dictionary = Dla tego słowa nie ma słownika, więc można wpisywać dowolne litery.
notice-not-strict = Próby sprawdza tylko tryb ścisły, więc --{ $option } żadnej tu nie odrzuci. Aby to zmienić, dodaj --strict.
notice-no-pack = Język „{ $language }” nie ma wbudowanych słów, więc te są angielskie. Języki dostępne w --lang: { $languages }.
notice-one-length = Hasło kryje się wśród słów jednej długości, więc w grze są tylko te, które mają { $length ->
        [one] { $length } literę
        [few] { $length } litery
       *[many] { $length } liter
    }.
notice-keeps-rules = Tę zagadkę zaczęto na innych zasadach i one nadal obowiązują.
notice-daily-unread = Jeśli ta zagadka była już rozgrywana, nie da się teraz odczytać tamtej gry, więc zaczynasz od nowa.
notice-run-unread = Jeśli ta lista była już zaczęta, nie da się teraz odczytać tamtej rundy. Otwórz listę później, aby ją kontynuować.
notice-not-saved = Ta gra nie jest zapisywana: { $cause }.
notice-list-not-kept = Ta lista nie zostanie zachowana w menu: { $cause }.
notice-waiting = Twoje gry są odłożone i zostaną dodane, gdy to będzie możliwe: { $cause }.
store-no-home = brak folderu domowego na historię; ustaw WORDNOOK_HOME
store-damaged = plik historii { $file } jest uszkodzony lub nie pochodzi z programu Wordnook; jeśli nie masz jeszcze kopii gier, zapisz je poleceniem „wordnook export > games.jsonl”; potem przenieś plik gdzie indziej i zaimportuj gry
store-read-only = plik historii { $file } jest tylko do odczytu; sprawdź uprawnienia albo ustaw WORDNOOK_HOME na inny folder
store-disk-full = do pliku historii { $file } nie można nic dopisać, bo dysk jest pełny
store-disk-failing = pliku historii { $file } nie można odczytać lub zapisać; dysk może być pełny albo uszkodzony
store-locked = plik historii { $file } jest zajęty przez inny program
store-cannot-open = pliku historii { $file } nie można otworzyć; sprawdź jego folder i uprawnienia
store-newer = plik historii { $file } pochodzi z nowszej wersji programu Wordnook; zaktualizuj program
store-no-folder = plik historii { $file } nie ma folderu, którego można użyć ({ $cause })
store-other = pliku historii { $file } nie można użyć ({ $cause })
store-browser-full = pamięć przeglądarki jest pełna
store-browser-blocks = przeglądarka nie pozwala tej stronie zapisywać danych

## Codes

code-not-one = to nie jest kod Wordnook; kod zaczyna się od { $start }, więc skopiuj cały kod lub cały link
code-altered = kod jest ucięty lub ma literówkę; skopiuj go jeszcze raz w całości
code-unplayable = kod nie zawiera gry, w którą można zagrać; poproś o nowy
code-newer = kod pochodzi z nowszej wersji programu Wordnook; zaktualizuj program, aby zagrać
code-unknown-flag = kod zawiera zasadę „{ $flag }”, której ten Wordnook nie zna; zaktualizuj program lub poproś o nowy kod
code-other-pack = kod wymaga wbudowanych słów języka „{ $language }”, których ten Wordnook nie ma; zagraj na stronie lub w wersji, która je ma
code-too-long = kod przekracza limit { $kibibytes } KiB; udostępnij mniej słów lub skróć opisy
code-too-many-words = udostępniana lista może mieć najwyżej { $most ->
        [one] { $most } słowo
        [few] { $most } słowa
       *[many] { $most } słów
    }, a ta ma { $count }; użyj krótszej
code-is-result = to wynik gracza, a nie gra; odczytasz go poleceniem „wordnook results” lub na stronie w „Wynikach klasy”
code-lacks-dictionary = Kod nie może zawierać słownika, więc ta gra przyjmuje dowolne litery.

## A game that was played elsewhere

solve-unreadable = nie można odczytać „{ $argument }”: { $cause }
solve-board-length = ma { $length ->
        [one] { $length } literę
        [few] { $length } litery
       *[many] { $length } liter
    }, a --length wynosi { $wanted }
solve-bad-tried = wpisz litery lub słowa po przecinku, np. q,basebomb
solve-blank-board = zapisz planszę jak w przykładzie: B***B***
solve-board-sign = „{ $sign }” to ani litera, ani znak * w miejscu ukrytej litery
solve-nothing-hidden = żadna litera nie jest ukryta; wpisz * za każdą jeszcze nieodgadniętą
solve-board-too-long = słowo może mieć najwyżej { $most ->
        [one] { $most } literę
        [few] { $most } litery
       *[many] { $most } liter
    }
solve-move-length = hasło ma { $length ->
        [one] { $length } literę
        [few] { $length } litery
       *[many] { $length } liter
    }, więc każda próba też musi tyle mieć
solve-needs-board = grę Baloniki opisuje się opcją --board
solve-unwanted-hint = z --no-hints podaj same błędne próby
solve-missing-hint = wpisz próbę, znak = i podpowiedź, np. crane=_r__e
solve-not-allowed = po tych podpowiedziach zasady na to nie pozwalają; spróbuj inaczej
solve-refused = te zasady nie dopuszczają „{ $guess }”: { $refusal }
solve-after-the-win = gra była już wtedy wygrana, więc pomiń tę próbę
solve-after-the-end = próby już się wtedy skończyły; pomiń tę albo zwiększ --guesses
solve-not-alone = podaj same próby, rozdzielone spacjami i bez podpowiedzi
solve-not-letters = próba może zawierać tylko litery
solve-guess-length = hasło ma { $length ->
        [one] { $length } literę
        [few] { $length } litery
       *[many] { $length } liter
    }, więc próba też musi tyle mieć
solve-tried-already = ta próba już była; spróbuj inaczej
solve-contradiction = { $count ->
    [1] podpowiedź { $hints } przeczy sama sobie
   *[other] podpowiedzi { $hints } przeczą sobie nawzajem
}
solve-add-strict = to możliwe, gdy powtórzone litery są liczone jak w Wordle, więc dodaj --strict
solve-leave-out-strict = to możliwe, gdy oznaczane jest każde wystąpienie litery, więc pomiń --strict
solve-typing-error = poszukaj literówki

## Both games. Scripts rely on the sentences that docs/dialogue.md fixes.

guesses-left = { $count ->
    [one] Została { $count } próba.
    [few] Zostały { $count } próby.
   *[many] Zostało { $count } prób.
}
out-of-guesses = { $count ->
    [1] Koniec prób. Hasło to { $secrets }.
   *[other] Koniec prób. Hasła to { $secrets }.
}
gave-up = { $count ->
    [1] Hasło to { $secrets }.
   *[other] Hasła to { $secrets }.
}
on-board = Plansza { $number }: { $said }
definition = { $word }: { $meaning }
clue = Opis: { $clue }
clue-of-board = Opis do planszy { $number }: { $clue }
no-clue = Niestety, to słowo nie ma opisu.
clue-is-word = byłoby nią samo słowo
progress = To słowo { $number } z { $total }.
earlier-guess = Twoja próba: { $guess }.
overtaken = Ta gra potoczyła się dalej w innym oknie, więc ten ruch się nie liczy. Oto jej obecny stan.
no-coach = Niestety, w tej grze trener jest wyłączony.
coach-thinking = Trener myśli…
help-letters-apart = Osobne litery: { $letters }.
help-letters-alike = Znaki diakrytyczne można pominąć w literach: { $letters }.
help-commands =
    Te polecenia nie zużywają prób:
      /letters  pokaż, co już wiadomo
      /clue     pokaż opis
      /hint     spytaj trenera, ile słów zostało, a potem o ruch
      /giveup   zakończ grę i zobacz hasło
      /quit     wyjdź bez odkrywania hasła
      /help     pokaż tę pomoc

wrong-length = Próba musi mieć tyle samo liter co hasło.
refused-non-letter = Próba może zawierać tylko litery.
refused-unknown = Niestety, słowa { $guess } nie ma w słowniku.
refused-long-line = Ten wiersz jest za długi: limit to { $kibibytes } KiB.
refused-moved = Na miejscu { $place } musi być { $letter }.
refused-wrong-place = Na miejscu { $place } nie może być { $letter }.
refused-too-few = { $count ->
    [1] Próba musi zawierać literę { $letter }.
   *[other] Próba musi zawierać { $copies }.
}
refused-too-many = { $count ->
    [0] Próba nie może zawierać litery { $letter }.
   *[other] Próba może zawierać tylko { $copies }.
}

copies = { $count ->
    [1] jedno { $letter }
    [2] dwa { $letter }
    [3] trzy { $letter }
    [4] cztery { $letter }
    [5] pięć { $letter }
    [6] sześć { $letter }
    [7] siedem { $letter }
    [8] osiem { $letter }
    [9] dziewięć { $letter }
   *[other] { $count } { $letter }
}
only-copies = tylko { $copies }

## What is known. These clauses make one sentence, which starts with one of the first two.

known-no-hints = W tej grze nie ma podpowiedzi
known-length = Hasło ma { $length ->
        [one] { $length } literę
        [few] { $length } litery
       *[many] { $length } liter
    }
known-placed = na miejscu { $place } jest { $letter }
known-elsewhere = { $count ->
    [1] zawiera { $letter }, ale nie na miejscu { $places }
   *[other] zawiera { $copies }, ale nie na miejscu { $places }
}
known-another = { $count ->
    [1] zawiera jeszcze jedno { $letter }, ale nie na miejscu { $places }
   *[other] zawiera jeszcze { $copies }, ale nie na miejscu { $places }
}
known-counted = ma { $copies }
known-absent = nie zawiera { $letters }
known-wrong-words = hasło to nie { $words }
known-parts = liczba liter w jego częściach to { $lengths }

## Word Puzzle

puzzle-name = Łamigłówka
puzzle-summary = Zgaduj całe słowa. Podpowiedzi pokażą, które litery pasują.
puzzle-welcome = Witaj w grze w zgadywanie słów!
puzzle-prompt = Jakie to słowo?{ " " }
puzzle-hint = Podpowiedź: { $hint }
puzzle-not-correct = To nie to słowo.
puzzle-solved =
    Brawo! Hasło odgadnięte!
    { $count ->
        [one] Udało się w pierwszej próbie.
        [few] Udało się w { $count } próbach.
       *[many] Udało się w { $count } próbach.
    }
puzzle-invitation = Wpisz słowo na { $length ->
        [one] { $length } literę
        [few] { $length } litery
       *[many] { $length } liter
    } i naciśnij Enter.
puzzle-note = Hasło ma tylko { $copies }.
puzzle-help = Zgaduj całe słowa, aż znajdziesz hasło.
puzzle-help-no-hints = W tej grze nie ma podpowiedzi.
puzzle-help-hints = W podpowiedzi wielka litera lub [litera] jest na swoim miejscu, mała jest w haśle gdzie indziej, a _ oznacza literę spoza hasła.
puzzle-help-tiles = Po każdej próbie kolor pola pokazuje, jak blisko celu jest jego litera.
puzzle-help-counted = Powtórzona litera jest oznaczana tylko tyle razy, ile występuje w haśle.
puzzle-help-every-copy = Oznaczane jest każde wystąpienie litery, nawet gdy w haśle jest tylko jedna.
puzzle-help-relaxed = Liczy się każda próba, nawet o złej długości.
puzzle-help-strict = Odrzucona próba się nie liczy.
puzzle-help-hard = Tryb trudny: zostawiaj trafione litery na ich miejscach i używaj wszystkich odkrytych.
puzzle-help-ultra = Tryb ultra: próba musi pasować do wszystkich dotychczasowych podpowiedzi.

row-wrong-length = zła długość
row-not-correct = pudło
spoken-wrong-length = { $guess }: zła długość.
spoken-not-correct = { $guess }: pudło.
spoken-correct = { $guess }: dobrze.
spoken-nothing = { $guess }: żadnej z tych liter nie ma w haśle.
spoken-place = { $letter } na miejscu { $place }
spoken-right = { $guess }: { $placed }.
spoken-elsewhere = { $guess }: { $letters } gdzie indziej.
spoken-right-and-elsewhere = { $guess }: { $placed }; { $letters } gdzie indziej.

## Word Guess

word-guess-name = Baloniki
word-guess-summary = { $turns ->
    [10] Odkryj hasło litera po literze w dziesięciu próbach.
    [1] Odkryj hasło litera po literze w { $turns } próbie.
   *[other] Odkryj hasło litera po literze w { $turns } próbach.
}
word-guess-prompt = Zgadnij literę lub hasło:
word-guess-found =
    Dobry strzał!
    { $count ->
        [one] Litera { $letter } występuje w haśle { $count } raz.
        [few] Litera { $letter } występuje w haśle { $count } razy.
       *[many] Litera { $letter } występuje w haśle { $count } razy.
    }
word-guess-missing = Niestety, w haśle nie ma litery { $letter }.
word-guess-repeated = Litera { $letter } już była.
word-guess-not-a-letter = { $guess } to wcale nie litera!
word-guess-not-a-word = { $guess } to nie słowo: dozwolone są tylko litery.
word-guess-wrong-word = Niestety, hasło to nie { $guess }.
word-guess-correct = Brawo! Hasło to { $secret }!
word-guess-invitation = Wpisz literę lub całe hasło i naciśnij Enter.
word-guess-help = Hasło jest ukryte. Zgaduj po jednej literze albo od razu całe.
word-guess-help-balloons = { $turns ->
    [one] Masz { $turns } próbę. Gdy ją zużyjesz, balonik odleci.
    [few] Masz { $turns } próby. Gdy je zużywasz, baloniki odlatują.
   *[many] Masz { $turns } prób. Gdy je zużywasz, baloniki odlatują.
}
word-guess-help-forgiving = Próbę tracisz tylko za nową błędną literę lub nowe błędne słowo.
word-guess-help-classic = Liczy się każda próba, także trafiona litera.

## Many Boards

boards-name = Wiele plansz
boards-summary = Rozwiąż kilka zagadek naraz. Każda próba trafia na wszystkie.
boards-begun = Odgadnij { $count ->
        [one] { $count } hasło
        [few] { $count } hasła
       *[many] { $count } haseł
    } na { $length ->
        [one] { $length } literę
        [few] { $length } litery
       *[many] { $length } liter
    } w { $limit ->
        [1] { $limit } próbie
       *[other] { $limit } próbach
    }. Każda próba trafia na wszystkie nierozwiązane plansze.
boards-invitation = Wpisz słowo na { $length ->
        [one] { $length } literę
        [few] { $length } litery
       *[many] { $length } liter
    }. Trafi na każdą planszę.
boards-board = Plansza { $number }
boards-solved = Plansza { $number } rozwiązana: { $secret }.
boards-missed = Hasło planszy { $number } to { $secret }.
boards-solved-count = rozwiązano { $solved } z { $count }
boards-nothing-found = Plansza { $number }: jeszcze bez trafień.
boards-help = Odgadnij { $count ->
        [one] { $count } hasło
        [few] { $count } hasła
       *[many] { $count } haseł
    } w { $limit ->
        [1] { $limit } próbie
       *[other] { $limit } próbach
    }. Każda próba trafia na wszystkie nierozwiązane plansze.
boards-help-choosing = Klawiatura i opis dotyczą wybranej planszy. Dotknij innej albo naciśnij ← lub →.

## Evil Puzzle and Evil Guess

evil-puzzle-name = Chytra łamigłówka
evil-guess-name = Chytre baloniki
evil-puzzle-summary = Hasło ucieka przed twoimi próbami. Osacz je dzięki podpowiedziom.
evil-guess-summary = Hasło ucieka przed twoimi literami. Osacz je, nim stracisz baloniki.
evil-help = Gra nie wybiera hasła i nigdy nie kłamie: zawsze odpowiada tak, by zostało jak najwięcej słów. Wygrywasz, gdy zostanie tylko jedno i je odgadniesz.
evil-dodges = Hasło ucieka: każda odpowiedź zostawia jak najwięcej słów.
evil-dodges-briefly = Hasło ucieka.
evil-words-left = { $count ->
    [one] Zostało { $count } słowo.
    [few] Zostały { $count } słowa.
   *[many] Zostało { $count } słów.
}
evil-count = { $count ->
    [one] zostało { $count } słowo
    [few] zostały { $count } słowa
   *[many] zostało { $count } słów
}
evil-no-clue-yet = Opis będzie dopiero wtedy, gdy zostanie jedno słowo.

## Rules: in a heading, in the menu, and what each means there

flag-classic = klasyczny
flag-boards = { $count ->
    [one] { $count } plansza
    [few] { $count } plansze
   *[many] { $count } plansz
}
flag-strict = ścisły
flag-hard = trudny
flag-ultra = ultra
flag-no-hints = w ciemno
flag-forgiving = łagodny
rules-classic = Klasyczny
rules-strict = Ścisły
rules-hard = Trudny
rules-ultra = Ultra
rules-no-hints = W ciemno
rules-forgiving = Łagodny
about-classic-puzzle = Tyle prób, ile chcesz, i dowolne litery.
about-limited-puzzle = { $count ->
        [one] { $count } próba
        [few] { $count } próby
       *[many] { $count } prób
    } i dowolne litery.
about-strict = { $count ->
    [6] Sześć prób i tylko prawdziwe słowa, jak w Wordle.
    [one] { $count } próba i tylko prawdziwe słowa.
    [few] { $count } próby i tylko prawdziwe słowa.
   *[many] { $count } prób i tylko prawdziwe słowa.
}
about-boards = { $count ->
        [one] { $count } hasło
        [few] { $count } hasła
       *[many] { $count } haseł
    } w { $limit ->
        [1] { $limit } próbie
       *[other] { $limit } próbach
    } i tylko prawdziwe słowa.
about-evil-strict = Tylko prawdziwe słowa, a powtórzone litery są liczone.
about-hard = Jak ścisły, ale musisz używać każdej odkrytej litery.
about-ultra = Jak ścisły, ale próba musi pasować do każdej podpowiedzi.
about-no-hints = Bez podpowiedzi: wiesz tylko, czy to hasło, więc poproś o opis.
about-classic-word-guess = Każdy ruch zużywa próbę, także trafiona litera.
about-forgiving = Próbę tracisz tylko za pudło.

## Around the board

heading-progress = Słowo { $number } z { $total }
heading-daily = Zagadka dnia { $number }
heading-daily-boards = Czwórka dnia { $number }
heading-easy = łatwy
heading-practice = ćwiczenie
heading-retry = powtórka
heading-no-coach = bez trenera
heading-spoken = { $heading }.
status-finished = { $count ->
    [one] { $count } próba
    [few] { $count } próby
   *[many] { $count } prób
}
status-left = { $count ->
    [one] została { $count } próba
    [few] zostały { $count } próby
   *[many] zostało { $count } prób
}
status-unlimited = próba { $number }
next-new-word = { $count ->
    [1] nowe słowo
   *[other] nowe słowa
}
next-play-again = jeszcze raz
next-word = następne słowo
next-rest = kontynuuj listę
next-missed-words = powtórz nieodgadnięte

## After a game

run-finished = Odgadnięto { $found } z { $played ->
        [1] { $played } słowa
       *[other] { $played } słów
    }.
run-left = Odgadnięto { $found } z { $played ->
        [1] { $played } słowa
       *[other] { $played } słów
    }. Nierozegrane: { $unplayed } z { $total }.
run-missed = Nieodgadnięte: { $words }
run-unseen = Dotąd nierozegrane: { $count } z { $total }
run-coached = Z trenerem: { $words }
run-retried = Odgadnięte w powtórce: { $found } z { $tried }
daily-in-minutes = Następna zagadka dnia za { $minutes ->
        [one] { $minutes } minutę
        [few] { $minutes } minuty
       *[many] { $minutes } minut
    }.
daily-in-hours = Następna zagadka dnia za { $hours ->
        [one] { $hours } godzinę
        [few] { $hours } godziny
       *[many] { $hours } godzin
    }.
daily-in-hours-and-minutes = Następna zagadka dnia za { $hours ->
        [one] { $hours } godzinę
        [few] { $hours } godziny
       *[many] { $hours } godzin
    } i { $minutes ->
        [one] { $minutes } minutę
        [few] { $minutes } minuty
       *[many] { $minutes } minut
    }.

## A shared result. $title is one of the first two, with the rules after it.

share-game = Wordnook: { $game }
share-daily = Wordnook: zagadka dnia { $number }
share-daily-boards = Wordnook: czwórka dnia { $number }
share-with-notes = { $title } ({ $notes })
share-with-clue = z opisem
share-with-coach = z trenerem
share-with-clue-and-coach = z opisem i trenerem
share-won = { $title } – wygrana w { $count ->
        [1] { $count } próbie
       *[other] { $count } próbach
    }.
share-lost = { $title } – przegrana po { $count ->
        [1] { $count } próbie
       *[other] { $count } próbach
    }.
share-wrong-length = Próba { $number }: zła długość.
share-not-correct = Próba { $number }: pudło.
share-correct = Próba { $number }: dobrze.
share-hint = Próba { $number }: { $right } na swoim miejscu, { $elsewhere } gdzie indziej.
share-board-solved = Plansza { $number }: rozwiązana w { $guess }. próbie.
share-board-open = Plansza { $number }: nierozwiązana.
share-boards-solved = Rozwiązane plansze: { $solved } z { $count }.
share-word-guess = Trafienia: { $right }, pudła: { $wrong }, hasło na { $length ->
        [one] { $length } literę
        [few] { $length } litery
       *[many] { $length } liter
    }.

## Plain mode

ask-play-again = Chcesz zagrać jeszcze raz? (tak/nie)
ask-play-missed = Chcesz powtórzyć nieodgadnięte słowa? (tak/nie)
answers-yes = tak t yes y
answers-no = nie n no
already-played = Tę zagadkę dnia masz już za sobą.
tip-help = Wpisz /help, aby poznać zasady i polecenia.
tip-daily = To zagadka dnia nr { $number } z { $date }.
tip-daily-boards = To czwórka dnia nr { $number } z { $date }.
tip-clue = Hasło w tej grze ma opis: wpisz /clue.
tip-mistyped = To nie polecenie, więc liczy się jako próba. Listę poleceń pokaże /help.
tip-review = „wordnook review” pokaże, co trener sądzi o twojej ostatniej grze.
tip-review-by-id = „wordnook review { $id }” pokaże, co trener sądzi o tej grze.
ask-which-game =
    Aby otworzyć grę, wpisz jej ID, dzień z tego kalendarza lub datę.
    Wpisz „więcej”, by zobaczyć starsze gry, miesiąc (np. { $month }), by otworzyć jego kalendarz, lub „listy”, by przejść do swoich list. Sam Enter to wyjście.
answers-more = więcej wiecej more
answers-lists = listy lists
ask-number = Wpisz liczbę od 1 do { $most }. Sam Enter to powrót.
ask-name = Jak podpisać wynik? Sam Enter to powrót.
ask-delete-list = Usunąć „{ $title }” razem z wynikami? Gry zostaną w historii. (tak/nie)
tip-hand-in = Aby oddać wynik, uruchom „wordnook games --plain” i wpisz „listy”.
games-older = Są też starsze gry.
games-no-more = Nie ma starszych gier.

## The menu

menu-game = Gra
menu-rules = Tryb
menu-length = Długość
menu-level = Poziom
menu-topic = Temat
menu-limit = Próby
menu-words = Słowa
menu-interface = Interfejs
about-words = Język słów. Każdy ma własną zagadkę dnia i serię.
about-interface = Język menu, pomocy i trenera.
length-usual = Zwykła
about-usual-length = Słowa na { $length ->
        [one] { $length } literę
        [few] { $length } litery
       *[many] { $length } liter
    }, jak zwykle w tym trybie.
about-mixed-lengths = Różne słowa, od { $shortest } do { $longest } liter.
about-length = Tylko słowa na { $length ->
        [one] { $length } literę
        [few] { $length } litery
       *[many] { $length } liter
    }. Do wyboru: { $count }.
choice-length = { $length ->
    [one] { $length } litera
    [few] { $length } litery
   *[many] { $length } liter
}
level-normal = Zwykły
level-easy = Łatwy
about-normal = Wszystkie słowa, codzienne i rzadsze.
about-easy = Tylko słowa znane dziesięciolatkom.
topic-any = Dowolny
about-any-topic = Słowa o wszystkim. Możesz też wybrać temat.
about-topic = Tylko słowa z tematu „{ $topic }”.
limit-usual = Zwykle
about-no-limit = Bez limitu.
about-limit = Najwyżej { $count ->
        [one] { $count } próba
        [few] { $count } próby
       *[many] { $count } prób
    }.

menu-daily = Na dziś
menu-daily-boards = 4 na dziś
menu-resume = Wznów
menu-lists = Listy
menu-review = Analiza
menu-stats = Statystyki
menu-games = Gry
menu-calendar = Kalendarz
about-daily = Co dzień jedno hasło dla wszystkich. Także w trybie trudnym i ultra.
about-daily-boards = Co dzień cztery hasła dla wszystkich i dziewięć prób.
about-resume = Wróć do ostatniej niedokończonej gry.
about-lists = Twoje rozegrane i utworzone listy wraz z wynikami.
about-review = Zobacz, jak trener rozegrałby twoją ostatnią grę.
about-stats = Twoje wyniki w każdym rodzaju gry.
about-games = Otwórz, wznów, przeanalizuj lub udostępnij dowolną swoją grę.
about-calendar = Wyniki zagadek dnia. Otwórz dowolny dzień lub nadrób zaległy.
daily-puzzle = Zagadka dnia
daily-boards = Czwórka dnia
state-of-games = Wszystkie twoje gry
state-of-calendar = Każda zagadka dnia
state-of-stats = Wygrane i serie
state-of-daily = Nr { $number }, { $state }
state-of-game = { $game }, { $state }
state-unplayed = nierozegrana
state-won = wygrana w { $count }. próbie
state-lost = przegrana
state-begun = { $count ->
    [one] na razie { $count } próba
    [few] na razie { $count } próby
   *[many] na razie { $count } prób
}

## Kept lists

list-untitled = Lista { $count ->
        [1] { $count } słowa
       *[other] { $count } słów
    }
list-size = { $count ->
    [one] { $count } słowo
    [few] { $count } słowa
   *[many] { $count } słów
}
state-of-open-run = słowo { $number } z { $total }
state-of-finished-run = odgadnięto { $found } z { $total }
state-without-runs = gotowa do gry
state-of-practice = ćwiczenie, { $state }
run-of =
    Runda ({ $name }):
    { $summary }
run-line = { $time }, { $state }
run-line-with-name = { $time }, { $name }, { $state }
deed-go-on = Graj dalej
deed-hand-in = Oddaj
deed-play-missed = Powtórz nieodgadnięte
deed-play = Graj
deed-play-again = Nowa runda
deed-play-as-other = { $name } to nie ty? Nowa runda
deed-practise = Przećwicz { $count ->
        [one] { $count } słowo
        [few] { $count } słowa
       *[many] { $count } słów
    }
deed-hand-out = Rozdaj
deed-delete = Usuń
deed-see-run = Zobacz rundę: { $run }
title-lists = Twoje listy
lists-none = Nie ma jeszcze list. Trafi tu każda, którą rozegrasz lub utworzysz.
spoken-list = { $title } ({ $about }), { $state }.

## Handing out

link-long = Ten link ma { $length ->
        [one] { $length } znak
        [few] { $length } znaki
       *[many] { $length } znaków
    }, a niektóre aplikacje ucinają dłuższe niż { $most }. Wyślij go w pliku, udostępnij mniej słów lub skróć opisy.
share-sections = Plik ma { $count ->
        [one] { $count } część
        [few] { $count } części
       *[many] { $count } części
    }, a każda ma własny kod:
share-section = { $name }: { $code }
share-whole = Kod całego pliku:
hand-out-code =
    Gracze uruchamiają to polecenie albo otwierają adres strony z dopisanym znakiem # i kodem:
    wordnook play { $code }
hand-out-entries = Słowa z opisami, które zobaczą gracze:

## Handing in

hand-in-advice = Wynik zawiera to imię, twoje próby i informację o pomocy. Nic nie wysyła się samo: skopiuj go i wyślij osobie, od której masz listę.
result-heading = Wynik Wordnook ({ $name }): { $title }
result-finished = Odgadnięto { $found } z { $total ->
        [1] { $total } słowa
       *[other] { $total } słów
    }.
result-practice = To ćwiczenie obejmuje { $count } z { $total ->
        [1] { $total } słowa
       *[other] { $total } słów
    } listy.
result-left = Odgadnięto { $found } z { $played ->
        [1] { $played } słowa
       *[other] { $played } słów
    }, do rozegrania jeszcze { $unplayed }.
result-too-long = wynik mieści najwyżej { $most ->
        [one] { $most } słowo
        [few] { $most } słowa
       *[many] { $most } słów
    } wraz z próbami; ćwicz mniej naraz
result-game-missing = jednej z gier tej rundy nie można odczytać z historii, więc wynik byłby błędny; spróbuj później lub zacznij nową rundę
result-no-start = brakuje początku kodu wyniku; poproś jeszcze raz o cały kod
result-no-end = kod wyniku jest ucięty; poproś jeszcze raz o cały kod
result-altered = kod wyniku jest uszkodzony; poproś o niego jeszcze raz
result-no-game = ruchy w kodzie wyniku nie dają zapisanego rezultatu; poproś o nowy kod
result-newer = kod wyniku pochodzi z nowszej wersji programu Wordnook; zaktualizuj program, aby go odczytać
result-encoded = część zapisanego e-maila jest zakodowana i nie została przeszukana; jeśli to nie załącznik, otwórz e-mail i skopiuj jego treść

## The class table

class-skipped = Pominięto w wierszu { $line }: { $reason }.
class-fault-of = { $reason } (podpis: „{ $name }”)
class-fault-in = w pliku „{ $file }” { $reason }
class-size = { $count ->
    [one] { $count } wynik
    [few] { $count } wyniki
   *[many] { $count } wyników
}
class-list = Lista
class-player = Gracz
class-run = Runda
class-score = Wynik
class-played = Rozegrano
class-noted = { $name } ({ $notes })
class-later-run = runda { $number }
class-same-run = ta sama runda co { $other }
class-found = odgadnięte
class-missed = nieodgadnięte
class-tried = { $verdict } (próby: { $spellings })
class-legend = { $won } odgadnięte, { $lost } nieodgadnięte, { $begun } zaczęte, { $unplayed } nierozegrane. Liczba mówi, ile błędnych słów wpisano, a { $help } oznacza pomoc trenera lub wbudowany opis.
class-missed-by = { $count } z { $players }
class-spelling = { $count ->
    [1] { $spelling }
   *[other] { $spelling } ({ $count })
}
class-missed-title = Nie odgadło
class-spellings-title = Błędne zapisy
spoken-missed-word = { $word }: nieodgadnięte przez { $missed }.
spoken-misspelt-word = { $word }: nieodgadnięte przez { $missed }; błędne zapisy: { $spellings }.
spoken-class-row = { $name }: odgadnięto { $found } z { $total }.
spoken-class-cell = { $word }: { $verdict }.

## Looking back

title-games = Poprzednie gry
title-calendar = Zagadki dnia
games-none = Nie ma jeszcze gier.
games-id = ID
games-when = Start
games-game = Gra
games-word = Hasło
games-result = Wynik
game-with-rules = { $game } ({ $rules })
spoken-finished-game = Gra { $id }, { $date }: { $game }, { $word }, { $state }.
spoken-begun-game = Gra { $id }, { $date }: { $game }, niedokończona, { $state }.

month-of-year = { $month ->
        [1] styczeń
        [2] luty
        [3] marzec
        [4] kwiecień
        [5] maj
        [6] czerwiec
        [7] lipiec
        [8] sierpień
        [9] wrzesień
        [10] październik
        [11] listopad
       *[12] grudzień
    } { $year }
long-date = { $day } { $month ->
        [1] stycznia
        [2] lutego
        [3] marca
        [4] kwietnia
        [5] maja
        [6] czerwca
        [7] lipca
        [8] sierpnia
        [9] września
        [10] października
        [11] listopada
       *[12] grudnia
    } { $year }
weekdays = Pn Wt Śr Cz Pt So Nd
standing-won = wygrana
standing-lost = przegrana
standing-begun = zaczęta
standing-unplayed = nierozegrana
calendar-day = { $date }: zagadka { $number }, { $state }
spoken-month = Zagadki dnia: { $month }.
spoken-days = { $count ->
        [1] { $count } dzień
       *[other] { $count } dni
    } ({ $standing }): { $days }.
day-range = od { $first } do { $last }

## The help, and the titles of pages

title-help = Jak grać: { $game }
title-stats = Statystyki
title-history = Twoja historia
title-review = Analiza
title-summary = Postępy na liście
high-contrast = Wysoki kontrast
mark-right = na swoim miejscu
mark-elsewhere = w innym miejscu
mark-absent = nie ma w haśle
example-right = K
example-elsewhere = O
example-absent = T

## The full screen. It may be as narrow as 40 columns.

screen-too-small = Powiększ okno: Wordnook potrzebuje { $width } na { $height }.
screen-confirm-giving-up = Poddajesz się? Naciśnij Ctrl+G jeszcze raz, by zobaczyć hasło.
screen-placeholders = Użyj ← → i zastąp każdy ? literą
screen-too-long = za długie
screen-your-guess = Twoja próba:{ " " }
screen-misses = Pudła: { $guesses }
screen-history-failed = Z historią jest problem, więc gry nie są zapisywane.
screen-history-locked = Inny program blokuje historię. Nowe gry poczekają, aż ją zwolni.
screen-more = ↓ dalej
screen-more-rows = { $arrow } jeszcze { $count }
screen-share-code =
    Znajomi zagrają w tę grę poleceniem:
    wordnook play { $code }
screen-copy-by-hand = Jeśli terminal nie kopiuje, zaznacz tekst tutaj.
title-squares-copied = Skopiowano kwadraciki
title-text-copied = Skopiowano tekst
title-result-copied = Oddaj: skopiowano wynik
screen-your-name = Twoje imię: { $name }
screen-result-stays = Jeśli terminal nie kopiuje, wyjdź z programu: wynik zostanie na ekranie.
screen-confirm-deleting = Usunąć „{ $title }” razem z wynikami? Naciśnij klawisz Delete.
title-code-copied = Skopiowano kod
menu-colours = Kolory
colours-standard = Standardowe
about-colours = Wysoki kontrast pomaga przy daltonizmie. F2 przełącza w każdej chwili.

key-enter = Enter
key-escape = Esc
key-tab = Tab
key-pages = PgUp/Dn
key-control = Ctrl+{ $letter }
action-start = start
action-move = wybierz
action-change = zmień
action-help = pomoc
action-quit = zakończ
action-menu = menu
action-clue = opis
action-coach = trener
action-guess = sprawdź
action-give-up = poddaj się
action-review = analiza
action-share = udostępnij
action-open = otwórz
action-month = miesiąc
action-calendar = kalendarz
action-games = gry
action-board = plansza
action-scroll = przewiń
action-back = wróć
action-go-on = dalej
action-hand-in = oddaj
action-make-result = utwórz wynik
action-leave = wyjdź
action-copy-squares = kopiuj kwadraciki
action-copy-text = kopiuj tekst
action-copy-code = kopiuj kod

help-legend-titles = Pole Znak Klaw.
help-key-guess = sprawdź próbę
help-key-move = przesuń kursor
help-key-board = wybierz planszę klawiatury
help-key-clue = pokaż opis
help-key-coach = spytaj trenera, 2. raz o ruch
help-key-clear = wyczyść próbę
help-key-give-up = poddaj się i zobacz hasło
help-key-scroll = przewiń długą grę
help-key-contrast = wysoki kontrast
help-key-back = wróć lub zakończ
help-key-placeholder = zostaw miejsce na później

## The page

error-coach-cannot-read = trener nie może odczytać tej gry

## Statistics. Each of these follows its figure.

strict-puzzle-name = Ścisła łamigłówka
coach-name = Trener
percent = { $number }%
figure-played = rozegrano
figure-won = wygranych
figure-lost = przegrano
figure-streak = { $count ->
    [one] wygrana z rzędu
    [few] wygrane z rzędu
   *[many] wygranych z rzędu
}
figure-day-streak = { $count ->
    [1] dzień z rzędu
   *[other] dni z rzędu
}
figure-best = rekord
figure-total = suma prób
figure-average = średnio
figure-guesses-a-win = próby na wygraną
chart-won-in = w próbie { $guesses }: { $games }
stats-none = Nie ma jeszcze statystyk. Liczy się każda ukończona gra, poza ćwiczeniami. Zagadka dnia liczy się tylko w swoim języku.

## Statistics in sentences

spoken-played = { $game }: rozegrano { $played }, wygrano { $won }, czyli { $rate } procent.
spoken-autoplay = Trener rozegrał { $played ->
        [one] { $played } grę
        [few] { $played } gry
       *[many] { $played } gier
    } i przegrał { $lost }. Zużył łącznie { $total ->
        [one] { $total } próbę
        [few] { $total } próby
       *[many] { $total } prób
    }, średnio { $average }.
spoken-average = Wygrana zajmuje średnio { $average } próby.
spoken-chart = Wygrane: { $bars }.
spoken-bar = { $games ->
        [one] { $games } gra
        [few] { $games } gry
       *[many] { $games } gier
    } w { $guesses ->
        [1] { $guesses } próbie
       *[other] { $guesses } próbach
    }
spoken-streak = Masz { $count ->
        [one] { $count } wygraną
        [few] { $count } wygrane
       *[many] { $count } wygranych
    } z rzędu, a twój rekord to { $best }.
spoken-day-streak = Grasz { $count ->
        [1] { $count } dzień
       *[other] { $count } dni
    } z rzędu, a twój rekord to { $best }.

## An export and an import

export-lost = historia jest uszkodzona: wyeksportowano { $exported ->
        [one] { $exported } grę
        [few] { $exported } gry
       *[many] { $exported } gier
    }, a { $lost } nie udało się odczytać
export-whole = historia jest uszkodzona, ale wszystkie gry udało się odczytać i wyeksportować
export-lost-uncounted = historia jest uszkodzona: wyeksportowano { $exported ->
        [one] { $exported } grę
        [few] { $exported } gry
       *[many] { $exported } gier
    } i nie wiadomo, ile jeszcze w niej było
export-advice = zachowaj ten eksport, przenieś plik { $file } gdzie indziej, a potem zaimportuj zachowane gry
import-unreadable = nie można odczytać pliku do końca ({ $cause })
import-done = Zaimportowano { $added ->
        [one] { $added } nową grę
        [few] { $added } nowe gry
       *[many] { $added } nowych gier
    }, zaktualizowano { $advanced }, bez zmian: { $known }.
import-left-out = Pominięto { $count ->
        [one] { $count } błędny wiersz
        [few] { $count } błędne wiersze
       *[many] { $count } błędnych wierszy
    }.
import-bad-line = nie zaimportowano wiersza { $number }: { $cause }
record-no-object = to nie gra; eksport ma po jednej grze w wierszu
record-cut-off = jest ucięty lub uszkodzony
record-too-long = przekracza limit { $mebibytes } MiB
record-not-unicode = niektórych liter nie można odczytać; użyj pliku prosto z eksportu albo zapisz go w UTF-8
record-false-daily = gra jest oznaczona jako zagadka dnia, ale ten dzień ma inne hasło lub inne zasady
record-missing = brakuje pola „{ $field }”
record-wrong = pole „{ $field }” zawiera co innego niż w eksporcie
record-other-pack = gra używa wbudowanych słów języka „{ $language }”, których ten Wordnook nie ma
record-version = ma format w wersji { $version }, a ten Wordnook czyta wersje do { $newest }
record-id = identyfikator musi mieć od 1 do { $most } znaków
record-time = „{ $time }” to nie czas w postaci 2026-01-01T18:30:00+01:00
record-limit = błędny limit: { $cause }
record-language = błędny język: { $cause }
record-hard-without-hints = to gra w trybie trudnym lub ultra bez podpowiedzi
record-secret = hasło nie jest słowem: { $cause }
record-boards = hasła muszą być różne, jednej długości i po jednym na planszę
record-phrase = hasło jest wyrażeniem, a Łamigłówka ich nie obsługuje
record-daily-not-strict = to zagadka dnia, ale nie w trybie ścisłym
record-guess = próba { $number } nie była możliwa
record-outcome = wynik nie zgadza się z próbami

## The coach

coach-nothing-fits = Nie pasuje żadne słowo znane trenerowi.
coach-widened = Żadne słowo z listy nie pasuje, więc trener szuka wśród wszystkich dozwolonych.
coach-words-left = { $count ->
        [one] Zostało { $count } słowo
        [few] Zostały { $count } słowa
       *[many] Zostało { $count } słów
    }. Spytaj ponownie, a trener doradzi ruch.
coach-try = Spróbuj: { $guess }.
coach-words-on-boards = Pozostałe słowa: { $counts }. Spytaj ponownie, a trener doradzi ruch.
coach-on-boards = { $boards ->
    [1] { $count } na planszy { $numbers }
   *[other] po { $count } na planszach { $numbers }
}
reason-solves-board = To jedyne słowo, które zostało na planszy { $number }.
reason-narrows-boards = Ten ruch mówi najwięcej o wszystkich nierozwiązanych planszach.
reason-could-solve = Może to też być hasło planszy { $numbers }.
reason-sure-win = Ten ruch zostawia { $count ->
        [one] { $count } słowo
        [few] { $count } słowa
       *[many] { $count } słów
    }, a pewna wygrana wymaga jeszcze { $guesses ->
        [1] { $guesses } próby
       *[other] { $guesses } prób
    }.
reason-no-sure-win = Ten ruch zostawia { $count ->
        [one] { $count } słowo
        [few] { $count } słowa
       *[many] { $count } słów
    }. Trener nie widzi tu pewnej wygranej.
reason-only-word = Nie zostało żadne inne słowo, którego trener by się spodziewał.
reason-letter = Ta litera jest w { $having } z { $words ->
        [1] { $words } słowa
       *[other] { $words } słów
    } i zostawia najwyżej { $worst }.
reason-one-of = To jedno z { $words } pasujących słów.
reason-tells-apart = Ten ruch pozwala rozróżnić { $words ->
        [2] oba słowa
        [one] { $words } słowo
        [few] wszystkie { $words } słowa
       *[many] wszystkie { $words } słów
    }.
reason-sorts = Ten ruch dzieli { $words ->
        [one] { $words } słowo
        [few] { $words } słowa
       *[many] { $words } słów
    } na { $groups ->
        [one] { $groups } grupę
        [few] { $groups } grupy
       *[many] { $groups } grup
    } i zostawia najwyżej { $worst ->
        [one] { $worst } słowo
        [few] { $worst } słowa
       *[many] { $worst } słów
    }.
reason-could-win = Może to też być hasło.
outlook = Do końca jeszcze około { $guesses } próby.
outlook-with-losses = Mimo to { $count } z tych słów nie udałoby się odgadnąć na czas.
outlook-with-likely-losses = Według wstępnej oceny około { $count } z tych słów może nie udać się odgadnąć na czas.

solve-words-left = { $count ->
        [one] Zostało { $count } słowo
        [few] Zostały { $count } słowa
       *[many] Zostało { $count } słów
    }: { $words }.
list-and-more = { $words } i jeszcze { $count }
solve-would-fit = Niektóre pasowałyby, gdyby liczyć powtórzone litery jak w Wordle: dodaj --strict.
solve-others = Inne dozwolone słowa, które pasują: { $words }.
solve-solved = Ta zagadka jest już rozwiązana.
solve-no-guess-left = Nie ma już prób; zwiększ --guesses, aby mieć więcej.
solve-your-guess = Twoja próba: { $guess }.
solve-best-guess = Najlepsza próba: { $guess }.
solve-best-found = Najlepsza znaleziona próba: { $guess }.
solve-better = Lepiej: { $guess }.
solve-figures = Suma prób: { $total }, czyli { $mean } na słowo. Nieodgadnięte słowa: { $lost }.
solve-figures-with-misses = Suma prób: { $total }, czyli { $mean } na słowo. Nieodgadnięte słowa: { $lost }. Pudła: { $misses }.
solve-optimal = Dowiedzione: nie ma lepszej próby.
solve-proven = Dowiedzione: po tej próbie nie da się grać lepiej.
solve-exact = To dokładny wynik tej próby, ale inna może być lepsza; rozstrzygnie to --exact.
solve-estimate = To szacunek; --exact szuka aż do uzyskania pewności.
progress-searching = Szukanie: { $done } z { $total }
progress-playing = Gra: { $done } z { $total }

## A review

review-skill = Wprawa
review-luck = Szczęście
review-about-skill = Jak blisko najlepszych ruchów trenera były twoje próby, od 0 do 99.
review-about-skill-on-boards = Ile twoje próby mówiły o wszystkich planszach w porównaniu z najlepszymi ruchami trenera, od 0 do 99.
review-about-skill-in-dodging = Jak blisko najkrótszej pewnej drogi do wygranej, którą znalazł trener, były twoje próby, od 0 do 99.
review-about-luck = Jak bardzo sprzyjały ci odpowiedzi, od 0 do 99. Przeciętna gra ma 50.
review-you = Ty
review-won = { $player }: wygrana w { $count }. próbie
review-not-won = { $player }: { $count ->
        [one] { $count } próba
        [few] { $count } próby
       *[many] { $count } prób
    }, bez wygranej
review-unknown-word = { $player }: nie zna tego słowa
review-nothing = Nie było żadnej próby, więc nie ma czego analizować.
review-about-words = Pozostałe słowa to te z listy trenera, które pasują do wszystkich dotychczasowych odpowiedzi.
review-about-words-on-boards = Pozostałe słowa to pasujące słowa z listy trenera, liczone łącznie na wszystkich nierozwiązanych planszach.
review-unlisted = Hasła nie ma na tej liście.
review-no-sure-win = Trener nie znalazł pewnej wygranej w limicie prób tej gry.
review-widened = Gdy żadne słowo z listy nie pasuje, trener szuka wśród wszystkich dozwolonych.
review-about-bars = Każdy słupek to grupa słów, które dałyby tę samą odpowiedź, więc im niższy, tym lepiej. Zaznaczony daje tę samą odpowiedź co hasło.
review-narrowed = { $after ->
        [one] zostało { $after }
        [few] zostały { $after }
       *[many] zostało { $after }
    } z { $before ->
        [1] { $before } słowa
       *[other] { $before } słów
    }
review-won-among = { $before ->
    [0] wygrana
    [1] wygrana przy { $before } możliwym słowie
   *[other] wygrana przy { $before } możliwych słowach
}
review-move-skill = wprawa { $score }
review-move-luck = szczęście { $score }
review-words = Pozostałe: { $words }.
review-groups = { $count ->
    [one] { $count } grupa: { $largest }
    [few] { $count } grupy, maks. po { $largest }
   *[many] { $count } grup, maks. po { $largest }
}
spoken-score = { $name } { $value }. { $meaning }
spoken-game = { $title } ({ $guesses }).
spoken-move = Próba { $number }, { $guess }: { $facts }.
spoken-split = Podział słów według odpowiedzi na { $guess }: { $groups }.
lesson-unjudged = Trener nie umiał ocenić tej próby.
lesson-surprise = Udało ci się znaleźć słowo, którego trener się nie spodziewał.
lesson-only-word = Zostało tylko to słowo i udało ci się je znaleźć.
lesson-missed-only-word = Trenerowi zostało tylko jedno słowo i właśnie je by wybrał: { $best }.
lesson-proven-best = Najlepszy wybór: żadna próba trenera nie daje więcej.
lesson-best-found = Świetny wybór: trener nie znalazł lepszego.
lesson-last-turn = W ostatniej próbie wygrać mogło tylko pasujące słowo, np. { $best }.
lesson-told-nothing = Ta próba nie mogła powiedzieć nic nowego o pozostałych słowach, więc trener wybrałby { $best }.
lesson-riskier = Po tej próbie nie dałoby się odgadnąć na czas { $own } z { $words } słów, a po { $best } { $other ->
        [0] udałoby się z każdym
       *[other] tylko { $other }
    }.
lesson-likely-riskier = Po tej próbie nie udałoby się odgadnąć na czas około { $own } z { $words } słów, a po { $best } – około { $other }.
lesson-more-misses = Próba { $best } oszczędziłaby ci średnio około { $misses } pudła.
lesson-no-more-misses = Ryzyko pudeł nie było większe niż przy próbie trenera: { $best }.
lesson-nearly-best = Dobry wybór, prawie tak dobry jak próba trenera: { $best }.
lesson-larger-group = Ta próba mogła zostawić { $own ->
        [one] { $own } słowo
        [few] { $own } słowa
       *[many] { $own } słów
    }, a { $best } zostawia najwyżej { $other } i oszczędza średnio około { $guesses } próby.
lesson-could-not-win = To nie mogło być hasło, a { $best } – tak, co oszczędza średnio około { $guesses } próby.
lesson-harder-words = { $best } zostawia słowa łatwiejsze do rozróżnienia i oszczędza średnio około { $guesses } próby.
lesson-solved-board = To było jedyne możliwe słowo na swojej planszy, więc trzeba było je wpisać.
lesson-left-board = { $best } było jedynym możliwym słowem na swojej planszy, więc wpisanie go najpierw nic by nie kosztowało.
lesson-told-less = Na wszystkich nierozwiązanych planszach ta próba mogła ujawnić około { $percent }% tego, co { $best }.
lesson-kept-win = Ta próba leży na najkrótszej pewnej drodze do wygranej, jaką znalazł trener.
lesson-longer-win = Po tej próbie pewna wygrana trenera zajmuje o { $count ->
        [one] { $count } próbę
        [few] { $count } próby
       *[many] { $count } prób
    } więcej niż po { $best }.
lesson-lost-win = Po tej próbie trener nie widzi pewnej wygranej w limicie prób, a po { $best } ją miał.
lesson-left-more = Trener nie widział pewnej wygranej w limicie prób, ale próba { $best } zostawiłaby tylko { $count ->
        [one] { $count } słowo
        [few] { $count } słowa
       *[many] { $count } słów
    }.

## The page

error-words-not-fetched = nie udało się pobrać słów; sprawdź połączenie i spróbuj ponownie
error-part-not-fetched = nie udało się pobrać tej części strony; sprawdź połączenie i odśwież stronę
error-coach-not-fetched = nie udało się wczytać trenera; sprawdź połączenie i spróbuj ponownie
error-coach-needs-newer = trener wymaga nowszej przeglądarki, np. Safari 16.4; gry działają bez niego
error-nothing-imported = niczego nie zaimportowano: { $cause }
page-not-saving = Gry nie są zapisywane: { $cause }.
page-document-title = Wordnook: odgadniesz hasło?
page-loading = Wczytywanie…
page-importing = Importowanie…
page-new-day = Czeka dzisiejsza zagadka.
page-todays-puzzle = Zagadka na dziś
page-streak = { $count ->
    [1] { $count } dzień z rzędu.
   *[other] { $count } dni z rzędu!
}
page-see-result = Zobacz wynik
page-play-harder = Albo wybierz tryb { $mode }
page-options = Opcje
page-options-of = Opcje: { $game }
page-caught-up = Ta gra potoczyła się dalej w innym oknie.
page-send = Wyślij…
page-safari-advice = Safari usuwa twoje gry po tygodniu bez odwiedzin. Aby je zachować, wyeksportuj je w Statystykach. Potem wybierz „Udostępnij” i „Do ekranu początkowego” (na Macu „Dodaj do Docka”) i tam je zaimportuj.
page-spelling = Wpisz hasło i naciśnij Enter. Przycisk „Całe hasło” przełącza z powrotem na litery.
page-tap-a-letter = Dotknij litery, aby ją sprawdzić. Aby wpisać hasło, najpierw dotknij „Całe hasło”.
page-click-a-letter = Kliknij klawisz, aby sprawdzić literę. Możesz też wpisać literę lub hasło i nacisnąć Enter.
page-broken-link = Niestety, { $cause }. Tymczasem możesz zagrać w jedną z tych gier.
page-menu = Menu
page-help = Pomoc
page-close = Zamknij
page-dismiss = Ukryj
page-copied = Skopiowano
page-copy-by-hand = Zaznacz tekst, aby go skopiować
page-copy-link = Kopiuj link
page-play = Graj
page-maker = Ułóż zagadkę
page-about-maker = Własne słowo lub lista jako link
page-back = Wróć
page-older-games = Starsze gry
page-earlier-month = Poprzedni miesiąc
page-later-month = Następny miesiąc

page-marked-key = { $letter }, { $meaning }
page-erase = Usuń
page-keyboard = Klawiatura
page-your-guess = Twoja próba
page-device-keyboard = Użyj klawiatury urządzenia
page-wrong-words = To nie { $words }
page-board = Plansza
page-whole-word = Całe hasło
page-clue = Opis
page-coach = Trener
page-give-up = Poddaj się
page-give-up-title = Poddajesz się?
page-give-up-warning = Gra będzie się liczyć jako przegrana.
page-show-word = Pokaż hasło
page-play-on = Graj dalej
page-spell-word = Wpisz, potem Enter
page-pick-letter = Wybierz literę
page-copy-summary = Kopiuj wyniki
page-share = Udostępnij

page-run-kept = Listę możesz dokończyć później: znajdziesz ją w „Twoich listach”.
page-leave = Wyjdź
page-squares = Twój wynik jako kolorowe kwadraciki
page-copy-squares = Kopiuj kwadraciki
page-copy-text = Kopiuj tekst
page-friend = Daj zagrać znajomym
page-word-link = Link do tej gry
page-tile = Pole { $letter }
page-daily-help-title = Jak grać w zagadkę dnia
page-daily-help = Co dzień wszyscy dostają to samo hasło i sześć prób.
page-help-typing = Pisz na własnej klawiaturze lub na ekranie. Opis nic nie kosztuje, tak samo jak trener, który najpierw liczy pozostałe słowa, a potem doradza ruch.
page-help-storage = Twoje gry zostają w tej przeglądarce.
page-sources = Źródła słów
page-licences = Licencje kodu
page-chart = Gry według liczby prób
page-move-history = Przenieś historię
page-about-moving = Program w terminalu czyta i zapisuje ten sam plik. Import łączy historie i nie usuwa żadnej gry.
page-export = Eksport
page-import = Import

page-language = Język
page-other-language = Inny: a i á to różne litery
page-one-word = Jedno słowo
page-word = Słowo
page-several-words = W grze „Wiele plansz” wpisz po jednym słowie na planszę, po przecinku.
page-or-list = Albo lista
page-paste = Wpisz lub wklej
page-list-example =
    jabłko: owoc
    ogród: tam rosną kwiaty
page-choose-file = Albo wybierz plik
page-kinds-of-list = Tekst, .csv, .xlsx, .ods, JSON lub Markdown
page-remove-file = Usuń plik
page-real-words = Użyj wbudowanego słownika tego języka
page-allow-coach = Gracze mogą pytać trenera
page-title = Tytuł
page-title-of-part = { $title }: { $part }
page-how-read = Jak odczytano listę
page-sections = Użyj tylko tych części
page-section = { $name } ({ $count })
page-first-rows = Pierwsze wiersze
page-first-rows-of = Pierwsze wiersze: { $name }
page-words = Słowa
page-clues = Opisy
page-words-from = Słowa z kolumny { $column }
page-clues-from = Opisy z kolumny { $column }
page-no-clues = Bez opisów
page-has-header = Górny wiersz to nazwy kolumn
page-undo-choices = Cofnij moje zmiany
page-encoding = Kodowanie, jeśli litery są błędne
page-your-puzzle = Twoja zagadka
page-puzzle-link = Link do twojej zagadki
page-about-link = Link zawiera słowa. Nie widać ich na pierwszy rzut oka, ale nie są zaszyfrowane.
page-play-here = Zagraj tutaj
page-entries = Słowa i ich opisy
page-what-players-see = Słowa i opisy, które zobaczą gracze
page-more-words = i jeszcze { $count }
page-phrases-left-out = Pominięto { $count ->
        [one] { $count } wyrażenie dostępne
        [few] { $count } wyrażenia dostępne
       *[many] { $count } wyrażeń dostępnych
    } tylko w Balonikach.
page-get-link = Utwórz link
page-link-each = Linki do części
page-practise = Przećwicz kilka
page-parts = Link do każdej części
page-parts-kept = Każdą znajdziesz też w „Twoich listach”.
page-copy-all-links = Kopiuj wszystkie
page-link-to = Link: { $name }
page-qr-and-words = Kod QR i słowa
page-qr = Link jako kod QR
page-project = Powiększ kod QR
page-qr-dense = Ten kod QR jest gęsty, więc telefon trzeba trzymać blisko. Mniej słów lub krótsze opisy dadzą czytelniejszy kod.
page-qr-too-long = Ten link jest za długi na kod QR. Usuń część słów lub skróć opisy.

page-other-runs = Inne rundy
page-practice-size = Liczba słów w ćwiczeniu
page-delete-title = Usunąć „{ $title }”?
page-delete-warning = Wyniki tej listy też znikną. Gry zostaną w historii.
page-keep-list = Zostaw
page-your-name = Twoje imię
page-your-result = Twój wynik
page-copy-result = Kopiuj wynik

page-results = Wyniki klasy
page-about-results = Tabela wyników oddanych przez graczy
page-paste-results = Wklej e-maile, czat lub inny tekst z wynikami
page-add-files = Albo dodaj pliki
page-kinds-of-results = Tekst albo .csv, .xlsx lub .ods z formularza
page-about-forging = To, co tu dodasz, zostaje w tej przeglądarce, dopóki tego nie wyczyścisz. Wynik można podrobić, więc używaj go do ćwiczeń, a nie do ocen.
page-results-read = Wczytano { $count ->
        [one] { $count } wynik
        [few] { $count } wyniki
       *[many] { $count } wyników
    }.
page-no-results = Nie ma tu jeszcze pełnego wyniku. Każdy kończy się długim kodem.
page-files-read = Pliki: { $names }
page-save-csv = Zapisz CSV
page-print = Drukuj
page-clear = Wyczyść
page-clear-results = Wyczyścić te wyniki?
page-clear-results-warning = Wklejony tekst i pliki zostaną usunięte z tej przeglądarki.
page-keep-results = Zostaw
page-grid = { $title }, słowa od { $first } do { $last }
page-hard-words = Najtrudniejsze słowa

## The page's screen for a puzzle that is played anywhere

page-solver = Pomocnik
page-about-solver = Pomoc w zagadce z dowolnej gry
page-solver-introduction = Wpisz każdą próbę ze swojej zagadki i nadaj polom takie kolory jak w grze. Powtórzone litery liczą się jak w Wordle.
page-next-guess = Próba
page-add-guess = Dodaj
page-tap-to-colour = Dotykaj pola, aż będzie miało taki kolor jak w grze: nie ma w haśle, w innym miejscu lub na swoim miejscu.
page-tile-right = { $place }, { $letter }: na swoim miejscu
page-tile-elsewhere = { $place }, { $letter }: w innym miejscu
page-tile-absent = { $place }, { $letter }: nie ma w haśle
page-remove-guess = Usuń { $word }
page-hard-mode = Tryb trudny: używaj odkrytych liter
page-start-again = Nowa zagadka
page-best-guess = Najlepsza próba
page-guess-length = Każda próba musi mieć { $length ->
        [one] { $length } literę
        [few] { $length } litery
       *[many] { $length } liter
    }, tak jak pierwsza.
page-guess-too-long = Próba może tu mieć najwyżej { $most ->
        [one] { $most } literę
        [few] { $most } litery
       *[many] { $most } liter
    }.
error-unknown-length = trener nie zna słów tej długości
error-colours = żadne słowo nie dałoby takich kolorów dla { $guesses }; sprawdź pola
