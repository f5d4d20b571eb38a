### All that Wordnook says, in Russian. It is model-labelled, and en.ftl has the notes for translators.

language-code = ru
language-name = Русский
decimal-sign = ,

## Lists of words. $others has commas between.

list-and = { $others } и { $last }
list-or = { $others } или { $last }

## Text that is no word, guess or number

error-blank-guess = ход не может быть пустым
error-language-code = укажите код языка из двух или трёх букв, например ru, es или de
error-limit = выберите целое число от 1 до { $most }
error-boards = выберите число полей от { $least } до { $most }
error-review-of-several = review разбирает одну сохранённую игру; если вы играли не здесь, укажите --secret СЛОВО, а затем ходы
error-hint-length = знаков в подсказке: { $hint }, а букв в слове: { $guess }; нужно по одному знаку на букву
error-hint-sign = на месте { $place } в подсказке стоит «{ $sign }»; поставьте там букву из слова: заглавную, если она на своём месте, или строчную, если на другом, либо знак _; или запишите всю подсказку буквами g, y и b
error-not-a-letter = «{ $sign }» — не буква; нужно от 1 до { $most ->
        [one] { $most } буквы
        [few] { $most } букв
       *[many] { $most } букв
    } любого алфавита
error-word-length = в нём { $length ->
        [one] { $length } буква
        [few] { $length } буквы
       *[many] { $length } букв
    }; нужно от 1 до { $most ->
        [one] { $most } буквы
        [few] { $most } букв
       *[many] { $most } букв
    } любого алфавита

## How a list was read

quoted = «{ $name }»
list-read = Прочитано: { $words ->
        [one] { $words } слово
        [few] { $words } слова
       *[many] { $words } слов
    } и { $clues ->
        [one] { $clues } описание
        [few] { $clues } описания
       *[many] { $clues } описаний
    }.
list-encoding = Кодировка: { $encoding }.
list-warning = Внимание! { $doubt }
list-sections = Разделы: { $sections }.
list-section = «{ $name }» ({ $count })
list-no-language = Язык не указан, поэтому буквы с надстрочными знаками считаются отдельными, а слово с артиклем — фразой. { $advice }
list-use-lang-option = Укажите язык, например --lang ru.
list-choose-language = Язык можно выбрать выше.
list-phrases = «Словоломка» пропустит { $count ->
        [one] { $count } фразу
        [few] { $count } фразы
       *[many] { $count } фраз
    } (первая — в строке { $line }): фразы есть только в «Угадайке».
list-skipped-line = Пропущена строка { $line }, «{ $entry }»: { $reason }.
list-skipped-more = Пропущено ещё: { $count }.
list-skipped = В списке { $count ->
        [one] пропущена { $count } запись
        [few] пропущены { $count } записи
       *[many] пропущено { $count } записей
    }. Подробнее: wordnook words { $file }
list-skipped-phrases = В списке { $count ->
        [one] пропущена { $count } запись
        [few] пропущены { $count } записи
       *[many] пропущено { $count } записей
    } (из них { $phrases ->
        [one] { $phrases } фраза
        [few] { $phrases } фразы
       *[many] { $phrases } фраз
    }, а фразы есть только в «Угадайке»). Подробнее: wordnook words { $file }
dictionary-base-forms = В этом словаре только начальные формы, поэтому множественное число и другие формы слов не принимаются.
dictionary-skipped = Пропущено записей словаря: { $count }. Подробнее: wordnook words { $file }

layout-words = { $count ->
    [1] Слова — в столбце { $columns }.
   *[other] Слова — в столбцах { $columns }.
}
layout-clues = { $count ->
    [1] Описания — в столбце { $columns }.
   *[other] Описания — в столбцах { $columns }.
}
layout-named = { $number } («{ $header }»)
layout-header = Шапка таблицы — в строке { $line }, слова над ней не прочитаны.
layout-from = Начиная с раздела «{ $name }»: { $layout }

note-base-forms = Это словарь hunspell: в нём только начальные формы, без множественного числа и других форм.
note-possessives = Притяжательные формы, какие бывают в словарях, пропущены. Чтобы играть с ними, добавьте к одной из них описание.
note-joined-clues = Слово, которое повторяется с другим описанием, загадывается один раз, с обоими. Первое такое — в строке { $line }.

doubt-encoding = Кодировка { $encoding } выбрана предположительно или подходит не ко всему файлу, поэтому в буквах возможны ошибки.
doubt-header = Строка { $line } принята за шапку таблицы. Если это обычная запись, добавьте над ней шапку, например «Слово,Значение».
doubt-heading = Строка { $line }, «{ $title }», принята за заголовок, как и все похожие. Если это слово, запишите его так же, как остальные.
doubt-all-columns = Все столбцы прочитаны как слова, хотя в некоторых могут быть описания.
doubt-which-column = В шапке не указано, в каком столбце слова, поэтому выбран столбец { $column }.
doubt-long-phrase = Строка { $line } прочитана как одна длинная фраза без описания. Если это несколько слов, разделите их запятыми; если примечание, поставьте перед ним #.
doubt-unlike-lines = Пропущены строки, непохожие на большинство, например строка { $line }.
doubt-left-out = Пропущено то, что не похоже на остальные таблицы файла: { $names }.
doubt-with-option = { $doubt } Выбрать можно с помощью { $option }.

skip-other-encoding = один из символов записан в другой кодировке
skip-not-a-letter = «{ $sign }» — не буква
skip-no-letters = нет ни одной буквы
skip-too-long = { $length ->
        [one] { $length } буква
        [few] { $length } буквы
       *[many] { $length } букв
    }, а можно не больше { $most }
skip-far-too-long = намного длиннее слова, в котором не больше { $most ->
        [one] { $most } буквы
        [few] { $most } букв
       *[many] { $most } букв
    }
skip-empty-column = в столбце слов пусто
skip-remark = похоже на примечание
skip-too-many-clues = слово уже есть выше, и его описание слишком длинное, чтобы добавить ещё одно

## A file that cannot be used

list-error-empty = в нём нет слов; запишите по одному слову в строке
list-error-unplayable = в нём нет слов, пригодных для игры (строка { $line }: { $reason }); запишите по одному слову в строке
list-error-other-kind = это { $kind }, а не список слов; сохраните слова как обычный текст, .csv, .xlsx или .ods
list-error-damaged = таблица повреждена ({ $cause }); откройте её и сохраните заново или сохраните слова как обычный текст, .csv, .xlsx или .ods
list-error-binary = это двоичные данные, а не список слов; если это текст в UTF-16, укажите эту кодировку
list-error-json = в JSON есть ошибка ({ $cause }); исправьте её или запишите по одному слову в строке
list-error-column = в нём нет столбцов «{ $chosen }»; есть только { $columns }
list-error-section = в нём нет раздела «{ $chosen }»; есть только { $sections }
list-error-whole = в нём нет ни раздела «{ $chosen }», ни других; не указывайте раздел
list-error-parts-disagree = её части не согласуются
list-error-too-large = после распаковки он больше допустимых { $mebibytes } МиБ; возьмите файл поменьше
error-no-export = это { $kind }; нужен файл, созданный командой «wordnook export» или на сайте
error-file = не удалось использовать файл «{ $file }»: { $cause }
error-no-such-file = такого файла нет; проверьте имя и папку
error-file-forbidden = его чтение запрещено; проверьте права доступа
error-file-is-folder = это папка; укажите файл в ней
error-file-unreadable = { $cause }; проверьте файл

file-picture = изображение
file-picture-or-video = изображение или видео
file-pdf = документ PDF
file-rich-text = документ RTF
file-old-office = старый или защищённый паролем файл Word или Excel
file-archive = сжатый архив
file-web-page = веб-страница
file-xml = документ XML
file-utf32 = текст в UTF-32
file-binary = двоичные данные
file-word-document = документ Word или Writer
file-other-zip = zip-архив или документ другой программы
file-any-zip = zip-архив или документ
file-other-text = текст, где больше миллиона записей не похожи на слова

## What stops the program

