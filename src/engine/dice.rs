//! The only source of chance in a game.

use std::ops::RangeInclusive;

use rand_chacha::ChaCha12Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use sha2::{Digest, Sha256};

/// Players are shown the plain SHA-256 of a secret seed, so the key must be a different hash.
const KEY_PREFIX: &str = "tablero dice\n";
const RULES_STREAM: u64 = 0;
const BOTS_STREAM: u64 = 1;

/// A game's source of chance. One seed gives the same rolls on every machine and in every build.
// The sampling is written here because `rand` may change its own between versions.
#[derive(Debug, Clone)]
pub struct Dice(ChaCha12Rng);

impl Dice {
    /// The dice that the rules get in a game with this seed. It is useful in unit tests.
    #[must_use]
    pub fn for_rules(seed: &str) -> Self {
        Self::new(seed, RULES_STREAM)
    }

    /// The dice that computer seats decide by, which tell them nothing of the rules' dice.
    pub(crate) fn for_bots(seed: &str) -> Self {
        Self::new(seed, BOTS_STREAM)
    }

    fn new(seed: &str, stream: u64) -> Self {
        let key = Sha256::new().chain_update(KEY_PREFIX).chain_update(seed).finalize();
        let mut generator = ChaCha12Rng::from_seed(key.into());
        generator.set_stream(stream);
        Self(generator)
    }

    /// How far the dice have been rolled. With the seed, it is all that a save needs.
    pub(crate) fn position(&self) -> u64 {
        u64::try_from(self.0.get_word_pos()).unwrap_or(u64::MAX)
    }

    pub(crate) fn at(mut self, position: u64) -> Self {
        self.0.set_word_pos(position.into());
        self
    }

    /// A `u8`, `u16` or `u32` in the range, each as likely as any other.
    pub fn roll<T: Copy + Into<u32> + TryFrom<u32>>(&mut self, range: RangeInclusive<T>) -> T {
        let (low, high) = ((*range.start()).into(), (*range.end()).into());
        let rolled = low + self.below(high.saturating_sub(low).saturating_add(1));
        T::try_from(rolled).unwrap_or(*range.start())
    }

    /// True or false, with equal chance.
    pub fn coin(&mut self) -> bool {
        self.below(2) == 0
    }

    /// One of a fixed list of options.
    pub(crate) fn one_of<T: Copy, const N: usize>(&mut self, options: [T; N]) -> T {
        const { assert!(N > 0) };
        options[self.index(N)]
    }

    /// One of the options, if there are any.
    pub fn pick<T: Clone>(&mut self, options: &[T]) -> Option<T> {
        (!options.is_empty()).then(|| options[self.index(options.len())].clone())
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }

    fn index(&mut self, length: usize) -> usize {
        self.below(u32::try_from(length).unwrap_or(u32::MAX)) as usize
    }

    fn below(&mut self, sides: u32) -> u32 {
        // Words past the last whole multiple of `sides` would favour the low faces.
        let fair_words = u32::MAX - u32::MAX % sides;
        loop {
            let word = self.0.next_u32();
            if word < fair_words {
                return word % sides;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ten_rolls(dice: &mut Dice) -> [u8; 10] {
        std::array::from_fn(|_| dice.roll(1..=20))
    }

    #[test]
    fn a_seed_gives_the_same_rolls_in_every_build() {
        assert_eq!(ten_rolls(&mut Dice::for_rules("tablero")), [2, 10, 1, 19, 13, 19, 18, 8, 8, 9]);
        assert_eq!(ten_rolls(&mut Dice::for_bots("tablero")), [2, 18, 3, 4, 18, 7, 12, 3, 17, 17]);
    }

    #[test]
    fn dice_go_on_from_a_saved_position() {
        let mut dice = Dice::for_rules("saved");
        for _ in 0..20 {
            let mut restored = Dice::for_rules("saved").at(dice.position());
            assert_eq!(ten_rolls(&mut restored), ten_rolls(&mut dice));
        }
    }

    #[test]
    fn the_published_hash_of_a_seed_is_not_its_key() {
        let published: [u8; 32] = Sha256::digest("secret").into();
        assert_ne!(Dice::for_rules("secret").0.get_seed(), published);
    }

    #[test]
    fn every_face_comes_up_about_equally() {
        let mut dice = Dice::for_rules("fair");
        let mut counts = [0; 6];
        for _ in 0..60_000 {
            counts[usize::from(dice.roll(1..=6_u8)) - 1] += 1;
        }
        assert!(counts.iter().all(|count| (9_700..10_300).contains(count)), "{counts:?}");
    }
}
