### All that Wordnook says, in English. ARCHITECTURE.md tells how to add a sentence.
### A message that starts small and has no full stop follows a colon, or stands as a label.

language-code = en
language-name = English
decimal-sign = .

## Lists of words. $others has commas between.

list-and = { $others } and { $last }
list-or = { $others } or { $last }

## Text that is no word, guess or number

error-blank-guess = a guess cannot be blank
error-language-code = use a language code of two or three letters, such as es, fr or de
error-limit = choose a whole number from 1 to { $most }
error-boards = choose a number of boards from { $least } to { $most }
error-review-of-several = review takes one stored game; for a game played elsewhere, give --secret WORD and then its guesses
error-hint-length = the hint has { $hint } places and the guess has { $guess }; give one mark for each letter
error-hint-sign = place { $place } of the hint is '{ $sign }'; write the guess's letter there as a capital if it is right, small if it is elsewhere, or _; or write the whole hint in g, y and b
error-not-a-letter = '{ $sign }' is not a letter; use 1 to { $most } letters of any alphabet
error-word-length = it has { $length } letters; use 1 to { $most } letters of any alphabet

## How a list was read

quoted = '{ $name }'
list-read = Read { $words } { $words ->
        [one] word
       *[other] words
    } and { $clues } { $clues ->
        [one] clue
       *[other] clues
    }.
list-encoding = Encoding: { $encoding }.
list-warning = Warning: { $doubt }
list-sections = Sections: { $sections }.
list-section = '{ $name }' ({ $count })
list-no-language = Without a language, each accented letter is a letter of its own, and an article makes a phrase. { $advice }
list-use-lang-option = Name one as in --lang es.
list-choose-language = You can choose one above.
list-phrases = { $count ->
    [one] Word Puzzle skips { $count } phrase that Word Guess plays, the first on line { $line }.
   *[other] Word Puzzle skips { $count } phrases that Word Guess plays, the first on line { $line }.
}
list-skipped-line = Skipped line { $line }, '{ $entry }': { $reason }.
list-skipped-more = Skipped { $count } more.
list-skipped = { $count ->
    [one] Skipped { $count } entry of the list. See: wordnook words { $file }
   *[other] Skipped { $count } entries of the list. See: wordnook words { $file }
}
list-skipped-phrases = Skipped { $count } { $count ->
        [one] entry
       *[other] entries
    } of the list ({ $phrases } { $phrases ->
        [one] phrase
       *[other] phrases
    }, which only Word Guess plays). See: wordnook words { $file }
dictionary-base-forms = This dictionary holds base forms only, so plurals and other inflected forms are refused.
dictionary-skipped = Skipped { $count } of the dictionary's entries. See: wordnook words { $file }

layout-words = { $count ->
    [one] The words are in column { $columns }.
   *[other] The words are in columns { $columns }.
}
layout-clues = { $count ->
    [one] The clues are in column { $columns }.
   *[other] The clues are in columns { $columns }.
}
layout-named = { $number } ('{ $header }')
layout-header = The header is on line { $line }, and no word above it was read.
layout-from = From '{ $name }' on: { $layout }

note-base-forms = It is a hunspell dictionary, with base forms only: no plurals or other inflected forms.
note-possessives = Possessives such as a dictionary has were left out. To play them, give one a clue.
note-joined-clues = A word that stands again with another clue is played once, with both. The first is on line { $line }.

doubt-encoding = The encoding, { $encoding }, is a guess or does not fit the whole file, so a letter may be wrong.
doubt-header = Line { $line } was taken for a header. If it is an entry, put a header such as Word,Clue above it.
doubt-heading = Line { $line }, '{ $title }', was taken for a heading, as is any line like it. If it is a word, write it like the others.
doubt-all-columns = Every column was read as words, though some may hold clues.
doubt-which-column = No header says which column holds the words, so column { $column } was taken.
doubt-long-phrase = Line { $line } was read as one long phrase without a clue. If it is several words, put commas between them; if a remark, put # before it.
doubt-unlike-lines = Lines of another kind than most, such as line { $line }, were left out.
doubt-left-out = What is unlike the other tables of the file was left out: { $names }.
doubt-with-option = { $doubt } To choose, use { $option }.

skip-other-encoding = it has a character in another encoding than the rest
skip-not-a-letter = '{ $sign }' is not a letter
skip-no-letters = it has no letters
skip-too-long = it has { $length } letters, and the most is { $most }
skip-far-too-long = it is far longer than the { $most } letters of a word
skip-empty-column = its column of words is empty
skip-remark = it looks like a remark
skip-too-many-clues = it stands above, with too long a clue to take another

## A file that cannot be used

list-error-empty = it holds no words; write one word a line
list-error-unplayable = nothing in it can be played (line { $line }: { $reason }); write one word a line
list-error-other-kind = it is { $kind }, not a word list; save the words as plain text, .csv, .xlsx or .ods
list-error-damaged = the workbook is damaged ({ $cause }); open it and save it again, or save the words as plain text, .csv, .xlsx or .ods
list-error-binary = it is binary data, not a word list; if it is text in UTF-16, name that encoding
list-error-json = it is not whole JSON ({ $cause }); mend that place, or write one word a line
list-error-column = it has no columns '{ $chosen }'; it has { $columns }
list-error-section = it has no section '{ $chosen }'; it has { $sections }
list-error-whole = it has no section '{ $chosen }', nor any other; choose none
list-error-parts-disagree = its parts disagree
list-error-too-large = it holds more than the limit of { $mebibytes } MiB, unpacked; use a smaller file
error-no-export = it is { $kind }; give a file that 'wordnook export' or the page wrote
error-file = cannot use '{ $file }': { $cause }
error-no-such-file = there is no such file; check its name and its folder
error-file-forbidden = you may not read it; check its permissions
error-file-is-folder = it is a folder; name a file in it
error-file-unreadable = { $cause }; check the file

file-picture = a picture
file-picture-or-video = a picture or a video
file-pdf = a PDF document
file-rich-text = a rich-text (RTF) document
file-old-office = an old or password-protected Word or Excel file
file-archive = a compressed archive
file-web-page = a web page
file-xml = an XML document
file-utf32 = UTF-32 text
file-binary = binary data
file-word-document = a Word or Writer document
file-other-zip = a zip archive or another program's document
file-any-zip = a zip archive or a document
file-other-text = text with over a million entries that are no words

## What stops the program

error-output = cannot write to standard output: { $cause }
error-input = cannot read standard input: { $cause }
error-terminal = cannot use the terminal: { $cause }
error-randomness = the system gave no random number: { $cause }
error-secret-option = --secret cannot be '{ $secret }': { $cause }
error-resume-unsaved = resume needs the history, which --no-save leaves unread; leave the option out
error-no-real-words = --real-words needs built-in words, and '{ $language }' has none; leave the option out, or choose a --lang of { $languages }
error-count-without-list = --count needs a list, and this code holds a single game; leave the option out
error-name-for-daily = a daily puzzle has no result to hand in; leave --name out, and share its squares
error-needs-ordinary-game = --{ $option } is for Word Puzzle and Word Guess, and this code is one of { $game }; leave the option out
error-no-result = it holds no result code; paste the whole of each result into it, with its last line
error-no-result-in-kind = it is { $kind }, and no result code was found in it; copy the results into a plain text, .csv, .xlsx or .ods
error-no-whole-result = no whole result code was found; ask for the results again
error-no-file-or-code = there is no such file, and { $cause }
error-rule-of-other-game = --{ $option } is a rule of { $other }, and this is { $game }: leave it out

