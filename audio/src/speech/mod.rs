//! The babble that games use in place of actors.

mod cries;
mod phones;
mod prosody;
mod speaker;
mod text;
mod tract;

use std::ops::Range;

use seedkiln_core::internal::Setting;
use seedkiln_core::{Seed, SettingError, words};

use self::prosody::Utterance;
use self::speaker::Speaker;
use crate::clip::Clip;
use crate::plan::{Plan, only_one_of};
use crate::sound_settings::sound_settings;
use crate::source::Layout;

const MOST_CHARACTERS: usize = 1000;
/// Level with the usual sound effect, and so above music.
const SPEECH_LUFS: f64 = -21.0;

words! {
    /// Who speaks.
    pub enum SpeechType: "a type of speaker" {
        /// A light, high adult voice.
        High = "high",
        /// A deep adult voice.
        Low = "low",
        /// Slow, breathy and quavering.
        Old = "old",
        /// Small, quick and very high.
        Child = "child",
        /// A buzzing voice that moves in steps.
        Robot = "robot",
        /// A huge, slow growl.
        Monster = "monster",
    }
}

words! {
    /// How a speaker feels.
    pub enum Emotion: "an emotion" {
        /// Even.
        Neutral = "neutral",
        /// Higher, quicker and more tuneful.
        Happy = "happy",
        /// Low, slow and sinking.
        Sad = "sad",
        /// Hard, clipped and rough.
        Angry = "angry",
        /// High, hurried and trembling.
        Afraid = "afraid",
        /// High, with wide leaps.
        Surprised = "surprised",
    }
}

words! {
    /// A sound without words.
    pub enum Cry: "a cry" {
        /// A short, rising "hup".
        Jump = "jump",
        /// A shouted "hyah".
        Attack = "attack",
        /// A sharp "ow".
        Hurt = "hurt",
        /// A long, falling wail.
        Die = "die",
        /// A run of falling "ha"s.
        Laugh = "laugh",
    }
}

sound_settings! {
    /// A character's babble, which follows the vowels, rhythm and punctuation of a text. With no
    /// `text` or `cry`, a bank of single syllables.
    pub struct Speech {
        /// What is said, in any script: at most 1,000 characters.
        text: String = String::new(), from impl Into<String>, is main;
        /// Who speaks. If not given, the seed picks `high` or `low`.
        kind as "type": Option<SpeechType> = None, from SpeechType, is main;
        /// Any word. It makes the voice in place of the seed, so that lines which share it are one person's.
        speaker: String = String::new(), from impl Into<String>, is main;
        /// How they feel.
        emotion: Emotion = Emotion::Neutral, is main;
        /// A sound without words, in place of `text`.
        cry: Option<Cry> = None, from Cry, is main;
        /// Semitones up or down.
        pitch: f64 = 0.0, in -12..=12 "semitones";
        /// How many times as fast.
        speed: f64 = 1.0, in 0.5..=2;
    }
}

/// When one syllable of some [`Speech`] sounds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SpokenSyllable {
    /// Seconds from the start of the sound.
    pub start: f64,
    /// How long it lasts.
    pub seconds: f64,
    /// Its part of the text, counted in Unicode characters from 0. The parts follow each other and
    /// cover the whole text, so a typewriter shows up to `end`. Empty in a bank or a cry.
    pub characters: Range<usize>,
}

impl Speech {
    /// Speech that says this, otherwise with the default settings.
    pub fn new(text: impl Into<String>) -> Self {
        Self::default().text(text)
    }

    /// Its syllables in order, without making sound.
    pub fn syllables(&self, seed: Seed) -> Result<Vec<SpokenSyllable>, SettingError> {
        self.check_setting()?;
        let (_, utterances) = self.perform(seed)?;
        let timed = |Utterance { start, seconds, characters, .. }| SpokenSyllable {
            start,
            seconds,
            characters,
        };
        Ok(utterances.into_iter().map(timed).collect())
    }

    fn perform(&self, seed: Seed) -> Result<(Speaker, Vec<Utterance>), SettingError> {
        let text = self.text.trim();
        only_one_of(&[("text", !text.is_empty()), ("cry", self.cry.is_some())])?;
        let length = self.text.chars().count();
        if length > MOST_CHARACTERS {
            let help = format!("the limit is {MOST_CHARACTERS}, so split it into several lines");
            return Err(
                SettingError::new(format!("the text has {length} characters"), help).in_key("text")
            );
        }
        let speaker = Speaker::new(self, seed);
        let utterances = match self.cry {
            Some(cry) => cries::cry(cry, &speaker, seed),
            None if text.is_empty() => cries::bank(&speaker),
            None => prosody::say(&text::syllables(&self.text), &speaker),
        };
        Ok((speaker, utterances))
    }

    fn plan(&self, seed: Seed) -> Result<Plan, SettingError> {
        let (speaker, utterances) = self.perform(seed)?;
        let rate = self.sample_rate;
        let layout = Layout::new(rate, tract::frames(&utterances, rate) as u64, false);
        let plan = Plan::new(layout, move || Clip::new(tract::render(&utterances, &speaker, rate)));
        Ok(Plan { role_lufs: Some(SPEECH_LUFS), ..plan })
    }
}
