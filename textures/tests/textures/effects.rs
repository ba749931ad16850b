//! The types of particles that are drawn from figures, weather, and the light mask.

use std::collections::BTreeSet;

use seedkiln_core::Seed;
use seedkiln_textures::ParticlesType::*;
use seedkiln_textures::{Color, Palette, Particles, Sheet, Texture};

use crate::support::{hash, palettes, pixels, seeds, visible_colors};

fn frames(effect: Particles, seed: Seed) -> Vec<Texture> {
    let sheet: Sheet = effect.render(seed).unwrap();
    (0..).map_while(|index| sheet.frame(index)).collect()
}

fn shown(frame: &Texture) -> Vec<[u32; 2]> {
    let places = (0..frame.height()).flat_map(|y| (0..frame.width()).map(move |x| [x, y]));
    places.filter(|&[x, y]| frame.pixel(x, y).unwrap()[3] > 0).collect()
}

/// The middle of what is drawn, as shares of the frame.
fn middle(frame: &Texture) -> [f64; 2] {
    let shown = shown(frame);
    let sum = |axis: usize| shown.iter().map(|place| f64::from(place[axis])).sum::<f64>();
    [0, 1].map(|axis| sum(axis) / shown.len() as f64 / f64::from(frame.width()))
}

#[test]
fn one_shots_play_once_swell_and_die_away_inside_their_frames() {
    for kind in [Slash, Hit, Pickup, Heal, Poof, Splash, Lightning, Confetti] {
        let effect = Particles::new(kind).grid(16);
        assert!(effect.render(Seed::from(1)).unwrap().tags()[0].plays_once);
        for seed in seeds(8) {
            let drawn = Vec::from_iter(frames(effect.clone(), seed).iter().map(shown));
            let cover = Vec::from_iter(drawn.iter().map(Vec::len));
            let most = *cover.iter().max().unwrap();
            assert!(cover[0] > 0 && cover[0] < most && most > 45, "{kind}: {cover:?}");
            assert!(cover[cover.len() - 1] * 3 < most, "{kind}: {cover:?}");
            assert!(drawn.as_slice().concat().as_flattened().iter().all(|at| (1..31).contains(at)));
        }
    }
}

#[test]
fn a_slash_sweeps_down_on_the_side_that_it_faces() {
    let swing = |direction| frames(Particles::new(Slash).direction(direction), Seed::from(1));
    let (right, left) = (swing(0.0), swing(180.0));
    assert!(middle(&right[2])[0] > 0.6 && middle(&left[2])[0] < 0.4);
    assert!(right[..5].iter().map(|frame| middle(frame)[1]).is_sorted());
}

#[test]
fn lightning_strikes_its_pivot_from_above() {
    for seed in seeds(6) {
        let sheet = Particles::new(Lightning).render(seed).unwrap();
        let [x, y] = sheet.frames()[0].pivot.map(|share| (share * 64.0) as u32);
        let rows = BTreeSet::from_iter(shown(&sheet.frame(1).unwrap()).iter().map(|at| at[1]));
        assert!(y > 48 && (10..y).all(|row| rows.contains(&row)));
        assert_eq!(sheet.frame(1).unwrap().pixel(x, y).unwrap()[3], 255);
    }
}

#[test]
fn weather_loops_without_a_jump() {
    for (kind, seed) in [Rain, Snow, Leaves].into_iter().cycle().zip(seeds(6)) {
        let effect = Particles::new(kind).size([70, 50]).count(12).frames(96);
        assert!(!effect.render(seed).unwrap().tags()[0].plays_once);
        let frames = frames(effect, seed);
        // So finely cut, all that one frame shows lies near something in the one before, even
        // across the loop's end and the tile's edges.
        for (at, frame) in frames.iter().enumerate() {
            let before = shown(&frames[(at + 95) % 96]);
            let gap = |a: u32, b: u32, side: u32| a.abs_diff(b).min(side - a.abs_diff(b));
            let follows = |&[x, y]: &[u32; 2]| {
                before.iter().any(|old| gap(old[0], x, 70) <= 3 && gap(old[1], y, 50) <= 3)
            };
            assert!(shown(frame).iter().all(follows), "{kind}, frame {at}");
        }
        assert_ne!(shown(&frames[0]), shown(&frames[48]));
    }
}

#[test]
fn rain_falls_evenly() {
    for seed in seeds(6) {
        let drops = shown(&frames(Particles::new(Rain).frames(1), seed)[0]);
        let wet = BTreeSet::from_iter(drops.iter().map(|place| place.map(|part| part / 32)));
        assert!(wet.len() >= 15, "{wet:?}");
    }
}

#[test]
fn a_larger_tile_holds_more_weather_at_the_same_density() {
    let cover = |size| shown(&frames(Particles::new(Rain).size(size).frames(1), 1.into())[0]).len();
    let ratio = cover(256) as f64 / cover(128) as f64;
    assert!((3.2..4.8).contains(&ratio), "{ratio}");
    assert_eq!(frames(Particles::new(Snow).grid(8).frames(1), 1.into())[0].width(), 64);
}

#[test]
fn a_light_dims_outward_and_can_be_a_cone() {
    let lamp = frames(Particles::new(Light), Seed::from(1));
    let alphas = Vec::from_iter((0..64).map(|x| lamp[0].pixel(x, 64).unwrap()[3]));
    assert!(alphas.is_sorted() && alphas[0] == 0 && alphas[63] == 255);
    assert_eq!(BTreeSet::from_iter(alphas).len(), 6);
    assert!(lamp.iter().any(|frame| pixels(frame) != pixels(&lamp[0])));
    let cone = frames(Particles::new(Light).spread(60.0).direction(0.0), Seed::from(1));
    assert!(middle(&cone[0])[0] > 0.7 && shown(&cone[0]).len() * 5 < shown(&lamp[0]).len());
}

#[test]
fn each_key_changes_the_flipbook_or_warns() {
    for kind in [
        Slash, Hit, Pickup, Heal, Poof, Splash, Fireball, Lightning, Confetti, Leaves, Rain, Snow,
        Light,
    ] {
        let effect = || Particles::new(kind).size(48).frames(6);
        let drawn = |effect: &Particles| hash([&*effect.render(Seed::from(1)).unwrap()]);
        let usual = drawn(&effect());
        let changed = [
            effect().count(40),
            effect().direction(10.0),
            effect().spread(200.0),
            effect().speed(0.0),
            effect().speed(1e4),
            effect().acceleration([1e4, -1e4]),
            effect().fade(0.0),
            effect().radius([12.0, 0.0]),
            effect().hue(300.0),
            effect().colors(vec![Color::rgb(0, 0, 0)]),
            effect().size([200, 8]),
        ];
        for (number, changed) in changed.iter().enumerate() {
            let is_idle =
                changed.check().unwrap().iter().any(|it| it.to_string().contains("nothing"));
            assert_eq!(drawn(changed) == usual, is_idle, "{kind}, case {number}");
        }
        for palette in palettes() {
            let has = |palette: &Palette, [r, g, b, _]: [u8; 4]| {
                palette.colors().any(|color| color.to_rgba() == [r, g, b, 255])
            };
            let sheet =
                effect().size(16).frames(2).palette(palette.clone()).render(Seed::from(1)).unwrap();
            assert!(visible_colors(&sheet).into_iter().all(|color| has(&palette, color)));
        }
    }
}
