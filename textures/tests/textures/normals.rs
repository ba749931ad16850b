use seedkiln_textures::{Autotile, Planet, Ship, Tile};

#[test]
fn flipping_green_warns_only_without_a_normal_map() {
    for has_map in [false, true] {
        for warnings in [
            Planet::default().flip_green(true).normal_map(has_map).check(),
            Ship::default().flip_green(true).normal_map(has_map).check(),
            Tile::default().flip_green(true).normal_map(has_map).check(),
            Autotile::default().flip_green(true).normal_map(has_map).check(),
        ] {
            let keys = Vec::from_iter(warnings.unwrap().iter().map(|warning| warning.0.key()));
            assert_eq!(keys, if has_map { &[][..] } else { &["flip_green"] });
        }
    }
}
