use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;
use std::time::Duration;

use seedkiln::{Asset, Device, Mixer, Recipe, Shot, ShotId, Source, When};

use crate::Fallible;

/// Plays a recipe's sounds by their ids, and carries on silently when there is no device.
///
/// The sounds are made on another thread, effects first, so that the window opens at once.
#[derive(Debug)]
pub struct Speaker {
    mixer: Mixer,
    shelf: Arc<Mutex<Shelf>>,
}

#[derive(Debug, Default)]
struct Shelf {
    /// Every take of every variant, next one first. Empty until they are made.
    sounds: BTreeMap<String, Vec<Source>>,
    loops: BTreeMap<String, ShotId>,
    music: Option<(String, Duration, When)>,
}

impl Speaker {
    /// Opens the default device, and starts making the recipe's sounds.
    pub fn open(recipe: &Recipe) -> Self {
        let mut assets: Vec<Asset> =
            recipe.assets().filter(|asset| asset.is_sound() && asset.number() == 1).collect();
        assets.sort_by_key(|asset| (!is_effect(asset), !asset.id().starts_with("drone.")));
        let sounds = assets.iter().map(|asset| (asset.id().to_owned(), Vec::new())).collect();
        let shelf = Arc::new(Mutex::new(Shelf { sounds, ..Shelf::default() }));

        let (sender, opened) = mpsc::channel();
        thread::spawn(move || {
            if let Err(error) = keep_playing(&sender) {
                eprintln!("playing without sound: {error}");
            }
        });
        let Ok(mixer) = opened.recv() else {
            // With its renderer dropped, a mixer refuses every command and holds nothing.
            let (mixer, _) = Mixer::new(48_000).expect("48 kHz is a valid rate");
            return Self { mixer, shelf };
        };
        let maker = Self { mixer: mixer.clone(), shelf: shelf.clone() };
        thread::spawn(move || {
            for asset in assets {
                if let Err(error) = maker.make(&asset) {
                    eprintln!("playing without {}: {error}", asset.id());
                }
            }
        });
        Self { mixer, shelf }
    }

    /// The mixer, for all else. With no device its commands give an error that is safe to ignore.
    pub fn mixer(&self) -> &Mixer {
        &self.mixer
    }

    /// Fires the next take or variant of `id`, if it has been made.
    pub fn play(&self, id: &str, shot: Shot) {
        if let Some(sound) = self.shelf().next(id) {
            self.mixer.fire(sound, shot).ok();
        }
    }

    /// Starts the loop `id`, or glides it to `shot` if it is playing. Call it as often as you like.
    pub fn set_loop(&self, id: &str, shot: Shot) {
        let mut shelf = self.shelf();
        if let Some(&playing) = shelf.loops.get(id) {
            self.mixer.adjust(playing, shot, Duration::from_millis(120)).ok();
        } else if let Some(Ok(playing)) = shelf.next(id).map(|sound| self.mixer.fire(sound, shot)) {
            shelf.loops.insert(id.to_owned(), playing);
        }
    }

    /// Crossfades to the music `id` over so many seconds, as soon as it has been made.
    /// Asking for the present music again does nothing.
    pub fn music(&self, id: &str, seconds: f32, when: When) {
        let mut shelf = self.shelf();
        if shelf.music.as_ref().is_none_or(|(present, ..)| present != id) {
            shelf.music = Some((id.to_owned(), Duration::from_secs_f32(seconds), when));
            self.start_music(&mut shelf, id);
        }
    }

    fn start_music(&self, shelf: &mut Shelf, id: &str) {
        if let Some((wanted, fade, when)) = shelf.music.clone()
            && wanted == id
            && let Some(track) = shelf.next(id)
        {
            self.mixer.crossfade(track, fade, when).ok();
        }
    }

    fn make(&self, asset: &Asset) -> Fallible<()> {
        let mut sources = Vec::new();
        for variant in asset.variants() {
            if is_effect(asset) {
                sources.extend(variant.takes()?.iter().map(Source::from));
            } else {
                sources.push(variant.source(self.mixer.sample_rate())?);
            }
        }
        let mut shelf = self.shelf();
        shelf.sounds.insert(asset.id().to_owned(), sources);
        self.start_music(&mut shelf, asset.id());
        Ok(())
    }

    fn shelf(&self) -> MutexGuard<'_, Shelf> {
        self.shelf.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Shelf {
    fn next(&mut self, id: &str) -> Option<Source> {
        debug_assert!(self.sounds.contains_key(id), "the recipe has no sound {id}");
        let takes = self.sounds.get_mut(id)?;
        let take = takes.first()?.clone();
        takes.rotate_left(1);
        Some(take)
    }
}

fn is_effect(asset: &Asset) -> bool {
    asset.id().starts_with("sfx.")
}

/// Sends a mixer that is playing, and then moves it to a new device whenever its own is unplugged.
fn keep_playing(opened: &mpsc::Sender<Mixer>) -> Fallible<()> {
    let device = Device::open()?;
    let (mixer, renderer) = Mixer::new(device.sample_rate())?;
    let mut playback = device.play(renderer)?;
    opened.send(mixer).ok();
    loop {
        thread::sleep(Duration::from_secs(1));
        if playback.status().is_err() {
            Device::open().and_then(|device| playback.move_to(&device)).ok();
        }
    }
}
