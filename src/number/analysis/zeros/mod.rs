//! One step of a search: what a piece holds, or the smaller parts to look at in its place.

mod isolation;

use std::cmp::Ordering;

use super::beside::Approach;
use super::bounds::{Interval, Series};
use super::compiled::Compiled;
use super::evaluation::{CENTRE_TERMS, Outcome, Shape};
use super::pieces::{End, Fact, Piece, Point, Switch};
use super::{Answer, Work};

/// Values below this have lost their digits to underflow.
pub(super) const FADED: f64 = 1e-250;

pub(super) enum Part {
    /// A piece that is still to be examined.
    Piece(Piece),
    /// A point where the formula may break, which is still to be examined.
    Break(Point),
    Zero(Point),
    /// The function is 0 all along the piece.
    Level(Piece),
    /// Rounding hides whether the function is 0 here.
    Unclear(Piece),
    /// The function's parts are too small or too large to tell, and far outside the calculator's range.
    OutOfRange(Piece),
}

/// Where a function is 0 on a piece on which it does not break.
enum Zeros {
    /// The zeros in ascending order. None of them is at an open end.
    At(Vec<Interval>),
    Everywhere,
    Unclear,
    OutOfRange,
    /// The piece must be cut into smaller ones to tell.
    Undecided,
}

/// The function whose zeros are sought on a piece: one step of a compiled formula, minus `level`.
#[derive(Clone, Copy)]
pub(super) struct Function<'a> {
    compiled: &'a Compiled,
    step: usize,
    level: f64,
    piece: &'a Piece,
}

impl Compiled {
    pub fn on<'a>(&'a self, step: usize, piece: &'a Piece) -> Function<'a> {
        Function { compiled: self, step, level: 0.0, piece }
    }
}

