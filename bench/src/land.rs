//! The cache, scatter and atlases, each beside itself on other work.

use std::error::Error;
use std::hint::black_box;

use seedkiln::{
    Atlas, Cache, Color, Creature, CreatureType, Gait, Prop, PropType, Scatter, Seed, Sheet,
};

use crate::Measured;
use crate::timing::{best, best_of, median_pair};

const SEED: Seed = Seed::from_bits(1);

pub fn cached_sprite() -> Result<Measured, Box<dyn Error>> {
    let horse = Creature::new(CreatureType::Horse).gait(Gait::Gallop).vector(SEED)?;
    let poses = || {
        (0..240).map(|tick: u32| {
            horse
                .clone()
                .frame(tick % 12)
                .flip(tick % 24 < 12)
                .recolor("coat", Color::rgb(90, 60, 40))
        })
    };
    let cache = Cache::new(32 << 20);
    poses().try_for_each(|pose| cache.get(&pose, SEED).map(drop))?;
    let cached = best(|| poses().for_each(|pose| drop(black_box(cache.get(&pose, SEED)))));
    let drawn = best(|| poses().for_each(|pose| drop(black_box(pose.render(SEED)))));
    Ok(Measured::ratio(cached, "drawn afresh", drawn, 50.0))
}

pub fn scatter() -> Result<Measured, Box<dyn Error>> {
    let scatter = Scatter::new(100.0).density(2.0).spacing(20.0);
    scatter.check()?;
    let time = |corner: f64, width: f64| {
        best(|| {
            scatter
                .points(SEED, corner..corner + width, corner..corner + 10_000.0)
                .map(Iterator::count)
        })
    };
    let (near, far, wide) = (time(0.0, 10_000.0), time(-1e12, 10_000.0), time(0.0, 100_000.0));
    let figures = format!(
        "{:.2} ms for 10,000 cells; {:.2} times that 10 billion cells away (at most 1.5); {:.1} times for ten times the cells (at most 12)",
        near * 1e3,
        far / near,
        wide / near,
    );
    Ok(Measured { figures, is_met: far <= 1.5 * near && wide <= 12.0 * near })
}

pub fn atlas() -> Result<Measured, Box<dyn Error>> {
    // The types of one frame each.
    let scenery = &PropType::ALL[..=PropType::Crystal as usize];
    let prop = |number: u32| {
        Prop::new(scenery[number as usize % scenery.len()]).render(SEED.nth(number.into()))
    };
    let sheets: Vec<Sheet> = (0..100).map(prop).collect::<Result<_, _>>()?;
    let pack = |count: usize| {
        Atlas::new().pack(sheets.iter().cycle().take(count).map(|sheet| ("prop", sheet)))
    };
    // Every atlas is kept, or only the small ones would reuse memory and be spared its page faults.
    let mut kept = vec![Ok(pack(5000)?)];
    let (few, many) = median_pair(21, || {
        let ten = best_of(1, || kept.extend((0..10).map(|_| pack(500))));
        Ok((ten / 10.0, best_of(1, || kept.push(pack(5000)))))
    })?;
    let figures = format!(
        "{:.2} ms for 500 frames; {:.1} times that for 5,000 (at most 15)",
        few * 1e3,
        many / few
    );
    Ok(Measured { figures, is_met: many <= 15.0 * few })
}
