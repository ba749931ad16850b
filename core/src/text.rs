//! Text as people save and type it.

/// Reads UTF-8, or UTF-16 of either byte order, with or without a byte-order mark.
/// The error is the line of the first character that is not UTF-8, or `None` for broken UTF-16.
pub fn decode_text(bytes: &[u8]) -> Result<String, Option<usize>> {
    let to_unit = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => u16::from_be_bytes,
        _ => {
            return str::from_utf8(bytes).map(str::to_owned).map_err(|error| {
                Some(bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count())
            });
        }
    };
    let (pairs, odd_byte) = bytes.as_chunks::<2>();
    let units: Vec<u16> = pairs.iter().copied().map(to_unit).collect();
    String::from_utf16(&units).ok().filter(|_| odd_byte.is_empty()).ok_or(None)
}

/// Divides a list at its commas. A colour such as `rgb(1,2,3)` stays whole.
pub fn split_list(text: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0i64;
    let divides = move |letter: char| {
        depth += i64::from(letter == '(') - i64::from(letter == ')');
        letter == ',' && depth == 0
    };
    text.split(divides).map(str::trim)
}
