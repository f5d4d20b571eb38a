//! The decision for a table: its header, its columns and its headings.

use super::*;

#[test]
fn typed_lists() {
    assert_reads(&[
        ("cat\rdog\r\n\r\nc0w\u{2028}hen", "cat|dog|hen|!4"),
        (
            "• cat\n-dog\n(3) cow\n4 - hen\n5\tpig\na) elk\n- [ ] fox\n3D",
            "cat|dog|cow|hen|pig|elk|fox|!8",
        ),
        (
            "cat, dog,\ncow, ice cream,\nhen.",
            "cat|dog|cow|ice cream|hen",
        ),
        (
            "die Wolke, -n\nder Hund, -e\nder Apfel, ¨",
            "die wolke|der hund|der apfel",
        ),
        (
            "die Wolke, -n\nlaufen\nrennen\nbald",
            "die wolke|laufen|rennen|bald",
        ),
        ("-cat, -dog, -cow", "cat|dog|cow"),
        ("cat; dog; cow", "cat|dog|cow"),
        ("cat, dog", "cat|dog"),
        ("1. cat, 2. dog, 3. cow", "cat|dog|cow"),
        ("\"cat\", 'dog', “cow”", "cat|dog|cow"),
        ("Week 12: cat, dog, cow", "cat|dog|cow"),
        (
            "question, answer, table\nchair, desk, pen",
            "question|answer|table|chair|desk|pen|?",
        ),
        ("cat\nword\ndog", "cat|word|dog"),
        ("word", "word"),
        ("```\nca\u{ad}t\0\n```", "cat"),
    ]);
}

#[test]
fn a_long_line_is_no_heading_wherever_its_characters_end() {
    for spaces in [" ", "  "] {
        let long = format!("Это{spaces}очень длинное слово для нашего учителя 1");
        let list = format!("кошка\nсобака\nмолоко\n{long}\nрыба\nхлеб");
        assert_reads(&[(&list, "кошка|собака|молоко|рыба|хлеб|!4")]);
    }
}

#[test]
fn titles() {
    assert_reads(&[
        ("Animals\n\ncat\ndog", "cat|dog|?"),
        ("Animals:\ncat\ndog\n\nBirds:\nhen", "cat|dog|hen"),
        ("Animals\n=======\ncat", "cat|?"),
        ("Animals\n\ncat\n\ndog", "cat|dog|?"),
        ("Spelling words\ncat\ndog", "cat|dog"),
        ("Words\ncat: pet\ndog: friend", "cat=pet|dog=friend"),
        (
            "Week 12, animals\n\ncat,pet\ndog,friend",
            "cat=pet|dog=friend|!1",
        ),
        ("cat\n\ndog\n\ncow\n", "cat|dog|cow"),
        (
            "Christmas Day\nNew Year\nEaster Egg",
            "christmas day|new year|easter egg",
        ),
        ("1. cat\n\n2. dog\n3. cow", "cat|dog|cow"),
        (
            "cat,pet\n\ndog,friend\ncow,milk",
            "cat=pet|dog=friend|cow=milk",
        ),
    ]);
}

