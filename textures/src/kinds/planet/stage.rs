//! What the bodies that are not round worlds share: a tilted view, tables to read, and hot ramps.

use seedkiln_core::Seed;

use crate::color::oklch::{Oklch, Rgba, lab_of, oklch};
use crate::draw::dice::Dice;
use crate::draw::dither::checker;
use crate::draw::geometry::{Point, at};
use crate::draw::turns::mix;
use crate::kinds::planet::body::Brief;
use crate::{NoiseField, NoiseType, Palette};

/// A body's own axes in the picture: across and down its axis, from the middle.
#[derive(Clone, Copy)]
pub(crate) struct Stage {
    pub(crate) size: usize,
    /// Pixels per unit.
    pub(crate) scale: f32,
    /// The heading of the axis across.
    tilt: Point,
}

impl Stage {
    /// The largest view that holds an ellipse with these half axes, inside a clear border.
    pub(super) fn holding(brief: &Brief<'_>, [across, down]: [f32; 2]) -> Self {
        let (sin, cos) = libm::sincosf(brief.tilt);
        let reach =
            at(across * cos, down * sin).length().max(at(across * sin, down * cos).length());
        Self {
            size: brief.size,
            scale: (brief.size as f32 / 2.0 - 0.6) / reach,
            tilt: at(cos, sin),
        }
    }

    /// Where the centre of a pixel lies.
    #[inline]
    pub(crate) fn place(&self, pixel: [i32; 2]) -> Point {
        let [x, y] = pixel.map(|at| (at as f32 + 0.5 - self.size as f32 / 2.0) / self.scale);
        at(x, y).turned_by(self.tilt.reversed())
    }

    /// Where a place lies, in pixels from the top left corner.
    #[inline]
    pub(crate) fn in_pixels(&self, place: Point) -> Point {
        let middle = self.size as f32 / 2.0;
        place.turned_by(self.tilt) * self.scale + at(middle, middle)
    }

    /// Every pixel, row by row.
    pub(crate) fn pixels(&self) -> impl Iterator<Item = [i32; 2]> + use<> {
        let size = self.size as i32;
        (0..size).flat_map(move |y| (0..size).map(move |x| [x, y]))
    }

    /// Sets a pixel, unless it is on the border or beyond.
    #[inline]
    pub(crate) fn set(&self, picture: &mut [Rgba], [x, y]: [i32; 2], color: Rgba) {
        let inside = 1..self.size as i32 - 1;
        if inside.contains(&x) && inside.contains(&y) {
            picture[y as usize * self.size + x as usize] = color;
        }
    }
}

/// Values over a square that repeats every 1 along both axes.
pub(crate) struct Chart {
    /// Powers of two, so that wrapping is a mask.
    sides: [usize; 2],
    values: Vec<f32>,
}

impl Chart {
    /// Has `fill` write each row, given its places. Sides are rounded up to powers of two.
    pub(crate) fn new(sides: [usize; 2], mut fill: impl FnMut(&[f32], f32, &mut [f32])) -> Self {
        let sides @ [width, height] = sides.map(|side| side.min(1024).next_power_of_two());
        let xs: Vec<f32> = (0..width).map(|x| x as f32 / width as f32).collect();
        let mut values = vec![0.0; width * height];
        for (y, row) in values.chunks_mut(width).enumerate() {
            fill(&xs, y as f32 / height as f32, row);
        }
        Self { sides, values }
    }

    /// Gradient noise with so many cells along each axis.
    pub(crate) fn noise(seed: Seed, cells: [f32; 2], octaves: u32) -> Self {
        let field = NoiseField::new(NoiseType::Gradient, seed, 1.0, octaves)
            .squeezed([cells[0], cells[1], 1.0])
            .tiled([1.0, 1.0]);
        let sides = cells.map(|cells| (cells as usize + 1) << (octaves + 2));
        Self::new(sides, |xs, y, row| field.plane(xs, &vec![y; xs.len()], row))
    }

