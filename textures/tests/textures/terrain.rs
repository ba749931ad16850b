//! Terrain and walls: that their tiles join, that collision follows them, and their tilesets.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use seedkiln_core::Seed;
use seedkiln_textures::*;

use crate::support::*;
use crate::tile::{differences, frames, legal_pairs, line};

const SIZES: [[u32; 2]; 3] = [[8, 24], [13, 32], [9, 19]];

struct Set {
    name: String,
    size: u32,
    sheet: Sheet,
    tiles: Vec<Texture>,
}

impl Set {
    fn new(name: impl ToString, size: u32, sheet: Sheet) -> Self {
        Self { name: format!("{} at {size}", name.to_string()), size, tiles: frames(&sheet), sheet }
    }

    fn named(&self, fact: &str, name: &str) -> usize {
        whole(self.sheet.fact(fact).unwrap().get(name).unwrap())
    }

    fn join(&self, mask: u8) -> usize {
        whole(&self.sheet.fact("mask_to_frame").unwrap().items()[usize::from(mask)])
    }

    /// The two lines that touch when `second` lies to the right of `first`, or else below it.
    fn seam(&self, is_beside: bool, first: usize, second: usize) -> [Vec<[u8; 4]>; 2] {
        [(first, self.size - 1), (second, 0)]
            .map(|(frame, at)| line(&self.tiles[frame], is_beside, at))
    }
}

fn whole(fact: &Fact) -> usize {
    fact.number().unwrap() as usize
}

static TERRAINS: LazyLock<Vec<Set>> = LazyLock::new(|| {
    sets(TerrainType::ALL, |kind, size, seed| Terrain::new(kind).grid(size).render(seed).unwrap())
});
static WALLS: LazyLock<Vec<Set>> = LazyLock::new(|| {
    sets(WallType::ALL, |kind, size, seed| Wall::new(kind).grid(size).render(seed).unwrap())
});

/// Each type at 16 px and at two other sizes, from different seeds.
fn sets<T: Copy + ToString>(kinds: &[T], draw: fn(T, u32, Seed) -> Sheet) -> Vec<Set> {
    let cases = kinds
        .iter()
        .zip(SIZES.iter().cycle())
        .flat_map(|(&kind, &[small, large])| [(kind, 16), (kind, small), (kind, large)]);
    cases
        .zip(seeds(99))
        .map(|((kind, size), seed)| Set::new(kind, size, draw(kind, size, seed)))
        .collect()
}

fn terrains() -> impl Iterator<Item = &'static Set> {
    TERRAINS.iter()
}

fn walls() -> impl Iterator<Item = &'static Set> {
    WALLS.iter()
}

fn is_solid(pixel: [u8; 4]) -> bool {
    pixel[3] == 255
}

/// Whether each pixel of one line that `holds` has one beside it on the other, or a step away.
fn runs_on([one, other]: &[Vec<[u8; 4]>; 2], holds: impl Fn([u8; 4]) -> bool) -> bool {
    [(one, other), (other, one)].into_iter().all(|(from, to)| {
        let near = |at: usize| &to[at.saturating_sub(1)..to.len().min(at + 2)];
        (0..from.len()).all(|at| !holds(from[at]) || near(at).iter().any(|&pixel| holds(pixel)))
    })
}

/// Pairs of the 47 that may touch. Frame 47 is an autotile's outer tile.
fn pairs() -> Vec<(bool, usize, usize)> {
    legal_pairs(&Autotile::default())
        .into_iter()
        .filter(|&(_, one, other)| one.max(other) < 47)
        .collect()
}

#[test]
fn ground_and_outline_run_on_across_every_legal_seam() {
    let (pairs, ink) =
        (pairs(), Terrain::default().render(Seed::from(1)).unwrap().frame(0).unwrap());
    let ink = ink.pixel(8, 0).unwrap();
    for set in terrains().chain(walls()) {
        for &(is_beside, first, second) in &pairs {
            let seam = set.seam(is_beside, first, second);
            let place = (&set.name, is_beside, first, second);
            let is_closed =
                |(&one, &other)| is_solid(one) == is_solid(other) || one == ink || other == ink;
            assert!(seam[0].iter().zip(&seam[1]).all(is_closed), "{place:?}");
            // A wall's face ends against its neighbour's outline, which so has none to run on into.
            let is_terrain = set.sheet.fact("slopes").is_some();
            assert!(!is_terrain || runs_on(&seam, |pixel| pixel == ink), "{place:?}");
        }
    }
}

/// Away from the corners, where trim turns, a seam is the one that plain fill makes with itself.
#[test]
fn patterns_run_on_across_every_legal_seam() {
    let pairs = pairs();
    for set in terrains().filter(|set| set.size >= 16) {
        let (fill, size) = (set.join(255), set.size as usize);
        let middle = size * 9 / 16..size * 11 / 16;
        for &(is_beside, first, second) in pairs.iter().filter(|(is_beside, ..)| *is_beside) {
            let [found, wanted] = [(first, second), (fill, fill)].map(|(one, other)| {
                set.seam(is_beside, one, other).map(|it| it[middle.clone()].to_vec())
            });
            assert!(found == wanted, "{}: {first}, {second}", set.name);
        }
    }
}

