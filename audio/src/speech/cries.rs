//! What a speaker sounds without a text.

use seedkiln_core::Seed;

use super::Cry;
use super::phones::{AH, Consonant, EH, Formants, M, OH, OO, P, Phones, T, UH, VOWELS, Y};
use super::prosody::Utterance;
use super::speaker::Speaker;

/// One shape of cry. Lengths are in the speaker's syllables.
struct Shape {
    onset: Option<Consonant>,
    /// The seed picks a pair to glide between.
    vowels: &'static [[Formants; 2]],
    length: f64,
    tune: [f64; 3],
    /// The fewest and most times that it sounds, each lower and softer.
    repeats: [i64; 2],
}

#[rustfmt::skip]
fn shape(cry: Cry) -> Shape {
    const H: Option<Consonant> = Some(Consonant::Breath);
    match cry {
        Cry::Jump => Shape { onset: H, vowels: &[[UH, OO], [OH, OO], [AH, UH]], length: 1.2, tune: [2.0, 6.0, 10.0], repeats: [1, 1] },
        Cry::Attack => Shape { onset: Some(Y), vowels: &[[AH, AH], [EH, AH], [AH, UH]], length: 2.0, tune: [7.0, 11.0, 5.0], repeats: [1, 1] },
        Cry::Hurt => Shape { onset: None, vowels: &[[AH, OO], [UH, UH], [OH, OO]], length: 1.7, tune: [12.0, 8.0, 0.0], repeats: [1, 1] },
        Cry::Die => Shape { onset: None, vowels: &[[AH, UH], [AH, OH], [OH, OO]], length: 7.0, tune: [12.0, 7.0, -7.0], repeats: [1, 1] },
        Cry::Laugh => Shape { onset: H, vowels: &[[AH, AH], [EH, EH], [OH, OH]], length: 1.05, tune: [9.0, 8.5, 6.0], repeats: [4, 6] },
    }
}

pub(super) fn cry(cry: Cry, speaker: &Speaker, seed: Seed) -> Vec<Utterance> {
    let (shape, mut random) = (shape(cry), seed.child("cry").random());
    let vowels = random.pick(shape.vowels).copied().unwrap_or([AH; 2]);
    let seconds = shape.length * random.between(0.9, 1.1) / speaker.pace;
    let (height, count) =
        (random.between(-1.5, 1.5), random.whole(shape.repeats[0]..=shape.repeats[1]));
    let utterance = |number: f64| Utterance {
        phones: Phones { onset: shape.onset, vowels },
        start: 1.3 * seconds * number,
        seconds,
        tune: shape.tune.map(|semitones| semitones + height - 1.3 * number),
        level: 1.0 - 0.1 * number,
        characters: 0..0,
    };
    (0..count).map(|number| utterance(number as f64)).collect()
}

/// Each vowel after each of four consonants, with silence between for a game to cut at.
pub(super) fn bank(speaker: &Speaker) -> Vec<Utterance> {
    let mut random = speaker.seed.child("bank").random();
    let all = [P, T, M, Y].into_iter().flat_map(|onset| VOWELS.map(|it| Phones::of(onset, it)));
    let utterance = |(number, phones): (u8, Phones)| {
        let pitch = speaker.range * random.between(-2.0, 2.0);
        Utterance {
            phones,
            start: 2.0 * f64::from(number) / speaker.pace,
            seconds: 1.0 / speaker.pace,
            tune: [pitch, pitch, pitch + speaker.lilt],
            level: 1.0,
            characters: 0..0,
        }
    };
    (0..).zip(all).map(utterance).collect()
}
