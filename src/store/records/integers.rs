//! The types that a derived `FromRow` reads from an integer.

use sqlx::any::{AnyTypeInfo, AnyValueRef};
use sqlx::error::BoxDynError;
use sqlx::{Any, Decode, Type};

use super::{GameKey, PlayerKey};
use crate::engine::Seat;
use crate::time::Time;

macro_rules! stored_as_integer {
    ($($name:ident by $convert:expr;)+) => {$(
        impl Type<Any> for $name {
            fn type_info() -> AnyTypeInfo {
                <i64 as Type<Any>>::type_info()
            }

            fn compatible(stored: &AnyTypeInfo) -> bool {
                <i64 as Type<Any>>::compatible(stored)
            }
        }

        impl Decode<'_, Any> for $name {
            fn decode(value: AnyValueRef<'_>) -> Result<Self, BoxDynError> {
                $convert(<i64 as Decode<Any>>::decode(value)?)
            }
        }
    )+};
}

stored_as_integer! {
    GameKey by |key| Ok(Self(key));
    PlayerKey by |key| Ok(Self(key));
    Time by |micros| Ok(Self::from(micros));
    Seat by |seat| Ok(Self(u8::try_from(seat)?));
}
