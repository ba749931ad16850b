use seedkiln_textures::{Font, FontType};
use write_fonts::read::tables::glyf::{Glyph, SimpleGlyph};
use write_fonts::read::tables::gpos::{PairPos, PositionSubtables};
use write_fonts::read::{FontRef, TableProvider};

/// How many more outlines pass down than up to the right of a point: 1 inside a clockwise one.
fn winding(glyph: &SimpleGlyph<'_>, x: i32, y: i32) -> i32 {
    let points = Vec::from_iter(glyph.points().map(|it| [i32::from(it.x), i32::from(it.y)]));
    let (mut start, mut winding) = (0, 0);
    for end in glyph.end_pts_of_contours().iter().map(|end| usize::from(end.get())) {
        let contour = &points[start..=end];
        for (from, to) in contour.iter().zip(contour.iter().cycle().skip(1)) {
            winding += i32::from(from[0] > x) * (i32::from(from[1] > y) - i32::from(to[1] > y));
        }
        start = end + 1;
    }
    winding
}

#[test]
fn outlines_and_advances_match_the_pixels() {
    for &kind in FontType::ALL {
        let (font, bytes) = (Font::new(kind), Font::new(kind).to_ttf("f"));
        let ttf = FontRef::new(&bytes).unwrap();
        let (loca, glyf) = (ttf.loca(None).unwrap(), ttf.glyf().unwrap());
        let pixel = i32::from(ttf.head().unwrap().units_per_em()) / font.measure("")[1] as i32;
        let ascent = i32::from(ttf.hhea().unwrap().ascender().to_i16());
        for character in ('!'..='~').chain('®'..='ſ') {
            let id = ttf.cmap().unwrap().map_codepoint(character).unwrap();
            let Some(Glyph::Simple(glyph)) = loca.get_glyf(id, &glyf).unwrap() else {
                panic!("{character}")
            };
            let ours = font.draw(&character.to_string()).unwrap();
            let advance = ttf.hmtx().unwrap().advance(id).unwrap();
            assert_eq!(i32::from(advance), (ours.width() as i32 + 1) * pixel);
            for (x, y) in (0..ours.width()).flat_map(|x| (0..ours.height()).map(move |y| (x, y))) {
                let [across, down] = [x, y].map(|along| along as i32 * pixel + pixel / 2);
                let is_inked = ours.pixel(x, y).unwrap()[3] > 0;
                assert_eq!(
                    winding(&glyph, across, ascent - down),
                    i32::from(is_inked),
                    "{kind} {character}"
                );
            }
        }
    }
}

#[test]
fn it_kerns_as_many_pairs_as_the_bitmap_font() {
    let (fnt, bytes) = (Font::default().to_fnt("f").unwrap(), Font::default().to_ttf("f"));
    let lookups = FontRef::new(&bytes).unwrap().gpos().unwrap().lookup_list().unwrap();
    let Ok(PositionSubtables::Pair(tables)) = lookups.lookups().get(0).unwrap().subtables() else {
        panic!()
    };
    let Ok(PairPos::Format1(pairs)) = tables.get(0) else { panic!() };
    let count: u16 = pairs.pair_sets().iter().map(|set| set.unwrap().pair_value_count()).sum();
    assert!(count > 100 && fnt.contains(&format!("kernings count={count}\n")));
}

#[test]
fn a_name_stays_text() {
    let bytes = Font::default().to_ttf("Épée (1)/\0%");
    let table = FontRef::new(&bytes).unwrap().name().unwrap();
    let texts =
        table.name_record().iter().map(|it| it.string(table.string_data()).unwrap().to_string());
    let texts = Vec::from_iter(texts);
    assert_eq!([&texts[0], &texts[5]], ["Épée (1)/%", "pe1"]);
}
