//! The rule itself, under random keys and clicks over a memory in which every place is taken.

use std::collections::{BTreeMap, BTreeSet};

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::Unit;
use crate::basic::Workspace;
use crate::basic::workspace::UndoHistory;
use crate::snake::Snake;
use crate::snake::library::BUILT_IN;
use crate::{Key, Millis, RamStore, Store};

/// The tiles that can change something, as their keys. Snake Battle is right of the first.
const TILES: [&str; 13] =
    ["1", "2", "3", "4", "5", "6", "7", "8", "XTT", "LOG", "LN", "COS", "RIGHT EXE"];
const VISITS: u64 = 6;
const STEPS_A_VISIT: usize = 120;

/// Each list, matrix, formula, program and snake by its name, as a text.
type Things = BTreeMap<String, String>;

fn things_in(workspace: &Workspace) -> Things {
    let data = &workspace.data;
    let mut things = Things::new();
    things.extend(data.lists.iter().map(|(name, list)| (name.title(), format!("{list:?}"))));
    things.extend(data.matrices.iter().map(|(name, matrix)| (name.title(), format!("{matrix:?}"))));
    things.extend(
        data.equations.iter().map(|(kind, matrix)| (format!("{kind:?}"), format!("{matrix:?}"))),
    );
    things.extend(
        data.functions
            .iter()
            .map(|(slot, curve)| (format!("Y{slot}"), format!("{:?}", curve.formulas))),
    );
    things.extend(data.formulas.iter().map(|(slot, code)| (format!("f{slot}"), code.to_string())));
    things.extend(
        data.recursion
            .sequences
            .iter()
            .zip(["a", "b"])
            .map(|(sequence, name)| (name.to_owned(), sequence.formula.to_string())),
    );
    things.extend(
        workspace
            .programs
            .own()
            .iter()
            .map(|program| (program.title(), program.code().to_string())),
    );
    things
}

fn full_memory() -> RamStore {
    let mut unit = Unit::new();
    let mut setup = "@@ Prog \"FILL\"\n\"an+1\"->an+1\n\"2bn\"->bn+1\n".to_owned();
    for slot in 1..=6 {
        setup += &format!("{{{slot},9,4,7}}->List {slot}\n\"X+{slot}\"->f{slot}\n");
    }
    setup += &String::from_iter((1..=20).map(|slot| format!("\"AX+{slot}\"->Y{slot}\n")));
    setup += &String::from_iter(
        ('A'..='Z').map(|name| format!("[[1,2][3,{}]]->Mat {name}\n", name as u8)),
    );
    setup += "@@ Prog \"WIPE\"\nClrList\n\"1\"->Y2\n[[5]]->Mat A\n";
    unit.store.link_folder().write("a.txt", b"@@ Prog \"WIPE\"\n1\n@@ List 2\n8,8").unwrap();
    unit.open("a.txt", &setup).play("MENU 5 F5 F1 F1 9x EXE MENU XTT F2 F1 1 EXE 2 EXE 3 EXE MENU");
    for name in ["ANNA", "BERT"] {
        let snake = Snake { name: name.to_owned(), ..BUILT_IN[3].clone() };
        unit.store.write(&format!("{name}.snake"), snake.to_string().as_bytes()).unwrap();
    }
    unit.store.remove("earlier-states.toml").unwrap();
    unit.store
}

impl Unit {
    /// As they are saved, so without what a program has only borrowed.
    fn things(&mut self) -> Things {
        self.calculator.save();
        let mut workspace = Workspace::new(1);
        crate::basic::workspace::WorkspaceSaver::default()
            .load(&mut workspace, &mut self.calculator.system.services.memory);
        let mut things = things_in(&workspace);
        for name in self.store.names().unwrap().into_iter().filter(|name| name.ends_with(".snake"))
        {
            let text = String::from_utf8(self.store.read(&name).unwrap().unwrap()).unwrap();
            things.insert(name, text);
        }
        things
    }

    fn can_bring_back(&mut self, name: &str, value: &str) -> bool {
        let states = self.calculator.system.earlier_states();
        states.all().iter().any(|state| {
            let (mut workspace, mut memory) =
                (Workspace::new(1), crate::memory::Memory::new(Box::new(RamStore::default())));
            UndoHistory::default().go_back(&states, state, &mut workspace, &mut memory).unwrap();
            things_in(&workspace).get(name).is_some_and(|kept| kept == value)
        })
    }

