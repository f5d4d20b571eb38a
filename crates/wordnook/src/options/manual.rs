//! The man page and the command reference are written from the definitions, and checked here.
//! `INSTA_UPDATE=always cargo test` renews them.

use std::fs;
use std::path::Path;

use clap::{Arg, Command, CommandFactory};
use clap_mangen::Man;

use super::{Cli, arguments};

const REFERENCE_INTRODUCTION: &str = "\
# Commands

This page is written from the option definitions, as are `--help`, the completions and the [man page](wordnook.1).
Each command refuses the options that it does not list. [The dialogue](dialogue.md) has the exit status and the JSON.

| Variable | Meaning |
| --- | --- |
";

const ENVIRONMENT: [(&str, &str); 4] = [
    (
        "WORDNOOK_HOME",
        "The folder for the history, in place of the platform's data folder",
    ),
    ("WORDNOOK_PLAIN", "Set to 1, the same as --plain"),
    ("WORDNOOK_UI", "The same as --ui, which overrules it"),
    (
        "NO_COLOR",
        "Set to anything, no colour unless --color always",
    ),
];

fn commands() -> Vec<Command> {
    let mut root = Cli::command();
    root.build();
    [root.clone()]
        .into_iter()
        .chain(root.get_subcommands().cloned())
        .collect()
}

fn man_page() -> String {
    let mut page = Vec::new();
    for (index, command) in commands().into_iter().enumerate() {
        let about = command.get_about().unwrap().to_string();
        let heading = format!(
            ".SH \"{}\"\n{about}\n",
            command.get_bin_name().unwrap_or("wordnook").to_uppercase()
        );
        let man = Man::new(command);
        if index == 0 {
            man.render_title(&mut page).unwrap();
            man.render_name_section(&mut page).unwrap();
            man.render_synopsis_section(&mut page).unwrap();
        } else {
            page.extend(heading.bytes());
        }
        man.render_options_section(&mut page).unwrap();
    }
    let page = String::from_utf8(page)
        .unwrap()
        .replace(".SH OPTIONS", ".SS Options");
    // Each section repeats two lines that define the apostrophe.
    let lines = page
        .lines()
        .enumerate()
        .filter(|(index, line)| *index < 2 || !line.contains(".ds Aq"));
    let variables = ENVIRONMENT
        .map(|(name, meaning)| format!(".TP\n.B {name}\n{}\n", meaning.replace('-', "\\-")));
    format!(
        "{}.SH ENVIRONMENT\n{}",
        String::from_iter(lines.map(|(_, line)| format!("{}\n", line.trim_end()))),
        variables.concat()
    )
}

fn row(argument: &Arg) -> String {
    let values = Vec::from_iter(
        argument
            .get_possible_values()
            .iter()
            .map(|value| format!("`{}`", value.get_name())),
    );
    let values = if values.is_empty() || !argument.get_action().takes_values() {
        String::new()
    } else {
        format!(": {}", values.join(", "))
    };
    format!(
        "| `{argument}` | {}{values} |\n",
        argument.get_help().unwrap()
    )
}

fn reference() -> String {
    let mut text = REFERENCE_INTRODUCTION.to_owned();
    text.extend(ENVIRONMENT.map(|(name, meaning)| format!("| `{name}` | {meaning} |\n")));
    for command in commands() {
        let aliases = String::from_iter(
            command
                .get_visible_aliases()
                .map(|alias| format!(" Also `wordnook {alias}`.")),
        );
        text += &format!(
            "\n## {}\n\n{}.{aliases}\n",
            command.get_bin_name().unwrap_or("wordnook"),
            command.get_about().unwrap()
        );
        let rows = String::from_iter(
            arguments(&command)
                .filter(|argument| argument.get_id() != "help")
                .map(row),
        );
        if !rows.is_empty() {
            text += &format!("\n| Argument | Meaning |\n| --- | --- |\n{rows}");
        }
    }
    text
}

#[test]
fn the_man_page_and_the_reference_are_what_the_definitions_give() {
    for (name, text) in [("wordnook.1", man_page()), ("commands.md", reference())] {
        let path = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("../../docs")
            .join(name);
        if std::env::var("INSTA_UPDATE").is_ok_and(|value| value == "always") {
            fs::write(&path, &text).unwrap();
        }
        assert_eq!(
            fs::read_to_string(path).unwrap(),
            text,
            "{name} is out of date"
        );
    }
}