## A game that cannot start

apology = Sorry, { $cause }.
error-with-remedy = { $cause }; { $remedy }
error-built-in-lacks-length = no built-in secret has length { $length }
error-topic-lacks-length = no { $topic } word has length { $length }
error-easy-topic-lacks-length = no easy { $topic } word has length { $length }
error-list-lacks-length = no word of the list has length { $length }
choose-length-between = choose a --length from { $shortest } to { $longest }
choose-length-among = choose a --length of { $lengths }
error-length-mismatch = --secret has length { $length }, not { $wanted }; use --length { $length } or leave it out
error-secret-count = { $wanted } boards need { $wanted } secrets with commas between, not { $given }
error-unequal-secrets = '{ $one }' and '{ $other }' differ in length; the secrets of several boards must have one length
error-repeated-secret = '{ $secret }' is the secret of two boards; give each another word
error-too-few-words = { $boards } boards need as many words of one length, and { $count ->
        [one] there is only { $count }
       *[other] there are only { $count }
    }; choose fewer boards or other words
error-too-few-guesses = each board takes a guess of its own, so { $boards } boards cannot be solved in { $limit }; allow more guesses, or choose fewer boards
error-nothing-to-dodge-among = a secret that dodges needs a list of words to dodge among; give a list, or choose another game
error-nothing-to-deal = there is no word to deal; choose other words
error-only-phrases = a space, hyphen or apostrophe is not a letter, and Word Puzzle needs single words; play phrases in Word Guess, name the language to play the noun of 'el perro', or put each word on its own line
error-day-to-come = there is no daily puzzle for { $day } yet; choose a date from { $first } to today, { $today }, or a number from { $least } to { $most }
error-day-before-first = there is no daily puzzle for { $day }; choose a date from { $first } to today, { $today }, or a number from { $least } to { $most }
error-clock-before-first = the clock says { $today }, and the first daily puzzle is that of { $first }; check the date
error-daily-to-come = that daily puzzle has not begun here yet; it starts at your midnight
error-day = write a real date as in 2026-01-31, a puzzle's number, or yesterday
error-no-such-game = no game has the id or the day '{ $name }'; 'wordnook games' lists them
error-several-games = the ids of several games start with '{ $name }'; 'wordnook games' gives more of each
error-unfinished = that game is not finished, so it has no review or result yet; finish it first
error-no-such-list = that list is not kept here any more; open its link or its file again
error-nothing-to-resume = there is no unfinished game to resume; start a new one
error-nothing-to-review = there is no finished game to review; play one first

# A pack names its topics in English, as --topic takes them.
topic = { $topic ->
    [animals] animals
    [body] body
    [clothes] clothes
    [food] food
    [home] home
    [jobs] jobs
    [music] music
    [nature] nature
    [school] school
    [science] science
    [sports] sports
    [travel] travel
   *[other] { $topic }
}

## Notices, and a history that is not in order

notice-no-dictionary = There is no dictionary for this word, so any letters are accepted.
notice-not-strict = Only a strict puzzle checks its guesses, so --{ $option } refuses none here. Add --strict for that.
notice-no-pack = There are no built-in words for '{ $language }', so these are English. --lang has words for { $languages }.
notice-one-length = { $length ->
    [one] The secret dodges among words of one length, so only those of { $length } letter are played.
   *[other] The secret dodges among words of one length, so only those of { $length } letters are played.
}
notice-keeps-rules = This puzzle was begun under other rules, and keeps them.
notice-daily-unread = If you have played this puzzle before, that game cannot be read now, so this one starts afresh.
notice-run-unread = If you have begun this list before, that run cannot be read now. Open the list again later to go on with it.
notice-not-saved = This game is not being saved: { $cause }.
notice-list-not-kept = This list is not kept in the menu: { $cause }.
notice-waiting = Your games are kept aside, and are added when they can be: { $cause }.
store-no-home = there is no home folder for the history; set WORDNOOK_HOME
store-damaged = the history, { $file }, is damaged or is no Wordnook history; if you have not yet, save its games with 'wordnook export > games.jsonl'; then move it away, and import them
store-read-only = the history, { $file }, is read-only; check its permissions, or set WORDNOOK_HOME to another folder
store-disk-full = the history, { $file }, cannot grow, because the disk is full
store-disk-failing = the history, { $file }, cannot be read or written; the disk may be full or failing
store-locked = the history, { $file }, is held by another program
store-cannot-open = the history, { $file }, cannot be opened; check its folder and its permissions
store-newer = the history, { $file }, comes from a newer version of Wordnook; update this one
store-no-folder = the history, { $file }, has no folder that can be used ({ $cause })
store-other = the history, { $file }, cannot be used ({ $cause })
store-browser-full = the browser's storage is full
store-browser-blocks = the browser blocks storage for this page

## Codes

code-not-one = this is not a Wordnook code; a code starts with { $start }, so copy all of it, or the whole link
code-altered = the code is cut off or has a typing error; copy all of it again
code-unplayable = the code holds no game that can be played; ask for a new one
code-newer = the code comes from a newer Wordnook; update this one to play it
code-unknown-flag = the code has a rule that this Wordnook does not know, '{ $flag }'; update this one, or ask for a new code
code-other-pack = the code needs the built-in words of '{ $language }', which this Wordnook lacks; play it on the page, or with one that has them
code-too-long = the code is longer than the limit of { $kibibytes } KiB; share fewer words or shorter clues
code-too-many-words = a shared list has at most { $most } words, and this has { $count }; use a shorter list
code-is-result = this is a player's result, not a game; 'wordnook results' and the page's Class results read it
code-lacks-dictionary = A code cannot carry a dictionary, so its game accepts any letters.

## A game that was played elsewhere

