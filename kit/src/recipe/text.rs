//! From a file's bytes to text, however an editor saved it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use seedkiln_core::internal::decode_text;

use crate::Error;

const MOST_BYTES: usize = 8 << 20;
const MOST_PICTURE_BYTES: usize = 64 << 20;

pub(super) fn check_size(bytes: usize, name: &str) -> Result<(), Error> {
    if bytes <= MOST_BYTES {
        return Ok(());
    }
    Err(Error::new(format!("{name} is too large"), "the limit is 8 MiB"))
}

/// Reads a file of up to 8 MiB, or a PNG of up to 64 MiB.
pub(super) fn read_bytes(path: &Path) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MOST_PICTURE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(Error::io("read", path))?;
    if !bytes.starts_with(b"\x89PNG") {
        check_size(bytes.len(), &path.display().to_string())?;
    } else if bytes.len() > MOST_PICTURE_BYTES {
        return Err(Error::new(format!("{} is too large", path.display()), "the limit is 64 MiB"));
    }
    Ok(bytes)
}

/// Reads UTF-8 or UTF-16. An older code page cannot be told from the bytes, and a wrong guess
/// would change a seed.
pub(super) fn read(path: &Path) -> Result<String, Error> {
    decode_text(&read_bytes(path)?).map_err(|line| {
        let message = match line {
            Some(line) => format!("{}:{line} holds a character that is not UTF-8", path.display()),
            None => format!("{} is not a text file", path.display()),
        };
        Error::new(message, "save it as UTF-8")
    })
}

/// Drops a byte-order mark, and makes every line end a line feed.
pub(super) fn tidy(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}
