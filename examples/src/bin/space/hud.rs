//! Gauges, the minimap, and the screens at either end of a game.

use macroquad::prelude::*;
use seedkiln_examples::{HEIGHT, Pose, Sprite, Text, WIDTH};

use crate::art::Art;
use crate::effects::Effects;
use crate::rules::chart::{Role, SIDE};
use crate::rules::{BEACONS, FULL, Outcome, World};
use crate::scene;

pub const PALE: Color = Color::new(0.88, 0.92, 1.0, 1.0);
pub const ICE: Color = Color::new(0.4, 0.82, 1.0, 1.0);
pub const AMBER: Color = Color::new(1.0, 0.8, 0.3, 1.0);
pub const DANGER: Color = Color::new(1.0, 0.27, 0.35, 1.0);
const GLASS: Color = Color::new(0.5, 0.55, 0.7, 0.88);
const MIDDLE: f32 = WIDTH / 2.0;
const CONTROLS: &str = "Arrows or WASD fly   Space fires   Shift warps   P pauses";

pub fn title(art: &Art, seconds: f32) {
    scene::sky(art, dvec2(f64::from(seconds) * 60.0, 0.0));
    let planet = Pose { scale: Vec2::splat(2.0), ..Pose::at(vec2(545.0, 150.0)) };
    art.paradise.draw_posed(art.paradise.frame_at("spin", seconds), planet);
    let bob = |phase: f32| Vec2::from_angle(seconds + phase) * vec2(2.0, 4.0);
    scene::ship(&art.elders[2][0], vec2(345.0, 240.0) + bob(0.0), DVec2::NEG_X, seconds);
    for (drone, at) in art.elders[0].iter().zip([vec2(262.0, 200.0), vec2(245.0, 282.0)]) {
        scene::ship(drone, at + bob(at.y), DVec2::NEG_X, seconds);
    }
    scene::ship(&art.fighter, vec2(80.0, 240.0) + bob(2.0), DVec2::X, seconds);

    // Overprinting makes the thin font bold, and gives it a side.
    for (right, down, color) in
        [(0.0, 4.0, MAROON), (3.0, 4.0, MAROON), (0.0, 0.0, AMBER), (3.0, 0.0, AMBER)]
    {
        Text::new(color).scale(5).outline(None).draw("FAR HAVEN", 28.0 + right, 18.0 + down);
    }
    let story =
        "Earth is spent. The Elders hide a paradise.\nRead three of their beacons to find it.";
    Text::new(PALE).draw(story, 34.0, 88.0);
    let blink = if seconds.fract() < 0.7 { ICE } else { PALE };
    Text::new(blink).scale(2).draw("Enter to launch", 34.0, 128.0);
    art.panel.draw_panel(0, Rect::new(106.0, 324.0, 428.0, 26.0), GLASS);
    Text::new(PALE).centered().draw(CONTROLS, MIDDLE, 331.0);
}

pub fn flight(world: &World, art: &Art, effects: &Effects) {
    art.panel.draw_panel(0, Rect::new(6.0, 6.0, 116.0, 58.0), GLASS);
    gauge(&art.shield, 19.0, world.ship.shield, ICE);
    gauge(&art.heart, 35.0, world.ship.hull, DANGER);
    art.star.draw(0, vec2(20.0, 51.0));
    Text::new(AMBER).draw(&format!("{:06}", world.score), 31.0, 45.0);
    for beacon in 0..BEACONS {
        let color = if beacon < world.beacons.len() { AMBER } else { PALE.with_alpha(0.2) };
        draw_poly(87.0 + 11.0 * beacon as f32, 51.0, 4, 5.0, 0.0, color);
    }
    minimap(world, art);

    let Some(outcome) = world.outcome else { return guidance(world, art, effects) };
    let (headline, color) = match outcome {
        Outcome::Won => ("PARADISE FOUND", AMBER),
        Outcome::Lost => ("LOST AMONG THE STARS", DANGER),
    };
    art.panel.draw_panel(0, Rect::new(160.0, 268.0, 320.0, 78.0), GLASS);
    Text::new(color).scale(2).centered().draw(headline, MIDDLE, 277.0);
    let tally = format!("{} points, by the light of {}", world.score, world.chart.sun().name);
    Text::new(PALE).centered().draw(&tally, MIDDLE, 307.0);
    Text::new(ICE).centered().draw("Enter to fly again", MIDDLE, 323.0);
}

pub fn banner(words: &str, alpha: f32) {
    Text::new(PALE.with_alpha(alpha.clamp(0.0, 1.0))).scale(2).centered().draw(words, MIDDLE, 70.0);
}

pub fn paused() {
    draw_rectangle(0.0, 0.0, WIDTH, HEIGHT, BLACK.with_alpha(0.6));
    Text::new(AMBER).scale(3).centered().draw("PAUSED", MIDDLE, 140.0);
    Text::new(PALE).centered().draw(CONTROLS, MIDDLE, 190.0);
}

