use proptest::prelude::*;

use super::*;
use crate::RamStore;

/// Plays words: a key's name, `'text` to type with `<` for Backspace, or `"text` to paste.
fn played(words: &str) -> Calculator {
    let mut calculator = Calculator::new(1, RamStore::default());
    for word in words.split(' ') {
        if let Some(text) = word.strip_prefix('\'') {
            for character in text.replace('<', "\u{8}").chars() {
                calculator
                    .type_character(character)
                    .into_iter()
                    .for_each(|key| calculator.release(key));
            }
        } else if let Some(text) = word.strip_prefix('"') {
            calculator.paste(text).unwrap();
        } else {
            tap(&mut calculator, word.parse().unwrap());
        }
        calculator.advance(Millis(300));
    }
    calculator
}

fn tap(calculator: &mut Calculator, key: Key) {
    calculator.press(key);
    calculator.release(key);
}

/// Presses the keys that the history's text names on a new calculator, and compares the screens.
#[track_caller]
fn assert_replays(words: &str) {
    let mut original = played(words);
    let (text, mut pupil) = (original.key_history.text(), Calculator::new(1, RamStore::default()));
    for word in text.replace("a b/c", "FRAC").split(' ') {
        let counted =
            word.split_once('×').and_then(|(key, times)| Some((key, times.parse().ok()?)));
        let (legend, times) = counted.unwrap_or((word, 1));
        let key = Key::ALL.into_iter().find(|key| key.legend(Layer::Plain) == Some(legend));
        let key = key.or(legend.parse().ok()).unwrap_or_else(|| panic!("{words}: {text}"));
        for _ in 0..times {
            tap(&mut pupil, key);
            pupil.advance(Millis(if key == Key::Exe { 300 } else { 0 }));
        }
    }
    // The cursor blinks, so both start from the same phase.
    for calculator in [&mut original, &mut pupil] {
        calculator.system.services.idle = Millis::ZERO;
    }
    assert!(
        original.lcd() == pupil.lcd(),
        "{words}: {text}\n{}\n{}",
        original.text(),
        pupil.text()
    );
}

#[test]
fn text_from_a_pc_becomes_the_keys_of_the_unit() {
    for (words, keys) in [
        ("'sin30 EXE", "sin 3 0 EXE"),
        ("'A", "ALPHA X,θ,T"),
        ("'sqrt2", "SHIFT x² 2"),
        ("'2x", "2 X,θ,T"),
        ("'12<3", "1 3"),
        ("1 2 '<", "1 2 ◀ DEL"),
        ("'2 EXE '+3", "2 EXE + 3"),
        ("'5!", "5 OPTN F6 F3 F1 EXIT EXIT"),
        ("OPTN '5!", "OPTN 5 [!]"),
        ("\"1+2\n3\n", "1 + 2 EXE 3 EXE"),
        ("1 2 LEFT \"3", "1 2 ◀ SHIFT DEL 3 SHIFT DEL"),
    ] {
        assert_eq!(played(&format!("1 {words}")).key_history.text(), format!("1 {keys}"));
    }
}

#[test]
fn the_keys_give_the_same_screen_in_every_kind_of_editor() {
    for words in [
        "'1 'sin(30)+sqrt(2)*pi EXE '*2 EXE '-1 EXE '->A EXE",
        "1 'abs(-3)+5! EXE \"{1,2}*2\n2^3\n",
        "1 '\"A1\" EXE '1/0 EXE '< '2 EXE",
        "1 SHIFT ALPHA 'A1B SIN",
        "1 SHIFT '1 ALPHA '2 SHIFT '( '8",
        "1 '12345 LEFT LEFT LEFT 'e '<<< SHIFT DEL 'cos",
        "4 '1.5 EXE 'abs(-2) EXE",
        "2 'abs(-2) EXE \"7+1 EXE",
        "5 'x^2-1 EXE 'abs(x) EXE",
        "5 SHIFT F3 '-5 EXE 'abs(5) EXE",
        "'b F3 'AB1<2 EXE '?->A:A+1 EXE \"1\n2\n",
    ] {
        assert_replays(words);
    }
}

#[test]
fn a_held_key_is_counted_and_old_keys_are_forgotten() {
    let mut calculator = played("DOWN DOWN 1");
    calculator.press(Key::Left);
    calculator.advance(Millis(1000));
    assert_eq!(calculator.key_history.text(), "▼ ▼ 1 ◀×7");
    calculator.release(Key::Left);
    assert!(calculator.lit_key().is_some());
    calculator.advance(LIT);
    assert_eq!(calculator.lit_key(), None);
    (0..2 * MOST_KEYS).for_each(|_| tap(&mut calculator, Key::Ac));
    assert_eq!(calculator.key_history.last(usize::MAX).len(), MOST_KEYS);
}

#[test]
fn clearing_in_the_middle_of_a_word_loses_no_later_key() {
    let mut calculator = played("1 'si");
    calculator.clear_key_history();
    calculator.type_character('n');
    assert_eq!(calculator.key_history.text(), "◀ DEL ◀ DEL sin");
}

proptest! {
    #![proptest_config(crate::support::seeded::seeded(12, 150))]

    #[test]
    fn any_mix_of_typing_and_keys_replays(
        words in prop::collection::vec(
            prop::sample::select(vec![
                "'sin", "'sqrt", "'12", "'x", "\"A", "'+", "'^2", "'(", "')", "'<", "'pi", "'abs(", "\"3*4",
                "LEFT", "RIGHT", "DEL", "SHIFT", "ALPHA", "7", "COS",
            ]),
            1..14,
        ),
    ) {
        assert_replays(&format!("1 1 {}", words.join(" ")));
    }
}

#[test]
fn a_key_scrolls_away_together_with_its_shift() {
    let mut calculator = Calculator::new(1, RamStore::default());
    for key in [Key::One, Key::Shift, Key::Square, Key::Two] {
        calculator.press(key);
        calculator.release(key);
    }
    assert_eq!([3, 2, 1].map(|room| calculator.key_history().last(room).len()), [3, 1, 1]);
}
