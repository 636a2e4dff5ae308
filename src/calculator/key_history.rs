//! The keys that someone would press on the real unit to do what has been done here.

use std::collections::VecDeque;
use std::fmt;

use itertools::Itertools;

use super::Calculator;
use crate::app::App;
use crate::hardware::{BACKSPACE, Key, Layer, Millis, Modifiers, Press};
use crate::parts::PastedPiece;
pub(crate) use crate::parts::editing::Step;
use crate::parts::editing::{Editor, LineState};

/// Older keys are forgotten.
const MOST_KEYS: usize = 1000;
/// After so many keys a text is no longer revised, so that typing stays quick.
const LONGEST_TEXT: usize = 200;
/// A cursor key that comes more often than this in a row is shown once, with its count.
const MOST_REPEATS_SHOWN: u32 = 3;
/// How long the newest key stays lit.
const LIT: Millis = Millis(700);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct PressedKey {
    pub step: Step,
    pub times: u32,
}

impl PressedKey {
    pub fn key(self) -> Option<Key> {
        if let Step::Key(key, _) = self.step { Some(key) } else { None }
    }

    /// What is printed on the key, or the name that stands in for keys.
    pub fn legend(self) -> &'static str {
        match self.step {
            Step::Key(key, _) => key.legend(Layer::Plain).unwrap_or_default(),
            Step::Named(name) => name,
        }
    }

    /// What stands above the key: the legend that SHIFT or ALPHA has chosen, or the count.
    pub fn caption(self) -> Option<(String, Layer)> {
        match self.step {
            _ if self.times > 1 => Some((format!("×{}", self.times), Layer::Plain)),
            Step::Key(_, Layer::Plain) | Step::Named(_) => None,
            Step::Key(key, layer) => Some((key.legend(layer)?.to_owned(), layer)),
        }
    }
}

impl fmt::Display for PressedKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.step, self.times) {
            (Step::Named(name), _) => write!(f, "[{name}]"),
            (_, 1) => f.write_str(self.legend()),
            (_, times) => write!(f, "{}×{times}", self.legend()),
        }
    }
}

/// Text that is being typed. Its keys are worked out again after each character, as `si` becomes sin.
struct Text {
    /// How many of the history's last keys are its own.
    length: usize,
    /// SHIFT and ALPHA before the text and after it.
    modifiers: [Modifiers; 2],
    place: Place,
}

enum Place {
    /// An editor, with its line before the text and after it.
    Line { lines: [LineState; 2], gains_ans: bool },
    /// Anywhere else each character is its own key.
    Keys(Vec<Step>),
}

#[derive(Default)]
pub(crate) struct KeyHistory {
    keys: VecDeque<PressedKey>,
    text: Option<Text>,
    lit_until: Millis,
}

impl KeyHistory {
    /// The last keys, oldest first, and at most `count` of them.
    pub fn last(&self, count: usize) -> Vec<PressedKey> {
        let spelled_out = |&key: &PressedKey| match key.times {
            times @ ..=MOST_REPEATS_SHOWN => {
                std::iter::repeat_n(PressedKey { times: 1, ..key }, times as usize)
            }
            _ => std::iter::repeat_n(key, 1),
        };
        let mut newest_first = self.keys.iter().rev().flat_map(spelled_out);
        let mut keys = Vec::from_iter(newest_first.by_ref().take(count));
        // Without its SHIFT or ALPHA, the oldest key would be copied wrongly.
        if count > 1
            && matches!(
                newest_first.next().and_then(PressedKey::key),
                Some(Key::Shift | Key::Alpha)
            )
        {
            keys.pop();
        }
        keys.reverse();
        keys
    }

    /// All keys by their legends, on one line.
    pub fn text(&self) -> String {
        self.last(usize::MAX).iter().join(" ")
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }

    fn push(&mut self, step: Step) {
        if self.keys.len() == MOST_KEYS {
            self.keys.pop_front();
        }
        self.keys.push_back(PressedKey { step, times: 1 });
    }

    /// Adds a key that was pressed as it is, or something that has only a name.
    pub(super) fn note(&mut self, step: Step) {
        self.text = None;
        match self.keys.back_mut() {
            Some(last) if last.step == step && last.key().is_some_and(Key::is_cursor) => {
                last.times = last.times.saturating_add(1)
            }
            _ => self.push(step),
        }
    }

    /// Adds the steps of a character that went into no editor.
    fn note_steps(&mut self, steps: &[Step], modifiers: [Modifiers; 2]) {
        let (text, mut all) = match self.take_open_text(modifiers[0]) {
            Some(Text { length, modifiers, place: Place::Keys(earlier) }) => {
                ((length, modifiers[0]), earlier)
            }
            _ => ((0, modifiers[0]), Vec::new()),
        };
        all.extend(steps);
        self.write(text.0, [text.1, modifiers[1]], Place::Keys(all));
    }

    /// Adds what a character or a paste has done to an editor's line.
    fn note_edit(&mut self, [before, after]: [LineState; 2], modifiers: [Modifiers; 2]) {
        match self.take_open_text(modifiers[0]) {
            Some(Text {
                length,
                modifiers: [first_modifiers, _],
                place: Place::Line { lines: [first, last], gains_ans },
            }) if last == before => {
                let place = Place::Line { lines: [first, after], gains_ans };
                self.write(length, [first_modifiers, modifiers[1]], place)
            }
            _ => {
                let gains_ans = before.gains_ans(&after);
                self.write(0, modifiers, Place::Line { lines: [before, after], gains_ans })
            }
        }
    }

