//! A song as a Standard MIDI File.

use midly::{Format, Header, MetaMessage, MidiMessage, Smf, Timing, TrackEvent, TrackEventKind};
use seedkiln_core::SettingError;

use super::clock::{BODY, INTRO, beats};
use super::key_signature::KeySignature;
use super::score::Score;
use super::tones::Arranger;
use super::{Song, Voice};
use crate::Instrument;

const TICKS_PER_BEAT: u16 = 960;
const DRUM_CHANNEL: u8 = 9;
const CLOCKS_PER_WHOLE_NOTE: u8 = 96;
const VOLUME_CONTROLLER: u8 = 7;
const PAN_CONTROLLER: u8 = 10;

/// The gain at full volume. It puts a voice's default gain at 100, which is MIDI's default.
const FULL_VOLUME_GAIN: f64 = 0.25 * 1.27 * 1.27;

impl Song {
    /// The notes as a MIDI file, with a track for each voice, named after its layer. Drums are on
    /// channel 10. Gain and pan become the channel's volume and pan, and the key signature is the
    /// one that fits the notes best. A loop goes round once; effects and the drone are left out.
    pub fn to_midi(&self) -> Result<Vec<u8>, SettingError> {
        self.check()?;
        let score = Score::read(self, &mut Vec::new())?;
        let tick = |beat: f64| (beat * f64::from(TICKS_PER_BEAT)).round() as u32;
        let end = tick(beats(score.intro + score.body));
        let (count, unit) = self.meter.parts();
        // In compound time, such as 6/8, the metronome clicks on every third count.
        let counts_per_click = if count > 3 && count % 3 == 0 { 3 } else { 1 };
        let clocks_per_click = CLOCKS_PER_WHOLE_NOTE / unit * counts_per_click;
        let KeySignature { sharps, is_minor } = KeySignature::of(&score, &self.voices);
        let timing = [
            MetaMessage::Tempo(((60e6 / self.tempo).round() as u32).min(0xff_ffff).into()),
            MetaMessage::TimeSignature(count, unit.ilog2() as u8, clocks_per_click, 8),
            MetaMessage::KeySignature(sharps, is_minor),
        ];
        let mut file =
            Smf::new(Header::new(Format::Parallel, Timing::Metrical(TICKS_PER_BEAT.into())));
        file.tracks.push(track(timing.map(|meta| (0, TrackEventKind::Meta(meta))).into(), end));

        let names: Vec<String> =
            self.voices.iter().enumerate().map(|(at, voice)| voice.layer_name(at)).collect();
        let full_gain = self.voices.iter().map(|voice| voice.gain).fold(FULL_VOLUME_GAIN, f64::max);
        let mut channels = (0..16).filter(|&channel| channel != DRUM_CHANNEL).cycle();
        for ((voice, lines), name) in self.voices.iter().zip(&score.lines).zip(&names) {
            let channel =
                if voice.is_drums() { DRUM_CHANNEL } else { channels.next().unwrap_or(0) };
            let message = |message| TrackEventKind::Midi { channel: channel.into(), message };
            let control = |controller: u8, share: f64| {
                let value = ((127.0 * share).round() as u8).into();
                (0, message(MidiMessage::Controller { controller: controller.into(), value }))
            };
            let mut events = vec![
                (0, TrackEventKind::Meta(MetaMessage::TrackName(name.as_bytes()))),
                (0, message(MidiMessage::ProgramChange { program: program(voice).into() })),
                // General MIDI's gain is the square of the volume.
                control(VOLUME_CONTROLLER, (voice.gain / full_gain).sqrt()),
                control(PAN_CONTROLLER, (voice.pan + 1.0) / 2.0),
            ];
            let arranger = Arranger { song: self, voice };
            let parts = [
                (0.0, arranger.lanes(&lines[INTRO], score.intro, false)),
                (beats(score.intro), arranger.lanes(&lines[BODY], score.body, self.looping)),
            ];
            for (offset, lanes) in parts {
                for tone in lanes
                    .iter()
                    .flatten()
                    .filter(|tone| tone.start >= 0.0 && (0..128).contains(&tone.pitch))
                {
                    let (key, vel) =
                        ((tone.pitch as u8).into(), ((tone.velocity * 127.0) as u8).max(1).into());
                    let start = tick(offset + tone.start);
                    events.push((start, message(MidiMessage::NoteOn { key, vel })));
                    events.push((
                        tick(offset + tone.end).max(start + 1),
                        message(MidiMessage::NoteOff { key, vel }),
                    ));
                }
            }
            file.tracks.push(track(events, end));
        }
        let mut bytes = Vec::new();
        file.write(&mut bytes).map_err(|cause| {
            SettingError::new(format!("MIDI cannot hold this song: {cause}"), "")
        })?;
        Ok(bytes)
    }
}

/// Puts events in order, with a note's end before the next one's start.
fn track(mut events: Vec<(u32, TrackEventKind<'_>)>, end: u32) -> Vec<TrackEvent<'_>> {
    let starts_note = |kind: &TrackEventKind<'_>| {
        matches!(kind, TrackEventKind::Midi { message: MidiMessage::NoteOn { .. }, .. })
    };
    events.sort_by_key(|(tick, kind)| (*tick, starts_note(kind)));
    events.push((
        events.last().map_or(0, |last| last.0).max(end),
        TrackEventKind::Meta(MetaMessage::EndOfTrack),
    ));
    let mut now = 0;
    events
        .into_iter()
        .map(|(tick, kind)| TrackEvent {
            delta: (tick - std::mem::replace(&mut now, tick)).into(),
            kind,
        })
        .collect()
}

/// The nearest General MIDI program, from 0.
fn program(voice: &Voice) -> u8 {
    voice.instrument.unwrap_or(Instrument::Chip).midi_program()
}
