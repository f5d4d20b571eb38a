### All that Wordnook says, in Spanish. It is model-labelled, and en.ftl has the notes for translators.

language-code = es
language-name = Español
decimal-sign = ,

## Lists of words. $others has commas between.

list-and = { $others } y { $last }
list-or = { $others } o { $last }

## Text that is no word, guess or number

error-blank-guess = un intento no puede estar vacío
error-language-code = usa un código de idioma de dos o tres letras, como es, fr o de
error-limit = elige un número entero del 1 al { $most }
error-boards = elige entre { $least } y { $most } tableros
error-review-of-several = review analiza una sola partida guardada; si jugaste en otro sitio, indica --secret PALABRA y luego los intentos
error-hint-length = el indicio tiene { $hint } { $hint ->
        [one] posición
       *[other] posiciones
    } y el intento, { $guess }; pon una marca por letra
error-hint-sign = en la posición { $place } del indicio hay «{ $sign }»; escribe ahí la letra del intento en mayúscula si está en su lugar, en minúscula si va en otro, o _; o escribe todo el indicio con g, y, b
error-not-a-letter = «{ $sign }» no es una letra; usa de 1 a { $most } letras de cualquier alfabeto
error-word-length = tiene { $length } letras; usa de 1 a { $most } letras de cualquier alfabeto

## How a list was read

quoted = «{ $name }»
list-read = { $words ->
        [one] Se leyó { $words } palabra
       *[other] Se leyeron { $words } palabras
    } y { $clues } { $clues ->
        [one] pista
       *[other] pistas
    }.
list-encoding = Codificación: { $encoding }.
list-warning = Aviso: { $doubt }
list-sections = Secciones: { $sections }.
list-section = «{ $name }» ({ $count })
list-no-language = Sin un idioma, cada letra acentuada cuenta como una letra distinta, y una palabra con artículo, como una frase. { $advice }
list-use-lang-option = Indica uno, por ejemplo con --lang es.
list-choose-language = Puedes elegir uno arriba.
list-phrases = { $count ->
    [one] Enigma omite { $count } frase que sí vale en Letra a letra; está en la línea { $line }.
   *[other] Enigma omite { $count } frases que sí valen en Letra a letra; la primera está en la línea { $line }.
}
list-skipped-line = Se omitió la línea { $line }, «{ $entry }»: { $reason }.
list-skipped-more = { $count ->
    [one] Se omitió { $count } más.
   *[other] Se omitieron { $count } más.
}
list-skipped = { $count ->
    [one] Se omitió { $count } entrada de la lista. Consulta: wordnook words { $file }
   *[other] Se omitieron { $count } entradas de la lista. Consulta: wordnook words { $file }
}
list-skipped-phrases = { $count ->
        [one] Se omitió { $count } entrada
       *[other] Se omitieron { $count } entradas
    } de la lista ({ $phrases } { $phrases ->
        [one] frase, que solo vale
       *[other] frases, que solo valen
    } en Letra a letra). Consulta: wordnook words { $file }
dictionary-base-forms = Este diccionario solo tiene formas básicas, así que no se aceptan plurales ni otras formas flexionadas.
dictionary-skipped = { $count ->
        [one] Se omitió { $count } entrada
       *[other] Se omitieron { $count } entradas
    } del diccionario. Consulta: wordnook words { $file }

layout-words = { $count ->
    [one] Las palabras están en la columna { $columns }.
   *[other] Las palabras están en las columnas { $columns }.
}
layout-clues = { $count ->
    [one] Las pistas están en la columna { $columns }.
   *[other] Las pistas están en las columnas { $columns }.
}
layout-named = { $number } («{ $header }»)
layout-header = El encabezado está en la línea { $line }; no se leyó ninguna palabra anterior.
layout-from = A partir de «{ $name }»: { $layout }

note-base-forms = Es un diccionario hunspell, solo con formas básicas: sin plurales ni otras formas flexionadas.
note-possessives = Se omitieron los posesivos típicos de un diccionario. Para jugar con ellos, ponle una pista a alguno.
note-joined-clues = Una palabra que se repite con otra pista se juega una sola vez, con ambas. La primera está en la línea { $line }.

doubt-encoding = La codificación, { $encoding }, no es segura o no sirve para todo el archivo, así que alguna letra puede estar mal.
doubt-header = La línea { $line } se tomó como encabezado. Si es una entrada, pon encima un encabezado como Palabra,Pista.
doubt-heading = La línea { $line }, «{ $title }», se tomó como título, igual que las que se le parecen. Si es una palabra, escríbela como las demás.
doubt-all-columns = Todas las columnas se leyeron como palabras, aunque alguna podría tener pistas.
doubt-which-column = Ningún encabezado indica en qué columna están las palabras, así que se usó la columna { $column }.
doubt-long-phrase = La línea { $line } se leyó como una frase larga sin pista. Si son varias palabras, sepáralas con comas; si es un comentario, pon # delante.
doubt-unlike-lines = Se omitieron las líneas distintas de la mayoría, como la { $line }.
doubt-left-out = Se omitió lo que no se parece a las demás tablas del archivo: { $names }.
doubt-with-option = { $doubt } Para elegir, usa { $option }.

skip-other-encoding = tiene un carácter con una codificación distinta del resto
skip-not-a-letter = «{ $sign }» no es una letra
skip-no-letters = no tiene letras
skip-too-long = tiene { $length } letras y el máximo es { $most }
skip-far-too-long = supera con mucho las { $most } letras que puede tener una palabra
skip-empty-column = su columna de palabras está vacía
skip-remark = parece un comentario
skip-too-many-clues = ya aparece antes, con una pista demasiado larga para añadirle otra

## A file that cannot be used

list-error-empty = no contiene palabras; escribe una por línea
list-error-unplayable = no contiene nada con lo que jugar (línea { $line }: { $reason }); escribe una palabra por línea
list-error-other-kind = es { $kind }, no una lista de palabras; guarda las palabras como texto sin formato, .csv, .xlsx u .ods
list-error-damaged = la hoja de cálculo está dañada ({ $cause }); ábrela y guárdala de nuevo, o guarda las palabras como texto sin formato, .csv, .xlsx u .ods
list-error-binary = son datos binarios, no una lista de palabras; si es texto en UTF-16, indica esa codificación
list-error-json = no es un JSON completo ({ $cause }); corrige esa parte o escribe una palabra por línea
list-error-column = no tiene las columnas «{ $chosen }»; tiene { $columns }
list-error-section = no tiene la sección «{ $chosen }»; tiene { $sections }
list-error-whole = no tiene la sección «{ $chosen }» ni ninguna otra; no elijas ninguna
list-error-parts-disagree = sus partes no concuerdan
list-error-too-large = sin comprimir, supera el límite de { $mebibytes } MiB; usa un archivo más pequeño
error-no-export = es { $kind }; usa un archivo creado con «wordnook export» o desde la página
error-file = no se puede usar «{ $file }»: { $cause }
error-no-such-file = ese archivo no existe; revisa el nombre y la carpeta
error-file-forbidden = no tienes permiso para leerlo; revisa sus permisos
error-file-is-folder = es una carpeta; indica uno de sus archivos
error-file-unreadable = { $cause }; revisa el archivo

file-picture = una imagen
file-picture-or-video = una imagen o un video
file-pdf = un documento PDF
file-rich-text = un documento de texto enriquecido (RTF)
file-old-office = un archivo de Word o Excel antiguo o con contraseña
file-archive = un archivo comprimido
file-web-page = una página web
file-xml = un documento XML
file-utf32 = texto en UTF-32
file-binary = un archivo binario
file-word-document = un documento de Word o Writer
file-other-zip = un archivo zip o un documento de otro programa
file-any-zip = un archivo zip o un documento
file-other-text = un texto con más de un millón de entradas que no son palabras

## What stops the program

