//! Golden hashes. They show only that nothing changed; the other tests show that it is right.

use seedkiln_audio::*;
use seedkiln_core::Seed;

use crate::measure::*;

fn hash(sound: &Sound) -> String {
    let fold = |hash: Seed, sample: &f32| hash.nth(sample.to_bits().into());
    sound.samples().iter().fold(Seed::from_bits(0), fold).to_string()
}

#[test]
fn written_drones_and_plain_songs_never_change() {
    let opening = Drone::new().preset(DronePreset::Opening).seconds(5.0);
    let custom = Wave::Custom { real: vec![0.0, 1.0, 0.5], imag: vec![0.0, -0.3, 0.2] };
    let song = Song::new([
        Voice::new("C5 e, - s, G5 s, Eb5 q").staccato(0.2).treble(Band::new(-4.0)),
        Voice::new("C2 q, G2 q").wave(Wave::Sawtooth).smoothing(0.25).bass(Band::new(5.0)),
        Voice::new("E4 q, - q").wave(Wave::Triangle).smoothing(0.1).offset(0.5),
        Voice::new("G4 h").wave(custom),
        Voice::new("C6 h").wave(Wave::Sine),
    ]);
    let sounds = [
        opening.render(SEED).unwrap(),
        opening.looping(false).fade(0.5).sample_rate(48_000).render(SEED).unwrap(),
        render(song.clone().tempo(132.0)),
        render(song.looping(false).dialect(Dialect::TinyMusic).sample_rate(22_050)),
    ];
    assert_eq!(
        sounds.each_ref().map(hash).join(" "),
        "0x4b796fe157da0b6a 0xbf5c71faa4b71d2d 0xd99a031a46654e1e 0xd98c1c3add92ac8c"
    );
}

#[test]
fn imported_sounds_never_change() {
    let sounds = [
        Sfx::default().zzfx("[,,300,.01,.1,.2,2,1.5,3,,90,.05,.1,.4,9,.05,.06,.8,.02,.3,-900]"),
        Sfx::default().zzfx("[,,80,,.1,.1,4]").sample_rate(48_000),
        Sfx::default().sfxr(r#"{"wave_type":3,"p_lpf_freq":0.5,"p_pha_offset":0.2,"p_vib_strength":0.2,"p_vib_speed":0.4}"#),
    ];
    assert_eq!(
        sounds.map(|sfx| hash(&sfx.render(SEED).unwrap())).join(" "),
        "0x4291ae89194c1e3a 0x04f476e72ad567be 0xf4fe62cd1d123762"
    );
}

#[test]
fn presets_change_only_on_purpose() {
    let effects = SfxType::ALL.iter().map(|&kind| Sfx::new(kind).render(SEED));
    let ambiences =
        AmbienceType::ALL.iter().map(|&kind| Ambience::new(kind).seconds(1.0).render(SEED));
    let hashes: String = effects.chain(ambiences).map(|sound| hash(&sound.unwrap())).collect();
    assert_eq!(Seed::from(hashes).to_string(), "0x50945ce9b9b1c63c");
}

/// These may change in a minor version that says so.
#[test]
fn evolving_sounds_change_only_on_purpose() {
    let played = |&instrument: &Instrument| {
        let notes = if instrument == Instrument::Drums {
            "kick+hat q, snare q"
        } else {
            "C3+E4 q, G5 q @p"
        };
        Voice::new(notes).instrument(instrument).gain(0.1)
    };
    let effects = solo(Voice::new("C4 e")).drive(0.5).crush(0.2).highpass(90.0).lowpass(4000.0);
    let sounds = [
        Drone::new().seconds(10.0).harmonics(0.5).spread(0.5).movement(0.5).render(SEED).unwrap(),
        render(Song::new(Vec::from_iter(Instrument::ALL.iter().map(played))).loudness(-20.0)),
        Music::new(Mood::Playful).seconds(15.0).sample_rate(8000).render(SEED).unwrap(),
        render(effects.chorus(0.5).echo(0.3).reverb(0.4)),
    ];
    assert_eq!(
        sounds.each_ref().map(hash).join(" "),
        "0xd804ee0c2d7f9db9 0x7418a46cd6f044f6 0x9846aa528ab1e428 0x275c2e4fd56d8589"
    );
}
