//! Cells from a spreadsheet, pasted into a list or a matrix.

use anyhow::{Result, ensure};

use super::typing::Stroke;
use crate::Key;
use crate::ui::Content;

/// With a decimal point, and an `E` before any exponent. `None` if the cell is no number.
fn normalised(cell: &str) -> Option<String> {
    let number = cell.replace(',', ".").replace('−', "-").to_uppercase();
    number.parse::<f64>().is_ok_and(f64::is_finite).then_some(number)
}

/// `None` unless a grid has the keys and gets several cells, or one number.
pub(super) fn strokes_of(text: &str, content: Content) -> Result<Option<Vec<Stroke>>> {
    let cells =
        Vec::from_iter(text.split(['\n', '\t']).map(str::trim).filter(|cell| !cell.is_empty()));
    // A comma in a single cell is more likely a mistake.
    let is_one_text = cells.len() < 2 && (text.contains(',') || normalised(text.trim()).is_none());
    if !matches!(content, Content::Column | Content::Rows) || is_one_text {
        return Ok(None);
    }
    let has_columns = text.lines().any(|line| line.trim().contains('\t'));
    ensure!(content == Content::Rows || !has_columns, "a list takes one column at a time");
    let mut strokes = Vec::new();
    for cell in &cells {
        let number = normalised(cell);
        let stroke = |character| {
            if character == 'E' && number.is_some() {
                Stroke::Key(Key::Exp)
            } else {
                Stroke::Character(character)
            }
        };
        strokes.extend(number.as_deref().unwrap_or(cell).chars().map(stroke));
        strokes.extend((cells.len() > 1 || text.contains('\n')).then_some(Stroke::Key(Key::Exe)));
    }
    Ok(Some(strokes))
}
