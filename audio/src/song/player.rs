//! Plays a song's voices together, and goes round its loop.

use std::sync::Arc;

use super::clock::Clock;
use super::plain::PlainVoice;
use super::tones::Tone;
use super::{Voice, Wave};
use crate::biquad::Biquad;
use crate::source::Layout;
use crate::synth::{BLOCK, Block, Synth};
use crate::wavetable::Wavetables;

/// A voice, arranged but not yet built.
pub(super) struct Part {
    tones: Vec<Tone>,
    wave: Wave,
    gain: f64,
    equalizer: Vec<Biquad>,
}

impl Part {
    pub(super) fn new(voice: &Voice, tones: Vec<Tone>, sample_rate: f64) -> Self {
        let equalizer = voice.equalizer(sample_rate);
        Self { tones, wave: voice.wave.clone(), gain: voice.gain, equalizer }
    }

    /// How long it sounds on after its last note.
    pub(super) fn ring_frames(&self) -> f64 {
        self.equalizer.iter().map(Biquad::ring_frames).sum()
    }
}

#[derive(Clone)]
struct Track {
    voice: PlainVoice,
    gain: f32,
    equalizer: Vec<Biquad>,
}

#[derive(Clone)]
pub(super) struct Player {
    tracks: Vec<Track>,
    clock: Clock,
    beats: f64,
    layout: Layout,
    /// Since the start of this time round.
    frame: i64,
}

impl Player {
    pub(super) fn new(parts: Vec<Part>, clock: Clock, beats: f64, layout: Layout) -> Self {
        let sample_rate = f64::from(layout.sample_rate);
        let mut shared: Vec<(Wave, Arc<Wavetables>)> = Vec::new();
        for part in &parts {
            if shared.iter().all(|(wave, _)| *wave != part.wave) {
                let mut tables = Wavetables::new(part.wave.spectrum(), sample_rate);
                let tones = parts.iter().filter(|p| p.wave == part.wave).flat_map(|p| &p.tones);
                tones.for_each(|tone| tables.prepare(tone.hz, tone.slide_hz));
                shared.push((part.wave.clone(), Arc::new(tables)));
            }
        }
        let track = |part: Part| {
            let (_, tables) = shared.iter().find(|(wave, _)| *wave == part.wave)?;
            let voice = PlainVoice::new(part.tones, tables.clone(), sample_rate);
            Some(Track { voice, gain: part.gain as f32, equalizer: part.equalizer })
        };
        let tracks = parts.into_iter().filter_map(track).collect();
        Self { tracks, clock, beats, layout, frame: 0 }
    }

    /// Moves through `frames`, adding them to `out` if there is one.
    fn advance(&mut self, frames: u64, mut out: Option<&mut [f32]>) {
        let looping = self.layout.loop_start.is_some();
        let end = if looping { self.clock.frame_of(self.beats).max(1) } else { i64::MAX };
        let mut done = 0;
        while done < frames {
            let count = (frames - done).min((end - self.frame) as u64);
            let span = self.frame..self.frame + count as i64;
            for track in &mut self.tracks {
                let Some(out) = out.as_deref_mut() else {
                    track.voice.advance(&self.clock, span.clone(), None);
                    continue;
                };
                let samples = &mut [0.0; BLOCK][..count as usize];
                track.voice.advance(&self.clock, span.clone(), Some(samples));
                track.equalizer.iter_mut().for_each(|band| band.process(samples));
                for (out, sample) in out[done as usize..].iter_mut().zip(samples) {
                    *out += *sample * track.gain;
                }
            }
            done += count;
            self.frame = span.end;
            if self.frame == end {
                self.frame = 0;
                self.tracks.iter_mut().for_each(|track| track.voice.rewind());
            }
        }
    }

    /// Brings whatever rings on after the last note to zero by the end of the sound.
    fn fade_tail(&self, first_frame: i64, out: &mut [f32]) {
        let (notes_end, last) = (self.clock.frame_of(self.beats), self.layout.frames as i64 - 1);
        if self.layout.loop_start.is_none() && self.frame > notes_end && last > notes_end {
            for (frame, sample) in (first_frame..).zip(out) {
                *sample *= ((last - frame) as f32 / (last - notes_end) as f32).clamp(0.0, 1.0);
            }
        }
    }
}

impl Synth for Player {
    fn render(&mut self, [out, _]: &mut Block) {
        let first_frame = self.frame;
        self.advance(BLOCK as u64, Some(out));
        self.fade_tail(first_frame, out);
    }

    fn skip(&mut self, frames: u64) {
        self.advance(frames, None);
    }

    fn peak_bound(&self) -> Option<f64> {
        let peak = |track: &Track| {
            track.equalizer.is_empty().then(|| track.voice.peak() * f64::from(track.gain))
        };
        self.tracks.iter().map(peak).sum()
    }
}
