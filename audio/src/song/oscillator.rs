//! Plays one lane of tones on a plain wave.

use std::ops::Range;
use std::sync::Arc;

use super::clock::{Clock, Span};
use super::tones::Tone;
use crate::dsp::phase_step;
use crate::dsp::wavetable::{Table, Wavetables};
use crate::instrument::velocity_gain;
use crate::synth::BLOCK;

/// Each stretch of sound fades in and out over this long, so that nothing clicks.
const FADE_SECONDS: f64 = 0.002;

#[derive(Clone, Default)]
pub(super) struct Oscillator {
    /// The first tone that has not ended.
    next: usize,
    /// 2^64 is a whole cycle. It stands still between tones.
    phase: u64,
    steady: Steady,
}

/// Frames in which nothing slides, fades, starts or ends, so that no tone need be looked at.
#[derive(Clone, Default)]
struct Steady {
    frames: Range<i64>,
    /// `None` for a rest.
    table: Option<Arc<Table>>,
    step: u64,
    level: f32,
}

impl Steady {
    fn rest(frames: Range<i64>) -> Self {
        Self { frames, ..Self::default() }
    }

    fn within(tone: &Tone, clock: &Clock, tables: &Wavetables) -> Self {
        let fade = (FADE_SECONDS * tables.sample_rate()) as i64 + 1;
        let end = clock.frame_of(tone.slide).min(clock.frame_of(tone.stretch[1]) - fade);
        Self {
            frames: clock.frame_of(tone.start) + fade..end,
            table: tables.table(tone.hz).cloned(),
            step: phase_step(tone.hz / tables.sample_rate()),
            level: tone.level_before + (velocity_gain(tone.velocity) - tone.level_before),
        }
    }
}

impl Oscillator {
    /// For when the frames of its tones have moved.
    pub(super) fn unsettle(&mut self) {
        self.steady = Steady::default();
    }

    /// Moves through the span, adding it to `out` if there is one.
    pub(super) fn advance(
        &mut self,
        tables: &Wavetables,
        tones: &[Tone],
        span: &Span,
        out: Option<&mut [f32]>,
    ) {
        if span.frames.start == 0 {
            self.next = 0;
            self.unsettle();
        }
        let Steady { frames, table, step, level } = &self.steady;
        if span.frames.start < frames.start || span.frames.end > frames.end {
            return self.follow_tones(tables, tones, span, out);
        }
        let count = (span.frames.end - span.frames.start) as u64;
        match (out, table) {
            (Some(out), Some(table)) => {
                table.add_to(&mut out[..count as usize], &mut self.phase, *step, *level)
            }
            _ => self.phase = self.phase.wrapping_add(step.wrapping_mul(count)),
        }
    }

    fn follow_tones(
        &mut self,
        tables: &Wavetables,
        tones: &[Tone],
        span: &Span,
        mut out: Option<&mut [f32]>,
    ) {
        let Span { clock, frames, .. } = span;
        self.steady = Steady::rest(frames.end..i64::MAX);
        let step = |hz: f64| phase_step(hz / tables.sample_rate());
        while let Some(tone) = tones.get(self.next) {
            let [start, slide, end] = [tone.start, tone.slide, tone.end].map(|b| clock.frame_of(b));
            if start >= frames.end {
                self.steady = Steady::rest(frames.end..start);
                break;
            }
            if tone.restarts && start >= frames.start {
                self.phase = 0;
            }
            let [from, slide, to] = [start, slide, end].map(|f| f.clamp(frames.start, frames.end));
            let mut phase = self.phase;
            self.phase = phase.wrapping_add(step(tone.hz).wrapping_mul((slide - from) as u64));
            let sliding = (slide..to).map(slide_pitch(tone, clock));
            if let Some(out) = out.as_deref_mut() {
                let samples = &mut [0.0; BLOCK][..(to - from) as usize];
                let (steady, rest) = samples.split_at_mut((slide - from) as usize);
                if let Some(table) = tables.table(tone.hz) {
                    table.add_to(steady, &mut phase, step(tone.hz), 1.0);
                }
                for (hz, sample) in sliding.zip(rest) {
                    *sample = tables.table(hz).map_or(0.0, |table| table.at(self.phase));
                    self.phase = self.phase.wrapping_add(step(hz));
                }
                shape(tone, clock, tables.sample_rate(), from, samples);
                out[(from - frames.start) as usize..]
                    .iter_mut()
                    .zip(samples)
                    .for_each(|(out, x)| *out += *x);
            } else {
                self.phase = sliding.map(step).fold(self.phase, u64::wrapping_add);
            }
            if end > frames.end {
                self.steady = Steady::within(tone, clock, tables);
                break;
            }
            self.next += 1;
        }
    }
}

/// Applies a tone's level, and the fades at the ends of its stretch.
fn shape(tone: &Tone, clock: &Clock, sample_rate: f64, first_frame: i64, samples: &mut [f32]) {
    let fade_frames = (FADE_SECONDS * sample_rate) as f32;
    let [start, end] = tone.stretch.map(|beat| clock.frame_of(beat));
    let fade = |frame: i64| ((frame - start).min(end - 1 - frame) as f32 / fade_frames).min(1.0);
    if fade(first_frame).min(fade(first_frame + samples.len() as i64 - 1)) < 1.0 {
        (first_frame..).zip(samples.iter_mut()).for_each(|(frame, sample)| *sample *= fade(frame));
    }
    let (before, level) = (tone.level_before, velocity_gain(tone.velocity));
    if (before, level) != (1.0, 1.0) {
        for (age, sample) in (first_frame - clock.frame_of(tone.start)..).zip(samples) {
            *sample *= before + (level - before) * (age as f32 / fade_frames).clamp(0.0, 1.0);
        }
    }
}

/// The frequency at each frame of a tone's slide.
fn slide_pitch(tone: &Tone, clock: &Clock) -> impl Fn(i64) -> f64 + use<> {
    let (start, hz, slide_hz) = (clock.instant_of(tone.slide), tone.hz, tone.slide_hz);
    let hz_per_frame = (slide_hz - hz) / (clock.instant_of(tone.end) - start);
    let (lowest, highest) = (hz.min(slide_hz), hz.max(slide_hz));
    move |frame| (hz + hz_per_frame * (frame as f64 - start)).max(lowest).min(highest)
}