error-output = не удалось записать в стандартный вывод: { $cause }
error-input = не удалось прочитать стандартный ввод: { $cause }
error-terminal = не удалось использовать терминал: { $cause }
error-randomness = система не выдала случайное число: { $cause }
error-secret-option = слово «{ $secret }» не подходит для --secret: { $cause }
error-resume-unsaved = команде resume нужна история, а с --no-save она не читается; уберите этот параметр
error-no-real-words = для --real-words нужны встроенные слова, а для языка «{ $language }» их нет; уберите этот параметр или укажите в --lang { $languages }
error-count-without-list = для --count нужен список, а в этом коде одна игра; уберите этот параметр
error-name-for-daily = результат слова дня сдавать не нужно; уберите --name и поделитесь квадратиками
error-needs-ordinary-game = --{ $option } работает в «Словоломке» и «Угадайке», а это код игры «{ $game }»; уберите этот параметр
error-no-result = в нём нет кода результата; вставьте каждый результат целиком, с последней строкой
error-no-result-in-kind = это { $kind }, и кода результата там не нашлось; скопируйте результаты в текстовый файл, .csv, .xlsx или .ods
error-no-whole-result = не нашлось ни одного целого кода результата; попросите прислать результаты ещё раз
error-no-file-or-code = такого файла нет, и { $cause }
error-rule-of-other-game = --{ $option } — правило игры «{ $other }», а это «{ $game }»: уберите его

## A game that cannot start

apology = Увы, { $cause }.
error-with-remedy = { $cause }; { $remedy }
error-built-in-lacks-length = нет встроенных слов из { $length ->
        [one] { $length } буквы
        [few] { $length } букв
       *[many] { $length } букв
    }
error-topic-lacks-length = в теме «{ $topic }» нет слов из { $length ->
        [one] { $length } буквы
        [few] { $length } букв
       *[many] { $length } букв
    }
error-easy-topic-lacks-length = в теме «{ $topic }» нет лёгких слов из { $length ->
        [one] { $length } буквы
        [few] { $length } букв
       *[many] { $length } букв
    }
error-list-lacks-length = в списке нет слов из { $length ->
        [one] { $length } буквы
        [few] { $length } букв
       *[many] { $length } букв
    }
choose-length-between = укажите --length от { $shortest } до { $longest }
choose-length-among = укажите в --length { $lengths }
error-length-mismatch = длина слова в --secret — { $length }, а не { $wanted }; укажите --length { $length } или уберите этот параметр
error-secret-count = на каждое поле нужно по слову: укажите через запятую { $wanted ->
        [one] { $wanted } слово
        [few] { $wanted } слова
       *[many] { $wanted } слов
    }, а не { $given }
error-unequal-secrets = «{ $one }» и «{ $other }» разной длины; слова на всех полях должны быть одной длины
error-repeated-secret = слово «{ $secret }» загадано на двух полях; на каждом должно быть своё
error-too-few-words = для { $boards ->
        [one] { $boards } поля
        [few] { $boards } полей
       *[many] { $boards } полей
    } нужно столько же слов одной длины, а их всего { $count }; выберите меньше полей или другие слова
error-too-few-guesses = на каждое поле нужна своя попытка, но полей { $boards }, а попыток только { $limit }; разрешите больше попыток или выберите меньше полей
error-nothing-to-dodge-among = чтобы слово могло ускользать, нужен список слов; укажите список или выберите другую игру
error-nothing-to-deal = загадать нечего; выберите другие слова
error-only-phrases = пробел, дефис и апостроф — не буквы, а «Словоломке» нужны отдельные слова; играйте с фразами в «Угадайку», укажите язык, чтобы загадать «el perro» без артикля, или запишите каждое слово в своей строке
error-day-to-come = на { $day } слова дня ещё нет; выберите дату с { $first } по сегодняшнюю ({ $today }) или номер от { $least } до { $most }
error-day-before-first = на { $day } слова дня нет; выберите дату с { $first } по сегодняшнюю ({ $today }) или номер от { $least } до { $most }
error-clock-before-first = на часах { $today }, а дата первого слова дня — { $first }; проверьте дату
error-daily-to-come = это слово дня вам пока недоступно; оно откроется в полночь по вашему времени
error-day = укажите существующую дату в виде 2026-01-31, номер слова дня или yesterday
error-no-such-game = нет игры с ID или датой «{ $name }»; все игры покажет «wordnook games»
error-several-games = с «{ $name }» начинаются ID нескольких игр; более полные ID покажет «wordnook games»
error-unfinished = эта игра не закончена, поэтому разбора и результата пока нет; сначала доиграйте её
error-no-such-list = этот список здесь больше не хранится; снова откройте его ссылку или файл
error-nothing-to-resume = незаконченных игр нет; начните новую
error-nothing-to-review = для разбора нет законченных игр; сначала сыграйте

topic = { $topic ->
    [animals] животные
    [body] тело
    [clothes] одежда
    [food] еда
    [home] дом
    [jobs] профессии
    [music] музыка
    [nature] природа
    [school] школа
    [science] наука
    [sports] спорт
    [travel] путешествия
   *[other] { $topic }
}

## Notices, and a history that is not in order

notice-no-dictionary = Для этого слова нет словаря, поэтому принимаются любые буквы.
notice-not-strict = Слова проверяются только в строгом режиме, поэтому здесь --{ $option } ничего не отклоняет. Для проверки добавьте --strict.
notice-no-pack = Для языка «{ $language }» нет встроенных слов, поэтому слова будут английские. Языки со словами для --lang: { $languages }.
notice-one-length = Слово ускользает среди слов одной длины, поэтому в игре только слова из { $length ->
        [one] { $length } буквы
        [few] { $length } букв
       *[many] { $length } букв
    }.
notice-keeps-rules = Эта игра начата по другим правилам и продолжится по ним.
notice-daily-unread = Если вы уже разгадывали это слово, ту игру сейчас не прочитать, поэтому она начнётся заново.
notice-run-unread = Если вы уже начинали этот список, тот проход сейчас не прочитать. Чтобы продолжить его, откройте список позже.
notice-not-saved = Эта игра не сохраняется: { $cause }.
notice-list-not-kept = Этот список не сохранён в меню: { $cause }.
notice-waiting = Ваши игры хранятся отдельно и попадут в историю, как только это станет возможно: { $cause }.
store-no-home = для истории нет домашней папки; задайте WORDNOOK_HOME
store-damaged = файл истории { $file } повреждён или создан не в Wordnook; если игры из него ещё не сохранены, выполните «wordnook export > games.jsonl»; затем уберите файл из папки и импортируйте игры
store-read-only = файл истории { $file } доступен только для чтения; проверьте права доступа или укажите в WORDNOOK_HOME другую папку
store-disk-full = файл истории { $file } нельзя дополнить: на диске нет места
store-disk-failing = файл истории { $file } не удаётся прочитать или записать; возможно, диск заполнен или неисправен
store-locked = файл истории { $file } занят другой программой
store-cannot-open = файл истории { $file } не открывается; проверьте папку и права доступа
store-newer = файл истории { $file } создан в более новой версии Wordnook; обновите программу
store-no-folder = для файла истории { $file } нет доступной папки ({ $cause })
store-other = файл истории { $file } не удаётся использовать ({ $cause })
store-browser-full = хранилище браузера заполнено
store-browser-blocks = браузер запрещает этому сайту хранить данные

## Codes

code-not-one = это не код Wordnook; код начинается с { $start }, скопируйте его целиком или всю ссылку
code-altered = код обрезан или в нём опечатка; скопируйте его ещё раз целиком
code-unplayable = в коде нет игры, в которую можно сыграть; попросите новый
code-newer = код создан в более новой версии Wordnook; чтобы сыграть, обновите программу
code-unknown-flag = в коде есть правило «{ $flag }», которого эта версия Wordnook не знает; обновите её или попросите новый код
code-other-pack = коду нужны встроенные слова языка «{ $language }», а в этой версии Wordnook их нет; сыграйте на сайте или в версии, где они есть
code-too-long = код длиннее допустимых { $kibibytes } КиБ; возьмите меньше слов или сократите описания
code-too-many-words = поделиться можно списком не длиннее { $most ->
        [one] { $most } слова
        [few] { $most } слов
       *[many] { $most } слов
    }, а здесь их { $count }; сократите список
code-is-result = это результат игрока, а не игра; его прочитает «wordnook results» или раздел «Результаты класса» на сайте
code-lacks-dictionary = Словарь нельзя передать в коде, поэтому в такой игре принимаются любые буквы.

## A game that was played elsewhere

solve-unreadable = не удалось прочитать «{ $argument }»: { $cause }
solve-board-length = здесь { $length ->
        [one] { $length } буква
        [few] { $length } буквы
       *[many] { $length } букв
    }, а в --length указано { $wanted }
solve-bad-tried = перечислите буквы или слова через запятую, например q,basebomb
solve-blank-board = запишите поле в виде B***B***
solve-board-sign = «{ $sign }» — не буква и не знак * для скрытой буквы
solve-nothing-hidden = нет скрытых букв; поставьте * вместо каждой ненайденной
solve-board-too-long = в слове может быть не больше { $most ->
        [one] { $most } буквы
        [few] { $most } букв
       *[many] { $most } букв
    }
