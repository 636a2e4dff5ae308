//! PC keys and what they can do, with the names that a key map knows them by.

use std::fmt;
use std::str::FromStr;

use crate::host::typing::Stroke;
use crate::support::text::quoted;

/// A PC key that types no character, and so is the same on every layout.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum NamedKey {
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
    PageDown,
    Up,
    Down,
    Left,
    Right,
}

/// One press on the PC keyboard. Ctrl with a letter is the control character that it types.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum PcKey {
    Named(NamedKey),
    Character(char),
}

impl PcKey {
    pub const fn control(letter: char) -> Self {
        Self::Character((letter as u8 & 0x1f) as char)
    }
}

impl fmt::Display for PcKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Named(NamedKey::Function(number)) => write!(f, "F{number}"),
            Self::Named(named) => write!(f, "{named:?}"),
            Self::Character(' ') => f.write_str("Space"),
            Self::Character(control @ ..' ') => {
                write!(f, "Ctrl+{}", char::from(control as u8 + b'@'))
            }
            Self::Character(character) => write!(f, "{character}"),
        }
    }
}

impl FromStr for PcKey {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        use NamedKey::*;
        let named = [
            Enter, Escape, Tab, Backspace, Delete, Insert, Home, End, PageUp, PageDown, Up, Down,
            Left, Right,
        ];
        let named = named.into_iter().chain((1..=12).map(Function)).map(Self::Named);
        let mut known = named.chain(('a'..='z').map(Self::control)).chain([Self::Character(' ')]);
        let character = text.parse().ok().filter(|character: &char| !character.is_control());
        let found = known.find(|key| key.to_string().eq_ignore_ascii_case(text.trim()));
        let found =
            found.or(character.map(|character| Self::Character(character.to_ascii_lowercase())));
        found.ok_or_else(|| {
            format!("{} is no PC key, such as x, F3, PageUp or Ctrl+R", quoted(text))
        })
    }
}

/// Something that the host does, rather than the calculator.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Action {
    PictureOfLcd,
    PictureOfCase,
    Record,
    Copy,
    Paste,
    NextSkin,
    ToggleFade,
    ToggleSpeed,
    Quit,
    Help,
    TogglePanel,
    Menu,
    OpenPictures,
    OpenData,
    PreviousSkin,
    Undo,
    OpenFile,
    TogglePrintStyle,
    ToggleKeys,
    ClearKeys,
    CopyKeys,
    CopyKeysPicture,
}

impl Action {
    /// Whether this host has the action. A browser has no folders, closes its tabs itself, and
    /// has its own button for files.
    pub fn is_offered(self) -> bool {
        !cfg!(browser)
            || !matches!(self, Self::OpenPictures | Self::OpenData | Self::OpenFile | Self::Quit)
    }

    pub fn name(self) -> &'static str {
        ACTIONS[self as usize].1
    }

    /// Whether the help leaves the action out. None of these has a key by default.
    pub fn is_for_the_menu(self) -> bool {
        matches!(
            self,
            Self::OpenPictures
                | Self::OpenData
                | Self::PreviousSkin
                | Self::OpenFile
                | Self::TogglePrintStyle
                | Self::ClearKeys
                | Self::CopyKeys
                | Self::CopyKeysPicture
        )
    }
}

/// Every action with its name in key maps and its description, in the order of [`Action`].
pub(crate) const ACTIONS: [(Action, &str, &str); 22] = [
    (Action::PictureOfLcd, "picture", "Save the LCD"),
    (Action::PictureOfCase, "picture-case", "Save the calculator"),
    (Action::Record, "record", "Record a GIF, or stop"),
    (Action::Copy, "copy", "Copy the LCD"),
    (Action::Paste, "paste", "Paste text or a table"),
    (Action::NextSkin, "skin", "Next skin"),
    (Action::ToggleFade, "fade", "LCD fade on or off"),
    (Action::ToggleSpeed, "speed", "Program speed"),
    (Action::Quit, "quit", "Quit"),
    (Action::Help, "help", "Help on or off"),
    (Action::TogglePanel, "panel", "LCD in colour"),
    (Action::Menu, "window-menu", "More (right click)"),
    (Action::OpenPictures, "open-pictures", "Open the pictures folder"),
    (Action::OpenData, "open-data", "Open the data folder"),
    (Action::PreviousSkin, "skin-back", "Previous skin"),
    (Action::Undo, "undo", "Undo in memory"),
    (Action::OpenFile, "open-file", "Open a file"),
    (Action::TogglePrintStyle, "capture-style", "Pictures black on white"),
    (Action::ToggleKeys, "keys", "Show the last keys"),
    (Action::ClearKeys, "keys-clear", "Clear the keys"),
    (Action::CopyKeys, "keys-copy", "Copy the keys as text"),
    (Action::CopyKeysPicture, "keys-picture", "Copy the keys as a picture"),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Binding {
    Stroke(Stroke),
    Host(Action),
}

/// A binding as a key map writes it. `None` makes a key do nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct WrittenBinding(pub Option<Binding>);

impl fmt::Display for WrittenBinding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            None => f.write_str("none"),
            Some(Binding::Stroke(Stroke::Key(key))) => write!(f, "{key}"),
            Some(Binding::Stroke(Stroke::Character(character))) => write!(f, "{character}"),
            Some(Binding::Stroke(Stroke::Insert)) => f.write_str("insert"),
            Some(Binding::Stroke(Stroke::Backspace)) => f.write_str("backspace"),
            Some(Binding::Host(action)) => f.write_str(action.name()),
        }
    }
}

impl FromStr for WrittenBinding {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let strokes =
            crate::Key::ALL.map(Stroke::Key).into_iter().chain([Stroke::Insert, Stroke::Backspace]);
        let bindings =
            strokes.map(Binding::Stroke).chain(ACTIONS.map(|action| Binding::Host(action.0)));
        let mut targets = bindings.map(Some).chain([None]).map(Self);
        let found = targets.find(|target| target.to_string().eq_ignore_ascii_case(text.trim()));
        found.ok_or_else(|| format!("{} is no calculator key and no action", quoted(text)))
    }
}
