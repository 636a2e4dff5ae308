//! CAT, the text format of Casio's link software: records of header fields and data.

use std::fmt::Write;
use std::sync::Arc;

use data_encoding::{HEXUPPER, HEXUPPER_PERMISSIVE};
use itertools::Itertools;

use super::bitmaps::{self, BY_COLUMNS, PLANE_BYTES};
use super::{Archive, Item, Result, in_line, listing};
use crate::basic::graph::{Color, Picture, Pixel};
use crate::basic::matrix::LONGEST_SIDE;
use crate::basic::tokens::{from_cat, size, to_cat};
use crate::basic::workspace::{LONGEST_LIST, MemorySlot};
use crate::basic::{Code, Matrix, Program, Token};
use crate::number::{Number, Scalar};
use crate::support::text::quoted;

const HEADER: &str = "%Header Record";
const DATA: &str = "%Data Record";
const END: &str = "%End";
/// What the Capacity field counts besides the code: the terminator, the first byte and the checksum.
const CAPACITY_OVERHEAD: usize = 3;

/// The colours of a picture's planes. A fourth plane holds what is white.
pub(super) const PLANES: [Color; 3] = [Color::Orange, Color::Blue, Color::Green];

fn is(marker: &str, line: &str) -> bool {
    line.trim().eq_ignore_ascii_case(marker)
}

pub(super) fn is_recognised(text: &str) -> bool {
    text.lines().any(|line| is(HEADER, line))
}

struct Record<'a> {
    /// The record's lines, from its header line to its end line.
    lines: &'a [&'a str],
    first_line: usize,
    data_at: usize,
}

pub(super) fn read(text: &str, unnamed: &Code, archive: &mut Archive) -> Result<()> {
    let lines = Vec::from_iter(text.lines());
    let mut start = 0;
    while let Some(blank) = lines[start..].iter().position(|line| !line.trim().is_empty()) {
        start += blank;
        let (rest, fail) = (&lines[start..], in_line(start + 1));
        if !is(HEADER, rest[0]) {
            return Err(fail(format!("{} is outside any record", quoted(rest[0]))));
        }
        let end = rest.iter().skip(1).position(|line| is(END, line) || is(HEADER, line));
        let end = end.map(|end| end + 1).filter(|&end| is(END, rest[end]));
        let end =
            end.ok_or_else(|| fail(format!("the record has no {END}; the file is cut short")))?;
        let data_at = rest[..end].iter().position(|line| is(DATA, line)).unwrap_or(end - 1) + 1;
        let record = Record { lines: &rest[..=end], first_line: start + 1, data_at };
        match record.field("Data Type").trim().to_ascii_uppercase().as_str() {
            "PG" => archive.add(record.program(unnamed)?)?,
            "PC" if let Some(picture) = record.picture() => archive.add(picture)?,
            "VM" | "LT" | "MT" => match record.numbers()? {
                Some(item) => archive.add(item)?,
                None => archive.skip(record.description())?,
            },
            _ => archive.skip(record.description())?,
        }
        start += end + 1;
    }
    Ok(())
}

