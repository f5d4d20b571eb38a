### All that Wordnook says, in French. It is model-labelled, and en.ftl has the notes for translators.

language-code = fr
language-name = Français
decimal-sign = ,

## Lists of words. $others has commas between.

list-and = { $others } et { $last }
list-or = { $others } ou { $last }

## Text that is no word, guess or number

error-blank-guess = un essai ne peut pas être vide
error-language-code = utilisez un code de langue de deux ou trois lettres, comme es, fr ou de
error-limit = choisissez un nombre entier de 1 à { $most }
error-boards = choisissez de { $least } à { $most } grilles
error-review-of-several = review analyse une seule partie enregistrée ; pour une partie jouée ailleurs, indiquez --secret MOT, puis les essais
error-hint-length = les repères sont de longueur { $hint } et l’essai de longueur { $guess } ; mettez un repère par lettre
error-hint-sign = le repère n° { $place } est « { $sign } » ; écrivez la lettre de l’essai en majuscule si elle est bien placée, en minuscule si elle est mal placée, sinon _ ; ou notez tous les repères avec g, y et b
error-not-a-letter = « { $sign } » n’est pas une lettre ; utilisez 1 à { $most } lettres de n’importe quel alphabet
error-word-length = ce mot a { $length } { $length ->
        [one] lettre
       *[other] lettres
    } ; utilisez 1 à { $most } lettres de n’importe quel alphabet

## How a list was read

quoted = « { $name } »
list-read = { $words } { $words ->
        [one] mot
       *[other] mots
    } et { $clues } { $clues ->
        [one] indice
       *[other] indices
    } lus.
list-encoding = Encodage : { $encoding }.
list-warning = Attention : { $doubt }
list-sections = Sections : { $sections }.
list-section = « { $name } » ({ $count })
list-no-language = Sans langue indiquée, chaque lettre accentuée est une lettre à part, et un mot avec son article compte comme une expression. { $advice }
list-use-lang-option = Indiquez-en une, par exemple --lang es.
list-choose-language = Vous pouvez en choisir une plus haut.
list-phrases = { $count ->
    [one] Mot mystère ignore { $count } expression, jouable dans Lettres cachées, à la ligne { $line }.
   *[other] Mot mystère ignore { $count } expressions, jouables dans Lettres cachées ; la première est à la ligne { $line }.
}
list-skipped-line = Ligne { $line } ignorée, « { $entry } » : { $reason }.
list-skipped-more = { $count ->
    [one] { $count } autre entrée ignorée.
   *[other] { $count } autres entrées ignorées.
}
list-skipped = { $count ->
    [one] { $count } entrée de la liste ignorée. Voir : wordnook words { $file }
   *[other] { $count } entrées de la liste ignorées. Voir : wordnook words { $file }
}
list-skipped-phrases = { $count } { $count ->
        [one] entrée de la liste ignorée
       *[other] entrées de la liste ignorées
    } (dont { $phrases } { $phrases ->
        [one] expression, jouable
       *[other] expressions, jouables
    } seulement dans Lettres cachées). Voir : wordnook words { $file }
dictionary-base-forms = Ce dictionnaire ne contient que des formes de base : les pluriels et les autres formes fléchies sont refusés.
dictionary-skipped = Entrées du dictionnaire ignorées : { $count }. Voir : wordnook words { $file }

layout-words = { $count ->
    [one] Les mots sont dans la colonne { $columns }.
   *[other] Les mots sont dans les colonnes { $columns }.
}
layout-clues = { $count ->
    [one] Les indices sont dans la colonne { $columns }.
   *[other] Les indices sont dans les colonnes { $columns }.
}
layout-named = { $number } (« { $header } »)
layout-header = L’en-tête est à la ligne { $line } ; aucun mot n’a été lu au-dessus.
layout-from = À partir de « { $name } » : { $layout }

note-base-forms = C’est un dictionnaire hunspell, limité aux formes de base : ni pluriels ni autres formes fléchies.
note-possessives = Les possessifs anglais, courants dans les dictionnaires, ont été écartés. Pour les jouer, donnez un indice à l’un d’eux.
note-joined-clues = Un mot qui revient avec un autre indice est joué une seule fois, avec les deux. Le premier cas est à la ligne { $line }.

doubt-encoding = L’encodage, { $encoding }, est incertain ou ne convient pas à tout le fichier : certaines lettres peuvent être fausses.
doubt-header = La ligne { $line } a été lue comme un en-tête. Si c’est une entrée, ajoutez au-dessus un en-tête tel que Mot,Indice.
doubt-heading = La ligne { $line }, « { $title } », a été lue comme un titre, de même que les lignes semblables. Si c’est un mot, écrivez-le comme les autres.
doubt-all-columns = Toutes les colonnes ont été lues comme des mots, mais certaines contiennent peut-être des indices.
doubt-which-column = Aucun en-tête n’indique la colonne des mots : la colonne { $column } a été retenue.
doubt-long-phrase = La ligne { $line } a été lue comme une longue expression sans indice. Si ce sont des mots distincts, séparez-les par des virgules ; si c’est une remarque, mettez # devant.
doubt-unlike-lines = Les lignes qui diffèrent des autres, comme la ligne { $line }, ont été écartées.
doubt-left-out = Ce qui diffère des autres tableaux du fichier a été écarté : { $names }.
doubt-with-option = { $doubt } Pour choisir, utilisez { $option }.

skip-other-encoding = un caractère n’a pas le même encodage que le reste
skip-not-a-letter = « { $sign } » n’est pas une lettre
skip-no-letters = il n’y a aucune lettre
skip-too-long = il y a { $length } lettres, pour un maximum de { $most }
skip-far-too-long = le texte dépasse de loin la limite de { $most } lettres par mot
skip-empty-column = la colonne des mots est vide
skip-remark = cela ressemble à une remarque
skip-too-many-clues = le mot figure plus haut, avec un indice trop long pour en ajouter un autre

## A file that cannot be used

list-error-empty = il n’y a aucun mot ; écrivez un mot par ligne
list-error-unplayable = rien n’y est jouable (ligne { $line } : { $reason }) ; écrivez un mot par ligne
list-error-other-kind = c’est { $kind }, pas une liste de mots ; enregistrez les mots en texte brut, .csv, .xlsx ou .ods
list-error-damaged = le classeur est endommagé ({ $cause }) ; ouvrez-le et enregistrez-le de nouveau, ou enregistrez les mots en texte brut, .csv, .xlsx ou .ods
list-error-binary = ce sont des données binaires, pas une liste de mots ; si c’est du texte en UTF-16, indiquez cet encodage
list-error-json = le JSON n’est pas valide ({ $cause }) ; corrigez ce passage, ou écrivez un mot par ligne
list-error-column = il n’y a pas de colonnes « { $chosen } » ; colonnes disponibles : { $columns }
list-error-section = il n’y a pas de section « { $chosen } » ; sections disponibles : { $sections }
list-error-whole = il n’y a ni section « { $chosen } » ni aucune autre ; n’en choisissez pas
list-error-parts-disagree = ses éléments se contredisent
list-error-too-large = le contenu décompressé dépasse la limite de { $mebibytes } Mio ; utilisez un fichier plus petit
error-no-export = c’est { $kind } ; indiquez un fichier créé par « wordnook export » ou par le site
error-file = impossible d’utiliser « { $file } » : { $cause }
error-no-such-file = ce fichier n’existe pas ; vérifiez son nom et son dossier
error-file-forbidden = vous n’avez pas le droit de le lire ; vérifiez ses autorisations
error-file-is-folder = c’est un dossier ; indiquez l’un de ses fichiers
error-file-unreadable = { $cause } ; vérifiez le fichier

file-picture = une image
file-picture-or-video = une image ou une vidéo
file-pdf = un document PDF
file-rich-text = un document en texte enrichi (RTF)
file-old-office = un fichier Word ou Excel ancien ou protégé par mot de passe
file-archive = une archive compressée
file-web-page = une page web
file-xml = un document XML
file-utf32 = du texte en UTF-32
file-binary = un fichier binaire
file-word-document = un document Word ou Writer
file-other-zip = une archive zip ou un document d’un autre programme
file-any-zip = une archive zip ou un document
file-other-text = un texte dont plus d’un million d’entrées ne sont pas des mots

## What stops the program

