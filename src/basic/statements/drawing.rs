//! The commands that draw on the graph screen.

use super::{Command, Flow, Statement};
use crate::basic::graph::{
    self, Curve, CurveKind, Figure, GraphScreen, Ink, LONGEST_FORMULA, Selection,
};
use crate::basic::meter::Price;
use crate::basic::tokens::*;
use crate::basic::workspace::Color;
use crate::basic::{Error, Result, Workspace};

pub(super) fn command(token: Token) -> Option<Command> {
    Some(match token {
        CLS => |s, _| {
            s.end()?;
            s.eval.meter.add(Price::SCREEN, 1);
            s.eval.workspace.graph = GraphScreen::default();
            Ok(Flow::Next)
        },
        TEXT => text,
        _ if among!(token, PIXEL_ON..=PIXEL_CHANGE) => |s, token| {
            let (pixel, ink) = (s.eval.pixel()?, Ink::ALL[token.index_from(PIXEL_ON)]);
            s.draw(Price::PIXEL, |workspace, color| {
                workspace.graph.mark(pixel, color, ink);
                Ok(())
            })
        },
        _ if among!(token, PLOT_ON..=PLOT_CHANGE) => |s, token| {
            let (point, ink) = (s.eval.reals()?, Ink::ALL[token.index_from(PLOT_ON)]);
            // Without a colour of its own, PlotOff clears a point of any.
            let is_for_all = ink == Ink::Off && s.color.is_none();
            s.draw(Price::PIXEL, |workspace, own| {
                let mut colors = Color::ALL.into_iter().filter(|&color| is_for_all || color == own);
                colors.try_for_each(|color| graph::mark(workspace, point, color, ink))
            })
        },
        PLOT => plot,
        LINE => |s, _| s.draw(Price::SHAPE, graph::join_plotted_points),
        F_LINE => |s, _| {
            let [x1, y1, x2, y2] = s.eval.reals()?;
            s.draw(Price::SHAPE, |workspace, color| {
                graph::line(workspace, [x1, y1], [x2, y2], color)
            })
        },
        HORIZONTAL | VERTICAL => |s, token| {
            let place = s.eval.real()?;
            s.draw(Price::SHAPE, |workspace, color| {
                graph::rule(workspace, place, token == VERTICAL, color)
            })
        },
        CIRCLE => |s, _| {
            let [x, y, radius] = s.eval.reals()?;
            s.draw(Price::SCREEN, |workspace, color| {
                graph::circle(workspace, [x, y], radius, color)
            })
        },
        STO_PICT => |s, _| {
            let (slot, picture) = (s.eval.slot()?, graph::visible(s.eval.workspace));
            s.end()?;
            s.eval.meter.add(Price::SCREEN, 1);
            s.eval.workspace.data.pictures.insert(slot, picture);
            Ok(Flow::Next)
        },
        RCL_PICT => |s, _| {
            let slot = s.eval.slot()?;
            s.draw(Price::SCREEN, |workspace, _| {
                workspace.graph.overlay(workspace.data.pictures.get(&slot).ok_or(Error::Mem)?);
                Ok(())
            })
            .map_err(|error| s.eval.because(error, format!("picture {slot} has not been stored")))
        },
        DRAW_GRAPH => |s, _| {
            s.end()?;
            let curves = Curve::selected(&s.eval.workspace.data.functions, Selection::Graph);
            graph::draw_figures(
                s.eval.workspace,
                s.eval.meter,
                &Vec::from_iter(curves.into_iter().map(Figure::Curve)),
            )?;
            s.draw(Price::FREE, |_, _| Ok(()))
        },
        TANGENT | NORMAL => |s, token| {
            let (function, color) = (s.function()?, s.sketch_color());
            s.eval.expect(COMMA)?;
            let at = s.eval.real()?;
            s.end()?;
            graph::draw_tangent(
                s.eval.workspace,
                s.eval.meter,
                (&function, at),
                token == NORMAL,
                color,
            )?;
            s.draw(Price::SHAPE, |_, _| Ok(()))
        },
        MIRRORED => |s, _| {
            let (function, color) = (s.function()?, s.sketch_color());
            s.end()?;
            graph::draw_inverse(s.eval.workspace, s.eval.meter, &function, color)?;
            s.draw(Price::FREE, |_, _| Ok(()))
        },
        GRAPH_INTEGRAL => integral,
        _ if CurveKind::drawn_by(token).is_some() => curve,
        _ => return None,
    })
}

