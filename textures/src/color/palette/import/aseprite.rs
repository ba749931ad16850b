//! The palette of an Aseprite sprite's first frame.

use aseprite_loader::binary::chunks::old_palette::parse_old_palette_chunk;
use aseprite_loader::binary::chunks::palette::parse_palette_chunk;
use aseprite_loader::binary::header::parse_header;
use seedkiln_core::SettingError;

use crate::color::oklch::Rgba;

const FRAME_HEADER_BYTES: usize = 16;
const PALETTE: u16 = 0x2019;
/// Written beside the newer chunk, or alone for a palette of up to 256 opaque colours.
const OLD_PALETTE: u16 = 0x0004;

pub(super) fn colors(file: &[u8]) -> Result<Vec<Rgba>, SettingError> {
    let frames = parse_header(file).ok().map(|(frames, _)| frames);
    frames.and_then(palette).ok_or_else(|| {
        let message = "the Aseprite file is damaged, or its palette has over 256 colours";
        SettingError::new(message, "in Aseprite, save the palette as a .gpl")
    })
}

fn palette(frames: &[u8]) -> Option<Vec<Rgba>> {
    let chunks = chunks(frames)?;
    let find = |wanted: u16| chunks.iter().find(|(kind, _)| *kind == wanted).map(|(_, body)| *body);
    if let Some(body) = find(PALETTE) {
        let colors = parse_palette_chunk(body).ok()?.1.entries.into_iter().map(|each| each.color);
        return Some(colors.map(|c| [c.red, c.green, c.blue, c.alpha]).collect());
    }
    let packets = parse_old_palette_chunk(find(OLD_PALETTE)?).ok()?.1.packets;
    let colors = packets.iter().flat_map(|packet| &packet.colors);
    Some(colors.map(|c| [c.red, c.green, c.blue, 255]).collect())
}

/// The type and body of each chunk of the first frame. The crate's own walk trusts their lengths,
/// and parses nested properties without a bound.
fn chunks(frames: &[u8]) -> Option<Vec<(u16, &[u8])>> {
    let length = |bytes: &[u8]| Some(u32::from_le_bytes(*bytes.first_chunk()?) as usize);
    let mut rest = frames.get(FRAME_HEADER_BYTES..length(frames)?)?;
    let mut chunks = Vec::new();
    while !rest.is_empty() {
        let [_, _, _, _, low, high, body @ ..] = rest.split_off(..length(rest)?)? else {
            return None;
        };
        chunks.push((u16::from_le_bytes([*low, *high]), body));
    }
    Some(chunks)
}
