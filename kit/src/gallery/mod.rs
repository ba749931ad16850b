//! The page that shows a folder's assets. Browsers let a page on `file://` fetch nothing, so all
//! that it must read is written into it.

pub(crate) mod contact_sheet;
pub(crate) mod excerpt;

use serde_json::Value;

/// The page, which goes before and after its data. The doctype is left to whoever signs it.
pub(crate) const TEMPLATE: [&str; 2] = [
    concat!(
        include_str!("head.html"),
        "<style>\n",
        include_str!("base.css"),
        include_str!("viewers.css"),
        include_str!("page.css"),
        include_str!("cards.css"),
        "</style>\n",
        include_str!("body.html"),
        "<script type=\"application/json\" id=\"data\">",
    ),
    concat!(
        "</script>\n<script>\n\"use strict\";\n",
        include_str!("common.js"),
        include_str!("folder.js"),
        include_str!("freshness.js"),
        include_str!("scenes.js"),
        include_str!("levels.js"),
        include_str!("pictures.js"),
        include_str!("sounds.js"),
        include_str!("lists.js"),
        include_str!("stages.js"),
        include_str!("details.js"),
        include_str!("page.js"),
        "</script>\n",
    ),
];

/// `data` is what `folder.js` calls `gallery`.
pub(crate) fn page(data: &Value) -> String {
    // Without `<`, no text can end the script element or open a comment in it.
    let data = data.to_string().replace('<', "\\u003c");
    // A checkout on Windows may have given the template other line ends.
    TEMPLATE.map(|part| part.replace('\r', "")).join(&data)
}
