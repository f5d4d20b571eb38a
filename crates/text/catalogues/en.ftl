### All that Wordnook says, in English. ARCHITECTURE.md tells how to add a sentence.
### A message that starts small and has no full stop follows a colon, or stands as a label.

## Lists of words. $others has commas between.

list-and = { $others } and { $last }
list-or = { $others } or { $last }

## Text that is no word, guess or number

error-blank-guess = a guess cannot be blank
error-language-code = use a language code of two or three letters, such as es, fr or de
error-limit = choose a whole number from 1 to { $most }
error-hint-length = the hint has { $hint } places and the guess has { $guess }; give one mark for each letter
error-hint-sign = place { $place } of the hint is '{ $sign }'; write the guess's letter there as a capital if it is right, small if it is elsewhere, or _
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
list-read-from-text = Encoding: { $encoding }. Reading: { $form }.
list-read-from-sheet = Encoding: a workbook, sheet '{ $sheet }'. Reading: { $form }.
list-accents-distinct = Each accented letter counts as a letter of its own.
list-use-lang-option = Use --lang, as in --lang es, to match letters as a language does.
list-choose-language = Choose a language to match letters as a language does.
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

form-words = a word a line
form-words-and-clues = a word and its clue a line
form-labelled = several words a line, after a label
form-hunspell = a hunspell dictionary
form-flash-cards = flash cards: a word, and then its clue
form-several-words = several words a line
form-pairs = a table without a header: a word, and then its clue
form-header = a table with its header on line { $line }: words under { $words }
form-header-with-clues = a table with its header on line { $line }: words under { $words } and clues under { $clues }

note-guessed-encoding = The encoding is a guess. If a letter looks wrong, save the file as UTF-8.
note-one-sheet = Only the sheet '{ $sheet }' was read. To play another, move it to the front.
note-base-forms = It holds base forms only: no plurals or other inflected forms.
note-long-phrase = Line { $line } was read as one long phrase. If those are several words, put commas between them.
note-possessives = Possessives such as a dictionary has were left out: { $count }. To play them, give one a clue.
note-title = Line { $line }, '{ $title }', was taken for the title.
note-doubtful-title = Line { $line }, '{ $title }', was taken for the title. If it is a word, remove the empty line after it.
note-header-may-be-word = If the header is a word to play, move it further down.
note-no-column-of-clues = No column gives clues. To use one, name it Clue.
note-other-columns = To play other columns, name them Word and Clue.
note-title-above-header = What stands above the header was taken for a title.
note-second-column = If the second column holds clues, put a header above, such as Word,Clue.
note-columns-may-differ = If both columns are words, put each on its own line. If the clue comes first, put the header Clue,Word above.

skip-other-encoding = it has a character in another encoding than the rest
skip-not-a-letter = '{ $sign }' is not a letter
skip-no-letters = it has no letters
skip-too-long = it has { $length } letters, and the most is { $most }
skip-far-too-long = it is far longer than the { $most } letters of a word
skip-empty-column = its column of words is empty
skip-totals = it is a row of totals
skip-heading = it looks like a heading
skip-remark = it looks like a heading or a remark

## A file that cannot be used

list-error-empty = it holds no words; write one word a line
list-error-unplayable = nothing in it can be played (line { $line }: { $reason }); write one word a line
list-error-other-kind = it is { $kind }, not a word list; save the words as plain text, .csv, .xlsx or .ods
list-error-damaged = the workbook is damaged ({ $cause }); open it and save it again, or save the words as plain text, .csv, .xlsx or .ods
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
error-no-file-or-code = there is no such file, and { $cause }
error-rule-of-other-game = --{ $option } is a rule of { $other }, and this is { $game }: leave it out

## A game that cannot start

apology = Sorry, { $cause }.
error-built-in-lacks-length = no built-in secret has length { $length }
error-topic-lacks-length = no { $topic } word has length { $length }
error-easy-topic-lacks-length = no easy { $topic } word has length { $length }
error-list-lacks-length = no word of the list has length { $length }
choose-length-between = choose a --length from { $shortest } to { $longest }
choose-length-among = choose a --length of { $lengths }
error-length-mismatch = --secret has length { $length }, not { $wanted }; use --length { $length } or leave it out
error-secret = the secret cannot be played: { $cause }
error-only-phrases = a space, hyphen or apostrophe is not a letter, and Word Puzzle needs single words; play phrases in Word Guess, or put each word on its own line
error-day-to-come = there is no daily puzzle for { $day } yet; choose a date from { $first } to today, { $today }
error-day-before-first = there is no daily puzzle for { $day }; choose a date from { $first } to today, { $today }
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
notice-keeps-rules = This puzzle was begun under other rules, and keeps them.
notice-not-saved = This game is not being saved: { $cause }.
store-no-home = there is no home folder for the history; set WORDNOOK_HOME
store-damaged = the history, { $file }, is damaged or is no Wordnook history; move it away to start a new one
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
code-too-long = the code is longer than the limit of { $kibibytes } KiB; share fewer words or shorter clues
code-too-many-words = a shared list has at most { $most } words, and this has { $count }; use a shorter list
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
