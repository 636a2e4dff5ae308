//! Tables of numbers, as spreadsheets copy them in English and in German.

use itertools::Itertools;

use super::Result;
use crate::number::Scalar;
use crate::support::text::quoted;

/// The most rows of text above the numbers that count as titles.
const MOST_TITLE_ROWS: usize = 3;
/// Words that stand for a missing or logical value, and so are not titles.
const NO_TITLES: [&str; 9] =
    ["n/a", "na", "nan", "n.a.", "k.a.", "true", "false", "wahr", "falsch"];

/// One way to read a table. There are several where `1,200` may be 1200 or 1.2.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Table {
    /// The columns. None is empty, but some may end before others.
    pub columns: Vec<Vec<Scalar>>,
    /// The first of the titles that stood above the numbers.
    pub title: Option<String>,
    /// How many rows the titles took.
    title_rows: usize,
    /// The cells as they were written, by row.
    written: Vec<Vec<String>>,
}

/// Returns each distinct way to read `text`. The error names the first cell that none can read.
pub(crate) fn readings(text: &str) -> Result<Vec<Table>> {
    let delimiter = [b'\t', b';'].into_iter().find(|&sign| text.contains(char::from(sign)));
    let by = |delimiter, decimal_mark| Table::read(rows(text, delimiter), decimal_mark);
    let mut tried =
        Vec::from(['.', ','].map(|decimal_mark| by(delimiter.unwrap_or(b'\t'), decimal_mark)));

    // A CSV file has commas between its columns, but so has a German column within its numbers.
    let has_comma_in_title =
        text.lines().next().is_some_and(|line| is_title(line) && line.contains(','));
    if delimiter.is_none() && (has_comma_in_title || tried.iter().all(|reading| reading.is_err())) {
        let is_likely = |reading: &std::result::Result<Table, Fault>| match reading {
            Ok(table) => table.columns.len() > 1 && table.check_is_full().is_ok(),
            Err(_) => has_comma_in_title,
        };
        tried.extend(Some(by(b',', '.')).filter(is_likely));
    }
    let mut tables = Vec::from_iter(tried.iter().flatten().cloned());
    tables.dedup_by(|later, earlier| later.columns == earlier.columns);
    // The reading that got further is the likelier one.
    let fault = tried.into_iter().filter_map(|reading| reading.err()).max_by_key(|fault| fault.0);
    match fault {
        Some((_, cause)) if tables.is_empty() => Err(cause),
        _ => Ok(tables),
    }
}

/// Whether `text`, which has no line end, is a spreadsheet's cell rather than an expression:
/// a number that a listing would read otherwise, several numbers, a date, or an amount with its unit.
pub(crate) fn is_a_cell(text: &str) -> bool {
    let text = text.trim();
    let is_number = |text: &str| ['.', ','].into_iter().any(|mark| number(text, mark).is_some());
    let is_date = ['-', '/', '.'].into_iter().any(|mark| {
        let parts = Vec::from_iter(text.split(mark));
        let lengths = Vec::from_iter(parts.iter().map(|part| part.len()));
        matches!(lengths[..], [4, 1 | 2, 1 | 2] | [1 | 2, 1 | 2, 4])
            && parts.into_iter().all(is_digits)
    });
    let has_unit = text.rsplit_once(' ').is_some_and(|(amount, unit)| {
        is_number(amount) && unit != "pi" && unit.bytes().all(|sign| sign.is_ascii_alphabetic())
    });
    let has_other_reading = number(text, ',').is_some_and(|value| Some(value) != number(text, '.'));
    let is_a_row = text.contains(' ') && text.split(' ').all(is_digits) && !is_number(text);
    is_date
        || is_a_row
        || has_unit
        || has_other_reading
        || is_number(text) && text.contains([',', '\''])
}

fn rows(text: &str, delimiter: u8) -> Vec<Vec<String>> {
    // The reader passes over empty lines, which are blank cells here.
    let padded = text.lines().map(|line| format!("{line}{}\n", char::from(delimiter))).join("");
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(delimiter).has_headers(false).flexible(true).trim(csv::Trim::All);
    let records = reader.from_reader(padded.as_bytes()).into_records().flatten();
    let mut rows = Vec::from_iter(records.map(|row| Vec::from_iter(row.iter().map(str::to_owned))));
    for row in &mut rows {
        while row.pop_if(|cell| cell.is_empty()).is_some() {}
    }
    while rows.pop_if(|row| row.is_empty()).is_some() {}
    rows
}