impl Function<'_> {
    /// Looks for zeros. Breaks in pieces without a zero are passed over, unless `wants_breaks`.
    pub fn examine(self, wants_breaks: bool, work: &mut Work) -> Answer<Vec<Part>> {
        let piece = self.piece;
        let holds_nothing = |over: &Outcome| {
            let may_pass = !wants_breaks || over.shape <= Shape::SmoothInside;
            over.shape == Shape::Nowhere || (may_pass && over.series.value().is_nonzero())
        };
        let rough = self.compiled.roughly_over(self.step, piece, work)?;
        if holds_nothing(&rough) {
            return Ok(Vec::new());
        } else if rough.overflows && rough.series.value().size().is_infinite() {
            return Ok(vec![Part::OutOfRange(piece.clone())]);
        } else if piece.is_vast() {
            let may_pass = !wants_breaks || rough.shape <= Shape::SmoothInside;
            let is_empty =
                may_pass && self.keeps_its_sign(piece.approach_to_infinity().into_iter(), work)?;
            return if is_empty { Ok(Vec::new()) } else { self.halves(work) };
        }
        let count = if rough.shape > Shape::SmoothInside { 4 } else { CENTRE_TERMS };
        let mut bounds = self.compiled.over(self.step, piece, count, work)?;
        if holds_nothing(&bounds[0]) {
            return Ok(Vec::new());
        } else if count < CENTRE_TERMS {
            if let Some(parts) = self.cut_at_breaks(&bounds[0], work)? {
                return Ok(parts);
            }
            bounds = self.compiled.over(self.step, piece, CENTRE_TERMS, work)?;
        }
        let zero = |at| Part::Zero(Point { at, facts: piece.facts.clone() });
        Ok(match self.zeros(bounds, work)? {
            Zeros::At(places) => places.into_iter().map(zero).collect(),
            Zeros::Everywhere => vec![Part::Level(piece.clone())],
            Zeros::Unclear => vec![Part::Unclear(piece.clone())],
            Zeros::OutOfRange => vec![Part::OutOfRange(piece.clone())],
            Zeros::Undecided => self.halves(work)?,
        })
    }

    /// Halves the piece. A piece that is too small to halve is treated as a point.
    fn halves(self, work: &mut Work) -> Answer<Vec<Part>> {
        work.spend(10)?;
        Ok(match self.piece {
            piece if !piece.is_tiny() => piece.halves().map(Part::Piece).into(),
            piece if piece.has_open_end() => Vec::new(),
            piece => vec![Part::Break(Point { at: piece.range(), facts: piece.facts.clone() })],
        })
    }

    /// Cuts the piece at the zeros of its first switch, and records in each part which side of the
    /// switch it is on. Returns `None` if the function does not break.
    pub fn cut_at_breaks(self, over: &Outcome, work: &mut Work) -> Answer<Option<Vec<Part>>> {
        let switch = match over.switch {
            _ if over.shape <= Shape::SmoothInside => return Ok(None),
            Some(switch) if !self.piece.is_vast() => switch,
            _ => return self.halves(work).map(Some),
        };
        let (piece, Switch { step, level }) = (self.piece, switch);
        let function = Self { step, level, ..self };
        let knowing = |side| [&piece.facts[..], &[Fact { switch, side }]].concat();
        let bounds = self.compiled.over(step, piece, CENTRE_TERMS, work)?;
        let places = match function.zeros(bounds, work)? {
            Zeros::At(places) => places,
            Zeros::Everywhere => {
                return Ok(Some(vec![Part::Piece(Piece {
                    facts: knowing(Ordering::Equal),
                    ..piece.clone()
                })]));
            }
            Zeros::Unclear => return Ok(Some(vec![Part::Unclear(piece.clone())])),
            Zeros::OutOfRange => return Ok(Some(vec![Part::OutOfRange(piece.clone())])),
            Zeros::Undecided => return self.halves(work).map(Some),
        };
        let inner = places.iter().map(|&at| End { at, is_open: true });
        let ends = Vec::from_iter([piece.ends[0]].into_iter().chain(inner).chain([piece.ends[1]]));
        let mut parts = Vec::from_iter(
            places.iter().map(|&at| Part::Break(Point { at, facts: knowing(Ordering::Equal) })),
        );
        for &ends in ends.array_windows().filter(|[from, to]| from.at.high < to.at.low) {
            let part = Piece { ends, facts: piece.facts.clone() };
            parts.push(match function.series_at(part.centre().into(), 1, work)?.value().sign() {
                Some(side) => Part::Piece(Piece { facts: knowing(side), ..part }),
                None => Part::Unclear(part),
            });
        }
        Ok(Some(parts))
    }

    fn series_at(self, x: Interval, count: usize, work: &mut Work) -> Answer<Series> {
        let outcome = self.compiled.in_piece(self.step, self.piece, x, count, work)?;
        let is_known = outcome.shape <= Shape::SmoothInside;
        Ok(if is_known {
            self.less_level(outcome.series)
        } else {
            Series(vec![Interval::ANY; count])
        })
    }

    fn less_level(self, mut series: Series) -> Series {
        series.0[0] = series.value() - self.level.into();
        series
    }

    /// Whether an expansion shows that the function is not 0 on the piece.
    fn keeps_its_sign(
        self,
        approaches: impl Iterator<Item = Approach>,
        work: &mut Work,
    ) -> Answer<bool> {
        for approach in approaches {
            let expansion = self.compiled.beside(self.step, approach, work)?;
            let difference =
                expansion.map(|expansion| expansion.plus(&approach.monomial(-self.level, 0.0)));
            if difference.is_ok_and(|difference| difference.sign().is_some_and(Ordering::is_ne)) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether the function, with these slopes, only grows in size from one end of the piece on.
    fn moves_away_from_zero(self, slopes: Interval, work: &mut Work) -> Answer<bool> {
        let Some(slope) = slopes.sign().filter(|sign| sign.is_ne()) else { return Ok(false) };
        for (end, sign) in self.piece.ends.into_iter().zip([slope, slope.reverse()]) {
            if !end.is_open && self.series_at(end.at, 1, work)?.value().sign() == Some(sign) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn zeros(self, [over, centre]: [Outcome; 2], work: &mut Work) -> Answer<Zeros> {
        if over.shape > Shape::SmoothInside || centre.shape > Shape::SmoothInside {
            return Ok(Zeros::Undecided);
        }
        let (bounds, centre) = (self.less_level(over.series), self.less_level(centre.series));
        let signed = bounds.0.iter().position(|bound| bound.sign().is_some_and(Ordering::is_ne));
        let order = signed.filter(|&order| order == 0 || over.shape == Shape::Smooth);
        if let Some(order) = order
            && let Some(places) = self.isolate(order, work)?
        {
            return Ok(Zeros::At(places));
        } else if self.moves_away_from_zero(bounds.get(1), work)?
            || self.keeps_its_sign(self.piece.approaches(), work)?
        {
            return Ok(Zeros::At(Vec::new()));
        }
        let is_silent = !centre.0.iter().any(|term| term.is_nonzero());
        let is_narrow = self.piece.unit() < 0.1 * self.piece.range().size();
        Ok(if is_silent && centre.get(0).is_zero() && centre.get(1).is_zero() {
            Zeros::Everywhere
        } else if is_silent && centre.value().size() < FADED {
            if bounds.value().size() < FADED { Zeros::OutOfRange } else { Zeros::Undecided }
        } else if (is_silent || order.is_some()) && is_narrow {
            Zeros::Unclear
        } else {
            Zeros::Undecided
        })
    }
}
