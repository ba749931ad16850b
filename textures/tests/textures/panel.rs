//! Panels, buttons and widgets.

use std::collections::BTreeSet;

use seedkiln_core::Seed;
use seedkiln_textures::*;

use crate::facts::{area, contrast, cut};
use crate::support::{assert_in_palette, hash, palettes, pixels, seeds};

#[track_caller]
fn assert_stretches(sheet: &Sheet) {
    for (at, frame) in sheet.frames().iter().enumerate() {
        let (picture, Some(middle)) = (sheet.frame(at).unwrap(), frame.stretch) else { continue };
        let column = |x| cut(&picture, Area { x, y: 0, width: 1, height: picture.height() });
        let row = |y| cut(&picture, Area { x: 0, y, width: picture.width(), height: 1 });
        assert!((0..middle.width).all(|x| column(middle.x + x) == column(middle.x)));
        assert!((0..middle.height).all(|y| row(middle.y + y) == row(middle.y)));
    }
}

fn tags(sheet: &Sheet) -> Vec<&str> {
    sheet.tags().iter().map(|tag| tag.name.as_str()).collect()
}

fn widget(kind: PanelType, widget: PanelWidget) -> Panel {
    Panel::new(kind).widget(widget)
}

#[test]
fn panels_stretch_and_leave_room_for_content() {
    for &kind in PanelType::ALL {
        for (seed, size) in
            seeds(6).zip([[16, 16], [48, 24], [17, 33], [40, 40], [64, 64], [131, 99]])
        {
            for button in [false, true] {
                let sheet = Panel::new(kind)
                    .size(size.into())
                    .button(button)
                    .upscale(2)
                    .render(seed)
                    .unwrap();
                assert!(sheet.frames().iter().all(|frame| frame.stretch.is_some()));
                assert_stretches(&sheet);
                let ratio = contrast(&sheet, "normal", &cut(&sheet, area(&sheet, "content")));
                assert!(ratio >= 4.0, "{kind}: {ratio}");
            }
        }
    }
}

#[test]
fn a_button_has_four_unlike_states_in_every_palette() {
    for (palette, seed) in palettes().zip(seeds(99)) {
        for &kind in PanelType::ALL {
            let sheet =
                Panel::new(kind).button(true).palette(palette.clone()).render(seed).unwrap();
            assert_eq!(tags(&sheet), ["normal", "hover", "pressed", "disabled"]);
            let looks: BTreeSet<_> = (0..4).map(|at| hash(&sheet.frame(at))).collect();
            assert_eq!(looks.len(), 4, "{kind} in {palette}");
        }
    }
}

#[test]
fn each_state_of_a_widget_is_tagged_and_unlike_the_others_in_every_palette() {
    for (which, names) in [
        (PanelWidget::Bar, "track fill"),
        (PanelWidget::Slider, "track fill normal hover pressed disabled"),
        (PanelWidget::Checkbox, "off on off_hover on_hover off_disabled on_disabled"),
        (PanelWidget::Slot, "normal hover selected disabled"),
        (PanelWidget::Tab, "normal hover selected disabled"),
        (PanelWidget::Bubble, "left right none"),
    ] {
        for (palette, seed) in palettes().zip(seeds(99)) {
            for &kind in PanelType::ALL {
                let sheet = widget(kind, which).palette(palette.clone()).render(seed).unwrap();
                assert_eq!(tags(&sheet).join(" "), names);
                assert_in_palette(&sheet, &palette);
                let count = sheet.frames().len();
                let looks: BTreeSet<_> = (0..count).map(|at| hash(&sheet.frame(at))).collect();
                assert_eq!(looks.len(), count, "{kind} {which} in {palette}");
            }
        }
    }
}

