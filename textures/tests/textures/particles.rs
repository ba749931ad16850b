use std::collections::BTreeSet;

use seedkiln_core::Seed;
use seedkiln_textures::ParticlesType::{
    Dust, Explosion, Fireball, Magic, Smoke, Spark, Thrust, Trail,
};
use seedkiln_textures::{Color, Emitter, Particle, Particles, ParticlesType, Sheet, Texture};

use crate::support::{assert_in_palette, hash, luma, palettes, pixels, seeds, visible_colors};

/// `effects.rs` tests the other types' flipbooks.
const OF_PARTICLES_ALONE: [ParticlesType; 7] =
    [Thrust, Trail, Explosion, Spark, Smoke, Dust, Magic];

fn frames(sheet: &Sheet) -> Vec<Texture> {
    (0..).map_while(|index| sheet.frame(index)).collect()
}

fn covered(frame: &Texture) -> usize {
    pixels(frame).iter().filter(|pixel| pixel[3] > 0).count()
}

/// How many visible pixels lie just `inset` pixels in from the frame's edge.
fn on_ring(frame: &Texture, inset: u32) -> usize {
    let (width, height) = (frame.width(), frame.height());
    let places = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
    let ring = places.filter(|&(x, y)| x.min(y).min(width - 1 - x).min(height - 1 - y) == inset);
    ring.filter(|&(x, y)| frame.pixel(x, y).unwrap()[3] > 0).count()
}

fn emitter(effect: Particles) -> Emitter {
    effect.emitter(Seed::from(1)).unwrap()
}

#[test]
fn flipbooks_fill_their_frames_without_being_cut() {
    for kind in OF_PARTICLES_ALONE {
        let wild = Particles::new(kind)
            .size([40, 70])
            .direction(33.0)
            .speed(900.0)
            .acceleration([-500.0, 800.0]);
        assert!(Particles::new(kind).check().unwrap().is_empty());
        for (effect, seed) in [Particles::new(kind), wild].iter().cycle().zip(seeds(16)) {
            let sheet = effect.render(seed).unwrap();
            assert!(pixels(&sheet).iter().all(|pixel| matches!(pixel[3], 0 | 255)));
            // A shape that had been cut would leave a long flat side just inside the border.
            assert!(
                frames(&sheet)
                    .iter()
                    .all(|frame| on_ring(frame, 0) == 0 && on_ring(frame, 1) <= 10),
                "{kind}"
            );
            assert!(
                frames(&sheet).iter().any(|frame| (1..10).any(|inset| on_ring(frame, inset) > 0))
                    || *effect != Particles::new(kind),
                "{kind}"
            );
        }
    }
}

#[test]
fn loops_change_no_more_at_their_seam_than_within() {
    for kind in [Thrust, Trail, Smoke, Magic, Fireball] {
        let mut changes = [0; 32];
        for seed in seeds(8) {
            let sheet = Particles::new(kind).frames(32).render(seed).unwrap();
            assert_eq!(sheet.tags()[0].name, "loop");
            let frames = frames(&sheet);
            for (at, change) in changes.iter_mut().enumerate() {
                let pairs = pixels(&frames[at]).iter().zip(pixels(&frames[(at + 1) % 32]));
                *change += pairs.filter(|(now, next)| now != next).count();
            }
        }
        let ratio = (32 * changes[31]) as f64 / changes.iter().sum::<usize>() as f64;
        assert!((0.75..1.25).contains(&ratio), "{kind}: {ratio}");
    }
}

#[test]
fn bursts_start_at_once_and_end_nearly_empty() {
    for (kind, seed) in [Explosion, Spark, Dust].into_iter().cycle().zip(seeds(45)) {
        for size in [24, 64] {
            let sheet = Particles::new(kind).size(size).render(seed).unwrap();
            let cover: Vec<usize> = frames(&sheet).iter().map(covered).collect();
            assert!(
                cover[0] > 0 && 10 * cover.last().unwrap() <= *cover.iter().max().unwrap(),
                "{kind}: {cover:?}"
            );
        }
    }
}

#[test]
fn an_explosion_cools_from_flash_to_smoke() {
    for seed in seeds(10) {
        let frames = frames(&Particles::new(Explosion).render(seed).unwrap());
        let brightness = [1, 4, 7, 11].map(|at| {
            pixels(&frames[at]).iter().copied().map(luma).sum::<f64>() / covered(&frames[at]) as f64
        });
        assert!(
            brightness.is_sorted_by(|early, late| early > late)
                && brightness[0] > 200.0
                && brightness[3] < 90.0,
            "{brightness:?}"
        );
    }
}

#[test]
fn the_flipbook_shows_the_live_motion_about_its_pivot() {
    let effect = Particles::new(Dust)
        .count(4)
        .fade(0.0)
        .radius([2.0; 2])
        .speed(60.0)
        .lifetime(1.0)
        .acceleration([5.0, 9.0])
        .frames(10);
    let (sheet, mut live) = (effect.render(Seed::from(1)).unwrap(), emitter(effect));
    assert_eq!(sheet.fact("scale").unwrap().number(), Some(1.0));
    assert_eq!(sheet.frames()[0].milliseconds, 100);
    live.jump_to(sheet.frames()[0].pivot.map(|share| share * 64.0));
    live.burst();
    live.step(0.65);
    assert_eq!(live.particles().count(), 4);
    for Particle { position: [x, y], .. } in live.particles() {
        assert_eq!(sheet.frame(6).unwrap().pixel(x as u32, y as u32).unwrap()[3], 255);
    }
}

