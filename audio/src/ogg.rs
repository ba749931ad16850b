//! Ogg Vorbis files.

use std::io::{self, Write};
use std::num::NonZero;

use vorbis_rs::{VorbisBitrateManagementStrategy, VorbisEncoderBuilder, VorbisError};

use crate::{Sound, Source};

/// Any constant will do; the encoder's default is random, which would change the bytes.
const STREAM_SERIAL: i32 = 0x5eed;

/// Pure tones and sharp attacks need more than the encoder's own default.
const QUALITY: u32 = 6;
const BEST_QUALITY: u32 = 10;

impl Sound {
    /// The sound as an Ogg Vorbis file that decodes to exactly as many frames. A loop gets
    /// `LOOPSTART` and `LOOPLENGTH` comments, in frames.
    pub fn to_ogg(&self) -> io::Result<Vec<u8>> {
        let mut file = Vec::new();
        self.source().write_ogg(&mut file)?;
        Ok(file)
    }
}

impl Source {
    /// Writes what [`Sound::to_ogg`] gives, without holding the sound in memory.
    pub fn write_ogg(self, file: impl Write) -> io::Result<()> {
        self.write_ogg_with_quality(file, QUALITY)
    }

    /// The same, at a `quality` from 0 (the smallest file) to 10, where
    /// [`write_ogg`](Self::write_ogg) takes 6. A higher one is refused.
    pub fn write_ogg_with_quality(self, file: impl Write, quality: u32) -> io::Result<()> {
        if quality > BEST_QUALITY {
            let message = format!("an Ogg's quality is from 0 to {BEST_QUALITY}, not {quality}");
            return Err(io::Error::new(io::ErrorKind::InvalidInput, message));
        }
        encode(self, file, quality as f32 / BEST_QUALITY as f32).map_err(|error| match error {
            VorbisError::Io(error) => error,
            other => io::Error::other(other),
        })
    }
}

fn encode(mut source: Source, file: impl Write, target_quality: f32) -> Result<(), VorbisError> {
    let rate = NonZero::new(source.sample_rate()).unwrap_or(NonZero::<u32>::MIN);
    let channels = NonZero::new(source.channels() as u8).unwrap_or(NonZero::<u8>::MIN);
    let mut builder = VorbisEncoderBuilder::new_with_serial(rate, channels, file, STREAM_SERIAL);
    let quality = VorbisBitrateManagementStrategy::QualityVbr { target_quality };
    builder.bitrate_management_strategy(quality);
    // Chromium cuts the end off a sound that fits in one page, which is about 4 KB by default.
    builder.minimum_page_data_size((source.frames() < 1_500_000).then_some(256));
    if let Some(frames) = source.loop_frames() {
        builder.comment_tag("LOOPSTART", frames.start.to_string())?;
        builder.comment_tag("LOOPLENGTH", (frames.end - frames.start).to_string())?;
    }
    let mut encoder = builder.build()?;
    let mut sides = vec![Vec::new(); channels.get().into()];
    source.try_for_each_chunk(|samples| {
        for (channel, side) in sides.iter_mut().enumerate() {
            side.clear();
            side.extend(samples[channel..].iter().step_by(channels.get().into()).copied());
        }
        encoder.encode_audio_block(&sides)
    })?;
    Ok(encoder.finish()?.flush()?)
}
