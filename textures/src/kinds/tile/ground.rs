//! Loose ground: small drawn marks scattered over a flat colour.

use super::cells::Swirl;
use super::patch::Patch;
use super::seeds::{Seeds, Spot};
use super::tones::*;
use crate::draw::canvas::Cell;
use crate::draw::turns::wave;

pub(super) fn grass(patch: &mut Patch, seeds: Seeds) {
    let (size, tall) = (patch.size, patch.pixels(2.0));
    for mut spot in seeds.child("stubble").scatter(size, patch.count(17.0), [1, tall - 1]) {
        let tone = if spot.dice.chance(0.5) { SHADE } else { LIT };
        let lean = spot.dice.between(-0.9, 0.9);
        blade(patch, [spot.x, spot.y], tall, lean, [tone; 2]);
    }
    let (tall, gap) = (patch.pixels(4.4), patch.pixels(1.8).max(2));
    let spread = patch.pixels(1.3);
    let reach = [gap + spread, tall / 2 + 1];
    for mut spot in seeds.child("tufts").scatter(size, patch.count(10.0), reach) {
        let is_lit = spot.dice.chance(0.55);
        let foot = spot.y + tall / 2;
        for side in [-1_i32, 1, 0] {
            let height = tall - side.abs() * (tall / 4 + spot.dice.whole(0..=1));
            let lean = (side * spread) as f32 * spot.dice.between(0.7, 1.0);
            let (x, y) = (spot.x + side * gap, foot - side.abs());
            if is_lit {
                // Shade between the blades sets them off from the lawn.
                for column in (1..gap).map(|step| x - side * step) {
                    blade(patch, [column, foot], tall / 2, 0.0, [SHADE; 2]);
                }
                patch.set(x, y + 1, SHADE, 0.0);
                blade(patch, [x, y], height, lean, [LIT, if side == 0 { GLINT } else { LIT }]);
            } else {
                blade(patch, [x, y], height, lean, [SHADE; 2]);
            }
        }
    }
}

/// A blade that bends `lean` pixels to the right, and tapers on a large tile.
fn blade(patch: &mut Patch, [x, y]: [i32; 2], height: i32, lean: f32, [stem, tip]: [Cell; 2]) {
    for step in 0..height {
        let along = (step + 1) as f32 / height as f32;
        let width = ((height as f32 * 0.4 * (1.0 - along)).round() as i32).clamp(1, 3);
        let left = x + (lean * along * along).round() as i32 - width / 2;
        for column in left..left + width {
            patch.set(column, y - step, if along > 0.7 { tip } else { stem }, 0.3 + 0.7 * along);
        }
    }
}

pub(super) fn dirt(patch: &mut Patch, seeds: Seeds) {
    let (size, zoom) = (patch.size, patch.zoom);
    let reach = [patch.pixels(3.2) + 1, patch.pixels(1.6) + 1];
    for mut spot in seeds.child("clods").scatter(size, patch.count(15.0), reach) {
        let radii = [spot.dice.between(1.8, 3.2) * zoom, spot.dice.between(0.9, 1.6) * zoom];
        if spot.dice.chance(0.55) {
            lump(patch, &spot, radii, [LIT, LIT, BASE, SHADE], 0.6);
        } else {
            lump(patch, &spot, radii, [SHADE, SHADE, SHADE, BASE], -0.5);
        }
    }
    specks(patch, seeds, 18.0, [SHADE, SHADE, DEEP, LIT]);
    let reach = [patch.pixels(1.9) + 1; 2];
    for mut spot in seeds.child("pebbles").scatter(size, patch.count(8.0), reach) {
        let radius = spot.dice.between(1.1, 1.9) * zoom;
        let is_stone = spot.dice.chance(0.5);
        let tones = if is_stone {
            [SECOND_LIT, SECOND, SECOND_SHADE, DEEP]
        } else {
            [GLINT, LIT, BASE, DEEP]
        };
        lump(patch, &spot, [radius, (radius * 0.75).max(0.8)], tones, radius * 0.8);
    }
}

