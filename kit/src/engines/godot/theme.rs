//! A `Theme` of all the kit's panels and fonts.

use std::collections::BTreeSet;
use std::io;

use super::controls::{CONTROLS, PANEL};
use super::document::{self, Document, Properties, float};
use super::interface::{EDGES, Font, look};
use super::sprites::animation_name;
use crate::Color;
use crate::engines::page::Page;
use crate::engines::{Baked, Export};

/// The first font and panels dress every control. Each is also a type variation, such as `font_big`.
pub(super) fn of_kit(path: &str, all: &[Baked<'_>]) -> io::Result<Option<Export>> {
    let of_kind = |kind: &'static str| all.iter().filter(move |baked| baked.kind == kind);
    let mut theme = Theme {
        file: Document::new(path),
        lines: Properties::new(),
        types: BTreeSet::new(),
        is_inked: true,
    };
    let usual = of_kind("font").min_by_key(|baked| baked.stem != "text");
    if let Some(font) = usual.map(Font::read).transpose()? {
        theme.lines.set("default_font", theme.file.external("FontFile", &font.path));
        theme.lines.set("default_font_size", font.size);
        theme.lines.set("Label/constants/line_spacing", 0);
        theme.is_inked = font.is_bare;
    }
    for baked in of_kind("font") {
        let font = Font::read(baked)?;
        let Some(name) = theme.add_variation(baked, "Label") else { continue };
        theme.lines.set(format!("{name}/font_sizes/font_size"), font.size);
        theme.lines.set(format!("{name}/fonts/font"), theme.file.external("FontFile", &font.path));
        if !font.is_bare {
            theme.lines.set(format!("{name}/colors/font_color"), WHITE);
        }
    }
    for baked in of_kind("panel") {
        baked.pages()?.iter().for_each(|page| theme.add_panel(baked, page));
    }
    Ok((!theme.types.is_empty()).then(|| theme.file.into_resource("Theme", theme.lines)))
}

const WHITE: &str = "Color(1, 1, 1, 1)";

/// Godot's own is round and blurred.
fn focus_ring() -> Properties {
    let mut lines = Properties::new().with("draw_center", false).with("border_color", WHITE);
    for edge in EDGES {
        lines.set(format!("border_width_{edge}"), 1);
        lines.set(format!("expand_margin_{edge}"), float(1));
    }
    lines
}

struct Theme {
    file: Document,
    lines: Properties,
    /// The classes and variations that are dressed.
    types: BTreeSet<String>,
    /// Whether text takes the colour that reads on its panel.
    is_inked: bool,
}

impl Theme {
    /// `None` if another asset's name comes to the same.
    fn add_variation(&mut self, baked: &Baked<'_>, class: &str) -> Option<String> {
        let name = format!("{}_{}", baked.kind, baked.stem.replace('-', "_"));
        self.types.insert(name.clone()).then_some(())?;
        self.lines.set(format!("{name}/base_type"), document::name(class));
        Some(name)
    }

    fn add_panel(&mut self, baked: &Baked<'_>, page: &Page) {
        let has = |wanted: &str| match wanted {
            "knob" => page.meta["knob"].is_object(),
            // A tab has a slot's tags, and is wider than it is tall.
            "tab" => {
                page.meta["ink"]["selected"].is_string()
                    && page.frames[0].area.width > page.frames[0].area.height
            }
            _ => page.tags.iter().any(|tag| animation_name(baked, tag) == wanted),
        };
        let control = CONTROLS.iter().find(|control| has(control.tag)).unwrap_or(&PANEL);
        let mut types = Vec::from_iter(self.add_variation(baked, control.class));
        if control.is_default && self.types.insert(control.class.to_owned()) {
            types.push(control.class.to_owned());
            match control.class {
                "PanelContainer" => {
                    types.push("Panel".to_owned());
                    self.set_usual_ink(page);
                }
                "Button" => self.keep_check_boxes_bare(),
                "TabBar" => types.push("TabContainer".to_owned()),
                _ => {}
            }
        }
        for name in types {
            for (group, items) in [("styles", control.styles), ("icons", control.icons)] {
                for (item, state) in items {
                    let id = format!("{name}_{item}");
                    let (class, lines) = look(&mut self.file, baked, page, state);
                    self.lines.set(
                        format!("{name}/{group}/{item}"),
                        self.file.sub_resource(class, &id, lines),
                    );
                }
            }
            for (item, state) in control.colors {
                self.set_color(&format!("{name}/colors/{item}"), page, state);
            }
            if let Some(item) = control.focus {
                let ring =
                    self.file.sub_resource("StyleBoxFlat", &format!("{name}_focus"), focus_ring());
                self.lines.set(format!("{name}/styles/{item}"), ring);
            }
        }
    }

    /// Text that has no face of its own stands on the usual panel.
    fn set_usual_ink(&mut self, panel: &Page) {
        self.set_color("Label/colors/font_color", panel, "normal");
        for state in ["", "focus_", "hover_", "pressed_", "hover_pressed_"] {
            self.set_color(&format!("CheckBox/colors/font_{state}color"), panel, "normal");
        }
    }

    /// A check box is a button to Godot, and would take a button's face.
    fn keep_check_boxes_bare(&mut self) {
        let bare = self.file.sub_resource("StyleBoxEmpty", "bare", Properties::new());
        for state in ["normal", "hover", "pressed", "hover_pressed", "disabled"] {
            self.lines.set(format!("CheckBox/styles/{state}"), &bare);
        }
    }

    fn set_color(&mut self, key: &str, page: &Page, state: &str) {
        let ink = page.meta["ink"][state].as_str().and_then(|ink| ink.parse::<Color>().ok());
        let ink = ink.filter(|_| self.is_inked).map(|ink| {
            let [red, green, blue, _] = ink.to_rgba().map(|level| f32::from(level) / 255.0);
            format!("Color({red}, {green}, {blue}, 1)")
        });
        self.lines.set(key, ink.as_deref().unwrap_or(WHITE));
    }
}
