//! Backgrounds that go on: weather, water, fire, engines, hooves and places.

mod places;
mod scene;
mod synth;

use seedkiln_core::{Seed, SettingError, words};

use self::scene::Scene;
use self::synth::Soundscape;
use crate::Source;
use crate::plan::Plan;
use crate::sound_settings::sound_settings;
use crate::source::Layout;

/// The seconds that the filters ring, and the least allowed for grains.
const RING_SECONDS: f64 = 2.5;

/// Loudness units from an intensity of 0 to 1, near what the scenes give by themselves.
const INTENSITY_SPAN: f64 = 12.0;

words! {
    /// What an [`Ambience`] is the sound of, and what its intensity means.
    pub enum AmbienceType: "a type of ambience" {
        /// From a breeze to a howling gale.
        Wind = "wind",
        /// From idling to full throttle. Mono.
        Engine = "engine",
        /// From scattered drops to a downpour.
        Rain = "rain",
        /// From embers to a blaze.
        Fire = "fire",
        /// From a trickle to a rushing stream.
        Water = "water",
        /// A deep hum with drifting, glassy tones.
        Space = "space",
        /// One horse, from a walk to a full gallop. Mono.
        Gallop = "gallop",
        /// Leaves and birds, from a few to a dawn chorus.
        Forest = "forest",
        /// Crickets, and now and then an owl.
        Night = "night",
        /// Hollow air and echoing drips.
        Cave = "cave",
        /// Waves on a shore, from lapping to surf.
        Ocean = "ocean",
        /// Rain, gusts and thunder.
        Storm = "storm",
        /// Traffic, from far off to rush hour.
        City = "city",
        /// People talking, from a few to a full hall.
        Crowd = "crowd",
        /// The hum and small creaks of a quiet house.
        Room = "room",
        /// A low moan, drips and far-off chains.
        Dungeon = "dungeon",
        /// A muffled rumble with rising bubbles.
        Underwater = "underwater",
    }
}

sound_settings! {
    /// A background sound that loops without a seam, or at run time goes on without repeating.
    pub struct Ambience {
        /// What it is the sound of. In a recipe, an asset named after a type needs none.
        kind as "type": Option<AmbienceType> = None, from AmbienceType, is main;
        /// How strong it is: the wind's force, the throttle, the horse's speed.
        intensity: f64 = 0.5, in 0..=1, is main;
        /// Length in seconds.
        seconds: f64 = 16.0, in 1..=3600 "s", is main;
        /// Repeat without a seam. Otherwise it fades in and out.
        looping as "loop": bool = true;
    }
}

impl Ambience {
    /// An ambience of this type, otherwise with the default settings.
    pub fn new(kind: AmbienceType) -> Self {
        Self::default().kind(kind)
    }

    /// A source that never repeats or ends, at the level of the loop that these settings make.
    /// Change it as it plays with [`Source::set_intensity`] or through a [`Mixer`](crate::Mixer).
    pub fn endless(&self, seed: Seed) -> Result<Source, SettingError> {
        let looped = self.clone().looping(true);
        let gain = looped.source(seed)?.gain;
        let plan = looped.plan_with(seed, false)?.finish(self.effects(), crate::Loudness::Off)?;
        Ok(plan.into_source_at(gain))
    }

    fn plan(&self, seed: Seed) -> Result<Plan, SettingError> {
        self.plan_with(seed, self.looping)
    }

    fn plan_with(&self, seed: Seed, repeats: bool) -> Result<Plan, SettingError> {
        let kind = self.kind.ok_or_else(|| {
            let help = format!("give a `type`: {}", AmbienceType::WORDS.join(", "));
            SettingError::new("nothing says what the ambience is", help)
        })?;
        let (scene, rate) = (Scene::of(kind, seed), f64::from(self.sample_rate));
        let frames = (self.seconds * rate).round() as u64;
        let layout = Layout {
            channels: scene.channels,
            ..Layout::new(self.sample_rate, frames, self.looping)
        };
        let role_lufs = Some(scene.lufs + INTENSITY_SPAN * (self.intensity - 0.5));
        let clips = scene.grains.iter().flat_map(|grains| &grains.clips);
        let ring_seconds = clips.map(|clip| crate::layer::end(clip)).fold(RING_SECONDS, f64::max);
        let intensity = self.intensity as f32;
        let build = move || {
            Soundscape::new(
                scene,
                layout,
                repeats.then_some(frames),
                intensity,
                seed.child("sound"),
            )
        };
        Ok(Plan {
            role_lufs,
            ring_frames: (ring_seconds * rate) as u64,
            ..Plan::new(layout, build)
        })
    }
}
