//! PNG and animated PNG, indexed when there are 256 colours or fewer.

use std::collections::BTreeMap;

use png::{BitDepth, ColorType, Compression, Encoder, EncodingError, Filter};

use crate::color::oklch::{CLEAR, Rgba};
use crate::{Sheet, Texture};

const IN_MEMORY: &str = "a picture's size is valid and memory takes every write";

impl Texture {
    /// The picture as a PNG file, indexed if it has 256 colours or fewer.
    pub fn to_png(&self) -> Vec<u8> {
        let mut file = Vec::new();
        let table = Table::of(self.pixels().iter().copied());
        let encoder = table.encoder(&mut file, [self.width(), self.height()]);
        (encoder.write_header())
            .and_then(|mut writer| table.write(self, &mut writer).and_then(|()| writer.finish()))
            .expect(IN_MEMORY);
        file
    }
}

impl Sheet {
    /// Its frames as an animated PNG file that loops.
    pub fn to_apng(&self) -> Vec<u8> {
        let mut file = Vec::new();
        self.write_apng(&mut file).expect(IN_MEMORY);
        file
    }

    fn write_apng(&self, file: &mut Vec<u8>) -> Result<(), EncodingError> {
        let table = Table::of([CLEAR].into_iter().chain(self.pixels().iter().copied()));
        let mut encoder = table.encoder(file, self.film_size());
        encoder.set_animated(self.frames.len() as u32, 0)?;
        let mut writer = encoder.write_header()?;
        for (picture, milliseconds) in self.film() {
            writer.set_frame_delay(milliseconds.min(u16::MAX.into()) as u16, 1000)?;
            table.write(&picture, &mut writer)?;
        }
        writer.finish()
    }
}

/// Each colour's index, or `None` if they are too many.
struct Table(Option<BTreeMap<Rgba, u8>>);

impl Table {
    fn of(pixels: impl Iterator<Item = Rgba>) -> Self {
        let mut indices = BTreeMap::new();
        let mut last = None;
        for pixel in pixels.filter(|&pixel| last.replace(pixel) != Some(pixel)) {
            indices.insert(pixel, 0);
            if indices.len() > 256 {
                return Self(None);
            }
        }
        indices.values_mut().zip(0..=255).for_each(|(index, number)| *index = number);
        Self(Some(indices))
    }

    fn encoder<'a>(&self, file: &'a mut Vec<u8>, size: [u32; 2]) -> Encoder<'a, &'a mut Vec<u8>> {
        let mut encoder = Encoder::new(file, size[0], size[1]);
        encoder.set_depth(BitDepth::Eight);
        encoder.set_compression(Compression::Balanced);
        encoder.set_color(ColorType::Rgba);
        if let Some(indices) = &self.0 {
            // Filters hide the exact repeats that make few-coloured pixel art compress well.
            encoder.set_filter(Filter::NoFilter);
            encoder.set_color(ColorType::Indexed);
            encoder.set_palette(Vec::from_iter(indices.keys().flat_map(|&[r, g, b, _]| [r, g, b])));
            if indices.keys().any(|color| color[3] < 255) {
                encoder.set_trns(Vec::from_iter(indices.keys().map(|color| color[3])));
            }
        }
        encoder
    }

    fn write(
        &self,
        picture: &Texture,
        writer: &mut png::Writer<&mut Vec<u8>>,
    ) -> Result<(), EncodingError> {
        let Some(indices) = &self.0 else { return writer.write_image_data(picture.rgba()) };
        let mut data = Vec::with_capacity(picture.pixels().len());
        for run in picture.pixels().chunk_by(|a, b| a == b) {
            data.resize(data.len() + run.len(), indices[&run[0]]);
        }
        writer.write_image_data(&data)
    }
}