solve-unreadable = cannot read '{ $argument }': { $cause }
solve-board-length = it has { $length } letters, and --length says { $wanted }
solve-bad-tried = write letters or words with commas between, as in q,basebomb
solve-blank-board = write the board as in B***B***
solve-board-sign = '{ $sign }' is neither a letter nor a * for a hidden one
solve-nothing-hidden = it hides no letter; write a * for each that is not yet found
solve-board-too-long = a word has at most { $most } letters
solve-move-length = the secret has { $length } letters, so each guess must too
solve-needs-board = Word Guess is described by --board
solve-unwanted-hint = with --no-hints, give the wrong guesses alone
solve-missing-hint = write the guess, = and its hint, as in crane=_r__e
solve-not-allowed = these rules do not allow it after those hints; try another guess
solve-refused = these rules refuse '{ $guess }': { $refusal }
solve-after-the-win = the game was won before it, so leave it out
solve-after-the-end = no guess was left by then; leave it out, or raise --guesses
solve-not-alone = give each guess alone, with spaces between and without its hint
solve-not-letters = a guess has letters and nothing else
solve-guess-length = the secret has { $length } letters, so the guess must too
solve-tried-already = it has been tried already; try another guess
solve-contradiction = { $count ->
    [1] the hint { $hints } contradicts itself
   *[other] the hints { $hints } contradict each other
}
solve-add-strict = that is possible where repeated letters are counted, as in Wordle, so add --strict
solve-leave-out-strict = that is possible where every copy of a letter is marked, so leave out --strict
solve-typing-error = look for a typing error

## Both games. Scripts rely on the sentences that docs/dialogue.md fixes.

guesses-left = { $count ->
    [one] { $count } guess left.
   *[other] { $count } guesses left.
}
out-of-guesses = { $count ->
    [1] Out of guesses: the secret word was { $secrets }.
   *[other] Out of guesses: the secret words were { $secrets }.
}
gave-up = { $count ->
    [1] The secret word was { $secrets }.
   *[other] The secret words were { $secrets }.
}
on-board = Board { $number }: { $said }
definition = { $word }: { $meaning }
clue = Clue: { $clue }
clue-of-board = Clue for board { $number }: { $clue }
no-clue = Sorry, this word has no clue.
clue-is-word = it would be the word itself
progress = This is word { $number } of { $total }.
earlier-guess = You guessed { $guess }.
overtaken = Sorry, this game has moved on in another window, so that was not played. Here is where it stands.
no-coach = Sorry, the coach is switched off for this game.
coach-thinking = The coach is thinking…
help-letters-apart = Letters of their own: { $letters }.
help-letters-alike = Accents and other marks may be left out: { $letters }.
help-commands =
    These commands cost no guess:
      /letters  say what is known so far
      /clue     show a clue
      /hint     ask the coach how many words are left, and again for a guess
      /giveup   end the game and see the word
      /quit     leave without seeing the word
      /help     show this help

wrong-length = Sorry, the guess must have the same number of letters as the secret word.
refused-non-letter = Sorry, the guess must contain only letters.
refused-unknown = Sorry, { $guess } is not in the dictionary.
refused-long-line = Sorry, that line is too long: the limit is { $kibibytes } KiB.
refused-moved = Sorry, letter { $place } must be { $letter }.
refused-wrong-place = Sorry, letter { $place } cannot be { $letter }.
refused-too-few = { $count ->
    [1] Sorry, the guess must contain { $letter }.
   *[other] Sorry, the guess must contain { $copies }.
}
refused-too-many = { $count ->
    [0] Sorry, the guess cannot contain { $letter }.
   *[other] Sorry, the guess must contain only { $copies }.
}

# This is what $copies holds. Where its form does not fit a sentence, use $count and $letter there.
copies = { $count ->
    [1] one { $letter }
    [2] two { $letter }s
    [3] three { $letter }s
    [4] four { $letter }s
    [5] five { $letter }s
    [6] six { $letter }s
    [7] seven { $letter }s
    [8] eight { $letter }s
    [9] nine { $letter }s
   *[other] { $count } { $letter }s
}
only-copies = only { $copies }

## What is known. These clauses make one sentence, which starts with one of the first two.

known-no-hints = This game gives no hints
known-length = { $length ->
    [one] The word has { $length } letter
   *[other] The word has { $length } letters
}
known-placed = letter { $place } is { $letter }
known-elsewhere = { $count ->
    [1] { $letter } is in it, but not as letter { $places }
   *[other] { $copies } are in it, but not as letter { $places }
}
known-another = { $count ->
    [1] another { $letter } is in it, but not as letter { $places }
   *[other] another { $copies } are in it, but not as letter { $places }
}
known-counted = it has { $copies }
known-absent = it has no { $letters }
known-wrong-words = the word is not { $words }
known-parts = it comes in parts of { $lengths } letters

## Word Puzzle

puzzle-name = Word Puzzle
puzzle-summary = Guess whole words. Each hint shows which letters are right.
puzzle-welcome = Welcome to the word guessing game!
puzzle-prompt = What is your guess?{ " " }
puzzle-hint = Your hint is: { $hint }
puzzle-not-correct = Your guess was not correct.
puzzle-solved =
    Congratulations! You guessed it!
    { $count ->
        [one] It took you { $count } guess.
       *[other] It took you { $count } guesses.
    }
puzzle-invitation = { $length ->
    [one] Type a word of { $length } letter and press Enter.
   *[other] Type a word of { $length } letters and press Enter.
}
puzzle-note = The word has only { $copies }.
puzzle-help = Guess whole words until you find the secret word.
puzzle-help-no-hints = This game gives no hints.
puzzle-help-hints = In a hint, a capital or a [letter] is in the right place, a small letter is elsewhere in the word, and _ is not in it.
puzzle-help-tiles = After each guess, the colour of a tile tells how near its letter is.
puzzle-help-counted = A repeated letter is marked only as often as the word has it.
puzzle-help-every-copy = Every copy of a letter is marked, even if the word has only one.
puzzle-help-relaxed = Every guess counts, even one of the wrong length.
puzzle-help-strict = A guess that is refused does not count.
puzzle-help-hard = Hard mode: keep each letter that is placed, and use each one found.
puzzle-help-ultra = Ultra mode: a guess must agree with every hint so far.

row-wrong-length = wrong length
row-not-correct = not correct
spoken-wrong-length = { $guess }: wrong length.
spoken-not-correct = { $guess }: not correct.
spoken-correct = { $guess }: correct.
spoken-nothing = { $guess }: no letter is in the word.
# $placed is a list of these.
spoken-place = { $letter } in place { $place }
spoken-right = { $guess }: { $placed }.
spoken-elsewhere = { $guess }: { $letters } elsewhere.
spoken-right-and-elsewhere = { $guess }: { $placed }; { $letters } elsewhere.

## Word Guess

word-guess-name = Word Guess
word-guess-summary = { $turns ->
    [10] Reveal a hidden word letter by letter, in ten turns.
    [one] Reveal a hidden word letter by letter, in { $turns } turn.
   *[other] Reveal a hidden word letter by letter, in { $turns } turns.
}
word-guess-prompt = Guess a letter or the word:
word-guess-found =
    Good guess!
    { $count ->
        [one] There is { $count } { $letter } in the word.
       *[other] There are { $count } { $letter }s in the word.
    }
