//! The field of the day.
//!
//! It is the same for everyone and in every release, so it depends only on the generator's raw output
//! and on exact values.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::search::{Halted, Study, Supervisor};
use super::{Line, Position, Side, Size};

const RANGE: u64 = 9;
/// The player can drop a few points and still win.
const LEAST_PAR: i32 = 4;

/// The field and its exact value, the par. `day` counts from 1970-01-01.
pub(crate) fn daily_field(day: i32, supervisor: Supervisor) -> Result<(Position, i32), Halted> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(day.cast_unsigned().into());
    loop {
        let number = |_| (rng.next_u64() % RANGE) as u8 + 1;
        let field = Position::new(Size::USUAL, Side::Columns, Line::FIRST, number);
        if let Some(par) = Study::new(&field).value_from(&field, LEAST_PAR, supervisor)? {
            return Ok((field, par));
        }
    }
}