#[test]
fn variants_share_their_border_and_most_differ() {
    for set in terrains().chain(walls()) {
        let groups = set.sheet.fact("variants").unwrap().items();
        let frame = |choice: &Fact| &set.tiles[whole(choice.get("frame").unwrap())];
        for group in groups.iter().map(Fact::items) {
            let border = |choice| crate::tile::border(frame(choice));
            assert!(group.iter().all(|it| border(it) == border(&group[0])), "{}", set.name);
        }
        let unlike =
            BTreeSet::from_iter(groups.iter().flat_map(Fact::items).map(|it| hash([frame(it)])));
        let least = if set.name.starts_with("fence") { 3 } else { 6 };
        assert!(set.size < 16 || unlike.len() >= least, "{}: {}", set.name, unlike.len());
    }
}

#[test]
fn slopes_and_ledges_meet_their_neighbours() {
    for set in terrains() {
        let slope = |name| set.named("slopes", name);
        let ledge = |name| set.named("ledges", name);
        let [flat, fill] = [124, 255].map(|mask| set.join(mask));
        let [rising, falling] = ["rising", "falling"].map(slope);
        let [under_rising, under_falling] = ["under_rising", "under_falling"].map(slope);
        // The edge of a slope, where it is as high as flat ground, is drawn as flat ground is.
        for (first, second) in [(rising, flat), (flat, falling), (rising, falling)] {
            assert!(set.seam(true, first, second) == set.seam(true, flat, flat), "{}", set.name);
        }
        for (first, second) in [(under_rising, fill), (fill, under_falling)] {
            assert!(set.seam(true, first, second) == set.seam(true, fill, fill), "{}", set.name);
        }
        for under in [under_rising, under_falling] {
            assert!(set.seam(false, under, fill) == set.seam(false, fill, fill), "{}", set.name);
        }
        let [left, middle, right] = ["left", "middle", "right"].map(ledge);
        for (first, second) in [(left, middle), (middle, right), (left, right)] {
            assert!(
                set.seam(true, first, second) == set.seam(true, middle, middle),
                "{}",
                set.name
            );
        }
        let one_way = set.sheet.fact("one_way_frames").unwrap().items().iter().map(whole);
        assert!(one_way.eq([ledge("single"), left, middle, right]));
    }
}

/// Whether a pixel's centre lies within a convex polygon that runs clockwise.
fn is_within(polygon: &Fact, x: i64, y: i64) -> bool {
    let points = Vec::from_iter(
        polygon.items().iter().map(|it| [0, 1].map(|at| 2 * whole(&it.items()[at]) as i64)),
    );
    let mut sides = points.iter().zip(points.iter().cycle().skip(1));
    sides.all(|([ax, ay], [bx, by])| (bx - ax) * (2 * y + 1 - ay) >= (by - ay) * (2 * x + 1 - ax))
}

#[test]
fn collision_follows_the_drawn_ground_within_a_pixel() {
    for set in terrains().chain(walls()) {
        let shapes = set.sheet.fact("collision").unwrap().items();
        assert_eq!(shapes.len(), set.tiles.len());
        let (liquid, solid) = (set.sheet.tags().first(), set.tiles.len());
        let first_liquid = liquid.map_or(solid, |tag| tag.frames.start);
        assert!(shapes[first_liquid..].iter().all(|shape| shape.items().is_empty()));
        for (frame, (tile, shape)) in set.tiles.iter().zip(shapes).take(first_liquid).enumerate() {
            let places = || {
                (0..set.size).flat_map(|y| (0..set.size).map(move |x| (i64::from(x), i64::from(y))))
            };
            let is_drawn = |&(x, y): &(i64, i64)| is_solid(tile.pixel(x as u32, y as u32).unwrap());
            let collides =
                |&(x, y): &(i64, i64)| shape.items().iter().any(|it| is_within(it, x, y));
            for (x, y) in places().filter(|place| is_drawn(place) != collides(place)) {
                let is_near = |it: &(i64, i64)| (it.0 - x).abs().max((it.1 - y).abs()) <= 1;
                // Nothing walks between a fence's rails.
                let is_gap = set.name.starts_with("fence");
                let fits = collides(&(x, y))
                    && (is_gap || places().filter(is_near).any(|it| is_drawn(&it)));
                assert!(fits, "{}: frame {frame} at {x}, {y}", set.name);
            }
        }
    }
}