error-output = no se puede escribir en la salida estándar: { $cause }
error-input = no se puede leer la entrada estándar: { $cause }
error-terminal = no se puede usar la terminal: { $cause }
error-randomness = el sistema no generó un número aleatorio: { $cause }
error-secret-option = --secret no puede ser «{ $secret }»: { $cause }
error-resume-unsaved = resume necesita el historial, y con --no-save no se lee; quita esa opción
error-no-real-words = --real-words necesita palabras incluidas, y no las hay para «{ $language }»; quita esa opción o usa --lang con { $languages }
error-count-without-list = --count necesita una lista, y este código tiene una sola partida; quita esa opción
error-name-for-daily = el reto diario no tiene un resultado que entregar; quita --name y comparte sus cuadros
error-needs-ordinary-game = --{ $option } es para Enigma y Letra a letra, y este código es de { $game }; quita esa opción
error-no-result = no contiene ningún código de resultado; pega en él cada resultado entero, con su última línea
error-no-result-in-kind = es { $kind } y no se encontró dentro ningún código de resultado; copia los resultados en un archivo de texto sin formato, .csv, .xlsx u .ods
error-no-whole-result = no se encontró ningún código de resultado completo; vuelve a pedir los resultados
error-no-file-or-code = ese archivo no existe, y { $cause }
error-rule-of-other-game = --{ $option } es una regla de { $other }, y esto es { $game }: quítala

## A game that cannot start

apology = Lo siento, { $cause }.
error-with-remedy = { $cause }; { $remedy }
error-built-in-lacks-length = ninguna de las palabras secretas incluidas tiene longitud { $length }
error-topic-lacks-length = ninguna palabra del tema «{ $topic }» tiene longitud { $length }
error-easy-topic-lacks-length = ninguna palabra fácil del tema «{ $topic }» tiene longitud { $length }
error-list-lacks-length = ninguna palabra de la lista tiene longitud { $length }
choose-length-between = usa --length con un valor de { $shortest } a { $longest }
choose-length-among = usa --length con { $lengths }
error-length-mismatch = --secret tiene longitud { $length }, no { $wanted }; usa --length { $length } o quita esa opción
error-secret-count = { $wanted } tableros necesitan { $wanted } palabras secretas separadas por comas, no { $given }
error-unequal-secrets = «{ $one }» y «{ $other }» tienen distinta longitud; las palabras de todos los tableros deben ser igual de largas
error-repeated-secret = «{ $secret }» es la palabra secreta de dos tableros; pon una distinta en cada uno
error-too-few-words = { $boards } tableros necesitan otras tantas palabras de igual longitud, y solo hay { $count }; elige menos tableros u otras palabras
error-too-few-guesses = cada tablero necesita su propio intento, así que { $boards } tableros no se pueden resolver con { $limit }; permite más intentos o elige menos tableros
error-nothing-to-dodge-among = una palabra que esquiva necesita una lista en la que esconderse; indica una lista o elige otro juego
error-nothing-to-deal = no hay ninguna palabra con la que jugar; elige otras
error-only-phrases = los espacios, guiones y apóstrofos no son letras, y Enigma necesita palabras sueltas; usa las frases en Letra a letra, indica el idioma para jugar con el sustantivo de «el perro» o pon cada palabra en una línea
error-day-to-come = aún no hay reto diario para { $day }; elige una fecha entre el { $first } y hoy, { $today }, o un número del { $least } al { $most }
error-day-before-first = no hay reto diario para { $day }; elige una fecha entre el { $first } y hoy, { $today }, o un número del { $least } al { $most }
error-clock-before-first = según el reloj hoy es { $today }, y el primer reto diario es del { $first }; revisa la fecha
error-daily-to-come = ese reto diario aún no ha empezado aquí; empieza a medianoche, hora local
error-day = escribe una fecha válida como 2026-01-31, el número de un reto o yesterday
error-no-such-game = ninguna partida tiene el id o la fecha «{ $name }»; «wordnook games» las muestra todas
error-several-games = hay varias partidas cuyo id empieza por «{ $name }»; «wordnook games» muestra más caracteres de cada id
error-unfinished = esa partida está a medias y aún no tiene análisis ni resultado; termínala primero
error-no-such-list = esa lista ya no está guardada aquí; vuelve a abrir su enlace o su archivo
error-nothing-to-resume = no hay ninguna partida que continuar; empieza una nueva
error-nothing-to-review = no hay ninguna partida terminada que analizar; juega una primero

topic = { $topic ->
    [animals] animales
    [body] cuerpo
    [clothes] ropa
    [food] comida
    [home] hogar
    [jobs] oficios
    [music] música
    [nature] naturaleza
    [school] escuela
    [science] ciencia
    [sports] deportes
    [travel] viajes
   *[other] { $topic }
}

## Notices, and a history that is not in order

notice-no-dictionary = No hay diccionario para esta palabra, así que vale cualquier combinación de letras.
notice-not-strict = Solo el modo estricto comprueba los intentos, así que aquí --{ $option } no rechaza ninguno. Para eso, añade --strict.
notice-no-pack = No hay palabras incluidas para «{ $language }», así que estas están en inglés. --lang tiene palabras para { $languages }.
notice-one-length = { $length ->
    [one] La palabra secreta se esconde entre otras de igual longitud, así que solo se usan las de { $length } letra.
   *[other] La palabra secreta se esconde entre otras de igual longitud, así que solo se usan las de { $length } letras.
}
notice-keeps-rules = Esta partida empezó con otras reglas y las mantiene.
notice-daily-unread = Si ya habías jugado este reto, ahora no se puede leer esa partida, así que empiezas de cero.
notice-run-unread = Si ya habías empezado esta lista, ahora no se puede leer esa ronda. Abre la lista más tarde para continuarla.
notice-not-saved = Esta partida no se está guardando: { $cause }.
notice-list-not-kept = Esta lista no se guarda en el menú: { $cause }.
notice-waiting = Tus partidas se guardan aparte y se añadirán cuando se pueda: { $cause }.
store-no-home = no hay una carpeta personal para el historial; define WORDNOOK_HOME
store-damaged = el historial, { $file }, está dañado o no es de Wordnook; si aún no lo has hecho, guarda sus partidas con «wordnook export > games.jsonl»; luego muévelo a otro sitio e impórtalas
store-read-only = el historial, { $file }, es de solo lectura; revisa sus permisos o indica otra carpeta en WORDNOOK_HOME
store-disk-full = el historial, { $file }, no puede crecer porque el disco está lleno
store-disk-failing = el historial, { $file }, no se puede leer o escribir; puede que el disco esté lleno o falle
store-locked = otro programa está usando el historial, { $file }
store-cannot-open = el historial, { $file }, no se puede abrir; revisa su carpeta y sus permisos
store-newer = el historial, { $file }, es de una versión más reciente de Wordnook; actualiza esta
store-no-folder = el historial, { $file }, no tiene una carpeta que se pueda usar ({ $cause })
store-other = el historial, { $file }, no se puede usar ({ $cause })
store-browser-full = el almacenamiento del navegador está lleno
store-browser-blocks = el navegador no deja que esta página guarde datos

## Codes

code-not-one = esto no es un código de Wordnook; los códigos empiezan por { $start }: copia todo el código o todo el enlace
code-altered = el código está cortado o mal escrito; vuelve a copiarlo entero
code-unplayable = el código no contiene ninguna partida válida; pide uno nuevo
code-newer = el código es de una versión más reciente de Wordnook; actualiza esta para jugar
code-unknown-flag = el código tiene una regla que esta versión de Wordnook no conoce, «{ $flag }»; actualízala o pide otro código
code-other-pack = el código necesita las palabras incluidas de «{ $language }», que faltan en este Wordnook; juega en la página o con uno que las tenga
code-too-long = el código supera el límite de { $kibibytes } KiB; comparte menos palabras o acorta las pistas
code-too-many-words = una lista compartida admite hasta { $most } palabras, y esta tiene { $count }; usa una más corta
code-is-result = esto es el resultado de alguien, no una partida; léelo con «wordnook results» o en «Resultados de clase», en la página
code-lacks-dictionary = Un código no puede llevar un diccionario, así que en su partida vale cualquier combinación de letras.

## A game that was played elsewhere

solve-unreadable = no se puede leer «{ $argument }»: { $cause }
solve-board-length = tiene { $length } { $length ->
        [one] letra
       *[other] letras
    } y --length indica { $wanted }
solve-bad-tried = escribe letras o palabras separadas por comas, como en q,basebomb
solve-blank-board = escribe el tablero como en B***B***
solve-board-sign = «{ $sign }» no es una letra ni el * de una letra oculta
solve-nothing-hidden = no oculta ninguna letra; escribe un * por cada una que falte
solve-board-too-long = una palabra tiene como máximo { $most } letras
solve-move-length = la palabra secreta tiene { $length } { $length ->
        [one] letra
       *[other] letras
    }, y cada intento debe ser igual de largo
