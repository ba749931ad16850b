//! Beasts' masks, seen from the front.

use crate::draw::prelude::*;

fn eyes(figure: &mut Figure, x: f32, y: f32, color: Paint) {
    let eye = polygon(path("-15,8 ~-10,-6 19,-12 ~16,12 -15,8")).placed(x, y, 1.0).paired();
    figure.add(eye.clone().shrunk(-4.5), NIGHT, Flat(Tone::DEEP));
    figure.add(eye, color, Flat(Tone::LIT));
}

pub(super) fn wolf(figure: &mut Figure, dice: &mut Dice, tint: Option<Paint>) {
    let fur = tint.unwrap_or(dice.pick([STONE, IRON, STEEL]));
    let ruff = polygon(mirrored(&path("0,-50 66,-40 94,6 76,6 92,42 66,38 68,70 42,64 0,100")));
    figure.add(ruff, fur.shade(-0.6), Bevel(8.0));
    let head =
        polygon(mirrored(&path("0,-58 24,-54 66,-102 ~80,-62 64,-30 74,14 30,52 20,84 0,90")));
    figure.add(head, fur, Round(20.0));
    figure.add(polygon(path("38,-50 62,-80 58,-38")).paired(), fur, Flat(Tone::DEEP));
    figure.add(polygon(path("16,22 72,8 30,56")).paired(), BONE, Dye);
    figure.add(polygon(mirrored(&path("0,4 12,8 26,56 ~24,86 0,86"))), BONE, Round(12.0));
    figure.add(
        polygon(mirrored(&path("0,48 17,48 ~14,66 0,68")))
            .and(stroke(path("-14,78 0,72 14,78"), 2.0)),
        NIGHT,
        Flat(Tone::DEEP),
    );
    figure.carve(polygon(mirrored(&path("0,-54 14,-50 0,-10"))), -1);
    eyes(figure, 34.0, -8.0, dice.pick([GOLD, ICE]));
}

pub(super) fn dragon(figure: &mut Figure, dice: &mut Dice, tint: Option<Paint>) {
    let hide = tint.unwrap_or(dice.pick([RUBY, LEAF, RUBY, VIOLET]));
    let frill = polygon(path("40,-36 102,-40 ~76,-20 98,6 ~70,6 78,42 ~56,26 30,40"));
    figure.add(frill.paired(), hide.shade(-0.6), Ridge);
    figure.add(polygon(path("20,-50 ~34,-86 76,-104 ~52,-72 54,-32")).paired(), BONE, Round(12.0));
    figure.add(polygon(mirrored(&path("0,50 30,50 24,90 0,102"))), hide, Flat(Tone::DEEP));
    figure.add(polygon(path("12,66 32,60 22,100")).paired(), BONE, Flat(Tone::LIT));
    let head = polygon(mirrored(&path("0,-80 14,-56 42,-54 62,-22 56,12 32,34 36,60 ~28,76 0,76")));
    figure.add(head, hide, Round(22.0));
    figure.add(
        polygon(mirrored(&path("0,-8 12,-2 24,50 ~26,68 0,68"))),
        hide.shade(0.5),
        Round(12.0),
    );
    for row in [-48.0, -26.0] {
        figure.add(polygon(mirrored(&path("0,-14 11,0 0,14"))).placed(0.0, row, 1.0), GOLD, Ridge);
    }
    figure.add(stroke(path("10,56 16,48"), 4.5).paired(), NIGHT, Flat(Tone::DEEP));
    eyes(figure, 34.0, -10.0, GOLD);
}

pub(super) fn bull(figure: &mut Figure, dice: &mut Dice, tint: Option<Paint>) {
    let hide = tint.unwrap_or(dice.pick([WOOD, IRON, BRONZE]));
    figure.add(
        polygon(path("44,-26 ~76,-36 94,-8 ~66,10 44,-4")).paired(),
        hide.shade(-0.5),
        Round(12.0),
    );
    let horn = polygon(path("30,-54 ~80,-52 72,-104 ~122,-36 40,-24"));
    figure.add(horn.paired(), BONE, Round(14.0));
    figure.add(
        polygon(mirrored(&path("0,-62 ~50,-62 56,-20 ~56,12 34,48 0,60"))),
        hide,
        Round(24.0),
    );
    figure.add(
        polygon(mirrored(&path("0,-66 26,-58 16,-36 8,-44 0,-22"))),
        hide.shade(-1.0),
        Bevel(5.0),
    );
    figure.add(oval(0.0, 54.0, 40.0, 27.0), hide.mix(PAPER, 0.55), Round(18.0));
    figure.add(disc(0.0, 80.0, 17.0).rim(4.5), GOLD, Round(5.0));
    figure.add(oval(17.0, 56.0, 8.0, 9.0).paired(), NIGHT, Flat(Tone::DEEP));
    eyes(figure, 30.0, -4.0, FIRE);
}

pub(super) fn owl(figure: &mut Figure, dice: &mut Dice, tint: Option<Paint>) {
    let down = tint.unwrap_or(dice.pick([WOOD, BRONZE, STONE]));
    figure.add(oval(0.0, 36.0, 68.0, 62.0), down, Round(26.0));
    figure.add(oval(0.0, 52.0, 38.0, 44.0), PAPER, Round(18.0));
    for (x, y) in [(-15.0, 52.0), (15.0, 52.0), (0.0, 72.0)] {
        figure.carve(stroke(path("-7,0 0,7 7,0"), 2.0).placed(x, y, 1.0), -2);
    }
    figure.add(
        polygon(mirrored(&path("0,-70 40,-74 80,-100 72,-56 ~96,20 0,30"))),
        down,
        Round(22.0),
    );
    figure.add(disc(34.0, -24.0, 34.0).paired(), PAPER, Sunk(5.0));
    figure.add(disc(34.0, -24.0, 22.0).paired(), FIRE.mix(GOLD, 0.5), Round(10.0));
    figure.add(disc(34.0, -24.0, 12.0).paired(), NIGHT, Flat(Tone::DEEP));
    for x in [-39.0, 29.0] {
        figure.detail(disc(x, -30.0, 4.5), BONE, Flat(Tone::GLINT));
    }
    figure.add(polygon(mirrored(&path("0,-18 12,-4 0,28"))), GOLD, Ridge);
}

pub(super) fn lion(figure: &mut Figure, _: &mut Dice, tint: Option<Paint>) {
    let mane = tint.unwrap_or(BRONZE.shade(-0.5));
    figure.add(starburst(14, 104.0, 80.0), mane, Ridge);
    figure.add(starburst(14, 84.0, 62.0).turned(13.0), mane.shade(0.6), Ridge);
    figure.add(disc(46.0, -50.0, 17.0).paired(), GOLD, Round(12.0));
    figure.add(
        polygon(mirrored(&path("0,-56 ~58,-60 56,-6 ~52,34 26,62 0,72"))),
        GOLD,
        Round(18.0),
    );
    figure.add(disc(16.0, 38.0, 20.0).paired().and(disc(0.0, 56.0, 15.0)), BONE, Round(10.0));
    let muzzle = polygon(mirrored(&path("0,16 18,16 0,36")))
        .and(stroke(path("0,30 0,44 20,52"), 2.5).paired());
    figure.add(muzzle, NIGHT, Flat(Tone::DEEP));
    eyes(figure, 27.0, -12.0, LEAF);
}
