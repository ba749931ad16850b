//! Hearts, counts, banners, and the screens before and after a ride.

use macroquad::prelude::*;
use seedkiln_examples::{HEIGHT, Pose, Text, WIDTH};

use crate::art::Art;
use crate::rules::{Game, HEARTS, Phase, STEP, TOP_SPEED, WAVES};

const CREAM: Color = Color::new(1.0, 0.96, 0.85, 1.0);
const AMBER: Color = Color::new(1.0, 0.78, 0.3, 1.0);
const MIDDLE: f32 = WIDTH / 2.0;
const PLAIN: Text = Text::new(CREAM).centered();
const LOUD: Text = Text::new(AMBER).centered();

pub fn draw(game: &Game, art: &Art, seconds: f32) {
    let panel =
        |x, y, width, height| art.panel.draw_panel(0, Rect::new(x, y, width, height), WHITE);
    let prompt = Text::new(if seconds % 1.0 < 0.6 { AMBER } else { CREAM }).centered();
    let name = |index: usize| &art.names[index % art.names.len()];
    match game.phase {
        Phase::Title => {
            panel(110.0, 14.0, 420.0, 112.0);
            LOUD.scale(6).draw("STEPPE", MIDDLE, 22.0);
            let tale = format!("Three hordes are coming, and {} rides alone.", name(0));
            PLAIN.draw(&tale, MIDDLE, 97.0);
            panel(170.0, 232.0, 300.0, 112.0);
            LOUD.right().draw("Arrows or WASD\nHold Space\nShift", 306.0, 250.0);
            Text::new(CREAM).draw("ride\nshoot the nearest\nrein in", 320.0, 250.0);
            PLAIN.draw("A galloping shot hits twice as hard.", MIDDLE, 295.0);
            prompt.draw("Press Enter to ride", MIDDLE, 315.0);
        }
        Phase::Riding => {
            draw_gauges(game, art);
            if game.lull > 0 {
                let heading = format!("{} rides with {}", name(game.wave + 1), WAVES[game.wave]);
                LOUD.scale(3).draw(&heading, MIDDLE, 56.0);
                let advice = [
                    "Keep moving, and hold Space to shoot",
                    "Your bow now looses two arrows",
                    "Three arrows, for the last horde",
                ];
                PLAIN.draw(advice[game.wave], MIDDLE, 98.0);
            }
        }
        Phase::Won | Phase::Lost => {
            let (heading, fate) = match game.phase {
                Phase::Won => ("VICTORY", format!("The steppe belongs to {}.", name(0))),
                _ => ("OVERRUN", format!("{} fell to {}'s horde.", name(0), name(game.wave + 1))),
            };
            panel(170.0, 20.0, 300.0, 120.0);
            LOUD.scale(3).draw(heading, MIDDLE, 32.0);
            let time = f64::from(game.steps_ridden) * STEP;
            let tally = format!("{fate}\n{} foes felled in {time:.0} seconds.", game.felled);
            PLAIN.draw(&tally, MIDDLE, 76.0);
            prompt.draw("Press Enter to ride again", MIDDLE, 111.0);
        }
    }
}

fn draw_gauges(game: &Game, art: &Art) {
    let plate = |x, y, width| draw_rectangle(x, y, width, 22.0, Color::new(0.1, 0.07, 0.07, 0.7));
    plate(12.0, 12.0, 10.0 + 17.0 * HEARTS as f32);
    for heart in 0..HEARTS {
        let tint = if heart < game.hearts { WHITE } else { BLACK.with_alpha(0.6) };
        art.heart.draw_posed(0, Pose { tint, ..Pose::at(vec2(25.0 + 17.0 * heart as f32, 23.0)) });
    }
    plate(WIDTH - 156.0, 12.0, 144.0);
    Text::new(CREAM).draw(&format!("Horde {}/{}", game.wave + 1, WAVES.len()), WIDTH - 148.0, 17.0);
    art.skull.draw(0, vec2(WIDTH - 56.0, 23.0));
    let left = if game.lull > 0 { WAVES[game.wave] } else { game.foes.len() };
    LOUD.right().draw(&left.to_string(), WIDTH - 20.0, 17.0);

    let color = if game.horse.is_galloping() { AMBER } else { CREAM };
    let pace = (game.horse.body.velocity.length() / TOP_SPEED) as f32;
    plate(12.0, HEIGHT - 34.0, 154.0);
    art.arrow.draw(0, vec2(25.0, HEIGHT - 23.0));
    let gait = ["Halt", "Walk", "Trot", "Gallop x2"][game.horse.gait()];
    Text::new(color).draw(gait, 37.0, HEIGHT - 29.0);
    draw_rectangle(106.0, HEIGHT - 26.0, 54.0, 6.0, BLACK.with_alpha(0.6));
    draw_rectangle(107.0, HEIGHT - 25.0, (52.0 * pace).round(), 4.0, color);
}