error-output = impossible d’écrire sur la sortie standard : { $cause }
error-input = impossible de lire l’entrée standard : { $cause }
error-terminal = impossible d’utiliser le terminal : { $cause }
error-randomness = le système n’a pas fourni de nombre aléatoire : { $cause }
error-secret-option = --secret ne peut pas être « { $secret } » : { $cause }
error-resume-unsaved = resume a besoin de l’historique, que --no-save empêche de lire ; retirez cette option
error-no-real-words = --real-words demande des mots intégrés, et « { $language } » n’en a pas ; retirez cette option, ou donnez à --lang l’une de ces valeurs : { $languages }
error-count-without-list = --count demande une liste, et ce code ne contient qu’une partie ; retirez cette option
error-name-for-daily = un défi du jour n’a pas de résultat à rendre ; retirez --name, et partagez ses carrés
error-needs-ordinary-game = --{ $option } est réservé à Mot mystère et à Lettres cachées, et ce code est celui du jeu { $game } ; retirez cette option
error-no-result = il n’y a aucun code de résultat ; collez chaque résultat en entier, avec sa dernière ligne
error-no-result-in-kind = c’est { $kind }, et aucun code de résultat n’y a été trouvé ; copiez les résultats dans un fichier en texte brut, .csv, .xlsx ou .ods
error-no-whole-result = aucun code de résultat complet n’a été trouvé ; redemandez les résultats
error-no-file-or-code = ce fichier n’existe pas, et { $cause }
error-rule-of-other-game = --{ $option } est une règle du jeu { $other }, pas du jeu { $game } : retirez cette option

## A game that cannot start

apology = Désolé, { $cause }.
error-with-remedy = { $cause } ; { $remedy }
error-built-in-lacks-length = aucun mot secret intégré n’est de longueur { $length }
error-topic-lacks-length = aucun mot du thème « { $topic } » n’est de longueur { $length }
error-easy-topic-lacks-length = aucun mot facile du thème « { $topic } » n’est de longueur { $length }
error-list-lacks-length = aucun mot de la liste n’est de longueur { $length }
choose-length-between = donnez à --length une valeur de { $shortest } à { $longest }
choose-length-among = donnez à --length la valeur { $lengths }
error-length-mismatch = --secret est de longueur { $length }, et non { $wanted } ; utilisez --length { $length } ou retirez cette option
error-secret-count = pour { $wanted } grilles, il faut { $wanted } mots secrets séparés par des virgules, et non { $given }
error-unequal-secrets = « { $one } » et « { $other } » n’ont pas la même longueur ; toutes les grilles doivent avoir des mots de même longueur
error-repeated-secret = « { $secret } » est le mot secret de deux grilles ; donnez à chacune un mot différent
error-too-few-words = pour { $boards } grilles, il faut autant de mots de même longueur, et { $count ->
        [0] il n’y en a aucun
       *[other] il n’y en a que { $count }
    } ; choisissez moins de grilles ou d’autres mots
error-too-few-guesses = chaque grille demande son propre essai : impossible de résoudre { $boards } grilles en { $limit } ; autorisez plus d’essais, ou choisissez moins de grilles
error-nothing-to-dodge-among = un mot qui esquive a besoin d’une liste où se cacher ; indiquez une liste, ou choisissez un autre jeu
error-nothing-to-deal = il n’y a aucun mot à tirer ; choisissez d’autres mots
error-only-phrases = les espaces, traits d’union et apostrophes ne sont pas des lettres, et Mot mystère demande des mots simples ; jouez les expressions dans Lettres cachées, indiquez la langue pour jouer le nom seul dans « el perro », ou mettez un mot par ligne
error-day-to-come = il n’y a pas encore de défi du jour pour cette date ({ $day }) ; choisissez une date entre le { $first } et aujourd’hui, { $today }, ou un numéro de { $least } à { $most }
error-day-before-first = il n’y a pas de défi du jour pour cette date ({ $day }) ; choisissez une date entre le { $first } et aujourd’hui, { $today }, ou un numéro de { $least } à { $most }
error-clock-before-first = l’horloge indique le { $today }, et le premier défi du jour est celui du { $first } ; vérifiez la date
error-daily-to-come = ce défi du jour n’a pas encore commencé ici ; il débute à minuit, heure locale
error-day = écrivez une date valide comme 2026-01-31, le numéro d’un défi, ou yesterday
error-no-such-game = aucune partie n’a « { $name } » pour identifiant ou pour date ; « wordnook games » en donne la liste
error-several-games = plusieurs identifiants commencent par « { $name } » ; « wordnook games » en donne la suite
error-unfinished = cette partie n’est pas finie et n’a donc ni analyse ni résultat ; terminez-la d’abord
error-no-such-list = cette liste n’est plus conservée ici ; rouvrez son lien ou son fichier
error-nothing-to-resume = il n’y a aucune partie à reprendre ; commencez-en une nouvelle
error-nothing-to-review = il n’y a aucune partie terminée à analyser ; jouez-en une d’abord

topic = { $topic ->
    [animals] animaux
    [body] corps
    [clothes] vêtements
    [food] nourriture
    [home] maison
    [jobs] métiers
    [music] musique
    [nature] nature
    [school] école
    [science] sciences
    [sports] sports
    [travel] voyages
   *[other] { $topic }
}

## Notices, and a history that is not in order

notice-no-dictionary = Il n’y a pas de dictionnaire pour ce mot : toute suite de lettres est acceptée.
notice-not-strict = Seul le mode strict vérifie les essais : ici, --{ $option } n’en refuse aucun. Pour cela, ajoutez --strict.
notice-no-pack = Il n’y a pas de mots intégrés pour « { $language } » : ceux-ci sont donc en anglais. --lang propose des mots pour { $languages }.
notice-one-length = { $length ->
    [one] Le mot secret esquive parmi des mots de même longueur : seuls ceux de { $length } lettre sont joués.
   *[other] Le mot secret esquive parmi des mots de même longueur : seuls ceux de { $length } lettres sont joués.
}
notice-keeps-rules = Cette partie a commencé avec d’autres règles, et les conserve.
notice-daily-unread = Si vous avez déjà joué ce défi, votre partie est illisible pour le moment : celle-ci repart de zéro.
notice-run-unread = Si vous avez déjà commencé cette liste, votre parcours est illisible pour le moment. Rouvrez la liste plus tard pour le continuer.
notice-not-saved = Cette partie n’est pas enregistrée : { $cause }.
notice-list-not-kept = Cette liste n’est pas conservée dans le menu : { $cause }.
notice-waiting = Vos parties sont mises de côté et seront ajoutées dès que possible : { $cause }.
store-no-home = il n’y a pas de dossier personnel pour l’historique ; définissez WORDNOOK_HOME
store-damaged = l’historique, { $file }, est endommagé ou ne vient pas de Wordnook ; si ce n’est déjà fait, sauvegardez ses parties avec « wordnook export > games.jsonl » ; déplacez-le ensuite, puis importez-les
store-read-only = l’historique, { $file }, est en lecture seule ; vérifiez ses autorisations, ou indiquez un autre dossier dans WORDNOOK_HOME
store-disk-full = l’historique, { $file }, ne peut plus être complété, car le disque est plein
store-disk-failing = l’historique, { $file }, ne peut pas être lu ou modifié ; le disque est peut-être plein ou défaillant
store-locked = l’historique, { $file }, est utilisé par un autre programme
store-cannot-open = l’historique, { $file }, ne s’ouvre pas ; vérifiez son dossier et ses autorisations
store-newer = l’historique, { $file }, vient d’une version plus récente de Wordnook ; faites la mise à jour
store-no-folder = l’historique, { $file }, n’a pas de dossier utilisable ({ $cause })
store-other = l’historique, { $file }, est inutilisable ({ $cause })
store-browser-full = le stockage du navigateur est plein
store-browser-blocks = le navigateur bloque le stockage pour ce site

## Codes

code-not-one = ce n’est pas un code Wordnook ; un code commence par { $start } : copiez-le en entier, ou copiez tout le lien
code-altered = le code est tronqué ou contient une faute de frappe ; recopiez-le en entier
code-unplayable = le code ne contient aucune partie jouable ; demandez-en un nouveau
code-newer = le code vient d’une version plus récente de Wordnook ; faites la mise à jour pour y jouer
code-unknown-flag = le code contient une règle inconnue de cette version de Wordnook, « { $flag } » ; faites la mise à jour, ou demandez un nouveau code
code-other-pack = le code demande les mots intégrés de « { $language } », absents de cette version de Wordnook ; jouez sur le site, ou avec une version qui les contient
code-too-long = le code dépasse la limite de { $kibibytes } Kio ; partagez moins de mots ou des indices plus courts
code-too-many-words = une liste partagée compte au plus { $most } mots, et celle-ci en a { $count } ; utilisez une liste plus courte
code-is-result = c’est un résultat, pas une partie ; lisez-le avec « wordnook results » ou dans « Résultats de la classe » sur le site
code-lacks-dictionary = Un code ne peut pas contenir de dictionnaire : sa partie accepte toute suite de lettres.

## A game that was played elsewhere

solve-unreadable = impossible de lire « { $argument } » : { $cause }
solve-board-length = il y a { $length } { $length ->
        [one] lettre
       *[other] lettres
    }, et --length indique { $wanted }
