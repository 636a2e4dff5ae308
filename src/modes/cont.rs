//! CONT: the contrast, and the choice of panel.

use super::Go;
use crate::app::{Start, Tile};
use crate::hardware::{Drive, Key, Panel, Pen, Press};
use crate::memory::{Item, Loadable};
use crate::parts::{Form, FormReply, Row, Screen, Sheet};
use crate::support::bounded::Bounded;
use crate::system::System;
use crate::ui::{Canvas, LEFT_RIGHT, Rect, SoftKey, Style, UP_DOWN, steps};

pub(crate) const TILE: Tile = Tile {
    label: "CONT",
    shortcut: 'D',
    icon: "ooooooooooooooooooo. ooooooooooooooooooo. .................... ###############..... \
           ###############..... .................... ggggggggggggggg..... ggggggggggggggg.....",
    start: Start::Mode(|_| Go::open(Cont::default()), None),
};

impl Item for Drive {
    const NAME: &str = "display.toml";
    const VERSION: i64 = 1;
    const WORD_KEYS: &[&str] = &["panel"];
}

impl Loadable for Drive {
    fn take_in(&mut self, loaded: Self, replaced: &mut Vec<String>) {
        *self = loaded;
        replaced.push("the display's settings".to_owned());
    }
}

const CONTRAST_ROW: usize = 0;

#[derive(Clone, Copy)]
enum Change {
    Contrast(u8),
    Panel(Panel),
}

impl Change {
    fn apply(self, drive: &mut Drive) {
        match self {
            Self::Contrast(contrast) => drive.contrast = Bounded::nearest(contrast.into()),
            Self::Panel(panel) => drive.panel = panel,
        }
    }
}

fn sheet(Drive { panel, contrast }: Drive) -> Sheet<Change> {
    let soft_keys = vec![
        SoftKey::action("INIT", Change::Contrast(Drive::default().contrast.get())),
        SoftKey::action("Mono", Change::Panel(Panel::Mono)),
        SoftKey::action("Colr", Change::Panel(Panel::Color)),
    ];
    let rows = [
        Row::new("Contrast", contrast).number(contrast.get(), 1..=15, Change::Contrast),
        Row::new("Panel", ["Mono", "Color"][panel as usize])
            .choices(panel as usize, [Panel::Mono, Panel::Color].map(Change::Panel)),
    ];
    Sheet::new("Display", 10, rows.map(|row| row.soft_keys(soft_keys.clone())))
}

#[derive(Default)]
struct Cont {
    form: Form,
}

impl Screen<System> for Cont {
    fn press(&mut self, mut press: Press, system: &mut System) -> Go {
        if press.key == Key::Exe && self.form.selected() != CONTRAST_ROW {
            press.key = Key::Right;
        }
        if let FormReply::Command(change) = self.form.press(press, &sheet(system.drive)) {
            change.apply(&mut system.drive);
            // Only this change is saved, and not a panel that was asked for just for this run.
            if !system.saver.is_detached() {
                system.services.memory.update(|drive| change.apply(drive));
            }
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, system: &System) {
        self.form.draw(canvas, &sheet(system.drive), &system.services);
        let lighter = canvas.text(1, 28, "← LIGHT", Style::SMALL);
        let darker = canvas.text(127, 28, "DARK →", Style::SMALL.right());
        for (label, key) in [(lighter, Key::Left), (darker, Key::Right)] {
            let to_the_row = steps(self.form.selected(), CONTRAST_ROW, UP_DOWN);
            canvas.clickable(label.grown(1), to_the_row.chain([key]));
        }
        for contrast in 1..=15 {
            let to_the_row = steps(self.form.selected(), CONTRAST_ROW, UP_DOWN);
            let keys =
                to_the_row.chain(steps(system.drive.contrast.get().into(), contrast, LEFT_RIGHT));
            canvas.clickable(Rect::new(31 + 4 * contrast as i32, 27, 4, 7), keys);
        }
        canvas.outline(Rect::new(33, 27, 64, 7), Pen::Blue);
        canvas.fill(Rect::new(35, 29, 4 * i32::from(system.drive.contrast.get()), 3), Pen::Blue);
        for ((name, pen), x) in
            [("ORANGE", Pen::Orange), ("BLUE", Pen::Blue), ("GREEN", Pen::Green)]
                .into_iter()
                .zip([2, 44, 86])
        {
            let swatch = Rect::new(x, 39, 40, 11);
            canvas.fill(swatch, pen);
            canvas.text(
                swatch.middle_x(),
                swatch.y + 3,
                name,
                Style::SMALL.pen(Pen::Clear).centred(),
            );
        }
    }
}
