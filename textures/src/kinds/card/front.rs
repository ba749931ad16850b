//! A card's face: where its boxes lie, and the frame round them.

use super::CardRarity;
use crate::draw::prelude::*;
use crate::{Area, Size};

/// Left, top, right and bottom, in whole pixels.
type Edges = [f32; 4];

pub(super) struct Layout {
    pub(super) width: f32,
    pub(super) height: f32,
    /// Pixels to one of the 96 by 132 card's.
    pub(super) unit: f32,
    banner: Edges,
    window: Edges,
    page: Edges,
    cost: Edges,
    power: Edges,
}

impl Layout {
    pub(super) fn new(size: Size) -> Self {
        let (width, height) = (size.width as f32, size.height as f32);
        let unit = (width / 96.0).min(height / 132.0);
        let px = |units: f32| (units * unit).round().max(1.0);
        let (side, split) = (px(10.0), (height * 0.61).round());
        Self {
            width,
            height,
            unit,
            banner: [px(16.0), px(7.0), width - px(7.0), px(20.0)],
            window: [side, px(24.0), width - side, split],
            page: [side, split + px(5.0), width - side, height - px(13.0)],
            cost: [1.0, 1.0, 1.0 + px(22.0), 1.0 + px(22.0)],
            power: [width - px(26.0), height - px(19.0), width - px(2.0), height - px(2.0)],
        }
    }

    pub(super) fn px(&self, units: f32) -> f32 {
        (units * self.unit).round().max(1.0)
    }

    /// The shape that every card of this size has, inside its outline.
    pub(super) fn blank(&self) -> Shape {
        slab([1.0, 1.0, self.width - 1.0, self.height - 1.0], self.px(5.0))
    }

    pub(super) fn art(&self) -> Area {
        area(self.window)
    }

    pub(super) fn text_boxes(&self, has_power: bool) -> Vec<(&'static str, Area)> {
        let mut title = grown(self.banner, -self.px(1.0));
        (title[0], title[2]) = (self.cost[2] + self.px(2.0), title[2] - self.px(2.0));
        let mut rules = grown(self.page, -self.px(2.0));
        if has_power {
            rules[3] = self.power[1] - 1.0;
        }
        let mut boxes =
            vec![("title", title), ("rules", rules), ("cost", grown(self.cost, -self.px(5.6)))];
        boxes.extend(has_power.then(|| ("power", grown(self.power, -self.px(4.0)))));
        boxes.into_iter().map(|(name, edges)| (name, area(edges))).collect()
    }

    pub(super) fn frame(&self, rarity: CardRarity, suit: Paint, has_power: bool) -> Figure {
        let rank = rarity as usize;
        let metal = [IRON.mix(WOOD, 0.15), BRONZE, STEEL, GOLD, GOLD.shade(0.25)][rank];
        let (mut figure, line) = (Figure::default(), self.px(1.0));
        let body = self.blank().shrunk(self.px(if rank == 4 { 4.0 } else { 3.0 }));
        figure.add(self.blank(), metal, Bevel(line));
        figure.add(body.clone(), suit, Sunk(line));
        self.add_weave(&mut figure, &body);
        for edges in [self.window, self.page] {
            figure.add(slab(grown(edges, self.px(2.0)), line), metal, Bevel(line));
        }
        figure.add(slab(self.page, 0.0), PAPER, Sunk(line));
        self.add_ornament(&mut figure, rank, metal);
        figure.add(slab(grown(self.banner, line), self.px(3.0)), metal, Bevel(line));
        figure.add(
            slab(self.banner, self.px(2.0)),
            suit.colored(suit.color.with_lightness(suit.color.l.min(0.45))),
            Sunk(line),
        );

        let (radius, rim) = ((self.cost[2] - self.cost[0]) / 2.0, self.px(2.4));
        if rank >= 3 {
            let rays = starburst(12, radius * 1.25, radius * 0.9);
            figure.add(rays.placed(1.0 + radius, 1.0 + radius, 1.0), metal, Ridge);
        }
        let badges = [(self.cost, radius, AZURE), (self.power, self.px(6.0), RUBY.turned(10.0))];
        for (edges, radius, color) in badges.into_iter().take(1 + usize::from(has_power)) {
            figure.add(slab(edges, radius), metal, Bevel(line));
            figure.add(slab(edges, radius).shrunk(rim), color.shade(-0.6), Round(self.px(2.4)));
        }
        figure.map(|shape| shape.within(self.blank()))
    }

