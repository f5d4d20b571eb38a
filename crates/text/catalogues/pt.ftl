### All that Wordnook says, in Brazilian Portuguese. It is model-labelled, and en.ftl has the notes for translators.

language-code = pt
language-name = Português
decimal-sign = ,

## Lists of words. $others has commas between.

list-and = { $others } e { $last }
list-or = { $others } ou { $last }

## Text that is no word, guess or number

error-blank-guess = o palpite não pode ficar em branco
error-language-code = use um código de idioma de duas ou três letras, como es, fr ou de
error-limit = escolha um número inteiro de 1 a { $most }
error-boards = escolha um número de quadros de { $least } a { $most }
error-review-of-several = review analisa uma só partida salva; para uma partida jogada em outro lugar, use --secret PALAVRA e depois os palpites
error-hint-length = a pista tem { $hint } { $hint ->
        [1] posição
       *[other] posições
    } e o palpite tem { $guess }; use uma marca para cada letra
error-hint-sign = a posição { $place } da pista tem “{ $sign }”; escreva ali a letra do palpite em maiúscula se estiver certa, em minúscula se estiver em outro lugar, ou _; ou escreva a pista toda com g, y e b
error-not-a-letter = “{ $sign }” não é uma letra; use de 1 a { $most } letras de qualquer alfabeto
error-word-length = tem { $length } { $length ->
        [1] letra
       *[other] letras
    }; use de 1 a { $most } letras de qualquer alfabeto

## How a list was read

quoted = “{ $name }”
list-read = A lista tem { $words } { $words ->
        [1] palavra
       *[other] palavras
    } e { $clues } { $clues ->
        [1] dica
       *[other] dicas
    }.
list-encoding = Codificação: { $encoding }.
list-warning = Aviso: { $doubt }
list-sections = Seções: { $sections }.
list-section = “{ $name }” ({ $count })
list-no-language = Sem um idioma, cada letra acentuada conta como outra letra, e uma palavra com artigo vira expressão. { $advice }
list-use-lang-option = Indique um, como em --lang es.
list-choose-language = Você pode escolher um acima.
list-phrases = { $count ->
    [1] O Enigma pula { $count } expressão que o Letra a Letra aceita, na linha { $line }.
   *[other] O Enigma pula { $count } expressões que o Letra a Letra aceita, a primeira na linha { $line }.
}
list-skipped-line = Linha { $line } ignorada, “{ $entry }”: { $reason }.
list-skipped-more = { $count ->
    [1] Mais { $count } foi ignorada.
   *[other] Mais { $count } foram ignoradas.
}
list-skipped = { $count ->
    [1] { $count } item da lista foi ignorado. Veja: wordnook words { $file }
   *[other] { $count } itens da lista foram ignorados. Veja: wordnook words { $file }
}
list-skipped-phrases = { $count } { $count ->
        [1] item da lista foi ignorado
       *[other] itens da lista foram ignorados
    } ({ $phrases } { $phrases ->
        [1] expressão
       *[other] expressões
    }, que só o Letra a Letra aceita). Veja: wordnook words { $file }
dictionary-base-forms = Este dicionário só tem formas básicas, por isso plurais e outras flexões são recusados.
dictionary-skipped = { $count } { $count ->
        [1] item do dicionário foi ignorado
       *[other] itens do dicionário foram ignorados
    }. Veja: wordnook words { $file }

layout-words = { $count ->
    [1] As palavras estão na coluna { $columns }.
   *[other] As palavras estão nas colunas { $columns }.
}
layout-clues = { $count ->
    [1] As dicas estão na coluna { $columns }.
   *[other] As dicas estão nas colunas { $columns }.
}
layout-named = { $number } (“{ $header }”)
layout-header = O cabeçalho está na linha { $line }, e nenhuma palavra acima dele foi lida.
layout-from = A partir de “{ $name }”: { $layout }

note-base-forms = É um dicionário hunspell, só com formas básicas: sem plurais nem outras flexões.
note-possessives = Formas possessivas, como as dos dicionários, ficaram de fora. Para jogar com elas, dê uma dica a uma delas.
note-joined-clues = Uma palavra repetida com outra dica é jogada uma só vez, com as duas dicas. A primeira está na linha { $line }.

doubt-encoding = A codificação, { $encoding }, é uma suposição ou não serve para o arquivo todo, então alguma letra pode estar errada.
doubt-header = A linha { $line } foi lida como cabeçalho. Se for um item, ponha acima dela um cabeçalho como Palavra,Dica.
doubt-heading = A linha { $line }, “{ $title }”, foi lida como título, assim como as parecidas com ela. Se for uma palavra, escreva-a como as outras.
doubt-all-columns = Todas as colunas foram lidas como palavras, mas algumas podem ter dicas.
doubt-which-column = Nenhum cabeçalho diz qual é a coluna das palavras, então foi usada a coluna { $column }.
doubt-long-phrase = A linha { $line } foi lida como uma só expressão longa, sem dica. Se forem várias palavras, separe-as com vírgulas; se for um comentário, ponha # antes.
doubt-unlike-lines = Linhas diferentes da maioria, como a linha { $line }, ficaram de fora.
doubt-left-out = Ficou de fora o que não se parece com as outras tabelas do arquivo: { $names }.
doubt-with-option = { $doubt } Para escolher, use { $option }.

skip-other-encoding = tem um caractere em codificação diferente do resto
skip-not-a-letter = “{ $sign }” não é uma letra
skip-no-letters = não tem letras
skip-too-long = tem { $length } letras, e o máximo é { $most }
skip-far-too-long = passa muito do limite de { $most } letras por palavra
skip-empty-column = a coluna das palavras está vazia
skip-remark = parece um comentário
skip-too-many-clues = já aparece acima, com uma dica longa demais para receber outra

## A file that cannot be used

list-error-empty = não contém palavras; escreva uma palavra por linha
list-error-unplayable = não contém nada que se possa jogar (linha { $line }: { $reason }); escreva uma palavra por linha
list-error-other-kind = o conteúdo não é uma lista de palavras, e sim { $kind }; salve as palavras como texto simples, .csv, .xlsx ou .ods
list-error-damaged = a planilha está danificada ({ $cause }); abra-a e salve de novo, ou salve as palavras como texto simples, .csv, .xlsx ou .ods
list-error-binary = são dados binários, não uma lista de palavras; se for texto em UTF-16, indique essa codificação
list-error-json = o JSON está incompleto ou inválido ({ $cause }); corrija esse trecho ou escreva uma palavra por linha
list-error-column = não há colunas “{ $chosen }”; há { $columns }
list-error-section = não há seção “{ $chosen }”; há { $sections }
list-error-whole = não há seção “{ $chosen }” nem qualquer outra; não escolha nenhuma
list-error-parts-disagree = suas partes não conferem
list-error-too-large = o conteúdo descompactado passa do limite de { $mebibytes } MiB; use um arquivo menor
error-no-export = trata-se de { $kind }; use um arquivo gerado por “wordnook export” ou pela página
error-file = não foi possível usar “{ $file }”: { $cause }
error-no-such-file = esse arquivo não existe; confira o nome e a pasta
error-file-forbidden = você não pode ler esse arquivo; confira as permissões
error-file-is-folder = é uma pasta; indique um arquivo dentro dela
error-file-unreadable = { $cause }; confira o arquivo

file-picture = uma imagem
file-picture-or-video = uma imagem ou um vídeo
file-pdf = um documento PDF
file-rich-text = um documento de texto formatado (RTF)
file-old-office = um arquivo do Word ou do Excel antigo ou protegido por senha
file-archive = um arquivo compactado
file-web-page = uma página da web
file-xml = um documento XML
file-utf32 = texto em UTF-32
file-binary = dados binários
file-word-document = um documento do Word ou do Writer
file-other-zip = um arquivo zip ou um documento de outro programa
file-any-zip = um arquivo zip ou um documento
file-other-text = um texto com mais de um milhão de itens que não são palavras

## What stops the program

