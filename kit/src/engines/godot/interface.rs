//! Style boxes for panels, label settings for fonts, and a `Theme` of them all.

use std::collections::BTreeSet;
use std::io;

use super::document::{self, Document, Properties, float, rectangle};
use super::resaved::import_settings;
use super::sprites::animation_name;
use crate::engines::page::{Frame, Page, area};
use crate::engines::{Baked, Export};
use crate::{Area, Color};

/// Godot's own, which a file leaves unsaid.
const USUAL_FONT_SIZE: u32 = 16;

/// A control that a panel can dress. Each item is Godot's name for it, and the tag that fills it.
struct Control {
    class: &'static str,
    /// A tag that only such a panel has among those that follow. A plain one has none.
    tag: &'static str,
    styles: &'static [(&'static str, &'static str)],
    icons: &'static [(&'static str, &'static str)],
    colors: &'static [(&'static str, &'static str)],
    /// Whether it also dresses every control of its class, if it is the first to fit.
    is_default: bool,
}

const PANEL: Control = Control {
    class: "PanelContainer",
    tag: "",
    styles: &[("panel", "")],
    icons: &[],
    colors: &[],
    is_default: true,
};

const CONTROLS: [Control; 7] = [
    Control {
        class: "HSlider",
        tag: "knob",
        styles: &[
            ("slider", "track"),
            ("grabber_area", "fill"),
            ("grabber_area_highlight", "fill"),
        ],
        icons: &[
            ("grabber", "normal"),
            ("grabber_highlight", "hover"),
            ("grabber_disabled", "disabled"),
        ],
        ..PANEL
    },
    Control {
        class: "ProgressBar",
        tag: "track",
        styles: &[("background", "track"), ("fill", "fill")],
        ..PANEL
    },
    Control {
        class: "CheckBox",
        tag: "on",
        styles: &[],
        icons: &[
            ("checked", "on"),
            ("unchecked", "off"),
            ("checked_disabled", "on_disabled"),
            ("unchecked_disabled", "off_disabled"),
        ],
        ..PANEL
    },
    Control {
        class: "Button",
        tag: "pressed",
        styles: &[
            ("normal", "normal"),
            ("hover", "hover"),
            ("pressed", "pressed"),
            ("disabled", "disabled"),
        ],
        colors: &[
            ("font_color", "normal"),
            ("font_focus_color", "normal"),
            ("font_hover_color", "hover"),
            ("font_pressed_color", "pressed"),
            ("font_hover_pressed_color", "pressed"),
            ("font_disabled_color", "disabled"),
        ],
        ..PANEL
    },
    Control { class: "TabBar", tag: "tab", styles: &TAB_STYLES, colors: &TAB_COLORS, ..PANEL },
    // A slot.
    Control {
        class: "Button",
        tag: "selected",
        styles: &[
            ("normal", "normal"),
            ("hover", "hover"),
            ("pressed", "selected"),
            ("disabled", "disabled"),
        ],
        is_default: false,
        ..PANEL
    },
    // A speech bubble.
    Control { tag: "none", is_default: false, ..PANEL },
];

const TAB_STYLES: [(&str, &str); 4] = [
    ("tab_unselected", "normal"),
    ("tab_hovered", "hover"),
    ("tab_selected", "selected"),
    ("tab_disabled", "disabled"),
];
const TAB_COLORS: [(&str, &str); 4] = [
    ("font_unselected_color", "normal"),
    ("font_hovered_color", "hover"),
    ("font_selected_color", "selected"),
    ("font_disabled_color", "disabled"),
];

/// `NAME.tres` is the first state, and `NAME.STATE.tres` each state of one that has several.
pub(super) fn panel_files(baked: &Baked<'_>, page: &Page) -> Vec<Export> {
    let states = page.tags.iter().map(|tag| animation_name(baked, tag));
    let file = |state: &str| {
        let ending = if state.is_empty() { "tres".to_owned() } else { format!("{state}.tres") };
        let mut file = Document::new(baked.beside(&ending));
        let (class, lines) = look(&mut file, baked, page, state);
        file.into_resource(class, lines)
    };
    [""].into_iter().chain(states).map(file).collect()
}

