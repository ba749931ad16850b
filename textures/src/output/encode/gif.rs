//! Animated GIF.

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use crate::Sheet;

/// Browsers slow any shorter frame to a tenth of a second.
const LEAST_CENTISECONDS: u64 = 2;

impl Sheet {
    /// Its frames as a GIF file that loops. Alpha is rounded to on or off, and a frame of over 256
    /// colours loses some. Above 50 frames a second some are left out, so that it keeps its length.
    pub fn to_gif(&self) -> Vec<u8> {
        self.write_gif().expect("a picture's size is valid and memory takes every write")
    }

    fn write_gif(&self) -> Result<Vec<u8>, EncodingError> {
        let [width, height] = self.film_size().map(|side| side as u16);
        let mut encoder = Encoder::new(Vec::new(), width, height, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        let (mut elapsed_milliseconds, mut written_centiseconds) = (0, 0);
        for (mut picture, milliseconds) in self.film() {
            elapsed_milliseconds += u64::from(milliseconds);
            let due = (elapsed_milliseconds / 10).saturating_sub(written_centiseconds);
            if due == 0 && written_centiseconds > 0 {
                continue;
            }
            let delay = due.max(LEAST_CENTISECONDS);
            written_centiseconds += delay;
            for pixel in picture.pixels_mut() {
                *pixel = if pixel[3] < 128 { [0; 4] } else { [pixel[0], pixel[1], pixel[2], 255] };
            }
            encoder.write_frame(&Frame {
                delay: u16::try_from(delay).unwrap_or(u16::MAX),
                dispose: DisposalMethod::Background,
                ..Frame::from_rgba_speed(width, height, &mut picture.into_rgba(), 10)
            })?;
        }
        encoder.into_inner()
    }
}
