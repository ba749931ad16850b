//! Draws the world.

use std::collections::BTreeMap;
use std::f64::consts::TAU;

use macroquad::prelude::*;
use seedkiln::Seed;
use seedkiln_examples::{HEIGHT, Pose, Sprite, Text, WIDTH};

use crate::art::Art;
use crate::effects::Effects;
use crate::hud::{AMBER, DANGER, ICE, PALE};
use crate::pictures::Pictures;
use crate::rules::chart::{Body, Role, sun_of};
use crate::rules::{REACH, WARP_SPEED, World};

/// A texture for each body in view, redrawn as it turns.
pub type Canvases = BTreeMap<Seed, (Image, Texture2D)>;

pub fn sky(art: &Art, camera: DVec2) {
    for (layer, scroll) in &art.sky {
        let size = layer.size();
        let shift = (camera * *scroll).round().rem_euclid(size.as_dvec2()).as_vec2();
        let tiles = ((vec2(WIDTH, HEIGHT) + shift) / size).ceil().as_uvec2();
        for tile in 0..tiles.x * tiles.y {
            let corner = uvec2(tile % tiles.x, tile / tiles.x).as_vec2() * size - shift;
            draw_texture(layer, corner.x, corner.y, WHITE);
        }
        // A veil over the nebula keeps shots and small ships easy to see.
        if *scroll == art.sky[0].1 {
            draw_rectangle(0.0, 0.0, WIDTH, HEIGHT, Color::new(0.02, 0.02, 0.07, 0.25));
        }
    }
}

pub fn ship(sprite: &Sprite, at: Vec2, heading: DVec2, seconds: f32) {
    // Ships are drawn nose up.
    let angle = heading.perp().to_angle() as f32;
    sprite.draw_posed(sprite.frame_at("fly", seconds), Pose { angle, ..Pose::at(at) });
}

pub fn is_in_view(at: Vec2, margin: f32) -> bool {
    Rect::new(-margin, -margin, WIDTH + 2.0 * margin, HEIGHT + 2.0 * margin).contains(at)
}

