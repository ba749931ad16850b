//! Which of Godot's controls each sort of panel dresses.

/// A control that a panel can dress. Each item is Godot's name for it, and the tag that fills it.
pub(super) struct Control {
    pub(super) class: &'static str,
    /// A tag or other mark that such a panel has, and none of those that follow it.
    pub(super) tag: &'static str,
    pub(super) styles: &'static [(&'static str, &'static str)],
    pub(super) icons: &'static [(&'static str, &'static str)],
    pub(super) colors: &'static [(&'static str, &'static str)],
    /// The style that shows that it has the focus.
    pub(super) focus: Option<&'static str>,
    /// Whether it also dresses every control of its class, if it is the first to fit.
    pub(super) is_default: bool,
}

pub(super) const PANEL: Control = Control {
    class: "PanelContainer",
    tag: "",
    styles: &[("panel", "")],
    icons: &[],
    colors: &[],
    focus: None,
    is_default: true,
};

pub(super) const CONTROLS: [Control; 7] = [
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
        focus: Some("focus"),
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
        focus: Some("focus"),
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
    Control {
        class: "TabBar",
        tag: "tab",
        focus: Some("tab_focus"),
        styles: &TAB_STYLES,
        colors: &TAB_COLORS,
        ..PANEL
    },
    // A slot.
    Control {
        class: "Button",
        tag: "selected",
        focus: Some("focus"),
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