impl Statement<'_> {
    fn sketch_color(&self) -> Color {
        self.color.unwrap_or(self.eval.workspace.data.settings.sketch_color)
    }

    /// Reads an argument that is a formula in X.
    fn function(&mut self) -> Result<Figure> {
        Ok(Curve::function(self.eval.unevaluated()?, self.color.unwrap_or_default()).into())
    }

    /// Draws, and brings the graph screen to the front.
    pub fn draw(
        &mut self,
        price: Price,
        drawing: impl FnOnce(&mut Workspace, Color) -> Result<()>,
    ) -> Result<Flow> {
        self.end()?;
        self.eval.meter.add(price, 1);
        let color = self.sketch_color();
        drawing(self.eval.workspace, color)?;
        (self.output.shows_graph, self.output.capture) = (true, None);
        Ok(Flow::Next)
    }
}

fn text(s: &mut Statement, _: Token) -> Result<Flow> {
    let corner = s.eval.pixel()?;
    s.eval.expect(COMMA)?;
    let (text, color) = (s.printable()?, s.color.unwrap_or_default());
    s.draw(Price::SCREEN, |workspace, _| {
        workspace.graph.write(corner, &text, color);
        Ok(())
    })
}

/// Runs `Plot`. If ◢ follows, the user moves the point, and it is drawn where they leave it.
fn plot(s: &mut Statement, _: Token) -> Result<Flow> {
    let window = s.eval.workspace.data.settings.window;
    let point = if s.eval.is_at_statement_end() { window.centre()? } else { s.eval.reals()? };
    let pixel = s.eval.workspace.viewport().view()?.pixel(point);
    if let Some(pixel) = pixel.filter(|_| s.eval.accept(DISPLAY)) {
        graph::remember(point, s.eval.workspace);
        (s.output.shows_graph, s.output.capture) = (true, None);
        return Ok(Flow::Point(pixel));
    }
    s.draw(Price::PIXEL, |workspace, color| graph::plot(workspace, point, color))
}

fn curve(s: &mut Statement, token: Token) -> Result<Flow> {
    let kind = CurveKind::drawn_by(token).unwrap_or_default();
    let mut curve = Curve { kind, color: s.color.unwrap_or_default(), ..Curve::default() };
    curve.formulas[0] = Code(s.eval.unevaluated()?.to_vec());
    if kind == CurveKind::Parametric {
        s.eval.expect(COMMA)?;
        curve.formulas[1] = Code(s.eval.unevaluated()?.to_vec());
        s.eval.close();
    }
    s.end()?;
    Error::Mem.unless(curve.formulas.iter().all(|formula| size(formula) <= 4 * LONGEST_FORMULA))?;
    graph::draw_figures(s.eval.workspace, s.eval.meter, &[curve.into()])?;
    s.draw(Price::FREE, |_, _| Ok(()))
}

/// `Graph ∫f,from,to` draws the function, fills the area, and writes the integral below it.
fn integral(s: &mut Statement, _: Token) -> Result<Flow> {
    let function = s.function()?;
    s.eval.expect(COMMA)?;
    let (limits, color) = (s.eval.reals()?, s.sketch_color());
    s.eval.optional_real()?;
    s.end()?;
    let area = graph::shade_integral(s.eval.workspace, s.eval.meter, &function, limits, color)?;
    graph::draw_figures(s.eval.workspace, s.eval.meter, &[function])?;
    s.draw(Price::SCREEN, |workspace, _| {
        workspace.data.set_ans(&area.into());
        let text = format!("∫dx={}", workspace.data.settings.format.show(area.into()));
        workspace.graph.write(graph::Pixel { row: graph::ROWS - 5, column: 1 }, &text, Color::Blue);
        Ok(())
    })
}
