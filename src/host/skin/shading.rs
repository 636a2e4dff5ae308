//! Fills with a gradient from top to bottom, a row at a time.
//!
//! tiny-skia works out such a gradient for every pixel, which is too slow for a phone's screen.

use tiny_skia::{FillRule, IntRect, Mask, Paint, Path, Pixmap, Transform};

/// Like `Pixmap::fill_path`, for a paint with one colour per row. `None` if the path is out of view.
pub(super) fn fill_by_rows(
    picture: &mut Pixmap,
    path: &Path,
    mut paint: Paint,
    transform: Transform,
) -> Option<()> {
    let whole = IntRect::from_xywh(0, 0, picture.width(), picture.height())?;
    let area = path.bounds().transform(transform)?.round_out()?.intersect(&whole)?;
    let to_area = transform.post_translate(-area.x() as f32, -area.y() as f32);

    let mut mask = Mask::new(area.width(), area.height())?;
    mask.fill_path(path, FillRule::Winding, true, to_area);
    // A picture that is one pixel wide holds the colour of each row.
    let mut column = Pixmap::new(1, area.height())?;
    paint.shader.transform(to_area);
    column.fill_rect(whole.to_rect(), &paint, Transform::identity(), None);

    let rows = picture.data_mut().as_chunks_mut().0.chunks_mut(whole.width() as usize);
    let mask_rows = mask.data().chunks(area.width() as usize);
    let colors = column.data().as_chunks::<4>().0;
    for ((row, mask_row), &color) in rows.skip(area.y() as usize).zip(mask_rows).zip(colors) {
        for (pixel, &coverage) in row[area.x() as usize..].iter_mut().zip(mask_row) {
            match (coverage, color) {
                (0, _) => {}
                (255, [.., 255]) => *pixel = color,
                _ => *pixel = laid_over(*pixel, color, coverage),
            }
        }
    }
    Some(())
}

/// Blends `color` over `below`, both premultiplied RGBA. A coverage of 255 is the whole pixel.
fn laid_over(below: [u8; 4], color: [u8; 4], coverage: u8) -> [u8; 4] {
    let share = |value: u8, of_255: u8| ((u16::from(value) * u16::from(of_255) + 127) / 255) as u8;
    let rest = 255 - share(color[3], coverage);
    std::array::from_fn(|at| share(color[at], coverage).saturating_add(share(below[at], rest)))
}

#[cfg(test)]
mod tests {
    use tiny_skia::{Color, GradientStop, LinearGradient, SpreadMode};

    use super::super::outline;
    use super::*;

    #[test]
    fn it_paints_what_tiny_skia_paints() {
        let path = outline::rounded([0.0, 0.0, 30.0, 20.0], 6.0).unwrap();
        let stops = [(0.0, 200, 255), (0.5, 90, 255), (1.0, 10, 40)]
            .map(|(at, red, alpha)| GradientStop::new(at, Color::from_rgba8(red, 60, 0, alpha)));
        let (top, bottom) = ((0.0, 0.0).into(), (0.0, 20.0).into());
        let shader =
            LinearGradient::new(top, bottom, stops.into(), SpreadMode::Pad, Transform::identity());
        let paint = Paint { shader: shader.unwrap(), ..Paint::default() };
        let mut blank = Pixmap::new(80, 60).unwrap();
        blank.fill(Color::from_rgba8(20, 120, 220, 255));

        // Inside, mirrored, over two corners, and outside.
        for (zoom, x, y) in [
            (2.0, 5.3, 7.6),
            (-2.0, 70.0, 3.0),
            (2.0, -20.0, -9.5),
            (2.0, 50.0, 40.0),
            (2.0, 0.0, 99.0),
        ] {
            let transform = Transform::from_row(zoom, 0.0, 0.0, 2.0, x, y);
            let (mut by_rows, mut expected) = (blank.clone(), blank.clone());
            fill_by_rows(&mut by_rows, &path, paint.clone(), transform);
            expected.fill_path(&path, &paint, FillRule::Winding, transform, None);
            let gaps = by_rows.data().iter().zip(expected.data()).map(|(a, b)| a.abs_diff(*b));
            let widest = gaps.max().unwrap();
            assert!(widest <= 2, "{widest} at {x}, {y}");
        }
    }
}
