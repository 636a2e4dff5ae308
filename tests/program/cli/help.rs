//! The help, the man page, and `-` as an output.

use super::{run, run_in};
use crate::common::cfx;

/// The subcommands that a help lists.
fn subcommands(parent: &str) -> Vec<String> {
    let help = run(&format!("{parent}--help")).succeeded();
    let lines = help
        .lines()
        .skip_while(|&line| line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let names =
        lines.filter_map(|line| line.split_whitespace().next()).filter(|&name| name != "help");
    names
        .flat_map(|name| {
            [vec![format!("{parent}{name}")], subcommands(&format!("{parent}{name}|"))].concat()
        })
        .collect()
}

#[test]
fn only_what_can_show_the_lcd_lists_the_windows_options_and_all_accept_them() {
    let lists_skin = |name: &String| run(&format!("{name}|--help")).succeeded().contains("--skin");
    assert_eq!(
        Vec::from_iter(subcommands("").into_iter().filter(lists_skin)),
        [
            "tactix",
            "tactix|puzzle",
            "tactix|daily",
            "tactix|train",
            "snake",
            "snake|battle",
            "snake|replay",
            "run"
        ]
    );
    let help = run("calc|--help").succeeded();
    assert!(help.contains("--seed") && !help.contains("--data-dir"), "{help}");
    let random = |before: &str, after: &str| {
        run(&format!("{before}calc|Ran#{after}|--skin|lcd|--no-fade")).succeeded()
    };
    assert_eq!(random("--seed|5|", ""), random("", "|--seed|5"));
}

#[test]
fn the_man_page_has_every_subcommand_and_each_global_option_once() {
    let page = run("man").succeeded();
    for name in subcommands("") {
        assert!(page.contains(&format!(".SS \"cfx {}\"", name.replace('|', " "))), "{name}");
    }
    assert!(page.contains(".TH cfx 1") && page.contains("\\-\\-generations"));
    assert_eq!(page.matches("Switch pixels at once").count(), 1);
}

#[test]
fn a_hyphen_is_standard_output() {
    let folder = tempfile::tempdir().unwrap();
    let printed = |arguments: &str| {
        cfx().current_dir(&folder).args(arguments.split('|')).output().unwrap().stdout
    };
    for (command, name) in [
        ("--headless|--screenshot", "a.png"),
        ("--headless|--keys|EXE|--record", "a.gif"),
        ("export|TACTIX", "a.txt"),
        ("convert|a.txt", "b.txt"),
        ("snake|convert|HAWK", "a.snake"),
    ] {
        run_in(folder.path(), &format!("{command}|{name}"), b"").succeeded();
        assert!(
            printed(&format!("{command}|-")) == std::fs::read(folder.path().join(name)).unwrap(),
            "{command}"
        );
    }
    assert!(!folder.path().join("-").exists());
    run("--headless|--screenshot|-|--print|text").failed_with("only one result");
}
