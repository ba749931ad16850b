//! A TrueType font whose outlines run along pixels' edges.

use std::collections::BTreeMap;

use write_fonts::read::tables::glyf::CurvePoint;
use write_fonts::tables::glyf::{Contour, GlyfLocaBuilder, SimpleGlyph};
use write_fonts::tables::gpos::{
    Gpos, PairPos, PairSet, PairValueRecord, PositionLookup, PositionLookupList, ValueRecord,
};
use write_fonts::tables::head::{Flags, Head};
use write_fonts::tables::hmtx::{Hmtx, LongMetric};
use write_fonts::tables::layout::{
    Feature, FeatureList, FeatureRecord, LangSys, Lookup, LookupFlag, Script, ScriptList,
    ScriptRecord,
};
use write_fonts::tables::name::{Name, NameRecord};
use write_fonts::tables::os2::{Os2, SelectionFlags};
use write_fonts::tables::{cmap::Cmap, hhea::Hhea, maxp::Maxp, post::Post};
use write_fonts::types::{Fixed, GlyphId16, LongDateTime, NameId, Tag, Version16Dot16};
use write_fonts::{BuilderError, FontBuilder};

use super::Font;
use super::face::{Face, LETTER_GAP};
use super::glyph::Glyph;

/// Font units to a pixel. A power of two scales with no rounding.
const PIXEL: i32 = 128;
/// 1970, in seconds since 1904: the same in every file, and late enough that no tool warns.
const FIXED_DATE: LongDateTime = LongDateTime::new(2_082_844_800);
/// Windows cuts a family's name at this many characters.
const LONGEST_NAME: usize = 31;

impl Font {
    /// A TrueType font of the family `name`, exact at its type's size and whole multiples of it.
    /// It holds only shapes: the engine gives it colour, outline and shadow.
    pub fn to_ttf(&self, name: &str) -> Vec<u8> {
        build(self.kind.face(), name).expect("the built-in faces fit TrueType's limits")
    }
}

fn units(pixels: i32) -> i16 {
    (pixels * PIXEL) as i16
}

fn build(face: &Face, name: &str) -> Result<Vec<u8>, BuilderError> {
    let glyphs = Vec::from_iter([&face.missing].into_iter().chain(face.glyphs.values()));
    let ids = BTreeMap::from_iter(face.glyphs.keys().copied().zip((1..).map(GlyphId16::new)));
    let outlines = Vec::from_iter(glyphs.iter().map(|glyph| outline(glyph)));
    let mut shapes = GlyfLocaBuilder::new();
    for outline in &outlines {
        shapes.add_glyph(outline).expect("an outline has few points");
    }
    let (glyf, loca, loca_format) = shapes.build();
    let widest = glyphs.iter().map(|glyph| glyph.width).max().unwrap_or(0);
    let (ascent, descent) = (units(face.metrics.ascent), units(-face.metrics.descent));
    let head = Head {
        font_revision: Fixed::ONE,
        flags: Flags::BASELINE_AT_Y_0 | Flags::LSB_AT_X_0 | Flags::FORCE_INTEGER_PPEM,
        units_per_em: units(face.metrics.size()) as u16,
        created: FIXED_DATE,
        modified: FIXED_DATE,
        y_min: descent,
        x_max: units(widest),
        y_max: ascent,
        lowest_rec_ppem: face.metrics.size() as u16,
        index_to_loc_format: loca_format as i16,
        ..Head::default()
    };
    let hhea = Hhea {
        ascender: ascent.into(),
        descender: descent.into(),
        advance_width_max: (units(widest + LETTER_GAP) as u16).into(),
        min_right_side_bearing: units(LETTER_GAP).into(),
        x_max_extent: units(widest).into(),
        caret_slope_rise: 1,
        number_of_h_metrics: glyphs.len() as u16,
        ..Hhea::default()
    };
    let metric = |glyph: &&Glyph| {
        LongMetric::new(units(glyph.width + LETTER_GAP) as u16, units(glyph.columns().start))
    };
    let post = Post {
        version: Version16Dot16::VERSION_3_0,
        underline_position: units(-1).into(),
        underline_thickness: units(1).into(),
        is_fixed_pitch: face.metrics.cell.is_some().into(),
        ..Post::default()
    };
    let cmap = Cmap::from_mappings(ids.iter().map(|(&character, &id)| (character, id.into())));
    let mut font = FontBuilder::new();
    font.add_table(&head)?.add_table(&hhea)?.add_table(&limits(&outlines))?;
    font.add_table(&os2(face))?.add_table(&names(name))?.add_table(&post)?;
    font.add_table(&Hmtx::new(glyphs.iter().map(metric).collect(), Vec::new()))?;
    font.add_table(&cmap.expect("each character has one glyph"))?;
    font.add_table(&glyf)?.add_table(&loca)?;
    // A font program that does nothing. Without one, FreeType hints the font itself and moves accents.
    font.add_raw(Tag::new(b"fpgm"), vec![0xb0, 0, 0x21]); // PUSHB 0, POP
    if !face.kerning.is_empty() {
        font.add_table(&kerning(face, &ids))?;
    }
    Ok(font.build())
}