fn is_title(cell: &str) -> bool {
    cell.starts_with(char::is_alphabetic) && !NO_TITLES.contains(&&*cell.to_lowercase())
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|sign| sign.is_ascii_digit())
}

/// Parses a number, with or without separators between its thousands, or a fraction.
fn number(cell: &str, decimal_mark: char) -> Option<Scalar> {
    let cell = cell.replace(['−', '–'], "-");
    let unsigned = cell.strip_prefix(['-', '+']).unwrap_or(&cell);
    let sign = &cell[..cell.len() - unsigned.len()];
    if unsigned.split_once('/').is_some_and(|(above, below)| is_digits(above) && is_digits(below)) {
        return cell.parse().ok();
    }
    let (mantissa, exponent) = unsigned.split_once(['E', 'e']).unwrap_or((unsigned, "0"));
    let (whole, decimals) = mantissa.split_once(decimal_mark).unwrap_or((mantissa, ""));
    let groups = Vec::from_iter(whole.split(['.', ',', '\'', '’', ' ', '\u{202f}', '\u{2009}']));
    let are_thousands = (1..=3).contains(&groups[0].len())
        && !whole.starts_with('0')
        && groups[1..].iter().all(|group| group.len() == 3);
    let whole = groups.concat();
    let is_number =
        is_digits(&format!("{whole}{decimals}")) && (groups.len() == 1 || are_thousands);
    let number = is_number.then(|| format!("{sign}{whole}.{decimals}E{exponent}"))?;
    number.parse().ok().map(Scalar::Real)
}

/// The row and the column at which reading has stopped, and why.
type Fault = ([usize; 2], String);

fn about_cell(row: usize, column: usize, what: &str) -> String {
    format!("row {}, column {} {what}", row + 1, column + 1)
}

