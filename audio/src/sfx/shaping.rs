//! The controls that suit every layered sound.

use seedkiln_core::Seed;

use super::{Sfx, SfxStyle, SfxType};
use crate::{Layer, Sweep, Timbre};

impl Sfx {
    pub(super) fn shape(&self, layers: Vec<Layer>, take_seed: Seed) -> Vec<Layer> {
        let mut random = take_seed.child("shape").random();
        let mut vary = |reach: f64| if self.take > 0 { random.between(-reach, reach) } else { 0.0 };
        // A tonal sound has to stay in key.
        let detune = vary(if self.kind.is_some_and(SfxType::is_tonal) { 0.06 } else { 1.0 });
        let speed = libm::exp2((self.pitch + detune) / 12.0);
        let length = self.length * (1.0 + vary(0.07));
        let brightness = self.brightness + vary(0.05);
        let shape = |layer: Layer| {
            let mut layer = if self.style == SfxStyle::Retro { retro(layer) } else { layer };
            for sweep in [&mut layer.hz, &mut layer.highpass, &mut layer.lowpass] {
                *sweep = sweep.times(speed);
            }
            for seconds in [
                &mut layer.start,
                &mut layer.attack,
                &mut layer.hold,
                &mut layer.decay,
                &mut layer.every,
            ] {
                *seconds *= length;
            }
            layer.gain *= 1.0 + vary(0.18);
            layer.brightened(brightness)
        };
        layers.into_iter().map(shape).collect()
    }
}

/// The nearest that an 8-bit sound chip comes to a layer.
fn retro(mut layer: Layer) -> Layer {
    let hz = layer.hz.highest().unwrap_or(440.0);
    match layer.timbre {
        Timbre::Noise => {
            // The chip has no filter: the noise's own rate follows the sweep instead.
            let edge = std::mem::take(&mut layer.lowpass);
            layer.hz =
                if edge.highest().is_some() { edge.times(1.3) } else { Sweep::from(14_000.0) };
            layer.highpass = layer.highpass.times(0.3);
            (layer.timbre, layer.resonance) = (Timbre::Static, 0.0);
            layer.gain *= 0.6;
        }
        Timbre::Sine | Timbre::Skin if hz < 300.0 => layer.timbre = Timbre::Triangle,
        Timbre::Static | Timbre::Square => {}
        timbre => {
            if timbre == Timbre::Metal {
                // A fast wobble gives a pulse the sidebands of a clang.
                (layer.vibrato, layer.waver_hz) = (3.0, 137.0);
            }
            (layer.timbre, layer.lowpass) = (Timbre::Square, Sweep::default());
            layer.gain *= 0.6;
        }
    }
    layer
}
