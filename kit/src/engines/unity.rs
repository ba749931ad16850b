//! Unity, whose Aseprite importer makes sprites, clips, a prefab and tiles of `NAME.aseprite`.

use super::{Exporter, aseprite};

pub(super) const EXPORTER: Exporter = Exporter {
    // Unity takes a font's TTF, and packs atlases of its own.
    asset: |baked| match baked.kind {
        "font" | "atlas" => Ok(Vec::new()),
        _ => aseprite::export(baked),
    },
    ..Exporter::NONE
};
