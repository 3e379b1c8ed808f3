//! Computer players. They are never handed a state: see [`BotTurn`](crate::engine::BotTurn).

pub(crate) mod vecindad;
