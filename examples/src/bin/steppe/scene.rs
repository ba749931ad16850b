//! Draws the plain and all that is on it, from the back to the front.

use macroquad::prelude::*;
use seedkiln::Autotile;
use seedkiln_examples::{HEIGHT, Pose, Sprite, WIDTH};

use crate::art::Art;
use crate::effects::{Effect, Effects, Puff};
use crate::rules::{Breed, Foe, Game, Ground, Land, Phase, Point, Prop, Standing, TILE, point};

const SHADOW: Color = Color::new(0.05, 0.12, 0.12, 0.28);
const WOUND: Color = Color::new(1.0, 0.35, 0.3, 1.0);
/// From the view's middle to where the foot of a tree may still show its crown.
const REACH: Point = point(WIDTH as f64 / 2.0 + 48.0, HEIGHT as f64 / 2.0 + 104.0);
/// Arrows fly this far above their shadows.
const BOW_HEIGHT: Vec2 = vec2(0.0, -30.0);

enum Figure<'a> {
    Prop(Standing),
    Foe(&'a Foe),
    Rider,
}

/// The place of the view's top left corner.
struct View(Point);

impl View {
    fn of(&self, at: Point) -> Vec2 {
        vec2((at.x.round() - self.0.x) as f32, (at.y.round() - self.0.y) as f32)
    }
}

pub fn draw(game: &Game, art: &Art, effects: &Effects) {
    let (rider, seconds) = (game.horse.body, effects.seconds);
    let shake = point(((seconds * 30.0) as i32 % 2 * 2 - 1).into(), 0.5) * effects.shake.into();
    // The middle is a little above the hooves. Rounding from the rider keeps him from trembling.
    let lead = game.camera - rider.at + shake - point(WIDTH.into(), f64::from(HEIGHT) + 44.0) * 0.5;
    let view =
        View(point(rider.at.x.round() + lead.x.round(), rider.at.y.round() + lead.y.round()));

    draw_ground(&game.land, art, &view, seconds);
    draw_patches(art, view.0, Color::new(0.95, 0.8, 0.35, 0.3));
    let drift = point((f64::from(seconds) * -14.0).round(), 400.0);
    draw_patches(art, view.0 + drift, Color::new(0.0, 0.25, 0.22, 0.2));
    let mut grass: Vec<Standing> = game.land.grass(game.camera, REACH).collect();
    // Draws from one texture are batched when they follow each other.
    grass.sort_by_key(|plant| std::ptr::from_ref(sprite_of(plant, art)));
    grass.iter().for_each(|plant| draw_prop(plant, art, &view, seconds, WHITE));

    let props = game.land.landmarks(game.camera, REACH).map(|prop| (prop.at, Figure::Prop(prop)));
    let foes = game.foes.iter().map(|foe| (foe.body.at, Figure::Foe(foe)));
    let mut figures: Vec<_> = props.chain(foes).chain([(rider.at, Figure::Rider)]).collect();
    figures.retain(|(at, _)| (at.x - game.camera.x).abs() < REACH.x);
    figures.sort_by(|(a, _), (b, _)| a.y.total_cmp(&b.y));
    for (at, figure) in &figures {
        let radius = match figure {
            Figure::Prop(Standing { prop: Prop::Tent, .. }) => 38.0,
            Figure::Prop(Standing { prop: Prop::Tree | Prop::Pine, .. }) | Figure::Rider => 24.0,
            Figure::Foe(Foe { breed: Breed::Raider, .. }) => 20.0,
            _ => 14.0,
        };
        let at = view.of(*at);
        draw_ellipse(at.x, at.y, radius, radius / 4.0, 0.0, SHADOW);
    }
    let is_low = |effect: &&Effect| matches!(effect.puff, Puff::Dust | Puff::Ripple);
    effects.all.iter().filter(is_low).for_each(|effect| draw_effect(effect, art, &view));
    if game.phase == Phase::Riding {
        let at = view.of(rider.at);
        draw_ellipse_lines(at.x, at.y, 27.0, 8.0, 0.0, 1.5, GOLD);
    }
    for (at, figure) in &figures {
        let pose = Pose::at(view.of(*at));
        match figure {
            Figure::Prop(prop) => {
                let gap = prop.at - rider.at;
                let is_tall = matches!(prop.prop, Prop::Tree | Prop::Pine);
                let hides_rider = is_tall && gap.x.abs() < 52.0 && (0.0..70.0).contains(&gap.y);
                let tint = WHITE.with_alpha(if hides_rider { 0.55 } else { 1.0 });
                draw_prop(prop, art, &view, seconds, tint);
            }
            Figure::Foe(foe) => {
                art.draw_foe(foe, Pose { tint: if foe.flash > 0 { WOUND } else { WHITE }, ..pose });
            }
            Figure::Rider => {
                let tint = if game.mercy % 12 > 6 || game.hearts == 0 { WOUND } else { WHITE };
                let pose = Pose { flip: rider.faces_left, tint, ..pose };
                art.rider[game.horse.gait()].draw_posed(game.horse.frame(), pose);
            }
        }
    }
    for &gift in &game.gifts {
        let hop = vec2(0.0, -10.0 - 8.0 * (seconds % 1.0 - 0.5).abs());
        art.magic.draw(art.magic.frame_at("loop", seconds), view.of(gift));
        art.heart.draw(0, view.of(gift) + hop);
    }
    for arrow in &game.arrows {
        let along = vec2(arrow.velocity.x as f32, arrow.velocity.y as f32).normalize_or_zero();
        let tip = view.of(arrow.at) + BOW_HEIGHT;
        let line = |from: f32, to: f32, width, color| {
            let (from, to) = (tip - along * from, tip - along * to);
            draw_line(from.x, from.y, to.x, to.y, width, color);
        };
        line(14.0, 44.0, 2.0, if arrow.damage > 1 { GOLD } else { WHITE }.with_alpha(0.45));
        line(-1.0, 17.0, 3.5, Color::from_hex(0x2a1c18));
        line(0.0, 16.0, 1.5, Color::from_hex(0xfff4d6));
        line(12.0, 16.0, 3.0, WOUND);
    }
    for effect in effects.all.iter().filter(|effect| !is_low(effect)) {
        draw_effect(effect, art, &view);
    }
    // Marks at the edge warn of foes about to ride in, and point to the last few.
    for foe in game.foes.iter().filter(|_| game.phase == Phase::Riding) {
        let at = view.of(foe.body.at) - vec2(0.0, 20.0);
        let edge = at.clamp(Vec2::splat(6.0), vec2(WIDTH, HEIGHT) - 6.0);
        if at.distance(edge) > 36.0 && (game.foes.len() < 20 || at.distance(edge) < 80.0) {
            let out = (at - edge).normalize() * 4.0;
            draw_triangle(
                edge + out,
                edge - out * 0.5 + out.perp(),
                edge - out * 0.5 - out.perp(),
                WOUND,
            );
        }
    }
}

