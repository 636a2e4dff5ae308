//! The `.snake` format.

use std::fmt;
use std::str::FromStr;

use super::{FileError, refuse, tidy, tidy_name};
use crate::snake::Snake;
use crate::snake::rating::Rating;
use crate::snake::rules::{CARD_SIZE, Card, Colour, MAX_CARDS, Point, Spot, Symbol, Test};
use crate::support::text::quoted;

const VERSION: u32 = 1;
const SIDE: usize = CARD_SIZE as usize;
/// The character for each symbol, in the order of [`Symbol::ALL`].
const SYMBOLS: [char; 7] = ['_', '#', 'h', 'b', 't', 'B', 'T'];
/// The letter for each colour, in the order of [`Colour::ALL`].
const COLOURS: [char; 5] = ['k', 'g', 'b', 'y', 'r'];

/// A card whose rows are still being read.
struct Draft {
    line: usize,
    frame: Colour,
    stays: bool,
    spots: Vec<Spot>,
}

struct Reader {
    snake: Snake,
    draft: Option<Draft>,
    /// The comments that have been read since the last card.
    notes: Vec<String>,
}

impl FromStr for Snake {
    type Err = FileError;

    fn from_str(text: &str) -> Result<Self, FileError> {
        let mut reader =
            Reader { snake: Snake::new("", Vec::new()), draft: None, notes: Vec::new() };
        for (line, number) in text.trim_start_matches('\u{feff}').lines().zip(1..) {
            if let Err(cause) = reader.read_line(line, number) {
                refuse!("line {number}: {cause}");
            }
        }
        if let Some(draft) = reader.draft {
            let rows = draft.spots.len() / SIDE;
            refuse!("line {}: this card has only {rows} of its {SIDE} rows", draft.line);
        }
        let Some(last) = reader.snake.cards.last_mut() else {
            refuse!("line {}: the file ends without a card", text.lines().count().max(1));
        };
        last.notes.append(&mut reader.notes);
        Ok(reader.snake)
    }
}

impl Reader {
    fn read_line(&mut self, line: &str, number: usize) -> Result<(), FileError> {
        let (content, note) = line.split_once(';').unwrap_or((line, ""));
        let words = Vec::from_iter(content.split_whitespace());
        let opens_card = words.first().is_some_and(|word| word.eq_ignore_ascii_case("card"));
        let is_in_passport = self.snake.cards.is_empty() && self.draft.is_none() && !opens_card;
        match note.replace(char::is_control, " ").trim() {
            "" => {}
            note if is_in_passport => self.snake.passport.other_lines.push(format!("; {note}")),
            note => self.notes.push(note.to_owned()),
        }
        match &self.draft {
            _ if words.is_empty() => Ok(()),
            Some(draft) if opens_card => {
                refuse!("the card above has only {} of its {SIDE} rows", draft.spots.len() / SIDE)
            }
            Some(_) => self.read_row(&words),
            None if opens_card => self.open_card(&words[1..], number),
            None if is_in_passport => self.read_passport_line(content.trim()),
            None => refuse!("a card has {SIDE} rows, so \"card COLOUR\" must come here"),
        }
    }

    fn read_passport_line(&mut self, line: &str) -> Result<(), FileError> {
        let (word, value) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let passport = &mut self.snake.passport;
        match word.to_lowercase().as_str() {
            "format" if number::<u32>(value)? > VERSION => {
                refuse!("format {} is from a newer cfx", value.trim())
            }
            "format" => {}
            "name" => self.snake.name = tidy_name(value),
            "received" => passport.received = Some(tidy_name(value)),
            "date" => passport.date = tidy(value),
            "comment" => passport.comments.push(tidy(value)),
            "skin" => passport.skin = number(value)?,
            "rating" => passport.rating.points = number(value)?,
            "rounds" => passport.rating.rounds = number(value)?,
            _ if word.chars().all(char::is_alphabetic) => passport.other_lines.push(tidy(line)),
            _ => {
                refuse!("{} is no passport line, and no \"card COLOUR\" came before", quoted(word))
            }
        }
        Ok(())
    }

