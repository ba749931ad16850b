//! Ogg Vorbis files.

use std::io::{self, Write};
use std::num::NonZero;

use vorbis_rs::{VorbisBitrateManagementStrategy, VorbisEncoderBuilder, VorbisError};

use crate::{Sound, Source};

/// Any constant will do; the encoder's default is random, which would change the bytes.
const STREAM_SERIAL: i32 = 0x5eed;

/// On the encoder's scale up to 1. Pure tones and sharp attacks need more than its default.
const QUALITY: f32 = 0.6;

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
        encode(self, file).map_err(|error| match error {
            VorbisError::Io(error) => error,
            other => io::Error::other(other),
        })
    }
}

fn encode(mut source: Source, file: impl Write) -> Result<(), VorbisError> {
    let rate = NonZero::new(source.sample_rate()).unwrap_or(NonZero::<u32>::MIN);
    let channels = NonZero::new(source.channels() as u8).unwrap_or(NonZero::<u8>::MIN);
    let mut builder = VorbisEncoderBuilder::new_with_serial(rate, channels, file, STREAM_SERIAL);
    let quality = VorbisBitrateManagementStrategy::QualityVbr { target_quality: QUALITY };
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
