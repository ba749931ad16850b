//! Each material's inks. They depend on the settings alone, never on the seed or on a neighbour.

use super::materials::{Form, Ground, Second, Shift, Tones, Written};
use super::seeds::style_seed;
use crate::color::inks::{Inks, Ramp, Tone};
use crate::color::oklch::{Oklch, Rgba, oklch};
use crate::color::paint::color_of_hue;
use crate::color::palette::PaletteFamily;
use crate::color::role::Role;
use crate::draw::dice::Dice;
use crate::{Color, Palette, TileType};

const SHADE: usize = Tone::SHADE.index();
const BASE: usize = Tone::BASE.index();
const LIT: usize = Tone::LIT.index();

/// A mark closer in lightness to its ground than this is lost, as in the Game Boy's two lightest.
const FAINTEST_MARK: f32 = 0.08;
/// The [steps](Oklch::shade) by which a palette is searched for another colour.
const LIGHTER: f32 = 0.5;
const DARKER: f32 = -0.5;
/// The changes of lightness that move a written ramp.
const MUCH_LIGHTER: f32 = 0.1;
const MUCH_DARKER: f32 = -0.05;
/// Enough chroma for a hue to show on grey stone.
const LEAST_CHROMA: f32 = 0.07;
/// The most that a style alters a material's colour.
const TINT: Shift = Shift { lighter: 0.025, chroma: 0.15, turn: 10.0 };

impl Ground {
    /// Its main material as the first ramp, and its second material as the next.
    pub(super) fn inks(
        &self,
        color: Option<Color>,
        hue: Option<f64>,
        style: &str,
        palette: &Palette,
    ) -> Inks {
        let mut inks = Inks::new(palette);
        for ramp in self.ramps(color, hue, style, palette) {
            inks.add(ramp);
        }
        inks
    }

    /// The same for a floor with few marks, which must all show. A third ramp is for petals and gilt.
    pub(super) fn surface_inks(
        &self,
        color: Option<Color>,
        hue: Option<f64>,
        style: &str,
        palette: &Palette,
    ) -> Inks {
        let [main, second] = self.ramps(color, hue, style, palette);
        let [pale, _] = TileType::Sand.ground().ramps(None, None, style, palette);
        let mut inks = Inks::new(palette);
        for ramp in [with_shade(main), second, pale] {
            inks.add(ramp);
        }
        inks
    }

    /// Its main ramp for terrain or a wall, which are bolder than floors.
    /// Written colours cannot shift, so a large change of lightness takes the next ones along the ramp.
    pub(super) fn shifted_ramp(
        &self,
        shift: Shift,
        hue: Option<f64>,
        style: &str,
        palette: &Palette,
    ) -> Ramp {
        let shifted = Self { paint: self.paint.colored(shift.apply(self.paint.color)), ..*self };
        let [ramp, _] = shifted.ramps(None, hue, style, palette);
        let is_written = self.written(palette).is_some_and(|written| written.main == ramp);
        let mut ladder = [&[palette.ink()], &ramp[..]].concat();
        ladder.dedup();
        let rungs =
            isize::from(shift.lighter >= MUCH_LIGHTER) - isize::from(shift.lighter <= MUCH_DARKER);
        let moved = |color: Rgba| {
            let rung = ladder.iter().position(|&it| it == color)?.checked_add_signed(rungs)?;
            ladder.get(rung).copied().filter(|_| is_written)
        };
        with_shade(ramp.map(|color| moved(color).unwrap_or(color)))
    }

    fn ramps(
        &self,
        color: Option<Color>,
        hue: Option<f64>,
        style: &str,
        palette: &Palette,
    ) -> [Ramp; 2] {
        // A palette of one hue has no other to give.
        let hue = hue.filter(|_| palette.family() != PaletteFamily::OneHue);
        let color = color.map(Oklch::from).or(hue.map(|hue| self.in_hue(hue)));
        let written = self.written(palette).filter(|_| color.is_none());
        let Written { main, second: [shade, plain, lit] } = written.unwrap_or_else(|| {
            let base = color.unwrap_or_else(|| tinted(self.paint.color, style));
            let main = self.main_ramp(base, style, palette);
            Written { main, second: self.second_ramp(base, &main, palette) }
        });
        [main, [shade, shade, shade, plain, lit, lit]]
    }