solve-bad-tried = séparez les lettres ou les mots par des virgules, comme dans q,basebomb
solve-blank-board = écrivez la grille sous la forme B***B***
solve-board-sign = « { $sign } » n’est ni une lettre ni le signe * d’une lettre cachée
solve-nothing-hidden = aucune lettre n’est cachée ; écrivez * pour chaque lettre qui reste à trouver
solve-board-too-long = un mot compte au plus { $most } lettres
solve-move-length = le mot secret a { $length } { $length ->
        [one] lettre
       *[other] lettres
    }, chaque essai doit donc en avoir autant
solve-needs-board = une partie de Lettres cachées se décrit avec --board
solve-unwanted-hint = avec --no-hints, indiquez seulement les essais ratés
solve-missing-hint = écrivez l’essai, le signe = et ses repères, comme dans crane=_r__e
solve-not-allowed = les règles l’interdisent après ces repères ; tentez un autre essai
solve-refused = ces règles refusent « { $guess } » : { $refusal }
solve-after-the-win = la partie était déjà gagnée ; retirez cet essai
solve-after-the-end = il ne restait plus d’essai ; retirez celui-ci, ou augmentez --guesses
solve-not-alone = indiquez les essais sans leurs repères, séparés par des espaces
solve-not-letters = un essai ne contient que des lettres
solve-guess-length = le mot secret a { $length } { $length ->
        [one] lettre
       *[other] lettres
    }, l’essai doit donc en avoir autant
solve-tried-already = cet essai a déjà été joué ; tentez-en un autre
solve-contradiction = { $count ->
    [1] les repères de l’essai { $hints } se contredisent
   *[other] les repères des essais { $hints } se contredisent
}
solve-add-strict = c’est possible si les lettres répétées sont comptées, comme dans Wordle : ajoutez --strict
solve-leave-out-strict = c’est possible si une lettre répétée est marquée à chaque fois : retirez --strict
solve-typing-error = cherchez une faute de frappe

## Both games. Scripts rely on the sentences that docs/dialogue.md fixes.

guesses-left = { $count ->
    [one] Il reste { $count } essai.
   *[other] Il reste { $count } essais.
}
out-of-guesses = { $count ->
    [1] Essais épuisés : le mot secret était { $secrets }.
   *[other] Essais épuisés : les mots secrets étaient { $secrets }.
}
gave-up = { $count ->
    [1] Le mot secret était { $secrets }.
   *[other] Les mots secrets étaient { $secrets }.
}
on-board = Grille { $number } : { $said }
definition = { $word } : { $meaning }
clue = Indice : { $clue }
clue-of-board = Indice de la grille { $number } : { $clue }
no-clue = Désolé, ce mot n’a pas d’indice.
clue-is-word = ce serait le mot lui-même
progress = Voici le mot { $number } sur { $total }.
earlier-guess = Vous avez proposé { $guess }.
overtaken = Désolé, cette partie a avancé dans une autre fenêtre : votre coup n’a pas été joué. Voici où elle en est.
no-coach = Désolé, le coach est désactivé pour cette partie.
coach-thinking = Le coach réfléchit…
help-letters-apart = Comptent comme des lettres à part : { $letters }.
help-letters-alike = Inutile de taper les accents et autres signes : { $letters }.
help-commands =
    Ces commandes ne coûtent aucun essai :
      /letters  résumer ce que l’on sait
      /clue     afficher un indice
      /hint     demander au coach combien de mots il reste, puis quoi jouer
      /giveup   abandonner et voir le mot
      /quit     quitter sans voir le mot
      /help     afficher cette aide

wrong-length = Désolé, l’essai doit avoir autant de lettres que le mot secret.
refused-non-letter = Désolé, l’essai ne doit contenir que des lettres.
refused-unknown = Désolé, { $guess } n’est pas dans le dictionnaire.
refused-long-line = Désolé, cette ligne est trop longue : la limite est de { $kibibytes } Kio.
refused-moved = Désolé, la lettre { $place } doit être un { $letter }.
refused-wrong-place = Désolé, la lettre { $place } ne peut pas être un { $letter }.
refused-too-few = { $count ->
    [1] Désolé, l’essai doit contenir un { $letter }.
   *[other] Désolé, l’essai doit contenir { $copies }.
}
refused-too-many = { $count ->
    [0] Désolé, l’essai ne doit contenir aucun { $letter }.
   *[other] Désolé, l’essai doit contenir seulement { $copies }.
}

copies = { $count ->
    [1] un { $letter }
    [2] deux { $letter }
    [3] trois { $letter }
    [4] quatre { $letter }
    [5] cinq { $letter }
    [6] six { $letter }
    [7] sept { $letter }
    [8] huit { $letter }
    [9] neuf { $letter }
   *[other] { $count } { $letter }
}
only-copies = seulement { $copies }

## What is known. These clauses make one sentence, which starts with one of the first two.

known-no-hints = Cette partie ne donne pas de repères
known-length = { $length ->
    [one] Le mot a { $length } lettre
   *[other] Le mot a { $length } lettres
}
known-placed = la lettre { $place } est un { $letter }
known-elsewhere = { $count ->
    [1] il y a un { $letter }, mais pas en position { $places }
   *[other] il y a { $copies }, mais pas en position { $places }
}
known-another = { $count ->
    [1] il y a un autre { $letter }, mais pas en position { $places }
   *[other] il y a encore { $copies }, mais pas en position { $places }
}
known-counted = il y a { $copies }
known-absent = il n’y a aucun { $letters }
known-wrong-words = le mot n’est pas { $words }
known-parts = il s’écrit en parties de { $lengths } lettres

## Word Puzzle

puzzle-name = Mot mystère
puzzle-summary = Proposez des mots entiers. Des repères montrent les bonnes lettres.
puzzle-welcome = Bienvenue ! À vous de deviner le mot.
puzzle-prompt = Quel mot proposez-vous ?{ " " }
puzzle-hint = Vos repères : { $hint }
puzzle-not-correct = Ce n’est pas le bon mot.
puzzle-solved =
    Bravo ! Vous avez trouvé !
    { $count ->
        [one] Il vous a fallu { $count } essai.
       *[other] Il vous a fallu { $count } essais.
    }
puzzle-invitation = { $length ->
    [one] Tapez un mot de { $length } lettre, puis Entrée.
   *[other] Tapez un mot de { $length } lettres, puis Entrée.
}
puzzle-note = Le mot contient seulement { $copies }.
puzzle-help = Proposez des mots entiers jusqu’à trouver le mot secret.
puzzle-help-no-hints = Cette partie ne donne pas de repères.
puzzle-help-hints = Dans les repères, une majuscule ou une [lettre] est bien placée, une minuscule est ailleurs dans le mot, et _ marque une lettre absente.
puzzle-help-tiles = Après chaque essai, la couleur d’une case indique si sa lettre est bien placée, mal placée ou absente.
puzzle-help-counted = Une lettre répétée n’est marquée qu’autant de fois qu’elle figure dans le mot.
puzzle-help-every-copy = Une lettre répétée est marquée à chaque fois, même si le mot n’en a qu’une.
puzzle-help-relaxed = Chaque essai compte, même s’il n’a pas la bonne longueur.
puzzle-help-strict = Un essai refusé ne compte pas.
puzzle-help-hard = Mode difficile : gardez les lettres bien placées et utilisez toutes celles trouvées.
puzzle-help-ultra = Mode ultra : chaque essai doit respecter tous les repères obtenus.

row-wrong-length = longueur erronée
row-not-correct = incorrect
spoken-wrong-length = { $guess } : longueur erronée.
spoken-not-correct = { $guess } : incorrect.
spoken-correct = { $guess } : correct.
spoken-nothing = { $guess } : aucune lettre n’est dans le mot.
spoken-place = { $letter } en position { $place }
spoken-right = { $guess } : { $placed }.
spoken-elsewhere = { $guess } : { $letters } ailleurs.
spoken-right-and-elsewhere = { $guess } : { $placed } ; { $letters } ailleurs.

## Word Guess

word-guess-name = Lettres cachées
word-guess-summary = { $turns ->
    [10] Dévoilez un mot lettre par lettre, en dix essais.
    [one] Dévoilez un mot lettre par lettre, en { $turns } essai.
   *[other] Dévoilez un mot lettre par lettre, en { $turns } essais.
}
word-guess-prompt = Proposez une lettre ou le mot :
word-guess-found =
    Bien vu !
    { $count ->
        [1] Il y a un { $letter } dans le mot.
       *[other] Il y a { $count } { $letter } dans le mot.
    }
