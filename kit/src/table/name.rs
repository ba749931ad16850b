//! Asset names, which become file names on every system.

use seedkiln_core::SettingError;
use seedkiln_core::internal::quoted;

/// Leaves room for a variant, a part and an extension within any file system's 255 bytes.
const LONGEST_NAME: usize = 100;

pub(crate) fn check_name(name: &str) -> Result<(), SettingError> {
    let error =
        |help: &str| Err(SettingError::new(format!("{} cannot be a name", quoted(name)), help));
    let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_');
    if !(1..=LONGEST_NAME).contains(&name.len()) || !name.bytes().all(is_allowed) {
        return error(&format!("use 1 to {LONGEST_NAME} ASCII letters, digits, - and _"));
    }
    match name.to_ascii_lowercase().as_bytes() {
        b"con"
        | b"prn"
        | b"aux"
        | b"nul"
        | [b'c', b'o', b'm', b'0'..=b'9']
        | [b'l', b'p', b't', b'0'..=b'9'] => {
            error("Windows keeps it for a device, so choose another")
        }
        _ => Ok(()),
    }
}

/// The words of a name such as `big-rocks` or `LavaWorld2`, each also without a plural's `s`.
pub(crate) fn words_in(name: &str) -> impl Iterator<Item = &str> {
    let goes_on = |last: &u8, next: &u8| last.is_ascii_alphabetic() && next.is_ascii_lowercase();
    let words = name.as_bytes().chunk_by(goes_on).filter_map(|word| str::from_utf8(word).ok());
    words.flat_map(|word| [word, word.trim_end_matches('s')])
}