pub fn world(
    world: &World,
    art: &Art,
    effects: &Effects,
    pictures: &Pictures,
    canvases: &mut Canvases,
) {
    let seconds = world.seconds() as f32;
    sky(art, effects.camera);
    warp_streaks(world, effects);
    for body in world.chart.bodies.iter().filter(|body| body.orbit.circles.len() == 1) {
        let sun = sun_of(body.orbit.sector);
        dotted_arc(effects, sun, body.at.distance(sun), 0.0, ICE.with_alpha(0.3));
    }

    let mut before = std::mem::take(canvases);
    for body in &world.chart.bodies {
        let at = effects.to_view(body.at);
        if !is_in_view(at, 2.0 * body.radius as f32 + REACH as f32) {
            continue;
        }
        if body.role == Role::Paradise {
            art.paradise.draw(art.paradise.frame_at("spin", seconds), at);
        } else if let Some(surface) = pictures.get(body.seed) {
            let (mut image, texture) = before.remove(&body.seed).unwrap_or_else(|| canvas(body));
            let to_sun = (sun_of(body.orbit.sector) - body.at).normalize_or_zero().as_vec2();
            let turns = world.seconds() / (12.0 + body.radius / 2.0);
            surface.draw(turns, [to_sun.x, to_sun.y, 0.75], &mut image.bytes).expect("it fits");
            texture.update(&image);
            let corner = (at - texture.size() / 2.0).round();
            draw_texture(&texture, corner.x, corner.y, WHITE);
            canvases.insert(body.seed, (image, texture));
        }
        if world.is_wanted(body) && world.outcome.is_none() {
            dotted_arc(effects, body.at, body.radius + REACH, world.seconds() / 9.0, AMBER);
        }
        // Moons are many, so each shows its name only from close by, and not in a fight.
        let is_close = body.at.distance(world.ship.at) < 70.0 && !world.is_hunted();
        if body.role != Role::Moon || is_close {
            let below = at.y + body.radius as f32 + 5.0;
            Text::new(PALE).centered().draw(&body.name, at.x, below);
        }
    }

    for rock in world.chart.rocks.iter().filter(|it| is_in_view(effects.to_view(it.at), 30.0)) {
        let looks = &art.rocks[usize::from(rock.radius > 10.0)];
        let sprite = &looks[rock.look % looks.len()];
        let spun = seconds * (0.6 + (rock.look % 7) as f32 / 10.0) + rock.look as f32 / 9.0;
        sprite.draw(sprite.frame_at("spin", spun), effects.to_view(rock.at));
    }
    for &piece in &world.salvage {
        art.star.draw(0, effects.to_view(piece + DVec2::from_angle(world.seconds() * 4.0) * 2.0));
    }
    for elder in world.chart.elders.iter().filter(|it| is_in_view(effects.to_view(it.at), 90.0)) {
        let (at, looks) = (effects.to_view(elder.at), &art.elders[elder.rank as usize]);
        ship(&looks[elder.quirk as usize % looks.len()], at, elder.heading, seconds);
        let (left, half) =
            ((elder.health / elder.rank.health()) as f32, elder.rank.radius() as f32);
        if left < 1.0 {
            let corner = (at - vec2(half, 1.4 * half + 4.0)).round();
            draw_rectangle(corner.x - 1.0, corner.y - 1.0, 2.0 * half + 2.0, 4.0, BLACK);
            draw_rectangle(corner.x, corner.y, 2.0 * half * left, 2.0, DANGER);
        }
    }

    effects.draw_particles();
    if world.ship.hull > 0.0 {
        let at = effects.to_view(world.ship.at);
        ship(&art.fighter, at, world.ship.heading, seconds);
        let glow = 1.0 - 3.0 * world.ship.since_hit as f32;
        if glow > 0.0 && world.ship.shield > 0.0 {
            draw_poly(at.x, at.y, 32, 25.0, 0.0, ICE.with_alpha(0.25 * glow));
            draw_poly_lines(at.x, at.y, 32, 25.0, 0.0, 1.0, ICE.with_alpha(glow));
        }
    }
    for bullet in &world.bullets {
        let at = effects.to_view(bullet.at);
        if bullet.is_ours {
            let tail = at - bullet.velocity.normalize().as_vec2() * 11.0;
            draw_line(at.x, at.y, tail.x, tail.y, 4.0, ICE);
            draw_line(at.x, at.y, tail.x, tail.y, 2.0, WHITE);
        } else {
            for (radius, color) in [(6.0, DANGER.with_alpha(0.3)), (3.6, DANGER), (2.0, WHITE)] {
                draw_circle(at.x, at.y, radius, color);
            }
        }
    }
    effects.draw_bursts(art);
}

fn canvas(body: &Body) -> (Image, Texture2D) {
    let image = Image::gen_image_color(body.side as u16, body.side as u16, BLANK);
    let texture = Texture2D::from_image(&image);
    texture.set_filter(FilterMode::Nearest);
    (image, texture)
}

/// The part of a dotted circle that can be in view, turned by so many radians.
fn dotted_arc(effects: &Effects, middle: DVec2, radius: f64, turned: f64, color: Color) {
    let to_view = effects.camera + vec2(WIDTH, HEIGHT).as_dvec2() / 2.0 - middle;
    if (to_view.length() - radius).abs() > f64::from(WIDTH) {
        return;
    }
    let dots = (TAU * radius / 9.0).round();
    let nearest = ((to_view.to_angle() - turned) / TAU * dots).round();
    let shown = dots.min(140.0) as i32;
    for dot in 0..shown {
        let angle = (nearest + f64::from(dot - shown / 2)) / dots * TAU + turned;
        let at = effects.to_view(middle + DVec2::from_angle(angle) * radius);
        draw_rectangle(at.x, at.y, 2.0, 2.0, color);
    }
}

fn warp_streaks(world: &World, effects: &Effects) {
    let strength = (world.ship.velocity.length() / WARP_SPEED - 0.2) as f32;
    let mut random = Seed::from("streaks").random();
    for _ in (0..70).filter(|_| strength > 0.0) {
        let (place, depth) =
            (dvec2(random.unit(), random.unit()) * 900.0, random.between(0.3, 1.0));
        let at = (place - effects.camera * depth).rem_euclid(dvec2(900.0, 600.0)).as_vec2() - 120.0;
        let end = at + (world.ship.velocity * depth * 0.08).as_vec2();
        draw_line(at.x, at.y, end.x, end.y, 1.0, ICE.with_alpha(strength * depth as f32));
    }
}
