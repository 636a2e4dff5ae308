//! Text means the same by every route, and a paste goes in whole or not at all.

use proptest::prelude::*;
use proptest::sample::select;

use crate::basic::files::{self, listing};
use crate::basic::tokens::{self, Token};
use crate::host::capture::Camera;
use crate::host::driver::Driver;
use crate::host::script::Script;
use crate::host::skin::Skin;
use crate::{Calculator, RamStore};

const NEW_PROGRAM: &str = "LOG F3 1 EXE";
const HEX: &str = "1 type:Hex EXE";
/// The keys that lead to each kind of place where an expression is typed.
const PLACES: [&str; 8] =
    ["1", "4", "5", "5 SHIFT F3", "3 EXE", "3 1 EXE 1 EXE", "1 type:?->A EXE", NEW_PROGRAM];

struct Run {
    driver: Driver,
}

impl Run {
    fn of(script: &str) -> Self {
        let camera = Camera {
            skin: Skin::usual(),
            scale: None,
            with_case: false,
            folder: None,
            style: Default::default(),
        };
        let driver = Driver::new(Calculator::new(1, RamStore::default()), camera, None);
        Self { driver }.then(script)
    }

    fn then(mut self, words: &str) -> Self {
        let mut script = Script::default();
        script.append(words).unwrap();
        script.play_to_end(&mut self.driver).unwrap();
        assert_eq!(script.take_refusals(), [""; 0]);
        self
    }

    /// `⌫` stands for Backspace, and a line end for EXE.
    fn typing(mut self, text: &str) -> Self {
        for character in text.replace('⌫', "\u{8}").chars() {
            if character == '\n' {
                self = self.then("EXE");
            } else if let Some(key) = self.driver.calculator.type_character(character) {
                self.driver.calculator.release(key);
            }
        }
        self
    }

    #[track_caller]
    fn pasting(mut self, text: &str) -> Self {
        self.driver.calculator.paste(text).unwrap();
        self
    }

    fn tokens(&self) -> Vec<Token> {
        self.driver.calculator.app().unwrap().editor().unwrap().line.tokens().to_vec()
    }

    fn line(&self) -> String {
        tokens::text(&self.tokens())
    }

    /// With the cursor blinked off.
    fn screen(self) -> String {
        self.then("LEFT RIGHT wait:500").driver.calculator.text()
    }

    fn ans(self) -> String {
        let data = &self.driver.calculator.system.workspace.data;
        data.settings.format.show(data.variables[crate::basic::workspace::Variable::ANS])
    }

    fn lists(&self) -> String {
        let lists = self.driver.calculator.system.workspace.data.lists.iter();
        let cells = |list: &Vec<_>| {
            Vec::from_iter(list.iter().map(|&cell| crate::number::Format::default().show(cell)))
                .join(" ")
        };
        Vec::from_iter(lists.map(|(_, list)| cells(list))).join(" | ")
    }
}

fn file(text: &str) -> Vec<Token> {
    files::read("A", text.as_bytes()).unwrap().programs().next().unwrap().code().to_vec()
}

fn expression() -> impl Strategy<Value = String> {
    let operand = select(&[
        "2",
        "0.5",
        "6.67e-11",
        "2E+5",
        "1e3",
        "pi",
        "PI",
        "π",
        "e",
        "i",
        "x",
        "X",
        "a",
        "ax",
        "2b",
        "r",
        "theta",
        "Ans",
        "y1",
        "Mat a",
        "List 1[2]",
        "1|3",
        "{1,2}",
    ])
    .prop_map(str::to_owned);
    operand.prop_recursive(3, 10, 2, |inner| {
        let prefix = select(&[
            "sin", "sin ", "SIN ", "ln", "sqrt", "√", "-", "(-)", "e^", "abs ", "asin ", "∫", "Σ",
            "∑", "³√", "ΔList ", "sin⁻¹", "d²/dx²", "log",
        ]);
        let infix = select(&[
            "+", "-", "−", "*", " × ", "·", "/", "÷", "^", "**", "<", "<=", ">=", "<>", "≠",
            " and ", " nCr ",
        ]);
        let postfix = select(&["²", "³", "⁻¹", "⁻³", "!", "°"]);
        prop_oneof![
            (prefix, inner.clone()).prop_map(|(prefix, operand)| format!("{prefix}({operand})")),
            (select(&["sin", "ln", "sqrt ", "-"]), inner.clone())
                .prop_map(|(prefix, operand)| format!("{prefix}{operand}")),
            (inner.clone(), infix, inner.clone())
                .prop_map(|(left, sign, right)| format!("{left}{sign}{right}")),
            (inner, postfix).prop_map(|(operand, sign)| format!("({operand}){sign}")),
        ]
    })
}