impl Record<'_> {
    fn field(&self, name: &str) -> &str {
        let mut fields = self.lines[..self.data_at].iter().filter_map(|line| line.split_once(':'));
        fields.find(|(key, _)| is(name, key)).map_or("", |(_, value)| value)
    }

    fn data(&self) -> &[&str] {
        &self.lines[self.data_at..self.lines.len() - 1]
    }

    fn tokens(&self, field: &str) -> Result<Vec<Token>> {
        from_cat(self.field(field)).map_err(|(_, cause)| in_line(self.first_line)(cause))
    }

    fn description(&self) -> String {
        let name = ["Data Name", "Variable Name", "File Name"].map(|key| self.field(key).trim());
        format!("{} of type {}", quoted(&name.concat()), quoted(self.field("Data Type").trim()))
    }

    /// Reads the code. Its Capacity field tells if spaces and blank lines are its own or an editor's.
    fn code(&self) -> Result<Vec<Token>> {
        let code = from_cat(&self.data().join("\n"))
            .map_err(|(line, cause)| in_line(self.first_line + self.data_at + line - 1)(cause))?;
        let fits = |code: &Vec<Token>| {
            self.field("Capacity").trim().parse() == Ok(size(code) + CAPACITY_OVERHEAD)
        };
        if fits(&code) {
            return Ok(code);
        }
        let trimmed = self.data().iter().map(|line| line.trim());
        let tidied =
            [trimmed.clone().join("\n"), trimmed.filter(|line| !line.is_empty()).join("\n")];
        Ok(tidied.iter().filter_map(|text| from_cat(text).ok()).find(fits).unwrap_or(code))
    }

    fn program(&self, unnamed: &Code) -> Result<Item> {
        if !self.lines.iter().any(|line| is(DATA, line)) {
            return Err(in_line(self.first_line)(format!("the program has no {DATA}")));
        }
        let code = self.code()?;
        let mut program =
            super::program(self.tokens("File Name")?, unnamed, self.tokens("Password")?, code)
                .map_err(in_line(self.first_line))?;
        program.is_base_n = is("BN", self.field("Option1"));
        // A record that is padded out of all proportion would fill the saved file.
        let (original, ours) = (self.lines.join("\n") + "\n", program_record(&program));
        program.original_record =
            Some(original).filter(|original| *original != ours && original.len() < 2 * ours.len());
        Ok(Item::Program(Arc::new(program)))
    }

    /// Reads a picture. Returns `None` if it has another size or layout than ours.
    fn picture(&self) -> Option<Item> {
        let slot =
            self.field("Data Name").trim().trim_start_matches(char::is_alphabetic).parse().ok()?;
        let hex = String::from_iter(
            self.data()
                .iter()
                .filter(|line| !line.contains(':'))
                .flat_map(|line| line.split_whitespace()),
        );
        let bytes = HEXUPPER_PERMISSIVE.decode(hex.as_bytes()).ok()?;
        let mut picture = Box::<Picture>::default();
        let colors = if bytes.len() == PLANE_BYTES { &[Color::Blue] } else { &PLANES[..] };
        for (plane, &color) in bytes.chunks(PLANE_BYTES).zip(colors) {
            bitmaps::paint(&mut picture, plane, BY_COLUMNS, color);
        }
        [1, 3, 4]
            .map(|planes| planes * PLANE_BYTES)
            .contains(&bytes.len())
            .then_some(Item::Picture(slot, picture))
    }

    /// Reads a variable, list or matrix. Returns `None` if it is empty, or if only other models have it.
    fn numbers(&self) -> Result<Option<Item>> {
        let is_a_list = is("LT", self.field("Data Type"));
        let side = |field, most| {
            let count = self.field(field).trim().parse().ok().filter(|&count| count <= most);
            count
                .ok_or_else(|| in_line(self.first_line)(format!("{field} is not from 0 to {most}")))
        };
        let size = [
            side("Rows", if is_a_list { LONGEST_LIST } else { LONGEST_SIDE })?,
            side("Columns", LONGEST_SIDE)?,
        ];
        let is_a_matrix = !(size.contains(&0) || is_a_list && size[1] == 1);
        if is_a_matrix && Matrix::zeros(size[0], size[1]).is_err() {
            return Err(in_line(self.first_line)("the matrix is too large for memory".to_owned()));
        }
        let mut rows = vec![vec![Scalar::ZERO; size[1]]; size[0]];
        for (line, number) in self.data().iter().zip(self.first_line + self.data_at..) {
            if !line.trim().is_empty() {
                read_value(line, &mut rows).map_err(in_line(number))?;
            }
        }
        let name = listing::tokens_of(self.field("Variable Name")).unwrap_or_default();
        Ok(Item::of_numbers(&name, &rows).ok())
    }
}