word-guess-missing = Désolé, il n’y a aucun { $letter } dans ce mot.
word-guess-repeated = Vous avez déjà proposé { $letter }.
word-guess-not-a-letter = { $guess } n’est pas une lettre !
word-guess-not-a-word = { $guess } n’est pas un mot : seules les lettres sont acceptées.
word-guess-wrong-word = Désolé, le mot secret n’est pas { $guess }.
word-guess-correct = Bravo, le mot secret est bien { $secret } !
word-guess-invitation = Tapez une lettre ou le mot entier, puis Entrée.
word-guess-help = Le mot est caché. Proposez une lettre pour la dévoiler, ou tentez le mot entier.
word-guess-help-balloons = { $turns ->
    [one] Vous avez { $turns } essai. Dès qu’il est utilisé, le ballon s’envole.
   *[other] Vous avez { $turns } essais. Les ballons s’envolent à mesure que vous les utilisez.
}
word-guess-help-forgiving = Seule une nouvelle erreur, de lettre ou de mot, coûte un essai.
word-guess-help-classic = Chaque essai compte, même une bonne lettre.

## Many Boards

boards-name = Multigrille
boards-summary = Cherchez plusieurs mots à la fois. Chaque essai vaut pour tous.
boards-begun = Trouvez { $count } mots secrets de { $length } { $length ->
        [one] lettre
       *[other] lettres
    } en { $limit } { $limit ->
        [one] essai
       *[other] essais
    }. Chaque essai est joué sur toutes les grilles en cours.
boards-invitation = { $length ->
    [one] Tapez un mot de { $length } lettre. Il vaut pour toutes les grilles.
   *[other] Tapez un mot de { $length } lettres. Il vaut pour toutes les grilles.
}
boards-board = Grille { $number }
boards-solved = Grille { $number } résolue : { $secret }.
boards-missed = La grille { $number } cachait { $secret }.
boards-solved-count = { $solved ->
    [one] { $solved } résolue sur { $count }
   *[other] { $solved } résolues sur { $count }
}
boards-nothing-found = Grille { $number } : aucune lettre trouvée.
boards-help = Trouvez { $count } mots secrets en { $limit } { $limit ->
        [one] essai
       *[other] essais
    }. Chaque essai est joué sur toutes les grilles encore en cours.
boards-help-choosing = Le clavier et l’indice sont ceux de la grille choisie. Touchez-en une autre, ou appuyez sur ← ou →.

## Evil Puzzle and Evil Guess

evil-puzzle-name = Mot rusé
evil-guess-name = Lettres rusées
evil-puzzle-summary = Le mot esquive vos essais. Coincez-le grâce à ses propres repères.
evil-guess-summary = Le mot esquive vos lettres. Coincez-le avant l’erreur de trop.
evil-help = Le jeu ne choisit aucun mot et ne ment jamais : il donne toujours la réponse qui laisse le plus de mots possibles. Pour gagner, il faut qu’il n’en reste qu’un, et le trouver.
evil-dodges = Le mot esquive : chaque réponse laisse un maximum de mots possibles.
evil-dodges-briefly = Le mot esquive.
evil-words-left = { $count ->
    [one] Il reste { $count } mot.
   *[other] Il reste { $count } mots.
}
evil-count = { $count ->
    [one] { $count } mot restant
   *[other] { $count } mots restants
}
evil-no-clue-yet = Désolé, pas d’indice tant qu’il reste plusieurs mots.

## Rules: in a heading, in the menu, and what each means there

flag-classic = classique
flag-boards = { $count } grilles
flag-strict = strict
flag-hard = difficile
flag-ultra = ultra
flag-no-hints = sans repères
flag-forgiving = indulgent
rules-classic = Classique
rules-strict = Strict
rules-hard = Difficile
rules-ultra = Ultra
rules-no-hints = Sans repères
rules-forgiving = Indulgent
about-classic-puzzle = Essais illimités, et toute suite de lettres est acceptée.
about-limited-puzzle = { $count ->
    [one] { $count } essai, et toute suite de lettres est acceptée.
   *[other] { $count } essais, et toute suite de lettres est acceptée.
}
about-strict = { $count ->
    [6] Six essais, avec de vrais mots seulement, comme dans Wordle.
    [one] { $count } essai, avec de vrais mots seulement.
   *[other] { $count } essais, avec de vrais mots seulement.
}
about-boards = { $count } mots en { $limit } { $limit ->
        [one] essai
       *[other] essais
    }, avec de vrais mots seulement.
about-evil-strict = De vrais mots seulement, et les lettres répétées sont comptées.
about-hard = Strict, et vous devez utiliser chaque lettre trouvée.
about-ultra = Strict, et chaque essai doit respecter tous les repères.
about-no-hints = Vous saurez seulement si c’est juste ou faux : demandez l’indice.
about-classic-word-guess = Chaque essai compte, même une bonne lettre.
about-forgiving = Seules les erreurs coûtent un essai.

## Around the board

heading-progress = Mot { $number } sur { $total }
heading-daily = Défi du jour { $number }
heading-daily-boards = Défi ×4 n° { $number }
heading-easy = facile
heading-practice = révision
heading-retry = rattrapage
heading-no-coach = sans coach
heading-spoken = { $heading }.
status-finished = { $count ->
    [one] { $count } essai
   *[other] { $count } essais
}
status-left = { $count ->
    [one] { $count } essai restant
   *[other] { $count } essais restants
}
status-unlimited = essai { $number }
next-new-word = { $count ->
    [1] nouveau mot
   *[other] nouveaux mots
}
next-play-again = rejouer
next-word = mot suivant
next-rest = continuer la liste
next-missed-words = rejouer les mots ratés

## After a game

run-finished = Vous avez trouvé { $found } { $found ->
        [one] mot
       *[other] mots
    } sur { $played }.
run-left = Vous avez trouvé { $found } { $found ->
        [one] mot
       *[other] mots
    } sur { $played } ; il en reste { $unplayed } à jouer sur { $total }.
run-missed = Mots ratés : { $words }
run-unseen = Mots encore jamais joués : { $count } sur { $total }
run-coached = Avec le coach : { $words }
run-retried = Mots trouvés au rattrapage : { $found } sur { $tried }
daily-in-minutes = { $minutes ->
    [one] Prochain défi du jour dans { $minutes } minute.
   *[other] Prochain défi du jour dans { $minutes } minutes.
}
daily-in-hours = { $hours ->
    [one] Prochain défi du jour dans { $hours } heure.
   *[other] Prochain défi du jour dans { $hours } heures.
}
daily-in-hours-and-minutes = Prochain défi du jour dans { $hours } { $hours ->
        [one] heure
       *[other] heures
    } et { $minutes } { $minutes ->
        [one] minute
       *[other] minutes
    }.

## A shared result. $title is one of the first two, with the rules after it.

share-game = Wordnook { $game }
share-daily = Wordnook défi n° { $number }
share-daily-boards = Wordnook défi à 4 grilles n° { $number }
share-with-notes = { $title } ({ $notes })
share-with-clue = avec l’indice
share-with-coach = avec le coach
share-with-clue-and-coach = avec l’indice et le coach
share-won = { $title } : gagné en { $count } { $count ->
        [one] essai
       *[other] essais
    }.
share-lost = { $title } : perdu après { $count } { $count ->
        [one] essai
       *[other] essais
    }.
share-wrong-length = Essai { $number } : longueur erronée.
share-not-correct = Essai { $number } : incorrect.
share-correct = Essai { $number } : correct.
share-hint = Essai { $number } : { $right } { $right ->
        [one] lettre bien placée
       *[other] lettres bien placées
    }, { $elsewhere } { $elsewhere ->
        [one] mal placée
       *[other] mal placées
    }.
share-board-solved = Grille { $number } : résolue à l’essai { $guess }.
share-board-open = Grille { $number } : non résolue.
share-boards-solved = Grilles résolues : { $solved } sur { $count }.
share-word-guess = { $right } { $right ->
        [one] essai réussi
       *[other] essais réussis
    } et { $wrong } { $wrong ->
        [one] raté
       *[other] ratés
    }, pour un mot de { $length } { $length ->
        [one] lettre
       *[other] lettres
    }.

## Plain mode

ask-play-again = Voulez-vous rejouer ? (oui/non)
ask-play-missed = Voulez-vous rejouer les mots ratés ? (oui/non)
answers-yes = oui o yes y
answers-no = non n no
already-played = Vous avez déjà joué ce défi du jour.
tip-help = Tapez /help pour voir les règles et les commandes.
tip-daily = Voici le défi du jour n° { $number }, du { $date }.
tip-daily-boards = Voici le défi à 4 grilles n° { $number }, du { $date }.
tip-clue = Cette partie a un indice : tapez /clue.
tip-mistyped = Ce n’est pas une commande, c’est donc un essai. Tapez /help pour voir les commandes.
tip-review = « wordnook review » montre ce que le coach pense de votre dernière partie.
tip-review-by-id = « wordnook review { $id } » montre ce que le coach pense de cette partie.
ask-which-game =
    Pour ouvrir une partie, tapez son identifiant, un jour de ce calendrier ou une date.
    Tapez « plus » pour les parties plus anciennes, un mois comme { $month } pour son calendrier, ou « listes » pour vos listes. Pour quitter, appuyez juste sur Entrée.
