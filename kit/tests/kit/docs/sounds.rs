//! The sheets of sounds: a waveform over a spectrogram for each.

use std::f64::consts::TAU;

use image::{Rgba, RgbaImage};
use seedkiln::Asset;

use super::layout::{asset, check, choices, each};

/// From silence to the sound's loudest, 6 dB apart.
const SHADES: [[u8; 3]; 8] = [
    [18, 16, 36],
    [40, 24, 76],
    [84, 30, 110],
    [140, 42, 110],
    [200, 66, 86],
    [240, 120, 56],
    [250, 184, 70],
    [252, 244, 180],
];
const WAVE_HEIGHT: u32 = 9;
const BANDS: u32 = 32;

/// The power near `hz` in each run of `step` samples, by Goertzel's filter.
/// A library's FFT would pick its instructions by the processor, and so change pixels.
fn band(samples: &[f64], step: usize, rate: f64, hz: f64) -> Vec<f64> {
    // Ten cycles are as wide as a band, so no tone falls between two.
    let length = (10.0 / hz).min(0.08) * rate;
    let hann = |at| (1.0 - libm::cos(TAU * f64::from(at) / length)) / length;
    let window = Vec::from_iter((0..length as u32).map(hann));
    let (gain, length) = (2.0 * libm::cos(TAU * hz / rate), window.len());
    let padded = [&vec![0.0; length / 2], samples, &vec![0.0; length + step]].concat();
    let power = |start: usize| {
        let (mut last, mut before) = (0.0, 0.0);
        for (sample, weight) in padded[start..].iter().zip(&window) {
            (last, before) = (sample * weight - before + gain * last, last);
        }
        last * last + before * before - gain * last * before
    };
    // A short window is used several times, or noise would look speckled.
    let times = (step / length).clamp(1, 6);
    let mean =
        |start| (0..times).map(|n| power(start + n * step / times)).sum::<f64>() / times as f64;
    (0..samples.len()).step_by(step).map(mean).collect()
}

/// Plots at most the first `seconds`, over `width` columns.
fn plot(width: u32, seconds: f64) -> impl Fn(&Asset) -> RgbaImage {
    move |asset| {
        let sound = asset.sound().unwrap();
        let rate = f64::from(sound.sample_rate());
        let frames = sound.samples().chunks(sound.channels().into());
        let mono = frames.map(|frame| f64::from(frame.iter().sum::<f32>()));
        let samples = Vec::from_iter(mono.take((seconds * rate) as usize));
        let step = samples.len().div_ceil(width as usize);

        // From 60 Hz to 8 kHz, in equal musical steps.
        let hz = |at| 60.0 * libm::pow(8000.0 / 60.0, f64::from(at) / f64::from(BANDS - 1));
        let bands = Vec::from_iter((0..BANDS).map(|at| band(&samples, step, rate, hz(at))));
        let peak = |part: &[f64]| part.iter().fold(0.0, |most: f64, value| most.max(value.abs()));
        let peaks = Vec::from_iter(samples.chunks(step).map(peak));
        let (highest, loudest) = (peak(&peaks), peak(&bands.concat()));

        RgbaImage::from_fn(peaks.len() as u32, WAVE_HEIGHT + 1 + BANDS, |x, y| {
            let [red, green, blue] = if y <= WAVE_HEIGHT {
                let reach = peaks[x as usize] / highest * 4.5;
                let is_wave = f64::from(y.abs_diff(WAVE_HEIGHT / 2)) <= reach;
                if is_wave { [120, 210, 230] } else { SHADES[0] }
            } else {
                let power = bands[(WAVE_HEIGHT + BANDS - y) as usize][x as usize];
                SHADES[(7.99 + 10.0 * libm::log10(power / loudest) / 6.0) as usize]
            };
            Rgba([red, green, blue, 255])
        })
    }
}

#[test]
fn the_sheets_of_effects_and_voices_are_current() {
    check("sfx", 2, &[each("sfx", "type", "", plot(45, 10.0))]);
    check("ambience", 2, &[each("ambience", "type", "seconds = 6", plot(62, 6.0))]);
    let question = "speaker = 'guard'\ntext = 'Who goes there?'";
    let speech = [
        each("speech", "type", question, plot(62, 10.0)),
        each("speech", "emotion", &format!("{question}\ntype = 'high'"), plot(62, 10.0)),
        each("speech", "cry", "speaker = 'guard'\ntype = 'high'", plot(62, 10.0)),
    ];
    check("speech", 2, &speech);
}

#[test]
fn the_sheets_of_music_are_current() {
    check("moods", 2, &[each("music", "mood", "seconds = 8", plot(76, 8.0))]);
    check("styles", 2, &[each("music", "style", "mood = 'happy'\nseconds = 8", plot(76, 8.0))]);
    check("stings", 2, &[each("music", "sting", "", plot(62, 10.0))]);

    let instruments = choices("song", "voices.instrument").into_iter().map(|word| {
        let notes = if word == "drums" { "kick q, hat q, snare h" } else { "C3 q, G3 q, E4 h" };
        let keys =
            format!("loop = false\nvoices = [{{ instrument = '{word}', notes = '{notes}' }}]");
        let picture = plot(62, 2.5)(&asset("song", "three-notes", &keys));
        (word, picture)
    });
    check("instruments", 2, &[instruments.collect()]);
    let drones = ["preset = \"opening\"", "chord = \"Am7\"", "key = \"E phrygian\""]
        .map(|keys| (keys.into(), plot(130, 10.0)(&asset("drone", "hum", keys))));
    check("drones", 2, &[drones.into()]);
}
