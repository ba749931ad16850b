//! Bars, sliders, checkboxes, slots, tabs and speech bubbles, in a panel's materials.

use seedkiln_core::{Seed, words};

use super::plate::{State, colors, repeat_middle};
use super::{FIGURES, Panel, PanelType};
use crate::draw::prelude::*;
use crate::{Area, Fact, Sheet, Size};

words! {
    /// A control that matches a [`Panel`].
    pub enum PanelWidget: "a widget" {
        /// A health or progress bar, 64 by 12, tagged `track` and `fill`.
        Bar = "bar",
        /// A bar's two frames and a knob in a button's four states, 64 by 16.
        Slider = "slider",
        /// A box of 16 by 16, tagged `off` and `on`, and each with `_hover` and `_disabled`.
        Checkbox = "checkbox",
        /// An inventory cell of 24 by 24, tagged `normal`, `hover`, `selected` and `disabled`.
        Slot = "slot",
        /// A tab of 48 by 20, with a slot's tags.
        Tab = "tab",
        /// A speech bubble of 48 by 32, tagged by where its tail is: `left`, `right` or `none`.
        Bubble = "bubble",
    }
}

/// One frame of a widget.
pub(super) struct Look {
    tag: &'static str,
    /// Its name in `widgets.fig`.
    figure: &'static str,
    state: State,
}

const fn look(tag: &'static str, figure: &'static str, state: State) -> Look {
    Look { tag, figure, state }
}

const KNOB: &str = "knob";
const BAR: &[Look] = &[look("track", "bar", State::Normal), look("fill", "fill", State::Normal)];
const SLIDER: &[Look] = &[
    look("track", "groove", State::Normal),
    look("fill", "fill", State::Normal),
    look("normal", KNOB, State::Normal),
    look("hover", KNOB, State::Hover),
    look("pressed", KNOB, State::Pressed),
    look("disabled", KNOB, State::Disabled),
];
const CHECKBOX: &[Look] = &[
    look("off", "box", State::Normal),
    look("on", "ticked-box", State::Normal),
    look("off_hover", "box", State::Hover),
    look("on_hover", "ticked-box", State::Hover),
    look("off_disabled", "box", State::Disabled),
    look("on_disabled", "ticked-box", State::Disabled),
];
const SLOT: &[Look] = &[
    look("normal", "slot", State::Normal),
    look("hover", "slot", State::Hover),
    look("selected", "selected-slot", State::Normal),
    look("disabled", "slot", State::Disabled),
];
const TAB: &[Look] = &[
    look("normal", "tab", State::Normal),
    look("hover", "tab", State::Hover),
    look("selected", "selected-tab", State::Normal),
    look("disabled", "tab", State::Disabled),
];
const BUBBLE: &[Look] = &[
    look("left", "left-bubble", State::Normal),
    look("right", "right-bubble", State::Normal),
    look("none", "bubble", State::Normal),
];

/// A border gains a pixel for each this many of a frame's shorter side, within [`RIMS`].
const SIDE_PER_RIM: u32 = 8;
const RIMS: [u32; 2] = [2, 4];
/// The shorter side below which a border is a single pixel.
const SLIM: u32 = 12;

