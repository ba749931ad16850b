//! The sky and land behind a charge. They stay dark, so that any charge stands out.

use crate::color::oklch::{Oklch, oklch};
use crate::draw::dither::checker;
use crate::draw::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mood {
    Fire,
    Frost,
    Night,
    Sea,
    Forest,
    Gloom,
}

impl Mood {
    pub(super) const ALL: [Self; 6] =
        [Self::Fire, Self::Frost, Self::Night, Self::Sea, Self::Forest, Self::Gloom];

    /// What a title's element does to the colour of its charge.
    pub(super) fn tint(self) -> Option<Paint> {
        match self {
            Self::Fire => Some(FIRE),
            Self::Frost => Some(ICE),
            _ => None,
        }
    }

    fn sky(self) -> Oklch {
        match self {
            Self::Fire => oklch(0.44, 0.14, 22.0),
            Self::Frost => oklch(0.5, 0.08, 240.0),
            Self::Night => oklch(0.38, 0.11, 270.0),
            Self::Sea => oklch(0.46, 0.085, 215.0),
            Self::Forest => oklch(0.45, 0.085, 165.0),
            Self::Gloom => oklch(0.41, 0.12, 312.0),
        }
    }
}

pub(super) fn draw(canvas: &mut Canvas, mood: Mood, dice: &mut Dice, inks: &mut Inks) {
    let sky = mood.sky().turned(dice.between(-10.0, 10.0));
    let sky = inks.add(inks.palette().shades(sky, [-3.0, -1.5, -0.75, 0.0, 0.7, 2.6]));
    let (half, middle) = (canvas.height as f32 / 2.0, canvas.width as f32 / 2.0);
    let rays = dice.pick([0.0, 0.0, 8.0, 12.0]);
    let ridges = [0; 2].map(|_| [dice.between(0.0, 9.0), dice.between(0.8, 1.3)]);
    for (x, y) in canvas.places() {
        let place = (Point::of_pixel(x, y) - at(middle, half)) / half;
        let is_ray = rays > 0.0 && libm::cosf(libm::atan2f(place.x, place.y) * rays) > 0.1;
        let glow = 4.9 - 1.55 * place.length() + 0.45 * place.y + 0.07 * checker(x, y);
        let glow = glow + if is_ray { 0.8 } else { 0.0 };
        let mut tone = Tone::at(glow as u8).clamp(Tone::DEEP, Tone::LIT);
        for (row, [shift, pace]) in (0_u8..).zip(ridges) {
            let along = place.x * pace * (1.0 + 0.3 * f32::from(row)) + shift;
            let height = skyline(mood, along) * (0.35 + 0.5 * place.x.abs().min(1.3));
            let under = place.y - (0.56 + 0.36 * f32::from(row) - height);
            if under > 0.0 {
                let has_crest = matches!(mood, Mood::Sea | Mood::Frost) && under * half < 1.5;
                let [crest, land] =
                    [[Tone::GLINT, Tone::DEEP], [Tone::LIT, Tone::LINE]][usize::from(row)];
                tone = if has_crest { crest } else { land };
            }
        }
        canvas.put(x, y, Cell::new(sky, tone));
    }
    for mote in 0..22 {
        let x = (dice.between(0.0, 2.0) * middle) as i32;
        let y = (dice.between(0.0, 1.1) * half) as i32;
        if rays == 0.0 && (mote as f32) < half * 0.7 {
            canvas.put(x, y, Cell::new(sky, if mote % 2 == 0 { Tone::GLINT } else { Tone::LIT }));
            if mote % 8 == 0 {
                [(1, 0), (-1, 0), (0, 1), (0, -1)]
                    .into_iter()
                    .for_each(|(dx, dy)| canvas.shift(x + dx, y + dy, 1));
            }
        }
    }
}

/// The height of the land, up to about 0.7.
fn skyline(mood: Mood, along: f32) -> f32 {
    let peaks = |pace: f32| ((along * pace).rem_euclid(1.0) - 0.5).abs() * 2.0;
    match mood {
        Mood::Sea => 0.22 * peaks(2.0) * peaks(2.0),
        Mood::Forest | Mood::Night => 0.4 * peaks(3.6) + 0.22 * peaks(0.7),
        Mood::Gloom => 0.5 * peaks(2.2) * peaks(2.2) * peaks(0.9) + 0.2 * peaks(0.6),
        Mood::Fire | Mood::Frost => 0.55 * peaks(0.9) + 0.14 * peaks(2.7),
    }
}
