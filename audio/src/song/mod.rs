//! Written note sequences, after Kevin Ennis's TinyMusic.

mod clock;
mod notation;
mod notes;
mod plain;
mod player;
mod tinymusic;
mod tones;
mod voice;
mod wave;

use seedkiln_core::{Seed, SettingError, Warning, words};

use self::clock::{Clock, beats};
pub use self::notes::Notes;
use self::notes::{Line, MOST_NOTES, too_many_notes};
use self::player::{Part, Player};
pub use self::voice::{Band, Voice};
pub use self::wave::Wave;
use crate::plan::{LONGEST_SECONDS, Plan, sound_settings};
use crate::source::Layout;

const MOST_VOICES: usize = 256;

/// The most that an equaliser's ringing adds to a song that does not loop.
const LONGEST_EQ_TAIL_SECONDS: f64 = 0.08;

/// The most of it that is carried round a loop.
const LONGEST_EQ_RING_SECONDS: f64 = 30.0;

words! {
    /// How a [`Song`] reads its notes.
    pub enum Dialect: "a dialect" {
        /// As musicians type them. A typo is an error.
        Standard = "standard",
        /// Exactly as TinyMusic does, with a warning for each of its traps.
        TinyMusic = "tinymusic",
    }
}

sound_settings! {
    /// Written notes, played by one or more voices.
    pub struct Song {
        /// The parts that play together.
        voices: Vec<Voice> = Vec::new(), from impl Into<Vec<Voice>>;
        /// Beats (quarter notes) per minute.
        tempo: f64 = 120.0, in 1..=10_000;
        /// Repeat without a seam. The loop is as long as the longest voice; shorter ones repeat.
        looping as "loop": bool = true;
        /// How notes are read.
        dialect: Dialect = Dialect::Standard;
    }
}

impl Song {
    /// A song of these voices, otherwise with the default settings.
    pub fn new(voices: impl Into<Vec<Voice>>) -> Self {
        Self::default().voices(voices)
    }

    fn plan(&self, _: Seed) -> Result<Plan, SettingError> {
        let rate = f64::from(self.sample_rate);
        let mut warnings = Vec::new();
        let lines = self.read_lines(&mut warnings)?;
        let length = self.length(&lines, &mut warnings)?;

        let mut parts = Vec::new();
        let mut notes_left = MOST_NOTES;
        for (at, (voice, line)) in self.voices.iter().zip(&lines).enumerate() {
            let repeats = if self.looping { length.div_ceil(line.ticks) } else { 1 };
            let notes = (line.notes.len() as u64).saturating_mul(repeats);
            notes_left =
                notes_left.checked_sub(notes).ok_or_else(|| in_notes(too_many_notes(), at))?;
            let tones = tones::arrange(line, voice, self.dialect, self.looping.then_some(length));
            parts.push(Part::new(voice, tones, rate));
        }

        let clock = Clock::new(self.tempo, rate);
        let ring = parts.iter().map(Part::ring_frames).fold(0.0, f64::max);
        let tail = if self.looping { 0.0 } else { ring.min(LONGEST_EQ_TAIL_SECONDS * rate) };
        let layout = Layout {
            sample_rate: self.sample_rate,
            channels: 1,
            frames: clock.frame_of(beats(length)).max(1) as u64 + tail as u64,
            loop_start: self.looping.then_some(0),
            tempo: Some(self.tempo),
        };
        let build = move || Box::new(Player::new(parts, clock, beats(length), layout)) as _;
        let ring_frames = ring.min(LONGEST_EQ_RING_SECONDS * rate) as u64;
        Ok(Plan { layout, ring_frames, warnings, build: Box::new(build) })
    }

    fn read_lines(&self, warnings: &mut Vec<Warning>) -> Result<Vec<Line>, SettingError> {
        if !(1..=MOST_VOICES).contains(&self.voices.len()) {
            let message = format!("the song has {} voices", self.voices.len());
            let help = format!(
                "give it 1 to {MOST_VOICES}, as in voices = [{{ notes = \"C4 q, E4 q\" }}]"
            );
            return Err(SettingError::new(message, help).in_key("voices"));
        }
        let highest_hz = f64::from(self.sample_rate) / 2.0;
        let read = |(at, voice): (usize, &Voice)| {
            let (line, doubts) =
                voice.notes.read(self.dialect, highest_hz).map_err(|e| in_notes(e, at))?;
            warnings.extend(doubts.into_iter().map(|doubt| Warning(in_notes(doubt, at))));
            Ok(line)
        };
        self.voices.iter().enumerate().map(read).collect()
    }

    /// The length of the song in ticks.
    fn length(&self, lines: &[Line], warnings: &mut Vec<Warning>) -> Result<u64, SettingError> {
        let end_of = |(line, voice): (&Line, &Voice)| {
            line.ticks.saturating_add(if self.looping { 0 } else { clock::ticks(voice.offset) })
        };
        let ends = lines.iter().zip(&self.voices).map(end_of);
        let (length, longest) = ends.zip(0..).max().unwrap_or_default();
        let seconds = beats(length) * 60.0 / self.tempo;
        if seconds > LONGEST_SECONDS + 1e-9 {
            let help = format!("a sound is at most one hour ({LONGEST_SECONDS} seconds)");
            let message = format!("the voice lasts {seconds:.0} seconds or more");
            return Err(in_notes(SettingError::new(message, help), longest));
        }
        for (at, line) in lines.iter().enumerate() {
            if self.looping && line.ticks != length {
                let fate = if length.is_multiple_of(line.ticks) { "" } else { " and is cut off" };
                let shown = |ticks: u64| (beats(ticks) * 1e6).round() / 1e6;
                let message = format!(
                    "voices differ in length: this one has {} beats of the loop's {}, so it repeats{fate}",
                    shown(line.ticks),
                    shown(length),
                );
                let help = "add notes or rests until the voices are equally long";
                warnings.push(Warning(in_notes(SettingError::new(message, help), at)));
            }
        }
        Ok(length)
    }
}

fn in_notes(error: SettingError, voice: usize) -> SettingError {
    error.in_key("notes").in_item(voice).in_key("voices")
}
