//! A voice on an instrument.

use std::sync::Arc;

use seedkiln_core::Seed;

use super::clock::Transport;
use super::tones::Tone;
use crate::instrument::{Patch, Pool, Strike};
use crate::synth::{BLOCK, Block, Control, Position, Synth};

#[derive(Clone)]
pub(super) struct PlayedVoice {
    /// Those of the intro and of the body, by their start.
    tones: Arc<[Vec<Tone>; 2]>,
    /// The first tone that has not been struck.
    next: usize,
    pool: Pool,
    transport: Transport,
    seed: Seed,
}

impl PlayedVoice {
    pub(super) fn new(
        tones: [Vec<Tone>; 2],
        patch: &Patch,
        pitches: &[i32],
        ring_frames: u64,
        transport: Transport,
        seed: Seed,
    ) -> Self {
        let ring_beats = ring_frames as f64 / transport.frames_per_beat();
        let part_beats =
            transport.frames().map(|frames| frames as f64 / transport.frames_per_beat());
        let overlap = [0, 1].map(|part| most_at_once(&tones[part], ring_beats, part_beats[part]));
        let pool = Pool::new(patch, pitches, overlap[0] + overlap[1], seed);
        Self { tones: Arc::new(tones), next: 0, pool, transport, seed }
    }

    /// Moves through `frames`, adding them to `out` if there is one.
    fn advance(&mut self, frames: u64, mut out: Option<&mut [f32]>) {
        let mut done = 0;
        while done < frames {
            let span = self.transport.next_span(frames - done);
            let mut now = span.frames.start;
            if now == 0 {
                self.next = 0;
            }
            while now < span.frames.end {
                let tone = self.tones[span.part].get(self.next);
                let start = tone.map_or(i64::MAX, |tone| span.clock.frame_of(tone.start).max(now));
                let count = (start.min(span.frames.end) - now) as usize;
                if let Some(out) = out.as_deref_mut().filter(|_| count > 0) {
                    self.pool.write(&mut out[done as usize..][..count]);
                }
                (now, done) = (now + count as i64, done + count as u64);
                let Some(tone) = tone.filter(|_| start < span.frames.end) else { break };
                if out.is_some() {
                    self.pool.strike(Strike {
                        pitch: tone.pitch,
                        velocity: tone.velocity,
                        held: (span.clock.frame_of(tone.end) - start).max(1) as u64,
                        // The same each time round, or the loop would not meet itself.
                        seed: self.seed.at(span.part as i64, self.next as i64),
                    });
                }
                self.next += 1;
            }
        }
    }
}

/// The most tones that sound together, if the part were to repeat.
fn most_at_once(tones: &[Tone], ring_beats: f64, part_beats: f64) -> usize {
    let (mut edges, mut throughout) = (Vec::new(), 0);
    for tone in tones {
        let end = tone.end + ring_beats;
        throughout += (end / part_beats) as usize;
        edges.extend([(tone.start, 1), (end % part_beats, -1)]);
    }
    edges.sort_by(|a: &(f64, isize), b| a.0.total_cmp(&b.0));
    let counts = edges.iter().scan(throughout, |count, (_, change)| {
        *count = count.saturating_add_signed(*change);
        Some(*count)
    });
    counts.max().unwrap_or(0).max(throughout)
}

impl Synth for PlayedVoice {
    fn render(&mut self, [out, _]: &mut Block) {
        self.advance(BLOCK as u64, Some(out));
        self.pool.finish(out);
    }

    fn skip(&mut self, frames: u64) {
        self.advance(frames, None);
    }

    fn control(&mut self, control: Control) {
        if let Control::Tempo(tempo) = control {
            self.pool.stretch(self.transport.set_tempo(tempo));
        }
    }

    fn position(&self) -> Option<Position> {
        Some(self.transport.position())
    }
}
