//! The original's `.SNK` format.

use std::ops::Range;

use encoding_rs::IBM866;

use super::{FileError, refuse, tidy, tidy_name};
use crate::snake::Snake;
use crate::snake::rating::Rating;
use crate::snake::rules::{CARD_SIZE, Card, Colour, MAX_CARDS, Point, Spot, Symbol, Test};

pub(super) const PASSPORT_BYTES: usize = 105;
const CARD_BYTES: usize = 152;

// The byte offsets of the passport's fields. Numbers take two bytes.
const VERSION: usize = 0;
const LEVEL: usize = 2;
const CARD_COUNT: usize = 4;
const ROUNDS: usize = 6;
const RATING: usize = 8;
const NAME: Range<usize> = 21..30;
const DATE: Range<usize> = 30..40;
const COMMENTS: [Range<usize>; 3] = [40..61, 61..82, 82..103];
const SKIN: usize = 103;

/// The file's code for each symbol, in the order of [`Symbol::ALL`].
const SYMBOL_CODES: [u8; 7] = [0, 1, 7, 5, 3, 6, 4];
const HEAD_CODE: u8 = 8;
const ANY_CODE: u8 = 9;
const EXPERT_LEVEL: u16 = 2;

/// Decodes stored bytes. The first is a key, and each later one is XORed with the stored one before.
pub(super) fn unchain(stored: &[u8]) -> impl Iterator<Item = u8> {
    stored.windows(2).map(|pair| pair[0] ^ pair[1])
}

fn number_at(bytes: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([bytes[at], bytes[at + 1]])
}

fn text_in(field: &[u8]) -> String {
    let end = field.iter().position(|&byte| byte == 0).unwrap_or(field.len());
    tidy(&IBM866.decode_without_bom_handling(&field[..end]).0)
}

pub(super) fn name_in(passport: &[u8]) -> String {
    tidy_name(&text_in(&passport[NAME]))
}

fn file_size(cards: usize) -> usize {
    PASSPORT_BYTES + CARD_BYTES * cards + 2
}

/// Whether the bytes look like a `.SNK` file, whatever the file is called.
pub(super) fn is_snk(stored: &[u8]) -> bool {
    let start = Vec::from_iter(unchain(stored).take(CARD_COUNT + 2));
    matches!(start[..], [1, 0, _, 0, cards, 0] if stored.len() == file_size(cards.into()))
}

pub(super) fn read(stored: &[u8]) -> Result<Snake, FileError> {
    if stored.len() < file_size(1) {
        refuse!("it has {} bytes, and the smallest .SNK has {}", stored.len(), file_size(1));
    }
    let plain = Vec::from_iter(unchain(stored));
    let count = usize::from(number_at(&plain, CARD_COUNT));
    if !(1..=MAX_CARDS).contains(&count) {
        refuse!("its passport gives {count} cards, not 1 to {MAX_CARDS}");
    }
    if stored.len() != file_size(count) {
        refuse!("it has {} bytes, but {count} cards take {}", stored.len(), file_size(count));
    }
    let mut snake = Snake::new(&name_in(&plain), Vec::new());
    for (bytes, number) in plain[PASSPORT_BYTES..].chunks_exact(CARD_BYTES).zip(1..) {
        match read_card(bytes) {
            Ok(card) => snake.cards.push(card),
            Err(cause) => refuse!("card {number}: {cause}"),
        }
    }
    let passport = &mut snake.passport;
    let (points, rounds) = (number_at(&plain, RATING).into(), number_at(&plain, ROUNDS).into());
    passport.rating = Rating { points, rounds };
    passport.date = text_in(&plain[DATE]);
    passport.comments = COMMENTS.map(|field| text_in(&plain[field])).into();
    passport.comments.retain(|comment| !comment.is_empty());
    passport.skin = number_at(&plain, SKIN);
    Ok(snake)
}

/// Returns a cell's offset. Cells follow the frame and the head, three bytes each, column by column.
fn cell_at(place: Point) -> usize {
    5 + 3 * (CARD_SIZE * place.x + place.y) as usize
}