solve-needs-board = una partida de Letra a letra se describe con --board
solve-unwanted-hint = con --no-hints, indica solo los intentos fallidos
solve-missing-hint = escribe el intento, = y su indicio, como en crane=_r__e
solve-not-allowed = estas reglas no lo permiten tras esos indicios; prueba con otro intento
solve-refused = estas reglas no admiten «{ $guess }»: { $refusal }
solve-after-the-win = la partida ya estaba ganada, así que quítalo
solve-after-the-end = ya no quedaban intentos; quítalo o aumenta --guesses
solve-not-alone = escribe solo los intentos, separados por espacios y sin indicios
solve-not-letters = un intento solo puede tener letras
solve-guess-length = la palabra secreta tiene { $length } { $length ->
        [one] letra
       *[other] letras
    }, y el intento debe ser igual de largo
solve-tried-already = ese intento ya se hizo; prueba con otro
solve-contradiction = { $count ->
    [1] el indicio { $hints } se contradice
   *[other] los indicios { $hints } se contradicen
}
solve-add-strict = eso es posible si se cuentan las letras repetidas, como en Wordle, así que añade --strict
solve-leave-out-strict = eso es posible si una letra se marca cada vez que aparece, así que quita --strict
solve-typing-error = revisa si hay algo mal escrito

## Both games. Scripts rely on the sentences that docs/dialogue.md fixes.

guesses-left = { $count ->
    [one] Queda { $count } intento.
   *[other] Quedan { $count } intentos.
}
out-of-guesses = { $count ->
    [1] No quedan intentos: la palabra secreta era { $secrets }.
   *[other] No quedan intentos: las palabras secretas eran { $secrets }.
}
gave-up = { $count ->
    [1] La palabra secreta era { $secrets }.
   *[other] Las palabras secretas eran { $secrets }.
}
on-board = Tablero { $number }: { $said }
definition = { $word }: { $meaning }
clue = Pista: { $clue }
clue-of-board = Pista del tablero { $number }: { $clue }
no-clue = Lo siento, esta palabra no tiene pista.
clue-is-word = sería la palabra misma
progress = Esta es la palabra { $number } de { $total }.
earlier-guess = Probaste con { $guess }.
overtaken = Lo siento, esta partida avanzó en otra ventana y esa jugada no cuenta. Así va ahora.
no-coach = Lo siento, el asistente está desactivado en esta partida.
coach-thinking = El asistente está pensando…
help-letters-apart = Cuentan como letras distintas: { $letters }.
help-letters-alike = No hace falta escribir tildes ni otros signos: { $letters }.
help-commands =
    Estos comandos no gastan intentos:
      /letters  resume lo que ya se sabe
      /clue     muestra una pista
      /hint     el asistente dice cuántas palabras quedan; si repites, sugiere un intento
      /giveup   termina la partida y muestra la palabra
      /quit     sale sin mostrar la palabra
      /help     muestra esta ayuda

wrong-length = Lo siento, el intento debe tener tantas letras como la palabra secreta.
refused-non-letter = Lo siento, el intento solo puede tener letras.
refused-unknown = Lo siento, { $guess } no está en el diccionario.
refused-long-line = Lo siento, esa línea es demasiado larga: el límite es de { $kibibytes } KiB.
refused-moved = Lo siento, la letra { $place } debe ser la { $letter }.
refused-wrong-place = Lo siento, la letra { $place } no puede ser la { $letter }.
refused-too-few = { $count ->
    [1] Lo siento, el intento debe llevar la { $letter }.
   *[other] Lo siento, el intento debe llevar { $copies }.
}
refused-too-many = { $count ->
    [0] Lo siento, el intento no puede llevar la { $letter }.
   *[other] Lo siento, el intento debe llevar solo { $copies }.
}

copies = { $count ->
    [1] una { $letter }
    [2] dos { $letter }
    [3] tres { $letter }
    [4] cuatro { $letter }
    [5] cinco { $letter }
    [6] seis { $letter }
    [7] siete { $letter }
    [8] ocho { $letter }
    [9] nueve { $letter }
   *[other] { $count } letras { $letter }
}
only-copies = solo { $copies }

## What is known. These clauses make one sentence, which starts with one of the first two.

known-no-hints = Esta partida no da indicios
known-length = { $length ->
    [one] La palabra tiene { $length } letra
   *[other] La palabra tiene { $length } letras
}
known-placed = la letra { $place } es la { $letter }
known-elsewhere = { $count ->
    [1] lleva la { $letter }, pero no en la posición { $places }
   *[other] lleva { $copies }, pero no en la posición { $places }
}
known-another = { $count ->
    [1] lleva otra { $letter }, pero no en la posición { $places }
   *[other] lleva otras { $copies }, pero no en la posición { $places }
}
known-counted = lleva { $copies }
known-absent = no lleva ninguna { $letters }
known-wrong-words = la palabra no es { $words }
known-parts = se escribe en partes de { $lengths } letras

## Word Puzzle

puzzle-name = Enigma
puzzle-summary = Prueba palabras enteras. Cada indicio muestra qué letras aciertas.
puzzle-welcome = ¡Vamos a jugar a adivinar palabras!
puzzle-prompt = ¿Qué palabra pruebas?{ " " }
puzzle-hint = Tu indicio es: { $hint }
puzzle-not-correct = Esa no es la palabra.
puzzle-solved =
    ¡Felicidades! ¡La adivinaste!
    { $count ->
        [one] Lo lograste en { $count } intento.
       *[other] Lo lograste en { $count } intentos.
    }
puzzle-invitation = { $length ->
    [one] Escribe una palabra de { $length } letra y pulsa Enter.
   *[other] Escribe una palabra de { $length } letras y pulsa Enter.
}
puzzle-note = La palabra solo lleva { $copies }.
puzzle-help = Prueba palabras enteras hasta dar con la secreta.
puzzle-help-no-hints = Esta partida no da indicios.
puzzle-help-hints = En un indicio, una mayúscula o una [letra] está en su lugar, una minúscula va en otro lugar y _ no está en la palabra.
puzzle-help-tiles = Tras cada intento, el color de cada casilla indica cuánto te acercas con esa letra.
puzzle-help-counted = Una letra repetida solo se marca tantas veces como esté en la palabra.
puzzle-help-every-copy = Una letra repetida se marca siempre, aunque la palabra solo la lleve una vez.
puzzle-help-relaxed = Todos los intentos cuentan, aunque tengan otra longitud.
puzzle-help-strict = Un intento rechazado no cuenta.
puzzle-help-hard = Modo difícil: mantén las letras que están en su lugar y usa todas las que encuentres.
puzzle-help-ultra = Modo ultra: cada intento debe respetar todos los indicios anteriores.

row-wrong-length = otra longitud
row-not-correct = incorrecto
spoken-wrong-length = { $guess }: longitud incorrecta.
spoken-not-correct = { $guess }: incorrecto.
spoken-correct = { $guess }: correcto.
spoken-nothing = { $guess }: ninguna letra está en la palabra.
spoken-place = { $letter } en la posición { $place }
spoken-right = { $guess }: { $placed }.
spoken-elsewhere = { $guess }: { $letters } en otro lugar.
spoken-right-and-elsewhere = { $guess }: { $placed }; { $letters } en otro lugar.

## Word Guess

word-guess-name = Letra a letra
word-guess-summary = { $turns ->
    [10] Descubre poco a poco una palabra oculta, en diez turnos.
    [one] Descubre poco a poco una palabra oculta, en { $turns } turno.
   *[other] Descubre poco a poco una palabra oculta, en { $turns } turnos.
}
word-guess-prompt = Prueba una letra o la palabra:
word-guess-found =
    ¡Muy bien!
    { $count ->
        [one] La { $letter } está { $count } vez en la palabra.
       *[other] La { $letter } está { $count } veces en la palabra.
    }
word-guess-missing = Lo siento, la { $letter } no está en la palabra.
word-guess-repeated = Ya probaste con { $letter }.
word-guess-not-a-letter = ¡{ $guess } no es una letra!
word-guess-not-a-word = { $guess } no es una palabra: solo valen letras.
word-guess-wrong-word = Lo siento, la palabra secreta no es { $guess }.
word-guess-correct = ¡Correcto! La palabra secreta es { $secret }.
word-guess-invitation = Escribe una letra o la palabra entera y pulsa Enter.
word-guess-help = La palabra está oculta. Prueba una letra para ver si está, o adivina la palabra entera.
word-guess-help-balloons = { $turns ->
    [one] Tienes { $turns } intento. Cuando lo gastes, el globo se irá volando.
   *[other] Tienes { $turns } intentos. Los globos se van volando a medida que los gastas.
}
word-guess-help-forgiving = Solo gastas un intento si fallas con una letra o una palabra nueva.
word-guess-help-classic = Todos los intentos cuentan, aunque aciertes la letra.

