//! Short one-shots for a game's big moments.

use seedkiln_core::{Seed, SettingError, words};

use super::band::hundredths;
use super::form::{CLIMAX, Role, Section};
use super::grid::{Slot, slots};
use super::harmony::Harmony;
use super::melody::{Wish, solve};
use super::progression::{realize, symbols};
use super::{Brief, Mood, Music, any, arranged};
use crate::Song;

/// Rather than be hurried more than this, a sting of two bars is cut to one.
const MOST_HURRY: f64 = 1.3;

/// The most of a sting's `seconds` that its notes' release may take, and all its ringing.
const RELEASE_SHARE: f64 = 0.12;
const TAIL_SHARE: f64 = 0.45;

words! {
    /// A moment that a bar or two of [`Music`](crate::Music) marks.
    pub enum Sting: "a sting" {
        /// Climbs to the high tonic.
        Victory = "victory",
        /// Sinks to the low tonic.
        Defeat = "defeat",
        /// Rises, and is left hanging on the fifth.
        Discovery = "discovery",
        /// A quick run up to the high tonic, in 3 seconds.
        LevelUp = "level-up",
        /// A few bright notes, in 2 seconds.
        Item = "item",
        /// Rocks on a semitone and stops on a harsh chord, in 4 seconds.
        Danger = "danger",
    }
}

impl Sting {
    pub(super) fn mood(self) -> Mood {
        match self {
            Self::Victory | Self::LevelUp => Mood::Heroic,
            Self::Defeat => Mood::Sad,
            Self::Discovery | Self::Item => Mood::Playful,
            Self::Danger => Mood::Tense,
        }
    }

    /// The length of one that is always a single bar.
    fn usual_seconds(self) -> Option<f64> {
        match self {
            Self::Victory | Self::Defeat | Self::Discovery => None,
            Self::LevelUp => Some(3.0),
            Self::Item => Some(2.0),
            Self::Danger => Some(4.0),
        }
    }

    pub(super) fn song(
        self,
        music: &Music,
        brief: &Brief,
        seed: Seed,
    ) -> Result<Song, SettingError> {
        let written = |bars| {
            arranged(brief, &[self.section(brief, bars, seed.child("sting"))], seed).looping(false)
        };
        let Some(seconds) = music.seconds.or(self.usual_seconds()) else {
            return Ok(music.mixed(written(2)));
        };
        let bar_seconds = brief.grid.meter().beats() * 60.0 / brief.tempo;
        let has_time = self.usual_seconds().is_none()
            && 2.0 * bar_seconds < MOST_HURRY * (1.0 - TAIL_SHARE) * seconds;
        let bars = if has_time { 2 } else { 1 };
        let notes_seconds = bars as f64 * bar_seconds;
        let tail = |song: &Song| -> Result<f64, SettingError> {
            let frames = music.mixed(song.clone()).checked_plan(seed)?.layout.frames;
            Ok(frames as f64 / f64::from(music.sample_rate) - notes_seconds)
        };
        let mut song = written(bars);
        if notes_seconds + tail(&song)? > seconds {
            song.drone = None;
            for voice in &mut song.voices {
                voice.echo = 0.0;
                voice.release =
                    voice.instrument.map(|_| hundredths(RELEASE_SHARE * seconds).min(1.0));
            }
            while song.reverb > 0.0 && tail(&song)? > TAIL_SHARE * seconds {
                song.reverb = hundredths(song.reverb - 0.05).max(0.0);
            }
            // Effects that were asked for may leave less room than this, which brings a warning.
            let room = (seconds - tail(&song)? - 0.01).max(0.4 * seconds);
            song.tempo = brief.tempo.max((brief.tempo * notes_seconds / room).ceil());
        }
        Ok(music.mixed(song))
    }

    /// A run of notes over one or two chords, and a last note over the home chord.
    fn section(self, brief: &Brief, bars: usize, seed: Seed) -> Section {
        let (Brief { scale, grid, .. }, mut random) = (brief, seed.random());
        let (from, to, pace, approaches): (i32, i32, f64, &[&str]) = match self {
            Self::Victory => (1, 7, 0.9, &["c", "4,V", "b6,b7"]),
            Self::Defeat => (5, 0, 0.4, &["c", "4,V", "6,V"]),
            Self::Discovery => (-1, 4, 0.75, &["4", "2", "b7", "b6"]),
            Self::LevelUp => (-1, 7, 1.0, &["V", "b7", "4"]),
            Self::Item => (1, any(&[4, 7], &mut random), 0.5, &["4", "V", "1"]),
            Self::Danger => (0, 0, 1.0, &["1"]),
        };
        let approach = symbols(any(approaches, &mut random));
        let (mut chords, last_chord, run) = if bars == 2 {
            (
                realize(brief, &[approach[0], approach[1], "1", "1"], 0),
                grid.bar(),
                brief.rhythm(pace, &mut random),
            )
        } else {
            let runs: &[&[usize]] = match pace > 0.8 {
                true => &[&[1; 8], &[2, 1, 1, 1, 1, 1, 1], &[1, 1, 2, 1, 1, 2]],
                false => &[&[2; 4], &[2, 1, 1, 2, 2], &[3, 1, 2, 2]],
            };
            let mut run = slots(any(runs, &mut random));
            run.retain(|slot| slot.end() <= grid.middle());
            (realize(brief, &[approach[1], "1"], 0), grid.middle(), run)
        };
        let mut slots = run;
        slots.push(Slot {
            start: last_chord,
            steps: (bars * grid.bar() - last_chord).min(grid.bar() - 4),
        });
        let last = slots.len() as i32 - 1;
        let wish = |(at, &slot)| Wish {
            slot,
            degree: scale.adapt(from + (to - from) * at / last),
            weight: if at == last { 50.0 } else { 1.5 },
        };
        let wishes: Vec<Wish> = (0..).zip(&slots).map(wish).collect();
        let (degrees, _) = solve(brief, &wishes, &chords, scale.len(), &mut random);
        let sung = |(slot, degree)| (slot, scale.pitch_over(chords[grid.half_of(slot)], degree));
        let mut tune: Vec<(Slot, i32)> = slots.into_iter().zip(degrees).map(sung).collect();
        if self == Self::Danger {
            for (at, (_, pitch)) in (0..).zip(&mut tune) {
                *pitch = scale.tonic + if at == last { 6 } else { at % 2 };
            }
            chords.fill(Harmony::new(0, Some(3), 6));
        }
        Section {
            name: self.to_string(),
            role: Role::Theme,
            chords,
            tune,
            fullness: if matches!(self, Self::Victory | Self::LevelUp) { CLIMAX } else { 2 },
            last_chord: Some(last_chord),
        }
    }
}
