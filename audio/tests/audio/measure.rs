//! Measurements of sound, independent of the code that makes it.

use std::f64::consts::TAU;

use proptest::test_runner::{Config, RngSeed};
use realfft::RealFftPlanner;
use seedkiln_audio::{Song, Sound, Source, Voice};
use seedkiln_core::Seed;

pub const RATE: f64 = 44_100.0;
pub const SEED: Seed = Seed::from_bits(1);

pub fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// One voice, once through, at a beat a second.
pub fn solo(voice: Voice) -> Song {
    Song::new([voice]).tempo(60.0).looping(false)
}

pub fn render(song: Song) -> Sound {
    song.render(SEED).unwrap()
}

pub fn pull(source: &mut Source, samples: usize) -> Vec<f32> {
    let mut buffer = vec![0.0; samples];
    source.fill(&mut buffer);
    buffer
}

pub fn hz(pitch: f64) -> f64 {
    440.0 * libm::exp2((pitch - 69.0) / 12.0)
}

pub fn decibels(power_ratio: f64) -> f64 {
    10.0 * libm::log10(power_ratio + 1e-30)
}

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

pub fn power(samples: &[f32]) -> f64 {
    samples.iter().map(|&x| f64::from(x) * f64::from(x)).sum::<f64>() / samples.len() as f64
}

/// The difference of two signals, in dB relative to the first.
pub fn residual(reference: &[f32], samples: &[f32]) -> f64 {
    assert_eq!(reference.len(), samples.len());
    let difference: Vec<f32> = reference.iter().zip(samples).map(|(a, b)| a - b).collect();
    decibels(power(&difference) / power(reference))
}

/// Power per FFT bin, with no window.
pub fn spectrum(samples: impl IntoIterator<Item = f64>) -> Vec<f64> {
    let mut samples: Vec<f64> = samples.into_iter().collect();
    let fft = RealFftPlanner::new().plan_fft_forward(samples.len());
    let mut bins = fft.make_output_vec();
    fft.process(&mut samples, &mut bins).unwrap();
    bins.iter().map(|bin| bin.norm_sqr()).collect()
}

/// Power per FFT bin under a sin^10 window, whose leakage is gone within 12 bins.
pub fn windowed_spectrum(samples: &[f32]) -> Vec<f64> {
    let window =
        |at: usize| libm::pow(libm::sin(TAU / 2.0 * at as f64 / samples.len() as f64), 10.0);
    spectrum(samples.iter().enumerate().map(|(at, &x)| f64::from(x) * window(at)))
}

/// The energy that lies off the harmonics of `hz`, in dB.
pub fn inharmonic(samples: &[f32], hz: f64, rate: f64) -> f64 {
    let bins = windowed_spectrum(samples);
    let spacing = hz * samples.len() as f64 / rate;
    let is_between = |at: f64| (at - spacing * (at / spacing).round()).abs() > 14.0;
    let between: f64 =
        (0..).zip(&bins).filter(|&(at, _)| is_between(at.into())).map(|(_, p)| p).sum();
    decibels(between / bins.iter().sum::<f64>())
}

/// The frequency of a sine, from its upward zero crossings.
pub fn sine_hz(samples: &[f32], rate: f64) -> f64 {
    let crossings: Vec<f64> = (0..)
        .zip(samples.windows(2))
        .filter(|(_, pair)| pair[0] < 0.0 && pair[1] >= 0.0)
        .map(|(at, pair)| f64::from(at) + f64::from(pair[0] / (pair[0] - pair[1])))
        .collect();
    rate * (crossings.len() - 1) as f64 / (crossings[crossings.len() - 1] - crossings[0])
}

/// The frequencies that hold all but -90 dB of a loop that completes whole cycles.
pub fn partials(sound: &Sound) -> Vec<f64> {
    let bins = spectrum(sound.samples().iter().map(|&x| x.into()));
    let floor = bins.iter().sum::<f64>() * 1e-9;
    let seconds = sound.frames() as f64 / f64::from(sound.sample_rate());
    (0..)
        .zip(bins)
        .filter(|&(_, power)| power > floor)
        .map(|(at, _)| f64::from(at) / seconds)
        .collect()
}

/// One channel of a sound.
pub fn side(samples: &[f32], channel: usize) -> Vec<f32> {
    samples[channel..].iter().copied().step_by(2).collect()
}

/// The samples between two times, of a mono sound at the usual rate.
pub fn between(samples: &[f32], from: f64, to: f64) -> &[f32] {
    &samples[(from * RATE) as usize..(to * RATE) as usize]
}

/// The largest change of slope, which a click makes far larger than any tone does.
pub fn sharpest_kink(samples: &[f32]) -> f32 {
    samples.windows(3).map(|x| (x[0] - 2.0 * x[1] + x[2]).abs()).fold(0.0, f32::max)
}

/// The centre of the power between two frequencies, in Hz.
pub fn centroid(samples: &[f32], low: f64, high: f64) -> f64 {
    let bins = (0..)
        .zip(windowed_spectrum(samples))
        .map(|(at, p)| (f64::from(at) * RATE / samples.len() as f64, p));
    let (moment, total) = bins
        .filter(|(hz, _)| (low..high).contains(hz))
        .fold((0.0, 0.0), |sum, (hz, p)| (sum.0 + hz * p, sum.1 + p));
    moment / total
}

/// Integrated loudness by ITU-R BS.1770, worked out in the frequency domain from the standard's
/// own 48 kHz filters. A sound shorter than the window is padded with silence.
pub fn lufs(samples: &[f32], channels: usize, rate: f64) -> f64 {
    const SHELF: [[f64; 3]; 2] =
        [[1.535_124_86, -2.691_696_19, 1.198_392_81], [1.0, -1.690_659_29, 0.732_480_77]];
    const LOW_CUT: [[f64; 3]; 2] = [[1.0, -2.0, 1.0], [1.0, -1.990_047_45, 0.990_072_25]];
    let window = (0.4 * rate) as usize;
    let gain = |[a, b, c]: [f64; 3], w: f64| {
        a * a
            + b * b
            + c * c
            + 2.0 * (a * b + b * c) * libm::cos(w)
            + 2.0 * a * c * libm::cos(2.0 * w)
    };
    let weight = |bin: usize| {
        let w = TAU * (bin as f64 * rate / window as f64).min(23_000.0) / 48_000.0;
        gain(SHELF[0], w) / gain(SHELF[1], w) * gain(LOW_CUT[0], w) / gain(LOW_CUT[1], w)
    };
    let weights: Vec<f64> = (0..=window / 2).map(weight).collect();
    let block_power = |start: usize| -> f64 {
        let channel = |channel: usize| -> f64 {
            let at = |frame: usize| {
                samples.get((start + frame) * channels + channel).map_or(0.0, |&x| x.into())
            };
            spectrum((0..window).map(at)).iter().zip(&weights).map(|(p, w)| p * w).sum()
        };
        2.0 * (0..channels).map(channel).sum::<f64>() / (window * window) as f64
    };
    let starts = (0..=(samples.len() / channels).saturating_sub(window)).step_by(window / 4);
    let blocks: Vec<f64> = starts.map(block_power).collect();
    let mean_above = |floor: f64| {
        let kept: Vec<f64> = blocks.iter().copied().filter(|&power| power > floor).collect();
        kept.iter().sum::<f64>() / kept.len() as f64
    };
    decibels(mean_above(mean_above(1.17e-7) / 10.0)) - 0.691
}

pub fn loudness(sound: &Sound) -> f64 {
    lufs(sound.samples(), sound.channels().into(), sound.sample_rate().into())
}