error-output = não foi possível escrever na saída padrão: { $cause }
error-input = não foi possível ler a entrada padrão: { $cause }
error-terminal = não foi possível usar o terminal: { $cause }
error-randomness = o sistema não forneceu um número aleatório: { $cause }
error-secret-option = --secret não pode ser “{ $secret }”: { $cause }
error-resume-unsaved = resume precisa do histórico, que não é lido com --no-save; tire essa opção
error-no-real-words = --real-words precisa de palavras integradas, e “{ $language }” não tem nenhuma; tire essa opção ou use --lang com { $languages }
error-count-without-list = --count precisa de uma lista, e este código tem uma só partida; tire essa opção
error-name-for-daily = o desafio diário não tem resultado para entregar; tire --name e compartilhe os quadradinhos
error-needs-ordinary-game = --{ $option } vale para Enigma e Letra a Letra, e este código é de { $game }; tire essa opção
error-no-result = não contém código de resultado; cole nele cada resultado inteiro, com a última linha
error-no-result-in-kind = trata-se de { $kind }, e nenhum código de resultado foi encontrado ali; copie os resultados para um arquivo de texto simples, .csv, .xlsx ou .ods
error-no-whole-result = nenhum código de resultado completo foi encontrado; peça os resultados de novo
error-no-file-or-code = esse arquivo não existe, e { $cause }
error-rule-of-other-game = --{ $option } é uma regra de { $other }, e este jogo é { $game }: tire essa opção

## A game that cannot start

apology = Desculpe, { $cause }.
error-with-remedy = { $cause }; { $remedy }
error-built-in-lacks-length = nenhuma palavra secreta integrada tem { $length } { $length ->
        [1] letra
       *[other] letras
    }
error-topic-lacks-length = nenhuma palavra do tema “{ $topic }” tem { $length } { $length ->
        [1] letra
       *[other] letras
    }
error-easy-topic-lacks-length = nenhuma palavra fácil do tema “{ $topic }” tem { $length } { $length ->
        [1] letra
       *[other] letras
    }
error-list-lacks-length = nenhuma palavra da lista tem { $length } { $length ->
        [1] letra
       *[other] letras
    }
choose-length-between = use --length de { $shortest } a { $longest }
choose-length-among = use --length com { $lengths }
error-length-mismatch = --secret tem { $length } { $length ->
        [1] letra
       *[other] letras
    }, não { $wanted }; use --length { $length } ou tire essa opção
error-secret-count = { $wanted } quadros precisam de { $wanted } palavras secretas separadas por vírgulas, não de { $given }
error-unequal-secrets = “{ $one }” e “{ $other }” têm tamanhos diferentes; as palavras de todos os quadros devem ter o mesmo tamanho
error-repeated-secret = “{ $secret }” é a palavra secreta de dois quadros; dê a cada um uma palavra diferente
error-too-few-words = { $boards } quadros precisam de { $boards } palavras do mesmo tamanho, e { $count ->
        [0] não há nenhuma
       *[other] só há { $count }
    }; escolha menos quadros ou outras palavras
error-too-few-guesses = cada quadro precisa de um palpite próprio, então não dá para resolver { $boards } quadros com { $limit }; permita mais palpites ou escolha menos quadros
error-nothing-to-dodge-among = a palavra que foge precisa de uma lista onde se esconder; indique uma lista ou escolha outro jogo
error-nothing-to-deal = não há palavra para sortear; escolha outras palavras
error-only-phrases = espaço, hífen e apóstrofo não são letras, e o Enigma só aceita palavras soltas; jogue expressões no Letra a Letra, indique o idioma para jogar só o substantivo de “el perro” ou ponha uma palavra por linha
error-day-to-come = ainda não há desafio diário para { $day }; escolha uma data de { $first } até hoje, { $today }, ou um número de { $least } a { $most }
error-day-before-first = não há desafio diário para { $day }; escolha uma data de { $first } até hoje, { $today }, ou um número de { $least } a { $most }
error-clock-before-first = o relógio marca { $today }, e o primeiro desafio diário é o de { $first }; confira a data
error-daily-to-come = esse desafio diário ainda não começou aqui; ele começa à meia-noite do seu horário
error-day = escreva uma data válida como 2026-01-31, o número de um desafio ou yesterday
error-no-such-game = nenhuma partida tem o ID ou o dia “{ $name }”; “wordnook games” mostra todas
error-several-games = várias partidas têm ID que começa com “{ $name }”; “wordnook games” mostra mais caracteres de cada um
error-unfinished = essa partida não acabou, por isso ainda não tem análise nem resultado; termine-a primeiro
error-no-such-list = essa lista não está mais guardada aqui; abra o link ou o arquivo de novo
error-nothing-to-resume = não há partida para retomar; comece uma nova
error-nothing-to-review = não há partida terminada para analisar; jogue uma primeiro

topic = { $topic ->
    [animals] animais
    [body] corpo
    [clothes] roupas
    [food] comida
    [home] casa
    [jobs] profissões
    [music] música
    [nature] natureza
    [school] escola
    [science] ciências
    [sports] esportes
    [travel] viagens
   *[other] { $topic }
}

## Notices, and a history that is not in order

notice-no-dictionary = Não há dicionário para esta palavra, então valem quaisquer letras.
notice-not-strict = Só o modo rigoroso confere os palpites, então aqui --{ $option } não recusa nenhum. Para isso, acrescente --strict.
notice-no-pack = Não há palavras integradas para “{ $language }”, então estas são em inglês. --lang tem palavras para { $languages }.
notice-one-length = A palavra só foge entre outras do mesmo tamanho, então só entram as de { $length } { $length ->
        [1] letra
       *[other] letras
    }.
notice-keeps-rules = Este desafio começou com outras regras e continua com elas.
notice-daily-unread = Se você já jogou este desafio, não foi possível ler aquela partida agora, então esta começa do zero.
notice-run-unread = Se você já começou esta lista, não foi possível ler aquela rodada agora. Abra a lista mais tarde para continuar.
notice-not-saved = Esta partida não está sendo salva: { $cause }.
notice-list-not-kept = Esta lista não ficará no menu: { $cause }.
notice-waiting = Suas partidas ficam guardadas à parte e serão incluídas assim que possível: { $cause }.
store-no-home = não há pasta pessoal para o histórico; defina WORDNOOK_HOME
store-damaged = o histórico, { $file }, está danificado ou não é do Wordnook; se ainda não fez isso, salve as partidas com “wordnook export > games.jsonl”; depois mova-o para outro lugar e importe as partidas
store-read-only = o histórico, { $file }, é somente leitura; confira as permissões ou aponte WORDNOOK_HOME para outra pasta
store-disk-full = o histórico, { $file }, não pode crescer porque o disco está cheio
store-disk-failing = o histórico, { $file }, não pode ser lido nem gravado; o disco pode estar cheio ou com defeito
store-locked = o histórico, { $file }, está em uso por outro programa
store-cannot-open = o histórico, { $file }, não pode ser aberto; confira a pasta e as permissões
store-newer = o histórico, { $file }, é de uma versão mais nova do Wordnook; atualize esta
store-no-folder = o histórico, { $file }, não tem uma pasta que possa ser usada ({ $cause })
store-other = o histórico, { $file }, não pode ser usado ({ $cause })
store-browser-full = o armazenamento do navegador está cheio
store-browser-blocks = o navegador bloqueia o armazenamento para esta página

## Codes

code-not-one = isto não é um código do Wordnook; os códigos começam com { $start }, então copie o código todo ou o link inteiro
code-altered = o código está cortado ou tem um erro de digitação; copie-o inteiro de novo
code-unplayable = o código não contém uma partida que se possa jogar; peça um novo
code-newer = o código é de um Wordnook mais novo; atualize este para jogar
code-unknown-flag = o código tem uma regra que este Wordnook não conhece, “{ $flag }”; atualize o programa ou peça um novo código
code-other-pack = o código precisa das palavras integradas de “{ $language }”, que este Wordnook não tem; jogue na página ou em uma versão que as tenha
code-too-long = o código passa do limite de { $kibibytes } KiB; compartilhe menos palavras ou dicas mais curtas
code-too-many-words = uma lista compartilhada pode ter até { $most } palavras, e esta tem { $count }; use uma lista menor
code-is-result = isto é o resultado de alguém, não uma partida; leia-o com “wordnook results” ou em Resultados da turma, na página
code-lacks-dictionary = Um código não leva dicionário, então a partida aceita quaisquer letras.

## A game that was played elsewhere

solve-unreadable = não foi possível ler “{ $argument }”: { $cause }
solve-board-length = tem { $length } { $length ->
        [1] letra
       *[other] letras
    }, e --length indica { $wanted }
solve-bad-tried = escreva letras ou palavras separadas por vírgulas, como em q,basebomb
solve-blank-board = escreva o quadro como em B***B***
solve-board-sign = “{ $sign }” não é uma letra nem um * de letra oculta
solve-nothing-hidden = não há letra oculta; escreva um * para cada uma que falta descobrir
solve-board-too-long = uma palavra tem no máximo { $most } letras
solve-move-length = a palavra secreta tem { $length } { $length ->
        [1] letra
       *[other] letras
    }, e cada palpite também deve ter
