//! A card's back, which must tell nothing of its face or of which way up it lies.

use seedkiln_core::Seed;

use super::front::Layout;
use crate::draw::prelude::*;

pub(super) fn draw(
    canvas: &mut Canvas,
    layout: &Layout,
    color: Paint,
    inks: &mut Inks,
    seed: Seed,
) {
    let mut dice = Dice::new(seed.child("back"));
    let (line, cloth) = (layout.px(1.0), color.shade(-0.5));
    let field = layout.blank().shrunk(layout.px(8.0));
    let mut border = Figure::default();
    border.add(layout.blank(), GOLD, Bevel(line));
    border.add(layout.blank().shrunk(layout.px(2.0)), cloth, Flat(Tone::DEEP));
    border.add(field.clone().shrunk(-layout.px(2.0)), GOLD, Bevel(line));
    border.add(field.clone(), cloth, Flat(Tone::BASE));
    border.draw(canvas, inks, View::PIXELS);

    let (middle, pattern) = ([layout.width / 2.0, layout.height / 2.0], dice.pick([0, 1, 2]));
    let period = 2 * layout.px(6.0).max(4.0) as i32;
    for (x, y) in canvas.places() {
        let fold =
            |at: i32, side: i32| (((side - 1) / 2 - at).rem_euclid(period) - period / 2).abs();
        let (across, down) = (fold(x, canvas.width), fold(y, canvas.height));
        let steps = match (pattern, across + down - period / 2) {
            (0, 0) | (1, 1..) => -1,
            (0 | 2, _) if across + down <= period / 8 => 1,
            (2, ring) if ring.abs() == 1 => -1,
            _ => 0,
        };
        if field.distance(Point::of_pixel(x, y), 1.0) < 0.0 {
            canvas.shift(x, y, steps);
        }
    }

    // Every slope of the mirrored quarter faces the lamp, so its gold starts darker.
    let (mut seal, trim) = (Figure::default(), GOLD.shade(-0.7));
    let corner = [0, 1].map(|axis: usize| (layout.px(8.0) - middle[axis]) / layout.unit);
    let fan = polygon(path("-1,-1 20,-1 ~9,2 11,11 ~2,9 -1,20")).placed(corner[0], corner[1], 1.0);
    seal.add(fan, GOLD, Bevel(1.0));
    seal.add(polygon(mirrored(&path("0,-53 7,-42 0,-24"))), trim, Ridge);
    seal.add(starburst(dice.pick([8, 12, 16]), 35.0, 24.0), trim, Ridge);
    seal.add(disc(0.0, 0.0, 25.0), GOLD, Bevel(1.0));
    seal.add(disc(0.0, 0.0, 22.0), cloth, Flat(Tone::DEEP));
    seal.add(starburst(4, 17.0, 7.0).turned(45.0), color, Ridge);
    seal.add(starburst(4, 22.0, 8.0), trim, Ridge);
    seal.add(disc(0.0, 0.0, 5.5), color.shade(0.5), Round(5.0));
    seal.draw(canvas, inks, View { origin: at(middle[0], middle[1]), scale: layout.unit });
    canvas.outline();
    for (x, y) in canvas.places() {
        canvas.set(x, y, canvas.get(x.min(canvas.width - 1 - x), y.min(canvas.height - 1 - y)));
    }
}
