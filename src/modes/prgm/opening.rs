//! Takes a file into the workspace, and finds the program to start.

use std::sync::Arc;

use itertools::Itertools;

use crate::basic::files::Archive;
use crate::basic::{Needs, Program, Workspace, review};
use crate::support::text::shortened;

pub(crate) struct Opened {
    pub program: Arc<Program>,
    /// What the user should know before it starts.
    pub notes: Vec<String>,
    pub has_colors: bool,
}

/// Without a `name`, the file's first program is to start.
pub(crate) fn open_file(
    archive: &Archive,
    name: Option<&str>,
    workspace: &mut Workspace,
) -> Result<Opened, String> {
    archive.store(workspace)?;
    let first = archive.programs().next().ok_or("it holds numbers, but no program")?.title();
    let program = workspace.programs.find_or_list(name.unwrap_or(&first))?;

    let (mut notes, mains) = (Vec::new(), review::entry_points(archive));
    if name.is_none() && !mains.is_empty() && !mains.contains(&&program) {
        let mains = shortened(&mains.iter().map(|main| main.title()).join(", "), 300);
        notes.push(format!(
            "its first program, {first}, is a subprogram; --program can start {mains}"
        ));
    }
    let needs = Needs::of(&program, workspace);
    notes.extend(needs.unmet(workspace));
    if needs.provide_pixel_window(workspace) {
        let window = "ViewWindow 1,127,0,63,1,0 and AxesOff";
        notes.push(format!("it draws without setting its window, so it gets {window}"));
    }
    Ok(Opened { has_colors: needs.has_colors(), program, notes })
}