fn draw_ground(land: &Land, art: &Art, view: &View, seconds: f32) {
    let [left, top] = [view.0.x, view.0.y].map(|edge| (edge / TILE).floor() as i32);
    let [columns, rows] = [WIDTH, HEIGHT].map(|side| (f64::from(side) / TILE).ceil() as i32);
    let loop_length = art.pond.sheet.fact("frames_per_tile").and_then(|fact| fact.number());
    let loop_length = loop_length.unwrap_or(1.0) as usize;
    // The default autotile is still, so this numbers the tiles rather than their frames.
    let outlines = Autotile::default();
    let mut tiles = Vec::new();
    for (x, y) in (top..=top + rows).flat_map(|y| (left..=left + columns).map(move |x| (x, y))) {
        let ground = land.ground(x, y);
        let outline = || outlines.frame_at(x, y, |x, y| land.ground(x, y) == ground);
        let (sprite, frame) = match ground {
            Ground::Grass => {
                (&art.grass[land.seed.at(x, y).to_bits() as usize % art.grass.len()], 0)
            }
            Ground::Earth => (&art.earth, outline()),
            Ground::Water => {
                (&art.pond, outline() * loop_length + (seconds * 6.0) as usize % loop_length)
            }
        };
        tiles.push((sprite, frame, view.of(point(x.into(), y.into()) * TILE)));
    }
    tiles.sort_by_key(|&(sprite, ..)| std::ptr::from_ref(sprite));
    for (sprite, frame, corner) in tiles {
        sprite.draw(frame, corner + sprite.pivot());
    }
}

fn draw_patches(art: &Art, corner: Point, tint: Color) {
    let size = art.patches.size() * vec2(3.0, 2.0);
    let start = -vec2(corner.x as f32, corner.y as f32).rem_euclid(size);
    for copy in [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE] {
        let at = start + copy * size;
        let params = DrawTextureParams { dest_size: Some(size), ..Default::default() };
        draw_texture_ex(&art.patches, at.x, at.y, tint, params);
    }
}

fn sprite_of<'a>(standing: &Standing, art: &'a Art) -> &'a Sprite {
    let variants = &art.props[standing.prop as usize];
    &variants[standing.look % variants.len()]
}

fn draw_prop(standing: &Standing, art: &Art, view: &View, seconds: f32, tint: Color) {
    let sprite = sprite_of(standing, art);
    // Each sways a little after its neighbour to the west, so gusts roll across the plain.
    let frame = sprite.frame_at("sway", seconds - standing.at.x as f32 / 240.0);
    sprite.draw_posed(frame, Pose { tint, ..Pose::at(view.of(standing.at)) });
}

fn draw_effect(Effect { puff, at: place, age }: &Effect, art: &Art, view: &View) {
    let (at, fading) = (view.of(*place), WHITE.with_alpha(1.0 - age));
    let play = |sprite: &Sprite, at, tint| {
        let frame = (age * sprite.sheet.frames().len() as f32) as usize;
        sprite.draw_posed(frame, Pose { tint, ..Pose::at(at) });
    };
    match puff {
        Puff::Dust => play(&art.dust[place.x.abs() as usize % art.dust.len()], at, fading),
        Puff::Ripple => {
            draw_ellipse_lines(at.x, at.y, 8.0 + 18.0 * age, 2.0 + 6.0 * age, 0.0, 1.0, fading);
        }
        Puff::Spark => play(&art.spark, at + BOW_HEIGHT, WHITE),
        Puff::Magic => play(&art.magic, at + BOW_HEIGHT, WHITE),
        Puff::Fallen(foe) => {
            // It skids on, pitches forward and fades.
            let at = view.of(*place + foe.body.velocity * f64::from(0.15 * age * (2.0 - age)));
            let angle = age * if foe.body.faces_left { -0.7 } else { 0.7 };
            art.draw_foe(
                foe,
                Pose { angle, tint: WOUND.with_alpha(1.0 - age * age), ..Pose::at(at) },
            );
        }
    }
}
