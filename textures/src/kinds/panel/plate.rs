//! A panel's border, face and corners.

use seedkiln_core::Seed;

use super::{Panel, PanelType, grain};
use crate::color::oklch::{Rgba, oklch};
use crate::draw::prelude::*;
use crate::{Area, Texture};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum State {
    Normal,
    Hover,
    Pressed,
    Disabled,
}

impl State {
    pub(super) const ALL: &[(&str, Self)] = &[
        ("normal", Self::Normal),
        ("hover", Self::Hover),
        ("pressed", Self::Pressed),
        ("disabled", Self::Disabled),
    ];
}

pub(super) struct Plate<'a> {
    pub(super) panel: &'a Panel,
    pub(super) seed: Seed,
    face: Option<Paint>,
    width: u32,
    height: u32,
    /// The side of each corner's slice.
    corner: u32,
    /// The width of the border, inside the outline.
    pub(super) rim: u32,
    /// How far a button stands above the ground.
    pub(super) lip: u32,
}

impl<'a> Plate<'a> {
    pub(super) fn new(panel: &'a Panel, face: Option<Paint>, seed: Seed) -> Self {
        let size = panel.frame_size();
        let least = size.width.min(size.height);
        let lip = if panel.button { (least / 12).min(4) } else { 0 };
        let rim = if panel.button { (least / 8).min(5) } else { (least / 10).clamp(2, 9) };
        let corner = (rim * 8 / 3 + lip + u32::from(panel.button)).min(least / 2 - 1);
        Self { panel, seed, face, width: size.width, height: size.height, corner, rim, lip }
    }

    pub(super) fn middle(&self) -> Area {
        self.inset(self.corner, 0)
    }

    pub(super) fn content(&self) -> Area {
        self.inset(self.rim * 3 / 2 + if self.rim > 3 { 3 } else { 1 }, self.lip)
    }

    fn inset(&self, by: u32, lip: u32) -> Area {
        Area { x: by, y: by, width: self.width - 2 * by, height: self.height - 2 * by - lip }
    }

    /// The picture, and the colour of its face.
    pub(super) fn draw(&self, state: State) -> (Texture, Rgba) {
        let mut canvas = Canvas::new(self.width, self.height);
        let drop = if state == State::Pressed { self.lip } else { 0 };
        let origin =
            at(self.width as f32 / 2.0, (self.height - self.lip) as f32 / 2.0 + drop as f32);
        let mut inks = Inks::new(&self.panel.palette);
        self.figure(state).draw(&mut canvas, &mut inks, View { origin, scale: 1.0 });
        let content = self.content();
        let ground = canvas.flatten(Area { y: content.y + drop, ..content }, &inks);
        // Every row and column of the middle is a copy of one, so stretching cannot show.
        let middle = self.middle();
        let source = |at: i32, from: u32, span: u32, centre: f32| {
            if (from..from + span).contains(&(at as u32)) { centre as i32 } else { at }
        };
        for (x, y) in canvas.places() {
            let from_x = source(x, middle.x, middle.width, origin.x);
            canvas.set(x, y, canvas.get(from_x, source(y, middle.y, middle.height, origin.y)));
        }
        if self.panel.tiled {
            grain::add(&mut canvas, &inks, self, drop as i32);
        }
        canvas.outline();
        (canvas.texture(&inks), ground)
    }

    /// The border, face and fittings.
    fn colors(&self, state: State) -> [Paint; 3] {
        let mut dice = Dice::new(self.seed.child("colors"));
        let [border, face, fitting] = match self.panel.kind {
            PanelType::Wood => {
                let wood = WOOD.turned(dice.between(-12.0, 12.0)).shade(dice.between(0.0, 0.6));
                [wood, wood.shade(-1.3), dice.pick([STEEL.shade(-0.5), GOLD])]
            }
            PanelType::Stone => {
                let stone =
                    STONE.mix(dice.pick([PAPER, PAPER.mix(LEAF, 0.3), PAPER.mix(GOLD, 0.3)]), 0.35);
                [stone.shade(-0.3), stone.shade(-2.0), stone.shade(0.2)]
            }
            PanelType::Metal => {
                [STEEL.shade(-0.4), IRON.shade(-1.5), dice.pick([STEEL, GOLD, BRONZE])]
            }
            PanelType::Parchment => {
                let paper = PAPER.turned(dice.between(-8.0, 8.0));
                [paper.shade(-0.4), paper, dice.pick([WOOD, RUBY.shade(-0.5)])]
            }
            PanelType::Glass => {
                let hue = self.face.map_or(dice.between(190.0, 290.0), |face| face.color.h);
                [oklch(0.72, 0.13, hue), oklch(0.33, 0.08, hue), oklch(0.9, 0.07, hue)]
                    .map(|color| ICE.colored(color))
            }
        };
        let face = self.face.unwrap_or(if self.panel.button && face.color.l < 0.5 {
            face.shade(0.5)
        } else {
            face
        });
        [border, face, fitting].map(|color| match state {
            State::Normal => color,
            State::Hover => color.shade(0.55),
            State::Pressed => color.shade(-0.45),
            State::Disabled => STONE.colored(oklch(0.25 + 0.42 * color.color.l, 0.008, 270.0)),
        })
    }

