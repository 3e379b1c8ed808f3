//! What it takes to be part of a save.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

/// Plain data that can be saved and read back. A type has it once it derives `Debug`, `Clone`,
/// `PartialEq`, `Serialize` and `Deserialize`.
pub trait Data:
    Debug + Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static
{
}

impl<T> Data for T where
    T: Debug + Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static
{
}
