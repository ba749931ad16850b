//! A panel's border, face and corners.

use seedkiln_core::Seed;

use super::{FIGURES, Panel, PanelType, grain};
use crate::color::oklch::{Rgba, oklch};
use crate::draw::prelude::*;
use crate::{Area, Texture};

/// The units of `corners.fig` in a border's width.
const CORNER_UNITS: f32 = 6.0;
/// The values of its `design`.
const DESIGNS: [f32; 3] = [0.0, 1.0, 2.0];
/// The narrowest border, in pixels, that has room for grooves and fittings.
const BROAD_RIM: u32 = 4;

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

    pub(super) fn name(self) -> &'static str {
        Self::ALL[self as usize].0
    }

    /// A paint as it looks in this state.
    pub(super) fn tint(self, paint: Paint) -> Paint {
        match self {
            Self::Normal => paint,
            Self::Hover => paint.shade(0.55),
            Self::Pressed => paint.shade(-0.45),
            Self::Disabled => STONE.colored(oklch(0.25 + 0.42 * paint.color.l, 0.008, 270.0)),
        }
    }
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
        self.inset(self.rim * 3 / 2 + if self.rim >= BROAD_RIM { 3 } else { 1 }, self.lip)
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
        repeat_middle(&mut canvas, self.middle(), origin.pixel());
        if self.panel.tiled {
            grain::add(&mut canvas, &inks, self, drop as i32);
        }
        canvas.outline();
        (canvas.texture(&inks), ground)
    }

    /// Its origin is the middle of the face.
    fn figure(&self, state: State) -> Figure {
        let [border, face, fitting] =
            colors(self.panel, self.face, self.seed).map(|paint| state.tint(paint));
        let (kind, rim) = (self.panel.kind, self.rim as f32);
        let (right, bottom) =
            (self.width as f32 / 2.0 - 1.0, (self.height - self.lip) as f32 / 2.0 - 1.0);
        let design = Dice::new(self.seed.child("corners")).pick(DESIGNS);
        let radius = rim
            * match kind {
                PanelType::Wood | PanelType::Stone | PanelType::Parchment => 0.4,
                PanelType::Metal => 0.9,
                PanelType::Glass => 0.8 + 0.4 * design,
            };
        let body = slab([-right, -bottom, right, bottom], radius.max(2.0));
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
            State::Hover if self.rim < BROAD_RIM => Flat(Tone::GLINT),
            _ => Bevel(1.0),
        };
        figure.add(body.clone(), border, edge);
        let is_thin = matches!(kind, PanelType::Glass | PanelType::Parchment);
        let inside = body.clone().shrunk(if is_thin { (rim / 3.0).ceil() } else { rim });
        if !is_thin && self.rim >= BROAD_RIM {
            figure.add(inside.clone().shrunk(-1.0), border, Flat(Tone::DEEP));
            let steps = if kind == PanelType::Metal { 1 } else { -1 };
            figure.carve(body.clone().shrunk((rim / 2.0).floor() - 0.5).rim(0.5), steps);
        }
        let relief = match state {
            State::Disabled => Flat(Tone::BASE),
            State::Normal | State::Hover if self.panel.button => Bevel(1.0),
            _ if kind == PanelType::Parchment => Flat(Tone::BASE),
            _ => Sunk(if self.rim >= BROAD_RIM { 2.0 } else { 1.0 }),
        };
        figure.add(inside, face, relief);
        if state == State::Hover {
            figure.add(body.clone().shrunk(0.5).rim(0.5), border, Flat(Tone::GLINT));
        }
        let inputs = Inputs::new()
            .paint("border", border)
            .paint("fitting", fitting)
            .number("design", design)
            .word("state", state.name());
        let in_corner = |name: &str| {
            let fitting = FIGURES.build(name, self.seed, &inputs);
            fitting.map(|shape| shape.placed(-right, -bottom, rim / CORNER_UNITS))
        };
        let in_all_corners = |name: &str| {
            let top = in_corner(name).paired();
            top.map(|shape| shape.clone().and(shape.turned(180.0)).within(body.clone()))
        };
        let inner_line = body.clone().shrunk(rim - 0.5).rim(0.5);
        match kind {
            _ if self.rim < BROAD_RIM && is_thin => figure.append(in_all_corners("dot")),
            PanelType::Parchment => {
                figure.add(inner_line, fitting, Flat(Tone::BASE));
                figure.append(in_all_corners("parchment"));
            }
            PanelType::Glass => {
                figure.carve(inner_line, 1);
                let pane = body.clone().shrunk((rim / 3.0).ceil() + 1.0);
                figure.append(in_all_corners("glass").map(|shape| shape.without(pane.clone())));
                figure.append(in_corner("gleam"));
            }
            _ => figure.append(in_all_corners(&kind.to_string())),
        }
        figure
    }
}

/// The border, face and fittings. `asked` is the colour that a key gives the face.
pub(super) fn colors(panel: &Panel, asked: Option<Paint>, seed: Seed) -> [Paint; 3] {
    let mut dice = Dice::new(seed.child("colors"));
    let [border, face, fitting] = match panel.kind {
        PanelType::Wood => {
            let wood = WOOD.turned(dice.between(-12.0, 12.0)).shade(dice.between(0.0, 0.6));
            [wood, wood.shade(-1.3), dice.pick([STEEL.shade(-0.5), GOLD])]
        }
        PanelType::Stone => {
            let stone =
                STONE.mix(dice.pick([PAPER, PAPER.mix(LEAF, 0.3), PAPER.mix(GOLD, 0.3)]), 0.35);
            [stone.shade(-0.3), stone.shade(-2.0), stone.shade(0.2)]
        }
        PanelType::Metal => [STEEL.shade(-0.4), IRON.shade(-1.5), dice.pick([STEEL, GOLD, BRONZE])],
        PanelType::Parchment => {
            let paper = PAPER.turned(dice.between(-8.0, 8.0));
            [paper.shade(-0.4), paper, dice.pick([WOOD, RUBY.shade(-0.5)])]
        }
        PanelType::Glass => {
            let hue = asked.map_or(dice.between(190.0, 290.0), |face| face.color.h);
            [oklch(0.72, 0.13, hue), oklch(0.33, 0.08, hue), oklch(0.9, 0.07, hue)]
                .map(|color| ICE.colored(color))
        }
    };
    let face =
        asked.unwrap_or(if panel.button && face.color.l < 0.5 { face.shade(0.5) } else { face });
    [border, face, fitting]
}

/// Makes every row and column of the middle a copy of the one at `centre`, so that stretching
/// cannot show.
pub(super) fn repeat_middle(canvas: &mut Canvas, middle: Area, centre: [i32; 2]) {
    let source = |at: i32, from: u32, span: u32, centre: i32| {
        if (from..from + span).contains(&(at as u32)) { centre } else { at }
    };
    for (x, y) in canvas.places() {
        let from_x = source(x, middle.x, middle.width, centre[0]);
        canvas.set(x, y, canvas.get(from_x, source(y, middle.y, middle.height, centre[1])));
    }
}
