//! Water and lava at one phase of their loop.

use super::cells::{Cells, Swirl};
use super::patch::Patch;
use super::seeds::Seeds;
use super::tones::*;
use crate::draw::turns::wave;

pub(super) fn water(patch: &mut Patch, seeds: Seeds) {
    let Patch { size, zoom, phase, .. } = *patch;
    let grid = [patch.across(2.6), 2 * patch.across(2.0)];
    let cells = Cells::new(seeds, size, grid, 2.4 * zoom, 3.5 * zoom);
    let gaps = Swirl::new(seeds.child("gaps"), patch.across(5.0));
    let swells = patch.across(2.0) as f32;
    for (x, y) in patch.places() {
        let (across, down) = (x as f32 / size as f32, y as f32 / size as f32);
        let sway = [1.1 * wave(swells * down + phase), 0.8 * wave(swells * across + down - phase)];
        let depth = cells.at(x, y, sway.map(|part| part * zoom)).depth / zoom;
        let glow = 0.45 * gaps.at(x, y, size) + 0.12 * wave(across + down + phase);
        let tone = match depth - glow {
            ..-0.95 => GLINT,
            ..0.3 => LIT,
            ..1.8 => BASE,
            _ => SHADE,
        };
        patch.set(x, y, tone, -0.3 * zoom * depth.min(3.0));
    }
    let long = patch.pixels(1.8);
    for mut spot in seeds.child("glints").scatter(size, patch.count(5.0), [long, 0]) {
        let shine = wave(phase + spot.dice.between(0.0, 1.0));
        let length = (shine * 2.0 * long as f32).round() as i32;
        for x in (0..length).map(|step| spot.x + step - length / 2) {
            patch.set(x, spot.y, GLINT, patch.height(x, spot.y));
        }
    }
}

pub(super) fn lava(patch: &mut Patch, seeds: Seeds) {
    let Patch { size, zoom, phase, .. } = *patch;
    let grid = [patch.across(2.4).max(2), 2 * patch.across(1.4)];
    let cells = Cells::new(seeds, size, grid, 3.0 * zoom, 3.2 * zoom);
    // Narrower on a small tile, which would otherwise have no crust left.
    let flow = (size as f32 / 17.0).clamp(1.2, 1.9);
    let widths = Swirl::new(seeds.child("widths"), patch.across(4.0));
    let pulses = Swirl::new(seeds.child("pulses"), patch.across(3.0));
    for (x, y) in patch.places() {
        let hit = cells.at(x, y, [0.0; 2]);
        let shore = hit.depth / zoom - flow - 0.9 * widths.at(x, y, size);
        let pulse = wave(phase + (x + y) as f32 / size as f32 + 0.6 * pulses.at(x, y, size));
        let tone = match shore {
            0.0..0.7 if pulse > -0.5 => LINE,
            0.0..1.9 if hit.facing > 0.35 => SECOND_LIT,
            0.0..1.9 if hit.facing < -0.2 => SECOND_SHADE,
            0.0.. => SECOND,
            _ => match -shore * (1.0 + 0.3 * pulse) {
                ..0.35 => DEEP,
                ..0.8 => SHADE,
                ..1.7 => BASE,
                ..2.7 => LIT,
                _ => GLINT,
            },
        };
        patch.set(x, y, tone, zoom * shore.clamp(0.0, 1.5));
    }
    let long = patch.pixels(2.0);
    for mut spot in seeds.child("embers").scatter(size, patch.count(22.0), [long - 1, 0]) {
        let glow = wave(phase + spot.dice.between(0.0, 1.0));
        let tone = match (spot.dice.chance(0.4), glow) {
            (false, _) => SECOND_SHADE,
            (true, 0.3..) => DEEP,
            (true, _) => LINE,
        };
        for x in spot.x..spot.x + spot.dice.whole(1..=long) {
            if patch.cell(x, spot.y) == SECOND {
                patch.set(x, spot.y, tone, zoom);
            }
        }
    }
}
