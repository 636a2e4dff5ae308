use super::{Bench, check};
use crate::Key;
use crate::basic::files::listing::tokens_of;
use crate::basic::workspace::Variable;
use crate::basic::{Error, Speed, Status};

/// Runs a listing in which `;` stands for a line end.
fn run(listing: &str) -> Bench {
    Bench::run(&listing.replace(';', "\n"))
}

#[test]
fn branches_need_not_nest() {
    check(
        r#"If 1;Then 5→A;Else 6→A;IfEnd;A  ==>  5
           If 0;Then 5→A;Else 6→A;IfEnd;A  ==>  6
           If 0:Then If 1:Then 1→A:Else 2→A:IfEnd:Else 3→A:IfEnd:A  ==>  3
           If 1;Then 5→A;Else If 1;Then 6→A;Else If 1;Then 7→A;IfEnd;A  ==>  5
           If 1;Then 5→A;Else If 1;Then 6→A;IfEnd;IfEnd;A  ==>  5
           Goto 1;If 0;Then Lbl 1;4→A;Else 9→A;IfEnd;A  ==>  4
           If 1;Then Goto 2;IfEnd;1→A;Lbl 2;A  ==>  0
           "A";If 0;Then "B";"C"  ==>  A|Done
           If 0;Then "IfEnd\IfEnd";'Else\Else ;IfEnd;8  ==>  8
           If 1;5  ==>  Syn ERROR
           0⇒1→A;A  ==>  0
           2⇒3⇒4→A;A  ==>  4
           0⇒1◢2  ==>  2
           1→A;Dsz A;5→B;B  ==>  0
           1→A;Isz A;5→B;A+B  ==>  7
           Goto θ;1→A;Lbl θ;A  ==>  0
           Goto 3  ==>  Go ERROR
           1;Stop;+++×  ==>  1"#,
        run,
    );
}

#[test]
fn loops_follow_the_real_unit() {
    check(
        "For 1→A To 3;Next;A  ==>  3
         For 5→A To 1;1→B;Next;A+B  ==>  5
         For 9→A To 1 Step -4;10B+A→B;Next;B  ==>  951
         For 1→A To 9;A+2→A;Isz B;Next;B  ==>  3
         For 1→A To 3;For 1→B To 2;Isz C;Next;Next;C  ==>  6
         For 1→A To 3;For 1→B To 9;B=2⇒Goto 1;Next;Lbl 1;Isz C;Next;C  ==>  3
         Lbl 0;For 1→A To 9;Isz C;C<500⇒Goto 0;Next;C  ==>  508
         For A+1→A To Σ(0,X,1,20000)+1;Isz B;Next;10A+B  ==>  11
         For 1→A To 3  ==>  Go ERROR
         While A<4;Isz A;WhileEnd;A  ==>  4
         While 0;While 1;WhileEnd;1→A;WhileEnd;A  ==>  0
         Do;Isz A;LpWhile A<0;A  ==>  1
         Do;Isz A;A=3⇒Break;LpWhile 1;A  ==>  3
         For 1→A To 9;If A=4;Then Break;IfEnd;Next;A  ==>  4
         Lbl 1;Goto 1  ==>  still running",
        run,
    );
}

#[test]
fn programs_call_each_other_ten_deep() {
    check(
        r#"@@ Prog "A";Prog "B C";A+1;@@ Prog "B C";5→A;Return;9→A  ==>  6
           @@ Prog "A";Prog "B";"NO";@@ Prog "B";7;Stop  ==>  7
           @@ Prog "A";Prog "B";Lbl 1;@@ Prog "B";Goto 1  ==>  Go ERROR
           Prog "NONE"  ==>  Go ERROR
           Isz A;A<11⇒Prog "MAIN";A  ==>  11
           Isz A;A<12⇒Prog "MAIN";A  ==>  Ne ERROR"#,
        run,
    );
}

#[test]
fn text_is_printed_wrapped_and_located() {
    check(
        r#""ONE";"TWO"  ==>  ONE|TWO|Done
           "ABCDEFGHIJKLMNOPQRSTUVWXYZ"◢  ==>  ABCDEFGHIJKLMNOPQRSTU|VWXYZ
           "GONE";ClrText;Locate 3,2,"X";Locate 5,2,1÷4◢  ==>  X 0.25
           "1";"2";"3";"4";"5";"6";"7";"8"  ==>  2|3|4|5|6|7|8
           "NO END;"NEXT"◢  ==>  NO END|NEXT
           "NO END;2→A;Locate 1,3,":";A  ==>  2
           'A REMARK: WITH A COLON;'B:5→A;A  ==>  5
           Locate 22,1,"X"  ==>  Arg ERROR"#,
        run,
    );
}

