//! A transfer over the cable, while it runs.

use super::{failure, receive_archive};
use crate::basic::cable::{Arrivals, FREE_MEMORY, Failure, Parcels, Transfer};
use crate::basic::files::{Archive, Item};
use crate::basic::{KeyLatch, review};
use crate::hardware::{Key, Millis, Pen, Press};
use crate::modes::{Go, opening};
use crate::parts::{Notice, Screen};
use crate::support::text::shortened;
use crate::system::System;
use crate::ui::{Canvas, Font, Rect, Style};

/// This leaves time to choose what to send on the other unit.
const PATIENCE: Millis = Millis(60_000);

struct Transferring {
    is_sending: bool,
    notes: Vec<String>,
    /// Whether the question about overwriting has been put.
    has_asked: bool,
}

pub(super) fn send(archive: &Archive, system: &mut System) -> Go {
    let parcels = match Parcels::of(&archive.items, FREE_MEMORY) {
        Ok(parcels) => parcels,
        Err(cause) => return failure(&format!("Nothing was sent: {cause}.")),
    };
    let lacking = review::notes_on_later_features(archive);
    let question =
        lacking.first().map(|note| format!("{} Send it?", shortened(&format!("{note}."), 60)));
    let notes = [lacking, parcels.left_out.clone()].concat();
    Go::confirm_if(question, system, |system| {
        system.socket.begin(Transfer::sending(parcels));
        Go::open(Transferring { is_sending: true, notes, has_asked: false })
    })
}

pub(super) fn receive(system: &mut System) -> Go {
    system.socket.begin(Transfer::receiving(PATIENCE, Some(&system.workspace)));
    Go::open(Transferring { is_sending: false, notes: Vec::new(), has_asked: false })
}

impl Transferring {
    fn report(&self, outcome: Result<(), Failure>, transfer: Transfer) -> Notice {
        let mut lines =
            Vec::from_iter(outcome.as_ref().err().map(|failure| format!("Stopped: {failure}.")));
        for (what, names) in
            [("Sent", transfer.delivered), ("Left as it was there", transfer.left_alone)]
        {
            lines.extend((!names.is_empty()).then(|| format!("{what}: {}", names.join(", "))));
        }
        lines.extend(self.notes.iter().map(|note| format!("Note: {note}.")));
        match outcome {
            Ok(()) => Notice::new("Complete!", &lines.join("\n")),
            Err(_) if self.is_sending => Notice::of_an_error("Transmit ERROR", &lines.join("\n")),
            Err(_) => Notice::of_an_error("Receive ERROR", &lines.join("\n")),
        }
    }

    fn conclude(
        &mut self,
        outcome: Result<(), Failure>,
        mut transfer: Transfer,
        system: &mut System,
    ) -> Go {
        let Arrivals { mut archive, screen, .. } = std::mem::take(&mut transfer.arrivals);
        archive.skipped.extend(screen.map(|_| "a screen copy".to_owned()));
        if archive.items.is_empty() {
            self.notes.extend(review::note_on_skipped(&archive));
            return match outcome {
                Err(Failure::Cancelled) if transfer.delivered.is_empty() => Go::Close,
                outcome => Go::replace(self.report(outcome, transfer)),
            };
        }
        archive
            .unread
            .extend(outcome.err().map(|failure| format!("only this much came, as {failure}")));
        // The sender has agreed to replace these, so only data is left to ask about.
        let programs = Archive::of(archive.programs().cloned().map(Item::Program));
        system.refresh_workspace();
        if let Ok(filled) = opening::with_archive(&programs, &system.workspace) {
            system.begin_named_step(format!("Receive {}", archive.items[0]));
            system.workspace = filled;
        }
        receive_archive(archive, system)
            .unwrap_or_else(|cause| failure(&format!("Nothing was received: {cause}.")))
    }
}

impl Screen<System> for Transferring {
    fn press(&mut self, press: Press, system: &mut System) -> Go {
        if matches!(press.key, Key::Ac | Key::Exit) {
            system.socket.cancel();
        }
        Go::Stay
    }

    /// It comes to the top again after a question, or after what it has received has been shown.
    fn show(&mut self, system: &mut System) -> Go {
        // MENU must not be taken for the key of a program that has run before.
        system.workspace.getkey = KeyLatch::default();
        if let Some(transfer) =
            system.socket.running().filter(|_| std::mem::take(&mut self.has_asked))
        {
            transfer.overwrite(false);
        }
        if system.socket.transfer().is_some() { Go::Stay } else { Go::Close }
    }

    fn tick(&mut self, system: &mut System) -> Go {
        if let Some((outcome, transfer)) = system.socket.take_ended() {
            return self.conclude(outcome, transfer, system);
        }
        let Some(name) = system.socket.transfer().and_then(Transfer::question) else {
            return Go::Stay;
        };
        self.has_asked = true;
        Go::confirm(format!("The other unit has {name}. Overwrite it?"), |system| {
            if let Some(transfer) = system.socket.running() {
                transfer.overwrite(true);
            }
        })
    }

    fn draw(&self, canvas: &mut Canvas, system: &System) {
        canvas.locate(0, 0, if self.is_sending { "Transmitting..." } else { "Receiving..." });
        match system.socket.transfer().and_then(Transfer::progress) {
            Some((name, done, all)) => {
                canvas.locate(0, 2, &Font::Large.abbreviate(name, 126));
                canvas.outline(Rect::new(1, 28, 126, 8), Pen::Green);
                canvas.fill(Rect::new(3, 30, (122 * done / all.max(1)) as i32, 4), Pen::Blue);
            }
            None => {
                let key = if self.is_sending { "RECV" } else { "TRAN" };
                let hint = format!("Waiting for the other unit.\nPress {key} in its LINK.");
                canvas.paragraph(Rect::new(1, 18, 126, 21), &hint, Style::SMALL);
            }
        }
        canvas.locate(0, 7, "AC:Cancel");
        canvas.clickable(Canvas::row(7), [Key::Ac]);
    }

    fn is_at_work(&self) -> bool {
        true
    }
}