fn gauge(icon: &Sprite, y: f32, amount: f64, color: Color) {
    icon.draw(0, vec2(20.0, y));
    draw_rectangle(31.0, y - 4.0, 83.0, 8.0, BLACK.with_alpha(0.7));
    let width = (81.0 * (amount / FULL).max(0.0) as f32).round();
    draw_rectangle(32.0, y - 3.0, width, 6.0, color);
    draw_rectangle(32.0, y - 3.0, width, 2.0, WHITE.with_alpha(0.35));
}

/// The ship's sector, with its sun in the middle.
fn minimap(world: &World, art: &Art) {
    let (chart, middle, side) = (&world.chart, vec2(WIDTH - 56.0, 56.0), 88.0);
    art.panel.draw_panel(0, Rect::new(WIDTH - 106.0, 6.0, 100.0, 114.0), GLASS);
    let sun = chart.sun();
    let place = |at: DVec2| middle + ((at - sun.at) / SIDE * side).round().as_vec2();
    let dot = |at: DVec2, size: f32, color| {
        if (at - sun.at).abs().max_element() <= SIDE / 2.0 {
            let corner = (place(at) - size / 2.0).ceil();
            draw_rectangle(corner.x, corner.y, size, size, color);
        }
    };
    chart.rocks.iter().for_each(|rock| dot(rock.at, 1.0, BEIGE.with_alpha(0.45)));
    for body in chart.bodies_in(chart.centre).filter(|body| body.orbit.circles.len() == 1) {
        let radius = place(body.at).distance(middle);
        draw_poly_lines(middle.x, middle.y, 40, radius - 0.5, 0.0, 1.0, ICE.with_alpha(0.16));
        let color = if body.role == Role::Paradise { GREEN } else { AMBER };
        dot(body.at, 3.0, if world.is_wanted(body) { color } else { ICE });
    }
    draw_circle(middle.x, middle.y, 3.0, YELLOW);
    chart.elders.iter().for_each(|elder| dot(elder.at, 1.0, DANGER));
    pointer(place(world.ship.at), world.ship.heading.as_vec2(), 4.0, WHITE);
    let name: String = sun.name.chars().take(13).collect();
    Text::new(PALE).centered().draw(&name, middle.x, 102.0);
}

/// An arrow to the goal, marks for unseen hunters, and a line on what to do.
fn guidance(world: &World, art: &Art, effects: &Effects) {
    let (ship, to_goal) = (effects.to_view(world.ship.at), world.goal() - world.ship.at);
    let mark = |at: DVec2, size, color| {
        let way = (at - world.ship.at).normalize_or_zero().as_vec2();
        if !scene::is_in_view(effects.to_view(at), 0.0) {
            pointer(ship + way * 52.0, way, size, color);
        }
    };
    mark(world.goal(), 7.0, AMBER);
    let hunters = world.chart.elders.iter().filter(|elder| elder.is_hunting);
    hunters.for_each(|elder| mark(elder.at, 4.0, DANGER));

    let is_last =
        world.beacons.len() == BEACONS || world.chart.centre == world.chart.paradise.sector;
    let goal = if is_last {
        "Paradise".into()
    } else {
        format!("Beacon {} of {BEACONS}", world.beacons.len() + 1)
    };
    let (advice, color) = match to_goal.length() {
        _ if world.is_hunted() => ("Elders jam your drive. Fight!".into(), AMBER),
        _ if world.progress > 0.0 => {
            (if is_last { "Landing" } else { "Reading the beacon" }.into(), AMBER)
        }
        _ if world.seconds() < 5.0 => (CONTROLS.into(), PALE),
        far if far > 700.0 => (format!("{goal}: {:.1} AU. Hold Shift to warp", far / 720.0), PALE),
        _ => (format!("{goal}: stop inside the ring"), PALE),
    };
    let text = Text::new(color).centered();
    let width = text.width(&advice) + 24.0;
    let place = Rect::new(MIDDLE - width / 2.0, HEIGHT - 30.0, width, 24.0);
    art.panel.draw_panel(0, place, GLASS);
    let done = (width - 8.0) * world.progress as f32;
    draw_rectangle(place.x + 4.0, place.y + 4.0, done, 16.0, AMBER.with_alpha(0.35));
    text.draw(&advice, MIDDLE, place.y + 6.0);
}

fn pointer(at: Vec2, way: Vec2, size: f32, color: Color) {
    for (size, color) in [(size + 2.0, BLACK.with_alpha(0.7)), (size, color)] {
        let (back, wing) = (at - way * size * 0.6, way.perp() * size * 0.7);
        draw_triangle(at + way * size, back + wing, back - wing, color);
    }
}
