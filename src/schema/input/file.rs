//! A file, read a part at a time, so that its size alone bounds the memory that it takes.

use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_json::value::RawValue;

use super::conform::{self, InputSource};
use super::error::InputError;
use super::json::{self, Members};
use super::{LARGEST_BODY, Reader};
use crate::engine::Figures;

/// The fields of a JSON object, as they were written.
pub(crate) struct File<'a>(Members<'a>);

impl<'a> File<'a> {
    pub fn parse(text: &'a str) -> Result<Self, InputError> {
        json::members_of_file(text).map(Self)
    }

    pub fn refuse_all_but(&self, known: &[&str]) -> Result<(), InputError> {
        match self.0.iter().find(|(name, _)| !known.contains(&name.as_str())) {
            Some((name, _)) => Err(conform::unknown("", name, known, InputSource::Body)),
            None => Ok(()),
        }
    }

    /// The fields that `reader` knows, passing over the others.
    pub fn fields<T: DeserializeOwned>(&self, reader: &Reader<T>) -> Result<T, InputError> {
        let mut members = Members::new();
        for name in reader.shape.fields().iter().map(|field| &field.name) {
            let raw = self.field(name)?.map(|raw| bounded(raw, name)).transpose()?;
            members.extend(raw.map(|raw| (name.clone(), raw)));
        }
        reader.read(&members, "", InputSource::Body)
    }

    /// A field of any shape. Null if it is missing.
    pub fn value(&self, name: &str) -> Result<Value, InputError> {
        let Some(raw) = self.field(name)? else { return Ok(Value::Null) };
        serde_json::from_str(bounded(raw, name)?.get()).map_err(|cause| {
            InputError::invalid(name, format!("`{name}` cannot be read: {cause}."))
        })
    }

    /// A field that is a list of objects: those before the first that is faulty, and its fault.
    pub fn list<T: DeserializeOwned>(
        &self,
        name: &str,
        reader: &Reader<T>,
        longest: usize,
    ) -> Result<(Vec<T>, Result<(), InputError>), InputError> {
        let items = self.field(name)?.and_then(|raw| serde_json::from_str(raw.get()).ok());
        let items: Vec<&RawValue> = items.ok_or_else(|| {
            InputError::invalid(name, format!("`{name}` must be a list, in brackets."))
        })?;
        if items.len() > longest {
            let complaint =
                format!("`{name}` has {} items, and the limit is {longest}.", items.len());
            return Err(InputError::invalid(name, complaint).with(Figures::limit(longest)));
        }
        let read = |(index, raw)| {
            let path = format!("{name}[{index}]");
            let members = json::members(bounded(raw, &path)?.get()).ok_or_else(|| {
                InputError::invalid(&path, format!("`{path}` must be an object, in braces."))
            })?;
            reader.read(&members, &format!("{path}."), InputSource::Body)
        };
        let mut sound = Vec::with_capacity(items.len());
        let fault = items
            .into_iter()
            .enumerate()
            .try_for_each(|item| read(item).map(|item| sound.push(item)));
        Ok((sound, fault))
    }

    fn field(&self, name: &str) -> Result<Option<&'a RawValue>, InputError> {
        let mut given = self.0.iter().filter(|(other, _)| other == name).map(|&(_, raw)| raw);
        match (given.next(), given.next()) {
            (first, None) => Ok(first),
            (_, Some(_)) => Err(conform::repeated(name)),
        }
    }
}

fn bounded<'a>(part: &'a RawValue, path: &str) -> Result<&'a RawValue, InputError> {
    if part.get().len() <= LARGEST_BODY {
        Ok(part)
    } else {
        Err(InputError::invalid(path, format!("`{path}` is longer than {LARGEST_BODY} bytes.")))
    }
}