/// A style box if the state's frame stretches, and else a texture.
fn look(
    file: &mut Document,
    baked: &Baked<'_>,
    page: &Page,
    state: &str,
) -> (&'static str, Properties) {
    let tag = page.tags.iter().find(|tag| animation_name(baked, tag) == state);
    let Frame { area: whole, borders, .. } = page.frames[tag.map_or(0, |tag| tag.frames.start)];
    let sheet = file.external("Texture2D", &page.image);
    let Some(borders) = borders else {
        let knob = area(&page.meta["knob"]).map(|knob| Area {
            x: whole.x + knob.x,
            y: whole.y + knob.y,
            ..knob
        });
        let lines =
            Properties::new().with("atlas", sheet).with("region", rectangle(knob.unwrap_or(whole)));
        return ("AtlasTexture", lines);
    };
    const EDGES: [&str; 4] = ["left", "top", "right", "bottom"];
    let mut lines = Properties::new();
    if let Some(Area { x, y, width, height }) = area(&page.meta["content"]) {
        let sunk =
            page.meta["press_depth"].as_u64().filter(|_| state == "pressed").unwrap_or(0) as u32;
        let (right, bottom) =
            (whole.width.saturating_sub(x + width), whole.height.saturating_sub(y + height));
        // Godot makes a slider's groove as tall as its margins.
        let [top, bottom] = match page.meta["knob"].is_object() {
            true => [whole.height / 2, whole.height.div_ceil(2)],
            false => [y + sunk, bottom.saturating_sub(sunk)],
        };
        for (edge, margin) in EDGES.iter().zip([x, top, right, bottom]) {
            lines.set(format!("content_margin_{edge}"), float(margin));
        }
    }
    lines.set("texture", sheet);
    for (edge, border) in EDGES.iter().zip(borders).filter(|(_, border)| *border > 0) {
        lines.set(format!("texture_margin_{edge}"), float(border));
    }
    // Repeating suits every panel, and stretching only those that are not tiled.
    let lines = lines.with("axis_stretch_horizontal", 1).with("axis_stretch_vertical", 1);
    ("StyleBoxTexture", lines.with("region_rect", rectangle(whole)))
}

pub(super) fn font_files(baked: &Baked<'_>) -> io::Result<Vec<Export>> {
    let (font, mut file) = (Font::read(baked)?, Document::new(baked.beside("tres")));
    let lines = Properties::new()
        .with("line_spacing", float(0))
        .with("font", file.external("FontFile", &font.path))
        .with_some("font_size", (font.size != USUAL_FONT_SIZE).then_some(font.size));
    let crisp =
        ["antialiasing", "hinting", "subpixel_positioning"].map(|key| (key, "0".to_owned()));
    let imports =
        baked.paths("truetype").map(|path| import_settings(path, "font_data_dynamic", &crisp));
    Ok([file.into_resource("LabelSettings", lines)].into_iter().chain(imports).collect())
}

struct Font {
    path: String,
    size: u32,
    /// With no outline or shadow, so that it can take a panel's dark ink.
    is_bare: bool,
}

impl Font {
    fn read(baked: &Baked<'_>) -> io::Result<Self> {
        let path = baked.beside("fnt");
        let bytes = baked.read(&path)?;
        let text = String::from_utf8_lossy(&bytes);
        let number = |key| {
            let value = text.split_whitespace().find_map(|word| word.strip_prefix(key));
            value.and_then(|value| value.parse::<u32>().ok()).ok_or(io::ErrorKind::InvalidData)
        };
        let size = number("size=")?;
        Ok(Self { path, size, is_bare: number("lineHeight=")? == size })
    }
}

/// The first font and panels dress every control. Each is also a type variation, such as `font_big`.
pub(super) fn theme(path: &str, all: &[Baked<'_>]) -> io::Result<Option<Export>> {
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
                    self.set_color("Label/colors/font_color", page, "normal");
                }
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
            // A check box is a button to Godot, and would take a button's face.
            if control.class == "CheckBox" {
                let bare = self.file.sub_resource(
                    "StyleBoxEmpty",
                    &format!("{name}_bare"),
                    Properties::new(),
                );
                for state in ["normal", "hover", "pressed", "hover_pressed", "disabled"] {
                    self.lines.set(format!("{name}/styles/{state}"), &bare);
                }
            }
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
