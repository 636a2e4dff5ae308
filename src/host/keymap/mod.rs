//! Which PC key does what.

mod names;

use std::collections::BTreeMap;

use serde::Deserialize;

use names::WrittenBinding;
pub(super) use names::{ACTIONS, Action, Binding, NamedKey, PcKey};

use super::typing::Stroke;
use crate::memory::stored_as_text;
use crate::support::text::describe_toml_error;
use crate::{Key, Layer};

/// The default bindings, which are also the commented file that users start from.
pub(crate) const TEMPLATE: &str = include_str!("default.toml");
/// The name of the user's key map in the data folder.
pub(crate) const FILE_NAME: &str = "keymap.toml";
pub(crate) const SIZE_LIMIT: usize = 64 * 1024;

stored_as_text!(PcKey, WrittenBinding);

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Keymap {
    #[serde(rename = "version")]
    _version: Option<super::FirstVersion>,
    #[serde(default)]
    keys: BTreeMap<PcKey, WrittenBinding>,
    #[serde(default)]
    help: BTreeMap<PcKey, WrittenBinding>,
}

/// The ways to trigger a binding.
pub(super) struct Ways {
    pub direct: Vec<String>,
    /// The key that triggers the binding while the help shows.
    pub in_help: Option<String>,
}

impl Keymap {
    /// Returns the default bindings, overridden by the key map in `text`. An error names the line.
    pub fn with_overrides(text: &str) -> Result<Self, String> {
        let parse = |text: &str| {
            let text = text.to_ascii_lowercase();
            toml::from_str::<Self>(&text).map_err(|error| describe_toml_error(&text, &error))
        };
        let (mut keymap, own) = (parse(TEMPLATE)?, parse(text)?);
        keymap.keys.extend(own.keys);
        keymap.help.extend(own.help);
        Ok(keymap)
    }

    pub(super) fn unbind(&mut self, key: PcKey) {
        self.keys.remove(&key);
    }

    pub(super) fn binding(&self, pressed: PcKey, help_is_open: bool) -> Option<Binding> {
        let (listed, typed) = match pressed {
            PcKey::Character(character) => (
                PcKey::Character(character.to_ascii_lowercase()),
                (!character.is_control()).then_some(Binding::Stroke(Stroke::Character(character))),
            ),
            named => (named, None),
        };
        let in_help = self.help.get(&listed).filter(|_| help_is_open);
        in_help.or(self.keys.get(&listed)).map_or(typed, |target| target.0)
    }

    pub(super) fn ways_to_press(&self, key: Key) -> Ways {
        let types_it = |&character: &char| {
            Key::for_character(character) == Some((key, Layer::Plain))
                && !self.keys.contains_key(&PcKey::Character(character))
        };
        let mut ways = self.ways_to(Binding::Stroke(Stroke::Key(key)));
        ways.direct.splice(..0, ('!'..='~').filter(types_it).map(String::from));
        ways
    }

    pub(super) fn ways_to(&self, wanted: Binding) -> Ways {
        let bound = |bindings: &BTreeMap<PcKey, WrittenBinding>| {
            Vec::from_iter(
                bindings
                    .iter()
                    .filter(|entry| entry.1.0 == Some(wanted))
                    .map(|entry| entry.0.to_string()),
            )
        };
        let in_help = bound(&self.help).pop().filter(|_| wanted != Binding::Host(Action::Help));
        Ways { direct: bound(&self.keys), in_help }
    }

    /// Returns the help as plain text, without the actions that are `left_out`.
    pub(super) fn help(&self, left_out: &[Action]) -> String {
        let mut text = format!(
            "Letters, digits and signs are typed. A [letter] works now.\n\n{}\n\n",
            self.key_summary()
        );
        for (action, _, description) in ACTIONS {
            let Ways { direct, in_help } = self.ways_to(Binding::Host(action));
            if let Some(key) =
                in_help.filter(|_| action.is_offered() && !left_out.contains(&action))
            {
                let direct =
                    direct.first().filter(|_| cfg!(browser)).map(|key| format!(" ({key})"));
                text += &format!("[{key}] {description}{}\n", direct.unwrap_or_default());
            } else if let (Action::Undo | Action::ToggleKeys, Some(key)) = (action, direct.first())
                && !left_out.contains(&action)
            {
                // Every letter is taken, so these have none.
                text += &format!("{key}: {description}\n");
            }
        }
        text
    }

    pub(super) fn help_key(&self) -> String {
        self.ways_to(Binding::Host(Action::Help)).direct.pop().unwrap_or_default()
    }

    /// Returns the message for a first start on a screen that is too low for the classic skin.
    pub(super) fn how_to_switch_skins(&self) -> String {
        let key = self.ways_to(Binding::Host(Action::NextSkin)).direct.pop();
        let by_key = key.map(|key| format!(", or press {key}")).unwrap_or_default();
        format!("This wide skin suits your screen. For another, right-click{by_key}.")
    }

