//! Makes a turning planet and endless music into Bevy assets, and plays 16 beats with no window.

mod assets;

use std::time::Duration;

use bevy::app::ScheduleRunnerPlugin;
use bevy::audio::{AddAudioSource, AudioPlugin};
use bevy::image::TextureAtlasPlugin;
use bevy::prelude::*;
use seedkiln::{EndlessMusic, Mixer, Mood, Music, Planet, PlanetType, Seed};

use crate::assets::MixerAudio;

const BEATS: f64 = 16.0;

/// The two fields that a game that draws gives to `Sprite::from_atlas_image`.
#[derive(Component)]
struct Picture {
    image: Handle<Image>,
    atlas: TextureAtlas,
}

#[derive(Resource)]
struct Soundtrack {
    mixer: Mixer,
    /// Composing stops when this is dropped.
    _composing: EndlessMusic,
}

fn main() -> AppExit {
    App::new()
        .add_plugins(MinimalPlugins.set(ScheduleRunnerPlugin::run_loop(Duration::from_millis(16))))
        .add_plugins((AssetPlugin::default(), ImagePlugin::default(), TextureAtlasPlugin))
        .add_plugins(AudioPlugin::default())
        .add_audio_source::<MixerAudio>()
        .add_systems(Startup, ((make_planet, describe_pictures).chain(), start_music))
        .add_systems(Update, stop_when_played)
        .run()
}

fn make_planet(
    mut commands: Commands,
    mut images: ResMut<Assets<Image>>,
    mut layouts: ResMut<Assets<TextureAtlasLayout>>,
) -> Result {
    let sheet = Planet::new(PlanetType::Terran).size(48).frames(8).render(Seed::from("home"))?;
    let image = images.add(assets::image(&sheet));
    let atlas = TextureAtlas::from(layouts.add(assets::layout(&sheet)));
    commands.spawn(Picture { image, atlas });
    Ok(())
}

/// Reads each frame back through Bevy's handles, in place of drawing it.
fn describe_pictures(
    pictures: Query<&Picture>,
    images: Res<Assets<Image>>,
    layouts: Res<Assets<TextureAtlasLayout>>,
) -> Result {
    for picture in &pictures {
        let image = images.get(&picture.image).ok_or("the image is gone")?;
        let layout = layouts.get(&picture.atlas.layout).ok_or("the layout is gone")?;
        for frame in &layout.textures {
            let colour = image.get_color_at(frame.center().x, frame.center().y)?.to_srgba();
            println!("frame {} to {}, {} in the middle", frame.min, frame.max, colour.to_hex());
        }
    }
    Ok(())
}

fn start_music(mut commands: Commands, mut sounds: ResMut<Assets<MixerAudio>>) -> Result {
    let (mixer, renderer) = Mixer::new(48_000)?;
    let composing =
        Music::new(Mood::Tense).seconds(20.0).play_endless(&mixer, Seed::from("cave"))?;
    // `PlaybackSettings::LOOP` would keep every sample that it has played.
    commands.spawn((AudioPlayer(sounds.add(MixerAudio::new(renderer))), PlaybackSettings::ONCE));
    commands.insert_resource(Soundtrack { mixer, _composing: composing });
    Ok(())
}

fn stop_when_played(
    soundtrack: Res<Soundtrack>,
    sinks: Query<&AudioSink>,
    frames: Res<bevy::diagnostic::FrameCount>,
    mut exit: MessageWriter<AppExit>,
) {
    // Bevy gives a player its sink at the end of the first frame, if it has a device.
    if frames.0 > 1 && sinks.is_empty() {
        eprintln!("Bevy found no sound device");
        exit.write(AppExit::error());
    } else if soundtrack.mixer.beat().is_some_and(|beat| beat >= BEATS) {
        println!("Bevy played {BEATS} beats");
        exit.write(AppExit::Success);
    }
}
