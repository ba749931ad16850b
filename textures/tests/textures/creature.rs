//! Creatures, measured from their pixels and polygons.

use std::collections::BTreeSet;

use seedkiln_core::Seed;
use seedkiln_textures::{Color, Creature, CreatureType, Fact, Gait, Sheet, Texture};

use crate::support::{assert_in_palette, palettes, pixels, seeds, visible_colors};

const MOVING: [Gait; 3] = [Gait::Walk, Gait::Trot, Gait::Gallop];

fn cast() -> impl Iterator<Item = Creature> {
    let unridden = CreatureType::ALL.iter().map(|&kind| Creature::new(kind));
    unridden.chain([Creature::default().rider(true)])
}

fn number(fact: Option<&Fact>) -> f64 {
    fact.and_then(Fact::number).unwrap()
}

/// The columns that touch the ground, in a frame without an outline.
fn contacts(sheet: &Sheet, index: usize) -> Vec<u32> {
    let frame = sheet.frame(index).unwrap();
    let ground = (sheet.frames()[index].pivot[1] * f64::from(frame.height())).round() as u32;
    (0..frame.width()).filter(|&x| frame.pixel(x, ground - 1).unwrap()[3] > 0).collect()
}

fn silhouette(texture: &Texture) -> Vec<bool> {
    pixels(texture).iter().map(|pixel| pixel[3] > 0).collect()
}

#[test]
fn planted_toes_move_back_by_the_stride_in_the_facts() {
    for (&kind, seed) in CreatureType::ALL.iter().zip(seeds(4)) {
        for gait in MOVING {
            let sheet =
                Creature::new(kind).gait(gait).size(160).outline(false).render(seed).unwrap();
            let step = number(sheet.fact("stride")) / 12.0;
            let toes = |frame: usize| {
                let columns = contacts(&sheet, frame % 12);
                let ends = columns.iter().filter(|&x| !columns.contains(&(x + 1)));
                ends.map(|&x| f64::from(x)).collect::<Vec<_>>()
            };
            for fall in sheet.fact("footfalls").unwrap().items() {
                let [lands, lifts] = ["frame", "lift"].map(|key| number(fall.get(key)) as usize);
                let planted = (lifts + 12 - lands) % 12;
                assert!(planted >= 3, "{kind} {gait}");
                // A rounded paw touches a little behind its tip once it rolls, hence the leeway.
                let stays = |start: &f64| {
                    (1..planted).all(|later| {
                        let expected = start - step * later as f64;
                        toes(lands + later).iter().any(|toe| (toe - expected).abs() <= 2.0)
                    })
                };
                assert!(toes(lands).iter().any(stays), "{kind} {gait} {fall:?}");
            }
        }
    }
}

#[test]
fn only_running_leaves_the_ground() {
    for creature in cast() {
        let flights = |gait: Gait| {
            let sheet = creature.clone().gait(gait).outline(false).render(Seed::from(1)).unwrap();
            (0..12).filter(|&frame| contacts(&sheet, frame).is_empty()).collect::<Vec<_>>()
        };
        assert!(flights(Gait::Idle).is_empty() && flights(Gait::Walk).is_empty(), "{creature:?}");
        let gallop = flights(Gait::Gallop);
        assert!(gallop.ends_with(&[10, 11]) && gallop.len() <= 4, "{creature:?}: {gallop:?}");
    }
}

#[test]
fn every_gait_fits_one_frame_with_one_pivot_and_one_set_of_colors() {
    for creature in cast() {
        for seed in seeds(6) {
            let mut layouts = Vec::new();
            for &gait in Gait::ALL {
                let vector = creature.clone().gait(gait).vector(seed).unwrap();
                let drawing = vector.drawing().unwrap();
                let [left, top, width, height] = drawing.view().map(|n| n as f32);
                let mut colors = BTreeSet::new();
                for shape in drawing.animations()[0].frames().iter().flatten() {
                    colors.insert(shape.color().to_rgba());
                    for &[x, y] in shape.rings().iter().flatten() {
                        let fits =
                            (left..=left + width).contains(&x) && (top..=top + height).contains(&y);
                        assert!(fits, "{creature:?} {gait}: {} at {x}, {y}", shape.part());
                    }
                }
                layouts.push((drawing.view(), drawing.pivot(), colors));
            }
            let (view, pivot, colors) = &layouts[0];
            for other in &layouts[1..] {
                assert_eq!((view, pivot), (&other.0, &other.1));
                // A pinto's white may or may not cross one of the tones.
                assert!(colors.symmetric_difference(&other.2).count() <= 2, "{creature:?}");
            }
        }
    }
}

