//! Aseprite files, read back by aseprite-loader and compared with the baked PNG and JSON.

use std::collections::BTreeSet;
use std::fs;
use std::io::Read;
use std::path::Path;

use aseprite_loader::binary::chunk::Chunk;
use aseprite_loader::binary::raw_file::parse_raw_file;
use aseprite_loader::loader::{AsepriteFile, LayerSelection};
use seedkiln::{Bake, Character, Kind, Make, Recipe, Sheet};

fn every_kind() -> Recipe {
    Recipe::parse(include_str!("../../../engines/every-kind.toml")).unwrap()
}

/// With every clear pixel alike.
fn visible(rgba: &[u8]) -> Vec<[u8; 4]> {
    rgba.as_chunks()
        .0
        .iter()
        .map(|&pixel: &[u8; 4]| if pixel[3] > 0 { pixel } else { [0; 4] })
        .collect()
}

fn rendered(file: &AsepriteFile<'_>, frame: usize, layers: &LayerSelection) -> Vec<[u8; 4]> {
    let mut pixels = vec![0; 4 * usize::from(file.size().0) * usize::from(file.size().1)];
    file.render_frame(frame, &mut pixels, layers).unwrap();
    visible(&pixels)
}

fn check(path: &Path, sheet: &Sheet, is_tileset: bool) {
    let bytes = fs::read(path).unwrap();
    let file = AsepriteFile::load(&bytes).unwrap();
    assert_eq!(file.file.header.file_size as usize, bytes.len());
    assert_eq!(file.frames().len(), sheet.frames().len(), "{path:?}");
    let pictures = (0..sheet.frames().len()).map(|at| visible(sheet.frame(at).unwrap().rgba()));
    let pictures = Vec::from_iter(pictures);

    let [slice] = &file.file.slices[..] else { panic!("{path:?}") };
    for (at, frame) in sheet.frames().iter().enumerate() {
        assert!(rendered(&file, at, &LayerSelection::Visible) == pictures[at], "{path:?} {at}");
        // A still with no JSON has no duration to keep.
        assert!(pictures.len() == 1 || u32::from(file.frames()[at].duration) == frame.milliseconds);
        let key = slice.slice_keys.iter().rfind(|key| key.frame_number as usize <= at).unwrap();
        assert_eq!([key.width, key.height], frame.full_size);
        for (axis, pixels) in [key.pivot.unwrap().x, key.pivot.unwrap().y].into_iter().enumerate() {
            let exact = frame.pivot[axis] * f64::from(frame.full_size[axis]);
            assert!((f64::from(pixels) - exact).abs() <= 0.5, "{path:?}");
        }
        let middle =
            key.nine_patch.map(|area| [area.x as u32, area.y as u32, area.width, area.height]);
        assert_eq!(middle, frame.stretch.map(|area| [area.x, area.y, area.width, area.height]));
    }

    assert_eq!(file.tags().len(), sheet.tags().len());
    for (read, tag) in file.tags().iter().zip(sheet.tags()) {
        let frames = usize::from(*read.range.start())..usize::from(*read.range.end()) + 1;
        assert_eq!((&read.name, &frames), (&tag.name, &tag.frames));
        assert_eq!(read.repeat, tag.plays_once.then_some(1));
    }

    let (mut palette, mut tiles) = (BTreeSet::new(), Vec::new());
    for chunk in &parse_raw_file(&bytes).unwrap().frames[0].chunks {
        match chunk {
            Chunk::Palette(chunk) => {
                let colors = chunk.entries.iter().map(|entry| entry.color);
                palette.extend(colors.map(|one| [one.red, one.green, one.blue, one.alpha]));
            }
            Chunk::Tileset(chunk) => {
                assert_eq!(chunk.number_of_tiles as usize, 1 + pictures.len());
                assert_eq!((chunk.width, chunk.height), file.size());
                let compressed = chunk.tiles.as_ref().unwrap().data;
                flate2::read::ZlibDecoder::new(compressed).read_to_end(&mut tiles).unwrap();
            }
            _ => {}
        }
    }
    let colors = BTreeSet::from_iter(pictures.concat());
    assert!(palette.is_superset(&colors) || palette.len() == 256, "{path:?}");
    let expected =
        is_tileset.then(|| [vec![[0; 4]; pictures[0].len()], pictures.concat()].concat());
    assert!(visible(&tiles) == expected.unwrap_or_default(), "{path:?}");
}

#[test]
fn the_engine_checks_load_every_kind() {
    let kinds = BTreeSet::from_iter(every_kind().assets().map(|asset| asset.kind().name()));
    assert_eq!(kinds, Kind::all().iter().map(Kind::name).collect());
}

#[test]
fn every_picture_reads_back_with_its_pixels_timing_tags_pivot_and_palette() {
    let (recipe, out) = (every_kind(), tempfile::tempdir().unwrap());
    Bake::new(&recipe).out(out.path()).run().unwrap();
    let file = |name: &str| out.path().join(format!("textures/{name}.aseprite"));
    let mut checked = 0;
    for asset in recipe.assets() {
        let (kind, name) = asset.id().split_once('.').unwrap();
        match (kind, asset.sheet()) {
            ("font" | "atlas", _) => assert!(!file(name).exists()),
            ("icon", Ok(sheet)) => {
                check(&file(&format!("{name}-{}", asset.number())), &sheet, false)
            }
            (_, Ok(sheet)) => {
                check(&file(name), &sheet, ["tile", "autotile", "terrain", "wall"].contains(&kind));
                checked += 1;
            }
            (_, Err(_)) => {}
        }
    }
    assert!(checked > 15);

    let hero = recipe.asset("character.hero").unwrap();
    let faces = hero.settings::<Character>().unwrap().render_portrait(hero.seed()).unwrap();
    check(&file("hero.portrait"), &faces, false);

    let hills = recipe.asset("backdrop.hills").unwrap().sheet().unwrap();
    let bytes = fs::read(file("hills")).unwrap();
    let layered = AsepriteFile::load(&bytes).unwrap();
    assert!(layered.layers().len() > 1 && layered.layers().len() == hills.parts().len());
    for (name, part) in hills.parts() {
        let layer = layered.select_layers_by_name(&[name]);
        assert!(rendered(&layered, 0, &layer) == visible(part.rgba()), "{name}");
    }
}

#[test]
fn make_writes_an_aseprite_file_and_no_png_or_json() {
    let home = tempfile::tempdir().unwrap();
    let make =
        Make::new(Kind::named("character").unwrap()).set("seed", "7").set("portrait", "true");
    let (written, warnings) = make.save(home.path().join("my.hero.aseprite")).unwrap();
    let names = ["my.hero.aseprite", "my.hero.portrait.aseprite"];
    assert_eq!((&written[..], warnings.len()), (&names.map(|name| home.path().join(name))[..], 0));
    let recipe = Recipe::parse("[character.hero]\nseed = 7").unwrap();
    check(&written[0], &recipe.asset("character.hero").unwrap().sheet().unwrap(), false);
}