## Many Boards

boards-name = Multitablero
boards-summary = Resuelve varios enigmas a la vez. Cada intento vale para todos.
boards-begun = Encuentra { $count } palabras secretas de { $length } { $length ->
        [one] letra
       *[other] letras
    } en { $limit } { $limit ->
        [one] intento
       *[other] intentos
    }. Cada intento vale para todos los tableros sin resolver.
boards-invitation = { $length ->
    [one] Escribe una palabra de { $length } letra. Vale para todos los tableros.
   *[other] Escribe una palabra de { $length } letras. Vale para todos los tableros.
}
boards-board = Tablero { $number }
boards-solved = Tablero { $number } resuelto: { $secret }.
boards-missed = La palabra del tablero { $number } era { $secret }.
boards-solved-count = { $solved } de { $count } resueltos
boards-nothing-found = Tablero { $number }: aún no hay letras encontradas.
boards-help = Encuentra { $count } palabras secretas en { $limit } { $limit ->
        [one] intento
       *[other] intentos
    }. Cada intento vale para todos los tableros que sigan sin resolver.
boards-help-choosing = El teclado y la pista son los del tablero elegido. Toca otro, o pulsa ← o →.

## Evil Puzzle and Evil Guess

evil-puzzle-name = Enigma malvado
evil-guess-name = Letras malvadas
evil-puzzle-summary = La palabra esquiva tus intentos. Acorrálala con sus propios indicios.
evil-guess-summary = La palabra esquiva tus letras. Atrápala antes de quedarte sin intentos.
evil-help = El juego no elige ninguna palabra, pero nunca miente: siempre da la respuesta que deja más palabras posibles. Ganas cuando solo queda una y la encuentras.
evil-dodges = La palabra te esquiva: cada respuesta deja el mayor número de palabras posible.
evil-dodges-briefly = La palabra te esquiva.
evil-words-left = { $count ->
    [one] Queda { $count } palabra.
   *[other] Quedan { $count } palabras.
}
evil-count = { $count ->
    [one] queda { $count } palabra
   *[other] quedan { $count } palabras
}
evil-no-clue-yet = Lo siento, no hay pista hasta que quede una sola palabra.

## Rules: in a heading, in the menu, and what each means there

flag-classic = clásico
flag-boards = { $count } tableros
flag-strict = estricto
flag-hard = difícil
flag-ultra = ultra
flag-no-hints = sin indicios
flag-forgiving = flexible
rules-classic = Clásico
rules-strict = Estricto
rules-hard = Difícil
rules-ultra = Ultra
rules-no-hints = Sin indicios
rules-forgiving = Flexible
about-classic-puzzle = Intentos sin límite, y vale cualquier combinación de letras.
about-limited-puzzle = { $count ->
    [one] { $count } intento, y vale cualquier combinación de letras.
   *[other] { $count } intentos, y vale cualquier combinación de letras.
}
about-strict = { $count ->
    [6] Seis intentos y solo palabras reales, como en Wordle.
    [one] { $count } intento y solo palabras reales.
   *[other] { $count } intentos y solo palabras reales.
}
about-boards = { $count } palabras en { $limit } { $limit ->
        [one] intento
       *[other] intentos
    }, y solo palabras reales.
about-evil-strict = Solo palabras reales, y se cuentan las letras repetidas.
about-hard = Estricto, y debes usar todas las letras que encuentres.
about-ultra = Estricto, y cada intento debe respetar todos los indicios.
about-no-hints = Solo sabrás si aciertas o no, así que pide la pista.
about-classic-word-guess = Cada intento gasta un turno, aunque aciertes la letra.
about-forgiving = Solo los fallos gastan un turno; los aciertos son gratis.

## Around the board

heading-progress = Palabra { $number } de { $total }
heading-daily = Reto diario { $number }
heading-daily-boards = Reto cuádruple { $number }
heading-easy = fácil
heading-practice = práctica
heading-retry = revancha
heading-no-coach = sin asistente
heading-spoken = { $heading }.
status-finished = { $count ->
    [one] { $count } intento
   *[other] { $count } intentos
}
status-left = { $count ->
    [one] queda { $count } intento
   *[other] quedan { $count } intentos
}
status-unlimited = intento { $number }
next-new-word = { $count ->
    [1] otra palabra
   *[other] otras palabras
}
next-play-again = jugar otra vez
next-word = siguiente
next-rest = seguir con la lista
next-missed-words = repetir las falladas

## After a game

run-finished = Acertaste { $found } de { $played } { $played ->
        [one] palabra
       *[other] palabras
    }.
run-left = Acertaste { $found } de { $played } { $played ->
        [one] palabra
       *[other] palabras
    } y dejaste { $unplayed } de { $total } sin jugar.
run-missed = Falladas: { $words }
run-unseen = Aún sin jugar: { $count } de { $total }
run-coached = Con el asistente: { $words }
run-retried = Acertadas en la revancha: { $found } de { $tried }
daily-in-minutes = { $minutes ->
    [one] El próximo reto diario llega en { $minutes } minuto.
   *[other] El próximo reto diario llega en { $minutes } minutos.
}
daily-in-hours = { $hours ->
    [one] El próximo reto diario llega en { $hours } hora.
   *[other] El próximo reto diario llega en { $hours } horas.
}
daily-in-hours-and-minutes = El próximo reto diario llega en { $hours } { $hours ->
        [one] hora
       *[other] horas
    } y { $minutes } { $minutes ->
        [one] minuto
       *[other] minutos
    }.

## A shared result. $title is one of the first two, with the rules after it.

share-game = Wordnook { $game }
share-daily = Wordnook reto diario { $number }
share-daily-boards = Wordnook reto cuádruple { $number }
share-with-notes = { $title } ({ $notes })
share-with-clue = con pista
share-with-coach = con asistente
share-with-clue-and-coach = con pista y asistente
share-won = { $title }: victoria en { $count } { $count ->
        [one] intento
       *[other] intentos
    }.
share-lost = { $title }: derrota tras { $count } { $count ->
        [one] intento
       *[other] intentos
    }.
share-wrong-length = Intento { $number }: longitud incorrecta.
share-not-correct = Intento { $number }: incorrecto.
share-correct = Intento { $number }: correcto.
share-hint = Intento { $number }: { $right } en su lugar, { $elsewhere } en otro lugar.
share-board-solved = Tablero { $number }: resuelto en el intento { $guess }.
share-board-open = Tablero { $number }: sin resolver.
share-boards-solved = Tableros resueltos: { $solved } de { $count }.
share-word-guess = { $right } { $right ->
        [one] acierto
       *[other] aciertos
    } y { $wrong } { $wrong ->
        [one] fallo
       *[other] fallos
    } en una palabra de { $length } { $length ->
        [one] letra
       *[other] letras
    }.

## Plain mode

ask-play-again = ¿Quieres jugar otra vez? (sí/no)
ask-play-missed = ¿Quieres repetir las palabras falladas? (sí/no)
answers-yes = sí si s yes y
answers-no = no n
already-played = Ya jugaste este reto diario.
tip-help = Escribe /help para ver las reglas y los comandos.
tip-daily = Este es el reto diario { $number }, del { $date }.
tip-daily-boards = Este es el reto cuádruple { $number }, del { $date }.
tip-clue = Esta partida tiene una pista: escribe /clue.
tip-mistyped = Eso no es un comando, así que se toma como intento. Escribe /help para verlos.
tip-review = «wordnook review» muestra qué opina el asistente de tu última partida.
tip-review-by-id = «wordnook review { $id }» muestra qué opina el asistente de esta partida.
ask-which-game =
    Para abrir una partida, escribe su id, un día de este calendario o una fecha.
    Escribe «más» para ver partidas anteriores, un mes como { $month } para ver su calendario o «listas» para ver tus listas. Para salir, pulsa solo Enter.
