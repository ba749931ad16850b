use std::any::{Any, type_name};
use std::fmt;
use std::sync::Arc;

use seedkiln_core::{Seed, Warning};
use sha2::{Digest, Sha256};

use crate::definition::Definition;
use crate::kinds::{Failure, Files, Made, Maker};
use crate::{Diagnostic, Error, Kind, Sheet, Sound, Source, Texture};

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
        let first_seed = definition.own_seed.unwrap_or_else(|| root.child(&definition.section.id));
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
        self.kind().folder() == "audio"
    }

    /// Its settings, with the theme, `like` and draws worked in, for a game to vary at run time.
    /// `T` is its kind's type, such as [`Card`](crate::Card). Render them with [`seed`](Self::seed).
    pub fn settings<T: Any + Clone>(&self) -> Result<T, Error> {
        let settings = self.maker()?.settings().downcast_ref().cloned();
        let name = type_name::<T>().rsplit("::").next().unwrap_or("");
        settings.ok_or_else(|| Error::new(format!("{} is no {name}", self.id()), ""))
    }

    /// Makes a whole sound.
    pub fn sound(&self) -> Result<Sound, Error> {
        self.explain("a sound", self.maker()?.sound(self.seed()))
    }

    /// Makes a sound and all of its `takes`, for a game to choose among.
    pub fn takes(&self) -> Result<Vec<Sound>, Error> {
        self.explain("a sound", self.maker()?.takes(self.seed()))
    }

    /// Makes a sound to play live at `sample_rate` (in Hz), whatever rate the recipe names.
    pub fn source(&self, sample_rate: u32) -> Result<Source, Error> {
        self.explain("a sound", self.maker()?.source(self.seed(), sample_rate))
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
        self.explain("a picture", self.maker()?.sheets(self.seed()))
    }

    /// Makes a list of names.
    pub fn names(&self) -> Result<Vec<String>, Error> {
        self.explain("a list of names", self.maker()?.names(self.seed()))
    }

    /// Makes a galaxy's map, which goes on beyond the baked `size`.
    pub fn galaxy(&self) -> Result<crate::GalaxyMap, Error> {
        self.explain("a galaxy", self.maker()?.galaxy(self.seed()))
    }

    pub(crate) fn write(&self, files: &mut dyn Files) -> Result<Made, Error> {
        let maker = self.maker()?;
        let mut made = maker.write(self.seed(), files).map_err(|failure| self.error(failure))?;
        made.files.splice(..0, maker.files());
        Ok(made)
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
        let mut digest = Sha256::new_with_prefix(self.definition.resolve(self.seed())?.digest);
        digest.update(format!("{} {} {}", self.id(), self.stem(), self.seed()));
        for member in self.members() {
            digest.update(member.inputs()?);
        }
        Ok(digest.finalize().into())
    }

    pub(crate) fn maker(&self) -> Result<Arc<dyn Maker>, Error> {
        let maker = self.definition.resolve(self.seed())?.maker;
        Ok(maker.with_members(self.members().collect()).map_or(maker, Arc::from))
    }

    fn error(&self, failure: Failure) -> Error {
        match failure {
            Failure::Setting(error) => self.definition.section.diagnose(error).into(),
            Failure::Io(cause) => Error::new(format!("cannot write {}: {cause}", self.id()), ""),
            Failure::Other(error) => error,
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

    fn explain<T>(
        &self,
        wanted: &str,
        made: Option<Result<T, impl Into<Failure>>>,
    ) -> Result<T, Error> {
        let made = made.ok_or_else(|| Error::new(format!("{} is not {wanted}", self.id()), ""))?;
        made.map_err(|failure| self.error(failure.into()))
    }
}

impl fmt::Debug for Asset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Asset({}, variant {}, {})", self.id(), self.variant, self.seed())
    }
}
