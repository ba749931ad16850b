//! Writes the copy of an SVG that usvg is given.
//!
//! usvg drops hidden groups, labels and the ids inside clones, and puts no useful bound on `use`.
//! The copy shows hidden frames, spells clones out within a budget, and has nothing that refers to
//! another file.

use std::collections::{BTreeMap, BTreeSet};

use seedkiln_core::SettingError;
use usvg::roxmltree::Node;

use super::arcs::curves_of_wide_arcs;
use super::colors::with_plain_colors;
use super::frames::{Frames, is_shape};
use super::guard::{DEEPEST, LONGEST_TEXT, style_cost, too_deep, too_large};
use super::names::Name;

/// With its number, the id of the group that is put round a frame.
pub(super) const FRAME_ID: &str = "seedkiln-frame-";
const XLINK: &str = "http://www.w3.org/1999/xlink";
const MOST_ELEMENTS: usize = 200_000;
const MOST_CURVES_OF_WIDE_ARCS: f64 = 1e6;
const MOST_STYLE_TRIES: usize = 100_000_000;

pub(super) struct PlainCopy<'a, 'text> {
    pub(super) text: String,
    pub(super) style_sheet: String,
    /// By id, the part that an element names.
    pub(super) parts: BTreeMap<String, Name>,
    targets: BTreeMap<&'a str, Node<'a, 'text>>,
    structure: &'a BTreeSet<u32>,
    frame_numbers: BTreeMap<u32, usize>,
    elements_left: usize,
    curves_of_wide_arcs: f64,
}

impl<'a, 'text> PlainCopy<'a, 'text> {
    /// With a `page` size, the copy is scaled to it rather than to the file's own.
    pub(super) fn new(
        root: Node<'a, 'text>,
        frames: &'a Frames,
        page: Option<[f64; 2]>,
    ) -> Result<Self, SettingError> {
        let sheets = root.descendants().filter(|node| node.has_tag_name("style"));
        let style_sheet: String =
            sheets.flat_map(|sheet| sheet.children()).filter_map(|node| node.text()).collect();
        let with_id = |node: Node<'a, 'text>| Some((node.attribute("id")?, node));
        let mut copy = Self {
            text: "<svg xmlns=\"http://www.w3.org/2000/svg\"".to_owned(),
            elements_left: MOST_ELEMENTS.min(MOST_STYLE_TRIES / style_cost(&style_sheet)?.max(1)),
            curves_of_wide_arcs: 0.0,
            style_sheet,
            parts: BTreeMap::new(),
            targets: root.descendants().rev().filter_map(with_id).collect(),
            structure: &frames.structure,
            frame_numbers: frames.found.iter().map(|(node, _)| *node).zip(0..).collect(),
        };
        if let Some([width, height]) = page {
            copy.text += &format!(" width=\"{width}\" height=\"{height}\"");
        }
        copy.attributes(root, if page.is_some() { &["width", "height"] } else { &[] });
        copy.text += ">";
        copy.children(root, 1, false)?;
        let is_gradient = |node: &Node<'_, '_>| node.tag_name().name().ends_with("Gradient");
        root.descendants().filter(is_gradient).try_for_each(|node| copy.gradient(node))?;
        copy.text += "</svg>";
        Ok(copy)
    }

    fn children(
        &mut self,
        parent: Node<'a, 'text>,
        depth: usize,
        is_clone: bool,
    ) -> Result<(), SettingError> {
        let mut is_chosen = false;
        for child in parent.children() {
            if !is_chosen || self.structure.contains(&child.id().get()) {
                self.element(child, depth, is_clone)?;
            }
            is_chosen |= parent.has_tag_name("switch") && is_always_chosen(child);
        }
        Ok(())
    }

    fn element(
        &mut self,
        node: Node<'a, 'text>,
        depth: usize,
        is_clone: bool,
    ) -> Result<(), SettingError> {
        self.spend(node)?;
        let tag = match node.tag_name().name() {
            "g" | "a" | "switch" | "use" => "g",
            tag if tag == "svg" || is_shape(node) => tag,
            _ => return Ok(()),
        };
        if depth > DEEPEST {
            return Err(too_deep());
        }
        let frame = self.frame_numbers.get(&node.id().get()).copied().filter(|_| !is_clone);
        if let Some(number) = frame {
            self.text += &format!("<g id=\"{FRAME_ID}{number}\">");
        }
        self.text += &format!("<{tag}");
        let made_up_id = format!("seedkiln-{}", node.id().get());
        let is_own = |id: &&str| self.targets.get(id) == Some(&node) && !id.starts_with(FRAME_ID);
        let id = node.attribute("id").filter(is_own).unwrap_or(&made_up_id);
        self.attribute("id", id);
        let (name, is_structure) = (Name::of(node), self.structure.contains(&node.id().get()));
        if is_structure || name.is("pivot") {
            // Artists hide markers, and every frame but the one that they are working on.
            let own = node.attribute("style").unwrap_or("");
            let shown = "display:inline!important;visibility:visible!important";
            self.attribute("style", &format!("{shown};{own}"));
            self.attributes(node, &["id", "style"]);
        } else {
            self.attributes(node, &["id"]);
        }
        if !is_structure {
            self.parts.insert(id.to_owned(), name);
        }
        self.text += ">";
        match node.tag_name().name() {
            "use" => self.clone_of(node, depth + 1)?,
            _ => self.children(node, depth + 1, is_clone)?,
        }
        self.text += &format!("</{tag}>{}", if frame.is_some() { "</g>" } else { "" });
        Ok(())
    }

