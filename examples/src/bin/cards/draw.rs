//! The title screen and the table.

use hecs::Entity;
use libm::sinf;
use macroquad::prelude::*;
use seedkiln_examples::{HEIGHT, Pose, Text, WIDTH};

use crate::paint::{SHADE, around, fill, headline, lay_tiles, outline, vignette};
use crate::rules::{Arriving, Move, Place, Side, Tapped, Target, Zone};
use crate::table::{self, ARENA, CARD, END_TURN, Glide, MIDDLE};
use crate::{Cards, LUNGE, deck};

const SCREEN: Rect = Rect::new(0.0, 0.0, WIDTH, HEIGHT);
const SIDEBAR: f32 = 552.0;
const CREAM: Color = Color::from_hex(0xf4e6c4);
const AMBER: Color = Color::from_hex(0xffc94d);
const READY: Color = Color::from_hex(0x86f08c);
const DANGER: Color = Color::from_hex(0xff6552);
const SPENT: Color = Color::from_hex(0x8a84a0);
const CONTROLS: &str = "Tap every shield, break them all, then strike the heart.\n\
    Right-click a card to make it mana. Click a card to summon it.\n\
    Click a fighter, then its target. Space ends the turn. F2 deals again.";
const HOW_TO_WIN: &str = "Tap all four of your foe's shields. Then break them, and strike the heart. \
    In a fight the lower power (in red) falls; equals both do. Cost is in blue.";

impl Cards {
    pub fn draw_title(&self) {
        lay_tiles(&self.art.table, SCREEN, SPENT);
        fill(SCREEN, SHADE.with_alpha(0.35));
        vignette(SCREEN, 90);
        let dear = self.art.faces.iter().filter(|face| face.stats.cost >= 4);
        for (face, x) in dear.zip([-1.0, 0.0, 1.0]) {
            let at = vec2(320.0 + x * 180.0, 176.0 + 3.0 * sinf(self.clock * 1.5 + x * 2.0));
            fill(around(at + 5.0, vec2(164.0, 228.0)), SHADE.with_alpha(0.5));
            face.draw_large(at);
        }
        let title = format!("Shields of {}", self.art.realm);
        headline(&title, AMBER, vec2(320.0, 6.0));
        Text::new(READY).centered().draw("Click to begin", 320.0, 296.0 + 5.0 * self.pulse());
        Text::new(CREAM).centered().draw(CONTROLS, 320.0, 317.0);
    }

    pub fn draw_duel(&self) {
        let jolt = vec2(sinf(self.clock * 71.0), sinf(self.clock * 53.0)) * self.feedback.shake;
        self.draw_table(jolt.round());
        let mut cards = table::stacked(&self.duel);
        cards.sort_by_key(|&card| self.duel.cards.get::<Glide>(card).is_flying);
        cards.into_iter().for_each(|card| self.draw_card(card, jolt));
        for side in Side::BOTH {
            let deck = Place { side, zone: Zone::Deck, position: 0 };
            let (at, count) = (table::spot(deck, 0), self.duel.cards.list(side, Zone::Deck).len());
            fill(around(at + vec2(0.0, 26.0), vec2(20.0, 13.0)), SHADE);
            Text::new(CREAM).centered().draw(&count.to_string(), at.x, at.y + 20.0);
        }
        self.draw_aim();
        self.draw_sidebar();
        for burst in &self.feedback.bursts {
            let sprite = &self.art.bursts[burst.what as usize];
            if burst.age < sprite.seconds("") {
                sprite.draw(sprite.frame_at("", burst.age), burst.at);
            }
        }
        for word in &self.feedback.words {
            let text = Text::new(AMBER.with_alpha((4.0 - 4.0 * word.age).min(1.0)));
            let inward = (MIDDLE - word.at).clamp_length_max(30.0 + word.age * 14.0);
            text.scale(2).centered().draw(
                word.what,
                word.at.x + inward.x,
                word.at.y + inward.y - 12.0,
            );
        }
        if let Some(winner) = self.duel.winner {
            self.draw_ending(winner);
        }
    }

    fn pulse(&self) -> f32 {
        0.8 + 0.2 * sinf(self.clock * 5.0)
    }

    fn foe(&self) -> &str {
        &self.art.duelists[self.round % self.art.duelists.len()]
    }

