//! From a file's bytes to text, however an editor saved it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use seedkiln_core::SettingError;
use seedkiln_core::internal::decode_text;

use crate::diagnostic::Error;

const MOST_BYTES: usize = 8 << 20;
const MOST_PICTURE_BYTES: usize = 64 << 20;

/// Refuses a file of more than 8 MiB, or a PNG of more than 64 MiB.
pub(crate) fn check_size(name: &str, bytes: &[u8]) -> Result<(), SettingError> {
    let most = if bytes.starts_with(b"\x89PNG") { MOST_PICTURE_BYTES } else { MOST_BYTES };
    if bytes.len() <= most {
        return Ok(());
    }
    let help = format!("the limit is {} MiB", most >> 20);
    Err(SettingError::new(format!("{name} is too large"), help))
}

/// Stops once it has more than [`check_size`] could allow.
pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>, SettingError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MOST_PICTURE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|cause| {
            SettingError::new(format!("cannot read {}: {cause}", path.display()), "")
        })?;
    Ok(bytes)
}

/// Reads UTF-8 or UTF-16. An older code page cannot be told from the bytes, and a wrong guess
/// would change a seed.
pub(crate) fn decode(name: &str, bytes: &[u8]) -> Result<String, SettingError> {
    decode_text(bytes).map_err(|line| {
        let message = match line {
            Some(line) => format!("{name}:{line} holds a character that is not UTF-8"),
            None => format!("{name} is not a text file"),
        };
        SettingError::new(message, "save it as UTF-8")
    })
}

/// A text file, with its line ends as they are.
pub(crate) fn read(path: &Path) -> Result<String, Error> {
    let (name, bytes) = (path.display().to_string(), read_bytes(path)?);
    check_size(&name, &bytes)?;
    Ok(decode(&name, &bytes)?)
}
