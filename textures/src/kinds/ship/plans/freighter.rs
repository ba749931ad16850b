//! A cab and an engine block, with rows of cargo on the spine between them.

use std::ops::Range;

use crate::draw::geometry::{Point, at};
use crate::kinds::ship::body::{Finish, Plate};
use crate::kinds::ship::builder::{Builder, Footprint, ball, pod, rib};

#[derive(Clone, Copy, PartialEq)]
enum Load {
    Crates,
    Tanks,
    Globes,
}

pub(super) fn build(ship: &mut Builder) {
    let (cab_end, block) = (ship.dice.between(22.0, 28.0), ship.dice.between(67.0, 71.0));
    // A small frame needs all its width for the cargo to show.
    let width = ship.dice.between(20.0, 32.0) + if ship.shows(6.0) { 0.0 } else { 9.0 };
    let load = ship.dice.pick([Load::Crates, Load::Crates, Load::Tanks, Load::Globes]);
    let rows = if load == Load::Tanks {
        ship.dice.pick([1, 2])
    } else if load == Load::Globes {
        ship.dice.pick([2, 2, 3])
    } else {
        ship.dice.pick([2, 3, 3, 4])
    };
    let rows = if ship.shows(8.0) { rows } else { rows.min(2) };
    let pitch = (block - cab_end - 1.0) / rows as f32;
    let finishes = [(); 8].map(|()| {
        ship.dice.pick([Finish::Accent, Finish::Accent, Finish::Cargo, Finish::Cargo, Finish::Hull])
    });
    let is_double = width > 27.0 && ship.shows(5.0);
    if ship.dice.chance(0.4) && load != Load::Globes {
        ship.wing(
            [
                rib(4.0, cab_end - 5.0, cab_end),
                rib(width, cab_end - 3.0, cab_end + 2.0),
                rib(width + 4.0, cab_end, cab_end + 6.0),
            ],
            Finish::Metal,
        );
        ship.add(pod(width + 2.5, cab_end..block + 9.0, 2.8).taper(0.1, 0.1).band(0.4, 0.55));
    }
    for row in 0..rows {
        let front = cab_end + 1.0 + pitch * row as f32;
        let (middle, span) = (front + pitch / 2.0, front..front + pitch - 2.0);
        let (lanes, width) = (
            1 + usize::from(is_double),
            if load == Load::Globes { width.min(pitch + 6.0) } else { width },
        );
        ship.strut(at(0.0, middle - 1.0), at(width - 3.0, middle - 1.0), 2.2);
        if load == Load::Globes {
            let radius = (width - 5.0) / 2.0;
            let has_belt = ship.shows(radius * 0.5);
            ship.disc(at(5.0 + radius, middle - 1.0), radius, |Point { x, y }, _| {
                let is_belt = has_belt && (y - 0.25 + x * x * 0.25).abs() < 0.17;
                Some(ball(if is_belt { Finish::Metal } else { finishes[row % 2] }, at(x, y)))
            });
            continue;
        }
        let radius = (width - 5.0) / 2.0 / lanes as f32;
        for lane in 0..lanes {
            let x = 5.0 + radius * (2 * lane + 1) as f32;
            match load {
                Load::Tanks => ship.add(
                    pod(x, span.clone(), radius)
                        .taper(0.16, 0.16)
                        .finish(finishes[lane])
                        .band(0.4, 0.6),
                ),
                _ => container(ship, x, span.clone(), radius, finishes[row * 2 + lane]),
            }
        }
    }
    let spine = ship.dice.pick([Finish::Metal, Finish::Hull]);
    ship.add(pod(0.0, 12.0..80.0, 4.5).finish(spine));
    if ship.shows(4.0) {
        for joint in 1..rows {
            let y = cab_end + pitch * joint as f32;
            ship.add(pod(0.0, y - 2.5..y + 2.5, 6.0).deck());
        }
    }

    let stern = ship.dice.between(13.0, 18.0) * ship.style.girth;
    let outrigger = stern + ship.dice.between(4.0, 14.0);
    let has_outriggers = ship.dice.chance(0.65);
    let fin = if has_outriggers { outrigger } else { width + 7.0 };
    ship.wing(
        [rib(4.0, block, 84.0), rib(fin * 0.6, block + 2.0, 84.0), rib(fin, block + 8.0, 85.0)],
        Finish::Hull,
    );
    if has_outriggers {
        ship.add(pod(outrigger, block..86.0, 5.8).taper(0.3, 0.15).band(0.35, 0.6));
    }
    ship.add(pod(0.0, block - 1.0..86.0, stern).taper(0.3, 0.15).deck());
    ship.add(pod(stern * 0.45, block + 4.0..87.0, stern * 0.3).taper(0.3, 0.1).band(0.3, 0.6));
    if has_outriggers {
        ship.engine(outrigger, 4.0);
    }
    let (x, radius) = (stern * 0.45, stern * 0.28);
    ship.engine(x, radius);

    cab(ship, cab_end, width);
}

/// The bow: a long cab between shoulders, a wide wedge, or a hammerhead.
fn cab(ship: &mut Builder, end: f32, width: f32) {
    let radius = ship.dice.between(8.0, 10.0) * ship.style.girth;
    let shoulder = width + ship.dice.between(-3.0, 2.0);
    match ship.dice.pick([0, 1, 2]) {
        0 => ship.wing(
            [
                rib(3.0, 6.0, end),
                rib(shoulder * 0.6, end - 12.0, end),
                rib(shoulder, end - 6.0, end),
            ],
            Finish::Hull,
        ),
        1 => ship.add(pod(0.0, 4.0..end, shoulder - 2.0).taper(0.8, 0.1).deck().band(0.66, 0.84)),
        _ => {
            ship.wing(
                [
                    rib(3.0, 8.0, end - 2.0),
                    rib(12.0, 9.0, end - 5.0),
                    rib(shoulder, 11.0, end - 5.0),
                ],
                Finish::Hull,
            );
            ship.add(pod(shoulder - 2.0, 4.0..end - 1.0, 4.0).taper(0.35, 0.2).band(0.4, 0.7));
        }
    }
    ship.add(pod(0.0, 0.0..end + 3.0, radius).taper(0.4, 0.2));
    ship.cockpit(6.0..17.0, radius * 0.55);
}

/// A ribbed box. It is square whatever the faction's lines.
fn container(
    ship: &mut Builder,
    x: f32,
    Range { start: front, end: back }: Range<f32>,
    radius: f32,
    finish: Finish,
) {
    let Footprint { center, radius } = ship.snap(x, radius);
    let (left, top) = ((center - radius) as i32, ship.row(front));
    let (width, height) =
        ((2.0 * radius) as i32, (ship.pixels(back - front).round() as i32).max(2));
    ship.body.begin_part();
    for [x, y] in (0..width * height).map(|at| [at % width, at / width]) {
        let is_rib = x % 2 == 1 && (2..width - 1).contains(&x) && (2..height - 2).contains(&y);
        ship.body.put(left + x, top + y, Plate::flat(finish, -i8::from(is_rib)));
    }
}
