//! What a user should know about a file when it is opened.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use itertools::Itertools;

use super::Checker;
use crate::basic::files::{Archive, Item, g1m};
use crate::basic::statements::missing_word;
use crate::basic::tokens::*;
use crate::basic::workspace::later::later_features;
use crate::basic::{Program, is_supported};
use crate::support::text::shortened;

/// The most names in one note. More would hide the first ones.
const MOST_NAMES: usize = 40;
const MOST_MISTAKES: usize = 3;

fn listed(names: impl IntoIterator<Item = String>) -> String {
    let names = Vec::from_iter(names);
    let more = names.len().saturating_sub(MOST_NAMES);
    let shown = names.iter().take(MOST_NAMES).map(|name| shortened(name, 60)).join(", ");
    if more > 0 { format!("{shown} and {more} more") } else { shown }
}

/// The commands outside strings and comments that would end in Syn ERROR, each with its first place.
pub(crate) fn missing_commands(program: &Program) -> &BTreeMap<String, usize> {
    program.missing_commands.get_or_init(|| find_missing_commands(program))
}

fn find_missing_commands(program: &Program) -> BTreeMap<String, usize> {
    let code = program.code();
    let (mut missing, mut word_end, mut told_up_to) = (BTreeMap::new(), 0, 0);
    for (at, token) in outside_strings(code, 0).filter(|&(_, token)| !is_supported(token)) {
        // A line of prose is reported only once.
        let is_prose = token.size() == 1 && token.text().len() == 1 || token.is_later_character();
        if at >= word_end && !(is_prose && at < told_up_to) {
            let name;
            (name, word_end) = missing_word(code, at);
            missing.entry(name).or_insert(at);
            if at >= told_up_to {
                told_up_to = statement_end(code, at);
            }
        }
    }
    missing
}

/// Returns a note for each of the first few statements that can only fail.
fn notes_on_mistakes(archive: &Archive) -> Vec<String> {
    let (mut checker, mut notes) = (Checker::for_programs_of(archive), Vec::new());
    for program in archive.programs() {
        let mistakes = checker.mistakes(program).filter(|mistake| !mistake.is_a_missing_command);
        notes.extend(mistakes.take(MOST_MISTAKES - notes.len()).map(|mistake| {
            let (title, line) = (program.title_ref(), program.line_at(mistake.at));
            format!("{title} has a mistake in line {line}: {}", mistake.cause)
        }));
    }
    notes
}

fn notes_on_program(program: &Program) -> impl Iterator<Item = String> {
    let (code, missing) = (program.code(), missing_commands(program));
    // Finding a line is slow, so the names that will only be counted get none.
    let with_lines = |places: Vec<(&String, &usize)>| {
        let shown = places.iter().take(MOST_NAMES);
        let shown = shown.map(|&(name, &at)| format!("{name} (line {})", program.line_at(at)));
        Vec::from_iter(shown.pad_using(places.len(), |_| String::new()))
    };
    let (colors, commands): (Vec<_>, Vec<_>) =
        missing.iter().partition(|&(_, &at)| code[at].is_color_of_the_fx_cg());
    let unknown = code.iter().filter(|token| token.text() == UNKNOWN).map(|token| token.name());
    let notes: [(_, Vec<_>); 3] = [
        ("uses commands that are missing here", with_lines(commands)),
        ("uses the fx-CG's colour settings, which are missing here", with_lines(colors)),
        (
            "has characters of a later model in its texts",
            BTreeSet::from_iter(unknown.filter(|name| !missing.contains_key(name)))
                .into_iter()
                .collect(),
        ),
    ];
    let title = program.title();
    notes
        .into_iter()
        .filter(|note| !note.1.is_empty())
        .map(move |(what, names)| format!("{title} {what}: {}", listed(names)))
}

/// Returns a note for each program with commands that a real unit lacks.
pub(crate) fn notes_on_later_features(archive: &Archive) -> Vec<String> {
    let lacking = |program: &Arc<Program>| {
        let features = Some(later_features(program)).filter(|features| !features.is_empty())?;
        Some(format!(
            "{} uses what a real CFX-9850G lacks: {}",
            program.title(),
            listed(features.clone())
        ))
    };
    archive.programs().filter_map(lacking).collect()
}

/// Returns notes on what a real unit cannot use, for a file that is written as CAT.
pub(crate) fn notes_on_writing_cat(archive: &Archive) -> Vec<String> {
    let left_out =
        archive.items.iter().filter(|item| matches!(item, Item::Capture(..) | Item::String(..)));
    let left_out = Some(listed(left_out.map(Item::to_string))).filter(|names| !names.is_empty());
    notes_on_later_features(archive)
        .into_iter()
        .chain(left_out.map(|names| format!("left out, as CAT has no place for them: {names}")))
        .collect()
}

/// Returns notes on what changes or is left out, for a file that is written as G1M.
pub(crate) fn notes_on_writing_g1m(archive: &Archive) -> Vec<String> {
    let mut written = g1m::write(&archive.items);
    if !written.left_out.is_empty() {
        let names = listed(written.left_out);
        written.notes.push(format!("left out, as cfx cannot write them as G1M: {names}"));
    }
    written.notes
}

pub(crate) fn notes(archive: &Archive) -> Vec<String> {
    let mut notes =
        Vec::from_iter(archive.programs().flat_map(|program| notes_on_program(program)));
    notes.extend(notes_on_mistakes(archive));
    notes.extend(archive.unread.iter().cloned());
    if !archive.respelled.is_empty() {
        let letters = shortened(&archive.respelled.iter().join(" "), 80);
        notes.push(format!("the calculator has no {letters}, so its texts are written without"));
    }
    let mut titles = BTreeSet::new();
    let twins = archive
        .items
        .iter()
        .filter(|item| !matches!(item, Item::Variable(..)))
        .map(Item::to_string)
        .filter(|title| !titles.insert(title.clone()));
    notes.extend(
        BTreeSet::from_iter(twins)
            .iter()
            .map(|title| format!("{title} is there twice; the later one counts")),
    );
    notes
}

pub(crate) fn note_on_skipped(archive: &Archive) -> Option<String> {
    let skipped = listed(BTreeSet::from_iter(archive.skipped.iter().cloned()));
    (!skipped.is_empty()).then(|| format!("left out, as nothing that we read: {skipped}"))
}

/// Returns the programs that no other in the file calls, up to a limit.
pub(crate) fn entry_points(archive: &Archive) -> Vec<&Arc<Program>> {
    let others = |program: &Arc<Program>| {
        Vec::from_iter(
            program.calls().iter().filter(|&called| called != program.title_ref()).cloned(),
        )
    };
    let called = BTreeSet::from_iter(archive.programs().flat_map(others));
    archive
        .programs()
        .filter(|program| !called.contains(&program.title()))
        .take(MOST_NAMES)
        .collect()
}

/// All the notes on a file that has just been stored in `workspace`.
pub(crate) fn notes_on_receiving(
    archive: &Archive,
    workspace: &crate::basic::Workspace,
) -> Vec<String> {
    let mut notes = notes(archive);
    notes.extend(note_on_skipped(archive));
    for main in entry_points(archive) {
        notes.extend(super::Needs::of(main, workspace).unmet(workspace));
    }
    notes
}
