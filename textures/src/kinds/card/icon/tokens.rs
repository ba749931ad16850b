//! The things that a game counts. Each design takes its main colour from `tint`, if there is one.

use crate::draw::prelude::*;

pub(crate) fn heart(figure: &mut Figure, dice: &mut Dice, tint: Option<Paint>) {
    let red = tint.unwrap_or(RUBY.turned(dice.between(-24.0, 8.0)));
    let mut body = polygon(mirrored(&path(dice.pick([
        "0,-48 ~18,-88 54,-86 ~100,-80 99,-28 ~96,18 0,96",
        "0,-52 ~14,-86 50,-86 ~100,-84 100,-22 ~96,42 0,90",
        "0,-44 ~14,-94 50,-92 ~94,-88 92,-34 ~88,4 46,42 ~16,68 0,102",
        "0,-50 32,-86 66,-86 99,-50 99,-10 0,96",
    ]))));
    if dice.chance(0.35) {
        figure.add(body.clone(), dice.pick([GOLD, GOLD, STEEL]), Bevel(7.0));
        body = body.shrunk(15.0);
    }
    figure.add(body.clone(), red, dice.pick([Round(50.0), Round(36.0), Bevel(20.0)]));
    match dice.pick([0, 1, 2, 3]) {
        0 => figure.carve(body.shrunk(30.0), 1),
        1 => figure.carve(slab([0.0, -99.0, 99.0, 99.0], 0.0).within(body.shrunk(8.0)), -1),
        _ => {}
    }
    figure.add(stroke(path("-68,-34 ~-66,-56 -48,-58"), 8.0), red, Flat(Tone::GLINT));
}

pub(crate) fn mana(figure: &mut Figure, dice: &mut Dice, tint: Option<Paint>) {
    let blue = tint.unwrap_or(AZURE.mix(ICE, dice.between(0.0, 0.45)));
    dice.pick([droplet, crystal, flask])(figure, dice, Some(blue));
}

pub(crate) fn droplet(figure: &mut Figure, dice: &mut Dice, tint: Option<Paint>) {
    let blue = tint.unwrap_or(AZURE.shade(0.4));
    let body = polygon(path(dice.pick([
        "0,-104 ~74,-14 72,32 ~66,98 0,99 ~-66,98 -72,32 ~-74,-14 0,-104",
        "22,-102 ~20,-62 50,-28 ~76,2 74,34 ~66,98 0,99 ~-68,98 -74,32 ~-72,-40 22,-102",
    ])));
    figure.add(body, blue, Round(46.0));
    figure.add(disc(4.0, 36.0, 44.0).without(disc(-8.0, 18.0, 46.0)), blue, Flat(Tone::LIT));
    figure.add(stroke(path("-42,26 ~-42,0 -24,-22"), 8.0), blue, Flat(Tone::GLINT));
    if dice.chance(0.5) {
        figure.detail(starburst(4, 30.0, 9.0).placed(10.0, 20.0, 1.0), blue, Flat(Tone::GLINT));
    }
}

pub(crate) fn crystal(figure: &mut Figure, dice: &mut Dice, tint: Option<Paint>) {
    let color = tint.unwrap_or(dice.pick([VIOLET, ICE, LEAF, RUBY]));
    let body =
        polygon(mirrored(&path(dice.pick(["0,-102 58,-44 58,44 0,102", "0,-104 72,-16 0,104"]))));
    if dice.chance(0.45) {
        let shard = polygon(mirrored(&path("0,-60 24,-30 20,50 0,60")))
            .turned(28.0)
            .placed(56.0, 36.0, 1.0);
        figure.add(shard.paired(), color, Ridge);
    }
    figure.add(body.clone(), color, Ridge);
    figure.add(body.placed(0.0, -4.0, 0.48), color.shade(0.7), Flat(Tone::BASE));
    figure.detail(starburst(4, 26.0, 7.0).placed(-18.0, -26.0, 1.0), BONE, Flat(Tone::GLINT));
}

pub(crate) fn flask(figure: &mut Figure, dice: &mut Dice, tint: Option<Paint>) {
    let brew = tint.unwrap_or(dice.pick(GEMS));
    let belly = if dice.chance(0.6) {
        disc(0.0, 28.0, 72.0)
    } else {
        polygon(mirrored(&path("0,-40 24,-40 78,66 ~84,98 52,98 0,98")))
    };
    let glass = STEEL.mix(ICE, 0.4);
    figure.add(slab([-20.0, -100.0, 20.0, -60.0], 6.0), BRONZE, Bevel(7.0));
    figure.add(belly.clone().and(slab([-24.0, -70.0, 24.0, 0.0], 0.0)), glass, Bevel(7.0));
    let level = slab([-99.0, dice.between(-14.0, 8.0), 99.0, 99.0], 0.0);
    figure.add(belly.shrunk(7.0).within(level), brew, Round(30.0));
    figure.add(stroke(path("-26,-64 26,-64"), 9.0), glass, Bevel(7.0));
    figure.add(stroke(path("-38,46 -30,20"), 7.0), brew, Flat(Tone::GLINT));
    figure.carve(disc(20.0, 36.0, 9.0).and(disc(2.0, 62.0, 7.0)), 2);
}

