//! Quitting without a loss: memory that could not be saved, and edits that `cfx run` has not saved.

use super::Calculator;
use crate::hardware::{Key, Pen};
use crate::parts::{Confirm, Screen};
use crate::system::System;
use crate::ui::Canvas;

impl Calculator {
    /// Saves. If something would be lost all the same, the LCD says so, and only a second call
    /// while it does returns true. That call keeps any edits.
    pub(crate) fn may_quit(&mut self) -> bool {
        self.save();
        if self.has_unsaved_edits() && !std::mem::replace(&mut self.is_offering_to_keep, true) {
            return false;
        }
        self.keep_edits();
        !self.status().has_failed_to_save || !self.warning.warn_of_quitting(self.now)
    }

    /// While the offer to keep edits shows, it takes every key. Returns whether that was an answer,
    /// so that the user wants to quit, or `None` if there is no offer.
    pub(crate) fn answer_offer_to_keep(&mut self, key: Option<Key>) -> Option<bool> {
        self.is_offering_to_keep.then_some(())?;
        match key {
            Some(Key::F1) => _ = self.keep_edits(),
            Some(Key::F6) => self.system.saver.drop_edits(&self.system.workspace),
            Some(Key::Exit | Key::Ac) => {}
            _ => return Some(false),
        }
        self.is_offering_to_keep = false;
        Some(matches!(key, Some(Key::F1 | Key::F6)))
    }

    /// Saves the edits that `cfx run` has held back, and returns whether there were any.
    pub(crate) fn keep_edits(&mut self) -> bool {
        self.save();
        let has_edits = self.has_unsaved_edits();
        if has_edits {
            let System { saver, workspace, services, .. } = &mut self.system;
            saver.keep_edits(workspace, &mut services.memory);
        }
        self.is_offering_to_keep = false;
        has_edits
    }

    /// The user has quit. The last picture is that of the screen, not of a warning.
    pub(crate) fn finish(&mut self) {
        self.save();
        self.warning.end_quit_warning();
        self.is_offering_to_keep = false;
    }

    fn has_unsaved_edits(&self) -> bool {
        self.system.saver.has_unsaved_edits(&self.system.workspace)
    }

    pub(super) fn draw_offer_to_keep(&self, canvas: &mut Canvas) {
        canvas.fill(Canvas::AREA, Pen::Clear);
        canvas.clickable(Canvas::AREA, []);
        let text =
            "Keep your edits in memory? The file stays as it is.\nEXIT: do not quit".to_owned();
        Confirm { text, yes: "KEEP", no: "DROP" }.draw(canvas, &self.system);
    }
}
