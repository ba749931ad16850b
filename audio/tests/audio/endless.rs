//! Music that is composed while it plays.

use std::time::{Duration, Instant};

use seedkiln_audio::*;

use crate::measure::*;

/// Pieces of 16 beats, which last 8 seconds as written.
struct Game {
    mixer: Mixer,
    renderer: Renderer,
    music: EndlessMusic,
}

impl Game {
    fn new() -> Self {
        let (mixer, renderer) = Mixer::new(8000).unwrap();
        let music = Music::new(Mood::Playful).tempo(120.0).seconds(8.0);
        Self { music: music.play_endless(&mixer, SEED).unwrap(), mixer, renderer }
    }

    fn play(&mut self, seconds: usize) -> Vec<f32> {
        let mut samples = vec![0.0; 16_000 * seconds];
        let allocations = allocation_counter::measure(|| {
            self.renderer.fill(&mut samples);
        });
        assert_eq!((allocations.count_total, allocations.count_current), (0, 0));
        samples
    }

    /// Rendering here is far faster than real time, so this waits for the composer each second.
    fn play_unbroken(&mut self, seconds: usize) -> Vec<f32> {
        let second = |_| {
            let (samples, deadline) = (self.play(1), Instant::now() + Duration::from_secs(60));
            while !self.music.is_next_ready() {
                assert!(Instant::now() < deadline, "no next piece came");
                std::thread::yield_now();
            }
            samples
        };
        (0..seconds).flat_map(second).collect()
    }

    #[track_caller]
    fn assert_at_beat(&self, expected: f64) {
        let beat = self.mixer.beat().unwrap();
        assert!((beat - expected).abs() < 0.15, "at beat {beat}, not {expected}");
    }

    fn fade_all(&self, gain: f64, seconds: u64) {
        for layer in ["lead", "harmony", "arpeggio", "bass", "drums"] {
            self.mixer.fade_layer(layer, gain, Duration::from_secs(seconds)).unwrap();
        }
    }
}

#[test]
fn it_goes_on_with_new_pieces_and_keeps_the_beat() {
    let (mut game, mut pieces) = (Game::new(), Vec::<Vec<f32>>::new());
    for _ in 0..3 {
        let mut piece = game.play_unbroken(1);
        assert!((game.mixer.beat().unwrap() - 2.0).abs() < 0.05);
        piece.extend(game.play_unbroken(7));
        assert!(power(&piece) > 1e-3);
        assert!(pieces.iter().all(|earlier| residual(earlier, &piece) > -15.0));
        pieces.push(piece);
    }
}

#[test]
fn a_tempo_reaches_the_playing_piece_and_those_after_it() {
    let mut game = Game::new();
    game.play_unbroken(1);
    game.mixer.set_tempo(180.0, Duration::ZERO).unwrap();
    for second in 1..=14 {
        game.play_unbroken(1);
        if (2 + 3 * second) % 16 != 0 {
            game.assert_at_beat(f64::from((2 + 3 * second) % 16));
        }
    }
}

#[test]
fn a_change_of_tempo_glides_on_across_a_join() {
    let mut game = Game::new();
    game.play_unbroken(6);
    game.mixer.set_tempo(60.0, Duration::from_secs(8)).unwrap();
    game.play_unbroken(10);
    // 12 beats before the glide, 12 during it and 2 after.
    game.assert_at_beat(26.0 - 16.0);
}

#[test]
fn a_fade_starts_in_the_playing_piece_and_carries_on_through_the_next() {
    let (mut plain, mut faded) = (Game::new(), Game::new());
    assert!(plain.play_unbroken(4) == faded.play_unbroken(4));
    faded.fade_all(0.0, 8);
    for second in 0..16 {
        let gain = (power(&faded.play_unbroken(1)) / power(&plain.play_unbroken(1))).sqrt();
        let expected = (1.0 - (f64::from(second) + 0.5) / 8.0).max(0.0);
        assert!((gain - expected).abs() < 0.06, "{gain} in second {second}");
    }
    faded.fade_all(1.0, 0);
    let later = |game: &mut Game| game.play_unbroken(8).split_off(32_000);
    assert!(residual(&later(&mut plain), &later(&mut faded)) < -40.0);
}

#[test]
fn other_music_starts_as_written() {
    let mut game = Game::new();
    game.play_unbroken(1);
    game.mixer.set_tempo(200.0, Duration::ZERO).unwrap();
    game.fade_all(0.0, 0);
    let next = Music::new(Mood::Playful).tempo(60.0).seconds(16.0);
    game.music = next.play_endless(&game.mixer, SEED).unwrap();
    game.play_unbroken(17);
    assert!(power(&game.play_unbroken(2)) > 1e-3);
    game.assert_at_beat(3.0);
}