#[test]
fn liquid_moves_joins_and_keeps_to_its_rows() {
    for &liquid in TerrainLiquid::ALL {
        let set =
            Set::new(liquid, 16, Terrain::default().liquid(liquid).render(Seed::from(1)).unwrap());
        assert_eq!(set.sheet.tags().len(), 5);
        for tag in set.sheet.tags() {
            let areas = &set.sheet.frames()[tag.frames.clone()];
            assert!(areas.len() == 8 && areas.iter().all(|it| it.area.y == areas[0].area.y));
            assert_eq!(set.named("liquid", &tag.name), tag.frames.start);
            let unlike =
                BTreeSet::from_iter(set.tiles[tag.frames.clone()].iter().map(|it| hash([it])));
            assert!(unlike.len() >= 6, "{liquid}: {}", tag.name);
        }
        for step in 0..8 {
            let [left, middle, right, deep] =
                ["left", "middle", "right", "deep"].map(|name| set.named("liquid", name) + step);
            let open = set.seam(true, middle, middle);
            assert!(runs_on(&open, is_solid) && set.seam(true, left, right) == open);
            assert!(set.seam(false, middle, deep) == set.seam(false, deep, deep));
            // It reaches the bank, below the ground's rounded corner, and foams there.
            let bank = line(&set.tiles[left], true, 0);
            assert!(!is_solid(bank[1]) && bank[4..].iter().all(|&pixel| is_solid(pixel)));
            assert!(differences(&bank, &open[1]) > 1);
        }
    }
}

#[test]
fn a_wall_has_a_face_darker_than_its_top_and_a_shadow_below() {
    for set in walls().filter(|set| set.size == 16) {
        let tile = &set.tiles[set.join(68)];
        assert!((0..16).any(|x| (1..255).contains(&tile.pixel(x, 15).unwrap()[3])), "{}", set.name);
        let light =
            |rows: [u32; 3]| rows.iter().flat_map(|&y| line(tile, false, y)).map(luma).sum::<f64>();
        assert!(
            set.name.starts_with("fence") || light([8, 9, 10]) < light([2, 3, 4]),
            "{}",
            set.name
        );
    }
}

#[test]
fn palettes_are_kept_to_and_seeds_and_hues_change_the_look() {
    for palette in palettes().take(4) {
        let seed = Seed::from(2);
        for &kind in TerrainType::ALL {
            let terrain = Terrain::new(kind).grid(8).hue(40.0).palette(palette.clone());
            assert_in_palette(&terrain.render(seed).unwrap(), &palette);
        }
        for &kind in WallType::ALL {
            let wall = Wall::new(kind).grid(8).palette(palette.clone());
            assert_in_palette(&wall.render(seed).unwrap(), &palette);
        }
    }
    // In written colours a seed has no tint to give, so only the drawing can differ.
    let pico: Palette = "pico-8".parse().unwrap();
    for &kind in TerrainType::ALL {
        let terrain = Terrain::new(kind).palette(pico.clone());
        let edge = |seed| {
            let block = terrain.render(seed).unwrap().frame(0).unwrap();
            [3, 4].map(|row| line(&block, false, row))
        };
        assert!(BTreeSet::from_iter(seeds(5).map(edge)).len() > 1, "{kind}");
    }
    let brick = |hue| Wall::new(WallType::Brick).hue(hue).render(Seed::from(1)).unwrap();
    let redness = |sheet: Sheet| {
        pixels(&sheet).iter().map(|it| i64::from(it[0]) - i64::from(it[2])).sum::<i64>()
    };
    assert!(redness(brick(0.0)) > redness(brick(220.0)));
}

#[test]
fn the_tileset_carries_masks_collision_and_loops() {
    let text = Terrain::default().upscale(2).to_tsx("hill", Seed::from(1)).unwrap();
    for expected in [
        r#"tilewidth="32" tileheight="32" spacing="2" margin="1" tilecount="104" columns="8""#,
        r#"<polygon points="32,0 32,32 0,32"/>"#,
        r#"<polygon points="0,0 32,0 32,12 0,12"/>"#,
        r#"<tile id="51" probability="0.2">"#,
        r#"<wangtile tileid="55" wangid="0,0,1,1,1,1,1,0"/>"#,
        r#"<frame tileid="103" duration="125"/>"#,
    ] {
        assert!(text.contains(expected), "{expected} is not in {text}");
    }
    let counts =
        ["<wangtile", "<objectgroup", "one_way", "<animation"].map(|it| text.matches(it).count());
    assert_eq!(counts, [55, 64, 4, 5]);
    let text = Wall::default().to_tsx("keep", Seed::from(1)).unwrap();
    assert!(text.contains(r#"points="0,0 16,0 16,14 0,14""#) && !text.contains("<animation"));
}

#[test]
fn odd_grids_draw_and_the_absurd_is_refused() {
    for (size, seed) in [10, 11, 15, 17, 41, 64].into_iter().zip(seeds(6)) {
        let at = size as usize;
        let terrain = Terrain::new(TerrainType::ALL[at % 10]).grid(size).render(seed).unwrap();
        let wall = Wall::new(WallType::ALL[at % 8]).grid(size).render(seed).unwrap();
        assert_eq!([terrain.width(), wall.width()], [8 * (size + 2); 2]);
    }
    assert_eq!(Terrain::default().grid(64).upscale(64).check().unwrap_err().key(), "upscale");
    assert_eq!(Wall::default().grid(7).to_tsx("a", Seed::from(1)).unwrap_err().key(), "grid");
}
