use std::cell::Cell;
use std::io;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::*;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Tally {
    marks: Vec<u8>,
    title: String,
    notes: BTreeMap<String, u8>,
}

impl Item for Tally {
    const NAME: &str = "tally.toml";
    const VERSION: i64 = 1;
}

/// A store whose disk can fill up, or fail to read.
#[derive(Clone, Default)]
struct Disk {
    items: RamStore,
    full: Rc<Cell<bool>>,
    unreadable: Rc<Cell<bool>>,
}

impl Store for Disk {
    fn names(&self) -> io::Result<Vec<String>> {
        self.check_readable().and_then(|()| self.items.names())
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.check_readable().and_then(|()| self.items.read(name))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        if self.full.get() {
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.items.write(name, bytes)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.items.remove(name)
    }

    fn set_aside(&mut self, name: &str) -> io::Result<String> {
        self.items.set_aside(name)
    }
}

impl Disk {
    fn holding(bytes: &[u8]) -> Self {
        let mut disk = Self::default();
        disk.write(Tally::NAME, bytes).unwrap();
        disk
    }

    fn check_readable(&self) -> io::Result<()> {
        if self.unreadable.get() { Err(io::ErrorKind::TimedOut.into()) } else { Ok(()) }
    }

    fn files(&self) -> Vec<String> {
        let text = |name: &str| String::from_utf8(self.read(name).unwrap().unwrap()).unwrap();
        self.names().unwrap().iter().map(|name| format!("{name}: {}", text(name))).collect()
    }

    fn memory(&self) -> Memory {
        Memory::new(Box::new(self.clone()))
    }
}

fn mark(memory: &mut Memory, mark: u8) {
    memory.update(|tally: &mut Tally| tally.marks.push(mark));
}

fn marks(memory: &mut Memory) -> Vec<u8> {
    memory.load::<Tally>().unwrap_or_default().marks
}

#[test]
fn two_calculators_build_on_each_others_changes() {
    let disk = Disk::default();
    let (mut first, mut second) = (disk.memory(), disk.memory());
    mark(&mut first, 1);
    mark(&mut second, 2);
    mark(&mut first, 3);
    assert_eq!(marks(&mut second), [1, 2, 3]);
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let mut memory = Disk::holding(b"\xEF\xBB\xBF\r\n Version = 1 \r\n\r\nMARKS=[4]\r\n").memory();
    assert_eq!(marks(&mut memory), [4]);
    assert_eq!(memory.take_warnings(), [""; 0]);
}

#[test]
fn a_damaged_item_is_set_aside_and_the_cause_is_named() {
    let deep = format!("version = 1\nmarks = {}", "[".repeat(100_000));
    let huge = " ".repeat(Tally::SIZE_LIMIT + 1);
    for (damaged, cause) in [
        ("version = 1\nmarks = [1", "line 2"),
        ("version = 1\nmarks = [300]", "in `marks`"),
        ("", "no valid version"),
        (&deep, "line 2"),
        (&huge, "larger than 256 KB"),
    ] {
        let disk = Disk::holding(damaged.as_bytes());
        let mut memory = disk.memory();
        mark(&mut memory, 1);
        assert_eq!(disk.read("tally.toml.unreadable-1").unwrap().unwrap(), damaged.as_bytes());
        assert_eq!(marks(&mut disk.memory()), [1]);
        let warnings = memory.take_warnings();
        assert!(matches!(&warnings[..], [only] if only.contains(cause)), "{warnings:?}");
    }
}

#[test]
fn an_item_from_a_newer_version_is_left_untouched() {
    let newer = b"version = 2\nstrokes = 5\n";
    let disk = Disk::holding(newer);
    let mut memory = disk.memory();
    mark(&mut memory, 1);
    mark(&mut memory, 2);
    memory.save_unsaved();
    assert!(memory.has_unsaved());
    assert_eq!(marks(&mut memory), [1, 2]);
    assert_eq!(disk.read(Tally::NAME).unwrap().unwrap(), newer);
    assert_eq!(memory.take_warnings().len(), 1);
}

#[test]
fn changes_outlast_a_full_disk() {
    let disk = Disk::default();
    let mut memory = disk.memory();
    mark(&mut memory, 1);
    disk.full.set(true);
    mark(&mut memory, 2);
    mark(&mut memory, 3);
    assert_eq!(marks(&mut memory), [1, 2, 3]);
    assert_eq!(marks(&mut disk.memory()), [1]);
    assert_eq!(memory.take_warnings().len(), 1);

    disk.full.set(false);
    (0..100).for_each(|_| memory.tick());
    assert!(!memory.has_unsaved());
    assert_eq!(marks(&mut disk.memory()), [1, 2, 3]);
}

#[test]
fn a_late_save_is_merged_with_another_calculators_change() {
    let disk = Disk::default();
    let mut late = disk.memory();
    disk.full.set(true);
    mark(&mut late, 1);
    late.update(|tally: &mut Tally| tally.notes.insert("a".to_owned(), 1));
    disk.full.set(false);
    disk.memory().update(|tally: &mut Tally| {
        tally.title = "theirs".to_owned();
        tally.notes.insert("b".to_owned(), 2);
    });
    mark(&mut late, 3);
    let Tally { marks, title, notes } = disk.memory().load().unwrap();
    assert_eq!((marks, &*title, notes.len()), (vec![1, 3], "theirs", 2));
}

#[test]
fn a_read_that_fails_for_a_moment_loses_nothing() {
    let disk = Disk::holding(b"version = 1\nmarks = [1]");
    let (mut started_before, mut started_during) = (disk.memory(), disk.memory());
    marks(&mut started_before);
    disk.unreadable.set(true);
    assert_eq!(marks(&mut started_before), [1]);
    started_during.update(|tally: &mut Tally| tally.title = "new".to_owned());
    disk.unreadable.set(false);
    started_during.save_unsaved();
    assert_eq!(disk.names().unwrap(), [Tally::NAME]);
    let tally: Tally = started_before.load().unwrap();
    assert_eq!((tally.marks, &*tally.title), (vec![1], "new"));
}

#[test]
fn a_file_that_is_saved_late_replaces_nothing_that_it_has_not_seen() {
    let disk = Disk::default();
    let (mut late, mut other) = (disk.memory(), disk.memory());
    for name in ["A", "B", "C"] {
        other.create_file(name, "txt", b"old");
    }
    disk.unreadable.set(true);
    assert!(late.replace_file("A.txt", b"old", Some(b"ours")));
    assert!(late.replace_file("B.txt", b"old", None));
    late.create_file("C", "txt", b"ours");
    late.create_file("D", "txt", b"ours");
    disk.unreadable.set(false);
    other.replace_file("A.txt", b"old", Some(b"theirs"));
    other.replace_file("B.txt", b"old", Some(b"theirs"));

    late.save_unsaved();
    assert!(!late.has_unsaved());
    assert_eq!(late.current_name("A.txt", b"ours"), "A-2.txt");
    assert_eq!(
        disk.files().join(", "),
        "A-2.txt: ours, A.txt: theirs, B.txt: theirs, C-2.txt: ours, C.txt: old, D.txt: ours"
    );
}
