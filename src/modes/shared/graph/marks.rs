//! What the tools lay over a graph: the pointer, coordinates and captions.

use crate::basic::Workspace;
use crate::basic::graph::{Figure, Pixel, Point};
use crate::hardware::{Key, Millis, Pen};
use crate::number::Number;

use crate::ui::{Canvas, Font, Rect, Style};

const BLINK: Millis = Millis(1000);
const LINE_HEIGHT: i32 = 7;
const BOTTOM_LINE: i32 = 59;
/// How far the pointer's arms reach.
const ARM: i32 = 3;

pub(crate) fn moved_pointer(pointer: Pixel, key: Key) -> Pixel {
    let moved = match key {
        Key::Left => pointer.moved(-1, 0),
        Key::Right => pointer.moved(1, 0),
        Key::Up => pointer.moved(0, -1),
        Key::Down => pointer.moved(0, 1),
        _ => pointer,
    };
    if moved.is_on_screen() { moved } else { pointer }
}

#[derive(Clone, Default)]
pub(crate) struct Marks {
    pub heading: String,
    /// The left and the right half of the bottom line.
    pub coordinates: [String; 2],
    /// The same for the line next to it.
    pub remarks: [String; 2],
    pub pointer: Option<Pixel>,
}

impl Marks {
    pub fn at_pixel(pixel: Pixel, workspace: &Workspace) -> Self {
        let point = workspace.viewport().point_at(pixel).ok();
        Self { pointer: Some(pixel), ..Self::on_figures(&[], point, workspace) }
    }

    pub fn on_figures(figures: &[Figure], point: Option<Point>, workspace: &Workspace) -> Self {
        let titles =
            figures.iter().filter(|_| workspace.data.settings.shows_formula).map(Figure::title);
        Self {
            heading: Vec::from_iter(titles).join("   "),
            coordinates: [("X", 0), ("Y", 1)]
                .map(|(name, axis)| coordinate(name, point.map(|point| point[axis]), workspace)),
            remarks: Default::default(),
            pointer: point.and_then(|point| workspace.viewport().view().ok()?.pixel(point)),
        }
    }

    /// Only a text, on the bottom line.
    pub fn saying(text: &str) -> Self {
        Self { coordinates: [text.to_owned(), String::new()], ..Self::default() }
    }

    pub fn outside_the_window() -> Self {
        Self { heading: "Out of view: Zoom or V-Window".to_owned(), ..Self::default() }
    }

    /// The lines move to the top when the pointer comes down to them.
    pub fn draw(&self, canvas: &mut Canvas, idle: Millis) {
        let is_blank = |line: &[String; 2]| line.iter().all(String::is_empty);
        let lines_top = BOTTOM_LINE - if is_blank(&self.remarks) { 0 } else { LINE_HEIGHT };
        let tops = match self.pointer.is_some_and(|pointer| pointer.row + ARM + 1 >= lines_top) {
            true => [1 + LINE_HEIGHT, 1 + 2 * LINE_HEIGHT],
            false => [BOTTOM_LINE, BOTTOM_LINE - LINE_HEIGHT],
        };
        caption(canvas, 1, 1, &self.heading);
        for ([left, right], y) in [&self.coordinates, &self.remarks].into_iter().zip(tops) {
            caption(canvas, 1, y, left);
            caption(
                canvas,
                128 - Font::Small.width(right).max(if y == tops[0] { 62 } else { 0 }),
                y,
                right,
            );
        }
        if let Some(pointer) = self.pointer.filter(|_| idle.in_first_half_of(BLINK)) {
            draw_pointer(canvas, pointer);
        }
    }
}

/// A cross with a clear border, so that it shows on a curve or an axis in one colour too.
fn draw_pointer(canvas: &mut Canvas, Pixel { row, column }: Pixel) {
    let length = 2 * ARM + 1;
    for (border, pen) in [(1, Pen::Clear), (0, Pen::Orange)] {
        let (long, short) = (length + 2 * border, 1 + 2 * border);
        canvas.fill(Rect::new(column - long / 2, row - border, long, short), pen);
        canvas.fill(Rect::new(column - border, row - long / 2, short, long), pen);
    }
}

/// Small text on a cleared ground.
fn caption(canvas: &mut Canvas, x: i32, y: i32, text: &str) {
    if !text.is_empty() {
        let text = Font::Small.fit(text, 128 - x);
        canvas.fill(Rect::new(x - 1, y - 1, Font::Small.width(&text) + 2, LINE_HEIGHT), Pen::Clear);
        canvas.text(x, y, &text, Style::SMALL);
    }
}

/// Such as `X=0.5`.
pub(super) fn reading(name: &str, number: Option<Number>, workspace: &Workspace) -> String {
    const ROOM: usize = 13;
    let shown = |number: Number| {
        let in_format = workspace.data.settings.format.show(number.into());
        if in_format.chars().count() <= ROOM { in_format } else { number.within(ROOM) }
    };
    format!("{name}={}", number.map_or("ERROR".to_owned(), shown))
}

/// The same, or nothing if Coord is off.
pub(super) fn coordinate(name: &str, number: Option<Number>, workspace: &Workspace) -> String {
    if workspace.data.settings.shows_coordinates {
        reading(name, number, workspace)
    } else {
        String::new()
    }
}

/// Such as `Y=2X-1`. Without a slope the line is vertical.
pub(super) fn line_equation([x, y]: Point, slope: Option<Number>, workspace: &Workspace) -> String {
    let Some(slope) = slope else { return reading("X", Some(x), workspace) };
    let Ok(intercept) = (slope * x).and_then(|rise| y - rise) else {
        return reading("Y'", Some(slope), workspace);
    };
    let [factor, constant] = [slope, intercept.abs()].map(|number| number.within(10));
    let term = format!(
        "{}X",
        if slope.abs() == Number::ONE { factor.trim_end_matches('1') } else { &factor }
    );
    match intercept.is_negative() {
        _ if slope.is_zero() => reading("Y", Some(intercept), workspace),
        _ if intercept.is_zero() => format!("Y={term}"),
        is_negative => format!("Y={term}{}{constant}", if is_negative { '-' } else { '+' }),
    }
}
