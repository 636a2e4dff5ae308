//! Which PC key does what.

use super::typing::{self, Stroke};
use crate::{Key, Layer};

pub(super) const HELP_CHARACTER: char = '?';

/// A PC key that types no character, and so is the same on every layout.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum NamedKey {
    Function(u8),
    Enter,
    Escape,
    Tab,
    Backspace,
    Delete,
    Insert,
    Home,
    End,
    PageUp,
    Up,
    Down,
    Left,
    Right,
}

impl NamedKey {
    fn name(self) -> String {
        match self {
            Self::Function(number) => format!("F{number}"),
            named => format!("{named:?}"),
        }
    }
}

/// One press on the PC keyboard.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum PcKey {
    Named(NamedKey),
    Character(char),
}

/// Something that the host does, rather than the calculator.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Action {
    Help,
    PictureOfLcd,
    PictureOfCase,
    ToggleFade,
    Quit,
}

impl Action {
    pub const ALL: [Self; 5] =
        [Self::PictureOfLcd, Self::PictureOfCase, Self::ToggleFade, Self::Quit, Self::Help];

    pub fn description(self) -> &'static str {
        match self {
            Self::Help => "Show or close the help",
            Self::PictureOfLcd => "Save a picture of the LCD",
            Self::PictureOfCase => "Save a picture of the calculator",
            Self::ToggleFade => "Turn the LCD's fade on or off",
            Self::Quit => "Quit",
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Binding {
    Stroke(Stroke),
    Host(Action),
}

const fn key(key: Key) -> Binding {
    Binding::Stroke(Stroke::Key(key))
}

const NAMED: [(NamedKey, Binding); 24] = [
    (NamedKey::Function(1), key(Key::F1)),
    (NamedKey::Function(2), key(Key::F2)),
    (NamedKey::Function(3), key(Key::F3)),
    (NamedKey::Function(4), key(Key::F4)),
    (NamedKey::Function(5), key(Key::F5)),
    (NamedKey::Function(6), key(Key::F6)),
    (NamedKey::Tab, key(Key::Shift)),
    (NamedKey::Function(7), key(Key::Alpha)),
    (NamedKey::Function(8), key(Key::Optn)),
    (NamedKey::Function(9), key(Key::Menu)),
    (NamedKey::Home, key(Key::Menu)),
    (NamedKey::End, key(Key::Ac)),
    (NamedKey::Enter, key(Key::Exe)),
    (NamedKey::Escape, key(Key::Exit)),
    (NamedKey::Delete, key(Key::Del)),
    (NamedKey::Up, key(Key::Up)),
    (NamedKey::Down, key(Key::Down)),
    (NamedKey::Left, key(Key::Left)),
    (NamedKey::Right, key(Key::Right)),
    // `^` is a dead key on German and French keyboards.
    (NamedKey::PageUp, key(Key::Power)),
    (NamedKey::Insert, Binding::Stroke(Stroke::Insert)),
    (NamedKey::Backspace, Binding::Stroke(Stroke::Backspace)),
    (NamedKey::Function(11), Binding::Host(Action::PictureOfCase)),
    (NamedKey::Function(12), Binding::Host(Action::PictureOfLcd)),
];

/// What a letter does while the help shows. Letters, because every layout has them.
const IN_HELP: [(char, Binding); 15] = [
    ('v', key(Key::Vars)),
    ('u', key(Key::Square)),
    ('x', key(Key::Xtt)),
    ('g', key(Key::Log)),
    ('n', key(Key::Ln)),
    ('s', key(Key::Sin)),
    ('c', key(Key::Cos)),
    ('t', key(Key::Tan)),
    ('f', key(Key::Frac)),
    ('d', key(Key::Fd)),
    ('e', key(Key::Exp)),
    ('p', Binding::Host(Action::PictureOfLcd)),
    ('w', Binding::Host(Action::PictureOfCase)),
    ('a', Binding::Host(Action::ToggleFade)),
    ('q', Binding::Host(Action::Quit)),
];

pub(super) fn binding(pressed: PcKey, help_is_open: bool) -> Option<Binding> {
    match pressed {
        PcKey::Named(NamedKey::Escape) if help_is_open => Some(Binding::Host(Action::Help)),
        PcKey::Named(named) => NAMED.iter().find(|entry| entry.0 == named).map(|entry| entry.1),
        PcKey::Character(HELP_CHARACTER) => Some(Binding::Host(Action::Help)),
        PcKey::Character(character) => {
            let letter = character.to_ascii_lowercase();
            let in_help = IN_HELP.iter().find(|entry| help_is_open && entry.0 == letter);
            let typed = Binding::Stroke(Stroke::Character(character));
            (!character.is_control()).then(|| in_help.map_or(typed, |entry| entry.1))
        }
    }
}

/// The ways to trigger a binding.
pub(super) struct Ways {
    pub direct: Vec<String>,
    /// The letter that does it while the help shows.
    pub in_help: Option<char>,
}

impl Ways {
    pub fn to_press(calculator_key: Key) -> Self {
        let types_it =
            |&character: &char| typing::find(character) == Some((calculator_key, Layer::Plain));
        let mut ways = Self::to(key(calculator_key));
        ways.direct.splice(..0, ('!'..='~').filter(types_it).map(String::from));
        ways
    }

    pub fn to(wanted: Binding) -> Self {
        let named = NAMED.iter().filter(|entry| entry.1 == wanted).map(|entry| entry.0.name());
        let help = (wanted == Binding::Host(Action::Help)).then(|| HELP_CHARACTER.to_string());
        let in_help = IN_HELP.iter().find(|entry| entry.1 == wanted).map(|entry| entry.0);
        Self { direct: named.chain(help).collect(), in_help }
    }

    fn describe(self) -> String {
        let in_help = self.in_help.map(|letter| format!("{HELP_CHARACTER} then {letter}"));
        Vec::from_iter(self.direct.into_iter().chain(in_help)).join(" or ")
    }
}

/// The table that `cfx keys` prints.
pub(crate) fn table() -> String {
    let row = |name: &str, legend: &str, ways: &str| format!("{name:<8}{legend:<26}{ways}\n");
    let mut table = row("Key", "Legend (SHIFT, ALPHA)", "PC keyboard");
    for key in Key::ALL {
        let layers = [Layer::Shift, Layer::Alpha].map(|layer| key.legend(layer));
        let layers = Vec::from_iter(layers.into_iter().flatten()).join(", ").replace('🄰', "A");
        let mut legend = key.legend(Layer::Plain).unwrap_or_default().to_owned();
        if !layers.is_empty() {
            legend = format!("{legend:<7}({layers})");
        }
        table += &row(key.name(), &legend, &Ways::to_press(key).describe());
    }
    let mut others = vec![
        ("A letter or SPACE", "type it".to_owned()),
        ("[ ] { } =", "type it".to_owned()),
        ("INS", Ways::to(Binding::Stroke(Stroke::Insert)).describe()),
        (
            "Remove what is before the cursor",
            Ways::to(Binding::Stroke(Stroke::Backspace)).describe(),
        ),
    ];
    others.extend(
        Action::ALL
            .map(|action| (action.description(), Ways::to(Binding::Host(action)).describe())),
    );
    table.push('\n');
    for (what, ways) in others {
        table += &format!("{what:<34}{ways}\n");
    }
    table
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_and_action_can_be_reached() {
        let actions = Action::ALL.map(|action| Ways::to(Binding::Host(action)));
        for (index, ways) in Key::ALL.map(Ways::to_press).into_iter().chain(actions).enumerate() {
            assert_ne!(ways.describe(), "", "binding {index}");
        }
    }

    #[test]
    fn a_letter_has_its_second_meaning_only_while_the_help_shows() {
        for (letter, meaning) in IN_HELP {
            let pressed = PcKey::Character(letter);
            assert_eq!(binding(pressed, true), Some(meaning));
            assert_eq!(binding(pressed, false), Some(Binding::Stroke(Stroke::Character(letter))));
        }
    }
}