answers-more = más mas more
answers-lists = listas lists
ask-number = Escribe un número del 1 al { $most }. Para volver, pulsa solo Enter.
ask-name = ¿Con qué nombre? Para volver, pulsa solo Enter.
ask-delete-list = ¿Eliminar { $title } y sus resultados? Sus partidas seguirán en tu historial. (sí/no)
tip-hand-in = Para entregar el resultado, ejecuta «wordnook games --plain» y escribe «listas».
games-older = También hay partidas anteriores.
games-no-more = No hay partidas anteriores.

## The menu

menu-game = Juego
menu-rules = Reglas
menu-length = Longitud
menu-level = Nivel
menu-topic = Tema
menu-limit = Intentos
menu-words = Palabras
menu-interface = Interfaz
about-words = El idioma de las palabras. Cada uno tiene su reto diario y su racha.
about-interface = El idioma de los menús, la ayuda y el asistente.
length-usual = Habitual
about-usual-length = Palabras de { $length } letras, lo habitual con estas reglas.
about-mixed-lengths = Palabras variadas, de { $shortest } a { $longest } letras.
about-length = Solo palabras de { $length } { $length ->
        [one] letra
       *[other] letras
    }: hay { $count }.
choice-length = { $length ->
    [one] { $length } letra
   *[other] { $length } letras
}
level-normal = Normal
level-easy = Fácil
about-normal = Todas las palabras, las de cada día y las menos comunes.
about-easy = Solo palabras que se conocen a los diez años.
topic-any = Todos
about-any-topic = Palabras de todo tipo. También puedes elegir un tema.
about-topic = Solo palabras del tema «{ $topic }».
limit-usual = Habitual
about-no-limit = Sin límite.
about-limit = { $count ->
    [one] { $count } intento como máximo.
   *[other] { $count } intentos como máximo.
}

menu-daily = Reto
menu-daily-boards = Reto x4
menu-resume = Continuar
menu-lists = Listas
menu-review = Análisis
menu-stats = Progreso
menu-games = Partidas
menu-calendar = Calendario
about-daily = Cada día, una palabra para todo el mundo. También en Difícil y Ultra.
about-daily-boards = Cada día, cuatro palabras para todo el mundo, en nueve intentos.
about-resume = Sigue con la última partida que dejaste a medias.
about-lists = Las listas que has jugado o creado, con sus resultados.
about-review = Mira qué habría jugado el asistente en tu última partida.
about-stats = Tus estadísticas en cada tipo de juego.
about-games = Abre, continúa, analiza o comparte cualquiera de tus partidas.
about-calendar = Cómo te fue en cada reto diario. Abre un día o juega uno pendiente.
daily-puzzle = Reto diario
daily-boards = Reto cuádruple
state-of-games = Todo lo que has jugado
state-of-calendar = Los retos de cada día
state-of-stats = Victorias y rachas
state-of-daily = N.º { $number }, { $state }
state-of-game = { $game }, { $state }
state-unplayed = sin jugar
state-won = victoria en { $count }
state-lost = derrota
state-begun = { $count ->
    [0] sin empezar
    [one] llevas { $count } intento
   *[other] llevas { $count } intentos
}

## Kept lists

list-untitled = { $count ->
    [one] Lista de { $count } palabra
   *[other] Lista de { $count } palabras
}
list-size = { $count ->
    [one] { $count } palabra
   *[other] { $count } palabras
}
state-of-open-run = palabra { $number } de { $total }
state-of-finished-run = { $found } { $found ->
        [one] acierto
       *[other] aciertos
    } de { $total }
state-without-runs = sin empezar
state-of-practice = práctica, { $state }
run-of =
    Ronda de { $name }:
    { $summary }
run-line = { $time }, { $state }
run-line-with-name = { $time }, { $name }, { $state }
deed-go-on = Seguir
deed-hand-in = Entregar
deed-play-missed = Repetir las falladas
deed-play = Jugar
deed-play-again = Nueva ronda
deed-play-as-other = ¿No eres { $name }? Nueva ronda
deed-practise = { $count ->
    [one] Practicar { $count } palabra
   *[other] Practicar { $count } palabras
}
deed-hand-out = Repartir
deed-delete = Eliminar
deed-see-run = Ver la ronda: { $run }
title-lists = Tus listas
lists-none = Aún no hay listas. Aquí se guardan todas las que juegues o crees.
spoken-list = { $title } ({ $about }), { $state }.

## Handing out

link-long = Este enlace tiene { $length } caracteres, y algunas aplicaciones cortan los de más de { $most }. Envíalo como archivo, comparte menos palabras o acorta las pistas.
share-sections = El archivo tiene { $count } secciones, cada una con su código:
share-section = { $name }: { $code }
share-whole = El código del archivo entero:
hand-out-code =
    Para jugar, hay que ejecutar esto o abrir la dirección de la página seguida de # y el código:
    wordnook play { $code }
hand-out-entries = Las palabras, con sus pistas tal como se verán al jugar:

## Handing in

hand-in-advice = Tu resultado incluye este nombre, tus intentos y la ayuda que hayas usado. No se envía solo: cópialo y mándaselo a quien te dio la lista.
result-heading = Resultado de { $name } en Wordnook: { $title }
result-finished = Acertó { $found } de { $total } { $total ->
        [one] palabra
       *[other] palabras
    }.
result-practice = Es una práctica con { $count } de sus { $total } palabras.
result-left = Acertó { $found } de { $played } { $played ->
        [one] palabra
       *[other] palabras
    } y le { $unplayed ->
        [one] queda
       *[other] quedan
    } { $unplayed } por jugar.
result-too-long = un resultado admite hasta { $most } palabras con sus intentos; practica con menos a la vez
result-game-missing = una partida de esta ronda no se puede leer del historial, y el resultado sería incorrecto; prueba más tarde o empieza otra ronda
result-no-start = falta el principio de un código de resultado; vuelve a pedirlo entero
result-no-end = un código de resultado está cortado; vuelve a pedirlo entero
result-altered = un código de resultado está dañado; vuelve a pedirlo
result-no-game = un código de resultado tiene jugadas que no concuerdan con su final; pide uno nuevo
result-newer = un código de resultado es de una versión más reciente de Wordnook; actualiza esta para leerlo
result-encoded = una parte de un correo guardado está codificada y no se revisó; si no es un adjunto, abre el correo y copia su texto

## The class table

class-skipped = Omitido en la línea { $line }: { $reason }.
class-fault-of = { $reason } (a nombre de «{ $name }»)
class-fault-in = en «{ $file }», { $reason }
class-size = { $count ->
    [one] { $count } resultado
   *[other] { $count } resultados
}
class-list = Lista
class-player = Nombre
class-run = Ronda
class-score = Aciertos
class-played = Jugadas
class-noted = { $name } ({ $notes })
class-later-run = ronda { $number }
class-same-run = misma ronda que { $other }
class-found = acertada
class-missed = fallada
class-tried = { $verdict } (probó { $spellings })
class-legend = { $won } acertada, { $lost } fallada, { $begun } empezada, { $unplayed } sin jugar. El número indica cuántas palabras incorrectas se probaron, y { $help }, que hubo ayuda del asistente o de una pista incluida en el juego.
class-missed-by = { $count } de { $players }
class-spelling = { $count ->
    [1] { $spelling }
   *[other] { $spelling } ({ $count })
}
class-missed-title = Fallos
class-spellings-title = Errores al escribirla
spoken-missed-word = { $word }: fallada por { $missed }.
spoken-misspelt-word = { $word }: fallada por { $missed } y escrita como { $spellings }.
spoken-class-row = { $name } acertó { $found } de { $total }.
spoken-class-cell = { $word }: { $verdict }.

## Looking back

title-games = Tus partidas
title-calendar = Retos diarios
games-none = Aún no hay partidas.
games-id = Id
games-when = Inicio
games-game = Juego
games-word = Palabra
games-result = Resultado
game-with-rules = { $game } ({ $rules })
spoken-finished-game = Partida { $id }, { $date }: { $game }, { $word }, { $state }.
spoken-begun-game = Partida { $id }, { $date }: { $game }, sin terminar, { $state }.

month-of-year = { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    } de { $year }
long-date = { $day } de { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    } de { $year }
weekdays = Lu Ma Mi Ju Vi Sá Do
standing-won = ganado
standing-lost = perdido
standing-begun = a medias
standing-unplayed = sin jugar
calendar-day = { $date }: reto { $number }, { $state }
spoken-month = Los retos diarios de { $month }.
spoken-days = { $count ->
    [one] { $count } día con el reto { $standing }: { $days }.
   *[other] { $count } días con el reto { $standing }: { $days }.
}
day-range = del { $first } al { $last }

