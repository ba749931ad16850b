//! The limits on a recipe's assets taken together.

use std::collections::HashMap;
use std::sync::Arc;

use seedkiln_core::SettingError;

use crate::Diagnostic;
use crate::definition::Definition;

const MOST_ASSETS: u64 = 100_000;

/// Of samples, pixels and names before they are encoded.
const MOST_GIB: u64 = 64;

/// Refuses too many assets, too much in all, and two that would share a file, on a case-blind disk
/// too.
pub(super) fn check(definitions: &[Arc<Definition>]) -> Vec<Diagnostic> {
    let mut total = 0;
    for definition in definitions {
        total += u64::from(definition.variant_count());
        if total > MOST_ASSETS {
            let help = format!("the limit is {MOST_ASSETS}, variants included");
            let error = SettingError::new("the recipe has too many assets", help);
            return vec![definition.section.diagnose(error)];
        }
    }

    let gib = definitions
        .iter()
        .map(|asset| asset.raw_bytes())
        .fold(0, u64::saturating_add)
        .div_ceil(1 << 30);
    if gib > MOST_GIB
        && let Some(largest) = definitions.iter().max_by_key(|asset| asset.raw_bytes())
    {
        let message = format!(
            "the recipe's assets come to {gib} GiB before encoding, and this is the largest"
        );
        let help =
            format!("the limit is {MOST_GIB} GiB, so ask for fewer variants or smaller assets");
        return vec![largest.section.diagnose(SettingError::new(message, help))];
    }

    let mut owners: HashMap<String, &str> = HashMap::new();
    let mut clashes = Vec::new();
    for definition in definitions {
        let id = definition.section.id.as_str();
        let mut paths =
            (1..=definition.variant_count()).flat_map(|variant| definition.paths(variant));
        let clash =
            paths.find_map(|path| Some((owners.insert(path.to_ascii_lowercase(), id)?, path)));
        if let Some((other, path)) = clash {
            let help = "rename one (some disks do not tell capitals from small letters)";
            let error = SettingError::new(format!("{other} would also be written to {path}"), help);
            clashes.push(definition.section.diagnose(error));
        }
    }
    clashes
}