solve-move-length = в загаданном слове { $length ->
        [one] { $length } буква
        [few] { $length } буквы
       *[many] { $length } букв
    }, и в каждом ходе должно быть столько же
solve-needs-board = для «Угадайки» задайте поле через --board
solve-unwanted-hint = с --no-hints указывайте только неверные слова, без подсказок
solve-missing-hint = запишите слово, знак = и подсказку, например crane=_r__e
solve-not-allowed = после таких подсказок правила не допускают этот ход; попробуйте другой
solve-refused = правила не допускают ход «{ $guess }»: { $refusal }
solve-after-the-win = игра выиграна ещё до этого хода, уберите его
solve-after-the-end = к этому моменту ходы закончились; уберите этот ход или увеличьте --guesses
solve-not-alone = перечислите ходы через пробел, без подсказок
solve-not-letters = в ходе могут быть только буквы
solve-guess-length = в загаданном слове { $length ->
        [one] { $length } буква
        [few] { $length } буквы
       *[many] { $length } букв
    }, и в ходе должно быть столько же
solve-tried-already = такой ход уже был; попробуйте другой
solve-contradiction = { $count ->
    [1] подсказка { $hints } противоречит сама себе
   *[other] подсказки { $hints } противоречат друг другу
}
solve-add-strict = так бывает, если повторы букв считаются, как в Wordle, поэтому добавьте --strict
solve-leave-out-strict = так бывает, если отмечается каждый повтор буквы, поэтому уберите --strict
solve-typing-error = проверьте, нет ли опечатки

## Both games. Scripts rely on the sentences that docs/dialogue.md fixes.

guesses-left = { $count ->
    [one] Остался { $count } ход.
    [few] Осталось { $count } хода.
   *[many] Осталось { $count } ходов.
}
out-of-guesses = { $count ->
    [1] Ходы закончились. Было загадано слово { $secrets }.
   *[other] Ходы закончились. Были загаданы слова { $secrets }.
}
gave-up = { $count ->
    [1] Было загадано слово { $secrets }.
   *[other] Были загаданы слова { $secrets }.
}
on-board = Поле { $number }: { $said }
definition = { $word }: { $meaning }
clue = Описание: { $clue }
clue-of-board = Описание для поля { $number }: { $clue }
no-clue = Увы, у этого слова нет описания.
clue-is-word = ею было бы само слово
progress = Это слово { $number } из { $total }.
earlier-guess = Ваш ход: { $guess }.
overtaken = Эта игра продолжилась в другом окне, поэтому ход не засчитан. Вот как она выглядит сейчас.
no-coach = Увы, в этой игре тренер отключён.
coach-thinking = Тренер думает…
help-letters-apart = Отдельными буквами считаются: { $letters }.
help-letters-alike = Можно вводить без надстрочных знаков: { $letters }.
help-commands =
    Эти команды не тратят ход:
      /letters  напомнить, что уже известно
      /clue     показать описание
      /hint     узнать у тренера, сколько слов осталось; ещё раз — какой ход сделать
      /giveup   сдаться и увидеть слово
      /quit     выйти, не открывая слово
      /help     показать эту справку

wrong-length = Букв должно быть столько же, сколько в загаданном слове.
refused-non-letter = В слове могут быть только буквы.
refused-unknown = Увы, слова { $guess } нет в словаре.
refused-long-line = Строка слишком длинная: можно не больше { $kibibytes } КиБ.
refused-moved = На { $place }-м месте должна быть «{ $letter }».
refused-wrong-place = На { $place }-м месте не может быть «{ $letter }».
refused-too-few = { $count ->
    [1] В слове должна быть буква «{ $letter }».
    [one] В слове должна быть { $count } буква «{ $letter }».
   *[other] В слове должно быть { $copies }.
}
refused-too-many = { $count ->
    [0] В слове не должно быть буквы «{ $letter }».
    [1] В слове должна быть только { $copies }.
    [one] В слове должна быть только { $count } буква «{ $letter }».
   *[other] В слове должно быть только { $copies }.
}

copies = { $count ->
    [1] одна «{ $letter }»
    [2] две «{ $letter }»
    [3] три «{ $letter }»
    [4] четыре «{ $letter }»
    [5] пять «{ $letter }»
    [6] шесть «{ $letter }»
    [7] семь «{ $letter }»
    [8] восемь «{ $letter }»
    [9] девять «{ $letter }»
    [one] { $count } буква «{ $letter }»
    [few] { $count } буквы «{ $letter }»
   *[many] { $count } букв «{ $letter }»
}
only-copies = только { $copies }

## What is known. These clauses make one sentence, which starts with one of the first two.

known-no-hints = В этой игре нет подсказок
known-length = { $length ->
    [one] В слове { $length } буква
    [few] В слове { $length } буквы
   *[many] В слове { $length } букв
}
known-placed = на { $place }-м месте — «{ $letter }»
known-elsewhere = { $count ->
    [1] есть «{ $letter }», но не на месте { $places }
   *[other] есть { $copies }, но не на месте { $places }
}
known-another = { $count ->
    [1] есть ещё одна «{ $letter }», но не на месте { $places }
   *[other] есть ещё { $copies }, но не на месте { $places }
}
known-counted = в нём { $copies }
known-absent = в нём не встречается { $letters }
known-wrong-words = это не { $words }
known-parts = число букв в его частях — { $lengths }

## Word Puzzle

puzzle-name = Словоломка
puzzle-summary = Вводите слова целиком. Подсказки покажут, какие буквы верны.
puzzle-welcome = Добро пожаловать! Попробуйте угадать слово.
puzzle-prompt = Ваш ход:{ " " }
puzzle-hint = Подсказка: { $hint }
puzzle-not-correct = Это не то слово.
puzzle-solved =
    Поздравляем! Вы угадали!
    { $count ->
        [one] Вам понадобился { $count } ход.
        [few] Вам понадобилось { $count } хода.
       *[many] Вам понадобилось { $count } ходов.
    }
puzzle-invitation = Введите слово из { $length ->
        [one] { $length } буквы
        [few] { $length } букв
       *[many] { $length } букв
    } и нажмите Enter.
puzzle-note = В слове только { $copies }.
puzzle-help = Вводите слова целиком, пока не найдёте загаданное.
puzzle-help-no-hints = В этой игре нет подсказок.
puzzle-help-hints = В подсказке заглавная буква или [буква] стоит на своём месте, строчная есть в слове на другом месте, а _ значит, что такой буквы нет.
puzzle-help-tiles = После каждого хода цвет клетки показывает, есть ли буква в слове и на месте ли она.
puzzle-help-counted = Повторная буква отмечается столько раз, сколько встречается в слове.
puzzle-help-every-copy = Отмечается каждый повтор буквы, даже если в слове она одна.
puzzle-help-relaxed = Засчитывается любой ход, даже слово не той длины.
puzzle-help-strict = Если слово не принято, ход не тратится.
puzzle-help-hard = Сложный режим: угаданные буквы оставляйте на местах и используйте все найденные.
puzzle-help-ultra = Режим «ультра»: ход должен учитывать все прежние подсказки.

row-wrong-length = не та длина
row-not-correct = неверно
spoken-wrong-length = { $guess }: не та длина.
spoken-not-correct = { $guess }: неверно.
spoken-correct = { $guess }: верно.
spoken-nothing = { $guess }: этих букв в слове нет.
spoken-place = { $letter } на месте { $place }
spoken-right = { $guess }: { $placed }.
spoken-elsewhere = { $guess }: { $letters } не на своём месте.
spoken-right-and-elsewhere = { $guess }: { $placed }; { $letters } не на своём месте.

## Word Guess

word-guess-name = Угадайка
word-guess-summary = { $turns ->
    [10] Откройте слово по буквам за десять ходов.
    [one] Откройте слово по буквам за { $turns } ход.
    [few] Откройте слово по буквам за { $turns } хода.
   *[many] Откройте слово по буквам за { $turns } ходов.
}
word-guess-prompt = Назовите букву или слово:
word-guess-found =
    Есть такая буква!
    { $count ->
        [one] В слове { $count } буква «{ $letter }».
        [few] В слове { $count } буквы «{ $letter }».
       *[many] В слове { $count } букв «{ $letter }».
    }