solve-needs-board = o Letra a Letra é descrito com --board
solve-unwanted-hint = com --no-hints, informe só os palpites errados
solve-missing-hint = escreva o palpite, = e a pista, como em crane=_r__e
solve-not-allowed = estas regras não o permitem depois dessas pistas; tente outro palpite
solve-refused = estas regras recusam “{ $guess }”: { $refusal }
solve-after-the-win = a partida já estava ganha antes dele, então tire-o
solve-after-the-end = a essa altura não restavam palpites; tire-o ou aumente --guesses
solve-not-alone = informe só os palpites, separados por espaços e sem as pistas
solve-not-letters = um palpite só pode ter letras
solve-guess-length = a palavra secreta tem { $length } { $length ->
        [1] letra
       *[other] letras
    }, e o palpite também deve ter
solve-tried-already = ele já foi usado; tente outro palpite
solve-contradiction = { $count ->
    [1] a pista { $hints } se contradiz
   *[other] as pistas { $hints } se contradizem
}
solve-add-strict = isso é possível quando as letras repetidas são contadas, como no Wordle, então acrescente --strict
solve-leave-out-strict = isso é possível quando toda repetição de uma letra é marcada, então tire --strict
solve-typing-error = procure um erro de digitação

## Both games. Scripts rely on the sentences that docs/dialogue.md fixes.

guesses-left = { $count ->
    [0] Não restam palpites.
    [1] Resta { $count } palpite.
   *[other] Restam { $count } palpites.
}
out-of-guesses = { $count ->
    [1] Os palpites acabaram: a palavra secreta era { $secrets }.
   *[other] Os palpites acabaram: as palavras secretas eram { $secrets }.
}
gave-up = { $count ->
    [1] A palavra secreta era { $secrets }.
   *[other] As palavras secretas eram { $secrets }.
}
on-board = Quadro { $number }: { $said }
definition = { $word }: { $meaning }
clue = Dica: { $clue }
clue-of-board = Dica do quadro { $number }: { $clue }
no-clue = Desculpe, esta palavra não tem dica.
clue-is-word = seria a própria palavra
progress = Esta é a palavra { $number } de { $total }.
earlier-guess = Você tentou { $guess }.
overtaken = Desculpe, esta partida avançou em outra janela, então a jogada não valeu. Veja como ela está.
no-coach = Desculpe, o tutor está desativado nesta partida.
coach-thinking = O tutor está pensando…
help-letters-apart = Contam como letras à parte: { $letters }.
help-letters-alike = Não é preciso digitar acentos nem outros sinais: { $letters }.
help-commands =
    Estes comandos não gastam palpites:
      /letters  dizer o que já se sabe
      /clue     mostrar uma dica
      /hint     perguntar ao tutor quantas palavras restam; de novo, pedir um palpite
      /giveup   desistir e ver a palavra
      /quit     sair sem ver a palavra
      /help     mostrar esta ajuda

wrong-length = Ops, o palpite deve ter o mesmo número de letras da palavra secreta.
refused-non-letter = Ops, o palpite só pode ter letras.
refused-unknown = Ops, { $guess } não está no dicionário.
refused-long-line = Ops, essa linha é longa demais: o limite é { $kibibytes } KiB.
refused-moved = Ops, a { $place }ª letra deve ser { $letter }.
refused-wrong-place = Ops, a { $place }ª letra não pode ser { $letter }.
refused-too-few = { $count ->
    [1] Ops, o palpite deve ter a letra { $letter }.
   *[other] Ops, o palpite deve ter { $copies }.
}
refused-too-many = { $count ->
    [0] Ops, o palpite não pode ter a letra { $letter }.
   *[other] Ops, o palpite deve ter só { $copies }.
}

copies = { $count ->
    [1] um { $letter }
    [2] duas letras { $letter }
    [3] três letras { $letter }
    [4] quatro letras { $letter }
    [5] cinco letras { $letter }
    [6] seis letras { $letter }
    [7] sete letras { $letter }
    [8] oito letras { $letter }
    [9] nove letras { $letter }
   *[other] { $count } letras { $letter }
}
only-copies = só { $copies }

## What is known. These clauses make one sentence, which starts with one of the first two.

known-no-hints = Esta partida não dá pistas
known-length = { $length ->
    [1] A palavra tem { $length } letra
   *[other] A palavra tem { $length } letras
}
known-placed = a { $place }ª letra é { $letter }
known-elsewhere = { $count ->
    [1] tem { $letter }, mas não na posição { $places }
   *[other] tem { $copies }, mas não na posição { $places }
}
known-another = { $count ->
    [1] tem mais um { $letter }, mas não na posição { $places }
   *[other] tem mais { $copies }, mas não na posição { $places }
}
known-counted = tem { $copies }
known-absent = não tem { $letters }
known-wrong-words = a palavra não é { $words }
known-parts = ela é escrita em partes de { $lengths } letras

## Word Puzzle

puzzle-name = Enigma
puzzle-summary = Tente palavras inteiras. Cada pista mostra as letras certas.
puzzle-welcome = Boas-vindas ao jogo de adivinhar palavras!
puzzle-prompt = Qual é o seu palpite?{ " " }
puzzle-hint = Sua pista é: { $hint }
puzzle-not-correct = Seu palpite não está certo.
puzzle-solved =
    Parabéns! Você acertou!
    { $count ->
        [1] Você usou { $count } palpite.
       *[other] Você usou { $count } palpites.
    }
puzzle-invitation = Digite uma palavra de { $length } { $length ->
        [1] letra
       *[other] letras
    } e aperte Enter.
puzzle-note = A palavra tem só { $copies }.
puzzle-help = Tente palavras inteiras até descobrir a palavra secreta.
puzzle-help-no-hints = Esta partida não dá pistas.
puzzle-help-hints = Na pista, uma maiúscula ou uma [letra] está no lugar certo, uma minúscula está em outro lugar da palavra e _ não está nela.
puzzle-help-tiles = A cada palpite, a cor da casa mostra se a letra chegou perto.
puzzle-help-counted = Uma letra repetida só é marcada tantas vezes quantas aparece na palavra.
puzzle-help-every-copy = Toda repetição de uma letra é marcada, mesmo que a palavra só tenha uma.
puzzle-help-relaxed = Todo palpite conta, até o de tamanho errado.
puzzle-help-strict = Palpite recusado não conta.
puzzle-help-hard = Modo difícil: mantenha as letras que estão no lugar certo e use todas as que achou.
puzzle-help-ultra = Modo ultra: o palpite deve respeitar todas as pistas anteriores.

row-wrong-length = tamanho errado
row-not-correct = não é essa
spoken-wrong-length = { $guess }: tamanho errado.
spoken-not-correct = { $guess }: não é essa.
spoken-correct = { $guess }: acertou.
spoken-nothing = { $guess }: nenhuma letra está na palavra.
spoken-place = { $letter } na posição { $place }
spoken-right = { $guess }: { $placed }.
spoken-elsewhere = { $guess }: { $letters } em outro lugar.
spoken-right-and-elsewhere = { $guess }: { $placed }; { $letters } em outro lugar.

## Word Guess

word-guess-name = Letra a Letra
word-guess-summary = { $turns ->
    [10] Revele a palavra oculta, uma letra por vez, em dez jogadas.
    [1] Revele a palavra oculta, uma letra por vez, em { $turns } jogada.
   *[other] Revele a palavra oculta, uma letra por vez, em { $turns } jogadas.
}
word-guess-prompt = Tente uma letra ou a palavra:
word-guess-found =
    Bom palpite!
    { $count ->
        [1] A palavra tem { $count } letra { $letter }.
       *[other] A palavra tem { $count } letras { $letter }.
    }
word-guess-missing = Que pena, a palavra não tem a letra { $letter }.
word-guess-repeated = Você já tentou { $letter }.
word-guess-not-a-letter = { $guess } não é uma letra!
word-guess-not-a-word = { $guess } não é uma palavra: só valem letras.
word-guess-wrong-word = Que pena, a palavra secreta não é { $guess }.
word-guess-correct = Acertou: a palavra secreta é { $secret }!
word-guess-invitation = Digite uma letra ou a palavra toda e aperte Enter.
word-guess-help = A palavra está oculta. Tente uma letra por vez ou arrisque a palavra toda.
word-guess-help-balloons = { $turns ->
    [1] Você tem { $turns } palpite. Quando você o usa, o balão sai voando.
   *[other] Você tem { $turns } palpites. Conforme você os usa, os balões saem voando.
}
word-guess-help-forgiving = Só gasta palpite uma letra ou palavra errada que você ainda não tentou.
word-guess-help-classic = Todo palpite conta, até uma letra certa.

