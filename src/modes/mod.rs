//! Tablero's own three modes, to host beside yours.

pub(crate) mod soldados;
pub(crate) mod vecindad;
pub(crate) mod xochimilco;

pub use self::soldados::Soldados;
pub use self::vecindad::Vecindad;
pub use self::xochimilco::Xochimilco;
