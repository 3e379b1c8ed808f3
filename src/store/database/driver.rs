//! sqlx's types, for the driver that speaks to either database.

pub(in crate::store) type Db = sqlx::Any;
pub(in crate::store) type Pool = sqlx::Pool<Db>;
pub(in crate::store) type Connection = sqlx::AnyConnection;
