//! The step between checked settings and samples, which every kind of sound shares.

use seedkiln_core::{SettingError, Warning};

use crate::effects::{Effects, Situation};
use crate::level::{self, Gain, GainSearch, Level};
use crate::load::Load;
use crate::source::Layout;
use crate::synth::{BLOCK, SILENCE, Synth};
use crate::{Loudness, Sound, Source};

pub(crate) const LONGEST_SECONDS: f64 = 3600.0;

/// What a WAV file's 32-bit sizes can describe, less room for its headers.
const MOST_BYTES: u64 = (1 << 32) - 1024;

/// Up to this size, a sound for a file is held in memory rather than made twice.
const MOST_SAMPLES_HELD: u64 = 16 << 20;

/// The peak of a typical mix, around which drive and crush are scaled.
pub(crate) const USUAL_PEAK: f32 = 0.35;

/// Does the costly setting up, which a mere check can leave out.
pub(crate) type Build = Box<dyn FnOnce() -> Box<dyn Synth>>;

/// A checked sound that has not been built yet.
pub(crate) struct Plan {
    /// Until [`finish`](Self::finish), a loop starts where its intro ends.
    pub(crate) layout: Layout,
    /// How long anything rings on after it ends, until it is lost in 16-bit rounding.
    pub(crate) ring_frames: u64,
    /// The longest that a note is held.
    pub(crate) hold_frames: u64,
    pub(crate) load: Load,
    /// The loudness that suits the sound's role, if it has one.
    pub(crate) role_lufs: Option<f64>,
    /// Settled by [`finish`](Self::finish).
    pub(crate) level: Level,
    /// Whether its tallest peaks may be limited, to reach a loudness that is asked for.
    pub(crate) may_limit: bool,
    pub(crate) layers: Vec<String>,
    pub(crate) warnings: Vec<Warning>,
    pub(crate) build: Build,
}

impl Plan {
    pub(crate) fn new<S: Synth + 'static>(
        layout: Layout,
        build: impl FnOnce() -> S + 'static,
    ) -> Self {
        Self {
            layout,
            ring_frames: 0,
            hold_frames: 0,
            load: Load::default(),
            role_lufs: None,
            level: Level::AsWritten,
            may_limit: false,
            layers: Vec::new(),
            warnings: Vec::new(),
            build: Box::new(|| Box::new(build())),
        }
    }

    /// Makes it ring on for longer, and gives a one-shot a longer tail to do so in.
    pub(crate) fn ringing(mut self, ring_frames: u64, tail_frames: u64) -> Self {
        self.ring_frames += ring_frames;
        if self.layout.loop_start.is_none() {
            self.layout.tail += tail_frames;
            self.layout.frames += tail_frames;
        }
        self
    }

    /// Passes the sound through effects. `usual_peak` is the level that they should expect.
    pub(crate) fn with_effects(
        mut self,
        effects: Effects,
        usual_peak: f32,
    ) -> Result<Self, SettingError> {
        let situation = Situation::of(self.layout, usual_peak);
        effects.check(&situation)?;
        let ring_frames = effects.ring_frames(&situation);
        // By two thirds of the way, the ringing is 60 dB down.
        self = self.ringing(ring_frames, ring_frames * 2 / 3);
        self.load = self.load.and(effects.load(&situation));
        self.layout.channels = if effects.is_stereo() { 2 } else { self.layout.channels };
        let build = self.build;
        Ok(Self { build: Box::new(move || effects.apply(build(), &situation)), ..self })
    }

    /// Adds the settings that every sound takes.
    pub(crate) fn finish(self, effects: Effects, loudness: Loudness) -> Result<Self, SettingError> {
        let mut plan = self.with_effects(effects, USUAL_PEAK)?;
        plan.level = match (loudness, plan.role_lufs) {
            (Loudness::Lufs(lufs), _) => Level::Asked(lufs),
            (Loudness::Auto, Some(lufs)) => Level::Role(lufs),
            _ => Level::AsWritten,
        };
        if let Some(start @ 1..) = &mut plan.layout.loop_start {
            // The intro and the loop's end ring differently into the loop's start, so the part
            // that repeats in a file begins only once both have died away, on a bar line.
            let rate = f64::from(plan.layout.sample_rate);
            let bar = plan.layout.pulse.map_or(1.0, |p| p.beats_per_bar * 60.0 * rate / p.tempo);
            let settling = ((plan.ring_frames as f64 / bar).ceil() * bar).round() as u64;
            *start += settling;
            plan.layout.frames += settling;
        }
        if plan.layout.samples() * size_of::<f32>() as u64 > MOST_BYTES {
            let help = "a sound is at most 4 GiB, so shorten it or lower `sample_rate`";
            return Err(SettingError::new("the sound is too large", help));
        }
        plan.load.check(plan.warm_up_frames() + plan.layout.frames)?;
        Ok(plan)
    }

    /// A loop begins as if it had been playing already, so that its tails wrap round.
    fn warm_up_frames(&self) -> u64 {
        match self.layout.loop_start {
            Some(0) => (self.ring_frames + self.hold_frames).next_multiple_of(BLOCK as u64),
            _ => 0,
        }
    }

    pub(crate) fn into_source(self) -> Source {
        self.start().into_source()
    }

    /// For a caller that cannot wait while a whole sound is measured.
    pub(crate) fn into_pending_source(self) -> PendingSource {
        let Unlevelled { source, level, .. } = self.start();
        PendingSource {
            search: GainSearch::new(source.layout, level),
            pass: source.clone(),
            source,
        }
    }

    /// For a sound whose level is already known.
    pub(crate) fn into_source_at(self, gain: Gain) -> Source {
        let mut source = self.start().source;
        source.gain = gain;
        source
    }

    pub(crate) fn into_sound(self) -> Sound {
        self.start().into_sound()
    }

    /// The quickest source to run through once.
    pub(crate) fn into_file_source(self) -> Source {
        let unlevelled = self.start();
        if unlevelled.needs_measuring && unlevelled.source.layout.samples() <= MOST_SAMPLES_HELD {
            unlevelled.into_held_source()
        } else {
            unlevelled.into_source()
        }
    }

    /// The synth at the sound's first frame.
    fn start(self) -> Unlevelled {
        let warm_up = self.warm_up_frames();
        let mut synth = (self.build)();
        if self.layout.loop_start == Some(0) {
            synth.skip(warm_up.max(1).next_multiple_of(self.layout.frames) - warm_up);
            for _ in 0..warm_up / BLOCK as u64 {
                synth.render(&mut { SILENCE });
            }
        }
        let needs_measuring =
            self.level != Level::AsWritten || synth.peak_bound().is_none_or(|peak| peak > 1.0);
        let mut source = Source::new(synth, self.layout, self.warnings);
        source.layers = self.layers.into();
        Unlevelled { source, level: self.level, may_limit: self.may_limit, needs_measuring }
    }
}