proptest! {
    #![proptest_config(crate::support::seeded::seeded(24, 150))]

    #[test]
    fn every_route_gives_the_tokens_of_a_listing(text in expression(), slip in select(&["7", "q", "+", "("])) {
        let expected = file(&text);
        prop_assert_eq!(&listing::tokens_of_each(&[&text]).remove(0).unwrap(), &expected, "cfx calc");
        let words = Vec::from_iter(text.split(' ').map(|word| format!("type:{word}"))).join(" char:%20 up:DOT ");
        for place in PLACES {
            prop_assert_eq!(&Run::of(place).typing(&text).tokens(), &expected, "typed after {}", place);
            prop_assert_eq!(&Run::of(place).then(&words).tokens(), &expected, "type: after {}", place);
            prop_assert_eq!(&Run::of(place).pasting(&text).tokens(), &expected, "pasted after {}", place);
        }
        prop_assert_eq!(&Run::of("1").typing(&format!("{text}*{slip}⌫⌫")).tokens(), &expected, "corrected");
    }
}

#[test]
fn typed_and_pasted_calculations_have_their_right_values() {
    for (text, value) in [
        ("6.67e-11*2", "1.334ᴇ-10"),
        ("1.5e-3*1e3", "1.5"),
        ("2e+5", "200000"),
        ("2*pi", "6.283185307"),
        ("ln2", "0.6931471806"),
        ("e^1", "2.718281828"),
        ("10−3", "7"),
        ("3²+4²", "25"),
        ("5·3", "15"),
        ("6.67 x 10^-11", "6.67ᴇ-11"),
        ("2 1/2*4+1 000/2", "510"),
        ("log2(8)", "3"),
        ("sin(2)^2+cos(2)²", "1"),
        ("exp(1)^2", "7.389056099"),
        ("4->x:sqrt(4)x+e^(0)x", "12"),
        ("abs(-2)pi", "6.283185307"),
        ("sqrt(abs(1-(2+2))!+3)^3", "27"),
        ("ln(e^1)⁻¹", "1"),
        ("sin (2)^2", "-0.7568024953"),
        ("√(4)pi", "3.544907702"),
        ("2³+2⁵+2¹⁰", "1064"),
        ("10⁻¹²*1e12", "1"),
        ("2->a:3->x:4ax", "24"),
        ("5->i\ni*2", "10"),
        ("5->e\n2e", "10"),
        ("Hex:120 and AD", "32"),
        ("Hex\nff+1", "256"),
        ("Hex\nd255-b101+e", "8546"),
        ("Dec\nhff+b10", "257"),
    ] {
        assert_eq!(Run::of("1").typing(text).then("EXE").ans(), value, "typed {text}");
        assert_eq!(Run::of("1").pasting(text).then("EXE").ans(), value, "pasted {text}");
    }
}

