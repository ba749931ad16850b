//! Shots, collisions and wrecks.

use glam::DVec2;

use super::chart::Chart;
use super::{Bullet, CRUISE_SPEED, Event, FULL, Outcome, STEP, World};

const SHIP_RADIUS: f64 = 10.0;

impl World {
    pub(super) fn shoot(&mut self, at: DVec2, velocity: DVec2, is_ours: bool) {
        self.shots_fired += 1;
        let life = if is_ours { 0.6 } else { 2.2 };
        self.bullets.push(Bullet { id: self.shots_fired, at, velocity, is_ours, life });
        let event = (Event::Fired { is_ours }, at);
        // A fan of shots makes one sound.
        if self.events.last().is_none_or(|last| last.0 != event.0) {
            self.events.push(event);
        }
    }

    pub(super) fn move_elders(&mut self) {
        let mut shots = Vec::new();
        for elder in &mut self.chart.elders {
            let (at, radius) = (elder.at, elder.rank.radius());
            elder.step(self.tick, &self.ship, |aim| shots.push((at + aim * radius, aim * 150.0)));
        }
        shots.into_iter().for_each(|(at, velocity)| self.shoot(at, velocity, false));
    }

    pub(super) fn move_bullets(&mut self) {
        let mut bullets = std::mem::take(&mut self.bullets);
        bullets.retain_mut(|bullet| {
            bullet.at += bullet.velocity * STEP;
            bullet.life -= STEP;
            let touches = |at: DVec2, radius: f64| at.distance(bullet.at) < radius + 3.0;
            let Chart { rocks, elders, .. } = &mut self.chart;
            let rocks = rocks.iter_mut().map(|rock| (rock.at, rock.radius, &mut rock.health));
            let elders = elders.iter_mut().filter(|_| bullet.is_ours);
            let elders = elders.map(|elder| (elder.at, elder.rank.radius(), &mut elder.health));
            if let Some((.., health)) = elders.chain(rocks).find(|it| touches(it.0, it.1)) {
                *health -= 8.0;
                self.events.push((Event::Struck, bullet.at));
            } else if !bullet.is_ours
                && self.outcome.is_none()
                && touches(self.ship.at, SHIP_RADIUS)
            {
                self.hurt(9.0);
            } else {
                return bullet.life > 0.0;
            }
            false
        });
        self.bullets = bullets;
    }

    pub(super) fn collide(&mut self) {
        let (at, sun) = (self.ship.at, self.chart.sun());
        if at.distance(sun.at) < sun.radius + SHIP_RADIUS && self.ship.since_hit > 0.2 {
            self.hurt(20.0);
        }
        // At warp the ship slips between rocks, which nobody could steer round.
        let is_slow = self.ship.velocity.length() < 1.5 * CRUISE_SPEED;
        let mut rocks = self.chart.rocks.iter_mut().filter(|_| is_slow);
        if let Some(rock) = rocks.find(|rock| rock.at.distance(at) < rock.radius + SHIP_RADIUS) {
            rock.health = 0.0;
            self.ship.velocity *= 0.3;
            let damage = rock.radius;
            self.hurt(damage);
        }
        self.salvage.retain_mut(|piece| {
            let distance = piece.distance(at);
            if distance < 12.0 {
                (self.ship.hull, self.score) = (FULL.min(self.ship.hull + 6.0), self.score + 25);
                self.events.push((Event::Salvaged, at));
            } else if distance < 110.0 {
                *piece += (at - *piece) / distance * (300.0 - 2.4 * distance) * STEP;
            }
            (12.0..1000.0).contains(&distance)
        });
    }

    fn hurt(&mut self, damage: f64) {
        let ship = &mut self.ship;
        let absorbed = damage.min(ship.shield);
        (ship.shield, ship.hull) = (ship.shield - absorbed, ship.hull - (damage - absorbed));
        ship.since_hit = 0.0;
        self.events.push((Event::Hurt { is_shielded: absorbed == damage }, ship.at));
        if ship.hull <= 0.0 {
            self.outcome = Some(Outcome::Lost);
            self.events.push((Event::Exploded { radius: 40.0 }, ship.at));
        }
    }

    pub(super) fn clear_wrecks(&mut self) {
        let Chart { rocks, elders, .. } = &mut self.chart;
        let rocks = rocks.extract_if(.., |rock| rock.health <= 0.0).map(|it| (it.at, it.radius, 0));
        let elders = elders.extract_if(.., |elder| elder.health <= 0.0);
        let elders = elders.map(|it| (it.at, it.rank.radius(), 5 * it.rank.health() as u32));
        for (at, radius, points) in rocks.chain(elders) {
            self.score += points;
            self.salvage.extend((radius > 10.0).then_some(at));
            self.events.push((Event::Exploded { radius }, at));
        }
    }
}
