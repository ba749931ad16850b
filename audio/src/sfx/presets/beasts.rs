//! The calls of animals.

use super::bodies::ringing;
use super::{Dice, noise, tone};
use crate::Layer;
use crate::Timbre::{Noise, Sawtooth, Static, Triangle};

/// A throat's resonances: each one's pitch as a multiple of the main one's, its level and its
/// sharpness.
const THROAT: [(f64, f64, f64); 9] = [
    (0.55, 0.6, 0.4),
    (1.0, 0.8, 0.5),
    (2.4, 1.0, 0.55),
    (3.7, 0.9, 0.65),
    (6.4, 0.2, 0.9),
    (8.6, 0.1, 1.0),
    (11.5, 0.06, 1.0),
    (18.0, 0.015, 1.0),
    (29.0, 0.015, 1.0),
];

/// The pulses of the folds ring this many of the resonances, and the breath rings the rest.
const VOICED: usize = 4;

struct Beast {
    /// Of the throat's main resonance.
    hz: f64,
    throat: [(f64, f64, f64); 9],
}

/// One push of the lungs. A call at one steady level would be an engine.
struct Surge {
    start: f64,
    seconds: f64,
    gain: f64,
    breath: f64,
    /// The pulses in a second, as it goes on.
    pulses: [f64; 4],
    /// What the opening of the mouth multiplies the resonances by.
    mouth: [f64; 4],
}

impl Beast {
    fn new(dice: &mut Dice, low: f64, high: f64) -> Self {
        let hz = dice.roll(low, high);
        let own = |(ratio, level, sharpness): (f64, f64, f64)| {
            (ratio * dice.roll(0.9, 1.1), level * dice.roll(0.7, 1.4), sharpness)
        };
        Self { hz, throat: THROAT.map(own) }
    }

    fn call(&self, dice: &mut Dice, surge: Surge) -> Vec<Layer> {
        let Surge { start, seconds, gain, breath, pulses, mouth } = surge;
        // Static gives each pulse a force of its own, where a sawtooth would buzz.
        let folds = tone(Static, dice.unsteady(pulses, 6.0), 0.2 + 0.4 * seconds)
            .start(start)
            .attack(0.3 * seconds)
            .hold(0.5 * seconds);
        let air =
            folds.clone().timbre(Noise).hz(self.hz).tremolo(0.7).waver_hz(dice.roll(24.0, 40.0));
        let at = |ratio: f64| mouth.map(|it| it * ratio * self.hz);
        let resonances =
            self.throat.iter().enumerate().map(|(number, &(ratio, level, sharpness))| {
                let (source, share) = if number < VOICED { (&folds, 1.0) } else { (&air, breath) };
                ringing(source, at(ratio), sharpness).gain(gain * level * share)
            });
        let rasp = air.clone().highpass(0.6 * self.hz).lowpass(at(4.4)).gain(0.3 * gain * breath);
        resonances.chain([rasp]).collect()
    }
}

pub(super) fn growl(dice: &mut Dice) -> Vec<Layer> {
    let (beast, hz, surges) =
        (Beast::new(dice, 160.0, 230.0), dice.roll(50.0, 85.0), dice.count(2, 3));
    let (fiercest, mut start, mut layers) = (dice.count(1, surges), 0.0, Vec::new());
    for number in 1..=surges {
        let (seconds, gain) =
            (dice.roll(0.35, 0.6), if number == fiercest { 1.0 } else { dice.roll(0.45, 0.75) });
        let pulses = [0.75, 1.1, 1.0, 0.7].map(|it| it * hz * (0.7 + 0.5 * gain));
        let mouth = [0.95, 1.03, 1.0, 0.93].map(|it| it * (0.9 + 0.12 * gain));
        layers.extend(
            beast.call(
                dice,
                Surge { start, seconds, gain, breath: 0.3 + 0.8 * gain, pulses, mouth },
            ),
        );
        start += seconds * dice.roll(0.8, 1.05);
    }
    layers
}

pub(super) fn roar(dice: &mut Dice) -> Vec<Layer> {
    let (beast, hz) = (Beast::new(dice, 170.0, 240.0), dice.roll(110.0, 190.0));
    let (lead, blast, rattle) = (dice.roll(0.1, 0.3), dice.roll(0.7, 1.2), dice.roll(0.4, 0.7));
    // A snarl, the blast with the jaws wide, and a rattle as the breath runs out.
    let surges = [
        (0.0, lead + 0.1, 0.35, 0.7, [0.3, 0.35, 0.45, 0.6], [0.85, 0.88, 0.92, 0.95]),
        (lead, blast, 1.0, 2.2, [0.7, 1.2, 1.0, 0.6], [1.0, 1.22, 1.1, 0.9]),
        (lead + 0.75 * blast, rattle, 0.45, 0.8, [0.5, 0.42, 0.35, 0.25], [1.0, 0.93, 0.88, 0.85]),
    ];
    let calls = surges.map(|(start, seconds, gain, breath, pulses, mouth)| {
        let pulses = pulses.map(|it: f64| it * hz);
        beast.call(dice, Surge { start, seconds, gain, breath, pulses, mouth })
    });
    calls.concat()
}

pub(super) fn squeak(dice: &mut Dice) -> Vec<Layer> {
    let (hz, mut start, mut layers) = (dice.roll(1200.0, 2800.0), 0.0, Vec::new());
    // No two calls are alike.
    for _ in 0..dice.count(1, 3) {
        let (hz, seconds) = (hz * dice.roll(0.88, 1.14), dice.roll(0.05, 0.12));
        let path =
            dice.one_of([[0.7, 1.0, 1.05, 0.8], [0.75, 1.0, 1.15, 1.2], [1.0, 1.15, 1.0, 0.65]]);
        let pitch = dice.unsteady(path.map(|it| it * hz), 1.2);
        let call = |timbre| {
            tone(timbre, pitch.clone(), 0.8 * seconds)
                .attack(0.35 * seconds)
                .hold(0.4 * seconds)
                .start(start)
        };
        layers.extend([
            call(Triangle),
            call(Sawtooth).lowpass(4.0 * hz).gain(dice.roll(0.6, 1.5)),
            call(Noise).highpass(0.7 * hz).lowpass(4.0 * hz).gain(0.12),
            noise(0.85 * hz, 1.15 * hz, 0.18).resonance(0.6).attack(seconds).start(start).gain(0.1),
        ]);
        start += seconds + dice.roll(0.05, 0.16);
    }
    layers
}
