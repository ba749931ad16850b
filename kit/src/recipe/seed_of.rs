//! `seed_of`: gives an asset another's seed, so that the two match under any root seed.

use std::collections::HashMap;

use seedkiln_core::internal::{quoted, suggest};
use seedkiln_core::{Seed, SettingError};

use crate::definition::Definition;
use crate::table::section::Findings;

/// What decides an asset's seed, as it is written.
struct Source {
    own_seed: Option<Seed>,
    seed_of: Option<String>,
}

/// Settles whose seed each of one kind's assets has. An asset's own `seed` outranks the key, so
/// that `keep` works on any asset.
pub(super) fn resolve(definitions: &mut [Definition], findings: &mut Findings) {
    if definitions.iter().all(|it| it.seed_of.is_none()) {
        return;
    }
    let ids = Vec::from_iter(definitions.iter().map(|it| it.section.id.clone()));
    let ids = Vec::from_iter(ids.iter().map(String::as_str));
    let source = |it: &Definition| Source { own_seed: it.own_seed, seed_of: it.seed_of.clone() };
    let sources: HashMap<&str, Source> =
        ids.iter().copied().zip(definitions.iter().map(source)).collect();
    for definition in definitions {
        let Some(written) = definition.seed_of.take() else { continue };
        let kind = definition.kind.name();
        let found = (sources.get_key_value(&*written))
            .or_else(|| sources.get_key_value(&*format!("{kind}.{written}")));
        let error = match found {
            None => SettingError::new(
                format!("{} is not one of the recipe's {kind} assets", quoted(&written)),
                if findings.errors.len() < 100 { suggest(&written, &ids) } else { String::new() },
            ),
            Some((id, Source { own_seed: None, seed_of: Some(_) })) => SettingError::new(
                format!("{id} has a `seed_of` too"),
                "name the asset that the seed belongs to",
            ),
            Some((&id, source)) => {
                definition.own_seed = definition.own_seed.or(source.own_seed);
                definition.seed_of = Some(id.to_owned());
                continue;
            }
        };
        findings.errors.push(definition.section.diagnose(error.in_key("seed_of")));
    }
}