word-guess-missing = Sorry, there are no { $letter }s in this word.
word-guess-repeated = You already guessed { $letter }.
word-guess-not-a-letter = { $guess } is not a letter at all!
word-guess-not-a-word = { $guess } is not a word: only letters are allowed.
word-guess-wrong-word = Sorry, the secret word is not { $guess }.
word-guess-correct = Correct: the secret word is { $secret }!
word-guess-invitation = Type a letter, or the whole word, and press Enter.
word-guess-help = The word is hidden. Guess one letter to find it, or guess the whole word.
word-guess-help-balloons = { $turns ->
    [one] You have { $turns } guess. The balloon is gone once you have used it.
   *[other] You have { $turns } guesses. The balloons fly off as you use them.
}
word-guess-help-forgiving = Only a new wrong letter or a new wrong word costs a guess.
word-guess-help-classic = Every guess counts, a right letter too.

## Many Boards

boards-name = Many Boards
boards-summary = Solve several puzzles at once. Each guess is played on all.
boards-begun = Find { $count } secret words of { $length } { $length ->
        [one] letter
       *[other] letters
    } in { $limit } { $limit ->
        [one] guess
       *[other] guesses
    }. Each guess is played on every open board.
boards-invitation = { $length ->
    [one] Type a word of { $length } letter. It is played on every board.
   *[other] Type a word of { $length } letters. It is played on every board.
}
boards-board = Board { $number }
boards-solved = Board { $number } is solved: { $secret }.
boards-missed = Board { $number } was { $secret }.
boards-solved-count = { $solved } of { $count } solved
boards-nothing-found = Board { $number }: no letter found yet.
boards-help = Find { $count } secret words in { $limit } guesses. Each guess is played on every board that is still open.
boards-help-choosing = The keyboard and the clue are those of the chosen board. Tap another, or press ← or →.

## Evil Puzzle and Evil Guess

evil-puzzle-name = Evil Puzzle
evil-guess-name = Evil Guess
evil-puzzle-summary = The word dodges your guesses. Corner it with its own hints.
evil-guess-summary = The word dodges your letters. Corner it before you run out of misses.
evil-help = The game picks no word, and never lies: it always gives the answer that keeps the most words. You win once only one is left, and you find it.
evil-dodges = The word dodges: each answer keeps as many words as it can.
evil-dodges-briefly = The word dodges.
evil-words-left = { $count ->
    [one] { $count } word is left.
   *[other] { $count } words are left.
}
evil-count = { $count ->
    [one] { $count } word left
   *[other] { $count } words left
}
evil-no-clue-yet = Sorry, there is no clue until one word is left.

## Rules: in a heading, in the menu, and what each means there

flag-classic = classic
flag-boards = { $count } boards
flag-strict = strict
flag-hard = hard
flag-ultra = ultra
flag-no-hints = no hints
flag-forgiving = forgiving
rules-classic = Classic
rules-strict = Strict
rules-hard = Hard
rules-ultra = Ultra
rules-no-hints = No hints
rules-forgiving = Forgiving
about-classic-puzzle = As many guesses as you like, and any letters will do.
about-limited-puzzle = { $count ->
    [one] { $count } guess, and any letters will do.
   *[other] { $count } guesses, and any letters will do.
}
about-strict = { $count ->
    [6] Six guesses and real words only, as in Wordle.
    [one] { $count } guess and real words only.
   *[other] { $count } guesses and real words only.
}
about-boards = { $count } words in { $limit } guesses, and real words only.
about-evil-strict = Real words only, and repeated letters are counted.
about-hard = Strict, and you must use each letter that you have found.
about-ultra = Strict, and each guess must agree with every hint.
about-no-hints = You learn only right or wrong, so ask for the clue.
about-classic-word-guess = Every guess costs a turn, a right letter too.
about-forgiving = Only a miss costs a turn, as in hangman.

## Around the board

heading-progress = Word { $number } of { $total }
heading-daily = Daily puzzle { $number }
heading-daily-boards = Four-board daily { $number }
heading-easy = easy
heading-practice = practice
heading-retry = another try
heading-no-coach = no coach
heading-spoken = { $heading }.
status-finished = { $count ->
    [one] { $count } guess
   *[other] { $count } guesses
}
status-left = { $count ->
    [one] { $count } guess left
   *[other] { $count } guesses left
}
status-unlimited = guess { $number }
next-new-word = { $count ->
    [1] new word
   *[other] new words
}
next-play-again = play again
next-word = next word
next-rest = go on with the list
next-missed-words = play the missed words

## After a game

run-finished = You found { $found } of { $played } { $played ->
        [one] word
       *[other] words
    }.
run-left = You found { $found } of { $played } { $played ->
        [one] word
       *[other] words
    }, and left { $unplayed } of { $total } unplayed.
run-missed = Missed: { $words }
run-unseen = Never played so far: { $count } of { $total }
run-coached = With the coach: { $words }
run-retried = Found on another try: { $found } of { $tried }
daily-in-minutes = { $minutes ->
    [one] The next daily puzzle comes in { $minutes } minute.
   *[other] The next daily puzzle comes in { $minutes } minutes.
}
daily-in-hours = { $hours ->
    [one] The next daily puzzle comes in { $hours } hour.
   *[other] The next daily puzzle comes in { $hours } hours.
}
daily-in-hours-and-minutes = The next daily puzzle comes in { $hours } { $hours ->
        [one] hour
       *[other] hours
    } and { $minutes } { $minutes ->
        [one] minute
       *[other] minutes
    }.

## A shared result. $title is one of the first two, with the rules after it.

share-game = Wordnook { $game }
share-daily = Wordnook daily { $number }
share-daily-boards = Wordnook four-board daily { $number }
share-with-notes = { $title } ({ $notes })
share-with-clue = with the clue
share-with-coach = with the coach
share-with-clue-and-coach = with the clue and the coach
share-won = { $title }: won in { $count } { $count ->
        [one] guess
       *[other] guesses
    }.
share-lost = { $title }: lost after { $count } { $count ->
        [one] guess
       *[other] guesses
    }.
share-wrong-length = Guess { $number }: wrong length.
share-not-correct = Guess { $number }: not correct.
share-correct = Guess { $number }: correct.
share-hint = Guess { $number }: { $right } in place, { $elsewhere } elsewhere.
share-board-solved = Board { $number }: solved by guess { $guess }.
share-board-open = Board { $number }: not solved.
share-boards-solved = Boards solved: { $solved } of { $count }.
share-word-guess = { $right } right and { $wrong } wrong, for a word of { $length } { $length ->
        [one] letter
       *[other] letters
    }.

## Plain mode

ask-play-again = Would you like to play again? (yes/no)
ask-play-missed = Would you like to play the missed words again? (yes/no)
# What a player may type, in lower case and with spaces between.
answers-yes = yes y
answers-no = no n
already-played = You have already played this daily puzzle.
tip-help = Type /help for the rules and the commands.
tip-daily = This is daily puzzle { $number }, of { $date }.
tip-daily-boards = This is four-board daily { $number }, of { $date }.
tip-clue = This game comes with a clue: type /clue.
tip-mistyped = That is no command, so it is a guess. /help lists them.
tip-review = 'wordnook review' shows what the coach makes of your last game.
tip-review-by-id = 'wordnook review { $id }' shows what the coach makes of this game.
ask-which-game =
    To open a game, type its id, or a day of this calendar, or a date.
    Type more for older games, a month such as { $month } for its calendar, or lists for your lists. Enter alone leaves.
