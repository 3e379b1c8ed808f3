//! The games. Each folder holds one implementation of [`Rules`](crate::engine::Rules).

#[cfg(test)]
pub(crate) mod gato;
pub(crate) mod soldados;
pub(crate) mod vecindad;
pub(crate) mod xochimilco;
