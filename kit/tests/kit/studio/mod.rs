//! The studio's requests, as the page makes them.

mod edits;
mod files;

use std::collections::BTreeSet;
use std::fs;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use seedkiln::Starter;
use seedkiln::studio::{self, Message};
use serde_json::{Value, json};

fn ask_with(json: Value, files: &[(&str, &str)]) -> Message {
    let files = files.iter().map(|&(name, text)| (name.into(), text.into())).collect();
    Message::decode(&studio::answer(&Message { json, files }.encode())).unwrap()
}

fn ask(json: Value) -> Message {
    let answer = ask_with(json.clone(), &[]);
    assert!(answer.json["failure"].is_null(), "{json}: {}", answer.json["shown"].as_str().unwrap());
    answer
}

fn refusal(json: Value) -> String {
    ask_with(json, &[]).json["shown"].as_str().expect("a refusal").to_owned()
}

fn check(text: &str) -> Value {
    ask(json!({ "op": "check", "text": text })).json
}

#[test]
fn every_kind_can_be_added_and_shown_and_its_sample_is_what_is_added() {
    let text = "seed = 3\n[theme]\npalette = 'pico-8'\n[output]\nsample_rate = 8000\n[icon.key]\n";
    let catalog = ask(json!({ "op": "catalog" })).json;
    assert_eq!(catalog["starters"].as_array().unwrap().len(), Starter::ALL.len());
    for kind in catalog["kinds"].as_array().unwrap() {
        let mut keys = kind["keys"].as_array().unwrap().iter();
        let keys = match keys.find(|key| key["name"] == kind["subject"]) {
            Some(key) => json!({ key["name"].as_str().unwrap(): key["choices"][0]["word"] }),
            None => json!({}),
        };
        let add = json!({ "do": "add", "kind": kind["name"], "keys": keys });
        let added = ask(json!({ "op": "edit", "text": text, "edits": [add] })).json;
        let render = ask(json!({ "op": "render", "text": added["text"], "id": added["id"] }));
        let sample =
            ask(json!({ "op": "sample", "text": text, "kind": kind["name"], "keys": keys }));
        assert!(render.files == sample.files, "{}", kind["name"]);
        let asset = &render.json["asset"];
        assert_eq!(asset["files"][0][0], render.files[0].0);
        let shown = ["waveform", "width", "names", "sectors"].map(|key| !asset[key].is_null());
        assert_eq!(shown.iter().filter(|&&is| is).count(), 1, "{}", kind["name"]);
    }
}

#[test]
fn a_check_says_where_each_value_comes_from() {
    let text = "[theme]\npalette = 'a.hex'\n[planet.lava]\nsize = 32 # px\n[planet.b]\nlike = 'lava'\n\
                seed = 0xffffffffffffffff\n[[song.s.voices]]\nnotes = 'C4 q'\n";
    let checked =
        ask_with(json!({ "op": "check", "text": text }), &[("a.hex", "000000\nff0000")]).json;
    assert_eq!(checked["imports"], json!([{ "name": "a.hex", "found": true }]));
    assert_eq!(checked["outline"]["palette"], json!(["#000000", "#ff0000"]));
    let [lava, b, song] = [0, 1, 2].map(|at| &checked["outline"]["assets"][at]);
    assert_eq!(lava["own"], json!({ "size": { "value": 32, "toml": "32", "line": 4 } }));
    let from = |key: &str| json!([b["inherited"][key]["from"], b["inherited"][key]["value"]]);
    assert_eq!(from("size"), json!(["planet.lava", 32]));
    assert_eq!(from("type"), json!(["name", "lava"]));
    assert_eq!(from("palette"), json!(["theme", "a.hex"]));
    assert_eq!(b["own"]["seed"]["value"], "0xffffffffffffffff");
    assert_eq!(b["values"]["upscale"], 1);
    assert_eq!(song["own"]["voices"]["toml"], "[\n  { notes = 'C4 q' },\n]");

    let lacking = check(text);
    assert_eq!(json!([lacking["ok"], lacking["imports"][0]["found"]]), json!([false, false]));
    assert_eq!(lacking["diagnostics"][0]["span"]["start"]["line"], 2);
    assert_eq!(lacking["outline"]["assets"][0]["own"], lava["own"]);
    assert!(check("[planet").as_object().unwrap()["outline"].is_null());
}

#[test]
fn a_fingerprint_changes_with_what_the_asset_depends_on_and_nothing_else() {
    let text = "[theme]\npalette = 'a.hex'\nkey = 'C major'\n[icon.gem]\n[music.calm]\n[atlas.all]\nassets = ['*']";
    let prints = |text: &str, palette| {
        let checked = ask_with(json!({ "op": "check", "text": text }), &[("a.hex", palette)]).json;
        [0, 1, 2].map(|at| checked["outline"]["assets"][at]["variants"][0]["fingerprint"].clone())
    };
    let first = prints(text, "000000\nffffff");
    let changed = |now: [Value; 3]| [0, 1, 2].map(|at| now[at] != first[at]);
    assert_eq!(changed(prints(text, "000000\nff0000")), [true, false, true]);
    assert_eq!(changed(prints(&format!("# x\n{text}"), "000000\nffffff")), [false; 3]);
    assert_eq!(
        changed(prints(&text.replace("C maj", "D maj"), "000000\nffffff")),
        [false, true, false]
    );
}

