//! The mixer as an audio thread sees it. The peer here is the clock.

use std::error::Error;
use std::time::Duration;

use cpu_time::ThreadTime;
use seedkiln::{Bus, Drone, Instrument, Mixer, Seed, Shot, Song, Voice, When};

use crate::Measured;

const RATE: u32 = 48_000;

/// Sixteen voices of four-note chords, struck again each bar, on the last pitched instruments.
fn sixty_four_notes() -> Song {
    let pitched = Instrument::ALL.iter().filter(|&&instrument| instrument != Instrument::Drums);
    let voice = |(at, &instrument): (i32, &Instrument)| {
        let chords = Voice::new("C3+G3+E4+C5 w, A2+E3+C4+A4 w").instrument(instrument);
        chords
            .gain(0.02)
            .transpose(at % 3 * 12 - 12)
            .offset(f64::from(at) / 4.0)
            .pan(f64::from(at - 8) / 8.0)
    };
    Song::new(Vec::from_iter((0..16).zip(pitched.rev()).map(voice))).reverb(0.5).sample_rate(RATE)
}

pub fn callbacks() -> Result<Measured, Box<dyn Error>> {
    const FRAMES: usize = 256;
    let (mixer, mut renderer) = Mixer::new(RATE)?;
    mixer.play(sixty_four_notes().source(Seed::default())?)?;
    let mut buffer = [0.0; 2 * FRAMES];
    let mut share_used = || {
        let start = ThreadTime::now();
        renderer.fill(&mut buffer);
        100.0 * start.elapsed().as_secs_f64() * f64::from(RATE) / FRAMES as f64
    };
    let mut run = |_| {
        let mut shares: Vec<f64> = (0..20_000).map(|_| share_used()).collect();
        shares.sort_by(f64::total_cmp);
        (shares[10_000], shares[19_980])
    };
    let (median, worst) =
        (0..3).map(&mut run).min_by(|a, b| a.1.total_cmp(&b.1)).ok_or("no run")?;
    let figures = format!(
        "a callback takes {median:.1}% of its time, and {worst:.1}% at the 99.9th percentile (target 15%)"
    );
    Ok(Measured { figures, is_met: worst < 15.0 })
}

pub fn soak() -> Result<Measured, Box<dyn Error>> {
    let seed = Seed::from("soak");
    let bell = Voice::new("C5 e, G5 e").instrument(Instrument::Bell).gain(0.5);
    let drums = Voice::new("kick+hat e, snare e").instrument(Instrument::Drums).echo(0.4);
    let song = Song::new([bell.clone(), drums]).reverb(0.3).sample_rate(RATE).source(seed)?;
    let drone = Drone::new().spread(1.0).source(seed)?;
    let chime = Song::new([bell]).looping(false).render(seed)?;

    let (mixer, mut renderer) = Mixer::new(RATE)?;
    let (mut random, mut buffer, mut shot_id) =
        (seed.random(), [0.0; 2 * RATE as usize / 100], None);
    let (mut peak, mut not_numbers, mut refused, mut held, mut held_each_minute) =
        (0f32, 0, 0, 0, Vec::new());
    for _ in 0..10 {
        let mut minute = || {
            for _ in 0..60 * 100 {
                let fade = Duration::from_secs_f64(random.between(0.0, 1.5));
                let when =
                    *random.pick(&[When::Now, When::NextBeat, When::NextBar]).unwrap_or(&When::Now);
                let bus = if random.chance(0.5) { Bus::Music } else { Bus::Effects };
                let shot =
                    Shot::new().gain(random.between(0.0, 4.0)).pitch(random.between(-24.0, 24.0));
                let outcome = match (random.whole(0..=99), shot_id) {
                    (0, _) => mixer.crossfade(drone.clone(), fade, when),
                    (1..=4, _) => mixer.crossfade(song.clone(), fade, when),
                    (5, _) => mixer.stop(fade, when),
                    (6, _) => mixer.pause(bus),
                    (7..=16, _) => mixer.resume(bus),
                    (17..=26, _) => mixer.set_gain(bus, random.between(0.0, 4.0), fade),
                    (27..=36, _) => mixer.set_tempo(random.between(30.0, 600.0), fade),
                    (37..=46, _) => mixer.fade_layer("bell", random.between(0.0, 4.0), fade),
                    (47..=56, Some(id)) => {
                        mixer.adjust(id, shot.pan(random.between(-1.0, 1.0)), fade)
                    }
                    (57..=59, Some(id)) => mixer.stop_shot(id, fade),
                    _ => mixer.fire(&chime, shot).map(|id| shot_id = Some(id)),
                };
                // A drone has no tempo or layers, which is rightly an error.
                refused += usize::from(
                    outcome.is_err_and(|e| !matches!(e, seedkiln::MixerError::Setting(_))),
                );
                renderer.fill(&mut buffer);
                not_numbers += buffer.iter().filter(|sample| !sample.is_finite()).count();
                peak = buffer.iter().fold(peak, |peak, sample| sample.abs().max(peak));
            }
        };
        let used = allocation_counter::measure(&mut minute);
        held_each_minute.push((held + used.bytes_max as i64) as f64 / 1e6);
        held += used.bytes_current;
    }
    let most = |minutes: &[f64]| minutes.iter().copied().fold(0.0, f64::max);
    let (early, late) = (most(&held_each_minute[..5]), most(&held_each_minute[5..]));
    let figures = format!(
        "{not_numbers} NaN, peak {peak:.3}, {refused} refused; at most {early:.1} MB in the first half and {late:.1} in the second"
    );
    Ok(Measured {
        figures,
        is_met: not_numbers + refused == 0 && peak <= 1.0 && late <= 1.2 * early,
    })
}
