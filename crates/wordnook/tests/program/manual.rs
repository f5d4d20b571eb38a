//! The games that the README and the manual show are played again here.

use crate::support::{output, read};

const PAGES: [&str; 3] = ["README.md", "docs/playing.md", "docs/dialogue.md"];

/// What the player typed in a transcript.
fn typed_lines(transcript: &str) -> String {
    let mut previous = "";
    let mut typed = String::new();
    for line in transcript.lines() {
        if let Some(guess) = line.strip_prefix("What is your guess? ") {
            typed.extend([guess, "\n"]);
        } else if previous.ends_with("or the word:") || previous.ends_with("(yes/no)") {
            typed.extend([line, "\n"]);
        }
        previous = line;
    }
    typed
}

#[test]
fn every_transcript_is_what_the_program_prints() {
    for page in PAGES {
        let text = read(&format!("../../{page}"));
        let blocks = Vec::from_iter(text.split("```console\n$ wordnook ").skip(1));
        assert!(!blocks.is_empty(), "{page} has no transcript");
        for block in blocks {
            let (arguments, transcript) =
                block.split("```").next().unwrap().split_once('\n').unwrap();
            let played = output(arguments, typed_lines(transcript));
            // A page cannot show the space that ends a hint.
            let played = Vec::from_iter(played.lines().map(str::trim_end));
            assert_eq!(
                played,
                Vec::from_iter(transcript.lines()),
                "{page}: {arguments}"
            );
        }
    }
}