## Many Boards

boards-name = Multienigma
boards-summary = Resolva vários enigmas de uma vez. Cada palpite vale para todos.
boards-begun = Descubra { $count } palavras secretas de { $length } { $length ->
        [1] letra
       *[other] letras
    } em { $limit } { $limit ->
        [1] palpite
       *[other] palpites
    }. Cada palpite vale para todos os quadros em aberto.
boards-invitation = Digite uma palavra de { $length } { $length ->
        [1] letra
       *[other] letras
    }. Ela vale para todos os quadros.
boards-board = Quadro { $number }
boards-solved = Quadro { $number } resolvido: { $secret }.
boards-missed = O quadro { $number } era { $secret }.
boards-solved-count = { $solved } de { $count } resolvidos
boards-nothing-found = Quadro { $number }: nenhuma letra ainda.
boards-help = Descubra { $count } palavras secretas em { $limit } { $limit ->
        [1] palpite
       *[other] palpites
    }. Cada palpite vale para todos os quadros ainda em aberto.
boards-help-choosing = O teclado e a dica são os do quadro escolhido. Toque em outro ou aperte ← ou →.

## Evil Puzzle and Evil Guess

evil-puzzle-name = Enigma Fujão
evil-guess-name = Letras Fujonas
evil-puzzle-summary = A palavra foge dos seus palpites. Use as pistas para cercá-la.
evil-guess-summary = A palavra foge das suas letras. Cerque-a antes que as chances acabem.
evil-help = O jogo não escolhe uma palavra e nunca mente: sempre dá a resposta que mantém mais palavras possíveis. Você vence quando só resta uma e você a descobre.
evil-dodges = A palavra foge: cada resposta mantém o máximo de palavras possíveis.
evil-dodges-briefly = A palavra foge.
evil-words-left = { $count ->
    [1] Resta { $count } palavra.
   *[other] Restam { $count } palavras.
}
evil-count = { $count ->
    [1] resta { $count } palavra
   *[other] restam { $count } palavras
}
evil-no-clue-yet = Desculpe, só há dica quando resta uma única palavra.

## Rules: in a heading, in the menu, and what each means there

flag-classic = clássico
flag-boards = { $count } quadros
flag-strict = rigoroso
flag-hard = difícil
flag-ultra = ultra
flag-no-hints = sem pistas
flag-forgiving = tolerante
rules-classic = Clássico
rules-strict = Rigoroso
rules-hard = Difícil
rules-ultra = Ultra
rules-no-hints = Sem pistas
rules-forgiving = Tolerante
about-classic-puzzle = Palpites à vontade, e valem quaisquer letras.
about-limited-puzzle = { $count } { $count ->
        [1] palpite
       *[other] palpites
    }, e valem quaisquer letras.
about-strict = { $count ->
    [6] Seis palpites e só palavras reais, como no Wordle.
    [1] { $count } palpite e só palavras reais.
   *[other] { $count } palpites e só palavras reais.
}
about-boards = { $count } palavras em { $limit } { $limit ->
        [1] palpite
       *[other] palpites
    }, e só valem palavras reais.
about-evil-strict = Só palavras reais, e as letras repetidas são contadas.
about-hard = Rigoroso, e você deve usar todas as letras que já achou.
about-ultra = Rigoroso, e cada palpite deve respeitar todas as pistas.
about-no-hints = Você só fica sabendo se acertou ou errou, então peça a dica.
about-classic-word-guess = Todo palpite gasta uma jogada, até uma letra certa.
about-forgiving = Só os erros gastam jogadas.

## Around the board

heading-progress = Palavra { $number } de { $total }
heading-daily = Desafio diário { $number }
heading-daily-boards = Quádruplo { $number }
heading-easy = fácil
heading-practice = treino
heading-retry = nova chance
heading-no-coach = sem tutor
heading-spoken = { $heading }.
status-finished = { $count ->
    [1] { $count } palpite
   *[other] { $count } palpites
}
status-left = { $count ->
    [1] resta { $count } palpite
   *[other] restam { $count } palpites
}
status-unlimited = palpite { $number }
next-new-word = { $count ->
    [1] nova palavra
   *[other] novas palavras
}
next-play-again = jogar de novo
next-word = próxima palavra
next-rest = continuar a lista
next-missed-words = jogar as que errou

## After a game

run-finished = Você acertou { $found } de { $played } { $played ->
        [1] palavra
       *[other] palavras
    }.
run-left = Você acertou { $found } de { $played } { $played ->
        [1] palavra
       *[other] palavras
    } e deixou { $unplayed } de { $total } sem jogar.
run-missed = Errou: { $words }
run-unseen = Nunca jogadas até agora: { $count } de { $total }
run-coached = Com o tutor: { $words }
run-retried = Acertos em nova chance: { $found } de { $tried }
daily-in-minutes = O próximo desafio diário sai em { $minutes } { $minutes ->
        [1] minuto
       *[other] minutos
    }.
daily-in-hours = O próximo desafio diário sai em { $hours } { $hours ->
        [1] hora
       *[other] horas
    }.
daily-in-hours-and-minutes = O próximo desafio diário sai em { $hours } { $hours ->
        [1] hora
       *[other] horas
    } e { $minutes } { $minutes ->
        [1] minuto
       *[other] minutos
    }.

## A shared result. $title is one of the first two, with the rules after it.

share-game = Wordnook { $game }
share-daily = Wordnook diário { $number }
share-daily-boards = Wordnook diário quádruplo { $number }
share-with-notes = { $title } ({ $notes })
share-with-clue = com a dica
share-with-coach = com o tutor
share-with-clue-and-coach = com a dica e o tutor
share-won = { $title }: vitória em { $count } { $count ->
        [1] palpite
       *[other] palpites
    }.
share-lost = { $title }: derrota após { $count } { $count ->
        [1] palpite
       *[other] palpites
    }.
share-wrong-length = Palpite { $number }: tamanho errado.
share-not-correct = Palpite { $number }: errado.
share-correct = Palpite { $number }: certo.
share-hint = Palpite { $number }: { $right } no lugar certo, { $elsewhere } em outro lugar.
share-board-solved = Quadro { $number }: resolvido no palpite { $guess }.
share-board-open = Quadro { $number }: não resolvido.
share-boards-solved = Quadros resolvidos: { $solved } de { $count }.
share-word-guess = { $right } { $right ->
        [1] acerto
       *[other] acertos
    } e { $wrong } { $wrong ->
        [1] erro
       *[other] erros
    }, em uma palavra de { $length } { $length ->
        [1] letra
       *[other] letras
    }.

## Plain mode

ask-play-again = Quer jogar de novo? (sim/não)
ask-play-missed = Quer jogar de novo as palavras que errou? (sim/não)
answers-yes = sim s yes y
answers-no = não nao n no
already-played = Você já jogou este desafio diário.
tip-help = Digite /help para ver as regras e os comandos.
tip-daily = Este é o desafio diário { $number }, de { $date }.
tip-daily-boards = Este é o desafio quádruplo { $number }, de { $date }.
tip-clue = Esta partida vem com uma dica: digite /clue.
tip-mistyped = Isso não é um comando, então vale como palpite. /help lista os comandos.
tip-review = “wordnook review” mostra o que o tutor achou da sua última partida.
tip-review-by-id = “wordnook review { $id }” mostra o que o tutor achou desta partida.
ask-which-game =
    Para abrir uma partida, digite o ID, um dia deste calendário ou uma data.
    Digite “mais” para partidas mais antigas, um mês como { $month } para o calendário dele ou “listas” para suas listas. Para sair, só aperte Enter.
answers-more = mais more
answers-lists = listas lists
ask-number = Digite um número de 1 a { $most }. Para voltar, só aperte Enter.
ask-name = Com que nome? Para voltar, só aperte Enter.
ask-delete-list = Excluir “{ $title }” e seus resultados? As partidas ficam no histórico. (sim/não)
tip-hand-in = Para entregar o resultado, execute “wordnook games --plain” e digite “listas”.
games-older = Há também partidas mais antigas.
games-no-more = Não há partidas mais antigas.

