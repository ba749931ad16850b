//! Lists a recipe's sounds and switches between them from the keyboard.
//!
//! `cargo run -p seedkiln-examples --bin audition [RECIPE]`; with no recipe, the space starter's.

use std::error::Error;
use std::io::{IsTerminal, Write, stdin, stdout};
use std::process::ExitCode;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::{cursor, execute, queue, terminal};
use seedkiln::{Asset, Device, Playback, Recipe, Starter};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const KEYS: &str = "up/down choose   enter or 1-9 play   s stop   q quit";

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
    let mut audition = Audition { device: Device::open()?, tracks, chosen: 0, playing: None };
    audition.play()?;

    let _screen = Screen::enter()?;
    loop {
        audition.draw()?;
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
        audition.playing.take_if(|(_, playback)| playback.is_finished());
        audition.playing.as_ref().map_or(Ok(()), |(_, playback)| playback.status())?;
    }
}

struct Audition {
    device: Device,
    tracks: Vec<Asset>,
    chosen: usize,
    playing: Option<(usize, Playback)>,
}

impl Audition {
    fn press(&mut self, key: KeyCode) -> Outcome {
        let count = self.tracks.len();
        match key {
            KeyCode::Up => self.chosen = (self.chosen + count - 1) % count,
            KeyCode::Down => self.chosen = (self.chosen + 1) % count,
            KeyCode::Enter | KeyCode::Char(' ') => self.play()?,
            KeyCode::Char(digit @ '1'..='9') => {
                self.chosen = (digit as usize - '1' as usize).min(count - 1);
                self.play()?;
            }
            KeyCode::Char('s') => self.playing = None,
            _ => {}
        }
        Ok(())
    }

    fn play(&mut self) -> Outcome {
        let source = self.tracks[self.chosen].source(self.device.sample_rate())?;
        self.playing = None;
        self.playing = Some((self.chosen, self.device.play(source)?));
        Ok(())
    }

    fn draw(&self) -> Outcome {
        let rows = usize::from(terminal::size()?.1).saturating_sub(3).max(1);
        let first = self.chosen / rows * rows;
        let mut lines = vec![KEYS.to_owned(), String::new()];
        for (at, track) in self.tracks.iter().enumerate().skip(first).take(rows) {
            let pointer = if at == self.chosen { '>' } else { ' ' };
            let variant =
                if track.number() > 1 { format!(" ({})", track.number()) } else { String::new() };
            let is_playing = self.playing.as_ref().is_some_and(|(playing, _)| *playing == at);
            let state = if is_playing { "  [playing]" } else { "" };
            lines.push(format!("{pointer} {:>2} {}{variant}{state}", at + 1, track.id()));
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