#[test]
fn live_particles_obey_their_keys() {
    let [red, blue] = [Color::rgb(255, 0, 0), Color::rgb(0, 0, 255)];
    let effect = Particles::new(Smoke)
        .count(50)
        .lifetime(2.0)
        .speed(0.0)
        .acceleration([0.0, 100.0])
        .colors(vec![red, blue]);
    let mut live = emitter(effect.radius([9.0, 3.0]).fade(0.2));
    live.set_on(false);
    live.burst();
    live.step(0.5);
    let young: Vec<Particle> = live.particles().collect();
    assert_eq!(young.len(), 50);
    assert!(
        young
            .iter()
            .all(|young| young.color == red.to_rgba() && (young.position[1] - 12.5).abs() < 1e-9)
    );
    live.step(1.0);
    assert!(
        live.particles()
            .zip(young)
            .all(|(old, young)| old.color == blue.to_rgba() && old.radius < young.radius)
    );
    live.step(0.5);
    assert_eq!(live.particles().count(), 0);

    let mut live = emitter(Particles::new(Spark).spread(40.0).acceleration([0.0; 2]));
    live.aim(90.0);
    live.burst();
    live.step(0.1);
    let leans: Vec<f64> = live
        .particles()
        .map(|Particle { position: [x, y], .. }| libm::atan2(x, -y).to_degrees().abs())
        .collect();
    assert!(leans.iter().all(|&lean| lean <= 20.0) && leans.iter().any(|&lean| lean > 15.0));
}

#[test]
fn the_frame_rate_changes_nothing() {
    for &kind in ParticlesType::ALL {
        let run = |steps: u32| {
            let mut live = emitter(Particles::new(kind).count(24));
            live.set_on(true);
            for (start, seconds) in [(0.0, 5.0), (5.0, 0.25)] {
                live.burst();
                for step in 1..=steps {
                    let time = start + seconds * f64::from(step) / f64::from(steps);
                    live.move_to([40.0 * time, -9.0 * time]);
                    live.step(seconds / f64::from(steps));
                }
            }
            live.particles().collect::<Vec<Particle>>()
        };
        let whole = run(1);
        for cut in [7, 300, 1201].map(run) {
            assert!(cut.len() > 10 && cut.len() == whole.len(), "{kind}");
            for (cut, whole) in cut.iter().zip(&whole) {
                let errors = [
                    cut.position[0] - whole.position[0],
                    cut.position[1] - whole.position[1],
                    cut.radius - whole.radius,
                ];
                assert!(errors.iter().all(|error| error.abs() < 1e-6) && cut.color == whole.color);
            }
        }
    }
}

#[test]
fn an_emitter_takes_any_input_without_allocating() {
    for &kind in ParticlesType::ALL {
        let mut live = emitter(Particles::new(kind).lifetime(0.05));
        let counted = allocation_counter::measure(|| {
            live.set_on(true);
            for number in
                [0.01, f64::NAN, -1.0, 0.0, 5e-324, 1e12, f64::MAX, f64::INFINITY, f64::MIN, 0.01]
            {
                live.move_to([number; 2]);
                live.aim(number);
                live.step(number);
                assert!(live.particles().count() > 0);
                assert!(live.particles().all(
                    |one| one.position.iter().all(|part| part.is_finite()) && one.radius >= 0.0
                ));
            }
            (0..9).for_each(|_| live.burst());
            assert_eq!(live.particles().count(), live.capacity());
        });
        assert_eq!(counted.count_total, 0);
    }
}

#[test]
fn palettes_hold_and_keep_some_shading() {
    for palette in palettes() {
        for kind in OF_PARTICLES_ALONE {
            let effect = Particles::new(kind).size(32).palette(palette.clone());
            for effect in
                [effect.clone().colors(vec![Color::rgb(0, 90, 0), Color::rgb(255, 200, 9)]), effect]
            {
                let sheet = effect.render(Seed::from(1)).unwrap();
                assert_in_palette(&sheet, &palette);
                assert!(visible_colors(&sheet).len() > 1, "{kind} in {palette}");
            }
        }
    }
}

#[test]
fn each_key_changes_every_type_and_extremes_draw() {
    for kind in OF_PARTICLES_ALONE {
        let effect = || Particles::new(kind).size(40);
        let effects = [
            effect(),
            effect().count(1),
            effect().count(4096).size(8),
            effect().frames(1),
            effect().direction(10.0),
            effect().spread(0.0),
            effect().speed(0.0),
            effect().acceleration([1e4, -1e4]),
            effect().lifetime(0.05),
            effect().fade(0.0),
            effect().fade(1.0),
            effect().radius([256.0, 0.0]),
            effect().colors(vec![Color::rgb(0, 0, 0)]),
            effect().size([512, 8]),
            effect().upscale(2),
            effect().size(9).speed(0.0).radius([0.0; 2]).acceleration([0.0; 2]),
            effect().size(10).speed(1e4).lifetime(60.0),
        ];
        let hashes: BTreeSet<String> =
            effects.iter().map(|effect| hash([&*effect.render(Seed::from(1)).unwrap()])).collect();
        assert_eq!(hashes.len(), effects.len(), "{kind}");
    }
}

#[test]
fn bad_settings_name_their_key() {
    let key = |effect: Particles| effect.check().unwrap_err().key();
    let smoke = || Particles::new(Smoke);
    assert_eq!(key(smoke().colors(vec![])), "colors");
    assert_eq!(key(smoke().speed(f64::NAN)), "speed");
    assert_eq!(key(smoke().size(512).frames(256).upscale(8)), "frames");
    assert_eq!(key(smoke().size(512).frames(256).count(4096)), "count");
    assert!(smoke().lifetime(0.0).emitter(Seed::from(1)).is_err());
    assert_eq!(smoke().speed(500.0).check().unwrap()[0].key(), "size");
}
