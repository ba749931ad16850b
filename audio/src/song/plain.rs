//! A voice on a plain wave: one oscillator for the tune, and one more for each note of a chord.

use std::sync::Arc;

use super::clock::{Clock, Span, Transport};
use super::tones::Tone;
use crate::Wave;
use crate::dsp::phase_step;
use crate::dsp::wavetable::Wavetables;
use crate::instrument::velocity_gain;
use crate::synth::{BLOCK, Block, Control, Position, Synth};

/// Each stretch of sound fades in and out over this long, so that nothing clicks.
const FADE_SECONDS: f64 = 0.002;

#[derive(Clone)]
pub(super) struct PlainVoice {
    score: Arc<Shared>,
    oscillators: Vec<Oscillator>,
    transport: Transport,
}

struct Shared {
    /// The lanes of the intro and of the body.
    lanes: [Vec<Vec<Tone>>; 2],
    tables: Wavetables,
    sample_rate: f64,
}

#[derive(Clone, Default)]
struct Oscillator {
    /// The first tone that has not ended.
    next: usize,
    /// 2^64 is a whole cycle. It stands still between tones.
    phase: u64,
}

impl PlainVoice {
    pub(super) fn new(
        lanes: [Vec<Vec<Tone>>; 2],
        wave: &Wave,
        transport: Transport,
        sample_rate: f64,
    ) -> Self {
        let mut tables = Wavetables::new(wave.spectrum(), sample_rate);
        lanes.iter().flatten().flatten().for_each(|tone| tables.prepare(tone.hz, tone.slide_hz));
        let oscillators = vec![Oscillator::default(); lanes[0].len().max(lanes[1].len())];
        Self { score: Arc::new(Shared { lanes, tables, sample_rate }), oscillators, transport }
    }

    /// Moves through `frames`, adding them to `out` if there is one.
    fn advance(&mut self, frames: u64, mut out: Option<&mut [f32]>) {
        let mut done = 0;
        while done < frames {
            let span = self.transport.next_span(frames - done);
            for (oscillator, tones) in self.oscillators.iter_mut().zip(&self.score.lanes[span.part])
            {
                let out = out.as_deref_mut().map(|out| &mut out[done as usize..]);
                oscillator.advance(&self.score, tones, &span, out);
            }
            done += (span.frames.end - span.frames.start) as u64;
        }
    }
}

impl Synth for PlainVoice {
    fn render(&mut self, [out, _]: &mut Block) {
        self.advance(BLOCK as u64, Some(out));
    }

    fn skip(&mut self, frames: u64) {
        self.advance(frames, None);
    }

    fn peak_bound(&self) -> Option<f64> {
        let tones = self.score.lanes.iter().flatten().flatten();
        let loudest = tones.map(|tone| velocity_gain(tone.velocity)).fold(0.0, f32::max);
        Some(self.score.tables.peak() * f64::from(loudest) * self.oscillators.len() as f64)
    }

    fn control(&mut self, control: Control) {
        if let Control::Tempo(tempo) = control {
            self.transport.set_tempo(tempo);
        }
    }

    fn position(&self) -> Option<Position> {
        Some(self.transport.position())
    }
}

impl Oscillator {
    fn advance(
        &mut self,
        score: &Shared,
        tones: &[Tone],
        span: &Span,
        mut out: Option<&mut [f32]>,
    ) {
        let Span { clock, frames, .. } = span;
        if frames.start == 0 {
            self.next = 0;
        }
        let step = |hz: f64| phase_step(hz / score.sample_rate);
        while let Some(tone) = tones.get(self.next) {
            let [start, slide, end] = [tone.start, tone.slide, tone.end].map(|b| clock.frame_of(b));
            if start >= frames.end {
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
                if let Some(table) = score.tables.table(tone.hz) {
                    table.add_to(steady, &mut phase, step(tone.hz), 1.0);
                }
                for (hz, sample) in sliding.zip(rest) {
                    *sample = score.tables.table(hz).map_or(0.0, |table| table.at(self.phase));
                    self.phase = self.phase.wrapping_add(step(hz));
                }
                shape(tone, clock, score.sample_rate, from, samples);
                out[(from - frames.start) as usize..]
                    .iter_mut()
                    .zip(samples)
                    .for_each(|(out, x)| *out += *x);
            } else {
                self.phase = sliding.map(step).fold(self.phase, u64::wrapping_add);
            }
            if end > frames.end {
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
