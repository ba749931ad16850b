//! Reads `scenes.txt`, whose head explains its lines, and makes a seed's choices in it.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use seedkiln_core::Seed;

use super::{BackdropTime, BackdropType};
use crate::Color;
use crate::color::oklch::Oklch;
use crate::draw::data::{Line, data_file};

static SCENES: LazyLock<Vec<Line>> = LazyLock::new(|| data_file!("scenes.txt").lines());

/// The least and the most of a seeded number.
pub(super) type Span = [f32; 2];

#[derive(Default)]
pub(super) struct Scene {
    /// From the top to the horizon.
    pub(super) sky: Vec<Oklch>,
    /// What all things are tinted with, and what their lit sides are.
    pub(super) ambient: Option<Tint>,
    pub(super) sunlight: Option<Tint>,
    /// Whether a palette gives all things the ambient's hue.
    pub(super) is_silhouette: bool,
    /// Digits for the sky and then for each layer: of PICO-8's colours, and of four values.
    pub(super) pico_8: Vec<&'static str>,
    pub(super) values: Vec<&'static str>,
    pub(super) layers: Vec<Layer>,
    paints: BTreeMap<&'static str, Pigment>,
    /// The time, and the words that the seed has chosen.
    chosen: Vec<String>,
}

#[derive(Clone, Copy)]
pub(super) struct Tint {
    pub(super) color: Oklch,
    pub(super) share: f32,
}

/// A colour as it is close by at noon.
#[derive(Clone, Copy)]
pub(super) struct Pigment {
    pub(super) color: Oklch,
    /// The digits of its shade, base and light among PICO-8's colours.
    pub(super) pico_8: &'static str,
    /// The time of day does not dim it.
    pub(super) glows: bool,
}

pub(super) struct Layer {
    /// How far it has faded into the sky, from 0 to 1.
    pub(super) haze: f32,
    /// The heights between which mist thickens.
    pub(super) mist: Option<Span>,
    pub(super) steps: Vec<Step>,
}

pub(super) enum Step {
    Row(Row),
    /// Shifts what is drawn by up to `reach`, in a new direction after each `every`.
    Roughen {
        reach: f32,
        every: f32,
    },
}

/// Copies of a figure across the whole width.
pub(super) struct Row {
    pub(super) figure: &'static str,
    /// The figure's `main`, `trim` and `lamp`.
    pub(super) pigments: [Pigment; 3],
    /// Whether `at` is measured down from the land, and not from the top of the picture.
    pub(super) is_planted: bool,
    pub(super) every: f32,
    pub(super) at: Span,
    pub(super) scaled: Span,
    pub(super) widened: Span,
    /// The share of the width that its clumps take.
    pub(super) cover: f32,
}

impl Scene {
    pub(super) fn new(kind: BackdropType, time: BackdropTime, seed: Seed) -> Self {
        let mut scene = Self { chosen: vec![time.to_string()], ..Self::default() };
        scene.read_scene(&kind.to_string(), seed.child("scene"));
        scene
    }

    fn read_scene(&mut self, name: &str, seed: Seed) {
        let heading = SCENES.iter().find(|line| line.text.strip_prefix("scene ") == Some(name));
        self.read(&heading.unwrap_or_else(|| panic!("no scene is called {name}")).children, seed);
    }

    /// The file is the library's own, so a line that cannot be read is a bug.
    fn read(&mut self, lines: &[Line], seed: Seed) {
        for line in lines {
            let words = Vec::from_iter(line.text.split_whitespace());
            let done = self.statement(&words, &line.children, seed);
            done.unwrap_or_else(|| panic!("scenes.txt:{}: cannot read the line", line.number));
        }
    }

    fn statement(&mut self, words: &[&'static str], under: &[Line], seed: Seed) -> Option<()> {
        match *words {
            ["use", name] => self.read_scene(name, seed),
            ["choose", ref among @ ..] => {
                let word = seed.child(among.first()?).random().pick(among)?;
                self.chosen.push((*word).to_owned());
            }
            ["when", ref any @ ..] => {
                if self.chosen.iter().any(|word| any.contains(&word.as_str())) {
                    self.read(under, seed);
                }
            }
            ["sky", ref stops @ ..] => {
                self.sky = stops.iter().map(|it| color(it)).collect::<Option<_>>()?
            }
            [word @ ("ambient" | "silhouette"), hex, share] => {
                (self.ambient, self.is_silhouette) = (Some(tint(hex, share)?), word != "ambient");
            }
            ["sunlight", hex, share] => self.sunlight = Some(tint(hex, share)?),
            ["pico-8", ref digits @ ..] => self.pico_8 = digits.to_vec(),
            ["values", ref digits @ ..] => self.values = digits.to_vec(),
            [verb @ ("paint" | "glow"), name, hex, pico_8] => {
                let glows = verb == "glow";
                self.paints.insert(name, Pigment { color: color(hex)?, pico_8, glows });
            }
            ["layer", haze, ref rest @ ..] => {
                let mist = after(rest, "mist");
                self.layers.push(Layer { haze: haze.parse().ok()?, mist, steps: Vec::new() });
                self.read(under, seed);
            }
            ["roughen", reach, "every", every] => {
                let step = Step::Roughen { reach: reach.parse().ok()?, every: every.parse().ok()? };
                self.layers.last_mut()?.steps.push(step);
            }
            [verb @ ("row" | "plant"), figure, main, ref rest @ ..] => {
                let main = *self.paints.get(main)?;
                let or_main = |name: &str| *self.paints.get(name).unwrap_or(&main);
                let row = Row {
                    figure,
                    pigments: [main, or_main(rest.first()?), or_main("lamp")],
                    is_planted: verb == "plant",
                    every: after(rest, "every")?[0],
                    at: after(rest, "at").unwrap_or([0.0; 2]),
                    scaled: after(rest, "scaled").unwrap_or([1.0; 2]),
                    widened: after(rest, "widened").unwrap_or([1.0; 2]),
                    cover: after(rest, "cover").map_or(1.0, |[share, _]| share),
                };
                self.layers.last_mut()?.steps.push(Step::Row(row));
            }
            _ => return None,
        }
        Some(())
    }
}

fn color(hex: &str) -> Option<Oklch> {
    hex.parse::<Color>().ok().map(Oklch::from)
}

fn tint(hex: &str, share: &str) -> Option<Tint> {
    Some(Tint { color: color(hex)?, share: share.parse().ok()? })
}

/// The number or the `low..high` that follows `key`.
fn after(words: &[&str], key: &str) -> Option<Span> {
    let word = words.windows(2).find(|pair| pair[0] == key)?[1];
    let (low, high) = word.split_once("..").unwrap_or((word, word));
    Some([low.parse().ok()?, high.parse().ok()?])
}
