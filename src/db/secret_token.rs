//! Random tokens, of which the database keeps only a hash.

use sha2::{Digest, Sha256};

pub fn generate() -> String {
    hex::encode(rand::random::<[u8; 32]>())
}

/// A fast hash is enough, because a token has 256 random bits.
pub fn hash(token: &str) -> String {
    hex::encode(Sha256::digest(token))
}
