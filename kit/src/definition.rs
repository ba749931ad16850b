//! One `[KIND.NAME]` table, checked.

use std::sync::{Arc, OnceLock};

use seedkiln_core::Seed;
use sha2::{Digest, Sha256};

use crate::diagnostic::Error;
use crate::kinds::{Context, Kind, Maker};
use crate::table::draw::{self, Choice};
use crate::table::section::{Findings, Section};
use crate::table::settings::{Keys, Values};
use crate::table::shared::EveryAsset;

pub(crate) struct Definition {
    pub(crate) kind: &'static Kind,
    pub(crate) name: String,
    /// The extension that `make` was asked for.
    extension: Option<String>,
    pub(crate) section: Section,
    /// With every draw at its first alternative.
    pub(crate) first: Arc<Resolved>,
    has_draws: bool,
    /// The raw bytes of one variant, with the largest of the alternatives.
    largest: u64,
    /// The assets that an atlas is made of.
    pub(crate) members: Vec<Arc<Self>>,
    pub(crate) own_seed: Option<Seed>,
    /// The id that its seed derives from, if that is not its own.
    pub(crate) seed_of: Option<String>,
    pub(crate) variants: Option<u32>,
}

/// Settings with nothing left to draw.
pub(crate) struct Resolved {
    pub(crate) maker: Box<dyn Maker>,
    pub(crate) values: Values,
    digest: OnceLock<[u8; 32]>,
}

impl Resolved {
    /// Equal only for equal settings.
    pub(crate) fn digest(&self) -> [u8; 32] {
        let add = |digest: Sha256, json: String| digest.chain_update(json);
        *self
            .digest
            .get_or_init(|| self.values.to_json().fold(Sha256::new(), add).finalize().into())
    }
}

impl Definition {
    /// Only a stand-in if this adds errors to `findings`.
    pub(crate) fn read(
        kind: &'static Kind,
        name: String,
        mut section: Section,
        extension: Option<&str>,
        findings: &mut Findings,
    ) -> Self {
        // Each key with a faulty draw is set aside in turn, to find what else is wrong.
        let rounds = loop {
            match draw::rounds(&section) {
                Ok(rounds) => break rounds,
                Err(fault) => {
                    let key = fault.error.key();
                    findings.errors.push(section.diagnose(fault));
                    section.entries.retain(|entry| entry.key != key);
                }
            }
        };
        let context = Context { extension, name: &name };
        let mut read_round = |round: usize| match rounds {
            0 => resolve(kind, &section, &context, findings),
            _ => resolve(
                kind,
                &draw::settle(&section, kind.known_keys(), Choice::Round(round)),
                &context,
                findings,
            ),
        };
        let (first, EveryAsset { seed, seed_of, variants, .. }) = read_round(0);
        let largest = (1..rounds)
            .map(|round| read_round(round).0.maker.raw_bytes())
            .fold(first.maker.raw_bytes(), u64::max);
        Self {
            kind,
            name,
            extension: extension.map(str::to_owned),
            section,
            first,
            has_draws: rounds > 0,
            largest,
            members: Vec::new(),
            own_seed: seed.map(|seed| seed.0),
            seed_of: Some(seed_of.trim().to_owned()).filter(|id| !id.is_empty()),
            variants,
        }
    }

    /// The settings of the variant that has this seed. Alternatives that are each fine may still
    /// clash with each other.
    pub(crate) fn resolve(&self, seed: Seed) -> Result<Arc<Resolved>, Error> {
        if !self.has_draws {
            return Ok(self.first.clone());
        }
        let context = Context { extension: self.extension.as_deref(), name: &self.name };
        let (section, mut findings) = (
            draw::settle(&self.section, self.kind.known_keys(), Choice::Seeded(seed)),
            Findings::default(),
        );
        let (resolved, _) = resolve(self.kind, &section, &context, &mut findings);
        if findings.errors.is_empty() { Ok(resolved) } else { Err(Error(findings.errors)) }
    }

    /// The settings of the variant that has this seed, as one JSON object for each settings type.
    pub(crate) fn settings_json(&self, seed: Seed) -> String {
        self.resolve(seed).map(|resolved| resolved.values.to_json().collect()).unwrap_or_default()
    }

    pub(crate) fn variant_count(&self) -> u32 {
        self.variants.unwrap_or(1)
    }

    /// About how many bytes one variant is before it is encoded.
    pub(crate) fn variant_bytes(&self) -> u64 {
        self.members.iter().map(|member| member.raw_bytes()).fold(self.largest, u64::saturating_add)
    }

    /// The same for all its variants.
    pub(crate) fn raw_bytes(&self) -> u64 {
        self.variant_bytes().saturating_mul(self.variant_count().into())
    }

    /// What the names of a variant's files start with.
    pub(crate) fn stem(&self, variant: u32) -> String {
        self.variants.map_or_else(|| self.name.clone(), |_| format!("{}-{variant}", self.name))
    }

    /// The files that a variant is known to have, from the output folder.
    pub(crate) fn paths(&self, variant: u32) -> impl Iterator<Item = String> {
        let (folder, stem) = (self.kind.folder(), self.stem(variant));
        self.first
            .maker
            .files()
            .into_iter()
            .map(move |file| format!("{folder}/{stem}.{}", file.ending))
    }
}

fn resolve(
    kind: &Kind,
    section: &Section,
    context: &Context<'_>,
    findings: &mut Findings,
) -> (Arc<Resolved>, EveryAsset) {
    let mut keys = Keys::new(section);
    let maker = kind.read(&mut keys, context);
    let resolved =
        Arc::new(Resolved { maker, values: keys.take_values(), digest: OnceLock::new() });
    let every_asset = keys.read();
    keys.finish(findings);
    (resolved, every_asset)
}
