//! What some moods do to any style.

use seedkiln_core::Random;

use super::accompaniment::Bar;
use super::form::CLIMAX;
use super::grid::Slot;
use super::harmony::Color;
use super::motif::Origin;
use super::style::Figures;
use super::{Brief, any};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Texture {
    /// The style as it is.
    Song,
    /// A falling tune and bass, suspensions, and a second voice.
    Lament,
    /// Pedals, far-off chords, and a tune that breaks off.
    Haze,
    /// Clusters, a heartbeat, scraps of tune and bars of silence.
    Dread,
}

pub(super) const DREAD: Figures = Figures {
    chords: &[
        "x--- ---- ---- ----",
        ".... x--- ---- ----",
        ".... .... x--- ----",
        "x--- ---- --m- m---",
        "m-m- m-m- m-m- x---",
    ],
    arpeggios: &[
        ".... .... ..c- ----",
        ".... b-a- ---- ....",
        "..c- ---- .... b---",
        ".... .... abab a---",
        "cbcb cb.. .... a---",
        "abab abab c--- ....",
    ],
    basses: &[
        "1--- ---- ---- ----",
        "1--- ---- ---- ^---",
        "1--- ---- 1--- ----",
        "1-1- ---- .... ....",
        "1--1 ---- ---- ....",
        "1--- --1- ---- ----",
        "1-1- .... 1-1- ....",
    ],
    kicks: &[
        "x... .... .... ....",
        "x.x. .... .... ....",
        "xx.. .... .... ....",
        "x..x .... .... ....",
        "xx.. .... xx.. ....",
        "x.x. .... x.x. ....",
    ],
    backbeats: &[".... .... .... ....", ".... .... .... ..x."],
    ticks: &[".... .... .... ....", ".... ..x. .... ...."],
};

/// A mark for each bar of a section: `x` is silent, and `h` breaks off half way.
#[derive(Clone, Copy)]
pub(super) struct Silences(&'static str);

impl Silences {
    /// The step of a bar from which the band is silent. A climax plays on until its last bar.
    pub(super) fn start(self, bar: &Bar<'_>) -> Option<usize> {
        match self.0.as_bytes().get(bar.number)? {
            _ if bar.fullness == CLIMAX && !bar.is_last => None,
            b'x' => Some(0),
            b'h' => Some(bar.brief.grid.middle()),
            _ => None,
        }
    }
}

impl Texture {
    pub(super) fn color(self, of_style: Color) -> Color {
        match (self, of_style) {
            (Self::Dread, _) => Color::Clusters,
            (Self::Haze, Color::Triads) => Color::Ninths,
            _ => of_style,
        }
    }

    /// Progressions for the theme, when they are to be used in place of the style's.
    pub(super) fn themes(self, random: &mut Random) -> Option<&'static [&'static str]> {
        let (chance, themes): (f64, &[&str]) = match self {
            Self::Song => return None,
            Self::Lament => (
                0.6,
                &[
                    "1 7 6 V",
                    "1 5i 4i Vs,V",
                    "1,7 6 4 Vs,V",
                    "1 4p 1 Vs,V",
                    "1 1,7 6 6,V",
                    "1 6 D,4 V",
                ],
            ),
            Self::Haze => (
                0.6,
                &["1 2p 1 2p", "1 1 6m 6m", "1 4p 7p 4p", "1 b6 1 b2", "1 1 1 b2p", "1 3m 1 c"],
            ),
            Self::Dread => (
                1.0,
                &["1 1 b2 b2", "1 b2p 1 b2p", "1 1 1 b2", "1 6m 1 b2", "1 3m 6m b2", "1 b2 b2 7m"],
            ),
        };
        random.chance(chance).then_some(themes)
    }

    /// Where the band falls silent in each section of a piece.
    pub(super) fn silences(self, random: &mut Random) -> Silences {
        let dread =
            ["...x...x", ".......x", ".h.h...x", "...x...h", ".x.....h", "...h.x..", "....x..h"];
        Silences(if self == Self::Dread { any(&dread, random) } else { "" })
    }

    /// What is left of a phrase's tune. `place` is 0 for a question and 1 for its answer.
    pub(super) fn thin(self, brief: &Brief, tune: &mut Vec<(Slot, i32)>, place: usize) {
        let bar = brief.grid.bar();
        match self {
            Self::Haze if place == 0 => tune.retain(|(slot, _)| slot.start / bar != 2),
            Self::Dread => {
                // A motif that other pieces share is still heard whole.
                let kept =
                    if brief.motif.origin == Origin::Seed { 1 - place } else { 2 - 2 * place };
                let first = tune.first().map(|&(_, pitch)| pitch);
                tune.retain(|(slot, _)| slot.start < kept * bar);
                // One long note, a semitone or a tritone from the last, is left hanging.
                let from = tune.last().map(|&(_, pitch)| pitch).or(first);
                let hanging = Slot { start: 2 * bar, steps: bar };
                tune.extend(from.map(|pitch| (hanging, pitch + [-1, 6][place])));
            }
            _ => {}
        }
    }
}
