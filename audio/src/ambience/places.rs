//! Places, each a bed of air with sparse events over it. `size` scales every pitch.

use seedkiln_core::Seed;

use super::scene::{Bed, Grains, bed, bubble, rain, scattered, tick};
use crate::Layer;
use crate::Timbre::{Metal, Noise, Sawtooth, Sine, Triangle, Wood};

/// Its channels, its loudness in LUFS, its beds and its events.
type Place = (u16, f64, Vec<Bed>, Vec<Grains>);

/// `share` of the way from `low` to `high` in pitch.
fn within(low: f64, high: f64, share: f64) -> f64 {
    low * libm::pow(high / low, share)
}

/// A layer and its echoes off far walls.
fn echoing(layer: Layer, every: f64) -> Layer {
    layer.hits(5).every(every).last_gain(0.03)
}

/// A drop in a pool: the tick of its fall, the bubble that it traps, and the ring of the space.
/// The jet that it throws up falls back `rebound` seconds later.
fn drip(hz: f64, rebound: f64) -> Vec<Layer> {
    // A bubble's pitch rises as it nears the surface.
    let bubble = |hz: f64| {
        Layer::new(Sine).hz([hz, 1.1 * hz, 1.6 * hz]).attack(0.0005).decay(0.015 + 45.0 / hz)
    };
    let splash = tick(600.0, 10_000.0, 0.012);
    vec![
        splash.clone().gain(0.7),
        tick(900.0, 7000.0, 0.09).gain(0.1),
        bubble(hz),
        splash.start(rebound).gain(0.25),
        bubble(1.5 * hz).start(rebound).gain(0.4),
        tick(0.8 * hz, 1.8 * hz, 1.2).resonance(0.2).attack(0.02).gain(0.035),
    ]
}

pub(super) fn forest(size: f64, seed: Seed) -> Place {
    let beds = vec![
        bed([2600.0, 3200.0], 0.5, [-54.0, -43.0], (0, 0.15, 6.0, 0.3)),
        bed([350.0, 450.0], 0.6, [-49.0, -41.0], (0, 0.15, 4.0, 0.3)),
    ];
    // Each clip is another bird, with a song of its own.
    let song = |x: f64| {
        let mut random = seed.child("bird").nth(x.to_bits()).random();
        let hz = size * within(2200.0, 4800.0, random.unit());
        let mut phrase = |start: f64| {
            let length = within(0.035, 0.2, random.unit());
            let path = [(); 4].map(|()| hz * random.between(0.68, 1.4));
            let steps = [(); 3].map(|()| random.between(-2.0, 2.0));
            let notes = (random.between(0.3, 0.7) / (1.5 * length)).ceil() as u32;
            let trill = if random.chance(0.35) { 1.5 } else { 0.1 };
            let note = Layer::new(Sine)
                .hz(path)
                .attack(0.3 * length)
                .hold(0.3 * length)
                .decay(0.6 * length);
            note.vibrato(trill)
                .waver_hz(60.0)
                .hits(notes)
                .every(1.5 * length)
                .steps(steps)
                .scatter(0.1)
                .start(start)
        };
        vec![phrase(0.0), phrase(0.75).gain(0.7)]
    };
    (2, -30.0, beds, vec![scattered([0.6, 2.6], [-20.0, -15.0], 16.0, song)])
}

pub(super) fn night(size: f64, pace: f64) -> Place {
    let beds = vec![
        bed([200.0, 260.0], 0.6, [-51.0, -45.0], (0, 0.12, 3.0, 0.2)),
        bed([4700.0; 2], 12.0, [-44.0, -33.0], (1, 3.0, 3.0, 0.005)),
    ];
    // A cricket chirps a few strokes of its wings at one pitch, in steady time.
    let cricket = |hz: f64, per_second: f64, level: f64| {
        let chirp = |x: f64| {
            let stroke = Layer::new(Sine)
                .hz([1.04, 0.95].map(|it| it * hz * size.sqrt()))
                .attack(0.008)
                .decay(0.035);
            vec![stroke.hits(3 + (1.9 * x) as u32).every(0.03)]
        };
        let rates = [0.8, 1.3].map(|it| it * per_second * pace);
        Grains {
            rhythm: vec![([0.0; 2], 1.0)],
            ..scattered(rates, [level - 5.0, level + 4.0], 5.0, chirp)
        }
    };
    let owl = |x: f64| {
        let hz = size * within(330.0, 430.0, x);
        let hoot = Layer::new(Triangle)
            .hz([0.93 * hz, hz, 0.9 * hz])
            .lowpass(2.0 * hz)
            .attack(0.06)
            .hold(0.15)
            .decay(0.3);
        vec![hoot.hits(2 + (1.5 * x) as u32).every(0.5).steps([0.0, -1.0])]
    };
    let grains = vec![
        cricket(4300.0, 2.3, -22.0),
        cricket(4900.0, 1.7, -27.0),
        cricket(3700.0, 3.1, -31.0),
        scattered([0.04, 0.09], [-30.0, -26.0], 6.0, owl),
    ];
    (2, -30.0, beds, grains)
}