#[test]
fn a_question_takes_an_expression_and_is_asked_again_after_a_mistake() {
    let mut bench = run("4→E;\"N\"?→A;2A◢1");
    assert_eq!(bench.outcome(), "N?");
    bench.interpreter().answer(tokens_of("1÷0").unwrap());
    let mut bench = bench.settled();
    assert!(matches!(bench.interpreter().status(), Status::Asking(Some((Error::Ma, _)))));
    bench.interpreter().answer(tokens_of("E+2").unwrap());
    let mut bench = bench.settled();
    assert_eq!(bench.outcome(), "12");
    bench.interpreter().resume();
    assert_eq!(bench.settled().outcome(), "1");
}

#[test]
fn getkey_gives_a_tap_once_however_late_it_is_read() {
    let mut bench = Bench::loaded("Getkey→A:Getkey→B:100A+B");
    bench.workspace.getkey.press(Key::One, false);
    (0..100).for_each(|_| bench.workspace.getkey.tick(|_| false));
    bench.workspace.getkey.press(Key::Exe, false);
    (0..100).for_each(|_| bench.workspace.getkey.tick(|_| false));
    assert_eq!(bench.settled().outcome(), "3100");
}

#[test]
fn quick_taps_all_arrive_and_full_speed_does_not_multiply_them() {
    for speed in [Speed::Real, Speed::Max] {
        let mut bench =
            Bench::loaded("Do:Getkey→K:K⇒100A+K→A:Text 1,1,A:Text 9,1,A:LpWhile K≠31:A");
        for tick in 0..200 {
            if let (0, Some(&key)) = (tick % 10, [Key::One, Key::Two, Key::Exe].get(tick / 10)) {
                bench.workspace.getkey.press(key, false);
            }
            bench.workspace.getkey.tick(|_| false);
            bench.execution.tick(&mut bench.workspace, speed);
        }
        assert_eq!(bench.outcome(), "726231", "at {speed:?}");
    }
}

#[test]
fn the_countdown_makes_71_passes_a_second_of_calculator_time() {
    let mut bench = Bench::loaded("2013→X:Lbl 1:X-1→X:X≠0⇒Goto 1");
    (0..1000).for_each(|_| bench.execution.tick(&mut bench.workspace, Speed::Real));
    let left = bench.workspace.data.variables[Variable::X].real().unwrap().to_integer().unwrap();
    assert!((705..=715).contains(&(2013 - left)), "{left} are left after ten seconds");
}

#[test]
fn the_rarer_commands_of_real_games_run() {
    let mut bench = run("AxesOff:LabelOff:CoordOff:GridOff:FuncOff:BG-None:File6:Sci 2:Rad:Norm;\
         Graph Y<X:Graph Y>-X:{1,2→List 1:List 1→List 2:S-Gph3 DrawOff;\
         S-Gph1 DrawOn,Scatter,List1,List2,1,Square:S-Gph2 DrawOn,xyLine,List1,List2,1,Cross:DrawStat;\
         ClrList:1→a2:2→b1:3→b2:AxesOn:ClrGraph;\
         ReP Conjg (1+i)+ImP Conjg (2i)+Intg -0.5+Abs -2+3ˣ√8+log ₁₀2+a2+b1+b2+cos⁻¹ 1");
    assert_eq!(bench.outcome(), "10");
    assert!(bench.workspace.data.lists.is_empty() && !bench.interpreter().output.shows_graph);
}

#[test]
fn locate_takes_the_colour_that_its_row_was_printed_in() {
    let text = |listing| format!("{:?}", Bench::run(listing).interpreter().output.text);
    assert!(text("Orange \" \":Locate 5,1,\"A\"").contains("('A', Orange)"));
    assert!(text("Orange \" \":Green Locate 5,1,\"A\"").contains("('A', Green)"));
    assert!(text("Orange \" \":ClrText:Locate 5,1,\"A\"").contains("('A', Blue)"));
}

#[test]
fn a_command_with_a_stray_ending_deletes_nothing() {
    let stored = r#"5→A:{2,1→List 1:[[1][2→Mat A:"X"→Y1:"S"→Str 1"#;
    let commands = r#"Mcl 5;ClrList 1,2;Fill(0,List 1)A;SortA(List 1)A;Swap A,1,2,3;"2"→Y1,2;"T"→Str 1,2;"N"→List 1,2"#;
    for command in commands.split(';') {
        let bench = run(&format!("{stored}:{command}"));
        assert_eq!(bench.outcome(), "Syn ERROR", "{command}");
        assert!(bench.workspace.data == run(stored).workspace.data, "{command}");
    }
}
