//! Text from a PC, which is an input of its own beside the keys.

use super::Calculator;
use crate::app::App;
use crate::basic::files;
use crate::cartridges::tactix;
use crate::hardware::{BACKSPACE, Key, Layer, Press};
use crate::parts::TAKES_NO_TEXT;
use crate::support::code::BadCode;
use crate::support::text;

/// In bytes: about all the programs that memory holds.
const LONGEST_PASTE: usize = 400_000;

impl Calculator {
    /// Types a character. Where text is edited it is read as in a listing, and `'\u{8}'` is Backspace.
    /// Anywhere else it is the key that it is on. That key is returned, and stays down until it is released.
    pub fn type_character(&mut self, character: char) -> Option<Key> {
        let press = Press::typing(character);
        if press.is_keyless() {
            let is_text = character == BACKSPACE || !character.is_control();
            if is_text && self.app().is_some_and(App::takes_any_character) {
                self.deliver(press);
            }
            return None;
        }
        // No character types ³√ or Ans, so SHIFT followed by `(` or `_` has to reach them.
        let is_only_by_shift =
            press.key.legend(Layer::Shift).is_some() && press.key.character(Layer::Shift).is_none();
        let keeps_shift = is_only_by_shift
            && press.layer == Layer::Plain
            && self.modifiers().layer() == Layer::Shift;
        self.system.keypad.push(press.key, self.now);
        self.deliver(if keeps_shift { Press::new(press.key, Layer::Shift) } else { press });
        Some(press.key)
    }

    /// Puts in an expression, a listing, a table, a name or a code. A line end is EXE.
    /// If any of it cannot be read or does not fit, nothing changes, and the error says why.
    pub fn paste(&mut self, text: &str) -> Result<(), String> {
        if text.len() > LONGEST_PASTE {
            return Err(format!("it has more than {} KB", LONGEST_PASTE / 1000));
        }
        if !self.is_on {
            return Err(TAKES_NO_TEXT.to_owned());
        }
        let text = text::decode(text.as_bytes());
        match text.parse() {
            _ if files::code::is_recognised(&text) => {
                self.offer_program(&text)?;
                self.note_whole_paste();
            }
            // A Tactix code opens from anywhere, as its link would. In a mode, a listing may quote one.
            Ok(code)
                if !matches!(self.app(), Some(App::Mode { .. })) || !text.trim().contains('\n') =>
            {
                self.restart_tactix(|services| tactix::open_code(code, services));
                self.note_whole_paste();
            }
            code => {
                let pasted = self.app_mut().map(|(app, system)| app.paste(&text, system));
                pasted.unwrap_or(Err(TAKES_NO_TEXT.to_owned())).map_err(|cause| match code {
                    Err(bad)
                        if bad != BadCode::OtherKind
                            && text.contains('-')
                            && cause == TAKES_NO_TEXT =>
                    {
                        bad.explained(&text)
                    }
                    _ => cause,
                })?;
            }
        }
        self.note_pasted_pieces();
        self.system.services.idle = Default::default();
        self.note_error();
        Ok(())
    }

    /// Whether the line that is being edited, if there is one, would take all of `text` as it is typed.
    pub(crate) fn check_typing(&self, text: &str) -> Result<(), String> {
        self.app().and_then(App::editor).map_or(Ok(()), |editor| editor.check_typing(text))
    }
}

#[cfg(all(test, feature = "host"))]
mod tests;
