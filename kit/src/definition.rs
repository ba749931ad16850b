//! One `[KIND.NAME]` table, checked.

use std::sync::Arc;

use seedkiln_core::Seed;

use crate::kinds::{Context, Maker};
use crate::recipe::draw::{self, Choice};
use crate::recipe::like::Table;
use crate::recipe::section::{Findings, Section};
use crate::recipe::shared::EveryAsset;
use crate::{Error, Kind};

pub(crate) struct Definition {
    pub(crate) kind: &'static Kind,
    pub(crate) name: String,
    /// The extension that `make` was asked for.
    extension: Option<String>,
    pub(crate) section: Section,
    /// With every draw at its first alternative.
    pub(crate) first: Resolved,
    has_draws: bool,
    /// The raw bytes of one variant, with the largest of the alternatives.
    largest: u64,
    /// The assets that an atlas is made of.
    pub(crate) members: Vec<Arc<Self>>,
    pub(crate) own_seed: Option<Seed>,
    pub(crate) variants: Option<u32>,
}

/// Settings with nothing left to draw.
#[derive(Clone)]
pub(crate) struct Resolved {
    pub(crate) maker: Arc<dyn Maker>,
    /// Equal only for equal settings.
    pub(crate) digest: [u8; 32],
}

impl Definition {
    /// Only a stand-in if this adds errors to `findings`.
    pub(crate) fn read(
        kind: &'static Kind,
        table: Table,
        extension: Option<&str>,
        findings: &mut Findings,
    ) -> Self {
        let Table { name, mut section } = table;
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
                &draw::settle(&section, kind, Choice::Round(round)),
                &context,
                findings,
            ),
        };
        let (first, EveryAsset { seed, variants, .. }) = read_round(0);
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
            variants,
        }
    }

    /// The settings of the variant that has this seed. Alternatives that are each fine may still
    /// clash with each other.
    pub(crate) fn resolve(&self, seed: Seed) -> Result<Resolved, Error> {
        if !self.has_draws {
            return Ok(self.first.clone());
        }
        let context = Context { extension: self.extension.as_deref(), name: &self.name };
        let (section, mut findings) =
            (draw::settle(&self.section, self.kind, Choice::Seeded(seed)), Findings::default());
        let (resolved, _) = resolve(self.kind, &section, &context, &mut findings);
        if findings.errors.is_empty() { Ok(resolved) } else { Err(Error(findings.errors)) }
    }

    /// The settings of the variant that has this seed, as one JSON object for each settings type.
    pub(crate) fn settings_json(&self, seed: Seed) -> String {
        let section = draw::settle(&self.section, self.kind, Choice::Seeded(seed));
        let mut keys = section.keys();
        self.kind.read(&mut keys, &Context { extension: None, name: &self.name });
        keys.into_json()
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
) -> (Resolved, EveryAsset) {
    let mut keys = section.keys();
    let resolved = Resolved { maker: kind.read(&mut keys, context).into(), digest: keys.digest() };
    let every_asset = keys.read();
    keys.finish(findings);
    (resolved, every_asset)
}
