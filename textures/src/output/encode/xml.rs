//! What files in XML share.

/// Text for an attribute. XML cannot hold control characters, so they are left out.
pub(crate) fn escaped(text: &str) -> String {
    let text = text.replace(char::is_control, "").replace('&', "&amp;");
    text.replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
