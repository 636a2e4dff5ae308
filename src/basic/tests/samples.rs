//! The listings of `docs/tutorial.md` and the games in `docs/samples`, played at the real pace.

use super::Bench;
use crate::basic::graph::{Pixel, visible};
use crate::basic::tokens::Token;
use crate::basic::workspace::{Color, Variable};
use crate::basic::{Model, Speed, Status};
use crate::hardware::{Key, TICK};

const TUTORIAL: &str = include_str!("../../../docs/tutorial.md");
const PONG: &str = include_str!("../../../docs/samples/pong.txt");
const SKI: &str = include_str!("../../../docs/samples/ski.txt");
const LANDER: &str = include_str!("../../../docs/samples/lander.txt");

fn steps() -> [&'static str; 4] {
    let listings = TUTORIAL.split("```basic").skip(1).map(|rest| rest.split("```").next().unwrap());
    Vec::from_iter(listings).try_into().expect("each listing needs a test")
}

impl Bench {
    fn number(&self, letter: char) -> f64 {
        let value = self.workspace.data.variables[Variable::named(Token::ascii(letter))];
        value.real().unwrap().in_full().parse().unwrap()
    }

    /// Plays a game to its end, holding the key that `player` chooses.
    fn played(listing: &str, mut player: impl FnMut(&Self) -> Option<Key>) -> Self {
        let (mut bench, mut held) = (Self::loaded(listing), None);
        for _ in 0..30 * 60 * 1000 / TICK.0 {
            let key = player(&bench);
            if key != held {
                // A player who changes their mind leaves no tap behind.
                bench.workspace.getkey = bench.workspace.getkey.emptied();
                key.inspect(|&key| bench.workspace.getkey.press(key, false));
                held = key;
            }
            bench.workspace.getkey.tick(|key| held == Some(key));
            bench.execution.tick(&mut bench.workspace, Speed::Real);
            if !bench.interpreter().is_running() {
                break;
            }
        }
        assert!(matches!(bench.interpreter().status(), Status::Ended), "{}", bench.outcome());
        bench
    }

    #[track_caller]
    fn shows(&self, text: &str) {
        assert!(self.outcome().contains(text), "no {text} in {}", self.outcome());
    }
}

/// Returns the first key if `distance` is below `-slack`, and the second if it is above `slack`.
fn toward(distance: f64, slack: f64, keys: [Key; 2]) -> Option<Key> {
    (distance.abs() > slack).then(|| keys[usize::from(distance > 0.0)])
}

const SIDEWAYS: [Key; 2] = [Key::Left, Key::Right];

#[test]
fn all_are_short_and_for_our_model() {
    for listing in steps().into_iter().chain([PONG, SKI, LANDER]) {
        assert!(listing.lines().count() < 40, "{listing}");
        assert!(Bench::loaded(listing).interpreter().model == Model::Cfx9850g, "{listing}");
    }
}

#[test]
fn the_tutorials_first_steps_do_what_it_says() {
    let [hello, star, basket, _] = steps();
    Bench::played(hello, |_| None).shows("HELLO");
    Bench::played(star, |_| None).shows("*");
    for (key, edge) in [(Key::Left, 1.0), (Key::Right, 21.0)] {
        let mut ticks = 0..500;
        let bench = Bench::played(basket, |_| Some(ticks.next().map_or(Key::Exe, |_| key)));
        assert_eq!((bench.number('X'), bench.outcome().matches('U').count()), (edge, 1));
    }
}

#[test]
fn every_star_of_the_tutorials_game_can_be_caught() {
    let bench = Bench::played(steps()[3], |game| {
        if game.number('S') >= 30.0 {
            return None;
        }
        assert!(game.number('S') == 0.0 || game.number('L') == 3.0);
        toward(game.number('C') - game.number('X'), 0.0, SIDEWAYS)
    });
    assert!(bench.number('S') >= 30.0);
    bench.shows("LIVES 0|GAME OVER");
}

#[test]
fn pong_is_won_by_following_the_ball() {
    Bench::played(PONG, |_| None).shows("YOU LOSE");
    let follow = |game: &Bench| {
        let next = (game.number('Y') + game.number('V')).clamp(1.0, 7.0);
        toward(next - game.number('P') - 0.5, 0.6, [Key::Up, Key::Down])
    };
    Bench::played(PONG, follow).shows("YOU WIN");
}

#[test]
fn a_skier_who_steers_gets_further() {
    let idle = Bench::played(SKI, |_| None);
    idle.shows(&format!("CRASH AT {}", idle.number('S')));
    // This skier sees only the screen, and heads for the nearest column without a tree.
    let steering = Bench::played(SKI, |game| {
        let rows = game.execution.interpreter.output.text.printed_rows();
        let is_free = |column: &usize| {
            rows.iter().skip(2).take(3).all(|row| row.chars().nth(column - 1) != Some('A'))
        };
        let distances = (1..=21).filter(is_free).map(|column| column as f64 - game.number('X'));
        toward(distances.min_by(|a, b| a.abs().total_cmp(&b.abs()))?, 0.0, SIDEWAYS)
    });
    let [idle, steering] = [idle, steering].map(|game| game.number('S'));
    assert!(steering > 2.0 * idle && steering > 60.0, "{idle} and {steering} metres");
}

#[test]
fn the_lander_needs_a_pilot() {
    // Writing the verdict that is there already changes no pixel.
    let has_verdict = |game: Bench, text| {
        let mut written = visible(&game.workspace);
        written.write(Pixel { row: 1, column: 50 }, text, Color::Blue);
        written.to_string() == visible(&game.workspace).to_string()
    };
    assert!(has_verdict(Bench::played(LANDER, |_| None), "LOST!"));
    let pilot = |game: &Bench| {
        let way = 14.0 * game.number('P') - 6.0 - game.number('X');
        let is_high = game.number('Y') < 25.0;
        let fastest_fall = if way.abs() < 5.0 || is_high { 0.7 } else { 0.0 };
        if game.number('V') > fastest_fall {
            return Some(Key::Up);
        }
        toward((way / 12.0).clamp(-2.0, 2.0) - game.number('U'), 0.25, SIDEWAYS)
    };
    assert!(has_verdict(Bench::played(LANDER, pilot), "LANDED!"));
}
