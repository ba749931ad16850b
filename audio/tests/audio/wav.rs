use seedkiln_audio::{Drone, WavFormat};

use crate::measure::*;

fn word(bytes: &[u8], at: usize) -> u32 {
    u32::from_le_bytes(bytes[at..at + 4].try_into().unwrap())
}

/// Walks the chunks, which must fill the file exactly.
fn chunk<'a>(wav: &'a [u8], name: &[u8]) -> Option<&'a [u8]> {
    assert_eq!((&wav[..4], word(wav, 4) as usize + 8), (&b"RIFF"[..], wav.len()));
    let (mut at, mut found) = (12, None);
    while at < wav.len() {
        let size = word(wav, at + 4) as usize;
        found = found.or((&wav[at..at + 4] == name).then(|| &wav[at + 8..at + 8 + size]));
        at += 8 + size.next_multiple_of(2);
    }
    assert_eq!(at, wav.len());
    found
}

#[test]
fn every_format_has_a_plain_tag_loop_points_and_the_samples() {
    // An odd number of frames, so that 24-bit data needs a padding byte.
    let drone = Drone::new().pairs([[300.0, 340.0]]).gain(0.99).seconds(1001.0 / RATE);
    for (format, tag, bits) in
        [(WavFormat::Pcm16, 1, 16), (WavFormat::Pcm24, 1, 24), (WavFormat::Float, 3, 32)]
    {
        let sound = drone.render(SEED).unwrap();
        let wav = sound.to_wav(format);
        assert_eq!(chunk(&wav, b"fmt ").unwrap()[..2], [tag, 0]);
        let sampler = chunk(&wav, b"smpl").unwrap();
        assert_eq!([28, 44, 48].map(|at| word(sampler, at)), [1, 0, 1000]);

        let reader = hound::WavReader::new(&wav[..]).unwrap();
        assert_eq!((reader.spec().bits_per_sample, reader.spec().sample_rate), (bits, 44_100));
        if format == WavFormat::Float {
            assert_eq!(
                reader.into_samples().collect::<Result<Vec<f32>, _>>().unwrap(),
                sound.samples()
            );
        } else {
            let read: Vec<i32> = reader.into_samples().collect::<Result<_, _>>().unwrap();
            assert_eq!(read.len(), 1001);
            let error = |(&got, &x): (&i32, &f32)| {
                f64::from(got) - f64::from(x) * f64::from(1 << (bits - 1))
            };
            assert!(read.iter().zip(sound.samples()).all(|pair| error(pair).abs() <= 0.5));
        }
        let once = drone.clone().looping(false).render(SEED).unwrap().to_wav(format);
        assert_eq!(chunk(&once, b"smpl"), None);
    }
}
