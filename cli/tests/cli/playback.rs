//! Real playback, recorded from a private PulseAudio server that has no sound card.

use std::fs::{self, File};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use seedkiln::Recipe;

use crate::{Project, Said};

const RECIPE: &str =
    "[drone.hum]\n[song.tune]\nloop = false\nvoices = [{ notes = 'C4 q, G4 e, E5 e' }]";

/// Points every sound library at the project's folder, so that no test reaches real speakers.
fn isolate<'a>(command: &'a mut Command, project: &Project) -> &'a mut Command {
    command
        .env("HOME", project.at(""))
        .env("XDG_RUNTIME_DIR", project.at(""))
        .env("PIPEWIRE_REMOTE", project.at("no-pipewire"))
        .env("PULSE_SERVER", format!("unix:{}", project.at("socket").display()))
        .env("ALSA_CONFIG_PATH", project.at("alsa.conf"))
}

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    assert!(
        (0..400).any(|_| holds() || {
            sleep(Duration::from_millis(50));
            false
        }),
        "no {what}"
    );
}

fn start_server(project: &Project) -> Running {
    fs::write(project.at("alsa.conf"), "pcm.!default { type pulse }").unwrap();
    let socket = format!(
        "module-native-protocol-unix socket={} auth-anonymous=1",
        project.at("socket").display()
    );
    let sink = "module-null-sink sink_name=cap format=float32le rate=48000 channels=2 norewinds=1";
    let mut server = Command::new("pulseaudio");
    server.args([
        "-n",
        "--daemonize=no",
        "--exit-idle-time=-1",
        "--use-pid-file=no",
        "--disable-shm=yes",
    ]);
    server.args(["-L", sink, "-L", &socket]).stderr(Stdio::null());
    let server = Running(isolate(&mut server, project).spawn().unwrap());
    wait_until("server", || project.at("socket").exists());
    server
}

fn start_playing(project: &Project, arguments: &str) -> Running {
    let mut play = project.command(arguments);
    play.stderr(File::create(project.at("said")).unwrap());
    Running(isolate(&mut play, project).spawn().unwrap())
}

/// The left channel of what a command plays, without the silence around it.
/// `meanwhile` is given a way to read what the command has said.
fn record_while(
    project: &Project,
    arguments: &str,
    meanwhile: impl FnOnce(&dyn Fn() -> String),
) -> Vec<f32> {
    let _server = start_server(project);
    let mut recorder = Command::new("parec");
    recorder.args(
        "-d cap.monitor --raw --format=float32le --rate=48000 --channels=2 --latency-msec=20"
            .split(' '),
    );
    recorder.stdout(File::create(project.at("capture")).unwrap());
    let recorder = Running(isolate(&mut recorder, project).spawn().unwrap());
    wait_until("recording", || !project.read("capture").is_empty());
    let mut play = start_playing(project, arguments);
    meanwhile(&|| String::from_utf8_lossy(&project.read("said")).into_owned());
    assert!(play.0.wait().unwrap().success());
    sleep(Duration::from_millis(400));
    drop(recorder);

    let capture = project.read("capture");
    let frames = capture.as_chunks::<4>().0.as_chunks::<2>().0;
    assert!(frames.iter().all(|[left, right]| left == right), "mono goes to both sides");
    trimmed(frames.iter().map(|[left, _]| f32::from_le_bytes(*left)).collect())
}

fn trimmed(samples: Vec<f32>) -> Vec<f32> {
    let is_sound = |sample: &f32| *sample != 0.0;
    let (first, last) = (samples.iter().position(is_sound), samples.iter().rposition(is_sound));
    first.zip(last).map_or(Vec::new(), |(first, last)| samples[first..=last].to_vec())
}

#[test]
#[ignore = "needs pulseaudio, pulseaudio-utils and libasound2-plugins"]
fn the_speakers_get_exactly_the_library_s_samples() {
    for (id, flags, seconds) in [("song.tune", "", 9.0), ("drone.hum", "--seconds 1.5", 1.5)] {
        let source = Recipe::parse(RECIPE).unwrap().asset(id).unwrap().source(48_000).unwrap();
        let mut expected = vec![0.0; 96_000];
        source.stop_after(Duration::from_secs_f64(seconds)).fill(&mut expected);
        let expected = trimmed(expected);
        // A busy machine can starve the server into leaving a gap; wrong samples would never pass.
        let is_exact = |_| {
            record_while(&Project::with_recipe(RECIPE), &format!("play {id} {flags}"), |_| {})
                == expected
        };
        assert!((0..3).any(is_exact), "{id}");
    }
}

#[test]
#[ignore = "needs pulseaudio, pulseaudio-utils and libasound2-plugins"]
fn losing_the_device_ends_play_with_one_line() {
    let project = Project::with_recipe(RECIPE);
    let server = start_server(&project);
    let mut play = start_playing(&project, "play drone.hum");
    wait_until("playing", || project.read("said").starts_with(b"playing"));
    sleep(Duration::from_millis(700));
    drop(server);
    wait_until("exit", || play.0.try_wait().unwrap().is_some());
    assert_eq!(play.0.wait().unwrap().code(), Some(1));
    let said = String::from_utf8(project.read("said")).unwrap();
    assert!(said.lines().count() == 2 && said.contains("went away"), "{said}");
}

