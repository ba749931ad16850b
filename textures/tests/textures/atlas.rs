//! Atlases: nothing overlaps, and every frame reads back equal.

use proptest::prelude::*;
use seedkiln_core::Seed;
use seedkiln_textures::{Atlas, Particles, ParticlesType, Planet, PlanetType, Sheet, Speckle};

fn member((number, (width, height, frames)): (usize, (u32, u32, u32))) -> (String, Sheet) {
    let seed = Seed::from(number);
    let sheet = match frames {
        1 => Planet::new(PlanetType::Ringed).size(width.max(8)).frames(2).render(seed),
        2 => Particles::new(ParticlesType::Spark).size(width.max(16)).frames(4).render(seed),
        _ => Speckle::new().size([width, height]).cell(1).render(seed).map(Sheet::from),
    };
    (format!("m{number}"), sheet.unwrap())
}

fn pack(atlas: &Atlas, members: &[(String, Sheet)]) -> Vec<Sheet> {
    atlas.pack(members.iter().map(|(name, sheet)| (name.as_str(), sheet))).unwrap()
}

/// Checks every promise, and returns the share of the pages that frames fill.
fn check(pages: &[Sheet], members: &[(String, Sheet)], [padding, extrude]: [u32; 2]) -> f64 {
    for (name, sheet) in members {
        let tagged = pages.iter().flat_map(|page| page.tags().iter().map(move |tag| (page, tag)));
        let [(page, tag)] = Vec::from_iter(tagged.filter(|(_, tag)| tag.name == *name))[..] else {
            panic!("{name}")
        };
        assert_eq!(tag.frames.len(), sheet.frames().len());
        for (own, packed) in tag.frames.clone().enumerate() {
            assert!(page.frame(packed) == sheet.frame(own), "{name}");
            let (own, packed) = (&sheet.frames()[own], &page.frames()[packed]);
            assert_eq!((own.pivot, own.milliseconds), (packed.pivot, packed.milliseconds));
        }
    }
    let (mut filled, mut all) = (0, 0);
    for page in pages {
        let mut taken =
            vec![false; ((page.width() + padding) * (page.height() + padding)) as usize];
        for area in page.frames().iter().map(|frame| frame.area) {
            let (right, bottom) = (area.x + area.width, area.y + area.height);
            for y in area.y - extrude..bottom + extrude + padding {
                for x in area.x - extrude..right + extrude + padding {
                    assert!(!std::mem::replace(
                        &mut taken[(y * (page.width() + padding) + x) as usize],
                        true
                    ));
                    if x < right + extrude && y < bottom + extrude {
                        assert_eq!(
                            page.pixel(x, y),
                            page.pixel(x.clamp(area.x, right - 1), y.clamp(area.y, bottom - 1))
                        );
                    }
                    filled += 1;
                }
            }
        }
        all += taken.len();
    }
    f64::from(filled) / all as f64
}

#[test]
fn power_of_two_pages_keep_every_frame_and_stay_within_the_largest_size() {
    let members = Vec::from_iter(
        (0..200u32).map(|at| (5 + at * 7 % 40, 5 + at * 11 % 37, at % 9)).enumerate().map(member),
    );
    for (max_size, padding, count) in [(2048, 1, 1), (2048, 0, 200), (256, 3, 200), (300, 1, 200)] {
        let atlas = Atlas::new().power_of_two(true).max_size(max_size).padding(padding);
        let pages = pack(&atlas, &members[..count]);
        for side in pages.iter().flat_map(|page| [page.width(), page.height()]) {
            assert!(side.is_power_of_two() && side <= max_size, "{side}");
        }
        assert!(check(&pages, &members[..count], [padding, 1]) > 0.25);
    }
}

#[test]
fn thousands_of_frames_pack_tightly_onto_pages() {
    let members = Vec::from_iter(
        (0..3000u32).map(|at| (5 + at * 7 % 40, 5 + at * 11 % 37, 9)).enumerate().map(member),
    );
    let pages = pack(&Atlas::new().max_size(1024), &members);
    assert!(pages.len() > 1 && check(&pages, &members, [1, 1]) > 0.7);
}

#[test]
fn trimming_saves_room_and_animations_carry_their_names() {
    let members = [member((0, (64, 0, 1)))];
    let [trimmed, whole] =
        [true, false].map(|trim| pack(&Atlas::new().trim(trim), &members).remove(0));
    assert!(trimmed.frames()[0].area.height < 56 && whole.frames()[0].area.height == 64);
    assert_eq!(Vec::from_iter(trimmed.tags().iter().map(|tag| &tag.name)), ["m0", "m0/spin"]);
    let radius = trimmed.fact("assets").and_then(|assets| assets.get("m0")?.get("radius"));
    assert_eq!(radius, members[0].1.fact("radius"));
}

#[test]
fn a_member_fits_a_page_of_its_own_size_and_no_smaller() {
    let (name, sheet) = member((0, (30, 30, 9)));
    let pack = |size: u32| Atlas::new().max_size(size).pack([(name.as_str(), &sheet)]);
    assert_eq!(pack(32).unwrap()[0].width(), 32);
    assert!(pack(31).unwrap_err().message().contains("m0"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn frames_never_overlap_and_read_back_equal(
        shapes in prop::collection::vec((1u32..40, 1u32..40, 0u32..9), 0..40),
        padding in 0u32..4,
        extrude in 0u32..3,
        trim: bool,
        max_size in 100u32..300,
    ) {
        let members = Vec::from_iter(shapes.into_iter().enumerate().map(member));
        let pages = pack(&Atlas::new().padding(padding).extrude(extrude).trim(trim).max_size(max_size), &members);
        prop_assert!(pages.iter().all(|page| page.width().max(page.height()) <= max_size));
        check(&pages, &members, [padding, extrude]);
    }
}
