//! Numbers of about 32 digits, each the sum of two `f64`s.

use std::ops::{Add, Div, Mul, Neg, Sub};

/// A bound on the relative error of one operation.
pub const ROUNDING: f64 = 4e-31;
/// Outside these sizes the second part would underflow or overflow, so it is dropped.
pub const TINY: f64 = 1e-270;
pub const HUGE: f64 = 1e270;

/// The sum of two parts. The second is at most half a unit in the last place of the first.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
pub struct Double(pub f64, pub f64);

/// 1÷n!, for the power series below.
const INVERSE_FACTORIALS: [Double; 30] = {
    let (mut table, mut n) = ([Double::ONE; 30], 2);
    while n < table.len() {
        table[n] = table[n - 1].over(Double(n as f64, 0.0));
        n += 1;
    }
    table
};

impl Double {
    pub const ZERO: Self = Self(0.0, 0.0);
    pub const ONE: Self = Self(1.0, 0.0);
    pub const HALF_PI: Self = Self(std::f64::consts::FRAC_PI_2, 6.123233995736766e-17);
    const LN_2: Self = Self(std::f64::consts::LN_2, 2.3190468138462996e-17);

    const fn exact_sum(a: f64, b: f64) -> Self {
        let sum = a + b;
        let share = sum - a;
        Self(sum, (a - (sum - share)) + (b - share))
    }

    /// Returns the exact sum of two numbers, of which `large` must be the larger in size.
    pub const fn joined(large: f64, small: f64) -> Self {
        let sum = large + small;
        Self(sum, small - (sum - large))
    }

    /// Splits `a` into two 26-bit parts with exact products. Not every host has fused multiply-add.
    const fn halves(a: f64) -> [f64; 2] {
        let spread = 134_217_729.0 * a;
        let upper = spread - (spread - a);
        [upper, a - upper]
    }

    const fn plus(self, other: Self) -> Self {
        let (large, small) = (Self::exact_sum(self.0, other.0), Self::exact_sum(self.1, other.1));
        if !large.0.is_finite() {
            return Self(large.0, 0.0);
        }
        let sum = Self::joined(large.0, large.1 + small.0);
        Self::joined(sum.0, sum.1 + small.1)
    }

    /// Multiplies. The product is 0 exactly when a factor is 0, even if the other is infinite.
    const fn times(self, other: Self) -> Self {
        let product = self.0 * other.0;
        if self.0 == 0.0 || other.0 == 0.0 {
            return Self::ZERO;
        } else if product.abs() < TINY {
            return Self((TINY / 2.0).copysign(product), 0.0);
        } else if product.abs() > HUGE {
            return Self(product, 0.0);
        }
        let ([a, b], [c, d]) = (Self::halves(self.0), Self::halves(other.0));
        let rest = ((a * c - product) + a * d + b * c) + b * d;
        Self::joined(product, rest + (self.0 * other.1 + self.1 * other.0))
    }

    const fn over(self, divisor: Self) -> Self {
        let first = self.0 / divisor.0;
        if !(first.abs() > TINY && first.abs() < HUGE) {
            return Self(first, 0.0);
        }
        let rest = self.plus(divisor.times(Self(-first, 0.0)));
        Self::joined(first, rest.0 / divisor.0)
    }

    pub fn min(self, other: Self) -> Self {
        if other < self { other } else { self }
    }

    pub fn max(self, other: Self) -> Self {
        if other > self { other } else { self }
    }

    pub fn floor(self) -> Self {
        let whole = self.0.floor();
        if whole == self.0 && whole.is_finite() {
            Self::joined(whole, self.1.floor())
        } else {
            whole.into()
        }
    }

    pub fn sqrt(self) -> Self {
        let root = Self::from(self.0.sqrt());
        if root.0 == 0.0 || root.0.is_infinite() {
            return root;
        }
        Self::joined(root.0, (self - root * root).0 / (2.0 * root.0))
    }

    /// The sum of xᵏ÷(first + step·k)! over `terms` terms.
    fn power_series(self, first: usize, step: usize, terms: usize) -> Self {
        (0..terms)
            .rev()
            .fold(Self::ZERO, |sum, k| sum * self + INVERSE_FACTORIALS[first + step * k])
    }

    /// Returns eˣ, for |x| up to 600. The relative error is below (4 + |x|) roundings.
    pub fn exp(self) -> Self {
        const HALVINGS: i32 = 4;
        let twos = (self.0 / Self::LN_2.0).round();
        let small = (self - Self::LN_2 * twos.into()) * libm::scalbn(1.0, -HALVINGS).into();
        // Leaving the 1 out until the end keeps the digits that squaring would lose.
        let growth = (0..HALVINGS).fold(small * small.power_series(1, 1, 14), |less_one, _| {
            less_one * (less_one + 2.0.into())
        });
        (growth + Self::ONE) * libm::scalbn(1.0, twos as i32).into()
    }

    /// Returns ln x, for positive x with |ln x| up to 600.
    pub fn ln(self) -> Self {
        let rough = Self::from(libm::log(self.0));
        let excess = self * (-rough).exp() - Self::ONE;
        rough + (excess - (excess.0 * excess.0 / 2.0).into())
    }

    /// Returns the sine and the cosine, for angles of up to an eighth of a turn.
    pub fn sin_cos(self) -> [Self; 2] {
        let square = -(self * self);
        [self * square.power_series(1, 2, 14), square.power_series(0, 2, 15)]
    }

    /// Returns the arctangent, for |x| up to 1.
    pub fn atan(self) -> Self {
        let rough = Self::from(libm::atan(self.0));
        let [sine, cosine] = rough.sin_cos();
        rough + (self * cosine - sine) / (cosine + self * sine)
    }
}

impl From<f64> for Double {
    fn from(value: f64) -> Self {
        Self(value, 0.0)
    }
}

impl Neg for Double {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0, -self.1)
    }
}

impl Add for Double {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.plus(other)
    }
}

impl Sub for Double {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.plus(-other)
    }
}

impl Mul for Double {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        self.times(other)
    }
}

impl Div for Double {
    type Output = Self;

    fn div(self, divisor: Self) -> Self {
        self.over(divisor)
    }
}