    fn draw_table(&self, jolt: Vec2) {
        lay_tiles(&self.art.table, SCREEN, SPENT);
        vignette(SCREEN, 40);
        let arena = ARENA.offset(jolt);
        self.art.frame.draw_panel(0, around(arena.center(), arena.size() + 8.0), WHITE);
        let floor = around(arena.center(), arena.size() - 4.0);
        lay_tiles(&self.art.arena, floor, WHITE);
        fill(floor, SHADE.with_alpha(0.62));
        vignette(floor, 24);
        fill(around(arena.center(), vec2(floor.w - 16.0, 1.0)), AMBER.with_alpha(0.35));
        for side in Side::BOTH {
            let heart = table::heart(side) + jolt;
            fill(around(vec2(MIDDLE.x, heart.y), vec2(floor.w, 38.0)), SHADE.with_alpha(0.55));
            let grave = table::spot(Place { side, zone: Zone::Grave, position: 0 }, 0);
            fill(around(grave, CARD), SHADE.with_alpha(0.5));
            self.art.skull.draw_posed(0, Pose { tint: SPENT.with_alpha(0.6), ..Pose::at(grave) });

            self.draw_glow(Target::Heart(side), heart, Vec2::splat(32.0));
            let has_lost = self.duel.winner == Some(side.other());
            (if has_lost { &self.art.skull } else { &self.art.heart }).draw(0, heart);
            let name =
                if side == Side::You { "You" } else { self.foe().split(' ').next().unwrap_or("") };
            let color = if side == self.duel.turn { AMBER } else { SPENT };
            Text::new(color).right().draw(name, heart.x - 22.0, heart.y - 13.0);
            let cards = &self.duel.cards;
            let [left, all] = [cards.untapped(side, Zone::Mana), cards.list(side, Zone::Mana)];
            let mana = format!("Mana {}/{}", left.len(), all.len());
            Text::new(SKYBLUE).right().draw(&mana, heart.x - 22.0, heart.y);
        }
    }

    /// Outlines what can be used now in green, the attacker in amber, and its targets in red.
    fn draw_glow(&self, target: Target, at: Vec2, size: Vec2) {
        let duel = &self.duel;
        let color = match (self.attacker, target) {
            (Some(card), _) if target == Target::Card(card) => AMBER,
            _ if duel.turn == Side::Foe || duel.winner.is_some() => return,
            (Some(card), _) if duel.check(Move::Attack(card, target)).is_ok() => DANGER,
            (None, Target::Card(card))
                if duel.check(Move::Summon(card)).or(duel.check_ready(card)).is_ok() =>
            {
                READY
            }
            _ => return,
        };
        for (reach, alpha) in [(2.0, 1.0), (4.0, 0.5), (6.0, 0.2)] {
            outline(around(at.round(), size + reach), color.with_alpha(alpha * self.pulse()));
        }
    }

    fn draw_card(&self, card: Entity, jolt: Vec2) {
        let (place, glide) = (self.duel.place(card), self.duel.cards.get::<Glide>(card));
        let is_tapped = self.duel.cards.has::<Tapped>(card);
        let tint = if is_tapped || place.zone == Zone::Grave { SPENT } else { WHITE };
        let mut pose = Pose { angle: glide.angle, tint, ..Pose::at(glide.at + jolt) };
        if glide.token > 0.85 && place.zone == Zone::Mana {
            return self.art.mana.draw_posed(0, pose);
        } else if glide.token > 0.85 {
            self.draw_glow(Target::Card(card), pose.at, Vec2::splat(32.0));
            return self.art.shields[place.side as usize].draw_posed(0, pose);
        }
        pose.scale = vec2(glide.facing.abs(), 1.0) * (1.0 - glide.token * 0.8);
        let size = if is_tapped { CARD.yx() } else { CARD } * pose.scale;
        if place.position == 0 || !matches!(place.zone, Zone::Deck | Zone::Grave) {
            let lift = if glide.is_flying { 5.0 } else { 2.0 };
            fill(around(pose.at + lift, size - 2.0), SHADE.with_alpha(0.45));
        }
        if glide.facing < 0.0 {
            return self.art.back.draw_posed(0, pose);
        }
        self.draw_glow(Target::Card(card), pose.at, size);
        self.art.faces[self.duel.stats(card).design].draw_small(pose);
        if self.duel.cards.has::<Arriving>(card) && place.side == self.duel.turn {
            let bob = 2.0 * sinf(self.clock * 3.0);
            Text::new(CREAM).draw("zZ", pose.at.x + 12.0, pose.at.y - 26.0 + bob);
        }
    }