#[test]
fn colors_change_nothing_else_and_seeds_differ() {
    let (rider, seed) = (Creature::default().rider(true).frames(1), Seed::from(3));
    let [coat, cloth] = [Color::rgb(150, 110, 170), Color::rgb(40, 150, 90)];
    let plain = rider.render(seed).unwrap();
    let dyed = rider.clone().color(coat).cloth_color(cloth).render(seed).unwrap();
    assert_eq!(silhouette(&plain), silhouette(&dyed));
    for color in [coat, cloth].map(Color::to_rgba) {
        assert!(visible_colors(&dyed).contains(&color) && !visible_colors(&plain).contains(&color));
    }
    let herd: BTreeSet<_> =
        seeds(20).map(|seed| silhouette(&rider.render(seed).unwrap())).collect();
    assert_eq!(herd.len(), 20);
}

#[test]
fn the_vector_draws_the_same_and_names_its_parts() {
    let (rider, seed) = (Creature::default().rider(true).frames(2), Seed::from(5));
    let vector = rider.vector(seed).unwrap();
    assert_eq!(vector.render(seed).unwrap().rgba(), rider.render(seed).unwrap().rgba());
    let drawing = vector.drawing().unwrap();
    assert!(["coat", "hair", "cloth"].iter().all(|part| drawing.parts().contains(part)));
}

#[test]
fn facts_follow_upscale_and_frame_rate() {
    let horse = Creature::default().gait(Gait::Gallop).size(32).fps(18.0);
    let [small, large] = [1, 3].map(|by| horse.clone().upscale(by).render(Seed::from(1)).unwrap());
    let stride = number(large.fact("stride"));
    assert!((stride - 3.0 * number(small.fact("stride"))).abs() < 1e-9);
    assert!((number(large.fact("speed")) - stride * 1.5).abs() < 0.01);
    assert_eq!(large.tags()[0].name, "gallop");
    let idle = horse.gait(Gait::Idle).render(Seed::from(1)).unwrap();
    assert_eq!(number(idle.fact("stride")), 0.0);
    assert!(idle.fact("footfalls").unwrap().items().is_empty());
}

#[test]
fn keeps_to_a_palette() {
    for (palette, seed) in palettes().filter(|it| it.colors().len() > 0).zip(seeds(99)) {
        for creature in cast() {
            let sheet = creature.frames(1).palette(palette.clone()).render(seed).unwrap();
            assert_in_palette(&sheet, &palette);
            assert!(visible_colors(&sheet).len() >= 3.min(palette.colors().len()));
        }
    }
}

#[test]
fn extremes_draw_and_mistakes_are_named() {
    for creature in cast() {
        for (size, frames) in [(24, 64), (512, 1)] {
            let extreme = creature.clone().gait(Gait::Gallop).size(size).frames(frames);
            let sheet = extreme.render(Seed::from(1)).unwrap();
            assert_eq!(
                (sheet.frames().len(), sheet.frames()[0].area.width),
                (frames as usize, size)
            );
            assert!(visible_colors(&sheet).len() > 3);
        }
    }
    let error = Creature::new(CreatureType::Wolf).rider(true).check().unwrap_err();
    assert_eq!(error.message(), "a wolf cannot carry a rider");
    assert!(Creature::default().size(512).frames(64).upscale(64).check().is_err());
    assert_eq!(Creature::default().cloth_color(Color::rgb(9, 9, 9)).check().unwrap().len(), 1);
    assert!(cast().all(|creature| creature.check().unwrap().is_empty()));
}
