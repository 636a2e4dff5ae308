//! Dealing a field on which neither player has the edge.

use rand::Rng;

use super::analysis::EXACT_UP_TO;
use super::search::{Halted, Study, Supervisor};
use super::{Position, Range, Size};

/// How often a field is adjusted before another is drawn.
const ADJUSTMENTS: usize = 4;

pub(super) fn can_be_fair(size: Size) -> bool {
    size.cells().count() <= EXACT_UP_TO
}

/// Returns a field on which perfect play ends in a draw or within one point. A field that is too large
/// for the solver is just random.
pub(super) fn fair_field(
    size: Size,
    range: Range,
    rng: &mut impl Rng,
    supervisor: Supervisor,
) -> Result<Position, Halted> {
    loop {
        let mut field = Position::random(size, range.get(), rng);
        if !can_be_fair(size) {
            return Ok(field);
        }
        // With a wide range few fields are fair as drawn. Changing the number that the best first move
        // takes changes that move's value by just as much.
        for _ in 0..ADJUSTMENTS {
            let (best, value) = Study::new(&field).best(&field, None, supervisor)?;
            let number = field.gain(best) - value;
            if value.abs() <= 1 {
                return Ok(field);
            } else if !(1..=range.get().into()).contains(&number) {
                break;
            }
            field =
                Position::new(size, field.mover(), field.line(), |cell| match field.number(cell) {
                    Some(old) if cell != field.cell(best) => old,
                    _ => number as u8,
                });
        }
    }
}
