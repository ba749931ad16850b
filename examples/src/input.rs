use macroquad::prelude::*;

/// The keyboard and mouse for one step. Each press reaches exactly one step, at any frame rate.
#[derive(Clone, Debug, Default)]
pub struct Input {
    /// Where the pointer is, in the view's pixels.
    pub mouse: Vec2,
    /// Whether the left button went down since the last step.
    pub clicked: bool,
    /// Whether the right button went down since the last step.
    pub right_clicked: bool,
    /// Whether the left button is down.
    pub mouse_held: bool,
    held: Vec<KeyCode>,
    pressed: Vec<KeyCode>,
}

impl Input {
    /// Whether any of `keys` is down, or was tapped since the last step.
    pub fn held(&self, keys: &[KeyCode]) -> bool {
        keys.iter().any(|key| self.held.contains(key)) || self.pressed(keys)
    }

    /// Whether any of `keys` went down since the last step.
    pub fn pressed(&self, keys: &[KeyCode]) -> bool {
        keys.iter().any(|key| self.pressed.contains(key))
    }

    /// Adds this frame's events. `view` is where the view lies in the window.
    pub(crate) fn gather(&mut self, view: Rect) {
        self.mouse = (Vec2::from(mouse_position()) - view.point()) * crate::WIDTH / view.w;
        self.clicked |= is_mouse_button_pressed(MouseButton::Left);
        self.right_clicked |= is_mouse_button_pressed(MouseButton::Right);
        self.mouse_held = is_mouse_button_down(MouseButton::Left);
        self.held = get_keys_down().into_iter().collect();
        self.pressed.extend(get_keys_pressed());
    }

    pub(crate) fn forget_presses(&mut self) {
        (self.clicked, self.right_clicked) = (false, false);
        self.pressed.clear();
    }
}
