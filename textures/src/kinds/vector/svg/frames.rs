//! Decides which groups are frames.

use std::collections::BTreeSet;

use usvg::roxmltree::Node;

use super::ignored::declarations;
use super::names::Name;

const SHAPES: [&str; 8] =
    ["path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "use"];

#[derive(Default)]
pub(super) struct Frames {
    /// Each frame's node number, with its animation and its place in that.
    pub(super) found: Vec<(u32, Name)>,
    /// The node numbers of the frames and of the groups round them, none of which is a part.
    pub(super) structure: BTreeSet<u32>,
    /// How many of the frames an editor hides.
    pub(super) hidden: usize,
}

impl Frames {
    pub(super) fn find(root: Node<'_, '_>) -> Self {
        let mut frames = Self::default();
        frames.search(root, None);
        frames
    }

    fn search(&mut self, parent: Node<'_, '_>, animation: Option<&String>) {
        let mut siblings = groups(parent);
        // Editors drop the group round a frame that is one shape.
        let runs =
            BTreeSet::from_iter(siblings.iter().filter_map(|(_, name)| run_of(name).cloned()));
        let shapes = parent.children().filter(|&node| is_shape(node) && !node.has_tag_name("use"));
        let shapes = shapes.map(|node| (node, Name::of(node)));
        siblings
            .extend(shapes.filter(|(_, name)| run_of(name).is_some_and(|run| runs.contains(run))));
        for (group, name) in &siblings {
            self.structure.insert(group.id().get());
            let stem = name.stem.as_ref().or(animation);
            if holds_frames(*group, name, siblings.len() == 1) {
                self.search(*group, stem);
            } else {
                self.hidden += usize::from(is_hidden(*group));
                self.found.push((group.id().get(), Name { stem: stem.cloned(), ..name.clone() }));
            }
        }
    }
}

/// The `run` of `run_1`.
fn run_of(name: &Name) -> Option<&String> {
    name.number.and(name.stem.as_ref())
}

fn is_hidden(node: Node<'_, '_>) -> bool {
    let attributes = node.attributes().map(|attribute| (attribute.name(), attribute.value()));
    let mut properties = attributes.chain(declarations(node.attribute("style").unwrap_or("")));
    properties.any(|property| matches!(property, ("display", "none") | ("visibility", "hidden")))
}

pub(super) fn is_shape(node: Node<'_, '_>) -> bool {
    SHAPES.contains(&node.tag_name().name())
}

/// The children that could be frames. A layer that holds only a picture to trace is not one.
fn groups<'a, 'text>(parent: Node<'a, 'text>) -> Vec<(Node<'a, 'text>, Name)> {
    let could_be_frame = |(node, name): &(Node<'_, '_>, Name)| match node.tag_name().name() {
        _ if name.is("background") || name.is("pivot") => false,
        "g" | "a" | "switch" => name.number.is_some() || node.descendants().any(is_shape),
        "use" => name.number.is_some(),
        _ => false,
    };
    let children = parent.children().filter(Node::is_element);
    children.map(|node| (node, Name::of(node))).filter(could_be_frame).collect()
}

/// Whether a group is a wrapper round frames, rather than a frame whose groups are its parts.
fn holds_frames(group: Node<'_, '_>, name: &Name, is_alone: bool) -> bool {
    let inner = groups(group);
    let numbered = inner.iter().filter(|(_, name)| name.number.is_some()).count();
    let is_sequence = numbered > 1 && numbered == inner.len();
    match (&name.stem, name.number) {
        _ if inner.is_empty() => false,
        (Some(_), Some(_)) => is_alone && is_sequence,
        _ if is_alone => true,
        (None, Some(_)) => false,
        (None, None) => is_sequence && !group.children().any(is_shape),
        (Some(_), None) => {
            is_sequence
                && inner.iter().all(|(_, each)| each.stem.is_none() || each.stem == name.stem)
        }
    }
}
