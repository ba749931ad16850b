//! Charges from the sky, the land and the court.

use crate::draw::prelude::*;

pub(super) fn flame(figure: &mut Figure, dice: &mut Dice, tint: Option<Paint>) {
    let tongue = polygon(path(
        "6,-104 ~4,-66 32,-42 ~44,-30 42,-10 ~60,-22 58,-48 ~92,4 74,50 ~56,98 0,98 \
         ~-60,98 -74,48 ~-84,12 -60,-24 ~-56,-2 -42,4 ~-54,-64 6,-104",
    ));
    let tongue = if dice.chance(0.5) { tongue.transformed(Transform::Flipped) } else { tongue };
    let (outer, core) = tint.map_or((FIRE.mix(RUBY, 0.4), GOLD), |tint| (tint, tint.shade(1.5)));
    figure.add(tongue.clone(), outer, Bevel(4.0));
    figure.add(tongue.clone().placed(0.0, 20.0, 0.74), outer.mix(core, 0.55), Flat(Tone::BASE));
    figure.add(
        tongue.clone().transformed(Transform::Flipped).placed(0.0, 42.0, 0.5),
        core,
        Flat(Tone::LIT),
    );
    figure.add(tongue.placed(0.0, 64.0, 0.26), core, Flat(Tone::GLINT));
}

pub(super) fn moon(figure: &mut Figure, dice: &mut Dice, tint: Option<Paint>) {
    let pale = tint.unwrap_or(dice.pick([BONE, GOLD.shade(0.6), STEEL.shade(0.6)]));
    figure.add(disc(0.0, 0.0, 92.0).without(disc(40.0, -22.0, 74.0)), pale, Round(22.0));
    for (x, y, radius) in [(-60.0, -8.0, 11.0), (-36.0, 48.0, 13.0), (10.0, 70.0, 7.0)] {
        figure.carve(disc(x, y, radius), -1);
    }
    figure.add(starburst(dice.pick([4, 5]), 40.0, 16.0).placed(40.0, -22.0, 1.0), GOLD, Ridge);
}

pub(super) fn sun(figure: &mut Figure, dice: &mut Dice, tint: Option<Paint>) {
    let (count, gold) = (dice.pick([6, 8]), tint.unwrap_or(GOLD));
    figure.add(starburst(count, 90.0, 46.0).turned(180.0 / count as f32), FIRE, Ridge);
    figure.add(starburst(count, 106.0, 48.0), gold, Ridge);
    figure.add(disc(0.0, 0.0, 52.0), gold.shade(0.4), Round(30.0));
    let face = stroke(path("12,-10 ~22,-2 32,-10"), 2.5)
        .paired()
        .and(stroke(path("-16,20 ~0,32 16,20"), 2.5));
    figure.carve(face, -2);
}

pub(super) fn bolt(figure: &mut Figure, _: &mut Dice, tint: Option<Paint>) {
    let cloud = disc(-52.0, -52.0, 28.0).and(disc(-8.0, -64.0, 36.0)).and(disc(46.0, -54.0, 32.0));
    figure.add(cloud.and(stroke(path("-76,-38 76,-38"), 16.0)), STONE, Round(18.0));
    let fork = polygon(path("-10,-50 42,-50 16,-4 52,-4 -32,104 -10,28 -44,28"));
    figure.add(fork, tint.unwrap_or(GOLD.shade(0.5)), Ridge);
}

pub(super) fn snowflake(figure: &mut Figure, dice: &mut Dice, _: Option<Paint>) {
    let twigs = dice.pick(["-24,-80 0,-56 24,-80", "0,-50 18,-70 0,-90 -18,-70 0,-50"]);
    figure.add(
        stroke(path("0,0 0,-92"), 7.0).and(stroke(path(twigs), 6.0)).around(6),
        ICE.shade(0.5),
        Bevel(4.0),
    );
    figure.add(starburst(6, 44.0, 26.0), ICE, Ridge);
}

