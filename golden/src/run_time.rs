//! What a game can make at run time and no recipe can.

use std::error::Error;
use std::time::Duration;

use seedkiln::{
    Drone, Mixer, Noise, NoiseType, Particles, ParticlesType, Planet, PlanetType, Scatter, Seed,
    Sfx, SfxType, Shot, Starfield, When,
};

use crate::{hash, hash_floats};

type Case = fn(Seed) -> Result<Seed, Box<dyn Error>>;

pub(crate) fn hashes() -> Result<Vec<(String, Seed)>, Box<dyn Error>> {
    let cases: [(&str, Case); 7] = [
        ("random", random),
        ("scatter", scatter),
        ("noise", noise),
        ("emitter", emitter),
        ("endless-stars", endless_stars),
        ("planet-surface", planet_surface),
        ("mixer", mixer),
    ];
    cases.into_iter().map(|(name, case)| Ok((name.to_owned(), case(name.into())?))).collect()
}

fn random(seed: Seed) -> Result<Seed, Box<dyn Error>> {
    let (mut random, mut deck) = (seed.at(-3, i64::MAX).random(), Vec::from_iter(0..52));
    random.shuffle(&mut deck);
    let draws = [random.whole(-9..=1 << 40) as u64, random.between(-1.0, 7.0).to_bits()];
    Ok(hash(random.pick(&deck).into_iter().chain(&deck).copied().chain(draws)))
}

fn scatter(seed: Seed) -> Result<Seed, Box<dyn Error>> {
    let points = Scatter::new(64.0).density(2.0).spacing(12.0).points(
        seed,
        1e9..1e9 + 500.0,
        -300.0..300.0,
    )?;
    Ok(hash(points.flat_map(|point| [point.x.to_bits(), point.y.to_bits(), point.seed.to_bits()])))
}

fn noise(seed: Seed) -> Result<Seed, Box<dyn Error>> {
    let along = Vec::from_iter((-50..50_i8).map(|at| f32::from(at) * 3.7));
    let mut values = Vec::new();
    for &kind in NoiseType::ALL {
        let (field, mut flat, mut deep) = (Noise::new(kind).field(seed)?, [0.0; 99], [0.0; 98]);
        field.plane(&along, &along[1..], &mut flat);
        field.space(&along, &along[1..], &along[2..], &mut deep);
        values.extend(flat.into_iter().chain(deep));
    }
    Ok(hash_floats(&values))
}

fn emitter(seed: Seed) -> Result<Seed, Box<dyn Error>> {
    let mut emitter = Particles::new(ParticlesType::Magic).emitter(seed)?;
    for step in 0..30 {
        emitter.move_to([step.into(), 2.0]);
        emitter.step(1.0 / 60.0);
    }
    Ok(hash(emitter.particles().flat_map(|particle| particle.position.map(f64::to_bits))))
}

fn endless_stars(seed: Seed) -> Result<Seed, Box<dyn Error>> {
    let sky = Starfield::new().endless(seed)?;
    Ok(hash(sky.view([-5e9, 70.5], [320, 180]).flat_map(|star| star.position.map(f64::to_bits))))
}

fn planet_surface(seed: Seed) -> Result<Seed, Box<dyn Error>> {
    let (surface, mut rgba) =
        (Planet::new(PlanetType::Terran).size(48).surface(seed)?, [0; 48 * 48 * 4]);
    surface.draw(0.37, [0.6, -0.3, 0.5], &mut rgba)?;
    Ok(hash(rgba.map(u64::from)))
}

fn mixer(seed: Seed) -> Result<Seed, Box<dyn Error>> {
    let (mixer, mut renderer) = Mixer::new(48_000)?;
    mixer.crossfade(Drone::new().source(seed)?, Duration::from_millis(100), When::Now)?;
    mixer.fire(
        &Sfx::new(SfxType::Explosion).render(seed)?,
        Shot::new().gain(4.0).pitch(1.3).pan(0.4),
    )?;
    let mut samples = vec![0.0; 24_000];
    renderer.fill(&mut samples);
    Ok(hash_floats(&samples))
}