## The help, and the titles of pages

title-help = Cómo jugar: { $game }
title-stats = Estadísticas
title-history = Tu historial
title-review = Análisis
title-summary = Así va tu lista
high-contrast = Alto contraste
mark-right = en su lugar
mark-elsewhere = va en otro lugar
mark-absent = no está en la palabra
example-right = M
example-elsewhere = A
example-absent = R

## The full screen. It may be as narrow as 40 columns.

screen-too-small = Agranda la ventana: Wordnook necesita { $width } por { $height }.
screen-confirm-giving-up = ¿Te rindes y ves la palabra? Pulsa Ctrl-G otra vez.
screen-placeholders = Muévete con ← → y rellena cada ?
screen-too-long = muy larga
screen-your-guess = Tu intento:{ " " }
screen-misses = Fallos: { $guesses }
screen-history-failed = Hay un problema con el historial y las partidas no se están guardando.
screen-history-locked = Otro programa usa el historial. Mientras, las partidas se guardan aparte.
screen-more = ↓ más
screen-more-rows = { $arrow } { $count } más
screen-share-code =
    Otra persona puede jugar esta partida con:
    wordnook play { $code }
screen-copy-by-hand = Si tu terminal no copia, selecciona el texto aquí.
title-squares-copied = Compartir: cuadros copiados
title-text-copied = Compartir: texto copiado
title-result-copied = Entregar: resultado copiado
screen-your-name = Tu nombre: { $name }
screen-result-stays = Si tu terminal no copia, sal: el resultado se queda en pantalla.
screen-confirm-deleting = ¿Eliminar { $title } y sus resultados? Pulsa la tecla Supr.
title-code-copied = Compartir: código copiado
menu-colours = Colores
colours-standard = Estándar
about-colours = El alto contraste ayuda si tienes daltonismo. Cámbialo con F2.

key-enter = Enter
key-escape = Esc
key-tab = Tab
key-pages = Re/AvPág
key-control = Ctrl-{ $letter }
action-start = empezar
action-move = mover
action-change = cambiar
action-help = ayuda
action-quit = salir
action-menu = menú
action-clue = pista
action-coach = asistente
action-guess = probar
action-give-up = rendirse
action-review = analizar
action-share = compartir
action-open = abrir
action-month = mes
action-calendar = calendario
action-games = partidas
action-board = tablero
action-scroll = desplazar
action-back = volver
action-go-on = seguir
action-hand-in = entregar
action-make-result = ver el resultado
action-leave = salir
action-copy-squares = copiar cuadros
action-copy-text = copiar texto
action-copy-code = copiar código

help-legend-titles = Cas. Ind. Tecla
help-key-guess = enviar tu intento
help-key-move = moverte por tu intento
help-key-board = elegir tablero del teclado
help-key-clue = ver la pista
help-key-coach = asistente; otra vez: consejo
help-key-clear = borrar tu intento
help-key-give-up = rendirte y ver la palabra
help-key-scroll = recorrer una partida larga
help-key-contrast = colores de alto contraste
help-key-back = volver o salir
help-key-placeholder = dejar un hueco para pensar

## The page

error-coach-cannot-read = el asistente no puede leer esta partida

## Statistics. Each of these follows its figure.

strict-puzzle-name = Enigma estricto
coach-name = El asistente
percent = { $number }%
figure-played = en total
figure-won = de victorias
figure-lost = sin ganar
figure-streak = { $count ->
    [one] victoria seguida
   *[other] victorias seguidas
}
figure-day-streak = { $count ->
    [one] día de racha
   *[other] días de racha
}
figure-best = de récord
figure-total = intentos en total
figure-average = de promedio
figure-guesses-a-win = intentos de promedio
chart-won-in = ganadas en { $guesses }: { $games }
stats-none = Aún no hay estadísticas. Cuentan todas las partidas terminadas, salvo las de práctica. Cada reto diario cuenta solo para su idioma.

## Statistics in sentences

spoken-played = { $game }: { $played } { $played ->
        [one] partida
       *[other] partidas
    } y { $won } { $won ->
        [one] victoria
       *[other] victorias
    }, un { $rate } por ciento.
spoken-autoplay = El asistente jugó { $played } { $played ->
        [one] partida
       *[other] partidas
    } y perdió { $lost }. Necesitó { $total } { $total ->
        [one] intento
       *[other] intentos
    } en total, { $average } de promedio.
spoken-average = Para ganar necesitas un promedio de { $average } intentos.
spoken-chart = Victorias: { $bars }.
spoken-bar = { $games } { $games ->
        [one] partida
       *[other] partidas
    } en { $guesses } { $guesses ->
        [one] intento
       *[other] intentos
    }
spoken-streak = Llevas una racha de { $count } { $count ->
        [one] victoria
       *[other] victorias
    }, y tu récord es de { $best }.
spoken-day-streak = Llevas una racha de { $count } { $count ->
        [one] día
       *[other] días
    } jugando, y tu récord es de { $best }.

## An export and an import

export-lost = el historial está dañado: { $exported ->
        [one] se exportó { $exported } partida
       *[other] se exportaron { $exported } partidas
    } y { $lost } no se { $lost ->
        [one] pudo
       *[other] pudieron
    } leer
export-whole = el historial está dañado, pero todas las partidas se pudieron leer y exportar
export-lost-uncounted = el historial está dañado: { $exported ->
        [one] se exportó { $exported } partida
       *[other] se exportaron { $exported } partidas
    } y no se sabe cuántas más tenía
export-advice = guarda esta exportación, mueve { $file } a otro sitio y luego impórtala
import-unreadable = el archivo no se puede leer hasta el final ({ $cause })
import-done = { $added ->
        [one] Se importó { $added } partida nueva
       *[other] Se importaron { $added } partidas nuevas
    }, se { $advanced ->
        [one] actualizó
       *[other] actualizaron
    } { $advanced } y ya tenías { $known }.
import-left-out = { $count ->
    [one] Se omitió { $count } línea con errores.
   *[other] Se omitieron { $count } líneas con errores.
}
import-bad-line = la línea { $number } no se importó: { $cause }
record-no-object = no es una partida; una exportación tiene una partida por línea
record-cut-off = está cortada o dañada
record-too-long = supera el límite de { $mebibytes } MiB
record-not-unicode = algunas letras no se pueden leer; usa el archivo tal como se exportó o guárdalo como UTF-8
record-false-daily = figura como reto diario, pero ese día tiene otra palabra u otras reglas
record-missing = le falta el campo «{ $field }»
record-wrong = su campo «{ $field }» no tiene lo que debería en una exportación
record-other-pack = se jugó con las palabras incluidas de «{ $language }», que faltan en este Wordnook
record-version = usa la versión { $version } del formato, y este Wordnook solo lee hasta la { $newest }
record-id = su id debe tener de 1 a { $most } caracteres
record-time = «{ $time }» no es una fecha y hora como 2026-01-01T18:30:00+01:00
record-limit = su límite es incorrecto: { $cause }
record-language = su idioma es incorrecto: { $cause }
record-hard-without-hints = es una partida en modo difícil o ultra sin indicios
record-secret = su palabra secreta no es válida: { $cause }
record-boards = no tiene una palabra secreta por tablero, todas distintas y de igual longitud
record-phrase = su palabra secreta es una frase, y Enigma no admite frases
record-daily-not-strict = es un reto diario que no está en modo estricto
record-guess = su intento { $number } no es una jugada posible
record-outcome = su resultado no concuerda con sus intentos

## The coach

coach-nothing-fits = No encaja ninguna palabra que el asistente conozca.
coach-widened = No encaja ninguna palabra de la lista, así que el asistente busca entre todas las aceptadas.
coach-words-left = { $count ->
    [one] Queda { $count } palabra. Pregunta otra vez y te sugiero un intento.
   *[other] Quedan { $count } palabras. Pregunta otra vez y te sugiero un intento.
}
coach-try = Prueba con { $guess }.
coach-words-on-boards = Palabras que quedan: { $counts }. Pregunta otra vez y te sugiero un intento.
coach-on-boards = { $boards ->
    [1] { $count } en el tablero { $numbers }
   *[other] { $count } en los tableros { $numbers }
}
reason-solves-board = Es la única palabra que queda en el tablero { $number }.
reason-narrows-boards = Es la que más revela del conjunto de tableros sin resolver.
reason-could-solve = Además, podría ser la palabra del tablero { $numbers }.
reason-sure-win = Deja { $count } { $count ->
        [one] palabra
       *[other] palabras
    }, y desde aquí hay una victoria segura en { $guesses } { $guesses ->
        [one] intento
       *[other] intentos
    }.