pub(crate) fn coin(figure: &mut Figure, dice: &mut Dice, tint: Option<Paint>) {
    let gold = tint.unwrap_or(GOLD.turned(dice.between(-4.0, 12.0)));
    let (shift, across) = dice.pick([(0.0, 97.0), (-10.0, 84.0), (-12.0, 76.0)]);
    if shift < 0.0 {
        figure.add(oval(-shift, 0.0, across, 97.0), gold, Flat(Tone::SHADE));
        let milling =
            (-3..=3).map(|row| stroke(path("30,0 99,0"), 3.0).placed(0.0, row as f32 * 26.0, 1.0));
        milling.for_each(|groove| figure.carve(groove, -1));
    }
    figure.add(oval(shift, 0.0, across, 97.0), gold, Bevel(8.0));
    figure.add(oval(shift, 0.0, across - 22.0, 75.0), gold, Flat(Tone::SHADE));
    let stamp = match dice.pick([0, 1, 2, 3, 4]) {
        0 => starburst(5, 56.0, 26.0),
        1 => polygon(mirrored(&path("0,-42 16,-4 44,-30 36,34 0,34"))),
        2 => polygon(mirrored(&path("0,-52 36,0 0,52"))),
        3 => slab([-14.0, -46.0, 14.0, 46.0], 4.0),
        _ => polygon(mirrored(&path("0,-46 20,-46 8,0 0,0"))).around(4),
    };
    let stamp = stamp.placed(shift, 0.0, across / 92.0);
    figure.add(stamp.clone().placed(7.0, 8.0, 1.0), gold, Flat(Tone::DEEP));
    figure.add(stamp, gold, Flat(Tone::LIT));
}

pub(crate) fn star(figure: &mut Figure, dice: &mut Dice, tint: Option<Paint>) {
    let gold = tint.unwrap_or(GOLD.turned(dice.between(-4.0, 16.0)).shade(0.2));
    let (points, inner) =
        dice.pick([(5, 46.0), (5, 54.0), (5, 50.0), (5, 58.0), (6, 56.0), (4, 42.0)]);
    let (drop, reach) = if points == 5 { (8.0, 108.0) } else { (0.0, 102.0) };
    if points == 4 {
        figure.add(starburst(4, 88.0, 40.0).turned(45.0), gold.shade(-0.7), Ridge);
    }
    let body = starburst(points, reach - 12.0, inner - 8.0).shrunk(-7.0).placed(0.0, drop, 1.0);
    let relief = dice.pick([Ridge, Ridge, Round(30.0), Bevel(10.0)]);
    figure.add(body.clone(), gold, relief);
    match relief {
        Bevel(_) => figure.add(body.placed(0.0, drop / 2.0, 0.5), gold, Flat(Tone::LIT)),
        Round(_) => figure.add(disc(-16.0, -12.0, 11.0), gold, Flat(Tone::GLINT)),
        _ if dice.chance(0.25) => figure.gem(0.0, drop, 20.0, dice.pick(GEMS)),
        _ => {}
    }
}

pub(crate) fn skull(figure: &mut Figure, dice: &mut Dice, tint: Option<Paint>) {
    let bone = tint.unwrap_or(BONE.mix(STEEL, dice.between(-0.2, 0.5)));
    let extra = dice.pick([0, 1, 2, 3, 4]);
    if extra == 0 {
        let horn = polygon(path("50,-30 ~106,-40 92,-102 ~80,-66 40,-70"));
        figure.add(horn.paired(), dice.pick([BRONZE, RUBY]), Round(16.0));
    } else if extra == 1 {
        let ends = disc(90.0, 72.0, 11.0).and(disc(74.0, 88.0, 11.0));
        let shaft = stroke(path("0,0 78,76"), 10.0).and(ends).around(4);
        figure.add(shaft, bone.shade(-0.5), Round(10.0));
    }
    let head = polygon(mirrored(&path(dice.pick([
        "0,-92 ~82,-90 82,-16 ~84,36 50,46 48,80 ~46,92 30,92 0,92",
        "0,-94 ~76,-94 76,-26 70,6 82,28 48,50 42,94 0,94",
    ]))));
    figure.add(head, bone, Round(26.0));
    let socket = if dice.chance(0.5) {
        oval(36.0, 0.0, 23.0, 24.0)
    } else {
        polygon(path("12,-4 58,-28 ~68,22 36,22 ~14,22 12,-4"))
    };
    figure.add(
        socket.paired().and(polygon(mirrored(&path("0,20 14,48 0,48")))),
        NIGHT,
        Flat(Tone::DEEP),
    );
    figure.add(stroke(path("18,68 18,84"), 3.5).paired(), bone, Flat(Tone::LINE));
    figure.carve(stroke(path("-40,66 ~0,72 40,66"), 2.0), -1);
    if dice.chance(0.5) {
        let glow = dice.pick([FIRE, ICE, LEAF]);
        figure.detail(disc(35.0, 5.0, 9.0).paired(), glow, Flat(Tone::LIT));
    }
    if extra >= 3 {
        figure.carve(stroke(path("26,-88 16,-66 32,-54 24,-38"), 2.5), -2);
    }
}
