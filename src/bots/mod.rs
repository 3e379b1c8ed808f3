//! Computer players. They live outside `modes`, so a state's private fields are closed to them.

pub(crate) mod vecindad;
