//! The bytes of an Aseprite file, as `docs/ase-file-specs.md` in Aseprite's repository lays them out.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;

use crate::engines::page::{Frame, Tag};

const HEADER_BYTES: usize = 128;
const OPAQUE: u8 = 255;

/// What a file holds. Every kind's limits keep its frames, tags and names within the format's 16 bits.
pub(super) struct Document<'a> {
    /// All of one size.
    pub(super) frames: &'a [Frame],
    pub(super) tags: &'a [Tag],
    pub(super) palette: &'a [[u8; 4]],
    /// From the bottom up.
    pub(super) layers: &'a [&'a str],
    /// The RGBA pixels that a frame has in a layer.
    pub(super) cel: &'a dyn Fn(usize, usize) -> Vec<u8>,
    /// If given, the first layer's frames are also the tiles of a tileset with this name.
    pub(super) tileset: Option<&'a str>,
}

impl Document<'_> {
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let mut frames = Bytes::default();
        for (number, frame) in self.frames.iter().enumerate() {
            let mut chunks = Vec::new();
            if number == 0 {
                chunks.push(self.palette());
                chunks.extend(self.tileset.map(|name| self.tileset(name)));
                chunks.extend((!self.tags.is_empty()).then(|| self.tags()));
                chunks.extend(self.layers.iter().map(|name| layer(name)));
                chunks.push(self.slice());
            }
            chunks.extend((0..self.layers.len()).map(|layer| self.cel(number, layer)));
            let (count, chunks) = (chunks.len() as u32, chunks.concat());
            // A duration of 0 would stand for the header's.
            let milliseconds = frame.milliseconds.clamp(1, u16::MAX.into());
            frames = frames.dwords([16 + chunks.len() as u32]).words([0xf1fa, count, milliseconds]);
            frames = frames.zeros(2).dwords([count]).raw(&chunks);
        }
        self.header(frames.0.len()).raw(&frames.0).0
    }

    fn size(&self) -> [u32; 2] {
        self.frames[0].full_size
    }

    fn header(&self, bytes_after: usize) -> Bytes {
        let (bits_per_pixel, has_layer_opacity, milliseconds) = (32, 1, 100);
        let (square_pixels, grid) = ([1, 1], self.tileset.map_or([16, 16], |_| self.size()));
        let header = Bytes::default().dwords([(HEADER_BYTES + bytes_after) as u32]);
        let header = header.words([0xa5e0, self.frames.len() as u32]).words(self.size());
        let header = header.words([bits_per_pixel]).dwords([has_layer_opacity]);
        let header = header.words([milliseconds]).zeros(12).words([self.palette.len() as u32]);
        header.raw(&square_pixels).zeros(4).words(grid).zeros(84)
    }

    fn palette(&self) -> Vec<u8> {
        let count = self.palette.len() as u32;
        let head = Bytes::default().dwords([count, 0, count - 1]).zeros(8);
        self.palette.iter().fold(head, |bytes, color| bytes.zeros(2).raw(color)).chunk(0x2019)
    }

    fn tags(&self) -> Vec<u8> {
        let head = Bytes::default().words([self.tags.len() as u32]).zeros(8);
        let add = |bytes: Bytes, tag: &Tag| {
            let ends = [tag.frames.start, tag.frames.end - 1].map(|frame| frame as u32);
            // No count of repeats means for ever.
            let (forward, repeats) = (0, u32::from(tag.plays_once));
            bytes.words(ends).raw(&[forward]).words([repeats]).zeros(10).text(&tag.name)
        };
        self.tags.iter().fold(head, add).chunk(0x2018)
    }

    /// Holds the pivot and any nine-slice, with a key wherever they change.
    fn slice(&self) -> Vec<u8> {
        let mut last = None;
        let keys = Vec::from_iter((0..).zip(self.frames).filter(|(_, frame)| {
            let shape = (frame.pivot, frame.borders);
            last.replace(shape) != Some(shape)
        }));
        let (is_nine_slice, has_pivot) = (keys.iter().any(|(_, f)| f.borders.is_some()), 2);
        let flags = u32::from(is_nine_slice) | has_pivot;
        let mut bytes = Bytes::default().dwords([keys.len() as u32, flags, 0]).text("sprite");
        for (number, frame) in keys {
            bytes = bytes.dwords([number, 0, 0]).dwords(frame.full_size);
            if is_nine_slice {
                let ([width, height], [left, top, right, bottom]) =
                    (frame.full_size, frame.borders.unwrap_or_default());
                bytes = bytes.dwords([left, top, width - left - right, height - top - bottom]);
            }
            let pixels = |axis: usize| frame.pivot[axis] * f64::from(frame.full_size[axis]);
            bytes = bytes.dwords([0, 1].map(|axis| (pixels(axis).round() as i32).cast_unsigned()));
        }
        bytes.chunk(0x2022)
    }

    /// It fills the canvas, since Unity forgets a user's edits to a sprite whose cel changes size.
    fn cel(&self, frame: usize, layer: usize) -> Vec<u8> {
        let is_compressed = 2;
        let head = Bytes::default().words([layer as u32, 0, 0]).raw(&[OPAQUE]);
        let head = head.words([is_compressed]).zeros(7).words(self.size());
        head.raw(&compress([(self.cel)(frame, layer)])).chunk(0x2005)
    }

    fn tileset(&self, name: &str) -> Vec<u8> {
        let ([width, height], count) = (self.size(), self.frames.len());
        let empty = vec![0; 4 * width as usize * height as usize];
        let tiles = compress([empty].into_iter().chain((0..count).map(|at| (self.cel)(at, 0))));
        // With 0 as the base, Aseprite shows a tile under the number of its frame in our JSON.
        let (holds_tiles, starts_with_empty_tile, base) = (2, 4, 0);
        let flags = holds_tiles | starts_with_empty_tile;
        let head = Bytes::default().dwords([0, flags, 1 + count as u32]);
        let head = head.words([width, height, base]).zeros(14).text(name);
        head.dwords([tiles.len() as u32]).raw(&tiles).chunk(0x2023)
    }
}

fn layer(name: &str) -> Vec<u8> {
    let visible_and_editable = 3;
    let head = Bytes::default().words([visible_and_editable]).zeros(10);
    head.raw(&[OPAQUE]).zeros(3).text(name).chunk(0x2004)
}

fn compress(pictures: impl IntoIterator<Item = Vec<u8>>) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::new(3));
    let written = pictures.into_iter().try_for_each(|pixels| encoder.write_all(&pixels));
    written.and_then(|()| encoder.finish()).expect("memory takes every write")
}

/// Little-endian fields, by the names that the format gives them.
#[derive(Default)]
struct Bytes(Vec<u8>);

impl Bytes {
    fn raw(mut self, bytes: &[u8]) -> Self {
        self.0.extend_from_slice(bytes);
        self
    }

    fn zeros(mut self, count: usize) -> Self {
        self.0.resize(self.0.len() + count, 0);
        self
    }

    fn words<const N: usize>(self, words: [u32; N]) -> Self {
        self.raw(words.map(|word| (word as u16).to_le_bytes()).as_flattened())
    }

    fn dwords<const N: usize>(self, dwords: [u32; N]) -> Self {
        self.raw(dwords.map(u32::to_le_bytes).as_flattened())
    }

    fn text(self, text: &str) -> Self {
        self.words([text.len() as u32]).raw(text.as_bytes())
    }

    fn chunk(self, chunk_type: u32) -> Vec<u8> {
        Self::default().dwords([6 + self.0.len() as u32]).words([chunk_type]).raw(&self.0).0
    }
}
