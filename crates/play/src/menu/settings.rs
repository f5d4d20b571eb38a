//! The options of each line of the menu, with what they mean.

use serde::{Deserialize, Serialize};
use wordnook_rules::Limit;
use wordnook_text::Catalogue;
use wordnook_words::{Level, Pack};

use super::Choices;
use crate::games::Rules;
use crate::setup::Selection;

/// Each further board adds a guess to them. The page's stored draft names one by its place.
const LIMITS: [usize; 12] = [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20];

/// What a line of the menu chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Subject {
    Game,
    Rules,
    Length,
    Level,
    Topic,
    Limit,
}

/// One line of a menu.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Setting {
    /// What is being chosen.
    pub subject: Subject,
    /// The word for that.
    pub name: String,
    /// The name of each option.
    pub labels: Vec<String>,
    /// The index of the option that holds.
    pub chosen: usize,
    /// What that option means.
    pub meaning: String,
    #[serde(skip)]
    results: Vec<Choices>,
}

/// An option's name, its meaning, and the choices once it is taken.
struct Offer(String, String, Choices);

impl Subject {
    /// What every menu offers. The limit is for a front end that has no options to give one.
    pub const USUAL: [Self; 5] = [
        Self::Game,
        Self::Rules,
        Self::Length,
        Self::Level,
        Self::Topic,
    ];
}

impl Setting {
    /// The line for a subject, as things are chosen now.
    pub fn new(subject: Subject, now: &Choices, pack: &Pack, text: &Catalogue) -> Self {
        // Passing a game on the way to another must not lose a choice.
        let now = &match subject {
            Subject::Game | Subject::Rules | Subject::Limit => now.clone(),
            Subject::Length | Subject::Level | Subject::Topic => now.fitted(pack),
        };
        let (name, mut offers) = match subject {
            Subject::Game => (text.menu_game(), games(now, text)),
            Subject::Rules => (text.menu_rules(), rule_sets(now, text)),
            Subject::Length => (text.menu_length(), lengths(now, pack, text)),
            Subject::Level => (text.menu_level(), levels(now, pack, text)),
            Subject::Topic => (text.menu_topic(), topics(now, pack, text)),
            Subject::Limit => (text.menu_limit(), limits(now, text)),
        };
        match subject {
            Subject::Length => offers.retain(|Offer(.., choices)| choices.fitted(pack) == *choices),
            Subject::Topic => offers
                .retain(|Offer(.., choices)| choices.fitted(pack).selection == choices.selection),
            _ => {}
        }
        let chosen = offers.iter().position(|offer| offer.2 == *now).unwrap_or(0);
        let meaning = offers[chosen].1.clone();
        let (labels, results) = offers.into_iter().map(|offer| (offer.0, offer.2)).unzip();
        Self {
            subject,
            name,
            labels,
            chosen,
            meaning,
            results,
        }
    }

    /// The choices with another of this setting's options.
    pub fn choose(&self, index: usize) -> Option<Choices> {
        self.results.get(index).cloned()
    }
}

fn games(now: &Choices, text: &Catalogue) -> Vec<Offer> {
    let offer =
        |&rules: &Rules| Offer(rules.name(text), rules.summary(text), now.with_rules(rules));
    now.games.iter().map(offer).collect()
}

fn rule_sets(now: &Choices, text: &Catalogue) -> Vec<Offer> {
    let offer = |(rules, name, meaning)| Offer(name, meaning, now.with_rules(rules));
    now.rules().rule_sets(text).into_iter().map(offer).collect()
}

fn lengths(now: &Choices, pack: &Pack, text: &Catalogue) -> Vec<Offer> {
    let usual = match now.rules().usual_lengths().into_inner() {
        (shortest, longest) if shortest == longest => text.about_usual_length(shortest),
        (shortest, longest) => text.about_mixed_lengths(shortest, longest),
    };
    let mut offers = vec![Offer(text.length_usual(), usual, now.with_length(None))];
    for length in pack.secret_lengths() {
        if let words @ 1.. = now.selection.count(pack, length) {
            let meaning = text.about_length(length, words);
            offers.push(Offer(
                length.to_string(),
                meaning,
                now.with_length(Some(length)),
            ));
        }
    }
    offers
}

fn levels(now: &Choices, pack: &Pack, text: &Catalogue) -> Vec<Offer> {
    let with = |level: Level| {
        now.with_selection(
            Selection {
                level,
                ..now.selection
            },
            pack,
        )
    };
    vec![
        Offer(
            text.level_normal(),
            text.about_normal(),
            with(Level::Normal),
        ),
        Offer(text.level_easy(), text.about_easy(), with(Level::Easy)),
    ]
}

fn topics(now: &Choices, pack: &Pack, text: &Catalogue) -> Vec<Offer> {
    let with = |topic| {
        now.with_selection(
            Selection {
                topic,
                ..now.selection
            },
            pack,
        )
    };
    let mut offers = vec![Offer(text.topic_any(), text.about_any_topic(), with(None))];
    for topic in pack.topics() {
        let name = text.topic(topic.name());
        let (initial, rest) = name.split_at(name.ceil_char_boundary(1));
        offers.push(Offer(
            wordnook_rules::in_capitals(initial) + rest,
            text.about_topic(&name),
            with(Some(topic)),
        ));
    }
    offers
}

fn limits(now: &Choices, text: &Catalogue) -> Vec<Offer> {
    let offer = |limit: Option<Limit>| {
        let rules = now.rules().with_limit(limit);
        Offer(
            limit.map_or_else(|| text.limit_usual(), |limit| limit.get().to_string()),
            rules
                .limit()
                .map_or_else(|| text.about_no_limit(), |most| text.about_limit(most)),
            now.with_rules(rules),
        )
    };
    let limits = LIMITS.map(|limit| (limit + now.rules().boards() - 1).try_into().ok());
    [None].into_iter().chain(limits).map(offer).collect()
}
