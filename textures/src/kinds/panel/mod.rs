//! Nine-slice boxes, buttons and other widgets.

mod grain;
mod plate;
mod widget;

use std::sync::LazyLock;

use seedkiln_core::internal::Setting;
use seedkiln_core::{Seed, SettingError, Warning, settings, words};

use self::plate::{Plate, State};
pub use self::widget::PanelWidget;
use crate::draw::prelude::*;
use crate::output::sheet::Grid;
use crate::picture::picture;
use crate::{Color, Fact, Palette, Sheet, Size};

static FIGURES: LazyLock<Figures> =
    LazyLock::new(|| Figures::built_in(&[data_file!("corners.fig"), data_file!("widgets.fig")]));
/// The shortest side of a panel or a button, in pixels.
const SMALLEST: u32 = 16;

words! {
    /// What a [`Panel`] is made of.
    pub enum PanelType: "a type of panel" {
        /// Beams with metal brackets.
        Wood = "wood",
        /// A carved border with corner blocks.
        Stone = "stone",
        /// Riveted plate.
        Metal = "metal",
        /// A page with an inked border.
        Parchment = "parchment",
        /// A dark, opaque pane with a bright edge.
        Glass = "glass",
    }
}

settings! {
    /// A nine-slice box or button: its corners keep their size, and the rest fills any space.
    pub struct Panel {
        /// What it is made of.
        kind as "type": PanelType = PanelType::Wood, is main;
        /// Draw four frames, tagged `normal`, `hover`, `pressed` and `disabled`.
        button: bool = false, is main;
        /// Draw a control in place of a box, with a tagged frame for each of its states.
        widget: Option<PanelWidget> = None, from PanelWidget, is main;
        /// Add grain, joints or wear to the edges and middle, which must then be repeated rather than stretched.
        tiled: bool = false;
        /// Width and height of a frame in pixels, before `upscale`. If not given, 64, or 48 by 24 for a button, or what suits the widget. Only widgets may be under 16.
        size: Option<Size> = None, in 8..=512 "px", from Size, is main;
        /// The colour of its face, or of a widget's fill or tick. If neither this nor `hue` is given, the material's.
        color: Option<Color> = None, from Color, is exact_color;
        /// The colour of its face in degrees: 0 is red, 120 green and 240 blue. Unlike `color`, it keeps the theme's palette.
        hue: Option<f64> = None, in 0..=360 "degrees", from f64, is main;
        /// The colours that it may use.
        palette: Palette = Palette::default();
        /// Whole-number enlargement of the finished picture.
        upscale: u32 = 1, in 1..=64;
    }
}

picture!(Panel, |panel| {
    pixels: panel.grid().pixels(),
    json: true,
    parts: None::<&str>,
});

impl Panel {
    /// A panel of this type, with the default settings.
    pub fn new(kind: PanelType) -> Self {
        Self::default().kind(kind)
    }

    /// Checks the settings without drawing.
    pub fn check(&self) -> Result<Vec<Warning>, SettingError> {
        self.check_setting()?;
        asked_paint(self.color, self.hue)?;
        check_alone(["widget", "button"], self.widget.is_some() && self.button)?;
        self.check_size()?;
        self.frame_size().check_upscale(self.upscale)?;
        self.grid().check().map_err(|error| {
            SettingError::new(error.message(), "ask for a smaller `size` or `upscale`")
                .in_key("upscale")
        })?;
        let idle = SettingError::new("this does nothing for a widget", "remove this key");
        Ok(Vec::from_iter(
            (self.tiled && self.widget.is_some()).then(|| Warning(idle.in_key("tiled"))),
        ))
    }

    fn check_size(&self) -> Result<(), SettingError> {
        let Size { width, height, .. } = self.frame_size();
        let least = self.widget.map_or(SMALLEST.into(), PanelWidget::smallest_size);
        if width >= least.width && height >= least.height {
            return Ok(());
        }
        let what = self.widget.map_or("panel".to_owned(), |widget| widget.to_string());
        let message = format!("{width} by {height} px is too small for a {what}");
        let help = format!("use at least {} by {}", least.width, least.height);
        Err(SettingError::new(message, help).in_key("size"))
    }

    /// Draws the panel, or each state of the button or widget.
    pub fn render(&self, seed: Seed) -> Result<Sheet, SettingError> {
        self.check()?;
        let asked = asked_paint(self.color, self.hue)?;
        if let Some(widget) = self.widget {
            return Ok(widget.render(self, asked, seed));
        }
        let plate = Plate::new(self, asked, seed);
        let (states, content) = (self.states(), plate.content());
        let mut inks = Vec::new();
        let mut sheet = self.grid().sheet(|frame, picture| {
            let (name, state) = states[frame as usize];
            let (texture, ground) = plate.draw(state);
            inks.push((name.to_owned(), text_color_on(ground, &self.palette)));
            *picture = texture;
        });
        for frame in &mut sheet.frames {
            frame.stretch = Some(plate.middle().enlarged(self.upscale));
        }
        if self.button {
            for (at, (name, _)) in states.iter().enumerate() {
                sheet = sheet.tagged(name, at..at + 1);
            }
            sheet =
                sheet.with_fact("press_depth", Fact::Number(f64::from(plate.lip * self.upscale)));
        }
        let content = Fact::Area(content.enlarged(self.upscale));
        Ok(sheet.with_fact("content", content).with_fact("ink", Fact::Table(inks)))
    }

    fn states(&self) -> &'static [(&'static str, State)] {
        &State::ALL[..if self.button { 4 } else { 1 }]
    }

    fn frame_size(&self) -> Size {
        let plain = if self.button { [48, 24] } else { [64, 64] };
        self.size.or(self.widget.map(PanelWidget::usual_size)).unwrap_or(plain.into())
    }

    fn grid(&self) -> Grid {
        let count = self.widget.map_or(self.states().len(), |widget| widget.looks().len());
        Grid::new(self.frame_size(), count as u32, self.upscale)
    }
}
