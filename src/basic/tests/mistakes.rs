//! What the check finds without running, and how errors are explained.

use proptest::prelude::*;

use super::Bench;
use crate::basic::files::{self, Archive, Item};
use crate::basic::{Checker, Status, Workspace};
use crate::support::seeded::seeded;

fn mistakes_in(archive: &Archive) -> Vec<String> {
    let mut checker = Checker::for_programs_of(archive);
    let of_one = |program| Vec::from_iter(checker.mistakes(program).map(|mistake| mistake.cause));
    archive.programs().map(|program| &**program).flat_map(of_one).collect()
}

fn mistakes(listing: &str) -> Vec<String> {
    mistakes_in(&files::read("A", listing.as_bytes()).unwrap())
}

fn cause(bench: &Bench) -> Option<String> {
    let Status::Failed(fault) = bench.execution.interpreter.status() else { return None };
    Some(fault.cause.clone())
}

fn cases(table: &str) -> impl Iterator<Item = (&str, &str)> {
    let pairs = table.lines().filter_map(|line| line.split_once("==>"));
    pairs.map(|(listing, words)| (listing.trim(), words.trim()))
}

#[test]
fn the_check_and_a_run_name_a_mistake_in_the_same_words() {
    let table = r#"
        A+1->5                 ==> a variable, a list or a matrix must follow "→", and not "5"
        Locate 1,,"X"          ==> a value must follow ",", and not ","
        Locate 1,1             ==> "," is missing at the end
        Locate 1,8,"X"         ==> Locate's row is 8, and must be 1 to 7
        PxlOn 1.5,1            ==> PxlOn's row is 1.5, and must be a whole number from 1 to 63
        For 1->A 5:Next        ==> To must follow "A", and not "5"
        For 1->A To 5          ==> For has no Next
        1)                     ==> ")" closes no bracket
        Goto 9                 ==> this program has no Lbl 9
        Lbl 1:Goto 12          ==> a label's name is one digit or one letter
        0->SCORE               ==> a variable's name is one letter
        Locate(1,1,"A")        ==> Locate takes its arguments without brackets
        Locate 1,1,"S"+S       ==> a text must follow "+", and not "S"
        Print "A"              ==> "Print" is misspelt, or a command that is missing here
        If 1:5                 ==> the statement after If must begin with Then
        WhileEnd               ==> WhileEnd has no While
        Break                  ==> Break is in no loop
        1=>A=0=>Fix 10         ==> Fix's number is 10, and must be 0 to 9
        A/0                    ==> it divides by 0
        log 0                  ==> log has no result for 0
        {1,2}->A               ==> only a number can be stored there
        Mat A[0,1]             ==> an index is 0, and must be 1 to 999
        Dim A                  ==> Dim takes a list or a matrix, and no number
        ViewWindow 1,1,0,1,9,0 ==> the window has no width or no height
        Prnt "A"               ==> "Prnt" is misspelt, or a command that is missing here"#;
    for (listing, words) in cases(table) {
        assert_eq!(mistakes(listing), [words], "{listing}");
        assert_eq!(cause(&Bench::run(listing)).as_deref(), Some(words), "{listing}");
    }
}

#[test]
fn an_error_that_depends_on_memory_is_explained_and_is_no_mistake() {
    let table = r#"
        Locate A,1,1               ==> Locate's column is 0, and must be 1 to 21
        1/A                        ==> it divides by 0
        ln (A-1)                   ==> ln has no result for -1
        List 2[1]                  ==> List 2 is empty; 5→Dim List 2 gives it five cells
        {1,2}->List 1:List 1[3]    ==> List 1 has no cell 3, as it ends at 2
        [[1,2]]->Mat A:5->Mat A[2,1] ==> Mat A has no cell [2,1], as it is 1×2
        Mat B                      ==> Mat B does not exist; {2,3}→Dim Mat B makes it
        f1+1                       ==> f1 holds no formula
        RclPict 2                  ==> picture 2 has not been stored
        Prog "B"                   ==> there is no program "B"
        Prog "MAIN"                ==> programs call each other more than 10 deep"#;
    for (listing, words) in cases(table) {
        assert_eq!(mistakes(listing), [""; 0], "{listing}");
        assert_eq!(cause(&Bench::run(listing)).as_deref(), Some(words), "{listing}");
    }
}

#[test]
fn a_mistake_is_found_behind_what_only_some_values_let_pass() {
    let listings = "1/(A-1)->5;List 1[K-1]+;Locate X-1,Y;?->5;Seq(X,X,2,N,1)->;Graph Y=X+;\
        Y1+;A=5=>1);If A:Then 1:Else 1):IfEnd;While A;A=>Stop:1);Stop:Lbl 1:1);If 0:Then 1:Else 1);For 1->I To 2:Next I;Min(List 1,List 2))";
    for listing in listings.split(';') {
        assert_eq!(mistakes(listing).len(), 1, "{listing}");
    }
}

#[test]
fn what_may_run_raises_no_alarm() {
    let listings = "-1+-2;[[1,2][3,4->Mat A;ViewWindow ,,1;?->List 1;\"F\"?->f1;Lbl 1'A;0=>1);If 0:Then:1):IfEnd;Stop:1);\
        RanInt#(A,0);Seq(X,X,2,N,1)->List 1;Graph Y=Y1+List 1[2];tan 90;Sim Result[1,1];\
        For Min(A,1/(B-1)->I To 3:Next;While 1;Hex:FF+1;Sum (Y1*List 1);Y1->List 2;Dim Mat A->List 1";
    for listing in listings.split(';') {
        assert_eq!(mistakes(listing), [""; 0], "{listing}");
    }
    let built_in = Archive::of(Workspace::new(1).programs.all().cloned().map(Item::Program));
    assert_eq!(mistakes_in(&built_in), [""; 0]);
}

fn any_statement() -> impl Strategy<Value = String> {
    let word = |words: &'static str| prop::sample::select(Vec::from_iter(words.split('|')));
    let command = word("|||Locate |Text |F-Line |Fix |Isz |Fill(|ViewWindow |SortA(|If ");
    let part = word(
        "A|B|0|1|2|9|+|-|/|^|,|,|,|(|)|{|}|[|]|->|=>|List 1|Mat A|Y1|f1|Dim |Sum |ln |Min(|Seq(|X|\"A\"",
    );
    (command, prop::collection::vec(part, 1..8))
        .prop_map(|(command, parts)| format!("{command}{}", parts.concat()))
}

proptest! {
    #![proptest_config(seeded(30, 4000))]

    #[test]
    fn what_the_check_reports_fails_in_a_run(statement in any_statement(), a in -1..4, b in 0..3) {
        prop_assume!(files::read("A", statement.as_bytes()).is_ok());
        // What stands behind a condition need not be reached.
        if !statement.contains("=>") && !mistakes(&statement).is_empty() {
            let memory = format!("{a}->A:{b}->B:{{1,2}}->List 1:[[1,2][3,4]]->Mat A:\"X\"->Y1:\"{{1,2}}\"->f1");
            let bench = Bench::run(&format!("{memory}\n{statement}"));
            prop_assert!(cause(&bench).is_some(), "{:?}", mistakes(&statement));
        }
    }
}
