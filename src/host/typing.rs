//! Turns what is typed on a PC keyboard into presses of the calculator's keys.

use anyhow::{Result, ensure};

use super::pasted_cells;
use crate::support::{code, text};
use crate::ui::Content;
use crate::{Calculator, Key, Layer, Modifiers};

/// In characters.
const LONGEST_PASTE: usize = 10_000;

/// Characters that stand for a legend which a PC keyboard lacks.
const STAND_INS: [(char, Key); 4] =
    [('*', Key::Mul), ('/', Key::Div), ('>', Key::Store), ('_', Key::Neg)];

/// Something that a person means, whatever state SHIFT and ALPHA are in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stroke {
    /// A key as it is, under the current SHIFT and ALPHA.
    Key(Key),
    Character(char),
    Insert,
    Backspace,
}

/// The presses for a stroke. `main` is the one that stays down with the PC key.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Presses {
    pub before: Vec<Key>,
    pub main: Key,
    pub after: Vec<Key>,
}

impl Stroke {
    pub(super) fn presses(self, calculator: &Calculator) -> Option<Presses> {
        let modifiers = calculator.modifiers();
        let alone = |main| Presses { before: Vec::new(), main, after: Vec::new() };
        match self {
            Self::Key(main) => Some(alone(main)),
            Self::Character(letter @ ('a'..='f' | 'A'..='F'))
                if content_of(calculator) == Content::Hexadecimal =>
            {
                Some(on_layer(find(letter)?.0, Layer::Plain, modifiers))
            }
            Self::Character(character) => presses_for(character, modifiers).or_else(|| {
                Some(on_layer(
                    calculator.typing()?.soft_key_for(character)?,
                    Layer::Alpha,
                    modifiers,
                ))
            }),
            Self::Insert => Some(on_layer(Key::Del, Layer::Shift, modifiers)),
            Self::Backspace => {
                let (&main, before) = calculator.typing()?.backspace.split_last()?;
                Some(Presses { before: before.to_vec(), ..alone(main) })
            }
        }
    }
}

pub(super) fn content_of(calculator: &Calculator) -> Content {
    calculator.typing().map_or(Content::Text, |typing| typing.content)
}

pub(super) fn check_length(text: &str) -> Result<()> {
    let count = text.chars().count();
    ensure!(count <= LONGEST_PASTE, "{count} characters, and the limit is {LONGEST_PASTE}");
    Ok(())
}

/// What pasting `text` means. A line end is EXE.
pub(crate) fn strokes_of(text: &str, content: Content) -> Result<Vec<Stroke>> {
    check_length(text)?;
    let text = text::decode(code::without_link(text).as_bytes());
    if let Some(strokes) = pasted_cells::strokes_of(&text, content)? {
        return Ok(strokes);
    }
    let stroke = |character| match character {
        '\n' => Stroke::Key(Key::Exe),
        character => Stroke::Character(character),
    };
    Ok(text.chars().map(stroke).collect())
}

/// The key and the layer that a character is on.
pub(super) fn find(character: char) -> Option<(Key, Layer)> {
    if let Some(&(_, key)) = STAND_INS.iter().find(|(stand_in, _)| *stand_in == character) {
        return Some((key, Layer::Plain));
    }
    let wanted = Some(character.to_ascii_uppercase());
    [Layer::Plain, Layer::Shift, Layer::Alpha].into_iter().find_map(|layer| {
        Some((Key::ALL.into_iter().find(|key| key.character(layer) == wanted)?, layer))
    })
}

fn presses_for(character: char, modifiers: Modifiers) -> Option<Presses> {
    let (key, layer) = find(character)?;
    // No character types ³√ or Ans, so SHIFT followed by `(` or `_` has to reach them.
    let only_by_shift = key.legend(Layer::Shift).is_some() && key.character(Layer::Shift).is_none();
    let keeps_shift = layer == Layer::Plain && modifiers.layer() == Layer::Shift && only_by_shift;
    Some(on_layer(key, if keeps_shift { Layer::Shift } else { layer }, modifiers))
}

/// Gets to `layer`, presses `main`, and puts A-LOCK back if that had to go.
fn on_layer(main: Key, layer: Layer, start: Modifiers) -> Presses {
    let (mut before, mut state) = (Vec::new(), start);
    while state.layer() != layer {
        let involves_shift = layer == Layer::Shift || state.layer() == Layer::Shift;
        let modifier = if involves_shift { Key::Shift } else { Key::Alpha };
        before.push(modifier);
        state = state.after(modifier);
    }
    let lost_lock = start.is_locked() && !state.is_locked();
    let after = if lost_lock { vec![Key::Shift, Key::Alpha] } else { Vec::new() };
    Presses { before, main, after }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(state: Modifiers, keys: &[Key]) -> Modifiers {
        keys.iter().copied().fold(state, Modifiers::after)
    }

    #[test]
    fn a_character_arrives_as_itself_in_every_state_and_keeps_the_lock() {
        let (shift, alpha) = (Key::Shift, Key::Alpha);
        for keys in [&[][..], &[shift], &[alpha], &[shift, alpha], &[shift, alpha, shift]] {
            let start = after(Modifiers::default(), keys);
            for character in ('0'..='9').chain('a'..='z').chain(" .,+-[]{}=".chars()) {
                let presses = presses_for(character, start).unwrap();
                let ready = after(start, &presses.before);
                let arrived = presses.main.character(ready.layer());
                assert_eq!(arrived, Some(character.to_ascii_uppercase()), "after {keys:?}");
                let end = after(ready.after(presses.main), &presses.after);
                assert_eq!(end.is_locked(), start.is_locked());
            }
        }
    }

    #[test]
    fn shift_is_kept_for_a_function_that_no_character_types() {
        let shifted = Modifiers::default().after(Key::Shift);
        assert_eq!(presses_for('(', shifted).unwrap().before, []);
        assert_eq!(presses_for('*', shifted).unwrap().before, [Key::Shift]);
    }

    #[test]
    fn a_character_that_the_keypad_lacks_does_nothing() {
        assert_eq!(presses_for('%', Modifiers::default()), None);
    }
}