answers-more = more
answers-lists = lists
ask-number = Type a number from 1 to { $most }. Enter alone goes back.
ask-name = Under which name? Enter alone goes back.
ask-delete-list = Delete { $title } with its results? Its games stay in your history. (yes/no)
tip-hand-in = To hand this in, run 'wordnook games --plain' and type lists.
games-older = There are older games too.
games-no-more = There are no older games.

## The menu

menu-game = Game
menu-rules = Rules
menu-length = Length
menu-level = Level
menu-topic = Topic
menu-limit = Guesses
menu-words = Words
menu-interface = Interface
about-words = The language of the words. Each has its own daily puzzle and streak.
about-interface = The language of the menus, the help and the coach.
length-usual = Usual
about-usual-length = Words of { $length } letters, as is usual for these rules.
about-mixed-lengths = A mix of words from { $shortest } to { $longest } letters.
about-length = Only words of { $length } letters: there are { $count }.
choice-length = { $length ->
    [one] { $length } letter
   *[other] { $length } letters
}
level-normal = Normal
level-easy = Easy
about-normal = All the words, everyday ones and rarer ones.
about-easy = Only words that a ten-year-old knows.
topic-any = Any
about-any-topic = Words about anything. Or choose a topic.
about-topic = Only words of the topic { $topic }.
limit-usual = Usual
about-no-limit = No limit.
about-limit = { $count ->
    [one] At most { $count } guess.
   *[other] At most { $count } guesses.
}

menu-daily = Daily
menu-daily-boards = Daily 4
menu-resume = Resume
menu-lists = Lists
menu-review = Review
menu-stats = Stats
menu-games = Games
menu-calendar = Calendar
about-daily = One word for everyone, each day. Hard and Ultra apply to it too.
about-daily-boards = Four words for everyone, each day, in nine guesses.
about-resume = Go on with your latest unfinished game.
about-lists = The lists that you have played or made, with their results.
about-review = See what the coach would have played in your last game.
about-stats = Your record in each kind of game.
about-games = Open, resume, review or share any game that you have played.
about-calendar = How each daily puzzle went. Open any day, or play one that you missed.
daily-puzzle = Daily puzzle
daily-boards = Four-board daily
state-of-games = All that you have played
state-of-calendar = Every daily puzzle
state-of-stats = Wins and streaks
# $state is one of the four messages below these.
state-of-daily = Number { $number }, { $state }
state-of-game = { $game }, { $state }
state-unplayed = unplayed
state-won = won in { $count }
state-lost = lost
state-begun = { $count ->
    [one] { $count } guess so far
   *[other] { $count } guesses so far
}

## Kept lists

list-untitled = { $count ->
    [one] List of { $count } word
   *[other] List of { $count } words
}
list-size = { $count ->
    [one] { $count } word
   *[other] { $count } words
}
state-of-open-run = at word { $number } of { $total }
state-of-finished-run = { $found } of { $total } found
state-without-runs = ready to play
state-of-practice = practice, { $state }
run-of =
    The run of { $name }:
    { $summary }
run-line = { $time }, { $state }
run-line-with-name = { $time }, { $name }, { $state }
deed-go-on = Go on
deed-hand-in = Hand in
deed-play-missed = Play the missed words
deed-play = Play
deed-play-again = Start a new run
deed-play-as-other = Not { $name }? Start a new run
deed-practise = { $count ->
    [one] Practise { $count } word
   *[other] Practise { $count } words
}
deed-hand-out = Hand out
deed-delete = Delete
deed-see-run = See the run of { $run }
title-lists = Your lists
lists-none = There are no lists yet. Each list that you play or make is kept here.
spoken-list = { $title } ({ $about }), { $state }.

## Handing out

link-long = This link has { $length } characters, and some apps cut one of over { $most }. Send it as a file, or share fewer words or shorter clues.
share-sections = The file has { $count } sections, and each has a code of its own:
share-section = { $name }: { $code }
share-whole = The code of the whole file:
hand-out-code =
    Players run this, or open the page's address with # and the code after it:
    wordnook play { $code }
hand-out-entries = The words, with their clues as players see them:

## Handing in

hand-in-advice = Your result holds this name, your guesses and any help. Nothing is sent by itself: copy it, and send it to whoever set the list.
result-heading = Wordnook result of { $name }: { $title }
result-finished = Found { $found } of { $total } { $total ->
        [one] word
       *[other] words
    }.
result-practice = This is a practice of { $count } of its { $total } words.
result-left = Found { $found } of { $played } { $played ->
        [one] word
       *[other] words
    }, with { $unplayed } still to play.
result-too-long = a result holds at most { $most } words with their guesses; practise fewer at a time
result-game-missing = a game of this run cannot be read from the history, so its result would be wrong; try again later, or start a new run
result-no-start = the start of a result code is missing; ask for all of it again
result-no-end = a result code is cut off; ask for all of it again
result-altered = a result code is damaged; ask for it again
result-no-game = a result code holds moves that do not give its outcome; ask for a new one
result-newer = a result code comes from a newer Wordnook; update this one to read it
result-encoded = a part of a saved mail is encoded, and was not searched; if it is no attachment, open the mail and copy its text

## The class table

class-skipped = Left out at line { $line }: { $reason }.
class-fault-of = { $reason } (it has the name '{ $name }')
class-fault-in = in '{ $file }', { $reason }
class-size = { $count ->
    [one] { $count } result
   *[other] { $count } results
}
class-list = List
class-player = Player
class-run = Run
class-score = Found
class-played = Played
class-noted = { $name } ({ $notes })
class-later-run = run { $number }
class-same-run = same run as { $other }
class-found = found
class-missed = missed
class-tried = { $verdict } (tried { $spellings })
class-legend = { $won } found, { $lost } missed, { $begun } begun, { $unplayed } unplayed. A number counts the wrong words tried, and { $help } is help from the coach or a built-in clue.
class-missed-by = { $count } of { $players }
class-spelling = { $count ->
    [1] { $spelling }
   *[other] { $spelling } ({ $count })
}
class-missed-title = Missed by
class-spellings-title = Wrong spellings tried
spoken-missed-word = { $word } was missed by { $missed }.
spoken-misspelt-word = { $word } was missed by { $missed }, and spelt { $spellings }.
spoken-class-row = { $name } found { $found } of { $total }.
spoken-class-cell = { $word }: { $verdict }.

## Looking back

title-games = Past games
title-calendar = Daily puzzles
games-none = There are no games yet.
games-id = Id
games-when = Begun
games-game = Game
games-word = Word
games-result = Result
game-with-rules = { $game } ({ $rules })
spoken-finished-game = Game { $id }, { $date }: { $game }, { $word }, { $state }.
spoken-begun-game = Game { $id }, { $date }: { $game }, unfinished, { $state }.

