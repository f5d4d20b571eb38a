//! A clue never shows its word.

use proptest::prelude::*;
use wordnook_rules::Secret;

fn hide(code: &str, word: &str, clue: &str) -> String {
    Secret::parse(word, code.parse().unwrap_or_default())
        .unwrap()
        .hide_in(clue)
}

#[test]
fn a_word_is_hidden_however_the_clue_writes_it() {
    for (code, word, clue, shown) in [
        (
            "",
            "cat",
            "Cat food, for a bobcat.",
            "___ food, for a bob___.",
        ),
        ("", "apple", "Two APPLES a day", "Two ___S a day"),
        ("", "don't", "I don’t, and dont.", "I ___, and ___."),
        ("", "café", "a cafe, or cafe\u{301}", "a ___, or ___"),
        ("de", "Straße", "Die STRASSE ist lang.", "Die ___ ist lang."),
        (
            "",
            "der Teich",
            "Der Teich? Im Teich oder See.",
            "___? Im ___ oder See.",
        ),
        ("", "das Ei", "Ein Ei", "Ein ___"),
        ("fr", "l'œuf", "un oeuf", "un ___"),
        ("", "ice cream", "an ice-cream", "an ___"),
        ("", "rock 'n' roll", "Rock ’n’ roll!", "___!"),
        ("", "ים", "לים", "ל\u{200f}___\u{200f}"),
        ("", "carry", "He carried a carrot.", "He ___ied a carrot."),
        ("", "make", "Making tea", "___ing tea"),
        ("ru", "кни\u{301}га", "Я читаю книгу.", "Я читаю ___у."),
        ("", "email", "an e-mail", "an ___"),
        (
            "",
            "go",
            "He goes to a good logo. Go!",
            "He ___es to a good logo. ___!",
        ),
        ("", "a", "as a cat", "as ___ cat"),
        ("", "heart", "the art", "the art"),
        ("tr", "ışık", "IŞIK yandı", "___ yandı"),
        ("", "облако", "Это о\u{301}блако.", "Это ___."),
        ("", "שלום", "אמר שָׁלוֹם", "אמר \u{200f}___\u{200f}"),
        ("", "goril·la", "un gorilla", "un ___"),
        ("", "云", "天上有云。", "天上有___。"),
        ("ja", "ねこ", "ネコがいる", "___がいる"),
        ("", "가", "각 가게", "각 ___게"),
    ] {
        assert_eq!(hide(code, word, clue), shown, "{word}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(2000))]

    #[test]
    fn no_clue_holds_its_word(word in "[abéж]{3,5}([ '-][ab]{1,3})?", before in "[abé ß'\u{301}ﬁ-]{0,6}", after in "[abé ß'ﬁ-]{0,6}") {
        let shown = hide("", &word, &format!("{before}{}{after}", word.to_uppercase()));
        prop_assert!(shown.contains("___") && !shown.to_lowercase().contains(&word), "{}", shown);
    }
}
