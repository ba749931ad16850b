//! Everything that is settled before a note is written.

use seedkiln_core::{Random, Seed, SettingError};

use super::chart::Chart;
use super::grid::{Grid, Slot};
use super::harmony::Color;
use super::motif::Motif;
use super::scale::Scale;
use super::style::Style;
use super::texture::Texture;
use super::{Music, Sting, any};
use crate::{Instrument, Key};

pub(super) struct Brief {
    pub(super) style: &'static Style,
    pub(super) texture: Texture,
    pub(super) scale: Scale,
    pub(super) grid: Grid,
    pub(super) tempo: f64,
    pub(super) swing: f64,
    pub(super) color: Color,
    pub(super) motif: Motif,
    /// The chords, if they were given.
    pub(super) chart: Option<Chart>,
    /// From 0 to 1: how busy the tune is.
    pub(super) pace: f64,
    /// From 0 to 1: how busy the band is. Like the next two, it has no bearing on the tune.
    pub(super) energy: f64,
    pub(super) lead: Option<Instrument>,
    pub(super) has_drums: bool,
    /// Picks the players, who stay the same through endless music.
    pub(super) band: Seed,
}

impl Brief {
    pub(super) fn new(music: &Music, seed: Seed) -> Result<Self, SettingError> {
        seedkiln_core::internal::Setting::check_setting(music)?;
        if music.lead == Some(Instrument::Drums) {
            let help = "choose an instrument with pitches, such as `flute` or `marimba`";
            return Err(SettingError::new("drums cannot play a tune", help).in_key("lead"));
        }
        let character = music.sting.map_or(music.mood, Sting::mood).character();
        // Each choice has its own stream, so that giving one key leaves the others as they were.
        let random = |choice: &str| seed.child(choice).random();
        let style = music.style.unwrap_or(music.mood.character().style).style();
        let grid = match (music.meter, music.sting) {
            (Some(meter), _) => Grid::of(meter).map_err(|error| error.in_key("meter"))?,
            (None, None) => any(style.meters, &mut random("meter")),
            (None, Some(_)) => Grid::FourFour,
        };
        let chart =
            Chart::read(&music.chords, music.key).map_err(|error| error.in_key("chords"))?;
        let key = chart.as_ref().map(|chart| chart.key).or(music.key);
        let [slowest, fastest] = character.tempo;
        let swings = style.swing.chance >= 1.0
            || random("swing").chance(style.swing.chance * character.bounce);
        // 6/8 has a lilt of its own.
        let swings = swings && grid != Grid::SixEight && character.texture != Texture::Dread;
        let mut brief = Self {
            style,
            texture: character.texture,
            scale: Scale::new(
                key.unwrap_or_else(|| Key::in_one_of(character.modes, &mut random("key"))),
            ),
            grid,
            tempo: music.tempo.unwrap_or_else(|| random("tempo").between(slowest, fastest).round()),
            swing: if swings && music.sting.is_none() { style.swing.amount } else { 0.0 },
            color: character.texture.color(any(style.colors, &mut random("color"))),
            motif: Motif::default(),
            chart,
            pace: character.energy + style.habits.pace,
            energy: music.energy.unwrap_or(character.energy),
            lead: music.lead,
            has_drums: music.drums,
            band: seed.child("parts").child("band"),
        };
        brief.motif = match Motif::read(&music.motif, &brief.scale, grid) {
            Some(motif) => motif.map_err(|error| error.in_key("motif"))?,
            None => Motif::invent(&brief, brief.pace, &mut random("motif")),
        };
        Ok(brief)
    }

    /// A bar of a tune's rhythm, about as busy as `pace`.
    pub(super) fn rhythm(&self, pace: f64, random: &mut Random) -> Vec<Slot> {
        self.grid.rhythm(pace, self.swing > 0.0, random)
    }

    pub(super) fn has_drone(&self) -> bool {
        self.style.has_drone || self.texture == Texture::Dread
    }

    /// Whether the band drives the music on, rather than cushions it.
    pub(super) fn is_driving(&self) -> bool {
        self.energy > 0.5
    }
}