## The menu

menu-game = Jogo
menu-rules = Regras
menu-length = Tamanho
menu-level = Nível
menu-topic = Tema
menu-limit = Palpites
menu-words = Palavras
menu-interface = Interface
about-words = O idioma das palavras. Cada um tem seu desafio diário e sua sequência.
about-interface = O idioma dos menus, da ajuda e do tutor.
length-usual = Padrão
about-usual-length = Palavras de { $length } { $length ->
        [1] letra
       *[other] letras
    }, o padrão destas regras.
about-mixed-lengths = Palavras variadas, de { $shortest } a { $longest } letras.
about-length = Só palavras de { $length } { $length ->
        [1] letra
       *[other] letras
    }: há { $count }.
choice-length = { $length ->
    [1] { $length } letra
   *[other] { $length } letras
}
level-normal = Normal
level-easy = Fácil
about-normal = Todas as palavras, as do dia a dia e as mais raras.
about-easy = Só palavras que uma criança de dez anos conhece.
topic-any = Qualquer
about-any-topic = Palavras sobre qualquer assunto. Ou escolha um tema.
about-topic = Só palavras do tema “{ $topic }”.
limit-usual = Padrão
about-no-limit = Sem limite.
about-limit = No máximo { $count } { $count ->
        [1] palpite
       *[other] palpites
    }.

menu-daily = Diário
menu-daily-boards = Diário ×4
menu-resume = Retomar
menu-lists = Listas
menu-review = Análise
menu-stats = Placar
menu-games = Partidas
menu-calendar = Calendário
about-daily = Uma palavra por dia, igual para todos. Vale também no Difícil e no Ultra.
about-daily-boards = Quatro palavras por dia, iguais para todos, em nove palpites.
about-resume = Continue a última partida que você não terminou.
about-lists = As listas que você jogou ou criou, com os resultados.
about-review = Veja o que o tutor teria jogado na sua última partida.
about-stats = Suas estatísticas em cada tipo de jogo.
about-games = Abra, retome, analise ou compartilhe qualquer partida sua.
about-calendar = Como foi cada desafio diário. Abra qualquer dia ou jogue um que faltou.
daily-puzzle = Desafio diário
daily-boards = Desafio quádruplo
state-of-games = Tudo o que você jogou
state-of-calendar = Todos os desafios
state-of-stats = Vitórias e sequências
state-of-daily = Número { $number }, { $state }
state-of-game = { $game }, { $state }
state-unplayed = por jogar
state-won = vitória em { $count }
state-lost = derrota
state-begun = { $count ->
    [1] { $count } palpite até aqui
   *[other] { $count } palpites até aqui
}

## Kept lists

list-untitled = { $count ->
    [1] Lista de { $count } palavra
   *[other] Lista de { $count } palavras
}
list-size = { $count ->
    [1] { $count } palavra
   *[other] { $count } palavras
}
state-of-open-run = na palavra { $number } de { $total }
state-of-finished-run = acertou { $found } de { $total }
state-without-runs = pronta para jogar
state-of-practice = treino, { $state }
run-of =
    Rodada de { $name }:
    { $summary }
run-line = { $time }, { $state }
run-line-with-name = { $time }, { $name }, { $state }
deed-go-on = Continuar
deed-hand-in = Entregar
deed-play-missed = Jogar as que errou
deed-play = Jogar
deed-play-again = Nova rodada
deed-play-as-other = Não é { $name }? Nova rodada
deed-practise = { $count ->
    [1] Treinar { $count } palavra
   *[other] Treinar { $count } palavras
}
deed-hand-out = Distribuir
deed-delete = Excluir
deed-see-run = Ver a rodada de { $run }
title-lists = Suas listas
lists-none = Ainda não há listas. Toda lista que você jogar ou criar fica guardada aqui.
spoken-list = { $title } ({ $about }), { $state }.

## Handing out

link-long = Este link tem { $length } caracteres, e alguns aplicativos cortam os que passam de { $most }. Envie-o como arquivo ou compartilhe menos palavras ou dicas mais curtas.
share-sections = { $count ->
    [1] O arquivo tem { $count } seção, com seu próprio código:
   *[other] O arquivo tem { $count } seções, cada uma com seu próprio código:
}
share-section = { $name }: { $code }
share-whole = O código do arquivo inteiro:
hand-out-code =
    Quem for jogar executa isto, ou abre o endereço da página seguido de # e do código:
    wordnook play { $code }
hand-out-entries = As palavras, com as dicas como aparecem para quem joga:

## Handing in

hand-in-advice = Seu resultado contém este nome, seus palpites e as ajudas usadas. Nada é enviado sozinho: copie e mande para quem passou a lista.
result-heading = Resultado de { $name } no Wordnook: { $title }
result-finished = Acertou { $found } de { $total } { $total ->
        [1] palavra
       *[other] palavras
    }.
result-practice = Este é um treino com { $count } de { $total } { $total ->
        [1] palavra
       *[other] palavras
    } da lista.
result-left = Acertou { $found } de { $played } { $played ->
        [1] palavra
       *[other] palavras
    }, e ainda falta jogar { $unplayed }.
result-too-long = um resultado comporta até { $most } palavras com seus palpites; treine menos por vez
result-game-missing = não foi possível ler no histórico uma partida desta rodada, então o resultado sairia errado; tente mais tarde ou comece uma nova rodada
result-no-start = falta o começo de um código de resultado; peça-o inteiro de novo
result-no-end = um código de resultado está cortado; peça-o inteiro de novo
result-altered = um código de resultado está danificado; peça-o de novo
result-no-game = um código de resultado tem jogadas que não levam ao desfecho indicado; peça um novo
result-newer = um código de resultado é de um Wordnook mais novo; atualize este para lê-lo
result-encoded = parte de um e-mail salvo está codificada e não foi examinada; se não for um anexo, abra o e-mail e copie o texto

## The class table

class-skipped = Ficou de fora na linha { $line }: { $reason }.
class-fault-of = { $reason } (está em nome de “{ $name }”)
class-fault-in = em “{ $file }”, { $reason }
class-size = { $count ->
    [1] { $count } resultado
   *[other] { $count } resultados
}
class-list = Lista
class-player = Nome
class-run = Rodada
class-score = Acertou
class-played = Jogou
class-noted = { $name } ({ $notes })
class-later-run = rodada { $number }
class-same-run = mesma rodada de { $other }
class-found = acertou
class-missed = errou
class-tried = { $verdict } (tentou { $spellings })
class-legend = { $won } acertou, { $lost } errou, { $begun } começou, { $unplayed } não jogou. O número conta as palavras erradas que tentou, e { $help } indica ajuda do tutor ou de uma dica integrada.
class-missed-by = { $count } de { $players }
class-spelling = { $count ->
    [1] { $spelling }
   *[other] { $spelling } ({ $count })
}
class-missed-title = Erraram
class-spellings-title = Grafias erradas
spoken-missed-word = Quantos erraram { $word }: { $missed }.
spoken-misspelt-word = Quantos erraram { $word }: { $missed }. Grafias tentadas: { $spellings }.
spoken-class-row = { $name } acertou { $found } de { $total }.
spoken-class-cell = { $word }: { $verdict }.

## Looking back

title-games = Suas partidas
title-calendar = Desafios diários
games-none = Ainda não há partidas.
games-id = ID
games-when = Início
games-game = Jogo
games-word = Palavra
games-result = Resultado
game-with-rules = { $game } ({ $rules })
spoken-finished-game = Partida { $id }, { $date }: { $game }, { $word }, { $state }.
spoken-begun-game = Partida { $id }, { $date }: { $game }, em andamento, { $state }.

month-of-year = { $month ->
        [1] Janeiro
        [2] Fevereiro
        [3] Março
        [4] Abril
        [5] Maio
        [6] Junho
        [7] Julho
        [8] Agosto
        [9] Setembro
        [10] Outubro
        [11] Novembro
       *[12] Dezembro
    } de { $year }
long-date = { $day ->
        [1] 1º
       *[other] { $day }
    } de { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
    } de { $year }
weekdays = Seg Ter Qua Qui Sex Sáb Dom
standing-won = vitória
standing-lost = derrota
standing-begun = em aberto
standing-unplayed = por jogar
calendar-day = { $date }: desafio { $number }, { $state }
spoken-month = Desafios diários: { $month }.
spoken-days = { $count ->
    [1] { $count } dia ({ $standing }): { $days }.
   *[other] { $count } dias ({ $standing }): { $days }.
}
day-range = { $first } a { $last }