month-of-year = { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
# Some languages have another form of the month here.
long-date = { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
# From Monday on, with spaces between, and at most three letters each.
weekdays = Mo Tu We Th Fr Sa Su
standing-won = won
standing-lost = lost
standing-begun = begun
standing-unplayed = unplayed
calendar-day = { $date }: puzzle { $number }, { $state }
spoken-month = The daily puzzles of { $month }.
spoken-days = { $count ->
    [one] { $count } day { $standing }: { $days }.
   *[other] { $count } days { $standing }: { $days }.
}
day-range = { $first } to { $last }

## The help, and the titles of pages

title-help = How to play { $game }
title-stats = Statistics
title-history = Your history
title-review = Review
title-summary = Your list so far
high-contrast = High contrast
mark-right = in the right place
mark-elsewhere = elsewhere in the word
mark-absent = not in the word
# A capital letter to show each mark on.
example-right = M
example-elsewhere = O
example-absent = R

## The full screen. It may be as narrow as 40 columns.

screen-too-small = Please make the window larger: Wordnook needs { $width } by { $height }.
screen-confirm-giving-up = Give up and see the word? Press Ctrl-G again.
screen-placeholders = Move with ← → and type over each ?
screen-too-long = too long
screen-your-guess = Your guess:{ " " }
screen-misses = Missed: { $guesses }
screen-history-failed = The history is not in order, so games are not being saved.
screen-history-locked = Another program holds the history. New games are kept aside until it is free.
screen-more = ↓ more
screen-more-rows = { $arrow } { $count } more
screen-share-code =
    A friend can play this game with:
    wordnook play { $code }
screen-copy-by-hand = If your terminal does not copy, select the text here.
title-squares-copied = Share: squares copied
title-text-copied = Share: text copied
title-result-copied = Hand in: result copied
screen-your-name = Your name: { $name }
screen-result-stays = If your terminal does not copy, quit: the result stays on the screen.
screen-confirm-deleting = Delete { $title } with its results? Press the Delete key.
title-code-copied = Share: code copied
menu-colours = Colours
colours-standard = Standard
about-colours = High contrast suits colour-blind players. F2 switches at any time.

key-enter = Enter
key-escape = Esc
key-tab = Tab
key-pages = PgUp/Dn
key-control = Ctrl-{ $letter }
action-start = start
action-move = move
action-change = change
action-help = help
action-quit = quit
action-menu = menu
action-clue = clue
action-coach = coach
action-guess = guess
action-give-up = give up
action-review = review
action-share = share
action-open = open
action-month = month
action-calendar = calendar
action-games = games
action-board = board
action-scroll = scroll
action-back = back
action-go-on = go on
action-hand-in = hand in
action-make-result = get the result
action-leave = leave
action-copy-squares = copy squares
action-copy-text = copy text
action-copy-code = copy code

# Three columns, each five wide.
help-legend-titles = Tile Hint  Key
help-key-guess = play your guess
help-key-move = move in your guess
help-key-board = choose the keyboard's board
help-key-clue = show the clue
help-key-coach = ask the coach, then again
help-key-clear = clear your guess
help-key-give-up = give up, and see the word
help-key-scroll = scroll a long game
help-key-contrast = high-contrast colours
help-key-back = go back, or quit
help-key-placeholder = hold a place while you think

## The page

error-coach-cannot-read = the coach cannot read this game

## Statistics. Each of these follows its figure.

strict-puzzle-name = Strict Word Puzzle
coach-name = The coach
percent = { $number }%
figure-played = played
figure-won = won
figure-lost = lost
figure-streak = { $count ->
    [one] win in a row
   *[other] wins in a row
}
figure-day-streak = { $count ->
    [one] day in a row
   *[other] days in a row
}
figure-best = at best
figure-total = guesses in all
figure-average = on average
figure-guesses-a-win = guesses on average
chart-won-in = won in { $guesses }: { $games }
stats-none = There are no statistics yet. Each finished game counts, but not practice. A daily puzzle counts only for its own language.

## Statistics in sentences

spoken-played = { $game }: { $played } played and { $won } won, which is { $rate } percent.
spoken-autoplay = The coach played { $played } { $played ->
        [one] game
       *[other] games
    } and lost { $lost }. It took { $total } { $total ->
        [one] guess
       *[other] guesses
    } in all, or { $average } on average.
spoken-average = A win takes { $average } guesses on average.
# $bars is a list of the next message.
spoken-chart = Won: { $bars }.
spoken-bar = { $games } { $games ->
        [one] game
       *[other] games
    } in { $guesses } { $guesses ->
        [one] guess
       *[other] guesses
    }
spoken-streak = You have won { $count } in a row, and your best is { $best }.
spoken-day-streak = You have played { $count } { $count ->
        [one] day
       *[other] days
    } in a row, and your best is { $best }.

## An export and an import

export-lost = the history is damaged: { $exported } { $exported ->
        [one] game was
       *[other] games were
    } exported, and { $lost } could not be read
export-whole = the history is damaged, but every game could be read and was exported
export-lost-uncounted = the history is damaged: { $exported } { $exported ->
        [one] game was
       *[other] games were
    } exported, and it cannot tell how many more it held
export-advice = keep this export, then move { $file } away and import it
import-unreadable = the file cannot be read to its end ({ $cause })
import-done = Imported { $added } new { $added ->
        [one] game
       *[other] games
    }, brought { $advanced } up to date and had { $known } already.
import-left-out = { $count ->
    [one] Left out { $count } bad line.
   *[other] Left out { $count } bad lines.
}
import-bad-line = line { $number } was not imported: { $cause }
record-no-object = it is no game; an export has one game on each line
record-cut-off = it is cut off or damaged
record-too-long = it is longer than the limit of { $mebibytes } MiB
record-not-unicode = some of its letters cannot be read; use the file as it was exported, or save it as UTF-8
record-false-daily = it claims to be a daily puzzle, but that day has another word or other rules
record-missing = its '{ $field }' is missing
record-wrong = its '{ $field }' is not what an export has there
record-other-pack = it was played with the built-in words of '{ $language }', which this Wordnook lacks
record-version = it has format version { $version }, and this Wordnook reads up to { $newest }
record-id = its id must have 1 to { $most } characters
record-time = '{ $time }' is not a time such as 2026-01-01T18:30:00+01:00
record-limit = its limit is wrong: { $cause }
record-language = its language is wrong: { $cause }
record-hard-without-hints = it is a hard or ultra game without hints
record-secret = its secret is no word: { $cause }
record-boards = its secrets are not one for each board, all different and of one length
record-phrase = its secret is a phrase, which Word Puzzle does not play
record-daily-not-strict = it is a daily puzzle that is not strict
record-guess = its guess { $number } could not have been played
record-outcome = its outcome is not what its guesses give

## The coach

coach-nothing-fits = No word that the coach knows fits.
coach-widened = No word of the list fits, so the coach looks among all the accepted words.
coach-words-left = { $count ->
    [one] { $count } word is left. Ask again for a guess.
   *[other] { $count } words are left. Ask again for a guess.
}
coach-try = Try { $guess }.
# $counts is a list of the next message, with semicolons between.
coach-words-on-boards = Words left: { $counts }. Ask again for a guess.
coach-on-boards = { $boards ->
    [1] { $count } on board { $numbers }
   *[other] { $count } on boards { $numbers }
}
reason-solves-board = It is the only word left on board { $number }.
reason-narrows-boards = It tells the most about the open boards together.
reason-could-solve = It could be the word of board { $numbers }, too.
reason-sure-win = It leaves { $count } { $count ->
        [one] word
       *[other] words
    }, and a sure win takes { $guesses } guesses from here.
reason-no-sure-win = It leaves { $count } { $count ->
        [one] word
       *[other] words
    }. The coach finds no sure win from here.
reason-only-word = No other word that the coach expects is left.
reason-letter = It is in { $having } of the { $words } { $words ->
        [one] word
       *[other] words
    }, and leaves at most { $worst }.
reason-one-of = It is one of the { $words } words that fit.
reason-tells-apart = It tells all { $words } words apart.
reason-sorts = It sorts the { $words } { $words ->
        [one] word
       *[other] words
    } into { $groups } { $groups ->
        [one] group
       *[other] groups
    }, and leaves at most { $worst }.
reason-could-win = It could be the word, too.
outlook = Expect about { $guesses } guesses from here.
outlook-with-losses = Even so, { $count } of them would not be found in time.
outlook-with-likely-losses = By a first estimate, about { $count } of them may not be found in time.

solve-words-left = { $count ->
    [one] { $count } word is left: { $words }.
   *[other] { $count } words are left: { $words }.
}
list-and-more = { $words } and { $count } more
solve-would-fit = Some would fit if repeated letters were counted, as in Wordle: add --strict.
solve-others = Other accepted words that fit: { $words }.
solve-solved = That puzzle is solved already.
solve-no-guess-left = No guess is left; raise --guesses for more.
solve-your-guess = Your guess: { $guess }.
solve-best-guess = Best guess: { $guess }.
solve-best-found = Best guess found: { $guess }.
solve-better = Better: { $guess }.
solve-figures = Guesses in all: { $total }, or { $mean } a word. Words lost: { $lost }.
solve-figures-with-misses = Guesses in all: { $total }, or { $mean } a word. Words lost: { $lost }. Misses: { $misses }.
solve-optimal = Proven: no other guess does better.
solve-proven = Proven: no play after it does better.
solve-exact = That is exact for this guess, but another may do better; --exact settles it.
solve-estimate = That is an estimate; --exact searches until it is sure.
progress-searching = Searching: { $done } of { $total }
progress-playing = Playing: { $done } of { $total }

## A review

review-skill = Skill
review-luck = Luck
review-about-skill = How near your guesses came to the coach's best, from 0 to 99.
review-about-skill-on-boards = How much your guesses told on all boards beside the coach's best, from 0 to 99.
review-about-skill-in-dodging = How near your guesses kept to the shortest sure win that the coach found, from 0 to 99.
review-about-luck = How kindly the answers fell, from 0 to 99. An ordinary game has 50.
review-you = You
review-won = { $player }: won in { $count }
review-not-won = { $count ->
    [one] { $player }: { $count } guess, no win
   *[other] { $player }: { $count } guesses, no win
}
review-unknown-word = { $player }: does not know the word
review-nothing = No guess was played, so there is nothing to review.
review-about-words = The words left are those of the coach's list that fit all the answers so far.
review-about-words-on-boards = The words left are those of the coach's list that fit, counted on all open boards together.
review-unlisted = The secret is not on that list.
review-no-sure-win = The coach found no sure win within this game's limit.
review-widened = Where no word of the list fits, the coach looks among all the accepted words.
review-about-bars = Each bar is a group of words that would give the same answer, so lower is better. The marked one gives the secret's answer.
review-narrowed = { $before ->
    [one] { $after } of { $before } word left
   *[other] { $after } of { $before } words left
}
review-won-among = { $before ->
    [0] won
    [one] won with { $before } word left
   *[other] won with { $before } words left
}
review-move-skill = skill { $score }
review-move-luck = luck { $score }
review-words = Left: { $words }.
review-groups = { $count ->
    [one] { $count } group of { $largest }
   *[other] { $count } groups of up to { $largest }
}
spoken-score = { $name } { $value }. { $meaning }
spoken-game = { $title } ({ $guesses }).
# $facts is a list: how many words were left, the skill and the luck.
spoken-move = Guess { $number }, { $guess }: { $facts }.
spoken-split = By their answers to { $guess }, the words make { $groups }.
lesson-unjudged = The coach could not judge it.
lesson-surprise = You found a word that the coach did not expect.
lesson-only-word = It was the only word left, and you found it.
lesson-missed-only-word = The coach had only one word left, and would have played it: { $best }.
lesson-proven-best = A best choice: none of the coach's guesses does better.
lesson-best-found = A fine choice: the coach found none better.
lesson-last-turn = On the last turn only a word that fits could win, such as { $best }.
lesson-told-nothing = It could tell nothing new about the words left, so the coach would have played { $best }.
lesson-riskier = After it, { $own } of the { $words } words could not be found in time, but after { $best } { $other ->
        [0] none
       *[other] only { $other }
    }.
lesson-likely-riskier = After it, about { $own } of the { $words } words would not be found in time, but after { $best } about { $other }.
lesson-more-misses = { $best } would have spared you about { $misses } misses on average.
lesson-no-more-misses = It risked no more misses than the coach's { $best }.
lesson-nearly-best = A good choice, very nearly as good as the coach's { $best }.
lesson-larger-group = It could leave { $own } words, where { $best } leaves at most { $other } and saves about { $guesses } guesses on average.
lesson-could-not-win = It could not be the word, while { $best } could, which saves about { $guesses } guesses on average.
lesson-harder-words = { $best } leaves words that are quicker to tell apart, and saves about { $guesses } guesses on average.
lesson-solved-board = It was the only word left on its board, so it had to be played.
lesson-left-board = { $best } was the only word left on its board, so playing it first would have cost nothing.
lesson-told-less = On all open boards together, it could tell about { $percent }% as much as { $best }.
lesson-kept-win = It kept to the shortest sure win that the coach found.
lesson-longer-win = { $count ->
    [one] After it, the coach's sure win takes { $count } guess more than with { $best }.
   *[other] After it, the coach's sure win takes { $count } guesses more than with { $best }.
}
lesson-lost-win = After it the coach finds no sure win in time, but with { $best } it had one.
lesson-left-more = The coach saw no sure win in time, but { $best } would have left only { $count }.

## The page

error-words-not-fetched = the words could not be fetched; check the connection and try again
error-part-not-fetched = that part of the page could not be fetched; check the connection and reload the page
error-coach-not-fetched = the coach could not be fetched; check the connection and try again
error-coach-needs-newer = the coach needs a newer browser, such as Safari 16.4; the games play without it
error-nothing-imported = nothing was imported: { $cause }
page-not-saving = Games are not being saved: { $cause }.
page-document-title = Wordnook: can you find the word?
page-loading = Loading…
page-importing = Importing…
page-new-day = Today's puzzle is waiting.
page-todays-puzzle = Today's puzzle
page-streak = { $count ->
    [one] { $count } day in a row.
   *[other] { $count } days in a row!
}
page-see-result = See result
# $mode is hard or ultra.
page-play-harder = Or play it in { $mode } mode
page-options = Options
page-options-of = Options for { $game }
page-caught-up = This game has moved on in another window.
page-send = Send…
page-safari-advice = Safari deletes your games after a week without a visit. To keep them, export them under Statistics. Then choose Share and Add to Home Screen, or Add to Dock on a Mac, and import them there.
page-spelling = Spell the word and press Enter. Whole word switches back to letters.
page-tap-a-letter = Tap a letter to guess it. To spell the word, tap Whole word first.
page-click-a-letter = Click a key to guess its letter. Or type a letter or the word, and press Enter.
page-broken-link = Sorry, { $cause }. Meanwhile, you can play any of these.
page-menu = Menu
page-help = Help
page-close = Close
page-dismiss = Dismiss
page-copied = Copied
page-copy-by-hand = Select the text to copy it
page-copy-link = Copy link
page-play = Play
page-maker = Make a puzzle
page-about-maker = Your own word or list, as a link
page-back = Back
page-older-games = Older games
page-earlier-month = The month before
page-later-month = The month after

page-marked-key = { $letter }, { $meaning }
page-erase = Erase
page-keyboard = Keyboard
page-your-guess = Your guess
page-device-keyboard = Use this device's keyboard
page-wrong-words = Not { $words }
page-board = Board
page-whole-word = Whole word
page-clue = Clue
page-coach = Coach
page-give-up = Give up
page-give-up-title = Give up?
page-give-up-warning = The game counts as a loss.
page-show-word = Show the word
page-play-on = Play on
page-spell-word = Spell it, then Enter
page-pick-letter = Pick a letter
page-copy-summary = Copy summary
page-share = Share

page-run-kept = You can go on with it later: it is kept under Your lists.
page-leave = Leave
page-squares = Your result as coloured squares
page-copy-squares = Copy squares
page-copy-text = Copy as text
page-friend = Let a friend play this game
page-word-link = Link to this game
page-tile = The tile { $letter }
page-daily-help-title = How to play the daily puzzle
page-daily-help = Each day everyone gets the same word, and six guesses.
page-help-typing = Type on your own keyboard or on the screen. A clue is free, and so is the coach, who first counts the words that are left and then names a guess.
page-help-storage = Your games stay in this browser.
page-sources = Sources of the words
page-licences = Licences of the code
page-chart = Games by their guesses
page-move-history = Move your history
page-about-moving = The terminal program reads and writes the same file. Importing merges, and loses no game.
page-export = Export
page-import = Import

page-language = Language
page-other-language = Other: accents are distinct
page-one-word = One word
page-word = Word
page-several-words = For Many Boards, write a word for each board, with commas between.
page-or-list = Or a list
page-paste = Type or paste it
page-list-example =
    apple: a fruit
    garden: where flowers grow
page-choose-file = Or choose a file
page-kinds-of-list = Text, .csv, .xlsx, .ods, JSON or Markdown
page-remove-file = Remove the file
page-real-words = Use the built-in dictionary of this language
page-allow-coach = Players may ask the coach
page-title = Title
page-title-of-part = { $title }: { $part }
page-how-read = How it was read
page-sections = Play only these parts
page-section = { $name } ({ $count })
page-first-rows = The first rows
page-first-rows-of = The first rows of { $name }
page-words = Words
page-clues = Clues
page-words-from = Words from column { $column }
page-clues-from = Clues from column { $column }
page-no-clues = No clues
page-has-header = The top row names the columns
page-undo-choices = Undo my choices
page-encoding = Encoding, if a letter looks wrong
page-your-puzzle = Your puzzle
page-puzzle-link = Link to your puzzle
page-about-link = The link holds the words. They do not show at a glance, but they are not encrypted.
page-play-here = Play it here
page-entries = The words and their clues
page-what-players-see = The words, and the clues as players see them
page-more-words = and { $count } more
page-phrases-left-out = { $count ->
    [one] { $count } phrase is left out, which only Word Guess plays.
   *[other] { $count } phrases are left out, which only Word Guess plays.
}
page-get-link = Get the link
page-link-each = Link each part
page-practise = Practise a few
page-parts = A link for each part
page-parts-kept = Each is kept under Your lists too.
page-copy-all-links = Copy all links
page-link-to = Link to { $name }
page-qr-and-words = QR code and words
page-qr = The link as a QR code
page-project = Show the QR code large
page-qr-dense = This QR code is dense, so phones must come close. Fewer words or shorter clues give a clearer one.
page-qr-too-long = This link is too long for a QR code. Fewer words or shorter clues give one.

page-other-runs = Other runs
page-practice-size = Words in a practice
page-delete-title = Delete { $title }?
page-delete-warning = Its results go with it. Its games stay in your history.
page-keep-list = Keep it
page-your-name = Your name
page-your-result = Your result
page-copy-result = Copy result

page-results = Class results
page-about-results = A table of what players handed in
page-paste-results = Paste mails, a chat or any text with results
page-add-files = Or add files
page-kinds-of-results = Text, or a form's .csv, .xlsx or .ods
page-about-forging = What you put here stays in this browser until you clear it. A result can be forged, so use it for practice and not for marks.
page-results-read = { $count ->
    [one] Read { $count } result.
   *[other] Read { $count } results.
}
page-no-results = There is no whole result here yet. Each ends with a long code.
page-files-read = Files: { $names }
page-save-csv = Save CSV
page-print = Print
page-clear = Clear
page-clear-results = Clear these results?
page-clear-results-warning = The pasted text and the files are taken out of this browser.
page-keep-results = Keep them
page-grid = { $title }, words { $first } to { $last }
page-hard-words = The words missed most

## The page's screen for a puzzle that is played anywhere

page-solver = Solver
page-about-solver = Help with a puzzle that you play anywhere
page-solver-introduction = Type each guess of your puzzle, and give its tiles the colours that you got. Repeated letters count as in Wordle.
page-next-guess = A guess
page-add-guess = Add
page-tap-to-colour = Tap a tile until it has the colour that you got: not in the word, elsewhere in it, or in the right place.
page-tile-right = { $place }, { $letter }: in the right place
page-tile-elsewhere = { $place }, { $letter }: elsewhere in the word
page-tile-absent = { $place }, { $letter }: not in the word
page-remove-guess = Remove { $word }
page-hard-mode = Hard mode: use each letter found
page-start-again = Start a new puzzle
page-best-guess = Best guess
page-guess-length = Each guess must have { $length } letters, as the first has.
page-guess-too-long = A guess can have at most { $most } letters here.
error-unknown-length = the coach knows no word of that length
error-colours = no word could give the colours of { $guesses }; check their tiles
