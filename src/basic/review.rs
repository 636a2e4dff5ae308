//! What a user should know about a file when it is opened.

use std::collections::BTreeSet;
use std::sync::Arc;

use itertools::Itertools;

use super::files::Archive;
use super::tokens::*;
use super::{Program, is_supported};
use crate::support::text::shortened;

/// Notes on anything more would hide the first ones.
const MOST_NAMES: usize = 40;

fn listed(names: impl IntoIterator<Item = String>) -> String {
    let names = Vec::from_iter(names);
    let more = names.len().saturating_sub(MOST_NAMES);
    let shown = names.iter().take(MOST_NAMES).map(|name| shortened(name, 60)).join(", ");
    if more > 0 { format!("{shown} and {more} more") } else { shown }
}

/// The commands outside strings and comments that would end in Syn ERROR, each once.
pub(crate) fn missing_commands(program: &Program) -> &BTreeSet<String> {
    program.missing_commands.get_or_init(|| find_missing_commands(program))
}

fn find_missing_commands(program: &Program) -> BTreeSet<String> {
    let is_letter = |token: &Token| {
        u8::try_from(token.0).is_ok_and(|byte| byte.is_ascii_alphabetic())
            || matches!(*token, BACKSLASH | HASH)
    };
    let code = Vec::from_iter(outside_strings(program.code(), 0).map(|(_, token)| token));
    let words = code.chunk_by(|left, right| is_letter(left) && is_letter(right));
    let name = |word: &[Token]| {
        if is_letter(&word[0]) { text(word).replace(BACKSLASH.text(), "") } else { word[0].name() }
    };
    words.filter(|word| !word.iter().all(|&token| is_supported(token))).map(name).collect()
}

fn notes_on_program(program: &Program) -> impl Iterator<Item = String> {
    let (title, missing) = (program.title(), missing_commands(program));
    let unknown =
        program.code().iter().filter(|token| token.text() == UNKNOWN).map(|token| token.name());
    let unknown = BTreeSet::from_iter(unknown.filter(|name| !missing.contains(name)));
    let notes = [
        (
            !missing.is_empty(),
            format!("uses commands that are missing here: {}", listed(missing.clone())),
        ),
        (
            !unknown.is_empty(),
            format!("has characters of a later model in its texts: {}", listed(unknown)),
        ),
    ];
    notes.into_iter().filter(|note| note.0).map(move |(_, note)| format!("{title} {note}"))
}

pub(crate) fn notes(archive: &Archive) -> Vec<String> {
    let mut notes =
        Vec::from_iter(archive.programs().flat_map(|program| notes_on_program(program)));
    if !archive.respelled.is_empty() {
        let letters = archive.respelled.iter().join(" ");
        notes.push(format!("the calculator has no {letters}, so its texts are written without"));
    }
    let mut titles = BTreeSet::new();
    let twins = archive
        .programs()
        .map(|program| program.title())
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
    (!skipped.is_empty()).then(|| {
        format!("left out, as no program, matrix, list or variable that we read: {skipped}")
    })
}

/// The first of the programs that no other in the file calls.
pub(crate) fn entry_points(archive: &Archive) -> Vec<&Arc<Program>> {
    let others = |program: &Arc<Program>| {
        Vec::from_iter(program.calls().filter(|called| *called != program.title()))
    };
    let called = BTreeSet::from_iter(archive.programs().flat_map(others));
    archive
        .programs()
        .filter(|program| !called.contains(&program.title()))
        .take(MOST_NAMES)
        .collect()
}

/// All the notes on a file that has just been stored in `workspace`.
pub(crate) fn notes_on_receiving(archive: &Archive, workspace: &super::Workspace) -> Vec<String> {
    let mut notes = notes(archive);
    notes.extend(note_on_skipped(archive));
    for main in entry_points(archive) {
        notes.extend(super::Needs::of(main, workspace).unmet(workspace));
    }
    notes
}
