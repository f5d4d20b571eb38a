//! Looking back, line by line: the list of games and the calendar, and then whatever the player opens.

use wordnook_play::{
    Calendar, Catalogue, Date, Day, Line, OpenError, PastGames, Profile, Say, Session, Setup,
    Strictness,
};

use super::LISTED_GAMES;
use super::console::{Console, Prompt};
use super::dialogue::Dialogue;
use super::lists::Lists;
use crate::display::Display;
use crate::exit::Result;
use crate::tables;

pub(super) struct Past<'a> {
    pub(super) list: PastGames,
    /// A day of the month that was told last.
    pub(super) month: Date,
    pub(super) profile: &'a Profile,
    pub(super) display: Display,
    pub(super) console: &'a mut dyn Console,
    pub(super) text: &'a Catalogue,
}

impl Past<'_> {
    pub(super) fn tell(&mut self) -> Result<()> {
        self.tell_games(0, self.text.games_none())?;
        if self.list.has_more {
            self.console.say(&self.text.games_older())?;
        }
        self.console.say("")?;
        self.tell_month(self.month)
    }

    pub(super) fn converse(&mut self) -> Result<()> {
        let month = self.profile.host.today().strftime("%Y-%m").to_string();
        let question = Prompt::OwnLine(format!("\n{}", self.text.ask_which_game(month)));
        while let Some(Line::Text(line)) = self.console.ask(&question)? {
            match line.trim() {
                "" | "/quit" => break,
                answer => self.follow(answer)?,
            }
        }
        Ok(())
    }

    fn follow(&mut self, answer: &str) -> Result<()> {
        let text = self.text;
        let is_among = |answers: String| answers.split(' ').any(|one| one == answer.to_lowercase());
        if is_among(text.answers_more()) {
            let told = self.list.games.len();
            self.list.read_more(self.profile, LISTED_GAMES, text)?;
            return self.tell_games(told, text.games_no_more());
        }
        if is_among(text.answers_lists()) {
            let (profile, console) = (self.profile, &mut *self.console);
            return Lists {
                profile,
                console,
                text,
            }
            .converse();
        }
        if let Ok(Day::Date(month)) = format!("{answer}-01").parse() {
            return self.tell_month(month);
        }
        let day = answer.parse().ok().filter(|_| answer.len() <= 2);
        let date = day.and_then(|day| self.month.with().day(day).build().ok());
        match self.open(&date.map_or(answer.to_owned(), |date| date.to_string())) {
            Ok(session) => Dialogue {
                session,
                console: self.console,
                text,
            }
            .look_back(),
            Err(error) => self.console.say(&error.apology(text)),
        }
    }

    /// A day that has no game yet is dealt.
    fn open(&self, name: &str) -> Result<Session, OpenError> {
        let profile = self.profile;
        match (Session::look_up(name, profile), name.parse::<Day>()) {
            (Err(OpenError::NoSuchGame(_)), Ok(day)) => {
                let setup = Setup::daily(
                    day.date(profile.host.today()),
                    Strictness::Strict,
                    &profile.pack,
                );
                Ok(Session::start(setup, profile)?)
            }
            (found, _) => found,
        }
    }

    fn tell_games(&mut self, first: usize, otherwise: String) -> Result<()> {
        match &self.list.games[first..] {
            [] => self.console.say(&otherwise),
            games => self
                .console
                .say(&tables::games(games, self.display, self.text).join("\n")),
        }
    }

    fn tell_month(&mut self, day: Date) -> Result<()> {
        self.month = Calendar::nearest_day(day, self.profile);
        let calendar = Calendar::new(day, self.profile, self.text)?;
        self.console
            .say(&tables::calendar(&calendar, self.display).join("\n"))
    }
}
