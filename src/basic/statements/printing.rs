//! The text screen: strings, Locate and questions.

use super::{Answer, Command, Flow, Statement, action, storing};
use crate::basic::Result;
use crate::basic::expression::starts_a_string;
use crate::basic::meter::Price;
use crate::basic::output::{Last, written};
use crate::basic::text_screen::{COLUMNS, ROWS, TextScreen};
use crate::basic::tokens::{self, *};
use crate::basic::workspace::Color;

pub(super) fn command(token: Token) -> Option<Command> {
    Some(match token {
        _ if starts_a_string(token) => string,
        ASK => |s, _| ask(s, String::new()),
        LOCATE => locate,
        CLR_TEXT => |s, _| {
            s.eval.meter.add(Price::PRINT, 1);
            (s.output.text, s.output.shows_graph) = (TextScreen::default(), false);
            Ok(Flow::Next)
        },
        _ if color_named(token).is_some() => colored,
        _ => return None,
    })
}

pub(super) fn color_after(first: Token, token: Token) -> Color {
    [Color::Orange, Color::Blue, Color::Green][token.index_from(first)]
}

/// Returns the colour that a prefix names. Those of the fx-CG become the nearest of our three.
pub(super) fn color_named(token: Token) -> Option<Color> {
    match token {
        ORANGE | MAGENTA | YELLOW => Some(Color::Orange),
        BLUE | BLACK => Some(Color::Blue),
        GREEN | CYAN => Some(Color::Green),
        _ => None,
    }
}

fn colored(s: &mut Statement, prefix: Token) -> Result<Flow> {
    let token = s.eval.peek();
    let takes_color = among!(
        token,
        QUOTE | STR | LOCATE | PLOT | LINE | GRAPH_Y..=GRAPH_PARAMETRIC | GRAPH_X | TANGENT..=PIXEL_CHANGE
            | SKETCH_NORMAL..=SKETCH_DOTTED | SKETCH_THIN
    );
    let command = action(token)
        .filter(|_| takes_color)
        .ok_or_else(|| s.eval.lacks("a text or a drawing command"))?;
    s.eval.advance();
    s.color = color_named(prefix);
    command(s, token)
}

impl Statement<'_> {
    /// Reads a string or a value, and returns it as it is shown.
    pub(super) fn printable(&mut self) -> Result<String> {
        if starts_a_string(self.eval.peek()) {
            return Ok(tokens::text(&self.eval.text()?));
        }
        let value = self.eval.expression()?;
        let value = self.eval.as_scalar(&value)?;
        Ok(written(value, self.eval.base, self.eval.workspace.data.settings.format).concat())
    }

    fn text_screen(&mut self) -> &mut TextScreen {
        self.eval.meter.add(Price::PRINT, 1);
        (self.output.last, self.output.shows_graph) = (Last::Printed, false);
        &mut self.output.text
    }
}

fn string(s: &mut Statement, _: Token) -> Result<Flow> {
    s.eval.at -= 1;
    let text = &s.eval.text()?;
    if s.eval.accept(STORE) {
        return storing::store_text(s, text);
    }
    if s.eval.accept(ASK) {
        return ask(s, tokens::text(text));
    }
    s.end()?;
    let pen = s.color.unwrap_or_default().pen();
    s.text_screen().print(&tokens::text(text), pen);
    Ok(Flow::Next)
}

/// Runs `?`. The statement runs twice: to print the question, and again with the answer.
fn ask(s: &mut Statement, question: String) -> Result<Flow> {
    let start = s.eval.at - 1;
    s.eval.expect(STORE)?;
    if s.eval.is_dry() {
        let is_text = storing::takes_text(s.eval.peek());
        *s.answer =
            Some(if is_text { Answer::Text(Vec::new()) } else { Answer::Value(s.eval.guess()) });
    }
    if let Some(answer) = s.answer.take() {
        s.output.base = s.eval.base;
        return match answer {
            Answer::Value(value) => storing::store(s, value),
            Answer::Text(text) => storing::store_text(s, &text),
        };
    }
    let pen = s.color.unwrap_or_default().pen();
    s.text_screen().print(&(question + "?"), pen);
    s.eval.at = start;
    Ok(Flow::Ask)
}

fn locate(s: &mut Statement, _: Token) -> Result<Flow> {
    let column = s.eval.argument(LOCATE, "column", 1..=COLUMNS as i64)? as usize;
    s.eval.expect(COMMA)?;
    let row = s.eval.argument(LOCATE, "row", 1..=ROWS as i64)? as usize;
    s.eval.expect(COMMA)?;
    let (text, pen) = (s.printable()?, s.color.map(Color::pen));
    s.text_screen().locate(column - 1, row - 1, &text, pen);
    Ok(Flow::Next)
}
