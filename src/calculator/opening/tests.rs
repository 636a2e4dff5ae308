use super::*;
use crate::calculator::backups::part_called;
use crate::memory::Backup;
use crate::snake::Snake;
use crate::snake::library::BUILT_IN;
use crate::{Key, Millis, RamStore, Store};

fn calculator() -> (Calculator, RamStore) {
    let store = RamStore::default();
    let mut calculator = Calculator::new(1, store.clone());
    calculator.set_date(2026, 12, 25);
    (calculator, store)
}

fn play(calculator: &mut Calculator, keys: &[Key]) -> String {
    for &key in keys {
        calculator.press(key);
        calculator.release(key);
        calculator.advance(Millis(100));
    }
    calculator.advance(Millis(5000));
    calculator.text()
}

fn file(name: &str, text: &str) -> File {
    (name.to_owned(), text.into())
}

fn friends_snake() -> Snake {
    Snake { name: "FRIEND".to_owned(), ..BUILT_IN[3].clone() }
}

fn challenge() -> String {
    let (mut calculator, _) = calculator();
    let field = "1,2/3,9 c1".parse().ok();
    calculator.open_cartridge(&tactix::TILE, |services| {
        tactix::extra_game(|saved| saved, field, services)
    });
    for _ in 0..2 {
        play(&mut calculator, &[Key::Exe]);
    }
    let screen = play(&mut calculator, &[Key::Add]);
    calculator.text_to_copy().expect(&screen)
}

#[test]
fn a_link_stores_nothing_until_the_player_says_yes() {
    for (link, question, stored) in [
        (SnakeCode(friends_snake()).to_string(), "Keep it and fight?", "FRIEND.snake"),
        (challenge().to_lowercase(), "Can you beat that?", "tactix-game.toml"),
        ("Daily".to_owned(), "THAT IS PAR", "tactix-daily.toml"),
    ] {
        let (mut calculator, store) = calculator();
        calculator.open_link(&link).unwrap();
        let screen = play(&mut calculator, &[]);
        calculator.save();
        assert!(screen.contains(question), "{screen}");
        assert_eq!(store.names().unwrap(), [""; 0], "{link}");
        play(&mut calculator, &[Key::F1, Key::Exe]);
        assert!(store.read(stored).unwrap().is_some(), "{link}");
    }
}

#[test]
fn a_link_leaves_an_open_game_to_be_continued() {
    let (mut calculator, _) = calculator();
    play(&mut calculator, &[Key::Exe, Key::Exe, Key::Exe]);
    let paused = play(&mut calculator, &[Key::Exit]);
    play(&mut calculator, &[Key::Exe, Key::Exe]);
    calculator.open_link(&challenge()).unwrap();
    let title = play(&mut calculator, &[Key::F6]);
    assert!(title.contains("Continue") && title != paused, "{title}");
}

