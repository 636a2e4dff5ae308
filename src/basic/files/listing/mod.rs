//! Programs as plain text, in the ways that people write and paste them.

mod base_n;
mod calls;
mod dialect;
mod escapes;
mod lexer;
mod line_reader;
mod phrases;
mod powers;
mod signs;
mod spellings;
mod words;
mod writer;

use std::sync::Arc;

use dialect::Dialect;
use lexer::{Context, Lexer};
pub(crate) use line_reader::LineReader;
pub(crate) use powers::is_raised;
pub(super) use writer::write;

use super::prose::first_line_of_no_program;
use super::respelling::respelled;
use super::{Archive, Item, Result, in_line, too_much_code};
use crate::basic::tokens::*;
use crate::support::text::quoted;

const VERSION: u32 = 1;
/// The most lines that a string may run over.
const MOST_STRING_LINES: usize = 16;

/// Reads a line of code, such as an expression on the command line.
pub(crate) fn tokens_of(line: &str) -> Result<Vec<Token>> {
    tokens_of_each(&[line]).remove(0)
}

/// Reads several lines that share their variables, which start at 0.
pub(crate) fn tokens_of_each(lines: &[&str]) -> Vec<Result<Vec<Token>>> {
    let mut dialect = dialect::recognise(&lines.join("\n")).1;
    dialect.has_fresh_variables = true;
    let mut tokens = |line: &&str| {
        let text = respelled(&dialect::recognise(line).0, &mut Default::default());
        code(&Vec::from_iter(text.lines().zip(1..)), &mut dialect).map(|code| code.0)
    };
    lines.iter().map(|line| tokens(line).map_err(|(_, cause)| cause)).collect()
}

/// A line's text and its number.
type Line<'a> = (&'a str, usize);

/// What a line that is no code announces.
enum Heading<'a> {
    Version(&'a str),
    Program(&'a str),
    Password(&'a str),
    BaseN,
    Data(&'a str),
    End,
}

fn after<'a>(start: &str, line: &'a str) -> Option<&'a str> {
    let (first, rest) = line.split_at_checked(start.len())?;
    first.eq_ignore_ascii_case(start).then(|| rest.trim())
}

fn heading(line: &str, is_ours: bool) -> Option<Heading<'_>> {
    let Some(line) = after("@@", line) else {
        // The top line of the calculator's editor.
        let title = Some(line.trim_matches(['=', ' ']))
            .filter(|title| line.starts_with("==") && line.ends_with("==") && !title.is_empty());
        let name = after("File Name:", line).or_else(|| after("Filename:", line)).or(title);
        let end = after("EndFilename", line).map(|_| Heading::End);
        return name.map(Heading::Program).or(end).filter(|_| !is_ours);
    };
    let program = after("Program", line).or_else(|| after("Prog", line));
    let known = (program.map(Heading::Program))
        .or(after("cfx", line).map(Heading::Version))
        .or(after("Password", line).map(Heading::Password))
        .or(after("Base-n", line).map(|_| Heading::BaseN))
        .or(after("End", line).map(|_| Heading::End));
    Some(known.unwrap_or(Heading::Data(line)))
}

pub(super) fn read(text: &str, unnamed: &Code, archive: &mut Archive) -> Result<()> {
    let (text, mut dialect) = dialect::recognise(text);
    let text = respelled(&text, &mut archive.respelled);
    let text = signs::with_stand_ins(&text, &mut archive.respelled);
    let is_wanted =
        |(line, _): &Line| !line.is_empty() && !line.starts_with('#') && !line.starts_with("//");
    let lines = Vec::from_iter(text.lines().map(str::trim).zip(1..).filter(is_wanted));
    let (is_ours, lines) = match lines.split_first() {
        Some((&(line, number), rest))
            if let Some(Heading::Version(version)) = heading(line, true) =>
        {
            if version.parse() != Ok(VERSION) {
                return Err(in_line(number)(format!(
                    "version {} is not one that this cfx reads",
                    quoted(version)
                )));
            }
            (true, rest)
        }
        _ => (false, &lines[..]),
    };
    dialect.is_exact |= is_ours;
    let continues = |_: &Line, (line, _): &Line| {
        matches!(heading(line, is_ours), None | Some(Heading::Password(_) | Heading::BaseN))
    };
    for block in lines.chunk_by(continues) {
        let (first, body) = (block[0], &block[1..]);
        let item = match heading(first.0, is_ours) {
            Some(Heading::Program(name)) => program((name, first.1), body, unnamed, dialect)?,
            Some(Heading::Data(name)) => data((name, first.1), body)?,
            Some(Heading::End | Heading::Version(_)) if body.is_empty() => continue,
            Some(Heading::End | Heading::Version(_)) => {
                program(("", first.1), body, unnamed, dialect)?
            }
            _ => program(("", first.1), block, unnamed, dialect)?,
        };
        // A heading shows that a text is meant as a listing.
        if let Item::Program(program) = &item
            && !is_ours
            && block.len() == lines.len()
            && heading(first.0, false).is_none()
            && let Some(line) = first_line_of_no_program(program)
        {
            return Err(format!("it is no program, but other text, as in line {line}"));
        }
        archive.add(item)?;
    }
    Ok(())
}

