//! One material as a floor: its colours and its squares, at either level of detail.

use std::sync::LazyLock;

use seedkiln_core::{SettingError, Warning};

use super::materials::{Form, Ground, WET_SOIL};
use super::patch::Patch;
use super::seeds::Seeds;
use super::surface::{Square, Surfaces};
use super::tones::BASE;
use super::{TileDetail, TileType};
use crate::color::inks::Inks;
use crate::draw::data::data_file;
use crate::draw::dice::Dice;
use crate::{Color, Palette};

/// A surface for each type, and `TYPE high` for those that no code draws.
static FLOORS: LazyLock<Surfaces> = LazyLock::new(|| Surfaces::built_in(data_file!("floors.txt")));
/// The share of a tile's seeds that give it an ornament.
const DECORATED: f64 = 0.2;
/// How far a pixel rises for each tone that it is lighter, in pixels.
const RISE_PER_TONE: f32 = 0.5;

#[derive(Clone, Copy)]
pub(crate) struct Floor {
    pub(crate) kind: TileType,
    pub(crate) detail: TileDetail,
    pub(crate) is_wet: bool,
    /// False where one square stands for a whole region, which would repeat its ornament.
    pub(crate) may_decorate: bool,
}

impl TileDetail {
    /// A game with a grid has small sprites, which a busy floor would hide.
    pub(super) fn or_usual(asked: Option<Self>, grid: Option<u32>) -> Self {
        asked.unwrap_or(if grid.is_some() { Self::Low } else { Self::High })
    }
}

impl Floor {
    pub(crate) fn inks(
        self,
        color: Option<Color>,
        hue: Option<f64>,
        style: &str,
        palette: &Palette,
    ) -> Inks {
        let is_wet_soil = self.is_wet && self.kind == TileType::Soil;
        let ground: &Ground = if is_wet_soil { &WET_SOIL } else { self.kind.ground() };
        match self.code() {
            Some(_) => ground.inks(color, hue, style, palette),
            None => ground.surface_inks(color, hue, style, palette),
        }
    }

    /// One patch for each frame; a solid has only one.
    pub(crate) fn patches(self, size: u32, seeds: Seeds, frames: u32) -> Vec<Patch> {
        let seeds = seeds.child(&self.kind.to_string());
        let draw = |frame: u32| {
            let mut patch = Patch::new(size, frame as f32 / frames as f32);
            match self.code() {
                Some(draw) => draw(&mut patch, seeds),
                None => self.draw_surface(&mut patch, seeds),
            }
            patch
        };
        (0..if self.kind.ground().form == Form::Liquid { frames } else { 1 }).map(draw).collect()
    }

    fn code(self) -> Option<fn(&mut Patch, Seeds)> {
        self.kind.ground().draw.filter(|_| self.detail == TileDetail::High)
    }

    fn draw_surface(self, patch: &mut Patch, seeds: Seeds) {
        let surface = FLOORS.get(&match self.detail {
            TileDetail::Low => self.kind.to_string(),
            TileDetail::High => format!("{} high", self.kind),
        });
        let Patch { size, phase, .. } = *patch;
        let is_decorated =
            self.may_decorate && Dice::new(seeds.own.child("decorated")).chance(DECORATED);
        let canvas =
            surface.draw(&Square { size, seeds, ornament: is_decorated.then_some(0..size), phase });
        for (x, y) in canvas.places() {
            let cell = canvas.get(x, y).unwrap_or(BASE);
            patch.set(x, y, cell, RISE_PER_TONE * cell.tone.index() as f32);
        }
    }
}

pub(super) fn unused_wet(is_wet: bool, kind: TileType) -> Option<Warning> {
    let dry =
        SettingError::new(format!("only soil can be wet, and this is {kind}"), "remove this key");
    (is_wet && kind != TileType::Soil).then(|| Warning(dry.in_key("wet")))
}