    fn random_keys(&self, rng: &mut Xoshiro256PlusPlus) -> Vec<Key> {
        use Key::*;
        match rng.random_range(0..10) {
            0 | 1 => {
                self.calculator.keys_for_click(rng.random_range(0..128), rng.random_range(0..64))
            }
            2..=4 => vec![*[F1, F1, F2, F3, F4, F5, F6].choose(rng).unwrap()],
            5..=7 => vec![
                *[Exe, Exe, Exit, Up, Down, Left, Right, Del, Ac, One, Two].choose(rng).unwrap(),
            ],
            _ => Vec::from_iter(Key::ALL.choose(rng).copied().filter(|&key| key != Menu)),
        }
    }
}

#[test]
fn whatever_changes_was_typed_or_agreed_to_or_can_be_brought_back() {
    let (full, mut reasons) = (full_memory(), BTreeMap::<_, usize>::new());
    for (tile, visit) in
        TILES.into_iter().flat_map(|tile| (0..VISITS).map(move |visit| (tile, visit)))
    {
        let (mut store, mut rng) = (RamStore::default(), Xoshiro256PlusPlus::seed_from_u64(visit));
        for name in full.names().unwrap() {
            store.write(&name, &full.read(&name).unwrap().unwrap()).unwrap();
        }
        store
            .link_folder()
            .write("a.txt", &full.link_folder().read("a.txt").unwrap().unwrap())
            .unwrap();
        let mut unit = Unit::on(store);
        let (mut things, mut pressed) = (unit.play(tile).things(), Vec::new());
        let watched = BTreeSet::from_iter(things.keys().cloned());
        assert!(watched.len() > 60, "{watched:?}");
        for _ in 0..STEPS_A_VISIT {
            for key in unit.random_keys(&mut rng) {
                let calculator = &mut unit.calculator;
                let is_agreeing = key == Key::F1 && calculator.text().contains("← F1");
                let editor = calculator.app().and_then(|app| app.editor());
                // DEL, INS and their soft keys edit one cell, and every key edits a snake's card.
                let is_typing = editor
                    .is_some_and(|editor| !editor.is_empty() || matches!(tile, "2" | "4" | "LOG"))
                    || tile == "RIGHT EXE";
                calculator.press(key);
                calculator.release(key);
                calculator.advance(Millis(100));
                pressed.push(key.name());
                let before = std::mem::replace(&mut things, unit.things());
                let changed = Vec::from_iter(before.iter().filter(|(name, old)| {
                    watched.contains(*name) && things.get(*name) != Some(old)
                }));
                for &(name, old) in &changed {
                    let is_renamed = !things.contains_key(name) && things.len() == before.len();
                    let is_an_edit = changed.len() == 1
                        && (is_renamed
                            || is_typing
                                && things.get(name).is_some_and(|new| is_one_edit(name, old, new)));
                    let reason = match () {
                        () if unit.can_bring_back(name, old) => "can be brought back",
                        () if is_an_edit => "typed",
                        () if is_agreeing => "agreed to",
                        () => panic!("{name} is lost after {tile} {}", pressed.join(" ")),
                    };
                    *reasons.entry(reason).or_default() += 1;
                }
            }
        }
    }
    assert!(reasons["typed"] > 20 && reasons["can be brought back"] > 20, "{reasons:?}");
}

/// Typing changes one cell of a list or a matrix at a time.
fn is_one_edit(name: &str, old: &str, new: &str) -> bool {
    let cells = |text: &str| {
        Vec::from_iter(text.split("), ").map(|cell| cell.trim_matches(['[', ']', ')']).to_owned()))
    };
    let (old, mut new) = (cells(old), cells(new));
    let is_kept = |cell: &String| {
        new.iter().position(|other| other == cell).map(|at| new.remove(at)).is_some()
    };
    !name.starts_with(['L', 'M'])
        || old.iter().map(is_kept).filter(|&is_kept| !is_kept).count() <= 1
}
