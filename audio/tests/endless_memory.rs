//! The heap of the whole process, so this test has a binary to itself.

use std::time::{Duration, Instant};

use peak_alloc::PeakAlloc;
use seedkiln_audio::{Mixer, Mood, Music};
use seedkiln_core::Seed;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

#[test]
fn endless_music_does_not_grow_the_heap() {
    let (mixer, mut renderer) = Mixer::new(8000).unwrap();
    let music = Music::new(Mood::Playful).tempo(192.0).seconds(5.0);
    let music = music.play_endless(&mixer, Seed::from("long night")).unwrap();
    let mut piece = vec![0.0; 5 * 16_000];
    renderer.fill(&mut piece[..16_000]);
    // The composer is at any point in its work, so each reading is the least of many.
    let mut least_over = |pieces: usize| {
        let reading = |_| {
            let deadline = Instant::now() + Duration::from_secs(60);
            while !music.is_next_ready() {
                assert!(Instant::now() < deadline, "no next piece came");
                std::thread::yield_now();
            }
            let live = HEAP.current_usage();
            renderer.fill(&mut piece);
            assert!(piece.iter().any(|sample| sample.abs() > 0.01));
            live
        };
        (0..pieces).map(reading).min().unwrap()
    };
    least_over(3);
    let (early, _, late) = (least_over(20), least_over(100), least_over(20));
    println!("live heap: {early} bytes early, {late} late");
    assert!(late < early + early / 10, "{early} bytes grew to {late}");
}