## The help, and the titles of pages

title-help = Como jogar { $game }
title-stats = Estatísticas
title-history = Seu histórico
title-review = Análise
title-summary = Sua lista até aqui
high-contrast = Alto contraste
mark-right = no lugar certo
mark-elsewhere = em outro lugar
mark-absent = não está na palavra
example-right = M
example-elsewhere = A
example-absent = R

## The full screen. It may be as narrow as 40 columns.

screen-too-small = Aumente a janela: o Wordnook precisa de { $width } por { $height }.
screen-confirm-giving-up = Desistir e ver a palavra? Repita Ctrl+G.
screen-placeholders = Use ← → e digite sobre cada ?
screen-too-long = longo demais
screen-your-guess = Seu palpite:{ " " }
screen-misses = Erros: { $guesses }
screen-history-failed = O histórico está com problema, e as partidas não estão sendo salvas.
screen-history-locked = Outro programa está usando o histórico. Novas partidas são salvas à parte.
screen-more = ↓ mais
screen-more-rows = { $arrow } mais { $count }
screen-share-code =
    Outra pessoa pode jogar esta partida com:
    wordnook play { $code }
screen-copy-by-hand = Se o terminal não copiar, selecione o texto aqui.
title-squares-copied = Quadradinhos copiados
title-text-copied = Texto copiado
title-result-copied = Entregar: resultado copiado
screen-your-name = Seu nome: { $name }
screen-result-stays = Se o terminal não copiar, saia: o resultado fica na tela.
screen-confirm-deleting = Excluir “{ $title }” e seus resultados? Aperte a tecla Delete.
title-code-copied = Código copiado
menu-colours = Cores
colours-standard = Padrão
about-colours = O alto contraste ajuda quem tem daltonismo. F2 alterna a qualquer hora.

key-enter = Enter
key-escape = Esc
key-tab = Tab
key-pages = PgUp/Dn
key-control = Ctrl+{ $letter }
action-start = começar
action-move = mover
action-change = mudar
action-help = ajuda
action-quit = sair
action-menu = menu
action-clue = dica
action-coach = tutor
action-guess = tentar
action-give-up = desistir
action-review = análise
action-share = enviar
action-open = abrir
action-month = mês
action-calendar = calendário
action-games = partidas
action-board = quadro
action-scroll = rolar
action-back = voltar
action-go-on = seguir
action-hand-in = entregar
action-make-result = gerar resultado
action-leave = sair
action-copy-squares = copiar quadrados
action-copy-text = copiar texto
action-copy-code = copiar código

help-legend-titles = Casa Pis. Tecla
help-key-guess = enviar o palpite
help-key-move = mover o cursor no palpite
help-key-board = escolher o quadro do teclado
help-key-clue = mostrar a dica
help-key-coach = consultar o tutor (até 2×)
help-key-clear = apagar o palpite
help-key-give-up = desistir e ver a palavra
help-key-scroll = rolar uma partida longa
help-key-contrast = cores de alto contraste
help-key-back = voltar ou sair
help-key-placeholder = reservar casa enquanto pensa

## The page

error-coach-cannot-read = o tutor não consegue ler esta partida

## Statistics. Each of these follows its figure.

strict-puzzle-name = Enigma rigoroso
coach-name = O tutor
percent = { $number }%
figure-played = no total
figure-won = de vitórias
figure-lost = sem vitória
figure-streak = { $count ->
    [1] vitória seguida
   *[other] vitórias seguidas
}
figure-day-streak = { $count ->
    [1] dia seguido
   *[other] dias seguidos
}
figure-best = de recorde
figure-total = palpites ao todo
figure-average = em média
figure-guesses-a-win = palpites em média
chart-won-in = vitórias em { $guesses }: { $games }
stats-none = Ainda não há estatísticas. Toda partida terminada conta, menos as de treino. O desafio diário só conta para o seu idioma.

## Statistics in sentences

spoken-played = { $game }: { $played } { $played ->
        [1] partida
       *[other] partidas
    } e { $won } { $won ->
        [1] vitória
       *[other] vitórias
    }, ou seja, { $rate } por cento.
spoken-autoplay = O tutor jogou { $played } { $played ->
        [1] partida
       *[other] partidas
    } e { $lost ->
        [0] não perdeu nenhuma
       *[other] perdeu { $lost }
    }. Usou { $total } { $total ->
        [1] palpite
       *[other] palpites
    } ao todo, ou { $average } em média.
spoken-average = Média de palpites por vitória: { $average }.
spoken-chart = Vitórias: { $bars }.
spoken-bar = { $games } { $games ->
        [1] partida
       *[other] partidas
    } em { $guesses } { $guesses ->
        [1] palpite
       *[other] palpites
    }
spoken-streak = Sua sequência é de { $count } { $count ->
        [1] vitória
       *[other] vitórias
    }, e seu recorde é { $best }.
spoken-day-streak = Sua sequência é de { $count } { $count ->
        [1] dia
       *[other] dias
    } de jogo, e seu recorde é { $best }.

## An export and an import

export-lost = o histórico está danificado: { $exported } { $exported ->
        [1] partida foi exportada
       *[other] partidas foram exportadas
    } e { $lost } não { $lost ->
        [1] pôde ser lida
       *[other] puderam ser lidas
    }
export-whole = o histórico está danificado, mas todas as partidas foram lidas e exportadas
export-lost-uncounted = o histórico está danificado: { $exported } { $exported ->
        [1] partida foi exportada
       *[other] partidas foram exportadas
    }, e não é possível saber quantas mais havia
export-advice = guarde esta exportação, mova { $file } para outro lugar e depois importe-a
import-unreadable = não foi possível ler o arquivo até o fim ({ $cause })
import-done = Importação: { $added } { $added ->
        [1] partida nova
       *[other] partidas novas
    }, { $advanced } { $advanced ->
        [1] atualizada
       *[other] atualizadas
    } e { $known } que já { $known ->
        [1] existia
       *[other] existiam
    }.
import-left-out = { $count ->
    [1] { $count } linha inválida ficou de fora.
   *[other] { $count } linhas inválidas ficaram de fora.
}
import-bad-line = a linha { $number } não foi importada: { $cause }
record-no-object = não é uma partida; uma exportação tem uma partida por linha
record-cut-off = está cortada ou danificada
record-too-long = passa do limite de { $mebibytes } MiB
record-not-unicode = algumas letras não podem ser lidas; use o arquivo como foi exportado ou salve-o em UTF-8
record-false-daily = consta como desafio diário, mas esse dia tem outra palavra ou outras regras
record-missing = falta o campo “{ $field }”
record-wrong = o campo “{ $field }” não tem o que se espera de uma exportação
record-other-pack = foi jogada com as palavras integradas de “{ $language }”, que este Wordnook não tem
record-version = usa a versão { $version } do formato, e este Wordnook lê até a { $newest }
record-id = o ID deve ter de 1 a { $most } caracteres
record-time = “{ $time }” não é uma data e hora como 2026-01-01T18:30:00+01:00
record-limit = o limite está errado: { $cause }
record-language = o idioma está errado: { $cause }
record-hard-without-hints = é uma partida no modo difícil ou ultra, mas sem pistas
record-secret = a palavra secreta não é válida: { $cause }
record-boards = as palavras secretas deveriam ser uma por quadro, todas diferentes e do mesmo tamanho
record-phrase = a palavra secreta é uma expressão, que o Enigma não aceita
record-daily-not-strict = é um desafio diário fora do modo rigoroso
record-guess = o palpite { $number } não poderia ter sido jogado
record-outcome = o desfecho não corresponde aos palpites

## The coach

coach-nothing-fits = Nenhuma palavra que o tutor conhece se encaixa.
coach-widened = Nenhuma palavra da lista se encaixa, então o tutor procura entre todas as aceitas.
coach-words-left = { $count ->
        [1] Resta { $count } palavra.
       *[other] Restam { $count } palavras.
    } Peça de novo para ver um palpite.
coach-try = Tente { $guess }.
coach-words-on-boards = Palavras restantes: { $counts }. Peça de novo para ver um palpite.
coach-on-boards = { $boards ->
    [1] { $count } no quadro { $numbers }
   *[other] { $count } nos quadros { $numbers }
}
reason-solves-board = É a única palavra que resta no quadro { $number }.
reason-narrows-boards = É o palpite que mais revela sobre o conjunto dos quadros em aberto.
reason-could-solve = E ainda pode ser a palavra do quadro { $numbers }.
reason-sure-win = Deixa { $count } { $count ->
        [1] palavra
       *[other] palavras
    }, e dá para garantir a vitória em { $guesses } { $guesses ->
        [1] palpite
       *[other] palpites
    } a partir daqui.
