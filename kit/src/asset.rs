use std::any::{Any, type_name};
use std::fmt;
use std::sync::Arc;

use seedkiln_core::{Seed, SettingError, Warning};
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::definition::{Definition, Resolved};
use crate::kinds::{Failure, Family, FileKind, Files, Made, Member, Output, Product, Sounds};
use crate::{Diagnostic, Error, Kind, Sheet, Sound, Source, Texture};

type DrawMember<'a> = dyn Fn(&Asset) -> Result<Sheet, Error> + 'a;

/// One variant of one asset in a [`Recipe`](crate::Recipe): settings and a seed, ready to make.
///
/// What it gives is exactly what baking writes. Asking for the wrong medium is an error.
#[derive(Clone)]
pub struct Asset {
    pub(crate) definition: Arc<Definition>,
    root: Seed,
    first_seed: Seed,
    variant: u32,
}

impl Asset {
    pub(crate) fn first(definition: Arc<Definition>, root: Seed) -> Self {
        let id = definition.seed_of.as_ref().unwrap_or(&definition.section.id);
        let first_seed = definition.own_seed.unwrap_or_else(|| root.child(id));
        Self { definition, root, first_seed, variant: 1 }
    }

    /// Its id, such as `"speckle.mars"`.
    pub fn id(&self) -> &str {
        &self.definition.section.id
    }

