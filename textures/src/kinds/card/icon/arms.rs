//! Weapons and shields. Each design takes its main colour from `tint`, if there is one.

use crate::draw::prelude::*;

pub(crate) fn sword(figure: &mut Figure, dice: &mut Dice, tint: Option<Paint>) {
    let steel = tint.unwrap_or(dice.pick([STEEL, STEEL, STEEL, STEEL, ICE, GOLD]));
    let (hilt, gem) = (dice.pick([GOLD, GOLD, BRONZE, IRON]), dice.pick(GEMS));
    let half = dice.pick([
        "0,-138 18,-108 18,50",
        "0,-138 27,-100 18,50",
        "0,-138 ~38,-80 19,-20 ~13,10 19,50",
        "0,-140 15,-104 26,50",
        "0,-138 24,-102 17,-84 17,-4 30,8 17,22 17,50",
    ]);
    let is_sabre = dice.chance(0.15);
    let blade = if is_sabre {
        polygon(path("-16,50 ~-8,-40 -14,-124 ~48,-70 18,50"))
    } else {
        polygon(mirrored(&path(half)))
    };
    figure.add(blade, steel, Ridge);
    if dice.chance(0.4) && !is_sabre {
        figure.detail(stroke(path("0,-66 0,40"), 3.5), steel, Flat(Tone::DEEP));
    }
    figure.add(stroke(path("0,56 0,104"), 11.0), dice.pick([WOOD, WOOD, RUBY, AZURE]), Round(11.0));
    figure.carve(stroke(path("-10,78 10,78"), 2.0).and(stroke(path("-10,94 10,94"), 2.0)), -1);
    let guard = dice.pick(["0,50 44,50", "0,54 ~36,56 48,30", "0,46 ~34,44 46,66", "0,56 46,38"]);
    figure.add(stroke(path(guard), 11.0).paired(), hilt, Round(11.0));
    figure.add(disc(0.0, 112.0, 17.0), hilt, Round(17.0));
    if dice.chance(0.65) {
        figure.detail(disc(0.0, 50.0, 19.0), hilt, Round(10.0));
        figure.gem(0.0, 50.0, 11.0, gem);
    }
    lean(figure);
}

pub(crate) fn arrow(figure: &mut Figure, dice: &mut Dice, tint: Option<Paint>) {
    let feather = tint.unwrap_or(dice.pick([RUBY, RUBY, AZURE, LEAF, BONE, VIOLET]));
    let vanes = dice.pick([
        "0,34 31,64 31,110 0,88",
        "0,26 ~40,56 30,110 0,92",
        "0,30 34,76 14,72 34,106 0,92",
    ]);
    figure.add(polygon(mirrored(&path(vanes))), feather, Bevel(7.0));
    if dice.chance(0.5) {
        figure.detail(polygon(mirrored(&path("0,58 40,86 40,102 0,74"))), BONE, Dye);
    }
    figure.add(stroke(path("0,-70 0,108"), 7.0), dice.pick([WOOD, BRONZE]).shade(0.6), Round(7.0));
    figure.detail(stroke(path("-5,-38 5,-38"), 7.0), feather, Round(7.0));
    let head = dice.pick([
        "0,-142 50,-50 0,-58",
        "0,-142 52,-40 0,-68",
        "0,-142 48,-62 0,-50",
        "0,-140 ~48,-92 46,-44 0,-64",
    ]);
    figure.add(polygon(mirrored(&path(head))), dice.pick([STEEL, STEEL, STEEL, GOLD, ICE]), Ridge);
    lean(figure);
}

pub(crate) fn axe(figure: &mut Figure, dice: &mut Dice, tint: Option<Paint>) {
    let bit = polygon(path("0,-62 ~30,-62 48,-94 ~100,-40 48,18 ~30,-18 0,-18"));
    let edge = disc(-12.0, -39.0, 110.0).without(disc(-12.0, -39.0, 72.0));
    let back = if dice.chance(0.6) { bit.clone() } else { polygon(path("0,-60 56,-40 0,-20")) };
    figure.add(
        bit.clone().and(back.transformed(Transform::Flipped)),
        tint.unwrap_or(STEEL),
        Bevel(5.0),
    );
    figure.carve(edge.paired().within(bit.paired()), 1);
    figure.add(stroke(path("0,-84 0,104"), 9.0), WOOD, Round(9.0));
    figure.add(slab([-15.0, -64.0, 15.0, -16.0], 4.0), GOLD, Bevel(5.0));
    figure.add(slab([-11.0, 56.0, 11.0, 96.0], 3.0), dice.pick(GEMS), Round(10.0));
    *figure = std::mem::take(figure).map(|shape| shape.turned(24.0));
}

pub(crate) fn hammer(figure: &mut Figure, dice: &mut Dice, tint: Option<Paint>) {
    figure.add(stroke(path("0,-80 0,96"), 10.0), WOOD, Round(10.0));
    let head = polygon(mirrored(&path("0,-72 34,-72 44,-82 68,-82 68,-8 44,-8 34,-18 0,-18")));
    figure.add(head, tint.unwrap_or(STEEL), Bevel(9.0));
    figure.add(slab([-18.0, -78.0, 18.0, -12.0], 4.0), GOLD, Bevel(5.0));
    figure.gem(0.0, -45.0, 11.0, dice.pick(GEMS));
    figure.gem(0.0, 94.0, 15.0, GOLD);
    *figure = std::mem::take(figure).map(|shape| shape.turned(-24.0));
}

pub(crate) fn shield(figure: &mut Figure, dice: &mut Dice, tint: Option<Paint>) {
    let body = polygon(mirrored(&path(dice.pick([
        "0,-92 84,-92 84,-10 ~80,66 0,102",
        "0,-102 ~40,-74 86,-78 ~92,56 0,102",
        "0,-100 ~60,-98 80,-66 ~76,30 0,104",
        "0,-94 54,-94 ~60,-64 88,-62 ~88,62 0,102",
        "0,-82 ~44,-82 78,-98 82,40 0,102",
    ]))));
    let (field, trim) = (tint.unwrap_or(dice.pick(GEMS)), dice.pick([STEEL, GOLD, STEEL, BRONZE]));
    let inside = body.clone().shrunk(16.0);
    figure.add(body, trim, Bevel(8.0));
    figure.add(inside.clone(), field, Sunk(6.0));
    let ordinary = match dice.pick([0, 1, 2, 3, 4, 5, 6]) {
        0 => stroke(path("0,-99 0,99"), 14.0).and(stroke(path("-99,-22 99,-22"), 14.0)),
        1 => stroke(path("-80,44 0,-24 80,44"), 17.0),
        2 => stroke(path("-80,-84 80,70"), 20.0),
        3 => polygon(path("0,-99 99,-99 99,-14 -99,-14 -99,99 0,99")),
        4 => stroke(path("-80,-90 80,66"), 12.0).paired(),
        5 => starburst(4, 58.0, 24.0).placed(0.0, -10.0, 1.0),
        _ => disc(0.0, -12.0, 34.0),
    };
    figure.add(ordinary.within(inside.clone()), dice.pick([BONE, GOLD]), Dye);
    figure.add(slab([0.0, -99.0, 99.0, 99.0], 0.0).within(inside), field, Carve(-1));
    if dice.chance(0.3) {
        figure.detail(disc(0.0, -14.0, 18.0), trim, Round(18.0));
    }
}

/// Lays an upright weapon along the diagonal, where it can be longest.
fn lean(figure: &mut Figure) {
    *figure = std::mem::take(figure).map(|shape| shape.turned(45.0));
}
