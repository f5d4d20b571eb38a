//! What a language changes, and phrases.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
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
        ("RU", "ёлка=ЕЛКА", "й=и"),
        (
            "tr",
            "KIRIK=kırık İZ=iz I\u{307}Z=iz",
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

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn the_speller_agrees_with_the_parser_and_a_secret_reads_back(
        code in "|fr|es|el|ru|tr",
        texts in prop::collection::vec(
            "[\\x00-\u{660}]{0,3}|[aIİıiœÆΣςéЁ'’ʼ \u{301}\u{307}-]{0,6}|[aœ-]{30,70}|a-{62,66}a?",
            1..12,
        ),
    ) {
        let mut speller = Speller::new(lang(&code));
        for text in texts {
            let parsed = Secret::parse(&text, lang(&code));
            prop_assert_eq!(speller.spell(&text).cloned(), parsed.clone().map(Spelling::from));
            if let Ok(secret) = parsed {
                if !secret.is_phrase() {
                    prop_assert_eq!(count_letters(&secret.to_string(), lang(&code)), secret.word().length());
                }
                prop_assert_eq!(Secret::parse(&secret.to_string(), lang(&code)), Ok(secret));
            }
        }
    }
}
