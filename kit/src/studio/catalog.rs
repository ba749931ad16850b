//! The kinds, keys and starters that this build knows.

use serde_json::{Value, json};

use super::Message;
use crate::keys::Flag;
use crate::kinds::Family;
use crate::{KeyInfo, KeyType, Kind, Recipe, Starter};

pub(super) fn catalog() -> Message {
    let starter = |(starter, summary): (&Starter, &&str)| json!({ "name": starter.to_string(), "summary": summary.trim(), "text": starter.text() });
    json!({
        "generator": concat!("seedkiln ", env!("CARGO_PKG_VERSION")),
        "ogg": cfg!(feature = "ogg"),
        "kinds": Value::from_iter(Kind::all().iter().map(kind)),
        "theme": Recipe::theme_keys(),
        "output": Recipe::output_keys(),
        "starters": Value::from_iter(Starter::ALL.iter().zip(Starter::MEANINGS).map(starter)),
    })
    .into()
}

fn kind(kind: &Kind) -> Value {
    json!({
        "name": kind.name(),
        "summary": kind.summary(),
        "family": family(kind),
        "subject": subject(kind).map(KeyInfo::name),
        "keys": kind.known_keys(),
    })
}

pub(super) fn family(kind: &Kind) -> &'static str {
    match kind.family() {
        Family::Sound => "sound",
        Family::Picture => "picture",
        Family::Atlas => "atlas",
        Family::Data => "data",
    }
}

/// The key whose choices are the kind's types.
pub(super) fn subject(kind: &Kind) -> Option<&'static KeyInfo> {
    let flagged = kind.known_keys().iter().filter(|key| key.is(Flag::Subject));
    let mut keys = kind.implied().map(|(_, key)| key).chain(flagged).chain(kind.key("preset"));
    keys.find(|key| matches!(key.value_type(), KeyType::Choice { .. }))
}
