//! Lists a recipe's sounds and switches between them from the keyboard.
//!
//! `cargo run -p seedkiln-examples --bin audition [RECIPE]`; with no recipe, the space starter's.

use std::error::Error;
use std::io::{IsTerminal, Write, stdin, stdout};
use std::process::ExitCode;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::{cursor, execute, queue, terminal};
use seedkiln::{Asset, Bus, Device, Mixer, Recipe, Shot, Starter, When};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const KEYS: [&str; 2] = [
    "up/down choose   enter play   b crossfade at the next bar   s stop   q quit",
    "1-9 layers   +/- tempo   space pause",
];
const FADE: Duration = Duration::from_secs(1);

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Outcome {
    let recipe = match std::env::args_os().nth(1) {
        Some(path) => Recipe::load(path)?,
        None => Recipe::parse(Starter::Space.text())?,
    };
    let tracks: Vec<Asset> = recipe.assets().filter(Asset::is_sound).collect();
    if tracks.is_empty() {
        return Err("the recipe has no sounds".into());
    }
    if !stdin().is_terminal() {
        return Err("audition needs a keyboard; in a script, use `seedkiln play`".into());
    }
    let device = Device::open()?;
    let (mixer, renderer) = Mixer::new(device.sample_rate())?;
    let mut playback = device.play(renderer)?;
    let mut audition = Audition {
        mixer,
        tracks,
        chosen: 0,
        playing: None,
        layers: Vec::new(),
        tempo: None,
        is_paused: false,
    };
    audition.play(Duration::ZERO, When::Now)?;

    let _screen = Screen::enter()?;
    loop {
        let has_device = playback.status().is_ok()
            || Device::open().and_then(|device| playback.move_to(&device)).is_ok();
        audition.draw(has_device)?;
        if event::poll(Duration::from_millis(100))?
            && let Event::Key(key) = event::read()?
            && key.kind == KeyEventKind::Press
        {
            match key.code {
                KeyCode::Char('q') | KeyCode::Esc => return Ok(()),
                KeyCode::Char('c') if key.modifiers == KeyModifiers::CONTROL => return Ok(()),
                code => audition.press(code)?,
            }
        }
    }
}

struct Audition {
    mixer: Mixer,
    tracks: Vec<Asset>,
    chosen: usize,
    playing: Option<usize>,
    /// The playing track's layers, and whether each is on.
    layers: Vec<(String, bool)>,
    tempo: Option<f64>,
    is_paused: bool,
}

impl Audition {
    fn press(&mut self, key: KeyCode) -> Outcome {
        let count = self.tracks.len();
        match key {
            KeyCode::Up => self.chosen = (self.chosen + count - 1) % count,
            KeyCode::Down => self.chosen = (self.chosen + 1) % count,
            KeyCode::Enter => self.play(Duration::from_millis(300), When::Now)?,
            KeyCode::Char('b') => self.play(FADE, When::NextBar)?,
            KeyCode::Char(digit @ '1'..='9') => {
                if let Some((name, is_on)) = self.layers.get_mut(digit as usize - '1' as usize) {
                    *is_on = !*is_on;
                    self.mixer.fade_layer(name, f64::from(u8::from(*is_on)), FADE)?;
                }
            }
            KeyCode::Char(sign @ ('+' | '-')) => {
                if let Some(tempo) = &mut self.tempo {
                    *tempo = (*tempo + if sign == '+' { 8.0 } else { -8.0 }).clamp(20.0, 400.0);
                    self.mixer.set_tempo(*tempo, FADE)?;
                }
            }
            KeyCode::Char(' ') => {
                self.is_paused = !self.is_paused;
                if self.is_paused {
                    self.mixer.pause(Bus::Music)?
                } else {
                    self.mixer.resume(Bus::Music)?
                }
            }
            KeyCode::Char('s') => {
                self.mixer.stop(FADE, When::Now)?;
                (self.playing, self.layers, self.tempo) = (None, Vec::new(), None);
            }
            _ => {}
        }
        Ok(())
    }

    /// A loop becomes the music; a one-shot sounds over it.
    fn play(&mut self, fade: Duration, when: When) -> Outcome {
        let source = self.tracks[self.chosen].source(self.mixer.sample_rate())?;
        if source.loop_frames().is_none() {
            self.mixer.fire(source, Shot::new())?;
            return Ok(());
        }
        self.playing = Some(self.chosen);
        self.layers = source.layers().iter().map(|name| (name.clone(), true)).collect();
        self.tempo = source.tempo().filter(|_| !self.layers.is_empty());
        Ok(self.mixer.crossfade(source, fade, when)?)
    }

    fn draw(&self, has_device: bool) -> Outcome {
        let layer = |(number, (name, is_on)): (u32, &(String, bool))| {
            format!("{number} {name} [{}]  ", if *is_on { "on" } else { "off" })
        };
        let state = match (self.mixer.beat(), self.tempo) {
            _ if !has_device => "waiting for a sound device".to_owned(),
            _ if self.is_paused => "paused".to_owned(),
            (Some(beat), Some(tempo)) => {
                format!("beat {:.0} at {tempo:.0} a minute", beat.floor() + 1.0)
            }
            _ => String::new(),
        };
        let mut lines: Vec<String> = KEYS.map(String::from).into();
        lines.extend([state, (1..=9).zip(&self.layers).map(layer).collect(), String::new()]);

        let rows = usize::from(terminal::size()?.1).saturating_sub(lines.len() + 1).max(1);
        for (at, track) in self.tracks.iter().enumerate().skip(self.chosen / rows * rows).take(rows)
        {
            let pointer = if at == self.chosen { '>' } else { ' ' };
            let variant =
                if track.number() > 1 { format!(" ({})", track.number()) } else { String::new() };
            let state = if self.playing == Some(at) { "  [playing]" } else { "" };
            lines.push(format!("{pointer} {}{variant}{state}", track.id()));
        }
        let mut out = stdout().lock();
        queue!(out, cursor::MoveTo(0, 0))?;
        for line in lines {
            write!(out, "{line}{}\r\n", terminal::Clear(terminal::ClearType::UntilNewLine))?;
        }
        Ok(execute!(out, terminal::Clear(terminal::ClearType::FromCursorDown))?)
    }
}

/// Takes the terminal over, and gives it back however the program ends.
struct Screen;

impl Screen {
    fn enter() -> Outcome<Self> {
        terminal::enable_raw_mode()?;
        let screen = Self;
        execute!(stdout(), terminal::EnterAlternateScreen, cursor::Hide)?;
        Ok(screen)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        let _ = execute!(stdout(), cursor::Show, terminal::LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}