/// A one-shot whose level is found a little at a time.
pub(crate) struct PendingSource {
    source: Source,
    /// The copy that is being measured.
    pass: Source,
    search: GainSearch,
}

impl PendingSource {
    /// Measures about `frames` more. Gives the source once its level is known.
    pub(crate) fn advance(&mut self, frames: u64) -> Option<Source> {
        let mut chunk = [0.0; 1024];
        let samples = frames.saturating_mul(self.source.channels().into());
        for _ in 0..samples.div_ceil(chunk.len() as u64) {
            let count = self.pass.fill(&mut chunk);
            self.search.add(&chunk[..count]);
            if self.pass.is_finished() {
                self.pass = self.source.clone();
                if let Some((gain, _)) = self.search.end_pass() {
                    let mut source = self.source.clone();
                    source.gain = gain.into();
                    return Some(source);
                }
            }
        }
        None
    }
}

struct Unlevelled {
    source: Source,
    level: Level,
    may_limit: bool,
    needs_measuring: bool,
}

impl Unlevelled {
    fn into_source(self) -> Source {
        let mut source = self.source;
        if self.needs_measuring {
            let (gain, warning) =
                level::gain(source.layout, self.level, self.may_limit, &mut |take| {
                    source.clone().for_each_chunk(take)
                });
            source.gain = gain;
            source.warnings.extend(warning);
        }
        source
    }

    fn into_sound(mut self) -> Sound {
        let (mut samples, Gain { overall, limiting }) = self.render();
        if let Some(limiting) = limiting {
            let frames = samples.chunks_mut(self.source.channels().into());
            for (frame, gain) in frames.zip(limiting.gains(0)) {
                frame.iter_mut().for_each(|sample| *sample *= gain);
            }
        }
        if overall != 1.0 {
            samples.iter_mut().for_each(|sample| *sample *= overall);
        }
        Sound::new(self.source.layout, samples, self.source.warnings)
    }

    /// The gain stays apart from the samples, so that a song's stems can take it over.
    fn into_held_source(mut self) -> Source {
        let (samples, gain) = self.render();
        let mut source = Sound::new(self.source.layout, samples, self.source.warnings).source();
        source.gain = gain;
        source
    }

    /// Every sample, and the gain that they need.
    fn render(&mut self) -> (Vec<f32>, Gain) {
        let mut samples = vec![0.0; self.source.layout.samples() as usize];
        self.source.fill(&mut samples);
        if !self.needs_measuring {
            return (samples, 1.0.into());
        }
        let (gain, warning) =
            level::gain(self.source.layout, self.level, self.may_limit, &mut |take| {
                // In pieces that stay in the cache for all the measurements.
                samples.chunks(8192).for_each(take)
            });
        self.source.warnings.extend(warning);
        (samples, gain)
    }
}

/// Which of some keys that each say what to play is given. More than one is an error.
pub(crate) fn only_one_of<'a>(keys: &[(&'a str, bool)]) -> Result<Option<&'a str>, SettingError> {
    let mut given = keys.iter().filter_map(|&(key, is_given)| is_given.then_some(key));
    match (given.next(), given.next()) {
        (Some(first), Some(second)) => {
            let message = format!("`{first}` and `{second}` both say what to play");
            Err(SettingError::new(message, "keep one of them").in_key(second))
        }
        (only, _) => Ok(only),
    }
}