#[test]
fn the_line_shows_what_is_understood_and_backspace_takes_a_conversion_back() {
    for (typed, line) in [
        ("2pi", "2π"),
        ("2pi⌫", "2PI"),
        ("2pi⌫⌫", "2P"),
        ("2pi⌫+1", "2PI+1"),
        ("2pi+⌫⌫", "2"),
        ("2e⌫", "2E"),
        ("i⌫", "I"),
        ("sin(⌫⌫", ""),
        ("2sin(x)^2", "2(sin (X))^2"),
        ("2sin(x)^⌫", "2sin (X)"),
        ("2sin(x)y⌫", "2sin (X)"),
        ("2sin(x)pi⌫", "2(sin (X))PI"),
        ("sin(x)cos(x)+sin(x^2)", "sin (X)cos (X)+sin (X^2)"),
        ("sun⌫⌫in", "sin "),
        ("1e5⌫6", "1ᴇ6"),
        ("1<=⌫", "1"),
        ("1+2 ⌫", "1+"),
        ("2∫", "2?"),
        ("2∫⌫", "2"),
        ("5>a", "5→A"),
        ("_5->a=>b>=1<>2", "-5→A⇒B≥1≠2"),
        ("\"sin pi ä\"", "\"sin pi ae\""),
        ("2²3", "2^23"),
        ("2â", "2^A"),
        ("2^²", "2^2"),
        ("2⁻1", "2^-1"),
    ] {
        assert_eq!(Run::of("1").typing(typed).line(), line, "{typed}");
    }
}

#[test]
fn typing_overwrites_no_more_tokens_than_it_gives_or_has_characters() {
    let in_the_middle = || Run::of("1 type:1+2+3+4 LEFT LEFT LEFT LEFT LEFT");
    assert_eq!(in_the_middle().typing("pi").line(), "1+π+3+4");
    assert_eq!(in_the_middle().typing("e").line(), "1+(ℯ1)+3+4");
    assert_eq!(in_the_middle().then("SHIFT DEL").typing("sqrt").line(), "1+√2+3+4");
    assert_eq!(in_the_middle().pasting("7*").line(), "1+7×2+3+4");
}

#[test]
fn the_calculators_own_keys_spell_no_words() {
    assert_eq!(Run::of("1 ALPHA MUL ALPHA LPAREN ALPHA 8 LPAREN").line(), "SIN(");
    assert_eq!(Run::of("1 5 ALPHA DOT type:-3 EXE").ans(), "2");
    assert_eq!(Run::of("1 2 ALPHA COS 3 SUB STORE").line(), "2E3-→");
    assert_eq!(Run::of("8 ALPHA XTT ALPHA 8 EXE UP LEFT").line(), "AN");
}

#[test]
fn a_function_may_be_typed_with_its_name_and_a_refused_entry_can_be_left() {
    let list = Run::of("5").typing("y=2x+1\nf(x)=x²\ny3=x\nx=1\n").driver.calculator.text();
    assert!(list.contains("Y1=2X+1\nY2=X²\nY3=X\nY4=X=1"), "{list}");
    let left = Run::of("5 SHIFT F3 type:1,5 EXE EXIT EXIT").driver.calculator.text();
    assert!(left.contains("Xmin :-6.3"), "{left}");
    assert_eq!(
        Run::of("1 type:∫(x²dx,0,3) EXE").driver.calculator.status().first_error,
        Some("Syn ERROR")
    );
}

#[test]
fn a_recursion_has_only_the_terms_before_its_own() {
    assert_eq!(Run::of("8").typing("2an+1+n").line(), "2aₙ+1+n");
    assert_eq!(Run::of("8 F3 F3").typing("an+1+an").line(), "aₙ₊₁+aₙ");
}

#[test]
fn a_typed_operator_continues_from_ans_but_a_pasted_minus_is_a_sign() {
    assert_eq!(Run::of("1 5 EXE").typing("-3").line(), "Ans-3");
    assert_eq!(Run::of("1 5 EXE").typing("**2").line(), "Ans^2");
    assert_eq!(Run::of("1 5 EXE AC").typing("->a").line(), "Ans→A");
    assert_eq!(Run::of("1 5 EXE").pasting("-3").line(), "-3");
    assert_eq!(Run::of("1 5 EXE").pasting("*3").line(), "Ans×3");
}