    /// A dotted line from the attacker to the pointer, or to the computer's target.
    fn draw_aim(&self) {
        let Some(card) = self.attacker else { return };
        let to = match self.pending {
            Some((Move::Attack(_, target), wait)) if wait > LUNGE => {
                table::home(&self.duel, target)
            }
            Some(_) => return,
            None => self.pointer,
        };
        let from = self.duel.cards.get::<Glide>(card).at;
        let (way, length) = ((to - from).normalize_or_zero(), from.distance(to));
        for dot in 2..(length / 10.0) as usize - usize::from(length >= 10.0) {
            let at = (from + way * (dot as f32 + (self.clock * 3.0).fract()) * 10.0).round();
            draw_circle(at.x, at.y, 3.5, SHADE);
            draw_circle(at.x, at.y, 2.5, AMBER);
        }
        self.art.sword.draw(0, to);
    }

    fn draw_sidebar(&self) {
        fill(Rect::new(466.0, 0.0, 174.0, HEIGHT), SHADE.with_alpha(0.6));
        let write = |color, text, y| {
            Text::new(color).centered().draw(&deck::wrap(text, 20).join("\n"), SIDEBAR, y);
        };
        if let Some(design) = self.shown {
            self.art.faces[design].draw_large(vec2(SIDEBAR + 1.0, 119.0));
        } else {
            self.art.frame.draw_panel(0, Rect::new(470.0, 4.0, 164.0, 230.0), WHITE);
            self.art.shields[0].draw(0, vec2(SIDEBAR, 36.0));
            write(AMBER, "How to win", 58.0);
            write(CREAM, HOW_TO_WIN, 78.0);
        }
        self.art.frame.draw_panel(0, Rect::new(470.0, 238.0, 164.0, 86.0), WHITE);
        let (color, hint) = self.hint();
        write(color, hint, 281.0 - deck::wrap(hint, 20).len() as f32 * Text::LINE / 2.0);

        let is_yours = self.duel.turn == Side::You && self.duel.winner.is_none();
        let state = if END_TURN.contains(self.pointer) { "hover" } else { "normal" };
        let (state, color) = if is_yours { (state, WHITE) } else { ("disabled", LIGHTGRAY) };
        self.art.button.draw_panel(self.art.button.tag(state).start, END_TURN, WHITE);
        Text::new(color).centered().draw("End turn (Space)", SIDEBAR, END_TURN.y + 7.0);
    }

    /// What to do next.
    fn hint(&self) -> (Color, &str) {
        let duel = &self.duel;
        let can = |zone, check: &dyn Fn(Entity) -> bool| {
            duel.cards.list(Side::You, zone).into_iter().any(check)
        };
        let hint = match self.feedback.refusal {
            (refusal, seconds) if seconds > 0.0 => return (AMBER, refusal),
            _ if duel.winner.is_some() => "The duel is over.",
            _ if duel.turn == Side::Foe => "Your foe is moving. Point at any card to read it.",
            _ if self.attacker.is_some() => "Click a target in red, or right-click to think again.",
            _ if can(Zone::Hand, &|card| duel.check(Move::Charge(card)).is_ok()) => {
                "Right-click a card in your hand (or press M on it) to make it mana."
            }
            _ if can(Zone::Hand, &|card| duel.check(Move::Summon(card)).is_ok()) => {
                "Click a glowing card in your hand to summon it."
            }
            _ if can(Zone::Board, &|card| duel.check_ready(card).is_ok()) => {
                "Click a glowing card on your board to attack with it."
            }
            _ => "Nothing is left to do. End your turn.",
        };
        (CREAM, hint)
    }

    fn draw_ending(&self, winner: Side) {
        let fade = (self.idle * 2.0 - 1.0).clamp(0.0, 1.0);
        let is_spent =
            self.duel.cards.list(winner.other(), Zone::Deck).is_empty() && self.duel.turn != winner;
        let (word, color, line) = match winner {
            Side::You if is_spent => ("VICTORY", AMBER, "Your foe has run out of cards".to_owned()),
            Side::Foe if is_spent => ("DEFEAT", DANGER, "You have run out of cards".to_owned()),
            Side::You => ("VICTORY", AMBER, format!("You have beaten\n{}", self.foe())),
            Side::Foe => ("DEFEAT", DANGER, format!("You fall to\n{}", self.foe())),
        };
        fill(SCREEN, SHADE.with_alpha(0.45 * fade));
        let banner = around(
            vec2(MIDDLE.x, -70.0 + (MIDDLE.y + 70.0) * fade * (2.0 - fade)),
            vec2(340.0, 132.0),
        );
        self.art.frame.draw_panel(0, banner, WHITE);
        headline(word, color, vec2(MIDDLE.x, banner.y + 14.0));
        Text::new(CREAM).centered().draw(&line, MIDDLE.x, banner.y + 68.0);
        Text::new(READY).centered().draw("Click to duel again", MIDDLE.x, banner.y + 103.0);
    }
}