word-guess-missing = Увы, буквы «{ $letter }» в этом слове нет.
word-guess-repeated = Вы уже называли «{ $letter }».
word-guess-not-a-letter = { $guess } — это вообще не буква!
word-guess-not-a-word = { $guess } — не слово: вводить можно только буквы.
word-guess-wrong-word = Увы, это не { $guess }.
word-guess-correct = Верно: загадано слово { $secret }!
word-guess-invitation = Введите букву или всё слово и нажмите Enter.
word-guess-help = Слово скрыто. Называйте буквы по одной или угадайте его целиком.
word-guess-help-balloons = { $turns ->
    [1] У вас { $turns } ход. Потратите его — шарик улетит.
    [one] У вас { $turns } ход. Вы тратите ходы — шарики улетают.
    [few] У вас { $turns } хода. Вы тратите ходы — шарики улетают.
   *[many] У вас { $turns } ходов. Вы тратите ходы — шарики улетают.
}
word-guess-help-forgiving = Ход тратится только на новую неверную букву или новое неверное слово.
word-guess-help-classic = Ход тратится всегда, даже на верную букву.

## Many Boards

boards-name = Много полей
boards-summary = Разгадывайте несколько слов сразу. Каждый ход — на всех полях.
boards-begun = Найдите { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слов
    } из { $length ->
        [one] { $length } буквы
        [few] { $length } букв
       *[many] { $length } букв
    } за { $limit ->
        [one] { $limit } ход
        [few] { $limit } хода
       *[many] { $limit } ходов
    }. Каждый ход делается на всех неразгаданных полях.
boards-invitation = Введите слово из { $length ->
        [one] { $length } буквы
        [few] { $length } букв
       *[many] { $length } букв
    }. Оно появится на всех полях.
boards-board = Поле { $number }
boards-solved = Поле { $number } разгадано: { $secret }.
boards-missed = На поле { $number } было слово { $secret }.
boards-solved-count = разгадано { $solved } из { $count }
boards-nothing-found = Поле { $number }: пока не найдено ни одной буквы.
boards-help = Найдите { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слов
    } за { $limit ->
        [one] { $limit } ход
        [few] { $limit } хода
       *[many] { $limit } ходов
    }. Каждый ход делается на всех ещё не разгаданных полях.
boards-help-choosing = Клавиатура и описание относятся к выбранному полю. Чтобы сменить его, коснитесь другого или нажмите ← или →.

## Evil Puzzle and Evil Guess

evil-puzzle-name = Хитрая словоломка
evil-guess-name = Хитрая угадайка
evil-puzzle-summary = Слово ускользает. Загоните его в угол его же подсказками.
evil-guess-summary = Слово ускользает от ваших букв. Поймайте его, пока есть право на промах.
evil-help = Игра ничего не загадывает, но и не обманывает: она всегда отвечает так, чтобы осталось как можно больше слов. Вы победите, когда останется одно и вы его найдёте.
evil-dodges = Слово ускользает: каждый ответ оставляет как можно больше слов.
evil-dodges-briefly = Слово ускользает.
evil-words-left = { $count ->
    [one] Осталось { $count } слово.
    [few] Осталось { $count } слова.
   *[many] Осталось { $count } слов.
}
evil-count = { $count ->
    [one] ещё { $count } слово
    [few] ещё { $count } слова
   *[many] ещё { $count } слов
}
evil-no-clue-yet = Описание появится, когда останется одно слово.

## Rules: in a heading, in the menu, and what each means there

flag-classic = классика
flag-boards = { $count ->
    [one] { $count } поле
    [few] { $count } поля
   *[many] { $count } полей
}
flag-strict = строго
flag-hard = сложно
flag-ultra = ультра
flag-no-hints = без подсказок
flag-forgiving = мягко
rules-classic = Классика
rules-strict = Строго
rules-hard = Сложно
rules-ultra = Ультра
rules-no-hints = Без подсказок
rules-forgiving = Мягко
about-classic-puzzle = Ходов сколько угодно, подойдут любые буквы.
about-limited-puzzle = { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }, подойдут любые буквы.
about-strict = { $count ->
    [6] Шесть ходов и только настоящие слова, как в Wordle.
    [one] { $count } ход и только настоящие слова.
    [few] { $count } хода и только настоящие слова.
   *[many] { $count } ходов и только настоящие слова.
}
about-boards = { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слов
    } за { $limit ->
        [one] { $limit } ход
        [few] { $limit } хода
       *[many] { $limit } ходов
    }, и только настоящие слова.
about-evil-strict = Только настоящие слова, повторы букв считаются.
about-hard = Как «Строго», но нужно использовать все найденные буквы.
about-ultra = Как «Строго», но каждый ход должен учитывать все подсказки.
about-no-hints = Вы узнаете только, верно или нет, так что загляните в описание.
about-classic-word-guess = Ход тратится всегда, даже на верную букву.
about-forgiving = Ход тратится только при промахе.

## Around the board

heading-progress = Слово { $number } из { $total }
heading-daily = Слово дня № { $number }
heading-daily-boards = 4 слова дня № { $number }
heading-easy = легко
heading-practice = тренировка
heading-retry = повтор
heading-no-coach = без тренера
heading-spoken = { $heading }.
status-finished = { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[many] { $count } ходов
}
status-left = { $count ->
    [one] ещё { $count } ход
    [few] ещё { $count } хода
   *[many] ещё { $count } ходов
}
status-unlimited = ход { $number }
next-new-word = { $count ->
    [1] новое слово
   *[other] новые слова
}
next-play-again = сыграть ещё
next-word = следующее слово
next-rest = продолжить список
next-missed-words = повторить неугаданные

## After a game

run-finished = Вы угадали { $found } из { $played ->
        [one] { $played } слова
        [few] { $played } слов
       *[many] { $played } слов
    }.
run-left = Вы угадали { $found } из { $played ->
        [one] { $played } слова
        [few] { $played } слов
       *[many] { $played } слов
    }. Не сыграно: { $unplayed } из { $total }.
run-missed = Не угадано: { $words }
run-unseen = Ещё ни разу не сыграно: { $count } из { $total }
run-coached = С тренером: { $words }
run-retried = Угадано при повторе: { $found } из { $tried }
daily-in-minutes = Новое слово дня — через { $minutes ->
        [one] { $minutes } минуту
        [few] { $minutes } минуты
       *[many] { $minutes } минут
    }.
daily-in-hours = Новое слово дня — через { $hours ->
        [one] { $hours } час
        [few] { $hours } часа
       *[many] { $hours } часов
    }.
daily-in-hours-and-minutes = Новое слово дня — через { $hours ->
        [one] { $hours } час
        [few] { $hours } часа
       *[many] { $hours } часов
    } { $minutes ->
        [one] { $minutes } минуту
        [few] { $minutes } минуты
       *[many] { $minutes } минут
    }.

## A shared result. $title is one of the first two, with the rules after it.

share-game = Wordnook: { $game }
share-daily = Wordnook: слово дня № { $number }
share-daily-boards = Wordnook: 4 слова дня № { $number }
share-with-notes = { $title } ({ $notes })
share-with-clue = с описанием
share-with-coach = с тренером
share-with-clue-and-coach = с описанием и тренером
share-won = { $title } — победа за { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }.
share-lost = { $title } — поражение после { $count ->
        [one] { $count } хода
        [few] { $count } ходов
       *[many] { $count } ходов
    }.
share-wrong-length = Ход { $number }: не та длина.
share-not-correct = Ход { $number }: неверно.
share-correct = Ход { $number }: верно.
share-hint = Ход { $number }: на своём месте — { $right }, на другом — { $elsewhere }.
share-board-solved = Поле { $number }: разгадано на { $guess }-м ходу.
share-board-open = Поле { $number }: не разгадано.
share-boards-solved = Разгадано полей: { $solved } из { $count }.
share-word-guess = Слово из { $length ->
        [one] { $length } буквы
        [few] { $length } букв
       *[many] { $length } букв
    }. Верно: { $right }, неверно: { $wrong }.

## Plain mode

ask-play-again = Сыграем ещё? (да/нет)
ask-play-missed = Повторить неугаданные слова? (да/нет)
answers-yes = да д yes y
answers-no = нет н no n
already-played = Это слово дня вы уже разгадывали.
tip-help = Введите /help, чтобы узнать правила и команды.
tip-daily = Это слово дня № { $number } за { $date }.
tip-daily-boards = Это 4 слова дня № { $number } за { $date }.
tip-clue = В этой игре есть описание: введите /clue.
tip-mistyped = Такой команды нет, поэтому это ход. Список команд: /help.
tip-review = «wordnook review» покажет, что тренер думает о вашей последней игре.
tip-review-by-id = «wordnook review { $id }» покажет, что тренер думает об этой игре.
ask-which-game =
    Чтобы открыть игру, введите её ID, число из этого календаря или дату.
    «ещё» — более ранние игры, месяц в виде { $month } — его календарь, «списки» — ваши списки. Просто Enter — выход.