reason-no-sure-win = Deja { $count } { $count ->
        [one] palabra
       *[other] palabras
    }. El asistente no ve una victoria segura desde aquí.
reason-only-word = Es la única palabra que le queda al asistente.
reason-letter = Está en { $having } de { $words } { $words ->
        [one] palabra
       *[other] palabras
    } y deja como máximo { $worst }.
reason-one-of = Es una de las { $words } palabras que encajan.
reason-tells-apart = Permite distinguir las { $words } palabras.
reason-sorts = Reparte { $words } { $words ->
        [one] palabra
       *[other] palabras
    } en { $groups } { $groups ->
        [one] grupo
       *[other] grupos
    }, de { $worst } como mucho.
reason-could-win = Además, podría ser la palabra secreta.
outlook = Harán falta unos { $guesses } intentos más.
outlook-with-losses = Aun así, { $count } de ellas no se { $count ->
        [one] encontraría
       *[other] encontrarían
    } a tiempo.
outlook-with-likely-losses = Según un primer cálculo, alrededor de { $count } de ellas { $count ->
        [one] podría
       *[other] podrían
    } no encontrarse a tiempo.

solve-words-left = { $count ->
    [one] Queda { $count } palabra: { $words }.
   *[other] Quedan { $count } palabras: { $words }.
}
list-and-more = { $words } y { $count } más
solve-would-fit = Algunas encajarían si se contaran las letras repetidas, como en Wordle: añade --strict.
solve-others = Otras palabras aceptadas que encajan: { $words }.
solve-solved = Ese enigma ya está resuelto.
solve-no-guess-left = No quedan intentos; aumenta --guesses para tener más.
solve-your-guess = Tu intento: { $guess }.
solve-best-guess = Mejor intento: { $guess }.
solve-best-found = Mejor intento encontrado: { $guess }.
solve-better = Mejor: { $guess }.
solve-figures = Intentos en total: { $total }, o { $mean } por palabra. Palabras perdidas: { $lost }.
solve-figures-with-misses = Intentos en total: { $total }, o { $mean } por palabra. Palabras perdidas: { $lost }. Fallos: { $misses }.
solve-optimal = Demostrado: no hay otro intento mejor.
solve-proven = Demostrado: no hay mejor forma de seguir tras él.
solve-exact = El cálculo es exacto para este intento, pero puede haber otro mejor; --exact lo comprueba.
solve-estimate = Es una estimación; --exact busca hasta que no haya dudas.
progress-searching = Buscando: { $done } de { $total }
progress-playing = Jugando: { $done } de { $total }

## A review

review-skill = Destreza
review-luck = Suerte
review-about-skill = Cuánto se acercaron tus intentos a los mejores del asistente, de 0 a 99.
review-about-skill-on-boards = Cuánto revelaron tus intentos en todos los tableros frente a los mejores del asistente, de 0 a 99.
review-about-skill-in-dodging = Cuánto se acercaron tus intentos a la victoria segura más corta que encontró el asistente, de 0 a 99.
review-about-luck = Cuánto te favorecieron las respuestas, de 0 a 99. Lo normal es 50.
review-you = Tú
review-won = { $player }: victoria en { $count }
review-not-won = { $count ->
    [one] { $player }: { $count } intento, sin acertar
   *[other] { $player }: { $count } intentos, sin acertar
}
review-unknown-word = { $player }: no conoce la palabra
review-nothing = No hubo ningún intento, así que no hay nada que analizar.
review-about-words = Las palabras que quedan son las de la lista del asistente que encajan con todas las respuestas hasta el momento.
review-about-words-on-boards = Las palabras que quedan son las de la lista del asistente que encajan, sumando todos los tableros sin resolver.
review-unlisted = La palabra secreta no está en esa lista.
review-no-sure-win = El asistente no encontró una victoria segura dentro del límite de esta partida.
review-widened = Cuando no encaja ninguna palabra de la lista, el asistente busca entre todas las aceptadas.
review-about-bars = Cada barra es un grupo de palabras que darían la misma respuesta: cuanto más baja, mejor. La marcada corresponde a la respuesta de la palabra secreta.
review-narrowed = { $after ->
        [one] queda
       *[other] quedan
    } { $after } de { $before } { $before ->
        [one] palabra
       *[other] palabras
    }
review-won-among = { $before ->
    [0] victoria
    [one] victoria con { $before } palabra posible
   *[other] victoria con { $before } palabras posibles
}
review-move-skill = destreza { $score }
review-move-luck = suerte { $score }
review-words = Posibles: { $words }.
review-groups = { $count ->
    [one] { $count } grupo de { $largest }
   *[other] { $count } grupos de hasta { $largest }
}
spoken-score = { $name }: { $value }. { $meaning }
spoken-game = { $title } ({ $guesses }).
spoken-move = Intento { $number }, { $guess }: { $facts }.
spoken-split = Según su respuesta a { $guess }, las palabras forman { $groups }.
lesson-unjudged = El asistente no pudo evaluarlo.
lesson-surprise = Encontraste una palabra que el asistente no esperaba.
lesson-only-word = Era la única palabra que quedaba, y la encontraste.
lesson-missed-only-word = Al asistente solo le quedaba una palabra, y la habría jugado: { $best }.
lesson-proven-best = Una elección óptima: ningún intento del asistente la supera.
lesson-best-found = Muy buena elección: el asistente no encontró otra mejor.
lesson-last-turn = En el último turno solo podía ganar una palabra que encajara, como { $best }.
lesson-told-nothing = No podía revelar nada nuevo de las palabras que quedaban; el asistente habría jugado { $best }.
lesson-riskier = Tras este intento no daría tiempo a encontrar { $own } de las { $words } palabras; tras { $best }, { $other ->
        [0] se encontrarían todas
        [one] solo se escaparía { $other }
       *[other] solo se escaparían { $other }
    }.
lesson-likely-riskier = Tras este intento no daría tiempo a encontrar alrededor de { $own } de las { $words } palabras; tras { $best }, alrededor de { $other }.
lesson-more-misses = { $best } te habría ahorrado unos { $misses } fallos de promedio.
lesson-no-more-misses = No arriesgaba más fallos que { $best }, la opción del asistente.
lesson-nearly-best = Buena elección, casi tanto como { $best }, la del asistente.
lesson-larger-group = En el peor caso dejaba { $own } palabras; { $best } deja { $other } y ahorra unos { $guesses } intentos de promedio.
lesson-could-not-win = No podía ser la palabra secreta y { $best } sí, lo que ahorra unos { $guesses } intentos de promedio.
lesson-harder-words = { $best } deja palabras más fáciles de distinguir y ahorra unos { $guesses } intentos de promedio.
lesson-solved-board = Era la única palabra que quedaba en su tablero, así que había que jugarla.
lesson-left-board = { $best } era la única palabra que quedaba en su tablero, así que no costaba nada jugarla primero.
lesson-told-less = En el conjunto de tableros sin resolver, podía revelar cerca del { $percent }% de lo que revela { $best }.
lesson-kept-win = Siguió el camino más corto a una victoria segura que encontró el asistente.
lesson-longer-win = { $count ->
    [one] Tras este intento, la victoria segura del asistente requiere { $count } intento más que con { $best }.
   *[other] Tras este intento, la victoria segura del asistente requiere { $count } intentos más que con { $best }.
}
lesson-lost-win = Tras este intento, el asistente no ve una victoria segura a tiempo, pero con { $best } sí la tenía.
lesson-left-more = El asistente no veía una victoria segura a tiempo, pero { $best } habría dejado solo { $count }.

## The page

