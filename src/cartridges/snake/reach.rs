//! Finds cards that can never decide. It may miss one, but never names a card that can.

use super::rules::{Card, Colour, Direction, Placement, Point, Symbol, Test};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Unreachable {
    /// The card requires something in the cell ahead that no snake may move onto.
    NeverFits,
    /// Whenever the card fits, so does the earlier card with this index.
    HiddenBy(usize),
}

type Group = Vec<(Point, Test)>;

/// One way for a card to fit: each of these groups has at least one hit.
struct Case(Vec<Group>);

const AHEAD: Point = Direction::Up.offset();

fn groups(card: &Card) -> impl Iterator<Item = (Colour, Group)> {
    let group = |colour| Vec::from_iter(card.tests().filter(|(_, test)| test.colour == colour));
    Colour::ALL
        .map(|colour| (colour, group(colour)))
        .into_iter()
        .filter(|(_, group)| !group.is_empty())
}

fn cases(card: &Card) -> Vec<Case> {
    // An AND group is equivalent to one group for each of its tests.
    let demands = groups(card).map(|(colour, group)| match colour.is_or() {
        true => vec![group],
        false => group.into_iter().map(|test| vec![test]).collect(),
    });
    match card.frame.is_or() && !card.is_blank() {
        true => demands.map(Case).collect(),
        false => vec![Case(demands.flatten().collect())],
    }
}

/// Returns the symbols that the cell at `offset` can hold when the move is legal.
fn readings(offset: Point) -> impl Iterator<Item = Symbol> {
    let is_open = |symbol| matches!(symbol, Symbol::Empty | Symbol::EnemyTail | Symbol::OwnTail);
    Symbol::ALL.into_iter().filter(move |&symbol| offset != AHEAD || is_open(symbol))
}

impl Case {
    fn is_possible(&self) -> bool {
        let can_hit =
            |&(offset, test): &(Point, Test)| readings(offset).any(|read| test.hits(read));
        self.0.iter().all(|group| group.iter().any(can_hit))
    }

    /// Whether `other`, laid in this placement, holds whenever this case does.
    fn implies(&self, other: &Case, placement: Placement) -> bool {
        other.0.iter().all(|wanted| {
            let satisfies = |offset, read| {
                wanted
                    .iter()
                    .any(|&(place, test)| placement.apply(place) == offset && test.hits(read))
            };
            let ensures = |&(offset, test): &(Point, Test)| {
                readings(offset).filter(|&read| test.hits(read)).all(|read| satisfies(offset, read))
            };
            readings(AHEAD).all(|read| satisfies(AHEAD, read))
                || self.0.iter().any(|group| group.iter().all(ensures))
        })
    }
}

pub(super) fn unreachable(cards: &[Card], index: usize) -> Option<Unreachable> {
    let mut own = cases(&cards[index]);
    own.retain(Case::is_possible);
    let hider = |case: &Case| {
        let ways = [false, true].map(|mirrored| Placement { mirrored, ..Placement::UPRIGHT });
        let follows = |other: &Case| ways.iter().any(|&way| case.implies(other, way));
        cards[..index].iter().position(|earlier| cases(earlier).iter().any(follows))
    };
    let hiders: Vec<usize> = own.iter().map(hider).collect::<Option<_>>()?;
    Some(hiders.into_iter().max().map_or(Unreachable::NeverFits, Unreachable::HiddenBy))
}