    /// Returns the message that stands beside a code on the LCD.
    pub(super) fn how_to_copy(&self) -> String {
        let Ways { mut direct, in_help } = self.ways_to(Binding::Host(Action::Copy));
        let key = direct.pop().or(in_help.map(|key| format!("{} then {key}", self.help_key())));
        format!("{} copies this code", key.unwrap_or("The menu".to_owned()))
    }

    fn describe(&self, ways: Ways) -> String {
        let in_help = ways.in_help.map(|key| format!("{} then {key}", self.help_key()));
        Vec::from_iter(ways.direct.into_iter().chain(in_help)).join(" or ")
    }

    /// Lists the keys that are not typed as themselves, for a help that has no keypad to mark them on. A
    /// key in brackets works only while the help shows.
    pub(super) fn key_summary(&self) -> String {
        let item = |key: Key| {
            let Ways { direct, in_help } = self.ways_to_press(key);
            let way = Vec::from_iter(
                direct.into_iter().take(1).chain(in_help.map(|key| format!("[{key}]"))),
            )
            .join("\u{a0}");
            let is_obvious = way.eq_ignore_ascii_case(key.name())
                || way.parse().ok().is_some_and(|c| Some(c) == key.character(Layer::Plain));
            (!is_obvious && !way.is_empty()).then(|| format!("{key}:\u{a0}{way}"))
        };
        Vec::from_iter(Key::ALL.into_iter().filter_map(item)).join("   ")
    }

    /// The table that `cfx keys` prints.
    pub fn table(&self) -> String {
        let row = |name: &str, legend: &str, ways: &str| format!("{name:<8}{legend:<26}{ways}\n");
        let mut table = row("Key", "Legend (SHIFT, ALPHA)", "PC keyboard");
        for key in Key::ALL {
            let layers = [Layer::Shift, Layer::Alpha].map(|layer| key.legend(layer));
            let layers = Vec::from_iter(layers.into_iter().flatten()).join(", ").replace('🄰', "A");
            let mut legend = key.legend(Layer::Plain).unwrap_or_default().to_owned();
            if !layers.is_empty() {
                legend = format!("{legend:<7}({layers})");
            }
            table += &row(key.name(), &legend, &self.describe(self.ways_to_press(key)));
        }
        table += &format!("\n{:<34}type it\n", "A letter, SPACE, [ ] { } =");
        let editing =
            [(Stroke::Insert, "INS"), (Stroke::Backspace, "Remove what is before the cursor")];
        let editing = editing.map(|(stroke, what)| (Binding::Stroke(stroke), what));
        for (binding, what) in
            editing.into_iter().chain(ACTIONS.map(|action| (Binding::Host(action.0), action.2)))
        {
            let ways = Some(self.describe(self.ways_to(binding))).filter(|ways| !ways.is_empty());
            table += &format!("{what:<34}{}\n", ways.as_deref().unwrap_or("in the window's menu"));
        }
        table
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_and_action_can_be_reached_and_each_action_by_a_letter() {
        let keymap = Keymap::with_overrides("").unwrap();
        for key in Key::ALL {
            assert_ne!(keymap.describe(keymap.ways_to_press(key)), "", "{key}");
        }
        for key in [Key::Ac, Key::Alpha, Key::Optn, Key::Menu] {
            assert!(keymap.ways_to_press(key).in_help.is_some(), "{key} needs Fn on a MacBook");
        }
        assert!(keymap.help(&[]).contains("Ctrl+Z: Undo"));
        for (action, name, _) in ACTIONS {
            assert_eq!(WrittenBinding(Some(Binding::Host(action))).to_string(), name);
            assert_eq!(
                keymap.ways_to(Binding::Host(action)).in_help.is_some(),
                !matches!(action, Action::Help | Action::Undo | Action::ToggleKeys)
                    && !action.is_for_the_menu()
            );
        }
    }

    #[test]
    fn version_1_overrides_some_bindings_and_keeps_the_rest() {
        let keymap =
            Keymap::with_overrides(include_str!("../../../tests/formats/v1/keymap.toml")).unwrap();
        for (pressed, help_is_open, target) in [
            ("W", false, "UP"),
            ("Ctrl+Q", false, "quit"),
            ("F12", false, "none"),
            ("Enter", false, "EXE"),
            ("s", false, "s"),
            ("s", true, "SIN"),
            ("m", true, "MENU"),
        ] {
            let binding = keymap.binding(pressed.parse().unwrap(), help_is_open);
            assert_eq!(WrittenBinding(binding).to_string(), target, "{pressed}");
        }
    }

    #[test]
    fn a_mistake_names_its_line() {
        for (text, message) in [
            ("[keys]\nF1 = 'EXE'\nF13 = 'EXE'", "line 3: \"f13\" is no PC key"),
            ("[keys]\nF1 = 'fly'", "line 2: \"fly\" is no calculator key"),
            ("\n[key]", "line 2: unknown field"),
            ("version = 2", "line 1: version 2 is not one that this cfx reads"),
        ] {
            let error = Keymap::with_overrides(text).unwrap_err();
            assert!(error.starts_with(message), "{error}");
        }
    }
}
