//! Ramps, and palette files as editors save them.

use proptest::prelude::*;
use seedkiln_textures::{Color, Palette};

use crate::support::{luma, palettes};

const THREE: &str = "#1a1c2c #b13e53 #ffcd75";
const FILES: [&str; 9] = [
    "1a1c2cff\nB13E53FF\nffcd75ff\n",
    "1a1c2c\nB13E53\nffcd75\n",
    "#1a1c2c\n\n#b13e53 ; red\n#1a1c2c\n#ffcd75",
    "GIMP Palette\n#Palette Name: Tri\n#Description: <p>é</p>\n#Colors: 3\n26\t28\t44\t1a1c2c\n177\t62\t83\tb13e53\n255\t205\t117\tffcd75\n",
    "GIMP Palette\nName: 3 2 1\nColumns: 16\n#\n 26  28  44\tUntitled\n177  62  83\t0\n255 205 117 Note: warm\n",
    "GIMP Palette\nChannels: RGBA\n#\n0 0 0 0\tClear\n26 28 44 255\n177 62 83 255\n255 205 117 128\n",
    "JASC-PAL\n0100\n3\n26 28 44\n177 62 83\n255 205 117\n",
    "JASC-PAL\n0100\n4\n26 28 44 255\n177 62 83 255\n0 0 0 0\n255 205 117 255\n\u{1a}",
    ";paint.net Palette File\n;Description: <b>a; b</b>\nFF1A1C2C\nffb13e53\nFFFFCD75\n80FFCD75\n",
];

fn lumas(ramp: &[Color]) -> Vec<f64> {
    ramp.iter().map(|color| luma(color.to_rgba())).collect()
}

/// From 0 to 255. Unlike luma it mixes light, so a pure red does not count as dark.
fn brightness(color: Color) -> f64 {
    let [r, g, b, _] = color.to_rgba().map(f64::from);
    (0.299 * r * r + 0.587 * g * g + 0.114 * b * b).sqrt()
}

fn hues() -> impl Iterator<Item = Color> {
    (0..36).map(|step| Color::hsl(step as f32 * 10.0, 55.0, 50.0))
}

#[test]
fn a_ramp_rises_through_its_colour_with_cool_shadows_and_warm_lights() {
    for color in hues().chain([Color::hsl(0.0, 0.0, 50.0)]) {
        let ramp = Palette::default().ramp(color, 7);
        assert_eq!(ramp[3].to_rgba(), color.to_rgba());
        assert!(lumas(&ramp).windows(2).all(|pair| pair[1] > pair[0] + 4.0), "{color}: {ramp:?}");
    }
    let blue_share = |color: Color| {
        let [r, g, b, _] = color.to_rgba().map(f64::from);
        b / (r + g + b)
    };
    for color in
        [Color::hsl(110.0, 55.0, 45.0), Color::hsl(20.0, 70.0, 55.0), Color::rgb(128, 128, 128)]
    {
        let ramp = Palette::default().ramp(color, 7);
        assert!(blue_share(ramp[0]) > blue_share(color) + 0.05, "{ramp:?}");
        assert!(ramp[6].to_rgba()[2] < ramp[6].to_rgba()[0], "{ramp:?}");
    }
}

#[test]
fn a_palette_gives_ramps_that_keep_their_steps() {
    for palette in palettes() {
        let mut short = 0;
        for color in hues() {
            let mut ramp = palette.ramp(color, 4);
            assert!(ramp.iter().all(|shade| palette.colors().any(|own| own == *shade)));
            assert!(brightness(ramp[3]) > brightness(ramp[0]) + 25.0, "{color} in {palette}");
            ramp.dedup();
            short += usize::from(ramp.len() < 3);
        }
        // A few ramps repeat a colour rather than borrow a wrong hue.
        assert!(short <= 6 || palette.colors().len() <= 4, "{short} in {palette}");
    }
    let kiln: Palette = "Kiln".parse().unwrap();
    for (hue, channel) in [(0.0, 0), (120.0, 1), (225.0, 2)] {
        let rgba = kiln.ramp(Color::hsl(hue, 70.0, 45.0), 3)[1].to_rgba();
        assert_eq!(rgba[..3].iter().max(), Some(&rgba[channel]));
    }
}

#[test]
fn every_text_format_reads_alike_however_it_was_saved() {
    for text in FILES {
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let saves = [
            text.as_bytes().to_vec(),
            text.replace('\n', "\r").into_bytes(),
            text.chars().map(|c| c as u8).collect(),
            windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            windows.into_bytes(),
        ];
        for file in saves {
            assert_eq!(
                Palette::import(&file).map(|p| p.to_string()).as_deref(),
                Ok(THREE),
                "{text}"
            );
        }
    }
    let riff =
        b"RIFF\x1c\0\0\0PAL data\x10\0\0\0\0\x03\x03\0\x1a\x1c\x2c\0\xb1\x3e\x53\0\xff\xcd\x75\0";
    assert_eq!(Palette::import(riff).unwrap().to_string(), THREE);
    assert!(Palette::import(&riff[..riff.len() - 1]).is_err());
}

#[cfg(feature = "png")]
#[test]
fn swatches_are_read_from_left_to_right() {
    let colors =
        [[0x1a, 0x1c, 0x2c, 255], [0xb1, 0x3e, 0x53, 255], [9, 9, 9, 0], [0xff, 0xcd, 0x75, 255]];
    let picture = image::RgbaImage::from_fn(32, 8, |x, _| image::Rgba(colors[x as usize / 8]));
    let mut file = std::io::Cursor::new(Vec::new());
    picture.write_to(&mut file, image::ImageFormat::Png).unwrap();
    assert_eq!(Palette::import(file.get_ref()).unwrap().to_string(), THREE);
    assert!(Palette::import(&file.get_ref()[..60]).is_err());
}

#[test]
fn bad_files_say_where() {
    let many = |count: u32| String::from_iter((0..count).map(|at| format!("{:06x}\n", at * 99)));
    assert_eq!(Palette::import(many(4096).as_bytes()).unwrap().colors().len(), 4096);
    for (text, words) in [
        ("1a1c2c\nb13e5\n", "line 2"),
        ("GIMP Palette\n1 2 3\n\n1 2 300\n", "line 4"),
        ("JASC-PAL\n0100\n2\n1 2 3\n", "fewer colours"),
        ("<!DOCTYPE html>", "line 1"),
        ("; nothing\n", "no colours"),
        (&many(4097), "too many"),
    ] {
        let error = Palette::import(text.as_bytes()).unwrap_err();
        assert!(error.message().contains(words), "{error}");
    }
    assert!("dsuk".parse::<Palette>().unwrap_err().help().contains("dusk"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_file_is_refused_or_gives_a_usable_palette(
        file in 0..FILES.len(),
        edits in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 0..4),
        length in 0u32..70,
    ) {
        let mut bytes = FILES[file].as_bytes().to_vec();
        for (at, byte) in edits {
            *at.get_mut(&mut bytes) = byte;
        }
        if let Ok(palette) = Palette::import(&bytes) {
            prop_assert_eq!(palette.ramp(Color::rgb(9, 99, 199), length).len(), length.min(64) as usize);
            prop_assert_eq!(palette.to_string().parse::<Palette>().unwrap(), palette);
        }
    }
}
