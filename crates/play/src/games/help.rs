//! The answer to `/help`, for the rules in play.

use wordnook_rules::{PuzzleRules, Strictness, WordGuessRules};

use crate::games::Rules;

const COMMANDS: &str = "\
These commands cost no guess:
  /letters  say what is known so far
  /clue     show a clue
  /hint     ask the coach how many words are left, and again for a guess
  /giveup   end the game and see the word
  /quit     leave without seeing the word
  /help     show this help";

impl Rules {
    /// How the game is played, a sentence or two at a time.
    pub fn explanation(self) -> Vec<&'static str> {
        match self {
            Self::Puzzle(rules) => puzzle(rules),
            Self::WordGuess(rules) => word_guess(rules),
        }
    }
}

pub(crate) fn text(rules: Rules) -> String {
    format!("{}\n{COMMANDS}", rules.explanation().join("\n"))
}

fn puzzle(rules: PuzzleRules) -> Vec<&'static str> {
    let mut lines = vec!["Guess whole words until you find the secret word."];
    if rules.no_hints {
        lines.push("This game gives no hints.");
    } else {
        lines.push(
            "In a hint, a capital or a [letter] is in the right place, a small letter is \
             elsewhere in the word, and _ is not in it.",
        );
        lines.push(if rules.is_strict() {
            "A repeated letter is marked only as often as the word has it."
        } else {
            "Every copy of a letter is marked, even if the word has only one."
        });
    }
    lines.push(match rules.strictness {
        Strictness::Relaxed => "Every guess counts, even one of the wrong length.",
        Strictness::Strict => "A guess that is refused does not count.",
        Strictness::Hard => "Hard mode: keep each letter that is placed, and use each one found.",
        Strictness::Ultra => "Ultra mode: a guess must agree with every hint so far.",
    });
    lines
}

fn word_guess(rules: WordGuessRules) -> Vec<&'static str> {
    vec![
        "The word is hidden. Guess one letter to find it, or guess the whole word.",
        if rules.forgiving {
            "Only a new wrong letter or a new wrong word costs a guess."
        } else {
            "Every guess counts, a right letter too."
        },
    ]
}
