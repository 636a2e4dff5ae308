//! The calculator's keys that make the same change to a line as a text from a PC has made.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::keys::{hex_digit_for, token_for};
use super::{Editor, Entry, SIGNS, TokenMenu, menus};
use crate::basic::tokens::{ANS, NEWLINE, Token};
use crate::hardware::{Key, Layer, Press};
use crate::ui::{Effect, SoftMenu};

/// A longer way through the menus, there and back, says less than the command's name.
const LONGEST_ROUTE: usize = 9;
/// How many of [`SIGNS`] the real unit has.
const REAL_SIGNS: usize = 3;

/// One thing to do on the unit.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Step {
    Key(Key, Layer),
    /// The name of something that no simple row of keys gives.
    Named(&'static str),
}

impl Step {
    pub const fn plain(key: Key) -> Self {
        Self::Key(key, Layer::Plain)
    }
}

/// An editor at one moment.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct LineState {
    tokens: Vec<Token>,
    cursor: usize,
    is_inserting: bool,
    variable: Token,
    is_base_n: bool,
    is_in_a_menu: bool,
    pub has_error: bool,
}

impl Editor {
    pub fn state(&self) -> LineState {
        LineState {
            tokens: self.line.tokens().to_vec(),
            cursor: self.line.cursor(),
            is_inserting: self.line.is_inserting(),
            variable: self.variable,
            is_base_n: self.base.is_some(),
            is_in_a_menu: self.is_in_a_menu(),
            has_error: self.has_error(),
        }
    }
}

impl LineState {
    /// The line before `character`, if that is all it holds. A character may open its own editor.
    pub fn before_only(&self, character: char) -> Option<Self> {
        let is_all = self.cursor == 1
            && matches!(self.tokens[..], [token] if token.text().eq_ignore_ascii_case(&character.to_string()));
        is_all.then(|| Self { tokens: Vec::new(), cursor: 0, ..self.clone() })
    }

    /// Whether one character has led to `later`, and RUN has put Ans before it.
    pub fn gains_ans(&self, later: &Self) -> bool {
        self.tokens.is_empty() && matches!(later.tokens[..], [ANS, _])
    }

    /// The steps from this line to `later`, or `None` if it has changed elsewhere than at the cursor.
    /// With `gains_ans`, the first key brings Ans along.
    pub fn steps_to(&self, later: &Self, gains_ans: bool) -> Option<Vec<Step>> {
        let (behind, mut ahead) = self.tokens.split_at(self.cursor);
        let (written, rest) = later.tokens.split_at(later.cursor);
        let mut to_remove = ahead.strip_suffix(rest)?.len();
        let kept = behind.iter().zip(written).take_while(|(old, new)| old == new).count();
        let added = match &written[kept..] {
            [ANS, others @ ..] if gains_ans && !others.is_empty() => others,
            all => all,
        };

        let insert = Step::Key(Key::Del, Layer::Shift);
        let mut steps = [Key::Left, Key::Del].map(Step::plain).repeat(behind.len() - kept);
        let mut is_inserting = self.is_inserting;
        let mut routes = HashMap::new();
        for &token in added {
            let covers = token != NEWLINE && ahead.first().is_some_and(|&under| under != NEWLINE);
            if covers && !is_inserting && to_remove > 0 {
                (ahead, to_remove) = (&ahead[1..], to_remove - 1);
            } else if covers && !is_inserting {
                steps.push(insert);
                is_inserting = true;
            }
            steps.extend_from_slice(routes.entry(token).or_insert_with(|| later.route_to(token)));
        }
        steps.extend([Step::plain(Key::Del)].repeat(to_remove));
        steps.extend((is_inserting != self.is_inserting).then_some(insert));
        Some(steps)
    }

    fn route_to(&self, token: Token) -> Vec<Step> {
        let types_it = |&press: &Press| {
            let digit = hex_digit_for(press).filter(|_| self.is_base_n);
            digit.or(token_for(press, self.variable)) == Some(token)
        };
        let layers = [Layer::Plain, Layer::Shift, Layer::Alpha].into_iter();
        let mut presses = layers.flat_map(|layer| Key::ALL.map(|key| Press::new(key, layer)));
        let sign = SIGNS[..REAL_SIGNS].iter().position(|&sign| Token::ascii(sign) == token);
        match (presses.find(types_it), sign) {
            (Some(press), _) => vec![Step::Key(press.key, press.layer)],
            (_, Some(slot)) => vec![Step::Key(Key::ALL[slot], Layer::Alpha)],
            // A route would close an open menu, whose soft keys may be pressed next.
            _ => match MENU_ROUTES.get(&token).filter(|_| !self.is_base_n && !self.is_in_a_menu) {
                Some(route) => route.clone(),
                None => vec![Step::Named(token.text().trim())],
            },
        }
    }
}

/// The shortest way to each token in the menus of OPTN, VARS and PRGM, and out of the menu again.
static MENU_ROUTES: LazyLock<HashMap<Token, Vec<Step>>> = LazyLock::new(|| {
    let mut routes = HashMap::new();
    for (opener, menu) in [
        (Step::plain(Key::Optn), menus::optn()),
        (Step::plain(Key::Vars), menus::vars()),
        (Step::Key(Key::Vars, Layer::Shift), menus::prgm()),
    ] {
        add_routes(&menu, &[opener], 1, &mut routes);
    }
    routes
});

fn add_routes(
    menu: &TokenMenu,
    way_in: &[Step],
    depth: usize,
    routes: &mut HashMap<Token, Vec<Step>>,
) {
    for (index, soft_key) in menu.iter().enumerate() {
        let mut route = way_in.to_vec();
        route.extend(SoftMenu::keys_to(index, menu).map(Step::plain));
        match soft_key.as_ref().map(|soft_key| &soft_key.effect) {
            Some(Effect::Opens(inner)) => add_routes(inner, &route, depth + 1, routes),
            Some(Effect::Gives(Entry::Tokens([token]))) => {
                route.extend([Step::plain(Key::Exit)].repeat(depth));
                if route.len() < routes.get(token).map_or(LONGEST_ROUTE + 1, Vec::len) {
                    routes.insert(*token, route);
                }
            }
            _ => {}
        }
    }
}