answers-more = plus more
answers-lists = listes lists
ask-number = Tapez un nombre de 1 à { $most }, ou juste Entrée pour revenir.
ask-name = Sous quel nom ? Pour revenir, appuyez juste sur Entrée.
ask-delete-list = Supprimer « { $title } » et ses résultats ? Ses parties restent dans votre historique. (oui/non)
tip-hand-in = Pour rendre ce résultat, lancez « wordnook games --plain » et tapez « listes ».
games-older = Il y a aussi des parties plus anciennes.
games-no-more = Il n’y a pas de partie plus ancienne.

## The menu

menu-game = Jeu
menu-rules = Règles
menu-length = Longueur
menu-level = Niveau
menu-topic = Thème
menu-limit = Essais
menu-words = Mots
menu-interface = Interface
about-words = La langue des mots. Chacune a son défi du jour et sa série.
about-interface = La langue des menus, de l’aide et du coach.
length-usual = Standard
about-usual-length = Des mots de { $length } lettres, comme d’habitude avec ces règles.
about-mixed-lengths = Un mélange de mots de { $shortest } à { $longest } lettres.
about-length = Seulement des mots de { $length } { $length ->
        [one] lettre
       *[other] lettres
    } : il y en a { $count }.
choice-length = { $length ->
    [one] { $length } lettre
   *[other] { $length } lettres
}
level-normal = Normal
level-easy = Facile
about-normal = Tous les mots, courants ou plus rares.
about-easy = Seulement des mots que l’on connaît à dix ans.
topic-any = Tous
about-any-topic = Des mots sur tous les sujets. Ou choisissez un thème.
about-topic = Seulement des mots du thème « { $topic } ».
limit-usual = Standard
about-no-limit = Sans limite.
about-limit = { $count ->
    [one] { $count } essai au maximum.
   *[other] { $count } essais au maximum.
}

menu-daily = Défi
menu-daily-boards = Défi × 4
menu-resume = Reprendre
menu-lists = Listes
menu-review = Analyse
menu-stats = Stats
menu-games = Parties
menu-calendar = Calendrier
about-daily = Chaque jour, le même mot pour tous. Aussi en mode difficile ou ultra.
about-daily-boards = Chaque jour, les quatre mêmes mots pour tous, en neuf essais.
about-resume = Continuez votre dernière partie en cours.
about-lists = Les listes que vous avez jouées ou créées, avec leurs résultats.
about-review = Voyez ce que le coach aurait joué dans votre dernière partie.
about-stats = Votre bilan dans chaque type de jeu.
about-games = Ouvrez, reprenez, analysez ou partagez l’une de vos parties.
about-calendar = Le bilan de chaque défi. Ouvrez un jour, ou rattrapez un défi manqué.
daily-puzzle = Défi du jour
daily-boards = Défi à 4 grilles
state-of-games = Toutes vos parties
state-of-calendar = Tous les défis
state-of-stats = Victoires et séries
state-of-daily = N° { $number }, { $state }
state-of-game = { $game }, { $state }
state-unplayed = non joué
state-won = gagné en { $count }
state-lost = perdu
state-begun = { $count ->
    [one] { $count } essai joué
   *[other] { $count } essais joués
}

## Kept lists

list-untitled = { $count ->
    [one] Liste de { $count } mot
   *[other] Liste de { $count } mots
}
list-size = { $count ->
    [one] { $count } mot
   *[other] { $count } mots
}
state-of-open-run = au mot { $number } sur { $total }
state-of-finished-run = { $found ->
    [one] { $found } trouvé sur { $total }
   *[other] { $found } trouvés sur { $total }
}
state-without-runs = à jouer
state-of-practice = révision, { $state }
run-of =
    Parcours joué par { $name } :
    { $summary }
run-line = { $time }, { $state }
run-line-with-name = { $time }, { $name }, { $state }
deed-go-on = Continuer
deed-hand-in = Rendre
deed-play-missed = Rejouer les mots ratés
deed-play = Jouer
deed-play-again = Nouveau parcours
deed-play-as-other = Pas { $name } ? Nouveau parcours
deed-practise = { $count ->
    [one] Réviser { $count } mot
   *[other] Réviser { $count } mots
}
deed-hand-out = Distribuer
deed-delete = Supprimer
deed-see-run = Voir le parcours : { $run }
title-lists = Vos listes
lists-none = Aucune liste pour l’instant. Celles que vous jouez ou créez sont conservées ici.
spoken-list = { $title } ({ $about }), { $state }.

## Handing out

link-long = Ce lien compte { $length } caractères, et certaines applis coupent au-delà de { $most }. Envoyez-le dans un fichier, ou partagez moins de mots ou des indices plus courts.
share-sections = Le fichier a { $count } sections, chacune avec son code :
share-section = { $name } : { $code }
share-whole = Le code du fichier entier :
hand-out-code =
    Pour jouer, il suffit d’ouvrir l’adresse du site suivie de # et du code, ou de lancer :
    wordnook play { $code }
hand-out-entries = Les mots, avec leurs indices tels qu’ils s’affichent en jeu :

## Handing in

hand-in-advice = Votre résultat contient ce nom, vos essais et les aides reçues. Rien ne part tout seul : copiez-le et envoyez-le à qui vous a donné la liste.
result-heading = Résultat Wordnook rendu par { $name } : { $title }
result-finished = { $found } { $found ->
        [one] mot trouvé
       *[other] mots trouvés
    } sur { $total }.
result-practice = C’est une révision de { $count } { $count ->
        [one] mot
       *[other] mots
    } sur les { $total } de la liste.
result-left = { $found } { $found ->
        [one] mot trouvé
       *[other] mots trouvés
    } sur { $played }, et encore { $unplayed } à jouer.
result-too-long = un résultat contient au plus { $most } mots avec leurs essais ; révisez-en moins à la fois
result-game-missing = une partie de ce parcours est illisible dans l’historique, ce qui fausserait le résultat ; réessayez plus tard, ou commencez un nouveau parcours
result-no-start = il manque le début d’un code de résultat ; redemandez-le en entier
result-no-end = un code de résultat est tronqué ; redemandez-le en entier
result-altered = un code de résultat est endommagé ; redemandez-le
result-no-game = un code de résultat contient des coups qui ne mènent pas à l’issue annoncée ; demandez-en un nouveau
result-newer = un code de résultat vient d’une version plus récente de Wordnook ; faites la mise à jour pour le lire
result-encoded = un passage d’un e-mail enregistré est encodé et n’a pas été examiné ; si ce n’est pas une pièce jointe, ouvrez l’e-mail et copiez son texte

## The class table

class-skipped = Ignoré à la ligne { $line } : { $reason }.
class-fault-of = { $reason } (il porte le nom « { $name } »)
class-fault-in = dans « { $file } », { $reason }
class-size = { $count ->
    [one] { $count } résultat
   *[other] { $count } résultats
}
class-list = Liste
class-player = Nom
class-run = Parcours
class-score = Trouvés
class-played = Joués
class-noted = { $name } ({ $notes })
class-later-run = parcours { $number }
class-same-run = parcours identique : { $other }
class-found = trouvé
class-missed = raté
class-tried = { $verdict } (essais : { $spellings })
class-legend = { $won } trouvé, { $lost } raté, { $begun } commencé, { $unplayed } non joué. Un nombre compte les mots erronés proposés, et { $help } signale l’aide du coach ou un indice intégré.
class-missed-by = { $count } sur { $players }
class-spelling = { $count ->
    [1] { $spelling }
   *[other] { $spelling } ({ $count })
}
class-missed-title = Raté par
class-spellings-title = Orthographes erronées
spoken-missed-word = Le mot { $word } a été raté par { $missed }.
spoken-misspelt-word = Le mot { $word } a été raté par { $missed }, et écrit { $spellings }.
spoken-class-row = { $name } a trouvé { $found } { $found ->
        [one] mot
       *[other] mots
    } sur { $total }.
spoken-class-cell = { $word } : { $verdict }.

## Looking back

title-games = Vos parties
title-calendar = Défis du jour
games-none = Aucune partie pour l’instant.
games-id = Id
games-when = Début
games-game = Jeu
games-word = Mot
games-result = Résultat
game-with-rules = { $game } ({ $rules })
spoken-finished-game = Partie { $id }, { $date } : { $game }, { $word }, { $state }.
spoken-begun-game = Partie { $id }, { $date } : { $game }, en cours, { $state }.

month-of-year = { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    } { $year }
long-date = { $day ->
        [1] 1er
       *[other] { $day }
    } { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    } { $year }
weekdays = Lu Ma Me Je Ve Sa Di
standing-won = gagné
standing-lost = perdu
standing-begun = commencé
standing-unplayed = non joué
calendar-day = { $date } : défi { $number }, { $state }
spoken-month = Les défis du jour en { $month }.
spoken-days = { $count ->
    [one] { $count } jour avec un défi { $standing } : { $days }.
   *[other] { $count } jours avec un défi { $standing } : { $days }.
}
day-range = du { $first } au { $last }