    /// Its origin is the middle of the face.
    fn figure(&self, state: State) -> Figure {
        let [border, face, fitting] = self.colors(state);
        let (kind, rim) = (self.panel.kind, self.rim as f32);
        let (right, bottom) =
            (self.width as f32 / 2.0 - 1.0, (self.height - self.lip) as f32 / 2.0 - 1.0);
        let variant = Dice::new(self.seed.child("corners")).pick([0, 1, 2]);
        let radius = rim
            * match kind {
                PanelType::Wood | PanelType::Stone | PanelType::Parchment => 0.4,
                PanelType::Metal => 0.9,
                PanelType::Glass => 0.8 + 0.4 * variant as f32,
            };
        let body = slab([-right, -bottom, right, bottom], radius.max(2.0));
        // A corner's design is in sixths of the border's width, from the top left.
        let corners = |shape: Shape| {
            let top = shape.placed(-right, -bottom, rim / 6.0).paired();
            top.clone().and(top.turned(180.0)).within(body.clone())
        };
        let mut figure = Figure::default();
        if self.lip > 0 && state != State::Pressed {
            figure.add(
                body.clone().placed(0.0, self.lip as f32, 1.0),
                border.shade(-1.5),
                Flat(Tone::BASE),
            );
        }
        // A palette may have no shade between two states, so the edge changes too.
        let edge = match state {
            State::Disabled => Flat(Tone::BASE),
            State::Hover if self.rim < 4 => Flat(Tone::GLINT),
            _ => Bevel(1.0),
        };
        figure.add(body.clone(), border, edge);
        let is_thin = matches!(kind, PanelType::Glass | PanelType::Parchment);
        let inside = body.clone().shrunk(if is_thin { (rim / 3.0).ceil() } else { rim });
        if !is_thin && self.rim >= 4 {
            figure.add(inside.clone().shrunk(-1.0), border, Flat(Tone::DEEP));
            let steps = if kind == PanelType::Metal { 1 } else { -1 };
            figure.carve(body.clone().shrunk((rim / 2.0).floor() - 0.5).rim(0.5), steps);
        }
        let relief = match state {
            State::Disabled => Flat(Tone::BASE),
            State::Normal | State::Hover if self.panel.button => Bevel(1.0),
            _ if kind == PanelType::Parchment => Flat(Tone::BASE),
            _ => Sunk(if self.rim >= 4 { 2.0 } else { 1.0 }),
        };
        figure.add(inside, face, relief);
        if state == State::Hover {
            figure.add(body.clone().shrunk(0.5).rim(0.5), border, Flat(Tone::GLINT));
        }
        let stud = corners(disc(4.2, 4.2, 1.7));
        match kind {
            _ if self.rim < 4 && is_thin => {
                figure.add(corners(disc(7.0, 7.0, 2.2)), fitting, Flat(Tone::BASE))
            }
            PanelType::Wood => {
                let bracket = [
                    "0,0 14,0 14,7 7,7 7,14 0,14",
                    "0,0 15,0 13,6 6,13 0,15",
                    "0,0 15,0 11,7 9,9 7,11 0,15",
                ];
                figure.add(corners(polygon(path(bracket[variant]))), fitting, Bevel(1.0));
                figure.add(stud, fitting, Flat(Tone::DEEP));
            }
            PanelType::Stone => {
                figure.add(corners(slab([0.0, 0.0, 11.0, 11.0], 1.0)), fitting, Bevel(1.0));
                let boss = polygon(mirrored(&path("0,-3.8 3.8,0 0,3.8"))).placed(5.5, 5.5, 1.0);
                figure.add(
                    corners(boss),
                    if variant == 0 || state == State::Disabled {
                        border
                    } else {
                        GEMS[variant - 1]
                    },
                    Ridge,
                );
            }
            PanelType::Metal => {
                let gusset =
                    ["0,0 15,0 15,4 4,15 0,15", "0,0 12,0 12,8 8,12 0,12", "0,0 15,0 9,9 0,15"];
                figure.add(corners(polygon(path(gusset[variant]))), fitting, Bevel(1.0));
                figure.add(corners(disc(5.5, 5.5, 2.2)), IRON, Round(2.0));
            }
            PanelType::Parchment => {
                figure.add(body.clone().shrunk(rim - 0.5).rim(0.5), fitting, Flat(Tone::BASE));
                let knot = [
                    slab([3.5, 3.5, 8.5, 8.5], 0.0).rim(0.5),
                    starburst(4, 6.0, 2.2).placed(6.0, 6.0, 1.0),
                    polygon(path("5,5 14,5 5,14")),
                ];
                figure.add(corners(knot[variant].clone()), fitting, Flat(Tone::BASE));
            }
            PanelType::Glass => {
                figure.carve(body.clone().shrunk(rim - 0.5).rim(0.5), 1);
                let bright = corners(slab([0.0, 0.0, 13.0, 13.0], 0.0));
                figure.add(
                    bright.without(body.clone().shrunk((rim / 3.0).ceil() + 1.0)),
                    fitting,
                    Bevel(1.0),
                );
                let gleam = stroke(path("5,14 14,5"), 0.8).placed(-right, -bottom, rim / 6.0);
                figure.carve(gleam, 2);
            }
        }
        figure
    }
}
