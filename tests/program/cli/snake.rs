use std::fs;

use serde_json::Value;

use super::{run, run_in};

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn a_battle_seats_its_snakes_and_adds_up_its_rounds() {
    let battle = |snakes: &str| {
        run(&format!("snake|battle|{snakes}|--seed|1|--rounds|4|--json")).succeeded()
    };
    let duel = battle("champion|DRIFTER");
    assert!(duel.starts_with(r#"{"rounds":[{"steps":"#), "{duel}");
    assert_eq!(battle("CHAMPION|-|DRIFTER|-"), duel);
    let totals: [u32; 4] = serde_json::from_value(json(&duel)["totals"].clone()).unwrap();
    assert_eq!((totals[0] + totals[2], totals[1], totals[3]), (80, 0, 0));
}

#[test]
fn the_portable_engine_prints_the_same_battle_and_is_not_in_the_help() {
    let battle = "snake|battle|CHAMPION|PYTHON|STALKER|HAWK|--seed|1|--rounds|20";
    assert_eq!(run(&format!("{battle}|--portable")).succeeded(), run(battle).succeeded());
    assert!(!run("snake|battle|--help").succeeded().contains("portable"));
}

#[test]
fn watching_a_battle_ends_as_printing_it_does() {
    let battle = "snake|battle|HAWK|HOUND|COILER|--seed|9|--rounds|2";
    let report = json(&run(&format!("{battle}|--json")).succeeded());
    let screen =
        run(&format!("{battle}|--watch|--headless|--keys|wait:70000 RIGHT RIGHT|--print|text"))
            .succeeded();
    let row = format!("HOUND {} {}\n", report["totals"][1], report["rounds"][1]["lengths"][1]);
    assert!(screen.contains(&row), "{screen}");
}

#[test]
fn snakes_convert_both_ways_and_saved_ones_are_found_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let cfx =
        |arguments: &str| run_in(folder.path(), &format!("snake|--data-dir|.|{arguments}"), b"");
    cfx("convert|HAWK|mine.snk").succeeded();
    cfx("convert|mine|back.SNAKE").succeeded();
    let cards = |text: &str| text[text.find("\ncard").unwrap()..].replace('\r', "");
    let back = fs::read_to_string(folder.path().join("back.SNAKE")).unwrap();
    assert_eq!(
        cards(&back),
        cards(include_str!("../../../src/cartridges/snake/built_in/HAWK.snake"))
    );

    fs::write(folder.path().join("bad.snake"), "card").unwrap();
    let list = cfx("list|--json");
    assert_eq!((list.status, json(&list.output).as_array().unwrap().len()), (0, 26));
    assert!(list.errors.contains("bad.snake: line 1"));
    cfx("battle|bad|HAWK").failed_with("bad.snake: line 1");
}

#[test]
fn mistakes_are_named() {
    run("snake|--headless|battle|NOBODY|HAWK")
        .failed_with("\"NOBODY\" is no file and no snake's name");
    run("snake|battle|-|-").failed_with("every slot is empty");
    run("snake|battle|HAWK|--seed|4294967296").failed_with("at most 4294967295");
    run("snake|convert|HAWK|a.txt").failed_with("a.txt: its extension is neither");
    run("snake|replay|gone.REC").failed_with("gone.REC: ");
    run("snake|tournament|HAWK").failed_with("needs 2 to 200 snakes");
    let sample = fs::canonicalize("tests/formats/v1/SAMPLE.snake").unwrap();
    run(&format!("snake|convert|{}|a.SNK", sample.display())).failed_with("card 2 is a stay card");
}

#[test]
fn a_tournament_is_the_same_on_any_number_of_threads() {
    let tournament =
        "snake|tournament|DRIFTER|CHAMPION|NIBBLER|ROOMY|CURLY|--rounds|96|--seed|1|--json";
    let [one, three] =
        [1, 3].map(|threads| run(&format!("{tournament}|--threads|{threads}")).succeeded());
    assert_eq!(one, three);
    let first = &json(&one)["standings"][0];
    assert_eq!(first["name"], "CHAMPION");
    assert!(first["four_ways"]["standard_error"].as_f64().unwrap() > 0.0);
}

#[test]
fn evolving_improves_a_snake_alike_on_any_number_of_threads_and_overwrites_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let evolve = |threads: u8| {
        let arguments = "snake|evolve|DRIFTER|--from|DRIFTER|--generations|2|--seed|1|--json";
        let report = json(
            &run_in(folder.path(), &format!("{arguments}|--threads|{threads}"), b"").succeeded(),
        );
        let file =
            fs::read_to_string(folder.path().join(report["file"].as_str().unwrap())).unwrap();
        (report["score"].as_f64().unwrap(), file)
    };
    let [(score, first), (same_score, second)] = [1, 2].map(evolve);
    assert_eq!((score, first), (same_score, second.replace("EVOLVED2", "EVOLVED")));
    assert!(score > 11.0, "{score}");
}

#[test]
#[cfg(unix)]
fn ctrl_c_ends_evolving_with_its_best_so_far() {
    let folder = tempfile::tempdir().unwrap();
    let mut cfx = crate::common::cfx();
    cfx.args(["snake", "evolve", "HAWK", "--generations", "100000"]).current_dir(&folder);
    let mut child = cfx.stdout(std::process::Stdio::piped()).spawn().unwrap();
    while !folder.path().join("EVOLVED.snake").exists() && child.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    super::interrupt(&child);
    let done = child.wait_with_output().unwrap();
    assert!(done.status.success() && done.stdout.starts_with(b"EVOLVED.snake: mean length "));
    run_in(folder.path(), "snake|battle|EVOLVED.snake", b"").succeeded();
}

#[test]
fn the_ladder_gives_its_verdicts_and_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("ZED.snake"), include_str!("../../data/ZED.snake")).unwrap();
    let report =
        json(&run_in(folder.path(), "snake|ladder|zed|--json|--data-dir|.", b"").succeeded());
    assert_eq!((&report["pens"], &report["verdicts"][3]["rival"]), (&3.into(), &"HOUND".into()));
    assert_eq!(report["size"]["cards"], 9);
    assert_eq!(report["verdicts"][0]["par"]["cells"], 1);
    assert!(report["copy_of"].is_null());
    assert!(!folder.path().join("snake-progress.toml").exists());
}

#[test]
fn a_report_says_who_has_bitten_how_often() {
    let arguments = "snake|report|CHAMPION|HOUND|--rounds|4|--headless";
    let json = run(&format!("{arguments}|--json")).succeeded();
    let report: serde_json::Value = serde_json::from_str(&json).unwrap();
    let bites = report["bitten_by"]["HOUND"].as_u64().unwrap();
    assert!(report["rounds"] == 4 && bites > 0, "{report}");
    assert!(run(arguments).succeeded().contains(&format!(" {bites}  bites by HOUND")));
}