#[test]
#[ignore = "needs pulseaudio, pulseaudio-utils and libasound2-plugins"]
fn watching_swaps_at_a_bar_line_and_plays_on_through_a_bad_save() {
    // Bars of half a second. The first version is low and quiet, and the last high and loud.
    let recipe = |note: &str, gain: f32| {
        format!(
            "[song.a]\ntempo = 480\nvoices = [{{ wave = 'sine', gain = {gain}, notes = '{note} w' }}]"
        )
    };
    let is_on_the_bar = |_| {
        let project = Project::with_recipe(&recipe("A3", 0.1));
        let heard = record_while(&project, "play song.a --watch --seconds 3", |said| {
            wait_until("playing", || said().contains("playing"));
            sleep(Duration::from_millis(600));
            fs::write(project.at("seedkiln.toml"), recipe("X9", 0.1)).unwrap();
            wait_until("complaint", || said().contains("X9") && said().contains("still playing"));
            fs::write(project.at("draft"), recipe("A5", 0.8)).unwrap();
            fs::rename(project.at("draft"), project.at("seedkiln.toml")).unwrap();
            wait_until("reload", || said().contains("reloaded"));
        });
        let swap = heard.iter().position(|sample| sample.abs() > 0.11).unwrap();
        let has_gap = heard[..swap].chunks(480).any(|chunk| chunk.iter().all(|x| x.abs() < 0.01));
        swap > 24_000 && swap % 24_000 < 200 && !has_gap
    };
    assert!((0..3).any(is_on_the_bar));
}

/// The library reads its server's address from the environment, so the test runs itself again.
#[cfg(feature = "alsa")]
#[test]
#[ignore = "needs pulseaudio, pulseaudio-utils and libasound2-plugins"]
fn a_game_sees_its_device_go_and_carries_on_with_the_next() {
    use seedkiln::{Device, Mixer, Seed, Song, Voice};

    if std::env::var_os("SEEDKILN_TEST_ISOLATED").is_none() {
        let mut again = Command::new(std::env::current_exe().unwrap());
        again.args(["a_game_sees_its_device_go", "--ignored"]).env("SEEDKILN_TEST_ISOLATED", "1");
        let said = Said::by(isolate(&mut again, &Project::new()), 0);
        return assert!(String::from_utf8_lossy(&said.out).contains("1 passed"));
    }
    let project = Project(std::env::var_os("HOME").unwrap().into(), None);
    let server = start_server(&project);
    let (mixer, renderer) = Mixer::new(44_100).unwrap();
    let mut playback = Device::open().unwrap().play(renderer).unwrap();
    mixer.play(Song::new([Voice::new("C4 999")]).source(Seed::default()).unwrap()).unwrap();
    wait_until("music", || mixer.beat() > Some(1.0));

    drop(server);
    wait_until("loss", || playback.status().is_err());
    let reached = mixer.beat().unwrap();
    assert!(Device::open().and_then(|device| playback.move_to(&device)).is_err());

    let _ = fs::remove_file(project.at("socket"));
    let _server = start_server(&project);
    playback.move_to(&Device::open().unwrap()).unwrap();
    assert!(mixer.beat() >= Some(reached));
    wait_until("more music", || mixer.beat() > Some(reached + 1.0));
    assert_eq!(playback.status(), Ok(()));
}

#[test]
fn no_device_is_one_line_that_says_what_to_do() {
    let project = Project::with_recipe(RECIPE);
    fs::write(project.at("alsa.conf"), "").unwrap();
    let mut play = project.command("play drone.hum --seconds 1");
    let said = Said::by(isolate(&mut play, &project).env("PATH", project.at("")), 1).err;
    assert!(said.lines().count() == 1 && said.starts_with("error: no sound"), "{said}");
    assert!(said.contains("install") || said.contains("connect one"), "{said}");
}

/// Plays with these shell scripts as the only players. Returns the file `heard`, and what was said.
#[cfg(not(feature = "alsa"))]
fn play_with(players: &[(&str, &str)], arguments: &str, status: i32) -> (Vec<u8>, String) {
    use std::os::unix::fs::PermissionsExt;

    let project = Project::with_recipe(RECIPE);
    for (name, script) in players {
        fs::write(project.at(name), format!("#!/bin/sh\nPATH=/usr/bin:/bin\n{script}\n")).unwrap();
        fs::set_permissions(project.at(name), fs::Permissions::from_mode(0o755)).unwrap();
    }
    let mut play = project.command(arguments);
    let said = Said::by(isolate(&mut play, &project).env("PATH", project.at("")), status).err;
    (fs::read(project.at("heard")).unwrap_or_default(), said)
}

#[cfg(not(feature = "alsa"))]
#[test]
fn a_player_that_fails_slowly_or_hangs_gives_way_to_one_that_works() {
    let source = Recipe::parse(RECIPE).unwrap().asset("song.tune").unwrap().source(48_000);
    let mut samples = vec![0.0f32; 48_000];
    source.unwrap().fill(&mut samples);
    let expected = Vec::from_iter(samples.iter().flat_map(|x| [x.to_le_bytes(); 2]).flatten());
    let players =
        [("pacat", "sleep 0.6; exit 1"), ("pw-cat", "exec sleep 600"), ("aplay", "cat > heard")];
    assert!(play_with(&players, "play song.tune", 0).0 == expected);
}

#[cfg(not(feature = "alsa"))]
#[test]
fn a_sound_that_fits_in_the_pipe_of_a_stuck_player_is_not_waited_for() {
    let (_, said) = play_with(&[("pw-cat", "exec sleep 600")], "play drone.hum --seconds 0.05", 1);
    assert!(said.contains("error: no sound device"), "{said}");
}

#[cfg(not(feature = "alsa"))]
#[test]
fn a_player_that_dies_while_playing_is_not_replaced() {
    let players = [("pacat", "head -c 400000 > played; exit 1"), ("aplay", "cat > heard")];
    let (heard, said) = play_with(&players, "play drone.hum --seconds 3", 1);
    assert!(heard.is_empty() && said.contains("went away"), "{said}");
}
