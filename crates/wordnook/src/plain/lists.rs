//! The kept lists, line by line: each step is a numbered choice.

use wordnook_play::{
    Catalogue, Deed, HandOut, Line, ListPage, ListRow, OpenError, Profile, Say, Session,
    read_yes_or_no,
};

use super::console::{Console, Prompt};
use super::dialogue::Dialogue;
use crate::exit::Result;

pub(super) struct Lists<'a> {
    pub(super) profile: &'a Profile,
    pub(super) console: &'a mut dyn Console,
    pub(super) text: &'a Catalogue,
}

impl Lists<'_> {
    pub(super) fn converse(&mut self) -> Result<()> {
        loop {
            let lists = ListRow::all(self.profile, self.text);
            if lists.is_empty() {
                return self.console.say(&self.text.lists_none());
            }
            let line =
                |list: &ListRow| self.text.spoken_list(&list.title, &list.about, &list.state);
            match self.choose(lists.iter().map(line).collect())? {
                Some(index) => self.visit(&lists[index].key)?,
                None => return Ok(()),
            }
        }
    }

    fn visit(&mut self, key: &str) -> Result<()> {
        let mut run = None;
        while let Ok(page) = ListPage::new(key, run.as_deref(), self.profile, self.text) {
            self.console.say(&format!("\n{}", page.list.title))?;
            page.summary
                .iter()
                .try_for_each(|summary| self.console.say(summary))?;
            let Some(index) = self.choose(page.choices(self.text))? else {
                break;
            };
            run = match page.deeds.get(index) {
                Some(&(deed, _)) => self.carry_out(deed, &page).map(|()| None)?,
                None => page.run_at(index).map(str::to_owned),
            };
        }
        Ok(())
    }

    fn carry_out(&mut self, deed: Deed, page: &ListPage) -> Result<()> {
        let (profile, text, key) = (self.profile, self.text, &page.list.key);
        let done = match deed {
            Deed::HandOut => HandOut::of_kept(key, profile, text)
                .map(|made| self.console.say(&made.in_lines(text).join("\n"))),
            Deed::Delete => {
                let answer = self.ask(text.ask_delete_list(&page.list.title))?;
                if answer.is_some_and(|line| read_yes_or_no(&line, text) == Some(true)) {
                    profile.delete_list(key);
                }
                Ok(Ok(()))
            }
            _ => page
                .open(deed, profile)
                .map(|session| self.play(session, deed)),
        };
        done.unwrap_or_else(|error: OpenError| self.console.say(&error.apology(text)))
    }

    fn play(&mut self, mut session: Session, deed: Deed) -> Result<()> {
        if deed == Deed::HandIn
            && !session.sign(&self.ask(self.text.ask_name())?.unwrap_or_default())
        {
            return Ok(());
        }
        let (console, text) = (&mut *self.console, self.text);
        let mut dialogue = Dialogue {
            session,
            console,
            text,
        };
        match deed {
            Deed::HandIn => dialogue.tell_result(),
            _ => dialogue.play(),
        }
    }

    /// Asks until the answer is one of the numbers, or blank.
    fn choose(&mut self, choices: Vec<String>) -> Result<Option<usize>> {
        for (choice, number) in choices.iter().zip(1..) {
            self.console.say(&format!("{number}. {choice}"))?;
        }
        while let Some(answer) = self.ask(self.text.ask_number(choices.len()))? {
            if let Some(number) = answer
                .parse()
                .ok()
                .filter(|number| (1..=choices.len()).contains(number))
            {
                return Ok(Some(number - 1));
            }
        }
        Ok(None)
    }

    /// A blank line, like the end of input, is no answer.
    fn ask(&mut self, question: String) -> Result<Option<String>> {
        let Some(Line::Text(line)) = self.console.ask(&Prompt::OwnLine(question))? else {
            return Ok(None);
        };
        Ok(Some(line.trim().to_owned()).filter(|line| !["", "/quit"].contains(&line.as_str())))
    }
}