    /// The blended value at a place, each part of which is above -8.
    #[inline]
    pub(crate) fn at(&self, x: f32, y: f32) -> f32 {
        let split = |place: f32, side: usize| {
            let place = (place + 8.0) * side as f32;
            let whole = place as u32;
            ([whole, whole + 1].map(|at| at as usize & (side - 1)), place - whole as f32)
        };
        let ((columns, right), (rows, down)) = (split(x, self.sides[0]), split(y, self.sides[1]));
        let along = |row: usize| {
            let value = |column: usize| self.values[row * self.sides[0] + column];
            mix(value(columns[0]), value(columns[1]), right)
        };
        mix(along(rows[0]), along(rows[1]), down)
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&self.values[..])
    }
}

/// The colours of something that shines, from a dull fringe to white heat.
#[derive(Clone, Copy)]
pub(crate) struct Glow {
    /// The fullest colour, which is entry 4 of the ramp.
    pub(crate) middle: Oklch,
    /// How far the hue has turned at the dark end and at the light end, in degrees.
    pub(crate) turns: [f32; 2],
}

impl Glow {
    pub(crate) const fn new(middle: Oklch, turns: [f32; 2]) -> Self {
        Self { middle, turns }
    }

    /// The written colour if there is one, and else one of `usual` with its hue nudged.
    /// Those that the palette can show come first.
    pub(super) fn choose(brief: &Brief<'_>, usual: &[Self]) -> Self {
        let Some(color) = brief.color else {
            let mut dice = Dice::new(brief.seed.child("color"));
            let mut usual = usual.to_vec();
            dice.shuffle(&mut usual);
            let glow = *usual.iter().find(|glow| glow.suits(brief.palette)).unwrap_or(&usual[0]);
            return Self { middle: glow.middle.turned(dice.between(-2.0, 8.0)), ..glow };
        };
        let turns = match color.h.rem_euclid(360.0) {
            hue @ ..115.0 => [-45.0 - 0.4 * hue, (98.0 - hue).min(55.0)],
            hue @ ..175.0 => [65.0, (110.0 - hue).max(-45.0)],
            hue @ ..290.0 => [(295.0 - hue).min(60.0), (185.0 - hue).max(-50.0)],
            hue => [280.0 - hue, 45.0],
        };
        Self::new(color.with_lightness(color.l.clamp(0.55, 0.84)), turns)
    }

    fn suits(self, palette: &Palette) -> bool {
        let [_, a, b] = lab_of(palette.fit([self.middle], &[])[0]);
        let [_, wanted_a, wanted_b] = self.middle.to_lab();
        at(a - wanted_a, b - wanted_b).length() < 0.55 * self.middle.c
    }

    /// Where the palette has too few colours for it, those it has are spread evenly, since a long
    /// run of one would wipe out the detail there.
    pub(crate) fn ramp(self, palette: &Palette) -> [Rgba; 9] {
        let mut colors = palette.fit(self.wanted(), &[]).to_vec();
        colors.dedup();
        std::array::from_fn(|entry| colors[(entry * (colors.len() - 1) + 3) / 8])
    }

    fn wanted(self) -> [Oklch; 9] {
        const CHROMA: [f32; 9] = [0.36, 0.6, 0.85, 1.0, 1.0, 0.95, 0.85, 0.62, 0.16];
        let Self { middle, turns: [dark, light] } = self;
        std::array::from_fn(|entry| {
            let away = entry.abs_diff(4) as f32 / 4.0;
            // Hue turns ahead of lightness, or light oranges would wash out to peach.
            let (end, turn, way) = match entry {
                ..4 => (0.27, dark * away, away),
                _ => (0.99, light * away * (2.0 - away), away * (1.2 - 0.2 * away)),
            };
            oklch(mix(middle.l, end, way), middle.c * CHROMA[entry], middle.h + turn)
        })
    }
}

/// The entry of a ramp at `level`, with checks `dither` levels to each side of a border.
#[inline]
pub(crate) fn band(ramp: &[Rgba], level: f32, dither: f32, [x, y]: [i32; 2]) -> Rgba {
    ramp[((level + dither * checker(x, y)) as usize).min(ramp.len() - 1)]
}
