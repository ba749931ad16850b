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
