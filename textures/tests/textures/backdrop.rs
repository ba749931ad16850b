use std::collections::BTreeSet;

use seedkiln_core::Seed;
use seedkiln_textures::BackdropTime::{Day, Dusk, Night};
use seedkiln_textures::{Backdrop, BackdropTime, BackdropType, Fact, Palette, Sheet, Texture};

use crate::support::{assert_in_palette, luma, palettes, pixels, seeds, visible_colors};

fn small(kind: BackdropType) -> Backdrop {
    Backdrop::new(kind).size([64, 36])
}

fn layers(sheet: &Sheet) -> Vec<&Texture> {
    sheet.parts().map(|(_, layer)| layer).collect()
}

fn outline(layer: &Texture) -> Vec<bool> {
    pixels(layer).iter().map(|pixel| pixel[3] > 0).collect()
}

fn mean_luma(texture: &Texture) -> f64 {
    let shown = Vec::from_iter(pixels(texture).iter().filter(|pixel| pixel[3] > 0));
    shown.iter().map(|&&pixel| luma(pixel)).sum::<f64>() / shown.len() as f64
}

#[test]
fn five_layers_stack_up_to_the_picture_and_scroll_faster_when_near() {
    for (&kind, seed) in BackdropType::ALL.iter().zip(seeds(10)) {
        let sheet = small(kind).upscale(2).render(seed).unwrap();
        let layers = layers(&sheet);
        assert_eq!((layers.len(), sheet.width(), layers[4].height()), (5, 128, 72));
        assert!(pixels(layers[0]).iter().all(|pixel| pixel[3] == 255));
        for (at, pixel) in pixels(&sheet).iter().enumerate() {
            let top = layers.iter().map(|layer| pixels(layer)[at]).rfind(|pixel| pixel[3] > 0);
            assert_eq!(Some(*pixel), top);
        }
        assert!(layers[1..].iter().all(|layer| BTreeSet::from_iter(outline(layer)).len() == 2));
        let listed = sheet.fact("parallax").unwrap().items();
        assert_eq!(listed[4].get("image"), Some(&Fact::Part("layer-5".into())));
        let scrolls = listed.iter().map(|layer| layer.get("scroll").unwrap().number().unwrap());
        assert!(scrolls.is_sorted_by(|far, near| far < near && *near < 1.0));
    }
}

#[test]
fn the_seam_is_like_any_other_column_and_edges_are_soft() {
    const WIDTH: u32 = 131;
    for &kind in BackdropType::ALL {
        let (mut steps, mut hard, mut pairs) = ([0; WIDTH as usize], 0, 0);
        for seed in seeds(3) {
            let sheet = Backdrop::new(kind).size([WIDTH, 90]).render(seed).unwrap();
            for (x, y) in (0..WIDTH).flat_map(|x| (0..90).map(move |y| (x, y))) {
                let pair = |it: &Texture| [x, (x + 1) % WIDTH].map(|x| it.pixel(x, y).unwrap());
                let layers = sheet.parts().map(|(_, layer)| pair(layer));
                steps[x as usize] += layers.filter(|[left, right]| left != right).count();
                let [left, right] = pair(&sheet).map(luma);
                hard += usize::from((left - right).abs() > 64.0);
                pairs += 1;
            }
        }
        let (seam, within) = steps.split_last().unwrap();
        assert!(seam <= within.iter().max().unwrap(), "{kind}: {steps:?}");
        // An outlined sprite has such a step at about a third of its pixels.
        assert!(hard * 25 < pairs, "{kind}: {hard} of {pairs}");
    }
}

#[test]
fn time_dims_the_land_and_leaves_its_shape() {
    for (&kind, seed) in BackdropType::ALL.iter().zip(seeds(10)) {
        let sheets = [Day, Dusk, Night].map(|time| small(kind).time(time).render(seed).unwrap());
        let light = sheets.each_ref().map(|sheet| mean_luma(sheet));
        assert!(light.is_sorted_by(|early, late| early > late), "{kind}: {light:?}");
        let [day, _, night] = sheets.each_ref().map(|sheet| outline(layers(sheet)[4]));
        assert_eq!(day, night, "{kind}");
    }
}

#[test]
fn far_land_is_paler_than_near() {
    use BackdropType::{Castle, Cave, City, Forest, Hills, Mountains};
    for kind in [Hills, Forest, Mountains, Cave, City, Castle] {
        let sheet = small(kind).render(Seed::from(4)).unwrap();
        let [far, near] = [2, 4].map(|depth| mean_luma(layers(&sheet)[depth]));
        assert!(far > near + 15.0, "{kind}: {far} and {near}");
    }
}

#[test]
fn seeds_move_the_land() {
    for &kind in BackdropType::ALL {
        let land = |seed| {
            let sheet = small(kind).render(seed).unwrap();
            layers(&sheet)[1..].iter().flat_map(|layer| outline(layer)).collect::<Vec<_>>()
        };
        for pair in Vec::from_iter(seeds(3).map(land)).windows(2) {
            let moved = pair[0].iter().zip(&pair[1]).filter(|(a, b)| a != b).count();
            assert!(moved > 64 * 36 / 20, "{kind}: {moved}");
        }
    }
}

#[test]
fn every_palette_holds_and_shows_the_land() {
    let written = ["pico-8", "game-boy"].map(|name| name.parse::<Palette>().unwrap());
    let mut cases = palettes().collect::<Vec<_>>().into_iter().cycle().zip(seeds(30));
    for &kind in BackdropType::ALL {
        for (&time, (other, seed)) in BackdropTime::ALL.iter().zip(&mut cases) {
            for palette in written.iter().chain([&other]) {
                let sheet =
                    small(kind).size(20).time(time).palette(palette.clone()).render(seed).unwrap();
                layers(&sheet).iter().for_each(|layer| assert_in_palette(layer, palette));
                assert!(visible_colors(&sheet).len() > 1, "{kind} at {time} in {palette}");
            }
        }
    }
}

#[test]
fn at_dusk_a_palette_keeps_the_land_to_cool_colours() {
    for kind in [BackdropType::Hills, BackdropType::Forest, BackdropType::Mountains] {
        for seed in seeds(4) {
            let dusk = small(kind).time(Dusk).palette("kiln".parse().unwrap());
            let sheet = dusk.render(seed).unwrap();
            let land = layers(&sheet).into_iter().skip(2).flat_map(pixels);
            let land = Vec::from_iter(land.filter(|pixel| pixel[3] > 0));
            let warm = land.iter().filter(|[red, _, blue, _]| red > blue).count();
            assert!(warm * 20 < land.len(), "{kind} {seed}: {warm} of {}", land.len());
        }
    }
}

#[test]
fn any_shape_of_picture_draws_and_too_large_is_refused() {
    for &kind in BackdropType::ALL {
        for (size, seed) in [[16, 16], [16, 70], [90, 16]].into_iter().cycle().zip(seeds(6)) {
            let sheet = Backdrop::new(kind).size(size).render(seed).unwrap();
            assert_eq!([sheet.width(), sheet.height()], size);
        }
    }
    assert_eq!(Backdrop::default().size(8).check().unwrap_err().key(), "size");
    assert_eq!(Backdrop::default().size(2048).upscale(4).check().unwrap_err().key(), "upscale");
}
