//! CONT: the contrast, and the choice of panel.

use super::stack::{Go, Mode, Screen};
use crate::app::{System, Tile};
use crate::bounded::Bounded;
use crate::hardware::{Drive, Key, Panel, Pen, Press};
use crate::memory::Item;
use crate::ui::{Canvas, ListCursor, Rect, SoftKey, SoftKeys, Style};

pub(crate) const TILE: Tile = Tile {
    label: "CONT",
    shortcut: 'D',
    icon: "ooooooooooooooooooo. ooooooooooooooooooo. .................... ###############..... \
           ###############..... .................... ggggggggggggggg..... ggggggggggggggg.....",
    start: |_| Box::new(Mode::new(|_| Box::<Cont>::default())),
};

impl Item for Drive {
    const NAME: &str = "display.toml";
    const VERSION: i64 = 1;
    const WORD_KEYS: &[&str] = &["panel"];
}

type Change = fn(&mut Drive);

const RESET: Change = |drive| drive.contrast = Drive::default().contrast;
const LIGHTER: Change =
    |drive| drive.contrast = Bounded::nearest(i32::from(drive.contrast.get()) - 1);
const DARKER: Change =
    |drive| drive.contrast = Bounded::nearest(i32::from(drive.contrast.get()) + 1);
const MONO: Change = |drive| drive.panel = Panel::Mono;
const COLOR: Change = |drive| drive.panel = Panel::Color;

#[derive(Default)]
struct Cont {
    cursor: ListCursor,
}

fn soft_keys() -> SoftKeys<Change> {
    SoftKeys::from_left([
        SoftKey::action("INIT", RESET),
        SoftKey::action("Mono", MONO),
        SoftKey::action("Colr", COLOR),
    ])
}

impl Screen for Cont {
    fn press(&mut self, press: Press, system: &mut System) -> Go {
        self.cursor.press(press.key, 2);
        let change = match (self.cursor.selected(), press.key) {
            (0, Key::Left) => Some(LIGHTER),
            (0, Key::Right) => Some(DARKER),
            (1, Key::Left | Key::Right | Key::Exe) => {
                Some(if system.drive.panel == Panel::Mono { COLOR } else { MONO })
            }
            (_, key) => soft_keys().command(key),
        };
        if let Some(change) = change {
            change(&mut system.drive);
            // Only this change is saved, and not a panel that was asked for just for this run.
            if !system.saver.is_detached() {
                system.memory.update(change);
            }
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, system: &System) {
        let Drive { panel, contrast } = system.drive;
        canvas.locate(0, 0, "Display");
        self.cursor.draw(canvas, 2, |canvas, index, row| {
            canvas.locate(
                0,
                row,
                &[format!("Contrast  :{contrast}"), format!("Panel     :{panel:?}")][index],
            );
        });
        canvas.text(1, 28, "← LIGHT", Style::SMALL);
        canvas.text(127, 28, "DARK →", Style::SMALL.right());
        canvas.outline(Rect::new(33, 27, 64, 7), Pen::Blue);
        canvas.fill(Rect::new(35, 29, 4 * i32::from(contrast.get()), 3), Pen::Blue);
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
        soft_keys().draw(canvas);
    }
}
