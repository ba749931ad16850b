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

/// The left channel of what a command plays, without the silence around it.
fn record(project: &Project, arguments: &str) -> Vec<f32> {
    let _server = start_server(project);
    let mut recorder = Command::new("parec");
    recorder.args(
        "-d cap.monitor --raw --format=float32le --rate=48000 --channels=2 --latency-msec=20"
            .split(' '),
    );
    recorder.stdout(File::create(project.at("capture")).unwrap());
    let recorder = Running(isolate(&mut recorder, project).spawn().unwrap());
    wait_until("recording", || !project.read("capture").is_empty());
    Said::by(isolate(&mut project.command(arguments), project), 0);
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
        let is_exact =
            |_| record(&Project::with_recipe(RECIPE), &format!("play {id} {flags}")) == expected;
        assert!((0..3).any(is_exact), "{id}");
    }
}

#[test]
#[ignore = "needs pulseaudio, pulseaudio-utils and libasound2-plugins"]
fn losing_the_device_ends_play_with_one_line() {
    let project = Project::with_recipe(RECIPE);
    let server = start_server(&project);
    let mut play = project.command("play drone.hum");
    play.stderr(File::create(project.at("said")).unwrap());
    let mut play = Running(isolate(&mut play, &project).spawn().unwrap());
    wait_until("playing", || project.read("said").starts_with(b"playing"));
    sleep(Duration::from_millis(700));
    drop(server);
    wait_until("exit", || play.0.try_wait().unwrap().is_some());
    assert_eq!(play.0.wait().unwrap().code(), Some(1));
    let said = String::from_utf8(project.read("said")).unwrap();
    assert!(said.lines().count() == 2 && said.contains("went away"), "{said}");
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
