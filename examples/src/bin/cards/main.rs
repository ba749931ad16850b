//! A card duel against a simple opponent. Every title, picture and sound comes from one recipe.
//!
//! `rules` is the game itself, `table` moves its cards about, and `draw` shows them.

mod art;
mod deck;
mod draw;
mod face;
mod feedback;
mod paint;
mod rules;
mod table;

use hecs::Entity;
use macroquad::prelude::*;
use seedkiln::{Seed, Shot, When};
use seedkiln_examples::{Fallible, Game, Input, Options, STEP, Speaker, run};

use art::Art;
use feedback::Feedback;
use rules::{Duel, Move, Side, Target, Zone, opponent};

const RECIPE: &str = seedkiln::Starter::Cards.text();
const CONFIRM: [KeyCode; 2] = [KeyCode::Space, KeyCode::Enter];
/// Seconds for which the computer shows its aim, and that an attacker takes to reach its target.
const AIM: f32 = 0.5;
const LUNGE: f32 = 0.15;

fn main() {
    run("cards", Cards::new);
}

struct Cards {
    art: Art,
    speaker: Speaker,
    feedback: Feedback,
    duel: Duel,
    seed: Seed,
    is_demo: bool,
    /// Duels begun so far; 0 on the title screen.
    round: usize,
    /// Seconds since the start, and since the last move.
    clock: f32,
    idle: f32,
    /// A move that is decided, and the seconds until it lands.
    pending: Option<(Move, f32)>,
    pointer: Vec2,
    hovered: Option<Target>,
    attacker: Option<Entity>,
    /// The design that is shown large; with none, the rules are.
    shown: Option<usize>,
}

impl Cards {
    fn new(options: &Options) -> Fallible<Self> {
        let recipe = options.recipe(RECIPE)?;
        let (speaker, art) = (Speaker::open(&recipe), Art::load(&recipe)?);
        let seed = recipe.seed().child("shuffle");
        Ok(Self {
            duel: Duel::new(&[], seed),
            art,
            speaker,
            feedback: Feedback::default(),
            seed,
            is_demo: options.demo,
            round: 0,
            clock: 0.0,
            idle: 0.0,
            pending: None,
            pointer: Vec2::ZERO,
            hovered: None,
            attacker: None,
            shown: None,
        })
    }

    fn deal(&mut self) {
        self.round += 1;
        // The moment of the click shuffles a player's deck; a demo's comes at a fixed time.
        let seed = self.seed.nth(self.clock.to_bits().into());
        let deck: Vec<_> = self.art.faces.iter().map(|face| face.stats).collect();
        self.duel = Duel::new(&deck, seed);
        table::deal(&mut self.duel);
        (self.idle, self.pending, self.attacker, self.shown) = (-1.0, None, None, None);
        self.feedback = Feedback::default();
        self.speaker.play("sfx.card-shuffle", Shot::new());
        self.speaker.music("music.duel", 1.5, When::Now);
    }

    fn is_players_turn(&self) -> bool {
        self.duel.turn == Side::You && self.duel.winner.is_none() && !self.is_demo
    }

    /// The move that a click or a key asks for, if any.
    fn read(&mut self, input: &Input) -> Option<Move> {
        if input.pressed(&CONFIRM) || (input.clicked && table::END_TURN.contains(input.mouse)) {
            return Some(Move::EndTurn);
        }
        let charges = input.right_clicked || input.pressed(&[KeyCode::M]);
        if !input.clicked && !charges {
            return None;
        }
        let (attacker, target) = (self.attacker.take(), self.hovered?);
        if let Target::Card(card) = target {
            let place = self.duel.place(card);
            match (place.side, place.zone) {
                (Side::You, Zone::Hand) if charges => return Some(Move::Charge(card)),
                (Side::You, Zone::Hand) => return Some(Move::Summon(card)),
                (Side::You, Zone::Board) if !charges && attacker != Some(card) => {
                    match self.duel.check_ready(card) {
                        Ok(()) => self.attacker = Some(card),
                        Err(refusal) => self.feedback.refuse(refusal),
                    }
                    self.speaker.play("sfx.click", Shot::new());
                    return None;
                }
                (Side::You, _) => return None,
                (Side::Foe, _) => {}
            }
        }
        attacker.filter(|_| !charges).map(|card| Move::Attack(card, target))
    }

    /// Queues a move, or says why not. An attack waits `aim` seconds, and then flies.
    fn decide(&mut self, play: Move, aim: f32) {
        let attacker = if let Move::Attack(card, _) = play { Some(card) } else { None };
        self.attacker = attacker;
        match self.duel.check(play) {
            Ok(()) => self.pending = Some((play, attacker.map_or(0.0, |_| aim + LUNGE))),
            Err(refusal) => {
                self.feedback.refuse(refusal);
                self.speaker.play("sfx.blip", Shot::new().pitch(-12.0));
            }
        }
    }

    fn land(&mut self, play: Move) {
        (self.idle, self.pending, self.attacker) = (0.0, None, None);
        let events = self.duel.play(play).expect("it was checked when it was decided");
        if let Move::Summon(card) | Move::Attack(card, _) = play {
            self.shown = Some(self.duel.stats(card).design);
        }
        self.feedback.tell(play, &events, &self.duel, &self.speaker);
    }

    fn step_duel(&mut self, input: &Input) {
        self.hovered = table::under(&self.duel, input.mouse).filter(|_| !self.is_demo);
        if let Some((play, seconds)) = &mut self.pending {
            *seconds -= STEP;
            if let (play, true) = (*play, *seconds <= 0.0) {
                self.land(play);
            }
        } else if self.is_players_turn() {
            if let Some(play) = self.read(input) {
                self.decide(play, 0.0);
            }
        } else if self.duel.winner.is_none() && self.idle > 0.7 {
            self.decide(opponent::choose(&self.duel), AIM);
        }
        let hovered = if let Some(Target::Card(card)) = self.hovered { Some(card) } else { None };
        let face_up = hovered.filter(|&card| table::is_face_up(self.duel.place(card)));
        if let Some(card) = face_up.or(self.attacker) {
            self.shown = Some(self.duel.stats(card).design);
        } else if self.hovered.is_some() {
            self.shown = None;
        }
        let lunge = self.pending.filter(|&(_, seconds)| seconds < LUNGE).map(|(play, _)| play);
        table::glide(&mut self.duel, [face_up, self.attacker], lunge);
        self.feedback.step();
    }
}

impl Game for Cards {
    fn step(&mut self, input: &Input) {
        (self.clock, self.idle, self.pointer) = (self.clock + STEP, self.idle + STEP, input.mouse);
        self.speaker.set_loop("ambience.fire", Shot::new().gain(0.5));
        if self.round == 0 {
            self.speaker.music("music.title", 1.0, When::Now);
        } else {
            self.step_duel(input);
        }
        let is_waiting = self.round == 0 || (self.duel.winner.is_some() && self.idle > 1.0);
        let goes_on = input.clicked || input.pressed(&CONFIRM);
        let demo_goes_on = self.is_demo && self.idle > if self.round == 0 { 2.0 } else { 5.0 };
        if (is_waiting && (goes_on || demo_goes_on)) || input.pressed(&[KeyCode::F2]) {
            self.deal();
        }
    }

    fn draw(&mut self) {
        if self.round == 0 { self.draw_title() } else { self.draw_duel() }
    }
}
