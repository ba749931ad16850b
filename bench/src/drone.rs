//! Six sines: our bank, and a fundsp graph of the same.

use std::error::Error;

use fundsp::prelude32::{BufferRef, BufferVec, sine_hz};
use seedkiln::{Drone, DronePreset, Seed};

use crate::{Measured, timing};

const RATE: u32 = 48_000;
const FRAMES: usize = 60 * RATE as usize;

pub fn opening() -> Result<Measured, Box<dyn Error>> {
    let drone =
        Drone::new().preset(DronePreset::Opening).seconds(60.0).looping(false).sample_rate(RATE);
    let (mut our_samples, mut peer_samples) = (vec![0.0; FRAMES], vec![0.0; FRAMES]);
    let ours = timing::best(|| drone.source(Seed::default()).map(|mut s| s.fill(&mut our_samples)));

    // `prelude32` in 64-frame blocks is fundsp's fastest way.
    let peer = timing::best(|| {
        let pair = |low: f32, high: f32| sine_hz(low).phase(0.0) + sine_hz(high).phase(0.0);
        let mut graph = (pair(330.0, 330.2) + pair(440.0, 440.33) + pair(587.0, 587.25)) * 0.05;
        graph.set_sample_rate(RATE.into());
        let mut block = BufferVec::new(1);
        for out in peer_samples.chunks_mut(64) {
            graph.process(64, &BufferRef::empty(), &mut block.buffer_mut());
            out.copy_from_slice(block.channel_f32_mut(0));
        }
    });

    let first_second = our_samples.iter().zip(&peer_samples).take(RATE as usize);
    if first_second.into_iter().any(|(ours, peer)| (ours - peer).abs() > 0.01) {
        return Err("the two did not make the same sound".into());
    }
    Ok(Measured::ratio(ours, "fundsp", peer, 5.0))
}