pub(super) fn tower(figure: &mut Figure, dice: &mut Dice, _: Option<Paint>) {
    let (stone, roof) =
        (dice.pick([STONE, STONE.mix(PAPER, 0.6)]), dice.pick([RUBY, AZURE, VIOLET]));
    if dice.chance(0.6) {
        figure.add(slab([-70.0, 40.0, 70.0, 104.0], 0.0), stone.shade(-0.8), Bevel(4.0));
        figure.add(slab([56.0, 6.0, 92.0, 104.0], 0.0).paired(), stone, Bevel(8.0));
        figure.add(polygon(path("74,-44 100,10 48,10")).paired(), roof, Ridge);
        figure.add(stroke(path("74,34 74,46"), 5.0).paired(), GOLD, Flat(Tone::LIT));
    }
    let wall = polygon(mirrored(&path("0,-40 32,-40 42,104 0,104")));
    figure.add(wall.clone(), stone, Bevel(10.0));
    for row in 0..6 {
        let course = stroke(path("-50,0 50,0"), 1.0).and(stroke(path("0,0 0,20"), 1.0));
        let course = course.placed((row % 2 * 32 - 16) as f32, row as f32 * 20.0 - 16.0, 1.0);
        figure.carve(course.within(wall.clone()), -1);
    }
    if dice.chance(0.5) {
        figure.add(polygon(mirrored(&path("0,-106 ~20,-62 52,-34 0,-34"))), roof, Ridge);
    } else {
        let top = polygon(mirrored(&path(
            "0,-86 11,-86 11,-66 28,-66 28,-86 50,-86 50,-46 34,-32 0,-32",
        )));
        figure.add(top, stone, Bevel(5.0));
    }
    figure.add(stroke(path("0,-6 0,12"), 9.0), GOLD, Flat(Tone::LIT));
    figure.add(slab([-18.0, 54.0, 18.0, 124.0], 18.0).within(wall), WOOD.shade(-1.0), Sunk(6.0));
}

pub(super) fn tree(figure: &mut Figure, dice: &mut Dice, tint: Option<Paint>) {
    let leaf = tint.unwrap_or(dice.pick([LEAF, LEAF, LEAF, FIRE]));
    figure.add(oval(0.0, -26.0, 80.0, 50.0), leaf.shade(-1.3), Round(20.0));
    let trunk = polygon(mirrored(&path("0,6 30,-24 44,-14 ~12,20 14,54 ~16,88 50,102 0,100")));
    figure.add(trunk, WOOD, Round(14.0));
    for (x, y) in
        [(0.0, -66.0), (-42.0, -52.0), (42.0, -52.0), (-68.0, -10.0), (68.0, -10.0), (0.0, -34.0)]
    {
        let clump = starburst(9, 30.0, 24.0).shrunk(-4.0).turned(dice.between(0.0, 40.0));
        figure.add(clump.placed(x, y, dice.between(0.9, 1.1)), leaf, Round(24.0));
        figure.detail(disc(x + dice.between(-14.0, 14.0), y + 8.0, 5.0), GOLD, Flat(Tone::LIT));
    }
}

pub(super) fn crown(figure: &mut Figure, dice: &mut Dice, _: Option<Paint>) {
    let (cloth, gem) = (dice.pick([RUBY, VIOLET]), dice.pick(GEMS));
    figure.add(oval(0.0, 4.0, 70.0, 52.0), cloth.shade(-0.5), Round(30.0));
    let points = dice.pick([
        "0,-72 ~16,8 42,8 ~64,8 90,-46 72,56 0,56",
        "0,-72 24,0 46,-44 58,6 90,-46 72,56 0,56",
    ]);
    figure.add(polygon(mirrored(&path(points))), GOLD, Bevel(7.0));
    figure.add(slab([-78.0, 42.0, 78.0, 76.0], 10.0), GOLD, Bevel(6.0));
    for (x, y) in [(-88.0, -50.0), (0.0, -74.0), (88.0, -50.0)] {
        figure.gem(x, y, 12.0, BONE);
        figure.gem(x / 2.0, 59.0, 10.0, gem);
    }
    figure.add(polygon(mirrored(&path("0,-14 15,10 0,34"))), gem, Ridge);
}

