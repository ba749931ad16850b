//! Surface patterns that repeat with a panel's middle, so that its tiles join.

use super::PanelType;
use super::plate::Plate;
use crate::draw::prelude::*;

/// `drop` is how far a pressed button has sunk.
pub(super) fn add(canvas: &mut Canvas, inks: &Inks, plate: &Plate, drop: i32) {
    let (middle, kind) = (plate.middle(), plate.panel.kind);
    let (width, height, corner) = (middle.width as i32, middle.height as i32, middle.x as i32);
    let face = canvas.color(canvas.width / 2, canvas.height / 2, inks);
    let (rows, columns) = ((height / 16).max(1) * 2, (width / 16).max(1));
    let roll = |a: i32, b: i32, sides: u64| plate.seed.child("grain").at(a, b).to_bits() % sides;
    for (x, y) in canvas.places() {
        let (across, down) =
            ((x - corner).rem_euclid(width), (y - drop - corner).rem_euclid(height));
        let from_side = x.min(canvas.width - 1 - x);
        let from_end = (y - drop).min(canvas.height - 1 - plate.lip as i32 + drop - y);
        let depth = from_side.min(from_end);
        let (row, in_row) = (down * rows / height, down * rows % height / rows);
        let streak = |along: i32, span: i32, line: i32| {
            roll((along + roll(line, -1, 64) as i32) % span / 6, line, 6) == 0
        };
        let is_face = depth > plate.rim as i32 && canvas.color(x, y, inks) == face;
        let steps = if is_face {
            let in_block = (across * columns + row % 2 * width / 2) % width / columns;
            match kind {
                PanelType::Wood => {
                    -i8::from(in_row == 0 || in_row % 3 == 0 && streak(across, width, down))
                }
                PanelType::Stone => {
                    -i8::from(in_row == 0 || in_block == 0 || roll(across, down, 60) == 0)
                }
                PanelType::Metal if across == 0 || down == 0 => -1,
                PanelType::Metal => {
                    i8::from([3, width - 3].contains(&across) && [3, height - 3].contains(&down))
                }
                PanelType::Parchment => i8::from(roll(across / 2, down, 90) == 0),
                PanelType::Glass => -i8::from(in_row % 4 == 0),
            }
        } else if depth > 0 && depth <= plate.rim as i32 && from_side.max(from_end) >= corner {
            let (along, span) = if from_end < from_side { (across, width) } else { (down, height) };
            let joint = along * (span / 16).max(1) % span / (span / 16).max(1);
            match kind {
                PanelType::Wood => -i8::from(depth > 1 && streak(along, span, depth)),
                PanelType::Stone if joint == 7 => -2,
                PanelType::Stone => i8::from(joint == 8),
                PanelType::Metal => {
                    -2 * i8::from((7..9).contains(&joint) && (3..5).contains(&depth))
                }
                PanelType::Parchment
                    if depth == 1 && !plate.panel.button && roll(along / 5, 0, 3) == 0 =>
                {
                    canvas.set(x, y, None);
                    0
                }
                PanelType::Parchment | PanelType::Glass => 0,
            }
        } else {
            0
        };
        canvas.shift(x, y, steps);
    }
}
