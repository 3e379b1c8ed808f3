//! The list of modes. Routes, documentation, leaderboards and the conformance tests all follow it.

use crate::engine::{Mode, NoBots};
use crate::{bots, modes};

/// Something done once for each mode.
pub(crate) trait ModeVisitor {
    fn visit<M: Mode>(&mut self);
}

macro_rules! modes {
    ($($rules:ty => $bots:ty,)+) => {
        $(impl Mode for $rules {
            type Bots = $bots;
        })+

        pub(crate) fn for_each_mode(visitor: &mut impl ModeVisitor) {
            $(visitor.visit::<$rules>();)+
        }
    };
}

modes! {
    modes::vecindad::Vecindad => bots::vecindad::Emperors,
    modes::soldados::Soldados => NoBots,
    modes::xochimilco::Xochimilco => NoBots,
}
