//! Audio streams. Every sound gets one, so that scenes go on working when it gains takes or stems.

use serde_json::Value;

use super::document::{Document, Properties, float, text};
use super::resaved::import_settings;
use crate::engines::page::items;
use crate::engines::{Baked, Export};

/// Godot plays a WAV file's loop one frame short, and no import setting mends that.
const EXACT_LOOP: &str = include_str!("loop.gd");

pub(super) fn files(baked: &Baked<'_>) -> Vec<Export> {
    let mut streams = Streams { file: Document::new(baked.beside("tres")), script: None };
    let loops = baked.fact("loop_start").is_u64();
    let stems = Vec::from_iter(baked.paths("stem"));
    let takes = Vec::from_iter(baked.paths("audio").chain(baked.paths("take")));
    let (class, lines) = match &takes[..] {
        _ if !stems.is_empty() => {
            let mut lines = Properties::new().with("stream_count", stems.len());
            for (at, path) in stems.iter().enumerate() {
                lines.set(format!("stream_{at}/stream"), streams.add(path, loops, at));
                lines.set(format!("stream_{at}/volume"), float(0));
            }
            ("AudioStreamSynchronized", with_stem_facts(lines, items(baked.fact("stems"))))
        }
        [only] if loops && is_wav(only) => ("AudioStreamWAV", streams.exact_loop(only)),
        _ => {
            let mut lines = Properties::new().with("streams_count", takes.len());
            for (at, path) in takes.iter().enumerate() {
                lines.set(format!("stream_{at}/stream"), streams.add(path, loops, at));
            }
            ("AudioStreamRandomizer", lines)
        }
    };
    let imports = takes.iter().chain(&stems).filter_map(|path| import(baked, path));
    [streams.file.into_resource(class, lines)].into_iter().chain(imports).collect()
}

fn is_wav(path: &str) -> bool {
    path.ends_with(".wav")
}

/// In the order of the streams.
fn with_stem_facts(lines: Properties, stems: &[Value]) -> Properties {
    let names = stems.iter().map(|stem| text(stem["name"].as_str().unwrap_or("")));
    let levels = stems.iter().map(|stem| float(stem["intensity"].as_f64().unwrap_or(0.0)));
    lines
        .with("metadata/stems", format!("[{}]", Vec::from_iter(names).join(", ")))
        .with("metadata/intensities", format!("[{}]", Vec::from_iter(levels).join(", ")))
}

fn import(baked: &Baked<'_>, path: &str) -> Option<Export> {
    let start = baked.fact("loop_start").as_f64();
    if is_wav(path) {
        // The exact loop needs plain samples, and Godot would compress them.
        return start.map(|_| import_settings(path, "wav", &[("compress/mode", "0".into())]));
    }
    // Godot rounds the offset down to a frame, so aim at that frame's middle.
    let rate = baked.fact("sample_rate").as_f64().unwrap_or(1.0);
    let offset = start.filter(|start| *start > 0.0).map_or(0.0, |start| (start + 0.5) / rate);
    let settings = [("loop", start.is_some().to_string()), ("loop_offset", format!("{offset:?}"))];
    Some(import_settings(path, "oggvorbisstr", &settings))
}

struct Streams {
    file: Document,
    script: Option<String>,
}

impl Streams {
    fn add(&mut self, path: &str, loops: bool, number: usize) -> String {
        if !(loops && is_wav(path)) {
            return self.file.external("AudioStream", path);
        }
        let lines = self.exact_loop(path);
        self.file.sub_resource("AudioStreamWAV", &format!("loop_{number}"), lines)
    }

    fn exact_loop(&mut self, path: &str) -> Properties {
        let script = self.script.get_or_insert_with(|| {
            // Git may have changed its line ends. Godot's own files hold tabs as they are.
            let source = text(&EXACT_LOOP.replace('\r', "")).replace("\\u0009", "\t");
            self.file.sub_resource(
                "GDScript",
                "exact",
                Properties::new().with("script/source", source),
            )
        });
        Properties::new()
            .with("script", script)
            .with("source", self.file.external("AudioStream", path))
    }
}