#[test]
fn text_gets_past_a_result_and_waits_for_a_long_calculation() {
    assert_eq!(Run::of("1 type:{1,2} EXE").typing("sin1").line(), "sin 1");
    assert_eq!(Run::of("1 type:{1,2} EXE").pasting("sin1").line(), "sin 1");
    assert_eq!(
        Run::of("1").pasting("Σ(X,X,1,50000,1)\n\nAns+1\n").then("wait:5000").ans(),
        "1250025001"
    );
    let ahead = Run::of("1 type:Σ(X,X,1,50000,1):?->A EXE").typing("2pi").then("wait:5000");
    assert_eq!(ahead.line(), "2π");
}

#[test]
fn a_paste_that_cannot_go_in_whole_changes_nothing() {
    let long = Vec::from_iter((101..=200).map(|term| term.to_string())).join("+");
    for (keys, text, cause) in [
        (
            "1 7",
            &*long,
            "it does not fit: the line would have 400 bytes, and there is room for 255",
        ),
        ("1 7", "1+\u{263a}", "the calculator has no \"\u{263a}\" (U+263A)"),
        ("1", "log₃9", "the calculator has no \"₃\" (U+2083)"),
        ("1", "3½", "the calculator has no \"½\" (U+00BD)"),
        ("1", "1/∞", "the calculator has no \"∞\" (U+221E)"),
        ("1", "1->A\n2€\n", "line 2: the calculator has no \"€\" (U+20AC)"),
        ("1", "1\t2", "it has several columns; paste it on a cell in LIST or MAT"),
        ("1 type:{1,2} EXE", "€", "the calculator has no \"€\" (U+20AC)"),
        ("8", "n\nn\nn", "it has 3 lines, and there is room for 2"),
        (NEW_PROGRAM, "1\n2€\n", "line 2: the calculator has no \"€\" (U+20AC)"),
        (
            NEW_PROGRAM,
            "==A==\n1\n==B==\n2",
            "it holds more than a program; save it as a file, and open that",
        ),
        ("LOG F3", "SNAKEGAME", "a name has room for 8 characters"),
        ("4", "1\n\n3\n", "row 2, column 1 is blank"),
        ("4", "2024-01-05", "row 1, column 1 (\"2024-01-05\") is no number"),
        ("4", "1 2 3", "row 1, column 1 (\"1 2 3\") is no number"),
        ("4", "12 kg", "row 1, column 1 (\"12 kg\") is no number"),
        (
            "4 RIGHT",
            "1\t2\t3\t4\t5\t6\n",
            "it has 6 columns, and from the cursor on there is room for 5",
        ),
        ("4 1 EXE", "1\t2\n", "List 2 ends above row 1"),
        ("3 2 EXE 2 EXE", "1\t2\n3\t\n", "row 2, column 2 is blank"),
        ("3 2 EXE 2 EXE", "1\n2\n3\n", "it has 3 rows, and from the cursor on there is room for 2"),
        ("EXE EXE", "123", "nothing on this screen takes text"),
    ] {
        let calculator = &mut Run::of(keys).driver.calculator;
        let before = (calculator.lcd().to_string(), calculator.system.workspace.data.clone());
        assert_eq!(calculator.paste(text), Err(cause.to_owned()));
        assert!(
            before == (calculator.lcd().to_string(), calculator.system.workspace.data.clone()),
            "{text}"
        );
    }
    assert!(Run::of("1").driver.calculator.check_typing(&long).is_err());
    let cut_off = Run::of("1").typing(&long).then("EXE");
    assert_eq!(cut_off.driver.calculator.status().first_error, Some("Mem ERROR"));
    assert_eq!(cut_off.ans(), "0");
}

