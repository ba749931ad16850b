//! WAV files that game engines load as they are.

use std::io::{self, Cursor, Seek, SeekFrom, Write};

use hound::{Sample, SampleFormat, WavSpec, WavWriter};

use crate::source::Layout;
use crate::{Sound, Source};

/// How a WAV file stores each sample.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WavFormat {
    /// 16-bit integers, which every engine reads.
    #[default]
    Pcm16,
    /// 24-bit integers.
    Pcm24,
    /// 32-bit floats: exactly the rendered samples.
    Float,
}

impl Sound {
    /// The sound as a WAV file. A loop gets a `smpl` chunk with its loop points.
    pub fn to_wav(&self, format: WavFormat) -> Vec<u8> {
        let mut file = Cursor::new(Vec::new());
        self.source().write_wav(&mut file, format).expect("memory takes every write");
        file.into_inner()
    }
}

impl Source {
    /// Writes what [`Sound::to_wav`] gives, without holding the sound in memory. `file` must be
    /// empty, and should be buffered.
    pub fn write_wav(mut self, mut file: impl Write + Seek, format: WavFormat) -> io::Result<()> {
        match format {
            WavFormat::Pcm16 => write_pcm16(&mut self, &mut file),
            WavFormat::Pcm24 => write_plain(&mut self, &mut file, 1, 24, |x| quantize(x, 24)),
            WavFormat::Float => write_plain(&mut self, &mut file, 3, 32, |x| x),
        }
        .map_err(|error| match error {
            hound::Error::IoError(error) => error,
            other => io::Error::other(other),
        })?;

        if file.seek(SeekFrom::End(0))? % 2 == 1 {
            file.write_all(&[0])?;
        }
        write_loop_chunk(self.layout, &mut file)?;
        let riff_size = u32::try_from(file.stream_position()? - 8).map_err(io::Error::other)?;
        file.seek(SeekFrom::Start(4))?;
        file.write_all(&riff_size.to_le_bytes())?;
        file.flush()
    }
}

fn quantize(sample: f32, bits: u32) -> i32 {
    let full_scale = f64::from(1 << (bits - 1));
    // The cast truncates, so go through positive numbers to round without a library call.
    let lifted = (f64::from(sample) * full_scale + full_scale + 0.5) as i32;
    lifted.clamp(0, (1 << bits) - 1) - (1 << (bits - 1))
}

fn write_pcm16(source: &mut Source, file: &mut (impl Write + Seek)) -> hound::Result<()> {
    let spec = WavSpec {
        channels: source.channels(),
        sample_rate: source.sample_rate(),
        bits_per_sample: 16,
        sample_format: SampleFormat::Int,
    };
    let mut wav = WavWriter::new(file, spec)?;
    source.try_for_each_chunk(|samples| {
        let mut chunk = wav.get_i16_writer(samples.len() as u32);
        samples.iter().for_each(|&sample| chunk.write_sample(quantize(sample, 16) as i16));
        chunk.flush()
    })?;
    wav.finalize()
}

/// Above 16 bits hound writes an "extensible" header, which Godot refuses. This one has the plain
/// format `tag`: 1 for integers, 3 for floats.
fn write_plain<S: Sample>(
    source: &mut Source,
    file: &mut impl Write,
    tag: u16,
    bits: u16,
    convert: impl Fn(f32) -> S,
) -> hound::Result<()> {
    let Layout { sample_rate, channels, frames, .. } = source.layout;
    let frame_bytes = channels * bits / 8;
    let mut format = [
        &tag.to_le_bytes()[..],
        &channels.to_le_bytes(),
        &sample_rate.to_le_bytes(),
        &(sample_rate * u32::from(frame_bytes)).to_le_bytes(),
        &frame_bytes.to_le_bytes(),
        &bits.to_le_bytes(),
    ]
    .concat();

    file.write_all(b"RIFF\0\0\0\0WAVE")?;
    if tag == 1 {
        write_chunk(file, b"fmt ", &format)?;
    } else {
        // Formats other than integers also state an (empty) extension and their length.
        format.extend([0, 0]);
        write_chunk(file, b"fmt ", &format)?;
        write_chunk(file, b"fact", &(frames as u32).to_le_bytes())?;
    }
    file.write_all(b"data")?;
    file.write_all(&(frames as u32 * u32::from(frame_bytes)).to_le_bytes())?;
    source.try_for_each_chunk(|samples| {
        samples.iter().try_for_each(|&sample| convert(sample).write(file, bits))
    })
}

fn write_loop_chunk(layout: Layout, file: &mut impl Write) -> io::Result<()> {
    let Some(frames) = layout.loop_frames() else { return Ok(()) };
    let nanoseconds_per_frame = 1_000_000_000 / layout.sample_rate;
    let (middle_c, loop_count) = (60, 1);
    let sampler = [0, 0, nanoseconds_per_frame, middle_c, 0, 0, 0, loop_count, 0];
    // A forward loop without end. Its last frame is inclusive.
    let the_loop = [0, 0, frames.start as u32, frames.end as u32 - 1, 0, 0];
    let body: Vec<u8> = sampler.into_iter().chain(the_loop).flat_map(u32::to_le_bytes).collect();
    write_chunk(file, b"smpl", &body)
}

fn write_chunk(file: &mut impl Write, name: &[u8; 4], body: &[u8]) -> io::Result<()> {
    file.write_all(name)?;
    file.write_all(&(body.len() as u32).to_le_bytes())?;
    file.write_all(body)
}
