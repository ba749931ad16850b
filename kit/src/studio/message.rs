//! A request or an answer as bytes: the length of some JSON in 32 bits, least first; that JSON,
//! whose `files` gives each file's name and length; and then those files.

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::Error;

/// A request or an answer.
#[derive(Debug)]
pub struct Message {
    /// An object.
    pub json: Value,
    /// Each file's name and contents.
    pub files: Vec<(String, Vec<u8>)>,
}

impl From<Value> for Message {
    fn from(json: Value) -> Self {
        Self { json, files: Vec::new() }
    }
}

impl Message {
    /// Reads what [`encode`](Self::encode) or `channel.js` wrote.
    pub fn decode(bytes: &[u8]) -> Result<Self, Error> {
        let read = || {
            let (length, mut rest) = bytes.split_first_chunk()?;
            let json = rest.split_off(..u32::from_le_bytes(*length) as usize)?;
            let mut json: Value = serde_json::from_slice(json).ok()?;
            let listed = json.as_object_mut()?.remove("files")?;
            let listed: Vec<(String, usize)> = serde_json::from_value(listed).ok()?;
            let files = (listed.into_iter())
                .map(|(name, length)| Some((name, rest.split_off(..length)?.to_vec())));
            Some(Self { json, files: files.collect::<Option<_>>()? })
        };
        read().ok_or_else(|| Error::new("the request is malformed", ""))
    }

    /// Its bytes.
    pub fn encode(mut self) -> Vec<u8> {
        self.json["files"] =
            self.files.iter().map(|(name, file)| json!([name, file.len()])).collect();
        let json = self.json.to_string();
        let length = (json.len() as u32).to_le_bytes();
        let files = self.files.iter().map(|(_, file)| &file[..]);
        Vec::from_iter([&length[..], json.as_bytes()].into_iter().chain(files)).concat()
    }

    /// The contents of one of its files.
    pub fn file(&self, name: &str) -> Option<&[u8]> {
        self.files.iter().find(|file| file.0 == name).map(|file| &file.1[..])
    }

    pub(super) fn failure(error: &Error) -> Self {
        json!({ "failure": error.diagnostics(), "shown": error.to_string() }).into()
    }

    /// One that is missing counts as null.
    pub(super) fn field<T: DeserializeOwned>(&self, name: &str) -> Result<T, Error> {
        T::deserialize(&self.json[name])
            .map_err(|cause| Error::new(format!("bad `{name}`: {cause}"), ""))
    }

    pub(super) fn fields<T: DeserializeOwned>(&self) -> Result<T, Error> {
        T::deserialize(&self.json).map_err(|cause| Error::new(format!("bad request: {cause}"), ""))
    }
}