impl PanelWidget {
    pub(super) fn looks(self) -> &'static [Look] {
        match self {
            Self::Bar => BAR,
            Self::Slider => SLIDER,
            Self::Checkbox => CHECKBOX,
            Self::Slot => SLOT,
            Self::Tab => TAB,
            Self::Bubble => BUBBLE,
        }
    }

    pub(super) fn usual_size(self) -> Size {
        Size::from(match self {
            Self::Bar => [64, 12],
            Self::Slider => [64, 16],
            Self::Checkbox => [16, 16],
            Self::Slot => [24, 24],
            Self::Tab => [48, 20],
            Self::Bubble => [48, 32],
        })
    }

    pub(super) fn smallest_size(self) -> Size {
        Size::from(match self {
            Self::Bar | Self::Slider => [16, 8],
            Self::Checkbox | Self::Slot => [12, 12],
            Self::Tab => [16, 14],
            Self::Bubble => [30, 20],
        })
    }

    fn holds_text(self) -> bool {
        matches!(self, Self::Slot | Self::Tab | Self::Bubble)
    }

    /// Draws each look. The figures' anchors give the boxes that a game needs.
    pub(super) fn render(self, panel: &Panel, asked: Option<Paint>, seed: Seed) -> Sheet {
        let (size, looks, upscale) = (panel.frame_size(), self.looks(), panel.upscale);
        let figures = Vec::from_iter(looks.iter().map(|it| self.figure(it, panel, asked, seed)));
        let content = area(&figures[0], "content", "content-end").unwrap_or_default();
        let middle = |figure: &Figure| area(figure, "middle", "middle-end");
        let mut text_colors = Vec::new();
        let mut sheet = panel.grid().sheet(|frame, picture| {
            let figure = &figures[frame as usize];
            let mut canvas = Canvas::new(size.width, size.height);
            let mut inks = Inks::new(&panel.palette);
            figure.draw(&mut canvas, &mut inks, View::PIXELS);
            if self.holds_text() {
                let ink = text_color_on(canvas.flatten(content, &inks), &panel.palette);
                text_colors.push((looks[frame as usize].tag.to_owned(), ink));
            }
            canvas.outline();
            if let Some(middle) = middle(figure) {
                let centre = [middle.x + middle.width / 2, middle.y + middle.height / 2];
                repeat_middle(&mut canvas, middle, centre.map(|at| at as i32));
            }
            *picture = canvas.texture(&inks);
        });
        let mut tails = Vec::new();
        for (at, (look, figure)) in looks.iter().zip(&figures).enumerate() {
            sheet.frames[at].stretch = middle(figure).map(|middle| middle.enlarged(upscale));
            sheet = sheet.tagged(look.tag, at..at + 1);
            if let Some(tip) = figure.anchor("tail") {
                let tip = tip.pixel().map(|at| Fact::Number(f64::from(at * upscale as i32)));
                tails.push((look.tag.to_owned(), Fact::List(tip.into())));
            }
        }
        let knob = figures.iter().find_map(|figure| area(figure, KNOB, "knob-end"));
        let facts = [
            ("content", (self != Self::Checkbox).then(|| Fact::Area(content.enlarged(upscale)))),
            ("ink", self.holds_text().then_some(Fact::Table(text_colors))),
            (KNOB, knob.map(|knob| Fact::Area(knob.enlarged(upscale)))),
            ("tail", (self == Self::Bubble).then_some(Fact::Table(tails))),
        ];
        sheet.facts.extend(facts.into_iter().filter_map(|(name, fact)| Some((name, fact?))));
        sheet
    }

    fn figure(self, look: &Look, panel: &Panel, asked: Option<Paint>, seed: Seed) -> Figure {
        let Size { width, height, .. } = panel.frame_size();
        let least = width.min(height);
        let rim = if least < SLIM { 1 } else { (least / SIDE_PER_RIM).clamp(RIMS[0], RIMS[1]) };
        // A colour is for the face if there is one to write on, and else for the fill or the tick.
        let [face, accent] = if self.holds_text() { [asked, None] } else { [None, asked] };
        let [border, face, fitting] = colors(panel, face, seed).map(|it| look.state.tint(it));
        let accent = accent.unwrap_or(match (self, panel.kind) {
            (Self::Bar, _) | (_, PanelType::Parchment) => RUBY,
            (Self::Slot, _) | (_, PanelType::Wood) => GOLD,
            (_, PanelType::Stone) => LEAF.shade(0.6),
            (_, PanelType::Metal | PanelType::Glass) => ICE,
        });
        // The gap above and below a slider's groove, which the knob spans.
        let gap = if self == Self::Slider { height / 4 } else { 0 };
        let inputs = Inputs::new()
            .number("width", width as f32)
            .number("height", height as f32)
            .number("least", least as f32)
            .number("rim", if gap > 0 { 1.0 } else { rim as f32 })
            .number("gap", gap.min((height - 6) / 2) as f32)
            .number("centre", (width / 2) as f32)
            .number("level", (height / 2) as f32)
            .number("quarter", (least / 4) as f32)
            .word("type", PanelType::WORDS[panel.kind as usize])
            .word("state", look.state.name())
            .paint("border", border)
            .paint("face", face)
            .paint("fitting", fitting)
            .paint("accent", look.state.tint(accent));
        FIGURES.build(look.figure, seed, &inputs)
    }
}

/// The box between two of a figure's anchors.
fn area(figure: &Figure, start: &str, end: &str) -> Option<Area> {
    let [x, y] = figure.anchor(start)?.pixel();
    let [right, bottom] = figure.anchor(end)?.pixel();
    let [width, height] = [right - x, bottom - y].map(|side| side.max(1) as u32);
    Some(Area { x: x as u32, y: y as u32, width, height })
}