    /// A screen that has set SHIFT or ALPHA itself ends the text.
    fn take_open_text(&mut self, modifiers: Modifiers) -> Option<Text> {
        self.text.take().filter(|text| text.modifiers[1] == modifiers && text.length < LONGEST_TEXT)
    }

    /// Replaces the last `replaced` keys with those of a text.
    fn write(&mut self, replaced: usize, modifiers: [Modifiers; 2], place: Place) {
        let steps = match &place {
            Place::Keys(steps) => steps.clone(),
            Place::Line { lines: [before, after], gains_ans } => {
                before.steps_to(after, *gains_ans).unwrap_or(vec![PASTE])
            }
        };
        let steps = with_modifier_keys(&steps, modifiers);
        self.keys.truncate(self.keys.len().saturating_sub(replaced));
        steps.iter().for_each(|&step| self.push(step));
        self.text = Some(Text { length: steps.len(), modifiers, place });
    }
}

const PASTE: Step = Step::Named("paste");

/// Adds the presses of SHIFT and ALPHA that reach each step's layer from `state`, and at last `end`.
fn with_modifier_keys(steps: &[Step], [mut state, end]: [Modifiers; 2]) -> Vec<Step> {
    const WAYS: [&[Key]; 5] = [
        &[],
        &[Key::Shift],
        &[Key::Alpha],
        &[Key::Shift, Key::Alpha],
        &[Key::Shift, Key::Alpha, Key::Alpha],
    ];
    let reach = |state: &mut Modifiers, is_goal: &dyn Fn(Modifiers) -> bool| {
        let after = |way: &[Key]| way.iter().copied().fold(*state, Modifiers::after);
        let way = WAYS.into_iter().find(|way| is_goal(after(way))).unwrap_or_default();
        *state = after(way);
        way.iter().map(|&key| Step::plain(key))
    };
    let mut all = Vec::new();
    for &step in steps {
        if let Step::Key(key, layer) = step {
            let ignores_alpha = key.legend(Layer::Alpha).is_none() && key.soft_key_slot().is_none();
            let suits = |state: Modifiers| {
                state.layer() == layer
                    || (state.layer(), layer) == (Layer::Alpha, Layer::Plain) && ignores_alpha
            };
            all.extend(reach(&mut state, &suits));
            state = state.after(key);
        }
        all.push(step);
    }
    all.extend(reach(&mut state, &|state| state == end));
    all
}

/// What the history has to know of the moment before a character arrives.
pub(super) struct BeforeTyping {
    line: Option<LineState>,
    modifiers: Modifiers,
    is_asking_for_text: bool,
    /// The main menu and Getkey go by the key alone, and would take ALPHA for a key of its own.
    ignores_layers: bool,
}

impl Calculator {
    pub(crate) fn key_history(&self) -> &KeyHistory {
        &self.key_history
    }

    pub(crate) fn clear_key_history(&mut self) {
        self.key_history.clear();
    }

    /// The newest key, for a moment after it was pressed.
    pub(crate) fn lit_key(&self) -> Option<PressedKey> {
        self.key_history.keys.back().copied().filter(|_| self.now < self.key_history.lit_until)
    }

    pub(super) fn note_step(&mut self, step: Step) {
        self.key_history.note(step);
        self.key_history.lit_until = self.now + LIT;
    }

    pub(super) fn note_whole_paste(&mut self) {
        self.note_step(PASTE);
    }

    fn line_state(&self) -> Option<LineState> {
        self.app().and_then(App::editor).map(Editor::state)
    }

    pub(super) fn before_typing(&self) -> BeforeTyping {
        BeforeTyping {
            line: self.line_state(),
            modifiers: self.modifiers(),
            is_asking_for_text: self.app().is_some_and(App::is_asking_for_text),
            ignores_layers: self.open.is_none() || self.status().is_polling_keys,
        }
    }

    pub(super) fn note_typing(&mut self, character: char, before: BeforeTyping) {
        let press = Press::typing(character);
        let modifiers = [before.modifiers, before.modifiers.after(press.key)];
        let after = self.line_state();
        let history = &mut self.key_history;
        history.lit_until = self.now + LIT;
        let line = before.line.or_else(|| after.as_ref()?.before_only(character));
        match (line, after) {
            (Some(line), Some(after)) if line.has_error && !after.has_error => {
                history.note_steps(&[Step::plain(Key::Exit)], modifiers)
            }
            (Some(line), Some(after)) => history.note_edit([line, after], modifiers),
            _ if before.ignores_layers => history.note(Step::plain(press.key)),
            _ if press.is_keyless() && !before.is_asking_for_text => {}
            _ => history.note_steps(&steps_outside_editors(press), modifiers),
        }
    }

    /// A paste of several lines goes on whenever the calculator is ready for the next.
    pub(super) fn note_pasted_pieces(&mut self) {
        let modifiers = [self.modifiers(); 2];
        for piece in self.app_mut().map(|(app, _)| app.take_pasted()).unwrap_or_default() {
            let history = &mut self.key_history;
            history.lit_until = self.now + LIT;
            match piece {
                PastedPiece::Edit(lines) => history.note_edit(lines, modifiers),
                PastedPiece::Press(press) => {
                    history.note_steps(&steps_outside_editors(press), modifiers)
                }
                PastedPiece::Whole => history.note(PASTE),
            }
        }
    }
}

fn steps_outside_editors(press: Press) -> Vec<Step> {
    match press.typed {
        Some(BACKSPACE) => [Key::Left, Key::Del].map(Step::plain).to_vec(),
        _ if press.is_keyless() => vec![Step::Named("sign")],
        _ => vec![Step::Key(press.key, press.layer)],
    }
}

#[cfg(test)]
mod tests;