    /// Its kind.
    pub fn kind(&self) -> &'static Kind {
        self.definition.kind
    }

    /// Which variant this is, from 1.
    pub fn number(&self) -> u32 {
        self.variant
    }

    /// The seed that, written as an asset's `seed`, makes this very variant.
    pub fn seed(&self) -> Seed {
        match self.variant {
            1 => self.first_seed,
            number => self.first_seed.child("variant").nth(number.into()),
        }
    }

    /// Variant `number` of the same asset, from 1. It may lie beyond the recipe's `variants`.
    #[must_use]
    pub fn variant(&self, number: u32) -> Self {
        Self { variant: number, ..self.clone() }
    }

    /// The same settings with the seed of candidate `number`, as `explore` shows it and `keep` writes
    /// it. Candidates follow the recipe's seed and the asset's id, so keeping one changes none.
    #[must_use]
    pub fn candidate(&self, number: u32) -> Self {
        let first_seed = self.root.child(self.id()).child("candidate").nth(number.into());
        Self { first_seed, variant: 1, ..self.clone() }
    }

    /// The variants that the recipe asks for.
    pub fn variants(&self) -> impl Iterator<Item = Self> + use<> {
        let asset = self.clone();
        (1..=self.definition.variant_count()).map(move |number| asset.variant(number))
    }

    /// Whether it is a sound.
    pub fn is_sound(&self) -> bool {
        self.kind().family() == Family::Sound
    }

    /// Its settings, with the theme, `like` and draws worked in, for a game to vary at run time.
    /// `T` is its kind's type, such as [`Card`](crate::Card). Render them with [`seed`](Self::seed).
    pub fn settings<T: Any + Clone>(&self) -> Result<T, Error> {
        let settings = self.resolved()?.maker.settings().downcast_ref().cloned();
        let name = type_name::<T>().rsplit("::").next().unwrap_or("");
        settings.ok_or_else(|| Error::new(format!("{} is no {name}", self.id()), ""))
    }

    /// The same settings as a JSON object, by the keys that [`Kind::keys`] lists. A key is left out
    /// if it has no value, as where the seed decides. A file's contents stand in place of its name.
    pub fn keys_json(&self) -> Result<String, Error> {
        let mut keys = serde_json::Map::new();
        for json in self.resolved()?.values.to_json() {
            keys.append(&mut serde_json::from_str(&json).unwrap_or_default());
        }
        let mut keys = keys.into();
        drop_nulls(&mut keys);
        Ok(keys.to_string())
    }

    /// Makes a whole sound.
    pub fn sound(&self) -> Result<Sound, Error> {
        self.with_sounds(|sounds| sounds.sound(self.seed()))
    }

    /// Makes a sound and all of its `takes`, for a game to choose among.
    pub fn takes(&self) -> Result<Vec<Sound>, Error> {
        self.with_sounds(|sounds| sounds.takes(self.seed()))
    }

    /// Makes a sound to play live at `sample_rate` (in Hz), whatever rate the recipe names.
    pub fn source(&self, sample_rate: u32) -> Result<Source, Error> {
        self.with_sounds(|sounds| sounds.source(self.seed(), sample_rate))
    }

    /// Makes a picture. One with frames comes as a whole sheet.
    pub fn texture(&self) -> Result<Texture, Error> {
        self.sheet().map(Sheet::into_texture)
    }

    /// Makes a picture, with its frames, facts and further parts. Of an atlas, the first page.
    pub fn sheet(&self) -> Result<Sheet, Error> {
        self.pages().map(|mut pages| pages.swap_remove(0))
    }

    /// Makes every page of an atlas. Any other picture has one.
    pub fn pages(&self) -> Result<Vec<Sheet>, Error> {
        match self.resolved()?.maker.product() {
            Product::Picture(picture) => Ok(vec![self.explain(picture.draw_picture(self.seed()))?]),
            Product::Atlas(atlas) => self.explain(atlas.pages(&self.to_pack(&Self::sheet)?)),
            _ => Err(self.is_not("a picture")),
        }
    }

    /// Makes a list of names.
    pub fn names(&self) -> Result<Vec<String>, Error> {
        match self.resolved()?.maker.product() {
            Product::Names(names) => self.explain(names.render(self.seed())),
            _ => Err(self.is_not("a list of names")),
        }
    }

    /// Makes a galaxy's map, which goes on beyond the baked `size`.
    pub fn galaxy(&self) -> Result<crate::GalaxyMap, Error> {
        match self.resolved()?.maker.product() {
            Product::Galaxy(galaxy) => self.explain(galaxy.map(self.seed())),
            _ => Err(self.is_not("a galaxy")),
        }
    }

    pub(crate) fn write(&self, files: &mut dyn Files) -> Result<Made, Error> {
        self.write_with(files, &Self::sheet)
    }

    /// An atlas packs whatever `draw` gives for each of its members.
    pub(crate) fn write_with(
        &self,
        files: &mut dyn Files,
        draw: &DrawMember<'_>,
    ) -> Result<Made, Error> {
        let (resolved, members) = (self.resolved()?, &self.to_pack(draw)?);
        let mut output = Output { files, members, made: Made::default() };
        self.explain(resolved.maker.write(self.seed(), &mut output))?;
        debug_assert!(output.made.files.starts_with(&resolved.maker.files()));
        Ok(output.made)
    }

    /// The files that it is known to have before it is made, the main one first.
    pub(crate) fn known_files(&self) -> Result<Vec<FileKind>, Error> {
        Ok(self.resolved()?.maker.files())
    }

    /// Whether making it can show a fault that checking cannot: a list may run out of names, and
    /// what an atlas's members need is known only once they are drawn and trimmed.
    pub(crate) fn may_fail_late(&self) -> bool {
        matches!(self.definition.first.maker.product(), Product::Names(_) | Product::Atlas(_))
    }

    /// Refuses a variant whose drawn values clash.
    pub(crate) fn check_draws(&self) -> Result<(), Error> {
        self.resolved().map(drop)
    }

    pub(crate) fn check_has_candidates(&self) -> Result<(), Error> {
        if !self.kind().is_atlas() {
            return Ok(());
        }
        let message = format!("{} has no candidates, since it only packs other assets", self.id());
        Err(Error::new(message, "explore one of those"))
    }

    /// What the names of its files start with.
    pub(crate) fn stem(&self) -> String {
        self.definition.stem(self.variant)
    }

    /// Every variant of every asset that it is made of.
    pub(crate) fn members(&self) -> impl Iterator<Item = Self> {
        self.definition
            .members
            .iter()
            .flat_map(|member| Self::first(member.clone(), self.root).variants())
    }

    /// A hash of all that its files depend on, bar the version of seedkiln.
    pub(crate) fn inputs(&self) -> Result<[u8; 32], Error> {
        let mut digest = Sha256::new_with_prefix(self.resolved()?.digest());
        digest.update(format!("{} {} {}", self.id(), self.stem(), self.seed()));
        for member in self.members() {
            digest.update(member.inputs()?);
        }
        Ok(digest.finalize().into())
    }

    fn resolved(&self) -> Result<Arc<Resolved>, Error> {
        self.definition.resolve(self.seed())
    }

    fn to_pack<'a>(&self, draw: &'a DrawMember<'_>) -> Result<Vec<Member<'a>>, Error> {
        let member = |asset: Self| {
            let pixels = match asset.resolved()?.maker.product() {
                Product::Picture(picture) => picture.pixels(),
                _ => return Err(asset.is_not("a picture")),
            };
            Ok(Member { name: asset.stem(), pixels, draw: Box::new(move || draw(&asset)) })
        };
        self.members().map(member).collect()
    }

    fn with_sounds<T>(
        &self,
        make: impl FnOnce(&dyn Sounds) -> Result<T, SettingError>,
    ) -> Result<T, Error> {
        match self.resolved()?.maker.product() {
            Product::Sound(sounds) => self.explain(make(sounds)),
            _ => Err(self.is_not("a sound")),
        }
    }

    /// Adds the warnings of making this variant to its asset's, leaving out those already there.
    pub(crate) fn note(&self, warnings: Vec<Warning>, noted: &mut Vec<Diagnostic>) {
        for warning in warnings.into_iter().map(|warning| self.definition.section.warn(warning)) {
            if noted.iter().all(|earlier| earlier.message() != warning.message()) {
                noted.push(warning);
            }
        }
    }

    fn is_not(&self, wanted: &str) -> Error {
        Error::new(format!("{} is not {wanted}", self.id()), "")
    }

    /// Points a failure at the recipe.
    fn explain<T>(&self, made: Result<T, impl Into<Failure>>) -> Result<T, Error> {
        let diagnose = |error| self.definition.section.diagnose(error);
        made.map_err(|failure| match failure.into() {
            Failure::Setting(error) => diagnose(error).into(),
            Failure::Settings(errors) => Error(errors.into_iter().map(diagnose).collect()),
            Failure::Io(cause) => Error::new(format!("cannot write {}: {cause}", self.id()), ""),
            Failure::Other(error) => error,
        })
    }
}

/// A recipe has no way to write a null.
fn drop_nulls(value: &mut Value) {
    match value {
        Value::Object(table) => {
            table.retain(|_, value| !value.is_null());
            table.values_mut().for_each(drop_nulls);
        }
        Value::Array(items) => items.iter_mut().for_each(drop_nulls),
        _ => {}
    }
}

impl fmt::Debug for Asset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Asset({}, variant {}, {})", self.id(), self.variant, self.seed())
    }
}
