//! An invitation's code, which people read from paper and type.

use rand::seq::IndexedRandom;
use unicode_normalization::UnicodeNormalization;

/// With none that is easily taken for another. Twelve of them make 58 bits.
const SYMBOLS: &[u8] = b"23456789ABCDEFGHJKMNPQRSTVWXYZ";
const GROUPS: usize = 3;
const SYMBOLS_A_GROUP: usize = 4;

/// Such as `7KQM-X3TD-9WHB`.
pub(super) fn new_code() -> String {
    let mut generator = rand::rng();
    let symbols = SYMBOLS.choose_iter(&mut generator).into_iter().flatten();
    grouped(symbols.take(GROUPS * SYMBOLS_A_GROUP).map(|&symbol| symbol.into()))
}

/// A code as it is stored, however it was spaced and whatever its letter case.
pub(super) fn normalised(typed: &str) -> String {
    grouped(typed.nfkc().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_uppercase()))
}

fn grouped(symbols: impl Iterator<Item = char>) -> String {
    let symbols: Vec<char> = symbols.collect();
    symbols.chunks(SYMBOLS_A_GROUP).map(String::from_iter).collect::<Vec<_>>().join("-")
}
