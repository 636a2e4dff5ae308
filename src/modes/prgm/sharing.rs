//! Makes the code of a program, for a friend.

use std::sync::Arc;

use itertools::Itertools;

use super::{Opened, Wanted, choose_program};
use crate::basic::checks::Inputs;
use crate::basic::files::{Archive, Item, code};
use crate::basic::{Program, Workspace};
use crate::modes::{Go, opening};
use crate::parts::{CodeView, Notice};

/// Shows what goes along with the program. The host copies the code.
pub(super) fn show_code(program: &Arc<Program>, workspace: &Workspace) -> Go {
    let programs = workspace.programs.with_subprograms(program);
    let Inputs { items, may_be_incomplete } = Inputs::of(&programs, workspace);
    let is_locked = programs.iter().any(|program| !program.password.is_empty());
    let archive = Archive::of(programs.into_iter().map(Item::Program).chain(items));
    let code = match code::write(&archive) {
        Ok(code) => code,
        Err(cause) => {
            let text = format!("It is too large: {cause}. Send it as a file, with LINK.");
            return Go::open(Notice::new("No code", &text));
        }
    };
    let mut lines = Vec::new();
    if is_locked {
        lines.push("A PASSWORD IS IN THE CODE, AND CAN BE READ.".to_owned());
    }
    lines.push(match archive.items[1..].iter().join(", ") {
        others if others.is_empty() => "NOTHING ELSE GOES ALONG.".to_owned(),
        others => format!("THESE GO ALONG:\n{others}"),
    });
    if may_be_incomplete {
        lines.push("DATA THAT IT PICKS BY A VARIABLE OR A TITLE STAYS HERE.".to_owned());
    }
    lines.push(format!("IT HAS {} CHARACTERS.", code.len()));
    let title = format!("Code of {}", program.title());
    Go::open(CodeView::described(&title, code, &lines.join("\n"), "SEND IT TO A FRIEND"))
}

/// Returns the code of all that some files hold, and the program that it starts.
pub(crate) fn code_of_files(
    mut archive: Archive,
    wanted: Wanted,
) -> Result<(String, Opened), String> {
    let filled = opening::with_archive(&archive, &Workspace::new(0))?;
    let opened = choose_program(&archive, wanted, &filled)?;
    let main = opened.program.title();
    archive.items.retain(|item| !matches!(item, Item::Program(program) if program.title() == main));
    archive.items.insert(0, Item::Program(Arc::clone(&opened.program)));
    Ok((code::write(&archive)?, opened))
}
