//! The outlines that a skin is made of.

use serde::Deserialize;
use svgtypes::{SimplePathSegment, SimplifyingPathParser};
use tiny_skia::{Path, PathBuilder};

use super::Area;
use super::loading::FARTHEST;

#[derive(Clone, Deserialize)]
#[serde(try_from = "Written")]
pub(super) struct Outline(pub Path);

#[derive(Deserialize)]
struct Written {
    /// Left, top, width, height and corner radius.
    rect: Option<[f32; 5]>,
    /// Centre and radius.
    circle: Option<[f32; 3]>,
    /// SVG path data.
    path: Option<String>,
}

impl TryFrom<Written> for Outline {
    type Error = &'static str;

    fn try_from(written: Written) -> Result<Self, Self::Error> {
        let path = match (written.rect, written.circle, written.path) {
            (Some([x, y, width, height, radius]), None, None) => {
                rounded([x, y, width, height], radius)
            }
            (None, Some([x, y, radius]), None) => PathBuilder::from_circle(x, y, radius),
            (None, None, Some(data)) => from_svg(&data),
            _ => return Err("a shape needs exactly one of rect, circle and path"),
        };
        let is_near = |path: &Path| {
            let bounds = path.bounds();
            [bounds.left(), bounds.top(), bounds.right(), bounds.bottom()]
                .iter()
                .all(|edge| edge.abs() <= FARTHEST)
        };
        path.filter(is_near)
            .map(Self)
            .ok_or("the shape's outline is empty, malformed or far off the skin")
    }
}

pub(super) fn rounded([left, top, width, height]: Area, radius: f32) -> Option<Path> {
    // This far from a corner, a cubic's control points make it a quarter circle.
    let near = radius * 0.448;
    let (right, bottom) = (left + width, top + height);
    let mut path = PathBuilder::new();
    path.move_to(left + radius, top);
    path.line_to(right - radius, top);
    path.cubic_to(right - near, top, right, top + near, right, top + radius);
    path.line_to(right, bottom - radius);
    path.cubic_to(right, bottom - near, right - near, bottom, right - radius, bottom);
    path.line_to(left + radius, bottom);
    path.cubic_to(left + near, bottom, left, bottom - near, left, bottom - radius);
    path.line_to(left, top + radius);
    path.cubic_to(left, top + near, left + near, top, left + radius, top);
    path.close();
    path.finish()
}

pub(super) fn from_svg(data: &str) -> Option<Path> {
    let mut path = PathBuilder::new();
    for segment in SimplifyingPathParser::from(data) {
        match segment.ok()? {
            SimplePathSegment::MoveTo { x, y } => path.move_to(x as f32, y as f32),
            SimplePathSegment::LineTo { x, y } => path.line_to(x as f32, y as f32),
            SimplePathSegment::Quadratic { x1, y1, x, y } => {
                path.quad_to(x1 as f32, y1 as f32, x as f32, y as f32);
            }
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                path.cubic_to(x1 as f32, y1 as f32, x2 as f32, y2 as f32, x as f32, y as f32);
            }
            SimplePathSegment::ClosePath => path.close(),
        }
    }
    path.finish()
}
