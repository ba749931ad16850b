//! What moves but changes nothing: the camera, exhaust, bullet trails and explosions.

use macroquad::prelude::*;
use seedkiln::{Emitter, Palette, Particles, ParticlesType, Seed};
use seedkiln_examples::{Fallible, HEIGHT, WIDTH};

use crate::art::Art;
use crate::rules::{Event, Outcome, STEP, World};

/// Trails for each side. A bullet borrows the one that its id picks.
const TRAILS: usize = 64;
/// Exhaust keeps this share of the ship's speed, so that it is a flame rather than a long rope.
const CARRIED: f64 = 0.82;

struct Burst {
    size: usize,
    look: usize,
    at: DVec2,
    age: f32,
}

pub struct Effects {
    /// The place in the world at the view's top left.
    pub camera: DVec2,
    lead: DVec2,
    shake: f64,
    /// What to add to a place in the exhausts' moving frame.
    carried: DVec2,
    exhausts: Vec<(DVec2, Emitter)>,
    /// The Elders', then ours, each with the id of its latest bullet.
    trails: [Vec<(usize, Emitter)>; 2],
    bursts: Vec<Burst>,
}

impl Effects {
    pub fn new(art: &Art, palette: &Palette, seed: Seed) -> Fallible<Self> {
        let stream = |colors: [[u8; 3]; 3], number: usize, shape: fn(Particles) -> Particles| {
            let colors = colors.map(|[r, g, b]| seedkiln::Color::rgb(r, g, b)).to_vec();
            let settings =
                Particles::new(ParticlesType::Thrust).colors(colors).palette(palette.clone());
            shape(settings).emitter(seed.nth(number as u64))
        };
        let (ice, venom) = (
            [[255; 3], [90, 220, 255], [40, 80, 200]],
            [[255, 220, 200], [255, 70, 90], [140, 30, 90]],
        );
        let fire = [[255, 235, 130], [250, 130, 40], [170, 40, 60]];
        let flame =
            |it: Particles| it.count(60).speed(95.0).spread(24.0).lifetime(0.34).radius([3.2, 1.2]);
        let wake =
            |it: Particles| it.count(18).speed(22.0).spread(360.0).lifetime(0.2).radius([1.6, 0.6]);
        let mut effects = Self {
            camera: DVec2::ZERO,
            lead: DVec2::ZERO,
            shake: 0.0,
            carried: DVec2::ZERO,
            exhausts: Vec::new(),
            trails: Default::default(),
            bursts: Vec::new(),
        };
        for (number, nozzle) in art.nozzles().into_iter().enumerate() {
            effects.exhausts.push((nozzle, stream(fire, number, flame)?));
        }
        for (trails, colors) in effects.trails.iter_mut().zip([venom, ice]) {
            trails.resize(TRAILS, (0, stream(colors, 0, wake)?));
        }
        Ok(effects)
    }

    pub fn to_view(&self, at: DVec2) -> Vec2 {
        (at - self.camera).round().as_vec2()
    }

    pub fn step(&mut self, world: &World, art: &Art) {
        let ship = &world.ship;
        for &(event, at) in &world.events {
            let (size, shake) = match event {
                Event::Exploded { radius } => (1 + usize::from(radius > 30.0), radius / 5.0),
                Event::Hurt { is_shielded } => (0, if is_shielded { 1.5 } else { 4.0 }),
                Event::Struck => (0, 0.0),
                _ => continue,
            };
            self.shake = self.shake.max(shake);
            let look = world.tick as usize % art.bursts[size].len();
            self.bursts.push(Burst { size, look, at, age: 0.0 });
        }
        self.bursts.retain_mut(|burst| {
            burst.age += STEP as f32;
            burst.age < art.bursts[burst.size][burst.look].seconds("burst")
        });

        // Look toward the enemy in a fight, else toward a goal close by, else ahead.
        let hunters = world.chart.elders.iter().filter(|elder| elder.is_hunting);
        let (sum, count) =
            hunters.fold((DVec2::ZERO, 0.0), |(sum, n), it| (sum + it.at - ship.at, n + 1.0));
        let to_goal = world.goal() - ship.at;
        let lead = match world.outcome {
            Some(Outcome::Won) => to_goal + dvec2(0.0, 45.0),
            _ if count > 0.0 => (sum / count * 0.6).clamp_length_max(115.0),
            _ if to_goal.length() < 260.0 => to_goal * 0.5,
            _ => (ship.velocity * 0.25).clamp_length_max(70.0),
        };
        self.lead = self.lead.lerp(lead, 2.5 * STEP);
        self.shake *= 0.88;
        let jolt = DVec2::from_angle(f64::from(world.tick) * 2.4) * self.shake;
        self.camera = ship.at + (self.lead + jolt - vec2(WIDTH, HEIGHT).as_dvec2() / 2.0).round();

        self.carried = ship.at * CARRIED;
        for (nozzle, exhaust) in &mut self.exhausts {
            let at = (ship.at - self.carried + ship.heading.rotate(*nozzle)).into();
            if ship.throttle > 0.15 {
                exhaust.move_to(at)
            } else {
                exhaust.jump_to(at)
            }
            exhaust.aim(180.0 - ship.heading.to_angle().to_degrees());
            exhaust.set_on(ship.throttle > 0.2);
            exhaust.step(STEP);
        }
        self.trails.iter_mut().flatten().for_each(|(_, trail)| trail.set_on(false));
        for bullet in &world.bullets {
            let (id, trail) = &mut self.trails[usize::from(bullet.is_ours)][bullet.id % TRAILS];
            if std::mem::replace(id, bullet.id) != bullet.id {
                trail.jump_to(bullet.at.into());
            }
            trail.move_to(bullet.at.into());
            trail.set_on(true);
        }
        self.trails.iter_mut().flatten().for_each(|(_, trail)| trail.step(STEP));
    }

    pub fn draw_particles(&self) {
        let exhausts = self.exhausts.iter().map(|(_, exhaust)| (exhaust, self.carried));
        let trails = self.trails.iter().flatten().map(|(_, trail)| (trail, DVec2::ZERO));
        for (emitter, origin) in exhausts.chain(trails) {
            for particle in emitter.particles() {
                let Vec2 { x, y } = self.to_view(origin + DVec2::from(particle.position)) + 0.5;
                draw_poly(x, y, 8, particle.radius as f32, 0.0, particle.color.into());
            }
        }
    }

    pub fn draw_bursts(&self, art: &Art) {
        for burst in &self.bursts {
            let sprite = &art.bursts[burst.size][burst.look];
            sprite.draw(sprite.frame_at("burst", burst.age), self.to_view(burst.at));
        }
    }
}
