//! Long flights, with the rules and the pictures but no window.

use std::time::Duration;

use glam::DVec2;
use seedkiln::Palette;

use crate::pictures::{CACHE_BYTES, Pictures};
use crate::rules::chart::sun_of;
use crate::rules::{Controls, Event, FULL, STEP, World};
use crate::test_world;

/// Steps into the empty corner of a sector.
fn enter(world: &mut World, sector: [i32; 2]) {
    world.ship.at = sun_of(sector) + 2900.0;
    world.step(Controls { fire: true, ..Controls::default() });
    assert_eq!(world.chart.centre, sector);
}

#[test]
fn ten_thousand_sectors_keep_memory_flat() {
    const SMALL_CACHE: usize = 200_000;
    let mut world = test_world(1);
    let (mut pictures, mut painter) = Pictures::new(Palette::default(), SMALL_CACHE);
    // The counter sees one thread, so the painter takes turns on this one. It makes one tiny picture
    // in every fifth sector, which is quick, and shows that falling behind piles nothing up.
    let mut fly = |sectors: std::ops::Range<i32>| {
        allocation_counter::measure(|| {
            for x in sectors {
                enter(&mut world, [x, x / 3]);
                world
                    .chart
                    .bodies
                    .iter_mut()
                    .for_each(|it| it.picture = it.picture.clone().size(8));
                pictures.follow(&world);
                if x % 5 == 0 {
                    painter.paint();
                }
            }
        })
    };
    let (start, rest) = (fly(1..1001), fly(1001..10_001));
    println!(
        "held after 1,000: {}; growth: {}, at most {}",
        start.bytes_current, rest.bytes_current, rest.bytes_max
    );
    // A leak of 30 bytes a sector would fail this. What varies is how full the nine sectors are.
    assert!(rest.bytes_current < 250_000 && rest.bytes_max < 1_000_000, "{rest:?}");
    let cache = painter.cache.stats();
    assert!(cache.misses > 1900 && cache.entries < 1000 && cache.bytes <= SMALL_CACHE, "{cache:?}");
}

#[test]
fn a_sector_is_painted_before_it_is_entered_and_cached_after() {
    let mut world = test_world(1);
    let (mut pictures, mut painter) = Pictures::new(Palette::default(), CACHE_BYTES);
    let missing = |pictures: &Pictures, world: &World| {
        world.chart.bodies.iter().filter(|body| pictures.get(body.seed).is_none()).count()
    };
    let mut misses = Vec::new();
    for (visit, sector) in [[0, 0], [1, 0], [0, 0]].into_iter().enumerate() {
        enter(&mut world, sector);
        pictures.follow(&world);
        let is_ready = world.chart.bodies_in(sector).all(|body| pictures.get(body.seed).is_some());
        assert_eq!(is_ready, visit > 0);
        assert!(missing(&pictures, &world) > 0, "the game's thread made the new neighbours");
        for _ in 0..missing(&pictures, &world) {
            painter.paint();
        }
        pictures.follow(&world);
        assert_eq!(missing(&pictures, &world), 0);
        misses.push(painter.cache.stats().misses);
    }
    assert!(misses[0] < misses[1] && misses[1] == misses[2], "{misses:?}");
}

/// This thread's time on a processor, which other programs' load does not add to.
fn processor_time() -> Duration {
    // The kernel brings the count up to date when the thread sleeps.
    std::thread::sleep(Duration::from_micros(100));
    let counts = std::fs::read_to_string("/proc/thread-self/schedstat").unwrap();
    Duration::from_nanos(counts.split(' ').next().unwrap().parse().unwrap())
}

/// Warps through suns in real time, doing all of a frame's work but for the graphics card's.
#[test]
#[ignore = "needs Linux, takes a minute, and prints times"]
fn time_the_crossings() {
    let mut world = test_world(1);
    let (mut pictures, painter) = Pictures::new("kiln".parse().unwrap(), CACHE_BYTES);
    painter.spawn();
    pictures.follow(&world);
    pictures.wait();
    (world.ship.at, world.ship.heading) = (DVec2::new(2000.0, 0.0), DVec2::X);
    let (mut crossings, mut suns, mut rgba) = (Vec::new(), Vec::new(), Vec::new());
    while crossings.len() < 12 {
        world.ship.hull = FULL;
        world.chart.elders.iter_mut().for_each(|elder| elder.is_hunting = false);
        let start = processor_time();
        world.step(Controls { warp: true, ..Controls::default() });
        pictures.follow(&world);
        for body in world.chart.bodies.iter().filter(|it| it.at.distance(world.ship.at) < 600.0) {
            rgba.resize(4 * (body.side * body.side) as usize, 0);
            let surface = pictures.get(body.seed).expect("a body in view has its picture");
            surface.draw(world.seconds() / 30.0, [1.0, 0.0, 0.75], &mut rgba).unwrap();
        }
        let work = processor_time() - start;
        suns.extend((world.chart.sun().at.distance(world.ship.at) < 600.0).then_some(work));
        crossings.extend(world.events.iter().any(|it| it.0 == Event::Entered).then_some(work));
        std::thread::sleep(Duration::from_secs_f64(STEP).saturating_sub(work));
    }
    for (name, mut times) in [("crossing", crossings), ("with a sun in view", suns)] {
        times.sort();
        println!(
            "{name}: median {:.2?}, slowest {:.2?}",
            times[times.len() / 2],
            times[times.len() - 1]
        );
    }
}
