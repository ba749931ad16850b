//! What a song's patterns do that their writer may not have meant.

use std::collections::BTreeMap;

use seedkiln_core::internal::counted;
use seedkiln_core::{SettingError, Warning};

use super::{Reading, Section, Written, in_voice};
use crate::song::clock::beats;

impl Reading<'_> {
    pub(super) fn warn_of_patterns(&mut self, written: &[Written], played: &[Section<'_>]) {
        let played: BTreeMap<&str, u64> = played.iter().copied().collect();
        for (at, voice) in written.iter().enumerate() {
            for (name, line) in &voice.patterns {
                let warning = match played.get(name.as_str()) {
                    None => SettingError::new(
                        "this pattern is never played",
                        "name it in `order` or `intro`",
                    ),
                    Some(&length) if !length.is_multiple_of(line.ticks) => {
                        uneven(line.ticks, length, "pattern")
                    }
                    Some(_) => continue,
                };
                self.warnings.push(Warning(in_voice(warning, at, Some(name))));
            }
        }
    }

    pub(super) fn warn_of_cut_notes(&mut self, written: &[Written], order: &[Section<'_>]) {
        for (at, Written { notes, patterns }) in written.iter().enumerate() {
            let ticks = notes.as_ref().map_or(0, |line| line.ticks);
            let filled = order.iter().filter(|(name, _)| !patterns.contains_key(*name));
            if let Some(length) =
                filled.map(|&(_, length)| length).max().filter(|&most| most < ticks)
            {
                let message = format!(
                    "these notes start again with each pattern, so only {} of their {} {}",
                    shown(length),
                    counted(shown(ticks), "beat"),
                    if shown(length) == 1.0 { "plays" } else { "play" }
                );
                let warning = SettingError::new(message, "divide them into `patterns`");
                self.warnings.push(Warning(in_voice(warning, at, None)));
            }
        }
    }
}

pub(super) fn uneven(ticks: u64, length: u64, whole: &str) -> SettingError {
    let fate = if length.is_multiple_of(ticks) { "" } else { " and is cut off" };
    let (own, all) = (counted(shown(ticks), "beat"), shown(length));
    let message = format!(
        "voices differ in length: this one has {own} of the {whole}'s {all}, so it repeats{fate}"
    );
    SettingError::new(message, "add notes, rests or a repeat until the voices are equally long")
}

pub(super) fn shown(ticks: u64) -> f64 {
    (beats(ticks) * 1e6).round() / 1e6
}
