//! What the fuzz targets share: reading an input, and checking what was made from it.

pub mod sandbox;

use seedkiln::{Seed, SettingError, Sfx, Sound, Texture};

/// Splits an input into a byte that chooses settings, and text.
pub fn choice_and_text(input: &[u8]) -> Option<(u8, &str)> {
    let (&choice, rest) = input.split_first()?;
    Some((choice, str::from_utf8(rest).ok()?))
}

/// The first `N` parts of a text, between lines of `--`. Those that it lacks are empty.
pub fn sections<const N: usize>(text: &str) -> [&str; N] {
    let mut parts = text.splitn(N, "\n--\n");
    std::array::from_fn(|_| parts.next().unwrap_or(""))
}

/// The value, if the input was accepted. A refusal has to say why.
pub fn accepted<T>(result: Result<T, SettingError>) -> Option<T> {
    result.inspect_err(|error| assert!(!error.message().is_empty(), "no reason in: {error}")).ok()
}

/// Panics unless the sound has its stated length, and only finite samples within full scale.
pub fn check_sound(sound: &Sound) {
    assert_eq!(sound.samples().len() as u64, sound.frames() * u64::from(sound.channels()));
    let stray = sound.samples().iter().find(|sample| !(-1.0..=1.0).contains(*sample));
    assert_eq!(stray, None, "a sample is not within full scale");
}

/// Renders an imported effect, if it is accepted, and checks the sound.
pub fn check_import(effect: &Sfx) {
    if let Some(sound) = accepted(effect.render(Seed::default())) {
        check_sound(&sound);
    }
}

/// Panics unless the picture has this size, and pixels to fill it.
pub fn check_picture(picture: &Texture, [width, height]: [u32; 2]) {
    assert_eq!([picture.width(), picture.height()], [width, height]);
    assert_eq!(picture.rgba().len(), width as usize * height as usize * 4);
}