    fn clone_of(&mut self, node: Node<'a, 'text>, depth: usize) -> Result<(), SettingError> {
        let Some(target) = self.target(node) else { return Ok(()) };
        if depth > DEEPEST {
            return Err(too_deep());
        }
        let offset = |name| node.attribute(name).unwrap_or("0").trim_end_matches("px");
        self.text += "<g";
        self.attribute("transform", &format!("translate({} {})", offset("x"), offset("y")));
        self.text += ">";
        if target.has_tag_name("symbol") {
            self.text += "<svg";
            for side in ["width", "height"] {
                self.attribute(
                    side,
                    node.attribute(side).or(target.attribute(side)).unwrap_or("100%"),
                );
            }
            self.attributes(target, &["id", "width", "height"]);
            self.text += ">";
            self.children(target, depth + 1, true)?;
            self.text += "</svg>";
        } else {
            self.element(target, depth + 1, true)?;
        }
        self.text += "</g>";
        Ok(())
    }

    /// Only a gradient's stops matter, and Inkscape keeps those in another that it links to.
    fn gradient(&mut self, node: Node<'a, 'text>) -> Result<(), SettingError> {
        let chain = std::iter::successors(Some(node), |link| self.target(*link));
        let owner = chain.take(DEEPEST).find(|link| link.first_element_child().is_some());
        self.spend(node)?;
        self.text += "<linearGradient gradientUnits=\"userSpaceOnUse\"";
        self.attribute("id", node.attribute("id").unwrap_or(""));
        self.text += ">";
        for stop in owner.unwrap_or(node).children() {
            self.spend(stop)?;
            if stop.has_tag_name("stop") {
                self.text += "<stop";
                self.attributes(stop, &[]);
                self.text += "/>";
            }
        }
        self.text += "</linearGradient>";
        Ok(())
    }

    fn target(&self, node: Node<'a, 'text>) -> Option<Node<'a, 'text>> {
        self.targets.get(link(node)?.trim().strip_prefix('#')?).copied()
    }

    fn spend(&mut self, node: Node<'_, '_>) -> Result<(), SettingError> {
        if self.elements_left == 0 || self.text.len() > LONGEST_TEXT {
            return Err(too_large());
        }
        self.elements_left -= usize::from(!node.is_text());
        self.curves_of_wide_arcs += curves_of_wide_arcs(node);
        if self.curves_of_wide_arcs > MOST_CURVES_OF_WIDE_ARCS {
            let help = "check the radii of its arcs and circles, and where its arcs end";
            return Err(SettingError::new("the SVG has arcs that are too wide to draw", help));
        }
        Ok(())
    }

    fn attributes(&mut self, node: Node<'_, '_>, left_out: &[&str]) {
        for attribute in node.attributes().filter(|attribute| attribute.namespace().is_none()) {
            if attribute.name() != "href" && !left_out.contains(&attribute.name()) {
                self.attribute(attribute.name(), attribute.value());
            }
        }
    }

    fn attribute(&mut self, name: &str, value: &str) {
        let is_paint = ["style", "fill", "stroke", "color", "stop-color"].contains(&name);
        let value = if is_paint { &with_plain_colors(value) } else { value };
        let value = value.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
        self.text += &format!(" {name}=\"{value}\"");
    }
}

pub(super) fn link<'a>(node: Node<'a, '_>) -> Option<&'a str> {
    node.attribute("href").or(node.attribute((XLINK, "href")))
}

/// A `switch` draws only its first child whose conditions hold. usvg tests the conditions.
fn is_always_chosen(node: Node<'_, '_>) -> bool {
    let conditions = ["requiredExtensions", "requiredFeatures", "systemLanguage"];
    (is_shape(node) || node.has_tag_name("g"))
        && !conditions.iter().any(|&condition| node.has_attribute(condition))
}