## The help, and the titles of pages

title-help = Règles : { $game }
title-stats = Statistiques
title-history = Votre historique
title-review = Analyse
title-summary = Bilan de la liste
high-contrast = Contraste élevé
mark-right = à la bonne place
mark-elsewhere = ailleurs dans le mot
mark-absent = pas dans le mot
example-right = M
example-elsewhere = O
example-absent = T

## The full screen. It may be as narrow as 40 columns.

screen-too-small = Agrandissez la fenêtre : Wordnook a besoin de { $width } × { $height }.
screen-confirm-giving-up = Abandonner et voir le mot ? Refaites Ctrl+G.
screen-placeholders = Avec ← →, remplacez chaque « ? »
screen-too-long = trop long
screen-your-guess = Essai :{ " " }
screen-misses = Erreurs : { $guesses }
screen-history-failed = Problème d’historique : les parties ne sont pas enregistrées.
screen-history-locked = Un autre programme utilise l’historique. Vos parties sont mises de côté.
screen-more = ↓ suite
screen-more-rows = { $arrow } encore { $count }
screen-share-code =
    Vos proches peuvent jouer cette partie avec :
    wordnook play { $code }
screen-copy-by-hand = Si votre terminal ne copie pas, sélectionnez le texte ici.
title-squares-copied = Partager : carrés copiés
title-text-copied = Partager : texte copié
title-result-copied = Rendre : résultat copié
screen-your-name = Votre nom : { $name }
screen-result-stays = Si votre terminal ne copie pas, quittez : le résultat reste à l’écran.
screen-confirm-deleting = Supprimer « { $title } » et ses résultats ? Appuyez sur Suppr.
title-code-copied = Partager : code copié
menu-colours = Couleurs
colours-standard = Standard
about-colours = Le contraste élevé aide en cas de daltonisme. F2 bascule à tout moment.

key-enter = Entrée
key-escape = Échap
key-tab = Tab
key-pages = Page↑/↓
key-control = Ctrl+{ $letter }
action-start = jouer
action-move = choisir
action-change = changer
action-help = aide
action-quit = quitter
action-menu = menu
action-clue = indice
action-coach = coach
action-guess = valider
action-give-up = abandon
action-review = analyse
action-share = partager
action-open = ouvrir
action-month = mois
action-calendar = calendrier
action-games = parties
action-board = grille
action-scroll = défiler
action-back = retour
action-go-on = continuer
action-hand-in = rendre
action-make-result = créer le résultat
action-leave = quitter
action-copy-squares = copier les carrés
action-copy-text = copier le texte
action-copy-code = copier le code

help-legend-titles = Case Rep. Clav.
help-key-guess = valider votre essai
help-key-move = se déplacer dans l’essai
help-key-board = choisir la grille du clavier
help-key-clue = afficher l’indice
help-key-coach = aide du coach, en deux temps
help-key-clear = effacer votre essai
help-key-give-up = abandonner et voir le mot
help-key-scroll = faire défiler la partie
help-key-contrast = contraste élevé
help-key-back = revenir ou quitter
help-key-placeholder = laisser une case en attente

## The page

error-coach-cannot-read = le coach ne peut pas lire cette partie

## Statistics. Each of these follows its figure.

strict-puzzle-name = Mot mystère strict
coach-name = Le coach
percent = { $number } %
figure-played = au total
figure-won = de victoires
figure-lost = sans victoire
figure-streak = { $count ->
    [one] succès de suite
   *[other] succès de suite
}
figure-day-streak = { $count ->
    [one] jour de suite
   *[other] jours de suite
}
figure-best = au mieux
figure-total = essais en tout
figure-average = en moyenne
figure-guesses-a-win = essais en moyenne
chart-won-in = gagné en { $guesses } : { $games }
stats-none = Pas encore de statistiques. Chaque partie terminée compte, sauf les révisions. Le défi du jour ne compte que pour sa langue.

## Statistics in sentences

spoken-played = { $game } : { $played } { $played ->
        [one] partie jouée
       *[other] parties jouées
    } et { $won } { $won ->
        [one] gagnée
       *[other] gagnées
    }, soit { $rate } pour cent.
spoken-autoplay = Le coach a joué { $played } { $played ->
        [one] partie
       *[other] parties
    } et en a perdu { $lost }. Il lui a fallu { $total } { $total ->
        [one] essai
       *[other] essais
    } en tout, soit { $average } en moyenne.
spoken-average = Nombre moyen d’essais par victoire : { $average }.
spoken-chart = Victoires : { $bars }.
spoken-bar = { $games } { $games ->
        [one] partie
       *[other] parties
    } en { $guesses } { $guesses ->
        [one] essai
       *[other] essais
    }
spoken-streak = Votre série est de { $count } { $count ->
        [one] victoire
       *[other] victoires
    }, et votre record de { $best }.
spoken-day-streak = Votre série est de { $count } { $count ->
        [one] jour
       *[other] jours
    } de jeu, et votre record de { $best }.

## An export and an import

export-lost = l’historique est endommagé : { $exported } { $exported ->
        [one] partie exportée
       *[other] parties exportées
    }, { $lost } { $lost ->
        [one] illisible
       *[other] illisibles
    }
export-whole = l’historique est endommagé, mais toutes les parties ont pu être lues et exportées
export-lost-uncounted = l’historique est endommagé : { $exported } { $exported ->
        [one] partie exportée
       *[other] parties exportées
    }, impossible de savoir combien il en manque
export-advice = gardez cet export, déplacez { $file }, puis importez l’export
import-unreadable = le fichier ne peut pas être lu jusqu’au bout ({ $cause })
import-done = { $added } { $added ->
        [one] nouvelle partie importée
       *[other] nouvelles parties importées
    }, { $advanced } { $advanced ->
        [one] mise
       *[other] mises
    } à jour et { $known } déjà { $known ->
        [one] présente
       *[other] présentes
    }.
import-left-out = { $count ->
    [one] { $count } ligne incorrecte ignorée.
   *[other] { $count } lignes incorrectes ignorées.
}
import-bad-line = la ligne { $number } n’a pas été importée : { $cause }
record-no-object = ce n’est pas une partie ; un export contient une partie par ligne
record-cut-off = elle est tronquée ou endommagée
record-too-long = elle dépasse la limite de { $mebibytes } Mio
record-not-unicode = certaines lettres sont illisibles ; utilisez le fichier tel qu’il a été exporté, ou enregistrez-le en UTF-8
record-false-daily = elle se présente comme un défi du jour, mais ce jour-là a un autre mot ou d’autres règles
record-missing = son champ « { $field } » est absent
record-wrong = son champ « { $field } » ne correspond pas à celui d’un export
record-other-pack = la partie a été jouée avec les mots intégrés de « { $language } », absents de cette version de Wordnook
record-version = son format est en version { $version }, et ce Wordnook lit jusqu’à la version { $newest }
record-id = son identifiant doit compter 1 à { $most } caractères
record-time = « { $time } » n’est pas une date de la forme 2026-01-01T18:30:00+01:00
record-limit = sa limite est incorrecte : { $cause }
record-language = sa langue est incorrecte : { $cause }
record-hard-without-hints = c’est une partie en mode difficile ou ultra sans repères
record-secret = son mot secret n’est pas valide : { $cause }
record-boards = il faut un mot secret par grille, tous différents et de même longueur
record-phrase = son mot secret est une expression, ce que Mot mystère n’accepte pas
record-daily-not-strict = c’est un défi du jour qui n’est pas en mode strict
record-guess = son essai { $number } n’a pas pu être joué ainsi
record-outcome = son issue ne correspond pas à ses essais

## The coach

coach-nothing-fits = Aucun mot connu du coach ne convient.
coach-widened = Aucun mot de la liste ne convient : le coach cherche parmi tous les mots acceptés.
coach-words-left = { $count ->
    [one] Il reste { $count } mot. Redemandez pour savoir quoi jouer.
   *[other] Il reste { $count } mots. Redemandez pour savoir quoi jouer.
}
coach-try = Essayez { $guess }.
coach-words-on-boards = Mots restants : { $counts }. Redemandez pour savoir quoi jouer.
coach-on-boards = { $boards ->
    [1] { $count } pour la grille { $numbers }
   *[other] { $count } pour les grilles { $numbers }
}
reason-solves-board = C’est le seul mot restant pour la grille { $number }.
reason-narrows-boards = C’est l’essai qui en révèle le plus sur l’ensemble des grilles en cours.
reason-could-solve = Ce pourrait aussi être le mot de la grille { $numbers }.
reason-sure-win = Cet essai laisse { $count } { $count ->
        [one] mot
       *[other] mots
    }, et la victoire est assurée en { $guesses } { $guesses ->
        [one] essai
       *[other] essais
    } à partir d’ici.