pub(super) fn cave(size: f64) -> Place {
    let beds = vec![
        bed([60.0, 75.0], 1.0, [-43.0, -33.0], (0, 0.1, 3.0, 0.15)),
        bed([210.0; 2], 7.0, [-55.0, -46.0], (1, 0.13, 6.0, 0.1)),
        bed([480.0, 600.0], 0.7, [-68.0, -59.0], (0, 0.1, 5.0, 0.3)),
    ];
    let drips = |x: f64| drip(size * within(750.0, 2300.0, x), within(0.17, 0.09, x) / size);
    // Small drops on bare rock trap no bubble.
    let spatter = |x: f64| {
        let hz = size * within(1400.0, 4500.0, x);
        vec![
            tick(hz, 1.4 * hz, 0.03).resonance(0.7),
            tick(900.0, 9000.0, 0.01).gain(0.5),
            tick(0.7 * hz, 1.6 * hz, 0.7).attack(0.02).gain(0.04),
        ]
    };
    let grains = vec![
        scattered([1.2, 3.5], [-13.0, -11.0], 12.0, drips),
        scattered([1.5, 6.0], [-20.0, -15.0], 14.0, spatter),
    ];
    (2, -30.0, beds, grains)
}

pub(super) fn ocean(size: f64) -> Place {
    // All rise and fall with one swell, and the hiss the most.
    let swell = |decibels: f64, octaves: f64| (0, 0.13, decibels, octaves);
    let beds = vec![
        bed([130.0, 110.0], 0.5, [-38.0, -28.0], swell(4.0, 0.2)),
        bed([520.0, 600.0], 0.4, [-36.0, -25.0], swell(8.0, 0.5)),
        bed([2300.0, 2600.0], 0.35, [-43.0, -31.0], swell(12.0, 0.4)),
    ];
    let wash = |x: f64| {
        let foam =
            Layer::new(Noise).highpass([400.0, 1500.0]).lowpass([size * 4000.0, size * 8000.0]);
        vec![foam.attack(0.25 + 0.4 * x).decay(1.8).tremolo(0.2).waver_hz(9.0 + 8.0 * x)]
    };
    let grains = vec![
        scattered([0.2, 0.4], [-25.0, -15.0], 6.0, wash),
        scattered([25.0, 70.0], [-31.0, -24.0], 14.0, |x| bubble(size * within(600.0, 3500.0, x))),
    ];
    (2, -26.0, beds, grains)
}

pub(super) fn storm(size: f64) -> Place {
    let (mut beds, mut grains) = rain(size);
    beds.push(bed([240.0, 480.0], 1.4, [-36.0, -24.0], (2, 0.2, 8.0, 0.7)));
    let thunder = |x: f64| {
        let edge = size * within(350.0, 1600.0, x);
        let roll = Layer::new(Noise).highpass(30.0).lowpass([edge, 0.3 * edge, 110.0]);
        vec![roll.attack(0.3 - 0.26 * x).hold(0.5).decay(3.0).tremolo(0.55).waver_hz(3.0 + 5.0 * x)]
    };
    grains.push(scattered([0.1, 0.22], [-6.0, 0.0], 6.0, thunder));
    (2, -25.0, beds, grains)
}

pub(super) fn city(size: f64) -> Place {
    let beds = vec![
        bed([75.0, 90.0], 0.7, [-37.0, -28.0], (0, 0.15, 3.0, 0.2)),
        bed([260.0, 300.0], 0.5, [-42.0, -32.0], (1, 0.12, 3.0, 0.2)),
        bed([950.0, 1050.0], 0.6, [-45.0, -34.0], (1, 0.12, 4.0, 0.15)),
    ];
    // Its pitch drops as it passes.
    let car = |x: f64| {
        let (engine, rise) = (size * within(48.0, 105.0, x), 1.6 - 0.6 * x);
        let passing = |layer: Layer| layer.attack(rise).hold(0.2).decay(2.0);
        vec![
            passing(Layer::new(Noise).highpass(300.0).lowpass([1500.0, 2600.0, 900.0])),
            passing(
                Layer::new(Sawtooth)
                    .hz([1.08, 1.06, 0.9, 0.88].map(|it| it * engine))
                    .lowpass(380.0),
            )
            .gain(0.4),
        ]
    };
    let horn = |x: f64| {
        let note = |ratio: f64| {
            let reed = Layer::new(Sawtooth)
                .hz(ratio * within(340.0, 480.0, x))
                .highpass(500.0)
                .lowpass(2400.0);
            reed.attack(0.015)
                .hold(0.4 - 0.3 * x)
                .decay(0.25)
                .hits(1 + (1.6 * x) as u32)
                .every(0.28)
        };
        vec![note(1.0), note(1.24)]
    };
    let grains = vec![
        scattered([0.2, 0.8], [-21.0, -15.0], 10.0, car),
        scattered([0.04, 0.2], [-27.0, -22.0], 8.0, horn),
    ];
    (2, -28.0, beds, grains)
}

