//! Plans how one voice is played.

use seedkiln_core::{Seed, SettingError, Warning};

use super::clock::{BODY, INTRO, Transport};
use super::plain::{PlainVoice, Shelf};
use super::played::PlayedVoice;
use super::player::Track;
use super::score::Score;
use super::tones::{Arranger, Tone};
use super::{Song, Voice};
use crate::dsp::biquad::Equalizer;
use crate::effects::through;
use crate::instrument::{Instrument, MOST_SOUNDING, Patch};
use crate::level::WINDOW_SECONDS;
use crate::load::{CALIBRATION, IDLE, INSTRUMENT_NOTE, LIGHT_EFFECT, Load, SLIDING_NOTE};
use crate::plan::Plan;
use crate::source::Layout;

/// The most that an equaliser's ringing adds to a song that does not loop.
const LONGEST_EQ_TAIL_SECONDS: f64 = 0.08;

/// The most of it that is carried round a loop.
const LONGEST_EQ_RING_SECONDS: f64 = 30.0;

/// What the voices of a song share.
pub(super) struct Stage<'a> {
    pub(super) song: &'a Song,
    pub(super) score: &'a Score,
    pub(super) transport: Transport,
    pub(super) layout: Layout,
    pub(super) shelf: Shelf,
}

impl Stage<'_> {
    pub(super) fn track(
        &self,
        at: usize,
        voice: &Voice,
        seed: Seed,
    ) -> Result<Track, SettingError> {
        let (arranger, lines) = (Arranger { song: self.song, voice }, &self.score.lines[at]);
        let lanes = [
            arranger.lanes(&lines[INTRO], self.score.intro, false),
            arranger.lanes(&lines[BODY], self.score.body, self.song.looping),
        ];
        let longest =
            lanes.iter().flatten().flatten().map(|tone| tone.end - tone.start).fold(0.0, f64::max);
        let longest_frames = (longest * self.transport.frames_per_beat()).ceil() as u64;
        let (mut plan, usual_peak) = match voice.instrument {
            Some(instrument) => (
                Plan { hold_frames: longest_frames, ..self.played(voice, instrument, lanes, seed) },
                0.6,
            ),
            None => (self.plain(voice, lanes), 1.0),
        };
        if voice.offset > 0.0 && self.score.intro > 0 {
            // What the offset brings round the loop is not there the first time.
            let offset_frames = (voice.offset * self.transport.frames_per_beat()) as u64;
            plan.ring_frames += offset_frames.min(self.transport.frames()[BODY]);
        }
        plan.warnings = unused_keys(voice);

        let mut plan = self.equalized(plan, voice).with_effects(voice.effects(), usual_peak)?;
        plan.warnings
            .iter_mut()
            .for_each(|warning| warning.0 = warning.0.clone().in_item(at).in_key("voices"));
        Ok(Track {
            plan,
            layer: voice.layer_name(at),
            gain: voice.gain,
            pan: voice.pan,
            threshold: voice.intensity,
        })
    }

    fn plain(&self, voice: &Voice, lanes: [Vec<Vec<Tone>>; 2]) -> Plan {
        let (wave, transport, rate) = (voice.wave.clone(), self.transport, self.song.sample_rate);
        let work = |tone: &Tone| tone.slide - tone.start + SLIDING_NOTE * (tone.end - tone.slide);
        let sounding = self.per_frame(lanes.iter().flatten().flatten().map(work).sum());
        let load = Load::steady(sounding + IDLE * lanes[INTRO].len().max(lanes[BODY].len()) as f64);
        let shelf = self.shelf.clone();
        let build = move || {
            let tables = shelf.tables_for(&wave, &lanes, rate);
            PlainVoice::new(lanes, tables, transport)
        };
        Plan { load, ..Plan::new(self.layout, build) }
    }

    /// Spreads some beats over the song.
    fn per_frame(&self, beats: f64) -> f64 {
        beats * self.transport.frames_per_beat() / self.layout.frames as f64
    }

    fn played(
        &self,
        voice: &Voice,
        instrument: Instrument,
        lanes: [Vec<Vec<Tone>>; 2],
        seed: Seed,
    ) -> Plan {
        let Voice { brightness, attack, release, .. } = *voice;
        let patch =
            Patch { instrument, brightness, attack, release, sample_rate: self.song.sample_rate };
        let tones = lanes.map(|lanes| {
            // A note that straddles a loop's end simply rings on, so it is struck only once.
            let mut tones: Vec<Tone> =
                lanes.into_iter().flatten().filter(|tone| tone.start >= 0.0).collect();
            tones.sort_by(|a, b| a.start.total_cmp(&b.start));
            tones
        });
        let mut pitches: Vec<i32> = tones.iter().flatten().map(|tone| tone.pitch).collect();
        pitches.sort_unstable();
        pitches.dedup();
        let ring_seconds =
            pitches.iter().map(|&pitch| patch.ring_seconds(pitch)).fold(0.0, f64::max);
        let ring_frames = (ring_seconds * f64::from(self.song.sample_rate)).ceil() as u64;

        let ring_beats = ring_frames as f64 / self.transport.frames_per_beat();
        let beats = tones.iter().flatten().map(|tone| tone.end - tone.start + ring_beats).sum();
        let calibration_frames = WINDOW_SECONDS * f64::from(self.song.sample_rate);
        let load = Load {
            per_frame: IDLE + INSTRUMENT_NOTE * self.per_frame(beats).min(MOST_SOUNDING as f64),
            setting_up: CALIBRATION * calibration_frames * pitches.len() as f64,
            bytes: pitches.iter().map(|&pitch| patch.bytes(pitch)).sum(),
        };

        let transport = self.transport;
        let build = move || PlayedVoice::new(tones, &patch, &pitches, ring_frames, transport, seed);
        Plan { load, ..Plan::new(self.layout, build).ringing(ring_frames, ring_frames) }
    }

    fn equalized(&self, plan: Plan, voice: &Voice) -> Plan {
        let rate = f64::from(self.song.sample_rate);
        let bands = voice.equalizer(rate);
        if bands.is_empty() {
            return plan;
        }
        let ring: f64 = bands.iter().map(|band| band.ring_frames()).sum();
        let frames = |longest_seconds: f64| ring.min(longest_seconds * rate) as u64;
        let plan = plan.ringing(frames(LONGEST_EQ_RING_SECONDS), frames(LONGEST_EQ_TAIL_SECONDS));
        let (build, equalizer) = (plan.build, Box::new(Equalizer::new(&bands)));
        let load = plan.load.and(Load::steady(LIGHT_EFFECT));
        Plan { build: Box::new(|| through(build(), vec![equalizer])), load, ..plan }
    }
}

/// Warns of keys that are for plain waves on an instrument, and the other way round.
fn unused_keys(voice: &Voice) -> Vec<Warning> {
    let usual = Voice::default();
    let for_waves = [("wave", voice.wave != usual.wave), ("smoothing", voice.smoothing > 0.0)];
    let for_instruments = [
        ("brightness", voice.brightness != usual.brightness),
        ("attack", voice.attack.is_some()),
        ("release", voice.release.is_some()),
    ];
    let (keys, message, help) = match voice.instrument {
        Some(_) => {
            (&for_waves[..], "this does nothing on an instrument", "remove it, or `instrument`")
        }
        None => {
            (&for_instruments[..], "this does nothing on a plain wave", "choose an `instrument`")
        }
    };
    let given = keys.iter().filter(|(_, is_given)| *is_given);
    given.map(|(key, _)| Warning(SettingError::new(message, help).in_key(key))).collect()
}
