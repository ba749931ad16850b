//! Hashes of frozen sounds. They show only that nothing changed; other tests show that it is right.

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
