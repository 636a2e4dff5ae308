//! A snake as a text code for sharing. The code holds the name and the cards, but no comments.
//!
//! The bytes are the version, the name's length, the name, and then the cards. A card is the head's
//! position, the frame, and its 49 cells row by row. A byte is one test or a run of cells without one.

use std::fmt;
use std::str::FromStr;

use super::Snake;
use super::files::tidy_name;
use super::rules::{CARD_SIZE, Card, Colour, MAX_CARDS, Point, Spot, Symbol, Test};
use crate::memory::stored_as_text;
use crate::support::code::{self, BadCode};

/// The letter that a snake's code starts with.
pub(crate) const KIND: char = 'S';
const VERSION: u8 = 1;
/// The name limit, in bytes. At this length a code with nine full cards still fits in one paste.
const LONGEST_NAME: usize = 32;
const CELLS: usize = (CARD_SIZE * CARD_SIZE) as usize;
/// The byte `RUN + n` stands for a run of n cells without a test.
const RUN: u8 = 128;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct SnakeCode(pub Snake);

stored_as_text!(SnakeCode);

impl fmt::Display for SnakeCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.0.makers_name();
        let name = &name[..name.floor_char_boundary(LONGEST_NAME)];
        let mut bytes = [&[VERSION, name.len() as u8], name.as_bytes()].concat();
        for card in &self.0.cards {
            write_card(card, &mut bytes);
        }
        f.write_str(&code::encode(KIND, &bytes))
    }
}

impl FromStr for SnakeCode {
    type Err = BadCode;

    fn from_str(text: &str) -> Result<Self, BadCode> {
        read_snake(&code::decode(KIND, text)?).map(Self).ok_or(BadCode::Unknown)
    }
}

/// Packs a colour into the low three bits of a byte, and a flag into the next bit.
fn colour_byte(colour: Colour, flag: bool) -> u8 {
    colour as u8 | u8::from(flag) << 3
}

fn read_colour(byte: u8) -> Option<(Colour, bool)> {
    Some((*Colour::ALL.get(usize::from(byte & 7))?, byte & 8 != 0))
}

fn write_card(card: &Card, bytes: &mut Vec<u8>) {
    let head = card.head();
    bytes.extend([(head.y * CARD_SIZE + head.x) as u8, colour_byte(card.frame, card.stays)]);
    for place in Point::square(CARD_SIZE) {
        match (card.spot(place), bytes.last_mut()) {
            (Spot::Test(test), _) => {
                bytes.push((test.symbol as u8) << 4 | colour_byte(test.colour, test.negated));
            }
            (_, Some(run @ RUN..)) => *run += 1,
            _ => bytes.push(RUN + 1),
        }
    }
}

fn read_snake(bytes: &[u8]) -> Option<Snake> {
    let [VERSION, length, rest @ ..] = bytes else { return None };
    let (name, mut rest) = rest.split_at_checked(usize::from(*length))?;
    let mut cards = Vec::new();
    while !rest.is_empty() {
        cards.push(read_card(&mut rest)?);
    }
    let name = Some(tidy_name(&String::from_utf8_lossy(name))).filter(|name| !name.is_empty());
    (1..=MAX_CARDS)
        .contains(&cards.len())
        .then(|| Snake::new(name.as_deref().unwrap_or("GUEST"), cards))
}

fn read_card(bytes: &mut &[u8]) -> Option<Card> {
    let mut next = || bytes.split_off_first().copied();
    let (head, (frame, stays), mut spots) = (next()?, read_colour(next()?)?, Vec::new());
    while spots.len() < CELLS {
        match next()? {
            run @ RUN.. => spots.resize(spots.len() + usize::from(run - RUN), Spot::Any),
            byte => {
                let (symbol, (colour, negated)) =
                    (*Symbol::ALL.get(usize::from(byte >> 4))?, read_colour(byte)?);
                spots.push(Spot::Test(Test { symbol, negated, colour }));
            }
        }
    }
    *spots.get_mut(usize::from(head))? = Spot::Head;
    let mut card = Card::from_spots(&spots).ok()?;
    (card.frame, card.stays) = (frame, stays);
    Some(card)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::snake::tests::any_snake;
    use crate::support::seeded::seeded;

    proptest! {
        #![proptest_config(seeded(1992, 200))]

        #[test]
        fn a_code_gives_the_snake_back(snake in any_snake()) {
            let code = SnakeCode(snake);
            prop_assert_eq!(code.to_string().to_lowercase().parse(), Ok(code));
        }

        #[test]
        fn other_bytes_under_a_right_checksum_are_refused_or_make_a_valid_snake(
            snake in any_snake(), at: prop::sample::Index, byte: u8
        ) {
            let mut bytes = code::decode(KIND, &SnakeCode(snake).to_string()).unwrap();
            *at.get_mut(&mut bytes) = byte;
            if let Some(read) = read_snake(&bytes) {
                prop_assert_eq!(read.to_string().parse::<Snake>().unwrap().cards, read.cards);
            }
        }
    }

    #[test]
    fn the_longest_code_fits_in_one_paste() {
        let mut card = Card::default();
        for place in Point::square(CARD_SIZE) {
            card.set(
                place,
                Some(Test { symbol: Symbol::Wall, negated: true, colour: Colour::Red }),
            );
        }
        let code = SnakeCode(Snake::new(&"Ж".repeat(32), vec![card; MAX_CARDS])).to_string();
        assert!(code.len() <= 1000, "{}", code.len());
    }
}
