//! Painting in a skin's units.

use tiny_skia::{
    FillRule, GradientStop, LineJoin, LinearGradient, Paint, Path, Pixmap, Point, Shader,
    SpreadMode, Stroke, Transform,
};

use super::{Area, Color, outline, shading};

pub(in crate::host) struct Brush<'a> {
    pub(super) picture: &'a mut Pixmap,
    /// The transform from the skin's units to the picture's pixels.
    pub(super) transform: Transform,
    /// Whether gradients run from left to right instead of from top to bottom.
    pub(super) across: bool,
}

impl<'a> Brush<'a> {
    pub(super) fn new(picture: &'a mut Pixmap, transform: Transform) -> Self {
        Self { picture, transform, across: false }
    }

    pub fn in_pixels(picture: &'a mut Pixmap) -> Self {
        Self::new(picture, Transform::identity())
    }

    /// A brush that paints in coordinates which `local` maps to this one's.
    pub(super) fn within(&mut self, local: Transform) -> Brush<'_> {
        Brush::new(self.picture, self.transform.pre_concat(local))
    }

    pub(super) fn moved(&mut self, x: f32, y: f32) -> Brush<'_> {
        self.within(Transform::from_translate(x, y))
    }

    /// Returns the zoom and the corner that make `size` as large as possible in the middle of `area`.
    pub fn fit(size: [f32; 2], [left, top, width, height]: Area) -> (f32, [f32; 2]) {
        let zoom = (width / size[0]).min(height / size[1]);
        (zoom, [left + (width - zoom * size[0]) / 2.0, top + (height - zoom * size[1]) / 2.0])
    }

    /// Returns a brush whose coordinates from 0 to `size` fill `area`, as [`Self::fit`] places them.
    pub fn fitted(&mut self, size: [f32; 2], area: Area) -> Brush<'_> {
        let (zoom, [x, y]) = Self::fit(size, area);
        self.within(Transform::from_scale(zoom, zoom).post_translate(x, y))
    }

    pub fn fill_rounded(&mut self, area: Area, radius: f32, color: Color) {
        if let Some(path) = outline::rounded(area, radius) {
            self.fill(&path, &[color]);
        }
    }

    pub(super) fn fill(&mut self, path: &Path, colors: &[Color]) {
        let Some(paint) = self.paint(path, colors) else { return };
        if colors.len() > 1 && !self.across && !self.transform.has_skew() {
            shading::fill_by_rows(self.picture, path, paint, self.transform);
        } else {
            self.picture.fill_path(path, &paint, FillRule::Winding, self.transform, None);
        }
    }

    pub(super) fn stroke(&mut self, path: &Path, colors: &[Color], width: f32) {
        let stroke = Stroke { width, line_join: LineJoin::Round, ..Stroke::default() };
        // Stroking is slow, so skip the many paths that lie in another band of the picture.
        let reach = path.bounds().outset(width, width).and_then(|at| at.transform(self.transform));
        let rows = -1.0..self.picture.height() as f32 + 1.0;
        if reach.is_some_and(|reach| reach.bottom() < rows.start || rows.end < reach.top()) {
            return;
        }
        if let Some(paint) = self.paint(path, colors) {
            self.picture.stroke_path(path, &paint, &stroke, self.transform, None);
        }
    }

    /// Fills with a soft edge. A few faint strokes look like a blur and cost far less.
    pub(super) fn fill_blurred(&mut self, path: &Path, colors: &[Color], blur: f32) {
        let faint: Vec<Color> = colors.iter().map(|color| color.faded(0.2)).collect();
        for ring in 1..=4 {
            self.stroke(path, &faint, blur * ring as f32 / 2.0);
        }
        self.fill(path, colors);
    }

    fn paint(&self, path: &Path, colors: &[Color]) -> Option<Paint<'static>> {
        let shader = if colors.len() > 1 {
            let bounds = path.bounds();
            let start = Point::from_xy(bounds.left(), bounds.top());
            let end = match self.across {
                true => Point::from_xy(bounds.right(), bounds.top()),
                false => Point::from_xy(bounds.left(), bounds.bottom()),
            };
            let stop = |(index, &color): (usize, &Color)| {
                GradientStop::new(index as f32 / (colors.len() - 1) as f32, color.into())
            };
            let stops = colors.iter().enumerate().map(stop).collect();
            LinearGradient::new(start, end, stops, SpreadMode::Pad, Transform::identity())?
        } else {
            Shader::SolidColor((*colors.first()?).into())
        };
        Some(Paint { shader, ..Paint::default() })
    }
}
