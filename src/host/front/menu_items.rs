//! What the menu of the window and of the page offers.

use crate::calculator::Speed;
use crate::hardware::Panel;
use crate::host::capture::CaptureStyle;
use crate::host::console::Console;
use crate::host::keymap::{Action, Binding};

#[derive(Debug, Clone, PartialEq)]
pub(in crate::host) struct Item {
    pub action: Action,
    pub label: String,
    pub shortcut: String,
    pub is_ticked: bool,
    /// Whether a dividing line is drawn above the item.
    pub starts_group: bool,
}

/// `skins` has the names of the next skin and of the previous one.
pub(in crate::host) fn items(console: &Console, fade: bool, skins: [&str; 2]) -> Vec<Item> {
    let (driver, calculator) = (&console.driver, &console.driver.calculator);
    let copy = if calculator.text_to_copy().is_some() { "Copy the code" } else { "Copy the LCD" };
    let record = if driver.is_recording() { "Stop recording" } else { "Record a GIF" };
    let [next, previous] = skins.map(|name| format!("Switch to the {name} skin"));
    let for_a_class = [
        (
            Action::TogglePrintStyle,
            "Pictures black on white",
            driver.camera.style == CaptureStyle::Print,
        ),
        (Action::ToggleKeys, "Show the last keys", console.shows_keys),
        (Action::ClearKeys, "Clear the keys", false),
        (Action::CopyKeys, "Copy the keys as text", false),
        (Action::CopyKeysPicture, "Copy the keys as a picture", false),
    ];
    let groups: [&[(Action, &str, bool)]; 5] = [
        &[
            (Action::PictureOfLcd, "Save the LCD as a picture", false),
            (Action::Copy, copy, false),
            (Action::PictureOfCase, "Save the case as a picture", false),
            (Action::Record, record, false),
            (Action::Paste, "Paste text or a table", false),
            (Action::Undo, "Undo in memory", false),
        ],
        &[
            (Action::NextSkin, &next, false),
            (Action::PreviousSkin, &previous, false),
            (Action::TogglePanel, "LCD in colour", calculator.lcd().drive.panel == Panel::Color),
            (Action::ToggleFade, "LCD fade", fade),
            (
                Action::ToggleSpeed,
                "Programs at full speed",
                calculator.status().speed == Speed::Max,
            ),
        ],
        if console.shows_keys { &for_a_class } else { &for_a_class[..2] },
        &[
            (Action::OpenFile, "Open a file…", false),
            (Action::OpenPictures, "Open the pictures folder", false),
            (Action::OpenData, "Open the data folder", false),
        ],
        &[(Action::Help, "Help and PC keys", false), (Action::Quit, "Quit", false)],
    ];
    let item = |(index, &(action, label, is_ticked)): (usize, &(Action, &str, bool))| {
        let ways = console.keymap.ways_to(Binding::Host(action));
        let shortcut = ways.direct.first().map(|name| short_name(name)).unwrap_or_default();
        Item { action, label: label.to_owned(), shortcut, is_ticked, starts_group: index == 0 }
    };
    let items = groups.into_iter().flat_map(|group| group.iter().enumerate().map(item));
    items.filter(|item| item.action.is_offered()).collect()
}

/// Shortens a PC key's name to fit on a badge.
pub(in crate::host) fn short_name(name: &str) -> String {
    let short = match name {
        "Escape" => "Esc",
        "Delete" => "Del",
        "PageDown" => "PgDn",
        "Up" => "▲",
        "Down" => "▼",
        "Left" => "◀",
        "Right" => "▶",
        name => name,
    };
    short.to_owned()
}