pub(super) fn crowd(size: f64, seed: Seed) -> Place {
    let beds = vec![
        bed([480.0, 560.0], 0.8, [-44.0, -30.0], (0, 2.5, 2.5, 0.2)),
        bed([1400.0, 1600.0], 1.0, [-54.0, -39.0], (1, 3.5, 3.0, 0.2)),
    ];
    // A few syllables of one voice, each with its own vowel and its own rise or fall.
    let talker = |x: f64| {
        let mut random = seed.child("talker").nth(x.to_bits()).random();
        let (hz, mut now) = (size.sqrt() * within(100.0, 250.0, x), 0.0);
        let syllable = |_| {
            let (length, pitches) =
                (random.between(0.1, 0.22), [(); 3].map(|()| hz * random.between(0.82, 1.25)));
            let voice = Layer::new(Sawtooth)
                .hz(pitches)
                .attack(0.03)
                .hold(0.5 * length)
                .decay(length)
                .start(now);
            now += length + random.between(0.02, 0.1);
            let mut formant = |low: f64, high: f64| {
                let path = [(); 2].map(|()| within(low, high, random.unit()));
                voice.clone().highpass(path.map(|it| 0.8 * it)).lowpass(path).resonance(0.5)
            };
            [formant(380.0, 850.0), formant(1000.0, 2400.0).gain(0.4)]
        };
        (0..4).flat_map(syllable).collect()
    };
    (2, -28.0, beds, vec![scattered([3.5, 16.0], [-19.0, -15.0], 12.0, talker)])
}

pub(super) fn room(size: f64) -> Place {
    let beds = vec![
        bed([110.0, 130.0], 0.5, [-40.0, -31.0], (0, 0.1, 1.0, 0.05)),
        bed([120.0; 2], 20.0, [-46.0, -36.0], (1, 0.2, 1.0, 0.0)),
        bed([900.0, 1200.0], 0.35, [-55.0, -44.0], (0, 0.1, 1.0, 0.05)),
    ];
    let settling = |x: f64| {
        let knock = Layer::new(Wood).hz(size * within(180.0, 900.0, x)).decay(0.07);
        vec![
            knock.hits(1 + (3.0 * x) as u32).every(0.05).scatter(1.0),
            tick(300.0, 2500.0, 0.25).gain(0.12),
        ]
    };
    (2, -30.0, beds, vec![scattered([0.15, 0.5], [-28.0, -23.0], 10.0, settling)])
}

pub(super) fn dungeon(size: f64) -> Place {
    let beds = vec![
        bed([55.0, 65.0], 2.0, [-33.0, -25.0], (0, 0.09, 3.0, 0.08)),
        bed([155.0; 2], 16.0, [-41.0, -32.0], (1, 0.12, 8.0, 0.06)),
        bed([220.0; 2], 18.0, [-44.0, -34.0], (2, 0.1, 9.0, 0.08)),
        bed([480.0, 640.0], 2.5, [-53.0, -41.0], (3, 0.14, 7.0, 0.5)),
    ];
    let chain = |x: f64| {
        let link =
            Layer::new(Metal).hz(size * within(900.0, 1700.0, x)).lowpass(4000.0).decay(0.16);
        vec![
            link.hits(5 + (6.0 * x) as u32).every(0.07).scatter(1.0).last_gain(0.3),
            tick(700.0, 3000.0, 1.6).attack(0.1).gain(0.08),
        ]
    };
    let boom =
        |x: f64| vec![echoing(tick(35.0, size * within(160.0, 380.0, x), 0.7).attack(0.01), 0.3)];
    let grains = vec![
        scattered([0.2, 0.8], [-25.0, -20.0], 12.0, |x| {
            drip(size * within(800.0, 1800.0, x), 0.17)
        }),
        scattered([0.07, 0.25], [-26.0, -20.0], 8.0, chain),
        scattered([0.05, 0.14], [-17.0, -11.0], 6.0, boom),
    ];
    (2, -30.0, beds, grains)
}

pub(super) fn underwater(size: f64) -> Place {
    let beds = vec![
        bed([80.0, 105.0], 0.7, [-37.0, -28.0], (0, 0.3, 4.0, 0.3)),
        bed([230.0, 330.0], 1.6, [-49.0, -39.0], (1, 1.1, 5.0, 0.5)),
    ];
    let rising = |x: f64| {
        let hz = size * within(220.0, 700.0, x);
        let one = Layer::new(Sine).hz([hz, 1.9 * hz]).attack(0.006).decay(0.09);
        vec![
            one.hits(5 + (9.0 * x) as u32)
                .every(0.065)
                .scatter(1.0)
                .steps([0.0, 5.0, -3.0, 8.0, 2.0])
                .last_gain(0.3),
        ]
    };
    let grains = vec![
        scattered([0.8, 2.8], [-16.0, -11.0], 12.0, rising),
        scattered([4.0, 18.0], [-27.0, -21.0], 12.0, |x| bubble(size * within(150.0, 600.0, x))),
        scattered([12.0, 50.0], [-33.0, -27.0], 14.0, |x| bubble(size * within(700.0, 3000.0, x))),
    ];
    (2, -28.0, beds, grains)
}
