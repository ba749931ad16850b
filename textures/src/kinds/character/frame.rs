//! Draws a doll in one pose. Places are pixels from the ground between its feet.

use super::CELL;
use super::doll::{Doll, Facing};
use super::parts::Sprite;
use super::poses::{Heading, Pose};
use crate::draw::prelude::*;
use crate::draw::raster::SIDES;
use crate::draw::stamp::Orientation;

const MIRRORED: Orientation = Orientation { is_flipped: true, quarter_turns: 0 };

pub(super) struct Frame {
    pub(super) canvas: Canvas,
    /// The hand that holds the weapon, and the other.
    pub(super) hands: [[i32; 2]; 2],
    /// The pixels that strike: the weapon, its hand and its smear.
    pub(super) strike: Sprite,
}

/// How a part is set apart from those behind it.
#[derive(Clone, Copy, PartialEq)]
enum Edge {
    None,
    Shadow,
    Ink,
}

struct Painter<'a> {
    doll: &'a Doll<'a>,
    pose: &'a Pose,
    facing: Facing,
    canvas: Canvas,
    /// The middle of the top of the torso.
    neck: Point,
    hands: [Point; 2],
    strike: Sprite,
}

/// Where the feet stand, from the top left corner of a cell.
pub(super) fn pivot(size: u32) -> [i32; 2] {
    [CELL * size / 2, (CELL - 1) * size].map(|place| place as i32)
}

pub(super) fn draw(doll: &Doll<'_>, pose: &Pose, heading: Heading) -> Frame {
    let size = doll.parts.size;
    let mut painter = Painter {
        doll,
        pose,
        facing: if pose.is("front") { Facing::Front } else { heading.facing() },
        canvas: Canvas::new(CELL * size, CELL * size).with_origin(pivot(size)),
        neck: Point::ORIGIN,
        hands: [Point::ORIGIN; 2],
        strike: Sprite::default(),
    };
    painter.place_joints();
    painter.figure();
    painter.tumble();
    if pose.is("flash") {
        let white = doll.colors.cell('W');
        painter.canvas = painter.canvas.map(|x, y| {
            let cell = painter.canvas.get(x, y)?;
            Some(if cell.material == Cell::INK.material { cell } else { white })
        });
    }
    painter.canvas.outline();
    painter.effects();
    let Painter { canvas, hands, strike, .. } = painter;
    let hands = hands.map(Point::pixel);
    if heading != Heading::Left {
        return Frame { canvas, hands, strike };
    }
    let canvas = canvas.map(|x, y| canvas.get(-1 - x, y));
    Frame { canvas, hands: hands.map(|[x, y]| [-x, y]), strike: strike.turned(MIRRORED) }
}

