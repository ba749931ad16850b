//! One oscillator playing a line of tones on a plain wave.

use std::ops::Range;
use std::sync::Arc;

use super::clock::Clock;
use super::tones::Tone;
use crate::wavetable::Wavetables;

/// Each stretch of sound fades in and out over this long, so that nothing clicks.
const FADE_SECONDS: f64 = 0.002;

#[derive(Clone)]
pub(super) struct PlainVoice {
    tones: Arc<[Tone]>,
    tables: Arc<Wavetables>,
    sample_rate: f64,
    /// The first tone that has not ended.
    next: usize,
    /// 2^64 is a whole cycle. It stands still between tones.
    phase: u64,
}

impl PlainVoice {
    pub(super) fn new(tones: Vec<Tone>, tables: Arc<Wavetables>, sample_rate: f64) -> Self {
        Self { tones: tones.into(), tables, sample_rate, next: 0, phase: 0 }
    }

    pub(super) fn peak(&self) -> f64 {
        self.tables.peak()
    }

    /// Goes back to the start of the loop.
    pub(super) fn rewind(&mut self) {
        self.next = 0;
    }

    /// Moves through `frames`, writing them to a silent `out` if there is one.
    pub(super) fn advance(
        &mut self,
        clock: &Clock,
        frames: Range<i64>,
        mut out: Option<&mut [f32]>,
    ) {
        while let Some(&tone) = self.tones.get(self.next) {
            let [start, slide, end] = [tone.start, tone.slide, tone.end].map(|b| clock.frame_of(b));
            if start >= frames.end {
                break;
            }
            if tone.restarts && start >= frames.start {
                self.phase = 0;
            }
            let [from, slide, to] = [start, slide, end].map(|f| f.clamp(frames.start, frames.end));
            match out.as_deref_mut() {
                Some(out) => {
                    let out =
                        &mut out[(from - frames.start) as usize..(to - frames.start) as usize];
                    let (steady, sliding) = out.split_at_mut((slide - from) as usize);
                    self.hold(tone.hz, steady);
                    self.slide(&tone, clock, slide, sliding);
                    self.fade(tone.stretch.map(|beat| clock.frame_of(beat)), from, out);
                }
                None => {
                    let steady = self.step(tone.hz).wrapping_mul((slide - from) as u64);
                    let sliding =
                        (slide..to).map(slide_pitch(&tone, clock)).map(|hz| self.step(hz));
                    self.phase = sliding.fold(self.phase.wrapping_add(steady), u64::wrapping_add);
                }
            }
            if end > frames.end {
                break;
            }
            self.next += 1;
        }
    }

    fn step(&self, hz: f64) -> u64 {
        // Through `i64`, which converts in one instruction.
        ((hz / self.sample_rate * (1u64 << 62) as f64) as i64 as u64) << 2
    }

    fn hold(&mut self, hz: f64, out: &mut [f32]) {
        let (step, mut phase) = (self.step(hz), self.phase);
        if let Some(table) = self.tables.table(hz) {
            for sample in out.iter_mut() {
                *sample = table.at(phase);
                phase = phase.wrapping_add(step);
            }
        }
        self.phase = self.phase.wrapping_add(step.wrapping_mul(out.len() as u64));
    }

    fn slide(&mut self, tone: &Tone, clock: &Clock, first_frame: i64, out: &mut [f32]) {
        for (hz, sample) in (first_frame..).map(slide_pitch(tone, clock)).zip(out) {
            *sample = self.tables.table(hz).map_or(0.0, |table| table.at(self.phase));
            self.phase = self.phase.wrapping_add(self.step(hz));
        }
    }

    fn fade(&self, [start, end]: [i64; 2], first_frame: i64, out: &mut [f32]) {
        let fade_frames = (FADE_SECONDS * self.sample_rate) as f32;
        let gain =
            |frame: i64| ((frame - start).min(end - 1 - frame) as f32 / fade_frames).min(1.0);
        if gain(first_frame).min(gain(first_frame + out.len() as i64 - 1)) < 1.0 {
            (first_frame..).zip(out).for_each(|(frame, sample)| *sample *= gain(frame));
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