    fn open_card(&mut self, words: &[&str], line: usize) -> Result<(), FileError> {
        if self.snake.cards.len() == MAX_CARDS {
            refuse!("a snake has at most {MAX_CARDS} cards");
        }
        let (name, stays) = match words {
            [name] => (name, false),
            [name, stay] if stay.eq_ignore_ascii_case("stay") => (name, true),
            _ => refuse!("a card opens with \"card COLOUR\" or \"card COLOUR stay\""),
        };
        let wanted = name.to_lowercase().replace("gray", "grey");
        let Some(frame) = Colour::ALL.into_iter().find(|colour| colour.name() == wanted) else {
            refuse!("{} is none of black, grey, red, green and blue", quoted(name));
        };
        self.draft = Some(Draft { line, frame, stays, spots: Vec::new() });
        Ok(())
    }

    fn read_row(&mut self, words: &[&str]) -> Result<(), FileError> {
        if words.len() != SIDE {
            refuse!("a row has {SIDE} cells, but this one has {}", words.len());
        }
        for word in words {
            let Some(spot) = parse_spot(word) else {
                refuse!("{} is not \".\", \"@\" or a test such as \"ty\" or \"!#k\"", quoted(word));
            };
            self.draft.iter_mut().for_each(|draft| draft.spots.push(spot));
        }
        if let Some(draft) = self.draft.take_if(|draft| draft.spots.len() == SIDE * SIDE) {
            let mut card = match Card::from_spots(&draft.spots) {
                Ok(card) => card,
                Err(heads) => {
                    refuse!("the card from line {} has {heads} heads (@), not one", draft.line)
                }
            };
            (card.frame, card.stays) = (draft.frame, draft.stays);
            card.notes = std::mem::take(&mut self.notes);
            self.snake.cards.push(card);
        }
        Ok(())
    }
}

fn number<T: FromStr>(text: &str) -> Result<T, FileError> {
    let Ok(number) = text.trim().parse() else {
        refuse!("{} is not a whole number of a usable size", quoted(text.trim()));
    };
    Ok(number)
}

/// Parses a cell. Letter case matters only in telling an enemy's `b` and `t` from one's own.
fn parse_spot(word: &str) -> Option<Spot> {
    let (negated, symbol, colour) = match Vec::from_iter(word.chars().take(4))[..] {
        ['.'] => return Some(Spot::Any),
        ['@'] => return Some(Spot::Head),
        ['!', symbol, colour] => (true, symbol, colour),
        [symbol, colour] => (false, symbol, colour),
        _ => return None,
    };
    let symbol =
        SYMBOLS.iter().position(|&known| known == symbol || (known, symbol) == ('h', 'H'))?;
    let colour = COLOURS.iter().position(|&known| known == colour.to_ascii_lowercase())?;
    Some(Spot::Test(Test { symbol: Symbol::ALL[symbol], negated, colour: Colour::ALL[colour] }))
}

/// Returns a card as it is written in a `.snake` file, without its comments.
pub(crate) fn pattern(card: &Card) -> String {
    let stay = if card.stays { " stay" } else { "" };
    let mut text = format!("card {}{stay}\n", card.frame.name());
    for y in 0..CARD_SIZE {
        let cells = (0..CARD_SIZE).map(|x| match card.spot(Point::new(x, y)) {
            Spot::Any => "  . ".to_owned(),
            Spot::Head => "  @ ".to_owned(),
            Spot::Test(Test { symbol, negated, colour }) => {
                let not = if negated { '!' } else { ' ' };
                format!(" {not}{}{}", SYMBOLS[symbol as usize], COLOURS[colour as usize])
            }
        });
        text += String::from_iter(cells).trim_end();
        text.push('\n');
    }
    text
}

impl fmt::Display for Snake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let passport = &self.passport;
        writeln!(f, "format {VERSION}\nname {}", self.name)?;
        if let Some(name) = &passport.received {
            writeln!(f, "received {name}")?;
        }
        if !passport.date.is_empty() {
            writeln!(f, "date {}", passport.date)?;
        }
        for comment in &passport.comments {
            writeln!(f, "comment {comment}")?;
        }
        if passport.rating != Rating::default() {
            writeln!(f, "rating {}\nrounds {}", passport.rating.points, passport.rating.rounds)?;
        }
        if passport.skin != 0 {
            writeln!(f, "skin {}", passport.skin)?;
        }
        for line in &passport.other_lines {
            writeln!(f, "{line}")?;
        }
        for card in &self.cards {
            let pattern = pattern(card);
            let (opening, rows) = pattern.split_once('\n').unwrap_or_default();
            writeln!(f, "\n{opening}")?;
            for note in &card.notes {
                writeln!(f, "  ; {note}")?;
            }
            f.write_str(rows)?;
        }
        Ok(())
    }
}
