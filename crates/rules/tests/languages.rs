//! What a language changes, and phrases.

use proptest::prelude::*;
use wordnook_rules::{
    Guess, Lang, Reply, Secret, Speller, Spelling, Word, WordGuess, count_letters,
};

fn lang(code: &str) -> Lang {
    code.parse().unwrap_or_default()
}

fn game(secret: &str, code: &str) -> WordGuess {
    WordGuess::new(
        Secret::parse(secret, lang(code)).unwrap(),
        Default::default(),
    )
}

#[test]
fn each_language_joins_and_separates_the_letters_of_the_table() {
    for (code, same, distinct) in [
        ("en", "café=cafe façade=facade æon=aeon", "ø=o"),
        ("fr", "CŒUR=coeur noël=NOEL ça=ca", "ß=s"),
        ("it", "città=citta", "a=e"),
        ("nl", "één=een", "y=i"),
        ("pt-BR", "ação=acao", "a=o"),
        ("es_MX", "áéíóúü=aeiouu", "ñ=n à=a"),
        ("el", "ΛΌΓΟΣ=λογοσ ΐϋ=ιυ", "ο=ω"),
        ("RU", "ёлка=ЕЛКА о\u{301}блако=облако ё\u{301}ж=еж", "й=и"),
        ("uk", "украї\u{301}на=україна моє\u{301}=моє", "ї=і й=и ґ=г"),
        ("bg", "ѝ=и ъ\u{300}гъл=ъгъл", "й=и"),
        ("he", "שָׁלוֹם=שלום", "ש=ס"),
        ("ar", "كِتَابٌ=كتاب", "أ=ا ك=ک"),
        ("fa", "كِتاب=کتاب علي=علی", "آ=ا"),
        ("ro", "ştiinţă=ȘTIINȚĂ", "ă=a â=a î=i ș=s"),
        ("ja", "ネコ=ねこ コーヒー=こーひー ヴ=ゔ", "が=か"),
        (
            "",
            "vĳver=VIJVER Ĳs=ijs ﬁﬂ=fifl col·legi=coŀlegi col·legi=collegi",
            "о\u{301}=о ネ=ね",
        ),
        (
            "tr",
            "KIRIK=kırık İZ=iz I\u{307}Z=iz KÂĞIT=kağıt MİLLÎ=milli mahkûm=mahkum",
            "ı=i ç=c ğ=g ö=o ş=s ü=u",
        ),
        ("de", "ÄRGER=ärger", "ä=a ß=s é=e œ=oe"),
        ("sv", "Å=å", "å=a"),
    ] {
        for (pairs, expected) in [(same, true), (distinct, false)] {
            for (one, other) in pairs.split(' ').filter_map(|pair| pair.split_once('=')) {
                let [one, other] = [one, other].map(|text| Word::parse(text, lang(code)).unwrap());
                assert_eq!(one == other, expected, "{code}: {one} and {other}");
            }
        }
    }
    assert!("spanish".parse::<Lang>().is_err());
}

#[test]
fn a_revealed_secret_keeps_its_own_spelling() {
    let secret = Secret::parse("Cœur", lang("fr")).unwrap();
    assert_eq!((secret.word().length(), &*secret.large()), (5, "CŒUR"));
    assert_eq!(
        Secret::parse("ışık bir", lang("tr")).unwrap().large(),
        "IŞIK BİR"
    );
    let mut game = game("árbola", "es");
    game.play(&Guess::parse("a", lang("es")).unwrap()).unwrap();
    assert_eq!(game.board().to_string(), "Á * * * * A");
}

#[test]
fn the_gaps_of_a_phrase_show_and_do_not_matter_in_a_guess() {
    assert_eq!(game("x‑ray", "").board().to_string(), "* - * * *");
    assert_eq!(game("’tis  so", "").board().to_string(), "' * * * / * *");
    for (secret, guess, reply) in [
        ("ice cream", "icecream", Reply::RightWord),
        ("ice cream", "Ice-cream", Reply::RightWord),
        ("o'clock", "o’clock", Reply::RightWord),
        ("ice cream", "ice cube", Reply::WrongWord),
        ("ice cream", "i-", Reply::WrongWord),
        ("ice cream", "ice 4", Reply::NotAWord),
        ("ice cream", "--", Reply::NotAWord),
        ("ice cream", "-", Reply::NotALetter),
        ("icecream", "ice cream", Reply::NotAWord),
    ] {
        assert_eq!(
            game(secret, "").play(&guess.parse().unwrap()),
            Ok(reply),
            "{guess}"
        );
    }
}

#[test]
fn the_middle_dot_shows_from_the_start_and_makes_no_phrase() {
    let secret = Secret::parse("Goril·la", lang("ca")).unwrap();
    assert_eq!(
        (secret.is_phrase(), secret.word().length(), &*secret.large()),
        (false, 7, "GORIL·LA")
    );
    assert_eq!(
        game("goril·la", "ca").board().to_string(),
        "* * * * * · * *"
    );
    for (guess, reply) in [
        ("gorilla", Reply::RightWord),
        ("goril·la", Reply::RightWord),
        ("·", Reply::NotALetter),
    ] {
        assert_eq!(
            game("goril·la", "").play(&guess.parse().unwrap()),
            Ok(reply)
        );
    }
    assert!(Secret::parse("a·b", lang("ca")).is_err());
}

#[test]
fn the_first_table_is_needed_only_where_it_reads_a_text_otherwise() {
    assert_eq!(lang("ru").first_table_for(["ёлка", "cat"]), None);
    for (code, one, other) in [
        ("ru", "о\u{301}н", "он"),
        ("nl", "ĳs", "ijs"),
        ("ja", "ネ", "ね"),
        ("tr", "kâr", "kar"),
    ] {
        let first = lang(code).first_table_for([one]).unwrap();
        assert_ne!(Word::parse(one, first), Word::parse(other, first));
        assert_eq!(first.current(), lang(code));
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(3000))]

    #[test]
    fn the_speller_agrees_with_the_parser_and_a_secret_reads_back(
        code in "|fr|es|el|ru|tr|he|fa|ro",
        texts in prop::collection::vec(
            "[\\x00-\u{660}]{0,3}|[aIİıiœÆΣςéЁ'’ʼ \u{301}\u{307}-]{0,6}|[lLŀ·ĳﬁ]{0,5}|[aœ-]{30,70}|a-{62,66}a?",
            1..12,
        ),
    ) {
        let mut speller = Speller::new(lang(&code));
        for text in texts {
            let parsed = Secret::parse(&text, lang(&code));
            prop_assert_eq!(speller.spell(&text).cloned(), parsed.clone().map(Spelling::from));
            if let Ok(secret) = parsed {
                if !secret.is_phrase() && !secret.to_string().contains('·') {
                    prop_assert_eq!(count_letters(&secret.to_string(), lang(&code)), secret.word().length());
                }
                prop_assert_eq!(Secret::parse(&secret.to_string(), lang(&code)), Ok(secret));
            }
        }
    }
}
