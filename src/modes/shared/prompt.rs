//! Asks for some numbers, one after another, at the foot of the screen below.

use super::work_out;
use crate::basic::{Error, Meter, Workspace, evaluate};
use crate::hardware::{Key, Pen, Press};
use crate::modes::{Go, Pasted};
use crate::number::Scalar;
use crate::parts::editing::{Editor, Reply};
use crate::parts::{Question, Screen};
use crate::system::System;
use crate::ui::{Canvas, Rect};

const INPUT_ROW: i32 = 6;

#[derive(Clone)]
pub(in crate::modes) struct Ask {
    /// The line above, which may be empty.
    heading: String,
    /// What the input follows, such as `m?`.
    label: String,
    /// Where a count or an index is wanted, the highest, and the error for any other answer.
    highest: Option<(usize, Error)>,
}

impl Ask {
    pub fn number(heading: &str, label: &str) -> Self {
        Self { heading: heading.to_owned(), label: label.to_owned(), highest: None }
    }

    /// A whole number from 1 to `highest`.
    pub fn up_to(self, highest: usize, error: Error) -> Self {
        Self { highest: Some((highest, error)), ..self }
    }

    fn check(&self, answer: Scalar) -> Result<Scalar, Error> {
        let whole = answer.real()?.to_integer();
        match self.highest {
            Some((highest, error))
                if !whole.is_some_and(|whole| (1..=highest as i64).contains(&whole)) =>
            {
                Err(error)
            }
            _ => Ok(answer),
        }
    }
}

pub(in crate::modes) struct Prompt {
    questions: Vec<Ask>,
    answers: Vec<Scalar>,
    editor: Editor,
}

impl Prompt {
    pub fn new(questions: impl IntoIterator<Item = Ask>) -> Self {
        Self {
            questions: questions.into_iter().collect(),
            answers: Vec::new(),
            editor: Editor::default(),
        }
    }

    /// With the key that has opened it, which may type something.
    pub fn begun_with(mut self, press: Press) -> Self {
        self.editor.press(press);
        self
    }

    /// An answer to [`Ask::up_to`].
    pub fn count(answer: Scalar) -> usize {
        answer.parts().re.to_integer().unwrap_or(1) as usize
    }

    fn enter(&mut self, system: &mut System) -> Go {
        let (typed, question) =
            (self.editor.line.tokens().to_vec(), self.questions[self.answers.len()].clone());
        let work = move |workspace: &mut Workspace, meter: &mut Meter| {
            let value = evaluate(&typed, workspace, meter)?;
            value.scalar().and_then(|answer| question.check(answer)).map_err(|error| (error, 0))
        };
        work_out(self, system, work, |this, result, _| {
            match result {
                Ok(answer) => this.answers.push(answer),
                Err((error, at)) => {
                    this.editor.fail(error, at);
                    return Go::Stay;
                }
            }
            this.editor = Editor::default();
            if this.answers.len() < this.questions.len() {
                Go::Stay
            } else {
                Self::answer(std::mem::take(&mut this.answers))
            }
        })
    }
}

impl Question for Prompt {
    /// They are real.
    type Answer = Vec<Scalar>;
}

impl Screen<System> for Prompt {
    fn press(&mut self, press: Press, system: &mut System) -> Go {
        match (self.editor.press(press), press.key) {
            (Reply::Ignored, Key::Exe) if !self.editor.is_empty() => return self.enter(system),
            (Reply::Ignored, Key::Ac) if !self.editor.is_empty() => drop(self.editor.line.take()),
            (Reply::Ignored, Key::Exit | Key::Ac) => return Go::Close,
            _ => {}
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, system: &System) {
        let Ask { heading, label, .. } = &self.questions[self.answers.len()];
        let top = Canvas::row(INPUT_ROW - i32::from(!heading.is_empty())).y;
        // It covers whole rows, and so cuts no text in half.
        canvas.fill(Rect::new(0, top - 8, 128, 72 - top), Pen::Clear);
        canvas.fill(Rect::new(0, top - 3, 128, 1), Pen::Green);
        canvas.locate(0, INPUT_ROW - 1, heading);
        canvas.locate(0, INPUT_ROW, label);
        self.editor.line.draw_in_row(
            canvas,
            label.chars().count(),
            INPUT_ROW as usize,
            &system.services,
        );
        self.editor.draw_bottom_row(canvas, &system.services);
    }

    fn editor(&self) -> Option<&Editor> {
        Some(&self.editor)
    }

    fn paste(&mut self, text: &str, _: &mut System) -> Result<Pasted, String> {
        self.editor.paste(text, self.questions.len() - self.answers.len())
    }

    fn is_overlay(&self) -> bool {
        true
    }

    /// A digit may have opened it.
    fn continues_typing(&self) -> bool {
        true
    }
}