#[test]
fn clues_and_tables() {
    assert_reads(&[
        (
            "x-ray - a picture: of bones\ncat: a pet, furry\ndog:\ncow – milk\nhen",
            "x-ray=a picture: of bones|cat=a pet, furry|dog|cow=milk|hen",
        ),
        (
            "cat,a pet: furry\ndog,a friend; loyal",
            "cat=a pet: furry|dog=a friend; loyal",
        ),
        (
            "cat, \"a pet, or \"\"Tom\"\"\"\ndog, \"a\nfriend\"\nc0w,x",
            "cat=a pet, or \"Tom\"|dog=a friend|!4",
        ),
        ("cat\t\"a pet\ndog\tfriend", "cat=\"a pet|dog=friend"),
        (
            "cat,a pet\ndog\ncow,it gives milk, and moos",
            "cat=a pet|dog|cow=it gives milk, and moos",
        ),
        ("gato\tcat\nperro\t\n\tthe cow", "gato=cat|perro|!3"),
        ("gato,cat,1\nperro,dog,2", "gato=cat|perro=dog"),
        ("1,gato,cat\n2,perro,dog", "gato=cat|perro=dog"),
        ("Spanish,English\ngato,cat", "gato=cat"),
        ("sep=;\n#;Meaning;Term\n1;pet;cat\n2;lost;", "cat=pet|!4"),
        ("Clue,Word\nNote: a pet,cat", "cat=Note: a pet"),
        (
            "Word,Clue\ncat,a pet, furry\nWord,Clue\nTotal,2",
            "cat=a pet, furry|!4",
        ),
        ("Week 12\nBy,Ms Smith\nWord,Level\ncat,1\ndog,2", "cat|dog"),
        ("Animal,Clue\ncat,pet", "cat=pet"),
        ("Clue,Word\n\"a\npet\",cat", "cat=a pet"),
        ("Spelling\n\nWord\ncat\ndog", "cat|dog"),
        (
            "#separator:tab\n#tags column:3\ngato\tcat\tpets\nvaca\tcow\tfarm",
            "gato=cat|vaca=cow",
        ),
        (
            "#separator:tab\n#deck column:1\nSpanish\tgato\tcat",
            "gato=cat",
        ),
        ("| Word | Clue |\n|---|---|\n| cat | pet |", "cat=pet"),
        ("cat\nCat: pet\ncat: other", "cat=pet; other"),
    ]);
}

#[test]
fn worksheets_and_flash_cards() {
    assert_reads(&[
        ("1,cat,,3,cow\n2,dog,,4,hen", "cat|cow|dog|hen"),
        ("1. cat\t3. cow\n2. dog\t4. hen", "cat|cow|dog|hen"),
        ("1. cat    3. cow\n2. dog", "cat|cow|dog"),
        ("cat    a pet\ndog    a friend", "cat=a pet|dog=a friend"),
        (
            "Word,Clue,Word,Clue\ncat,pet,cow,milk\ndog,friend",
            "cat=pet|cow=milk|dog=friend",
        ),
        ("Week 1,Week 2\ncat,cow\n,hen", "cat|cow|hen"),
        (
            "Autumn - Year 2\nWeek,Pattern,Word 1,Word 2\n1,short a,cat,hat",
            "cat|hat",
        ),
        ("Week,Word\n1,cat\n1,dog", "cat|dog"),
        ("Word,Look,Say,Cover\ncat,,,\ndog", "cat|dog"),
        (
            "Our List\nName: ____\n\n1. cat\nThe cat sat.\nHard Ones\n2. ice cream",
            "cat|ice cream|!2|!5|!6|?",
        ),
        (
            "\\1. shelf 书架\n学生：学校\n\\2. wage 工资",
            "shelf=书架|wage=工资|!2",
        ),
        ("Red group: cat, dog", "cat|dog"),
        ("o\tcat\no\tdog\n§\tcow", "cat|dog|cow"),
        (
            "el perro,dog,animals\nla niña,girl,people",
            "el perro=dog|la niña=girl|?",
        ),
        (
            "perro (m) - dog\n¿qué tal? - hello",
            "perro=dog|qué tal=hello",
        ),
        (
            "#separator:tab\n#html:true\nel&nbsp;año\tthe <b>year</b>[sound:a.mp3]",
            "el año=the year",
        ),
    ]);
}

