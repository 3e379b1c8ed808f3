//! Passwords, stored with Argon2id.

use std::sync::Arc;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use tokio::sync::Semaphore;
use unicode_normalization::UnicodeNormalization;

use crate::service::{Error, Result};

/// Each hash takes 19 MiB and a core while it runs.
const AT_ONCE: usize = 1;

pub(super) struct Hasher {
    permits: Arc<Semaphore>,
}

impl Hasher {
    pub fn new() -> Self {
        Self { permits: Arc::new(Semaphore::new(AT_ONCE)) }
    }

    /// The hash of a password, where one was given.
    pub async fn hash(&self, password: Option<String>) -> Result<Option<String>> {
        let Some(password) = password else { return Ok(None) };
        let hashed =
            self.run(&password, |password| Argon2::default().hash_password(password)).await?;
        hashed.map(|hash| Some(hash.to_string())).map_err(Error::internal)
    }

    pub async fn verify(&self, password: &str, hash: String) -> Result<bool> {
        let hash = PasswordHash::new(&hash).map_err(Error::internal)?;
        self.run(password, move |password| {
            Argon2::default().verify_password(password, &hash).is_ok()
        })
        .await
    }

    async fn run<T: Send + 'static>(
        &self,
        password: &str,
        work: impl FnOnce(&[u8]) -> T + Send + 'static,
    ) -> Result<T> {
        // Keyboards differ in how they compose accents.
        let password: String = password.nfc().collect();
        let permit = Arc::clone(&self.permits).acquire_owned().await.map_err(Error::internal)?;
        let task = tokio::task::spawn_blocking(move || {
            let _held_even_if_the_client_hangs_up = permit;
            work(password.as_bytes())
        });
        task.await.map_err(Error::internal)
    }
}