reason-no-sure-win = Cet essai laisse { $count } { $count ->
        [one] mot
       *[other] mots
    }. Le coach ne voit pas de victoire assurée à partir d’ici.
reason-only-word = Il ne reste aucun autre mot parmi ceux que le coach envisage.
reason-letter = Cette lettre figure dans { $having } { $having ->
        [one] mot
       *[other] mots
    } sur { $words }, et en laisse au plus { $worst }.
reason-one-of = C’est l’un des { $words } mots possibles.
reason-tells-apart = Cet essai suffit à départager les { $words } mots.
reason-sorts = Cet essai répartit { $words } { $words ->
        [one] mot
       *[other] mots
    } en { $groups } { $groups ->
        [one] groupe
       *[other] groupes
    }, et en laisse au plus { $worst }.
reason-could-win = Ce pourrait aussi être le bon mot.
outlook = Nombre d’essais à prévoir : environ { $guesses }.
outlook-with-losses = Malgré tout, { $count } de ces mots { $count ->
        [one] ne serait pas trouvé
       *[other] ne seraient pas trouvés
    } à temps.
outlook-with-likely-losses = À première vue, environ { $count } de ces mots { $count ->
        [one] risque de ne pas être trouvé
       *[other] risquent de ne pas être trouvés
    } à temps.

solve-words-left = { $count ->
    [one] Il reste { $count } mot : { $words }.
   *[other] Il reste { $count } mots : { $words }.
}
list-and-more = { $words } et { $count } { $count ->
        [one] autre
       *[other] autres
    }
solve-would-fit = Certains conviendraient si les lettres répétées étaient comptées, comme dans Wordle : ajoutez --strict.
solve-others = Autres mots acceptés qui conviennent : { $words }.
solve-solved = Cette grille est déjà résolue.
solve-no-guess-left = Il ne reste aucun essai ; augmentez --guesses pour en avoir d’autres.
solve-your-guess = Votre essai : { $guess }.
solve-best-guess = Meilleur essai : { $guess }.
solve-best-found = Meilleur essai trouvé : { $guess }.
solve-better = Mieux : { $guess }.
solve-figures = Total des essais : { $total }, soit { $mean } par mot. Mots ratés : { $lost }.
solve-figures-with-misses = Total des essais : { $total }, soit { $mean } par mot. Mots ratés : { $lost }. Erreurs : { $misses }.
solve-optimal = C’est prouvé : aucun autre essai ne fait mieux.
solve-proven = C’est prouvé : après cet essai, aucune suite ne fait mieux.
solve-exact = Le calcul est exact pour cet essai, mais un autre fait peut-être mieux ; --exact permet de trancher.
solve-estimate = C’est une estimation ; --exact cherche jusqu’à être sûr.
progress-searching = Recherche : { $done } sur { $total }
progress-playing = Parties : { $done } sur { $total }

## A review

review-skill = Talent
review-luck = Chance
review-about-skill = À quel point vos essais approchent les meilleurs du coach, de 0 à 99.
review-about-skill-on-boards = Ce que vos essais ont révélé sur toutes les grilles, face aux meilleurs du coach, de 0 à 99.
review-about-skill-in-dodging = À quel point vos essais ont suivi le plus court chemin du coach vers une victoire assurée, de 0 à 99.
review-about-luck = À quel point le hasard vous a souri, de 0 à 99. Une partie ordinaire obtient 50.
review-you = Vous
review-won = { $player } : gagné en { $count }
review-not-won = { $count ->
    [one] { $player } : { $count } essai, sans victoire
   *[other] { $player } : { $count } essais, sans victoire
}
review-unknown-word = { $player } : ne connaît pas le mot
review-nothing = Aucun essai n’a été joué : il n’y a rien à analyser.
review-about-words = Les mots restants sont ceux de la liste du coach qui respectent toutes les réponses obtenues.
review-about-words-on-boards = Les mots restants sont ceux de la liste du coach qui conviennent, comptés sur l’ensemble des grilles en cours.
review-unlisted = Le mot secret n’est pas dans cette liste.
review-no-sure-win = Le coach n’a pas trouvé de victoire assurée dans la limite d’essais de cette partie.
review-widened = Quand aucun mot de la liste ne convient, le coach cherche parmi tous les mots acceptés.
review-about-bars = Chaque barre est un groupe de mots qui donneraient la même réponse : plus elle est basse, mieux c’est. La barre marquée correspond au mot secret.
review-narrowed = { $after ->
    [one] { $after } mot restant sur { $before }
   *[other] { $after } mots restants sur { $before }
}
review-won-among = { $before ->
    [0] gagné
    [one] gagné avec { $before } mot restant
   *[other] gagné avec { $before } mots restants
}
review-move-skill = talent { $score }
review-move-luck = chance { $score }
review-words = Mots restants : { $words }.
review-groups = { $count ->
    [one] { $count } groupe de { $largest }
   *[other] { $count } groupes de { $largest } au plus
}
spoken-score = { $name } { $value }. { $meaning }
spoken-game = { $title } ({ $guesses }).
spoken-move = Essai { $number }, { $guess } : { $facts }.
spoken-split = Selon leur réponse à { $guess }, les mots forment { $groups }.
lesson-unjudged = Le coach n’a pas pu évaluer cet essai.
lesson-surprise = Vous avez trouvé un mot auquel le coach ne s’attendait pas.
lesson-only-word = C’était le seul mot restant, et vous l’avez trouvé.
lesson-missed-only-word = Il ne restait qu’un mot au coach, et il l’aurait joué : { $best }.
lesson-proven-best = Un choix idéal : aucun essai du coach ne fait mieux.
lesson-best-found = Un très bon choix : le coach n’a pas trouvé mieux.
lesson-last-turn = Au dernier essai, seul un mot encore possible pouvait gagner, comme { $best }.
lesson-told-nothing = Cet essai ne pouvait rien révéler de plus sur les mots restants : le coach aurait joué { $best }.
lesson-riskier = Après cet essai, { $own } { $own ->
        [one] mot sur { $words } ne pouvait plus être trouvé
       *[other] mots sur { $words } ne pouvaient plus être trouvés
    } à temps, contre { $other ->
        [0] aucun
       *[other] seulement { $other }
    } après { $best }.
lesson-likely-riskier = Après cet essai, environ { $own } { $own ->
        [one] mot sur { $words } ne serait pas trouvé
       *[other] mots sur { $words } ne seraient pas trouvés
    } à temps, contre environ { $other } après { $best }.
lesson-more-misses = { $best } vous aurait évité des erreurs : environ { $misses } en moyenne.
lesson-no-more-misses = Cet essai ne risquait pas plus d’erreurs que celui du coach, { $best }.
lesson-nearly-best = Un bon choix, presque aussi bon que celui du coach, { $best }.
lesson-larger-group = Cet essai pouvait laisser { $own } mots, alors que le choix du coach, { $best }, en laisse au plus { $other } et épargne des essais : environ { $guesses } en moyenne.
lesson-could-not-win = Ce ne pouvait pas être le bon mot, contrairement à { $best }, qui épargne ainsi des essais : environ { $guesses } en moyenne.
lesson-harder-words = { $best } laisse des mots plus faciles à départager et épargne des essais : environ { $guesses } en moyenne.
lesson-solved-board = C’était le seul mot restant pour sa grille : il fallait le jouer.
lesson-left-board = { $best } était le seul mot restant pour sa grille : le jouer d’abord n’aurait rien coûté.
lesson-told-less = Sur l’ensemble des grilles en cours, cet essai pouvait révéler environ { $percent } % de ce qu’aurait révélé { $best }.
lesson-kept-win = Cet essai suit le plus court chemin trouvé par le coach vers une victoire assurée.
lesson-longer-win = { $count ->
    [one] Après ce choix, la victoire assurée du coach demande { $count } essai de plus qu’avec { $best }.
   *[other] Après ce choix, la victoire assurée du coach demande { $count } essais de plus qu’avec { $best }.
}
lesson-lost-win = Après cet essai, le coach ne voit plus comment gagner à temps à coup sûr, alors qu’il le pouvait avec { $best }.
lesson-left-more = Le coach ne voyait pas comment gagner à temps à coup sûr, mais { $best } n’aurait laissé que { $count } { $count ->
        [one] mot
       *[other] mots
    }.

## The page