    /// Slanted ribs on the suit's colour.
    fn add_weave(&self, figure: &mut Figure, body: &Shape) {
        let gap = self.px(6.0).max(4.0);
        for rib in 0..(self.height / gap) as u32 {
            let chevron = stroke(path("-12,-6 0,0 12,-6"), 0.4);
            for x in [self.px(4.0), self.width - self.px(4.0)] {
                let rib = chevron.clone().placed(x, rib as f32 * gap + 0.5, self.unit);
                figure.carve(rib.within(body.clone().shrunk(1.0)), -1);
            }
        }
    }

    /// Each rank keeps the ornament of those below it, and adds more.
    fn add_ornament(&self, figure: &mut Figure, rank: usize, metal: Paint) {
        let (unit, middle) = (self.unit, self.width / 2.0);
        let gem = [STONE, LEAF, AZURE.shade(0.4), VIOLET.shade(0.3), RUBY][rank];
        let both = |shape: Shape, y: f32| {
            shape.placed(1.0 - middle, y, unit).paired().placed(middle, 0.0, 1.0)
        };
        let (foot, waist) = (self.height - self.px(7.0), self.window[3] + self.px(2.5));
        if rank >= 1 {
            let cap = polygon(path("0,0 0,-19 5,-14 5,-9 8,-8 9,-5 14,-5 19,0"));
            figure.add(both(cap, self.height - 1.0), metal, Bevel(unit));
        }
        if rank >= 2 {
            let reach = if rank == 2 { 0.7 } else { 1.0 };
            let clasp = polygon(path("0,-16 ~3,-7 10,0 ~3,7 0,16")).placed(0.0, 0.0, reach);
            figure.add(both(clasp, waist), metal, Bevel(unit));
            let wing = polygon(path("0,-4 ~10,-1 21,-5 ~19,1 13,1 ~11,5 0,5")).paired();
            figure.add(
                wing.placed(middle, foot, unit * reach * if rank == 4 { 1.15 } else { 1.0 }),
                metal,
                Ridge,
            );
        }
        if rank == 4 {
            let vine = stroke(path("3,-13 ~9,-8 5,-3 ~1,2 7,6 ~8,10 3,13"), 1.1);
            for y in [(self.window[1] + waist) / 2.0 - 2.0 * unit, (waist + foot) / 2.0] {
                figure.add(both(vine.clone(), y), metal, Bevel(unit));
            }
        }
        if rank >= 3 {
            let rows = [waist, self.window[1] + self.px(6.0), foot + unit];
            for y in rows.into_iter().take(if rank == 4 { 3 } else { 1 }) {
                for x in [self.px(5.0), self.width - self.px(5.0)] {
                    figure.add(disc(x, y, 4.0 * unit), metal, Bevel(unit));
                    figure.gem(x, y, 2.9 * unit, gem);
                }
            }
        }
        let setting = if rank < 2 {
            disc(0.0, 0.0, 4.0 + rank as f32)
        } else {
            polygon(mirrored(&path("0,-7 8,0 0,7")))
        };
        let setting = setting.placed(middle, foot, unit * if rank == 4 { 1.3 } else { 1.0 });
        figure.add(setting.clone(), metal, Bevel(unit));
        figure.add(setting.shrunk(1.6 * unit), gem, Ridge);
    }
}

fn grown([left, top, right, bottom]: Edges, by: f32) -> Edges {
    [left - by, top - by, right + by, bottom + by]
}

fn area(edges: Edges) -> Area {
    let [x, y, right, bottom] = edges.map(|edge| edge as u32);
    Area { x, y, width: right - x, height: bottom - y }
}
