//! No result depends on where the meter stops the work.

use proptest::prelude::*;
use proptest::sample::select;

use super::Bench;
use crate::basic::files::listing::tokens_of;
use crate::basic::graph::visible;
use crate::basic::{Attempt, Error, Meter, Speed, Status, Workspace};
use crate::basic::{attempt, check_syntax, evaluate};
use crate::hardware::Key;
use crate::support::seeded::seeded;

const SET_UP: &str = "{3,1,2}→List 1:{4,5,6}→List 2:[[1,2][3,4]]→Mat A:\"Ran#+X\"→Y1:\"Ran#\"→f1";

/// The statements to try. In these, `$` stands for one of [`NUMBERS`].
const STATEMENTS: &str = "$|$→A|$→A~C|{$,$}|$→List 1[1+0$]|$⇒$→B|$◢|?→A|\"Q\"?→List 1[1+0$]\
    |Locate 1+0$,2,$|\"HI\"|Text 1+0$,9,$|F-Line $,$,$,$|Plot $,$|Circle $,0,1|PxlChg 5,5+0$\
    |Graph Y=X+0Ran#|Graph Y>X+Getkey|Graph Y≤sin X|DrawGraph|DrawStat|StoPict 1+0$\
    |ViewWindow -9,9+Abs $,1|Fix 2+0$|Fill($,List 2)|SortA(List 1)|*Row $,A,1+0$|Mat A×$→Mat B\
    |For 0$→I To 1+0$ Step 1+0$:I+$→B:Next|If $:Then $→C:IfEnd|Isz List 2[1+0$]|Pol($,1)|Rec($,1)";
const NUMBERS: &str = "Ran#|Getkey|A|f1|Y1|Σ(Ran#,X,1,5,1)|Sum Seq(Getkey+X,X,1,3,1)|Det Mat A\
    |Sum Pol(Ran#,1)|Sum Rec(1,Ran#)|d/dx(X²+0Ran#,1)|∫(X+0Ran#,0,1)|Solve(X-1+0Ran#,0)\
    |Sum FMin(X²+0Ran#,-1,1)|PxlTest 32,64";

fn statement() -> impl Strategy<Value = String> {
    let one_of = |choices: &'static str| select(Vec::from_iter(choices.split('|')));
    (one_of(STATEMENTS), prop::array::uniform8(one_of(NUMBERS))).prop_map(|(form, numbers)| {
        let fill = |text: String, pair: &[&str]| {
            text.replacen('$', &format!("({}+{})", pair[0], pair[1]), 1)
        };
        numbers.chunks(2).fold(form.to_owned(), fill)
    })
}

fn state_of(workspace: &Workspace) -> String {
    let Workspace { data, graph, getkey, rng, .. } = workspace;
    format!("{data:?} {graph:?} {getkey:?} {rng:?}")
}

impl Bench {
    fn state(&self) -> String {
        let interpreter = &self.execution.interpreter;
        let progress = (interpreter.place().1, interpreter.status(), &interpreter.output);
        format!("{} {progress:?}", state_of(&self.workspace))
    }

    fn step(&mut self, effort: u64) -> bool {
        self.execution.interpreter.step(&mut self.workspace, &mut Meter::for_effort(effort))
    }

    /// Runs to the end, trying each statement with `effort` first.
    fn finish_with(mut self, effort: u64) -> Self {
        for key in [Key::One, Key::Two, Key::Three] {
            self.workspace.getkey.press(key, false);
        }
        loop {
            match self.interpreter().status() {
                Status::Running => {}
                Status::Paused => self.interpreter().resume(),
                Status::Asking(None) => {
                    self.interpreter().answer(tokens_of("Ran#+Getkey+Σ(X,X,1,9,1)").unwrap());
                }
                _ => return self,
            }
            let before = self.state();
            if !self.step(effort) {
                assert!(self.state() == before, "a statement that was stopped has left a trace");
                assert!(self.step(u64::MAX));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(11, 100))]

    #[test]
    fn a_program_does_the_same_under_any_limit(
        statements in prop::collection::vec(statement(), 1..5),
        effort in (0..15_u32).prop_flat_map(|bits| 0..1_u64 << bits),
    ) {
        let listing = format!("{SET_UP}\n{}", statements.join("\n"));
        let [limited, free] = [effort, u64::MAX].map(|effort| Bench::loaded(&listing).finish_with(effort));
        let is_mistyped = free.outcome() == "Syn ERROR";
        prop_assert!(!is_mistyped, "{listing}");
        prop_assert!(limited.state() == free.state(), "{listing}");
    }
}

#[test]
fn a_long_statement_draws_the_same_random_number_as_a_short_one() {
    assert_eq!(Bench::run("Ran#+0×Σ(X,X,1,50000,1)").outcome(), Bench::run("Ran#").outcome());
}

#[test]
fn a_long_graph_shows_nothing_until_it_is_done() {
    let mut bench = Bench::loaded("Graph Y>0Σ(A,A,1,200,1)");
    let blank = visible(&bench.workspace);
    bench.execution.tick(&mut bench.workspace, Speed::Max);
    assert!(bench.execution.is_in_long_statement() && visible(&bench.workspace) == blank);
    assert!(visible(&bench.settled().workspace) == visible(&Bench::run("Graph Y>0").workspace));
}

#[test]
fn a_key_that_is_pressed_during_a_long_statement_is_read_after_it() {
    let mut bench = Bench::loaded("{Getkey+0Σ(X,X,1,50000,1)}→List 1:{List 1[1],Getkey}");
    bench.workspace.getkey.press(Key::One, false);
    bench.execution.tick(&mut bench.workspace, Speed::Max);
    assert!(bench.execution.is_in_long_statement());
    bench.workspace.getkey.press(Key::Two, false);
    assert_eq!(bench.settled().outcome(), "{72,62}");
}

#[test]
fn an_attempt_changes_the_workspace_once_even_if_the_work_ignores_errors() {
    let work = |terms: u32| {
        let tokens = tokens_of(&format!("Ran#+0Σ(X,X,1,{terms},1)")).unwrap();
        move |workspace: &mut Workspace, meter: &mut Meter| {
            workspace.data.settings.shows_grid ^= true;
            evaluate(&tokens, workspace, meter).ok()
        }
    };
    let [mut short, mut long] = [1, 1].map(Workspace::new);
    let Attempt::Done(expected) = attempt(&mut short, work(1)) else { panic!("it is short") };
    let Attempt::Working(mut task) = attempt(&mut long, work(50_000)) else { panic!("it is long") };
    assert_eq!(state_of(&long), state_of(&Workspace::new(1)));
    assert_eq!((0..100).find_map(|_| task.tick(&mut long)), Some(expected));
    assert_eq!(state_of(&long), state_of(&short));
}

#[test]
fn only_a_malformed_formula_fails_the_syntax_check() {
    let check = |text| check_syntax(&tokens_of(text).unwrap(), &Workspace::new(1));
    assert_eq!(check("1+×X"), Err((Error::Syn, 2)));
    assert_eq!(["1÷X", "Y2+1", "Σ(A,A,1,50000,1)"].map(check), [Ok(()); 3]);
}
