//! Plays the game, for `--demo` and for the tests, with a player's controls.

use super::{Controls, SHOT_SPEED, World};

pub fn controls(world: &World) -> Controls {
    let ship = &world.ship;
    let hunters = world.chart.elders.iter().filter(|elder| elder.is_hunting);
    let foe = hunters.min_by_key(|elder| elder.at.distance(ship.at) as u32);
    let target = foe
        .map_or(world.goal(), |foe| foe.at + foe.velocity * foe.at.distance(ship.at) / SHOT_SPEED);
    let (mut course, distance) =
        ((target - ship.at).normalize_or(ship.heading), target.distance(ship.at));

    let to_sun = world.chart.sun().at - ship.at;
    let (ahead, aside) = (course.dot(to_sun), course.perp_dot(to_sun));
    if foe.is_none() && (0.0..distance).contains(&ahead) && aside.abs() < 200.0 {
        course = (to_sun - course.perp() * 260.0 * aside.signum()).normalize();
    }

    let error = ship.heading.angle_between(course);
    let is_in_the_way = |at: glam::DVec2| (ship.at + ship.heading * 80.0).distance(at) < 45.0;
    let stand_off = foe.map_or(60.0, |foe| 105.0 + foe.rank.radius());
    let is_threatened = world.bullets.iter().filter(|shot| !shot.is_ours).any(|shot| {
        let (to_ship, way) = (ship.at - shot.at, shot.velocity.normalize());
        (0.0..110.0).contains(&way.dot(to_ship)) && way.perp_dot(to_ship).abs() < 18.0
    });
    let is_hot = to_sun.length() < world.chart.sun().radius + 90.0;
    if is_hot || is_threatened && ship.shield < 60.0 {
        // Flee the sun, or sidestep a shot on the side away from it.
        let away = if is_hot { -to_sun } else { course.perp() * -aside.signum() };
        let turn = (ship.heading.angle_between(away) * 12.0).clamp(-1.0, 1.0);
        let brake = is_hot && ship.heading.dot(to_sun) > 0.0;
        return Controls { turn, brake, thrust: true, ..Controls::default() };
    }
    Controls {
        turn: (error * 12.0).clamp(-1.0, 1.0),
        thrust: distance > stand_off && error.abs() < 0.8,
        brake: distance < stand_off - 10.0,
        warp: distance > 800.0 && error.abs() < 0.4,
        fire: foe.is_some() && error.abs() < 0.25 && distance < 280.0
            || world.chart.rocks.iter().any(|rock| is_in_the_way(rock.at)),
    }
}
