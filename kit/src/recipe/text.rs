//! From a file's bytes to text, however an editor saved it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::Error;

const MOST_BYTES: usize = 8 << 20;

pub(super) fn check_size(bytes: usize, name: &str) -> Result<(), Error> {
    if bytes <= MOST_BYTES {
        return Ok(());
    }
    Err(Error::new(format!("{name} is too large"), "the limit is 8 MiB"))
}

/// Reads UTF-8, or UTF-16 of either byte order, with or without a byte-order mark.
pub(crate) fn read(path: &Path) -> Result<String, Error> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(Error::io("read", path))?;
    let name = path.display().to_string();
    check_size(bytes.len(), &name)?;

    let help = "save it as UTF-8";
    let to_unit = match bytes[..] {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => u16::from_be_bytes,
        _ => {
            // An older code page cannot be told from the bytes, and a wrong guess changes a seed.
            return String::from_utf8(bytes).map_err(|error| {
                let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
                let line = valid.split(|&byte| byte == b'\n').count();
                Error::new(format!("{name}:{line} holds a character that is not UTF-8"), help)
            });
        }
    };
    let (pairs, odd_byte) = bytes.as_chunks::<2>();
    let units: Vec<u16> = pairs.iter().copied().map(to_unit).collect();
    let text = String::from_utf16(&units).ok().filter(|_| odd_byte.is_empty());
    text.ok_or_else(|| Error::new(format!("{name} is not a text file"), help))
}

/// Drops a byte-order mark, and makes every line end a line feed.
pub(super) fn tidy(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}