answers-more = ещё еще more
answers-lists = списки lists
ask-number = Введите число от 1 до { $most }. Просто Enter — назад.
ask-name = Под каким именем? Просто Enter — назад.
ask-delete-list = Удалить «{ $title }» вместе с результатами? Игры останутся в истории. (да/нет)
tip-hand-in = Чтобы сдать результат, запустите «wordnook games --plain» и введите «списки».
games-older = Есть и более ранние игры.
games-no-more = Более ранних игр нет.

## The menu

menu-game = Игра
menu-rules = Правила
menu-length = Длина
menu-level = Уровень
menu-topic = Тема
menu-limit = Ходы
menu-words = Слова
menu-interface = Интерфейс
about-words = Язык слов. У каждого языка своё слово дня и своя серия.
about-interface = Язык меню, справки и тренера.
length-usual = Обычная
about-usual-length = Слова из { $length ->
        [one] { $length } буквы
        [few] { $length } букв
       *[many] { $length } букв
    }, как обычно при этих правилах.
about-mixed-lengths = Слова разной длины: от { $shortest } до { $longest ->
        [one] { $longest } буквы
        [few] { $longest } букв
       *[many] { $longest } букв
    }.
about-length = Только слова из { $length ->
        [one] { $length } буквы
        [few] { $length } букв
       *[many] { $length } букв
    }, всего их { $count }.
choice-length = { $length ->
    [one] { $length } буква
    [few] { $length } буквы
   *[many] { $length } букв
}
level-normal = Обычный
level-easy = Лёгкий
about-normal = Все слова: и привычные, и более редкие.
about-easy = Только слова, знакомые десятилетнему ребёнку.
topic-any = Любая
about-any-topic = Слова обо всём на свете. Или выберите тему.
about-topic = Только слова на тему «{ $topic }».
limit-usual = Обычно
about-no-limit = Без ограничений.
about-limit = Не больше { $count ->
        [one] { $count } хода
        [few] { $count } ходов
       *[many] { $count } ходов
    }.

menu-daily = Слово дня
menu-daily-boards = 4 слова
menu-resume = Продолжить
menu-lists = Списки
menu-review = Разбор
menu-stats = Статистика
menu-games = Игры
menu-calendar = Календарь
about-daily = Каждый день — одно слово для всех. «Сложно» и «Ультра» действуют и здесь.
about-daily-boards = Каждый день — четыре слова для всех, за девять ходов.
about-resume = Продолжите последнюю незаконченную игру.
about-lists = Списки, которые вы проходили или создали, и их результаты.
about-review = Узнайте, как тренер сыграл бы вашу последнюю игру.
about-stats = Ваши успехи в каждом виде игры.
about-games = Любую свою игру можно открыть, продолжить, разобрать или отправить.
about-calendar = Итоги по дням. Откройте любой день или разгадайте пропущенное слово.
daily-puzzle = Слово дня
daily-boards = 4 слова дня
state-of-games = Все ваши игры
state-of-calendar = Все слова дня
state-of-stats = Победы и серии
state-of-daily = № { $number }, { $state }
state-of-game = { $game }, { $state }
state-unplayed = не сыграно
state-won = победа за { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }
state-lost = поражение
state-begun = { $count ->
    [one] сделан { $count } ход
    [few] сделано { $count } хода
   *[many] сделано { $count } ходов
}

## Kept lists

list-untitled = { $count ->
    [one] Список из { $count } слова
    [few] Список из { $count } слов
   *[many] Список из { $count } слов
}
list-size = { $count ->
    [one] { $count } слово
    [few] { $count } слова
   *[many] { $count } слов
}
state-of-open-run = слово { $number } из { $total }
state-of-finished-run = угадано { $found } из { $total }
state-without-runs = можно играть
state-of-practice = тренировка, { $state }
run-of =
    Проход игрока { $name }:
    { $summary }
run-line = { $time }, { $state }
run-line-with-name = { $time }, { $name }, { $state }
deed-go-on = Продолжить
deed-hand-in = Сдать
deed-play-missed = Повторить неугаданные
deed-play = Играть
deed-play-again = Пройти заново
deed-play-as-other = Вы не { $name }? Пройти заново
deed-practise = Тренировка: { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слов
    }
deed-hand-out = Раздать
deed-delete = Удалить
deed-see-run = Открыть проход: { $run }
title-lists = Ваши списки
lists-none = Списков пока нет. Здесь сохранится каждый список, который вы начнёте или создадите.
spoken-list = { $title } ({ $about }), { $state }.

## Handing out

link-long = В этой ссылке { $length ->
        [one] { $length } символ
        [few] { $length } символа
       *[many] { $length } символов
    }, а некоторые приложения обрезают ссылки длиннее { $most }. Отправьте её файлом, возьмите меньше слов или сократите описания.
share-sections = В файле { $count ->
        [one] { $count } раздел
        [few] { $count } раздела
       *[many] { $count } разделов
    }, и у каждого свой код:
share-section = { $name }: { $code }
share-whole = Код всего файла:
hand-out-code =
    Игрокам нужно выполнить эту команду или открыть сайт, дописав к адресу # и код:
    wordnook play { $code }
hand-out-entries = Слова и описания, какими их увидят игроки:

## Handing in

hand-in-advice = В результате будут указаны это имя, ваши ходы и полученная помощь. Сам он не отправится: скопируйте его и пошлите тому, кто дал вам список.
result-heading = Результат в Wordnook, { $name }: { $title }
result-finished = Угадано { $found } из { $total ->
        [one] { $total } слова
        [few] { $total } слов
       *[many] { $total } слов
    }.
result-practice = Это тренировка: { $count } из { $total ->
        [one] { $total } слова
        [few] { $total } слов
       *[many] { $total } слов
    } списка.
result-left = Угадано { $found } из { $played ->
        [one] { $played } слова
        [few] { $played } слов
       *[many] { $played } слов
    }, осталось сыграть { $unplayed }.
result-too-long = результат вмещает не больше { $most ->
        [one] { $most } слова
        [few] { $most } слов
       *[many] { $most } слов
    } с ходами; берите меньше слов за раз
result-game-missing = одну из игр этого прохода не удаётся прочитать из истории, и результат был бы неверным; попробуйте позже или пройдите список заново
result-no-start = у кода результата нет начала; попросите прислать его целиком
result-no-end = код результата обрезан; попросите прислать его целиком
result-altered = код результата повреждён; попросите прислать его ещё раз
result-no-game = ходы в коде результата не сходятся с итогом; попросите новый код
result-newer = код результата создан в более новой версии Wordnook; чтобы прочитать его, обновите программу
result-encoded = часть сохранённого письма закодирована и не проверялась; если это не вложение, откройте письмо и скопируйте его текст

## The class table

class-skipped = Пропущено в строке { $line }: { $reason }.
class-fault-of = { $reason } (указано имя «{ $name }»)
class-fault-in = в файле «{ $file }» { $reason }
class-size = { $count ->
    [one] { $count } результат
    [few] { $count } результата
   *[many] { $count } результатов
}
class-list = Список
class-player = Игрок
class-run = Проход
class-score = Угадано
class-played = Сыграно
class-noted = { $name } ({ $notes })
class-later-run = проход { $number }
class-same-run = тот же проход, что у игрока { $other }
class-found = угадано
class-missed = не угадано
class-tried = { $verdict } (варианты: { $spellings })
class-legend = { $won } угадано, { $lost } не угадано, { $begun } начато, { $unplayed } не сыграно. Число показывает, сколько введено неверных слов, а { $help } — помощь тренера или встроенное описание.
class-missed-by = { $count } из { $players }
class-spelling = { $count ->
    [1] { $spelling }
   *[other] { $spelling } ({ $count })
}
class-missed-title = Не угадали
class-spellings-title = Неверные написания
spoken-missed-word = Слово { $word } не угадали: { $missed }.
spoken-misspelt-word = Слово { $word } не угадали: { $missed }. Писали так: { $spellings }.
spoken-class-row = { $name }: угадано { $found } из { $total }.
spoken-class-cell = { $word }: { $verdict }.

## Looking back

title-games = Прошлые игры
title-calendar = Слова дня
games-none = Игр пока нет.
games-id = ID
games-when = Начало
games-game = Игра
games-word = Слово
games-result = Итог
game-with-rules = { $game } ({ $rules })
spoken-finished-game = Игра { $id }, { $date }: { $game }, { $word }, { $state }.
spoken-begun-game = Игра { $id }, { $date }: { $game }, не закончена, { $state }.