fn read_colour(code: u8) -> Result<Colour, FileError> {
    let Some(&colour) = Colour::ALL.get(usize::from(code)) else {
        refuse!("there is no colour {code}")
    };
    Ok(colour)
}

fn read_card(bytes: &[u8]) -> Result<Card, FileError> {
    let read_spot = |place| {
        let [colour, negated, code] = std::array::from_fn(|index| bytes[cell_at(place) + index]);
        Ok(match (code, SYMBOL_CODES.iter().position(|&known| known == code)) {
            (HEAD_CODE, _) => Spot::Head,
            (ANY_CODE, _) => Spot::Any,
            (_, None) => refuse!("there is no symbol {code}"),
            (_, Some(index)) => {
                let (symbol, colour) = (Symbol::ALL[index], read_colour(colour)?);
                Spot::Test(Test { symbol, negated: negated != 0, colour })
            }
        })
    };
    let spots = Point::square(CARD_SIZE).map(read_spot).collect::<Result<Vec<_>, _>>()?;
    let mut card = match Card::from_spots(&spots) {
        Ok(card) => card,
        Err(heads) => refuse!("it has {heads} heads, not one"),
    };
    if card.head() != Point::new(number_at(bytes, 1).into(), number_at(bytes, 3).into()) {
        refuse!("its head is not where the card says");
    }
    card.frame = read_colour(bytes[0])?;
    Ok(card)
}

pub(super) fn write(snake: &Snake) -> Result<Vec<u8>, FileError> {
    if let Some(index) = snake.cards.iter().position(|card| card.stays) {
        refuse!("card {} is a stay card, which a .SNK cannot hold", index + 1);
    }
    let passport = &snake.passport;
    let mut plain = vec![0; PASSPORT_BYTES];
    for (at, number) in [
        (VERSION, 1),
        (LEVEL, EXPERT_LEVEL),
        (CARD_COUNT, snake.cards.len() as u16),
        (ROUNDS, passport.rating.rounds.try_into().unwrap_or(u16::MAX)),
        (RATING, passport.rating.points.clamp(0, u16::MAX.into()) as u16),
        (SKIN, passport.skin),
    ] {
        plain[at..at + 2].copy_from_slice(&number.to_le_bytes());
    }
    let lines = crate::support::text::wrap(&passport.comments.join("\n"), |line| {
        line.chars().count() < COMMENTS[0].len()
    });
    let comments = COMMENTS.into_iter().zip(&lines);
    for (field, text) in [(NAME, &snake.name), (DATE, &passport.date)].into_iter().chain(comments) {
        // The field's last byte stays a NUL.
        for (byte, character) in plain[field.start..field.end - 1].iter_mut().zip(text.chars()) {
            let character = character.to_string();
            let (encoded, _, is_unknown) = IBM866.encode(&character);
            *byte = if is_unknown { b'?' } else { encoded[0] };
        }
    }
    plain.extend(snake.cards.iter().flat_map(write_card));
    plain.push(0);

    let mut stored = vec![1];
    for byte in plain {
        stored.push(byte ^ stored[stored.len() - 1]);
    }
    Ok(stored)
}

fn write_card(card: &Card) -> [u8; CARD_BYTES] {
    let mut bytes = [0; CARD_BYTES];
    (bytes[0], bytes[1], bytes[3]) = (card.frame as u8, card.head().x as u8, card.head().y as u8);
    for place in Point::square(CARD_SIZE) {
        bytes[cell_at(place)..][..3].copy_from_slice(&match card.spot(place) {
            Spot::Any => [Colour::Grey as u8, 0, ANY_CODE],
            Spot::Head => [Colour::Grey as u8, 0, HEAD_CODE],
            Spot::Test(test) => {
                [test.colour as u8, test.negated.into(), SYMBOL_CODES[test.symbol as usize]]
            }
        });
    }
    bytes
}
