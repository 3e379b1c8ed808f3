//! The games. Each folder holds one implementation of [`Rules`](crate::engine::Rules).

pub(crate) mod vecindad;
