//! Exact decimal numbers. They are floats only while they cross JSON.

use std::borrow::Cow;
use std::fmt;
use std::ops::{Add, AddAssign, Mul, Sub};

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use utoipa::openapi::{ObjectBuilder, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

/// An exact number, held as a whole count of parts with `SCALE` of them to the unit. In JSON it is
/// an ordinary number.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Decimal<const SCALE: i64>(pub(crate) i64);

pub(crate) type Tenths = Decimal<10>;
/// A number with three decimals, such as a score.
pub type Thousandths = Decimal<1000>;
/// A probability, to four decimals.
pub(crate) type Chance = Decimal<10_000>;

impl<const SCALE: i64> Decimal<SCALE> {
    /// Zero.
    pub const ZERO: Self = Self(0);

    /// A whole number.
    #[must_use]
    pub const fn whole(units: i64) -> Self {
        Self(units * SCALE)
    }

    /// A count of the smallest parts: `Thousandths::parts(500)` is a half.
    #[must_use]
    pub const fn parts(parts: i64) -> Self {
        Self(parts)
    }

    /// The difference, or zero where that would be negative.
    pub(crate) fn saturating_sub(self, other: Self) -> Self {
        (self - other).max(Self::ZERO)
    }

    /// The quotient to the nearest part, halves away from zero. `None` unless `count` is positive.
    pub(crate) fn divided_among(self, count: i64) -> Option<Self> {
        (count > 0).then(|| Self((2 * self.0 + self.0.signum() * count) / (2 * count)))
    }

    /// The mean, rounded as in [`Self::divided_among`]. `None` of no values.
    pub(crate) fn mean(values: impl IntoIterator<Item = Self>) -> Option<Self> {
        let (sum, count) = values.into_iter().fold((Self::ZERO, 0), |(sum, n), v| (sum + v, n + 1));
        sum.divided_among(count)
    }

    #[expect(clippy::cast_precision_loss, reason = "game values are far below 2^53")]
    fn to_float(self) -> f64 {
        self.0 as f64 / SCALE as f64
    }
}

impl Chance {
    pub(crate) fn percent(self) -> Decimal<100> {
        Decimal(self.0)
    }

    /// The share of equally likely cases that are favourable.
    pub(crate) fn share(cases: impl Iterator<Item = bool>) -> Self {
        Self::mean(cases.map(|favourable| Self::whole(favourable.into()))).unwrap_or_default()
    }
}

impl From<Tenths> for Thousandths {
    fn from(tenths: Tenths) -> Self {
        Self(tenths.0 * 100)
    }
}

impl<const SCALE: i64> Add for Decimal<SCALE> {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl<const SCALE: i64> AddAssign for Decimal<SCALE> {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl<const SCALE: i64> Sub for Decimal<SCALE> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl<const SCALE: i64> Mul<u32> for Decimal<SCALE> {
    type Output = Self;

    fn mul(self, times: u32) -> Self {
        Self(self.0 * i64::from(times))
    }
}

impl<const SCALE: i64> fmt::Display for Decimal<SCALE> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_float().fmt(f)
    }
}

impl<const SCALE: i64> Serialize for Decimal<SCALE> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.to_float())
    }
}

impl<'de, const SCALE: i64> Deserialize<'de> for Decimal<SCALE> {
    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_precision_loss,
        reason = "rounding undoes `to_float` exactly"
    )]
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        f64::deserialize(deserializer).map(|float| Self((float * SCALE as f64).round() as i64))
    }
}

impl<const SCALE: i64> PartialSchema for Decimal<SCALE> {
    fn schema() -> RefOr<Schema> {
        let description = "An exact number with at most four decimals.";
        ObjectBuilder::new().schema_type(Type::Number).description(Some(description)).into()
    }
}

impl<const SCALE: i64> ToSchema for Decimal<SCALE> {
    fn name() -> Cow<'static, str> {
        "Decimal".into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn halves_round_away_from_zero() {
        let halved = |parts| Decimal::<1000>(parts).divided_among(2).unwrap().0;
        assert_eq!([halved(5), halved(-5), halved(4), halved(0)], [3, -3, 2, 0]);
    }

    #[test]
    fn there_is_no_mean_of_nothing() {
        assert_eq!(Tenths::mean([]), None);
    }

    #[test]
    fn every_value_crosses_json_unchanged() {
        for value in (0..30_000_000).step_by(997).map(Decimal::<1000>) {
            let json = serde_json::to_string(&value).unwrap();
            assert_eq!(serde_json::from_str::<Thousandths>(&json).unwrap(), value);
        }
        assert_eq!(serde_json::to_string(&Decimal::<10>(42)).unwrap(), "4.2");
    }
}