error-words-not-fetched = no se pudieron cargar las palabras; revisa la conexión y vuelve a intentarlo
error-part-not-fetched = no se pudo cargar esa parte de la página; revisa la conexión y recarga la página
error-coach-not-fetched = no se pudo cargar el asistente; revisa la conexión y vuelve a intentarlo
error-coach-needs-newer = el asistente necesita un navegador más reciente, como Safari 16.4; puedes jugar sin asistente
error-nothing-imported = no se importó nada: { $cause }
page-not-saving = Las partidas no se están guardando: { $cause }.
page-document-title = Wordnook: ¿adivinas la palabra?
page-loading = Cargando…
page-importing = Importando…
page-new-day = El reto de hoy te espera.
page-todays-puzzle = Reto de hoy
page-streak = { $count ->
    [one] { $count } día de racha.
   *[other] ¡{ $count } días de racha!
}
page-see-result = Resultado
page-play-harder = O juégalo en modo { $mode }
page-options = Opciones
page-options-of = Opciones de { $game }
page-caught-up = Esta partida avanzó en otra ventana.
page-send = Enviar…
page-safari-advice = Safari borra tus partidas si pasas una semana sin entrar. Para conservarlas, expórtalas desde Estadísticas. Luego elige Compartir y añade la página a la pantalla de inicio, o al Dock en Mac, e impórtalas allí.
page-spelling = Escribe la palabra y pulsa Enter. Con «Palabra» vuelves a las letras.
page-tap-a-letter = Toca una letra para probarla. Para escribir la palabra entera, toca antes «Palabra».
page-click-a-letter = Haz clic en una tecla para probar su letra, o escribe una letra o la palabra y pulsa Enter.
page-broken-link = Lo siento, { $cause }. Mientras tanto, puedes elegir uno de estos juegos.
page-menu = Menú
page-help = Ayuda
page-close = Cerrar
page-dismiss = Descartar
page-copied = Copiado
page-copy-by-hand = Selecciona el texto para copiarlo
page-copy-link = Copiar enlace
page-play = Jugar
page-maker = Crear un juego
page-about-maker = Tu palabra o lista, en un enlace
page-back = Volver
page-older-games = Más partidas
page-earlier-month = Mes anterior
page-later-month = Mes siguiente

page-marked-key = { $letter }, { $meaning }
page-erase = Borrar
page-keyboard = Teclado
page-your-guess = Tu intento
page-device-keyboard = Usar el teclado del dispositivo
page-wrong-words = No es { $words }
page-board = Tablero
page-whole-word = Palabra
page-clue = Pista
page-coach = Asistente
page-give-up = Rendirse
page-give-up-title = ¿Te rindes?
page-give-up-warning = La partida contará como derrota.
page-show-word = Rendirme y verla
page-play-on = Seguir
page-spell-word = Escribe y pulsa Enter
page-pick-letter = Elige una letra
page-copy-summary = Copiar resumen
page-share = Compartir

page-run-kept = Puedes seguir más tarde: la lista queda en «Tus listas».
page-leave = Salir
page-squares = Tu resultado en cuadros de colores
page-copy-squares = Copiar cuadros
page-copy-text = Copiar texto
page-friend = Invita a alguien a esta partida
page-word-link = Enlace a esta partida
page-tile = La casilla { $letter }
page-daily-help-title = Cómo jugar al reto diario
page-daily-help = Cada día, todo el mundo tiene la misma palabra y seis intentos.
page-help-typing = Escribe con tu teclado o con el de la pantalla. La pista no gasta intentos, ni tampoco el asistente, que primero cuenta las palabras que quedan y luego sugiere un intento.
page-help-storage = Tus partidas se quedan en este navegador.
page-sources = Fuentes de las palabras
page-licences = Licencias del código
page-chart = Partidas según los intentos
page-move-history = Traslada tu historial
page-about-moving = El programa de terminal lee y escribe el mismo archivo. Al importar, las partidas se combinan y no se pierde ninguna.
page-export = Exportar
page-import = Importar

page-language = Idioma
page-other-language = Otro: los acentos cuentan
page-one-word = Una palabra
page-word = Palabra
page-several-words = Para Multitablero, escribe una palabra por tablero y sepáralas con comas.
page-or-list = O una lista
page-paste = Escríbela o pégala
page-list-example =
    manzana: una fruta
    jardín: donde crecen las flores
page-choose-file = O elige un archivo
page-kinds-of-list = Texto, .csv, .xlsx, .ods, JSON o Markdown
page-remove-file = Quitar el archivo
page-real-words = Usar el diccionario incluido de este idioma
page-allow-coach = Permitir el asistente
page-title = Título
page-title-of-part = { $title }: { $part }
page-how-read = Cómo se leyó
page-sections = Jugar solo estas partes
page-section = { $name } ({ $count })
page-first-rows = Primeras filas
page-first-rows-of = Primeras filas de { $name }
page-words = Palabras
page-clues = Pistas
page-words-from = Palabras de la columna { $column }
page-clues-from = Pistas de la columna { $column }
page-no-clues = Sin pistas
page-has-header = La primera fila es el encabezado
page-undo-choices = Deshacer cambios
page-encoding = Codificación, si alguna letra se ve mal
page-your-puzzle = Tu juego
page-puzzle-link = Enlace a tu juego
page-about-link = El enlace contiene las palabras. No se ven a simple vista, pero no están cifradas.
page-play-here = Jugar aquí
page-entries = Las palabras y sus pistas
page-what-players-see = Las palabras, y las pistas tal como se verán al jugar
page-more-words = y { $count } más
page-phrases-left-out = { $count ->
    [one] Se omite { $count } frase, que solo vale en Letra a letra.
   *[other] Se omiten { $count } frases, que solo valen en Letra a letra.
}
page-get-link = Crear enlace
page-link-each = Enlace por parte
page-practise = Practicar algunas
page-parts = Un enlace por parte
page-parts-kept = Cada parte se guarda también en «Tus listas».
page-copy-all-links = Copiar enlaces
page-link-to = Enlace a { $name }
page-qr-and-words = Código QR y palabras
page-qr = El enlace como código QR
page-project = Ampliar el código QR
page-qr-dense = Este código QR es denso y habrá que acercar el teléfono. Con menos palabras o pistas más cortas se leerá mejor.
page-qr-too-long = Este enlace es demasiado largo para un código QR. Usa menos palabras o acorta las pistas.

page-other-runs = Otras rondas
page-practice-size = Palabras por práctica
page-delete-title = ¿Eliminar { $title }?
page-delete-warning = Sus resultados también se eliminarán. Sus partidas seguirán en tu historial.
page-keep-list = Conservar
page-your-name = Tu nombre
page-your-result = Tu resultado
page-copy-result = Copiar resultado

page-results = Resultados de clase
page-about-results = Una tabla con las entregas recibidas
page-paste-results = Pega correos, un chat o cualquier texto con resultados
page-add-files = O añade archivos
page-kinds-of-results = Texto, o el .csv, .xlsx u .ods de un formulario
page-about-forging = Lo que pongas aquí se queda en este navegador hasta que lo borres. Los resultados se pueden falsificar: úsalos para practicar, no para calificar.
page-results-read = { $count ->
    [one] Se leyó { $count } resultado.
   *[other] Se leyeron { $count } resultados.
}
page-no-results = Aún no hay ningún resultado completo. Cada uno termina con un código largo.
page-files-read = Archivos: { $names }
page-save-csv = Guardar CSV
page-print = Imprimir
page-clear = Borrar
page-clear-results = ¿Borrar estos resultados?
page-clear-results-warning = El texto pegado y los archivos se quitarán de este navegador.
page-keep-results = Conservar
page-grid = { $title }, palabras { $first } a { $last }
page-hard-words = Palabras más falladas

## The page's screen for a puzzle that is played anywhere

page-solver = Resolver
page-about-solver = Ayuda con un enigma que juegas en otro sitio
page-solver-introduction = Escribe cada intento de tu enigma y pon en sus casillas los colores que te salieron. Las letras repetidas cuentan como en Wordle.
page-next-guess = Un intento
page-add-guess = Añadir
page-tap-to-colour = Toca cada casilla hasta que tenga el color que te salió: no está en la palabra, va en otro lugar o está en su lugar.
page-tile-right = { $place }, { $letter }: en su lugar
page-tile-elsewhere = { $place }, { $letter }: va en otro lugar
page-tile-absent = { $place }, { $letter }: no está en la palabra
page-remove-guess = Quitar { $word }
page-hard-mode = Modo difícil: usa cada letra encontrada
page-start-again = Empezar otro enigma
page-best-guess = Mejor intento
page-guess-length = Cada intento debe tener { $length } { $length ->
        [one] letra
       *[other] letras
    }, como el primero.
page-guess-too-long = Aquí un intento puede tener hasta { $most } letras.
error-unknown-length = el asistente no conoce ninguna palabra de esa longitud
error-colours = ninguna palabra daría los colores de { $guesses }; revisa sus casillas