#[test]
fn a_fill_covers_just_its_track_and_shows_on_it() {
    let sizes = [[64, 12], [16, 8], [33, 9], [100, 31]].into_iter().cycle();
    for ((palette, seed), size) in palettes().zip(seeds(99)).zip(sizes) {
        for &kind in PanelType::ALL {
            for which in [PanelWidget::Bar, PanelWidget::Slider] {
                let bar = widget(kind, which).size(size.into()).palette(palette.clone());
                let sheet = bar.upscale(2).render(seed).unwrap();
                let [track, fill] = [0, 1].map(|at| sheet.frame(at).unwrap());
                let content = area(&sheet, "content");
                let drawn = fill.rgba().chunks(4).filter(|pixel| pixel[3] > 0).count();
                assert_eq!(drawn as u32, content.width * content.height);
                let (under, over) = (cut(&track, content), cut(&fill, content));
                assert!(under.iter().chain(&over).all(|pixel| pixel[3] == 255));
                let changed = under.iter().zip(&over).filter(|(a, b)| a != b).count();
                assert!(2 * changed >= drawn, "{kind} {which} in {palette}");
            }
        }
    }
}

#[test]
fn widgets_stretch_and_their_facts_are_true_at_any_size() {
    for &kind in PanelType::ALL {
        for &which in PanelWidget::ALL {
            let sizes = [[16, 8], [12, 12], [16, 14], [30, 20], [47, 33], [16, 90], [130, 70]];
            for (seed, size) in seeds(9).zip(sizes) {
                let Ok(sheet) = widget(kind, which).size(size.into()).upscale(2).render(seed)
                else {
                    assert!(size[0] < 30, "{which} refuses {size:?}");
                    continue;
                };
                assert_stretches(&sheet);
                for (at, tag) in tags(&sheet).into_iter().enumerate() {
                    let picture = sheet.frame(at).unwrap();
                    if sheet.fact("ink").is_some() {
                        let ratio = contrast(&sheet, tag, &cut(&picture, area(&sheet, "content")));
                        assert!(ratio >= 3.5, "{kind} {which} {tag}: {ratio}");
                    }
                    if let Some(tip) = sheet.fact("tail").and_then(|tails| tails.get(tag)) {
                        let [x, y] = [0, 1].map(|at| tip.items()[at].number().unwrap() as u32);
                        assert_eq!(
                            (picture.pixel(x, y).unwrap()[3], y),
                            (255, picture.height() - 2)
                        );
                    }
                    if which == PanelWidget::Slider && at >= 2 {
                        let drawn =
                            |pixels: &[[u8; 4]]| pixels.iter().filter(|it| it[3] > 0).count();
                        let within = drawn(&cut(&picture, area(&sheet, "knob")));
                        assert_eq!(within, drawn(pixels(&picture)));
                    }
                }
            }
        }
    }
}

#[test]
fn a_slot_holds_a_small_icon() {
    let sheet = widget(PanelType::Wood, PanelWidget::Slot).render(Seed::from(1)).unwrap();
    let Area { width, height, .. } = area(&sheet, "content");
    assert_eq!([width, height], [16, 16]);
}

#[test]
fn extremes_draw_and_nonsense_is_refused() {
    for (palette, seed) in palettes().zip(seeds(99)) {
        for &kind in PanelType::ALL {
            let panel = Panel::new(kind).tiled(true).palette(palette.clone());
            assert_in_palette(&panel.render(seed).unwrap(), &palette);
        }
    }
    for &kind in PanelType::ALL {
        let sliver = Panel::new(kind).size([16, 512].into()).button(true).tiled(true);
        assert_eq!(sliver.render(Seed::from(1)).unwrap().frames().len(), 4);
    }
    let vast = Panel::default().size(512.into()).upscale(32).button(true);
    assert_eq!(vast.check().unwrap_err().key(), "upscale");
    assert_eq!(Panel::default().size(15.into()).check().unwrap_err().key(), "size");
    let bar = widget(PanelType::Wood, PanelWidget::Bar);
    assert_eq!(bar.clone().button(true).check().unwrap_err().key(), "widget");
    assert_eq!(bar.tiled(true).check().unwrap()[0].key(), "tiled");
}
