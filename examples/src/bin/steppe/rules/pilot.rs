//! The player in `--demo`.

use super::{Game, HEARTS, Input, RANGE, point};

/// Gallops to and fro, swerves from foes that are about to meet it, and fetches hearts.
pub fn pilot(game: &Game) -> Input {
    let rider = game.horse.body;
    let lap = [point(1.0, 0.2), point(1.0, -0.4), point(-1.0, -0.3), point(-0.6, 0.8)];
    let mut reins = lap[game.steps_ridden as usize / 200 % lap.len()].unit();
    let gift = game.gifts.iter().map(|&gift| gift - rider.at).find(|gap| gap.length() < 260.0);
    if let Some(gap) = gift.filter(|_| game.hearts < HEARTS) {
        reins = gap.unit();
    }
    for foe in &game.foes {
        for seconds in [0.2, 0.45] {
            let away = rider.at - foe.body.at + (rider.velocity - foe.body.velocity) * seconds;
            reins += away.unit() * (3.0 - away.length() / 14.0).max(0.0);
        }
    }
    let is_shooting = game.foes.iter().any(|foe| (foe.body.at - rider.at).length() < RANGE);
    Input { reins, is_braking: false, is_shooting }
}