#[test]
fn a_bad_link_or_file_is_named_and_changes_nothing() {
    let (mut calculator, store) = calculator();
    for (link, cause) in [
        ("<b>\u{1b}", "\"<b>\\u{1b}\": it is no Tactix code"),
        ("T1234-56789", "mistyped"),
        ("S1234-56789", "mistyped"),
        (&"T".repeat(5000), "longer than any code"),
    ] {
        let error = calculator.open_link(link).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
    let good = file("a.snake", &friends_snake().to_string());
    for (files, cause) in [
        (vec![good.clone(), file("b.snake", "card pink")], "b.snake: line 1"),
        (vec![good, file("b.rec", "")], "b.rec: "),
        (vec![file("a.cat", "")], "a.cat: "),
        (vec![file("a.png", ""), file("b.png", "")], "no CAT, CAS, G1M or text file"),
        ((0..201).map(|index| file(&format!("{index}.txt"), "1")).collect(), "the limit is 200"),
        (
            vec![file("a.txt", "Dear Ann,\nif you can, come to the party.\nBob")],
            "no program, but other text, as in line 1",
        ),
        (vec![file("a.txt", "1,2\n3,4")], "no program"),
        (vec![file("a.txt", "Height\n1.5\n2")], "no program"),
        (vec![file("a.csv", "1.5\n2\n3")], "no program"),
        (vec![file("a.txt", "\"a\";\"b\"\n1;2")], "no program"),
        (vec![file("a.html", "<!doctype html>\n<p>Text</p>\n<B>1</B>")], "no program"),
        (
            vec![file("a.txt", include_str!("../../../tests/formats/added/cfx-memory.toml"))],
            "the whole memory",
        ),
    ] {
        let error = calculator.open_files(files).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
    assert!(calculator.text().starts_with("MAIN MENU") && store.names().unwrap().is_empty());
}

#[test]
fn programs_start_and_are_kept_but_replace_none_unasked() {
    let (mut calculator, store) = calculator();
    let saved = || String::from_utf8(store.read("programs.toml").unwrap().unwrap()).unwrap();
    play(&mut calculator, &[Key::Exe, Key::Exe, Key::Shift, Key::Ac]);
    let files =
        vec![file("A.txt", "6×7"), file("MAIN.txt", "Prog \"A\""), file("README.txt", "Hi")];
    calculator.open_files(files).unwrap();
    assert!(play(&mut calculator, &[]).contains("42") && saved().contains("MAIN"));

    for (answer, has_replaced) in [(Key::F6, false), (Key::F1, true)] {
        calculator.open_files(vec![file("A.txt", "1234")]).unwrap();
        assert!(calculator.text().contains("Overwrite"));
        assert_eq!(play(&mut calculator, &[answer]).contains("1234"), has_replaced);
        assert_eq!(saved().contains("1234"), has_replaced);
    }
}

#[test]
fn a_snake_is_added_and_a_recording_plays() {
    let (mut calculator, store) = calculator();
    calculator.open_files(vec![file("x.snake", &friends_snake().to_string())]).unwrap();
    play(&mut calculator, &[Key::Down, Key::Exe]);
    assert!(
        calculator.text().contains("Received") && store.read("FRIEND.snake").unwrap().is_some()
    );
    let recording = crate::snake::tests::recorded_duel().0;
    calculator.open_files(vec![("duel.REC".to_owned(), recording)]).unwrap();
    let start = calculator.lcd();
    play(&mut calculator, &[]);
    assert!(calculator.lcd() != start && !calculator.text().contains("Received"));
}

#[test]
fn a_backup_takes_all_memory_to_another_calculator() {
    let (mut first, mut store) = calculator();
    store.write("ODD.SNK", &friends_snake().to_snk().unwrap()).unwrap();
    first.open_files(vec![file("A.txt", "\"θ'''\"\n6×7→B")]).unwrap();
    play(&mut first, &[]);
    play(&mut first, &[Key::Menu]);
    let backup = Backup::of(&store, |name| part_called(name).is_some()).unwrap();

    let (mut second, mut other) = calculator();
    let read = crate::memory::CheckedBackup::read(&backup.to_bytes(), part_called).unwrap();
    read.plan(&other).unwrap().carry_out(&mut other).unwrap();
    second.restart(other.clone());
    assert_eq!(Backup::of(&other, |_| true), Ok(backup));
    assert!(play(&mut second, &[Key::One, Key::Alpha, Key::Log, Key::Exe]).contains("42"));
}

/// It stores what TACTIX takes for its record too, and then waits.
const MEDDLER: &str = "@@ Prog \"GAME\"\n9→A~Z\n{9}→List 1\nRad\nAxesOff\n1→r\n98510007→θ\n\
    Prog \"MINE\"\nMat A[1,1]◢\n@@ Prog \"MINE\"\n\"THEIRS\"\n@@ Mat A\n4321";

fn code_of(listing: &str) -> String {
    files::code::write(&files::read("", listing.as_bytes()).unwrap()).unwrap()
}

fn all_files(store: &RamStore) -> Vec<(String, Option<Vec<u8>>)> {
    let names = store.names().unwrap().into_iter();
    names.map(|name| (name.clone(), store.read(&name).unwrap())).collect()
}

/// Has a program called MINE, 5 in A, and a matrix.
fn calculator_in_use() -> (Calculator, RamStore) {
    let (mut calculator, store) = calculator();
    calculator.open_files(vec![file("MINE.txt", "5→A\n[[1]]→Mat A")]).unwrap();
    play(&mut calculator, &[]);
    play(&mut calculator, &[Key::Menu]);
    (calculator, store)
}

#[test]
fn a_friends_program_changes_nothing_however_it_is_left() {
    let ways_out: [&[Key]; 5] = [
        &[Key::Menu],
        &[Key::Ac, Key::Ac, Key::Ac],
        &[Key::Ac, Key::Left, Key::F4, Key::Exit, Key::Exit],
        &[Key::Exe, Key::Exit],
        &[Key::Shift, Key::Exit],
    ];
    for way_out in ways_out {
        let (mut calculator, store) = calculator_in_use();
        let (before, data) = (all_files(&store), calculator.system.workspace.data.clone());
        calculator.open_link(&code_of(MEDDLER)).unwrap();
        let offer = calculator.text();
        assert!(offer.contains("Play GAME?") && offer.contains("MINE, Mat A"), "{offer}");
        let screen = play(&mut calculator, &[Key::F1]);
        assert!(screen.contains("THEIRS") && screen.contains("4321"), "{screen}");
        assert!(calculator.undo().is_err() && calculator.may_quit());
        assert_eq!(all_files(&store), before);

        assert!(play(&mut calculator, way_out).contains("Keep GAME?"), "{way_out:?}");
        assert!(!play(&mut calculator, &[Key::F6]).contains("GAME"));
        assert!(calculator.system.workspace.data == data && all_files(&store) == before);

        play(&mut calculator, &[Key::Menu, Key::One, Key::Seven, Key::Exe]);
        assert_ne!(all_files(&store), before, "saving goes on");
    }
}

#[test]
fn a_friends_program_is_kept_as_it_came_and_replaces_nothing_unasked() {
    for (answer, is_kept) in [(Key::F6, false), (Key::F1, true)] {
        let (mut calculator, store) = calculator_in_use();
        calculator.paste(&format!("Try https://a.example/#{} now", code_of(MEDDLER))).unwrap();
        play(&mut calculator, &[Key::Exe]);
        assert!(play(&mut calculator, &[Key::Menu, Key::F3]).contains("Overwrite"));
        assert_eq!(play(&mut calculator, &[answer]).contains("GAME"), is_kept);
        let saved = |name| String::from_utf8(store.read(name).unwrap().unwrap()).unwrap();
        assert_eq!(saved("programs.toml").contains("THEIRS"), is_kept);
        assert_eq!(saved("calculator.toml").contains("4321"), is_kept);
        assert!(saved("calculator.toml").contains("a = \"5\""));
    }
}

#[test]
fn a_link_that_comes_during_another_ones_program_ends_that() {
    let (mut calculator, store) = calculator_in_use();
    let before = all_files(&store);
    calculator.open_link(&code_of(MEDDLER)).unwrap();
    play(&mut calculator, &[Key::F1]);
    calculator.open_link(&code_of("1000+A")).unwrap();
    assert!(play(&mut calculator, &[Key::F1]).contains("1005"));
    assert_eq!(all_files(&store), before);
}

#[test]
fn the_list_makes_a_code_with_only_the_data_that_the_programs_need() {
    let (mut calculator, _) = calculator();
    let needed =
        "@@ Prog \"A\"\nProg \"B\"\n@@ Prog \"B\"\n@@ Password \"P\"\nList 2[1]+X\n@@ List 2\n7\n";
    let private = "@@ Prog \"DIARY\"\n1\n@@ List 1\n8\n@@ X\n9";
    calculator.open_files(vec![file("a.txt", &format!("{needed}{private}"))]).unwrap();
    play(&mut calculator, &[]);
    let screen = play(&mut calculator, &[Key::Exit, Key::F6, Key::F3]);
    assert!(screen.contains("B, List 2") && screen.contains("PASSWORD"), "{screen}");
    assert_eq!(calculator.text_to_copy(), Some(code_of(needed)));
    assert!(play(&mut calculator, &[Key::Exe]).contains("Program List"));
}

#[test]
fn a_friends_link_leads_to_the_verdict_with_one_key_and_is_kept_once() {
    let (mut calculator, mut store) = calculator();
    let own = Snake { name: "FRIEND".to_owned(), ..BUILT_IN[23].clone() };
    store.write("MINE.snake", own.to_string().as_bytes()).unwrap();
    for question in ["Keep it and fight?", "Fight it again?"] {
        calculator.open_link(&SnakeCode(friends_snake()).to_string()).unwrap();
        assert!(calculator.text().contains(question));
        assert!(play(&mut calculator, &[Key::F1]).contains("AHEAD OF FRIEND2"));
    }
    play(&mut calculator, &[Key::F5]);
    let code = calculator.text_to_copy().unwrap();
    calculator.open_link(&code).unwrap();
    assert!(calculator.text().contains("YOUR OWN FRIEND,"));
    assert_eq!(store.names().unwrap().iter().filter(|name| name.ends_with(".snake")).count(), 2);
}
