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

fn cells_of(text: &str) -> Vec<&str> {
    text.split(['\n', '\t']).map(str::trim).filter(|cell| !cell.is_empty()).collect()
}

/// Letters would be typed as variables, and give a value that nobody meant.
fn is_text(cell: &str) -> bool {
    normalised(cell).is_none()
        && !cell.chars().all(|sign| sign.is_ascii_digit() || ".+-*/^()".contains(sign))
}

/// Without its first line, if that holds only headings.
fn below_headings(text: &str) -> &str {
    let is_heading = |cell: &&str| is_text(cell) && cell.contains(char::is_alphabetic);
    match text.trim().split_once('\n') {
        Some((first, rest)) if cells_of(first).iter().all(is_heading) => rest,
        _ => text,
    }
}

/// What the user should know about how cells have been read.
pub(super) fn remark(text: &str, content: Content) -> &'static str {
    let has_commas =
        content.is_of_cells() && cells_of(text).len() > 1 && below_headings(text).contains(',');
    if has_commas { ", with commas as decimal points" } else { "" }
}

/// `None` unless a grid has the keys and gets several cells, or one number.
pub(super) fn strokes_of(text: &str, content: Content) -> Result<Option<Vec<Stroke>>> {
    let cells = cells_of(text);
    // A comma in a single cell is more likely a mistake.
    let is_one_text = cells.len() < 2 && (text.contains(',') || normalised(text.trim()).is_none());
    if !content.is_of_cells() || is_one_text {
        return Ok(None);
    }
    let has_columns = text.lines().any(|line| line.trim().contains('\t'));
    ensure!(content == Content::Rows || !has_columns, "a list takes one column at a time");
    let mut strokes = Vec::new();
    for cell in cells_of(below_headings(text)) {
        ensure!(
            !is_text(cell),
            "the cell \"{}\" is no number",
            String::from_iter(cell.chars().take(20))
        );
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

#[cfg(test)]
mod tests {
    use crate::host::typing::{content_of, strokes_of};
    use crate::{Calculator, Key, RamStore};

    fn pasted(opening: &str, text: &str) -> anyhow::Result<Calculator> {
        let mut calculator = Calculator::new(1, RamStore::default());
        let tap = |calculator: &mut Calculator, key: Key| {
            calculator.press(key);
            calculator.release(key);
        };
        for key in opening.split(' ') {
            tap(&mut calculator, key.parse().unwrap());
        }
        for stroke in strokes_of(text, content_of(&calculator))? {
            let presses = stroke.presses(&calculator).unwrap();
            for key in [presses.before, vec![presses.main], presses.after].concat() {
                tap(&mut calculator, key);
            }
        }
        Ok(calculator)
    }

    #[test]
    fn a_column_of_255_numbers_fills_a_list() {
        let column = String::from_iter((1..=255).map(|row| format!(" -{row},2500000001E-01\r\n")));
        let screen = pasted("4", &format!("\u{feff}{column}\r\n")).unwrap().text();
        assert!(screen.contains("254 -25.42\n255 -25.52\n256\n"), "{screen}");
    }

    #[test]
    fn rows_fill_a_matrix_and_are_refused_by_a_list() {
        assert!(
            pasted("3 2 EXE 2 EXE", "1\t2.5\n3\t1/4").unwrap().text().contains("1 1 2.5\n2 3 0.25")
        );
        assert_eq!(
            pasted("4", "1\t2\n3\t4").err().unwrap().to_string(),
            "a list takes one column at a time"
        );
    }

    #[test]
    fn a_heading_is_left_out_and_any_other_text_refuses_the_paste() {
        let screen = pasted("4", "Height (cm)\n150\n160\n").unwrap().text();
        assert!(screen.contains("1 150\n2 160\n3\n"), "{screen}");
        for cell in ["1.234,5", "n/a", "12%"] {
            let refusal = pasted("4", &format!("1\n{cell}\n3\n")).err().unwrap();
            assert_eq!(refusal.to_string(), format!("the cell \"{cell}\" is no number"));
        }
    }

    #[test]
    fn in_hex_the_letters_are_digits_but_after_the_arrow() {
        let screen = pasted("1 SHIFT MENU UP F3 EXIT", "f0 or f>a\n").unwrap().text();
        assert!(screen.contains("F0 Or F→A\n000000FF"), "{screen}");
    }
}