/// An oval lit from the top left, with its shadow on the ground below.
fn lump(patch: &mut Patch, spot: &Spot, radii: [f32; 2], tones: [Cell; 4], height: f32) {
    let [lit, body, shaded, shadow] = tones;
    let [wide, tall] = radii.map(|radius| radius.round() as i32 + 1);
    // A centre between pixels gives even widths, which look less like crosses.
    let offset = |dx: i32, dy: i32| [(dx as f32 + 0.5) / radii[0], (dy as f32 + 0.4) / radii[1]];
    let depth = |[across, down]: [f32; 2]| 1.0 - across * across - down * down;
    for (dx, dy) in (-tall..=tall).flat_map(|dy| (-wide..=wide).map(move |dx| (dx, dy))) {
        let place @ [across, down] = offset(dx, dy);
        if depth(place) > 0.0 {
            let tone = match 0.6 * across + 0.8 * down {
                ..-0.35 => lit,
                0.6.. => shaded,
                _ => body,
            };
            patch.set(spot.x + dx, spot.y + dy, tone, height * depth(place).sqrt());
        } else if depth(offset(dx, dy - 1)) > 0.0 || down > 0.0 && depth(offset(dx - 1, dy)) > 0.0 {
            patch.set(spot.x + dx, spot.y + dy, shadow, 0.0);
        }
    }
}

fn specks(patch: &mut Patch, seeds: Seeds, usual: f32, tones: [Cell; 4]) {
    let long = patch.pixels(1.2);
    for mut spot in seeds.child("specks").scatter(patch.size, patch.count(usual), [long - 1, 0]) {
        let tone = spot.dice.pick(tones);
        for x in spot.x..spot.x + spot.dice.whole(1..=long) {
            patch.set(x, spot.y, tone, patch.height(x, spot.y));
        }
    }
}

pub(super) fn sand(patch: &mut Patch, seeds: Seeds) {
    let (size, ridges) = (patch.size as f32, patch.across(4.0) as f32);
    let (bend, fade) = (seeds.child("bend"), seeds.child("fade"));
    let [bend, fade] = [bend, fade].map(|seeds| Swirl::new(seeds, patch.across(3.0)));
    let sways = patch.across(2.0) as f32;
    for (x, y) in patch.places() {
        let (across, down) = (x as f32 / size, y as f32 / size);
        let sway = 0.17 * wave(sways * across + down) + 0.17 * bend.at(x, y, patch.size);
        let along = (down * ridges + across + sway).rem_euclid(1.0);
        let strength = (0.95 + fade.at(x, y, patch.size)).clamp(0.0, 1.0);
        let tone = match (along - 0.5) / strength.max(0.01) {
            _ if strength < 0.45 => BASE,
            -0.22..0.0 => LIT,
            0.0..0.19 => SHADE,
            _ => BASE,
        };
        patch.set(x, y, tone, strength * patch.zoom * (1.0 - 2.0 * (along - 0.5).abs()));
    }
    specks(patch, seeds, 12.0, [SHADE, SHADE, LIT, GLINT]);
}

pub(super) fn snow(patch: &mut Patch, seeds: Seeds) {
    let (wide, tall) = (patch.pixels(6.0).min(patch.size / 5), patch.pixels(3.2));
    for mut spot in seeds.child("drifts").scatter(patch.size, patch.count(7.5), [wide, tall]) {
        let half = (wide as f32 * spot.dice.between(0.55, 1.0)).round() as i32;
        let (turn, zoom) = (spot.dice.between(-0.1, 0.1), patch.zoom);
        for dx in -half..=half {
            let along = dx as f32 / (half + 1) as f32;
            let fullness = (1.0 - along * along) * half as f32 / wide as f32;
            let crest = spot.y + (0.9 * zoom * wave(0.4 * along + 0.15 + turn)).round() as i32 - 1;
            let [lit, shaded] = [2.0, 2.1].map(|depth| (depth * zoom * fullness).round() as i32);
            for dy in -lit..shaded.max(1) {
                let height = zoom * fullness * (1.0 - dy.abs() as f32 / (lit + 1) as f32);
                patch.set(spot.x + dx, crest + dy, if dy < 0 { LIT } else { SHADE }, height);
            }
        }
    }
    specks(patch, seeds, 14.0, [GLINT, GLINT, GLINT, SHADE]);
}
