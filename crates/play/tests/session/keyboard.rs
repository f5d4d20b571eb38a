//! Which keys a round offers.

use super::*;

#[test]
fn the_keyboard_has_the_letters_of_a_list_and_hides_those_of_one_word() {
    let keys = |lines: &str, lang: &str| {
        let lang = lang.parse().unwrap_or_default();
        let secrets = Secrets::List(List::from_lines(lines, lang).unwrap().into());
        let setup = Setup {
            lang,
            ..Setup::new(
                Rules::WordGuess(Default::default()),
                secrets,
                &Pack::english(),
            )
        };
        let keys = view(&Session::start(setup, &Profile::unsaved(&Pack::english())).unwrap()).keys;
        String::from_iter(keys.concat().into_iter().map(|key| key.text))
    };
    assert!(keys("niño\nárbol", "").ends_with("VBNMÁÑ"));
    assert!(keys("niño\nárbol", "es").ends_with("JKLÑZXCVBNM"));
    assert!(keys("straße", "").ends_with("VBNMẞÄÖÜ"));
    assert!(keys("кот\nёж", "").starts_with("ЙЦУ") && keys("кот\nёж", "").ends_with("БЮЁ"));
    assert_eq!(keys("ねこ\nいぬ", ""), "いこぬね");
    assert_eq!(keys("ねこ", ""), "");
}
