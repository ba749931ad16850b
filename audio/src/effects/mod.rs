//! The effects that any sound, or any voice of a song, can pass through.

mod chorus;
mod crush;
mod drive;
mod echo;
mod filter;
mod reverb;

use dyn_clone::DynClone;
use seedkiln_core::SettingError;

use self::chorus::Chorus;
use self::crush::Crush;
use self::drive::Drive;
use self::echo::Echo;
use self::filter::{Filter, Pass};
use self::reverb::Reverb;
use crate::load::{HEAVY_EFFECT, LIGHT_EFFECT, Load};
use crate::source::Layout;
use crate::synth::{Block, Control, Position, Synth};

/// Ringing counts as over once it is this many decibels down.
const RING_DECIBELS: f64 = 90.0;

/// Declares a settings type with its own keys, the effects' keys, and then some more.
macro_rules! settings_with_effects {
    ($(#[$attribute:meta])* pub struct $name:ident { $($own:tt)* } then { $($more:tt)* }) => {
        seedkiln_core::settings! {
            $(#[$attribute])*
            pub struct $name {
                $($own)*
                /// Overdrive, from a little warmth to fuzz.
                drive: f64 = 0.0, in 0..=1;
                /// Bit crush: fewer bits and a lower sample rate, as on old hardware.
                crush: f64 = 0.0, in 0..=1;
                /// Cuts what lies below this frequency, in Hz.
                highpass: Option<f64> = None, in 10..=96_000 "Hz", from f64;
                /// Cuts what lies above this frequency, in Hz.
                lowpass: Option<f64> = None, in 10..=96_000 "Hz", from f64;
                /// Thickens the sound with wavering copies. Makes it stereo.
                chorus: f64 = 0.0, in 0..=1;
                /// How loud and lasting the echoes are. Makes the sound stereo.
                echo: f64 = 0.0, in 0..=1;
                /// Beats between echoes. A sound with no tempo counts 120 a minute.
                echo_beats: f64 = 0.75, in 0.02..=8 "beats";
                /// From a small room to a great hall. Makes the sound stereo.
                reverb: f64 = 0.0, in 0..=1;
                $($more)*
            }
        }

        impl $name {
            pub(crate) fn effects(&self) -> $crate::effects::Effects {
                let Self { drive, crush, highpass, lowpass, chorus, echo, echo_beats, reverb, .. } = *self;
                $crate::effects::Effects { drive, crush, highpass, lowpass, chorus, echo, echo_beats, reverb }
            }
        }
    };
}
pub(crate) use settings_with_effects;

/// The effects' settings, in the order in which they are applied.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Effects {
    pub(crate) drive: f64,
    pub(crate) crush: f64,
    pub(crate) highpass: Option<f64>,
    pub(crate) lowpass: Option<f64>,
    pub(crate) chorus: f64,
    pub(crate) echo: f64,
    pub(crate) echo_beats: f64,
    pub(crate) reverb: f64,
}

/// What an effect must know of the sound that it is given.
#[derive(Clone, Copy)]
pub(crate) struct Situation {
    sample_rate: f64,
    channels: usize,
    tempo: f64,
    loop_frames: Option<u64>,
    usual_peak: f32,
}

impl Situation {
    pub(crate) fn of(layout: Layout, usual_peak: f32) -> Self {
        Self {
            sample_rate: layout.sample_rate.into(),
            channels: layout.channels.into(),
            tempo: layout.pulse.map_or(120.0, |pulse| pulse.tempo),
            loop_frames: layout.loop_frames().map(|frames| frames.end - frames.start),
            usual_peak,
        }
    }

    /// The cycles per frame nearest to `hz` that come round with the loop, if there is one.
    fn looping_rate(&self, hz: f64) -> f64 {
        let free = hz / self.sample_rate;
        self.loop_frames
            .map_or(free, |frames| (free * frames as f64).round().max(1.0) / frames as f64)
    }
}

impl Effects {
    pub(crate) fn check(&self, situation: &Situation) -> Result<(), SettingError> {
        if self.echo > 0.0 {
            echo::check(self.echo_beats, situation).map_err(|error| error.in_key("echo_beats"))?;
        }
        let top = self.lowpass.unwrap_or(f64::INFINITY).min(situation.sample_rate / 2.0);
        if let Some(hz) = self.highpass.filter(|&hz| hz >= 2.0 * top) {
            let help = "keep it below `lowpass` and half the sample rate";
            return Err(
                SettingError::new(format!("{hz} Hz lets nothing through"), help).in_key("highpass")
            );
        }
        Ok(())
    }

    pub(crate) fn is_stereo(&self) -> bool {
        self.chorus > 0.0 || self.echo > 0.0 || self.reverb > 0.0
    }

    pub(crate) fn load(&self, situation: &Situation) -> Load {
        let count = |amounts: &[f64]| amounts.iter().filter(|&&amount| amount > 0.0).count() as f64;
        let [high, low] = [self.highpass, self.lowpass].map(Option::unwrap_or_default);
        let per_frame = LIGHT_EFFECT * count(&[self.crush, self.echo, high, low])
            + HEAVY_EFFECT * count(&[self.drive, self.chorus, self.reverb]);
        let bytes = if self.echo > 0.0 { echo::bytes(self.echo_beats, situation) } else { 0.0 };
        Load { bytes, ..Load::steady(per_frame) }
    }

    pub(crate) fn ring_frames(&self, situation: &Situation) -> u64 {
        let if_on = |amount: f64, seconds: f64| if amount > 0.0 { seconds } else { 0.0 };
        let filters = [self.highpass, self.lowpass].into_iter().flatten().map(filter::ring_seconds);
        let short =
            if_on(self.drive + self.crush, 0.01) + if_on(self.chorus, 0.06) + filters.sum::<f64>();
        let echo = if_on(self.echo, echo::ring_seconds(self.echo, self.echo_beats, situation));
        let reverb = if_on(self.reverb, reverb::ring_seconds(self.reverb));
        // One decay fed into another dies little later than the slower of them.
        ((short + libm::hypot(echo, reverb)) * situation.sample_rate) as u64
    }

    pub(crate) fn apply(&self, synth: Box<dyn Synth>, situation: &Situation) -> Box<dyn Synth> {
        let mut stages: Vec<Box<dyn Effect>> = Vec::new();
        if self.drive > 0.0 {
            stages.push(Box::new(Drive::new(self.drive, situation)));
        }
        if self.crush > 0.0 {
            stages.push(Box::new(Crush::new(self.crush, situation)));
        }
        for (pass, hz) in [(Pass::High, self.highpass), (Pass::Low, self.lowpass)] {
            stages.extend(hz.map(|hz| Box::new(Filter::new(pass, hz, situation)) as _));
        }
        if self.is_stereo() && situation.channels == 1 {
            stages.push(Box::new(Widen));
        }
        if self.chorus > 0.0 {
            stages.push(Box::new(Chorus::new(self.chorus, situation)));
        }
        if self.echo > 0.0 {
            stages.push(Box::new(Echo::new(self.echo, self.echo_beats, situation)));
        }
        if self.reverb > 0.0 {
            stages.push(Box::new(Reverb::new(self.reverb, situation)));
        }
        through(synth, stages)
    }
}

/// Changes a block in place, under the same rules as a [`Synth`].
pub(crate) trait Effect: DynClone + Send + Sync {
    fn process(&mut self, block: &mut Block);

    /// Moves on anything that keeps time.
    fn skip(&mut self, _frames: u64) {}

    fn set_tempo(&mut self, _tempo: f64) {}
}

dyn_clone::clone_trait_object!(Effect);

pub(crate) fn through(synth: Box<dyn Synth>, stages: Vec<Box<dyn Effect>>) -> Box<dyn Synth> {
    if stages.is_empty() { synth } else { Box::new(Chain { synth, stages }) }
}

#[derive(Clone)]
struct Chain {
    synth: Box<dyn Synth>,
    stages: Vec<Box<dyn Effect>>,
}

impl Synth for Chain {
    fn render(&mut self, block: &mut Block) {
        self.synth.render(block);
        self.stages.iter_mut().for_each(|stage| stage.process(block));
    }

    fn skip(&mut self, frames: u64) {
        self.synth.skip(frames);
        self.stages.iter_mut().for_each(|stage| stage.skip(frames));
    }

    fn control(&mut self, control: Control) {
        self.synth.control(control);
        if let Control::Tempo(tempo) = control {
            self.stages.iter_mut().for_each(|stage| stage.set_tempo(tempo));
        }
    }

    fn position(&self) -> Option<Position> {
        self.synth.position()
    }
}

/// Puts a mono sound on both sides.
#[derive(Clone)]
struct Widen;

impl Effect for Widen {
    fn process(&mut self, [left, right]: &mut Block) {
        *right = *left;
    }
}
