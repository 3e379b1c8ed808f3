//! What each seat can see.

use serde::{Deserialize, Serialize};

use super::Vecindad;
use super::board::SIZE;
use crate::engine::{Audience, Position, Seat};

/// The discriminants are the codes that clients see.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Visibility {
    Clear = 0,
    Glimpsed = 1,
    Hidden = 2,
}

/// One seat's fog, held as the cells that its hero has stood on: a bit for each column of each row.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Fog([u32; SIZE as usize]);

impl Fog {
    const LIFTED: Self = Self([u32::MAX; SIZE as usize]);

    pub fn clear(&mut self, at: Position) {
        self.0[usize::from(at.row)] |= 1 << at.col;
    }

    #[inline]
    pub fn visibility(&self, at: Position) -> Visibility {
        let trodden = |row: u8| self.0.get(usize::from(row)).copied().unwrap_or(0);
        let nearby_rows = trodden(at.row.wrapping_sub(1)) | trodden(at.row) | trodden(at.row + 1);
        let nearby_columns = (0b111 << at.col) >> 1;
        if trodden(at.row) & (1 << at.col) != 0 {
            Visibility::Clear
        } else if nearby_rows & nearby_columns != 0 {
            Visibility::Glimpsed
        } else {
            Visibility::Hidden
        }
    }
}

impl Vecindad {
    /// The fog lifts when the game is over, and for the people watching once none of them is alive.
    pub(super) fn fog(&self, seat: Seat) -> &Fog {
        let empire = self.empire(seat);
        let lifted = self.ended.is_some() || (empire.is_human() && !self.any_human_alive());
        if lifted { &Fog::LIFTED } else { &empire.fog }
    }

    /// The plaza is never hidden.
    #[inline]
    pub(super) fn visibility(&self, fog: &Fog, at: Position) -> Visibility {
        match fog.visibility(at) {
            Visibility::Hidden if self.is_plaza(at) => Visibility::Glimpsed,
            seen => seen,
        }
    }

    pub(super) fn sees_cell(&self, seat: Seat, at: Position) -> bool {
        self.visibility(self.fog(seat), at) != Visibility::Hidden
    }

    /// A hero without a city has nowhere to hide.
    pub(super) fn sees_hero(&self, seat: Seat, owner: Seat) -> bool {
        let empire = self.empire(owner);
        empire.hero.is_some_and(|at| empire.city.is_none() || self.sees_cell(seat, at))
    }

    pub(super) fn audience(&self, is_told: impl Fn(Seat) -> bool) -> Audience {
        Seat::all(self.empires.len()).filter(|&seat| is_told(seat)).collect()
    }
}
