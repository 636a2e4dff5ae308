//! The list of the states that memory can go back to.

use crate::modes::Go;
use crate::parts::{LabelPicker, Notice};
use crate::system::System;
use crate::ui::SoftKey;

pub(super) fn open(system: &mut System) -> Go {
    let states = system.earlier_states();
    if states.all().is_empty() {
        let text = "Memory is kept as it was before a program runs, a file is loaded, or \
                    something is erased. Nothing like that has changed it yet.";
        return Go::open(Notice::new("Nothing to undo", text));
    }
    let names = Vec::from_iter(states.all().iter().map(|state| state.before.clone()));
    let go_back = move |index: usize, (), system: &mut System| {
        let state = &states.all()[index];
        Go::replace(match system.go_back(&states, state) {
            Ok(()) => {
                let text = format!(
                    "Memory is as it was before this:\n{}\n\nUNDO can take this back too.",
                    state.before
                );
                Notice::new("Undone", &text)
            }
            Err(cause) => Notice::new("Not undone", &format!("Nothing has changed: {cause}.")),
        })
    };
    let mut picker: LabelPicker<_, _> = LabelPicker::of_labels(
        "Go back to before",
        names,
        vec![SoftKey::action("EXE", ())],
        go_back,
    );
    picker.list.shrinks_labels = true;
    Go::open(picker.with_remarks(["latest".to_owned()]))
}
