use super::{run, run_in};

#[test]
fn move_takes_a_position_that_begins_with_a_dash() {
    assert_eq!(run("tactix|move|--level|3|-,2/3,9 r1").succeeded(), "2\n");
}

#[test]
fn move_answers_each_line_however_the_file_was_saved() {
    let text = "\u{feff}1,2/3,9 c1\r\n\r\n# a comment\r 2,2/8,9 C1 \n-,2/3,9 r1";
    let utf_16 = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    for input in [text.as_bytes(), &utf_16] {
        assert_eq!(run_in(".".as_ref(), "tactix|move|--level|2", input).succeeded(), "1\n1\n2\n");
    }
}

#[test]
fn move_answers_a_line_before_the_next_arrives() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::Stdio;

    let mut cfx = crate::common::cfx();
    cfx.args(["tactix", "move", "--level", "2"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = cfx.spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (line, answer) in [("1,2/3,9 c1\r\n", "1"), ("-,2/3,9 r1\n", "2")] {
        child.stdin.as_mut().unwrap().write_all(line.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_bad_position_names_its_place() {
    let moves = |input: &[u8]| run_in(".".as_ref(), "tactix|move|--level|1", input);
    moves(b"1,2/3,9 c1\r\n\r\n1,2/3,x c1").failed_with("standard input, line 3: row 2, column 2");
    moves(b"-,-/-,- c1").failed_with("the field is empty");
    moves(&[b'1'; 100_000]).failed_with("line 1: it is longer than 64 KB");
    run("tactix|--headless|--position|1,2/3,9 c5").failed_with("--position: a 2x2 field has no");
}

#[test]
fn a_game_from_a_position_is_played_to_its_evaluation() {
    let game = "tactix|--headless|--position|1,2/3,9 c1|--level|3|--blink|0|--print|text";
    let screen = run(&format!("{game}|--keys|1 wait:900 2 wait:2000")).succeeded();
    assert!(screen.starts_with("You win by 5!\nYOU COMPUTER\n10 : 5\n"), "{screen}");
}

#[test]
fn solve_prints_the_value_and_a_best_line() {
    assert_eq!(run("tactix|solve|-,2/3,9 r1").succeeded(), "-4\t2\n");
    assert_eq!(
        run_in(".".as_ref(), "tactix|solve", b"1,2/3,9 c1\n4,7/7,5 c1\n").succeeded(),
        "5\t1\n5\t2\n"
    );
}

#[test]
fn analyse_prints_the_value_of_each_line() {
    assert_eq!(run("tactix|analyse|1,2/3,9 c1").succeeded(), "1\t5\n2\t-5\n");
    assert_eq!(
        run_in(".".as_ref(), "tactix|analyse", b"-,2/3,9 r1\n# next\n4,7/7,5 c1\n").succeeded(),
        "2\t-4\n\n1\t-5\n2\t5\n\n"
    );
    run("tactix|analyse|-,-/-,- c1").failed_with("the field is empty");
}

#[test]
fn solve_ends_at_its_limits() {
    let field =
        |height: usize| vec!["3,1,4,1,5,9,2,6/5,3,5,8,9,7,9,3"; height / 2].join("/") + " c1";
    run(&format!("tactix|solve|{}", field(8))).failed_with("64 numbers, and the limit is 52");
    run(&format!("tactix|solve|--limit|1|{}", field(6))).failed_with("raise it with --limit");
}

#[test]
fn a_duel_is_fair_and_the_same_on_any_number_of_threads() {
    let duel =
        |more: &str| run(&format!("tactix|duel|{more}|--games|20|--seed|1|--json")).succeeded();
    let result = |more| serde_json::from_str::<serde_json::Value>(&duel(more)).unwrap();
    let mirror = result("2|2");
    assert_eq!((&mirror["wins"], mirror["mean_margin"].as_f64()), (&mirror["losses"], Some(0.0)));
    assert_eq!(duel("4|1|--size|4x6|--threads|1"), duel("4|1|--size|4x6|--threads|3"));
    assert!(result("4|1|--size|4x6")["mean_margin"].as_f64() > Some(0.0));
}

#[test]
fn a_puzzle_is_printed_or_started_by_its_number() {
    let facts: serde_json::Value =
        serde_json::from_str(&run("tactix|puzzle|7|--json").succeeded()).unwrap();
    let solved = run(&format!("tactix|solve|{}", facts["position"].as_str().unwrap())).succeeded();
    assert_eq!(solved.split('\t').next(), Some(facts["value"].to_string().as_str()));
    let count = facts["count"].as_u64().unwrap();
    assert!(
        run(&format!("tactix|puzzle|{count}|--headless|--print|text"))
            .succeeded()
            .contains(&format!("PUZZLE {count}"))
    );
    for number in [0, count + 1] {
        run(&format!("tactix|puzzle|{number}")).failed_with(&format!("they go from 1 to {count}"));
    }
}

#[test]
fn the_daily_field_goes_by_the_date_which_a_log_records() {
    let folder = tempfile::tempdir().unwrap();
    let cfx =
        |arguments: &str| super::run_in(folder.path(), &format!("tactix|daily|{arguments}"), b"");
    let facts: serde_json::Value =
        serde_json::from_str(&cfx("--json|--date|2031-02-03").succeeded()).unwrap();
    assert!(facts["date"] == "2031-02-03" && facts["par"].as_i64() > Some(0));
    let first_row = facts["position"].as_str().unwrap()[..11].replace(',', " ");
    let screen = cfx("--date|2031-02-03|--headless|--print|text|--log-keys|day.keys").succeeded();
    assert!(screen.contains(&first_row), "{screen}");
    assert_eq!(cfx("--headless|--print|text|--script|day.keys").succeeded(), screen);
    assert_eq!(cfx("--json|--date|2031-02-30").status, 2);
}

fn shown(code: &str) -> serde_json::Value {
    serde_json::from_str(&run(&format!("tactix|show|{code}|--json")).succeeded()).unwrap()
}

#[test]
fn a_game_by_its_codes_is_fair_and_ends_as_the_solver_says() {
    let mut code = run("tactix|invite|--name|Anna|--seed|3").succeeded();
    let solve = |game: &serde_json::Value| {
        run(&format!("tactix|solve|{}", game["position"].as_str().unwrap())).succeeded()
    };
    let value: i64 = solve(&shown(&code)).split('\t').next().unwrap().parse().unwrap();
    assert!(value.abs() <= 1);
    assert!(
        run(&format!("tactix|show|{code}"))
            .succeeded()
            .ends_with("ANNA takes from column 1: row 1, 2, 3 or 4\n")
    );
    while let Some(mover) = shown(&code)["to_move"].as_u64() {
        let (best, name) = (solve(&shown(&code)), ["Anna", "Jörg"][mover as usize - 1]);
        let line = best.trim().split('\t').nth(1).unwrap();
        code = run(&format!("tactix|reply|{code}|{line}|--name|{name}")).succeeded();
    }
    let end = shown(&code);
    assert_eq!(
        (&end["names"], end["position"].is_null()),
        (&serde_json::json!(["ANNA", "JÖRG"]), true)
    );
    assert_eq!(end["scores"][0].as_i64().unwrap() - end["scores"][1].as_i64().unwrap(), value);
    run(&format!("tactix|reply|{code}|1")).failed_with("the game is over");
}

#[test]
fn a_bad_move_code_or_name_is_refused_with_its_cause() {
    let code = run("tactix|invite|--seed|3").succeeded();
    run(&format!("tactix|reply|{code}|5"))
        .failed_with("line 5: the field has no such line; pick 1, 2, 3 or 4");
    run(&format!("tactix|show|{}U{}", &code[..14], &code[15..])).failed_with("probably in group 3");
    run("tactix|show|T8JH3-YM7W5-ZEWSY-C5B7P-0VR9Y-VP2GB-8AS").failed_with("a challenge");
    assert_eq!(run("tactix|invite|--name|<b>").status, 2);
}

#[test]
fn a_training_puzzle_comes_from_its_seed() {
    let made = |seed| run(&format!("tactix|train|--rating|1600|--json|--seed|{seed}")).succeeded();
    assert!(made(1) == made(1) && made(1) != made(2));
    let puzzle: serde_json::Value = serde_json::from_str(&made(1)).unwrap();
    let values =
        run(&format!("tactix|analyse|{}", puzzle["position"].as_str().unwrap())).succeeded();
    let values = values.lines().map(|row| row.split('\t').nth(1).unwrap().parse().ok());
    assert_eq!(values.filter(|&value| value >= puzzle["margin"].as_i64()).count(), 1);
    let screen =
        run("tactix|train|--rating|1600|--headless|--keys|wait:2000|--print|text").succeeded();
    assert!(screen.contains("PUZZLE: ~1"), "{screen}");
}

#[test]
fn a_headless_run_is_english_unless_its_script_says_otherwise_and_a_choice_stays() {
    let title = |keys: &str| {
        let mut cfx = crate::common::cfx();
        cfx.args(["tactix", "--headless", "--print", "text", "--keys", keys])
            .env("LANGUAGE", "de_DE");
        String::from_utf8(cfx.output().unwrap().stdout).unwrap()
    };
    assert!(title("wait:10").contains("New Game"));
    assert!(title("language:german F2 RIGHT EXIT").contains("Neues Spiel"));
    assert!(title("language:german F2 UP F1 EXIT").contains("New Game"));
}