pub(super) fn eye(figure: &mut Figure, dice: &mut Dice, tint: Option<Paint>) {
    let lid = polygon(mirrored(&path("0,-54 ~58,-54 104,0 ~58,54 0,54")));
    figure.add(starburst(8, 102.0, 50.0), BRONZE, Ridge);
    figure.add(lid.clone(), GOLD, Bevel(5.0));
    figure.add(lid.shrunk(11.0), BONE.shade(0.6), Sunk(9.0));
    figure.add(disc(0.0, 0.0, 38.0), tint.unwrap_or(dice.pick(GEMS)), Round(22.0));
    figure.add(oval(0.0, 0.0, dice.pick([9.0, 19.0]), 24.0), NIGHT, Flat(Tone::DEEP));
    figure.add(disc(-14.0, -14.0, 7.0), BONE, Flat(Tone::GLINT));
}

pub(super) fn sigil(figure: &mut Figure, dice: &mut Dice, tint: Option<Paint>) {
    let (glow, count) = (tint.unwrap_or(dice.pick([ICE, GOLD, FIRE])), dice.pick([3, 4, 6, 8]));
    figure.add(polygon(mirrored(&path("0,-106 16,-80 0,-60"))).around(count), GOLD, Ridge);
    figure.add(disc(0.0, 0.0, 82.0), dice.pick([GOLD, STEEL]), Bevel(5.0));
    figure.add(disc(0.0, 0.0, 69.0), NIGHT, Sunk(6.0));
    let line = dice.pick([
        "0,-62 ~44,-30 0,0 ~-44,-30 0,-62",
        "0,-60 ~16,-60 16,-44 ~16,-28 0,-28 ~-16,-28 -16,-44 ~-16,-60 0,-60",
        "-22,-34 0,-62 22,-34 0,-20 -22,-34",
    ]);
    figure.add(stroke(path(line), 3.0).around(count.min(6)), glow, Flat(Tone::LIT));
    figure.gem(0.0, 0.0, 17.0, dice.pick(GEMS));
}

pub(super) fn book(figure: &mut Figure, dice: &mut Dice, tint: Option<Paint>) {
    let cover = tint.unwrap_or(dice.pick(GEMS));
    figure.add(polygon(mirrored(&path("0,-24 100,-30 100,76 14,78 0,86"))), cover, Bevel(5.0));
    figure.add(polygon(path("0,-28 ~40,-58 88,-42 88,60 ~40,46 0,72")).paired(), PAPER, Bevel(7.0));
    for row in 0..4 {
        figure.carve(
            stroke(path("18,-18 ~44,-32 72,-24"), 2.0).placed(0.0, row as f32 * 19.0, 1.0).paired(),
            -2,
        );
    }
    figure.add(starburst(4, 36.0, 12.0).placed(0.0, -70.0, 1.0), GOLD, Ridge);
}

pub(super) fn helm(figure: &mut Figure, dice: &mut Dice, tint: Option<Paint>) {
    let plume = polygon(path("-12,-56 ~-30,-110 30,-102 ~84,-92 90,-24 ~64,-66 14,-56"));
    figure.add(plume, tint.unwrap_or(dice.pick(GEMS)), Round(16.0));
    figure.add(polygon(mirrored(&path("0,-68 ~60,-66 60,-6 64,72 0,100"))), STEEL, Round(32.0));
    figure.add(
        stroke(path("0,-62 0,90"), 7.0).and(stroke(path("-54,-16 0,-10 54,-16"), 7.0)),
        GOLD,
        Bevel(4.0),
    );
    figure.add(polygon(path("9,0 52,-6 50,12 9,18")).paired(), NIGHT, Flat(Tone::DEEP));
    figure
        .carve(stroke(path("24,40 24,64"), 2.5).and(stroke(path("40,36 40,58"), 2.5)).paired(), -2);
}