    /// As light as it usually is, so that it stays the same material.
    fn in_hue(&self, hue: f64) -> Oklch {
        let Oklch { l, c, .. } = self.paint.color;
        // Near white there is little room for chroma.
        oklch(l, c.max(LEAST_CHROMA.min(0.5 * (1.0 - l))), color_of_hue(hue).h)
    }

    fn written(&self, palette: &Palette) -> Option<Written<Rgba>> {
        let color = |value: u8| palette.at_value(f32::from(value) / 3.0);
        let Written { main, second } = self.four_values;
        match palette.family() {
            PaletteFamily::Pico8 => Some(self.pico_8),
            PaletteFamily::OneHue if palette.colors().len() <= 4 => {
                let mut ramp = main.map(color);
                let gap = Oklch::from(ramp[BASE]).l - Oklch::from(ramp[SHADE]).l;
                if main[SHADE] < main[BASE] && gap < FAINTEST_MARK {
                    ramp[SHADE] = color(main[SHADE].saturating_sub(1));
                }
                Some(Written { main: ramp, second: second.map(color) })
            }
            _ => None,
        }
    }

    fn main_ramp(&self, base: Oklch, style: &str, palette: &Palette) -> Ramp {
        let wanted = match self.tones {
            Tones::Shades(steps) => steps.map(|step| base.shade(step)),
            Tones::Shifted(shifts) => shifts.map(|shift| shift.apply(base)),
        };
        let neighbour = self.apart_from.map(|kind| {
            kind.ground().main_ramp(tinted(kind.ground().paint.color, style), style, palette)
        });
        let mut ramp = palette.fit(wanted, neighbour.as_ref().map(|ramp| &ramp[..]).as_slice());
        self.keep_marks(&mut ramp, palette);
        ramp
    }

    fn second_ramp(&self, base: Oklch, main: &Ramp, palette: &Palette) -> [Rgba; 3] {
        let color = match self.second {
            Second::Same => base,
            Second::Fixed(color) => color,
            Second::Shifted(shift) => shift.apply(base),
        };
        let mut ramp = palette.shades(color, [-self.second_contrast, 0.0, self.second_contrast]);
        let is_mortar = self.form == Form::Squared && self.paint.role == Role::Stone;
        if is_mortar && main[SHADE..].contains(&ramp[0]) {
            ramp[0] = next_color(main[SHADE], DARKER, palette);
        }
        ramp
    }

    /// A small palette merges close tones, which would leave a flat square.
    fn keep_marks(&self, ramp: &mut Ramp, palette: &Palette) {
        let base = ramp[BASE];
        if self.paint.role == Role::Water && ramp[LIT] == base {
            let glint = Some(ramp[Tone::GLINT.index()]).filter(|&glint| glint != base);
            ramp[LIT..].fill(glint.unwrap_or_else(|| next_color(base, LIGHTER, palette)));
        } else if ramp[SHADE] == ramp[LIT] {
            let darker = ramp[..SHADE].iter().rev().find(|&&color| color != base).copied();
            let darker = darker.unwrap_or_else(|| next_color(base, DARKER, palette));
            ramp[..BASE].iter_mut().filter(|it| **it == base).for_each(|it| *it = darker);
        }
    }
}

impl Shift {
    fn apply(self, Oklch { l, c, h }: Oklch) -> Oklch {
        oklch((l + self.lighter).clamp(0.05, 0.995), c * self.chroma, h + self.turn)
    }
}

/// Where a small palette has merged the shade with the base, the shade takes a darker tone.
fn with_shade(mut ramp: Ramp) -> Ramp {
    let darker = ramp[..BASE].iter().rfind(|&&color| color != ramp[BASE]);
    ramp[SHADE] = darker.copied().unwrap_or(ramp[SHADE]);
    ramp
}

/// The palette's first other colour along the ramp of `color`, if it has one.
fn next_color(color: Rgba, stride: f32, palette: &Palette) -> Rgba {
    let start = Oklch::from(color);
    let mut shades = (1..=8).map(|step| palette.nearest_to(start.shade(stride * step as f32)));
    shades.find(|&shade| shade != color).unwrap_or(color)
}

fn tinted(usual: Oklch, style: &str) -> Oklch {
    if style_seed(style) == style_seed("") {
        return usual;
    }
    let mut dice = Dice::new(style_seed(style).child("tint"));
    let [lighter, chroma, turn] = [TINT.lighter, TINT.chroma, TINT.turn].map(|it| dice.within(it));
    Shift { lighter, chroma: 0.95 + chroma, turn }.apply(usual)
}