#[test]
fn one_odd_row_changes_nothing_but_itself() {
    let cards = [
        "gato,cat",
        "perro,dog",
        "libro,book",
        "mesa,table",
        "silla,chair",
    ];
    for odd in [
        "casa,house, home",
        "casa: house",
        "casa\thouse",
        "casa;house",
        "casa",
        "casa,\"house",
        "3 casas,houses",
        ",house",
    ] {
        for place in 0..=cards.len() {
            let mut lines = cards.to_vec();
            lines.insert(place, odd);
            let got = summary(&read(lines.join("\n")).unwrap());
            let others = got
                .split('|')
                .filter(|entry| !entry.starts_with(['!', '?']) && !entry.starts_with("casa"));
            assert_eq!(
                Vec::from_iter(others),
                cards.map(|card| card.replace(',', "=")),
                "{lines:?}"
            );
        }
    }
}

#[test]
fn a_header_names_its_columns_in_many_ways() {
    assert_reads(&[
        ("id,fr,pron,en,level\n1,être,ɛtʁ,to be,A1", "être=to be"),
        ("Singular,Plural,English\nHaus,Häuser,house", "haus=house"),
        (
            "Hanzi,Pinyin,English,Hint\n云,yún,cloud,\n桥,qiáo,bridge,wood\n人,rén,person,",
            "云=cloud|桥=bridge|人=person",
        ),
        ("Word type,Word,English meaning\nnoun,gato,cat", "gato=cat"),
        ("Francais;Allemand\njour;Tag", "jour=Tag"),
        (
            "dictum\t美 [ˈdɪktəm]\t格言\nagog\t美 [əˈɡɑɡ]\t渴望",
            "dictum=格言|agog=渴望|?",
        ),
        (
            "word,palabra\ncat,gato\nEnglish,inglés\ndog,perro",
            "word=palabra|cat=gato|english=inglés|dog=perro",
        ),
        ("Nr,Verb,,\n1,go,gone,ir\n2,see,seen,ver", "go=ir|see=ver"),
        ("mot,xx\ncloud,云\nant,蚁", "cloud=云|ant=蚁"),
        ("aa,bb\ncloud,云\nant,蚁", "cloud=云|ant=蚁|?"),
        (
            "Word,de_het,French\nman,de,homme\nkat,de,chat\nkip,de,poule\nrat,de,rat",
            "man=homme|kat=chat|kip=poule|rat=rat",
        ),
        ("de,of\nen,in\nla,the", "de=of|en=in|la=the"),
        (
            "Tier,Zuhause\nhund,hütte\nbiene,stock",
            "hund=hütte|biene=stock|?",
        ),
    ]);
}

#[test]
fn a_doubt_is_named_with_the_option_that_settles_it() {
    for (text, doubt) in [
        ("Cat\n\ndog\ncow", "'Cat', was taken for a heading"),
        ("cat\nknee  knock  knife\ndog", "one long phrase"),
        ("cat dog hat bat", "one long phrase"),
        (
            "go,went,gone\nsee,saw,seen",
            "Every column was read as words, though some may hold clues. To choose, use --columns.",
        ),
        ("云\tyún\tcloud\n桥\tqiáo\tbridge", "so column 1 was taken"),
        (
            "- cat\n- dog\n- hen\n- fox\n\n## More\n\n1. elk\n2. owl\n3. bee",
            "such as line 8",
        ),
    ] {
        let said = warnings(&read(text).unwrap());
        assert!(said.contains(doubt), "{text}: {said}");
    }
}

#[test]
fn a_worksheets_name_and_date_are_no_header() {
    let sheet = "Name:,,Date:\nSpellings,Look,Say,Cover\nbecause,,,\nfriend,,,\nisland,,,";
    assert_reads(&[(sheet, "because|friend|island")]);
}

#[test]
fn a_title_with_a_comma_does_not_take_the_place_of_the_header() {
    for title in [
        "Spelling, week 12",
        "Spelling words, week 12",
        "Vocabulary, unit 3",
        "Words, week 3",
        "Spanish, unit 4",
    ] {
        let list = format!("{title}\nWord,Clue\ngarden,where flowers grow\nice cream,cold");
        assert_reads(&[(&list, "garden=where flowers grow|ice cream=cold")]);
    }
}