reason-no-sure-win = Deixa { $count } { $count ->
        [1] palavra
       *[other] palavras
    }. O tutor não vê vitória garantida a partir daqui.
reason-only-word = Não resta nenhuma outra palavra entre as que o tutor espera.
reason-letter = Aparece em { $having } de { $words } { $words ->
        [1] palavra
       *[other] palavras
    } e deixa no máximo { $worst }.
reason-one-of = { $words ->
    [1] É a única palavra que se encaixa.
   *[other] É uma das { $words } palavras que se encaixam.
}
reason-tells-apart = { $words ->
    [1] Identifica a única palavra que resta.
   *[other] Distingue as { $words } palavras umas das outras.
}
reason-sorts = Separa { $words ->
        [1] { $words } palavra
       *[other] as { $words } palavras
    } em { $groups } { $groups ->
        [1] grupo
       *[other] grupos
    } e deixa no máximo { $worst }.
reason-could-win = E ainda pode ser a palavra secreta.
outlook = Conte com cerca de { $guesses } palpites a partir daqui.
outlook-with-losses = Mesmo assim, { $count } delas não { $count ->
        [1] seria descoberta
       *[other] seriam descobertas
    } a tempo.
outlook-with-likely-losses = Numa primeira estimativa, pode faltar tempo para descobrir cerca de { $count } delas.

solve-words-left = { $count ->
    [1] Resta { $count } palavra: { $words }.
   *[other] Restam { $count } palavras: { $words }.
}
list-and-more = { $words } e mais { $count }
solve-would-fit = Algumas se encaixariam se as letras repetidas fossem contadas, como no Wordle: acrescente --strict.
solve-others = Outras palavras aceitas que se encaixam: { $words }.
solve-solved = Esse enigma já está resolvido.
solve-no-guess-left = Não restam palpites; aumente --guesses para ter mais.
solve-your-guess = Seu palpite: { $guess }.
solve-best-guess = Melhor palpite: { $guess }.
solve-best-found = Melhor palpite encontrado: { $guess }.
solve-better = Melhor: { $guess }.
solve-figures = Total de palpites: { $total }, ou { $mean } por palavra. Palavras perdidas: { $lost }.
solve-figures-with-misses = Total de palpites: { $total }, ou { $mean } por palavra. Palavras perdidas: { $lost }. Erros: { $misses }.
solve-optimal = Comprovado: nenhum outro palpite é melhor.
solve-proven = Comprovado: depois dele, não há como jogar melhor.
solve-exact = O cálculo é exato para este palpite, mas outro pode ser melhor; --exact tira a dúvida.
solve-estimate = É uma estimativa; --exact procura até ter certeza.
progress-searching = Procurando: { $done } de { $total }
progress-playing = Jogando: { $done } de { $total }

## A review

review-skill = Técnica
review-luck = Sorte
review-about-skill = Quanto seus palpites se aproximaram dos melhores do tutor, de 0 a 99.
review-about-skill-on-boards = Quanto seus palpites revelaram em todos os quadros, comparados aos melhores do tutor, de 0 a 99.
review-about-skill-in-dodging = Quanto seus palpites se aproximaram da vitória garantida mais rápida que o tutor achou, de 0 a 99.
review-about-luck = Quanto as respostas ajudaram você, de 0 a 99. Uma partida comum fica em 50.
review-you = Você
review-won = { $player }: vitória em { $count }
review-not-won = { $player }: { $count } { $count ->
        [1] palpite
       *[other] palpites
    }, sem vitória
review-unknown-word = { $player }: não conhece a palavra
review-nothing = Nenhum palpite foi dado, então não há o que analisar.
review-about-words = As palavras restantes são as da lista do tutor que se encaixam em todas as respostas até ali.
review-about-words-on-boards = As palavras restantes são as da lista do tutor que se encaixam, somando todos os quadros em aberto.
review-unlisted = A palavra secreta não está nessa lista.
review-no-sure-win = O tutor não achou vitória garantida dentro do limite desta partida.
review-widened = Quando nenhuma palavra da lista se encaixa, o tutor procura entre todas as aceitas.
review-about-bars = Cada barra é um grupo de palavras que dariam a mesma resposta: quanto mais baixa, melhor. A barra marcada é a da palavra secreta.
review-narrowed = { $after ->
        [1] resta
       *[other] restam
    } { $after } de { $before } { $before ->
        [1] palavra
       *[other] palavras
    }
review-won-among = { $before ->
    [0] vitória
    [1] vitória com { $before } palavra restante
   *[other] vitória com { $before } palavras restantes
}
review-move-skill = técnica { $score }
review-move-luck = sorte { $score }
review-words = O que resta: { $words }.
review-groups = { $count ->
    [1] { $count } grupo de { $largest }
   *[other] { $count } grupos de até { $largest }
}
spoken-score = { $name } { $value }. { $meaning }
spoken-game = { $title } ({ $guesses }).
spoken-move = Palpite { $number }, { $guess }: { $facts }.
spoken-split = Pelas respostas a { $guess }, as palavras formam { $groups }.
lesson-unjudged = O tutor não conseguiu avaliar este palpite.
lesson-surprise = Você descobriu uma palavra que o tutor não esperava.
lesson-only-word = Era a única palavra que restava, e você a descobriu.
lesson-missed-only-word = Para o tutor só restava uma palavra, e ele a teria jogado: { $best }.
lesson-proven-best = Escolha perfeita: nenhum palpite do tutor é melhor.
lesson-best-found = Ótima escolha: o tutor não achou nenhuma melhor.
lesson-last-turn = Na última jogada, só dava para vencer com uma palavra que se encaixasse, como { $best }.
lesson-told-nothing = Não podia revelar nada de novo sobre as palavras restantes, por isso o tutor teria jogado { $best }.
lesson-riskier = Depois dele, faltaria tempo para descobrir { $own } das { $words } palavras; depois de { $best }, { $other ->
        [0] nenhuma ficaria de fora
       *[other] só { $other }
    }.
lesson-likely-riskier = Depois dele, faltaria tempo para descobrir cerca de { $own } das { $words } palavras; depois de { $best }, { $other ->
        [0] quase nenhuma ficaria de fora
       *[other] cerca de { $other }
    }.
lesson-more-misses = { $best } teria poupado cerca de { $misses } erros, em média.
lesson-no-more-misses = Não arriscou mais erros do que { $best }, a escolha do tutor.
lesson-nearly-best = Boa escolha, quase tão boa quanto a do tutor, { $best }.
lesson-larger-group = Podia deixar { $own } { $own ->
        [1] palavra
       *[other] palavras
    }, enquanto { $best } deixa no máximo { $other } e poupa cerca de { $guesses } palpites, em média.
lesson-could-not-win = Não podia ser a palavra secreta, mas { $best } podia, o que poupa cerca de { $guesses } palpites, em média.
lesson-harder-words = { $best } deixa palavras mais fáceis de distinguir e poupa cerca de { $guesses } palpites, em média.
lesson-solved-board = Era a única palavra que restava nesse quadro, então tinha de ser jogada.
lesson-left-board = { $best } era a única palavra que restava em um quadro, então jogá-la primeiro não custaria nada.
lesson-told-less = Somando os quadros em aberto, podia revelar cerca de { $percent }% do que { $best } revelaria.
lesson-kept-win = Seguiu o caminho da vitória garantida mais rápida que o tutor achou.
lesson-longer-win = Depois dele, a vitória garantida do tutor leva { $count } { $count ->
        [1] palpite
       *[other] palpites
    } a mais do que com { $best }.
lesson-lost-win = Depois dele, o tutor não vê vitória garantida a tempo, mas com { $best } havia uma.
lesson-left-more = O tutor não viu vitória garantida a tempo, mas { $best } teria deixado só { $count }.

## The page

