//! A cab and an engine block, with rows of cargo on the spine between them.

use crate::kinds::ship::canvas::{Cell, Paint};
use crate::kinds::ship::yard::{Yard, ball, pod};

#[derive(Clone, Copy, PartialEq)]
enum Load {
    Crates,
    Tanks,
    Globes,
}

pub(super) fn build(yard: &mut Yard) {
    let (cab_end, block) = (yard.dice.between(22.0, 28.0), yard.dice.between(67.0, 71.0));
    // A small frame needs all its width for the cargo to show.
    let width = yard.dice.between(20.0, 32.0) + if yard.shows(6.0) { 0.0 } else { 9.0 };
    let load = yard.dice.pick([Load::Crates, Load::Crates, Load::Tanks, Load::Globes]);
    let rows = if load == Load::Tanks {
        yard.dice.pick([1, 2])
    } else if load == Load::Globes {
        yard.dice.pick([2, 2, 3])
    } else {
        yard.dice.pick([2, 3, 3, 4])
    };
    let rows = if yard.shows(8.0) { rows } else { rows.min(2) };
    let pitch = (block - cab_end - 1.0) / rows as f32;
    let paints = [(); 8].map(|()| {
        yard.dice.pick([Paint::Accent, Paint::Accent, Paint::Cargo, Paint::Cargo, Paint::Hull])
    });
    let is_double = width > 27.0 && yard.shows(5.0);
    if yard.dice.chance(0.4) && load != Load::Globes {
        yard.wing(
            [
                [4.0, cab_end - 5.0, cab_end],
                [width, cab_end - 3.0, cab_end + 2.0],
                [width + 4.0, cab_end, cab_end + 6.0],
            ],
            Paint::Metal,
        );
        yard.add(pod(width + 2.5, [cab_end, block + 9.0], 2.8).taper(0.1, 0.1).band(0.4, 0.55));
    }
    for row in 0..rows {
        let front = cab_end + 1.0 + pitch * row as f32;
        let (middle, span) = (front + pitch / 2.0, [front, front + pitch - 2.0]);
        let (lanes, width) = (
            1 + usize::from(is_double),
            if load == Load::Globes { width.min(pitch + 6.0) } else { width },
        );
        yard.strut([0.0, middle - 1.0], [width - 3.0, middle - 1.0], 2.2);
        if load == Load::Globes {
            let radius = (width - 5.0) / 2.0;
            let has_belt = yard.shows(radius * 0.5);
            yard.disc([5.0 + radius, middle - 1.0], radius, |[x, y], _| {
                let is_belt = has_belt && (y - 0.25 + x * x * 0.25).abs() < 0.17;
                Some(ball(if is_belt { Paint::Metal } else { paints[row % 2] }, [x, y]))
            });
            continue;
        }
        let radius = (width - 5.0) / 2.0 / lanes as f32;
        for lane in 0..lanes {
            let x = 5.0 + radius * (2 * lane + 1) as f32;
            match load {
                Load::Tanks => yard
                    .add(pod(x, span, radius).taper(0.16, 0.16).paint(paints[lane]).band(0.4, 0.6)),
                _ => container(yard, x, span, radius, paints[row * 2 + lane]),
            }
        }
    }
    let spine = yard.dice.pick([Paint::Metal, Paint::Hull]);
    yard.add(pod(0.0, [12.0, 80.0], 4.5).paint(spine));
    if yard.shows(4.0) {
        for joint in 1..rows {
            let y = cab_end + pitch * joint as f32;
            yard.add(pod(0.0, [y - 2.5, y + 2.5], 6.0).deck());
        }
    }

    let stern = yard.dice.between(13.0, 18.0) * yard.style.girth;
    let outrigger = stern + yard.dice.between(4.0, 14.0);
    let has_outriggers = yard.dice.chance(0.65);
    let fin = if has_outriggers { outrigger } else { width + 7.0 };
    yard.wing(
        [[4.0, block, 84.0], [fin * 0.6, block + 2.0, 84.0], [fin, block + 8.0, 85.0]],
        Paint::Hull,
    );
    if has_outriggers {
        yard.add(pod(outrigger, [block, 86.0], 5.8).taper(0.3, 0.15).band(0.35, 0.6));
    }
    yard.add(pod(0.0, [block - 1.0, 86.0], stern).taper(0.3, 0.15).deck());
    yard.add(pod(stern * 0.45, [block + 4.0, 87.0], stern * 0.3).taper(0.3, 0.1).band(0.3, 0.6));
    if has_outriggers {
        yard.engine(outrigger, 4.0);
    }
    let (x, radius) = (stern * 0.45, stern * 0.28);
    yard.engine(x, radius);

    cab(yard, cab_end, width);
}

/// The bow: a long cab between shoulders, a wide wedge, or a hammerhead.
fn cab(yard: &mut Yard, end: f32, width: f32) {
    let radius = yard.dice.between(8.0, 10.0) * yard.style.girth;
    let shoulder = width + yard.dice.between(-3.0, 2.0);
    match yard.dice.pick([0, 1, 2]) {
        0 => yard.wing(
            [[3.0, 6.0, end], [shoulder * 0.6, end - 12.0, end], [shoulder, end - 6.0, end]],
            Paint::Hull,
        ),
        1 => yard.add(pod(0.0, [4.0, end], shoulder - 2.0).taper(0.8, 0.1).deck().band(0.66, 0.84)),
        _ => {
            yard.wing(
                [[3.0, 8.0, end - 2.0], [12.0, 9.0, end - 5.0], [shoulder, 11.0, end - 5.0]],
                Paint::Hull,
            );
            yard.add(pod(shoulder - 2.0, [4.0, end - 1.0], 4.0).taper(0.35, 0.2).band(0.4, 0.7));
        }
    }
    yard.add(pod(0.0, [0.0, end + 3.0], radius).taper(0.4, 0.2));
    yard.cockpit([6.0, 17.0], radius * 0.55);
}

/// A ribbed box. It is square whatever the faction's lines.
fn container(yard: &mut Yard, x: f32, [front, back]: [f32; 2], radius: f32, paint: Paint) {
    let [centre, radius] = yard.snap(x, radius);
    let (left, top) = ((centre - radius) as i32, yard.row(front));
    let (width, height) =
        ((2.0 * radius) as i32, (yard.pixels(back - front).round() as i32).max(2));
    yard.canvas.begin_part();
    for [x, y] in (0..width * height).map(|at| [at % width, at / width]) {
        let is_rib = x % 2 == 1 && (2..width - 1).contains(&x) && (2..height - 2).contains(&y);
        yard.canvas.put(left + x, top + y, Cell::flat(paint, -i8::from(is_rib)));
    }
}