/// Reads a line `Value : row column number`. A second number is the imaginary part.
fn read_value(line: &str, rows: &mut [Vec<Scalar>]) -> Result<()> {
    let words = Vec::from_iter(line.split_once(':').unwrap_or_default().1.split_whitespace());
    let [row, column, re, ref im @ ..] = words[..] else {
        return Err(format!("{} is no row, column and number", quoted(line)));
    };
    let number = |word: &str| word.replace("\\(-)", "-").replace("\\EE", "E").parse::<Number>();
    let index = |word: &str| word.parse::<usize>().ok()?.checked_sub(1);
    let cell = index(row).and_then(|row| rows.get_mut(row)?.get_mut(index(column)?));
    let cell = cell.ok_or_else(|| format!("{} is outside the rows and columns", quoted(line)))?;
    *cell = Scalar::complex(number(re)?, im.first().map_or(Ok(Number::ZERO), |im| number(im))?);
    Ok(())
}

/// Writes the items as CAT. Captures and strings are left out, as CAT has no place for them.
pub(super) fn write(items: &[Item]) -> String {
    let record = |item: &Item| match item {
        Item::Program(program) => {
            program.original_record.clone().unwrap_or_else(|| program_record(program))
        }
        Item::Variable(name, _) => number_record(item, "VM", &to_cat(&[name.token()]), "Variable"),
        Item::List(..) => number_record(item, "LT", &item.to_string(), ""),
        Item::Matrix(..) => number_record(item, "MT", &item.to_string(), ""),
        Item::Picture(slot, picture) => picture_record(*slot, picture),
        Item::Capture(..) | Item::String(..) => String::new(),
    };
    String::from_iter(items.iter().map(record)).replace('\n', "\r\n")
}

fn program_record(program: &Program) -> String {
    let Program { name, password, .. } = program;
    let (code, mode) = (program.code(), if program.is_base_n { "BN" } else { "NL" });
    let capacity = size(code) + CAPACITY_OVERHEAD;
    format!(
        "{HEADER}\nFormat:TXT\nCommunication SW:0\nData Type:PG\nCapacity:{capacity}\n\
         File Name:{name}\nGroup Name:\nPassword:{password}\n\
         Option1:{mode}\nOption2:\nOption3:\nOption4:\n{DATA}\n{code}\n{END}\n"
    )
}

fn picture_record(slot: MemorySlot, picture: &Picture) -> String {
    let mut record = format!(
        "{HEADER}\nFormat:IMG\nCommunication SW:0\nData Type:PC\nHeight:64\nWidth:128\n\
         Data Name:Picture{slot}\nGroup Name:\nStart Position:DR\nDirection:U\nByte Direction:W\n\
         Bit Weight:F\nColors:4\nSheets:1\nOption1:\nOption2:\nOption3:\nOption4:\n{DATA}\n"
    );
    for (color, number) in PLANES.map(Some).into_iter().chain([None]).zip(1..) {
        let is_set = |pixel: Pixel| color.is_some_and(|color| picture.has(pixel, color));
        let lines = bitmaps::plane(BY_COLUMNS, is_set)
            .chunks(16)
            .map(|line| HEXUPPER.encode(line))
            .join("\n");
        let _ = writeln!(record, "Sheet:1\nColor:{number}\n{lines}");
    }
    record + END + "\n"
}

fn number_record(item: &Item, kind: &str, name: &str, group: &str) -> String {
    let rows = item.rows();
    let is_complex = rows.iter().copied().flatten().any(|cell| cell.real().is_err());
    let mut record = format!(
        "{HEADER}\nFormat:VAL\nCommunication SW:0\nData Type:{kind}\nRows:{}\nColumns:{}\n\
         Variable Name:{name}\nGroup Name:{group}\nVariable Type:{}\nVariable Length:10\n\
         Option1:\nOption2:\nOption3:\nOption4:\n{DATA}\n",
        rows.len(),
        rows[0].len(),
        if is_complex { 'C' } else { 'R' },
    );
    for (cells, row) in rows.iter().zip(1..) {
        for (cell, column) in cells.iter().map(|cell| cell.parts()).zip(1..) {
            let im = if is_complex { format!(" {}", cell.im.in_full()) } else { String::new() };
            let _ = writeln!(record, "Value : {row} {column} {}{im}", cell.re.in_full());
        }
    }
    record + END + "\n"
}