error-words-not-fetched = não foi possível carregar as palavras; confira a conexão e tente de novo
error-part-not-fetched = não foi possível carregar essa parte da página; confira a conexão e recarregue a página
error-coach-not-fetched = não foi possível carregar o tutor; confira a conexão e tente de novo
error-coach-needs-newer = o tutor precisa de um navegador mais novo, como o Safari 16.4; os jogos funcionam sem ele
error-nothing-imported = nada foi importado: { $cause }
page-not-saving = As partidas não estão sendo salvas: { $cause }.
page-document-title = Wordnook: você descobre a palavra?
page-loading = Carregando…
page-importing = Importando…
page-new-day = O desafio de hoje espera por você.
page-todays-puzzle = Desafio de hoje
page-streak = { $count ->
    [1] Sequência de { $count } dia.
   *[other] { $count } dias seguidos!
}
page-see-result = Resultado
page-play-harder = Ou jogue no modo { $mode }
page-options = Opções
page-options-of = Opções de { $game }
page-caught-up = Esta partida avançou em outra janela.
page-send = Enviar…
page-safari-advice = O Safari apaga suas partidas após uma semana sem visitas. Para mantê-las, exporte-as em Estatísticas. Depois escolha Compartilhar e Adicionar à Tela de Início (no Mac, Adicionar ao Dock) e importe-as lá.
page-spelling = Escreva a palavra e aperte Enter. Para voltar às letras, use “Palavra toda”.
page-tap-a-letter = Toque em uma letra para tentá-la. Para escrever a palavra, toque antes em “Palavra toda”.
page-click-a-letter = Clique em uma tecla para tentar a letra. Ou digite uma letra ou a palavra e aperte Enter.
page-broken-link = Desculpe, { $cause }. Enquanto isso, você pode jogar um destes.
page-menu = Menu
page-help = Ajuda
page-close = Fechar
page-dismiss = Dispensar
page-copied = Copiado
page-copy-by-hand = Selecione o texto para copiar
page-copy-link = Copiar link
page-play = Jogar
page-maker = Criar um jogo
page-about-maker = Sua palavra ou lista, em um link
page-back = Voltar
page-older-games = Mais antigas
page-earlier-month = Mês anterior
page-later-month = Mês seguinte

page-marked-key = { $letter }, { $meaning }
page-erase = Apagar
page-keyboard = Teclado
page-your-guess = Seu palpite
page-device-keyboard = Usar o teclado do aparelho
page-wrong-words = Não é { $words }
page-board = Quadro
page-whole-word = Palavra toda
page-clue = Dica
page-coach = Tutor
page-give-up = Desistir
page-give-up-title = Desistir?
page-give-up-warning = A partida conta como derrota.
page-show-word = Ver a palavra
page-play-on = Continuar
page-spell-word = Escreva e dê Enter
page-pick-letter = Escolha uma letra
page-copy-summary = Copiar resumo
page-share = Compartilhar

page-run-kept = Você pode continuar depois: a lista fica em “Suas listas”.
page-leave = Sair
page-squares = Seu resultado em quadradinhos coloridos
page-copy-squares = Copiar quadrados
page-copy-text = Copiar texto
page-friend = Desafie alguém com esta partida
page-word-link = Link desta partida
page-tile = Casa com a letra { $letter }
page-daily-help-title = Como jogar o desafio diário
page-daily-help = A cada dia, todo mundo tem a mesma palavra e seis palpites.
page-help-typing = Digite no seu teclado ou no da tela. A dica não custa nada, nem o tutor, que primeiro conta as palavras restantes e depois sugere um palpite.
page-help-storage = Suas partidas ficam neste navegador.
page-sources = Fontes das palavras
page-licences = Licenças do código
page-chart = Partidas por número de palpites
page-move-history = Transferir o histórico
page-about-moving = O programa de terminal lê e grava o mesmo arquivo. Importar junta tudo, sem perder nenhuma partida.
page-export = Exportar
page-import = Importar

page-language = Idioma
page-other-language = Outro: os acentos contam
page-one-word = Uma palavra
page-word = Palavra
page-several-words = No Multienigma, escreva uma palavra para cada quadro, separadas por vírgulas.
page-or-list = Ou uma lista
page-paste = Digite ou cole
page-list-example =
    banana: uma fruta
    jardim: onde crescem flores
page-choose-file = Ou escolha um arquivo
page-kinds-of-list = Texto, .csv, .xlsx, .ods, JSON ou Markdown
page-remove-file = Remover o arquivo
page-real-words = Usar o dicionário integrado deste idioma
page-allow-coach = Permitir a ajuda do tutor
page-title = Título
page-title-of-part = { $title }: { $part }
page-how-read = Como foi lida
page-sections = Jogar só estas partes
page-section = { $name } ({ $count })
page-first-rows = Primeiras linhas
page-first-rows-of = Primeiras linhas de { $name }
page-words = Palavras
page-clues = Dicas
page-words-from = Palavras da coluna { $column }
page-clues-from = Dicas da coluna { $column }
page-no-clues = Sem dicas
page-has-header = A primeira linha é o cabeçalho
page-undo-choices = Desfazer escolhas
page-encoding = Codificação, se houver letra estranha
page-your-puzzle = Seu jogo
page-puzzle-link = Link do seu jogo
page-about-link = O link contém as palavras. Elas não ficam à vista, mas não são criptografadas.
page-play-here = Jogar aqui
page-entries = As palavras e suas dicas
page-what-players-see = As palavras, e as dicas como aparecem para quem joga
page-more-words = e mais { $count }
page-phrases-left-out = { $count ->
    [1] Fica de fora { $count } expressão, que só o Letra a Letra aceita.
   *[other] Ficam de fora { $count } expressões, que só o Letra a Letra aceita.
}
page-get-link = Gerar o link
page-link-each = Link por parte
page-practise = Treinar algumas
page-parts = Um link para cada parte
page-parts-kept = Cada uma também fica em “Suas listas”.
page-copy-all-links = Copiar os links
page-link-to = Link de { $name }
page-qr-and-words = Código QR e palavras
page-qr = O link como código QR
page-project = Ampliar o código QR
page-qr-dense = Este código QR é denso, então é preciso aproximar o celular. Com menos palavras ou dicas mais curtas, ele fica mais legível.
page-qr-too-long = Este link é longo demais para um código QR. Use menos palavras ou dicas mais curtas.

page-other-runs = Outras rodadas
page-practice-size = Palavras por treino
page-delete-title = Excluir “{ $title }”?
page-delete-warning = Os resultados também serão excluídos. As partidas ficam no histórico.
page-keep-list = Manter
page-your-name = Seu nome
page-your-result = Seu resultado
page-copy-result = Copiar resultado

page-results = Resultados da turma
page-about-results = Uma tabela do que a turma entregou
page-paste-results = Cole e-mails, conversas ou outro texto com resultados
page-add-files = Ou adicione arquivos
page-kinds-of-results = Texto, ou .csv, .xlsx ou .ods de um formulário
page-about-forging = O que você puser aqui fica neste navegador até você limpar. Um resultado pode ser falsificado, então use-o para treinar, não para dar nota.
page-results-read = { $count ->
    [1] { $count } resultado lido.
   *[other] { $count } resultados lidos.
}
page-no-results = Ainda não há nenhum resultado completo aqui. Cada um termina com um código longo.
page-files-read = Arquivos: { $names }
page-save-csv = Salvar CSV
page-print = Imprimir
page-clear = Limpar
page-clear-results = Limpar estes resultados?
page-clear-results-warning = O texto colado e os arquivos serão removidos deste navegador.
page-keep-results = Manter
page-grid = { $title }, palavras { $first } a { $last }
page-hard-words = As palavras com mais erros

## The page's screen for a puzzle that is played anywhere

page-solver = Ajudante
page-about-solver = Ajuda para enigmas jogados em qualquer lugar
page-solver-introduction = Digite cada palpite do seu enigma e dê às casas as cores que apareceram. Letras repetidas contam como no Wordle.
page-next-guess = Palpite
page-add-guess = Incluir
page-tap-to-colour = Toque em uma casa até ela ficar com a cor que apareceu: não está na palavra, em outro lugar ou no lugar certo.
page-tile-right = { $place }, { $letter }: no lugar certo
page-tile-elsewhere = { $place }, { $letter }: em outro lugar da palavra
page-tile-absent = { $place }, { $letter }: não está na palavra
page-remove-guess = Remover { $word }
page-hard-mode = Modo difícil: usar as letras achadas
page-start-again = Novo enigma
page-best-guess = Melhor palpite
page-guess-length = Cada palpite deve ter { $length } { $length ->
        [1] letra
       *[other] letras
    }, como o primeiro.
page-guess-too-long = Aqui, um palpite pode ter no máximo { $most } letras.
error-unknown-length = o tutor não conhece nenhuma palavra desse tamanho
error-colours = nenhuma palavra daria as cores de { $guesses }; confira as casas
