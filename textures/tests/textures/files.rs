//! Sheets as files, read back by other decoders.
#![cfg(all(feature = "png", feature = "gif", feature = "json"))]

use std::io::Cursor;

use image::AnimationDecoder;
use seedkiln_core::Seed;
use seedkiln_textures::{Atlas, Fact, Particles, ParticlesType, Planet, PlanetType, Sheet};
use serde_json::{Value, json};

fn turning(frames: u32) -> Sheet {
    let planet = Planet::new(PlanetType::Ringed).size(40).upscale(2).frames(frames).fps(12.0);
    planet.render(Seed::from(1)).unwrap()
}

#[test]
fn few_colours_make_an_indexed_png() {
    let sheet = turning(3);
    let file = sheet.to_png();
    assert_eq!(file[25], 3, "the colour type");
    assert!(image::load_from_memory(&file).unwrap().to_rgba8().as_raw() == sheet.rgba());
}

#[test]
fn animated_files_hold_every_frame_for_the_whole_time() {
    let sheet = turning(12);
    let decoder = image::codecs::png::PngDecoder::new(Cursor::new(sheet.to_apng())).unwrap();
    let frames = decoder.apng().unwrap().into_frames().collect_frames().unwrap();
    let length: std::time::Duration =
        frames.iter().map(|frame| std::time::Duration::from(frame.delay())).sum();
    assert_eq!((frames.len(), length.as_millis()), (12, 1000));

    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let gif = options.read_info(Cursor::new(sheet.to_gif())).unwrap();
    let gif: Vec<gif::Frame<'_>> = gif.into_iter().map(Result::unwrap).collect();
    assert_eq!((gif.len(), gif.iter().map(|frame| frame.delay).sum()), (12, 100));
    for at in 0..12 {
        let frame = sheet.frame(at).unwrap();
        assert!(frames[at].buffer().as_raw() == frame.rgba() && *gif[at].buffer == *frame.rgba());
    }
}

#[test]
fn the_json_finds_each_frame_by_its_number() {
    let sheet = turning(48);
    let json: Value = serde_json::from_str(&sheet.to_json("home")).unwrap();
    let meta = &json["meta"];
    assert_eq!((&meta["image"], &meta["scale"]), (&json!("home.png"), &json!("1")));
    assert_eq!(meta["size"], json!({ "w": 640, "h": 480 }));
    assert_eq!(
        meta["frameTags"],
        json!([{ "name": "home/spin", "from": 0, "to": 47, "direction": "forward" }])
    );
    assert_eq!(meta["slices"][0]["keys"][0]["pivot"], json!({ "x": 40, "y": 40 }));
    for (at, frame) in json["frames"].as_array().unwrap().iter().enumerate() {
        assert_eq!(frame["filename"], at.to_string());
        assert_eq!(json["animations"]["home/spin"][at], frame["filename"]);
        assert_eq!(frame["frame"], json!({ "x": at % 8 * 80, "y": at / 8 * 80, "w": 80, "h": 80 }));
        assert!(frame["duration"] == 83 || frame["duration"] == 84);
    }
}

#[test]
fn a_fast_gif_leaves_frames_out_and_keeps_its_length() {
    for (rate, shown) in [(30, 30), (50, 50), (60, 50), (120, 50)] {
        let planet = Planet::new(PlanetType::Ice).size(16).frames(rate).fps(f64::from(rate));
        let file = planet.render(Seed::from(1)).unwrap().to_gif();
        let frames = gif::DecodeOptions::new().read_info(Cursor::new(file)).unwrap();
        let delays = Vec::from_iter(frames.into_iter().map(|frame| frame.unwrap().delay));
        assert_eq!((delays.len(), delays.iter().sum()), (shown, 100), "{rate} a second");
        assert!(delays.iter().all(|&delay| delay >= 2));
    }
}

fn meta(sheet: &Sheet) -> Value {
    serde_json::from_str::<Value>(&sheet.to_json("a")).unwrap()["meta"].take()
}

#[test]
fn a_fact_never_replaces_a_key_of_aseprite() {
    let sheet = Particles::new(ParticlesType::Spark).upscale(3).render(Seed::from(1)).unwrap();
    assert_eq!((&meta(&sheet)["scale"], &meta(&sheet)["art_scale"]), (&json!("1"), &json!(3)));
    assert_eq!(sheet.fact("scale"), Some(&Fact::Number(3.0)));
}

#[test]
fn only_a_one_shot_repeats_once_alone_or_in_an_atlas() {
    let [spark, smoke] = [ParticlesType::Spark, ParticlesType::Smoke]
        .map(|kind| Particles::new(kind).size(16).render(Seed::from(1)).unwrap());
    assert!(spark.tags()[0].plays_once && !smoke.tags()[0].plays_once);
    let once = |sheet: &Sheet| {
        let tags = meta(sheet)["frameTags"].as_array().unwrap().clone();
        Vec::from_iter(
            tags.iter().filter(|tag| tag["repeat"] == "1").map(|tag| tag["name"].clone()),
        )
    };
    assert_eq!(once(&spark), ["a/burst"]);
    assert!(meta(&smoke)["frameTags"][0].get("repeat").is_none());
    let pages = Atlas::new().pack([("spark", &spark), ("smoke", &smoke)]).unwrap();
    assert_eq!(once(&pages[0]), ["spark", "spark/burst"]);
}

#[test]
fn a_sheet_lists_its_facts_and_parts() {
    let planet = Planet::new(PlanetType::Ice).size(16).flat_map(true).normal_map(true);
    let sheet = planet.render(Seed::from(1)).unwrap();
    assert_eq!(Vec::from_iter(sheet.facts()), [("radius", sheet.fact("radius").unwrap())]);
    assert_eq!(Vec::from_iter(sheet.parts().map(|(name, _)| name)), ["map", "normal"]);
    assert!(sheet.parts().all(|(name, part)| sheet.part(name) == Some(part)));
}
