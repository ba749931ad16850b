//! Judges whether the groups that became frames are more likely the parts of a still picture.

use std::collections::BTreeMap;

use super::frames::Frames;
use super::shapes::Shapes;
use crate::kinds::vector::drawing::extent;

/// What animations are called, and parts are not.
const ACTIONS: &str = "idle stand walk run jump fall land attack hit hurt die death dead climb \
    crouch duck dash roll slide swim sit sleep shoot cast blink spin flap trot gallop pose anim \
    animation open closed pressed hover";
/// What editors call layers and groups in other languages, and numbered parts in any.
const NOT_ACTIONS: &str = "calque groupe ebene gruppe capa grupo camada livello gruppo laag groep \
    warstwa grupa lager katman vrstva слой группа 图层 圖層 编组 组 レイヤー グループ 레이어 그룹 \
    surface svgjsg clip part";
/// Frames lie on top of each other: at least this share of the box round two is in both.
const LEAST_OVERLAP: f32 = 0.3;

/// Left, top, right and bottom.
type Edges = [f32; 4];

pub(super) fn looks_still(frames: &Frames, shapes: &Shapes) -> bool {
    let count = frames.found.len();
    let is_among = |stem: &Option<String>, words: &str| {
        let stem = stem.as_deref().unwrap_or("").to_lowercase();
        let mut own = stem.split(|c: char| !c.is_alphabetic());
        own.any(|word| words.split(' ').any(|known| known == word))
    };
    let actions = frames.found.iter().filter(|(_, name)| is_among(&name.stem, ACTIONS)).count();
    if count < 2 || actions * 2 > count {
        return false;
    }

    let mut boxes: Vec<Option<Edges>> = vec![None; count];
    for (frame, shape) in &shapes.found {
        let Some(edges) = frame.and_then(|frame| boxes.get_mut(frame)) else { continue };
        let corners = edges.iter().flat_map(|&[left, top, right, low]| [[left, top], [right, low]]);
        *edges = extent(corners.chain(shape.points()));
    }
    if frames.hidden + 1 >= count && are_stacked(&boxes) {
        return false;
    }

    let mut runs: BTreeMap<&Option<String>, Vec<Option<Edges>>> = BTreeMap::new();
    for ((_, name), edges) in frames.found.iter().zip(boxes) {
        if name.number.is_some() && !is_among(&name.stem, NOT_ACTIONS) {
            runs.entry(&name.stem).or_default().push(edges);
        }
    }
    // `ball_1` to `ball_4` may cross the page, but `eye_1` and `eye_2` beside a head are parts.
    let is_alone = shapes.found.iter().all(|(frame, _)| frame.is_some());
    let is_sequence = |(stem, run): &(&&Option<String>, &Vec<Option<Edges>>)| {
        let is_whole = run.len() == count && (is_alone || count > 2);
        run.len() > 1 && (stem.is_none() || is_whole || are_stacked(run))
    };
    let in_sequences: usize = runs.iter().filter(is_sequence).map(|(_, run)| run.len()).sum();
    in_sequences * 2 <= count
}

/// Whether most frames cover much the same ground as the next.
fn are_stacked(boxes: &[Option<Edges>]) -> bool {
    let drawn: Vec<&Edges> = boxes.iter().flatten().collect();
    let stacked = drawn.windows(2).filter(|pair| overlap(*pair[0], *pair[1]) >= LEAST_OVERLAP);
    stacked.count() * 2 >= drawn.len()
}

/// The area that two boxes share, over the area that they cover.
fn overlap(a: Edges, b: Edges) -> f32 {
    let area = |[left, top, right, low]: Edges| (right - left).max(0.0) * (low - top).max(0.0);
    let shared = area([a[0].max(b[0]), a[1].max(b[1]), a[2].min(b[2]), a[3].min(b[3])]);
    shared / (area(a) + area(b) - shared)
}