error-words-not-fetched = les mots n’ont pas pu être chargés ; vérifiez la connexion et réessayez
error-part-not-fetched = cet élément de la page n’a pas pu être chargé ; vérifiez la connexion et actualisez la page
error-coach-not-fetched = le coach n’a pas pu être chargé ; vérifiez la connexion et réessayez
error-coach-needs-newer = le coach demande un navigateur plus récent, comme Safari 16.4 ; les jeux fonctionnent sans lui
error-nothing-imported = rien n’a été importé : { $cause }
page-not-saving = Les parties ne sont pas enregistrées : { $cause }.
page-document-title = Wordnook : trouverez-vous le mot ?
page-loading = Chargement…
page-importing = Importation…
page-new-day = Le défi du jour vous attend.
page-todays-puzzle = Défi du jour
page-streak = { $count ->
    [one] Série de { $count } jour.
   *[other] { $count } jours de suite !
}
page-see-result = Résultat
page-play-harder = Ou jouer en mode { $mode }
page-options = Options
page-options-of = Options : { $game }
page-caught-up = Cette partie a avancé dans une autre fenêtre.
page-send = Envoyer…
page-safari-advice = Safari efface vos parties après une semaine sans visite. Pour les garder, exportez-les depuis Statistiques. Choisissez ensuite Partager, puis « Sur l’écran d’accueil » (ou « Ajouter au Dock » sur Mac), et importez-les dans l’appli ainsi créée.
page-spelling = Écrivez le mot, puis Entrée. « Mot entier » ramène aux lettres.
page-tap-a-letter = Touchez une lettre pour la jouer. Pour écrire le mot, touchez « Mot entier ».
page-click-a-letter = Cliquez sur une lettre pour la jouer. Ou tapez une lettre ou le mot, puis Entrée.
page-broken-link = Désolé, { $cause }. En attendant, vous pouvez jouer à l’un de ces jeux.
page-menu = Menu
page-help = Aide
page-close = Fermer
page-dismiss = Masquer
page-copied = Copié
page-copy-by-hand = Sélectionnez le texte pour le copier
page-copy-link = Copier le lien
page-play = Jouer
page-maker = Créer un jeu
page-about-maker = Votre mot ou votre liste, en un lien
page-back = Retour
page-older-games = Parties précédentes
page-earlier-month = Mois précédent
page-later-month = Mois suivant

page-marked-key = { $letter }, { $meaning }
page-erase = Effacer
page-keyboard = Clavier
page-your-guess = Votre essai
page-device-keyboard = Utiliser le clavier de l’appareil
page-wrong-words = Ce n’est pas { $words }
page-board = Grille
page-whole-word = Mot entier
page-clue = Indice
page-coach = Coach
page-give-up = Abandonner
page-give-up-title = Abandonner ?
page-give-up-warning = La partie comptera comme une défaite.
page-show-word = Voir le mot
page-play-on = Continuer
page-spell-word = Écrivez, puis Entrée
page-pick-letter = Choisissez une lettre
page-copy-summary = Copier le bilan
page-share = Partager

page-run-kept = Vous pourrez continuer plus tard depuis « Vos listes ».
page-leave = Quitter
page-squares = Votre résultat en carrés de couleur
page-copy-squares = Copier les carrés
page-copy-text = Copier le texte
page-friend = Faites jouer vos proches
page-word-link = Lien vers cette partie
page-tile = La case { $letter }
page-daily-help-title = Règles du défi du jour
page-daily-help = Chaque jour, tout le monde a le même mot, et six essais.
page-help-typing = Tapez sur votre clavier ou à l’écran. L’indice ne coûte rien, le coach non plus : il compte d’abord les mots restants, puis suggère un essai.
page-help-storage = Vos parties restent dans ce navigateur.
page-sources = Sources des mots
page-licences = Licences du code
page-chart = Parties par nombre d’essais
page-move-history = Transférer l’historique
page-about-moving = La version pour terminal lit et écrit le même fichier. L’importation fusionne les parties sans en perdre aucune.
page-export = Exporter
page-import = Importer

page-language = Langue
page-other-language = Autre : accents distincts
page-one-word = Un seul mot
page-word = Mot
page-several-words = Pour Multigrille, écrivez un mot par grille, en les séparant par des virgules.
page-or-list = Ou une liste
page-paste = Tapez-la ou collez-la
page-list-example =
    pomme : un fruit
    jardin : là où poussent les fleurs
page-choose-file = Ou choisir un fichier
page-kinds-of-list = Texte, .csv, .xlsx, .ods, JSON ou Markdown
page-remove-file = Retirer le fichier
page-real-words = Utiliser le dictionnaire intégré de cette langue
page-allow-coach = Autoriser l’aide du coach
page-title = Titre
page-title-of-part = { $title } : { $part }
page-how-read = Ce qui a été lu
page-sections = Ne jouer que ces sections
page-section = { $name } ({ $count })
page-first-rows = Premières lignes
page-first-rows-of = Premières lignes : { $name }
page-words = Mots
page-clues = Indices
page-words-from = Mots de la colonne { $column }
page-clues-from = Indices de la colonne { $column }
page-no-clues = Sans indices
page-has-header = La première ligne est un en-tête
page-undo-choices = Annuler mes choix
page-encoding = Encodage, si une lettre s’affiche mal
page-your-puzzle = Votre jeu
page-puzzle-link = Lien vers votre jeu
page-about-link = Le lien contient les mots. Ils ne se lisent pas au premier coup d’œil, mais ne sont pas chiffrés.
page-play-here = Jouer ici
page-entries = Les mots et leurs indices
page-what-players-see = Les mots, et les indices tels qu’ils s’affichent en jeu
page-more-words = et { $count } { $count ->
        [one] autre
       *[other] autres
    }
page-phrases-left-out = { $count ->
    [one] { $count } expression est écartée : elle ne se joue que dans Lettres cachées.
   *[other] { $count } expressions sont écartées : elles ne se jouent que dans Lettres cachées.
}
page-get-link = Créer le lien
page-link-each = Lien par section
page-practise = Réviser un peu
page-parts = Un lien par section
page-parts-kept = Chacune est aussi conservée dans « Vos listes ».
page-copy-all-links = Copier les liens
page-link-to = Lien vers { $name }
page-qr-and-words = QR code et mots
page-qr = Le lien en QR code
page-project = Agrandir le QR code
page-qr-dense = Ce QR code est dense : il faudra approcher les téléphones. Avec moins de mots ou des indices plus courts, il sera plus lisible.
page-qr-too-long = Ce lien est trop long pour un QR code. Il faut moins de mots ou des indices plus courts.

page-other-runs = Autres parcours
page-practice-size = Mots par révision
page-delete-title = Supprimer « { $title } » ?
page-delete-warning = Ses résultats seront aussi supprimés. Ses parties restent dans votre historique.
page-keep-list = Garder
page-your-name = Votre nom
page-your-result = Votre résultat
page-copy-result = Copier le résultat

page-results = Résultats de la classe
page-about-results = Un tableau des résultats rendus
page-paste-results = Collez des e-mails, une discussion ou tout texte contenant des résultats
page-add-files = Ou ajouter des fichiers
page-kinds-of-results = Texte, ou .csv, .xlsx ou .ods d’un formulaire
page-about-forging = Ce que vous mettez ici reste dans ce navigateur jusqu’à ce que vous l’effaciez. Un résultat peut être falsifié : servez-vous-en pour l’entraînement, pas pour noter.
page-results-read = { $count ->
    [one] { $count } résultat lu.
   *[other] { $count } résultats lus.
}
page-no-results = Il n’y a encore aucun résultat complet. Chacun se termine par un long code.
page-files-read = Fichiers : { $names }
page-save-csv = Export CSV
page-print = Imprimer
page-clear = Effacer
page-clear-results = Effacer ces résultats ?
page-clear-results-warning = Le texte collé et les fichiers seront retirés de ce navigateur.
page-keep-results = Garder
page-grid = { $title }, mots { $first } à { $last }
page-hard-words = Les mots les plus ratés

## The page's screen for a puzzle that is played anywhere

page-solver = Solveur
page-about-solver = De l’aide pour une grille jouée ailleurs
page-solver-introduction = Tapez chaque essai de votre grille et donnez à ses cases les couleurs obtenues. Les lettres répétées comptent comme dans Wordle.
page-next-guess = Un essai
page-add-guess = Ajouter
page-tap-to-colour = Touchez une case jusqu’à voir la couleur obtenue : pas dans le mot, ailleurs dans le mot ou à la bonne place.
page-tile-right = { $place }, { $letter } : à la bonne place
page-tile-elsewhere = { $place }, { $letter } : ailleurs dans le mot
page-tile-absent = { $place }, { $letter } : pas dans le mot
page-remove-guess = Retirer { $word }
page-hard-mode = Mode difficile : utiliser chaque lettre trouvée
page-start-again = Nouvelle grille
page-best-guess = Meilleur essai
page-guess-length = Chaque essai doit avoir { $length } { $length ->
        [one] lettre
       *[other] lettres
    }, comme le premier.
page-guess-too-long = Ici, un essai compte au plus { $most } lettres.
error-unknown-length = le coach ne connaît aucun mot de cette longueur
error-colours = aucun mot ne peut donner les couleurs indiquées pour { $guesses } ; vérifiez les cases