#[test]
fn a_pasted_listing_is_the_program_that_opening_it_gives() {
    let listing = "// remark\r\n\"N\"?→N\r\n\r\nDo\r\n  N≠0⇒√N→A // why\r\nLpWhile A>B\r\nA_\r\n";
    assert_eq!(Run::of(NEW_PROGRAM).pasting(listing).tokens(), file(listing));
    let tactix = files::read("A", include_bytes!("../../basic/built_in/TACTIX.txt")).unwrap();
    let first = files::Archive::of([tactix.items[0].clone()]).write(files::Format::Text);
    let first = String::from_utf8(first).unwrap();
    assert_eq!(Run::of(NEW_PROGRAM).pasting(&first).tokens(), file(&first));
    assert_eq!(
        Run::of(NEW_PROGRAM).typing("1\n4").then("LEFT").pasting("2\n3\n").line(),
        "1↵2↵3↵4"
    );
    let typed = "For 1->i To 3\nIf i=2 Then i*e\nNext";
    assert_eq!(Run::of(NEW_PROGRAM).typing(typed).tokens(), file(typed));
}

#[test]
fn in_hex_the_letters_are_digits_but_after_the_arrow() {
    assert_eq!(Run::of(HEX).typing("f0 or f>a").line(), "𝗙0 Or 𝗙→A");
    assert_eq!(Run::of(HEX).typing("dec+bad and not 1e5").line(), "𝗗𝗘𝗖+𝗕𝗔𝗗 And Not 1𝗘5");
    assert_eq!(Run::of("LOG F3 F2 1 EXE").typing("Hex\nDo\nd9+c").line(), "Hex↵Do↵d9+𝗖");
}

#[test]
fn a_table_keeps_its_rows_and_columns() {
    assert_eq!(Run::of("4").pasting("x\ty\r\n1\t2,5\r\n3\t4\r\n").lists(), "1 3 | 2.5 4");
    assert_eq!(Run::of("4").pasting("1\n2\n").pasting("3\n").pasting("4,5").lists(), "1 2 3 4.5");
    assert_eq!(
        Run::of("4").pasting("1\n2\n3\n").then("UP UP UP UP").pasting("7\n8\n").lists(),
        "7 8"
    );
    let column = String::from_iter((1..=255).map(|row| format!(" -{row},25E-01\r\n")));
    assert!(
        Run::of("4").pasting(&format!("\u{feff}{column}")).lists().ends_with("-25.425 -25.525")
    );
    let block = Run::of("3 3 EXE 3 EXE").pasting("1\t2\n3\t1/4\n").screen();
    assert!(block.contains("1 1 2 0\n2 3 1⌟4 0\n3 0 0 0"), "{block}");
    let new = Run::of("3").pasting("1\t2\n3\t4\n").then("EXIT").driver.calculator.text();
    assert!(new.contains("Mat A : 2× 2"), "{new}");
}

#[test]
fn a_table_that_can_be_read_in_two_ways_asks() {
    let asking = || Run::of("4").pasting("950\n1,200\n12,500\n");
    let question = asking().driver.calculator.text();
    assert!(question.contains("Which is meant?\n1,200 is 1200\n1,200 is 1.2"), "{question}");
    assert_eq!(asking().then("EXE").lists(), "950 1200 12500");
    assert_eq!(asking().then("DOWN EXE").lists(), "950 1.2 12.5");
    assert_eq!(asking().then("EXIT").lists(), "");
}

#[test]
fn names_and_text_answers_are_capitals_that_spell_nothing() {
    let list = Run::of("LOG F3").typing("pin!x⌫\n").then("EXIT").driver.calculator.text();
    assert!(list.contains("PIN!"), "{list}");
    assert_eq!(Run::of("1 type:?->Str1 EXE").typing("sin pi").line(), "SIN PI");
    assert_eq!(
        Run::of("LOG F3").typing("sub\n7->a").then("EXIT MENU 1").typing("Prog \"sub\":a\n").ans(),
        "7"
    );
}
