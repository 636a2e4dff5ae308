//! The data that programs read and do not make themselves, which has to go wherever they go.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::basic::files::Item;
use crate::basic::tokens::*;
use crate::basic::{Program, Workspace};

#[derive(Default)]
pub(crate) struct Inputs {
    pub items: Vec<Item>,
    /// Whether a list, a picture or a string is chosen while the program runs, so that it is not known.
    pub may_be_incomplete: bool,
}

impl Inputs {
    /// Variables are left out: nearly every program names some, and they hold the user's own results.
    pub fn of(programs: &[Arc<Program>], workspace: &Workspace) -> Self {
        let (mut read, mut made, mut inputs) = (BTreeSet::new(), BTreeSet::new(), Self::default());
        for program in programs {
            let code = Vec::from_iter(outside_strings(program.code(), 0).map(|(_, token)| token));
            for statement in code.split(|&token| token.ends_statement()) {
                // `Mat A×2→Mat A` needs the matrix, though it stores it.
                let mut read_here = BTreeSet::new();
                for at in 0..statement.len() {
                    match name_at(&statement[at..]) {
                        Named::Item(name, rest) => {
                            let is_stored = statement[at] == STO_PICT
                                || matches!(statement[..at], [.., STORE] | [.., STORE, DIM]);
                            let is_whole = rest.first() != Some(&OPEN_SQUARE);
                            if is_stored && is_whole && !read_here.contains(&name) {
                                made.insert(name);
                            } else {
                                read_here.insert(name);
                            }
                        }
                        Named::Unknown => inputs.may_be_incomplete = true,
                        Named::Nothing => {}
                    }
                }
                read.extend(read_here);
            }
        }
        let needed = &read - &made;
        inputs.items = Item::all_in(workspace);
        // A program may be called "Mat A".
        inputs
            .items
            .retain(|item| !matches!(item, Item::Program(_)) && needed.contains(&item.to_string()));
        inputs
    }
}

enum Named<'a> {
    /// The name as an [`Item`] prints it, and the tokens after it.
    Item(String, &'a [Token]),
    Unknown,
    Nothing,
}

fn name_at(tokens: &[Token]) -> Named<'_> {
    let (kind, rest) = match tokens {
        [MAT | MAT_TO_LIST, letter, rest @ ..] if among!(*letter, LETTER_A..=LETTER_Z) => {
            return Named::Item(format!("Mat {}", letter.text()), rest);
        }
        [list, rest @ ..] if among!(*list, LIST_1..=LIST_6) => {
            return Named::Item(format!("List {}", list.index_from(LIST_1) + 1), rest);
        }
        [LIST, ANS, ..] => return Named::Nothing,
        [LIST, rest @ ..] => ("List", rest),
        [STO_PICT | RCL_PICT | BG_PICT, rest @ ..] => ("Picture", rest),
        [RCL_CAPTURE, rest @ ..] => ("Capture", rest),
        [STR, rest @ ..] => ("Str", rest),
        _ => return Named::Nothing,
    };
    let (digits, rest) = rest.split_at(rest.iter().map_while(|token| token.digit()).count());
    match text(digits).parse::<u8>() {
        Ok(number) => Named::Item(format!("{kind} {number}"), rest),
        Err(_) => Named::Unknown,
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::basic::files;

    #[test]
    fn only_what_is_read_and_not_made_is_an_input() {
        let mut workspace = Workspace::new(0);
        let data =
            "@@ Mat A\n1\n@@ Mat B\n2\n@@ List 1\n3\n@@ List 12\n4\n@@ A\n5\n@@ Str 2\n\"S\"";
        for item in files::read("", data.as_bytes()).unwrap().items {
            item.store(&mut workspace).unwrap();
        }
        workspace.data.pictures.insert("3".parse().unwrap(), Default::default());
        for (code, names, may_be_incomplete) in [
            ("A+Mat A[1,1]+Mat C[1,1]+List Ans[1]", "Mat A", false),
            ("List 12[1]\nRclPict 3\nLocate 1,1,Str 2", "List 12, Picture 3, Str 2", false),
            ("{2,2}→Dim Mat A\n{1}→List 1\nMat A+List 1", "", false),
            ("StoPict 3\nRclPict 3\n\"A\"→Str 2\nStr 2", "", false),
            ("2Mat A→Mat A\n5→List 1[1]", "Mat A, List 1", false),
            ("Mat→List(B,1)→List 1", "Mat B", false),
            ("\"Mat A\"\n'List 1", "", false),
            ("List A[1]", "", true),
        ] {
            let archive = files::read("", format!("@@ Prog \"P\"\n{code}").as_bytes()).unwrap();
            let inputs = Inputs::of(&Vec::from_iter(archive.programs().cloned()), &workspace);
            assert_eq!(inputs.items.iter().join(", "), names, "{code}");
            assert_eq!(inputs.may_be_incomplete, may_be_incomplete, "{code}");
        }
    }
}