fn label((text, number): Line) -> Result<Vec<Token>> {
    let text = text.trim_end_matches('↵');
    let text = text.strip_prefix('"').and_then(|text| text.strip_suffix('"')).unwrap_or(text);
    Lexer::new(Dialect::OURS, Context::String).line(text).map_err(in_line(number))
}

fn program(name: Line, mut body: &[Line], unnamed: &Code, mut dialect: Dialect) -> Result<Item> {
    // In CTF, brackets after the name hold the password.
    let ctf = name
        .0
        .strip_suffix(')')
        .and_then(|line| line.rsplit_once('('))
        .filter(|(name, _)| name.trim_end().ends_with('"'));
    let (title, password) = ctf.unwrap_or((name.0, ""));
    let (name, mut password, mut is_base_n) =
        ((title.trim_end(), name.1), label((password.trim(), name.1))?, false);
    while let Some((&(line, number), rest)) = body.split_first() {
        match heading(line, true) {
            Some(Heading::Password(text)) => password = label((text, number))?,
            Some(Heading::BaseN) => is_base_n = true,
            _ => break,
        }
        body = rest;
    }
    dialect.is_base_n = is_base_n;
    let (code, file_lines) =
        code(body, &mut dialect).map_err(|(number, cause)| in_line(number)(cause))?;
    let mut program =
        super::program(label(name)?, unnamed, password, code).map_err(in_line(name.1))?;
    (program.is_base_n, program.file_lines) = (is_base_n, file_lines);
    Ok(Item::Program(Arc::new(program)))
}

/// Whether a string that is still open is closed in these lines. If not, its author forgot the quote.
fn closes_a_string(lines: &[Line]) -> bool {
    let next = lines.iter().take(MOST_STRING_LINES).find_map(|(line, _)| line.split_once('"'));
    next.is_some_and(|(_, rest)| {
        let rest = rest.trim_start();
        let may_follow = rest.is_empty()
            || [":", "?", "◢", "_", "↵", "Disps", "→Str", "->Str"]
                .iter()
                .any(|sign| rest.starts_with(sign));
        may_follow && rest.matches('"').count() % 2 == 0
    })
}

/// Returns the tokens, and the file's line number for each of their lines. A line end is a token, unless
/// the line has its own `↵` or `◢`. `dialect` is left with the base that holds at the end.
fn code(
    lines: &[Line],
    dialect: &mut Dialect,
) -> std::result::Result<(Vec<Token>, Vec<usize>), (usize, String)> {
    let (mut tokens, mut file_lines, mut string_is_open) = (Vec::new(), Vec::new(), false);
    let is_line_end = |token: &Token| matches!(*token, NEWLINE | DISPLAY);
    for (index, &(line, number)) in lines.iter().enumerate() {
        if tokens.last().is_some_and(|last| !is_line_end(last)) {
            tokens.push(NEWLINE);
        }
        let goes_on = string_is_open && !dialect.is_exact && closes_a_string(&lines[index..]);
        let mut lexer = Lexer::new(*dialect, if goes_on { Context::String } else { Context::Code });
        let read = lexer.line(line).map_err(|cause| (number, cause))?;
        file_lines.extend(read.split_inclusive(is_line_end).map(|_| number));
        tokens.extend(read);
        (string_is_open, dialect.base) = (lexer.context == Context::String, lexer.dialect.base);
        if tokens.len() > CAPACITY {
            return Err((number, too_much_code()));
        }
    }
    Ok((tokens, file_lines))
}

fn data((name, number): Line, body: &[Line]) -> Result<Item> {
    let slot =
        |kind| after(kind, name).map(|slot| slot.parse().map_err(in_line(number))).transpose();
    let picture = || {
        String::from_iter(body.iter().map(|line| format!("{}\n", line.0)))
            .parse()
            .map_err(in_line(number))
    };
    match (slot("Picture")?, slot("Capture")?, slot("Str")?, body) {
        (Some(slot), ..) => Ok(Item::Picture(slot, Box::new(picture()?))),
        (_, Some(slot), ..) => Ok(Item::Capture(slot, Box::new(picture()?))),
        (.., Some(slot), &[line]) => Item::of_a_string(slot, label(line)?).map_err(in_line(line.1)),
        (.., Some(_), _) => Err(in_line(number)(format!("{} takes one line", quoted(name)))),
        _ => numbers((name, number), body),
    }
}

fn numbers((name, number): Line, body: &[Line]) -> Result<Item> {
    let row = |&(line, number): &Line| {
        line.split(',')
            .map(|cell| cell.parse().map_err(in_line(number)))
            .collect::<Result<Vec<_>>>()
    };
    let rows = body.iter().map(row).collect::<Result<Vec<_>>>()?;
    tokens_of(name).and_then(|name| Item::of_numbers(&name, &rows)).map_err(in_line(number))
}