month-of-year = { $month ->
        [1] Январь
        [2] Февраль
        [3] Март
        [4] Апрель
        [5] Май
        [6] Июнь
        [7] Июль
        [8] Август
        [9] Сентябрь
        [10] Октябрь
        [11] Ноябрь
       *[12] Декабрь
    } { $year }
long-date = { $day } { $month ->
        [1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
       *[12] декабря
    } { $year }
weekdays = Пн Вт Ср Чт Пт Сб Вс
standing-won = победа
standing-lost = поражение
standing-begun = начато
standing-unplayed = не сыграно
calendar-day = { $date }: слово № { $number }, { $state }
spoken-month = Слова дня: { $month }.
spoken-days = { $count ->
        [one] { $count } день
        [few] { $count } дня
       *[many] { $count } дней
    } с отметкой «{ $standing }»: { $days }.
day-range = с { $first } по { $last }

## The help, and the titles of pages

title-help = Как играть: { $game }
title-stats = Статистика
title-history = Ваша история
title-review = Разбор
title-summary = Итоги по списку
high-contrast = Высокий контраст
mark-right = на своём месте
mark-elsewhere = на другом месте
mark-absent = нет в слове
example-right = Д
example-elsewhere = А
example-absent = Р

## The full screen. It may be as narrow as 40 columns.

screen-too-small = Увеличьте окно: для Wordnook нужно { $width } на { $height }.
screen-confirm-giving-up = Сдаться и увидеть слово? Нажмите Ctrl+G ещё раз.
screen-placeholders = Замените каждый ? буквой: ← →
screen-too-long = много букв
screen-your-guess = Ваш ход:{ " " }
screen-misses = Промахи: { $guesses }
screen-history-failed = С историей что-то не так, поэтому игры не сохраняются.
screen-history-locked = История занята другой программой. Новые игры пока хранятся отдельно.
screen-more = ↓ ещё
screen-more-rows = { $arrow } ещё { $count }
screen-share-code =
    Друзья могут сыграть в эту игру так:
    wordnook play { $code }
screen-copy-by-hand = Если терминал не копирует сам, выделите текст здесь.
title-squares-copied = Квадратики скопированы
title-text-copied = Текст скопирован
title-result-copied = Результат скопирован
screen-your-name = Ваше имя: { $name }
screen-result-stays = Если терминал не копирует сам, выйдите: результат останется на экране.
screen-confirm-deleting = Удалить «{ $title }» вместе с результатами? Нажмите Delete.
title-code-copied = Код скопирован
menu-colours = Цвета
colours-standard = Обычные
about-colours = Высокий контраст удобен при дальтонизме. F2 переключает цвета везде.

key-enter = Enter
key-escape = Esc
key-tab = Tab
key-pages = PgUp/Dn
key-control = Ctrl+{ $letter }
action-start = начать
action-move = выбор
action-change = сменить
action-help = справка
action-quit = выход
action-menu = меню
action-clue = описание
action-coach = тренер
action-guess = ход
action-give-up = сдаться
action-review = разбор
action-share = поделиться
action-open = открыть
action-month = месяц
action-calendar = календарь
action-games = игры
action-board = поле
action-scroll = листать
action-back = назад
action-go-on = дальше
action-hand-in = сдать
action-make-result = создать результат
action-leave = выйти
action-copy-squares = копир. квадратики
action-copy-text = копир. текст
action-copy-code = копир. код

help-legend-titles = Цвет Знак Клав.
help-key-guess = сделать ход
help-key-move = перемещаться по слову
help-key-board = выбрать поле для клавиатуры
help-key-clue = показать описание
help-key-coach = спросить тренера (до 2 раз)
help-key-clear = стереть набранное
help-key-give-up = сдаться и увидеть слово
help-key-scroll = листать длинную игру
help-key-contrast = высокий контраст
help-key-back = назад или выход
help-key-placeholder = оставить место для буквы

## The page

error-coach-cannot-read = тренер не может прочитать эту игру

## Statistics. Each of these follows its figure.

strict-puzzle-name = Строгая словоломка
coach-name = Тренер
percent = { $number }%
figure-played = сыграно
figure-won = побед
figure-lost = проиграно
figure-streak = { $count ->
    [one] победа подряд
    [few] победы подряд
   *[many] побед подряд
}
figure-day-streak = { $count ->
    [one] день подряд
    [few] дня подряд
   *[many] дней подряд
}
figure-best = лучшая серия
figure-total = всего ходов
figure-average = в среднем
figure-guesses-a-win = хода в среднем
chart-won-in = побед на ходу { $guesses }: { $games }
stats-none = Статистики пока нет. Учитываются все законченные игры, кроме тренировок. Слово дня учитывается только для своего языка.

## Statistics in sentences

spoken-played = { $game }: сыграно { $played }, выиграно { $won }, то есть { $rate }%.
spoken-autoplay = Тренер сыграл { $played ->
        [one] { $played } игру
        [few] { $played } игры
       *[many] { $played } игр
    } и проиграл { $lost }. Всего { $total ->
        [one] { $total } ход
        [few] { $total } хода
       *[many] { $total } ходов
    }, в среднем { $average }.
spoken-average = На победу уходит в среднем { $average } хода.
spoken-chart = Победы: { $bars }.
spoken-bar = { $games ->
        [one] { $games } игра
        [few] { $games } игры
       *[many] { $games } игр
    } за { $guesses ->
        [one] { $guesses } ход
        [few] { $guesses } хода
       *[many] { $guesses } ходов
    }
spoken-streak = Побед подряд: { $count }, лучшая серия: { $best }.
spoken-day-streak = Вы играете { $count ->
        [one] { $count } день
        [few] { $count } дня
       *[many] { $count } дней
    } подряд, лучшая серия: { $best }.

## An export and an import

export-lost = история повреждена: { $exported ->
        [one] экспортирована { $exported } игра
        [few] экспортированы { $exported } игры
       *[many] экспортировано { $exported } игр
    }, не удалось прочитать: { $lost }
export-whole = история повреждена, но все игры удалось прочитать и экспортировать
export-lost-uncounted = история повреждена: { $exported ->
        [one] экспортирована { $exported } игра
        [few] экспортированы { $exported } игры
       *[many] экспортировано { $exported } игр
    }, а сколько их было ещё, неизвестно
export-advice = сохраните этот экспорт, затем уберите { $file } из папки и импортируйте сохранённое
import-unreadable = файл не удаётся дочитать до конца ({ $cause })
import-done = Импортировано новых игр: { $added }, обновлено: { $advanced }, уже было: { $known }.
import-left-out = { $count ->
    [one] Пропущена { $count } строка с ошибкой.
    [few] Пропущены { $count } строки с ошибками.
   *[many] Пропущено { $count } строк с ошибками.
}
import-bad-line = строка { $number } не импортирована: { $cause }
record-no-object = это не игра; в файле экспорта каждая строка — одна игра
record-cut-off = она обрезана или повреждена
record-too-long = она длиннее допустимых { $mebibytes } МиБ
record-not-unicode = некоторые буквы не читаются; возьмите файл экспорта без изменений или сохраните его в UTF-8
record-false-daily = игра помечена как слово дня, но в тот день другое слово или другие правила
record-missing = не хватает значения «{ $field }»
record-wrong = значение «{ $field }» не такое, как должно быть в файле экспорта
record-other-pack = игра шла со встроенными словами языка «{ $language }», а в этой версии Wordnook их нет
record-version = версия формата — { $version }, а Wordnook пока читает версии не выше { $newest }
record-id = в ID должно быть от 1 до { $most ->
        [one] { $most } символа
        [few] { $most } символов
       *[many] { $most } символов
    }
record-time = «{ $time }» — не время вида 2026-01-01T18:30:00+01:00
record-limit = неверно задано число ходов: { $cause }
record-language = неверно задан язык: { $cause }
record-hard-without-hints = это игра в режиме «сложно» или «ультра», но без подсказок
record-secret = загадано не слово: { $cause }
record-boards = загаданных слов должно быть по одному на поле, все разные и одной длины
record-phrase = загадана фраза, а в «Словоломке» фраз не бывает
record-daily-not-strict = это слово дня, но правила не строгие
record-guess = ход { $number } невозможен
record-outcome = итог не сходится с ходами

## The coach

coach-nothing-fits = Тренер не знает ни одного подходящего слова.
coach-widened = В списке нет подходящих слов, поэтому тренер ищет среди всех допустимых.
coach-words-left = Осталось { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слов
    }. Спросите ещё раз, и тренер предложит ход.
coach-try = Попробуйте { $guess }.
coach-words-on-boards = Осталось слов: { $counts }. Спросите ещё раз, и тренер предложит ход.
coach-on-boards = { $boards ->
    [1] { $count } на поле { $numbers }
   *[other] по { $count } на полях { $numbers }
}
reason-solves-board = На поле { $number } осталось только это слово.
reason-narrows-boards = Этот ход больше всего расскажет обо всех неразгаданных полях сразу.
reason-could-solve = К тому же это слово может быть загадано на поле { $numbers }.
reason-sure-win = Останется { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слов
    }, а до верной победы сейчас { $guesses ->
        [one] { $guesses } ход
        [few] { $guesses } хода
       *[many] { $guesses } ходов
    }.
reason-no-sure-win = Останется { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слов
    }. Верной победы тренер здесь не видит.
reason-only-word = Других слов у тренера на примете нет.
reason-letter = Эта буква есть в { $having } из { $words ->
        [one] { $words } слова
        [few] { $words } слов
       *[many] { $words } слов
    }, а останется не больше { $worst }.
reason-one-of = Это одно из { $words ->
        [one] { $words } подходящего слова
        [few] { $words } подходящих слов
       *[many] { $words } подходящих слов
    }.
reason-tells-apart = Этот ход позволит различить { $words ->
        [2] оба слова
        [one] { $words } слово
        [few] все { $words } слова
       *[many] все { $words } слов
    }.
reason-sorts = Этот ход делит { $words ->
        [one] { $words } слово
        [few] { $words } слова
       *[many] { $words } слов
    } на { $groups ->
        [one] { $groups } группу
        [few] { $groups } группы
       *[many] { $groups } групп
    }, и останется не больше { $worst }.
reason-could-win = К тому же это слово может оказаться загаданным.
outlook = Понадобится ещё примерно { $guesses } хода.
outlook-with-losses = И всё же на { $count } из них ходов не хватит.
outlook-with-likely-losses = По первой оценке, примерно на { $count } из них может не хватить ходов.

solve-words-left = Осталось { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слов
    }: { $words }.
list-and-more = { $words } и ещё { $count }
solve-would-fit = Слова нашлись бы, если считать повторы букв, как в Wordle: добавьте --strict.
solve-others = Подходят и другие допустимые слова: { $words }.
solve-solved = Это слово уже разгадано.
solve-no-guess-left = Ходов не осталось; чтобы добавить, увеличьте --guesses.
solve-your-guess = Ваш ход: { $guess }.
solve-best-guess = Лучший ход: { $guess }.
solve-best-found = Лучший из найденных ходов: { $guess }.
solve-better = Лучше: { $guess }.
solve-figures = Всего ходов: { $total }, или { $mean } на слово. Не угадано слов: { $lost }.
solve-figures-with-misses = Всего ходов: { $total }, или { $mean } на слово. Не угадано слов: { $lost }. Промахов: { $misses }.
solve-optimal = Доказано: хода лучше нет.
solve-proven = Доказано: после этого хода лучше не сыграть.
solve-exact = Для этого хода расчёт точный, но другой может быть лучше; --exact это выяснит.
solve-estimate = Это оценка; с --exact поиск идёт до точного ответа.
progress-searching = Поиск: { $done } из { $total }
progress-playing = Игра: { $done } из { $total }

## A review

review-skill = Мастерство
review-luck = Удача
review-about-skill = Насколько ваши ходы близки к лучшим ходам тренера, от 0 до 99.
review-about-skill-on-boards = Сколько ваши ходы рассказали обо всех полях по сравнению с лучшими ходами тренера, от 0 до 99.
review-about-skill-in-dodging = Насколько вы держались кратчайшего пути к верной победе, который нашёл тренер, от 0 до 99.
review-about-luck = Насколько вам везло с ответами, от 0 до 99. В обычной игре — 50.
review-you = Вы
review-won = { $player }: победа за { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }
review-not-won = { $player }: { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }, без победы
review-unknown-word = { $player }: не знает этого слова
review-nothing = Ходов не было, так что разбирать нечего.
review-about-words = Оставшиеся слова — это слова из списка тренера, которые подходят под все полученные ответы.
review-about-words-on-boards = Оставшиеся слова — это подходящие слова из списка тренера, в сумме по всем неразгаданным полям.
review-unlisted = Загаданного слова в этом списке нет.
review-no-sure-win = Тренер не нашёл верной победы за отведённое число ходов.
review-widened = Когда в списке нет подходящих слов, тренер ищет среди всех допустимых.
review-about-bars = Каждый столбик — группа слов с одинаковым ответом: чем ниже, тем лучше. Отмечена группа с тем же ответом, что у загаданного слова.
review-narrowed = осталось { $after } из { $before ->
        [one] { $before } слова
        [few] { $before } слов
       *[many] { $before } слов
    }
review-won-among = { $before ->
    [0] победа
    [one] победа, оставалось { $before } слово
    [few] победа, оставалось { $before } слова
   *[many] победа, оставалось { $before } слов
}
review-move-skill = мастерство { $score }
review-move-luck = удача { $score }
review-words = Осталось: { $words }.
review-groups = { $count ->
        [1] { $count } группа из
        [one] { $count } группа до
        [few] { $count } группы до
       *[many] { $count } групп до
    } { $largest ->
        [one] { $largest } слова
        [few] { $largest } слов
       *[many] { $largest } слов
    }
spoken-score = { $name }: { $value }. { $meaning }
spoken-game = { $title } ({ $guesses }).
spoken-move = Ход { $number }, { $guess }: { $facts }.
spoken-split = По ответам на ход { $guess } слова делятся так: { $groups }.
lesson-unjudged = Тренер не смог оценить этот ход.
lesson-surprise = Вы нашли слово, которого тренер не ожидал.
lesson-only-word = Оставалось одно слово, и вы его нашли.
lesson-missed-only-word = У тренера оставалось одно слово, его он и назвал бы: { $best }.
lesson-proven-best = Отличный выбор: у тренера нет хода лучше.
lesson-best-found = Прекрасный выбор: тренер не нашёл ничего лучше.
lesson-last-turn = На последнем ходу победу могло принести только подходящее слово, например { $best }.
lesson-told-nothing = Этот ход не мог сказать ничего нового об оставшихся словах, поэтому тренер выбрал бы { $best }.
lesson-riskier = После этого хода не успеть найти { $own } из { $words ->
        [one] { $words } слова
        [few] { $words } слов
       *[many] { $words } слов
    }, а после { $best } { $other ->
        [0] ходов хватит на все
       *[other] — только { $other }
    }.
lesson-likely-riskier = После этого хода не успеть найти примерно { $own } из { $words ->
        [one] { $words } слова
        [few] { $words } слов
       *[many] { $words } слов
    }, а после { $best } — примерно { $other }.
lesson-more-misses = С ходом { $best } у вас было бы в среднем примерно на { $misses } промаха меньше.
lesson-no-more-misses = Риск промахов был не выше, чем при ходе тренера: { $best }.
lesson-nearly-best = Хороший выбор, почти не хуже хода тренера: { $best }.
lesson-larger-group = Могло остаться { $own ->
        [one] { $own } слово
        [few] { $own } слова
       *[many] { $own } слов
    }, а ход { $best } оставляет не больше { $other } и экономит в среднем около { $guesses } хода.
lesson-could-not-win = Это слово не могло быть загаданным, а { $best } могло, что экономит в среднем около { $guesses } хода.
lesson-harder-words = Ход { $best } оставляет слова, которые легче различить, и экономит в среднем около { $guesses } хода.
lesson-solved-board = На одном из полей оставалось только это слово, и назвать его всё равно было нужно.
lesson-left-board = На одном из полей оставалось только слово { $best }, и, начав с него, вы бы ничего не потеряли.
lesson-told-less = По всем неразгаданным полям этот ход мог дать около { $percent }% сведений, которые дал бы ход { $best }.
lesson-kept-win = Этот ход — на кратчайшем пути к верной победе, который нашёл тренер.
lesson-longer-win = После этого хода путь тренера к верной победе на { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    } длиннее, чем после { $best }.
lesson-lost-win = После этого хода тренер не видит верной победы за оставшиеся ходы, а после { $best } она была.
lesson-left-more = Верной победы за оставшиеся ходы тренер не видел, но после { $best } осталось бы всего { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слов
    }.

## The page

error-words-not-fetched = не удалось загрузить слова; проверьте соединение и попробуйте ещё раз
error-part-not-fetched = не удалось загрузить эту часть страницы; проверьте соединение и обновите страницу
error-coach-not-fetched = не удалось загрузить тренера; проверьте соединение и попробуйте ещё раз
error-coach-needs-newer = тренеру нужен браузер поновее, например Safari 16.4; играть можно и без тренера
error-nothing-imported = ничего не импортировано: { $cause }
page-not-saving = Игры не сохраняются: { $cause }.
page-document-title = Wordnook: угадаете слово?
page-loading = Загрузка…
page-importing = Импорт…
page-new-day = Вас ждёт новое слово дня.
page-todays-puzzle = Слово дня
page-streak = { $count ->
    [1] { $count } день подряд.
    [one] { $count } день подряд!
    [few] { $count } дня подряд!
   *[many] { $count } дней подряд!
}
page-see-result = Результат
page-play-harder = Или сыграть в режиме «{ $mode }»
page-options = Настройки
page-options-of = Настройки: { $game }
page-caught-up = Эта игра продолжилась в другом окне.
page-send = Отправить…
page-safari-advice = Safari удалит ваши игры, если не заходить неделю. Чтобы сохранить их, сделайте экспорт в разделе «Статистика». Затем выберите «Поделиться» и «На экран „Домой“» (на Mac — «Добавить в Dock») и импортируйте их там.
page-spelling = Наберите слово и нажмите Enter. Кнопка «Всё слово» вернёт к буквам.
page-tap-a-letter = Нажмите на букву, чтобы назвать её. Чтобы набрать слово, сначала нажмите «Всё слово».
page-click-a-letter = Нажмите на букву, чтобы назвать её. Или введите букву либо слово и нажмите Enter.
page-broken-link = Увы, { $cause }. А пока можно сыграть в любую из этих игр.
page-menu = Меню
page-help = Справка
page-close = Закрыть
page-dismiss = Скрыть
page-copied = Скопировано
page-copy-by-hand = Выделите текст и скопируйте
page-copy-link = Копировать ссылку
page-play = Играть
page-maker = Создать игру
page-about-maker = Ваше слово или список в виде ссылки
page-back = Назад
page-older-games = Ещё игры
page-earlier-month = Предыдущий месяц
page-later-month = Следующий месяц

page-marked-key = { $letter }, { $meaning }
page-erase = Стереть
page-keyboard = Клавиатура
page-your-guess = Ваш ход
page-device-keyboard = Клавиатура устройства
page-wrong-words = Не подошло: { $words }
page-board = Поле
page-whole-word = Всё слово
page-clue = Описание
page-coach = Тренер
page-give-up = Сдаться
page-give-up-title = Сдаётесь?
page-give-up-warning = Будет засчитано поражение.
page-show-word = Показать слово
page-play-on = Продолжить
page-spell-word = Слово, затем Enter
page-pick-letter = Выберите букву
page-copy-summary = Копировать итоги
page-share = Поделиться

page-run-kept = Продолжить можно позже, в разделе «Ваши списки».
page-leave = Выйти
page-squares = Ваш результат в цветных квадратиках
page-copy-squares = Копировать квадратики
page-copy-text = Копировать текст
page-friend = Предложите эту игру друзьям
page-word-link = Ссылка на эту игру
page-tile = Клетка { $letter }
page-daily-help-title = Как играть в «Слово дня»
page-daily-help = Каждый день у всех одно и то же слово и шесть ходов.
page-help-typing = Печатайте на своей клавиатуре или на экранной. Описание и помощь тренера не тратят ход. Тренер сначала считает оставшиеся слова, а затем предлагает ход.
page-help-storage = Ваши игры хранятся в этом браузере.
page-sources = Источники слов
page-licences = Лицензии кода
page-chart = Игры по числу ходов
page-move-history = Перенос истории
page-about-moving = Программа для терминала читает и создаёт такой же файл. При импорте игры объединяются, и ни одна не теряется.
page-export = Экспорт
page-import = Импорт

page-language = Язык
page-other-language = Другой: é и e различаются
page-one-word = Одно слово
page-word = Слово
page-several-words = Для игры «Много полей» введите через запятую по слову на каждое поле.
page-or-list = Или список
page-paste = Введите или вставьте
page-list-example =
    яблоко: фрукт
    клумба: там растут цветы
page-choose-file = Или выберите файл
page-kinds-of-list = Текст, .csv, .xlsx, .ods, JSON или Markdown
page-remove-file = Убрать файл
page-real-words = Использовать встроенный словарь этого языка
page-allow-coach = Разрешить помощь тренера
page-title = Название
page-title-of-part = { $title }: { $part }
page-how-read = Как прочитан список
page-sections = Только эти разделы
page-section = { $name } ({ $count })
page-first-rows = Первые строки
page-first-rows-of = Первые строки: { $name }
page-words = Слова
page-clues = Описания
page-words-from = Слова из столбца { $column }
page-clues-from = Описания из столбца { $column }
page-no-clues = Без описаний
page-has-header = В первой строке — названия столбцов
page-undo-choices = Сбросить мой выбор
page-encoding = Кодировка, если буквы искажены
page-your-puzzle = Ваша игра
page-puzzle-link = Ссылка на вашу игру
page-about-link = Слова хранятся в самой ссылке. С виду их не разобрать, но они не зашифрованы.
page-play-here = Сыграть здесь
page-entries = Слова и описания
page-what-players-see = Слова и описания, какими их увидят игроки
page-more-words = и ещё { $count }
page-phrases-left-out = { $count ->
        [one] Пропущена { $count } фраза
        [few] Пропущены { $count } фразы
       *[many] Пропущено { $count } фраз
    }: фразы есть только в «Угадайке».
page-get-link = Получить ссылку
page-link-each = Ссылки на разделы
page-practise = Тренировка
page-parts = Ссылка на каждый раздел
page-parts-kept = Все они есть и на странице «Ваши списки».
page-copy-all-links = Копировать все
page-link-to = Ссылка: { $name }
page-qr-and-words = QR-код и слова
page-qr = Ссылка в виде QR-кода
page-project = Увеличить QR-код
page-qr-dense = QR-код получился плотным, телефон придётся поднести ближе. Чтобы он стал чётче, возьмите меньше слов или сократите описания.
page-qr-too-long = Ссылка слишком длинная для QR-кода. Возьмите меньше слов или сократите описания.

page-other-runs = Другие проходы
page-practice-size = Слов в тренировке
page-delete-title = Удалить «{ $title }»?
page-delete-warning = Результаты списка тоже удалятся. Игры останутся в истории.
page-keep-list = Оставить
page-your-name = Ваше имя
page-your-result = Ваш результат
page-copy-result = Копировать

page-results = Результаты класса
page-about-results = Всё, что сдали игроки, в таблице
page-paste-results = Вставьте письма, чат или любой текст с результатами
page-add-files = Или добавьте файлы
page-kinds-of-results = Текст или ответы формы в .csv, .xlsx, .ods
page-about-forging = Всё добавленное хранится в этом браузере, пока вы его не удалите. Результат можно подделать, поэтому он годится для тренировки, но не для оценок.
page-results-read = { $count ->
    [one] Прочитан { $count } результат.
    [few] Прочитано { $count } результата.
   *[many] Прочитано { $count } результатов.
}
page-no-results = Здесь пока нет ни одного целого результата. В конце каждого должен быть длинный код.
page-files-read = Файлы: { $names }
page-save-csv = Скачать CSV
page-print = Печать
page-clear = Очистить
page-clear-results = Удалить эти результаты?
page-clear-results-warning = Вставленный текст и файлы будут удалены из этого браузера.
page-keep-results = Оставить
page-grid = { $title }, слова с { $first } по { $last }
page-hard-words = Самые трудные слова

## The page's screen for a puzzle that is played anywhere

page-solver = Помощник
page-about-solver = Поможет угадать слово, где бы вы ни играли
page-solver-introduction = Введите каждый свой ход и раскрасьте клетки, как в вашей игре. Повторы букв считаются, как в Wordle.
page-next-guess = Ход
page-add-guess = Добавить
page-tap-to-colour = Нажимайте на клетку, пока не появится нужный цвет: буквы нет в слове, она на другом месте или на своём.
page-tile-right = { $place }, { $letter }: на своём месте
page-tile-elsewhere = { $place }, { $letter }: на другом месте
page-tile-absent = { $place }, { $letter }: нет в слове
page-remove-guess = Убрать { $word }
page-hard-mode = Сложный режим: все найденные буквы обязательны
page-start-again = Начать заново
page-best-guess = Лучший ход
page-guess-length = В каждом слове { $length ->
        [one] должна быть { $length } буква
        [few] должно быть { $length } буквы
       *[many] должно быть { $length } букв
    }, как в первом.
page-guess-too-long = Здесь в слове может быть не больше { $most ->
        [one] { $most } буквы
        [few] { $most } букв
       *[many] { $most } букв
    }.
error-unknown-length = тренер не знает слов такой длины
error-colours = ни одно слово не даёт таких цветов для { $guesses }; проверьте клетки
