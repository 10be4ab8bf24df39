//! Chance that can be replayed.

use rand_chacha::{
    ChaCha12Rng,
    rand_core::{RngCore, SeedableRng},
};
use sha2::{Digest, Sha256};

use crate::plain_spelling;

/// Crockford's base 32: no `I`, `L`, `O` or `U`, so a code survives being read aloud.
const CODE_ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// A cryptographic stream of rolls, the same for the same seed.
///
/// Rolls use only ChaCha's raw output. `rand`'s samplers may change between its versions, and a stored seed
/// has to give the same draw in every release.
#[derive(Debug, Clone)]
pub struct Dice(ChaCha12Rng);

impl Dice {
    pub fn from_seed(seed: [u8; 32]) -> Self {
        Self(ChaCha12Rng::from_seed(seed))
    }

    /// Dice that depend on every one of `labels`, and on where each ends.
    pub fn from_labels(labels: &[&str]) -> Self {
        let mut hash = Sha256::new();
        for label in labels {
            hash.update((label.len() as u64).to_be_bytes());
            hash.update(label);
        }
        Self::from_seed(hash.finalize().into())
    }

    /// A roll in `0..sides`. The bias, below `sides / 2^64`, is beyond measuring.
    pub fn below(&mut self, sides: usize) -> usize {
        ((u128::from(self.0.next_u64()) * sides as u128) >> 64) as usize
    }

    /// Up to `count` of `items`, each at most once, in the order drawn.
    pub fn draw<T>(&mut self, mut items: Vec<T>, count: usize) -> Vec<T> {
        (0..count.min(items.len())).map(|_| items.swap_remove(self.below(items.len()))).collect()
    }

    /// One of `items`, each as likely as its weight. Equal weights pick just as [`Dice::below`] would.
    pub fn pick_by_weight<T: Copy>(&mut self, items: &[(T, usize)]) -> Option<T> {
        let (roll, mut reached) = (self.below(items.iter().map(|(_, weight)| weight).sum()), 0);
        items.iter().find_map(|&(item, weight)| {
            reached += weight;
            (roll < reached).then_some(item)
        })
    }

    /// Text for an id or a secret, worth five bits a character.
    pub fn code(&mut self, length: usize) -> String {
        (0..length).map(|_| char::from(CODE_ALPHABET[self.below(CODE_ALPHABET.len())])).collect()
    }

    /// Tells one version of a document from every other.
    pub fn stamp(&mut self) -> String {
        self.code(12)
    }

    /// A typed code as [`Dice::code`] would have written it: letter case, spaces, punctuation and look-alikes
    /// are forgiven.
    pub fn normalize_code(typed: &str) -> String {
        plain_spelling(typed)
            .chars()
            .filter(|character| character.is_alphanumeric())
            .map(|character| match character.to_ascii_uppercase() {
                'O' => '0',
                'I' | 'L' => '1',
                other => other,
            })
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_do_not_run_together() {
        assert_eq!(Dice::from_labels(&["ab", "c"]).code(20), Dice::from_labels(&["ab", "c"]).code(20));
        assert_ne!(Dice::from_labels(&["ab", "c"]).code(20), Dice::from_labels(&["a", "bc"]).code(20));
    }

    #[test]
    fn a_draw_repeats_nothing_and_stops_when_the_items_run_out() {
        let mut drawn = Dice::from_labels(&["draw"]).draw(vec![1, 2, 3, 4], 9);
        drawn.sort_unstable();
        assert_eq!(drawn, [1, 2, 3, 4]);
    }

    #[test]
    fn a_code_is_recognised_however_it_is_typed() {
        for typed in [" ab-o1 il", "AB–01—11", "AB\u{2011}01\u{2212}11\u{200b}", "ＡＢ０１１１", "ab0111."]
        {
            assert_eq!(Dice::normalize_code(typed), "AB0111", "{typed}");
        }
    }
}
