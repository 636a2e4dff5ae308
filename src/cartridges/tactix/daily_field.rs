//! The field of the day.
//!
//! The field must be the same for everyone and in every release, so it depends only on the random
//! generator's raw output and on exact values.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::search::{Halted, Study, Supervisor};
use super::{Line, Position, Side, Size};

const RANGE: u64 = 9;
/// The smallest par that a daily field may have, so that the player can drop a few points and still win.
const LEAST_PAR: i32 = 4;

/// Returns a day's field and its par, which is its exact value. `day` counts from 1970-01-01.
pub(crate) fn daily_field(day: i32, supervisor: Supervisor) -> Result<(Position, i32), Halted> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(day.cast_unsigned().into());
    loop {
        let number = |_| (rng.next_u64() % RANGE) as u8 + 1;
        let field = Position::new(Size::USUAL, Side::Columns, Line::FIRST, number);
        let study = Study::new(&field);
        for line in field.moves() {
            if study.reaches(&field, line, LEAST_PAR, supervisor)? {
                return Ok((field, study.best(&field, None, supervisor)?.1));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tactix::Solver;

    #[test]
    fn a_day_always_has_the_same_field() {
        for (day, field, par) in [
            (0, "1,6,6,8,1,5/3,2,5,9,6,4/8,4,2,4,4,8/5,7,8,7,8,1/7,4,4,4,3,3/6,5,6,5,5,4 c1", 4),
            (
                20_812,
                "8,7,7,4,3,3/7,8,3,7,6,9/6,5,1,2,2,8/7,1,8,7,2,6/3,1,7,9,6,8/7,9,7,1,8,3 c1",
                4,
            ),
            (-1, "7,5,5,3,8,8/7,4,1,3,4,9/9,7,1,1,6,1/1,6,4,6,6,4/2,4,1,5,5,1/1,7,9,6,5,4 c1", 8),
        ] {
            assert_eq!(daily_field(day, &mut || true), Ok((field.parse().unwrap(), par)));
        }
    }

    #[test]
    fn the_par_is_the_exact_value_and_a_clear_win() {
        for day in [i32::MIN, 20_000, 20_001, i32::MAX] {
            let (field, par) = daily_field(day, &mut || true).unwrap();
            assert_eq!(Solver::new(1).solve(&field, |_| true).unwrap().value, par);
            assert!(par >= LEAST_PAR && field.numbers_left() == 36);
        }
    }

    #[test]
    fn the_work_can_be_called_off() {
        assert_eq!(daily_field(0, &mut || false), Err(Halted));
    }
}