#[test]
fn a_kept_candidate_is_the_one_that_was_rendered() {
    let text = "[monster.slime]\n[font.text]\n";
    let render = |text: &str, id, candidate: Option<u32>| {
        ask(json!({ "op": "render", "text": text, "id": id, "candidate": candidate })).json
    };
    let third = render(text, "monster.slime", Some(3));
    assert_ne!(third["hash"], render(text, "monster.slime", Some(4))["hash"]);
    assert!(third["asset"]["sheet"]["frames"].as_array().unwrap().len() > 1);
    let keep = json!({ "do": "keep", "id": "monster.slime", "seed": third["asset"]["seed"] });
    let kept = ask(json!({ "op": "edit", "text": text, "edits": [keep] })).json;
    assert_eq!(
        render(kept["text"].as_str().unwrap(), "monster.slime", None)["hash"],
        third["hash"]
    );
    assert_eq!(
        render(text, "font.text", Some(1))["hash"],
        render(text, "font.text", Some(2))["hash"]
    );
}

#[test]
fn music_comes_as_wav_with_stems_only_on_request_and_its_opening_is_its_first_bars() {
    let text = "[output]\nsample_rate = 8000\nencoding = 'ogg'\n\
                [music.a]\nstems = true\nmood = 'combat'\ntempo = 220\n[music.b]\nseconds = 2\n";
    let of = |op, id, stems| ask(json!({ "op": op, "text": text, "id": id, "stems": stems }));
    let (whole, opening) = (of("render", "music.a", false), of("opening", "music.a", false));
    assert_eq!(Vec::from_iter(whole.files.iter().map(|file| &file.0)), ["audio/a.wav"]);
    assert_eq!(of("render", "music.b", true).files.len(), 7);
    assert!(of("opening", "music.b", false).json["seconds"].is_null());

    let seconds = opening.json["seconds"].as_f64().unwrap();
    assert!(seconds > 2.0 && seconds < whole.json["asset"]["seconds"].as_f64().unwrap() / 2.0);
    let samples = |message: &Message| {
        let wav = &message.files[0].1;
        let data = &wav[wav.windows(4).position(|tag| tag == b"data").unwrap() + 8..];
        let all = data.as_chunks().0.iter().map(|&pair| f64::from(i16::from_le_bytes(pair)));
        Vec::from_iter(all.take((seconds * 16_000.0) as usize))
    };
    let (a, b) = (samples(&whole), samples(&opening));
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    assert!(dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt() > 0.9);
    assert!((0.25..4.0).contains(&(dot(&a, &a) / dot(&b, &b))), "within 6 dB");
}

#[test]
fn a_roll_has_each_voices_notes_in_beats() {
    let text = "[song.a]\ntempo = 90\nmeter = '6/8'\nvoices = [{ notes = 'C4 q, - q, E4 h', layer = 'top' },\
                { instrument = 'drums', notes = 'kick w', intensity = 0.5 }]";
    let roll = ask(json!({ "op": "notes", "text": text, "id": "song.a" })).json;
    assert_eq!(
        json!([roll["tempo"], roll["beats"], roll["beats_per_bar"]]),
        json!([90.0, 4.0, 3.0])
    );
    let [top, drums] = [0, 1].map(|at| &roll["tracks"][at]);
    assert_eq!(top["name"], "top");
    let note = |at: usize| json!(top["notes"][at].as_array().unwrap()[..3]);
    assert_eq!([note(0), note(1)], [json!([0.0, 1.0, 60]), json!([2.0, 2.0, 64])]);
    assert_eq!(
        json!([top["drums"], drums["drums"], drums["intensity"]]),
        json!([false, true, 0.5])
    );
}

#[test]
fn what_cannot_be_done_is_refused_with_the_reason() {
    let text =
        "[icon.gem]\n[atlas.a]\nassets = ['*']\n[drone.long]\nseconds = 3600\nsample_rate = 96000";
    for (mut request, reason) in [
        (json!({ "op": "dance" }), "no request called"),
        (json!({ "op": "render" }), "bad `id`"),
        (json!({ "op": "render", "id": "icon.gen" }), "icon.gem"),
        (json!({ "op": "render", "id": "icon.gem", "variant": 0 }), "bad `variant`"),
        (json!({ "op": "render", "id": "atlas.a", "candidate": 1 }), "has no candidates"),
        (json!({ "op": "render", "id": "drone.long" }), "too large"),
        (json!({ "op": "zip" }), "too large"),
        (json!({ "op": "notes", "id": "icon.gem" }), "is no Song"),
    ] {
        request["text"] = text.into();
        assert!(refusal(request.clone()).contains(reason), "{request}");
    }
}

#[test]
fn every_file_of_the_page_is_served() {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/studio/page")).unwrap();
    let names = folder.map(|file| file.unwrap().file_name().into_string().unwrap());
    let is_served = |name: &String| {
        !name.ends_with(".rs") && !name.ends_with(".ts") && !name.ends_with(".json")
    };
    let names = BTreeSet::from_iter(names.filter(is_served));
    assert!(names.contains("backend.js"));
    for name in names {
        assert!(studio::page_file(&name).is_some(), "add {name} to src/studio/page/mod.rs");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_request_is_answered(at in 0..200usize, byte: u8, cut in 0..400usize) {
        let json = json!({ "op": "check", "text": "[speckle.a]\npalette = 'p.hex'\nsize = [4, 4]" });
        let mut bytes = Message { json, files: vec![("p.hex".into(), "000000".into())] }.encode();
        let at = at % bytes.len();
        bytes[at] = byte;
        bytes.truncate(cut);
        let answer = Message::decode(&studio::answer(&bytes)).unwrap().json;
        prop_assert!(answer["failure"].is_array() != answer["ok"].is_boolean());
    }
}