impl Table {
    fn read(mut rows: Vec<Vec<String>>, decimal_mark: char) -> std::result::Result<Self, Fault> {
        let is_text = |row: &&Vec<String>| row.iter().all(|cell| cell.is_empty() || is_title(cell));
        let above =
            Vec::from_iter(rows.iter().take_while(is_text).positions(|row| !row.is_empty()));
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        // In one column a second word is a missing value, and leaving it out would shift the rest.
        let most_titles = if width > 1 { MOST_TITLE_ROWS } else { 1 };
        let last_title =
            above.into_iter().take(most_titles).next_back().filter(|last| last + 1 < rows.len());
        let title_rows = last_title.map_or(0, |last| last + 1);
        let title = rows.drain(..title_rows).flatten().find(|cell| !cell.is_empty());
        let mut columns: Vec<Vec<Scalar>> =
            vec![Vec::new(); rows.iter().map(Vec::len).max().unwrap_or(0).max(1)];
        for (row, cells) in rows.iter().enumerate() {
            for (column, cell) in cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
                let (above, here) = (&mut columns[column], [title_rows + row, column]);
                if above.len() < row {
                    return Err((here, about_cell(title_rows + above.len(), column, "is blank")));
                }
                above.push(number(cell, decimal_mark).ok_or_else(|| {
                    let other_mark = if decimal_mark == '.' { ',' } else { '.' };
                    let cause = match number(cell, other_mark) {
                        Some(_) => "has another decimal mark than the cells before it",
                        None => "is no number",
                    };
                    (here, about_cell(here[0], column, &format!("({}) {cause}", quoted(cell))))
                })?);
            }
        }
        match columns.iter().position(Vec::is_empty) {
            Some(column) => Err(([usize::MAX; 2], about_cell(title_rows, column, "is blank"))),
            None => Ok(Self { columns, title, title_rows, written: rows }),
        }
    }

    pub fn rows(&self) -> usize {
        self.written.len()
    }

    /// Checks that all columns have one length, as a matrix needs. The error names the first blank cell.
    pub fn check_is_full(&self) -> Result<()> {
        match self.columns.iter().position(|column| column.len() < self.rows()) {
            Some(column) => {
                Err(about_cell(self.title_rows + self.columns[column].len(), column, "is blank"))
            }
            None => Ok(()),
        }
    }

    /// Describes a cell that `other` reads differently, with its value here: `1,200 is 1200`.
    pub fn difference_from(&self, other: &Self) -> String {
        let show = |value: &Scalar| value.parts().re.within(12);
        if self.columns.len() > other.columns.len() {
            let values = self.columns.iter().map(|column| show(&column[0])).join(" and ");
            return format!("{} is {values}", self.written[0].join(","));
        }
        let mut cells = (0..self.rows()).cartesian_product(0..self.columns.len());
        let differs = |&(row, column): &(usize, usize)| {
            self.columns[column].get(row) != other.columns[column].get(row)
        };
        let (row, column) = cells.find(differs).unwrap_or_default();
        format!("{} is {}", self.written[row][column], show(&self.columns[column][row]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each reading's columns, or the refusal.
    fn read(text: &str) -> String {
        let show = |table: &Table| {
            let cell = |cell: &Scalar| cell.parts().re.within(12);
            table.columns.iter().map(|column| column.iter().map(cell).join(" ")).join(" | ")
        };
        readings(text).map_or_else(|cause| cause, |tables| tables.iter().map(show).join(" or "))
    }

    #[test]
    fn what_spreadsheets_copy_reads_rightly_or_in_each_possible_way() {
        for (text, columns) in [
            ("1\t2.5\n3\t-4\n", "1 3 | 2.5 -4"),
            ("x\ty\n1\t2,5\n3\t−4\n\n", "1 3 | 2.5 -4"),
            ("Our class\t\n\t\n\"Height\n(cm)\"\tAge\n150\t12\n160\t\n", "150 160 | 12"),
            ("1,234.5\n950\n", "1234.5 950"),
            ("1.234,5\n1.200\n", "1234.5 1200"),
            ("1 200,5\n1'300\n1.000.000\n", "1200.5 1300 1000000"),
            ("0,125\n1,200\n", "0.125 1.2"),
            ("1,5E+03\n,5\n1/4\n", "1500 0.5 0.25"),
            ("1;2,5\n3;4\n", "1 3 | 2.5 4"),
            ("1,2.5,3\n4,5,6\n", "1 4 | 2.5 5 | 3 6"),
            ("950\n1,200\n12,500\n", "950 1200 12500 or 950 1.2 12.5"),
            ("950\n1.200\n", "950 1.2 or 950 1200"),
            ("x,y\n1,2\n3,4\n", "1.2 3.4 or 1 3 | 2 4"),
        ] {
            assert_eq!(read(text), columns, "{text:?}");
        }
    }

    #[test]
    fn any_other_cell_is_refused_by_its_place() {
        for (text, refusal) in [
            ("1\n\n3\n4\n", "row 2, column 1 is blank"),
            ("\n2\n3\n", "row 1, column 1 is blank"),
            ("x\ty\n1\t\n2\t5\n", "row 2, column 2 is blank"),
            ("x\ty\n\t2.5\n3\t4\n", "row 2, column 1 is blank"),
            ("x,y\n1.5,2\n3,?\n", "row 3, column 2 (\"?\") is no number"),
            ("Score\nabsent\n12\n", "row 2, column 1 (\"absent\") is no number"),
            ("1\t\t3\n", "row 1, column 2 is blank"),
            ("12 kg\n13\n", "row 1, column 1 (\"12 kg\") is no number"),
            ("n/a\n13\n", "row 1, column 1 (\"n/a\") is no number"),
            ("Ann\t12\nBob\t13\n", "row 1, column 1 (\"Ann\") is no number"),
            (
                "1,5\n2.5\n",
                "row 2, column 1 (\"2.5\") has another decimal mark than the cells before it",
            ),
        ] {
            assert_eq!(read(text), refusal, "{text:?}");
        }
        for cell in [
            "(50)",
            "2024-01-05",
            "1/5/2024",
            "05.01.2024",
            "12:30",
            "12%",
            "$5",
            "5,00 €",
            "#DIV/0!",
            "1 1/2",
            "1E100",
            "-",
        ] {
            assert_eq!(
                read(&format!("1\n{cell}\n")),
                format!("row 2, column 1 (\"{cell}\") is no number")
            );
        }
    }
}
