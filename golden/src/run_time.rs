//! What a game can make at run time and no recipe can.

use std::time::Duration;

use image::{Rgba, RgbaImage};
use seedkiln::{
    Drone, Mixer, Noise, NoiseType, Particles, ParticlesType, Planet, PlanetType, Recipe, Scatter,
    Seed, Sfx, SfxType, Shot, Starfield, When,
};

use crate::{Case, Result, hash, hash_floats};

type MakeCases = fn() -> Result<Vec<Case>>;

/// Each with the group that it is stored in.
pub(crate) const EVOLVING: &[(&str, MakeCases)] = &[
    ("noise", noise),
    ("particles", || Ok(vec![hashed("emitter", emitter)?])),
    ("starfield", || Ok(vec![hashed("endless-stars", endless_stars)?])),
    ("planet", || Ok(vec![planet_surface()?])),
    ("mixer", || Ok(vec![hashed("mixer", mixer)?])),
    ("in_memory", in_memory),
];

pub(crate) fn frozen() -> [Result<Case>; 3] {
    [hashed("random", random), hashed("scatter", scatter), Ok(blocklist())]
}

fn hashed(name: &str, make: fn(Seed) -> Result<Seed>) -> Result<Case> {
    Ok(Case::new(name, make(name.into())?))
}

/// A word more or less here renames whole styles, though a short list may not show it.
fn blocklist() -> Case {
    let lines = include_str!("../../names/src/blocklist.txt").lines();
    let words = Vec::from_iter(lines.filter(|line| !line.starts_with('#')));
    Case::new("blocklist", words.join("\n").into())
}

/// What a front end with no disk asks of a recipe. An entry holds the hash of each file.
fn in_memory() -> Result<Vec<Case>> {
    let text = "names.stars = { reserved = 'taken.txt', count = 9, seed = 1 }\n\
        speckle.rock.size = { between = [8, 16] }\n\
        drone.opening = { preset = 'opening', seconds = 0.1, loop = false }";
    let recipe = Recipe::parse_with(text, |_| Some("Vega\r\nRigel\r\n"))?;
    let case = |name: &str, json: String| Case::new(format!("in_memory.{name}"), json.into());
    let refusal = Recipe::parse("[speckle.a]\r\ncell = 0").err().ok_or("a cell of 0 was read")?;
    let mut cases = vec![
        case("diagnostics", serde_json::to_string(refusal.diagnostics())?),
        case("keys", recipe.asset("speckle.rock")?.keys_json()?),
    ];
    for asset in recipe.assets() {
        cases.push(case(asset.id(), asset.encode()?.manifest_entry));
    }
    Ok(cases)
}

fn random(seed: Seed) -> Result<Seed> {
    let (mut random, mut deck) = (seed.at(-3, i64::MAX).random(), Vec::from_iter(0..52));
    random.shuffle(&mut deck);
    let draws = [random.whole(-9..=1 << 40) as u64, random.between(-1.0, 7.0).to_bits()];
    Ok(hash(random.pick(&deck).into_iter().chain(&deck).copied().chain(draws)))
}

fn scatter(seed: Seed) -> Result<Seed> {
    let points = Scatter::new(64.0).density(2.0).spacing(12.0).points(
        seed,
        1e9..1e9 + 500.0,
        -300.0..300.0,
    )?;
    Ok(hash(points.flat_map(|point| [point.x.to_bits(), point.y.to_bits(), point.seed.to_bits()])))
}

fn noise() -> Result<Vec<Case>> {
    const SIDE: u32 = 32;
    let along = Vec::from_iter((-50..50_i8).map(|at| f32::from(at) * 3.7));
    let case = |(kind, warp): (NoiseType, _)| {
        let field = Noise::new(kind).warp(warp).field("noise".into())?;
        let (mut grid, mut flat, mut deep) = ([0.0; (SIDE * SIDE) as usize], [0.0; 99], [0.0; 98]);
        field.grid([-8, -8], SIDE as usize, &mut grid);
        field.plane(&along, &along[1..], &mut flat);
        field.space(&along, &along[1..], &along[2..], &mut deep);
        let picture = RgbaImage::from_fn(SIDE, SIDE, |x, y| {
            let grey = ((grid[(y * SIDE + x) as usize] + 1.0) * 127.5) as u8;
            Rgba([grey, grey, grey, 255])
        });
        Ok(Case {
            name: format!("noise.{kind}-warp-{warp}"),
            hash: hash_floats(&[&grid[..], &flat, &deep].concat()),
            pictures: vec![picture],
        })
    };
    NoiseType::ALL.iter().flat_map(|&kind| [(kind, 0.0), (kind, 0.7)]).map(case).collect()
}

fn emitter(seed: Seed) -> Result<Seed> {
    let mut emitter = Particles::new(ParticlesType::Magic).emitter(seed)?;
    for step in 0..30 {
        emitter.move_to([step.into(), 2.0]);
        emitter.step(1.0 / 60.0);
    }
    Ok(hash(emitter.particles().flat_map(|particle| particle.position.map(f64::to_bits))))
}

fn endless_stars(seed: Seed) -> Result<Seed> {
    let sky = Starfield::new().endless(seed)?;
    Ok(hash(sky.view([-5e9, 70.5], [320, 180]).flat_map(|star| star.position.map(f64::to_bits))))
}

fn planet_surface() -> Result<Case> {
    let (name, side) = ("planet-surface", 48);
    let surface = Planet::new(PlanetType::Terran).size(side).surface(name.into())?;
    let mut picture = RgbaImage::new(side, side);
    surface.draw(0.37, [0.6, -0.3, 0.5], &mut picture)?;
    let hash = hash(picture.iter().map(|&byte| byte.into()));
    Ok(Case { name: name.into(), hash, pictures: vec![picture] })
}

fn mixer(seed: Seed) -> Result<Seed> {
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
