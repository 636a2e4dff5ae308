//! The title screen.

use super::{Next, Texts};
use crate::hardware::{Key, Pen};
use crate::number::Number;
use crate::tactix::sitting::Sitting;
use crate::tactix::{Options, Side};
use crate::ui::{Canvas, Font, Rect, SoftKey, SoftKeys, Style};

pub(super) struct Title {
    /// The options and the scores of the unfinished game.
    open_game: Option<(Options, [u32; 2])>,
}

impl Title {
    pub fn new(open_game: Option<&Sitting>) -> Self {
        let summary = |open: &Sitting| (open.options, Side::BOTH.map(|side| open.game.score(side)));
        Self { open_game: open_game.map(summary) }
    }

    fn soft_keys(&self, texts: &Texts) -> SoftKeys<Next> {
        SoftKeys([
            SoftKey::action(texts.play_key, Next::Continue),
            SoftKey::menu("OPT", Next::Options),
            SoftKey::menu(texts.help_key, Next::Rules),
            SoftKey::menu("BEST", Next::Scores(None)),
            SoftKey::action("DEMO", Next::Demo),
            self.open_game.and_then(|_| SoftKey::action(texts.new_key, Next::NewGame)),
        ])
    }

    pub fn press(&self, key: Key, texts: &Texts) -> Option<Next> {
        match key {
            Key::Exe => Some(Next::Continue),
            Key::Exit => Some(Next::MainMenu),
            key => self.soft_keys(texts).command(key),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, options: &Options, texts: &Texts) {
        draw_logo(canvas);
        canvas.text(64, 24, texts.credit, Style::SMALL.centred().pen(Pen::Green));

        let (invitation, options) = match &self.open_game {
            Some((options, scores)) => {
                let [first, second] = scores.map(Number::from);
                (format!("{} {first}:{second}", texts.continue_game), options)
            }
            None => (texts.new_game.to_owned(), options),
        };
        let font = if Font::Large.width(&invitation) < 128 { Font::Large } else { Font::Small };
        canvas.text(64, 35, &invitation, Style::of(font).centred());
        canvas.text(64, 46, &texts.summary(options), Style::SMALL.centred());
        self.soft_keys(texts).draw(canvas);
    }
}

/// The name as the active row of a field.
fn draw_logo(canvas: &mut Canvas) {
    let name = canvas.text(64, 4, "TACTIX", Style::of(Font::Headline).centred());
    canvas.invert(Rect::new(name.x - 4, 1, name.width + 8, 20), Pen::Blue);
    for (numbers, y) in [("7 2 9", 1), ("4 8 1", 8), ("6 3 5", 15)] {
        let mirrored: String = numbers.chars().rev().collect();
        canvas.text(name.x - 7, y, numbers, Style::SMALL.pen(Pen::Orange).right());
        canvas.text(name.right() + 7, 17 - y, &mirrored, Style::SMALL.pen(Pen::Orange));
    }
}