/// Clockwise round each island of pixels and the other way round each hole, with no edge inside
/// a stroke, which an engine's outline would show.
fn outline(glyph: &Glyph) -> SimpleGlyph {
    let mut edges: BTreeMap<[i32; 2], Vec<[i32; 2]>> = BTreeMap::new();
    for &[x, y] in &glyph.pixels {
        let corners = [[x, y], [x + 1, y], [x + 1, y + 1], [x, y + 1]];
        let steps = [[1, 0], [0, 1], [-1, 0], [0, -1]];
        for (corner, [dx, dy]) in corners.into_iter().zip(steps) {
            if !glyph.has(x + dy, y - dx) {
                edges.entry(corner).or_default().push([dx, dy]);
            }
        }
    }
    let mut shape = SimpleGlyph::default();
    while let Some((&start, _)) = edges.iter().find(|(_, steps)| !steps.is_empty()) {
        let (mut points, mut place, mut last) = (Vec::new(), start, [0, 0]);
        while points.is_empty() || place != start {
            let steps = edges.get_mut(&place).expect("edges form loops");
            // Where pixels meet at a corner, turning right keeps a contour from crossing itself.
            let right = steps.iter().position(|&step| step == [-last[1], last[0]]);
            let step = steps.remove(right.unwrap_or(0));
            if step != last {
                points.push(CurvePoint::on_curve(units(place[0]), units(-place[1])));
            }
            (place, last) = ([place[0] + step[0], place[1] + step[1]], step);
        }
        shape.contours.push(points.into());
    }
    shape.recompute_bounding_box();
    shape
}

fn limits(outlines: &[SimpleGlyph]) -> Maxp {
    let most = |count: fn(&SimpleGlyph) -> usize| outlines.iter().map(|it| count(it) as u16).max();
    Maxp {
        num_glyphs: outlines.len() as u16,
        max_points: most(|glyph| glyph.contours.iter().map(Contour::len).sum()),
        max_contours: most(|glyph| glyph.contours.len()),
        max_composite_points: Some(0),
        max_composite_contours: Some(0),
        max_zones: Some(1),
        max_twilight_points: Some(0),
        max_storage: Some(0),
        max_function_defs: Some(0),
        max_instruction_defs: Some(0),
        max_stack_elements: Some(1),
        max_size_of_instructions: Some(0),
        max_component_elements: Some(0),
        max_component_depth: Some(0),
    }
}

fn os2(face: &Face) -> Os2 {
    let (metrics, has_cyrillic) = (face.metrics, u32::from(face.has('Ж')));
    let advances: i32 = face.glyphs.values().map(|glyph| glyph.width + LETTER_GAP).sum();
    Os2 {
        x_avg_char_width: (advances * PIXEL / face.glyphs.len() as i32) as i16,
        y_strikeout_size: units(1),
        y_strikeout_position: units(metrics.x_height / 2 + 1),
        // Basic Latin, Latin-1 and Latin Extended-A, then Cyrillic.
        ul_unicode_range_1: 0b111 | has_cyrillic << 9,
        fs_selection: SelectionFlags::REGULAR | SelectionFlags::USE_TYPO_METRICS,
        us_first_char_index: ' ' as u16,
        us_last_char_index: face.glyphs.keys().last().map_or(0, |&last| last as u16),
        s_typo_ascender: units(metrics.ascent),
        s_typo_descender: units(-metrics.descent),
        us_win_ascent: units(metrics.ascent) as u16,
        us_win_descent: units(metrics.descent) as u16,
        // Western, Central European, Turkish and Baltic, then Cyrillic.
        ul_code_page_range_1: Some(0b1001_0011 | has_cyrillic << 2),
        ul_code_page_range_2: Some(0),
        sx_height: Some(units(metrics.x_height)),
        s_cap_height: Some(units(metrics.cap_height)),
        us_default_char: Some(0),
        us_break_char: Some(' ' as u16),
        us_max_context: Some(2),
        ..Os2::default()
    }
}

fn names(name: &str) -> Name {
    let or_ours = |name: String| if name.is_empty() { "seedkiln".to_owned() } else { name };
    let family = or_ours(name.chars().filter(|c| !c.is_control()).take(LONGEST_NAME).collect());
    let postscript = or_ours(family.replace(|c: char| !c.is_ascii_alphanumeric() && c != '-', ""));
    let names = [
        (NameId::FAMILY_NAME, family.clone()),
        (NameId::SUBFAMILY_NAME, "Regular".to_owned()),
        (NameId::UNIQUE_ID, format!("seedkiln: {family}")),
        (NameId::FULL_NAME, family),
        (NameId::VERSION_STRING, "Version 1.000".to_owned()),
        (NameId::POSTSCRIPT_NAME, postscript),
    ];
    let (windows, unicode, english) = (3, 1, 0x409);
    let record =
        |(id, text): (NameId, String)| NameRecord::new(windows, unicode, english, id, text.into());
    Name::new(names.map(record).into())
}

fn kerning(face: &Face, ids: &BTreeMap<char, GlyphId16>) -> Gpos {
    let mut sets: BTreeMap<GlyphId16, Vec<PairValueRecord>> = BTreeMap::new();
    for ([first, second], &amount) in &face.kerning {
        let change = ValueRecord::new().with_x_advance(units(amount));
        let pair = PairValueRecord::new(ids[second], change, ValueRecord::new());
        sets.entry(ids[first]).or_default().push(pair);
    }
    let pairs = PairPos::format_1(
        sets.keys().copied().collect(),
        sets.into_values().map(PairSet::new).collect(),
    );
    let script = |tag| {
        ScriptRecord::new(Tag::new(tag), Script::new(Some(LangSys::new(vec![0])), Vec::new()))
    };
    Gpos::new(
        ScriptList::new([b"DFLT", b"cyrl", b"latn"].map(script).into()),
        FeatureList::new(vec![FeatureRecord::new(Tag::new(b"kern"), Feature::new(None, vec![0]))]),
        PositionLookupList::new(vec![PositionLookup::Pair(Lookup::new(
            LookupFlag::empty(),
            vec![pairs],
        ))]),
    )
}