impl Painter<'_> {
    /// From behind, the weapon is on the left.
    fn across(&self) -> f32 {
        if self.facing == Facing::Back { -1.0 } else { 1.0 }
    }

    /// A pose's offset in whole pixels. Halves round toward 0, which keeps small moves small.
    fn pixels(&self, offset: Point) -> Point {
        let whole = |units: f32| (units * self.doll.scale() * 0.999).round();
        at(whole(offset.x) * self.across(), whole(offset.y))
    }

    fn length(&self, key: &str) -> f32 {
        self.doll.parts.length("body", key).unwrap_or_default()
    }

    /// How far from the middle a joint is, on the weapon's side.
    fn beside(&self, key: &str) -> f32 {
        (self.length(key) + self.doll.body.girth as f32) * self.across()
    }

    fn place_joints(&mut self) {
        let (Doll { body, parts, weapon, .. }, pose) = (self.doll, self.pose);
        self.neck = at(0.0, -(body.legs + body.torso) as f32) + self.pixels(pose.body);
        let (out, down) = (self.beside("hand_x"), self.length("hand_y"));
        let mut lead = at(out, down) + self.pixels(pose.lead);
        if pose.aim.is_none() && !pose.is("unarmed") {
            let held = parts.length(weapon, "out").unwrap_or_default().round();
            lead.x += (held - body.girth as f32).max(0.0) * self.across();
            lead.y -= parts.length(weapon, "up").unwrap_or_default().round();
        }
        let rear = at(-out, down) + self.pixels(pose.rear);
        self.hands = [lead, rear].map(|hand| (self.neck + hand).rounded());
    }

    fn figure(&mut self) {
        let (doll, pose, grid) = (self.doll, self.pose, self.facing as usize);
        let edge = if doll.is_small() { Edge::Shadow } else { Edge::Ink };
        let is_back = self.facing == Facing::Back;
        if is_back {
            self.shield();
        } else {
            self.cape_and_tail();
        }
        self.arm(0, Edge::None);
        self.legs();
        if is_back || pose.is("behind") {
            self.weapon();
        }
        self.add(&doll.fitted(&doll.outfit, grid), self.neck, Edge::None);
        if is_back {
            self.arm(1, Edge::None);
            self.cape_and_tail();
        } else {
            self.arm(1, edge);
        }
        let crown = at(0.0, (doll.body.stoop - doll.body.skull) as f32) + self.pixels(pose.head);
        self.add(&doll.head(self.facing, pose.face), self.neck + crown, Edge::Ink);
        if !is_back {
            self.shield();
            if !pose.is("behind") {
                self.weapon();
            }
        }
    }

    fn add(&mut self, sprite: &Sprite, place: Point, edge: Edge) {
        let [left, top] = place.pixel();
        let pixels = || sprite.0.iter().map(|&([x, y], cell)| (x + left, y + top, cell));
        let sides = match edge {
            Edge::None => &[][..],
            Edge::Shadow => &SIDES[3..],
            Edge::Ink => &SIDES,
        };
        for (x, y, _) in pixels().filter(|(.., cell)| cell.is_outlined) {
            for [dx, dy] in sides {
                if let Some(under) = self.canvas.get(x + dx, y + dy) {
                    let tone = if edge == Edge::Ink { Tone::LINE } else { Tone::SHADE };
                    self.canvas.put(x + dx, y + dy, Cell { tone: tone.min(under.tone), ..under });
                }
            }
        }
        pixels().for_each(|(x, y, cell)| self.canvas.put(x, y, cell));
    }

    /// A thick line of what `key` names, lit on its left.
    fn limb(&self, from: Point, to: Point, radius: f32, key: &str, steps: i8) -> Sprite {
        let cell = self.doll.colors.cell(self.doll.letter(key)).shifted(steps);
        let corner = |pick: fn(f32, f32) -> f32, by: f32| {
            at(pick(from.x, to.x) + by, pick(from.y, to.y) + by).pixel()
        };
        let ([left, top], [right, bottom]) = (corner(f32::min, -radius), corner(f32::max, radius));
        let places = (top..=bottom).flat_map(|y| (left..=right).map(move |x| [x, y]));
        let along = to - from;
        let shade = |[x, y]: [i32; 2]| {
            let offset = Point::of_pixel(x, y) - from;
            let share = (offset.dot(along) / along.dot(along).max(0.01)).clamp(0.0, 1.0);
            let out = offset - along * share;
            let is_shaded = !self.doll.is_small() && steps == 0 && out.x + out.y > radius / 2.0;
            (out.length() <= radius).then(|| ([x, y], cell.shifted(-i8::from(is_shaded))))
        };
        Sprite(places.filter_map(shade).collect())
    }

    fn arm(&mut self, which: usize, edge: Edge) {
        let (doll, hand) = (self.doll, self.hands[which]);
        let out = self.beside("shoulder_x") * [1.0, -1.0][which];
        let shoulder = self.neck + at(out, self.length("shoulder_y"));
        let mut arm = self.limb(shoulder, hand, self.length("arm"), "sleeves", 0);
        arm.0.extend(self.hand(which).0);
        // A line all round would cut the arm off at the shoulder.
        let is_joint = |&([x, y], _): &([i32; 2], Cell)| {
            !doll.is_small() && (Point::of_pixel(x, y) - shoulder).length() <= self.length("arm")
        };
        let joint = Sprite(arm.0.extract_if(.., |pixel| is_joint(pixel)).collect());
        self.add(&arm, Point::ORIGIN, edge);
        self.add(&joint, Point::ORIGIN, Edge::None);
    }

    fn hand(&self, which: usize) -> Sprite {
        self.doll.limb("hand", 0, self.doll.letter("hands")).moved(self.hands[which])
    }

    fn legs(&mut self) {
        let doll = self.doll;
        let boot = doll.limb("boot", self.facing as usize, doll.letter("boots"));
        for (side, offset) in [(1.0, self.pose.feet[1]), (-1.0, self.pose.feet[0])] {
            let (out, is_side) = (side * self.beside("hip_x"), self.facing == Facing::Side);
            let hip = self.neck + at(out, doll.body.torso as f32 - 1.0);
            let foot = at(out, -1.0) + self.pixels(offset);
            let ankle = foot - at(0.0, self.length("leg"));
            let is_far = is_side && side > 0.0;
            let mut leg = self.limb(hip, ankle, self.length("leg"), "legs", -i8::from(is_far));
            let is_mirrored = !is_side && out < 0.0;
            let boot = boot.turned(Orientation { is_flipped: is_mirrored, quarter_turns: 0 });
            leg.0.extend(boot.moved(foot).0);
            let edge = if is_side && !doll.is_small() { Edge::Ink } else { Edge::None };
            self.add(&leg, Point::ORIGIN, edge);
        }
    }

    fn cape_and_tail(&mut self) {
        let (doll, grid) = (self.doll, self.facing as usize);
        if doll.cast.has_cape {
            self.add(
                &doll.fitted(&format!("cape {}", self.pose.cape), grid),
                self.neck,
                Edge::None,
            );
        }
        if self.pose.turn != 0 {
            return;
        }
        let sway = at(0.0, -((self.pose.cape % 2) as f32));
        let tail = doll.fitted(&format!("tail {}", doll.cast.species), grid);
        self.add(&tail, self.neck + sway, Edge::None);
    }

    fn shield(&mut self) {
        if let Some(shape) = self.doll.cast.shield.as_ref().filter(|_| !self.pose.is("unarmed")) {
            let shield = self.doll.sprite(&format!("shield {shape}"), self.facing as usize);
            self.add(&shield, self.hands[1], Edge::Ink);
        }
    }

    /// Where the weapon points, in eighths of a turn clockwise from straight up.
    fn aim(&self) -> i32 {
        let rest = self.doll.parts.word(&self.doll.weapon, "rest").and_then(|it| it.parse().ok());
        self.pose.aim.unwrap_or(rest.unwrap_or(1) + self.pose.tilt).rem_euclid(8)
    }

    /// A part that is drawn pointing up, and up to the right, turned to the weapon's aim.
    fn aimed(&self, name: &str) -> Sprite {
        let (sprite, quarter_turns) =
            (self.doll.sprite(name, self.aim() as usize % 2), self.aim() / 2);
        let turned = sprite.turned(Orientation { is_flipped: false, quarter_turns });
        if self.facing == Facing::Back { turned.turned(MIRRORED) } else { turned }
    }

    fn weapon(&mut self) {
        let name = &self.doll.weapon;
        if !self.pose.is("unarmed") {
            let form = self.pose.form.map(|form| format!("{name}-{form}"));
            let form = form.filter(|form| self.doll.parts.has(form));
            let weapon = self.aimed(form.as_ref().unwrap_or(name)).moved(self.hands[0]);
            self.add(&weapon, Point::ORIGIN, Edge::Ink);
            self.strike = weapon;
        }
        let hand = self.hand(0);
        self.add(&hand, Point::ORIGIN, Edge::None);
        self.strike.0.extend(hand.0);
    }

    /// Turns the whole figure about the middle of its body, by quarters.
    fn tumble(&mut self) {
        if self.pose.turn == 0 {
            return;
        }
        let (size, doll) = (self.doll.parts.size as f32, self.doll);
        let turn = Orientation { is_flipped: false, quarter_turns: self.pose.turn };
        // The skull's side lies on the ground, so a hat or a tail does not prop the body up.
        let height = self.length("lying") + self.pose.lift * doll.scale();
        let (middle, place) = (at(0.0, -size / 2.0), at(0.0, -height).rounded());
        let figure = Sprite::of(&self.canvas).moved(middle * -1.0).turned(turn);
        self.canvas = self.canvas.filled(None);
        self.add(&figure, place, Edge::None);
        let turned = |point: Point| at(-point.y, point.x);
        for hand in &mut self.hands {
            *hand = (0..self.pose.turn).fold(*hand - middle, |point, _| turned(point)) + place;
        }
    }

    /// Smears and flashes, which have no outline and lie behind the figure.
    fn effects(&mut self) {
        let Doll { parts, weapon, colors, .. } = self.doll;
        let heading = Point::heading((self.aim() - 2) as f32 / 8.0);
        let reach = parts.length(weapon, "reach").unwrap_or_default();
        let tip = self.hands[0] + at(heading.x * self.across(), heading.y) * reach;
        let effect = self.pose.effect.map(|name| self.aimed(&format!("effect {name}")));
        let mut pixels = effect.map_or(Vec::new(), |effect| effect.moved(tip.rounded()).0);
        if let Some(Point { x: from, y: to }) = self.pose.arc {
            let (center, white) =
                (self.neck + at(0.0, self.length("shoulder_y")), colors.cell('W'));
            let radius = (tip - center).length() + 1.5;
            let middle = Point::heading(((from + to) / 2.0 - 2.0) / 8.0);
            for (x, y) in self.canvas.places() {
                let offset = (Point::of_pixel(x, y) - center).stretched(at(self.across(), 1.0));
                let depth = (radius - offset.length()) / radius;
                if (0.0..0.5).contains(&depth) {
                    let share =
                        0.5 + offset.turned_by(middle.reversed()).turns() * 8.0 / (to - from);
                    let thickness = 0.06 + 0.4 * share * share;
                    if (0.0..1.0).contains(&share) && depth < thickness {
                        pixels.push(([x, y], white.shifted(-i8::from(depth > 0.26))));
                    }
                }
            }
        }
        for &([x, y], cell) in &pixels {
            if !self.canvas.is_drawn(x, y) {
                self.canvas.put(x, y, cell);
            }
        }
        self.strike.0.extend(pixels);
    }
}
